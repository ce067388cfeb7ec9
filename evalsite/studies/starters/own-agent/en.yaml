# Your own code as an agent
# Weekly chats with a Python function, which someone has to install on the site's machine.
#
# Your own Python function as an agent, met once a week for three weeks.
# Run evalsite in the folder that holds my_agent.py. docs/agents.md describes what the function is given.
format: 1
slug: my-study
title: A weekly chat
language: en
consent: |
  You will chat with a computer program once a week, three times. We store what you type and how you answer.

  *Replace this with the text that your ethics board approved.*
design: between   # add a second agent, and each participant meets one of the two
replies: {show: whole, delay: [1s, 2s]}

agents:
  quoting:
    model: {backend: python, name: my_agent.reply}

sessions:
  - name: Week {n}
    repeat: 3
    opens_after: 7d
    closes_after: 3d
    if_missed: skip
    steps:
      - chat: {turns: 3, rate_each_reply: [relevance, consistency]}
      - ask: {questions: [remembers_me]}
