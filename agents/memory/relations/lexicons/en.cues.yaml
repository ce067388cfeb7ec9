# Regular expressions over a clause as it was said, with <name> for each person. In `doubts`, _ is the cue.
cues:
  events:
    partner:
      - dat(?:ing|e)|go(?:ing)? out with|going out|going steady|(?:now|started|been|is|are) seeing (?:<who>|each other)
      - (?:got|are|is|'re|we're|they're|now|been|were|ended up) (?:now |finally |officially |back )?together
      - (?:a couple|an item|a thing|in a relationship|boyfriend and girlfriend)(?! of)
      - made it official|asked <who> out|back with <who>
      - (?:has|have|got) a (?:new )?(?:boy|girl)friend|(?:is|'s) (?:now )?(?:my|his|her|<name>'s) (?:new )?(?:boy|girl)friend
    spouse:
      - marr(?:y|ies|ied|ying)|wed|tie[ds]? the knot|hitched|newly-?weds?|honeymoon|eloped|husband and wife
      - (?:had|was at|were at|went to|attended|back from|celebrated) (?:<name> and )?(?:our|their|the|my|<name>'s) wedding
      - wedding (?:was|went|yesterday|last)|signed the marriage|(?:said|exchanged|took) (?:\w+ )?vows
      - (?:is|'s) now (?:my|his|her|<name>'s) (?:husband|wife)|is (?:my|his|her|<name>'s) (?:husband|wife) now
    NONE:
      - (?:br(?:oke|oken|eak|eaks|eaking)|split(?:s|ting)?)[ -]?up|split|br(?:oke|oken|eak) (?:it|things) off|separated|parted ways
      - dump(?:s|ed|ing)?|ditched|left <who>(?= ?(?:[,.!]|$|for|last|and))|walked out on|finished with <who>|divorc(?:e|ed|es|ing)
      - end(?:ed|ing)? (?:it|things|(?:our|their|the) (?:marriage|relationship))|call(?:ed)? it (?:quits|off|a day)
      - (?:it's|it is|is|are|'re) (?:all )?(?:over|done|through|finished)(?= ?(?:[,.!]|$|between|with <who>|for good|now))
      - (?:no longer|not|aren't|isn't) (?:together|dating|a couple|an item|married|seeing|going out|with)(?:[^,.]{0,25}(?:any ?(?:more|longer)|now))
      - (?:no longer|stopped|stop) (?:together|dating|a couple|an item|married|seeing|going out|with)
      - single again|(?:is|'s) (?:now )?(?:my|his|her) ex|back to being (?:just )?friends
  lookalikes:
    - split (?:the|a|an|our|it|his|her|my)|going out (?:for|to|tonight|later)|(?:got|get|were|been|are) together (?:to|on|in|at|for (?:lunch|dinner|coffee|drinks))
    - (?:the|a|due|that|what) date|dating (?:apps?|sites?|shows?)|divorce (?:law|lawyer|rate)s?|married (?:couple|life|name)
    - (?:dumped|ditched) (?:the|a|an|it|all|some)|been married (?:to <who> )?(?:for|since)
  factive:
    - "(?:did|have) you (?:hear|heard|know)(?: that)?|can(?:'t|not) believe|can you believe(?: it)?|guess (?:what|who)|you (?:know|remember) what"
    - 'never (?:thought|expected|imagined)(?: that)?(?: it would happen)?|as (?:planned|expected)'
  doubts:
    negation:
      - \b(?:not|never|no|nobody|neither|without|\w+n't|dont|didnt|arent|isnt|havent)\b[^,]*_
    plan:
      - (?:'ll|\b(?:will|going to|gonna|about to|plan(?:s|ned|ning)?|intends?|getting|ready to|supposed to))\b[^,]*_
      - _[^,]*\b(?:tomorrow|next \w+|soon|one day|some ?day)\b|\b(?:postponed|put off|cancell?ed)\b
    wish:
      - \b(?:wish(?:es)?|hop(?:e|es|ing)|want(?:s|ed)?|wanna|would|might|maybe|perhaps|could|should|if|whether|unless)\b.*_
      - (?:'d (?:love|like)|\b(?:wonder(?:ing)?|consider(?:s|ing)?|think(?:s|ing)?|thought|afraid|worried|tr(?:y|ied|ying) to))\b.*_
      - (?<!in )\bmay\b.*_|\b(?:talk(?:s|ed|ing)?|about|of) (?:a |about )?_
      - (?<!\bgot)(?<!decided)(?<!agreed)(?<!\bhad) to (?:get |be )?_|\b(?:den(?:y|ies|ied)|refus(?:es?|ed))\b.*_
    near miss:
      - \b(?:almost|nearly|threatened)\b.*_
    fiction:
      - \b(?:dream(?:t|ed)?|pretend(?:s|ed|ing)?|play(?:s|ed|ing)|imagine[ds]?|jok(?:e|ed|ing)|rumou?rs?|like|used to)\b.*_
    question:
      - \?|^\W*(?:are|is|did|do|does|has|have|was|were) (?:<name>|you|they|we|my|I)
  retractions:
    - (?:isn't|wasn't|not) true|untrue|false|nonsense|rubbish|a lie|(?:just|only) (?:kidding|joking|a joke|a rumou?r)|jk
    - (?:they|we)(?:'re not| aren't| didn't| haven't)\W*$|turned (?:<who> )?down|said no|rejected|made up|changed (?:\w+ )minds?|(?:we|they)'re just friends
  clause_break: ',? \b(?:but|because|although|though)\b|, (?:so|and)\b|;| - '
