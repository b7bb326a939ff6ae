from eightseats.accounts.models.access import Invitation, Token
from eightseats.accounts.models.people import Membership, Person, PersonalQuerySet, Role, Team
from eightseats.accounts.models.rosters import RosterImport, RosterLine
from eightseats.accounts.models.site import AuditEntry, Site

__all__ = [
    "AuditEntry",
    "Invitation",
    "Membership",
    "Person",
    "PersonalQuerySet",
    "Role",
    "RosterImport",
    "RosterLine",
    "Site",
    "Team",
    "Token",
]
