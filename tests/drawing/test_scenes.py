import io
import itertools
import math
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageColor

import chickenfoot_widgets as cf
from chickenfoot_widgets.drawing import palette
from chickenfoot_widgets.drawing.board import HEIGHT, WIDTH, board_scene, camera_for, end_spots
from chickenfoot_widgets.drawing.game_scenes import game_scene, round_scene
from chickenfoot_widgets.drawing.layout import vacancies
from chickenfoot_widgets.drawing.png import png
from chickenfoot_widgets.drawing.scene import Discs, Labels, Lines, Slabs
from chickenfoot_widgets.drawing.svg import svg
from tests.staging import any_rules, random_round, staged

PIP_COLORS = [palette.pip_color(number) for number in range(1, 10)]
FOOT = staged(
    ["9-5 5-5 2-1", "9-3 5-1 6-0"],
    ["9-5 on 9-9", "9-3 on 9-9", "5-5 on 9-5", "5-1 on 5-5"],
    "5-2 5-0 4-4",
)

# Machado, Oliveira and Fernandes (2009): full dichromacy, in linear RGB.
VISION = {
    "usual": np.eye(3),
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def linear(color):
    rgb = np.array(ImageColor.getrgb(color)) / 255
    return np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)


def lab(rgb):
    xyz = TO_XYZ @ rgb.clip(0, 1) / TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def shapes(scene, kind, *colors):
    return [shape for shape in scene.shapes if isinstance(shape, kind) and shape.color in colors]


def texts(scene, *colors):
    return sorted(text for shape in shapes(scene, Labels, *colors) for text, _ in shape.texts)


@pytest.mark.parametrize("vision", VISION)
def test_pip_colors_stay_apart_for_color_blind_eyes(vision):
    seen = [lab(np.array(VISION[vision]) @ linear(color)) for color in PIP_COLORS]
    assert min(math.dist(a, b) for a, b in itertools.combinations(seen, 2)) > 18


@pytest.mark.parametrize("color", PIP_COLORS)
def test_pips_stand_out_from_ivory(color):
    ivory, pip = (TO_XYZ[1] @ linear(c) + 0.05 for c in (palette.IVORY, color))
    assert ivory / pip >= 3


@pytest.mark.parametrize("number", range(19))
def test_each_half_has_its_number_of_separate_pips(number):
    spots, radius = palette.pip_spots(number), palette.pip_radius(number)
    assert len(spots) == number
    assert all(math.dist(a, b) > 2 * radius for a, b in itertools.combinations(spots, 2))
    assert all(abs(offset) + radius < 0.45 for spot in spots for offset in spot)


@settings(max_examples=15)
@given(any_rules(), st.integers(0, 1000), st.integers(0, 200))
def test_every_pip_and_open_end_is_in_the_picture(rules, seed, step):
    positions = (
        cf.play_game(["random"] * rules.players, rules, seed, rounds=1).rounds[0].positions()
    )
    now = positions[step % len(positions)]
    pips = [p for discs in shapes(board_scene(now), Discs, *PIP_COLORS) for p in discs.centers]
    spots = end_spots(now, camera_for(now))
    assert len(pips) == sum(tile.pips for tile in now.board.tiles)
    assert set(spots) == set(now.board.open_ends)
    assert all(0 < x < WIDTH and 0 < y < HEIGHT for x, y in [*pips, *spots.values()])


def test_numerals_replace_pips():
    scene = board_scene(FOOT, numerals=True)
    assert not shapes(scene, Discs, *PIP_COLORS)
    assert texts(scene, *PIP_COLORS) == sorted(str(n) for tile in FOOT.board.tiles for n in tile)


def test_a_foot_marks_its_owed_toes_and_an_open_table_its_ends():
    assert texts(board_scene(FOOT), palette.CHALK) == ["5", "5"]
    assert texts(board_scene(FOOT.positions()[2]), palette.CHALK) == ["3", "5"]


def test_an_owed_toe_with_no_room_is_linked_to_its_double():
    now, spot = next(
        (now, spot)
        for seed in range(20)
        for now in random_round(2, seed, highest=15).positions()
        for spot in vacancies(now)
        if spot.link and spot.on == now.board.foot
    )
    link = tuple(camera_for(now).see(*point) for point in spot.link)
    assert any(link in shape.ends for shape in board_scene(now).shapes if type(shape) is Lines)


def test_the_close_up_centers_the_marked_last_tile():
    now = random_round(seed=3)
    [rim] = shapes(board_scene(now, close_up=True), Slabs, palette.GOLD)
    assert np.mean(rim.corners[0], axis=0) == pytest.approx((WIDTH / 2, HEIGHT / 2))
    assert camera_for(now, close_up=True).size > 1.5 * camera_for(now).size


@pytest.mark.parametrize(("players", "highest"), [(2, 9), (8, 9), (2, 18)])
def test_the_search_shows_every_tile_turned_up(players, highest):
    rules = cf.Rules(players, highest=highest)
    start = max(
        (cf.Game.start(rules, s).rounds[0] for s in range(20)), key=lambda r: len(r.deal.search)
    )
    tiles = [
        t
        for slabs in shapes(board_scene(start, search=True), Slabs, palette.IVORY)
        for t in slabs.corners
    ]
    assert len(tiles) == len(start.deal.search) + 1
    assert all(0 < x < WIDTH and 0 < y < HEIGHT for tile in tiles for x, y in tile)


def test_the_png_has_ivory_where_the_layout_puts_tiles():
    now = random_round(seed=1)
    image = Image.open(io.BytesIO(png(board_scene(now)))).convert("RGB")
    camera = camera_for(now)
    assert image.size == (2 * WIDTH, 2 * HEIGHT)
    assert image.getpixel((1, 1)) == pytest.approx(ImageColor.getrgb(palette.FELT), abs=8)
    for placed in cf.layout(now).values():
        x, y = (round(2 * pixel) for pixel in camera.see(placed.x, placed.y))
        assert np.array(image.crop((x - 6, y - 6, x + 6, y + 6))).min(axis=2).max() > 215


def test_names_stay_text_in_svg():
    names = ["<b>Al</b>", "&$x$"]
    game = cf.play_game(["random"] * 2, seed=1, names=names, rounds=1)
    for scene in (
        round_scene(game.rounds[0]),
        board_scene(game.rounds[0].positions()[0], search=True),
    ):
        drawn = ElementTree.fromstring(svg(scene))
        assert all(name in "".join(drawn.itertext()) for name in names)
        assert not drawn.findall(".//{*}b")


def test_the_score_sheet_shows_every_score_and_total():
    game = cf.play_game(["random"] * 3, seed=1)
    numbers = [int(text) for text in texts(game_scene(game), palette.INK) if text.isdigit()]
    assert sorted(numbers) == sorted([*game.totals, *(s for r in game.rounds for s in r.scores)])


@pytest.mark.parametrize(
    "thing",
    [cf.Tile(6, 4), FOOT.hands[0], cf.Hand(), FOOT, FOOT.view(0), cf.Game.of(FOOT)],
    ids=repr,
)
def test_objects_draw_themselves_with_alternative_text(thing):
    data, metadata = thing._repr_mimebundle_()
    assert data["image/png"].startswith("iVBOR")
    assert data["text/plain"] == repr(thing)
    assert metadata["image/png"]["alt"]


def test_a_board_is_saved_as_its_file_name_says(tmp_path):
    cf.save_picture(FOOT, tmp_path / "foot.PNG")
    cf.save_picture(FOOT, tmp_path / "foot.svg")
    with Image.open(tmp_path / "foot.PNG") as image:
        assert image.format == "PNG"
    assert "needs two more toes" in ElementTree.parse(tmp_path / "foot.svg").findtext("{*}title")
    with pytest.raises(ValueError, match=r"\.png or \.svg"):
        cf.save_picture(FOOT, tmp_path / "foot.jpg")
    assert len(list(tmp_path.iterdir())) == 2
