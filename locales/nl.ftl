### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = Speel boter-kaas-en-eieren tegen AiBot of een vriend
# 09c2c0
command-score = Bekijk de ranglijst of de kaart van een speler
# 31d121
command-daily = Los de dagpuzzel op
# 5f5722
command-games = Bekijk je potjes en uitdagingen
# 90d808
command-help = Hoe je speelt en wat er over je wordt bewaard
# 02d1ac
command-forget-me = Verwijder je namen en scores in alle servers
# e9896d
command-score-reset = Wis de scores van deze server of van één speler
# d9e1ed
command-score-export = Download de scores van deze server als spreadsheet
# 1b015b
command-settings = Wijzig de standaardinstellingen, de taal en het dagbericht van deze server
# ccba01
command-moderate = Vergrendel iemands naam of verberg een speler in de ranglijst
# 19da02
command-arena = Start of plan een toernooi met tijdslimiet in dit kanaal
# f2436b
command-challenge = Uitdagen
# 02f348
option-difficulty = Hoe goed AiBot speelt
# a037eb
option-first = Wie begint, als X
# 638d31
option-variant = Welke variant je speelt
# 5cee06
option-opponent = Daag deze persoon uit
# 8bd073
option-anyone = Speel tegen wie het eerst accepteert
# 10b954
option-pace = Hoeveel tijd je in een duel per zet hebt
# 948ae1
option-against = Toon ratings tegen mensen of resultaten op één niveau
# 2bf2b1
option-player = Toon de kaart van deze speler
# 12dd6c
option-score-variant = Tel alleen deze variant
# b0643d
option-period = Sorteer op de seizoenspunten van een maand
# 2aea25
option-reset-player = Wis alleen de scores en gekozen naam van deze speler
# f8a845
option-moderate-player = Kies een speler
# 93d609
option-minutes = Hoeveel minuten het duurt (standaard 20)
# 7cb2c1
option-arena-variant = Welke variant er wordt gespeeld (standaard Verdwijnend)
# a33058
option-starts = Wanneer het begint, zoals 20:00, vr 20:00, 90m of 3d (standaard nu)
# 111652
option-timezone = De tijdzone of stad van deze server, zoals Europe/Amsterdam
# b049b4
option-post-at = Het tijdstip van het dagbericht, zoals 18:00
# 18470e
option-weekly = Herhaal elke week op dezelfde tijd
# 515e6d
first-me = Ik
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = Mijn tegenstander
# 03c9b6
first-random = Willekeurig
# 23cb53
pace-live = Live: 2 minuten per zet
# 72e3d3
pace-relaxed = Relaxed: 24 uur per zet
# f14981
period-all-time = Totaal
# fee52c
period-month = Deze maand
# f9c1aa
period-last-month = Vorige maand
# 93f105
language-name = Nederlands
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = Speler 1
# 51d33f
second-player = Speler 2
# d82a8b
forgotten-player = Oud-speler
# edb78b
people = Mensen
# 70f703
two-players = Twee spelers
# 73a9bf
relaxed = Relaxed
# 7f58c3
variant-classic = Klassiek
# 8b4343
variant-vanishing = Verdwijnend
# 3d2a4b
variant-ultimate = Ultimate
# cb94ee
level-easy = Makkelijk
# 5b802c
level-medium = Gemiddeld
# 260a70
level-hard = Moeilijk
# 318b84
level-unbeatable = Onverslaanbaar
# b0f2ec
level-master = Meester
# 436988
level-top = Topniveau
# 66371e
cell-1 = linksboven
# 803cee
cell-2 = middenboven
# 79078a
cell-3 = rechtsboven
# 9913a9
cell-4 = linksmidden
# 78f902
cell-5 = midden
# 267a54
cell-6 = rechtsmidden
# 3c1f63
cell-7 = linksonder
# dfa469
cell-8 = middenonder
# 6b9c61
cell-9 = rechtsonder
# 8b92d8
square = { $cell } ({ $number })
# 2ae93a
square-ultimate = bord { $board }, vakje { $number }
# 3c6fd3
restart = Opnieuw
# 4a3b5a
restart-as-loss = Opnieuw (telt als verlies)
# 02cdf2
new-game = Nieuw potje
# 56230a
try-level = Op { $level }
# 77da72
change-name = Wijzig naam
# 98b83b
hint-button = Hint
# 529736
show-hint = Toon hint
# 3ff95a
review = Analyse
# be1c05
other-board = Alle borden
# a20b03
level-menu = Niveau
# 35c111
accept = Accepteren
# 7fab84
decline = Weigeren
# fdb3b7
withdraw = Intrekken
# 7b3676
resign = Opgeven
# bdc6a6
claim-win = Claim winst
# d79b15
rematch = Revanche
# a9e884
previous = Vorige
# fdac33
next = Volgende
# 2b6e7b
first = Eerste
# 0f648d
last = Laatste
# 9a3c3a
next-mistake = Volgende fout
# d2f083
play-from-here = Speel vanaf hier
# 3215a9
undo = Zet terug
# 307618
recent = Recent
# 85a88e
more = Meer
# a611c3
challenge-anyone-button = Open uitdaging
# bbbcf2
challenge-friend = Daag een vriend uit
# ae6aeb
daily-puzzle = Dagpuzzel
# 1aa95b
another-puzzle = Nog een puzzel
# 110779
yesterdays-puzzle = Van gisteren
# 33b535
lesson-button = Les
# 68deab
back = Terug
# 36f372
solution = Oplossing
# 2251f5
share = Delen
# 69784a
try-again = Opnieuw
# 35198b
past-puzzles = Eerdere puzzels
# 890c3b
skip-lesson = Overslaan
# 09f695
export-first = Eerst exporteren
# 7ad2c7
lock-name = Vergrendel naam
# db3229
unlock-name = Ontgrendel naam
# 510d32
hide = Verberg in ranglijst
# 48de38
unhide = Toon in ranglijst
# 1f745e
reset-scores = Wis scores
# 90cff5
play = Spelen
# c46635
standings = Stand
# 88b28d
end-arena = Stop arena
# 8707ae
end-arena-yes = Ja, stoppen
# 90fd62
remind-me = Herinner me
# b1191b
remind-me-not = Herinner me niet
# a0e0c4
call-off = Afgelasten
# 7852fe
skip-this-one = Sla deze over
# 69a878
end-series = Stop de serie
# 3cb32e
call-off-yes = Ja, afgelasten
# 2c3265
announce-here = Dagbericht hier
# ec16bd
stop-announcing = Stop dagbericht
# f87378
names-on = Zet namen aan
# 5a5967
names-off = Zet namen uit
# 4dd8b1
games-private = Maak potjes privé
# 793b62
games-public = Maak potjes openbaar
# f01906
next-opponent = Volgend duel
# 3fce1b
leave = Verlaten
# 3643aa
delete = Verwijderen
# a4a53d
reset = Wissen
# 5eb471
cancel = Annuleren
# 3c998a
resign-yes = Ja, opgeven
# 35af0b
restart-yes = Ja, opnieuw
# 5c0cf5
challenge-back = Daag zelf uit
# b40d51
challenge-host = Daag uit voor een relaxed duel
# 0002b1
past-champions = Eerdere kampioenen
# 454309
earlier = Eerder
# 1a2728
alerts-turn-on = Zet seintjes aan
# 5a1004
alerts-turn-off = Zet seintjes uit
# 9ad679
show-board = Toon bord
# 1d1989
pings-turn-off = Zet pings uit
# b57514
pings-turn-on = Zet pings aan
# 77cc9c
versus = { $host } { $host_mark } vs. { $guest } { $guest_mark }
# 382881
round = Ronde { $number }
# 5f0f94
rule-classic = Drie op een rij wint.
# 211b87
rule-vanishing = Je houdt drie tekens: bij een vierde verdwijnt je oudste.
# 6e59d7
rule-ultimate = Win drie borden op een rij. Jouw vakje bepaalt het bord van je tegenstander.
# cc9631
running-score = Score: { $host } { $wins } · { $guest } { $losses } · Gelijk { $draws }
# 2f9f64
series-score = Serie: { $host } { $wins } · { $guest } { $losses } · Gelijk { $draws }
# 5ef7d3
options-ignored = Dit potje loopt nog. Maak het eerst af.
# 3810bf
question-outdated = Er is sinds mijn vraag verder gespeeld, dus ik laat het potje zoals het is.
# c5b7a6
not-scored = Dit potje telt niet mee.
# 829fba
hint-taken = Hint gebruikt: winst of gelijkspel telt niet mee.
# 11d318
next-game = Volgend potje: { $level }
# 145a02
last-move = { $name } speelde { $square }.
# 1bcfe3
turn = Jouw beurt, { $name } { $mark }
# fa3314
moves-left =
    { $moves ->
        [one] Nog { $moves } zet tot gelijkspel.
       *[other] Nog { $moves } zetten tot gelijkspel.
    }
# 244ecb
pick-cell = Bord: { $board }
# 8ee6c3
pick-board = Kies zelf een bord
# fef3f2
won = { $winner } wint!
# 06894f
won-by-resignation = { $loser } geeft op. { $winner } wint!
# 18a556
won-on-time = De tijd van { $loser } is om. { $winner } wint!
# 1d0e1b
won-by-walkover = { $loser } speelde niet. { $winner } wint reglementair.
# dcef90
draw = Gelijkspel.
# f7e16e
no-result = Het potje stopte voordat beide spelers hadden gezet, dus er is geen uitslag.
# f2c917
first-win = 🏅 Eerste winst tegen { $level }!
# c987f6
first-draw = 🏅 Niemand doet het beter tegen { $level }!
# add8f1
season-gains = Seizoenspunten: { $gains }
# 67ba5f
season-no-gain = Geen nieuwe seizoenspunten: alleen de beste resultaten van de dag tellen.
# 7c7623
season-cut-short = Geen seizoenspunten: het potje eindigde vóór zet { $moves }.
# af2129
day-ends = Een nieuwe dag begint { $when }.
# 0adb77
more-title = Wat nu?
# 848242
challenge = { $guest }, { $host } daagt je uit voor een potje boter-kaas-en-eieren!
# 3fbc01
challenge-anyone = { $host } wil boter-kaas-en-eieren spelen. Wie doet er mee?
# b7e906
host-moves-first = { $host } begint.
# a1520d
guest-moves-first = { $host } speelt als tweede.
# ad9e1b
lots-move-first = Het lot bepaalt wie begint.
# 75d31f
challenge-expires = Deadline: { $when }
# ce9706
challenge-declined = De uitdaging van { $host } is geweigerd.
# daef14
challenge-withdrawn = { $host } heeft de uitdaging ingetrokken.
# 4c6fde
challenge-expired = De uitdaging van { $host } is verlopen.
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }, je uitdaging is geaccepteerd!
# 1a6e48
claim-wins-nothing = Zolang jullie niet allebei een zet hebben gedaan, beëindigt ‘Claim winst’ het potje zonder uitslag.
# 0d0577
end-ping = { $name }, je duel tegen { $opponent } is afgelopen.
# eef199
move-deadline = Deadline voor de zet: { $when }
# 49f71f
rating-changes = Rating: { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } wil revanche.
# 4411e1
duel-deserted = { $name }, je tegenstander is vertrokken, dus je duel is afgelopen.
# 6cfa79
uncounted = Dit duel telt niet mee: jullie zitten al aan het maximum van { $most } per dag.
# e85273
uncounted-hidden = Dit duel telt niet mee: een van jullie staat hier niet in de ranglijst.
# ef86cd
last-chance = { $name }, laatste kans om te zetten! Deadline: { $when }.
# 9e42ac
turn-ping = { $name }, jij bent aan de beurt tegen { $opponent }.
# af40e3
resign-question = { $name }, wil je opgeven?
# 7557be
restart-question = Opnieuw beginnen? Dit potje telt dan als verlies.
# 1c921c
restart-unscored-question = Opnieuw beginnen? Dit potje wordt dan gewist.
# 23879b
pings-stopped = Je krijgt in deze server geen pings meer voor je beurt, behalve een laatste waarschuwing. Met `/games` zet je ze weer aan.
# 4999a4
games-title = Jouw potjes
# b6301c
games-none = Er loopt niets. Start een potje met `/tictactoe`.
# e7e418
games-anyone = Iedereen
# 7bb050
games-your-turn = Jouw beurt
# b9fc85
games-their-turn = Tegenstander aan zet
# 419a9d
games-challenged = Daagt je uit
# 985a6b
games-challenging = Nog niet geaccepteerd
# 846a41
games-rematch = Wil revanche
# 893435
games-open = Wil spelen: tik om te accepteren
# 5b1820
games-missed = Uitdaging verlopen: tik om zelf uit te dagen
# 3c4d8f
games-deserted-won = Tegenstander weg: je hebt gewonnen
# 81a419
games-deserted = Tegenstander weg: geen uitslag
# afb066
games-entry-over = Dat potje is afgelopen. Deze lijst is nu bijgewerkt.
# 5ceb36
games-arena = Eindigt { $when } · Tik om te spelen
# f9169b
games-arena-starts = Begint { $when }
# 79d87a
games-tap = Tik op een nummer om hier te spelen.
# b87c78
games-alerts = Met seintjes krijg je een ping als iemand wil spelen, hooguit één keer per dag. Ze vervallen als je { $days } dagen wegblijft.
# f1c754
games-alerts-lapsed = Je seintjes zijn vervallen, omdat je { $days } dagen weg was.
# f2923e
games-due = deadline: { $when }
# 097a53
recent-title = Je recente potjes
# af9819
recent-none = Je hebt hier nog geen potjes uitgespeeld. Start er een met `/tictactoe`.
# 77609c
recent-open = Tik op een nummer om dat potje te analyseren.
# 7bb833
recent-won = Gewonnen van { $name }
# 301694
recent-drew = Gelijkspel tegen { $name }
# 24a99a
recent-lost = Verloren van { $name }
# da3a57
hint-warning = Met een hint telt winst of gelijkspel in dit potje niet mee. Verlies wel.
# 962105
hint-declined = Geen hint gebruikt.
# fc9e55
hint = Beste zet: { $square }
# 7fb3fb
reason-wins = Daarmee win je het potje.
# c2f6b1
reason-blocks = Dat blokkeert drie op een rij.
# 7a6bec
reason-forks = Dat maakt een vork: twee manieren tegelijk om te winnen.
# c74caa
reason-forces-win = Daarna is je winst niet meer te stoppen.
# db707c
reason-stops-fork = Dat voorkomt een vork: twee dreigingen tegelijk.
# 3acf5f
reason-holds-draw = Dat is genoeg voor gelijkspel.
# 65d8ab
reason-delays-loss = Tegen perfect spel verlies je nu, maar zo houd je het langst stand.
# 55aae1
reason-takes-board = Daarmee win je dat bord.
# e16f52
reason-blocks-board = Dat blokkeert drie op een rij op dat bord.
# a896ef
reason-looks-best = Dat lijkt het sterkst, voor zover ik kan zien.
# e11363
lesson = Voor { $mark } ging het mis bij zet { $number }: { $played }. Met { $better } was het nog te redden.
# 611010
lesson-had-a-win = Voor { $mark } ging het mis bij zet { $number }: { $played }. Winnend was { $better }.
# 375113
lesson-estimate = Voor { $mark } ging het waarschijnlijk mis bij zet { $number }: { $played }. Beter: { $better }.
# f9147c
lesson-from-the-start = Geen enkele zet had { $mark } kunnen redden: die opening wint bij perfect spel.
# c4cfef
lesson-gradual = Geen enkele zet springt eruit: { $mark } gaf het potje langzaam uit handen.
# 9fe6f3
review-no-mistakes = Je maakte geen fouten.
# 2761c4
review-mistakes =
    { $count ->
        [1] Je maakte één fout, bij zet { $number }: { $played }.
       *[other] Je fouten: { $count }. Zet { $number } woog het zwaarst: { $played }.
    }
# 8fded0
with-a-hint = Met een hint
# fe6708
review-move = Zet { $number } van { $moves }
# ab667a
review-better = Beter: { $square }.
# 376b56
review-estimate = In Ultimate is elk oordeel een schatting.
# 6b97f5
review-graph = Wie er beter voor stond, per zet: { $spans }.
# 51b900
even = gelijk
# ac84c7
move-count =
    { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }
# 8a4300
retry-title = Jij vs. AiBot
# 15abc0
retry-turn = Jouw beurt { $mark }
# 8c6614
retry-won = Jij wint!
# 4b02ca
verdict-wins = Dat is de winnende zet.
# f6fc8a
verdict-keeps-win = Goed: de winst blijft zeker.
# 9b5446
verdict-holds-draw = Goed: dit is genoeg voor gelijkspel.
# 79d162
verdict-already-lost = Tegen perfect spel was het potje al verloren.
# 9c06e7
verdict-misses-win = Een misser: dit laat een zekere winst lopen.
# 0f5d78
verdict-loses = Een fout: dit verliest tegen perfect spel.
# 571c3d
verdict-looks-good = Dit lijkt goed.
# ac83a3
verdict-looks-lost = Niets lijkt beter, maar de stelling lijkt verloren.
# d37634
verdict-looks-doubtful = Dit lijkt twijfelachtig.
# 7d699f
verdict-looks-bad = Dit lijkt een fout.
# baaa7a
alt-start = Ultimate boter-kaas-en-eieren. Borden en vakjes zijn rij voor rij genummerd van 1 tot en met 9.
# 455db8
alt-start-small = Boter-kaas-en-eieren. De vakjes zijn rij voor rij genummerd van 1 tot en met 9.
# 3ff375
alt-replay = Een herhaling van het potje, zet voor zet. Zo loopt het af.
# 1102ff
alt-advised = Een ster wijst de beste zet aan: { $square }.
# a7aec4
alt-marks = Tekens: { $marks }.
# ec6622
alt-fading = Verdwijnt hierna: { $cells }.
# 7a7670
alt-winning-line = Winnende rij: { $cells }.
# cb5e7e
alt-last-move = Laatste zet: { $square }.
# f644f2
alt-playable = Open voor de volgende zet: { $boards }.
# 46e96e
alt-won = Bord { $board }: gewonnen door { $mark }.
# cd524b
alt-board = Bord { $board }: { $marks }.
# f4995e
leaderboard = Ranglijst
# e220a0
tally = { $wins }W { $draws }G { $losses }V
# 2b40c6
ranked-by-wins = Gesorteerd op winst (W), dan gelijkspel (G), dan het minste verlies (V).
# 452fb5
ranked-by-rating = Gesorteerd op Elo-rating uit duels. Iedereen begint op 1000.
# e68a86
season = Seizoen { $month }
# 1331df
champion = 🏆 Kampioen van vorige maand: { $names }
# d70d13
and-more = { $names } en nog { $count }
# 154ebd
no-champions = Hier is nog niemand seizoenskampioen geworden.
# d0b16a
provisional = Een rating met ? is gebaseerd op minder dan { $duels } duels en staat onder de andere.
# 13cb94
season-ends = Het seizoen eindigt { $when }.
# d1fd90
season-was-empty = Die maand heeft niemand gescoord.
# c8a3bd
season-rule = Elke dag telt je beste resultaat tegen AiBot in elke variant, net als je beste tegen drie mensen. Gelijkspel levert de helft op.
# 958361
season-points-rule = Winst tegen AiBot, per niveau: { $solved }, of { $ultimate } in Ultimate · Persoon { $person } · Puzzel { $puzzle }
# 826af0
no-games-yet = Hier staat nog niemand. Speel `/tictactoe` en wees de eerste!
# 5ae28f
no-duels-yet = Nog geen duels. Daag iemand uit met `/tictactoe opponent`.
# bad61c
card-results = Resultaten
# e00487
card-honours = Erelijst
# 8d8a9b
card-puzzles-title = Puzzels
# d27c7c
card-empty = Nog geen potjes uitgespeeld.
# d6ef92
card-rank = Plaats { $rank } · { $tally }
# 434b7c
card-rating = Rating ({ $variant }): { $rating }
# 35c5b9
card-rating-history = Rating ({ $variant }) over de laatste { $duels } duels:
# f3ebc9
card-no-rating = Rating: nog geen duels
# 7ca331
card-streak = Winstreeks: { $streak } · Record: { $best }
# 498eee
card-against = vs. { $opponent }: { $tally }
# fb8534
card-beaten = 🏅 Verslagen in { $variant }: { $levels }
# 27b465
card-head-to-head = Onderling tegen { $name }: { $tally }
# 28358d
card-season = Seizoenspunten deze maand: { $points }
# 0cd148
card-titles = 🏆 Seizoenstitels: { $titles }
# 654755
card-arena-titles = 🏆 Arenatitels: { $titles }
# ff5ba9
card-puzzles = Dagpuzzels opgelost: { $count }
# 5041ff
card-best-streak = Record: { $days }
# 2cc67e
card-best-run = Beste oefenreeks: { $count }
# d19c4d
card-hidden = Staat niet in de ranglijst van deze server.
# af87ba
puzzle-task =
    { $moves ->
        [one] X speelt en wint in { $moves } zet
       *[other] X speelt en wint in { $moves } zetten
    }
# 9b5ffa
puzzle-ages = Oudste eerst: X op { $x }; O op { $o }
# 82fcc5
puzzle-tries = Pogingen over: { $left } van { $tries }
# 24c361
puzzle-right = Goed! AiBot antwoordde met { $square }.
# 021bdd
puzzle-solved = Opgelost!
# 591e4c
puzzle-streak = Dagpuzzelreeks: { $days }
# 02d37b
puzzle-out-of-tries = Geen pogingen meer.
# ce8cd1
streak-rested = Je reeks loopt door: je mag één op de zeven dagen overslaan.
# ecb490
puzzle-ends = Eindigt { $when }
# c31ef5
puzzle-today-waits = De puzzel van vandaag wacht op je.
# 48b3d6
puzzle-next = Volgende puzzel { $when }
# c718dd
puzzle-ended = Die puzzel is voorbij. Hier is die van vandaag.
# 921b9c
miss-is-slow = Niet { $played }: dan kan AiBot standhouden.
# 9d1915
miss-lets-win = Niet { $played }: dan kan AiBot winnen.
# 3b2b4e
miss-repeated = Niet { $played }: dat heb je al geprobeerd, dus het kost je niets.
# ad3905
miss-draws = Niet { $played }: dat wordt gelijkspel.
# 51364f
miss-answer = AiBot zou antwoorden met { $square }.
# 1ad396
miss-answer-withheld = Het antwoord tonen zou de oplossing verklappen.
# 6b36ef
solution-move = Oplossing: stap { $number } van { $moves }
# be7857
share-solved = { $name } loste de puzzel op bij poging { $number } van { $tries }!
# 53ff13
share-failed = De puzzel van vandaag was { $name } de baas.
# fd3c90
share-solvers = Hier al opgelost: { $count } · { $names }
# d07198
share-no-solvers = Hier heeft nog niemand de puzzel opgelost.
# d46c4b
practice-title = Oefenen
# 95fec0
practice-grade = Moeilijkheid { $grade } van { $grades }
# 3ebc25
practice-run = Foutloos op rij: { $run } (record: { $best })
# 1c10e8
grade-up = ⬆️ Omhoog naar moeilijkheid { $grade }!
# 616f0e
grade-down = ⬇️ Omlaag naar moeilijkheid { $grade }.
# c7126b
past-note = Deze zijn om te oefenen, zonder punten en zonder reeks.
# 303f7d
lesson-title = Les · { $variant } · { $number } van { $steps }
# 438267
lesson-offer = Is { $variant } nieuw voor je? Een les van één minuut laat zien hoe het werkt.
# 986adf
lesson-choice = Welke les?
# 8eb857
lesson-wrong = Niet { $played }.
# 8d863c
lesson-right = Goed!
# 279784
lesson-learned = 🎓 Dat was de les. Goed gedaan!
# 93cb6a
lesson-skipped = Overgeslagen. Met ‘Les’, onder elke afgeronde puzzel, haal je hem terug.
# 9c06ae
teach-win = Maak drie op een rij.
# 422232
why-win = Zoek twee X'en op een rij waarvan het derde vakje vrij is.
# c88d73
teach-block = O heeft er twee op een rij: blokkeer die.
# 0d2420
why-block = O zou de rij afmaken en winnen.
# 2227b5
teach-fork = Maak een vork: één zet die op twee rijen dreigt.
# 0ce552
why-fork = Dat geeft hooguit één dreiging, en die kan O blokkeren.
# 1735fe
teach-stop-fork = De twee tekens van O kunnen een vork maken: neem een vakje waar hun rijen elkaar kruisen.
# 055b32
why-stop-fork = O kan dan op twee rijen tegelijk dreigen.
# a9d73a
teach-fade = Je houdt maar drie tekens: speel waar je wilt en let op de vervaagde X.
# 06bcea
why-fade = Je oudste teken is weg.
# fe08a1
teach-own-mark = Win met een rij waarvoor je de vervaagde X niet nodig hebt.
# e075e8
why-own-mark = De vervaagde X verdwijnt zodra je zet, dus die telt niet mee in je rij.
# 7ba149
teach-old-block = Beide vervaagde tekens verdwijnen zo: maak er twee op een rij die door de vervaagde O loopt.
# d22300
why-old-block = Jouw vervaagde X verdwijnt ook, dus bouw op je nieuwste teken en het vakje van de vervaagde O.
# 657902
teach-send = Jouw vakje bepaalt het volgende bord van AiBot: stuur hem naar het bord rechtsboven.
# fb7642
why-send = Alleen het vakje rechtsboven stuurt AiBot naar het bord rechtsboven.
# 7954c4
teach-board = Met drie op een rij win je een klein bord: win dit bord.
# b47864
why-board = Zoek op het gele bord je twee tekens op een rij.
# e239ef
teach-free = Je bent naar een gewonnen bord gestuurd, dus kies zelf een bord en dan een vakje.
# 5f5119
why-free = Een gewonnen of vol bord geeft altijd vrije keuze.
# c9d41a
teach-safe = Stuur AiBot naar een bord dat hij niet kan winnen.
# 2a077a
why-safe = O heeft er twee op een rij op het bord waar dit vakje naartoe leidt.
# 567b01
teach-trap = Drie borden op een rij wint, dus je hebt het bord rechtsboven nodig: stuur AiBot ergens heen waar elk antwoord jou daar laat spelen.
# 3900d4
why-trap = Vanaf daar kan AiBot je ergens anders heen sturen. Zoek een bord waarvan de vrije vakjes naar het bord rechtsboven leiden, of naar een vrije keuze.
# c9cd55
name-label = Je naam (max. { $most } tekens)
# fdeff0
name-placeholder = Laat leeg om je weergavenaam te gebruiken
# df5005
name-saved = Naam opgeslagen. Vanaf de volgende zet staat hij bij je borden.
# dbbb18
name-unreadable = Ik kon dat formulier niet lezen, dus je naam is niet veranderd. Probeer het nog eens.
# 1c882b
name-too-long =
    { $most ->
        [one] Die naam is te lang. Gebruik maximaal { $most } teken.
       *[other] Die naam is te lang. Gebruik maximaal { $most } tekens.
    }
# 1a4b92
name-control = In die naam staat een regeleinde of besturingsteken. Laat dat weg.
# d717ee
name-invisible = Die naam zou onzichtbaar zijn. Gebruik minstens één letter, cijfer of symbool.
# 65ab23
name-piled-up = Die naam heeft te veel accenten op één letter. Gebruik er minder.
# 679293
help-vanishing = Drie op een rij wint. Bij je vierde teken verdwijnt je oudste, dat eerst vervaagt. Na 50 zetten is het gelijkspel.
# 8fb15a
help-ultimate = Negen kleine borden. Het vakje dat je speelt, stuurt je tegenstander naar het bijbehorende bord. Is dat al gewonnen of vol, dan is de keuze vrij. Win drie borden op een rij.
# 3ce265
help-ultimate-boards = Met drie tekens op een rij win je een klein bord. In de afbeelding komt de volgende zet op het gele bord, en is het donkere vakje de laatste zet.
# 1edfc1
help-play = Kies een niveau in het menu onder het bord, vanaf Makkelijk. Onder ‘Meer’ vind je de varianten Verdwijnend en Ultimate (`/tictactoe variant`). ‘Hint’ toont de beste zet en ‘Analyse’ waar een potje kantelde.
# 6a9367
help-commands =
    `/tictactoe` start een potje tegen AiBot. Voeg `opponent` toe om tegen een vriend te spelen.
    `/daily` is de dagpuzzel.
    `/games` vindt je lopende en recente potjes.
    `/score` toont de ranglijst, het seizoen of de kaart van een speler.
    `/forget-me` verwijdert je gegevens.
# bfcdc3
help-duels =
    Met `/tictactoe opponent` daag je één persoon uit, met `anyone` wie het eerst accepteert.
    Je hebt 2 minuten per zet, of 24 uur met `pace`.
    Is je tegenstander te laat, dan geeft ‘Claim winst’ eerst een waarschuwing.
    Samen op één apparaat? Kies ‘Twee spelers’ onder een bord.
# 987c78
help-managers =
    `/settings` regelt de standaardinstellingen, de taal en het dagbericht van deze server.
    `/moderate` vergrendelt een naam of verbergt een speler.
    `/arena` start een toernooi met tijdslimiet, nu of later.
    `/score-export` downloadt de scores.
    `/score-reset` wist ze.
# 3f9e1e
help-stored = Ik bewaar je Discord-ID en namen, je potjes, scores en dagpuzzelreeks, en waar je hebt gespeeld. Ik lees je berichten nooit. `/forget-me` verwijdert je gegevens.
# 303d86
topic-commands = Opdrachten
# b6931d
topic-rules = Regels
# 4994dc
topic-duels = Duels
# f33af4
topic-managers = Beheerders
# bcffb0
topic-privacy = Privacy
# 964d78
privacy-policy = Privacybeleid
# 201a05
contact = Contact: { $contact }
# 7ab2c3
forget-question = Je namen, scores en potjes in alle servers verwijderen? Lopende duels tellen als opgegeven en tegenstanders houden hun resultaten. Dit kun je niet ongedaan maken.
# 86dca1
forget-done = Klaar. Je ID en namen zijn verwijderd.
# b1e0dc
forget-done-but-restricted = Klaar. Alleen je ID blijft bewaard, waar een beheerder je naam heeft vergrendeld of je in de ranglijst heeft verborgen.
# c0785e
reset-question = Alle scores, ratings, titels en arenapodiums in deze server wissen? Dit kun je niet ongedaan maken.
# 4ede02
reset-player-question = De scores, ratings, titels, arenapunten en gekozen naam van { $name } in deze server wissen? Dit kun je niet ongedaan maken.
# 6a2d5b
reset-done = Klaar. De scores zijn gewist.
# bba3af
cancelled = Geannuleerd. Er is niets veranderd.
# 7c0476
settings-title = Instellingen voor deze server
# 77c188
settings-usage = Laatste 7 dagen (en de 7 daarvoor): spelers { $players } ({ $players_before }) · potjes { $games } ({ $games_before }) · puzzels { $puzzles } ({ $puzzles_before })
# 3cd841
settings-zone = Tijdzone: { $zone }, daar is het nu { $time }
# f1e1bf
settings-no-zone = Tijdzone: niet ingesteld. Stel die in met `/settings timezone`.
# 6c8fd8
settings-post-ready = Dagbericht: uit (ingesteld op { $time })
# 23cf1c
settings-post-skipped = ⚠️ Ik moest een bericht in { $channel } overslaan en probeer het bij het volgende weer.
# fc7033
settings-post-off = Dagbericht: uit
# a40b78
settings-post-on = Dagbericht: in { $channel } om { $time }
# e0cd1b
settings-posts-stopped = ⚠️ Mijn berichten in { $channel } zijn gestopt.
# 1d6a43
announce-stopped = Het dagbericht staat uit. Met `/settings` zet je het weer aan.
# 8fe1a8
settings-note = Tik om te wijzigen; het wordt meteen opgeslagen. Het eigen niveau van een speler en de opties van een opdracht gaan voor.
# 57363f
settings-option = { $subject }: { $value }
# 08d827
settings-level = Standaardniveau
# 963016
settings-usual-level = per variant
# 7c2065
settings-variant = Standaardvariant
# e72819
settings-language = Taal
# 6e76fa
settings-own-language = ieders eigen taal
# 111185
settings-shared = Berichten voor iedereen: { $language }
# d7deff
settings-names-on = Gekozen namen: aan
# f8a16d
settings-names-off = Gekozen namen: uit
# 8e2ae9
settings-games-public = AiBot-potjes: openbaar
# c88386
settings-games-private = AiBot-potjes: privé
# 606ff5
moderate-title = Gekozen namen en beperkingen
# 421c4f
moderate-none = Niemand heeft hier een gekozen naam of een beperking.
# 1f1d07
moderate-chosen = Gekozen naam: { $name }
# 927990
moderate-no-chosen = Geen gekozen naam.
# 686195
moderate-free = Geen beperkingen.
# 18685f
is-locked = 🔒 Naam vergrendeld
# b5725a
is-hidden = 🙈 Verborgen in ranglijst
# 749322
export-done = Hier zijn de scores van deze server. Spelers: { $rows }
# 1cd42a
export-workbook = In het .xlsx-bestand staat alles wat bij het wissen verdwijnt. In het .csv-bestand staat de hoofdtabel.
# d6f229
export-no-workbook = Ik kan de volledige werkmap niet sturen, dus bij het wissen verdwijnt meer dan in dit bestand staat. Wie de bot host, kan de werkmap ophalen met `tictactoe export --workbook`.
# 3b96af
export-cut = De hele tabel is te groot voor de bestandslimiet van Discord, dus dit zijn de bovenste rijen: { $rows }. Wie de bot host, kan ze allemaal ophalen met `tictactoe export`.
# 2b340d
export-no-files = Ik kan hier geen bestanden sturen. Geef me de machtiging ‘Bestanden bijvoegen’ of probeer een ander kanaal.
# 3f14b3
champion-role = Kampioensrol
# 20186d
no-role = Geen rol
# 3d6366
role-off = Kampioensrol: uit
# 104fee
role-on = Kampioensrol: { $role }
# 0617fd
role-note = De kampioenen van vorige maand krijgen deze rol, tot die van de volgende maand het overnemen. Kies een rol zonder eigen machtigingen.
# 3d99a3
role-failed = ⚠️ Ik kon de rol niet overdragen en probeer het elke dag opnieuw.
# cfe426
role-you-lack-permission = Daarvoor heb je de machtiging ‘Rollen beheren’ nodig.
# e516d4
role-above-you = Die rol staat niet onder je eigen hoogste rol. Kies een lagere.
# ddd531
role-has-permissions = Die rol heeft machtigingen die @everyone niet heeft. Haal ze eraf of kies een andere.
# 7e3b21
role-not-givable = Niemand kan die rol toekennen. Kies een andere.
# 61cc57
role-gone = Die rol is verwijderd. Kies een andere.
# 334b96
role-i-lack-permission = Ik heb de machtiging ‘Rollen beheren’ nodig. Geef die aan mijn rol onder Serverinstellingen, Rollen.
# c27179
role-above-me = Die rol staat boven de mijne. Sleep mijn rol erboven onder Serverinstellingen, Rollen.
# 6f18be
role-refused = Ik heb de machtiging ‘Rollen beheren’ nodig, en mijn rol moet boven elke rol staan die ik heb toegekend.
# 6a887d
role-unreachable = Discord antwoordde niet. Probeer het zo nog eens.
# da330a
post-solvers = Oplossers van gisteren
# a0ffd2
post-try = Poging { $number }: { $names }
# 619a68
post-leaders = Seizoen { $month }, op punten
# 1335f3
post-no-leaders = Nog geen punten
# 03ce1c
refusal-cannot-post = Ik kan hier niets plaatsen.
# 48f55c
obstacle-not-a-member = Een beheerder moet me eerst aan de server toevoegen.
# 1f13e1
obstacle-cannot-view = Ik moet lid van de server zijn, met de machtiging ‘Kanaal bekijken’. Vermeld me in een privéthread om me binnen te laten.
# bcdbea
obstacle-cannot-send = Ik heb de machtiging ‘Berichten verzenden’ nodig.
# 2bec86
obstacle-cannot-send-in-threads = Ik heb de machtiging ‘Berichten verzenden in threads’ nodig.
# 329ceb
obstacle-channel-gone = Het kanaal is verwijderd.
# 1ed2ea
obstacle-thread-closed = De thread is vergrendeld of gearchiveerd.
# 0d3e3d
obstacle-refused = Discord weigerde mijn bericht. Probeer een ander kanaal.
# f002e5
weekday-1 = maandag, ma, maa
# f452a1
weekday-2 = dinsdag, di, din
# 65d883
weekday-3 = woensdag, wo, woe
# 77aeed
weekday-4 = donderdag, do, don
# e2ec20
weekday-5 = vrijdag, vr, vrij, vri
# 5b499e
weekday-6 = zaterdag, za, zat
# 9f70a7
weekday-7 = zondag, zo, zon
# 1a0ddb
arena = Arena
# 83568a
arena-ends = Einde: { $when }. Kom en ga wanneer je wilt!
# b968cb
arena-over = De arena is afgelopen.
# 32bec4
arena-end-question = De arena nu voor iedereen stoppen?
# 2e44d3
arena-running = In dit kanaal loopt deze arena al. Stop die om een nieuwe te starten.
# d9091e
arena-weekly = Wekelijks
# 076330
arena-starts =
    Begint { $when }: { $time }
    Duur: { $minutes } min
# 7c0558
arena-called-off = Afgelast: { $time }
# 87fb90
arena-clash = Op dat tijdstip staat deze arena hier al gepland. Gelast die af of kies een andere tijd.
# f4467c
arena-call-off-question = Deze arena voor iedereen afgelasten?
# 49f04a
arena-call-off-weekly-question = Alleen deze week overslaan, of de wekelijkse serie stoppen?
# f50fef
arena-reminder-on = De arena begint { $when }. Dan ping ik je.
# b8a334
arena-series-ended = De wekelijkse serie is gestopt.
# 5fe13c
arena-reminder-weekly = De arena begint { $when }. Dan ping ik je, en daarna elke week, tot je er drie op rij mist.
# b37806
arena-no-podium = Ik kan hier niets plaatsen, dus tik na afloop op ‘Stand’ om te zien wie er won.
# 93605e
arena-reminder-off = Oké, ik ping je niet.
# 1d1654
arena-begun = 🔔 De arena is begonnen! { $names }
# 9c7037
arena-well-played = Goed gespeeld, { $names }!
# 540bb8
arena-next-week = Volgende arena: { $time }
# bbefc1
arena-no-games-yet = Nog geen potjes uitgespeeld. Met ‘Stand’ werk je dit bij.
# cc232f
arena-no-games = Geen potjes uitgespeeld.
# 58871f
arena-unfinished = Er lopen nog potjes, dus dit kan veranderen. De stand is uiterlijk { $when } definitief.
# a8804f
arena-place = { $name } { $place }e van { $players }
# beaa76
arena-time-left =
    { $minutes ->
        [one] Nog { $minutes } minuut
       *[other] Nog { $minutes } minuten
    }
# a07042
arena-too-late = Geen arenapunten: het podium stond al vast.
# 0954e6
arena-come-back = Potje gemist? Tik op ‘Spelen’ als je terug bent.
# 551ca5
arena-score = { $points } pt · { $wins }W
# 238e37
arena-rule = Winst is 2 punten, gelijkspel 1. Alleen je eerste { $most } potjes tegen elke persoon tellen.
# b14d98
arena-tie-break = Bij gelijke stand telt wie vaker won, daarna wie de punten het eerst had.
# 82cbc6
arena-waiting =
    Einde van je wachttijd: { $when }.
    Komt er op tijd een tegenstander, dan krijg je een ping. Tik anders nog eens op ‘Spelen’.
# 4880a4
arena-same-opponent = Alleen je vorige tegenstander is vrij. Tik op ‘Spelen’ voor nog een potje samen.
# e19e57
arena-left = Je wacht niet meer.
# 71e614
arena-not-waiting = Je wachtte al niet meer. Heb je een potje, dan vind je het met `/games`.
# f2195e
arena-paired = { $name }, je arenapotje staat klaar!
# f34a43
arena-no-show = Blijft de eerste zet van je tegenstander uit? Na de deadline ({ $when }) win je reglementair met ‘Volgend duel’.
# 63d1bb
arena-uncounted =
    { $most ->
        [one] Geen arenapunten: jullie hebben al { $most } potje tegen elkaar gespeeld.
       *[other] Geen arenapunten: jullie hebben al { $most } potjes tegen elkaar gespeeld.
    }
# a61cf7
arena-gains = Arenapunten: { $gains }
# a59fdb
busy = Ik heb het even druk. Probeer het zo nog eens.
# 071307
one-moment = Momentje: ik heb veel te doen voor deze server. Probeer het zo nog eens.
# fbc01f
cut-short = Sorry, dat werd onderbroken, dus misschien is nog niet alles verwijderd. Voer het nog eens uit.
# 88ca82
fault = Sorry, er ging bij mij iets mis. Je potje is veilig, dus probeer het nog eens.
# 153fd2
answer-follows = ⏳ Momentje. Komt er geen antwoord, probeer het dan nog eens.
# 63d3d2
thread-closed = Deze thread is vergrendeld of gearchiveerd, dus ik kan dat hier niet tonen. Er is niets verloren: heropen de thread om verder te gaan.
# 60c86c
hidden-post = Discord toonde dat alleen aan jou, misschien door de langzame modus. Probeer het straks nog eens, of vraag een beheerder om mij aan de server toe te voegen.
# 25dadc
hidden-board = Discord toonde dat bord alleen aan jou, misschien door de langzame modus. Plaats het straks opnieuw via `/games`, of vraag een beheerder om mij aan de server toe te voegen.
# a4f335
hidden-warning = Discord toonde die waarschuwing alleen aan jou, misschien door de langzame modus, dus die telt niet. Claim straks opnieuw, of vraag een beheerder om mij aan de server toe te voegen.
# 69e9b8
illegal-game-over = Het potje is afgelopen.
# c09353
illegal-taken = Dat vakje is bezet.
# 5c326b
illegal-closed-board = Dat bord is al gewonnen of vol.
# d86c7a
illegal-off-board = Zetten zijn genummerd van 0 tot en met { $last }.
# 2d3671
illegal-wrong-board = Deze zet moet op een ander bord: { $board }.
# a48eb6
refusal-game-gone = Dat potje is er niet meer. Start een nieuw potje met `/tictactoe`.
# 6d78da
refusal-not-your-game = Dat is het potje van iemand anders. Start er zelf een!
# 92a150
refusal-not-your-duel = Dat duel is tussen twee anderen. Start zelf een potje!
# 3191cb
refusal-not-your-turn = Je bent nog niet aan de beurt.
# 9ff888
refusal-own-turn = Jij bent aan de beurt, dus er valt niets te claimen.
# a0ac7f
refusal-too-early =
    { $seconds ->
        [one] Nog niet: je tegenstander heeft nog { $seconds } seconde.
       *[other] Nog niet: je tegenstander heeft nog { $seconds } seconden.
    }
# 1d682f
refusal-too-early-minutes =
    { $minutes ->
        [one] Nog niet: je tegenstander heeft nog { $minutes } minuut.
       *[other] Nog niet: je tegenstander heeft nog { $minutes } minuten.
    }
# 01d3fb
refusal-too-early-hours = Nog niet: je tegenstander heeft nog { $hours } uur.
# 1abc43
refusal-claim-elsewhere = Claim de winst in { $channel }, waar je tegenstander de waarschuwing ziet. Met `/games` haal je het bord daarheen.
# 427a0e
refusal-still-warning = Nog niet: de waarschuwing is onderweg. Verschijnt die niet, probeer het dan zo nog eens.
# 6c620b
refusal-not-your-question = Die vraag is voor iemand anders.
# ea8561
left-out-first = `first` is weggelaten: dat stond al vast.
# acae6a
left-out-pace = `pace` is weggelaten: dat is voor duels, met `opponent` of `anyone`.
# 49c264
refusal-period-with-filter = Een seizoen is één ranglijst voor alle potjes en spelers. Gebruik `period` zonder andere opties.
# 13cf4e
refusal-opponent-not-here = Die persoon zit niet in deze server, dus uitdagen kan hier niet.
# 766d7e
refusal-no-hint = Hints zijn voor lopende potjes tegen AiBot.
# 408086
refusal-no-review = Je kunt een potje analyseren zodra het is afgelopen.
# 0366e8
refusal-not-yours-to-share = Alleen de spelers zelf kunnen een potje delen.
# b9d676
refusal-already-shared = Dat is al gedeeld. Is het niet verschenen, probeer het dan over twee minuten nog eens.
# 5755a0
refusal-not-your-challenge = Dat is voor de spelers van deze uitdaging. Start er zelf een met `/tictactoe`.
# 8ed2fd
refusal-own-challenge = Dat is je eigen uitdaging. Iemand anders moet die accepteren.
# f1519a
refusal-challenge-closed = Iemand anders was je voor. Start zelf een uitdaging met `/tictactoe`.
# 9e531f
refusal-already-duelling = Jullie hebben hier al een duel. Met `/tictactoe opponent` haal je het bord terug.
# c55fd5
refusal-challenged-self = Je kunt jezelf niet uitdagen. Kies ‘Twee spelers’ onder een bord om beide kanten te spelen.
# def88f
refusal-challenged-bot = Andere bots kunnen niet meespelen. Kies een persoon, of laat `opponent` weg om tegen mij te spelen.
# f42cb5
refusal-opponent-and-anyone = Gebruik `opponent` of `anyone`, niet allebei.
# 65a277
left-out-difficulty = `difficulty` is weggelaten: dat is voor potjes tegen AiBot.
# 928b1f
refusal-bot-first-in-duel = AiBot speelt niet mee in een duel. Kies bij `first` ‘Ik’, ‘Mijn tegenstander’ of ‘Willekeurig’.
# 953f05
refusal-nobody-here = Alleen jij en ik zien deze chat. Start een duel in een server of groep.
# b3418f
refusal-hidden-board = Discord zou het bord hier alleen aan jou tonen. Vraag een beheerder om mij aan de server toe te voegen, of speel in een privébericht.
# 87a1ae
refusal-opponent-cannot-see = Die persoon kan dit kanaal niet zien. Probeer het in een kanaal dat jullie allebei zien.
# 37dc2f
refusal-not-a-manager = Daarvoor heb je in een server de machtiging ‘Server beheren’ nodig.
# 3311d3
refusal-name-locked = Een beheerder van deze server heeft je naam vergrendeld, dus je kunt er hier geen kiezen.
# 6e779c
refusal-names-off = Gekozen namen staan uit in deze server.
# b52fd3
refusal-arena-gone = Die arena is er niet meer.
# 45f290
refusal-hidden-from-arena = Een beheerder heeft je in de ranglijst van deze server verborgen, dus je kunt hier niet meedoen aan arena's.
# b3a91e
refusal-not-your-arena = Daarvoor heb je de machtiging ‘Server beheren’ nodig, tenzij je de arena zelf hebt opgezet.
# fcfd86
refusal-bad-start = Ik begrijp die starttijd niet. Geef een tijd zoals `20:00`, `fri 20:00` of `2027-01-08 20:00`, of een wachttijd zoals `90m` of `3d`.
# fb1f99
refusal-ambiguous-start = Bedoel je een tijdstip of een wachttijd? Typ { $time } of { $wait }.
# b12e30
refusal-no-zone = Deze server heeft nog geen tijdzone. Een beheerder kan er een instellen met `/settings timezone`.
# afbbb1
refusal-unknown-zone = Ik weet niet welke tijdzone dat is. Het dichtst in de buurt komen { $names }. Noem een grote stad in jouw tijdzone.
# 1ef464
refusal-bad-time = Ik begrijp dat tijdstip niet. Schrijf het als `18:00`.
# 94ab1e
refusal-start-range = De start moet in de toekomst liggen, en binnen { $days } dagen.
# 7f122c
refusal-too-many-arenas = Per kanaal kun je hooguit { $most } arena's plannen. Je vindt ze met `/games`.
# 322c5d
refusal-forgotten = Je gegevens zijn net verwijderd, dus dat is niet opgeslagen.
# c44b7a
refusal-unknown = Sorry, die ken ik niet. Begin opnieuw met `/tictactoe`.
# 3853a9
terminal-your-name = Hoe heet je?
# 699b35
terminal-name-of = Naam voor { $player }:
# fa4330
terminal-quit = Stoppen
# ab7db5
terminal-type-cell = Typ het nummer van een vrij vakje, 1 t/m 9, of een van de letters hierboven.
# 5f5b4f
terminal-type-board-and-cell = Typ een bord en een vakje, elk 1 t/m 9, rij voor rij. Bijvoorbeeld: 5 3
# ecdaed
terminal-game-over = Het potje is afgelopen. Typ een van de letters hierboven.
# 20e677
terminal-confirm-hint = Typ nog eens h voor de hint, of druk op Enter om door te spelen:
# a312ea
terminal-review-keys = Enter Volgende · b Vorige · q Klaar >
# 2091a0
terminal-solution-keys = Oplossing: Enter Volgende · q Klaar >
# 1e3cfe
terminal-no-games-yet = Nog geen potjes uitgespeeld. Start er een met: tictactoe play
# 8ea9a1
analysis =
    { $mark } is aan zet.
    Geldige zetten: { $legal }
    Beste zet: { $best }
# 30fe78
analysis-illegal = Zet { $number } ({ $typed }) is ongeldig. { $why }
