# Rating replies from a table
# Raters score replies that you upload, with practice items and hidden checks.
#
# Third parties rate replies from a table. The replies here are made up. docs/rating.md lists every key and column.
format: 1
slug: my-study
title: Rating replies
language: en
consent: |
  You will read short conversations and judge them, for about five minutes. We store your answers and how long they
  take. Some items check your attention. You may stop whenever you like.

  *Replace this with the text that your ethics board approved.*

sessions:
  - steps:
      - rate:
          instructions: Rate the outlined reply. Its speaker is described above the conversation.
          items: replies.en.csv   # or a study's own replies: {study: its-slug, sample: 300}
          questions: [relevance, consistency]
          raters_per_item: 3
          items_per_rater: 6
          skips: 1
          lease: 30m              # an item that is left for this long goes to someone else
          practice: replies-practice.en.csv
          gold: {file: replies-gold.en.csv, every: 3, misses: 1}   # hidden; one more miss excludes the rater
          min_time: 2s            # so does a median time under this
          # qualification: {file: test.csv, pass_mark: 0.8}
