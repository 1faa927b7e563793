//! A client's connection, with or without TLS, and its two halves.
//!
//! A room writes to a connection from any task and without waiting, which an async TLS stream does not allow. So after
//! a WebSocket's upgrade, the halves drive rustls themselves.

use std::{
    io::{self, IoSlice, Read, Write},
    net::Shutdown,
    pin::Pin,
    sync::{Arc, Mutex},
    task::{Context, Poll},
    time::Duration,
};

use rustls::ServerConnection;
use socket2::SockRef;
use tokio::{
    io::{AsyncRead, ReadBuf},
    net::{
        TcpStream,
        tcp::{OwnedReadHalf, OwnedWriteHalf},
    },
};
use tokio_rustls::server::TlsStream;
use tokio_util::either::Either;

use crate::lock::lock;

pub(crate) type Stream = Either<TcpStream, Box<TlsStream<TcpStream>>>;

pub(crate) struct Reader {
    tcp: OwnedReadHalf,
    tls: Option<Arc<Mutex<ServerConnection>>>,
}

pub(crate) struct Writer {
    tcp: OwnedWriteHalf,
    tls: Option<Arc<Mutex<ServerConnection>>>,
}

pub(crate) fn split(stream: Stream) -> (Reader, Writer) {
    let (tcp, tls) = match stream {
        Either::Left(tcp) => (tcp, None),
        Either::Right(stream) => {
            let (tcp, tls) = stream.into_inner();
            (tcp, Some(Arc::new(Mutex::new(tls))))
        }
    };
    let (reader, writer) = tcp.into_split();
    (Reader { tcp: reader, tls: tls.clone() }, Writer { tcp: writer, tls })
}

impl AsyncRead for Reader {
    fn poll_read(self: Pin<&mut Self>, context: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        let Self { tcp, tls } = self.get_mut();
        let Some(mut tls) = tls.as_deref().map(lock) else { return Pin::new(tcp).poll_read(context, buffer) };
        loop {
            match tls.reader().read(buffer.initialize_unfilled()) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                read => return Poll::Ready(read.map(|bytes| buffer.advance(bytes))),
            }
            match tls.read_tls(&mut PollRead(tcp, context)) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => return Poll::Pending,
                read => read?,
            };
            tls.process_new_packets().map_err(io::Error::other)?;
        }
    }
}

impl Writer {
    /// Takes what it can without waiting. Under TLS some of that may be left [unsent](Self::has_unsent).
    pub(crate) fn try_write(&self, slices: &[IoSlice<'_>]) -> io::Result<usize> {
        let Some(mut tls) = self.tls.as_deref().map(lock) else { return TryWrite(&self.tcp).write_vectored(slices) };
        self.send(&mut tls)?;
        let taken = tls.writer().write_vectored(slices)?;
        match self.send(&mut tls) {
            Err(error) if error.kind() != io::ErrorKind::WouldBlock => Err(error),
            _ => Ok(taken),
        }
    }

    /// Another write sends it, even one of nothing.
    pub(crate) fn has_unsent(&self) -> bool {
        self.tls.as_deref().is_some_and(|tls| lock(tls).wants_write())
    }

    pub(crate) async fn writable(&self) -> io::Result<()> {
        self.tcp.writable().await
    }

    /// Sends the end of the stream.
    pub(crate) fn shut_down(&self) -> io::Result<()> {
        if let Some(mut tls) = self.tls.as_deref().map(lock) {
            tls.send_close_notify();
            // The WebSocket's own close frame has already said that nothing was cut off.
            let _ = self.send(&mut tls);
        }
        SockRef::from(self.tcp.as_ref()).shutdown(Shutdown::Write)
    }

    /// Makes dropping the socket reset it, so that the system frees its buffers at once and sends no more.
    pub(crate) fn abort(&self) {
        let _ = SockRef::from(self.tcp.as_ref()).set_linger(Some(Duration::ZERO));
    }

    fn send(&self, tls: &mut ServerConnection) -> io::Result<()> {
        while tls.wants_write() {
            tls.write_tls(&mut TryWrite(&self.tcp))?;
        }
        Ok(())
    }
}

/// For a library that expects a blocking stream. It gives `WouldBlock` in place of waiting, and has the task woken later.
pub(crate) struct PollRead<'a, 'b, R>(pub(crate) &'a mut R, pub(crate) &'a mut Context<'b>);

impl<R: AsyncRead + Unpin> Read for PollRead<'_, '_, R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let mut buffer = ReadBuf::new(bytes);
        match Pin::new(&mut *self.0).poll_read(self.1, &mut buffer) {
            Poll::Ready(read) => read.map(|()| buffer.filled().len()),
            Poll::Pending => Err(io::ErrorKind::WouldBlock.into()),
        }
    }
}

/// Throws away tungstenite's own pongs, since all frames are sent through one queue.
impl<R> Write for PollRead<'_, '_, R> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct TryWrite<'a>(&'a OwnedWriteHalf);

impl Write for TryWrite<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_write(bytes)
    }

    fn write_vectored(&mut self, slices: &[IoSlice<'_>]) -> io::Result<usize> {
        // `send` costs less than `writev`.
        if let [only] = slices { self.write(only) } else { self.0.try_write_vectored(slices) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
