import gc
import io
import multiprocessing
import tracemalloc
from concurrent.futures import ProcessPoolExecutor

import pytest

from mudan import history
from mudan.history import History
from tests.history.hands import POKER, played


def weigh(data):
    """Reads a file. Gives its hands, the peak of memory, and the objects left in cycles."""
    hands = garbage = 0
    gc.disable()
    gc.collect()
    gc.freeze()
    tracemalloc.start()
    for hand in history.scan(io.BytesIO(data)):
        hands += isinstance(hand, History)
        if hands % 20 == 0:
            # This also empties Python's lists of spare tuples, which fill over thousands of hands.
            garbage += gc.collect()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return hands, peak, garbage


@pytest.mark.slow
@pytest.mark.parametrize("format", ["phh", "pokerstars"])
def test_a_long_file_is_read_in_steady_memory(format):
    sample = [played(game, seed=1) for game in POKER]
    files = [history.dumps(sample * times, format).encode() for times in (1, 40, 200)]
    # In a new process, because what other tests leave behind would be weighed too.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        _filling_caches, *weighed = process.map(weigh, files)
    hands, (short_peak, long_peak), garbage = zip(*weighed, strict=True)
    assert hands == (40 * len(sample), 200 * len(sample))
    assert garbage == (0, 0)
    assert long_peak < 1.2 * short_peak
