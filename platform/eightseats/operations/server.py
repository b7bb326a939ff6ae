"""The embedded server: waitress, with a clock thread where there is no Celery beat."""

import argparse
import os
import signal
import socket
import sys
from contextlib import suppress
from ipaddress import ip_address

from eightseats.foundation.core.refusal import Refusal


def add_address_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    parser.add_argument("--port", type=int, default=8000, help="0 takes any free one (default: %(default)s)")


def listen(host: str, port: int) -> socket.socket:
    """Take the port before any slow work, so that a busy one is reported at once."""
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        raise Refusal(f"can't listen on {host}, port {port}: {error}; choose another with --port") from error
    name = "127.0.0.1" if host in ("0.0.0.0", "") else f"[{host}]" if ":" in host else host
    os.environ["EIGHTSEATS_LOCAL_ADDRESS"] = f"http://{name}:{listener.getsockname()[1]}"
    return listener


def serve(listener: socket.socket) -> None:
    import waitress
    from django.conf import settings
    from django.core.wsgi import get_wsgi_application
    from django.db import DatabaseError, connection

    from eightseats.accounts.models import Site
    from eightseats.jobs.schedule import start_clock
    from eightseats.operations.production import check_data

    check_data()
    # This thread's connection stays open. It keeps SQLite readable on a full disk, and shows a restore that we run.
    if Site.load().demo:
        if not ip_address(listener.getsockname()[0]).is_loopback:
            raise Refusal("demo data has public passwords, so it is served on loopback only")
        settings.REQUESTS_A_MINUTE = 0  # the only caller is whoever runs it
    application = get_wsgi_application()
    if not settings.CELERY_BROKER_URL:
        start_clock()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # waitress then lets running requests end
    print(f"Eight Seats is at {settings.LOCAL_ADDRESS}/ (Ctrl-C stops it)", flush=True)
    waitress.serve(
        application,
        sockets=[listener],
        threads=8,
        ident="eightseats",
        url_scheme="https" if settings.HTTPS else "http",
        clear_untrusted_proxy_headers=not settings.PROXIES,
        max_request_body_size=settings.UPLOAD_MAX_SIZE,  # waitress takes in a whole body before the site sees it
    )
    if connection.vendor == "sqlite":  # so that the file is whole without its log, for whoever copies it
        with suppress(DatabaseError), connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
