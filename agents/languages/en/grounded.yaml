# After any change here, run `python -m benchmarks.training.grounded`.
short: 2
past: "No longer true, since {day}: {text}"
first_person: [i, im, ive, my, we, our]
persons:   # whom a participant's message is about
  agent: [you, your, yours, yourself]
  participant: [i, im, ive, my, mine, myself, we, our, '(?<!tell )me', remember, recall]
nouns: [NN]
topics: [NN, JJ]
verbs: [VB]
first_signs:   # of version 1, whose weights are fixed: leave them as they are
  ending: [quit, left, sold, died, passed away, stopped, gave up, given up, no longer, 'any ?more', broke up, split,
    divorced, finished, graduated, retired, resigned, lost, fired, laid off, 'cancell?ed', ended, gone, recovered,
    healed, dropped, closed, got rid, moved, relocated, switched, changed, now]
  home: [live, living, moved, relocated, settled]
  job: [work, working, job, career, retired, resigned, fired, laid off]
  people: [sister, brother, mum, mom, dad, mother, father, parents, wife, husband, son, daughter, 'friends?',
    colleague, boss, 'neighbou?r', partner, girlfriend, boyfriend]
  hedge: [might, may, thinking, considering, plan, planning, want, hope, would, used to, also, too, another, second,
    as well, but]
  already_past: [used to]
# Between two clauses that can each end alone. One with "so" or "because" stands or falls with the other.
joint: ',? (?:and|but|though|although|plus) (?=(?:i|im|ive|we)\b)|, (?:and|but) |[,;] (?=(?:i|im|ive|we|where)\b)'
# Between two that can, if they name different subjects.
weak_joint: '(?:,? and |, )(?!(?:so|of course|he|she|it|they|his|her|the|who|which)\b)'
place: '\b(?:in|near) (?!Jan|Feb|March|April|May|June|July|Aug|Sept|Oct|Nov|Dec)[A-Z][a-z]+'
light: [be, am, is, are, was, were, been, have, has, had, do, does, did, get, got, go, going, gone, went, "i'm", "i've",
  im, i, "it's", "what's", "how's", day, days, week, weeks, month, year, years, time, last, new, good, lot, thing, things,
  much, like, love, own, first, other, today, morning, evening, "don't", "can't", news, few, little, big, old]
signs:
  ending: [leaving, called it off, back to normal, did the trick, wore off, ran away, stolen, packed in, jacked in,
    quit, quitting, left, sold, died, dead, passed, 'put (?:\w+ )?(?:down|to sleep)', stopped,
    'g[ai]ven? (?:\w+ )?(?:up|away)', no longer, 'any ?more', no more, 'broken? up', split, dumped, separated,
    divorced, finished, completed, done, over, graduated, retired, resigned, lost, fired, sacked, laid off, let go,
    redundant, 'cancell?ed', ended, gone, recovered, healed, mended, good as new, cured, cleared, better, fixed,
    dropped, closed, shut, got rid, ditched, binned, scrapped, deleted, uninstalled, cut out, 'c[ao]me off',
    '(?:paid|been|went|shaved) off', handed, sick of, tired of, bored of, not since, at last, finally, moved out,
    rehomed, kicked, called off, is history, all good, no \w+ since, hung up, abandoned, withdrew, pulled out,
    teetotal, sober, '\w+-free', for good, back on my feet, wrapped up, written off, said goodbye,
    to an end, the end of, 'got (?:me )?off']
  replacing: [switch, swap, permanently, officially, ever since, 'went (?:\w+ )?\w+an', taken a, took a, gone to, taken over, took over, stepped down, newly, since last,
    now, nowadays, these days, instead, switched, swapped, changed, traded, replaced, upgraded, moved,
    relocated, transferred, promoted, made me, turned, became, become, went back, back to, new, as of, from now on,
    hired, shaved, dyed, cut, gone \w+an]
  beginning: [found, enrolled, took me on, accepted, picked up,
    started, start, starting, began, took up, taken up, joined, bought, got, adopted, signed, opened, met,
    landed, just, taken on, took in, proposed, offered, treated myself, since]
  done: [finished, completed, done, passed, graduated, submitted, handed in, ran, final, finally, at last, accepted,
    found, paid off, published, had the baby, born, qualified,
    gave birth, arrived, defended, did it]
  ongoing: [training, saving, learning, writing, building, preparing, studying for, looking for, trying to,
    working on, renovating, planning, applying, '\w+hunting', hunting, expecting, pregnant, engaged, at the moment,
    right now, currently]
  lacking: ['(?<!a )single', unemployed, between jobs, out of work, looking for, job hunting, not dating, not seeing,
    divorced, 'don''t (?:have|own)', 'no (?:pets|car|job|kids)', stay-at-home]
  negation: ['no', not, nope, nah, never, '(?!can''t wait|don''t ask)\w+n''t', dont, cant, without]
  adding: [alongside, extra, plus, also, too, another, a second, as well, on top of, besides, in addition, on the side, by the way, btw]
  continuing: [still, as ever, as always, always, same, staying, as usual, of course, never miss, keep, never leave,
    carry on]
  once: [today, tonight, 'this (?:morning|afternoon|evening|week|weekend)', last night, tomorrow, for once, for a change,
    'for (?:a|an|the|one) (?:day|night|hour|week|weekend|bit)', until, till, tried, skipped, missed, visit\w*, holiday,
    vacation, trip]
  unfinished: [yet, not really, a bit, a little, slightly, halfway, so far, worse, to go, failed, '(?:just|only) (?:\w+ ){1,3}left']
  averted: [no better, no change, 'turned (?:it|them) down', said no, '(?:almost|nearly) (?:\w+ed|quit|left|sold|lost|gave|done)',
    'but (?:[\w'']+ ){0,3}(?:survived|fine|ok|okay|works|c[ao]me back|made up|found it)',
    '(?:not|\w+n''t|never) (?:quit\w*|le(?:ft|av\w+)|finished|stop\w*|gone|better|over|done|mov\w+|s[eo]l[ld]\w*|healed|chang\w+|giv\w+ up)']
  wish: [might, may, maybe, thinking, thought about, considering, planning, want, wants, hope, wish, would, i'd, id,
    should, if, 'some ?day', one day, almost, nearly, dream, tempted]
  earlier: [used to, years ago, when i was, 'as a (?:child|kid|teenager|student)', back then, grew up, originally,
    born]
  other: ['(?:^|^\w+ |(?<=,\s)|(?<=and )|(?<=but )|(?<=so ))(?<!with )(?:my|our|the|a) (?:\w+ )?(?:sister|brother|mum|mom|dad|mother|father|parents|wife|husband|son|daughter|friends?|buddy|mate|cousin|aunt|uncle|niece|nephew|grand\w+|colleague|co-?worker|boss|manager|assistant|neighbou?rs?|roommate|flatmate|partner|girlfriend|boyfriend|fellow|guy|woman|man|twins|kids|oldest|eldest|youngest|teacher|coach|landlord|landlady|classmate|housemate|teammate|ex|\w+-in-law)(?= \w|''s)',
    he, she]
  myself: [i, im, ive, me, myself]
  listing: ['(?<!,) and (?!i\b)']
  leaning: [it, that, them, one, there]
subjects:
  home: [live in, 'lives? near', home is, address, living in, lived, based, 'moved?', moving, relocated, transferred, settled,
    staying in, town, city, village, where, whereabouts, house, flat, apartment]
  household: [live with, living together, live together, lodger, lives with, living with, alone, on my own, by myself, to myself, own place,
    'moved (?:in|out)', '(?:flat|room|house)mates?', share, dorm, halls]
  job: [work\w*, 'jobs?', career, retired, resigned, fired, sacked, laid off, let go, redundant, hired, promot\w+,
    unemployed, employ\w+, freelance\w*, company, firm, office, business, occupation, profession,
    'what do you do(?=\?)', for a living, 'i''?m an? (?:\w+(?:er|or|ist|ian|ant|man|ic)|nurse|midwife|chef|cook|pilot)']
  study: [stud\w+, degree, major\w*, universit\w+, uni, college, school, phd, 'master''?s', thesis, graduat\w+,
    course, 'exams?']
  age: [how old, years old, birthday, '(?:i''?m|i am|turned|hit) (?:\d\d|(?:twen|thir|for|fif|six|seven|eigh)ty)']
  partner: ['(?<!a )single', married, marry, wedding, engaged, fianc\w+, divorc\w+, widow\w*, dating,
    'seeing (?:some|any)one', met someone, girlfriend, boyfriend, gf, bf, wife, husband, partner, 'broken? up', proposed, going out with,
    split up, dumped, relationship]
  family: [kids, children, 'sons?', 'daughters?', baby, pregnant, expecting, 'siblings?', family]
  hobby: ['hobb(?:y|ies)', for fun, free time, spare time, to relax, to unwind, enjoy, taken up, took up, club, gym]
  plan: [training for, saving, goal, project, working on, preparing, renovat\w+, 'licen[cs]e', test, 'exams?']
  language: ['languages?', speak, spanish, french, german, italian, japanese, chinese, mandarin, korean, portuguese,
    arabic]
  instrument: ['instruments?', piano, guitar, violin, cello, drums, bass, flute, sax\w*, trumpet, ukulele]
  name: [name, call me, call you]
  pet: ['pets?', 'animals?', 'dogs?', spaniel, terrier, collie, retriever, labrador, beagle, 'cats?', pupp\w+, 'kittens?', 'rabbits?', 'hamsters?', 'parrots?', 'goldfish',
    tortoise, 'horses?', adopted, vet]
  vehicle: ['cars?', drive, driving, ride, riding, 'bikes?', bicycle, cycle, cycling, motor\w+, moped, scooter, van,
    truck, bus, train, tram, metro, subway, commut\w+, walk to, get around]
  phone: [\w*phone, android, pixel, samsung, galaxy, nokia, motorola, xiaomi, huawei]
  diet: [vegan, vegetarian, pescatarian, meat, steak, keto, carbs, gluten, dairy, sugar, diet, eat, eating, eaten]
  drink: [drink\w*, coffee, tea, caffeine, decaf, beer, 'pints?', wine, whisky, alcohol, booze, sober, teetotal, soda,
    cola, coke, matcha, latte, espresso, juice, gin, cider]
  habit: [smok\w+, 'cigarettes?', cigs, vap\w+, nicotine, pack a day]
  schedule: ['shifts?', nights, get up, wake, bed, night owl, early bird, morning person, nine to five, hours]
  health: [health, pain\w*, 'hurts?', sore, ache\w*, '\w+aches?', ill, sick, cold, flu, cough, broke my, broken,
    sprain\w*, injur\w+, knee, ankle, wrist, shoulder, hip, leg, arm, '(?:bad|my|your) back', insomnia, sleep\w*,
    'migraines?', recovered, healed, cured, feeling, surgery, physio]
  look: [hair\w*, beard, m\w+stache, shaved, dyed, bald, glasses, contacts, lenses, braces, 'tattoos?', 'blonde?',
    look like]
