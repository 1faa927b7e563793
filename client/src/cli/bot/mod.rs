//! `mazerace bot`

mod live;

use std::num::NonZeroU32;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use clap::{ArgGroup, Args};
use mazerace_game::room::Snapshot;
use mazerace_maze::{Difficulty, Seed, Strategy};
use mazerace_protocol::{ClientMessage, Invite, Name, Phase, RaceId, Results, ServerUrl, Settings};
use mazerace_session::{Entry, Event, SaveState, Session, Status};
use tokio::sync::watch;

use super::output::{self, Column, print, print_stderr};
use crate::net::Connection;
use crate::play::DataDir;
use crate::profile::Profile;
use crate::system::signals;
use mazerace_arena::{Dialect, Program, ThinkTime};

/// How long to wait for the last time to be saved. A server whose database is down may never confirm it.
const SAVE_TIMEOUT: Duration = Duration::from_secs(5);
/// How long to wait for `ready` to take effect before sending it again.
const READY_RETRY: Duration = Duration::from_secs(2);

#[derive(Args)]
#[command(group(ArgGroup::new("room").required(true)))]
#[command(group(ArgGroup::new("program").conflicts_with("strategy")))]
pub(super) struct BotArgs {
    /// Race in this room.
    #[arg(long, value_name = "INVITE", group = "room")]
    join: Option<Invite>,

    /// Make a room on this server, and print its invite.
    #[arg(long, value_name = "URL", group = "room")]
    server: Option<ServerUrl>,

    /// Race under this name.
    #[arg(long, default_value = "Bot")]
    name: Name,

    /// How to find the way: wall, tremaux, frontier or perfect.
    #[arg(long, default_value_t)]
    strategy: Strategy,

    /// Race this pipe bot instead of a strategy. It is started once for each race.
    #[arg(long, value_name = "COMMAND", group = "program", value_parser = |it: &str| find(Dialect::PipeBot, it))]
    run: Option<Program>,

    /// Race this program, written for the mms simulator, instead of a strategy.
    #[arg(long, value_name = "COMMAND", group = "program", value_parser = |it: &str| find(Dialect::Mouse, it))]
    mouse: Option<Program>,

    /// How many seconds to wait for the program in one race, in all.
    #[arg(long, value_name = "S", default_value_t, requires = "program")]
    think_s: ThinkTime,

    /// Leave after this many races [default: race until stopped].
    #[arg(long, value_name = "N")]
    races: Option<NonZeroU32>,

    /// The mazes of the room that it makes: easy, medium or hard.
    #[arg(long, default_value_t, conflicts_with = "join")]
    difficulty: Difficulty,

    #[command(flatten)]
    data_dir: DataDir,
}

fn find(dialect: Dialect, command: &str) -> anyhow::Result<Program> {
    Program::find(dialect, command, None)
}

impl BotArgs {
    pub(super) async fn run(self) -> anyhow::Result<ExitCode> {
        let interruption = signals::interruption_or_hang_up().context("cannot listen for Ctrl-C")?;
        // A stored key keeps the bot's times on one row. Its own folder keeps it apart from a person of the same name.
        let (profile, errors) = Profile::open(&self.data_dir.path().join("bots"), Some(&self.name));
        for error in &errors {
            tracing::warn!("{error}");
        }
        let (server, entry) = self.server_and_entry()?;
        let identity = profile.credentials().context("a bot needs a name")?.identity(Some(&server));
        let session = Session::new(Instant::now(), identity, server, entry);
        let connection = Connection::open(match self.program() {
            Some(_) => session.steered_by_program(),
            None => session.steered_by(self.strategy, Seed::from_bits(rand::random())),
        });
        tokio::select! {
            outcome = self.race(connection) => outcome?,
            () = interruption => {}
        }
        Ok(ExitCode::SUCCESS)
    }

    async fn race(&self, connection: Connection) -> anyhow::Result<()> {
        let connection = &connection.entered().await?;
        let (changed, changes) = watch::channel(());
        let bot = Bot {
            connection,
            changed,
            races: self.races,
            races_done: 0,
            has_seen_a_race: false,
            printed_invite: false,
            ready_sent_at: None,
            unsaved: None,
        };
        let Some(program) = self.program() else { return bot.race().await };
        let room = live::Room { connection, changes };
        let racer = live::Racer { room, program, think_time: self.think_s, say: print_stderr };
        tokio::try_join!(bot.race(), racer.run()).map(drop)
    }

    fn program(&self) -> Option<&Program> {
        self.run.as_ref().or(self.mouse.as_ref())
    }

    fn server_and_entry(&self) -> anyhow::Result<(ServerUrl, Entry)> {
        if let Some(Invite { server, room }) = &self.join {
            return Ok((server.clone(), Entry::Join { room: *room, watch: false }));
        }
        let settings = Settings { maze: self.difficulty.into(), ..Settings::default() };
        Ok((self.server.clone().context("give --join or --server")?, Entry::Create { settings, watch: false }))
    }
}

struct Bot<'a> {
    connection: &'a Connection,
    /// Passes word of each change on to whoever steers.
    changed: watch::Sender<()>,
    races: Option<NonZeroU32>,
    races_done: u32,
    /// Until it has, results are those of an earlier run with the same key.
    has_seen_a_race: bool,
    printed_invite: bool,
    ready_sent_at: Option<Instant>,
    /// The race whose time the server has not yet confirmed as saved.
    unsaved: Option<RaceId>,
}

impl Bot<'_> {
    async fn race(mut self) -> anyhow::Result<()> {
        loop {
            let snapshot = self.print_events()?;
            if self.races.is_some_and(|races| self.races_done >= races.get()) {
                return self.wait_for_save().await;
            }
            if let Status::Ended(ending) = snapshot.status {
                bail!("{}: {ending}", snapshot.server.label());
            }
            self.stay_ready(&snapshot);
            self.connection.changed().await;
            self.changed.send_replace(());
        }
    }

    fn stay_ready(&mut self, snapshot: &Snapshot) {
        let in_lobby =
            snapshot.running_race().is_none() && snapshot.room.as_ref().is_some_and(|room| room.phase == Phase::Lobby);
        let recently_sent = self.ready_sent_at.is_some_and(|sent_at| snapshot.now < sent_at + READY_RETRY);
        if in_lobby && !recently_sent && snapshot.me().is_some_and(|me| !me.ready) {
            let sent = self.connection.with(|session, _| session.command(ClientMessage::Ready { ready: true }));
            self.ready_sent_at = sent.then_some(snapshot.now);
        }
    }

    async fn wait_for_save(&mut self) -> anyhow::Result<()> {
        let deadline = tokio::time::Instant::now() + SAVE_TIMEOUT;
        while self.unsaved.is_some() {
            if tokio::time::timeout_at(deadline, self.connection.changed()).await.is_err() {
                tracing::warn!("the server has not said that the last time is saved");
                break;
            }
            self.print_events()?;
        }
        Ok(())
    }

    /// Prints what has happened since the last call.
    fn print_events(&mut self) -> anyhow::Result<Snapshot> {
        let (snapshot, events) = self.connection.take_events();
        if let Some(room) = snapshot.room.as_ref().filter(|_| !self.printed_invite) {
            print(format!("Invite: {}\n", Invite { server: snapshot.server.clone(), room: room.code }))?;
            self.printed_invite = true;
        }
        for event in events {
            match event {
                Event::Joined => self.ready_sent_at = None,
                Event::RaceBegan => self.has_seen_a_race = true,
                Event::Results(results) if self.has_seen_a_race => {
                    self.ready_sent_at = None;
                    if let Some(own) = results.standings.iter().find(|standing| Some(standing.id) == snapshot.you) {
                        self.races_done += 1;
                        self.unsaved = own.time_ms.map(|_| results.race.clone());
                        print(format!("\nRace {}\n{}", self.races_done, standings(&results)))?;
                    }
                }
                Event::Refused(failure) => tracing::warn!("the server says: {failure}"),
                _ => {}
            }
        }
        self.print_save()?;
        Ok(snapshot)
    }

    fn print_save(&mut self) -> anyhow::Result<()> {
        let Some(race) = &self.unsaved else { return Ok(()) };
        if let Some(SaveState::Saved(ranks)) = self.connection.peek(|session| session.save_state(race).cloned()) {
            self.unsaved = None;
            let ranks: Vec<String> = ranks.iter().map(|row| format!("rank {} on {}", row.rank, row.board)).collect();
            print(format!("Saved: {}\n", ranks.join(", ")))?;
        }
        Ok(())
    }
}

fn standings(results: &Results) -> String {
    let columns = [Column::Right("Place"), Column::Left("Name"), Column::Right("Time"), Column::Right("Steps")];
    let rows = results.standings.iter().map(|standing| {
        [
            output::or_dash(standing.place),
            standing.name.to_string(),
            output::or_dash(standing.time_ms),
            standing.steps.to_string(),
        ]
    });
    output::table(columns, rows)
}
