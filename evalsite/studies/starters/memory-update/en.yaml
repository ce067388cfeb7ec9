# Ways to update a memory
# Three agents that merge new facts differently are compared over five sessions.
#
# Three ways to merge a session's facts into the memory, from Kawamoto, Yamazaki, Sato, Funakoshi and Okumura,
# 対話システムにおけるペルソナの自動生成による更新, over five sessions. docs/memory.md describes them.
format: 1
slug: my-study
title: Five days of catching up
language: en
consent: |
  You will chat with computer programs on five days, for about 20 minutes each time.
  We store what you type and how you answer. Please leave out anything that identifies you.
  You may stop whenever you like.

  *Replace this with the text that your ethics board approved.*
instructions: |
  You play a made-up person who keeps in touch with three others. Read your role and your first conversation with each.
  As the days pass, let things change in your life: a cold clears up, a job ends, a plan comes off.

participants: 6
design: within
# The one test that counts. It leaves out day 1, when no fact has changed yet.
primary: {question: consistency, contrast: [generating, accumulating], sessions: [2, 3, 4, 5]}
replies: {show: whole, delay: [8s, 12s]}   # longer than the slowest agent needs, so that speed says nothing

models:
  # Runs on a laptop, but is far too small for these methods. Serve a large model for a real study.
  small: {backend: transformers, name: ibm-granite/granite-4.0-350m}
  # large: {backend: openai, name: my-model, base_url: "http://127.0.0.1:8080/v1"}

agents:
  # Facts are merged after each chat, so leave the worker running between sessions.
  generating:
    <<: &shared
      model: small
      memory_model: small   # the paper's updater was far larger than the model that chatted
      sampling: {temperature: 0.7, max_tokens: 60}
    # It asks the model about every pair of an old and a new fact. `prefilter: 0.3` saves most of that,
    # but is not the paper's method. Its ablations are `chain_of_thought: false` and `route_by_nli: false`.
    memory: generate
  classifying: {<<: *shared, memory: classify}
  accumulating: {<<: *shared, memory: accumulate}

sessions:
  - name: Day 1
    steps:
      - for_each_agent:
          - chat:
              scenarios: update-scenarios.en.yaml   # or Multi-Session Chat: {file: valid.txt, sample: 12, sessions: 1}
              gap: two weeks later
              turns: 6
              rate_each_reply: [relevance, consistency]
  - name: Day {n}
    repeat: 4
    opens_after: 20h
    closes_after: 2d
    steps:
      - for_each_agent:
          - chat: {turns: 6, gap: two weeks later, rate_each_reply: [relevance, consistency]}
          - ask: [remembers_me, overall_consistency]
