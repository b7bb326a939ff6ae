"""When a key that is due in one attempt must still be kept back, because it would give another away."""

from collections.abc import Collection, Iterable

from django.utils.translation import gettext as _

from assessments.quizzes.models import Attempt, Response
from eightseats.accounts.models import Person


def under_test(attempts: Iterable[Attempt]) -> set[int]:
    """The items that these ask, where they are open and marked only at the end.

    It takes the attempts and not their people: with stale statistics, PostgreSQL starts such a join from the answers.
    """
    tests = [each.pk for each in attempts if not each.finished_at and not each.gives_feedback]
    return _items_of(tests)


def met_in_mocks(person: int) -> set[int]:
    """The items whose keys a finished mock has shown them. Nothing is gained by keeping those in reserve."""
    mocks = Attempt.objects.filter(person=person, mode=Attempt.Mode.MOCK, finished_at__isnull=False)
    return _items_of(list(mocks.values_list("pk", flat=True)))


def withheld(attempt: Attempt, responses: Collection[Response], viewer: Person) -> dict[int, str]:
    """By number, why the viewer may not see a question's key. An open test's own questions need no reason."""
    own = viewer.pk == attempt.person_id
    if attempt.finished_at is None and not own:
        return {each.number: _("The marks and keys show once the attempt is handed in.") for each in responses}
    if attempt.finished_at is None and not attempt.gives_feedback:
        return {}
    elsewhere = under_test(Attempt.objects.filter(person__in={viewer.pk, attempt.person_id}, finished_at=None))
    # A lead who also learns may have that mock ahead of them.
    trusted = own or viewer.can_author or not viewer.is_learner
    reserved = any(response.version.question.reserved for response in responses)
    released = met_in_mocks(attempt.person_id) if reserved and trusted else set()
    reasons = {}
    for response in responses:
        question = response.version.question
        if question.reserved and question.item_id not in released:
            reasons[response.number] = _("This question is kept for mock exams, so its key is not shown here.")
        elif question.item_id in elsewhere:
            reasons[response.number] = _(
                "This question is also in a test that is under way. Its key shows once that is handed in."
            )
    return reasons


def _items_of(attempts: list[int]) -> set[int]:
    if not attempts:
        return set()
    return set(Response.objects.filter(attempt__in=attempts).values_list("version__question__item", flat=True))
