### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = Zahraj si piškvorky s botem AiBot nebo s kamarádem
# 09c2c0
command-score = Zobraz žebříček nebo kartu hráče
# 31d121
command-daily = Vyřeš úlohu dne
# 5f5722
command-games = Zobraz své hry a výzvy
# 90d808
command-help = Jak hrát a co se o tobě ukládá
# 02d1ac
command-forget-me = Smaž svá jména a výsledky na všech serverech
# e9896d
command-score-reset = Vynuluj výsledky serveru nebo jednoho hráče
# d9e1ed
command-score-export = Stáhni výsledky serveru jako tabulku
# 1b015b
command-settings = Změň výchozí nastavení, jazyk a denní příspěvek serveru
# ccba01
command-moderate = Zamkni hráči jméno nebo ho skryj ze žebříčku
# 19da02
command-arena = Spusť nebo naplánuj v tomto kanálu turnaj na čas
# f2436b
command-challenge = Vyzvat
# 02f348
option-difficulty = Jak dobře AiBot hraje
# a037eb
option-first = Kdo začíná jako X
# 638d31
option-variant = Varianta hry
# 5cee06
option-opponent = Vyzvi tohoto člověka
# 8bd073
option-anyone = Vyzvi toho, kdo přijme jako první
# 10b954
option-pace = Kolik času je v duelu na tah
# 948ae1
option-against = Zobraz Elo z her s lidmi nebo výsledky na jedné úrovni
# 2bf2b1
option-player = Zobraz kartu tohoto hráče
# 12dd6c
option-score-variant = Počítej jen tuto variantu
# b0643d
option-period = Seřaď podle bodů sezóny za daný měsíc
# 2aea25
option-reset-player = Smaž výsledky a vlastní jméno jen tomuto hráči
# f8a845
option-moderate-player = Vyber hráče
# 93d609
option-minutes = Délka v minutách (výchozí je 20)
# 7cb2c1
option-arena-variant = Varianta hry (výchozí je Mizející)
# a33058
option-starts = Kdy začne, např. 20:00, pá 20:00, 90m nebo 3d (výchozí je hned)
# 111652
option-timezone = Časové pásmo nebo město serveru, např. Europe/Prague
# b049b4
option-post-at = Čas denního příspěvku, např. 18:00
# 18470e
option-weekly = Opakuj každý týden ve stejný čas
# 515e6d
first-me = Já
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = Můj soupeř
# 03c9b6
first-random = Náhodně
# 23cb53
pace-live = Živě: 2 minuty na tah
# 72e3d3
pace-relaxed = V klidu: 24 hodin na tah
# f14981
period-all-time = Celkově
# fee52c
period-month = Tento měsíc
# f9c1aa
period-last-month = Minulý měsíc
# 93f105
language-name = Čeština
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = Hráč 1
# 51d33f
second-player = Hráč 2
# d82a8b
forgotten-player = Bývalý hráč
# edb78b
people = Lidé
# 70f703
two-players = Dva hráči
# 73a9bf
relaxed = V klidu
# 7f58c3
variant-classic = Klasická
# 8b4343
variant-vanishing = Mizející
# 3d2a4b
variant-ultimate = Ultimátní
# cb94ee
level-easy = Lehká
# 5b802c
level-medium = Střední
# 260a70
level-hard = Těžká
# 318b84
level-unbeatable = Neporazitelná
# b0f2ec
level-master = Mistrovská
# 436988
level-top = Nejvyšší úroveň
# 66371e
cell-1 = vlevo nahoře
# 803cee
cell-2 = uprostřed nahoře
# 79078a
cell-3 = vpravo nahoře
# 9913a9
cell-4 = vlevo uprostřed
# 78f902
cell-5 = střed
# 267a54
cell-6 = vpravo uprostřed
# 3c1f63
cell-7 = vlevo dole
# dfa469
cell-8 = uprostřed dole
# 6b9c61
cell-9 = vpravo dole
# 8b92d8
square = { $cell } ({ $number })
# 2ae93a
square-ultimate = deska { $board }, pole { $number }
# 3c6fd3
restart = Začít znovu
# 4a3b5a
restart-as-loss = Začít znovu (prohra)
# 02cdf2
new-game = Nová hra
# 56230a
try-level = Zkus: { $level }
# 77da72
change-name = Změnit jméno
# 98b83b
hint-button = Nápověda
# 529736
show-hint = Ukázat nápovědu
# 3ff95a
review = Rozbor
# be1c05
other-board = Zpět na desky
# a20b03
level-menu = Úroveň
# 35c111
accept = Přijmout
# 7fab84
decline = Odmítnout
# fdb3b7
withdraw = Odvolat
# 7b3676
resign = Vzdát se
# bdc6a6
claim-win = Kontumace
# d79b15
rematch = Odveta
# a9e884
previous = Předchozí
# fdac33
next = Další
# 2b6e7b
first = Začátek
# 0f648d
last = Konec
# 9a3c3a
next-mistake = Další chyba
# d2f083
play-from-here = Hrát odtud
# 3215a9
undo = Vrátit tah
# 307618
recent = Nedávné
# 85a88e
more = Více
# a611c3
challenge-anyone-button = Vyzvat kohokoli
# bbbcf2
challenge-friend = Vyzvat kamaráda
# ae6aeb
daily-puzzle = Úloha dne
# 1aa95b
another-puzzle = Jiná úloha
# 110779
yesterdays-puzzle = Včerejší
# 33b535
lesson-button = Lekce
# 68deab
back = Zpět
# 36f372
solution = Řešení
# 2251f5
share = Sdílet
# 69784a
try-again = Zkusit znovu
# 35198b
past-puzzles = Starší úlohy
# 890c3b
skip-lesson = Přeskočit
# 09f695
export-first = Nejdřív stáhnout
# 7ad2c7
lock-name = Zamknout jméno
# db3229
unlock-name = Odemknout jméno
# 510d32
hide = Skrýt ze žebříčku
# 48de38
unhide = Ukázat v žebříčku
# 1f745e
reset-scores = Vynulovat výsledky
# 90cff5
play = Hrát
# c46635
standings = Pořadí
# 88b28d
end-arena = Ukončit arénu
# 8707ae
end-arena-yes = Ano, ukončit
# 90fd62
remind-me = Připomenout
# b1191b
remind-me-not = Nepřipomínat
# a0e0c4
call-off = Odvolat
# 7852fe
skip-this-one = Vynechat tuto
# 69a878
end-series = Ukončit sérii
# 3cb32e
call-off-yes = Ano, odvolat
# 2c3265
announce-here = Oznamovat tady
# ec16bd
stop-announcing = Přestat oznamovat
# f87378
names-on = Zapnout jména
# 5a5967
names-off = Vypnout jména
# 4dd8b1
games-private = Skrýt hry
# 793b62
games-public = Zveřejnit hry
# f01906
next-opponent = Další soupeř
# 3fce1b
leave = Odejít
# 3643aa
delete = Smazat
# a4a53d
reset = Vynulovat
# 5eb471
cancel = Zrušit
# 3c998a
resign-yes = Ano, vzdát se
# 35af0b
restart-yes = Ano, začít znovu
# 5c0cf5
challenge-back = Oplatit výzvu
# b40d51
challenge-host = Vyzvat na duel v klidu
# 0002b1
past-champions = Dřívější vítězové
# 454309
earlier = Starší
# 1a2728
alerts-turn-on = Zapnout upozornění
# 5a1004
alerts-turn-off = Vypnout upozornění
# 9ad679
show-board = Ukázat desku
# 1d1989
pings-turn-off = Vypnout pingy
# b57514
pings-turn-on = Zapnout pingy
# 77cc9c
versus = { $host } { $host_mark } vs. { $guest } { $guest_mark }
# 382881
round = { $number }. kolo
# 5f0f94
rule-classic = Vyhrávají tři v řadě.
# 211b87
rule-vanishing = Máš tři značky: čtvrtá smaže tu nejstarší.
# 6e59d7
rule-ultimate = Vyhraj tři desky v řadě. Tvé pole určí soupeřovu desku.
# cc9631
running-score = Skóre: { $host } { $wins } · { $guest } { $losses } · Remízy { $draws }
# 2f9f64
series-score = Série: { $host } { $wins } · { $guest } { $losses } · Remízy { $draws }
# 5ef7d3
options-ignored = Tahle hra ještě běží. Nejdřív ji dohraj.
# 3810bf
question-outdated = Hra se od mé otázky posunula, takže ji nechávám, jak je.
# c5b7a6
not-scored = Tahle hra se do výsledků nepočítá.
# 829fba
hint-taken = Použita nápověda: výhra ani remíza se nepočítá.
# 11d318
next-game = Příští hra: { $level }
# 145a02
last-move = { $name } hraje: { $square }.
# 1bcfe3
turn = { $name } { $mark }, jsi na tahu
# fa3314
moves-left =
    { $moves ->
        [one] Do remízy zbývá { $moves } tah.
        [few] Do remízy zbývají { $moves } tahy.
       *[other] Do remízy zbývá { $moves } tahů.
    }
# 244ecb
pick-cell = Deska: { $board }
# 8ee6c3
pick-board = Vyber libovolnou desku
# fef3f2
won = { $winner } vyhrává!
# 06894f
won-by-resignation = { $loser } se vzdává. { $winner } vyhrává!
# 18a556
won-on-time = { $loser } prohrává na čas. { $winner } vyhrává!
# 1d0e1b
won-by-walkover = { $loser } nenastupuje. { $winner } vyhrává kontumačně.
# dcef90
draw = Je to remíza.
# f7e16e
no-result = Hra skončila dřív, než táhli oba, takže nemá výsledek.
# f2c917
first-win = 🏅 První výhra na úrovni { $level }!
# c987f6
first-draw = 🏅 Na úrovni { $level } to líp nejde!
# add8f1
season-gains = Body sezóny: { $gains }
# 67ba5f
season-no-gain = Žádné nové body sezóny: počítají se jen nejlepší výsledky dne.
# 7c7623
season-cut-short = Žádné body sezóny: hra skončila před { $moves }. tahem.
# af2129
day-ends = Nový den začíná { $when }.
# 0adb77
more-title = Co dál?
# 848242
challenge = { $guest }, { $host } tě vyzývá na piškvorky!
# 3fbc01
challenge-anyone = { $host } si chce zahrát piškvorky. Kdo jde do toho?
# b7e906
host-moves-first = { $host } začíná.
# a1520d
guest-moves-first = { $host } má druhý tah.
# ad9e1b
lots-move-first = O prvním tahu rozhodne los.
# 75d31f
challenge-expires = Konec platnosti: { $when }
# ce9706
challenge-declined = { $host }, tvá výzva byla odmítnuta.
# daef14
challenge-withdrawn = { $host } odvolává výzvu.
# 4c6fde
challenge-expired = Výzva hráče { $host } vypršela.
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }, tvá výzva byla přijata!
# 1a6e48
claim-wins-nothing = Dokud netáhli oba, „Kontumace“ hru jen ukončí bez výsledku.
# 0d0577
end-ping = { $name }, tvůj duel skončil (soupeř: { $opponent }).
# eef199
move-deadline = Termín tahu: { $when }
# 49f71f
rating-changes = Elo: { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } chce odvetu.
# 4411e1
duel-deserted = { $name }, tvůj soupeř odešel, takže duel skončil.
# 6cfa79
uncounted = Tento duel se nepočítá: váš dnešní limit ({ $most }) je vyčerpaný.
# e85273
uncounted-hidden = Tento duel se nepočítá: někdo z vás tu není v žebříčku.
# ef86cd
last-chance = { $name }, poslední šance táhnout! Termín: { $when }.
# 9e42ac
turn-ping = { $name }, jsi na tahu! { $opponent } čeká.
# af40e3
resign-question = { $name }, chceš se vzdát?
# 7557be
restart-question = Začít znovu? Tahle hra se započítá jako prohra.
# 1c921c
restart-unscored-question = Začít znovu? Tahle hra se smaže.
# 23879b
pings-stopped = Na tomto serveru ti už pingy k tahu nepřijdou, jen poslední varování. Znovu je zapneš přes `/games`.
# 4999a4
games-title = Tvé hry
# b6301c
games-none = Nemáš nic rozehraného. Začni hru přes `/tictactoe`.
# e7e418
games-anyone = Kdokoli
# 7bb050
games-your-turn = Jsi na tahu
# b9fc85
games-their-turn = Na tahu je soupeř
# 419a9d
games-challenged = Vyzývá tě
# 985a6b
games-challenging = Zatím nepřijato
# 846a41
games-rematch = Chce odvetu
# 893435
games-open = Chce hrát: přijmi klepnutím
# 5b1820
games-missed = Výzva vypršela: oplať ji klepnutím
# 3c4d8f
games-deserted-won = Soupeř odešel: vyhráváš
# 81a419
games-deserted = Soupeř odešel: bez výsledku
# afb066
games-entry-over = Ta hra už skončila. Seznam je teď aktuální.
# 5ceb36
games-arena = Konec { $when } · Klepni a hraj
# f9169b
games-arena-starts = Začátek { $when }
# 79d87a
games-tap = Klepni na číslo a hraj tady.
# b87c78
games-alerts = Upozornění ti pošlou ping, když chce někdo hrát, nejvýš jednou denně. Po { $days } dnech nepřítomnosti se vypnou.
# f1c754
games-alerts-lapsed = Tvá upozornění se po { $days } dnech nepřítomnosti vypnula.
# f2923e
games-due = termín: { $when }
# 097a53
recent-title = Tvé nedávné hry
# af9819
recent-none = Zatím tu nemáš dohrané hry. Začni hru přes `/tictactoe`.
# 77609c
recent-open = Klepnutím na číslo otevřeš rozbor hry.
# 7bb833
recent-won = Výhra (soupeř: { $name })
# 301694
recent-drew = Remíza (soupeř: { $name })
# 24a99a
recent-lost = Prohra (soupeř: { $name })
# da3a57
hint-warning = S nápovědou se výhra ani remíza v této hře nezapočítá. Prohra ano.
# 962105
hint-declined = Nápověda nepoužita.
# fc9e55
hint = Nejlepší tah: { $square }
# 7fb3fb
reason-wins = Vyhrává hru.
# c2f6b1
reason-blocks = Blokuje tři v řadě.
# 7a6bec
reason-forks = Tvoří vidličku: dvě cesty k výhře naráz.
# c74caa
reason-forces-win = Vede k výhře, které nejde zabránit.
# db707c
reason-stops-fork = Brání vidličce, tedy dvěma hrozbám naráz.
# 3acf5f
reason-holds-draw = Drží remízu.
# 65d8ab
reason-delays-loss = Proti bezchybné hře už prohraješ, ale takhle vydržíš nejdéle.
# 55aae1
reason-takes-board = Vyhrává tuto desku.
# e16f52
reason-blocks-board = Blokuje tři v řadě na této desce.
# a896ef
reason-looks-best = Podle mě vypadá nejsilněji.
# e11363
lesson = { $mark } prohrává kvůli { $number }. tahu: { $played }. Záchranou byl tah: { $better }.
# 611010
lesson-had-a-win = { $mark } prohrává kvůli { $number }. tahu: { $played }. K výhře vedl tah: { $better }.
# 375113
lesson-estimate = { $mark } prohrává nejspíš kvůli { $number }. tahu: { $played }. Lepší tah: { $better }.
# f9147c
lesson-from-the-start = Pro { $mark } nebylo záchrany: tohle zahájení při bezchybné hře vyhrává.
# c4cfef
lesson-gradual = Nerozhodl jediný tah: pozice { $mark } se horšila postupně.
# 9fe6f3
review-no-mistakes = Nemáš ani jednu chybu.
# 2761c4
review-mistakes =
    { $count ->
        [1] Máš jednu chybu, v { $number }. tahu: { $played }.
       *[other] Tvé chyby: { $count }. Nejvíc rozhodl { $number }. tah: { $played }.
    }
# 8fded0
with-a-hint = S nápovědou
# fe6708
review-move = Tah { $number }/{ $moves }
# ab667a
review-better = Lepší tah: { $square }.
# 376b56
review-estimate = Ve variantě Ultimátní je hodnocení jen odhad.
# 6b97f5
review-graph = Kdo měl v kterém tahu navrch: { $spans }.
# 51b900
even = vyrovnáno
# ac84c7
move-count =
    { $moves ->
        [one] { $moves } tah
        [few] { $moves } tahy
       *[other] { $moves } tahů
    }
# 8a4300
retry-title = Ty vs. AiBot
# 15abc0
retry-turn = Jsi na tahu { $mark }
# 8c6614
retry-won = Vyhráváš!
# 4b02ca
verdict-wins = Tento tah vyhrává hru.
# f6fc8a
verdict-keeps-win = Dobře: drží jistou výhru.
# 9b5446
verdict-holds-draw = Dobře: drží remízu.
# 79d162
verdict-already-lost = Proti bezchybné hře už bylo prohráno.
# 9c06e7
verdict-misses-win = Přehlédnutí: jistá výhra je pryč.
# 0f5d78
verdict-loses = Chyba: proti bezchybné hře prohrává.
# 571c3d
verdict-looks-good = Vypadá dobře.
# ac83a3
verdict-looks-lost = Nic lepšího není vidět, ale pozice vypadá prohraně.
# d37634
verdict-looks-doubtful = Vypadá pochybně.
# 7d699f
verdict-looks-bad = Vypadá jako chyba.
# baaa7a
alt-start = Ultimátní piškvorky. Desky a pole jsou číslovány po řádcích od 1 do 9.
# 455db8
alt-start-small = Piškvorky. Pole jsou číslována po řádcích od 1 do 9.
# 3ff375
alt-replay = Záznam hry tah po tahu. Takhle končí.
# 1102ff
alt-advised = Hvězdička označuje nejlepší tah: { $square }.
# a7aec4
alt-marks = Značky: { $marks }.
# ec6622
alt-fading = Příště zmizí: { $cells }.
# 7a7670
alt-winning-line = Vítězná řada: { $cells }.
# cb5e7e
alt-last-move = Poslední tah: { $square }.
# f644f2
alt-playable = Desky otevřené pro další tah: { $boards }.
# 46e96e
alt-won = Deska { $board }: vyhrává { $mark }.
# cd524b
alt-board = Deska { $board }: { $marks }.
# f4995e
leaderboard = Žebříček
# e220a0
tally = { $wins }V { $draws }R { $losses }P
# 2b40c6
ranked-by-wins = Rozhodují výhry (V), pak remízy (R), pak méně proher (P).
# 452fb5
ranked-by-rating = Rozhoduje Elo z duelů. Každý začíná na 1000.
# e68a86
season = Sezóna { $month }
# 1331df
champion = 🏆 Titul za minulý měsíc: { $names }
# d70d13
and-more =
    { $count ->
        [one] { $names } a { $count } další
        [few] { $names } a { $count } další
       *[other] { $names } a { $count } dalších
    }
# 154ebd
no-champions = Žádná sezóna tu zatím neměla vítěze.
# d0b16a
provisional = Elo se znakem ? je z méně než { $duels } duelů a řadí se až za ostatní.
# 13cb94
season-ends = Sezóna končí { $when }.
# d1fd90
season-was-empty = V tom měsíci nikdo nebodoval.
# c8a3bd
season-rule = Každý den se boduje tvůj nejlepší výsledek s botem AiBot v každé variantě a nejlepší výsledky se třemi lidmi. Remíza je za polovinu.
# 958361
season-points-rule = Výhra nad botem AiBot podle úrovně: { $solved }, ve variantě Ultimátní { $ultimate } · Člověk { $person } · Úloha { $puzzle }
# 826af0
no-games-yet = Zatím tu nikdo není. Zahraj si `/tictactoe` a buď první!
# 5ae28f
no-duels-yet = Zatím žádné duely. Vyzvi někoho přes `/tictactoe opponent`.
# bad61c
card-results = Výsledky
# e00487
card-honours = Úspěchy
# 8d8a9b
card-puzzles-title = Úlohy
# d27c7c
card-empty = Zatím žádné dohrané hry.
# d6ef92
card-rank = { $rank }. místo · { $tally }
# 434b7c
card-rating = Elo ({ $variant }): { $rating }
# 35c5b9
card-rating-history = Elo ({ $variant }) za posledních { $duels } duelů:
# f3ebc9
card-no-rating = Elo: zatím žádné duely
# 7ca331
card-streak = Série výher: { $streak } · Rekord: { $best }
# 498eee
card-against = vs. { $opponent }: { $tally }
# fb8534
card-beaten = 🏅 Zdolané úrovně ({ $variant }): { $levels }
# 27b465
card-head-to-head = Vzájemná bilance ({ $name }): { $tally }
# 28358d
card-season = Body sezóny za tento měsíc: { $points }
# 0cd148
card-titles = 🏆 Tituly ze sezón: { $titles }
# 654755
card-arena-titles = 🏆 Tituly z arén: { $titles }
# ff5ba9
card-puzzles = Vyřešené úlohy dne: { $count }
# 5041ff
card-best-streak = Rekord: { $days }
# 2cc67e
card-best-run = Nejlepší série v tréninku: { $count }
# d19c4d
card-hidden = Není v žebříčku tohoto serveru.
# af87ba
puzzle-task = X táhne a vyhraje { $moves }. tahem
# 9b5ffa
puzzle-ages = Od nejstarší značky: X na polích { $x }; O na polích { $o }
# 82fcc5
puzzle-tries = Zbývající pokusy: { $left }/{ $tries }
# 24c361
puzzle-right = Správně! AiBot odpovídá: { $square }.
# 021bdd
puzzle-solved = Vyřešeno!
# 591e4c
puzzle-streak = Série úloh dne: { $days }
# 02d37b
puzzle-out-of-tries = Pokusy došly.
# ce8cd1
streak-rested = Tvá série trvá: jeden den ze sedmi můžeš vynechat.
# ecb490
puzzle-ends = Konec { $when }
# c31ef5
puzzle-today-waits = Dnešní úloha na tebe čeká.
# 48b3d6
puzzle-next = Další úloha { $when }
# c718dd
puzzle-ended = Ta úloha už skončila. Tady je dnešní.
# 921b9c
miss-is-slow = Tah „{ $played }“ nevychází: AiBot by se pak mohl ubránit.
# 9d1915
miss-lets-win = Tah „{ $played }“ nevychází: AiBot by pak mohl vyhrát.
# 3b2b4e
miss-repeated = Tah „{ $played }“ nevychází: už tu byl, takže o pokus nepřijdeš.
# ad3905
miss-draws = Tah „{ $played }“ nevychází: vede k remíze.
# 51364f
miss-answer = AiBot by odpověděl: { $square }.
# 1ad396
miss-answer-withheld = Jeho odpověď by prozradila řešení.
# 6b36ef
solution-move = Řešení: krok { $number }/{ $moves }
# be7857
share-solved = { $name } má vyřešeno na { $number }. pokus ze { $tries }!
# 53ff13
share-failed = { $name } s dnešní úlohou prohrává.
# fd3c90
share-solvers = Tady už ji vyřešili: { $count } · { $names }
# d07198
share-no-solvers = Tady ji zatím nikdo nevyřešil.
# d46c4b
practice-title = Trénink
# 95fec0
practice-grade = Stupeň { $grade }/{ $grades }
# 3ebc25
practice-run = Bez chyby v řadě: { $run } (rekord: { $best })
# 1c10e8
grade-up = ⬆️ Postup na stupeň { $grade }!
# 616f0e
grade-down = ⬇️ Sestup na stupeň { $grade }.
# c7126b
past-note = Tyhle jsou jen na trénink, bez bodů a bez série.
# 303f7d
lesson-title = Lekce · { $variant } · { $number }/{ $steps }
# 438267
lesson-offer = Je pro tebe varianta { $variant } nová? Minutová lekce ti ukáže, jak na to.
# 986adf
lesson-choice = Kterou lekci?
# 8eb857
lesson-wrong = Tah „{ $played }“ to není.
# 8d863c
lesson-right = Správně!
# 279784
lesson-learned = 🎓 To je celá lekce. Výborně!
# 93cb6a
lesson-skipped = Přeskočeno. Vrátíš se k ní tlačítkem „Lekce“ pod každou dokončenou úlohou.
# 9c06ae
teach-win = Udělej tři v řadě.
# 422232
why-win = Hledej dvě X v řadě s volným třetím polem.
# c88d73
teach-block = O má dvě v řadě: zablokuj je.
# 0d2420
why-block = O by dokončilo řadu a vyhrálo.
# 2227b5
teach-fork = Udělej vidličku: jeden tah, který hrozí ve dvou řadách.
# 0ce552
why-fork = To je nanejvýš jedna hrozba a jednu O zablokuje.
# 1735fe
teach-stop-fork = Ze dvou značek O může vzniknout vidlička: obsaď pole, kde se jejich řady kříží.
# 055b32
why-stop-fork = O by pak mohlo hrozit ve dvou řadách naráz.
# a9d73a
teach-fade = Máš jen tři značky: zahraj kamkoli a sleduj vybledlé X.
# 06bcea
why-fade = Tvá nejstarší značka zmizela.
# fe08a1
teach-own-mark = Vyhraj řadou, která nepotřebuje vybledlé X.
# e075e8
why-own-mark = Vybledlé X při tvém tahu zmizí, takže nemůže být součástí řady.
# 7ba149
teach-old-block = Obě vybledlé značky brzy zmizí: udělej dvě v řadě, která vede přes vybledlé O.
# d22300
why-old-block = Tvé vybledlé X zmizí taky, takže stavěj na své nejnovější značce a na poli s vybledlým O.
# 657902
teach-send = Tvé pole určí, na které desce AiBot zahraje: pošli ho na tu vpravo nahoře.
# fb7642
why-send = Na desku vpravo nahoře pošle bota AiBot jen pole vpravo nahoře.
# 7954c4
teach-board = Tři v řadě vyhrávají malou desku: vyhraj tuhle.
# b47864
why-board = Hledej na žluté desce své dvě značky v řadě.
# e239ef
teach-free = Soupeř tě poslal na vyhranou desku, takže vyber libovolnou desku a pak pole.
# 5f5119
why-free = Vyhraná nebo plná deska vždy dává volný výběr.
# c9d41a
teach-safe = Pošli bota AiBot na desku, kterou nemůže vyhrát.
# 2a077a
why-safe = Na desce, kam tohle pole vede, má O dvě v řadě.
# 567b01
teach-trap = Vyhrávají tři desky v řadě, takže potřebuješ tu vpravo nahoře: pošli bota AiBot tam, odkud tě na ni pustí každá jeho odpověď.
# 3900d4
why-trap = Odtud by tě AiBot mohl poslat jinam. Najdi desku, jejíž volná pole vedou na tu vpravo nahoře nebo k volnému výběru.
# c9cd55
name-label = Tvé jméno (limit znaků: { $most })
# fdeff0
name-placeholder = Nech prázdné a použije se tvé zobrazované jméno
# df5005
name-saved = Jméno uloženo. Na tvých deskách se objeví od dalšího tahu.
# dbbb18
name-unreadable = Formulář se nepodařilo přečíst, takže tvé jméno zůstává stejné. Zkus to prosím znovu.
# 1c882b
name-too-long = Tohle jméno je moc dlouhé. Limit znaků: { $most }.
# 1a4b92
name-control = Jméno obsahuje zalomení řádku nebo řídicí znak. Zkus to bez něj.
# d717ee
name-invisible = Tohle jméno by nebylo vidět. Použij aspoň jedno písmeno, číslici nebo symbol.
# 65ab23
name-piled-up = Jméno má na jednom písmenu moc diakritiky. Trochu uber.
# 679293
help-vanishing = Vyhrávají tři v řadě. Čtvrtá značka smaže tvou nejstarší, která předtím vybledne. Po 50 tazích je remíza.
# 8fb15a
help-ultimate = Devět malých desek. Pole, které zahraješ, pošle soupeře na odpovídající desku; když je vyhraná nebo plná, vybere si libovolnou. Vyhraj tři desky v řadě.
# 3ce265
help-ultimate-boards = Malou desku vyhrávají tři značky v řadě. Žlutá deska na obrázku ukazuje, kam patří další tah, a tmavé pole označuje poslední tah.
# 1edfc1
help-play = V nabídce pod deskou vyber úroveň; první je Lehká. „Více“ vede k variantám Mizející a Ultimátní (`/tictactoe variant`). „Nápověda“ ukáže nejlepší tah a „Rozbor“ místo, kde se hra zlomila.
# 6a9367
help-commands =
    `/tictactoe` spustí hru s botem AiBot. Pro hru s kamarádem přidej `opponent`.
    `/daily` je úloha dne.
    `/games` najde tvé rozehrané a nedávné hry.
    `/score` ukáže žebříček, sezónu nebo kartu hráče.
    `/forget-me` smaže tvá data.
# bfcdc3
help-duels =
    `/tictactoe opponent` vyzve jednoho člověka, `anyone` toho, kdo přijme jako první.
    Na tah jsou 2 minuty, s volbou `pace` 24 hodin.
    Když soupeř nestíhá, tlačítko „Kontumace“ ho nejdřív varuje.
    Pro hru na jednom zařízení vyber pod deskou „Dva hráči“.
# 987c78
help-managers =
    `/settings` mění výchozí nastavení, jazyk a denní příspěvek serveru.
    `/moderate` zamkne jméno nebo skryje hráče.
    `/arena` spustí turnaj na čas, hned nebo později.
    `/score-export` stáhne výsledky.
    `/score-reset` je vynuluje.
# 3f9e1e
help-stored = Ukládám tvé ID a jména na Discordu, tvé hry, výsledky, sérii úloh a to, kde hraješ. Tvé zprávy nikdy nečtu. `/forget-me` smaže tvá data.
# 303d86
topic-commands = Příkazy
# b6931d
topic-rules = Pravidla
# 4994dc
topic-duels = Duely
# f33af4
topic-managers = Pro správce
# bcffb0
topic-privacy = Soukromí
# 964d78
privacy-policy = Zásady ochrany soukromí
# 201a05
contact = Kontakt: { $contact }
# 7ab2c3
forget-question = Smazat tvá jména, výsledky a hry na všech serverech? Rozehrané duely se započítají jako vzdané a soupeřům jejich výsledky zůstanou. Nejde to vrátit zpět.
# 86dca1
forget-done = Hotovo. Tvé ID i jména jsou smazána.
# b1e0dc
forget-done-but-restricted = Hotovo. Zůstává jen tvé ID tam, kde ti správce zamkl jméno nebo tě skryl ze žebříčku.
# c0785e
reset-question = Smazat na tomto serveru všechny výsledky, Elo, tituly a stupně vítězů z arén? Nejde to vrátit zpět.
# 4ede02
reset-player-question = Smazat na tomto serveru výsledky, Elo, tituly, body z arén a vlastní jméno hráče { $name }? Nejde to vrátit zpět.
# 6a2d5b
reset-done = Hotovo. Výsledky jsou vynulované.
# bba3af
cancelled = Zrušeno. Nic se nezměnilo.
# 7c0476
settings-title = Nastavení tohoto serveru
# 77c188
settings-usage = Posledních 7 dní (a 7 předtím): hráči { $players } ({ $players_before }) · hry { $games } ({ $games_before }) · úlohy { $puzzles } ({ $puzzles_before })
# 3cd841
settings-zone = Časové pásmo: { $zone }, místní čas { $time }
# f1e1bf
settings-no-zone = Časové pásmo: nenastaveno. Nastav ho přes `/settings timezone`.
# 6c8fd8
settings-post-ready = Denní příspěvek: vypnuto (nastaven na { $time })
# 23cf1c
settings-post-skipped = ⚠️ Jeden příspěvek v kanálu { $channel } bylo nutné vynechat. Další zkusím poslat.
# fc7033
settings-post-off = Denní příspěvek: vypnuto
# a40b78
settings-post-on = Denní příspěvek: kanál { $channel }, čas { $time }
# e0cd1b
settings-posts-stopped = ⚠️ Mé příspěvky v kanálu { $channel } přestaly vycházet.
# 1d6a43
announce-stopped = Denní příspěvek je vypnutý. Znovu ho zapneš přes `/settings`.
# 8fe1a8
settings-note = Změň klepnutím, uloží se to hned. Úroveň zvolená hráčem a volby příkazu mají přednost.
# 57363f
settings-option = { $subject }: { $value }
# 08d827
settings-level = Výchozí úroveň
# 963016
settings-usual-level = podle varianty
# 7c2065
settings-variant = Výchozí varianta
# e72819
settings-language = Jazyk
# 6e76fa
settings-own-language = každý hráč svůj
# 111185
settings-shared = Společné zprávy: { $language }
# d7deff
settings-names-on = Vlastní jména: zapnuto
# f8a16d
settings-names-off = Vlastní jména: vypnuto
# 8e2ae9
settings-games-public = AiBot: veřejné hry
# c88386
settings-games-private = AiBot: soukromé hry
# 606ff5
moderate-title = Vlastní jména a omezení
# 421c4f
moderate-none = Nikdo tu nemá vlastní jméno ani omezení.
# 1f1d07
moderate-chosen = Vlastní jméno: { $name }
# 927990
moderate-no-chosen = Bez vlastního jména.
# 686195
moderate-free = Bez omezení.
# 18685f
is-locked = 🔒 Jméno zamčeno
# b5725a
is-hidden = 🙈 Skryto ze žebříčku
# 749322
export-done = Tady jsou výsledky tohoto serveru. Počet hráčů: { $rows }
# 1cd42a
export-workbook = V souboru .xlsx je vše, co vynulování smaže. V souboru .csv je hlavní tabulka.
# d6f229
export-no-workbook = Celý sešit poslat nemůžu, takže vynulování by smazalo víc, než je v tomto souboru. Provozovatel bota ho získá příkazem `tictactoe export --workbook`.
# 3b96af
export-cut = Celá tabulka přesahuje limit Discordu pro soubory, takže je tu jen její začátek (řádků: { $rows }). Provozovatel bota ji získá celou příkazem `tictactoe export`.
# 2b340d
export-no-files = Sem nemůžu posílat soubory. Dej mi oprávnění „Přikládat soubory“, nebo zkus jiný kanál.
# 3f14b3
champion-role = Role vítěze
# 20186d
no-role = Bez role
# 3d6366
role-off = Role vítěze: vypnuto
# 104fee
role-on = Role vítěze: { $role }
# 0617fd
role-note = Tuto roli mají vítězové minulého měsíce, dokud ji nepřevezmou další. Vyber roli bez vlastních oprávnění.
# 3d99a3
role-failed = ⚠️ Roli se nepodařilo předat. Budu to zkoušet každý den.
# cfe426
role-you-lack-permission = K tomu potřebuješ oprávnění „Spravovat role“.
# e516d4
role-above-you = Tahle role není pod tvou nejvyšší. Vyber nižší.
# ddd531
role-has-permissions = Tahle role má oprávnění, která @everyone nemá. Odeber jí je, nebo vyber jinou.
# 7e3b21
role-not-givable = Tuhle roli nemůže nikdo udělovat. Vyber jinou.
# 61cc57
role-gone = Tahle role byla smazána. Vyber jinou.
# 334b96
role-i-lack-permission = Potřebuju oprávnění „Spravovat role“. Dej ho mé roli v Nastavení serveru, Role.
# c27179
role-above-me = Tahle role je nad mou. Přetáhni mou roli nad ni v Nastavení serveru, Role.
# 6f18be
role-refused = Potřebuju oprávnění „Spravovat role“ a má role musí být nad všemi rolemi, které jsem udělil.
# 6a887d
role-unreachable = Discord neodpověděl. Zkus to prosím za chvíli.
# da330a
post-solvers = Včerejší řešitelé
# a0ffd2
post-try = { $number }. pokus: { $names }
# 619a68
post-leaders = Sezóna { $month }, podle bodů
# 1335f3
post-no-leaders = Zatím bez bodů
# 03ce1c
refusal-cannot-post = Sem nemůžu psát.
# 48f55c
obstacle-not-a-member = Správce mě musí nejdřív přidat na server.
# 1f13e1
obstacle-cannot-view = Musím být členem serveru a mít oprávnění „Zobrazit kanál“. Do soukromého vlákna mě pustíš zmínkou.
# bcdbea
obstacle-cannot-send = Potřebuju oprávnění „Posílat zprávy“.
# 2bec86
obstacle-cannot-send-in-threads = Potřebuju oprávnění „Posílat zprávy ve vláknech“.
# 329ceb
obstacle-channel-gone = Kanál byl smazán.
# 1ed2ea
obstacle-thread-closed = Vlákno je zamčené nebo archivované.
# 0d3e3d
obstacle-refused = Discord můj příspěvek odmítl. Zkus jiný kanál.
# f002e5
weekday-1 = pondělí, pondeli, po, pon, pond
# f452a1
weekday-2 = úterý, utery, út, ut, úte, ute
# 65d883
weekday-3 = středa, streda, středu, stredu, st, stř, str
# 77aeed
weekday-4 = čtvrtek, ctvrtek, čt, ct, čtv, ctv
# e2ec20
weekday-5 = pátek, patek, pá, pa, pát, pat
# 5b499e
weekday-6 = sobota, sobotu, so, sob
# 9f70a7
weekday-7 = neděle, nedele, neděli, nedeli, ne, ned
# 1a0ddb
arena = Aréna
# 83568a
arena-ends = Konec: { $when }. Přijď a odejdi, kdy chceš!
# b968cb
arena-over = Aréna skončila.
# 32bec4
arena-end-question = Ukončit teď arénu pro všechny?
# 2e44d3
arena-running = V kanálu už běží tato aréna. Ukonči ji a pak můžeš spustit další.
# d9091e
arena-weekly = Každý týden
# 076330
arena-starts =
    Začátek { $when }: { $time }
    Délka: { $minutes } min
# 7c0558
arena-called-off = Odvoláno: { $time }
# 87fb90
arena-clash = Na ten čas už je tu naplánovaná tato aréna. Odvolej ji, nebo vyber jiný čas.
# f4467c
arena-call-off-question = Odvolat tuto arénu pro všechny?
# 49f04a
arena-call-off-weekly-question = Vynechat jen tento týden, nebo ukončit týdenní sérii?
# f50fef
arena-reminder-on = Pošlu ti ping, až aréna { $when } začne.
# b8a334
arena-series-ended = Týdenní série skončila.
# 5fe13c
arena-reminder-weekly = Pošlu ti ping, až aréna { $when } začne, a pak každý týden, dokud nevynecháš tři po sobě.
# b37806
arena-no-podium = Sem nemůžu psát, takže na konci klepni na „Pořadí“ a uvidíš, kdo vyhrál.
# 93605e
arena-reminder-off = Dobře, ping ti nepošlu.
# 1d1654
arena-begun = 🔔 Aréna začala! { $names }
# 9c7037
arena-well-played = Skvělá hra, { $names }!
# 540bb8
arena-next-week = Příští aréna: { $time }
# bbefc1
arena-no-games-yet = Zatím žádné dohrané hry. Aktuální stav ukáže „Pořadí“.
# cc232f
arena-no-games = Žádné dohrané hry.
# 58871f
arena-unfinished = Některé hry ještě běží, takže se pořadí může změnit. Konečné bude nejpozději { $when }.
# a8804f
arena-place = { $name }: { $place }. místo ({ $players } celkem)
# beaa76
arena-time-left =
    { $minutes ->
        [one] Zbývá { $minutes } minuta
        [few] Zbývají { $minutes } minuty
       *[other] Zbývá { $minutes } minut
    }
# a07042
arena-too-late = Žádné body arény: o stupních vítězů už bylo rozhodnuto.
# 0954e6
arena-come-back = Utekla ti hra? Až se vrátíš, klepni na „Hrát“.
# 551ca5
arena-score = { $points } b. · { $wins }V
# 238e37
arena-rule =
    { $most ->
        [one] Výhra je za 2 body, remíza za 1. S každým soupeřem se boduje jen první hra.
        [few] Výhra je za 2 body, remíza za 1. S každým soupeřem se bodují jen první { $most } hry.
       *[other] Výhra je za 2 body, remíza za 1. S každým soupeřem se boduje jen prvních { $most } her.
    }
# b14d98
arena-tie-break = Při shodě rozhoduje počet výher, pak kdo body získal dřív.
# 82cbc6
arena-waiting =
    Konec čekání na soupeře: { $when }.
    Když se do té doby někdo najde, dostaneš ping. Jinak znovu klepni na „Hrát“.
# 4880a4
arena-same-opponent = Volný je jen tvůj poslední soupeř. Klepni na „Hrát“ a utkáte se znovu.
# e19e57
arena-left = Už nečekáš.
# 71e614
arena-not-waiting = Tvé čekání už skončilo. Jestli máš hru, najdeš ji přes `/games`.
# f2195e
arena-paired = { $name }, tvá hra v aréně je připravená!
# f34a43
arena-no-show = Pořád čekáš na první tah? „Další soupeř“ ti dá kontumační výhru { $when }.
# 63d1bb
arena-uncounted = Žádné body arény: váš limit her ({ $most }) je vyčerpaný.
# a61cf7
arena-gains = Body arény: { $gains }
# a59fdb
busy = Mám teď trochu napilno. Zkus to prosím za chvíli.
# 071307
one-moment = Moment, na tomto serveru mám hodně práce. Zkus to prosím za chvíli.
# fbc01f
cut-short = Promiň, mazání se přerušilo, takže něco možná ještě zůstalo. Spusť ho prosím znovu.
# 88ca82
fault = Promiň, něco se u mě pokazilo. Tvá hra je v bezpečí, zkus to prosím znovu.
# 153fd2
answer-follows = ⏳ Moment. Když odpověď nepřijde, zkus to prosím znovu.
# 63d3d2
thread-closed = Tohle vlákno je zamčené nebo archivované, takže to tu nemůžu ukázat. Nic se neztratilo: znovu ho otevři a pokračuj.
# 60c86c
hidden-post = Discord to ukázal jen tobě, možná kvůli pomalému režimu. Zkus to za chvíli, nebo požádej správce, ať mě přidá na server.
# 25dadc
hidden-board = Discord ukázal desku jen tobě, možná kvůli pomalému režimu. Za chvíli ji pošli znovu přes `/games`, nebo požádej správce, ať mě přidá na server.
# a4f335
hidden-warning = Discord ukázal varování jen tobě, možná kvůli pomalému režimu, takže neplatí. Za chvíli znovu klepni na „Kontumace“, nebo požádej správce, ať mě přidá na server.
# 69e9b8
illegal-game-over = Hra skončila.
# c09353
illegal-taken = Tohle pole je obsazené.
# 5c326b
illegal-closed-board = Tahle deska už je vyhraná nebo plná.
# d86c7a
illegal-off-board = Tahy mají čísla 0 až { $last }.
# 2d3671
illegal-wrong-board = Tento tah patří na jinou desku: { $board }.
# a48eb6
refusal-game-gone = Tahle hra už tu není. Začni novou přes `/tictactoe`.
# 6d78da
refusal-not-your-game = Tohle je hra někoho jiného. Začni vlastní!
# 92a150
refusal-not-your-duel = Tohle je duel dvou jiných hráčů. Začni vlastní hru!
# 3191cb
refusal-not-your-turn = Ještě nejsi na tahu.
# 9ff888
refusal-own-turn = Na tahu jsi ty, takže o kontumaci žádat nemůžeš.
# a0ac7f
refusal-too-early =
    { $seconds ->
        [one] Moc brzy: soupeř má ještě { $seconds } sekundu.
        [few] Moc brzy: soupeř má ještě { $seconds } sekundy.
       *[other] Moc brzy: soupeř má ještě { $seconds } sekund.
    }
# 1d682f
refusal-too-early-minutes =
    { $minutes ->
        [one] Moc brzy: soupeř má ještě { $minutes } minutu.
        [few] Moc brzy: soupeř má ještě { $minutes } minuty.
       *[other] Moc brzy: soupeř má ještě { $minutes } minut.
    }
# 01d3fb
refusal-too-early-hours =
    { $hours ->
        [one] Moc brzy: soupeř má ještě { $hours } hodinu.
        [few] Moc brzy: soupeř má ještě { $hours } hodiny.
       *[other] Moc brzy: soupeř má ještě { $hours } hodin.
    }
# 1abc43
refusal-claim-elsewhere = O kontumaci požádej v kanálu { $channel }, kde soupeř uvidí varování. `/games` tam desku přesune.
# 427a0e
refusal-still-warning = Moc brzy: varování je na cestě. Když se neobjeví, zkus to za chvíli znovu.
# 6c620b
refusal-not-your-question = Tahle otázka je pro někoho jiného.
# ea8561
left-out-first = Volba `first` se nepoužila: o tom už bylo rozhodnuto.
# acae6a
left-out-pace = Volba `pace` se nepoužila: je pro duely, s `opponent` nebo `anyone`.
# 49c264
refusal-period-with-filter = Sezóna je jedna tabulka pro všechny hry i hráče. Použij `period` samostatně.
# 13cf4e
refusal-opponent-not-here = Tento hráč není na serveru, takže ho tu nejde vyzvat.
# 766d7e
refusal-no-hint = Nápověda je jen pro rozehrané hry s botem AiBot.
# 408086
refusal-no-review = Rozbor bude k dispozici, až hra skončí.
# 0366e8
refusal-not-yours-to-share = Hru můžou sdílet jen její hráči.
# b9d676
refusal-already-shared = Tohle už bylo sdíleno. Pokud se to neobjevilo, zkus to znovu za dvě minuty.
# 5755a0
refusal-not-your-challenge = Tahle výzva se týká jiných hráčů. Vytvoř vlastní přes `/tictactoe`.
# 8ed2fd
refusal-own-challenge = To je tvá vlastní výzva. Přijmout ji musí někdo jiný.
# f1519a
refusal-challenge-closed = Někdo byl rychlejší. Vytvoř vlastní výzvu přes `/tictactoe`.
# 9e531f
refusal-already-duelling = Už tu spolu máte duel. `/tictactoe opponent` znovu ukáže jeho desku.
# c55fd5
refusal-challenged-self = Sebe vyzvat nemůžeš. Pro hru za obě strany vyber pod deskou „Dva hráči“.
# def88f
refusal-challenged-bot = Jiní boti hrát nemůžou. Vyber člověka, nebo vynech `opponent` a hraj se mnou.
# f42cb5
refusal-opponent-and-anyone = Použij buď `opponent`, nebo `anyone`, ne obojí.
# 65a277
left-out-difficulty = Volba `difficulty` se nepoužila: je pro hry s botem AiBot.
# 928b1f
refusal-bot-first-in-duel = AiBot v duelu nehraje. U `first` vyber „Já“, „Můj soupeř“ nebo „Náhodně“.
# 953f05
refusal-nobody-here = Tento chat vidíme jen my dva. Začni duel na serveru nebo ve skupině.
# b3418f
refusal-hidden-board = Tady by Discord ukázal desku jen tobě. Požádej správce, ať mě přidá na server, nebo hraj v přímé zprávě.
# 87a1ae
refusal-opponent-cannot-see = Tento hráč sem nevidí. Vyzvi ho v kanálu, kam má přístup.
# 37dc2f
refusal-not-a-manager = Tohle jde jen na serveru a s oprávněním „Spravovat server“.
# 3311d3
refusal-name-locked = Správce serveru ti zamkl jméno, takže si ho tu nemůžeš změnit.
# 6e779c
refusal-names-off = Vlastní jména jsou na tomto serveru vypnutá.
# b52fd3
refusal-arena-gone = Tahle aréna už tu není.
# 45f290
refusal-hidden-from-arena = Správce tě skryl ze žebříčku tohoto serveru, takže ve zdejších arénách hrát nemůžeš.
# b3a91e
refusal-not-your-arena = Pokud aréna není tvoje, potřebuješ k tomu oprávnění „Spravovat server“.
# fcfd86
refusal-bad-start = Tomuhle začátku nerozumím. Zadej čas, např. `20:00`, `fri 20:00` nebo `2027-01-08 20:00`, nebo dobu čekání, např. `90m` nebo `3d`.
# fb1f99
refusal-ambiguous-start = Myslíš čas na hodinách, nebo dobu čekání? Napiš { $time }, nebo { $wait }.
# b12e30
refusal-no-zone = Tento server zatím nemá časové pásmo. Správce ho může nastavit přes `/settings timezone`.
# afbbb1
refusal-unknown-zone = Tohle časové pásmo nepoznávám. Nejpodobnější: { $names }. Zadej velké město ve svém pásmu.
# 1ef464
refusal-bad-time = Tomuhle času nerozumím. Napiš ho jako `18:00`.
# 94ab1e
refusal-start-range = Začátek musí být v budoucnosti, nejpozději do { $days } dnů.
# 7f122c
refusal-too-many-arenas = Limit naplánovaných arén v kanálu: { $most }. Najdeš je přes `/games`.
# 322c5d
refusal-forgotten = Tvá data byla právě smazána, takže se tohle neuložilo.
# c44b7a
refusal-unknown = Promiň, tohle neznám. Začni znovu přes `/tictactoe`.
# 3853a9
terminal-your-name = Jak se jmenuješ?
# 699b35
terminal-name-of = Jméno ({ $player }):
# fa4330
terminal-quit = Ukončit
# ab7db5
terminal-type-cell = Napiš číslo volného pole, 1 až 9, nebo jedno z písmen výše.
# 5f5b4f
terminal-type-board-and-cell = Napiš desku a pole, obojí 1 až 9 po řádcích, například: 5 3
# ecdaed
terminal-game-over = Hra skončila. Napiš jedno z písmen výše.
# 20e677
terminal-confirm-hint = Pro nápovědu napiš znovu h, nebo stiskni Enter a hraj dál:
# a312ea
terminal-review-keys = Enter Další · b Předchozí · q Hotovo >
# 2091a0
terminal-solution-keys = Řešení: Enter Další · q Hotovo >
# 1e3cfe
terminal-no-games-yet = Zatím žádné dohrané hry. Začni příkazem: tictactoe play
# 8ea9a1
analysis =
    Na tahu je { $mark }.
    Platné tahy: { $legal }
    Nejlepší tah: { $best }
# 30fe78
analysis-illegal = Tah { $number } ({ $typed }) je neplatný. { $why }
