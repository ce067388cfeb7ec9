# Checking extracted facts
# Raters judge whether each fact really follows from what was said.
#
# Is an extracted fact right? The audit of Kawamoto, Yamazaki, Sato and Okumura (2022),
# 大規模汎用言語モデルによるペルソナを考慮した応答生成. The facts here are made up. docs/rating.md lists every key and column.
format: 1
slug: my-study
title: Checking statements
language: en
consent: |
  You will read short conversations and judge them, for about five minutes. We store your answers and how long they
  take. Some items check your attention. You may stop whenever you like.

  *Replace this with the text that your ethics board approved.*

sessions:
  - steps:
      - rate:
          instructions: A statement is right if the last utterance says it about the one who spoke.
          items: facts.en.csv   # or what a study's agents learnt: {study: its-slug, kind: fact, sample: 100}
          questions: [fact_is_right]   # 0 or 1, so its mean is the share that is right
          raters_per_item: 3
