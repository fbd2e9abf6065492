CREATE TABLE games (
    id            BIGINT PRIMARY KEY,
    revision      BIGINT NOT NULL,
    scope         BIGINT NOT NULL,
    channel       BIGINT NOT NULL,
    language      TEXT   NOT NULL,
    host          BIGINT NOT NULL,
    guest         BIGINT,
    slot          TEXT,
    expires       BIGINT,
    host_mark     TEXT   NOT NULL,
    variant       TEXT   NOT NULL,
    moves         TEXT   NOT NULL,
    step          BIGINT NOT NULL,
    since         BIGINT NOT NULL,
    phase         TEXT   NOT NULL,
    outcome       TEXT,
    mode          TEXT,
    next_mode     TEXT,
    hinted        BIGINT NOT NULL,
    series_wins   BIGINT NOT NULL,
    series_draws  BIGINT NOT NULL,
    series_losses BIGINT NOT NULL,
    rating_change BIGINT,
    rematch_by    BIGINT
);
CREATE UNIQUE INDEX games_by_slot ON games (slot) WHERE slot IS NOT NULL;
CREATE INDEX games_by_expiry ON games (expires) WHERE expires IS NOT NULL;
CREATE INDEX games_by_host ON games (host);
CREATE INDEX games_by_guest ON games (guest) WHERE guest IS NOT NULL;

CREATE TABLE players (
    player       BIGINT NOT NULL,
    scope        BIGINT NOT NULL,
    display_name TEXT,
    chosen_name  TEXT,
    last_level   TEXT,
    PRIMARY KEY (player, scope)
);

CREATE TABLE standings (
    player      BIGINT NOT NULL,
    scope       BIGINT NOT NULL,
    ladder      TEXT   NOT NULL,
    wins        BIGINT NOT NULL,
    draws       BIGINT NOT NULL,
    losses      BIGINT NOT NULL,
    points      BIGINT NOT NULL,
    streak      BIGINT NOT NULL,
    best_streak BIGINT NOT NULL,
    PRIMARY KEY (player, scope, ladder)
);
CREATE INDEX standings_by_rank ON standings (scope, ladder, points DESC, player);

CREATE TABLE rivalries (
    scope   BIGINT NOT NULL,
    low     BIGINT NOT NULL,
    high    BIGINT NOT NULL,
    variant TEXT   NOT NULL,
    wins    BIGINT NOT NULL,
    draws   BIGINT NOT NULL,
    losses  BIGINT NOT NULL,
    day     BIGINT NOT NULL,
    rated   BIGINT NOT NULL,
    PRIMARY KEY (scope, low, high, variant)
);
CREATE INDEX rivalries_by_low ON rivalries (low);
CREATE INDEX rivalries_by_high ON rivalries (high);

CREATE TABLE pings (
    pair    BIGINT NOT NULL PRIMARY KEY,
    expires BIGINT NOT NULL
);

CREATE TABLE gates (
    name      TEXT   NOT NULL PRIMARY KEY,
    passed_ms BIGINT NOT NULL
);
