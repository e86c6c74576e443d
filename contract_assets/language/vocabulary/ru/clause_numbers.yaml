# Words that stand before the number of a division («Статья 5»), from the largest division to the smallest.
parts: [раздел]
chapters: [глава]
articles: [статья]
clauses: [пункт]
# Beginnings of the words that cite a clause: «пунктом 4.2».
citing_stems: [пункт, подпункт, раздел]
# Abbreviations that cite a clause.
citing_abbreviations: [п., пп., п.п., подп., разд.]
# Words that join the numbers of one reference: «пункты 4.1 и 4.2».
joiners: [и, или]
