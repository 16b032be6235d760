"""What day it is for the player."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

from ...rules.daily import as_date

Clock = Callable[[], date]


class Dates(NamedTuple):
    clock: Clock | None = None
    reported: date | None = None  # by the browser

    @property
    def today(self) -> date:
        if self.clock is not None:
            return as_date(self.clock())
        return self.reported or date.today()

    @property
    def latest_open(self) -> date:
        """The last date that is not locked. The kernel's date can be a day behind the player's."""
        is_guess = self.clock is None and self.reported is None
        return self.today + timedelta(days=is_guess)
