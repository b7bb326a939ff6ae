from dataclasses import replace
from datetime import timedelta
from itertools import product

from assessments.evidence import forecasts, practice, terms
from assessments.evidence.bank import Bank, bank_of
from assessments.evidence.computing import Forecasting
from assessments.evidence.models import Forecast, Item, WeeklyForecast
from assessments.evidence.outlook import outlook_for
from assessments.quizzes.starting import Start
from blueprints.core.guide import Facts
from tests.support import content
from tests.support.cast import NOW


def test_there_is_no_chance_until_there_is_enough_evidence(cast, exam, bank):
    content.answer_all(Start(person=cast.learner, exam=exam, now=NOW).practice(), now=NOW)

    outlook = outlook_for(cast.learner, exam, now=NOW)

    assert (outlook.chance, outlook.shortfall) == (None, "10 of the 40 first-sight answers needed")


def test_the_diagnostic_gives_a_forecast_that_follows_the_answers(cast, exam, bank):
    content.take_diagnostic(cast.learner, exam, now=NOW, share=1)
    content.take_diagnostic(cast.teammate, exam, now=NOW, share=0.3)

    strong, weak = (outlook_for(each, exam, now=NOW) for each in (cast.learner, cast.teammate))

    assert (strong.chance.words, strong.shown, strong.gaps) == ("better than 9 in 10", 100, [])
    assert weak.chance.words == "less than 1 in 10"
    assert strong.pass_mark_assumed


def test_the_daily_refit_runs_once_and_learns_which_questions_are_hard(cast, exam, bank, run_jobs):
    for person in (cast.learner, cast.teammate, cast.outsider):
        attempt = content.take_diagnostic(person, exam, now=NOW, share=0.5)

    with run_jobs() as sent:
        forecasts.schedule_refit(now=NOW)
        forecasts.schedule_refit(now=NOW + timedelta(hours=1))

    easy, hard = (Item.objects.get(question=attempt.responses.get(number=n).version.question) for n in (1, 40))
    assert (len(sent), easy.difficulty < hard.difficulty) == (1, True)


def test_a_scaled_pass_mark_is_never_taken_for_a_percentage(db):
    def mark(code, **facts):
        return terms.pass_mark(content.add_exam(replace(content.GUIDE, exam_code=code, facts=Facts(**facts))).latest)

    assert mark("A", pass_mark=66) == 0.66
    assert mark("B", pass_mark=720, scale_min=100, scale_max=1000) is None


def test_a_bank_that_cannot_give_enough_answers_lets_practice_exams_stand_in(cast, exam):
    def practised():
        given = {"provider": "A book", "taken_on": NOW.date(), "questions": 40, "percent": 90}
        practice.record(person=cast.learner, exam=exam, now=NOW, **given)
        return bank_of(exam.latest), outlook_for(cast.learner, exam, now=NOW).chance is not None

    def add(count, *codes):
        for code, n in product(codes, range(count)):
            content.add_question(exam, code, content.single(f"Question {n} on {code}?"))

    assert practised() == (Bank.NONE, True)
    add(1, "1.1")
    assert practised() == (Bank.THIN, True)
    add(20, "1.2", "2.1")
    assert practised() == (Bank.THIN, True)
    add(1, "3.1")
    assert practised() == (Bank.FULL, False)


def test_the_refit_gives_the_forecast_that_a_refresh_would(cast, exam, bank):
    for person, share in ((cast.learner, 0.8), (cast.teammate, 0.5)):
        content.take_diagnostic(person, exam, now=NOW + timedelta(microseconds=999_999), share=share)
    later = NOW + timedelta(days=9)

    forecasts.refit(exam=exam.pk, now=later)

    stored = Forecast.objects.get(person=cast.learner)
    assert stored.values == forecasts.compute(cast.learner, exam.latest, now=later).values
    assert (stored.last_answer_at, stored.answers, stored.chance) == (NOW, 40, stored.result.chance)
    first, second = WeeklyForecast.objects.filter(person=cast.learner)
    assert (first.change, second.change) == (None, round(second.score - first.score, 4))


def test_answers_given_during_a_refit_are_not_lost_from_the_forecast(cast, exam, bank, monkeypatch):
    content.answer_all(Start(person=cast.learner, exam=exam, now=NOW).practice(), now=NOW)
    fit = Forecasting.fit

    def fit_while_they_answer(self, now):
        content.take_diagnostic(cast.learner, exam, now=now + timedelta(seconds=20))
        fit(self, now)

    monkeypatch.setattr(Forecasting, "fit", fit_while_they_answer)
    forecasts.refit(exam=exam.pk, now=NOW + timedelta(hours=1))

    assert Forecast.objects.get().answers >= 40
