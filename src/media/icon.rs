//! The shapes of the icons.

use crate::art::{CROSS, STAR, TICK};
use crate::session::view::Icon;

impl Icon {
    /// To be stroked, in a square of 100.
    pub fn path(self) -> &'static str {
        match self {
            Self::Star | Self::EmptyStar => STAR,
            Self::Tick => TICK,
            Self::Cross => CROSS,
            Self::Bulb => "M38 70c0-12-14-16-14-34a26 26 0 0 1 52 0c0 18-14 22-14 34zM41 88h18",
            Self::Eye => "M7 50q43-54 86 0-43 54-86 0zM50 41a9 9 0 1 0 .1 0",
            Self::Undo => "M36 18L15 39l21 21M17 39h44a22 22 0 0 1 0 44H42",
            Self::Restart => "M81 60A33 33 0 1 1 77 30M81 12v22H59",
            Self::Flip => "M31 84V18M14 34l17-17 17 17M69 16v66M52 66l17 17 17-17",
            Self::Left => "M62 22L34 50l28 28",
            Self::Right => "M38 22l28 28-28 28",
            Self::Skip => "M22 24l26 26-26 26M54 24l26 26-26 26",
            Self::Play => "M32 20l46 30-46 30z",
            Self::Flag => "M25 88V16h55L66 36l14 20H25",
            Self::Person => "M50 14a18 18 0 1 0 .1 0M17 88q3-26 33-26t33 26",
            Self::Pen => "M16 84l5-21 47-47 16 16-47 47z",
            Self::Dots => {
                "M50 46v8M50 14v.1M50 86v.1M14 50v.1M86 50v.1M25 25v.1M75 25v.1M25 75v.1M75 75v.1"
            }
            Self::Shield => "M50 10l34 12v28q0 28-34 40-34-12-34-40V22z",
            Self::Crown => "M20 80L12 30l24 20 14-30 14 30 24-20-8 50z",
            Self::Question => "M32 34a18 18 0 1 1 26 16q-8 4-8 14M50 84v.1",
            Self::Pointer => "M28 12v66l18-15 12 26 13-6-12-25h23z",
            Self::Sliders => "M12 24h76M12 50h76M12 76h76M34 14v20M68 40v20M42 66v20",
            Self::Speaker => "M12 38h16l22-20v64L28 62H12zM66 36q10 14 0 28M79 24q19 26 0 52",
            Self::Link => {
                "M38 62l24-24M44 28l9-9a19 19 0 0 1 28 28l-9 9M56 72l-9 9a19 19 0 0 1-28-28l9-9"
            }
            Self::Arrow => "M12 50h74M60 24l26 26-26 26",
            Self::House => "M10 50L50 14l40 36M22 42v44h20V62h16v24h20V42",
            Self::Lock => "M22 46h56v40H22zM34 46V30a16 16 0 0 1 32 0v16M50 61v10",
            Self::Equals => "M22 36h56M22 64h56",
            Self::Speech => "M14 20h72v46H46L26 84V66H14z",
            Self::Folder => "M11 22h28l10 12h40v46H11z",
            Self::Save => "M50 12v48M30 42l20 20 20-20M16 68v18h68V68",
            Self::Clipboard => "M34 20H20v68h60V20H66M36 11h28v18H36z",
            Self::Book => "M50 28Q34 16 11 20v56q23-4 39 8 16-12 39-8V20q-23-4-39 8v54",
            Self::Alert => "M50 9a41 41 0 1 0 .1 0M50 30v24M50 70v.1",
        }
    }
}
