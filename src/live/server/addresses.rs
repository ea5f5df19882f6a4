//! The addresses at which other devices may find this computer.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// How the names of adapters begin that lead to no classroom: containers, virtual machines and VPNs.
const VIRTUAL: [&str; 13] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "tun",
    "utun",
    "tap",
    "wg",
    "tailscale",
];

/// Of a server that listens there, the likeliest first. Loopback stands in where there is no network.
pub fn of(listening: SocketAddr) -> Vec<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return vec![listening];
    }
    let adapters = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let own = adapters
        .filter_map(|it| if let IpAddr::V4(ip) = it.ip() { Some((it.name, ip)) } else { None });
    let all = Some(by_likelihood(own.collect())).filter(|it| !it.is_empty());
    all.unwrap_or(vec![Ipv4Addr::LOCALHOST])
        .into_iter()
        .map(|ip| (ip, listening.port()).into())
        .collect()
}

pub fn by_likelihood(mut adapters: Vec<(String, Ipv4Addr)>) -> Vec<Ipv4Addr> {
    adapters.retain(|(_, ip)| !ip.is_loopback());
    adapters.sort_by_key(|(name, ip)| {
        let is_virtual = VIRTUAL.iter().any(|start| name.to_lowercase().starts_with(start));
        (ip.is_link_local(), is_virtual, !ip.is_private())
    });
    adapters.into_iter().map(|it| it.1).collect()
}
