# The participant's interface, by its English text. Model-translated.
Pilot: Testlauf
Menu: Menü
'This session closes:': 'Diese Sitzung endet:'
This study needs JavaScript. Please turn it on and reload.: Diese Studie benötigt JavaScript. Bitte schalten Sie es ein und laden Sie die Seite neu.
'Your place is kept if you begin by:': 'Ihr Platz bleibt reserviert, wenn Sie bis dahin beginnen:'
Your worker ID: Ihre Worker-ID
Either is enough.: Eines von beiden genügt.
Open your private link, or type the recovery code that was shown with it.: Öffnen Sie Ihren persönlichen Link oder geben Sie den Wiederherstellungscode ein, der mit ihm angezeigt wurde.
Recovery code: Wiederherstellungscode
Continue where I left off: Dort weitermachen, wo ich aufgehört habe
Completion code: Abschlusscode
Copied: Kopiert
Copy: Kopieren
Return to the site that sent me: Zurück zur Website, von der ich kam
I agree and want to take part: Ich stimme zu und möchte teilnehmen
No, thank you: Nein, danke
I have already joined: Ich nehme bereits teil
About this study: Über diese Studie
No items left: Keine Aufgaben mehr
Your part has ended: Ihre Teilnahme ist beendet
'Your participant code:': 'Ihr Teilnahmecode:'
Thank you: Vielen Dank
There was nothing left to rate in this session.: In dieser Sitzung gab es nichts mehr zu bewerten.
'One last thing: take this back to the site that sent you, so that your work is counted there.': 'Ein letzter Schritt: Geben Sie dies auf der Website an, von der Sie kamen, damit Ihre Arbeit dort zählt.'
You have finished the study, and your answers are saved.: Sie haben die Studie abgeschlossen, und Ihre Antworten sind gespeichert.
You can close this page.: Sie können diese Seite schließen.
Help is available: Es gibt Hilfe
Forget me on this device: Mich auf diesem Gerät vergessen
Your chats and answers are kept. To come back, you will need your private link or your recovery code.: Ihre Chats und Antworten bleiben gespeichert. Zum Zurückkehren brauchen Sie Ihren persönlichen Link oder Ihren Wiederherstellungscode.
'Or write down this recovery code, to type on the study''s page:': 'Oder notieren Sie diesen Wiederherstellungscode, um ihn auf der Seite der Studie einzugeben:'
I have kept one. Forget me: Ich habe eines davon aufbewahrt. Mich vergessen
Back to the study: Zurück zur Studie
Your private link: Ihr persönlicher Link
Reminders: Erinnerungen
If you like, we send one email when each session opens. Your address is used for nothing else.: Wenn Sie möchten, senden wir zu Beginn jeder Sitzung eine E-Mail. Ihre Adresse wird für nichts anderes verwendet.
Your email address: Ihre E-Mail-Adresse
Remind me: Mich erinnern
Send no more reminders: Keine Erinnerungen mehr senden
Report something harmful: Etwas Schädliches melden
Your data, and stopping: Ihre Daten und Abbruch
Your data: Ihre Daten
Download my chats and answers: Meine Chats und Antworten herunterladen
Stop taking part: Teilnahme abbrechen
What you have done so far is kept for the study.: Was Sie bisher gemacht haben, bleibt für die Studie gespeichert.
I know that I cannot come back.: Mir ist klar, dass ich nicht zurückkehren kann.
Stop: Abbrechen
Stop, and erase my data: Abbrechen und meine Daten löschen
? 'Your chats, answers, ID and address are deleted from this site. Copies that the researcher has already made are not, so ask them about those. If you are being paid, wait for that first: there will be no record of your work.'
: 'Ihre Chats, Antworten, Ihre ID und Ihre Adresse werden von dieser Website gelöscht. Kopien, die das Forschungsteam bereits angefertigt hat, werden nicht gelöscht; fragen Sie dort danach. Falls Sie bezahlt werden, warten Sie zuerst die Zahlung ab: Es gibt danach keinen Nachweis Ihrer Arbeit mehr.'
I know that this cannot be undone.: Mir ist klar, dass dies nicht rückgängig gemacht werden kann.
Erase: Löschen
Keep this link: Bewahren Sie diesen Link auf
It brings you back to where you left off, on any device. Anyone who has it can read your chats, so keep it to yourself.: Er bringt Sie auf jedem Gerät dorthin zurück, wo Sie aufgehört haben. Wer ihn hat, kann Ihre Chats lesen. Geben Sie ihn daher nicht weiter.
Start: Starten
session %(number)s of %(total)s: Sitzung %(number)s von %(total)s
Step %(number)s of %(total)s: Schritt %(number)s von %(total)s
Progress: Fortschritt
'%(name)s of “%(title)s” is now open.': '%(name)s von „%(title)s“ ist jetzt geöffnet.'
'Open your private link, or this page:': 'Öffnen Sie Ihren persönlichen Link oder diese Seite:'
'You asked for this reminder. To get no more:': 'Sie haben diese Erinnerung angefordert. So erhalten Sie keine weiteren:'
Thank you. Your report is saved for the researcher. You may also stop at any time.: Vielen Dank. Ihre Meldung ist für das Forschungsteam gespeichert. Sie können auch jederzeit aufhören.
There is nothing to report yet.: Es gibt noch nichts zu melden.
Which was it? The latest is first.: Worum geht es? Das Neueste steht oben.
What was wrong with it? (optional): Was war daran nicht in Ordnung? (freiwillig)
Send: Senden
Welcome back.: Willkommen zurück.
You have already joined this study in this browser.: Sie nehmen in diesem Browser bereits an dieser Studie teil.
I am someone else: Ich bin eine andere Person
'No connection. Please keep this page open: it keeps trying.': 'Keine Verbindung. Bitte lassen Sie diese Seite offen: Sie versucht es weiter.'
'The site is busy. Please keep this page open: it keeps trying.': 'Die Website ist ausgelastet. Bitte lassen Sie diese Seite offen: Sie versucht es weiter.'
This request cannot be handled.: Diese Anfrage kann nicht bearbeitet werden.
You have a place: Sie haben einen Platz
That is all for now: Das war es fürs Erste
Please come back for %(name)s.: 'Bitte kommen Sie wieder für: %(name)s.'
Opens: Beginn
Closes: Ende
Add to my calendar: Zu meinem Kalender hinzufügen
Change my reminders: Meine Erinnerungen ändern
Remind me by email: Per E-Mail erinnern
Skip the wait: Wartezeit überspringen
About your chat with %(name)s: Zu Ihrem Chat mit %(name)s
About %(name)s: Zu %(name)s
Questions: Fragen
Read this chat again: Diesen Chat noch einmal lesen
Chat with %(name)s: Chat mit %(name)s
Compare the replies: Vergleichen Sie die Antworten
Round %(number)s of %(total)s: Runde %(number)s von %(total)s
Round %(number)s: Runde %(number)s
Please do %(least)s to %(most)s rounds.: Bitte machen Sie %(least)s bis %(most)s Runden.
No more rounds: Keine weiteren Runden
'Still to answer:': 'Noch zu beantworten:'
Saving…: Wird gespeichert…
All saved: Alles gespeichert
Next round: Nächste Runde
Continue: Weiter
Who is who?: Wer ist wer?
Before you go on: Bevor es weitergeht
Test: Test
Item: Aufgabe
Practice: Übung
More below: Unten geht es weiter
Instructions: Anleitung
'Taken from the last utterance:': 'Aus der letzten Äußerung entnommen:'
'We would have answered:': 'Wir hätten geantwortet:'
Your role: Ihre Rolle
Your earlier chats with %(name)s: Ihre früheren Chats mit %(name)s
You: Sie
Your partner did not get this message.: Ihr Gegenüber hat diese Nachricht nicht erhalten.
Message to all: Nachricht an alle
Message to %(name)s: Nachricht an %(name)s
Sending…: Wird gesendet…
Finish this chat: Diesen Chat beenden
Waiting for all replies: Warten auf alle Antworten
'%(name)s is typing': '%(name)s schreibt'
The reply did not arrive. This has not used up a turn.: Die Antwort ist nicht angekommen. Das zählt nicht als eine Ihrer Nachrichten.
Try again: Erneut versuchen
No reply could be made to this message. You can go on.: Auf diese Nachricht konnte keine Antwort erstellt werden. Sie können fortfahren.
This is taking longer than usual. Your message is saved, and the reply will appear here.: Das dauert länger als sonst. Ihre Nachricht ist gespeichert, und die Antwort wird hier erscheinen.
The time for this chat is up.: Die Zeit für diesen Chat ist abgelaufen.
End of this chat: Ende dieses Chats
Please rate each reply above.: Bitte bewerten Sie oben jede Antwort.
Esc takes you to the ratings.: Mit Esc gelangen Sie zu den Bewertungen.
Show earlier messages: Frühere Nachrichten anzeigen
Write a message to begin.: Schreiben Sie zum Beginnen eine Nachricht.
Say hello to begin.: Sagen Sie zum Beginnen Hallo.
'%(left)s message left.': Noch %(left)s Nachricht.
'%(left)s messages left.': Noch %(left)s Nachrichten.
Please send at least %(needed)s more message.: Bitte senden Sie noch mindestens %(needed)s Nachricht.
Please send at least %(needed)s more messages.: Bitte senden Sie noch mindestens %(needed)s Nachrichten.
Please chat for about %(minutes)s more minute.: Bitte chatten Sie noch etwa %(minutes)s Minute.
Please chat for about %(minutes)s more minutes.: Bitte chatten Sie noch etwa %(minutes)s Minuten.
Less than a minute left.: Noch weniger als eine Minute.
About %(minutes)s minute left.: Noch etwa %(minutes)s Minute.
About %(minutes)s minutes left.: Noch etwa %(minutes)s Minuten.
You can write more, or answer below.: Sie können weiterschreiben oder unten antworten.
At least %(words)s words (%(characters)s characters in Japanese).: Mindestens %(words)s Wörter.
(optional): (freiwillig)
Clear: Auswahl aufheben
Please write a little more.: Bitte schreiben Sie etwas mehr.
Please answer this question.: Bitte beantworten Sie diese Frage.
Keys: Tasten
Click or drag to answer: Zum Antworten klicken oder ziehen
'Marked:': 'Markiert:'
Remove: Entfernen
Select a passage in the text, and then choose a label.: Wählen Sie eine Stelle im Text aus und dann eine Kategorie.
Tap the first and the last word of a passage, and then choose a label.: Tippen Sie auf das erste und das letzte Wort einer Stelle und wählen Sie dann eine Kategorie.
Use the keyboard: Tastatur verwenden
Nothing to mark: Nichts zu markieren
Back: Zurück
Choose a label: Kategorie wählen
Cancel: Abbrechen
? Arrow keys move by word (left, right) or sentence (up, down), and with Shift they select. A digit or Enter chooses the label, and Esc leaves.
: Die Pfeiltasten springen wortweise (links, rechts) oder satzweise (oben, unten) und wählen mit der Umschalttaste aus. Eine Ziffer oder Enter wählt die Kategorie, Esc beendet.
'The partner:': 'Das Gegenüber:'
Earlier conversations: Frühere Gespräche
The reply to rate: Die zu bewertende Antwort
Skip: Überspringen
Why can you not rate this one?: Warum können Sie dies nicht bewerten?
Tool call: Werkzeugaufruf
Tool result: Ergebnis des Werkzeugs
'The person:': 'Die Person:'
'Your private link: %(link)s': 'Ihr persönlicher Link: %(link)s'
Please open the private link that you were given when you joined.: Bitte öffnen Sie den persönlichen Link, den Sie bei der Anmeldung erhalten haben.
This browser does not know you.: Dieser Browser kennt Sie nicht.
It may be too large, or this site may not be set up for this address.: Sie ist vielleicht zu groß, oder die Website ist für diese Adresse nicht eingerichtet.
Please check that the whole link was copied.: Bitte prüfen Sie, ob der ganze Link kopiert wurde.
What you have already sent is saved. Please reload this page in a moment.: Was Sie bereits gesendet haben, ist gespeichert. Bitte laden Sie diese Seite gleich neu.
Please allow cookies for this site, go back, reload the page and try again.: Bitte erlauben Sie Cookies für diese Website, gehen Sie zurück, laden Sie die Seite neu und versuchen Sie es erneut.
What you sent earlier is saved. Please reload this page in a moment, and try again.: Was Sie zuvor gesendet haben, ist gespeichert. Bitte laden Sie diese Seite gleich neu und versuchen Sie es erneut.
There is nothing at this address.: Unter dieser Adresse gibt es nichts.
Something went wrong on our side.: Bei uns ist etwas schiefgegangen.
This page has expired.: Diese Seite ist abgelaufen.
Please wait %(seconds)d seconds, and try again.: Bitte warten Sie %(seconds)d Sekunden und versuchen Sie es erneut.
The site cannot do this right now.: Die Website kann das gerade nicht ausführen.
There were too many wrong passwords.: Es wurden zu viele falsche Passwörter eingegeben.
Your private link or your recovery code brings you back.: Mit Ihrem persönlichen Link oder Ihrem Wiederherstellungscode kommen Sie zurück.
This browser has forgotten you.: Dieser Browser hat Sie vergessen.
Thank you for your time.: Vielen Dank für Ihre Zeit.
Nothing has been stored.: Es wurde nichts gespeichert.
This ID has already joined.: Diese ID nimmt bereits teil.
Your data are erased.: Ihre Daten sind gelöscht.
You will get no more reminders.: Sie erhalten keine Erinnerungen mehr.
Your address is deleted.: Ihre Adresse ist gelöscht.
This token is not known.: Dieses Token ist nicht bekannt.
This request is too large.: Diese Anfrage ist zu groß.
Taking part needs your consent.: Für die Teilnahme ist Ihre Einwilligung nötig.
Please finish the chat first.: Bitte beenden Sie zuerst den Chat.
Please answer the remaining questions first.: Bitte beantworten Sie zuerst die übrigen Fragen.
This session has not opened yet.: Diese Sitzung hat noch nicht begonnen.
This step is over.: Dieser Schritt ist vorbei.
Please go back to Prolific and return your submission.: Bitte gehen Sie zurück zu Prolific und geben Sie Ihre Teilnahme zurück (Return).
Please go back to the site that sent you, and cancel your sign-up there.: Bitte gehen Sie zurück zur Website, von der Sie kamen, und stornieren Sie dort Ihre Anmeldung.
There is no code for this. Please cancel the task on the site that sent you.: Hierfür gibt es keinen Code. Bitte brechen Sie die Aufgabe auf der Website ab, von der Sie kamen.
Earlier conversation %(number)d: Früheres Gespräch %(number)d
This study is by invitation. Please open the link that you were sent.: Die Teilnahme ist nur mit Einladung möglich. Bitte öffnen Sie den Link, den Sie erhalten haben.
That code is not known. Please check it, or ask the researcher for a new link.: Dieser Code ist nicht bekannt. Bitte prüfen Sie ihn oder bitten Sie das Forschungsteam um einen neuen Link.
This ID has already joined. Please use your private link, or ask the researcher for a new one.: Diese ID nimmt bereits teil. Bitte nutzen Sie Ihren persönlichen Link oder bitten Sie das Forschungsteam um einen neuen.
This study is full.: Diese Studie ist voll.
There is nothing left to rate just now. Items may come free later.: Im Moment gibt es nichts zu bewerten. Später können wieder Aufgaben frei werden.
This ID has taken part before, and its data were erased. It cannot join again.: Diese ID hat bereits teilgenommen, und ihre Daten wurden gelöscht. Eine erneute Teilnahme ist nicht möglich.
This study is not open yet.: Diese Studie hat noch nicht begonnen.
This study is closed to new participants.: Diese Studie nimmt niemanden mehr auf.
Your participant ID is missing from this link. Please open it from the site that invited you.: In diesem Link fehlt Ihre Teilnahme-ID. Bitte öffnen Sie ihn über die Website, die Sie eingeladen hat.
Please type your worker ID.: Bitte geben Sie Ihre Worker-ID ein.
This link cannot be used, since its part “%(name)s” is too long or damaged.: Dieser Link ist nicht verwendbar, weil sein Teil „%(name)s“ zu lang oder beschädigt ist.
This study sends no reminders.: Diese Studie sendet keine Erinnerungen.
That is not an email address. Please check it.: Das ist keine E-Mail-Adresse. Bitte prüfen Sie die Eingabe.
Your part in this study has been ended. If you think that this is a mistake, please ask the researcher.: Ihre Teilnahme an dieser Studie wurde beendet. Wenn Sie das für einen Irrtum halten, wenden Sie sich bitte an das Forschungsteam.
This study is not a match for you. Thank you for trying.: Diese Studie passt leider nicht zu Ihnen. Danke für Ihr Interesse.
There is nothing left to rate just now. If items come free, your private link brings you to them.: Im Moment gibt es nichts zu bewerten. Wenn Aufgaben frei werden, bringt Ihr persönlicher Link Sie dorthin.
You have stopped taking part. What you did so far is kept, unless you erase it.: Sie haben die Teilnahme abgebrochen. Was Sie bisher gemacht haben, bleibt gespeichert, sofern Sie es nicht löschen.
You did not begin in time, so your place has gone to someone else.: Sie haben nicht rechtzeitig begonnen, daher wurde Ihr Platz weitergegeben.
The time for this session has run out. If you would like to go on, please ask the researcher.: Die Zeit für diese Sitzung ist abgelaufen. Wenn Sie weitermachen möchten, wenden Sie sich bitte an das Forschungsteam.
There was nothing left to rate, and your place has gone to someone else.: Es gab nichts mehr zu bewerten, und Ihr Platz wurde weitergegeben.
That is not possible in this step.: Das ist in diesem Schritt nicht möglich.
? Your message goes to several anonymous partners at once. Read their replies, then give your vote. Each round has a new draw.
: Ihre Nachricht geht an mehrere anonyme Gegenüber zugleich. Lesen Sie deren Antworten und stimmen Sie dann ab. In jeder Runde wird neu ausgelost.
Please do some more rounds first.: Bitte machen Sie zuerst noch weitere Runden.
Just guessing: Nur geraten
Certain: Ganz sicher
One of these partners is {partner} under a new name. Chat with each of them, then say which one it is.: Eines dieser Gegenüber ist {partner} unter neuem Namen. Chatten Sie mit jedem und geben Sie dann an, welches es ist.
How sure are you?: Wie sicher sind Sie?
Which one is %(name)s?: Wer davon ist %(name)s?
There is no item to go back to.: Es gibt keine Aufgabe, zu der Sie zurückkehren können.
This cannot be skipped.: Dies kann nicht übersprungen werden.
Please say why you are skipping this.: Bitte geben Sie an, warum Sie dies überspringen.
Your earlier chats are shown again once you have finished this step.: Ihre früheren Chats werden wieder angezeigt, sobald Sie diesen Schritt beendet haben.
your partner: Ihr Gegenüber
(empty reply): (leere Antwort)
text to mark: zu markierender Text
You can change this answer, but not remove it.: Sie können diese Antwort ändern, aber nicht entfernen.
Session {n}: Sitzung {n}
That was too fast.: Das war zu schnell.
That is not one of the answers to “%(text)s”.: Das ist keine der Antworten auf „%(text)s“.
Enter a whole number, in digits only.: Geben Sie eine ganze Zahl ein, nur in Ziffern.
Enter a number with up to %(count)d decimal place.: Geben Sie eine Zahl mit höchstens %(count)d Nachkommastelle ein.
Enter a number with up to %(count)d decimal places.: Geben Sie eine Zahl mit höchstens %(count)d Nachkommastellen ein.
At most %(high)s.: Höchstens %(high)s.
At least %(low)s.: Mindestens %(low)s.
From %(low)s to %(high)s.: Von %(low)s bis %(high)s.
This form does not ask “%(name)s”.: Dieses Formular fragt nicht nach „%(name)s“.
About the same: Etwa gleich
Please write a message.: Bitte schreiben Sie eine Nachricht.
Please wait for the reply.: Bitte warten Sie auf die Antwort.
This chat is over.: Dieser Chat ist beendet.
No reply has failed.: Keine Antwort ist fehlgeschlagen.
This text holds a character that cannot be stored. Please type it again.: Dieser Text enthält ein Zeichen, das nicht gespeichert werden kann. Bitte geben Sie ihn erneut ein.
Please keep it to %(limit)d characters.: Bitte schreiben Sie höchstens %(limit)d Zeichen.
