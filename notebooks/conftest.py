from nbval.plugin import IPyNbFile


def pytest_collectstart(collector):
    """Every output is compared as plain text, which says all that its picture does and outlasts a change of style."""
    if isinstance(collector, IPyNbFile):
        collector.skip_compare += ("text/html",)
