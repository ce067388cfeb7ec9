"""What a researcher names to be analyzed: a study, an exported folder, a file or a data frame."""

import os.path
from pathlib import Path

from agents.lib.refusals import Invalid
from annotations.files.results import Told
from annotations.files.tables import BadFile, UserFile
from evalsite.operations.finding import find_study
from evalsite.results.sources import Source
from evalsite.studies.models import Study

Named = Study | Path | UserFile


def may_be_slug(name: str) -> bool:
    return not {".", "/", os.sep} & set(name)


def study_or_path(name: str) -> Study | Path:
    """A study comes before a folder of the same name, which may be an old export. `./NAME` is always the folder."""
    is_path = os.path.lexists(name) or not may_be_slug(name)
    is_study = not is_path or (name.isascii() and Study.objects.filter(slug=name).exists())
    return find_study(name) if is_study else Path(name)


def find_source(named: Named, *, include_pilot: bool, encoding: str | None = None, told: Told | None = None) -> Source:
    is_table = isinstance(named, UserFile) or (isinstance(named, Path) and not os.path.isdir(named))  # noqa: PTH112
    if told not in (None, Told()) and not is_table:
        name = named.slug if isinstance(named, Study) else named
        raise Invalid("no_table", f"--columns, --scale, --missing and --judge are for one table, and {name} is none.")
    if isinstance(named, Study):
        return Source.of_study(named, include_pilot=include_pilot)
    if isinstance(named, Path) and named.suffix.lower() in (".yaml", ".yml"):
        raise Invalid("no_table", f"{named} is a study file. Give the study's slug, or a table of ratings.")
    try:
        return Source.of_path(named, encoding, told) if isinstance(named, Path) else Source.of_file(named, told)
    except BadFile as error:
        raise Invalid("invalid_table", str(error)) from None
