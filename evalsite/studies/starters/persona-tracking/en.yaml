# Continuing a stored dialogue
# People continue a prepared conversation “one week later” with each of three agents.
#
# The human study of Kawamoto, Yamazaki, Sato and Okumura (2022), 大規模汎用言語モデルによるペルソナを考慮した応答生成:
# stored dialogues are continued "one week later" with each of three agents. docs/memory.md describes the method.
format: 1
slug: my-study
title: Picking up a conversation
language: en
consent: |
  You will chat with computer programs for about an hour and a half in all.
  We store what you type and how you answer. Please leave out anything that identifies you.
  You may stop whenever you like.

  *Replace this with the text that your ethics board approved.*
instructions: |
  Each chat continues a conversation between two made-up people, and you play one of them.
  Read your role and the earlier conversation, chat as that person, and then rate each reply.

participants: 6
design: within
replies: {show: whole, delay: [12s, 16s]}   # longer than the slowest agent needs, so that speed says nothing

models:
  # Runs on a laptop, but is far too small for these methods. Serve a large model for a real study.
  small: {backend: transformers, name: ibm-granite/granite-4.0-350m}
  # large: {backend: openai, name: my-model, base_url: "http://127.0.0.1:8080/v1"}

agents:
  tracking:
    <<: &shared             # the agents differ in memory alone
      model: small
      shots: true           # five examples in the reply's prompt
      recent_utterances: 3
      continue_short: true  # a very short reply gets one more sentence
      sampling: {temperature: 0.7, max_tokens: 60}
    # The paper left the participant's facts out of the prompt. `select: false` and `update: false` are its ablations.
    memory: {method: track, participant_facts: false}
  fixed-persona: {<<: *shared, memory: fixed}
  no-persona: {<<: *shared, memory: none}   # the paper's third system was BlenderBot, which can be a `model` here

sessions:
  - name: Round {n}
    repeat: 3   # one for each scenario, so that everyone continues each with each agent; the paper had 10
    steps:
      - for_each_agent:
          - chat:
              # Or a corpus, such as {file: valid_self_original.txt, sample: 10}.
              scenarios: tracking-scenarios.en.yaml
              gap: one week later
              turns: 10
              rate_each_reply: [relevance, consistency]
