ALTER TABLE games ADD COLUMN host_points BIGINT;
ALTER TABLE games ADD COLUMN guest_points BIGINT;
ALTER TABLE games ADD COLUMN lesson TEXT;

CREATE TABLE day_bests (
    player   BIGINT NOT NULL,
    scope    BIGINT NOT NULL,
    day      BIGINT NOT NULL,
    opponent TEXT   NOT NULL,
    points   BIGINT NOT NULL,
    PRIMARY KEY (player, scope, day, opponent)
);
CREATE INDEX day_bests_by_day ON day_bests (day, scope, opponent);

CREATE TABLE puzzles (
    day     BIGINT NOT NULL PRIMARY KEY,
    variant TEXT   NOT NULL,
    moves   TEXT   NOT NULL,
    win_in  BIGINT NOT NULL
);

CREATE TABLE attempts (
    player     BIGINT NOT NULL PRIMARY KEY,
    revision   BIGINT NOT NULL,
    day        BIGINT NOT NULL,
    moves      TEXT   NOT NULL,
    misses     BIGINT NOT NULL,
    streak     BIGINT NOT NULL,
    solved_day BIGINT
);
