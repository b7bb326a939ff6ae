"""The WSGI application."""

import os
from importlib import import_module

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from eightseats.operations.production import check_or_exit

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "eightseats.settings")
check_or_exit()
application = get_wsgi_application()
import_module(settings.ROOT_URLCONF)  # now, and not in each worker's first request
