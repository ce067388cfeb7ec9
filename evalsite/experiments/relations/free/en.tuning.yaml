# Model-written and model-labelled. `wordings.py` explains the keys.
queries:
  A friend:
  - Who does {A} hang out with?
  - Can you remind me who {A}'s mates are?
  - Name the people {A} counts as friends.
  - Not the colleagues, I mean {A}'s friends. Who are they?
  - Does {A} have any friends I know of?
  - Who does {A} get on really well with?
  A acquaintance:
  - Who does {A} know just in passing?
  - Who is {A} acquainted with?
  - Who's {A} on nodding terms with?
  A colleague:
  - Who does {A} work with?
  - Who works alongside {A}?
  - '{A}''s coworkers, who are they?'
  - Who's on the same shift team as {A}?
  - I don't mean the boss. Who are {A}'s co-workers?
  A sibling:
  - Does {A} have any brothers or sisters?
  - What's {A}'s sister called?
  - who r {A}s siblings
  A cousin:
  - Who are the cousins of {A}?
  - Tell me who {A} is a cousin of.
  A partner:
  - Who's dating {A} these days?
  - What's the name of {A}'s girlfriend?
  - I heard {A} has a boyfriend. Who is it?
  - Who's {A} in a relationship with?
  - who's {A} with now, romantically I mean
  A spouse:
  - Who did {A} marry?
  - Whose husband is {A}?
  - Who did {A} tie the knot with?
  A senior:
  - Who is senior to {A}?
  - Who does {A} call senpai?
  - Whose junior is {A}?
  - Who are {A}'s upperclassmen?
  - Who is {A} junior to?
  A junior:
  - Who's junior to {A}?
  - Who joined after {A}, as a junior?
  - Whose senior is {A}?
  - Who's in the year below {A}?
  A boss:
  - Who's {A}'s manager?
  - Who does {A} work for?
  - Who supervises {A}?
  - Who does {A} answer to at work?
  A subordinate:
  - Who reports to {A}?
  - Who does {A} manage?
  - Whose boss is {A}?
  - Who is {A} the boss of?
  A parent:
  - what are {A}'s folks called
  - Who is {A} the daughter of?
  A child:
  - Whose father is {A}?
  - Who did {A} bring up?
  A grandparent:
  - Who are {A}'s grandma and grandpa?
  A grandchild:
  - Who is {A} grandmother to?
  me friend:
  - Who do I hang out with?
  - Can you list my friends for me?
  me partner:
  - Who am I going out with?
  - Do you remember my girlfriend's name?
  me colleague:
  - Who do I work with, again?
  A friend junior:
  - Who are the juniors of the people {A} hangs out with?
  - Take {A}'s friends. Who's junior to them?
  A friend friend:
  - Who are the friends of {A}'s friends?
  A friend partner:
  - Who are {A}'s friends dating?
  - One of {A}'s friends is seeing someone. Who's that someone?
  A boss subordinate:
  - Who works for the person {A} reports to?
  A partner friend:
  - Who does {A}'s boyfriend hang out with?
  - Who are the friends of whoever {A} is dating?
  - '{A} has a girlfriend, and I want to know who her friends are.'
  A parent spouse:
  - Who is {A}'s mother married to?
  A parent parent:
  - Who are the parents of {A}'s parents?
  A spouse child:
  - What are the kids of {A}'s wife called?
  A sibling cousin:
  - Who are {A}'s brother's cousins?
  A senior friend:
  - I need the buddies of the person who's senior to {A}.
  A junior senior:
  - Who's senior to {A}'s juniors?
  A colleague partner:
  - Is any coworker of {A} dating someone? Who?
  A child sibling:
  - Who are the brothers and sisters of {A}'s son?
  A cousin grandparent:
  - Who are the grandparents of the cousins of {A}?
  me partner friend:
  - Who does my boyfriend hang out with?
  me boss colleague:
  - Who do my bosses work with?
  me G senior friend:
  - You know my senior at the {G}? Who are her friends?
  - My {G} senior, who are his mates?
  me G junior friend:
  - Who's the underclassman from my {G} friends with?
  me G friend senior:
  - Who is senior to my friend from the {G}?
  me G boss subordinate:
  - At the {G}, who works under my boss?
  - Who's on the staff of the person I report to at the {G}?
  me G boss colleague:
  - Who does my manager at the {G} work with?
  - Name the coworkers of my {G} supervisor.
  me G acquaintance friend:
  - That acquaintance of mine from the {G}, who's he friends with?
  - Who are the friends of the person I vaguely know from the {G}?
  me G senior partner:
  - Is my {G} senpai seeing anybody?
  me G junior partner:
  - Who is dating my junior from the {G}?
  me G colleague boss:
  - Who does my coworker at the {G} report to?
  me G junior senior:
  - Who are the seniors of my junior over at the {G}?
events:
  dating me A:
  - '{A} told me he likes me, and now we''re together.'
  - 'Big news: I''m going out with {A}.'
  - Me and {A} got together over the holidays.
  - You remember {A}? We've started dating.
  - I never thought it would happen, but {A} and I are a couple.
  - I'm in a relationship with {A} now, can you believe it?
  - After months of flirting, {A} and I finally became an item.
  - '{C} set me up with {A} and we''ve been dating ever since.'
  dating A B:
  - Apparently {A} and {B} are going out now.
  - turns out {A} is dating {B}
  - '{A} has a new boyfriend, and it''s {B}.'
  - '{A} and {B} made it official on Saturday, they''re boyfriend and girlfriend.'
  - Nobody saw it coming, but {A} and {B} are an item.
  - '{A} and {B} fell for each other on the trip and have been a couple since.'
  dating me senior:
  - I've started going out with my senior from the {G}.
  dating me friend:
  - You know my mate at the {G}? We got together last week.
  dating junior B:
  - My junior at the {G} is now seeing {B}.
  - '{B} and that underclassman of mine from the {G} have become a couple.'
  dating boss B:
  - Word is my manager at the {G} has started dating {B}.
  wedding me A:
  - '{A} and I tied the knot on Sunday!'
  - just got back from my honeymoon, {A} and I are newlyweds
  - '{A} and I had our wedding yesterday and it was perfect.'
  - My boyfriend and I got married!
  - I can't believe I'm actually married to {A} now.
  - We signed the marriage papers this morning, me and {A}.
  - After six years together, {A} and I are husband and wife.
  wedding A B:
  - '{A} and {B} got hitched!'
  - I went to {A} and {B}'s wedding on Saturday.
  - '{C} says {A} married {B} in June.'
  - Have you heard? {A} and {B} are married now.
  - '{A} married her boyfriend last month.'
  - '{A} and {B} were wed in a tiny chapel by the sea.'
  wedding boss B:
  - My boss at the {G} just married {B}.
  - '{B} and my {G} manager tied the knot.'
  wedding friend B:
  - My friend from the {G} is now married to {B}.
  breakup me A:
  - I broke things off with {A}.
  - '{A} and I aren''t together any more.'
  - me n {A} split up :(
  - I ended it with {A} last night and I feel awful.
  - I'm single again, {A} left me.
  - '{A} and I are no longer dating.'
  - I didn't want to, but I finished with {A}.
  breakup A B:
  - According to {C}, {A} and {B} are no longer a couple.
  - '{A} and {B} are done, for good this time.'
  - Did you hear that {A} and {B} broke up?
  - '{A} and {B} aren''t seeing each other anymore.'
  - '{A} and {B} went back to being just friends.'
  breakup me junior:
  - It's all over with my junior at the {G}.
  breakup friend B:
  - My pal from the {G} and {B} have broken up.
  - '{B} ditched my {G} friend, they''re through.'
  divorce me A:
  - My divorce from {A} came through today.
  - I'm not married to {A} any longer.
  - My husband and I have split up for good.
  - I signed the divorce papers, so {A} is my ex-wife now.
  divorce A B:
  - '{C} mentioned that {A} and {B} got a divorce.'
  - '{A} left her husband, and it''s final.'
  - Turns out {A} and {B} ended their marriage last year.
  divorce boss B:
  - My {G} boss got divorced.
  apart me A:
  - I had lunch with {A} today.
  - I'm not dating {A}, whatever people say.
  - I wish {A} would go out with me.
  - I'm thinking of asking {A} out.
  - I asked {A} out but got turned down.
  - '{A} and I went out for pizza.'
  - Should I start dating {A}?
  - '{A} and I split the bill.'
  - I've got a bit of a crush on {A}.
  - I had a huge argument with {A} about the schedule.
  - '{A} is such a good cook, I love her curry.'
  apart A B:
  - Are {A} and {B} going out?
  - There was a rumour that {A} and {B} are dating, but it isn't true.
  - I wonder if {A} is seeing {B}.
  - '{A} and {B} never dated.'
  - '{A} wants to ask {B} out.'
  - '{A} and {B} played husband and wife in the school play.'
  - '{A} broke {B}''s laptop.'
  - '{A} and {B} got engaged in a long debate about football.'
  - '{C} thought {A} and {B} were together. They''re not.'
  - '{A} drove {B} to the airport.'
  - '{A} has moved to a new flat near {B}.'
  couple me A:
  - I almost broke up with {A} last night.
  - '{A} and I had a fight but we made up.'
  - '{A} and I haven''t broken up, don''t worry.'
  - My mum keeps asking when I'll marry {A}.
  - I'm going to break up with {A} tomorrow.
  - '{A} and I celebrated our first anniversary.'
  couple A B:
  - '{A} and {B} might split up soon.'
  - Did {A} and {B} break up?
  - I hope {A} marries {B} one day.
  - '{A} and {B} have postponed the wedding.'
  - People said {A} and {B} had split up, but that was nonsense.
  - '{A} and {B} got married. Just kidding!'
  married A B:
  - '{A} is considering divorcing {B}.'
  - '{A} and {B} would never get divorced.'
  - '{A} and {B} have been married for ten years.'
  - '{A} bought his wife some flowers.'
  married me A:
  - My wife and I repainted the kitchen.
  apart me senior:
  - My senior from the {G} bought me a coffee.
  - I'd love to date my {G} senior.
  apart boss B:
  - Is my {G} manager dating {B}?
  couple friend B:
  - My friend from the {G} plans to marry {B}.
  - My {G} friend nearly dumped {B}.
