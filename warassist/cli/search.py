"""The command that searches the rulebooks."""

import json
import shutil
import textwrap
from argparse import Namespace
from contextlib import closing
from typing import Any

from warassist.campaign import OpenCampaign
from warassist.questions import Citation, search, search_campaign
from warassist.store import Journal

_WIDEST = 100


def rules(options: Namespace) -> None:
    query = " ".join(options.words)
    if options.campaign:
        with closing(Journal.open(options.campaign)) as journal:
            campaign = OpenCampaign(journal)
            found = search_campaign(query, campaign.rules, campaign.view().scene, options.most)
    else:
        found = search(query, options.rules, options.most)
    if options.json:
        print(json.dumps([_document(each) for each in found]))
    else:
        print("\n\n".join(map(_wrapped, found)) or "No clause fits. Try other words.")


def _document(citation: Citation) -> dict[str, Any]:
    clause = citation.clause
    wording = {"id": clause.id, "title": clause.title, "text": clause.text}
    return {**wording, "origin": citation.origin, "house_rules": dict(citation.house_rules)}


def _wrapped(citation: Citation) -> str:
    heading, *paragraphs = str(citation).splitlines()
    width = min(_WIDEST, max(30, shutil.get_terminal_size().columns))
    lines = (f"  {line}" for paragraph in paragraphs for line in textwrap.wrap(paragraph, width - 2))
    return "\n".join([heading, *lines])
