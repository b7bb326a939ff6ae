"""An admin with no mail server: two exams that are not built in, a team from a spreadsheet, and their revisions."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_usable, join, press, upload, wait_for_job
from tests.support.processes import eventually

pytestmark = pytest.mark.slow

CLOUD = """\
# Acme Cloud Basics (CLD-01) Exam Guide

Exam code: CLD-01

## 1. Security (60%)

- 1.1 Explain who patches a guest operating system
- 1.2 Protect the root account

## 2. Billing (40%)

- 2.1 Compare pricing models
- 2.2 Set a budget alert
"""
CLOUD_REVISED = CLOUD.replace("CLD-01", "CLD-02").replace("- 2.1 C", "- 2.1 Choose a support plan\n- 2.2 C")
CLOUD_REVISED = CLOUD_REVISED.replace("2.2 Set", "2.3 Set")
BANK = """\
Who patches the guest operating system of a virtual machine?
A. The customer
B. The provider
ANSWER: A

What protects the root account best?
A. A second factor
B. A shared password
ANSWER: A

Which of the pricing models suits a job that may be interrupted?
A. Spare capacity
B. A dedicated host
ANSWER: A
"""
CLUSTER = """\
Cluster Administrator Curriculum
Exam code: CLU

70% - Operations
- Back up and restore the cluster's state
- Upgrade a node

30% - Storage
- Claim a volume
"""
CLUSTER_REVISED = CLUSTER.replace("- Upgrade a node", "- Upgrade a node\n- Install a chart")
ROSTER = """\
Our team, spring

Name;E-Mail;Team;Role
Léa Learner;LEA@example.org;Cloud;
Lou Lead;lou@example.org;Cloud;lead
"""


def read_guide(admin, name, text):
    press(admin, "Add an exam")
    upload(admin, "The guide as a file", name, text.encode())
    press(admin, "Read the guide")
    expect(admin.get_by_role("heading", name="Was it read right?")).to_be_visible()
    expect(admin.get_by_text("The weights total 100%")).to_be_visible()


def add_an_exam_with_a_bank(admin):
    read_guide(admin, "cloud.md", CLOUD)
    expect(admin.get_by_label("Title", exact=True)).to_have_value("Acme Cloud Basics")
    press(admin, "Save and go on")
    expect(admin.get_by_text("facts that this guide does not give")).to_be_visible()
    assert_usable(admin)
    press(admin, "Publish the blueprint")
    assert_usable(admin)
    press(admin, "Import a question bank")
    upload(admin, "The bank as a file", "bank.txt", BANK.encode())
    press(admin, "Preview the import")
    wait_for_job(admin)
    assert_usable(admin)
    press(admin, "Import")
    wait_for_job(admin)
    press(admin, re.compile("^Map the 3"))
    assert_usable(admin)
    admin.keyboard.press("a")
    with admin.expect_event("load"):
        admin.keyboard.press("Control+Enter")
    admin.goto("/exams/cld-01/")
    expect(row_of(admin, "Compare pricing models")).to_contain_text("1 question")


def add_a_hands_on_exam_with_a_link(admin):
    read_guide(admin, "cluster.txt", CLUSTER)
    press(admin, "Save and go on")
    admin.get_by_label("Hands-on share").fill("100")
    press(admin, "Publish the blueprint")
    expect(admin.get_by_text("wholly hands-on")).to_be_visible()
    press(admin, "Start a course of lessons or links")
    admin.get_by_label("Title").fill("Cluster links")
    press(admin, "Make the course")
    press(admin, "Outside resource")
    admin.get_by_label("Title", exact=True).fill("A video on volumes")
    admin.get_by_label("Address").first.fill("https://example.org/volumes")
    admin.get_by_label("2.1 Claim a volume").select_option("fully")
    assert_usable(admin)
    press(admin, re.compile("^Publish"))
    admin.goto("/exams/clu/")
    expect(admin.get_by_text("Lessons cover 30% of it")).to_be_visible()


def invite_from_a_spreadsheet(admin):
    press(admin, "Invitations")
    admin.get_by_text("Invite many").click()
    upload(admin, "A CSV or Excel file", "team.csv", ROSTER.encode("cp1252"))
    press(admin, "Preview")
    expect(admin.get_by_text("Léa Learner")).to_be_visible()
    assert_usable(admin)
    press(admin, "Go ahead with these 2")
    link = admin.get_by_label("Link for lea@example.org").first.input_value()
    assert_usable(admin)
    press(admin, "Set-up")
    expect(admin.get_by_text("The site is set up.")).to_be_visible()
    return link


def make_a_plan(learner):
    press(learner, "Choose an exam")
    learner.goto("/exams/cld-01/")
    press(learner, "Pick a date and make a plan")
    press(learner, "Make my plan")
    expect(learner.locator(".week")).to_have_count(9)


def revise_both(admin):
    read_guide(admin, "cloud-2.md", CLOUD_REVISED)
    expect(admin.get_by_text("By its title, this revises CLD-01")).to_be_visible()
    press(admin, "Save and go on")
    expect(admin.get_by_text("1 plan under way")).to_be_visible()
    assert_usable(admin)
    press(admin, "Publish the blueprint")
    expect(row_of(admin, "Compare pricing models")).to_contain_text(re.compile(r"2\.2.*1 question", re.S))
    expect(row_of(admin, "Choose a support plan")).to_contain_text("0 questions")

    read_guide(admin, "cluster-2.txt", CLUSTER_REVISED)
    press(admin, "Save and go on")
    expect(admin.get_by_text("1 added")).to_be_visible()
    press(admin, "Publish the blueprint")
    expect(row_of(admin, "Claim a volume")).to_contain_text("1 lesson")
    expect(admin.get_by_text("wholly hands-on")).to_be_visible()


def row_of(page, objective):
    return page.get_by_role("listitem").filter(has=page.get_by_role("link", name=objective))


def test_from_an_empty_installation_to_a_plan_and_through_two_revisions(installation, new_page):
    with installation.serving():
        admin = join(new_page(installation.url), installation.first_admin_link, "Ada Admin", "admin@example.org")
        press(admin, "Save the address")
        add_an_exam_with_a_bank(admin)
        add_a_hands_on_exam_with_a_link(admin)
        learner = join(new_page(installation.url), invite_from_a_spreadsheet(admin), "Léa Learner")
        make_a_plan(learner)
        revise_both(admin)

        def inbox():
            learner.goto("/inbox/")
            return learner.get_by_role("link", name="The CLD-02 blueprint has been revised").count()

        eventually(inbox, "the notice of the revision")
        press(learner, "The CLD-02 blueprint has been revised")
        press(learner, "See the replan")
        expect(learner.get_by_text("revised")).to_be_visible()
