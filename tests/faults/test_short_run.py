import shutil
import subprocess
import sys

import pytest

from tests.support import postgres
from tests.support.deployment import ROOT
from tests.support.services import require


@pytest.mark.slow
def test_nothing_is_lost_or_done_twice_when_each_part_fails_in_turn():
    require(postgres.programs(), "PostgreSQL")
    require(shutil.which("redis-server"), "Redis")

    done = subprocess.run([sys.executable, "-m", "tests.faults", "--short"], cwd=ROOT, capture_output=True, text=True)

    assert done.returncode == 0, done.stdout + done.stderr
