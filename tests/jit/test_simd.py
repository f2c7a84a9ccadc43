import numba
import numpy as np
import pytest

from mudan.jit import simd

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("lanes", [4, 16])
def test_picked_rows_are_transposed_and_put_back(lanes):
    gather, scatter = (simd.transposer(lanes, gathers=way) for way in (True, False))

    @numba.njit
    def there_and_back(table, picks, square, copy):
        gather(table, picks, 1, square, 2)
        scatter(copy, picks, 1, square, 2)

    generator = np.random.default_rng(1)
    table = generator.random((3 * lanes, lanes), np.float32)
    picks = generator.permutation(2 * lanes)[:lanes]
    square, copy = simd.zeros(lanes + 2, lanes), np.zeros_like(table)
    there_and_back(table, picks, square, copy)
    assert (square[2:] == table[picks + 1].T).all()
    assert (copy[picks + 1] == table[picks + 1]).all()
    assert np.count_nonzero(copy) == lanes * lanes
