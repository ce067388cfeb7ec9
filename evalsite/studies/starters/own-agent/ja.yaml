# 自作のコードをエージェントに
# Python の関数と毎週対話します。関数はサイトのマシンに設置する必要があります。
#
# 自作の Python 関数をエージェントにして、週に1回、3週間話す実験です。
# evalsite は my_agent.py のあるフォルダで実行してください。関数が受け取る内容は docs/agents.md にあります。
format: 1
slug: my-study
title: 週に一度のおしゃべり
language: ja
time_zone: Asia/Tokyo
consent: |
  週に1回、合計3回、コンピュータのプログラムと雑談していただきます。入力した文章と回答は保存されます。

  *この文章は、倫理審査で承認されたものに差し替えてください。*
design: between   # エージェントを増やすと、各参加者はそのうちの1つと話します
replies: {show: whole, delay: [1s, 2s]}

agents:
  quoting:
    model: {backend: python, name: my_agent.reply}

sessions:
  - name: 第{n}週
    repeat: 3
    opens_after: 7d
    closes_after: 3d
    if_missed: skip
    steps:
      - chat: {turns: 3, rate_each_reply: [relevance, consistency]}
      - ask: {questions: [remembers_me]}
