"""The site for any WSGI server."""

import os

from django.core.wsgi import get_wsgi_application

from evalsite.cli import start

os.environ["DJANGO_SETTINGS_MODULE"] = "evalsite.settings"
start()
application = get_wsgi_application()
