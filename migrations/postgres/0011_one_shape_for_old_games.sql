-- Games from before these columns get the values that were assumed for them when they were read.
UPDATE games SET ended_ms = 1000 * since
WHERE ended_ms IS NULL AND phase NOT IN ('invited', 'playing');
UPDATE games SET pace = COALESCE(pace, 'live'), host_seen = COALESCE(host_seen, since),
    guest_seen = COALESCE(guest_seen, since)
WHERE mode IS NULL AND (pace IS NULL OR host_seen IS NULL OR guest_seen IS NULL);

-- A review works this out from the game's moves.
ALTER TABLE games DROP COLUMN lesson;

-- A pair's count of the day's duels is in `quotas`.
ALTER TABLE rivalries DROP COLUMN day;
ALTER TABLE rivalries DROP COLUMN rated;
