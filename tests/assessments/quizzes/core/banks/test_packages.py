import base64
import io
import zipfile

import pytest

from assessments.quizzes.core.question import Kind, Pair
from eightseats.foundation.core.refusal import Refusal
from tests.assessments.quizzes.core.banks.shapes import marked, only, read, reasons

PNG = b"\x89PNG\r\n\x1a\nours"


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def moodle(kind, inside, answers=(), stem="<text>Which?</text>"):
    inside += "".join(f'<answer fraction="{weight}"><text>{text}</text></answer>' for text, weight in answers)
    return f'<quiz><question type="{kind}"><questiontext format="html">{stem}</questiontext>{inside}</question></quiz>'


def material(text):
    return f"<material><mattext>{text}</mattext></material>"


def picked(name, options, prompt="", many="Single"):
    labels = "".join(f'<response_label ident="{one}">{material(one)}</response_label>' for one in options)
    inside = f"{prompt}<render_choice>{labels}</render_choice>"
    return f'<response_lid ident="{name}" rcardinality="{many}">{inside}</response_lid>'


def equal(value, name="r"):
    return f'<varequal respident="{name}">{value}</varequal>'


def item(responses, *rules, kind="", rest=""):
    field = (
        f"<qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>{kind}</fieldentry></qtimetadatafield>"
    )
    scoring = "".join(
        f"<respcondition><conditionvar>{one}</conditionvar><setvar>1</setvar></respcondition>" for one in rules
    )
    return (
        f"<item><itemmetadata>{field}</itemmetadata><presentation>{material('Which?')}{responses}</presentation>"
        f"<resprocessing>{scoring}</resprocessing>{rest}</item>"
    )


def quiz(*items):
    inside = f'<assessment ident="q" title="Net">{"".join(items)}</assessment>'
    return f'<questestinterop xmlns="urn:q">{inside}</questestinterop>'


def item2(body, *key, cardinality="single", base="identifier", rest=""):
    values = "".join(f"<value>{one}</value>" for one in key)
    return (
        f'<assessmentItem><responseDeclaration identifier="R" cardinality="{cardinality}" baseType="{base}">'
        f"<correctResponse>{values}</correctResponse></responseDeclaration><itemBody>{body}</itemBody>{rest}"
        "</assessmentItem>"
    )


def interaction(kind, inside=""):
    return f'<{kind}Interaction responseIdentifier="R">{inside}</{kind}Interaction>'


def options(tag, names):
    return "".join(f'<{tag} identifier="{name}">{name}</{tag}>' for name in names)


@pytest.mark.parametrize(("single", "choices"), [("true", ["*a", "b", "c"]), ("false", ["*a", "*b", "c"])])
def test_moodles_single_setting_counts_before_the_fractions(single, choices):
    text = moodle("multichoice", f"<single>{single}</single>", [("a", 100), ("b", 50), ("c", -50)])
    assert marked(only(text)) == choices


def test_moodles_other_kinds():
    assert marked(only(moodle("truefalse", "", [("false", 100), ("true", 0)]))) == ["True", "*False"]
    short = only(moodle("shortanswer", "<usecase>1</usecase>", [("ls \\*", 100), ("*", 0)]))
    assert (short.accepted, short.case_sensitive) == (("ls *",), True)
    number = only(moodle("numerical", '<answer fraction="100"><text>1.5</text><tolerance>0.1</tolerance></answer>'))
    assert (number.value, number.tolerance) == (1.5, 0.1)
    assert only(moodle("ordering", "", [("a", 1), ("b", 2)])).steps == ("a", "b")
    pairs = "".join(
        f"<subquestion><text>{a}</text><answer><text>{b}</text></answer></subquestion>" for a, b in ("a1", "b2")
    )
    assert only(moodle("matching", pairs)).pairs == (Pair("a", "1"), Pair("b", "2"))
    assert reasons(moodle("essay", "")) == [("question 1", "essay questions are not graded")]


def test_an_embedded_image_is_named_and_kept():
    stem = '<text><![CDATA[<img src="@@PLUGINFILE@@/a%20b.png" alt="rack">]]></text>'
    stem += f'<file name="a b.png">{base64.b64encode(PNG).decode()}</file>'
    bank = read(moodle("truefalse", "", [("true", 100), ("false", 0)], stem))
    ((name, image),) = bank.images.items()
    assert (bank.entries[0].question.stem, image) == (f"![rack]({name})", PNG)


def test_choices_under_not_are_wrong():
    rule = f"<and>{equal('a')}<not>{equal('b')}</not>{equal('c')}</and>"
    why = f'<itemfeedback ident="b_fb">{material("No.")}</itemfeedback>'
    question = only(quiz(item(picked("r", "abc", many="Multiple"), rule, rest=why)))
    assert (marked(question), question.choices[1].why) == (["*a", "b", "*c"], "No.")


def test_the_types_name_tells_dropdowns_from_matching():
    parts = (picked("r", "123", material("a")) + picked("s", "123", material("b")), equal(2), equal(1, "s"))
    assert only(quiz(item(*parts, kind="matching_question"))).pairs == (Pair("a", "2"), Pair("b", "1"), Pair("", "3"))
    assert "several blanks" in reasons(quiz(item(*parts, kind="multiple_dropdowns_question")))[0][1]


def test_qti_1_typed_and_ordered_answers():
    blank = '<response_str ident="r"><render_fib/></response_str>'
    assert only(quiz(item(blank, equal("ip") + equal("ifconfig")))).accepted == ("ip", "ifconfig")
    number = only(quiz(item(blank, "<vargte>1.1</vargte><varlte>1.3</varlte>", kind="numerical_question")))
    assert (number.value, number.tolerance) == (1.2, 0.1)
    assert only(quiz(item(picked("r", "ab", many="Ordered"), equal("b") + equal("a")))).steps == ("b", "a")


def test_a_quiz_that_is_exported_twice_is_read_once_from_its_full_copy():
    one = item(picked("r", "ab"), equal("a"))
    bank = read(zipped({"q/assessment_qti.xml": quiz(one), "non_cc_assessments/q.xml.qti": quiz(one, one)}))
    assert [(entry.where[-10:], entry.category) for entry in bank.entries] == [
        ("qti item 1", "Net"),
        ("qti item 2", "Net"),
    ]


def test_a_broken_item_is_reported_and_the_rest_is_read_with_its_images():
    body = '<rubricBlock view="candidate">Look.</rubricBlock><rubricBlock view="scorer">It is b.</rubricBlock>'
    body += '<img src="../a.png"/>' + interaction("choice", "<prompt>Which?</prompt>" + options("simpleChoice", "ab"))
    files = {
        "i/good.xml": "\n<?xml version='1.0'?>" + item2(body, "b"),
        "a.png": PNG,
        "bad.xml": "<assessmentItem>\n<p>",
    }
    bank = read(zipped(files | {"__MACOSX/._good.xml": "x"}))
    (name,) = bank.images
    assert bank.entries[0].question.stem == f"Look.\n\n![]({name})\n\nWhich?"
    assert [one.where for one in bank.skipped] == ["bad.xml line 2"]


def test_qti_2_kinds():
    third = '<simpleChoice identifier="c"><math><mfrac><mn>1</mn><mn>3</mn></mfrac></math></simpleChoice>'
    question = only(
        item2("Pick" + interaction("choice", options("simpleChoice", "a") + third), "c", cardinality="multiple")
    )
    assert (question.kind, marked(question)) == (Kind.MULTIPLE, ["a", "*1/3"])
    assert only(item2("Sort" + interaction("order", options("simpleChoice", "ab")), "b", "a")).steps == ("b", "a")
    sets = "".join(
        f"<simpleMatchSet>{options('simpleAssociableChoice', one)}</simpleMatchSet>" for one in ("ab", "xyz")
    )
    pairs = only(item2("Match" + interaction("match", sets), "a y", "b x")).pairs
    assert pairs == (Pair("a", "y"), Pair("b", "x"), Pair("", "z"))
    margin = '<responseProcessing><equal toleranceMode="relative" tolerance="10"/></responseProcessing>'
    number = only(item2("Port" + interaction("textEntry"), 20, base="float", rest=margin))
    assert (number.stem, number.value, number.tolerance) == ("Port _____", 20, 2)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("<quiz>\n<question>", "line 2: the XML is damaged"),
        ("<?xml version='1.0'?><feed/>", "not Moodle XML"),
        ("<manifest></manifest>", "import the whole zip"),
        (zipped({"a.txt": "x"}), "holds no questions"),
        ("%PDF-1.7", "not read from a PDF"),
        ("Dear team,\n\nsee you soon.", "no questions were found"),
        ("Up?{T}\n\n" * 50_001, "limit of 50,000 questions"),
        ("Up?\nA. x\nB. y\nANSWER: A\n" * 50_001, "limit of 50,000 questions"),
        ("question,answer\n" + "Up?,true\n" * 50_001, "limit of 50,000 questions"),
        ("<quiz>" + '<question type="essay"/>' * 50_001, "limit of 50,000 questions"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        read(data)


def keyed_by(tests):
    labels = "".join(f'<response_label ident="a{n}"><mattext>{n}</mattext></response_label>' for n in (1, 2, 3))
    return f"""<questestinterop><item><presentation><mattext>Which?</mattext>
    <response_lid ident="r" rcardinality="Multiple">{labels}</response_lid></presentation>
    <respcondition><conditionvar>{tests}</conditionvar><setvar>1</setvar></respcondition></item></questestinterop>"""


def test_a_key_that_counts_from_0_is_moved_to_its_choices():
    tests = "<varequal>a0</varequal><not><varequal>a1</varequal></not><varequal>a2</varequal>"
    assert marked(only(keyed_by(tests))) == ["*1", "2", "*3"]


def test_a_key_that_names_a_missing_choice_is_not_cut_short():
    ((_, reason),) = reasons(keyed_by("<varequal>a1</varequal><varequal>a7</varequal>"))
    assert "names a choice that it doesn't have" in reason


def test_a_qti_2_key_may_stand_only_in_the_processing():
    member = '<member><baseValue>{}</baseValue><variable identifier="r"/></member>'.format
    choices = "".join(f'<simpleChoice identifier="{name}">{name}</simpleChoice>' for name in "abc")
    item = f"""<assessmentItem><responseDeclaration identifier="r" cardinality="multiple"/>
    <itemBody>Which?<choiceInteraction responseIdentifier="r">{choices}</choiceInteraction></itemBody>
    <responseIf><and>{member("a")}<not>{member("b")}</not>{member("c")}</and>
    <setOutcomeValue identifier="SCORE"><baseValue>1</baseValue></setOutcomeValue></responseIf></assessmentItem>"""
    assert marked(only(item)) == ["*a", "b", "*c"]
