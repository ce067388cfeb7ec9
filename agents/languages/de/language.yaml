# Model-translated, like the other files of this folder.
name: Deutsch
english_name: German
short_reply: 30
cue: (Die andere Person hat den Chat gerade geöffnet und noch nichts geschrieben. Schreibe die erste Nachricht.)
test_message: Ich habe eine Katze namens Miso. Was machst du gern am Wochenende?
# Trees, birds and stones. Any change to this list changes the aliases of studies under way.
aliases: [Ahorn, Zeder, Birke, Erle, Espe, Lärche, Fichte, Ulme, Eiche, Kiefer, Buche, Pappel, Tanne, Zypresse, Kastanie,
  Walnuss, Bambus, Klee, Moos, Distel, Reiher, Fink, Spatz, Kiebitz, Kranich, Amsel, Möwe, Drossel, Lerche, Schwalbe,
  Kiesel, Quarz, Schiefer, Granit, Basalt, Hafen, Wiese, Düne, Lagune, Steppe]
simulated:
- Hallo! Wie war dein Tag?
- Was machst du beruflich?
- Ich habe eine Katze namens Miso, und sie hat mich um fünf geweckt.
- Letzten Monat habe ich angefangen, Gitarre zu lernen.
- Was machst du gern am Wochenende?
- Ich bin in eine neue Wohnung am Fluss gezogen.
- Weißt du noch, was ich dir über mich erzählt habe?
- Gestern Abend habe ich Curry gekocht. Was isst du am liebsten?
- Ich arbeite in einer Bibliothek, und heute war viel los.
- Bist du in letzter Zeit verreist?
