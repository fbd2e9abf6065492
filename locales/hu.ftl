### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = Amőbázz AiBot vagy egy barátod ellen
# 09c2c0
command-score = Nézd meg a ranglistát vagy egy játékos adatlapját
# 31d121
command-daily = Fejtsd meg a napi rejtvényt
# 5f5722
command-games = Nézd meg a játékaidat és kihívásaidat
# 90d808
command-help = Hogyan kell játszani, és mit tárolok rólad
# 02d1ac
command-forget-me = Töröld a neveidet és eredményeidet minden szerveren
# e9896d
command-score-reset = Nullázd a szerver vagy egy játékos eredményeit
# d9e1ed
command-score-export = Töltsd le a szerver eredményeit táblázatként
# 1b015b
command-settings = Módosítsd a szerver alapbeállításait, nyelvét és napi posztját
# ccba01
command-moderate = Zárold egy játékos nevét, vagy rejtsd el őt a ranglistáról
# 19da02
command-arena = Indíts vagy ütemezz időre menő bajnokságot ezen a csatornán
# f2436b
command-challenge = Kihívás
# 02f348
option-difficulty = Milyen jól játsszon AiBot
# a037eb
option-first = Ki kezdjen (ő lesz az X)
# 638d31
option-variant = Melyik változatot játszod
# 5cee06
option-opponent = Akit ki szeretnél hívni
# 8bd073
option-anyone = Játssz azzal, aki elsőként elfogadja
# 10b954
option-pace = Mennyi idő jut egy lépésre a párbajban
# 948ae1
option-against = Emberek elleni Élő-pontok, vagy egy szint eredményei
# 2bf2b1
option-player = Ennek a játékosnak az adatlapja
# 12dd6c
option-score-variant = Csak ez a változat számítson
# b0643d
option-period = Sorrend egy hónap szezonpontjai szerint
# 2aea25
option-reset-player = Csak ennek a játékosnak az eredményeit és választott nevét nullázza
# f8a845
option-moderate-player = Válassz játékost
# 93d609
option-minutes = Hány percig tartson (alapból 20)
# 7cb2c1
option-arena-variant = Melyik változat legyen (alapból Eltűnő)
# a33058
option-starts = Mikor induljon, például 20:00, péntek 20:00, 90m vagy 3d (alapból most)
# 111652
option-timezone = A szerver időzónája vagy városa, például Europe/Budapest
# b049b4
option-post-at = A napi poszt időpontja, például 18:00
# 18470e
option-weekly = Ismétlődjön minden héten ugyanekkor
# 515e6d
first-me = Én
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = Az ellenfelem
# 03c9b6
first-random = Véletlenszerű
# 23cb53
pace-live = Pörgős: lépésenként 2 perc
# 72e3d3
pace-relaxed = Ráérős: lépésenként 24 óra
# f14981
period-all-time = Összesített
# fee52c
period-month = Ez a hónap
# f9c1aa
period-last-month = Előző hónap
# 93f105
language-name = Magyar
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = 1. játékos
# 51d33f
second-player = 2. játékos
# d82a8b
forgotten-player = Volt játékos
# edb78b
people = Emberek
# 70f703
two-players = Két játékos
# 73a9bf
relaxed = Ráérős
# 7f58c3
variant-classic = Klasszikus
# 8b4343
variant-vanishing = Eltűnő
# 3d2a4b
variant-ultimate = Ultimate
# cb94ee
level-easy = Könnyű
# 5b802c
level-medium = Közepes
# 260a70
level-hard = Nehéz
# 318b84
level-unbeatable = Verhetetlen
# b0f2ec
level-master = Mester
# 436988
level-top = Legfelső szint
# 66371e
cell-1 = bal felső
# 803cee
cell-2 = felső középső
# 79078a
cell-3 = jobb felső
# 9913a9
cell-4 = bal középső
# 78f902
cell-5 = középső
# 267a54
cell-6 = jobb középső
# 3c1f63
cell-7 = bal alsó
# dfa469
cell-8 = alsó középső
# 6b9c61
cell-9 = jobb alsó
# 8b92d8
square = { $cell } ({ $number })
# 2ae93a
square-ultimate = { $board }. tábla, { $number }. mező
# 3c6fd3
restart = Újrakezdés
# 4a3b5a
restart-as-loss = Újrakezdés (vereségnek számít)
# 02cdf2
new-game = Új játék
# 56230a
try-level = Jöhet: { $level }
# 77da72
change-name = Névváltás
# 98b83b
hint-button = Tipp
# 529736
show-hint = Kérem a tippet
# 3ff95a
review = Elemzés
# be1c05
other-board = Másik tábla
# a20b03
level-menu = Szint
# 35c111
accept = Elfogadás
# 7fab84
decline = Elutasítás
# fdb3b7
withdraw = Visszavonás
# 7b3676
resign = Feladás
# bdc6a6
claim-win = Győzelmet kérek
# d79b15
rematch = Visszavágó
# a9e884
previous = Előző
# fdac33
next = Következő
# 2b6e7b
first = Első
# 0f648d
last = Utolsó
# 9a3c3a
next-mistake = Következő hiba
# d2f083
play-from-here = Játék innen
# 3215a9
undo = Lépés vissza
# 307618
recent = Legutóbbiak
# 85a88e
more = Több
# a611c3
challenge-anyone-button = Nyílt kihívás
# bbbcf2
challenge-friend = Barát kihívása
# ae6aeb
daily-puzzle = Napi rejtvény
# 1aa95b
another-puzzle = Másik rejtvény
# 110779
yesterdays-puzzle = Tegnapi
# 33b535
lesson-button = Lecke
# 68deab
back = Vissza
# 36f372
solution = Megoldás
# 2251f5
share = Megosztás
# 69784a
try-again = Újra
# 35198b
past-puzzles = Korábbi rejtvények
# 890c3b
skip-lesson = Kihagyás
# 09f695
export-first = Előbb letöltés
# 7ad2c7
lock-name = Név zárolása
# db3229
unlock-name = Név feloldása
# 510d32
hide = Elrejtés a ranglistáról
# 48de38
unhide = Vissza a ranglistára
# 1f745e
reset-scores = Eredmények nullázása
# 90cff5
play = Játék
# c46635
standings = Állás
# 88b28d
end-arena = Aréna lezárása
# 8707ae
end-arena-yes = Igen, lezárom
# 90fd62
remind-me = Emlékeztess
# b1191b
remind-me-not = Ne emlékeztess
# a0e0c4
call-off = Lefújás
# 7852fe
skip-this-one = Ezt kihagyom
# 69a878
end-series = Sorozat lezárása
# 3cb32e
call-off-yes = Igen, lefújom
# 2c3265
announce-here = Napi poszt ide
# ec16bd
stop-announcing = Napi poszt ki
# f87378
names-on = Nevek be
# 5a5967
names-off = Nevek ki
# 4dd8b1
games-private = Privát játékok
# 793b62
games-public = Nyilvános játékok
# f01906
next-opponent = Új ellenfél
# 3fce1b
leave = Kilépés
# 3643aa
delete = Törlés
# a4a53d
reset = Nullázás
# 5eb471
cancel = Mégse
# 3c998a
resign-yes = Igen, feladom
# 35af0b
restart-yes = Igen, újrakezdem
# 5c0cf5
challenge-back = Kihívom én is
# b40d51
challenge-host = Kihívom ráérős párbajra
# 0002b1
past-champions = Korábbi bajnokok
# 454309
earlier = Korábbiak
# 1a2728
alerts-turn-on = Értesítések be
# 5a1004
alerts-turn-off = Értesítések ki
# 9ad679
show-board = Tábla mutatása
# 1d1989
pings-turn-off = Pingek ki
# b57514
pings-turn-on = Pingek be
# 77cc9c
versus = { $host } { $host_mark } vs. { $guest } { $guest_mark }
# 382881
round = { $number }. forduló
# 5f0f94
rule-classic = Három jel egy vonalban nyer.
# 211b87
rule-vanishing = Három jeled lehet: a negyedik eltünteti a legrégebbit.
# 6e59d7
rule-ultimate = Nyerj meg három táblát egy vonalban. A meződ jelöli ki az ellenfél tábláját.
# cc9631
running-score = Állás: { $host } { $wins } · { $guest } { $losses } · Döntetlen { $draws }
# 2f9f64
series-score = Sorozat: { $host } { $wins } · { $guest } { $losses } · Döntetlen { $draws }
# 5ef7d3
options-ignored = Ez a játék még tart. Előbb fejezd be.
# 3810bf
question-outdated = A kérdésem óta továbbhaladt a játék, ezért nem nyúltam hozzá.
# c5b7a6
not-scored = Ez a játék nem számít bele az eredményekbe.
# 829fba
hint-taken = Tippet kértél: a győzelem és a döntetlen nem számít.
# 11d318
next-game = Következő játék: { $level }
# 145a02
last-move = { $name } lépése: { $square }.
# 1bcfe3
turn = Te jössz, { $name } { $mark }
# fa3314
moves-left = Még { $moves } lépés a döntetlenig.
# 244ecb
pick-cell = Tábla: { $board }
# 8ee6c3
pick-board = Szabad táblaválasztás
# fef3f2
won = { $winner } nyert!
# 06894f
won-by-resignation = { $loser } feladta. { $winner } nyert!
# 18a556
won-on-time = { $loser } kifutott az időből. { $winner } nyert!
# 1d0e1b
won-by-walkover = { $loser } nem játszott. { $winner } játék nélkül nyert.
# dcef90
draw = Döntetlen.
# f7e16e
no-result = A játék véget ért, mielőtt mindketten léptek volna, így nincs eredménye.
# f2c917
first-win = 🏅 Első győzelem { $level } szinten!
# c987f6
first-draw = 🏅 { $level } szinten ennél többre senki sem képes!
# add8f1
season-gains = Szezonpontok: { $gains }
# 67ba5f
season-no-gain = Nem jár új szezonpont: csak a nap legjobb eredményei számítanak.
# 7c7623
season-cut-short = Nem jár szezonpont: a játék még a(z) { $moves }. lépés előtt véget ért.
# af2129
day-ends = Új nap kezdete: { $when }.
# 0adb77
more-title = Hogyan tovább?
# 848242
challenge = { $guest }, { $host } kihív egy amőbapartira!
# 3fbc01
challenge-anyone = { $host } amőbázni szeretne. Ki száll be?
# b7e906
host-moves-first = { $host } kezd.
# a1520d
guest-moves-first = { $host } lép másodikként.
# ad9e1b
lots-move-first = Sorsolás dönti el, ki kezd.
# 75d31f
challenge-expires = Lejárat: { $when }
# ce9706
challenge-declined = { $host } kihívását elutasították.
# daef14
challenge-withdrawn = { $host } visszavonta a kihívást.
# 4c6fde
challenge-expired = { $host } kihívása lejárt.
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }, elfogadták a kihívásod, indul a játék!
# 1a6e48
claim-wins-nothing = Amíg nem léptetek mindketten, a „Győzelmet kérek” csak lezárja a játékot, eredmény nélkül.
# 0d0577
end-ping = { $name }, véget ért a párbajod { $opponent } ellen.
# eef199
move-deadline = A lépés határideje: { $when }
# 49f71f
rating-changes = Élő-pont: { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } visszavágót szeretne.
# 4411e1
duel-deserted = { $name }, az ellenfeled távozott, így véget ért a párbajod.
# 6cfa79
uncounted = Ez a párbaj nem számít: ma már megvolt köztetek a napi { $most } párbaj.
# e85273
uncounted-hidden = Ez a párbaj nem számít: egyikőtök nem szerepel az itteni ranglistán.
# ef86cd
last-chance = { $name }, itt az utolsó esély, hogy lépj! Határidő: { $when }.
# 9e42ac
turn-ping = { $name }, te jössz { $opponent } ellen.
# af40e3
resign-question = { $name }, feladod a játékot?
# 7557be
restart-question = Újrakezded? Ez a játék vereségnek fog számítani.
# 1c921c
restart-unscored-question = Újrakezded? Ez a játék törlődik.
# 23879b
pings-stopped = Ezen a szerveren már nem kapsz pinget, ha te jössz, csak egy utolsó figyelmeztetést. A `/games` paranccsal visszakapcsolhatod.
# 4999a4
games-title = A játékaid
# b6301c
games-none = Nincs folyamatban lévő játékod. Indíts egyet: `/tictactoe`.
# e7e418
games-anyone = Bárki
# 7bb050
games-your-turn = Te jössz
# b9fc85
games-their-turn = Az ellenfél jön
# 419a9d
games-challenged = Kihívott téged
# 985a6b
games-challenging = Még nincs elfogadva
# 846a41
games-rematch = Visszavágót szeretne
# 893435
games-open = Játszana: koppints az elfogadáshoz
# 5b1820
games-missed = Lejárt kihívás: koppints, és hívd ki te
# 3c4d8f
games-deserted-won = Távozott: nyertél
# 81a419
games-deserted = Távozott: nincs eredmény
# afb066
games-entry-over = Az a játék véget ért. A listát frissítettem.
# 5ceb36
games-arena = Vége: { $when } · Koppints a játékhoz
# f9169b
games-arena-starts = Kezdés: { $when }
# 79d87a
games-tap = Koppints egy számra, hogy itt játssz.
# b87c78
games-alerts = Az értesítésekkel pinget kapsz, ha valaki játszana, naponta legfeljebb egyszer. Lejárnak, ha { $days } napig távol maradsz.
# f1c754
games-alerts-lapsed = Az értesítéseid lejártak, mert { $days } napig távol voltál.
# f2923e
games-due = határidő: { $when }
# 097a53
recent-title = A legutóbbi játékaid
# af9819
recent-none = Itt még nincs befejezett játékod. Indíts egyet: `/tictactoe`.
# 77609c
recent-open = Koppints egy számra a játék elemzéséhez.
# 7bb833
recent-won = Győzelem { $name } ellen
# 301694
recent-drew = Döntetlen { $name } ellen
# 24a99a
recent-lost = Vereség { $name } ellen
# da3a57
hint-warning = Ha tippet kérsz, ebben a játékban a győzelem és a döntetlen nem számít. A vereség igen.
# 962105
hint-declined = Nem kértél tippet.
# fc9e55
hint = Legjobb lépés: { $square }
# 7fb3fb
reason-wins = Ezzel megnyered a játékot.
# c2f6b1
reason-blocks = Megakadályozza, hogy három jel egy vonalba kerüljön.
# 7a6bec
reason-forks = Villát hoz létre: egyszerre kétféleképp nyerhetsz.
# c74caa
reason-forces-win = Kivédhetetlen győzelemhez vezet.
# db707c
reason-stops-fork = Megakadályoz egy villát, azaz kettős fenyegetést.
# 3acf5f
reason-holds-draw = Tartja a döntetlent.
# 65d8ab
reason-delays-loss = Tökéletes játék ellen már veszítesz, de így tartasz ki a legtovább.
# 55aae1
reason-takes-board = Ezzel megnyered azt a táblát.
# e16f52
reason-blocks-board = Megakadályozza, hogy azon a táblán három jel egy vonalba kerüljön.
# a896ef
reason-looks-best = Amennyire látom, ez a legerősebb.
# e11363
lesson = { $mark } itt rontotta el: { $number }. lépés, { $played }. Ez mentette volna meg: { $better }.
# 611010
lesson-had-a-win = { $mark } itt rontotta el: { $number }. lépés, { $played }. Ezzel nyert volna: { $better }.
# 375113
lesson-estimate = { $mark } valószínűleg itt rontotta el: { $number }. lépés, { $played }. Jobb lett volna: { $better }.
# f9147c
lesson-from-the-start = { $mark } sehogy sem menekülhetett: ez a nyitás tökéletes játékkal nyer.
# c4cfef
lesson-gradual = Nem egyetlen lépésen múlt: { $mark } apránként került hátrányba.
# 9fe6f3
review-no-mistakes = Egyszer sem hibáztál.
# 2761c4
review-mistakes =
    { $count ->
        [1] Egyszer hibáztál: { $number }. lépés, { $played }.
       *[other] Hibáid száma: { $count }. Ezen múlt a legtöbb: { $number }. lépés, { $played }.
    }
# 8fded0
with-a-hint = Tippel
# fe6708
review-move = Lépés: { $number }/{ $moves }
# ab667a
review-better = Jobb lett volna: { $square }.
# 376b56
review-estimate = Az Ultimate változatban az értékelés csak becslés.
# 6b97f5
review-graph = Ki állt jobban, lépésenként: { $spans }.
# 51b900
even = egyenlő
# ac84c7
move-count = { $moves } lépés
# 8a4300
retry-title = Te vs. AiBot
# 15abc0
retry-turn = Te jössz { $mark }
# 8c6614
retry-won = Nyertél!
# 4b02ca
verdict-wins = Ez a nyerő lépés.
# f6fc8a
verdict-keeps-win = Jó: megmarad a biztos győzelem.
# 9b5446
verdict-holds-draw = Jó: tartja a döntetlent.
# 79d162
verdict-already-lost = Tökéletes játék ellen ez már vesztett állás volt.
# 9c06e7
verdict-misses-win = Pontatlanság: elszalaszt egy biztos győzelmet.
# 0f5d78
verdict-loses = Hiba: tökéletes játék ellen veszít.
# 571c3d
verdict-looks-good = Jónak tűnik.
# ac83a3
verdict-looks-lost = Nem látszik jobb lépés, de az állás vesztettnek tűnik.
# d37634
verdict-looks-doubtful = Kétesnek tűnik.
# 7d699f
verdict-looks-bad = Hibának tűnik.
# baaa7a
alt-start = Ultimate amőba. A táblák és a mezők számozása soronként halad 1-től 9-ig.
# 455db8
alt-start-small = Amőba. A mezők számozása soronként halad 1-től 9-ig.
# 3ff375
alt-replay = A játék visszajátszása lépésről lépésre. Így ér véget.
# 1102ff
alt-advised = A legjobb lépést csillag jelöli: { $square }.
# a7aec4
alt-marks = Jelek: { $marks }.
# ec6622
alt-fading = Legközelebb eltűnik: { $cells }.
# 7a7670
alt-winning-line = Nyerő vonal: { $cells }.
# cb5e7e
alt-last-move = Utolsó lépés: { $square }.
# f644f2
alt-playable = A következő lépéshez nyitott táblák: { $boards }.
# 46e96e
alt-won = { $board }. tábla: { $mark } nyerte.
# cd524b
alt-board = { $board }. tábla: { $marks }.
# f4995e
leaderboard = Ranglista
# e220a0
tally = { $wins }Gy { $draws }D { $losses }V
# 2b40c6
ranked-by-wins = Sorrend: több győzelem (Gy), majd több döntetlen (D), majd kevesebb vereség (V).
# 452fb5
ranked-by-rating = Sorrend a párbajokban szerzett Élő-pontok szerint. Mindenki 1000-ről indul.
# e68a86
season = Szezon: { $month }
# 1331df
champion = 🏆 Az előző hónap bajnoka: { $names }
# d70d13
and-more = { $names } és még { $count } játékos
# 154ebd
no-champions = Itt még egy szezonnak sem volt bajnoka.
# d0b16a
provisional = A ? jelű Élő-pont kevesebb mint { $duels } párbajon alapul, és a többi mögé kerül.
# 13cb94
season-ends = A szezon vége: { $when }.
# d1fd90
season-was-empty = Abban a hónapban senki sem szerzett pontot.
# c8a3bd
season-rule = Naponta az AiBot elleni legjobb eredményed ér pontot minden változatban, valamint három ember ellen egy-egy legjobb eredményed. A döntetlen feleannyit ér.
# 958361
season-points-rule = Győzelem AiBot ellen, szintenként: { $solved }, az Ultimate változatban { $ultimate } · Ember { $person } · Rejtvény { $puzzle }
# 826af0
no-games-yet = Még nincs itt senki. Játssz a `/tictactoe` paranccsal, és légy te az első!
# 5ae28f
no-duels-yet = Még nem volt párbaj. Hívj ki valakit: `/tictactoe opponent`.
# bad61c
card-results = Eredmények
# e00487
card-honours = Elismerések
# 8d8a9b
card-puzzles-title = Rejtvények
# d27c7c
card-empty = Még nincs befejezett játék.
# d6ef92
card-rank = { $rank }. hely · { $tally }
# 434b7c
card-rating = Élő-pont ({ $variant }): { $rating }
# 35c5b9
card-rating-history = Élő-pont ({ $variant }) az utolsó { $duels } párbajban:
# f3ebc9
card-no-rating = Élő-pont: még nem volt párbaj
# 7ca331
card-streak = Győzelmi sorozat: { $streak } · Rekord: { $best }
# 498eee
card-against = { $opponent } ellen: { $tally }
# fb8534
card-beaten = 🏅 Legyőzött szintek ({ $variant }): { $levels }
# 27b465
card-head-to-head = Mérleg { $name } ellen: { $tally }
# 28358d
card-season = E havi szezonpontok: { $points }
# 0cd148
card-titles = 🏆 Megnyert szezonok: { $titles }
# 654755
card-arena-titles = 🏆 Megnyert arénák: { $titles }
# ff5ba9
card-puzzles = Megfejtett napi rejtvények: { $count }
# 5041ff
card-best-streak = Rekord: { $days }
# 2cc67e
card-best-run = Legjobb sorozat gyakorláskor: { $count }
# d19c4d
card-hidden = Nem szerepel a szerver ranglistáján.
# af87ba
puzzle-task = X lép, és { $moves } lépésben nyer
# 9b5ffa
puzzle-ages = A legrégebbitől kezdve: X: { $x }; O: { $o }
# 82fcc5
puzzle-tries = Hátralévő próbálkozások: { $left }/{ $tries }
# 24c361
puzzle-right = Így van! AiBot válasza: { $square }.
# 021bdd
puzzle-solved = Megfejtetted!
# 591e4c
puzzle-streak = Sorozat a napi rejtvényben: { $days }
# 02d37b
puzzle-out-of-tries = Nincs több próbálkozásod.
# ce8cd1
streak-rested = A sorozatod megmaradt: hét napból egy kimaradhat.
# ecb490
puzzle-ends = Vége: { $when }
# c31ef5
puzzle-today-waits = Vár a mai rejtvény.
# 48b3d6
puzzle-next = Következő rejtvény: { $when }
# c718dd
puzzle-ended = Az a rejtvény már lejárt. Itt a mai.
# 921b9c
miss-is-slow = Nem jó: { $played }. Így AiBot kitarthatna.
# 9d1915
miss-lets-win = Nem jó: { $played }. Így AiBot nyerhetne.
# 3b2b4e
miss-repeated = Nem jó: { $played }. Ezt már próbáltad, így nem számít új próbálkozásnak.
# ad3905
miss-draws = Nem jó: { $played }. Ebből döntetlen lesz.
# 51364f
miss-answer = AiBot válasza ez lenne: { $square }.
# 1ad396
miss-answer-withheld = A válasza elárulná a megoldást.
# 6b36ef
solution-move = Megoldás: { $number }. lépés (összesen { $moves })
# be7857
share-solved = { $name } megfejtette! Próbálkozás: { $number }/{ $tries }
# 53ff13
share-failed = { $name } nem boldogult a mai rejtvénnyel.
# fd3c90
share-solvers = Eddigi megfejtők itt: { $count } · { $names }
# d07198
share-no-solvers = Itt még senki sem fejtette meg.
# d46c4b
practice-title = Gyakorlás
# 95fec0
practice-grade = Nehézség: { $grade }/{ $grades }
# 3ebc25
practice-run = Hibátlan megfejtések zsinórban: { $run } (rekord: { $best })
# 1c10e8
grade-up = ⬆️ Feljebb léptél! Nehézség: { $grade }
# 616f0e
grade-down = ⬇️ Lejjebb léptél. Nehézség: { $grade }
# c7126b
past-note = Ezek gyakorlásra valók: nem érnek pontot, és a sorozatba sem számítanak.
# 303f7d
lesson-title = Lecke · { $variant } · { $number }/{ $steps }
# 438267
lesson-offer = Új neked ez a változat ({ $variant })? Egy egyperces lecke megmutatja, hogyan működik.
# 986adf
lesson-choice = Melyik lecke legyen?
# 8eb857
lesson-wrong = Nem jó: { $played }.
# 8d863c
lesson-right = Így van!
# 279784
lesson-learned = 🎓 Ennyi volt a lecke. Szép munka!
# 93cb6a
lesson-skipped = Kihagytad. Bármelyik befejezett rejtvény alatt visszahozza a „Lecke” gomb.
# 9c06ae
teach-win = Rakj ki három jelet egy vonalban.
# 422232
why-win = Keress két X-et egy vonalban, ahol a harmadik mező szabad.
# c88d73
teach-block = O-nak két jele van egy vonalban: védd ki.
# 0d2420
why-block = O befejezné a vonalát, és nyerne.
# 2227b5
teach-fork = Hozz létre villát: egy lépést, amely két vonalon fenyeget.
# 0ce552
why-fork = Ez legfeljebb egy fenyegetés, egyet pedig O ki tud védeni.
# 1735fe
teach-stop-fork = O két jeléből villa lehet: foglalj el egy mezőt, ahol a vonalaik keresztezik egymást.
# 055b32
why-stop-fork = Így O egyszerre két vonalon fenyegethetne.
# a9d73a
teach-fade = Csak három jeled lehet: lépj bárhová, és figyeld a halvány X-et.
# 06bcea
why-fade = A legrégebbi jeled eltűnt.
# fe08a1
teach-own-mark = Nyerj olyan vonallal, amelyhez nem kell a halvány X.
# e075e8
why-own-mark = A halvány X eltűnik, amint lépsz, így nem lehet a vonalad része.
# 7ba149
teach-old-block = Mindkét halvány jel mindjárt eltűnik: legyen két jeled egy olyan vonalban, amely átmegy a halvány O-n.
# d22300
why-old-block = A halvány X-ed is eltűnik, ezért a legújabb jeledre és a halvány O mezőjére építs.
# 657902
teach-send = A meződ jelöli ki AiBot következő tábláját: küldd a jobb felsőre.
# fb7642
why-send = Csak a jobb felső mező küldi AiBotot a jobb felső táblára.
# 7954c4
teach-board = Három jel egy vonalban megnyeri a kis táblát: nyerd meg ezt.
# b47864
why-board = Keresd meg a két, egy vonalban álló jeledet a sárga táblán.
# e239ef
teach-free = Már megnyert táblára küldtek, ezért válassz bármelyik táblát, majd egy mezőt.
# 5f5119
why-free = A megnyert vagy betelt tábla mindig szabad választást ad.
# c9d41a
teach-safe = Küldd AiBotot olyan táblára, amelyet nem tud megnyerni.
# 2a077a
why-safe = O-nak két jele van egy vonalban azon a táblán, ahová ez a mező vezet.
# 567b01
teach-trap = Három tábla egy vonalban nyer, így a jobb felső kell neked: küldd AiBotot oda, ahonnan bármely válasza után ott léphetsz.
# 3900d4
why-trap = Onnan AiBot máshová is küldhetne. Keress olyan táblát, amelynek szabad mezői a jobb felsőre vagy szabad választáshoz vezetnek.
# c9cd55
name-label = A neved (legfeljebb { $most } karakter)
# fdeff0
name-placeholder = Hagyd üresen, ha a megjelenítendő nevedet használnád
# df5005
name-saved = Név elmentve. A következő lépéstől ez látszik a tábláidon.
# dbbb18
name-unreadable = Nem tudtam beolvasni az űrlapot, így a neved nem változott. Próbáld újra.
# 1c882b
name-too-long = Ez a név túl hosszú. Legfeljebb { $most } karakter lehet.
# 1a4b92
name-control = A névben sortörés vagy vezérlőkarakter van. Kérlek, hagyd ki.
# d717ee
name-invisible = Ez a név láthatatlan lenne. Legyen benne legalább egy betű, szám vagy szimbólum.
# 65ab23
name-piled-up = A névben túl sok ékezet van egy betűn. Kérlek, használj kevesebbet.
# 679293
help-vanishing = Három jel egy vonalban nyer. A negyedik jeled eltünteti a legrégebbit, amely előtte elhalványul. 50 lépés után döntetlen.
# 8fb15a
help-ultimate = Kilenc kis tábla. Amelyik mezőre lépsz, az annak megfelelő táblára küldöd az ellenfeled; ha azt már megnyerték vagy betelt, szabadon választhat. Nyerj meg három táblát egy vonalban.
# 3ce265
help-ultimate-boards = A kis táblát három, egy vonalban álló jel nyeri meg. A képen a sárga táblára kerül a következő lépés, a sötét mező pedig az utolsó lépés.
# 1edfc1
help-play = Válassz szintet a tábla alatti menüben, a Könnyűtől felfelé. Az Eltűnő és az Ultimate változathoz a „Több” gomb vezet (`/tictactoe variant`). A „Tipp” megmutatja a legjobb lépést, az „Elemzés” pedig azt, hol fordult meg a játék.
# 6a9367
help-commands =
    `/tictactoe`: játék AiBot ellen. Az `opponent` opcióval egy barátoddal játszhatsz.
    `/daily`: a napi rejtvény.
    `/games`: a befejezetlen és a legutóbbi játékaid.
    `/score`: a ranglista, a szezon vagy egy játékos adatlapja.
    `/forget-me`: az adataid törlése.
# bfcdc3
help-duels =
    A `/tictactoe opponent` egy embert hív ki, az `anyone` pedig azt, aki elsőként elfogadja.
    Egy lépésre 2 perc jut, a `pace` opcióval 24 óra.
    Ha az ellenfeled késik, a „Győzelmet kérek” gomb először figyelmezteti.
    Ha egy eszközön játszanátok, válaszd a tábla alatt a „Két játékos” lehetőséget.
# 987c78
help-managers =
    `/settings`: a szerver alapbeállításai, nyelve és napi posztja.
    `/moderate`: név zárolása vagy játékos elrejtése.
    `/arena`: időre menő bajnokság indítása most vagy később.
    `/score-export`: az eredmények letöltése.
    `/score-reset`: az eredmények nullázása.
# 3f9e1e
help-stored = Tárolom a Discord-azonosítódat és a neveidet, a játékaidat, az eredményeidet, a rejtvénysorozatodat és azt, hogy hol játszottál. Az üzeneteidet sosem olvasom. A `/forget-me` törli az adataidat.
# 303d86
topic-commands = Parancsok
# b6931d
topic-rules = Szabályok
# 4994dc
topic-duels = Párbajok
# f33af4
topic-managers = Adminok
# bcffb0
topic-privacy = Adatvédelem
# 964d78
privacy-policy = Adatvédelmi tájékoztató
# 201a05
contact = Kapcsolat: { $contact }
# 7ab2c3
forget-question = Törlöd a neveidet, eredményeidet és játékaidat minden szerveren? A folyamatban lévő párbajok feladottnak számítanak, az ellenfelek eredményei megmaradnak. Ez nem vonható vissza.
# 86dca1
forget-done = Kész. Töröltem az azonosítódat és a neveidet.
# b1e0dc
forget-done-but-restricted = Kész. Csak az azonosítód marad meg ott, ahol egy admin zárolta a nevedet, vagy elrejtett a ranglistáról.
# c0785e
reset-question = Nullázod a szerver összes eredményét, Élő-pontját, bajnoki címét és arénadobogóját? Ez nem vonható vissza.
# 4ede02
reset-player-question = Nullázod { $name } eredményeit, Élő-pontjait, bajnoki címeit, arénapontjait és választott nevét ezen a szerveren? Ez nem vonható vissza.
# 6a2d5b
reset-done = Kész. Nulláztam az eredményeket.
# bba3af
cancelled = Megszakítva. Semmi sem változott.
# 7c0476
settings-title = A szerver beállításai
# 77c188
settings-usage = Az elmúlt 7 nap (és az előző 7): játékosok { $players } ({ $players_before }) · játékok { $games } ({ $games_before }) · rejtvények { $puzzles } ({ $puzzles_before })
# 3cd841
settings-zone = Időzóna: { $zone }, a helyi idő { $time }
# f1e1bf
settings-no-zone = Időzóna: nincs megadva. Így állíthatod be: `/settings timezone`.
# 6c8fd8
settings-post-ready = Napi poszt: ki (beállított időpont: { $time })
# 23cf1c
settings-post-skipped = ⚠️ Ki kellett hagynom egy posztot itt: { $channel }. A következőt megpróbálom.
# fc7033
settings-post-off = Napi poszt: ki
# a40b78
settings-post-on = Napi poszt: { $channel }, ekkor: { $time }
# e0cd1b
settings-posts-stopped = ⚠️ Leálltak a posztjaim itt: { $channel }.
# 1d6a43
announce-stopped = A napi poszt leállt. A `/settings` paranccsal visszakapcsolhatod.
# 8fe1a8
settings-note = Koppints a módosításhoz; azonnal mentem. A játékos saját szintje és a parancs opciói elsőbbséget élveznek.
# 57363f
settings-option = { $subject }: { $value }
# 08d827
settings-level = Alapértelmezett szint
# 963016
settings-usual-level = változatfüggő
# 7c2065
settings-variant = Alapértelmezett változat
# e72819
settings-language = Nyelv
# 6e76fa
settings-own-language = mindenkinek a sajátja
# 111185
settings-shared = Közös üzenetek: { $language }
# d7deff
settings-names-on = Választott nevek: be
# f8a16d
settings-names-off = Választott nevek: ki
# 8e2ae9
settings-games-public = AiBot-játékok: nyilvános
# c88386
settings-games-private = AiBot-játékok: privát
# 606ff5
moderate-title = Választott nevek és korlátozások
# 421c4f
moderate-none = Itt senkinek sincs választott neve vagy korlátozása.
# 1f1d07
moderate-chosen = Választott név: { $name }
# 927990
moderate-no-chosen = Nincs választott neve.
# 686195
moderate-free = Nincs korlátozás.
# 18685f
is-locked = 🔒 Név zárolva
# b5725a
is-hidden = 🙈 Elrejtve a ranglistáról
# 749322
export-done = Itt vannak a szerver eredményei. Játékosok: { $rows }
# 1cd42a
export-workbook = Az .xlsx fájlban minden megvan, amit a nullázás töröl. A .csv fájlban a fő táblázat van.
# d6f229
export-no-workbook = A teljes munkafüzetet nem tudom elküldeni, így a nullázás többet törölne, mint ami ebben a fájlban van. A bot üzemeltetője a `tictactoe export --workbook` paranccsal lekérheti.
# 3b96af
export-cut = A teljes táblázat túllépi a Discord fájlméretkorlátját, ezért ez csak az első { $rows } sor. A bot üzemeltetője a `tictactoe export` paranccsal az összeset lekérheti.
# 2b340d
export-no-files = Itt nem tudok fájlt küldeni. Add meg nekem a „Fájlok csatolása” jogosultságot, vagy próbáld egy másik csatornán.
# 3f14b3
champion-role = Bajnoki rang
# 20186d
no-role = Nincs rang
# 3d6366
role-off = Bajnoki rang: ki
# 104fee
role-on = Bajnoki rang: { $role }
# 0617fd
role-note = Az előző hónap bajnokai kapják ezt a rangot, amíg a következő hónapéi át nem veszik. Olyat válassz, amelynek nincs saját jogosultsága.
# 3d99a3
role-failed = ⚠️ Nem tudtam átadni, naponta újrapróbálom.
# cfe426
role-you-lack-permission = Ehhez „Rangok kezelése” jogosultság kell.
# e516d4
role-above-you = Ez a rang nincs a legmagasabb rangod alatt. Válassz alacsonyabbat.
# ddd531
role-has-permissions = Ennek a rangnak olyan jogosultságai vannak, amelyek az @everyone rangnak nincsenek. Vedd el őket, vagy válassz másikat.
# 7e3b21
role-not-givable = Ezt a rangot senki sem oszthatja ki. Válassz másikat.
# 61cc57
role-gone = Ezt a rangot törölték. Válassz másikat.
# 334b96
role-i-lack-permission = Szükségem van a „Rangok kezelése” jogosultságra. Add meg a rangomnak itt: Szerverbeállítások, Rangok.
# c27179
role-above-me = Ez a rang az enyém fölött van. Húzd fölé a rangomat itt: Szerverbeállítások, Rangok.
# 6f18be
role-refused = Szükségem van a „Rangok kezelése” jogosultságra, és a rangomnak minden általam kiosztott rang fölött kell lennie.
# 6a887d
role-unreachable = A Discord nem válaszolt. Próbáld újra egy pillanat múlva.
# da330a
post-solvers = A tegnapi megfejtők
# a0ffd2
post-try = { $number }. próbálkozás: { $names }
# 619a68
post-leaders = Szezon: { $month }, pontok szerint
# 1335f3
post-no-leaders = Még nincsenek pontok
# 03ce1c
refusal-cannot-post = Ide nem tudok üzenetet küldeni.
# 48f55c
obstacle-not-a-member = Előbb egy adminnak hozzá kell adnia engem a szerverhez.
# 1f13e1
obstacle-cannot-view = A szerver tagjának kell lennem, „Csatorna megtekintése” jogosultsággal. Privát gondolatmenetben említs meg, hogy beléphessek.
# bcdbea
obstacle-cannot-send = Szükségem van az „Üzenetek küldése” jogosultságra.
# 2bec86
obstacle-cannot-send-in-threads = Szükségem van az „Üzenetek küldése gondolatmenetekben” jogosultságra.
# 329ceb
obstacle-channel-gone = A csatornát törölték.
# 1ed2ea
obstacle-thread-closed = A gondolatmenet zárolva vagy archiválva van.
# 0d3e3d
obstacle-refused = A Discord elutasította a posztomat. Próbáld egy másik csatornán.
# f002e5
weekday-1 = hétfő, hetfo, hétfö, hétfőn, hetfon, hét, het, hé, h
# f452a1
weekday-2 = kedd, kedden, ke, k
# 65d883
weekday-3 = szerda, szerdán, szerdan, szer, sze
# 77aeed
weekday-4 = csütörtök, csutortok, csütörtökön, csutortokon, csüt, csut, cs
# e2ec20
weekday-5 = péntek, pentek, pénteken, penteken, pén, pen, pé, p
# 5b499e
weekday-6 = szombat, szombaton, szomb, szom, szo
# 9f70a7
weekday-7 = vasárnap, vasarnap, vas, va, v
# 1a0ddb
arena = Aréna
# 83568a
arena-ends = Vége: { $when }. Bármikor be- és kiszállhatsz!
# b968cb
arena-over = Az aréna véget ért.
# 32bec4
arena-end-question = Lezárod most az arénát mindenki számára?
# 2e44d3
arena-running = Ezen a csatornán már fut ez az aréna. Zárd le, ha újat indítanál.
# d9091e
arena-weekly = Hetente
# 076330
arena-starts =
    Kezdés: { $time } ({ $when })
    Időtartam: { $minutes } perc
# 7c0558
arena-called-off = Lefújva: { $time }
# 87fb90
arena-clash = Arra az időpontra itt már ez az aréna van betervezve. Fújd le, vagy válassz másik időpontot.
# f4467c
arena-call-off-question = Lefújod ezt az arénát mindenki számára?
# 49f04a
arena-call-off-weekly-question = Csak ezt a hetet hagyod ki, vagy lezárod a heti sorozatot?
# f50fef
arena-reminder-on = Pingellek, amikor indul az aréna ({ $when }).
# b8a334
arena-series-ended = A heti sorozat véget ért.
# 5fe13c
arena-reminder-weekly = Pingellek, amikor indul az aréna ({ $when }), majd minden héten, amíg ki nem hagysz hármat egymás után.
# b37806
arena-no-podium = Ide nem tudok üzenetet küldeni, ezért a végén az „Állás” gombbal nézd meg, ki nyert.
# 93605e
arena-reminder-off = Rendben, nem pingellek.
# 1d1654
arena-begun = 🔔 Elindult az aréna! { $names }
# 9c7037
arena-well-played = Szép játék volt, { $names }!
# 540bb8
arena-next-week = Következő aréna: { $time }
# bbefc1
arena-no-games-yet = Még nincs befejezett játék. Az „Állás” gombbal frissíthetsz.
# cc232f
arena-no-games = Nincs befejezett játék.
# 58871f
arena-unfinished = Néhány játék még tart, így ez még változhat. Végeredmény legkésőbb: { $when }.
# a8804f
arena-place = { $name }: { $place }. hely ({ $players } játékosból)
# beaa76
arena-time-left = { $minutes } perc van hátra
# a07042
arena-too-late = Nem jár arénapont: a dobogó már végleges volt.
# 0954e6
arena-come-back = Lemaradtál a játékodról? Ha visszaértél, koppints a „Játék” gombra.
# 551ca5
arena-score = { $points } pont · { $wins }Gy
# 238e37
arena-rule = A győzelem 2 pont, a döntetlen 1. Ellenfelenként csak az első { $most } játékod ér pontot.
# b14d98
arena-tie-break = Pontegyenlőségnél a több győzelem dönt, majd az, hogy ki érte el előbb a pontszámot.
# 82cbc6
arena-waiting =
    A várakozásod vége: { $when }.
    Ha addig jön ellenfél, pinget kapsz. Ha nem, koppints újra a „Játék” gombra.
# 4880a4
arena-same-opponent = Csak az előző ellenfeled szabad. Koppints a „Játék” gombra, ha újra megmérkőznél vele.
# e19e57
arena-left = Már nem vársz ellenfélre.
# 71e614
arena-not-waiting = Már nem vártál ellenfélre. Ha van játékod, a `/games` megtalálja.
# f2195e
arena-paired = { $name }, indul a játékod az arénában!
# f34a43
arena-no-show = Késik az ellenfeled első lépése? Az „Új ellenfél” gombbal játék nélkül nyerhetsz ({ $when }).
# 63d1bb
arena-uncounted = Nem jár arénapont: már megvolt köztetek { $most } játék.
# a61cf7
arena-gains = Arénapontok: { $gains }
# a59fdb
busy = Most kicsit sok a dolgom. Próbáld újra egy pillanat múlva.
# 071307
one-moment = Egy pillanat: sok a dolgom ezen a szerveren. Próbáld újra kicsit később.
# fbc01f
cut-short = Bocsi, ez félbeszakadt, így lehet, hogy még nem törlődött minden. Kérlek, futtasd újra.
# 88ca82
fault = Bocsi, valami elromlott nálam. A játékod megvan, próbáld újra.
# 153fd2
answer-follows = ⏳ Egy pillanat. Ha nem jön válasz, próbáld újra.
# 63d3d2
thread-closed = Ez a gondolatmenet zárolva vagy archiválva van, így itt nem tudom ezt megmutatni. Semmi sem veszett el: a folytatáshoz nyisd meg újra.
# 60c86c
hidden-post = A Discord ezt csak neked mutatta meg, talán a lassított mód miatt. Próbáld újra kicsit később, vagy kérj meg egy admint, hogy adjon hozzá engem a szerverhez.
# 25dadc
hidden-board = A Discord ezt a táblát csak neked mutatta meg, talán a lassított mód miatt. Kicsit később küldd el újra a `/games` paranccsal, vagy kérj meg egy admint, hogy adjon hozzá engem a szerverhez.
# a4f335
hidden-warning = A Discord ezt a figyelmeztetést csak neked mutatta meg, talán a lassított mód miatt, ezért nem számít. Kicsit később kérd újra a győzelmet, vagy kérj meg egy admint, hogy adjon hozzá engem a szerverhez.
# 69e9b8
illegal-game-over = A játék véget ért.
# c09353
illegal-taken = Ez a mező foglalt.
# 5c326b
illegal-closed-board = Ezt a táblát már megnyerték, vagy betelt.
# d86c7a
illegal-off-board = A lépések számozása: 0–{ $last }.
# 2d3671
illegal-wrong-board = Most másik táblán kell lépni: { $board }.
# a48eb6
refusal-game-gone = Ez a játék már nincs meg. Indíts újat: `/tictactoe`.
# 6d78da
refusal-not-your-game = Ez valaki más játéka. Indíts sajátot!
# 92a150
refusal-not-your-duel = Ez két másik játékos párbaja. Indíts saját játékot!
# 3191cb
refusal-not-your-turn = Még nem te jössz.
# 9ff888
refusal-own-turn = Te jössz, így nem kérheted a győzelmet.
# a0ac7f
refusal-too-early = Még nem lehet: az ellenfelednek { $seconds } másodperce van hátra.
# 1d682f
refusal-too-early-minutes = Még nem lehet: az ellenfelednek { $minutes } perce van hátra.
# 01d3fb
refusal-too-early-hours = Még nem lehet: az ellenfelednek { $hours } órája van hátra.
# 1abc43
refusal-claim-elsewhere = Ott kérd a győzelmet, ahol az ellenfeled látja a figyelmeztetést: { $channel }. A `/games` odaviszi a táblát.
# 427a0e
refusal-still-warning = Még nem lehet: a figyelmeztetés úton van. Ha nem jelenik meg, próbáld újra egy pillanat múlva.
# 6c620b
refusal-not-your-question = Ez a kérdés másnak szól.
# ea8561
left-out-first = A `first` kimaradt: ez már eldőlt.
# acae6a
left-out-pace = A `pace` kimaradt: párbajokhoz való, az `opponent` vagy az `anyone` mellé.
# 49c264
refusal-period-with-filter = A szezon egyetlen ranglista minden játékra és játékosra. A `period` opciót önmagában használd.
# 13cf4e
refusal-opponent-not-here = Ő nem tagja ennek a szervernek, így itt nem hívhatod ki.
# 766d7e
refusal-no-hint = Tippet csak AiBot elleni, még tartó játékban kérhetsz.
# 408086
refusal-no-review = A játékot akkor elemezheted, ha már véget ért.
# 0366e8
refusal-not-yours-to-share = A játékot csak a résztvevői oszthatják meg.
# b9d676
refusal-already-shared = Ez már meg van osztva. Ha nem jelent meg, próbáld újra két perc múlva.
# 5755a0
refusal-not-your-challenge = Ez a kihívás résztvevőinek szól. Indíts sajátot: `/tictactoe`.
# 8ed2fd
refusal-own-challenge = Ez a saját kihívásod. Másnak kell elfogadnia.
# f1519a
refusal-challenge-closed = Valaki megelőzött. Indíts saját kihívást: `/tictactoe`.
# 9e531f
refusal-already-duelling = Már van itt egy párbajotok. A `/tictactoe opponent` visszahozza a tábláját.
# c55fd5
refusal-challenged-self = Magadat nem hívhatod ki. Ha mindkét oldalon játszanál, válaszd a tábla alatt a „Két játékos” lehetőséget.
# def88f
refusal-challenged-bot = Más botok nem játszhatnak. Válassz egy embert, vagy hagyd ki az `opponent` opciót, és játssz velem.
# f42cb5
refusal-opponent-and-anyone = Az `opponent` és az `anyone` közül csak az egyiket használd.
# 65a277
left-out-difficulty = A `difficulty` kimaradt: AiBot elleni játékokhoz való.
# 928b1f
refusal-bot-first-in-duel = AiBot nem játszik párbajban. A `first` értéke legyen „Én”, „Az ellenfelem” vagy „Véletlenszerű”.
# 953f05
refusal-nobody-here = Ezt a csevegést csak mi ketten látjuk. Párbajt szerveren vagy csoportban indíts.
# b3418f
refusal-hidden-board = A Discord itt csak neked mutatná a táblát. Kérj meg egy admint, hogy adjon hozzá engem a szerverhez, vagy játssz közvetlen üzenetben.
# 87a1ae
refusal-opponent-cannot-see = Ő nem látja ezt a csatornát. Hívd ki egy olyanon, amelyet lát.
# 37dc2f
refusal-not-a-manager = Ehhez „Szerver kezelése” jogosultság kell egy szerveren.
# 3311d3
refusal-name-locked = A szerver egyik adminja zárolta a nevedet, így itt nem választhatsz nevet.
# 6e779c
refusal-names-off = Ezen a szerveren ki vannak kapcsolva a választott nevek.
# b52fd3
refusal-arena-gone = Ez az aréna már nincs meg.
# 45f290
refusal-hidden-from-arena = Egy admin elrejtett a szerver ranglistájáról, így az itteni arénákban nem indulhatsz.
# b3a91e
refusal-not-your-arena = Ehhez „Szerver kezelése” jogosultság kell, hacsak nem te hoztad létre az arénát.
# fcfd86
refusal-bad-start = Nem értem ezt a kezdést. Adj meg időpontot (például `20:00`, `fri 20:00` vagy `2027-01-08 20:00`) vagy várakozási időt (például `90m` vagy `3d`).
# fb1f99
refusal-ambiguous-start = Időpontra vagy várakozási időre gondolsz? Írd így: { $time } vagy { $wait }.
# b12e30
refusal-no-zone = A szervernek még nincs időzónája. Egy admin beállíthatja: `/settings timezone`.
# afbbb1
refusal-unknown-zone = Nem ismerem fel ezt az időzónát. A legközelebbiek: { $names }. Adj meg egy nagyvárost a saját időzónádból.
# 1ef464
refusal-bad-time = Nem értem ezt az időpontot. Így írd: `18:00`.
# 94ab1e
refusal-start-range = A kezdésnek a jövőben kell lennie, { $days } napon belül.
# 7f122c
refusal-too-many-arenas = Egy csatornán legfeljebb { $most } aréna lehet betervezve. A `/games` felsorolja őket.
# 322c5d
refusal-forgotten = Az adataidat épp most töröltem, ezért ezt nem mentettem el.
# c44b7a
refusal-unknown = Bocsi, ezt nem ismerem. Kezdd elölről: `/tictactoe`.
# 3853a9
terminal-your-name = Hogy hívnak?
# 699b35
terminal-name-of = { $player } neve:
# fa4330
terminal-quit = Kilépés
# ab7db5
terminal-type-cell = Írd be egy szabad mező számát 1-től 9-ig, vagy a fenti betűk egyikét.
# 5f5b4f
terminal-type-board-and-cell = Írd be a tábla és a mező számát (soronként 1-től 9-ig), például: 5 3
# ecdaed
terminal-game-over = A játék véget ért. Írd be a fenti betűk egyikét.
# 20e677
terminal-confirm-hint = A tipphez írd be újra a h betűt, a folytatáshoz nyomj Entert:
# a312ea
terminal-review-keys = Enter Következő · b Előző · q Kész >
# 2091a0
terminal-solution-keys = Megoldás: Enter Következő · q Kész >
# 1e3cfe
terminal-no-games-yet = Még nincs befejezett játék. Így indíthatsz egyet: tictactoe play
# 8ea9a1
analysis =
    { $mark } következik.
    Szabályos lépések: { $legal }
    Legjobb lépés: { $best }
# 30fe78
analysis-illegal = { $number }. lépés ({ $typed }): szabálytalan. { $why }
