from warassist.engine.lazy import LazyList


def test_a_lazy_list_is_made_once_when_it_is_first_read_and_then_equals_a_plain_one():
    calls = []
    letters = LazyList(lambda: calls.append("made") or "ab")
    assert calls == []
    assert (list(letters), len(letters), letters[-1]) == (["a", "b"], 2, "b")
    assert letters == ["a", "b"] == letters == LazyList(lambda: "ab") != LazyList(lambda: "ba")
    assert calls == ["made"]
