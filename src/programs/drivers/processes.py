# Lets `multiprocessing` work confined on Linux, where /dev/shm is closed and signals may be.
import os
import sys


def keep_workers_inside() -> None:
    import _multiprocessing
    import ctypes
    import mmap
    from multiprocessing import context, heap, popen_fork

    pages = []

    class Semaphore(_multiprocessing.SemLock):
        """One with no name, in a page that forked workers share."""

        def __new__(cls, kind: int, value: int, most: int, *_: object) -> "Semaphore":
            pages.append(mmap.mmap(-1, mmap.PAGESIZE))
            address = ctypes.addressof(ctypes.c_char.from_buffer(pages[-1]))
            ctypes.CDLL(None).sem_init(ctypes.c_void_p(address), 1, value)
            return cls._rebuild(address, kind, most, None)

    def end(worker: popen_fork.Popen) -> None:
        try:
            kill(worker)
        except OSError:
            # It ends with the run.
            worker.returncode = -9

    kill = popen_fork.Popen.kill
    _multiprocessing.SemLock = Semaphore
    vars(heap.Arena)["_dir_candidates"].clear()
    for name in ("terminate", "kill"):
        setattr(popen_fork.Popen, name, end)
    contexts = vars(context)["_concrete_contexts"]
    contexts["spawn"] = contexts["forkserver"] = contexts["fork"]
    vars(vars(context)["_default_context"])["_default_context"] = contexts["fork"]


if sys.platform == "linux" and "QUEENS_CONFINED" in os.environ:
    keep_workers_inside()
