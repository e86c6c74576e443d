"""Pure functions that find duties and deadlines in a document, and compute the days when they fall due."""
