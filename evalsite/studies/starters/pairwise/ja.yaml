# 2つの返答の比較
# 表にある2つの返答を並べて示し、どちらが良いかを評価者が選びます。
#
# 2つの返答のどちらが良いかを第三者が選びます。左右は評価者ごとに無作為です。返答は架空のものです。
# 結果は comparisons に出力されます。キーと列の一覧は docs/rating.md にあります。
format: 1
slug: my-study
title: 返答の比較
language: ja
consent: |
  短い会話を読んで評価していただきます。5分ほどかかります。回答と、回答にかかった時間を保存します。注意して読んでいるかを確かめる項目も含まれます。参加はいつでもやめられます。

  *この文章は、倫理審査で承認された説明文に差し替えてください。*

questions:
  better: {type: side, text: どちらの返答が良いですか？, ties: true}   # ties: false にすると必ずどちらかを選ばせます

sessions:
  - steps:
      - rate:
          instructions: 会話を読んで、続きとして良いほうを選んでください。
          items: pairs.ja.csv   # 実験の会話全体を比べるなら {study: その実験のslug, kind: conversation_pair}
          questions: [better, reason]   # reason は組み込みの任意回答です
          raters_per_item: 3
          items_per_rater: 6
