-- Whether lots decide who moves first, and whether a player's `/forget-me` ended the duel.
ALTER TABLE games ADD COLUMN by_lot INTEGER;
ALTER TABLE games ADD COLUMN deserted INTEGER;

ALTER TABLE players ADD COLUMN alerts_until INTEGER NOT NULL DEFAULT 0;
UPDATE players SET alerts_until = CAST(strftime('%s', 'now') AS INTEGER) + 30 * 86400
WHERE alerts = 1;

CREATE TABLE champion_roles (
    scope         INTEGER NOT NULL PRIMARY KEY,
    revision      INTEGER NOT NULL,
    role          INTEGER,
    next_try      INTEGER NOT NULL,
    claimed_until INTEGER NOT NULL,
    trouble       TEXT
);
CREATE INDEX champion_roles_by_next_try ON champion_roles (next_try);

-- Those to whom the bot itself has given a role.
CREATE TABLE role_holders (
    scope  INTEGER NOT NULL,
    player INTEGER NOT NULL,
    role   INTEGER NOT NULL,
    PRIMARY KEY (scope, player, role)
);
