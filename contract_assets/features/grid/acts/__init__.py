"""What a person does in a grid: judging a cell, and putting a question to the model."""
