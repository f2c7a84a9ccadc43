import json
import re
from pathlib import Path

import pytest

from mudan.games.presets import GAMES, PRESETS

ROOT = Path(__file__).parents[2]


def client_keys(lang):
    files = (ROOT / "src" / "mudan" / "locales" / lang).glob("*.json")
    sent = [file for file in files if not file.name.startswith("cli")]
    return {key for file in sent for key in json.loads(file.read_text("utf-8"))}


@pytest.mark.parametrize("lang", ["en", "ja", "zh"])
def test_every_key_that_the_client_names_has_a_text(lang):
    sources = [file.read_text("utf-8") for file in (ROOT / "web" / "src").rglob("*.ts*")]
    named = {key for source in sources for key in re.findall(r'\bt\(\s*"([^"]+)"', source)}
    assert len(named) > 100
    assert named - client_keys(lang) == set()


@pytest.mark.parametrize("lang", ["en", "ja", "zh"])
def test_every_house_rule_and_preset_has_a_label(lang):
    options = [option for game in GAMES.values() for option in game.options().values()]
    labels = {f"preset.{name}" for name in PRESETS}
    labels |= {f"option.{option.name}" for option in options}
    labels |= {f"option.{option.name}.{choice}" for option in options for choice in option.choices}
    assert labels - client_keys(lang) == set()
