from datetime import date, time
from decimal import Decimal

import pytest

from eightseats.foundation.core import locales, wording
from eightseats.foundation.core.language import reading_in

DAY = date(2027, 3, 4)


@pytest.mark.parametrize(
    ("locale", "day", "hour", "whole", "part"),
    [
        ("", "4 Mar 2027", "14:05", "$3,200", "€1,234.50"),
        ("no such place", "4 Mar 2027", "14:05", "$3,200", "€1,234.50"),
        ("en-US", "Mar 4, 2027", "2:05 PM", "$3,200", "€1,234.50"),
        ("de-DE", "4. März 2027", "14:05", "3.200 $", "1.234,50 €"),
        ("ja-JP", "2027年3月4日", "14:05", "$3,200", "€1,234.50"),
    ],
)
def test_dates_and_money_follow_the_locale(locale, day, hour, whole, part):
    with reading_in(locale):
        written = [wording.plain_date(DAY), wording.clock(time(14, 5))]
        written += [wording.money(Decimal("3200.00"), "USD"), wording.money(Decimal("1234.5"), "EUR")]

    assert [" ".join(text.split()) for text in written] == [day, hour, whole, part]


def test_a_currency_without_a_symbol_stands_apart_from_its_figure():
    assert [wording.money(Decimal(400), currency) for currency in ("CHF", "")] == ["CHF\xa0400", "400"]


@pytest.mark.parametrize("locale", locales.TAGS)
def test_every_locale_on_offer_writes_every_form(locale):
    with reading_in(locale):
        forms = [
            form(DAY) for form in (wording.plain_date, wording.long_date, wording.short_date, wording.weekday_date)
        ]
        assert all("4" in text for text in forms)
        assert "400" in wording.money(Decimal(400), "CHF")


def test_a_long_list_is_cut_only_where_that_shortens_it():
    assert [wording.listed("abcde"[:length], most=2) for length in range(6)] == [
        *("", "a", "a and b", "a, b and c"),
        *("a, b and 2 more", "a, b and 3 more"),
    ]
