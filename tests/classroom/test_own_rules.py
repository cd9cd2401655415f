"""The rule card and the score sheet of a table that has its own rules."""

import pytest
from hypothesis import given, settings

import chickenfoot_widgets as cf
from chickenfoot_widgets.classroom.handouts import PAPERS, aids, write_table_aids
from chickenfoot_widgets.classroom.handouts.agreement import Agreement
from chickenfoot_widgets.classroom.handouts.web_card import card_page
from chickenfoot_widgets.cli import main
from chickenfoot_widgets.game.rules import HOUSE_RULES
from tests.paper import letters, printed, sides
from tests.staging import any_rules

CHANGES = {
    "highest": (12, "a double-twelve set"),
    "hand_size": (7, "Tiles each 7"),
    "trains": (6, "Once there are six trains"),
    "reserve": (0, "or the yard is empty"),
    "double_blank": (50, "0-0 counts 50"),
    "opening": ("held", "Whoever holds this round's double"),
    "short_feet": (True, "it needs only those"),
    "blank": (25, "Each blank end counts 25, so 0-0 counts 50"),
    "draw": ("until", "keep drawing until a tile fits"),
    "target": (200, "total reaches 200 points"),
}


def card(rules):
    return aids.rule_card(PAPERS["letter"], agreed=Agreement.of(rules))


def test_every_house_rule_changes_what_the_card_says():
    standard = printed(card(cf.Rules()))
    for name in HOUSE_RULES:
        value, words = CHANGES[name]
        assert letters(words) in printed(card(cf.Rules(**{name: value})))
        assert letters(words) not in standard


@settings(max_examples=8)
@given(any_rules(highest=18))
def test_any_rules_can_be_typed_as_python_prints_them_and_fit_one_page_each(rules):
    assert Agreement.of(repr(rules)).tables == (rules,)
    assert len(sides(card(rules))) == 1
    assert len(sides(aids.score_sheet(PAPERS["letter"], agreed=Agreement.of(rules)))) == 1


def test_the_longest_card_and_the_smallest_set_fit_one_page():
    everything = "opening=held short_feet=yes blank=25 double_blank=100 draw=until target=1,000"
    for highest in (3, 18):
        assert len(sides(card(f"highest={highest} {everything}"))) == 1


@pytest.mark.parametrize(
    "typed", ["blank=25 short_feet=True", "Blank = 25, short-feet=yes", "blank=25;short_feet=true;"]
)
def test_rules_with_no_players_are_for_every_table_that_they_suit(typed):
    expected = [cf.Rules(players, blank=25, short_feet=True) for players in range(2, 9)]
    assert list(Agreement.of(typed).tables) == expected


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("blanks=25", "no rule 'blanks'. The rules are players"),
        ("blank=25 paper", "'paper' is not a rule.* goes first"),
        ("blank=1 blank=2", "given twice"),
        ("blank=2.5", "blank must be a whole number"),
        ("players=12", "Choose a double-12 set"),
        ("last night.json", "no saved game 'last night.json'"),
    ],
)
def test_rules_that_cannot_be_read_are_refused_and_nothing_is_written(tmp_path, typed, cause):
    with pytest.raises(ValueError, match=cause):
        write_table_aids(tmp_path / "out", typed)
    assert not list(tmp_path.iterdir())


def test_a_saved_game_gives_its_rules_its_rounds_and_its_names(tmp_path):
    names = ["<b>Zoë", "鶏", "Bartholomew" * 3, *"ABCDEFGHI"]
    game = cf.Game.start(cf.Rules(12, highest=12, target=150), 1, names, length=3)
    game.save(tmp_path / "a=b.json")
    assert main(["handouts", str(tmp_path), "--rules", str(tmp_path / "a=b.json")]) == 0
    files = tmp_path / "our-rule-card.pdf", tmp_path / "our-score-sheet.pdf"
    rules, sheet = (printed(file.read_bytes()) for file in files)
    assert letters("Players 12 Tiles each 6 Reserve 1 Trains 8") in rules
    assert letters("ends after the round on 10-10, or") in rules
    assert letters("Name <b>Zoë Barthol") in sheet
    assert letters("… A B C D E F G H I 12-12 11-11 10-10 Total") in sheet
    page = card_page(game)
    assert "<th>&lt;b&gt;Zoë</th><th>鶏</th>" in page
    assert "<b>reaches 150 points</b>" in page
