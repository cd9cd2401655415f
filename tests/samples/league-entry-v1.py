from chickenfoot_widgets.strategies.advice import advise
from chickenfoot_widgets.strategies.planning import features
from chickenfoot_widgets.strategies.simple import heaviest
from chickenfoot_widgets.odds.hidden import holds
import chickenfoot_widgets.odds as odds
from chickenfoot_widgets.odds.evidence import shown_to_lack


def careful(view):
    following = (view.seat + 1) % view.rules.players
    if len(view.hand) == 2:
        return advise(view, samples=20).best.move
    if shown_to_lack(view)[following] and odds.draws_playable(view) < 0.5:
        return min(view.plays, key=lambda play: holds(view, following, play.opens, samples=100))
    return max(view.plays, key=lambda play: sum(features(view, play))) or heaviest(view)


strategy = careful
