# 匿名のアシスタントによるアリーナ
# 1つのメッセージが2つのアシスタントに同時に届きます。参加者が良いほうに投票し、ランキングが得られます。
#
# ラウンドごとに新しい組み合わせを選びます。投票は comparisons に出力されます。キーと列の一覧は docs/arena.md にあります。
format: 1
slug: my-study
title: どちらのアシスタントが良いですか   # slug と title は参加者に見えるので、エージェントの名前を入れないでください
language: ja
consent: |
  2つのコンピュータプログラムに同時にメッセージを送り、どちらの返答が良いかを答えていただきます。10分ほどかかります。
  入力した内容と回答を保存します。参加はいつでもやめられます。

  *この文章は、倫理審査で承認された説明文に差し替えてください。*
debrief: プログラムには、それぞれ異なる答え方を指示していました。返答には誤りがありうるので、内容はご自身でお確かめください。

participants: 60   # 必要な人数は evalsite power で分かります

models:
  small: {backend: transformers, name: ibm-granite/granite-4.0-350m}   # ノートPCで動きますが、本番には力不足です
  # served: {backend: openai, name: my-model, base_url: "http://127.0.0.1:8080/v1", api_key_env: MY_KEY}

agent_defaults:
  model: small
  memory: none
  sampling: {max_tokens: 300}
agents:   # モデルを比べるときは、エージェントごとに model を指定します
  brief: {prompt: 日本語で、1文か2文で答えてください。}
  structured: {prompt: 日本語で、短い見出しと4項目までの箇条書きで答えてください。}
  friendly: {prompt: 日本語で、友人のように1段落で答えてください。例を1つ挙げてください。}

sessions:
  - steps:
      - compare:
          instructions: アシスタントに聞きたいことを自由に書いてください。両方の返答を読んでから投票します。組み合わせはラウンドごとに選び直されます。
          sides: 2
          turns: [1, 5]    # 1ラウンドのメッセージ数（最小と最大）
          rounds: [3, 10]  # 3ラウンドを終えたらやめられます
          questions: [better, reason]   # どちらも組み込みで、reason は任意回答です
