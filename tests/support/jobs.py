"""Jobs for worker processes. They import little, so that a worker starts fast."""

import os
import time


def wait_for(file):
    """Leaves its process's id beside the file, and returns once the file exists."""
    file.with_suffix(".draft").write_text(str(os.getpid()))
    file.with_suffix(".draft").rename(file.with_suffix(".pid"))
    while not file.exists():
        time.sleep(0.01)
    return file.name


def time_out():
    raise TimeoutError
