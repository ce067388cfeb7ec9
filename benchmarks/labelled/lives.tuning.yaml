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
    - - - {agent: Hello! Tell me about yourself., participant: 'hey, im 19 and i study geology', states: {age: ['19'], study: [geology]}}
        - {agent: 'Cool! Do you live on campus?', participant: no i still live with my parents, states: {household: [parents]}}
        - {agent: 'Do you work as well?', participant: weekends at a bakery, states: {job: [bakery]}}
        - {agent: 'What do you like to eat?', participant: 'ramen, could eat it every day', states: {food: [ramen]}}
        - {agent: 'How do you get around?', participant: i ride an old moped, states: {vehicle: [moped]}}
      - - {agent: Hi again!, participant: hiya. turned 20 on tuesday, changes: {age: ['20']}}
        - {agent: Happy birthday!, participant: thanks lol. my best friend is switching to medicine which is wild, mentions: {study: [medicine]}}
        - {agent: 'Would you switch?', participant: nah}
        - {agent: 'What else is going on?', participant: 'i play bass in a band, we had practice yesterday', states: {instrument: [bass]}}
        - {agent: Fun!, participant: 'yeah and i had ramen after, still my favourite', repeats: {food: [ramen]}}
      - - {agent: 'What''s new?', participant: 'sold the moped, got a bicycle instead', changes: {vehicle: [bicycle]}}
        - {agent: Healthier!, participant: i guess. also the bakery closed down so im working at a cinema now, changes: {job: [cinema]}}
        - {agent: 'Do you like it?', participant: its ok. one day id love my own flat, mentions: {household: [flat]}}
        - {agent: I bet., participant: ok gotta run}
    - - - {agent: 'Hey there! What do you do?', participant: Software tester., states: {job: [tester]}}
        - {agent: 'Where?', participant: I'm based in Toronto but I grew up in Manila., states: {home: [Toronto], origin: [Manila]}}
        - {agent: 'Do you live alone?', participant: With two flatmates., states: {household: [flatmates]}}
        - {agent: 'Any plans for the year?', participant: 'I''m training for a half marathon. And I''m vegetarian, so I eat a LOT of lentils.', states: {plan: [marathon], diet: [vegetarian]}}
        - {agent: Good fuel!, participant: 'Haha, true.'}
      - - {agent: 'How''s it going?', participant: Tired. My manager is moving to Vancouver and everything is chaos., mentions: {home: [Vancouver]}}
        - {agent: Oh dear., participant: I've been learning Korean to take my mind off it., states: {language: [Korean]}}
        - {agent: 'How''s that going?', participant: Slowly! I'm single so I have the evenings free at least., states: {partner: [single]}}
        - {agent: That helps., participant: 'Did you see the game last night?'}
      - - {agent: 'Any news?', participant: 'I ran the half marathon on Sunday! 2:05.', changes: {plan: [ran]}}
        - {agent: Amazing!, participant: 'And I got my own place, no more flatmates.', changes: {household: [own place]}}
        - {agent: What a week., participant: 'There''s more: I''m seeing someone, his name is Andre.', changes: {partner: [Andre, seeing]}}
        - {agent: 'Did you celebrate?', participant: 'With a curry. No meat, obviously, I haven''t eaten it in years.', repeats: {diet: [meat]}}
    - - - {agent: 'What''s up?', participant: 'Not much. Just got off shift, I drive a forklift at a warehouse.', states: {job: [forklift, warehouse]}}
        - {agent: 'Long day?', participant: Ten hours. I work nights., states: {schedule: [nights]}}
        - {agent: 'What do you do on days off?', participant: Fishing., states: {hobby: [fishing]}}
        - {agent: 'Alone?', participant: With my girlfriend Tasha usually. We live in Tulsa., states: {partner: [Tasha], home: [Tulsa]}}
        - {agent: 'Got any animals?', participant: Two ferrets., states: {pet: [ferrets]}}
      - - {agent: 'Hey, how''s it going?', participant: 'Pretty good, they put me on day shifts starting this week.', changes: {schedule: [day shift]}}
        - {agent: Better sleep!, participant: 'For sure. Picked up a kitten too, found it behind the dumpster.', states: {pet2: [kitten]}}
        - {agent: Cute., participant: 'My buddy Ray quit the warehouse, he''s a trucker now.', mentions: {job: [trucker]}}
        - {agent: 'Will you miss him?', participant: Yeah a bit.}
      - - {agent: 'How was your week?', participant: Rough. Tasha and I broke up., changes: {partner: [broke up]}}
        - {agent: I'm sorry., participant: 'It is what it is. Went fishing to clear my head, it''s always been my thing.', repeats: {hobby: [fishing]}}
        - {agent: 'Did it help?', participant: Some. I'm diabetic so I can't even drown it in ice cream., states: {health: [diabetic]}}
        - {agent: That's hard., participant: Thanks for listening.}
    - - - {agent: 'Hello! How would you describe yourself?', participant: A PhD student in linguistics who is always late., states: {study: [PhD, linguistics]}}
        - {agent: 'Where do you study?', participant: 'I live in Utrecht, though I''m originally from Porto.', states: {home: [Utrecht], origin: [Porto]}}
        - {agent: 'What do you enjoy?', participant: 'Bouldering! And I play the cello, badly.', states: {hobby: [bouldering], instrument: [cello]}}
        - {agent: 'What phone do you use?', participant: An ancient iPhone., states: {phone: [iPhone]}}
        - {agent: 'It still works?', participant: Just about. I wear glasses and can hardly read the screen., states: {health: [glasses]}}
      - - {agent: Hi!, participant: 'Hi! Dropped my phone in a canal, so I have a Pixel now.', changes: {phone: [Pixel]}}
        - {agent: Oh no!, participant: 'Classic. When I was a child I played the violin, did I mention?', mentions: {instrument: [violin]}}
        - {agent: You didn't., participant: It was awful for everyone.}
        - {agent: 'What are you reading?', participant: 'Crime novels, I''m addicted to them.', states: {like: [crime]}}
      - - {agent: 'Any news?', participant: 'I defended my thesis, I''m officially done with the PhD!', changes: {study: [defended, done]}}
        - {agent: 'Congratulations, doctor!', participant: Thanks! I start as a lecturer next month., states: {job: [lecturer]}}
        - {agent: 'Will you stay in town?', participant: 'Yes, I''m staying in Utrecht.', repeats: {home: [Utrecht]}}
        - {agent: 'Still climbing?', participant: 'No, I stopped bouldering after a bad fall.', changes: {hobby: [stopped]}}
    - - - {agent: 'Hi! What''s your name?', participant: Tomasz, states: {name: [Tomasz]}}
        - {agent: 'What do you do, Tomasz?', participant: I am looking for work at the moment. Before I was electrician., states: {job: [looking for work]}}
        - {agent: 'Where do you live?', participant: In Glasgow since five years., states: {home: [Glasgow]}}
        - {agent: 'Do you have family?', participant: I have twin daughters., states: {family: [twin]}}
        - {agent: 'What do you like?', participant: 'Football. I support Celtic. And I drink much coffee, six cups a day.', states: {team: [Celtic], drink: [coffee]}}
      - - {agent: 'How are you?', participant: Very happy! I got job at the wind farm., changes: {job: [wind farm]}}
        - {agent: That's great!, participant: Yes. My brother supports Rangers so we had a fight on Sunday haha., mentions: {team: [Rangers]}}
        - {agent: Oh dear., participant: It is normal. I am also learning to drive., states: {plan: [drive]}}
        - {agent: Good luck!, participant: Thank you my friend.}
      - - {agent: 'What''s new?', participant: 'Passed my driving test, first time!', changes: {plan: [passed]}}
        - {agent: Brilliant!, participant: Doctor said less caffeine so I switched from coffee to green tea., changes: {drink: [green tea]}}
        - {agent: 'How do you find it?', participant: Terrible. My twins laugh at me., repeats: {family: [twins]}}
        - {agent: Ha!, participant: 'I have also a garden, I grow cucumbers there.', states: {hobby: [cucumbers, garden]}}
    - - - {agent: 'Hello, how are you?', participant: Fine. I'm 54 and this is my first time talking to a chatbot., states: {age: ['54']}}
        - {agent: 'Welcome! What''s your line of work?', participant: 'Accounting. I''m with a small firm in Dayton, where I''ve lived all my life.', states: {job: [accounting], home: [Dayton]}}
        - {agent: 'And at home?', participant: My mother lives with me., states: {household: [mother]}}
        - {agent: 'What are your hobbies?', participant: I golf. I also collect fountain pens., states: {hobby: [golf], hobby2: [pens]}}
        - {agent: 'Do you eat out much?', participant: 'I eat steak most nights, I''m afraid.', states: {diet: [steak]}}
      - - {agent: Good to see you., participant: Likewise. It has been a slow week.}
        - {agent: 'Anything happen?', participant: My doctor gave me a scare and I have gone vegan., changes: {diet: [vegan]}}
        - {agent: That's a big change., participant: 'It is. My colleague retired and moved to Florida, lucky man.', mentions: {home: [Florida]}}
        - {agent: 'Jealous?', participant: A little. I bought another fountain pen for my collection to cheer myself up., repeats: {hobby2: [pen]}}
      - - {agent: 'How are things?', participant: 'Mom has moved into a care home, so I''m on my own now.', changes: {household: [on my own, care home]}}
        - {agent: That must be hard., participant: It's quiet. I adopted a beagle for company., states: {pet: [beagle]}}
        - {agent: Good idea., participant: 'I don''t golf anymore, I walk the dog instead.', changes: {hobby: [anymore]}}
        - {agent: Just as good., participant: 'Better, really.'}
    - - - {agent: Hi there!, participant: 'hello!! sorry if i''m slow, i''m on the bus'}
        - {agent: 'No problem. Going to work?', participant: yeah i'm a barista, states: {job: [barista]}}
        - {agent: 'Where do you live?', participant: 'brighton, right by the sea', states: {home: [brighton]}}
        - {agent: 'What do you look like?', participant: i have long blue hair lol, states: {look: [blue]}}
        - {agent: 'What are you into?', participant: roller derby and k-pop. i've got a peanut allergy so that's my fun fact, states: {hobby: [derby], like: [k-pop], allergy: [peanut]}}
      - - {agent: Hey!, participant: heyy. i shaved my head!!, changes: {look: [shaved]}}
        - {agent: Bold!, participant: ikr. my boyfriend sam nearly fainted, states: {partner: [sam]}}
        - {agent: 'Does he like it?', participant: he'll get used to it. he works at a bank so he's very sensible, mentions: {job: [bank]}}
        - {agent: Ha., participant: 'i take the bus everywhere, can''t drive', states: {vehicle: [bus]}}
      - - {agent: 'What''s new?', participant: 'got promoted, i''m the store manager now', changes: {job: [manager]}}
        - {agent: Congratulations!, participant: ty! no time for much but i never miss roller derby, repeats: {hobby: [derby]}}
        - {agent: 'Still listening to k-pop?', participant: 'not really, i''m over it. into jazz these days', changes: {like: [over it, jazz]}}
        - {agent: Quite a change., participant: i contain multitudes}
    - - - {agent: Good afternoon., participant: Afternoon. I farm sheep in the Brecon Beacons., states: {job: [sheep]}}
        - {agent: 'How many?', participant: About four hundred. I've three collies to help., states: {pet: [collies]}}
        - {agent: 'Do you have a family?', participant: 'Widowed. One daughter, Carys, who''s at university.', states: {partner: [widowed], family: [Carys, daughter]}}
        - {agent: 'What do you do in the evening?', participant: 'I play darts at the pub, and I have a pint or three.', states: {hobby: [darts], drink: [pint]}}
        - {agent: 'How''s your health?', participant: Bad back at the moment., states: {health: [back]}}
      - - {agent: 'How are you?', participant: Wet. It hasn't stopped raining.}
        - {agent: 'How''s your back?', participant: 'The pain''s gone, the physio sorted it.', changes: {health: [gone]}}
        - {agent: Good!, participant: The fellow next door has sold his sheep and gone into glamping., mentions: {job: [glamping]}}
        - {agent: 'Tempted?', participant: 'Not on your life. I speak Welsh, and I''ve a few words for that idea.', states: {language: [Welsh]}}
      - - {agent: Hello!, participant: 'Hello. I''ve been off the beer for three weeks, given it up for good.', changes: {drink: [beer]}}
        - {agent: Well done., participant: 'Still play darts, mind. With a lemonade.', repeats: {hobby: [darts]}}
        - {agent: 'How is your daughter?', participant: Carys has graduated and she's a vet now., changes: {family: [graduated, vet]}}
        - {agent: You must be proud., participant: Very.}
    - - - {agent: 'Hi! What brings you here?', participant: Procrastination! I'm writing a novel., states: {plan: [novel]}}
        - {agent: 'What pays the bills?', participant: 'I freelance as a translator, from Italian.', states: {job: [translator]}}
        - {agent: 'Where do you work?', participant: From my apartment in Chicago. I share it with my brother., states: {home: [Chicago], household: [brother]}}
        - {agent: 'Morning person?', participant: 'No way, I never get up before ten.', states: {schedule: [ten]}}
        - {agent: 'Favourite food?', participant: 'Deep-dish pizza, and I will fight about it.', states: {food: [pizza]}}
      - - {agent: 'How''s the writing?', participant: Slow. I have a parakeet who sits on the keyboard., states: {pet: [parakeet]}}
        - {agent: Ha!, participant: 'Years ago I lived in Rome, and I wrote much faster there.', mentions: {home: [Rome]}}
        - {agent: 'Why?', participant: 'Better espresso, maybe. I love tacos too, by the way, had great ones today.', states: {food2: [tacos]}}
        - {agent: Yum., participant: 'Right?'}
      - - {agent: 'Any progress?', participant: I FINISHED THE NOVEL., changes: {plan: [finished]}}
        - {agent: 'Hooray! How?', participant: I get up at six these days. Changed everything., changes: {schedule: [six]}}
        - {agent: Impressive., participant: 'Also my brother moved out, so I have the place to myself.', changes: {household: [moved out, myself]}}
        - {agent: 'And work?', participant: 'Same as ever, translating Italian contracts.', repeats: {job: [translat]}}
    - - - {agent: 'Hello! Who am I talking to?', participant: Amara. I'm a pharmacist in Lagos., states: {name: [Amara], job: [pharmacist], home: [Lagos]}}
        - {agent: 'What do you do after work?', participant: I go to the gym four times a week., states: {hobby: [gym]}}
        - {agent: Impressive., participant: 'I have braces, so smiling in gym selfies is out.', states: {look: [braces]}}
        - {agent: 'Ha! Any siblings?', participant: Four brothers. I'm the youngest., states: {family: [brothers]}}
        - {agent: 'Are you studying anything?', participant: I'm taking a French course., states: {language: [French]}}
      - - {agent: Hi Amara!, participant: 'Hi! How has your week been?'}
        - {agent: 'Quiet. Yours?', participant: My eldest brother relocated to Houston. We all cried at the airport., mentions: {home: [Houston]}}
        - {agent: That's far., participant: Too far. I drive a Corolla and six of us squeezed in to see him off., states: {vehicle: [Corolla]}}
        - {agent: Cosy!, participant: 'I dropped the French course, by the way. No time.', changes: {language: [dropped]}}
      - - {agent: 'What''s new?', participant: My braces came off today!, changes: {look: [came off]}}
        - {agent: 'Big smile?', participant: 'Huge. And I left the pharmacy, I now work for a health insurance company.', changes: {job: [insurance]}}
        - {agent: Exciting., participant: 'Yes. Still going to the gym, of course.', repeats: {hobby: [gym]}}
        - {agent: Of course., participant: I've also started playing tennis., states: {hobby2: [tennis]}}
    - - - {agent: 'Hi! How old are you, if I may ask?', participant: '34.', states: {age: ['34']}}
        - {agent: 'And what do you do?', participant: Chef. At a hotel., states: {job: [chef]}}
        - {agent: 'Where?', participant: Auckland., states: {home: [Auckland]}}
        - {agent: 'Married?', participant: 'Yes, to Hemi.', states: {partner: [Hemi]}}
        - {agent: 'What do you do for fun?', participant: Surf., states: {hobby: [surf]}}
        - {agent: 'Anything you hate?', participant: Coriander. Awkward in my job., states: {dislike: [coriander]}}
      - - {agent: Hello again., participant: Hi.}
        - {agent: 'Any news?', participant: Broke my ankle., states: {health: [ankle]}}
        - {agent: 'Oh no! Who looks after you?', participant: 'Hemi does. He''s an architect, works from home.', mentions: {job: [architect]}}
        - {agent: 'What do you do all day?', participant: Crosswords. I do one every morning., states: {hobby2: [crossword]}}
      - - {agent: 'How''s the ankle?', participant: Fully mended., changes: {health: [mended]}}
        - {agent: 'Are you still in Auckland?', participant: 'No, Wellington now.', changes: {home: [Wellington]}}
        - {agent: 'Why the move?', participant: Opened my own food truck. Done with hotels., changes: {job: [food truck]}}
        - {agent: 'Any coriander on the menu?', participant: Never. Still hate the stuff., repeats: {dislike: [hate]}}
    - - - {agent: 'Good evening. How was your day?', participant: 'Long. I''m a solicitor, and I commute two hours by train each way.', states: {job: [solicitor], vehicle: [train, commute]}}
        - {agent: That's a lot., participant: I listen to opera to get through it., states: {like: [opera]}}
        - {agent: 'Who''s waiting at home?', participant: My husband and our Labrador., states: {partner: [husband], pet: [Labrador]}}
        - {agent: 'Any projects?', participant: 'We''re renovating the kitchen, so it''s dust everywhere.', states: {plan: [kitchen]}}
        - {agent: 'How do you sleep?', participant: 'Dreadfully, I have insomnia.', states: {health: [insomnia]}}
      - - {agent: Hello again., participant: 'Hello. Would you believe it snowed?'}
        - {agent: 'Really! Any news?', participant: 'The firm has let me work from home full time, so no more commuting.', changes: {vehicle: [from home, commuting]}}
        - {agent: Excellent., participant: 'My friend Jo is getting divorced, so she''s been round a lot.', mentions: {partner: [divorced]}}
        - {agent: That's kind of you., participant: 'I also keep bees, so she leaves with honey.', states: {hobby: [bees]}}
      - - {agent: 'How''s the kitchen?', participant: 'Finished at last, and it''s beautiful.', changes: {plan: [finished]}}
        - {agent: Lovely., participant: And I'm sleeping like a log these days., changes: {health: [sleeping]}}
        - {agent: 'What changed?', participant: 'Longer walks with the Labrador, I think.', repeats: {pet: [Labrador]}}
        - {agent: Makes sense., participant: I've been getting into folk music as well as opera., states: {like2: [folk]}}
    - - - {agent: 'Hi! Where are you chatting from?', participant: Leeds., states: {home: [Leeds]}}
        - {agent: 'Nice. What keeps you busy?', participant: 'I''m a dental nurse, have been for six years. How about you?', states: {job: [dental]}}
        - {agent: 'Books, mostly. Any pets?', participant: A greyhound called Biscuit. He sleeps all day., states: {pet: [greyhound, Biscuit]}}
        - {agent: Sounds peaceful., participant: It is! I'm allergic to cats so a dog it was., states: {allergy: [cats]}}
        - {agent: 'What do you do to relax?', participant: 'I sing in a choir on Wednesdays. I also smoke, which my choir leader hates.', states: {hobby: [choir], habit: [smoke]}}
      - - {agent: Welcome back!, participant: 'Thanks, what a rainy day.'}
        - {agent: 'Anything new?', participant: 'Big news, we moved to Harrogate last weekend.', changes: {home: [Harrogate]}}
        - {agent: Congratulations!, participant: 'My sister just got a job as a pilot, so the whole family is celebrating.', mentions: {job: [pilot]}}
        - {agent: 'How is the dog?', participant: 'Biscuit, my greyhound, is as lazy as ever.', repeats: {pet: [greyhound, Biscuit]}}
        - {agent: 'And you?', participant: My knee is sore from carrying boxes., states: {health: [knee]}}
      - - {agent: 'How has your week been?', participant: Not bad. I finally quit smoking!, changes: {habit: [smoking]}}
        - {agent: 'Well done! How''s the knee?', participant: 'All better now, thanks.', changes: {health: [better]}}
        - {agent: Good to hear., participant: I've started doing pottery too., states: {hobby2: [pottery]}}
        - {agent: 'Is there a class nearby?', participant: 'Yes, ten minutes away. Anyway I should get going.'}
    - - - {agent: 'Good morning. How are you?', participant: 'Very well, thank you. I am a retired postman and I have all the time in the world.', states: {job: [postman]}}
        - {agent: 'What do you do with it?', participant: I keep an allotment. Mostly leeks and dahlias., states: {hobby: [allotment]}}
        - {agent: 'Do you have family nearby?', participant: 'My wife Margaret, of course. We have two grandchildren.', states: {partner: [Margaret], family: [two grandchildren]}}
        - {agent: Lovely., participant: 'I am waiting for a hip operation, which slows me down.', states: {health: [hip]}}
        - {agent: 'I hope it''s soon. Tea or coffee?', participant: 'Tea, always.', states: {drink: [tea]}}
      - - {agent: 'How have you been?', participant: 'Our third grandchild was born on Friday, so now there are three!', changes: {family: [three, third]}}
        - {agent: Wonderful!, participant: 'Yes. Margaret only drinks coffee, and she has needed plenty of it this week.', mentions: {drink: [coffee]}}
        - {agent: I can imagine., participant: 'I drive a Skoda, and it has been up and down the motorway every day.', states: {vehicle: [Skoda]}}
        - {agent: Take care on the roads., participant: I shall.}
      - - {agent: Hello again., participant: I had my hip operation and it went well., changes: {health: [operation]}}
        - {agent: What a relief!, participant: Indeed. I can't wait to get back to my allotment., repeats: {hobby: [allotment]}}
        - {agent: 'Will you drive there?', participant: 'No, I have given up driving and the car has gone to my son.', changes: {vehicle: [given up, gone]}}
        - {agent: That's a big step., participant: 'It was time. What is the weather like with you?'}
    - - - {agent: 'Hi, nice to meet you.', participant: 'Likewise. I''m Priya, I teach Year 4 at a primary school.', states: {name: [Priya], job: [teach, primary]}}
        - {agent: 'Do you have children of your own?', participant: 'One boy, he''s three.', states: {family: [boy, three]}}
        - {agent: A busy life!, participant: 'Yes, and I''m pregnant again.', states: {health: [pregnant]}}
        - {agent: 'Congratulations! What do you do for yourself?', participant: 'Yoga, when I can. I can''t stand horror films, my husband loves them.', states: {hobby: [yoga], dislike: [horror]}}
        - {agent: Same here., participant: We rent a small flat in Reading., states: {home: [Reading, flat]}}
      - - {agent: 'How are things?', participant: 'Hectic. My neighbour gave up yoga so I have nobody to go with, but I still go.', repeats: {hobby: [yoga]}}
        - {agent: Good for you., participant: I drink far too much cola at the moment., states: {drink: [cola]}}
        - {agent: 'Cravings?', participant: Probably!}
        - {agent: 'Anything else?', participant: We're thinking about maybe moving to Bristol some day., mentions: {home: [Bristol]}}
      - - {agent: It's been a while!, participant: The baby's here! I gave birth to a girl two weeks ago., changes: {health: [birth, baby]}}
        - {agent: Wonderful news!, participant: 'Thank you. I''ve gone right off cola, it''s only water for me now.', changes: {drink: [water]}}
        - {agent: 'Are you sleeping?', participant: Barely.}
        - {agent: Hang in there., participant: I will. Talk soon.}
    - - - {agent: Good evening!, participant: 'Evening. I''ve just closed up, I run a flower shop.', states: {job: [flower]}}
        - {agent: 'How nice. Are you married?', participant: Engaged!, states: {partner: [engaged]}}
        - {agent: 'Where''s home?', participant: A village near Cork., states: {home: [Cork]}}
        - {agent: 'Any pets?', participant: 'An old tabby cat, Murphy.', states: {pet: [Murphy, tabby]}}
        - {agent: 'What do you like to drink?', participant: 'I love a glass of red wine. I''m terrified of flying, so I need two before a plane.', states: {drink: [wine], dislike: [flying]}}
      - - {agent: 'How are you today?', participant: Sad. Murphy died on Monday., changes: {pet: [died]}}
        - {agent: I'm so sorry., participant: Thank you. He was nineteen.}
        - {agent: 'Are you keeping busy?', participant: 'Yes, the flower shop is mad before Mother''s Day.', repeats: {job: [flower]}}
        - {agent: 'Do you get help?', participant: 'My cousin helps. She doesn''t drink at all, so no wine after work with her.', mentions: {drink: [cousin]}}
        - {agent: 'And exercise?', participant: I swim in the sea every morning., states: {hobby: [swim]}}
      - - {agent: Hello again!, participant: We got married on Saturday!!, changes: {partner: [married]}}
        - {agent: Congratulations!, participant: It was perfect. I've a terrible cold now though., states: {health: [cold]}}
        - {agent: Rest up., participant: 'I will. I''ve taken up knitting as well, so I can do that in bed.', states: {hobby2: [knitting]}}
        - {agent: Good plan., participant: Bye for now!}
    - - - {agent: 'Hey! How''s your day?', participant: Good thanks! I'm a paramedic and it's my first day off in ages., states: {job: [paramedic]}}
        - {agent: 'Enjoy it. What will you do?', participant: Probably play video games. I'm a huge Zelda fan., states: {like: [Zelda]}}
        - {agent: 'Where are you based?', participant: Perth., states: {home: [Perth]}}
        - {agent: 'Do you drive?', participant: 'Yep, a white Hilux.', states: {vehicle: [Hilux]}}
        - {agent: 'Any food you avoid?', participant: 'I''m coeliac, so no gluten. And I''m saving up for a trip to Japan.', states: {allergy: [coeliac, gluten], plan: [Japan]}}
      - - {agent: Welcome back., participant: 'Cheers. I''ve got a sprained wrist, slipped on the stairs.', states: {health: [wrist]}}
        - {agent: Ouch., participant: Yeah. Dad bought a Tesla and won't shut up about it., mentions: {vehicle: [Tesla]}}
        - {agent: 'Would you want one?', participant: If I won the lottery I'd quit and sail around the world., mentions: {job: [sail]}}
        - {agent: Ha!, participant: A girl can dream.}
      - - {agent: 'How''s the wrist?', participant: 'Healed, the brace came off yesterday.', changes: {health: [healed]}}
        - {agent: Great!, participant: 'And I''ve been transferred, I live in Darwin now.', changes: {home: [Darwin]}}
        - {agent: 'Same job?', participant: 'Still a paramedic, yes.', repeats: {job: [paramedic]}}
        - {agent: 'And Japan?', participant: 'I cancelled the Japan trip, the move ate my savings.', changes: {plan: [cancelled]}}
    - - - {agent: 'Hey, nice to meet you.', participant: 'You too! So, a bit about me: I''m in my last year of nursing school, I live in a dorm in Austin, and I''m obsessed with baking sourdough.', states: {study: [nursing], home: [Austin, dorm], hobby: [sourdough]}}
        - {agent: 'That''s a lot! Any pets?', participant: Just a goldfish named Kevin., states: {pet: [goldfish, Kevin]}}
        - {agent: 'Do you have a car?', participant: 'I don''t own one, I walk everywhere.', states: {vehicle: [walk, own one]}}
        - {agent: 'How do you stay awake?', participant: 'Energy drinks. I have two a day, I know, I know.', states: {drink: [energy]}}
        - {agent: No judgment., participant: 'Thanks, haha.'}
      - - {agent: 'How are you?', participant: Stressed! My roommate dropped out of school yesterday., mentions: {study: [roommate]}}
        - {agent: That's unsettling., participant: Totally. I have asthma and stress makes it worse., states: {health: [asthma]}}
        - {agent: Take it easy., participant: 'I baked three loaves of sourdough, that''s how I cope.', repeats: {hobby: [sourdough]}}
        - {agent: Save me one., participant: Deal. I wish I had a dog to walk., mentions: {pet: [dog]}}
      - - {agent: Long time no see!, participant: I graduated!! I'm a registered nurse now., changes: {study: [graduated, registered]}}
        - {agent: Congratulations!, participant: Thank you! I bought a used Civic to get to the hospital., changes: {vehicle: [Civic]}}
        - {agent: 'Is it far?', participant: Twenty minutes. I'm renting a house in San Antonio these days., changes: {home: [San Antonio]}}
        - {agent: So grown up!, participant: 'Scary, right?'}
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
    - - - {agent: はじめまして！自己紹介をお願いします。, participant: 19歳で、大学で地質学やってる, states: {age: ['19'], study: [地質]}}
        - {agent: 一人暮らし？, participant: いや、実家暮らし, states: {household: [実家]}}
        - {agent: バイトはしてる？, participant: 週末にパン屋で, states: {job: [パン屋]}}
        - {agent: 好きな食べ物は？, participant: ラーメン！毎日でもいける, states: {food: [ラーメン]}}
        - {agent: 通学は？, participant: 原付で通ってる, states: {vehicle: [原付]}}
      - - {agent: また来てくれたね。, participant: うん。火曜に20歳になった, changes: {age: ['20']}}
        - {agent: おめでとう！, participant: ありがとー。友達は医学部に入り直すらしい, mentions: {study: [医学部]}}
        - {agent: すごいね。, participant: ほんとそれ}
        - {agent: 他には？, participant: バンドでベース弾いてる。昨日も練習だった, states: {instrument: [ベース]}}
        - {agent: 楽しそう。, participant: 帰りにラーメン食べた。やっぱ一番好き, repeats: {food: [ラーメン]}}
      - - {agent: 最近どう？, participant: 原付売って、自転車通学にした, changes: {vehicle: [自転車]}}
        - {agent: 健康的！, participant: あとパン屋つぶれちゃって、今は映画館でバイトしてる, changes: {job: [映画館]}}
        - {agent: そうなんだ。, participant: いつかは一人暮らししたいなあ, mentions: {household: [一人暮らし]}}
        - {agent: できるといいね。, participant: じゃ、またね}
    - - - {agent: こんにちは、お仕事は？, participant: SEです。, states: {job: [SE]}}
        - {agent: どちらで？, participant: 今は川崎に住んでます。出身は鹿児島です。, states: {home: [川崎], origin: [鹿児島]}}
        - {agent: 一人暮らしですか？, participant: 友達とルームシェアしてます。, states: {household: [ルームシェア]}}
        - {agent: 今年の目標は？, participant: ハーフマラソンに向けて練習中です。ちなみにお肉は食べません。, states: {plan: [マラソン], diet: [肉]}}
        - {agent: ストイックですね。, participant: そうでもないですよ笑}
      - - {agent: 調子はどうですか？, participant: 疲れました。上司が大阪に転勤になってバタバタです。, mentions: {home: [大阪]}}
        - {agent: 大変ですね。, participant: 気分転換に韓国語を勉強しています。, states: {language: [韓国語]}}
        - {agent: 時間はあるんですか？, participant: 恋人がいないので夜は暇なんです。, states: {partner: [恋人]}}
        - {agent: なるほど。, participant: 昨日の試合、見ました？}
      - - {agent: 何かありました？, participant: 日曜にハーフマラソン完走しました！, changes: {plan: [完走]}}
        - {agent: すごい！, participant: それと、一人暮らしを始めました。, changes: {household: [一人暮らし]}}
        - {agent: 盛りだくさんですね。, participant: 実は彼氏もできました。, changes: {partner: [彼氏]}}
        - {agent: お祝いは？, participant: 豆のカレーです。お肉はもう何年も食べてないので。, repeats: {diet: [肉]}}
    - - - {agent: お疲れさまです。, participant: お疲れっす。倉庫でフォークリフト乗ってます。, states: {job: [フォークリフト, 倉庫]}}
        - {agent: 何時まで？, participant: 夜勤なんで朝までっすね。, states: {schedule: [夜勤]}}
        - {agent: 休みの日は？, participant: 釣り。, states: {hobby: [釣り]}}
        - {agent: お一人で？, participant: だいたい彼女と一緒っす。家は北九州です。, states: {partner: [彼女], home: [北九州]}}
        - {agent: 動物は飼ってます？, participant: フェレットが二匹。, states: {pet: [フェレット]}}
      - - {agent: 最近どうですか？, participant: 今週から日勤に変わりました。, changes: {schedule: [日勤]}}
        - {agent: よく眠れそうですね。, participant: っすね。あと子猫も拾って飼い始めました。, states: {pet2: [子猫]}}
        - {agent: かわいい！, participant: 同僚は倉庫辞めてトラックの運転手になりましたよ。, mentions: {job: [トラック]}}
        - {agent: 寂しいですね。, participant: まあちょっとは。}
      - - {agent: 今週はどうでした？, participant: 最悪っす。彼女と別れました。, changes: {partner: [別れ]}}
        - {agent: それはつらいですね。, participant: 気晴らしに釣り行ってきました。やっぱ釣りが一番の趣味なんで。, repeats: {hobby: [釣り]}}
        - {agent: 少しは楽に？, participant: 多少は。糖尿病なんでやけ食いもできないんすよ。, states: {health: [糖尿]}}
        - {agent: そうでしたか。, participant: 聞いてくれてどうもです。}
    - - - {agent: こんにちは。何をされている方ですか？, participant: 言語学専攻の大学院生です。, states: {study: [大学院, 言語学]}}
        - {agent: どちらで？, participant: 京都に住んでいます。生まれは富山です。, states: {home: [京都], origin: [富山]}}
        - {agent: 趣味は？, participant: ボルダリングです！下手ですがチェロも弾きます。, states: {hobby: [ボルダリング], instrument: [チェロ]}}
        - {agent: スマホは何を？, participant: 古いiPhoneです。, states: {phone: [iPhone]}}
        - {agent: まだ動きます？, participant: なんとか。ひどい近視なので画面が見づらいです。, states: {health: [近視]}}
      - - {agent: こんにちは！, participant: スマホを鴨川に落として、Pixelに買い替えました。, changes: {phone: [Pixel]}}
        - {agent: あらら。, participant: 子どもの頃はバイオリンを習っていたって話、しましたっけ。, mentions: {instrument: [バイオリン]}}
        - {agent: 初耳です。, participant: ひどい音でしたよ。}
        - {agent: 本は読みますか？, participant: 推理小説が大好きです。, states: {like: [推理]}}
      - - {agent: 何かありましたか？, participant: 博士号を取って、大学院を修了しました！, changes: {study: [修了]}}
        - {agent: おめでとうございます！, participant: 来月から大学の講師になります。, states: {job: [講師]}}
        - {agent: 引っ越すんですか？, participant: いえ、このまま京都に住み続けます。, repeats: {home: [京都]}}
        - {agent: ボルダリングは？, participant: けがが怖くてやめました。, changes: {hobby: [やめ]}}
    - - - {agent: お名前を教えてください。, participant: 健太やで, states: {name: [健太]}}
        - {agent: お仕事は？, participant: 今は無職で、仕事探してるとこ, states: {job: [無職, 探し]}}
        - {agent: どちらにお住まいですか？, participant: 堺に住んで五年になるわ, states: {home: [堺]}}
        - {agent: ご家族は？, participant: 双子の娘がおる, states: {family: [双子]}}
        - {agent: 好きなものは？, participant: 野球やな。阪神ファンや。あとコーヒーを一日六杯飲む, states: {team: [阪神], drink: [コーヒー]}}
      - - {agent: お元気ですか？, participant: めっちゃ元気。電気工事の会社に就職決まってん, changes: {job: [電気工事]}}
        - {agent: おめでとうございます！, participant: おおきに。兄貴は巨人ファンやから日曜はけんかになったわ, mentions: {team: [巨人]}}
        - {agent: あらら。, participant: いつものことや。今、教習所にも通ってる, states: {plan: [教習所]}}
        - {agent: 頑張ってください。, participant: ありがとうな}
      - - {agent: その後どうですか？, participant: 免許取れたで！一発合格や, changes: {plan: [免許]}}
        - {agent: すごい！, participant: 医者に言われてコーヒーやめて、ほうじ茶にしてん, changes: {drink: [ほうじ茶]}}
        - {agent: どうですか？, participant: 物足りんわ。双子の娘に笑われてる, repeats: {family: [双子]}}
        - {agent: ふふ。, participant: ベランダできゅうりも育ててるんやで, states: {hobby: [きゅうり]}}
    - - - {agent: こんにちは。, participant: こんにちは。54歳にして初めてチャットボットと話します。, states: {age: ['54']}}
        - {agent: お仕事は？, participant: 経理です。生まれてからずっと岐阜で暮らしています。, states: {job: [経理], home: [岐阜]}}
        - {agent: ご家族は？, participant: 母と同居しています。, states: {household: [母]}}
        - {agent: ご趣味は？, participant: ゴルフですね。万年筆も集めています。, states: {hobby: [ゴルフ], hobby2: [万年筆]}}
        - {agent: お酒は？, participant: 毎晩ビールで晩酌しています。, states: {drink: [ビール]}}
      - - {agent: お元気でしたか。, participant: ええ、静かな一週間でした。}
        - {agent: 何かありましたか？, participant: 健康診断で引っかかって、お酒を断ちました。, changes: {drink: [断ち]}}
        - {agent: 大きな決断ですね。, participant: 同僚は退職して沖縄に移り住んだそうで、うらやましい限りです。, mentions: {home: [沖縄]}}
        - {agent: 本当に。, participant: 気晴らしに、万年筆のコレクションを一本増やしました。, repeats: {hobby2: [万年筆]}}
      - - {agent: 最近はいかがですか。, participant: 母が施設に入ったので、一人暮らしになりました。, changes: {household: [一人暮らし]}}
        - {agent: 寂しくなりますね。, participant: それでビーグルを飼い始めました。, states: {pet: [ビーグル]}}
        - {agent: いいですね。, participant: ゴルフはもうやっていません。代わりに犬の散歩です。, changes: {hobby: [やっていません]}}
        - {agent: 健康的ですね。, participant: そう思います。}
    - - - {agent: こんにちは！, participant: やっほー、いまバスだから返事遅いかも}
        - {agent: これからお仕事？, participant: うん、カフェの店員してる, states: {job: [カフェ]}}
        - {agent: どこに住んでるの？, participant: 鎌倉！海のすぐそば, states: {home: [鎌倉]}}
        - {agent: どんな髪型？, participant: 金髪のロングだよ, states: {look: [金髪, ロング]}}
        - {agent: ハマってるものは？, participant: ダンス習ってる。あとK-POP好き。ちなみにピーナッツアレルギー, states: {hobby: [ダンス], like: [K-POP], allergy: [ピーナッツ]}}
      - - {agent: やあ！, participant: 髪ばっさり切って黒のショートにした！, changes: {look: [ショート]}}
        - {agent: 思い切ったね。, participant: 彼氏のユウキがびっくりしてた, states: {partner: [ユウキ]}}
        - {agent: 気に入ってくれた？, participant: たぶんね。彼、銀行員だからまじめなの, mentions: {job: [銀行]}}
        - {agent: なるほど。, participant: 私、免許持ってないからどこ行くのもバス, states: {vehicle: [バス, 免許]}}
      - - {agent: 最近どう？, participant: 店長に昇格した！, changes: {job: [店長]}}
        - {agent: おめでとう！, participant: ありがと！忙しいけどダンスは続けてるよ, repeats: {hobby: [ダンス]}}
        - {agent: K-POPはまだ聴いてる？, participant: もう飽きちゃった。今はジャズばっかり, changes: {like: [飽き, ジャズ]}}
        - {agent: 渋いね。, participant: でしょ}
    - - - {agent: こんにちは。, participant: どうも。青森でりんご農家をやってます。, states: {job: [りんご], home: [青森]}}
        - {agent: 動物はいますか？, participant: ヤギを二頭飼ってます。, states: {pet: [ヤギ]}}
        - {agent: ご家族は？, participant: 大学生の娘が一人。, states: {family: [娘]}}
        - {agent: 夜は何を？, participant: 将棋を指します。日本酒も毎日飲みますね。, states: {hobby: [将棋], drink: [日本酒]}}
        - {agent: お体の調子は？, participant: 今、肩が痛くてね。, states: {health: [肩]}}
      - - {agent: お元気ですか？, participant: 雨続きで参ってます。}
        - {agent: 肩はどうですか？, participant: 整体に行ったら痛みは消えました。, changes: {health: [消え]}}
        - {agent: よかった。, participant: 隣の家は農家をやめて民宿を始めたそうです。, mentions: {job: [民宿]}}
        - {agent: そうなんですね。, participant: 私は津軽三味線も弾くので、そこで演奏を頼まれました。, states: {instrument: [三味線]}}
      - - {agent: こんにちは！, participant: こんにちは。酒はきっぱりやめました。, changes: {drink: [やめ]}}
        - {agent: すごいですね。, participant: 将棋は相変わらず指してますよ。, repeats: {hobby: [将棋]}}
        - {agent: 娘さんは？, participant: 娘は大学を卒業して獣医になりました。, changes: {family: [卒業, 獣医]}}
        - {agent: ご立派ですね。, participant: ありがたいことです。}
    - - - {agent: こんにちは。今日はどうしました？, participant: 現実逃避です。いま小説を書いている途中で。, states: {plan: [小説]}}
        - {agent: 本業は？, participant: フリーの翻訳者です。, states: {job: [翻訳]}}
        - {agent: どこで作業を？, participant: 中野の自宅です。弟と二人で住んでいます。, states: {home: [中野], household: [弟]}}
        - {agent: 朝型ですか？, participant: 完全に夜型で、起きるのは昼前です。, states: {schedule: [夜型]}}
        - {agent: 好きな食べ物は？, participant: 餃子には目がありません。, states: {food: [餃子]}}
      - - {agent: 執筆は進んでいますか？, participant: 全然です。飼っている文鳥がキーボードに乗ってくるので。, states: {pet: [文鳥]}}
        - {agent: あはは。, participant: 昔ローマに住んでいた頃はもっと書けたんですけどね。, mentions: {home: [ローマ]}}
        - {agent: なぜでしょう。, participant: なぜでしょうね。そういえばカレーも好きです。, states: {food2: [カレー]}}
        - {agent: おいしいですよね。, participant: ですよね。}
      - - {agent: 進み具合は？, participant: 小説、ついに書き上げました！, changes: {plan: [書き上げ]}}
        - {agent: やりましたね！, participant: 朝型に切り替えて、毎日六時に起きています。, changes: {schedule: [朝型]}}
        - {agent: すごい。, participant: あと弟が出て行ったので、今は一人です。, changes: {household: [一人]}}
        - {agent: お仕事は？, participant: 変わらず翻訳をしています。, repeats: {job: [翻訳]}}
    - - - {agent: はじめまして。, participant: 彩といいます。福岡で薬剤師をしています。, states: {name: [彩], job: [薬剤師], home: [福岡]}}
        - {agent: 仕事のあとは？, participant: 週四でジムに通っています。, states: {hobby: [ジム]}}
        - {agent: すごいですね。, participant: 歯の矯正中なので、写真では笑えないんですけどね。, states: {look: [矯正]}}
        - {agent: ごきょうだいは？, participant: 兄が三人います。, states: {family: [兄]}}
        - {agent: 何か勉強していますか？, participant: フランス語の教室に行っています。, states: {language: [フランス語]}}
      - - {agent: こんにちは、彩さん。, participant: こんにちは。そちらはどんな一週間でした？}
        - {agent: 静かでした。そちらは？, participant: 一番上の兄がシンガポールに引っ越しました。, mentions: {home: [シンガポール]}}
        - {agent: 遠いですね。, participant: 私の愛車はフィットなんですが、みんなで乗って空港まで見送りました。, states: {vehicle: [フィット]}}
        - {agent: いいご家族ですね。, participant: そうそう、フランス語は時間がなくて辞めちゃいました。, changes: {language: [辞め]}}
      - - {agent: 何かありました？, participant: 今日やっと矯正器具が外れました！, changes: {look: [外れ]}}
        - {agent: おめでとうございます！, participant: それに、保険会社に転職しました。, changes: {job: [保険]}}
        - {agent: 新生活ですね。, participant: はい。ジム通いは続けています。, repeats: {hobby: [ジム]}}
        - {agent: さすがです。, participant: テニスも始めました。, states: {hobby2: [テニス]}}
    - - - {agent: おいくつですか？, participant: 34。, states: {age: ['34']}}
        - {agent: お仕事は？, participant: ホテルの料理人。, states: {job: [料理人]}}
        - {agent: お住まいは？, participant: 宮崎。, states: {home: [宮崎]}}
        - {agent: ご結婚は？, participant: してます。妻と二人。, states: {partner: [妻, してます]}}
        - {agent: 趣味は？, participant: サーフィン。, states: {hobby: [サーフィン]}}
        - {agent: 嫌いなものは？, participant: パクチー。, states: {dislike: [パクチー]}}
      - - {agent: こんにちは。, participant: どうも。}
        - {agent: 何かありましたか？, participant: 足首を骨折した。, states: {health: [骨折]}}
        - {agent: 大変！誰がお世話を？, participant: 妻。建築士で在宅だから。, mentions: {job: [建築士]}}
        - {agent: 一日何を？, participant: 毎朝クロスワードを解くのが日課。, states: {hobby2: [クロスワード]}}
      - - {agent: 足首はどうですか？, participant: もう治った。, changes: {health: [治っ]}}
        - {agent: 今も宮崎ですか？, participant: いや、今は熊本。, changes: {home: [熊本]}}
        - {agent: どうして？, participant: ホテルを辞めて、キッチンカーを始めたから。, changes: {job: [キッチンカー]}}
        - {agent: パクチーは出します？, participant: 出さない。今でも大嫌い。, repeats: {dislike: [嫌い]}}
    - - - {agent: こんばんは。, participant: こんばんは。弁護士をしていて、片道二時間の電車通勤です。, states: {job: [弁護士], vehicle: [電車]}}
        - {agent: 長いですね。, participant: 落語が好きで、車内ではずっと聴いています。, states: {like: [落語]}}
        - {agent: おうちには誰が？, participant: 夫とトイプードルがいます。, states: {partner: [夫], pet: [プードル]}}
        - {agent: 最近の出来事は？, participant: 台所をリフォームしている最中で、ほこりだらけです。, states: {plan: [リフォーム]}}
        - {agent: よく眠れますか？, participant: それが不眠症なんです。, states: {health: [不眠]}}
      - - {agent: こんにちは。, participant: こんにちは。まさか雪になるとは。}
        - {agent: 何かありましたか？, participant: 完全に在宅勤務になって、通勤がなくなりました。, changes: {vehicle: [在宅]}}
        - {agent: 楽になりますね。, participant: 友人が離婚することになって、よくうちに来ています。, mentions: {partner: [離婚]}}
        - {agent: 優しいですね。, participant: 私は茶道をやっているので、お茶を点ててあげています。, states: {hobby: [茶道]}}
      - - {agent: 台所はどうなりました？, participant: やっと完成しました。, changes: {plan: [完成]}}
        - {agent: よかったですね。, participant: 最近は毎晩ぐっすり眠れるようになりました。, changes: {health: [眠れる]}}
        - {agent: 何がよかったんでしょう。, participant: うちのトイプードルとよく歩くからでしょうね。, repeats: {pet: [プードル]}}
        - {agent: なるほど。, participant: 落語に加えて、講談も好きになりました。, states: {like2: [講談]}}
    - - - {agent: こんにちは！どちらにお住まいですか？, participant: 仙台です。, states: {home: [仙台]}}
        - {agent: お仕事は何を？, participant: 歯科衛生士をしています。もう六年目です。, states: {job: [歯科衛生士]}}
        - {agent: ペットはいますか？, participant: 柴犬が一匹。コタロウっていいます。, states: {pet: [柴犬, コタロウ]}}
        - {agent: かわいいですね。, participant: でしょう。私、そばアレルギーなので外食は少し気を使います。, states: {allergy: [そば]}}
        - {agent: 休みの日は？, participant: 合唱サークルに通っています。あと、たばこも吸います。, states: {hobby: [合唱], habit: [たばこ]}}
      - - {agent: お久しぶりです。, participant: どうも。今日はすごい雨ですね。}
        - {agent: 何か変わったことは？, participant: 先週、盛岡に引っ越しました。, changes: {home: [盛岡]}}
        - {agent: そうなんですね！, participant: 妹は看護師に転職したそうです。, mentions: {job: [看護師]}}
        - {agent: ワンちゃんは元気？, participant: 柴犬のコタロウは相変わらず元気です。, repeats: {pet: [柴犬, コタロウ]}}
        - {agent: ご自身は？, participant: 荷運びで腰を痛めました。, states: {health: [腰]}}
      - - {agent: 今週はどうでした？, participant: ついに禁煙しました！, changes: {habit: [禁煙]}}
        - {agent: すごい！腰はどうですか？, participant: もうすっかり治りました。, changes: {health: [治り]}}
        - {agent: よかった。, participant: 最近は陶芸も始めたんですよ。, states: {hobby2: [陶芸]}}
        - {agent: いいですね。, participant: では、そろそろ失礼します。}
    - - - {agent: おはようございます。, participant: おはようございます。私は郵便局を定年退職して、のんびり暮らしております。, states: {job: [郵便局, 定年]}}
        - {agent: 何をして過ごされていますか？, participant: 家庭菜園です。ネギや大根を作っています。, states: {hobby: [菜園, ネギ]}}
        - {agent: ご家族は？, participant: 妻の和子と二人暮らしです。孫は二人おります。, states: {partner: [和子], family: [孫]}}
        - {agent: いいですね。, participant: 今は白内障の手術を待っているところです。, states: {health: [白内障]}}
        - {agent: お茶とコーヒーではどちらが？, participant: 断然、緑茶ですね。, states: {drink: [緑茶]}}
      - - {agent: その後いかがですか？, participant: 金曜に三人目の孫が生まれました。, changes: {family: [三人]}}
        - {agent: おめでとうございます！, participant: ありがとうございます。妻はコーヒーしか飲まないのですが、今週は何杯も飲んでいました。, mentions: {drink: [コーヒー]}}
        - {agent: お忙しかったでしょう。, participant: 私はカローラに乗っていまして、毎日病院まで往復しました。, states: {vehicle: [カローラ]}}
        - {agent: お気をつけて。, participant: はい、そういたします。}
      - - {agent: こんにちは。, participant: 白内障の手術が無事に終わりました。, changes: {health: [終わり]}}
        - {agent: 安心しました。, participant: また家庭菜園に精を出しています。, repeats: {hobby: [菜園]}}
        - {agent: 車で行かれるんですか？, participant: いえ、免許を返納して車は手放しました。, changes: {vehicle: [返納, 手放]}}
        - {agent: 思い切りましたね。, participant: そちらのお天気はどうですか。}
    - - - {agent: はじめまして。, participant: はじめまして、美咲です。小学校の教員をしています。, states: {name: [美咲], job: [教員, 小学校]}}
        - {agent: お子さんは？, participant: 三歳の息子がいます。, states: {family: [息子]}}
        - {agent: にぎやかですね。, participant: はい、しかも今、二人目を妊娠中なんです。, states: {health: [妊娠]}}
        - {agent: 息抜きは？, participant: ヨガです。ホラー映画は大の苦手です。, states: {hobby: [ヨガ], dislike: [ホラー]}}
        - {agent: 私もです。, participant: 船橋の賃貸マンションに住んでいます。, states: {home: [船橋]}}
      - - {agent: いかがお過ごしですか？, participant: ママ友はヨガをやめちゃったんですけど、私は続けています。, repeats: {hobby: [ヨガ]}}
        - {agent: えらいですね。, participant: 最近コーラばかり飲んでいます。, states: {drink: [コーラ]}}
        - {agent: つわりのせいでしょうか。, participant: たぶんそうですね。}
        - {agent: 他には？, participant: いつか長野に移住できたらいいねと夫と話しています。, mentions: {home: [長野]}}
      - - {agent: お久しぶりです！, participant: 二週間前に女の子を出産しました！, changes: {health: [出産]}}
        - {agent: おめでとうございます！, participant: ありがとうございます。コーラは飲まなくなって、今は麦茶ばかりです。, changes: {drink: [麦茶]}}
        - {agent: 眠れていますか？, participant: あんまり…。}
        - {agent: 無理しないでくださいね。, participant: はい、また来ます。}
    - - - {agent: こんばんは。, participant: こんばんは。花屋をやってて、今お店閉めたとこです。, states: {job: [花屋]}}
        - {agent: ご結婚は？, participant: 婚約中です！, states: {partner: [婚約]}}
        - {agent: お住まいは？, participant: 神戸のはずれです。, states: {home: [神戸]}}
        - {agent: ペットは？, participant: ミケっていうおばあちゃん猫がいます。, states: {pet: [ミケ, 猫]}}
        - {agent: お酒は飲みますか？, participant: 赤ワインが好きです。飛行機は怖くて乗れません。, states: {drink: [ワイン], dislike: [飛行機]}}
      - - {agent: 今日はいかがですか？, participant: 月曜にミケが亡くなりました。, changes: {pet: [亡くな]}}
        - {agent: それはおつらいですね。, participant: 十九歳でした。}
        - {agent: お仕事は？, participant: 母の日の前で、うちの花屋は大忙しです。, repeats: {job: [花屋]}}
        - {agent: 手伝いはいますか？, participant: いとこが来てくれます。いとこはお酒を全然飲まないんですよ。, mentions: {drink: [いとこ]}}
        - {agent: 運動はしますか？, participant: 毎朝プールで泳いでいます。, states: {hobby: [泳]}}
      - - {agent: こんにちは！, participant: 土曜に入籍しました！, changes: {partner: [入籍]}}
        - {agent: おめでとうございます！, participant: ありがとうございます。でも今ひどい風邪をひいてて。, states: {health: [風邪]}}
        - {agent: お大事に。, participant: 編み物も始めたので、布団の中で編んでます。, states: {hobby2: [編み物]}}
        - {agent: いいですね。, participant: ではまた！}
    - - - {agent: 今日はどんな一日でした？, participant: 久々の休みでした。救急救命士をしています。, states: {job: [救命士]}}
        - {agent: 何をして過ごしました？, participant: ずっとゲームです。ゼルダが大好きで。, states: {like: [ゼルダ]}}
        - {agent: お住まいは？, participant: 札幌。, states: {home: [札幌]}}
        - {agent: 車は乗りますか？, participant: はい、ジムニーです。, states: {vehicle: [ジムニー]}}
        - {agent: 食べられないものは？, participant: えびアレルギーがあります。あと今、台湾旅行のために貯金中です。, states: {allergy: [えび], plan: [台湾]}}
      - - {agent: おかえりなさい。, participant: どうも。階段で転んで手首を捻挫しちゃいました。, states: {health: [捻挫]}}
        - {agent: 痛そう。, participant: 父はテスラを買って自慢ばかりしています。, mentions: {vehicle: [テスラ]}}
        - {agent: うらやましい？, participant: 宝くじが当たったら仕事を辞めて世界一周したいです。, mentions: {job: [世界一周]}}
        - {agent: いいですね。, participant: 夢ですけどね。}
      - - {agent: 手首はどうですか？, participant: 完治しました。, changes: {health: [完治]}}
        - {agent: よかった！, participant: それと異動になって、今は函館に住んでいます。, changes: {home: [函館]}}
        - {agent: お仕事は同じ？, participant: はい、救急救命士のままです。, repeats: {job: [救命士]}}
        - {agent: 台湾は？, participant: 引っ越しでお金がなくなって、旅行は中止にしました。, changes: {plan: [中止]}}
    - - - {agent: よろしくお願いします。, participant: よろしくお願いします！看護学校の三年生で、広島の寮に住んでいて、趣味はパン作りです。, states: {study: [看護], home: [広島, 寮], hobby: [パン]}}
        - {agent: ペットはいますか？, participant: 金魚だけです。, states: {pet: [金魚]}}
        - {agent: 車は？, participant: 持っていないので、どこでも歩きです。, states: {vehicle: [歩き, 持っていない]}}
        - {agent: 眠いときは？, participant: エナジードリンクを毎日二本飲んでます。, states: {drink: [エナジー]}}
        - {agent: ほどほどに。, participant: はーい。}
      - - {agent: お元気ですか？, participant: 同じ部屋の子が昨日学校を辞めちゃって、ショックです。, mentions: {study: [部屋の子]}}
        - {agent: それは驚きますね。, participant: 私は喘息持ちなので、ストレスがあると悪化するんです。, states: {health: [喘息]}}
        - {agent: 無理しないで。, participant: パン作りでストレス発散してます。, repeats: {hobby: [パン]}}
        - {agent: いいですね。, participant: 犬が飼えたらいいのになあ。, mentions: {pet: [犬]}}
      - - {agent: お久しぶりです！, participant: 卒業して、看護師になりました！, changes: {study: [卒業]}}
        - {agent: おめでとうございます！, participant: 通勤用に中古の軽自動車を買いました。, changes: {vehicle: [軽自動車]}}
        - {agent: 病院は遠いんですか？, participant: 二十分くらいです。今は岡山のアパートで暮らしています。, changes: {home: [岡山]}}
        - {agent: 大人ですね。, participant: まだ実感ないです。}
