"""Settings come from the environment (docs/running.md). Importing this module writes nothing."""

import os
import secrets
from datetime import timedelta
from ipaddress import ip_address
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from django.templatetags.static import static
from django.urls import reverse_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import to_locale

from agents import languages
from evalsite import home

env = environ.Env()
PACKAGE = Path(__file__).parent

DEBUG = False
SECRET_KEY = env.str("EVALSITE_SECRET_KEY", "") or (home.SECRET_KEY.read_text() if home.SECRET_KEY.exists() else "")

PUBLIC_URL: str = env.str("EVALSITE_URL", "").rstrip("/")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if PUBLIC_URL:
    _public = urlsplit(PUBLIC_URL)
    if _public.scheme not in ("http", "https") or not _public.hostname or _public.path:
        raise ImproperlyConfigured("EVALSITE_URL must be an address with no path, such as https://study.example.org")
    ALLOWED_HOSTS.append(_public.hostname)
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = urlsplit(PUBLIC_URL).scheme == "https"
if SECURE_SSL_REDIRECT:
    SECURE_SSL_HOST = _public.netloc
    SECURE_REDIRECT_EXEMPT = [r"^health(/|$)"]
    SECURE_HSTS_SECONDS = 30 * 86_400  # under the year that browsers' preload lists ask for, so it can be undone
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
try:
    TRUSTED_PROXY = str(ip_address(_proxy)) if (_proxy := env.str("EVALSITE_PROXY", "")) else None
except ValueError:
    raise ImproperlyConfigured("EVALSITE_PROXY must be the proxy's one IP address, such as 127.0.0.1") from None
_processes = env.str("EVALSITE_WEB_PROCESSES", "") or str(min(os.cpu_count() or 1, 4))
if not _processes.isdecimal() or not int(_processes):
    raise ImproperlyConfigured("EVALSITE_WEB_PROCESSES must be a number, 1 or more")
WEB_PROCESSES = int(_processes)
SERVES_REQUESTS = False  # a web process sets this, and then gives up sooner on a busy database

INSTALLED_APPS = [
    "evalsite",
    "evalsite.db.ledger",
    "evalsite.results",
    "evalsite.studies",
    "evalsite.site",
    "annotations",
    "agents",
    "unfold",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
    "rest_framework",
    "rest_framework.authtoken",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "evalsite.runtime.secret_links.referrer_middleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "evalsite.runtime.content_policy.middleware",
    "evalsite.studies.pages.frames.middleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "evalsite.runtime.rate_limit.rate_limit",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "evalsite.runtime.health.OutageMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "evalsite.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel carries the templates inside the package; a checkout has them beside it.
        "DIRS": [PACKAGE / "templates" if (PACKAGE / "templates").is_dir() else PACKAGE.parent / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]


SQLITE_PRAGMAS = "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON"  # what is erased is overwritten


def database(url: str) -> dict[str, Any]:
    config: dict[str, Any] = env.db_url_config(url) if url else {"ENGINE": "django.db.backends.sqlite3"}
    options = config.setdefault("OPTIONS", {})
    if config.get("ENGINE") == "django.db.backends.sqlite3":
        config.setdefault("NAME", home.DATABASE)
        config.update(ENGINE="evalsite.db.sqlite", CONN_MAX_AGE=None)
        # SQLite ignores row locks. IMMEDIATE makes each transaction take the one write lock as it begins.
        options.update(transaction_mode="IMMEDIATE", init_command=SQLITE_PRAGMAS)
    elif config.get("ENGINE") == "django.db.backends.postgresql":
        config.update(ENGINE="evalsite.db.postgresql")
        options["application_name"] = f"evalsite {secrets.token_hex(4)}"  # by which a restore finds other processes
        options.setdefault("prepare_threshold", 1)  # which only the statements of `agents.lib.sql` can reach
        # The pool's waits between attempts to reconnect double, to over two minutes unless it starts afresh sooner.
        options.setdefault("pool", {"min_size": 1, "max_size": 20, "timeout": 10, "reconnect_timeout": 10})
    else:
        raise ImproperlyConfigured("DATABASE_URL must look like postgres://USER:PASSWORD@HOST/NAME")
    return config


DATABASES = {"default": database(env.str("DATABASE_URL", ""))}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL: str = env.str("REDIS_URL", "")
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any]
if REDIS_URL:
    CELERY_BROKER_URL = REDIS_URL
    # Without these, a frozen Redis would block the request that publishes.
    CELERY_BROKER_TRANSPORT_OPTIONS = {"socket_timeout": 2, "socket_connect_timeout": 2, "max_retries": 0}
else:
    CELERY_BROKER_URL = "filesystem://localhost"
    CELERY_BROKER_TRANSPORT = "evalsite.runtime.broker:Transport"
    CELERY_BROKER_TRANSPORT_OPTIONS = {
        "data_folder_in": str(home.BROKER),
        "data_folder_out": str(home.BROKER),
        "control_folder": str(home.BROKER / "control"),
        "polling_interval": 0.02,
    }
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False  # a worker's sweep finds the row anyway
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False

MAIL_URL: str = env.str("EMAIL_URL", "")
if MAIL_URL:
    vars().update(env.email_url_config(MAIL_URL))
DEFAULT_FROM_EMAIL = env.str("EVALSITE_MAIL_FROM", "evalsite@localhost")
EMAIL_TIMEOUT = 20

RATE_LIMIT: int = env.int("EVALSITE_RATE_LIMIT", 600)
CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 20_000}}}

LANGUAGE_CODE = languages.DEFAULT
LOCALE_PATHS = [PACKAGE / "locale"]
# Those of the admin and the report. A study's own pages can be in any language that has a folder.
LANGUAGES = [
    (code, languages.about(code).name)
    for code in languages.codes()
    if code == LANGUAGE_CODE or (PACKAGE / "locale" / to_locale(code)).is_dir()
]
TIME_ZONE = "UTC"
USE_TZ = True

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True  # so that there is no collectstatic step

DATA_UPLOAD_MAX_MEMORY_SIZE = 1_000_000
CSRF_FAILURE_VIEW = "evalsite.studies.pages.errors.csrf_failure"
LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = "admin:index"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]  # behind a proxy or in a lab, everyone has one address
AXES_LOCKOUT_CALLABLE = "evalsite.studies.pages.errors.locked_out"
AXES_RESET_ON_SUCCESS = AXES_DISABLE_ACCESS_LOG = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = AXES_ENABLE_ADMIN = AXES_VERBOSE = False
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["evalsite.studies.rest.parsers.LimitedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "evalsite.studies.rest.errors.handle",
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "evalsite",
    "DESCRIPTION": "Take part in a study, or read a study's tables.",
    "VERSION": "1",
    "SERVE_INCLUDE_SCHEMA": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}


def _link(title: object, icon: str, model: str) -> dict[str, Any]:
    app, name = model.split(".")
    return {
        "title": title,
        "icon": icon,
        "link": reverse_lazy(f"admin:{app}_{name}_changelist"),
        "permission": lambda request: request.user.has_perm(f"{app}.view_{name}"),
    }


_TEAL = {
    **{"50": (98, 0.014), "100": (95, 0.05), "200": (91, 0.09), "300": (85, 0.13), "400": (78, 0.14)},
    **{"500": (66, 0.12), "600": (52, 0.095), "700": (48, 0.09), "800": (42, 0.075), "900": (37, 0.06)},
    "950": (28, 0.045),
}
UNFOLD = {
    "SITE_TITLE": "evalsite",
    "SITE_HEADER": "evalsite",
    "SITE_SYMBOL": "forum",
    "SITE_URL": None,
    "SITE_FAVICONS": [{"rel": "icon", "type": "image/svg+xml", "href": lambda request: static("studies/icon.svg")}],
    "COLORS": {"primary": {shade: f"oklch({light}% {chroma} 185)" for shade, (light, chroma) in _TEAL.items()}},
    "DASHBOARD_CALLBACK": "evalsite.studies.admin.studies.dashboard",
    "SHOW_HISTORY": False,
    "SHOW_LANGUAGES": True,
    "SCRIPTS": [lambda request: static("studies/admin.js")],
    "STYLES": [lambda request: static("studies/admin.css")],
    "SIDEBAR": {
        "navigation": [
            {
                "items": [
                    _link(_("Studies"), "science", "studies.study"),
                    _link(_("Agents"), "smart_toy", "studies.studyagent"),
                    _link(_("Participants"), "group", "studies.participant"),
                ]
            },
            {
                "separator": True,
                "items": [
                    _link(_("Researchers"), "badge", "auth.user"),
                    _link(_("Models"), "neurology", "site.sitemodel"),
                    _link(_("API tokens"), "key", "authtoken.tokenproxy"),
                ],
            },
        ]
    },
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {
            "class": "evalsite.runtime.logs.Formatter",
            "format": "{asctime} {levelname} {name}: {message}",
            "style": "{",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django.request": {"level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
        "huggingface_hub": {"propagate": False},
    },
}
