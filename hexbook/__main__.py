"""The `hexbook` program: the commands, in a process of their own."""

import atexit
import gc

# Nearly all that a command makes lives to its end, so looking for cycles is mostly wasted.
_OBJECTS_BETWEEN_COLLECTIONS = 300_000


def run() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, 20)
    atexit.register(gc.freeze)  # Python would take a large campaign apart, piece by piece.
    from hexbook.cli import main

    main(prog_name="hexbook")


if __name__ == "__main__":
    run()
