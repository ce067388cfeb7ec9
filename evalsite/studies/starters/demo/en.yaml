# A quick demonstration
# A short tour of chats and ratings, with no waits, to try the site out.
#
# The study that `evalsite demo` serves. Streaming and `skip_waits` suit a demo, and not a real study.
format: 1
slug: demo
title: Two weeks in ten minutes
language: en
consent: |
  You will chat with two computer programs over two "weeks", rate their replies, and try to recognize them among
  strangers. This is a demo, so you can skip the wait between the weeks.

  What you type and how you answer is stored on the computer that serves this page. You may stop whenever you like.
design: within
seed: 1
skip_waits: true
replies: {show: stream}

models:
  small:
    backend: transformers
    name: ibm-granite/granite-4.0-350m

agents:
  persona-only:
    <<: &shared
      model: small
      sampling: {temperature: 0.4, top_p: 0.9, max_tokens: 60}
      # With the default wording, so small a model gives the participant's facts as its own.
      prompt: Chat with the user, in one or two short, friendly sentences.
      wording:
        own_facts: "The assistant's life:"
        participant_facts: >-
          If the user asks "Do I…" or about "my…", answer with "You…" or "Your…". Answers to such questions:
        participant_fact: "- $retold"   # "I live in Leeds" becomes "you live in Leeds"
    memory: fixed
  grounded-memory:
    <<: *shared
    memory:
      method: grounded
      own_facts: false   # what this model says of itself is not worth keeping
      keep_apart: true   # or with the wording above it would call itself "you"

personas:
  gardener: [I work in a botanical garden., I have two rabbits., I cannot stand coffee.]
  driver: [I drive a night bus., I collect old maps., I grew up on an island.]

decoys:
  potter:
    persona: [I make pottery., I swim every morning., I live with my sister.]
  translator:
    persona: [I translate cookbooks., I am learning to skate., I am afraid of pigeons.]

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
          - chat:
              instructions: Tell {partner} a few things about yourself, such as your job or a pet; they may be made up. Rate each reply.
              turns: 3
              rate_each_reply: [relevance, consistency]
              rate_when: during
          - ask: {questions: [fluency, again]}
  - name: Week 2
    opens_after: 7d
    closes_after: 3d
    steps:
      - for_each_agent:
          - chat:
              instructions: A week has passed. Ask {partner} about what you told them. You will rate the replies afterwards.
              turns: 2
              rate_each_reply: [relevance, consistency]
          - ask: {questions: [remembers_me, overall_consistency]}
          - identify: {turns: 1, lineup: 2}
      - ask: {questions: [habit, comment]}
