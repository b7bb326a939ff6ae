"""Layouts in which a task was once lost or misplaced."""

import pytest

from eightseats.foundation.core.refusal import Refusal
from studyplans.core.reading.reader import read_plan


def read(text):
    return read_plan(text.encode())


def tasks(text):
    return [(week.number, task) for week in read(text).weeks for task in week.tasks]


@pytest.mark.parametrize(
    "text",
    [
        "|Topic|Week|\n|-|-|\n|Disks|1|\n|Arrays|2|\n|Tapes|1|\n|Backups|3|",
        "## 3 weeks before the exam\n- Disks\n- Tapes\n## 2 weeks out\n- Arrays\n## The week before\n- Backups",
        "# Storage (3 weeks)\n## A (1 week)\n- Disks\n- Tapes\n## B - 2 weeks\n- Arrays\n- Backups",
        "## Week of 4 January\n- Disks\n- Tapes\n## Week of 11 January\n- Arrays\n## W/c 18 January\n- Backups",
        "## Week 1\n- Disks\n- Tapes\n## Buffer week\n- Arrays\n## Week 3\n- Backups",
        "## 1. Woche\n- Disks\n- Tapes\n## 2. Woche\n- Arrays\n## Woche 3\n- Backups",
        "* Week 1\n** TODO Disks\n** DONE Tapes\n* Week 2\n** Arrays\n* Week 3\n** TODO Backups",
        "= Plan\n\n== Week 1\n. Disks\n. Tapes\n\n== Week 2\n* Arrays\n\n== Week 3\n* Backups",
        "- Week 1\nDisks\nTapes\n- Week 2\nArrays\n- Week 3\nBackups",
        "Week 1 (3 hrs)\na) Disks\n(2) Tapes\nWeek 2\no\tArrays\nWeek 3\n\uf0b7 Backups",
        "Week 1a: Disks\nWeek 1b: Tapes\nWeek 2: Arrays; Week 3: Backups",
        "<html><head><title>Week 9</title></head><body><h2>Week 1</h2><ul><li>Disks</li><li>Tapes</li></ul>"
        "<h2>Week 2</h2><p>Arrays</p><h2>Week 3</h2><p>Backups</p></body></html>",
        "Task,End date,Start date\nArrays,2027-01-20,2027-01-11\nDisks,,2027-01-04\nTapes,,2027-01-05\n"
        "Backups,,2027-01-18",
        "Date;Task\n04/01/2027;Disks\n05/01/2027;Tapes\n11/01/2027;Arrays\n18/01/2027;Backups",
        "Date,Task\n1/4/27,Disks\n1/5/27,Tapes\n1/11/27,Arrays\n1/18/27,Backups",
    ],
)
def test_each_task_lands_in_its_week(text):
    placed = [(number, task.text) for number, task in tasks(text)]

    assert placed == [(1, "Disks"), (1, "Tapes"), (2, "Arrays"), (3, "Backups")]
    assert read(text).warnings == ()


@pytest.mark.parametrize(
    "text",
    [
        "Week 1\nDay 1 (Mon) - Disks\nDays 3, 4 & 5 - Tapes",
        "Week 1\nMon 3/1 Disks\nWeds-Fri: Tapes",
        "Week 1\n- Day 1: Disks. Day 3-5: Tapes",
        "Week,Day,Task\n1,\uff2d\uff4f\uff4e,Disks\n1,Wed-Fri,Tapes",
        "## 7 days before\n- Disks\n## 5-3 days before\n- Tapes",
    ],
)
def test_each_task_has_its_days(text):
    assert [(task.day_from, task.day_to, task.text) for _, task in tasks(text)] == [(1, 1, "Disks"), (3, 5, "Tapes")]


@pytest.mark.parametrize("time", ["1h30", "1 h 30 min", "2 x 45 min", "1-1.5 hours", "90m"])
def test_a_time_is_read_as_people_write_it(time):
    assert [task.minutes for _, task in tasks(f"# Week 1\n- Read ({time})")] == [90]


def test_a_blocks_time_is_shared_among_its_tasks():
    assert [task.minutes for _, task in tasks("# Week 1\n## Day 1: Disks (2 hours)\n- Read\n- Try")] == [60, 60]


def test_a_named_week_in_a_table_follows_the_last():
    assert [number for number, _ in tasks("|Week|Topic|\n|-|-|\n|1|Disks|\n|Exam week|Mocks|")] == [1, 2]


def test_items_between_the_weeks_that_belong_to_none_are_named():
    template = read("## Week 1\n- Disks\n# Aside\n- Tapes\n## Week 2\n- Arrays")

    assert template.warnings == ("items that stand under no week or day were left out, at line 4",)


def test_a_column_of_weeks_with_no_cells_is_refused():
    with pytest.raises(Refusal, match="no weeks or days"):
        read("\tWeeks\nW,")
