"""Plays a script through the rules engine, and says which step breaks them."""

from collections.abc import Sequence

from mudan.cards import Card
from mudan.errors import MudanError
from mudan.games import Action, Call, Check, Compare, Fold, Look, Muck, Raise, Show, Zhajinhua
from mudan.games import events as ev
from mudan.games.legal import seats
from mudan.history.amounts import grouped, to_chips
from mudan.history.deck import Deck
from mudan.history.errors import blamed, in_file_terms
from mudan.history.record import loser_of, winnings
from mudan.history.script import Script, Step, Verb

_FOLD, _CHECK, _CALL = Fold(), Check(), Call()
# Looking a member up on its enum costs as much as playing a fold.
_HOLE, _BOARD, _FOLDS, _CHECK_OR_CALL = Verb.HOLE, Verb.BOARD, Verb.FOLD, Verb.CHECK_OR_CALL


def play(script: Script) -> tuple[ev.Event, ...]:
    """The events of the hand, as far as the script goes."""
    steps = script.steps
    for seat, stack in enumerate(script.stacks):
        if stack < (script.game.ante if isinstance(script.game, Zhajinhua) else 1):
            raise _worded(MudanError("stack_too_small", player=seats(seat)), script)
    deck = Deck(script.game, len(script.stacks))
    bad_card = None
    for index, step in enumerate(steps):
        if step.cards:
            try:
                deck.note(step, steps[index + 1] if index + 1 < len(steps) else None)
            except MudanError as error:
                # An earlier step may be at fault too, and the first fault is the one to report.
                bad_card, steps = blamed(error, script.place_of(index)), steps[:index]
                break
    replay = _Replay(script, deck.laid_out())
    replay.run(steps)
    if bad_card:
        raise bad_card
    return replay.finish()


def _worded(error: MudanError, script: Script) -> MudanError:
    return in_file_terms(error, script.players, script.places)


class _Replay:
    """The engine deals a street the moment it is due, so this also tracks what the file has."""

    def __init__(self, script: Script, deck: list[Card]) -> None:
        self._script = script
        self._index = 0
        self._undealt = set(range(len(script.stacks)))
        self._board_written = 0
        self._board_due = 0
        self._compares = 0
        self._late_mucks: dict[int, int] = {}
        self._decided: set[int] = set()
        game = script.game
        if isinstance(game, Zhajinhua):
            self._hand = game.deal(script.stacks, deck=deck, losers=iter(self._next_loser, None))
        else:
            self._hand = game.deal(
                script.stacks, deck=deck, posts=script.posts, manual_showdown=True
            )
        if not self._hand.legal.can_fold:  # the blinds put everyone all in
            self._notice(self._hand.events)

    def run(self, steps: Sequence[Step]) -> None:
        hand = self._hand
        try:
            for self._index, step in enumerate(steps):
                verb, seat = step.verb, step.seat
                if verb is _HOLE:
                    self._undealt.discard(seat)
                elif verb is _BOARD:
                    self._deal_board(len(step.cards))
                elif self._undealt or self._board_written < self._board_due or hand.is_over:
                    self._take_with_care(step)
                elif verb is _FOLDS:
                    self._act(seat, _FOLD)
                elif verb is _CHECK_OR_CALL and seat == hand.to_act and hand.legal.can_fold:
                    self._act(seat, _CHECK if hand.legal.can_check else _CALL)
                else:
                    self._take_with_care(step)
        except MudanError as error:
            raise self._blamed(error, self._index) from None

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

    def _act(self, seat: int, action: Action) -> None:
        events = self._hand.act(seat, action)
        if len(events) > 1 or self._script.losers:
            self._notice(events)

    def _notice(self, events: Sequence[ev.Event]) -> None:
        for event in events:
            if type(event) is ev.BoardDealt:
                self._board_due += len(event.cards)
            elif type(event) is ev.Compared or type(event) is ev.Challenged:
                stated = self._next_loser()
                if stated is not None and stated != loser_of(event):
                    raise MudanError("loser_differs", player=seats(stated))
                self._compares += 1

    def _next_loser(self) -> int | None:
        losers = self._script.losers
        return losers[self._compares] if self._compares < len(losers) else None

    def _deal_board(self, count: int) -> None:
        self._need_hole_cards()
        if self._board_written == self._board_due:
            if self._hand.to_act is None:
                raise MudanError("board_not_due")
            raise MudanError("board_too_early", to_act=seats(self._hand.to_act))
        self._board_written += count

    def _need_hole_cards(self) -> None:
        if self._undealt:
            raise MudanError("cards_not_dealt", players=seats(*sorted(self._undealt)))

    def _take_with_care(self, step: Step) -> None:
        hand, verb, seat = self._hand, step.verb, step.seat
        if verb is Verb.NOTHING or verb is Verb.HELD:
            return
        self._need_hole_cards()
        if verb is Verb.SHOW or verb is Verb.MUCK:
            self._show_or_muck(seat, muck=verb is Verb.MUCK)
        elif hand.legal.can_fold and self._board_written < self._board_due:
            raise MudanError("board_missing")
        elif verb in (Verb.CHECK, Verb.CHECK_OR_CALL) and self._has_the_only_chips(seat):
            return
        elif hand.is_over and not hand.is_settled and isinstance(hand.game, Zhajinhua):
            raise MudanError("compare_left_open" if self._ends_in_compare() else "betting_is_over")
        elif not hand.legal.can_fold:
            raise MudanError("betting_is_over")
        else:
            self._act(seat, self._action(step))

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
        return {Verb.FOLD: _FOLD, Verb.CHECK: _CHECK, Verb.LOOK: Look()}[step.verb]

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

    def _show_or_muck(self, seat: int, *, muck: bool) -> None:
        hand = self._hand
        if not hand.is_over and hand.legal_for(seat).can_show:
            hand.act(seat, Muck() if muck else Show())
        elif seat not in hand.in_hand:
            raise MudanError("player_is_out", player=seats(seat))
        elif hand.legal.can_fold:
            hand.act(seat, Muck() if muck else Show())  # for the engine's own refusal
        elif not hand.legal_for(seat).can_show:
            if muck:
                self._muck_shown_hand(seat)
        elif not muck:  # a winner who need not show
            hand.act(seat, Show())
        self._decided.add(seat)

    def _muck_shown_hand(self, seat: int) -> None:
        """Cash sites let an all-in loser muck once the board is out, which changes nothing."""
        game = self._hand.game
        if seat in self._decided:
            raise MudanError("decided_twice", player=seats(seat))
        if isinstance(game, Zhajinhua) or not game.mucking:
            raise MudanError("mucking_not_allowed")
        if self._board_written < self._board_due:
            raise MudanError("muck_after_all_in")
        self._late_mucks[seat] = self._index
