# Every form of a unit of time.
units:
  day: [день, дня, дней, дни, сутки, суток]
  week: [неделя, недели, неделю, неделе, недель, неделям, неделями, неделях]
  month: [месяц, месяца, месяцу, месяце, месяцем, месяцы, месяцев, месяцам, месяцами, месяцах]
  year: [год, года, году, лет]
hours: [час, часа, часов]

# Words before "days" that make them working days, and words before a unit that change nothing.
working: [рабочий, рабочего, рабочих, рабочие, банковский, банковского, банковских, банковские]
plain: [календарный, календарного, календарному, календарных, календарные, календарную, календарной,
  календарным, полный, полного, полных, полные]

# One word for half of a unit.
half_units:
  month: [полмесяца, полумесяца]
  year: [полгода, полугода]
# A half that is added, before the unit or after it: «два с половиной года».
and_a_half: [с половиной]
# What joins years to months: «2 года и 6 месяцев».
and: [и]

# A unit with no number means one, when it has one of these forms and follows one of these words.
singular: [сутки, суток, неделю, недели, месяц, месяца, год, года]
before_singular: [на, в течение, за, через, не позднее, не позже]

# The adjective of «в десятидневный срок», and the words around it.
adjectives:
  day: [дневный, суточный]
  week: [недельный]
  month: [месячный]
  year: [годичный, летний]
before_adjective: [в]
after_adjective: [срок]
