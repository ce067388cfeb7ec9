# The participant's interface, by its English text. Model-translated.
Pilot: 试运行
Menu: 菜单
'This session closes:': 本次环节的截止时间：
This study needs JavaScript. Please turn it on and reload.: 本研究需要 JavaScript。请启用后刷新页面。
'Your place is kept if you begin by:': 请在以下时间前开始，以保留名额：
Your worker ID: 您的工作者 ID
Either is enough.: 任选其一即可。
Open your private link, or type the recovery code that was shown with it.: 请打开您的专属链接，或输入与链接一同显示的恢复码。
Recovery code: 恢复码
Continue where I left off: 从上次的位置继续
Completion code: 完成码
Copied: 已复制
Copy: 复制
Return to the site that sent me: 返回来源网站
I agree and want to take part: 我同意并愿意参加
No, thank you: 不参加，谢谢
I have already joined: 我已经参加了
About this study: 关于本研究
No items left: 没有剩余的题目
Your part has ended: 您的参与已结束
'Your participant code:': 您的参与者编号：
Thank you: 谢谢您
There was nothing left to rate in this session.: 本次环节已没有可评价的内容。
'One last thing: take this back to the site that sent you, so that your work is counted there.': 最后一步：请将此信息提交到来源网站，您的工作才会被计入。
You have finished the study, and your answers are saved.: 您已完成本研究，回答已保存。
You can close this page.: 您可以关闭此页面。
Help is available: 您可以获得帮助
Forget me on this device: 在此设备上清除我的登录
Your chats and answers are kept. To come back, you will need your private link or your recovery code.: 您的对话和回答会被保留。再次进入时需要专属链接或恢复码。
'Or write down this recovery code, to type on the study''s page:': 也可以记下此恢复码，之后在研究页面中输入：
I have kept one. Forget me: 我已保存其中之一，清除登录
Back to the study: 返回研究
Your private link: 您的专属链接
Reminders: 提醒
If you like, we send one email when each session opens. Your address is used for nothing else.: 如果您愿意，我们会在每次环节开始时发送一封邮件。您的地址不会用于其他用途。
Your email address: 您的电子邮箱
Remind me: 提醒我
Send no more reminders: 不再发送提醒
Report something harmful: 举报有害内容
Your data, and stopping: 您的数据与退出
Your data: 您的数据
Download my chats and answers: 下载我的对话和回答
Stop taking part: 退出研究
What you have done so far is kept for the study.: 您目前已完成的内容将保留用于研究。
I know that I cannot come back.: 我知道退出后无法再回来。
Stop: 退出
Stop, and erase my data: 退出并删除我的数据
? 'Your chats, answers, ID and address are deleted from this site. Copies that the researcher has already made are not, so ask them about those. If you are being paid, wait for that first: there will be no record of your work.'
: 您的对话、回答、ID 和邮箱地址将从本网站删除。研究者已制作的副本不会被删除，请就此联系研究者。如果您有报酬，请先等待报酬到账，因为删除后将没有您的工作记录。
I know that this cannot be undone.: 我知道此操作无法撤销。
Erase: 删除
Keep this link: 请保存此链接
It brings you back to where you left off, on any device. Anyone who has it can read your chats, so keep it to yourself.: 通过它，您可以在任何设备上从上次的位置继续。拿到链接的人都能看到您的对话，请勿告诉他人。
Start: 开始
session %(number)s of %(total)s: 第 %(number)s 次，共 %(total)s 次
Step %(number)s of %(total)s: 第 %(number)s 步，共 %(total)s 步
Progress: 进度
'%(name)s of “%(title)s” is now open.': “%(title)s”的%(name)s现已开放。
'Open your private link, or this page:': 请打开您的专属链接或此页面：
'You asked for this reminder. To get no more:': 此提醒由您本人申请。如不想再收到：
Thank you. Your report is saved for the researcher. You may also stop at any time.: 谢谢。您的举报已保存，供研究者查看。您也可以随时退出。
There is nothing to report yet.: 目前还没有可举报的内容。
Which was it? The latest is first.: 是哪一条？最新的排在最前。
What was wrong with it? (optional): 它有什么问题？（选填）
Send: 发送
Welcome back.: 欢迎回来。
You have already joined this study in this browser.: 您已在此浏览器中参加了本研究。
I am someone else: 我是另一个人
'No connection. Please keep this page open: it keeps trying.': 网络未连接。请不要关闭此页面，它会自动重试。
'The site is busy. Please keep this page open: it keeps trying.': 网站繁忙。请不要关闭此页面，它会自动重试。
This request cannot be handled.: 无法处理此请求。
You have a place: 您已获得名额
That is all for now: 暂时到这里
Please come back for %(name)s.: 请届时回来参加%(name)s。
Opens: 开放时间
Closes: 截止时间
Add to my calendar: 添加到我的日历
Change my reminders: 更改我的提醒
Remind me by email: 通过邮件提醒我
Skip the wait: 跳过等待
About your chat with %(name)s: 关于您与%(name)s的对话
About %(name)s: 关于%(name)s
Questions: 问题
Read this chat again: 再看一遍这段对话
Chat with %(name)s: 与%(name)s对话
Compare the replies: 比较回复
Round %(number)s of %(total)s: 第 %(number)s 轮，共 %(total)s 轮
Round %(number)s: 第 %(number)s 轮
Please do %(least)s to %(most)s rounds.: 请完成 %(least)s 至 %(most)s 轮。
No more rounds: 不再继续下一轮
'Still to answer:': 尚未回答：
Saving…: 正在保存…
All saved: 已全部保存
Next round: 下一轮
Continue: 继续
Who is who?: 谁是谁？
Before you go on: 继续之前
Test: 测试
Item: 题目
Practice: 练习
More below: 下方还有内容
Instructions: 说明
'Taken from the last utterance:': 取自最后一句话：
'We would have answered:': 参考答案：
Your role: 您的角色
Your earlier chats with %(name)s: 您之前与%(name)s的对话
You: 您
Your partner did not get this message.: 对方没有收到这条消息。
Message to all: 发给所有对象的消息
Message to %(name)s: 发给%(name)s的消息
Sending…: 正在发送…
Finish this chat: 结束这段对话
Waiting for all replies: 正在等待所有回复
'%(name)s is typing': '%(name)s正在输入'
The reply did not arrive. This has not used up a turn.: 没有收到回复。这不会占用您的对话次数。
Try again: 重试
No reply could be made to this message. You can go on.: 无法回复这条消息。您可以继续。
This is taking longer than usual. Your message is saved, and the reply will appear here.: 这次比平时慢。您的消息已保存，回复会显示在这里。
The time for this chat is up.: 这段对话的时间已到。
End of this chat: 对话结束
Please rate each reply above.: 请评价上方的每条回复。
Esc takes you to the ratings.: 按 Esc 可跳到评价处。
Show earlier messages: 显示更早的消息
Write a message to begin.: 请发送一条消息以开始。
Say hello to begin.: 先打个招呼吧。
'%(left)s message left.': 还可发送 %(left)s 条消息。
'%(left)s messages left.': 还可发送 %(left)s 条消息。
Please send at least %(needed)s more message.: 请至少再发送 %(needed)s 条消息。
Please send at least %(needed)s more messages.: 请至少再发送 %(needed)s 条消息。
Please chat for about %(minutes)s more minute.: 请再聊大约 %(minutes)s 分钟。
Please chat for about %(minutes)s more minutes.: 请再聊大约 %(minutes)s 分钟。
Less than a minute left.: 剩余时间不到一分钟。
About %(minutes)s minute left.: 大约还剩 %(minutes)s 分钟。
About %(minutes)s minutes left.: 大约还剩 %(minutes)s 分钟。
You can write more, or answer below.: 您可以继续发送消息，也可以在下方作答。
At least %(words)s words (%(characters)s characters in Japanese).: 至少 %(characters)s 个字（英文至少 %(words)s 个词）。
(optional): （选填）
Clear: 清除
Please write a little more.: 请再多写一些。
Please answer this question.: 请回答这个问题。
Keys: 按键
Click or drag to answer: 点击或拖动以作答
'Marked:': 已标记：
Remove: 移除
Select a passage in the text, and then choose a label.: 请先选中一段文字，再选择标签。
Tap the first and the last word of a passage, and then choose a label.: 请点按一段文字的第一个词和最后一个词，再选择标签。
Use the keyboard: 使用键盘
Nothing to mark: 没有需要标记的内容
Back: 返回
Choose a label: 选择标签
Cancel: 取消
? Arrow keys move by word (left, right) or sentence (up, down), and with Shift they select. A digit or Enter chooses the label, and Esc leaves.
: 左右方向键按词移动，上下方向键按句移动，按住 Shift 可选中。按数字键或 Enter 选择标签，按 Esc 退出。
'The partner:': 对方：
Earlier conversations: 之前的对话
The reply to rate: 要评价的回复
Skip: 跳过
Why can you not rate this one?: 为什么无法评价这一题？
Tool call: 工具调用
Tool result: 工具结果
'The person:': 用户：
'Your private link: %(link)s': 您的专属链接：%(link)s
Please open the private link that you were given when you joined.: 请打开您参加时获得的专属链接。
This browser does not know you.: 此浏览器无法识别您。
It may be too large, or this site may not be set up for this address.: 可能是请求过大，或本网站未针对此地址进行设置。
Please check that the whole link was copied.: 请检查链接是否复制完整。
What you have already sent is saved. Please reload this page in a moment.: 您已发送的内容均已保存。请稍后刷新此页面。
Please allow cookies for this site, go back, reload the page and try again.: 请允许本网站使用 Cookie，然后返回上一页，刷新后重试。
What you sent earlier is saved. Please reload this page in a moment, and try again.: 您之前发送的内容均已保存。请稍后刷新此页面并重试。
There is nothing at this address.: 此地址没有内容。
Something went wrong on our side.: 我们这边出现了问题。
This page has expired.: 此页面已过期。
Please wait %(seconds)d seconds, and try again.: 请等待 %(seconds)d 秒后重试。
The site cannot do this right now.: 网站暂时无法执行此操作。
There were too many wrong passwords.: 密码错误次数过多。
Your private link or your recovery code brings you back.: 您可以通过专属链接或恢复码回来。
This browser has forgotten you.: 此浏览器已清除您的登录。
Thank you for your time.: 感谢您抽出时间。
Nothing has been stored.: 没有保存任何内容。
This ID has already joined.: 此 ID 已经参加。
Your data are erased.: 您的数据已删除。
You will get no more reminders.: 您不会再收到提醒。
Your address is deleted.: 您的地址已删除。
This token is not known.: 无法识别此令牌。
This request is too large.: 此请求过大。
Taking part needs your consent.: 参加研究需要您的同意。
Please finish the chat first.: 请先完成对话。
Please answer the remaining questions first.: 请先回答其余的问题。
This session has not opened yet.: 本次环节尚未开放。
This step is over.: 此步骤已结束。
Please go back to Prolific and return your submission.: 请返回 Prolific 并退回此次提交（Return）。
Please go back to the site that sent you, and cancel your sign-up there.: 请返回来源网站，并在那里取消报名。
There is no code for this. Please cancel the task on the site that sent you.: 这种情况没有完成码。请在来源网站取消该任务。
Earlier conversation %(number)d: 之前的对话 %(number)d
This study is by invitation. Please open the link that you were sent.: 本研究仅限受邀者参加。请打开您收到的链接。
That code is not known. Please check it, or ask the researcher for a new link.: 无法识别该恢复码。请检查，或向研究者索取新链接。
This ID has already joined. Please use your private link, or ask the researcher for a new one.: 此 ID 已经参加。请使用您的专属链接，或向研究者索取新链接。
This study is full.: 本研究名额已满。
There is nothing left to rate just now. Items may come free later.: 目前没有可评价的内容。稍后可能会有题目空出。
This ID has taken part before, and its data were erased. It cannot join again.: 此 ID 曾参加过研究，其数据已删除，不能再次参加。
This study is not open yet.: 本研究尚未开放。
This study is closed to new participants.: 本研究已不再招募新的参与者。
Your participant ID is missing from this link. Please open it from the site that invited you.: 此链接中缺少您的参与者 ID。请从邀请您的网站打开链接。
Please type your worker ID.: 请输入您的工作者 ID。
This link cannot be used, since its part “%(name)s” is too long or damaged.: 此链接无法使用，因为其中的“%(name)s”过长或已损坏。
This study sends no reminders.: 本研究不发送提醒。
That is not an email address. Please check it.: 这不是有效的电子邮箱，请检查。
Your part in this study has been ended. If you think that this is a mistake, please ask the researcher.: 您在本研究中的参与已被终止。如果您认为有误，请联系研究者。
This study is not a match for you. Thank you for trying.: 您不符合本研究的参加条件。感谢您的关注。
There is nothing left to rate just now. If items come free, your private link brings you to them.: 目前没有可评价的内容。如有题目空出，您可以通过专属链接继续。
You have stopped taking part. What you did so far is kept, unless you erase it.: 您已退出研究。除非您选择删除，已完成的内容会被保留。
You did not begin in time, so your place has gone to someone else.: 您未按时开始，名额已转给他人。
The time for this session has run out. If you would like to go on, please ask the researcher.: 本次环节已过截止时间。如果想继续，请联系研究者。
There was nothing left to rate, and your place has gone to someone else.: 已没有可评价的内容，您的名额已转给他人。
That is not possible in this step.: 此步骤中无法执行该操作。
? Your message goes to several anonymous partners at once. Read their replies, then give your vote. Each round has a new draw.
: 您的消息会同时发给几个匿名对象。请阅读各自的回复后投票。每一轮都会重新抽取。
Please do some more rounds first.: 请先再完成几轮。
Just guessing: 纯属猜测
Certain: 非常确定
One of these partners is {partner} under a new name. Chat with each of them, then say which one it is.: 这些对象中有一个是换了名字的{partner}。请分别与它们对话，然后指出是哪一个。
How sure are you?: 您有多确定？
Which one is %(name)s?: 哪一个是%(name)s？
There is no item to go back to.: 没有可返回的题目。
This cannot be skipped.: 此项不能跳过。
Please say why you are skipping this.: 请说明跳过的原因。
Your earlier chats are shown again once you have finished this step.: 完成此步骤后，之前的对话会重新显示。
your partner: 对方
(empty reply): （空回复）
text to mark: 待标记的文字
You can change this answer, but not remove it.: 您可以修改此回答，但不能清除。
Session {n}: 第 {n} 次环节
That was too fast.: 操作太快了。
That is not one of the answers to “%(text)s”.: 这不是“%(text)s”的可选答案。
Enter a whole number, in digits only.: 请输入整数，只用数字。
Enter a number with up to %(count)d decimal place.: 请输入最多带 %(count)d 位小数的数字。
Enter a number with up to %(count)d decimal places.: 请输入最多带 %(count)d 位小数的数字。
At most %(high)s.: 最大为 %(high)s。
At least %(low)s.: 最小为 %(low)s。
From %(low)s to %(high)s.: 范围为 %(low)s 至 %(high)s。
This form does not ask “%(name)s”.: 此表单没有“%(name)s”这一项。
About the same: 差不多
Please write a message.: 请输入消息。
Please wait for the reply.: 请等待回复。
This chat is over.: 这段对话已结束。
No reply has failed.: 没有失败的回复。
This text holds a character that cannot be stored. Please type it again.: 这段文字含有无法保存的字符，请重新输入。
Please keep it to %(limit)d characters.: 请不要超过 %(limit)d 个字符。
