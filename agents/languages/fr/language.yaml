# Model-translated, like the other files of this folder.
name: Français
english_name: French
short_reply: 28
cue: (L’autre personne vient d’ouvrir la discussion et n’a encore rien écrit. Écris le premier message.)
test_message: J’ai un chat qui s’appelle Miso. Qu’aimes-tu faire le week-end ?
# Trees, birds and stones. Any change to this list changes the aliases of studies under way.
aliases: [Érable, Cèdre, Bouleau, Aulne, Tremble, Mélèze, Épicéa, Orme, Chêne, Pin, Hêtre, Peuplier, Sapin, Cyprès, Tilleul,
  Noyer, Bambou, Trèfle, Mousse, Fougère, Héron, Pinson, Moineau, Pluvier, Aigrette, Mésange, Macareux, Mouette, Alouette,
  Courlis, Galet, Quartz, Ardoise, Silex, Basalte, Havre, Prairie, Dune, Lagune, Steppe]
simulated:
- Bonjour ! Comment s’est passée ta journée ?
- Que fais-tu dans la vie ?
- J’ai un chat qui s’appelle Miso, et il a miaulé dès cinq heures.
- J’ai commencé la guitare le mois dernier.
- Qu’aimes-tu faire le week-end ?
- J’ai emménagé dans un nouvel appartement près de la rivière.
- Te souviens-tu de ce que je t’ai dit sur moi ?
- Hier soir, j’ai fait un curry. Quel est ton plat préféré ?
- Je travaille dans une bibliothèque, et il y avait du monde aujourd’hui.
- As-tu voyagé récemment ?
