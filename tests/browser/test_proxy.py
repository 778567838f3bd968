"""The nginx configuration in docs/reference/server.md, run on loopback."""

import os
import re
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest

from tests.browser.pages import awaits, link_for, press
from tests.campaigns import a_campaign, in_round_one

DOCS = Path(__file__).parents[2] / "docs/reference/server.md"
AROUND = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {{}}
http {{
    access_log access.log;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    {site}
}}
"""


def a_free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.fixture
def proxy(tmp_path):
    if not (nginx := shutil.which("nginx") or shutil.which("/usr/sbin/nginx")) or not shutil.which("openssl"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("This needs nginx and openssl.")
    processes = []

    def proxy(port, behind):
        """Only the ports and the certificate differ from the manual's."""
        certify = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem"
        subprocess.run(certify.split(), cwd=tmp_path, check=True, capture_output=True)
        site = re.search(r"```nginx\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.S)[1]
        for manuals, ours in [
            ("listen 443", f"listen 127.0.0.1:{port}"),
            ("127.0.0.1:8866", f"127.0.0.1:{behind}"),
            ("/etc/letsencrypt/live/war.example.org", str(tmp_path)),
        ]:
            assert manuals in site
            site = site.replace(manuals, ours)
        assert site.count("listen") == 1
        (tmp_path / "nginx.conf").write_text(AROUND.format(site=site))
        processes.append(subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"]))
        while not (tmp_path / "nginx.pid").exists():
            assert processes[-1].poll() is None
            time.sleep(0.05)

    yield proxy
    for process in processes:
        process.terminate()
        process.wait()


def test_a_player_at_home_plays_through_an_https_proxy_whose_log_holds_no_key(serve, visit, proxy, tmp_path):
    in_round_one(a_campaign()).journal.save_as(tmp_path / "war.warassist")
    port = a_free_port()
    server = serve("serve", "war.warassist", "--url", f"https://127.0.0.1:{port}")
    proxy(port, server.port)
    assert server.public == f"https://127.0.0.1:{port}/"
    gm = visit(server.gm)
    address, key = link_for(gm, "Red").split("#key=")
    assert address == server.public

    red = visit(f"{address}#key={key}", phone=True, ignore_https_errors=True)
    awaits(red, "expansion move 1")
    press(red, "Pass")
    awaits(gm, "raid any hex")
    red.goto(f"{address}#key=not-{key}")
    assert red.get_by_text("This link is not valid").inner_text()
    log = (tmp_path / "access.log").read_text()
    assert '"GET /line HTTP/1.1" 101' in log
    assert key not in log
