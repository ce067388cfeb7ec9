# Choosing between two replies
# Raters see two replies from your table side by side, and say which is better.
#
# Third parties choose between two replies, whose sides are drawn for each rater. The replies here are made up.
# The choices are exported as `comparisons`. docs/rating.md lists every key and column.
format: 1
slug: my-study
title: Comparing replies
language: en
consent: |
  You will read short conversations and judge them, for about five minutes. We store your answers and how long they
  take. Some items check your attention. You may stop whenever you like.

  *Replace this with the text that your ethics board approved.*

questions:
  better: {type: side, text: "Which reply is better?", ties: true}   # `ties: false` forces a choice

sessions:
  - steps:
      - rate:
          instructions: Read the conversation, and choose the better way to go on.
          items: pairs.en.csv   # or whole chats from a study: {study: its-slug, kind: conversation_pair}
          questions: [better, reason]   # `reason` is built in, and optional
          raters_per_item: 3
          items_per_rater: 6
