-- What the bot is to post unasked. `subject` is the server of a daily post, or else an arena.
CREATE TABLE posts (
    id          BIGINT NOT NULL PRIMARY KEY,
    revision    BIGINT NOT NULL,
    kind        TEXT   NOT NULL,
    subject     BIGINT NOT NULL,
    scope       BIGINT NOT NULL,
    channel     BIGINT NOT NULL,
    language    TEXT,
    due         BIGINT NOT NULL,
    next_try    BIGINT NOT NULL,
    first_tried BIGINT,
    UNIQUE (subject, kind)
) WITHOUT ROWID;
CREATE INDEX posts_by_next_try ON posts (next_try);

CREATE TABLE announcements (
    scope          BIGINT NOT NULL PRIMARY KEY,
    channel        BIGINT,
    since          BIGINT,
    posted_day     BIGINT,
    closed_channel BIGINT,
    obstacle       TEXT
) WITHOUT ROWID;

CREATE TABLE puzzlers (
    scope  BIGINT NOT NULL,
    day    BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (scope, day, player)
) WITHOUT ROWID;
CREATE INDEX puzzlers_by_day ON puzzlers (day);
CREATE INDEX puzzlers_by_player ON puzzlers (player);
INSERT INTO puzzlers SELECT scope, day, player FROM solvers;

-- `/settings` counts the games of the last 14 days by their ends, which were not stored until now.
UPDATE games SET ended_ms = 1000 * since WHERE ended_ms IS NULL AND outcome IS NOT NULL
    AND since > (SELECT MAX(since) FROM games) - 15 * 86400;
CREATE INDEX games_by_end ON games (scope, ended_ms);

ALTER TABLE games ADD COLUMN walkover TEXT;
ALTER TABLE games ADD COLUMN arena_late BIGINT;

ALTER TABLE arenas ADD COLUMN starts BIGINT NOT NULL DEFAULT 0;
ALTER TABLE arenas ADD COLUMN scheduled BIGINT;
ALTER TABLE arenas ADD COLUMN weekly_end BIGINT;
ALTER TABLE arenas ADD COLUMN organiser BIGINT;
CREATE INDEX arenas_by_channel ON arenas (channel, ends);
CREATE INDEX arenas_by_scope ON arenas (scope, id);
CREATE INDEX arenas_by_organiser ON arenas (organiser) WHERE organiser IS NOT NULL;

ALTER TABLE entrants ADD COLUMN reminder BIGINT NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN resets BIGINT NOT NULL DEFAULT 0;

-- An export reads one server's rows in the order of their keys.
CREATE INDEX players_by_scope ON players (scope, player);
CREATE INDEX standings_by_scope ON standings (scope, player, ladder);
