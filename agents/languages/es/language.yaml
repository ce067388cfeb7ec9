# Model-translated, like the other files of this folder.
name: Español
english_name: Spanish
short_reply: 28
cue: (La otra persona acaba de abrir el chat y todavía no ha escrito nada. Escribe el primer mensaje.)
test_message: Tengo una gata que se llama Miso. ¿Qué te gusta hacer los fines de semana?
# Trees, birds and stones. Any change to this list changes the aliases of studies under way.
aliases: [Arce, Cedro, Abedul, Aliso, Álamo, Alerce, Abeto, Olmo, Roble, Pino, Haya, Chopo, Fresno, Ciprés, Castaño, Nogal,
  Bambú, Trébol, Musgo, Helecho, Garza, Pinzón, Gorrión, Chorlito, Grulla, Cernícalo, Gaviota, Mirlo, Jilguero, Zarapito,
  Guijarro, Cuarzo, Pizarra, Sílex, Basalto, Puerto, Pradera, Duna, Laguna, Estepa]
simulated:
- ¡Hola! ¿Qué tal tu día?
- ¿A qué te dedicas?
- Tengo una gata que se llama Miso y me despertó a las cinco.
- El mes pasado empecé a aprender a tocar la guitarra.
- ¿Qué te gusta hacer los fines de semana?
- Me he mudado a una casa nueva cerca del río.
- ¿Recuerdas lo que te conté sobre mí?
- Anoche cociné curri. ¿Cuál es tu comida favorita?
- Trabajo en una biblioteca y hoy hubo mucha gente.
- ¿Has viajado a algún sitio últimamente?
