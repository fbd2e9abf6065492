ALTER TABLE games ADD COLUMN quick_moves BIGINT NOT NULL DEFAULT 0;
CREATE INDEX open_challenges ON games (channel) WHERE phase = 'invited' AND guest IS NULL;

ALTER TABLE players ADD COLUMN locale TEXT;
ALTER TABLE players ADD COLUMN alerts BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN alerted BIGINT NOT NULL DEFAULT 0;
CREATE INDEX players_by_locale ON players (scope, locale) WHERE locale IS NOT NULL;
CREATE INDEX players_with_alerts ON players (scope, alerted) WHERE alerts = 1;

-- A rating from fewer than five duels ranks below all others.
CREATE INDEX standings_by_rating ON standings
    (scope, ladder, (points - CASE WHEN wins + draws + losses < 5 THEN 1000000 ELSE 0 END) DESC, player)
    WHERE ladder LIKE '%/people';
