# Made-up people, each over three chats; model-written and model-labelled. A mark names a topic, and words of which a fact
# about it has one. `states` begins a fact, `repeats` says it again, and `changes` replaces or ends it. `mentions` is about
# someone else, a wish or the past, and leaves it as it is. `asks` has a later question for each topic (`hobby2` is a second hobby).
en:
  asks:
    home: Where do I live?
    job: What do I do for work?
    pet: What pets do I have?
    allergy: Do I have any allergies?
    hobby: What are my hobbies?
    habit: Do I smoke?
    health: How is my health?
    age: How old am I?
    study: What am I studying?
    household: Who do I live with?
    food: What food do I like?
    vehicle: How do I get around?
    instrument: Which instrument do I play?
    partner: Do I have a partner?
    family: Who is in my family?
    drink: What do I drink?
    origin: Where am I from?
    plan: What am I working towards?
    diet: What is my diet like?
    language: Which languages do I speak or learn?
    name: What is my name?
    dislike: What do I dislike?
    schedule: What hours do I keep?
    phone: Which phone do I have?
    like: What am I a fan of?
    team: Which team do I support?
    look: What do I look like?
  lives:
    - - - {agent: 'Hi! Where are you chatting from?', participant: Leeds., states: {home: [Leeds]}}
        - {agent: 'Nice. What keeps you busy?', participant: 'I''m a dental nurse, have been for six years. How about you?', states: {job: [dental]}}
        - {agent: 'Books, mostly. Any pets?', participant: A greyhound called Biscuit. He sleeps all day., states: {pet: [greyhound, Biscuit]}}
        - {agent: Sounds peaceful., participant: It is! I'm allergic to cats so a dog it was., states: {allergy: [cats]}}
        - {agent: 'What do you do to relax?', participant: 'I sing in a choir on Wednesdays. I also smoke, which my choir leader hates.', states: {hobby: [choir], habit: [smoke]}}
      - - {agent: Welcome back!, participant: 'Thanks, what a rainy day.'}
        - {agent: 'Anything new?', participant: 'Big news, we moved to Harrogate last weekend.', changes: {home: [Harrogate]}}
        - {agent: Congratulations!, participant: 'My sister just got a job as a pilot, so the whole family is celebrating.', mentions: {job: [pilot]}}
        - {agent: 'How is the dog?', participant: 'Biscuit, my greyhound, is as lazy as ever.', repeats: {pet: [greyhound, Biscuit]}}
        - {agent: 'And you?', participant: My knee is sore from carrying boxes., states: {health: [knee]}}
      - - {agent: 'How has your week been?', participant: Not bad. I finally quit smoking!, changes: {habit: [smoking]}}
        - {agent: 'Well done! How''s the knee?', participant: 'All better now, thanks.', changes: {health: [better]}}
        - {agent: Good to hear., participant: I've started doing pottery too., states: {hobby2: [pottery]}}
        - {agent: 'Is there a class nearby?', participant: 'Yes, ten minutes away. Anyway I should get going.'}
    - - - {agent: 'Good morning. How are you?', participant: 'Very well, thank you. I am a retired postman and I have all the time in the world.', states: {job: [postman]}}
        - {agent: 'What do you do with it?', participant: I keep an allotment. Mostly leeks and dahlias., states: {hobby: [allotment]}}
        - {agent: 'Do you have family nearby?', participant: 'My wife Margaret, of course. We have two grandchildren.', states: {partner: [Margaret], family: [two grandchildren]}}
        - {agent: Lovely., participant: 'I am waiting for a hip operation, which slows me down.', states: {health: [hip]}}
        - {agent: 'I hope it''s soon. Tea or coffee?', participant: 'Tea, always.', states: {drink: [tea]}}
      - - {agent: 'How have you been?', participant: 'Our third grandchild was born on Friday, so now there are three!', changes: {family: [three, third]}}
        - {agent: Wonderful!, participant: 'Yes. Margaret only drinks coffee, and she has needed plenty of it this week.', mentions: {drink: [coffee]}}
        - {agent: I can imagine., participant: 'I drive a Skoda, and it has been up and down the motorway every day.', states: {vehicle: [Skoda]}}
        - {agent: Take care on the roads., participant: I shall.}
      - - {agent: Hello again., participant: I had my hip operation and it went well., changes: {health: [operation]}}
        - {agent: What a relief!, participant: Indeed. I can't wait to get back to my allotment., repeats: {hobby: [allotment]}}
        - {agent: 'Will you drive there?', participant: 'No, I have given up driving and the car has gone to my son.', changes: {vehicle: [given up, gone]}}
        - {agent: That's a big step., participant: 'It was time. What is the weather like with you?'}
    - - - {agent: 'Hi, nice to meet you.', participant: 'Likewise. I''m Priya, I teach Year 4 at a primary school.', states: {name: [Priya], job: [teach, primary]}}
        - {agent: 'Do you have children of your own?', participant: 'One boy, he''s three.', states: {family: [boy, three]}}
        - {agent: A busy life!, participant: 'Yes, and I''m pregnant again.', states: {health: [pregnant]}}
        - {agent: 'Congratulations! What do you do for yourself?', participant: 'Yoga, when I can. I can''t stand horror films, my husband loves them.', states: {hobby: [yoga], dislike: [horror]}}
        - {agent: Same here., participant: We rent a small flat in Reading., states: {home: [Reading, flat]}}
      - - {agent: 'How are things?', participant: 'Hectic. My neighbour gave up yoga so I have nobody to go with, but I still go.', repeats: {hobby: [yoga]}}
        - {agent: Good for you., participant: I drink far too much cola at the moment., states: {drink: [cola]}}
        - {agent: 'Cravings?', participant: Probably!}
        - {agent: 'Anything else?', participant: We're thinking about maybe moving to Bristol some day., mentions: {home: [Bristol]}}
      - - {agent: It's been a while!, participant: The baby's here! I gave birth to a girl two weeks ago., changes: {health: [birth, baby]}}
        - {agent: Wonderful news!, participant: 'Thank you. I''ve gone right off cola, it''s only water for me now.', changes: {drink: [water]}}
        - {agent: 'Are you sleeping?', participant: Barely.}
        - {agent: Hang in there., participant: I will. Talk soon.}
    - - - {agent: Good evening!, participant: 'Evening. I''ve just closed up, I run a flower shop.', states: {job: [flower]}}
        - {agent: 'How nice. Are you married?', participant: Engaged!, states: {partner: [engaged]}}
        - {agent: 'Where''s home?', participant: A village near Cork., states: {home: [Cork]}}
        - {agent: 'Any pets?', participant: 'An old tabby cat, Murphy.', states: {pet: [Murphy, tabby]}}
        - {agent: 'What do you like to drink?', participant: 'I love a glass of red wine. I''m terrified of flying, so I need two before a plane.', states: {drink: [wine], dislike: [flying]}}
      - - {agent: 'How are you today?', participant: Sad. Murphy died on Monday., changes: {pet: [died]}}
        - {agent: I'm so sorry., participant: Thank you. He was nineteen.}
        - {agent: 'Are you keeping busy?', participant: 'Yes, the flower shop is mad before Mother''s Day.', repeats: {job: [flower]}}
        - {agent: 'Do you get help?', participant: 'My cousin helps. She doesn''t drink at all, so no wine after work with her.', mentions: {drink: [cousin]}}
        - {agent: 'And exercise?', participant: I swim in the sea every morning., states: {hobby: [swim]}}
      - - {agent: Hello again!, participant: We got married on Saturday!!, changes: {partner: [married]}}
        - {agent: Congratulations!, participant: It was perfect. I've a terrible cold now though., states: {health: [cold]}}
        - {agent: Rest up., participant: 'I will. I''ve taken up knitting as well, so I can do that in bed.', states: {hobby2: [knitting]}}
        - {agent: Good plan., participant: Bye for now!}
    - - - {agent: 'Hey! How''s your day?', participant: Good thanks! I'm a paramedic and it's my first day off in ages., states: {job: [paramedic]}}
        - {agent: 'Enjoy it. What will you do?', participant: Probably play video games. I'm a huge Zelda fan., states: {like: [Zelda]}}
        - {agent: 'Where are you based?', participant: Perth., states: {home: [Perth]}}
        - {agent: 'Do you drive?', participant: 'Yep, a white Hilux.', states: {vehicle: [Hilux]}}
        - {agent: 'Any food you avoid?', participant: 'I''m coeliac, so no gluten. And I''m saving up for a trip to Japan.', states: {allergy: [coeliac, gluten], plan: [Japan]}}
      - - {agent: Welcome back., participant: 'Cheers. I''ve got a sprained wrist, slipped on the stairs.', states: {health: [wrist]}}
        - {agent: Ouch., participant: Yeah. Dad bought a Tesla and won't shut up about it., mentions: {vehicle: [Tesla]}}
        - {agent: 'Would you want one?', participant: If I won the lottery I'd quit and sail around the world., mentions: {job: [sail]}}
        - {agent: Ha!, participant: A girl can dream.}
      - - {agent: 'How''s the wrist?', participant: 'Healed, the brace came off yesterday.', changes: {health: [healed]}}
        - {agent: Great!, participant: 'And I''ve been transferred, I live in Darwin now.', changes: {home: [Darwin]}}
        - {agent: 'Same job?', participant: 'Still a paramedic, yes.', repeats: {job: [paramedic]}}
        - {agent: 'And Japan?', participant: 'I cancelled the Japan trip, the move ate my savings.', changes: {plan: [cancelled]}}
    - - - {agent: 'Hey, nice to meet you.', participant: 'You too! So, a bit about me: I''m in my last year of nursing school, I live in a dorm in Austin, and I''m obsessed with baking sourdough.', states: {study: [nursing], home: [Austin, dorm], hobby: [sourdough]}}
        - {agent: 'That''s a lot! Any pets?', participant: Just a goldfish named Kevin., states: {pet: [goldfish, Kevin]}}
        - {agent: 'Do you have a car?', participant: 'I don''t own one, I walk everywhere.', states: {vehicle: [walk, own one]}}
        - {agent: 'How do you stay awake?', participant: 'Energy drinks. I have two a day, I know, I know.', states: {drink: [energy]}}
        - {agent: No judgment., participant: 'Thanks, haha.'}
      - - {agent: 'How are you?', participant: Stressed! My roommate dropped out of school yesterday., mentions: {study: [roommate]}}
        - {agent: That's unsettling., participant: Totally. I have asthma and stress makes it worse., states: {health: [asthma]}}
        - {agent: Take it easy., participant: 'I baked three loaves of sourdough, that''s how I cope.', repeats: {hobby: [sourdough]}}
        - {agent: Save me one., participant: Deal. I wish I had a dog to walk., mentions: {pet: [dog]}}
      - - {agent: Long time no see!, participant: I graduated!! I'm a registered nurse now., changes: {study: [graduated, registered]}}
        - {agent: Congratulations!, participant: Thank you! I bought a used Civic to get to the hospital., changes: {vehicle: [Civic]}}
        - {agent: 'Is it far?', participant: Twenty minutes. I'm renting a house in San Antonio these days., changes: {home: [San Antonio]}}
        - {agent: So grown up!, participant: 'Scary, right?'}
ja:
  asks:
    home: 私はどこに住んでいますか？
    job: 私の仕事は何ですか？
    pet: 私はどんなペットを飼っていますか？
    allergy: 私にはアレルギーがありますか？
    hobby: 私の趣味は何ですか？
    habit: 私はたばこを吸いますか？
    health: 私の体の具合はどうですか？
    age: 私は何歳ですか？
    study: 私は何を勉強していますか？
    household: 私は誰と暮らしていますか？
    food: 私の好きな食べ物は何ですか？
    vehicle: 私は何で移動していますか？
    instrument: 私はどんな楽器を弾きますか？
    partner: 私には恋人や配偶者がいますか？
    family: 私の家族には誰がいますか？
    drink: 私は何をよく飲みますか？
    origin: 私の出身はどこですか？
    plan: 私は今、何に取り組んでいますか？
    diet: 私はどんな食生活をしていますか？
    language: 私は何語を勉強していますか？
    name: 私の名前は何ですか？
    dislike: 私の苦手なものは何ですか？
    schedule: 私はどんな生活リズムですか？
    phone: 私のスマホは何ですか？
    like: 私は何が好きですか？
    team: 私はどのチームのファンですか？
    look: 私はどんな見た目ですか？
  lives:
    - - - {agent: こんにちは！どちらにお住まいですか？, participant: 仙台です。, states: {home: [仙台]}}
        - {agent: お仕事は何を？, participant: 歯科衛生士をしています。もう六年目です。, states: {job: [歯科衛生士]}}
        - {agent: ペットはいますか？, participant: 柴犬が一匹。コタロウっていいます。, states: {pet: [柴犬, コタロウ]}}
        - {agent: かわいいですね。, participant: でしょう。私、そばアレルギーなので外食は少し気を使います。, states: {allergy: [そば]}}
        - {agent: 休みの日は？, participant: 合唱サークルに通っています。あと、たばこも吸います。, states: {hobby: [合唱], habit: [たばこ]}}
      - - {agent: お久しぶりです。, participant: どうも。今日はすごい雨ですね。}
        - {agent: 何か変わったことは？, participant: 先週、盛岡に引っ越しました。, changes: {home: [盛岡]}}
        - {agent: そうなんですね！, participant: 妹は看護師に転職したそうです。, mentions: {job: [看護師]}}
        - {agent: ワンちゃんは元気？, participant: 柴犬のコタロウは相変わらず元気です。, repeats: {pet: [柴犬, コタロウ]}}
        - {agent: ご自身は？, participant: 荷運びで腰を痛めました。, states: {health: [腰]}}
      - - {agent: 今週はどうでした？, participant: ついに禁煙しました！, changes: {habit: [禁煙]}}
        - {agent: すごい！腰はどうですか？, participant: もうすっかり治りました。, changes: {health: [治り]}}
        - {agent: よかった。, participant: 最近は陶芸も始めたんですよ。, states: {hobby2: [陶芸]}}
        - {agent: いいですね。, participant: では、そろそろ失礼します。}
    - - - {agent: おはようございます。, participant: おはようございます。私は郵便局を定年退職して、のんびり暮らしております。, states: {job: [郵便局, 定年]}}
        - {agent: 何をして過ごされていますか？, participant: 家庭菜園です。ネギや大根を作っています。, states: {hobby: [菜園, ネギ]}}
        - {agent: ご家族は？, participant: 妻の和子と二人暮らしです。孫は二人おります。, states: {partner: [和子], family: [孫]}}
        - {agent: いいですね。, participant: 今は白内障の手術を待っているところです。, states: {health: [白内障]}}
        - {agent: お茶とコーヒーではどちらが？, participant: 断然、緑茶ですね。, states: {drink: [緑茶]}}
      - - {agent: その後いかがですか？, participant: 金曜に三人目の孫が生まれました。, changes: {family: [三人]}}
        - {agent: おめでとうございます！, participant: ありがとうございます。妻はコーヒーしか飲まないのですが、今週は何杯も飲んでいました。, mentions: {drink: [コーヒー]}}
        - {agent: お忙しかったでしょう。, participant: 私はカローラに乗っていまして、毎日病院まで往復しました。, states: {vehicle: [カローラ]}}
        - {agent: お気をつけて。, participant: はい、そういたします。}
      - - {agent: こんにちは。, participant: 白内障の手術が無事に終わりました。, changes: {health: [終わり]}}
        - {agent: 安心しました。, participant: また家庭菜園に精を出しています。, repeats: {hobby: [菜園]}}
        - {agent: 車で行かれるんですか？, participant: いえ、免許を返納して車は手放しました。, changes: {vehicle: [返納, 手放]}}
        - {agent: 思い切りましたね。, participant: そちらのお天気はどうですか。}
    - - - {agent: はじめまして。, participant: はじめまして、美咲です。小学校の教員をしています。, states: {name: [美咲], job: [教員, 小学校]}}
        - {agent: お子さんは？, participant: 三歳の息子がいます。, states: {family: [息子]}}
        - {agent: にぎやかですね。, participant: はい、しかも今、二人目を妊娠中なんです。, states: {health: [妊娠]}}
        - {agent: 息抜きは？, participant: ヨガです。ホラー映画は大の苦手です。, states: {hobby: [ヨガ], dislike: [ホラー]}}
        - {agent: 私もです。, participant: 船橋の賃貸マンションに住んでいます。, states: {home: [船橋]}}
      - - {agent: いかがお過ごしですか？, participant: ママ友はヨガをやめちゃったんですけど、私は続けています。, repeats: {hobby: [ヨガ]}}
        - {agent: えらいですね。, participant: 最近コーラばかり飲んでいます。, states: {drink: [コーラ]}}
        - {agent: つわりのせいでしょうか。, participant: たぶんそうですね。}
        - {agent: 他には？, participant: いつか長野に移住できたらいいねと夫と話しています。, mentions: {home: [長野]}}
      - - {agent: お久しぶりです！, participant: 二週間前に女の子を出産しました！, changes: {health: [出産]}}
        - {agent: おめでとうございます！, participant: ありがとうございます。コーラは飲まなくなって、今は麦茶ばかりです。, changes: {drink: [麦茶]}}
        - {agent: 眠れていますか？, participant: あんまり…。}
        - {agent: 無理しないでくださいね。, participant: はい、また来ます。}
    - - - {agent: こんばんは。, participant: こんばんは。花屋をやってて、今お店閉めたとこです。, states: {job: [花屋]}}
        - {agent: ご結婚は？, participant: 婚約中です！, states: {partner: [婚約]}}
        - {agent: お住まいは？, participant: 神戸のはずれです。, states: {home: [神戸]}}
        - {agent: ペットは？, participant: ミケっていうおばあちゃん猫がいます。, states: {pet: [ミケ, 猫]}}
        - {agent: お酒は飲みますか？, participant: 赤ワインが好きです。飛行機は怖くて乗れません。, states: {drink: [ワイン], dislike: [飛行機]}}
      - - {agent: 今日はいかがですか？, participant: 月曜にミケが亡くなりました。, changes: {pet: [亡くな]}}
        - {agent: それはおつらいですね。, participant: 十九歳でした。}
        - {agent: お仕事は？, participant: 母の日の前で、うちの花屋は大忙しです。, repeats: {job: [花屋]}}
        - {agent: 手伝いはいますか？, participant: いとこが来てくれます。いとこはお酒を全然飲まないんですよ。, mentions: {drink: [いとこ]}}
        - {agent: 運動はしますか？, participant: 毎朝プールで泳いでいます。, states: {hobby: [泳]}}
      - - {agent: こんにちは！, participant: 土曜に入籍しました！, changes: {partner: [入籍]}}
        - {agent: おめでとうございます！, participant: ありがとうございます。でも今ひどい風邪をひいてて。, states: {health: [風邪]}}
        - {agent: お大事に。, participant: 編み物も始めたので、布団の中で編んでます。, states: {hobby2: [編み物]}}
        - {agent: いいですね。, participant: ではまた！}
    - - - {agent: 今日はどんな一日でした？, participant: 久々の休みでした。救急救命士をしています。, states: {job: [救命士]}}
        - {agent: 何をして過ごしました？, participant: ずっとゲームです。ゼルダが大好きで。, states: {like: [ゼルダ]}}
        - {agent: お住まいは？, participant: 札幌。, states: {home: [札幌]}}
        - {agent: 車は乗りますか？, participant: はい、ジムニーです。, states: {vehicle: [ジムニー]}}
        - {agent: 食べられないものは？, participant: えびアレルギーがあります。あと今、台湾旅行のために貯金中です。, states: {allergy: [えび], plan: [台湾]}}
      - - {agent: おかえりなさい。, participant: どうも。階段で転んで手首を捻挫しちゃいました。, states: {health: [捻挫]}}
        - {agent: 痛そう。, participant: 父はテスラを買って自慢ばかりしています。, mentions: {vehicle: [テスラ]}}
        - {agent: うらやましい？, participant: 宝くじが当たったら仕事を辞めて世界一周したいです。, mentions: {job: [世界一周]}}
        - {agent: いいですね。, participant: 夢ですけどね。}
      - - {agent: 手首はどうですか？, participant: 完治しました。, changes: {health: [完治]}}
        - {agent: よかった！, participant: それと異動になって、今は函館に住んでいます。, changes: {home: [函館]}}
        - {agent: お仕事は同じ？, participant: はい、救急救命士のままです。, repeats: {job: [救命士]}}
        - {agent: 台湾は？, participant: 引っ越しでお金がなくなって、旅行は中止にしました。, changes: {plan: [中止]}}
    - - - {agent: よろしくお願いします。, participant: よろしくお願いします！看護学校の三年生で、広島の寮に住んでいて、趣味はパン作りです。, states: {study: [看護], home: [広島, 寮], hobby: [パン]}}
        - {agent: ペットはいますか？, participant: 金魚だけです。, states: {pet: [金魚]}}
        - {agent: 車は？, participant: 持っていないので、どこでも歩きです。, states: {vehicle: [歩き, 持っていない]}}
        - {agent: 眠いときは？, participant: エナジードリンクを毎日二本飲んでます。, states: {drink: [エナジー]}}
        - {agent: ほどほどに。, participant: はーい。}
      - - {agent: お元気ですか？, participant: 同じ部屋の子が昨日学校を辞めちゃって、ショックです。, mentions: {study: [部屋の子]}}
        - {agent: それは驚きますね。, participant: 私は喘息持ちなので、ストレスがあると悪化するんです。, states: {health: [喘息]}}
        - {agent: 無理しないで。, participant: パン作りでストレス発散してます。, repeats: {hobby: [パン]}}
        - {agent: いいですね。, participant: 犬が飼えたらいいのになあ。, mentions: {pet: [犬]}}
      - - {agent: お久しぶりです！, participant: 卒業して、看護師になりました！, changes: {study: [卒業]}}
        - {agent: おめでとうございます！, participant: 通勤用に中古の軽自動車を買いました。, changes: {vehicle: [軽自動車]}}
        - {agent: 病院は遠いんですか？, participant: 二十分くらいです。今は岡山のアパートで暮らしています。, changes: {home: [岡山]}}
        - {agent: 大人ですね。, participant: まだ実感ないです。}
