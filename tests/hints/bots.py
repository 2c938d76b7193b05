"""A bot for hints. Worker processes import it from here, so this imports little."""

import time


def noting(path, prompt, view, rng):
    """Waits for the file, notes what it saw there, and fails if the file says so."""
    while not path.exists():
        time.sleep(0.01)
    if path.read_text() == "fail":
        raise ValueError("No idea.")
    with path.open("a") as notes:
        print(view(), file=notes)
    return prompt.default if hasattr(prompt, "options") else prompt.max
