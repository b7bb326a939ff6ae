"""`eightseats forecast`: who would pass, from a table of answers."""

import argparse
import os
from dataclasses import asdict, replace
from datetime import UTC, datetime
from pathlib import Path

from assessments.evidence.core.answer_files import Cohort, read_exam, with_answers, with_results
from assessments.evidence.core.chances import in_words
from assessments.evidence.core.records import Forecast
from eightseats.foundation.core.files import read_bytes
from eightseats.foundation.core.output import print_json, print_table, warn
from eightseats.foundation.core.refusal import about


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "answers", type=Path, help="a CSV or XLSX table with the columns learner, item, domain, correct"
    )
    parser.add_argument("--exam", type=Path, required=True, help="a JSON file with questions, pass_mark and weights")
    parser.add_argument("--results", type=Path, help="real exam results, in the columns learner, passed, score")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> None:
    now = datetime.now(UTC)  # the files carry no dates, so nothing in them has faded
    with about(args.exam):
        cohort = read_exam(read_bytes(args.exam))
    with about(args.answers):
        cohort = with_answers(cohort, read_bytes(args.answers), now)
    if args.results:
        with about(args.results):
            cohort = with_results(cohort, read_bytes(args.results), now)
    forecasts = _forecasts(cohort, now)

    warn(cohort.warnings)
    if args.json:
        learners = [_as_json(learner, each) for learner, each in forecasts.items()]
        print_json({"learners": learners, "warnings": cohort.warnings})
    else:
        header = ("Learner", "Chance of passing", "Score", "80% range", "Evidence")
        print_table(header, (_as_row(learner, each) for learner, each in forecasts.items()))


def _forecasts(cohort: Cohort, now: datetime) -> dict[str, Forecast]:
    # The matrices are tiny, so more threads only cost time. numpy reads this once, when it is imported.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from assessments.evidence.core.calibration import fit, learn_gap, table_of
    from assessments.evidence.core.forecast import Forecaster
    from assessments.evidence.core.history import pack

    items, packed = pack(cohort.exam, cohort.answers.values())
    histories, calibration = dict(zip(cohort.answers, packed, strict=True)), fit(table_of(items, packed))
    at_booking = Forecaster(items, calibration)
    results = [
        replace(each, forecast=at_booking.forecast(histories[learner], now=now))
        for learner, own in cohort.results.items()
        for each in own
    ]
    forecaster = Forecaster(items, learn_gap(calibration, cohort.exam, results))
    return {
        learner: forecaster.forecast(history, now=now, results=cohort.results.get(learner, ()))
        for learner, history in histories.items()
    }


def _as_json(learner: str, forecast: Forecast) -> dict[str, object]:
    return {
        "learner": learner,
        "p_pass": forecast.chance,
        "score": forecast.score,
        "score_low": forecast.score_low,
        "score_high": forecast.score_high,
        "p_pass_at_65": forecast.chance_at_65,
        "p_pass_at_75": forecast.chance_at_75,
        "answers": forecast.answers,
        "enough": forecast.enough,
        "domains": [asdict(domain) for domain in forecast.domains],
    }


def _as_row(learner: str, forecast: Forecast) -> tuple[str, ...]:
    return (
        learner,
        in_words(forecast.chance),
        f"{forecast.score:.0%}",
        f"{forecast.score_low:.0%} to {forecast.score_high:.0%}",
        f"{forecast.answers} answers" if forecast.enough else f"too little: {forecast.shortfall}",
    )
