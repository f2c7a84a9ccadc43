"""Whether the next hand can be dealt, and dealing it."""

from mudan.games.dealing import draw
from mudan.room import announcing, blinds, play, tournament
from mudan.room.context import Context
from mudan.room.live import Live
from mudan.room.messages import DealtIn
from mudan.room.state import Deal, Member

_BANK_REGAINED = 1.0
_MOST_CARDS = 30


def ready(ctx: Context) -> list[Member]:
    """In a tournament nobody escapes the blinds by sitting out."""
    if ctx.state.settings.tournament:
        return tournament.remaining(ctx) if ctx.in_tournament else []
    least = ctx.least_stack
    return [member for member in ctx.seated if member.chips >= least and not member.sitting_out]


def can_deal(ctx: Context) -> bool:
    """AI players never play on by themselves, but to finish a tournament for those watching."""
    state = ctx.state
    if not state.started or state.paused or (state.deal and state.deal.revealed):
        return False
    players = ready(ctx)
    if ctx.in_tournament:
        return any(p.connected and not (p.sitting_out and p in players) for p in ctx.people)
    return len(players) > 1 and any(player.connected and not player.ai for player in players)


def deal(ctx: Context) -> None:
    state, players = ctx.state, ready(ctx)
    level = tournament.level(ctx)
    game = level.game if level else state.settings.game
    order, posts = blinds.arrange(game, state.rotation, ctx.seated, players)
    if level is None:
        for member in state.members.values():
            member.entered, member.place = False, None
    for member in players:
        if member not in order and not member.ai:
            ctx.notice("room.waits_for_blind", name=member.name)
    for member in order:
        member.played = True
        member.absent = member.sitting_out
        member.bank_used = max(0, member.bank_used - _BANK_REGAINED)
    cards = game.ranking.deck
    deck = ctx.shuffle(cards) if ctx.shuffle else draw(cards, _MOST_CARDS, top=None, seed=None)
    state.hands += 1
    state.deal = Deal(
        number=state.hands,
        game=game,
        seats=tuple(DealtIn(m.chair or 0, m.id, m.name, m.ai) for m in order),
        stacks=tuple(member.chips for member in order),
        posts=posts,
        deck=tuple(deck[:_MOST_CARDS]),
        first_turn=state.turn + 1,
        street_turn=state.turn + 1,
    )
    ctx.live = Live(state.deal)
    ctx.changed = True
    announcing.announce(ctx)
    play.go_on(ctx, ctx.live)
