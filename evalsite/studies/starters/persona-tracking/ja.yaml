# 用意した対話の続き
# 用意された対話の「1週間後」を、3つのエージェントそれぞれと続けます。
#
# 川本・山崎・佐藤・奥村 (2022)「大規模汎用言語モデルによるペルソナを考慮した応答生成」の人手評価です。
# 用意した対話の「1週間後」を、3つのエージェントそれぞれと続けます。手法は docs/memory.md にあります。
format: 1
slug: my-study
title: 会話のつづき
language: ja
time_zone: Asia/Tokyo
consent: |
  コンピュータのプログラムと、合わせて1時間半ほど雑談していただきます。入力した文章と回答は保存されます。個人が特定できる情報は書かないでください。参加はいつでもやめられます。

  *この文章は、倫理審査で承認された説明文に差し替えてください。*
instructions: |
  架空の2人の会話のつづきを、そのうちの1人になって話していただきます。あなたの役とこれまでの会話を読んでから話し、そのあと返答を一つずつ評価してください。

participants: 6
design: within
replies: {show: whole, delay: [15s, 20s]}   # 速さでエージェントが分からないよう、いちばん遅いものより長くします

models:
  # ノートPCで動きますが、これらの手法には小さすぎます。本番では大きなモデルをサーバで動かしてください。
  small: {backend: transformers, name: ibm-granite/granite-4.0-350m}
  # large: {backend: openai, name: my-model, base_url: "http://127.0.0.1:8080/v1"}

agents:
  tracking:
    <<: &shared             # エージェントの違いは記憶だけにします
      model: small
      shots: true           # 返答のプロンプトに例を5つ入れます
      recent_utterances: 3
      continue_short: true  # 12文字以下の返答には続きを生成します
      sampling: {temperature: 0.7, max_tokens: 80}
    # 論文の実験は相手のペルソナをプロンプトに入れていません。select: false と update: false が比較条件です。
    memory: {method: track, participant_facts: false}
  fixed-persona: {<<: *shared, memory: fixed}
  no-persona: {<<: *shared, memory: none}   # 論文の3つ目は BlenderBot です。model に指定すれば使えます

sessions:
  - name: 第{n}回
    repeat: 3   # シナリオの数と同じにすると、全員がすべての組み合わせで話します。論文では10です
    steps:
      - for_each_agent:
          - chat:
              # {file: japanese_persona_chat.xlsx, sample: 10} のようにコーパスも指定できます。
              scenarios: tracking-scenarios.ja.yaml
              gap: 1週間後
              turns: 10
              rate_each_reply: [relevance, consistency]
