"""The stakes and house rules of Hold'em and Short Deck."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import ClassVar, Literal

from mudan.cards import Cards
from mudan.errors import InvalidRules
from mudan.games.dealer import AskRuns, DealerStep, check_manual
from mudan.games.dealing import antes, check_posts, check_stacks, draw
from mudan.games.events import Post
from mudan.games.hand import Hand
from mudan.games.options import GameName, Rules
from mudan.games.poker.showdown import PokerHand
from mudan.games.streets import BOARD_AND_BURNS, MOST_RUNS
from mudan.ranking import PokerRanking


class _Poker(Rules, frozen=True):
    hole_cards: ClassVar[int] = 2
    has_board: ClassVar[bool] = True
    has_blinds: ClassVar[bool] = True
    has_compare: ClassVar[bool] = False
    is_no_limit: ClassVar[bool] = True

    @property
    def least_stack(self) -> int:
        return 1

    @property
    def most_paid(self) -> int | None:
        """The most that one player can put into a hand. No-limit poker has no such cap."""
        return None

    def bomb_posts(self, players: int, ante: int) -> tuple[Post, ...]:
        """The forced bets of a bomb pot: the same from everyone, and betting starts on the flop."""
        return tuple([Post(seat, "bomb_ante", ante) for seat in range(players)])

    def deal(  # type: ignore[misc]
        self: "Holdem | ShortDeck",
        stacks: Iterable[int],
        *,
        seed: int | None = None,
        deck: Cards | None = None,
        posts: Iterable[Post] | None = None,
        manual_showdown: bool = False,
        manual: Iterable[type[DealerStep]] = (),
    ) -> Hand:
        """Starts a hand. Seats count from the button's left, so the last has the button.

        `deck` is the top of the deck, and the rest is shuffled by `seed`, or without one by the
        operating system. `posts` replaces the usual forced bets, and is paid in its order.
        With `manual_showdown` the hand waits for each `Show()` or `Muck()`, in any order.
        It also waits at each of the dealer's steps whose kind is in `manual`.
        """
        chips = check_stacks(stacks, self.most_players, least=1)
        count = len(chips)
        forced = self.posts(count) if posts is None else check_posts(posts, count)
        waits = () if manual == () else check_manual(manual)
        whole, size = self.ranking.deck, 2 * count + BOARD_AND_BURNS
        if AskRuns in waits:
            size = min(2 * count + MOST_RUNS * BOARD_AND_BURNS, len(whole))
        cards = draw(whole, size, deck, seed)
        return PokerHand(self, chips, cards, forced, manual_showdown, waits)


class Holdem(_Poker, frozen=True, kw_only=True, tag="holdem"):
    """No-limit Texas Hold'em.

    >>> from mudan import Holdem
    >>> Holdem(small_blind=1, big_blind=2).deal([200] * 6, seed=1).pot
    3
    """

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
        posts = antes(self.ante, players)
        if self.small_blind:
            posts += (Post(small, "small_blind", self.small_blind),)
        posts += (Post(big, "big_blind", self.big_blind),)
        if self.big_blind_ante:
            posts += (Post(big, "dead", self.big_blind_ante),)
        if self.straddle and players > 2:
            posts += (Post(2, "straddle", self.straddle),)
        return posts


class ShortDeck(_Poker, frozen=True, kw_only=True, tag="short-deck"):
    """Short Deck (6+ Hold'em), with antes and a button blind.

    >>> from mudan import ShortDeck
    >>> ShortDeck().ranking.evaluate("As 6d 7c 8s 9h").category
    'straight'
    """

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
        """How hands compare under these house rules."""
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
        return (*antes(self.ante, players), Post(players - 1, "button_blind", self.full_blind))
