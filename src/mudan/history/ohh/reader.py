"""What an Open Hand History object says. Nothing here knows the rules."""

import json
import re
from collections.abc import Mapping
from decimal import Decimal, DecimalException
from typing import Annotated, Any

import msgspec

from mudan.cards import Card
from mudan.errors import MudanError, quoted
from mudan.history.amounts import MAX_DIGITS, MAX_PLACES, Amount, places_needed, places_of
from mudan.history.errors import Place, blamed, printable
from mudan.history.record import History
from mudan.history.script import cards_of
from mudan.history.source import Passage, check_decoded, text_of
from mudan.history.transcripts.hand import make_hand
from mudan.history.transcripts.transcript import (
    CARDS_BEFORE,
    CURRENCIES,
    RUNS,
    Deed,
    Seat,
    Transcript,
    number_fields,
    utc_fields,
)

_Number = Decimal | None
_Cards = list[str] | str | None
_Id = int | str

_VERBS: dict[str, Any] = {
    "post ante": "ante",
    "post sb": "small blind",
    "post bb": "big blind",
    "straddle": "straddle",
    "post dead": "dead blind",
    "post extra blind": "late blind",
    "dealt cards": "dealt",
    "dealt card": "dealt",
    "fold": "folds",
    "check": "checks",
    "call": "calls",
    "bet": "raises",
    "raise": "raises",
    "shows cards": "shows",
    "mucks cards": "mucks",
    "add to pot": "cash drop",
    "added to pot": "cash drop",
}
# Chips that are added during a hand play from the next one, and the pots say who was paid.
_ASIDES = ("added chips", "sits down", "stands up", "payout")
_LIMITS = {"NL": "No Limit", "PL": "Pot Limit", "FL": "Fixed Limit"}
_GAMES = {"holdem": False, "shortdeck": True, "6+holdem": True, "shortdeckholdem": True}


def _number(text: str) -> Decimal | int:
    """Some programs write every number with a point, seats and ids too."""
    return int(text[:-2]) if text.endswith(".0") else Decimal(text)


_decode = json.JSONDecoder(parse_float=_number).raw_decode


class _Limit(msgspec.Struct):
    bet_type: str = "NL"
    bet_cap: _Number = None


class _Player(msgspec.Struct):
    id: _Id
    seat: int
    name: str
    starting_stack: Decimal


class _Action(msgspec.Struct):
    action: str
    player_id: _Id | None = None
    amount: _Number = None
    is_allin: bool | None = None
    cards: _Cards = None


class _Round(msgspec.Struct):
    street: str
    cards: _Cards = None
    actions: list[_Action] | None = None


class _Win(msgspec.Struct):
    player_id: _Id
    win_amount: _Number = None
    cashout_amount: _Number = None
    bonus_amount: _Number = None


class _Pot(msgspec.Struct):
    amount: Decimal
    rake: _Number = None
    jackpot: _Number = None
    player_wins: list[_Win] = []


class _Hand(msgspec.Struct):
    game_type: str
    players: Annotated[list[_Player], msgspec.Meta(max_length=100)]
    rounds: list[_Round]
    pots: list[_Pot]
    bet_limit: _Limit = msgspec.field(default_factory=_Limit)
    small_blind_amount: _Number = None
    big_blind_amount: _Number = None
    ante_amount: _Number = None
    dealer_seat: int | None = None
    hero_player_id: _Id | None = None
    tournament: bool | None = None
    currency: str | None = None
    site_name: str | None = None
    table_name: _Id | None = None
    table_size: int | None = None
    game_number: _Id | None = None
    start_date_utc: str | None = None


class _Wrapper(msgspec.Struct):
    ohh: _Hand


def read_hand(passage: Passage, rules: Mapping[str, Any]) -> History:
    hand = _parsed(passage)
    place = Place(passage.line)
    transcript = _opening(hand, place)
    count = 0
    for round in hand.rounds:
        _deal(round, transcript)
        for action in round.actions or ():
            count += 1
            _act(action, transcript, count)
    _pay(hand.pots, transcript)
    return make_hand(transcript, rules)


def _parsed(passage: Passage) -> _Hand:
    text = text_of(passage).strip("\ufeff")
    try:
        value, end = _decode(text)
        # A hand whose "ohh" is damaged would otherwise be lost behind the one before it.
        if (stray := text.find('"', end)) >= 0:
            raise json.JSONDecodeError("Extra data", text, stray)
        return msgspec.convert(value, _Wrapper, strict=False).ohh
    except json.JSONDecodeError as error:
        if not text[error.pos :].strip() or error.msg.startswith("Unterminated"):
            raise MudanError("cut_off") from None
        line = passage.line + error.lineno - 1
        raise MudanError("bad_json", line=str(line), reason=error.msg) from None
    except msgspec.ValidationError as error:
        raise MudanError("bad_ohh", reason=printable(str(error)[:200])) from None
    except (ValueError, DecimalException):
        raise MudanError("amount_out_of_range", digits=MAX_DIGITS, places=MAX_PLACES) from None
    except RecursionError:
        raise MudanError("bad_json", line=str(passage.line), reason="Nested too deep") from None


def _opening(hand: _Hand, place: Place) -> Transcript:
    limit = hand.bet_limit.bet_type.upper()
    short_deck = _GAMES.get(re.sub(r"[ '_-]|texas", "", hand.game_type.lower()))
    if short_deck is None or limit != "NL":
        game = f"{hand.game_type} {_LIMITS.get(limit, limit)}"
        raise MudanError("unsupported_game", game=printable(game[:60]))
    # JSON's escapes can spell half a character, which no file could then hold.
    check_decoded(f"{hand.site_name}{hand.table_name}{''.join(p.name for p in hand.players)}")
    fields = {
        "venue": hand.site_name,
        **number_fields(str(hand.game_number)),
        "table": hand.table_name,
        "seat_count": hand.table_size,
    }
    if not hand.tournament and hand.currency in CURRENCIES:
        fields |= {"currency": hand.currency, "currency_symbol": CURRENCIES[hand.currency]}
    transcript = Transcript(
        place,
        {name: value for name, value in fields.items() if value}
        | utc_fields(hand.start_date_utc or ""),
        short_deck,
        small_blind=_amount(hand.small_blind_amount),
        big_blind=_amount(hand.big_blind_amount),
        ante=_amount(hand.ante_amount),
        cap=_amount(hand.bet_limit.bet_cap),
        button=hand.dealer_seat,
        hero=str(hand.hero_player_id),
        end=place,
    )
    for player in hand.players:
        seat = Seat(player.seat, _amount(player.starting_stack), player.name)
        transcript.seat(str(player.id), seat)
    return transcript


def _deal(round: _Round, transcript: Transcript) -> None:
    """A street that comes again begins another run."""
    street = round.street.lower()
    before, cards = CARDS_BEFORE.get(street), _cards(round.cards)
    if before is None or not cards:
        return
    boards = transcript.boards
    run = next((n for n, board in enumerate(boards) if len(board) == before), len(boards))
    if run >= len(RUNS) or len(boards[0]) < before:
        raise MudanError("board_not_due")
    if len(cards) <= before:
        cards = transcript.shared(street, run) + cards
    transcript.deal(transcript.place, cards, run)


def _act(action: _Action, transcript: Transcript, number: int) -> None:
    name = action.action.strip().lower()
    if name in _ASIDES:
        return
    seat = transcript.seats.get(str(action.player_id))
    words = [seat.name + ":" if seat else "", action.action, str(action.amount or "")]
    place = Place(transcript.place.line, number, " ".join(filter(None, words)))
    try:
        verb = _VERBS.get(name)
        if verb is None:
            raise MudanError("unknown_action", name=quoted(action.action))
        amount = _amount(action.amount)
        player = "" if verb == "cash drop" else _seated(action.player_id, transcript)
        all_in = bool(action.is_allin) and not transcript.cap
        transcript.add(Deed(place, player, verb, amount, _cards(action.cards), all_in))
    except MudanError as error:
        raise blamed(error, place) from None


def _pay(pots: list[_Pot], transcript: Transcript) -> None:
    transcript.total = sum(_amount(pot.amount) for pot in pots)
    transcript.fees = sum(_amount(pot.jackpot) for pot in pots)
    if any(pot.rake is not None for pot in pots):
        transcript.rake = sum(_amount(pot.rake) for pot in pots)
    for win in (win for pot in pots for win in pot.player_wins):
        deed = Deed(transcript.place, _seated(win.player_id, transcript), "collected")
        if cashed := _amount(win.cashout_amount):
            transcript.payments.append(deed._replace(verb="cashed out", amount=cashed))
        else:
            transcript.payments.append(deed._replace(amount=_amount(win.win_amount)))
        transcript.payments.append(deed._replace(verb="bonus", amount=_amount(win.bonus_amount)))


def _seated(player: _Id | None, transcript: Transcript) -> str:
    if str(player) not in transcript.seats:
        raise MudanError("not_seated", name=f"player_id {quoted(player)}")
    return str(player)


def _cards(cards: _Cards) -> tuple[Card, ...]:
    return cards_of("".join(cards or ()))


def _amount(number: _Number) -> Amount:
    """Programs write these from floats, so 0.30000000000000004 is 0.3 and 100.0 is 100."""
    if number is None:
        return 0
    if not number.is_finite() or number < 0:
        raise MudanError("bad_amount", value=str(number)[:40])
    places_of(number.to_integral_value())
    number = round(number, 6)
    places = places_needed(number)
    return round(number, places) if places else int(number)
