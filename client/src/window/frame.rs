//! One turn of the window's loop: input, scale, screens, and the wait until the next.

use std::thread;
use std::time::{Duration, Instant};

use egui::{Context, Pos2, Vec2, vec2};
use egui_miniquad::EguiMq;
use macroquad::miniquad::RenderingBackend;
use macroquad::miniquad::window::{
    dpi_scale, screen_size, set_fullscreen, set_ime_enabled, set_ime_position, set_window_size,
};

use super::app::App;
use super::clipboard::Clipboard;
use super::fonts::Fonts;
use super::input::{Listener, Source};
use super::navigation::Stack;
use super::theme;

/// Nothing can wake the loop, so a still screen looks for input and news this often.
const STILL_FRAME: Duration = Duration::from_millis(100);
/// Someone who has just touched a key or the mouse is likely to again, and must not feel that wait.
const ALERT_FOR: Duration = Duration::from_millis(1500);
/// Below this many points a side, nothing useful fits.
const SMALLEST_SIDE: f32 = 120.0;

pub(super) struct Frames {
    gui: EguiMq,
    listener: Listener,
    clipboard: Clipboard,
    fonts: Fonts,
    shortest_frame: Duration,
    last_frame: Instant,
    last_input: Instant,
    last_size: Vec2,
    moving: bool,
    full_screen: Option<bool>,
    /// Where the input method was last told that the text's cursor is. The outer option is none before the first frame.
    text_cursor: Option<Option<Pos2>>,
}

impl Frames {
    pub(super) fn new(max_fps: u32, source: Source) -> Self {
        macroquad::input::prevent_quit();
        let gui = with_renderer(EguiMq::new);
        theme::apply(gui.egui_ctx());
        enlarge_on_dense_screen();
        let now = Instant::now();
        Self {
            listener: Listener::new(source),
            clipboard: Clipboard::default(),
            fonts: Fonts::load(gui.egui_ctx()),
            gui,
            shortest_frame: Duration::from_secs(1) / max_fps,
            last_frame: now,
            last_input: now,
            last_size: Vec2::ZERO,
            moving: true,
            full_screen: None,
            text_cursor: None,
        }
    }

    pub(super) fn run(&mut self, app: &mut App, stack: &mut Stack) {
        self.listener.listen(&mut app.input, &mut self.gui, self.clipboard.is_pasting());
        if app.input.dropped.take_if(|path| path.is_dir()).is_some() {
            app.toasts.warn(t!("dropped-folder"));
        }
        let pixels = Vec2::from(screen_size());
        if app.input.any || pixels != self.last_size {
            self.last_input = Instant::now();
            self.last_size = pixels;
        }
        if app.input.key_changes.is_empty() {
            self.sleep();
        }
        self.last_frame = Instant::now();
        if macroquad::input::is_quit_requested() {
            stack.ask_to_quit(app);
        }
        self.follow_full_screen(app.profile.preferences.full_screen);

        macroquad::window::clear_background(theme::GROUND.to_array().into());
        self.fonts.install_when_ready(self.gui.egui_ctx());
        scale(self.gui.egui_ctx(), pixels);
        let pass = |_: &mut dyn RenderingBackend, ctx: &Context| {
            self.listener.fix_egui_input(ctx, &app.input);
            self.clipboard.deliver(ctx, &mut app.toasts);
            stack.update(ctx, app);
            if ctx.screen_rect().size().min_elem() >= SMALLEST_SIDE {
                stack.show(ctx, app);
                app.toasts.show(ctx);
            }
            self.clipboard.take_requests(ctx);
            follow_text_cursor(ctx, &mut self.text_cursor);
            self.moving = ctx.has_requested_repaint();
        };
        with_renderer(|renderer| {
            self.gui.run(renderer, pass);
            self.gui.draw(renderer);
        });
    }

    /// Input is gathered only between frames, so a frame with a key stroke to show skips this wait.
    fn sleep(&self) {
        let alert = self.moving || self.last_input.elapsed() < ALERT_FOR;
        let frame = if alert { self.shortest_frame } else { STILL_FRAME };
        thread::sleep(frame.saturating_sub(self.last_frame.elapsed()));
    }

    fn follow_full_screen(&mut self, wanted: bool) {
        if self.full_screen.replace(wanted).is_some_and(|before| before != wanted) {
            set_fullscreen(wanted);
        }
    }
}

#[allow(unsafe_code, reason = "macroquad has no other way to lend its renderer")]
fn with_renderer<T>(paint: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: this is the window's thread, and nothing in `paint` calls macroquad, which would use the renderer too.
    let mut internals = unsafe { macroquad::window::get_internal_gl() };
    internals.flush();
    paint(internals.quad_context)
}

/// An input method such as Pinyin swallows W, A, S and D, so it is on only while a text field has the focus.
fn follow_text_cursor(ctx: &Context, told: &mut Option<Option<Pos2>>) {
    let cursor = ctx.output(|output| output.ime).map(|field| field.cursor_rect.left_bottom() * ctx.pixels_per_point());
    let before = told.replace(cursor);
    if before.map(|before| before.is_some()) != Some(cursor.is_some()) {
        set_ime_enabled(cursor.is_some());
    }
    if let Some(Pos2 { x, y }) = cursor.filter(|_| before != Some(cursor)) {
        set_ime_position(x as i32, y as i32);
    }
}

/// Some systems take the size of a new window in pixels, which on a dense screen makes it tiny.
fn enlarge_on_dense_screen() {
    // A little less than the usual size, since such screens are often short in points.
    let wanted = theme::WINDOW_SIZE * dpi_scale() * 0.85;
    if Vec2::from(screen_size()) == theme::WINDOW_SIZE && wanted.x > theme::WINDOW_SIZE.x {
        set_window_size(wanted.x as u32, wanted.y as u32);
    }
}

/// Grows everything with the window, for a projector, in steps so that the fonts are seldom redrawn.
fn scale(ctx: &Context, pixels: Vec2) {
    let fit = (pixels / dpi_scale() / vec2(1080.0, 680.0)).min_elem();
    let zoom = ((fit * 8.0).floor() / 8.0).clamp(0.5, 3.0);
    ctx.set_pixels_per_point(dpi_scale() * zoom);
}
