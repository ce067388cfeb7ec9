# 人が確かめるモデル評価者
# モデルが記録された会話をすべて評価し、人が無作為に選んだ一部を評価します。結果はモデルの誤りを補正したものになります。
#
# 会話は架空のものです。`evalsite judge` でモデル評価者を実行します。詳しくは docs/judges.md にあります。
format: 1
slug: my-study
title: サポート会話の評価
language: ja
consent: |
  お店のアシスタントとの短い会話を読んで評価していただきます。5分ほどかかります。回答と、回答にかかった時間を保存します。参加はいつでもやめられます。

  *この文章は、倫理審査で承認された説明文に差し替えてください。*

models:
  # ノートPCで動きますが、評価者としては小さすぎます。本番では大きなモデルをサーバーで動かしてください。
  small: {backend: transformers, name: ibm-granite/granite-4.0-350m}
  # large: {backend: openai, name: my-model, base_url: "http://127.0.0.1:8080/v1"}

judges:
  strict:
    model: small
    instructions: お客さんの問題が解決したかどうかだけで判断してください。   # 評価者への説明に加えて伝えられます

questions:
  helpful: {text: アシスタントはどのくらい役に立ちましたか。, scale: [1, 5], labels: {1: まったく役に立たない, 5: とても役に立つ}}
  errors: {text: アシスタントの誤りに印を付けてください。, type: spans, options: [事実と違う, 失礼, 話がずれている], required: false}

sessions:
  - steps:
      - rate:
          instructions: 会話を最後まで読んでから答えてください。
          # 自分のログに差し替えます。`messages` は OpenAI の形式です。
          items: {file: chats.ja.jsonl, columns: {item: id, agent: model, dialogue: messages}}
          questions: [helpful, errors]
          judges: [strict]        # すべての項目を評価します
          human_sample: 6         # 人が評価する項目の数。エージェントごとに均等に選ばれます。本番では100以上が必要です
          raters_per_item: 3
