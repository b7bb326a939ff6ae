pytest_plugins = [
    "tests.support.cast",
    "tests.support.database",
    "tests.support.services",
    "tests.support.browser",
    "tests.site.planted.world",
]
