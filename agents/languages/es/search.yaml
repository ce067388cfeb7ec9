stemmer: spanish
common: [el, la, los, las, un, una, unos, unas, de, del, a, al, en, con, por, para, y, o, pero, es, son, era, fue, soy,
  eres, ha, he, has, qué, que, cuándo, dónde, quién, cómo, cuál, yo, me, mi, mis, tú, te, tu, tus, él, ella, se, su, sus,
  lo, le]
months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
