"""What to tell someone who has written a formula as they would say it, or as another program takes it."""

import re

from warassist.rules.club.formulas.values import FormulaError

_TEXT = re.compile(r"""(?<!\w)'[^']*'|"[^"]*\"""")
_UNREADABLE = {
    r"\w(?:'s |\.)[^\W\d]": "Put whose it is in brackets after it, as in gold(loser).",
    r"['\"]": "A quote is not closed.",
    r"=[<>]": "Write >= or <=.",
    r"[<>≤≥]=?[\w .]+[<>≤≥]": "Compare two things at a time, as in 1 < gold and gold < 5.",
    r"[&|]|!(?!=)": "Write and, or and not as words.",
    r"\*\*": "Write ^ for a power.",
    r"% *[\w(]": "% is per cent. Write 10% * gold, or mod(a, b) for a remainder.",
    r"[][{}]": "Use round brackets.",
    r"(?i)\bif\b.*\bthen\b": "Write if(condition, this, otherwise).",
    r"\b[0-9]+,[0-9]": "Write a decimal with a point, as in 0.5.",
    r"(?i)\b[0-9]+ *+(?!d[0-9]|x|and\b|or\b)[a-z(]": "Write * to multiply, and put no unit after a number.",
    r"(?i)\b(?!(?:and|or|not|x)\b)[a-z]\w* (?!(?:and|or|x)\b)[a-z]": "A name has no spaces. Join its words with _.",
}
"""By a pattern in a formula that cannot be read, apart from its text in quotes. The first that is found is told."""

OTHER_NAMES = {
    **dict.fromkeys(("rounddown", "int", "trunc"), "floor(x)"),
    **dict.fromkeys(("roundup", "ceil"), "ceiling(x)"),
    **dict.fromkeys(("countif", "countifs", "len"), "count(list, condition)"),
    **dict.fromkeys(("sumif", "sumifs"), "sum(where(list, condition), number)"),
    **dict.fromkeys(("vlookup", "xlookup", "lookup", "ifs"), "bands(x, from, result, …)"),
    **dict.fromkeys(("rand", "randbetween"), "a roll such as D6"),
    "index": "item(list, position)",
    "power": "a ^ b",
    "turn": "round",
}
"""By a name that spreadsheets or players use, what is written here."""


def advice_on(text: str) -> str:
    """Return a sentence about a formula that cannot be read, with a space before it, or nothing."""
    bare = _TEXT.sub("_", text)
    return next((f" {advice}" for slip, advice in _UNREADABLE.items() if re.search(slip, bare)), "")


def check_commas(text: str) -> None:
    """Raise `FormulaError` if a comma may be part of a number, since `min(gold, 1,500)` would be read as 1."""
    bare = _TEXT.sub("_", text)
    if found := re.search(r"(?<![\w.])[1-9][0-9]{0,2},[0-9]{3}\b", bare):
        whole = found[0].replace(",", "")
        raise FormulaError(f"write {found[0]} as {whole}, or put a space after the comma if it is two numbers")
    if ";" in bare and (found := re.search(r"[0-9]+,[0-9]+", bare)):
        raise FormulaError(f"write {found[0]} with a point, as {found[0].replace(',', '.')}")
