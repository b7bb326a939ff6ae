"""The site's parts. What an operator chooses is in `config/`: with nothing set, SQLite with no broker and no mail."""

import os
from pathlib import Path

import django_stubs_ext
from csp.constants import NONE, SELF
from django.utils.translation import to_language

from eightseats.config.hosting import *  # noqa: F403 (settings are this module's names)
from eightseats.config.hosting import CACHES, DEBUG
from eightseats.config.sign_in import *  # noqa: F403 (the same)
from eightseats.config.sign_in import SIGN_IN_APPS
from eightseats.foundation.core.fingerprints import fingerprint

django_stubs_ext.monkeypatch()  # lets generic classes such as ModelForm[...] be subscripted at run time
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our matrices are small, and each thread costs memory

_PACKAGE = Path(__file__).resolve().parent
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parents[1]  # a wheel, or a checkout

INSTALLED_APPS = [
    "eightseats.foundation",
    "eightseats.jobs",
    "eightseats.accounts",
    "eightseats.notices",
    "eightseats.operations",
    "blueprints",
    "assessments.evidence",
    "assessments.flashcards",
    "assessments.quizzes",
    "assessments.scoresheets",
    "courses",
    "courses.scenarios",
    "courses.labs",
    "studyplans",
    "readiness",
    "home",
    "packs",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    *SIGN_IN_APPS,
    "django_filters",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
    "template_partials",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "eightseats.operations.limits.SizeLimit",
    "eightseats.operations.limits.RateLimit",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "eightseats.accounts.sign_in.language.middleware",
    "django_htmx.middleware.HtmxMiddleware",
]
ROOT_URLCONF = "eightseats.urls"
WSGI_APPLICATION = "eightseats.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "eightseats.foundation.templatetags.components",
                "eightseats.foundation.templatetags.charts",
                "eightseats.foundation.templatetags.figures",
                "django.templatetags.i18n",
                "eightseats.foundation.templatetags.remembered",
                "template_partials.templatetags.partials",
            ],
        },
    }
]
LANGUAGE_CODE = "en"
LOCALE_PATHS = [_PACKAGE / "locale"]
_TRANSLATED = sorted(to_language(each.parents[1].name) for each in LOCALE_PATHS[0].glob("*/LC_MESSAGES/django.mo"))
LANGUAGES = [(code, code) for code in ("en", *_TRANSLATED)]
TIME_ZONE = "UTC"
FORMAT_MODULE_PATH = "eightseats.foundation.formats"


# The address changes with the files, so browsers may keep them, and there is no step that collects them.
STATIC_URL = f"/static/{fingerprint(_ASSETS / 'static')}/"
STATICFILES_DIRS = [_ASSETS / "static"]
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0 if DEBUG else 30 * 24 * 60 * 60

# For {% cache %}: markup that is the same for everyone who has its key. Nobody's progress or name belongs in it.
CACHES["template_fragments"] = {
    "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
    "OPTIONS": {"MAX_ENTRIES": 2000},
}

# Browser security

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [NONE],
        "script-src": [SELF],
        "style-src": [SELF],
        "img-src": [SELF, "data:"],
        "connect-src": [SELF],
        "frame-src": [SELF],  # only the sandbox that draws diagrams lets itself be framed
        "form-action": [SELF],
        "base-uri": [NONE],
        "frame-ancestors": [NONE],
    }
}

# The API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "eightseats.accounts.authentication.TokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_METADATA_CLASS": None,  # the OpenAPI document says what OPTIONS would
    "DEFAULT_FILTER_BACKENDS": ["django_filters.rest_framework.DjangoFilterBackend"],
    "DEFAULT_PAGINATION_CLASS": "eightseats.foundation.paging.Paging",
    "DEFAULT_SCHEMA_CLASS": "eightseats.foundation.schema.Schema",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Eight Seats API",
    "DESCRIPTION": "Each page has its data at the same path under `/api/v1`. Make a token on your profile page.",
    "VERSION": "1",
    "COMPONENT_SPLIT_REQUEST": True,
    "DEFAULT_GENERATOR_CLASS": "eightseats.foundation.document.Generator",
    "PARSER_WHITELIST": ["rest_framework.parsers.JSONParser", "rest_framework.parsers.MultiPartParser"],
    "POSTPROCESSING_HOOKS": [],
    "PREPROCESSING_HOOKS": ["eightseats.foundation.document.api_only"],
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}

# Periodic work. Each takes `now`, is safe to repeat and fails on its own. The figure is the seconds between runs.
PERIODIC = {
    "eightseats.jobs.queue.resend_lapsed": 20,
    "eightseats.jobs.queue.discard_old": 3600,
    "eightseats.operations.backups.schedule_daily": 3600,
    "eightseats.operations.sweeping.sweep": 3600,
    "eightseats.accounts.rosters.preview.discard_old": 3600,
    "blueprints.refetching.check_due": 3600,
    "assessments.quizzes.attempts.finish_overdue": 60,
    "assessments.quizzes.statistics.schedule_search": 3600,
    "assessments.evidence.forecasts.schedule_refit": 3600,
    "assessments.flashcards.imports.discard_old": 3600,
    "packs.uploads.discard_old": 3600,
    "readiness.chasing.chase": 3600,
    "readiness.follow_up.remind": 3600,
    "readiness.backlogs.count_ahead": 3600,
    "readiness.expiry.watch_expiry": 3600,
    "readiness.certificates.remind": 3600,
    "home.revision_notices.announce_those_in_effect": 3600,
    "home.weekly.share_out": 60,
    "eightseats.notices.outbox.send_due": 30,
    "eightseats.notices.webhooks.post_due": 60,
}
