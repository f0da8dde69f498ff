"""What to do when a program that some tests need is not installed."""

import os

import pytest


def missing(program):
    """Skips the test and says why. CI installs everything, so there it is a failure."""
    if os.environ.get("CI"):
        pytest.fail(f"{program} is not installed, and CI skips nothing", pytrace=False)
    pytest.skip(f"{program} is not installed")
