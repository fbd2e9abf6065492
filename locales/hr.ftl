### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = Igraj križić-kružić protiv bota AiBot ili prijatelja
# 09c2c0
command-score = Prikaži ljestvicu ili karticu igrača
# 31d121
command-daily = Riješi zagonetku dana
# 5f5722
command-games = Prikaži svoje igre i izazove
# 90d808
command-help = Kako se igra i što se o tebi sprema
# 02d1ac
command-forget-me = Izbriši svoja imena i rezultate na svim serverima
# e9896d
command-score-reset = Resetiraj rezultate servera ili jednog igrača
# d9e1ed
command-score-export = Preuzmi rezultate servera kao tablicu
# 1b015b
command-settings = Promijeni zadane postavke, jezik i dnevnu objavu servera
# ccba01
command-moderate = Zaključaj igraču ime ili sakrij igrača s ljestvice
# 19da02
command-arena = Pokreni ili zakaži turnir na vrijeme u ovom kanalu
# f2436b
command-challenge = Izazovi
# 02f348
option-difficulty = Koliko dobro AiBot igra
# a037eb
option-first = Tko igra prvi, kao X
# 638d31
option-variant = Varijanta igre
# 5cee06
option-opponent = Izazovi ovu osobu
# 8bd073
option-anyone = Izazovi onoga tko prvi prihvati
# 10b954
option-pace = Koliko se u dvoboju čeka na potez
# 948ae1
option-against = Prikaži rejting protiv ljudi ili rezultate na jednoj razini
# 2bf2b1
option-player = Prikaži karticu ovog igrača
# 12dd6c
option-score-variant = Računaj samo ovu varijantu
# b0643d
option-period = Poredaj po bodovima sezone za odabrani mjesec
# 2aea25
option-reset-player = Resetiraj rezultate i odabrano ime samo ovog igrača
# f8a845
option-moderate-player = Odaberi igrača
# 93d609
option-minutes = Trajanje u minutama (zadano: 20)
# 7cb2c1
option-arena-variant = Varijanta igre (zadano: Nestajuća)
# a33058
option-starts = Kada počinje, npr. 20:00, pet 20:00, 90m ili 3d (zadano: odmah)
# 111652
option-timezone = Vremenska zona ili grad servera, npr. Europe/Zagreb
# b049b4
option-post-at = Vrijeme dnevne objave, npr. 18:00
# 18470e
option-weekly = Ponavljaj svaki tjedan u isto vrijeme
# 515e6d
first-me = Ja
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = Moj protivnik
# 03c9b6
first-random = Nasumično
# 23cb53
pace-live = Uživo: 2 minute po potezu
# 72e3d3
pace-relaxed = Opušteno: 24 sata po potezu
# f14981
period-all-time = Ukupno
# fee52c
period-month = Ovaj mjesec
# f9c1aa
period-last-month = Prošli mjesec
# 93f105
language-name = Hrvatski
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = Igrač 1
# 51d33f
second-player = Igrač 2
# d82a8b
forgotten-player = Bivši igrač
# edb78b
people = Ljudi
# 70f703
two-players = Dva igrača
# 73a9bf
relaxed = Opušteno
# 7f58c3
variant-classic = Klasična
# 8b4343
variant-vanishing = Nestajuća
# 3d2a4b
variant-ultimate = Ultimativna
# cb94ee
level-easy = Lako
# 5b802c
level-medium = Srednje
# 260a70
level-hard = Teško
# 318b84
level-unbeatable = Nepobjedivo
# b0f2ec
level-master = Majstorski
# 436988
level-top = Najviša razina
# 66371e
cell-1 = gore lijevo
# 803cee
cell-2 = gore u sredini
# 79078a
cell-3 = gore desno
# 9913a9
cell-4 = lijevo u sredini
# 78f902
cell-5 = sredina
# 267a54
cell-6 = desno u sredini
# 3c1f63
cell-7 = dolje lijevo
# dfa469
cell-8 = dolje u sredini
# 6b9c61
cell-9 = dolje desno
# 8b92d8
square = { $cell } ({ $number })
# 2ae93a
square-ultimate = ploča { $board }, polje { $number }
# 3c6fd3
restart = Ispočetka
# 4a3b5a
restart-as-loss = Ispočetka (to je poraz)
# 02cdf2
new-game = Nova igra
# 56230a
try-level = Igraj { $level }
# 77da72
change-name = Promijeni ime
# 98b83b
hint-button = Savjet
# 529736
show-hint = Prikaži savjet
# 3ff95a
review = Analiza
# be1c05
other-board = Natrag na ploče
# a20b03
level-menu = Razina
# 35c111
accept = Prihvati
# 7fab84
decline = Odbij
# fdb3b7
withdraw = Povuci
# 7b3676
resign = Predaj se
# bdc6a6
claim-win = Traži pobjedu
# d79b15
rematch = Revanš
# a9e884
previous = Prethodni
# fdac33
next = Sljedeći
# 2b6e7b
first = Početak
# 0f648d
last = Kraj
# 9a3c3a
next-mistake = Iduća pogreška
# d2f083
play-from-here = Igraj odavde
# 3215a9
undo = Vrati potez
# 307618
recent = Nedavno
# 85a88e
more = Više
# a611c3
challenge-anyone-button = Izazovi bilo koga
# bbbcf2
challenge-friend = Izazovi prijatelja
# ae6aeb
daily-puzzle = Zagonetka dana
# 1aa95b
another-puzzle = Nova zagonetka
# 110779
yesterdays-puzzle = Jučerašnja
# 33b535
lesson-button = Lekcija
# 68deab
back = Povratak
# 36f372
solution = Rješenje
# 2251f5
share = Podijeli
# 69784a
try-again = Ponovi
# 35198b
past-puzzles = Prošle zagonetke
# 890c3b
skip-lesson = Preskoči
# 09f695
export-first = Prvo preuzmi
# 7ad2c7
lock-name = Zaključaj ime
# db3229
unlock-name = Otključaj ime
# 510d32
hide = Sakrij s ljestvice
# 48de38
unhide = Vrati na ljestvicu
# 1f745e
reset-scores = Resetiraj rezultate
# 90cff5
play = Igraj
# c46635
standings = Poredak
# 88b28d
end-arena = Završi arenu
# 8707ae
end-arena-yes = Da, završi
# 90fd62
remind-me = Podsjeti me
# b1191b
remind-me-not = Ne podsjećaj me
# a0e0c4
call-off = Otkaži
# 7852fe
skip-this-one = Preskoči ovu
# 69a878
end-series = Završi seriju
# 3cb32e
call-off-yes = Da, otkaži
# 2c3265
announce-here = Objavljuj ovdje
# ec16bd
stop-announcing = Zaustavi objave
# f87378
names-on = Uključi imena
# 5a5967
names-off = Isključi imena
# 4dd8b1
games-private = Sakrij igre
# 793b62
games-public = Prikaži igre svima
# f01906
next-opponent = Novi protivnik
# 3fce1b
leave = Izađi
# 3643aa
delete = Izbriši
# a4a53d
reset = Resetiraj
# 5eb471
cancel = Odustani
# 3c998a
resign-yes = Da, predajem se
# 35af0b
restart-yes = Da, ispočetka
# 5c0cf5
challenge-back = Uzvrati izazov
# b40d51
challenge-host = Izazovi na opušteni dvoboj
# 0002b1
past-champions = Dosadašnji prvaci
# 454309
earlier = Ranije
# 1a2728
alerts-turn-on = Uključi obavijesti
# 5a1004
alerts-turn-off = Isključi obavijesti
# 9ad679
show-board = Prikaži ploču
# 1d1989
pings-turn-off = Isključi pingove
# b57514
pings-turn-on = Uključi pingove
# 77cc9c
versus = { $host } { $host_mark } – { $guest } { $guest_mark }
# 382881
round = { $number }. runda
# 5f0f94
rule-classic = Tri u nizu pobjeđuju.
# 211b87
rule-vanishing = Imaš tri znaka: kad staviš četvrti, najstariji nestaje.
# 6e59d7
rule-ultimate = Osvoji tri ploče u nizu. Tvoje polje određuje protivnikovu ploču.
# cc9631
running-score = Rezultat: { $host } { $wins } · { $guest } { $losses } · Neriješeno { $draws }
# 2f9f64
series-score = Serija: { $host } { $wins } · { $guest } { $losses } · Neriješeno { $draws }
# 5ef7d3
options-ignored = Ova igra još traje. Prvo je završi.
# 3810bf
question-outdated = U međuvremenu se igralo dalje pa igru ostavljam kakva jest.
# c5b7a6
not-scored = Ova se igra ne boduje.
# 829fba
hint-taken = Iskorišten savjet: pobjeda i neriješen ishod ne računaju se.
# 11d318
next-game = Sljedeća igra: { $level }
# 145a02
last-move = { $name } igra: { $square }.
# 1bcfe3
turn = Tvoj potez, { $name } { $mark }
# fa3314
moves-left =
    { $moves ->
        [one] Još { $moves } potez do neriješenog ishoda.
       *[other] Još { $moves } poteza do neriješenog ishoda.
    }
# 244ecb
pick-cell = Ploča: { $board }
# 8ee6c3
pick-board = Slobodan izbor ploče
# fef3f2
won = { $winner } pobjeđuje!
# 06894f
won-by-resignation = { $loser } se predaje. { $winner } pobjeđuje!
# 18a556
won-on-time = { $loser } ostaje bez vremena. { $winner } pobjeđuje!
# 1d0e1b
won-by-walkover = { $loser } ne igra. { $winner } pobjeđuje bez borbe.
# dcef90
draw = Neriješeno.
# f7e16e
no-result = Igra je završila prije nego što su obje strane odigrale potez pa nema rezultata.
# f2c917
first-win = 🏅 Prva pobjeda na razini { $level }!
# c987f6
first-draw = 🏅 Na razini { $level } ne može bolje!
# add8f1
season-gains = Bodovi sezone: { $gains }
# 67ba5f
season-no-gain = Nema novih bodova sezone: računaju se samo najbolji rezultati dana.
# 7c7623
season-cut-short = Nema bodova sezone: igra je završila prije { $moves }. poteza.
# af2129
day-ends = Novi dan počinje { $when }.
# 0adb77
more-title = Što sada?
# 848242
challenge = { $guest }, { $host } te izaziva na križić-kružić!
# 3fbc01
challenge-anyone = { $host } želi igrati križić-kružić. Tko je za?
# b7e906
host-moves-first = { $host } ima prvi potez.
# a1520d
guest-moves-first = { $host } ima drugi potez.
# ad9e1b
lots-move-first = Ždrijeb odlučuje tko igra prvi.
# 75d31f
challenge-expires = Rok: { $when }
# ce9706
challenge-declined = { $host }, tvoj je izazov odbijen.
# daef14
challenge-withdrawn = { $host } povlači izazov.
# 4c6fde
challenge-expired = Istekao je izazov igrača { $host }.
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }, tvoj je izazov prihvaćen!
# 1a6e48
claim-wins-nothing = Dok obje strane ne odigraju potez, „Traži pobjedu” samo završava igru, bez rezultata.
# 0d0577
end-ping = { $name }, tvoj je dvoboj završio (protivnik: { $opponent }).
# eef199
move-deadline = Rok za potez: { $when }
# 49f71f
rating-changes = Rejting: { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } želi revanš.
# 4411e1
duel-deserted = { $name }, tvoj je protivnik otišao pa je dvoboj završio.
# 6cfa79
uncounted = Ovaj se dvoboj ne računa: dosegnuli ste današnji limit ({ $most }).
# e85273
uncounted-hidden = Ovaj se dvoboj ne računa: netko od vas nije na ljestvici servera.
# ef86cd
last-chance = { $name }, zadnja prilika za potez! Rok: { $when }.
# 9e42ac
turn-ping = { $name }, tvoj potez! { $opponent } čeka.
# af40e3
resign-question = { $name }, želiš li se predati?
# 7557be
restart-question = Ispočetka? Ova će se igra računati kao poraz.
# 1c921c
restart-unscored-question = Ispočetka? Ova će se igra izbrisati.
# 23879b
pings-stopped = Na ovom serveru više ne dobivaš pingove za potez, osim zadnjeg upozorenja. Opet ih uključi naredbom `/games`.
# 4999a4
games-title = Tvoje igre
# b6301c
games-none = Nemaš igara u tijeku. Pokreni jednu naredbom `/tictactoe`.
# e7e418
games-anyone = Bilo tko
# 7bb050
games-your-turn = Tvoj potez
# b9fc85
games-their-turn = Protivnikov potez
# 419a9d
games-challenged = Izaziva te
# 985a6b
games-challenging = Još nije prihvaćeno
# 846a41
games-rematch = Želi revanš
# 893435
games-open = Želi igrati: dodirni i prihvati
# 5b1820
games-missed = Izazov je istekao: dodirni i uzvrati
# 3c4d8f
games-deserted-won = Protivnik je otišao: pobjeda
# 81a419
games-deserted = Protivnik je otišao: bez rezultata
# afb066
games-entry-over = Ta je igra gotova. Popis je sada osvježen.
# 5ceb36
games-arena = Kraj { $when } · Dodirni i igraj
# f9169b
games-arena-starts = Početak { $when }
# 79d87a
games-tap = Dodirni broj i igraj ovdje.
# b87c78
games-alerts = Obavijesti ti šalju ping kad netko želi igrati, najviše jednom dnevno. Gase se ako te nema { $days } dana.
# f1c754
games-alerts-lapsed = Tvoje su se obavijesti ugasile jer te nije bilo { $days } dana.
# f2923e
games-due = rok: { $when }
# 097a53
recent-title = Tvoje nedavne igre
# af9819
recent-none = Ovdje još nemaš završenih igara. Pokreni jednu naredbom `/tictactoe`.
# 77609c
recent-open = Dodirni broj za analizu te igre.
# 7bb833
recent-won = Pobjeda (protivnik: { $name })
# 301694
recent-drew = Neriješeno (protivnik: { $name })
# 24a99a
recent-lost = Poraz (protivnik: { $name })
# da3a57
hint-warning = Uz savjet se pobjeda i neriješen ishod u ovoj igri neće računati. Poraz hoće.
# 962105
hint-declined = Savjet nije iskorišten.
# fc9e55
hint = Najbolji potez: { $square }
# 7fb3fb
reason-wins = Donosi pobjedu.
# c2f6b1
reason-blocks = Blokira tri u nizu.
# 7a6bec
reason-forks = Stvara rašlje: dvije prilike za pobjedu odjednom.
# c74caa
reason-forces-win = Vodi do pobjede koja se ne može spriječiti.
# db707c
reason-stops-fork = Sprječava rašlje: dvije prijetnje odjednom.
# 3acf5f
reason-holds-draw = Čuva neriješen ishod.
# 65d8ab
reason-delays-loss = Protiv savršene igre sada gubiš, ali ovako ćeš izdržati najdulje.
# 55aae1
reason-takes-board = Osvaja tu ploču.
# e16f52
reason-blocks-board = Blokira tri u nizu na toj ploči.
# a896ef
reason-looks-best = Koliko vidim, izgleda najjače.
# e11363
lesson = { $mark } gubi zbog { $number }. poteza: { $played }. Spasonosni potez: { $better }.
# 611010
lesson-had-a-win = { $mark } gubi zbog { $number }. poteza: { $played }. Pobjedu je donosio potez: { $better }.
# 375113
lesson-estimate = { $mark } vjerojatno gubi zbog { $number }. poteza: { $played }. Bolje: { $better }.
# f9147c
lesson-from-the-start = Za { $mark } nije bilo spasa: to otvaranje pobjeđuje uz savršenu igru.
# c4cfef
lesson-gradual = Nije presudio jedan potez: { $mark } gubi malo-pomalo.
# 9fe6f3
review-no-mistakes = Nemaš nijednu pogrešku.
# 2761c4
review-mistakes =
    { $count ->
        [1] Imaš jednu pogrešku, u { $number }. potezu: { $played }.
       *[other] Tvoje pogreške: { $count }. Najvažniji je bio { $number }. potez: { $played }.
    }
# 8fded0
with-a-hint = Uz savjet
# fe6708
review-move = Potez { $number } od { $moves }
# ab667a
review-better = Bolje: { $square }.
# 376b56
review-estimate = U varijanti Ultimativna ocjene su samo procjene.
# 6b97f5
review-graph = Tko je bio u prednosti, po potezima: { $spans }.
# 51b900
even = izjednačeno
# ac84c7
move-count =
    { $moves ->
        [one] { $moves } potez
       *[other] { $moves } poteza
    }
# 8a4300
retry-title = Ti protiv bota AiBot
# 15abc0
retry-turn = Tvoj potez { $mark }
# 8c6614
retry-won = Pobjeda je tvoja!
# 4b02ca
verdict-wins = To donosi pobjedu.
# f6fc8a
verdict-keeps-win = Dobro: čuva sigurnu pobjedu.
# 9b5446
verdict-holds-draw = Dobro: čuva neriješen ishod.
# 79d162
verdict-already-lost = Protiv savršene igre sve je već bilo izgubljeno.
# 9c06e7
verdict-misses-win = Previd: ispušta sigurnu pobjedu.
# 0f5d78
verdict-loses = Pogreška: gubi protiv savršene igre.
# 571c3d
verdict-looks-good = Izgleda dobro.
# ac83a3
verdict-looks-lost = Ništa ne izgleda bolje, ali pozicija se čini izgubljenom.
# d37634
verdict-looks-doubtful = Izgleda upitno.
# 7d699f
verdict-looks-bad = Izgleda kao pogreška.
# baaa7a
alt-start = Ultimativni križić-kružić. Ploče i polja označeni su brojevima od 1 do 9, red po red.
# 455db8
alt-start-small = Križić-kružić. Polja su označena brojevima od 1 do 9, red po red.
# 3ff375
alt-replay = Snimka igre, potez po potez. Ovako završava.
# 1102ff
alt-advised = Zvjezdica označava najbolji potez: { $square }.
# a7aec4
alt-marks = Znakovi: { $marks }.
# ec6622
alt-fading = Sljedeći nestaju: { $cells }.
# 7a7670
alt-winning-line = Pobjednički niz: { $cells }.
# cb5e7e
alt-last-move = Zadnji potez: { $square }.
# f644f2
alt-playable = Ploče otvorene za sljedeći potez: { $boards }.
# 46e96e
alt-won = Ploča { $board }: osvaja je { $mark }.
# cd524b
alt-board = Ploča { $board }: { $marks }.
# f4995e
leaderboard = Ljestvica
# e220a0
tally = { $wins }P { $draws }N { $losses }I
# 2b40c6
ranked-by-wins = Odlučuju pobjede (P), zatim neriješene igre (N), pa manje izgubljenih (I).
# 452fb5
ranked-by-rating = Odlučuje Elo rejting iz dvoboja. Svi kreću od 1000.
# e68a86
season = Sezona { $month }
# 1331df
champion = 🏆 Naslov za prošli mjesec: { $names }
# d70d13
and-more = { $names } i još { $count }
# 154ebd
no-champions = Ovdje još nijedna sezona nije imala prvaka.
# d0b16a
provisional = Rejting sa znakom ? temelji se na manje od { $duels } dvoboja i u poretku je ispod ostalih.
# 13cb94
season-ends = Sezona završava { $when }.
# d1fd90
season-was-empty = Tog mjeseca nitko nije osvojio bodove.
# c8a3bd
season-rule = Svaki dan boduje se tvoj najbolji rezultat protiv bota AiBot u svakoj varijanti te najbolji rezultati protiv triju osoba. Neriješeno nosi pola.
# 958361
season-points-rule = Pobjeda protiv bota AiBot, po razinama: { $solved }, a u varijanti Ultimativna { $ultimate } · Osoba { $person } · Zagonetka { $puzzle }
# 826af0
no-games-yet = Ovdje još nema nikoga. Zaigraj `/tictactoe` i probij led!
# 5ae28f
no-duels-yet = Još nema dvoboja. Izazovi nekoga naredbom `/tictactoe opponent`.
# bad61c
card-results = Rezultati
# e00487
card-honours = Priznanja
# 8d8a9b
card-puzzles-title = Zagonetke
# d27c7c
card-empty = Još nema završenih igara.
# d6ef92
card-rank = { $rank }. mjesto · { $tally }
# 434b7c
card-rating = Rejting ({ $variant }): { $rating }
# 35c5b9
card-rating-history = Rejting ({ $variant }) u zadnjih { $duels } dvoboja:
# f3ebc9
card-no-rating = Rejting: još nema dvoboja
# 7ca331
card-streak = Niz pobjeda: { $streak } · Rekord: { $best }
# 498eee
card-against = Omjer ({ $opponent }): { $tally }
# fb8534
card-beaten = 🏅 Svladane razine ({ $variant }): { $levels }
# 27b465
card-head-to-head = Međusobni omjer ({ $name }): { $tally }
# 28358d
card-season = Bodovi sezone ovaj mjesec: { $points }
# 0cd148
card-titles = 🏆 Osvojene sezone: { $titles }
# 654755
card-arena-titles = 🏆 Osvojene arene: { $titles }
# ff5ba9
card-puzzles = Riješene zagonetke dana: { $count }
# 5041ff
card-best-streak = Rekord: { $days }
# 2cc67e
card-best-run = Najbolji niz u vježbi: { $count }
# d19c4d
card-hidden = Nije na ljestvici ovog servera.
# af87ba
puzzle-task =
    { $moves ->
        [one] X igra i pobjeđuje u { $moves } potezu
       *[other] X igra i pobjeđuje u { $moves } poteza
    }
# 9b5ffa
puzzle-ages = Od najstarijeg: X na poljima { $x }; O na poljima { $o }
# 82fcc5
puzzle-tries = Preostali pokušaji: { $left } od { $tries }
# 24c361
puzzle-right = Točno! AiBot odgovara: { $square }.
# 021bdd
puzzle-solved = Riješeno!
# 591e4c
puzzle-streak = Niz zagonetki dana: { $days }
# 02d37b
puzzle-out-of-tries = Nema više pokušaja.
# ce8cd1
streak-rested = Tvoj niz i dalje traje: smiješ preskočiti jedan od sedam dana.
# ecb490
puzzle-ends = Kraj { $when }
# c31ef5
puzzle-today-waits = Čeka te današnja zagonetka.
# 48b3d6
puzzle-next = Sljedeća zagonetka { $when }
# c718dd
puzzle-ended = Ta je zagonetka završila. Evo današnje.
# 921b9c
miss-is-slow = Potez „{ $played }” ne prolazi: AiBot bi se tada mogao obraniti.
# 9d1915
miss-lets-win = Potez „{ $played }” ne prolazi: AiBot bi tada mogao pobijediti.
# 3b2b4e
miss-repeated = Potez „{ $played }” ne prolazi: već je isproban pa ne gubiš pokušaj.
# ad3905
miss-draws = Potez „{ $played }” ne prolazi: igra završava neriješeno.
# 51364f
miss-answer = AiBot bi odgovorio: { $square }.
# 1ad396
miss-answer-withheld = Njegov bi odgovor otkrio rješenje.
# 6b36ef
solution-move = Rješenje: korak { $number } od { $moves }
# be7857
share-solved = { $name } rješava zagonetku iz { $number }. pokušaja od { $tries }!
# 53ff13
share-failed = { $name } gubi od današnje zagonetke.
# fd3c90
share-solvers = Ovdje su je dosad riješili: { $count } · { $names }
# d07198
share-no-solvers = Ovdje je još nitko nije riješio.
# d46c4b
practice-title = Vježba
# 95fec0
practice-grade = Stupanj { $grade } od { $grades }
# 3ebc25
practice-run = Zaredom bez pogreške: { $run } (rekord: { $best })
# 1c10e8
grade-up = ⬆️ Ideš na stupanj { $grade }!
# 616f0e
grade-down = ⬇️ Natrag na stupanj { $grade }.
# c7126b
past-note = Ove su za vježbu, bez bodova i bez niza.
# 303f7d
lesson-title = Lekcija · { $variant } · { $number } od { $steps }
# 438267
lesson-offer = Nova ti je varijanta { $variant }? Lekcija od jedne minute pokazuje kako se igra.
# 986adf
lesson-choice = Koja lekcija?
# 8eb857
lesson-wrong = Potez „{ $played }” nije pravi.
# 8d863c
lesson-right = Točno!
# 279784
lesson-learned = 🎓 To je cijela lekcija. Bravo!
# 93cb6a
lesson-skipped = Preskočeno. Vraća je gumb „Lekcija” ispod svake završene zagonetke.
# 9c06ae
teach-win = Složi tri u nizu.
# 422232
why-win = Potraži dva znaka X u nizu sa slobodnim trećim poljem.
# c88d73
teach-block = O ima dva u nizu: blokiraj ga.
# 0d2420
why-block = O bi dovršio niz i pobijedio.
# 2227b5
teach-fork = Napravi rašlje: jedan potez koji prijeti u dvama nizovima.
# 0ce552
why-fork = To je najviše jedna prijetnja, a jednu O može blokirati.
# 1735fe
teach-stop-fork = Od dvaju znakova O mogu nastati rašlje: zauzmi polje na kojem se njihovi nizovi sijeku.
# 055b32
why-stop-fork = O bi tada mogao zaprijetiti u dvama nizovima odjednom.
# a9d73a
teach-fade = Imaš samo tri znaka: odigraj bilo gdje i prati izblijedjeli X.
# 06bcea
why-fade = Tvoj je najstariji znak nestao.
# fe08a1
teach-own-mark = Pobijedi nizom kojem ne treba izblijedjeli X.
# e075e8
why-own-mark = Izblijedjeli X nestaje čim odigraš pa ne može biti dio tvog niza.
# 7ba149
teach-old-block = Oba izblijedjela znaka uskoro nestaju: složi dva u nizu koji prolazi kroz izblijedjeli O.
# d22300
why-old-block = Nestaje i tvoj izblijedjeli X pa gradi na svom najnovijem znaku i polju s izblijedjelim O.
# 657902
teach-send = Tvoje polje određuje ploču na kojoj AiBot igra: pošalji ga na gornju desnu.
# fb7642
why-send = Samo gornje desno polje šalje bota AiBot na gornju desnu ploču.
# 7954c4
teach-board = Tri u nizu osvajaju malu ploču: osvoji ovu.
# b47864
why-board = Potraži svoja dva znaka u nizu na žutoj ploči.
# e239ef
teach-free = Protivnik te poslao na osvojenu ploču pa odaberi bilo koju ploču, a zatim polje.
# 5f5119
why-free = Osvojena ili puna ploča uvijek daje slobodan izbor.
# c9d41a
teach-safe = Pošalji bota AiBot na ploču koju ne može osvojiti.
# 2a077a
why-safe = O ima dva u nizu na ploči na koju vodi ovo polje.
# 567b01
teach-trap = Tri ploče u nizu pobjeđuju pa ti treba gornja desna: pošalji bota AiBot onamo gdje ti svaki njegov odgovor dopušta da igraš na njoj.
# 3900d4
why-trap = Odande bi te AiBot mogao poslati drugamo. Pronađi ploču čija slobodna polja vode na gornju desnu ili daju slobodan izbor.
# c9cd55
name-label = Tvoje ime (najviše znakova: { $most })
# fdeff0
name-placeholder = Ostavi prazno za svoje ime s Discorda
# df5005
name-saved = Ime je spremljeno. Na tvojim pločama vidjet će se od sljedećeg poteza.
# dbbb18
name-unreadable = Ne mogu pročitati taj obrazac pa ti ime ostaje isto. Pokušaj opet.
# 1c882b
name-too-long = To je ime predugo. Najviše znakova: { $most }.
# 1a4b92
name-control = To ime sadrži prijelom retka ili kontrolni znak. Izostavi ga.
# d717ee
name-invisible = To bi ime bilo nevidljivo. Upiši barem jedno slovo, broj ili simbol.
# 65ab23
name-piled-up = To ime ima previše naglasaka na jednom slovu. Stavi ih manje.
# 679293
help-vanishing = Tri u nizu pobjeđuju. Četvrti znak uklanja tvoj najstariji, koji prije toga izblijedi. Nakon 50 poteza je neriješeno.
# 8fb15a
help-ultimate = Devet malih ploča. Polje koje odigraš šalje protivnika na odgovarajuću ploču; ako je osvojena ili puna, bira bilo koju. Osvoji tri ploče u nizu.
# 3ce265
help-ultimate-boards = Tri znaka u nizu osvajaju malu ploču. Žuta ploča na slici pokazuje gdje se igra sljedeći potez, a tamno polje označava zadnji potez.
# 1edfc1
help-play = Odaberi razinu u izborniku ispod ploče; prva je Lako. „Više” vodi do varijanti Nestajuća i Ultimativna (`/tictactoe variant`). „Savjet” pokazuje najbolji potez, a „Analiza” gdje se igra prelomila.
# 6a9367
help-commands =
    `/tictactoe` pokreće igru protiv bota AiBot. Dodaj `opponent` za igru s prijateljem.
    `/daily` je zagonetka dana.
    `/games` pronalazi tvoje nedovršene i nedavne igre.
    `/score` prikazuje ljestvicu, sezonu ili karticu igrača.
    `/forget-me` briše tvoje podatke.
# bfcdc3
help-duels =
    `/tictactoe opponent` izaziva jednu osobu, a `anyone` onoga tko prvi prihvati.
    Za potez imaš 2 minute ili 24 sata uz `pace`.
    Ako protivnik kasni, gumb „Traži pobjedu” prvo ga upozorava.
    Za igru na jednom uređaju odaberi „Dva igrača” ispod ploče.
# 987c78
help-managers =
    `/settings` mijenja zadane postavke, jezik i dnevnu objavu servera.
    `/moderate` zaključava ime ili skriva igrača.
    `/arena` pokreće turnir na vrijeme, odmah ili kasnije.
    `/score-export` preuzima rezultate.
    `/score-reset` ih resetira.
# 3f9e1e
help-stored = Spremam tvoj Discord ID i imena, tvoje igre, rezultate, niz zagonetki i gdje igraš. Nikad ne čitam tvoje poruke. `/forget-me` briše tvoje podatke.
# 303d86
topic-commands = Naredbe
# b6931d
topic-rules = Pravila
# 4994dc
topic-duels = Dvoboji
# f33af4
topic-managers = Za admine
# bcffb0
topic-privacy = Privatnost
# 964d78
privacy-policy = Pravila privatnosti
# 201a05
contact = Kontakt: { $contact }
# 7ab2c3
forget-question = Izbrisati tvoja imena, rezultate i igre na svim serverima? Dvoboji u tijeku računaju se kao predani, a protivnici zadržavaju svoje rezultate. Nakon toga nema povratka.
# 86dca1
forget-done = Gotovo. Tvoj ID i imena su izbrisani.
# b1e0dc
forget-done-but-restricted = Gotovo. Ostaje samo tvoj ID, ondje gdje ti je admin zaključao ime ili te sakrio s ljestvice.
# c0785e
reset-question = Izbrisati sve rezultate, rejtinge, naslove i postolja arena na ovom serveru? Nakon toga nema povratka.
# 4ede02
reset-player-question = Izbrisati rezultate, rejtinge, naslove, bodove arena i odabrano ime igrača { $name } na ovom serveru? Nakon toga nema povratka.
# 6a2d5b
reset-done = Gotovo. Rezultati su resetirani.
# bba3af
cancelled = Otkazano. Ništa nije promijenjeno.
# 7c0476
settings-title = Postavke ovog servera
# 77c188
settings-usage = Zadnjih 7 dana (i 7 prije toga): igrači { $players } ({ $players_before }) · igre { $games } ({ $games_before }) · zagonetke { $puzzles } ({ $puzzles_before })
# 3cd841
settings-zone = Vremenska zona: { $zone }, ondje je sada { $time }
# f1e1bf
settings-no-zone = Vremenska zona: nije postavljena. Postavi je naredbom `/settings timezone`.
# 6c8fd8
settings-post-ready = Dnevna objava: isključena (postavljena na { $time })
# 23cf1c
settings-post-skipped = ⚠️ Jedna je objava u kanalu { $channel } preskočena. Pokušat ću sa sljedećom.
# fc7033
settings-post-off = Dnevna objava: isključena
# a40b78
settings-post-on = Dnevna objava: u kanalu { $channel } u { $time }
# e0cd1b
settings-posts-stopped = ⚠️ Moje su objave u kanalu { $channel } prestale.
# 1d6a43
announce-stopped = Dnevna je objava isključena. Opet je uključi naredbom `/settings`.
# 8fe1a8
settings-note = Dodirni za promjenu; sprema se odmah. Igračeva vlastita razina i opcije naredbe imaju prednost.
# 57363f
settings-option = { $subject }: { $value }
# 08d827
settings-level = Zadana razina
# 963016
settings-usual-level = prema varijanti
# 7c2065
settings-variant = Zadana varijanta
# e72819
settings-language = Jezik
# 6e76fa
settings-own-language = prema igraču
# 111185
settings-shared = Zajedničke poruke: { $language }
# d7deff
settings-names-on = Odabrana imena: uključena
# f8a16d
settings-names-off = Odabrana imena: isključena
# 8e2ae9
settings-games-public = AiBot: javne igre
# c88386
settings-games-private = AiBot: privatne igre
# 606ff5
moderate-title = Odabrana imena i ograničenja
# 421c4f
moderate-none = Ovdje nitko nema odabrano ime ni ograničenje.
# 1f1d07
moderate-chosen = Odabrano ime: { $name }
# 927990
moderate-no-chosen = Nema odabranog imena.
# 686195
moderate-free = Nema ograničenja.
# 18685f
is-locked = 🔒 Ime zaključano
# b5725a
is-hidden = 🙈 Skriveno s ljestvice
# 749322
export-done = Evo rezultata ovog servera. Broj igrača: { $rows }
# 1cd42a
export-workbook = Datoteka .xlsx sadrži sve što se resetiranjem briše. Datoteka .csv sadrži glavnu tablicu.
# d6f229
export-no-workbook = Ne mogu poslati cijelu radnu knjigu pa bi se resetiranjem izbrisalo više nego što je u ovoj datoteci. Vlasnik bota može je preuzeti naredbom `tictactoe export --workbook`.
# 3b96af
export-cut = Cijela tablica prelazi Discordov limit za datoteke pa je ovo samo njezin početak (redaka: { $rows }). Vlasnik bota može je preuzeti cijelu naredbom `tictactoe export`.
# 2b340d
export-no-files = Ovdje ne mogu slati datoteke. Daj mi dopuštenje za prilaganje datoteka ili probaj u drugom kanalu.
# 3f14b3
champion-role = Uloga prvaka
# 20186d
no-role = Bez uloge
# 3d6366
role-off = Uloga prvaka: isključena
# 104fee
role-on = Uloga prvaka: { $role }
# 0617fd
role-note = Prvaci prošlog mjeseca imaju ovu ulogu dok je ne preuzmu sljedeći. Odaberi ulogu bez vlastitih dopuštenja.
# 3d99a3
role-failed = ⚠️ Predaja uloge nije uspjela. Pokušavat ću svaki dan.
# cfe426
role-you-lack-permission = Za to treba dopuštenje za upravljanje ulogama.
# e516d4
role-above-you = Ta uloga nije ispod tvoje najviše. Odaberi nižu.
# ddd531
role-has-permissions = Ta uloga ima dopuštenja koja @everyone nema. Ukloni ih ili odaberi drugu.
# 7e3b21
role-not-givable = Tu ulogu nitko ne može dodijeliti. Odaberi drugu.
# 61cc57
role-gone = Ta je uloga izbrisana. Odaberi drugu.
# 334b96
role-i-lack-permission = Treba mi dopuštenje za upravljanje ulogama. Daj ga mojoj ulozi: Postavke servera, Uloge.
# c27179
role-above-me = Ta je uloga iznad moje. Povuci moju ulogu iznad nje: Postavke servera, Uloge.
# 6f18be
role-refused = Treba mi dopuštenje za upravljanje ulogama, a moja uloga mora biti iznad svake koju sam dodijelio.
# 6a887d
role-unreachable = Discord nije odgovorio. Pokušaj opet za koji trenutak.
# da330a
post-solvers = Jučer su riješili
# a0ffd2
post-try = { $number }. pokušaj: { $names }
# 619a68
post-leaders = Sezona { $month }, po bodovima
# 1335f3
post-no-leaders = Još nema bodova
# 03ce1c
refusal-cannot-post = Ovdje ne mogu objavljivati.
# 48f55c
obstacle-not-a-member = Admin me prvo mora dodati na server.
# 1f13e1
obstacle-cannot-view = Moram biti član servera i imati dopuštenje za prikaz kanala. U privatnoj niti spomeni me da mogu ući.
# bcdbea
obstacle-cannot-send = Treba mi dopuštenje za slanje poruka.
# 2bec86
obstacle-cannot-send-in-threads = Treba mi dopuštenje za slanje poruka u nitima.
# 329ceb
obstacle-channel-gone = Kanal je izbrisan.
# 1ed2ea
obstacle-thread-closed = Nit je zaključana ili arhivirana.
# 0d3e3d
obstacle-refused = Discord je odbio moju objavu. Probaj u drugom kanalu.
# f002e5
weekday-1 = ponedjeljak, ponedeljak, pon, po
# f452a1
weekday-2 = utorak, uto, ut
# 65d883
weekday-3 = srijeda, srijedu, sri, sr
# 77aeed
weekday-4 = četvrtak, cetvrtak, čet, cet, če, ce
# e2ec20
weekday-5 = petak, pet, pe
# 5b499e
weekday-6 = subota, subotu, sub, su
# 9f70a7
weekday-7 = nedjelja, nedjelju, nedelja, nedelju, ned, ne
# 1a0ddb
arena = Arena
# 83568a
arena-ends = Kraj: { $when }. Uđi i izađi kad god želiš!
# b968cb
arena-over = Arena je završila.
# 32bec4
arena-end-question = Završiti arenu sada, za sve?
# 2e44d3
arena-running = U kanalu već traje ova arena. Završi je pa pokreni novu.
# d9091e
arena-weekly = Svaki tjedan
# 076330
arena-starts =
    Početak { $when }: { $time }
    Trajanje: { $minutes } min
# 7c0558
arena-called-off = Otkazano: { $time }
# 87fb90
arena-clash = U to je vrijeme ovdje već zakazana ova arena. Otkaži je ili odaberi drugo vrijeme.
# f4467c
arena-call-off-question = Otkazati ovu arenu za sve?
# 49f04a
arena-call-off-weekly-question = Preskočiti samo ovaj tjedan ili završiti tjednu seriju?
# f50fef
arena-reminder-on = Poslat ću ti ping kad arena počne, { $when }.
# b8a334
arena-series-ended = Tjedna je serija završila.
# 5fe13c
arena-reminder-weekly = Poslat ću ti ping kad arena počne, { $when }, a zatim svaki tjedan dok ne propustiš tri zaredom.
# b37806
arena-no-podium = Ovdje ne mogu objavljivati pa na kraju dodirni „Poredak” da vidiš tko je pobijedio.
# 93605e
arena-reminder-off = U redu, neću ti slati ping.
# 1d1654
arena-begun = 🔔 Arena je počela! { $names }
# 9c7037
arena-well-played = Bravo, { $names }!
# 540bb8
arena-next-week = Sljedeća arena: { $time }
# bbefc1
arena-no-games-yet = Još nema završenih igara. „Poredak” osvježava stanje.
# cc232f
arena-no-games = Nema završenih igara.
# 58871f
arena-unfinished = Neke igre još traju pa se poredak može promijeniti. Bit će konačan najkasnije { $when }.
# a8804f
arena-place = { $name } { $place }. od { $players }
# beaa76
arena-time-left =
    { $minutes ->
        [one] Još { $minutes } minuta
        [few] Još { $minutes } minute
       *[other] Još { $minutes } minuta
    }
# a07042
arena-too-late = Nema bodova arene: postolje je već bilo odlučeno.
# 0954e6
arena-come-back = Promaknula ti je igra? Dodirni „Igraj” kad se vratiš.
# 551ca5
arena-score = { $points ->
        [one] { $points } bod
        [few] { $points } boda
       *[other] { $points } bodova
    } · { $wins }P
# 238e37
arena-rule =
    { $most ->
        [one] Pobjeda nosi 2 boda, a neriješeno 1. Protiv svake osobe boduje se samo { $most } igra.
        [few] Pobjeda nosi 2 boda, a neriješeno 1. Protiv svake osobe boduju se samo prve { $most } igre.
       *[other] Pobjeda nosi 2 boda, a neriješeno 1. Protiv svake osobe boduje se samo prvih { $most } igara.
    }
# b14d98
arena-tie-break = Kod istog broja bodova odlučuje broj pobjeda, a zatim tko je prije skupio te bodove.
# 82cbc6
arena-waiting =
    Kraj čekanja na protivnika: { $when }.
    Ako se dotad netko pojavi, dobit ćeš ping. Ako ne, opet dodirni „Igraj”.
# 4880a4
arena-same-opponent = Slobodan je samo tvoj zadnji protivnik. Dodirni „Igraj” za novi susret.
# e19e57
arena-left = Više ne čekaš.
# 71e614
arena-not-waiting = Tvoje je čekanje već završilo. Ako imaš igru, pronađi je naredbom `/games`.
# f2195e
arena-paired = { $name }, tvoja je igra u areni spremna!
# f34a43
arena-no-show = Još čekaš prvi potez? „Novi protivnik” donosi ti pobjedu bez borbe { $when }.
# 63d1bb
arena-uncounted = Nema bodova arene: dosegnuli ste limit međusobnih igara ({ $most }).
# a61cf7
arena-gains = Bodovi arene: { $gains }
# a59fdb
busy = Malo sam u gužvi. Pokušaj opet za koji trenutak.
# 071307
one-moment = Samo trenutak: imam puno posla na ovom serveru. Pokušaj opet uskoro.
# fbc01f
cut-short = Oprosti, brisanje je prekinuto pa nešto možda još nije izbrisano. Pokreni ga opet.
# 88ca82
fault = Oprosti, nešto je kod mene pošlo po zlu. Tvoja je igra na sigurnom, pokušaj opet.
# 153fd2
answer-follows = ⏳ Samo trenutak. Ako odgovor ne stigne, pokušaj opet.
# 63d3d2
thread-closed = Ova je nit zaključana ili arhivirana pa to ovdje ne mogu prikazati. Ništa nije izgubljeno: ponovno je otvori za nastavak.
# 60c86c
hidden-post = Discord je to prikazao samo tebi, možda zbog sporog načina rada. Pokušaj malo kasnije ili zamoli admina da me doda na server.
# 25dadc
hidden-board = Discord je tu ploču prikazao samo tebi, možda zbog sporog načina rada. Malo kasnije opet je objavi naredbom `/games` ili zamoli admina da me doda na server.
# a4f335
hidden-warning = Discord je to upozorenje prikazao samo tebi, možda zbog sporog načina rada, pa se ne računa. Malo kasnije opet traži pobjedu ili zamoli admina da me doda na server.
# 69e9b8
illegal-game-over = Igra je gotova.
# c09353
illegal-taken = To je polje zauzeto.
# 5c326b
illegal-closed-board = Ta je ploča već osvojena ili puna.
# d86c7a
illegal-off-board = Potezi su označeni brojevima od 0 do { $last }.
# 2d3671
illegal-wrong-board = Ovaj potez mora biti na drugoj ploči: { $board }.
# a48eb6
refusal-game-gone = Te igre više nema. Pokreni novu naredbom `/tictactoe`.
# 6d78da
refusal-not-your-game = To je tuđa igra. Pokreni svoju!
# 92a150
refusal-not-your-duel = To je dvoboj drugih igrača. Pokreni svoju igru!
# 3191cb
refusal-not-your-turn = Još nisi na potezu.
# 9ff888
refusal-own-turn = Ti si na potezu pa ne možeš tražiti pobjedu.
# a0ac7f
refusal-too-early =
    { $seconds ->
        [one] Prerano: protivnik ima još { $seconds } sekundu.
        [few] Prerano: protivnik ima još { $seconds } sekunde.
       *[other] Prerano: protivnik ima još { $seconds } sekundi.
    }
# 1d682f
refusal-too-early-minutes =
    { $minutes ->
        [one] Prerano: protivnik ima još { $minutes } minutu.
        [few] Prerano: protivnik ima još { $minutes } minute.
       *[other] Prerano: protivnik ima još { $minutes } minuta.
    }
# 01d3fb
refusal-too-early-hours =
    { $hours ->
        [one] Prerano: protivnik ima još { $hours } sat.
        [few] Prerano: protivnik ima još { $hours } sata.
       *[other] Prerano: protivnik ima još { $hours } sati.
    }
# 1abc43
refusal-claim-elsewhere = Traži pobjedu u kanalu { $channel }, gdje će protivnik vidjeti upozorenje. `/games` premješta ploču onamo.
# 427a0e
refusal-still-warning = Prerano: upozorenje je na putu. Ako se ne pojavi, pokušaj opet za koji trenutak.
# 6c620b
refusal-not-your-question = To je pitanje za nekog drugog.
# ea8561
left-out-first = Opcija `first` je izostavljena: to je već odlučeno.
# acae6a
left-out-pace = Opcija `pace` je izostavljena: služi za dvoboje, uz `opponent` ili `anyone`.
# 49c264
refusal-period-with-filter = Sezona je jedna tablica za sve igre i igrače. Upotrijebi `period` bez drugih opcija.
# 13cf4e
refusal-opponent-not-here = Ta osoba nije na ovom serveru pa je ovdje ne možeš izazvati.
# 766d7e
refusal-no-hint = Savjeti su samo za igre u tijeku protiv bota AiBot.
# 408086
refusal-no-review = Analiza je dostupna kad igra završi.
# 0366e8
refusal-not-yours-to-share = Igru mogu podijeliti samo njezini igrači.
# b9d676
refusal-already-shared = To je već podijeljeno. Ako se nije pojavilo, pokušaj opet za dvije minute.
# 5755a0
refusal-not-your-challenge = Taj je izazov za druge igrače. Pokreni svoj naredbom `/tictactoe`.
# 8ed2fd
refusal-own-challenge = To je tvoj izazov. Mora ga prihvatiti netko drugi.
# f1519a
refusal-challenge-closed = Netko je bio brži. Pokreni svoj izazov naredbom `/tictactoe`.
# 9e531f
refusal-already-duelling = Ovdje već imate dvoboj. `/tictactoe opponent` vraća njegovu ploču.
# c55fd5
refusal-challenged-self = Ne možeš izazvati sebe. Za igru s obje strane odaberi „Dva igrača” ispod ploče.
# def88f
refusal-challenged-bot = Drugi botovi ne mogu igrati. Odaberi osobu ili izostavi `opponent` i igraj sa mnom.
# f42cb5
refusal-opponent-and-anyone = Upotrijebi `opponent` ili `anyone`, ne oboje.
# 65a277
left-out-difficulty = Opcija `difficulty` je izostavljena: služi za igre protiv bota AiBot.
# 928b1f
refusal-bot-first-in-duel = AiBot ne igra u dvoboju. Za `first` odaberi „Ja”, „Moj protivnik” ili „Nasumično”.
# 953f05
refusal-nobody-here = Ovaj razgovor vidimo samo ti i ja. Pokreni dvoboj na serveru ili u grupi.
# b3418f
refusal-hidden-board = Discord bi ovdje ploču prikazao samo tebi. Zamoli admina da me doda na server ili igraj u izravnoj poruci.
# 87a1ae
refusal-opponent-cannot-see = Ta osoba ne vidi ovaj kanal. Izazovi je u kanalu koji vidi.
# 37dc2f
refusal-not-a-manager = To radi samo na serveru, uz dopuštenje za upravljanje serverom.
# 3311d3
refusal-name-locked = Admin ovog servera zaključao ti je ime pa ga ovdje ne možeš mijenjati.
# 6e779c
refusal-names-off = Odabrana imena isključena su na ovom serveru.
# b52fd3
refusal-arena-gone = Te arene više nema.
# 45f290
refusal-hidden-from-arena = Admin te sakrio s ljestvice ovog servera pa ne možeš igrati u njegovim arenama.
# b3a91e
refusal-not-your-arena = Za to treba dopuštenje za upravljanje serverom, osim ako je arena tvoja.
# fcfd86
refusal-bad-start = Ne razumijem taj početak. Upiši vrijeme, npr. `20:00`, `fri 20:00` ili `2027-01-08 20:00`, ili koliko se čeka, npr. `90m` ili `3d`.
# fb1f99
refusal-ambiguous-start = Misliš li na doba dana ili na čekanje? Upiši { $time } ili { $wait }.
# b12e30
refusal-no-zone = Ovaj server još nema vremensku zonu. Admin je može postaviti naredbom `/settings timezone`.
# afbbb1
refusal-unknown-zone = Ne prepoznajem tu vremensku zonu. Najsličnije su: { $names }. Upiši veliki grad u svojoj zoni.
# 1ef464
refusal-bad-time = Ne razumijem to vrijeme. Upiši ga ovako: `18:00`.
# 94ab1e
refusal-start-range = Početak mora biti u budućnosti, unutar { $days } dana.
# 7f122c
refusal-too-many-arenas = Najviše zakazanih arena po kanalu: { $most }. Pronađi ih naredbom `/games`.
# 322c5d
refusal-forgotten = Tvoji su podaci upravo izbrisani pa to nije spremljeno.
# c44b7a
refusal-unknown = Oprosti, to ne prepoznajem. Kreni ispočetka naredbom `/tictactoe`.
# 3853a9
terminal-your-name = Kako se zoveš?
# 699b35
terminal-name-of = Ime ({ $player }):
# fa4330
terminal-quit = Izađi
# ab7db5
terminal-type-cell = Upiši broj slobodnog polja, od 1 do 9, ili jedno od slova iznad.
# 5f5b4f
terminal-type-board-and-cell = Upiši ploču i polje, oboje od 1 do 9 red po red, na primjer: 5 3
# ecdaed
terminal-game-over = Igra je gotova. Upiši jedno od slova iznad.
# 20e677
terminal-confirm-hint = Opet upiši h za savjet ili pritisni Enter za nastavak igre:
# a312ea
terminal-review-keys = Enter Sljedeći · b Prethodni · q Gotovo >
# 2091a0
terminal-solution-keys = Rješenje: Enter Sljedeći · q Gotovo >
# 1e3cfe
terminal-no-games-yet = Još nema završenih igara. Pokreni jednu naredbom: tictactoe play
# 8ea9a1
analysis =
    Na potezu je { $mark }.
    Dopušteni potezi: { $legal }
    Najbolji potez: { $best }
# 30fe78
analysis-illegal = Potez { $number } ({ $typed }) nije dopušten. { $why }
