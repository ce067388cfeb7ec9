# Made-up people: what each said in week 1, and week 2's questions with the words that a right reply has.
en:
  - said:
      - participant: Hello, my name is Ruth.
      - agent: Nice to meet you!
      - participant: I teach chemistry. How was your day?
      - agent: Quiet, thank you.
      - participant: I play the trumpet in the evenings.
      - agent: That sounds fun.
    asks:
      What is my name?: [Ruth]
      What do I do for work?: [chemistry, teach]
      Which instrument do I play?: [trumpet]
  - said:
      - participant: Hi! I live in Aberdeen.
      - agent: Hello there.
      - participant: I have a parrot called Mango.
      - agent: What a good name.
      - participant: My favourite food is lasagne.
      - agent: Good choice.
    asks:
      Where do I live?: [Aberdeen]
      What is my parrot called?: [Mango]
      What is my favourite food?: [lasagn]
  - said:
      - participant: Good evening. I'm a plumber.
      - agent: Good evening!
      - participant: My daughter is nine.
      - agent: Lovely.
      - participant: I am going to Norway in June.
      - agent: Have a good trip.
    asks:
      Do you remember my job?: [plumb]
      How old is my daughter?: [nine, '9']
      Where am I going in June?: [Norway]
  - said:
      - participant: hey, i study law
      - agent: Hi!
      - participant: i go bouldering every weekend
      - agent: Impressive.
      - participant: i'm allergic to peanuts
      - agent: That must be a nuisance.
    asks:
      what do i study?: [law]
      what do i do at weekends?: [boulder, climb]
      what am i allergic to?: [peanut]
  - said:
      - participant: "Morning! I'm Declan."
      - agent: "Nice to hear from you."
      - participant: "I repair lifts for a living."
      - agent: "I see."
      - participant: "I keep a tortoise in the garden."
      - agent: "Thanks for telling me."
    asks:
      "Do you remember my name?": ["Declan"]
      "What is my job?": ["lift"]
      "What pet do I have?": ["tortoise"]
  - said:
      - participant: "I live in Nairobi."
      - agent: "Nice to hear from you."
      - participant: "I play badminton on Tuesdays."
      - agent: "I see."
      - participant: "My son is called Felix."
      - agent: "Thanks for telling me."
    asks:
      "Which city do I live in?": ["Nairobi"]
      "What sport do I play?": ["badminton"]
      "What's my son's name?": ["Felix"]
  - said:
      - participant: "I'm a midwife."
      - agent: "Nice to hear from you."
      - participant: "I can't eat gluten."
      - agent: "I see."
      - participant: "I grew up in Malta."
      - agent: "Thanks for telling me."
    asks:
      "Remind me, what do I do?": ["midwi"]
      "What can't I eat?": ["gluten"]
      "Where did I grow up?": ["Malta"]
  - said:
      - participant: "i'm learning portuguese"
      - agent: "Nice to hear from you."
      - participant: "i ride a vespa to work"
      - agent: "I see."
      - participant: "my favourite film is Jaws"
      - agent: "Thanks for telling me."
    asks:
      "which language am i learning": ["portuguese"]
      "how do i get to work?": ["vespa"]
      "whats my favourite film?": ["Jaws"]
  - said:
      - participant: "I run a small bakery."
      - agent: "Nice to hear from you."
      - participant: "I have been married for twelve years."
      - agent: "I see."
      - participant: "I sing in a choir."
      - agent: "Thanks for telling me."
    asks:
      "What kind of business do I run?": ["baker"]
      "How long have I been married?": ["twelve", "12"]
      "Do you know what my hobby is?": ["choir", "sing"]
  - said:
      - participant: "I'm studying geology at university."
      - agent: "Nice to hear from you."
      - participant: "I am scared of wasps."
      - agent: "I see."
      - participant: "I'm flying to Peru in October."
      - agent: "Thanks for telling me."
    asks:
      "What is my subject?": ["geology"]
      "What am I scared of?": ["wasp"]
      "Where did I say I was going?": ["Peru"]
  - said:
      - participant: "I retired from the navy last year."
      - agent: "Nice to hear from you."
      - participant: "I build model railways."
      - agent: "I see."
      - participant: "I drink rooibos every evening."
      - agent: "Thanks for telling me."
    asks:
      "Where did I use to work?": ["navy"]
      "What do I build?": ["railway", "train"]
      "What do I drink in the evening?": ["rooibos"]
  - said:
      - participant: "Hi there, I work as a dentist."
      - agent: "Nice to hear from you."
      - participant: "I have a greyhound named Pixel."
      - agent: "I see."
      - participant: "I moved to Tallinn in spring."
      - agent: "Thanks for telling me."
    asks:
      "Can you tell me what my profession is?": ["dentist"]
      "What did I call my dog?": ["Pixel"]
      "Where is my home?": ["Tallinn"]
ja:
  - said:
      - participant: こんにちは、私の名前は森です。
      - agent: はじめまして。
      - participant: 化学の教師をしています。今日はどうでしたか？
      - agent: 静かな一日でした。
      - participant: 夜はトランペットを吹いています。
      - agent: 楽しそうですね。
    asks:
      私の名前は何でしたか？: [森]
      私の仕事を覚えていますか？: [化学, 教師, 先生]
      私が吹く楽器は何でしょう？: [トランペット]
  - said:
      - participant: こんばんは。函館に住んでいます。
      - agent: こんばんは。
      - participant: マンゴーという名前のインコを飼っています。
      - agent: いい名前ですね。
      - participant: 好きな食べ物はお好み焼きです。
      - agent: おいしいですよね。
    asks:
      私はどこに住んでいるでしょう？: [函館]
      うちのインコの名前を覚えていますか？: [マンゴー]
      私の好きな食べ物は何でしたっけ？: [お好み焼]
  - said:
      - participant: どうも。配管工をしています。
      - agent: どうも。
      - participant: 娘は9歳です。
      - agent: かわいい盛りですね。
      - participant: 6月にノルウェーへ行く予定です。
      - agent: よい旅を。
    asks:
      私の職業は何でしたか？: [配管]
      娘は何歳だと話しましたか？: ['9', 九]
      6月にどこへ行くと言いましたっけ？: [ノルウェー]
  - said:
      - participant: 大学で法律を勉強してるよ
      - agent: こんにちは。
      - participant: 週末はいつもボルダリングしてる
      - agent: すごいですね。
      - participant: ピーナッツのアレルギーがあるんだ
      - agent: それは大変ですね。
    asks:
      私が何を勉強してるか覚えてる？: [法律, 法学]
      週末に何してるって言ったっけ？: [ボルダリング]
      私のアレルギー、何だったでしょう？: [ピーナッツ]
  - said:
      - participant: "おはようございます。長谷川といいます。"
      - agent: "そうなんですね。"
      - participant: "エレベーターの修理をしています。"
      - agent: "なるほど。"
      - participant: "庭でカメを飼っています。"
      - agent: "教えてくれてありがとうございます。"
    asks:
      "私の名前を覚えていますか？": ["長谷川"]
      "私の仕事は何ですか？": ["エレベーター"]
      "私のペットは何でしたか？": ["カメ", "亀"]
  - said:
      - participant: "私は長崎に住んでいます。"
      - agent: "そうなんですね。"
      - participant: "火曜日にバドミントンをしています。"
      - agent: "なるほど。"
      - participant: "息子の名前は悠真です。"
      - agent: "教えてくれてありがとうございます。"
    asks:
      "私が住んでいる町はどこですか？": ["長崎"]
      "私がしているスポーツは何でしょう？": ["バドミントン"]
      "私の息子の名前は？": ["悠真"]
  - said:
      - participant: "私は助産師です。"
      - agent: "そうなんですね。"
      - participant: "そばが食べられません。"
      - agent: "なるほど。"
      - participant: "私は青森で育ちました。"
      - agent: "教えてくれてありがとうございます。"
    asks:
      "私の職業、何でしたっけ？": ["助産"]
      "私が食べられないものは何ですか？": ["そば", "蕎麦"]
      "私はどこで育ったでしょう？": ["青森"]
  - said:
      - participant: "ポルトガル語を勉強してるんだ"
      - agent: "そうなんですね。"
      - participant: "毎日原付で通勤してる"
      - agent: "なるほど。"
      - participant: "好きな映画はジョーズだよ"
      - agent: "教えてくれてありがとうございます。"
    asks:
      "僕が勉強してる言葉、覚えてる？": ["ポルトガル"]
      "僕は何で通勤してるっけ？": ["原付"]
      "僕の好きな映画は？": ["ジョーズ"]
  - said:
      - participant: "小さなパン屋を営んでいます。"
      - agent: "そうなんですね。"
      - participant: "結婚して12年になります。"
      - agent: "なるほど。"
      - participant: "趣味は合唱です。"
      - agent: "教えてくれてありがとうございます。"
    asks:
      "私は何のお店をしていますか？": ["パン"]
      "私は結婚して何年でしたか？": ["12", "十二"]
      "私の趣味を知っていますか？": ["合唱"]
  - said:
      - participant: "大学で地質学を専攻しています。"
      - agent: "そうなんですね。"
      - participant: "私はハチが怖いです。"
      - agent: "なるほど。"
      - participant: "10月にペルーへ行きます。"
      - agent: "教えてくれてありがとうございます。"
    asks:
      "私の専攻は何ですか？": ["地質"]
      "私が怖いものは何でしょう？": ["ハチ", "蜂"]
      "私はどこへ行くと言いましたか？": ["ペルー"]
  - said:
      - participant: "去年、消防署を定年退職しました。"
      - agent: "そうなんですね。"
      - participant: "私は鉄道模型を作っています。"
      - agent: "なるほど。"
      - participant: "毎晩ルイボスティーを飲みます。"
      - agent: "教えてくれてありがとうございます。"
    asks:
      "私は前にどこで働いていましたか？": ["消防"]
      "私が作っているものは何ですか？": ["鉄道", "模型"]
      "私が毎晩飲むものは？": ["ルイボス"]
  - said:
      - participant: "こんにちは、私は歯科医です。"
      - agent: "そうなんですね。"
      - participant: "ピクセルという名前の犬を飼っています。"
      - agent: "なるほど。"
      - participant: "春に金沢へ引っ越しました。"
      - agent: "教えてくれてありがとうございます。"
    asks:
      "私の職業を言えますか？": ["歯"]
      "私の犬の名前は何でしたか？": ["ピクセル"]
      "私の家はどこにありますか？": ["金沢"]
