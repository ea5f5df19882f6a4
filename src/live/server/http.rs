//! Answers devices: the page's few files, and its socket.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use super::Mail;
use super::limits::{self, Allowance, Ticket, Turnstile};
use crate::live::class::{Input, LinkId};
use crate::live::page::files;
use crate::words::Language;

/// One connection.
struct Visit {
    id: LinkId,
    peer: SocketAddr,
    /// Where it found us.
    local: SocketAddr,
    class: Sender<Mail>,
    _ticket: Ticket,
}

/// Runs until it is dropped. Notes when another device first gets through.
pub async fn serve(listener: TcpListener, class: Sender<Mail>, is_reached: Arc<AtomicBool>) {
    let turnstile = Turnstile::default();
    let is_private = listener.local_addr().is_ok_and(|it| it.ip().is_loopback());
    for id in 0.. {
        let Ok((stream, peer)) = listener.accept().await else {
            // The system has run out of something, and trying at once would only spin.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        if let (Some(ticket), Ok(local)) =
            (turnstile.admit(peer.ip(), Instant::now()), stream.local_addr())
        {
            is_reached.fetch_or(is_private || peer.ip() != local.ip(), Ordering::Relaxed);
            let local = SocketAddr::new(local.ip().to_canonical(), local.port());
            tokio::spawn(answer(
                stream,
                Arc::new(Visit { id, peer, local, class: class.clone(), _ticket: ticket }),
            ));
        }
    }
}

async fn answer(stream: TcpStream, visit: Arc<Visit>) {
    let _ = stream.set_nodelay(true);
    let routes = Router::new()
        .route("/class", get(upgrade))
        .fallback(get(file))
        .layer(middleware::from_fn_with_state(Arc::clone(&visit), guard))
        .with_state(visit);
    let mut http = http1::Builder::new();
    let connection = http
        .max_buf_size(limits::LARGEST_HEAD)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes));
    let _ = timeout(limits::LONGEST_WAIT, connection.with_upgrades()).await;
}

fn text(headers: &HeaderMap, name: header::HeaderName) -> Option<&str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

/// A page from anywhere else must not talk to us, not even under a name that it has pointed here.
async fn guard(State(visit): State<Arc<Visit>>, request: Request, next: Next) -> Response {
    let (local, host) =
        (visit.local, text(request.headers(), header::HOST).unwrap_or_default().to_owned());
    let whole = if local.port() == 80 && !host.ends_with(":80") {
        format!("{host}:80")
    } else {
        host.clone()
    };
    let is_ours = whole == local.to_string()
        || local.ip().is_loopback() && whole == format!("localhost:{}", local.port());
    let is_from_our_page = match text(request.headers(), header::ORIGIN) {
        Some(origin) => origin == format!("http://{host}"),
        None => !request.headers().contains_key(header::UPGRADE),
    };
    if !is_ours || !is_from_our_page {
        return (StatusCode::FORBIDDEN, [(header::CONNECTION, "close")]).into_response();
    }
    let response = next.run(request).await;
    if response.status() == StatusCode::SWITCHING_PROTOCOLS {
        return response;
    }
    let policy = format!(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src ws://{host}; \
         frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
    );
    let headers = [
        (header::CONTENT_SECURITY_POLICY, policy.as_str()),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-cache"),
        (header::CONNECTION, "close"),
    ];
    (headers, response).into_response()
}

async fn file(uri: Uri, headers: HeaderMap) -> Response {
    let wanted = text(&headers, header::ACCEPT_LANGUAGE).unwrap_or_default().split(',');
    let language = Language::best_of(wanted.filter_map(|it| it.split(';').next()));
    match files::named(uri.path(), language) {
        Some((kind, text)) => ([(header::CONTENT_TYPE, kind)], text).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

async fn upgrade(State(visit): State<Arc<Visit>>, socket: WebSocketUpgrade) -> Response {
    let socket =
        socket.max_message_size(limits::LARGEST_MESSAGE).max_frame_size(limits::LARGEST_MESSAGE);
    socket.read_buffer_size(2 * limits::LARGEST_MESSAGE).write_buffer_size(0).on_upgrade(
        async move |socket| {
            converse(socket, &visit).await;
            let _ = visit.class.send(Mail::Input(Input::Disconnected(visit.id)));
        },
    )
}

/// Ends as soon as either side hangs up, or the page goes past a limit.
async fn converse(mut socket: WebSocket, visit: &Visit) -> Option<()> {
    let tell = |input| visit.class.send(Mail::Input(input)).ok();
    let (outbox, mut pages) = tokio::sync::mpsc::channel(limits::MOST_UNSENT);
    tell(Input::Connected(visit.id, visit.peer.ip(), outbox))?;
    let (mut allowance, mut heard_at) =
        (Allowance::new(limits::MESSAGES, Instant::now()), Instant::now());
    loop {
        let patience = limits::LONGEST_SILENCE.saturating_sub(heard_at.elapsed());
        let reply = tokio::select! {
            page = pages.recv() => page?,
            message = timeout(patience, socket.recv()) => {
                heard_at = Instant::now();
                match message.ok()??.ok().filter(|_| allowance.spend(heard_at))? {
                    // A page cannot send a real ping, and must learn whether we are still here.
                    Message::Text(text) if text.is_empty() => String::new(),
                    Message::Text(text) => {
                        tell(Input::Said(visit.id, serde_json::from_str(&text).ok()?))?;
                        continue;
                    }
                    Message::Ping(_) | Message::Pong(_) => continue,
                    Message::Binary(_) | Message::Close(_) => return None,
                }
            }
        };
        timeout(limits::LONGEST_WAIT, socket.send(Message::text(reply))).await.ok()?.ok()?;
    }
}
