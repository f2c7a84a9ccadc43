"""Adds up each match from its finished hands, without the room's code."""

import json
from collections import Counter

from mudan.games import events


class Scorer:
    def __init__(self):
        self.scores, self.played, self.chips, self.has_dealt = Counter(), 0, None, False

    def hear(self, outcome, settings):
        """Says whether a match has ended in this step."""
        for hand in (hand for hand in outcome.hands if hand.format == "match"):
            began = next(event for event in hand.events if isinstance(event, events.Began))
            ended = next(event for event in hand.events if isinstance(event, events.Ended))
            assert set(began.stacks) == {self.chips}, "a stack was not put back"
            self.played += 1
            for seat, stack in zip(hand.seats, ended.stacks, strict=True):
                self.scores[seat.player] += stack - self.chips
        results = [row for row in outcome.results if row.format == "match"]
        if results:
            assert {row.player: row.score for row in results} == dict(self.scores)
            best_first = sorted(self.scores.values(), reverse=True)
            for row in results:
                assert (row.place, row.hands) == (best_first.index(row.score) + 1, self.played)
            self.scores, self.played = Counter(), 0
        for event in json.loads(outcome.public)["events"] if outcome.public else ():
            if event["type"] == "new_hand" and settings.match:
                assert self.played < settings.match.hands, "a match went on too long"
            if event["type"] == "notice" and event["text"]["key"] == "room.match_began":
                assert not self.played, "a match left no result"
                self.chips, self.has_dealt = settings.chips, True
            if event["type"] == "room" and self.played:
                told = {p["id"]: p["score"] for p in event["players"] if p["score"] is not None}
                assert told == dict(self.scores)
        return bool(results)

    def rename(self, old, new):
        if old in self.scores:
            self.scores[new] += self.scores.pop(old)
