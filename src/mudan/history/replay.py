"""Plays a script through the rules engine, and says which step breaks them."""

from collections.abc import Sequence
from itertools import zip_longest

from mudan.cards import UNKNOWN, Card
from mudan.errors import IllegalAction, MudanError
from mudan.games import Action, Call, Check, Compare, Fold, Look, Muck, Raise, Show, Zhajinhua
from mudan.games import events as ev
from mudan.games.dealer import AskRuns, DealStreet, Judge
from mudan.games.legal import seats
from mudan.games.poker.showdown import PokerHand
from mudan.history.amounts import Amount, grouped, to_chips
from mudan.history.deck import Deck, plain_deck
from mudan.history.errors import HistoryError, blamed, in_file_terms
from mudan.history.record import boards_of, winnings
from mudan.history.script import Script, Step, Verb

_FOLD, _CHECK, _CALL = Fold(), Check(), Call()
# Looking a member up on its enum is slow enough to show in a long file.
_NO_MOVE = Verb.HOLE, Verb.HELD, Verb.NOTHING
_HOLE, _BOARD, _RAISE = Verb.HOLE, Verb.BOARD, Verb.RAISE
_FOLDS, _CHECK_OR_CALL = Verb.FOLD, Verb.CHECK_OR_CALL
_MANUAL = DealStreet, Judge
_PLAIN: dict[Verb, Action] = {Verb.FOLD: _FOLD, Verb.CHECK: _CHECK, Verb.LOOK: Look()}


def play(script: Script) -> tuple[ev.Event, ...]:
    """The events of the hand, as far as the script goes."""
    if min(script.stacks) < script.game.least_stack:
        poorest = script.stacks.index(min(script.stacks))
        raise _worded(MudanError("stack_too_small", player=seats(poorest)), script)
    players = len(script.stacks)
    is_plain = not script.runs and not script.rabbit
    if is_plain and (deck := plain_deck(script.steps, script.game, players)):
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
    for board in script.runs:
        deck.add_run(board)
    if script.rabbit:
        deck.add_rabbit(script.rabbit[1])
    return deck.laid_out(), steps, None


def _worded(error: MudanError, script: Script) -> MudanError:
    return in_file_terms(error, script.players, script.places)


class _Replay:
    """The script is the dealer too: a street is dealt when, and only if, the file writes it."""

    def __init__(self, script: Script, deck: tuple[Card, ...], undealt: set[int]) -> None:
        self._script = script
        self._undealt = undealt
        self._unwritten = 0  # of a street that is written card by card
        self._losers = iter(script.losers)
        self._late_mucks: dict[int, int] = {}
        self._decided: set[int] = set()
        game = script.game
        if isinstance(game, Zhajinhua):
            self._hand = game.deal(script.stacks, deck=deck, manual=_MANUAL)
        else:
            # As `deal` does, less its checks of the cards and chips, which the readers have made.
            manual = (*_MANUAL, AskRuns) if script.runs else _MANUAL
            self._hand = PokerHand(game, script.stacks, deck, script.posts, True, manual)

    def run(self, steps: Sequence[Step], start: int) -> None:
        hand, scale = self._hand, 10**self._script.places
        try:
            for index, step in enumerate(steps[start:], start):
                verb = step.verb
                is_betting = hand.legal.can_fold and not self._undealt
                if is_betting and verb is _FOLDS:
                    hand.act(step.seat, _FOLD)
                elif is_betting and verb is _CHECK_OR_CALL:
                    hand.act(step.seat, _CHECK if hand.legal.can_check else _CALL)
                elif is_betting and verb is _RAISE:
                    hand.act(step.seat, Raise(int(step.amount * scale)))
                elif verb is _BOARD:
                    self._deal_board(len(step.cards))
                else:
                    self._take_with_care(step, index)
        except MudanError as error:
            raise self._blamed(error, index) from None

    def finish(self) -> tuple[ev.Event, ...]:
        hand = self._hand
        self._answer_runs()
        if self._is_running_out():
            hand.skip_board()
        while hand.to_act is not None and hand.legal.can_show:  # shows may be left out
            hand.act(hand.to_act, Muck() if self._lost_unseen(hand.to_act) else hand.default_action)
        self._judge()
        if self._script.rabbit:
            hand.hunt_rabbit(self._script.rabbit[0])
        events = hand.events
        if self._script.runs and boards_of(events)[1:] != tuple(self._script.runs):
            raise MudanError("runs_not_allowed")
        for seat, index in self._late_mucks.items():
            if winnings(events, len(hand.stacks))[seat]:
                raise self._blamed(MudanError("muck_after_all_in"), index)
        return events

    def _blamed(self, error: MudanError, index: int) -> MudanError:
        return blamed(_worded(error, self._script), self._script.place_of(index))

    def _is_running_out(self) -> bool:
        step = self._hand.dealer_step
        return isinstance(step, DealStreet) and step.all_in

    def _waits_for_bomb_pot_flop(self) -> bool:
        step = self._hand.dealer_step
        is_due = isinstance(step, DealStreet) and step.street == "flop" and not step.all_in
        return is_due and ev.is_bomb_pot(self._script.posts)

    def _answer_runs(self) -> None:
        if self._script.runs and isinstance(step := self._hand.dealer_step, AskRuns):
            if len(self._script.runs) >= step.most:
                raise MudanError("runs_not_allowed")
            self._hand.run_board(1 + len(self._script.runs))

    def _paid(self) -> Sequence[Amount]:
        """What the file says was won. It settles nothing in a hand without its whole board."""
        paid = self._script.paid
        return paid if paid and len(boards_of(self._hand.events)[0]) == 5 else ()

    def _lost_unseen(self, seat: int) -> bool:
        """Whether the file gives neither this seat's cards nor any of the winnings to it."""
        hand, paid = self._hand, self._paid()
        if not any(paid) or paid[seat] or not hand.legal.can_muck:
            return False
        return any(type(e) is ev.Dealt and UNKNOWN in e.cards[seat] for e in hand.events)

    def _paid_from(self, pot: int, claims: Sequence[int]) -> list[int]:
        """Who the file's winnings say won a pot. The reader checks the sums afterwards."""
        paid, pots = self._paid(), self._hand.view(None).pots
        winners = [seat for seat in claims if paid and paid[seat]]
        # One who is in no later pot was paid from this one, and how much tells if it was shared.
        short = [seat for seat in winners if pots[pot + 1 :] and seat not in pots[pot + 1].seats]
        taken = sum(paid[seat] for seat in short) * sum(each.amount for each in pots)
        is_theirs = taken * (2 * len(short) + 1) > 2 * len(short) * pots[pot].amount * sum(paid)
        return short if is_theirs else winners

    def _judge(self) -> None:
        """Settles what unknown cards leave open, as far as the script can."""
        hand = self._hand
        while isinstance(step := hand.dealer_step, Judge):
            if step.pot is not None:
                try:
                    hand.judge(self._paid_from(step.pot, step.seats))
                except IllegalAction:  # the known cards say otherwise
                    hand.judge(())
            elif (loser := next(self._losers, None)) is None:
                hand.judge(())
            else:
                hand.judge(step.seats[1:] if loser == step.seats[0] else step.seats[:1])

    def _deal_board(self, count: int) -> None:
        hand = self._hand
        if self._undealt:
            raise self._not_dealt()
        if not self._unwritten:
            self._answer_runs()
            if not isinstance(step := hand.dealer_step, DealStreet):
                if hand.to_act is None:
                    raise MudanError("board_not_due")
                raise MudanError("board_too_early", to_act=seats(hand.to_act))
            self._unwritten = step.cards
            hand.deal_street()
        self._unwritten -= count
        if self._script.runs and not self._unwritten:
            # The steps hold only the first run, and the others follow it at once.
            while isinstance(step := hand.dealer_step, DealStreet) and step.run:
                hand.deal_street()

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
        if verb in (Verb.CHECK, Verb.CHECK_OR_CALL) and self._waits_for_bomb_pot_flop():
            return  # which is how a format without bomb pots gets to the flop
        self._answer_runs()
        self._judge()
        if hand.dealer_step and not self._is_running_out():
            raise MudanError("board_missing")
        if verb is Verb.SHOW or verb is Verb.MUCK:
            self._show_or_muck(seat, index, muck=verb is Verb.MUCK)
        elif verb in (Verb.CHECK, Verb.CHECK_OR_CALL) and self._has_the_only_chips(seat):
            return
        elif hand.is_over and not hand.is_settled and hand.game.has_compare:
            raise MudanError("compare_left_open" if self._ends_in_compare() else "betting_is_over")
        elif not hand.legal.can_fold:
            raise MudanError("betting_is_over")
        else:
            hand.act(seat, self._action(step))

    def _action(self, step: Step) -> Action:
        match step.verb:
            case Verb.RAISE:
                return Raise(to_chips(step.amount, self._script.places))
            case Verb.COVER:
                written = to_chips(step.amount, self._script.places)
                return Raise(max([written, *self._hand.legal.raise_to[:1]]))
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
        if hand.legal.can_fold or not hand.game.has_board:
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
        if self._is_running_out():
            raise MudanError("muck_after_all_in")
        self._late_mucks[seat] = index
