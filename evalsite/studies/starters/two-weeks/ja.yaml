# 2週間にわたる記憶
# 全員が2つのエージェントと話し、1週間後に再び話して、覚えているかを評価します。
#
# 記憶の方法だけが異なる2つのエージェントと、全員が1週間あけて2回話す実験です。
# このファイルは `evalsite load` で検査できます。キーの一覧は docs/keys.md にあります。
format: 1
slug: my-study
title: おしゃべりの実験   # slug と title は参加者に見えるので、エージェント名を入れないでください
language: ja
time_zone: Asia/Tokyo
consent: |
  今日と1週間後の2回、コンピュータのプログラムと雑談していただきます。所要時間は各回15分ほどです。入力した文章と回答は保存されます。個人が特定される内容は書かないでください。参加はいつでもやめられます。

  *この文章は、倫理審査で承認されたものに差し替えてください。*
instructions: |
  初めて会った人と話すつもりで、ご自身のことも少し話してみてください。会話のあとで、返答を一つずつ評価していただきます。

participants: 12   # エージェント数の倍数にすると割り付けが釣り合います
design: within     # 全員がすべてのエージェントと話します。between なら1人につき1つです

# 主要な検定。参加者の登録後は変更できません。必要な人数は evalsite power で求めます。
# 第1週はどちらのエージェントにもまだ記憶がないため、第2週だけを検定します。
primary: {question: consistency, sessions: [2]}
# blind_analysis: true   # 盲検を解除するまで、結果のエージェント名をコードで表示します

# 速さからエージェントを見分けられないよう、この範囲から選んだ時間が過ぎるまで返答を表示しません。
# 短いほうの時間を、最も遅いエージェントの生成時間より長くしてください。超過の回数は管理画面で確認できます。
replies: {show: whole, delay: [8s, 12s]}

models:
  small: {backend: transformers, name: ibm-granite/granite-4.0-350m}   # ノートPCで動きますが、本番には力不足です
  # served: {backend: openai, name: my-model, base_url: "http://127.0.0.1:8080/v1", api_key_env: MY_KEY}

agents:
  persona-only:
    model: small
    memory: fixed     # ペルソナと、いまの会話だけ
    sampling: {temperature: 0.7, max_tokens: 200}
  full-history:
    model: small
    memory: history   # それに加えて、この参加者との以前の会話
    sampling: {temperature: 0.7, max_tokens: 200}

personas:   # どのエージェントにも同じ回数ずつ割り当てられます
  gardener:
    - 私は植物園で働いています。
    - 私はうさぎを2匹飼っています。
    - 私はコーヒーが苦手です。
  driver:
    - 私は夜行バスの運転手です。
    - 私は古い地図を集めています。
    - 私は島で育ちました。

decoys:   # 識別課題のおとりは、対象のエージェントの設定をここだけ変えたものです
  potter:
    persona:
      - 私は陶芸家です。
      - 私は毎朝泳いでいます。
      - 私は姉と暮らしています。
  translator:
    persona:
      - 私は料理の本を翻訳しています。
      - 私はスケートを練習しています。
      - 私はハトが怖いです。

# 組み込みの質問: relevance, consistency, overall_consistency, vocabulary, fluency, intimacy, remembers_me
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
          - chat: {turns: 4, rate_each_reply: [relevance, consistency]}
          - ask: {questions: [fluency, again]}
  - name: 第2週
    opens_after: 7d    # その参加者が第1週を終えてから
    closes_after: 3d   # 開始できるようになってから
    if_missed: end     # skip にすると、受けそびれても次の回に進めます
    steps:
      - for_each_agent:
          - chat: {turns: 4, rate_each_reply: [relevance, consistency]}
          - ask: {questions: [remembers_me, overall_consistency, again]}
          - identify: {turns: 2, lineup: 2}
      - ask: {questions: [habit, comment]}
