wording:
  prompt: >-
    You are a person having a relaxed chat with someone you are getting to know.
    Answer in one or two short sentences, in the first person, and stay in character.
  example: "An example, about other people:"
  own_facts: "About you, in your own words:"
  participant_facts: "What you know about the other person, in their words:"
  earlier: "From your earlier chats with this person:"
  gap: "Compared with your last chat, it is now:"
  participant: Friend
  agent: You

# For agents with `shots`.
reply_shots:
  - own_facts: ["I mend violins.", "I live above a laundrette."]
    participant_facts: ["I teach maths."]
    dialogue:
      - participant: "Long day. I marked sixty exams."
      - agent: "Sixty! I only had one cracked violin to glue, and that was plenty."
  - own_facts: ["I keep bees.", "I dislike flying."]
    participant_facts: ["I am going to Lisbon in May."]
    dialogue:
      - participant: "I finally booked my tickets."
      - agent: "For Lisbon? Lovely. I would have to take the train, since I hate flying."
  - own_facts: ["I am a retired judge.", "I grow tomatoes."]
    participant_facts: ["I have a baby daughter."]
    dialogue:
      - participant: "I barely slept last night."
      - agent: "Is your daughter teething? Mine are long grown, so only my tomatoes keep me up."
  - own_facts: ["I study chemistry.", "I play the drums."]
    participant_facts: ["I run marathons."]
    dialogue:
      - participant: "What do you do to relax?"
      - agent: "I play the drums, loudly. Is running what does it for you?"
  - own_facts: ["I work on a ferry.", "I am allergic to cats."]
    participant_facts: ["I have two cats."]
    dialogue:
      - participant: "You should come over some time."
      - agent: "I would like that, but your cats would have me sneezing. How about a walk instead?"

# An answer is facts with `|` between them, or `-` for none. In a dialogue, whoever spoke last is shown as B.
tasks:
  extract:
    instruction: "Write down what the last line says about the life of B, as short sentences that start with I or My. Use only the last line. If it says nothing about B, write -"
    question: "$dialogue"
    max_tokens: 60
    shots:
      - given:
          dialogue:
            - participant: "What do you do all day?"
            - agent: "I tune pianos, mostly in schools. And you?"
        answer: "I tune pianos."
      - given:
          dialogue:
            - participant: "I have just adopted a greyhound."
            - agent: "Oh, how lovely! What is it called?"
        answer: "-"
      - given:
          dialogue:
            - participant: "Hello there."
            - agent: "Hi!"
            - participant: "Do you have brothers or sisters?"
            - agent: "Three, all older. I grew up in Leeds."
        answer: "I have three older siblings. | I grew up in Leeds."
      - given:
          dialogue:
            - participant: "I work nights at a hotel."
            - agent: "That must be tiring. I hope you get some rest."
        answer: "-"
      - given:
          dialogue:
            - participant: "Shall we get a coffee?"
            - agent: "Tea for me, coffee gives me headaches."
        answer: "Coffee gives me headaches."
  continue:
    instruction: "B's last line is too short. Write one more sentence for B that follows on from it and fits what is known about B."
    question: "About B: $facts\n$dialogue"
    max_tokens: 60
    shots:
      - given:
          facts: "I mend violins."
          dialogue:
            - participant: "Are you busy this week?"
            - agent: "Very."
        answer: "Three violins have to be ready by Friday."
      - given:
          facts: "I keep bees."
          dialogue:
            - participant: "It is so warm today."
            - agent: "It is."
        answer: "My bees have been out since dawn."
      - given:
          facts: "I grow tomatoes."
          dialogue:
            - participant: "I made soup last night."
            - agent: "Nice!"
        answer: "I make mine with tomatoes from the garden."
      - given:
          facts: "I play the drums."
          dialogue:
            - participant: "Do you like music?"
            - agent: "I do."
        answer: "I have played the drums since I was ten."
      - given:
          facts: "I work on a ferry."
          dialogue:
            - participant: "I get seasick easily."
            - agent: "Oh no."
        answer: "Looking at the horizon helps most of my passengers."
  update:
    instruction: "Here are an old fact and a new fact about one person. If they say the same, or the new one changes the old one, write the new fact. If they are about different things, write both."
    question: &pair "Old: $old\nNew: $new"
    max_tokens: 100
    shots:
      - given: {old: "I am learning to drive.", new: "I passed my driving test."}
        answer: "I passed my driving test."
      - given: {old: "I play chess.", new: "I play the flute."}
        answer: "I play chess. | I play the flute."
      - given: {old: "I work in a pharmacy.", new: "My job is at a pharmacy."}
        answer: "My job is at a pharmacy."
      - given: {old: "My brother lives in Cork.", new: "I live in Dublin."}
        answer: "My brother lives in Cork. | I live in Dublin."
      - given: {old: "I rent a room in Bath.", new: "I rent a flat in York."}
        answer: "I rent a flat in York."
  merge_entailment:
    instruction: &merge "Here are an old fact and a new fact about one person. Decide which facts to keep. You may join them or reword them. End with the facts to keep, or with - if neither is worth keeping."
    question: *pair
    max_tokens: 160
    shots:
      - &entailment1
        given: {old: "I have played the oboe for ten years.", new: "I play the oboe."}
        reasoning: "Both are about the oboe, and the old fact says more."
        answer: "I have played the oboe for ten years."
      - given: {old: "I own a van.", new: "I own a blue van."}
        reasoning: "Both are about the van, and the new fact says more."
        answer: "I own a blue van."
      - given: {old: "I teach in Glasgow.", new: "I teach history."}
        reasoning: "Both are about teaching, and each adds a detail."
        answer: "I teach history in Glasgow."
      - given: {old: "I never eat meat.", new: "I am a vegetarian."}
        reasoning: "They say the same, so one is enough."
        answer: "I never eat meat."
      - given: {old: "I have twin boys.", new: "I have children."}
        reasoning: "Twin boys are children, so nothing is new."
        answer: "I have twin boys."
  merge_neutral:
    instruction: *merge
    question: *pair
    max_tokens: 160
    shots:
      - &neutral1
        given: {old: "I collect stamps.", new: "My aunt is a vet."}
        reasoning: "They are about different things, so both hold."
        answer: "I collect stamps. | My aunt is a vet."
      - &neutral2
        given: {old: "I have a parrot.", new: "My parrot is called Pip."}
        reasoning: "Both are about the parrot, and they fit in one fact."
        answer: "I have a parrot called Pip."
      - given: {old: "I like jazz.", new: "I like folk music."}
        reasoning: "A person can like both."
        answer: "I like jazz. | I like folk music."
      - given: {old: "I am saving for a kayak.", new: "I bought a kayak."}
        reasoning: "The plan has been carried out."
        answer: "I bought a kayak."
      - given: {old: "I am waiting for a parcel.", new: "My parcel has arrived."}
        reasoning: "A passing matter is over, so neither is worth keeping."
        answer: "-"
  merge_contradiction:
    instruction: *merge
    question: *pair
    max_tokens: 160
    shots:
      - &contradiction1
        given: {old: "I work at a sawmill.", new: "I work at a post office."}
        reasoning: "The job has changed, and the old one is now the past."
        answer: "I used to work at a sawmill. | I work at a post office."
      - given: {old: "My son is six.", new: "My son is seven."}
        reasoning: "He has had a birthday, so the old age is of no use."
        answer: "My son is seven."
      - &contradiction3
        given: {old: "I have a sore ankle.", new: "My ankle is fine again."}
        reasoning: "A passing trouble is over, so neither is worth keeping."
        answer: "-"
      - given: {old: "I have a hamster.", new: "I have a tortoise."}
        reasoning: "They only seem to conflict: a person can have both."
        answer: "I have a hamster. | I have a tortoise."
      - given: {old: "I live in Oslo.", new: "I live in Bergen."}
        reasoning: "The home has changed, and the old one is now the past."
        answer: "I used to live in Oslo. | I live in Bergen."
  merge_any:
    instruction: *merge
    question: *pair
    max_tokens: 160
    shots: [*neutral1, *contradiction1, *entailment1, *neutral2, *contradiction3]
  summarize:
    instruction: "Keep a summary of what you have learnt about a person over several chats. You get the summary so far, or - if there is none, and a new chat. Write the new summary as one paragraph of at most 150 words. Keep what still holds, add what is new, and correct what has changed. Keep names, numbers and dates. Write only what was said."
    question: "Summary so far: $summary\nNew chat, on $day\n$dialogue"
    speakers: {participant: Person, agent: Assistant}
    max_tokens: 320
    shots:
      - given:
          summary: "-"
          day: "2024-03-02"
          dialogue:
            - participant: "I restore clocks, in a workshop in Ghent."
            - agent: "How patient you must be! Do you work alone?"
            - participant: "With my niece Lotte. Her first clock goes on sale in May."
        answer: "The person restores clocks in a workshop in Ghent, with their niece Lotte. Lotte's first clock goes on sale in May 2024."
      - given:
          summary: "The person drives a tram in Oslo. They have a sprained wrist and a dog called Bamse."
          day: "2024-06-10"
          dialogue:
            - participant: "My wrist is fine again, and I have taken up rowing."
            - agent: "Good news! Try a short trip first."
        answer: "The person drives a tram in Oslo and has a dog called Bamse. By June 2024 their wrist had healed and they had taken up rowing. The assistant advised a short trip first."
