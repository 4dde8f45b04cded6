"""This machine's address on the local network, read from its adapters. Nothing is sent."""

from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Containers, virtual machines and VPNs have private addresses too, which no phone can reach.
_VIRTUAL_PREFIXES = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "lxc", "lxd", "tun", "utun", "tap", "wg", "zt")
_VIRTUAL_WORDS = ("virtual", "vmware", "vpn", "tailscale", "wireguard")
_LIKELIEST_FIRST = (IPv4Network("192.168.0.0/16"), IPv4Network("10.0.0.0/8"), IPv4Network("172.16.0.0/12"))


def lan_address() -> str | None:
    """The IPv4 address that a phone on the same Wi-Fi most likely reaches, or None with no network."""
    found = [
        (_is_virtual(adapter.nice_name), _rank(address), address)
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str))
        if not (address.is_loopback or address.is_link_local or address.is_unspecified)
    ]
    return str(min(found)[2]) if found else None


def _is_virtual(adapter_name: str) -> bool:
    name = adapter_name.lower()
    return name.startswith(_VIRTUAL_PREFIXES) or any(word in name for word in _VIRTUAL_WORDS)


def _rank(address: IPv4Address) -> int:
    return next((rank for rank, network in enumerate(_LIKELIEST_FIRST) if address in network), len(_LIKELIEST_FIRST))
