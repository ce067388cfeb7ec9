"""The form that asks for a study's size to be planned, and what its result says."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminDecimalFieldWidget, UnfoldAdminIntegerFieldWidget, UnfoldAdminSelectWidget

from evalsite.studies.models import Study
from evalsite.studies.monitoring.charts import Chart, round_step
from evalsite.studies.piloting import checklist
from evalsite.studies.spec import course
from evalsite.studies.spec.primary import widest_difference

MOST_AGENTS = 12  # whose pairs are offered
PARTS = ("participant", "participant_agent", "conversation", "item")


def _number(label: Any, help_text: Any) -> forms.FloatField:
    return forms.FloatField(label=label, help_text=help_text, required=False, widget=UnfoldAdminDecimalFieldWidget)


def _whole(label: Any, initial: int | None, least: int, most: int, help_text: Any = "") -> forms.IntegerField:
    return forms.IntegerField(
        label=label,
        help_text=help_text,
        initial=initial,
        min_value=least,
        max_value=most,
        required=initial is not None,
        widget=UnfoldAdminIntegerFieldWidget,
    )


class PlanForm(forms.Form):
    RARE = (*PARTS, "mean", "studies")

    question = forms.ChoiceField(label=_("Question"), widget=UnfoldAdminSelectWidget)
    contrast = forms.ChoiceField(label=_("Comparison"), required=False, widget=UnfoldAdminSelectWidget)
    difference = _number(
        _("The smallest difference that matters"),
        _("In points, or as a share such as 0.1 for a choice. Leave it empty to see what the study can detect."),
    )
    participants = _whole(_("Participants"), None, 2, 100_000, _("Leave it empty to have it found."))
    power = _whole(_("Power (%)"), 80, 10, 99)
    drop_out = _whole(_("Expected drop-out (%)"), 0, 0, 90)
    deviation = _number(
        _("Standard deviation of single answers"),
        _("Take it from an earlier study. If you leave it empty, a third of the scale's range is assumed."),
    )
    pilot = forms.ModelChoiceField(
        Study.objects.none(),
        label=_("Or take the spread from a study's answers"),
        help_text=_("Only people count, since simulated participants answer at random."),
        required=False,
        widget=UnfoldAdminSelectWidget,
    )
    participant = _whole(_("Variance between people (%)"), 20, 0, 99)
    participant_agent = _whole(_("Variance in people's liking for an agent (%)"), 10, 0, 99)
    conversation = _whole(_("Variance between conversations (%)"), 10, 0, 99)
    item = _whole(_("Variance between items (%)"), 0, 0, 99)
    mean = _number(_("Expected mean"), _("Of the agent that is nearer an end of the scale."))
    studies = _whole(_("Simulated studies of each size"), 2000, 100, 10_000, _("Fewer are quicker, and less exact."))

    def __init__(self, data: Any, study: Study, pilots: QuerySet[Study], earlier: dict[str, Any]) -> None:
        self.spec = spec = study.current_protocol().spec
        names, known = checklist.plannable_questions(study, spec), spec.known_questions()
        first = spec.primary.question if spec.primary else next(iter(names), "")
        usual = {"question": first} | ({"item": 20} if course.is_for_third_parties(spec, first) else {})
        super().__init__(data, initial=usual | earlier)
        fields: dict[str, Any] = self.fields
        fields["question"].choices = [
            (name, Truncator(f"{name}: {known[name].text}" if name in known else name).chars(80)) for name in names
        ]
        fields["pilot"].queryset = pilots
        self.pairs = list(combinations(study.agent_names()[:MOST_AGENTS], 2))
        usual_pair = _("As in the primary test") if spec.primary else _("The first two agents")
        fields["contrast"].choices = [("", usual_pair), *((" / ".join(pair),) * 2 for pair in self.pairs)]
        if len(self.pairs) < 2:
            del fields["contrast"]

    @property
    def has_rare_errors(self) -> bool:
        return bool(self.errors.keys() & self.RARE)

    def clean(self) -> None:
        if self.errors:
            return
        given, spec = self.cleaned_data, self.spec
        widest, question = widest_difference(spec, given["question"]), spec.known_questions().get(given["question"])
        for name in ("difference", "deviation"):
            if given[name] is not None and not 0 < given[name] < (widest if name == "difference" else max(1, widest)):
                self.add_error(name, _("Write a number above 0 and below %(most)g.") % {"most": widest})
        low, high = (question and question.score_range()) or (0, 1)
        if given["mean"] is not None and not low < given["mean"] < high:
            self.add_error("mean", _("Write a number between %(low)g and %(high)g.") % {"low": low, "high": high})
        if sum(given[name] for name in PARTS) >= 100:
            self.add_error("participant", _("These four must add up to less than 100. The rest is chance."))
        has_size = spec.participants or course.is_for_third_parties(spec, given["question"])
        has_margin = spec.primary and spec.primary.margin and spec.primary.question == given["question"]
        if not (self.errors or given["difference"] or given["participants"] or has_size or has_margin):
            self.add_error("difference", _("Give a difference, or a number of participants."))

    def arguments(self) -> dict[str, Any]:
        """For the job."""
        given = self.cleaned_data
        widest, pilot = widest_difference(self.spec, given["question"]), given["pilot"] and given["pilot"].pk
        variance = (given["deviation"] or (0.5 if widest <= 1 else widest / 3)) ** 2
        shares = {name: given[name] for name in PARTS if given[name]}
        shares["residual"] = 100 - sum(shares.values())
        contrast = next((pair for pair in self.pairs if " / ".join(pair) == given.get("contrast")), None)
        return {
            "typed": given | {"pilot": pilot},
            "design": checklist.design_digest(self.spec),
            "asked": {"question": given["question"], "contrast": contrast},
            "pilot": pilot,
            "variances": None if pilot else {name: variance * share / 100 for name, share in shares.items()},
            "mean": given["mean"],
            "wanted": {name: given[name] for name in ("participants", "difference", "studies")}
            | {name: given[name] / 100 for name in ("power", "drop_out")},
        }


def curve(result: dict[str, Any]) -> Chart | None:
    points = [(size, 100 * power) for size, power in result["curve"]]
    if not points:
        return None
    step = round_step(points[-1][0])
    ticks = {float(size): f"{size:,}" for size in range(0, points[-1][0] + step, step)}
    return Chart.of(
        {result["answer"]["question"]: points}, ticks, is_percent=True, goal=100 * result["answer"]["target"]
    )


def in_words(result: dict[str, Any]) -> Iterator[str]:
    """The verdict first, and then what it rests on."""
    found = result["answer"]
    said = found | {
        "power": 100 * (found["power"] or 0),
        "target": 100 * found["target"],
        "drop_out": 100 * found["drop_out"],
        "contrast": " / ".join(found["contrast"]),
        "deviation": sum(found["variances"].values()) ** 0.5,
    }
    if found["difference"] is None:
        yield _("%(participants)d participants give too little data to detect any difference.") % said
    elif found["margin"]:
        yield (
            _("%(participants)d participants show equivalence within %(margin)g with a power of %(power).0f%%.") % said
        )
    else:
        yield (
            _("%(participants)d participants detect a difference of %(difference).3g with a power of %(power).0f%%.")
            % said
        )
    if not found["enough"]:
        yield _("That is under the %(target).0f%% that you asked for.") % said
    yield _("The test compares %(contrast)s on %(question)s, at a level of %(level).3g.") % said
    yield _("It assumes a standard deviation of %(deviation).3g and a drop-out of %(drop_out).0f%%.") % said
    if found["power_range"]:
        least, most = (100 * power for power in found["power_range"])
        text = _("The earlier answers leave the power in doubt: it is probably %(least).0f%% to %(most).0f%%.")
        yield text % {"least": least, "most": most}
    elif not found["pilot"]:
        yield str(_("The result is only as good as these assumptions. Try a larger deviation too."))
