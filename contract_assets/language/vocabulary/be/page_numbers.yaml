# Words that stand before the number of a page, as in "Старонка 2 з 5". A full stop may follow any of them.
page: [старонка, стар.]
# Words between the number of a page and the count of pages.
out_of: [з]
