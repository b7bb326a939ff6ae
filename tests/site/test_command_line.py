import socket
import subprocess
import sys
from pathlib import Path

import pytest
import requests

from blueprints.core.export import to_markdown
from tests.support.cast import PASSWORD
from tests.support.content import GUIDE

COMMAND = Path(sys.executable).with_name("eightseats")


@pytest.mark.parametrize("words", ["--help", "serve --help", "read guide {}", "plan {} --start 2027-03-01"])
def test_help_and_the_file_commands_do_not_load_django(tmp_path, words):
    guide = tmp_path / "guide.md"
    guide.write_text(to_markdown(GUIDE))

    done = subprocess.run(
        [sys.executable, "-X", "importtime", COMMAND, *words.format(guide).split()], capture_output=True, text=True
    )

    assert (done.returncode, "eightseats.cli" in done.stderr) == (0, True)
    assert "django" not in done.stderr


def test_no_command_loads_django_before_it_runs():
    program = (
        "import sys, importlib; from eightseats.cli import COMMANDS; "
        "[importlib.import_module(path) for path, _ in COMMANDS.values()]; print('django' in sys.modules)"
    )

    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "False\n"


def test_a_mistyped_setting_is_refused_in_one_line(installation):
    installation.env["EMAIL_URL"] = "mail.example.org:25"

    done = installation.run("doctor")

    assert (done.returncode, done.stderr.count("\n"), "EMAIL_URL" in done.stderr) == (2, 1, True)


def test_a_busy_port_is_refused_in_one_line(installation):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        done = subprocess.run([COMMAND, "serve", "--port", port], env=installation.env, capture_output=True, text=True)

    assert (done.returncode, done.stderr.count("\n"), "--port" in done.stderr) == (2, 1, True)


def test_the_demo_will_not_touch_an_installation_with_real_accounts(installation):
    with installation.serving():
        admin = {"email": "a@example.org", "name": "A", "password": PASSWORD}
        assert requests.post(installation.first_admin_link.replace("/join/", "/api/v1/join/"), json=admin).ok
        assert "demo" not in requests.get(f"{installation.url}/accounts/login/").text

    done = subprocess.run([COMMAND, "demo", "--port", "0"], env=installation.env, capture_output=True, text=True)

    assert (done.returncode, "real accounts" in done.stderr) == (2, True)
