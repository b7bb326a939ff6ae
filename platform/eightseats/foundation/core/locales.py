"""Dates and money by the Unicode CLDR's rules for a locale. Babel is slow to load and to run, so results are kept."""

import re
from datetime import date, datetime, time
from decimal import Decimal
from functools import cache, lru_cache

# The site's own style is day first with the month as a word, which no English speaker can misread, and a bare $.
_OWN_DATES, _OWN_NUMBERS = "en_GB", "en_US"
_OFFERED = """
    ar-AE bg-BG cs-CZ da-DK de-AT de-CH de-DE el-GR en-AU en-CA en-GB en-IE en-IN en-NZ en-SG en-US en-ZA es-AR es-ES
    es-MX fi-FI fr-BE fr-CA fr-CH fr-FR he-IL hi-IN hu-HU id-ID it-IT ja-JP ko-KR nb-NO nl-BE nl-NL pl-PL pt-BR pt-PT
    ro-RO sk-SK sv-SE th-TH tr-TR uk-UA vi-VN zh-CN zh-TW
"""
TAGS = tuple(_OFFERED.split())


@cache
def choices() -> list[tuple[str, str]]:
    """Each tag with its name in English."""
    from babel import Locale

    names = Locale("en")
    return sorted(
        ((tag, f"{names.languages[tag[:2]]} ({names.territories[tag[3:]]})") for tag in TAGS), key=lambda each: each[1]
    )


@lru_cache(maxsize=8192)
def written_date(day: date, skeleton: str, locale: str) -> str:
    """`skeleton` names the fields, such as `yMMMd`; the locale orders and spells them."""
    from babel.dates import format_skeleton

    return format_skeleton(skeleton, datetime.combine(day, time()), locale=_known(locale, _OWN_DATES))


@lru_cache(maxsize=2048)
def written_time(hour: int, minute: int, locale: str) -> str:
    from babel.dates import format_time

    return format_time(time(hour, minute), "short", locale=_known(locale, _OWN_DATES))


@lru_cache(maxsize=2048)
def written_money(amount: Decimal, currency: str, locale: str) -> str:
    """A whole amount has no decimals."""
    from babel import Locale
    from babel.numbers import format_currency

    where = Locale.parse(_known(locale, _OWN_NUMBERS))
    pattern = where.currency_formats["standard"].pattern
    if whole := amount == amount.to_integral_value():
        pattern = pattern.replace(".00", "")
    text = format_currency(amount, currency, pattern, where, currency_digits=not whole)
    # CLDR puts a space between a code and a figure, which Babel leaves out.
    return re.sub(r"^([A-Z]{3})(?=\d)", "\\1\xa0", text).strip()


def _known(locale: str, otherwise: str) -> str:
    return locale.replace("-", "_") if locale in TAGS else otherwise
