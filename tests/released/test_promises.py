"""Code, commands, notebooks and seeds that worked with a release go on working."""

import inspect
import runpy
from importlib import import_module
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import chickenfoot_widgets as cf
from tests.released import record

SAMPLES = Path(__file__).parents[1] / "samples"
NAMES = record.promised("names")


def imported(path):
    module, name = path.split(":")
    return getattr(import_module(module), name)


def broken_calls(old, new):
    """The arguments by which a call that suited `old` might fail, or mean something else."""
    if old is None:
        return []
    now = {name: rest for name, *rest in new}
    broken = [name for name, *rest in old if now.get(name, [])[: len(rest)] != rest]
    in_order = [name for name, kind, *_ in old if kind.startswith("POSITIONAL")]
    broken += [name for name, there in zip(in_order, now, strict=False) if name != there]
    required = (name for name, rest in now.items() if len(rest) == 1 and "VAR" not in rest[0])
    return broken + [name for name in required if name not in [one[0] for one in old]]


def test_a_changed_signature_is_noticed():
    old = record.arguments(lambda a, b=1: 0)
    changes = [lambda a: 0, lambda b, a: 0, lambda a, b=2: 0, lambda a, b=1, *, c: 0]
    assert all(broken_calls(old, record.arguments(new)) for new in changes)
    assert not broken_calls(old, record.arguments(lambda a=0, b=1, c=2: 0))


@pytest.mark.parametrize("path", NAMES)
def test_a_released_name_takes_the_arguments_that_it_took(path):
    thing, promise = imported(path), NAMES[path]
    if "is" in promise:
        assert thing is imported(promise["is"])
        return
    assert broken_calls(promise["arguments"], record.arguments(thing)) == []
    assert inspect.isclass(thing) == ("members" in promise)
    for name, arguments in promise.get("members", {}).items():
        assert record.has_member(thing, name), name
        assert broken_calls(arguments, record.member_arguments(thing, name)) == [], name


def test_the_commands_keep_their_flags():
    promised, now = record.promised("flags"), record.flags()
    assert {flag: now.get(flag) for flag in promised} == promised


@pytest.mark.parametrize(("table", "promise"), record.promised("games").items())
def test_a_seed_gives_the_game_that_it_gave(table, promise):
    bot, rules, seed = table.split()
    assert record.game(bot, rules, int(seed)) == promise


def test_an_entry_that_league_entry_wrote_still_plays():
    strategy = runpy.run_path(str(SAMPLES / "league-entry-v1.py"))["strategy"]
    assert cf.play_game([strategy, "heaviest"], seed=1, rounds=1).is_over


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("notebooks/*.ipynb")), ids=lambda p: p.name)
def test_a_pupils_copy_of_a_lesson_still_runs_and_prints_the_same(path, tmp_path):
    def printed(notebook):
        outputs = (output for cell in notebook.cells for output in cell.get("outputs", ()))
        return "".join(output.get("text", "") for output in outputs)

    notebook = nbformat.read(path, 4)
    before = printed(notebook)
    NotebookClient(notebook, timeout=600).execute(cwd=str(tmp_path))
    assert printed(notebook) == before
