//! The pictures by which a child finds their own profile.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::words::{Message, msg};

/// A profile's picture. There are enough for a class to have one each.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Avatar {
    Apple,
    Balloon,
    Boat,
    Butterfly,
    Cake,
    Car,
    Cat,
    Cherry,
    Drum,
    Duck,
    Fish,
    Flower,
    Heart,
    House,
    IceCream,
    Kite,
    Ladybird,
    Leaf,
    Moon,
    Mushroom,
    Pig,
    Rainbow,
    Rocket,
    Snail,
    Snowman,
    Sun,
    Train,
    Turtle,
    Umbrella,
    Whale,
}

macro_rules! drawings {
    ($($name:literal)*) => { [$(include_str!(concat!("../assets/avatars/", $name, ".svg"))),*] };
}

impl Avatar {
    /// For somebody who has not chosen one: the same each time for a name, unless that one is taken.
    pub fn for_name(name: &str, taken: &[Self]) -> Self {
        let first = name.bytes().map(usize::from).sum::<usize>() % Self::VARIANTS.len();
        let (before, from_first) = Self::VARIANTS.split_at(first);
        *from_first.iter().chain(before).find(|it| !taken.contains(it)).unwrap_or(&from_first[0])
    }

    /// A whole SVG document, in a square of 100.
    pub fn drawing(self) -> &'static str {
        drawings!(
            "apple" "balloon" "boat" "butterfly" "cake" "car" "cat" "cherry"
            "drum" "duck" "fish" "flower" "heart" "house" "ice-cream" "kite"
            "ladybird" "leaf" "moon" "mushroom" "pig" "rainbow" "rocket" "snail"
            "snowman" "sun" "train" "turtle" "umbrella" "whale"
        )[self as usize]
    }

    pub fn name(self) -> Message {
        msg!("avatar", name = <&str>::from(self))
    }
}
