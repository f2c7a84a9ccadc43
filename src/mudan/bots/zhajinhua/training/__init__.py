"""Builds the files in `data`. Only this package needs Numba."""
