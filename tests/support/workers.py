"""Stand-ins with which a test decides who does the work."""

import pickle
import time
from concurrent.futures import Executor, Future


class AtOnce(Executor):
    """Does each job as it is submitted, on a copy, as another process would."""

    def __init__(self):
        self.futures = []

    def submit(self, work, /, *arguments):
        future = Future()
        self.futures.append(future)
        try:
            future.set_result(work(*pickle.loads(pickle.dumps(arguments))))
        except Exception as error:
            future.set_exception(error)
        return future


class Stalled(Executor):
    """Begins no job. With an `error`, every job fails with it."""

    def __init__(self, error=None):
        self.futures, self._error = [], error

    def submit(self, work, /, *arguments):
        self.futures.append(Future())
        if self._error:
            self.futures[-1].set_exception(self._error)
        return self.futures[-1]


def endless(budget):
    """A search that leaves everything to the workers."""
    while True:
        budget.check("waiting")
        time.sleep(0.001)
        yield
