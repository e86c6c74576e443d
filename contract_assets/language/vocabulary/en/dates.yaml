# The spellings of each month, by its number, in lower case and without a full stop.
months:
  1: [january, jan]
  2: [february, feb]
  3: [march, mar]
  4: [april, apr]
  5: [may]
  6: [june, jun]
  7: [july, jul]
  8: [august, aug]
  9: [september, sep, sept]
  10: [october, oct]
  11: [november, nov]
  12: [december, dec]

# Ordinal numbers, for days and years that are written in words.
ordinals:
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

# What may stand between a day and its month. A PDF may split a raised "th" into single letters.
fillers: [st, nd, rd, th, t, h, s, n, r, d, day, of]

# A typed date may open with one of these.
weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, mon, tue, wed, thu, fri, sat, sun]

# Places and currencies that show how a document means 03/04/2026. Canada writes both ways, so it is in neither.
day_first: [
  england, english law, wales, scotland, united kingdom, london, ireland, guernsey, luxembourg, germany, france,
  netherlands, belgium, switzerland, italy, spain, cyprus, russia, russian federation, belarus, kazakhstan,
  israel, united arab emirates, india, singapore, hong kong, australia, new zealand, gbp, sterling, £, eur, €]
month_first: [
  united states, u.s.a, alabama, alaska, arizona, arkansas, california, colorado, connecticut, delaware,
  district of columbia, florida, state of georgia, hawaii, idaho, illinois, indiana, iowa, kansas, kentucky,
  louisiana, maine, maryland, massachusetts, michigan, minnesota, mississippi, missouri, montana, nebraska,
  nevada, new england, new hampshire, new jersey, new mexico, new york, north carolina, north dakota, ohio,
  oklahoma, oregon, pennsylvania, rhode island, south carolina, south dakota, tennessee, texas, utah, vermont,
  virginia, washington, wisconsin, wyoming]
