# Randomized trial
# People chat daily for a week with one of four companions, or wait, and answer a scale before and after.
#
# Two factors are crossed into four agents, beside a waiting list. docs/designs.md explains each part.
format: 1
slug: my-study
title: A week of everyday life   # participants see the slug and the title, so keep the arms out of them
language: en
time_zone: Europe/London   # days begin at midnight here
consent: |
  You will answer a few questions today and again in eight days. In between, you may be asked to chat with a
  computer program for a few minutes each day. Chance decides whether you are.
  We store what you type and how you answer. You may stop whenever you like.

  *Replace this with the text that your ethics board approved.*
debrief: |
  We compared programs that differ in their tone and in whether they remember earlier chats, and a group that did not chat.

participants: 120   # a multiple of the block of 6 keeps the arms balanced; `evalsite power` says how many you need
design: between

# The one test that counts, fixed once someone enrols. It is adjusted for the answers from the start.
primary: {question: lonely, sessions: [9], contrast: {tone: [warm, plain]}}

replies: {show: stream}
safety:
  show: If you are in danger, please call your local emergency number. Nobody reads this chat as you type.

models:
  small: {backend: transformers, name: ibm-granite/granite-4.0-350m}   # runs on a laptop; too weak for a real study
  # served: {backend: openai, name: my-model, base_url: "http://127.0.0.1:8080/v1", api_key_env: MY_KEY}

agent_defaults:
  model: small
  sampling: {max_tokens: 200}
factors:   # the agents are forgets.warm, forgets.plain, remembers.warm and remembers.plain
  memory:
    forgets: {memory: none}
    remembers: {memory: history}
  tone:
    warm: {prompt: You are a warm companion. Show that you care and ask how the person is. Keep it short.}
    plain: {prompt: You are a matter-of-fact assistant. Do not talk about feelings. Keep it short.}
allocation:
  no_chat: [waitlist]          # it skips the sessions that have only a chat
  weights: {waitlist: 2}       # as many as each level of a factor gets
  stratify_by: [lives_alone]   # the arm is drawn once this is answered

questions:
  age: {text: "How old are you?", type: number, min: 18, max: 110}
  lives_alone: {text: "Do you live alone?", options: [Yes, No]}
  lonely:   # these items are only an example: put a validated scale here
    type: grid
    text: In the last week, how often did you…
    scale: [1, 4]
    labels: {1: Never, 2: Rarely, 3: Sometimes, 4: Often}
    items:
      company: wish for more company?
      heard: feel that someone listened to you?
      apart: feel apart from other people?
    reverse: [heard]
    score: mean

sessions:
  - name: Start
    closes_after: 1d
    steps:
      - ask: [age, lives_alone, lonely]
  - name: Day {day}
    opens_on_day: 2    # day 1 is the day of enrolment
    repeat: 7
    closes_after: 1d
    if_missed: skip    # a missed day moves nothing
    steps:
      - chat: {first: agent, turns: [3, 30], time: [3m, 15m]}
  - name: Final questions
    opens_on_day: 9    # the same day in every arm
    closes_after: 3d
    steps:
      - ask: [lonely]
