CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.arenas (
    id bigint NOT NULL,
    revision bigint NOT NULL,
    scope bigint NOT NULL,
    channel bigint NOT NULL,
    slot bigint,
    variant text NOT NULL,
    ends bigint NOT NULL
);
CREATE TABLE public.attempts (
    player bigint NOT NULL,
    revision bigint NOT NULL,
    day bigint NOT NULL,
    moves text NOT NULL,
    misses bigint NOT NULL,
    streak bigint NOT NULL,
    solved_day bigint
);
CREATE TABLE public.day_bests (
    player bigint NOT NULL,
    scope bigint NOT NULL,
    day bigint NOT NULL,
    opponent text NOT NULL,
    points bigint NOT NULL
);
CREATE TABLE public.entrants (
    arena bigint NOT NULL,
    player bigint NOT NULL,
    scope bigint NOT NULL,
    points bigint NOT NULL,
    wins bigint NOT NULL,
    reached bigint NOT NULL,
    starts bigint NOT NULL,
    last_opponent bigint,
    waits_until bigint
);
CREATE TABLE public.games (
    id bigint NOT NULL,
    revision bigint NOT NULL,
    scope bigint NOT NULL,
    channel bigint NOT NULL,
    language text NOT NULL,
    host bigint NOT NULL,
    guest bigint,
    slot text,
    expires bigint,
    host_mark text NOT NULL,
    variant text NOT NULL,
    moves text NOT NULL,
    step bigint NOT NULL,
    since bigint NOT NULL,
    phase text NOT NULL,
    outcome text,
    mode text,
    next_mode text,
    hinted bigint NOT NULL,
    series_wins bigint NOT NULL,
    series_draws bigint NOT NULL,
    series_losses bigint NOT NULL,
    rating_change bigint,
    rematch_by bigint,
    pace text,
    warning text,
    warned bigint,
    host_seen bigint,
    guest_seen bigint,
    guest_channel bigint,
    turn_hidden bigint,
    host_language text,
    uncounted text,
    host_points bigint,
    guest_points bigint,
    lesson text,
    arena bigint,
    arena_counts bigint
);
CREATE TABLE public.gates (
    name text NOT NULL,
    passed_ms bigint NOT NULL
);
CREATE TABLE public.players (
    player bigint NOT NULL,
    scope bigint NOT NULL,
    display_name text,
    chosen_name text,
    last_level text,
    username text,
    muted bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.puzzles (
    day bigint NOT NULL,
    variant text NOT NULL,
    moves text NOT NULL,
    win_in bigint NOT NULL
);
CREATE TABLE public.quotas (
    digest bigint NOT NULL,
    used bigint NOT NULL,
    expires bigint NOT NULL
);
CREATE TABLE public.restrictions (
    scope bigint NOT NULL,
    kind text NOT NULL,
    player bigint NOT NULL
);
CREATE TABLE public.rivalries (
    scope bigint NOT NULL,
    low bigint NOT NULL,
    high bigint NOT NULL,
    variant text NOT NULL,
    wins bigint NOT NULL,
    draws bigint NOT NULL,
    losses bigint NOT NULL,
    day bigint NOT NULL,
    rated bigint NOT NULL
);
CREATE TABLE public.settings (
    scope bigint NOT NULL,
    level text,
    variant text,
    language text,
    names_off bigint,
    private_games bigint
);
CREATE TABLE public.standings (
    player bigint NOT NULL,
    scope bigint NOT NULL,
    ladder text NOT NULL,
    wins bigint NOT NULL,
    draws bigint NOT NULL,
    losses bigint NOT NULL,
    points bigint NOT NULL,
    streak bigint NOT NULL,
    best_streak bigint NOT NULL
);
INSERT INTO public._sqlx_migrations VALUES (1, 'start', '2026-12-25 20:23:00.136816+00', true, '\x80ce3f888edd5599cc74c12f30000ad30263c42843f606c62289d34488d10476ac515fe0571dd43c2feb1828ced0fa36', 17823712);
INSERT INTO public._sqlx_migrations VALUES (2, 'relaxed duels', '2026-12-25 20:23:00.136816+00', true, '\x72274bd893412f04223625b57e580ff06ab2e31f9bbbb0d776c29f741ae3bac92ec7f0151b4041e746aa8b120d0d0a68', 4155612);
INSERT INTO public._sqlx_migrations VALUES (3, 'puzzles and seasons', '2026-12-25 20:23:00.136816+00', true, '\xd05d46e1be03296fab9ed267d1d9b722fa66065495ce48a60981e975f82fc38070cb186751a6d3404dc55fcc59f75ad9', 8432482);
INSERT INTO public._sqlx_migrations VALUES (4, 'server tools', '2026-12-25 20:23:00.136816+00', true, '\xdbb767f5baa3bae7fcf2ec160b3564161a2604de7e0695570062201b7f49749390389c82ebfbffa0f6ae8daf59a0a8e4', 12810903);
INSERT INTO public.arenas VALUES (3393991915962554265, 3, 1152921504606846976, 1152921504606846977, 1152921504606846977, 'classic', 1799199000);
INSERT INTO public.attempts VALUES (1587258851927785472, 5, 20824, '8 0', 0, 2, 20823);
INSERT INTO public.attempts VALUES (1587258851927785473, 3, 20824, '8 0 6 5 7', 0, 1, 20824);
INSERT INTO public.day_bests VALUES (1587258851927785473, 1152921504606846976, 20824, '-9094856831923070228', 6);
INSERT INTO public.day_bests VALUES (1587258851927785473, 1152921504606846976, 20824, 'puzzle', 6);
INSERT INTO public.day_bests VALUES (1587258851927785475, 1152921504606846976, 20824, '5601900005424852332', 6);
INSERT INTO public.entrants VALUES (3393991915962554265, 1587258851927785473, 1152921504606846976, 0, 0, 1799197200, -1, 1587258851927785475, NULL);
INSERT INTO public.entrants VALUES (3393991915962554265, 1587258851927785474, 1152921504606846976, 0, 0, 0, 0, NULL, 1799197380);
INSERT INTO public.entrants VALUES (3393991915962554265, 1587258851927785475, 1152921504606846976, 2, 1, 1799197200, 1, 1587258851927785473, NULL);
INSERT INTO public.games VALUES (710844826489308263, 3, 1152921504606846976, 1152921504606846977, 'en', 1587258851927785472, NULL, NULL, NULL, 'X', 'classic', '0 4 1 2 3 6', 6, 1799197200, 'played-out', 'O', 'unbeatable', 'unbeatable', 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, '5 3 6 loses', NULL, 0);
INSERT INTO public.games VALUES (1104007086266068450, 5, 1152921504606846976, 1152921504606846977, 'en', 1587258851927785473, NULL, NULL, NULL, 'X', 'classic', '0 4 1 2 6 3 5 8 7', 9, 1798502400, 'played-out', 'draw', 'unbeatable', 'unbeatable', 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, NULL, NULL, 5, 0, NULL, NULL, 0);
INSERT INTO public.games VALUES (2184404614298136544, 5, 1152921504606846976, 1152921504606846977, 'en', 1587258851927785475, 1587258851927785473, NULL, NULL, 'X', 'classic', '0 3 1 4 2', 5, 1799197200, 'played-out', 'X', NULL, NULL, 0, 0, 0, 0, 15, NULL, 'live', NULL, NULL, 1799197200, 1799197200, NULL, 0, NULL, NULL, 6, 0, '2 3 4 loses', 3393991915962554265, 1);
INSERT INTO public.games VALUES (2352422644515694985, 3, 1152921504606846976, 1152921504606846977, 'en', 1587258851927785475, NULL, NULL, NULL, 'X', 'classic', '0 4 1 2 3 6', 6, 1799197200, 'played-out', 'O', 'unbeatable', 'unbeatable', 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, '5 3 6 loses', NULL, 0);
INSERT INTO public.games VALUES (3433262161898712901, 5, 1152921504606846976, 1152921504606846977, 'en', 1587258851927785472, NULL, NULL, NULL, 'X', 'classic', '0 4 1 2 6 3 5 7 8', 9, 1798502400, 'played-out', 'draw', 'unbeatable', 'unbeatable', 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, NULL, NULL, 5, 0, NULL, NULL, 0);
INSERT INTO public.games VALUES (4026553361354412592, 6, 1152921504606846976, 1152921504606846977, 'en', 1587258851927785473, 1587258851927785474, NULL, NULL, 'X', 'classic', '0 3 1 4 2', 6, 1799197200, 'played-out', 'X', NULL, NULL, 0, 0, 0, 0, 17, NULL, 'live', NULL, NULL, 1799197200, 1799197200, NULL, 0, 'en', NULL, 6, 0, '2 3 4 loses', NULL, 0);
INSERT INTO public.games VALUES (4089964426369132276, 2, 1152921504606846976, 1152921504606846977, 'en', 1587258851927785473, NULL, '1152921504606846977:1587258851927785473', 1801792800, 'X', 'classic', '0 4 1 2', 4, 1799197200, 'playing', NULL, 'unbeatable', 'unbeatable', 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.games VALUES (5236447950730005318, 6, 1152921504606846976, 1152921504606846977, 'en', 1587258851927785475, 1587258851927785476, NULL, NULL, 'X', 'classic', '0 3 1 4 2', 6, 1798502400, 'played-out', 'X', NULL, NULL, 0, 0, 0, 0, 16, NULL, 'live', NULL, NULL, 1798502400, 1798502400, NULL, 0, 'en', NULL, 6, 0, '2 3 4 loses', NULL, 0);
INSERT INTO public.games VALUES (6614841511256852038, 6, 1152921504606846976, 1152921504606846977, 'en', 1587258851927785472, 1587258851927785473, NULL, NULL, 'X', 'classic', '0 3 1 4 2', 6, 1798502400, 'played-out', 'X', NULL, NULL, 0, 0, 0, 0, 16, NULL, 'live', NULL, NULL, 1798502400, 1798502400, NULL, 0, 'en', NULL, 6, 0, '2 3 4 loses', NULL, 0);
INSERT INTO public.games VALUES (6783974190126133653, 5, 1152921504606846976, 1152921504606846977, 'en', 1587258851927785472, 1587258851927785474, '1152921504606846977:1587258851927785472:1587258851927785474', 1801620000, 'X', 'classic', '0 3', 4, 1799024580, 'playing', NULL, NULL, NULL, 0, 0, 0, 0, NULL, NULL, 'relaxed', 'shown', 1799197200, 1799024580, 1799197200, NULL, 0, 'en', NULL, NULL, NULL, NULL, NULL, 0);
INSERT INTO public.players VALUES (1587258851927785472, 1152921504606846976, 'Ada', 'Zoë 🦀', 'unbeatable', 'ada', 0);
INSERT INTO public.players VALUES (1587258851927785473, 1152921504606846976, 'Bob', NULL, NULL, 'bob', 0);
INSERT INTO public.players VALUES (1587258851927785474, 1152921504606846976, 'Cyd', NULL, NULL, 'cyd', 0);
INSERT INTO public.players VALUES (1587258851927785475, 1152921504606846976, 'Dee', NULL, 'unbeatable', 'dee', 0);
INSERT INTO public.players VALUES (1587258851927785476, 1152921504606846976, 'Eve', NULL, NULL, 'eve', 0);
INSERT INTO public.puzzles VALUES (20823, 'ultimate', '2 18 7 71 78 62 80 72 6 57 31 36 0 5 50 52 65 21 34 68 47 24 58 41 45 3 33 55 10 9 4 43 70 69 56 17 79 67 42 54 64 12 32 53 40 44 15 61 66 28', 2);
INSERT INTO public.puzzles VALUES (20824, 'vanishing', '6 1 5 7 4 3', 3);
INSERT INTO public.quotas VALUES (-9094856831923070228, 1, 1799280000);
INSERT INTO public.quotas VALUES (-8157227157294790502, 1, 1799208000);
INSERT INTO public.quotas VALUES (2380906250342134100, 1, 1799197800);
INSERT INTO public.quotas VALUES (2556453898078170588, 1, 1799197800);
INSERT INTO public.quotas VALUES (5601900005424852332, 1, 1799280000);
INSERT INTO public.restrictions VALUES (1152921504606846976, 'hidden', 1587258851927785476);
INSERT INTO public.restrictions VALUES (1152921504606846976, 'locked', 1587258851927785475);
INSERT INTO public.rivalries VALUES (1152921504606846976, 1587258851927785472, 1587258851927785473, 'all', 1, 0, 0, 0, 0);
INSERT INTO public.rivalries VALUES (1152921504606846976, 1587258851927785472, 1587258851927785473, 'classic', 1, 0, 0, 0, 0);
INSERT INTO public.rivalries VALUES (1152921504606846976, 1587258851927785473, 1587258851927785474, 'all', 1, 0, 0, 0, 0);
INSERT INTO public.rivalries VALUES (1152921504606846976, 1587258851927785473, 1587258851927785474, 'classic', 1, 0, 0, 0, 0);
INSERT INTO public.rivalries VALUES (1152921504606846976, 1587258851927785473, 1587258851927785475, 'all', 0, 0, 1, 0, 0);
INSERT INTO public.rivalries VALUES (1152921504606846976, 1587258851927785473, 1587258851927785475, 'classic', 0, 0, 1, 0, 0);
INSERT INTO public.rivalries VALUES (1152921504606846976, 1587258851927785475, 1587258851927785476, 'all', 1, 0, 0, 0, 0);
INSERT INTO public.rivalries VALUES (1152921504606846976, 1587258851927785475, 1587258851927785476, 'classic', 1, 0, 0, 0, 0);
INSERT INTO public.settings VALUES (1152921504606846976, 'easy', 'vanishing', NULL, NULL, 1);
INSERT INTO public.standings VALUES (1587258851927785472, 1152921504606846976, 'all/all', 1, 1, 1, 1099512676351, 0, 1);
INSERT INTO public.standings VALUES (1587258851927785472, 1152921504606846976, 'all/people', 1, 0, 0, 1099511627776, 1, 1);
INSERT INTO public.standings VALUES (1587258851927785472, 1152921504606846976, 'all/unbeatable', 0, 1, 1, 1048575, 0, 0);
INSERT INTO public.standings VALUES (1587258851927785472, 1152921504606846976, 'classic/all', 1, 1, 1, 1099512676351, 0, 1);
INSERT INTO public.standings VALUES (1587258851927785472, 1152921504606846976, 'classic/people', 1, 0, 0, 16, 1, 1);
INSERT INTO public.standings VALUES (1587258851927785472, 1152921504606846976, 'classic/unbeatable', 0, 1, 1, 1048575, 0, 0);
INSERT INTO public.standings VALUES (1587258851927785472, 1152921504606846976, 'season/2026-12', 0, 0, 0, 11, 0, 0);
INSERT INTO public.standings VALUES (1587258851927785472, 1152921504606846976, 'season/2027-01', 0, 0, 0, 12, 0, 0);
INSERT INTO public.standings VALUES (1587258851927785473, 1152921504606846976, 'all/all', 1, 1, 2, 1099512676350, 0, 1);
INSERT INTO public.standings VALUES (1587258851927785473, 1152921504606846976, 'all/people', 1, 0, 2, 1099511627774, 0, 1);
INSERT INTO public.standings VALUES (1587258851927785473, 1152921504606846976, 'all/unbeatable', 0, 1, 0, 1048576, 0, 0);
INSERT INTO public.standings VALUES (1587258851927785473, 1152921504606846976, 'classic/all', 1, 1, 2, 1099512676350, 0, 1);
INSERT INTO public.standings VALUES (1587258851927785473, 1152921504606846976, 'classic/people', 1, 0, 2, -14, 0, 1);
INSERT INTO public.standings VALUES (1587258851927785473, 1152921504606846976, 'classic/unbeatable', 0, 1, 0, 1048576, 0, 0);
INSERT INTO public.standings VALUES (1587258851927785473, 1152921504606846976, 'season/2026-12', 0, 0, 0, 5, 0, 0);
INSERT INTO public.standings VALUES (1587258851927785473, 1152921504606846976, 'season/2027-01', 0, 0, 0, 12, 0, 0);
INSERT INTO public.standings VALUES (1587258851927785474, 1152921504606846976, 'all/all', 0, 0, 1, -1, 0, 0);
INSERT INTO public.standings VALUES (1587258851927785474, 1152921504606846976, 'all/people', 0, 0, 1, -1, 0, 0);
INSERT INTO public.standings VALUES (1587258851927785474, 1152921504606846976, 'classic/all', 0, 0, 1, -1, 0, 0);
INSERT INTO public.standings VALUES (1587258851927785474, 1152921504606846976, 'classic/people', 0, 0, 1, -17, 0, 0);
INSERT INTO public.standings VALUES (1587258851927785475, 1152921504606846976, 'all/all', 2, 0, 1, 2199023255551, 1, 1);
INSERT INTO public.standings VALUES (1587258851927785475, 1152921504606846976, 'all/people', 2, 0, 0, 2199023255552, 2, 2);
INSERT INTO public.standings VALUES (1587258851927785475, 1152921504606846976, 'all/unbeatable', 0, 0, 1, -1, 0, 0);
INSERT INTO public.standings VALUES (1587258851927785475, 1152921504606846976, 'classic/all', 2, 0, 1, 2199023255551, 1, 1);
INSERT INTO public.standings VALUES (1587258851927785475, 1152921504606846976, 'classic/people', 2, 0, 0, 31, 2, 2);
INSERT INTO public.standings VALUES (1587258851927785475, 1152921504606846976, 'classic/unbeatable', 0, 0, 1, -1, 0, 0);
INSERT INTO public.standings VALUES (1587258851927785475, 1152921504606846976, 'season/2026-12', 0, 0, 0, 6, 0, 0);
INSERT INTO public.standings VALUES (1587258851927785475, 1152921504606846976, 'season/2027-01', 0, 0, 0, 6, 0, 0);
INSERT INTO public.standings VALUES (1587258851927785476, 1152921504606846976, 'all/all', 0, 0, 1, -1, 0, 0);
INSERT INTO public.standings VALUES (1587258851927785476, 1152921504606846976, 'all/people', 0, 0, 1, -1, 0, 0);
INSERT INTO public.standings VALUES (1587258851927785476, 1152921504606846976, 'classic/all', 0, 0, 1, -1, 0, 0);
INSERT INTO public.standings VALUES (1587258851927785476, 1152921504606846976, 'classic/people', 0, 0, 1, -16, 0, 0);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.arenas
    ADD CONSTRAINT arenas_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.arenas
    ADD CONSTRAINT arenas_slot_key UNIQUE (slot);
ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.day_bests
    ADD CONSTRAINT day_bests_pkey PRIMARY KEY (player, scope, day, opponent);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (arena, player);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.gates
    ADD CONSTRAINT gates_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (player, scope);
ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT puzzles_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.quotas
    ADD CONSTRAINT quotas_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.restrictions
    ADD CONSTRAINT restrictions_pkey PRIMARY KEY (scope, kind, player);
ALTER TABLE ONLY public.rivalries
    ADD CONSTRAINT rivalries_pkey PRIMARY KEY (scope, low, high, variant);
ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (scope);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (player, scope, ladder);
CREATE INDEX day_bests_by_day ON public.day_bests USING btree (day, scope, opponent);
CREATE INDEX entrants_by_player ON public.entrants USING btree (player, scope);
CREATE INDEX games_by_expiry ON public.games USING btree (expires) WHERE (expires IS NOT NULL);
CREATE INDEX games_by_guest ON public.games USING btree (guest) WHERE (guest IS NOT NULL);
CREATE INDEX games_by_host ON public.games USING btree (host);
CREATE UNIQUE INDEX games_by_slot ON public.games USING btree (slot) WHERE (slot IS NOT NULL);
CREATE INDEX live_games_by_arena ON public.games USING btree (arena) WHERE ((arena IS NOT NULL) AND (slot IS NOT NULL));
CREATE INDEX players_with_names ON public.players USING btree (scope, player) WHERE (chosen_name IS NOT NULL);
CREATE INDEX rivalries_by_high ON public.rivalries USING btree (high);
CREATE INDEX rivalries_by_low ON public.rivalries USING btree (low);
CREATE INDEX scored_entrants ON public.entrants USING btree (scope) WHERE (reached <> 0);
CREATE INDEX standings_by_rank ON public.standings USING btree (scope, ladder, points DESC, player);
