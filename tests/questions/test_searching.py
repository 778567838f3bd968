"""The questions in the .tsv files are model-written and model-labelled. Only those in tuned.tsv may be tuned to."""

from pathlib import Path

import pytest

from tests.campaigns import a_campaign
from warassist import rules
from warassist.campaign import OpenCampaign, create_journal
from warassist.errors import BadInput
from warassist.questions import search, search_campaign


def ids(query, book=None, most=3):
    return [each.clause.id for each in search(query, book, most)]


def questions(file):
    rows = (line.split("\t") for line in (Path(__file__).parent / file).read_text(encoding="utf-8").splitlines())
    return [(book, question, {f"{book}/{key}" for key in keys.split()}) for book, question, keys in rows]


@pytest.mark.parametrize(
    ("query", "clause"),
    [
        ("can I counter after raiding", "culdor/who-may-counter"),
        ("nuke", "culdor/nuke"),
        ("arial bombardment", "ladder/aerial"),
        ("healing in the capital", "advanced/healing"),
    ],
)
def test_the_right_clause_is_in_the_first_three_of_all_the_rulebooks(query, clause):
    assert clause in ids(query)


@pytest.mark.parametrize(("file", "share"), [("tuned.tsv", 0.95), ("held_out.tsv", 0.85), ("blind.tsv", 0.85)])
def test_most_questions_as_players_put_them_are_answered_in_the_first_three(file, share):
    asked = questions(file)
    missed = [question for book, question, wanted in asked if wanted.isdisjoint(ids(question, book))]
    assert len(asked) >= 40
    assert all(wanted <= rules.rulebook(book).clauses.keys() for book, _, wanted in asked)
    assert len(missed) <= (1 - share) * len(asked), missed


@pytest.mark.parametrize("book", rules.NAMES)
def test_every_clause_is_found_by_its_title_and_by_its_id(book):
    for clause in rules.rulebook(book).clauses.values():
        assert clause.id in ids(clause.title, book, 5), clause.title
        assert ids(clause.id.upper()) == [clause.id]


@pytest.mark.parametrize("typed", ["mercenaries", "MERCENARY", "mercs", "mercinaries", "mrecenaries", "mercen"])
def test_case_endings_slang_slips_and_half_a_word_are_forgiven(typed):
    assert ids(typed)[0] == "culdor/mercenaries"


def test_a_word_may_be_split_or_two_run_together():
    assert ids("strong hold", "culdor")[0] in ("culdor/stronghold", "culdor/stronghold-move")
    assert ids("powerstation")[0] == "culdor/station"


def test_naming_a_rule_set_keeps_to_its_rulebook():
    assert ids("draws in Culdor")[0] == "culdor/draws"
    assert {id.partition("/")[0] for id in ids("what happens on a draw in advanced", most=10)} == {"advanced"}


@pytest.mark.parametrize("query", ["xyzzy plugh", "can I?", "?!", "戦争", "\x00", "q" * 500, "(.*)["])
def test_what_matches_nothing_finds_nothing(query):
    assert ids(query) == []


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ((" ",), "Ask something"),
        (("raid " * 101,), "500 characters"),
        (("raid", "chess"), "no rulebook 'chess'"),
        (("raid", None, 0), "at least one"),
    ],
)
def test_a_bad_search_says_what_is_wrong(arguments, problem):
    with pytest.raises(BadInput, match=problem):
        search(*arguments)


def test_a_clause_says_whether_it_is_the_sources_a_ruling_or_the_campaigns_house_rule():
    campaign = a_campaign(hq_raids="banned")

    def first(query):
        found = search_campaign(query, campaign.rules, campaign.view())[0]
        return found.clause.id, found.origin, found.house_rules

    assert first("naval operations") == ("culdor/naval-ops", "source", ())
    assert first("draws") == ("culdor/draws", "ruling", ())
    assert first("raiding an HQ") == ("culdor/hq-raids", "house rule", (("Raiding an HQ", "Banned: expansion only"),))
    assert search("raiding an HQ")[0].origin == "ruling"
    campaign.do("gm", "house-rule hq_raids=allowed")
    assert first("raiding an HQ")[2] == (("Raiding an HQ", "Allowed (the default)"),)
    assert first("how many stages")[2] == (("Stages", "Three: 50, 100, 150 VP (the default)"),)


@pytest.mark.parametrize("name", rules.NAMES)
def test_the_rulebook_the_tables_words_and_the_rule_set_agree(name):
    rule_set = rules.rule_set(name)
    book, campaign = rule_set.rulebook, OpenCampaign(create_journal(rule_set, rule_set.demo.entrants, title="Test"))
    clauses = book.clauses.values()
    assert book.talk.clauses
    assert {f"{name}/{key}" for key in book.talk.clauses} <= book.clauses.keys()
    assert book.talk.commands.keys() <= campaign.referee.commands.keys()
    named = {rule for each in clauses for rule in (*each.house_rules, *each.numbers)}
    assert named == set(rule_set.house_rules.typed_fields())
    for item in campaign.view().standings[0].items:
        assert any(item.label in each.scores for each in clauses), item.label
