//! The HTTP routes of docs/protocol.md, and the site.

use std::{net::IpAddr, path::Path as FilePath, sync::Arc};

use axum::{
    Extension, Json, Router,
    body::{Body, Bytes, to_bytes},
    extract::{
        DefaultBodyLimit, FromRequestParts, Path, State, WebSocketUpgrade,
        rejection::BytesRejection, ws::rejection::WebSocketUpgradeRejection,
    },
    http::{HeaderMap, HeaderValue, StatusCode, header, request::Parts},
    middleware::map_response_with_state,
    response::{IntoResponse, Response},
    routing::{any, get, post},
};
use tokio::sync::{AcquireError, SemaphorePermit};
use tower_http::{services::ServeDir, set_header::SetResponseHeaderLayer, timeout::TimeoutLayer};

use super::{
    addresses::{Requester, language_of},
    advice::Advice,
    albums,
    hub::Hub,
    limits::{ALBUM_BYTES, MESSAGE_BYTES, PATIENCE, Slot},
    listening::Connection,
    live::RoomHandle,
    room::TokenHash,
    socket,
    wire::{self, Incoming},
};
use crate::{
    game::Refusal,
    net::{AlbumReply, Code, CommandId, Rejection, Reply, Token, Why},
};

type Shared = State<Arc<Hub>>;

pub(super) fn router(hub: Arc<Hub>, site: Option<&FilePath>, has_metrics: bool) -> Router {
    let no_route = async || Rejection::NoRoute;
    let always =
        |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    // For any site's page, such as the published one, since only its key opens an album.
    let mut router = Router::new()
        .route("/api/album", post(album))
        .route_layer(map_response_with_state(hub.clone(), word_refusal))
        .route_layer(always(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"))
        .route("/api/rooms", post(open))
        .route("/api/rooms/{code}", get(state))
        .route("/api/rooms/{code}/commands", post(command))
        .route("/api/rooms/{code}/record", get(record))
        .route("/api/ws", get(upgrade))
        .route("/api/{*other}", any(no_route))
        .route("/healthz", get(health));
    if has_metrics {
        router = router.route("/metrics", get(metrics));
    }
    router = match site {
        // Over plain HTTP a browser asks for gzip only.
        Some(site) => {
            router.fallback_service(ServeDir::new(site).precompressed_br().precompressed_gzip())
        }
        None => router.fallback(async |headers: HeaderMap| {
            (StatusCode::NOT_FOUND, wire::no_site(language_of(&headers)))
        }),
    };
    router
        .layer(map_response_with_state(hub.clone(), word_refusal))
        .layer(DefaultBodyLimit::max(MESSAGE_BYTES))
        .layer(TimeoutLayer::with_status_code(StatusCode::SERVICE_UNAVAILABLE, 2 * PATIENCE))
        .layer(always(header::CACHE_CONTROL, "no-cache"))
        .layer(always(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .with_state(hub)
}

impl FromRequestParts<Arc<Hub>> for Requester {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, hub: &Arc<Hub>) -> Result<Self, Rejection> {
        let peer: IpAddr = parts.extensions.get::<Connection>().expect("it was accepted").peer;
        admitted(hub, peer, &parts.headers)
    }
}

fn admitted(hub: &Hub, peer: IpAddr, headers: &HeaderMap) -> Result<Requester, Rejection> {
    let from: Requester = hub.addresses.requester(peer, headers)?;
    hub.limits.request(from.household)?;
    Ok(from)
}

fn bearer(headers: &HeaderMap) -> Option<TokenHash> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    Token::parse(token.trim()).filter(|_| scheme.eq_ignore_ascii_case("bearer")).map(TokenHash::of)
}

async fn open(
    State(hub): Shared,
    from: Requester,
    headers: HeaderMap,
    body: Result<Bytes, BytesRejection>,
) -> Result<Json<Reply>, Rejection> {
    let host = bearer(&headers).ok_or(Rejection::NoToken)?;
    let settings = wire::json(&body.map_err(|_| wire::too_large())?)?;
    let code = hub.open(&from, host, &settings).await?;
    state(State(hub), from, Path(code.into()), headers).await
}

async fn state(
    State(hub): Shared,
    from: Requester,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Result<Json<Reply>, Rejection> {
    let handle = enter(&hub, &from, &code, bearer(&headers)).await?;
    let mut live = handle.live.lock().await;
    let link = live.link(from.server);
    Ok(Json(live.state(bearer(&headers), &link)))
}

async fn record(
    State(hub): Shared,
    from: Requester,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Rejection> {
    let handle = enter(&hub, &from, &code, bearer(&headers)).await?;
    let live = handle.live.lock().await;
    let record = live.room.record().ok_or(Rejection::Rules(Refusal::NoMatch))?;
    Ok(([(header::CONTENT_TYPE, "application/json")], record.to_json()))
}

async fn command(
    State(hub): Shared,
    from: Requester,
    Path(code): Path<String>,
    headers: HeaderMap,
    body: Result<Bytes, BytesRejection>,
) -> Result<Json<Reply>, Response> {
    let refused = |(id, rejection): wire::Refused| refusal(id, rejection);
    let body = body.map_err(|_| refused((None, wire::too_large())))?;
    let Incoming::Command(command) = wire::read(&body).map_err(refused)? else {
        return Err(refused((None, Rejection::NoRoute)));
    };
    let id = command.id.clone();
    let stored = async {
        let by = bearer(&headers).ok_or(Rejection::NoToken)?;
        let (handle, hub) = (enter(&hub, &from, &code, Some(by)).await?, hub.clone());
        // In a task of its own, since a request is dropped wherever it is when its sender hangs up.
        let task = hub.tasks.clone().spawn(async move { handle.command(&hub, by, &command).await });
        task.await.unwrap_or(Err(Rejection::Unavailable))
    };
    match stored.await {
        Ok(v) => Ok(Json(Reply::Ok { id, v })),
        Err(rejection) => Err(refused((Some(id), rejection))),
    }
}

async fn enter(
    hub: &Arc<Hub>,
    from: &Requester,
    code: &str,
    token: Option<TokenHash>,
) -> Result<Arc<RoomHandle>, Rejection> {
    let handle: Arc<RoomHandle> = hub.enter(from, Code::typed(code), token).await?;
    handle.live.lock().await.note_request(token);
    handle.wake.notify_one();
    Ok(handle)
}

async fn album(
    State(hub): Shared,
    Extension(connection): Extension<Connection>,
    mut headers: HeaderMap,
    body: Body,
) -> Result<Json<AlbumReply>, Rejection> {
    if hub.addresses.own_origin(&headers).is_none() {
        headers.remove(header::ORIGIN);
    }
    let from: Requester = admitted(&hub, connection.peer, &headers)?;
    let _counted: (Slot, Result<SemaphorePermit, AcquireError>) =
        (hub.limits.album_request(from.household)?, hub.albums.in_hand.acquire().await);
    let body: Bytes =
        to_bytes(body, ALBUM_BYTES + MESSAGE_BYTES).await.map_err(|_| albums::TOO_LARGE)?;
    albums::answer(&hub, &from, wire::json_of_any_length(&body)?).await.map(Json)
}

async fn upgrade(
    State(hub): Shared,
    Extension(connection): Extension<Connection>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Rejection> {
    // Before the origin is judged, since a proxy that drops this has most likely dropped that too.
    let Ok(upgrade) = upgrade else {
        if headers.contains_key(header::SEC_WEBSOCKET_KEY) {
            hub.addresses.adviser.give(Advice::NoUpgrade);
        }
        return Err(Rejection::NoUpgrade);
    };
    let from: Requester = admitted(&hub, connection.peer, &headers)?;
    // The default buffers would take 256 KB a socket. A message a little too long can still be answered.
    let upgrade = upgrade.read_buffer_size(1024).write_buffer_size(4096);
    Ok(upgrade.max_message_size(16 * MESSAGE_BYTES).max_frame_size(16 * MESSAGE_BYTES).on_upgrade(
        |socket| {
            hub.tasks.clone().track_future(async move {
                socket::serve(hub, from, socket).await;
                drop(connection);
            })
        },
    ))
}

async fn health(State(hub): Shared) -> Result<&'static str, Rejection> {
    if hub.store.is_healthy().await { Ok("ok") } else { Err(Rejection::Unavailable) }
}

async fn metrics(State(hub): Shared) -> impl IntoResponse {
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(header::CONTENT_TYPE, format)], hub.metrics.text(hub.rooms_in_memory()))
}

impl IntoResponse for Rejection {
    fn into_response(self) -> Response {
        refusal(None, self)
    }
}

fn refusal(id: Option<CommandId>, rejection: Rejection) -> Response {
    let status = match rejection.why() {
        _ if rejection == Rejection::NoToken => StatusCode::UNAUTHORIZED,
        _ if rejection == Rejection::NoRoute => StatusCode::NOT_FOUND,
        Why::Malformed | Why::OldClient => StatusCode::BAD_REQUEST,
        Why::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Why::NoRoom | Why::NoAlbum => StatusCode::NOT_FOUND,
        Why::NotAllowed => StatusCode::FORBIDDEN,
        Why::Full | Why::NameTaken | Why::Started | Why::NotYourTurn | Why::Stale => {
            StatusCode::CONFLICT
        }
        Why::Illegal => StatusCode::UNPROCESSABLE_ENTITY,
        Why::SlowDown => StatusCode::TOO_MANY_REQUESTS,
        Why::Unavailable | Why::Restarting | Why::Replaced => StatusCode::SERVICE_UNAVAILABLE,
    };
    (status, Extension::<wire::Refused>((id, rejection))).into_response()
}

/// Here, where the request's language is known.
async fn word_refusal(State(hub): Shared, headers: HeaderMap, mut response: Response) -> Response {
    let Some(refused) = response.extensions_mut().remove::<wire::Refused>() else {
        return response;
    };
    hub.metrics.count_refusal(&refused.1);
    (response.status(), Json(wire::no(refused, language_of(&headers)))).into_response()
}
