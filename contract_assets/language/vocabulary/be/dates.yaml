# Spellings of the months besides those that Babel knows (сакавік, сакавіка, сак), by the month's number.
months:
  5: [травень, траўня]
