import gc

pytest_plugins = ["tests.support.postgres", "tests.support.spec_check", "tests.support.usage", "tests.support.table"]

# Files of a few long tests. Started late, one would be left running alone.
_STARTED_FIRST = ("tests/bot/test_markers.py", "tests/test_packaging.py", "tests/random_play/", "tests/process/")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: (not item.nodeid.startswith(_STARTED_FIRST), item.nodeid.startswith("tests/rules/")))


def pytest_collection_finish():
    # As in the bot: what is loaded by now is kept for good, so the collector need not walk it again and again.
    gc.freeze()
    gc.set_threshold(20_000)
