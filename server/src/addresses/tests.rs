use std::num::NonZeroU32;

use super::*;

fn strict(now: Instant) -> Arc<Addresses> {
    let limits = Limits { address_connections: 1, address_uploads: NonZeroU32::MIN, ..Limits::default() };
    Arc::new(Addresses::new(&limits, now))
}

fn ip(text: &str) -> IpAddr {
    text.parse().unwrap()
}

#[test]
fn an_address_is_limited_apart_from_others_and_act_by_act() {
    let now = Instant::now();
    let addresses = strict(now);
    assert_eq!(addresses.take(ip("192.0.2.1"), Act::Upload, now), Ok(()));
    assert_eq!(addresses.take(ip("192.0.2.1"), Act::Upload, now), Err(Duration::from_secs(60)));
    assert_eq!(addresses.take(ip("192.0.2.1"), Act::Request, now), Ok(()));
    assert_eq!(addresses.take(ip("192.0.2.2"), Act::Upload, now), Ok(()));
}

#[test]
fn loopback_is_exempt_in_every_spelling() {
    let now = Instant::now();
    let addresses = strict(now);
    for address in ["127.0.0.1", "::1", "::ffff:127.0.0.1"].map(ip) {
        assert!((0..3).all(|_| addresses.take(address, Act::Upload, now).is_ok()));
        let slots = [addresses.connect(address, now), addresses.connect(address, now)];
        assert!(slots.iter().all(Option::is_some));
    }
}

#[test]
fn an_ipv6_network_and_a_mapped_ipv4_address_each_count_once() {
    let now = Instant::now();
    let addresses = strict(now);
    for (first, same) in [("2001:db8::1", "2001:db8::ffff:2"), ("192.0.2.1", "::ffff:192.0.2.1")] {
        assert!(addresses.take(ip(first), Act::Upload, now).is_ok());
        assert!(addresses.take(ip(same), Act::Upload, now).is_err());
    }
    assert!(addresses.take(ip("2001:db8:0:1::1"), Act::Upload, now).is_ok());
}

#[test]
fn a_closed_connection_frees_its_slot() {
    let now = Instant::now();
    let addresses = strict(now);
    let slot = addresses.connect(ip("192.0.2.1"), now).unwrap();
    assert!(addresses.connect(ip("192.0.2.1"), now + 2 * SWEEP_EVERY).is_none());
    drop(slot);
    assert!(addresses.connect(ip("192.0.2.1"), now + 2 * SWEEP_EVERY).is_some());
}

#[test]
fn an_address_that_owes_nothing_is_forgotten() {
    let now = Instant::now();
    let addresses = strict(now);
    addresses.take(ip("192.0.2.1"), Act::Upload, now).unwrap();
    addresses.take(ip("192.0.2.2"), Act::Upload, now + Duration::from_secs(61)).unwrap();
    assert_eq!(lock(&addresses.book).records.keys().collect::<Vec<_>>(), [&ip("192.0.2.2")]);
}

#[test]
fn a_class_of_35_all_doing_their_worst_at_once_is_not_limited() {
    let now = Instant::now();
    let addresses = Arc::new(Addresses::new(&Limits::default(), now));
    let school = ip("192.0.2.1");
    for (act, each) in [(Act::Request, 100), (Act::CreateRoom, 10), (Act::Upload, 4), (Act::FailJoin, 10)] {
        assert!((0..35 * each).all(|_| addresses.take(school, act, now).is_ok()), "{act:?}");
    }
    let slots: Vec<_> = (0..35 * 10).map(|_| addresses.connect(school, now)).collect();
    assert!(slots.iter().all(Option::is_some));
}
