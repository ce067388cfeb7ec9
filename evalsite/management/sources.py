import os.path
from pathlib import Path

from django.core.management import CommandError

from annotations.tables import BadFile
from evalsite.management.base import find_study
from evalsite.results.sources import Source
from evalsite.studies.models import Study


def find_source(name: str, *, include_pilot: bool, encoding: str | None = None) -> Source:
    """A study comes before a folder of the same name, which may be an old export. `./NAME` is always the folder."""
    is_path = os.path.lexists(name) or bool({".", "/", os.sep} & set(name))
    if not is_path or (name.isascii() and Study.objects.filter(slug=name).exists()):
        return Source.of_study(find_study(name), include_pilot=include_pilot)
    if Path(name).suffix.lower() in (".yaml", ".yml"):
        raise CommandError(f"{name} is a study file. Give the study's slug, or a table of ratings.")
    try:
        return Source.of_path(Path(name), encoding)
    except BadFile as error:
        raise CommandError(str(error)) from None
