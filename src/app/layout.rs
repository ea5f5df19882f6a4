//! Where the header, the board and the panel go. Lengths are egui's points.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, Rect, pos2, vec2};

use super::Phase;
use crate::app::playback::CurrentView;
use crate::progress::TextSize;
use crate::rules::{BitBoard, Color, File, Rank, Square};

/// From the middle of a square, in squares. Its own corners are 0.71 away.
const NEAR: f32 = 0.78;

pub fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(vec2(1280.0, 800.0), 1.0, TextSize::Usual))
        .add_systems(Update, fit_to_window.in_set(Phase::Arrange));
}

/// The places of the header, the board and the panel in the window as it is now.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// Above 1 in a window larger than the design, so that text grows with the board.
    pub zoom: f32,
    pub pixels_per_point: f32,
    /// How much running text grows besides, where the window is too small to enlarge everything.
    pub text_scale: f32,
    /// Text is to be read from the back of a room.
    pub is_for_a_room: bool,
    /// Too small for the usual type and margins.
    pub is_compact: bool,
    pub window: Rect,
    pub header: Rect,
    /// The board with its frame.
    pub frame: Rect,
    /// The 64 squares, each a whole number of pixels.
    pub squares: Rect,
    pub panel: Rect,
}

/// What the panel beside the board must hold.
#[derive(Clone, Copy)]
enum Panel {
    ForARoom,
    /// A young child's, with no header above it.
    Pictures,
    Usual {
        answers: f32,
        text_scale: f32,
    },
}

fn fit_to_window(window: Single<&Window>, view: Res<CurrentView>, mut layout: ResMut<Layout>) {
    // A minimised window may report no size at all.
    let size = vec2(window.width(), window.height()).max(egui::Vec2::splat(240.0));
    layout.set_if_neq(if view.is_for_a_room() {
        Layout::for_a_room(size, window.scale_factor())
    } else if view.is_young() {
        Layout::for_a_child(size, window.scale_factor())
    } else {
        Layout::with_answers(
            size,
            window.scale_factor(),
            view.settings.text_size,
            view.answers().len(),
        )
    });
}

impl Layout {
    pub fn new(logical_size: egui::Vec2, scale_factor: f32, text: TextSize) -> Self {
        Self::with_answers(logical_size, scale_factor, text, 0)
    }

    /// The board gives way until the answers to a question have room.
    fn with_answers(
        logical_size: egui::Vec2,
        scale_factor: f32,
        text: TextSize,
        answers: usize,
    ) -> Self {
        let wanted = fitting(logical_size, 1280.0, 800.0) * text.factor();
        // Zooming further would bring in the compact layout, whose type is smaller.
        let zoom = wanted.min(fitting(logical_size, 960.0, 640.0));
        let text_scale = wanted / zoom;
        let panel = Panel::Usual { answers: answers as f32, text_scale };
        Self { text_scale, ..Self::arrange(logical_size / zoom, zoom, scale_factor, panel) }
    }

    /// Its words are few and large already, so the size of text changes nothing.
    fn for_a_child(logical_size: egui::Vec2, scale_factor: f32) -> Self {
        let zoom = fitting(logical_size, 1280.0, 800.0);
        Self::arrange(logical_size / zoom, zoom, scale_factor, Panel::Pictures)
    }

    /// The same picture at every size, with the header's place taken by buttons along the bottom.
    pub fn for_a_room(logical_size: egui::Vec2, scale_factor: f32) -> Self {
        let zoom = (logical_size.max_elem() / 940.0).min(logical_size.min_elem() / 660.0);
        // Any smaller, and a finger could not press the buttons.
        let zoom = zoom.max(0.8);
        Self::arrange(logical_size / zoom, zoom, scale_factor, Panel::ForARoom)
    }

    fn arrange(size: egui::Vec2, zoom: f32, scale_factor: f32, panel: Panel) -> Self {
        let is_for_a_room = matches!(panel, Panel::ForARoom);
        let pixels_per_point = scale_factor * zoom;
        let is_upright = size.x < size.y * 1.1;
        let is_compact = is_for_a_room
            || size.x < 760.0 && !is_upright
            || size.x < 560.0
            || size.y < if is_upright { 900.0 } else { 560.0 };
        let (margin, header_height) = if is_compact { (8.0, 48.0) } else { (22.0, 60.0) };
        let header_height = header_height * if is_for_a_room && size.x < 640.0 { 2.0 } else { 1.0 };
        let header_height = if matches!(panel, Panel::Pictures) { 0.0 } else { header_height };
        let window = Rect::from_min_size(Pos2::ZERO, size);
        let (header, body) = match is_for_a_room {
            true => (
                window.with_min_y(size.y - header_height),
                window.with_max_y(size.y - header_height),
            ),
            false => window.split_top_bottom_at_y(header_height),
        };
        let body = body.shrink(margin);
        let gap = if is_upright { margin } else { margin * 1.45 };
        let least_panel = panel.least(is_upright, is_compact);
        let beside = if is_upright { egui::Vec2::Y } else { egui::Vec2::X };
        let side = (body.size() - beside * (gap + least_panel)).min_elem();

        let snap = |length: f32| (length * pixels_per_point).floor() / pixels_per_point;
        let border = snap((side * if is_for_a_room { 0.052 } else { 0.035 }).max(14.0));
        let grid = 8.0 * snap((side.max(160.0) - 2.0 * border) / 8.0);
        let side = grid + 2.0 * border;
        let (corner, panel) = if is_upright {
            board_above_panel(body, side, gap)
        } else {
            board_beside_panel(body, side, gap)
        };
        let frame =
            Rect::from_min_size(pos2(snap(corner.x), snap(corner.y)), egui::Vec2::splat(side));
        Self {
            zoom,
            pixels_per_point,
            text_scale: 1.0,
            is_for_a_room,
            is_compact,
            window,
            header,
            frame,
            squares: frame.shrink(border),
            panel,
        }
    }

    pub fn square_size(&self) -> f32 {
        self.squares.width() / 8.0
    }

    /// A point of the window, in squares from the board's centre with y upwards.
    pub fn to_board(self, point: Pos2) -> Vec2 {
        let offset = (point - self.squares.center()) / self.square_size();
        Vec2::new(offset.x, -offset.y)
    }

    pub fn square_centre(&self, square: Square, orientation: Color) -> Pos2 {
        let place = board_position(square, orientation);
        self.squares.center() + vec2(place.x, -place.y) * self.square_size()
    }

    /// As [`Self::square_at`], but a point just beside one of the `likely` squares counts as on it.
    pub fn square_near(&self, point: Pos2, orientation: Color, likely: BitBoard) -> Option<Square> {
        let away =
            |square| self.square_centre(square, orientation).distance(point) / self.square_size();
        let exact = self.square_at(point, orientation);
        let near = likely
            .into_iter()
            .filter(|&it| away(it) < NEAR)
            .min_by(|&a, &b| away(a).total_cmp(&away(b)));
        exact.filter(|&it| likely.has(it)).or(near).or(exact)
    }

    pub fn square_at(&self, point: Pos2, orientation: Color) -> Option<Square> {
        let cell = (self.to_board(point) * facing(orientation) + 4.0).floor();
        let index = |value: f32| (value >= 0.0).then_some(value as usize);
        Some(Square::new(File::try_index(index(cell.x)?)?, Rank::try_index(index(cell.y)?)?))
    }
}

impl Panel {
    /// Its height below an upright board, and otherwise its width.
    fn least(self, is_upright: bool, is_compact: bool) -> f32 {
        let (answers, text_scale) = match self {
            Self::ForARoom => return if is_upright { 250.0 } else { 345.0 },
            Self::Pictures => return if is_compact { 272.0 } else { 380.0 },
            Self::Usual { answers, text_scale } => (answers, text_scale),
        };
        let usual: f32 = if !is_compact {
            380.0
        } else if is_upright {
            250.0
        } else {
            310.0
        };
        if answers == 0.0 {
            usual
        } else if is_upright {
            let (rest, row) = if is_compact { (150.0, 48.0) } else { (320.0, 56.0) };
            usual.max(rest + answers * row * text_scale)
        } else {
            (usual.max(100.0 * answers) * text_scale).min(520.0)
        }
    }
}

/// The zoom at which a design of this size fills the window. It never shrinks.
fn fitting(window: egui::Vec2, long: f32, short: f32) -> f32 {
    (window.max_elem() / long).min(window.min_elem() / short).max(1.0)
}

/// Gives the corner of the board, and the panel.
fn board_above_panel(body: Rect, side: f32, gap: f32) -> (Pos2, Rect) {
    let width = body.width().min(side.max(640.0));
    let top = pos2(body.center().x - width / 2.0, body.top() + side + gap);
    (
        pos2(body.center().x - side / 2.0, body.top()),
        Rect::from_min_max(top, pos2(top.x + width, body.bottom())),
    )
}

/// Gives the corner of the board, and the panel.
fn board_beside_panel(body: Rect, side: f32, gap: f32) -> (Pos2, Rect) {
    let width = (body.width() - side - gap).min(520.0);
    let left = body.center().x - (side + gap + width) / 2.0;
    let height = side.max(body.height().min(660.0));
    let panel = Rect::from_min_size(
        pos2(left + side + gap, body.center().y - height / 2.0),
        vec2(width, height),
    );
    (pos2(left, body.center().y - side / 2.0), panel)
}

/// The centre of a square, in squares from the board's centre, with `orientation` at the bottom.
pub fn board_position(square: Square, orientation: Color) -> Vec2 {
    (Vec2::new(square.file() as u8 as f32, square.rank() as u8 as f32) - 3.5) * facing(orientation)
}

fn facing(orientation: Color) -> f32 {
    if orientation == Color::White { 1.0 } else { -1.0 }
}
