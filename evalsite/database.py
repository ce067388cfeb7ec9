"""Making sure that the database's schema is the one that this code expects."""

import os

from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from evalsite import home


def ensure_schema() -> None:
    """Migrate the database in EVALSITE_HOME; refuse one named by DATABASE_URL if it does not match."""
    if os.environ.get("DATABASE_URL"):
        if _is_behind():
            raise CommandError("The database at DATABASE_URL is not up to date. Run `evalsite migrate` first.")
        return
    with home.lock():
        if _is_behind():
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def _is_behind() -> bool:
    executor = MigrationExecutor(connection)
    loader = executor.loader
    ours = {"agents", "annotations", "studies"}
    if any(key[0] in ours and key not in loader.disk_migrations for key in loader.applied_migrations):
        raise CommandError("This database was written by a newer evalsite. Upgrade evalsite to open it.")
    return bool(executor.migration_plan(loader.graph.leaf_nodes()))
