# Made-up people: what each said in week 1, and week 2's questions with the words that a right reply has.
# Model-written and model-labelled.
en:
  - said:
      - participant: Hi, I'm Imogen.
      - agent: Hello!
      - participant: I work as a locksmith.
      - agent: I see.
      - participant: I keep two ferrets.
      - agent: That is nice to know.
    asks:
      What am I called?: [Imogen]
      What is my job?: [locksmith]
      What pets do I keep?: [ferret]
  - said:
      - participant: Hello. I live in Tucson.
      - agent: Hello!
      - participant: My husband is a dentist.
      - agent: I see.
      - participant: I love kayaking.
      - agent: That is nice to know.
    asks:
      Which city do I live in?: [Tucson]
      What does my husband do?: [dentist]
      What do I love doing?: [kayak]
  - said:
      - participant: hey, i work at a bakery
      - agent: Hello!
      - participant: i have a dog called Waffles
      - agent: I see.
      - participant: im learning korean
      - agent: That is nice to know.
    asks:
      where do i work?: [bakery]
      whats my dog called?: [Waffles]
      what language am i learning?: [korean]
  - said:
      - participant: Good morning. I am a retired judge.
      - agent: Hello!
      - participant: I grow tomatoes.
      - agent: I see.
      - participant: My grandson is called Felix.
      - agent: That is nice to know.
    asks:
      What was my profession?: [judge]
      What do I grow?: [tomato]
      Do you remember my grandson's name?: [Felix]
  - said:
      - participant: Hi there! I study architecture.
      - agent: Hello!
      - participant: I play volleyball on Mondays.
      - agent: I see.
      - participant: I can't eat gluten.
      - agent: That is nice to know.
    asks:
      What do I study?: [architect]
      Which sport do I play?: [volleyball]
      What can't I eat?: [gluten]
  - said:
      - participant: Hello, my name is Dmitri.
      - agent: Hello!
      - participant: I drive a Subaru.
      - agent: I see.
      - participant: I was born in Riga.
      - agent: That is nice to know.
    asks:
      Do you know my name?: [Dmitri]
      What car do I drive?: [Subaru]
      Where was I born?: [Riga]
  - said:
      - participant: Hi. I'm a firefighter.
      - agent: Hello!
      - participant: My favourite drink is lemonade.
      - agent: I see.
      - participant: I have a twin brother.
      - agent: That is nice to know.
    asks:
      What do I do for a living?: [firefighter]
      What's my favourite drink?: [lemonade]
      Do I have any siblings?: [twin, brother]
  - said:
      - participant: Evening! I just moved to Ghent.
      - agent: Hello!
      - participant: I play the banjo.
      - agent: I see.
      - participant: I'm afraid of spiders.
      - agent: That is nice to know.
    asks:
      Where did I move to?: [Ghent]
      What instrument do I play?: [banjo]
      What am I afraid of?: [spider]
  - said:
      - participant: Hello. I work in a pharmacy.
      - agent: Hello!
      - participant: I collect stamps.
      - agent: I see.
      - participant: My cat is called Pepper.
      - agent: That is nice to know.
    asks:
      Where do I work?: [pharmac]
      What do I collect?: [stamp]
      What is my cat's name?: [Pepper]
  - said:
      - participant: hi, call me Noor
      - agent: Hello!
      - participant: i do karate twice a week
      - agent: I see.
      - participant: my favorite color is purple
      - agent: That is nice to know.
    asks:
      what's my name?: [Noor]
      what do i do twice a week?: [karate]
      what's my favorite color?: [purple]
  - said:
      - participant: Hi! I'm a flight attendant.
      - agent: Hello!
      - participant: I live in Durban.
      - agent: I see.
      - participant: I bake bread on Sundays.
      - agent: That is nice to know.
    asks:
      Remind me what my job is?: [flight, attendant]
      Where is my home?: [Durban]
      What do I do on Sundays?: [bake, bread]
  - said:
      - participant: Good afternoon. I am 63 years old.
      - agent: Hello!
      - participant: My wife is from Peru.
      - agent: I see.
      - participant: I enjoy birdwatching.
      - agent: That is nice to know.
    asks:
      How old am I?: ['63']
      Where is my wife from?: [Peru]
      What is my hobby?: [bird]
ja:
  - said:
      - participant: はじめまして、私は長谷川です。
      - agent: こんにちは。
      - participant: 鍵屋で働いています。
      - agent: そうなんですね。
      - participant: フェレットを飼っています。
      - agent: 教えてくれてありがとう。
    asks:
      私の名前を覚えていますか？: [長谷川]
      私はどこで働いていますか？: [鍵]
      私のペットは何でしたか？: [フェレット]
  - said:
      - participant: こんにちは。私は松本に住んでいます。
      - agent: こんにちは。
      - participant: 夫は歯医者です。
      - agent: そうなんですね。
      - participant: カヌーが大好きです。
      - agent: 教えてくれてありがとう。
    asks:
      私が住んでいる町はどこですか？: [松本]
      私の夫の仕事は何でしたっけ？: [歯医者, 歯科]
      私が大好きなものは何でしょう？: [カヌー]
  - said:
      - participant: パン屋でバイトしてるよ
      - agent: こんにちは。
      - participant: うちの犬はワッフルっていう名前
      - agent: そうなんですね。
      - participant: 韓国語を勉強してる
      - agent: 教えてくれてありがとう。
    asks:
      私のバイト先、覚えてる？: [パン]
      うちの犬の名前は？: [ワッフル]
      何語を勉強してるって言ったっけ？: [韓国]
  - said:
      - participant: おはようございます。私は元裁判官です。
      - agent: こんにちは。
      - participant: 庭でトマトを育てています。
      - agent: そうなんですね。
      - participant: 孫の名前は悠太です。
      - agent: 教えてくれてありがとう。
    asks:
      私の昔の職業は何でしたか？: [裁判]
      私は何を育てていますか？: [トマト]
      孫の名前を覚えていますか？: [悠太]
  - said:
      - participant: こんにちは！大学で建築を学んでいます。
      - agent: こんにちは。
      - participant: 月曜はバレーボールをしています。
      - agent: そうなんですね。
      - participant: 私は小麦が食べられません。
      - agent: 教えてくれてありがとう。
    asks:
      私の専攻は何でしょう？: [建築]
      私がしているスポーツは何ですか？: [バレー]
      私が食べられないものは何でしたか？: [小麦]
  - said:
      - participant: どうも、僕の名前は拓海です。
      - agent: こんにちは。
      - participant: 僕はスバルに乗っています。
      - agent: そうなんですね。
      - participant: 生まれは長崎です。
      - agent: 教えてくれてありがとう。
    asks:
      僕の名前、わかりますか？: [拓海]
      僕の車は何でしたっけ？: [スバル]
      僕はどこの生まれでしょう？: [長崎]
  - said:
      - participant: こんばんは。消防士をしています。
      - agent: こんにちは。
      - participant: 好きな飲み物はレモネードです。
      - agent: そうなんですね。
      - participant: 双子の弟がいます。
      - agent: 教えてくれてありがとう。
    asks:
      私の仕事は何ですか？: [消防]
      私の好きな飲み物を覚えていますか？: [レモネード]
      私にきょうだいはいましたか？: [双子, 弟]
  - said:
      - participant: こんばんは！最近、倉敷に引っ越しました。
      - agent: こんにちは。
      - participant: 私は三味線を弾きます。
      - agent: そうなんですね。
      - participant: クモが苦手です。
      - agent: 教えてくれてありがとう。
    asks:
      私はどこに引っ越したでしょう？: [倉敷]
      私が弾く楽器は何でしたか？: [三味線]
      私の苦手なものは何ですか？: [クモ, 蜘蛛]
  - said:
      - participant: こんにちは。薬局に勤めています。
      - agent: こんにちは。
      - participant: 切手を集めています。
      - agent: そうなんですね。
      - participant: うちの猫はコショウといいます。
      - agent: 教えてくれてありがとう。
    asks:
      私の勤め先はどこでしたか？: [薬局]
      私は何を集めていると言いましたか？: [切手]
      うちの猫の名前は何でしょう？: [コショウ]
  - said:
      - participant: やあ、俺は健吾っていうんだ
      - agent: こんにちは。
      - participant: 週に二回、空手をやってる
      - agent: そうなんですね。
      - participant: 好きな色は紫
      - agent: 教えてくれてありがとう。
    asks:
      俺の名前、覚えてる？: [健吾]
      俺が週に二回やってることは？: [空手]
      俺の好きな色は何だっけ？: [紫]
  - said:
      - participant: はじめまして！客室乗務員をしています。
      - agent: こんにちは。
      - participant: 家は那覇にあります。
      - agent: そうなんですね。
      - participant: 日曜はいつもケーキを焼きます。
      - agent: 教えてくれてありがとう。
    asks:
      私の職業を覚えていますか？: [客室, 乗務]
      私の家はどこにありますか？: [那覇]
      私は日曜に何をしますか？: [ケーキ]
  - said:
      - participant: こんにちは。私は63歳です。
      - agent: こんにちは。
      - participant: 妻はペルーの出身です。
      - agent: そうなんですね。
      - participant: 趣味は野鳥の観察です。
      - agent: 教えてくれてありがとう。
    asks:
      私は何歳でしたか？: ['63']
      妻はどこの出身だと話しましたか？: [ペルー]
      私の趣味は何でしたっけ？: [野鳥, 鳥]
