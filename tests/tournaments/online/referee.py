"""Judges a tournament from its finished hands and its chairs, with none of the director's code."""

from collections import Counter
from math import ceil


def after(chair, chairs, size):
    """The first of the chairs to the left of one."""
    return min(chairs, key=lambda other: (other - chair - 1) % size)


class Referee:
    def __init__(self, plan):
        self.plan = plan
        self.counts = Counter()
        self.chips, self.entries, self.forfeited = {}, Counter(), 0
        self.chairs, self.playing, self.blinds = {}, {}, {}
        self.arrivals, self.leaving = set(), set()
        self.standing, self.pool, self.rounds = {}, {}, 0
        self.on_bubble = False

    def judge(self, venue, progress):
        """After each committed step."""
        tables = venue.director.tables
        seated = [
            (player, (number, who.chair), who.chips)
            for number in tables
            for player, who in tables[number].report.occupants.items()
        ]
        chairs = {player: place for player, place, _ in seated}
        assert len(seated) == len(chairs) == len(set(chairs.values())), "a player or chair twice"
        began = {}
        for hand in (hand for step in progress.steps for hand in step.outcome.hands):
            began |= self._pay(hand)
        self._note_departures(chairs, began)
        for player in chairs.keys() - self.chairs.keys():
            self._enter(player)
        assert {player: chips for player, _, chips in seated} == self.chips, "wrong chips"
        assert sum(self.chips.values()) + self.forfeited == self.plan.chips * self.entries.total()

        sizes = dict.fromkeys(tables, 0) | Counter(table for table, _ in chairs.values())
        playing = {number: live.deal for number in tables if (live := venue.live_hand(number))}
        carried = {n for n, deal in playing.items() if self.playing.get(n) == deal.number}
        self._judge_moves(chairs, sizes, carried)
        if self.pool and not carried:
            self.counts["knocked out hand for hand"] += len(self.pool)
            self._rank(self.pool)
            self.pool = {}
        self.on_bubble = bool(self.pool) or (len(sizes) > 1 and len(chairs) == self.plan.paid + 1)
        for number in playing.keys() - carried:
            assert (venue.state.status, venue.level.on_break) == ("running", False)
            assert not (self.on_bubble and carried), "dealt during hand for hand"
            self._judge_balance(number, sizes, carried)
            self._judge_deal(number, playing[number], sizes[number])
        self.chairs, self.playing = chairs, {n: deal.number for n, deal in playing.items()}
        self._compare_lobby(venue.state)

    def _pay(self, hand):
        players = [seat.player for seat in hand.seats]
        before, now = hand.events[0].stacks, hand.events[-1].stacks
        assert before == tuple(self.chips[player] for player in players)
        assert (hand.format, hand.event) == ("tournament", 1)
        self.chips |= zip(players, now, strict=True)
        self.counts["hands"] += 1
        return dict(zip(players, before, strict=True))

    def _note_departures(self, chairs, began):
        gone = [player for player in self.chairs if player not in chairs]
        for table in sorted({self.chairs[player][0] for player in gone}):
            here = {p: self.chips.pop(p) for p in gone if self.chairs[p][0] == table}
            broke = {player: began[player] for player, chips in here.items() if not chips}
            self.counts["out together"] += len(broke) > 1
            if self.on_bubble:
                self.pool |= broke
            else:
                self._rank(broke)
            walked = [player for player in here if player not in broke]
            for player in walked:
                assert player in self.leaving, "a player was lost"
                self.forfeited += here[player]
            # Nothing ranks those who walk out of one hand against each other.
            self._rank(dict.fromkeys(walked))

    def _rank(self, out):
        self.rounds += 1
        self.standing |= {player: (self.rounds, chips) for player, chips in out.items()}

    def _enter(self, player):
        self.counts["re-entries"] += player in self.entries
        self.counts["late entries"] += player not in self.entries and bool(self.chairs)
        self.standing.pop(player, None)
        self.pool.pop(player, None)
        self.entries[player] += 1
        assert self.entries[player] <= 1 + self.plan.levels.reentries
        self.chips[player] = self.plan.chips
        self.arrivals.add(player)

    def _judge_moves(self, chairs, sizes, carried):
        size, before = self.plan.chairs, self.chairs
        moved = [p for p in chairs if p in before and chairs[p] != before[p]]
        self.arrivals |= set(moved)
        self.counts["moves"] += len(moved)
        assert not {before[player][0] for player in moved} & carried, "moved in mid-hand"
        if len(sizes) == 1 and len({table for table, _ in before.values()}) > 1 and moved:
            self.counts["final tables"] += 1
            self.blinds = {}
        elif len(moved) == 1 and chairs.keys() == before.keys():
            (source, old), (target, new) = before[moved[0]], chairs[moved[0]]
            at = lambda number: {c for table, c in before.values() if table == number}  # noqa: E731
            if source in sizes:
                assert len(at(source)) > len(at(target)) + 1, "a needless move"
            if source in sizes and source in self.blinds:
                assert old == after(self.blinds[source], at(source), size), "not due the blind"
                self.counts["balancing moves"] += 1
            if target in self.blinds:
                assert new == after(self.blinds[target], set(range(size)) - at(target), size)

    def _judge_balance(self, number, sizes, carried):
        """A table may deal while others are uneven only if one in mid-hand must act first."""
        counts, needed = sizes.values(), ceil(sum(sizes.values()) / self.plan.chairs)
        busy = [sizes[other] for other in sizes if other != number]
        if len(sizes) > needed:
            assert needed > 1, "a table too many for the final"
            assert min(busy) < sizes[number], "a table too many"
        elif sizes[number] > min(counts) + 1:
            assert max(busy) > sizes[number], "an unbalanced table dealt"
        assert sizes[number] + 2 >= max(counts)

    def _judge_deal(self, number, deal, seated):
        posts = {post.kind: deal.seats[post.seat] for post in deal.posts}
        assert "late_blind" not in posts
        dealt = {seat.player for seat in deal.seats}
        self.counts["waits"] += seated - len(dealt)
        if "big_blind" in posts and number in self.blinds and len(dealt) > 2:
            late = {deal.seats[-1].player, getattr(posts.get("small_blind"), "player", None)}
            assert not late & self.arrivals, "an arrival was small blind or button"
        if "big_blind" not in posts:
            assert len(dealt) == seated
        self.blinds[number] = (posts.get("big_blind") or posts["button_blind"]).chair
        self.arrivals -= dealt

    def _compare_lobby(self, state):
        if state.clock and not state.ending:
            listed = {e.player: (e.table, e.chips) for e in state.entrants.values() if not e.out}
            assert listed == {p: (self.chairs[p][0], self.chips[p]) for p in self.chairs}

    def judge_places(self, given):
        self._rank(self.chips)
        assert given.keys() == self.entries.keys()
        for player, (turn, chips) in self.standing.items():
            others = self.standing.values()
            better = sum(t > turn or (t == turn and (c or 0) > (chips or 0)) for t, c in others)
            unranked = sum(t == turn for t, _ in others) if chips is None else 1
            assert better < given[player] <= better + unranked, "a wrong place"
        self.counts["shared places"] += len(given) - len(set(given.values()))
