# How currencies are written in Russian. en/currencies.yaml explains the notation.

# Names that follow a sum. `unit` is a conventional unit, whose worth the contract defines.
names:
  AED: [дирхам*, дирхам* ОАЭ]
  BYN: [белорусск*/белоруск*/беларуск*/белорус./белор./бел. рубл*/руб., рубл*/руб. РБ, рубл*/руб. Республики Беларусь]
  CHF: [швейцарск* франк*]
  CNY: [юан*, китайск* юан*]
  EUR: [евро]
  GBP: [фунт* стерлингов]
  JPY: [иен*, японск* иен*/йен*]
  KGS: [сом, сома, сомов, киргизск*/кыргызск* сом*]
  KZT: [тенге, казахстанск* тенге]
  PLN: [злот*, польск* злот*]
  RUB: [российск*/росс./рос. рубл*/руб., рубл*/руб. РФ, рубл*/руб. Российской Федерации]
  UAH: [гривн*, гривен, грн.]
  USD: [доллар*/долл., доллар*/долл./дол. США]
  UZS: [узбекск* сум*]
  rouble: [рубл*, руб., р.]
  unit: [у.е., условн* единиц*]

# Wordings that also mean something else. They count only where a sum is expected, as in a register.
ambiguous:
  GBP: [фунт*]

# The hundredth part of a currency.
cents: [копе*, копейк*, коп., цент, цента, центов, евроцент*, тиын*]

# What shows which rouble a text means by a bare «рублей»: first its name, and failing that its country.
# These are searched for as they stand, also inside words.
rouble_names:
  BYN: [белорусских руб, бел. руб, BYN]
  RUB: [российских руб]
rouble_countries:
  BYN: [Беларус, УНП, Минск]
  RUB: [Российской Федерации, " РФ", " ИНН", ОГРН, Москв]
