CREATE TABLE solvers (
    day    BIGINT NOT NULL,
    scope  BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (day, scope, player)
);

INSERT INTO solvers SELECT day, scope, player FROM day_bests WHERE opponent = 'puzzle';
DELETE FROM day_bests WHERE opponent = 'puzzle';
