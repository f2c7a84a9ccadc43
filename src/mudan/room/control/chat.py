"""What is said at a table: typed lines, stock phrases and reactions."""

import unicodedata

from mudan.errors import MudanError
from mudan.room.context import Context
from mudan.room.people.member import Member
from mudan.room.protocol import commands
from mudan.room.protocol.messages import Reacted, Said
from mudan.text import Phrase, word

CHAT_KEPT = 30
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def write(ctx: Context, member: Member, command: commands.Chat) -> None:
    """One line, with nothing in it that steers a terminal or turns the text round."""
    text = "".join(
        " " if unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") else char
        for char in command.text
        if char not in _DIRECTION_MARKS
    ).strip()
    if not text:
        raise MudanError("empty_chat")
    _keep(ctx, Said(member.id, member.name, text))


def quick_chat(ctx: Context, member: Member, command: commands.QuickChat) -> None:
    phrase = Phrase(f"table.phrase.{command.phrase}")
    _keep(ctx, Said(member.id, member.name, word(phrase), phrase))


def react(ctx: Context, member: Member, command: commands.React) -> None:
    ctx.step.emit(Reacted(member.id, command.reaction, member.name))


def _keep(ctx: Context, said: Said) -> None:
    ctx.state.chat = [*ctx.state.chat, said][-CHAT_KEPT:]
    ctx.step.emit(said)
