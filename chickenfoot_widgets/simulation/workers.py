"""Sharing batches among cores or a cluster, with a progress bar if they take long.

A round depends only on its seed and its index, so who plays which batch changes nothing.
"""

import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, closing
from importlib.util import find_spec
from pickle import PicklingError
from time import monotonic

from ..kernel import Outcomes
from ..support.checks import Refusal, whole_number
from ..support.libraries import IN_BROWSER
from .batches import Batch, Match, batches_of
from .playing import StrategyError

MOST_BYTES = 10**9
MOST_WORKERS = 1024
QUIET_SECONDS = 2.0
"""How long a run goes without a progress bar."""
TRIAL_SECONDS, WORTH_SPREADING_SECONDS = 0.5, 4.0
_BAR = {"unit": " rounds", "unit_scale": True, "leave": False}

Played = Generator[tuple[Batch, Outcomes], None, None]


def require_room(rounds: int, size: int) -> None:
    """Refuse some rounds if their results, `size` bytes in all, would be too large."""
    if size > MOST_BYTES:
        most = rounds * MOST_BYTES // size
        raise Refusal(
            f"The results of so many rounds would not fit in {MOST_BYTES // 10**9} GB of memory. "
            f"Ask for {most:,} rounds at most."
        )


def play_matches(
    matches: Sequence[Match],
    rounds: int,
    workers: int | None,
    keep: Callable[[Batch, Outcomes], None],
) -> None:
    """Play `rounds` rounds of every match, handing each batch to `keep` when it is done."""
    if workers is not None:
        workers = whole_number("workers", workers, 1, MOST_WORKERS)
    if IN_BROWSER:  # There are no threads or processes there.
        workers = 1
    compiled: list[Batch] = []
    plain: list[Batch] = []
    for number, match in enumerate(matches):
        (compiled if match.fits_kernel else plain).extend(batches_of(number, match, rounds))
    start, done, total, bar = 0.0, 0, rounds * len(matches), None
    has_tqdm = find_spec("tqdm") is not None
    with ExitStack() as stack:  # An interrupt stops the workers and clears the bar.
        for played in (_in_threads(compiled, workers), _in_processes(plain, workers)):
            for batch, outcomes in stack.enter_context(closing(played)):
                keep(batch, outcomes)
                done += len(batch.indexes)
                start = start or monotonic()  # The first batch may have had to wait for compiling.
                if bar is not None:
                    bar.update(len(batch.indexes))
                elif has_tqdm and monotonic() - start > QUIET_SECONDS and done < 0.8 * total:
                    from tqdm.auto import tqdm

                    bar = tqdm(total=total, initial=done, **_BAR)
                    stack.enter_context(bar)


def _cores(workers: int | None) -> int:
    if workers:
        return workers
    from joblib import cpu_count  # Unlike os.cpu_count, it knows a container's limit.

    return int(cpu_count())


def _in_threads(batches: list[Batch], workers: int | None) -> Played:
    """The kernel lets go of Python's lock, so threads are enough for it."""
    if len(batches) < 2 or _cores(workers) == 1:
        yield from ((batch, batch.play_compiled()) for batch in batches)
        return
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(_cores(workers))
    try:
        yield from zip(batches, pool.map(Batch.play_compiled, batches), strict=True)
    finally:
        pool.shutdown(cancel_futures=True)


def _in_processes(batches: list[Batch], workers: int | None) -> Played:
    """Python strategies need processes, which are slow to start, so a short run does without."""
    waiting, start = deque(batches), monotonic()
    if waiting and workers is None and not _has_chosen_backend():
        while waiting:
            spent, done = monotonic() - start, len(batches) - len(waiting)
            if spent > TRIAL_SECONDS and spent * len(waiting) > WORTH_SPREADING_SECONDS * done:
                break
            yield waiting[0], waiting.popleft().play_plainly()
    if waiting and workers != 1:
        reason = "remembers things between moves, which another process would forget"
        try:
            for outcomes in _spread(list(waiting), workers):
                yield waiting.popleft(), outcomes
        except PicklingError:
            reason = "uses something that cannot be sent to another process"
        if waiting:
            warnings.warn(
                f"A strategy {reason}, so it is played on one core. "
                "Pass workers=1 to hide this message.",
                stacklevel=4,
            )
    yield from ((batch, batch.play_plainly()) for batch in waiting)


def _has_chosen_backend() -> bool:
    """Are we inside something like `with joblib.parallel_config(backend="dask")`?"""
    from joblib.parallel import LokyBackend, get_active_backend

    return not isinstance(get_active_backend()[0], LokyBackend)


def _spread(batches: list[Batch], workers: int | None) -> Iterator[Outcomes]:
    from joblib import Parallel, delayed

    parallel = Parallel(n_jobs=workers or -1, return_as="generator")
    results = parallel(delayed(Batch.play_remotely)(batch) for batch in batches)
    try:
        for batch, result in zip(batches, results, strict=True):
            if result is None:
                return
            if isinstance(result, StrategyError):
                batch.play_plainly()  # Failing again here shows the line of the strategy at fault.
                raise result
            yield result
    finally:
        with warnings.catch_warnings(action="ignore"):  # joblib warns of the work that is dropped.
            results.close()
