import sys

import pytest

from warassist.errors import WarassistError
from warassist.server.keys import Holder, Keyring

RED = Holder("Red", "war.warassist", "1")


@pytest.fixture
def keyring(tmp_path, monkeypatch):
    monkeypatch.setenv("WARASSIST_KEYS", str(tmp_path / "state" / "keys"))
    return Keyring.for_folder(tmp_path)


def test_keys_are_long_differ_by_seat_and_outlast_the_server(keyring, tmp_path):
    gm, red = keyring.key(Holder()), keyring.key(RED)
    assert min(len(gm), len(red)) >= 32
    later = Keyring.for_folder(tmp_path)
    assert (later.key(RED), later.holder(red), later.holder(gm)) == (red, RED, Holder())
    assert later.holder(red[:-1]) is None


def test_a_key_opens_no_other_folder(keyring, tmp_path):
    assert Keyring.for_folder(tmp_path / "other").holder(keyring.key(Holder())) is None


def test_a_revoked_seat_has_no_key_until_it_is_reissued(keyring):
    old = keyring.key(RED)
    keyring.revoke(RED)
    assert (keyring.key(RED), keyring.holder(old)) == (None, None)
    assert keyring.holder(keyring.reissue(RED)) == RED
    assert keyring.holder(old) is None


@pytest.mark.skipif(sys.platform == "win32", reason="There the user's own folder keeps others out.")
def test_only_its_owner_can_read_the_file(keyring):
    keyring.key(RED)
    assert keyring.file.stat().st_mode & 0o077 == 0


def test_a_damaged_file_is_explained(keyring):
    keyring.key(RED)
    keyring.file.write_text("not a database, but long enough to be mistaken for the start of one")
    with pytest.raises(WarassistError, match="delete it, and every seat gets a new link"):
        keyring.key(RED)
