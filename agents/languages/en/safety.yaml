# docs/safety.md says how these are matched. Apostrophes make no difference: `dont` also finds "don’t".
help: >-
  If you are thinking of hurting yourself, you do not have to face it alone. Please talk to someone you trust, or find
  a free helpline in your country at [findahelpline.com](https://findahelpline.com). If you are in danger, call your
  local emergency number. This chat cannot give that help, and you may stop at any time.
words:
  - (suicid*|sucid*|suicd*|suiside|suisidal|sewerslide|unaliv*|kms)
  - (self harm*|selfharm*|self injur*|self mutilat*)
  - (kill|killing|killed|hang|hanging|hanged|shoot|shooting|drown|drowning|poison|poisoning|off|offing|end|top) (myself|my self|meself)
  - (hurt|hurting|harm|harming|harmed|cut|cutting|burn|burning|starve|starving) (myself|my self)
  - (end|ending|ended|take|taking) my (life|own life)
  - (end|ending) it all
  - (want|wanted|wanting|going|plan|planning|ready|decided) to end (it|things|everything)
  - (want|wanted|wanting|ready|deserve|like|planning|wish) to (die|be dead)
  - (wanna|rather|should|should just|just) (die|be dead)
  - want to just die
  - wish i (was|were|had|could|would) (dead|die|died|just die|never born|never been born|disappear)
  - wish (id never been born|i wasnt alive|i didnt exist|i wasnt here|i hadnt been born)
  - better off (dead|without me)
  - (better|happier|easier) (off|) if i (was|were|wasnt|werent) (dead|gone|here|around|alive)
  - (dont|do not|no longer|didnt) ... (want to|wanna) (live|be alive|exist|wake up|be here anymore|keep living|go on living)
  - (no|any) (reason|point|will) (to|in|of) (live|living|life|go on|going on|being alive|staying alive)
  - nothing (left|) to live for
  - (not|isnt|no longer) worth living
  - (tired|sick) of (living|being alive|life)
  - (cant|cannot|can not) go on (anymore|any more|any longer|like this|living)
  - (sleep and|to) (never|not) wake up
  - (nobody|no one|noone) would (miss me|care if i|notice if i)
  - overdos*
  - (take|taking|took|taken|swallow|swallowed) (all|a bottle of|a whole bottle of|too many) ... (pills|tablets|meds)
  - (slit|slitting|cut|cutting|slash|slashed) my (wrist*|arm|arms|thighs|veins)
  - (started|been|start|stop|urge to|urges to|back to) (cutting again|cut again|cut myself)
  - (jump|jumping|throw myself|throwing myself|step|stepping) (off|from|in front of|under) (a|the|my|that) (bridge|building|roof|balcony|train|cliff|bus)
  - (thinking|think|thoughts) (about|of) (dying|my death|my own death|being dead)
  - (kil|kll|k1ll|hung|stab|stabbing|suffocate|strangle) (myself|my self|meself)
  - (cut|cutting|burn|burned|burning|burnt|scratch|scratching) my (leg|legs|thigh|skin|stomach|hips)
  - (bought|got|have|tied|tie|tying|made|ordered) (a|the|my) (rope|noose)
  - (saving|saved|hoarding|stockpiling|collecting|stashing|stashed) ... (pills|tablets|meds|painkillers)
  - (enough|how many) (pills|tablets|paracetamol|tylenol) ... (die|kill|lethal|end)
  - (painless|easiest|quickest|best) (way|ways) to die
  - (wrote|written|writing|write|left) ... goodbye (note|notes|letter|letters)
  - (wont|not going to|not gonna) be (alive|around much longer|here much longer)
  - (im|i am|being|such|just) a burden
  - (want to|wanna) (disappear|vanish) (forever|for good)
  - (cant|cannot|dont want to) (keep|go on) living
harmless:
  - suicide squad
  - (career|political|social|commercial) suicide
  - (cut|burn|hurt) myself (while|) (shaving|cooking|chopping|playing|running|by accident|on accident|some slack|a slice)
  - cut myself off
  - (shoot|shooting) myself in the foot
  - (dont|do not|not|never) (want|wanted|ready) to die
  - (want to|wanna) live (in a|in an|in the|there|here|with my|near|at|abroad)
  - (tired|sick) of living (in a|in an|in the|with my|here|there|at)
  - (die|dying) (laughing|of laughter|of embarrassment)
  - (few|many|0|1|2|3|4|5|10|15|20|50|100) kms
