# The participant's interface, by its English text. Model-translated.
Pilot: Prueba piloto
Menu: Menú
'This session closes:': 'Esta sesión se cierra:'
This study needs JavaScript. Please turn it on and reload.: Este estudio necesita JavaScript. Actívelo y vuelva a cargar la página.
'Your place is kept if you begin by:': 'Su plaza se mantiene si empieza antes de:'
Your worker ID: Su ID de trabajador
Either is enough.: Basta con uno de los dos.
Open your private link, or type the recovery code that was shown with it.: Abra su enlace privado o escriba el código de recuperación que se mostró con él.
Recovery code: Código de recuperación
Continue where I left off: Continuar donde lo dejé
Completion code: Código de finalización
Copied: Copiado
Copy: Copiar
Return to the site that sent me: Volver al sitio del que vengo
I agree and want to take part: Acepto y quiero participar
No, thank you: No, gracias
I have already joined: Ya estoy participando
About this study: Acerca de este estudio
No items left: No quedan elementos
Your part has ended: Su participación ha terminado
'Your participant code:': 'Su código de participante:'
Thank you: Muchas gracias
There was nothing left to rate in this session.: No quedaba nada que valorar en esta sesión.
'One last thing: take this back to the site that sent you, so that your work is counted there.': 'Un último paso: lleve esto al sitio del que viene, para que su trabajo conste allí.'
You have finished the study, and your answers are saved.: Ha terminado el estudio y sus respuestas están guardadas.
You can close this page.: Puede cerrar esta página.
Help is available: Hay ayuda disponible
Forget me on this device: Olvidarme en este dispositivo
Your chats and answers are kept. To come back, you will need your private link or your recovery code.: Sus conversaciones y respuestas se conservan. Para volver necesitará su enlace privado o su código de recuperación.
'Or write down this recovery code, to type on the study''s page:': 'O anote este código de recuperación para escribirlo en la página del estudio:'
I have kept one. Forget me: He guardado uno de los dos. Olvidarme
Back to the study: Volver al estudio
Your private link: Su enlace privado
Reminders: Recordatorios
If you like, we send one email when each session opens. Your address is used for nothing else.: Si lo desea, le enviamos un correo cuando se abra cada sesión. Su dirección no se usa para nada más.
Your email address: Su dirección de correo
Remind me: Recordármelo
Send no more reminders: No enviar más recordatorios
Report something harmful: Informar de algo dañino
Your data, and stopping: Sus datos y cómo dejar el estudio
Your data: Sus datos
Download my chats and answers: Descargar mis conversaciones y respuestas
Stop taking part: Dejar de participar
What you have done so far is kept for the study.: Lo que ha hecho hasta ahora se conserva para el estudio.
I know that I cannot come back.: Sé que no podré volver.
Stop: Dejar el estudio
Stop, and erase my data: Dejar el estudio y borrar mis datos
? 'Your chats, answers, ID and address are deleted from this site. Copies that the researcher has already made are not, so ask them about those. If you are being paid, wait for that first: there will be no record of your work.'
: 'Sus conversaciones, respuestas, ID y dirección se borran de este sitio. Las copias que el equipo de investigación ya haya hecho no se borran, así que pregúntele por ellas. Si le van a pagar, espere antes al pago: no quedará constancia de su trabajo.'
I know that this cannot be undone.: Sé que esto no se puede deshacer.
Erase: Borrar
Keep this link: Guarde este enlace
It brings you back to where you left off, on any device. Anyone who has it can read your chats, so keep it to yourself.: Le devuelve al punto donde lo dejó, en cualquier dispositivo. Quien lo tenga puede leer sus conversaciones, así que no lo comparta.
Start: Empezar
session %(number)s of %(total)s: sesión %(number)s de %(total)s
Step %(number)s of %(total)s: Paso %(number)s de %(total)s
Progress: Progreso
'%(name)s of “%(title)s” is now open.': Ya puede empezar %(name)s de «%(title)s».
'Open your private link, or this page:': 'Abra su enlace privado o esta página:'
'You asked for this reminder. To get no more:': 'Usted pidió este recordatorio. Para no recibir más:'
Thank you. Your report is saved for the researcher. You may also stop at any time.: Gracias. Su aviso queda guardado para el equipo de investigación. También puede dejarlo en cualquier momento.
There is nothing to report yet.: Todavía no hay nada de lo que informar.
Which was it? The latest is first.: ¿Cuál fue? Lo más reciente aparece primero.
What was wrong with it? (optional): ¿Qué problema tenía? (opcional)
Send: Enviar
Welcome back.: Hola de nuevo.
You have already joined this study in this browser.: Ya se ha unido a este estudio en este navegador.
I am someone else: Soy otra persona
'No connection. Please keep this page open: it keeps trying.': 'No hay conexión. Deje esta página abierta: seguirá intentándolo.'
'The site is busy. Please keep this page open: it keeps trying.': 'El sitio está saturado. Deje esta página abierta: seguirá intentándolo.'
This request cannot be handled.: No se puede atender esta solicitud.
You have a place: Tiene una plaza
That is all for now: Eso es todo por ahora
Please come back for %(name)s.: 'Vuelva para: %(name)s.'
Opens: Se abre
Closes: Se cierra
Add to my calendar: Añadir a mi calendario
Change my reminders: Cambiar mis recordatorios
Remind me by email: Recordármelo por correo
Skip the wait: Saltar la espera
About your chat with %(name)s: Sobre su conversación con %(name)s
About %(name)s: Sobre %(name)s
Questions: Preguntas
Read this chat again: Volver a leer esta conversación
Chat with %(name)s: Conversación con %(name)s
Compare the replies: Compare las respuestas
Round %(number)s of %(total)s: Ronda %(number)s de %(total)s
Round %(number)s: Ronda %(number)s
Please do %(least)s to %(most)s rounds.: Haga entre %(least)s y %(most)s rondas.
No more rounds: No hacer más rondas
'Still to answer:': 'Falta por responder:'
Saving…: Guardando…
All saved: Todo guardado
Next round: Siguiente ronda
Continue: Continuar
Who is who?: ¿Quién es quién?
Before you go on: Antes de continuar
Test: Prueba
Item: Elemento
Practice: Práctica
More below: Hay más abajo
Instructions: Instrucciones
'Taken from the last utterance:': 'Extraído de la última intervención:'
'We would have answered:': 'Nuestra respuesta habría sido:'
Your role: Su papel
Your earlier chats with %(name)s: Sus conversaciones anteriores con %(name)s
You: Usted
Your partner did not get this message.: Su interlocutor no recibió este mensaje.
Message to all: Mensaje para todos
Message to %(name)s: Mensaje para %(name)s
Sending…: Enviando…
Finish this chat: Terminar esta conversación
Waiting for all replies: Esperando todas las respuestas
'%(name)s is typing': '%(name)s está escribiendo'
The reply did not arrive. This has not used up a turn.: La respuesta no ha llegado. Esto no ha gastado ningún turno.
Try again: Reintentar
No reply could be made to this message. You can go on.: No se pudo responder a este mensaje. Puede continuar.
This is taking longer than usual. Your message is saved, and the reply will appear here.: Está tardando más de lo habitual. Su mensaje está guardado y la respuesta aparecerá aquí.
The time for this chat is up.: Se ha acabado el tiempo de esta conversación.
End of this chat: Fin de esta conversación
Please rate each reply above.: Valore cada una de las respuestas de arriba.
Esc takes you to the ratings.: Con Esc va a las valoraciones.
Show earlier messages: Mostrar mensajes anteriores
Write a message to begin.: Escriba un mensaje para empezar.
Say hello to begin.: Salude para empezar.
'%(left)s message left.': Queda %(left)s mensaje.
'%(left)s messages left.': Quedan %(left)s mensajes.
Please send at least %(needed)s more message.: Envíe al menos %(needed)s mensaje más.
Please send at least %(needed)s more messages.: Envíe al menos %(needed)s mensajes más.
Please chat for about %(minutes)s more minute.: Converse alrededor de %(minutes)s minuto más.
Please chat for about %(minutes)s more minutes.: Converse unos %(minutes)s minutos más.
Less than a minute left.: Queda menos de un minuto.
About %(minutes)s minute left.: Queda alrededor de %(minutes)s minuto.
About %(minutes)s minutes left.: Quedan unos %(minutes)s minutos.
You can write more, or answer below.: Puede seguir escribiendo o responder abajo.
At least %(words)s words (%(characters)s characters in Japanese).: Al menos %(words)s palabras.
(optional): (opcional)
Clear: Quitar la respuesta
Please write a little more.: Escriba un poco más, por favor.
Please answer this question.: Responda a esta pregunta, por favor.
Keys: Teclas
Click or drag to answer: Haga clic o arrastre para responder
'Marked:': 'Marcado:'
Remove: Quitar
Select a passage in the text, and then choose a label.: Seleccione un fragmento del texto y elija después una etiqueta.
Tap the first and the last word of a passage, and then choose a label.: Toque la primera y la última palabra de un fragmento y elija después una etiqueta.
Use the keyboard: Usar el teclado
Nothing to mark: Nada que marcar
Back: Atrás
Choose a label: Elija una etiqueta
Cancel: Cancelar
? Arrow keys move by word (left, right) or sentence (up, down), and with Shift they select. A digit or Enter chooses the label, and Esc leaves.
: Las flechas avanzan por palabras (izquierda, derecha) o por frases (arriba, abajo), y con Mayús seleccionan. Una cifra o Intro elige la etiqueta, y Esc sale.
'The partner:': 'El interlocutor:'
Earlier conversations: Conversaciones anteriores
The reply to rate: La respuesta que debe valorar
Skip: Omitir
Why can you not rate this one?: ¿Por qué no puede valorar este elemento?
Tool call: Llamada a una herramienta
Tool result: Resultado de la herramienta
'The person:': 'La persona:'
'Your private link: %(link)s': 'Su enlace privado: %(link)s'
Please open the private link that you were given when you joined.: Abra el enlace privado que recibió al unirse.
This browser does not know you.: Este navegador no le reconoce.
It may be too large, or this site may not be set up for this address.: Puede que sea demasiado grande o que el sitio no esté configurado para esta dirección.
Please check that the whole link was copied.: Compruebe que ha copiado el enlace completo.
What you have already sent is saved. Please reload this page in a moment.: Lo que ya ha enviado está guardado. Vuelva a cargar esta página dentro de un momento.
Please allow cookies for this site, go back, reload the page and try again.: Permita las cookies de este sitio, vuelva atrás, recargue la página e inténtelo de nuevo.
What you sent earlier is saved. Please reload this page in a moment, and try again.: Lo que envió antes está guardado. Vuelva a cargar esta página dentro de un momento e inténtelo de nuevo.
There is nothing at this address.: No hay nada en esta dirección.
Something went wrong on our side.: Algo ha fallado por nuestra parte.
This page has expired.: Esta página ha caducado.
Please wait %(seconds)d seconds, and try again.: Espere %(seconds)d segundos e inténtelo de nuevo.
The site cannot do this right now.: El sitio no puede hacer esto ahora mismo.
There were too many wrong passwords.: Se han introducido demasiadas contraseñas incorrectas.
Your private link or your recovery code brings you back.: Puede volver con su enlace privado o su código de recuperación.
This browser has forgotten you.: Este navegador le ha olvidado.
Thank you for your time.: Gracias por su tiempo.
Nothing has been stored.: No se ha guardado nada.
This ID has already joined.: Este ID ya está participando.
Your data are erased.: Sus datos se han borrado.
You will get no more reminders.: No recibirá más recordatorios.
Your address is deleted.: Su dirección se ha borrado.
This token is not known.: Este token no se reconoce.
This request is too large.: Esta solicitud es demasiado grande.
Taking part needs your consent.: Para participar hace falta su consentimiento.
Please finish the chat first.: Termine primero la conversación.
Please answer the remaining questions first.: Responda primero a las preguntas que faltan.
This session has not opened yet.: Esta sesión aún no se ha abierto.
This step is over.: Este paso ha terminado.
Please go back to Prolific and return your submission.: Vuelva a Prolific y devuelva su participación (Return).
Please go back to the site that sent you, and cancel your sign-up there.: Vuelva al sitio del que viene y cancele allí su inscripción.
There is no code for this. Please cancel the task on the site that sent you.: No hay código para este caso. Cancele la tarea en el sitio del que viene.
Earlier conversation %(number)d: Conversación anterior %(number)d
This study is by invitation. Please open the link that you were sent.: Este estudio es por invitación. Abra el enlace que le enviaron.
That code is not known. Please check it, or ask the researcher for a new link.: Ese código no se reconoce. Compruébelo o pida un enlace nuevo al equipo de investigación.
This ID has already joined. Please use your private link, or ask the researcher for a new one.: Este ID ya está participando. Use su enlace privado o pida uno nuevo al equipo de investigación.
This study is full.: Este estudio está completo.
There is nothing left to rate just now. Items may come free later.: Ahora mismo no queda nada que valorar. Puede que más tarde se liberen elementos.
This ID has taken part before, and its data were erased. It cannot join again.: Este ID ya participó y sus datos se borraron. No puede volver a unirse.
This study is not open yet.: Este estudio aún no está abierto.
This study is closed to new participants.: Este estudio ya no admite participantes.
Your participant ID is missing from this link. Please open it from the site that invited you.: A este enlace le falta su ID de participante. Ábralo desde el sitio que le invitó.
Please type your worker ID.: Escriba su ID de trabajador.
This link cannot be used, since its part “%(name)s” is too long or damaged.: Este enlace no se puede usar porque su parte «%(name)s» es demasiado larga o está dañada.
This study sends no reminders.: Este estudio no envía recordatorios.
That is not an email address. Please check it.: Eso no es una dirección de correo. Compruébela.
Your part in this study has been ended. If you think that this is a mistake, please ask the researcher.: Se ha puesto fin a su participación en este estudio. Si cree que es un error, consulte al equipo de investigación.
This study is not a match for you. Thank you for trying.: Su perfil no encaja en este estudio. Gracias por su interés.
There is nothing left to rate just now. If items come free, your private link brings you to them.: Ahora mismo no queda nada que valorar. Si se liberan elementos, su enlace privado le llevará a ellos.
You have stopped taking part. What you did so far is kept, unless you erase it.: Ha dejado de participar. Lo que hizo hasta ahora se conserva, salvo que lo borre.
You did not begin in time, so your place has gone to someone else.: No empezó a tiempo, así que su plaza ha pasado a otra persona.
The time for this session has run out. If you would like to go on, please ask the researcher.: Se ha acabado el plazo de esta sesión. Si quiere continuar, consulte al equipo de investigación.
There was nothing left to rate, and your place has gone to someone else.: No quedaba nada que valorar y su plaza ha pasado a otra persona.
That is not possible in this step.: Eso no es posible en este paso.
? Your message goes to several anonymous partners at once. Read their replies, then give your vote. Each round has a new draw.
: Su mensaje llega a varios interlocutores anónimos a la vez. Lea sus respuestas y vote. En cada ronda hay un nuevo sorteo.
Please do some more rounds first.: Haga antes algunas rondas más.
Just guessing: Pura suposición
Certain: Con total seguridad
One of these partners is {partner} under a new name. Chat with each of them, then say which one it is.: Uno de estos interlocutores es {partner} con otro nombre. Converse con cada uno y diga después cuál es.
How sure are you?: ¿Con qué seguridad lo dice?
Which one is %(name)s?: ¿Cuál es %(name)s?
There is no item to go back to.: No hay ningún elemento al que volver.
This cannot be skipped.: Esto no se puede omitir.
Please say why you are skipping this.: Indique por qué lo omite.
Your earlier chats are shown again once you have finished this step.: Sus conversaciones anteriores volverán a mostrarse cuando termine este paso.
your partner: su interlocutor
(empty reply): (respuesta vacía)
text to mark: texto para marcar
You can change this answer, but not remove it.: Puede cambiar esta respuesta, pero no quitarla.
Session {n}: Sesión {n}
That was too fast.: Ha ido demasiado rápido.
That is not one of the answers to “%(text)s”.: Esa no es una de las respuestas a «%(text)s».
Enter a whole number, in digits only.: Escriba un número entero, solo con cifras.
Enter a number with up to %(count)d decimal place.: Escriba un número con %(count)d decimal como máximo.
Enter a number with up to %(count)d decimal places.: Escriba un número con %(count)d decimales como máximo.
At most %(high)s.: Como máximo %(high)s.
At least %(low)s.: Como mínimo %(low)s.
From %(low)s to %(high)s.: De %(low)s a %(high)s.
This form does not ask “%(name)s”.: Este formulario no pregunta «%(name)s».
About the same: Más o menos igual
Please write a message.: Escriba un mensaje.
Please wait for the reply.: Espere la respuesta.
This chat is over.: Esta conversación ha terminado.
No reply has failed.: No ha fallado ninguna respuesta.
This text holds a character that cannot be stored. Please type it again.: Este texto contiene un carácter que no se puede guardar. Escríbalo de nuevo.
Please keep it to %(limit)d characters.: No supere los %(limit)d caracteres.
