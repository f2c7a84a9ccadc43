"""The fullest pictures that the engine can make, shown on the real page at every seat count."""

import re

import msgspec
import pytest

from mudan import Call, Check, Holdem, Look, Raise, ShortDeck, Zhajinhua
from mudan.room import retell, turn_of
from mudan.room.protocol.messages import Said, Update
from tests.browser.helpers import SIZES, STILL
from tests.browser.people import hear
from tests.browser.tables import FIND_FAULTS, scripted_table

NAMES = ["Wolfgang Maximilian", "寿限無寿限無五劫の擦り切れ", "小王"] * 4


def go_along(hand, turns):
    for _ in range(turns):
        hand.act(hand.to_act, Check() if hand.legal.can_check else Call())
    return hand


def zhajinhua_betting(seats):
    hand = Zhajinhua(ante=2000).deal([400_000] * seats, seed=seats)
    hand.act(hand.to_act, Raise(4000))
    go_along(hand, 3 * seats)
    hand.act((hand.to_act + 1) % seats, Look())
    return hand


def zhajinhua_showdown(seats):
    return go_along(Zhajinhua(ante=2000, max_rounds=1).deal([400_000] * seats, seed=seats), seats)


def poker_betting(seats):
    game = ShortDeck(ante=2000) if seats % 2 else Holdem(small_blind=1000, big_blind=2000)
    hand = go_along(game.deal([200_000] * seats, seed=seats), 3 * seats)
    hand.act(hand.to_act, Raise(18_800))
    return go_along(hand, seats - 2)


def poker_side_pots(seats):
    hand = Holdem().deal([11_000 * (seat + 1) for seat in range(seats)], seed=seats)
    while not hand.is_over:
        hand.act(hand.to_act, Raise(hand.legal.raise_to[-1]) if hand.legal.raise_to else Call())
    return hand


def snapshots():
    pictures = (zhajinhua_betting, zhajinhua_showdown, poker_betting, poker_side_pots)
    hands = [(seats, picture) for seats in range(2, 11) for picture in pictures]
    for number, (seats, picture) in enumerate(hands, 101):
        hand = picture(seats)
        you = hand.to_act or 0
        told = retell(hand.game, NAMES[:seats], hand.view(you).events, you, number=number)
        turn = turn_of(hand, ms=15_000, full_ms=15_000, bank_ms=30_000)
        snapshot = msgspec.structs.replace(told, turn=turn)
        yield number, f"{picture.__name__} for {seats}", snapshot


@pytest.mark.parametrize(("lang", "sizes"), [("en", list(SIZES)), ("ja", ["phone"])])
def test_nothing_overlaps_or_is_cut_off_at_any_size_or_seat_count(visit, lang, sizes):
    page, send = scripted_table(visit, next(snapshots())[2], lang=lang, **STILL)
    faults = []
    for size in sizes:
        width, height = SIZES[size]
        page.set_viewport_size({"width": width, "height": height})
        for number, name, snapshot in snapshots():
            send(snapshot)
            hear(page, f"^\\D*{number}")
            faults += [f"{size}, {name}: {fault}" for fault in page.evaluate(FIND_FAULTS)]
    assert not faults, "\n".join(faults)


# It waits in the page for the last line, since a bubble is gone within seconds.
HIDDEN_BY_BUBBLES = """async (line) => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    for (let frames = 0; !all(".bubble").some((each) => each.textContent === line); frames++) {
        if (frames > 600) return [`never said: ${line}`];
        await new Promise(requestAnimationFrame);
    }
    return all(".bubble").flatMap((bubble) => all(".face-ring, .marker, .dealt").filter((part) => {
        const [a, b] = [bubble, part].map((each) => each.getBoundingClientRect());
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        return Math.min(across, down) > 0 && across * down > 0.15 * b.width * b.height;
    }).map((part) => `${bubble.textContent} / ${part.className}`));
}"""


def test_a_speech_bubble_hides_no_face_card_or_bet_unless_the_table_is_full(visit):
    tables = [told for _, name, told in snapshots() if re.match("poker_betting for [2-7]", name)]
    page, send = scripted_table(visit, tables[0], **STILL)
    for told in tables:
        line = f"We are {len(told.room.players)}, and this is more than a bubble holds"
        send(told)
        send(Update(told.seq + 1, tuple(Said(who.id, who.name, line) for who in told.room.players)))
        assert page.evaluate(HIDDEN_BY_BUBBLES, line) == []
