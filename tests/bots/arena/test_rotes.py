import json
from random import Random

import pytest

from mudan import Call, Fold, Look, Raise, Zhajinhua, bots
from mudan.bots.arena import match
from mudan.bots.arena.rote_search import FAMILY, HEATS, Rehearsal
from mudan.bots.arena.rotes import BUILD_AND_BLUFF, NEVER, Rote
from mudan.cli.main import main

GAME = Zhajinhua()


class Timid:
    """Calls the first unit, and folds to any other."""

    def choose(self, view):
        return Call() if view.unit == view.game.ante else Fold()


def test_the_family_holds_the_rote_that_builds_a_pot_and_bluffs():
    assert all(value in FAMILY[name] for name, value in BUILD_AND_BLUFF._asdict().items())
    hand, played = GAME.deal([20_000] * 2, deck="2c As 4d Ks 7h Qs"), []
    while len(played) < 6:
        is_mine = hand.to_act == 0
        action = BUILD_AND_BLUFF.choose(hand.view(0)) if is_mine else Call()
        played += [action] * is_mine
        hand.act(hand.to_act, action)
    assert played == [Call(), Call(), Call(), Raise(600), Look(), Raise(1000)]


def test_every_rote_plays_legally_under_house_rules():
    rng, other = Random(1), bots.create("casual", seed=1)
    for seed in range(150):
        rote = Rote(**{name: rng.choice(values) for name, values in FAMILY.items()})
        game = Zhajinhua(units=rng.choice([GAME.units, (1,), (1, 7)]), blind_rounds=seed % 3)
        hand = game.deal([rng.choice([150, 900, 20_000]) for _ in range(4)], seed=seed)
        assert match.play_hand(hand, [rote, other, rote, rote]) == []


def test_a_rehearsal_counts_the_chips_of_real_hands():
    hands = Rehearsal(GAME, [20_000] * 3, Timid(), deals=3 * HEATS, seed=1)
    quitter = Rote(raises_above=1, calls_above=1, compares_above=1)
    assert hands.score(quitter, 0) == -3 * GAME.ante
    # From the three seats in turn it takes two antes, and the calls made before its raise.
    bully = Rote(looks_in_round=NEVER, raises_in_round=1)
    assert hands.score(bully, 0) == (2 + 3 + 4) * GAME.ante


@pytest.mark.slow
def test_the_search_finds_how_to_farm_a_timid_table(capsys, tmp_path, monkeypatch):
    (tmp_path / "timid_bot.py").write_text(
        "from mudan import Call, Fold\n"
        "class Timid:\n"
        "    def choose(self, view):\n"
        "        return Call() if view.unit == view.game.ante else Fold()\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(match, "TRIES", 300)
    words = "arena zhajinhua rote timid_bot:Timid --seats 3 --hands 144 --jobs 1 --seed 1 --json"
    with pytest.raises(SystemExit):
        main(words.split())
    report = json.loads(capsys.readouterr().out)
    # The starting rote raises in round 4, for 9 antes a hand. Waiting longer wins more.
    assert report["players"][0]["per_100"] > 1400
    assert Rote(**report["rote"]) != BUILD_AND_BLUFF
