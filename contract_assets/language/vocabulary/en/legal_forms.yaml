# The spellings of each legal form in Latin letters. Two names with different forms are different parties.
# Write an abbreviation as documents do, with its capitals and stops, and a full form in lower case.
forms:
  llp: [LLP, L.L.P., limited liability partnership]
  llc: [LLC, L.L.C., OOO, limited liability company]
  lp: [LP, L.P., limited partnership, exempted limited partnership]
  plc: [plc, Plc, public limited company]
  ltd: [Ltd., limited, co ltd, co limited, company ltd, company limited]
  inc: [Inc., Corp., incorporated, corporation]
  jsc: [JSC, OJSC, CJSC, PJSC]
  gmbh: [GmbH, gesellschaft mit beschränkter haftung]
  sarl: [SARL, S.à r.l., S.àr.l., S.a r.l., S.a.r.l.]
  scsp: [SCSp, S.C.Sp., société en commandite spéciale]
  scs: [S.C.S.]
  sca: [S.C.A.]
  slp: [S.L.P.]
  sa: [S.A.]
  spa: [S.p.A.]
  ag: [AG]
  kg: [KG]
  bv: [B.V.]
  nv: [N.V.]
  cv: [C.V.]
  pte: [Pte.]
  pty: [Pty.]

# Other words that close a name. They help to find it but are not compared as forms, since many are also
# ordinary words or initials.
endings: [Co., "& Co.", company, partnership, national association, N.A., NA, F.S.B., P.C., ULC, Ltda., SA, SAS,
  S.A.S., S.A. de C.V., S.A.B. de C.V., SpA, SRL, S.R.L., S.L., BV, NV, KGaA, AB, A/S, ApS, Oy, Oyj, OÜ, FZE, FZC,
  FZCO, FZ-LLC, K.K., Bhd., Kft., A.Ş., AŞ, JLLC, s.r.o., d.o.o., Sp. z o.o.]

# Phrases that begin like a form but describe a company instead.
not_forms: [incorporated in, incorporated under, incorporated with, incorporated and, company no, company number,
  company registration, limited by]

# Forms that stand before a quoted name, as in translations from Russian: LLC "Pine".
prefixes: [LLC, Ltd, JSC, OJSC, CJSC, PJSC, OAO, ZAO, PAO, OOO, UAB, SIA]
