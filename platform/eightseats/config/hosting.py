"""Where the site runs: its secret, address, database, files, mail, broker and logs, all from the environment."""

import environ

from eightseats.operations.folder import data_folder, stored_secret

env = environ.Env()

DATA_FOLDER = data_folder()
SECRET_KEY = env.str("SECRET_KEY", "") or stored_secret(DATA_FOLDER)
DEBUG = env.bool("EIGHTSEATS_DEBUG", False)

# Links in mail come from the address that an admin sets, never from a request's Host header.
ALLOWED_HOSTS = [*env.list("EIGHTSEATS_HOSTS", default=["*"]), "127.0.0.1"]  # the last is for health checks
LOCAL_ADDRESS = env.str("EIGHTSEATS_LOCAL_ADDRESS", "http://127.0.0.1:8000")
PRIVATE_FETCH_HOSTS = [host.lower() for host in env.list("EIGHTSEATS_FETCH_HOSTS", default=[])]

HTTPS = env.bool("EIGHTSEATS_HTTPS", False)
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HTTPS
if HTTPS:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_HSTS_SECONDS = 30 * 24 * 60 * 60

# Storage

DATABASES = {"default": env.db_url_config(env.str("DATABASE_URL"))} if env.str("DATABASE_URL", "") else {}
_database = DATABASES.setdefault(
    "default", {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_FOLDER / "eightseats.sqlite3"}
)
if _database["ENGINE"].endswith("sqlite3"):
    # Without all three, concurrent writers fail with "database is locked".
    _database["OPTIONS"] = {"init_command": "PRAGMA journal_mode=WAL", "transaction_mode": "IMMEDIATE", "timeout": 30}
else:
    _database.setdefault("OPTIONS", {})["pool"] = {"min_size": 1, "max_size": 10, "timeout": 10}
    _database["CONN_HEALTH_CHECKS"] = True
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Only the sign-in limits use the cache. In the database, all workers share them and they outlive Redis.
CACHES: dict[str, dict[str, object]] = {
    "default": {"BACKEND": "django.core.cache.backends.db.DatabaseCache", "LOCATION": "cache"}
}

MEDIA_ROOT = DATA_FOLDER / "uploads"
DATA_UPLOAD_MAX_MEMORY_SIZE = 10 * 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000  # the review of a long guide is one form

# Mail

MAIL_ENABLED = bool(env.str("EMAIL_URL", ""))
DEFAULT_FROM_EMAIL = env.str("EMAIL_FROM", "Eight Seats <eightseats@localhost>")
EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
EMAIL_TIMEOUT = 20
if MAIL_ENABLED:
    globals().update(env.email_url("EMAIL_URL"))

# Background work

CELERY_BROKER_URL = env.str("REDIS_URL", "")
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
JOB_CARRIER = "eightseats.jobs.carriers." + ("to_celery" if CELERY_BROKER_URL else "to_child_process")

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # A refused request's path may hold an invitation's secret.
    "loggers": {"django": {"handlers": []}, "django.request": {"level": "ERROR"}, "waitress.queue": {"level": "ERROR"}},
}
