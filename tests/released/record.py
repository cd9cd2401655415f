"""What a release promises, as data. At a release, run `python -m tests.released.record`.

Recording only adds: a name, flag or game that an earlier release promised stays as it was.
"""

import argparse
import hashlib
import inspect
import json
from importlib import import_module
from pathlib import Path

import chickenfoot_widgets as cf
from chickenfoot_widgets import cli

FOLDER = Path(__file__).parent
PACKAGE = cf.__name__
MODULES = (
    "",
    ".coach",
    ".drawing.charts",
    ".drawing.two_way",
    ".game",
    ".kernel",
    ".lessons.questions",
    ".odds",
    ".scoresheet",
    ".simulation",
    ".strategies",
    ".widgets.explore",
)
BOTS = ("random", "heaviest", "planner", "expert")
TABLES = {
    "two": {"players": 2},
    "four": {"players": 4},
    "house": {
        "players": 3,
        "highest": 6,
        "double_blank": 50,
        "opening": "held",
        "short_feet": True,
    },
}
# How a widget talks to its own script, which is no promise to anybody else.
PLUMBING = {"changed", "controls", "present", "refresh", "run", "scripts", "styles", "targets"}


def promised(kind):
    return json.loads((FOLDER / f"{kind}.json").read_text(encoding="utf-8"))


def arguments(thing):
    """Each argument as [name, kind] or [name, kind, default], if the thing is our own code."""
    if not callable(thing) or (inspect.isclass(thing) and issubclass(thing, Exception)):
        return None
    try:
        parameters = inspect.signature(thing).parameters.values()
    except ValueError:
        return None
    return [
        [it.name, it.kind.name] + [repr(it.default)] * (it.default is not it.empty)
        for it in parameters
    ]


def members(cls):
    """The public methods, properties and fields that our own classes give to `cls`."""
    ours = [base for base in cls.__mro__ if base.__module__.startswith(PACKAGE)]
    names = {name for base in ours for name in [*vars(base), *inspect.get_annotations(base)]}
    return sorted(
        name for name in names if not name.startswith(("_", "do_")) and name not in PLUMBING
    )


def member_arguments(cls, name):
    member = inspect.getattr_static(cls, name, None)
    is_method = inspect.isfunction(member) or isinstance(member, classmethod | staticmethod)
    return arguments(getattr(cls, name)) if is_method else None


def has_member(cls, name):
    fields = (inspect.get_annotations(base) for base in cls.__mro__)
    return hasattr(cls, name) or any(name in some for some in fields)


def names():
    """Each public name, by the path that users import and by the path that `league_entry` wrote."""
    found = {}
    for path in MODULES:
        module = import_module(PACKAGE + path)
        own = [
            name
            for name, value in vars(module).items()
            if name.isupper() or getattr(value, "__module__", None) == module.__name__
        ]
        for name in getattr(module, "__all__", own):
            if name.startswith("_") or name == "TYPE_CHECKING":
                continue
            thing = getattr(module, name)
            entry = {"arguments": arguments(thing)}
            if inspect.isclass(thing):
                entry["members"] = {it: member_arguments(thing, it) for it in members(thing)}
            home = getattr(thing, "__module__", "")
            if home.startswith(PACKAGE) and hasattr(thing, "__name__"):
                found.setdefault(f"{home}:{thing.__name__}", entry)
                entry = {"is": f"{home}:{thing.__name__}"} if home != module.__name__ else entry
            found[f"{module.__name__}:{name}"] = entry
    return found


def flags():
    """For each command, its options and their defaults."""
    [commands] = [a for a in cli.parser()._actions if isinstance(a, argparse._SubParsersAction)]
    return {
        f"{command} {'/'.join(action.option_strings) or action.dest}": {
            "default": str(action.default),
            "choices": action.choices,
            "takes": action.nargs,
        }
        for command, parser in commands.choices.items()
        for action in parser._actions
    }


def game(bot, table, seed):
    """The totals of a game between bots of one kind, and a digest of its deals and moves."""
    rules = cf.Rules(**TABLES[table])
    played = cf.play_game([bot] * rules.players, rules, seed, rounds=2 if bot == "expert" else None)
    story = [(*now.deal.hands, *now.deal.yard, *now.moves) for now in played.rounds]
    text = " ".join(str(part) for parts in story for part in parts)
    return [list(played.totals), hashlib.sha256(text.encode()).hexdigest()[:16]]


def games():
    return {
        f"{bot} {table} {seed}": game(bot, table, seed)
        for bot in BOTS
        for table in TABLES
        for seed in (1, 7, 2024)
    }


if __name__ == "__main__":
    for record in (names, flags, games):
        file = FOLDER / f"{record.__name__}.json"
        everything = record() | (promised(record.__name__) if file.exists() else {})
        lines = (f"{json.dumps(key)}: {json.dumps(everything[key])}" for key in sorted(everything))
        file.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
