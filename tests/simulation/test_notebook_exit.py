"""In a notebook, exit() is IPython's own, which shuts the kernel down and raises nothing."""

from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

CELL = """
import chickenfoot_widgets as cf
from chickenfoot_widgets.simulation.playing import take_turn

def quitter(view):
    exit()
    return view.legal_moves()[0]

now = cf.Round.from_tiles(hands=["9-1 9-2", "9-3"])
simulated = lambda: cf.simulate([quitter] * 2, 5, seed=1, workers=1)
for play in (simulated, lambda: take_turn(now, quitter, None)):
    try:
        play()
    except cf.StrategyError as error:
        print("SystemExit" in str(error), end=" ")
print(get_ipython().exit_now, "ask_exit" in vars(get_ipython()))
"""


def test_a_strategy_that_calls_exit_is_at_fault_and_the_kernel_lives_on():
    [cell] = NotebookClient(new_notebook(cells=[new_code_cell(CELL)]), timeout=120).execute().cells
    assert "".join(output.text for output in cell.outputs) == "True True False False\n"
