"""The memory of an idle embedded server, with all its processes."""

from benchmarks.figures import Table
from benchmarks.generator.databases import Organisations
from benchmarks.load import ON_EMBEDDED
from benchmarks.rig.browser import Browser
from benchmarks.rig.processes import family, wait_until_idle
from benchmarks.visits import REQUESTS, gather_cast

MOST_MEGABYTES = 250


def measure(organisations: Organisations) -> Table:
    table = Table(["An idle embedded server", "Resident, MB", "Target", "Processes"])

    def add(moment: str, pid: int) -> None:
        wait_until_idle(pid)
        processes = family(pid)
        megabytes = sum(each.memory_info().rss for each in processes) / 1e6
        table.add(moment, table.judged(f"{megabytes:.0f}", megabytes < MOST_MEGABYTES), MOST_MEGABYTES, len(processes))

    with organisations.embedded(ON_EMBEDDED) as site:
        cast = site.call(gather_cast, ON_EMBEDDED)
        with site.on_its_own_server() as server:
            add("After its start and its daily jobs", server.pid)
            browser = Browser(server.port)
            for request in REQUESTS:
                for visit in request.visits(cast, browser):
                    browser.open(visit)
            add(f"After {ON_EMBEDDED} learners and their lead have made each request", server.pid)
    return table
