# Runs each variant from its own folder, with fresh input and output, until its time is up.
import _thread
import builtins
import io
import os
import signal
import sys
import time
from types import FrameType

budget, *variants = os.environ["QUEENS_PLAN"].split()
typed, words, paths = sys.stdin.buffer.read(), sys.argv[1:], sys.path[1:]
out, nap, never = os.fdopen(os.dup(1), "wb"), time.sleep, float("inf")
# Windows counts processor time in steps of 16 ms.
deadline, seconds = never, int(budget) / 1000 + (0.032 if os.name == "nt" else 0)
time.sleep = lambda _: None


def interrupt(_: int, frame: "FrameType | None") -> None:
    global deadline
    # Only the first variant to import a library pays for that, so it is not counted.
    while frame is not None and "importlib" not in frame.f_code.co_filename:
        frame = frame.f_back
    if frame is not None:
        deadline = time.process_time() + seconds
    elif time.process_time() > deadline:
        raise KeyboardInterrupt


def watch() -> None:
    while True:
        nap(0.002)
        if time.process_time() > deadline:
            _thread.interrupt_main()


class Printed(io.BytesIO):
    def close(self) -> None:
        """A program may put its own wrapper in place of ours, which then closes this."""


signal.signal(signal.SIGINT, interrupt)
sys.setswitchinterval(0.002)
_thread.start_new_thread(watch, ())
for variant in variants:
    reader, writer = os.pipe()
    os.write(writer, typed)
    os.close(writer)
    if reader != 0:
        os.dup2(reader, 0)
        os.close(reader)
    sys.stdin, printed = os.fdopen(0, closefd=False), Printed()
    sys.stdout = io.TextIOWrapper(printed, "utf-8", write_through=True)
    sys.argv = [word.replace("VARIANT", variant) for word in words]
    sys.path[:] = [os.path.dirname(sys.argv[0]), *paths]
    known, main, ending = set(sys.modules), type(sys)("__main__"), 0
    vars(main).update(__file__=sys.argv[0], __builtins__=builtins)
    sys.modules["__main__"] = main
    sys.setrecursionlimit(1000)
    try:
        with open(sys.argv[0], "rb") as file:
            code = compile(file.read(), sys.argv[0], "exec")
        try:
            deadline = time.process_time() + seconds
            exec(code, vars(main))
            sys.stdout.flush()
        finally:
            deadline = never
    except BaseException as error:
        ending = {KeyboardInterrupt: 2, SystemExit: 0, EOFError: 0}.get(type(error), 1)
    for name in set(sys.modules) - known:
        if variant in repr(sys.modules[name]):
            del sys.modules[name]
    out.write(b"%s%dTRIED" % (b"" if ending == 2 else printed.getvalue(), ending))
    out.flush()
