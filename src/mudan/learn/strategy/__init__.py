"""Whole ranges on a grid: the charts for before the flop, and spots that a page has solved."""
