from datetime import timedelta

import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile

from blueprints.models import Exam
from packs import downloads, shelf, uploads
from packs.core.files import open_zip
from packs.core.reader import read_pack_or_notes
from packs.installing import install
from packs.models import InstalledPack, PackExport, PackUpload
from tests.packs.sample import FILES, as_folder, as_zip, changed, read
from tests.support.cast import NOW, api, pages

QUEUES = "courses/fabrics/queues.md"


@pytest.fixture
def send(cast, run_jobs, tmp_path):
    def send(files, **more):
        data = files if isinstance(files, bytes) else as_zip(tmp_path / "pack.zip", files).read_bytes()
        with run_jobs():
            sent = pages(cast.admin).post("/packs/uploads/", {"file": SimpleUploadedFile("pack.zip", data), **more})
        return sent["Location"]

    return send


def test_a_pack_is_previewed_confirmed_and_exported(cast, send, run_jobs):
    url, admin = send(FILES, exam=""), pages(cast.admin)
    stored = PackUpload.objects.get().file.name
    assert "This adds the exam ACME-NET." in admin.get(url).text
    assert not Exam.objects.exists()

    for _ in range(2):
        with run_jobs():
            assert admin.post(f"{url}confirm/").status_code == 303

    assert "The pack is imported." in admin.get(url).text
    assert not default_storage.exists(stored)
    with run_jobs():
        export = admin.post("/packs/exports/", {"exam": "acme-net"})["Location"]
        assert admin.get(f"{export}file/").status_code == 404
    assert "The pack is ready." in admin.get(export).text
    assert len(read_pack_or_notes(open_zip(admin.get(f"{export}file/").getvalue(), "")).lessons) == 2
    assert api(cast.author).get(f"{export}file/").status_code == 403


def test_every_fault_is_shown_and_nothing_can_be_confirmed(cast, send):
    url = send(changed("pack.yaml", "14", "soon", changed(QUEUES, "2.10", "9.9")) | {"../up.md": "Out."})

    faults = api(cast.admin).get(url).json()["faults"]
    assert [(each["file"], each["line"]) for each in faults] == [("../up.md", 0), (QUEUES, 3), ("pack.yaml", 8)]
    assert "It has 3 faults" in pages(cast.admin).get(url).text
    assert api(cast.admin).post(f"{url}confirm/").status_code == 400


def test_what_is_no_zip_is_told_why(cast, send):
    assert "a zip of that folder" in pages(cast.admin).get(send(b"Plain text")).text


def test_only_the_ticked_edits_are_overwritten_and_a_later_one_is_kept(cast, send, run_jobs):
    exam = install(pack=read(), by=None, now=NOW)
    exam.deliverables.update(minutes=5)
    url = send(changed("deliverables.yaml", "90", "60", changed("pack.yaml", "14", "30")))
    Exam.objects.update(retake_wait_days=7)
    assert 'value="deliverable/cable-plan"' in pages(cast.admin).get(url).text
    assert api(cast.admin).post(f"{url}confirm/", {"overwrite": ["exam"]}).status_code == 400

    with run_jobs():
        api(cast.admin).post(f"{url}confirm/", {"overwrite": ["deliverable/cable-plan"]})

    assert (exam.deliverables.get().minutes, Exam.objects.get().retake_wait_days) == (60, 7)
    assert "Left as edited here" in pages(cast.admin).get(url).text


def test_notes_go_to_the_chosen_exam(cast, exam, send, run_jobs):
    url = send({"Our notes/one.md": "First."}, exam=exam.slug)

    with run_jobs():
        api(cast.admin).post(f"{url}confirm/")

    assert exam.courses.get().title == "Our notes"


def test_a_newer_built_in_pack_is_offered_as_a_preview(cast, run_jobs, tmp_path, monkeypatch):
    install(pack=read(), by=None, now=NOW)
    monkeypatch.setattr(shelf, "BUILTIN", tmp_path / "shelf")
    as_folder(tmp_path / "shelf" / "newer", changed("pack.yaml", "3\n", "4\nnotice: New\n"))
    assert "See what version 4 changes" in pages(cast.admin).get("/packs/").text

    with run_jobs():
        url = pages(cast.admin).post("/packs/updates/", {"name": "newer"})["Location"]

    assert "from version 3 to 4" in pages(cast.admin).get(url).text
    assert InstalledPack.objects.get().version == 3


def test_only_an_admin_imports_or_exports(cast, exam):
    url = uploads.start(data=b"PK", name="pack.zip", now=NOW).get_absolute_url()

    for client in (api(cast.author), api(cast.lead)):
        posts = ("/packs/uploads/", f"{url}confirm/", "/packs/exports/", "/packs/updates/")
        assert {client.get(url).status_code, *(client.post(each).status_code for each in posts)} == {403}


def test_a_zip_that_nobody_came_back_to_is_removed(exam, run_jobs):
    with run_jobs():
        stored = uploads.start(data=b"PK", name="pack.zip", now=NOW).file.name
        downloads.start(exam=exam, now=NOW)
    exported = PackExport.objects.get().file.name

    with run_jobs():
        uploads.discard_old(now=NOW + timedelta(days=8))

    assert (PackUpload.objects.exists(), default_storage.exists(stored)) == (False, False)
    assert (PackExport.objects.exists(), default_storage.exists(exported)) == (False, False)
