"""What an operator does to a whole database: checking, copying, repairing and pruning."""
