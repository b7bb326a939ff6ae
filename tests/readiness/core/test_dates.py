from datetime import date, timedelta

from readiness.core.calendar import months_after, next_attempt
from readiness.core.trend import WeekTotals, trend

MONDAYS = [date(2027, 1, 4) + timedelta(weeks=n) for n in range(4)]


def test_a_wait_follows_a_fail_and_a_cap_counts_any_year_of_attempts():
    fails = [(date(2027, month, 1), False) for month in (3, 1, 2)]

    assert next_attempt([], 14, 3) is None
    assert next_attempt(fails, 14, 4) == date(2027, 3, 15)
    assert next_attempt(fails, 14, 3) == date(2028, 1, 1)
    assert next_attempt([*fails, (date(2027, 4, 1), True)], 14, None) is None


def test_months_end_on_a_day_that_exists():
    assert months_after(date(2028, 2, 29), 24) == date(2030, 2, 28)
    assert months_after(date(2027, 10, 31), 2) == date(2027, 12, 31)


def test_a_weak_newcomer_or_a_quiet_week_makes_no_dip_in_the_trend():
    weeks = [WeekTotals(MONDAYS[0], 1, 0, None), WeekTotals(MONDAYS[1], 2, 1, 0.1), WeekTotals(MONDAYS[3], 1, 1, 0.2)]

    points = trend(weeks, scores=[0.9, 0.5])  # from 0.8, and from 0.3 in the second week

    assert [(point.score, point.people) for point in points] == [(0.5, 1), (0.6, 2), (0.6, 2), (0.7, 2)]
    assert trend([], [0.9]) == trend(weeks, []) == []
