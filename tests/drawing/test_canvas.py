import numpy as np
import pytest
from ipycanvas import Canvas
from ipycanvas.canvas import COMMANDS

from chickenfoot_widgets.drawing.board import board_scene
from chickenfoot_widgets.drawing.canvas import paint
from chickenfoot_widgets.drawing.scene import Discs, Labels, Lines, Scene, Slabs
from tests.staging import random_round
from tests.wire import listening


def scene_of(*shapes):
    return Scene(100, 100, "#000000", shapes, "")


def test_every_frame_is_one_message_that_names_its_canvas():
    canvas, scene = Canvas(), board_scene(random_round())
    with listening() as wire:
        paint(canvas, scene)
        paint(canvas, scene)
    assert [frame[0][0] for frame in wire.canvas_commands] == [COMMANDS["switchCanvas"]] * 2
    assert len(wire) == 2


def test_a_failed_frame_sends_nothing_and_leaves_drawing_unstuck():
    canvas = Canvas()
    with listening() as wire:
        with pytest.raises(Exception, match="fill_style"):
            paint(canvas, scene_of(Discs([(1, 1)], "no such color", 1)))
        assert not wire
        canvas.fill_rect(0, 0, 1, 1)
    assert [command[0] for command in wire.canvas_commands] == [
        COMMANDS["switchCanvas"],
        COMMANDS["fillRect"],
    ]


def test_shapes_that_would_break_a_canvas_are_left_out():
    canvas = Canvas()
    with listening() as wire:
        paint(canvas, scene_of())
        paint(canvas, scene_of(Discs([(1, 1)], "red", -1), Slabs([], "red"), Lines([], "red", 1)))
    assert wire.canvas_commands[0] == wire.canvas_commands[1]


def test_numpy_numbers_can_be_painted():
    canvas, five = Canvas(), np.int64(5)
    with listening() as wire:
        paint(
            canvas,
            scene_of(
                Discs([(five, five)], "red", five), Labels([("5", (five, five))], "red", five)
            ),
        )
    assert {COMMANDS["fillCircles"], COMMANDS["fillText"]} <= {
        c[0] for c in wire.canvas_commands[0]
    }
