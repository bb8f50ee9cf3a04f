import numpy as np
import pytest

from skimlight.arrays import best_first, numbered


@pytest.mark.parametrize("size", [0, 1, 2, 5000])
def test_the_quick_sorts_agree_with_numpys_own(size):
    keys = np.random.default_rng(size).integers(40, size=size)
    assert best_first(keys / 7).tolist() == np.argsort(-keys, kind="stable").tolist()
    expected = np.unique(keys, return_index=True, return_inverse=True)[1:]
    assert [part.tolist() for part in numbered(keys)] == [part.tolist() for part in expected]
