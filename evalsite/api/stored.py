"""Studies in the site's database."""

import logging
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from evalsite.api.arguments import Count, Encoding, user_file
from evalsite.api.calls import call, open_database, watched
from evalsite.api.results import Added, Exported, Judged, Simulated
from evalsite.operations import Progress

if TYPE_CHECKING:
    import pandas as pd

    from evalsite.operations.loading import Loaded
    from evalsite.results.report.blocks import Block
    from evalsite.studies import models

logger = logging.getLogger("evalsite.api")

AUTHOR = "Python"


@dataclass(frozen=True, repr=False)
class Study:
    """A stored study. Each call sees it as it is then. Its log names `author` for what is done through this."""

    slug: str
    author: str = field(default=AUTHOR, compare=False)
    loaded: "Loaded | None" = field(default=None, compare=False)  # what `load` found

    def __repr__(self) -> str:
        return str(self.loaded or f"Study({self.slug!r})")

    def _row(self) -> "models.Study":
        from evalsite.operations.finding import find_study

        open_database()
        return find_study(self.slug)

    @call
    def link(self) -> str:
        """The address at which people join."""
        from evalsite.studies.participation import links

        return links.study_link(self._row(), links.site())

    @call
    def open(self) -> None:
        """Let people join."""
        from evalsite.studies.research import controls

        controls.set_open(self._row(), True, self.author)

    @call
    def close(self) -> None:
        """Stop enrolment. Those who have enrolled can still finish."""
        from evalsite.studies.research import controls

        controls.set_open(self._row(), False, self.author)

    @call
    def simulate(
        self,
        participants: Count = 2,
        *,
        played_by: str | None = None,
        people: list[str] | Path | None = None,
        progress: Progress | None = None,
        show: "Callable[[Block], object] | None" = None,
    ) -> Simulated:
        """Test the models, and then send simulated participants through the whole study. They are pilots.

        They follow a script, unless `played_by` names an entry of the study's `models` to play them. `people` are
        short descriptions for it, or a file with one on each line.

        It starts a worker of its own. `show` gets each finding as soon as it is known.
        """
        from agents.work import Queue
        from evalsite.operations import simulating
        from evalsite.runtime import supervisor

        row = self._row()
        cast = simulating.cast_of(row, played_by, user_file(people) if isinstance(people, Path) else people)
        with supervisor.child_worker("--queue", Queue.SIMULATED), watched(progress) as report:
            found = simulating.simulate(row, participants, report, show, cast)
        return Simulated(found.participants, found.messages, found.tests, found.blocks)

    @call
    def add_items(
        self,
        items: "pd.DataFrame | str | os.PathLike[str]",
        *,
        step: str | None = None,
        columns: Mapping[str, str] | None = None,
        encoding: Encoding | None = None,
    ) -> Added:
        """Add a data frame's or a file's items to the queue. Those that it has already are left out.

        `step` names the `rate` step, if there are several. `columns` is as in `{"item": "id", "agent": "model"}`.
        """
        from evalsite.studies.rating import added_items

        reading = {"columns": dict(columns)} if columns else {}
        added = added_items.add(self._row(), user_file(items, encoding), self.author, step, **reading)
        return Added([draft.name for draft in added.drafts], added.summary, added.notes)

    @call
    def judge(self, *, progress: Progress | None = None) -> list[Judged]:
        """Let the judges rate every item that they have not rated yet. After an interruption, it goes on from there."""
        from evalsite.studies.judging.running import run_judges

        with watched(progress) as report:
            standing = run_judges(self._row(), report, self.author)
        return [Judged._of(each) for each in standing]

    @call
    def tables(self) -> dict[str, str]:
        """Each table's name, and what its rows are."""
        from evalsite.results.tables import TABLES

        return {name: table.description for name, table in TABLES.items()}

    @call
    def table(self, name: str, *, include_pilot: bool = False) -> "pd.DataFrame":
        """One of the exported tables. In a blind analysis, codes stand for the agents."""
        from evalsite.operations import exporting

        return exporting.data_frame(self._row(), name, include_pilot=include_pilot)

    @call
    def export(
        self, out: Path | str, *, format: str = "csv", include_pilot: bool = False, with_ids: bool = False
    ) -> Exported:
        """Write every table and the codebook into the folder `out`, as `csv`, `jsonl` or `xlsx`.

        `with_ids` adds the table `ids`, which joins participants to their recruitment ids.
        """
        from evalsite.operations import exporting

        found = exporting.export(self._row(), Path(out), format, include_pilot=include_pilot, with_ids=with_ids)
        return Exported(Path(out), found.rows, found.warnings)

    @call
    def unblind(self) -> dict[str, str]:
        """End the blind analysis, and give each code's agent. It is logged and cannot be undone."""
        from evalsite.studies.blind_codes import Coding
        from evalsite.studies.research import controls

        row = self._row()
        controls.unblind(row, self.author)
        coding, only_pilots = Coding.of(row), not row.has_participants()
        return {coding.code(name, only_pilots): name for name in row.agent_names()}

    @call
    def has_participants(self) -> bool:
        """Whether anyone but pilots has enrolled."""
        return self._row().has_participants()


@call
def new(name: Path | str, *, template: str = "two-weeks", language: str = "en") -> list[Path]:
    """Write the commented study file NAME.yaml, and any files that it needs. The study file is the first."""
    from evalsite.operations import writing

    return writing.new_study_file(str(name), template, language)


@call
def load(
    file: Path | str,
    *,
    open: bool = False,
    amend: bool = False,
    overwrite: bool = False,
    researchers: Sequence[str] = (),
    encoding: Encoding | None = None,
    author: str = AUTHOR,
    quiet: bool = False,
) -> Study:
    """Check a study file and store it. Loading the same file again changes nothing.

    `open` lets people join, `amend` changes a study that has participants, and `overwrite` undoes edits that were
    made in the admin. `researchers` are the logins that may see it. Warnings are logged unless `quiet`, and are in
    the study's `loaded.warnings`.
    """
    from evalsite.operations import loading

    open_database()
    options = {"opens": open, "amend": amend, "overwrite": overwrite}
    loaded = loading.load(Path(file), encoding, author, researchers=researchers, **options)
    for warning in () if quiet else loaded.warnings:
        logger.warning("%s", warning)
    return Study(loaded.slug, author, loaded)


@call
def study(slug: str, *, author: str = AUTHOR) -> Study:
    """The stored study with this slug."""
    found = Study(slug, author)
    found._row()
    return found


@call
def studies() -> list[Study]:
    """Every stored study."""
    from evalsite.operations import finding

    open_database()
    return [Study(slug) for slug in sorted(finding.slugs())]
