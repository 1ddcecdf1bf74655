"""Process-wide settings for the commands that do not train. Library code never applies them."""

import atexit
import ctypes
import gc
import sys
from importlib import import_module

lazy from ..selection.learners import import_xgboost

# NLTK and XGBoost import these where they are installed, for features that are not used here.
_UNUSED_MODULES = ("sklearn", "scipy.stats")
_M_MMAP_THRESHOLD = -3
GC_THRESHOLD = 50_000


def configure_process(extractive: bool = True) -> None:
    """Reduce start-up time and memory. `extractive` is false for commands that run MPFN."""
    if "nltk" in sys.modules:
        return  # The command runs inside another program, whose settings must not change.
    # Imports allocate many objects and few cycles, and a collection at exit has no benefit.
    gc.set_threshold(GC_THRESHOLD)
    atexit.register(gc.freeze)
    if extractive and sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        # By default glibc raises this threshold, and then retains the memory of freed arrays.
        libc.mallopt(_M_MMAP_THRESHOLD, 1 << 17)
    blocked_modules = [name for name in _UNUSED_MODULES if name not in sys.modules]
    sys.modules.update(dict.fromkeys(blocked_modules))  # type: ignore[arg-type]
    try:
        import_module("nltk")
        if extractive:
            import_xgboost()
    finally:
        for name in blocked_modules:
            del sys.modules[name]
