# Words that tell a party's name from the other capitalised words of a contract. Write them in lower case.

# A name stops at these, whatever their capitals.
never_in_names: [agreement, agreements, amendment, addendum, exhibit, schedule, annex, appendix, article, section,
  this, that, these, whereas, witnesseth, recitals, between, among, amongst, by, is, are, was, be, shall, hereby,
  hereinafter, herein, hereto, whereof, dated, entered, with, having, whose, which, its, their, his, her, your, you,
  we, dear, gentlemen, ladies, sirs, attention, attn, name, title, date, signed, sincerely, yours, agreed,
  accepted, acknowledged, parties, party, confidentiality, non-disclosure, nondisclosure, non-competition,
  non-solicitation, confidential, contents, page, re, s/, d/b/a, dba, f/k/a, a/k/a, c/o, or, if, such, any, each,
  either, neither, not, as, from, mr, mrs, ms, logo, undersigned, therefore, witness, fax, tel, telephone, email,
  phone, address, effective, execution, located, pursuant, including, preamble, background, definitions, source,
  been, have, has]

# A name may begin or end beside these, and seldom holds them.
seldom_in_names: [a, an, i, in, on, at, to, it, all, no, now, made, january, february, march, april, may, june, july,
  august, september, october, november, december, contract, license, lease, letter, copy, version, form, term, terms,
  acceptance,
  product, products, information, territory, recipient, recipients, disclosing, receiving, discloser, representative,
  representatives, affiliate, affiliates, subsidiary, subsidiaries, associate, member, members, board, plan, act,
  transaction, purpose, service, services, software, business, material, materials, person, employment, stock,
  shares, common, notice, law, commission, securities, exchange, program, site, print, mutual, evaluation, signature]

# Small words inside a name.
joining: [and, of, the, for, de, del, des, du, da, do, di, la, le, et, y, van, von, der, für]

# Words whose full stop ends no sentence.
shortened: [inc, ltd, corp, co, bros, dr, jr, sr, st, mt, mfg, intl, mgmt, univ, pty, pte, pvt, sdn, bhd, ltda, kft, no]

addresses: [street, avenue, ave, road, rd, boulevard, blvd, drive, suite, floor, box, lane, parkway, plaza, highway,
  building, room, district]

posts: [president, vice, chief, officer, director, directors, secretary, treasurer, chairman, counsel, ceo, cfo, esq,
  managing, senior, authorized, signatory]

# Words of an organisation's name that has no legal form.
institutions: [bank, university, college, institute, foundation, association, trust, fund, group, holdings, partners,
  enterprises, systems, solutions, technologies, industries, international, capital, center, hospital, authority,
  agency, associates, media, labs, laboratories, city, society, council]

# Words that name only a place when they stand alone.
places: [united, states, state, america, usa, u.s, u.s.a, us, new, york, jersey, north, south, west, carolina,
  delaware, california, nevada, texas, florida, illinois, massachusetts, pennsylvania, ohio, georgia, virginia,
  washington, colorado, maryland, minnesota, michigan, oregon, utah, arizona, connecticut, england, wales, scotland,
  kingdom, canada, ontario, china, prc, republic, hong, kong, germany, france, japan, israel, russia, belarus]
