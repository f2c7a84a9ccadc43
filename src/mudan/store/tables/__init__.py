"""Tables of play: where they are, who runs them, their logs and their scores."""
