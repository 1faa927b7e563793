//! `mazerace bot`

use std::num::NonZeroU32;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use clap::{ArgGroup, Args};
use mazerace_maze::{Difficulty, Seed, Strategy};
use mazerace_protocol::{ClientMessage, Invite, Name, Phase, RaceId, Results, ServerUrl, Settings};
use mazerace_session::{Entry, Event, SaveState, Session, Status};

use super::DataDir;
use super::output::{self, Column, print};
use crate::net::{Connection, Snapshot};
use crate::profile::Profile;
use crate::signals;

/// How long the last race's time is given to be saved. A server whose database is away may never say.
const SAVE_PATIENCE: Duration = Duration::from_secs(5);
/// How long `ready` is given to show in the room before it is said again.
const READY_PATIENCE: Duration = Duration::from_secs(2);

#[derive(Args)]
#[command(group(ArgGroup::new("room").required(true)))]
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

    /// Leave after this many races [default: race until stopped].
    #[arg(long, value_name = "N")]
    races: Option<NonZeroU32>,

    /// The mazes of the room that it makes: easy, medium or hard.
    #[arg(long, default_value_t, conflicts_with = "join")]
    difficulty: Difficulty,

    #[command(flatten)]
    data_dir: DataDir,
}

impl BotArgs {
    pub(super) async fn run(self) -> anyhow::Result<ExitCode> {
        let interruption = signals::interruption().context("cannot listen for Ctrl-C")?;
        // A key that is kept gives the bot one row on a board, and a folder apart keeps it from being taken for a person.
        let (profile, troubles) = Profile::open(&self.data_dir.path().join("bots"), Some(&self.name));
        troubles.iter().for_each(|trouble| tracing::warn!("{trouble}"));
        let identity = profile.identity().context("a bot needs a name")?;

        let (server, entry) = self.way_in()?;
        let session = Session::new(Instant::now(), identity, server, entry);
        let connection = Connection::open(session.steered_by(self.strategy, Seed::from_bits(rand::random())));
        let mut bot = Bot { connection, races: self.races, raced: 0, invited: false, said_ready: None, unsaved: None };
        tokio::select! {
            outcome = bot.race() => outcome?,
            () = interruption => {}
        }
        Ok(ExitCode::SUCCESS)
    }

    fn way_in(&self) -> anyhow::Result<(ServerUrl, Entry)> {
        if let Some(Invite { server, room }) = &self.join {
            return Ok((server.clone(), Entry::Join { room: *room, watch: false }));
        }
        let mut settings = Settings::default();
        settings.maze = self.difficulty.into();
        Ok((self.server.clone().context("give --join or --server")?, Entry::Create { settings, watch: false }))
    }
}

struct Bot {
    connection: Connection,
    races: Option<NonZeroU32>,
    raced: u32,
    invited: bool,
    said_ready: Option<Instant>,
    /// The race whose time the server has yet to call saved.
    unsaved: Option<RaceId>,
}

impl Bot {
    async fn race(&mut self) -> anyhow::Result<()> {
        loop {
            let seen = self.report()?;
            if self.races.is_some_and(|races| self.raced >= races.get()) {
                return self.await_save().await;
            }
            if let Status::Ended(ending) = seen.status {
                bail!("{}: {ending}", seen.server.label());
            }
            self.stay_ready(&seen);
            self.connection.changed().await;
        }
    }

    fn stay_ready(&mut self, seen: &Snapshot) {
        let in_lobby =
            seen.running_race().is_none() && seen.room.as_ref().is_some_and(|room| room.phase == Phase::Lobby);
        let just_said = self.said_ready.is_some_and(|said| seen.now < said + READY_PATIENCE);
        if in_lobby && !just_said && seen.me().is_some_and(|me| !me.ready) {
            let sent = self.connection.with(|session, _| session.command(ClientMessage::Ready { ready: true }));
            self.said_ready = sent.then_some(seen.now);
        }
    }

    async fn await_save(&mut self) -> anyhow::Result<()> {
        let deadline = tokio::time::Instant::now() + SAVE_PATIENCE;
        while self.unsaved.is_some() {
            if tokio::time::timeout_at(deadline, self.connection.changed()).await.is_err() {
                tracing::warn!("the server has not said that the last time is saved");
                break;
            }
            self.report()?;
        }
        Ok(())
    }

    /// Prints what has happened since the last look.
    fn report(&mut self) -> anyhow::Result<Snapshot> {
        let (seen, events) = self.connection.look();
        if let Some(room) = seen.room.as_ref().filter(|_| !self.invited) {
            print(format!("Invite: {}\n", Invite { server: seen.server.clone(), room: room.code }))?;
            self.invited = true;
        }
        for event in events {
            match event {
                Event::Joined => self.said_ready = None,
                Event::Results(results) => {
                    self.said_ready = None;
                    if let Some(own) = results.standings.iter().find(|standing| Some(standing.id) == seen.you) {
                        self.raced += 1;
                        self.unsaved = own.time_ms.map(|_| results.race.clone());
                        print(format!("\nRace {}\n{}", self.raced, standings(&results)))?;
                    }
                }
                Event::Refused(failure) => tracing::warn!("the server says: {failure}"),
                _ => {}
            }
        }
        self.report_save()?;
        Ok(seen)
    }

    fn report_save(&mut self) -> anyhow::Result<()> {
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
