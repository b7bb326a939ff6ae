"""Writes a pack's courses, lessons, case studies, drills and labs."""

from graphlib import TopologicalSorter
from typing import Any

from django.utils.translation import gettext as _

from blueprints.models import Exam
from courses import arranging, authoring
from courses.models import Course, Lesson
from courses.scenarios import authoring as practicals
from courses.scenarios.models import Practical
from packs.core.pack import PackLesson
from packs.writers.base import Writer, ids


class CourseWriter(Writer):
    def prepare(self) -> None:
        self.changes = self.written("lesson")
        self.lessons = {each.id: each for each in self.pack.lessons if each.id in self.changes}
        self.html = {name: authoring.rendered(each.content) for name, each in self.lessons.items()}
        written = {kind: self.written(kind) for kind in Practical.Kind.values}
        wanted = (each for each in self.pack.practicals if each.id in written[each.content.kind])
        self.practicals = [(each, practicals.rendered(each.content)) for each in wanted]

    def write(self, exam: Exam) -> None:
        courses = {course.key: course for course in exam.courses.all()}
        for each in self.pack.courses:
            if each.id not in courses:
                courses[each.id] = authoring.add_course(exam=exam, key=each.id, title=each.title, summary=each.summary)
        rows = self._write_lessons(exam, courses)
        written = self.written("course")
        for each in (each for each in self.pack.courses if each.id in written):
            authoring.change_course(course=courses[each.id], title=each.title, summary=each.summary)
            outline = [(module.title, [rows[lesson.id] for lesson in module.lessons]) for module in each.modules]
            arranging.arrange(course=courses[each.id], modules=outline)
            arranging.list_course(course=courses[each.id])
        for name in self.retired("course") & courses.keys():
            # It stays for the sake of any lesson that was written here, or edited and kept.
            if not Lesson.objects.in_use().filter(module__course=courses[name]).exists():
                arranging.retire_course(course=courses[name], now=self.now)
        self._write_practicals(exam, rows)

    def _write_lessons(self, exam: Exam, courses: dict[str, Course]) -> dict[str, Lesson]:
        rows = {row.key: row for row in Lesson.objects.filter(module__course__exam=exam).exclude(key="")}
        places = {
            lesson.id: (courses[course.id], module.title)
            for course in self.pack.courses
            for module in course.modules
            for lesson in module.lessons
        }
        # What a lesson builds on comes first, so that it exists, and so that no cycle is seen on the way.
        order = TopologicalSorter({each.id: each.builds_on for each in self.pack.lessons}).static_order()
        for name in (name for name in order if name in self.lessons):
            given = self._arguments(exam, self.lessons[name], rows)
            if row := rows.get(name):
                rechecked = bool(self.proposal.footing.pending)
                authoring.change_lesson(lesson=row, version=row.version.number, rechecked=rechecked, **given)
                authoring.reinstate_lesson(lesson=row)
            else:
                course, module = places[name]
                rows[name] = authoring.add_lesson(course=course, module=module, key=name, **given)
        for name in self.retired("lesson"):
            authoring.retire_lesson(lesson=rows[name], now=self.now)
        return rows

    def _arguments(self, exam: Exam, lesson: PackLesson, rows: dict[str, Lesson]) -> dict[str, Any]:
        missing = {**lesson.partly, **dict.fromkeys(lesson.objectives, "")}
        taught = dict(zip(ids(exam, missing), missing.values(), strict=True))
        return {
            "content": lesson.content,
            "html": self.html[lesson.id],
            "taught": taught if self.changes[lesson.id].remaps else None,
            "builds_on": [rows[name] for name in lesson.builds_on],
            "check": list(exam.questions.filter(key__in=lesson.check, reserved=False).exclude(key="")),
            "note": _("From version {version} of the pack").format(version=self.pack.version)
            if self.pack.revisions
            else _("From a folder of notes"),
            "from_pack": True,
            "by": self.by,
            "now": self.now,
        }

    def _write_practicals(self, exam: Exam, lessons: dict[str, Lesson]) -> None:
        rows = {(row.kind, row.key): row for row in exam.practicals.exclude(key="")}
        for each, html in self.practicals:
            given: dict[str, Any] = {"content": each.content, "html": html, "lesson": lessons.get(each.lesson)}
            if row := rows.get((each.content.kind, each.id)):
                practicals.change_practical(practical=row, by=self.by, now=self.now, **given)
            else:
                practicals.add_practical(exam=exam, key=each.id, by=self.by, now=self.now, **given)
        for kind in Practical.Kind.values:
            for name in self.retired(kind):
                practicals.retire_practical(practical=rows[kind, name], now=self.now)
