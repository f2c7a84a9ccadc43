"""Reads one hand's options out of the strong player's solve for its whole range."""

from mudan.bots.poker.holdings import index_of
from mudan.bots.poker.sizing import pot_raise, tidy_size
from mudan.bots.poker.solving.betting import CALL, FOLD, NOBODY, RIVER, State, after
from mudan.bots.poker.strong import player
from mudan.bots.poker.strong.move_values import EFFORT, move_values
from mudan.games import Action, Call, Fold, Raise, View
from mudan.ranking import PokerRanking
from mudan.review.appraisal import Appraisal, Estimate, doubted
from mudan.review.poker.equity import pot_share
from mudan.review.poker.ranges import likely_range
from mudan.review.turns import own_seat, winnable_pot

_LEAD = 0.33  # of the pot


def appraise(view: View, action: Action | None) -> Appraisal:
    ranking, stake, price = view.game.ranking, view.game.stake, view.legal.call_price
    assert isinstance(ranking, PokerRanking)
    extra = action.to if isinstance(action, Raise) else None if action in (None, Fold()) else CALL
    valued = move_values(view, None if extra is None else float(extra))
    if view.board and view.legal.raise_to and valued.moves.max() == CALL:
        # The strong player never bets into the raiser on the flop, but a learner will ask.
        valued = move_values(view, float(tidy_size(view, pot_raise(view, _LEAD))))
    ranges = {seat: valued.ranges[seat] for seat in _rivals(view)}
    equity = pot_share(ranking, view, ranges, _pots(view, list(ranges)))
    cluster, closes = valued.cluster_of[index_of(ranking, view.cards)], _closes(valued.state)

    estimates: dict[Action, Estimate] = {Fold(): Estimate(Fold(), 0.0, 0.0, is_exact=True)}
    chances, values = valued.chances[:, cluster].tolist(), valued.values[:, cluster].tolist()
    for move, chance, chips in zip(valued.moves.tolist(), chances, values, strict=True):
        option = player.action_of(view, move)
        is_exact = move == FOLD or (move == CALL and closes)
        if is_exact:
            chips = 0 if move == FOLD else equity * (winnable_pot(view) + price) - price
        chips = max(chips, -view.legal.price(option))  # A fold is always open later.
        estimates[option] = Estimate(option, chance, chips / stake, is_exact)
    if view.board and Call() in estimates:
        estimates[Call()] = doubted(view, estimates[Call()], equity)
    if view.legal.can_check and action != Fold():
        del estimates[Fold()]  # Nobody needs to be told not to fold when a check is free.

    is_final = len(view.board) == 5 or (closes and not view.legal.raise_to)
    is_solved = len(view.in_hand) == 2 and is_final
    return Appraisal(
        estimates=list(estimates.values()),
        equity=equity,
        ranges=tuple([likely_range(ranking, view, *each) for each in ranges.items()]),
        method="solved" if is_solved else "estimated",
        played_by_ai=player.policy(view, EFFORT),
    )


def _rivals(view: View) -> list[int]:
    """Who a call would meet if nobody else paid more, which is what the pot odds assume too."""
    seat = own_seat(view)
    others = [other for other in view.in_hand if other != seat]
    reach = min(view.bets[seat] + view.legal.call_price, max(view.bets[other] for other in others))
    return [other for other in others if view.bets[other] >= reach or not view.stacks[other]]


def _pots(view: View, rivals: list[int]) -> list[tuple[int, list[int]]]:
    """The chips that the player could win after a call, in layers, and who else could win each."""
    seat, price = own_seat(view), view.legal.call_price
    # The view's earlier pots allow for antes and dead money.
    pots = [
        (pot.amount, [rival for rival in rivals if rival in pot.seats])
        for pot in view.pots
        if seat in pot.seats
    ]
    if not view.pots:
        pots.append((view.pot - sum(view.bets), rivals))
    bets = [bet + price * (other == seat) for other, bet in enumerate(view.bets)]
    floor = 0
    for level in sorted({min(bets[other], bets[seat]) for other in [seat, *rivals]}):
        chips = sum([max(min(bet, level) - floor, 0) for bet in bets])
        pots.append((chips, [rival for rival in rivals if bets[rival] >= level]))
        floor = level
    return pots


def _closes(state: State) -> bool:
    """Whether a call or a check would end the betting for good."""
    called = after(state, CALL)
    goes_on = called["street"] < RIVER and int(called["active"]).bit_count() > 1
    return bool(called["to_act"] == NOBODY and not goes_on)
