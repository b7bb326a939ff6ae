"""One team uses every part of the site through the API, and leaves a marker wherever it can type."""

import io
import json
import re
from dataclasses import dataclass, field, replace
from datetime import timedelta
from random import Random
from urllib.parse import urlsplit

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import TestCase
from PIL import Image

from assessments.flashcards.models import Card, DeckImport
from assessments.quizzes import attempts
from assessments.quizzes.core import grading
from assessments.quizzes.models import Attempt, Question, Report
from assessments.quizzes.starting import Start
from blueprints.models import Exam, GuideCheck
from courses.models import Course, Lesson
from courses.scenarios.authoring import add_practical
from courses.scenarios.models import Practical, Run
from eightseats.jobs.models import Job
from eightseats.notices.models import Message
from home import weekly
from packs.core.writing import zipped
from readiness.models import Seat
from studyplans.models import HandIn, Task
from tests.accounts.sign_in.steps import turn_on_two_step
from tests.assessments.flashcards.packages import package
from tests.courses.scenarios.samples import CASE
from tests.packs.sample import ILLUSTRATED
from tests.site.planted.markers import Markers
from tests.support import content
from tests.support.cast import NOW, api

_WORDS = (
    "title|summary|stem|why|says|text|brief|introduction|question|analysis|feedback|counterpart|front|expect|prompt"
)
PAGE = "<!DOCTYPE html><script>zq()</script>"


@dataclass(frozen=True)
class File:
    name: str
    data: bytes


@dataclass(frozen=True)
class Step:
    actor: str
    method: str
    path: str
    body: dict = field(default_factory=dict)

    def send(self, client):
        files = {key: SimpleUploadedFile(each.name, each.data) for key, each in self.body.items() if type(each) is File}
        return getattr(client, self.method)(self.path, self.body | files, format="multipart" if files else "json")


def day(days):
    return str(NOW.date() + timedelta(days=days))


def picture():
    file = io.BytesIO()
    Image.new("L", (2, 2)).save(file, "PNG")
    return file.getvalue()


class Story:
    """`before` is called with each step before it is taken."""

    def __init__(self, cast, before=lambda step: None):
        self.cast, self.before, self.say = cast, before, Markers()
        self.learner, self.team, self.keys = str(cast.learner.uuid), cast.team.slug, {}

    def do(self, actor, path, method="post", **body):
        step = Step(actor, method, path, body)
        self.before(step)
        with TestCase.captureOnCommitCallbacks(execute=True):
            reply = step.send(api(getattr(self.cast, actor)))
        assert reply.status_code < 300, (step.path, reply.text)
        return reply.json() if reply.content else None

    def tell(self):
        self.name_people()
        self.add_the_exam()
        self.write_content()
        self.practise()
        self.study()
        self.rehearse()
        self.keep_cards()
        self.plan()
        self.decide()
        self.send_messages()

    def name_people(self):
        say, cast = self.say, self.cast
        self.do("admin", f"/teams/{self.team}/", "patch", name=say("team"))
        self.do("admin", f"/people/{cast.lead.uuid}/", "patch", name=say("team"))
        cast.learner.email = f"{say.word('work')}@example.org"
        cast.learner.save(update_fields=["email"])
        self.do("learner", "/me/", "patch", name=say("name"))
        self.do("learner", "/tokens/", name=say("account"))
        turn_on_two_step(cast.learner)
        invited = self.do(
            "admin", "/invitations/", email="new@example.org", name=say("admins"), roles=["learner"], team=self.team
        )
        self.keys["join"] = urlsplit(invited["link"]).path.split("/")[2]
        rows = f'name,email\n"{say("admins").replace(chr(34), "")}",listed@example.org\n'
        roster = self.do("admin", "/rosters/", text=rows, team=self.team)["roster"]["uuid"]
        self.do("admin", f"/rosters/{roster}/confirm/")
        for each in (cast.learner, cast.lead, cast.team):
            each.refresh_from_db()

    def add_the_exam(self):
        def hostile(text):
            plain = rf"(?m)^([ -]*(?:{_WORDS}): )\w.*$"
            return re.sub(plain, lambda line: line[1] + json.dumps(self.say("all")), text).encode()

        files = {name: data if isinstance(data, bytes) else hostile(data) for name, data in ILLUSTRATED.items()}
        self.do("admin", "/packs/uploads/", file=File("pack.zip", zipped(files, "acme")))
        (upload,) = api(self.cast.admin).get("/packs/uploads/").json()["results"]
        self.do("admin", f"/packs/uploads/{upload['uuid']}/confirm/")
        exam = Exam.objects.get()
        content.add_bank(exam, each=4)
        self.exam, self.objective = exam.slug, str(content.ids(exam, "3.1")[0])
        GuideCheck.objects.create(
            revision=exam.latest, url="https://example.org/guide", asked_at=NOW, job=Job.objects.first()
        )  # never fetched
        guide = f"# {self.say.word('admins')}\n## 1. Switching (100%)\n1.1 Trace a flow\n1.2 Choose a cable\n"
        self.do("admin", "/guides/", file=File("guide.md", guide.encode()), exam=self.exam)

    def write_content(self):
        say, exam = self.say, self.exam
        choices = [{"text": say("authors"), "correct": True, "why": say("authors")}, {"text": "No"}]
        more = {"exam": exam, "objectives": [self.objective], "choices": choices}
        self.do("author", "/questions/", stem=say("authors"), explanation=say("authors"), reserved=True, **more)
        self.do(
            "author", "/questions/imports/", exam=exam, file=File("b.gift", f"{say.word('authors')}?{{T}}".encode())
        )
        self.do("author", "/lesson-drafts/", course=Course.objects.get().slug, title=say("authors"))
        self.do("author", "/questions/exports/", exam=exam, type="csv")
        self.do("admin", "/packs/exports/", exam=exam)
        self.do("author", "/questions/exhibits/", file=File("rack.png", picture()))
        self.do("author", "/lesson-images/", file=File("rack.png", picture()))
        add_practical(
            exam=Exam.objects.get(), content=replace(CASE, title=say("authors")), by=None, now=NOW, publish=False
        )
        self.do("author", "/plan-templates/", exam=exam, text=f"# {say.word('authors')}\n## Week 1: Cables\n- Read")

    def practise(self):
        say, exam = self.say, self.exam
        for who in ("learner", "teammate", "outsider"):
            self.do(who, f"/exams/{exam}/choice/")
        self.do("lead", f"/teams/{self.team}/diagnostic/", exam=exam, due_on=day(2))
        self.do("lead", "/practice/extra-time/", person=self.learner, percent=25)
        attempt = Start(person=self.cast.learner, exam=Exam.objects.get(), now=NOW, random=Random(1)).diagnostic()
        for response in attempt.responses.all():
            attempts.answer(response=response, answer=grading.key(response.version.content, response.order), now=NOW)
        self.do("learner", f"/practice/{attempt.uuid}/finish/")
        self.do("learner", f"/practice/{attempt.uuid}/questions/1/report/", text=say("report"))
        self.do("author", f"/questions/reports/{Report.objects.get().uuid}/close/", reply=say("report"))
        self.do("learner", f"/practice/{attempt.uuid}/questions/2/report/", text=say("report"))
        self.do("learner", "/practice/", exam=exam, kind="timed", size=2, minutes=10)
        self.do("learner", f"/practice/{Attempt.objects.latest('pk').uuid}/questions/1/", "put", flagged=True)
        asked = Question.objects.get(pk=attempt.responses.get(number=3).version.question_id)
        self.do("author", f"/questions/{asked.uuid}/regrade/", void=True, version=asked.current_id, reason=say("all"))
        self.do(
            "learner", "/practice-exams/", exam=exam, provider=say("work"), taken_on=day(-1), questions=50, percent=80
        )
        self.do("learner", "/score-sheets/", exam=exam)
        sheet = self.cast.learner.score_sheets.get()
        entries = [{"number": each.number, "score": 3, "evidence": say("work")} for each in sheet.ratings.all()]
        self.do("learner", f"/score-sheets/{sheet.uuid}/submit/", entries=entries)
        self.do("lead", f"/score-sheets/{sheet.uuid}/comments/", text=say("work"))
        self.do("lead", f"/score-sheets/{sheet.uuid}/evidence/", number=1, confirmed=True)

    def study(self):
        lesson = f"/lessons/{Lesson.objects.get(key__endswith='pauses').uuid}/"
        self.do("learner", f"{lesson}note/", "put", text=self.say("private"))
        self.do("learner", f"{lesson}teach-back/", "put", text=self.say("private"), shared=False)
        self.do("learner", f"{lesson}progress/", finished=True)

    def rehearse(self):
        say, published = self.say, Practical.objects.exclude(published=None)
        self.do("learner", "/bench/", "put", equipment=["Two hosts", "Ethernet switch"], notes=say("private"))
        self.do("lead", f"/teams/{self.team}/bench/", "put", equipment=["Two hosts"], notes=say("team"))
        for kind in ("case", "drill"):
            self.do("learner", f"/{kind}s/{published.get(kind=kind).uuid}/decide/", version=1, number=1, choice=1)
        self.do("learner", f"/labs/{published.get(kind='lab').uuid}/start/")
        run = f"/lab-runs/{Run.objects.latest('pk').uuid}/"
        self.do("learner", f"{run}baseline/", output=say("work"))
        step = {"step": "raise", "output": say("work"), "note": say("work"), "score": "unaided"}
        self.do("learner", f"{run}finish/", steps=[step])

    def keep_cards(self):
        say = self.say
        self.do("learner", "/review/limits/", "put", daily_cap=50, new_a_day=5)
        self.do("learner", "/review/cards/", front=say("private"), back=say("private"), topic=say("private"))
        self.do("learner", "/review/grades/", card=str(Card.objects.latest("pk").uuid), grade=3, reviews=0)
        deck = package([(f'{say.word("private")} <img src="a.png">', "A rack")], media={"a.png": picture()})
        file = File(f"{say.word('private')}.apkg", deck)
        for confirm in (True, False):
            self.do("learner", "/review/imports/", file=file)
            if confirm:
                self.do("learner", f"/review/imports/{DeckImport.objects.get().uuid}/confirm/")

    def plan(self):
        say, exam = self.say, self.exam
        self.do("learner", "/leave/", starts_on=day(20))
        self.do("learner", "/plans/", exam=exam, exam_date=day(42), hours=6)
        self.do("learner", "/tasks/", exam=exam, text=say("work"), date=day(0))
        self.keys["calendar-feed"] = self.do("learner", "/calendar/")["url"].rpartition("/")[2].removesuffix(".ics")
        task = next(each for each in Task.objects.all() if each.takes_hand_in)
        file = File(f"{say.word('work')}.html", f"{PAGE}{say.word('work')}".encode())
        link = f"https://example.org/{say.word('work')}"
        self.do("learner", f"/tasks/{task.uuid}/hand-in/", text=say("work"), link=link, file=file)
        self.do("lead", f"/hand-ins/{HandIn.objects.get().uuid}/review/", accept=False, comment=say("work"))
        self.do("lead", f"/teams/{self.team}/plans/", exam=exam, exam_date=day(42))

    def decide(self):
        say, learner, on = self.say, self.learner, {"team": self.team, "exam": self.exam}
        entry = {"person": learner, "job": say("affairs"), "experience_years": 3}
        self.do("lead", f"/teams/{self.team}/jobs/", entries=[entry])
        self.do("lead", "/overrides/", person=learner, kind="pin", reason=say("work"), **on)
        self.do("lead", "/targets/", headcount=1, day=day(90), **on)
        self.do("lead", "/memos/", seats=2, **on)
        self.do("lead", f"/people/{learner}/nudge/", exam=self.exam, note=say("private"))
        codes = [say.word("affairs"), say.word("leads")]
        pool = {"name": say("affairs"), "price": "400", "currency": "USD", "expires_on": day(200)}
        self.do("lead", "/pools/", count=2, codes=codes, **pool, **on)
        self.do("lead", "/sittings/results/", person=learner, exam=self.exam, day=day(-40), outcome="failed")
        self.do("learner", "/seat-requests/", exam=self.exam)
        self.do("lead", "/seats/award/", person=learner, **on)
        self.do("lead", f"/seats/{Seat.objects.get(number=1).uuid}/return/")
        self.do("lead", "/seats/award/", person=learner, **on)
        self.do("learner", "/sittings/", exam=self.exam, day=day(42))
        other = content.add_exam(replace(content.GUIDE, exam_code="ACME-TWO")).slug
        self.do("learner", "/seat-requests/", exam=other, note=say("work"))
        self.do("lead", "/certificates/", person=learner, exam=other, earned_on=day(-400), expires_on=day(-1))
        self.do("admin", f"/exams/{other}/who-may-sit/", certificates=[self.exam])

    def send_messages(self):
        url = f"https://chat.example.org/{self.say.word('secret')}"
        self.do("lead", "/webhooks/", team=self.team, service="slack", url=url)
        weekly.write_due(now=NOW + timedelta(days=5))
        assert Message.objects.filter(person=self.cast.lead, key__startswith="weekly").exists()
