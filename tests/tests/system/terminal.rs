//! The terminal client, in a real terminal.

use std::{
    net::{Ipv4Addr, SocketAddr},
    process::Stdio,
    time::Duration,
};

use mazerace_protocol::{CloseCode, Invite};
use mazerace_tests::{
    client::Client, eventually, free_port, guide::Guide, programs, run, running::signal, server::TestServer,
    tunnel::FakeTunnel, window::Window,
};
use serde_json::json;
use tempfile::TempDir;
use tokio::process::Command;

use crate::{
    SCREEN_TIME,
    racing::{room, small_maze},
};

/// A tmux of its own, whose shell runs the game and then says whether the terminal is as it was.
struct Terminal(TempDir);

impl Terminal {
    async fn open(flags: &str) -> Self {
        Self::open_in(TempDir::new().unwrap(), flags).await
    }

    async fn open_in(folder: TempDir, flags: &str) -> Self {
        let terminal = Self(folder);
        let script = format!(
            r#"PATH=$PWD:$PATH; before=$(stty -g); sh -c 'echo $$ >pid; exec "$0" terminal --no-lan --data-dir data {flags}' {:?}
               echo "exit $?"; [ "$(stty -g)" = "$before" ] && echo restored; sleep 100"#,
            programs::path("mazerace"),
        );
        terminal.tmux(&["new-session", "-d", "-x", "80", "-y", "24", "sh", "-c", &script]).await;
        terminal
    }

    async fn tmux(&self, arguments: &[&str]) -> String {
        run(Command::new("tmux")
            .args(["-u", "-f", "/dev/null", "-S", "socket"])
            .args(arguments)
            .env("LANG", "C.UTF-8")
            .current_dir(self.0.path()))
        .await
    }

    async fn key(&self, key: &str) {
        self.tmux(&["send-keys", key]).await;
    }

    /// Sends these very bytes, as some terminal would.
    async fn send(&self, bytes: &str) {
        let hex = Vec::from_iter(bytes.bytes().map(|byte| format!("{byte:x}")));
        self.tmux(&Vec::from_iter(["send-keys", "-H"].into_iter().chain(hex.iter().map(String::as_str)))).await;
    }

    async fn shows(&self, text: &str) -> String {
        eventually(text, async || Some(self.tmux(&["capture-pane", "-p"]).await).filter(|screen| screen.contains(text)))
            .await
    }

    async fn is_restored(&self) {
        assert!(self.shows("restored").await.contains("exit 0"));
        assert_eq!(self.tmux(&["display-message", "-p", "#{alternate_on} #{cursor_flag}"]).await, "0 1");
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let mut tmux = std::process::Command::new("tmux");
        let _ = tmux.args(["-S", "socket", "kill-server"]).current_dir(self.0.path()).stderr(Stdio::null()).status();
    }
}

#[tokio::test]
async fn a_terminal_and_a_window_finish_the_same_race() {
    let _turn = SCREEN_TIME.lock().await;
    let (server, data) = (TestServer::start(&[]).await, TempDir::new().unwrap());
    let (mut host, invite) = room(&server, small_maze()).await;
    let mut window = Window::open(data.path(), &["--name", "Win", "--join", &invite.to_string()]).await;
    let terminal = Terminal::open(&format!("--name 李雷 --join {invite}")).await;
    let (mut window_guide, mut terminal_guide) = (Guide::of("Win", &invite).await, Guide::of("李雷", &invite).await);
    terminal.shows("Win").await;

    host.start().await;
    let (race, _) = tokio::join!(window_guide.go(), terminal_guide.go());
    terminal.shows("@@").await;
    let by_terminal = terminal_guide
        .lead(&race, Duration::from_millis(250), async |direction| terminal.key(&format!("{direction:?}")).await);
    let (window_time, terminal_time) = tokio::join!(window.follow(&mut window_guide, &race), by_terminal);
    window.shows("results").await;
    let results = terminal.shows("Saved").await;
    assert!(results.contains(&window_time.to_string()) && results.contains(&terminal_time.to_string()), "{results}");

    terminal.key("l").await;
    terminal.shows("李雷 (you)").await;
    terminal.key("C-c").await;
    terminal.is_restored().await;
}

#[tokio::test]
async fn a_terminal_is_restored_after_a_signal_in_mid_race() {
    let terminal = Terminal::open("--name Ann").await;
    terminal.shows("MAZERACE").await;
    terminal.key("Enter").await;
    terminal.shows("@@").await;
    signal(std::fs::read_to_string(terminal.0.path().join("pid")).unwrap().trim().parse().unwrap(), "TERM");
    terminal.is_restored().await;
}

#[tokio::test]
async fn a_hosting_game_ends_and_tells_its_guests_when_its_terminal_closes() {
    let terminal = Terminal::open("--name Ann --host").await;
    let screen = terminal.shows("/r/").await;
    let invite: Invite = screen.split_whitespace().find(|word| word.contains("/r/")).unwrap().parse().unwrap();
    let port = invite.server.label().parse::<SocketAddr>().unwrap().port();
    let (mut guest, _) = Client::guest((Ipv4Addr::LOCALHOST, port).into(), "Bo", invite.room).await;
    let status = format!("/proc/{}/status", std::fs::read_to_string(terminal.0.path().join("pid")).unwrap().trim());
    terminal.tmux(&["kill-server"]).await;
    assert_eq!(guest.closed().await, Some(CloseCode::ROOM_CLOSED));
    let is_gone = || std::fs::read_to_string(&status).ok().is_none_or(|status| status.contains("zombie"));
    eventually("the game to end", async || is_gone().then_some(())).await;
}

#[tokio::test]
async fn a_field_takes_the_editing_keys_of_different_terminals() {
    let terminal = Terminal::open("").await;
    terminal.shows(">").await;
    let cases = [
        ("backx\x7fspacx\x08e", "backspace"),
        ("ad\x1b[Dc\x1bODb\x1b[C\x1bOCe", "abcde"),
        ("4\x1b[H3\x1bOH2\x1b[1~1\x1b[7~0\x1b[F5\x01\x1bOF6\x01\x1b[4~7\x01\x1b[8~8\x01\x059", "0123456789"),
        ("xxdelete\x01\x1b[3~\x04", "delete"),
        ("one two\x17three\x1b\x7fword", "one word"),
        ("b d\x1bbc \x1b[1;5D\x1b[1;3Da ", "a b c d"),
        ("kill this\x02\x02\x02\x02\x02\x0bed", "killed"),
        ("李雷\x1b[D\x7f韩\x05!", "韩雷!"),
        ("\x1b[200~two\rlines\r\x1b[201~", "two lines"),
    ];
    for (keys, text) in cases {
        terminal.send(&format!("\x15{keys}")).await;
        terminal.shows(&format!("> {text}\n")).await;
    }
    // One Enter, where a second would start a race.
    terminal.send("\r\nj").await;
    terminal.shows("Paste the host's invite").await;
    terminal.send("\n").await;
    terminal.shows("Type or paste").await;
}

#[tokio::test]
async fn no_address_or_code_is_shown_while_the_invite_is_hidden() {
    let (folder, port) = (TempDir::new().unwrap(), free_port());
    let player = folder.path().join("data/players/1");
    let settings = serde_json::json!({
        "version": 1, "name": "Ann", "hide_invite": true, "last_raced_on": format!("http://127.0.0.1:{port}"),
    });
    std::fs::create_dir_all(&player).unwrap();
    std::fs::write(player.join("settings.json"), settings.to_string()).unwrap();
    let terminal = Terminal::open_in(folder, &format!("--join 127.0.0.1:{port}/r/K7MPQ3")).await;
    let mut screens = terminal.shows("(address hidden) does not answer").await;
    terminal.key("Escape").await;
    terminal.shows("Leaderboard").await;
    terminal.key("l").await;
    screens += &terminal.shows("(address hidden) does not answer").await;
    assert!(!screens.contains("127.0.0.1") && !screens.contains("K7MPQ3"), "{screens}");
}

#[tokio::test]
async fn inviting_over_the_internet_asks_once_and_follows_the_tunnel() {
    let _turn = SCREEN_TIME.lock().await;
    let (tunnel, folder) = (FakeTunnel::install(), TempDir::new().unwrap());
    std::fs::write(folder.path().join("cloudflared"), format!("#!/bin/sh\nexec {:?} \"$@\"", tunnel.program()))
        .unwrap();
    run(Command::new("chmod").args(["+x", "cloudflared"]).current_dir(&folder)).await;
    let terminal = Terminal::open_in(folder, "--name Ann --host").await;
    terminal.shows("Internet").await;
    terminal.key("i").await;
    terminal.shows("Invite through Cloudflare?").await;
    assert!(!tunnel.has_started());
    terminal.key("Enter").await;

    let first = tunnel.next_run().await;
    terminal.shows("Opening a tunnel").await;
    tunnel.print(&first.url());
    terminal.shows(&format!("{}/r/", first.url())).await;
    signal(first.process, "KILL");
    assert!(!terminal.shows("is starting again").await.contains(&format!("{}/r/", first.url())));
    let second = tunnel.next_run().await;
    terminal.key("i").await;
    second.ended().await;

    terminal.key("i").await;
    let third = tunnel.next_run().await;
    tunnel.print(&third.url());
    terminal.shows(&format!("{}/r/", third.url())).await;
    terminal.key("C-c").await;
    third.ended().await;
}

#[tokio::test]
async fn a_terminal_hands_in_a_file_and_another_shows_it_and_races_it() {
    let server = TestServer::start(&[]).await;
    let (mut creator, place) = Client::host(server.address(), "Cy", small_maze()).await;
    let invite = Invite { server: server.address().into(), room: place.room };
    let host = Terminal::open(&format!("--name Ann --join {invite}")).await;
    host.shows("Hand in").await;
    let maker = Terminal::open(&format!("--name Bo --join {invite}")).await;
    maker.shows("Hand in").await;
    std::fs::write(maker.0.path().join("den.txt"), "#####\n#S#G#\n#...#\n#####\n").unwrap();
    maker.send("hden\r").await;
    maker.shows("No such file").await;
    maker.send(".txt\r").await;
    maker.shows("Your maze is handed in").await;

    creator.send(json!({ "type": "leave" })).await;
    host.shows("G 1 maze").await;
    host.key("g").await;
    let gallery = host.shows("█▀█▀█").await;
    assert!(gallery.contains("Bo") && gallery.contains("█▄▄▄█"), "{gallery}");
    host.send(" \r").await;
    host.shows("Next is Bo's maze").await;
    host.shows("Enter Start").await;
    host.key("Enter").await;
    maker.shows("You made this one").await;
}
