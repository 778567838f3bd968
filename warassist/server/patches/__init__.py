"""Every place where the server reaches into a library, with the browser's side in page/patches.js.

Each patch has a contract test in tests/server/test_patches.py or tests/browser/test_patches.py, and pyproject.toml
pins Voila, ipykernel, ipywidgets and ipyleaflet to the versions on which those have passed.
"""
