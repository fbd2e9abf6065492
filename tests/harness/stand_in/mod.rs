//! A stand-in for Discord, built from its published documentation. It refuses what Discord refuses,
//! and a test fails if anything was refused that the test did not ask for.

mod channels;
mod endpoint;
mod exchange;
mod gateway;
mod limits;
mod rest;
pub mod roles;
mod spec;

use std::collections::{HashMap, VecDeque};
use std::net::{SocketAddr, TcpListener};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use axum::extract::DefaultBodyLimit;
use axum::serve::ListenerExt;
pub use endpoint::signed;
use exchange::Exchange;
pub use gateway::{Conduct, Order};
pub use rest::Trouble;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use super::{Answer, Pending};

pub const TOKEN: &str = "stand-in.bot.token";
/// How every interaction's token starts.
pub const INTERACTION_TOKEN: &str = "interaction-secret-";
pub const APPLICATION: u64 = 900_000_000_000_000_001;

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().expect("a runtime"));

/// What a test can change about Discord.
pub struct SetUp {
    pub application: Value,
    pub recommended_shards: u32,
    pub max_concurrency: u32,
    pub identifies_left: u32,
    pub refill_ms: u64,
    pub heartbeat_ms: u64,
    pub roles: roles::Roles,
    /// How the next gateway connections behave, one each.
    pub conduct: VecDeque<Conduct>,
    /// What happens to the next HTTP requests, one each, other than commands and posts.
    pub troubles: VecDeque<Trouble>,
    pub registration_troubles: VecDeque<Trouble>,
    pub post_troubles: VecDeque<Trouble>,
    /// Off unless a test needs it, since an id changes what a message says from when it arrives.
    pub tells_command_ids: bool,
    /// The command that launches the app's Activity, if it has one.
    pub entry_point: Option<Value>,
    /// AutoMod rejects a message with any of these in it.
    pub blocked_words: Vec<&'static str>,
    pub allows_second_answers: bool,
    /// Makes every new message private, as slowmode can where only a user has added the app.
    pub hides_replies: bool,
    /// Whether each interaction goes to just one of the sessions that hold its shard.
    pub takes_turns: bool,
    /// Where to post interactions, in turn. With none, they go by the gateway.
    pub endpoints: Vec<String>,
    /// How far Discord's clock is ahead of this machine's, in milliseconds.
    clock_offset: i64,
    /// Accounts, and their permissions in the channel.
    pub users: HashMap<u64, (Value, u64)>,
}

/// What the bot has done.
#[derive(Default)]
pub struct Seen {
    pub identifies: Vec<(Instant, Value)>,
    pub resumes: usize,
    /// The path of each websocket that was opened.
    pub sockets: Vec<String>,
    pub registrations: Vec<(String, Value)>,
    pub interaction_requests: usize,
    pub posts: Vec<channels::Post>,
    pub violations: Vec<String>,
}

pub struct State {
    address: SocketAddr,
    set_up: Mutex<SetUp>,
    seen: Mutex<Seen>,
    exchanges: Mutex<HashMap<u64, Exchange>>,
    connections: Mutex<Vec<gateway::Connection>>,
    serial: AtomicU64,
}

#[derive(Clone)]
pub struct StandIn(Arc<State>);

impl StandIn {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").expect("a port");
        let bot = json!({"id": APPLICATION.to_string(), "username": "tictactoe", "bot": true});
        let set_up = SetUp {
            application: json!({"id": APPLICATION.to_string(), "verify_key": endpoint::verify_key(), "integration_types_config": {"0": {}}}),
            recommended_shards: 1,
            max_concurrency: 1,
            identifies_left: 1000,
            roles: roles::Roles::default(),
            refill_ms: 86_400_000,
            heartbeat_ms: 41_250,
            conduct: VecDeque::new(),
            troubles: VecDeque::new(),
            registration_troubles: VecDeque::new(),
            post_troubles: VecDeque::new(),
            tells_command_ids: false,
            entry_point: None,
            blocked_words: Vec::new(),
            allows_second_answers: false,
            hides_replies: false,
            takes_turns: false,
            endpoints: Vec::new(),
            clock_offset: 0,
            users: [(APPLICATION, (bot, super::User::USUAL))].into(),
        };
        let state = Arc::new(State {
            address: listener.local_addr().expect("an address"),
            set_up: Mutex::new(set_up),
            seen: Mutex::default(),
            exchanges: Mutex::default(),
            connections: Mutex::default(),
            serial: AtomicU64::new(0),
        });
        spec::prepare();
        let routes = rest::routes()
            .merge(gateway::routes())
            .layer(DefaultBodyLimit::max(25 << 20))
            .with_state(Arc::clone(&state));
        RUNTIME.spawn(async move {
            listener.set_nonblocking(true)?;
            let listener = tokio::net::TcpListener::from_std(listener)?;
            axum::serve(listener.tap_io(|socket| drop(socket.set_nodelay(true))), routes).await
        });
        Self(state)
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.0.address)
    }

    pub fn set_up(&self) -> MutexGuard<'_, SetUp> {
        lock(&self.0.set_up)
    }

    pub fn seen(&self) -> MutexGuard<'_, Seen> {
        lock(&self.0.seen)
    }

    pub fn skip(&self, time: Duration) {
        self.set_up().clock_offset += time.as_millis() as i64;
    }

    /// In seconds since 1970.
    pub fn set_time(&self, time: u64) {
        self.set_up().clock_offset = 1000 * time as i64 - machine_millis();
    }

    /// In seconds since 1970.
    pub fn time(&self) -> u64 {
        self.millis() / 1000
    }

    fn millis(&self) -> u64 {
        (machine_millis() + self.set_up().clock_offset) as u64
    }

    /// A new id, which has the time in it.
    pub fn snowflake(&self) -> u64 {
        const DISCORD_EPOCH_MS: u64 = 1_420_070_400_000;
        ((self.millis() - DISCORD_EPOCH_MS) << 22)
            | (self.0.serial.fetch_add(1, Relaxed) % (1 << 22))
    }

    pub fn is_only_acknowledged(&self, interaction: u64) -> bool {
        lock(&self.0.exchanges)[&interaction].is_only_acknowledged()
    }

    /// The latest registration, which may come after the bot has connected.
    pub fn commands(&self) -> Value {
        super::wait_until("the commands are registered", || !self.seen().registrations.is_empty());
        self.seen().registrations.last().expect("commands").1.clone()
    }

    /// Waits for the bot's post of that number, from 1.
    #[track_caller]
    pub fn post(&self, number: usize) -> Answer {
        super::wait_until("the post comes", || self.seen().posts.len() >= number);
        self.seen().posts[number - 1].message.clone()
    }

    /// A player can only type what has been registered.
    #[track_caller]
    pub fn option_type(&self, command: &str, option: &str, value: &str) -> u64 {
        let find = |list: &Value, key, wanted| {
            list.as_array()?.iter().find(|it| it[key] == wanted).cloned()
        };
        let command = find(&self.commands(), "name", command);
        let option = find(&command.expect("a known command")["options"], "name", option)
            .expect("a known option");
        assert!(
            option["choices"].as_array().is_none_or(Vec::is_empty)
                || find(&option["choices"], "value", value).is_some(),
            "{value}"
        );
        option["type"].as_u64().expect("a type")
    }

    /// Sends an interaction to an endpoint, or else to every session that holds its shard.
    pub fn dispatch(&self, mut interaction: Value) -> Pending {
        let number =
            |field: &str| interaction[field].as_str().and_then(|id| id.parse::<u64>().ok());
        let id = number("id").expect("an id");
        let guild = number("guild_id").unwrap_or(0);
        interaction["token"] = format!("{INTERACTION_TOKEN}{id}").into();
        let (exchange, pending) = Exchange::open(&interaction);
        let replicas = self.set_up().endpoints.clone();
        if !replicas.is_empty() {
            self.set_up().endpoints.rotate_left(1);
            lock(&self.0.exchanges).entry(id).or_insert(exchange);
            endpoint::post(replicas, interaction.to_string());
            return pending;
        }
        let takes_turns = self.set_up().takes_turns;
        let connections = lock(&self.0.connections);
        let mut holders: Vec<_> =
            connections.iter().filter(|connection| connection.holds(guild)).collect();
        if takes_turns && !holders.is_empty() {
            holders = vec![holders[id as usize % holders.len()]];
        }
        if !holders.is_empty() {
            lock(&self.0.exchanges).entry(id).or_insert(exchange);
        }
        for connection in holders {
            connection.order(Order::Dispatch("INTERACTION_CREATE", interaction.to_string()));
        }
        pending
    }

    /// Makes every open gateway connection do something.
    pub fn order(&self, order: &Order) {
        lock(&self.0.connections).iter().for_each(|connection| connection.order(order.clone()));
    }

    pub fn connections(&self) -> usize {
        lock(&self.0.connections).len()
    }

    /// Lets those who wait for an answer know that none is coming.
    pub fn abandon_exchanges(&self) {
        lock(&self.0.exchanges).values_mut().for_each(Exchange::abandon);
    }

    pub fn assert_nothing_was_refused(&self) {
        assert_eq!(self.seen().violations, [""; 0]);
    }
}

fn machine_millis() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().expect("a clock").as_millis() as i64
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
