"""Analysis by a language model on an OpenAI-compatible server. Only answers that quote the text are kept."""
