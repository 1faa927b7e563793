//! An invite as a QR code.

use qrcodegen::QrCodeEcc;
use serde::Serialize;

/// Scanners need a light margin. Two modules are enough on a screen, and leave more room for the code.
const MARGIN: i32 = 2;

/// A square of modules, margin included. `true` is dark.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct QrCode {
    pub rows: Vec<Vec<bool>>,
}

impl QrCode {
    /// None for a text of thousands of bytes.
    pub fn new(text: &str) -> Option<Self> {
        // The least error correction gives the largest modules, which is what counts from the back of a room.
        let code = qrcodegen::QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
        let side = -MARGIN..code.size() + MARGIN;
        Some(Self { rows: side.clone().map(|y| side.clone().map(|x| code.get_module(x, y)).collect()).collect() })
    }
}
