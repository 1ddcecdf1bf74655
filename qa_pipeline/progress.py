"""The callback through which long jobs report progress."""

from collections.abc import Callable

# The arguments are the task's name, the number of units completed, and the total number of units.
type Progress = Callable[[str, int, int], None]


def ignore_progress(task: str, done: int, total: int) -> None:
    """Do nothing. This is the default callback."""
