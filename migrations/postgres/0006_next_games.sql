ALTER TABLE games ADD COLUMN chosen_variant TEXT;
ALTER TABLE games ADD COLUMN next_mark TEXT;
-- A player whose game is not of their server's default variant must have chosen it.
UPDATE games SET chosen_variant = variant WHERE mode IS NOT NULL
    AND variant <> COALESCE((SELECT variant FROM settings WHERE scope = games.scope), 'classic');

-- The day's best against AiBot is kept for each variant, and no longer for each level.
INSERT INTO day_bests
SELECT player, scope, day, variants.column1, MAX(points)
FROM day_bests, (VALUES ('classic'), ('vanishing'), ('ultimate')) variants
WHERE opponent LIKE variants.column1 || '/%'
GROUP BY player, scope, day, variants.column1;
DELETE FROM day_bests WHERE opponent LIKE '%/%';
