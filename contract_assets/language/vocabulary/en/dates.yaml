# Spellings of the months besides those that Babel knows (September, Sep), by the month's number.
months:
  9: [sept]
