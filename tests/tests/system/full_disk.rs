//! A database on a disk that really is full.

use std::{fs, io, path::Path, process::Command};

use mazerace_tests::{
    client::{Client, quick_settings},
    server::TestServer,
};

/// A file system of 2 MiB, until it is dropped.
struct SmallDisk<'a>(&'a Path);

impl<'a> SmallDisk<'a> {
    fn mount(at: &'a Path) -> Self {
        assert!(
            Command::new("mount").args(["-t", "tmpfs", "-o", "size=2m", "tmpfs"]).arg(at).status().unwrap().success()
        );
        Self(at)
    }
}

impl Drop for SmallDisk<'_> {
    fn drop(&mut self) {
        let _ = Command::new("umount").arg("--lazy").arg(self.0).status();
    }
}

#[tokio::test]
async fn on_a_full_disk_the_race_goes_on_and_the_time_is_saved_once_there_is_room() {
    let folder = std::sync::Arc::new(tempfile::tempdir().unwrap());
    let (_disk, ballast) = (SmallDisk::mount(folder.path()), folder.path().join("ballast"));
    let server = TestServer::start_in(folder.clone(), &[]).await;
    let filled = io::copy(&mut io::repeat(1), &mut fs::File::create(&ballast).unwrap());
    assert_eq!(filled.unwrap_err().kind(), io::ErrorKind::StorageFull);

    let (mut ann, _) = Client::host(server.address(), "Ann", quick_settings()).await;
    let race = ann.start().await;
    ann.run(&race).await;
    ann.results().await;
    ann.save_delayed().await;
    fs::remove_file(ballast).unwrap();
    ann.saved().await;
    assert_eq!(server.replay(&race.race).await.runs.len(), 1);
}
