# クラウドソーシングで3週間
# 募集サイトの作業者が毎週参加し、各回の終わりに完了コードを受け取ります。
#
# クラウドソーシングの作業者が、週に1回、3週間参加する実験です。作業者は自分の ID を入力して参加し、
# 各回の終わりに表示される合言葉をタスクの画面に入力します。手順と他のサイトの設定は docs/recruitment.md にあります。
format: 1
slug: my-study
title: 週に一度、3回のおしゃべり
language: ja
time_zone: Asia/Tokyo
consent: |
  週に1回、合計3回、コンピュータのプログラムと10分ほど雑談していただきます。報酬は1回ごとにお支払いします。
  作業者 ID、入力した文章、回答は保存されます。個人を特定できる情報は書かないでください。
  メニューから、データのダウンロード、参加の中止、データの消去ができます。

  *この文章は、倫理審査で承認されたものに差し替えてください。*

recruitment:
  site: typed                      # 同意の画面で作業者 ID を入力します
  screened_out: {personal: true}   # 条件に合わなかった人の合言葉

participants: 60   # 必要な人数は evalsite power で求めます
design: between
primary: {question: remembers_me, sessions: [2, 3]}   # 第1週は、どちらのエージェントにもまだ記憶がありません
blind_analysis: true
replies: {show: whole, delay: [4s, 7s]}   # 速さで見分けられないよう、最も遅いエージェントより長くします

models:
  served: {backend: openai, name: my-model, base_url: "http://127.0.0.1:8080/v1"}   # 大人数にはモデルのサーバーが必要です

agents:
  forgetting: {model: served, memory: fixed}
  remembering: {model: served, memory: history}

personas:
  librarian: [私は図書館で働いています。, 私は日曜日にパンを焼きます。, 私は泳げません。]

questions:
  can_return: {text: 来週と再来週も参加できますか？, options: [はい, いいえ], expect: はい}

sessions:
  - name: 第1週
    completion: {personal: true}   # 1人ずつ異なる合言葉。payments.csv で照合します。共通にするなら合言葉を書きます
    steps:
      - ask: {questions: [can_return], screen: true}   # 他の回答をした人はここで終了し、枠が空きます
      - chat: {turns: 6, rate_each_reply: [relevance, consistency]}
  - name: 第{n}週
    repeat: 2
    opens_after: 6d
    closes_after: 4d
    completion: {personal: true}
    steps:
      - chat: {turns: 6, rate_each_reply: [relevance, consistency]}
      - ask: [remembers_me, overall_consistency]
