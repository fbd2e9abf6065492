CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.announcements (
    scope bigint NOT NULL,
    channel bigint,
    since bigint,
    posted_day bigint,
    closed_channel bigint,
    obstacle text
);
CREATE TABLE public.arenas (
    id bigint NOT NULL,
    revision bigint NOT NULL,
    scope bigint NOT NULL,
    channel bigint NOT NULL,
    slot bigint,
    variant text NOT NULL,
    ends bigint NOT NULL,
    starts bigint DEFAULT 0 NOT NULL,
    scheduled bigint,
    weekly_end bigint,
    organiser bigint
);
CREATE TABLE public.attempts (
    player bigint NOT NULL,
    revision bigint NOT NULL,
    day bigint NOT NULL,
    moves text NOT NULL,
    misses bigint NOT NULL,
    streak bigint NOT NULL,
    solved_day bigint,
    wrong text DEFAULT ''::text NOT NULL,
    yesterday_moves text DEFAULT ''::text NOT NULL,
    yesterday_misses bigint DEFAULT 0 NOT NULL,
    yesterday_wrong text DEFAULT ''::text NOT NULL,
    best_streak bigint DEFAULT 0 NOT NULL,
    solved bigint DEFAULT 0 NOT NULL,
    rest_day bigint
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
    waits_until bigint,
    reminder bigint DEFAULT 0 NOT NULL,
    resets bigint DEFAULT 0 NOT NULL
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
    arena_counts bigint,
    chosen_variant text,
    next_mark text,
    ended_ms bigint,
    analysis text,
    shared_until bigint,
    quick_moves bigint DEFAULT 0 NOT NULL,
    walkover text,
    arena_late bigint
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
    muted bigint DEFAULT 0 NOT NULL,
    locale text,
    alerts bigint DEFAULT 0 NOT NULL,
    alerted bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.posts (
    id bigint NOT NULL,
    revision bigint NOT NULL,
    kind text NOT NULL,
    subject bigint NOT NULL,
    scope bigint NOT NULL,
    channel bigint NOT NULL,
    language text,
    due bigint NOT NULL,
    next_try bigint NOT NULL,
    first_tried bigint
);
CREATE TABLE public.practice (
    player bigint NOT NULL,
    revision bigint NOT NULL,
    number bigint NOT NULL,
    variant text NOT NULL,
    start text NOT NULL,
    win_in bigint NOT NULL,
    is_lesson bigint NOT NULL,
    moves text NOT NULL,
    misses bigint NOT NULL,
    wrong text NOT NULL,
    grade bigint NOT NULL,
    learned text NOT NULL
);
CREATE TABLE public.puzzlers (
    scope bigint NOT NULL,
    day bigint NOT NULL,
    player bigint NOT NULL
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
CREATE TABLE public.solvers (
    day bigint NOT NULL,
    scope bigint NOT NULL,
    player bigint NOT NULL,
    try_number bigint DEFAULT 1 NOT NULL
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
INSERT INTO public._sqlx_migrations VALUES (1, 'start', '2026-12-29 22:09:33.743698+00', true, '\x80ce3f888edd5599cc74c12f30000ad30263c42843f606c62289d34488d10476ac515fe0571dd43c2feb1828ced0fa36', 27217760);
INSERT INTO public._sqlx_migrations VALUES (2, 'relaxed duels', '2026-12-29 22:09:33.743698+00', true, '\x72274bd893412f04223625b57e580ff06ab2e31f9bbbb0d776c29f741ae3bac92ec7f0151b4041e746aa8b120d0d0a68', 5980309);
INSERT INTO public._sqlx_migrations VALUES (3, 'puzzles and seasons', '2026-12-29 22:09:33.743698+00', true, '\xd05d46e1be03296fab9ed267d1d9b722fa66065495ce48a60981e975f82fc38070cb186751a6d3404dc55fcc59f75ad9', 22462360);
INSERT INTO public._sqlx_migrations VALUES (4, 'server tools', '2026-12-29 22:09:33.743698+00', true, '\xdbb767f5baa3bae7fcf2ec160b3564161a2604de7e0695570062201b7f49749390389c82ebfbffa0f6ae8daf59a0a8e4', 22616579);
INSERT INTO public._sqlx_migrations VALUES (5, 'solvers', '2026-12-29 22:09:33.743698+00', true, '\xe9ace2a6d9d188983948ecd4f0f1392d6b3c413c46524537e6461fc94c048df54e7ca95dbccacd15c27aba759a6f6053', 6022872);
INSERT INTO public._sqlx_migrations VALUES (6, 'next games', '2026-12-29 22:09:33.743698+00', true, '\xcdfe5568270f5b741b4aa528cd18f02d098d0ff7f22511b4f366b72a783825d57cbb7d25765bf96252e35dda1404798b', 5573105);
INSERT INTO public._sqlx_migrations VALUES (7, 'reviews', '2026-12-29 22:09:33.743698+00', true, '\xc3a935810cc83c5424f86f790873efa7ac0d251150c4d077058fe1d4b97ef5e140f740553315a6cd7caec834d46ece9e', 3146422);
INSERT INTO public._sqlx_migrations VALUES (8, 'practice and streaks', '2026-12-29 22:09:33.743698+00', true, '\x52c61cd6bbebbe5848b5a910b24bf3e5a248585edb0bf3ddc3973f0c4d7384de19f59c82e005ba0a853dc474133275eb', 9634093);
INSERT INTO public._sqlx_migrations VALUES (9, 'finding opponents', '2026-12-29 22:09:33.743698+00', true, '\x55afdf8c61d8f390cc39d740ec77cfadd6b3c338065e3a8e91351d05429f816d7859a6969a90b1065a08f5383f1f8ec8', 11968339);
INSERT INTO public._sqlx_migrations VALUES (10, 'posts and arena nights', '2026-12-29 22:09:33.743698+00', true, '\xe2d0845d4bbe6373008a8d9dd6e0b35adff7851f1c9b7c953cf6c3740bcbe00df7428d8f0e4e30317256a7b55e26635d', 25936267);
INSERT INTO public.announcements VALUES (1152921504606846976, 1152921504606846977, 1799197200, 20824, NULL, NULL);
INSERT INTO public.arenas VALUES (2377632151356219761, 0, 1152921504606846976, 1152921504606846977, 1152921504606846977, 'classic', 1799204764, 1799203564, 1, 1799204764, 1589810667018256386);
INSERT INTO public.arenas VALUES (2516840748890214093, 2, 1152921504606846976, 1152921504606846977, NULL, 'classic', 1799197503, 1799197203, 0, NULL, 1589810667018256386);
INSERT INTO public.attempts VALUES (1589810667018256384, 4, 20824, '8 7 0 4 1 6 2', 0, 0, NULL, '', '', 0, '', 0, 0, NULL);
INSERT INTO public.day_bests VALUES (1589810667018256385, 1152921504606846976, 20824, '4931195680333183598', 6);
INSERT INTO public.day_bests VALUES (1589810667018256387, 1152921504606846976, 20824, '-5352919660591374087', 6);
INSERT INTO public.entrants VALUES (2377632151356219761, 1589810667018256384, 1152921504606846976, 0, 0, 0, 0, NULL, NULL, 1, 0);
INSERT INTO public.entrants VALUES (2516840748890214093, 1589810667018256384, 1152921504606846976, 0, 0, 1799197203, -1, 1589810667018256387, NULL, 0, 0);
INSERT INTO public.entrants VALUES (2516840748890214093, 1589810667018256387, 1152921504606846976, 2, 1, 1799197203, 1, 1589810667018256384, NULL, 0, 0);
INSERT INTO public.games VALUES (2928060355401887958, 5, 1152921504606846976, 1152921504606846977, 'en', 1589810667018256387, 1589810667018256384, NULL, NULL, 'X', 'classic', '0 3 1 4 2', 5, 1799197203, 'played-out', 'X', NULL, NULL, 0, 0, 0, 0, 16, NULL, 'live', NULL, NULL, 1799197203, 1799197203, NULL, 0, NULL, NULL, 6, 0, NULL, 2516840748890214093, 1, NULL, NULL, 1799197203644, NULL, NULL, 5, NULL, 0);
INSERT INTO public.games VALUES (3728870816783557081, 5, 1152921504606846976, 1152921504606846977, 'en', 1589810667018256384, 1589810667018256385, '1152921504606846977:1589810667018256384:1589810667018256385', 1801792800, 'X', 'classic', '0 3 1 4', 6, 1799198164, 'playing', NULL, NULL, NULL, 0, 0, 0, 0, NULL, NULL, 'relaxed', NULL, NULL, 1799198164, 1799198164, NULL, 0, 'en', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, 4, NULL, 0);
INSERT INTO public.games VALUES (5271322164363663458, 15, 1152921504606846976, 1152921504606846977, 'en', 1589810667018256385, NULL, NULL, NULL, 'X', 'ultimate', '0 3 27 5 45 2 18 1 9 7 63 8 72 62 73 16 64 17 74 19 10 13 36 22 37 12 28 14 46 25', 31, 1799197200, 'played-out', 'O', 'hard', 'hard', 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, 'ultimate', NULL, 1799197200967, '53:38 52:6 52:34 51:5 51:51 45:4 51:24 48:8 53:14 51:8 55:64 53:8 53:76 52:40 55:78 53:10 54:69 54:15 60:74 56:22 64:15 45:15 71:40 54:15 60:40 21:15 53:31 23:14 23:49 0:25 0', NULL, 0, NULL, 0);
INSERT INTO public.games VALUES (5647856004947730325, 3, 1152921504606846976, 1152921504606846977, 'en', 1589810667018256384, NULL, NULL, NULL, 'X', 'classic', '0 4 1 2 3 6', 6, 1799197200, 'played-out', 'O', 'unbeatable', 'unbeatable', 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, 1799197200452, NULL, NULL, 0, NULL, 0);
INSERT INTO public.games VALUES (6980235231493100821, 2, 1152921504606846976, 1152921504606846977, 'en', 1589810667018256387, NULL, '1152921504606846977:1589810667018256387', 1801792800, 'X', 'classic', '0 4 1 2', 4, 1799198164, 'playing', NULL, 'unbeatable', 'unbeatable', 0, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, 0, 0, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, 0, NULL, 0);
INSERT INTO public.games VALUES (8037091124887514615, 0, 1152921504606846976, 1152921504606846977, 'en', 1589810667018256387, NULL, '1152921504606846977:1589810667018256387>', 1799892000, 'X', 'classic', '', 1, 1799198164, 'invited', NULL, NULL, NULL, 0, 0, 0, 0, NULL, NULL, 'relaxed', NULL, NULL, 1799198164, 0, NULL, 0, 'en', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, NULL, 0, NULL, 0);
INSERT INTO public.games VALUES (8578254674669834449, 6, 1152921504606846976, 1152921504606846977, 'en', 1589810667018256385, 1589810667018256386, NULL, NULL, 'X', 'classic', '0 3 1 4 2', 6, 1799197203, 'played-out', 'X', NULL, NULL, 0, 0, 0, 0, 16, NULL, 'live', NULL, NULL, 1799197203, 1799197203, NULL, 0, 'en', NULL, 6, 0, NULL, NULL, 0, NULL, NULL, 1799197203568, NULL, NULL, 5, NULL, 0);
INSERT INTO public.players VALUES (1589810667018256384, 1152921504606846976, 'Ada', 'Zoë 🦀', 'unbeatable', 'ada', 0, 'en', 0, 0);
INSERT INTO public.players VALUES (1589810667018256385, 1152921504606846976, 'Bob', NULL, 'hard', 'bob', 0, 'en', 0, 0);
INSERT INTO public.players VALUES (1589810667018256386, 1152921504606846976, 'Cyd', NULL, NULL, 'cyd', 0, 'en', 0, 0);
INSERT INTO public.players VALUES (1589810667018256387, 1152921504606846976, 'Dee', NULL, 'unbeatable', 'dee', 0, 'en', 0, 0);
INSERT INTO public.posts VALUES (1378373007411677964, 0, 'end', 2377632151356219761, 1152921504606846976, 1152921504606846977, NULL, 1799204764, 1799204764, NULL);
INSERT INTO public.posts VALUES (2257899435139165141, 0, 'start', 2377632151356219761, 1152921504606846976, 1152921504606846977, NULL, 1799203564, 1799203564, NULL);
INSERT INTO public.posts VALUES (7643379740987044339, 0, 'daily', 1152921504606846976, 1152921504606846976, 1152921504606846977, NULL, 1799283600, 1799283600, NULL);
INSERT INTO public.practice VALUES (1589810667018256384, 1, 1, 'classic', '0 1 4 8', 2, 1, '', 0, '', 0, '');
INSERT INTO public.puzzlers VALUES (1152921504606846976, 20824, 1589810667018256384);
INSERT INTO public.puzzles VALUES (20824, 'vanishing', '4 5 6 2', 4);
INSERT INTO public.quotas VALUES (-9168942535304258279, 1, 1799198224);
INSERT INTO public.quotas VALUES (-5352919660591374087, 1, 1799280000);
INSERT INTO public.quotas VALUES (-1794987558624792190, 1, 1799197803);
INSERT INTO public.quotas VALUES (2109948275743095477, 1, 1799197803);
INSERT INTO public.quotas VALUES (2173674066420903417, 1, 1799198764);
INSERT INTO public.quotas VALUES (2331228399856065465, 1, 1799198224);
INSERT INTO public.quotas VALUES (2414455363265673748, 1, 1799198764);
INSERT INTO public.quotas VALUES (4570177494401897040, 1, 1799208003);
INSERT INTO public.quotas VALUES (4931195680333183598, 1, 1799280000);
INSERT INTO public.quotas VALUES (5994726947652920268, 1, 1799197263);
INSERT INTO public.rivalries VALUES (1152921504606846976, 1589810667018256384, 1589810667018256387, 'all', 0, 0, 1, 0, 0);
INSERT INTO public.rivalries VALUES (1152921504606846976, 1589810667018256384, 1589810667018256387, 'classic', 0, 0, 1, 0, 0);
INSERT INTO public.rivalries VALUES (1152921504606846976, 1589810667018256385, 1589810667018256386, 'all', 1, 0, 0, 0, 0);
INSERT INTO public.rivalries VALUES (1152921504606846976, 1589810667018256385, 1589810667018256386, 'classic', 1, 0, 0, 0, 0);
INSERT INTO public.solvers VALUES (20824, 1152921504606846976, 1589810667018256384, 1);
INSERT INTO public.standings VALUES (1589810667018256384, 1152921504606846976, 'all/all', 0, 0, 2, -2, 0, 0);
INSERT INTO public.standings VALUES (1589810667018256384, 1152921504606846976, 'all/people', 0, 0, 1, -1, 0, 0);
INSERT INTO public.standings VALUES (1589810667018256384, 1152921504606846976, 'all/unbeatable', 0, 0, 1, -1, 0, 0);
INSERT INTO public.standings VALUES (1589810667018256384, 1152921504606846976, 'classic/all', 0, 0, 2, -2, 0, 0);
INSERT INTO public.standings VALUES (1589810667018256384, 1152921504606846976, 'classic/people', 0, 0, 1, -16, 0, 0);
INSERT INTO public.standings VALUES (1589810667018256384, 1152921504606846976, 'classic/unbeatable', 0, 0, 1, -1, 0, 0);
INSERT INTO public.standings VALUES (1589810667018256384, 1152921504606846976, 'season/2027-01', 0, 0, 0, 6, 0, 0);
INSERT INTO public.standings VALUES (1589810667018256385, 1152921504606846976, 'all/all', 1, 0, 1, 1099511627775, 1, 1);
INSERT INTO public.standings VALUES (1589810667018256385, 1152921504606846976, 'all/hard', 0, 0, 1, -1, 0, 0);
INSERT INTO public.standings VALUES (1589810667018256385, 1152921504606846976, 'all/people', 1, 0, 0, 1099511627776, 1, 1);
INSERT INTO public.standings VALUES (1589810667018256385, 1152921504606846976, 'classic/all', 1, 0, 0, 1099511627776, 1, 1);
INSERT INTO public.standings VALUES (1589810667018256385, 1152921504606846976, 'classic/people', 1, 0, 0, 16, 1, 1);
INSERT INTO public.standings VALUES (1589810667018256385, 1152921504606846976, 'season/2027-01', 0, 0, 0, 6, 0, 0);
INSERT INTO public.standings VALUES (1589810667018256385, 1152921504606846976, 'ultimate/all', 0, 0, 1, -1, 0, 0);
INSERT INTO public.standings VALUES (1589810667018256385, 1152921504606846976, 'ultimate/hard', 0, 0, 1, -1, 0, 0);
INSERT INTO public.standings VALUES (1589810667018256386, 1152921504606846976, 'all/all', 0, 0, 1, -1, 0, 0);
INSERT INTO public.standings VALUES (1589810667018256386, 1152921504606846976, 'all/people', 0, 0, 1, -1, 0, 0);
INSERT INTO public.standings VALUES (1589810667018256386, 1152921504606846976, 'classic/all', 0, 0, 1, -1, 0, 0);
INSERT INTO public.standings VALUES (1589810667018256386, 1152921504606846976, 'classic/people', 0, 0, 1, -16, 0, 0);
INSERT INTO public.standings VALUES (1589810667018256387, 1152921504606846976, 'all/all', 1, 0, 0, 1099511627776, 1, 1);
INSERT INTO public.standings VALUES (1589810667018256387, 1152921504606846976, 'all/people', 1, 0, 0, 1099511627776, 1, 1);
INSERT INTO public.standings VALUES (1589810667018256387, 1152921504606846976, 'classic/all', 1, 0, 0, 1099511627776, 1, 1);
INSERT INTO public.standings VALUES (1589810667018256387, 1152921504606846976, 'classic/people', 1, 0, 0, 16, 1, 1);
INSERT INTO public.standings VALUES (1589810667018256387, 1152921504606846976, 'season/2027-01', 0, 0, 0, 6, 0, 0);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.announcements
    ADD CONSTRAINT announcements_pkey PRIMARY KEY (scope);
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
ALTER TABLE ONLY public.posts
    ADD CONSTRAINT posts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.posts
    ADD CONSTRAINT posts_subject_kind_key UNIQUE (subject, kind);
ALTER TABLE ONLY public.practice
    ADD CONSTRAINT practice_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.puzzlers
    ADD CONSTRAINT puzzlers_pkey PRIMARY KEY (scope, day, player);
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
ALTER TABLE ONLY public.solvers
    ADD CONSTRAINT solvers_pkey PRIMARY KEY (day, scope, player);
ALTER TABLE ONLY public.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (player, scope, ladder);
CREATE INDEX arenas_by_channel ON public.arenas USING btree (channel, ends);
CREATE INDEX arenas_by_organiser ON public.arenas USING btree (organiser) WHERE (organiser IS NOT NULL);
CREATE INDEX arenas_by_scope ON public.arenas USING btree (scope, id);
CREATE INDEX day_bests_by_day ON public.day_bests USING btree (day, scope, opponent);
CREATE INDEX entrants_by_player ON public.entrants USING btree (player, scope);
CREATE INDEX games_by_end ON public.games USING btree (scope, ended_ms);
CREATE INDEX games_by_expiry ON public.games USING btree (expires) WHERE (expires IS NOT NULL);
CREATE INDEX games_by_guest ON public.games USING btree (guest) WHERE (guest IS NOT NULL);
CREATE INDEX games_by_host ON public.games USING btree (host);
CREATE UNIQUE INDEX games_by_slot ON public.games USING btree (slot) WHERE (slot IS NOT NULL);
CREATE INDEX live_games_by_arena ON public.games USING btree (arena) WHERE ((arena IS NOT NULL) AND (slot IS NOT NULL));
CREATE INDEX open_challenges ON public.games USING btree (channel) WHERE ((phase = 'invited'::text) AND (guest IS NULL));
CREATE INDEX players_by_locale ON public.players USING btree (scope, locale) WHERE (locale IS NOT NULL);
CREATE INDEX players_by_scope ON public.players USING btree (scope, player);
CREATE INDEX players_with_alerts ON public.players USING btree (scope, alerted) WHERE (alerts = 1);
CREATE INDEX players_with_names ON public.players USING btree (scope, player) WHERE (chosen_name IS NOT NULL);
CREATE INDEX posts_by_next_try ON public.posts USING btree (next_try);
CREATE INDEX puzzlers_by_day ON public.puzzlers USING btree (day);
CREATE INDEX puzzlers_by_player ON public.puzzlers USING btree (player);
CREATE INDEX rivalries_by_high ON public.rivalries USING btree (high);
CREATE INDEX rivalries_by_low ON public.rivalries USING btree (low);
CREATE INDEX scored_entrants ON public.entrants USING btree (scope) WHERE (reached <> 0);
CREATE INDEX standings_by_rank ON public.standings USING btree (scope, ladder, points DESC, player);
CREATE INDEX standings_by_rating ON public.standings USING btree (scope, ladder, ((points -
CASE
    WHEN (((wins + draws) + losses) < 5) THEN 1000000
    ELSE 0
END)) DESC, player) WHERE (ladder ~~ '%/people'::text);
CREATE INDEX standings_by_scope ON public.standings USING btree (scope, player, ladder);
