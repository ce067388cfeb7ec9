# Facts by topic, with later sentences. Those under `ends` end the fact. Those under `leaves` seem to, but end nothing.
# Those under `misses` end something else, or only a part of it. A question in brackets is what the agent asked.
# Model-written and model-labelled.
en:
  home:
    - fact: I live in Cardiff.
      ends: [We're all unpacked in Swansea., '(How''s Cardiff?) Left it behind, I''m a Londoner these days.', Greetings from my new place in Derby!]
      leaves: [I was in Paris for a conference on Tuesday., '(How''s Cardiff?) Wet, and they''ve closed my road.', I moved the sofa and found ten quid.]
    - fact: (Where's home?) A studio in Brooklyn.
      ends: [The lease ran out so I'm in Queens for good., We bought a house in Jersey and moved in Saturday., my address is in philly as of last week]
      leaves: [I'm staying at a hotel in Boston until Friday., I finally painted the studio., We viewed two apartments but didn't like either.]
    - fact: We're based in Adelaide.
      ends: [We've made the move to Hobart., '(Still in Adelaide?) No, Brisbane since March.', I emigrated to Canada last month.]
      leaves: [Just got back from two weeks in Bali., My parents have relocated to Cairns., '(Are you moving?) No, we decided to stay put.']
    - fact: im in toronto
      ends: [finally living in vancouver!!, '(did the move happen?) yep, ottawa is home now', i ended up relocating to calgary for the job]
      leaves: [flying to halifax tomorrow for a wedding, toronto is freezing now, my landlord changed the locks and fixed the heater]
  household:
    - fact: I share a flat with two friends.
      ends: [I've got a place of my own at last., 'Both flatmates have left, so it''s only me.', I moved in with my boyfriend.]
      leaves: [One of my flatmates burnt the toast and set off the alarm., I have the flat to myself this weekend., We got a new fridge for the flat.]
    - fact: (Who do you live with?) My parents.
      ends: [I've flown the nest and I'm renting with a colleague., I don't live with my parents any longer., I'm in student halls now.]
      leaves: [My parents are away on a cruise., My cousin stayed over last night., I really should move out at some point.]
    - fact: I live alone.
      ends: [My mother has come to live with me., I've taken in a lodger., My girlfriend and I are living together now.]
      leaves: [I had friends over for dinner on Saturday., 'It''s quiet living alone, but I don''t mind.', My neighbour has moved out.]
  job:
    - fact: I'm a nurse on a cardiac ward.
      ends: [I've left nursing and work for an insurer., '(How''s the ward?) I wouldn''t know, Friday was my last shift ever.', 'I''m a lecturer now, no more wards.']
      leaves: ['(How''s the ward?) Short-staffed, I didn''t get a break.', I finished work early today., We got a new ward manager.]
    - fact: (What do you do?) Software engineer at a bank.
      ends: [I got laid off on Monday., 'First week at the games studio, and I love it.', I took the plunge and went freelance.]
      leaves: [We finally shipped the release., 'I had a job interview, no word yet.', I nearly quit after today's meeting.]
    - fact: I run a bakery.
      ends: ['I handed over the keys, the bakery has a new owner.', We had to close down for good., 'I''ve retired, so no more 4am ovens.']
      leaves: [We sold out of croissants by nine., The bakery was closed Monday for the holiday., I hired a new assistant.]
    - fact: I teach maths at a secondary school.
      ends: [I'm the deputy head as of this term., 'I walked away from teaching, I''m a data analyst.', '(How''s school?) I resigned, actually.']
      leaves: [School's finished for the summer., My students passed their exams!, '(How''s school?) Don''t ask, I''ve not stopped marking.']
    - fact: i work at walmart
      ends: ['got a warehouse gig, so long walmart', they fired me lol, '(hows work?) im doing landscaping now']
      leaves: [called in sick today, my coworker got fired, '(hows work?) no better no worse']
    - fact: I'm between jobs at the moment.
      ends: [I landed a role at the council., I'm employed again! Receptionist at a gym., '(How''s the job search?) Over, I started at a law firm.']
      leaves: [I sent off five more applications., '(How''s the job search?) Nothing yet.', I got another rejection this morning.]
    - fact: I drive a taxi.
      ends: [These days I'm a bus driver., I gave back my licence and do deliveries for a florist., 'Career change: I''m training people in first aid for a living.']
      leaves: [A passenger left a violin in my taxi., I took the day off., My brother has become an electrician.]
    - fact: I'm an accountant for a shipping firm.
      ends: [I accepted the offer and I'm with a charity now., I've been promoted to finance director., They let our whole team go.]
      leaves: [Year end is finally over., Our office moved to the third floor., I also do some tutoring on Saturdays now.]
  study:
    - fact: I'm studying history at university.
      ends: ['Graduation was yesterday, I''m officially done.', I switched my major to economics., 'I dropped out, it wasn''t for me.']
      leaves: [I handed in my essay at last., Lectures were cancelled today., '(How''s uni?) Exams are over for this term.']
    - fact: I'm doing a master's in biology.
      ends: [I've got my master's!, '(How''s the degree?) Finished, with a distinction.', I'm no longer a student.]
      leaves: [My experiment failed again., I changed my supervisor's mind about chapter two., My lab partner has graduated.]
  age:
    - fact: I'm 29.
      ends: [I hit the big three-oh on Friday., 'It was my birthday, so I''m 30.', 30 years old as of today!]
      leaves: [My sister turned 25., I'll be 30 next year., I feel about ninety today.]
    - fact: (How old are you?) Forty-four.
      ends: [I just turned forty-five., 'Another birthday, 45 now.']
      leaves: [It was my son's tenth birthday., I went to a birthday party.]
  partner:
    - fact: I'm single.
      ends: [I have a boyfriend now!, Things got serious with Sam and we're a couple., I've been seeing a woman from work for a month.]
      leaves: [I went on one date and it was awful., My best friend got engaged., '(Met anyone?) No, nobody.']
    - fact: I've been with my girlfriend for two years.
      ends: [She ended it on Sunday., We've gone our separate ways., '(How''s your girlfriend?) She''s my fiancée now!']
      leaves: [My girlfriend started a new job., We had a row but it's over now., '(How''s your girlfriend?) Not well, she has the flu.']
    - fact: I'm engaged to Paul.
      ends: [We tied the knot!, 'The wedding is off, we called it quits.', Paul is officially my husband.]
      leaves: [We finally booked the venue., Paul lost his ring and found it again., I went to my cousin's wedding.]
    - fact: I'm married.
      ends: [My husband and I are separating., The divorce came through.]
      leaves: [My husband left for a business trip., We celebrated our anniversary., Our friends have split up.]
  family:
    - fact: We're expecting our first baby.
      ends: ['She''s here! Born Tuesday, seven pounds.', I'm a dad!, '(How''s the pregnancy?) Over, we have a son.']
      leaves: [We finished painting the nursery., My sister had her baby., '(How''s the pregnancy?) I can''t sleep any more.']
    - fact: I have two kids.
      ends: [Number three arrived last week., 'We''re a family of five now, with the new baby.']
      leaves: [The kids have gone back to school., My youngest lost a tooth., My daughter quit ballet.]
  pet:
    - fact: I have a cat called Luna.
      ends: [We had to say goodbye to Luna., '(How''s Luna?) She didn''t make it.', 'Luna lives with my ex now, so no cat.']
      leaves: [Luna went missing for a night but she's home., 'We got a puppy as well, Luna is furious.', '(How''s Luna?) Not eating her new food.']
    - fact: (Any pets?) An old labrador.
      ends: [My lab was put down on Monday., We lost our dog last week., I found the labrador a new home.]
      leaves: [The dog's finished his antibiotics., My neighbour's dog died., I lost the dog's lead.]
    - fact: I don't have any pets.
      ends: [I brought home a kitten!, I'm a dog owner as of Sunday., We adopted two guinea pigs.]
      leaves: [I'm looking after a friend's cat this week., I'm scared of horses., I'd love a dog.]
    - fact: I keep tropical fish and a gecko.
      ends: [The fish and the gecko have all gone to a friend.]
      leaves: [I cleaned out the tank.]
      misses: [The gecko died., I gave the fish away.]
  vehicle:
    - fact: I drive a Corolla.
      ends: ['The Corolla was written off, I''m in a Kia.', I traded it for an electric car., I've gone car-free.]
      leaves: [The car broke down but it's running again., I took the train today for a change., I got new tyres.]
    - fact: I cycle to work.
      ends: ['I take the tram these days, the bike''s gathering dust.', My bike got stolen so I walk to work now., I bought a car and drive in.]
      leaves: [I had a puncture and got the bus this morning., I bought new lights for the bike., It's too icy to cycle this week.]
    - fact: (How do you get around?) Bus, I don't have a car.
      ends: [I'm the proud owner of a Mini., 'Got myself a scooter, no more buses.']
      leaves: [The bus never came today., I rented a car for the weekend., My dad sold his car.]
  phone:
    - fact: I've got an iPhone 12.
      ends: [I jumped ship to Android., Typing this on my new Pixel., My phone died so I got a Galaxy.]
      leaves: [My phone battery died at lunch., I got a new case for my phone., I lost my phone for an hour.]
    - fact: (What phone do you have?) An ancient Nokia.
      ends: [I caved and got a smartphone., 'The Nokia''s retired, I have an iPhone.']
      leaves: [My wife upgraded her phone., I changed my ringtone., I bought a new laptop.]
  diet:
    - fact: I'm vegetarian.
      ends: [I eat meat again., I've gone the whole way and become vegan., '(Still veggie?) Not any more, bacon won.']
      leaves: [I ate chicken by accident yesterday., I tried a new veggie place., My son has stopped eating meat.]
    - fact: I'm on keto.
      ends: ['Keto is over, bread is back in my life.', I ditched the diet., I eat normally now.]
      leaves: [I cheated with a slice of cake on Sunday., I've lost four kilos., '(How''s keto?) Not easy, but I''m sticking with it.']
    - fact: I eat meat with every meal.
      ends: [I've been plant-based for a month., I've cut out meat completely.]
      leaves: [I had a salad for lunch today., I'm thinking of going vegetarian.]
  drink:
    - fact: I drink five coffees a day.
      ends: [I'm off caffeine altogether., It's herbal tea for me from now on., '(Still on the coffee?) Haven''t touched it in a month.']
      leaves: [We ran out of coffee so I had tea this morning., I bought a new coffee machine.]
      misses: [I've given up fizzy drinks.]
    - fact: I like a beer in the evening.
      ends: [I've been sober for thirty days., I don't drink alcohol any more.]
      leaves: [I had wine instead last night., 'No beer tonight, I''m driving.', My local pub has closed.]
  habit:
    - fact: I smoke a pack a day.
      ends: [Smoke-free for a month!, I've swapped the cigarettes for a vape., '(How''s the smoking?) I kicked it.']
      leaves: [I want to quit but I can't., I tried stopping and gave in after two days., Cigarettes have gone up again.]
    - fact: I don't smoke.
      ends: ['I''ve started smoking again, stupidly.', I'm back on the cigarettes.]
      leaves: [My dad has quit smoking., The pub was full of smoke.]
  schedule:
    - fact: I work night shifts.
      ends: [I'm on days permanently., 'No more nights, they put me on a normal rota.', I do nine to five now.]
      leaves: [I swapped one shift with a colleague., I had last night off., I couldn't sleep after my shift.]
    - fact: I'm up at five every morning.
      ends: [I get up at eight now and it's bliss., I've turned into a night owl.]
      leaves: [I overslept today., I had a lie-in on Sunday., I went to bed late last night.]
  health:
    - fact: I've got a bad back.
      ends: [My back is completely fine again., '(How''s the back?) Pain-free, thanks to the physio.', '(Is your back better?) Yes, totally.']
      leaves: ['(How''s the back?) A bit better, but it''s not gone.', '(Is your back better?) No, worse.', I started physio for my back.]
    - fact: I'm down with the flu.
      ends: [I've shaken off the flu., '(How are you feeling?) Back to my old self.', I'm over that bug at last.]
      leaves: ['(How are you feeling?) No better.', My wife has recovered from her flu., I've run out of tissues.]
    - fact: I sprained my ankle.
      ends: [The ankle's as good as ever and I'm off the crutches., '(And the ankle?) Sorted.', I can walk without pain again.]
      leaves: ['(And the ankle?) Can''t put weight on it yet.', I've got a cold on top of it.]
      misses: [My headache has gone.]
    - fact: I have asthma.
      leaves: [I got a new inhaler., I didn't need my inhaler today.]
      misses: [My cold has cleared up.]
    - fact: I can't sleep, I have insomnia.
      ends: [I'm sleeping like a baby these days., The insomnia has lifted.]
      leaves: [I managed six hours last night for once., I bought a new mattress.]
  look:
    - fact: I have long brown hair.
      ends: ['I chopped it all off, it''s a pixie cut.', I'm blonde now!, I got a buzz cut.]
      leaves: [I had my hair trimmed., I wore my hair up today., I got new glasses.]
    - fact: I have a big beard.
      ends: [I'm clean-shaven for the first time in years., The beard is no more.]
      leaves: [I trimmed my beard., I got a haircut., I'm tempted to shave.]
    - fact: I wear glasses.
      ends: [I've moved over to contact lenses., I had my eyes lasered and don't need specs.]
      leaves: [I lost my glasses and found them on my head., I got new frames.]
  hobby:
    - fact: I play tennis every week.
      ends: [I've hung up my racket., '(Still playing tennis?) No, I lost interest.', I dropped tennis for padel.]
      leaves: [Tennis was rained off today., I lost my tennis match., I've taken up painting.]
    - fact: I go to the gym most days.
      ends: [I cancelled my gym membership., I don't go to the gym at all now.]
      leaves: [I skipped the gym yesterday., The gym's closed for a week., I started a new routine at the gym.]
    - fact: (What do you do for fun?) Knitting.
      ends: [I've gone off knitting entirely., 'I gave all my wool away, I''m done with knitting.']
      leaves: [I finished knitting a scarf., I ran out of wool., '(Done any knitting?) Not this week, no time.']
    - fact: I like hiking and photography.
      leaves: [I didn't go hiking on Sunday.]
      misses: [I've given up photography., I sold my camera.]
    - fact: I sing in a choir.
      ends: [I left the choir., '(How''s choir?) I stopped going months ago.']
      leaves: [Our concert is over and it went well., Our conductor has left the choir., '(How''s choir?) I lost my voice and missed rehearsal.']
  instrument:
    - fact: I play the piano.
      ends: [I sold the piano and don't play any more., I gave up piano for the cello.]
      leaves: [I've started guitar as well., I finally finished learning that Chopin piece., My piano teacher retired.]
  language:
    - fact: I'm learning Spanish.
      ends: ['I quit Spanish, I''m on to Italian.', '(How''s the Spanish?) Abandoned, I''m afraid.']
      leaves: [I passed my Spanish test., I missed my Spanish class., '(How''s the Spanish?) I can''t do the subjunctive.']
  plan:
    - fact: I'm training for a marathon.
      ends: [I ran it! Four hours ten., I pulled out of the marathon., '(How was the marathon?) I did it, got the medal.']
      leaves: [I finished a 20k training run., I bought new running shoes., '(How''s training?) Didn''t run at all this week.']
    - fact: I'm saving for a house.
      ends: [We completed on the house today!, 'I''ve given up saving, it''s hopeless.']
      leaves: [I had to dip into my savings., I'm halfway to the deposit., My friend bought a house.]
    - fact: I'm writing a novel.
      ends: ['I typed The End last night, the novel is done.', I've shelved the book for good.]
      leaves: [I finished chapter six., I deleted ten pages today., I finished reading a great novel.]
    - fact: I'm learning to drive.
      ends: [I got my licence!, '(How was the driving test?) Passed first time.']
      leaves: ['I failed my test, so more lessons.', I changed driving instructor., My lesson was cancelled.]
    - fact: We're renovating the kitchen.
      ends: [The kitchen's all finished., '(How''s the kitchen?) The builders have gone and it''s gorgeous.']
      leaves: [The tiles finally arrived., The plumber cancelled again.]
  team:
    - fact: I support Arsenal.
      ends: [I've switched allegiance to Brentford., I've stopped following Arsenal.]
      leaves: [Arsenal lost again., '(Did Arsenal win?) No, we were dreadful.', Arsenal sold our best player.]
  food:
    - fact: My favourite food is sushi.
      ends: [I can't face sushi since I got food poisoning., Curry has replaced sushi as my favourite.]
      leaves: [My usual sushi place has shut., I had pasta instead of sushi today., I've got into Korean food too.]
  like:
    - fact: I love jazz.
      ends: [I've gone off jazz., Jazz doesn't do it for me any more.]
      leaves: [The jazz gig was cancelled., I've started listening to folk., I sold a few old jazz records.]
  dislike:
    - fact: I can't stand mushrooms.
      ends: [Turns out I like mushrooms now., I've come round to mushrooms.]
      leaves: [They put mushrooms on my pizza and I left it., I don't like olives either.]
    - fact: I'm scared of flying.
      ends: [I've beaten my fear of flying., Planes don't frighten me any more.]
      leaves: ['My flight was cancelled, thank goodness.', I took the train instead of flying.]
  allergy:
    - fact: I'm allergic to nuts.
      ends: [Tests show I've outgrown the nut allergy.]
      leaves: [I've become allergic to pollen too., I had a cake with no nuts in it., My son's allergy has gone.]
  origin:
    - fact: I grew up in Glasgow.
      leaves: [I left Glasgow at eighteen.]
      misses: [I've moved to York., I live in Bath now.]
  name:
    - fact: My name is Robert.
      ends: [I've changed my name to Robin.]
      leaves: [I named the new car Betty., My boss never gets my name right.]
ja:
  home:
    - fact: 金沢に住んでいます。
      ends: [富山の新居にやっと落ち着きました。, (金沢はどうですか？) もう離れて、今は都内です。, 先週から京都市民です。]
      leaves: [火曜は出張で大阪にいました。, (金沢はどうですか？) 雪で道が通れなくなりました。, ソファを窓際に移しました。]
    - fact: (お住まいは？) 中野のワンルーム。
      ends: [更新のタイミングで吉祥寺に越した。, 埼玉に家を買って、土曜から住んでる。, 住所が横浜になったよ]
      leaves: [金曜まで名古屋のホテルに泊まってる。, やっと部屋の片付けが終わった。, 物件を二つ見たけど、どっちもやめた。]
    - fact: 家は熊本です。
      ends: [一家で宮崎に移り住みました。, (まだ熊本ですか？) いえ、三月から鹿児島です。, 先月カナダに移住しました。]
      leaves: [沖縄旅行から戻ったところです。, 両親が大分に引っ越しました。, (引っ越すんですか？) いえ、結局やめました。]
    - fact: 札幌住みだよ
      ends: [ついに東京で暮らし始めた！, (引っ越しは済んだ？) うん、もう仙台の人, 転勤で旭川に来た]
      leaves: [明日は結婚式で函館に行く, 札幌はもう寒くなった, 大家さんが給湯器を新しくしてくれた]
  household:
    - fact: 友達二人とルームシェアしています。
      ends: [念願の一人暮らしを始めました。, 二人とも出て行って、私だけになりました。, 彼と同棲することになって、もう一緒に住んでいます。]
      leaves: [同居人がパンを焦がして大騒ぎでした。, 今週末は家に私一人です。, 家の冷蔵庫を買い替えました。]
    - fact: (誰と住んでるの？) 両親と。
      ends: [実家を出て、同僚と部屋を借りた。, もう親とは住んでない。, 今は大学の寮にいる。]
      leaves: [両親は旅行中でいない。, 昨日いとこが泊まりに来た。, そろそろ実家を出なきゃとは思う。]
    - fact: 一人暮らしです。
      ends: [母を引き取って一緒に暮らしています。, 実家に戻りました。, 彼女と二人で住み始めました。]
      leaves: [土曜は友達が家に来ました。, 一人だと静かですが、寂しくはないです。, 隣の人が引っ越していきました。]
  job:
    - fact: 病棟で看護師をしています。
      ends: [看護の現場を離れて、保険会社に勤めています。, (病棟はどうですか？) 実は金曜で退職したんです。, 今は専門学校の講師です。]
      leaves: [(病棟はどうですか？) 人が足りなくて休憩も取れません。, 今日は仕事が早く終わりました。, 師長が新しい人に変わりました。]
    - fact: (お仕事は？) 銀行のシステムエンジニアです。
      ends: [月曜にリストラされました。, ゲーム会社に入って一週間、楽しいです。, 思い切って独立してフリーになりました。]
      leaves: [やっとリリースが終わりました。, 転職の面接を受けて、結果待ちです。, 今日の会議で辞めそうになりました。]
    - fact: パン屋を経営しています。
      ends: [店は人に譲りました。, とうとう廃業しました。, 引退したので、もう四時に窯に火を入れることもありません。]
      leaves: [九時にはクロワッサンが売り切れました。, 月曜は祝日で店を閉めました。, 新しいバイトを採用しました。]
    - fact: 中学校で数学を教えています。
      ends: [今学期から教頭です。, 教職を離れて、データ分析の仕事に就きました。, (学校はどうですか？) 実は辞表を出しまして。]
      leaves: [一学期がやっと終わりました。, 教え子が全員合格しました！, (学校はどうですか？) 採点が終わりません。]
    - fact: スーパーでレジ打ちしてる
      ends: [倉庫の仕事に移った, バイト、クビになったw, (仕事どう？) 今は造園屋で働いてる]
      leaves: [今日はバイト休んだ, 同じシフトの子が辞めた, (仕事どう？) 別に何もないよ]
    - fact: 今は仕事を探しています。
      ends: [市役所に勤めることになりました。, 再就職できました！ジムの受付です。, (就活はどうですか？) 内定をもらって、もう法律事務所で働いています。]
      leaves: [履歴書をまた五通送りました。, (就活はどうですか？) まだ決まりません。, 今朝も不採用の連絡が来ました。]
    - fact: タクシーの運転手です。
      ends: [この春からバスの運転士をしています。, タクシーは降りて、花屋の配達をやっています。, 心機一転、介護の仕事を始めました。]
      leaves: [お客さんが車内に楽器を忘れていきました。, 今日は休みを取りました。, 弟が電気工事士になりました。]
    - fact: 海運会社で経理をしています。
      ends: [誘いを受けて、今はNPOの職員です。, 人事部に異動になりました。, 会社が倒産してしまいました。]
      leaves: [決算がやっと終わりました。, オフィスが三階に移りました。, 土曜に家庭教師の副業も始めました。]
  study:
    - fact: 大学で歴史を勉強しています。
      ends: [昨日が卒業式で、学生生活も終わりです。, 経済学部に転部しました。, 合わなくて大学を中退しました。]
      leaves: [やっとレポートを提出しました。, 今日は休講になりました。, (大学はどう？) 前期の試験が終わったところです。]
    - fact: 大学院で生物学を専攻しています。
      ends: [修士号を取りました！, (大学院は？) 無事に修了しました。, もう学生ではありません。]
      leaves: [実験がまた失敗しました。, 論文の二章を書き直しました。, 研究室の先輩が卒業しました。]
  age:
    - fact: 29歳です。
      ends: [金曜でついに三十路です。, 誕生日が来て30になりました。, 今日から30歳！]
      leaves: [妹が25歳になりました。, 来年で30になります。, 今日は九十歳の気分です。]
    - fact: (おいくつですか？) 四十四です。
      ends: [先日四十五歳を迎えました。, また一つ年を取って、45です。]
      leaves: [息子の十歳の誕生日でした。, 誕生日会に行ってきました。]
  partner:
    - fact: 恋人はいません。
      ends: [彼氏ができました！, 告白されて、付き合うことになりました。, 職場の人と交際しています。]
      leaves: [一回デートしたけど、最悪でした。, 親友が婚約しました。, (いい人いました？) いえ、全然。]
    - fact: 付き合って二年の彼女がいます。
      ends: [日曜に振られました。, お互い別々の道を行くことにしました。, (彼女さんは？) 婚約者になりました！]
      leaves: [彼女が転職しました。, けんかしたけど、もう終わった話です。, (彼女さんは？) 風邪で元気がないです。]
    - fact: 婚約者がいます。
      ends: [式を挙げて、夫婦になりました！, 婚約は解消しました。, 婚姻届を出してきました。]
      leaves: [やっと式場が決まりました。, 彼が指輪をなくしかけました。, いとこの結婚式に行きました。]
    - fact: 結婚しています。
      ends: [夫とは別れることになりました。, 離婚が成立しました。]
      leaves: [夫が出張に出て行きました。, 結婚記念日を祝いました。, 友人夫婦が離婚しました。]
  family:
    - fact: もうすぐ初めての子が生まれます。
      ends: [火曜に生まれました！三千グラムです。, 父親になりました！, (お腹の赤ちゃんは？) 無事に男の子を産みました。]
      leaves: [子ども部屋の準備が終わりました。, 姉が出産しました。, (お腹の赤ちゃんは？) よく動いて眠れません。]
    - fact: 子どもが二人います。
      ends: [先週、三人目が生まれました。, 赤ちゃんが来て、五人家族になりました。]
      leaves: [子どもの夏休みが終わりました。, 下の子の歯が抜けました。, 娘がバレエをやめました。]
  pet:
    - fact: ルナという猫を飼っています。
      ends: [ルナが虹の橋を渡りました。, (ルナちゃんは？) 先週、息を引き取りました。, 猫は元夫が引き取って、もういません。]
      leaves: [ルナが一晩いなくなったけど、帰ってきました。, 子犬も迎えて、ルナが怒っています。, (ルナちゃんは？) 新しい餌を食べてくれません。]
    - fact: (ペットは？) 年寄りのラブラドール。
      ends: [月曜に愛犬を看取った。, うちの犬、先週死んじゃった。, 犬は里親さんに引き取ってもらった。]
      leaves: [犬の薬がやっと終わった。, 近所の犬が亡くなった。, 犬のリードをなくした。]
    - fact: ペットは飼っていません。
      ends: [子猫をお迎えしました！, 日曜から犬のいる生活です。, モルモットを二匹飼い始めました。]
      leaves: [今週は友達の猫を預かっています。, 馬が怖いです。, 犬がいたらなあと思います。]
    - fact: 熱帯魚とヤモリを飼っています。
      ends: [熱帯魚もヤモリも友人に譲りました。]
      leaves: [水槽の水を替えました。]
      misses: [ヤモリが死んでしまいました。, 熱帯魚は人にあげました。]
  vehicle:
    - fact: プリウスに乗っています。
      ends: [プリウスが廃車になって、今はフィットです。, 電気自動車に乗り換えました。, 車のない生活にしました。]
      leaves: [車が故障しましたが、もう直りました。, 今日はたまたま電車で来ました。, タイヤを新しくしました。]
    - fact: 自転車で通勤しています。
      ends: [最近はもっぱら電車で、自転車には乗っていません。, 自転車を盗まれてから徒歩通勤です。, 車を買って、車通勤にしました。]
      leaves: [今朝はパンクしてバスにしました。, 自転車のライトを買い替えました。, 今週は凍結で自転車に乗れません。]
    - fact: (移動は？) 車がないのでバス。
      ends: [ついにマイカーを手に入れた。, 原付を買ったからバスはもう使わない。]
      leaves: [今日はバスが来なかった。, 週末はレンタカーを借りた。, 父が車を売った。]
  phone:
    - fact: iPhone12を使っています。
      ends: [Androidに乗り換えました。, 新しいPixelから打っています。, スマホが壊れてGalaxyにしました。]
      leaves: [昼にスマホの充電が切れました。, スマホケースを新しくしました。, スマホを一時間なくしました。]
    - fact: (携帯は？) 古いガラケーです。
      ends: [とうとうスマホデビューしました。, ガラケーは引退させて、iPhoneです。]
      leaves: [妻が機種変更しました。, 着信音を変えました。, 新しいパソコンを買いました。]
  diet:
    - fact: ベジタリアンです。
      ends: [またお肉を食べるようになりました。, 完全にヴィーガンに移行しました。, (まだ菜食？) もう違います、焼肉に負けました。]
      leaves: [昨日うっかり鶏肉を食べちゃいました。, 新しい菜食のお店に行きました。, 息子が肉を食べなくなりました。]
    - fact: 糖質制限をしています。
      ends: [糖質制限は終了、ご飯が復活しました。, ダイエットは断念しました。, 今は普通に何でも食べています。]
      leaves: [日曜だけケーキを食べてしまいました。, 四キロ減りました。, (糖質制限は？) 楽じゃないけど頑張っています。]
    - fact: 毎食お肉を食べます。
      ends: [一か月前から菜食にしています。, 肉を完全に断ちました。]
      leaves: [今日のお昼はサラダにしました。, 菜食にしようか迷っています。]
  drink:
    - fact: コーヒーを一日五杯飲みます。
      ends: [カフェインは一切とらないことにしました。, これからはハーブティー派です。, (まだコーヒーを？) 一か月飲んでいません。]
      leaves: [今朝はコーヒーが切れていて紅茶にしました。, コーヒーメーカーを買い替えました。]
      misses: [炭酸飲料をやめました。]
    - fact: 毎晩ビールを飲みます。
      ends: [断酒して三十日です。, お酒はもう飲んでいません。]
      leaves: [ゆうべは代わりにワインを飲みました。, 今夜は運転なのでビールは飲みません。, 行きつけの居酒屋が閉店しました。]
  habit:
    - fact: たばこを一日一箱吸います。
      ends: [吸わなくなって一か月です！, 紙たばこから電子たばこに変えました。, (たばこは？) きっぱりやめました。]
      leaves: [やめたいけど、やめられません。, 禁煙に挑戦して二日で失敗しました。, たばこがまた値上がりしました。]
    - fact: たばこは吸いません。
      ends: [また吸い始めてしまいました。, たばこに逆戻りです。]
      leaves: [父が禁煙しました。, お店が煙たかったです。]
  schedule:
    - fact: 夜勤で働いています。
      ends: [ずっと日勤でいいことになりました。, 夜勤がなくなって、普通の生活です。, 今は九時五時です。]
      leaves: [一回だけ同僚とシフトを替えました。, ゆうべは休みでした。, 夜勤明けで眠れませんでした。]
    - fact: 毎朝五時に起きます。
      ends: [最近は八時起きで天国です。, すっかり夜型になりました。]
      leaves: [今日は寝坊しました。, 日曜は昼まで寝ていました。, 昨日は寝るのが遅くなりました。]
  health:
    - fact: 腰痛持ちです。
      ends: [腰はもう何ともありません。, (腰はどうですか？) 整体のおかげで痛みが消えました。, (腰は治りました？) はい、すっかり。]
      leaves: [(腰はどうですか？) 少しましですが、治ってはいません。, (腰は治りました？) いえ、悪くなりました。, 腰のリハビリを始めました。]
    - fact: インフルエンザで寝込んでいます。
      ends: [インフルから復活しました。, (具合はどうですか？) 本調子に戻りました。, やっと熱も下がって全快です。]
      leaves: [(具合はどうですか？) よくなりません。, 妻のインフルは治りました。, ティッシュがなくなりました。]
    - fact: 足首を捻挫しました。
      ends: [足首はもう大丈夫で、松葉杖も返しました。, (足首は？) ばっちりです。, 痛みなく歩けるようになりました。]
      leaves: [(足首は？) まだ体重をかけられません。, おまけに風邪もひきました。]
      misses: [頭痛は治りました。]
    - fact: 喘息があります。
      leaves: [吸入器を新しくしました。, 今日は発作が出ませんでした。]
      misses: [風邪は治りました。]
    - fact: 不眠症で眠れません。
      ends: [最近は毎晩ぐっすりです。, 不眠が解消しました。]
      leaves: [ゆうべは珍しく六時間眠れました。, マットレスを買い替えました。]
  look:
    - fact: 茶髪のロングです。
      ends: [ばっさり切ってショートにしました。, 今は金髪です！, 丸刈りにしました。]
      leaves: [毛先だけ少し切りました。, 今日は髪を結んでいます。, 眼鏡を新しくしました。]
    - fact: ひげを伸ばしています。
      ends: [何年かぶりにひげを全部剃りました。, ひげとはお別れしました。]
      leaves: [ひげを少し整えました。, 散髪に行きました。, 剃ろうか迷っています。]
    - fact: 眼鏡をかけています。
      ends: [コンタクトに変えました。, 手術をして裸眼で過ごせるようになりました。]
      leaves: [眼鏡をなくしたと思ったら頭の上でした。, フレームを新調しました。]
  hobby:
    - fact: 毎週テニスをしています。
      ends: [テニスからは足を洗いました。, (テニスは続けてる？) いえ、興味がなくなって。, テニスをやめて卓球にしました。]
      leaves: [今日のテニスは雨で中止になりました。, テニスの試合で負けました。, 水彩画を始めました。]
    - fact: ほぼ毎日ジムに行きます。
      ends: [ジムは解約しました。, もうジムには全然通っていません。]
      leaves: [昨日はジムをさぼりました。, ジムが一週間お休みです。, ジムのメニューを変えました。]
    - fact: (趣味は？) 編み物。
      ends: [編み物はすっかり飽きた。, 毛糸は全部あげた、もう編まない。]
      leaves: [マフラーを編み終わった。, 毛糸がなくなった。, (編み物してる？) 今週は時間がなくてできてない。]
    - fact: 登山と写真が趣味です。
      leaves: [日曜は登山に行けませんでした。]
      misses: [写真はやめました。, カメラを売りました。]
    - fact: 合唱団で歌っています。
      ends: [合唱団を退団しました。, (合唱は？) だいぶ前から行っていません。]
      leaves: [演奏会が無事に終わりました。, 指揮の先生が合唱団を辞めました。, (合唱は？) 声が出なくて練習を休みました。]
  instrument:
    - fact: ピアノを弾きます。
      ends: [ピアノは売って、もう弾いていません。, ピアノをやめてチェロに転向しました。]
      leaves: [ギターも始めました。, ショパンの曲がやっと仕上がりました。, ピアノの先生が引退しました。]
  language:
    - fact: 韓国語を勉強しています。
      ends: [韓国語はやめて、イタリア語をやっています。, (韓国語は？) 投げ出しちゃいました。]
      leaves: [韓国語の小テストに合格しました。, 韓国語の教室を休みました。, (韓国語は？) 発音がうまくできません。]
  plan:
    - fact: マラソンに向けて練習しています。
      ends: [本番、四時間十分で走り切りました！, マラソンの出場は取りやめました。, (マラソンはどうでした？) 完走してメダルをもらいました。]
      leaves: [二十キロの練習を終えました。, 新しいシューズを買いました。, (練習はどう？) 今週は全然走っていません。]
    - fact: 家を買うために貯金しています。
      ends: [今日、家の引き渡しでした！, 貯金はもう諦めました。]
      leaves: [貯金を少し崩しました。, 頭金の半分まで来ました。, 友達が家を買いました。]
    - fact: 小説を書いています。
      ends: [ゆうべ小説を最後まで書き上げました。, 小説はお蔵入りにしました。]
      leaves: [六章が終わりました。, 今日は十ページ消しました。, いい小説を読み終えました。]
    - fact: 簿記の試験勉強をしています。
      ends: [簿記、受かりました！, (試験はどうでした？) 一発合格でした。]
      leaves: [模試に落ちたので、もっと勉強します。, 参考書を変えました。, 講座が休みになりました。]
    - fact: 台所をリフォーム中です。
      ends: [台所の工事が全部済みました。, (台所は？) できあがって、ぴかぴかです。]
      leaves: [やっとタイルが届きました。, 業者さんがまた来ませんでした。]
  team:
    - fact: 阪神ファンです。
      ends: [オリックスに鞍替えしました。, 阪神の応援はもうやめました。]
      leaves: [阪神がまた負けました。, (阪神は勝ちました？) いえ、全然打てません。, 阪神のエースが引退しました。]
  food:
    - fact: 好きな食べ物はお寿司です。
      ends: [あたってから、お寿司が食べられなくなりました。, 一番の好物はお寿司からカレーに変わりました。]
      leaves: [いつものお寿司屋さんが閉店しました。, 今日はお寿司じゃなくてパスタにしました。, 韓国料理にもはまっています。]
  like:
    - fact: ジャズが大好きです。
      ends: [ジャズは聴かなくなりました。, ジャズへの熱は冷めました。]
      leaves: [ジャズのライブが中止になりました。, フォークも好きになりました。, ジャズのレコードを何枚か売りました。]
  dislike:
    - fact: しいたけが嫌いです。
      ends: [しいたけ、好きになりました。, しいたけを克服しました。]
      leaves: [お弁当のしいたけは残しました。, セロリも食べられません。]
    - fact: 飛行機が怖いです。
      ends: [飛行機恐怖症を克服しました。, もう飛行機は平気です。]
      leaves: [欠航になってほっとしました。, 飛行機の代わりに新幹線にしました。]
  allergy:
    - fact: ナッツアレルギーです。
      ends: [検査したら、ナッツアレルギーが治っていました。]
      leaves: [花粉症にもなりました。, ナッツの入っていないケーキを食べました。, 息子のアレルギーは治りました。]
  origin:
    - fact: 出身は青森です。
      leaves: [十八で青森を離れました。]
      misses: [千葉に引っ越しました。, 今は奈良に住んでいます。]
  name:
    - fact: 佐藤といいます。
      ends: [名字が変わって、鈴木になりました。]
      leaves: [新しい車に名前をつけました。, 上司が名前を覚えてくれません。]
