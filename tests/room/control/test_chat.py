from typing import get_args

import pytest

from mudan.room.protocol import commands as c
from mudan.text import LANGUAGES, word
from tests.room.evening import friends


@pytest.mark.parametrize("phrase", get_args(c.StockPhrase))
def test_a_stock_phrase_reads_in_each_language_and_is_plain_chat_to_an_older_client(phrase):
    evening = friends("ann", "bob", start=False)
    evening.do("ann", c.QuickChat, phrase)
    evening.restart()
    (said,) = evening.connect("cy").chat
    texts = [word({"params": {}} | said["phrase"], lang) for lang in LANGUAGES]
    assert (said["text"], len(set(texts))) == (texts[0], 3)
