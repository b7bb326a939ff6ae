from dataclasses import replace
from datetime import UTC, date, datetime, time
from random import Random

import pytest

from assessments.evidence.models import ItemMapping
from assessments.evidence.outlook import outlook_for
from assessments.quizzes.starting import Start
from blueprints import drafts
from blueprints.core.guide import Domain, Guide, Objective, Reading, still_superseded
from blueprints.enrolments import enrol, revision_for
from blueprints.models import Exam, Revision
from blueprints.recognising import recognise
from courses import authoring
from courses import revising as course_revising
from courses.coverage import coverage_of
from home import publishing, revision_notices
from studyplans import plans
from tests.support import content
from tests.support.cast import NOW, api, pages
from tests.support.guides import publish

SWITCHING, ROUTING, AUTOMATION = content.GUIDE.domains
SAME = [("1.1", "1.1"), ("1.2", "1.2"), ("2.1", "2.1"), ("3.1", "3.1")]


def with_routing(*texts):
    routing = replace(ROUTING, objectives=tuple(Objective(f"2.{n}", text) for n, text in enumerate(texts, 1)))
    return replace(content.GUIDE, domains=(SWITCHING, routing, AUTOMATION))


RENUMBERED = with_routing("Troubleshoot OSPF neighbours", "Secure wireless guests", "Filter BGP prefixes")
SPLIT = with_routing("Troubleshoot OSPF neighbours", "Filter BGP prefixes inbound", "Filter BGP prefixes outbound")


def draft_of(guide, exam, admin):
    draft = drafts.start_by_hand(by=admin, exam=exam, now=NOW)
    drafts.edit(draft=draft, guide=guide, exam=exam, version=0)
    return draft


def answers(person):
    outlook = outlook_for(person, Exam.objects.get(), now=NOW)
    return {each.objective.code: each.answers for each in outlook.objectives}


def covers():
    return {each.objective.code: each.cover for each in coverage_of(Exam.objects.get().latest).objectives}


@pytest.fixture
def under_way(cast, exam, bank):
    """A lesson on 2.2, and a learner with ten answers on it and a plan."""
    content.add_lesson(authoring.add_course(exam=exam, title="Campus"), "Prefix lists", fully=["2.2"])
    practice = Start(person=cast.learner, exam=exam, now=NOW).practice(content.ids(exam, "2.2"))
    content.answer_all(practice, now=NOW)
    return plans.start_plan(person=cast.learner, exam=exam, terms=plans.Terms(date(2027, 4, 27)), now=NOW)


def test_when_a_new_topic_takes_a_code_everything_follows_the_old_topic(cast, exam, under_way):
    assert publish(cast.admin, draft_of(RENUMBERED, exam, cast.admin)).status_code == 201

    assert (answers(cast.learner)["2.2"], answers(cast.learner)["2.3"]) == (0, 10)
    assert (covers()["2.2"], covers()["2.3"]) == ("gap", "covered")


def test_each_affected_learner_gets_one_notice_and_a_replan_to_accept(cast, exam, under_way, run_jobs):
    tasks = list(under_way.tasks.values())

    with run_jobs():
        publish(cast.admin, draft_of(RENUMBERED, exam, cast.admin))

    client, path = api(cast.learner), under_way.get_absolute_url()
    assert [message.path for message in cast.learner.messages.all()] == [path]
    assert not cast.teammate.messages.exists()
    assert list(under_way.tasks.values()) == tasks
    assert "revised" in client.get(path).json()["replan_reasons"][0]
    client.put(path, {"exam_date": "2027-04-27"})
    gaps = {gap["text"] for week in client.get(path).json()["weeks"] for gap in week["gaps"]}
    assert ("Secure wireless guests" in gaps, "Filter BGP prefixes" in gaps) == (True, False)


def test_before_publishing_the_admin_sees_whom_it_touches(cast, exam, under_way):
    api(cast.lead).post("/memos/", {"team": "fabric"})
    draft = draft_of(with_routing("Troubleshoot OSPF neighbours"), exam, cast.admin)

    impact = api(cast.admin).get(f"{draft.get_absolute_url()}publish/").json()["impact"]

    assert (impact["coverage_before"], impact["coverage_after"]) == (15, 0)
    assert [(row["title"], row["why"]) for row in impact["lessons"]] == [("Prefix lists", "2.2 is removed")]
    assert [len(impact[kind]) for kind in ("questions", "plans", "memos")] == [10, 1, 1]
    assert "10 questions" in pages(cast.admin).get(f"{draft.get_absolute_url()}publish/").text


def test_after_a_split_both_parts_have_the_mappings_flagged_and_each_answer_counts_once(cast, exam, under_way):
    publish(cast.admin, draft_of(SPLIT, exam, cast.admin), [*SAME, ("2.2", "2.2"), ("2.2", "2.3")])

    assert (covers()["2.2"], covers()["2.3"]) == ("covered", "covered")
    assert (answers(cast.learner)["2.2"], answers(cast.learner)["2.3"]) == (10, 10)
    assert outlook_for(cast.learner, Exam.objects.get(), now=NOW).answers == 10
    assert ItemMapping.objects.filter(flagged=True).count() == 20
    assert "Prefix lists" in pages(cast.author).get("/exams/acme-net/content/").text
    assert "split" in pages(cast.learner).get(Revision.objects.last().get_absolute_url()).text


def test_a_merge_gathers_the_evidence_of_both(cast, exam, under_way):
    content.answer_all(Start(person=cast.learner, exam=exam, now=NOW).practice(content.ids(exam, "2.1")), now=NOW)

    publish(cast.admin, draft_of(with_routing("Run OSPF and BGP"), exam, cast.admin), [*SAME, ("2.2", "2.1")])

    assert answers(cast.learner)["2.1"] == 20


def test_a_doubtful_link_must_be_settled_and_the_admins_word_stands(cast, exam, under_way):
    draft = draft_of(with_routing("Troubleshoot OSPF neighbours", "Tune BGP timers"), exam, cast.admin)

    assert "doubtful" in publish(cast.admin, draft).json()["detail"]
    publish(cast.admin, draft, SAME)

    assert answers(cast.learner)["2.2"] == 0


def test_undoing_a_publish_brings_back_a_removed_objective_with_its_history(cast, exam, under_way):
    before = answers(cast.learner), covers()
    guide = replace(with_routing("Troubleshoot OSPF neighbours"), exam_code="ACME-NET2")
    path = f"/revisions/{publish(cast.admin, draft_of(guide, exam, cast.admin)).json()['uuid']}/withdraw/"
    assert ("2.2" in answers(cast.learner), Exam.objects.get().code) == (False, "ACME-NET2")

    assert api(cast.author).post(path).status_code == 403
    api(cast.admin).post(path)

    assert (answers(cast.learner), covers(), Exam.objects.get().code) == (*before, "ACME-NET")
    assert api(cast.learner).get(under_way.get_absolute_url()).json()["replan_reasons"] == []
    assert api(cast.admin).post(path).status_code == 400


def test_a_learner_whose_exam_comes_first_stays_on_the_old_revision(cast, exam, under_way, run_jobs):
    plans.start_plan(person=cast.teammate, exam=exam, terms=plans.Terms(date(2027, 5, 1)), now=NOW)

    with run_jobs():
        publish(cast.admin, draft_of(RENUMBERED, exam, cast.admin), effective_on="2027-05-01")

    people = (cast.learner, cast.teammate, cast.outsider)
    assert [revision_for(person, Exam.objects.get(), now=NOW).number for person in people] == [1, 2, 1]
    assert [person.messages.count() for person in people] == [0, 1, 0]
    assert api(cast.lead).get("/teams/fabric/readiness/").status_code == 200


def test_a_learner_with_no_date_is_told_once_when_a_dated_revision_takes_effect(cast, exam, run_jobs, clock):
    enrol(person=cast.learner, exam=exam)
    with run_jobs():
        publish(cast.admin, draft_of(RENUMBERED, exam, cast.admin), effective_on="2027-05-01")

    told = []
    for day in (date(2027, 4, 30), date(2027, 5, 1), date(2027, 5, 2)):
        clock.move_to(now := datetime.combine(day, time(13), UTC))
        with run_jobs():
            revision_notices.announce_those_in_effect(now=now)
        told.append(cast.learner.messages.count())

    assert told == [0, 1, 1]


def test_everyone_is_told_of_a_publish_and_of_its_undoing_in_batches(cast, exam, run_jobs, monkeypatch):
    monkeypatch.setattr(revision_notices, "BATCH", 2)
    learners = (cast.learner, cast.teammate, cast.outsider)
    for person in learners:
        enrol(person=person, exam=exam)

    with run_jobs():
        publish(cast.admin, draft_of(RENUMBERED, exam, cast.admin))
    with run_jobs():
        undo(cast.admin)

    for person in learners:
        assert sorted(each.subject.split()[-1] for each in person.messages.all()) == ["restored", "revised"]


def test_publishing_is_whole_or_not_at_all(cast, exam, under_way, monkeypatch):
    draft, mappings = draft_of(SPLIT, exam, cast.admin), ItemMapping.objects.count()
    monkeypatch.setattr(course_revising, "carry_over", lambda revision: 1 / 0)

    with pytest.raises(ZeroDivisionError):
        publish(cast.admin, draft, [*SAME, ("2.2", "2.2"), ("2.2", "2.3")])

    draft.refresh_from_db()
    assert (Revision.objects.count(), ItemMapping.objects.count(), draft.is_open) == (1, mappings, True)
    assert not cast.learner.messages.exists()


def test_a_reading_stays_superseded_in_the_next_revision(cast):
    guide = replace(content.GUIDE, readings=(Reading("The manual, version 1"),))
    exam = content.add_exam(guide)
    api(cast.author).post(f"{exam.latest.get_absolute_url()}superseded/", {"position": 0, "superseded_by": "Version 2"})

    published = publish(cast.admin, draft_of(guide, Exam.objects.get(), cast.admin)).json()

    assert published["readings"][0]["superseded_by"] == "Version 2"


def test_a_reading_stays_superseded_under_a_new_title_at_the_same_address():
    before = [Reading("Manual", "https://example.org/1", superseded_by="Version 2"), Reading("Notes")]
    after = [Reading("The manual", "https://example.org/1"), Reading("Other notes")]

    assert [each.superseded_by for each in still_superseded(after, before)] == ["Version 2", ""]


def undo(admin):
    assert api(admin).post(f"{Exam.objects.get().latest.get_absolute_url()}withdraw/").status_code == 200


def add_lesson_on(code):
    content.add_lesson(authoring.add_course(exam=Exam.objects.get(), title="Later"), "Written later", fully=[code])


def test_an_undo_carries_back_what_was_mapped_to_a_part_of_a_split(cast, exam):
    publish(cast.admin, draft_of(SPLIT, exam, cast.admin), [*SAME, ("2.2", "2.2"), ("2.2", "2.3")])
    add_lesson_on("2.3")
    content.add_question(Exam.objects.get(), "2.3")

    undo(cast.admin)

    assert covers()["2.2"] == "covered"
    assert ItemMapping.objects.get(objective__in=content.ids(Exam.objects.get(), "2.2")).flagged


def test_undoing_a_merge_does_not_spread_a_lesson_to_the_other_half(cast, exam):
    add_lesson_on("2.2")
    publish(cast.admin, draft_of(with_routing("Run OSPF and BGP"), exam, cast.admin), [*SAME, ("2.2", "2.1")])

    undo(cast.admin)

    assert (covers()["2.1"], covers()["2.2"]) == ("gap", "covered")


def test_an_objective_that_is_added_again_after_an_undo_has_its_lessons(cast, exam):
    publish(cast.admin, draft_of(RENUMBERED, exam, cast.admin))
    add_lesson_on("2.2")
    undo(cast.admin)

    publish(cast.admin, draft_of(RENUMBERED, Exam.objects.get(), cast.admin))

    assert (covers()["2.2"], covers()["2.3"]) == ("covered", "gap")


def test_links_from_a_page_that_showed_an_earlier_revision_are_refused(cast, exam):
    waiting = draft_of(content.GUIDE, exam, cast.admin)
    publish(cast.admin, draft_of(RENUMBERED, exam, cast.admin))
    path, seen = f"{waiting.get_absolute_url()}publish/", {"version": waiting.version}

    confirmed = api(cast.admin).put(path, seen | {"links": [{"old": "2.2", "new": "2.2"}]})

    assert "meanwhile" in confirmed.json()["detail"]
    assert api(cast.admin).post(path, seen).status_code == 400


def test_a_code_from_the_settings_outlasts_a_revision_and_its_undoing(cast, exam):
    api(cast.admin).patch("/exams/acme-net/rules/", {"code": "OURS"})
    assert recognise(RENUMBERED, None)[1] == exam

    assert publish(cast.admin, draft_of(RENUMBERED, exam, cast.admin)).json()["exam"]["code"] == "OURS"
    undo(cast.admin)

    assert Exam.objects.get().code == "OURS"


def test_a_correction_to_a_coming_revision_is_offered_the_same_date(cast, exam):
    publish(cast.admin, draft_of(RENUMBERED, exam, cast.admin), effective_on="2027-05-01")
    draft = draft_of(RENUMBERED, Exam.objects.get(), cast.admin)

    assert 'value="2027-05-01"' in pages(cast.admin).get(f"{draft.get_absolute_url()}publish/").text


SUBJECTS = [
    "VLAN trunks",
    "spanning tree guards",
    "OSPF neighbours",
    "BGP prefix filters",
    "Ansible playbooks",
    "wireless roaming",
    "DHCP relays",
    "firewall zones",
    "certificate renewal",
    "syslog forwarding",
    "multicast groups",
    "storage snapshots",
    "container images",
    "power budgets",
    "optical transceivers",
    "queue scheduling",
    "password policies",
    "firmware upgrades",
]


def random_guide(texts, random):
    cuts = [0, *sorted(random.sample(range(1, len(texts)), 2)), len(texts)]
    domains = (
        Domain(
            title,
            objectives=tuple(Objective(f"{d}.{o}", text) for o, text in enumerate(texts[cuts[d - 1] : cuts[d]], 1)),
        )
        for d, title in enumerate(random.sample(["Build", "Operate", "Protect"], 3), 1)
    )
    return Guide(tuple(domains), "RANDOM", "A random exam")


@pytest.mark.parametrize("seed", range(8))
def test_no_evidence_is_lost_or_lands_on_another_topic(cast, seed):
    """Three revisions in a row renumber, reword, move and reorder everything, and add a topic."""
    random = Random(seed)
    subjects = random.sample(SUBJECTS, 12)
    taught = subjects[:9]
    exam = content.add_exam(random_guide([f"Configure {subject}" for subject in taught], random))
    expected = {subject: random.randint(1, 4) for subject in taught}
    for objective, count in zip(exam.latest.blueprint.objectives, expected.values(), strict=True):
        for _ in range(count):
            content.add_question(exam, objective.code)
    content.answer_all(Start(person=cast.learner, exam=exam, now=NOW).practice(size=100), now=NOW)

    for size in (10, 11, 12):
        wordings = ["Configure {}", "Configure and verify {}", "Set up {}", "Manage {} in production"]
        texts = [random.choice(wordings).format(subject) for subject in random.sample(subjects[:size], size)]
        draft = draft_of(random_guide(texts, random), Exam.objects.get(), cast.admin)
        found = [(link.old, link.new) for link in publishing.preview(draft, now=NOW).diff.links]
        assert publish(cast.admin, draft, found, checked=True).status_code == 201

        outlook = outlook_for(cast.learner, Exam.objects.get(), now=NOW)
        landed = {
            next(subject for subject in subjects if subject in each.objective.text): each.answers
            for each in outlook.objectives
            if each.answers
        }
        assert landed == expected
