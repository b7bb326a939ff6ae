from dataclasses import replace

import pytest

from courses import images
from courses.scenarios.authoring import Faulty
from eightseats.foundation.core.plain import to_plain
from packs.exporting import export
from packs.proposals import propose
from tests.courses.full_lesson import PNG
from tests.courses.labs.samples import LAB
from tests.courses.scenarios.samples import CASE, DRILL, add
from tests.packs.sample import read
from tests.support.cast import api, pages

SHOWN = "![The topology](<my map.png>)"
ILLUSTRATED = [
    replace(CASE, stages=(replace(CASE.stages[0], evidence=SHOWN),)),
    replace(DRILL, brief=SHOWN),
    replace(LAB, introduction=SHOWN),
]


@pytest.mark.parametrize("content", ILLUSTRATED, ids=lambda content: content.kind)
def test_an_image_is_shown_and_travels_in_a_pack(cast, exam, content):
    image = images.store_image(name="my map.png", data=PNG)
    sent = to_plain(replace(content, images=(image,))) | {"exam": exam.slug}
    uuid = api(cast.author).post(f"/{content.kind}s/", sent).json()["uuid"]

    assert f'<img src="/lesson-images/{image.digest}/"' in pages(cast.learner).get(f"/{content.kind}s/{uuid}/").text
    pack = read(export(exam=exam))
    assert (pack.practicals[0].content.images, list(pack.images.values())) == ((image,), [PNG])
    assert not propose(pack).changes


def test_an_image_that_was_not_added_is_a_fault(exam):
    with pytest.raises(Faulty, match=r"my map\.png is not among the images"):
        add(exam, ILLUSTRATED[0])
