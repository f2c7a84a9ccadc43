"""The steps that make a hand from what any site wrote. Each site has only its own vocabulary."""
