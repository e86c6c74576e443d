"""The compliance register: what a fund owes to each investor under its side letters, and what each pays."""
