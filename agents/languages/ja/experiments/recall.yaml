# A made-up conversation, written and marked by a language model. Evidence is a session and an utterance in it.
- id: 市民農園
  dates: [2024-03-04, 2024-04-15, 2024-06-02]
  sessions:
    - - participant: やっと市民農園を借りられました。浄水場の裏です。
      - agent: いいですね！最初に何を植えますか？
      - participant: ネギと、母のためにダリアを一列です。
      - agent: きっと喜ばれますね。土はどうですか？
      - participant: 重い粘土で、耕したら腰が痛くなりました。
      - agent: 無理をしないでくださいね。
    - - participant: 仕事が大変でした。バスの営業所でダイヤを全部変えたんです。
      - agent: それは疲れますね。息抜きはできましたか？
      - participant: 日曜に友人の西村さんといわきへ出かけました。
      - agent: そこで何をしたんですか？
      - participant: 化石を探して、アンモナイトを見つけました。
      - agent: すごい発見ですね！
    - - participant: ダリアをナメクジに全部食べられました。
      - agent: 残念ですね。また育てますか？
      - participant: 今度はヒマワリにします。それと、営業所を辞めて介護タクシーの運転手になりました。
      - agent: 大きな変化ですね。おめでとうございます！
  questions:
    - {question: 私の市民農園はどこにありますか？, answer: 浄水場の裏, evidence: ["1:1"]}
    - {question: 私が最初に植えたのは何ですか？, answer: ネギとダリア, evidence: ["1:3"]}
    - {question: 4月に私と出かけたのは誰ですか？, answer: 西村, evidence: ["2:3"]}
    - {question: いわきで何を見つけましたか？, answer: アンモナイト, evidence: ["2:3", "2:5"]}
    - {question: 私の今の仕事は何ですか？, answer: 介護タクシーの運転手, evidence: ["3:3"]}
    - {question: 母のための花はどうなりましたか？, answer: ナメクジに食べられた, evidence: ["1:3", "3:1"]}
