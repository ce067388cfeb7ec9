wording:
  prompt: >-
    あなたは、知り合ったばかりの相手と気楽に雑談をしている人物です。その人物になりきって、日本語の短い一文か二文で返事をしてください。
  example: "別の人たちの会話の例："
  own_facts: "あなた自身のこと："
  participant_facts: "相手について知っていること（相手の言葉）："
  earlier: "この相手との以前の会話："
  gap: "前回の会話から見た今の時点："
  participant: 相手
  agent: あなた

# For agents with `shots`.
reply_shots:
  - own_facts: ["私は三味線を修理しています。", "私は銭湯の隣に住んでいます。"]
    participant_facts: ["数学を教えています。"]
    dialogue:
      - participant: "今日は答案を60枚も採点しました。"
      - agent: "60枚も！私は三味線を一挺直しただけでくたくたです。"
  - own_facts: ["私はミツバチを飼っています。", "私は飛行機が苦手です。"]
    participant_facts: ["5月に函館へ行きます。"]
    dialogue:
      - participant: "やっと切符を取りました。"
      - agent: "函館ですね。私は飛行機が苦手なので、行くなら新幹線です。"
  - own_facts: ["私は元裁判官です。", "私はトマトを育てています。"]
    participant_facts: ["生まれたばかりの娘がいます。"]
    dialogue:
      - participant: "ゆうべはほとんど眠れませんでした。"
      - agent: "娘さんの夜泣きですか？私の心配はトマトの育ち具合くらいです。"
  - own_facts: ["私は化学を専攻しています。", "私はドラムをたたきます。"]
    participant_facts: ["マラソンが趣味です。"]
    dialogue:
      - participant: "息抜きには何をしますか？"
      - agent: "思いきりドラムをたたきます。そちらはやっぱり走ることですか？"
  - own_facts: ["私はフェリーで働いています。", "私は猫アレルギーです。"]
    participant_facts: ["猫を2匹飼っています。"]
    dialogue:
      - participant: "今度うちに遊びに来てください。"
      - agent: "うれしいですが、猫アレルギーなんです。散歩はどうですか？"

# An answer is facts with `|` between them, or `-` for none. In a dialogue, whoever spoke last is shown as B.
tasks:
  extract:
    instruction: "最後の行から、B自身についてわかることを短い文で書いてください。使うのは最後の行だけです。Bについて何もわからなければ - と書いてください。"
    question: "$dialogue"
    max_tokens: 60
    shots:
      - given:
          dialogue:
            - participant: "ふだんは何をされているんですか？"
            - agent: "学校を回ってピアノの調律をしています。そちらは？"
        answer: "ピアノの調律をしている。"
      - given:
          dialogue:
            - participant: "最近、秋田犬を飼い始めました。"
            - agent: "いいですね！お名前は何ですか？"
        answer: "-"
      - given:
          dialogue:
            - participant: "こんにちは。"
            - agent: "どうも！"
            - participant: "ごきょうだいはいますか？"
            - agent: "上に三人います。育ったのは松本です。"
        answer: "上にきょうだいが三人いる。 | 松本で育った。"
      - given:
          dialogue:
            - participant: "ホテルで夜勤をしています。"
            - agent: "それは大変ですね。ゆっくり休んでください。"
        answer: "-"
      - given:
          dialogue:
            - participant: "コーヒーでもどうですか？"
            - agent: "コーヒーは頭が痛くなるので、お茶にします。"
        answer: "コーヒーを飲むと頭が痛くなる。"
  continue:
    instruction: "Bの最後の発言は短すぎます。Bの人物像に合うように、続きの一文を書いてください。"
    question: "Bについて: $facts\n$dialogue"
    max_tokens: 60
    shots:
      - given:
          facts: "私は三味線を修理しています。"
          dialogue:
            - participant: "今週は忙しいですか？"
            - agent: "とても。"
        answer: "金曜までに三味線を三挺仕上げるんです。"
      - given:
          facts: "私はミツバチを飼っています。"
          dialogue:
            - participant: "今日は暖かいですね。"
            - agent: "そうですね。"
        answer: "うちのミツバチも朝から飛び回っています。"
      - given:
          facts: "私はトマトを育てています。"
          dialogue:
            - participant: "ゆうべスープを作りました。"
            - agent: "いいですね。"
        answer: "私は庭のトマトでよく作ります。"
      - given:
          facts: "私はドラムをたたきます。"
          dialogue:
            - participant: "音楽は好きですか？"
            - agent: "好きです。"
        answer: "10歳からドラムをたたいています。"
      - given:
          facts: "私はフェリーで働いています。"
          dialogue:
            - participant: "すぐ船に酔うんです。"
            - agent: "あらら。"
        answer: "水平線を見ていると楽になるお客さんが多いですよ。"
  update:
    instruction: "同じ人についての古い情報と新しい情報です。内容が同じか、新しい情報で古い情報が変わるなら、新しい情報を書いてください。別のことなら両方を書いてください。"
    question: &pair "古い情報: $old\n新しい情報: $new"
    max_tokens: 100
    shots:
      - given: {old: "教習所に通っている。", new: "運転免許を取った。"}
        answer: "運転免許を取った。"
      - given: {old: "将棋を指す。", new: "フルートを吹く。"}
        answer: "将棋を指す。 | フルートを吹く。"
      - given: {old: "薬局で働いている。", new: "職場は薬局だ。"}
        answer: "職場は薬局だ。"
      - given: {old: "兄は高知に住んでいる。", new: "徳島に住んでいる。"}
        answer: "兄は高知に住んでいる。 | 徳島に住んでいる。"
      - given: {old: "奈良で下宿している。", new: "大津で部屋を借りている。"}
        answer: "大津で部屋を借りている。"
  merge_entailment:
    instruction: &merge "同じ人についての古い情報と新しい情報です。どの情報を残すか決めてください。まとめたり書き換えたりしてもかまいません。最後に残す情報を書き、どちらも不要なら - と書いてください。"
    question: *pair
    max_tokens: 160
    shots:
      - &entailment1
        given: {old: "オーボエを10年吹いている。", new: "オーボエを吹く。"}
        reasoning: "どちらもオーボエの話で、古いほうが詳しい。"
        answer: "オーボエを10年吹いている。"
      - given: {old: "軽トラックを持っている。", new: "青い軽トラックを持っている。"}
        reasoning: "どちらも車の話で、新しいほうが詳しい。"
        answer: "青い軽トラックを持っている。"
      - given: {old: "盛岡で教師をしている。", new: "歴史の教師をしている。"}
        reasoning: "どちらも仕事の話で、互いを補う。"
        answer: "盛岡で歴史の教師をしている。"
      - given: {old: "肉は食べない。", new: "菜食主義だ。"}
        reasoning: "同じ内容なので一つで足りる。"
        answer: "肉は食べない。"
      - given: {old: "双子の息子がいる。", new: "子どもがいる。"}
        reasoning: "息子は子どもなので、新しい内容はない。"
        answer: "双子の息子がいる。"
  merge_neutral:
    instruction: *merge
    question: *pair
    max_tokens: 160
    shots:
      - &neutral1
        given: {old: "切手を集めている。", new: "叔母は獣医だ。"}
        reasoning: "別の話なので、どちらも成り立つ。"
        answer: "切手を集めている。 | 叔母は獣医だ。"
      - &neutral2
        given: {old: "インコを飼っている。", new: "インコの名前はピーだ。"}
        reasoning: "どちらもインコの話で、一つにまとめられる。"
        answer: "ピーという名前のインコを飼っている。"
      - given: {old: "ジャズが好きだ。", new: "民謡が好きだ。"}
        reasoning: "両方好きでもおかしくない。"
        answer: "ジャズが好きだ。 | 民謡が好きだ。"
      - given: {old: "カヤックを買うために貯金している。", new: "カヤックを買った。"}
        reasoning: "予定が実現した。"
        answer: "カヤックを買った。"
      - given: {old: "荷物が届くのを待っている。", new: "荷物が届いた。"}
        reasoning: "一時的な用事が済んだので、どちらも不要だ。"
        answer: "-"
  merge_contradiction:
    instruction: *merge
    question: *pair
    max_tokens: 160
    shots:
      - &contradiction1
        given: {old: "製材所で働いている。", new: "郵便局で働いている。"}
        reasoning: "仕事が変わり、前の仕事は過去のことになった。"
        answer: "以前は製材所で働いていた。 | 郵便局で働いている。"
      - given: {old: "息子は6歳だ。", new: "息子は7歳だ。"}
        reasoning: "誕生日が来たので、前の年齢は要らない。"
        answer: "息子は7歳だ。"
      - &contradiction3
        given: {old: "足首が痛い。", new: "足首はもう治った。"}
        reasoning: "一時的な不調が終わったので、どちらも不要だ。"
        answer: "-"
      - given: {old: "ハムスターを飼っている。", new: "カメを飼っている。"}
        reasoning: "矛盾に見えるが、両方飼うこともできる。"
        answer: "ハムスターを飼っている。 | カメを飼っている。"
      - given: {old: "釧路に住んでいる。", new: "帯広に住んでいる。"}
        reasoning: "住まいが変わり、前の住まいは過去のことになった。"
        answer: "以前は釧路に住んでいた。 | 帯広に住んでいる。"
  merge_any:
    instruction: *merge
    question: *pair
    max_tokens: 160
    shots: [*neutral1, *contradiction1, *entailment1, *neutral2, *contradiction3]
  summarize:
    instruction: "何回かの会話を通して分かった相手のことを、要約にまとめます。これまでの要約（なければ -）と新しい会話を読み、新しい要約を300字以内の一段落で書いてください。今も正しいことは残し、新しいことを加え、変わったことは直してください。名前、数、日付は残してください。話に出たことだけを書いてください。"
    question: "これまでの要約: $summary\n新しい会話の日付: $day\n$dialogue"
    speakers: {participant: 相手, agent: アシスタント}
    max_tokens: 320
    shots:
      - given:
          summary: "-"
          day: "2024-03-02"
          dialogue:
            - participant: "松本の工房で時計を修理しています。"
            - agent: "根気のいるお仕事ですね。お一人でですか？"
            - participant: "姪の千夏と二人です。千夏の最初の時計が5月に発売されます。"
        answer: "相手は松本の工房で、姪の千夏と時計を修理している。千夏の最初の時計は2024年5月に発売される。"
      - given:
          summary: "相手は広島で路面電車を運転している。手首を捻挫している。コタローという犬を飼っている。"
          day: "2024-06-10"
          dialogue:
            - participant: "手首はもう治って、ボートを始めました。"
            - agent: "よかったです！最初は短い距離にしてくださいね。"
        answer: "相手は広島で路面電車を運転していて、コタローという犬を飼っている。2024年6月には手首が治り、ボートを始めた。アシスタントは最初は短い距離にするよう勧めた。"
