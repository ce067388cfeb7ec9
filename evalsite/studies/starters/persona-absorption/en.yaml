# Agents that take on a persona
# People chat with three agents, rate them, and try to pick them out of a line-up.
#
# Persona absorption: an agent takes utterances over as facts of its own. Three variants are warmed up on a script,
# rated, and picked out of a line-up. docs/memory.md describes the method.
format: 1
slug: my-study
title: Three conversations
language: en
consent: |
  You will chat with computer programs for about 40 minutes.
  We store what you type and how you answer. Please leave out anything that identifies you.
  You may stop whenever you like.

  *Replace this with the text that your ethics board approved.*
instructions: |
  Chat as you would with someone you have just met, and tell them about yourself.

participants: 6
design: within
replies: {show: whole, delay: [10s, 14s]}   # longer than the slowest agent needs, so that speed says nothing

models:
  # Runs on a laptop, but is far too small for these methods. Serve a large model for a real study.
  small: {backend: transformers, name: ibm-granite/granite-4.0-350m}
  # large: {backend: openai, name: my-model, base_url: "http://127.0.0.1:8080/v1"}

agents:
  # A worker does each warm-up once, after `load`. The study's page in the admin says when it is done.
  absorb-both:
    <<: &shared
      model: small
      sampling: {temperature: 0.7, max_tokens: 30}   # only replies of up to 20 words can be absorbed
      warm_up: absorption-script.en.txt              # the paper's had 100 to 1,500 lines
      persona:
        - I work in a hardware shop.
        - I have a tortoise.
        - I like old westerns.
        - I live in a small town.
        - I cannot swim.
    memory: absorb
  absorb-replies: {<<: *shared, memory: {method: absorb, speakers: agent}}
  absorb-nothing: {<<: *shared, memory: fixed, warm_up: []}

decoys:
  stranger:   # easy: asking for its job gives it away
    persona:
      - I am a flight attendant.
      - I have two budgies.
      - I like opera.
      - I live in a big city.
      - I cannot drive.
  twin:       # hard: the same persona, warmed up on someone else's script
    warm_up: absorption-other-script.en.txt

sessions:
  - steps:
      - for_each_agent:
          - chat: {turns: 10}
          - ask: [overall_consistency, vocabulary, fluency, intimacy]
          # A decoy that had heard the participant would have absorbed the same things.
          - identify: {turns: 3, lineup: 2, decoys_hear: false, agents: [absorb-both, absorb-replies]}
