# Exceptions to the rules in stems.py. The search index holds stems, so a change here needs a migration that rebuilds it.

# Stems that only seem to have an ending. Without this «приём» would be «при», and «основа» would be «осн.».
whole: [прием, страх, основ, совет, ответ, проем]

# Forms that no rule brings to their word's stem.
irregular:
  дн: [день, дня, дню, днем, дне, дни, дней, дням, днями, днях]
  займ: [заем]
  найм: [наем]
  врем: [времени, временем, времена, временам, временами, временах]
  имя: [имени, именем, имена, имен, именам, именами, именах]
  писм: [писем]
  денг: [денег]
  год: [лет]
