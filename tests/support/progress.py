"""A pytest plugin that starts the long tests first, and tells of each failure as it happens."""

import pytest

_SLOW_FOLDERS = ("tests/hosting/", "tests/browser/", "tests/released/", "tests/web/guards/")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """With quick tests last, the workers finish together. A long test has a timeout of its own."""
    if hasattr(config, "workerinput"):
        items.sort(
            key=lambda test: (
                not test.get_closest_marker("timeout"),
                not test.nodeid.startswith(_SLOW_FOLDERS),
            )
        )


def pytest_configure(config):
    config.pluginmanager.register(_Failures(config))


class _Failures:
    """The summary and the JUnit file come only at the end, which a killed run never reaches."""

    def __init__(self, config):
        self._config = config

    @pytest.hookimpl(trylast=True)
    def pytest_runtest_logreport(self, report):
        terminal = self._config.pluginmanager.get_plugin("terminalreporter")
        if report.failed and terminal:
            crash = getattr(report.longrepr, "reprcrash", report.longrepr)
            terminal.write(f"\nFAILED in {report.when}: {report.nodeid}\n", red=True)
            terminal.write(f"{str(crash)[:1000]}\n", flush=True)
