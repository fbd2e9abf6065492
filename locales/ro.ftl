### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = Joacă X și O cu AiBot sau cu un prieten
# 09c2c0
command-score = Vezi clasamentul sau fișa unui jucător
# 31d121
command-daily = Rezolvă puzzle-ul zilei
# 5f5722
command-games = Vezi jocurile și provocările tale
# 90d808
command-help = Cum se joacă și ce date se păstrează despre tine
# 02d1ac
command-forget-me = Șterge-ți numele și scorurile de pe toate serverele
# e9896d
command-score-reset = Resetează scorurile acestui server sau ale unui jucător
# d9e1ed
command-score-export = Descarcă scorurile acestui server ca foaie de calcul
# 1b015b
command-settings = Schimbă setările implicite, limba și anunțul zilnic ale acestui server
# ccba01
command-moderate = Blochează numele unui jucător sau ascunde-l din clasament
# 19da02
command-arena = Pornește sau programează un turneu contra cronometru pe acest canal
# f2436b
command-challenge = Provoacă
# 02f348
option-difficulty = Cât de bine joacă AiBot
# a037eb
option-first = Cine începe, cu X
# 638d31
option-variant = Ce variantă joci
# 5cee06
option-opponent = Provoacă această persoană
# 8bd073
option-anyone = Provoacă prima persoană care acceptă
# 10b954
option-pace = Cât timp ai pentru fiecare mutare într-un duel
# 948ae1
option-against = Arată ratingurile contra oamenilor sau rezultatele la un nivel
# 2bf2b1
option-player = Arată fișa acestui jucător
# 12dd6c
option-score-variant = Ia în calcul doar această variantă
# b0643d
option-period = Ordonează după punctele de sezon dintr-o lună
# 2aea25
option-reset-player = Resetează scorurile și numele ales doar pentru acest jucător
# f8a845
option-moderate-player = Alege un jucător
# 93d609
option-minutes = Câte minute durează (implicit 20)
# 7cb2c1
option-arena-variant = Ce variantă se joacă (implicit Fantomă)
# a33058
option-starts = Când începe, de exemplu 20:00, vineri 20:00, 90m sau 3d (implicit acum)
# 111652
option-timezone = Fusul orar sau orașul acestui server, de exemplu Europe/Bucharest
# b049b4
option-post-at = Ora anunțului zilnic, de exemplu 18:00
# 18470e
option-weekly = Repet-o în fiecare săptămână, la aceeași oră
# 515e6d
first-me = Eu
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = Adversarul meu
# 03c9b6
first-random = La întâmplare
# 23cb53
pace-live = Live: 2 minute pe mutare
# 72e3d3
pace-relaxed = Relaxat: 24 de ore pe mutare
# f14981
period-all-time = General
# fee52c
period-month = Luna aceasta
# f9c1aa
period-last-month = Luna trecută
# 93f105
language-name = Română
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = Jucătorul 1
# 51d33f
second-player = Jucătorul 2
# d82a8b
forgotten-player = Fost jucător
# edb78b
people = Oameni
# 70f703
two-players = Doi jucători
# 73a9bf
relaxed = Relaxat
# 7f58c3
variant-classic = Clasic
# 8b4343
variant-vanishing = Fantomă
# 3d2a4b
variant-ultimate = Ultimate
# cb94ee
level-easy = Ușor
# 5b802c
level-medium = Mediu
# 260a70
level-hard = Greu
# 318b84
level-unbeatable = Imbatabil
# b0f2ec
level-master = Maestru
# 436988
level-top = Nivel maxim
# 66371e
cell-1 = stânga sus
# 803cee
cell-2 = mijloc sus
# 79078a
cell-3 = dreapta sus
# 9913a9
cell-4 = stânga mijloc
# 78f902
cell-5 = centru
# 267a54
cell-6 = dreapta mijloc
# 3c1f63
cell-7 = stânga jos
# dfa469
cell-8 = mijloc jos
# 6b9c61
cell-9 = dreapta jos
# 8b92d8
square = { $cell } ({ $number })
# 2ae93a
square-ultimate = căsuța { $number } de pe tabla { $board }
# 3c6fd3
restart = Reîncepe
# 4a3b5a
restart-as-loss = Reîncepe (contează ca înfrângere)
# 02cdf2
new-game = Joc nou
# 56230a
try-level = Treci la { $level }
# 77da72
change-name = Alt nume
# 98b83b
hint-button = Indiciu
# 529736
show-hint = Arată indiciul
# 3ff95a
review = Analiză
# be1c05
other-board = Altă tablă
# a20b03
level-menu = Nivel
# 35c111
accept = Acceptă
# 7fab84
decline = Refuză
# fdb3b7
withdraw = Retrage
# 7b3676
resign = Cedează
# bdc6a6
claim-win = Cere victoria
# d79b15
rematch = Revanșă
# a9e884
previous = Anterior
# fdac33
next = Următor
# 2b6e7b
first = Început
# 0f648d
last = Sfârșit
# 9a3c3a
next-mistake = Greșeala următoare
# d2f083
play-from-here = Joacă de aici
# 3215a9
undo = Ia înapoi
# 307618
recent = Recente
# 85a88e
more = Altele
# a611c3
challenge-anyone-button = Provoacă pe oricine
# bbbcf2
challenge-friend = Provoacă un prieten
# ae6aeb
daily-puzzle = Puzzle-ul zilei
# 1aa95b
another-puzzle = Alt puzzle
# 110779
yesterdays-puzzle = Cel de ieri
# 33b535
lesson-button = Lecție
# 68deab
back = Înapoi
# 36f372
solution = Soluție
# 2251f5
share = Distribuie
# 69784a
try-again = Reîncearcă
# 35198b
past-puzzles = Puzzle-uri trecute
# 890c3b
skip-lesson = Sari peste
# 09f695
export-first = Exportă întâi
# 7ad2c7
lock-name = Blochează numele
# db3229
unlock-name = Deblochează numele
# 510d32
hide = Ascunde din clasament
# 48de38
unhide = Arată în clasament
# 1f745e
reset-scores = Resetează scorurile
# 90cff5
play = Joacă
# c46635
standings = Clasament
# 88b28d
end-arena = Încheie arena
# 8707ae
end-arena-yes = Da, încheie-o
# 90fd62
remind-me = Amintește-mi
# b1191b
remind-me-not = Nu-mi aminti
# a0e0c4
call-off = Anulează arena
# 7852fe
skip-this-one = Sari peste asta
# 69a878
end-series = Încheie seria
# 3cb32e
call-off-yes = Da, anulează arena
# 2c3265
announce-here = Anunță aici
# ec16bd
stop-announcing = Oprește anunțurile
# f87378
names-on = Permite numele
# 5a5967
names-off = Oprește numele
# 4dd8b1
games-private = Joacă în privat
# 793b62
games-public = Joacă în public
# f01906
next-opponent = Alt adversar
# 3fce1b
leave = Ieși
# 3643aa
delete = Șterge
# a4a53d
reset = Resetează
# 5eb471
cancel = Nu, lasă
# 3c998a
resign-yes = Da, cedez
# 35af0b
restart-yes = Da, reîncep
# 5c0cf5
challenge-back = Provoacă și tu
# b40d51
challenge-host = Provoacă la un duel relaxat
# 0002b1
past-champions = Foști campioni
# 454309
earlier = Luni anterioare
# 1a2728
alerts-turn-on = Pornește alertele
# 5a1004
alerts-turn-off = Oprește alertele
# 9ad679
show-board = Arată tabla
# 1d1989
pings-turn-off = Oprește pingurile
# b57514
pings-turn-on = Pornește pingurile
# 77cc9c
versus = { $host } { $host_mark } vs { $guest } { $guest_mark }
# 382881
round = Runda { $number }
# 5f0f94
rule-classic = Câștigi cu trei în linie.
# 211b87
rule-vanishing = Păstrezi trei semne: al patrulea îl șterge pe cel mai vechi.
# 6e59d7
rule-ultimate = Câștigă trei table în linie. Căsuța ta decide tabla adversarului.
# cc9631
running-score = Scor: { $host } { $wins } · { $guest } { $losses } · Remize { $draws }
# 2f9f64
series-score = Serie: { $host } { $wins } · { $guest } { $losses } · Remize { $draws }
# 5ef7d3
options-ignored = Jocul acesta e încă în curs. Termină-l mai întâi.
# 3810bf
question-outdated = Jocul a avansat de când am întrebat, așa că l-am lăsat cum e.
# c5b7a6
not-scored = Jocul acesta nu se punctează.
# 829fba
hint-taken = Indiciu folosit: victoria sau remiza nu contează.
# 11d318
next-game = Jocul următor: { $level }
# 145a02
last-move = { $name } a jucat în { $square }.
# 1bcfe3
turn = E rândul tău, { $name } { $mark }
# fa3314
moves-left =
    { $moves ->
        [one] Încă { $moves } mutare până la remiză.
        [few] Încă { $moves } mutări până la remiză.
       *[other] Încă { $moves } de mutări până la remiză.
    }
# 244ecb
pick-cell = Tabla: { $board }
# 8ee6c3
pick-board = Tablă la alegere
# fef3f2
won = { $winner } câștigă!
# 06894f
won-by-resignation = { $loser } a cedat. { $winner } câștigă!
# 18a556
won-on-time = { $loser } a rămas fără timp. { $winner } câștigă!
# 1d0e1b
won-by-walkover = { $loser } nu a jucat. { $winner } câștigă prin neprezentare.
# dcef90
draw = E remiză.
# f7e16e
no-result = Jocul s-a încheiat înainte să mute amândoi, deci nu are rezultat.
# f2c917
first-win = 🏅 Prima victorie la nivelul { $level }!
# c987f6
first-draw = 🏅 Nimeni nu obține mai mult la nivelul { $level }!
# add8f1
season-gains = Puncte de sezon: { $gains }
# 67ba5f
season-no-gain = Fără puncte noi de sezon: contează doar cele mai bune rezultate ale zilei.
# 7c7623
season-cut-short = Fără puncte de sezon: s-a încheiat înainte de mutarea { $moves }.
# af2129
day-ends = O nouă zi începe { $when }.
# 0adb77
more-title = Ce urmează?
# 848242
challenge = { $guest }, { $host } te provoacă la X și O!
# 3fbc01
challenge-anyone = { $host } vrea să joace X și O. Cine se bagă?
# b7e906
host-moves-first = Începe { $host }.
# a1520d
guest-moves-first = { $host } are a doua mutare.
# ad9e1b
lots-move-first = Se trage la sorți cine începe.
# 75d31f
challenge-expires = Termen: { $when }
# ce9706
challenge-declined = Provocarea de la { $host } a fost refuzată.
# daef14
challenge-withdrawn = { $host } a retras provocarea.
# 4c6fde
challenge-expired = Provocarea de la { $host } a expirat.
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }, provocarea ta a fost acceptată!
# 1a6e48
claim-wins-nothing = Până nu mutați amândoi, „Cere victoria” doar încheie jocul, fără rezultat.
# 0d0577
end-ping = { $name }, duelul tău cu { $opponent } s-a încheiat.
# eef199
move-deadline = Termen pentru mutare: { $when }
# 49f71f
rating-changes = Rating: { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } vrea revanșa.
# 4411e1
duel-deserted = { $name }, adversarul tău a plecat, deci duelul s-a încheiat.
# 6cfa79
uncounted = Duelul acesta nu contează: ați atins limita de { $most } pe zi între voi.
# e85273
uncounted-hidden = Duelul acesta nu contează: unul dintre voi nu e în clasamentul de aici.
# ef86cd
last-chance = { $name }, ultima șansă să muți! Termen: { $when }.
# 9e42ac
turn-ping = { $name }, e rândul tău în jocul cu { $opponent }.
# af40e3
resign-question = { $name }, vrei să cedezi?
# 7557be
restart-question = Reîncepi? Jocul acesta va conta ca înfrângere.
# 1c921c
restart-unscored-question = Reîncepi? Jocul acesta va fi șters.
# 23879b
pings-stopped = Pe acest server nu mai primești pinguri când îți vine rândul, ci doar un ultim avertisment. Le pornești din nou cu `/games`.
# 4999a4
games-title = Jocurile tale
# b6301c
games-none = Niciun joc în curs. Începe unul cu `/tictactoe`.
# e7e418
games-anyone = Oricine
# 7bb050
games-your-turn = Rândul tău
# b9fc85
games-their-turn = Rândul adversarului
# 419a9d
games-challenged = Te provoacă
# 985a6b
games-challenging = Încă neacceptată
# 846a41
games-rematch = Vrea revanșa
# 893435
games-open = Vrea să joace: apasă ca să accepți
# 5b1820
games-missed = Provocare expirată: apasă ca să provoci și tu
# 3c4d8f
games-deserted-won = Adversarul a plecat: ai câștigat
# 81a419
games-deserted = Adversarul a plecat: fără rezultat
# afb066
games-entry-over = Jocul acela s-a terminat. Lista e acum la zi.
# 5ceb36
games-arena = Final: { $when } · Apasă ca să joci
# f9169b
games-arena-starts = Începe { $when }
# 79d87a
games-tap = Apasă un număr ca să joci aici.
# b87c78
games-alerts =
    { $days ->
        [one] Alertele îți dau un ping când cineva vrea să joace, cel mult o dată pe zi. Expiră dacă lipsești { $days } zi.
        [few] Alertele îți dau un ping când cineva vrea să joace, cel mult o dată pe zi. Expiră dacă lipsești { $days } zile.
       *[other] Alertele îți dau un ping când cineva vrea să joace, cel mult o dată pe zi. Expiră dacă lipsești { $days } de zile.
    }
# f1c754
games-alerts-lapsed =
    { $days ->
        [one] Alertele tale au expirat, pentru că ai lipsit { $days } zi.
        [few] Alertele tale au expirat, pentru că ai lipsit { $days } zile.
       *[other] Alertele tale au expirat, pentru că ai lipsit { $days } de zile.
    }
# f2923e
games-due = termen: { $when }
# 097a53
recent-title = Jocurile tale recente
# af9819
recent-none = Încă nu ai jocuri terminate aici. Începe unul cu `/tictactoe`.
# 77609c
recent-open = Apasă un număr ca să analizezi jocul.
# 7bb833
recent-won = Victorie cu { $name }
# 301694
recent-drew = Remiză cu { $name }
# 24a99a
recent-lost = Înfrângere cu { $name }
# da3a57
hint-warning = Cu un indiciu, victoria sau remiza din acest joc nu va conta. Înfrângerea, da.
# 962105
hint-declined = Nu ai folosit indiciul.
# fc9e55
hint = Cea mai bună mutare: { $square }
# 7fb3fb
reason-wins = Câștigă jocul.
# c2f6b1
reason-blocks = Blochează trei în linie.
# 7a6bec
reason-forks = Creează o amenințare dublă: două căi de a câștiga deodată.
# c74caa
reason-forces-win = Duce la o victorie de neoprit.
# db707c
reason-stops-fork = Previne o amenințare dublă: două atacuri deodată.
# 3acf5f
reason-holds-draw = Păstrează remiza.
# 65d8ab
reason-delays-loss = Contra unui joc perfect pierzi oricum, dar așa reziști cel mai mult.
# 55aae1
reason-takes-board = Câștigă tabla aceea.
# e16f52
reason-blocks-board = Blochează trei în linie pe tabla aceea.
# a896ef
reason-looks-best = Din câte văd, pare cea mai puternică.
# e11363
lesson = { $mark } a pierdut la mutarea { $number }: { $played }. Salvarea era în { $better }.
# 611010
lesson-had-a-win = { $mark } a pierdut la mutarea { $number }: { $played }. Ar fi câștigat jucând în { $better }.
# 375113
lesson-estimate = { $mark } a pierdut probabil la mutarea { $number }: { $played }. Mai bine: { $better }.
# f9147c
lesson-from-the-start = { $mark } nu avea nicio scăpare: deschiderea adversarului câștigă cu un joc perfect.
# c4cfef
lesson-gradual = Nicio mutare nu iese în evidență: { $mark } a pierdut teren treptat.
# 9fe6f3
review-no-mistakes = Nu ai făcut nicio greșeală.
# 2761c4
review-mistakes =
    { $count ->
        [1] Ai făcut o greșeală, la mutarea { $number }: { $played }.
       *[other] Greșelile tale: { $count }. Mutarea { $number } a contat cel mai mult: { $played }.
    }
# 8fded0
with-a-hint = Cu indiciu
# fe6708
review-move = Mutarea { $number } din { $moves }
# ab667a
review-better = Mai bine: { $square }.
# 376b56
review-estimate = În Ultimate, verdictele sunt estimări.
# 6b97f5
review-graph = Cine a avut avantaj, pe mutări: { $spans }.
# 51b900
even = egalitate
# ac84c7
move-count =
    { $moves ->
        [one] { $moves } mutare
        [few] { $moves } mutări
       *[other] { $moves } de mutări
    }
# 8a4300
retry-title = Tu vs AiBot
# 15abc0
retry-turn = E rândul tău { $mark }
# 8c6614
retry-won = Ai câștigat!
# 4b02ca
verdict-wins = Mutarea aceasta câștigă jocul.
# f6fc8a
verdict-keeps-win = Bine: păstrează o victorie sigură.
# 9b5446
verdict-holds-draw = Bine: păstrează remiza.
# 79d162
verdict-already-lost = Contra unui joc perfect, totul era deja pierdut.
# 9c06e7
verdict-misses-win = O scăpare: ratează o victorie sigură.
# 0f5d78
verdict-loses = O greșeală: pierde contra unui joc perfect.
# 571c3d
verdict-looks-good = Pare o mutare bună.
# ac83a3
verdict-looks-lost = Nimic nu pare mai bun, dar poziția pare pierdută.
# d37634
verdict-looks-doubtful = Pare o mutare îndoielnică.
# 7d699f
verdict-looks-bad = Pare o greșeală.
# baaa7a
alt-start = X și O Ultimate. Tablele și căsuțele sunt numerotate de la 1 la 9, rând cu rând.
# 455db8
alt-start-small = X și O. Căsuțele sunt numerotate de la 1 la 9, rând cu rând.
# 3ff375
alt-replay = Reluarea jocului, mutare cu mutare. Așa se termină.
# 1102ff
alt-advised = O stea arată cea mai bună mutare: { $square }.
# a7aec4
alt-marks = Semne: { $marks }.
# ec6622
alt-fading = Urmează să dispară: { $cells }.
# 7a7670
alt-winning-line = Linia câștigătoare: { $cells }.
# cb5e7e
alt-last-move = Ultima mutare: { $square }.
# f644f2
alt-playable = Table deschise pentru mutarea următoare: { $boards }.
# 46e96e
alt-won = Tabla { $board }: câștigată de { $mark }.
# cd524b
alt-board = Tabla { $board }: { $marks }.
# f4995e
leaderboard = Clasament
# e220a0
tally = { $wins }V { $draws }R { $losses }Î
# 2b40c6
ranked-by-wins = După victorii (V), apoi remize (R), apoi cele mai puține înfrângeri (Î).
# 452fb5
ranked-by-rating = După ratingul Elo din dueluri. Toată lumea pornește de la 1000.
# e68a86
season = Sezonul { $month }
# 1331df
champion = 🏆 Titlul de luna trecută: { $names }
# d70d13
and-more = { $names } și încă { $count }
# 154ebd
no-champions = Nimeni nu a câștigat încă un sezon aici.
# d0b16a
provisional =
    { $duels ->
        [few] Un rating cu „?” vine din mai puțin de { $duels } dueluri și se clasează sub celelalte.
       *[other] Un rating cu „?” vine din mai puțin de { $duels } de dueluri și se clasează sub celelalte.
    }
# 13cb94
season-ends = Finalul sezonului: { $when }.
# d1fd90
season-was-empty = Nimeni nu a punctat în luna aceea.
# c8a3bd
season-rule = În fiecare zi se punctează cel mai bun rezultat al tău cu AiBot la fiecare variantă, plus cele mai bune cu trei persoane. Remiza aduce jumătate.
# 958361
season-points-rule = Victorie cu AiBot, pe niveluri: { $solved } sau { $ultimate } în Ultimate · Persoană { $person } · Puzzle { $puzzle }
# 826af0
no-games-yet = Încă nu e nimeni aici. Joacă `/tictactoe` și inaugurează clasamentul!
# 5ae28f
no-duels-yet = Încă niciun duel. Provoacă pe cineva cu `/tictactoe opponent`.
# bad61c
card-results = Rezultate
# e00487
card-honours = Palmares
# 8d8a9b
card-puzzles-title = Puzzle-uri
# d27c7c
card-empty = Încă niciun joc terminat.
# d6ef92
card-rank = Locul { $rank } · { $tally }
# 434b7c
card-rating = Rating ({ $variant }): { $rating }
# 35c5b9
card-rating-history =
    { $duels ->
        [few] Rating ({ $variant }) în ultimele { $duels } dueluri:
       *[other] Rating ({ $variant }) în ultimele { $duels } de dueluri:
    }
# f3ebc9
card-no-rating = Rating: încă niciun duel
# 7ca331
card-streak = Victorii la rând: { $streak } · Record: { $best }
# 498eee
card-against = vs { $opponent }: { $tally }
# fb8534
card-beaten = 🏅 Niveluri învinse la { $variant }: { $levels }
# 27b465
card-head-to-head = Dueluri directe cu { $name }: { $tally }
# 28358d
card-season = Puncte de sezon luna aceasta: { $points }
# 0cd148
card-titles = 🏆 Sezoane câștigate: { $titles }
# 654755
card-arena-titles = 🏆 Arene câștigate: { $titles }
# ff5ba9
card-puzzles = Puzzle-uri zilnice rezolvate: { $count }
# 5041ff
card-best-streak = Record: { $days }
# 2cc67e
card-best-run = Cea mai bună serie la antrenament: { $count }
# d19c4d
card-hidden = Nu apare în clasamentul acestui server.
# af87ba
puzzle-task =
    { $moves ->
        [one] X mută și câștigă dintr-o mutare
        [few] X mută și câștigă în { $moves } mutări
       *[other] X mută și câștigă în { $moves } de mutări
    }
# 9b5ffa
puzzle-ages = De la cel mai vechi: X în { $x }; O în { $o }
# 82fcc5
puzzle-tries = Încercări rămase: { $left } din { $tries }
# 24c361
puzzle-right = Corect! AiBot a răspuns în { $square }.
# 021bdd
puzzle-solved = Rezolvat!
# 591e4c
puzzle-streak = Serie la puzzle-ul zilei: { $days }
# 02d37b
puzzle-out-of-tries = Nu mai ai încercări.
# ce8cd1
streak-rested = Seria ta continuă: poți sări o zi din șapte.
# ecb490
puzzle-ends = Termen: { $when }
# c31ef5
puzzle-today-waits = Puzzle-ul de azi te așteaptă.
# 48b3d6
puzzle-next = Următorul puzzle { $when }
# c718dd
puzzle-ended = Puzzle-ul acela s-a încheiat. Iată-l pe cel de azi.
# 921b9c
miss-is-slow = Nu în { $played }: AiBot ar putea rezista.
# 9d1915
miss-lets-win = Nu în { $played }: AiBot ar putea câștiga.
# 3b2b4e
miss-repeated = Nu în { $played }: ai încercat deja, deci nu te costă nimic.
# ad3905
miss-draws = Nu în { $played }: se ajunge la remiză.
# 51364f
miss-answer = AiBot ar răspunde în { $square }.
# 1ad396
miss-answer-withheld = Răspunsul lui ar da de gol soluția.
# 6b36ef
solution-move = Soluție: pasul { $number } din { $moves }
# be7857
share-solved = { $name } l-a rezolvat la încercarea { $number } din { $tries }!
# 53ff13
share-failed = { $name } nu i-a dat de capăt puzzle-ului de azi.
# fd3c90
share-solvers = Rezolvări aici până acum: { $count } · { $names }
# d07198
share-no-solvers = Nimeni de aici nu l-a rezolvat încă.
# d46c4b
practice-title = Antrenament
# 95fec0
practice-grade = Treapta { $grade } din { $grades }
# 3ebc25
practice-run = Rezolvări la rând fără greșeală: { $run } (record: { $best })
# 1c10e8
grade-up = ⬆️ Urci la treapta { $grade }!
# 616f0e
grade-down = ⬇️ Cobori la treapta { $grade }.
# c7126b
past-note = Acestea sunt pentru antrenament, fără puncte și fără serie.
# 303f7d
lesson-title = Lecție · { $variant } · { $number } din { $steps }
# 438267
lesson-offer = Prima dată la { $variant }? O lecție de un minut îți arată cum se joacă.
# 986adf
lesson-choice = Care lecție?
# 8eb857
lesson-wrong = Nu în { $played }.
# 8d863c
lesson-right = Corect!
# 279784
lesson-learned = 🎓 Asta a fost lecția. Bravo!
# 93cb6a
lesson-skipped = Ai sărit peste ea. O regăsești cu „Lecție”, sub orice puzzle terminat.
# 9c06ae
teach-win = Fă trei în linie.
# 422232
why-win = Caută două semne X în linie, cu a treia căsuță liberă.
# c88d73
teach-block = O are două în linie: blochează-l.
# 0d2420
why-block = O și-ar completa linia și ar câștiga.
# 2227b5
teach-fork = Creează o amenințare dublă: o mutare care amenință două linii.
# 0ce552
why-fork = Așa creezi cel mult o amenințare, iar O o poate bloca.
# 1735fe
teach-stop-fork = Cele două semne O pot crea o amenințare dublă: ocupă o căsuță unde li se intersectează liniile.
# 055b32
why-stop-fork = O ar putea apoi amenința două linii deodată.
# a9d73a
teach-fade = Păstrezi doar trei semne: joacă oriunde și urmărește X-ul estompat.
# 06bcea
why-fade = Cel mai vechi semn al tău a dispărut.
# fe08a1
teach-own-mark = Câștigă cu o linie care nu are nevoie de X-ul estompat.
# e075e8
why-own-mark = X-ul estompat dispare când muți, deci nu poate face parte din linia ta.
# 7ba149
teach-old-block = Ambele semne estompate urmează să dispară: pune două pe o linie care trece prin O-ul estompat.
# d22300
why-old-block = Dispare și X-ul tău estompat, deci bazează-te pe cel mai nou semn al tău și pe căsuța O-ului estompat.
# 657902
teach-send = Căsuța ta decide următoarea tablă a lui AiBot: trimite-l pe cea din dreapta sus.
# fb7642
why-send = Doar căsuța din dreapta sus îl trimite pe AiBot pe tabla din dreapta sus.
# 7954c4
teach-board = Trei în linie câștigă o tablă mică: câștig-o pe aceasta.
# b47864
why-board = Caută cele două semne ale tale în linie pe tabla galbenă.
# e239ef
teach-free = Ai ajuns pe o tablă deja câștigată, deci alege orice tablă și apoi o căsuță.
# 5f5119
why-free = O tablă câștigată sau plină îți dă mereu alegere liberă.
# c9d41a
teach-safe = Trimite-l pe AiBot pe o tablă pe care nu o poate câștiga.
# 2a077a
why-safe = O are două în linie pe tabla la care duce această căsuță.
# 567b01
teach-trap = Câștigi cu trei table în linie, deci îți trebuie cea din dreapta sus: trimite-l pe AiBot unde orice răspuns te lasă să joci acolo.
# 3900d4
why-trap = De acolo, AiBot te-ar putea trimite în altă parte. Găsește o tablă ale cărei căsuțe libere duc la cea din dreapta sus sau la o alegere liberă.
# c9cd55
name-label = Numele tău (maximum de caractere: { $most })
# fdeff0
name-placeholder = Lasă gol ca să folosești numele tău afișat
# df5005
name-saved = Nume salvat. Va apărea pe tablele tale de la mutarea următoare.
# dbbb18
name-unreadable = Nu am putut citi formularul, deci numele tău a rămas la fel. Încearcă din nou.
# 1c882b
name-too-long =
    { $most ->
        [one] Numele e prea lung. Folosește cel mult { $most } caracter.
        [few] Numele e prea lung. Folosește cel mult { $most } caractere.
       *[other] Numele e prea lung. Folosește cel mult { $most } de caractere.
    }
# 1a4b92
name-control = Numele conține un rând nou sau un caracter de control. Scoate-l, te rog.
# d717ee
name-invisible = Numele ar fi invizibil. Folosește cel puțin o literă, o cifră sau un simbol.
# 65ab23
name-piled-up = Numele are prea multe accente pe o singură literă. Folosește mai puține, te rog.
# 679293
help-vanishing = Câștigi cu trei în linie. Al patrulea semn al tău îl șterge pe cel mai vechi, care mai întâi se estompează. După 50 de mutări e remiză.
# 8fb15a
help-ultimate = Nouă table mici. Căsuța în care joci îți trimite adversarul pe tabla corespunzătoare; dacă e câștigată sau plină, poate alege oricare alta. Câștigă trei table în linie.
# 3ce265
help-ultimate-boards = Trei semne în linie câștigă o tablă mică. În imagine, mutarea următoare se face pe tabla galbenă, iar căsuța închisă la culoare e ultima mutare.
# 1edfc1
help-play = Alege un nivel din meniul de sub tablă, de la Ușor în sus. „Altele” duce la variantele Fantomă și Ultimate (`/tictactoe variant`). „Indiciu” arată cea mai bună mutare, iar „Analiză” arată unde s-a decis jocul.
# 6a9367
help-commands =
    `/tictactoe` începe un joc cu AiBot. Adaugă `opponent` ca să joci cu un prieten.
    `/daily` e puzzle-ul zilei.
    `/games` îți găsește jocurile neterminate și pe cele recente.
    `/score` arată clasamentul, sezonul sau fișa unui jucător.
    `/forget-me` îți șterge datele.
# bfcdc3
help-duels =
    `/tictactoe opponent` provoacă o anumită persoană, iar `anyone` pe prima care acceptă.
    Ai 2 minute pentru fiecare mutare sau 24 de ore cu `pace`.
    Dacă adversarul întârzie, „Cere victoria” îl avertizează mai întâi.
    Ca să jucați pe același dispozitiv, alege „Doi jucători” sub o tablă.
# 987c78
help-managers =
    `/settings` schimbă setările implicite, limba și anunțul zilnic ale serverului.
    `/moderate` blochează un nume sau ascunde un jucător.
    `/arena` pornește un turneu contra cronometru, acum sau mai târziu.
    `/score-export` descarcă scorurile.
    `/score-reset` le resetează.
# 3f9e1e
help-stored = Îți păstrez ID-ul și numele de pe Discord, numele alese, jocurile, scorurile, seria de puzzle-uri și locurile unde ai jucat. Nu îți citesc niciodată mesajele. `/forget-me` îți șterge datele.
# 303d86
topic-commands = Comenzi
# b6931d
topic-rules = Reguli
# 4994dc
topic-duels = Dueluri
# f33af4
topic-managers = Admini
# bcffb0
topic-privacy = Datele tale
# 964d78
privacy-policy = Politica de confidențialitate
# 201a05
contact = Contact: { $contact }
# 7ab2c3
forget-question = Îți ștergi numele, scorurile și jocurile de pe toate serverele? Duelurile în curs se consideră cedate, iar adversarii își păstrează rezultatele. Acțiunea e definitivă.
# 86dca1
forget-done = Gata. ID-ul și numele tale au fost șterse.
# b1e0dc
forget-done-but-restricted = Gata. Rămâne doar ID-ul tău, acolo unde un admin ți-a blocat numele sau te-a ascuns din clasament.
# c0785e
reset-question = Resetezi toate scorurile, ratingurile, titlurile și podiumurile de arenă de pe acest server? Acțiunea e definitivă.
# 4ede02
reset-player-question = Resetezi scorurile, ratingurile, titlurile, punctele de arenă și numele ales pentru { $name } pe acest server? Acțiunea e definitivă.
# 6a2d5b
reset-done = Gata. Scorurile au fost resetate.
# bba3af
cancelled = Bine, nu s-a schimbat nimic.
# 7c0476
settings-title = Setările acestui server
# 77c188
settings-usage = Ultimele 7 zile (și cele 7 dinainte): jucători { $players } ({ $players_before }) · jocuri { $games } ({ $games_before }) · puzzle-uri { $puzzles } ({ $puzzles_before })
# 3cd841
settings-zone = Fus orar: { $zone }, unde e ora { $time }
# f1e1bf
settings-no-zone = Fus orar: nesetat. Setează-l cu `/settings timezone`.
# 6c8fd8
settings-post-ready = Anunț zilnic: oprit (setat pentru { $time })
# 23cf1c
settings-post-skipped = ⚠️ A trebuit să sar peste un anunț în { $channel }; voi încerca la următorul.
# fc7033
settings-post-off = Anunț zilnic: oprit
# a40b78
settings-post-on = Anunț zilnic: în { $channel }, la { $time }
# e0cd1b
settings-posts-stopped = ⚠️ Anunțurile mele din { $channel } s-au oprit.
# 1d6a43
announce-stopped = Anunțul zilnic e oprit. Îl pornești din nou cu `/settings`.
# 8fe1a8
settings-note = Apasă ca să schimbi; se salvează imediat. Nivelul ales de jucător și opțiunile unei comenzi au prioritate.
# 57363f
settings-option = { $subject }: { $value }
# 08d827
settings-level = Nivel implicit
# 963016
settings-usual-level = după variantă
# 7c2065
settings-variant = Variantă implicită
# e72819
settings-language = Limbă
# 6e76fa
settings-own-language = a fiecărui jucător
# 111185
settings-shared = Mesaje comune: { $language }
# d7deff
settings-names-on = Nume alese: da
# f8a16d
settings-names-off = Nume alese: nu
# 8e2ae9
settings-games-public = Jocuri cu AiBot: publice
# c88386
settings-games-private = Jocuri cu AiBot: private
# 606ff5
moderate-title = Nume alese și restricții
# 421c4f
moderate-none = Nimeni de aici nu are un nume ales sau o restricție.
# 1f1d07
moderate-chosen = Nume ales: { $name }
# 927990
moderate-no-chosen = Niciun nume ales.
# 686195
moderate-free = Fără restricții.
# 18685f
is-locked = 🔒 Nume blocat
# b5725a
is-hidden = 🙈 Nu apare în clasament
# 749322
export-done = Iată scorurile acestui server. Jucători: { $rows }
# 1cd42a
export-workbook = Fișierul .xlsx conține tot ce șterge o resetare. Fișierul .csv conține tabelul principal.
# d6f229
export-no-workbook = Nu pot trimite registrul de lucru complet, deci o resetare ar șterge mai mult decât conține acest fișier. Cine găzduiește botul îl poate obține cu `tictactoe export --workbook`.
# 3b96af
export-cut = Tabelul întreg depășește limita Discord pentru fișiere, așa că iată primele rânduri: { $rows }. Cine găzduiește botul le poate obține pe toate cu `tictactoe export`.
# 2b340d
export-no-files = Nu pot trimite fișiere aici. Dă-mi permisiunea „Atașează fișiere” sau încearcă pe alt canal.
# 3f14b3
champion-role = Rol de campion
# 20186d
no-role = Fără rol
# 3d6366
role-off = Rol de campion: oprit
# 104fee
role-on = Rol de campion: { $role }
# 0617fd
role-note = Campionii de luna trecută primesc acest rol, până îl preiau cei din luna următoare. Alege unul fără permisiuni proprii.
# 3d99a3
role-failed = ⚠️ Nu l-am putut acorda; voi încerca din nou zilnic.
# cfe426
role-you-lack-permission = Pentru asta ai nevoie de permisiunea „Gestionează rolurile”.
# e516d4
role-above-you = Rolul acela nu e sub cel mai înalt rol al tău. Alege unul mai de jos.
# ddd531
role-has-permissions = Rolul acela are permisiuni pe care @everyone nu le are. Scoate-le sau alege altul.
# 7e3b21
role-not-givable = Nimeni nu poate acorda rolul acela. Alege altul.
# 61cc57
role-gone = Rolul acela a fost șters. Alege altul.
# 334b96
role-i-lack-permission = Am nevoie de permisiunea „Gestionează rolurile”. Dă-o rolului meu din Setările serverului, Roluri.
# c27179
role-above-me = Rolul acela e deasupra rolului meu. Trage rolul meu deasupra lui în Setările serverului, Roluri.
# 6f18be
role-refused = Am nevoie de permisiunea „Gestionează rolurile”, iar rolul meu trebuie să fie deasupra tuturor rolurilor pe care le-am acordat.
# 6a887d
role-unreachable = Discord nu a răspuns. Încearcă din nou în câteva clipe.
# da330a
post-solvers = Cine l-a rezolvat ieri
# a0ffd2
post-try = Încercarea { $number }: { $names }
# 619a68
post-leaders = Sezonul { $month }, după puncte
# 1335f3
post-no-leaders = Încă niciun punct
# 03ce1c
refusal-cannot-post = Nu pot posta aici.
# 48f55c
obstacle-not-a-member = Mai întâi, un admin trebuie să mă adauge pe server.
# 1f13e1
obstacle-cannot-view = Trebuie să fiu membru al serverului, cu permisiunea „Vezi canalul”. Într-un fir privat, menționează-mă ca să pot intra.
# bcdbea
obstacle-cannot-send = Am nevoie de permisiunea „Trimite mesaje”.
# 2bec86
obstacle-cannot-send-in-threads = Am nevoie de permisiunea „Trimite mesaje în fire”.
# 329ceb
obstacle-channel-gone = Canalul a fost șters.
# 1ed2ea
obstacle-thread-closed = Firul e blocat sau arhivat.
# 0d3e3d
obstacle-refused = Discord mi-a refuzat mesajul. Încearcă pe alt canal.
# f002e5
weekday-1 = luni, lunea, lun, lu
# f452a1
weekday-2 = marți, marţi, marti, marțea, martea, mar, ma
# 65d883
weekday-3 = miercuri, miercurea, mie, mi
# 77aeed
weekday-4 = joi, joia, jo
# e2ec20
weekday-5 = vineri, vinerea, vin, vi
# 5b499e
weekday-6 = sâmbătă, sâmbăta, sambata, sâm, sam, sâ
# 9f70a7
weekday-7 = duminică, duminica, dum, du
# 1a0ddb
arena = Arenă
# 83568a
arena-ends = Final: { $when }. Vii și pleci când vrei!
# b968cb
arena-over = Arena s-a încheiat.
# 32bec4
arena-end-question = Închei arena acum, pentru toată lumea?
# 2e44d3
arena-running = Canalul are deja această arenă. Încheie-o ca să pornești alta.
# d9091e
arena-weekly = Săptămânal
# 076330
arena-starts =
    Începe { $when }: { $time }
    Durată: { $minutes } min
# 7c0558
arena-called-off = Anulată: { $time }
# 87fb90
arena-clash = Arena aceasta e deja programată aici la acea oră. Anuleaz-o sau alege altă oră.
# f4467c
arena-call-off-question = Anulezi această arenă, pentru toată lumea?
# 49f04a
arena-call-off-weekly-question = Sari doar peste săptămâna aceasta sau închei seria săptămânală?
# f50fef
arena-reminder-on = Îți dau un ping când începe arena, { $when }.
# b8a334
arena-series-ended = Seria săptămânală s-a încheiat.
# 5fe13c
arena-reminder-weekly = Îți dau un ping când începe arena, { $when }, și în fiecare săptămână, până ratezi trei la rând.
# b37806
arena-no-podium = Nu pot posta aici, deci apasă „Clasament” la final ca să vezi cine a câștigat.
# 93605e
arena-reminder-off = Bine, nu îți dau ping.
# 1d1654
arena-begun = 🔔 Arena a început! { $names }
# 9c7037
arena-well-played = Bine jucat, { $names }!
# 540bb8
arena-next-week = Arena următoare: { $time }
# bbefc1
arena-no-games-yet = Încă niciun joc terminat. Apasă „Clasament” ca să actualizezi.
# cc232f
arena-no-games = Niciun joc terminat.
# 58871f
arena-unfinished = Mai sunt jocuri în curs, deci clasamentul se poate schimba. Devine definitiv cel târziu { $when }.
# a8804f
arena-place = { $name } pe locul { $place } din { $players }
# beaa76
arena-time-left = Încă { $minutes } min
# a07042
arena-too-late = Fără puncte de arenă: podiumul era deja definitiv.
# 0954e6
arena-come-back = Ai ratat jocul? Apasă „Joacă” când revii.
# 551ca5
arena-score = { $points } pct. · { $wins }V
# 238e37
arena-rule =
    { $most ->
        [one] Victoria aduce 2 puncte, remiza 1. Se punctează doar primul tău joc cu fiecare persoană.
        [few] Victoria aduce 2 puncte, remiza 1. Se punctează doar primele tale { $most } jocuri cu fiecare persoană.
       *[other] Victoria aduce 2 puncte, remiza 1. Se punctează doar primele tale { $most } de jocuri cu fiecare persoană.
    }
# b14d98
arena-tie-break = La egalitate contează cine are mai multe victorii, apoi cine a ajuns mai repede la punctaj.
# 82cbc6
arena-waiting =
    Termen pentru găsirea unui adversar: { $when }.
    Dacă vine cineva până atunci, primești un ping. Dacă nu, apasă din nou „Joacă”.
# 4880a4
arena-same-opponent = Doar ultimul tău adversar e liber. Ca să-l înfrunți din nou, apasă „Joacă”.
# e19e57
arena-left = Nu mai ești în așteptare.
# 71e614
arena-not-waiting = Nu mai erai în așteptare. Dacă ai un joc, îl găsești cu `/games`.
# f2195e
arena-paired = { $name }, jocul tău din arenă poate începe!
# f34a43
arena-no-show = Adversarul întârzie cu prima lui mutare? „Alt adversar” îți dă victoria prin neprezentare { $when }.
# 63d1bb
arena-uncounted =
    { $most ->
        [one] Fără puncte de arenă: ați jucat deja un joc între voi.
        [few] Fără puncte de arenă: ați jucat deja { $most } jocuri între voi.
       *[other] Fără puncte de arenă: ați jucat deja { $most } de jocuri între voi.
    }
# a61cf7
arena-gains = Puncte de arenă: { $gains }
# a59fdb
busy = Sunt puțin ocupat. Încearcă din nou în câteva clipe.
# 071307
one-moment = O clipă: am multe de făcut pentru acest server. Încearcă din nou în scurt timp.
# fbc01f
cut-short = Scuze, operațiunea s-a întrerupt, deci poate nu s-a șters încă tot. Rulează comanda din nou.
# 88ca82
fault = Scuze, ceva n-a mers la mine. Jocul tău e în siguranță, așa că încearcă din nou.
# 153fd2
answer-follows = ⏳ O clipă. Dacă nu vine niciun răspuns, încearcă din nou.
# 63d3d2
thread-closed = Firul acesta e blocat sau arhivat, deci nu pot afișa asta aici. Nu s-a pierdut nimic: redeschide firul ca să continui.
# 60c86c
hidden-post = Discord ți-a arătat asta doar ție, poate din cauza modului lent. Încearcă din nou puțin mai târziu sau roagă un admin să mă adauge pe server.
# 25dadc
hidden-board = Discord ți-a arătat tabla doar ție, poate din cauza modului lent. Posteaz-o din nou puțin mai târziu din `/games` sau roagă un admin să mă adauge pe server.
# a4f335
hidden-warning = Discord ți-a arătat avertismentul doar ție, poate din cauza modului lent, deci nu contează. Apasă din nou „Cere victoria” puțin mai târziu sau roagă un admin să mă adauge pe server.
# 69e9b8
illegal-game-over = Jocul s-a terminat.
# c09353
illegal-taken = Căsuța aceea e ocupată.
# 5c326b
illegal-closed-board = Tabla aceea e deja câștigată sau plină.
# d86c7a
illegal-off-board = Mutările sunt numerotate de la 0 la { $last }.
# 2d3671
illegal-wrong-board = Mutarea trebuie făcută pe altă tablă: cea din { $board }.
# a48eb6
refusal-game-gone = Jocul acela nu mai există. Începe unul nou cu `/tictactoe`.
# 6d78da
refusal-not-your-game = E jocul altcuiva. Începe și tu unul!
# 92a150
refusal-not-your-duel = Duelul acela e între alte două persoane. Începe un joc al tău!
# 3191cb
refusal-not-your-turn = Încă nu e rândul tău.
# 9ff888
refusal-own-turn = E rândul tău, deci nu poți cere victoria.
# a0ac7f
refusal-too-early = Încă nu: adversarul mai are { $seconds } s.
# 1d682f
refusal-too-early-minutes = Încă nu: adversarul mai are { $minutes } min.
# 01d3fb
refusal-too-early-hours =
    { $hours ->
        [one] Încă nu: adversarul mai are { $hours } oră.
        [few] Încă nu: adversarul mai are { $hours } ore.
       *[other] Încă nu: adversarul mai are { $hours } de ore.
    }
# 1abc43
refusal-claim-elsewhere = Cere victoria în { $channel }, unde adversarul va vedea avertismentul. `/games` aduce tabla acolo.
# 427a0e
refusal-still-warning = Încă nu: avertismentul e pe drum. Dacă nu apare, încearcă din nou în câteva clipe.
# 6c620b
refusal-not-your-question = Întrebarea e pentru altcineva.
# ea8561
left-out-first = Am ignorat `first`: asta era deja stabilit.
# acae6a
left-out-pace = Am ignorat `pace`: e pentru dueluri, cu `opponent` sau `anyone`.
# 49c264
refusal-period-with-filter = Un sezon are un singur clasament pentru toate jocurile și toți jucătorii. Folosește `period` fără alte opțiuni.
# 13cf4e
refusal-opponent-not-here = Persoana nu e pe acest server, deci nu o poți provoca aici.
# 766d7e
refusal-no-hint = Indiciile sunt pentru jocurile în curs cu AiBot.
# 408086
refusal-no-review = Poți analiza un joc după ce se termină.
# 0366e8
refusal-not-yours-to-share = Un joc poate fi distribuit doar de cei care l-au jucat.
# b9d676
refusal-already-shared = S-a distribuit deja. Dacă nu a apărut, încearcă din nou peste două minute.
# 5755a0
refusal-not-your-challenge = Asta e doar pentru cei din această provocare. Lansează și tu una cu `/tictactoe`.
# 8ed2fd
refusal-own-challenge = E provocarea ta. Trebuie s-o accepte altcineva.
# f1519a
refusal-challenge-closed = Altcineva ți-a luat-o înainte. Lansează și tu o provocare cu `/tictactoe`.
# 9e531f
refusal-already-duelling = Aveți deja un duel aici. `/tictactoe opponent` aduce tabla înapoi.
# c55fd5
refusal-challenged-self = Nu te poți provoca pe tine. Ca să joci de ambele părți, alege „Doi jucători” sub o tablă.
# def88f
refusal-challenged-bot = Alți boți nu pot juca. Alege o persoană sau scoate `opponent` ca să joci cu mine.
# f42cb5
refusal-opponent-and-anyone = Folosește `opponent` sau `anyone`, nu pe amândouă.
# 65a277
left-out-difficulty = Am ignorat `difficulty`: e pentru jocurile cu AiBot.
# 928b1f
refusal-bot-first-in-duel = AiBot nu joacă în dueluri. La `first`, alege „Eu”, „Adversarul meu” sau „La întâmplare”.
# 953f05
refusal-nobody-here = Doar noi doi vedem acest chat. Începe un duel pe un server sau într-un grup.
# b3418f
refusal-hidden-board = Aici Discord ți-ar arăta tabla doar ție. Roagă un admin să mă adauge pe server sau joacă într-un mesaj direct.
# 87a1ae
refusal-opponent-cannot-see = Persoana nu vede acest canal. Provoac-o pe unul la care are acces.
# 37dc2f
refusal-not-a-manager = Pentru asta ai nevoie de permisiunea „Gestionează serverul” pe un server.
# 3311d3
refusal-name-locked = Un admin al acestui server ți-a blocat numele, deci nu poți alege unul aici.
# 6e779c
refusal-names-off = Numele alese sunt dezactivate pe acest server.
# b52fd3
refusal-arena-gone = Arena aceea nu mai există.
# 45f290
refusal-hidden-from-arena = Un admin te-a ascuns din clasamentul acestui server, deci nu poți intra în arenele de aici.
# b3a91e
refusal-not-your-arena = Pentru asta ai nevoie de permisiunea „Gestionează serverul”, dacă nu ai creat tu arena.
# fcfd86
refusal-bad-start = Nu înțeleg când să înceapă. Scrie o oră, ca `20:00`, `fri 20:00` sau `2027-01-08 20:00`, ori un timp de așteptare, ca `90m` sau `3d`.
# fb1f99
refusal-ambiguous-start = Te referi la o oră din zi sau la un timp de așteptare? Scrie { $time } sau { $wait }.
# b12e30
refusal-no-zone = Serverul nu are încă un fus orar. Un admin îl poate seta cu `/settings timezone`.
# afbbb1
refusal-unknown-zone = Nu-mi dau seama ce fus orar e acela. Cele mai apropiate sunt { $names }. Scrie un oraș mare din fusul tău.
# 1ef464
refusal-bad-time = Nu înțeleg ora aceea. Scrie-o ca `18:00`.
# 94ab1e
refusal-start-range =
    { $days ->
        [one] Începutul trebuie să fie în viitor, peste cel mult o zi.
        [few] Începutul trebuie să fie în viitor, peste cel mult { $days } zile.
       *[other] Începutul trebuie să fie în viitor, peste cel mult { $days } de zile.
    }
# 7f122c
refusal-too-many-arenas =
    { $most ->
        [one] Un canal poate avea cel mult o arenă programată. O vezi cu `/games`.
        [few] Un canal poate avea cel mult { $most } arene programate. Le vezi cu `/games`.
       *[other] Un canal poate avea cel mult { $most } de arene programate. Le vezi cu `/games`.
    }
# 322c5d
refusal-forgotten = Datele tale tocmai au fost șterse, deci asta nu s-a salvat.
# c44b7a
refusal-unknown = Scuze, nu recunosc asta. Ia-o de la capăt cu `/tictactoe`.
# 3853a9
terminal-your-name = Cum te cheamă?
# 699b35
terminal-name-of = Nume pentru { $player }:
# fa4330
terminal-quit = Ieși
# ab7db5
terminal-type-cell = Scrie numărul unei căsuțe libere, de la 1 la 9, sau una dintre literele de mai sus.
# 5f5b4f
terminal-type-board-and-cell = Scrie o tablă și o căsuță, fiecare de la 1 la 9, rând cu rând, de exemplu: 5 3
# ecdaed
terminal-game-over = Jocul s-a terminat. Scrie una dintre literele de mai sus.
# 20e677
terminal-confirm-hint = Scrie din nou h pentru indiciu sau apasă Enter ca să joci mai departe:
# a312ea
terminal-review-keys = Enter Următor · b Anterior · q Gata >
# 2091a0
terminal-solution-keys = Soluție: Enter Următor · q Gata >
# 1e3cfe
terminal-no-games-yet = Încă niciun joc terminat. Începe unul cu: tictactoe play
# 8ea9a1
analysis =
    { $mark } e la mutare.
    Mutări permise: { $legal }
    Cea mai bună mutare: { $best }
# 30fe78
analysis-illegal = Mutarea { $number } ({ $typed }) nu e permisă. { $why }
