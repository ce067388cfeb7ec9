# Model-translated, like the other files of this folder.
name: 中文
english_name: Chinese
short_reply: 10
space: ''
script: '[一-鿿]'
cue: （对方刚刚打开聊天，还没有发消息。请你先写第一条消息。）
test_message: 我养了一只叫味噌的猫。你周末喜欢做什么？
# Trees, birds and stones. Any change to this list changes the aliases of studies under way.
aliases: [枫树, 雪松, 白桦, 赤杨, 山杨, 落叶松, 云杉, 榆树, 橡树, 松树, 山毛榉, 冷杉, 柏树, 栗树, 胡桃, 竹子, 三叶草, 苔藓, 芦苇, 蕨草, 苍鹭, 燕雀, 麻雀, 海鸥, 白鹭, 红隼, 海雀,
  鱼鹰, 云雀, 山雀, 卵石, 石英, 板岩, 燧石, 玄武岩, 港湾, 草甸, 峡谷, 沙丘, 草原]
simulated:
- 你好！今天过得怎么样？
- 你是做什么工作的？
- 我养了一只叫味噌的猫，它早上五点就把我吵醒了。
- 我上个月开始学吉他了。
- 你周末喜欢做什么？
- 我搬到了河边的一套新房子里。
- 你还记得我跟你说过的关于我的事吗？
- 我昨晚做了咖喱。你最喜欢吃什么？
- 我在图书馆工作，今天很忙。
- 你最近去哪里旅行了吗？
