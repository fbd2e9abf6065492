ALTER TABLE settings ADD COLUMN time_zone TEXT;

-- The daily post's time of day in that zone, in seconds. Without it, `since` gives the time in UTC.
ALTER TABLE announcements ADD COLUMN post_at BIGINT;
-- Where it went last, so that turning it off and on there posts nothing twice.
ALTER TABLE announcements ADD COLUMN last_channel BIGINT;
UPDATE announcements SET last_channel = channel;
-- Whether the last refusal only skipped a post.
ALTER TABLE announcements ADD COLUMN skipped BIGINT;
-- How many posts before this one Discord has refused running.
ALTER TABLE posts ADD COLUMN failures BIGINT NOT NULL DEFAULT 0;

-- The id of a weekly series' first arena, and its local time of day in seconds.
ALTER TABLE arenas ADD COLUMN series BIGINT;
ALTER TABLE arenas ADD COLUMN starts_at BIGINT;
UPDATE arenas SET series = (SELECT MIN(other.id) FROM arenas other
    WHERE other.channel = arenas.channel AND (other.weekly_end - arenas.weekly_end) % 604800 = 0)
WHERE weekly_end IS NOT NULL;

-- For someone who is reminded of a series: how many of its arenas they have missed running.
ALTER TABLE entrants ADD COLUMN missed BIGINT;
UPDATE entrants SET missed = 0 WHERE reminder = 1;
