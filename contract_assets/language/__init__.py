"""How Russian, Belarusian and English write things: money, dates, names, sentences, clause numbers.

It imports nothing else of this project. Its word lists are in vocabulary/.
"""
