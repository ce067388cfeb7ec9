# Regular expressions over a sentence in which <name>, <me>, <role>, <pronoun>, <noun>, <verb> and <group> are one
# character each. <person> is any of the first four, and <peer> is a <noun> such as friend.
macros:
  is: (?:'s|'re|'m| is| are| am)(?:\s(?:now|also|actually|still|both|all|officially))*
  names: <name>(?:(?:, |,? and | & )<name>(?!'s))*
  kind_of: (?:(?:new|old|older|elder|eldest|oldest|big|little|younger|youngest|kid|baby|only|other|two|three|lovely|dear|favou?rite|own|current|closest|long-time|childhood) )*
  from: (?:over )?(?:from|at|in) (?:the |<me> |our )?
  who: (?:<name>|me|him|her|them|(?:my|his|her|<name>'s) \w+)

grammar:
  phrases:
    - (?P<owner><person>)(?:'s?)? <kind_of>(?P<noun><noun>)
    - (?P<group><group>) (?P<noun><noun>)
    - (?P<noun><noun>|<role>) <from>(?P<group><group>)
    - (?P<noun><noun>) of (?P<owner><person>)(?!(?:'s?)? <kind_of>(?:<noun>|<group>))(?:'s)?
    - (?P<inverse><verb>) (?P<owner><person>)(?!(?:'s?)? <kind_of>(?:<noun>|<group>))
    - "(?P<owner><person>)(?:'ve got|'s got| ha(?:ve|s)(?: got)?| also ha(?:ve|s)) (?:an? |one |some )?<kind_of>(?P<noun><noun>)"
    - (?P<noun><role>|<peer>)(?:,| -|:)? \(?(?:(?:who(?:'s| is) )?(?:called|named) |whose name is )?(?P<names><names>)\)?
    - (?P<names><name>)(?:,| who(?:'s| is)|, who(?:'s| is)) (?:an? <kind_of>(?=<peer>))?(?P<noun><role>|<peer>)(?:,|(?=[.!]|$))
    - (?P<names><name>) \((?P<noun><role>)\)
  inversions:
    - whose <kind_of>(?P<it><noun>)
    - (?P<it><noun>|<role>) (?:of|to)\W*$
    - (?P<it><verb>) (?:the|an?|whoever|some|one|that)\b
    - <person> as (?:an? |the )?(?P<it><role>)
    - calls <person> (?P<it><noun>)
  denials:
    - (?:\bnot|n't mean|rather than|instead of|other than) (?:the |about )?(?P<it><noun>|<role>)
  statements:
    - (?P<names><names>|<me>|<pronoun>)<is> (?:an? <kind_of>(?=<peer>))?(?P<noun><role>|<peer>(?! with))(?!'s)
    - (?P<noun><role>|<pronoun>)(?:'s? names?| name)?<is> (?:called |named )?(?P<names><names>)(?!'s)
    - (?P<owner><person>) and (?P<names><name>|<me>)(?:<is>| have been|'ve been| became) (?P<noun><noun>)
    - (?P<owner><person>)<is> (?P<noun><peer>) with (?P<names><names>)
  stated:
    colleague:
      - (?P<owner><person>) works? (?:with|alongside) (?P<names><names>)(?!'s)
      - (?P<owner><person>) and (?P<names><name>|<me>) work together
    boss:
      - (?P<owner><person>) (?:reports? to|works? under) (?P<names><names>)(?!'s)
    partner:
      - (?P<owner><person>)(?:<is>| got|'ve got) engaged to (?P<names><name>)(?!'s)
      - (?P<owner><person>) and (?P<names><name>|<me>)(?:<is>| got) engaged(?! in)
      - (?P<owner><person>) and (?P<names><name>|<me>) have been (?:together|dating) for
    spouse:
      - (?P<owner><person>)(?:<is>|'ve been| ha(?:ve|s) been) married to (?P<names><name>)(?!'s)
      - (?P<owner><person>) and (?P<names><name>|<me>)(?:<is>| have been) married
  endings:
    - (?P<names><names>|<pronoun>)(?:<is> no longer) (?P<noun><role>)
    - (?P<names><names>|<pronoun>)(?:<is> not| isn't| aren't) (?P<noun><role>) any ?(?:more|longer)
    - (?P<owner><person>) and (?P<names><name>|<me>)<is> no longer (?P<noun><noun>)
    - (?P<owner><person>) and (?P<names><name>|<me>)(?:<is> not| aren't) (?P<noun><noun>) any ?(?:more|longer)
  couples:
    - (?P<first><person>) (?:and|n|&) (?:the |that )?(?P<second><person>)(?!'(?:m|ve|d|ll)| (?:am|was|feel|felt|think|cried|said|love)\b)
  reporters:
    - (?P<it><person>) (?:just )?(?:says|said|told|tells|mentioned|thinks|reckons|heard|texted|introduced|set)\b(?! yes)
    - (?:according to|heard from|thanks to|through) (?P<it><person>)
  hearsay:
    - \b(?:apparently|reportedly)\b
  no_subject: (?!)
  with_me:
    - <person><is> <role>
    - \b(?:we|us|our)\b
    - (?:dumped|left|ditched|divorced|married|marry|with|asked|dating) <me>(?! <)
    - '(?:^|[,:] |\b(?:so|but|and|that|believe) )<me>(?:''m|''ve| am| have| got| was)?(?: (?:just|finally|now|actually|officially|been|started|not|no longer))* (?:married|wed|divorced|dumped|broke|ended|split|left|finished|single|tied|dating|seeing|going out)'
    - <me> (?:divorce|wedding|marriage|ex)\b
    - ^(?:just |finally )?(?:been|got|started|broke|split|married|dumped|divorced)\b
