"""The forms that a deliverable takes when the planner words it."""

from dataclasses import dataclass

from eightseats.foundation.core.language import gettext_noop
from studyplans.core.verbs import Ask


@dataclass(frozen=True)
class Form:
    name: str
    title: str  # {topic} is "how to ..." or a subject
    brief: str


EXPLAINER = Form(
    "explainer",
    gettext_noop("A one-page explainer on {topic}"),
    gettext_noop(
        "Write it for a colleague who is new to the subject, with one diagram and one example from your own work. It "
        "is done when they can say the main point back to you."
    ),
)
QUIZ = Form(
    "quiz",
    gettext_noop("Five exam questions of your own on {topic}"),
    gettext_noop(
        "Give each a short scenario, one right answer and three that a hurried candidate would pick. Say why each is "
        "right or wrong, and name your source."
    ),
)
TALK = Form(
    "talk",
    gettext_noop("A five-minute talk on {topic}"),
    gettext_noop(
        "Use three slides or one whiteboard. Hand in the slides or a photo, and the hardest question that you were "
        "asked or expect, with its answer."
    ),
)
SHEET = Form(
    "sheet",
    gettext_noop("A reference card on {topic}"),
    gettext_noop(
        "Fill one side from memory, then correct it from the documentation in another colour. Hand in the corrected "
        "card."
    ),
)
_RUNBOOK = Form(
    "runbook",
    gettext_noop("A tested runbook on {topic}"),
    gettext_noop(
        "Do it yourself on a bench or a simulator. Record each step, the output that proves it worked, and how to "
        "undo it. It is done when a colleague could follow it without you."
    ),
)
DEMONSTRATION = Form(
    "demonstration",
    gettext_noop("A recorded demonstration of {topic}"),
    gettext_noop(
        "Record your screen or your terminal from a clean start to a working result, in under ten minutes. Show the "
        "state before and after, and say why you chose each setting."
    ),
)
WALKTHROUGH = Form(
    "walkthrough",
    gettext_noop("A written walkthrough of {topic}"),
    gettext_noop(
        "Your bench can't run this, so work from the documentation: each step, the output that you expect, and what "
        "you would check if it differed."
    ),
)
FIRST_FORM = {
    Ask.EXPLAIN: EXPLAINER,
    Ask.OPERATE: _RUNBOOK,
    Ask.COMPARE: Form(
        "comparison",
        gettext_noop("A side-by-side comparison of {topic}"),
        gettext_noop(
            "Make one table, with a column for each and a row for each way in which they differ. Under it, give a "
            "case in which each is the right choice."
        ),
    ),
    Ask.DECIDE: Form(
        "example",
        gettext_noop("A worked example of {topic}"),
        gettext_noop(
            "Take a real or a realistic case. Set down the facts, your reasoning and your answer, and the one fact "
            "that would change it."
        ),
    ),
    Ask.DESIGN: Form(
        "design",
        gettext_noop("A design of your own that shows {topic}"),
        gettext_noop(
            "State three requirements, draw what meets them, and give the reason for each choice and one alternative "
            "that you turned down. A tutorial's design doesn't count."
        ),
    ),
    Ask.AUTOMATE: Form(
        "script",
        gettext_noop("A working script that shows {topic}"),
        gettext_noop(
            "Run it against something real or simulated. Hand in the script, and the output of a first and a second "
            "run."
        ),
    ),
    Ask.DIAGNOSE: Form(
        "faults",
        gettext_noop("A fault log that shows {topic}"),
        gettext_noop(
            "Cause two faults on a bench, or take two from real incidents. For each, record the symptom, what you "
            "checked, the evidence that named the cause, and the fix."
        ),
    ),
    Ask.MEASURE: Form(
        "baseline",
        gettext_noop("An annotated baseline that shows {topic}"),
        gettext_noop(
            "Capture the output or the figures of a healthy system. Mark what each means, and the value at which you "
            "would act."
        ),
    ),
}
# With the forms above, these give one objective a deliverable of its own in every week of the longest plan.
TWISTS = (
    gettext_noop("{title}"),
    gettext_noop("{title}, for a new colleague"),
    gettext_noop("{title}, for a customer"),
    gettext_noop("{title}, for your manager"),
    gettext_noop("{title}, for an expert"),
    gettext_noop("{title}, for an auditor"),
    gettext_noop("{title}, for the night shift"),
)
