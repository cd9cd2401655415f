"""There is a way back to every game: after New game or Open, and in Voilà from any tab."""

import pytest

import chickenfoot_widgets as cf
from chickenfoot_widgets.play.shelf import MOST_GAMES
from tests.widgets.test_table import click

BROWSER = "b" * 32


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_RUNTIME_DIR", str(tmp_path))
    return tmp_path / "chickenfoot-tables"


def tab(ticket="", browser=BROWSER, **switches):
    table = cf.Table(full_screen=True)
    table.act("resume", browser=browser, ticket=ticket, switches=switches)
    return table


def start(table, seed, moves=4):
    seats = [{"name": "Ada", "bot": None}, {"name": "Rex", "bot": "random"}]
    table.act("start", form={"seats": seats, "seed": seed, "highest": 6})
    return play(table, moves)


def play(table, moves):
    for _ in range(moves):
        click(table)
    return table.game


def kept(table):
    table.act("setup", on=True)
    return [one["key"] for one in table.shown["kept"]]


def carried_on(table, key):
    table.act("carry_on", key=key)
    assert not table.problem
    return table.game


@pytest.mark.parametrize("make", [cf.Table, tab])
def test_new_game_and_open_leave_a_way_back(make):
    table = make()
    assert table.shown["kept"] == []
    first = start(table, 1)
    file = table.act("download")
    first, second = play(table, 2), start(table, 2)
    table.act("upload", **file._asdict())
    opened = table.game
    assert len(keys := kept(table)) == 2
    assert table.shown["kept"][1]["label"] == "Ada and Rex: round 1 of 7, move 6 (deal 1)"
    assert [carried_on(table, key) for key in keys] == [second, first]
    assert {carried_on(table, key) for key in kept(table)} == {second, opened}


@pytest.mark.parametrize("make", [cf.Table, tab])
def test_only_the_latest_games_are_offered_and_a_lost_one_changes_nothing(make):
    table = make()
    games = [start(table, seed, moves=0) for seed in range(MOST_GAMES + 2)]
    assert len(kept(table)) == MOST_GAMES
    table.act("carry_on", key="../nothing")
    assert (table.problem, table.game) == ("That game is no longer kept.", games[-1])


def test_a_puzzle_that_was_left_for_a_file_comes_back_as_a_puzzle():
    other = cf.Table(["Al"], seed=1)
    table = cf.Table.from_position(cf.Game.start(cf.Rules(2), 2), goal="Go out.")
    game = play(table, 3)
    table.act("upload", **other.act("download")._asdict())
    assert carried_on(table, *kept(table)) == game
    assert (table.shown["note"], table.shown["canRestart"]) == ("Go out.", True)


def test_a_reload_keeps_the_game_and_the_switches_and_offers_the_game_once():
    start(table := tab(), 1)
    table.act("numerals", on=True)
    table.act("pace", seconds=3)
    for _ in range(3):
        before, table = table, tab(table.shown["ticket"], **table.shown["switches"])
        assert (table.game, table.numerals, table.pace) == (before.game, True, 3)
        play(table, 1)
    assert kept(table) == []
    assert carried_on(tab(), *kept(tab())) == table.game
    assert kept(tab(browser="c" * 32)) == []


def test_a_copied_tab_has_a_game_of_its_own():
    game = start(first := tab(), 1)
    copy = tab(first.shown["ticket"])
    play(copy, 4)
    assert tab(first.shown["ticket"]).game == game
    play(first, 1)
    assert tab(copy.shown["ticket"]).game == copy.game != first.game
    assert {carried_on(tab(), key) for key in kept(tab())} == {first.game, copy.game}


def test_a_game_that_the_first_release_kept_opens_and_a_damaged_one_is_passed_over(folder):
    game = cf.Table(["Ada"], seed=1).game
    folder.mkdir()
    game.save(folder / f"{'a' * 32}.json")
    (folder / f"{BROWSER}-{'d' * 32}.json").write_text("[")
    assert tab("a" * 32).game == game
    damaged = tab("d" * 32)
    assert (damaged.problem, damaged.shown["kept"]) == ("That game is no longer kept.", [])
