//! The sending half of a WebSocket, which any task may use and none has to wait for.
//!
//! Whoever queues a frame usually writes it too, in one call that does not block. The connection's own task takes
//! over only if the socket is full or the frame is large.

use std::{
    collections::VecDeque,
    io::{self, IoSlice},
    net::Shutdown,
    sync::Mutex,
    time::Duration,
};

use axum::body::Bytes;
use mazerace_protocol::{CloseCode, ServerMessage};
use socket2::SockRef;
use tokio::{net::tcp::OwnedWriteHalf, sync::Notify};

use super::Frame;
use crate::lock::lock;

/// A reader that is further behind than this is dropped. It holds the largest `race` and `results` together.
const MAX_QUEUED_BYTES: usize = 4 * 1024 * 1024;
/// More than this is left to the connection's own task, so that no task copies a large maze for a whole room.
const MAX_INLINE_BYTES: usize = 16 * 1024;
/// What a queued frame costs besides its bytes, so that a flood of tiny ones is bounded in memory too.
const FRAME_OVERHEAD_BYTES: usize = 64;
/// Frames in one write, and places that an empty queue keeps.
const FRAMES_AT_ONCE: usize = 16;

pub(crate) struct Link {
    socket: OwnedWriteHalf,
    outbox: Mutex<Outbox>,
    /// Calls the connection's task.
    attention: Notify,
}

#[derive(Default)]
struct Outbox {
    frames: VecDeque<Bytes>,
    bytes: usize,
    health: Health,
    probes: u64,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Health {
    #[default]
    Open,
    /// A close frame is queued, and nothing may follow it.
    Closing,
    Broken,
}

impl Link {
    pub(crate) fn new(socket: OwnedWriteHalf) -> Self {
        Self { socket, outbox: Mutex::default(), attention: Notify::new() }
    }

    pub(crate) fn send(&self, message: &ServerMessage) {
        self.send_frame(Frame::text(message));
    }

    pub(super) fn send_frame(&self, frame: Frame) {
        if self.queue(frame) {
            self.flush();
        }
    }

    /// True if the caller must [`flush`](Self::flush). Otherwise someone else is already bound to.
    pub(crate) fn queue(&self, frame: Frame) -> bool {
        self.queue_in(&mut lock(&self.outbox), frame)
    }

    /// Queues a ping whose pong shows that everything before it arrived. Returns what [`queue`](Self::queue) does.
    pub(crate) fn queue_probe(&self) -> bool {
        let mut outbox = lock(&self.outbox);
        outbox.probes += 1;
        let probe = Frame::ping(&outbox.probes.to_be_bytes());
        self.queue_in(&mut outbox, probe)
    }

    pub(super) fn answers_latest_probe(&self, pong: &[u8]) -> bool {
        pong == lock(&self.outbox).probes.to_be_bytes()
    }

    pub(crate) fn flush(&self) {
        let mut outbox = lock(&self.outbox);
        if outbox.bytes <= MAX_INLINE_BYTES {
            self.write(&mut outbox);
        }
        if !outbox.frames.is_empty() || outbox.health == Health::Broken {
            self.attention.notify_one();
        }
    }

    /// Ends the connection once what is queued has been sent. The first code stands.
    pub(crate) fn close(&self, code: CloseCode) {
        let mut outbox = lock(&self.outbox);
        self.queue_in(&mut outbox, Frame::close(code));
        if outbox.health == Health::Open {
            outbox.health = Health::Closing;
        }
        self.attention.notify_one();
    }

    /// Writes what others could not, until the link is closed or broken.
    pub(super) async fn pump(&self) {
        loop {
            let (health, is_empty) = self.status();
            if health != Health::Open {
                return;
            }
            tokio::select! {
                () = self.attention.notified() => {}
                () = self.write_when_possible(), if !is_empty => {}
            }
        }
    }

    /// Sends the rest and then the end of the stream. False if the link was not closed in good order.
    pub(super) async fn say_goodbye(&self) -> bool {
        while self.status() == (Health::Closing, false) {
            self.write_when_possible().await;
        }
        self.status().0 == Health::Closing && SockRef::from(self.socket.as_ref()).shutdown(Shutdown::Write).is_ok()
    }

    /// Frees the system's buffers as soon as the socket is dropped, where it would go on trying to send them.
    pub(super) fn abort(&self) {
        let _ = SockRef::from(self.socket.as_ref()).set_linger(Some(Duration::ZERO));
    }

    fn status(&self) -> (Health, bool) {
        let outbox = lock(&self.outbox);
        (outbox.health, outbox.frames.is_empty())
    }

    fn queue_in(&self, outbox: &mut Outbox, Frame(frame): Frame) -> bool {
        if outbox.health != Health::Open {
            return false;
        }
        if outbox.bytes + outbox.frames.len() * FRAME_OVERHEAD_BYTES > MAX_QUEUED_BYTES {
            tracing::debug!("dropping a reader that has fallen behind");
            outbox.give_up();
            self.attention.notify_one();
            return false;
        }
        outbox.bytes += frame.len();
        outbox.frames.push_back(frame);
        outbox.frames.len() == 1
    }

    async fn write_when_possible(&self) {
        match self.socket.writable().await {
            Ok(()) => self.write(&mut lock(&self.outbox)),
            Err(_) => lock(&self.outbox).give_up(),
        }
    }

    fn write(&self, outbox: &mut Outbox) {
        let written = match outbox.frames.len() {
            0 => return,
            1 => self.socket.try_write(&outbox.frames[0]),
            count => {
                let slice = |index| IoSlice::new(outbox.frames.get(index).map_or(&[], |frame| frame));
                let slices: [_; FRAMES_AT_ONCE] = std::array::from_fn(slice);
                self.socket.try_write_vectored(&slices[..count.min(FRAMES_AT_ONCE)])
            }
        };
        match written {
            Ok(bytes) if bytes > 0 => outbox.consume(bytes),
            Err(error) if matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted) => {}
            _ => outbox.give_up(),
        }
    }
}

impl Outbox {
    fn consume(&mut self, mut bytes: usize) {
        self.bytes -= bytes;
        while let Some(sent) = self.frames.pop_front_if(|frame| frame.len() <= bytes) {
            bytes -= sent.len();
        }
        match self.frames.front_mut() {
            Some(partly_sent) => *partly_sent = partly_sent.slice(bytes..),
            None => self.frames.shrink_to(FRAMES_AT_ONCE),
        }
    }

    fn give_up(&mut self) {
        *self = Self { health: Health::Broken, ..Self::default() };
    }
}
