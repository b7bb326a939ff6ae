"""Makes a request as someone, notes what it gave and what it changed, and undoes it."""

import re
from dataclasses import dataclass
from functools import cached_property

from django.db import connection, transaction

from tests.site.planted.markers import WORD, found_in, readable
from tests.site.planted.world import tables
from tests.support.cast import api, pages


@dataclass(frozen=True)
class Visit:
    """`changed` names the tables in which it changed a guarded row."""

    where: str
    reply: object
    changed: list

    @cached_property
    def body(self):
        return self.reply.getvalue()

    @cached_property
    def text(self):
        return readable(self.body)

    @property
    def markers(self):
        return found_in(f"{self.reply.headers}\n{self.text}") - found_in(self.where)


def visit(where, send, client, guarded=None):
    """`guarded` gives the rows of a table that this visitor must leave alone."""
    written, cookies = set(), dict(client.cookies)

    def state():
        touched = [table for table in tables() if guarded and table._meta.db_table in written]
        return {table._meta.label: list(guarded(table).order_by("pk").values_list()) for table in touched}

    def note(execute, sql, *more):
        written.update(re.findall(r'(?:INTO|UPDATE|DELETE FROM) "(\w+)"', sql))
        return execute(sql, *more)

    with transaction.atomic():
        with connection.execute_wrapper(note):
            reply = send(client)
            if reply.streaming:
                reply.streaming_content = [reply.getvalue()]
        after = state()
        transaction.set_rollback(True)
    client.cookies.clear()  # a toast, or a sign-out, must not reach the next request
    client.cookies.update(cookies)
    return Visit(where, reply, [table for table, before in state().items() if before != after[table]])


class Visitor:
    def __init__(self, viewer, world, guarded=None):
        self.guarded = guarded
        self.viewer, self.world, self.person = viewer, world, world.people.get(viewer)
        self.clients = {"page": pages(self.person), "api": api(self.person)}
        for client in self.clients.values():
            client.raise_request_exception = False

    def tries(self, route):
        """At each address, as a page and as JSON. A read is also pointed at the team by its query."""
        for address in route.addresses(self.world):
            for kind in self.clients if route.is_screen else ["page"]:
                for query in self._queries(route):
                    made = self._try(kind, route.method, address + query)
                    yield made
                    if made.reply.status_code in (302, 401, 403):
                        break

    def _queries(self, route):
        if route.method != "get" or not route.is_screen:
            return [""]
        usual = f"?exam={self.world.exam}&course={self.world.course}&q={WORD}&type=csv"
        return [usual, f"{usual}&team={self.world.team.slug}&person={self.world.people['learner'].uuid}"]

    def _try(self, kind, method, address):
        where = f"{self.viewer}: {method.upper()} {address} ({kind})"
        return visit(where, lambda client: getattr(client, method)(address), self.clients[kind], self.guarded)
