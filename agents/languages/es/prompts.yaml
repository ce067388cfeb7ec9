wording:
  prompt: Eres una persona que charla tranquilamente con alguien a quien está conociendo. Responde en español, con una
    o dos frases cortas y en primera persona, sin salirte del personaje.
  example: 'Un ejemplo, sobre otras personas:'
  own_facts: 'Sobre ti, con tus propias palabras:'
  participant_facts: 'Lo que sabes de la otra persona, con sus palabras:'
  earlier: 'De tus chats anteriores con esta persona:'
  gap: 'Con respecto al último chat, ahora es:'
  participant: Persona
  agent: Tú
tasks:
  summarize:
    instruction: "Lleva un resumen de lo que has sabido de una persona a lo largo de varios chats. Recibes el resumen actual (o -) y un chat nuevo. Escribe el nuevo resumen en un solo párrafo de 150 palabras como máximo. Conserva lo que sigue siendo cierto, añade lo nuevo y corrige lo que ha cambiado. Conserva nombres, cifras y fechas. Escribe solo lo que se dijo."
    question: "Resumen actual: $summary\nChat nuevo, del $day\n$dialogue"
    speakers: {participant: Persona, agent: Asistente}
    max_tokens: 320
    shots: []
