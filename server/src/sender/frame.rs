//! Outgoing WebSocket frames. A server's are not masked, so one encoding serves every recipient.

use axum::body::Bytes;
use mazerace_protocol::{CloseCode, ServerMessage};
use tungstenite::protocol::frame::{
    FrameHeader,
    coding::{Control, Data, OpCode},
};

/// A whole frame, header included. Clones share the bytes.
#[derive(Clone)]
pub(crate) struct Frame(pub(super) Bytes);

impl Frame {
    pub(crate) fn text(message: &ServerMessage) -> Self {
        Self::new(OpCode::Data(Data::Text), message.encode().as_bytes())
    }

    pub(crate) fn binary(payload: &[u8]) -> Self {
        Self::new(OpCode::Data(Data::Binary), payload)
    }

    pub(crate) fn ping(payload: &[u8]) -> Self {
        Self::new(OpCode::Control(Control::Ping), payload)
    }

    pub(crate) fn pong(payload: &[u8]) -> Self {
        Self::new(OpCode::Control(Control::Pong), payload)
    }

    pub(super) fn close(code: CloseCode) -> Self {
        Self::new(OpCode::Control(Control::Close), &code.0.to_be_bytes())
    }

    fn new(opcode: OpCode, payload: &[u8]) -> Self {
        let (header, length) = (FrameHeader { opcode, ..FrameHeader::default() }, payload.len() as u64);
        let mut bytes = Vec::with_capacity(header.len(length) + payload.len());
        header.format(length, &mut bytes).expect("writing to memory cannot fail");
        bytes.extend_from_slice(payload);
        Self(bytes.into())
    }
}
