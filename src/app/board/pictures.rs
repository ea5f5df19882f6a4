//! Gives each [`Picture`] a texture with one texel for each pixel on screen.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use crate::app::Phase;
use crate::app::art::{Art, Bitmap};
use crate::app::layout::Layout;

/// Keeps the longest arrow within the smallest texture limit, 2048 texels.
const MAX_PIXELS_PER_SQUARE: u32 = 256;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint_pictures.after(Phase::Draw));
}

/// Says which art a sprite shows.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Sprite)]
pub struct Picture(pub Art);

/// The art that has been rasterised at the present size of a square.
#[derive(Default)]
struct Textures {
    pixels_per_square: u32,
    made: HashMap<Art, Handle<Image>>,
}

fn paint_pictures(
    layout: Res<Layout>,
    mut textures: Local<Textures>,
    mut images: ResMut<Assets<Image>>,
    mut pictures: Query<(Ref<Picture>, &mut Sprite)>,
) {
    let pixels = (layout.square_size() * layout.pixels_per_point).round() as u32;
    let is_resized = textures.pixels_per_square != pixels;
    if is_resized {
        *textures = Textures { pixels_per_square: pixels, ..default() };
    }
    for (picture, mut sprite) in
        pictures.iter_mut().filter(|(picture, _)| is_resized || picture.is_changed())
    {
        let art = picture.0;
        let mut paint = |pixels| {
            art.rasterise(pixels).map(|bitmap| images.add(image(bitmap))).unwrap_or_default()
        };
        sprite.custom_size = Some(art.size());
        sprite.image = match art {
            // There are hundreds of arrows, and they are large, so each goes with its sprite.
            Art::Arrow(..) => paint(pixels.min(MAX_PIXELS_PER_SQUARE)),
            _ => textures.made.entry(art).or_insert_with(|| paint(pixels)).clone(),
        };
    }
}

fn image(Bitmap { size, rgba }: Bitmap) -> Image {
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    Image::new(
        extent,
        TextureDimension::D2,
        rgba,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}
