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
    - - - {agent: 'Hi! What should I call you?', participant: 'Denise is fine. I''m a dental receptionist, on my lunch break', states: {name: [Denise], job: [receptionist]}}
        - {agent: 'Nice to meet you. Where are you based?', participant: Stockport, states: {home: [Stockport]}}
        - {agent: 'Do you have any animals?', participant: One very elderly rabbit called Biscuit., states: {pet: [rabbit, Biscuit]}}
        - {agent: 'What do you do to unwind?', participant: 'Crochet, mostly. Blankets nobody asked for!', states: {hobby: [crochet]}}
        - {agent: That sounds cosy., participant: 'It is. Right, how long is this meant to go on for?'}
      - - {agent: 'How has your week been?', participant: Not great to be honest. We had to have Biscuit put to sleep on Friday., changes: {pet: [put to sleep]}}
        - {agent: 'I''m so sorry. Is anyone with you?', participant: My husband Graham has been lovely about it, states: {partner: [husband, Graham]}}
        - {agent: I'm glad. Take it gently., participant: My neighbour has two spaniels and keeps bringing them round to cheer me up, mentions: {pet: [spaniel]}}
        - {agent: That's kind of her., participant: She brought a walnut cake too but I'm allergic to walnuts so I just had to look at it, states: {allergy: [walnut]}}
      - - {agent: 'Hello again. How are you doing?', participant: Better thanks. Been doing a lot of crochet in the evenings, repeats: {hobby: [crochet]}}
        - {agent: 'Any news?', participant: 'Yes actually, I''ve come off the front desk. I''m practice manager as of Monday', changes: {job: [manager]}}
        - {agent: 'Congratulations! Will you celebrate?', participant: Maybe a meal out. If we won the lottery we'd be living in Cornwall, mentions: {home: [Cornwall]}}
        - {agent: 'What would you order?', participant: 'Lamb bhuna, always. It''s my favourite', states: {food: [bhuna]}}
        - {agent: Enjoy it!, participant: 'Thank you, bye for now'}
    - - - {agent: 'Hello! How''s your day?', participant: fine}
        - {agent: 'What do you do?', participant: forklift driver. nights, states: {job: [forklift], schedule: [night]}}
        - {agent: 'How do you stay awake?', participant: 'red bull, like 3 a shift', states: {drink: [red bull]}}
        - {agent: 'Do you follow any sport?', participant: packers fan, states: {team: [packers]}}
        - {agent: 'How do you get to work?', participant: my silverado, states: {vehicle: [silverado]}}
      - - {agent: 'Welcome back. Anything new?', participant: they moved me to days. 6 to 2 now, changes: {schedule: [days, 6 to 2]}}
        - {agent: 'How is that going?', participant: tired. roommate plays drums so that dont help, states: {household: [roommate]}, mentions: {instrument: [drums]}}
        - {agent: 'Have you talked to him?', participant: no point}
        - {agent: 'Do you smoke?', participant: yeah half a pack a day, states: {habit: [half a pack]}}
      - - {agent: 'How are things?', participant: 6 days no cigs. im done with em, changes: {habit: [no cig, done with]}}
        - {agent: 'Well done! What prompted it?', participant: my uncle got copd, mentions: {health: [copd]}}
        - {agent: 'That would do it. Plans for the weekend?', participant: watching my packers same as always, repeats: {team: [packers]}}
        - {agent: Hope they win., participant: who do you think takes it}
    - - - {agent: 'Hi, tell me a bit about yourself!', participant: 'hii im Anjali, doing a masters in public health', states: {name: [Anjali], study: [public health]}}
        - {agent: 'Where are you studying?', participant: I live in Glasgow for it but I'm originally from Pune, states: {home: [Glasgow], origin: [Pune]}}
        - {agent: 'How do you find the food?', participant: haha ok. I'm vegetarian so I mostly cook for myself, states: {diet: [vegetarian]}}
        - {agent: 'Who do you live with?', participant: 'three flatmates, one kitchen, pray for me', states: {household: [flatmates]}}
        - {agent: Good luck!, participant: do you ever get bored of asking people questions}
      - - {agent: 'Hi! What have you been up to?', participant: 'flat viewings with a friend, she''s moving to Dundee and wanted a second opinion', mentions: {home: [Dundee]}}
        - {agent: 'Did she find one?', participant: nope they were all damp lol}
        - {agent: 'Do you get time for yourself?', participant: 'I go bouldering twice a week, keeps me sane', states: {hobby: [bouldering]}}
        - {agent: 'And how is the course?', participant: so much reading!! still glad I picked public health though, repeats: {study: [public health]}}
      - - {agent: 'What''s new this week?', participant: 'big week!! got a studio through the uni and moved in saturday, just me now', changes: {household: [studio, just me]}}
        - {agent: 'How exciting! Cooked anything yet?', participant: 'dal, no ghee though because I''ve gone fully vegan', changes: {diet: [vegan]}}
        - {agent: 'Is that hard?', participant: ask me in a month}
        - {agent: 'Anything you''d like for the new place?', participant: 'a kitten, desperately, but the lease says no', mentions: {pet: [kitten]}}
    - - - {agent: 'Good morning! Who am I talking to?', participant: Good morning. My name is Walter and I am 71 years old., states: {name: [Walter], age: ['71']}}
        - {agent: 'Are you still working?', participant: 'No, I am retired. I was a surveyor for the county for many years.', states: {job: [retired]}}
        - {agent: 'How do you spend your time?', participant: 'Birdwatching, when my bad hip allows.', states: {hobby: [birdwatching], health: [hip]}}
        - {agent: 'Do you drive to the spots?', participant: 'Yes, I have a Buick.', states: {vehicle: [Buick]}}
        - {agent: 'Seen anything good lately?', participant: Nothing to speak of. It has been too windy.}
      - - {agent: 'Hello again. How was your week?', participant: Pleasant. My daughter came to visit. She lives in Tucson., states: {family: [daughter]}, mentions: {home: [Tucson]}}
        - {agent: 'Did you do anything special?', participant: 'We had cake, as I turned 72 on Sunday.', changes: {age: ['72']}}
        - {agent: 'Happy birthday! Any presents?', participant: A jazz record. I played the trombone as a boy but have not touched one in fifty years., mentions: {instrument: [trombone]}}
        - {agent: What a nice gift., participant: 'Are you a real person typing, or a computer?'}
      - - {agent: 'How are you today?', participant: Well enough. The hip is still bothering me., repeats: {health: [hip]}}
        - {agent: 'Have you been getting out?', participant: I have handed the car keys over to my daughter for good. It is the bus for me from now on., changes: {vehicle: [bus]}}
        - {agent: 'That''s a big step. Is the service good?', participant: 'It runs every half hour here in Duluth, so I cannot complain.', states: {home: [Duluth]}}
        - {agent: Stay warm out there., participant: Thank you. Good day to you.}
    - - - {agent: 'Hey! What''s keeping you busy?', participant: 'work mostly, i''m a barista. and training for a half marathon', states: {job: [barista], plan: [half marathon]}}
        - {agent: You must drink a lot of coffee., participant: 'funny enough no, i only really drink peppermint tea', states: {drink: [peppermint]}}
        - {agent: 'Do you run with anyone?', participant: my girlfriend sometimes, states: {partner: [girlfriend]}}
        - {agent: 'Where do you live?', participant: portland. the maine one, states: {home: [portland]}}
        - {agent: I hear it's beautiful., participant: it's alright when it isnt sleeting}
      - - {agent: 'How''s the training?', participant: did 9 miles sunday so the half marathon is on track, repeats: {plan: [half marathon]}}
        - {agent: 'Great! Any aches?', participant: nah. my coworker has shin splints and wont stop talking about it, mentions: {health: [shin splints]}}
        - {agent: 'What else do you enjoy?', participant: 'film photography, i develop it in the bathroom', states: {hobby: [photography]}}
        - {agent: 'Ever thought of doing it professionally?', participant: being a photojournalist would be the dream but lol rent, mentions: {job: [photojournalist]}}
      - - {agent: 'Hi, how are you?', participant: eh. me and my girlfriend split up, changes: {partner: [split]}}
        - {agent: 'I''m sorry. Want to talk about it?', participant: not really}
        - {agent: 'Of course. How''s work?', participant: 'left the cafe actually, started at a bike shop as a mechanic on monday', changes: {job: [mechanic, bike shop]}}
        - {agent: 'How is it so far?', participant: good except theres a spider in every box and i hate spiders, states: {dislike: [spider]}}
        - {agent: Yikes., participant: yep. ok gotta go}
    - - - {agent: 'Hello! Could you introduce yourself?', participant: 'Hello, I am Mateus, from Brazil, but I live in Dublin since two years', states: {name: [Mateus], origin: [Brazil], home: [Dublin]}}
        - {agent: 'What do you do there?', participant: QA tester in a small company, states: {job: [QA, tester]}}
        - {agent: 'Are you learning anything at the moment?', participant: 'German, with an app, 10 minutes every day', states: {language: [German]}}
        - {agent: 'Are you on your phone now?', participant: 'yes, a old Motorola, sorry for the mistakes', states: {phone: [Motorola]}}
        - {agent: No problem at all., participant: thanks you are very polite}
      - - {agent: 'How was your week?', participant: 'Rain rain rain. My manager went to live in Lisbon, I am jealous', mentions: {home: [Lisbon]}}
        - {agent: 'What do you do on rainy days?', participant: 'I play the cavaquinho, is like a small guitar', states: {instrument: [cavaquinho]}}
        - {agent: 'Lovely! Have you played long?', participant: 'can you guess?'}
        - {agent: 'Ten years?', participant: 'Almost. Anyway now I must go back to work, the life of a QA tester', repeats: {job: [QA, tester]}}
      - - {agent: 'Hi! What''s new?', participant: My phone fell in the canal haha. Writing you from my new Pixel, changes: {phone: [Pixel]}}
        - {agent: 'Oh no! Did you lose your language streak?', participant: 'Yes, so I gave up German and started Italian, is much easier for me', changes: {language: [Italian]}}
        - {agent: 'Planning a trip?', participant: Maybe. I wish I had a Vespa to ride there like in the movies, mentions: {vehicle: [Vespa]}}
        - {agent: That would be stylish., participant: 'ok see you, have a good day'}
    - - - {agent: 'Hi there, how are you?', participant: Exhausted!! I have twin boys and nobody in this house sleeps, states: {family: [twin]}}
        - {agent: 'Do you work too?', participant: 'Yep, part time pharmacy tech', states: {job: [pharmacy]}}
        - {agent: 'What keeps you going?', participant: 'Diet Coke and true crime podcasts, I''m obsessed with both', states: {drink: [Diet Coke], like: [true crime]}}
        - {agent: 'Where''s home?', participant: We're in Dayton, states: {home: [Dayton]}}
        - {agent: Nice to meet you., participant: You too! Hang on someone is crying}
      - - {agent: 'How are things this week?', participant: Crazy. Found out one of the boys is allergic to eggs, mentions: {allergy: [egg]}}
        - {agent: 'That''s stressful. How are you holding up?', participant: Ok. I get migraines and the stress doesn't help, states: {health: [migraine]}}
        - {agent: 'Do you get any time for yourself?', participant: 'Ha. I used to do roller derby before kids, feels like another life', mentions: {hobby: [roller derby]}}
        - {agent: 'What''s for dinner tonight?', participant: 'No clue, got any 15 minute ideas?'}
      - - {agent: Welcome back!, participant: 'Hi! Typing this from a pile of boxes, we finally got the keys and we''re in Kettering now', changes: {home: [Kettering]}}
        - {agent: 'Congratulations! How did the move go?', participant: About how you'd expect with twins lol, repeats: {family: [twin]}}
        - {agent: 'Have you been looking after yourself?', participant: Trying. Doctor had me cut out the soda so it's sparkling water these days, changes: {drink: [sparkling water]}}
        - {agent: 'Do you miss it?', participant: Don't even ask}
    - - - {agent: 'Hello! What do you do?', participant: '2nd yr, economics', states: {study: [economics]}}
        - {agent: 'Enjoying it?', participant: not rly}
        - {agent: 'What do you enjoy?', participant: chess and arsenal. massive fan, states: {hobby: [chess], team: [arsenal]}}
        - {agent: 'How old are you, if I may ask?', participant: '20', states: {age: ['20']}}
        - {agent: 'Do you have a job on the side?', participant: deliveroo rider a few nights, states: {job: [deliveroo]}}
      - - {agent: 'How''s it going?', participant: alright u}
        - {agent: 'Good, thanks! What did you do this weekend?', participant: 'went to a match w my mate, he supports fulham so i had to sit with that lot', mentions: {team: [fulham]}}
        - {agent: 'Did you eat there?', participant: nah i only eat halal and there was nothing, states: {diet: [halal]}}
        - {agent: 'What about after?', participant: went back and played chess til 3 like usual, repeats: {hobby: [chess]}}
      - - {agent: 'Any news?', participant: 'transfer got approved so no more econ, im on computer science now', changes: {study: [computer science]}}
        - {agent: 'That''s great! Why that?', participant: money tbh. wanna be a quant someday maybe, mentions: {job: [quant]}}
        - {agent: 'How did you celebrate?', participant: shaved my head lol. keeping it bald from now on, states: {look: [bald, shaved]}}
        - {agent: Bold move!, participant: is this the last one of these}
    - - - {agent: Hi! Tell me about your day., participant: Just in from the paddock. I run a sheep farm outside Gore, states: {job: [farm], home: [Gore]}}
        - {agent: That must mean early starts., participant: 'Up at 5 every day, in bed by 9', states: {schedule: [up at 5, bed by 9]}}
        - {agent: 'Do you have help?', participant: 'Not really, I live on my own', states: {household: [own]}}
        - {agent: 'Any pets?', participant: 'A fox terrier, Pip. Useless but good company', states: {pet: [terrier, Pip]}}
        - {agent: Sweet., participant: 'What''s the forecast for tomorrow, do you know?'}
      - - {agent: 'How have you been?', participant: Sore. Sprained my wrist on a gate so it's strapped up for a while, states: {health: [sprain]}}
        - {agent: 'Ouch. Can anyone lend a hand?', participant: The bloke next door. He's a plumber but he'll have a go at anything, mentions: {job: [plumber]}}
        - {agent: 'What do you do in the evenings?', participant: Cryptic crosswords with Pip snoring on my feet, states: {hobby: [crossword]}, repeats: {pet: [Pip]}}
        - {agent: Sounds peaceful., participant: It does me}
      - - {agent: 'How''s the wrist?', participant: 'Good as new, strapping''s off', changes: {health: [good as new]}}
        - {agent: 'Glad to hear it. Anything else?', participant: Mum's moved in with me. She wasn't coping so it's permanent, changes: {household: [Mum]}}
        - {agent: 'How is that going?', participant: 'We''ll see. She goes on about when we lived in Timaru, forty years ago now', mentions: {home: [Timaru]}}
        - {agent: I hope she settles in., participant: Cheers}
    - - - {agent: 'Hi! What''s your name?', participant: Everyone calls me Jules, states: {name: [Jules]}}
        - {agent: 'What do you do, Jules?', participant: 'I teach middle school art. I''m the one with the pink hair, so the kids think I''m cool', states: {job: [teach], look: [pink]}}
        - {agent: 'Do you make art yourself?', participant: Pottery! And I swim laps most mornings, states: {hobby: [pottery], hobby2: [swim]}}
        - {agent: 'Are you seeing anyone?', participant: 'Wow, forward. Yes, my boyfriend Theo', states: {partner: [boyfriend]}}
        - {agent: Sorry if that was nosy!, participant: haha it's fine}
      - - {agent: 'How''s your week going?', participant: 'Amazing, Theo proposed!!! We''re engaged!', changes: {partner: [engaged, proposed]}}
        - {agent: 'Congratulations! How did he do it?', participant: Over dinner. He's keto so it was a very steak-forward proposal, mentions: {diet: [keto]}}
        - {agent: 'Did you have the steak too?', participant: 'I had the gnocchi, my favorite food on earth', states: {food: [gnocchi]}}
        - {agent: 'Have you set a date?', participant: 'Oh god no. How far ahead do people even book?'}
      - - {agent: Hello again!, participant: 'Hi! Sorry if I''m slow, clay all over my hands. Pottery night as usual', repeats: {hobby: [pottery]}}
        - {agent: 'No rush. What''s new?', participant: 'Dyed my hair back to brown, my mother is thrilled', changes: {look: [brown]}}
        - {agent: 'A fresh start! Any honeymoon thoughts?', participant: 'Paris maybe? I wish I spoke French', mentions: {language: [French]}}
        - {agent: You'd manage fine., participant: We'll see!}
    - - - {agent: 'Hello, how are you today?', participant: 'not bad thanks, bit of a slow one'}
        - {agent: 'What do you do for a living?', participant: 'nothing at the minute, unemployed since march', states: {job: [unemployed]}}
        - {agent: 'That''s tough. Where are you living?', participant: 'swansea, at my brothers place', states: {home: [swansea], household: [brother]}}
        - {agent: 'How do you fill the days?', participant: bit of sea fishing off the pier, states: {hobby: [fishing]}}
        - {agent: 'Do you eat what you catch?', participant: 'fish yes. not crab, im alergic to shellfish', states: {allergy: [shellfish]}}
      - - {agent: 'Any luck this week?', participant: 'had an interview, dont want to jinx it'}
        - {agent: 'What did you do before?', participant: 'was a chef for years, never going back to that', mentions: {job: [chef]}}
        - {agent: 'How did you get to the interview?', participant: 'train, i get the train everywhere', states: {vehicle: [train]}}
        - {agent: 'And how''s home?', participant: fine. brothers learning welsh so theres post its on everything, mentions: {language: [welsh]}}
      - - {agent: 'Hi! Any news?', participant: 'got it!! your talking to a postman, started yesterday', changes: {job: [postman]}}
        - {agent: 'Brilliant! How was the first day?', participant: long. my asthma didnt love the hills, states: {health: [asthma]}}
        - {agent: 'Will you still have time for yourself?', participant: 'oh aye, still fishing on sundays', repeats: {hobby: [fishing]}}
        - {agent: Good to hear., participant: 'ta, nice chatting'}
    - - - {agent: Hi! Tell me something about you., participant: 'I''m 34, an actuary, and about as exciting as that sounds.', states: {age: ['34'], job: [actuary]}}
        - {agent: 'I doubt that! Any passions?', participant: I play the cello in an amateur orchestra., states: {instrument: [cello]}}
        - {agent: 'Where is that?', participant: 'Ottawa, where I live.', states: {home: [Ottawa]}}
        - {agent: 'Working towards anything?', participant: Saving for a condo. Slowly., states: {plan: [condo]}}
        - {agent: Good luck with it., participant: 'Thanks. Do you retain any of this?'}
      - - {agent: 'Welcome back. How was your week?', participant: 'Fine. Our conductor turned 80, so there was a party.', mentions: {age: ['80']}}
        - {agent: 'What did you drink?', participant: Cider. It's the only thing I ever order., states: {drink: [cider]}}
        - {agent: 'How did you get home?', participant: 'Walked. I walk everywhere, which is less fun with a cello on your back.', states: {vehicle: [walk]}, repeats: {instrument: [cello]}}
        - {agent: I can imagine., participant: Apparently it's going to snow again Thursday.}
      - - {agent: 'Hello! What''s been happening?', participant: I ran the numbers and abandoned the condo idea. The money is going toward a sabbatical instead., changes: {plan: [sabbatical]}}
        - {agent: 'Interesting! What would you do?', participant: Undecided. In another life I'd be studying archaeology., mentions: {study: [archaeology]}}
        - {agent: 'Anything else new?', participant: 'I caved and bought a used Corolla, so my days of trudging around are over.', changes: {vehicle: [Corolla]}}
        - {agent: Your back will thank you., participant: Indeed.}
    - - - {agent: 'Hey, how''s it going?', participant: 'heyyy good!! just got off shift, im a cna at a nursing home', states: {job: [cna, nursing home]}}
        - {agent: 'What do you do after work?', participant: 'watch kdramas, im a huge fan, and cuddle my ferret', states: {like: [kdrama], pet: [ferret]}}
        - {agent: 'Cute! Who else is at home?', participant: 'my grandma, i live w her', states: {household: [grandma]}}
        - {agent: 'Does she cook?', participant: omg yes her tamales are my fav thing ever, states: {food: [tamales]}}
        - {agent: Lucky you!, participant: ikr}
      - - {agent: 'Hi! How was your week?', participant: 'ugh my phone keeps dying, its an iphone 11 and its on its last legs', states: {phone: [iphone 11]}}
        - {agent: 'Annoying! How''s your grandma?', participant: 'shes ok, she has diabetes so i took her for her checkup', mentions: {health: [diabetes]}}
        - {agent: 'That''s good of you. Are you seeing anyone?', participant: nope single and peaceful 😌, states: {partner: [single]}}
        - {agent: Nothing wrong with that., participant: whats ur favorite show}
      - - {agent: 'What''s new?', participant: sooo remember how i was peaceful. i have a boyfriend now lmao, changes: {partner: [boyfriend]}}
        - {agent: That was quick! Tell me more., participant: friend from high school! hes a firefighter, mentions: {job: [firefighter]}}
        - {agent: 'Has he met the household?', participant: yep my ferret bit him, repeats: {pet: [ferret]}}
        - {agent: 'Ha! Did your phone survive?', participant: no rip. got a galaxy s23, changes: {phone: [galaxy, s23]}}
    - - - {agent: 'Hello! Who do I have here?', participant: Kwabena. Kwab for short, states: {name: [Kwab]}}
        - {agent: 'Where are you from, Kwab?', participant: 'Born and raised in Kumasi, living in Calgary now', states: {origin: [Kumasi], home: [Calgary]}}
        - {agent: 'What do you do there?', participant: Electrician, states: {job: [electrician]}}
        - {agent: 'And outside of work?', participant: I play badminton Tuesdays and Fridays, states: {hobby: [badminton]}}
        - {agent: 'Are you any good?', participant: Depends who you ask}
      - - {agent: 'How are you this week?', participant: Busy. Everybody wants an electrician before winter, repeats: {job: [electrician]}}
        - {agent: 'What gets you through?', participant: 'Black coffee, four cups a day', states: {drink: [coffee]}}
        - {agent: 'Do you have family nearby?', participant: My wife and our little girl. My cousin is over in Winnipeg, states: {partner: [wife], family: [girl]}, mentions: {home: [Winnipeg]}}
        - {agent: 'Do you smoke?', participant: Never have, states: {habit: [never]}}
      - - {agent: 'Good to see you. Any updates?', participant: 'Doctor says I have high blood pressure. So no more coffee, I''m on rooibos', states: {health: [blood pressure]}, changes: {drink: [rooibos]}}
        - {agent: 'Exercise should help. Still playing?', participant: 'No, the club shut down so that''s finished. I took up table tennis instead', changes: {hobby: [table tennis]}}
        - {agent: 'How''s your daughter?', participant: Begging for a hamster. Not happening, mentions: {pet: [hamster]}}
        - {agent: Stay strong!, participant: I will try. Thanks for the chat}
    - - - {agent: 'Hi! How''s your evening?', participant: quiet. im a freelance translator so i never really clock off, states: {job: [translator]}}
        - {agent: 'Which language?', participant: 'i speak polish, thats what i work from', states: {language: [polish]}}
        - {agent: 'When do you work best?', participant: 'total night owl, bed at 4am most days', states: {schedule: [night owl, 4am]}}
        - {agent: 'Where are you based?', participant: sheffield, states: {home: [sheffield]}}
        - {agent: 'Do you like it?', participant: hmm what else can we talk about}
      - - {agent: Let's talk food this time!, participant: ok. im coeliac so its gluten free everything, states: {health: [coeliac], diet: [gluten]}}
        - {agent: 'Anything else you avoid?', participant: 'coriander, cant stand it. my friend puts it on everything, she''s a pescatarian and its all fish tacos with her', states: {dislike: [coriander]}, mentions: {diet: [pescatarian]}}
        - {agent: 'Any vices?', participant: 'i smoke rollies, dont tell me off', states: {habit: [rollies, smok]}}
        - {agent: I wouldn't dare., participant: good}
      - - {agent: Hello! You're here early., participant: 'new regime. up at 7 and asleep by 11 every day, its actually sticking', changes: {schedule: [up at 7, asleep by 11]}}
        - {agent: 'Impressive! Other changes?', participant: 'binned the tobacco too, i vape now', changes: {habit: [vape]}}
        - {agent: 'Is work going well?', participant: 'steady, still the same translator slog', repeats: {job: [translator]}}
        - {agent: 'Ever fancy a change of scene?', participant: i lived in krakow for a year ages ago and do miss it sometimes, mentions: {home: [krakow]}}
        - {agent: 'Maybe a visit, then.', participant: maybe. night night}
    - - - {agent: Hello! Tell me about yourself., participant: 'Well I''m Lorraine, 58, and I drive a school bus', states: {name: [Lorraine], age: ['58'], job: [school bus]}}
        - {agent: 'Do you have pets?', participant: Six chickens if those count, states: {pet: [chicken]}}
        - {agent: 'They do! Who''s at home with you?', participant: 'Just my son, he came back after college', states: {household: [son]}}
        - {agent: 'What do you do for fun?', participant: 'Quilting, been at it 30 years', states: {hobby: [quilt]}}
        - {agent: That's a real skill., participant: Oh anybody can do it with patience}
      - - {agent: 'How has your week been?', participant: 'Good! Sat up late for the ball game, I''m a Cardinals fan through and through', states: {team: [Cardinals]}}
        - {agent: 'Does your son watch too?', participant: He roots for the Cubs just to spite me, mentions: {team: [Cubs]}}
        - {agent: 'Ha! Anything else going on?', participant: No not much. Did laundry}
        - {agent: 'Any dreams for the future?', participant: I always thought it would be nice to have a horse, mentions: {pet: [horse]}}
      - - {agent: 'Hi again, what''s new?', participant: Well my son got his own apartment so I have the house to myself, changes: {household: [myself]}}
        - {agent: 'How does that feel?', participant: Quiet. His room is full of my quilting stuff already, repeats: {hobby: [quilt]}}
        - {agent: 'And the chickens?', participant: 'Gave them all to a lady from church, too much work without him', changes: {pet: [gave]}}
        - {agent: That's a lot of change., participant: That's life I guess. You take care now}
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
    - - - {agent: こんにちは。お名前を教えてください。, participant: 宮下と申します。よろしくお願いします。, states: {name: [宮下]}}
        - {agent: お仕事は何をされていますか？, participant: 信用金庫で窓口をしています。, states: {job: [窓口]}}
        - {agent: お住まいはどちらですか？, participant: 松本市です。夫と二人暮らしです。, states: {home: [松本], household: [二人暮らし, 夫], partner: [夫]}}
        - {agent: お休みの日は何を？, participant: パン作りが趣味で、週末はたいてい焼いています。, states: {hobby: [パン]}}
        - {agent: いいですね。, participant: こんな感じの答え方で大丈夫でしょうか。}
      - - {agent: 今週はいかがでしたか？, participant: 同僚が柴犬を飼い始めて、毎日写真を見せられています。, mentions: {pet: [柴犬]}}
        - {agent: かわいいでしょうね。体調はどうですか？, participant: 肩こりが慢性的にひどいです。, states: {health: [肩こり]}}
        - {agent: 通勤は大変ですか？, participant: 自転車で十分なので楽ですよ。, states: {vehicle: [自転車]}}
        - {agent: 近くていいですね。, participant: 今日は風が強かったですけどね。}
      - - {agent: 何か変わったことはありましたか？, participant: 異動になりまして、今週から融資の担当です。, changes: {job: [融資]}}
        - {agent: 勤務先も変わったんですか？, participant: はい、遠い支店なので電車通勤になりました。, changes: {vehicle: [電車]}}
        - {agent: 気分転換はできていますか？, participant: 相変わらずパンを焼いています。, repeats: {hobby: [パン]}}
        - {agent: 本格的ですね。, participant: いつかは海の見える鎌倉あたりに住んで、のんびり焼けたらいいんですけど。, mentions: {home: [鎌倉]}}
    - - - {agent: はじめまして！自己紹介をお願いします。, participant: 大学2年、建築やってます, states: {study: [建築]}}
        - {agent: バイトはしていますか？, participant: 居酒屋, states: {job: [居酒屋]}}
        - {agent: 一人暮らしですか？, participant: いや寮, states: {household: [寮]}}
        - {agent: 好きな食べ物は？, participant: 唐揚げっすね, states: {food: [唐揚げ]}}
        - {agent: おいしいですよね。, participant: 腹減ってきた}
      - - {agent: 最近どうですか？, participant: 建築の課題で死んでる, repeats: {study: [建築]}}
        - {agent: 息抜きはしていますか？, participant: スケボーはずっとやってる, states: {hobby: [スケボー]}}
        - {agent: どこで滑るんですか？, participant: 公園。一緒に行くやつがバイク買っててうらやましい, mentions: {vehicle: [バイク]}}
        - {agent: 恋人はいますか？, participant: いないっす, states: {partner: [いない]}}
      - - {agent: こんにちは。何かありました？, participant: バイト変えた。今は塾講師, changes: {job: [塾]}}
        - {agent: 教えるのはどうですか？, participant: まあまあ。てか彼女できました, changes: {partner: [彼女]}}
        - {agent: おめでとうございます！どんな人ですか？, participant: 看護の勉強してる子, mentions: {study: [看護]}}
        - {agent: 素敵ですね。, participant: これあと何分？}
    - - - {agent: こんにちは！今日はどんな一日でしたか？, participant: 娘の幼稚園の送り迎えで終わりました〜💦, states: {family: [娘]}}
        - {agent: お疲れさまです。お仕事は？, participant: 今は専業主婦です！, states: {job: [主婦]}}
        - {agent: 自分の時間はありますか？, participant: 寝かしつけのあとに宝塚の配信見てます。大ファンで✨, states: {like: [宝塚]}}
        - {agent: お供の飲み物は？, participant: 毎晩カフェオレです, states: {drink: [カフェオレ]}}
        - {agent: 至福の時間ですね。, participant: ほんとそれです笑}
      - - {agent: 今週はどうでした？, participant: ママ友の子が小麦アレルギーで、おやつ選びに悩みました, mentions: {allergy: [小麦]}}
        - {agent: ご自身は大丈夫ですか？, participant: 私はキウイがだめなんです、アレルギーで, states: {allergy: [キウイ]}}
        - {agent: お買い物はどのあたりで？, participant: 船橋に住んでるので、だいたい駅前です, states: {home: [船橋]}}
        - {agent: 便利そうですね。, participant: 今日の晩ごはん何がいいと思います？}
      - - {agent: お変わりないですか？, participant: 実はスーパーのレジでパート始めました！, changes: {job: [レジ, パート]}}
        - {agent: 久しぶりのお仕事ですか？, participant: ですです。独身のころは美容師だったんですけどね, mentions: {job: [美容師]}}
        - {agent: 夜は眠れていますか？, participant: カフェオレやめて麦茶にしたらぐっすりです, changes: {drink: [麦茶]}}
        - {agent: お給料の使い道は？, participant: もちろん宝塚です😆, repeats: {like: [宝塚]}}
    - - - {agent: こんにちは。少しご自身のことを教えてください。, participant: 六十八歳、年金暮らしの男です。, states: {age: [六十八], job: [年金]}}
        - {agent: ご趣味はありますか？, participant: 囲碁と、家庭菜園を少々。, states: {hobby: [囲碁], hobby2: [菜園]}}
        - {agent: たばこは吸われますか？, participant: 一日十本ほど吸います。, states: {habit: [十本, 吸います]}}
        - {agent: ご出身はどちらですか？, participant: 生まれは秋田です。, states: {origin: [秋田]}}
        - {agent: いいところですね。, participant: 文字を打つのが遅くて申し訳ない。}
      - - {agent: お元気でしたか？, participant: はい。昨日もいつもの碁会所で囲碁を打ってきました。, repeats: {hobby: [囲碁]}}
        - {agent: お相手はどんな方ですか？, participant: 九十歳の先輩です。まだ勝てません。, mentions: {age: [九十]}}
        - {agent: 移動はどうされていますか？, participant: もっぱら軽トラです。, states: {vehicle: [軽トラ]}}
        - {agent: お気をつけて。, participant: あなたは碁が打てるのですか。}
      - - {agent: 今週はいかがでしたか？, participant: 検査で肺気腫と言われまして、たばこはきっぱりやめました。, states: {health: [肺気腫]}, changes: {habit: [やめ]}}
        - {agent: それは大きな決断でしたね。, participant: ちょうど六十九の誕生日でしたので、よい区切りです。, changes: {age: [六十九]}}
        - {agent: おめでとうございます。やってみたいことは？, participant: 尺八など吹けたらと思いますが、まあ夢ですな。, mentions: {instrument: [尺八]}}
        - {agent: どうぞお大事に。, participant: ありがとう。では失礼します。}
    - - - {agent: こんばんは。お仕事帰りですか？, participant: これから出勤。介護士で夜勤専門なんで, states: {job: [介護], schedule: [夜勤]}}
        - {agent: 大変ですね。おうちには誰か？, participant: ひとり暮らし。ハムスターはいる, states: {household: [ひとり暮らし], pet: [ハムスター]}}
        - {agent: どのあたりにお住まいですか？, participant: 尼崎, states: {home: [尼崎]}}
        - {agent: 野球は見ますか？, participant: そら阪神ファンよ, states: {team: [阪神]}}
        - {agent: やっぱり！, participant: ほな行ってきます}
      - - {agent: こんにちは。調子はどうですか？, participant: ねむい}
        - {agent: 職場はどんな雰囲気ですか？, participant: ええ人ばっかりやで。主任が巨人ファンなんだけ許せん, mentions: {team: [巨人]}}
        - {agent: 目標はありますか？, participant: ケアマネの試験受けるから準備してる, states: {plan: [ケアマネ]}}
        - {agent: 応援しています。, participant: ハムスターが夜中うるさくて集中できんけどな, repeats: {pet: [ハムスター]}}
      - - {agent: 何か変化はありましたか？, participant: 今週から日勤だけになった。朝起きるんきつい, changes: {schedule: [日勤]}}
        - {agent: 生活が変わりますね。, participant: しかも妹が転がりこんできて一緒に住むことなった, changes: {household: [妹]}}
        - {agent: にぎやかですね。妹さんはどんな方？, participant: 韓国語ばっか勉強してるわ, mentions: {language: [韓国語]}}
        - {agent: 楽しそうですね。, participant: どうやろなあ}
    - - - {agent: はじめまして。何とお呼びすればいいですか？, participant: ゆっこでお願いしますー, states: {name: [ゆっこ]}}
        - {agent: 普段は何をされていますか？, participant: 在宅でWebデザイナーしてます。住まいは福岡です, states: {job: [デザイナー], home: [福岡]}}
        - {agent: 運動はされますか？, participant: ホットヨガに週2で通ってます, states: {hobby: [ヨガ]}}
        - {agent: 食事も気をつけていますか？, participant: 糖質制限中です。つらい, states: {diet: [糖質制限]}}
        - {agent: がんばっていますね。, participant: 甘いものの話は禁止でお願いしますw}
      - - {agent: 今週はどうでしたか？, participant: 友達の引っ越し手伝ってました。その子は糸島に住むらしくて, mentions: {home: [糸島]}}
        - {agent: お疲れさまでした。, participant: 段ボールから虫が出てきて最悪でした。虫ほんと無理, states: {dislike: [虫]}}
        - {agent: それは災難でしたね。写真は撮りました？, participant: 撮るわけないw 私のXperiaに虫は入れません, states: {phone: [Xperia]}}
        - {agent: 失礼しました。, participant: AIにも苦手なものってあるんですか}
      - - {agent: こんにちは。最近どうですか？, participant: 糖質制限やめました！もう普通に三食お米食べてます, changes: {diet: [やめ, お米, 三食]}}
        - {agent: 体調はどうですか？, participant: 元気です。ヨガは続けてるし, repeats: {hobby: [ヨガ]}}
        - {agent: ほかに新しいことは？, participant: 機種変してiPhoneデビューしました, changes: {phone: [iPhone]}}
        - {agent: 欲しいものはまだありますか？, participant: 猫飼いたいけどペット不可なんですよねー, mentions: {pet: [猫]}}
    - - - {agent: こんにちは。お仕事は何ですか？, participant: 長距離トラックの運転手, states: {job: [トラック, 運転手]}}
        - {agent: ご自宅はどちらですか？, participant: 郡山, states: {home: [郡山]}}
        - {agent: ご家族は？, participant: 嫁と息子二人, states: {partner: [嫁], family: [息子]}}
        - {agent: 晩酌はしますか？, participant: 家にいる日は必ずビール, states: {drink: [ビール]}}
        - {agent: 一日の楽しみですね。, participant: まあね}
      - - {agent: 今週はどちらまで？, participant: 青森。雪すごかった}
        - {agent: 体はきつくないですか？, participant: 腰痛持ちだからきつい, states: {health: [腰痛]}}
        - {agent: 休みの日は何を？, participant: サウナ通い。若い頃はサーフィンやってたけど, states: {hobby: [サウナ]}, mentions: {hobby2: [サーフィン]}}
        - {agent: たばこは？, participant: 吸わない。相方はヘビースモーカーだけど, states: {habit: [吸わない]}, mentions: {habit: [ヘビースモーカー]}}
      - - {agent: お変わりありませんか？, participant: 車降りた。今週から事務所で配車係, changes: {job: [配車]}}
        - {agent: そうでしたか。理由を聞いても？, participant: やっぱ腰痛がね, repeats: {health: [腰痛]}}
        - {agent: 毎晩おうちで飲めますね。, participant: 腹が出てきたからビールやめて焼酎にした, changes: {drink: [焼酎]}}
        - {agent: 息子さんたちは喜んでいますか？, participant: さあ。上のはギターばっか弾いてる, mentions: {instrument: [ギター]}}
        - {agent: なるほど。, participant: じゃ、どうも}
    - - - {agent: こんにちは！学生さんですか？, participant: はい、専門学校で製菓の勉強してます！19歳です, states: {study: [製菓], age: ['19']}}
        - {agent: ご実家から通っていますか？, participant: そうです、両親と住んでます, states: {household: [両親]}}
        - {agent: 楽器はやりますか？, participant: クラリネット！市民吹奏楽団で吹いてます, states: {instrument: [クラリネット]}}
        - {agent: やっぱり甘いものが好き？, participant: 実は一番好きなのは餃子です笑, states: {food: [餃子]}}
        - {agent: 意外ですね！, participant: よく言われますー}
      - - {agent: 今週は何かありましたか？, participant: 金髪にしました！ずっとやりたかったので, states: {look: [金髪]}}
        - {agent: 似合いそう！周りの反応は？, participant: びっくりされました笑 友達は美容の勉強してるので色々教えてくれて, mentions: {study: [美容]}}
        - {agent: 放課後は何を？, participant: いつも通りクラリネットの練習です, repeats: {instrument: [クラリネット]}}
        - {agent: 熱心ですね。, participant: あ、ちょっと待ってください宅配きた}
      - - {agent: こんにちは。お元気ですか？, participant: 元気です！おととい二十歳になりました🎂, changes: {age: [二十歳]}}
        - {agent: おめでとうございます！, participant: でも実習先で注意されて、もう黒髪です…, changes: {look: [黒髪]}}
        - {agent: あら残念。将来の夢は？, participant: いつかパリに住めたらなーって妄想はしてます, mentions: {home: [パリ]}}
        - {agent: 素敵ですね。, participant: おすすめの映画とかあります？}
    - - - {agent: はじめまして。ご職業を伺えますか？, participant: メーカーで経理をしております。, states: {job: [経理]}}
        - {agent: お住まいは？, participant: 単身赴任で名古屋におります。, states: {home: [名古屋], household: [単身]}}
        - {agent: 何か勉強されていますか？, participant: 中国語を少し。週に一度、教室に通っています。, states: {language: [中国語]}}
        - {agent: お好きな食べ物は？, participant: 蕎麦ですね。, states: {food: [蕎麦]}}
        - {agent: さっぱりしていいですね。, participant: ええ。本日はこのくらいでよろしいでしょうか。}
      - - {agent: 一週間いかがでしたか？, participant: 決算で忙しくしておりました。経理の宿命です。, repeats: {job: [経理]}}
        - {agent: お疲れさまです。職場の皆さんも大変ですね。, participant: 部長が痛風で休んでしまい、なおさらでした。, mentions: {health: [痛風]}}
        - {agent: 息抜きはありますか？, participant: 落語が好きで、寝る前によく聴きます。, states: {like: [落語]}}
        - {agent: 運動のほうは？, participant: 学生時代は剣道をしていましたが、今はさっぱりです。, mentions: {hobby: [剣道]}}
      - - {agent: 何かお変わりは？, participant: 急な辞令で本社に戻り、横浜の自宅からこれを書いています。, changes: {home: [横浜]}}
        - {agent: ではご家族と？, participant: はい、また妻と一緒に暮らしております。, changes: {household: [妻]}, states: {partner: [妻]}}
        - {agent: よかったですね。教室はどうされますか？, participant: 中国語はオンラインで続けています。, repeats: {language: [中国語]}}
        - {agent: それは何よりです。, participant: 三週間ありがとうございました。}
    - - - {agent: こんにちは。今何をしていましたか？, participant: ゲームしてた。毎日やってる, states: {hobby: [ゲーム]}}
        - {agent: お仕事はされていますか？, participant: いま無職です, states: {job: [無職]}}
        - {agent: 生活リズムはどうですか？, participant: 完全に昼夜逆転, states: {schedule: [昼夜逆転]}}
        - {agent: どちらにお住まいですか？, participant: 旭川。実家で母と住んでる, states: {home: [旭川], household: [母, 実家]}}
        - {agent: 寒そうですね。, participant: さむいよ}
      - - {agent: こんにちは。今週はどうでした？, participant: とくになにも}
        - {agent: 以前はどんなお仕事を？, participant: 3年前までSEだった, mentions: {job: [SE]}}
        - {agent: 動物は好きですか？, participant: うん、亀かってる, states: {pet: [亀]}}
        - {agent: 苦手なことはありますか？, participant: 電話。ほんと苦手, states: {dislike: [電話]}}
      - - {agent: 最近どうですか？, participant: 倉庫で働きはじめた, changes: {job: [倉庫]}}
        - {agent: すごい！朝は大丈夫ですか？, participant: 6時起きになった。意外といける, changes: {schedule: [6時]}}
        - {agent: 職場の人とは話しますか？, participant: すこし。隣の人が沖縄出身でずっと寒がってる, mentions: {origin: [沖縄]}}
        - {agent: 帰ってからは何を？, participant: 結局ゲーム, repeats: {hobby: [ゲーム]}}
        - {agent: 無理しないでくださいね。, participant: ありがと}
    - - - {agent: こんにちは！自己紹介をどうぞ。, participant: 保育士やってる千夏です。高知出身です！, states: {job: [保育士], name: [千夏], origin: [高知]}}
        - {agent: 今はどちらに？, participant: 岡山に住んでます, states: {home: [岡山]}}
        - {agent: 楽器も弾くんですか？, participant: ピアノなら毎日弾きますよー, states: {instrument: [ピアノ]}}
        - {agent: お休みの日は？, participant: 彼氏と出かけることが多いかな, states: {partner: [彼氏]}}
        - {agent: 楽しそうですね。, participant: 雨じゃなければですけどね}
      - - {agent: 今週はいかがでしたか？, participant: 気管支炎になっちゃって、しばらく通院です, states: {health: [気管支炎]}}
        - {agent: お大事に。お仕事は休めました？, participant: 少しだけ。保育士って休みにくいんですよ, repeats: {job: [保育士]}}
        - {agent: 周りの方は大丈夫ですか？, participant: 園長は元気です。毎朝青汁飲んでるからかな, mentions: {drink: [青汁]}}
        - {agent: 見習いたいですね。, participant: のどにいいものって何かあります？}
      - - {agent: 体調はどうですか？, participant: すっかり治りました！, changes: {health: [治り]}}
        - {agent: よかった！ほかに何かありました？, participant: じつは土曜に入籍しまして、彼氏が夫になりました, changes: {partner: [入籍, 夫]}}
        - {agent: おめでとうございます！お祝いは？, participant: 大好物のカツオのたたき食べました, states: {food: [カツオ]}}
        - {agent: 新生活で欲しいものは？, participant: いつかキャンピングカーとか乗ってみたいです笑, mentions: {vehicle: [キャンピングカー]}}
    - - - {agent: こんにちは。普段は何をされていますか？, participant: 院生です。専攻は海洋生物学, states: {study: [海洋生物]}}
        - {agent: 今の目標は？, participant: 修論を書き上げることですね, states: {plan: [修論]}}
        - {agent: 大学へはどうやって？, participant: 原付です, states: {vehicle: [原付]}}
        - {agent: 食事はどうしていますか？, participant: ほぼ三食コンビニ。よくないとは思ってる, states: {diet: [コンビニ]}}
        - {agent: 忙しいと仕方ないですね。, participant: ちなみにこの会話って誰か読むんですか}
      - - {agent: 進み具合はどうですか？, participant: 修論、まだ3章で止まってます, repeats: {plan: [修論]}}
        - {agent: 研究室の雰囲気は？, participant: 先輩がヴィーガンで、飲み会の店選びが毎回難しい, mentions: {diet: [ヴィーガン]}}
        - {agent: ご自身は食べられないものは？, participant: そばアレルギーがあります, states: {allergy: [そば]}}
        - {agent: 気分転換には何を？, participant: サッカー観戦。地元の清水に住んでるんで、ずっとエスパルス応援してます, states: {home: [清水], team: [エスパルス], hobby: [観戦]}}
      - - {agent: こんにちは。何かありましたか？, participant: 修論出しました！次は学会発表の準備です, changes: {plan: [学会]}}
        - {agent: お疲れさまでした！生活は落ち着きました？, participant: はい、毎日自炊するようになりました, changes: {diet: [自炊]}}
        - {agent: えらいですね。将来は？, participant: 水族館の飼育員とか憧れますけど、狭き門なので, mentions: {job: [飼育員]}}
        - {agent: 応援しています。, participant: どうもです}
    - - - {agent: こんにちは。お元気ですか？, participant: はい元気です。こういうのは初めてで緊張します}
        - {agent: お仕事はされていますか？, participant: 夫婦でクリーニング店をやっております。私は57です, states: {job: [クリーニング], age: ['57'], partner: [夫婦]}}
        - {agent: ご一緒にお住まいなのは？, participant: 主人と義母です, states: {household: [義母]}, repeats: {partner: [主人]}}
        - {agent: 楽しみは何ですか？, participant: フラダンスを習っています, states: {hobby: [フラ]}}
        - {agent: 動物は飼っていますか？, participant: 文鳥が一羽, states: {pet: [文鳥]}}
      - - {agent: 今週はどうでしたか？, participant: 義母が白内障の手術をして、ばたばたでした, mentions: {health: [白内障]}}
        - {agent: それは大変でしたね。お店は？, participant: クリーニングは休めませんから開けてました, repeats: {job: [クリーニング]}}
        - {agent: ひと息つくときは何を？, participant: ほうじ茶ばかり飲んでます, states: {drink: [ほうじ茶]}}
        - {agent: 落ち着きますね。, participant: あらもうこんな時間}
      - - {agent: その後いかがですか？, participant: 義母が施設に入りまして、主人と二人きりになりました, changes: {household: [二人]}}
        - {agent: 少し寂しくなりますね。, participant: ええ。それにフラも教室がなくなったのでやめて、かわりに太極拳を始めました, changes: {hobby: [太極拳]}}
        - {agent: 新しい挑戦ですね。, participant: 先生は長崎のご出身で、お話が面白いんです, mentions: {origin: [長崎]}}
        - {agent: 続くといいですね。, participant: はい、ありがとうございました}
    - - - {agent: どうも！お名前は？, participant: タクでいいよ, states: {name: [タク]}}
        - {agent: タクさんのお仕事は？, participant: 不動産の営業。29歳, states: {job: [営業, 不動産], age: ['29']}}
        - {agent: どこに住んでいますか？, participant: 中野, states: {home: [中野]}}
        - {agent: ハマっていることは？, participant: 筋トレ。週5でジム行ってる, states: {hobby: [筋トレ, ジム]}}
        - {agent: たばこは吸いますか？, participant: アイコス吸ってる, states: {habit: [アイコス]}}
      - - {agent: 今週はどうでした？, participant: 後輩が辞めてYouTuberになるとか言い出してさ, mentions: {job: [YouTuber]}}
        - {agent: 驚きですね。止めました？, participant: いや別に。どう思う？}
        - {agent: 本人次第ですね。タクさんは何か目標が？, participant: 宅建。今年こそ取るつもりで勉強中, states: {plan: [宅建], study: [宅建]}}
        - {agent: 両立は大変では？, participant: まあ筋トレは削らないけどね, repeats: {hobby: [筋トレ]}}
      - - {agent: 何か変わりました？, participant: 引っ越した。最寄り、赤羽になったわ, changes: {home: [赤羽]}}
        - {agent: 新居はどうですか？, participant: 快適。壁汚したくないしアイコスも捨てて禁煙した, changes: {habit: [禁煙]}}
        - {agent: すばらしい！広いんですか？, participant: そこそこ。実家で昔飼ってたゴールデンは無理な広さ, mentions: {pet: [ゴールデン]}}
        - {agent: なるほど。, participant: じゃ、おつかれー}
    - - - {agent: こんにちは。ご自身について教えてください。, participant: 図書館で司書をしています。人混みが苦手なので静かな職場で助かっています, states: {job: [司書], dislike: [人混み]}}
        - {agent: お住まいは？, participant: 金沢です, states: {home: [金沢]}}
        - {agent: お好きなものは？, participant: ミステリー小説が大好きです, states: {like: [ミステリー]}}
        - {agent: 習い事などは？, participant: フランス語をラジオ講座で, states: {language: [フランス語]}}
        - {agent: 素敵ですね。, participant: そちらは本を読んだりするんですか？}
      - - {agent: 今週はいかがでしたか？, participant: 眼鏡のねじが取れて困りました。いつも眼鏡なので, states: {look: [眼鏡]}}
        - {agent: 直りましたか？, participant: はい、姉が直してくれました。歯科技工士なので器用なんです, states: {family: [姉]}, mentions: {job: [歯科技工士]}}
        - {agent: よかったです。週末は何を？, participant: いつも通りミステリーを二冊, repeats: {like: [ミステリー]}}
        - {agent: お供は紅茶ですか？, participant: いえ、いつも白湯です, states: {drink: [白湯]}}
      - - {agent: こんにちは。何かありましたか？, participant: 思い切ってコンタクトに変えました。眼鏡は卒業です, changes: {look: [コンタクト]}}
        - {agent: 印象が変わりそうですね。講座は順調ですか？, participant: フランス語は挫折しまして、スペイン語に乗り換えました, changes: {language: [スペイン語]}}
        - {agent: 音楽にも興味は？, participant: 子どものころバイオリンを習っていましたが、もう弾けません, mentions: {instrument: [バイオリン]}}
        - {agent: そうなんですね。, participant: 今日は雷がすごいので、このへんで}
    - - - {agent: こんにちは！今日はお休みですか？, participant: 休みです〜 普段はホテルのフロントやってます, states: {job: [ホテル, フロント]}}
        - {agent: どちらの地域ですか？, participant: 那覇に住んでます。出身は群馬ですけど, states: {home: [那覇], origin: [群馬]}}
        - {agent: 移住のきっかけは？, participant: ダイビングが趣味で、毎週潜りたくて, states: {hobby: [ダイビング]}}
        - {agent: おひとりで暮らしているんですか？, participant: シェアハウスです, states: {household: [シェアハウス]}}
        - {agent: にぎやかそうですね。, participant: 今も誰か歌ってますw}
      - - {agent: 今週はどうでした？, participant: 台風で何もできなかったです}
        - {agent: おうちでは何を？, participant: 同居人が三線弾くのを聴いてました, mentions: {instrument: [三線]}}
        - {agent: 普段の移動はどうしていますか？, participant: モノレールですね, states: {vehicle: [モノレール]}}
        - {agent: 好きな沖縄料理は？, participant: タコライス一択！, states: {food: [タコライス]}}
      - - {agent: こんにちは。近況を教えてください。, participant: シェアハウス出て、一人暮らし始めました！, changes: {household: [一人暮らし]}}
        - {agent: おお！場所は便利ですか？, participant: 同じ那覇なんですけど駅が遠くて、中古のタント買いました。もう車生活です, repeats: {home: [那覇]}, changes: {vehicle: [タント, 車]}}
        - {agent: 海にも行きやすいですね。, participant: ですね。いつかガイドで食べていけたら最高なんですけど, mentions: {job: [ガイド]}}
        - {agent: 夢がありますね。, participant: ありがとうございました〜}
