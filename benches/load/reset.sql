-- 200,000 players with four ladders each, in server 7.
WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 200000)
INSERT INTO standings
SELECT 1000000000000000000 + n * 7919000000, 7, ladder.column1, n % 23, n % 29, 0,
    (n % 23 << 40) + (n % 29 << 20), 0, 1
FROM counter,
    (VALUES ('all/all'), ('all/unbeatable'), ('classic/all'), ('classic/unbeatable')) ladder;

DELETE FROM gates;
