-- A lesson that was skipped has a row too, so that it is not offered again.
CREATE TABLE lessons (
    player  INTEGER NOT NULL,
    variant TEXT NOT NULL,
    learned INTEGER NOT NULL,
    PRIMARY KEY (player, variant)
);
-- The lesson that they are on is solved if its moves are odd in number, so with an even number of spaces.
INSERT INTO lessons
SELECT player, variants.column1, 1
FROM practice, (VALUES ('classic'), ('vanishing'), ('ultimate')) variants
WHERE learned LIKE '%' || variants.column1 || '%'
    OR (is_lesson = 1 AND variant = variants.column1 AND moves <> ''
        AND (LENGTH(moves) - LENGTH(REPLACE(moves, ' ', ''))) % 2 = 0);

ALTER TABLE practice DROP COLUMN learned;
ALTER TABLE practice RENAME COLUMN is_lesson TO ungraded;
ALTER TABLE practice ADD COLUMN day INTEGER;
ALTER TABLE practice ADD COLUMN halfway INTEGER;
ALTER TABLE practice ADD COLUMN run INTEGER NOT NULL DEFAULT 0;
ALTER TABLE practice ADD COLUMN best_run INTEGER NOT NULL DEFAULT 0;
ALTER TABLE practice ADD COLUMN seen TEXT NOT NULL DEFAULT '';
