"""From any site's transcript to its history, by way of the engine."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

import msgspec

from mudan.cards import UNKNOWN, Card
from mudan.errors import MudanError, quoted
from mudan.games import GAMES, GameName, Post
from mudan.games.events import is_bomb_pot
from mudan.history.amounts import MAX_PLACES, places_of, to_chips
from mudan.history.errors import Place, blamed
from mudan.history.record import History, check_adjustments
from mudan.history.replay import play
from mudan.history.script import Script, Step, Verb
from mudan.history.stakes import game_of, read_adjustments, read_posts, read_rabbit, rules_for
from mudan.history.transcripts.blinds import postings_of, posts_of
from mudan.history.transcripts.chips import Chips
from mudan.history.transcripts.payout import paid_out, takings
from mudan.history.transcripts.transcript import Deed, Transcript

_VERBS = {
    "folds": Verb.FOLD,
    "checks": Verb.CHECK,
    "calls": Verb.CALL,
    "raises": Verb.RAISE,
    "covers": Verb.COVER,
    "shows": Verb.SHOW,
    "mucks": Verb.MUCK,
}


def make_hand(transcript: Transcript, rules: Mapping[str, Any]) -> History:
    note = dict(transcript.note)
    name: GameName = "short-deck" if transcript.short_deck else "holdem"
    players = _dealt_in(transcript)
    count = len(players)
    if not 2 <= count <= GAMES[name].most_players:
        raise MudanError("player_count", count=count, most=GAMES[name].most_players)
    seats = [transcript.seats[player] for player in players]
    places = _places(transcript, note.pop("places", None))
    whole = [to_chips(seat.stack, places) for seat in seats]
    noted = read_adjustments(note.pop("adjustments", ""), count)
    if "posts" in note:
        posts = read_posts(note.pop("posts"), count)
    else:
        posts = _posts(transcript, players, whole, places)
    posted_big = [post.amount for post in posts if post.kind in ("big_blind", "button_blind")]
    min_bet = note.pop("min_bet", max(posted_big, default=to_chips(transcript.big_blind, places)))
    rabbit = read_rabbit(note.pop("rabbit"), count) if "rabbit" in note else None
    if "stakes" in note:
        usual = read_posts(note.pop("stakes"), count)
    else:
        usual = _stakes_in_title(transcript, places) if is_bomb_pot(posts) else posts
    game = game_of(name, usual, count, min_bet, note | rules_for(name, rules))

    stacks = _in_play(transcript, players, whole, posts, places)
    chips = Chips(players, stacks, posts, places)
    chips.follow(transcript)
    paid = takings(transcript, players, places, "collected", "cashed out")
    steps, where = _steps(transcript.place, chips, players, paid)
    names = tuple([" ".join(seat.name.split()) for seat in seats])  # as errors quote them
    runs = _later_runs(transcript)
    script = Script(game, names, stacks, posts, places, steps, where.__getitem__, (), runs, paid)
    script.rabbit = rabbit
    events = play(script)
    if chips.fault:
        raise chips.fault
    behind = tuple([stack - played for stack, played in zip(whole, stacks, strict=True)])
    history = History(
        game=game,
        players=names,
        events=events,
        places=places,
        behind=behind if any(behind) else (),
        hero=_hero(transcript, players),
        fields=transcript.fields | {"seats": [seat.number for seat in seats]},
    )
    bet = [stack - chips.left[player] for player, stack in zip(players, stacks, strict=True)]
    history = paid_out(history, transcript, players, bet)
    names = tuple([seat.name for seat in seats])
    history = msgspec.structs.replace(
        history, players=names, adjustments=history.adjustments + noted
    )
    check_adjustments(history)
    return history


def _dealt_in(transcript: Transcript) -> tuple[str, ...]:
    """Those who were dealt in, from the button's left. The button's own seat may be empty."""
    paid = [deed for deed in transcript.payments if deed.verb in ("collected", "returned")]
    active = {deed.player for deed in transcript.posts + transcript.deeds + paid}
    numbers = {key: seat.number for key, seat in transcript.seats.items() if key in active}
    button = transcript.button
    if button is None:
        button = _button_by_blinds(transcript, numbers)
    return tuple(sorted(numbers, key=lambda key: (numbers[key] <= button, numbers[key])))


def _hero(transcript: Transcript, players: Sequence[str]) -> int | None:
    if transcript.hero in players:
        return players.index(transcript.hero)
    dealt = {deed.player for deed in transcript.deeds if deed.verb == "dealt" and deed.cards}
    return players.index(dealt.pop()) if len(dealt) == 1 else None


def _button_by_blinds(transcript: Transcript, numbers: Mapping[str, int]) -> int:
    """A dead or unnamed button lies just before the first blind, unless it posts that itself."""
    for post in transcript.posts:
        if post.verb in ("small blind", "big blind", "button blind"):
            is_heads_up = post.verb == "small blind" and len(numbers) == 2
            return numbers[post.player] - (not is_heads_up and post.verb != "button blind")
    # Without blinds, the first to act is on its left.
    return next((numbers[d.player] - 1 for d in transcript.deeds if d.verb in _VERBS), 0)


def _places(transcript: Transcript, noted: object) -> int:
    """Money is counted in cents, and chips as finely as they are written."""
    deeds = transcript.posts + transcript.deeds + transcript.payments + transcript.summed_up
    amounts = [transcript.small_blind, transcript.big_blind, transcript.ante, transcript.cap]
    amounts += [transcript.total or 0, transcript.rake or 0, transcript.fees]
    amounts += [seat.stack for seat in transcript.seats.values()]
    amounts += [deed.amount for deed in deeds]
    finest = max(amounts, key=places_of)
    if noted is not None:
        if type(noted) is not int or not places_of(finest) <= noted <= MAX_PLACES:
            raise MudanError("bad_extension", name="places", value=quoted(noted))
        return noted
    if places_of(finest) > 2:  # 1.500 would be thousands, in a spelling that no site uses
        raise MudanError("bad_amount", value=f"{Decimal(finest):f}")
    return 2 if "currency_symbol" in transcript.fields else places_of(finest)


def _posts(
    transcript: Transcript, players: Sequence[str], stacks: Sequence[int], places: int
) -> tuple[Post, ...]:
    stakes = transcript.small_blind, transcript.big_blind, transcript.ante
    small, big, ante = (to_chips(amount, places) for amount in stakes)
    postings = postings_of(transcript.posts, players, places)
    short_deck, starts_on_flop = transcript.short_deck, transcript.starts_on_flop
    return posts_of(postings, stacks, small, big, ante, short_deck, starts_on_flop)


def _stakes_in_title(transcript: Transcript, places: int) -> tuple[Post, ...]:
    """A bomb pot's posts do not show the table's stakes. The big blind is the least bet."""
    if transcript.short_deck:
        return (Post(0, "ante", to_chips(transcript.ante, places)),)
    return (Post(0, "small_blind", to_chips(transcript.small_blind, places)),)


def _in_play(
    transcript: Transcript,
    players: Sequence[str],
    stacks: Sequence[int],
    posts: Sequence[Post],
    places: int,
) -> tuple[int, ...]:
    """What each seat can bet. Reaching a cap is going all in, with the rest left behind."""
    cap = to_chips(transcript.cap, places)
    limits = [min(stack, cap) if cap else stack for stack in stacks]
    if transcript.capped:
        # Rooms differ on whether antes and dead blinds count toward it, so the text decides.
        chips = Chips(players, stacks, posts, places)
        chips.follow(transcript)
        for seat, player in enumerate(players):
            if player in transcript.capped:
                limits[seat] = stacks[seat] - max(0, chips.left[player])
    return tuple(limits)


def _later_runs(transcript: Transcript) -> list[tuple[Card, ...]]:
    later = transcript.boards[1:]
    if later and any(len(board) != 5 for board in transcript.boards):
        raise blamed(MudanError("cut_off"), transcript.end or transcript.place)
    return later


def _steps(
    start: Place, chips: Chips, players: tuple[str, ...], paid: Sequence[int]
) -> tuple[list[Step], list[Place]]:
    """The hand's steps, and the line of each. By the rules, a forfeit is a muck at the showdown."""
    steps = [Step(Verb.HOLE, seat, (UNKNOWN, UNKNOWN)) for seat in range(len(players))]
    where = [start] * len(steps)
    last_words: dict[int, Verb] = {}
    for deed in chips.deeds:
        if deed.verb == "board":
            found = [Step(Verb.BOARD, cards=deed.cards)]
        elif deed.player in players and deed.player not in chips.forfeits:
            seat = players.index(deed.player)
            found = _steps_of(deed, seat, last_words.get(seat), bool(paid[seat]))
            if found and found[-1].verb is not Verb.HELD:
                last_words[seat] = found[-1].verb
        else:
            continue
        steps += found
        where += [deed.place] * len(found)
    if chips.forfeits:
        # Before any other muck, so that theirs is never the last claim.
        first = next(
            (i for i, s in enumerate(steps) if s.verb in (Verb.SHOW, Verb.MUCK)), len(steps)
        )
        steps[first:first] = [Step(Verb.MUCK, players.index(key)) for key in chips.forfeits]
        where[first:first] = [deed.place for deed in chips.forfeits.values()]
    return steps, where


def _steps_of(deed: Deed, seat: int, previous: Verb | None, is_paid: bool) -> list[Step]:
    cards = tuple([card for card in deed.cards if card is not UNKNOWN])
    steps = [Step(Verb.HELD, seat, cards)] if cards else []
    verb = _VERBS.get(deed.verb)
    if verb is Verb.SHOW and len(cards) < 2:  # showing one card claims nothing
        verb = None if is_paid else Verb.MUCK
    # The site may say so again, or let a player who is out turn their cards over.
    if verb is Verb.MUCK and previous in (Verb.FOLD, Verb.MUCK, Verb.SHOW):
        return steps
    if verb is None or (verb is Verb.SHOW and previous in (Verb.FOLD, Verb.MUCK)):
        return steps
    return [*steps, Step(verb, seat, amount=deed.amount)]
