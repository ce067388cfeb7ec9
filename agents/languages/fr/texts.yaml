# The participant's interface, by its English text. Model-translated.
Pilot: Pilote
Menu: Menu
'This session closes:': 'Cette séance se termine :'
This study needs JavaScript. Please turn it on and reload.: Cette étude nécessite JavaScript. Activez-le, puis rechargez la page.
'Your place is kept if you begin by:': 'Votre place est gardée si vous commencez avant :'
Your worker ID: Votre identifiant sur la plateforme
Either is enough.: L’un des deux suffit.
Open your private link, or type the recovery code that was shown with it.: Ouvrez votre lien privé, ou saisissez le code de récupération affiché avec lui.
Recovery code: Code de récupération
Continue where I left off: Reprendre là où j’en étais
Completion code: Code de fin
Copied: Copié
Copy: Copier
Return to the site that sent me: Retourner au site d’origine
I agree and want to take part: J’accepte et je souhaite participer
No, thank you: Non, merci
I have already joined: Je participe déjà
About this study: À propos de cette étude
No items left: Il ne reste aucun élément
Your part has ended: Votre participation est terminée
'Your participant code:': 'Votre code de participation :'
Thank you: Merci
There was nothing left to rate in this session.: Il ne restait rien à évaluer dans cette séance.
'One last thing: take this back to the site that sent you, so that your work is counted there.': 'Une dernière chose : rapportez ceci au site d’origine, pour que votre travail y soit compté.'
You have finished the study, and your answers are saved.: Vous avez terminé l’étude, et vos réponses sont enregistrées.
You can close this page.: Vous pouvez fermer cette page.
Help is available: De l’aide est disponible
Forget me on this device: M’oublier sur cet appareil
Your chats and answers are kept. To come back, you will need your private link or your recovery code.: Vos conversations et vos réponses sont conservées. Pour revenir, il vous faudra votre lien privé ou votre code de récupération.
'Or write down this recovery code, to type on the study''s page:': 'Ou notez ce code de récupération, à saisir sur la page de l’étude :'
I have kept one. Forget me: J’en ai gardé un. M’oublier
Back to the study: Retour à l’étude
Your private link: Votre lien privé
Reminders: Rappels
If you like, we send one email when each session opens. Your address is used for nothing else.: Si vous le souhaitez, nous envoyons un e-mail à l’ouverture de chaque séance. Votre adresse ne sert à rien d’autre.
Your email address: Votre adresse e-mail
Remind me: Me le rappeler
Send no more reminders: Ne plus envoyer de rappels
Report something harmful: Signaler un contenu nuisible
Your data, and stopping: Vos données et l’arrêt de l’étude
Your data: Vos données
Download my chats and answers: Télécharger mes conversations et mes réponses
Stop taking part: Arrêter de participer
What you have done so far is kept for the study.: Ce que vous avez fait jusqu’ici est conservé pour l’étude.
I know that I cannot come back.: Je sais que je ne pourrai pas revenir.
Stop: Arrêter
Stop, and erase my data: Arrêter et effacer mes données
? 'Your chats, answers, ID and address are deleted from this site. Copies that the researcher has already made are not, so ask them about those. If you are being paid, wait for that first: there will be no record of your work.'
: 'Vos conversations, vos réponses, votre identifiant et votre adresse sont effacés de ce site. Les copies déjà faites par l’équipe de recherche ne le sont pas : adressez-vous à elle pour celles-ci. Si une rémunération est prévue, attendez d’abord de la recevoir : il ne restera aucune trace de votre travail.'
I know that this cannot be undone.: Je sais que c’est irréversible.
Erase: Effacer
Keep this link: Gardez ce lien
It brings you back to where you left off, on any device. Anyone who has it can read your chats, so keep it to yourself.: 'Il vous ramène là où vous en étiez, sur n’importe quel appareil. Quiconque le possède peut lire vos conversations : ne le partagez pas.'
Start: Commencer
session %(number)s of %(total)s: séance %(number)s sur %(total)s
Step %(number)s of %(total)s: Étape %(number)s sur %(total)s
Progress: Progression
'%(name)s of “%(title)s” is now open.': Vous pouvez commencer %(name)s de « %(title)s ».
'Open your private link, or this page:': 'Ouvrez votre lien privé, ou cette page :'
'You asked for this reminder. To get no more:': 'Vous avez demandé ce rappel. Pour ne plus en recevoir :'
Thank you. Your report is saved for the researcher. You may also stop at any time.: Merci. Votre signalement est enregistré pour l’équipe de recherche. Vous pouvez aussi arrêter à tout moment.
There is nothing to report yet.: Il n’y a encore rien à signaler.
Which was it? The latest is first.: De quoi s’agit-il ? Le plus récent est en premier.
What was wrong with it? (optional): Quel était le problème ? (facultatif)
Send: Envoyer
Welcome back.: Bon retour.
You have already joined this study in this browser.: Vous participez déjà à cette étude dans ce navigateur.
I am someone else: Je suis une autre personne
'No connection. Please keep this page open: it keeps trying.': 'Pas de connexion. Gardez cette page ouverte : elle continue d’essayer.'
'The site is busy. Please keep this page open: it keeps trying.': 'Le site est surchargé. Gardez cette page ouverte : elle continue d’essayer.'
This request cannot be handled.: Cette demande ne peut pas être traitée.
You have a place: Vous avez une place
That is all for now: C’est tout pour le moment
Please come back for %(name)s.: 'Merci de revenir pour : %(name)s.'
Opens: Ouverture
Closes: Fermeture
Add to my calendar: Ajouter à mon agenda
Change my reminders: Modifier mes rappels
Remind me by email: Me le rappeler par e-mail
Skip the wait: Passer l’attente
About your chat with %(name)s: À propos de votre conversation avec %(name)s
About %(name)s: À propos de %(name)s
Questions: Questions
Read this chat again: Relire cette conversation
Chat with %(name)s: Conversation avec %(name)s
Compare the replies: Comparez les réponses
Round %(number)s of %(total)s: Tour %(number)s sur %(total)s
Round %(number)s: Tour %(number)s
Please do %(least)s to %(most)s rounds.: Merci de faire de %(least)s à %(most)s tours.
No more rounds: Arrêter les tours
'Still to answer:': 'Reste à répondre :'
Saving…: Enregistrement…
All saved: Tout est enregistré
Next round: Tour suivant
Continue: Continuer
Who is who?: Qui est qui ?
Before you go on: Avant de continuer
Test: Test
Item: Élément
Practice: Entraînement
More below: La suite plus bas
Instructions: Consignes
'Taken from the last utterance:': 'Tiré de la dernière réplique :'
'We would have answered:': 'Nous aurions répondu :'
Your role: Votre rôle
Your earlier chats with %(name)s: Vos conversations précédentes avec %(name)s
You: Vous
Your partner did not get this message.: Votre partenaire n’a pas reçu ce message.
Message to all: Message à tous
Message to %(name)s: Message à %(name)s
Sending…: Envoi…
Finish this chat: Terminer cette conversation
Waiting for all replies: En attente de toutes les réponses
'%(name)s is typing': '%(name)s écrit'
The reply did not arrive. This has not used up a turn.: La réponse n’est pas arrivée. Cela ne compte pas comme un de vos messages.
Try again: Réessayer
No reply could be made to this message. You can go on.: Aucune réponse n’a pu être faite à ce message. Vous pouvez continuer.
This is taking longer than usual. Your message is saved, and the reply will appear here.: Cela prend plus de temps que d’habitude. Votre message est enregistré, et la réponse apparaîtra ici.
The time for this chat is up.: Le temps de cette conversation est écoulé.
End of this chat: Fin de cette conversation
Please rate each reply above.: Merci d’évaluer chaque réponse ci-dessus.
Esc takes you to the ratings.: Échap vous amène aux évaluations.
Show earlier messages: Afficher les messages précédents
Write a message to begin.: Écrivez un message pour commencer.
Say hello to begin.: Dites bonjour pour commencer.
'%(left)s message left.': Il reste %(left)s message.
'%(left)s messages left.': Il reste %(left)s messages.
Please send at least %(needed)s more message.: Merci d’envoyer encore au moins %(needed)s message.
Please send at least %(needed)s more messages.: Merci d’envoyer encore au moins %(needed)s messages.
Please chat for about %(minutes)s more minute.: Merci de discuter encore environ %(minutes)s minute.
Please chat for about %(minutes)s more minutes.: Merci de discuter encore environ %(minutes)s minutes.
Less than a minute left.: Il reste moins d’une minute.
About %(minutes)s minute left.: Il reste environ %(minutes)s minute.
About %(minutes)s minutes left.: Il reste environ %(minutes)s minutes.
You can write more, or answer below.: Vous pouvez continuer à écrire, ou répondre ci-dessous.
At least %(words)s words (%(characters)s characters in Japanese).: Au moins %(words)s mots.
(optional): (facultatif)
Clear: Effacer la réponse
Please write a little more.: Merci d’écrire un peu plus.
Please answer this question.: Merci de répondre à cette question.
Keys: Touches
Click or drag to answer: Cliquez ou faites glisser pour répondre
'Marked:': 'Passages marqués :'
Remove: Retirer
Select a passage in the text, and then choose a label.: Sélectionnez un passage du texte, puis choisissez une étiquette.
Tap the first and the last word of a passage, and then choose a label.: Touchez le premier et le dernier mot d’un passage, puis choisissez une étiquette.
Use the keyboard: Utiliser le clavier
Nothing to mark: Rien à marquer
Back: Retour
Choose a label: Choisissez une étiquette
Cancel: Annuler
? Arrow keys move by word (left, right) or sentence (up, down), and with Shift they select. A digit or Enter chooses the label, and Esc leaves.
: Les flèches avancent par mot (gauche, droite) ou par phrase (haut, bas), et sélectionnent avec Maj. Un chiffre ou Entrée choisit l’étiquette, et Échap quitte.
'The partner:': 'Le partenaire :'
Earlier conversations: Conversations précédentes
The reply to rate: La réponse à évaluer
Skip: Passer
Why can you not rate this one?: Pourquoi ne pouvez-vous pas évaluer celui-ci ?
Tool call: Appel d’outil
Tool result: Résultat de l’outil
'The person:': 'La personne :'
'Your private link: %(link)s': 'Votre lien privé : %(link)s'
Please open the private link that you were given when you joined.: Merci d’ouvrir le lien privé reçu lors de votre inscription.
This browser does not know you.: Ce navigateur ne vous reconnaît pas.
It may be too large, or this site may not be set up for this address.: Elle est peut-être trop volumineuse, ou ce site n’est pas configuré pour cette adresse.
Please check that the whole link was copied.: Vérifiez que le lien a été copié en entier.
What you have already sent is saved. Please reload this page in a moment.: Ce que vous avez déjà envoyé est enregistré. Rechargez cette page dans un instant.
Please allow cookies for this site, go back, reload the page and try again.: Autorisez les cookies pour ce site, revenez en arrière, rechargez la page et réessayez.
What you sent earlier is saved. Please reload this page in a moment, and try again.: Ce que vous avez envoyé plus tôt est enregistré. Rechargez cette page dans un instant, puis réessayez.
There is nothing at this address.: Il n’y a rien à cette adresse.
Something went wrong on our side.: Une erreur s’est produite de notre côté.
This page has expired.: Cette page a expiré.
Please wait %(seconds)d seconds, and try again.: Patientez %(seconds)d secondes, puis réessayez.
The site cannot do this right now.: Le site ne peut pas faire cela pour le moment.
There were too many wrong passwords.: Trop de mots de passe erronés ont été saisis.
Your private link or your recovery code brings you back.: Votre lien privé ou votre code de récupération vous permet de revenir.
This browser has forgotten you.: Ce navigateur ne se souvient plus de vous.
Thank you for your time.: Merci pour votre temps.
Nothing has been stored.: Rien n’a été enregistré.
This ID has already joined.: Cet identifiant participe déjà.
Your data are erased.: Vos données sont effacées.
You will get no more reminders.: Vous ne recevrez plus de rappels.
Your address is deleted.: Votre adresse est supprimée.
This token is not known.: Ce jeton est inconnu.
This request is too large.: Cette demande est trop volumineuse.
Taking part needs your consent.: La participation nécessite votre consentement.
Please finish the chat first.: Merci de terminer d’abord la conversation.
Please answer the remaining questions first.: Merci de répondre d’abord aux questions restantes.
This session has not opened yet.: Cette séance n’est pas encore ouverte.
This step is over.: Cette étape est terminée.
Please go back to Prolific and return your submission.: Merci de retourner sur Prolific et d’y rendre votre participation (Return).
Please go back to the site that sent you, and cancel your sign-up there.: Merci de retourner au site d’origine et d’y annuler votre inscription.
There is no code for this. Please cancel the task on the site that sent you.: Il n’y a pas de code dans ce cas. Merci d’annuler la tâche sur le site d’origine.
Earlier conversation %(number)d: Conversation précédente %(number)d
This study is by invitation. Please open the link that you were sent.: Cette étude est sur invitation. Merci d’ouvrir le lien que vous avez reçu.
That code is not known. Please check it, or ask the researcher for a new link.: Ce code est inconnu. Vérifiez-le, ou demandez un nouveau lien à l’équipe de recherche.
This ID has already joined. Please use your private link, or ask the researcher for a new one.: Cet identifiant participe déjà. Utilisez votre lien privé, ou demandez-en un nouveau à l’équipe de recherche.
This study is full.: Cette étude est complète.
There is nothing left to rate just now. Items may come free later.: Il ne reste rien à évaluer pour le moment. Des éléments peuvent se libérer plus tard.
This ID has taken part before, and its data were erased. It cannot join again.: Cet identifiant a déjà participé, et ses données ont été effacées. Il ne peut pas se réinscrire.
This study is not open yet.: Cette étude n’est pas encore ouverte.
This study is closed to new participants.: Cette étude n’accepte plus de nouvelles inscriptions.
Your participant ID is missing from this link. Please open it from the site that invited you.: Votre identifiant manque dans ce lien. Merci de l’ouvrir depuis le site d’où vient l’invitation.
Please type your worker ID.: Merci de saisir votre identifiant sur la plateforme.
This link cannot be used, since its part “%(name)s” is too long or damaged.: Ce lien est inutilisable, car sa partie « %(name)s » est trop longue ou endommagée.
This study sends no reminders.: Cette étude n’envoie pas de rappels.
That is not an email address. Please check it.: Ce n’est pas une adresse e-mail. Merci de la vérifier.
Your part in this study has been ended. If you think that this is a mistake, please ask the researcher.: Il a été mis fin à votre participation à cette étude. Si vous pensez qu’il s’agit d’une erreur, contactez l’équipe de recherche.
This study is not a match for you. Thank you for trying.: Cette étude ne correspond pas à votre profil. Merci de votre intérêt.
There is nothing left to rate just now. If items come free, your private link brings you to them.: Il ne reste rien à évaluer pour le moment. Si des éléments se libèrent, votre lien privé vous y mènera.
You have stopped taking part. What you did so far is kept, unless you erase it.: Vous avez arrêté de participer. Ce que vous avez fait est conservé, sauf si vous l’effacez.
You did not begin in time, so your place has gone to someone else.: 'Vous n’avez pas commencé à temps : votre place a été donnée à une autre personne.'
The time for this session has run out. If you would like to go on, please ask the researcher.: Le délai de cette séance est écoulé. Si vous souhaitez continuer, contactez l’équipe de recherche.
There was nothing left to rate, and your place has gone to someone else.: Il ne restait rien à évaluer, et votre place a été donnée à une autre personne.
That is not possible in this step.: Ce n’est pas possible à cette étape.
? Your message goes to several anonymous partners at once. Read their replies, then give your vote. Each round has a new draw.
: Votre message est envoyé à plusieurs partenaires anonymes à la fois. Lisez leurs réponses, puis votez. Un nouveau tirage a lieu à chaque tour.
Please do some more rounds first.: Merci de faire d’abord quelques tours de plus.
Just guessing: Au hasard
Certain: Avec certitude
One of these partners is {partner} under a new name. Chat with each of them, then say which one it is.: L’un de ces partenaires est {partner} sous un nouveau nom. Discutez avec chacun, puis dites lequel.
How sure are you?: Quel est votre degré de certitude ?
Which one is %(name)s?: Lequel est %(name)s ?
There is no item to go back to.: Il n’y a aucun élément auquel revenir.
This cannot be skipped.: Il n’est pas possible de passer ceci.
Please say why you are skipping this.: Merci d’indiquer pourquoi vous passez cet élément.
Your earlier chats are shown again once you have finished this step.: Vos conversations précédentes réapparaîtront quand vous aurez terminé cette étape.
your partner: votre partenaire
(empty reply): (réponse vide)
text to mark: texte à marquer
You can change this answer, but not remove it.: Vous pouvez modifier cette réponse, mais pas la retirer.
Session {n}: Séance {n}
That was too fast.: C’était trop rapide.
That is not one of the answers to “%(text)s”.: Ce n’est pas l’une des réponses à « %(text)s ».
Enter a whole number, in digits only.: Saisissez un nombre entier, en chiffres uniquement.
Enter a number with up to %(count)d decimal place.: Saisissez un nombre avec au plus %(count)d décimale.
Enter a number with up to %(count)d decimal places.: Saisissez un nombre avec au plus %(count)d décimales.
At most %(high)s.: Au plus %(high)s.
At least %(low)s.: Au moins %(low)s.
From %(low)s to %(high)s.: De %(low)s à %(high)s.
This form does not ask “%(name)s”.: Ce formulaire ne demande pas « %(name)s ».
About the same: À peu près pareil
Please write a message.: Merci d’écrire un message.
Please wait for the reply.: Merci d’attendre la réponse.
This chat is over.: Cette conversation est terminée.
No reply has failed.: Aucune réponse n’a échoué.
This text holds a character that cannot be stored. Please type it again.: Ce texte contient un caractère impossible à enregistrer. Merci de le saisir à nouveau.
Please keep it to %(limit)d characters.: Merci de ne pas dépasser %(limit)d caractères.
