# The words of an investor's description, such as "each Investor that is a bank", beside its tests.
# A description with any other word is not understood, and a person says who gets the clause.

# A test must follow one of these.
openers: >-
  that which who whose is are was were has have had other except excluding save subject only with having
  holding holds committing кроме исключением который которые которого которых которому чей чье чьё чьи

# These narrow nothing.
harmless: >-
  a an the and or nor but not no than for of to in into as at by on its their it they either both neither
  each any every all such those one also itself themselves then time from least been be being made makes
  make total aggregate amount equal capital commitment commitments committed commits commit subscribed
  subscription subscriptions size represents representing accounts interest interests fund partnership investor
  investors limited partner partners lp lps holder holders company companies entity entities plan plans
  organisation organization organisations organizations institution institutions undertaking scheme
  regulated qualifies qualifying meaning within title act law laws statute statutes similar section code
  none все eligible applies available apply does if unless where however provided accepted under i ii iii b
  c d us u s person dollars euros и или с со в не за из у размер размером обязательство обязательства
  обязательством обязательств составляет является являющийся являющемуся являющиеся являющимся вложивший
  но so reinsurance либо на приходится приняли
  вклад вклада вкладами вкладов доля обязательствами организаций каждый
  компанией компаний организацией инвестор инвесторов инвесторам инвестору

# Before "Investor" or "Partner", these name no group that needs a definition.
no_group: Limited General Electing Defaulting Each Every Any All A An The No Such For If To Other Where Only Those
