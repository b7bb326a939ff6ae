"""An admin brings in a pack, updates it over an edit, exports it, and adds a folder of notes."""

import pytest
from playwright.sync_api import expect

from blueprints.models import Exam
from packs.core.reader import read_pack
from tests.packs.sample import FILES, as_zip, changed
from tests.support.browser import assert_usable, press, sign_in

pytestmark = pytest.mark.slow


def test_an_admin_imports_updates_and_exports(cast, live_server, new_page, tmp_path):
    page = new_page(live_server.url)
    sign_in(page, cast.admin.email)

    def upload(files, name="pack.zip"):
        page.goto("/packs/uploads/")
        page.get_by_label("as a zip").set_input_files(as_zip(tmp_path / name, files))
        press(page, "Check the zip")

    upload(changed("pack.yaml", "14", "soon"))
    expect(page.locator("main")).to_contain_text("pack.yaml, line 8")
    assert_usable(page)
    press(page, "Try another file")

    upload(FILES)
    press(page, "Import")
    expect(page.get_by_text("The pack is imported.")).to_be_visible()

    Exam.objects.get().deliverables.update(minutes=5)
    upload(changed("deliverables.yaml", "90", "60"))
    page.get_by_label("it was edited here").check()
    assert_usable(page)
    press(page, "Import")
    expect(page.get_by_text("The pack is imported.")).to_be_visible()

    page.goto("/packs/uploads/")
    assert_usable(page)
    press(page, "Export as a zip")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert read_pack(download.value.path()).deliverables[0].minutes == 60

    upload({"cables.md": "# Choosing a cable\n\nText."}, "Our notes.zip")
    press(page, "Import")
    press(page, "Map the lessons")
    expect(page.get_by_role("link", name="Choosing a cable")).to_be_visible()
