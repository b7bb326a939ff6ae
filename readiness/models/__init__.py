from readiness.models.backlogs import Backlog
from readiness.models.credentials import Certificate, Prerequisite, Target
from readiness.models.memos import Memo
from readiness.models.orders import DiagnosticCall, Job, Override, Profile
from readiness.models.vouchers import Pool, Seat, SeatRequest

__all__ = [
    "Backlog",
    "Certificate",
    "DiagnosticCall",
    "Job",
    "Memo",
    "Override",
    "Pool",
    "Prerequisite",
    "Profile",
    "Seat",
    "SeatRequest",
    "Target",
]
