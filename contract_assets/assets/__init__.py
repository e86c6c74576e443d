"""Assets that are derived from what people have confirmed."""
