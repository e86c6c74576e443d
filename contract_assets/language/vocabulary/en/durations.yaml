# Every form of a unit of time.
units:
  day: [day, days]
  week: [week, weeks]
  month: [month, months]
  year: [year, years]
hours: [hour, hours]

# Words before "days" that make them working days, and words before a unit that change nothing.
working: [business, working, banking]
plain: [calendar, full, consecutive, contract]

# Half of a unit.
half_units:
  month: [half a month]
  year: [half a year]
# A half that is added, before the unit or after it: "two and a half years", "a year and a half".
and_a_half: [and a half, and one half, and one-half, and-a-half, and-one-half]
# What joins years to months: "two years and six months".
and: [and]

# A unit with no number means one, when it has one of these forms and follows one of these words.
singular: [week, month, year]
before_singular: [for a, of a, within a, at least a, than a]
