//! Pictures are rasterised at the size at which they are shown, so they are always sharp.

use bevy::math::{UVec2, Vec2};
use resvg::{tiny_skia, usvg};

pub use crate::media::Art;

/// From the middle of its picture, in widths of that, with y upwards.
pub const FINGERTIP: Vec2 = Vec2::new(-0.21, 0.44);

/// Rows of sRGB pixels with straight alpha.
pub struct Bitmap {
    pub size: UVec2,
    pub rgba: Vec<u8>,
}

impl Art {
    /// In squares.
    pub fn size(self) -> Vec2 {
        self.squares().into()
    }

    pub fn rasterise(self, pixels_per_square: u32) -> Option<Bitmap> {
        let tree = usvg::Tree::from_str(&self.svg(), &usvg::Options::default()).ok()?;
        let size = self.size().as_uvec2() * pixels_per_square;
        let mut pixmap = tiny_skia::Pixmap::new(size.x, size.y)?;
        let scale = size.x as f32 / tree.size().width();
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        let mut rgba = pixmap.take_demultiplied();
        if let Self::GreyFace(_) = self {
            for [red, green, blue, _] in rgba.as_chunks_mut().0 {
                let pale = 150 + *red / 12 + *green / 4 + *blue / 24;
                (*red, *green, *blue) = (pale, pale, pale);
            }
        }
        Some(Bitmap { size, rgba })
    }
}
