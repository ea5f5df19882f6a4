//! Runs a class on two threads of its own, one for the sockets and one for the pupils' sessions, so
//! that the teacher's window never waits for either.

pub mod addresses;
mod http;
pub mod limits;

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::class::{Class, Input};
use crate::progress::Timestamp;
use crate::session::live::{Order, Overview, Reach};
use crate::session::{Action, Effect, LiveAction, Session};
use crate::words::{Message, msg};

/// Names the one address to listen at, for the window too.
pub const BIND_VARIABLE: &str = "CHESS_TUTOR_BIND";
const USUAL_PORT: u16 = 8064;
/// Between two overviews, so that forty answers at once are one redrawing of the projector.
const OVERVIEW_INTERVAL: Duration = Duration::from_millis(100);
/// Of slow work, before the devices are listened to again.
const WORK_AT_A_TIME: Duration = Duration::from_millis(5);
const MOST_AT_A_TIME: usize = 500;
/// With nobody through after so long, the teacher is told what may be in the way.
const TIME_TO_JOIN: Duration = Duration::from_secs(60);
/// For a device to be told that the class has ended.
const LAST_WORDS: Duration = Duration::from_millis(100);

/// Where a class listens.
#[derive(Clone, Copy)]
pub struct Listening {
    /// Without one, at every address that the computer has.
    pub address: Option<IpAddr>,
    /// Without one: that of the class that is going on, or the usual one, or one near that.
    pub port: Option<u16>,
}

/// Does a session's effects that concern the class, and answers with actions.
pub struct Host {
    listening: Listening,
    answer: Arc<dyn Fn(Action) + Send + Sync>,
    running: Option<(Sender<Mail>, JoinHandle<()>)>,
}

/// What the class's thread is sent.
enum Mail {
    Input(Input),
    Stop,
}

impl Host {
    /// `answer` is called from another thread.
    pub fn new(listening: Listening, answer: impl Fn(Action) + Send + Sync + 'static) -> Self {
        Self { listening, answer: Arc::new(answer), running: None }
    }

    pub fn take(&mut self, effect: &Effect, session: &Session) -> Result<(), Message> {
        match (effect, &self.running) {
            (Effect::StartClass, None) => self.running = Some(self.start(session)?),
            (Effect::Class(order), Some((class, _))) => {
                _ = class.send(Mail::Input(Input::Order(order.clone())))
            }
            (Effect::StopClass, _) => self.stop(),
            _ => {}
        }
        Ok(())
    }

    fn start(&self, session: &Session) -> Result<(Sender<Mail>, JoinHandle<()>), Message> {
        let roster = session.roster().ok_or(msg!("progress-no-folder"))?.clone();
        let mut class = Class::open(Arc::clone(session.course()), roster, Timestamp::now())?;
        let failure = |error: io::Error| msg!("live-cannot-start", cause = error.to_string());
        let listener = self.listen(class.record.port).map_err(failure)?;
        let address = listener.local_addr().map_err(failure)?;
        class.record.port = address.port();
        let (sender, mail) = mpsc::channel();
        let is_reached = Arc::<AtomicBool>::default();
        let sockets = serve(listener, sender.clone(), Arc::clone(&is_reached)).map_err(failure)?;
        let answer = Arc::clone(&self.answer);
        answer(LiveAction::Began(class.slide_route()).into());
        let thread = thread::Builder::new().spawn(move || {
            let network =
                Network { address, is_reached, since: Instant::now(), addresses: Vec::new() };
            run(class, &mail, network, |overview| {
                answer(LiveAction::Heard(Box::new(overview)).into())
            });
            thread::sleep(LAST_WORDS);
            drop(sockets.0);
            let _ = sockets.1.join();
        });
        Ok((sender, thread.map_err(failure)?))
    }

    /// Devices know the port of the class that is going on, so that is tried first.
    fn listen(&self, earlier: u16) -> io::Result<TcpListener> {
        let ports = match self.listening.port {
            Some(port) if port != 0 => vec![port],
            Some(any) => vec![earlier, any],
            None => Vec::from_iter(
                Some(earlier).filter(|&it| it != 0).into_iter().chain(USUAL_PORT..USUAL_PORT + 10),
            ),
        };
        let address = self.listening.address.unwrap_or(Ipv4Addr::UNSPECIFIED.into());
        let places = Vec::from_iter(ports.into_iter().map(|port| SocketAddr::new(address, port)));
        TcpListener::bind(&places[..])
    }

    /// When this returns, all is saved and nothing listens.
    fn stop(&mut self) {
        if let Some((class, thread)) = self.running.take() {
            let _ = class.send(Mail::Stop);
            let _ = thread.join();
        }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.stop();
    }
}

/// The sockets' thread, which ends when the sender is dropped.
fn serve(
    listener: TcpListener,
    class: Sender<Mail>,
    is_reached: Arc<AtomicBool>,
) -> io::Result<(oneshot::Sender<()>, JoinHandle<()>)> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    listener.set_nonblocking(true)?;
    let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
    let (stop, stopped) = oneshot::channel();
    let thread = thread::Builder::new().spawn(move || {
        runtime.spawn(http::serve(listener, class, is_reached));
        let _ = runtime.block_on(stopped);
    })?;
    Ok((stop, thread))
}

/// What is known of the way from the devices to this computer.
struct Network {
    address: SocketAddr,
    is_reached: Arc<AtomicBool>,
    since: Instant,
    addresses: Vec<SocketAddr>,
}

impl Network {
    fn reach(&self) -> Reach {
        match self.is_reached.load(Ordering::Relaxed) {
            _ if self.address.ip().is_unspecified()
                && self.addresses.iter().all(|it| it.ip().is_loopback()) =>
            {
                Reach::NoNetwork
            }
            true => Reach::Reached,
            false if self.since.elapsed() > TIME_TO_JOIN => Reach::Silence,
            false => Reach::Unknown,
        }
    }
}

fn run(mut class: Class, mail: &Receiver<Mail>, mut network: Network, tell: impl Fn(Overview)) {
    let (mut told, mut told_at, mut ticked_at) = (None, None::<Instant>, None::<Instant>);
    let mut has_news = true;
    loop {
        // The network is looked at now and then, since the teacher may join another.
        let between_ticks = Duration::from_secs(if class.needs_ticks() { 1 } else { 5 });
        let since_tick = ticked_at.map_or(between_ticks, |it| it.elapsed());
        if since_tick >= between_ticks {
            class.tick(since_tick.min(2 * between_ticks), Timestamp::now());
            (network.addresses, ticked_at, has_news) =
                (addresses::of(network.address), Some(Instant::now()), true);
        }
        has_news |= class.settle(Timestamp::now());
        let until_overview =
            told_at.map_or(Duration::ZERO, |it| OVERVIEW_INTERVAL.saturating_sub(it.elapsed()));
        if has_news && until_overview.is_zero() {
            let addresses = network.addresses.iter().map(SocketAddr::to_string).collect();
            let overview = Overview { addresses, reach: network.reach(), ..class.overview() };
            if told.as_ref() != Some(&overview) {
                tell(overview.clone());
            }
            (told, told_at, has_news) = (Some(overview), Some(Instant::now()), false);
        }
        let rest = match has_news {
            _ if class.is_busy() => Duration::ZERO,
            true => until_overview,
            false => {
                between_ticks.saturating_sub(ticked_at.map_or(between_ticks, |it| it.elapsed()))
            }
        };
        let mut is_idle = true;
        for letter in
            mail.recv_timeout(rest).into_iter().chain(mail.try_iter()).take(MOST_AT_A_TIME)
        {
            match letter {
                Mail::Stop => return class.stop(Timestamp::now()),
                Mail::Input(Input::Order(Order::End)) => return class.end(Timestamp::now()),
                Mail::Input(input) => class.take(input, Timestamp::now()),
            }
            (has_news, is_idle) = (true, false);
        }
        // Verdicts go out first.
        if !is_idle {
            class.settle(Timestamp::now());
        }
        class.work(WORK_AT_A_TIME);
    }
}
