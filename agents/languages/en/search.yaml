stemmer: english
common: [a, an, the, of, to, in, 'on', at, for, with, and, or, but, is, are, was, were, be, been, am, do, does, did, has,
  have, had, what, when, where, which, who, whom, why, how, that, this, these, those, it, its, as, by, from, about, would,
  could, should, will, i, me, my, you, your, he, she, his, her, they, their, them, we, our, s, t, m, ve, re, ll, d, many,
  much, kind, type]
months: [January, February, March, April, May, June, July, August, September, October, November, December]
