# 信念の変化
# 自分の考えを書き、それに反論するエージェントか雑談するエージェントと話した後、確信度をもう一度答えます。
#
# 参加者が書いた文章がエージェントのプロンプトに入ります。10日後に追跡の質問をします。
format: 1
slug: my-study
title: あなたの考えについての会話   # slug と title は参加者に見えるので、群の名前を入れないでください
language: ja
time_zone: Asia/Tokyo
consent: |
  ご自身が信じていることを書いた後、コンピュータのプログラムと10分ほど話していただきます。10日後に、もう1問だけお尋ねします。入力した文章と回答は保存されます。参加はいつでもやめられます。

  *この文章は、倫理審査で承認されたものに差し替えてください。*
debrief: |
  一部の方には、お考えが正しいかどうかにかかわらず反論するよう指示されたプログラムと話していただきました。ほかの方には別の話題で話していただきました。プログラムは間違えることがあります。その主張は、ご自身で確かめてから参考にしてください。

participants: 100   # ブロックの大きさ5の倍数にすると割付比が保たれます。必要な人数は evalsite power で求めます
design: between
# link_parameters: [ResponseID]              # リンクから受け取り、アンケートのデータとの結合に使います
# embed_in: ["https://survey.example.org"]   # この実験をフレーム内に表示してよいサイト

# 主要な検定。参加者の登録後は変更できません。会話前の回答で調整されます。
primary: {question: sure, sessions: [1]}

replies: {show: stream}
models:
  small: {backend: transformers, name: ibm-granite/granite-4.0-350m}   # ノートPCで動きますが、本番には力不足です
  # served: {backend: openai, name: my-model, base_url: "http://127.0.0.1:8080/v1", api_key_env: MY_KEY}

agent_defaults:
  model: small
  memory: none
  sampling: {max_tokens: 300}
agents:
  rebuttal:
    prompt: |
      相手は次のことを信じています：{answers.belief}
      確信度は{answers.sure}%です。事実だと分かっている根拠を挙げて、丁寧に反論してください。
      1回の発言は1段落までにしてください。
  smalltalk:
    prompt: ペットや趣味についてだけ雑談してください。1回の発言は1段落までにしてください。
allocation:
  weights: {rebuttal: 3, smalltalk: 2}

questions:
  belief:
    text: あなたは信じているけれども、疑う人も多いことを1つ書いてください。
    type: text
    min_words: 5
  sure:
    text: "お書きになった内容に、どのくらい確信がありますか？「{answers.belief}」"
    type: slider
    labels: {0: 間違いなく誤り, 100: 間違いなく正しい}
  changed: {text: 会話によって、お考えは変わりましたか？, options: [はい, いいえ]}
  why: {text: 何がきっかけで変わりましたか？, type: text, when: {changed: はい}}

sessions:
  - name: 会話
    steps:
      - ask: [belief]
      - ask: [sure]   # 直前の回答を引用するため、ページを分けます
      - chat: {first: agent, turns: 3}
      - ask: [sure, changed, why]
  - name: 追跡アンケート
    opens_after: 10d
    closes_after: 4d
    steps:
      - ask: [sure]
