# A model judge, checked by people
# A model rates every logged chat, people rate a random part, and the results are corrected for the model's errors.
#
# The chats here are made up. `evalsite judge` runs the judge, and docs/judges.md explains the rest.
format: 1
slug: my-study
title: Rating support chats
language: en
consent: |
  You will read short conversations with a shop's assistant and judge them, for about five minutes. We store your
  answers and how long they take. You may stop whenever you like.

  *Replace this with the text that your ethics board approved.*

models:
  # This runs on a laptop, and is too small to be a good judge. For a real study, serve a larger one.
  small: {backend: transformers, name: ibm-granite/granite-4.0-350m}
  # large: {backend: openai, name: my-model, base_url: "http://127.0.0.1:8080/v1"}

judges:
  strict:
    model: small
    instructions: Judge only whether the customer's problem was solved.   # on top of all that raters are told

questions:
  helpful: {text: How helpful was the assistant?, scale: [1, 5], labels: {1: Not at all, 5: Very}}
  errors: {text: Mark each of the assistant's mistakes., type: spans, options: [Untrue, Rude, Off topic], required: false}

sessions:
  - steps:
      - rate:
          instructions: Read the whole conversation before you answer.
          # Put your own log here. Its `messages` are in OpenAI's format.
          items: {file: chats.en.jsonl, columns: {item: id, agent: model, dialogue: messages}}
          questions: [helpful, errors]
          judges: [strict]        # each rates every item
          human_sample: 6         # people rate so many, drawn evenly over the agents; a real study needs 100 or more
          raters_per_item: 3
