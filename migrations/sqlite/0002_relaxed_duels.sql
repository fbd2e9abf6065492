ALTER TABLE games ADD COLUMN pace TEXT;
ALTER TABLE games ADD COLUMN warning TEXT;
ALTER TABLE games ADD COLUMN warned BIGINT;
ALTER TABLE games ADD COLUMN host_seen BIGINT;
ALTER TABLE games ADD COLUMN guest_seen BIGINT;
ALTER TABLE games ADD COLUMN guest_channel BIGINT;
ALTER TABLE games ADD COLUMN turn_hidden BIGINT;
ALTER TABLE games ADD COLUMN host_language TEXT;
ALTER TABLE games ADD COLUMN uncounted TEXT;

ALTER TABLE players ADD COLUMN username TEXT;
ALTER TABLE players ADD COLUMN muted BIGINT NOT NULL DEFAULT 0;

-- Its rows last ten minutes, and quotas take over.
DROP TABLE pings;
CREATE TABLE quotas (
    digest  BIGINT NOT NULL PRIMARY KEY,
    used    BIGINT NOT NULL,
    expires BIGINT NOT NULL
) WITHOUT ROWID;
