//! Finding progress files, and telling whose they are.

use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

use crate::files::{self, name_of};
use crate::progress::format::{BadHeader, Contents, Header, MAX_BYTES};
use crate::progress::{Log, Profile, Settings};
use crate::words::{Message, msg};

/// A progress file, of which only the start has been read.
pub struct PupilFile {
    pub path: PathBuf,
    pub profile: Profile,
    /// Or what is wrong with it, in which case the name may be a guess.
    pub header: Result<Header, Message>,
}

impl PupilFile {
    /// Fails where not even a name can be made out.
    pub fn at(path: PathBuf) -> Result<Self, Message> {
        let stem = name_of(&path).strip_suffix(".jsonl").and_then(Profile::of_file_stem);
        let (profile, header) =
            match open(&path).and_then(|it| Header::read(it).map_err(files::unreadable)) {
                Ok(Ok(header)) => (Some(header.profile()), Ok(header)),
                Ok(Err(BadHeader::Newer(name))) => (name.or(stem), Err(msg!("pupil-file-newer"))),
                Ok(Err(BadHeader::Missing)) if stem.is_some() => {
                    (stem, Err(msg!("pupil-file-headless")))
                }
                Ok(Err(bad)) => (stem, Err(complaint(&bad))),
                Err(unreadable) => (stem, Err(unreadable)),
            };
        match profile {
            Some(profile) => Ok(Self { path, profile, header }),
            None => Err(header.err().unwrap_or(msg!("pupil-file-unknown"))),
        }
    }

    /// Only where the file has a name of the kind that we give.
    pub fn named_by_us(path: PathBuf) -> Option<Self> {
        Profile::of_file_stem(name_of(&path).strip_suffix(".jsonl")?)?;
        Self::at(path).ok()
    }

    /// Only the picture and the audience are right, since the other lines are not parsed.
    pub fn appearance(&self) -> Settings {
        let lines = open(&self.path)
            .into_iter()
            .flat_map(|file| BufReader::new(file).lines().map_while(Result::ok));
        let matters = |(index, line): &(usize, String)| {
            *index == 0 || line.contains("\"avatar\"") || line.contains("\"audience\"")
        };
        let text =
            String::from_iter(lines.enumerate().filter(matters).map(|(_, line)| line + "\n"));
        let mut log = Log::default();
        log.merge(Contents::read(text.as_bytes()).into_iter().flat_map(|it| it.entries));
        log.settings().clone()
    }

    pub fn contents(&self) -> Result<Contents, Message> {
        Contents::read(open(&self.path)?).map_err(files::unreadable)
    }
}

pub fn is_progress_file(path: &Path) -> bool {
    let name = name_of(path).to_lowercase();
    !name.starts_with('.') && (name.ends_with(".jsonl") || name.ends_with(".jsonl.txt"))
}

pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    Ok(files::list(folder)?.into_iter().filter(|path| is_progress_file(path)).collect())
}

/// The whole of a file that has a header.
pub fn read(source: impl io::Read) -> Result<(Header, Contents), Message> {
    let contents = Contents::read(source).map_err(files::unreadable)?;
    Ok((contents.header.clone().map_err(|bad| complaint(&bad))?, contents))
}

pub fn open(path: &Path) -> Result<impl io::Read + use<>, Message> {
    if files::stamp(path).is_ok_and(|stamp| stamp.length > MAX_BYTES) {
        return Err(msg!("file-too-large", megabytes = (MAX_BYTES >> 20) as usize));
    }
    files::open(path).map_err(files::unreadable)
}

fn complaint(bad: &BadHeader) -> Message {
    match bad {
        BadHeader::Missing => msg!("pupil-file-unknown"),
        BadHeader::NotUtf8 => msg!("pupil-file-encoding"),
        BadHeader::Newer(_) => msg!("pupil-file-newer"),
    }
}
