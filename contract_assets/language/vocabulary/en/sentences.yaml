# Abbreviations are written in small letters and without their full stop. Single letters need no entry.

# Their full stop ends a sentence only if one of the `openers` follows.
abbreviations: [mr, mrs, ms, dr, st, no, nos, sec, art, para, cl, vs, approx, jan, feb, apr, aug, sep, sept, oct,
  nov, dec, co, corp, inc, ltd, pte, pty, etc]
# Words that, with a capital, open a sentence and never continue a name.
openers: [The, This, These, Such, Each, Either, Neither, Any, All, No, It, If, In, Upon, Unless, Except,
  Notwithstanding, Nothing]
# A line that stops at one of these words or abbreviations is in mid-sentence. Capitals matter in both lists.
leading_words: [the, a, an, of, to, in, on, at, by, for, with, from, under, any, such, this, its, shall, within,
  through, than, between, article, articles, Article, Articles, ARTICLE, ARTICLES]
leading_abbreviations: ["No", Nos, Sec, Art, para, Mr, Ms, Mrs, Dr, St]
