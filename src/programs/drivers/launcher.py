# Runs a student's file as `python FILE` would, or as `python -m` would if it is part of a package.
import os
import runpy
import sys

path = sys.argv.pop(1)
sys.path[0], name = os.path.split(path)


def run_alone() -> None:
    runpy.run_path(path, run_name="__main__")


def run_in_package() -> None:
    parent, package = os.path.split(sys.path[0])
    sys.path.append(parent)
    runpy.run_module(f"{package}.{name[:-3]}", run_name="__main__", alter_sys=True)


