"""Eight weeks of study, lived through the same functions that the pages call."""

from datetime import datetime, timedelta
from random import Random

from assessments.flashcards import reviewing
from assessments.flashcards.core.scheduling import Grade
from assessments.quizzes import attempts
from assessments.quizzes.core import grading
from assessments.quizzes.models import Attempt
from assessments.quizzes.starting import Start, mock_size
from benchmarks.generator.content import lessons_of, long_course
from blueprints.models import Exam
from courses import studying
from eightseats.accounts.models import Person
from studyplans import doing, plans
from studyplans.models import Task

DAYS, ANSWERS = 56, 500
PLANNED_DAYS = 84  # so four weeks are still to come
MOCK_DAY, REVIEWS_A_DAY = 42, 5


class Student:
    """`skill` is their first chance of a right answer, and `diligence` the share of their tasks that they do."""

    def __init__(self, person: Person, exam: Exam, *, skill: float, diligence: float) -> None:
        self.person, self.exam, self.skill, self.diligence = person, exam, skill, diligence
        self.random = Random(person.name)
        self.lessons = lessons_of(long_course())
        self.answers = 0

    def live(self, day: int, now: datetime) -> None:
        """`day` counts from 0."""
        if day == 0:
            self._sit(self._start(now).diagnostic(), day)
            terms = plans.Terms(now.date() + timedelta(days=PLANNED_DAYS), hours=6, study_days=range(7))
            plans.start_plan(person=self.person, exam=self.exam, terms=terms, now=now + timedelta(hours=1))
        elif day == MOCK_DAY:
            self._sit(self._start(now).mock(), day)
        elif day % 2:
            left = ANSWERS - self.answers - mock_size(self.exam.latest) * (day < MOCK_DAY)
            self._sit(self._start(now).practice(size=left // ((DAYS - day + 1) // 2)), day)
        self._do_tasks(now)
        self._read(day, now)
        for _ in range(REVIEWS_A_DAY):
            if card := reviewing.desk_of(self.person, now=now).card:
                grade = Grade.GOOD if self.random.random() < 0.9 else Grade.AGAIN
                reviewing.grade_card(card=card, grade=grade, reviews=card.reviews, now=now)

    def _start(self, now: datetime) -> Start:
        return Start(person=self.person, exam=self.exam, now=now, random=self.random)

    def _sit(self, attempt: Attempt, day: int) -> None:
        now = attempt.started_at
        for response in attempt.responses.select_related("version__question"):
            now += timedelta(seconds=30)
            answer = grading.key(response.version.content, response.order)
            if self.random.random() > self.skill + 0.15 * day / DAYS:
                answer = [str((int(answer[0]) + 1) % len(response.order))] if response.order else ["-1"]
            attempts.answer(response=response, answer=answer, now=now)
        attempts.finish(attempt=attempt, now=now)
        self.answers += attempt.size

    def _do_tasks(self, now: datetime) -> None:
        for task in Task.objects.filter(plan__person=self.person, date=now.date()):
            if self.random.random() > self.diligence:
                continue
            if task.lesson:
                studying.set_finished(lesson=task.lesson, person=self.person, finished=True, now=now)
                studying.add_flashcards(lesson=task.lesson, person=self.person, now=now)
            else:
                doing.tick(task=task, done=True, now=now)

    def _read(self, day: int, now: datetime) -> None:
        """They also go through the long course in order, and are in the middle of a lesson at the end."""
        lesson = self.lessons[int(0.75 * self.diligence * day)]
        studying.set_place(
            lesson=lesson, person=self.person, anchor=lesson.version.document.segments[-1].anchor, now=now
        )
        if day < DAYS - 2:
            studying.set_finished(lesson=lesson, person=self.person, finished=True, now=now)
