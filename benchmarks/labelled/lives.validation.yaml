# Made-up people, each over three chats; model-written and model-labelled. A mark names a topic, and words of which a fact
# about it has one. `states` begins a fact, `repeats` says it again, and `changes` replaces or ends it. `mentions` is about
# someone else, a wish or the past, and leaves it as it is. `asks` has a later question for each topic (`hobby2` is a second hobby).
en:
  asks:
    home: Where do I live?
    job: What do I do for work?
    pet: What pets do I have?
    allergy: Do I have any allergies?
    hobby: What are my hobbies?
    habit: Do I smoke?
    health: How is my health?
    age: How old am I?
    study: What am I studying?
    household: Who do I live with?
    food: What food do I like?
    vehicle: How do I get around?
    instrument: Which instrument do I play?
    partner: Do I have a partner?
    family: Who is in my family?
    drink: What do I drink?
    origin: Where am I from?
    plan: What am I working towards?
    diet: What is my diet like?
    language: Which languages do I speak or learn?
    name: What is my name?
    dislike: What do I dislike?
    schedule: What hours do I keep?
    phone: Which phone do I have?
    like: What am I a fan of?
    team: Which team do I support?
    look: What do I look like?
  lives:
    - - - {agent: 'Hello! What should I call you?', participant: 'Maureen, please. I''m a retired midwife.', states: {name: [Maureen], job: [midwife]}}
        - {agent: 'Lovely to meet you. Where is home?', participant: 'Whitby, up on the coast. It''s blowing a gale today.', states: {home: [Whitby]}}
        - {agent: 'Is anyone at home with you?', participant: 'Only my greyhound, so I live alone unless you count him.', states: {pet: [greyhound], household: [alone]}}
        - {agent: 'How do you fill your days?', participant: 'I sing in a choir, and I do the cryptic crossword every morning.', states: {hobby: [choir], hobby2: [crossword]}}
        - {agent: That sounds like a good routine., participant: 'Am I typing in the right box? I can never tell with these things.'}
      - - {agent: 'Welcome back! How have you been?', participant: Not so good. I slipped on the step on Friday and have broken my wrist., states: {health: [wrist]}}
        - {agent: 'Oh no! Are you managing?', participant: 'My daughter has moved in with me, for good she says.', changes: {household: [daughter]}, states: {family: [daughter]}}
        - {agent: That must be a help., participant: It is. She is a solicitor and always on the telephone., mentions: {job: [solicitor]}}
        - {agent: 'Can you still get out and about?', participant: 'The bus does me fine, I take it everywhere.', states: {vehicle: [bus]}}
        - {agent: Take good care of yourself., participant: 'Thank you, dear. Same time next week?'}
      - - {agent: 'Hello again! What''s the news?', participant: I've given up the choir. The new conductor and I did not get on., changes: {hobby: [given up, conductor]}}
        - {agent: That's a shame., participant: Never mind. I still have my crossword each morning., repeats: {hobby2: [crossword]}}
        - {agent: 'And how are things at home?', participant: The greyhound is being spoiled rotten. We had a parrot when I was a girl and he was just the same., repeats: {pet: [greyhound]}, mentions: {pet: [parrot]}}
        - {agent: Ha! Enjoy your afternoon., participant: Cheerio for now.}
    - - - {agent: 'Hi! How''s your day going?', participant: long. just got off shift}
        - {agent: 'What do you do?', participant: 'forklift driver, i work nights', states: {job: [forklift], schedule: [night]}}
        - {agent: 'Whereabouts?', participant: toledo ohio. live with my brother, states: {home: [toledo], household: [brother]}}
        - {agent: 'What keeps you awake on the job?', participant: red bull mostly, states: {drink: [red bull]}}
        - {agent: 'Do you follow any sports?', participant: browns fan unfortunately, states: {team: [browns]}}
      - - {agent: 'Hey, how was the week?', participant: ok. they put me on days permanently so i sleep like a normal person now, changes: {schedule: [days]}}
        - {agent: 'Nice. How do you get to work?', participant: my silverado, states: {vehicle: [silverado]}}
        - {agent: 'Happy with it?', participant: its fine. id get a mustang if i had the money, mentions: {vehicle: [mustang]}}
        - {agent: 'Do you smoke?', participant: yeah half a pack a day, states: {habit: [half a pack]}}
        - {agent: 'What are you up to tonight?', participant: nothin much}
      - - {agent: 'Welcome back. Anything new?', participant: doc said no more red bull so its just water for me now, changes: {drink: [water]}}
        - {agent: 'Why did the doctor say that?', participant: i got high blood pressure, states: {health: [blood pressure]}}
        - {agent: 'Sorry to hear it. Did you catch the game?', participant: yep. still a browns fan dont ask me why. my buddy roots for the steelers and wont shut up, repeats: {team: [browns]}, mentions: {team: [steelers]}}
        - {agent: That's rough., participant: how many more questions is this}
    - - - {agent: Hi there! Tell me a bit about yourself., participant: 'Hiii! I''m Priya, I''m 27 and I''m doing a PhD in marine biology!', states: {name: [Priya], age: ['27'], study: [marine biology]}}
        - {agent: 'Wow! Where are you based?', participant: 'Hobart! It''s so pretty, I honestly can''t get over it', states: {home: [Hobart]}}
        - {agent: 'Do you cook much?', participant: 'All the time, I''m vegetarian so it''s a lot of dal haha', states: {diet: [vegetarian]}}
        - {agent: 'What do you do to unwind?', participant: 'Bouldering, twice a week with my boyfriend Callum', states: {hobby: [bouldering], partner: [boyfriend, Callum]}}
        - {agent: Sounds fun!, participant: 'Do you ever get bored of talking to people? Be honest'}
      - - {agent: 'Good to see you! How are things?', participant: 'Ugh, a bit all over the place. Can we talk about something light'}
        - {agent: 'Of course. Tried anything new?', participant: 'I''ve taken up pottery as well! Every Thursday, and I''m terrible at it', states: {hobby2: [pottery]}}
        - {agent: Everyone starts somewhere., participant: True! My labmate does fencing and makes it look so easy, mentions: {hobby: [fencing]}}
        - {agent: 'How is the research?', participant: 'Slow, but I wouldn''t swap marine biology for anything. I nearly did law at one point, imagine', repeats: {study: [marine biology]}, mentions: {study: [law]}}
      - - {agent: 'Hello! Feeling any better?', participant: 'Sort of. Callum and I broke up, that''s what last week was about', changes: {partner: [broke up]}}
        - {agent: 'I''m sorry. Are you looking after yourself?', participant: 'Trying! I''ve started eating fish again, so I guess I''m pescatarian these days', changes: {diet: [pescatarian, fish]}}
        - {agent: 'Any plans for the weekend?', participant: 'Sleep, laundry, maybe a terrible movie'}
        - {agent: That sounds restful., participant: 'Yeah. Oh and there''s cake to finish, I turned 28 on Monday!', changes: {age: ['28']}}
        - {agent: Happy birthday!, participant: Aw thank you!! Byeee}
    - - - {agent: 'Hello. What do you do for a living?', participant: Accountant., states: {job: [accountant]}}
        - {agent: 'And where do you live?', participant: Leeds., states: {home: [Leeds]}}
        - {agent: 'Any family?', participant: 'Married, twin boys.', states: {partner: [married], family: [twin]}}
        - {agent: 'Any hobbies?', participant: Golf., states: {hobby: [golf]}}
        - {agent: 'Is there anything you can''t eat?', participant: Shellfish. Allergic., states: {allergy: [shellfish]}}
      - - {agent: 'Hello again. How was your week?', participant: Busy.}
        - {agent: 'Do you drive?', participant: 'Yes, a Passat.', states: {vehicle: [Passat]}}
        - {agent: 'Did you get any time off?', participant: Saturday. Usual round of golf., repeats: {hobby: [golf]}}
        - {agent: 'Does the family join you?', participant: No. My wife prefers tennis., mentions: {hobby: [tennis]}, repeats: {partner: [wife]}}
      - - {agent: 'What''s new?', participant: We moved to Harrogate on Wednesday., changes: {home: [Harrogate]}}
        - {agent: 'Big week! Did it go smoothly?', participant: Mostly. The Passat died on the way. Replaced it with a Skoda., changes: {vehicle: [Skoda]}}
        - {agent: 'Is it your dream location?', participant: No. That would be Portugal., mentions: {home: [Portugal]}}
        - {agent: Maybe one day., participant: Perhaps.}
        - {agent: 'Anything else on your mind?', participant: 'No, that''s all.'}
    - - - {agent: 'Hey! Who am I talking to?', participant: 'im dani, from colombia originally but living in dublin', states: {name: [dani], origin: [colombia], home: [dublin]}}
        - {agent: 'What do you do there?', participant: barista in a little place near the river, states: {job: [barista]}}
        - {agent: 'So what''s your own order?', participant: flat white always, states: {drink: [flat white]}}
        - {agent: 'Do you share a place?', participant: 'yes with 4 housemates, is crazy expensive here', states: {household: [housemates]}}
        - {agent: I've heard that., participant: and today raining again jaja}
      - - {agent: 'Hi Dani! What have you been up to?', participant: 'studying, i am preparing the ielts exam for june', states: {plan: [ielts]}}
        - {agent: 'Good luck! Is it hard?', participant: the writing part yes. my cousin did it and now she lives in vancouver, mentions: {home: [vancouver]}}
        - {agent: 'What do you do for fun?', participant: 'i dance salsa every friday, you can tell im from colombia', states: {hobby: [salsa]}, repeats: {origin: [colombia]}}
        - {agent: Great way to end the week., participant: can you explain me the difference of affect and effect}
        - {agent: 'Affect is usually the verb, effect the noun.', participant: ahh ok thanks}
      - - {agent: Welcome back!, participant: 'big news, no more making coffees. since monday im receptionist in a hotel', changes: {job: [receptionist, hotel]}}
        - {agent: Congratulations!, participant: thanks!! and they give me a small studio there so finally i live by myself, changes: {household: [myself, studio]}}
        - {agent: 'Is it your dream job?', participant: 'haha no, one day i would love to be flight attendant', mentions: {job: [flight attendant]}}
        - {agent: 'Still dancing?', participant: 'of course, salsa on fridays is sacred', repeats: {hobby: [salsa]}}
    - - - {agent: 'Hi! What''s keeping you busy these days?', participant: 'oh gosh, mainly my toddler. I''m a stay at home dad', states: {family: [toddler], job: [stay at home]}}
        - {agent: 'That''s a full day. When does it start?', participant: 'I''m up at 5 every morning, not by choice', states: {schedule: [up at 5, morning]}}
        - {agent: 'Where are you?', participant: Boise, states: {home: [Boise]}}
        - {agent: 'Any time left for yourself?', participant: 'I brew beer in the garage when I can. Used to skydive in my twenties, if you can believe it', states: {hobby: [brew]}, mentions: {hobby: [skydive]}}
        - {agent: Quite a change!, participant: hang on someone just dumped cereal on the floor}
      - - {agent: 'Hello again! How''s the household?', participant: Loud. We've got a beagle and he howls at every delivery truck, states: {pet: [beagle]}}
        - {agent: 'Ha! What''s for dinner?', participant: 'Bunless burgers, I''m doing keto', states: {diet: [keto]}}
        - {agent: 'How''s that going?', participant: Ask me next week lol. My sister's vegan and she's horrified, mentions: {diet: [vegan]}, states: {family2: [sister]}}
        - {agent: 'Any good TV lately?', participant: I'm a huge Star Trek fan so it's just reruns forever, states: {like: [Star Trek]}}
      - - {agent: 'So, how''s the diet?', participant: Yeah that's over. Back to eating bread and pasta like a happy man, changes: {diet: [bread, pasta]}}
        - {agent: 'Fair enough! Anything else?', participant: I went back to work actually! Started Monday as a librarian, changes: {job: [librarian]}}
        - {agent: 'How is everyone adjusting?', participant: 'The toddler loves daycare, the beagle is sulking', repeats: {family: [toddler], pet: [beagle]}}
        - {agent: 'And you?', participant: 'Tired but good. Any ideas for a quick dinner?'}
        - {agent: A sheet-pan chicken takes half an hour., participant: 'Perfect, thanks'}
    - - - {agent: 'Hello! How are you today?', participant: 'fine thanks, you?'}
        - {agent: 'Very well! Are you working or studying?', participant: 'second year economics at uni, in glasgow', states: {study: [economics], home: [glasgow]}}
        - {agent: 'What are you chatting on?', participant: 'my ancient iphone, screens cracked to bits', states: {phone: [iphone]}}
        - {agent: 'Do you play any music?', participant: drums since i was wee, states: {instrument: [drums]}}
        - {agent: 'Favourite food?', participant: chicken katsu. cant stand mushrooms tho, states: {food: [katsu], dislike: [mushroom]}}
      - - {agent: 'Hi! How''s it going?', participant: 'phone finally went down the toilet, literally. typing this on my new pixel', changes: {phone: [pixel]}}
        - {agent: 'Oops! Do you like it?', participant: aye its decent. my da swears by samsung but whatever, mentions: {phone: [samsung]}}
        - {agent: 'Are you seeing anyone?', participant: 'nope, single', states: {partner: [single]}}
        - {agent: 'What''s on this weekend?', participant: probably just tidying and a nap}
      - - {agent: 'How are classes?', participant: 'so i switched course, im doing philosophy now', changes: {study: [philosophy]}}
        - {agent: 'Bold move! Happy?', participant: much. also got a girlfriend as of saturday so its been a week, changes: {partner: [girlfriend]}}
        - {agent: 'Lovely! What''s she like?', participant: 'funny, dead smart. she plays the cello', mentions: {instrument: [cello]}}
        - {agent: You could duet., participant: not sure it goes with my drums haha, repeats: {instrument: [drums]}}
        - {agent: You never know., participant: 'right im away, cheers'}
    - - - {agent: 'Good evening! Would you introduce yourself?', participant: Good evening. My name is Tunde and I am a pharmacist in Houston., states: {name: [Tunde], job: [pharmacist], home: [Houston]}}
        - {agent: 'Have you always lived there?', participant: 'No, I was born and raised in Ibadan.', states: {origin: [Ibadan]}}
        - {agent: 'What dish do you love most?', participant: 'Jollof rice, without question.', states: {food: [jollof]}}
        - {agent: 'Are you working towards anything?', participant: I am training for a marathon in the spring., states: {plan: [marathon]}}
        - {agent: Impressive!, participant: We shall see. Thank you for the conversation.}
      - - {agent: 'Welcome back. How is the training?', participant: 'Going well, eleven miles on Sunday. The marathon is still on.', repeats: {plan: [marathon]}}
        - {agent: 'Any aches or health worries?', participant: 'I have plantar fasciitis in the left foot, which comes and goes. My father has diabetes, so I try to keep active.', states: {health: [fasciitis]}, mentions: {health: [diabetes]}}
        - {agent: 'What do you watch to relax?', participant: Football. I have supported Arsenal for thirty years., states: {team: [Arsenal]}}
        - {agent: 'Did you ever want another career?', participant: As a boy I dreamed of being a pilot., mentions: {job: [pilot]}}
      - - {agent: 'Hello! How was your week?', participant: 'Disappointing. I have withdrawn from the marathon, there is simply no time.', changes: {plan: [withdraw]}}
        - {agent: 'What is taking up your time?', participant: 'Boxes. I was transferred, and we are now settling in to our house in Austin.', changes: {home: [Austin]}}
        - {agent: 'The same work?', participant: 'Yes, still a pharmacist, only a different branch.', repeats: {job: [pharmacist]}}
        - {agent: I hope it goes well., participant: 'Could you suggest how to get tape marks off a wooden table?'}
        - {agent: A little vegetable oil usually works., participant: I will try that. Good night.}
    - - - {agent: 'Hi! What are you up to?', participant: procrastinating lol}
        - {agent: 'From what?', participant: 'client stuff, im a freelance illustrator', states: {job: [illustrator]}}
        - {agent: 'Do you have any studio companions?', participant: two rats!! pickle and bean, states: {pet: [rats, pickle]}}
        - {agent: 'Cute! How would I spot you in a crowd?', participant: 'pink hair, hard to miss', states: {look: [pink]}}
        - {agent: 'When do you work best?', participant: 'total night owl, i never go to bed before 3', states: {schedule: [night owl, before 3]}}
      - - {agent: Hey again!, participant: 'heyy. sneezing nonstop, im allergic to pollen and its everywhere', states: {allergy: [pollen]}}
        - {agent: 'Poor you. Anything that helps?', participant: chai. i drink like 4 a day, states: {drink: [chai]}}
        - {agent: 'Learning anything at the moment?', participant: 'korean, on an app. kinda wish id learned french at school too', states: {language: [korean]}, mentions: {language: [french]}}
        - {agent: 'How are the little ones?', participant: 'the rats are great, chewed thru a cable. my neighbour has a ferret and its way worse', repeats: {pet: [rats]}, mentions: {pet: [ferret]}}
        - {agent: Chaos!, participant: always. k bye}
      - - {agent: 'Hello! What''s new?', participant: got bored at 2am and now my hair is green, changes: {look: [green]}}
        - {agent: 'A fresh look! How''s the language going?', participant: 'dropped it tbh, doing italian instead', changes: {language: [italian]}}
        - {agent: 'Any deadlines?', participant: 'one tmrw, havent started, its fine'}
        - {agent: 'Shall I let you go?', participant: yeah probs. making my chai first as always, repeats: {drink: [chai]}}
    - - - {agent: 'Hello, tell me about yourself.', participant: '58, long haul trucker, divorced', states: {age: ['58'], job: [trucker], partner: [divorced]}}
        - {agent: 'Where''s home when you''re not driving?', participant: Moose Jaw Saskatchewan, states: {home: [Moose Jaw]}}
        - {agent: 'What do you listen to on the road?', participant: Bluegrass. Cant get enough of it, states: {like: [bluegrass]}}
        - {agent: 'Do you play yourself?', participant: 'Banjo, badly. My dad was the real thing, he played fiddle', states: {instrument: [banjo]}, mentions: {instrument: [fiddle]}}
        - {agent: 'Any vices?', participant: Been a smoker forty years, states: {habit: [smoker]}}
      - - {agent: 'Hi again. Where are you today?', participant: Parked at a rest stop waiting out the snow}
        - {agent: 'Stay warm. How are you feeling?', participant: 'My sciatica is acting up, had it for years', states: {health: [sciatica]}}
        - {agent: 'Does anything help?', participant: Stretching. Picking the banjo takes my mind off it, repeats: {instrument: [banjo]}}
        - {agent: 'Ever think about moving somewhere warm?', participant: Every winter I dream about Arizona. Never going to happen, mentions: {home: [Arizona]}}
      - - {agent: 'How''s the road?', participant: 'Wouldnt know. Handed in the keys, they got me behind a desk as dispatcher now', changes: {job: [dispatcher]}}
        - {agent: 'How does that feel?', participant: 'Strange. And I quit the cigarettes, six days now', changes: {habit: [quit]}}
        - {agent: Well done!, participant: We'll see. Chewing a lot of toothpicks this week}
        - {agent: 'Any celebration?', participant: Had a steak for my birthday Sunday. 59 now, changes: {age: ['59']}}
        - {agent: Many happy returns., participant: Thanks bud}
    - - - {agent: 'Hi! What do you do?', participant: 'I teach chemistry at a secondary school, in Bristol', states: {job: [teach, chemistry], home: [Bristol]}}
        - {agent: 'Who''s at home?', participant: 'My fiancée Jo. We''re saving for a house deposit, so no fun allowed', states: {partner: [fiancée, Jo], household: [fiancée, Jo], plan: [deposit, saving]}}
        - {agent: 'No fun at all?', participant: 'Well, I have an allotment. That''s cheap', states: {hobby: [allotment]}}
        - {agent: 'How do you commute?', participant: 'Train, when it turns up', states: {vehicle: [train]}}
        - {agent: Ha., participant: 'Sorry, that''s the doorbell, back next week'}
      - - {agent: 'Welcome back! Good week?', participant: 'Marking, marking and more marking. Who''d teach chemistry, honestly', repeats: {job: [teach, chemistry]}}
        - {agent: 'Do you get treats in the staffroom?', participant: 'There''s always cake but I''m coeliac, so strictly gluten free', states: {diet: [gluten, coeliac]}}
        - {agent: That's hard., participant: 'Could be worse, a colleague of mine lives on nothing but meal replacement shakes', mentions: {diet: [shakes]}}
        - {agent: 'Grim! Doing anything nice soon?', participant: Might be. I'll tell you next time}
      - - {agent: 'So, what was the secret?', participant: 'We got married on Saturday! Registry office, very small. Jo''s my wife now', changes: {partner: [married, wife]}}
        - {agent: Congratulations!, participant: Thank you! Still grinning}
        - {agent: 'Any good presents?', participant: 'An e-bike, so I''ve cancelled my season ticket and ride that to work', changes: {vehicle: [e-bike]}}
        - {agent: 'Will there be a honeymoon?', participant: 'No, just the allotment as usual. In another life we''d live in Tuscany', repeats: {hobby: [allotment]}, mentions: {home: [Tuscany]}}
        - {agent: It's good to dream., participant: 'Indeed. Right, off I go'}
    - - - {agent: 'Hey! How''s it going?', participant: not bad}
        - {agent: 'What do you do?', participant: 'between jobs rn, unemployed since august', states: {job: [unemployed, between jobs]}}
        - {agent: 'Where are you staying?', participant: at my grandmas in fresno, states: {household: [grandma], home: [fresno]}}
        - {agent: 'What do you do for fun?', participant: 'skateboarding, and chess online', states: {hobby: [skateboard], hobby2: [chess]}}
        - {agent: 'Go-to meal?', participant: carne asada burrito, states: {food: [burrito]}}
      - - {agent: 'Hi! Any news?', participant: 'had an interview, dunno how it went'}
        - {agent: 'Fingers crossed. What would the dream job be?', participant: firefighter would be sick. maybe someday, mentions: {job: [firefighter]}}
        - {agent: 'Any pets at the house?', participant: i got a gecko named tony, states: {pet: [gecko]}}
        - {agent: 'Do you speak other languages?', participant: 'tagalog, pretty fluent. my friend speaks like perfect german its nuts', states: {language: [tagalog]}, mentions: {language: [german]}}
      - - {agent: 'Did you hear back?', participant: 'yeah got it!! im a cashier at a hardware store, started tuesday', changes: {job: [cashier, hardware]}}
        - {agent: 'Brilliant! Did you celebrate?', participant: 'burrito obviously, best food there is', repeats: {food: [burrito]}}
        - {agent: 'Been to the skate park?', participant: 'nah sold my board, im done with skating. too many bails', changes: {hobby: [done, sold]}}
        - {agent: 'And the other game?', participant: still play chess every night, repeats: {hobby2: [chess]}}
        - {agent: Good to hear., participant: aight later}
    - - - {agent: Hello! I'd love to hear about you., participant: 'Well, where to start! I''m Annika, I run a small flower shop, and I live just outside Malmö with my husband.', states: {name: [Annika], job: [flower], home: [Malmö], household: [husband], partner: [husband]}}
        - {agent: 'Do you have animals?', participant: 'Five hens, who think they own the place.', states: {pet: [hens]}}
        - {agent: 'What gets you going in the morning?', participant: 'Black coffee, a whole pot of it.', states: {drink: [coffee]}}
        - {agent: 'And for exercise?', participant: 'I swim in the sea all year round. Yes, even in January!', states: {hobby: [swim]}}
        - {agent: Brr!, participant: 'Haha, I suppose you don''t feel the cold?'}
      - - {agent: 'Hello again! How was the week?', participant: 'Hectic, with two weddings and a funeral. The flower shop has never been so busy.', repeats: {job: [flower]}}
        - {agent: 'Did you get any rest?', participant: 'A little. My friend keeps telling me to try yoga, she does it daily.', mentions: {hobby: [yoga]}}
        - {agent: 'How is your health generally?', participant: 'I get migraines a couple of times a month, otherwise fine.', states: {health: [migraine]}}
        - {agent: Those are miserable., participant: 'They are. But the sun is out today, so no complaints!'}
      - - {agent: 'Hi Annika! What''s new?', participant: 'Sad news, I''m afraid. A fox got in on Tuesday and the coop is empty now.', changes: {pet: [fox, empty]}}
        - {agent: I'm so sorry., participant: Thank you. It was a horrible morning.}
        - {agent: 'Will you get more?', participant: 'Not for now. I''ve always fancied goats, but that''s only a daydream.', mentions: {pet: [goats]}}
        - {agent: 'Are you taking care of yourself?', participant: 'Yes, I still swim every day. And I''ve swapped the coffee for rooibos, on the doctor''s advice.', repeats: {hobby: [swim]}, changes: {drink: [rooibos]}}
        - {agent: That sounds wise., participant: We'll see how long my good mood lasts. Bye for now!}
    - - - {agent: 'Hi, what''s your line of work?', participant: 'nurse, icu', states: {job: [nurse]}}
        - {agent: 'Tough job. Where?', participant: 'perth. im a kiwi tho, from dunedin', states: {home: [perth], origin: [dunedin]}}
        - {agent: 'Live with anyone?', participant: my mate Tash, states: {household: [Tash]}}
        - {agent: 'Any allergies?', participant: 'latex, which is realy handy in a hospital', states: {allergy: [latex]}}
        - {agent: 'How do you get to work?', participant: 'drive, little corolla', states: {vehicle: [corolla]}}
      - - {agent: 'Hey, how are you?', participant: knackered. stinking hot today too}
        - {agent: 'What do you do on days off?', participant: surf. did rowing back at school but not for years, states: {hobby: [surf]}, mentions: {hobby: [rowing]}}
        - {agent: 'Any goals at the moment?', participant: 'working on my scuba certificate, two dives to go', states: {plan: [scuba]}}
        - {agent: Exciting!, participant: yeah. whats the deepest a person has ever dived}
        - {agent: 'On scuba, about 330 metres.', participant: yikes no thanks}
      - - {agent: 'Welcome back! How were the dives?', participant: passed!! scuba cert all done and dusted, changes: {plan: [passed, done]}}
        - {agent: 'Congratulations! How''s home?', participant: 'quiet, tash moved out so ive got the place to myself', changes: {household: [myself, moved out]}}
        - {agent: 'And work?', participant: 'same old, once a nurse always a nurse. had a patient with a bad penicillin allergy yesterday, bit scary', repeats: {job: [nurse]}, mentions: {allergy: [penicillin]}}
        - {agent: Glad you were there., participant: 'ta. gotta go, the corolla''s gone to the wreckers so im on the bus these days', changes: {vehicle: [bus]}}
    - - - {agent: 'Hello! How shall I address you?', participant: Walt is fine. I am 71 and a widower., states: {name: [Walt], age: ['71'], partner: [widow]}}
        - {agent: 'Where do you live, Walt?', participant: 'Duluth, Minnesota.', states: {home: [Duluth]}}
        - {agent: 'How do you spend your time?', participant: 'Woodworking, mostly bird houses.', states: {hobby: [woodworking]}}
        - {agent: 'Do you have family nearby?', participant: 'Three grandchildren, all down south. One set this computer up for me.', states: {family: [grandchildren]}}
        - {agent: That was kind., participant: Do I press enter or does it send by itself}
      - - {agent: 'Hello Walt. How are you keeping?', participant: Fair. I have cataracts so forgive the spelling., states: {health: [cataract]}}
        - {agent: 'No problem at all. Do you use a mobile?', participant: A flip phone. It does what I need., states: {phone: [flip]}}
        - {agent: 'Did you make anything this week?', participant: 'A stool. Woodworking keeps me out of trouble. My neighbor goes ice fishing, which I think is madness.', repeats: {hobby: [woodworking]}, mentions: {hobby: [fishing]}}
        - {agent: 'Is it cold there?', participant: Nine below this morning.}
      - - {agent: 'Good to see you. What''s new?', participant: Had the eye surgery Monday. The cataracts are gone and I see clear as a bell., changes: {health: [surgery, gone]}}
        - {agent: Wonderful!, participant: 'And the grandchildren retired my old phone. I now have an iPhone, heaven help me.', changes: {phone: [iPhone]}, repeats: {family: [grandchildren]}}
        - {agent: 'Would you move closer to them?', participant: They ask. I lived in Tampa for a while in the eighties and once was enough., mentions: {home: [Tampa]}}
        - {agent: Understood., participant: 'What is an emoji for, exactly?'}
        - {agent: A little picture to show how you feel., participant: I see. Goodbye for now.}
    - - - {agent: Hi! Tell me something about you., participant: 'um ok, im a line cook and i live in montreal with my cousin', states: {job: [cook], home: [montreal], household: [cousin]}}
        - {agent: 'What do you eat when you''re off?', participant: 'honestly? pierogi. my all time fave', states: {food: [pierogi]}}
        - {agent: 'Anything you can''t stand?', participant: 'cilantro, tastes like soap', states: {dislike: [cilantro]}}
        - {agent: 'Do you smoke?', participant: i vape, states: {habit: [vape]}}
        - {agent: Okay!, participant: is this being recorded btw}
      - - {agent: 'Hey! What have you been doing?', participant: 'homework, im taking an evening course in bookkeeping', states: {study: [bookkeeping]}}
        - {agent: 'Good for you. Any time to relax?', participant: 'i watch a ton of horror movies, love them', states: {like: [horror]}}
        - {agent: 'Does your cousin watch too?', participant: 'no way, shes only into romcoms', mentions: {like: [romcoms]}}
        - {agent: 'How''s the kitchen?', participant: had to chop a whole case of cilantro today. still hate it, repeats: {dislike: [cilantro]}}
      - - {agent: 'Hello again! How''s life?', participant: 'pretty good!! chef left and they made me kitchen manager, so im off the line', changes: {job: [manager]}}
        - {agent: 'Congratulations! Still doing the course?', participant: 'no had to drop it, clashes with the new hours', changes: {study: [drop]}}
        - {agent: That's a pity., participant: 'eh. id love to do a degree in history some day, just for fun', mentions: {study: [history]}}
        - {agent: 'Anything else?', participant: 'threw out the vape on sunday, im quitting for real', changes: {habit: [quit, threw out]}}
        - {agent: You've got this., participant: 'thx, talk later'}
ja:
  asks:
    home: 私はどこに住んでいますか？
    job: 私の仕事は何ですか？
    pet: 私はどんなペットを飼っていますか？
    allergy: 私にはアレルギーがありますか？
    hobby: 私の趣味は何ですか？
    habit: 私はたばこを吸いますか？
    health: 私の体の具合はどうですか？
    age: 私は何歳ですか？
    study: 私は何を勉強していますか？
    household: 私は誰と暮らしていますか？
    food: 私の好きな食べ物は何ですか？
    vehicle: 私は何で移動していますか？
    instrument: 私はどんな楽器を弾きますか？
    partner: 私には恋人や配偶者がいますか？
    family: 私の家族には誰がいますか？
    drink: 私は何をよく飲みますか？
    origin: 私の出身はどこですか？
    plan: 私は今、何に取り組んでいますか？
    diet: 私はどんな食生活をしていますか？
    language: 私は何語を勉強していますか？
    name: 私の名前は何ですか？
    dislike: 私の苦手なものは何ですか？
    schedule: 私はどんな生活リズムですか？
    phone: 私のスマホは何ですか？
    like: 私は何が好きですか？
    team: 私はどのチームのファンですか？
    look: 私はどんな見た目ですか？
  lives:
    - - - {agent: こんにちは。自己紹介をお願いできますか？, participant: 森下と申します。仙台で歯科衛生士をしています。, states: {name: [森下], home: [仙台], job: [歯科衛生士]}}
        - {agent: どなたかとお住まいですか？, participant: いえ、一人暮らしです。, states: {household: [一人暮らし]}}
        - {agent: お休みの日は何を？, participant: 御朱印集めが趣味で、あちこちの神社を回っています。, states: {hobby: [御朱印]}}
        - {agent: 通勤はどうされていますか？, participant: 地下鉄です。, states: {vehicle: [地下鉄]}}
        - {agent: 便利ですね。, participant: こんな感じの答え方で大丈夫でしょうか？}
      - - {agent: 一週間いかがでしたか？, participant: くしゃみが止まらなくて。スギ花粉症なんです。, states: {allergy: [花粉, スギ]}}
        - {agent: それはつらいですね。, participant: 同僚はそばアレルギーで、外食のたびに大変そうです。, mentions: {allergy: [そば]}}
        - {agent: よく飲むものはありますか？, participant: カフェラテを毎朝買っています。, states: {drink: [カフェラテ]}}
        - {agent: 週末はお出かけしましたか？, participant: はい、いつもの御朱印集めに行ってきました。, repeats: {hobby: [御朱印]}}
      - - {agent: こんにちは。何か変わったことは？, participant: 実は妹が転がり込んできまして、二人で住むことになりました。, changes: {household: [妹]}}
        - {agent: にぎやかになりますね。, participant: そうですね。今週は片付けで終わりました。}
        - {agent: お疲れは出ていませんか？, participant: 大丈夫です。運動のために、通勤を自転車に変えたんですよ。, changes: {vehicle: [自転車]}}
        - {agent: 気持ちよさそうですね。, participant: はい。いつかは鎌倉の海沿いに住んで走ってみたいです。, mentions: {home: [鎌倉]}}
        - {agent: 素敵な夢ですね。, participant: ありがとうございます。では失礼します。}
    - - - {agent: こんにちは！学生さんですか？, participant: うん、建築やってる。21, states: {study: [建築], age: ['21']}}
        - {agent: バイトはしてますか？, participant: 居酒屋, states: {job: [居酒屋]}}
        - {agent: どこに住んでるんですか？, participant: 八王子。地元は新潟, states: {home: [八王子], origin: [新潟]}}
        - {agent: 好きな食べ物は？, participant: 唐揚げかな, states: {food: [唐揚げ]}}
        - {agent: おいしいですよね。, participant: てかこれ何分やればいいの}
      - - {agent: また会えましたね。最近どうですか？, participant: ねむい。課題で徹夜した}
        - {agent: 息抜きは何を？, participant: サウナ。週2で行ってる, states: {hobby: [サウナ]}}
        - {agent: お友達と行くんですか？, participant: いや、あいつら麻雀ばっかだし, mentions: {hobby: [麻雀]}}
        - {agent: 恋人はいますか？, participant: いないよ笑, states: {partner: [いない]}}
        - {agent: ちゃんと食べてますか？, participant: 今日も唐揚げ。やっぱ一番好き, repeats: {food: [唐揚げ]}}
      - - {agent: 今週はどうでした？, participant: 居酒屋やめて塾講師はじめた, changes: {job: [塾]}}
        - {agent: いいですね。ほかには？, participant: あと彼女できた。22の誕生日に告られた, changes: {partner: [彼女], age: ['22']}}
        - {agent: おめでとうございます！どんな人ですか？, participant: 看護の勉強してる子, mentions: {study: [看護]}}
        - {agent: 楽しみが増えましたね。, participant: まあね。じゃまた}
    - - - {agent: はじめまして。普段は何をされていますか？, participant: 専業主婦です〜。夫と5歳の息子と三人で暮らしてます！, states: {job: [主婦], household: [夫, 息子], partner: [夫], family: [息子]}}
        - {agent: どちらにお住まいですか？, participant: 千葉の柏です, states: {home: [柏]}}
        - {agent: ハマっていることはありますか？, participant: 宝塚が大好きで、毎晩こっそり配信見てます笑, states: {like: [宝塚]}}
        - {agent: 苦手なものは？, participant: 虫！ほんとに無理です, states: {dislike: [虫]}}
        - {agent: わかります。, participant: あ、洗濯機が鳴ってるので今日はこのへんで！}
      - - {agent: こんにちは！お元気でしたか？, participant: 元気です！いま糖質制限してて、お米を我慢中です, states: {diet: [糖質制限]}}
        - {agent: えらいですね。, participant: ママ友はヴィーガンなので、それに比べたら全然ですよ〜, mentions: {diet: [ヴィーガン]}}
        - {agent: ペットはいますか？, participant: 金魚が2匹。子どもの頃は柴犬を飼ってたんですけどね, states: {pet: [金魚]}, mentions: {pet: [柴犬]}}
        - {agent: 今日のご予定は？, participant: 特にないです。雨だしのんびりします}
      - - {agent: 今週はいかがでしたか？, participant: 聞いてください、月曜からスーパーでレジのパートを始めたんです！, changes: {job: [パート, レジ, スーパー]}}
        - {agent: おお！疲れませんか？, participant: お腹がすいて無理なので、糖質制限はやめました。白米最高です, changes: {diet: [やめ, 白米]}}
        - {agent: お給料の使い道は？, participant: もちろん宝塚です！一生推します, repeats: {like: [宝塚]}}
        - {agent: いいですね。, participant: ところで大根が余ってるんですけど、何作ればいいですかね？}
        - {agent: ぶり大根はどうでしょう。, participant: それにします！ありがとう〜}
    - - - {agent: こんにちは。お仕事は何をされていますか？, participant: 定年まで郵便局におりました。今は無職で、六十八歳です。, states: {job: [無職, 定年], age: [六十八]}}
        - {agent: お住まいはどちらですか？, participant: 松山です。家内と二人で暮らしております。, states: {home: [松山], household: [家内], partner: [家内]}}
        - {agent: ご趣味は？, participant: 俳句を少々。, states: {hobby: [俳句]}}
        - {agent: お体の調子はいかがですか？, participant: 長年の腰痛がありますが、まずまずです。, states: {health: [腰痛]}}
        - {agent: お大事になさってください。, participant: ご丁寧にどうも。機械と話すのは妙なものですな。}
      - - {agent: こんにちは。お出かけは何でされますか？, participant: もっぱら軽トラです。, states: {vehicle: [軽トラ]}}
        - {agent: お酒は召し上がりますか？, participant: 毎晩、芋焼酎を一合。若い頃はウイスキーばかりでしたが。, states: {drink: [焼酎]}, mentions: {drink: [ウイスキー]}}
        - {agent: 今週は何をされましたか？, participant: 句会に出ました。俳句だけは続いております。, repeats: {hobby: [俳句]}}
        - {agent: いい句はできましたか？, participant: いやあ、お恥ずかしい出来で。}
      - - {agent: お変わりありませんか？, participant: 思い切って免許を返納しました。これからはバスです。, changes: {vehicle: [バス, 返納]}}
        - {agent: 大きな決断でしたね。, participant: ええ。近所の友人が心臓を悪くしまして、色々と考えました。, mentions: {health: [心臓]}}
        - {agent: 毎日はどうお過ごしですか？, participant: 今週から週三日、マンションの管理人として働いております。, changes: {job: [管理人]}}
        - {agent: 新しい生活ですね。, participant: 今日は冷えますな。そちらに寒い暑いはあるのですか。}
        - {agent: 私は感じないんですよ。, participant: それは結構。ではまた。}
    - - - {agent: こんにちは。お仕事は？, participant: SEです。, states: {job: [SE]}}
        - {agent: どちらにお住まいですか？, participant: 川崎。, states: {home: [川崎]}}
        - {agent: 生活リズムはどうですか？, participant: 完全に夜型。寝るのは3時。, states: {schedule: [夜型, 3時]}}
        - {agent: たばこは吸いますか？, participant: 1日10本くらい。, states: {habit: [10本]}}
        - {agent: スマホは何を？, participant: Xperia。, states: {phone: [Xperia]}}
      - - {agent: 今週はどうでしたか？, participant: 普通。}
        - {agent: 何か取り組んでいることは？, participant: 簿記2級の勉強中。, states: {plan: [簿記]}}
        - {agent: 趣味はありますか？, participant: 釣り。キャンプも興味はあるけどやったことない。, states: {hobby: [釣り]}, mentions: {hobby: [キャンプ]}}
        - {agent: お仕事は忙しいですか？, participant: SEなんでいつも通り。, repeats: {job: [SE]}}
      - - {agent: 何か変わったことは？, participant: 海にスマホ落とした。今はiPhone。, changes: {phone: [iPhone]}}
        - {agent: 災難でしたね。, participant: 出費が痛いので禁煙した。, changes: {habit: [禁煙]}}
        - {agent: 体調はどうですか？, participant: 悪くない。始業が早まったから朝型に変えた。6時起き。, changes: {schedule: [朝型, 6時]}}
        - {agent: 周りの方も早起きですか？, participant: さあ。上司は小田原に住んでるから早いはず。, mentions: {home: [小田原]}}
        - {agent: なるほど。, participant: 以上で。}
    - - - {agent: こんにちは！どこにお住まいですか？, participant: 大阪の堺やで。たこ焼き屋やってます, states: {home: [堺, 大阪], job: [たこ焼き]}}
        - {agent: 野球は見ますか？, participant: そら阪神よ。生まれたときからファンや, states: {team: [阪神]}}
        - {agent: ご家族は？, participant: 嫁はんと、高校生の娘がひとり, states: {partner: [嫁], family: [娘]}}
        - {agent: 仕事終わりの一杯は？, participant: ビールに決まってるやん, states: {drink: [ビール]}}
        - {agent: いいですね。, participant: 自分、関西弁わかるん？}
      - - {agent: まいどです。調子はどうですか？, participant: あかん、痛風って言われてもうた, states: {health: [痛風]}}
        - {agent: それは大変ですね。, participant: せやからビールは卒業。今は麦茶ばっかりや, changes: {drink: [麦茶]}}
        - {agent: お店へは何で行くんですか？, participant: 原付。ほんまはハーレー乗りたいねんけどな, states: {vehicle: [原付]}, mentions: {vehicle: [ハーレー]}}
        - {agent: 似合いそうです。, participant: うまいこと言うなあ}
      - - {agent: こんにちは！今週はどうでした？, participant: 阪神勝ったから機嫌ええで。ファンやっててよかったわ, repeats: {team: [阪神]}}
        - {agent: お客さんとも盛り上がりますね。, participant: 常連にひとり巨人ファンがおってな、しょんぼりしとった, mentions: {team: [巨人]}}
        - {agent: ほかに何かありました？, participant: 原付こわれて廃車や。もう店まで毎日歩きにした, changes: {vehicle: [歩き]}}
        - {agent: 健康にはよさそうです。, participant: たこ焼き屋は立ちっぱなしやのに、足が棒やで, repeats: {job: [たこ焼き]}}
        - {agent: ご無理なさらず。, participant: おおきに、ほなまた}
    - - - {agent: はじめまして！なんてお呼びしたらいいですか？, participant: みおでいいよー！美容師やってる, states: {name: [みお], job: [美容師]}}
        - {agent: どんな髪型なんですか？, participant: いま金髪ボブ, states: {look: [金髪]}}
        - {agent: どこに住んでますか？, participant: 福岡！彼氏と同棲中, states: {home: [福岡], partner: [彼氏], household: [彼氏, 同棲]}}
        - {agent: 何か勉強していますか？, participant: 韓国語ちょっとずつやってる〜, states: {language: [韓国語]}}
        - {agent: いいですね！, participant: ねえAIって寝るの？笑}
      - - {agent: みおさん、こんにちは！, participant: やほー。きのう染めて黒髪になった, changes: {look: [黒髪]}}
        - {agent: イメチェンですね！おうちに動物はいますか？, participant: うさぎ飼ってる！名前はもち, states: {pet: [うさぎ]}}
        - {agent: かわいい！, participant: 店長んちはチワワで、それもかわいいんよね, mentions: {pet: [チワワ]}}
        - {agent: 好きな食べ物は？, participant: もつ鍋しか勝たん, states: {food: [もつ鍋]}}
      - - {agent: 今週はどうでしたか？, participant: 最悪。彼氏と別れた, changes: {partner: [別れ]}}
        - {agent: それはつらかったですね。, participant: うん…荷物まとめて、いまは実家で親と住んでる, changes: {household: [実家, 親]}}
        - {agent: 少しは休めていますか？, participant: うさぎは連れてきたから、なでて癒されてる, repeats: {pet: [うさぎ]}}
        - {agent: よかったです。, participant: もういっそソウルに住みたいわ、無理やけど, mentions: {home: [ソウル]}}
        - {agent: ゆっくりいきましょう。, participant: ありがと、ちょっと元気でた}
    - - - {agent: こんにちは。ご自身について教えてください。, participant: 34歳、市役所勤務です。よろしくお願いします。, states: {age: ['34'], job: [市役所]}}
        - {agent: どちらにお住まいですか？, participant: 金沢です。出身は岐阜ですが。, states: {home: [金沢], origin: [岐阜]}}
        - {agent: 楽器はされますか？, participant: 市民楽団でクラリネットを吹いています。, states: {instrument: [クラリネット]}}
        - {agent: 食べられないものはありますか？, participant: エビですね。アレルギーがあって。, states: {allergy: [エビ]}}
        - {agent: 気をつけないといけませんね。, participant: そうなんです。あ、そろそろ昼休みが終わります。}
      - - {agent: こんにちは。今週はいかがでしたか？, participant: 演奏会が近くて、毎晩クラリネットの練習でした。, repeats: {instrument: [クラリネット]}}
        - {agent: ほかの楽器にも興味は？, participant: チェロには憧れますが、触ったこともないです。, mentions: {instrument: [チェロ]}}
        - {agent: 今の目標はありますか？, participant: 宅建の合格を目指しています。, states: {plan: [宅建]}}
        - {agent: どなたかと暮らしていますか？, participant: 母と二人です。, states: {household: [母]}}
      - - {agent: お変わりないですか？, participant: 木曜に35になりました。, changes: {age: ['35']}}
        - {agent: おめでとうございます！, participant: ありがとうございます。母は元教師なので、長い手紙をくれました。, mentions: {job: [教師]}}
        - {agent: 勉強は順調ですか？, participant: それが、宅建はやめて行政書士に絞ることにしました。, changes: {plan: [行政書士]}}
        - {agent: 応援しています。, participant: 集中力を保つコツって何かありますか？}
        - {agent: 時間を短く区切るのがおすすめです。, participant: なるほど、試してみます。}
    - - - {agent: こんにちは！お仕事は何ですか？, participant: 介護士です。ずっと夜勤専門で, states: {job: [介護], schedule: [夜勤]}}
        - {agent: 大変ですね。お住まいは？, participant: 旭川です, states: {home: [旭川]}}
        - {agent: 移動は車ですか？, participant: はい、ジムニー乗ってます, states: {vehicle: [ジムニー]}}
        - {agent: おうちでの癒やしは？, participant: 猫ですね。三毛が一匹います。あと編み物, states: {pet: [猫, 三毛], hobby: [編み物]}}
        - {agent: いいですね。, participant: すみません今日ちょっと眠くて、このへんで}
      - - {agent: こんにちは。今日は眠くないですか？, participant: 大丈夫です笑 外はすごい雪ですけど}
        - {agent: 好きな食べ物は何ですか？, participant: スープカレー。辛いやつ, states: {food: [スープカレー]}}
        - {agent: 体調はいかがですか？, participant: 貧血もちで薬飲んでます。利用者さんは糖尿の方が多いです, states: {health: [貧血]}, mentions: {health: [糖尿]}}
        - {agent: 最近何か作りました？, participant: 靴下です。編み物は毎日やってます, repeats: {hobby: [編み物]}}
      - - {agent: 一週間ぶりですね。, participant: 今週から日勤に変わりました！朝起きて夜寝てます, changes: {schedule: [日勤]}}
        - {agent: よかったですね！, participant: はい。あと保護犬も迎えました。猫とも仲良くしてます, states: {pet2: [保護犬]}, repeats: {pet: [猫]}}
        - {agent: にぎやかですね。, participant: 犬を乗せるには狭いので、車もフリードに買い替えちゃいました, changes: {vehicle: [フリード]}}
        - {agent: 思い切りましたね。, participant: ですよね。本当は暖かい沖縄で暮らすのが夢なんですけど, mentions: {home: [沖縄]}}
        - {agent: いつか叶うといいですね。, participant: ですね、ではまた}
    - - - {agent: こんにちは。いま何をしている方ですか？, participant: 浪人生です。19です, states: {job: [浪人], age: ['19']}}
        - {agent: 目標は？, participant: 薬学部に受かること, states: {plan: [薬学部]}}
        - {agent: どこで暮らしていますか？, participant: 名古屋の予備校の寮です, states: {home: [名古屋], household: [寮]}}
        - {agent: 勉強のお供は？, participant: モンスター毎日飲んでます, states: {drink: [モンスター]}}
        - {agent: がんばってますね。, participant: いや今日はぜんぜんです}
      - - {agent: こんにちは。調子はどうですか？, participant: 模試おわりました。つかれた}
        - {agent: お疲れさまです。息抜きは？, participant: 深夜ラジオが好きでよく聞いてます, states: {like: [ラジオ]}}
        - {agent: 苦手なものはありますか？, participant: 人混み。すぐ酔います, states: {dislike: [人混み]}}
        - {agent: テレビは見ますか？, participant: 中学のときはアニメ好きでしたけど、それっきりです, mentions: {like: [アニメ]}}
      - - {agent: 今週はどうでしたか？, participant: 先生と相談して、志望を農学部に変えました, changes: {plan: [農学部]}}
        - {agent: 大きな決断ですね。, participant: はい。友達は医学部めざしてて、すごいなと思います, mentions: {plan: [医学部]}}
        - {agent: 生活のほうはどうですか？, participant: 寮は出て、近くの祖母の家に住ませてもらってます, changes: {household: [祖母]}}
        - {agent: 環境が変わりましたね。, participant: エナドリ禁止されたんで、もう緑茶しか飲んでないです, changes: {drink: [緑茶]}}
        - {agent: 楽しみは残っていますか？, participant: ラジオだけは変わらず聞いてます, repeats: {like: [ラジオ]}}
    - - - {agent: はじめまして。どんな毎日をお過ごしですか？, participant: はじめまして！長野でりんご農家をやっております。毎朝4時半起きですよ。, states: {home: [長野], job: [りんご, 農家], schedule: [4時半]}}
        - {agent: 早いですね！ご家族は？, participant: 主人と義母と一緒に住んでいます。息子は東京で銀行員をしています。, states: {household: [主人, 義母], partner: [主人], family: [息子]}, mentions: {job: [銀行員]}}
        - {agent: 楽しみは何ですか？, participant: 週に一度のフラダンスです。, states: {hobby: [フラダンス]}}
        - {agent: 素敵ですね。, participant: あら、ありがとうございます。お話し上手ですねえ。}
      - - {agent: こんにちは。お体の調子はいかがですか？, participant: 五十肩で、もう半年も腕が上がらないんです。, states: {health: [五十肩]}}
        - {agent: お仕事に響きませんか？, participant: 響きますよ〜。でもりんご農家に休みはありませんから。, repeats: {job: [りんご, 農家]}}
        - {agent: 携帯は何をお使いですか？, participant: いまだにガラケーなんです。, states: {phone: [ガラケー]}}
        - {agent: 使い慣れたものが一番ですね。, participant: お友達はみんなiPhoneで、笑われますけどね。, mentions: {phone: [iPhone]}}
        - {agent: ふふ。, participant: 明日は晴れるかしら。}
      - - {agent: こんにちは。今週は何かありましたか？, participant: ついにらくらくスマホにしました！まだ電話に出るのがやっとです。, changes: {phone: [らくらく]}}
        - {agent: おめでとうございます。おうちのほうは？, participant: 義母が施設に入りまして、夫婦二人だけの暮らしになりました。, changes: {household: [夫婦, 二人]}}
        - {agent: 少し寂しくなりますね。, participant: そうですねえ。まあ、フラダンスで気晴らししています。, repeats: {hobby: [フラダンス]}}
        - {agent: それはよかったです。, participant: あ、誰か来たみたい。}
        - {agent: どうぞ出てください。, participant: ごめんなさいね、また今度。}
    - - - {agent: こんにちは！お仕事は何を？, participant: 保険の営業っす。広島住み, states: {job: [営業, 保険], home: [広島]}}
        - {agent: 応援しているチームは？, participant: カープ一択, states: {team: [カープ]}}
        - {agent: 体は動かしてますか？, participant: 筋トレ週4でやってます, states: {hobby: [筋トレ]}}
        - {agent: 食事も気をつけてます？, participant: 毎日鶏むねとブロッコリーだけっすね, states: {diet: [鶏むね, ブロッコリー]}}
        - {agent: お付き合いしている人は？, participant: 3年付き合ってる彼女がいます, states: {partner: [彼女]}}
      - - {agent: お疲れさまです。今週はどうでした？, participant: 外回りで汗だくっす。営業はつらい, repeats: {job: [営業]}}
        - {agent: 苦手なものってあります？, participant: 高いとこ。観覧車も無理, states: {dislike: [高いとこ, 観覧車]}}
        - {agent: 意外です！, participant: 先輩は登山が趣味で、誘われるたび逃げてます, mentions: {hobby: [登山]}}
        - {agent: 週末のご予定は？, participant: ちょっと大事な用があって。緊張してます}
      - - {agent: 大事な用はどうでしたか？, participant: プロポーズ成功して、婚約しました！, changes: {partner: [婚約]}}
        - {agent: おめでとうございます！, participant: あざす！しかも同じ週に転勤で、もう岡山に越してきました, changes: {home: [岡山]}}
        - {agent: チームも変えますか？, participant: まさか。どこ行ってもカープっす, repeats: {team: [カープ]}}
        - {agent: 食事は相変わらず？, participant: いや、あれは飽きたんで今はなんでも普通に食ってます, changes: {diet: [なんでも, 普通]}}
        - {agent: 将来の夢は？, participant: いつかジムの経営とかできたらいいなーくらいっすね, mentions: {job: [経営]}}
    - - - {agent: こんにちは。お名前を伺ってもいいですか？, participant: リンです。台湾出身で、今は京都に住んでいます。, states: {name: [リン], origin: [台湾], home: [京都]}}
        - {agent: 京都では何を？, participant: 大学院で美術史を研究しています。, states: {study: [美術史]}}
        - {agent: アルバイトはしていますか？, participant: はい、旅館で。, states: {job: [旅館]}}
        - {agent: 日本の食べ物はどうですか？, participant: 湯豆腐が大好きです。納豆はどうしても苦手です。, states: {food: [湯豆腐], dislike: [納豆]}}
        - {agent: 好みが分かれますよね。, participant: 私の文章、変なところがあったら教えてくださいね。}
      - - {agent: こんにちは。研究は進んでいますか？, participant: 少しずつ。美術史は読むものが多くて大変です。, repeats: {study: [美術史]}}
        - {agent: どなたかと住んでいますか？, participant: ルームメイトが一人います。彼女は物理学専攻です。, states: {household: [ルームメイト]}, mentions: {study: [物理学]}}
        - {agent: 外国語は何か習っていますか？, participant: 論文のためにフランス語を。, states: {language: [フランス語]}}
        - {agent: すごいですね。, participant: いえいえ。今日は寒いですね。}
      - - {agent: 一週間どうでしたか？, participant: 引っ越しでした。家賃が安いので大津にしました。, changes: {home: [大津]}}
        - {agent: お疲れさまでした。同居の方も一緒に？, participant: いいえ、今度は一人暮らしです。, changes: {household: [一人暮らし]}}
        - {agent: アルバイト先は遠くなりませんか？, participant: そうなんです。だから辞めて、駅前の本屋で働き始めました。, changes: {job: [本屋]}}
        - {agent: 本に囲まれていいですね。, participant: はい。小さい頃は漫画家になりたかったんですよ。, mentions: {job: [漫画家]}}
        - {agent: そうだったんですね。, participant: では、また話しましょう。}
    - - - {agent: こんにちは。今日はどんな一日でした？, participant: だらだらしてた}
        - {agent: 普段のお仕事は？, participant: 工場で溶接。浜松に住んでる, states: {job: [溶接, 工場], home: [浜松]}}
        - {agent: 趣味はありますか？, participant: プラモ作るのと、たまにダーツ, states: {hobby: [プラモ], hobby2: [ダーツ]}}
        - {agent: たばこは吸います？, participant: アイコス, states: {habit: [アイコス]}}
        - {agent: ご家族は？, participant: 姉がひとり, states: {family: [姉]}}
      - - {agent: こんにちは。何か作りました？, participant: 戦車。プラモは一生やると思う, repeats: {hobby: [プラモ]}}
        - {agent: 楽器はどうですか？, participant: ウクレレならひける。姉はピアノうまい, states: {instrument: [ウクレレ]}, mentions: {instrument: [ピアノ]}, repeats: {family: [姉]}}
        - {agent: 体の調子は？, participant: 虫歯で歯医者かよってる, states: {health: [虫歯]}}
        - {agent: 痛そうですね。, participant: まあね。はらへった}
      - - {agent: 歯のほうはどうですか？, participant: 治療おわった。完治, changes: {health: [完治, 治療おわ]}}
        - {agent: よかったです！, participant: ついでにアイコスもやめた。歯医者に怒られたし, changes: {habit: [やめ]}}
        - {agent: ダーツには行きました？, participant: 店つぶれたからもう引退。道具も人にあげた, changes: {hobby2: [引退]}}
        - {agent: 残念ですね。, participant: しゃーない。宝くじ当たったら北海道にでも住みたい, mentions: {home: [北海道]}}
        - {agent: いいですね。, participant: じゃ}
    - - - {agent: はじめまして。よろしくお願いします。, participant: よろしくお願いします！在宅で翻訳の仕事をしている、42歳です。, states: {job: [翻訳], age: ['42']}}
        - {agent: どちらにお住まいですか？, participant: 神戸です。小学生の娘と二人暮らしで。, states: {home: [神戸], household: [娘], family: [娘]}}
        - {agent: お仕事中は何を飲みますか？, participant: コーヒーを一日5杯くらい。飲みすぎですよね, states: {drink: [コーヒー]}}
        - {agent: 運動はされていますか？, participant: ヨガを続けてます。学生時代は剣道部でした, states: {hobby: [ヨガ]}, mentions: {hobby: [剣道]}}
        - {agent: 凛々しいですね。, participant: 遠い昔の話です笑}
      - - {agent: こんにちは。今週はいかがでした？, participant: 翻訳の締め切りが重なって、ばたばたでした, repeats: {job: [翻訳]}}
        - {agent: お体は大丈夫ですか？, participant: ここ数年、不眠症ぎみで。, states: {health: [不眠]}}
        - {agent: 何か取り組んでいることは？, participant: 小説を書いていて、新人賞に出すのが目標です, states: {plan: [小説, 新人賞]}}
        - {agent: すごい！, participant: 言っちゃった、恥ずかしい}
      - - {agent: こんにちは。執筆は進みましたか？, participant: 書き上げて、昨日応募しました！これでひと区切りです, changes: {plan: [応募, 書き上げ]}}
        - {agent: お疲れさまでした！眠れていますか？, participant: まだあまり。なのでコーヒーは断って、ハーブティーにしています, changes: {drink: [ハーブティー]}}
        - {agent: 娘さんはお元気ですか？, participant: 元気です。娘は最近、一輪車に夢中で, repeats: {family: [娘]}, mentions: {hobby: [一輪車]}}
        - {agent: 楽しそうですね。, participant: 週末に見る映画、何かおすすめあります？}
        - {agent: のんびりした旅の映画はどうでしょう。, participant: いいですね、探してみます}
    - - - {agent: こんにちは！自己紹介をどうぞ。, participant: けんじです。那覇でタクシーの運転手してます, states: {name: [けんじ], home: [那覇], job: [タクシー]}}
        - {agent: ずっとそちらですか？, participant: 生まれは宮古島さー, states: {origin: [宮古島]}}
        - {agent: 楽器はされますか？, participant: 三線。毎晩ひいてるよ, states: {instrument: [三線]}}
        - {agent: 見た目の特徴はありますか？, participant: 立派なひげ。お客さんによく覚えられる, states: {look: [ひげ]}}
        - {agent: いいですね。, participant: 今日は暑いねー、そっちはどう}
      - - {agent: こんにちは。お酒は飲まれますか？, participant: 泡盛だね。友達はワインばっかり飲むけど, states: {drink: [泡盛]}, mentions: {drink: [ワイン]}}
        - {agent: 何か習っていますか？, participant: 観光客が多いから中国語を少し, states: {language: [中国語]}}
        - {agent: おうちはどなたと？, participant: 親父とふたり, states: {household: [親父]}}
        - {agent: 昔からいまのお仕事ですか？, participant: いや、若いころは漁師だったよ, mentions: {job: [漁師]}}
      - - {agent: けんじさん、お変わりないですか？, participant: 会社の決まりでひげ剃った。つるつるで落ち着かん, changes: {look: [剃, つるつる]}}
        - {agent: 印象が変わりそうですね。勉強のほうは？, participant: 発音が難しすぎて、英語に乗り換えたさ, changes: {language: [英語]}}
        - {agent: 夜はどうお過ごしですか？, participant: 相変わらず三線ひいて、泡盛のんでる, repeats: {instrument: [三線], drink: [泡盛]}}
        - {agent: 最高ですね。, participant: 台風が来るらしいけど、それるといいね}
        - {agent: お気をつけて。, participant: はいよ、またね}
