from dataclasses import replace

import pytest
from playwright.sync_api import expect

from blueprints.core.export import to_markdown
from blueprints.models import Exam
from tests.support import content
from tests.support.browser import assert_usable, press, sign_in


def upload(page, guide):
    page.goto("/guides/")
    page.get_by_label("Or paste its outline").fill(to_markdown(guide))
    press(page, "Read the guide")


def outline():
    domains = Exam.objects.get().latest.blueprint.domains
    return {(each.title, each.weight_min): [str(objective) for objective in each.objectives] for each in domains}


@pytest.mark.django_db(transaction=True)
@pytest.mark.slow
def test_an_admin_corrects_a_reading_and_then_a_link_of_its_revision(cast, live_server, new_page):
    page = new_page(live_server.url)
    sign_in(page, "admin@example.org")
    switching, routing, automation = content.GUIDE.domains
    upload(page, replace(content.GUIDE, domains=(switching, routing, replace(automation, weight_min=5, weight_max=5))))
    expect(page.get_by_text("The reader has doubts.")).to_be_visible()

    def tool(code, name):
        page.locator(f"[data-objective='{code}']").get_by_role("button", name=name, exact=True).click()

    page.get_by_label("Objective 1.2").focus()
    expect(page.locator(".source-lines .lit")).to_contain_text("spanning tree")
    page.get_by_label("Objective 1.2").evaluate("field => field.setSelectionRange(22, 22)")
    tool("1.2", "Split at the cursor")
    page.locator(":focus").fill("Explain loop guards")
    tool("2.1", "Merge with the next")
    tool("3.1", "Move up")
    tool("1.1", "Remove")
    page.get_by_role("button", name="Undo the removal").click()
    tool("1.1", "Move down")
    page.get_by_role("button", name="Merge with the next domain").nth(1).click()
    page.get_by_role("button", name="Add an objective").last.click()
    page.locator(":focus").fill("Back up configurations")
    page.get_by_label("Weight, %").last.fill("50")
    page.get_by_role("button", name="Renumber by place").click()
    press(page, "Save and go on")
    press(page, "Publish the blueprint")

    assert outline() == {
        ("Switching", 50): ["1.1 Explain spanning tree", "1.2 Configure VLAN trunks", "1.3 Explain loop guards"],
        ("Routing", 50): [
            "2.1 Troubleshoot OSPF neighbours Filter BGP prefixes",
            "2.2 Write Ansible playbooks",
            "2.3 Back up configurations",
        ],
    }

    before = Exam.objects.get().latest
    first, second = before.guide.domains
    renamed = replace(second.objectives[2], text="Keep restorable snapshots")
    upload(page, replace(before.guide, domains=(first, replace(second, objectives=(*second.objectives[:2], renamed)))))
    press(page, "Save and go on")
    expect(page.get_by_text("1 removed")).to_be_visible()
    page.get_by_text("Correct the links").click()
    assert_usable(page)
    page.get_by_label("Add a link from the old").select_option("2.3")
    page.get_by_label("To the new").select_option("2.3")
    press(page, "Confirm the links")
    expect(page.get_by_text("1 reworded")).to_be_visible()
    press(page, "Publish the blueprint")

    assert Exam.objects.get().latest.blueprint.by_id.keys() == before.blueprint.by_id.keys()
