-- Whether lots decide who moves first, and whether a player's `/forget-me` ended the duel.
ALTER TABLE games ADD COLUMN by_lot BIGINT;
ALTER TABLE games ADD COLUMN deserted BIGINT;

ALTER TABLE players ADD COLUMN alerts_until BIGINT NOT NULL DEFAULT 0;
UPDATE players SET alerts_until = CAST(EXTRACT(EPOCH FROM now()) AS BIGINT) + 30 * 86400
WHERE alerts = 1;

CREATE TABLE champion_roles (
    scope         BIGINT NOT NULL PRIMARY KEY,
    revision      BIGINT NOT NULL,
    role          BIGINT,
    next_try      BIGINT NOT NULL,
    claimed_until BIGINT NOT NULL,
    trouble       TEXT
);
CREATE INDEX champion_roles_by_next_try ON champion_roles (next_try);

-- Those to whom the bot itself has given a role.
CREATE TABLE role_holders (
    scope  BIGINT NOT NULL,
    player BIGINT NOT NULL,
    role   BIGINT NOT NULL,
    PRIMARY KEY (scope, player, role)
);
