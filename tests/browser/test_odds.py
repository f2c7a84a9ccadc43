"""The odds calculator, as a player uses it."""

import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from mudan.cards import DECK
from tests.browser.helpers import SIZES, assert_accessible, assert_fits


def player(page, number):
    return page.get_by_role("region", name=f"Player {number}")


def cell(page, name):
    return page.get_by_role("dialog").get_by_role("button", name=name, exact=True)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_picked_cards_change_the_odds_and_survive_a_reload(visit):
    page = visit("/odds")
    expect(player(page, 1)).to_contain_text("46.21%")
    expect(page.get_by_role("row", name="Full house")).to_contain_text("8.76%")

    page.get_by_role("button", name="Pick cards: Board").click()
    expect(cell(page, re.compile("ace of hearts", re.I))).to_be_disabled()
    for card in "queen of hearts", "jack of hearts", "(ten|10) of hearts":
        cell(page, re.compile(card, re.I)).click()
    cell(page, "Done").click()
    expect(player(page, 1).get_by_role("meter")).to_have_attribute("value", "1")
    expect(page).to_have_url(re.compile("board=QhJhTh"))
    page.reload()
    expect(page.get_by_role("row", name="Royal flush")).to_contain_text("100.00%")


def test_the_grid_shows_a_typed_range_and_writes_one_back(visit):
    page = visit("/odds?game=holdem&p=KK%2B,AhQh&p=random")
    page.get_by_role("button", name="Choose a range: Player 1").click()
    expect(cell(page, "KK")).to_have_attribute("aria-pressed", "true")
    expect(cell(page, "AQs")).to_have_attribute("aria-pressed", "mixed")
    cell(page, "QQ").click()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Space")
    page.get_by_role("radio", name="50%").check()
    page.mouse.move(*middle(cell(page, "A5s")))
    page.mouse.down()
    page.mouse.move(*middle(cell(page, "A2s")), steps=8)
    page.mouse.up()
    assert_accessible(page)
    cell(page, "Done").click()
    expect(player(page, 1).get_by_role("textbox")).to_have_value("QQ+,AhQh,A5s-A2s:0.5,KQo")


def test_zhajinhua_has_classes_compares_and_house_rules(visit):
    page = visit("/odds?game=zhajinhua&p=2c3d5h&p=")
    page.get_by_role("button", name="Choose a range: Player 2").click()
    cell(page, "Trips").click()
    cell(page, "Done").click()
    expect(player(page, 1)).to_contain_text("Compare 100.00%")
    page.get_by_text("House rules").click()
    page.get_by_role("combobox", name=re.compile("2-3-5")).select_option(index=2)
    expect(player(page, 2)).to_contain_text("Compare 100.00%")


def test_players_come_and_go_and_a_clash_is_explained(visit):
    page = visit("/odds?game=holdem&p=AA&p=AA")
    page.get_by_role("button", name="Add a player").click()
    player(page, 3).get_by_role("textbox").fill("AA")
    expect(page.get_by_role("main").get_by_role("alert")).to_contain_text("cannot be dealt")
    page.get_by_role("button", name="Remove player 3").click()
    expect(player(page, 2)).to_contain_text("50.00%")


@pytest.mark.parametrize(
    ("size", "lang"), [("phone", "ja"), ("landscape", "zh"), ("desktop", "en")]
)
def test_a_full_table_fits_and_is_accessible(visit, size, lang):
    page = visit("/odds?game=holdem&board=2c7d9h" + "&p=" * 10, size=SIZES[size], lang=lang)
    expect(page.get_by_role("table")).to_be_visible()
    expect(page.get_by_role("main")).to_contain_text("±")
    assert_fits(page)
    assert_accessible(page)


@pytest.mark.slow
def test_a_typo_is_named_at_its_field_and_the_grid_leaves_the_range_alone(visit):
    page = visit("/odds?game=holdem" + "&p=" * 6, size=SIZES["phone"])
    field = player(page, 6).get_by_role("textbox")
    field.fill("QQ+,AKs,AZo")
    expect(player(page, 6).get_by_role("alert")).to_contain_text("AZo")
    expect(player(page, 6).get_by_role("alert")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Choose a range: Player 6").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("AZo")
    expect(cell(page, "AA")).to_have_count(0)
    cell(page, "Done").click()
    expect(field).to_have_value("QQ+,AKs,AZo")


@pytest.mark.slow
def test_a_range_is_told_back_and_a_solvers_export_survives_a_reload(visit):
    page = visit("/odds?game=holdem&p=QJs%2B,KK:0,22&p=7c7d&board=2c7h9h3s", size=SIZES["phone"])
    expect(player(page, 1)).to_contain_text("22 AKs KQs QJs")
    expect(player(page, 1).get_by_role("status")).to_contain_text("write KK:0.22")
    assert_accessible(page)
    export = ",".join(f"{a}{b}:0.5" for a, b in combinations(DECK, 2))
    player(page, 1).get_by_role("textbox").fill(export)
    expect(page).to_have_url(re.compile("#"))
    page.reload()
    expect(player(page, 1)).to_contain_text("663 hands")
    assert_fits(page)
