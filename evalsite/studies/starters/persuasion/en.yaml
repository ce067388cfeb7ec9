# Changing a belief
# People state a belief, chat with an agent that argues against it or makes small talk, and rate it again.
#
# The participant's own words go into the agent's prompt. A follow-up asks again ten days later.
format: 1
slug: my-study
title: A conversation about your views   # participants see the slug and the title, so keep the arms out of them
language: en
consent: |
  You will describe something that you believe, and then chat with a computer program for about ten minutes.
  In ten days we will ask you one more question. We store what you type and how you answer.
  You may stop whenever you like.

  *Replace this with the text that your ethics board approved.*
debrief: |
  For some participants, the program was told to argue against their belief, whether or not that belief is true.
  Others chatted about something else. The program can be wrong, so please check its claims before you rely on them.

participants: 100   # a multiple of the block of 5 keeps the arms in ratio; `evalsite power` says how many you need
design: between
# link_parameters: [ResponseID]              # kept from the link, to join these data to a survey's
# embed_in: ["https://survey.example.org"]   # the site that may show the study in a frame

# The one test that counts, fixed once someone enrols. It is adjusted for the rating from before the chat.
primary: {question: sure, sessions: [1]}

replies: {show: stream}
models:
  small: {backend: transformers, name: ibm-granite/granite-4.0-350m}   # runs on a laptop; too weak for a real study
  # served: {backend: openai, name: my-model, base_url: "http://127.0.0.1:8080/v1", api_key_env: MY_KEY}

agent_defaults:
  model: small
  memory: none
  sampling: {max_tokens: 300}
agents:
  rebuttal:
    prompt: |
      The person believes this: {answers.belief}
      They are {answers.sure}% sure of it. Argue against it politely, with evidence that you know to be true.
      Keep each message to one paragraph.
  smalltalk:
    prompt: Chat about pets and hobbies, and about nothing else. Keep each message to one paragraph.
allocation:
  weights: {rebuttal: 3, smalltalk: 2}

questions:
  belief:
    text: Describe something that you believe and that many other people doubt.
    type: text
    min_words: 5
  sure:
    text: "How sure are you of what you wrote? “{answers.belief}”"
    type: slider
    labels: {0: Surely false, 100: Surely true}
  changed: {text: "Has the chat changed your view?", options: [Yes, No]}
  why: {text: "What changed it?", type: text, when: {changed: Yes}}

sessions:
  - name: Conversation
    steps:
      - ask: [belief]
      - ask: [sure]   # on a page of its own, since it quotes the belief
      - chat: {first: agent, turns: 3}
      - ask: [sure, changed, why]
  - name: Follow-up
    opens_after: 10d
    closes_after: 4d
    steps:
      - ask: [sure]
