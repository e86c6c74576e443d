"""The companies that the contracts name, each with its contracts, sums and next deadlines."""
