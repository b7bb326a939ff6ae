from studyplans.models.authored import Deliverable, DeliverableMapping, PlanTemplate, WeekMapping
from studyplans.models.plans import Assignment, Feed, Leave, Plan, Week
from studyplans.models.tasks import HandIn, Task

__all__ = [
    "Assignment",
    "Deliverable",
    "DeliverableMapping",
    "Feed",
    "HandIn",
    "Leave",
    "Plan",
    "PlanTemplate",
    "Task",
    "Week",
    "WeekMapping",
]
