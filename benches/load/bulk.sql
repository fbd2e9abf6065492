-- Server 7 has 200,000 players, on four ladders and in an old season. Player 5 has 20,000 games.
CREATE TEMP TABLE numbers AS
WITH RECURSIVE counter(n) AS
    (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM counter WHERE n < 200000)
SELECT n, 1000000000000000000 + n * 7919000000 AS player, n * 2654435761 % 4294967296 AS scatter
FROM counter;

INSERT INTO players (player, scope, display_name) SELECT player, 7, 'Player ' || n FROM numbers;

INSERT INTO standings
SELECT player, 7, ladder.column1, n % 23, n % 29, 0, ((n % 23) << 40) + ((n % 29) << 20), 0, 1
FROM numbers,
    (VALUES ('all/all'), ('all/unbeatable'), ('classic/all'), ('classic/unbeatable')) ladder;

INSERT INTO standings SELECT player, 7, 'season/2020-01', 0, 0, 0, scatter, 0, 0 FROM numbers;

INSERT INTO games (id, revision, scope, channel, language, host, guest, host_mark, variant, moves,
    step, since, phase, outcome, hinted, series_wins, series_draws, series_losses,
    ended_ms, pace, host_seen, guest_seen)
SELECT scatter * 2147483648 + n, 5, 7, 8, 'en', 5, player, 'X', 'classic', '0 3 1 4 2',
    6, 1800000000, 'played-out', 'X', 0, 0, 0, 0,
    1800000000000, 'live', 1800000000, 1800000000
FROM numbers WHERE n <= 20000;

DELETE FROM gates;
ANALYZE;
