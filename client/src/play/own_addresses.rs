//! This computer's addresses, which change when it moves to another network or gets a new lease.

use std::time::{Duration, Instant};

use crate::host::{self, Address};
use crate::net::Task;

const CHECK_EVERY: Duration = Duration::from_secs(2);

pub(crate) struct OwnAddresses {
    /// The best first.
    all: Vec<Address>,
    checked_at: Instant,
    checking: Task<Vec<Address>>,
}

impl OwnAddresses {
    pub(super) fn new() -> Self {
        Self { all: host::addresses(), checked_at: Instant::now(), checking: Task::default() }
    }

    pub(super) fn update(&mut self) {
        if let Some(all) = self.checking.take().filter(|all| *all != self.all) {
            self.all = all;
            tracing::debug!(address = %self.all[0].ip, "the addresses have changed");
        }
        if !self.checking.is_pending() && self.checked_at.elapsed() >= CHECK_EVERY {
            self.checked_at = Instant::now();
            self.checking = Task::blocking(host::addresses);
        }
    }

    pub(crate) fn all(&self) -> &[Address] {
        &self.all
    }

    /// Of the one for the invite: the host's pick, or else its interface's new address, or else the best.
    pub(crate) fn index(&self, picked: Option<&Address>) -> usize {
        let find = |picked: &Address| {
            let successor = || self.all.iter().position(|address| address.interface == picked.interface);
            self.all.iter().position(|address| address == picked).or_else(successor)
        };
        picked.and_then(find).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::Network;

    #[test]
    fn a_pick_follows_its_interface_and_comes_back_with_it() {
        let list = |addresses: &[(&str, &str)]| {
            let address = |&(interface, ip): &(&str, &str)| Address {
                ip: ip.parse().unwrap(),
                interface: interface.into(),
                network: Network::Local,
            };
            Vec::from_iter(addresses.iter().map(address))
        };
        let mut own = OwnAddresses { all: list(&[("eth0", "10.0.0.1"), ("wg0", "10.9.0.1")]), ..OwnAddresses::new() };
        let picked = own.all[1].clone();
        let changes: [(&[_], _); 3] = [
            (&[("wg0", "10.9.0.2"), ("eth0", "10.0.0.1")], "10.9.0.2"),
            (&[("eth0", "10.0.0.1")], "10.0.0.1"),
            (&[("eth0", "10.0.0.1"), ("wg0", "10.9.0.3"), ("wg0", "10.9.0.1")], "10.9.0.1"),
        ];
        for (addresses, expected) in changes {
            own.all = list(addresses);
            assert_eq!(own.all[own.index(Some(&picked))].ip.to_string(), expected);
        }
    }
}
