"""Where a table's chips come from, and where they go when a player leaves."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Literal

from mudan.errors import MudanError
from mudan.room.people.member import Member
from mudan.room.settings import Settings, least_buy_in, least_stack
from mudan.room.steps import HOUSE, ReadWallets, Step, Transfer, table_account, wallet_account

_FUNDS_SECONDS = 5.0

Reason = Literal["buy_in", "top_up"]


class Bank:
    """Makes chips as they are needed. They stay with their owner, who may leave and come back."""

    holds_coins: ClassVar[bool] = False

    def __init__(self, table: str) -> None:
        self.table = table
        self.busy_until = 0.0
        """The next deal waits for top-ups until then."""

    def least_stack(self, settings: Settings) -> int:
        return least_stack(settings.game, covers_cap=self.holds_coins)

    def add(self, step: Step, member: Member, amount: int, reason: Reason = "top_up") -> None:
        member.stack.add(amount)

    def buy_in(
        self, step: Step, member: Member, settings: Settings, asked: int | None, wallet: int
    ) -> None:
        if not member.played and not member.stack.bought_in:
            self.add(step, member, settings.chips, "buy_in")

    def cash_out(self, step: Step, member: Member, in_pot: int = 0) -> None:
        pass

    def rebuy(self, step: Step, member: Member, settings: Settings, wallet: int) -> None:
        """Up to the buy-in that was chosen, or for one who has that much, up to the largest."""
        stack = member.stack
        chosen = stack.buy_in or settings.chips
        amount = (chosen if stack.total < chosen else settings.chips) - stack.total
        if amount <= 0:
            raise MudanError("stack_is_full", chips=settings.chips)
        if self.holds_coins:
            need = max(1, self.least_stack(settings) - stack.total)
            if wallet < need:
                raise MudanError("cannot_afford", need=need, have=wallet)
            amount = min(amount, wallet)
        self.add(step, member, amount)
        step.notice("room.rebought", name=member.name, chips=amount)

    def top_up(self, step: Step, members: Sequence[Member], settings: Settings) -> None:
        """Between hands."""
        for member in members:
            if amount := self._wanted(member, settings):
                self._supply(step, member, amount)
            member.stack.wants_rebuy = False

    def fund(
        self, step: Step, members: Sequence[Member], settings: Settings, wallets: Mapping[str, int]
    ) -> None:
        """Finishes the top-ups that waited for these players' balances."""
        self.busy_until = 0.0
        for member in members:
            if member.id in wallets:
                amount = min(self._wanted(member, settings), wallets[member.id])
                if amount and member.stack.total + amount >= self.least_stack(settings):
                    self.add(step, member, amount)
                member.stack.wants_rebuy = False

    def _wanted(self, member: Member, settings: Settings) -> int:
        stack = member.stack
        is_low = stack.total < max(self.least_stack(settings), settings.chips // 5)
        if member.top_up or stack.wants_rebuy or (is_low and self._never_runs_out(member)):
            return max(0, (stack.buy_in or settings.chips) - stack.total)
        return 0

    def _never_runs_out(self, member: Member) -> bool:
        return member.ai is not None

    def _supply(self, step: Step, member: Member, amount: int) -> None:
        self.add(step, member, amount)


class RoomChips(Bank):
    """A friend room's own chips. Each purchase counts in the score, so it is announced."""

    def _supply(self, step: Step, member: Member, amount: int) -> None:
        self.add(step, member, amount)
        step.notice("room.rebought", name=member.name, chips=amount)


class FreeChips(Bank):
    """Practice, where nobody runs out."""

    def _never_runs_out(self, member: Member) -> bool:
        return True


class Wallets(Bank):
    """Coins. Each movement is a transfer in the ledger, and the house pays for AI players."""

    holds_coins = True

    def add(self, step: Step, member: Member, amount: int, reason: Reason = "top_up") -> None:
        member.stack.add(amount)
        table = table_account(self.table)
        step.outcome.transfers.append(Transfer(_account(member), table, amount, reason))

    def buy_in(
        self, step: Step, member: Member, settings: Settings, asked: int | None, wallet: int
    ) -> None:
        least, most = least_buy_in(settings), settings.chips
        if asked is not None and not least <= asked <= most:
            raise MudanError("bad_buy_in", least=least, most=most)
        if wallet < (asked or least):
            raise MudanError("cannot_afford", need=asked or least, have=wallet)
        member.stack.buy_in = asked
        self.add(step, member, asked or min(most, wallet), "buy_in")

    def cash_out(self, step: Step, member: Member, in_pot: int = 0) -> None:
        stack = member.stack
        if (amount := stack.total - in_pot) > 0:
            stack.chips, stack.due, stack.bought_in = in_pot, 0, stack.bought_in - amount
            table = table_account(self.table)
            step.outcome.transfers.append(Transfer(table, _account(member), amount, "cash_out"))

    def top_up(self, step: Step, members: Sequence[Member], settings: Settings) -> None:
        """A person's top-up waits for the balance of their wallet, which `fund` is given."""
        unfunded = tuple(m.id for m in members if not m.ai and self._wanted(m, settings))
        super().top_up(step, [member for member in members if member.id not in unfunded], settings)
        if unfunded:
            step.outcome.work.append(ReadWallets(unfunded))
            self.busy_until = step.now + _FUNDS_SECONDS


def _account(member: Member) -> str:
    return HOUSE if member.ai else wallet_account(member.id)
