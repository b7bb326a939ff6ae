import pytest

from assessments.quizzes.core.question import Kind, Pair
from tests.assessments.quizzes.core.banks.shapes import marked, only, read, reasons

TWO = [("Which port?", ["21", "*22", "23"]), ("Which tool?", ["*ping", "ls", "cat"])]
BODY = "1. Which port?\nA. 21\nB. 22\nC. 23\n\n2. Which tool?\nA. ping\nB. ls\nC. cat\n\n"


def keys(text):
    bank = read(text)
    assert bank.skipped == ()
    return [(entry.question.stem, marked(entry.question)) for entry in bank.entries]


@pytest.mark.parametrize(
    "head", ["{n}. {s}", "**{n}. {s}**", "### Question {n}\n{s}", "**Q{n}:** {s}", "## {s}", "{s}"]
)
@pytest.mark.parametrize("option", ["{l}) {t}", "   - {l}. {t}", "**{l})** {t}", "- [ ] ({l}) {t}"])
@pytest.mark.parametrize(
    "answer",
    [
        "ANSWER: {l}",
        "\n**Correct answer: {l}) {t}**\n\n**Explanation:** It is so.\n",
        "\n<details><summary>Show</summary>\n\n**{l}.** Because.\n\n1. One\n2. Two\n</details>\n",
        "\n> ✅ Answer: {t}\n",
    ],
)
def test_any_mix_of_heads_options_and_answers_gives_the_same_questions(head, option, answer):
    lines = []
    for number, (stem, options) in enumerate(TWO, 1):
        labelled = list(zip("ABC", options, strict=True))
        lines.append(head.format(n=number, s=stem))
        lines += [option.format(l=label, t=text.lstrip("*")) for label, text in labelled]
        lines += [answer.format(l=label, t=text[1:]) for label, text in labelled if text[0] == "*"]
    assert keys("\n".join(lines)) == TWO


@pytest.mark.parametrize(
    "key",
    [
        "## Answer key\n1. B - the usual one\n2. A",
        "Answers: 1-B, 2-A",
        "ANSWER KEY\n1. b   2. a",
        "## Answers\n| Question | Answer | Why |\n|--|--|--|\n| 1 | **B** | so |\n| 2 | A | so |",
        "## Answers\n| Q | Answer | Q | Answer |\n|--|--|--|--|\n| 1 | B | 2 | A |",
        "## Answers\n| Q | 1 | 2 |\n|--|--|--|\n| Answer | B | A |",
        "## Answers and explanations\n### Answer 1: **B)** 22\n1. First\n2. Second\n### Answer 2: **A)** ping",
        "# Solutions\n**Q1 — B.** So.\n\n**Q2 — A.** So.",
        "## Answers\n**1.** Correct answer: **b**\n\nSo.\n\n**2.** Correct answer: **a**",
        "<details><summary>Answers</summary>\n\n1. **B**\n2. **A**\n</details>",
        "## Answer key\n- 1: B\n- 2: A",
        "## Answers\n1. Which port?\n   **Answer:** B\n2. Which tool?\n   **Answer:** A",
    ],
)
def test_a_key_at_the_end_is_matched_by_number(key):
    assert keys("# Test\n1. Read it all.\n2. Take your time.\n\n## Questions\n" + BODY + key) == TWO


@pytest.mark.parametrize("right", ["*B) 22", "B) 22 ✅", "B) 22 ✅ **CORRECT**", "B) 22 (correct)", "**B) 22**"])
def test_the_right_option_may_be_marked_in_place(right):
    one = f"Which port?\nA) 21\n{right}\nC) 23\n\nExplanation: it is.\n\n"
    assert keys(one * 2) == [TWO[0]] * 2


@pytest.mark.parametrize(
    "text",
    [
        "1. Which port? A) 21 B) 22 C) 23\nAnswer: B",
        "1. Which port?   - A. 21\n   - B. 22\n   - C. 23\nAnswer: B",
        "Question 1\nWhich port?\n1) 21\n2) 22\n3) 23\nAnswer: 2",
        "## Which port?\n- 21\n- 22\n- 23\n\nAnswer: 22",
        '---\nquestion: "Which port?"\n---\n- [ ] 21\n- [x] 22\n- [ ] 23',
        "## Question 1: Ports\n**Question:** Which port?\n\n**Options:**\nA. 21\nB. 22\nC. 23\n### Answer\nB",
    ],
)
def test_options_may_be_inline_numbered_or_bulleted(text):
    assert keys(text) == TWO[:1]


def test_numbers_that_restart_take_their_entries_in_order():
    text = f"## One\n{BODY}## Two\n{BODY}## Answer key\n### One\n1. B\n2. A\n### Two\n1. C\n2. B"
    assert [options for _, options in keys(text)[2:]] == [["21", "22", "*23"], ["ping", "*ls", "cat"]]


def test_a_key_that_fits_either_of_two_questions_is_not_guessed():
    bank = read(f"## One\n{BODY}## Two\n{BODY}## Answer key\n1. B\n2. A")
    assert bank.entries == ()
    assert ["repeats" in one.reason for one in bank.skipped] == [True] * 4


@pytest.mark.parametrize("answer", ["A, C", "A and C", "AC", "(A) (C)", "A) ip, C) O(1)", "\n- A) ip\n- C) O(1)"])
def test_several_letters_make_a_multiple_response(answer):
    question = only(f"1. Which ones?\nA) ip\nB) C\nC) O(1)\nAnswer: {answer}")
    assert (question.kind, marked(question)) == (Kind.MULTIPLE, ["*ip", "C", "*O(1)"])


@pytest.mark.parametrize(("answer", "right"), [("B) C", "*C"), ("C) O(1) - it is constant", "*O(1)")])
def test_an_options_text_is_not_taken_for_a_second_letter(answer, right):
    question = only(f"1. Which one?\nA) ip\nB) C\nC) O(1)\nAnswer: {answer}")
    assert [text for text in marked(question) if text[0] == "*"] == [right]


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("", "no choice is marked as right"),
        ("Answer: E", 'the answer "E" names none of its options'),
        ("Answer: A tool", 'the answer "A tool" names none of its options'),
        ("Answer: A) ls", "its answer gives one option's letter and another's text"),
    ],
)
def test_a_missing_or_contradictory_key_is_reported(answer, reason):
    assert reasons(f"# Test\n\n1. Which tool?\nA) ping\nB) ls\n{answer}") == [("line 3", reason)]


def test_code_and_lists_stay_in_the_stem_and_the_options():
    stem = "What runs?\n1. first\n2. second\n```sh\n# a comment\nA) no\n```"
    question = only(f"### Q1\n{stem}\n- [x]\n```\nls\n```\n- [ ]\n```\ncat\n```")
    assert (question.stem, marked(question)) == (stem, ["*```\nls\n```", "```\ncat\n```"])


def test_explanations_objectives_and_the_section_are_kept():
    text = "# Ports\n1. Which?\nA) 21\nB) 22\n\nAnswer: B) 22 - the default.\n\n- A) FTP has it.\n\nObjective: 2.10"
    (entry,) = read(text).entries
    assert (entry.category, entry.objectives, entry.question.explanation) == ("Ports", ("2.10",), "the default.")
    assert [choice.why for choice in entry.question.choices] == ["FTP has it.", ""]


def test_questions_without_options_are_told_by_their_answers():
    bank = read(
        "Q1. True or false: it is up.\nAnswer: False - it is down.\n\nQ2. How many?\nAnswer: 8 ± 1\n\n"
        "Q3. Which command?\nAnswer: `ip -s link`\n\nQ4. Why?\nAnswer: Because of a great many things."
    )
    truth, number, command = (entry.question for entry in bank.entries)
    assert marked(truth) == ["True", "*False"]
    assert (number.value, number.tolerance) == (8, 1)
    assert (command.accepted, command.case_sensitive) == (("ip -s link",), True)
    assert [one.where for one in bank.skipped] == ["line 10"]


def test_an_answer_may_order_or_match_the_options():
    assert only("Q1. Put in order.\nA) b\nB) c\nC) a\nAnswer: C, A, B").steps == ("a", "b", "c")
    question = only("Q1. Match.\n1. ssh\n2. ftp\nA) 21\nB) 22\nAnswer: 1-B, 2-A")
    assert (question.stem, question.pairs) == ("Match.", (Pair("ssh", "22"), Pair("ftp", "21")))


def test_checklists_and_marking_guides_are_not_questions():
    text = "## Before\n- [ ] Read\n- [ ] Rest\n\n### Question 1\nWhich port?\nA) 21\nB) 22\nC) 23\nAnswer: B\n"
    assert keys(text + "## Marking\n### Question 1\nOne point.") == TWO[:1]


def test_aiken_is_plain_text():
    bank = read("Does *.txt match <a> & *b?\r\nA. Yes\r\nB. No\r\nANSWER: B\r\n")
    assert (bank.format, bank.entries[0].question.stem) == ("Aiken", "Does \\*.txt match <a> & \\*b?")


def test_questions_whose_answers_are_elsewhere_are_all_reported():
    assert reasons("1. Why?\n2. How?\n3. When?") == [
        (f"line {n}", "it has no options and no answer") for n in (1, 2, 3)
    ]


def test_a_numbered_list_may_be_answered_by_letter():
    options = '<div class="upper-alpha">\n1. 21\n2. 22\n3. 23\n</div>'
    text = f'#### 1. Which port?\n{options}\n\n??? question "Show Answer"\n    The correct answer is **B**. So.'
    assert keys(text) == TWO[:1]


def test_a_question_that_continues_the_numbers_of_a_list_is_not_lost():
    text = "2. Why?\nAnswer: It takes these two steps:\n1. One\n2. Two\n3. How?\n\n4. Which?\nA) x\nB) y\nAnswer: A"
    assert [where for where, _ in reasons(text)] == ["line 1", "line 5"]


OPTIONS = "A) ftp\nB) ssh\nC) dns\n\n"
FOLD = "<details><summary>Answer</summary>\n\n{}\n</details>"


@pytest.mark.parametrize(
    "rest",
    [
        OPTIONS + "**Answer:** `B`",
        OPTIONS + "**Answer Key:** B",
        OPTIONS + "→ B",
        OPTIONS + "<!-- Answer: B -->",
        OPTIONS + "> [!success]- Answer\n> B. ssh",
        OPTIONS + "Answer: B (ssh); C (dns) is wrong",
        OPTIONS + FOLD.format("- A: Incorrect. Too old.\n- B: Correct. Safe.\n- C: Incorrect. No shell."),
        OPTIONS + FOLD.format("A. ❌ Too old.\nB. ✅ Safe.\nC. ❌ No shell."),
        OPTIONS + FOLD.format("A is incorrect because it is old. B is correct."),
        "- A. ftp\n- B. **ssh** ✅ (It is safe.)\n- C. dns",
        "> A. ftp\n> B. ssh\n> C. dns\n>\n> Answer: B",
        "A. ftp<br>B. ssh<br>C. dns\n\nAnswer: B",
        "a. ftp\tc. dns\nb. ssh\n\nANS: B\tPTS: 1",
        "(i) ftp\n(ii) ssh\n(iii) dns\n\nAnswer: (ii)",
        "Option 1: ftp\nOption 2: ssh\nOption 3: dns\n\nCorrect option: Option 2",
        "| Option | Text |\n|---|---|\n| A | ftp |\n| B | ssh |\n| C | dns |\n\nAnswer: B",
        '<ol type="A">\n<li>ftp</li>\n<li>ssh</li>\n<li>dns</li>\n</ol>\n\nAnswer: B',
        "ftp\nssh\ndns\n\nAnswer: ssh",
        "- A ftp\n- B ssh\n- C dns\n\nAnswer: B",
        "☐ ftp\n☒ ssh\n☐ dns",
        "- ❌ ftp\n- ✅ ssh\n- ❌ dns",
        "A．ftp\nB．ssh\nC．dns\n答案：B",
        "~ Yes, ssh.\n@ No, ssh.\na. ftp\n*b. ssh\n@ Safe.\nc. dns",
    ],
)
def test_rarer_layouts_give_the_same_question(rest):
    question = only(f"### Question 1\nWhich?\n\n{rest}")
    assert (question.stem, marked(question)) == ("Which?", ["ftp", "*ssh", "dns"])


@pytest.mark.parametrize(
    "answer", ["A (ftp) and C (dns)", "A — ftp is old; C — dns too", "A. ftp C. dns", "A\nAnswer: C"]
)
def test_an_answer_may_go_on_to_a_second_option(answer):
    assert marked(only(f"1. Which?\n{OPTIONS}Answer: {answer}")) == ["*ftp", "ssh", "*dns"]


def test_a_second_answer_further_down_is_not_passed_over():
    ((_, reason),) = reasons(f"1. Which?\n{OPTIONS}Answer: A\n\nAnd then\n\nAnswer: C")
    assert "line 10 gives another answer" in reason


@pytest.mark.parametrize("stem", ["A. Turing was what?", "Type: which is it?", "Answer: which is it?"])
def test_an_aiken_question_may_look_like_anything(stem):
    bank = read(f"First?\nA. x\nB. y\nANSWER: B\n\n{stem}\nA. x\nB. y\nANSWER: A\n")
    assert [entry.question.stem for entry in bank.entries] == ["First?", stem]


def test_a_code_above_a_question_gives_its_type():
    bank = read("Type: F\n1) Tool?\na. ping\nb. fping\n\nType: MT\nTitle: Ports\n2) Match\na. ssh = 22\nb. dns = 53")
    short, matching = bank.entries
    assert short.question.accepted == ("ping", "fping")
    assert (matching.name, [pair.right for pair in matching.question.pairs]) == ("Ports", ["22", "53"])
