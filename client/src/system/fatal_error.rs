//! Telling the player why the program is ending.

#[cfg(not(all(windows, feature = "no-console")))]
pub(crate) fn report(message: &str) {
    use std::io::Write;
    // If this fails there is nowhere left to say so.
    let _ = writeln!(std::io::stderr(), "mazerace: {message}");
}

/// A program without a console has no standard error that anyone would see.
#[cfg(all(windows, feature = "no-console"))]
#[allow(unsafe_code, reason = "calls the system")]
pub(crate) fn report(message: &str) {
    #[link(name = "user32")]
    unsafe extern "system" {
        fn MessageBoxW(owner: usize, text: *const u16, title: *const u16, style: u32) -> i32;
    }
    const ERROR_ICON: u32 = 0x10;
    let [text, title] = [message, "Mazerace"].map(|text| Vec::from_iter(text.encode_utf16().chain([0])));
    // SAFETY: both strings end in a zero, and outlive the call.
    unsafe { MessageBoxW(0, text.as_ptr(), title.as_ptr(), ERROR_ICON) };
}
