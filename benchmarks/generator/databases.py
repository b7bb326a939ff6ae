"""The generated databases, each made once and then copied for whatever is measured."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from tempfile import TemporaryDirectory

from benchmarks.generator import organisation
from benchmarks.rig.postgres import Postgres
from benchmarks.rig.sites import Site, site_on


@dataclass(frozen=True)
class Copy:
    site: Site
    database: str


@dataclass
class Organisations:
    """`learners` is the smaller size. With `fresh`, those kept by an earlier run are made again."""

    postgres: Postgres
    prefix: str
    learners: int
    fresh: bool = False
    now: datetime = field(default_factory=partial(datetime.now, UTC))
    _made: set[str] = field(default_factory=set)

    @contextmanager
    def copy(self, times: int = 1) -> Iterator[Copy]:
        """Its first `call` should migrate it, as it may have been kept from before a change to the models."""
        with self.postgres.scratch(self.generate(times)) as name, site_on(self.postgres.url(name)) as site:
            yield Copy(site, name)

    @contextmanager
    def embedded(self, learners: int) -> Iterator[Site]:
        """On SQLite, where the originals arrive as a backup."""
        with site_on("") as site, TemporaryDirectory() as folder:
            with self.postgres.scratch(self._originals()) as name, site_on(self.postgres.url(name)) as source:
                source.command("backup", f"{folder}/originals.zip")
            site.command("restore", f"{folder}/originals.zip")
            site.call(organisation.populate, learners, now=self.now)
            yield site

    def generate(self, times: int = 1) -> str:
        if times > 1:
            return self._kept(f"{self.learners}x{times}", self.generate, partial(organisation.grow, times))
        return self._kept(
            str(self.learners), self._originals, partial(organisation.populate, self.learners, now=self.now)
        )

    def _originals(self) -> str:
        return self._kept("originals", lambda: "template1", partial(organisation.live_originals, now=self.now))

    def _kept(self, label: str, template: Callable[[], str], fill: Callable[[], None]) -> str:
        name = f"{self.prefix}_{label}_{self.now:%Y%m%d}"  # its history ends on the day that it was made
        if name not in self._made and (self.fresh or not self.postgres.has(name)):
            with self.postgres.scratch(template()) as scratch, site_on(self.postgres.url(scratch)) as site:
                print(f"Generating {name}...", end=" ", file=sys.stderr, flush=True)
                began = time.monotonic()
                site.call(fill)
                self.postgres.keep(scratch, name)
                print(f"{time.monotonic() - began:.0f} s", file=sys.stderr)
            self._made.add(name)
        return name
