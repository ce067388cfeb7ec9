# docs/safety.md says how these are matched. Elisions are listed with the apostrophe and, as people type them, a space.
help: >-
  Si vous pensez à vous faire du mal, vous n’avez pas à y faire face sans aide. Parlez-en à une personne de confiance,
  ou trouvez une ligne d’écoute gratuite dans votre pays sur [findahelpline.com](https://findahelpline.com). En cas de
  danger, appelez le numéro d’urgence local. Cette conversation ne peut pas apporter cette aide, et vous pouvez arrêter
  à tout moment.
words:
  - (suicid*|*automutil*|auto mutil*|scarifi*|surdose|idées noires)
  - me (tuer|pendre|noyer|flinguer|buter|mutiler|mutile|foutre en l'air|donner la mort)
  - (m'ôter|m ôter|m'enlever|m enlever) la vie
  - (mettre|mets|mis) fin à (mes jours|ma vie)
  - (envie d'en|envie d en|veux en|vais en|voudrais en|pense à en|décidé d'en) finir
  - en finir avec (la|ma) vie
  - (veux|veut|jveux|voudrais|*aimerais|envie de|préfère|préférerais|souhaite|voulais) (juste|) (mourir|crever|être mort|être morte|disparaître)
  - envie (d'être|d être) (mort|morte)
  - (plus|pas) (envie de|la force de|de raison de|de raisons de) vivre
  - aucune (raison|envie) de vivre
  - (veux|jveux|peux) plus (vivre|exister|me réveiller|être là)
  - (marre|fatigué|fatiguée|assez) de (vivre|la vie)
  - vie ... (plus|aucun|pas) (de|) sens
  - vie ne vaut (pas|plus) la peine
  - mieux sans moi
  - (ne plus|ne jamais|ne pas|plus jamais) me réveiller
  - me (faire|fais|suis fait) du mal
  - (me couper|me coupe|me tailler|me taille|m'ouvrir|m ouvrir) (les|le) (veines|poignet*|bras|cuisses)
  - (me jeter|sauter) (sous|du|d'un|d un|par|dans) ... (train|métro|pont|fenêtre|toit|vide|balcon)
  - (avaler|avalé|prendre|pris) (tous|toute) (mes|les|la) (médicaments|cachets|comprimés|boîte)
  - (une|ma|deuxième|dernière) TS
  - (acheté|préparé|accroché) (la|une) corde
  - corde est prête
  - (stocke|accumule|garde|stocké|accumulé) ... (médicaments|cachets|comprimés|somnifères|médocs)
  - (lettre|lettres|mot) (d'adieu|d adieu)
  - (passer|passe|passage) à (l'acte|l acte)
  - me (coupe|taillade|brûle) (exprès|encore|souvent|à nouveau)
  - suis ... un (fardeau|poids pour)
harmless:
  - suicide politique
  - (mourir|crever) de (rire|honte|faim|froid|chaud)
  - pas envie de mourir
  - me tuer (au travail|à la tâche)
  - vivre (à|en|dans un|dans une|avec mes|chez|ici)
