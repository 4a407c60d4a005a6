"""Python's cycle collector, set for a process that is ludiary's own."""

import atexit
import gc


def collect_seldom() -> None:
    """Grammars and modules make many lasting objects, which by default are searched for cycles over and over."""
    gc.set_threshold(100_000, 20, 20)
    # Nor is a last search worth the wait.
    atexit.register(gc.freeze)
