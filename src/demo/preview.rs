//! Plays Discord's part: makes an interaction of each action, and posts the reply.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use tokio::sync::Mutex;

use super::channel::Channel;
use super::members::{self, BOT, CHANNEL, MEMBERS, Member, SERVER};
use super::roles::GivenRoles;
use crate::bot::{self, Bot};
use crate::db::Db;
use crate::discord::{
    CommandIds, HostDetails, Interaction, Placement, ReplyTo, Response, Sequel, Style,
};
use crate::posts::{self, PostId};
use crate::time::Timestamp;

/// From "Snowflakes" in Discord's API reference.
const DISCORD_EPOCH: Duration = Duration::from_millis(1_420_070_400_000);
/// An id has room for the time until 2154.
const MOST_SKIPPED: Duration = Duration::from_hours(50 * 365 * 24);
const COMMAND: u8 = 2;

pub struct Preview {
    bot: Bot,
    roles: Arc<GivenRoles>,
    /// Held through each action, so that replies land in order.
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    channel: Channel,
    skipped: Duration,
}

/// The parts of an interaction that come from a person's Discord app.
#[derive(Deserialize)]
pub struct Action {
    #[serde(rename = "type")]
    kind: u8,
    data: Map<String, Value>,
    locale: String,
    /// The post that was clicked.
    post: Option<u64>,
}

impl Preview {
    /// With a game ready to tap.
    pub async fn open(db: Db, host: HostDetails) -> Result<Self> {
        let roles = Arc::new(GivenRoles::default());
        let bot = Bot::new(db, host, roles.clone());
        bot.user.get_or_init(|| BOT.user_id());
        let ids = CommandIds(bot::command_names().map(str::to_owned).zip(1..).collect());
        bot.renderer.command_ids.get_or_init(|| ids);
        let preview = Self { bot, roles, state: Mutex::default() };
        let data = Map::from_iter([("name".to_owned(), "tictactoe".into())]);
        let action = Action { kind: COMMAND, data, locale: "en-US".to_owned(), post: None };
        preview.act(MEMBERS[0], action).await?;
        Ok(preview)
    }

    /// Returns the form to open, if the reply is one.
    pub async fn act(&self, member: Member, action: Action) -> Result<Option<Value>> {
        let mut state = self.state.lock().await;
        let command = action.command();
        let clicked = action.post;
        let json = state.interaction(member, action)?;
        let reply_to = ReplyTo::parse(&json)?.context("that is no command, click or form")?;
        let mut interaction = Interaction::parse(&json, &reply_to)?;
        // The preview is never down, however far its clock is moved.
        interaction.caller.clock.up_since = Timestamp::default();

        let reply = self.bot.reply(&interaction).await;
        let (placement, draw) = match reply.response {
            Response::Message(placement, draw) => (placement, draw),
            Response::Form(form) => return Ok(Some(serde_json::to_value(form)?)),
            Response::Nothing => return Ok(None),
        };
        let style = Style::best(interaction.caller.file_limit);
        let message = self.bot.renderer.render(draw(style), reply_to.scope).await;
        let now = state.timestamp();
        match clicked.filter(|_| placement == Placement::InPlace) {
            Some(id) => state.channel.edit(id, message, now),
            None => {
                state.channel.post(member, command, placement != Placement::Public, message, now)
            }
        }
        for sequel in reply.sequel {
            match sequel {
                Sequel::CheckSeen { if_seen, .. } => {
                    self.bot
                        .db
                        .commit(if_seen.map(|note| note(interaction.caller.clock.now)))
                        .await?;
                }
                Sequel::FollowUp(draw) => {
                    let message = self.bot.renderer.render(draw(style), reply_to.scope).await;
                    state.channel.post(member, None, false, message, now);
                }
                Sequel::SendPost { id, .. } => self.send_post(&mut state, PostId(id)).await?,
            }
        }
        self.send_due_posts(&mut state).await?;
        Ok(None)
    }

    async fn send_due_posts(&self, state: &mut State) -> Result<()> {
        for id in posts::due(&self.bot.db, Timestamp::default() + state.now(), i64::MAX).await? {
            self.send_post(state, id).await?;
        }
        Ok(())
    }

    async fn send_post(&self, state: &mut State, id: PostId) -> Result<()> {
        let Bot { db, renderer, .. } = &self.bot;
        if let Some(claimed) = bot::claim_post(db, id, Timestamp::default() + state.now()).await? {
            let message = renderer
                .render((claimed.draw)(Style::HOPEFUL), claimed.stored.post.place.scope)
                .await;
            state.channel.post(BOT, None, false, message, state.timestamp());
            claimed.finish(db).await?;
        }
        Ok(())
    }

    /// The page reads often, so this is also when the bot's own posts come.
    pub async fn read(&self, reader: Member) -> Result<Value> {
        let mut state = self.state.lock().await;
        self.send_due_posts(&mut state).await?;
        self.bot.do_chores(Timestamp::default() + state.now()).await?;
        let mut channel = state.channel.read(reader);
        channel["roles"] = self.roles.to_json().await;
        channel["now"] = state.now().as_secs_f64().into();
        Ok(channel)
    }

    pub async fn file(&self, revision: u64, number: usize, reader: Member) -> Option<Vec<u8>> {
        self.state.lock().await.channel.file(revision, number, reader)
    }

    pub async fn skip(&self, time: Duration) {
        let mut state = self.state.lock().await;
        state.skipped = state.skipped.saturating_add(time).min(MOST_SKIPPED);
    }

    pub async fn close(&self) {
        self.bot.db.close().await;
    }
}

impl Action {
    fn command(&self) -> Option<String> {
        let slash = if self.data.contains_key("target_id") { "" } else { "/" };
        Some(format!("{slash}{}", self.data.get("name")?.as_str()?))
    }
}

impl State {
    /// Since 1970.
    fn now(&self) -> Duration {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() + self.skipped
    }

    fn timestamp(&self) -> jiff::Timestamp {
        jiff::Timestamp::UNIX_EPOCH + self.now()
    }

    fn interaction(&self, member: Member, mut action: Action) -> Result<Value> {
        let id = self.now().saturating_sub(DISCORD_EPOCH).as_millis() << 22 | 1;
        action.data.insert("resolved".to_owned(), members::resolved());
        let mut interaction = json!({
            "id": id.to_string(), "application_id": BOT.id.to_string(), "token": "",
            "type": action.kind, "data": action.data, "member": member.to_json(),
            "guild_id": SERVER, "channel_id": CHANNEL,
            "locale": action.locale, "guild_locale": action.locale,
        });
        if let Some(post) = action.post {
            interaction["message"] =
                self.channel.as_tapped(post, member).context("that message has gone")?;
        }
        Ok(interaction)
    }
}
