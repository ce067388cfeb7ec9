"""Copies of the whole database, in its own format, which can be taken while a study runs."""

import tempfile
from datetime import UTC, datetime
from pathlib import Path
from types import ModuleType

from django.core.management import CommandError
from django.db import connection

from evalsite import home
from evalsite.backups import postgresql, sqlite

_ENGINES: dict[str, ModuleType] = {"sqlite": sqlite, "postgresql": postgresql}


def has_data() -> bool:
    if connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).exists():
        return False
    if "studies_study" not in connection.introspection.table_names():
        return False
    with connection.cursor() as cursor:  # not through the models, whose schema may be a later one
        cursor.execute("SELECT EXISTS (SELECT 1 FROM studies_study) OR EXISTS (SELECT 1 FROM auth_user)")
        return bool(cursor.fetchone()[0])


def new_name(folder: Path, label: str) -> Path:
    return folder / f"{label}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}{_ENGINES[connection.vendor].SUFFIX}"


def back_up(file: Path) -> Path:
    """The file appears whole or not at all, and only its owner can read it."""
    try:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".") as folder:
            (draft := Path(folder, "draft")).touch(mode=0o600)
            _ENGINES[connection.vendor].dump(draft)
            draft.rename(file)
    except OSError as error:
        raise CommandError(f"Cannot write the backup {file}: {error.strerror}.") from None
    return file


def restore(file: Path, *, replace: bool) -> Path | None:
    """All or nothing. Returns the backup of what it replaced, if there was anything."""
    engine = _ENGINES[connection.vendor]
    try:
        with file.open("rb") as opened:
            start = opened.read(16)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
    if not start.startswith(engine.MAGIC):
        made_by = [f"a backup of {each.NAME}" for each in _ENGINES.values() if start.startswith(each.MAGIC)]
        raise CommandError(f"{file} is {made_by[0] if made_by else 'not a backup'}, and the database is {engine.NAME}.")
    engine.check(file)
    if (is_in_use := has_data()) and not replace:
        raise CommandError("The database has studies or logins. Stop the server, and add --replace to replace them.")
    kept = back_up(new_name(home.BACKUPS, "before-restore")) if is_in_use else None
    engine.load(file)
    return kept
