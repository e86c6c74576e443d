# Words that are left out when two names are compared.
ignored: [the, of, and, for, no]

# Words that people add or drop freely when they give a party's name.
optional: [the, co, company]

# Words that a short name may drop, and that identify nobody by themselves.
generic: [fund, funds, partners, capital, company, trust, trustee, trustees, board, system, plan, scheme, group,
  holdings, investment, investments, pension, retirement, foundation, endowment, state, city]

# Words that mark another vehicle of the same fund family. A final * stands for any ending.
vehicles: [parallel, feeder, master, offshore, onshore, coinvest*, aiv, blocker, annex, sidecar, continuation,
  overage, executive, executives, affiliate, affiliates, gp, spv, carry, cayman, delaware, lux*, jersey, guernsey,
  us, eu, eur, euro, usd, te, qp]

# Each word with its usual abbreviations.
abbreviations:
  association: [assn]
  capital: [cap]
  company: [co]
  department: [dept]
  foundation: [fdn]
  holdings: [hldgs]
  infrastructure: [infra]
  insurance: [ins]
  international: [intl]
  investment: [inv]
  management: [mgmt]
  national: [natl]
  opportunities: [opps]
  retirement: [ret]
  saint: [st]
  system: [sys]
  university: [univ]

# A fund's number in its series, counted from one.
roman_numbers: [i, ii, iii, iv, v, vi, vii, viii, ix, x, xi, xii, xiii, xiv, xv, xvi, xvii, xviii, xix, xx]
spelt_numbers: [one, two, three, four, five, six, seven, eight, nine, ten]
