### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = Žaisk kryžiukus-nuliukus su AiBot arba draugu
# 09c2c0
command-score = Peržiūrėk lyderių lentelę arba žaidėjo kortelę
# 31d121
command-daily = Išspręsk dienos galvosūkį
# 5f5722
command-games = Peržiūrėk savo žaidimus ir iššūkius
# 90d808
command-help = Kaip žaisti ir kas apie tave saugoma
# 02d1ac
command-forget-me = Ištrink savo vardus ir rezultatus visuose serveriuose
# e9896d
command-score-reset = Išvalyk serverio arba vieno žaidėjo rezultatus
# d9e1ed
command-score-export = Atsisiųsk serverio rezultatus kaip lentelę
# 1b015b
command-settings = Keisk serverio numatytuosius nustatymus, kalbą ir dienos įrašą
# ccba01
command-moderate = Užrakink žaidėjo vardą arba paslėpk žaidėją lyderių lentelėje
# 19da02
command-arena = Pradėk arba suplanuok riboto laiko turnyrą šiame kanale
# f2436b
command-challenge = Mesti iššūkį
# 02f348
option-difficulty = Kaip gerai žaidžia AiBot
# a037eb
option-first = Kas pradeda ir žaidžia X
# 638d31
option-variant = Žaidimo variantas
# 5cee06
option-opponent = Mesk iššūkį šiam žmogui
# 8bd073
option-anyone = Mesk iššūkį tam, kas pirmas jį priims
# 10b954
option-pace = Kiek laiko dvikovoje skiriama ėjimui
# 948ae1
option-against = Rodyti reitingus prieš žmones arba vieno lygio rezultatus
# 2bf2b1
option-player = Rodyti šio žaidėjo kortelę
# 12dd6c
option-score-variant = Skaičiuoti tik šį variantą
# b0643d
option-period = Rikiuoti pagal mėnesio sezono taškus
# 2aea25
option-reset-player = Išvalyti tik šio žaidėjo rezultatus ir pasirinktą vardą
# f8a845
option-moderate-player = Pasirink žaidėją
# 93d609
option-minutes = Trukmė minutėmis (nenurodžius – 20)
# 7cb2c1
option-arena-variant = Žaidimo variantas (nenurodžius – Nykstantis)
# a33058
option-starts = Pradžia, pvz., 20:00, pn 20:00, 90m arba 3d (nenurodžius – dabar)
# 111652
option-timezone = Serverio laiko juosta arba miestas, pvz., Europe/Vilnius
# b049b4
option-post-at = Dienos įrašo laikas, pvz., 18:00
# 18470e
option-weekly = Kartoti kas savaitę tuo pačiu metu
# 515e6d
first-me = Aš
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = Mano varžovas
# 03c9b6
first-random = Atsitiktinai
# 23cb53
pace-live = Gyvai: 2 minutės ėjimui
# 72e3d3
pace-relaxed = Neskubant: 24 valandos ėjimui
# f14981
period-all-time = Visų laikų
# fee52c
period-month = Šis mėnuo
# f9c1aa
period-last-month = Praėjęs mėnuo
# 93f105
language-name = Lietuvių
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = 1 žaidėjas
# 51d33f
second-player = 2 žaidėjas
# d82a8b
forgotten-player = Buvęs žaidėjas
# edb78b
people = Žmonės
# 70f703
two-players = Du žaidėjai
# 73a9bf
relaxed = Neskubant
# 7f58c3
variant-classic = Klasikinis
# 8b4343
variant-vanishing = Nykstantis
# 3d2a4b
variant-ultimate = Didysis
# cb94ee
level-easy = Lengvas
# 5b802c
level-medium = Vidutinis
# 260a70
level-hard = Sunkus
# 318b84
level-unbeatable = Nenugalimas
# b0f2ec
level-master = Meistras
# 436988
level-top = Aukščiausias lygis
# 66371e
cell-1 = viršuje kairėje
# 803cee
cell-2 = viršuje per vidurį
# 79078a
cell-3 = viršuje dešinėje
# 9913a9
cell-4 = kairėje per vidurį
# 78f902
cell-5 = centre
# 267a54
cell-6 = dešinėje per vidurį
# 3c1f63
cell-7 = apačioje kairėje
# dfa469
cell-8 = apačioje per vidurį
# 6b9c61
cell-9 = apačioje dešinėje
# 8b92d8
square = { $cell } ({ $number })
# 2ae93a
square-ultimate = { $board } lenta, { $number } langelis
# 3c6fd3
restart = Iš naujo
# 4a3b5a
restart-as-loss = Iš naujo (pralaimėsi)
# 02cdf2
new-game = Žaisti vėl
# 56230a
try-level = { $level }?
# 77da72
change-name = Keisti vardą
# 98b83b
hint-button = Užuomina
# 529736
show-hint = Rodyti užuominą
# 3ff95a
review = Analizė
# be1c05
other-board = Atgal į lentas
# a20b03
level-menu = Lygis
# 35c111
accept = Priimti
# 7fab84
decline = Atmesti
# fdb3b7
withdraw = Atsiimti
# 7b3676
resign = Pasiduoti
# bdc6a6
claim-win = Prašyti pergalės
# d79b15
rematch = Revanšas
# a9e884
previous = Ankstesnis
# fdac33
next = Kitas
# 2b6e7b
first = Pradžia
# 0f648d
last = Pabaiga
# 9a3c3a
next-mistake = Kita klaida
# d2f083
play-from-here = Žaisti nuo čia
# 3215a9
undo = Grąžinti ėjimą
# 307618
recent = Paskutiniai
# 85a88e
more = Daugiau
# a611c3
challenge-anyone-button = Iššūkis bet kam
# bbbcf2
challenge-friend = Iššūkis draugui
# ae6aeb
daily-puzzle = Dienos galvosūkis
# 1aa95b
another-puzzle = Dar vienas
# 110779
yesterdays-puzzle = Vakarykštis
# 33b535
lesson-button = Pamoka
# 68deab
back = Grįžti
# 36f372
solution = Sprendimas
# 2251f5
share = Dalytis
# 69784a
try-again = Dar kartą
# 35198b
past-puzzles = Ankstesni galvosūkiai
# 890c3b
skip-lesson = Praleisti
# 09f695
export-first = Pirma atsisiųsti
# 7ad2c7
lock-name = Užrakinti vardą
# db3229
unlock-name = Atrakinti vardą
# 510d32
hide = Slėpti lentelėje
# 48de38
unhide = Rodyti lentelėje
# 1f745e
reset-scores = Išvalyti rezultatus
# 90cff5
play = Žaisti
# c46635
standings = Rikiuotė
# 88b28d
end-arena = Baigti areną
# 8707ae
end-arena-yes = Taip, baigti
# 90fd62
remind-me = Priminti man
# b1191b
remind-me-not = Nepriminti
# a0e0c4
call-off = Neberengti
# 7852fe
skip-this-one = Praleisti šią
# 69a878
end-series = Baigti seriją
# 3cb32e
call-off-yes = Taip, neberengti
# 2c3265
announce-here = Skelbti čia
# ec16bd
stop-announcing = Nebeskelbti
# f87378
names-on = Įjungti vardus
# 5a5967
names-off = Išjungti vardus
# 4dd8b1
games-private = Žaisti privačiai
# 793b62
games-public = Žaisti viešai
# f01906
next-opponent = Kitas varžovas
# 3fce1b
leave = Išeiti
# 3643aa
delete = Ištrinti
# a4a53d
reset = Išvalyti
# 5eb471
cancel = Atšaukti
# 3c998a
resign-yes = Taip, pasiduodu
# 35af0b
restart-yes = Taip, iš naujo
# 5c0cf5
challenge-back = Atsakyti iššūkiu
# b40d51
challenge-host = Kviesti į dvikovą neskubant
# 0002b1
past-champions = Buvę čempionai
# 454309
earlier = Anksčiau
# 1a2728
alerts-turn-on = Su pranešimais
# 5a1004
alerts-turn-off = Be pranešimų
# 9ad679
show-board = Rodyti lentą
# 1d1989
pings-turn-off = Be priminimų
# b57514
pings-turn-on = Su priminimais
# 77cc9c
versus = { $host } { $host_mark } – { $guest } { $guest_mark }
# 382881
round = { $number } raundas
# 5f0f94
rule-classic = Laimi trys ženklai vienoje linijoje.
# 211b87
rule-vanishing = Turi tris ženklus: ketvirtas pašalina seniausią.
# 6e59d7
rule-ultimate = Laimėk tris lentas vienoje linijoje. Tavo langelis lemia varžovo lentą.
# cc9631
running-score = Rezultatas: { $host } { $wins } · { $guest } { $losses } · Lygiosios { $draws }
# 2f9f64
series-score = Serija: { $host } { $wins } · { $guest } { $losses } · Lygiosios { $draws }
# 5ef7d3
options-ignored = Šis žaidimas dar vyksta. Pirma jį užbaik.
# 3810bf
question-outdated = Po mano klausimo žaidimas pasistūmėjo, tad palieku jį kaip yra.
# c5b7a6
not-scored = Šis žaidimas į rezultatus neįskaitomas.
# 829fba
hint-taken = Panaudota užuomina: pergalė ar lygiosios neįskaitomos.
# 11d318
next-game = Kitas žaidimas: { $level }
# 145a02
last-move = { $name } padarė ėjimą: { $square }.
# 1bcfe3
turn = Tavo ėjimas, { $name } { $mark }
# fa3314
moves-left = Iki lygiųjų liko ėjimų: { $moves }.
# 244ecb
pick-cell = Lenta: { $board }
# 8ee6c3
pick-board = Rinkis bet kurią lentą
# fef3f2
won = { $winner } laimėjo!
# 06894f
won-by-resignation = { $loser } pasidavė. { $winner } laimėjo!
# 18a556
won-on-time = { $loser } pritrūko laiko. { $winner } laimėjo!
# 1d0e1b
won-by-walkover = { $loser } nežaidė. { $winner } laimėjo be kovos.
# dcef90
draw = Lygiosios.
# f7e16e
no-result = Žaidimas baigėsi dar abiem nepadarius po ėjimą, tad rezultato nėra.
# f2c917
first-win = 🏅 Pirmoji pergalė prieš lygį „{ $level }“!
# c987f6
first-draw = 🏅 Prieš lygį „{ $level }“ geriau nesužais niekas!
# add8f1
season-gains = Sezono taškai: { $gains }
# 67ba5f
season-no-gain = Naujų sezono taškų nėra: įskaitomi tik geriausi dienos rezultatai.
# 7c7623
season-cut-short = Sezono taškų nėra: žaidimas baigėsi prieš { $moves } ėjimą.
# af2129
day-ends = Nauja diena prasideda { $when }.
# 0adb77
more-title = Kas toliau?
# 848242
challenge = { $guest }, { $host } meta tau kryžiukų-nuliukų iššūkį!
# 3fbc01
challenge-anyone = { $host } nori sužaisti kryžiukus-nuliukus. Kas prisijungs?
# b7e906
host-moves-first = { $host } pradeda.
# a1520d
guest-moves-first = { $host } daro antrą ėjimą.
# ad9e1b
lots-move-first = Kas pradeda, lemia burtai.
# 75d31f
challenge-expires = Galiojimo pabaiga: { $when }
# ce9706
challenge-declined = Iššūkis, kurį metė { $host }, atmestas.
# daef14
challenge-withdrawn = { $host } atsiėmė iššūkį.
# 4c6fde
challenge-expired = Iššūkis, kurį metė { $host }, nebegalioja.
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }, tavo iššūkis priimtas!
# 1a6e48
claim-wins-nothing = Kol abu nepadarėte po ėjimą, „Prašyti pergalės“ tik užbaigia žaidimą be rezultato.
# 0d0577
end-ping = { $name }, tavo dvikova baigėsi (varžovas: { $opponent }).
# eef199
move-deadline = Ėjimo terminas: { $when }
# 49f71f
rating-changes = Reitingas: { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } nori revanšo.
# 4411e1
duel-deserted = { $name }, tavo varžovas pasitraukė, tad dvikova baigta.
# 6cfa79
uncounted = Ši dvikova neįskaitoma: jūsų šiandienos limitas ({ $most }) išnaudotas.
# e85273
uncounted-hidden = Ši dvikova neįskaitoma: vieno iš jūsų nėra šio serverio lyderių lentelėje.
# ef86cd
last-chance = { $name }, paskutinė proga padaryti ėjimą! Terminas: { $when }.
# 9e42ac
turn-ping = { $name }, tavo ėjimas! { $opponent } laukia.
# af40e3
resign-question = { $name }, ar nori pasiduoti?
# 7557be
restart-question = Pradėti iš naujo? Šis žaidimas bus įskaitytas kaip pralaimėjimas.
# 1c921c
restart-unscored-question = Pradėti iš naujo? Šis žaidimas bus ištrintas.
# 23879b
pings-stopped = Šiame serveryje ėjimo priminimų nebegausi, tik paskutinį įspėjimą. Vėl juos įjungsi su `/games`.
# 4999a4
games-title = Tavo žaidimai
# b6301c
games-none = Nebaigtų žaidimų nėra. Pradėk naują su `/tictactoe`.
# e7e418
games-anyone = Bet kas
# 7bb050
games-your-turn = Tavo ėjimas
# b9fc85
games-their-turn = Varžovo ėjimas
# 419a9d
games-challenged = Meta tau iššūkį
# 985a6b
games-challenging = Dar nepriimtas
# 846a41
games-rematch = Nori revanšo
# 893435
games-open = Nori žaisti: spausk ir priimk
# 5b1820
games-missed = Iššūkis nebegalioja: spausk ir mesk savo
# 3c4d8f
games-deserted-won = Varžovas pasitraukė: laimėjai
# 81a419
games-deserted = Varžovas pasitraukė: rezultato nėra
# afb066
games-entry-over = Tas žaidimas baigtas. Sąrašas atnaujintas.
# 5ceb36
games-arena = Pabaiga { $when } · Spausk ir žaisk
# f9169b
games-arena-starts = Pradžia { $when }
# 79d87a
games-tap = Spausk numerį ir žaisk čia.
# b87c78
games-alerts = Įjungus pranešimus, paminėsiu tave, kai kas nors norės žaisti, daugiausia kartą per dieną. Jie išsijungia, jei nepasirodai { $days } d.
# f1c754
games-alerts-lapsed = Tavo pranešimai išsijungė, nes nepasirodei { $days } d.
# f2923e
games-due = terminas: { $when }
# 097a53
recent-title = Paskutiniai tavo žaidimai
# af9819
recent-none = Čia dar neturi baigtų žaidimų. Pradėk su `/tictactoe`.
# 77609c
recent-open = Spausk numerį ir pamatysi to žaidimo analizę.
# 7bb833
recent-won = Pergalė (varžovas: { $name })
# 301694
recent-drew = Lygiosios (varžovas: { $name })
# 24a99a
recent-lost = Pralaimėjimas (varžovas: { $name })
# da3a57
hint-warning = Panaudojus užuominą, šio žaidimo pergalė ar lygiosios nebus įskaitytos. Pralaimėjimas – bus.
# 962105
hint-declined = Užuomina nepanaudota.
# fc9e55
hint = Geriausias ėjimas: { $square }
# 7fb3fb
reason-wins = Šis ėjimas laimi žaidimą.
# c2f6b1
reason-blocks = Šis ėjimas užkerta kelią trims ženklams vienoje linijoje.
# 7a6bec
reason-forks = Šis ėjimas sukuria šakutę: iškart du būdus laimėti.
# c74caa
reason-forces-win = Šis ėjimas veda į garantuotą pergalę.
# db707c
reason-stops-fork = Šis ėjimas užkerta kelią šakutei: dviem grėsmėms iškart.
# 3acf5f
reason-holds-draw = Šis ėjimas išlaiko lygiąsias.
# 65d8ab
reason-delays-loss = Jei varžovas neklys, pralaimėsi, bet taip atsilaikysi ilgiausiai.
# 55aae1
reason-takes-board = Šis ėjimas laimi tą lentą.
# e16f52
reason-blocks-board = Šis ėjimas toje lentoje užkerta kelią trims ženklams vienoje linijoje.
# a896ef
reason-looks-best = Kiek matau, šis ėjimas stipriausias.
# e11363
lesson = { $mark } pralaimėjo dėl { $number } ėjimo: { $played }. Būtų išgelbėjęs ėjimas: { $better }.
# 611010
lesson-had-a-win = { $mark } pralaimėjo dėl { $number } ėjimo: { $played }. Būtų laimėjęs ėjimas: { $better }.
# 375113
lesson-estimate = { $mark } tikriausiai pralaimėjo dėl { $number } ėjimo: { $played }. Geriau: { $better }.
# f9147c
lesson-from-the-start = Joks ėjimas nebūtų išgelbėjęs { $mark }: žaidžiant be klaidų, tokia pradžia laimi.
# c4cfef
lesson-gradual = Vieno lemiamo ėjimo nebuvo: { $mark } padėtis blogėjo pamažu.
# 9fe6f3
review-no-mistakes = Nepadarei nė vienos klaidos.
# 2761c4
review-mistakes =
    { $count ->
        [1] Padarei vieną klaidą, { $number } ėjimu: { $played }.
       *[other] Tavo klaidų: { $count }. Daugiausia lėmė { $number } ėjimas: { $played }.
    }
# 8fded0
with-a-hint = Su užuomina
# fe6708
review-move = Ėjimas { $number } iš { $moves }
# ab667a
review-better = Geriau: { $square }.
# 376b56
review-estimate = Didžiajame variante vertinimai apytiksliai.
# 6b97f5
review-graph = Kas turėjo persvarą, pagal ėjimus: { $spans }.
# 51b900
even = apylygiai
# ac84c7
move-count = Ėjimų: { $moves }
# 8a4300
retry-title = Tu prieš AiBot
# 15abc0
retry-turn = Tavo ėjimas { $mark }
# 8c6614
retry-won = Laimėjai!
# 4b02ca
verdict-wins = Šis ėjimas laimi žaidimą.
# f6fc8a
verdict-keeps-win = Gerai: išlaiko garantuotą pergalę.
# 9b5446
verdict-holds-draw = Gerai: išlaiko lygiąsias.
# 79d162
verdict-already-lost = Prieš neklystantį varžovą žaidimas jau buvo pralaimėtas.
# 9c06e7
verdict-misses-win = Netikslumas: paleista garantuota pergalė.
# 0f5d78
verdict-loses = Klaida: prieš neklystantį varžovą tai pralaimėjimas.
# 571c3d
verdict-looks-good = Atrodo gerai.
# ac83a3
verdict-looks-lost = Nieko geresnio nematyti, bet padėtis atrodo pralaimėta.
# d37634
verdict-looks-doubtful = Atrodo abejotinai.
# 7d699f
verdict-looks-bad = Panašu į klaidą.
# baaa7a
alt-start = Didieji kryžiukai-nuliukai. Lentos ir langeliai sunumeruoti eilutėmis nuo 1 iki 9.
# 455db8
alt-start-small = Kryžiukai-nuliukai. Langeliai sunumeruoti eilutėmis nuo 1 iki 9.
# 3ff375
alt-replay = Žaidimo pakartojimas, ėjimas po ėjimo. Štai kaip jis baigiasi.
# 1102ff
alt-advised = Žvaigždutė žymi geriausią ėjimą: { $square }.
# a7aec4
alt-marks = Ženklai: { $marks }.
# ec6622
alt-fading = Netrukus išnyks: { $cells }.
# 7a7670
alt-winning-line = Pergalės linija: { $cells }.
# cb5e7e
alt-last-move = Paskutinis ėjimas: { $square }.
# f644f2
alt-playable = Kitam ėjimui atviros lentos: { $boards }.
# 46e96e
alt-won = { $board } lenta: laimėjo { $mark }.
# cd524b
alt-board = { $board } lenta: { $marks }.
# f4995e
leaderboard = Lyderių lentelė
# e220a0
tally = { $wins }P { $draws }L { $losses }Pr
# 2b40c6
ranked-by-wins = Lemia pergalės (P), tada lygiosios (L), tada mažiau pralaimėjimų (Pr).
# 452fb5
ranked-by-rating = Lemia dvikovų Elo reitingas. Visi pradeda nuo 1000.
# e68a86
season = Sezonas { $month }
# 1331df
champion = 🏆 Praėjusį mėnesį laimėjo: { $names }
# d70d13
and-more = { $names } ir dar { $count }
# 154ebd
no-champions = Čia dar nė vienas sezonas neturėjo čempiono.
# d0b16a
provisional = Reitingas su ? gautas iš mažiau nei { $duels } dvikovų ir rikiuojamas žemiau kitų.
# 13cb94
season-ends = Sezono pabaiga { $when }.
# d1fd90
season-was-empty = Tą mėnesį niekas nepelnė taškų.
# c8a3bd
season-rule = Kasdien taškų duoda geriausias tavo rezultatas prieš AiBot kiekviename variante ir po vieną geriausią prieš tris žmones. Už lygiąsias – pusė.
# 958361
season-points-rule = Pergalė prieš AiBot pagal lygį: { $solved }, Didžiajame variante – { $ultimate } · Žmogus { $person } · Galvosūkis { $puzzle }
# 826af0
no-games-yet = Čia dar nieko nėra. Sužaisk `/tictactoe` ir pralaužk ledus!
# 5ae28f
no-duels-yet = Dvikovų dar nebuvo. Mesk kam nors iššūkį su `/tictactoe opponent`.
# bad61c
card-results = Rezultatai
# e00487
card-honours = Laimėjimai
# 8d8a9b
card-puzzles-title = Galvosūkiai
# d27c7c
card-empty = Baigtų žaidimų dar nėra.
# d6ef92
card-rank = { $rank } vieta · { $tally }
# 434b7c
card-rating = Reitingas ({ $variant }): { $rating }
# 35c5b9
card-rating-history = Reitingas ({ $variant }) per pastarąsias dvikovas ({ $duels }):
# f3ebc9
card-no-rating = Reitingas: dvikovų dar nebuvo
# 7ca331
card-streak = Pergalių serija: { $streak } · Rekordas: { $best }
# 498eee
card-against = Balansas ({ $opponent }): { $tally }
# fb8534
card-beaten = 🏅 Įveikti lygiai ({ $variant }): { $levels }
# 27b465
card-head-to-head = Tarpusavio balansas ({ $name }): { $tally }
# 28358d
card-season = Šio mėnesio sezono taškai: { $points }
# 0cd148
card-titles = 🏆 Sezonų titulai: { $titles }
# 654755
card-arena-titles = 🏆 Arenų titulai: { $titles }
# ff5ba9
card-puzzles = Išspręsta dienos galvosūkių: { $count }
# 5041ff
card-best-streak = Rekordas: { $days }
# 2cc67e
card-best-run = Geriausia treniruočių serija: { $count }
# d19c4d
card-hidden = Nėra šio serverio lyderių lentelėje.
# af87ba
puzzle-task =
    { $moves ->
        [one] X pradeda ir laimi per { $moves } ėjimą
        [few] X pradeda ir laimi per { $moves } ėjimus
       *[other] X pradeda ir laimi per { $moves } ėjimų
    }
# 9b5ffa
puzzle-ages = Nuo seniausio: X – { $x }; O – { $o }
# 82fcc5
puzzle-tries = Liko bandymų: { $left } iš { $tries }
# 24c361
puzzle-right = Teisingai! AiBot atsakė: { $square }.
# 021bdd
puzzle-solved = Išspręsta!
# 591e4c
puzzle-streak = Dienos galvosūkių serija: { $days }
# 02d37b
puzzle-out-of-tries = Bandymų nebeliko.
# ce8cd1
streak-rested = Tavo serija tęsiasi: vieną dieną iš septynių galima praleisti.
# ecb490
puzzle-ends = Pabaiga { $when }
# c31ef5
puzzle-today-waits = Tavęs laukia šiandienos galvosūkis.
# 48b3d6
puzzle-next = Kitas galvosūkis { $when }
# c718dd
puzzle-ended = Tas galvosūkis jau baigėsi. Štai šiandienos.
# 921b9c
miss-is-slow = Netinka: { $played }. Tada AiBot galėtų atsilaikyti.
# 9d1915
miss-lets-win = Netinka: { $played }. Tada AiBot galėtų laimėti.
# 3b2b4e
miss-repeated = Netinka: { $played }. Tai jau bandei, tad bandymo neprarandi.
# ad3905
miss-draws = Netinka: { $played }. Tai baigiasi lygiosiomis.
# 51364f
miss-answer = AiBot atsakytų: { $square }.
# 1ad396
miss-answer-withheld = Jo atsakymas išduotų sprendimą.
# 6b36ef
solution-move = Sprendimas: { $number } žingsnis iš { $moves }
# be7857
share-solved = { $name } išsprendė { $number } bandymu iš { $tries }!
# 53ff13
share-failed = { $name } šiandienos galvosūkio neįveikė.
# fd3c90
share-solvers = Čia jau išsprendė: { $count } · { $names }
# d07198
share-no-solvers = Čia jo dar niekas neišsprendė.
# d46c4b
practice-title = Treniruotė
# 95fec0
practice-grade = { $grade } pakopa iš { $grades }
# 3ebc25
practice-run = Iš eilės išspręsta be klaidų: { $run } (rekordas: { $best })
# 1c10e8
grade-up = ⬆️ Pakilai į { $grade } pakopą!
# 616f0e
grade-down = ⬇️ Nusileidai į { $grade } pakopą.
# c7126b
past-note = Jie skirti treniruotei: be taškų ir be serijos.
# 303f7d
lesson-title = Pamoka · { $variant } · { $number } iš { $steps }
# 438267
lesson-offer = Variantas „{ $variant }“ tau naujas? Minutės pamoka parodys, kaip žaisti.
# 986adf
lesson-choice = Kuri pamoka?
# 8eb857
lesson-wrong = Netinka: { $played }.
# 8d863c
lesson-right = Teisingai!
# 279784
lesson-learned = 🎓 Pamoka baigta. Šaunu!
# 93cb6a
lesson-skipped = Praleista. Ją grąžins mygtukas „Pamoka“ po bet kuriuo baigtu galvosūkiu.
# 9c06ae
teach-win = Sudėk tris ženklus vienoje linijoje.
# 422232
why-win = Ieškok dviejų X linijoje, kurios trečias langelis laisvas.
# c88d73
teach-block = O turi du ženklus vienoje linijoje: užkirsk kelią.
# 0d2420
why-block = O užbaigtų savo liniją ir laimėtų.
# 2227b5
teach-fork = Sukurk šakutę: vienu ėjimu grasink dviejose linijose.
# 0ce552
why-fork = Taip sukuri daugiausia vieną grėsmę, o vieną O gali atremti.
# 1735fe
teach-stop-fork = Du O ženklai gali sudaryti šakutę: užimk langelį, kuriame kertasi jų linijos.
# 055b32
why-stop-fork = Tada O galėtų grasinti iškart dviejose linijose.
# a9d73a
teach-fade = Turi tik tris ženklus: eik bet kur ir stebėk išblukusį X.
# 06bcea
why-fade = Seniausias tavo ženklas išnyko.
# fe08a1
teach-own-mark = Laimėk linija, kuriai nereikia išblukusio X.
# e075e8
why-own-mark = Išblukęs X išnyksta tau darant ėjimą, tad negali būti tavo linijos dalis.
# 7ba149
teach-old-block = Abu išblukę ženklai tuoj išnyks: sudėk du ženklus linijoje, einančioje per išblukusį O.
# d22300
why-old-block = Tavo išblukęs X irgi išnyks, tad remkis naujausiu savo ženklu ir išblukusio O langeliu.
# 657902
teach-send = Tavo langelis lemia kitą AiBot lentą: siųsk jį į viršutinę dešiniąją.
# fb7642
why-send = Tik viršutinis dešinysis langelis siunčia AiBot į viršutinę dešiniąją lentą.
# 7954c4
teach-board = Mažą lentą laimi trys ženklai vienoje linijoje: laimėk šią.
# b47864
why-board = Geltonoje lentoje ieškok dviejų savo ženklų vienoje linijoje.
# e239ef
teach-free = Tave nusiuntė į jau laimėtą lentą, tad rinkis bet kurią lentą, o tada langelį.
# 5f5119
why-free = Laimėta ar pilna lenta visada leidžia rinktis laisvai.
# c9d41a
teach-safe = Siųsk AiBot į lentą, kurios jis negali laimėti.
# 2a077a
why-safe = Lentoje, į kurią veda šis langelis, O turi du ženklus vienoje linijoje.
# 567b01
teach-trap = Laimi trys lentos vienoje linijoje, tad tau reikia viršutinės dešiniosios: siųsk AiBot ten, kur bet koks jo atsakymas leis tau joje žaisti.
# 3900d4
why-trap = Iš ten AiBot galėtų nusiųsti tave kitur. Rask lentą, kurios laisvi langeliai veda į viršutinę dešiniąją arba leidžia rinktis laisvai.
# c9cd55
name-label = Tavo vardas (iki { $most } simb.)
# fdeff0
name-placeholder = Palik tuščią, jei nori naudoti savo rodomą vardą
# df5005
name-saved = Vardas išsaugotas. Tavo lentose jis bus rodomas nuo kito ėjimo.
# dbbb18
name-unreadable = Nepavyko perskaityti formos, tad tavo vardas nepasikeitė. Bandyk vėl.
# 1c882b
name-too-long =
    { $most ->
        [one] Šis vardas per ilgas. Naudok iki { $most } simbolio.
       *[other] Šis vardas per ilgas. Naudok iki { $most } simbolių.
    }
# 1a4b92
name-control = Varde yra eilutės lūžis arba valdymo simbolis. Pašalink jį.
# d717ee
name-invisible = Toks vardas būtų nematomas. Įrašyk bent vieną raidę, skaitmenį ar simbolį.
# 65ab23
name-piled-up = Ant vienos vardo raidės per daug diakritinių ženklų. Naudok mažiau.
# 679293
help-vanishing = Laimi trys ženklai vienoje linijoje. Ketvirtas tavo ženklas pašalina seniausią, kuris prieš tai išblunka. Po 50 ėjimų – lygiosios.
# 8fb15a
help-ultimate = Devynios mažos lentos. Tavo pasirinktas langelis siunčia varžovą į atitinkamą lentą; jei ji laimėta ar pilna, jis renkasi bet kurią. Laimėk tris lentas vienoje linijoje.
# 3ce265
help-ultimate-boards = Mažą lentą laimi trys ženklai vienoje linijoje. Paveikslėlyje geltona lenta rodo, kur daromas kitas ėjimas, o tamsus langelis – paskutinį ėjimą.
# 1edfc1
help-play = Po lenta esančiame meniu pasirink lygį, pradedant nuo Lengvo. „Daugiau“ veda į Nykstantį ir Didįjį variantus (`/tictactoe variant`). „Užuomina“ rodo geriausią ėjimą, o „Analizė“ – kur įvyko žaidimo lūžis.
# 6a9367
help-commands =
    `/tictactoe` – žaidimas su AiBot. Pridėk `opponent` ir žaisk su draugu.
    `/daily` – dienos galvosūkis.
    `/games` randa tavo nebaigtus ir paskutinius žaidimus.
    `/score` rodo lyderių lentelę, sezoną arba žaidėjo kortelę.
    `/forget-me` ištrina tavo duomenis.
# bfcdc3
help-duels =
    `/tictactoe opponent` meta iššūkį vienam žmogui, o `anyone` – tam, kas pirmas jį priims.
    Ėjimui skiriamos 2 minutės arba 24 valandos su `pace`.
    Jei varžovas vėluoja, „Prašyti pergalės“ pirmiausia jį įspėja.
    Jei nori žaisti dviese vienu įrenginiu, po lenta pasirink „Du žaidėjai“.
# 987c78
help-managers =
    `/settings` keičia serverio numatytuosius nustatymus, kalbą ir dienos įrašą.
    `/moderate` užrakina vardą arba paslepia žaidėją.
    `/arena` pradeda riboto laiko turnyrą dabar arba vėliau.
    `/score-export` atsiunčia rezultatus.
    `/score-reset` juos išvalo.
# 3f9e1e
help-stored = Saugau tavo Discord ID ir vardus, žaidimus, rezultatus, galvosūkių seriją ir tai, kur žaidei. Tavo žinučių niekada neskaitau. `/forget-me` ištrina tavo duomenis.
# 303d86
topic-commands = Komandos
# b6931d
topic-rules = Taisyklės
# 4994dc
topic-duels = Dvikovos
# f33af4
topic-managers = Valdytojams
# bcffb0
topic-privacy = Privatumas
# 964d78
privacy-policy = Privatumo politika
# 201a05
contact = Kontaktai: { $contact }
# 7ab2c3
forget-question = Ištrinti tavo vardus, rezultatus ir žaidimus visuose serveriuose? Vykstančiose dvikovose bus įskaitytas pasidavimas, o varžovų rezultatai išliks. To atšaukti negalima.
# 86dca1
forget-done = Atlikta. Tavo ID ir vardai ištrinti.
# b1e0dc
forget-done-but-restricted = Atlikta. Liko tik tavo ID ten, kur valdytojas užrakino tavo vardą arba paslėpė tave lyderių lentelėje.
# c0785e
reset-question = Išvalyti visus šio serverio rezultatus, reitingus, titulus ir arenų prizines vietas? To atšaukti negalima.
# 4ede02
reset-player-question = Išvalyti žaidėjo { $name } rezultatus, reitingus, titulus, arenų taškus ir pasirinktą vardą šiame serveryje? To atšaukti negalima.
# 6a2d5b
reset-done = Atlikta. Rezultatai išvalyti.
# bba3af
cancelled = Atšaukta. Niekas nepasikeitė.
# 7c0476
settings-title = Šio serverio nustatymai
# 77c188
settings-usage = Pastarosios 7 dienos (ir 7 prieš tai): žaidėjai { $players } ({ $players_before }) · žaidimai { $games } ({ $games_before }) · galvosūkiai { $puzzles } ({ $puzzles_before })
# 3cd841
settings-zone = Laiko juosta: { $zone }, ten dabar { $time }
# f1e1bf
settings-no-zone = Laiko juosta: nenustatyta. Nustatyk ją su `/settings timezone`.
# 6c8fd8
settings-post-ready = Dienos įrašas: išjungtas (nustatytas laikas: { $time })
# 23cf1c
settings-post-skipped = ⚠️ Turėjau praleisti įrašą kanale { $channel }. Bandysiu paskelbti kitą.
# fc7033
settings-post-off = Dienos įrašas: išjungtas
# a40b78
settings-post-on = Dienos įrašas: kanale { $channel }, { $time }
# e0cd1b
settings-posts-stopped = ⚠️ Mano įrašai kanale { $channel } nebeskelbiami.
# 1d6a43
announce-stopped = Dienos įrašas išjungtas. Vėl jį įjungsi su `/settings`.
# 8fe1a8
settings-note = Paspausk ir pakeisk – išsaugoma iškart. Pirmenybė teikiama žaidėjo pasirinktam lygiui ir komandos parinktims.
# 57363f
settings-option = { $subject }: { $value }
# 08d827
settings-level = Numatytasis lygis
# 963016
settings-usual-level = pagal variantą
# 7c2065
settings-variant = Numatytasis variantas
# e72819
settings-language = Kalba
# 6e76fa
settings-own-language = kiekvieno žaidėjo sava
# 111185
settings-shared = Bendros žinutės: { $language }
# d7deff
settings-names-on = Pasirinkti vardai: įjungti
# f8a16d
settings-names-off = Pasirinkti vardai: išjungti
# 8e2ae9
settings-games-public = Žaidimai su AiBot: vieši
# c88386
settings-games-private = Žaidimai su AiBot: privatūs
# 606ff5
moderate-title = Pasirinkti vardai ir apribojimai
# 421c4f
moderate-none = Čia niekas neturi pasirinkto vardo ar apribojimų.
# 1f1d07
moderate-chosen = Pasirinktas vardas: { $name }
# 927990
moderate-no-chosen = Pasirinkto vardo nėra.
# 686195
moderate-free = Apribojimų nėra.
# 18685f
is-locked = 🔒 Vardas užrakintas
# b5725a
is-hidden = 🙈 Paslėpta lyderių lentelėje
# 749322
export-done = Štai šio serverio rezultatai. Žaidėjų: { $rows }
# 1cd42a
export-workbook = Faile .xlsx yra viskas, kas ištrinama išvalant. Faile .csv – pagrindinė lentelė.
# d6f229
export-no-workbook = Negaliu atsiųsti visos darbaknygės, tad išvalius dingtų daugiau, nei yra šiame faile. Boto prižiūrėtojas gali ją gauti su `tictactoe export --workbook`.
# 3b96af
export-cut = Visa lentelė viršija Discord failo dydžio ribą, todėl čia tik pirmosios eilutės: { $rows }. Boto prižiūrėtojas gali gauti visas su `tictactoe export`.
# 2b340d
export-no-files = Čia negaliu siųsti failų. Suteik man leidimą pridėti failus arba bandyk kitame kanale.
# 3f14b3
champion-role = Čempiono vaidmuo
# 20186d
no-role = Be vaidmens
# 3d6366
role-off = Čempiono vaidmuo: išjungtas
# 104fee
role-on = Čempiono vaidmuo: { $role }
# 0617fd
role-note = Šį vaidmenį gauna praėjusio mėnesio čempionai, kol jį perima kito mėnesio čempionai. Rinkis tokį, kuris neturi savų leidimų.
# 3d99a3
role-failed = ⚠️ Nepavyko jo perduoti. Bandysiu vėl kasdien.
# cfe426
role-you-lack-permission = Tam reikia leidimo „Valdyti vaidmenis“.
# e516d4
role-above-you = Šis vaidmuo nėra žemiau už aukščiausią tavo vaidmenį. Rinkis žemesnį.
# ddd531
role-has-permissions = Šis vaidmuo turi leidimų, kurių neturi @everyone. Pašalink juos arba rinkis kitą.
# 7e3b21
role-not-givable = Šio vaidmens niekas negali skirti. Rinkis kitą.
# 61cc57
role-gone = Šis vaidmuo ištrintas. Rinkis kitą.
# 334b96
role-i-lack-permission = Man reikia leidimo „Valdyti vaidmenis“. Suteik jį mano vaidmeniui: „Serverio nustatymai“, „Vaidmenys“.
# c27179
role-above-me = Šis vaidmuo yra aukščiau už manąjį. Nuvilk mano vaidmenį virš jo: „Serverio nustatymai“, „Vaidmenys“.
# 6f18be
role-refused = Man reikia leidimo „Valdyti vaidmenis“, o mano vaidmuo turi būti aukščiau už visus mano skirtus vaidmenis.
# 6a887d
role-unreachable = Discord neatsakė. Netrukus bandyk vėl.
# da330a
post-solvers = Vakar išsprendė
# a0ffd2
post-try = { $number } bandymu: { $names }
# 619a68
post-leaders = Sezonas { $month }, pagal taškus
# 1335f3
post-no-leaders = Taškų dar nėra
# 03ce1c
refusal-cannot-post = Čia negaliu rašyti.
# 48f55c
obstacle-not-a-member = Pirma administratorius turi pridėti mane į serverį.
# 1f13e1
obstacle-cannot-view = Turiu būti serverio narys ir turėti leidimą „Peržiūrėti kanalą“. Privačioje gijoje paminėk mane, kad galėčiau įeiti.
# bcdbea
obstacle-cannot-send = Man reikia leidimo „Siųsti žinutes“.
# 2bec86
obstacle-cannot-send-in-threads = Man reikia leidimo „Siųsti žinutes gijose“.
# 329ceb
obstacle-channel-gone = Kanalas ištrintas.
# 1ed2ea
obstacle-thread-closed = Gija užrakinta arba archyvuota.
# 0d3e3d
obstacle-refused = Discord atmetė mano įrašą. Bandyk kitame kanale.
# f002e5
weekday-1 = pirmadienis, pirmadienį, pirmadieni, pirmad, pirm, pir, pr
# f452a1
weekday-2 = antradienis, antradienį, antradieni, antrad, antr, ant, an
# 65d883
weekday-3 = trečiadienis, treciadienis, trečiadienį, treciadieni, trečiad, treč, trec, tre, tr
# 77aeed
weekday-4 = ketvirtadienis, ketvirtadienį, ketvirtadieni, ketvirtad, ketv, ket, kt
# e2ec20
weekday-5 = penktadienis, penktadienį, penktadieni, penktad, penkt, penk, pen, pn
# 5b499e
weekday-6 = šeštadienis, sestadienis, šeštadienį, sestadieni, šeštad, šešt, sest, šeš, ses, št, st
# 9f70a7
weekday-7 = sekmadienis, sekmadienį, sekmadieni, sekmad, sekm, sek, sk
# 1a0ddb
arena = Arena
# 83568a
arena-ends = Pabaiga: { $when }. Ateik ir išeik kada nori!
# b968cb
arena-over = Arena baigėsi.
# 32bec4
arena-end-question = Baigti areną dabar, visiems?
# 2e44d3
arena-running = Kanale jau vyksta ši arena. Užbaik ją ir galėsi pradėti kitą.
# d9091e
arena-weekly = Kas savaitę
# 076330
arena-starts =
    Pradžia { $when }: { $time }
    Trukmė: { $minutes } min.
# 7c0558
arena-called-off = Neberengiama: { $time }
# 87fb90
arena-clash = Tuo metu čia jau suplanuota ši arena. Spausk „Neberengti“ arba rinkis kitą laiką.
# f4467c
arena-call-off-question = Neberengti šios arenos? Tai galios visiems.
# 49f04a
arena-call-off-weekly-question = Praleisti tik šią savaitę ar baigti kassavaitinę seriją?
# f50fef
arena-reminder-on = Priminsiu tau, kai prasidės arena ({ $when }).
# b8a334
arena-series-ended = Kassavaitinė serija baigta.
# 5fe13c
arena-reminder-weekly = Priminsiu tau, kai prasidės arena ({ $when }), ir kas savaitę, kol praleisi tris iš eilės.
# b37806
arena-no-podium = Čia negaliu rašyti, tad pabaigoje spausk „Rikiuotė“ ir pamatysi, kas laimėjo.
# 93605e
arena-reminder-off = Gerai, nepriminsiu.
# 1d1654
arena-begun = 🔔 Arena prasidėjo! { $names }
# 9c7037
arena-well-played = Puikiai sužaista, { $names }!
# 540bb8
arena-next-week = Kita arena: { $time }
# bbefc1
arena-no-games-yet = Baigtų žaidimų dar nėra. „Rikiuotė“ atnaujina rezultatus.
# cc232f
arena-no-games = Baigtų žaidimų nėra.
# 58871f
arena-unfinished = Kai kurie žaidimai dar vyksta, tad rikiuotė gali keistis. Galutinė bus vėliausiai { $when }.
# a8804f
arena-place = { $name }: { $place } vieta iš { $players }
# beaa76
arena-time-left = Liko { $minutes } min.
# a07042
arena-too-late = Arenos taškų nėra: prizinės vietos jau buvo paskirstytos.
# 0954e6
arena-come-back = Praleidai žaidimą? Kai grįši, spausk „Žaisti“.
# 551ca5
arena-score = { $points } tšk. · { $wins }P
# 238e37
arena-rule =
    { $most ->
        [one] Pergalė – 2 taškai, lygiosios – 1. Su kiekvienu varžovu įskaitomas tik { $most } žaidimas.
        [few] Pergalė – 2 taškai, lygiosios – 1. Su kiekvienu varžovu įskaitomi tik pirmi { $most } žaidimai.
       *[other] Pergalė – 2 taškai, lygiosios – 1. Su kiekvienu varžovu įskaitoma tik { $most } pirmųjų žaidimų.
    }
# b14d98
arena-tie-break = Kai taškų po lygiai, lemia pergalių skaičius, tada – kas anksčiau surinko taškus.
# 82cbc6
arena-waiting =
    Varžovo laukimo pabaiga: { $when }.
    Jei iki tol jis atsiras, paminėsiu tave. Jei ne, vėl spausk „Žaisti“.
# 4880a4
arena-same-opponent = Laisvas tik paskutinis tavo varžovas. Spausk „Žaisti“ ir susikaukite vėl.
# e19e57
arena-left = Varžovo nebelauki.
# 71e614
arena-not-waiting = Varžovo jau nebelaukei. Jei turi žaidimą, rasi jį su `/games`.
# f2195e
arena-paired = { $name }, tavo arenos žaidimas paruoštas!
# f34a43
arena-no-show = Vis lauki pirmo ėjimo? „Kitas varžovas“ suteikia tau pergalę be kovos { $when }.
# 63d1bb
arena-uncounted = Arenos taškų nėra: jūsų žaidimų limitas ({ $most }) išnaudotas.
# a61cf7
arena-gains = Arenos taškai: { $gains }
# a59fdb
busy = Dabar turiu daug darbo. Netrukus bandyk vėl.
# 071307
one-moment = Akimirką: šiame serveryje turiu daug darbo. Netrukus bandyk vėl.
# fbc01f
cut-short = Atsiprašau, veiksmas nutrūko, tad galbūt dar ne viskas ištrinta. Paleisk jį dar kartą.
# 88ca82
fault = Atsiprašau, man kažkas nepavyko. Tavo žaidimas saugus, tad bandyk vėl.
# 153fd2
answer-follows = ⏳ Akimirką. Jei atsakymo nebus, bandyk vėl.
# 63d3d2
thread-closed = Ši gija užrakinta arba archyvuota, todėl negaliu to čia parodyti. Niekas nedingo: vėl atidaryk giją ir tęsk.
# 60c86c
hidden-post = Discord tai parodė tik tau, galbūt dėl lėtojo režimo. Bandyk kiek vėliau arba paprašyk administratoriaus pridėti mane į serverį.
# 25dadc
hidden-board = Discord šią lentą parodė tik tau, galbūt dėl lėtojo režimo. Kiek vėliau vėl paskelbk ją su `/games` arba paprašyk administratoriaus pridėti mane į serverį.
# a4f335
hidden-warning = Discord šį įspėjimą parodė tik tau, galbūt dėl lėtojo režimo, tad jis negalioja. Kiek vėliau vėl prašyk pergalės arba paprašyk administratoriaus pridėti mane į serverį.
# 69e9b8
illegal-game-over = Žaidimas baigtas.
# c09353
illegal-taken = Šis langelis užimtas.
# 5c326b
illegal-closed-board = Ši lenta jau laimėta arba pilna.
# d86c7a
illegal-off-board = Ėjimai numeruojami nuo 0 iki { $last }.
# 2d3671
illegal-wrong-board = Šį ėjimą reikia daryti kitoje lentoje: { $board }.
# a48eb6
refusal-game-gone = Šio žaidimo nebėra. Pradėk naują su `/tictactoe`.
# 6d78da
refusal-not-your-game = Tai kito žmogaus žaidimas. Pradėk savo!
# 92a150
refusal-not-your-duel = Tai kitų dviejų žaidėjų dvikova. Pradėk savo žaidimą!
# 3191cb
refusal-not-your-turn = Dar ne tavo ėjimas.
# 9ff888
refusal-own-turn = Dabar tavo ėjimas, tad prašyti pergalės negali.
# a0ac7f
refusal-too-early = Per anksti: varžovas dar turi { $seconds } sek.
# 1d682f
refusal-too-early-minutes = Per anksti: varžovas dar turi { $minutes } min.
# 01d3fb
refusal-too-early-hours = Per anksti: varžovas dar turi { $hours } val.
# 1abc43
refusal-claim-elsewhere = Prašyk pergalės kanale { $channel }, kur varžovas pamatys įspėjimą. `/games` perkels lentą ten.
# 427a0e
refusal-still-warning = Per anksti: įspėjimas dar siunčiamas. Jei nepasirodys, netrukus bandyk vėl.
# 6c620b
refusal-not-your-question = Šis klausimas skirtas ne tau.
# ea8561
left-out-first = Parinktis `first` praleista: tai jau buvo nuspręsta.
# acae6a
left-out-pace = Parinktis `pace` praleista: ji skirta dvikovoms, su `opponent` arba `anyone`.
# 49c264
refusal-period-with-filter = Sezonas – viena lentelė visiems žaidimams ir žaidėjams. Naudok `period` be kitų parinkčių.
# 13cf4e
refusal-opponent-not-here = Šio žmogaus serveryje nėra, tad čia mesti jam iššūkio negalima.
# 766d7e
refusal-no-hint = Užuominos veikia tik dar vykstančiuose žaidimuose su AiBot.
# 408086
refusal-no-review = Analizė galima žaidimui pasibaigus.
# 0366e8
refusal-not-yours-to-share = Žaidimu dalytis gali tik jo žaidėjai.
# b9d676
refusal-already-shared = Tuo jau pasidalyta. Jei įrašas nepasirodė, bandyk vėl po dviejų minučių.
# 5755a0
refusal-not-your-challenge = Tai skirta tik šio iššūkio dalyviams. Mesk savo iššūkį su `/tictactoe`.
# 8ed2fd
refusal-own-challenge = Tai tavo iššūkis. Jį turi priimti kas nors kitas.
# f1519a
refusal-challenge-closed = Kažkas tave aplenkė. Mesk savo iššūkį su `/tictactoe`.
# 9e531f
refusal-already-duelling = Jūsų dvikova čia jau vyksta. `/tictactoe opponent` vėl parodys jos lentą.
# c55fd5
refusal-challenged-self = Negali mesti iššūkio sau. Jei nori žaisti už abi puses, po lenta pasirink „Du žaidėjai“.
# def88f
refusal-challenged-bot = Kiti botai žaisti negali. Pasirink žmogų arba nenurodyk `opponent` ir žaisk su manimi.
# f42cb5
refusal-opponent-and-anyone = Naudok `opponent` arba `anyone`, bet ne abu.
# 65a277
left-out-difficulty = Parinktis `difficulty` praleista: ji skirta žaidimams su AiBot.
# 928b1f
refusal-bot-first-in-duel = AiBot dvikovoje nežaidžia. Parinktyje `first` rinkis „Aš“, „Mano varžovas“ arba „Atsitiktinai“.
# 953f05
refusal-nobody-here = Šį pokalbį matome tik tu ir aš. Pradėk dvikovą serveryje arba grupėje.
# b3418f
refusal-hidden-board = Čia Discord rodytų lentą tik tau. Paprašyk administratoriaus pridėti mane į serverį arba žaisk asmeninėse žinutėse.
# 87a1ae
refusal-opponent-cannot-see = Šis žmogus nemato šio kanalo. Mesk iššūkį kanale, kurį jis mato.
# 37dc2f
refusal-not-a-manager = Tai veikia tik serveryje, turint leidimą jį valdyti.
# 3311d3
refusal-name-locked = Serverio valdytojas užrakino tavo vardą, tad čia jo keisti negali.
# 6e779c
refusal-names-off = Pasirinkti vardai šiame serveryje išjungti.
# b52fd3
refusal-arena-gone = Šios arenos nebėra.
# 45f290
refusal-hidden-from-arena = Valdytojas paslėpė tave šio serverio lyderių lentelėje, tad jo arenose žaisti negali.
# b3a91e
refusal-not-your-arena = Tam reikia leidimo valdyti serverį, nebent areną sukūrei tu.
# fcfd86
refusal-bad-start = Nesuprantu, kada pradėti. Nurodyk laiką, pvz., `20:00`, `fri 20:00` ar `2027-01-08 20:00`, arba laukimo trukmę, pvz., `90m` ar `3d`.
# fb1f99
refusal-ambiguous-start = Turi omenyje paros laiką ar laukimo trukmę? Įvesk { $time } arba { $wait }.
# b12e30
refusal-no-zone = Šis serveris dar neturi laiko juostos. Valdytojas gali ją nustatyti su `/settings timezone`.
# afbbb1
refusal-unknown-zone = Neatpažįstu šios laiko juostos. Artimiausios: { $names }. Nurodyk didelį savo juostos miestą.
# 1ef464
refusal-bad-time = Nesuprantu šio laiko. Rašyk taip: `18:00`.
# 94ab1e
refusal-start-range =
    { $days ->
        [one] Pradžia turi būti ateityje, ne vėliau kaip po { $days } dienos.
       *[other] Pradžia turi būti ateityje, ne vėliau kaip po { $days } dienų.
    }
# 7f122c
refusal-too-many-arenas = Suplanuotų arenų limitas kanale: { $most }. Jas rasi su `/games`.
# 322c5d
refusal-forgotten = Tavo duomenys ką tik ištrinti, tad tai nebuvo išsaugota.
# c44b7a
refusal-unknown = Atsiprašau, šito nežinau. Pradėk iš naujo su `/tictactoe`.
# 3853a9
terminal-your-name = Koks tavo vardas?
# 699b35
terminal-name-of = Vardas ({ $player }):
# fa4330
terminal-quit = Išeiti
# ab7db5
terminal-type-cell = Įvesk laisvo langelio numerį nuo 1 iki 9 arba vieną iš aukščiau nurodytų raidžių.
# 5f5b4f
terminal-type-board-and-cell = Įvesk lentą ir langelį, abu nuo 1 iki 9 pagal eilutes, pavyzdžiui: 5 3
# ecdaed
terminal-game-over = Žaidimas baigtas. Įvesk vieną iš aukščiau nurodytų raidžių.
# 20e677
terminal-confirm-hint = Jei nori užuominos, dar kartą įvesk h, arba spausk Enter ir žaisk toliau:
# a312ea
terminal-review-keys = Enter Kitas · b Ankstesnis · q Baigti >
# 2091a0
terminal-solution-keys = Sprendimas: Enter Kitas · q Baigti >
# 1e3cfe
terminal-no-games-yet = Baigtų žaidimų dar nėra. Pradėk komanda: tictactoe play
# 8ea9a1
analysis =
    Eina { $mark }.
    Leistini ėjimai: { $legal }
    Geriausias ėjimas: { $best }
# 30fe78
analysis-illegal = { $number } ėjimas ({ $typed }) neleistinas. { $why }
