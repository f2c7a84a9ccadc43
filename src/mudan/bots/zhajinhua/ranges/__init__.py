"""The strong player of every table that the heads-up solution does not cover.

It keeps each player's range, and a network turns those ranges into a strategy for every hand at
once. Play and training run this same compiled code.
"""
