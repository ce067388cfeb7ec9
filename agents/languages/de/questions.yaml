relevance:
  title: Relevanz
  text: Passt diese Antwort zur vorigen Nachricht oder dazu, wie ihr Verfasser ist?
  scale: [1, 3]
  labels: {1: Schlecht, 3: Gut}
consistency:
  title: Widerspruchsfreiheit
  text: Stimmt diese Antwort mit allem bisher Gesagten überein, und damit, wer ihr Verfasser ist?
  scale: [1, 3]
  labels: {1: Schlecht, 3: Gut}
overall_consistency:
  title: Widerspruchsfreiheit insgesamt
  text: Wie widerspruchsfrei war Ihr Gegenüber im ganzen Chat?
  scale: [1, 5]
  labels: {1: Sehr widersprüchlich, 5: Ganz widerspruchsfrei}
vocabulary:
  title: Wortschatz
  text: Wie abwechslungsreich waren die Wörter und Wendungen Ihres Gegenübers?
  scale: [1, 5]
  labels: {1: Sehr eintönig, 5: Sehr abwechslungsreich}
fluency:
  title: Sprachfluss
  text: Wie natürlich hat Ihr Gegenüber geschrieben?
  scale: [1, 5]
  labels: {1: Sehr unnatürlich, 5: Sehr natürlich}
intimacy:
  title: Nähe
  text: Wie nah fühlen Sie sich Ihrem Gegenüber?
  scale: [1, 5]
  labels: {1: Gar nicht nah, 5: Sehr nah}
remembers_me:
  title: Erinnert sich an mich
  text: Wie gut hat sich Ihr Gegenüber gemerkt, was Sie über sich erzählt haben?
  scale: [1, 5]
  labels: {1: Gar nicht, 5: Sehr gut}
better: {type: side, text: 'Was ist besser?', ties: true}
same_speaker: {type: side, text: 'In welchem dieser Gespräche ist das Gegenüber dasselbe wie im ersten?'}
reason: {type: text, text: 'Warum?', required: false}
fact_is_right:
  text: Sagt die Äußerung das über die sprechende Person aus?
  scale: [0, 1]
  labels: {0: Falsch, 1: Richtig}
