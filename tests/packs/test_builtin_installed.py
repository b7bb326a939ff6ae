"""Each built-in pack once it is installed: what its page says, and a learner who lives through a whole plan."""

from datetime import datetime, time
from random import Random

import pytest

from assessments.quizzes import attempts
from assessments.quizzes.core import grading
from assessments.quizzes.models import Attempt, Response
from assessments.quizzes.starting import Start
from courses import checks
from courses.studying import set_finished
from packs.installing import install
from studyplans import doing, plans
from studyplans.core.plan import TaskKind
from studyplans.models import PlanTemplate
from tests.packs.builtin import MOCK_QUESTIONS, NAMES, builtin
from tests.support.cast import NOW, pages


def sit(attempt):
    """Every third question is left out, so that there are misses to go over."""
    for response in attempt.responses.select_related("version"):
        if response.number % 3:
            right = grading.key(response.version.content, response.order)
            attempts.answer(response=response, answer=right, now=attempt.started_at)
    attempts.finish(attempt=attempt, now=attempt.started_at)


def noon_of(task):
    return datetime.combine(task.date, time(12), NOW.tzinfo)


def work_through(task):
    person, now = task.plan.person, noon_of(task)
    if task.lesson:
        checks.go_on(lesson=task.lesson, person=person, now=now)
        sit(Attempt.objects.get(finished_at=None))
        set_finished(lesson=task.lesson, person=person, finished=True, now=now)
    elif task.kind in (TaskKind.PRACTICE, TaskKind.MISSES, TaskKind.MOCK):
        doing.start_task(task=task, now=now)
        sit(task.attempt)
    else:
        doing.tick(task=task, done=True, now=now)


def asked(responses):
    return set(responses.values_list("version__question", flat=True))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "from_its_template"), [*((name, False) for name in NAMES), ("nca-aiio", True), ("ncp-aii", True)]
)
def test_the_closing_mock_is_the_whole_reserve_and_none_of_it_was_seen(cast, name, from_its_template):
    learner, exam = cast.learner, install(pack=builtin(name), by=None, now=NOW)
    sit(Start(person=learner, exam=exam, now=NOW, random=Random(1)).diagnostic())
    template = PlanTemplate.objects.get() if from_its_template else None
    plan = plans.start_plan(person=learner, exam=exam, terms=plans.Terms(None), template=template, now=NOW)
    tasks = list(plan.tasks.order_by("date", "position"))
    mock = [task for task in tasks if task.kind == TaskKind.MOCK][-1]
    for task in tasks[: tasks.index(mock)]:
        work_through(task)
    seen = asked(Response.objects.all())

    doing.start_task(task=mock, now=noon_of(mock))

    reserve = set(exam.questions.filter(reserved=True).values_list("pk", flat=True))
    assert asked(mock.attempt.responses) == reserve
    assert mock.attempt.size == MOCK_QUESTIONS[name]
    assert seen
    assert not seen & reserve


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_the_exams_page_carries_the_notice(cast, name):
    exam = install(pack=builtin(name), by=None, now=NOW)

    assert builtin(name).notice in pages(cast.learner).get(exam.get_absolute_url()).text
