#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| chess_tutor::fuzzing::class_list(bytes));
