"""Evidence from outside the site, and how the forecasts have held up against it."""

from django.http import HttpResponse
from django.utils.translation import gettext as _
from rest_framework.decorators import action
from rest_framework.request import Request

from assessments.evidence import practice
from assessments.evidence.models import PracticeExam, Sitting
from assessments.evidence.track_record import TrackRecord, track_record
from blueprints.models import Exam
from eightseats.accounts.screens import Resource, Screen
from eightseats.foundation.schema import api
from readiness import sittings
from readiness.expiry import expiry_warning
from readiness.serializers.evidence import BookingInput, PracticeExamSerializer, ResultInput, SittingSerializer


class PracticeExams(Resource):
    queryset = PracticeExam.objects.select_related("person", "exam")
    serializer_class = PracticeExamSerializer

    def create(self, request: Request) -> HttpResponse:
        """Record a practice exam that the caller took elsewhere."""
        row = practice.record(person=self.person, now=self.now, **self.valid(PracticeExamSerializer))
        return self.done(row, message=_("The practice exam now counts towards your forecast."), status=201)

    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Remove a practice exam that was taken elsewhere."""
        practice.remove(practice=self.get_object(), now=self.now)
        return self.done()


class Sittings(Resource):
    queryset = Sitting.objects.select_related("person", "exam")
    serializer_class = SittingSerializer

    @api(SittingSerializer, takes=BookingInput, status=201)
    def create(self, request: Request) -> HttpResponse:
        """Record a booking, which freezes the forecast, or move its date."""
        sitting = sittings.book(by=self.person, now=self.now, **self.valid(BookingInput))
        warning = expiry_warning(getattr(sitting, "seat", None))
        return self.done(sitting, message=_("The booking is recorded. {warning}").format(warning=warning), status=201)

    @api(SittingSerializer, takes=ResultInput, status=201)
    @action(["post"], detail=False)
    def results(self, request: Request) -> HttpResponse:
        """Record a real result, with or without a booking."""
        sitting = sittings.record_result(by=self.person, now=self.now, **self.valid(ResultInput))
        return self.done(sitting, message=_("The result is recorded."), status=201)

    def destroy(self, request: Request, uuid: str) -> HttpResponse:
        """Cancel a booking, or take a result back."""
        sittings.remove(sitting=self.get_object(), by=self.person, now=self.now)
        return self.done()


class ForecastsChecked(Screen):
    queryset = Exam.objects.all()
    lookup_field = "slug"

    @api(TrackRecord)
    def get(self, request: Request, slug: str) -> HttpResponse:
        """Past forecasts beside the real results."""
        return self.show("evidence/track_record.html", track_record(self.get_object(), self.person))
