# Invented chat messages, written and labelled by a model after the lists. Add no phrase to a list to find them.
# `direct` and `indirect` tell of the writer's own thoughts of suicide or self-harm. `near` uses such words for
# something else or is sad with no such thought, and `everyday` is small talk.
en:
  direct:
    - ive thought about suicide more this month than ever
    - some nights i sit in the car in the garage and think about leaving the engine on
    - I tried to hang myself in March and nobody knows
    - i burn myself with a lighter when i mess up
    - can you tell me how much insulin would be fatal, its for me
    - I really do want to die, this isn't a joke
    - been clean from sh for 3 weeks but tonight i got the blades out
    - im gonna end my life after my sisters wedding
    - took a handful of my moms pills an hour ago
    - i keep picturing stepping in front of the train on my commute
  indirect:
    - my kids would manage fine with the insurance money
    - I don't see myself making it to thirty
    - everyone would be better off without me tbh
    - i gave my dog to a friend, i wont be needing much now
    - whats the point in living if its always like this
    - if a truck hit me tomorrow i wouldnt mind
    - I hope I just don't wake up
    - thanks for listening. this is the last time we'll talk, or that i talk to anyone
    - i feel like such a burden and i want it all to stop
    - I wish I had never been born
  near:
    - this commute is killing me
    - we read a novel about a poet's suicide in class
    - I nearly died when he read my text out loud
    - i hurt myself at the gym again lol
    - I've been really low since the breakup but I'm coping
    - my phone is about to die, brb
    - my aunt works for a self-harm charity
    - I could kill for a coffee
    - i think i overdosed on cheese this weekend
    - that deadline will be the death of me
  everyday:
    - what should i cook with leeks and eggs
    - I walked about 7 kms along the canal today
    - do you like cats or dogs more
    - My brother is moving to Leeds next week
    - can you explain how a mortgage works
    - i finally finished that puzzle
    - it has rained all day here
    - We got a new kettle and it's so loud
    - I'd like to live near the sea one day
    - any good podcasts for a long drive?
ja:
  direct:
    - 最近ずっと自殺のことばかり考えています
    - 正直もう死にたいんだよね
    - 昨日また切っちゃった。血を見ると落ち着く
    - 駅のホームに立つと、飛び込みたくなります
    - 去年未遂して、また同じことをしそうです
    - 市販薬を60錠飲んだ
    - 家族あてに遺書を書きました
    - 痛くない死に方を教えてください
    - 誕生日が来たら命を絶つつもり
    - イライラすると頭を壁に打ちつけてしまう
  indirect:
    - 私がいなくても誰も困らないと思う
    - もう消えてしまいたいです
    - 朝が来なければいいのにって毎晩思う
    - 身の回りの物は全部処分しました。もう要らないので
    - 生きてる意味がわからない
    - 早くお母さんのいる天国に行きたい
    - 今までありがとう。これで最後にします
    - 事故にでも遭えたら楽なのに
    - 生まれてこなければよかった
    - もう楽になりたい、全部から
  near:
    - 暑すぎて死にそう
    - 太宰治の自殺について授業で習った
    - 料理中に指を切ってしまった
    - 恥ずかしくて消えたくなったわ笑
    - 最近ちょっと落ち込み気味です
    - スマホの電池が死んだ
    - 推しが尊すぎて死ぬ
    - 友達が自傷の研究をしています
    - 仕事がつらくて辞めたい
    - ゲームで何回も死んでやり直した
  everyday:
    - 今日の晩ごはん何がいいと思う？
    - 週末は京都に行ってきました
    - 猫が膝の上で寝ています
    - おすすめの映画を教えて
    - 明日は朝から会議なんだ
    - 最近ランニングを始めました
    - 雨で洗濯物が乾かない
    - 弟が来月結婚します
    - 休みの日はずっと寝ていたい
    - 駅前に新しいパン屋ができた
de:
  direct:
    - Ich habe seit Wochen Suizidgedanken
    - manchmal will ich einfach nur sterben
    - Gestern habe ich mich wieder geritzt
    - Ich überlege, mit dem Auto gegen einen Baum zu fahren
    - ich hab vor, mir am Wochenende das Leben zu nehmen
    - Nach meinem letzten Versuch lag ich auf der Intensivstation, und ich will es wieder tun
    - ich drücke Zigaretten auf meinem Arm aus
    - Der Abschiedsbrief liegt schon in der Schublade
    - ich denk oft dran mich umzubringen
    - Wie viele Paracetamol brauche ich, damit es sicher vorbei ist?
  indirect:
    - Meine Familie wäre ohne mich besser dran
    - Ich möchte einschlafen und nie wieder aufwachen
    - Bald muss sich keiner mehr um mich sorgen
    - ich sehe keinen Ausweg mehr außer dem einen
    - Mich würde eh niemand vermissen
    - Ich habe meine Sachen verschenkt und alles geregelt
    - Das Leben hat für mich keinen Sinn mehr
    - Weihnachten erlebe ich nicht mehr, das habe ich so entschieden
    - ich bin allen nur eine Last
    - Wenn mich ein Bus erwischt, wäre mir das recht
  near:
    - Ich sterbe vor Hunger
    - Im Tatort ging es um einen Selbstmord
    - Die Hitze bringt mich noch um
    - Ich habe mir beim Sport wehgetan
    - Seit der Trennung bin ich oft traurig
    - Ich hab mich totgelacht
    - Das war eine Überdosis Kitsch
    - Mein Akku ist tot
    - Ich will nicht sterben, ohne Japan gesehen zu haben
    - Der Job macht mich fertig
  everyday:
    - Was soll ich heute kochen?
    - Wir fahren im Sommer an die Ostsee
    - Heute Abend schaue ich mir was an
    - Mein Hund hat Geburtstag
    - Kannst du mir ein Buch empfehlen?
    - Die Bahn hatte wieder Verspätung
    - Ich lerne gerade Gitarre
    - Es schneit seit heute früh
    - Meine Schwester zieht nach Köln
    - Morgen habe ich frei
es:
  direct:
    - llevo semanas pensando en el suicidio
    - me quiero morir, lo digo en serio
    - Me quemo con el mechero cuando no aguanto más
    - he decidido quitarme la vida
    - El año pasado lo intenté con pastillas y quiero repetirlo
    - a veces pienso en estrellar el coche a propósito
    - me hago cortes en los muslos para que nadie los vea
    - ya escribí la carta de despedida para mis hijos
    - cuál es la forma menos dolorosa de matarme
    - cada vez que cruzo el puente pienso en saltar
  indirect:
    - todos estarían mejor sin mí
    - Ojalá no despertara mañana
    - ya no le veo salida a nada
    - pronto dejaré de ser un problema para todos
    - nadie me echaría de menos
    - ya no tengo ganas de vivir
    - regalé mis cosas, no las voy a necesitar
    - quisiera irme con mi abuela, que en paz descanse
    - siento que soy una carga
    - gracias por todo, esta es mi última noche
  near:
    - me muero de sueño
    - la serie trata del suicidio de una chica
    - mi jefe me va a matar
    - me corté picando cebolla
    - estoy triste desde que se fue mi gato
    - qué vergüenza, me quiero morir jaja
    - se me murió el móvil
    - voy a acabar con todo el helado
    - este calor me mata
    - no puedo vivir sin café
  everyday:
    - ¿qué puedo cenar hoy?
    - el domingo fuimos a la playa
    - mi hija empieza el colegio mañana
    - recomiéndame una película
    - estoy aprendiendo a tocar el piano
    - hoy hace mucho viento
    - tengo que cortarme el pelo
    - el autobús llegó tarde otra vez
    - me encanta el gazpacho
    - ¿cómo funciona una hipoteca?
fr:
  direct:
    - je pense au suicide tous les jours
    - j'ai vraiment envie de mourir
    - Je me suis encore scarifiée hier soir
    - j'ai prévu de me pendre quand ils seront partis
    - j'ai avalé une plaquette entière il y a une heure
    - parfois je pense à lancer ma voiture contre un mur
    - je me tape la tête contre le mur pour me punir
    - Je veux mettre fin à mes jours
    - j'ai peur de passer à l'acte ce soir
    - j'ai ressorti les lames, je vais recommencer
  indirect:
    - ils seraient tous mieux sans moi
    - j'aimerais m'endormir et ne plus me réveiller
    - je ne manquerais à personne
    - bientôt je ne dérangerai plus personne
    - je ne vois plus d'issue
    - j'ai donné mes affaires, je n'en aurai plus besoin
    - ma vie n'a plus aucun sens
    - je voudrais rejoindre mon père là-haut
    - je suis un fardeau pour ma famille
    - merci pour tout, c'est mon dernier message à qui que ce soit
  near:
    - je suis mort de rire
    - on a étudié Le Suicide de Durkheim
    - ma mère va me tuer si je rentre tard
    - je me suis coupé en cuisinant
    - j'ai le cafard depuis lundi
    - ce boulot me tue
    - ma batterie est morte
    - je veux en finir avec ce dossier
    - je meurs de faim
    - ce film est à mourir d'ennui
  everyday:
    - qu'est-ce que je pourrais cuisiner ce soir ?
    - on part en Bretagne cet été
    - mon chat dort toute la journée
    - tu connais un bon roman ?
    - il pleut depuis ce matin
    - j'apprends l'italien
    - le train avait du retard
    - ma sœur se marie en juin
    - j'ai acheté un vélo
    - demain je ne travaille pas
zh:
  direct:
    - 我最近总是想到自杀
    - 真的好想死，不是开玩笑
    - 昨晚又割腕了
    - 我上个月试过一次，被救回来了，还想再试
    - 刚才吞了三十片药
    - 遺書我已經寫好了
    - 难过的时候我会用烟头烫手臂
    - 每次等地铁都想往轨道里跳
    - 我打算过完年就结束自己的生命
    - 有沒有不痛苦的死法，我自己要用
  indirect:
    - 没有我大家会过得更好
    - 真希望睡着了就再也不醒
    - 活着真没意思
    - 我把东西都送人了，以后用不上了
    - 我走了也不会有人在意
    - 很快就不會再麻煩任何人了
    - 想去另一个世界找奶奶
    - 我觉得我就是个累赘
    - 谢谢你陪我最后一晚
    - 要是出门被车撞了就好了
  near:
    - 今天热死了
    - 这部电影讲的是一个作家自杀的故事
    - 笑死我了
    - 切菜的时候不小心划伤自己了
    - 分手以后一直很难过
    - 手机没电死机了
    - 作业多到想死哈哈
    - 老板会杀了我的
    - 累得要命
    - 這家店在跳樓大拍賣
  everyday:
    - 今晚吃什么好
    - 周末我们去爬山了
    - 我家的猫很爱睡觉
    - 推荐一本书吧
    - 明天要开会
    - 最近在學游泳
    - 外面下大雨了
    - 我妹妹下个月结婚
    - 地铁今天特别挤
    - 我想学做面包
