"""Work that waits for the demo's lead: a deliverable to review, and a lab's scores to confirm."""

from datetime import datetime, timedelta

from blueprints.models import Exam
from courses.labs import benches, running
from courses.labs.core.lab import Lab
from courses.scenarios.models import Practical
from courses.scenarios.runs import open_run
from eightseats.accounts.models import Person, Team
from studyplans import handins
from studyplans.models import Task

BENCH = ("Two RoCE hosts",)
OUTPUT = "A simulated person pasted no real output."


def describe_bench(team: Team) -> None:
    """Before any plan is made, or each would offer a replan for the new bench."""
    benches.describe_bench(owner=team, equipment=BENCH, notes="Ethernet only. We have no InfiniBand fabric.")


def live(team: Team, exam: Exam, *, now: datetime) -> None:
    yesterday = now - timedelta(days=1)
    _run_a_lab(team.learners().get(name="Łukasz Nowak"), exam, yesterday)
    tasks = Task.objects.filter(plan__person__name="Sofía Herrera", date__lt=now.date()).order_by("-date")
    if task := next((task for task in tasks if task.takes_hand_in), None):
        handins.hand_in(
            task=task, text="My write-up, with the commands that I ran and what they showed.", now=yesterday
        )


def _run_a_lab(person: Person, exam: Exam, at: datetime) -> None:
    """The first that the bench can run."""
    for practical in Practical.objects.in_use().filter(exam=exam, kind=Practical.Kind.LAB):
        if practical.published and set((lab := practical.published.content(Lab)).needs) <= set(BENCH):
            run = open_run(practical=practical, person=person, now=at)
            if lab.preflight:
                running.record_baseline(run=run, output=OUTPUT, now=at)
            steps = [running.StepWork(step.id, OUTPUT, score="unaided") for step in lab.steps]
            running.save_work(run=run, steps=steps, now=at)
            running.finish(run=run, now=at + timedelta(minutes=practical.minutes))
            return
