# 表にある返答の評価
# アップロードした返答を評価者が採点します。練習と品質確認の項目つきです。
#
# 表にある返答を第三者が評価します。返答は架空のものです。キーと列の一覧は docs/rating.md にあります。
format: 1
slug: my-study
title: 返答の評価
language: ja
consent: |
  短い会話を読んで評価していただきます。5分ほどかかります。回答と、回答にかかった時間を保存します。注意して読んでいるかを確かめる項目も含まれます。参加はいつでもやめられます。

  *この文章は、倫理審査で承認された説明文に差し替えてください。*

sessions:
  - steps:
      - rate:
          instructions: 枠で囲まれた返答を評価してください。話し手のプロフィールは会話の上にあります。
          items: replies.ja.csv   # 実験の返答を使うなら {study: その実験のslug, sample: 300}
          questions: [relevance, consistency]
          raters_per_item: 3
          items_per_rater: 6
          skips: 1
          lease: 30m              # この時間放置された項目は、ほかの人に回ります
          practice: replies-practice.ja.csv
          gold: {file: replies-gold.ja.csv, every: 3, misses: 1}   # 紛れ込ませる正解つきの項目。2回誤ると除外されます
          min_time: 2s            # 所要時間の中央値がこれを下回っても除外されます
          # qualification: {file: test.csv, pass_mark: 0.8}
