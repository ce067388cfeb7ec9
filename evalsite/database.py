"""Making sure that the database's schema is the one that this code expects."""

import os
import sys

from django.core.management import CommandError, call_command
from django.db import connection

from evalsite import backups, home
from evalsite.schema import create_schema, is_behind


def ensure_schema() -> None:
    """Migrate the database in EVALSITE_HOME; refuse one named by DATABASE_URL if it does not match."""
    if os.environ.get("DATABASE_URL"):
        if is_behind():
            raise CommandError("The database at DATABASE_URL is not up to date. Run `evalsite migrate` first.")
        return
    with home.lock():
        if not connection.introspection.table_names():
            create_schema()
        elif is_behind():
            if backups.has_data():
                copy = backups.back_up(backups.new_name(home.BACKUPS, "before-migration"))
                print(f"Bringing the database up to date. The old one is kept as {copy}.", file=sys.stderr)
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
