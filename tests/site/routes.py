"""Every route and method of the URL configuration, who it is for, and addresses that name the planted rows.

A `Screen` classifies itself: it is for those who are signed in and have its `role`, and its `queryset` says whose rows
its address names. Any other view must be listed here.
"""

from dataclasses import dataclass
from itertools import product

from django.urls import NoReverseMatch, URLResolver, get_resolver, reverse

from assessments.quizzes.models import Attempt, Exhibit, Response
from courses.scenarios.models import Practical
from eightseats.accounts.models import Person, Team
from eightseats.accounts.screens import Screen
from home.privacy.graph import own_tables
from tests.site.planted.markers import found_in

# Open without signing in, and they hold nobody's data.
PUBLIC = {
    "",  # "/", which only leads to Today
    "account_inactive",
    "account_login",
    "account_logout",
    "account_reset_password",
    "account_reset_password_done",
    "account_reset_password_from_key",
    "account_reset_password_from_key_done",
    "account_set_password",
    "account_signup",
    "api-docs",
    "health",
    "mfa_authenticate",
    "mfa_index",
    "ready",
    "schema",
    "script-words",
    "sso",
    "sso-callback",
}
# The secret in the address is the proof. They are tried with a wrong one.
BY_SECRET = {"calendar-feed", "join", "unsubscribe"}
# Plain Django views for whoever is signed in, about nobody else.
OWN = {
    "account_change_password",
    "account_reauthenticate",
    "diagram-frame",
    "mfa_activate_totp",
    "mfa_deactivate_totp",
    "mfa_generate_recovery_codes",
    "mfa_reauthenticate",
    "mfa_view_recovery_codes",
}
_METHODS = ("get", "post", "put", "patch", "delete")
_MOST_ROWS = 4


@dataclass(frozen=True)
class Route:
    pattern: object
    method: str

    def __str__(self):
        return f"{self.method.upper()} {self.name}"

    @property
    def name(self):
        return self.pattern.name or str(self.pattern.pattern)

    @property
    def view(self):
        return getattr(self.pattern.callback, "cls", None)

    @property
    def is_screen(self):
        return bool(self.view) and issubclass(self.view, Screen)

    @property
    def parameters(self):
        return list(self.pattern.pattern.regex.groupindex)

    @property
    def roles(self):
        wanted = ("role",) if self.method == "get" else ("role", "write_role")
        return [role for name in wanted if (role := self._setting(name))]

    @property
    def table(self):
        """Whose row its address names, if it names one."""
        rows = self._setting("queryset")
        return rows.model if rows is not None and self._setting("lookup_field") in self.parameters else None

    @property
    def names_the_teams_row(self):
        if self.table in (None, Person, Team) or self.table in own_tables():
            return self.table is not None
        return any(each.name in ("team", "pool") for each in self.table._meta.fields) and self.roles != ["admin"]

    def addresses(self, world):
        choices = [self._values(name, world) for name in self.parameters]
        tried = (_reversed(self.pattern, dict(zip(self.parameters, each, strict=True))) for each in product(*choices))
        return [address for address in tried if address]

    def _setting(self, name):
        return getattr(self.pattern.callback, "initkwargs", {}).get(name, getattr(self.view, name, None))

    def _values(self, name, world):
        if self.table and name == self._setting("lookup_field"):
            return _keys(Attempt.objects.all() if self.table is Response else self._setting("queryset"), name, world)
        known = {
            "kind": ["json", "csv", "md"],
            "language": ["en"],
            "name": Exhibit.objects.values_list("name", flat=True)[:1],
            "objective": [world.objective],
            "slug": [world.exam],
        }
        return known.get(name, ["1"])


def routes(resolver=None):
    """Those of the pages. The API has the screens' again, under its prefix."""
    for each in (resolver or get_resolver()).url_patterns:
        if not isinstance(each, URLResolver):
            view = getattr(each.callback, "cls", None)
            offered = getattr(each.callback, "actions", None) or (dir(view) if view else ("get", "post"))
            yield from (Route(each, method) for method in _METHODS if method in offered)
        elif each.namespace != "api":
            yield from routes(each)


def _keys(rows, name, world):
    """The planted team's rows: those with a marker first, and from both ends of the table."""
    if rows.model in (Person, Team):
        return [getattr(world.people["learner"] if rows.model is Person else world.team, name)]
    rows = rows.all().prefetch_related(None).order_by("pk")
    if rows.model in own_tables():
        path = min(own_tables()[rows.model], key=len)
        rows = rows.filter(**{f"{path}__in": [world.people[each].pk for each in ("learner", "lead", "author")]})
    found = list(rows.values())
    marked = [row for row in found if any("zqall" not in each for each in found_in(str(row)))]
    chosen = found if rows.model is Practical else [*found[:1], *found[-1:], *marked]  # one table, three kinds
    return list(dict.fromkeys(row[name] for row in chosen))[:_MOST_ROWS]


def _reversed(pattern, kwargs):
    try:
        return reverse(pattern.name or pattern.callback, kwargs=kwargs)
    except NoReverseMatch:
        return None
