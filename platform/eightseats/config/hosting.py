"""Where the site runs: its secret, address, database, files, mail, broker and logs, all from the environment."""

import sys
from secrets import token_hex
from typing import Any

import environ

from eightseats.config import reading
from eightseats.foundation.core.files import MEGABYTE
from eightseats.operations.folder import data_folder, stored_secret

env = environ.Env()

# Production makes up no secret and assumes no host name. operations/production.py has what it refuses to start on.
PRODUCTION = reading.switch("EIGHTSEATS_PRODUCTION", default=False)
DEBUG = reading.switch("EIGHTSEATS_DEBUG", default=False)

DATA_FOLDER = data_folder()
SECRET_KEY = reading.text("SECRET_KEY") or ("" if PRODUCTION else stored_secret(DATA_FOLDER))
SECRET_KEY_FALLBACKS = reading.items("SECRET_KEY_FALLBACKS")

# Addresses

HOSTS = reading.host_names("EIGHTSEATS_HOSTS") or ["*"]
ALLOWED_HOSTS = [*HOSTS, "127.0.0.1"]  # the last is for health checks
PRIVATE_FETCH_HOSTS = [host.lower() for host in reading.items("EIGHTSEATS_FETCH_HOSTS")]

HTTPS = reading.switch("EIGHTSEATS_HTTPS", default=PRODUCTION)
PROXIES = ALLAUTH_TRUSTED_PROXY_COUNT = reading.number("EIGHTSEATS_PROXIES", default=int(HTTPS))
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = HTTPS
SECURE_REDIRECT_EXEMPT = [r"^(healthz|readyz)$"]
if HTTPS:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = PRODUCTION

# Links start with this until an admin sets the site's address. They never come from a request's Host header.
LOCAL_ADDRESS = reading.text("EIGHTSEATS_LOCAL_ADDRESS") or "http://127.0.0.1:8000"
if HTTPS and not HOSTS[0].startswith(("*", ".")):
    LOCAL_ADDRESS = f"https://{HOSTS[0]}"

# Limits, which operations/limits.py holds requests to

REQUESTS_A_MINUTE = reading.number("EIGHTSEATS_RATE_LIMIT", default=3000)
DATA_UPLOAD_MAX_MEMORY_SIZE = 10 * MEGABYTE
UPLOAD_MAX_SIZE = 210 * MEGABYTE  # the largest deck, and the rest of its form
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000  # the review of a long guide is one form

# Storage

_database: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_FOLDER / "eightseats.sqlite3"}
if _url := reading.url("DATABASE_URL", "postgres", "postgresql", "sqlite"):
    _database = env.db_url_config(_url)
if _database["ENGINE"].endswith("sqlite3"):
    # Without all three, concurrent writers fail with "database is locked".
    _database["OPTIONS"] = {"init_command": "PRAGMA journal_mode=WAL", "transaction_mode": "IMMEDIATE", "timeout": 30}
    _database["OPTIONS"]["init_command"] += f"; PRAGMA journal_size_limit={16 * MEGABYTE}"  # after a large import
    _database["CONN_MAX_AGE"] = None  # each new connection reads the whole schema, and needs room on the disk
else:
    _database["ENGINE"] = "eightseats.operations.postgresql"
    _database["OPTIONS"] = {
        "application_name": f"eightseats {token_hex(4)}",  # so that a restore can tell its own connections
        "connect_timeout": 5,
        "prepare_threshold": 1 if reading.switch("EIGHTSEATS_PREPARE", default=True) else None,
        "keepalives_idle": 30,
        "keepalives_interval": 10,
        "keepalives_count": 3,
        # The pool's waits between tries double. Giving up early keeps them short, and the next request tries anew.
        "pool": {"min_size": 1, "max_size": 10, "timeout": 5, "reconnect_timeout": 4},
    } | _database.get("OPTIONS", {})
DATABASES = {"default": _database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Only the sign-in limits use the cache. In the database, all workers share them and they outlive Redis.
CACHES: dict[str, dict[str, object]] = {
    "default": {
        "BACKEND": "eightseats.operations.cache.Cache",
        "LOCATION": "cache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},  # past this, it forgets lock-outs
    }
}

MEDIA_ROOT = DATA_FOLDER / "uploads"
STORAGES: dict[str, dict[str, Any]] = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}
if _bucket := reading.bucket("S3_URL"):
    STORAGES["default"] = {"BACKEND": "eightseats.operations.bucket.Bucket", "OPTIONS": _bucket}

# Mail

_mail = reading.url("EMAIL_URL", "smtp", *env.EMAIL_SCHEMES)
MAIL_ENABLED = bool(_mail)
DEFAULT_FROM_EMAIL = reading.text("EMAIL_FROM") or "Eight Seats <eightseats@localhost>"
EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
EMAIL_TIMEOUT = 20
if MAIL_ENABLED:
    globals().update(env.email_url_config(_mail))

# Background work

CELERY_BROKER_URL = reading.url("REDIS_URL", "redis", "rediss")
CELERY_BROKER_CONNECTION_MAX_RETRIES = None  # a worker waits for Redis however long it is away
CELERY_BROKER_TRANSPORT_OPTIONS = {"socket_connect_timeout": 5, "socket_timeout": 15, "socket_keepalive": True}
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
JOB_CARRIER = "eightseats.jobs.carriers." + ("to_celery" if CELERY_BROKER_URL else "to_child_process")
BEFORE_SERVING = "eightseats.operations.production.check_or_exit"

# Logs

_as_text = DEBUG or sys.stderr.isatty()
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "safe": {
            "()": "eightseats.operations.core.logs." + ("TextLines" if _as_text else "JsonLines"),
            "secrets": [SECRET_KEY, *SECRET_KEY_FALLBACKS, *reading.passwords()],
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "safe"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": []},
        "django.request": {"level": "ERROR"},
        "eightseats": {"level": "INFO" if PRODUCTION else "WARNING"},
        "gunicorn.error": {"handlers": [], "propagate": True},
        "waitress.queue": {"level": "ERROR"},
    },
}
