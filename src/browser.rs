//! What the page does for the program. `assets/web/host.js` is the other side.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    pub fn stored(path: &str) -> Option<Vec<u8>>;
    pub fn stored_length(path: &str) -> Option<u32>;
    pub fn revision(path: &str) -> u32;
    pub fn stored_paths() -> Vec<String>;
    pub fn store(path: &str, bytes: &[u8]);
    pub fn append(path: &str, bytes: &[u8]);
    pub fn forget(path: &str);
    pub fn is_storage_full() -> bool;
    pub fn is_storage_blocked() -> bool;
    pub fn is_storage_persistent() -> bool;

    pub fn parameter(name: &str) -> Option<String>;
    pub fn link_to(what: &str) -> String;
    pub fn site_address() -> String;
    pub fn fragment() -> String;
    pub fn remembered_route() -> Option<String>;
    pub fn remembered_pupil() -> Option<String>;
    pub fn locate(
        route: &str,
        key: &str,
        name: &str,
        value: &str,
        pupil: Option<&str>,
        has_arrived: bool,
    );

    pub fn languages() -> Vec<String>;
    /// Begins to fetch them where they are not here yet.
    pub fn language_files(code: &str) -> Option<String>;
    pub fn utc_offset(seconds: f64) -> i32;
    pub fn random() -> f64;
    pub fn ready();
    pub async fn give_way();
    pub fn paint(json: &str);
    pub fn listen(
        on_message: &Closure<dyn Fn(String)>,
        on_file: &Closure<dyn Fn(String, Option<Vec<u8>>)>,
        most_bytes: usize,
    );
    pub fn choose_files();
    pub fn download(name: &str, bytes: &[u8]);
    pub fn paste(question: &str);
    pub fn copy(text: &str);
    pub fn is_full_screen() -> bool;
    pub fn fill_screen(is_wanted: bool);

    pub fn play(wav: &[u8]);
    pub fn can_speak(language: &str) -> bool;
    pub fn speak(text: &str, language: &str);
    pub fn hush();
    pub fn unsaid() -> usize;
    pub fn announce(text: &str);
}
