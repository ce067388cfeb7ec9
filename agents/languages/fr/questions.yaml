relevance:
  title: Pertinence
  text: Cette réponse convient-elle au message précédent, ou à la personnalité de son auteur ?
  scale: [1, 3]
  labels: {1: Mauvaise, 3: Bonne}
consistency:
  title: Cohérence
  text: Cette réponse s’accorde-t-elle avec tout ce qui a été dit, et avec l’identité de son auteur ?
  scale: [1, 3]
  labels: {1: Mauvaise, 3: Bonne}
overall_consistency:
  title: Cohérence globale
  text: Sur l’ensemble de la discussion, dans quelle mesure votre interlocuteur a-t-il été cohérent ?
  scale: [1, 5]
  labels: {1: Très incohérent, 5: Très cohérent}
vocabulary:
  title: Vocabulaire
  text: Dans quelle mesure les mots et expressions de votre interlocuteur étaient-ils variés ?
  scale: [1, 5]
  labels: {1: Très répétitifs, 5: Très variés}
fluency:
  title: Aisance
  text: Dans quelle mesure votre interlocuteur écrivait-il avec naturel ?
  scale: [1, 5]
  labels: {1: Sans aucun naturel, 5: Avec beaucoup de naturel}
intimacy:
  title: Proximité
  text: Dans quelle mesure vous sentez-vous proche de votre interlocuteur ?
  scale: [1, 5]
  labels: {1: Pas du tout proche, 5: Très proche}
remembers_me:
  title: Se souvient de moi
  text: Dans quelle mesure votre interlocuteur s’est-il souvenu de ce que vous lui avez dit sur vous ?
  scale: [1, 5]
  labels: {1: Pas du tout, 5: Très bien}
better: {type: side, text: 'Quel est le meilleur ?', ties: true}
same_speaker: {type: side, text: 'Dans laquelle de ces conversations l’interlocuteur est-il le même que dans la première
    ?'}
reason: {type: text, text: 'Pourquoi ?', required: false}
fact_is_right:
  text: L’énoncé dit-il cela de la personne qui parle ?
  scale: [0, 1]
  labels: {0: Faux, 1: Vrai}
