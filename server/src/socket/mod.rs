//! One WebSocket's task: reading its frames, and closing it.

mod client;

use std::{
    future::poll_fn,
    io,
    ops::ControlFlow,
    pin::pin,
    sync::Arc,
    task::{Context, Poll},
    time::Duration,
};

use mazerace_protocol::{
    ClientMessage, CloseCode, ErrorCode, Failure, ServerMessage, compact, limits::MAX_MESSAGE_BYTES,
};
use mazerace_room::Incoming;
use tokio::{
    io::AsyncReadExt,
    time::{sleep_until, timeout},
};
use tungstenite::{
    Error, Message,
    error::ProtocolError,
    protocol::{Role, WebSocketConfig, WebSocketContext},
};

use self::client::Client;
use crate::{
    client_address::ClientAddress,
    hub::Hub,
    sender::{Frame, SocketSender},
    stream::{self, PollRead, Reader, Stream},
};

/// How long a closing connection has to take its last frames.
pub(crate) const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);
/// A few moves' worth. The buffer is zeroed for every read, and every connection has one.
const READ_BUFFER_BYTES: usize = 256;

const NORMAL_CLOSE: CloseCode = CloseCode(1000);
const PROTOCOL_ERROR: CloseCode = CloseCode(1002);
const NOT_UTF8: CloseCode = CloseCode(1007);

/// Serves a connection after its HTTP upgrade. `read_ahead` is what it sent along with that request.
pub(crate) async fn serve(hub: &Hub, stream: Stream, read_ahead: Vec<u8>, address: ClientAddress) {
    let (mut reader, writer) = stream::split(stream);
    let sender = Arc::new(SocketSender::new(writer));
    match hub.connections.register(&sender, hub.config.limits.max_connections) {
        Ok(registration) => {
            let mut client = Client::new(hub, &sender, registration.id, address);
            tokio::select! {
                biased;
                () = sender.write_until_closed() => {}
                code = read_frames(&mut client, &sender, &mut reader, read_ahead) => {
                    if let Some(code) = code {
                        sender.close(code);
                    }
                }
            }
        }
        Err(code) => {
            if code == CloseCode::SERVER_FULL {
                let full = Failure::new(ErrorCode::ServerFull, "The server is full. Try again in a little while.");
                sender.send(&ServerMessage::Error(full));
            }
            sender.close(code);
        }
    }
    if timeout(CLOSE_TIMEOUT, shut_down(&sender, &mut reader)).await != Ok(true) {
        sender.abort();
    }
}

/// Returns the code to close with, or `None` if the other end has gone.
async fn read_frames(
    client: &mut Client<'_>,
    sender: &SocketSender,
    reader: &mut Reader,
    read_ahead: Vec<u8>,
) -> Option<CloseCode> {
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_message_size(Some(MAX_MESSAGE_BYTES))
        .max_frame_size(Some(MAX_MESSAGE_BYTES));
    let mut websocket = WebSocketContext::from_partially_read(read_ahead, Role::Server, Some(config));

    // Reset only when it fires, so that a message costs no timer update.
    let mut timer = pin!(sleep_until(client.deadline().into()));
    loop {
        tokio::select! {
            biased;
            () = &mut timer => {
                client.handle_timeout();
                timer.as_mut().reset(client.deadline().into());
            }
            message = poll_fn(|context| poll_message(&mut websocket, reader, context)) => match decode(message, client, sender) {
                Ok(frame) => client.handle_frame(frame),
                Err(code) => return code,
            },
        }
        if let ControlFlow::Break(code) = client.run_actions().await {
            return code;
        }
    }
}

fn poll_message(
    websocket: &mut WebSocketContext,
    reader: &mut Reader,
    context: &mut Context,
) -> Poll<Result<Message, Error>> {
    match websocket.read(&mut PollRead(reader, context)) {
        Err(Error::Io(error)) if error.kind() == io::ErrorKind::WouldBlock => Poll::Pending,
        read => Poll::Ready(read),
    }
}

/// Also answers a ping, and notes a pong. It fails as [`read_frames`] returns.
fn decode(
    message: Result<Message, Error>,
    client: &Client,
    sender: &SocketSender,
) -> Result<Incoming, Option<CloseCode>> {
    match message.map_err(|error| close_code_for(&error))? {
        Message::Text(text) => Ok(Incoming::Text(ClientMessage::decode(&text))),
        Message::Binary(frame) => Ok(Incoming::Binary(compact::Move::decode(&frame))),
        Message::Frame(_) => Ok(Incoming::Binary(None)),
        Message::Ping(payload) => {
            sender.send_frame(Frame::pong(&payload));
            Ok(Incoming::Control)
        }
        Message::Pong(payload) => {
            client.handle_pong(&payload);
            Ok(Incoming::Control)
        }
        Message::Close(_) => Err(Some(NORMAL_CLOSE)),
    }
}

fn close_code_for(error: &Error) -> Option<CloseCode> {
    match error {
        Error::Capacity(_) => Some(CloseCode::TOO_LARGE),
        Error::Utf8(_) => Some(NOT_UTF8),
        Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => None,
        Error::Protocol(_) => Some(PROTOCOL_ERROR),
        _ => None,
    }
}

/// Returns whether the connection was closed cleanly.
///
/// Reads to the end too: closing with unread input would reset the connection, and could lose the close frame.
async fn shut_down(sender: &SocketSender, reader: &mut Reader) -> bool {
    if !sender.shut_down().await {
        return false;
    }
    let mut discarded = vec![0; MAX_MESSAGE_BYTES];
    while reader.read(&mut discarded).await.is_ok_and(|bytes| bytes > 0) {}
    true
}
