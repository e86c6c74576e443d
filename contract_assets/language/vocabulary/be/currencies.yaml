# How currencies are written in Belarusian. en/currencies.yaml explains the notation.

# Names that follow a sum.
names:
  BYN: [беларуск*/бел. рубл*/рубел*/руб.]
  EUR: [еўра]
  RUB: [расійск*/расейск* рубл*/рубел*/руб.]
  USD: [долар*/далар*, долар*/далар* ЗША]
  rouble: [рубл*, рубел*, руб.]

# The hundredth part of a currency.
cents: [капе*, капейк*, кап., цэнт, цэнты, цэнтаў]

# What shows which rouble a text means by a bare «рублёў».
rouble_names:
  BYN: [беларускіх руб]
