"""The Poker Hand History format: TOML, with our extensions for house rules and Zhajinhua."""
