"""Sets a table for one hand: scripted players, each of whom can also be watched in a browser."""

import re
from dataclasses import dataclass
from pathlib import Path

import msgspec
from playwright.sync_api import expect

from tests.browser.people import button, log

FIND_FAULTS = (Path(__file__).parent / "geometry.js").read_text("utf-8")
NAMES = ("Ann", "Bob", "Cho", "Dai", "Emi", "Fang", "Gen", "Hana", "Ivy", "Jun")

# Effects pass quickly, so the page itself notes each change in which of them are on it.
KEEP_DIARY = """(selectors) => {
    window.diary = [];
    const note = () => {
        const seen = Object.entries(selectors)
            .map(([name, selector]) => [name, document.querySelectorAll(selector).length]);
        const entry = JSON.stringify(Object.fromEntries(seen.filter(([, count]) => count)));
        if (entry !== diary.at(-1)) diary.push(entry);
    };
    note();
    new MutationObserver(note)
        .observe(document.body, {subtree: true, childList: true, attributes: true});
}"""


@dataclass
class Guest:
    player: object
    socket: object
    address: str

    def act(self, action, **fields):
        self.socket.act(action, **fields)

    def open(self, visit, **options):
        """This player's own view of the table, in a browser."""
        cookies = [
            {"name": name, "value": value, "url": self.player.url}
            for name, value in self.player.http.cookies.items()
        ]
        page = visit(self.address, storage_state={"cookies": cookies}, **options)
        expect(page.locator(".seat.you")).to_be_visible()
        return page


def deal(site, game, *hands, board="", extra_chips=(), names=NAMES, **settings):
    """Deals these hands, from the button's left, and no hand after them. Returns the guests."""
    players = [site.player(name) for name in names[: len(hands)]]
    link = players[0].post(
        "/api/rooms", **{"game": game, "chairs": len(hands), "clock": None} | settings
    )
    guests = [Guest(player, player.connect(link), site.url + link["path"]) for player in players]
    host = guests[0].socket
    for chair, guest in enumerate(guests):
        guest.socket.do("sit", chair=chair)
    for guest, chips in zip(guests, extra_chips, strict=False):
        if chips:
            host.do("give_chips", player=guest.player.id, chips=chips)
    site.stack(stacked_deck(hands, board))
    host.do("start")
    host.wait(lambda socket: socket.turn)
    for guest in guests[1:]:
        guest.socket.do("sit_out")
    return guests


def stacked_deck(hands, board=""):
    """The cards go out one at a time, and one is burnt before each street."""
    dealt = [card for lap in zip(*(hand.split() for hand in hands), strict=True) for card in lap]
    shared = board.split()
    spare = (r + s for r in "6789TJQKA" for s in "cdhs" if r + s not in dealt + shared)
    for street in (shared[:3], shared[3:4], shared[4:]):
        dealt += [next(spare), *street] if street else []
    return " ".join(dealt)


def scripted_table(visit, snapshot, **options):
    """The real page, with the test in its server's place. Returns the page and a way to send."""
    page = visit("/healthz", **options)
    lines = []

    def send(message):
        lines[-1].send(msgspec.json.encode(message).decode())

    def answer(line):
        lines.append(line)
        line.on_message(lambda _: send({"type": "pong"}))
        send(snapshot)

    page.route_web_socket("**/ws/*", answer)
    page.goto(page.url.replace("/healthz", "/practice/holdem"))
    expect(log(page)).to_be_visible()
    return page, send


def move(page, label):
    return button(page, re.compile(f"^{label}"))


def seat(page, name):
    return page.locator(".seat", has=page.get_by_text(name, exact=True))


def cards_in(scope):
    return scope.locator("[data-card]").evaluate_all("(all) => all.map((c) => c.dataset.card)")


def keep_diary(page, **selectors):
    """Returns a function that lists, in order, the counts of these selectors as they changed."""
    page.evaluate(KEEP_DIARY, selectors)
    return lambda: page.evaluate("diary.map(JSON.parse)")
