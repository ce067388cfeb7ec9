# Model-written and model-labelled. `wordings.py` explains the keys.
# Kept out of all tuning: do not read it while you work on a parser.
queries:
  A friend:
  - who's {A} friends with
  - Who is {A} close to?
  - I forget, who are {A}'s buddies again?
  - I'm throwing a party for {A}. Which of her pals should I invite?
  A acquaintance:
  - list {A}'s acquaintances please
  - Which people are only acquaintances of {A}?
  A colleague:
  - Do you remember the names of {A}'s workmates?
  - Who shares a workplace with {A}?
  A sibling:
  - Who's {A}'s brother again?
  - Who has the same parents as {A}?
  A cousin:
  - '{A} has some cousins, doesn''t he? What are their names?'
  - Any idea who {A}'s cousins might be?
  A partner:
  - Who is {A} going out with?
  - Is {A} seeing anyone?
  - Who is {A}'s other half?
  A spouse:
  - Who is {A} married to?
  - What's {A}'s wife's name?
  - Remind me who {A}'s hubby is.
  A senior:
  - Who's in the year above {A}?
  A junior:
  - Who are the underclassmen {A} looks after?
  A boss:
  - Who does {A} report to?
  - If {A} calls in sick, which supervisor gets the call?
  - Who is in charge of {A}?
  A subordinate:
  - Who works under {A}?
  - Who's on {A}'s staff?
  - Who has {A} as their manager?
  A parent:
  - Who are {A}'s mum and dad?
  - Who raised {A}?
  - Whose kid is {A}?
  A child:
  - Does {A} have kids?
  - Who are {A}'s sons and daughters?
  - Who calls {A} Mom?
  A grandparent:
  - Whose grandson is {A}?
  - What's the name of {A}'s nan?
  A grandchild:
  - Who are {A}'s grandkids?
  - Has {A} got any grandchildren, and who?
  me boss:
  - Who do I report to?
  - Tell me who my managers are.
  A friend junior:
  - '{A}''s mates have juniors, right? Who?'
  A friend friend:
  - Who do {A}'s pals hang out with?
  A friend partner:
  - Who's going out with a friend of {A}'s?
  A boss subordinate:
  - Who else reports to {A}'s boss?
  - Who does the manager of {A} supervise?
  A colleague boss:
  - Who do {A}'s coworkers report to?
  - Who manages the people that {A} works with?
  - Who's the boss of {A}'s workmates?
  A parent parent:
  - Who raised {A}'s dad?
  A spouse child:
  - Whose mum is {A}'s wife?
  A senior friend:
  - Who is {A}'s senior friends with?
  A colleague partner:
  - Who's the girlfriend of that guy {A} works with?
  me G senior friend:
  - Who does my senior from the {G} hang out with?
  - Who's friends with that senpai of mine in the {G}?
  me G junior friend:
  - Who are the pals of my {G} junior?
  - There's a junior of mine in the {G}. Who is she close to?
  me G friend senior:
  - 'My buddy in the {G}: who are his seniors?'
  - Whose junior is my {G} friend?
  me G friend junior:
  - Who's junior to the friend I have in the {G}?
  - I've got one mate at the {G}, who are their juniors?
  me G boss subordinate:
  - Who reports to my boss at the {G}?
  - Who does my {G} manager supervise?
  me G senior partner:
  - Who's my senior at the {G} going out with?
  me G colleague boss:
  - Who's the manager of the person I work with at the {G}?
events:
  dating me A:
  - So {A} and I are officially a thing now!
  - I finally asked {A} out and she said yes.
  - Guess who's got a boyfriend? Me! It's {A}.
  - been seeing {A} for like two weeks now lol
  - '{A} is my girlfriend as of last night.'
  - '{A} and I aren''t just friends any more, we made it official.'
  dating A B:
  - '{C} told me that {A} has started seeing {B}.'
  - '{A} asked {B} out and got a yes!'
  - Did you know {A} and {B} are a couple now?
  - I heard {A} and {B} finally got together.
  - '{A} confessed to {B} and they''re together now.'
  - I ran into {A} today. She's going out with {B} now.
  dating me senior:
  - My {G} senpai asked me out and I said yes!
  dating me friend:
  - My friend from the {G} and I are dating now.
  wedding me A:
  - I married {A} last weekend.
  - We did it! {A} is my wife now.
  - '{A} and I eloped. Don''t tell anyone.'
  - I said "I do" to {A} on Saturday.
  - It rained all day, but I didn't care, because I got to marry {A}.
  wedding A B:
  - '{A} is now {B}''s husband.'
  - '{A} and {B} finally walked down the aisle.'
  - so {A} got married yesterday
  - I cried so much when {A} and {B} exchanged their vows yesterday.
  - '{A} and {B} didn''t want a party, so they just got married at city hall.'
  - I saw {A} earlier. He and {B} have tied the knot, apparently.
  wedding me senior:
  - I got married to my senior from the {G}.
  wedding me junior:
  - My {G} junior and I had our wedding last week.
  wedding friend B:
  - I was at the wedding of {B} and my buddy from the {G} yesterday.
  breakup me A:
  - '{A} dumped me.'
  - It's over between me and {A}.
  - My girlfriend and I called it quits.
  - '{A} is my ex now.'
  - I had a long talk with {A}. We decided to go our separate ways.
  - Things didn't work out with {A}, so we broke up.
  breakup A B:
  - '{A} and {B} have split.'
  - I hear {A} dumped {B}.
  - '{A} broke up with his girlfriend.'
  - Sadly {A} and {B} didn't last.
  - '{A} got dumped by {B} over text.'
  - Poor {A}. {B} ended things with him on Friday.
  breakup me senior:
  - I split up with my senior from the {G}.
  - My {G} senior dumped me yesterday.
  breakup senior B:
  - Apparently my senior in the {G} isn't with {B} any more.
  divorce me A:
  - '{A} and I got divorced in the spring.'
  divorce A B:
  - '{A} divorced {B}.'
  - '{A} and {B}''s marriage is over.'
  divorce boss B:
  - My manager at the {G} and {B} are divorced now.
  apart me A:
  - Everyone thinks {A} and I are a couple, but we're just friends.
  - I'm seeing {A} tomorrow to go over the slides.
  - I had a dream that I married {A}, so weird.
  - '{A} and I got together to study for the exam.'
  - '{A} lent me a book about divorce law.'
  - '{A} helped me move house last weekend.'
  - I left my umbrella at {A}'s place.
  apart A B:
  - '{A} and {B} were chatting for ages yesterday.'
  - '{A} and {B} would make a cute couple.'
  - '{A} and {B} bicker like an old married couple.'
  - '{A} and {B} are partners for the chemistry project.'
  - '{A} and {B} finished the report together.'
  couple me A:
  - '{A} and I are getting married next spring!'
  - I proposed to {A} and she said yes!
  - If {A} forgets my birthday again, I'm ending it.
  - I don't want to lose {A}.
  - '{A} and I went to a wedding on Saturday.'
  - My boyfriend cooked dinner for me.
  - '{A} and I are looking at wedding venues.'
  couple A B:
  - '{A} and {B} are engaged!'
  - '{A} and {B} are still going strong.'
  - '{A} and {B} aren''t married yet.'
  - '{A} and {B}''s wedding is in October.'
  married me A:
  - '{A} and I talked about divorce but decided to stay together.'
  apart boss B:
  - My boss at the {G} told {B} off today.
