stemmer: german
common: [der, die, das, den, dem, des, ein, eine, einen, einem, einer, und, oder, aber, ist, sind, war, waren, bin, bist,
  hat, habe, hast, haben, hatte, was, wann, wo, wer, wie, warum, welche, dass, es, ich, mich, mir, mein, meine, du, dich,
  dir, dein, deine, er, sie, wir, zu, in, im, an, am, auf, mit, von, für]
months: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
