from assessments.quizzes.models.attempts import Attempt, ExtraTime, Response
from assessments.quizzes.models.corrections import Regrade, Report
from assessments.quizzes.models.questions import Exhibit, Question, QuestionVersion
from assessments.quizzes.models.transfer import BankExport, BankImport, ImportLine

__all__ = [
    "Attempt",
    "BankExport",
    "BankImport",
    "Exhibit",
    "ExtraTime",
    "ImportLine",
    "Question",
    "QuestionVersion",
    "Regrade",
    "Report",
    "Response",
]
