/// Stands for an English text among its lesson's translations. `build.rs` includes this file too.
pub fn checksum(text: &str) -> u32 {
    let mut hasher = std::hash::DefaultHasher::new();
    std::hash::Hasher::write(&mut hasher, text.as_bytes());
    std::hash::Hasher::finish(&hasher) as u32
}
