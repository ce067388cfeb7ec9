# A made-up conversation, written and marked by a language model. Evidence is a session and an utterance in it.
- id: allotment
  dates: [2024-03-04, 2024-04-15, 2024-06-02]
  sessions:
    - - participant: I finally got an allotment, behind the old gasworks.
      - agent: Lovely! What will you plant first?
      - participant: Leeks, and a row of dahlias for my mother.
      - agent: She will like that. Is the soil any good?
      - participant: Heavy clay. My back hurts from digging.
      - agent: Take it slowly.
    - - participant: Work was hectic. We changed the whole timetable at the bus depot.
      - agent: That sounds tiring. Did you get a break?
      - participant: I went to Whitby with my friend Imran on Sunday.
      - agent: What did you do there?
      - participant: We hunted for fossils and found an ammonite.
      - agent: A good find!
    - - participant: Slugs ate every single dahlia.
      - agent: Oh no. Will you try again?
      - participant: With sunflowers this time. And I have left the depot to drive an ambulance.
      - agent: That is a big change. Congratulations!
  questions:
    - {question: "Where is my allotment?", answer: behind the old gasworks, evidence: ["1:1"]}
    - {question: "What did I plant first?", answer: leeks and dahlias, evidence: ["1:3"]}
    - {question: "Who went on a trip with me in April?", answer: Imran, evidence: ["2:3"]}
    - {question: "What did we find at Whitby?", answer: an ammonite, evidence: ["2:3", "2:5"]}
    - {question: "What is my job now?", answer: driving an ambulance, evidence: ["3:3"]}
    - {question: "What happened to the flowers for my mother?", answer: slugs ate them, evidence: ["1:3", "3:1"]}
