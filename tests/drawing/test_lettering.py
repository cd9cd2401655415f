from itertools import combinations

import pytest

import chickenfoot_widgets as cf
from chickenfoot_widgets.drawing import fonts
from chickenfoot_widgets.drawing.board import board_scene
from chickenfoot_widgets.drawing.game_scenes import game_scene, round_scene
from chickenfoot_widgets.drawing.lettering import shortened
from chickenfoot_widgets.drawing.png import png
from chickenfoot_widgets.drawing.scene import Labels, Scene

WIDE = ["W" * 40, "MMMMMMMM", "李小龙" * 9, "王秀英", "Wilhelmina Wommmbat", "ШЩЮЖШЩЮЖ"]


@pytest.fixture
def only_these_fonts(monkeypatch):
    def install(*files):
        monkeypatch.setattr(fonts, "_installed", lambda: list(files))
        monkeypatch.setattr(fonts, "_found", [])
        fonts._file_with.cache_clear()

    yield install
    fonts._file_with.cache_clear()


def written(scene):
    """The middle, left and right of each line, measured with the fonts that draw it."""
    for shape in scene.shapes:
        for text, (x, y) in shape.texts if isinstance(shape, Labels) else ():
            pieces = fonts.runs(text, round(4 * shape.size), shape.bold)
            width = sum(font.getlength(piece) for piece, font in pieces) / 4
            left = x - width * {"left": 0, "center": 0.5, "right": 1}[shape.align]
            yield y, left, left + width


@pytest.mark.parametrize("names", [WIDE, [*WIDE, *"ABCDEF"]], ids=len)
def test_no_name_runs_into_another_or_off_the_picture(names):
    rules = cf.Rules(len(names), highest=12, hand_size=2)
    game = cf.play_game(["random"] * len(names), rules, seed=1, names=names, rounds=1)
    start = game.rounds[0].positions()[0]
    for scene in (game_scene(game), round_scene(start), board_scene(start, search=True)):
        lines = list(written(scene))
        assert all(left >= 0 and right <= scene.width for _, left, right in lines)
        for (y, left, right), (other_y, other_left, other_right) in combinations(lines, 2):
            assert y != other_y or right <= other_left or other_right <= left


def test_a_usual_name_is_cut_only_by_its_letters():
    assert [shortened(name, 9) for name in ("Henrietta", "Christopher")] == [
        "Henrietta",
        "Christop…",
    ]


def test_a_letter_that_the_usual_font_lacks_is_taken_from_another(only_these_fonts):
    def picture(letter):
        return png(Scene(40, 40, "white", [Labels([(letter, (20, 20))], "black", 20)], ""))

    # Matplotlib ships a font with script capitals, which stand in here for Chinese.
    one, other = "\N{MATHEMATICAL SCRIPT CAPITAL A}", "\N{MATHEMATICAL SCRIPT CAPITAL C}"
    only_these_fonts()
    assert picture(one) == picture(other)
    only_these_fonts(fonts._usual_file(False).replace("DejaVuSans", "STIXGeneralItalic"))
    assert picture(one) != picture(other)


def test_with_no_font_for_a_name_the_browser_draws_it_and_a_file_warns(only_these_fonts, tmp_path):
    only_these_fonts()
    game = cf.play_game(["random"] * 2, seed=1, names=["李", "Zoë"], rounds=1)
    data, _ = game._repr_mimebundle_()
    assert "image/png" not in data
    assert "李" in data["image/svg+xml"]
    assert 'alt="A score sheet.' in data["text/html"]
    with pytest.warns(UserWarning, match="No font on this computer has 李"):
        cf.Replay(game).save_picture(tmp_path / "search.png")
