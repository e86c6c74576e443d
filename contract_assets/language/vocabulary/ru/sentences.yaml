# Abbreviations are written in small letters and without their full stop. Single letters need no entry.

# Their full stop ends a sentence only if one of the `openers` follows.
abbreviations: [пп, подп, ст, разд, гл, абз, арт, прил, ред, см, ул, пр, пер, обл, кв, оф, каб, корп, стр, пом,
  им, гр, тел, рег, вкл, бел, рос, росс, дол, долл, тыс, млн, млрд, гг, др, шт, ед, мес]
# These close a sum. Their full stop ends the sentence if any capitalised word follows.
money_abbreviations: [руб, коп]
# Words that, with a capital, open a sentence and never continue a name.
openers: [Если, При, Настоящий, Настоящее, Указанная, Указанный, Оплата, Срок]
# A line that stops at one of these words or abbreviations is in mid-sentence. Capitals matter in both lists.
leading_words: [в, во, на, по, с, со, к, о, об, от, до, за, из, для, при, у, №, статья, статьи, статье, статью,
  статьей, статьёй, статьях, статьям, статьями]
leading_abbreviations: [п, пп, п.п, подп, ст, ч, разд, гл, ул, д, им, т.е, т.ч, см]
