"""The shapes of the participant API. Answers are made from `screens` alone."""

from typing import Any

from rest_framework import serializers as s

from evalsite.studies.rest.form_serializers import Form, Signs


class ExactText(s.CharField):
    """Text as it was sent. Its limits are checked where the pages' text is."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(trim_whitespace=False, **kwargs)


class EnrolmentRequest(s.Serializer):
    consent = s.BooleanField()
    external_id = ExactText(required=False, allow_blank=True, allow_null=True, help_text="The recruitment site's id.")
    key = ExactText(
        required=False,
        allow_blank=True,
        allow_null=True,
        help_text="Random and secret. Repeat it to repeat the request.",
    )
    link_parameters = s.DictField(
        child=ExactText(allow_blank=True, allow_null=True),
        required=False,
        help_text="Those that the study names are kept.",
    )
    invitation = ExactText(required=False, help_text="The last part of an invitation's link.")


class ReturnRequest(s.Serializer):
    code = ExactText(required=False, help_text="A recovery code.")
    external_id = ExactText(required=False, help_text="Enough by itself if the study has `return_by_id`.")


class StopRequest(s.Serializer):
    erase = s.BooleanField(default=False)


class Erased(s.Serializer):
    debrief = s.CharField(help_text="Markdown.")


class ReportRequest(s.Serializer):
    reason = ExactText(default="", allow_blank=True)


class ReminderRequest(s.Serializer):
    address = ExactText(allow_blank=True, help_text="Empty for no reminders.")


class Enrolment(s.Serializer):
    token = s.CharField()
    link = s.URLField(help_text="The private link, which opens the same participant in a browser.")
    recovery_code = s.CharField()


class MessageRequest(Signs):
    text = ExactText(allow_blank=True)
    key = ExactText(help_text="Random. A repeated key is the same message.")


class MessageAccepted(s.Serializer):
    id = s.CharField()


class StepRequest(s.Serializer):
    step = s.CharField()


class AdvanceRequest(StepRequest):
    stop = s.BooleanField(default=False, help_text="No more rounds of a `compare` step.")


class SkipItemRequest(StepRequest):
    reason = ExactText()


class SkipRequest(s.Serializer):
    session = s.IntegerField(required=False, help_text="With it, a repeated request cannot skip the next wait too.")


class Message(s.Serializer):
    id = s.CharField()
    speaker = s.ChoiceField(["participant", "agent"])
    text = s.CharField()
    dropped = s.BooleanField(source="superseded", help_text="The agent did not get this message.")
    plain = s.BooleanField(help_text="A fixed opening. Show it as text, whatever the `reply_format`.")


class EarlierChat(s.Serializer):
    session = s.CharField()
    is_scenario = s.BooleanField(help_text="A stored dialogue, which the participant did not write.")
    messages = Message(many=True)


class Conversation(s.Serializer):
    id = s.CharField()
    partner = s.CharField()
    persona = s.ListField(child=s.CharField(), allow_null=True)
    role = s.ListField(child=s.CharField(), allow_null=True, help_text="Who the participant plays in a scenario.")
    gap = s.CharField(help_text="How much later it is said to be, such as `one week later`.")
    earlier = EarlierChat(many=True)
    is_earlier_cut = s.BooleanField(help_text="With `recent`: `earlier` has only its latest turns.")
    skipped = s.IntegerField(help_text="With `recent`: how many of the oldest `messages` are left out.")
    turns_left = s.IntegerField(help_text="To the most. It is 0 once the chat is over, also when its time is up.")
    turns_needed = s.IntegerField(help_text="To the least.")
    can_finish = s.BooleanField(help_text="Both leasts are reached, or either most, and no reply is on its way.")
    can_finish_at = s.DateTimeField(allow_null=True, help_text="When the least time is reached, until it has been.")
    ends_at = s.DateTimeField(
        allow_null=True, help_text="When the most time is up. It moves on until the first message, and while `failed`."
    )
    min_words = s.IntegerField()
    max_message_length = s.IntegerField(help_text="In characters.")
    replying = s.BooleanField()
    draft = s.CharField(help_text="The reply so far, in a study that streams.")
    slow = s.BooleanField()
    gave_up = s.BooleanField(help_text="The last reply failed too often. Its turn is spent, and the chat goes on.")
    failed = s.BooleanField()
    messages = Message(many=True)


class Turn(s.Serializer):
    speaker = s.ChoiceField(["participant", "agent", "tool_call", "tool_result"])
    text = s.CharField()


class Passage(s.Serializer):
    persona = s.ListField(child=s.CharField(), allow_null=True)
    earlier = s.ListField(child=s.ListField(child=Turn()))
    turns = Turn(many=True)
    response = s.CharField(allow_null=True)

    def get_fields(self) -> dict[str, s.Field]:
        # A serializer has a `context` of its own, so this field cannot be declared.
        return super().get_fields() | {"context": s.CharField(help_text="The text of `turns`, one on each line.")}


class Verdict(s.Serializer):
    question = s.CharField()
    given = s.CharField()
    expected = s.ListField(child=s.CharField())
    right = s.BooleanField()


class Item(Passage):
    id = s.CharField()
    kind = s.CharField()
    fact = s.CharField(allow_null=True)
    sides = Passage(many=True, help_text="In the order shown. A question about them is answered by position.")
    markable = s.ListField(child=s.CharField(), help_text="The parts in which a `spans` question takes marks.")
    phase = s.ChoiceField(["practice", "feedback", "qualification", "items"])
    number = s.IntegerField()
    total = s.IntegerField(allow_null=True, help_text="At most.")
    can_go_back = s.BooleanField()
    skips_left = s.IntegerField()
    verdicts = Verdict(many=True, help_text="After a practice item.")
    feedback = s.CharField()


class Round(s.Serializer):
    number = s.IntegerField()
    least = s.IntegerField()
    most = s.IntegerField()
    can_stop = s.BooleanField(help_text="`stop` is accepted, once any forms are answered.")


class Progress(s.Serializer):
    session = s.IntegerField()
    sessions = s.IntegerField()
    session_name = s.CharField()
    step = s.IntegerField()
    steps = s.IntegerField()


class Completion(s.Serializer):
    session = s.CharField(help_text="Its name; empty for someone who ended early.")
    code = s.CharField()
    url = s.CharField()


class WayBack(s.Serializer):
    text = s.CharField()
    url = s.CharField()


class Screen(s.Serializer):
    state = s.ChoiceField(["active", "waiting", "finished", "ended"])
    step = s.CharField(allow_null=True)
    kind = s.CharField(allow_null=True)
    partner = s.CharField(allow_null=True, help_text="Who the step is about.")
    text = s.CharField(help_text="Markdown.")
    reply_format = s.ChoiceField(["markdown", "text"], help_text="How the step shows what an agent says.")
    opens_at = s.DateTimeField(allow_null=True)
    closes_at = s.DateTimeField(allow_null=True)
    begin_by = s.DateTimeField(allow_null=True, help_text="After this, the place can go to someone else.")
    can_skip_wait = s.BooleanField()
    completion = Completion(allow_null=True, help_text="To take back to the recruitment site.")
    way_back = WayBack(allow_null=True, help_text="To the recruitment site, for someone who leaves with no code.")
    notice = s.CharField(allow_null=True, help_text="Markdown. Help, after a message that matched the safety list.")
    debrief = s.CharField(allow_null=True, help_text="Markdown. Only once their part is over.")
    no_items = s.BooleanField(help_text="The session that has just ended had nothing to rate.")
    progress = Progress()
    item = Item(allow_null=True)
    round = Round(allow_null=True, help_text="Of a `compare` step.")
    conversations = Conversation(many=True)
    forms = Form(many=True)
