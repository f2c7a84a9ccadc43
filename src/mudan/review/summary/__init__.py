"""What many hands' grades add up to: accuracy, costs, luck, leaks and habits."""

from mudan.review.summary.tallies import Tally, tally
from mudan.review.summary.totals import Summary, summarise
from mudan.review.summary.wording import lines

__all__ = ["Summary", "Tally", "lines", "summarise", "tally"]
