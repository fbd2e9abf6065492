### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = Spela tre i rad mot AiBot eller en vän
# 09c2c0
command-score = Visa topplistan eller en spelares kort
# 31d121
command-daily = Lös dagens pussel
# 5f5722
command-games = Visa dina matcher och utmaningar
# 90d808
command-help = Så spelar du, och vad som sparas om dig
# 02d1ac
command-forget-me = Radera dina namn och resultat på alla servrar
# e9896d
command-score-reset = Nollställ serverns eller en spelares resultat
# d9e1ed
command-score-export = Ladda ner serverns resultat som kalkylblad
# 1b015b
command-settings = Ändra serverns standardval, språk och dagliga inlägg
# ccba01
command-moderate = Lås en spelares namn eller dölj spelaren på topplistan
# 19da02
command-arena = Starta eller planera en turnering på tid i den här kanalen
# f2436b
command-challenge = Utmana
# 02f348
option-difficulty = Hur bra AiBot spelar
# a037eb
option-first = Vem som börjar, som X
# 638d31
option-variant = Vilken variant som spelas
# 5cee06
option-opponent = Utmana den här personen
# 8bd073
option-anyone = Utmana den som accepterar först
# 10b954
option-pace = Hur lång tid varje drag får ta i en duell
# 948ae1
option-against = Visa rating mot människor eller resultat på en viss nivå
# 2bf2b1
option-player = Visa den här spelarens kort
# 12dd6c
option-score-variant = Räkna bara den här varianten
# b0643d
option-period = Ranka efter en månads säsongspoäng
# 2aea25
option-reset-player = Nollställ bara den här spelarens resultat och valda namn
# f8a845
option-moderate-player = Välj en spelare
# 93d609
option-minutes = Längd i minuter (standard: 20)
# 7cb2c1
option-arena-variant = Vilken variant som spelas (standard: Försvinnande)
# a33058
option-starts = När den börjar, t.ex. 20:00, fre 20:00, 90m eller 3d (standard: nu)
# 111652
option-timezone = Serverns tidszon eller stad, t.ex. Europe/Stockholm
# b049b4
option-post-at = Klockslag för det dagliga inlägget, t.ex. 18:00
# 18470e
option-weekly = Upprepa den samma tid varje vecka
# 515e6d
first-me = Jag
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = Motståndaren
# 03c9b6
first-random = Slumpa
# 23cb53
pace-live = Live: 2 minuter per drag
# 72e3d3
pace-relaxed = Lugnt: 24 timmar per drag
# f14981
period-all-time = Totalt
# fee52c
period-month = Denna månad
# f9c1aa
period-last-month = Förra månaden
# 93f105
language-name = Svenska
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = Spelare 1
# 51d33f
second-player = Spelare 2
# d82a8b
forgotten-player = Tidigare spelare
# edb78b
people = Människor
# 70f703
two-players = Två spelare
# 73a9bf
relaxed = Lugnt
# 7f58c3
variant-classic = Klassisk
# 8b4343
variant-vanishing = Försvinnande
# 3d2a4b
variant-ultimate = Ultimat
# cb94ee
level-easy = Lätt
# 5b802c
level-medium = Medel
# 260a70
level-hard = Svår
# 318b84
level-unbeatable = Oslagbar
# b0f2ec
level-master = Mästare
# 436988
level-top = Toppnivå
# 66371e
cell-1 = uppe till vänster
# 803cee
cell-2 = uppe i mitten
# 79078a
cell-3 = uppe till höger
# 9913a9
cell-4 = i mitten till vänster
# 78f902
cell-5 = i mitten
# 267a54
cell-6 = i mitten till höger
# 3c1f63
cell-7 = nere till vänster
# dfa469
cell-8 = nere i mitten
# 6b9c61
cell-9 = nere till höger
# 8b92d8
square = { $cell } ({ $number })
# 2ae93a
square-ultimate = bräde { $board }, ruta { $number }
# 3c6fd3
restart = Börja om
# 4a3b5a
restart-as-loss = Börja om (räknas som förlust)
# 02cdf2
new-game = Ny match
# 56230a
try-level = Prova { $level }
# 77da72
change-name = Byt namn
# 98b83b
hint-button = Tips
# 529736
show-hint = Visa tips
# 3ff95a
review = Analys
# be1c05
other-board = Alla bräden
# a20b03
level-menu = Nivå
# 35c111
accept = Acceptera
# 7fab84
decline = Avböj
# fdb3b7
withdraw = Dra tillbaka
# 7b3676
resign = Ge upp
# bdc6a6
claim-win = Kräv vinst
# d79b15
rematch = Returmatch
# a9e884
previous = Föregående
# fdac33
next = Nästa
# 2b6e7b
first = Första
# 0f648d
last = Sista
# 9a3c3a
next-mistake = Nästa misstag
# d2f083
play-from-here = Spela härifrån
# 3215a9
undo = Ångra
# 307618
recent = Senaste
# 85a88e
more = Mer
# a611c3
challenge-anyone-button = Öppen utmaning
# bbbcf2
challenge-friend = Utmana en vän
# ae6aeb
daily-puzzle = Dagens pussel
# 1aa95b
another-puzzle = Nytt pussel
# 110779
yesterdays-puzzle = Gårdagens
# 33b535
lesson-button = Lektion
# 68deab
back = Tillbaka
# 36f372
solution = Lösning
# 2251f5
share = Dela
# 69784a
try-again = Försök igen
# 35198b
past-puzzles = Tidigare pussel
# 890c3b
skip-lesson = Hoppa över
# 09f695
export-first = Exportera först
# 7ad2c7
lock-name = Lås namn
# db3229
unlock-name = Lås upp namn
# 510d32
hide = Dölj på topplistan
# 48de38
unhide = Visa på topplistan
# 1f745e
reset-scores = Nollställ resultat
# 90cff5
play = Spela
# c46635
standings = Ställning
# 88b28d
end-arena = Avsluta arena
# 8707ae
end-arena-yes = Ja, avsluta
# 90fd62
remind-me = Påminn mig
# b1191b
remind-me-not = Påminn mig inte
# a0e0c4
call-off = Blås av
# 7852fe
skip-this-one = Hoppa över denna
# 69a878
end-series = Avsluta serien
# 3cb32e
call-off-yes = Ja, blås av
# 2c3265
announce-here = Posta här
# ec16bd
stop-announcing = Sluta posta
# f87378
names-on = Slå på namn
# 5a5967
names-off = Stäng av namn
# 4dd8b1
games-private = Gör matcher privata
# 793b62
games-public = Gör matcher offentliga
# f01906
next-opponent = Ny motståndare
# 3fce1b
leave = Lämna kön
# 3643aa
delete = Radera
# a4a53d
reset = Nollställ
# 5eb471
cancel = Avbryt
# 3c998a
resign-yes = Ja, ge upp
# 35af0b
restart-yes = Ja, börja om
# 5c0cf5
challenge-back = Utmana tillbaka
# b40d51
challenge-host = Utmana till en lugn duell
# 0002b1
past-champions = Tidigare vinnare
# 454309
earlier = Tidigare
# 1a2728
alerts-turn-on = Slå på aviseringar
# 5a1004
alerts-turn-off = Stäng av aviseringar
# 9ad679
show-board = Visa brädet
# 1d1989
pings-turn-off = Stäng av ping
# b57514
pings-turn-on = Slå på ping
# 77cc9c
versus = { $host } { $host_mark } mot { $guest } { $guest_mark }
# 382881
round = Omgång { $number }
# 5f0f94
rule-classic = Tre i rad vinner.
# 211b87
rule-vanishing = Du behåller tre pjäser: den fjärde tar bort din äldsta.
# 6e59d7
rule-ultimate = Vinn tre bräden i rad. Din ruta avgör motståndarens bräde.
# cc9631
running-score = Ställning: { $host } { $wins } · { $guest } { $losses } · Oavgjort { $draws }
# 2f9f64
series-score = Serie: { $host } { $wins } · { $guest } { $losses } · Oavgjort { $draws }
# 5ef7d3
options-ignored = Den här matchen pågår fortfarande. Spela klart den först.
# 3810bf
question-outdated = Matchen har gått vidare sedan jag frågade, så jag låter den vara som den är.
# c5b7a6
not-scored = Den här matchen räknas inte.
# 829fba
hint-taken = Tips använt: vinst eller oavgjort räknas inte.
# 11d318
next-game = Nästa match: { $level }
# 145a02
last-move = { $name } spelade { $square }.
# 1bcfe3
turn = Din tur, { $name } { $mark }
# fa3314
moves-left = { $moves } drag kvar tills det blir oavgjort.
# 244ecb
pick-cell = Bräde: { $board }
# 8ee6c3
pick-board = Fritt val av bräde
# fef3f2
won = { $winner } vinner!
# 06894f
won-by-resignation = { $loser } gav upp. { $winner } vinner!
# 18a556
won-on-time = Tiden tog slut för { $loser }. { $winner } vinner!
# 1d0e1b
won-by-walkover = { $loser } spelade inte. { $winner } vinner på walkover.
# dcef90
draw = Det blev oavgjort.
# f7e16e
no-result = Matchen tog slut innan båda hade gjort ett drag, så den får inget resultat.
# f2c917
first-win = 🏅 Första vinsten mot { $level }!
# c987f6
first-draw = 🏅 Ingen lyckas bättre mot { $level }!
# add8f1
season-gains = Säsongspoäng: { $gains }
# 67ba5f
season-no-gain = Inga nya säsongspoäng: bara dagens bästa resultat räknas.
# 7c7623
season-cut-short = Inga säsongspoäng: matchen tog slut före drag { $moves }.
# af2129
day-ends = En ny dag börjar { $when }.
# 0adb77
more-title = Vad vill du göra nu?
# 848242
challenge = { $guest }, { $host } utmanar dig på tre i rad!
# 3fbc01
challenge-anyone = { $host } vill spela tre i rad. Vem är på?
# b7e906
host-moves-first = { $host } börjar.
# a1520d
guest-moves-first = { $host } låter motståndaren börja.
# ad9e1b
lots-move-first = Lotten avgör vem som börjar.
# 75d31f
challenge-expires = Deadline för svar: { $when }
# ce9706
challenge-declined = Utmaningen från { $host } avböjdes.
# daef14
challenge-withdrawn = { $host } drog tillbaka utmaningen.
# 4c6fde
challenge-expired = Utmaningen från { $host } har gått ut.
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }, din utmaning är antagen!
# 1a6e48
claim-wins-nothing = Innan båda har gjort ett drag avslutar ”Kräv vinst” bara matchen, utan resultat.
# 0d0577
end-ping = { $name }, din duell mot { $opponent } är slut.
# eef199
move-deadline = Deadline för draget: { $when }
# 49f71f
rating-changes = Rating: { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } vill ha en returmatch.
# 4411e1
duel-deserted = { $name }, motståndaren har gett sig av, så din duell är slut.
# 6cfa79
uncounted = Den här duellen räknas inte: ni två har nått dagens gräns på { $most }.
# e85273
uncounted-hidden = Den här duellen räknas inte: en av er är inte med på topplistan här.
# ef86cd
last-chance = { $name }, sista chansen att göra ditt drag! Deadline: { $when }.
# 9e42ac
turn-ping = { $name }, det är din tur mot { $opponent }.
# af40e3
resign-question = { $name }, vill du ge upp?
# 7557be
restart-question = Börja om? Matchen räknas då som en förlust.
# 1c921c
restart-unscored-question = Börja om? Matchen raderas då.
# 23879b
pings-stopped = Du får inga fler ping om din tur på den här servern, bara en sista varning. Slå på dem igen med `/games`.
# 4999a4
games-title = Dina matcher
# b6301c
games-none = Du har inget på gång. Starta en match med `/tictactoe`.
# e7e418
games-anyone = Vem som helst
# 7bb050
games-your-turn = Din tur
# b9fc85
games-their-turn = Motståndarens tur
# 419a9d
games-challenged = Utmanar dig
# 985a6b
games-challenging = Inte accepterad än
# 846a41
games-rematch = Vill ha en returmatch
# 893435
games-open = Vill spela: tryck för att acceptera
# 5b1820
games-missed = Utmaningen har gått ut: tryck för att utmana tillbaka
# 3c4d8f
games-deserted-won = Motståndaren lämnade: du vann
# 81a419
games-deserted = Motståndaren lämnade: inget resultat
# afb066
games-entry-over = Den matchen är slut. Listan är nu uppdaterad.
# 5ceb36
games-arena = Slutar { $when } · Tryck för att spela
# f9169b
games-arena-starts = Börjar { $when }
# 79d87a
games-tap = Tryck på ett nummer för att spela här.
# b87c78
games-alerts = Aviseringar pingar dig när någon vill spela, högst en gång om dagen. De upphör om du är borta i { $days } dagar.
# f1c754
games-alerts-lapsed = Dina aviseringar har upphört eftersom du var borta i { $days } dagar.
# f2923e
games-due = deadline { $when }
# 097a53
recent-title = Dina senaste matcher
# af9819
recent-none = Du har inga avslutade matcher här än. Starta en med `/tictactoe`.
# 77609c
recent-open = Tryck på ett nummer för att analysera den matchen.
# 7bb833
recent-won = Vann mot { $name }
# 301694
recent-drew = Oavgjort mot { $name }
# 24a99a
recent-lost = Förlorade mot { $name }
# da3a57
hint-warning = Med ett tips räknas inte vinst eller oavgjort i den här matchen. En förlust räknas ändå.
# 962105
hint-declined = Inget tips använt.
# fc9e55
hint = Bästa draget: { $square }
# 7fb3fb
reason-wins = Det vinner matchen.
# c2f6b1
reason-blocks = Det blockerar tre i rad.
# 7a6bec
reason-forks = Det skapar en gaffel: två vägar till vinst på en gång.
# c74caa
reason-forces-win = Det leder till en vinst som inte går att stoppa.
# db707c
reason-stops-fork = Det stoppar en gaffel: två hot på en gång.
# 3acf5f
reason-holds-draw = Det räcker till oavgjort.
# 65d8ab
reason-delays-loss = Nu förlorar du mot perfekt spel, men det här håller längst.
# 55aae1
reason-takes-board = Det vinner det brädet.
# e16f52
reason-blocks-board = Det blockerar tre i rad på det brädet.
# a896ef
reason-looks-best = Det verkar starkast, såvitt jag kan se.
# e11363
lesson = { $mark } tappade matchen i drag { $number }: { $played }. Räddningen var { $better }.
# 611010
lesson-had-a-win = { $mark } tappade matchen i drag { $number }: { $played }. Draget { $better } hade vunnit.
# 375113
lesson-estimate = { $mark } tappade nog matchen i drag { $number }: { $played }. Bättre: { $better }.
# f9147c
lesson-from-the-start = Inget drag hade kunnat rädda { $mark }: den öppningen vinner med perfekt spel.
# c4cfef
lesson-gradual = Inget enskilt drag sticker ut: { $mark } tappade matchen lite i taget.
# 9fe6f3
review-no-mistakes = Du gjorde inga misstag.
# 2761c4
review-mistakes =
    { $count ->
        [1] Du gjorde ett misstag, i drag { $number }: { $played }.
       *[other] Dina misstag: { $count }. Drag { $number } betydde mest: { $played }.
    }
# 8fded0
with-a-hint = Med tips
# fe6708
review-move = Drag { $number } av { $moves }
# ab667a
review-better = Bättre: { $square }.
# 376b56
review-estimate = I Ultimat är omdömena bara uppskattningar.
# 6b97f5
review-graph = Vem som stod bäst, drag för drag: { $spans }.
# 51b900
even = jämnt
# ac84c7
move-count = { $moves } drag
# 8a4300
retry-title = Du mot AiBot
# 15abc0
retry-turn = Din tur { $mark }
# 8c6614
retry-won = Du vinner!
# 4b02ca
verdict-wins = Det vinner matchen.
# f6fc8a
verdict-keeps-win = Bra: vinsten är fortfarande säker.
# 9b5446
verdict-holds-draw = Bra: det räcker till oavgjort.
# 79d162
verdict-already-lost = Mot perfekt spel var matchen redan förlorad.
# 9c06e7
verdict-misses-win = En miss: en säker vinst går förlorad.
# 0f5d78
verdict-loses = Ett misstag: det förlorar mot perfekt spel.
# 571c3d
verdict-looks-good = Det ser bra ut.
# ac83a3
verdict-looks-lost = Inget ser bättre ut, men ställningen ser förlorad ut.
# d37634
verdict-looks-doubtful = Det ser tveksamt ut.
# 7d699f
verdict-looks-bad = Det ser ut som ett misstag.
# baaa7a
alt-start = Ultimat tre i rad. Bräden och rutor är numrerade från 1 till 9, rad för rad.
# 455db8
alt-start-small = Tre i rad. Rutorna är numrerade från 1 till 9, rad för rad.
# 3ff375
alt-replay = En repris av matchen, drag för drag. Så här slutar den.
# 1102ff
alt-advised = En stjärna visar det bästa draget: { $square }.
# a7aec4
alt-marks = Pjäser: { $marks }.
# ec6622
alt-fading = Försvinner härnäst: { $cells }.
# 7a7670
alt-winning-line = Vinnande rad: { $cells }.
# cb5e7e
alt-last-move = Senaste draget: { $square }.
# f644f2
alt-playable = Öppna bräden för nästa drag: { $boards }.
# 46e96e
alt-won = Bräde { $board }: vunnet av { $mark }.
# cd524b
alt-board = Bräde { $board }: { $marks }.
# f4995e
leaderboard = Topplista
# e220a0
tally = { $wins }v { $draws }o { $losses }f
# 2b40c6
ranked-by-wins = Rankas efter vinster (v), sedan oavgjorda (o), sedan minst antal förluster (f).
# 452fb5
ranked-by-rating = Rankas efter Elo-rating från dueller. Alla börjar på 1000.
# e68a86
season = Säsong { $month }
# 1331df
champion = 🏆 Förra månadens vinnare: { $names }
# d70d13
and-more = { $names } och { $count } till
# 154ebd
no-champions = Ingen säsong har haft en vinnare här än.
# d0b16a
provisional = En rating med ? bygger på färre än { $duels } dueller och rankas under de andra.
# 13cb94
season-ends = Säsongen slutar { $when }.
# d1fd90
season-was-empty = Ingen tog poäng den månaden.
# c8a3bd
season-rule = Varje dag ger ditt bästa resultat mot AiBot i varje variant poäng, liksom dina bästa mot tre personer. Oavgjort ger hälften.
# 958361
season-points-rule = Vinst mot AiBot, efter nivå: { $solved }, eller { $ultimate } i Ultimat · Person { $person } · Pussel { $puzzle }
# 826af0
no-games-yet = Ingen här än. Spela `/tictactoe` och bli först!
# 5ae28f
no-duels-yet = Inga dueller än. Utmana någon med `/tictactoe opponent`.
# bad61c
card-results = Resultat
# e00487
card-honours = Utmärkelser
# 8d8a9b
card-puzzles-title = Pussel
# d27c7c
card-empty = Inga avslutade matcher än.
# d6ef92
card-rank = Plats { $rank } · { $tally }
# 434b7c
card-rating = Rating ({ $variant }): { $rating }
# 35c5b9
card-rating-history = Rating ({ $variant }) under de senaste { $duels } duellerna:
# f3ebc9
card-no-rating = Rating: inga dueller än
# 7ca331
card-streak = Vinstsvit: { $streak } · Rekord: { $best }
# 498eee
card-against = mot { $opponent }: { $tally }
# fb8534
card-beaten = 🏅 Besegrat i { $variant }: { $levels }
# 27b465
card-head-to-head = Inbördes möten med { $name }: { $tally }
# 28358d
card-season = Säsongspoäng denna månad: { $points }
# 0cd148
card-titles = 🏆 Säsongstitlar: { $titles }
# 654755
card-arena-titles = 🏆 Arenatitlar: { $titles }
# ff5ba9
card-puzzles = Lösta dagliga pussel: { $count }
# 5041ff
card-best-streak = Rekord: { $days }
# 2cc67e
card-best-run = Bästa svit i träning: { $count }
# d19c4d
card-hidden = Inte med på serverns topplista.
# af87ba
puzzle-task = X börjar och vinner på { $moves } drag
# 9b5ffa
puzzle-ages = Äldst först: X på { $x }; O på { $o }
# 82fcc5
puzzle-tries = Försök kvar: { $left } av { $tries }
# 24c361
puzzle-right = Rätt! AiBot svarade { $square }.
# 021bdd
puzzle-solved = Löst!
# 591e4c
puzzle-streak = Pusselsvit: { $days }
# 02d37b
puzzle-out-of-tries = Inga försök kvar.
# ce8cd1
streak-rested = Din svit lever vidare: du får hoppa över en dag av sju.
# ecb490
puzzle-ends = Slutar { $when }
# c31ef5
puzzle-today-waits = Dagens pussel väntar på dig.
# 48b3d6
puzzle-next = Nästa pussel { $when }
# c718dd
puzzle-ended = Det pusslet har gått ut. Här är dagens.
# 921b9c
miss-is-slow = Inte { $played }: då kan AiBot hålla ut.
# 9d1915
miss-lets-win = Inte { $played }: då kan AiBot vinna.
# 3b2b4e
miss-repeated = Inte { $played }: det har du redan provat, så det kostar inget.
# ad3905
miss-draws = Inte { $played }: det slutar oavgjort.
# 51364f
miss-answer = AiBot skulle svara { $square }.
# 1ad396
miss-answer-withheld = Att visa svaret skulle avslöja lösningen.
# 6b36ef
solution-move = Lösning: steg { $number } av { $moves }
# be7857
share-solved = { $name } löste det på försök { $number } av { $tries }!
# 53ff13
share-failed = { $name } gick bet på dagens pussel.
# fd3c90
share-solvers = Löst här hittills: { $count } · { $names }
# d07198
share-no-solvers = Ingen här har löst det än.
# d46c4b
practice-title = Träning
# 95fec0
practice-grade = Svårighetsgrad { $grade } av { $grades }
# 3ebc25
practice-run = Felfria lösningar i rad: { $run } (rekord: { $best })
# 1c10e8
grade-up = ⬆️ Upp till svårighetsgrad { $grade }!
# 616f0e
grade-down = ⬇️ Ner till svårighetsgrad { $grade }.
# c7126b
past-note = De här är för träning, utan poäng och utan svit.
# 303f7d
lesson-title = Lektion · { $variant } · { $number } av { $steps }
# 438267
lesson-offer = Ny på { $variant }? En lektion på en minut visar hur det går till.
# 986adf
lesson-choice = Vilken lektion?
# 8eb857
lesson-wrong = Inte { $played }.
# 8d863c
lesson-right = Rätt!
# 279784
lesson-learned = 🎓 Det var hela lektionen. Bra jobbat!
# 93cb6a
lesson-skipped = Överhoppad. ”Lektion” under ett avslutat pussel tar fram den igen.
# 9c06ae
teach-win = Få tre i rad.
# 422232
why-win = Leta efter två X på en linje där den tredje rutan är ledig.
# c88d73
teach-block = O har två på en linje: blockera den.
# 0d2420
why-block = O skulle få tre i rad och vinna.
# 2227b5
teach-fork = Skapa en gaffel: ett drag som hotar på två linjer.
# 0ce552
why-fork = Det ger högst ett hot, och ett kan O blockera.
# 1735fe
teach-stop-fork = O:s två pjäser kan skapa en gaffel: ta en ruta där deras linjer korsas.
# 055b32
why-stop-fork = Då skulle O kunna hota på två linjer samtidigt.
# a9d73a
teach-fade = Du behåller bara tre pjäser: spela var du vill och titta på det bleka X:et.
# 06bcea
why-fade = Din äldsta pjäs är borta.
# fe08a1
teach-own-mark = Vinn med en rad som inte behöver det bleka X:et.
# e075e8
why-own-mark = Det bleka X:et försvinner när du spelar, så det kan inte ingå i din rad.
# 7ba149
teach-old-block = Båda de bleka pjäserna försvinner snart: få två på en linje genom det bleka O:et.
# d22300
why-old-block = Ditt bleka X försvinner också, så bygg på din nyaste pjäs och rutan med det bleka O:et.
# 657902
teach-send = Din ruta avgör AiBots nästa bräde: skicka den till brädet uppe till höger.
# fb7642
why-send = Bara rutan uppe till höger skickar AiBot till brädet uppe till höger.
# 7954c4
teach-board = Tre i rad vinner ett litet bräde: vinn det här.
# b47864
why-board = Leta efter dina två pjäser på en linje på det gula brädet.
# e239ef
teach-free = Du skickades till ett vunnet bräde, så välj valfritt bräde och sedan en ruta.
# 5f5119
why-free = Ett vunnet eller fullt bräde ger alltid fritt val.
# c9d41a
teach-safe = Skicka AiBot till ett bräde som den inte kan vinna.
# 2a077a
why-safe = O har två på en linje på brädet som den här rutan leder till.
# 567b01
teach-trap = Tre bräden i rad vinner, så du behöver det uppe till höger: skicka AiBot till ett bräde där alla svar låter dig spela på det du behöver.
# 3900d4
why-trap = Därifrån kan AiBot skicka dig någon annanstans. Hitta ett bräde vars lediga rutor leder till brädet uppe till höger eller till fritt val.
# c9cd55
name-label = Ditt namn (högst { $most } tecken)
# fdeff0
name-placeholder = Lämna tomt för att använda ditt visningsnamn
# df5005
name-saved = Namnet har sparats. Det visas på dina bräden från nästa drag.
# dbbb18
name-unreadable = Jag kunde inte läsa formuläret, så ditt namn är oförändrat. Försök igen.
# 1c882b
name-too-long = Namnet är för långt. Använd högst { $most } tecken.
# 1a4b92
name-control = Namnet innehåller en radbrytning eller ett styrtecken. Prova utan.
# d717ee
name-invisible = Namnet skulle bli osynligt. Använd minst en bokstav, siffra eller symbol.
# 65ab23
name-piled-up = Namnet har för många accenter på en bokstav. Använd färre.
# 679293
help-vanishing = Tre i rad vinner. Din fjärde pjäs tar bort din äldsta, som först bleknar. Efter 50 drag blir det oavgjort.
# 8fb15a
help-ultimate = Nio små bräden. Rutan du spelar skickar motståndaren till motsvarande bräde. Om det är vunnet eller fullt blir det fritt val. Vinn tre bräden i rad.
# 3ce265
help-ultimate-boards = Tre pjäser i rad vinner ett litet bräde. På bilden ska nästa drag göras på det gula brädet, och den mörka rutan är det senaste draget.
# 1edfc1
help-play = Välj en nivå i menyn under brädet, från Lätt och uppåt. ”Mer” leder till varianterna Försvinnande och Ultimat (`/tictactoe variant`). ”Tips” visar det bästa draget, och ”Analys” visar var en match vände.
# 6a9367
help-commands =
    `/tictactoe` startar en match mot AiBot. Lägg till `opponent` för att möta en vän.
    `/daily` är dagens pussel.
    `/games` hittar dina pågående och senaste matcher.
    `/score` visar topplistan, säsongen eller en spelares kort.
    `/forget-me` raderar dina uppgifter.
# bfcdc3
help-duels =
    `/tictactoe opponent` utmanar en person, och `anyone` den som accepterar först.
    Varje drag får ta 2 minuter, eller 24 timmar med `pace`.
    Om motståndaren är sen skickar ”Kräv vinst” först en varning.
    Vill ni dela på en enhet? Välj ”Två spelare” under ett bräde.
# 987c78
help-managers =
    `/settings` ställer in serverns standardval, språk och dagliga inlägg.
    `/moderate` låser ett namn eller döljer en spelare.
    `/arena` startar en turnering på tid, nu eller senare.
    `/score-export` laddar ner resultaten.
    `/score-reset` nollställer dem.
# 3f9e1e
help-stored = Jag sparar ditt Discord-id och dina namn, dina matcher och resultat, din pusselsvit och var du har spelat. Jag läser aldrig dina meddelanden. `/forget-me` raderar dina uppgifter.
# 303d86
topic-commands = Kommandon
# b6931d
topic-rules = Regler
# 4994dc
topic-duels = Dueller
# f33af4
topic-managers = Admin
# bcffb0
topic-privacy = Integritet
# 964d78
privacy-policy = Integritetspolicy
# 201a05
contact = Kontakt: { $contact }
# 7ab2c3
forget-question = Vill du radera dina namn, resultat och matcher på alla servrar? Pågående dueller räknas som att du gav upp, och motståndarna behåller sina resultat. Det går inte att ångra.
# 86dca1
forget-done = Klart. Ditt id och dina namn har raderats.
# b1e0dc
forget-done-but-restricted = Klart. Bara ditt id finns kvar, där en admin har låst ditt namn eller dolt dig på topplistan.
# c0785e
reset-question = Vill du nollställa alla resultat, all rating, alla titlar och alla pallplatser i arenor på den här servern? Det går inte att ångra.
# 4ede02
reset-player-question = Vill du nollställa resultat, rating, titlar, arenapoäng och valt namn för { $name } på den här servern? Det går inte att ångra.
# 6a2d5b
reset-done = Klart. Resultaten är nollställda.
# bba3af
cancelled = Avbrutet. Inget har ändrats.
# 7c0476
settings-title = Inställningar för den här servern
# 77c188
settings-usage = Senaste 7 dagarna (och de 7 före): spelare { $players } ({ $players_before }) · matcher { $games } ({ $games_before }) · pussel { $puzzles } ({ $puzzles_before })
# 3cd841
settings-zone = Tidszon: { $zone }, där klockan är { $time }
# f1e1bf
settings-no-zone = Tidszon: inte inställd. Ställ in den med `/settings timezone`.
# 6c8fd8
settings-post-ready = Dagligt inlägg: av (inställt på kl. { $time })
# 23cf1c
settings-post-skipped = ⚠️ Jag fick hoppa över ett inlägg i { $channel } och försöker med nästa.
# fc7033
settings-post-off = Dagligt inlägg: av
# a40b78
settings-post-on = Dagligt inlägg: i { $channel } kl. { $time }
# e0cd1b
settings-posts-stopped = ⚠️ Mina inlägg i { $channel } har stoppats.
# 1d6a43
announce-stopped = Det dagliga inlägget är avstängt. Slå på det igen med `/settings`.
# 8fe1a8
settings-note = Tryck för att ändra. Det sparas direkt. Spelarens egen nivå och val i ett kommando går före.
# 57363f
settings-option = { $subject }: { $value }
# 08d827
settings-level = Standardnivå
# 963016
settings-usual-level = efter variant
# 7c2065
settings-variant = Standardvariant
# e72819
settings-language = Språk
# 6e76fa
settings-own-language = varje spelares eget
# 111185
settings-shared = Gemensamma meddelanden: { $language }
# d7deff
settings-names-on = Valda namn: på
# f8a16d
settings-names-off = Valda namn: av
# 8e2ae9
settings-games-public = AiBot-matcher: offentliga
# c88386
settings-games-private = AiBot-matcher: privata
# 606ff5
moderate-title = Valda namn och begränsningar
# 421c4f
moderate-none = Ingen här har ett valt namn eller en begränsning.
# 1f1d07
moderate-chosen = Valt namn: { $name }
# 927990
moderate-no-chosen = Inget valt namn.
# 686195
moderate-free = Inga begränsningar.
# 18685f
is-locked = 🔒 Namnet är låst
# b5725a
is-hidden = 🙈 Dold på topplistan
# 749322
export-done = Här är serverns resultat. Spelare: { $rows }
# 1cd42a
export-workbook = I .xlsx-filen finns allt som en nollställning raderar. I .csv-filen finns huvudtabellen.
# d6f229
export-no-workbook = Jag kan inte skicka hela kalkylbladet, så en nollställning skulle radera mer än vad som finns i den här filen. Den som driver botten kan hämta kalkylbladet med `tictactoe export --workbook`.
# 3b96af
export-cut = Hela tabellen överskrider Discords filgräns, så du får bara de översta raderna: { $rows }. Den som driver botten kan hämta alla med `tictactoe export`.
# 2b340d
export-no-files = Jag kan inte skicka filer här. Ge mig behörigheten ”Bifoga filer” eller prova en annan kanal.
# 3f14b3
champion-role = Vinnarroll
# 20186d
no-role = Ingen roll
# 3d6366
role-off = Vinnarroll: av
# 104fee
role-on = Vinnarroll: { $role }
# 0617fd
role-note = Förra månadens vinnare får den här rollen tills nästa månads tar över. Välj en utan egna behörigheter.
# 3d99a3
role-failed = ⚠️ Jag kunde inte lämna över den och försöker igen varje dag.
# cfe426
role-you-lack-permission = Det kräver behörigheten ”Hantera roller”.
# e516d4
role-above-you = Rollen ligger inte under din egen högsta. Välj en lägre.
# ddd531
role-has-permissions = Rollen har behörigheter som @everyone saknar. Ta bort dem eller välj en annan.
# 7e3b21
role-not-givable = Ingen kan dela ut den rollen. Välj en annan.
# 61cc57
role-gone = Rollen har raderats. Välj en annan.
# 334b96
role-i-lack-permission = Jag behöver behörigheten ”Hantera roller”. Ge den till min roll under Serverinställningar, Roller.
# c27179
role-above-me = Rollen ligger över min. Dra min roll ovanför den under Serverinställningar, Roller.
# 6f18be
role-refused = Jag behöver behörigheten ”Hantera roller”, och min roll måste ligga över alla roller jag har delat ut.
# 6a887d
role-unreachable = Discord svarade inte. Försök igen om en stund.
# da330a
post-solvers = De löste gårdagens pussel
# a0ffd2
post-try = Försök { $number }: { $names }
# 619a68
post-leaders = Säsong { $month }, efter poäng
# 1335f3
post-no-leaders = Inga poäng än
# 03ce1c
refusal-cannot-post = Jag kan inte posta här.
# 48f55c
obstacle-not-a-member = En admin måste lägga till mig på servern först.
# 1f13e1
obstacle-cannot-view = Jag måste vara medlem på servern och ha behörigheten ”Visa kanal”. I en privat tråd släpper du in mig genom att nämna mig.
# bcdbea
obstacle-cannot-send = Jag behöver behörigheten ”Skicka meddelanden”.
# 2bec86
obstacle-cannot-send-in-threads = Jag behöver behörigheten ”Skicka meddelanden i trådar”.
# 329ceb
obstacle-channel-gone = Kanalen har raderats.
# 1ed2ea
obstacle-thread-closed = Tråden är låst eller arkiverad.
# 0d3e3d
obstacle-refused = Discord nekade mitt inlägg. Prova en annan kanal.
# f002e5
weekday-1 = måndag, mån, månd, må, mandag, man
# f452a1
weekday-2 = tisdag, tis, tisd, ti
# 65d883
weekday-3 = onsdag, ons, onsd, on
# 77aeed
weekday-4 = torsdag, tors, tor, to
# e2ec20
weekday-5 = fredag, fre, fred, fr
# 5b499e
weekday-6 = lördag, lör, lörd, lö, lordag, lor
# 9f70a7
weekday-7 = söndag, sön, sönd, sö, sondag, son
# 1a0ddb
arena = Arena
# 83568a
arena-ends = Sluttid: { $when }. Kom och gå som du vill!
# b968cb
arena-over = Arenan är slut.
# 32bec4
arena-end-question = Vill du avsluta arenan nu, för alla?
# 2e44d3
arena-running = Kanalen har redan den här arenan. Avsluta den för att starta en ny.
# d9091e
arena-weekly = Varje vecka
# 076330
arena-starts =
    Börjar { $when }: { $time }
    Längd: { $minutes } min
# 7c0558
arena-called-off = Avblåst: { $time }
# 87fb90
arena-clash = Den här arenan är redan planerad här vid den tiden. Blås av den eller välj en annan tid.
# f4467c
arena-call-off-question = Vill du blåsa av den här arenan för alla?
# 49f04a
arena-call-off-weekly-question = Vill du bara hoppa över den här veckan, eller avsluta veckoserien?
# f50fef
arena-reminder-on = Jag pingar dig när arenan börjar { $when }.
# b8a334
arena-series-ended = Veckoserien är avslutad.
# 5fe13c
arena-reminder-weekly = Jag pingar dig när arenan börjar { $when }, och varje vecka tills du missar tre i rad.
# b37806
arena-no-podium = Jag kan inte posta här, så tryck på ”Ställning” efteråt för att se vem som vann.
# 93605e
arena-reminder-off = Okej, jag pingar dig inte.
# 1d1654
arena-begun = 🔔 Arenan har börjat! { $names }
# 9c7037
arena-well-played = Bra spelat, { $names }!
# 540bb8
arena-next-week = Nästa arena: { $time }
# bbefc1
arena-no-games-yet = Inga avslutade matcher än. Tryck på ”Ställning” för att uppdatera.
# cc232f
arena-no-games = Inga avslutade matcher.
# 58871f
arena-unfinished = Några matcher pågår fortfarande, så ställningen kan ändras. Den är slutgiltig senast { $when }.
# a8804f
arena-place = { $name }: plats { $place } av { $players }
# beaa76
arena-time-left =
    { $minutes ->
        [one] { $minutes } minut kvar
       *[other] { $minutes } minuter kvar
    }
# a07042
arena-too-late = Inga arenapoäng: prispallen var redan klar.
# 0954e6
arena-come-back = Missade du din match? Tryck på ”Spela” när du är tillbaka.
# 551ca5
arena-score = { $points } p · { $wins }v
# 238e37
arena-rule = Vinst ger 2 poäng och oavgjort 1. Bara dina { $most } första matcher mot varje person räknas.
# b14d98
arena-tie-break = Vid lika poäng avgör flest vinster, och sedan vem som nådde dit först.
# 82cbc6
arena-waiting =
    Deadline för att hitta en motståndare: { $when }.
    Kommer någon innan dess blir du pingad. Annars trycker du på ”Spela” igen.
# 4880a4
arena-same-opponent = Bara din förra motståndare är ledig. Tryck på ”Spela” om ni vill mötas igen.
# e19e57
arena-left = Du har lämnat kön.
# 71e614
arena-not-waiting = Du hade redan lämnat kön. Har du en match på gång hittar du den med `/games`.
# f2195e
arena-paired = { $name }, din arenamatch kan börja!
# f34a43
arena-no-show = Dröjer motståndarens första drag? ”Ny motståndare” ger dig vinst på walkover { $when }.
# 63d1bb
arena-uncounted =
    { $most ->
        [one] Inga arenapoäng: ni två har nått gränsen på { $most } match.
       *[other] Inga arenapoäng: ni två har nått gränsen på { $most } matcher.
    }
# a61cf7
arena-gains = Arenapoäng: { $gains }
# a59fdb
busy = Jag är lite upptagen. Försök igen om en stund.
# 071307
one-moment = Ett ögonblick: jag har mycket att göra för den här servern. Försök igen om en stund.
# fbc01f
cut-short = Det avbröts tyvärr, så allt är kanske inte raderat än. Kör det igen.
# 88ca82
fault = Tyvärr gick något fel hos mig. Din match finns kvar, så försök igen.
# 153fd2
answer-follows = ⏳ Ett ögonblick. Försök igen om det inte kommer något svar.
# 63d3d2
thread-closed = Tråden är låst eller arkiverad, så jag kan inte visa det här. Inget har gått förlorat: öppna tråden igen för att fortsätta.
# 60c86c
hidden-post = Discord visade det bara för dig, kanske på grund av långsamt läge. Försök igen om en stund, eller be en admin lägga till mig på servern.
# 25dadc
hidden-board = Discord visade brädet bara för dig, kanske på grund av långsamt läge. Posta det igen från `/games` om en stund, eller be en admin lägga till mig på servern.
# a4f335
hidden-warning = Discord visade varningen bara för dig, kanske på grund av långsamt läge, så den räknas inte. Kräv vinsten igen om en stund, eller be en admin lägga till mig på servern.
# 69e9b8
illegal-game-over = Matchen är slut.
# c09353
illegal-taken = Den rutan är upptagen.
# 5c326b
illegal-closed-board = Det brädet är redan vunnet eller fullt.
# d86c7a
illegal-off-board = Dragen är numrerade från 0 till { $last }.
# 2d3671
illegal-wrong-board = Draget måste göras på ett annat bräde: { $board }.
# a48eb6
refusal-game-gone = Den matchen finns inte längre. Starta en ny med `/tictactoe`.
# 6d78da
refusal-not-your-game = Det är någon annans match. Starta en egen!
# 92a150
refusal-not-your-duel = Den duellen är mellan två andra. Starta en egen match!
# 3191cb
refusal-not-your-turn = Det är inte din tur än.
# 9ff888
refusal-own-turn = Det är din tur, så du kan inte kräva vinst.
# a0ac7f
refusal-too-early =
    { $seconds ->
        [one] Inte än: motståndaren har { $seconds } sekund kvar.
       *[other] Inte än: motståndaren har { $seconds } sekunder kvar.
    }
# 1d682f
refusal-too-early-minutes =
    { $minutes ->
        [one] Inte än: motståndaren har { $minutes } minut kvar.
       *[other] Inte än: motståndaren har { $minutes } minuter kvar.
    }
# 01d3fb
refusal-too-early-hours =
    { $hours ->
        [one] Inte än: motståndaren har { $hours } timme kvar.
       *[other] Inte än: motståndaren har { $hours } timmar kvar.
    }
# 1abc43
refusal-claim-elsewhere = Kräv vinsten i { $channel }, där motståndaren ser varningen. `/games` hämtar dit brädet.
# 427a0e
refusal-still-warning = Inte än: varningen är på väg. Om den inte dyker upp, försök igen om en stund.
# 6c620b
refusal-not-your-question = Den frågan är till någon annan.
# ea8561
left-out-first = `first` utelämnades: det var redan avgjort.
# acae6a
left-out-pace = `pace` utelämnades: det gäller dueller, med `opponent` eller `anyone`.
# 49c264
refusal-period-with-filter = En säsong är en enda tabell för alla matcher och spelare. Använd `period` utan andra val.
# 13cf4e
refusal-opponent-not-here = Personen är inte med på servern och kan inte utmanas här.
# 766d7e
refusal-no-hint = Tips finns bara i pågående matcher mot AiBot.
# 408086
refusal-no-review = Du kan analysera en match när den är slut.
# 0366e8
refusal-not-yours-to-share = Bara spelarna själva kan dela en match.
# b9d676
refusal-already-shared = Det har redan delats. Om det aldrig dök upp, försök igen om två minuter.
# 5755a0
refusal-not-your-challenge = Det är bara för dem som är med i utmaningen. Starta en egen med `/tictactoe`.
# 8ed2fd
refusal-own-challenge = Det är din egen utmaning. Någon annan måste acceptera den.
# f1519a
refusal-challenge-closed = Någon annan hann före. Starta en egen utmaning med `/tictactoe`.
# 9e531f
refusal-already-duelling = Ni två har redan en duell här. `/tictactoe opponent` tar fram brädet igen.
# c55fd5
refusal-challenged-self = Du kan inte utmana dig själv. Välj ”Två spelare” under ett bräde för att spela båda sidor.
# def88f
refusal-challenged-bot = Andra bottar kan inte spela. Välj en person, eller utelämna `opponent` för att möta mig.
# f42cb5
refusal-opponent-and-anyone = Använd `opponent` eller `anyone`, inte båda.
# 65a277
left-out-difficulty = `difficulty` utelämnades: det gäller matcher mot AiBot.
# 928b1f
refusal-bot-first-in-duel = AiBot är inte med i en duell. Välj ”Jag”, ”Motståndaren” eller ”Slumpa” under `first`.
# 953f05
refusal-nobody-here = Bara du och jag ser den här chatten. Starta en duell på en server eller i en grupp.
# b3418f
refusal-hidden-board = Här skulle Discord bara visa brädet för dig. Be en admin lägga till mig på servern, eller spela i ett direktmeddelande.
# 87a1ae
refusal-opponent-cannot-see = Personen kan inte se den här kanalen. Skicka utmaningen i en kanal som ni båda ser.
# 37dc2f
refusal-not-a-manager = Det går bara på en server där du har behörigheten ”Hantera server”.
# 3311d3
refusal-name-locked = En admin på den här servern har låst ditt namn, så du kan inte välja något här.
# 6e779c
refusal-names-off = Valda namn är avstängda på den här servern.
# b52fd3
refusal-arena-gone = Den arenan finns inte längre.
# 45f290
refusal-hidden-from-arena = En admin har dolt dig på serverns topplista, så du kan inte vara med i arenor här.
# b3a91e
refusal-not-your-arena = Det kräver behörigheten ”Hantera server”, om du inte själv skapade arenan.
# fcfd86
refusal-bad-start = Jag förstår inte den starttiden. Ange en tid som `20:00`, `fri 20:00` eller `2027-01-08 20:00`, eller en väntetid som `90m` eller `3d`.
# fb1f99
refusal-ambiguous-start = Menar du ett klockslag eller en väntetid? Skriv { $time } eller { $wait }.
# b12e30
refusal-no-zone = Servern har ingen tidszon än. En admin kan ställa in en med `/settings timezone`.
# afbbb1
refusal-unknown-zone = Jag vet inte vilken tidszon det är. De närmaste är { $names }. Ange en storstad i din tidszon.
# 1ef464
refusal-bad-time = Jag förstår inte det klockslaget. Skriv så här: `18:00`.
# 94ab1e
refusal-start-range = Starten måste ligga i framtiden och inom { $days } dagar.
# 7f122c
refusal-too-many-arenas = En kanal kan ha högst { $most } planerade arenor. Du ser dem med `/games`.
# 322c5d
refusal-forgotten = Dina uppgifter raderades nyss, så det sparades inte.
# c44b7a
refusal-unknown = Det där känner jag tyvärr inte igen. Börja på nytt med `/tictactoe`.
# 3853a9
terminal-your-name = Vad heter du?
# 699b35
terminal-name-of = Namn på { $player }:
# fa4330
terminal-quit = Avsluta
# ab7db5
terminal-type-cell = Skriv numret på en ledig ruta, 1 till 9, eller en av bokstäverna ovan.
# 5f5b4f
terminal-type-board-and-cell = Skriv ett bräde och en ruta, båda 1 till 9 rad för rad, till exempel: 5 3
# ecdaed
terminal-game-over = Matchen är slut. Skriv en av bokstäverna ovan.
# 20e677
terminal-confirm-hint = Skriv h igen för att få tipset, eller tryck på Enter för att spela vidare:
# a312ea
terminal-review-keys = Enter Nästa · b Föregående · q Klar >
# 2091a0
terminal-solution-keys = Lösning: Enter Nästa · q Klar >
# 1e3cfe
terminal-no-games-yet = Inga avslutade matcher än. Starta en med: tictactoe play
# 8ea9a1
analysis =
    { $mark } är vid draget.
    Tillåtna drag: { $legal }
    Bästa draget: { $best }
# 30fe78
analysis-illegal = Drag { $number } ({ $typed }) är otillåtet. { $why }
