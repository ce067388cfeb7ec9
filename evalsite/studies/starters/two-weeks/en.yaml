# Memory over two weeks
# Everyone chats with two agents, comes back a week later, and rates what they remember.
#
# Two agents that differ in memory alone, met by everyone in two sessions a week apart.
# `evalsite load` checks this file, and docs/keys.md lists every key.
format: 1
slug: my-study
title: Getting to know each other   # participants see the slug and the title, so keep agent names out of them
language: en
consent: |
  You will chat with computer programs today and again in a week, for about 15 minutes each time.
  We store what you type and how you answer. Please leave out anything that identifies you.
  You may stop whenever you like.

  *Replace this with the text that your ethics board approved.*
instructions: |
  Chat as you would with someone you have just met, and tell them a little about yourself.
  Afterwards you will rate each reply.

participants: 12   # a multiple of the number of agents keeps the design balanced
design: within     # everyone meets every agent; with `between`, one each

# The one test that counts, fixed once someone enrols; `evalsite power` plans for it.
# It takes week 2 alone, since in week 1 neither agent has anything to remember.
primary: {question: consistency, sessions: [2]}
# blind_analysis: true   # results show codes for the agents until you unblind

# A reply is held back for a time drawn from this range, so that its speed says nothing about the agent.
# Make the shorter time longer than your slowest agent needs. The admin shows how often it was not.
replies: {show: whole, delay: [8s, 12s]}

models:
  small: {backend: transformers, name: ibm-granite/granite-4.0-350m}   # runs on a laptop; too weak for a real study
  # served: {backend: openai, name: my-model, base_url: "http://127.0.0.1:8080/v1", api_key_env: MY_KEY}

agents:
  persona-only:
    model: small
    memory: fixed     # its persona and the current chat
    sampling: {temperature: 0.7, max_tokens: 200}
  full-history:
    model: small
    memory: history   # and its earlier chats with this participant
    sampling: {temperature: 0.7, max_tokens: 200}

personas:   # each agent gets each of these equally often
  gardener:
    - I work in a botanical garden.
    - I have two rabbits.
    - I cannot stand coffee.
  driver:
    - I drive a night bus.
    - I collect old maps.
    - I grew up on an island.

decoys:   # in a line-up, a decoy is the agent with these settings changed
  potter:
    persona:
      - I make pottery.
      - I swim every morning.
      - I live with my sister.
  translator:
    persona:
      - I translate cookbooks.
      - I am learning to skate.
      - I am afraid of pigeons.

# Built in: relevance, consistency, overall_consistency, vocabulary, fluency, intimacy and remembers_me.
questions:
  again:
    text: How much would you like to chat with this partner again?
    type: slider
    labels: {0: Not at all, 100: Very much}
  habit:
    text: How often do you use chatbots?
    options: [Never, Now and then, Most days]
  comment:
    text: Is there anything else that you would like to tell us?
    type: text
    required: false

sessions:
  - name: Week 1
    steps:
      - for_each_agent:
          - chat: {turns: 4, rate_each_reply: [relevance, consistency]}
          - ask: {questions: [fluency, again]}
  - name: Week 2
    opens_after: 7d    # since this participant finished week 1
    closes_after: 3d   # since it opened
    if_missed: end     # or `skip`, to go on to the next session
    steps:
      - for_each_agent:
          - chat: {turns: 4, rate_each_reply: [relevance, consistency]}
          - ask: {questions: [remembers_me, overall_consistency, again]}
          - identify: {turns: 2, lineup: 2}
      - ask: {questions: [habit, comment]}
