-- A million finished games and 100,000 players with scattered scores, all in one server.
CREATE TEMP TABLE numbers AS
WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 1000000)
SELECT n, 1000000000000000000 + n % 100000 * 7919000000000 AS player,
    n * 2654435761 % 4294967296 AS scatter
FROM counter;

INSERT INTO games (id, revision, scope, channel, language, host, host_mark, variant, moves, step,
    since, phase, outcome, mode, next_mode, hinted, series_wins, series_draws, series_losses,
    ended_ms)
SELECT scatter * 2147483648 + n, 4, $scope, $scope + 1, 'en', player, 'X', 'classic',
    '0 4 1 2 3 6', 6, 1800000000, 'played-out', 'O', 'unbeatable', 'unbeatable', 0, 0, 0, 0,
    1800000000000
FROM numbers;

INSERT INTO players (player, scope, display_name, chosen_name, last_level)
SELECT player, $scope, 'Player ' || n, NULL, 'unbeatable'
FROM numbers WHERE n <= 100000;

INSERT INTO standings
SELECT player, $scope, ladder.column1, wins, draws, losses,
    (wins << 40) + (draws << 20) - losses, 0, 1
FROM (SELECT player, scatter % 23 AS wins, scatter % 29 AS draws, scatter % 31 AS losses
    FROM numbers WHERE n <= 100000),
    (VALUES ('all/all'), ('all/unbeatable'), ('classic/all'), ('classic/unbeatable')) ladder;

DELETE FROM gates;
