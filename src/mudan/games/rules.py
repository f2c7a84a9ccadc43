"""The three games. Each is a frozen set of stakes and house rules that deals hands."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import ClassVar, Literal

from mudan.cards import Cards
from mudan.errors import InvalidRules
from mudan.games.dealing import BOARD_AND_BURNS, check_posts, check_stacks, draw, listed
from mudan.games.events import Post
from mudan.games.hand import Hand
from mudan.games.options import Rules
from mudan.games.showdown import PokerHand
from mudan.games.zhajinhua import ZhajinhuaHand
from mudan.ranking import PokerRanking, ZhajinhuaRanking
from mudan.ranking.zhajinhua import A23, Rule235

GameName = Literal["zhajinhua", "holdem", "short-deck"]


class _Poker(Rules, frozen=True):
    def deal(  # type: ignore[misc]
        self: "Holdem | ShortDeck",
        stacks: Iterable[int],
        *,
        seed: int | None = None,
        deck: Cards | None = None,
        posts: Iterable[Post] | None = None,
        manual_showdown: bool = False,
    ) -> Hand:
        """Starts a hand. Seats count from the button's left, so the last has the button.

        `deck` is the top of the deck, and the rest is shuffled by `seed`, or without one by the
        operating system. `posts` replaces the usual forced bets, and is paid in its order.
        With `manual_showdown` the hand waits for each `Show()` or `Muck()`, in any order.
        """
        chips = check_stacks(stacks, self.most_players, least=1)
        count = len(chips)
        forced = self.posts(count) if posts is None else check_posts(posts, count)
        cards = draw(self.ranking.deck, 2 * count + BOARD_AND_BURNS, deck, seed)
        return PokerHand(self, chips, cards, forced, manual_showdown)


class Holdem(_Poker, frozen=True, kw_only=True, tag="holdem"):
    """No-limit Texas Hold'em."""

    name: ClassVar[GameName] = "holdem"
    most_players: ClassVar[int] = 10
    ranking: ClassVar[PokerRanking] = PokerRanking()
    entry_price: ClassVar[int] = 0
    _chips: ClassVar = "small_blind", "big_blind", "ante", "big_blind_ante", "straddle", "min_bet"
    _least: ClassVar[Mapping[str, int]] = {"big_blind": 1, "min_bet": 1}

    small_blind: int = 50
    big_blind: int = 100
    ante: int = 0
    big_blind_ante: int = 0
    straddle: int = 0
    min_bet: int | None = None
    """The least bet, where a history has one that is not the big blind."""
    opener: Literal["after_blinds", "left_of_button"] = "after_blinds"
    short_call: Literal["any", "river"] = "any"
    mucking: bool = True

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.small_blind > self.big_blind:
            raise InvalidRules("small_blind_too_large", small=self.small_blind, big=self.big_blind)
        if 0 < self.straddle <= self.big_blind:
            raise InvalidRules("straddle_too_small", straddle=self.straddle, big=self.big_blind)

    @property
    def stake(self) -> int:
        """What this game's stacks and winnings are counted in."""
        return self.big_blind

    @property
    def full_blind(self) -> int:
        return self.big_blind

    @property
    def least_bet(self) -> int:
        return self.min_bet or self.big_blind

    def posts(self, players: int) -> tuple[Post, ...]:
        """The usual forced bets, in the order that they are paid."""
        small, big = (1, 0) if players == 2 else (0, 1)
        posts = _antes(self.ante, players)
        if self.small_blind:
            posts += (Post(small, "small_blind", self.small_blind),)
        posts += (Post(big, "big_blind", self.big_blind),)
        if self.big_blind_ante:
            posts += (Post(big, "dead", self.big_blind_ante),)
        if self.straddle and players > 2:
            posts += (Post(2, "straddle", self.straddle),)
        return posts


class ShortDeck(_Poker, frozen=True, kw_only=True, tag="short-deck"):
    """Short Deck (6+ Hold'em), with antes and a button blind."""

    name: ClassVar[GameName] = "short-deck"
    most_players: ClassVar[int] = 9
    opener: ClassVar[str] = "after_blinds"  # the button's blind is the last
    short_call: ClassVar[str] = "any"
    mucking: ClassVar[bool] = True
    _chips: ClassVar = "ante", "button_blind", "min_bet"
    _least: ClassVar[Mapping[str, int]] = {"button_blind": 1, "min_bet": 1}

    ante: int = 100
    button_blind: int | None = None
    """One ante if None."""
    min_bet: int | None = None
    """The least bet, where a history has one that is not the button blind."""
    trips_beat_straight: bool = False
    fixed_entry: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.full_blind:
            raise InvalidRules("no_forced_bet")

    @cached_property
    def ranking(self) -> PokerRanking:
        return PokerRanking(short_deck=True, trips_beat_straight=self.trips_beat_straight)

    @property
    def stake(self) -> int:
        """What this game's stacks and winnings are counted in."""
        return self.ante or self.full_blind

    @property
    def full_blind(self) -> int:
        return self.button_blind or self.ante

    @property
    def least_bet(self) -> int:
        return self.min_bet or self.full_blind

    @property
    def entry_price(self) -> int:
        return self.fixed_entry * self.full_blind

    def posts(self, players: int) -> tuple[Post, ...]:
        """The usual forced bets, in the order that they are paid."""
        return (*_antes(self.ante, players), Post(players - 1, "button_blind", self.full_blind))


class Zhajinhua(Rules, frozen=True, kw_only=True, tag="zhajinhua"):
    """Zhajinhua (炸金花, Golden Flower). `units` and `cap` are in antes."""

    name: ClassVar[GameName] = "zhajinhua"
    most_players: ClassVar[int] = 10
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

    @cached_property
    def ranking(self) -> ZhajinhuaRanking:
        return ZhajinhuaRanking(a23=self.a23, rule_235=self.rule_235)

    @property
    def stake(self) -> int:
        """What this game's stacks and winnings are counted in."""
        return self.ante

    def posts(self, players: int) -> tuple[Post, ...]:
        """The forced bets: one ante each."""
        return _antes(self.ante, players)

    def deal(
        self,
        stacks: Iterable[int],
        *,
        seed: int | None = None,
        deck: Cards | None = None,
        posts: Iterable[Post] | None = None,
        manual_showdown: bool = False,
        losers: Iterable[int] = (),
    ) -> Hand:
        """Starts a hand, as in poker. Everyone antes, and nobody may muck at a showdown.

        For a history that hides cards, `losers` says who lost each compare that those leave open.
        """
        chips = check_stacks(stacks, self.most_players, least=self.ante)
        if posts is not None and listed("posts", posts) != self.posts(len(chips)):
            raise InvalidRules("zhajinhua_posts")
        cards = draw(self.ranking.deck, 3 * len(chips), deck, seed)
        return ZhajinhuaHand(self, chips, cards, listed("losers", losers))


Game = Zhajinhua | Holdem | ShortDeck


def _antes(ante: int, players: int) -> tuple[Post, ...]:
    return tuple([Post(seat, "ante", ante) for seat in range(players)]) if ante else ()
