# Words that stand before the number of a page, as in "Стр. 2 из 5". A full stop may follow any of them.
page: [страница, стр, с., лист]
# Words between the number of a page and the count of pages.
out_of: [из]
