//! The HTTP API.

use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};

use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Request, State as Shared};
use axum::http::StatusCode;
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE, DATE};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router};
use serde_json::{Value, json};

use super::exchange::{Body, EPHEMERAL, Exchange, Rejection};
use super::{
    APPLICATION, INTERACTION_TOKEN, State, TOKEN, channels, limits, lock, machine_millis, spec,
};

#[derive(Clone, Copy)]
pub enum Trouble {
    /// The request goes through as usual.
    None,
    /// An HTTP status and one of Discord's error codes.
    Error(u16, u32),
    /// With the seconds to wait.
    RateLimit(f64),
    Silence,
    /// The request takes effect, but the bot never hears so.
    LostResponse,
    /// The request takes effect, and the bot hears so after that many seconds.
    LateResponse(f64),
}

pub fn routes() -> Router<Arc<State>> {
    Router::new().fallback(handle)
}

async fn handle(Shared(state): Shared<Arc<State>>, request: Request) -> Response {
    let method = request.method().to_string();
    let path = request.uri().path().to_owned();
    let wants_response =
        request.uri().query().is_some_and(|it| it.split('&').any(|it| it == "with_response=true"));
    let is_authorised =
        request.headers().get(AUTHORIZATION).is_some_and(|it| *it == format!("Bot {TOKEN}"));
    // A bot that is killed can leave half a request.
    let Some(body) = read_body(request).await else { return error(400, 50109) };
    let segments: Vec<_> = path.trim_start_matches("/api/v10/").split('/').collect();
    let interaction =
        segments.iter().find_map(|it| it.strip_prefix(INTERACTION_TOKEN)?.parse::<u64>().ok());
    if let Some(id) = interaction {
        lock(&state.seen).interaction_requests += 1;
        lock(&state.exchanges).get_mut(&id).map(Exchange::note_request);
    }
    let trouble = match segments[..] {
        [.., "commands"] => lock(&state.set_up).registration_troubles.pop_front(),
        ["channels", ..] => lock(&state.set_up).post_troubles.pop_front(),
        _ => lock(&state.set_up).troubles.pop_front(),
    };
    let serve = || {
        let served = match interaction {
            Some(id) => serve_interaction(&state, id, &method, &segments, body, wants_response),
            None if is_authorised => serve_bot(&state, &method, &segments, body),
            None => Ok(error(401, 0)),
        };
        served.unwrap_or_else(|rejection| reject(&state, rejection))
    };
    match trouble.unwrap_or(Trouble::None) {
        Trouble::None => return serve(),
        Trouble::Error(status, code) => return error(status, code),
        Trouble::RateLimit(wait) => {
            return (StatusCode::TOO_MANY_REQUESTS, Json(json!({"retry_after": wait})))
                .into_response();
        }
        Trouble::LostResponse => drop(serve()),
        Trouble::LateResponse(seconds) => {
            let response = serve();
            tokio::time::sleep(Duration::from_secs_f64(seconds)).await;
            return response;
        }
        Trouble::Silence => {}
    }
    std::future::pending().await
}

async fn read_body(request: Request) -> Option<Body> {
    let kind = request.headers().get(CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
    let mut body = Body(Value::Null, Vec::new());
    if kind == Some("application/json") {
        body.0 = serde_json::from_slice(&Bytes::from_request(request, &()).await.ok()?).ok()?;
    } else if kind.is_some() {
        let mut parts = Multipart::from_request(request, &()).await.ok()?;
        while let Some(part) = parts.next_field().await.ok()? {
            match part.name()? {
                "payload_json" => {
                    body.0 = serde_json::from_slice(&part.bytes().await.ok()?).ok()?
                }
                name if name == format!("files[{}]", body.1.len()) => {
                    body.1.push(part.bytes().await.ok()?.into())
                }
                _ => return None,
            }
        }
    }
    Some(body)
}

fn serve_bot(
    state: &State,
    method: &str,
    path: &[&str],
    Body(body, files): Body,
) -> Result<Response, Rejection> {
    let mut set_up = lock(&state.set_up);
    let answer = match (method, path) {
        (_, ["guilds", guild, rest @ ..]) => match set_up.roles.serve(method, guild, rest) {
            Ok(answer) => answer,
            Err((status, code)) => return Ok(error(status, code)),
        },
        ("GET", ["users", "@me"]) => set_up.users[&APPLICATION].0.clone(),
        ("GET", ["oauth2", "applications", "@me"]) => set_up.application.clone(),
        ("GET", ["channels", id]) => json!({"id": id}),
        ("GET", ["gateway"]) => json!({"url": format!("ws://{}", state.address)}),
        ("GET", ["applications", _, scope @ .., "commands"]) => {
            let seen = lock(&state.seen);
            let latest = seen.registrations.iter().rfind(|(known, _)| *known == scope.join("/"));
            latest.map_or_else(|| set_up.entry_point.iter().cloned().collect(), |it| it.1.clone())
        }
        ("POST", ["channels", channel, "messages"]) => {
            let channel = channel.parse().expect("an id");
            if set_up.blocked_words.iter().any(|word| body["content"].to_string().contains(word)) {
                return Ok(error(400, 200_000));
            }
            let now = machine_millis() + set_up.clock_offset;
            channels::post(&mut lock(&state.seen).posts, channel, Body(body, files), now)?
        }
        ("GET", ["gateway", "bot"]) => json!({
            "url": format!("ws://{}", state.address),
            "shards": set_up.recommended_shards,
            "session_start_limit": {
                "total": 1000, "remaining": set_up.identifies_left,
                "reset_after": set_up.refill_ms, "max_concurrency": set_up.max_concurrency,
            },
        }),
        ("PUT", ["applications", id, scope @ .., "commands"]) if *id == APPLICATION.to_string() => {
            spec::check(
                if scope.is_empty() { spec::COMMANDS } else { spec::GUILD_COMMANDS },
                &body,
            )?;
            let is_entry_point = |command: &Value| command["type"] == 4;
            if set_up.entry_point.is_some()
                && !body.as_array().into_iter().flatten().any(is_entry_point)
            {
                return Ok(error(400, 50240));
            }
            limits::commands(&body, &set_up.application, scope.is_empty())?;
            let with_id = |(id, command): (u64, &Value)| json!({"id": id.to_string(), "name": command["name"]});
            let commands = (1..).zip(body.as_array().into_iter().flatten());
            let registered = commands.filter(|_| set_up.tells_command_ids).map(with_id).collect();
            lock(&state.seen).registrations.push((scope.join("/"), body));
            registered
        }
        _ => return Err(format!("no route {method} {path:?}").into()),
    };
    let now = Duration::from_millis((machine_millis() + set_up.clock_offset) as u64);
    Ok(([(DATE, httpdate::fmt_http_date(UNIX_EPOCH + now))], Json(answer)).into_response())
}

fn serve_interaction(
    state: &State,
    id: u64,
    method: &str,
    path: &[&str],
    mut body: Body,
    wants_response: bool,
) -> Result<Response, Rejection> {
    let content = body.0.get("data").unwrap_or(&body.0)["content"].as_str().unwrap_or_default();
    if lock(&state.set_up).blocked_words.iter().any(|word| content.contains(word)) {
        return Ok(error(400, 200_000));
    }
    let is = |text: &str, id: u64| text.parse() == Ok(id);
    let (operation, step): (_, fn(&mut Exchange, Body) -> _) = match (method, path) {
        ("POST", ["interactions", it, _, "callback"]) if is(it, id) => {
            (Some(spec::CALLBACK), Exchange::callback)
        }
        ("POST", ["webhooks", app, _]) if is(app, APPLICATION) => {
            (Some(spec::FOLLOW_UP), Exchange::follow_up)
        }
        ("PATCH", ["webhooks", app, _, "messages", "@original"]) if is(app, APPLICATION) => {
            (Some(spec::EDIT), Exchange::edit)
        }
        ("DELETE", ["webhooks", app, _, "messages", "@original"]) if is(app, APPLICATION) => {
            (None, |exchange, _| exchange.delete())
        }
        _ => return Err(format!("no route {method} {path:?}").into()),
    };
    operation.map_or(Ok(()), |operation| spec::check(operation, &body.0))?;
    let is_callback = path[0] == "interactions";
    let is_new = method == "POST" && (!is_callback || body.0["type"] == 4);
    let mut flags = Value::Null;
    if is_new {
        let message = if is_callback { &mut body.0["data"] } else { &mut body.0 };
        if lock(&state.set_up).hides_replies {
            message["flags"] = EPHEMERAL.into();
        }
        flags = message["flags"].clone();
    }
    step(lock(&state.exchanges).get_mut(&id).ok_or(Rejection::Expired)?, body)?;
    Ok(if wants_response {
        Json(json!({"interaction": {"response_message_ephemeral": flags == EPHEMERAL}}))
            .into_response()
    } else if is_new && !is_callback {
        Json(json!({"flags": flags})).into_response()
    } else {
        StatusCode::NO_CONTENT.into_response()
    })
}

fn reject(state: &State, rejection: Rejection) -> Response {
    let (why, response) = match rejection {
        // Whoever waits for that answer finds out.
        Rejection::Expired => return error(404, 10062),
        Rejection::UnknownWebhook => return error(404, 10015),
        Rejection::SecondAnswer if lock(&state.set_up).allows_second_answers => {
            return error(400, 40060);
        }
        Rejection::SecondAnswer => ("a second answer".to_owned(), error(400, 40060)),
        Rejection::Invalid(why) => (why, error(400, 50035)),
    };
    eprintln!("the stand-in refused: {why}");
    lock(&state.seen).violations.push(why);
    lock(&state.exchanges).values_mut().for_each(Exchange::abandon);
    response
}

fn error(status: u16, code: u32) -> Response {
    let status = StatusCode::from_u16(status).expect("a status");
    (status, Json(json!({"code": code, "message": "Refused"}))).into_response()
}
