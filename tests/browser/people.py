"""What people do in the browser, by the names that they see."""

import re

from playwright.sync_api import expect

# These two run in the page, because a brisk table would move on between two calls from here.
GO_ALONG = """() => setInterval(() => [...document.querySelectorAll("button:enabled")]
    .find((button) => /^(Check|Call|Show)/.test(button.textContent))?.click(), 50)"""
HEAR = """(pattern) => new Promise((resolve, reject) => {
    const story = () => document.querySelector("[role=log]")?.parentElement.textContent ?? "";
    const listen = () => new RegExp(pattern).test(story()) && resolve();
    new MutationObserver(listen).observe(document.body, {subtree: true, childList: true});
    listen();
    setTimeout(() => reject(new Error(`never heard ${pattern} in: ${story()}`)), 120_000);
})"""


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=isinstance(name, str))


def press(scope, *names):
    for name in names:
        button(scope, name).click()


def agree(page, words):
    """Answers yes to the question that says `words`."""
    question = page.get_by_role("alertdialog")
    expect(question).to_contain_text(words)
    question.get_by_role("button").last.click()
    expect(question).to_be_hidden()


def log(page):
    return page.get_by_role("log")


def await_turn(page):
    expect(button(page, re.compile("^Fold"))).to_be_enabled()


def go_along(*pages):
    """From now on they check, call or show whenever they can."""
    for page in pages:
        page.evaluate(GO_ALONG)


def hear(page, pattern):
    """Waits until the log, with the hands before this one, matches `pattern`."""
    page.evaluate(HEAR, pattern)


def unfold(form):
    form.locator("details").evaluate_all("(all) => all.forEach((fold) => { fold.open = true })")


def create_room(page, name, game="Texas Hold'em", fill_in=lambda form: None):
    """From the lobby. Returns the room's address."""
    page.get_by_role("link", name="New friend room").click()
    form = page.get_by_role("dialog")
    form.get_by_label("Your name").fill(name)
    form.get_by_role("radio", name=game).check()
    unfold(form)
    fill_in(form)
    press(form, "Create the room")
    expect(button(page, "Start")).to_be_visible()
    return page.url


def join(page, name, way="Take a seat"):
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Your name").fill(name)
    press(dialog, way)
    expect(dialog).to_be_hidden()
    return page


def open_panel(page, name):
    press(page, "Menu")
    press(page.get_by_role("dialog"), name)
    return page.get_by_role("dialog", name=name)


def open_guest(panel, name):
    guest = panel.locator("details", has=panel.page.locator("summary", has_text=name))
    guest.locator("summary").click()
    return guest


def read_score(page):
    """Each name's (bought in, now, net), from the open panel."""
    rows = page.locator(".score tbody tr").evaluate_all(
        """(rows) => rows.map((row) =>
            [...row.querySelectorAll("bdi, td")].map((cell) => cell.textContent))"""
    )
    return {name: tuple(int(n.replace(",", "")) for n in figures) for name, *figures in rows}
