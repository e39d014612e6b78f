# What a notebook has without asking, and the little of IPython that students import.
import builtins
import sys


def display(*values: object) -> None:
    for value in values:
        if value is not None:
            print(repr(value))


shown = sys.modules["IPython"] = sys.modules["IPython.display"] = type(sys)("IPython.display")
vars(shown).update(display=display, clear_output=lambda wait=False: None)
vars(builtins).update(display=display)
