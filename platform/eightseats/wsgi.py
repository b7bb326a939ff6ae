"""The WSGI application."""

import os

from django.core.wsgi import get_wsgi_application

from eightseats.operations.production import check_or_exit

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "eightseats.settings")
check_or_exit()
application = get_wsgi_application()
