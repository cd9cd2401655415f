import subprocess
import sys
from types import SimpleNamespace

import pytest

from chickenfoot_widgets.launch import doctor


@pytest.mark.parametrize(
    ("python", "start"),
    [
        (r"C:\Python311\python.exe", r"Run: C:\Python311\python.exe"),
        (r"C:\Program Files\python.exe", r"Run in PowerShell: & 'C:\Program Files\python.exe'"),
        (r"C:\O'Neil$\python.exe", r"Run in PowerShell: & 'C:\O''Neil$\python.exe'"),
    ],
)
def test_a_remedy_on_windows_never_begins_with_a_quote(monkeypatch, python, start):
    monkeypatch.setattr(doctor, "sys", SimpleNamespace(platform="win32", executable=python))
    assert doctor._run("pip check") == f"{start} -m pip check"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
def test_a_shell_runs_a_remedy_whatever_the_folder_is_called(monkeypatch, tmp_path):
    python = tmp_path / "Ada's $HOME python"
    python.symlink_to("/bin/echo")
    monkeypatch.setattr(sys, "executable", str(python))
    command = doctor._run('pip install "a>=1,<2"').removeprefix("Run: ")
    assert subprocess.check_output(command, shell=True, text=True) == "-m pip install a>=1,<2\n"


def test_trouble_with_the_cache_is_a_problem_and_having_no_numba_is_not(monkeypatch):
    kernel = SimpleNamespace(is_available=lambda: True, cache_trouble=lambda: "It is cut off.")
    monkeypatch.setattr(doctor, "kernel", kernel)
    [(fact, remedy)] = doctor._simulator()
    assert fact == "It is cut off."
    assert "NUMBA_CACHE_DIR" in remedy
    kernel.is_available = lambda: False
    assert [finding.remedy for finding in doctor._simulator()] == [""]
