//! One WebSocket connection: reading it, keeping it alive, holding it to the limits, and ending it.

mod client;
mod frame;
mod link;

use std::{
    net::IpAddr,
    pin::pin,
    sync::Arc,
    time::{Duration, Instant},
};

use futures_util::StreamExt;
use mazerace_protocol::{
    CloseCode, ErrorCode, Failure, ServerMessage,
    limits::{HELLO_TIMEOUT, MAX_MESSAGE_BYTES, MESSAGE_BURST, MESSAGES_PER_SECOND, PING_INTERVAL, SILENCE_TIMEOUT},
};
use tokio::{
    io::{self, AsyncReadExt},
    net::{TcpStream, tcp::OwnedReadHalf},
    time::{sleep, timeout},
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Error, Message,
        error::ProtocolError,
        protocol::{Role, WebSocketConfig},
    },
};

use self::client::Client;
pub(crate) use self::{frame::Frame, link::Link};
use crate::{
    allowance::{Allowance, Rate},
    hub::Hub,
};

/// How long a closing connection has to take its last frames.
pub(crate) const GOODBYE_TIMEOUT: Duration = Duration::from_secs(2);
/// A few moves' worth. The buffer is zeroed for every read, and every connection has one.
const READ_BUFFER_BYTES: usize = 512;

const NORMAL_CLOSE: CloseCode = CloseCode(1000);
const NOT_WEBSOCKET: CloseCode = CloseCode(1002);
const NOT_UTF8: CloseCode = CloseCode(1007);

/// Serves a connection whose handshake is done. `early` is what it sent along with its request.
pub(crate) async fn serve(hub: &Arc<Hub>, stream: TcpStream, early: Vec<u8>, address: IpAddr) {
    let (mut reader, writer) = stream.into_split();
    let link = Arc::new(Link::new(writer));
    match hub.links.register(&link, hub.config.limits.max_connections) {
        Ok(registration) => {
            let mut client = Client::new(hub, &link, registration.id, address);
            tokio::select! {
                biased;
                () = link.pump() => {}
                code = converse(&mut client, &link, &mut reader, early) => {
                    if let Some(code) = code {
                        link.close(code);
                    }
                }
            }
        }
        Err(code) => {
            if code == CloseCode::SERVER_FULL {
                let full = Failure::new(ErrorCode::ServerFull, "The server is full. Try again in a little while.");
                link.send(&ServerMessage::Error(full));
            }
            link.close(code);
        }
    }
    if timeout(GOODBYE_TIMEOUT, part(&link, &mut reader)).await != Ok(true) {
        link.abort();
    }
}

/// Returns the code to close with, or `None` if the other end has gone.
async fn converse(
    client: &mut Client<'_>,
    link: &Link,
    reader: &mut OwnedReadHalf,
    early: Vec<u8>,
) -> Option<CloseCode> {
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_message_size(Some(MAX_MESSAGE_BYTES))
        .max_frame_size(Some(MAX_MESSAGE_BYTES));
    // The library only reads. All that is sent goes through the link, so its own pongs are thrown away.
    let stream = io::join(reader, io::sink());
    let mut messages = WebSocketStream::from_partially_read(stream, early, Role::Server, Some(config)).await;

    let opened = Instant::now();
    let mut allowance = Allowance::new(Rate::per_second(MESSAGES_PER_SECOND, MESSAGE_BURST), opened);
    let (mut heard, mut next_ping) = (opened, opened + PING_INTERVAL);
    // Moved only when it rings, so that a message costs no timer.
    let mut alarm = pin!(sleep(PING_INTERVAL));
    loop {
        let message = tokio::select! {
            biased;
            () = &mut alarm => {
                let now = Instant::now();
                let hello_due = (!client.has_said_hello()).then_some(opened + HELLO_TIMEOUT);
                if hello_due.is_some_and(|due| due <= now) {
                    return Some(CloseCode::POLICY);
                }
                if heard + SILENCE_TIMEOUT <= now {
                    return None;
                }
                if next_ping <= now {
                    link.send_frame(Frame::ping(&[]));
                    next_ping = now + PING_INTERVAL;
                }
                alarm.as_mut().reset(hello_due.unwrap_or(next_ping).min(next_ping).min(heard + SILENCE_TIMEOUT).into());
                continue;
            }
            message = messages.next() => message?,
        };
        heard = Instant::now();
        if allowance.take(heard).is_err() {
            return Some(CloseCode::POLICY);
        }
        match message {
            Ok(Message::Text(text)) => {
                if let Err(code) = client.handle_text(&text).await {
                    return Some(code);
                }
            }
            Ok(Message::Ping(payload)) => link.send_frame(Frame::pong(&payload)),
            Ok(Message::Pong(payload)) => client.handle_pong(&payload),
            Ok(Message::Close(_)) => return Some(NORMAL_CLOSE),
            Ok(_) => link.send(&ServerMessage::Error(Failure::new(ErrorCode::BadMessage, "Send JSON in text frames."))),
            Err(error) => return close_code_for(&error),
        }
    }
}

fn close_code_for(error: &Error) -> Option<CloseCode> {
    match error {
        Error::Capacity(_) => Some(CloseCode::TOO_LARGE),
        Error::Utf8(_) => Some(NOT_UTF8),
        Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => None,
        Error::Protocol(_) => Some(NOT_WEBSOCKET),
        _ => None,
    }
}

/// Reads to the end too: closing with unread input would reset the connection, and could lose the close frame.
async fn part(link: &Link, reader: &mut OwnedReadHalf) -> bool {
    if !link.say_goodbye().await {
        return false;
    }
    let mut discarded = vec![0; MAX_MESSAGE_BYTES];
    while reader.read(&mut discarded).await.is_ok_and(|bytes| bytes > 0) {}
    true
}
