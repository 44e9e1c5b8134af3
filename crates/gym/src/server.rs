//! The routes, and each tab's socket.

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::Router;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, Request, State};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ORIGIN, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderName, StatusCode};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::sync::{mpsc, oneshot};

use crate::desk::Remote;
use crate::folder::Folder;
use crate::guard::Guard;
use crate::page;
use crate::tabs::TabId;

struct Server {
    guard: Guard,
    folder: Folder,
    is_attached: bool,
    desk: Remote,
}

type Shared = State<Arc<Server>>;

/// Serves for as long as the desk's thread lives.
pub(crate) fn serve(
    listener: TcpListener,
    guard: Guard,
    folder: Folder,
    is_attached: bool,
    (desk, desk_ended): (Remote, oneshot::Receiver<()>),
) -> io::Result<()> {
    let server = Arc::new(Server { guard, folder, is_attached, desk });
    let routes = Router::new()
        .route("/{token}", get(async |server: Shared| Redirect::temporary(&server.guard.address())))
        .route("/{token}/", get(index))
        .route("/{token}/{name}", get(page_file))
        .route("/{token}/game/{*path}", get(game_file))
        .route("/{token}/playtest/report", get(report))
        .route("/{token}/socket", get(socket))
        .fallback(async || not_found())
        .layer(middleware::from_fn_with_state(Arc::clone(&server), admit))
        .with_state(server);
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        // A frame must not wait for the next to fill a packet.
        let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| _ = stream.set_nodelay(true));
        tokio::select! {
            served = axum::serve(listener, routes).into_future() => served,
            _ = desk_ended => Err(io::Error::other("the game's thread has ended")),
        }
    })
}

/// Stands before every route.
async fn admit(server: Shared, request: Request, next: Next) -> Response {
    let always = [
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "no-referrer"),
        (CACHE_CONTROL, "no-store"),
        (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
        (HeaderName::from_static("cross-origin-opener-policy"), "same-origin"),
    ];
    match server.guard.admit(request.uri().path(), request.headers()) {
        Ok(()) => {
            let response = next.run(request).await;
            let has_own = response.headers().contains_key(CONTENT_SECURITY_POLICY);
            let policy = (!has_own).then(|| [(CONTENT_SECURITY_POLICY, server.guard.content_policy())]);
            (always, policy, response).into_response()
        }
        Err(reason) => (StatusCode::FORBIDDEN, always, reason).into_response(),
    }
}

async fn index(server: Shared) -> Response {
    let Some((kind, bytes)) = page::file("index.html") else { return not_found() };
    let text = String::from_utf8_lossy(&bytes).replace("STYLE_NONCE", &server.guard.style_nonce);
    let text = text.replace("IS_ATTACHED", &server.is_attached.to_string());
    ([(CONTENT_TYPE, kind)], text).into_response()
}

async fn page_file(Path((_, name)): Path<(String, String)>) -> Response {
    page::file(&name).map_or_else(not_found, |(kind, bytes)| ([(CONTENT_TYPE, kind)], bytes).into_response())
}

async fn game_file(State(server): Shared, Path((_, path)): Path<(String, String)>) -> Response {
    let read = tokio::task::spawn_blocking(move || {
        let (file, kind) = server.folder.media(&path)?;
        Some(([(CONTENT_TYPE, kind)], std::fs::read(file).ok()?).into_response())
    });
    read.await.ok().flatten().unwrap_or_else(not_found)
}

/// It may have styles of its own and nothing else, and only the Gym's page may frame it.
async fn report(server: Shared) -> Response {
    const POLICY: &str =
        "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'";
    let (sender, report) = oneshot::channel();
    server.desk.call(move |desk| _ = sender.send(desk.playtest.report()));
    let headers = [(CONTENT_TYPE, "text/html; charset=utf-8"), (CONTENT_SECURITY_POLICY, POLICY)];
    report.await.ok().flatten().map_or_else(not_found, |report| (headers, report).into_response())
}

fn not_found() -> Response {
    (StatusCode::NOT_FOUND, "The Gym has no such file.").into_response()
}

async fn socket(State(server): Shared, headers: HeaderMap, upgrade: WebSocketUpgrade) -> Response {
    // The guard has checked any that there is.
    if !headers.contains_key(ORIGIN) {
        return (StatusCode::FORBIDDEN, "A socket must say which page it is from.").into_response();
    }
    upgrade.on_upgrade(async move |socket| carry(socket, &server.desk).await)
}

/// Carries one tab's messages both ways until it closes.
async fn carry(mut socket: WebSocket, desk: &Remote) {
    let (tab, (outbox, mut waiting)) = (TabId::fresh(), mpsc::unbounded_channel());
    desk.call(move |desk| desk.join(tab, outbox));
    loop {
        tokio::select! {
            heard = socket.recv() => match heard {
                Some(Ok(Message::Text(text))) => desk.call(move |desk| desk.hear(tab, &text)),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => break,
            },
            Some(text) = waiting.recv() => if socket.send(Message::text(text)).await.is_err() {
                break;
            },
        }
    }
    desk.call(move |desk| desk.leave(tab));
}
