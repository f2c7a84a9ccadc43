"""From a PokerStars hand's lines to its history."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

import msgspec

from mudan.cards import UNKNOWN
from mudan.errors import MudanError, quoted
from mudan.games import GAMES, GameName
from mudan.history.amounts import MAX_PLACES, places_of, to_chips
from mudan.history.errors import Place
from mudan.history.pokerstars.blinds import Posting, posts_of
from mudan.history.pokerstars.chips import Chips
from mudan.history.pokerstars.payout import rake_of
from mudan.history.pokerstars.transcript import Deed, Transcript, transcribe
from mudan.history.record import History
from mudan.history.replay import play
from mudan.history.script import Script, Step, Verb
from mudan.history.source import Passage, text_of
from mudan.history.stakes import game_of, read_posts, rules_for

_VERBS = {
    "folds": Verb.FOLD,
    "checks": Verb.CHECK,
    "calls": Verb.CALL,
    "bets": Verb.RAISE,
    "raises": Verb.RAISE,
    "shows": Verb.SHOW,
    "mucks hand": Verb.MUCK,
    "mucked": Verb.MUCK,
}


def read_hand(passage: Passage, rules: Mapping[str, Any]) -> History:
    text = text_of(passage, trust_cp1252=True)
    transcript = transcribe(text, passage.line)
    title, note = transcript.title, dict(transcript.note)
    name: GameName = "short-deck" if title.short_deck else "holdem"
    players = _dealt_in(transcript)
    if not 2 <= len(players) <= GAMES[name].most_players:
        raise MudanError("player_count", count=len(players), most=GAMES[name].most_players)
    places = _places(transcript, note.pop("places", None))
    stacks = [to_chips(transcript.seats[player].stack, places) for player in players]
    small, big, ante = (
        to_chips(a, places) for a in (title.small_blind, title.big_blind, title.ante)
    )
    postings = [
        Posting(
            players.index(post.name),
            post.verb.removeprefix("posts "),
            to_chips(post.amount, places),
        )
        for post in transcript.posts
    ]
    if "posts" in note:
        posts = read_posts(note.pop("posts"), len(players))
    else:
        posts = posts_of(postings, stacks, small, big, ante, title.short_deck)
    posted_big = [post.amount for post in posts if post.kind in ("big_blind", "button_blind")]
    min_bet = note.pop("min_bet", max(posted_big, default=big))
    game = game_of(name, posts, len(players), min_bet, note | rules_for(name, rules))

    chips = Chips(players, stacks, posts, places)
    chips.follow(transcript)
    steps, where = _steps(transcript, players, chips.forfeits)
    events = play(Script(game, players, tuple(stacks), posts, places, steps, where.__getitem__))
    if chips.fault:
        raise chips.fault
    dealt = [deed.name for deed in transcript.deeds if deed.verb == "dealt" and deed.cards]
    history = History(
        game=game,
        players=players,
        events=events,
        places=places,
        hero=players.index(dealt[0]) if len(dealt) == 1 else None,
        fields=title.fields | {"seats": [transcript.seats[player].number for player in players]},
    )
    rake = rake_of(history, transcript)
    names = tuple(_as_written(player, text) for player in players)
    return msgspec.structs.replace(history, players=names, rake=rake if any(rake) else ())


def _dealt_in(transcript: Transcript) -> tuple[str, ...]:
    """Those who were dealt in, from the button's left. The button's own seat may be empty."""
    active = {deed.name for deed in transcript.posts + transcript.deeds}
    # One who never acts but is summed up as a player has lost a line, and the rules will say so.
    active |= transcript.summed_up - transcript.absent
    numbers = {name: seat.number for name, seat in transcript.seats.items() if name in active}
    return tuple(sorted(numbers, key=lambda n: (numbers[n] <= transcript.button, numbers[n])))


def _places(transcript: Transcript, noted: object) -> int:
    """Money is counted in cents, and chips as finely as they are written."""
    title = transcript.title
    deeds = transcript.posts + transcript.deeds + transcript.claims
    if transcript.total:
        deeds.append(transcript.total)
    amounts = [title.small_blind, title.big_blind, title.ante, transcript.rake]
    amounts += [seat.stack for seat in transcript.seats.values()]
    amounts += [deed.amount for deed in deeds]
    finest = max(amounts, key=places_of)
    if noted is not None:
        if type(noted) is not int or not places_of(finest) <= noted <= MAX_PLACES:
            raise MudanError("bad_extension", name="places", value=quoted(noted))
        return noted
    if places_of(finest) > 2:  # 1.500 would be thousands, in a spelling that the site never uses
        raise MudanError("bad_amount", value=f"{Decimal(finest):f}")
    return 2 if "currency_symbol" in title.fields else places_of(finest)


def _steps(
    transcript: Transcript, players: tuple[str, ...], forfeits: Mapping[str, Deed]
) -> tuple[list[Step], list[Place]]:
    """The hand's steps, and the line of each. By the rules, a forfeit is a muck at the showdown."""
    steps = [Step(Verb.HOLE, seat, (UNKNOWN, UNKNOWN)) for seat in range(len(players))]
    where = [transcript.place] * len(steps)
    last_words: dict[int, Verb] = {}
    for deed in transcript.deeds + transcript.claims:
        if deed.verb == "board":
            found = [Step(Verb.BOARD, cards=deed.cards)]
        elif deed.name in players and deed.name not in forfeits:
            seat = players.index(deed.name)
            found = _steps_of(deed, seat, last_words.get(seat))
            if found and found[-1].verb is not Verb.HELD:
                last_words[seat] = found[-1].verb
        else:
            continue
        steps += found
        where += [deed.place] * len(found)
    if forfeits:
        # Before any other muck, so that theirs is never the last claim.
        first = next(
            (i for i, s in enumerate(steps) if s.verb in (Verb.SHOW, Verb.MUCK)), len(steps)
        )
        steps[first:first] = [Step(Verb.MUCK, players.index(name)) for name in forfeits]
        where[first:first] = [deed.place for deed in forfeits.values()]
    return steps, where


def _steps_of(deed: Deed, seat: int, previous: Verb | None) -> list[Step]:
    steps = [Step(Verb.HELD, seat, deed.cards)] if deed.cards else []
    verb = _VERBS.get(deed.verb)
    if verb is Verb.SHOW and len(deed.cards) < 2:  # showing one card claims nothing
        verb = Verb.MUCK
    # The site may say so again, or let a player who is out turn their cards over.
    if verb is Verb.MUCK and previous in (Verb.FOLD, Verb.MUCK, Verb.SHOW):
        return steps
    if verb is None or (verb is Verb.SHOW and previous in (Verb.FOLD, Verb.MUCK)):
        return steps
    return [*steps, Step(verb, seat, amount=deed.amount)]


def _as_written(name: str, text: str) -> str:
    """Lines are read with their spaces evened out. This gives a name its own back."""
    spelt = " " in name and re.search("[ \u3000]+".join(map(re.escape, name.split(" "))), text)
    return spelt[0] if spelt else name
