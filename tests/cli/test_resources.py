import multiprocessing
import threading
import time
from argparse import Namespace
from contextlib import suppress

import pytest

from tilings.cli.resources import budget_for


@pytest.mark.parametrize("interrupted", [False, True])
def test_workers_are_ended_quietly_with_jobs_running_and_withdrawn(monkeypatch, interrupted):
    errors = []
    monkeypatch.setattr(threading, "excepthook", errors.append)
    flags = Namespace(dask=None, jobs=2, time_limit=None, memory_limit=None)
    with suppress(KeyboardInterrupt), budget_for(flags) as budget:
        futures = [budget.executor.submit(time.sleep, 60) for _ in range(20)]
        while not futures[0].running():
            time.sleep(0.01)
        assert futures[-1].cancel()
        workers = multiprocessing.active_children()
        if interrupted:
            raise KeyboardInterrupt
    assert errors == []
    assert [worker.is_alive() for worker in workers] == [False, False]
    assert futures[0].exception() is not None  # it was not waited for
