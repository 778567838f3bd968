"""`warassist publish`."""

import json
import shutil
import subprocess
import sys
from contextlib import closing

from tests.campaigns import a_campaign
from warassist.campaign import OpenCampaign
from warassist.cli import main
from warassist.store import Journal


def test_publish_makes_the_folder_and_then_has_nothing_more_to_write(tmp_path, capsys):
    a_campaign().journal.save_as(file := tmp_path / "war.warassist")
    for written in 5, 0:
        assert main(["publish", str(file), str(tmp_path / "pages")]) == 0
        assert f"Wrote {written} pages." in capsys.readouterr().out


def test_publish_makes_no_folder_for_a_campaign_that_is_not_there(tmp_path, capsys):
    assert main(["publish", str(tmp_path / "war.warassist"), str(tmp_path / "pages")]) == 1
    assert "war.warassist" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_follow_publishes_each_step_and_says_when_the_folder_has_gone(tmp_path):
    a_campaign().journal.save_as(file := tmp_path / "war.warassist")
    command = [sys.executable, "-m", "warassist", "publish", file, tmp_path / "pages", "--follow", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        try:
            assert "index.html" in json.loads(process.stdout.readline())["written"]
            with closing(OpenCampaign(Journal.open(file))) as campaign:
                campaign.do("gm", "join Green")
            assert "player-green.html" in json.loads(process.stdout.readline())["written"]
            shutil.move(tmp_path / "pages", tmp_path / "elsewhere")
            assert "has gone" in process.stdout.readline()
        finally:
            process.terminate()
        assert process.stdout.read() == ""
