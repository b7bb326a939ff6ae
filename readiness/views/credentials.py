"""Vouchers, certificates and targets."""

from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from rest_framework import exceptions
from rest_framework.decorators import action
from rest_framework.request import Request

from blueprints.models import Exam
from eightseats.accounts.models import Person
from eightseats.accounts.screens import Resource, Screen
from eightseats.foundation.schema import api
from readiness import certificates, credentials, expiry, rules, targets, vouchers
from readiness.members import usual_exam
from readiness.models import Certificate, Pool, Seat, SeatRequest, Target
from readiness.serializers import credentials as forms
from readiness.serializers.evidence import OUTCOMES
from readiness.views.base import TeamScreen


class TeamCredentials(TeamScreen):
    @api(credentials.TeamCredentials)
    def get(self, request: Request, slug: str) -> HttpResponse:
        """The team's vouchers, certificates, targets and money."""
        team, draft = self.team(), self.valid(forms.DraftPool)
        usual = draft.pop("exam", None) or usual_exam(team, self.exams)
        listed = {"price": usual.latest.facts.price, "currency": usual.latest.facts.currency} if usual else {}
        return self.show(
            "readiness/credentials.html",
            credentials.team_credentials(team, today=self.person.today(self.now), now=self.now),
            exams=self.exam_options,
            usual=usual,
            draft=listed | draft,
            people=team.learners().values_list("uuid", "name"),
        )


class OwnCredentials(Screen):
    @api(credentials.OwnCredentials)
    def get(self, request: Request) -> HttpResponse:
        """The caller's seats, bookings, results and certificates."""
        return self.page_of(self.person)

    def page_of(self, person: Person) -> HttpResponse:
        page, exams = credentials.own_credentials(person, self.person, now=self.now), Exam.objects.visible_to(person)
        return self.show(
            "readiness/own_credentials.html",
            page,
            exams=exams.options(),
            usual=exams.filter(enrolments__person=person).first(),
            outcomes=OUTCOMES,
            own=person == self.person,
        )


class PersonCredentials(OwnCredentials):
    queryset = Person.objects.all()

    @api(credentials.OwnCredentials)
    def get(self, request: Request, **address: str) -> HttpResponse:
        """A person's seats, bookings, results and certificates."""
        return self.page_of(self.get_object())


class Pools(Resource):
    queryset = Pool.objects.select_related("team", "exam")
    serializer_class = forms.PoolSerializer

    @api(forms.PoolSerializer, takes=forms.PoolInput, status=201)
    def create(self, request: Request) -> HttpResponse:
        """Add a purchase of vouchers."""
        pool = vouchers.add_pool(by=self.person, now=self.now, **self.valid(forms.PoolInput))
        page = reverse("team-credentials", args=[pool.team.slug])  # without the memo's draft, which is now added
        return self.done(pool, to=page, message=_("The vouchers are added."), status=201)

    @api(credentials.PoolPage)
    def retrieve(self, request: Request, uuid: str) -> HttpResponse:
        """A pool and its seats."""
        return self.show("readiness/pool.html", credentials.pool_page(self.get_object()))

    @api(forms.PoolSerializer, takes=forms.PoolTerms)
    def update(self, request: Request, uuid: str) -> HttpResponse:
        """Change a pool. A pool's exam and its number of seats never change. Another purchase is another pool."""
        pool = self.get_object()
        vouchers.change_pool(pool=pool, by=self.person, now=self.now, **self.valid(forms.PoolTerms))
        return self.done(pool, message=_("The pool is saved."))

    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Remove a pool."""
        pool = self.get_object()
        vouchers.remove_pool(pool=pool, by=self.person, now=self.now)
        return self.done(to=reverse("team-credentials", args=[pool.team.slug]), message=_("The pool is deleted."))


class Seats(Resource):
    queryset = Seat.objects.select_related("pool__team", "exam", "holder", "sitting")
    serializer_class = forms.SeatSerializer

    @api(forms.SeatSerializer, takes=forms.AwardInput)
    @action(["post"], detail=False)
    def award(self, request: Request) -> HttpResponse:
        """Give someone the team's seat that expires soonest."""
        seat = vouchers.award(by=self.person, now=self.now, **self.valid(forms.AwardInput))
        warning = expiry.expiry_warning(seat)
        return self.done(
            seat, message=_("{holder} has the seat. {warning}").format(holder=seat.holder, warning=warning)
        )

    @api(None)
    @action(["post"], detail=True, url_path="return", url_name="return")
    def give_back(self, request: Request, uuid: str) -> HttpResponse:
        """Return a seat to its pool."""
        seat = self.get_object()
        vouchers.give_back(seat=seat, by=self.person, now=self.now)
        return self.done(message=_("The seat is back in its pool."))

    @api(forms.SeatSerializer, takes=forms.VoucherCodeInput)
    def update(self, request: Request, uuid: str) -> HttpResponse:
        """Change the voucher's code."""
        seat = self.get_object()
        if not Pool.objects.editable_by(self.person).filter(pk=seat.pool_id).exists():
            raise exceptions.PermissionDenied(_("Only the pool's managers can change a code."))
        vouchers.set_code(seat=seat, by=self.person, now=self.now, **self.valid(forms.VoucherCodeInput))
        return self.done(seat, message=_("The code is saved."))


class SeatRequests(Resource):
    queryset = SeatRequest.objects.select_related("person", "exam")
    serializer_class = forms.SeatRequestSerializer

    def create(self, request: Request) -> HttpResponse:
        """Ask for a seat."""
        asked = vouchers.ask(person=self.person, now=self.now, **self.valid(forms.SeatRequestSerializer))
        return self.done(asked, message=_("Your lead has been asked."), status=201)

    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Withdraw one's own request, or decline someone else's."""
        vouchers.drop_request(request=self.get_object(), by=self.person, now=self.now)
        return self.done()


class Certificates(Resource):
    queryset = Certificate.objects.select_related("person", "exam")
    serializer_class = forms.CertificateSerializer

    @api(forms.CertificateSerializer, takes=forms.CertificateInput, status=201)
    def create(self, request: Request) -> HttpResponse:
        """Record a certificate that someone holds."""
        certificate = certificates.record(by=self.person, now=self.now, **self.valid(forms.CertificateInput))
        return self.done(certificate, message=_("The certificate is recorded."), status=201)

    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Remove a certificate."""
        certificates.remove(certificate=self.get_object(), by=self.person, now=self.now)
        return self.done()


class Targets(Resource):
    queryset = Target.objects.select_related("team", "exam")
    serializer_class = forms.TargetSerializer

    def create(self, request: Request) -> HttpResponse:
        """Set how many should hold a certificate on a day."""
        target = targets.set_target(by=self.person, now=self.now, **self.valid(forms.TargetSerializer))
        return self.done(target, status=201)

    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Remove a target."""
        targets.remove(target=self.get_object(), by=self.person, now=self.now)
        return self.done()


class WhoMaySit(Screen):
    queryset = Exam.objects.all()
    lookup_field = "slug"

    @api(rules.Rules)
    def get(self, request: Request, slug: str) -> HttpResponse:
        """What a candidate needs before they may sit it."""
        exam = self.get_object()
        others = Exam.objects.visible_to(self.person).exclude(pk=exam.pk)
        return self.show("readiness/rules.html", rules.rules_of(exam), others=others)

    @api(rules.Rules, takes=forms.RequiredInput)
    def post(self, request: Request, slug: str) -> HttpResponse:
        """Set the certificates that must be held first."""
        exam = self.get_object()
        rules.set_required(exam=exam, by=self.person, now=self.now, **self.valid(forms.RequiredInput))
        return self.done(rules.rules_of(exam), message=_("The required certificates are saved."))
