"""Most-favoured-nation elections: who may elect which side-letter terms, the forms, and their answers."""
