"""Each thing has one word in each language. docs/architecture.md has the glossary."""

import re
from pathlib import Path

import pytest

from mudan.text import catalogue

ROOT = Path(__file__).parents[2]

# A pattern that no text may match, and what to write instead.
SETTLED = {
    "en": {
        r"’": "a straight apostrophe",
        r"\bFound (a|the|or)\b": "Create",
        r"day's board": "leaderboard",
    },
    "ja": {
        r"全額": "オールイン",
        r"延長": "タイムバンク",
        r"(開始|初期|スタート)チップ|初期スタック": "スタートスタック",
        r"部屋": "ルーム",
        r"レビュー": "振り返り",
        r"特訓": "ドリル",
        r"採点": "評価",
        r"疑問手|悪手": "小さなミス, ミス or 大きなミス",
        r"[\d}][周巡]目": "ラウンド",
        r"レイトレジ": "途中参加",
        r"再エントリー": "リエントリー",
        r"金額": "額",
        r"友だち": "友達",
        r"ブラウザー": "ブラウザ",
        r"フォルダー": "フォルダ",
        r"\} さん": "no space before さん",
        r":( |$)": "：",
    },
    "zh": {
        r"[\d}这那每本一两几哪] ?手(?![牌机动气])|手数": "局, or 手牌 for the cards",
        r"加注至": "加注到",
        r"抓位": "抓头",
        r"加时|时间银行": "延时",
        r"自定义?规则|按本桌规则": "房规",
        r"(?<!喜)钱": "筹码",
        r"金额": "数额",
        r"起始筹码": "初始筹码",
        r"(?<!大盲)前注": "底注",
        r"庄家": "庄位",
        r"公共(牌桌|房间|场)|公开桌": "大厅牌桌",
        r"定局赛": "固定局数",
        r"评分|点评": "评级",
        r"盈亏": "输赢",
        r"观战": "旁观",
        r"重新参赛": "重新报名",
        r"[「」]": "“ and ”",
        r"第 |[\d}] [局轮人个次张倍级]": "no space round a number that has a measure word",
    },
}


@pytest.mark.parametrize("lang", SETTLED)
def test_texts_use_the_settled_words(lang):
    texts = dict(catalogue(lang))
    if lang != "en":
        texts["README"] = (ROOT / f"README.{lang}.md").read_text("utf-8")
    faults = [
        f"{key} has {found[0]!r}: write {instead}"
        for key, text in texts.items()
        for pattern, instead in SETTLED[lang].items()
        if (found := re.search(pattern, text))
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("key", "reading"),
    [
        ("game.zhajinhua", "ザージンホア"),
        ("lobby.blurb.zhajinhua", "ザージンホア"),
        ("table.dealer.yao", "ヤオホアン"),
        ("table.dealer.wei", "ウェイズー"),
        ("table.dealer.zhao", "ジャオフェン"),
    ],
)
def test_japanese_gives_the_readings_of_chinese_names(key, reading):
    assert reading in catalogue("ja")[key]
