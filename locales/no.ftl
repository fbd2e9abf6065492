### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = Spill tre på rad mot AiBot eller en venn
# 09c2c0
command-score = Vis topplisten eller kortet til en spiller
# 31d121
command-daily = Løs dagens nøtt
# 5f5722
command-games = Vis spillene og utfordringene dine
# 90d808
command-help = Slik spiller du, og hva som lagres om deg
# 02d1ac
command-forget-me = Slett navnene og resultatene dine på alle servere
# e9896d
command-score-reset = Nullstill resultatene til serveren eller én spiller
# d9e1ed
command-score-export = Last ned serverens resultater som regneark
# 1b015b
command-settings = Endre serverens standardvalg, språk og daglige innlegg
# ccba01
command-moderate = Lås navnet til en spiller, eller skjul spilleren fra topplisten
# 19da02
command-arena = Start eller planlegg en turnering på tid i denne kanalen
# f2436b
command-challenge = Utfordre
# 02f348
option-difficulty = Hvor godt AiBot spiller
# a037eb
option-first = Hvem som begynner, som X
# 638d31
option-variant = Hvilken variant som spilles
# 5cee06
option-opponent = Utfordre denne personen
# 8bd073
option-anyone = Utfordre den som godtar først
# 10b954
option-pace = Hvor lang tid hvert trekk kan ta i en duell
# 948ae1
option-against = Vis rating mot mennesker eller resultater på ett nivå
# 2bf2b1
option-player = Vis kortet til denne spilleren
# 12dd6c
option-score-variant = Tell bare denne varianten
# b0643d
option-period = Ranger etter sesongpoeng for en måned
# 2aea25
option-reset-player = Nullstill bare denne spillerens resultater og valgte navn
# f8a845
option-moderate-player = Velg en spiller
# 93d609
option-minutes = Varighet i minutter (standard: 20)
# 7cb2c1
option-arena-variant = Hvilken variant som spilles (standard: Forsvinnende)
# a33058
option-starts = Når den starter, f.eks. 20:00, fre 20:00, 90m eller 3d (standard: nå)
# 111652
option-timezone = Serverens tidssone eller by, f.eks. Europe/Oslo
# b049b4
option-post-at = Klokkeslett for det daglige innlegget, f.eks. 18:00
# 18470e
option-weekly = Gjenta den til samme tid hver uke
# 515e6d
first-me = Meg
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = Motstanderen
# 03c9b6
first-random = Tilfeldig
# 23cb53
pace-live = Live: 2 minutter per trekk
# 72e3d3
pace-relaxed = Avslappet: 24 timer per trekk
# f14981
period-all-time = Totalt
# fee52c
period-month = Denne måneden
# f9c1aa
period-last-month = Forrige måned
# 93f105
language-name = Norsk bokmål
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = Spiller 1
# 51d33f
second-player = Spiller 2
# d82a8b
forgotten-player = Tidligere spiller
# edb78b
people = Mennesker
# 70f703
two-players = To spillere
# 73a9bf
relaxed = Avslappet
# 7f58c3
variant-classic = Klassisk
# 8b4343
variant-vanishing = Forsvinnende
# 3d2a4b
variant-ultimate = Ultimat
# cb94ee
level-easy = Lett
# 5b802c
level-medium = Middels
# 260a70
level-hard = Vanskelig
# 318b84
level-unbeatable = Uslåelig
# b0f2ec
level-master = Mester
# 436988
level-top = Toppnivå
# 66371e
cell-1 = oppe til venstre
# 803cee
cell-2 = oppe i midten
# 79078a
cell-3 = oppe til høyre
# 9913a9
cell-4 = midt til venstre
# 78f902
cell-5 = i midten
# 267a54
cell-6 = midt til høyre
# 3c1f63
cell-7 = nede til venstre
# dfa469
cell-8 = nede i midten
# 6b9c61
cell-9 = nede til høyre
# 8b92d8
square = { $cell } ({ $number })
# 2ae93a
square-ultimate = brett { $board }, rute { $number }
# 3c6fd3
restart = Start på nytt
# 4a3b5a
restart-as-loss = Start på nytt (teller som tap)
# 02cdf2
new-game = Nytt spill
# 56230a
try-level = Prøv { $level }
# 77da72
change-name = Endre navn
# 98b83b
hint-button = Hint
# 529736
show-hint = Vis hint
# 3ff95a
review = Analyse
# be1c05
other-board = Alle brett
# a20b03
level-menu = Nivå
# 35c111
accept = Godta
# 7fab84
decline = Avslå
# fdb3b7
withdraw = Trekk tilbake
# 7b3676
resign = Gi opp
# bdc6a6
claim-win = Krev seier
# d79b15
rematch = Omkamp
# a9e884
previous = Forrige
# fdac33
next = Neste
# 2b6e7b
first = Første
# 0f648d
last = Siste
# 9a3c3a
next-mistake = Neste feil
# d2f083
play-from-here = Spill herfra
# 3215a9
undo = Angre
# 307618
recent = Siste spill
# 85a88e
more = Mer
# a611c3
challenge-anyone-button = Åpen utfordring
# bbbcf2
challenge-friend = Utfordre en venn
# ae6aeb
daily-puzzle = Dagens nøtt
# 1aa95b
another-puzzle = Ny nøtt
# 110779
yesterdays-puzzle = Gårsdagens
# 33b535
lesson-button = Leksjon
# 68deab
back = Tilbake
# 36f372
solution = Løsning
# 2251f5
share = Del
# 69784a
try-again = Prøv igjen
# 35198b
past-puzzles = Tidligere nøtter
# 890c3b
skip-lesson = Hopp over
# 09f695
export-first = Eksporter først
# 7ad2c7
lock-name = Lås navn
# db3229
unlock-name = Lås opp navn
# 510d32
hide = Skjul fra topplisten
# 48de38
unhide = Vis på topplisten
# 1f745e
reset-scores = Nullstill resultater
# 90cff5
play = Spill
# c46635
standings = Stilling
# 88b28d
end-arena = Avslutt arena
# 8707ae
end-arena-yes = Ja, avslutt
# 90fd62
remind-me = Minn meg på
# b1191b
remind-me-not = Ikke minn meg på
# a0e0c4
call-off = Avlys
# 7852fe
skip-this-one = Hopp over denne
# 69a878
end-series = Avslutt serien
# 3cb32e
call-off-yes = Ja, avlys
# 2c3265
announce-here = Legg ut her
# ec16bd
stop-announcing = Stopp innlegg
# f87378
names-on = Slå på navn
# 5a5967
names-off = Slå av navn
# 4dd8b1
games-private = Gjør spill private
# 793b62
games-public = Gjør spill offentlige
# f01906
next-opponent = Ny motstander
# 3fce1b
leave = Forlat køen
# 3643aa
delete = Slett
# a4a53d
reset = Nullstill
# 5eb471
cancel = Avbryt
# 3c998a
resign-yes = Ja, gi opp
# 35af0b
restart-yes = Ja, start på nytt
# 5c0cf5
challenge-back = Utfordre tilbake
# b40d51
challenge-host = Utfordre til en avslappet duell
# 0002b1
past-champions = Tidligere vinnere
# 454309
earlier = Tidligere
# 1a2728
alerts-turn-on = Slå på varsler
# 5a1004
alerts-turn-off = Slå av varsler
# 9ad679
show-board = Vis brett
# 1d1989
pings-turn-off = Slå av ping
# b57514
pings-turn-on = Slå på ping
# 77cc9c
versus = { $host } { $host_mark } mot { $guest } { $guest_mark }
# 382881
round = Runde { $number }
# 5f0f94
rule-classic = Tre på rad vinner.
# 211b87
rule-vanishing = Du beholder tre brikker: den fjerde fjerner den eldste.
# 6e59d7
rule-ultimate = Vinn tre brett på rad. Ruten din bestemmer motstanderens brett.
# cc9631
running-score = Stilling: { $host } { $wins } · { $guest } { $losses } · Uavgjort { $draws }
# 2f9f64
series-score = Serie: { $host } { $wins } · { $guest } { $losses } · Uavgjort { $draws }
# 5ef7d3
options-ignored = Dette spillet pågår fortsatt. Fullfør det først.
# 3810bf
question-outdated = Spillet har gått videre siden jeg spurte, så jeg lar det være som det er.
# c5b7a6
not-scored = Dette spillet teller ikke.
# 829fba
hint-taken = Hint brukt: seier eller uavgjort teller ikke.
# 11d318
next-game = Neste spill: { $level }
# 145a02
last-move = { $name } spilte { $square }.
# 1bcfe3
turn = Din tur, { $name } { $mark }
# fa3314
moves-left = { $moves } trekk igjen før det blir uavgjort.
# 244ecb
pick-cell = Brett: { $board }
# 8ee6c3
pick-board = Fritt valg av brett
# fef3f2
won = { $winner } vinner!
# 06894f
won-by-resignation = { $loser } ga opp. { $winner } vinner!
# 18a556
won-on-time = Tiden gikk ut for { $loser }. { $winner } vinner!
# 1d0e1b
won-by-walkover = { $loser } spilte ikke. { $winner } vinner på walkover.
# dcef90
draw = Det ble uavgjort.
# f7e16e
no-result = Spillet sluttet før begge hadde gjort et trekk, så det får ikke noe resultat.
# f2c917
first-win = 🏅 Første seier mot { $level }!
# c987f6
first-draw = 🏅 Ingen gjør det bedre mot { $level }!
# add8f1
season-gains = Sesongpoeng: { $gains }
# 67ba5f
season-no-gain = Ingen nye sesongpoeng: bare dagens beste resultater teller.
# 7c7623
season-cut-short = Ingen sesongpoeng: spillet sluttet før trekk { $moves }.
# af2129
day-ends = En ny dag begynner { $when }.
# 0adb77
more-title = Hva nå?
# 848242
challenge = { $guest }, { $host } utfordrer deg i tre på rad!
# 3fbc01
challenge-anyone = { $host } vil spille tre på rad. Hvem blir med?
# b7e906
host-moves-first = { $host } begynner.
# a1520d
guest-moves-first = { $host } lar motstanderen begynne.
# ad9e1b
lots-move-first = Loddtrekning avgjør hvem som begynner.
# 75d31f
challenge-expires = Svarfrist: { $when }
# ce9706
challenge-declined = Utfordringen fra { $host } ble avslått.
# daef14
challenge-withdrawn = { $host } trakk tilbake utfordringen.
# 4c6fde
challenge-expired = Utfordringen fra { $host } har utløpt.
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }, utfordringen din er godtatt!
# 1a6e48
claim-wins-nothing = Før begge har gjort et trekk, avslutter «Krev seier» bare spillet, uten resultat.
# 0d0577
end-ping = { $name }, duellen din mot { $opponent } er over.
# eef199
move-deadline = Frist for trekk: { $when }
# 49f71f
rating-changes = Rating: { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } vil ha omkamp.
# 4411e1
duel-deserted = { $name }, motstanderen har dratt, så duellen din er over.
# 6cfa79
uncounted = Denne duellen teller ikke: dere to har nådd dagens grense på { $most }.
# e85273
uncounted-hidden = Denne duellen teller ikke: en av dere er ikke på topplisten her.
# ef86cd
last-chance = { $name }, siste sjanse til å gjøre et trekk! Frist: { $when }.
# 9e42ac
turn-ping = { $name }, det er din tur mot { $opponent }.
# af40e3
resign-question = { $name }, vil du gi opp?
# 7557be
restart-question = Starte på nytt? Dette spillet teller da som tap.
# 1c921c
restart-unscored-question = Starte på nytt? Dette spillet blir da slettet.
# 23879b
pings-stopped = Du får ikke flere ping om turen din på denne serveren, bare en siste advarsel. Slå dem på igjen med `/games`.
# 4999a4
games-title = Spillene dine
# b6301c
games-none = Du har ingenting på gang. Start et spill med `/tictactoe`.
# e7e418
games-anyone = Hvem som helst
# 7bb050
games-your-turn = Din tur
# b9fc85
games-their-turn = Motstanderens tur
# 419a9d
games-challenged = Utfordrer deg
# 985a6b
games-challenging = Ikke godtatt ennå
# 846a41
games-rematch = Vil ha omkamp
# 893435
games-open = Vil spille: trykk for å godta
# 5b1820
games-missed = Utfordringen har utløpt: trykk for å utfordre tilbake
# 3c4d8f
games-deserted-won = Motstanderen dro: du vant
# 81a419
games-deserted = Motstanderen dro: uten resultat
# afb066
games-entry-over = Det spillet er over. Listen er nå oppdatert.
# 5ceb36
games-arena = Slutter { $when } · Trykk for å spille
# f9169b
games-arena-starts = Starter { $when }
# 79d87a
games-tap = Trykk på et tall for å spille her.
# b87c78
games-alerts = Varsler pinger deg når noen vil spille, maks én gang om dagen. De utløper hvis du er borte i { $days } dager.
# f1c754
games-alerts-lapsed = Varslene dine har utløpt fordi du var borte i { $days } dager.
# f2923e
games-due = frist { $when }
# 097a53
recent-title = Dine siste spill
# af9819
recent-none = Du har ingen fullførte spill her ennå. Start et med `/tictactoe`.
# 77609c
recent-open = Trykk på et tall for å analysere det spillet.
# 7bb833
recent-won = Vant mot { $name }
# 301694
recent-drew = Uavgjort mot { $name }
# 24a99a
recent-lost = Tapte mot { $name }
# da3a57
hint-warning = Med et hint teller ikke seier eller uavgjort i dette spillet. Tap teller fortsatt.
# 962105
hint-declined = Ingen hint brukt.
# fc9e55
hint = Beste trekk: { $square }
# 7fb3fb
reason-wins = Det vinner spillet.
# c2f6b1
reason-blocks = Det blokkerer tre på rad.
# 7a6bec
reason-forks = Det lager en gaffel: to veier til seier på én gang.
# c74caa
reason-forces-win = Det fører til en seier som ikke kan stoppes.
# db707c
reason-stops-fork = Det stopper en gaffel: to trusler på én gang.
# 3acf5f
reason-holds-draw = Det holder til uavgjort.
# 65d8ab
reason-delays-loss = Nå taper du mot perfekt spill, men dette holder lengst.
# 55aae1
reason-takes-board = Det vinner det brettet.
# e16f52
reason-blocks-board = Det blokkerer tre på rad på det brettet.
# a896ef
reason-looks-best = Det virker sterkest, så vidt jeg kan se.
# e11363
lesson = { $mark } tapte spillet i trekk { $number }: { $played }. Redningen var { $better }.
# 611010
lesson-had-a-win = { $mark } tapte spillet i trekk { $number }: { $played }. Trekket { $better } ville ha vunnet.
# 375113
lesson-estimate = { $mark } tapte trolig spillet i trekk { $number }: { $played }. Bedre: { $better }.
# f9147c
lesson-from-the-start = Ingen trekk kunne ha reddet { $mark }: den åpningen vinner med perfekt spill.
# c4cfef
lesson-gradual = Ingen enkelttrekk skiller seg ut: spillet glapp litt etter litt for { $mark }.
# 9fe6f3
review-no-mistakes = Du gjorde ingen feil.
# 2761c4
review-mistakes =
    { $count ->
        [1] Du gjorde én feil, i trekk { $number }: { $played }.
       *[other] Dine feil: { $count }. Trekk { $number } betydde mest: { $played }.
    }
# 8fded0
with-a-hint = Med hint
# fe6708
review-move = Trekk { $number } av { $moves }
# ab667a
review-better = Bedre: { $square }.
# 376b56
review-estimate = I Ultimat er vurderingene bare anslag.
# 6b97f5
review-graph = Hvem som sto best, trekk for trekk: { $spans }.
# 51b900
even = jevnt
# ac84c7
move-count = { $moves } trekk
# 8a4300
retry-title = Du mot AiBot
# 15abc0
retry-turn = Din tur { $mark }
# 8c6614
retry-won = Du vinner!
# 4b02ca
verdict-wins = Det vinner spillet.
# f6fc8a
verdict-keeps-win = Bra: seieren er fortsatt sikker.
# 9b5446
verdict-holds-draw = Bra: det holder til uavgjort.
# 79d162
verdict-already-lost = Mot perfekt spill var det allerede tapt.
# 9c06e7
verdict-misses-win = En glipp: en sikker seier ryker.
# 0f5d78
verdict-loses = En feil: det taper mot perfekt spill.
# 571c3d
verdict-looks-good = Det ser bra ut.
# ac83a3
verdict-looks-lost = Ingenting ser bedre ut, men stillingen ser tapt ut.
# d37634
verdict-looks-doubtful = Det ser tvilsomt ut.
# 7d699f
verdict-looks-bad = Det ser ut som en feil.
# baaa7a
alt-start = Ultimat tre på rad. Brett og ruter er nummerert fra 1 til 9, rad for rad.
# 455db8
alt-start-small = Tre på rad. Rutene er nummerert fra 1 til 9, rad for rad.
# 3ff375
alt-replay = En reprise av spillet, trekk for trekk. Slik ender det.
# 1102ff
alt-advised = En stjerne viser det beste trekket: { $square }.
# a7aec4
alt-marks = Brikker: { $marks }.
# ec6622
alt-fading = Forsvinner neste gang: { $cells }.
# 7a7670
alt-winning-line = Vinnerrekke: { $cells }.
# cb5e7e
alt-last-move = Siste trekk: { $square }.
# f644f2
alt-playable = Åpne brett for neste trekk: { $boards }.
# 46e96e
alt-won = Brett { $board }: vunnet av { $mark }.
# cd524b
alt-board = Brett { $board }: { $marks }.
# f4995e
leaderboard = Toppliste
# e220a0
tally = { $wins }S { $draws }U { $losses }T
# 2b40c6
ranked-by-wins = Rangert etter seire (S), så uavgjort (U), så færrest tap (T).
# 452fb5
ranked-by-rating = Rangert etter Elo-rating fra dueller. Alle starter på 1000.
# e68a86
season = Sesong { $month }
# 1331df
champion = 🏆 Forrige måneds vinner: { $names }
# d70d13
and-more = { $names } og { $count } til
# 154ebd
no-champions = Ingen sesong har hatt en vinner her ennå.
# d0b16a
provisional = En rating med ? bygger på færre enn { $duels } dueller og rangeres under de andre.
# 13cb94
season-ends = Sesongen slutter { $when }.
# d1fd90
season-was-empty = Ingen fikk poeng den måneden.
# c8a3bd
season-rule = Hver dag gir ditt beste resultat mot AiBot i hver variant poeng, og det samme gjør dine beste mot tre personer. Uavgjort gir halvparten.
# 958361
season-points-rule = Seier mot AiBot, etter nivå: { $solved }, eller { $ultimate } i Ultimat · Person { $person } · Nøtt { $puzzle }
# 826af0
no-games-yet = Ingen her ennå. Spill `/tictactoe` og bli den første!
# 5ae28f
no-duels-yet = Ingen dueller ennå. Utfordre noen med `/tictactoe opponent`.
# bad61c
card-results = Resultater
# e00487
card-honours = Utmerkelser
# 8d8a9b
card-puzzles-title = Nøtter
# d27c7c
card-empty = Ingen fullførte spill ennå.
# d6ef92
card-rank = Nr. { $rank } · { $tally }
# 434b7c
card-rating = Rating ({ $variant }): { $rating }
# 35c5b9
card-rating-history = Rating ({ $variant }) i de siste { $duels } duellene:
# f3ebc9
card-no-rating = Rating: ingen dueller ennå
# 7ca331
card-streak = Seiersrekke: { $streak } · Rekord: { $best }
# 498eee
card-against = mot { $opponent }: { $tally }
# fb8534
card-beaten = 🏅 Slått i { $variant }: { $levels }
# 27b465
card-head-to-head = Innbyrdes mot { $name }: { $tally }
# 28358d
card-season = Sesongpoeng denne måneden: { $points }
# 0cd148
card-titles = 🏆 Sesongtitler: { $titles }
# 654755
card-arena-titles = 🏆 Arenatitler: { $titles }
# ff5ba9
card-puzzles = Daglige nøtter løst: { $count }
# 5041ff
card-best-streak = Rekord: { $days }
# 2cc67e
card-best-run = Beste rekke i trening: { $count }
# d19c4d
card-hidden = Ikke på denne serverens toppliste.
# af87ba
puzzle-task = X begynner og vinner på { $moves } trekk
# 9b5ffa
puzzle-ages = Eldste først: X på { $x }; O på { $o }
# 82fcc5
puzzle-tries = Gjenstående forsøk: { $left } av { $tries }
# 24c361
puzzle-right = Riktig! AiBot svarte { $square }.
# 021bdd
puzzle-solved = Løst!
# 591e4c
puzzle-streak = Nøtterekke: { $days }
# 02d37b
puzzle-out-of-tries = Ingen forsøk igjen.
# ce8cd1
streak-rested = Rekken din lever videre: du kan hoppe over én av sju dager.
# ecb490
puzzle-ends = Slutter { $when }
# c31ef5
puzzle-today-waits = Dagens nøtt venter på deg.
# 48b3d6
puzzle-next = Neste nøtt { $when }
# c718dd
puzzle-ended = Den nøtten har utløpt. Her er dagens.
# 921b9c
miss-is-slow = Ikke { $played }: da kan AiBot holde stand.
# 9d1915
miss-lets-win = Ikke { $played }: da kan AiBot vinne.
# 3b2b4e
miss-repeated = Ikke { $played }: det har du prøvd, så det koster ingenting.
# ad3905
miss-draws = Ikke { $played }: det ender uavgjort.
# 51364f
miss-answer = AiBot ville svart { $square }.
# 1ad396
miss-answer-withheld = Å vise svaret ville røpet løsningen.
# 6b36ef
solution-move = Løsning: steg { $number } av { $moves }
# be7857
share-solved = { $name } løste den på forsøk { $number } av { $tries }!
# 53ff13
share-failed = Dagens nøtt ble for hard for { $name }.
# fd3c90
share-solvers = Løst her så langt: { $count } · { $names }
# d07198
share-no-solvers = Ingen her har løst den ennå.
# d46c4b
practice-title = Trening
# 95fec0
practice-grade = Vanskelighetsgrad { $grade } av { $grades }
# 3ebc25
practice-run = Løst uten feil på rad: { $run } (rekord: { $best })
# 1c10e8
grade-up = ⬆️ Opp til vanskelighetsgrad { $grade }!
# 616f0e
grade-down = ⬇️ Ned til vanskelighetsgrad { $grade }.
# c7126b
past-note = Disse er til trening, uten poeng og uten rekke.
# 303f7d
lesson-title = Leksjon · { $variant } · { $number } av { $steps }
# 438267
lesson-offer = Ny i { $variant }? En leksjon på ett minutt viser hvordan det fungerer.
# 986adf
lesson-choice = Hvilken leksjon?
# 8eb857
lesson-wrong = Ikke { $played }.
# 8d863c
lesson-right = Riktig!
# 279784
lesson-learned = 🎓 Det var leksjonen. Bra jobbet!
# 93cb6a
lesson-skipped = Hoppet over. «Leksjon» under en fullført nøtt henter den frem igjen.
# 9c06ae
teach-win = Lag tre på rad.
# 422232
why-win = Se etter to X-er på linje der den tredje ruten er ledig.
# c88d73
teach-block = O har to på linje: blokker den.
# 0d2420
why-block = O ville fullført linjen sin og vunnet.
# 2227b5
teach-fork = Lag en gaffel: ett trekk som truer på to linjer.
# 0ce552
why-fork = Det gir høyst én trussel, og én kan O blokkere.
# 1735fe
teach-stop-fork = De to O-brikkene kan lage en gaffel: ta en rute der linjene deres krysser hverandre.
# 055b32
why-stop-fork = Da kunne O truet på to linjer på én gang.
# a9d73a
teach-fade = Du beholder bare tre brikker: spill hvor du vil, og følg med på den bleke X-en.
# 06bcea
why-fade = Den eldste brikken din er borte.
# fe08a1
teach-own-mark = Vinn med en linje som ikke trenger den bleke X-en.
# e075e8
why-own-mark = Den bleke X-en forsvinner idet du spiller, så den kan ikke være med i linjen din.
# 7ba149
teach-old-block = Begge de bleke brikkene forsvinner snart: lag to på en linje gjennom den bleke O-en.
# d22300
why-old-block = Den bleke X-en din forsvinner også, så bygg på den nyeste brikken din og ruten med den bleke O-en.
# 657902
teach-send = Ruten din bestemmer AiBots neste brett: send den til brettet oppe til høyre.
# fb7642
why-send = Bare ruten oppe til høyre sender AiBot til brettet oppe til høyre.
# 7954c4
teach-board = Tre på rad vinner et lite brett: vinn dette.
# b47864
why-board = Se etter de to brikkene dine på linje på det gule brettet.
# e239ef
teach-free = Du ble sendt til et brett som er vunnet, så velg fritt et brett og deretter en rute.
# 5f5119
why-free = Et brett som er vunnet eller fullt, gir alltid fritt valg.
# c9d41a
teach-safe = Send AiBot til et brett den ikke kan vinne.
# 2a077a
why-safe = O har to på linje på brettet denne ruten fører til.
# 567b01
teach-trap = Tre brett på rad vinner, så du trenger det oppe til høyre: send AiBot et sted der alle svar lar deg spille på det.
# 3900d4
why-trap = Derfra kunne AiBot sendt deg et annet sted. Finn et brett der de ledige rutene fører til brettet oppe til høyre eller til fritt valg.
# c9cd55
name-label = Navnet ditt (maks { $most } tegn)
# fdeff0
name-placeholder = La stå tomt for å bruke visningsnavnet ditt
# df5005
name-saved = Navnet er lagret. Det vises på brettene dine fra neste trekk.
# dbbb18
name-unreadable = Jeg kunne ikke lese skjemaet, så navnet ditt er uendret. Prøv igjen.
# 1c882b
name-too-long = Navnet er for langt. Bruk maks { $most } tegn.
# 1a4b92
name-control = Navnet har et linjeskift eller et kontrolltegn. Prøv uten.
# d717ee
name-invisible = Navnet ville blitt usynlig. Bruk minst én bokstav, ett tall eller ett symbol.
# 65ab23
name-piled-up = Navnet har for mange aksenter på én bokstav. Bruk færre.
# 679293
help-vanishing = Tre på rad vinner. Den fjerde brikken din fjerner den eldste, som blekner først. Etter 50 trekk blir det uavgjort.
# 8fb15a
help-ultimate = Ni små brett. Ruten du spiller, sender motstanderen til det tilsvarende brettet. Er det vunnet eller fullt, er det fritt valg. Vinn tre brett på rad.
# 3ce265
help-ultimate-boards = Tre brikker på rad vinner et lite brett. På bildet skal neste trekk gjøres på det gule brettet, og den mørke ruten er siste trekk.
# 1edfc1
help-play = Velg et nivå i menyen under brettet, fra Lett og oppover. «Mer» fører til variantene Forsvinnende og Ultimat (`/tictactoe variant`). «Hint» viser det beste trekket, og «Analyse» viser hvor et spill snudde.
# 6a9367
help-commands =
    `/tictactoe` starter et spill mot AiBot. Legg til `opponent` for å spille mot en venn.
    `/daily` er dagens nøtt.
    `/games` finner dine pågående og siste spill.
    `/score` viser topplisten, sesongen eller kortet til en spiller.
    `/forget-me` sletter dataene dine.
# bfcdc3
help-duels =
    `/tictactoe opponent` utfordrer én person, og `anyone` den som godtar først.
    Du har 2 minutter på hvert trekk, eller 24 timer med `pace`.
    Er motstanderen for sent ute, sender «Krev seier» først en advarsel.
    Vil dere dele én enhet? Velg «To spillere» under et brett.
# 987c78
help-managers =
    `/settings` angir serverens standardvalg, språk og daglige innlegg.
    `/moderate` låser et navn eller skjuler en spiller.
    `/arena` starter en turnering på tid, nå eller senere.
    `/score-export` laster ned resultatene.
    `/score-reset` nullstiller dem.
# 3f9e1e
help-stored = Jeg lagrer Discord-ID-en og navnene dine, spillene og resultatene dine, nøtterekken din og hvor du har spilt. Jeg leser aldri meldingene dine. `/forget-me` sletter dataene dine.
# 303d86
topic-commands = Kommandoer
# b6931d
topic-rules = Regler
# 4994dc
topic-duels = Dueller
# f33af4
topic-managers = Admin
# bcffb0
topic-privacy = Personvern
# 964d78
privacy-policy = Personvernerklæring
# 201a05
contact = Kontakt: { $contact }
# 7ab2c3
forget-question = Vil du slette navnene, resultatene og spillene dine på alle servere? Pågående dueller teller som om du ga opp, og motstanderne beholder resultatene sine. Dette kan ikke angres.
# 86dca1
forget-done = Ferdig. ID-en og navnene dine er slettet.
# b1e0dc
forget-done-but-restricted = Ferdig. Bare ID-en din beholdes, der en admin har låst navnet ditt eller skjult deg fra topplisten.
# c0785e
reset-question = Vil du nullstille alle resultater, ratinger, titler og pallplasser i arenaer på denne serveren? Dette kan ikke angres.
# 4ede02
reset-player-question = Vil du nullstille resultater, ratinger, titler, arenapoeng og valgt navn for { $name } på denne serveren? Dette kan ikke angres.
# 6a2d5b
reset-done = Ferdig. Resultatene er nullstilt.
# bba3af
cancelled = Avbrutt. Ingenting er endret.
# 7c0476
settings-title = Innstillinger for denne serveren
# 77c188
settings-usage = Siste 7 dager (og de 7 før): spillere { $players } ({ $players_before }) · spill { $games } ({ $games_before }) · nøtter { $puzzles } ({ $puzzles_before })
# 3cd841
settings-zone = Tidssone: { $zone }, der klokken er { $time }
# f1e1bf
settings-no-zone = Tidssone: ikke angitt. Angi den med `/settings timezone`.
# 6c8fd8
settings-post-ready = Daglig innlegg: av (satt til kl. { $time })
# 23cf1c
settings-post-skipped = ⚠️ Jeg måtte hoppe over et innlegg i { $channel }, og prøver med det neste.
# fc7033
settings-post-off = Daglig innlegg: av
# a40b78
settings-post-on = Daglig innlegg: i { $channel } kl. { $time }
# e0cd1b
settings-posts-stopped = ⚠️ Innleggene mine i { $channel } har stoppet.
# 1d6a43
announce-stopped = Det daglige innlegget er slått av. Slå det på igjen med `/settings`.
# 8fe1a8
settings-note = Trykk for å endre. Det lagres med en gang. Spillerens eget nivå og valg i en kommando går foran.
# 57363f
settings-option = { $subject }: { $value }
# 08d827
settings-level = Standardnivå
# 963016
settings-usual-level = etter variant
# 7c2065
settings-variant = Standardvariant
# e72819
settings-language = Språk
# 6e76fa
settings-own-language = hver spillers eget
# 111185
settings-shared = Felles meldinger: { $language }
# d7deff
settings-names-on = Valgte navn: på
# f8a16d
settings-names-off = Valgte navn: av
# 8e2ae9
settings-games-public = AiBot-spill: offentlige
# c88386
settings-games-private = AiBot-spill: private
# 606ff5
moderate-title = Valgte navn og begrensninger
# 421c4f
moderate-none = Ingen her har et valgt navn eller en begrensning.
# 1f1d07
moderate-chosen = Valgt navn: { $name }
# 927990
moderate-no-chosen = Ikke noe valgt navn.
# 686195
moderate-free = Ingen begrensninger.
# 18685f
is-locked = 🔒 Navn låst
# b5725a
is-hidden = 🙈 Skjult fra topplisten
# 749322
export-done = Her er serverens resultater. Spillere: { $rows }
# 1cd42a
export-workbook = .xlsx-filen har alt som en nullstilling sletter. .csv-filen har hovedtabellen.
# d6f229
export-no-workbook = Jeg kan ikke sende hele regnearket, så en nullstilling vil slette mer enn det som er i denne filen. Den som drifter boten, kan hente regnearket med `tictactoe export --workbook`.
# 3b96af
export-cut = Hele tabellen er over Discords filgrense, så her er de øverste radene: { $rows }. Den som drifter boten, kan hente alle med `tictactoe export`.
# 2b340d
export-no-files = Jeg kan ikke sende filer her. Gi meg tillatelsen «Legg ved filer», eller prøv en annen kanal.
# 3f14b3
champion-role = Vinnerrolle
# 20186d
no-role = Ingen rolle
# 3d6366
role-off = Vinnerrolle: av
# 104fee
role-on = Vinnerrolle: { $role }
# 0617fd
role-note = Forrige måneds vinnere får denne rollen til neste måneds tar over. Velg en uten egne tillatelser.
# 3d99a3
role-failed = ⚠️ Jeg fikk ikke gitt den videre, og prøver igjen hver dag.
# cfe426
role-you-lack-permission = Det krever tillatelsen «Administrer roller».
# e516d4
role-above-you = Rollen ligger ikke under din egen høyeste. Velg en lavere.
# ddd531
role-has-permissions = Rollen har tillatelser som @everyone mangler. Fjern dem, eller velg en annen.
# 7e3b21
role-not-givable = Ingen kan dele ut den rollen. Velg en annen.
# 61cc57
role-gone = Rollen er slettet. Velg en annen.
# 334b96
role-i-lack-permission = Jeg trenger tillatelsen «Administrer roller». Gi den til rollen min under Serverinnstillinger, Roller.
# c27179
role-above-me = Rollen ligger over min. Dra rollen min over den under Serverinnstillinger, Roller.
# 6f18be
role-refused = Jeg trenger tillatelsen «Administrer roller», og rollen min må ligge over alle roller jeg har delt ut.
# 6a887d
role-unreachable = Discord svarte ikke. Prøv igjen om litt.
# da330a
post-solvers = Disse løste gårsdagens nøtt
# a0ffd2
post-try = Forsøk { $number }: { $names }
# 619a68
post-leaders = Sesong { $month }, etter poeng
# 1335f3
post-no-leaders = Ingen poeng ennå
# 03ce1c
refusal-cannot-post = Jeg kan ikke skrive her.
# 48f55c
obstacle-not-a-member = En admin må legge meg til på serveren først.
# 1f13e1
obstacle-cannot-view = Jeg må være medlem av serveren og ha tillatelsen «Vis kanal». I en privat tråd må du nevne meg for å slippe meg inn.
# bcdbea
obstacle-cannot-send = Jeg trenger tillatelsen «Send meldinger».
# 2bec86
obstacle-cannot-send-in-threads = Jeg trenger tillatelsen «Send meldinger i tråder».
# 329ceb
obstacle-channel-gone = Kanalen er slettet.
# 1ed2ea
obstacle-thread-closed = Tråden er låst eller arkivert.
# 0d3e3d
obstacle-refused = Discord avviste innlegget mitt. Prøv en annen kanal.
# f002e5
weekday-1 = mandag, man, ma, måndag
# f452a1
weekday-2 = tirsdag, tirs, tir, ti, tysdag
# 65d883
weekday-3 = onsdag, ons, on
# 77aeed
weekday-4 = torsdag, tors, tor, to
# e2ec20
weekday-5 = fredag, fre, fr
# 5b499e
weekday-6 = lørdag, lør, lø, lordag, lor, loerdag, laurdag
# 9f70a7
weekday-7 = søndag, søn, sø, sondag, son, soendag
# 1a0ddb
arena = Arena
# 83568a
arena-ends = Slutt: { $when }. Kom og gå som du vil!
# b968cb
arena-over = Arenaen er over.
# 32bec4
arena-end-question = Vil du avslutte arenaen nå, for alle?
# 2e44d3
arena-running = Kanalen har allerede denne arenaen. Avslutt den for å starte en ny.
# d9091e
arena-weekly = Ukentlig
# 076330
arena-starts =
    Starter { $when }: { $time }
    Varighet: { $minutes } min
# 7c0558
arena-called-off = Avlyst: { $time }
# 87fb90
arena-clash = Denne arenaen er allerede planlagt her på det tidspunktet. Avlys den, eller velg et annet tidspunkt.
# f4467c
arena-call-off-question = Vil du avlyse denne arenaen for alle?
# 49f04a
arena-call-off-weekly-question = Vil du hoppe over bare denne uken, eller avslutte den ukentlige serien?
# f50fef
arena-reminder-on = Jeg pinger deg når arenaen starter { $when }.
# b8a334
arena-series-ended = Den ukentlige serien er avsluttet.
# 5fe13c
arena-reminder-weekly = Jeg pinger deg når arenaen starter { $when }, og hver uke til du uteblir tre ganger på rad.
# b37806
arena-no-podium = Jeg kan ikke skrive her, så trykk på «Stilling» til slutt for å se hvem som vant.
# 93605e
arena-reminder-off = OK, jeg pinger deg ikke.
# 1d1654
arena-begun = 🔔 Arenaen er i gang! { $names }
# 9c7037
arena-well-played = Godt spilt, { $names }!
# 540bb8
arena-next-week = Neste arena: { $time }
# bbefc1
arena-no-games-yet = Ingen fullførte spill ennå. Trykk på «Stilling» for å oppdatere.
# cc232f
arena-no-games = Ingen fullførte spill.
# 58871f
arena-unfinished = Noen spill pågår fortsatt, så stillingen kan endre seg. Den er endelig senest { $when }.
# a8804f
arena-place = { $name } nr. { $place } av { $players }
# beaa76
arena-time-left =
    { $minutes ->
        [one] { $minutes } minutt igjen
       *[other] { $minutes } minutter igjen
    }
# a07042
arena-too-late = Ingen arenapoeng: pallen var allerede avgjort.
# 0954e6
arena-come-back = Gikk du glipp av spillet? Trykk på «Spill» når du er tilbake.
# 551ca5
arena-score = { $points } poeng · { $wins }S
# 238e37
arena-rule = Seier gir 2 poeng og uavgjort 1. Bare de { $most } første spillene dine mot hver person teller.
# b14d98
arena-tie-break = Ved poenglikhet avgjør flest seire, og deretter hvem som kom dit først.
# 82cbc6
arena-waiting =
    Frist for å finne en motstander: { $when }.
    Kommer det noen før det, får du et ping. Hvis ikke, trykk på «Spill» igjen.
# 4880a4
arena-same-opponent = Bare din forrige motstander er ledig. Trykk på «Spill» hvis dere vil møtes igjen.
# e19e57
arena-left = Du har forlatt køen.
# 71e614
arena-not-waiting = Du var allerede ute av køen. Har du et spill på gang, finner du det med `/games`.
# f2195e
arena-paired = { $name }, arenaspillet ditt er klart!
# f34a43
arena-no-show = Venter du på motstanderens første trekk? «Ny motstander» gir deg seier på walkover { $when }.
# 63d1bb
arena-uncounted = Ingen arenapoeng: dere to har nådd grensen på { $most } spill.
# a61cf7
arena-gains = Arenapoeng: { $gains }
# a59fdb
busy = Jeg er litt opptatt. Prøv igjen om litt.
# 071307
one-moment = Et øyeblikk: jeg har mye å gjøre for denne serveren. Prøv igjen om litt.
# fbc01f
cut-short = Beklager, det ble avbrutt, så noe er kanskje ikke slettet ennå. Kjør det på nytt.
# 88ca82
fault = Beklager, noe gikk galt hos meg. Spillet ditt er trygt, så prøv igjen.
# 153fd2
answer-follows = ⏳ Et øyeblikk. Prøv igjen hvis det ikke kommer noe svar.
# 63d3d2
thread-closed = Tråden er låst eller arkivert, så jeg kan ikke vise det her. Ingenting er tapt: åpne tråden igjen for å fortsette.
# 60c86c
hidden-post = Discord viste det bare til deg, kanskje på grunn av sakte modus. Prøv igjen om en stund, eller be en admin legge meg til på serveren.
# 25dadc
hidden-board = Discord viste brettet bare til deg, kanskje på grunn av sakte modus. Legg det ut igjen fra `/games` om en stund, eller be en admin legge meg til på serveren.
# a4f335
hidden-warning = Discord viste advarselen bare til deg, kanskje på grunn av sakte modus, så den teller ikke. Krev seieren igjen om en stund, eller be en admin legge meg til på serveren.
# 69e9b8
illegal-game-over = Spillet er over.
# c09353
illegal-taken = Den ruten er opptatt.
# 5c326b
illegal-closed-board = Det brettet er allerede vunnet eller fullt.
# d86c7a
illegal-off-board = Trekk er nummerert fra 0 til { $last }.
# 2d3671
illegal-wrong-board = Dette trekket må gjøres på et annet brett: { $board }.
# a48eb6
refusal-game-gone = Det spillet finnes ikke lenger. Start et nytt med `/tictactoe`.
# 6d78da
refusal-not-your-game = Det er noen andres spill. Start ditt eget!
# 92a150
refusal-not-your-duel = Den duellen er mellom to andre. Start ditt eget spill!
# 3191cb
refusal-not-your-turn = Det er ikke din tur ennå.
# 9ff888
refusal-own-turn = Det er din tur, så du kan ikke kreve seier.
# a0ac7f
refusal-too-early =
    { $seconds ->
        [one] Ikke ennå: motstanderen har { $seconds } sekund igjen.
       *[other] Ikke ennå: motstanderen har { $seconds } sekunder igjen.
    }
# 1d682f
refusal-too-early-minutes =
    { $minutes ->
        [one] Ikke ennå: motstanderen har { $minutes } minutt igjen.
       *[other] Ikke ennå: motstanderen har { $minutes } minutter igjen.
    }
# 01d3fb
refusal-too-early-hours =
    { $hours ->
        [one] Ikke ennå: motstanderen har { $hours } time igjen.
       *[other] Ikke ennå: motstanderen har { $hours } timer igjen.
    }
# 1abc43
refusal-claim-elsewhere = Krev seieren i { $channel }, der motstanderen ser advarselen. `/games` henter brettet dit.
# 427a0e
refusal-still-warning = Ikke ennå: advarselen er på vei. Hvis den ikke dukker opp, prøv igjen om litt.
# 6c620b
refusal-not-your-question = Det spørsmålet er til noen andre.
# ea8561
left-out-first = `first` ble utelatt: det var allerede avgjort.
# acae6a
left-out-pace = `pace` ble utelatt: det gjelder dueller, med `opponent` eller `anyone`.
# 49c264
refusal-period-with-filter = En sesong er én tabell for alle spill og spillere. Bruk `period` alene.
# 13cf4e
refusal-opponent-not-here = Personen er ikke på denne serveren og kan ikke utfordres her.
# 766d7e
refusal-no-hint = Du kan bare få hint i pågående spill mot AiBot.
# 408086
refusal-no-review = Du kan analysere et spill når det er over.
# 0366e8
refusal-not-yours-to-share = Bare spillerne selv kan dele et spill.
# b9d676
refusal-already-shared = Det er allerede delt. Hvis det aldri dukket opp, prøv igjen om to minutter.
# 5755a0
refusal-not-your-challenge = Det er bare for dem som er med i utfordringen. Start din egen med `/tictactoe`.
# 8ed2fd
refusal-own-challenge = Det er din egen utfordring. Noen andre må godta den.
# f1519a
refusal-challenge-closed = Noen kom deg i forkjøpet. Start din egen utfordring med `/tictactoe`.
# 9e531f
refusal-already-duelling = Dere to har allerede en duell her. `/tictactoe opponent` henter frem brettet igjen.
# c55fd5
refusal-challenged-self = Du kan ikke utfordre deg selv. Velg «To spillere» under et brett for å spille begge sider.
# def88f
refusal-challenged-bot = Andre boter kan ikke spille. Velg en person, eller dropp `opponent` for å spille mot meg.
# f42cb5
refusal-opponent-and-anyone = Bruk `opponent` eller `anyone`, ikke begge.
# 65a277
left-out-difficulty = `difficulty` ble utelatt: det gjelder spill mot AiBot.
# 928b1f
refusal-bot-first-in-duel = AiBot er ikke med i en duell. Velg «Meg», «Motstanderen» eller «Tilfeldig» under `first`.
# 953f05
refusal-nobody-here = Bare du og jeg kan se denne chatten. Start en duell på en server eller i en gruppe.
# b3418f
refusal-hidden-board = Her ville Discord vist brettet bare til deg. Be en admin legge meg til på serveren, eller spill i en direktemelding.
# 87a1ae
refusal-opponent-cannot-see = Personen kan ikke se denne kanalen. Send utfordringen i en kanal dere begge kan se.
# 37dc2f
refusal-not-a-manager = Det kan du bare gjøre på en server der du har tillatelsen «Administrer server».
# 3311d3
refusal-name-locked = En admin på denne serveren har låst navnet ditt, så du kan ikke velge navn her.
# 6e779c
refusal-names-off = Valgte navn er slått av på denne serveren.
# b52fd3
refusal-arena-gone = Den arenaen finnes ikke lenger.
# 45f290
refusal-hidden-from-arena = En admin har skjult deg fra serverens toppliste, så du kan ikke delta i arenaer her.
# b3a91e
refusal-not-your-arena = Det krever tillatelsen «Administrer server», med mindre du opprettet arenaen selv.
# fcfd86
refusal-bad-start = Jeg forstår ikke den starttiden. Oppgi et tidspunkt som `20:00`, `fri 20:00` eller `2027-01-08 20:00`, eller en ventetid som `90m` eller `3d`.
# fb1f99
refusal-ambiguous-start = Mener du et klokkeslett eller en ventetid? Skriv { $time } eller { $wait }.
# b12e30
refusal-no-zone = Serveren har ingen tidssone ennå. En admin kan angi en med `/settings timezone`.
# afbbb1
refusal-unknown-zone = Jeg vet ikke hvilken tidssone det er. De nærmeste er { $names }. Oppgi en storby i tidssonen din.
# 1ef464
refusal-bad-time = Jeg forstår ikke det klokkeslettet. Skriv det slik: `18:00`.
# 94ab1e
refusal-start-range = Starten må være frem i tid, og innen { $days } dager.
# 7f122c
refusal-too-many-arenas = En kanal kan ha maks { $most } planlagte arenaer. Se dem med `/games`.
# 322c5d
refusal-forgotten = Dataene dine ble nettopp slettet, så det ble ikke lagret.
# c44b7a
refusal-unknown = Beklager, den kjenner jeg ikke. Begynn på nytt med `/tictactoe`.
# 3853a9
terminal-your-name = Hva heter du?
# 699b35
terminal-name-of = Navn på { $player }:
# fa4330
terminal-quit = Avslutt
# ab7db5
terminal-type-cell = Skriv nummeret på en ledig rute, 1 til 9, eller en av bokstavene ovenfor.
# 5f5b4f
terminal-type-board-and-cell = Skriv et brett og en rute, begge 1 til 9 rad for rad, for eksempel: 5 3
# ecdaed
terminal-game-over = Spillet er over. Skriv en av bokstavene ovenfor.
# 20e677
terminal-confirm-hint = Skriv h igjen for å få hintet, eller trykk Enter for å spille videre:
# a312ea
terminal-review-keys = Enter Neste · b Forrige · q Ferdig >
# 2091a0
terminal-solution-keys = Løsning: Enter Neste · q Ferdig >
# 1e3cfe
terminal-no-games-yet = Ingen fullførte spill ennå. Start et med: tictactoe play
# 8ea9a1
analysis =
    { $mark } er i trekket.
    Lovlige trekk: { $legal }
    Beste trekk: { $best }
# 30fe78
analysis-illegal = Trekk { $number } ({ $typed }) er ulovlig. { $why }
