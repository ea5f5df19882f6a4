use bevy::color::Color;
use bevy_egui::egui::Color32;

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub const PAGE: Color32 = rgb(0xf7f3ea);
pub const CARD: Color32 = rgb(0xffffff);
pub const BORDER: Color32 = rgb(0xe3dccd);
pub const OUTLINE: Color32 = rgb(0xcfc6b3);
pub const TEXT: Color32 = rgb(0x26221f);
pub const QUIET: Color32 = rgb(0x5d564e);
pub const ACTION: Color32 = rgb(0x1f6b53);
pub const ACTION_PRESSED: Color32 = rgb(0x175341);
pub const ACTION_TINT: Color32 = rgb(0xe3eee8);
pub const DANGER: Color32 = rgb(0xc2410c);
pub const DANGER_TEXT: Color32 = rgb(0x9a3412);
pub const DANGER_TINT: Color32 = rgb(0xfdeee3);
pub const DANGER_SQUARE: Color32 = rgb(0xf0a784);
pub const GUIDE: Color32 = rgb(0x1d5fa8);
pub const GUIDE_TINT: Color32 = rgb(0xe6eef8);
pub const STAR: Color32 = rgb(0xe0a526);
pub const AMBER: Color32 = rgb(0xb87809);
pub const STAR_TEXT: Color32 = rgb(0x7a5200);
pub const STAR_TINT: Color32 = rgb(0xfcf2d6);
pub const LIGHT_SQUARE: Color32 = rgb(0xefe3c8);
pub const DARK_SQUARE: Color32 = rgb(0x7f9f8a);
pub const FRAME: Color32 = rgb(0x33473e);
pub const HIGHLIGHT: Color32 = rgb(0xf4d35e);

pub fn sprite_color(color: Color32) -> Color {
    Color::srgb_u8(color.r(), color.g(), color.b())
}

pub fn css(color: Color32) -> String {
    format!("#{:02x}{:02x}{:02x}", color.r(), color.g(), color.b())
}
