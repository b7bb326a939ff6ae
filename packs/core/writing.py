"""A pack as files. Reading them and writing them again gives the same bytes."""

import io
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from urllib.parse import quote, unquote

from courses.core.images import media_type
from courses.core.lesson import Image
from courses.core.references import references
from eightseats.foundation.core.refusal import Refusal
from packs.core import forms
from packs.core.files import IMAGE_ENDINGS, MANIFEST, is_litter
from packs.core.ids import Ids
from packs.core.links import path_of, retarget
from packs.core.pack import Pack, PackPlan, PackQuestion
from packs.core.yamltext import as_tree, dump, tidy
from studyplans.core.reading.reader import read_plan
from studyplans.core.template import Template

QUESTIONS_A_FILE = 200

Files = dict[str, bytes]


def write_pack(pack: Pack) -> Files:
    files = {MANIFEST: _yaml(forms.manifest(pack))}
    files |= {f"blueprint/{each.name}.yaml": _yaml(forms.revision(each)) for each in pack.revisions}
    for course in pack.courses:
        files[f"courses/{course.id}/course.yaml"] = _yaml(forms.course(course))
        for lesson in course.lessons:
            file = f"courses/{course.id}/{lesson.id}.md"
            content = lesson.content
            content = content.rewritten(_with_images(content.images, [content.text], file, pack.images, files))
            files[file] = _page(forms.lesson(replace(lesson, content=content)), content.body)
    for name, questions in _question_files(pack):
        files[f"questions/{name}.yaml"] = _yaml([forms.question(each) for each in questions])
    files |= {f"questions/{name}": data for name, data in pack.exhibits.items()}
    for each in pack.practicals:
        file, texts = f"{each.content.kind}s/{each.id}.yaml", (text for _, text in each.content.texts())
        mend = _with_images(each.content.images, texts, file, pack.images, files)
        files[file] = _yaml(forms.practical(replace(each, content=each.content.rewritten(mend))))
    files |= dict(map(_plan, pack.plans))
    if pack.deliverables:
        files["deliverables.yaml"] = _yaml([forms.deliverable(each) for each in pack.deliverables])
    return dict(sorted(files.items()))


def zipped(files: Mapping[str, bytes], folder: str) -> bytes:
    """It carries no dates, so the same files make the same zip."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(f"{folder}/{name}")
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def check_free(path: Path) -> None:
    """Nothing is ever written over. A folder that holds only hidden files, as a new repository does, is free."""
    if path.exists() and not (path.is_dir() and all(is_litter(each.name) for each in path.iterdir())):
        raise Refusal("this is in the way; name a new or empty folder, or a new zip", file=str(path))


def save(files: Mapping[str, bytes], path: Path) -> None:
    """As a zip where `path` ends in .zip, and otherwise as a folder."""
    check_free(path)
    as_zip = path.suffix.lower() == ".zip"
    targets = {path: zipped(files, path.stem)} if as_zip else {path / name: data for name, data in files.items()}
    try:
        for target, data in targets.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(data)
    except OSError as error:
        raise Refusal(f"it can't be written ({error.strerror})", file=str(error.filename or path)) from error


def _yaml(form: object) -> bytes:
    return dump(as_tree(form)).encode()


def _page(form: forms.Form, body: str) -> bytes:
    text = tidy(body).lstrip("\n").rstrip()
    return b"---\n" + _yaml(form) + b"---\n" + (f"\n{text}\n".encode() if text else b"")


def _with_images(
    images: Iterable[Image], texts: Iterable[str], file: str, stored: Mapping[str, bytes], files: Files
) -> Callable[[str], str]:
    """Adds those that the texts show to `files`. The result mends a text where one had to take another name."""
    shown = {
        unquote(each.target) for text in texts if "![" in text for each in references(text) if each.kind == "image"
    }
    renamed = {}
    for image in (each for each in images if each.name in shown):
        data, path = stored[image.digest], _usable_path(image.name, file)
        if not path or files.get(path, data) != data:
            ending = media_type(data).removeprefix("image/").removesuffix("+xml")
            renamed[image.name] = f"images/{image.digest[:16]}.{ending}"
            path = path_of(renamed[image.name], file)
        files[path] = data

    def mended(text: str) -> str:
        for old, new in renamed.items():
            text = retarget(text, old, new)
        return text

    return mended


def _usable_path(name: str, file: str) -> str:
    try:
        path = path_of(quote(name), file)
    except Refusal:
        return ""
    portable = path.isprintable() and not set(path) & set('<>:"|?*') and len(path.encode()) < 200
    return path if portable and path.lower().endswith(IMAGE_ENDINGS) and not is_litter(path) else ""


def _question_files(pack: Pack) -> Iterator[tuple[str, list[PackQuestion]]]:
    """A file for each domain, which a question joins by its first objective."""
    domains, ids = pack.guide.domains, Ids()
    place = {objective.code: index for index, domain in enumerate(domains) for objective in domain.objectives}
    names = [ids.new(title, "domain") for title in (*(domain.title for domain in domains), "unmapped")]

    def domain_of(question: PackQuestion) -> int:
        return place[question.objectives[0]] if question.objectives else len(domains)

    for index, group in groupby(sorted(pack.questions, key=domain_of), domain_of):
        own = list(group)
        for number, start in enumerate(range(0, len(own), QUESTIONS_A_FILE), 1):
            name = f"{names[index]}-{number:03}" if len(own) > QUESTIONS_A_FILE else names[index]
            yield name, own[start : start + QUESTIONS_A_FILE]


def _plan(plan: PackPlan) -> tuple[str, bytes]:
    """In Markdown where that reads back as the same plan, and otherwise spelt out in YAML."""
    template, body = plan.template, "\n".join(_plan_lines(plan.template)).replace("\n\n\n", "\n\n")
    try:
        same = replace(read_plan(body.encode()), title=template.title, warnings=template.warnings) == template
    except Refusal:
        same = False
    if not same:
        return f"plans/{plan.id}.yaml", _yaml(forms.plan(plan))
    keys = {"title": forms.plan(plan)["title"], "weeks": dict(sorted(plan.objectives.items()))}
    return f"plans/{plan.id}.md", _page(keys, body)


def _plan_lines(template: Template) -> Iterator[str]:
    for phase, weeks in groupby(template.weeks, lambda week: week.phase):
        if phase:
            yield f"## {phase}\n"
        for week in weeks:
            yield f"{'###' if phase else '##'} Week {week.number}{week.title and ': '}{week.title}\n"
            if week.focus:
                yield f"Focus: {week.focus}\n"
            for (first, last, block), tasks in groupby(week.tasks, lambda one: (one.day_from, one.day_to, one.block)):
                days = "" if first is None else f"Day {first}" if first == last else f"Days {first}-{last}"
                if heading := ": ".join(filter(None, (days, block))):
                    yield f"{'####' if phase else '###'} {heading}\n"
                yield "".join(f"- {task.text}\n" for task in tasks)
    for heading, items in (("Milestones", template.milestones), ("Self-check", template.self_checks)):
        if items:
            yield f"## {heading}\n\n" + "".join(f"- {item}\n" for item in items)
