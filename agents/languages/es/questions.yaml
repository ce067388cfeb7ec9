relevance:
  title: Pertinencia
  text: ¿Encaja esta respuesta con el mensaje anterior o con la forma de ser de quien la escribe?
  scale: [1, 3]
  labels: {1: Mal, 3: Bien}
consistency:
  title: Coherencia
  text: ¿Concuerda esta respuesta con todo lo dicho antes y con la identidad de quien la escribe?
  scale: [1, 3]
  labels: {1: Mal, 3: Bien}
overall_consistency:
  title: Coherencia general
  text: En el conjunto del chat, ¿qué tan coherente fue su interlocutor?
  scale: [1, 5]
  labels: {1: Muy incoherente, 5: Muy coherente}
vocabulary:
  title: Vocabulario
  text: ¿Qué tan variadas fueron las palabras y expresiones de su interlocutor?
  scale: [1, 5]
  labels: {1: Muy repetitivas, 5: Muy variadas}
fluency:
  title: Fluidez
  text: ¿Con cuánta naturalidad escribió su interlocutor?
  scale: [1, 5]
  labels: {1: Sin ninguna naturalidad, 5: Con mucha naturalidad}
intimacy:
  title: Cercanía
  text: ¿Cuánta cercanía siente con su interlocutor?
  scale: [1, 5]
  labels: {1: Ninguna, 5: Mucha}
remembers_me:
  title: Se acuerda de mí
  text: ¿Hasta qué punto recordó su interlocutor lo que usted le contó sobre sí?
  scale: [1, 5]
  labels: {1: Nada, 5: Muy bien}
better: {type: side, text: '¿Cuál es mejor?', ties: true}
same_speaker: {type: side, text: '¿En cuál de estas conversaciones es el interlocutor el mismo que en la primera?'}
reason: {type: text, text: '¿Por qué?', required: false}
fact_is_right:
  text: ¿Dice esto el enunciado sobre quien habla?
  scale: [0, 1]
  labels: {0: Incorrecto, 1: Correcto}
