# Short statements by topic, to train `grounded` on; model-written and model-labelled.
en:
  home:
    - I live in Leeds.
    - We're in a suburb of Denver.
    - Home is a village near Lyon.
    - I moved to Bristol last month.
    - We've relocated to Singapore.
    - I'm based in Austin these days.
    - Just settled into our new house in Kent.
    - I've left London for the countryside.
    - My flat is in Dublin.
    - I'm in Osaka now.
    - Been in Seattle for ten years.
  household:
    - I live alone.
    - I share a house with three students.
    - My girlfriend moved in.
    - I'm back living with my parents.
    - It's just me at home now.
    - I've got a roommate.
    - My flatmate moved out.
    - We live with my father-in-law.
    - I have my own apartment at last.
    - The kids have left home, so it's only us two.
  job:
    - I'm a nurse.
    - I work at a bank.
    - I teach high school maths.
    - I'm a bus driver.
    - I'm an electrician.
    - I quit my job.
    - I got a new job at a museum.
    - I was made redundant.
    - I've been promoted to supervisor.
    - I retired last week.
    - I'm unemployed.
    - I started my own business.
    - I'm a cashier at a supermarket.
    - I do marketing for a charity.
    - I opened a cafe.
    - I handed in my notice.
    - I'm a dentist.
    - I start at the post office on Monday.
    - I'm a waiter.
    - I'm a firefighter.
  study:
    - I study biology.
    - I'm in my final year at university.
    - I'm doing a master's in economics.
    - I graduated in June.
    - I dropped out of college.
    - I switched my major to art.
    - I'm a med student.
    - I'm in tenth grade.
    - I finished my degree.
    - I go to night school.
  age:
    - I'm 42.
    - I turned thirty yesterday.
    - I'm in my sixties.
    - I am 25 years old.
    - It was my birthday, I'm 67 now.
    - Just had my fortieth.
  partner:
    - I'm married.
    - I have a boyfriend.
    - I'm single.
    - We got engaged.
    - My wife and I separated.
    - I've started dating someone.
    - We broke up.
    - I got divorced.
    - We tied the knot.
    - She said yes, we're getting married.
    - I'm not seeing anybody.
    - He proposed.
  pet:
    - I have two cats.
    - We've got a golden retriever.
    - My dog died.
    - I keep tropical fish.
    - We adopted a rescue greyhound.
    - I gave my parrot away.
    - I don't have any pets.
    - We lost our old tabby.
    - I have a guinea pig.
    - My tortoise is called Fred.
  vehicle:
    - I drive a Ford Focus.
    - I take the bus to work.
    - I sold my car.
    - I bought a Prius.
    - I walk everywhere.
    - I cycle to the office.
    - I traded my truck for a Subaru.
    - I don't own a car.
    - I've got an e-bike.
    - I commute by subway.
    - My bike was stolen.
  phone:
    - I have an iPhone.
    - I use an Android.
    - I switched to a Pixel.
    - My phone is an old Nokia.
    - I got a new Samsung.
    - I upgraded my mobile.
  diet:
    - I'm a vegetarian.
    - I've gone vegan.
    - I eat meat again.
    - I'm gluten-free.
    - I've cut out sugar.
    - I live on takeaways.
    - I'm on a low-carb diet.
    - I don't eat pork.
    - I skip breakfast.
    - I cook all my own meals now.
  drink:
    - I drink a lot of coffee.
    - I've given up alcohol.
    - I have a beer every night.
    - I switched to decaf.
    - I don't drink.
    - I only drink herbal tea.
    - I've been sober for a month.
    - I love a gin and tonic.
    - I quit soda.
  habit:
    - I smoke.
    - I quit smoking.
    - A pack a day.
    - I don't smoke.
    - I've switched to vaping.
    - I haven't touched a cigarette for a month.
    - I'm a heavy smoker.
    - I bite my nails.
    - I started smoking again.
  schedule:
    - I work night shifts.
    - I get up at five.
    - I'm a night owl.
    - I'm on days now.
    - I go to bed at ten.
    - I never wake before noon.
    - I've become an early riser.
    - I work four days a week.
    - I stay up until two.
  health:
    - I have a bad knee.
    - I've got the flu.
    - I broke my wrist.
    - My cold has gone.
    - I'm fully recovered.
    - I have high blood pressure.
    - The cast came off.
    - My back doesn't hurt any more.
    - I can't sleep at night.
    - I have a toothache.
    - I'm all better.
    - I suffer from anxiety.
    - My eczema cleared up.
    - I'm on crutches.
  allergy:
    - I'm allergic to nuts.
    - I get hay fever.
    - Penicillin gives me a rash.
    - I'm lactose intolerant.
    - I have a dust allergy.
  look:
    - I have long red hair.
    - I cut my hair short.
    - I wear glasses.
    - I grew a beard.
    - I dyed it black.
    - I've switched to contact lenses.
    - I'm bald.
    - I have a tattoo on my arm.
    - I'm very tall.
  hobby:
    - I play tennis.
    - I go hiking at weekends.
    - I paint watercolours.
    - I gave up chess.
    - I've taken up pottery.
    - I collect stamps.
    - I do karate.
    - I stopped going to the gym.
    - I love gardening.
    - I go running.
    - I play video games.
    - I'm into photography.
    - I quit the football team.
    - I go dancing on Fridays.
  instrument:
    - I play the piano.
    - I'm learning the drums.
    - I gave up the violin.
    - I play guitar in a band.
    - I play the flute.
    - I sold my saxophone.
  language:
    - I'm learning Japanese.
    - I speak Portuguese.
    - I stopped my Italian lessons.
    - I'm fluent in Arabic.
    - I study Mandarin every day.
  plan:
    - I'm training for a triathlon.
    - I'm saving for a house.
    - I'm writing my dissertation.
    - I finished the marathon.
    - I passed my exam.
    - We're planning our wedding.
    - I'm redoing the bathroom.
    - The renovation is finished.
    - I'm taking driving lessons.
    - I got my licence.
    - I'm preparing for the bar exam.
    - I finally handed it in.
  family:
    - I have two sons.
    - I'm an only child.
    - My daughter is at school.
    - I've got an older sister.
    - We're expecting a baby.
    - I became a grandfather.
    - My son has left college.
    - Our baby was born.
  food:
    - I love pasta.
    - My favourite food is curry.
    - I'm mad about chocolate.
    - Dumplings are the best.
    - I've gone off pizza.
  like:
    - I'm a huge Beatles fan.
    - I love science fiction.
    - I listen to hip hop.
    - I'm obsessed with anime.
    - My favourite colour is green.
    - I'm not into metal any more.
    - I watch a lot of horror films.
  team:
    - I support Liverpool.
    - I'm a Yankees fan.
    - I follow the All Blacks.
  dislike:
    - I hate spiders.
    - I can't stand olives.
    - I'm scared of flying.
    - I dislike crowds.
  origin:
    - I'm from Brazil.
    - I grew up in Ohio.
    - I was born in Cairo.
    - My hometown is Cardiff.
  name:
    - My name is Olga.
    - I'm Ben.
    - Call me Max.
ja:
  home:
    - 大阪に住んでいます。
    - 家は横浜です。
    - 先月名古屋に引っ越しました。
    - 長野に移住した。
    - 今は東京にいます。
    - 埼玉在住です。
    - 実家のある新潟に戻ってきました。
    - 千葉のマンションで暮らしてる。
    - 引っ越して今は福岡。
    - 転勤で仙台に来ました。
  household:
    - 一人暮らしです。
    - 両親と住んでいます。
    - 彼女と同棲を始めました。
    - 実家に戻りました。
    - シェアハウスに住んでる。
    - ルームメイトが出ていった。
    - 姉と二人暮らし。
    - 実家を出ました。
    - 単身赴任になりました。
    - 家族四人で暮らしています。
  job:
    - 銀行員です。
    - 美容師をしています。
    - 工場で働いてる。
    - 会社を辞めました。
    - 出版社に転職しました。
    - 定年退職しました。
    - 課長になりました。
    - 営業職です。
    - 独立して店を開きました。
    - 居酒屋でバイトしてる。
    - 保育士です。
    - 公務員やってます。
    - 内定をもらいました。
    - 今は働いていません。
    - タクシーの運転手。
    - 消防士になった。
    - 介護の仕事をしています。
  study:
    - 経済学部の三年です。
    - 大学を卒業しました。
    - 大学院で物理を専攻しています。
    - 専門学校に通っている。
    - 大学を中退した。
    - 高校二年生です。
    - 心理学を学んでいます。
    - 専攻を変えました。
    - 浪人中です。
  age:
    - 42歳です。
    - 昨日30になりました。
    - 六十代です。
    - 誕生日が来て26歳になった。
    - 還暦を迎えました。
    - 今年で四十五。
  partner:
    - 結婚しています。
    - 独身です。
    - 彼女ができました。
    - 彼氏と別れた。
    - 離婚しました。
    - プロポーズされました。
    - 恋人はいません。
    - 結婚しました。
    - 遠距離恋愛中です。
    - 婚約しました。
  pet:
    - 猫を二匹飼っています。
    - 柴犬がいます。
    - 愛犬が亡くなりました。
    - メダカを育ててる。
    - 保護猫を引き取りました。
    - インコを飼ってる。
    - ペットはいません。
    - うちの猫が虹の橋を渡りました。
    - 亀がいる。
  vehicle:
    - プリウスに乗っています。
    - バスで通勤してる。
    - 車を手放しました。
    - 新車を買いました。
    - 歩いて通っています。
    - 電車通学です。
    - ロードバイクに乗ってる。
    - 軽自動車に買い替えた。
    - 車は持っていません。
  phone:
    - iPhoneを使っています。
    - Androidに変えました。
    - スマホを買い替えた。
    - Xperiaユーザーです。
    - 機種変更しました。
  diet:
    - ベジタリアンです。
    - また肉を食べるようになった。
    - 甘いものを控えています。
    - ダイエット中です。
    - 毎日コンビニ弁当です。
    - 自炊を始めました。
    - 朝ごはんは食べない。
    - グルテンフリーにしています。
  drink:
    - 毎朝コーヒーを飲みます。
    - お酒をやめました。
    - 毎晩ハイボールを飲む。
    - 麦茶に変えました。
    - お酒は飲めません。
    - カフェインを断っています。
    - 禁酒中です。
    - 緑茶派です。
  habit:
    - たばこを吸います。
    - 禁煙しました。
    - 一日一箱吸ってる。
    - タバコは吸いません。
    - 喫煙者です。
    - たばこをやめて一か月です。
    - また吸い始めてしまった。
  schedule:
    - 夜勤です。
    - 毎朝五時に起きます。
    - 夜型です。
    - 日勤になりました。
    - 十時には寝ます。
    - 早起きするようになった。
    - 昼夜逆転しています。
    - 土日休みになりました。
  health:
    - 腰痛がひどいです。
    - インフルエンザにかかった。
    - 腕を骨折しました。
    - 風邪が治りました。
    - 完治しました。
    - 高血圧です。
    - ギプスが取れた。
    - 痛みがなくなりました。
    - 夜眠れません。
    - 虫歯が痛い。
    - 退院しました。
    - 熱が下がりました。
    - 捻挫しています。
  allergy:
    - 卵アレルギーです。
    - 花粉症です。
    - そばが食べられない体質です。
    - 金属アレルギーがあります。
  look:
    - 髪が長いです。
    - 髪を切りました。
    - 眼鏡をかけています。
    - 坊主にした。
    - 茶髪に染めた。
    - コンタクトにしました。
    - パーマをかけています。
    - 背が高いです。
  hobby:
    - テニスをしています。
    - 週末は登山に行く。
    - 水彩画を描いています。
    - 囲碁をやめました。
    - 陶芸を始めた。
    - 切手を集めています。
    - 空手を習ってる。
    - ジムを退会した。
    - 家庭菜園が趣味です。
    - ランニングしてる。
    - カメラが趣味。
    - キャンプによく行きます。
    - フットサルをやってる。
  instrument:
    - ピアノを弾きます。
    - ドラムを練習しています。
    - バイオリンをやめた。
    - ギターをやってる。
    - 吹奏楽でトランペットを吹いています。
  language:
    - 英会話を習っています。
    - イタリア語を勉強中。
    - 中国語をやめました。
    - 英語が話せます。
  plan:
    - 資格試験の勉強をしています。
    - 家を建てているところです。
    - 卒論を書いています。
    - フルマラソンを走り切りました。
    - 試験に合格しました。
    - 引っ越しの準備中です。
    - 工事が終わりました。
    - 留学のためにお金を貯めています。
    - 論文を提出しました。
    - 大会に向けて練習しています。
  family:
    - 息子が二人います。
    - 一人っ子です。
    - 娘は小学生です。
    - 姉がいます。
    - 妊娠しています。
    - 孫が生まれました。
    - 息子が就職しました。
    - 三人兄弟の末っ子です。
  food:
    - パスタが好きです。
    - 好物は焼肉です。
    - チョコに目がない。
    - 一番好きなのはオムライス。
    - うどん派です。
  like:
    - ビートルズのファンです。
    - SFが好き。
    - ロックをよく聴きます。
    - アニメにハマってる。
    - 好きな色は緑です。
    - アイドルを推しています。
  team:
    - 巨人ファンです。
    - 鹿島アントラーズを応援しています。
    - ホークスのファン。
  dislike:
    - 虫が苦手です。
    - ピーマンが嫌い。
    - 高いところが怖い。
    - 人混みが苦手。
  origin:
    - 北海道出身です。
    - 生まれは広島。
    - 沖縄で育ちました。
    - 地元は静岡です。
  name:
    - 田中と申します。
    - 名前はゆいです。
    - タクって呼んで。
