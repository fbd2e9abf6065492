### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = Spil kryds og bolle mod AiBot eller en ven
# 09c2c0
command-score = Vis ranglisten eller en spillers kort
# 31d121
command-daily = Løs dagens opgave
# 5f5722
command-games = Vis dine spil og udfordringer
# 90d808
command-help = Sådan spiller du, og hvad der gemmes om dig
# 02d1ac
command-forget-me = Slet dine navne og resultater på alle servere
# e9896d
command-score-reset = Nulstil serverens eller en enkelt spillers resultater
# d9e1ed
command-score-export = Download serverens resultater som regneark
# 1b015b
command-settings = Skift serverens standardvalg, sprog og daglige opslag
# ccba01
command-moderate = Lås en spillers navn, eller skjul spilleren på ranglisten
# 19da02
command-arena = Start eller planlæg en turnering på tid i denne kanal
# f2436b
command-challenge = Udfordr
# 02f348
option-difficulty = Hvor godt AiBot spiller
# a037eb
option-first = Hvem der starter, som X
# 638d31
option-variant = Hvilken variant der spilles
# 5cee06
option-opponent = Udfordr denne person
# 8bd073
option-anyone = Udfordr den, der først accepterer
# 10b954
option-pace = Hvor lang tid der er til hvert træk i en duel
# 948ae1
option-against = Vis rating mod mennesker eller resultater på ét niveau
# 2bf2b1
option-player = Vis denne spillers kort
# 12dd6c
option-score-variant = Tæl kun denne variant med
# b0643d
option-period = Rangér efter en måneds sæsonpoint
# 2aea25
option-reset-player = Nulstil kun denne spillers resultater og valgte navn
# f8a845
option-moderate-player = Vælg en spiller
# 93d609
option-minutes = Varighed i minutter (standard: 20)
# 7cb2c1
option-arena-variant = Hvilken variant der spilles (standard: Forsvindende)
# a33058
option-starts = Hvornår den starter, fx 20:00, fre 20:00, 90m eller 3d (standard: nu)
# 111652
option-timezone = Serverens tidszone eller by, fx Europe/Copenhagen
# b049b4
option-post-at = Klokkeslæt for det daglige opslag, fx 18:00
# 18470e
option-weekly = Gentag den på samme tid hver uge
# 515e6d
first-me = Mig
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = Min modstander
# 03c9b6
first-random = Tilfældig
# 23cb53
pace-live = Live: 2 minutter pr. træk
# 72e3d3
pace-relaxed = Afslappet: 24 timer pr. træk
# f14981
period-all-time = Samlet
# fee52c
period-month = Denne måned
# f9c1aa
period-last-month = Sidste måned
# 93f105
language-name = Dansk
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
relaxed = Afslappet
# 7f58c3
variant-classic = Klassisk
# 8b4343
variant-vanishing = Forsvindende
# 3d2a4b
variant-ultimate = Ultimativ
# cb94ee
level-easy = Let
# 5b802c
level-medium = Mellem
# 260a70
level-hard = Svær
# 318b84
level-unbeatable = Uovervindelig
# b0f2ec
level-master = Mester
# 436988
level-top = Topniveau
# 66371e
cell-1 = øverst til venstre
# 803cee
cell-2 = øverst i midten
# 79078a
cell-3 = øverst til højre
# 9913a9
cell-4 = midt til venstre
# 78f902
cell-5 = i midten
# 267a54
cell-6 = midt til højre
# 3c1f63
cell-7 = nederst til venstre
# dfa469
cell-8 = nederst i midten
# 6b9c61
cell-9 = nederst til højre
# 8b92d8
square = { $cell } ({ $number })
# 2ae93a
square-ultimate = bræt { $board }, felt { $number }
# 3c6fd3
restart = Start forfra
# 4a3b5a
restart-as-loss = Start forfra (tæller som tabt)
# 02cdf2
new-game = Nyt spil
# 56230a
try-level = Prøv { $level }
# 77da72
change-name = Skift navn
# 98b83b
hint-button = Tip
# 529736
show-hint = Vis tip
# 3ff95a
review = Gennemgå
# be1c05
other-board = Alle brætter
# a20b03
level-menu = Niveau
# 35c111
accept = Accepter
# 7fab84
decline = Afvis
# fdb3b7
withdraw = Træk tilbage
# 7b3676
resign = Giv op
# bdc6a6
claim-win = Kræv sejr
# d79b15
rematch = Revanche
# a9e884
previous = Forrige
# fdac33
next = Næste
# 2b6e7b
first = Første
# 0f648d
last = Sidste
# 9a3c3a
next-mistake = Næste fejl
# d2f083
play-from-here = Spil herfra
# 3215a9
undo = Fortryd
# 307618
recent = Seneste
# 85a88e
more = Mere
# a611c3
challenge-anyone-button = Åben udfordring
# bbbcf2
challenge-friend = Udfordr en ven
# ae6aeb
daily-puzzle = Dagens opgave
# 1aa95b
another-puzzle = Ny opgave
# 110779
yesterdays-puzzle = Gårsdagens
# 33b535
lesson-button = Lektion
# 68deab
back = Tilbage
# 36f372
solution = Løsning
# 2251f5
share = Del
# 69784a
try-again = Prøv igen
# 35198b
past-puzzles = Tidligere opgaver
# 890c3b
skip-lesson = Spring over
# 09f695
export-first = Eksportér først
# 7ad2c7
lock-name = Lås navn
# db3229
unlock-name = Lås navn op
# 510d32
hide = Skjul på rangliste
# 48de38
unhide = Vis på rangliste
# 1f745e
reset-scores = Nulstil resultater
# 90cff5
play = Spil
# c46635
standings = Stilling
# 88b28d
end-arena = Afslut arena
# 8707ae
end-arena-yes = Ja, afslut
# 90fd62
remind-me = Påmind mig
# b1191b
remind-me-not = Påmind mig ikke
# a0e0c4
call-off = Aflys
# 7852fe
skip-this-one = Spring denne over
# 69a878
end-series = Afslut serien
# 3cb32e
call-off-yes = Ja, aflys
# 2c3265
announce-here = Lav opslag her
# ec16bd
stop-announcing = Stop opslag
# f87378
names-on = Slå navne til
# 5a5967
names-off = Slå navne fra
# 4dd8b1
games-private = Gør spil private
# 793b62
games-public = Gør spil offentlige
# f01906
next-opponent = Ny modstander
# 3fce1b
leave = Forlad køen
# 3643aa
delete = Slet
# a4a53d
reset = Nulstil
# 5eb471
cancel = Annuller
# 3c998a
resign-yes = Ja, giv op
# 35af0b
restart-yes = Ja, start forfra
# 5c0cf5
challenge-back = Udfordr tilbage
# b40d51
challenge-host = Udfordr til en afslappet duel
# 0002b1
past-champions = Tidligere vindere
# 454309
earlier = Tidligere
# 1a2728
alerts-turn-on = Slå varsler til
# 5a1004
alerts-turn-off = Slå varsler fra
# 9ad679
show-board = Vis bræt
# 1d1989
pings-turn-off = Slå ping fra
# b57514
pings-turn-on = Slå ping til
# 77cc9c
versus = { $host } { $host_mark } mod { $guest } { $guest_mark }
# 382881
round = Runde { $number }
# 5f0f94
rule-classic = Tre på stribe vinder.
# 211b87
rule-vanishing = Du beholder tre brikker: den fjerde fjerner din ældste.
# 6e59d7
rule-ultimate = Vind tre brætter på stribe. Dit felt bestemmer modstanderens bræt.
# cc9631
running-score = Stilling: { $host } { $wins } · { $guest } { $losses } · Uafgjort { $draws }
# 2f9f64
series-score = Serie: { $host } { $wins } · { $guest } { $losses } · Uafgjort { $draws }
# 5ef7d3
options-ignored = Dette spil er stadig i gang. Gør det færdigt først.
# 3810bf
question-outdated = Der er spillet videre, siden jeg spurgte, så jeg lader spillet være, som det er.
# c5b7a6
not-scored = Dette spil tæller ikke med.
# 829fba
hint-taken = Tip brugt: sejr eller uafgjort tæller ikke.
# 11d318
next-game = Næste spil: { $level }
# 145a02
last-move = { $name } spillede { $square }.
# 1bcfe3
turn = Din tur, { $name } { $mark }
# fa3314
moves-left = { $moves } træk tilbage, før det ender uafgjort.
# 244ecb
pick-cell = Bræt: { $board }
# 8ee6c3
pick-board = Frit valg af bræt
# fef3f2
won = { $winner } vinder!
# 06894f
won-by-resignation = { $loser } gav op. { $winner } vinder!
# 18a556
won-on-time = { $loser } løb tør for tid. { $winner } vinder!
# 1d0e1b
won-by-walkover = { $loser } spillede ikke. { $winner } vinder uden kamp.
# dcef90
draw = Det blev uafgjort.
# f7e16e
no-result = Spillet sluttede, før begge havde trukket, så det har intet resultat.
# f2c917
first-win = 🏅 Første sejr over { $level }!
# c987f6
first-draw = 🏅 Ingen gør det bedre mod { $level }!
# add8f1
season-gains = Sæsonpoint: { $gains }
# 67ba5f
season-no-gain = Ingen nye sæsonpoint: kun dagens bedste resultater tæller.
# 7c7623
season-cut-short = Ingen sæsonpoint: spillet sluttede før træk { $moves }.
# af2129
day-ends = En ny dag begynder { $when }.
# 0adb77
more-title = Hvad nu?
# 848242
challenge = { $guest }, { $host } udfordrer dig i kryds og bolle!
# 3fbc01
challenge-anyone = { $host } vil spille kryds og bolle. Hvem er frisk?
# b7e906
host-moves-first = { $host } starter.
# a1520d
guest-moves-first = { $host } lader modstanderen starte.
# ad9e1b
lots-move-first = Lodtrækning afgør, hvem der starter.
# 75d31f
challenge-expires = Svarfrist: { $when }
# ce9706
challenge-declined = Udfordringen fra { $host } blev afvist.
# daef14
challenge-withdrawn = { $host } trak udfordringen tilbage.
# 4c6fde
challenge-expired = Udfordringen fra { $host } er udløbet.
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }, din udfordring er accepteret!
# 1a6e48
claim-wins-nothing = Indtil begge har trukket, afslutter “Kræv sejr” bare spillet uden resultat.
# 0d0577
end-ping = { $name }, din duel mod { $opponent } er slut.
# eef199
move-deadline = Frist for træk: { $when }
# 49f71f
rating-changes = Rating: { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } vil have revanche.
# 4411e1
duel-deserted = { $name }, din modstander er gået, så din duel er slut.
# 6cfa79
uncounted = Denne duel tæller ikke: I to har nået dagens grænse på { $most }.
# e85273
uncounted-hidden = Denne duel tæller ikke: en af jer er ikke på ranglisten her.
# ef86cd
last-chance = { $name }, sidste chance for at lave dit træk! Frist: { $when }.
# 9e42ac
turn-ping = { $name }, det er din tur mod { $opponent }.
# af40e3
resign-question = { $name }, vil du give op?
# 7557be
restart-question = Start forfra? Dette spil tæller så som tabt.
# 1c921c
restart-unscored-question = Start forfra? Dette spil bliver så slettet.
# 23879b
pings-stopped = Du får ikke flere ping om din tur på denne server, kun en sidste advarsel. Slå dem til igen med `/games`.
# 4999a4
games-title = Dine spil
# b6301c
games-none = Du har intet i gang. Start et spil med `/tictactoe`.
# e7e418
games-anyone = Hvem som helst
# 7bb050
games-your-turn = Din tur
# b9fc85
games-their-turn = Modstanderens tur
# 419a9d
games-challenged = Udfordrer dig
# 985a6b
games-challenging = Ikke accepteret endnu
# 846a41
games-rematch = Vil have revanche
# 893435
games-open = Vil spille: tryk for at acceptere
# 5b1820
games-missed = Udfordring udløbet: tryk for at udfordre tilbage
# 3c4d8f
games-deserted-won = Modstanderen gik: du vandt
# 81a419
games-deserted = Modstanderen gik: intet resultat
# afb066
games-entry-over = Det spil er slut. Listen er nu opdateret.
# 5ceb36
games-arena = Slutter { $when } · Tryk for at spille
# f9169b
games-arena-starts = Starter { $when }
# 79d87a
games-tap = Tryk på et tal for at spille her.
# b87c78
games-alerts = Varsler pinger dig, når nogen vil spille, højst én gang om dagen. De udløber, hvis du er væk i { $days } dage.
# f1c754
games-alerts-lapsed = Dine varsler er udløbet, fordi du var væk i { $days } dage.
# f2923e
games-due = frist { $when }
# 097a53
recent-title = Dine seneste spil
# af9819
recent-none = Du har ingen afsluttede spil her endnu. Start et med `/tictactoe`.
# 77609c
recent-open = Tryk på et tal for at gennemgå det spil.
# 7bb833
recent-won = Vandt over { $name }
# 301694
recent-drew = Uafgjort mod { $name }
# 24a99a
recent-lost = Tabte til { $name }
# da3a57
hint-warning = Med et tip tæller sejr eller uafgjort ikke i dette spil. Et nederlag tæller stadig.
# 962105
hint-declined = Intet tip brugt.
# fc9e55
hint = Bedste træk: { $square }
# 7fb3fb
reason-wins = Det vinder spillet.
# c2f6b1
reason-blocks = Det blokerer tre på stribe.
# 7a6bec
reason-forks = Det laver en gaffel: to veje til sejr på én gang.
# c74caa
reason-forces-win = Det fører til en sejr, der ikke kan forhindres.
# db707c
reason-stops-fork = Det stopper en gaffel: to trusler på én gang.
# 3acf5f
reason-holds-draw = Det rækker til uafgjort.
# 65d8ab
reason-delays-loss = Du taber nu mod perfekt spil, men dette træk holder længst.
# 55aae1
reason-takes-board = Det vinder det bræt.
# e16f52
reason-blocks-board = Det blokerer tre på stribe på det bræt.
# a896ef
reason-looks-best = Det virker stærkest, så vidt jeg kan se.
# e11363
lesson = { $mark } tabte spillet i træk { $number }: { $played }. Redningen var { $better }.
# 611010
lesson-had-a-win = { $mark } tabte spillet i træk { $number }: { $played }. Trækket { $better } ville have vundet.
# 375113
lesson-estimate = { $mark } tabte nok spillet i træk { $number }: { $played }. Bedre: { $better }.
# f9147c
lesson-from-the-start = Intet træk kunne have reddet { $mark }: den åbning vinder med perfekt spil.
# c4cfef
lesson-gradual = Intet enkelt træk skiller sig ud: { $mark } mistede langsomt grebet om spillet.
# 9fe6f3
review-no-mistakes = Du lavede ingen fejl.
# 2761c4
review-mistakes =
    { $count ->
        [1] Du lavede én fejl, i træk { $number }: { $played }.
       *[other] Dine fejl: { $count }. Træk { $number } betød mest: { $played }.
    }
# 8fded0
with-a-hint = Med et tip
# fe6708
review-move = Træk { $number } af { $moves }
# ab667a
review-better = Bedre: { $square }.
# 376b56
review-estimate = I Ultimativ er vurderingerne kun skøn.
# 6b97f5
review-graph = Hvem der stod bedst, træk for træk: { $spans }.
# 51b900
even = lige
# ac84c7
move-count = { $moves } træk
# 8a4300
retry-title = Dig mod AiBot
# 15abc0
retry-turn = Din tur { $mark }
# 8c6614
retry-won = Du vinder!
# 4b02ca
verdict-wins = Det vinder spillet.
# f6fc8a
verdict-keeps-win = Godt: sejren er stadig sikker.
# 9b5446
verdict-holds-draw = Godt: det rækker til uafgjort.
# 79d162
verdict-already-lost = Mod perfekt spil var det allerede tabt.
# 9c06e7
verdict-misses-win = En smutter: en sikker sejr går tabt.
# 0f5d78
verdict-loses = En fejl: det taber mod perfekt spil.
# 571c3d
verdict-looks-good = Det ser godt ud.
# ac83a3
verdict-looks-lost = Intet ser bedre ud, men stillingen ser tabt ud.
# d37634
verdict-looks-doubtful = Det ser tvivlsomt ud.
# 7d699f
verdict-looks-bad = Det ligner en fejl.
# baaa7a
alt-start = Ultimativt kryds og bolle. Brætter og felter er nummereret fra 1 til 9, række for række.
# 455db8
alt-start-small = Kryds og bolle. Felterne er nummereret fra 1 til 9, række for række.
# 3ff375
alt-replay = En gengivelse af spillet, træk for træk. Sådan ender det.
# 1102ff
alt-advised = En stjerne viser det bedste træk: { $square }.
# a7aec4
alt-marks = Brikker: { $marks }.
# ec6622
alt-fading = Forsvinder næste gang: { $cells }.
# 7a7670
alt-winning-line = Vinderstribe: { $cells }.
# cb5e7e
alt-last-move = Seneste træk: { $square }.
# f644f2
alt-playable = Åbne brætter til næste træk: { $boards }.
# 46e96e
alt-won = Bræt { $board }: vundet af { $mark }.
# cd524b
alt-board = Bræt { $board }: { $marks }.
# f4995e
leaderboard = Rangliste
# e220a0
tally = { $wins }V { $draws }U { $losses }T
# 2b40c6
ranked-by-wins = Rangeret efter vundne (V), så uafgjorte (U), så færrest tabte (T).
# 452fb5
ranked-by-rating = Rangeret efter Elo-rating fra dueller. Alle starter på 1000.
# e68a86
season = Sæson { $month }
# 1331df
champion = 🏆 Sidste måneds vinder: { $names }
# d70d13
and-more = { $names } og { $count } mere
# 154ebd
no-champions = Ingen sæson har haft en vinder her endnu.
# d0b16a
provisional = En rating med ? bygger på færre end { $duels } dueller og placeres under de andre.
# 13cb94
season-ends = Sæsonen slutter { $when }.
# d1fd90
season-was-empty = Ingen fik point den måned.
# c8a3bd
season-rule = Hver dag giver dit bedste resultat mod AiBot i hver variant point, og det samme gør dine bedste mod tre personer. Uafgjort giver det halve.
# 958361
season-points-rule = Sejr over AiBot, efter niveau: { $solved }, eller { $ultimate } i Ultimativ · Person { $person } · Opgave { $puzzle }
# 826af0
no-games-yet = Her er ingen endnu. Spil `/tictactoe`, og bliv den første!
# 5ae28f
no-duels-yet = Ingen dueller endnu. Udfordr nogen med `/tictactoe opponent`.
# bad61c
card-results = Resultater
# e00487
card-honours = Udmærkelser
# 8d8a9b
card-puzzles-title = Opgaver
# d27c7c
card-empty = Ingen afsluttede spil endnu.
# d6ef92
card-rank = Nr. { $rank } · { $tally }
# 434b7c
card-rating = Rating ({ $variant }): { $rating }
# 35c5b9
card-rating-history = Rating ({ $variant }) i de seneste { $duels } dueller:
# f3ebc9
card-no-rating = Rating: ingen dueller endnu
# 7ca331
card-streak = Sejre i træk: { $streak } · Rekord: { $best }
# 498eee
card-against = mod { $opponent }: { $tally }
# fb8534
card-beaten = 🏅 Besejret i { $variant }: { $levels }
# 27b465
card-head-to-head = Indbyrdes mod { $name }: { $tally }
# 28358d
card-season = Sæsonpoint denne måned: { $points }
# 0cd148
card-titles = 🏆 Sæsontitler: { $titles }
# 654755
card-arena-titles = 🏆 Arenatitler: { $titles }
# ff5ba9
card-puzzles = Daglige opgaver løst: { $count }
# 5041ff
card-best-streak = Rekord: { $days }
# 2cc67e
card-best-run = Bedste stime i træning: { $count }
# d19c4d
card-hidden = Ikke på denne servers rangliste.
# af87ba
puzzle-task = X trækker og vinder i { $moves } træk
# 9b5ffa
puzzle-ages = Ældste først: X på { $x }; O på { $o }
# 82fcc5
puzzle-tries = Forsøg tilbage: { $left } af { $tries }
# 24c361
puzzle-right = Rigtigt! AiBot svarede { $square }.
# 021bdd
puzzle-solved = Løst!
# 591e4c
puzzle-streak = Opgavestime: { $days }
# 02d37b
puzzle-out-of-tries = Ingen forsøg tilbage.
# ce8cd1
streak-rested = Din stime lever videre: du må springe én ud af syv dage over.
# ecb490
puzzle-ends = Slutter { $when }
# c31ef5
puzzle-today-waits = Dagens opgave venter på dig.
# 48b3d6
puzzle-next = Næste opgave { $when }
# c718dd
puzzle-ended = Den opgave er udløbet. Her er dagens.
# 921b9c
miss-is-slow = Ikke { $played }: så kan AiBot holde stand.
# 9d1915
miss-lets-win = Ikke { $played }: så kan AiBot vinde.
# 3b2b4e
miss-repeated = Ikke { $played }: det har du prøvet, så det koster ikke noget.
# ad3905
miss-draws = Ikke { $played }: det ender uafgjort.
# 51364f
miss-answer = AiBot ville svare { $square }.
# 1ad396
miss-answer-withheld = At vise svaret ville afsløre løsningen.
# 6b36ef
solution-move = Løsning: trin { $number } af { $moves }
# be7857
share-solved = { $name } løste den i forsøg { $number } af { $tries }!
# 53ff13
share-failed = Dagens opgave var for svær for { $name }.
# fd3c90
share-solvers = Løst her indtil nu: { $count } · { $names }
# d07198
share-no-solvers = Ingen her har løst den endnu.
# d46c4b
practice-title = Træning
# 95fec0
practice-grade = Sværhedsgrad { $grade } af { $grades }
# 3ebc25
practice-run = Løst uden fejl i træk: { $run } (rekord: { $best })
# 1c10e8
grade-up = ⬆️ Op til sværhedsgrad { $grade }!
# 616f0e
grade-down = ⬇️ Ned til sværhedsgrad { $grade }.
# c7126b
past-note = De er til træning, uden point og uden stime.
# 303f7d
lesson-title = Lektion · { $variant } · { $number } af { $steps }
# 438267
lesson-offer = Ny i { $variant }? En lektion på ét minut viser, hvordan det virker.
# 986adf
lesson-choice = Hvilken lektion?
# 8eb857
lesson-wrong = Ikke { $played }.
# 8d863c
lesson-right = Rigtigt!
# 279784
lesson-learned = 🎓 Det var lektionen. Godt gået!
# 93cb6a
lesson-skipped = Sprunget over. “Lektion” under enhver afsluttet opgave henter den frem igen.
# 9c06ae
teach-win = Lav tre på stribe.
# 422232
why-win = Se efter to X'er på linje, hvor det tredje felt er ledigt.
# c88d73
teach-block = O har to på linje: bloker den.
# 0d2420
why-block = O ville gøre sin stribe færdig og vinde.
# 2227b5
teach-fork = Lav en gaffel: ét træk, der truer på to linjer.
# 0ce552
why-fork = Det giver højst én trussel, og én kan O blokere.
# 1735fe
teach-stop-fork = O's to brikker kan lave en gaffel: tag et felt, hvor deres linjer krydser.
# 055b32
why-stop-fork = Så kunne O true på to linjer på én gang.
# a9d73a
teach-fade = Du beholder kun tre brikker: spil, hvor du vil, og hold øje med det blege X.
# 06bcea
why-fade = Din ældste brik er væk.
# fe08a1
teach-own-mark = Vind med en stribe, der ikke bruger det blege X.
# e075e8
why-own-mark = Det blege X forsvinder, når du trækker, så det kan ikke indgå i din stribe.
# 7ba149
teach-old-block = Begge blege brikker forsvinder snart: lav to på en linje gennem det blege O.
# d22300
why-old-block = Dit blege X forsvinder også, så byg på din nyeste brik og feltet med det blege O.
# 657902
teach-send = Dit felt bestemmer AiBots næste bræt: send den til brættet øverst til højre.
# fb7642
why-send = Kun feltet øverst til højre sender AiBot til brættet øverst til højre.
# 7954c4
teach-board = Tre på stribe vinder et lille bræt: vind dette.
# b47864
why-board = Se efter dine to brikker på linje på det gule bræt.
# e239ef
teach-free = Du blev sendt til et vundet bræt, så vælg frit et bræt og derefter et felt.
# 5f5119
why-free = Et vundet eller fuldt bræt giver altid frit valg.
# c9d41a
teach-safe = Send AiBot til et bræt, den ikke kan vinde.
# 2a077a
why-safe = O har to på linje på det bræt, som feltet fører til.
# 567b01
teach-trap = Tre brætter på stribe vinder, så du mangler det øverst til højre: send AiBot et sted hen, hvor alle svar lader dig spille der.
# 3900d4
why-trap = Derfra kunne AiBot sende dig et andet sted hen. Find et bræt, hvis ledige felter fører til brættet øverst til højre eller til frit valg.
# c9cd55
name-label = Dit navn (højst { $most } tegn)
# fdeff0
name-placeholder = Lad feltet stå tomt for at bruge dit visningsnavn
# df5005
name-saved = Navnet er gemt. Det vises på dine brætter fra næste træk.
# dbbb18
name-unreadable = Jeg kunne ikke læse formularen, så dit navn er uændret. Prøv igen.
# 1c882b
name-too-long = Navnet er for langt. Brug højst { $most } tegn.
# 1a4b92
name-control = Navnet indeholder et linjeskift eller et kontroltegn. Prøv uden.
# d717ee
name-invisible = Navnet ville være usynligt. Brug mindst ét bogstav, tal eller symbol.
# 65ab23
name-piled-up = Navnet har for mange accenter på ét bogstav. Brug færre.
# 679293
help-vanishing = Tre på stribe vinder. Din fjerde brik fjerner din ældste, som først blegner. Efter 50 træk er det uafgjort.
# 8fb15a
help-ultimate = Ni små brætter. Det felt, du spiller, sender modstanderen til det tilsvarende bræt. Er det vundet eller fuldt, er der frit valg. Vind tre brætter på stribe.
# 3ce265
help-ultimate-boards = Tre brikker på stribe vinder et lille bræt. På billedet skal næste træk laves på det gule bræt, og det mørke felt er seneste træk.
# 1edfc1
help-play = Vælg et niveau i menuen under brættet, fra Let og opefter. “Mere” fører til varianterne Forsvindende og Ultimativ (`/tictactoe variant`). “Tip” viser det bedste træk, og “Gennemgå” viser, hvor et spil vendte.
# 6a9367
help-commands =
    `/tictactoe` starter et spil mod AiBot. Tilføj `opponent` for at spille mod en ven.
    `/daily` er dagens opgave.
    `/games` finder dine igangværende og seneste spil.
    `/score` viser ranglisten, sæsonen eller en spillers kort.
    `/forget-me` sletter dine data.
# bfcdc3
help-duels =
    `/tictactoe opponent` udfordrer én person, og `anyone` den, der først accepterer.
    Der er 2 minutter til hvert træk, eller 24 timer med `pace`.
    Er modstanderen for sent på den, sender “Kræv sejr” først en advarsel.
    Vil I dele én enhed, så vælg “To spillere” under et bræt.
# 987c78
help-managers =
    `/settings` angiver serverens standardvalg, sprog og daglige opslag.
    `/moderate` låser et navn eller skjuler en spiller.
    `/arena` starter en turnering på tid, nu eller senere.
    `/score-export` downloader resultaterne.
    `/score-reset` nulstiller dem.
# 3f9e1e
help-stored = Jeg gemmer dit Discord-id og dine navne, dine spil og resultater, din opgavestime, og hvor du har spillet. Jeg læser aldrig dine beskeder. `/forget-me` sletter dine data.
# 303d86
topic-commands = Kommandoer
# b6931d
topic-rules = Regler
# 4994dc
topic-duels = Dueller
# f33af4
topic-managers = Admins
# bcffb0
topic-privacy = Privatliv
# 964d78
privacy-policy = Privatlivspolitik
# 201a05
contact = Kontakt: { $contact }
# 7ab2c3
forget-question = Vil du slette dine navne, resultater og spil på alle servere? Igangværende dueller tæller som opgivet, og modstanderne beholder deres resultater. Det kan ikke fortrydes.
# 86dca1
forget-done = Færdig. Dit id og dine navne er slettet.
# b1e0dc
forget-done-but-restricted = Færdig. Kun dit id er gemt, dér hvor en admin har låst dit navn eller skjult dig på ranglisten.
# c0785e
reset-question = Vil du nulstille alle resultater, ratings, titler og podiepladser i arenaer på denne server? Det kan ikke fortrydes.
# 4ede02
reset-player-question = Vil du nulstille resultater, ratings, titler, arenapoint og valgt navn for { $name } på denne server? Det kan ikke fortrydes.
# 6a2d5b
reset-done = Færdig. Resultaterne er nulstillet.
# bba3af
cancelled = Annulleret. Intet er ændret.
# 7c0476
settings-title = Indstillinger for denne server
# 77c188
settings-usage = Seneste 7 dage (og de 7 før): spillere { $players } ({ $players_before }) · spil { $games } ({ $games_before }) · opgaver { $puzzles } ({ $puzzles_before })
# 3cd841
settings-zone = Tidszone: { $zone }, hvor klokken er { $time }
# f1e1bf
settings-no-zone = Tidszone: ikke angivet. Angiv den med `/settings timezone`.
# 6c8fd8
settings-post-ready = Dagligt opslag: fra (sat til kl. { $time })
# 23cf1c
settings-post-skipped = ⚠️ Jeg måtte springe et opslag over i { $channel } og prøver med det næste.
# fc7033
settings-post-off = Dagligt opslag: fra
# a40b78
settings-post-on = Dagligt opslag: i { $channel } kl. { $time }
# e0cd1b
settings-posts-stopped = ⚠️ Mine opslag i { $channel } er stoppet.
# 1d6a43
announce-stopped = Det daglige opslag er slået fra. Slå det til igen med `/settings`.
# 8fe1a8
settings-note = Tryk for at ændre. Det gemmes med det samme. Spillerens eget niveau og valg i en kommando går forud.
# 57363f
settings-option = { $subject }: { $value }
# 08d827
settings-level = Standardniveau
# 963016
settings-usual-level = efter variant
# 7c2065
settings-variant = Standardvariant
# e72819
settings-language = Sprog
# 6e76fa
settings-own-language = hver spillers eget
# 111185
settings-shared = Fælles beskeder: { $language }
# d7deff
settings-names-on = Valgte navne: til
# f8a16d
settings-names-off = Valgte navne: fra
# 8e2ae9
settings-games-public = AiBot-spil: offentlige
# c88386
settings-games-private = AiBot-spil: private
# 606ff5
moderate-title = Valgte navne og begrænsninger
# 421c4f
moderate-none = Ingen her har et valgt navn eller en begrænsning.
# 1f1d07
moderate-chosen = Valgt navn: { $name }
# 927990
moderate-no-chosen = Intet valgt navn.
# 686195
moderate-free = Ingen begrænsninger.
# 18685f
is-locked = 🔒 Navn låst
# b5725a
is-hidden = 🙈 Skjult på ranglisten
# 749322
export-done = Her er serverens resultater. Spillere: { $rows }
# 1cd42a
export-workbook = .xlsx-filen har alt det, en nulstilling sletter. .csv-filen har hovedtabellen.
# d6f229
export-no-workbook = Jeg kan ikke sende hele regnearket, så en nulstilling vil slette mere, end der er i denne fil. Den, der driver botten, kan hente regnearket med `tictactoe export --workbook`.
# 3b96af
export-cut = Hele tabellen overskrider Discords filgrænse, så her er de øverste rækker: { $rows }. Den, der driver botten, kan hente dem alle med `tictactoe export`.
# 2b340d
export-no-files = Jeg kan ikke sende filer her. Giv mig tilladelsen “Vedhæft filer”, eller prøv en anden kanal.
# 3f14b3
champion-role = Vinderrolle
# 20186d
no-role = Ingen rolle
# 3d6366
role-off = Vinderrolle: fra
# 104fee
role-on = Vinderrolle: { $role }
# 0617fd
role-note = Sidste måneds vindere får denne rolle, indtil næste måneds tager over. Vælg en uden egne tilladelser.
# 3d99a3
role-failed = ⚠️ Jeg kunne ikke give den videre og prøver igen hver dag.
# cfe426
role-you-lack-permission = Det kræver tilladelsen “Administrer roller”.
# e516d4
role-above-you = Rollen ligger ikke under din egen højeste. Vælg en lavere.
# ddd531
role-has-permissions = Rollen har tilladelser, som @everyone ikke har. Fjern dem, eller vælg en anden.
# 7e3b21
role-not-givable = Ingen kan tildele den rolle. Vælg en anden.
# 61cc57
role-gone = Rollen er slettet. Vælg en anden.
# 334b96
role-i-lack-permission = Jeg skal have tilladelsen “Administrer roller”. Giv den til min rolle under Serverindstillinger, Roller.
# c27179
role-above-me = Rollen ligger over min. Træk min rolle op over den under Serverindstillinger, Roller.
# 6f18be
role-refused = Jeg skal have tilladelsen “Administrer roller”, og min rolle skal ligge over alle roller, jeg har tildelt.
# 6a887d
role-unreachable = Discord svarede ikke. Prøv igen om et øjeblik.
# da330a
post-solvers = De løste gårsdagens opgave
# a0ffd2
post-try = Forsøg { $number }: { $names }
# 619a68
post-leaders = Sæson { $month }, efter point
# 1335f3
post-no-leaders = Ingen point endnu
# 03ce1c
refusal-cannot-post = Jeg kan ikke skrive her.
# 48f55c
obstacle-not-a-member = En admin skal først føje mig til serveren.
# 1f13e1
obstacle-cannot-view = Jeg skal være medlem af serveren og have tilladelsen “Vis kanal”. I en privat tråd skal du nævne mig for at lukke mig ind.
# bcdbea
obstacle-cannot-send = Jeg skal have tilladelsen “Send beskeder”.
# 2bec86
obstacle-cannot-send-in-threads = Jeg skal have tilladelsen “Send beskeder i tråde”.
# 329ceb
obstacle-channel-gone = Kanalen er slettet.
# 1ed2ea
obstacle-thread-closed = Tråden er låst eller arkiveret.
# 0d3e3d
obstacle-refused = Discord afviste mit opslag. Prøv en anden kanal.
# f002e5
weekday-1 = mandag, man, ma
# f452a1
weekday-2 = tirsdag, tirs, tir, ti
# 65d883
weekday-3 = onsdag, ons, on
# 77aeed
weekday-4 = torsdag, tors, tor, to
# e2ec20
weekday-5 = fredag, fre, fr
# 5b499e
weekday-6 = lørdag, lør, lø, lordag, lor, loerdag
# 9f70a7
weekday-7 = søndag, søn, sø, sondag, son, soendag
# 1a0ddb
arena = Arena
# 83568a
arena-ends = Sluttid: { $when }. Kom og gå, som du vil!
# b968cb
arena-over = Arenaen er slut.
# 32bec4
arena-end-question = Vil du afslutte arenaen nu for alle?
# 2e44d3
arena-running = Kanalen har allerede denne arena. Afslut den for at starte en ny.
# d9091e
arena-weekly = Ugentlig
# 076330
arena-starts =
    Starter { $when }: { $time }
    Varighed: { $minutes } min.
# 7c0558
arena-called-off = Aflyst: { $time }
# 87fb90
arena-clash = Denne arena er allerede planlagt her på det tidspunkt. Aflys den, eller vælg et andet tidspunkt.
# f4467c
arena-call-off-question = Vil du aflyse denne arena for alle?
# 49f04a
arena-call-off-weekly-question = Vil du kun springe denne uge over eller afslutte den ugentlige serie?
# f50fef
arena-reminder-on = Jeg pinger dig, når arenaen starter { $when }.
# b8a334
arena-series-ended = Den ugentlige serie er slut.
# 5fe13c
arena-reminder-weekly = Jeg pinger dig, når arenaen starter { $when }, og hver uge, indtil du udebliver tre gange i træk.
# b37806
arena-no-podium = Jeg kan ikke skrive her, så tryk på “Stilling” til sidst for at se, hvem der vandt.
# 93605e
arena-reminder-off = OK, jeg pinger dig ikke.
# 1d1654
arena-begun = 🔔 Arenaen er i gang! { $names }
# 9c7037
arena-well-played = Godt spillet, { $names }!
# 540bb8
arena-next-week = Næste arena: { $time }
# bbefc1
arena-no-games-yet = Ingen afsluttede spil endnu. Tryk på “Stilling” for at opdatere.
# cc232f
arena-no-games = Ingen afsluttede spil.
# 58871f
arena-unfinished = Nogle spil er stadig i gang, så stillingen kan ændre sig. Den er endelig senest { $when }.
# a8804f
arena-place = { $name } nr. { $place } af { $players }
# beaa76
arena-time-left =
    { $minutes ->
        [one] { $minutes } minut tilbage
       *[other] { $minutes } minutter tilbage
    }
# a07042
arena-too-late = Ingen arenapoint: podiet lå allerede fast.
# 0954e6
arena-come-back = Gik du glip af dit spil? Tryk på “Spil”, når du er tilbage.
# 551ca5
arena-score = { $points } point · { $wins }V
# 238e37
arena-rule = En sejr giver 2 point og uafgjort 1. Kun dine første { $most } spil mod hver person tæller.
# b14d98
arena-tie-break = Ved pointlighed afgør flest sejre, og derefter hvem der nåede det først.
# 82cbc6
arena-waiting =
    Frist for at finde en modstander: { $when }.
    Kommer der en inden da, får du et ping. Ellers skal du trykke på “Spil” igen.
# 4880a4
arena-same-opponent = Kun din seneste modstander er ledig. Tryk på “Spil”, hvis I vil mødes igen.
# e19e57
arena-left = Du har forladt køen.
# 71e614
arena-not-waiting = Du var allerede ude af køen. Har du et spil i gang, finder du det med `/games`.
# f2195e
arena-paired = { $name }, dit arenaspil er klar!
# f34a43
arena-no-show = Venter du på modstanderens første træk? “Ny modstander” giver dig sejren uden kamp { $when }.
# 63d1bb
arena-uncounted = Ingen arenapoint: I to har nået grænsen på { $most } spil.
# a61cf7
arena-gains = Arenapoint: { $gains }
# a59fdb
busy = Jeg har lidt travlt. Prøv igen om et øjeblik.
# 071307
one-moment = Et øjeblik: jeg har meget at lave for denne server. Prøv igen om lidt.
# fbc01f
cut-short = Beklager, det blev afbrudt, så noget er måske ikke slettet endnu. Kør det igen.
# 88ca82
fault = Beklager, noget gik galt hos mig. Dit spil er ikke gået tabt, så prøv igen.
# 153fd2
answer-follows = ⏳ Et øjeblik. Prøv igen, hvis der ikke kommer svar.
# 63d3d2
thread-closed = Tråden er låst eller arkiveret, så jeg kan ikke vise det her. Intet er gået tabt: åbn tråden igen for at fortsætte.
# 60c86c
hidden-post = Discord viste det kun til dig, måske på grund af langsom tilstand. Prøv igen om lidt, eller bed en admin om at føje mig til serveren.
# 25dadc
hidden-board = Discord viste kun brættet til dig, måske på grund af langsom tilstand. Slå det op igen fra `/games` om lidt, eller bed en admin om at føje mig til serveren.
# a4f335
hidden-warning = Discord viste kun advarslen til dig, måske på grund af langsom tilstand, så den tæller ikke. Kræv sejren igen om lidt, eller bed en admin om at føje mig til serveren.
# 69e9b8
illegal-game-over = Spillet er slut.
# c09353
illegal-taken = Det felt er optaget.
# 5c326b
illegal-closed-board = Det bræt er allerede vundet eller fuldt.
# d86c7a
illegal-off-board = Træk er nummereret fra 0 til { $last }.
# 2d3671
illegal-wrong-board = Dette træk skal være på et andet bræt: { $board }.
# a48eb6
refusal-game-gone = Det spil findes ikke længere. Start et nyt med `/tictactoe`.
# 6d78da
refusal-not-your-game = Det er en andens spil. Start dit eget!
# 92a150
refusal-not-your-duel = Den duel er mellem to andre. Start dit eget spil!
# 3191cb
refusal-not-your-turn = Det er ikke din tur endnu.
# 9ff888
refusal-own-turn = Det er din tur, så du kan ikke kræve sejren.
# a0ac7f
refusal-too-early =
    { $seconds ->
        [one] Ikke endnu: din modstander har { $seconds } sekund tilbage.
       *[other] Ikke endnu: din modstander har { $seconds } sekunder tilbage.
    }
# 1d682f
refusal-too-early-minutes =
    { $minutes ->
        [one] Ikke endnu: din modstander har { $minutes } minut tilbage.
       *[other] Ikke endnu: din modstander har { $minutes } minutter tilbage.
    }
# 01d3fb
refusal-too-early-hours =
    { $hours ->
        [one] Ikke endnu: din modstander har { $hours } time tilbage.
       *[other] Ikke endnu: din modstander har { $hours } timer tilbage.
    }
# 1abc43
refusal-claim-elsewhere = Kræv sejren i { $channel }, hvor din modstander kan se advarslen. `/games` henter brættet dertil.
# 427a0e
refusal-still-warning = Ikke endnu: advarslen er på vej. Hvis den ikke dukker op, så prøv igen om et øjeblik.
# 6c620b
refusal-not-your-question = Det spørgsmål er til en anden.
# ea8561
left-out-first = `first` blev udeladt: det var allerede afgjort.
# acae6a
left-out-pace = `pace` blev udeladt: det er til dueller, med `opponent` eller `anyone`.
# 49c264
refusal-period-with-filter = En sæson er én tabel for alle spil og spillere. Brug `period` alene.
# 13cf4e
refusal-opponent-not-here = Personen er ikke på denne server og kan ikke udfordres her.
# 766d7e
refusal-no-hint = Du kan kun få tip i igangværende spil mod AiBot.
# 408086
refusal-no-review = Du kan gennemgå et spil, når det er slut.
# 0366e8
refusal-not-yours-to-share = Kun spillerne selv kan dele et spil.
# b9d676
refusal-already-shared = Det er allerede delt. Hvis det aldrig dukkede op, så prøv igen om to minutter.
# 5755a0
refusal-not-your-challenge = Det er kun for dem, der er med i udfordringen. Start din egen med `/tictactoe`.
# 8ed2fd
refusal-own-challenge = Det er din egen udfordring. En anden skal acceptere den.
# f1519a
refusal-challenge-closed = En anden kom først. Start din egen udfordring med `/tictactoe`.
# 9e531f
refusal-already-duelling = I to har allerede en duel her. `/tictactoe opponent` henter brættet frem igen.
# c55fd5
refusal-challenged-self = Du kan ikke udfordre dig selv. Vælg “To spillere” under et bræt for at spille begge sider.
# def88f
refusal-challenged-bot = Andre bots kan ikke spille. Vælg en person, eller udelad `opponent` for at spille mod mig.
# f42cb5
refusal-opponent-and-anyone = Brug `opponent` eller `anyone`, ikke begge.
# 65a277
left-out-difficulty = `difficulty` blev udeladt: det er til spil mod AiBot.
# 928b1f
refusal-bot-first-in-duel = AiBot er ikke med i en duel. Vælg “Mig”, “Min modstander” eller “Tilfældig” under `first`.
# 953f05
refusal-nobody-here = Kun du og jeg kan se denne chat. Start en duel på en server eller i en gruppe.
# b3418f
refusal-hidden-board = Her ville Discord kun vise brættet til dig. Bed en admin om at føje mig til serveren, eller spil i en direkte besked.
# 87a1ae
refusal-opponent-cannot-see = Personen kan ikke se denne kanal. Send udfordringen i en kanal, I begge kan se.
# 37dc2f
refusal-not-a-manager = Det kan du kun på en server, hvor du har tilladelsen “Administrer server”.
# 3311d3
refusal-name-locked = En admin på denne server har låst dit navn, så du kan ikke vælge et her.
# 6e779c
refusal-names-off = Valgte navne er slået fra på denne server.
# b52fd3
refusal-arena-gone = Den arena findes ikke længere.
# 45f290
refusal-hidden-from-arena = En admin har skjult dig på serverens rangliste, så du kan ikke være med i arenaer her.
# b3a91e
refusal-not-your-arena = Det kræver tilladelsen “Administrer server”, medmindre du selv har oprettet arenaen.
# fcfd86
refusal-bad-start = Jeg kan ikke læse den starttid. Angiv et tidspunkt som `20:00`, `fri 20:00` eller `2027-01-08 20:00`, eller en ventetid som `90m` eller `3d`.
# fb1f99
refusal-ambiguous-start = Mener du et klokkeslæt eller en ventetid? Skriv { $time } eller { $wait }.
# b12e30
refusal-no-zone = Serveren har ingen tidszone endnu. En admin kan angive en med `/settings timezone`.
# afbbb1
refusal-unknown-zone = Jeg kan ikke se, hvilken tidszone det er. De nærmeste er { $names }. Angiv en storby i din tidszone.
# 1ef464
refusal-bad-time = Jeg kan ikke læse det klokkeslæt. Skriv det som `18:00`.
# 94ab1e
refusal-start-range = Starten skal ligge i fremtiden og inden for { $days } dage.
# 7f122c
refusal-too-many-arenas = En kanal kan højst have { $most } planlagte arenaer. Se dem med `/games`.
# 322c5d
refusal-forgotten = Dine data er lige blevet slettet, så det blev ikke gemt.
# c44b7a
refusal-unknown = Beklager, den kender jeg ikke. Start på ny med `/tictactoe`.
# 3853a9
terminal-your-name = Hvad hedder du?
# 699b35
terminal-name-of = Navn til { $player }:
# fa4330
terminal-quit = Afslut
# ab7db5
terminal-type-cell = Skriv nummeret på et ledigt felt, 1 til 9, eller et af bogstaverne ovenfor.
# 5f5b4f
terminal-type-board-and-cell = Skriv et bræt og et felt, begge 1 til 9 række for række, fx: 5 3
# ecdaed
terminal-game-over = Spillet er slut. Skriv et af bogstaverne ovenfor.
# 20e677
terminal-confirm-hint = Skriv h igen for at få tippet, eller tryk på Enter for at spille videre:
# a312ea
terminal-review-keys = Enter Næste · b Forrige · q Færdig >
# 2091a0
terminal-solution-keys = Løsning: Enter Næste · q Færdig >
# 1e3cfe
terminal-no-games-yet = Ingen afsluttede spil endnu. Start et med: tictactoe play
# 8ea9a1
analysis =
    { $mark } skal trække.
    Lovlige træk: { $legal }
    Bedste træk: { $best }
# 30fe78
analysis-illegal = Træk { $number } ({ $typed }) er ulovligt. { $why }
