"""Which move a question is about, and whose."""

import re
from collections.abc import Sequence

from warassist.campaign.open_campaign import OpenCampaign
from warassist.campaign.view import View
from warassist.engine.clauses import Rulebook
from warassist.engine.prompts import Prompt
from warassist.engine.seats import GM
from warassist.questions.question import Question
from warassist.questions.terms import FILLER, respellings, stem, words


def verbs_meant(question: Question, campaign: OpenCampaign) -> list[str]:
    """Return the commands that a question's first verb may mean. If it names a player, theirs beat the GM's."""
    commands, talk = campaign.referee.commands, campaign.rules.rulebook.talk.commands
    # A command's own name gives way to one that the table calls by that name.
    sayings = [(verb, phrase, False) for verb in commands for phrase in talk.get(verb, verb).split(",")]
    phrases = [
        (verb, [word for word in words(phrase) if word not in FILLER], is_unusual)
        for verb, phrase, is_unusual in (*sayings, *((verb, verb, True) for verb in commands))
    ]
    for known in set(), {word for _, phrase, _ in phrases for word in phrase}:
        said = [
            set() if word in FILLER else set(map(stem, [word, *respellings(word, known)])) for word in question.rest
        ]
        ranks: dict[str, tuple[bool, int, int, bool]] = {}
        for verb, phrase, is_unusual in phrases:
            at = [next((n for n, each in enumerate(said) if stem(word) in each), -1) for word in phrase]
            if at and min(at) >= 0:
                rank = bool(question.players) and not commands[verb].open_to_players, min(at), -len(at), is_unusual
                ranks[verb] = min(ranks.get(verb, rank), rank)
        if ranks:
            return [verb for verb, rank in ranks.items() if rank == min(ranks.values())]
    return []


def actor_meant(verb: str, question: Question, campaign: OpenCampaign, view: View) -> str | None:
    """Return whose move is meant: the first player named, the GM for a GM's command, the asker, or who is awaited."""
    if question.players:
        return question.players[0]
    if "player" not in campaign.referee.commands[verb].typed_fields():
        return GM
    if view.seat in campaign.players:
        return view.seat
    players = {seat for prompt in awaited(view) for seat in prompt.seats} - {GM}
    return players.pop() if len(players) == 1 else None


def awaited(view: View) -> list[Prompt]:
    """Return the prompts that play is waiting for, with battles only if there is nothing else."""
    prompts = [prompt for prompt in view.prompts if not prompt.optional]
    return [prompt for prompt in prompts if not prompt.briefing] or prompts


def in_words(verb: str, places: Sequence[str], book: Rulebook) -> str:
    """Return a move as players say it, such as `expand into F7`, or with no place `expand`."""
    phrase = book.talk.commands.get(verb, verb.replace("-", " ")).split(",")[0].strip()
    if not places:
        return re.sub(r" (at|for|from|in|into|on|to)$", "", phrase)
    return f"{phrase} {places[-1]}" + f" by way of {', '.join(places[:-1])}" * (len(places) > 1)
