"""Plays a script through the rules engine, and says which step breaks them."""

from collections.abc import Sequence
from itertools import zip_longest

from mudan.cards import Card
from mudan.errors import MudanError
from mudan.games import Action, Call, Check, Compare, Fold, Look, Muck, Raise, Show, Zhajinhua
from mudan.games import events as ev
from mudan.games.legal import seats
from mudan.games.showdown import PokerHand
from mudan.history.amounts import grouped, to_chips
from mudan.history.deck import Deck, plain_deck
from mudan.history.errors import HistoryError, blamed, in_file_terms
from mudan.history.record import winnings
from mudan.history.script import Script, Step, Verb

_FOLD, _CHECK, _CALL = Fold(), Check(), Call()
# Looking a member up on its enum is slow enough to show in a long file.
_NO_MOVE = Verb.HOLE, Verb.HELD, Verb.NOTHING
_HOLE, _BOARD, _RAISE = Verb.HOLE, Verb.BOARD, Verb.RAISE
_FOLDS, _CHECK_OR_CALL = Verb.FOLD, Verb.CHECK_OR_CALL
_PLAIN: dict[Verb, Action] = {Verb.FOLD: _FOLD, Verb.CHECK: _CHECK, Verb.LOOK: Look()}


def play(script: Script) -> tuple[ev.Event, ...]:
    """The events of the hand, as far as the script goes."""
    is_zhajinhua = type(script.game) is Zhajinhua
    if min(script.stacks) < (script.game.ante if is_zhajinhua else 1):
        poorest = script.stacks.index(min(script.stacks))
        raise _worded(MudanError("stack_too_small", player=seats(poorest)), script)
    players = len(script.stacks)
    if deck := plain_deck(script.steps, script.game, players):
        replay = _Replay(script, deck, undealt=set())
        replay.run(script.steps, start=players)
        return replay.finish()
    deck, steps, bad_card = _gather(script)
    replay = _Replay(script, deck, undealt=set(range(players)))
    # An earlier step may be at fault too, and the first fault is the one to report.
    replay.run(steps, start=0)
    if bad_card:
        raise bad_card
    return replay.finish()


def _gather(script: Script) -> tuple[tuple[Card, ...], Sequence[Step], HistoryError | None]:
    """The deck and the steps up to the first bad card, and its error."""
    deck, steps = Deck(script.game, len(script.stacks)), script.steps
    for index, (step, following) in enumerate(zip_longest(steps, steps[1:])):
        try:
            if step.cards:
                deck.note(step, following)
        except MudanError as error:
            return deck.laid_out(), steps[:index], blamed(error, script.place_of(index))
    return deck.laid_out(), steps, None


def _worded(error: MudanError, script: Script) -> MudanError:
    return in_file_terms(error, script.players, script.places)


class _Replay:
    """The engine deals a street the moment it is due, so this also tracks what the file has."""

    def __init__(self, script: Script, deck: tuple[Card, ...], undealt: set[int]) -> None:
        self._script = script
        self._undealt = undealt
        self._board_written = 0
        self._board_due = 0
        self._late_mucks: dict[int, int] = {}
        self._decided: set[int] = set()
        game = script.game
        if isinstance(game, Zhajinhua):
            self._hand = game.deal(script.stacks, deck=deck, losers=script.losers)
        else:
            # As `deal` does, less its checks of the cards and chips, which the readers have made.
            self._hand = PokerHand(game, script.stacks, deck, script.posts, manual_showdown=True)
        if not self._hand.legal.can_fold:  # the blinds put everyone all in
            self._notice(self._hand.events)

    def run(self, steps: Sequence[Step], start: int) -> None:
        hand, scale = self._hand, 10**self._script.places
        is_betting = self._is_betting()
        try:
            for index, step in enumerate(steps[start:], start):
                verb = step.verb
                if is_betting and verb is _FOLDS:
                    events = hand.act(step.seat, _FOLD)
                elif is_betting and verb is _CHECK_OR_CALL:
                    events = hand.act(step.seat, _CHECK if hand.legal.can_check else _CALL)
                elif is_betting and verb is _RAISE:
                    events = hand.act(step.seat, Raise(int(step.amount * scale)))
                else:
                    if verb is _BOARD:
                        self._deal_board(len(step.cards))
                    else:
                        self._take_with_care(step, index)
                    is_betting = self._is_betting()
                    continue
                if len(events) > 1:
                    self._notice(events)
                    is_betting = self._is_betting()
        except MudanError as error:
            raise self._blamed(error, index) from None

    def _is_betting(self) -> bool:
        """Whether the file and the engine agree that a player is to bet."""
        is_dealt = self._board_written == self._board_due and not self._undealt
        return is_dealt and self._hand.legal.can_fold

    def finish(self) -> tuple[ev.Event, ...]:
        hand = self._hand
        while hand.to_act is not None and hand.legal.can_show:  # shows may be left out
            hand.act(hand.to_act, hand.default_action)
        events = hand.events
        for seat, index in self._late_mucks.items():
            if winnings(events, len(hand.stacks))[seat]:
                raise self._blamed(MudanError("muck_after_all_in"), index)
        if self._board_written == self._board_due:
            return events
        streets = max(0, self._board_written - 2)
        dealing = [i for i, e in enumerate(events) if isinstance(e, ev.Burnt | ev.BoardDealt)]
        unwritten = dealing[2 * streets :]
        return tuple([event for i, event in enumerate(events) if i not in unwritten])

    def _blamed(self, error: MudanError, index: int) -> MudanError:
        return blamed(_worded(error, self._script), self._script.place_of(index))

    def _notice(self, events: Sequence[ev.Event]) -> None:
        for event in events:
            if type(event) is ev.BoardDealt:
                self._board_due += len(event.cards)

    def _deal_board(self, count: int) -> None:
        if self._undealt:
            raise self._not_dealt()
        if self._board_written == self._board_due:
            if self._hand.to_act is None:
                raise MudanError("board_not_due")
            raise MudanError("board_too_early", to_act=seats(self._hand.to_act))
        self._board_written += count

    def _not_dealt(self) -> MudanError:
        return MudanError("cards_not_dealt", players=seats(*sorted(self._undealt)))

    def _take_with_care(self, step: Step, index: int) -> None:
        hand, verb, seat = self._hand, step.verb, step.seat
        if verb is _HOLE:
            self._undealt.discard(seat)
        if verb in _NO_MOVE:
            return
        if self._undealt:
            raise self._not_dealt()
        if verb is Verb.SHOW or verb is Verb.MUCK:
            self._show_or_muck(seat, index, muck=verb is Verb.MUCK)
        elif hand.legal.can_fold and self._board_written < self._board_due:
            raise MudanError("board_missing")
        elif verb in (Verb.CHECK, Verb.CHECK_OR_CALL) and self._has_the_only_chips(seat):
            return
        elif hand.is_over and not hand.is_settled and isinstance(hand.game, Zhajinhua):
            raise MudanError("compare_left_open" if self._ends_in_compare() else "betting_is_over")
        elif not hand.legal.can_fold:
            raise MudanError("betting_is_over")
        else:
            self._notice(hand.act(seat, self._action(step)))

    def _action(self, step: Step) -> Action:
        match step.verb:
            case Verb.RAISE:
                return Raise(to_chips(step.amount, self._script.places))
            case Verb.CALL:
                self._check_price(step)
                return _CALL
            case Verb.CHECK_OR_CALL:
                return _CHECK if self._hand.legal.can_check else _CALL
            case Verb.COMPARE:
                return Compare(step.target)
        return _PLAIN[step.verb]

    def _check_price(self, step: Step) -> None:
        hand, places = self._hand, self._script.places
        paid, price = to_chips(step.amount, places), hand.legal.call_price
        if step.seat != hand.to_act or not hand.legal.can_call or paid == price:
            return
        # Against a short big blind alone, a site takes only what that player can win.
        bets = hand.view(None).bets
        if not max(bets) - bets[step.seat] <= paid < price:
            raise MudanError("wrong_call", paid=grouped(paid, places), price=price)

    def _has_the_only_chips(self, seat: int) -> bool:
        hand = self._hand
        if hand.legal.can_fold or isinstance(hand.game, Zhajinhua):
            return False
        events = hand.events
        won = winnings(events, len(hand.stacks))
        return any(type(event) is ev.ShowdownBegan for event in events) and [
            s for s in hand.in_hand if hand.stacks[s] > won[s]
        ] == [seat]

    def _ends_in_compare(self) -> bool:
        return isinstance(self._hand.events[-2], ev.Compared | ev.Challenged)

    def _show_or_muck(self, seat: int, index: int, *, muck: bool) -> None:
        hand = self._hand
        if not hand.is_over and hand.legal_for(seat).can_show:
            hand.act(seat, Muck() if muck else Show())
        elif seat not in hand.in_hand:
            raise MudanError("player_is_out", player=seats(seat))
        elif hand.legal.can_fold:
            hand.act(seat, Muck() if muck else Show())  # for the engine's own refusal
        elif not hand.legal_for(seat).can_show:
            if muck:
                self._muck_shown_hand(seat, index)
        elif not muck:  # a winner who need not show
            hand.act(seat, Show())
        self._decided.add(seat)

    def _muck_shown_hand(self, seat: int, index: int) -> None:
        """Cash sites let an all-in loser muck once the board is out, which changes nothing."""
        game = self._hand.game
        if seat in self._decided:
            raise MudanError("decided_twice", player=seats(seat))
        if isinstance(game, Zhajinhua) or not game.mucking:
            raise MudanError("mucking_not_allowed")
        if self._board_written < self._board_due:
            raise MudanError("muck_after_all_in")
        self._late_mucks[seat] = index
