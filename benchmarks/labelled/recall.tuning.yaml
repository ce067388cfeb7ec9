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
