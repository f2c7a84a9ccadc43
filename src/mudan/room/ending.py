"""The end of a hand: the all-in board with its chances, the payout, and showing afterwards."""

from itertools import accumulate

from mudan.games import Action, Hand, Zhajinhua
from mudan.games.events import BoardDealt, Challenged, Compared, Dealt
from mudan.ranking.verdict import explain
from mudan.room import chips, tournament
from mudan.room.context import Context
from mudan.room.live import Live
from mudan.room.messages import HandEnded, Revealed
from mudan.room.record import FinishedHand
from mudan.room.steps import Figure, Figured
from mudan.room.story import holding

FIGURE_SECONDS = 5.0
_RESULT_SECONDS = 2.0
_SHOWDOWN_SECONDS = 4.0
_EXTRA_SECONDS = 3.0


def conclude(ctx: Context, live: Live) -> None:
    ctx.changed = True
    if live.run_out() is None or live.deal.skipped:
        finish(ctx, live)
    else:
        live.deal.stage = "figuring"
        ctx.narrate(live)
        ask_chances(ctx, live)


def ask_chances(ctx: Context, live: Live) -> None:
    streets = [event.cards for event in live.untold if isinstance(event, BoardDealt)]
    boards = tuple(accumulate(streets[:-1], initial=live.story.board))
    hands = tuple(live.story.shown.values())
    ctx.outcome.work.append(Figure(live.deal.number, live.deal.game, hands, boards))
    live.starts_at = ctx.now


def figured(ctx: Context, answer: Figured) -> None:
    live = ctx.playing
    if live is None or live.deal.stage != "figuring" or live.deal.number != answer.hand:
        return
    sizes = [size for size in (0, 3, 4) if size >= len(live.story.board)]
    for size, equities in zip(sizes, answer.equities, strict=False):
        shares = dict(zip(live.story.shown, equities, strict=True))
        live.deal.chances[size] = tuple(shares.get(seat) for seat in range(len(live.deal.seats)))
    finish(ctx, live)


def finish(ctx: Context, live: Live) -> None:
    deal = live.deal
    deal.stage, deal.ended_at = "over", ctx.now
    ctx.changed = True
    ctx.narrate(live)
    ctx.emit(hand_ended(ctx, live))
    ctx.outcome.hands.append(_record(ctx, live))
    ctx.deal_at = ctx.shown_at + _result_seconds(ctx, live) * ctx.pace
    for seat, payoff in enumerate(live.hand.payoffs):
        ctx.at_seat(live, seat).chips += payoff
    pay_dues(ctx)
    if ctx.in_tournament:
        before = {who.player: stack for who, stack in zip(deal.seats, deal.stacks, strict=True)}
        tournament.knock_out(ctx, before)
    chips.top_up(ctx)


def pay_dues(ctx: Context) -> None:
    for member in ctx.state.members.values():
        member.chips += member.chips_due
        member.chips_due = 0


def _result_seconds(ctx: Context, live: Live) -> float:
    """Any compare earns the time for fireworks. Giving it only to trips would tell of them."""
    seconds = _SHOWDOWN_SECONDS if live.story.shown else _RESULT_SECONDS
    if isinstance(live.deal.game, Zhajinhua):
        compared = any(isinstance(event, Compared | Challenged) for event in live.hand.events)
        seconds += _EXTRA_SECONDS if compared or live.story.shown else 1
    return seconds + (_EXTRA_SECONDS if ctx.state.kind == "practice" else 0)


def hand_ended(ctx: Context, live: Live) -> HandEnded:
    seats = enumerate(live.deal.seats)
    can_show = [seat for seat, who in seats if not who.ai and live.hand.legal_for(seat).can_show]
    return HandEnded(ctx.state.turn, tuple(can_show))


def show_afterwards(ctx: Context, live: Live, seat: int, action: Action) -> None:
    live.act(seat, action)
    ctx.changed = True
    ctx.narrate(live)
    ctx.emit(hand_ended(ctx, live))
    ctx.outcome.amended.append(_record(ctx, live))
    ctx.deal_at = max(ctx.deal_at, ctx.shown_at + _SHOWDOWN_SECONDS * ctx.pace)


def _record(ctx: Context, live: Live) -> FinishedHand:
    state, deal = ctx.state, live.deal
    return FinishedHand(
        table=state.id,
        kind=state.kind,
        number=deal.number,
        ended_at=deal.ended_at,
        chairs=max(state.settings.chairs, *(who.chair + 1 for who in deal.seats)),
        game=deal.game,
        seats=deal.seats,
        events=live.hand.events,
        timed_out=tuple(live.timed_out),
    )


def revealed(played: Hand) -> Revealed:
    """Every hand of a finished deal. For practice and lessons only."""
    game, board = played.game, played.view(None).board
    dealt = next(event for event in played.events if isinstance(event, Dealt))
    hands = [holding(game, seat, cards, board) for seat, cards in enumerate(dealt.cards)]
    rivals = played.in_hand if len(played.in_hand) > 1 else range(len(hands))
    why = explain(game.ranking, [value for seat in rivals if (value := hands[seat].value)])
    hands.sort(key=lambda hand: hand.value.strength if hand.value else 0, reverse=True)
    return Revealed(tuple(hands), why)
