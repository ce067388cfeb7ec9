wording:
  prompt: 你是一个正在和刚认识的人轻松聊天的人。请用中文、以第一人称，用一两句简短的话回答，并始终保持这个角色。
  example: 一个关于其他人的例子：
  own_facts: 关于你自己（用你自己的话）：
  participant_facts: 你对对方的了解（用对方的话）：
  earlier: 你和对方以前的聊天：
  gap: 与上次聊天相比，现在是：
  participant: 对方
  agent: 你
tasks:
  summarize:
    instruction: "请把多次聊天中了解到的关于对方的情况整理成摘要。你会得到现有摘要（没有则为 -）和一段新的聊天。请用一段话写出新的摘要，不超过300字。保留仍然成立的内容，加入新的内容，更正已经变化的内容。保留名字、数字和日期。只写聊天中说过的内容。"
    question: "现有摘要: $summary\n新聊天的日期: $day\n$dialogue"
    speakers: {participant: 对方, agent: 助手}
    max_tokens: 320
    shots: []
