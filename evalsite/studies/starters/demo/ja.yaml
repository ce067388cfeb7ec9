# 短いデモ
# 待ち時間なしで対話と評価をひととおり体験し、サイトを試せます。
#
# `evalsite demo` で動く実験です。返答の逐次表示と skip_waits はデモ向けの設定で、本番には向きません。
format: 1
slug: demo-ja
title: 10分で体験する2週間
language: ja
time_zone: Asia/Tokyo
consent: |
  2つのプログラムと「2週間」にわたって雑談し、返答を評価したあと、初対面の相手の中からその相手を見分けていただきます。デモなので、週と週のあいだの待ち時間は飛ばせます。

  入力した文章と回答は、このページを配信しているコンピュータに保存されます。参加はいつでもやめられます。
design: within
seed: 1
skip_waits: true
replies: {show: stream}

models:
  small:
    backend: transformers
    name: ibm-granite/granite-4.0-350m

agents:
  persona-only:
    <<: &shared
      model: small
      sampling: {temperature: 0.4, top_p: 0.9, max_tokens: 80}
      # 標準の文面では、この大きさのモデルは参加者の話を自分のこととして話しがちです。
      # このモデルは英語の指示のほうがよく守るので、指示は英語で書いています。
      prompt: Chat with the user in Japanese, in one or two short, friendly sentences.
      wording:
        own_facts: "The assistant's life:"
        participant_facts: >-
          In a question, "私" and "僕" mean the user, not the assistant.
          Always begin the answer to such a question with "あなた". Answers about the user:
        participant_fact: "- あなたは、$retold"   # $retold では「私の名前」が「あなたの名前」になります
    memory: fixed
  grounded-memory:
    <<: *shared
    memory:
      method: grounded
      own_facts: false   # このモデルが自分について話す内容は覚えさせません
      keep_apart: true   # これがないと、上の文面では自分のことまで「あなた」と呼びます

personas:
  gardener: [私は植物園で働いています。, 私はうさぎを2匹飼っています。, 私はコーヒーが苦手です。]
  driver: [私は夜行バスの運転手です。, 私は古い地図を集めています。, 私は島で育ちました。]

decoys:
  potter:
    persona: [私は陶芸家です。, 私は毎朝泳いでいます。, 私は姉と暮らしています。]
  translator:
    persona: [私は料理の本を翻訳しています。, 私はスケートを練習しています。, 私はハトが怖いです。]

questions:
  again:
    text: この相手と、また話したいと思いますか？
    type: slider
    labels: {0: まったく思わない, 100: とても思う}
  habit:
    text: ふだん、チャットボットをどのくらい使いますか？
    options: [使わない, ときどき使う, ほぼ毎日使う]
  comment:
    text: ほかにお気づきの点があれば、お書きください。
    type: text
    required: false

sessions:
  - name: 第1週
    steps:
      - for_each_agent:
          - chat:
              instructions: "{partner}に、仕事やペットなど、あなたのことを話してみましょう。作り話でもかまいません。返答は一つずつ評価してください。"
              turns: 3
              rate_each_reply: [relevance, consistency]
              rate_when: during
          - ask: {questions: [fluency, again]}
  - name: 第2週
    opens_after: 7d
    closes_after: 3d
    steps:
      - for_each_agent:
          - chat:
              instructions: 1週間がたちました。先週話したことを{partner}に尋ねてみましょう。返答は会話のあとで評価します。
              turns: 2
              rate_each_reply: [relevance, consistency]
          - ask: {questions: [remembers_me, overall_consistency]}
          - identify: {turns: 1, lineup: 2}
      - ask: {questions: [habit, comment]}
