"""The shapes of forms and answers in the participant API."""

import math
from typing import Any

from rest_framework import serializers as s

from agents.lib import signs
from annotations.forms import WithSigns


class Signs(s.Serializer):
    pasted_characters = s.IntegerField(
        required=False, allow_null=True, min_value=0, max_value=signs.MOST, help_text="How many were pasted into it."
    )
    seconds_away = s.FloatField(
        required=False,
        allow_null=True,
        min_value=0,
        max_value=signs.MOST,
        help_text="How long the participant was elsewhere before it was written.",
    )

    def validate_seconds_away(self, seconds: float | None) -> float | None:
        if seconds is not None and math.isnan(seconds):
            raise s.ValidationError(s.FloatField.default_error_messages["invalid"])
        return seconds


class AnswersRequest(s.Serializer):
    answers = s.DictField(help_text="By question name. Null clears an answer.")
    signs = s.DictField(
        child=Signs(), required=False, help_text="For written answers, by question name: totals so far."
    )


def values_in(body: dict[str, Any]) -> dict[str, WithSigns]:
    """Of an `AnswersRequest`."""
    reported = body.get("signs", {})
    return {name: WithSigns(value, signs.Signs(**reported.get(name, {}))) for name, value in body["answers"].items()}


class Option(s.Serializer):
    value = s.JSONField()
    label = s.CharField()  # type: ignore[assignment]


class Grid(s.Serializer):
    name = s.CharField()
    text = s.CharField(help_text="It stands once, above its items.")


class Question(s.Serializer):
    name = s.CharField()
    type = s.CharField()
    text = s.CharField(help_text="Plain text.")
    required = s.BooleanField()  # type: ignore[assignment]
    min_words = s.IntegerField()
    options = Option(many=True, required=False, help_text="In the order to show them.")
    min = s.JSONField(required=False, help_text="The lowest number that it takes.")
    max = s.JSONField(required=False, help_text="The highest number that it takes.")
    decimals = s.IntegerField(required=False, help_text="How many decimal places a number may have.")
    grid = Grid(required=False, help_text="The grid of which it is an item.")

    def to_representation(self, instance: Any) -> dict[str, Any]:
        return {key: value for key, value in super().to_representation(instance).items() if value is not None}


class Form(s.Serializer):
    id = s.CharField()
    about = s.CharField(allow_null=True)
    answers = s.DictField()
    questions = Question(many=True, help_text="Those that are asked now. An answer can add or remove follow-ups.")
