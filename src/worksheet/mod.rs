//! All that is printed: worksheets and their keys, a class's pack, pages for home and diplomas.
//!
//! Each page is composed as SVG, and the pages then make a PDF.

mod diagram;
mod diploma;
mod exercise;
mod flow;
mod home;
mod maker;
mod pack;
mod pictures;
mod sheet;
#[cfg(test)]
mod tests;
mod text;

use std::sync::Arc;

use krilla::Document;
use krilla::geom::Size;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::pausing::pause;
use crate::words::{Message, msg};
pub use diploma::Diploma;
pub use flow::Flow;
pub use home::HomePage;
pub use maker::{SheetMaker, SheetOrder};
pub use pack::Pack;
pub use sheet::{PER_PAGE, Worksheet};
pub use text::{can_print, name_or_line};

/// Lengths are in points.
const MARGIN: f32 = 34.0;
const GUTTER: f32 = 16.0;

/// The size of the sheet that is printed on.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    pub fn name(self) -> Message {
        match self {
            Self::A4 => msg!("paper-a4"),
            Self::Letter => msg!("paper-letter"),
        }
    }

    fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

/// Of pages in SVG.
pub async fn pdf(pages: &[String], paper: Paper) -> Result<Vec<u8>, Message> {
    try_pdf(pages, paper).await.ok_or_else(|| msg!("sheet-failed"))
}

fn at(x: f32, y: f32, svg: &str) -> String {
    format!(r#"<g transform="translate({x} {y})">{svg}</g>"#)
}

fn page(body: &str, paper: Paper) -> String {
    let (width, height) = paper.size();
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="Noto Sans">{body}</svg>"#
    )
}

async fn try_pdf(pages: &[String], paper: Paper) -> Option<Vec<u8>> {
    let mut fonts = usvg::fontdb::Database::new();
    for font in [notosans::REGULAR_TTF, notosans::BOLD_TTF] {
        fonts.load_font_source(usvg::fontdb::Source::Binary(Arc::new(font)));
    }
    let options = usvg::Options { fontdb: Arc::new(fonts), ..usvg::Options::default() };
    let (mut document, size) = (Document::new(), Size::from_wh(paper.size().0, paper.size().1)?);
    for svg in pages {
        pause().await;
        let tree = usvg::Tree::from_str(svg, &options).ok()?;
        pause().await;
        let mut page = document.start_page_with(PageSettings::new(size));
        page.surface().draw_svg(&tree, size, SvgSettings::default())?;
    }
    pause().await;
    document.finish().ok()
}
