"""The stakes and house rules of Zhajinhua."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import ClassVar, Literal

from mudan.cards import Cards
from mudan.errors import InvalidRules
from mudan.games.dealer import DealerStep, check_manual
from mudan.games.dealing import antes, check_stacks, draw, listed
from mudan.games.events import Post
from mudan.games.hand import Hand
from mudan.games.options import GameName, Rules
from mudan.games.zhajinhua.hand import ZhajinhuaHand
from mudan.ranking import ZhajinhuaRanking
from mudan.ranking.derived import derived
from mudan.ranking.zhajinhua import A23, LowestRank, Rule235


class Zhajinhua(Rules, frozen=True, kw_only=True, tag="zhajinhua"):
    """Zhajinhua (炸金花, Golden Flower). `units`, `cap` and the bonuses are in antes.

    >>> from mudan import Zhajinhua
    >>> Zhajinhua(ante=10).deal([1_000] * 5, seed=1).legal.raise_to
    (20, 40, 60, 100)
    """

    name: ClassVar[GameName] = "zhajinhua"
    hole_cards: ClassVar[int] = 3
    has_board: ClassVar[bool] = False
    has_blinds: ClassVar[bool] = False
    has_compare: ClassVar[bool] = True
    is_no_limit: ClassVar[bool] = False
    _chips: ClassVar = ("ante",)
    _least: ClassVar[Mapping[str, int]] = {"ante": 1, "max_rounds": 1, "cap": 1, "compare_from": 1}

    ante: int = 100
    units: tuple[int, ...] = (1, 2, 4, 6, 10)
    max_rounds: int = 10
    cap: int = 100
    compare_from: int = 2
    compare_cost: Literal[1, 2] = 1
    blind_rounds: int = 0
    a23: A23 = "lowest"
    rule_235: Rule235 = "trips"
    straight_beats_flush: bool = False
    suits_break_ties: bool = False
    lowest_rank: LowestRank = 2
    trips_bonus: int = 0
    straight_flush_bonus: int = 0

    @cached_property
    def ranking(self) -> ZhajinhuaRanking:
        """How hands compare under these house rules."""
        rules = {name: getattr(self, name) for name in ZhajinhuaRanking.__struct_fields__}
        return ZhajinhuaRanking(**rules)

    @derived
    def most_players(self) -> int:
        """Ten, or as many as a stripped deck can deal to."""
        return min(10, len(self.ranking.deck) // self.hole_cards)

    @property
    def bonuses(self) -> dict[str, int]:
        bonuses = {"trips": self.trips_bonus, "straight_flush": self.straight_flush_bonus}
        return {category: antes * self.ante for category, antes in bonuses.items() if antes}

    @property
    def stake(self) -> int:
        """What this game's stacks and winnings are counted in."""
        return self.ante

    @property
    def least_stack(self) -> int:
        return self.ante

    @property
    def most_paid(self) -> int:
        """The most that one player can put into a hand: the cap, in chips."""
        return self.cap * self.ante

    def posts(self, players: int) -> tuple[Post, ...]:
        """The forced bets: one ante each."""
        return antes(self.ante, players)

    def deal(
        self,
        stacks: Iterable[int],
        *,
        seed: int | None = None,
        deck: Cards | None = None,
        posts: Iterable[Post] | None = None,
        manual_showdown: bool = False,
        losers: Iterable[int] = (),
        manual: Iterable[type[DealerStep]] = (),
    ) -> Hand:
        """Starts a hand, as in poker. Everyone antes, and nobody may muck at a showdown.

        `losers` answers ahead, with who lost it, each `Judge` of a compare of unknown cards.
        """
        chips = check_stacks(stacks, self.most_players, least=self.ante)
        if posts is not None and listed("posts", posts) != self.posts(len(chips)):
            raise InvalidRules("zhajinhua_posts")
        cards = draw(self.ranking.deck, 3 * len(chips), deck, seed)
        return ZhajinhuaHand(self, chips, cards, listed("losers", losers), check_manual(manual))
