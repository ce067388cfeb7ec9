# ランダム化比較試験
# 4種類の話し相手のいずれかと1週間毎日話す群と待機群とで、前後の尺度得点を比べます。
#
# 2つの要因を組み合わせた4つのエージェントと、待機群があります。各部分の説明は docs/designs.md にあります。
format: 1
slug: my-study
title: ふだんの1週間についての実験   # slug と title は参加者に見えるので、群の名前を入れないでください
language: ja
time_zone: Asia/Tokyo   # この地域の午前0時に日が変わります
consent: |
  今日と8日後に、いくつかの質問にお答えいただきます。その間、コンピュータのプログラムと毎日数分話していただく場合があります。話していただくかどうかは無作為に決まります。入力した文章と回答は保存されます。参加はいつでもやめられます。

  *この文章は、倫理審査で承認されたものに差し替えてください。*
debrief: |
  この実験では、話し方と、以前の会話を覚えているかどうかが異なるプログラムを、会話をしないグループと比べました。

participants: 120   # ブロックの大きさ6の倍数にすると群が釣り合います。必要な人数は evalsite power で求めます
design: between

# 主要な検定。参加者の登録後は変更できません。開始時の回答で調整されます。
primary: {question: lonely, sessions: [9], contrast: {tone: [warm, plain]}}

replies: {show: stream}
safety:
  show: 身の危険を感じるときは、119番または110番に電話してください。このチャットは、入力と同時に人が読んでいるわけではありません。

models:
  small: {backend: transformers, name: ibm-granite/granite-4.0-350m}   # ノートPCで動きますが、本番には力不足です
  # served: {backend: openai, name: my-model, base_url: "http://127.0.0.1:8080/v1", api_key_env: MY_KEY}

agent_defaults:
  model: small
  sampling: {max_tokens: 200}
factors:   # エージェントは forgets.warm、forgets.plain、remembers.warm、remembers.plain の4つになります
  memory:
    forgets: {memory: none}
    remembers: {memory: history}
  tone:
    warm: {prompt: あなたは温かい話し相手です。相手を気づかい、様子を尋ねてください。短く話してください。}
    plain: {prompt: あなたは淡々としたアシスタントです。気持ちの話はしないでください。短く話してください。}
allocation:
  no_chat: [waitlist]          # チャットだけのセッションは省かれます
  weights: {waitlist: 2}       # 要因の各水準と同じ人数になります
  stratify_by: [lives_alone]   # この質問に回答した後で群を割り付けます

questions:
  age: {text: 年齢を教えてください。, type: number, min: 18, max: 110}
  lives_alone: {text: 一人暮らしですか？, options: [はい, いいえ]}
  lonely:   # 項目は一例です。妥当性が確認された尺度に差し替えてください
    type: grid
    text: この1週間に、次のようなことはどのくらいありましたか？
    scale: [1, 4]
    labels: {1: まったくなかった, 2: あまりなかった, 3: ときどきあった, 4: よくあった}
    items:
      company: もっと人と一緒にいたいと思った
      heard: 誰かに話を聞いてもらえたと感じた
      apart: まわりの人との隔たりを感じた
    reverse: [heard]
    score: mean

sessions:
  - name: 最初のアンケート
    closes_after: 1d
    steps:
      - ask: [age, lives_alone, lonely]
  - name: "{day}日目"
    opens_on_day: 2    # 登録した日が1日目です
    repeat: 7
    closes_after: 1d
    if_missed: skip    # 休んだ日があっても、その後の日程は動きません
    steps:
      - chat: {first: agent, turns: [3, 30], time: [3m, 15m]}
  - name: 最後のアンケート
    opens_on_day: 9    # どの群も同じ日に回答します
    closes_after: 3d
    steps:
      - ask: [lonely]
