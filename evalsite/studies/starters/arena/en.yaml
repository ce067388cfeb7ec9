# An arena of anonymous assistants
# One message goes to two assistants at once. People vote for the better one, and you get a leaderboard.
#
# Each round draws a new pair. The votes are exported as `comparisons`. docs/arena.md lists every key and column.
format: 1
slug: my-study
title: Which assistant is better?   # participants see the slug and the title, so keep the agents' names out of them
language: en
consent: |
  You will write to two computer programs at once and say which answers better, for about ten minutes.
  We store what you type and how you answer. You may stop whenever you like.

  *Replace this with the text that your ethics board approved.*
debrief: The programs had different instructions on how to answer. They can be wrong, so please check what they told you.

participants: 60   # `evalsite power` says how many you need

models:
  small: {backend: transformers, name: ibm-granite/granite-4.0-350m}   # runs on a laptop; too weak for a real study
  # served: {backend: openai, name: my-model, base_url: "http://127.0.0.1:8080/v1", api_key_env: MY_KEY}

agent_defaults:
  model: small
  memory: none
  sampling: {max_tokens: 300}
agents:   # to compare models, give each agent a `model` of its own
  brief: {prompt: Answer in one or two sentences.}
  structured: {prompt: Answer with a short heading and a list of up to four points.}
  friendly: {prompt: Answer in one paragraph as a friend would. Give an example.}

sessions:
  - steps:
      - compare:
          instructions: Ask anything that you would ask an assistant. Read both replies, then vote. Each round draws a new pair.
          sides: 2
          turns: [1, 5]    # messages in a round: the least and the most
          rounds: [3, 10]  # people may stop after the third
          questions: [better, reason]   # both are built in, and `reason` is optional
