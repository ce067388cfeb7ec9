"""The paper's Tables 2 and 3, with the freely worded items and the published figures beside them."""

from evalsite.experiments.relations.scoring import Figures
from evalsite.experiments.report import Cell, Table

EXTRA_SETS = {"indirect_keep": "Indirect keep", "ambiguous": "Ambiguous"}
# By Yasuda and Ando, with LLM-jp 13B: each row's F1 and, for updates, its accuracy.
_QUERY_ROWS = {
    "c1": ("c1: 1 hop", 0.349),
    "c2": ("c2: 2 hops", 0.133),
    "c3": ("c3: by subgroup", 0.168),
    "": ("Overall", 0.217),
}
_UPDATE_ROWS = {
    "replace": (0.758, 0.410),
    "delete": (0.675, 0.360),
    "keep": (None, None),
    "": (0.702, 0.385),
    "self": (0.641, 0.320),
    "third": (0.759, 0.450),
    "direct": (0.730, 0.600),
    "indirect": (0.655, 0.063),
}
_QUERY = {
    "n": "N",
    "unparseable": "Unparseable",
    "precision": "Precision",
    "recall": "Recall",
    "f1": "F1",
    "exact": "Exact",
}
_FREE_QUERY = ("n", "f1", "exact")
_UPDATE = {"n": "N", "unparseable": "Unparseable", "f1": "F1", "accuracy": "Accuracy", "right": "Right"}
_FREE_UPDATE = ("n", "f1", "accuracy", "right")


def query_table(title: str, figures: Figures) -> Table:
    header = ["Category", *_QUERY.values(), *(f"Free {_QUERY[key]}" for key in _FREE_QUERY), "Published F1"]
    rows = [
        [name, *_cells(figures["query"], label, *_QUERY), *_cells(figures["free"]["query"], label, *_FREE_QUERY), f1]
        for label, (name, f1) in _QUERY_ROWS.items()
    ]
    return Table(f"Relation query: {title}", header, rows, digits=3)


def update_table(title: str, figures: Figures) -> Table:
    published = ["Published F1", "Published Accuracy"]
    header = ["Category", *_UPDATE.values(), *(f"Free {_UPDATE[key]}" for key in _FREE_UPDATE), *published]
    rows = [
        [
            label.capitalize() or "Overall",
            *_cells(figures["update"], label, *_UPDATE),
            *_cells(figures["free"]["update"], label, *_FREE_UPDATE),
            *theirs,
        ]
        for label, theirs in _UPDATE_ROWS.items()
    ]
    blanks = [None] * (len(_FREE_UPDATE) + len(published))
    rows += [[name, *_cells(figures[key], "", *_UPDATE), *blanks] for key, name in EXTRA_SETS.items()]
    return Table(f"Relation update: {title}", header, rows, digits=3)


def _cells(figures: Figures, label: str, *keys: str) -> list[Cell]:
    return [(figures[label] if label else figures)[key] for key in keys]
