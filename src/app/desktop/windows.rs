//! What Windows needs calls of its own for.

#[link(name = "kernel32")]
unsafe extern "system" {
    fn GetConsoleProcessList(list: *mut u32, length: u32) -> u32;
    fn FreeConsole() -> i32;
}

#[link(name = "winmm")]
unsafe extern "system" {
    fn PlaySoundW(sound: *const u8, module: *const u8, flags: u32) -> i32;
}

const SND_NODEFAULT: u32 = 0x2;
const SND_MEMORY: u32 = 0x4;

/// The program is a console's, so that its commands print and are waited for. Started by a double
/// click it has that console to itself, and the window has no use for it.
pub fn close_own_console() {
    let mut users = [0; 2];
    // SAFETY: the list has the room that is stated.
    unsafe {
        if GetConsoleProcessList(users.as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}

pub fn play(wav: &[u8]) {
    // SAFETY: it is a whole WAV file, and the call returns only once that has been played.
    unsafe { PlaySoundW(wav.as_ptr(), std::ptr::null(), SND_MEMORY | SND_NODEFAULT) };
}
