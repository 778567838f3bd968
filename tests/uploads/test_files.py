import pytest

from warassist.errors import BadInput
from warassist.uploads import decoded


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    ["", "é", "Tank", "Café,1", "Île,Ré\nRé,Île", "• 4x Pike – €5", "½ × 3", "\x1b[31mÉpée", "Jäger, 12\n" * 500],
    ids=lambda text: ascii(text[:9]),
)
def test_text_of_any_length_is_read_in_each_encoding(text, encoding):
    assert decoded(text.encode(encoding), "list.txt", "text") == text


@pytest.mark.parametrize("saved", [b"\x81\x8d", "Tank".encode("utf-16-le")])
def test_bytes_in_no_known_encoding_are_refused_with_the_remedy(saved):
    with pytest.raises(BadInput, match=r"list\.txt is not text\. If it is text, save it as UTF-8"):
        decoded(saved, "list.txt", "text")
