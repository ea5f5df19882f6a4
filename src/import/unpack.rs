//! Files that are packed with Zstandard, as Lichess publishes them.

use std::io::{self, BufRead, BufReader, Read};

use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

/// Of a frame, and of the skippable one that pzstd puts before each.
const SIGNATURES: [&[u8]; 2] = [b"\x28\xb5\x2f\xfd", b"P*M\x18"];

/// The library's own reader stops after one frame.
struct Frames<R> {
    source: R,
    decoder: FrameDecoder,
}

pub fn unpacked<'a>(source: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut source = BufReader::new(source);
    let start = source.fill_buf()?;
    Ok(if SIGNATURES.iter().any(|it| start.starts_with(it)) {
        Box::new(Frames { source, decoder: FrameDecoder::new() })
    } else {
        Box::new(source)
    })
}

impl<R: BufRead> Read for Frames<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let damaged = |_| io::Error::from(io::ErrorKind::InvalidData);
        while self.decoder.can_collect() == 0 {
            if !self.decoder.is_finished() {
                self.decoder
                    .decode_blocks(&mut self.source, BlockDecodingStrategy::UptoBlocks(1))
                    .map_err(damaged)?;
            } else if self.source.fill_buf()?.is_empty() {
                return Ok(0);
            } else {
                match self.decoder.reset(&mut self.source) {
                    Err(FrameDecoderError::ReadFrameHeaderError(
                        ReadFrameHeaderError::SkipFrame { length, .. },
                    )) => {
                        io::copy(&mut (&mut self.source).take(length.into()), &mut io::sink())?;
                    }
                    begun => begun.map_err(damaged)?,
                }
            }
        }
        self.decoder.read(buffer)
    }
}
