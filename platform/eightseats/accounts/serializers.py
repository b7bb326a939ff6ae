"""People, teams, invitations and tokens over HTTP."""

import re
from functools import cache
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import available_timezones

from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from eightseats.accounts.core.addresses import is_address
from eightseats.accounts.core.hosts import domain_of
from eightseats.accounts.models import AuditEntry, Invitation, Membership, Person, Role, Site, Team, Token
from eightseats.foundation.core import locales
from eightseats.foundation.serializers import Input, Visible, nested


@cache
def time_zones() -> list[str]:
    return sorted(name for name in available_timezones() if name not in ("localtime", "Factory"))


def known_zone(name: str) -> None:
    if name not in time_zones():
        raise serializers.ValidationError(_("Choose a time zone such as Europe/Berlin."))


def _locale_field() -> serializers.ChoiceField:
    return serializers.ChoiceField(locales.TAGS, allow_blank=True, required=False, help_text="For dates and money.")


@nested
class PersonBrief(serializers.ModelSerializer[Person]):
    class Meta:
        model = Person
        fields = ["uuid", "email", "name", "simulated"]


class PersonSerializer(serializers.ModelSerializer[Person]):
    class Meta:
        model = Person
        fields = [*PersonBrief.Meta.fields, "time_zone", "is_learner", "is_lead", "is_author", "is_admin", "is_active"]
        read_only_fields = ["email", "simulated", "time_zone", "is_lead", "is_active"]


class ProfileSerializer(serializers.ModelSerializer[Person]):
    roles = serializers.ListField(child=serializers.ChoiceField(Role.choices), read_only=True)
    locale = _locale_field()

    class Meta:
        model = Person
        fields = [
            *PersonBrief.Meta.fields,
            "roles",
            "time_zone",
            "locale",
            "reminder_day",
            "reminder_hour",
            "wants_mail",
        ]
        read_only_fields = ["email", "simulated"]
        extra_kwargs = {"time_zone": {"validators": [known_zone]}}


@nested
class TeamBrief(serializers.ModelSerializer[Team]):
    class Meta:
        model = Team
        fields = ["slug", "name"]


class MemberSerializer(serializers.ModelSerializer[Membership]):
    person = PersonBrief()

    class Meta:
        model = Membership
        fields = ["person", "leads", "learns"]


class TeamSerializer(serializers.ModelSerializer[Team]):
    members = MemberSerializer(source="memberships", many=True, read_only=True)

    class Meta:
        model = Team
        fields = ["slug", "name", "members"]
        read_only_fields = ["slug"]


class MemberInput(Input):
    """Name them by `person` or by `email`."""

    person = Visible(Person, required=False)
    email = serializers.EmailField(required=False)
    leads = serializers.BooleanField(default=False)
    learns = serializers.BooleanField(default=False, help_text="With neither, the person leaves the team.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        email = attrs.pop("email", "").lower()
        known = Person.objects.visible_to(self.context["request"].user)
        if person := attrs.get("person") or known.filter(email=email).first():
            return attrs | {"person": person}
        raise serializers.ValidationError({"email": _("Nobody here has this address. Invite them instead.")})


@nested
class InvitationSerializer(serializers.ModelSerializer[Invitation]):
    email = serializers.EmailField(max_length=254)
    roles = serializers.ListField(
        child=serializers.ChoiceField(Role.choices),
        allow_empty=False,
        error_messages=dict.fromkeys(["required", "empty"], gettext_lazy("Choose at least one role.")),
    )
    team = Visible(Team, "slug", required=False, allow_null=True)

    class Meta:
        model = Invitation
        fields = ["uuid", "email", "name", "roles", "team", "expires_at"]
        read_only_fields = ["expires_at"]


class JoinInput(Input):
    email = serializers.EmailField(required=False, max_length=254, help_text="Only the first admin gives one.")
    name = serializers.CharField(max_length=150)
    password = serializers.CharField(max_length=500, trim_whitespace=False, validators=[validate_password])
    time_zone = serializers.CharField(default="UTC", validators=[known_zone])
    locale = _locale_field()


@nested
class TokenSerializer(serializers.ModelSerializer[Token]):
    days = serializers.IntegerField(min_value=1, max_value=730, default=90, write_only=True)
    read_only = serializers.BooleanField(default=False)  # type: ignore[assignment]  # a field, not DRF's own flag

    class Meta:
        model = Token
        fields = ["uuid", "name", "read_only", "days", "created_at", "expires_at"]
        read_only_fields = ["created_at", "expires_at"]


@nested
class SiteSerializer(serializers.ModelSerializer[Site]):
    allowed_domains = serializers.ListField(
        child=serializers.CharField(max_length=5000, allow_blank=True), max_length=200, required=False
    )

    class Meta:
        model = Site
        fields = ["address", "allowed_domains", "open_to_domains", "mail_tested_at", "demo"]
        read_only_fields = ["mail_tested_at", "demo"]

    def validate_address(self, address: str) -> str:
        # Django's URLValidator refuses a host without a dot, which is common inside a company.
        address = address.rstrip("/")
        try:
            parts = urlsplit(address)
            usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            usable = False
        if not usable or parts.path or parts.query or parts.fragment or set(address) & set(" \t\r\n@\\"):
            raise serializers.ValidationError(_("Give an address with no path, such as https://seats.example.org."))
        return f"{parts.scheme}://{parts.netloc}"

    def validate_allowed_domains(self, texts: list[str]) -> list[str]:
        domains = [each.removeprefix("*@").removeprefix("@") for each in re.findall(r"[^\s,;]+", " ".join(texts))]
        if wrong := [domain for domain in domains if not is_address(f"a@{domain.lower()}")]:
            cause = _("“{text}” is not a domain such as example.org. Name each subdomain by itself.")
            raise serializers.ValidationError(cause.format(text=wrong[0][:80]))
        return sorted(set(map(domain_of, domains)))


class AuditEntrySerializer(serializers.ModelSerializer[AuditEntry]):
    by = PersonBrief(allow_null=True)

    class Meta:
        model = AuditEntry
        fields = ["at", "by", "action", "subject"]
