//! Windows gives the program a console, which `text` and `serve` need and the window does not.

use std::ptr::null_mut;

use windows_sys::Win32::System::Console::{
    FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};

/// Unless a shell shares it, as when the game was started from a terminal.
pub(super) fn close_if_ours() {
    let mut processes: [u32; 2] = [0; 2];
    // SAFETY: the list has the length that is given, and the other calls touch no memory of ours.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 {
            FreeConsole();
            // Or a file that is opened later could get one of their numbers, and the log.
            for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
                SetStdHandle(stream, null_mut());
            }
        }
    }
}
