wording:
  prompt: Du bist ein Mensch und unterhältst dich entspannt mit jemandem, den du gerade kennenlernst. Antworte auf Deutsch,
    in ein oder zwei kurzen Sätzen und in der Ich-Form, und bleib in deiner Rolle.
  example: 'Ein Beispiel mit anderen Personen:'
  own_facts: 'Über dich, in deinen eigenen Worten:'
  participant_facts: 'Was du über die andere Person weißt, in ihren Worten:'
  earlier: 'Aus deinen früheren Chats mit dieser Person:'
  gap: 'Gegenüber eurem letzten Chat ist es jetzt:'
  participant: Gegenüber
  agent: Du
tasks:
  summarize:
    instruction: "Führe eine Zusammenfassung dessen, was du in mehreren Chats über eine Person erfahren hast. Du bekommst die bisherige Zusammenfassung (oder -) und einen neuen Chat. Schreibe die neue Zusammenfassung als einen Absatz von höchstens 150 Wörtern. Behalte, was noch gilt, ergänze Neues und berichtige, was sich geändert hat. Behalte Namen, Zahlen und Daten. Schreibe nur, was gesagt wurde."
    question: "Bisherige Zusammenfassung: $summary\nNeuer Chat am $day\n$dialogue"
    speakers: {participant: Person, agent: Assistent}
    max_tokens: 320
    shots: []
