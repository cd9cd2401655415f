import pickle
from dataclasses import FrozenInstanceError, replace

import pytest

from tests.staging import random_round


@pytest.mark.parametrize("part", [lambda it: it, lambda it: it.board, lambda it: it.view()])
def test_quickly_made_values_are_ordinary_frozen_ones(part):
    value = part(random_round())
    assert type(value).__name__ in ("Round", "Board", "View")
    assert value == replace(value) == pickle.loads(pickle.dumps(value))
    with pytest.raises(FrozenInstanceError):
        setattr(value, type(value).__slots__[0], None)
