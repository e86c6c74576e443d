"""Passages, and the model that learns a topic from them."""
