"""The standard player, which plays its best reply to a model of a stranger."""
