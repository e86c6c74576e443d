# Spellings of the months besides those that Babel knows (январь, января, янв.), by the month's number.
months:
  1: [январе]
  2: [феврале, фев]
  3: [марте]
  4: [апреле]
  5: [мае]
  6: [июне]
  7: [июле]
  8: [августе]
  9: [сентябре, сен]
  10: [октябре]
  11: [ноябре, ноя]
  12: [декабре]
