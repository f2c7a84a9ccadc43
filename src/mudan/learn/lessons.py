"""Guided hands: a stacked deck, and the line that everyone takes through it."""

import msgspec

from mudan.games import (
    Action,
    Call,
    Check,
    Compare,
    Fold,
    Game,
    Hand,
    Holdem,
    Look,
    Raise,
    ShortDeck,
    Show,
    Zhajinhua,
)


class Lesson(msgspec.Struct, frozen=True, kw_only=True):
    """The catalogue has `learn.lesson.<name>.<n>` for the learner's nth action, and `.end`."""

    game: Game
    stacks: tuple[int, ...]
    deck: str
    learner: int
    line: tuple[Action, ...]
    """What each seat does in its turn."""

    def deal(self) -> Hand:
        return self.game.deal(self.stacks, deck=self.deck, manual_showdown=True)


def show_down(hand: Hand) -> None:
    """Nobody in a lesson mucks, since the learner must see the hand that they beat."""
    while hand.to_act is not None:
        hand.act(hand.to_act, Show())


CALL, CHECK, FOLD, LOOK = Call(), Check(), Fold(), Look()

LESSONS = {
    "odd-card": Lesson(
        game=Zhajinhua(),
        stacks=(20_000, 20_000),
        deck="9s 9c 9h 9d Ac Kh",
        learner=0,
        line=(CALL, CALL, LOOK, Compare(1)),
    ),
    "straights": Lesson(
        game=Zhajinhua(),
        stacks=(20_000, 20_000),
        deck="Qd Ad Ks 2c Ah 3s",
        learner=0,
        line=(LOOK, Raise(200), LOOK, CALL, Compare(1)),
    ),
    "prices": Lesson(
        game=Zhajinhua(),
        stacks=(20_000, 20_000),
        deck="2c As 7d Ad 9h Kc",
        learner=1,
        line=(Raise(400), CALL, CALL, LOOK, CALL, CALL, Raise(600), CALL, Compare(0)),
    ),
    "two-three-five": Lesson(
        game=Zhajinhua(),
        stacks=(20_000, 20_000, 20_000),
        deck="8s 2c 4h 8h 3d 4s 8d 5h Jc",
        learner=1,
        line=(*[CALL] * 7, LOOK, Compare(0), CALL, CALL, Compare(1)),
    ),
    "first-hand": Lesson(
        game=Holdem(),
        stacks=(10_000, 10_000),
        deck="Qs As Jd Kh 2c Kd Qc 4h 3c 7s 5c 2d",
        learner=1,
        line=(Raise(300), CALL, CHECK, Raise(400), CALL, CHECK, CHECK, Raise(500), CALL),
    ),
    "side-pot": Lesson(
        game=Holdem(),
        stacks=(2000, 300, 2000),
        deck="Qh As Kh Qd Ad Kd 5c 2c 7d 9h 6c 3s 8c Jc",
        learner=2,
        line=(Raise(300), CALL, CALL, CHECK, Raise(400), CALL, CHECK, CHECK, Raise(500), CALL),
    ),
    "flush-beats-full-house": Lesson(
        game=ShortDeck(ante=1),
        stacks=(30, 30, 30),
        deck="As Kh 7c Qs Kd 8d Th Ks Js 6s Qd 6h Ac 9c",
        learner=0,
        line=(CALL, CALL, CHECK, Raise(2), CALL, FOLD, CHECK, CHECK, Raise(4), CALL),
    ),
}
