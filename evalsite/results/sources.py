"""Where an analysis takes its tables from: a study, an exported folder, or one file."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

import pandas as pd
from django.utils.translation import gettext as _
from pydantic import ValidationError

from agents.lib.refusals import Invalid
from annotations.files.frames import OF_ITEMS, SHAPES, cells_to_frame, no_rows
from annotations.files.results import Told, read_exported, read_results
from annotations.files.tables import BadFile, UserFile
from annotations.stats import analysis
from annotations.stats.notices import Notice
from annotations.stats.plan import Plan, Standardize
from evalsite.results.analyzing import about_amendments, plan_of
from evalsite.results.description.of_study import describe
from evalsite.results.description.records import FILE_NAME, Description
from evalsite.results.formats import WRITERS
from evalsite.results.report import Report
from evalsite.results.tables import TABLES, participants_of
from evalsite.studies.blind_codes import Coding
from evalsite.studies.models import Study


@dataclass(frozen=True)
class Source:
    title: str
    tables: dict[str, pd.DataFrame]
    description: Description | None = None
    warnings: list[Notice] = field(default_factory=list)

    @classmethod
    def of_study(cls, study: Study, *, include_pilot: bool) -> Self:
        """Through the exported tables, so that an export gives the same figures and a blind study stays blind."""
        participants, coding = participants_of(study, include_pilot=include_pilot), Coding.of(study)
        tables = no_rows()
        for name, table in TABLES.items():
            if name in SHAPES:
                header, chunks = table.analyzed(participants, coding, SHAPES[name].columns)
                tables[name] = cells_to_frame(SHAPES[name].with_factors(header), header, chunks)
        pilots = 0 if include_pilot else study.participants.filter(pilot=True).count()
        left_out: Notice = {"code": "pilots_left_out", "count": pilots}
        warnings = [left_out] if pilots and not participants.exists() else []
        return cls(study.title, tables, describe(study, participants, coding), warnings)

    @classmethod
    def of_path(cls, path: Path, encoding: str | None = None, told: Told | None = None) -> Self:
        return cls._of_export(path) if path.is_dir() else cls.of_file(UserFile(path, encoding), told)

    @classmethod
    def of_file(cls, file: UserFile, told: Told | None = None) -> Self:
        warnings = list[Notice]()
        tables = read_results(file, warnings, told)
        for decoded in file.decoded.values():
            if decoded.doubtful_line:
                warnings.append({"code": "encoding", "encoding": decoded.encoding, "line": decoded.shown_back})
        return cls(file.path.name, no_rows() | tables, None, warnings)

    @classmethod
    def _of_export(cls, folder: Path) -> Self:
        files = [path for suffix in WRITERS if (path := folder / f"ratings.{suffix}").is_file()]
        if not files:
            raise BadFile(f"{folder}: this folder has no ratings.csv. Name a table, or a folder that `export` wrote.")
        # Each export renews study.json, so it goes with the newest tables.
        suffix = max(files, key=lambda path: path.stat().st_mtime).suffix
        tables, paths = no_rows(), {name: folder / f"{name}{suffix}" for name in SHAPES}
        is_earlier = not any(paths[name].exists() for name in OF_ITEMS)
        for name, path in paths.items():
            if is_earlier and name in OF_ITEMS:
                continue
            if not path.is_file():
                raise BadFile(f"{folder}: {path.name} is missing. Export again, or name one table.")
            if suffix != ".jsonl" or path.stat().st_size:
                tables[name] = read_exported(UserFile(path), name)
        if not (folder / FILE_NAME).exists():
            return cls(folder.resolve().name, tables)
        file = UserFile(folder / FILE_NAME)
        try:
            description = Description.model_validate_json(file.data)
        except ValidationError:
            raise file.error(None, "this is not as `export` wrote it. Export again, or remove it.") from None
        return cls(description.title, tables, description)

    def report(
        self, *, include_pilot: bool = False, z_scores: Standardize | None = None, stated: Plan | None = None
    ) -> Report:
        """`stated` is the plan of tables that have no description."""
        about, tables = self.description, self.tables
        plan = replace(plan_of(about) if about else stated or Plan(), z_scores=z_scores, include_pilot=include_pilot)
        if about and about.is_blind and about.order in ("fixed", "partly"):
            # The study file says which agent comes first, so an arm's order of codes would give them away.
            tables = {**tables, "participants": tables["participants"].assign(agents="")}
        try:
            found = analysis.analyze(tables, plan)
        except analysis.NotComparable:
            detail = _("Most raters met one agent, so z-scores would take the agents' differences away.")
            raise Invalid("z_scores", detail) from None
        found.warnings[:0] = [*self.warnings, *(about_amendments(about) if about else ())]
        return Report(self.title, about, found)
