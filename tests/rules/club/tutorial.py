"""The examples in the tutorial, put together as it tells its reader to."""

import re
import tomllib
from pathlib import Path

import tomlkit

TUTORIAL = (Path(__file__).parents[3] / "docs/guides/club-rules.md").read_text(encoding="utf-8")


def blocks(language, text=TUTORIAL):
    return re.findall(rf"```{language}\n(.*?)```", text, re.S)


EXAMPLES = {
    section.partition("\n")[0]: block
    for section in re.split(r"(?m)^##+ ", TUTORIAL)
    for block in blocks("toml", section)
}
STEPS = [heading for heading in EXAMPLES if heading[0].isdigit()]
RECIPES = re.findall(r"(?m)^### (.*)", TUTORIAL.partition("\n## Recipes\n")[2])


def _merged(old, new):
    both = {key: _merged(old[key], new[key]) for key in old.keys() & new.keys() if isinstance(new[key], dict)}
    return old | new | both


def file_of(*headings):
    document = {}
    for heading in headings:
        document = _merged(document, tomllib.loads(EXAMPLES[heading]))
    return tomlkit.dumps(document)
