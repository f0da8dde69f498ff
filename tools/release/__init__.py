"""Records what a release wrote and offered, so that tests/released can hold later releases to it."""
