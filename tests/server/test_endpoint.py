import socket
from types import SimpleNamespace

import psutil
import pytest

from warassist.errors import BadInput
from warassist.server.endpoint import Endpoint


def flags(share=False, address=None, url=None, port=8866):
    return Endpoint.from_flags(share=share, address=address, url=url, port=port)


@pytest.fixture
def networks(monkeypatch):
    """By the name of the interface. Nothing is bound to these."""
    own = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "en5": "169.254.3.4",
        "Wi-Fi": "192.168.1.20",
        "eth0": "10.0.0.9",
    }
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=each)] for name, each in own.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {name: SimpleNamespace(isup=name != "eth0") for name in own})


def test_without_share_it_keeps_to_loopback(networks):
    assert (flags().address, flags().shared()) == ("127.0.0.1", [])


def test_with_share_it_listens_everywhere_and_names_the_wifi_first(networks):
    endpoint = flags(share=True)
    assert (endpoint.address, endpoint.local) == ("0.0.0.0", "http://127.0.0.1:8866/")
    assert endpoint.shared() == ["http://192.168.1.20:8866/", "http://169.254.3.4:8866/", "http://172.17.0.1:8866/"]


def test_a_proxys_address_is_the_one_handed_out_and_needs_no_sharing():
    endpoint = flags(url="https://war.example.org/spring")
    assert (endpoint.address, endpoint.shared()) == ("127.0.0.1", ["https://war.example.org/spring/"])


@pytest.mark.parametrize(
    ("given", "hosts"),
    [
        ({}, {"localhost", "127.0.0.1", "[::1]"}),
        ({"share": True}, {"localhost", "127.0.0.1", "[::1]", "192.168.1.20", "laptop.local"}),
        ({"url": "https://War.example.org"}, {"localhost", "127.0.0.1", "[::1]", "war.example.org"}),
    ],
)
def test_it_answers_only_to_its_own_names(given, hosts):
    asked = "localhost", "127.0.0.1", "[::1]", "192.168.1.20", "laptop.local", "war.example.org", "other.example.org"
    assert set(filter(flags(**given).answers_to, asked)) == hosts


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"address": "127.0.0.1"}, "goes with --share"),
        ({"share": True, "address": "my laptop"}, "one of this computer's addresses"),
        ({"url": "war.example.org"}, "such as https://"),
        ({"url": "https://war.example.org/#key=1"}, "such as https://"),
        ({"port": 70_000}, "A port is"),
    ],
)
def test_a_bad_flag_is_explained(given, cause):
    with pytest.raises(BadInput, match=cause):
        flags(**given)


def test_a_port_in_use_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(BadInput, match="Pick another with --port"):
        flags(port=taken.getsockname()[1]).bind()
