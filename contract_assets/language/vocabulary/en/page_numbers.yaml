# Words that stand before the number of a page, as in "Page 2 of 5". A full stop may follow any of them.
page: [page, pg, p.]
# Words between the number of a page and the count of pages.
out_of: [of]
