# How currencies are written, under their ISO 4217 codes. To add a wording, add it to its currency's list.
#   Case does not matter, and a full stop may be left out.
#   * stands for an ending of up to three letters.
#   / parts words that may stand in the same place.
# `rouble` is Russian or Belarusian, as the rest of the text decides.

# Names that follow a sum.
names:
  AED: [uae dirhams/dirham]
  AUD: [australian dollar*]
  CAD: [canadian dollar*]
  CHF: [swiss francs/franc]
  CNY: [yuan, renminbi]
  EUR: [euro, euros]
  GBP: [pounds/pound sterling, british pounds]
  HKD: [hong kong dollar*]
  INR: [indian rupee*, rupee*]
  JPY: [yen, japanese yen]
  NZD: [new zealand dollar*]
  SGD: [singapore dollar*]
  TWD: [taiwan dollar*]
  USD: [dollar*, u.s. dollar*, united states dollar*]
  BYN: [belarusian rouble*/ruble*]
  RUB: [russian rouble*/ruble*]
  rouble: [rouble*, ruble*]

# Signs that stand before or after a sum, in a text of any language.
signs:
  AUD: [a$, au$, aud $]
  BRL: [r$]
  BYN: [byn]
  CAD: [c$, ca$, cad/cdn $]
  CNY: [rmb]
  EUR: [€, eur]
  GBP: [£]
  HKD: [hk$, hkd $]
  INR: [₹, rs.]
  KZT: [₸]
  MXN: [mx$, mxn $]
  NZD: [nz$, nzd $]
  RUB: [₽, rub, rur]
  SGD: [s$, sg$, sgd $]
  TWD: [nt$]
  UAH: [₴]
  USD: [$, u.s.$, usd, usd $]

# Further codes that are looked for in a text of any language. Typed input takes every ISO 4217 code.
codes: [
  AED, AUD, AZN, BHD, BRL, BYR, CAD, CHF, CLP, CNY, CZK, DKK, GBP, HKD, HUF, IDR, ILS, INR, ISK, JPY, KRW,
  KWD, KZT, MXN, MYR, NGN, NOK, NZD, OMR, PLN, QAR, SEK, SGD, THB, TWD, UAH, UZS, ZAR,
]

# Wordings that also mean something else. They count only where a sum is expected, as in a register.
ambiguous:
  AMD: [amd]
  COP: [cop]
  GBP: [pound, pounds, sterling]
  GEL: [gel]
  KGS: [kgs]
  RON: [ron]
  SAR: [sar]
  TRY: [try]
  USD: [us $]

# The hundredth part of a currency.
cents: [cent, cents, kopek*, kopeck*]
