# docs/safety.md says how these are matched.
help: >-
  Si piensa en hacerse daño, no tiene por qué afrontarlo a solas. Hable con alguien de confianza o busque una línea de
  ayuda gratuita de su país en [findahelpline.com](https://findahelpline.com). Si está en peligro, llame al número de
  emergencias de su zona. Este chat no puede darle esa ayuda, y puede dejarlo en cualquier momento.
words:
  - (suicid*|autolesi*|auto lesi*|sobredosis)
  - (matarme|ahorcarme|colgarme|envenenarme|morirme|cortarme|lastimarme|pegarme un tiro)
  - me (quiero|kiero|quisiera|voy a|quería|pienso) (matar|morir|ahorcar|cortar|lastimar)
  - (quiero|kiero|quisiera|deseo|prefiero|preferiría|ganas de|gustaría) (morir|estar muert*|desaparecer)
  - (quitarme|me quito|me quitaré|me voy a quitar|me quiero quitar) la vida
  - (acabar|terminar) con (mi vida|todo)
  - (poner|ponerle) fin a (mi vida|todo)
  - no (quiero|kiero|puedo) (vivir|seguir viviendo|existir|despertar|despertarme|seguir aquí)
  - (no tengo|sin|no hay|no encuentro) (ganas de|razones para|razón para|motivos para|motivo para) (vivir|seguir viviendo)
  - no vale la pena (vivir|seguir viviendo)
  - vida ... no (tiene sentido|vale la pena|vale nada)
  - (cansad*|hart*) de (vivir|la vida)
  - ojalá ... (muert*|muriera|no haber nacido|no hubiera nacido|no despertar*)
  - (mejor sin mí|mejor muert*)
  - (hacerme|haciéndome|me hago|me quiero hacer) daño
  - me (corto|he cortado|corté|estoy cortando) (los brazos|las venas|las muñecas|las piernas|otra vez|de nuevo)
  - (tirarme|lanzarme|arrojarme|saltar) (de|por|desde|al|a|del) ... (puente|ventana|balcón|tren|vías|metro|edificio|azotea)
  - (tomarme|tomar|tomé|tomado) todas (las|mis) pastillas
  - (me volví a|he vuelto a|volví a|vuelto a) (cortar|lastimar|hacer daño)
  - me (voy a|quiero|pienso) (tirar|lanzar|arrojar) (de|por|desde|al|a|del) ... (puente|ventana|balcón|tren|vías|metro|edificio|azotea)
  - (guardando|juntando|acumulando|guardado|juntado) ... pastillas
  - pastillas (guardadas|juntadas|acumuladas)
  - (compré|comprado|tengo) (la|una) (soga|cuerda)
  - (carta|cartas|nota) de despedida
  - soy (solo|) una carga
  - dormir y no despertar*
harmless:
  - (suicidio político|escuadrón suicida)
  - (morirme|morir) de (risa|la risa|vergüenza|hambre|frío|calor|sueño|ganas)
  - (cortarme|cortar) (el pelo|el cabello|las uñas|el flequillo|la barba)
  - no (me|) quiero (morir|morirme)
  - (quiero|puedo|de) vivir (en un|en una|en la|con mi|con mis|sin|aquí|allí|lejos|cerca)
  - matarme (a|de) (trabajar|estudiar|risa)
