from scenekeeper.garbage import collect_seldom, keep_all_so_far

collect_seldom()

pytest_plugins = ["tests.support.postgres", "tests.support.spec_check", "tests.support.usage", "tests.support.table"]

# Files of a few long tests. Started late, one would be left running alone.
_STARTED_FIRST = ("tests/bot/test_markers.py", "tests/test_packaging.py", "tests/random_play/", "tests/process/")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: (not item.nodeid.startswith(_STARTED_FIRST), item.nodeid.startswith("tests/rules/")))


def pytest_collection_finish():
    keep_all_so_far()
