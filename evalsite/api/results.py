"""What the calls return. Each prints as its command does, and shows its tables and plots in a notebook."""

import base64
import json
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from evalsite.api.calls import call
from evalsite.api.errors import BadInput

if TYPE_CHECKING:
    import pandas as pd

    from annotations.stats import records
    from evalsite.results.planning.answers import Answer
    from evalsite.results.report import Report
    from evalsite.results.report.blocks import Block, Plot, Section
    from evalsite.studies.judging import progress as judging
    from evalsite.studies.piloting.model_tests import Result


def _as_html(sections: "Sequence[Section]") -> str:
    from django.template.loader import render_to_string

    from evalsite.results.report import as_parts

    return render_to_string("notebook/sections.html", {"report": {"parts": as_parts(sections)}})


@dataclass(frozen=True, repr=False)
class Figure:
    """A plot."""

    caption: str
    svg: str

    @classmethod
    def _of(cls, plot: "Plot") -> "Figure":
        return cls(plot.caption, base64.b64decode(plot.draw().partition(",")[2]).decode())

    def __repr__(self) -> str:
        return f"Figure({self.caption!r})"

    def _repr_svg_(self) -> str:
        return self.svg

    @call
    def save(self, file: Path | str) -> None:
        from evalsite.operations import writing

        if Path(file).suffix.lower() != ".svg":
            raise BadInput(f"A plot is written as SVG. Give it a name that ends in .svg, not {file}.")
        writing.write_text(Path(file), self.svg)


class Results:
    """An analysis."""

    def __init__(self, report: "Report", language: str) -> None:
        self._report, self.language = report, language

    def _worded(self) -> AbstractContextManager[object]:
        from django.utils import translation

        return translation.override(self.language)

    def __repr__(self) -> str:
        with self._worded():
            return self._report.for_terminal()

    def _repr_html_(self) -> str:
        with self._worded():
            return _as_html(self._report.sections())

    @property
    def figures(self) -> "records.Results":
        """Every figure as a typed record, such as `figures.questions["helpful"].comparisons[0].p`."""
        return self._report.found

    @property
    def warnings(self) -> list[str]:
        with self._worded():
            return self._report.warnings()

    def to_json(self) -> str:
        with self._worded():
            return self._report.json()

    def to_dict(self) -> dict[str, Any]:
        """What `evalsite analyze --json` prints."""
        return dict(json.loads(self.to_json()))

    def to_html(self) -> str:
        """The report, as one page that needs no other file."""
        with self._worded():
            return self._report.html()

    @call
    def save(self, file: Path | str) -> None:
        """Write the report."""
        from evalsite.operations import writing

        if Path(file).suffix.lower() not in (".html", ".htm"):  # which also keeps it off the table itself
            raise BadInput(f"The report is a web page. Give it a name that ends in .html, not {file}.")
        writing.write_text(Path(file), self.to_html())

    def plots(self) -> list[Figure]:
        """The report's, with the section's title before each caption."""
        with self._worded():
            return [
                Figure._of(replace(plot, caption=f"{section.title}: {plot.caption}"))
                for section in self._report.sections()
                for plot in section.plots
            ]

    def agents(self) -> "pd.DataFrame":
        """A row for each question and agent. `judge` names the judge behind a corrected figure."""
        return self._frame("agents")

    def comparisons(self) -> "pd.DataFrame":
        """A row for each question and pair of agents. `judge` names the judge behind a corrected figure."""
        return self._frame("comparisons")

    def _frame(self, part: str) -> "pd.DataFrame":
        import pandas as pd

        found, rows = self.figures.to_dict(), []
        for section, key, _findings in self.figures.findings():
            question = found[section][key]
            for about, figures in _outcomes(question):
                listed = figures[part]
                own = [{"agent": name, **each} for name, each in listed.items()] if part == "agents" else listed
                rows += [{"question": key, **about, **_flat(each)} for each in own]
        return pd.DataFrame(rows)


def _outcomes(question: dict[str, Any]) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    """People's own figures, and then the corrected ones, of which a question with options has a set for each."""
    yield {"judge": None}, question
    for judge, figures in question["judges"].items():
        if "options" in figures:
            yield from (({"judge": judge, "option": option}, each) for option, each in figures["options"].items())
        else:
            yield {"judge": judge}, figures


def _flat(record: dict[str, Any]) -> dict[str, Any]:
    """Its single values, and each interval as two."""
    cells: dict[str, Any] = {}
    for name, value in record.items():
        if name.rpartition("_")[2] == "ci" and not isinstance(value, dict):
            cells[f"{name}_low"], cells[f"{name}_high"] = value or (None, None)
        elif not isinstance(value, dict | list):
            cells[name] = value
    return cells


@dataclass(frozen=True, repr=False)
class Power:
    """A plan of a study's size."""

    figures: "Answer"
    words: list[str]
    curve: dict[int, float]  # the power at each of several sizes

    @property
    def participants(self) -> int:
        return self.figures.participants

    @property
    def difference(self) -> float | None:
        return self.figures.difference

    @property
    def power(self) -> float | None:
        return self.figures.power

    def to_json(self) -> str:
        return json.dumps(asdict(self.figures), indent=1)

    def to_dict(self) -> dict[str, Any]:
        """What `evalsite power --json` prints."""
        return dict(json.loads(self.to_json()))

    def plots(self) -> list[Figure]:
        return list(map(Figure._of, self._section().plots))

    def __repr__(self) -> str:
        return "\n".join(self.words)

    def _repr_html_(self) -> str:
        return _as_html([self._section()])

    def _section(self) -> "Section":
        from evalsite.operations import planning

        return planning.section(self.figures, self.words, self.curve)


@dataclass(frozen=True, repr=False)
class Simulated:
    """A pilot of simulated participants."""

    participants: int
    messages: int
    tests: "list[Result]"  # of each agent's models
    blocks: "list[Block]"

    def __repr__(self) -> str:
        return "\n\n".join(block.for_terminal() for block in self.blocks)

    def _repr_html_(self) -> str:
        from evalsite.results.report.blocks import Section

        return _as_html([Section("Simulated pilot", self.blocks)])


@dataclass(frozen=True, repr=False)
class Added:
    """The items that were new to a queue."""

    items: list[str]  # their ids
    summary: str
    warnings: list[str]

    def __repr__(self) -> str:
        return "\n".join([*self.warnings, self.summary])


@dataclass(frozen=True, repr=False)
class Judged:
    """What one judge has done, in verdicts, of which a pair has two."""

    name: str
    version: int
    done: int
    unusable: int
    tokens_in: int
    tokens_out: int
    summary: str

    @classmethod
    def _of(cls, found: "judging.Progress") -> "Judged":
        return cls(found.name, found.version, found.done, found.unusable, found.tokens_in, found.tokens_out, str(found))

    def __repr__(self) -> str:
        return self.summary


@dataclass(frozen=True, repr=False)
class Exported:
    """An export. `analyze` takes it as it takes its folder."""

    folder: Path
    rows: dict[Path, int]  # in each table's file
    warnings: list[str]

    @property
    def summary(self) -> str:
        return "\n".join(f"{path}: {count:,} rows" for path, count in self.rows.items())

    def __fspath__(self) -> str:
        return str(self.folder)

    def __repr__(self) -> str:
        return "\n".join([self.summary, *self.warnings])
