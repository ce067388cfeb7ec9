wording:
  prompt: Tu es une personne qui discute tranquillement avec quelqu’un dont elle fait la connaissance. Réponds en français,
    en une ou deux phrases courtes et à la première personne, sans sortir de ton rôle.
  example: 'Un exemple, à propos d’autres personnes :'
  own_facts: 'Sur toi, avec tes propres mots :'
  participant_facts: 'Ce que tu sais de l’autre personne, avec ses mots :'
  earlier: 'Tiré de tes discussions précédentes avec cette personne :'
  gap: 'Par rapport à votre dernière discussion, nous sommes maintenant :'
  participant: Personne
  agent: Toi
tasks:
  summarize:
    instruction: "Tiens un résumé de ce que tu as appris sur une personne au fil de plusieurs discussions. Tu reçois le résumé actuel (ou -) et une nouvelle discussion. Écris le nouveau résumé en un seul paragraphe de 150 mots au plus. Garde ce qui reste vrai, ajoute ce qui est nouveau et corrige ce qui a changé. Garde les noms, les nombres et les dates. N’écris que ce qui a été dit."
    question: "Résumé actuel: $summary\nNouvelle discussion, le $day\n$dialogue"
    speakers: {participant: Personne, agent: Assistant}
    max_tokens: 320
    shots: []
