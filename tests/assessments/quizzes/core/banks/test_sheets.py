import io
import zipfile

import pytest

from assessments.quizzes.core.banks.reader import read_bank
from assessments.quizzes.core.question import Kind, Pair
from eightseats.foundation.core.refusal import Refusal
from tests.assessments.quizzes.core.banks.shapes import marked, only, read, reasons


@pytest.mark.parametrize(
    "text",
    [
        "question,option1,option2,option3,correct_option\nWhich?,ftp,ssh,dns,2",
        "My quiz\n\nNo.;Question Text;A;B;C;Correct Answer\n1;Which?;ftp;ssh;dns;b",
        "Question\tChoice A\tChoice B\tChoice C\tAnswer\nWhich?\tftp\tssh\tdns\tSSH",
        "Question,Option A,Option B,Option C,Answer\nWhich?,A. ftp,B. ssh,C. dns,Option B",
        "Question,Option A,Option B,Option C,Correct Answer (0-2)\nWhich?,ftp,ssh,dns,1",
        "question,options,answer\nWhich?,ftp|ssh|dns,ssh",
        "question,choices,answer\nWhich?,\"['ftp', 'ssh', 'dns']\",B",
        "# Quiz\n\n| Question | A | B | C | Answer |\n|---|---|---|---|---|\n| Which? | ftp | ssh | dns | B |",
        "MC\tWhich?\tftp\tincorrect\tssh\tcorrect\tdns\tincorrect",
        "MC,,1,Which?,2,ftp,ssh,dns",
        "name,questiontext,A,B,C,Answer 1,Answer 2\nq1,Which?,ftp,ssh,dns,B,",
        "Question,Answer 1,Correct 1,Answer 2,Correct 2,Answer 3,Correct 3\nWhich?,ftp,FALSE,ssh,TRUE,dns,FALSE",
        "Question,Answer,Correct,Answer,Correct,Answer,Correct\nWhich?,ftp,no,ssh,yes,dns,no",
        "question_id,question,option,is_correct\n1,Which?,ftp,0\n1,Which?,ssh,1\n1,Which?,dns,0",
        "Question,Answer,Correct\nWhich?,ftp,\n,ssh,x\n,dns,",
        "```csv\nQuestion,Answer,Correct\nWhich?,ftp,no\nWhich?,ssh,yes\nWhich?,dns,no\n```\n",
        "Question,Choice 1,Choice 2,Choice 3\nWhich?,ftp,*ssh,dns",
        'Question,Answer\n"Which?\nA. ftp\nB. ssh\nC. dns",B',
        "Question,Answer\nWhich? A) ftp B) ssh C) dns,B) ssh",
        'question,options,answer\nWhich?,"A. ftp, B. ssh, C. dns",B',
        "question\toptions\tanswer\nWhich?\t{'A': 'ftp', 'B': 'ssh', 'C': 'dns'}\tB",
        "question\tchoices\tanswer\nWhich?\t{'text': ['ftp', 'ssh', 'dns'], 'label': ['A', 'B', 'C']}\tB",
        ",Question - short,Answer 1 - short,Answer 2,Answer 3,Correct answer(s)\n1,Which?,ftp,ssh,dns,2\n2,,,,,",
        "// A remark\nNewQuestion,MC\nQuestionText,Which?\nOption,0,ftp\nOption,100,ssh\nOption,25,dns",
    ],
)
def test_each_layout_gives_the_same_question(text):
    question = only(text)
    assert (question.kind, question.stem, marked(question)) == (Kind.SINGLE, "Which?", ["ftp", "*ssh", "dns"])


@pytest.mark.parametrize(("other", "choices"), [("2", ["*2", "1"]), ("0", ["2", "*1"]), ("up", ["2", "*1"])])
def test_the_whole_column_shows_what_a_number_means(other, choices):
    bank = read(f"question,a,b,answer\nSum?,2,1,1\nState?,up,down,{other}")
    assert marked(bank.entries[0].question) == choices


def test_a_number_that_may_be_a_text_or_a_place_is_not_guessed():
    ((where, reason),) = reasons("question,a,b,answer\nSum?,2,1,1")
    assert (where, "text or its place" in reason) == ("row 2", True)


def test_each_option_may_have_its_explanation():
    header = "Question,Question Type,Answer Option 1,Explanation 1,Answer Option 2,Explanation 2,Correct Answers"
    question = only(f'{header},Overall Explanation\nWhich?,multi-select,a,Yes.,b,Too.,"1,2",Both.')
    assert [(one.correct, one.why) for one in question.choices] == [(True, "Yes."), (True, "Too.")]
    assert question.explanation == "Both."


def test_the_right_answer_may_have_a_column_beside_the_wrong_ones():
    assert marked(only("question,correct answer,incorrect answer 1,incorrect answer 2\nWhich?,a,b,c")) == [
        "*a",
        "b",
        "c",
    ]


@pytest.mark.parametrize("columns", ["Correct 1,Correct 2", "Correct answers,"])
def test_right_options_may_have_a_cell_each(columns):
    assert marked(only(f"Question,A,B,C,{columns}\nWhich?,x,y,z,A,C")) == ["*x", "y", "*z"]


def test_answers_that_are_none_of_the_options_stand_beside_them_with_a_warning():
    bank = read("Question,Correct,Option 1,Option 2\nSum?,2,3,4\nTool?,ping,dig,ssh\nPort?,22,21,23")
    assert (marked(bank.entries[0].question), len(bank.warnings)) == (["*2", "3", "4"], 1)


def test_answers_that_explain_an_option_do_not_become_options():
    rows = "".join(f"\nTool {number}?,ping,dig,It is ping of course" for number in range(3))
    assert len(reasons(f"Question,A,B,Answer{rows}")) == 3


def test_a_slip_in_one_questions_rows_spares_the_others():
    bank = read("Question,Answer,Correct\nOne?,a,no\nOen?,b,yes\nTwo?,a,yes\nTwo?,b,no\nSix?,a,yes\nSix?,b,maybe")
    assert [marked(entry.question) for entry in bank.entries] == [["*a", "b"]]
    assert [each.where for each in bank.skipped] == ["row 2", "row 3", "row 6"]


def test_ones_and_zeros_need_a_type():
    assert len(reasons("question,answer\nUp?,1\nDown?,0")) == 2
    assert marked(only("type,question,answer\nTrue/False,Down?,0")) == ["True", "*False"]


def test_a_table_without_a_header_is_read_with_a_warning():
    bank = read("One?,x,y,z,B\nTwo?,x,y,z,C")
    assert [marked(entry.question) for entry in bank.entries] == [["x", "*y", "z"], ["x", "y", "*z"]]
    assert "no header" in bank.warnings[0]


def test_a_row_with_a_stray_separator_is_skipped():
    assert [where for where, _ in reasons("question,a,b,answer\nOne, or two?,x,y,A\nThree?,x,y,A")] == ["row 2"]


def test_blocks_pair_matches_with_choices_by_number():
    text = "NewQuestion,M\nQuestionText,Match\nChoice,1,21\nChoice,2,22\nChoice,3,23\nMatch,2,ssh\nMatch,1,ftp"
    assert only(text).pairs == (Pair("ssh", "22"), Pair("ftp", "21"), Pair("", "23"))


def test_a_csv_with_other_columns_is_refused_with_its_header():
    with pytest.raises(Refusal, match=r'"question" and an "answer" column; it reads: name, email'):
        read_bank(b"name,email\na,b", hint="people.csv")


def test_a_workbook_is_read_like_a_csv():
    rows = "".join(
        f'<row r="{number}">' + "".join(f'<c t="inlineStr"><is><t>{cell}</t></is></c>' for cell in cells) + "</row>"
        for number, cells in enumerate([("Question", "A", "B", "Answer"), ("Which?", "x", "y", "B")], 1)
    )
    main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    links = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as book:
        sheets = '<sheets><sheet name="Quiz" sheetId="1" r:id="r1"/></sheets>'
        book.writestr("xl/workbook.xml", f'<workbook {main} xmlns:r="{links}">{sheets}</workbook>')
        link = f'<Relationship Id="r1" Type="{links}/worksheet" Target="worksheets/sheet1.xml"/>'
        book.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{link}</Relationships>")
        book.writestr("xl/worksheets/sheet1.xml", f"<worksheet {main}><sheetData>{rows}</sheetData></worksheet>")
    assert marked(only(file.getvalue())) == ["x", "*y"]
