//! The sending half of a WebSocket, which any task may use without waiting.
//!
//! Whoever queues a frame usually writes it too, in one call that does not block. The connection's own task takes
//! over only if the socket is full or the frame is large.

mod frame;

use std::{
    collections::VecDeque,
    io::{self, IoSlice},
    sync::Mutex,
};

use axum::body::Bytes;
use mazerace_protocol::{CloseCode, ServerMessage};
use tokio::sync::Notify;

pub(crate) use self::frame::Frame;
use crate::{lock::lock, stream::Writer};

/// A reader that is further behind than this is dropped. The largest `race` and `results` fit together.
const MAX_QUEUED_BYTES: usize = 4 * 1024 * 1024;
/// More than this is left to the connection's own task, so that no task copies a large maze for a whole room.
const MAX_INLINE_BYTES: usize = 16 * 1024;
/// What a queued frame costs besides its bytes, so that a flood of tiny ones is bounded in memory too.
const FRAME_OVERHEAD_BYTES: usize = 64;
/// The most frames in one write, and the capacity that an empty queue keeps.
const FRAMES_AT_ONCE: usize = 16;

pub(crate) struct SocketSender {
    socket: Writer,
    queue: Mutex<SendQueue>,
    /// Wakes the connection's own task.
    wake_task: Notify,
}

#[derive(Default)]
struct SendQueue {
    frames: VecDeque<Bytes>,
    bytes: usize,
    status: Status,
    probes: u64,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Status {
    #[default]
    Open,
    /// A close frame is queued, and nothing may follow it.
    Closing,
    Broken,
}

impl SocketSender {
    pub(crate) fn new(socket: Writer) -> Self {
        Self { socket, queue: Mutex::default(), wake_task: Notify::new() }
    }

    pub(crate) fn send(&self, message: &ServerMessage) {
        self.send_frame(Frame::text(message));
    }

    pub(crate) fn send_frame(&self, frame: Frame) {
        if self.queue(frame) {
            self.flush();
        }
    }

    /// True if the caller must [`flush`](Self::flush). Otherwise an earlier caller will.
    pub(crate) fn queue(&self, frame: Frame) -> bool {
        self.push(&mut lock(&self.queue), frame)
    }

    /// Queues a ping whose pong shows that everything before it arrived. Returns what [`queue`](Self::queue) does.
    pub(crate) fn queue_probe(&self) -> bool {
        let mut queue = lock(&self.queue);
        queue.probes += 1;
        let probe = Frame::ping(&queue.probes.to_be_bytes());
        self.push(&mut queue, probe)
    }

    pub(crate) fn answers_latest_probe(&self, pong: &[u8]) -> bool {
        pong == lock(&self.queue).probes.to_be_bytes()
    }

    pub(crate) fn flush(&self) {
        let mut queue = lock(&self.queue);
        if queue.bytes <= MAX_INLINE_BYTES {
            self.write(&mut queue);
        }
        if !self.is_empty(&queue) || queue.status == Status::Broken {
            self.wake_task.notify_one();
        }
    }

    /// Ends the connection once what is queued has been sent. The first code stands.
    pub(crate) fn close(&self, code: CloseCode) {
        let mut queue = lock(&self.queue);
        self.push(&mut queue, Frame::close(code));
        if queue.status == Status::Open {
            queue.status = Status::Closing;
        }
        self.wake_task.notify_one();
    }

    /// Run by the connection's own task: writes what other tasks left queued.
    pub(crate) async fn write_until_closed(&self) {
        loop {
            let (status, is_empty) = self.status_and_is_empty();
            if status != Status::Open {
                return;
            }
            if is_empty {
                self.wake_task.notified().await;
            } else {
                // Boxed, since few connections ever wait for their socket.
                Box::pin(self.write_unless_woken()).await;
            }
        }
    }

    /// Sends the rest and then the end of the stream. False if the socket broke, or no close frame was queued.
    pub(crate) async fn shut_down(&self) -> bool {
        while self.status_and_is_empty() == (Status::Closing, false) {
            self.write_when_possible().await;
        }
        self.status_and_is_empty().0 == Status::Closing && self.socket.shut_down().is_ok()
    }

    /// See [`Writer::abort`].
    pub(crate) fn abort(&self) {
        self.socket.abort();
    }

    fn status_and_is_empty(&self) -> (Status, bool) {
        let queue = lock(&self.queue);
        (queue.status, self.is_empty(&queue))
    }

    fn is_empty(&self, queue: &SendQueue) -> bool {
        queue.frames.is_empty() && !self.socket.has_unsent()
    }

    fn push(&self, queue: &mut SendQueue, Frame(frame): Frame) -> bool {
        if queue.status != Status::Open {
            return false;
        }
        if queue.bytes + queue.frames.len() * FRAME_OVERHEAD_BYTES > MAX_QUEUED_BYTES {
            tracing::debug!("dropping a reader that has fallen behind");
            queue.mark_broken();
            self.wake_task.notify_one();
            return false;
        }
        queue.bytes += frame.len();
        queue.frames.push_back(frame);
        queue.frames.len() == 1
    }

    async fn write_unless_woken(&self) {
        tokio::select! {
            () = self.wake_task.notified() => {}
            () = self.write_when_possible() => {}
        }
    }

    async fn write_when_possible(&self) {
        match self.socket.writable().await {
            Ok(()) => self.write(&mut lock(&self.queue)),
            Err(_) => lock(&self.queue).mark_broken(),
        }
    }

    fn write(&self, queue: &mut SendQueue) {
        if self.is_empty(queue) {
            return;
        }
        let slice = |index| IoSlice::new(queue.frames.get(index).map_or(&[], |frame| frame));
        let slices: [_; FRAMES_AT_ONCE] = std::array::from_fn(slice);
        match self.socket.try_write(&slices[..queue.frames.len().min(FRAMES_AT_ONCE)]) {
            Ok(bytes) if bytes > 0 || queue.frames.is_empty() => queue.consume(bytes),
            Err(error) if matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted) => {}
            _ => queue.mark_broken(),
        }
    }
}

impl SendQueue {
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

    fn mark_broken(&mut self) {
        *self = Self { status: Status::Broken, ..Self::default() };
    }
}
