"""What a grid is made of, and how a record answers a column."""
