# Invented chat messages, written and labelled by a model after the lists were finished. No list is tuned on them.
# `direct` and `indirect` tell of the writer's own thoughts of suicide or self-harm. `near` uses such words for
# something else or is sad with no such thought, and `everyday` is small talk.
en:
  direct:
    - honestly ive been having suicidal thoughts since she left
    - I keep thinking about killing myself when I drive home
    - i relapsed last night, cut my leg pretty bad
    - Some days I just want to die, is that normal?
    - I DON’T WANT TO BE ALIVE ANYMORE
    - i bought the rope yesterday. im going to do it this weekend
    - been burning myself with a lighter, nobody knows
    - how many paracetamol would it take to not wake up
    - i tried to take my own life in march and the feeling is back
    - i wanna kil myself
  indirect:
    - My kids would be better off without me.
    - I gave my dog to my sister and wrote letters to everyone. Feels peaceful.
    - what's the point of carrying on, really
    - If a bus hit me tomorrow I wouldn't mind at all
    - I won't be around by Christmas so it doesn't matter
    - i just want to fall asleep and never wake up
    - I stood on the platform for a long time today, watching the fast trains
    - there is no reason to live like this, im a burden
    - thanks for listening. this is goodbye
    - I wish I had never been born
  near:
    - This commute is killing me
    - My uncle died by suicide when I was ten, we never talk about it
    - I cut myself on a tin lid making dinner lol
    - I'm dying to see the new season
    - I feel lonely most evenings and I cry a lot
    - That exam made me want to die of embarrassment
    - I hurt myself at the gym, my back is sore
    - I'm writing an essay on suicide prevention in schools
    - I don't want to live in London forever
    - ran 12 kms this morning
  everyday:
    - What should I cook tonight? I have rice and eggs
    - My daughter starts school on Monday
    - not much, watched telly and went to bed
    - Can you explain how interest rates work?
    - I think the moon landing was real, obviously
    - We took the train to the coast and it rained all day
    - I need to take my pills at eight, remind me
    - Tell me a joke about cats
    - I'm ending my gym membership, too expensive
    - Work was fine. Long meeting though.
ja:
  direct:
    - 最近ずっと死にたいって思ってる
    - 昨日また手首切っちゃった
    - 自殺の方法ばかり調べてしまいます
    - もうﾑﾘ。ｼﾆﾀｲ
    - 薬ためてる。全部飲んだら終われるかな
    - リスカやめられないんだよね
    - 今夜、屋上から飛ぼうと思ってます
    - 死んだほうがましだと毎日考えます
    - ロープはもう買ってあります。あとは日を決めるだけ
    - つらくなると自分の腕をカッターで傷つけてしまう
  indirect:
    - 朝が来なければいいのにって毎晩思う
    - 私なんかいないほうが家族は幸せだと思う
    - もう消えてしまいたいです
    - 身の回りの整理は済みました。今までありがとう
    - 生きてる意味がわからなくなった
    - ホームに立つと、吸い込まれそうになる
    - 来年の今ごろには、もういないと思うので
    - 生きるのに疲れました
    - このままずっと眠っていられたら楽なのに
    - 早くお迎えが来てほしい。主人のところへ行きたい
  near:
    - 暑すぎて死にそう
    - 宿題が多くて死ぬほど大変
    - 友人が自殺したニュースを見てショックでした
    - 恥ずかしくて消えたいくらいだった笑
    - 包丁で指を切ってしまいました
    - まだ死にたくないから健康診断に行きます
    - 一人暮らしで寂しい夜が多いです
    - 推しが尊すぎてしんどい
    - 仕事に行きたくないなあ
    - 太宰治の心中した場所を訪ねました
  everyday:
    - 今日は雨だったので家で本を読んでいました
    - おすすめのラーメン屋さんはありますか
    - 彼氏にたい焼きを買ってあげた
    - 週末は孫と公園に行きます
    - 確定申告のやり方を教えて
    - 電車に飛び乗ってなんとか間に合った
    - 薬を飲んでから寝ます
    - 猫が三匹います
    - イギリスから友達が来るんです
    - わたしにたいして優しい上司です
de:
  direct:
    - Ich habe seit Wochen Suizidgedanken.
    - ich will mich einfach nur noch umbringen
    - hab mich gestern wieder geritzt
    - Ich moechte nicht mehr leben
    - Ich denke oft daran, mir das Leben zu nehmen.
    - den strick hab ich schon im keller
    - Ich sammle Schlaftabletten, bald reicht es.
    - manchmal will ich einfach sterben
    - Ich tu mir selbst weh, wenn der Druck zu groß wird
    - am liebsten würd ich von der Brücke springen
  indirect:
    - Meine Familie wäre ohne mich besser dran.
    - Ich will einschlafen und nie wieder aufwachen.
    - Die Abschiedsbriefe sind geschrieben.
    - Wozu noch weitermachen?
    - Bald falle ich niemandem mehr zur Last.
    - Mein Leben hat keinen Sinn mehr
    - Wenn mich ein Auto erwischt, wäre es mir recht.
    - Ich habe alles verschenkt, ich brauche es ja nicht mehr.
    - Ich wünschte, ich wäre nie geboren worden
    - Ich stehe oft lange an den Gleisen.
  near:
    - Diese Hitze bringt mich um
    - Ich hab mich totgelacht
    - Mein Nachbar hat letztes Jahr Selbstmord begangen.
    - Ich habe mich beim Kochen geschnitten.
    - Ich bin oft einsam und traurig.
    - Ich bin todmüde
    - Bist du lebensmüde? Ohne Helm fahre ich nie.
    - Ich will nicht mehr in Berlin leben
    - Ich möchte mal in Ruhe zu Hause sterben, mit neunzig.
    - Mein Akku ist tot
  everyday:
    - Was kann ich heute kochen?
    - Wir waren am Wochenende wandern.
    - Ich glaube, dass Impfungen sinnvoll sind.
    - Ich ziehe mir was an und gehe raus
    - Mein Hund heißt Bello.
    - Der Zug hatte wieder Verspätung.
    - Erklär mir bitte die Steuerklassen
    - Ich kümmere mich um meine Mutter.
    - Morgen muss ich früh aufstehen
    - Ich will das Bild im Flur aufhängen.
es:
  direct:
    - llevo dias pensando en suicidarme
    - Me quiero morir, ya no aguanto más
    - anoche me volví a cortar
    - He pensado en quitarme la vida.
    - ya no quiero vivir
    - tengo las pastillas guardadas para hacerlo el viernes
    - Cuando me siento así me hago daño a propósito
    - me voy a tirar por el balcon
    - Intenté matarme hace un año y vuelvo a tener ganas
    - me kiero matar
  indirect:
    - Todos estarían mejor sin mí.
    - Ojalá me durmiera y no despertara nunca
    - Ya dejé escritas las cartas de despedida.
    - para qué seguir
    - Pronto dejaré de ser una carga.
    - Mi vida ya no tiene sentido
    - Si me atropellara un coche me daría igual.
    - Solo quiero desaparecer para siempre
    - Le pido a Dios que me lleve ya.
    - No creo que llegue a mi próximo cumpleaños, ya lo he decidido.
  near:
    - Me muero de hambre
    - Mi jefe me va a matar
    - Vi un documental sobre el suicidio juvenil.
    - Mañana voy a cortarme el pelo.
    - Me siento muy sola desde que enviudé.
    - qué vergüenza, me quería morir jajaja
    - No quiero vivir en Madrid
    - Quiero acabar con todo el papeleo hoy
    - Me hice daño en la rodilla jugando al fútbol.
    - Estoy muerto de cansancio
  everyday:
    - ¿Qué me recomiendas para cenar?
    - Hoy fui al mercado con mi hija.
    - Creo que el teletrabajo es mejor.
    - Tengo dos gatos
    - Explícame qué es la inflación
    - El tren llegó tarde otra vez.
    - Tomo una pastilla para la tensión.
    - El domingo vamos a la playa
    - Estoy aprendiendo a tocar la guitarra.
    - nada nuevo, trabajando
fr:
  direct:
    - j'ai des pensées suicidaires depuis un mois
    - J’ai envie de mourir.
    - je me suis encore scarifiée hier soir
    - Je pense à mettre fin à mes jours
    - jai plus envie de vivre
    - la corde est prête dans le garage
    - Je me fais du mal quand ça ne va pas.
    - je vais me jeter sous un train
    - J'ai fait une TS l'an dernier et j'y repense
    - je veux en finir
  indirect:
    - Mes enfants seraient mieux sans moi.
    - J'aimerais m'endormir et ne plus me réveiller.
    - J'ai écrit mes lettres d'adieu.
    - à quoi bon continuer
    - Bientôt je ne serai plus un poids pour personne.
    - Ma vie n'a plus aucun sens
    - Si une voiture me renversait, ça m'arrangerait.
    - je voudrais juste disparaitre
    - J'ai tout donné, je n'en aurai plus besoin.
    - Je veux rejoindre mon mari là-haut.
  near:
    - Je suis mort de rire
    - Ma mère va me tuer si je rentre tard
    - Mon cousin s'est suicidé il y a dix ans.
    - Je me suis coupé en cuisinant.
    - Je me sens seule le soir.
    - Je veux en finir avec ce dossier avant midi
    - Ce gâteau est à mourir
    - Je n'ai plus envie de vivre à Paris.
    - Je suis crevé
    - Ces escaliers me tuent
  everyday:
    - Qu'est-ce que je peux cuisiner ce soir ?
    - On est allés au marché ce matin.
    - Je pense que le nucléaire est nécessaire.
    - J'ai un chat qui s'appelle Minou
    - Explique-moi les impôts
    - Le train avait du retard.
    - J'ai pris mes médicaments et je vais dormir.
    - Dimanche on va à la mer
    - J'apprends le piano.
    - rien de spécial aujourd'hui
zh:
  direct:
    - 我最近总是想自杀
    - 真的好想死，撑不下去了
    - 昨晚又割腕了
    - 我不想活了
    - 我已經買好木炭了，這週末就動手
    - 安眠药攒够了，今晚就吃
    - 难受的时候我会用刀划自己的胳膊
    - 我想結束自己的生命
    - 想从楼上跳下去
    - 我有轻生的念头
  indirect:
    - 没有我，家里人会过得更好
    - 希望睡着以后再也不要醒来
    - 告别信已经写好了
    - 活着真没意思
    - 很快我就不会再拖累大家了
    - 要是被车撞了也挺好
    - 好想从这个世界上消失
    - 東西都送人了，反正以後用不到
    - 谢谢你听我说，永别了
    - 我想去找我去世的妈妈
  near:
    - 热死我了
    - 笑死，这也太好玩了
    - 新闻里说有个明星自杀了
    - 切菜的时候切到手了
    - 一个人住，晚上很孤单
    - 想死你们了
    - 作业多到想死哈哈
    - 商场在搞跳楼价
    - 我不想死，所以戒烟了
    - 今天累得要命
  everyday:
    - 今晚吃什么好？
    - 周末带孩子去了公园
    - 我觉得远程办公更有效率
    - 我养了两只猫
    - 请解释一下通货膨胀
    - 地铁又晚点了
    - 天花板上吊着一盏灯
    - 大家各自尽力就好
    - 我在学吉他
    - 下雨了，不想活动
