# The lists are explained in ru/sentences.yaml.
abbreviations: [вул, зав, вобл, тэл, падп, інш]
money_abbreviations: [кап]
openers: [Калі, Пры, Аплата, Тэрмін]
leading_words: [ў, па, з, ад, да]
leading_abbreviations: [арт]
