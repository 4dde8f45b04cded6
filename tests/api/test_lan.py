import ifaddr
import pytest

from api.lan import lan_address


@pytest.mark.parametrize(
    ("adapters", "expected"),
    [
        ({"lo": "127.0.0.1", "wlan0": "192.168.1.20"}, "192.168.1.20"),
        ({"docker0": "172.17.0.1", "wlan0": "172.20.10.2"}, "172.20.10.2"),
        ({"utun3": "10.8.0.2", "en0": "172.20.10.2"}, "172.20.10.2"),
        ({"VirtualBox Host-Only Ethernet Adapter": "192.168.56.1", "Intel(R) Wi-Fi 6": "10.0.0.7"}, "10.0.0.7"),
        ({"Microsoft Wi-Fi Direct Virtual Adapter": "192.168.137.1"}, "192.168.137.1"),
        ({"eth0": "203.0.113.5", "wlan0": "10.42.0.1"}, "10.42.0.1"),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.4", "wlan0": ("fe80::1", 0, 2)}, None),
    ],
)
def test_the_address_is_the_one_that_a_phone_most_likely_reaches(monkeypatch, adapters, expected):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert lan_address() == expected
