"""The site's own settings, in a throwaway data folder. DATABASE_URL still chooses the database."""

import atexit
import os
import shutil
import tempfile

_CHOICES = ["REDIS_URL", "EMAIL_URL", "S3_URL"]
_CHOICES += [
    f"EIGHTSEATS_{each}" for each in ("HOSTS", "HTTPS", "LOCAL_ADDRESS", "PRODUCTION", "PROXIES", "RATE_LIMIT")
]
for _name in [each for each in os.environ if each.startswith(("SECRET_KEY", "OIDC_"))] + _CHOICES:
    os.environ.pop(_name, None)
_folder = os.environ["EIGHTSEATS_DATA"] = tempfile.mkdtemp(prefix="eightseats-test-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

from eightseats.settings import *  # noqa: E402, F403 (the environment is set first; these extend all of it)
from eightseats.settings import DATABASES  # noqa: E402

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A file and not memory, so that threads and child processes meet the real locking.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
JOB_CARRIER = "tests.support.jobs.run_at_once"
WHITENOISE_AUTOREFRESH = True  # spares each test client a scan of the static files
MEDIA_URL = "/uploads/"  # the live test server would otherwise serve the uploads at /, over the pages
