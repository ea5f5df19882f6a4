//! What the page does for the program. `assets/web/host.js` is the other side, and describes each.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    #[wasm_bindgen(catch)]
    pub fn stored(path: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    pub fn store(path: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    pub fn forget(path: &str) -> Result<(), JsValue>;
    pub fn stored_paths() -> Vec<String>;
    pub fn is_out_of_room(error: &JsValue) -> bool;

    pub fn parameter(name: &str) -> Option<String>;
    pub fn link_to(what: &str) -> String;
    pub fn languages() -> Vec<String>;
    pub fn utc_offset(seconds: f64) -> i32;
    pub fn random() -> f64;
    pub fn ready();

    pub fn listen(
        most_bytes: usize,
        on_file: &Closure<dyn Fn(String, Option<Vec<u8>>)>,
        on_paste: &Closure<dyn Fn(String)>,
    );
    pub fn choose_files();
    pub fn download(name: &str, bytes: &[u8]);
    pub fn paste(question: &str);
    pub fn copy(text: &str);

    pub fn play(wav: &[u8]);
    pub fn can_speak(language: &str) -> bool;
    pub fn speak(text: &str, language: &str);
    pub fn hush();
    pub fn announce(text: &str, language: &str);
}
