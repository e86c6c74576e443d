# The lists are explained in ru/clause_numbers.yaml.
parts: [раздзел]
articles: [артыкул]
citing_stems: [падпункт, раздзел]
joiners: [і, або]
