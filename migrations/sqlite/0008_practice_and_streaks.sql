ALTER TABLE attempts ADD COLUMN wrong TEXT NOT NULL DEFAULT '';
ALTER TABLE attempts ADD COLUMN yesterday_moves TEXT NOT NULL DEFAULT '';
ALTER TABLE attempts ADD COLUMN yesterday_misses BIGINT NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD COLUMN yesterday_wrong TEXT NOT NULL DEFAULT '';
ALTER TABLE attempts ADD COLUMN best_streak BIGINT NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD COLUMN solved BIGINT NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD COLUMN rest_day BIGINT;
-- The last streak is all that is known of earlier puzzles.
UPDATE attempts SET best_streak = streak, solved = streak;

-- Until now, any solve scored as a first try does.
ALTER TABLE solvers ADD COLUMN try_number BIGINT NOT NULL DEFAULT 1;

CREATE TABLE practice (
    player    BIGINT NOT NULL PRIMARY KEY,
    revision  BIGINT NOT NULL,
    number    BIGINT NOT NULL,
    variant   TEXT   NOT NULL,
    start     TEXT   NOT NULL,
    win_in    BIGINT NOT NULL,
    is_lesson BIGINT NOT NULL,
    moves     TEXT   NOT NULL,
    misses    BIGINT NOT NULL,
    wrong     TEXT   NOT NULL,
    grade     BIGINT NOT NULL,
    learned   TEXT   NOT NULL
) WITHOUT ROWID;
