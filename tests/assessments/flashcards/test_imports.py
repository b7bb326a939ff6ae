import base64
import io
import re
from datetime import timedelta
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from assessments.flashcards import imports
from assessments.flashcards.core import parcels
from assessments.flashcards.core.pictures import Album, raster_type
from assessments.flashcards.models import Card, DeckImport, Picture
from eightseats.foundation.core.files import MEGABYTE
from tests.assessments.flashcards.packages import package
from tests.support.cast import NOW, api, pages

SVG = b'<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>'


def picture(kind="PNG"):
    file = io.BytesIO()
    Image.linear_gradient("L").save(file, kind)
    return file.getvalue()


@pytest.fixture
def upload(cast, run_jobs, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path

    def send(data, name="deck.apkg", *, confirm=True):
        client = api(cast.learner)
        with run_jobs():
            sent = client.post("/review/imports/", {"file": SimpleUploadedFile(name, data)}, format="multipart")
        url = f"/review/imports/{sent.json()['uuid']}/"
        if confirm:
            with run_jobs():
                client.post(f"{url}confirm/")
        return client.get(url).json() | {"url": url}

    return send


def counts(page):
    return [page["preview"][name] for name in ("added", "updated", "known", "skipped")]


@pytest.mark.parametrize("generation", ["anki2", "anki21b"])
def test_a_package_brings_its_raster_images_and_no_others(cast, upload, tmp_path, generation):
    notes = [('What is this? <img src="a b.png">', '<img src="fake.png">A rack')]
    page = upload(package(notes, generation=generation, media={"a b.png": picture(), "fake.png": SVG}))

    card = Card.objects.visible_to(cast.learner).get()
    (address,) = re.findall(r'src="([^"#]*)', card.front_html + card.back_html)
    served = pages(cast.learner).get(address)
    assert (served.content, served["Content-Type"]) == (picture(), "image/png")
    assert served["X-Content-Type-Options"] == "nosniff"
    assert [pages(other).get(address).status_code for other in (cast.lead, cast.admin)] == [404, 404]
    assert page["preview"]["warnings"][0].endswith("are left out: fake.png")
    assert not any(path.is_file() for path in tmp_path.rglob("*"))

    api(cast.learner).delete(card.get_absolute_url())
    assert not Picture.objects.exists()


def test_an_image_is_told_by_its_bytes_and_must_decode_whole():
    assert [raster_type(picture(kind)) for kind in ("JPEG", "GIF", "TIFF")] == ["image/jpeg", "image/gif", None]
    assert [raster_type(data) for data in (SVG, b"", picture()[:100], b"GIF89a<script>")] == [None] * 4


def test_no_imported_card_loads_anything_but_a_kept_image():
    album = Album({})
    pasted = f"![](data:image/png;base64,{base64.b64encode(picture()).decode()})"

    assert (
        album.point("![a](https://example.org/a.png) ![](/today/)") == "[a](https://example.org/a.png) (image: /today/)"
    )
    assert album.point("`![](code.png)`") == "`![](code.png)`"
    assert album.point(pasted).startswith("![](/review/pictures/")


def test_the_preview_adds_nothing_and_names_what_is_skipped(cast, upload):
    page = upload(b"SSH\t22\nstray\nBGP\t179\nDNS\t53\n", "ports.txt", confirm=False)

    assert counts(page) == [3, 0, 0, 1]
    assert "line 2" in pages(cast.learner).get(page["url"]).text
    assert api(cast.admin).get(page["url"]).status_code == 404
    assert not Card.objects.exists()


def test_a_second_import_adds_only_what_is_new_and_keeps_schedules(cast, upload):
    upload(package([("SSH", "23"), ("BGP", "179")]))
    card = Card.objects.get(front="SSH")
    api(cast.learner).post("/review/grades/", {"card": card.uuid, "grade": 4, "reviews": 0})

    page = upload(package([("SSH", "22"), ("BGP", "179"), ("DNS", "53")]))

    assert counts(page) == [1, 1, 1, 0]
    assert set(Card.objects.values_list("back", "reviews")) == {("22", 1), ("179", 0), ("53", 0)}


def test_an_export_that_is_imported_again_adds_nothing(cast, upload):
    client = api(cast.learner)
    upload(package([('<img src="a.png">', "A rack")], media={"a.png": picture()}))
    client.post("/review/cards/", {"front": "What does `ip -br a` _show_?", "back": "1) one\n2) two", "topic": "Linux"})
    client.post("/review/cards/", {"front": "{{c1::OSPF}} uses {{c2::89}}"})
    exported = client.get("/review/cards/export/").getvalue()

    assert b'src=""a.png""' in exported
    assert counts(upload(exported, "flashcards.txt", confirm=False)) == [0, 0, 4, 0]


def test_cards_with_one_front_and_different_backs_are_both_kept(upload):
    assert counts(upload(b"Port\t22\nPort\t53\n", "ports.txt")) == [2, 0, 0, 0]


def test_a_file_that_is_no_deck_is_refused_with_the_cause(cast, upload):
    page = upload(b"not a zip")

    assert "not an Anki package" in pages(cast.learner).get(page["url"]).text
    assert page["upload"]["confirmed_at"] is None


def test_an_import_that_breaks_off_shows_no_card_and_can_be_tried_again(cast, upload, run_jobs, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Picture.objects, "bulk_create", lambda *_, **__: 1 / 0)
        page = upload(package([('<img src="a.png">', "A rack")], media={"a.png": picture()}))
    assert (Card.objects.count(), api(cast.learner).get("/review/cards/").json()["count"]) == (1, 0)

    with run_jobs():
        api(cast.learner).post(f"{page['url']}confirm/")

    assert (Card.objects.visible_to(cast.learner).count(), Picture.objects.count()) == (1, 1)


def test_a_forgotten_upload_is_discarded_with_its_file(upload, run_jobs, tmp_path):
    upload(f"SSH\t22\nLong\t{'x' * (parcels.MAX_SIDE + 1)}\n".encode(), "ports.txt", confirm=False)
    assert DeckImport.objects.get().preview["skipped"] == 1

    with run_jobs():
        imports.discard_old(now=NOW + timedelta(days=8))

    assert not DeckImport.objects.exists()
    assert not any(path.is_file() for path in tmp_path.rglob("*"))


@pytest.mark.slow
def test_a_package_may_be_larger_than_other_files(upload):
    media = {f"{n}.png": picture() + Random(n).randbytes(18 * MEGABYTE) for n in range(3)}
    data = package([(f'<img src="{name}">', "A rack") for name in media], media=media)
    assert len(data) > 50 * MEGABYTE

    assert (counts(upload(data)), Picture.objects.count()) == ([3, 0, 0, 0], 3)
