//! The addresses of the network that this computer is on.

use std::net::{IpAddr, Ipv6Addr};

use if_addrs::{IfAddr, Interface};

/// The adapters are read each time, since a laptop moves from one network to another.
pub(super) fn has_address(address: IpAddr) -> bool {
    is_local(address, own_ipv6_prefixes)
}

/// An address and its netmask.
type Prefix = (Ipv6Addr, Ipv6Addr);

fn is_local(address: IpAddr, own: impl FnOnce() -> Vec<Prefix>) -> bool {
    match address.to_canonical() {
        IpAddr::V4(it) => it.is_loopback() || it.is_private() || it.is_link_local(),
        IpAddr::V6(it) => {
            it.is_loopback()
                || it.is_unique_local()
                || it.is_unicast_link_local()
                || own().into_iter().any(|(own, mask): Prefix| own & mask == it & mask)
        }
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
