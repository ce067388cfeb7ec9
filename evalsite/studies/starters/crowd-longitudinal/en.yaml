# Three weeks with paid participants
# People from a recruitment site come back each week, and get a completion code each time.
#
# Paid participants from Prolific come back for three weeks. Each week is a Prolific study of its own, with the same
# link and its own completion code. docs/recruitment.md has the steps, and the settings for other sites.
format: 1
slug: my-study
title: Three weekly chats
language: en
consent: |
  You will chat with a computer program for about ten minutes, once a week for three weeks, and are paid for each.
  We store your Prolific ID, what you type and how you answer. Please leave out anything that identifies you.
  From the menu you can download your data, stop, or stop and erase them.

  *Replace this with the text that your ethics board approved.*

recruitment:
  site: prolific             # the link ends in ?PROLIFIC_PID={{%PROLIFIC_PID%}}
  no_consent: REPLACE-1      # Prolific's codes for these two endings
  screened_out: REPLACE-2

participants: 60   # `evalsite power` says how many you need
design: between
primary: {question: remembers_me, sessions: [2, 3]}   # in week 1, neither agent has anything to remember
blind_analysis: true
replies: {show: whole, delay: [4s, 7s]}   # longer than the slowest agent needs, so that speed says nothing

models:
  served: {backend: openai, name: my-model, base_url: "http://127.0.0.1:8080/v1"}   # a crowd needs a model server

agents:
  forgetting: {model: served, memory: fixed}
  remembering: {model: served, memory: history}

personas:
  librarian: [I work in a library., I bake on Sundays., I have never learned to swim.]

questions:
  can_return: {text: "Can you come back in each of the next two weeks?", options: ["Yes", "No"], expect: "Yes"}

sessions:
  - name: Week 1
    completion: REPLACE-3
    steps:
      - ask: {questions: [can_return], screen: true}   # any other answer ends the study and frees the place
      - chat: {turns: 6, rate_each_reply: [relevance, consistency]}
  - name: Week {n}
    repeat: 2
    opens_after: 6d
    closes_after: 4d
    completion: [REPLACE-4, REPLACE-5]   # can be put right later, with `load --amend`
    steps:
      - chat: {turns: 6, rate_each_reply: [relevance, consistency]}
      - ask: [remembers_me, overall_consistency]
