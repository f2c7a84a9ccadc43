"""The home-game options on a phone."""

import re

import pytest
from playwright.sync_api import expect

from mudan import Call, Holdem, Raise, Zhajinhua
from mudan.games import AskRuns
from mudan.games.events import Won
from mudan.room import retell
from tests.browser.helpers import SIZES, STILL, assert_accessible, photograph
from tests.browser.people import button, hear, log, open_panel, press
from tests.browser.table.test_geometry import NAMES
from tests.browser.tables import FIND_FAULTS, Guest, cards_in, move, scripted_table, seat

GAME = {"name": "holdem", "small_blind": 50, "big_blind": 100}
# The short stack's aces hold on the first board, and the kings hit on the second.
DECK = "Ks Qs As Kd Qd Ad 2c 3h 7c 9d 2d Jh 2h 4s 2s Kh 8c 5d 3c Th 3d 6s"
BOARDS = [["3h", "7c", "9d", "Jh", "4s"], ["Kh", "8c", "5d", "Th", "6s"]]


def seat_guests(site, names, **settings):
    """The first is the host, and in the first hand each has the seat of their place here."""
    players = [site.player(name) for name in names]
    link = players[0].post("/api/rooms", game=GAME, chairs=len(names), clock=None, **settings)
    guests = [Guest(player, player.connect(link), site.url + link["path"]) for player in players]
    for chair, guest in enumerate(guests):
        guest.socket.do("sit", chair=chair)
    return guests


def start_one_hand(site, guests):
    site.stack(DECK)
    guests[0].socket.do("start")
    guests[0].socket.wait(lambda socket: socket.turn)
    for guest in guests[1:]:
        guest.socket.do("sit_out")


def look_at(page, name):
    photograph(page, name)
    assert page.evaluate(FIND_FAULTS) == []


def boards(page):
    return [cards_in(row) for row in page.locator(".runs li").all()]


@pytest.mark.slow
def test_three_run_an_all_in_twice_with_a_side_pot_in_japanese(visit, room):
    guests = seat_guests(room, ["さくら", "けんじ", "ゆい"], chips=1001, run_it_twice=True)
    for guest in guests[:2]:
        guests[0].socket.do("give_chips", player=guest.player.id, chips=1999)
    sakura, kenji, yui = pages = [g.open(visit, lang="ja", **STILL) for g in guests]
    start_one_hand(room, guests)
    for page in yui, sakura:
        page.locator(".sizes button").last.click()
        move(page, "レイズ").click()
    move(kenji, "コール").click()

    press(sakura, "2回")
    expect(sakura.locator(".bar")).to_contain_text("けんじ、ゆいの返事待ち")
    # The pause keeps a slow reload from using up the time to answer.
    guests[0].socket.do("pause")
    yui.reload()
    expect(yui.locator(".seat.you")).to_be_visible()
    guests[0].socket.do("start")
    expect(yui.get_by_role("timer")).to_have_count(2)
    photograph(yui, "asked")
    press(yui, "2回")
    press(kenji, "2回")

    for page in pages:
        expect(page.locator(".speech")).to_contain_text(
            "1回目の勝者はゆいさん、さくらさんです。2回目の勝者はさくらさん"
        )
        assert boards(page) == BOARDS
        expect(page.locator(".pots li")).to_have_text([re.compile("3,003"), re.compile("3,998")])
        for name, chips in ("さくら", "5,499"), ("けんじ", "0"), ("ゆい", "1,502"):
            expect(seat(page, name).locator(".stack")).to_have_text(chips)
    expect(log(yui)).to_contain_text(
        re.compile("1回目 · メイン.*1,502.*2回目 · メイン.*1,501", re.S)
    )
    look_at(yui, "two-boards")
    assert_accessible(yui)

    yui.goto(f"{room.url}/hands")
    yui.locator("a[href^='/hands/']").first.click()
    yui.get_by_role("slider").press("End")
    expect(yui.locator(".runs [data-card]")).to_have_count(10)
    assert boards(yui) == BOARDS
    photograph(yui, "replayed")


@pytest.mark.slow
def test_a_rabbit_a_straddle_and_a_called_bomb_pot_in_big_blinds(visit, room):
    options = {"optional_straddle": True, "bomb_pot": {}, "rabbit_hunt": True}
    ann, bob, cho = guests = seat_guests(room, ["Ann", "Bob", "Cho"], **options)
    page = ann.open(visit, **STILL)
    start_one_hand(room, guests)
    page.get_by_role("checkbox", name="Straddle next hand").check()
    cho.act("raise", to=225)
    expect(log(page)).to_contain_text("Cho raises to 225")
    press(page, "Menu")
    expect(page.get_by_label("Straddle when next")).to_be_checked()
    page.get_by_label("Amounts in big blinds").check()
    page.keyboard.press("Escape")
    expect(log(page)).to_contain_text("Cho raises to 2.25 BB")
    expect(move(page, "Call")).to_have_accessible_name("Call 1.75 BB")
    page.get_by_label("Amount", exact=True).fill("7.5")
    expect(move(page, "Raise")).to_have_accessible_name("Raise to 7.5 BB pay 7 BB")
    look_at(page, "big-blinds")
    move(page, "Raise").click()
    bob.act("fold")
    cho.act("fold")

    button(page, "Rabbit hunt").dblclick()
    expect(page.locator(".rabbit")).to_have_count(5)
    assert cards_in(page.locator(".table .stage")) == [*BOARDS[0], "Ks", "Kd"]
    look_at(page, "rabbit")

    press(open_panel(page, "Host"), "Bomb pot next hand")
    expect(page.get_by_text("The next hand is a bomb pot")).to_be_visible()
    ann.socket.do("pause")
    for guest in bob, cho:
        guest.socket.do("come_back")
    ann.socket.do("start")
    expect(page.locator(".pot")).to_have_text("Bomb pot 6BB")
    expect(move(page, "Check")).to_be_enabled()
    look_at(page, "bomb-pot")
    for guest in ann, bob:
        guest.act("fold")
    expect(log(page)).to_contain_text("Ann straddles 2 BB")
    assert page.locator(".toast").count() == 0


def run_twice(seats, times=2, depths=3):
    """Seen by a winner, whose winnings lie just below the pots."""
    stacks = [11_000 * min(seat + 1, depths) + seat // 5 for seat in range(seats)]
    hand = Holdem().deal(stacks, seed=seats, manual=[AskRuns])
    while not hand.dealer_step:
        hand.act(hand.to_act, Raise(hand.legal.raise_to[-1]) if hand.legal.raise_to else Call())
    winner = next(event.seat for event in hand.run_board(times) if isinstance(event, Won))
    return f"{times} runs for {seats} with {depths} depths", hand, winner


def antes_paid(seats):
    """Counted in antes, these are the shortest bets that there can be."""
    return f"antes for {seats}", Zhajinhua().deal([20_000] * seats, seed=seats), 0


def snapshot_of(hand, you, number):
    return retell(hand.game, NAMES[: len(hand.stacks)], hand.view(you).events, you, number=number)


@pytest.mark.slow
def test_several_boards_and_amounts_in_big_blinds_fit_every_screen(visit):
    pictures = [run_twice(seats) for seats in (2, 4, 6, 8, 10)] + [run_twice(3, times=3)]
    pictures += [run_twice(seats, depths=seats) for seats in (6, 10)]
    pictures += [antes_paid(seats) for seats in (9, 10)]
    page, send = scripted_table(visit, snapshot_of(*pictures[0][1:], 1), **STILL)
    page.evaluate("localStorage['mudan.big-blinds'] = true")
    page.reload()
    expect(log(page)).to_contain_text(" BB")
    faults = []
    for size, (width, height) in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        for number, (name, hand, you) in enumerate(pictures, 501):
            send(snapshot_of(hand, you, number))
            hear(page, f"^\\D*{number}")
            photograph(page, f"{size} {name}")
            faults += [f"{size}, {name}: {fault}" for fault in page.evaluate(FIND_FAULTS)]
    assert not faults, "\n".join(faults)

    # The top seat won the first run with trips, and has only a pair on the second.
    send(snapshot_of(pictures[2][1], 0, 600))
    winners = page.locator(".seat-tag[data-tone=strong]")
    expect(winners).to_have_text(["Three of a kind", "Full house"])
