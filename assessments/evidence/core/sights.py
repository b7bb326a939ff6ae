"""Which of a learner's answers count, and how much: first sights, fading, and the standing of an objective."""

from datetime import timedelta

import numpy as np

from assessments.evidence.core.history import History, Indexes, ItemMap
from assessments.evidence.core.records import STALE, Standing
from assessments.evidence.core.scores import Floats

HALF_LIFE = timedelta(days=14).total_seconds()
SAME_SITTING = 12 * 3600
# By then a right answer is more than an echo of the explanation. It can close a gap, but never moves the forecast.
SPACED = timedelta(days=7)

LATEST_QUESTIONS = 5
RIGHT_TO_SHOW = 3
GOOD_ENOUGH = 0.5  # the mean score of a domain's confirmed work: a lead also confirms a step that failed

_AGES = 1 << 40  # more seconds than lie between any two dates


def fresh_sights(history: History, unseen_for: timedelta = STALE) -> History:
    """One answer an item, oldest first: its first sight, or the latest that followed so long a break from it."""
    by_item = history.item.argsort(kind="stable")
    item, at = history.item[by_item], history.at[by_item]
    fresh = np.ones(len(history), bool)
    fresh[1:] = (item[1:] != item[:-1]) | (at[1:] - at[:-1] >= unseen_for.total_seconds())
    rows, item = by_item[fresh], item[fresh]
    latest = np.ones(len(rows), bool)
    latest[:-1] = item[1:] != item[:-1]
    return history[np.sort(rows[latest])]


def fade(age: Indexes | int, replaced: Floats | float) -> Floats:
    """Evidence halves with each half-life, but only as often as newer evidence has `replaced` it.

    If time alone wiped it out, a weak learner would drift up to the group's mean by doing nothing.
    """
    weights: Floats = np.exp2(-np.minimum(age / HALF_LIFE, replaced))
    return weights


def newer_in_domain(items: ItemMap, sights: History, domains: Indexes, at: Indexes) -> Indexes:
    """For each domain and time given, how many of that domain's sights belong to a later sitting."""
    rows, their_domains = items.domains(sights)
    # Each domain gets a stretch of one long line of time, so that one search serves them all.
    line = np.sort(their_domains * _AGES + sights.at[rows])
    ends = line.searchsorted(np.arange(len(items.exam.domains)) * _AGES + _AGES // 2)
    newer: Indexes = ends[domains] - line.searchsorted(domains * _AGES + at + SAME_SITTING, "right")
    return newer


def standings(items: ItemMap, history: History, now: int) -> list[Standing]:
    """Each objective's, from its own latest answers. Being good at its neighbours shows nothing."""
    sights, size = fresh_sights(history, SPACED), len(items.domain_of)
    rows, objectives = items.objectives(sights)
    order = objectives.argsort(kind="stable")
    rows, objectives = rows[order], objectives[order]
    latest = np.bincount(objectives, minlength=size).cumsum()[objectives] - np.arange(len(rows)) <= LATEST_QUESTIONS
    rows, objectives = rows[latest], objectives[latest]
    asked, right = np.bincount(objectives, minlength=size), np.bincount(objectives, sights.score[rows], size)
    recent = np.bincount(objectives, now - sights.at[rows] < STALE.total_seconds(), size) > 0
    shown = recent & (right >= np.maximum(RIGHT_TO_SHOW, 0.75 * asked))
    partly = right >= np.maximum(1, 0.5 * asked)
    return [
        Standing.SHOWN if is_shown else Standing.PARTLY if is_partly else Standing.GAP
        for is_shown, is_partly in zip(shown.tolist(), partly.tolist(), strict=True)
    ]


def confirmed_domains(items: ItemMap, hands_on: History) -> list[str]:
    """The titles of those in which the latest confirmed try at each piece of work is, on average, good enough."""
    if not hands_on:
        return []
    latest, size = fresh_sights(hands_on, timedelta(0)), len(items.exam.domains)
    rows, domains = items.domains(latest)
    tried, scored = np.bincount(domains, minlength=size), np.bincount(domains, latest.score[rows], size)
    return [items.exam.domains[index].title for index in np.flatnonzero((tried > 0) & (scored >= GOOD_ENOUGH * tried))]
