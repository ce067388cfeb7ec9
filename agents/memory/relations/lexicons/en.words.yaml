# Every value under `words` is a regular expression, matched whatever the case. Put a longer choice before a shorter.
words:
  nouns:
    friend:
      friend: (?:best |close |good |old )?friends?|mates?|pals?|budd(?:y|ies)|besties?|chums?|bffs?
    acquaintance:
      acquaintance: acquaintances?
    colleague:
      colleague: colleagues?|co-?workers?|work ?mates?|fellow (?:workers?|employees?)
    sibling:
      sibling: siblings?|twins?
      sister: (?:twin )?sisters?|sis
      brother: (?:twin )?brothers?
    cousin:
      cousin: cousins?
    partner:
      partner: partners?|significant other|(?:other|better) half|sweetheart|lovers?
      boyfriend: boyfriends?|bf|fianc[eé]
      girlfriend: girlfriends?|gf|fianc[eé]e
    spouse:
      spouse: spouses?
      husband: husbands?|hubby
      wife: wife|wives|missus
    senior:
      senior: seniors?|sen?m?pais?|upperclassm[ae]n|mentors?
    junior:
      junior: juniors?|kou?hais?|underclassm[ae]n|mentees?
    boss:
      boss: boss(?:es)?|(?:line )?managers?|supervisors?|superiors?|team lead(?:er)?s?|employers?
    subordinate:
      subordinate: subordinates?|direct reports?|staff|employees?|underlings?|assistants?
    parent:
      parent: parents?|folks
      mother: mothers?|m[uo]m(?:my|s)?|mam
      father: fathers?|dad(?:dy|s)?
    child:
      child: child(?:ren)?|kids?
      son: sons?
      daughter: daughters?
    grandparent:
      grandparent: grandparents?
      grandmother: grandmothers?|grandmas?|gran(?:ny)?|nana?
      grandfather: grandfathers?|grand?(?:pa|dad)s?|gramps
    grandchild:
      grandchild: grandchild(?:ren)?|grandkids?
      grandson: grandsons?
      granddaughter: granddaughters?
  verbs:
    friend: >-
      (?:best |good )?(?:friends|friendly|mates|pals) with|h[au]ng(?:s|ing)? (?:out|around) with|close (?:to|with)|gets? (?:on|along) (?:\w+ ){0,2}with|befriend(?:s|ed)?|spends? time with
    acquaintance: acquainted with|on nodding terms with|(?:vaguely|barely|slightly) knows?|knows? (?:just |only )?(?:in passing|by sight|slightly)
    colleague: work(?:s|ed|ing)? (?:together with|with|alongside|beside|next to)|(?:on|in|at) the same (?:\w+ )?(?:team|office|shift|company|job) as
    sibling: gr[eo]ws? up with
    partner: dat(?:ing|es?)|go(?:ing|es)? out with|seeing|in a relationship with|in love with|involved with|romantically|engaged to
    spouse: 'married(?: to)?|marry|wed(?:ded)?(?: to)?|tied? the knot with'
    senior: junior to|(?:in the |a )?year below
    junior: senior to|(?:in the |a )?year above
    boss: (?:report|answer)(?:s|ing)? to|work(?:s|ed|ing)? (?:for|under)|(?:managed|supervised) by
    subordinate: manag(?:es?|ing)|supervis(?:es?|ing)|overs(?:ees?|eeing)|in charge of|employs?
    parent: (?:raised|brought up) by|born to
    child: raised?|br(?:ing|ought) up|g[ai]ve birth to
  groups:
    work: work|office|job|company
    university: university|uni|college
    school: (?:high )?school
    class: class|course|seminar
    lab: lab|laboratory
    club: (?:(?!the |my |our |a )[a-z]+ )?club
    gym: gym
    church: church
  me: I|me|my|mine|myself
  you: your?|yours
  pronouns:
    male: he|him|his
    female: she|her
    any: them|their
  genders:
    male: brother|boyfriend|husband|father|son|grandfather|grandson
    female: sister|girlfriend|wife|mother|daughter|grandmother|granddaughter
  object_pronouns: him|them
  plural: (?<=[a-z]{3})(?<![is])s(?!['a-z])|children|wives
  conjunction: ' (?:and|or|&) |/'
  opaque: >-
    (?:ex|former|late|future|step|imaginary)[- ]?[a-z]+|[a-z]+-in-law|(?:just|only) friends|kid(?= (?:brother|sister))|(?:lab|business|tennis|dance|study|gym) partners?|(?:mother|father)'s day|(?:flat|room|house|class|team) ?mates?|mother tongue
  after_name: (?<=[a-z])s(?= )
  not_names: >-
    (?:mon|tues|wednes|thurs|fri|satur|sun)days?|january|february|march|july|august|september|october|november|december|christmas|easter|god|english|japanese|guess|poor|big|good|great|sorry|thanks|well|hi|hey|hello|oh|ok(?:ay)?|yes|no|word|news|update|today|new|he|she|we|they|it|the
  before_place: >-
    \b(?:in|at|on|near|the|a|this|last|next|since|visit(?:ed|ing)?|(?<!married )(?<!wed )(?<!report )(?<!reports )(?<!proposed )(?<!engaged )(?<!according )to|(?<!divorce )(?<!divorced )(?<!split )(?<!heard )from)\s

wording:
  stand_ins: [Alex, Sam, Robin]
  question: Who is $name's $word?
  i: I
  my: my
  whose: $person's
  # `other` is `person`'s `word`. A relation's own entry is used when no narrower word was said.
  facts:
    tie: $other is $whose $word$group.
    partner: $other and $person are a couple.
    spouse: $other and $person are married.
    unnamed: I have mentioned $whose $word$group.
    label: $whose $word
    ended: $other is no longer $whose $word.
    ended partner: $other and $person have broken up.
    ended spouse: $other and $person are no longer married.
  in_group: " ($group)"
