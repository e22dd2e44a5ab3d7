//! The addresses of the network that this computer is on.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, UdpSocket};

use if_addrs::{IfAddr, Interface};

use crate::net::is_private;

/// How the names of adapters begin that no phone can reach. Windows gives a product's name.
const VIRTUAL_ADAPTERS: [&str; 11] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "tun",
    "utun",
    "wg",
    "virtualbox",
    "vmware",
];

/// This computer's own, by IPv4, the likeliest to reach a phone first.
pub(super) fn own_addresses() -> Vec<IpAddr> {
    let mut adapters: Vec<Interface> = if_addrs::get_if_addrs().unwrap_or_default();
    adapters.retain(|it: &Interface| it.ip().is_ipv4() && (it.is_oper_up() || it.is_loopback()));
    let named: Vec<(IpAddr, String)> =
        adapters.into_iter().map(|it: Interface| (it.ip(), it.name)).collect();
    likeliest_first(named, default_route())
}

/// Connecting by UDP only looks the route up, and sends nothing. The address is one kept for examples.
fn default_route() -> Option<IpAddr> {
    let socket: UdpSocket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((Ipv4Addr::new(192, 0, 2, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

fn likeliest_first(mut adapters: Vec<(IpAddr, String)>, route: Option<IpAddr>) -> Vec<IpAddr> {
    adapters.sort_by_key(|(ip, name): &(IpAddr, String)| {
        let is_virtual: bool =
            VIRTUAL_ADAPTERS.iter().any(|it: &&str| name.to_lowercase().starts_with(it));
        (ip.is_loopback(), is_virtual, Some(*ip) != route, !ip.to_string().starts_with("192.168."))
    });
    adapters.into_iter().map(|(ip, _): (IpAddr, String)| ip).collect()
}

/// The adapters are read each time, since a laptop moves from one network to another.
pub(super) fn has_address(address: IpAddr) -> bool {
    is_local(address, own_ipv6_prefixes)
}

/// An address and its netmask.
type Prefix = (Ipv6Addr, Ipv6Addr);

fn is_local(address: IpAddr, own: impl FnOnce() -> Vec<Prefix>) -> bool {
    match address.to_canonical() {
        _ if is_private(address) => true,
        IpAddr::V4(_) => false,
        IpAddr::V6(it) => own().into_iter().any(|(own, mask): Prefix| own & mask == it & mask),
    }
}

fn own_ipv6_prefixes() -> Vec<Prefix> {
    let prefix = |adapter: Interface| -> Option<Prefix> {
        match adapter.addr {
            // With no netmask, everyone would be a neighbour.
            IfAddr::V6(own) if own.prefixlen > 0 => Some((own.ip, own.netmask)),
            _ => None,
        }
    };
    if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter_map(prefix).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_before_virtual_adapters() {
        let sorted = |route: &str| {
            let adapters = [
                ("127.0.0.1", "lo"),
                ("192.168.122.1", "virbr0"),
                ("172.20.0.1", "vEthernet (WSL)"),
                ("192.168.56.1", "VirtualBox Host-Only Network"),
                ("10.0.0.7", "eth0"),
                ("192.168.1.5", "wlan0"),
            ];
            let adapters = adapters.map(|(ip, name)| (ip.parse().unwrap(), name.into()));
            let sorted = likeliest_first(adapters.into(), route.parse().ok());
            Vec::from_iter(sorted.iter().map(IpAddr::to_string)).join(" ")
        };
        assert_eq!(
            sorted(""),
            "192.168.1.5 10.0.0.7 192.168.122.1 192.168.56.1 172.20.0.1 127.0.0.1"
        );
        assert!(sorted("10.0.0.7").starts_with("10.0.0.7 192.168.1.5"));
        assert!(sorted("172.20.0.1").starts_with("192.168.1.5 10.0.0.7"));
    }

    #[test]
    fn an_address_is_local_by_its_kind_or_by_our_own_prefix() {
        let own = ("2001:db8:0:1::5".parse().unwrap(), "ffff:ffff:ffff:ffff::".parse().unwrap());
        let is_local = |address: &str| is_local(address.parse().unwrap(), || vec![own]);
        let local = "127.0.0.1 10.1.2.3 172.31.0.1 192.168.1.5 169.254.1.1 ::1 fd00::1 fe80::1 \
            ::ffff:192.168.1.5 2001:db8:0:1::77";
        for address in local.split(' ') {
            assert!(is_local(address), "{address}");
        }
        for address in "192.0.2.1 172.32.0.1 100.64.0.1 ::ffff:192.0.2.1 2001:db8:0:2::5".split(' ')
        {
            assert!(!is_local(address), "{address}");
        }
    }
}
