CREATE TABLE settings (
    scope         BIGINT NOT NULL PRIMARY KEY,
    level         TEXT,
    variant       TEXT,
    language      TEXT,
    names_off     BIGINT,
    private_games BIGINT
);
-- The top level was stored for everyone who never chose one, which would hide a server's default.
UPDATE players SET last_level = NULL WHERE last_level = 'unbeatable';
CREATE INDEX players_with_names ON players (scope, player) WHERE chosen_name IS NOT NULL;

CREATE TABLE restrictions (
    scope  BIGINT NOT NULL,
    kind   TEXT   NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (scope, kind, player)
);

CREATE TABLE arenas (
    id       BIGINT NOT NULL PRIMARY KEY,
    revision BIGINT NOT NULL,
    scope    BIGINT NOT NULL,
    channel  BIGINT NOT NULL,
    slot     BIGINT UNIQUE,
    variant  TEXT   NOT NULL,
    ends     BIGINT NOT NULL
);

CREATE TABLE entrants (
    arena         BIGINT NOT NULL,
    player        BIGINT NOT NULL,
    scope         BIGINT NOT NULL,
    points        BIGINT NOT NULL,
    wins          BIGINT NOT NULL,
    reached       BIGINT NOT NULL,
    starts        BIGINT NOT NULL,
    last_opponent BIGINT,
    waits_until   BIGINT,
    PRIMARY KEY (arena, player)
);
CREATE INDEX scored_entrants ON entrants (scope) WHERE reached <> 0;
CREATE INDEX entrants_by_player ON entrants (player, scope);

ALTER TABLE games ADD COLUMN arena BIGINT;
ALTER TABLE games ADD COLUMN arena_counts BIGINT;
CREATE INDEX live_games_by_arena ON games (arena) WHERE arena IS NOT NULL AND slot IS NOT NULL;
