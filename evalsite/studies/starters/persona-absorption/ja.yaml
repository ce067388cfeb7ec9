# ペルソナを吸収するエージェント
# 3つのエージェントと対話して評価し、ラインナップの中から見分けます。
#
# ペルソナの吸収: 発話をエージェント自身のペルソナとして取り込みます。3つの条件を台本で事前に対話させてから、
# 評価と識別を行います。手法は docs/memory.md にあります。
format: 1
slug: my-study
title: 3つの会話
language: ja
time_zone: Asia/Tokyo
consent: |
  コンピュータのプログラムと40分ほど雑談していただきます。入力した文章と回答は保存されます。個人が特定できる情報は書かないでください。参加はいつでもやめられます。

  *この文章は、倫理審査で承認された説明文に差し替えてください。*
instructions: |
  初対面の人と話すつもりで、あなた自身のことも話してください。

participants: 6
design: within
replies: {show: whole, delay: [10s, 14s]}   # 速さでエージェントが分からないよう、いちばん遅いものより長くします

models:
  # ノートPCで動きますが、これらの手法には小さすぎます。本番では大きなモデルをサーバで動かしてください。
  small: {backend: transformers, name: ibm-granite/granite-4.0-350m}
  # large: {backend: openai, name: my-model, base_url: "http://127.0.0.1:8080/v1"}

agents:
  # 事前の対話は、load のあとワーカーが1回だけ行います。終わったかどうかは管理画面の実験のページで分かります。
  absorb-both:
    <<: &shared
      model: small
      sampling: {temperature: 0.7, max_tokens: 50}   # 取り込まれるのは30語までの発話です
      warm_up: absorption-script.ja.txt              # 論文では100〜1,500発話です
      persona:
        - 私は金物屋で働いています。
        - 私はカメを飼っています。
        - 私は時代劇が好きです。
        - 私は小さな町に住んでいます。
        - 私は泳げません。
    memory: absorb
  absorb-replies: {<<: *shared, memory: {method: absorb, speakers: agent}}
  absorb-nothing: {<<: *shared, memory: fixed, warm_up: []}

decoys:
  stranger:   # 易しい相手: 職業を尋ねれば分かります
    persona:
      - 私は客室乗務員です。
      - 私はインコを2羽飼っています。
      - 私はオペラが好きです。
      - 私は都会に住んでいます。
      - 私は運転ができません。
  twin:       # 難しい相手: ペルソナは同じで、別の人の台本で事前に対話しています
    warm_up: absorption-other-script.ja.txt

sessions:
  - steps:
      - for_each_agent:
          - chat: {turns: 10}
          - ask: [overall_consistency, vocabulary, fluency, intimacy]
          # おとりが参加者の話を聞いていると、同じ内容を取り込んでしまいます。
          - identify: {turns: 3, lineup: 2, decoys_hear: false, agents: [absorb-both, absorb-replies]}
