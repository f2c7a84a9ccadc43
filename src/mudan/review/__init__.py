"""Grades a player's decisions, and says why. NumPy and Numba load only when one is graded."""

from mudan.review.grading import advise, grade, review, warm_up
from mudan.review.results import GRADES, VERSION, Advice, Decision, HandClass, LikelyRange, Option

__all__ = [
    "GRADES",
    "VERSION",
    "Advice",
    "Decision",
    "HandClass",
    "LikelyRange",
    "Option",
    "advise",
    "grade",
    "review",
    "warm_up",
]
