# Runs each variant from its own folder, with fresh input and output, until its time is up.
import builtins
import os
import runpy
import sys
import time
from collections.abc import Iterator

budget, *variants = os.environ["QUEENS_PLAN"].split()
typed, words, paths = sys.stdin.buffer.read(), sys.argv[1:], sys.path[1:]
out, time.sleep = os.dup(1), lambda _: None


def steps() -> "Iterator[int]":
    """Its clock starts at the first step, after the imports. That of Windows ticks every 16 ms."""
    deadline = time.process_time() + (int(budget) + 32 * (os.name == "nt")) / 1000
    while time.process_time() < deadline:
        yield from range(64)


for variant in variants:
    reader, writer = os.pipe()
    os.write(writer, typed)
    os.close(writer)
    os.dup2(reader, 0)
    os.dup2(out, 1)
    # Were ours not kept, a program that wraps one anew would find it closed.
    kept = sys.stdin, sys.stdout = os.fdopen(0, closefd=False), os.fdopen(1, "w", closefd=False)
    sys.argv = [word.replace("VARIANT", variant) for word in words]
    sys.path[:] = [os.path.dirname(sys.argv[0]), *paths]
    vars(builtins).update(queensStep=steps().__next__)
    known, has_failed = set(sys.modules), False
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    except BaseException as error:
        has_failed = not isinstance(error, (SystemExit, EOFError))
    sys.stdout.close()
    for name in [it for it in set(sys.modules) - known if variant in repr(sys.modules[it])]:
        del sys.modules[name]
    os.write(out, b"%dTRIED" % has_failed)
