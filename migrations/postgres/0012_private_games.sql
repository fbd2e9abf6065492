-- Whether only its player may see a game. One that has been shared is public.
ALTER TABLE games ADD COLUMN private BIGINT;
UPDATE games SET private = 1 WHERE mode IS NOT NULL AND shared_until IS NULL
    AND scope IN (SELECT scope FROM settings WHERE private_games = 1);
