pytest_plugins = ["tests.support.postgres", "tests.support.usage", "tests.support.table"]
