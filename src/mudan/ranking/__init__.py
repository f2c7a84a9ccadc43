"""How strong a hand is, and its name."""

from mudan.ranking.poker import PokerRanking
from mudan.ranking.value import HandValue
from mudan.ranking.verdict import Ranking, Verdict, judge
from mudan.ranking.zhajinhua import ZhajinhuaRanking

__all__ = ["HandValue", "PokerRanking", "Ranking", "Verdict", "ZhajinhuaRanking", "judge"]
