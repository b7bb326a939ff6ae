"""Opens an installation's pages as each of its people, at the moment of the backup, and prints the kinds reached."""

import json
import os
import sys
from datetime import datetime

import django
import time_machine

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "eightseats.settings"
    django.setup()

    from django.test.utils import setup_test_environment

    from eightseats.accounts.models import Person
    from tests.support.cast import PASSWORD, pages
    from tests.support.crawling import crawl

    setup_test_environment()
    assert pages().post("/accounts/login/", {"login": "admin@example.org", "password": PASSWORD}).status_code == 302
    reached = set()
    with time_machine.travel(datetime.fromisoformat(sys.argv[1])):
        for person in Person.objects.all():
            for url, page in crawl(person):
                assert page.status_code == 200, (person.email, url)
                reached.add(page.resolver_match.view_name)
    print(json.dumps(sorted(reached)))
