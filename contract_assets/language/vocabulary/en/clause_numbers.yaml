# Words that stand before the number of a division ("Article 5"), from the largest division to the smallest.
parts: [part]
articles: [article]
clauses: [section, clause]
# Beginnings of the words that cite a clause: "Sections 4.1 and 4.2".
citing_stems: [section, subsection, clause, subclause, paragraph, subparagraph]
# Words that join the numbers of one reference.
joiners: [and, or, through]
