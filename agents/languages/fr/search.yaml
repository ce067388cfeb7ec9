stemmer: french
common: [le, la, les, l, un, une, des, de, du, d, à, au, aux, en, dans, sur, avec, pour, et, ou, mais, est, sont, était,
  suis, es, a, ai, as, ont, que, qu, quoi, quand, où, qui, comment, quel, quelle, je, j, me, m, mon, ma, mes, tu, te,
  t, ton, ta, tes, il, elle, se, s, ce, c, nous, vous]
months: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]
