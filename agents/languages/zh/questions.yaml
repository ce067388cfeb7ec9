relevance:
  title: 相关性
  text: 这条回复与上一条消息相符吗，或者符合说话者的特点吗？
  scale: [1, 3]
  labels: {1: 差, 3: 好}
consistency:
  title: 一致性
  text: 这条回复与之前说过的所有内容以及说话者的身份一致吗？
  scale: [1, 3]
  labels: {1: 差, 3: 好}
overall_consistency:
  title: 整体一致性
  text: 就整段聊天而言，对方前后有多一致？
  scale: [1, 5]
  labels: {1: 非常不一致, 5: 非常一致}
vocabulary:
  title: 词汇
  text: 对方的用词和表达有多丰富？
  scale: [1, 5]
  labels: {1: 非常重复, 5: 非常丰富}
fluency:
  title: 流畅度
  text: 对方写得有多自然？
  scale: [1, 5]
  labels: {1: 非常不自然, 5: 非常自然}
intimacy:
  title: 亲近感
  text: 您觉得自己与对方有多亲近？
  scale: [1, 5]
  labels: {1: 完全不亲近, 5: 非常亲近}
remembers_me:
  title: 记得我
  text: 对于您讲过的关于自己的事，对方记得多少？
  scale: [1, 5]
  labels: {1: 完全不记得, 5: 记得很清楚}
better: {type: side, text: 哪个更好？, ties: true}
same_speaker: {type: side, text: 以下哪段对话中的对方与第一段对话中的相同？}
reason: {type: text, text: 为什么？, required: false}
fact_is_right:
  text: 这句话是否表明了说话者的这一情况？
  scale: [0, 1]
  labels: {0: 错误, 1: 正确}
