"""Dealing a hand, and paying it when it has been shown."""

from mudan.games import Game, Holdem, Post, Zhajinhua
from mudan.games.dealing import draw
from mudan.games.events import Won, visible
from mudan.games.streets import BOARD_AND_BURNS
from mudan.room.context import Context
from mudan.room.control.home_options import options_on
from mudan.room.hand import blinds, talk
from mudan.room.hand.deal import Deal
from mudan.room.hand.live import Live
from mudan.room.hand.play import Play
from mudan.room.people.member import Member
from mudan.room.protocol.messages import DealtIn
from mudan.room.record import FinishedHand

_BANK_REGAINED = 1.0
_MOST_CARDS = 30
_RABBIT_SECONDS = 2.0
_RESULT_SECONDS = 2.0
_SHOWDOWN_SECONDS = 4.0
_FIREWORKS_SECONDS = 3.0


def deal(ctx: Context) -> None:
    state, step = ctx.state, ctx.step
    state.format.before_deal(ctx.roster)
    players, level = state.format.players(ctx.roster, ctx.least_stack), state.format.level(step.now)
    game = level.game if level else state.settings.game
    game, order, posts = _arrange(ctx, game, players)
    for member in players:
        if member not in order and not member.ai:
            step.notice("room.waits_for_blind", name=member.name)
    for member in order:
        member.played, member.bank_used = True, max(0, member.bank_used - _BANK_REGAINED)
        if member.sitting_out:
            member.status = "away"
    cards = game.ranking.deck
    count = min(_MOST_CARDS + BOARD_AND_BURNS * state.settings.run_it_twice, len(cards))
    deck = ctx.shuffle(cards) if ctx.shuffle else draw(cards, count, top=None, seed=None)
    ctx.clear_hand()
    state.hands += 1
    new = Deal(
        number=state.hands,
        game=game,
        seats=tuple(DealtIn(m.chair or 0, m.id, m.name, m.ai, m.avatar, m.is_bot) for m in order),
        stacks=tuple(member.stack.chips for member in order),
        posts=posts,
        deck=tuple(deck[:count]),
        turn=state.last_turn,
        first_turn=state.last_turn + 1,
        street_turn=state.last_turn + 1,
        event=state.format.event,
        format=state.format.name,
        options=options_on(state.settings),
    )
    ctx.take_up(new).go_on(step)
    if said := talk.greeting(new.number, new.seats):
        step.emit(said)


def _arrange(
    ctx: Context, game: Game, players: list[Member]
) -> tuple[Game, list[Member], tuple[Post, ...]]:
    """The hand's game, who is dealt in by seat, and their forced bets."""
    state, settings, rotation = ctx.state, ctx.state.settings, ctx.state.rotation
    if state.bomb_pot and settings.bomb_pot and not isinstance(game, Zhajinhua):
        state.bomb_pot_called = False
        return game, *blinds.arrange_bomb_pot(game, rotation, players, settings.bomb_pot.ante)
    order, posts = blinds.arrange(
        game, rotation, ctx.roster.in_chairs, players, winner_deals=settings.winner_deals
    )
    if settings.optional_straddle and isinstance(game, Holdem):
        game, posts = blinds.take_straddle(game, rotation, order, posts)
    return game, order, posts


def pay(ctx: Context, play: Play) -> None:
    """Only here does a hand move chips, so one that is not settled leaves them where they were."""
    step, live, deal = ctx.step, play.live, play.live.deal
    deal.stage, deal.ended_at = "over", step.wall
    step.emit(live.ended())
    usual = _result_seconds(live) + ctx.state.format.extra_result_seconds
    seconds = max(_RESULT_SECONDS, usual * live.tempo.showing)
    ctx.deal_at = live.shown_at + seconds * ctx.pace
    if live.hand.is_settled:
        step.outcome.hands.append(_record(ctx, live))
        for seat, payoff in enumerate(live.hand.payoffs):
            play.member_at(seat).stack.chips += payoff
        first = min(event.seat for event in live.hand.events if type(event) is Won)
        ctx.state.rotation.winner = deal.seats[first].player
        seen = visible(live.hand.events, None)
        if said := talk.remark(deal.number, deal.seats, deal.game.stake, seen):
            step.emit(said)
    else:
        step.notice("room.hand_void")
    for member in ctx.roster.everyone:
        member.stack.collect()
    before = {who.player: stack for who, stack in zip(deal.seats, deal.stacks, strict=True)}
    ctx.state.format.after_hand(step, ctx.roster, before)
    top_up(ctx)


def top_up(ctx: Context) -> None:
    """Someone who has gone or is leaving would never hear of a top-up, or of a free refill."""
    if ctx.state.format.sells_chips and not ctx.playing:
        staying = [m for m in ctx.roster.in_chairs if m.connected and m.status != "leaving"]
        ctx.bank.top_up(ctx.step, staying, ctx.state.settings)


def _result_seconds(live: Live) -> float:
    """Any compare earns the time for fireworks. Giving it only to trips would tell of them."""
    story = live.story
    seconds = _SHOWDOWN_SECONDS if story.shown else _RESULT_SECONDS
    if live.deal.game.has_compare:
        seconds += _FIREWORKS_SECONDS if story.has_compare or story.shown else 1
    return seconds + _RABBIT_SECONDS * live.can_hunt_rabbit


def amend(ctx: Context, live: Live) -> None:
    """A player has shown their cards, or the rest of the board, after the hand."""
    ctx.step.emit(live.ended())
    if live.hand.is_settled:
        ctx.step.outcome.amended.append(_record(ctx, live))
    ctx.deal_at = max(ctx.deal_at, live.shown_at + _SHOWDOWN_SECONDS * ctx.pace)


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
        format=deal.format,
        event=deal.event,
    )
