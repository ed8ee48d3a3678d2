"""This machine's addresses on its local networks, found without sending anything."""

from ipaddress import IPv4Address

import ifaddr

# Containers, virtual machines and VPNs: a phone on the same wifi cannot reach these.
VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "tun", "tailscale", "wg")


def addresses() -> list[str]:
    """The likeliest to reach a phone comes first."""
    found = [
        (adapter.nice_name.lower(), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    found.sort(key=lambda pair: (any(word in pair[0] for word in VIRTUAL), not pair[1].is_private))
    return [str(ip) for _, ip in found if not (ip.is_loopback or ip.is_link_local)]
