# Regular expressions over a sentence in which <name>, <me>, <role>, <pronoun>, <noun>, <verb> and <group> are one
# character each. <person> is any of the first four, and <peer> is a <noun> such as friend.
macros:
  is: (?:です|でして|だ(?!った)|なん|なの|で(?=[、,])|にな(?:っ|りま)|(?=[。!]|$))
  names: <name>(?:[と、・や]<name>)*
  kind_of: (?:新しい|今の|直属の|とこの|ところの|実の|双子の|上の|下の|一番の|大事な|大切な|[\d一二三四五][つ個歳][上下]の)?
  called: (?:という|っていう|と言う|って言う|って名前の|という名前の)

grammar:
  phrases:
    - (?P<owner><person>)(?:の|んちの)<kind_of>(?P<noun><noun>)
    - (?P<owner><person>)には?、?<kind_of>(?P<noun><noun>)(?=[がも]?(?:[\d一二三]人)?い[るてま])
    - (?P<group><group>)(?:の|で一緒の|にいる|で知り合った|からの|で)<kind_of>(?P<noun><noun>)
    - (?P<noun><role>)(?:の|である|、)(?P<names><name>)
    - (?P<owner><person>)には?、?(?P<names><name>)<called>(?P<noun><noun>)
    - (?P<names><name>)<called>(?P<noun><role>)
    - (?P<names><name>)\((?P<noun><role>)\)
    - (?P<noun><noun>)(?=[がはとのをも、]|に(?![戻なあ])|って|から|です|だ|なん|なの|で、|<name>|[)。!]|$)
  inversions:
    - (?:誰|だれ|どなた)の(?P<it><noun>|<role>|<verb>)
    - を(?P<it><noun>|<role>)
  denials:
    - (?P<it><noun>|<role>)(?:じゃな|ではな|でな|ってほど|以外)
  statements:
    - (?:^|、)(?:実は|ちなみに|あと|今は|昨日から)?(?P<names><names>|<pronoun>|<me>)(?:は|が|って|とは)、?<kind_of>(?P<noun><role>)<is>
    - (?P<noun><role>|<pronoun>)(?:の名前)?[はが]、?(?P<names><names>)(?:<is>|[とっ]て?(?:いい|言い|いう|言う))
    - (?P<noun><role>)が(?:[\d一二三]人)?いて、名前は(?P<names><names>)
    - ^名前は(?P<names><names>)
    - (?P<owner><person>)と(?P<names><name>)は(?P<noun><noun>)同士
    - (?P<names><name>)(?P<noun><noun>|<role>)
  stated:
    colleague:
      - (?P<owner><person>)は(?P<names><names>)と(?:一緒に)?働いて
    partner:
      - (?P<owner><person>)[はが](?P<names><name>)と婚約し
      - (?P<owner><person>)と(?P<names><name>)[はが、]婚約し
    spouse:
      - (?P<owner><person>)と(?P<names><name>)は(?:夫婦<is>|結婚して)
  endings:
    - (?P<names><names>)(?:は|とは)、?もう(?P<noun><role>|<noun>)(?:じゃ|では)(?:ない|ありません|なくなっ)
  couples:
    - (?P<first><person>)と、?(?P<second><person>)(?!になっ|になり)
  reporters:
    - (?P<it><person>)(?:(?:から|に)聞|によ(?:ると|れば)|の(?:話|紹介|おかげ)|[がも](?:言って|教えて)|いわく|曰く)
  hearsay:
    - (?:らしい|そうだ|そうです|みたい|っぽい|[たる](?:んだ|んや)?って|んだと)[さよねー]?\W*$
  no_subject: (?:(?!<person>).)*<person>(?:と|を|に|から)
  with_me:
    - <me>(?:[はがも、と]|たち|達)
    - ^(?:(?!<person>(?:[はが、]|の(?:結婚|披露|離婚))).)*<person>(?:と|を|に(?:振|ふ|フ|捨|告|プロポ)|から)
    - <person>[はが].{0,3}(?:<role>|<noun>)<is>
    - (?:相手は|が)<person>(?:です|だよ)?\W*$
    - ^(?:(?!<person>|二人|ふたり).)*(?:ました|した|ちゃった|たんだ|たよ)\W*$
