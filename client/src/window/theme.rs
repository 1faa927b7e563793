//! The look of the game: the palette's colours for egui, and the usual type sizes and gaps.

use egui::style::{Selection, WidgetVisuals};
use egui::{Color32, Context, CornerRadius, FontFamily, FontId, Margin, Shadow, Stroke, TextStyle, Theme, Vec2, vec2};
use mazerace_game::Tone;
use mazerace_game::picture::{Colour, palette};

pub(super) const WINDOW_SIZE: Vec2 = vec2(1180.0, 740.0);

pub(super) const GROUND: Color32 = to_egui(palette::GROUND);
pub(super) const PANEL: Color32 = to_egui(palette::PANEL);
pub(super) const RAISED: Color32 = to_egui(palette::RAISED);
pub(super) const HOVERED: Color32 = to_egui(palette::HOVERED);
pub(super) const TEXT: Color32 = to_egui(palette::TEXT);
pub(super) const MUTED: Color32 = to_egui(palette::MUTED);
pub(super) const ACCENT: Color32 = to_egui(palette::ACCENT);
pub(super) const GOOD: Color32 = to_egui(palette::GOOD);
pub(super) const BAD: Color32 = to_egui(palette::BAD);

pub(super) const WALL: Color32 = to_egui(palette::WALL);
pub(super) const GOLD: Color32 = to_egui(palette::GOLD);
pub(super) const SILVER: Color32 = to_egui(palette::SILVER);
pub(super) const BRONZE: Color32 = to_egui(palette::BRONZE);

pub(super) const SMALL: f32 = 15.0;
pub(super) const BODY: f32 = 18.0;
pub(super) const LARGE: f32 = 23.0;
pub(super) const HEADING: f32 = 34.0;

pub(super) const GAP: f32 = 12.0;
pub(super) const MARGIN: f32 = 24.0;
pub(super) const CONTROL_HEIGHT: f32 = 40.0;
pub(super) const CORNER: u8 = 10;

pub(super) fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(super) fn bold(size: f32) -> FontId {
    FontId::new(size, bold_family())
}

pub(super) fn bold_family() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub(super) fn colour(tone: Tone) -> Color32 {
    to_egui(tone.into())
}

/// Dresses egui's own widgets: text fields, sliders, menus and scroll bars.
pub(super) fn apply(ctx: &Context) {
    ctx.set_theme(Theme::Dark);
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
    ctx.style_mut(|style| {
        style.text_styles = [
            (TextStyle::Small, regular(SMALL)),
            (TextStyle::Body, regular(BODY)),
            (TextStyle::Button, regular(BODY)),
            (TextStyle::Heading, bold(HEADING)),
            (TextStyle::Monospace, FontId::monospace(BODY)),
        ]
        .into();
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = Vec2::splat(GAP);
        style.spacing.button_padding = vec2(GAP, 6.0);
        style.spacing.interact_size.y = 36.0;
        style.spacing.menu_margin = Margin::same(8);
        style.spacing.window_margin = Margin::same(MARGIN as i8);
        style.spacing.scroll.floating_allocated_width = 8.0;
        style.spacing.scroll.dormant_handle_opacity = 0.4;

        let visuals = &mut style.visuals;
        let widget = |fill, edge| WidgetVisuals {
            bg_fill: fill,
            weak_bg_fill: fill,
            bg_stroke: edge,
            corner_radius: CornerRadius::same(CORNER),
            fg_stroke: Stroke::new(1.5, TEXT),
            expansion: 0.0,
        };
        visuals.widgets.noninteractive = widget(PANEL, Stroke::new(1.0, RAISED));
        visuals.widgets.inactive = widget(RAISED, Stroke::new(1.0, RAISED));
        visuals.widgets.hovered = widget(HOVERED, Stroke::new(1.0, HOVERED));
        visuals.widgets.open = visuals.widgets.hovered;
        visuals.widgets.active = widget(HOVERED, Stroke::new(2.0, TEXT));
        visuals.selection = Selection { bg_fill: ACCENT.gamma_multiply(0.45), stroke: Stroke::new(2.0, ACCENT) };
        visuals.extreme_bg_color = GROUND;
        visuals.window_fill = PANEL;
        visuals.window_stroke = Stroke::new(1.0, HOVERED);
        visuals.window_corner_radius = CornerRadius::same(16);
        visuals.menu_corner_radius = CornerRadius::same(CORNER);
        visuals.popup_shadow = Shadow::NONE;
        visuals.slider_trailing_fill = true;
        visuals.text_cursor.stroke = Stroke::new(2.0, ACCENT);
        // A blinking cursor would keep a still screen at full frame rate.
        visuals.text_cursor.blink = false;
    });
}

/// egui's own conversion blends in linear light, which would make faint colours stronger than a page's.
pub(super) const fn to_egui(Colour([red, green, blue, opacity]): Colour) -> Color32 {
    const fn faded(channel: u8, opacity: u8) -> u8 {
        (channel as u16 * opacity as u16 / 255) as u8
    }
    Color32::from_rgba_premultiplied(faded(red, opacity), faded(green, opacity), faded(blue, opacity), opacity)
}
