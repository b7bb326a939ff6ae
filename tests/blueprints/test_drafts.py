import hashlib
import re
from dataclasses import replace

import pytest

from blueprints.core.export import to_markdown
from blueprints.core.guide import Domain, Facts, Objective
from blueprints.core.reading.reader import read_guide
from blueprints.models import Draft, Exam
from blueprints.review import review_of
from tests.support.cast import api, pages
from tests.support.content import GUIDE
from tests.support.guides import publish, upload

TYPED = {
    "version": 0,
    "exam_code": "OWN-1",
    "title": "Our own exam",
    "facts": {"price": "99.50", "currency": "eur", "questions_max": 30},
    "domains": [
        {"title": "Racks", "weight_min": 20, "weight_max": 30, "objectives": [{"text": "Mount"}, {"text": "Cable"}]},
        {
            "title": "Power",
            "weight_min": 75,
            "objectives": [{"text": "Size"}],
            "readings": ["A <https://example.org/a>"],
        },
    ],
}


def by_hand(admin, **more):
    return Draft.objects.get(uuid=api(admin).post("/guides/", {"by_hand": True, **more}).json()["uuid"])


def edited(admin, body):
    draft = by_hand(admin)
    reply = api(admin).put(draft.get_absolute_url(), body)
    draft.refresh_from_db()
    return draft, reply


def test_an_upload_is_read_kept_with_its_hash_and_published(cast, run_jobs):
    data = to_markdown(GUIDE).encode()
    draft = upload(cast.admin, run_jobs, data)
    assert not Exam.objects.exists()

    revision = api(cast.learner).get(f"/revisions/{publish(cast.admin, draft).json()['uuid']}/").json()

    assert Exam.objects.get().latest.guide == GUIDE
    assert revision["original"]["sha256"] == hashlib.sha256(data).hexdigest()
    assert revision["revision"]["checked_at"] == "2027-03-03T12:00:00Z"
    assert publish(cast.admin, draft).status_code == 404


def test_the_original_is_only_ever_a_download_for_admins(cast, run_jobs):
    path = upload(cast.admin, run_jobs, b"<script>1</script>", "guide.html").get_absolute_url() + "original/"

    original = pages(cast.admin).get(path)

    assert original.getvalue() == b"<script>1</script>"
    assert original["Content-Type"] == "application/octet-stream"
    assert original["Content-Disposition"].startswith("attachment")
    assert pages(cast.author).get(path).status_code == 403


@pytest.mark.parametrize(
    ("data", "cause"), [(b"%PDF-1.7\n1 0 obj", r"damaged|cut"), (b"Dear team,\n\nGood luck.\n", r"outline|domain")]
)
def test_a_file_that_cannot_be_read_names_the_cause_and_offers_pasting(cast, run_jobs, data, cause):
    draft = upload(cast.admin, run_jobs, data, "guide.pdf")

    page = pages(cast.admin).get(draft.get_absolute_url()).text

    assert re.search(cause, draft.job.error)
    assert "Paste its outline instead" in page
    assert "not been read" in publish(cast.admin, draft).json()["detail"]


def test_a_blueprint_is_typed_from_nothing_and_weighted(cast):
    draft, _ = edited(cast.admin, TYPED)

    publish(cast.admin, draft)

    revision = Exam.objects.get().latest
    assert [(each.code, each.share) for each in revision.blueprint.objectives] == [
        ("1.1", 12.5),
        ("1.2", 12.5),
        ("2.1", 75),
    ]
    assert (revision.facts.currency, revision.facts.questions_min, revision.checked_at) == ("EUR", 30, None)
    assert (revision.readings[0].url, revision.readings[0].domain) == ("https://example.org/a", 1)


def test_doubts_are_worked_out_again_after_an_edit_and_must_be_acknowledged(cast):
    draft, reply = edited(
        cast.admin, TYPED | {"domains": [TYPED["domains"][0] | {"weight_max": 5, "weight_min": 5}, TYPED["domains"][1]]}
    )

    assert "80" in reply.json()["guide"]["doubts"][0]["message"]
    assert "has doubts" in publish(cast.admin, draft).json()["detail"]
    assert publish(cast.admin, draft, checked=True).status_code == 201


def test_an_empty_domain_cannot_be_published_nor_a_code_used_twice(cast):
    twice = [{"title": "A", "objectives": [{"code": "1", "text": "a"}, {"code": "1", "text": "b"}]}]
    draft, _ = edited(cast.admin, TYPED | {"domains": [{"title": "Bare"}]})

    assert "no objectives" in publish(cast.admin, draft, checked=True).json()["detail"]
    assert "Two objectives have the code 1" in edited(cast.admin, TYPED | {"domains": twice})[1].json()["detail"]


def test_a_stale_edit_is_refused(cast):
    draft, _ = edited(cast.admin, TYPED)

    assert "meanwhile" in api(cast.admin).put(draft.get_absolute_url(), TYPED).json()["detail"]


def test_a_guide_for_a_known_exam_becomes_a_draft_revision(cast, exam, run_jobs):
    assert upload(cast.admin, run_jobs, replace(GUIDE, exam_code="acme-net")).exam == exam
    assert by_hand(cast.admin, exam=exam.slug).guide == exam.latest.guide


def test_a_guide_without_a_code_is_recognised_by_its_objectives_and_another_code_is_only_pointed_out(
    cast, exam, run_jobs
):
    bare, renamed = (upload(cast.admin, run_jobs, replace(GUIDE, exam_code=code, title="")) for code in ("", "ACME-N2"))

    assert (bare.exam, renamed.exam) == (exam, None)
    assert "resembles ACME-NET" in renamed.guide.warnings[-1]


def test_a_new_code_under_the_same_title_is_a_revision_unless_the_objectives_are_other_ones(cast, exam, run_jobs):
    successor = replace(GUIDE, exam_code="ACME-N2", title=f"{GUIDE.title} (ACME-N2) Exam Guide")
    other_part = replace(successor, domains=(Domain("Cabling", objectives=(Objective("1.1", "Crimp a plug"),)),))

    revised, other = (upload(cast.admin, run_jobs, guide) for guide in (successor, other_part))

    assert (revised.exam, other.exam) == (exam, None)
    assert "By its title, this revises ACME-NET" in " ".join(revised.guide.warnings)
    assert review_of(other).title == GUIDE.title


def test_facts_that_a_revision_leaves_out_are_kept_and_said_to_be(cast, exam, run_jobs):
    guide = upload(cast.admin, run_jobs, replace(GUIDE, facts=Facts(minutes=45))).guide

    assert guide.facts == replace(GUIDE.facts, minutes=45, document="")
    assert guide.warnings[-1].endswith("number of questions, price.")


@pytest.mark.parametrize("kind", ["json", "csv", "md"])
def test_each_export_reads_back_the_same(cast, exam, kind):
    exported = pages(cast.learner).get(f"{exam.latest.get_absolute_url()}export/{kind}/").content

    assert replace(read_guide(exported, hint=f".{kind}"), source=(), warnings=()) == GUIDE


def test_choosing_the_exam_in_the_review_keeps_the_facts_that_the_guide_leaves_out(cast, exam):
    draft, _ = edited(cast.admin, TYPED | {"exam": exam.slug})

    assert (draft.guide.facts.minutes, draft.guide.facts.currency) == (30, "EUR")
    assert "A revision keeps the exam" in pages(cast.admin).get(draft.get_absolute_url()).text


def test_an_objective_put_between_two_others_gets_a_free_code(cast):
    objectives = [{"code": "1.1", "text": "Mount"}, {"text": "Label"}, {"code": "1.2", "text": "Cable"}]

    draft, _ = edited(cast.admin, TYPED | {"domains": [{"title": "Racks", "objectives": objectives}]})

    assert [each.code for each in draft.guide.objectives] == ["1.1", "1.3", "1.2"]


@pytest.mark.parametrize(
    ("facts", "field"),
    [
        ({"dated": "2026-14-05"}, "dated"),
        ({"questions_max": 30, "unscored": 30}, "unscored"),
        ({"pass_mark": 100, "scale_min": 100, "scale_max": 100}, "scale_max"),
        ({"pass_mark": 70, "scale_min": 100, "scale_max": 1000}, "pass_mark"),
    ],
)
def test_facts_that_cannot_be_so_are_refused_at_their_field(cast, facts, field):
    assert list(edited(cast.admin, TYPED | {"facts": facts})[1].json()["facts"]) == [field]


def test_a_code_too_long_to_store_is_refused_at_publishing(cast):
    draft, _ = edited(cast.admin, TYPED)
    Draft.objects.update(as_edited=draft.as_edited | {"exam_code": "X" * 41})

    assert "longer than 40" in publish(cast.admin, draft).json()["detail"]


def test_an_address_with_a_nul_is_not_found(cast):
    assert api(cast.admin).get("/exams/a%00b/history/").status_code == 404
