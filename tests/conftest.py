pytest_plugins = ["tests.support.postgres", "tests.support.spec_check", "tests.support.usage", "tests.support.table"]
