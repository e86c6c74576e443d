# Numbers in English words, under their values.

# Words that add up to a number.
numbers:
  0: [zero]
  1: [one]
  2: [two]
  3: [three]
  4: [four]
  5: [five]
  6: [six]
  7: [seven]
  8: [eight]
  9: [nine]
  10: [ten]
  11: [eleven]
  12: [twelve]
  13: [thirteen]
  14: [fourteen]
  15: [fifteen]
  16: [sixteen]
  17: [seventeen]
  18: [eighteen]
  19: [nineteen]
  20: [twenty]
  30: [thirty]
  40: [forty]
  50: [fifty]
  60: [sixty]
  70: [seventy]
  80: [eighty]
  90: [ninety]

# Words that multiply the number before them, within a group of three digits.
hundred: [hundred]

# Words that multiply the whole number before them.
scales:
  1000: [thousand]
  100000: [lakh, lakhs, lac, lacs]
  1000000: [million, millions]
  10000000: [crore, crores]
  1000000000: [billion]
  1000000000000: [trillion]

# Scales that stand only after a figure, or as the unit of a table.
figure_scales:
  1000: [thousands, thous, thsd, ths, tsd]
  1000000: [mln, mlns, mio, mios, mil, mils, mill, mills]
  1000000000: [billions, bln]

# Scales that may also be a measure or a label. In prose they count only beside a currency.
letter_scales:
  1000: [k]
  1000000: [m, mm, mn]
  1000000000: [b, bn]

# Words that add a half before a scale: "two and a half million".
halves: [and a half, and one half, and one-half, half a, half of a, one half, one-half]

# Words that may stand inside a number: "one hundred and five".
joiners: [and]

# Scales that name a table's unit ("in millions"), and so are no number when they stand alone.
units: [millions, lakhs, lacs, crores]

# Ordinal numbers, for writing out the number of a list item.
ordinals:
  0: [zeroth]
  1: [first]
  2: [second]
  3: [third]
  4: [fourth]
  5: [fifth]
  6: [sixth]
  7: [seventh]
  8: [eighth]
  9: [ninth]
  10: [tenth]
  11: [eleventh]
  12: [twelfth]
  13: [thirteenth]
  14: [fourteenth]
  15: [fifteenth]
  16: [sixteenth]
  17: [seventeenth]
  18: [eighteenth]
  19: [nineteenth]
  20: [twentieth]
  30: [thirtieth]
  40: [fortieth]
  50: [fiftieth]
  60: [sixtieth]
  70: [seventieth]
  80: [eightieth]
  90: [ninetieth]
  100: [hundredth]
