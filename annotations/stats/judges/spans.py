"""Agreement on marked passages, character by character: among people, and between a judge and one of them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd

from annotations.stats.design import Codes, Values, codes, first_rows, group_sums, material
from annotations.stats.estimators.alpha import MIN_CLUSTERS
from annotations.stats.estimators.inference import TOO_FEW, Bounds, Estimate
from annotations.stats.judges.items import keys
from annotations.stats.records.judges import Figure, Overlap, SpanAgreement, SpanFindings

_ITEM = ("pool", "item", "agent")


@dataclass(frozen=True)
class _Markers:
    """Who looked at which item, whether or not they marked anything, and their marks."""

    looks: pd.DataFrame
    marks: pd.DataFrame

    def where(self, column: str, value: str) -> "_Markers":
        return _Markers(*(rows[rows[column] == value] for rows in (self.looks, self.marks)))


def findings(tables: Mapping[str, pd.DataFrame], questions: Mapping[str, list[str]]) -> dict[str, SpanFindings]:
    """`questions` has the labels of each question with spans."""
    people, models = (_markers(tables[f"{kind}ratings"], tables[f"{kind}spans"]) for kind in ("", "model_"))
    found = {}
    for question, options in questions.items():
        own, judges = people.where("question", question), models.where("question", question)
        if own.looks.empty:
            continue
        labels = list(dict.fromkeys([*options, *own.marks["label"]]))
        found[question] = SpanFindings(
            marks={label: int((own.marks["label"] == label).sum()) for label in labels},
            people=_Comparison(own, None, tables["sample"]).agreement(labels),
            judges={
                name: _Comparison(own, judges.where("judge", name), tables["sample"]).agreement(labels)
                for name in sorted(set(judges.looks["judge"]))
            },
        )
    return found


def _markers(answers: pd.DataFrame, marks: pd.DataFrame) -> _Markers:
    return _Markers(answers[answers["score"].notna() & ~answers["excluded"]], marks[~marks["excluded"]])


class _Comparison:
    """Of two people on average, or of the judge and one person on average."""

    def __init__(self, people: _Markers, judge: _Markers | None, sample: pd.DataFrame) -> None:
        other = judge or people
        frames = [people.looks, people.marks, other.looks, other.marks, sample]
        looks, marks, other_looks, other_marks, listed = items = keys(frames, _ITEM)
        self.size = max(each.max(initial=0) for each in items) + 1
        self.raters = np.bincount(looks, minlength=self.size)
        self.marks, self.has_judge = people.marks.assign(thing=marks), judge is not None
        self.other_marks = other.marks.assign(thing=other_marks)
        is_shared = np.isin(np.arange(self.size), other_looks) & (self.raters >= (1 if judge else 2))
        self.shared = np.flatnonzero(is_shared)
        self.sources = codes(material(people.looks)[1][first_rows(looks)][self.shared])
        lengths = pd.concat([people.marks["length"], other.marks["length"], sample["markable"]])
        known = lengths.groupby(np.concatenate([marks, other_marks, listed])).first()
        self.lengths = known.reindex(self.shared).to_numpy(float)

    def agreement(self, labels: list[str]) -> SpanAgreement:
        return SpanAgreement(len(self.shared), self._overlap(None), {label: self._overlap(label) for label in labels})

    def _overlap(self, label: str | None) -> Overlap:
        own, other = (rows[rows["label"] == label] if label else rows for rows in (self.marks, self.other_marks))
        items, widths, (people, others) = _pieces(own, other)
        raters = self.raters[items].clip(min=1)
        if self.has_judge:
            both, marked = others * people / raters, (others + people / raters) / 2
        else:
            both, marked = people * (people - 1) / (raters * (raters - 1)).clip(min=1), people / raters
        both, marked = (np.bincount(items, each * widths, self.size)[self.shared] for each in (both, marked))
        # Krippendorff counts an item once for each of its markers.
        markers = np.full(len(self.shared), 2) if self.has_judge else self.raters[self.shared]
        sums = [group_sums(np.asarray(each * markers, float), self.sources) for each in (both, marked, self.lengths)]
        return Overlap(_jackknifed(_f1, sums, (0, 1)), _jackknifed(_alpha, sums, (-1, 1)))


def _pieces(*marks: pd.DataFrame) -> tuple[Codes, Values, list[Values]]:
    """The texts, cut at the ends of all marks: each piece's item and width, and how many in each frame marked it."""
    steps = pd.concat([step.assign(frame=place) for place, rows in enumerate(marks) for step in _steps(rows)])
    steps = steps.sort_values(["thing", "place"], kind="stable")
    depths = steps.groupby(["frame", "thing", "rater"])["step"].cumsum()
    changes = (depths > 0).astype(int) - (depths > steps["step"]).astype(int)  # one person's marks may overlap
    counts = [np.cumsum(changes.to_numpy(float) * (steps["frame"] == place).to_numpy()) for place in range(len(marks))]
    places = steps["place"].to_numpy(float)
    return (
        steps["thing"].to_numpy(np.intp),
        np.diff(places, append=places[-1:]),
        [np.asarray(each, float) for each in counts],
    )


def _steps(marks: pd.DataFrame) -> Iterator[pd.DataFrame]:
    ends = marks["position"] + marks["end"] - marks["start"]
    for places, step in ((marks["position"], 1), (ends, -1)):
        yield marks[["thing", "rater"]].assign(place=places, step=step).reset_index(drop=True)


def _f1(both: Values, marked: Values, length: Values) -> Values:
    return both / marked


def _alpha(both: Values, marked: Values, length: Values) -> Values:
    return 1 - (length - 1) * (marked - both) / (marked * (length - marked))


def _jackknifed(measure: Callable[..., Values], sums: list[Values], bounds: Bounds) -> Figure:
    """`sums` are for each chat, or each item where those are not known."""
    with np.errstate(all="ignore"):
        value, count = float(measure(*(each.sum() for each in sums))), len(sums[0])
        left_out = measure(*(each.sum() - each for each in sums))
    if not np.isfinite(value):
        return Figure(Estimate(None, note=TOO_FEW))
    if np.count_nonzero(sums[1]) < MIN_CLUSTERS or not np.isfinite(left_out).all() or left_out.std() < 1e-12:
        return Figure(Estimate(value, note=TOO_FEW))
    return Figure(Estimate(value, float(np.sqrt((count - 1) * left_out.var())), count - 1, bounds=bounds))
