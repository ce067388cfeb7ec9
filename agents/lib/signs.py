"""Signs that a text was not the participant's own work, as their browser reports them."""

from dataclasses import dataclass

MOST = 10**9  # of either count


@dataclass(frozen=True)
class Signs:
    """Each field is a column of a message and of an answer. None means that the client did not say."""

    pasted_characters: int | None = None
    seconds_away: float | None = None

    def merged(self, earlier: "Signs") -> "Signs":
        """Clients send running totals, so a repeated request adds nothing and another device takes nothing away."""
        pasted = [count for count in (self.pasted_characters, earlier.pasted_characters) if count is not None]
        away = [seconds for seconds in (self.seconds_away, earlier.seconds_away) if seconds is not None]
        return Signs(max(pasted, default=None), max(away, default=None))


UNKNOWN = Signs()
