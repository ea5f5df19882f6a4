//! A diploma to print.

use super::text::{Style, can_print, centred};
use super::{Paper, at, page};
use crate::art::{self, STAR};
use crate::lesson::Part;
use crate::words::{Message, Words, msg};

const GREEN: &str = "#1f6b53";
const GOLD: &str = "#e0a526";
const INSET: f32 = 70.0;

/// Says who has passed a part's exam, and when.
pub struct Diploma<'a> {
    pub part: &'a Part,
    pub name: &'a str,
    pub date: Message,
}

impl Diploma<'_> {
    /// Its page.
    pub fn svg(&self, paper: Paper, words: &Words) -> String {
        let (width, height) = paper.size();
        let line = |top: f32, text: String, style| {
            at(width / 2.0, top, &centred(&text, style, width - 2.0 * INSET))
        };
        let frame = |inset: f32, ink, weight| {
            let (across, down) = (width - 2.0 * inset, height - 2.0 * inset);
            format!(
                r#"<rect x="{inset}" y="{inset}" width="{across}" height="{down}" rx="14" fill="none" stroke="{ink}" stroke-width="{weight}"/>"#
            )
        };
        let medal = format!(
            r##"<path d="M-52 50l-26 96 34-14 22 26 22-92zM52 50l26 96-34-14-22 26-22-92z" fill="#c2410c"/>
            <circle r="84" fill="#f7dd93" stroke="{GOLD}" stroke-width="8"/>
            <svg x="-62" y="-64" width="124" height="124">{}</svg>"##,
            art::piece(self.part.icon)
        );
        let star = |index| {
            let left = width / 2.0 + 36.0 * (index as f32 - self.part.number as f32 / 2.0);
            at(
                left,
                height - 130.0,
                &format!(r#"<path d="{STAR}" transform="scale(.36)" fill="{GOLD}"/>"#),
            )
        };
        let name = if can_print(self.name) { self.name } else { "" };
        let body = [
            frame(30.0, GREEN, 5),
            frame(40.0, GOLD, 2),
            line(72.0, words.say(&msg!("app-name")), Style::TITLE),
            at(width / 2.0, 205.0, &medal),
            line(378.0, words.say(&self.part.diploma), Style::BANNER),
            line(468.0, name.to_owned(), Style::BANNER),
            format!(r#"<path d="M{INSET} 520H{}" stroke="{GREEN}"/>"#, width - INSET),
            line(538.0, words.say(&msg!("diploma-can", can = self.part.can.clone())), Style::LARGE),
            line(610.0, words.say(&self.date), Style::TITLE),
        ];
        page(&body.into_iter().chain((0..self.part.number).map(star)).collect::<String>(), paper)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::Course;

    #[test]
    fn it_has_the_name_as_text_the_date_and_what_its_holder_can_do() {
        let (course, words) = (Course::built_in(), Words::english());
        let date = Message::Written("3 May 2027".to_owned());
        let diploma = Diploma { part: &course.path.parts[0], name: "Ana <b> & Łu", date };
        let svg = diploma.svg(Paper::A4, &words);
        for text in ["Ana &lt;b&gt; &amp; Łu", "3 May 2027", "Pawn diploma", "can move and capture"]
        {
            assert!(svg.contains(text), "{text}");
        }
        assert!(
            crate::pausing::finish(crate::worksheet::pdf(&[svg], Paper::A4))
                .unwrap()
                .starts_with(b"%PDF")
        );
        assert!(!Diploma { name: "小明", ..diploma }.svg(Paper::A4, &words).contains('明'));
    }
}
