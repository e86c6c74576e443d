# Abbreviations are written in small letters and without their full stop. Single letters need no entry.

# Their full stop ends a sentence only if one of the `openers` follows.
abbreviations: [mr, mrs, ms, dr, st, no, nos, sec, art, para, cl, vs, approx, jan, feb, apr, aug, sep, sept, oct,
  nov, dec, co, corp, inc, ltd, pte, pty, etc]
# Words that, with a capital, open a sentence and never continue a name.
openers: [The, This, These, Such, Each, Either, Neither, Any, All, No, It, If, In, Upon, Unless, Except,
  Notwithstanding, Nothing]
