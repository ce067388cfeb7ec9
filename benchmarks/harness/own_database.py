"""The site in this process, with the tests' settings and an empty database."""

import os

import django
from django.db import connection
from django.test.utils import setup_test_environment


def set_up() -> None:
    """Whatever imports a model has to be imported after this."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    setup_test_environment()
    connection.creation.create_test_db(verbosity=0)
