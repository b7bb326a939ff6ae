"""Item statistics from the answers given, and the daily search for wrong keys."""

from datetime import datetime

from django.db.models import Count, Q, QuerySet
from django.utils.translation import gettext as _

from assessments.quizzes.core import grading
from assessments.quizzes.core.rendering import in_words
from assessments.quizzes.core.statistics import ENOUGH, Sight, Statistics, analyse
from assessments.quizzes.models import Attempt, Question, Response
from eightseats.jobs import queue

OTHER_ANSWERS = 5  # fewer say too little about a learner

Totals = dict[int, tuple[int, int]]


def statistics_of(question: Question, totals: Totals | None = None) -> Statistics:
    """By today's key, over each learner's first answer to the options that it has today."""
    answers = _answers().filter(version__question=question)
    if totals is None:
        people = answers.values("attempt__person")
        totals = _totals(_answers().filter(version__question__exam=question.exam_id, attempt__person__in=people))
    content, own = question.content, _totals(answers)
    words = [in_words(html) for html in question.version.rendered.options] if content.choices else []
    first: dict[int, Sight] = {}
    for response in answers.select_related("attempt").prefetch_related("version").order_by("answered_at", "pk"):
        person = response.attempt.person_id
        order = grading.reorder(response.version.content, response.order, content)
        if person in first or order is None:
            continue
        right, asked = (
            whole - part for whole, part in zip(totals.get(person, (0, 0)), own.get(person, (0, 0)), strict=True)
        )
        given = [text for text in response.answer if text]
        picked = [words[order[int(place)]] for place in given] if words else [] if order else given
        standing = right / asked if asked >= OTHER_ANSWERS else None
        first[person] = Sight(grading.is_right(content, order, response.answer), tuple(picked), standing)
    return analyse(
        list(first.values()), [(text, each.correct) for text, each in zip(words, content.choices, strict=True)]
    )


def schedule_search(*, now: datetime) -> None:
    for exam in Attempt.objects.order_by().values_list("revision__exam", flat=True).distinct():
        queue.enqueue(search_for_wrong_keys, key=f"wrong keys:{exam}:{now.date()}", exam=exam, now=now)


def search_for_wrong_keys(*, exam: int, now: datetime) -> None:
    """The job."""
    answers = _answers().filter(version__question__exam=exam)
    totals = _totals(answers)
    answered = answers.values("version__question").annotate(count=Count("pk")).filter(count__gte=ENOUGH)
    questions = Question.objects.in_use().filter(pk__in=answered.values("version__question"))
    for done, question in enumerate(questions.select_related("current")):
        if not done % 100:
            queue.report(_("Questions checked: {done}").format(done=done))
        if (doubt := statistics_of(question, totals).doubt) != question.doubt:
            Question.objects.filter(pk=question.pk, current=question.current).update(doubt=doubt)


def _answers() -> QuerySet[Response]:
    return Response.objects.filter(void=False, correct__isnull=False, answered_at__isnull=False).order_by()


def _totals(answers: QuerySet[Response]) -> Totals:
    """For each learner, how many they got right, and of how many."""
    rows = answers.values_list("attempt__person").annotate(right=Count("pk", filter=Q(correct=True)), asked=Count("pk"))
    return {person: (right, asked) for person, right, asked in rows}
