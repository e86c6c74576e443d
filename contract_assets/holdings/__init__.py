"""Who holds which side-letter clause on any day: a pure function of what people have recorded."""
