# 抽出されたペルソナの正誤を判定します。川本・山崎・佐藤・奥村 (2022)「大規模汎用言語モデルによるペルソナを考慮した応答生成」
# の評価にならいます。項目は架空のものです。キーと列の一覧は docs/rating.md にあります。
format: 1
slug: my-study
title: 文の確認
language: ja
consent: |
  短い会話を読んで評価していただきます。5分ほどかかります。回答と、回答にかかった時間を保存します。注意して読んでいるかを確かめる項目も含まれます。参加はいつでもやめられます。

  *この文章は、倫理審査で承認された説明文に差し替えてください。*

sessions:
  - steps:
      - rate:
          instructions: 最後の発話が、話し手自身についてそのように述べていれば「正しい」です。
          items: facts.ja.csv   # 実験でエージェントが覚えた事実なら {study: その実験のslug, kind: fact, sample: 100}
          questions: [fact_is_right]   # 0か1なので、平均が正解率になります
          raters_per_item: 3
