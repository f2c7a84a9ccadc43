"""What a client may send to a table. docs/protocol.md describes each one.

A *chair* is a place at the table. A *seat* is a place in one hand, counted from the button's left.
No command carries a card or a seed, so no message can stack a deck.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from mudan.games import Action
from mudan.room.settings import AiLevel, Chips, Settings

MAX_CHAT = 200
AVATARS = 10

CommandId = Annotated[str, Meta(min_length=1, max_length=40)]
PlayerId = Annotated[str, Meta(min_length=1, max_length=64)]
Chair = Annotated[int, Meta(ge=0, le=9)]
Choice = Literal["check_fold", "call", "call_to_end"]
Speed = Literal["normal", "fast", "fastest"]
Reaction = Literal["clap", "laugh", "wow", "cry", "angry", "think", "thanks", "fire"]
StockPhrase = Literal[
    "hello", "hurry", "wait", "nice_hand", "lucky", "bluffing", "dare", "bad_cards", "good_game"
]


class Ping(Struct, frozen=True, tag="ping"):
    """Asks for a `Pong`. The server answers it; it never reaches a table."""


class _Command(Struct, frozen=True, forbid_unknown_fields=True):
    id: CommandId
    """Chosen by the client, and new for each command. Sent again, it acts once."""


class Act(_Command, frozen=True, tag="act"):
    """Play. `turn` is that of the latest `Turn` or `HandEnded`."""

    turn: int
    action: Action


class ActAhead(_Command, frozen=True, tag="act_ahead"):
    """Choose before one's turn; None takes it back. A call is for `price` and no other."""

    turn: int
    choice: Choice | None
    price: int = 0


class RunIt(_Command, frozen=True, tag="run_it"):
    """Answer `RunsAsked`, whose `turn` this quotes."""

    turn: int
    twice: bool


class HuntRabbit(_Command, frozen=True, tag="hunt_rabbit"):
    """Show everyone the board that would have come. `turn` is that of `HandEnded`."""

    turn: int


class Sit(_Command, frozen=True, tag="sit"):
    chair: Chair | None = None
    buy_in: Chips | None = None
    """At public tables only."""
    bot: bool = False
    """In a friend room: marks the player as a program, for as long as they are in it."""


class Stand(_Command, frozen=True, tag="stand"):
    """Leave the chair, folding if need be. One goes on watching until the socket closes."""


class SitOut(_Command, frozen=True, tag="sit_out"):
    pass


class ComeBack(_Command, frozen=True, tag="come_back"):
    pass


class Rebuy(_Command, frozen=True, tag="rebuy"):
    """Bring a short stack back up to the buy-in, once this hand is over."""


class Prefer(_Command, frozen=True, tag="prefer"):
    """Change one's own switches. None leaves one as it is."""

    top_up: bool | None = None
    auto_muck: bool | None = None
    auto_deal: bool | None = None
    """Practice: off, every hand waits for `NextHand`."""
    avatar: Annotated[int, Meta(ge=0, lt=AVATARS)] | None = None
    straddle: bool | None = None
    """Straddle once, when next on the big blind's left."""
    auto_skip: bool | None = None
    """Alone with AI players: finish a hand at once when one is out of it."""
    speed: Speed | None = None
    """Alone with AI players: how short their pauses are."""


class Chat(_Command, frozen=True, tag="chat"):
    text: Annotated[str, Meta(min_length=1, max_length=MAX_CHAT)]


class QuickChat(_Command, frozen=True, tag="quick_chat"):
    """Say a stock phrase, which everyone reads in their own language."""

    phrase: StockPhrase


class React(_Command, frozen=True, tag="react"):
    reaction: Reaction


class Skip(_Command, frozen=True, tag="skip"):
    """Alone with AI players, or at practice: having folded, go straight to the result."""


class Reveal(_Command, frozen=True, tag="reveal"):
    """Practice: turn over every hand of the finished deal. The table then waits for `NextHand`."""


class NextHand(_Command, frozen=True, tag="next_hand"):
    """Practice: deal now."""


class Start(_Command, frozen=True, tag="start"):
    """Host: begin dealing, go on after a pause, or begin another tournament or match."""


class Pause(_Command, frozen=True, tag="pause"):
    """Host: stop every clock at once, also in mid-hand."""


class EndMatch(_Command, frozen=True, tag="end_match"):
    """Host: end the match after this hand, with the scores as they then stand."""


class CallBombPot(_Command, frozen=True, tag="call_bomb_pot"):
    """Host: make the next hand a bomb pot, or take that back."""

    called: bool = True


class Lock(_Command, frozen=True, tag="lock"):
    """Host: keep out everyone who has not been in the room yet."""

    locked: bool


class Remove(_Command, frozen=True, tag="remove"):
    """Host: take a person or an AI player from their chair, or a watcher from the room."""

    player: PlayerId


class AddAi(_Command, frozen=True, tag="add_ai"):
    level: AiLevel | None = None
    chair: Chair | None = None


class GiveChips(_Command, frozen=True, tag="give_chips"):
    """Host: add to a stack, once this hand is over. It counts as bought in."""

    player: PlayerId
    chips: Chips


class TakeChips(_Command, frozen=True, tag="take_chips"):
    """Host: take chips back from a stack, once this hand is over. They come off the buy-in."""

    player: PlayerId
    chips: Chips


class Configure(_Command, frozen=True, tag="configure"):
    """Host: change the settings or the game, from the next hand."""

    settings: Settings


class GiveSeat(_Command, frozen=True, tag="give_seat"):
    """Host: hand `player`'s chair, chips and score to `to`, the same person in a new browser."""

    player: PlayerId
    to: PlayerId


class MakeHost(_Command, frozen=True, tag="make_host"):
    player: PlayerId


Talk = Chat | QuickChat | React
HostCommand = (
    Start
    | Pause
    | EndMatch
    | CallBombPot
    | Lock
    | Remove
    | AddAi
    | GiveChips
    | TakeChips
    | Configure
    | GiveSeat
    | MakeHost
)
Command = (
    Act
    | ActAhead
    | RunIt
    | HuntRabbit
    | Sit
    | Stand
    | SitOut
    | ComeBack
    | Rebuy
    | Prefer
    | Talk
    | Skip
    | Reveal
    | NextHand
    | HostCommand
)
ClientMessage = Ping | Command
