"""The manual's pictures. scripts/screenshots runs this."""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from packs.demo.cast import PASSWORD
from tests.support.services import Installation

PICTURES = {
    "seats": ("lead", "/teams/field-engineering/seats/"),
    "readiness": ("lead", "/teams/field-engineering/readiness/"),
    "today": ("learner", "/today/"),
    "coverage": ("author", "/exams/ncp-ain/coverage/"),
}
IMAGES = Path(__file__).parents[2] / "docs" / "images"

if __name__ == "__main__":
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        demo = Installation(Path(folder), {"PATH": os.environ["PATH"], "EIGHTSEATS_DATA": f"{folder}/data"})
        with demo.serving("demo"):
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            for name, (who, path) in PICTURES.items():
                page = browser.new_page(base_url=demo.url, viewport={"width": 1280, "height": 860})
                page.goto(f"/accounts/login/?next={path}")
                page.locator("#id_login").fill(f"{who}@example.org")
                page.locator("#id_password").fill(PASSWORD)
                page.get_by_role("button", name="Sign in").click()
                page.wait_for_url(f"**{path}")
                page.screenshot(path=IMAGES / f"{name}.png")
