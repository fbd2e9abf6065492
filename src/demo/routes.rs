//! The page's files, and the few requests that it makes.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{FromRequestParts, Path, Query, Request, State};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, HOST, ORIGIN, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{StatusCode, request};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use super::members::{BOT, MEMBERS, Member};
use super::preview::{Action, Preview};
use crate::bot;

const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const FILES: [(&str, &str, &str); 13] = [
    ("/", HTML, include_str!("page/index.html")),
    ("/setup", HTML, include_str!("page/setup.html")),
    ("/style.css", "text/css; charset=utf-8", include_str!("page/style.css")),
    ("/icon.svg", "image/svg+xml", include_str!("page/icon.svg")),
    ("/channel.js", SCRIPT, include_str!("page/channel.js")),
    ("/commands.js", SCRIPT, include_str!("page/commands.js")),
    ("/composer.js", SCRIPT, include_str!("page/composer.js")),
    ("/dom.js", SCRIPT, include_str!("page/dom.js")),
    ("/form.js", SCRIPT, include_str!("page/form.js")),
    ("/main.js", SCRIPT, include_str!("page/main.js")),
    ("/markdown.js", SCRIPT, include_str!("page/markdown.js")),
    ("/menu.js", SCRIPT, include_str!("page/menu.js")),
    ("/message.js", SCRIPT, include_str!("page/message.js")),
];

type Shared = State<Arc<Preview>>;
type Failed = (StatusCode, String);

pub fn routes(preview: Arc<Preview>, port: u16) -> Router {
    let add = |router: Router<_>, (path, kind, text): (&str, &'static str, &'static str)| {
        router.route(path, get(async move || ([(CONTENT_TYPE, kind)], text)))
    };
    FILES
        .into_iter()
        .fold(Router::new(), add)
        .route("/api/server", get(server))
        .route("/api/channel", get(channel))
        .route("/api/interactions", post(interact))
        .route("/api/skip", post(skip))
        .route("/api/files/{revision}", get(file))
        .layer(from_fn_with_state(port, guard))
        .with_state(preview)
}

/// Any web page can make a browser send requests to this machine, even under the page's own domain.
async fn guard(State(port): State<u16>, request: Request, next: Next) -> Response {
    let is_ours = |address: &str| {
        let (host, given) = address.split_once(':').unwrap_or((address, "80"));
        matches!(host, "127.0.0.1" | "localhost") && given.parse() == Ok(port)
    };
    let [host, origin] = [HOST, ORIGIN]
        .map(|name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default()));
    let is_our_page = |origin: &str| origin.strip_prefix("http://").is_some_and(is_ours);
    if !host.is_some_and(is_ours) || !origin.is_none_or(is_our_page) {
        let why = format!("The preview only answers its own page, at http://127.0.0.1:{port}/");
        return (StatusCode::FORBIDDEN, why).into_response();
    }
    let headers = [
        (CONTENT_SECURITY_POLICY, "default-src 'self'; frame-ancestors 'none'"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (CACHE_CONTROL, "no-store"),
    ];
    (headers, next.run(request).await).into_response()
}

/// Whom the page is acting as, from `?member=`.
impl<S: Sync> FromRequestParts<S> for Member {
    type Rejection = Failed;

    async fn from_request_parts(parts: &mut request::Parts, _: &S) -> Result<Self, Failed> {
        #[derive(Deserialize)]
        struct Fields {
            member: u8,
        }
        let fields = Query::<Fields>::try_from_uri(&parts.uri).ok();
        let member = fields.and_then(|fields| Self::with_id(fields.member));
        member.ok_or_else(|| bad_request("`member` must be an id from /api/server"))
    }
}

async fn server() -> Result<Json<Value>, Failed> {
    let commands = serde_json::to_value(bot::definitions(None)).map_err(bad_request)?;
    Ok(Json(json!({"members": MEMBERS, "bot": BOT, "commands": commands})))
}

async fn channel(State(preview): Shared, member: Member) -> Result<Json<Value>, Failed> {
    // Spawned, so that a reload in mid-request cannot cut a write short.
    let reading = tokio::spawn(async move { preview.read(member).await });
    Ok(Json(reading.await.map_err(bad_request)?.map_err(bad_request)?))
}

async fn interact(
    State(preview): Shared,
    member: Member,
    Json(action): Json<Action>,
) -> Result<Json<Value>, Failed> {
    let acting = tokio::spawn(async move { preview.act(member, action).await });
    let form = acting.await.map_err(bad_request)?.map_err(bad_request)?;
    Ok(Json(json!({"form": form})))
}

async fn skip(State(preview): Shared, Json(seconds): Json<u64>) -> Json<()> {
    preview.skip(Duration::from_secs(seconds)).await;
    Json(())
}

#[derive(Deserialize)]
struct FileChoice {
    /// Among its message's files, from 0.
    #[serde(default)]
    number: usize,
}

async fn file(
    State(preview): Shared,
    member: Member,
    Path(revision): Path<u64>,
    Query(FileChoice { number }): Query<FileChoice>,
) -> Result<Vec<u8>, StatusCode> {
    preview.file(revision, number, member).await.ok_or(StatusCode::NOT_FOUND)
}

fn bad_request(why: impl ToString) -> Failed {
    (StatusCode::BAD_REQUEST, why.to_string())
}
