"""The site's settings, in a home of their own. EVALSITE_TEST_DATABASE=postgresql runs the suite on PostgreSQL."""

import atexit
import os
import shutil
import tempfile

_home = tempfile.mkdtemp(prefix="evalsite-tests-")
atexit.register(shutil.rmtree, _home, ignore_errors=True)
for _name in ("DATABASE_URL", "REDIS_URL", "EVALSITE_URL", "EVALSITE_PROXY"):
    os.environ.pop(_name, None)
os.environ.update(EVALSITE_HOME=_home, EVALSITE_SECRET_KEY="for tests only")

from evalsite.settings import *  # noqa: E402, F403
from evalsite.settings import DATABASES, database  # noqa: E402

ON_POSTGRESQL = os.environ.get("EVALSITE_TEST_DATABASE") == "postgresql"
if ON_POSTGRESQL:
    DATABASES["default"] = database("postgres://postgres@127.0.0.1/postgres")  # conftest.py adds the port
else:
    # In a file, so that threads lock it as they do in use.
    DATABASES["default"]["TEST"] = {"NAME": f"{_home}/test.sqlite3"}

CELERY_BROKER_URL = "memory://"
CELERY_BROKER_TRANSPORT = "memory"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # or each test's client lists every static file
