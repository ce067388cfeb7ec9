from django.db import models

from annotations.questions.base import plain_number


class ScoreField(models.FloatField):
    """A whole number is read as an int, as a scale's point or a position has to be."""

    def from_db_value(self, value: float | None, *_context: object) -> float | None:
        return None if value is None else plain_number(value)
