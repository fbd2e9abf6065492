### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = Pelaa ristinollaa, vastassa AiBot tai kaveri
# 09c2c0
command-score = Näytä tulostaulu tai pelaajan kortti
# 31d121
command-daily = Ratkaise päivän pulma
# 5f5722
command-games = Näytä pelisi ja haasteesi
# 90d808
command-help = Peliohjeet ja mitä tietoja sinusta tallennetaan
# 02d1ac
command-forget-me = Poista nimesi ja tuloksesi kaikilta palvelimilta
# e9896d
command-score-reset = Nollaa palvelimen tai yhden pelaajan tulokset
# d9e1ed
command-score-export = Lataa palvelimen tulokset taulukkona
# 1b015b
command-settings = Muuta palvelimen oletuksia, kieltä ja päivän viestiä
# ccba01
command-moderate = Lukitse pelaajan nimi tai piilota hänet tulostaulusta
# 19da02
command-arena = Aloita tai ajasta aikarajallinen turnaus tälle kanavalle
# f2436b
command-challenge = Haasta
# 02f348
option-difficulty = Kuinka hyvin AiBot pelaa
# a037eb
option-first = Kuka aloittaa eli on X
# 638d31
option-variant = Mitä pelimuotoa pelataan
# 5cee06
option-opponent = Haasta tämä henkilö
# 8bd073
option-anyone = Haasta se, joka hyväksyy ensimmäisenä
# 10b954
option-pace = Paljonko kaksintaistelussa on aikaa siirtoon
# 948ae1
option-against = Näytä Elo-luvut ihmisiä vastaan tai yhden tason tulokset
# 2bf2b1
option-player = Näytä tämän pelaajan kortti
# 12dd6c
option-score-variant = Laske vain tämä pelimuoto
# b0643d
option-period = Järjestä kuukauden kausipisteiden mukaan
# 2aea25
option-reset-player = Nollaa vain tämän pelaajan tulokset ja valittu nimi
# f8a845
option-moderate-player = Valitse pelaaja
# 93d609
option-minutes = Kesto minuutteina (oletus: 20)
# 7cb2c1
option-arena-variant = Mitä pelimuotoa pelataan (oletus: Katoava)
# a33058
option-starts = Milloin se alkaa, esim. 20:00, pe 20:00, 90m tai 3d (oletus: heti)
# 111652
option-timezone = Palvelimen aikavyöhyke tai kaupunki, esim. Europe/Helsinki
# b049b4
option-post-at = Päivän viestin kellonaika, esim. 18:00
# 18470e
option-weekly = Toista joka viikko samaan aikaan
# 515e6d
first-me = Minä
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = Vastustaja
# 03c9b6
first-random = Satunnainen
# 23cb53
pace-live = Live: 2 minuuttia siirtoon
# 72e3d3
pace-relaxed = Rento: 24 tuntia siirtoon
# f14981
period-all-time = Yhteensä
# fee52c
period-month = Tämä kuu
# f9c1aa
period-last-month = Viime kuu
# 93f105
language-name = Suomi
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = Pelaaja 1
# 51d33f
second-player = Pelaaja 2
# d82a8b
forgotten-player = Entinen pelaaja
# edb78b
people = Ihmiset
# 70f703
two-players = Kaksi pelaajaa
# 73a9bf
relaxed = Rento
# 7f58c3
variant-classic = Klassinen
# 8b4343
variant-vanishing = Katoava
# 3d2a4b
variant-ultimate = Ultimate
# cb94ee
level-easy = Helppo
# 5b802c
level-medium = Keskitaso
# 260a70
level-hard = Vaikea
# 318b84
level-unbeatable = Voittamaton
# b0f2ec
level-master = Mestari
# 436988
level-top = Huipputaso
# 66371e
cell-1 = vasen yläkulma
# 803cee
cell-2 = yläreuna
# 79078a
cell-3 = oikea yläkulma
# 9913a9
cell-4 = vasen reuna
# 78f902
cell-5 = keskusta
# 267a54
cell-6 = oikea reuna
# 3c1f63
cell-7 = vasen alakulma
# dfa469
cell-8 = alareuna
# 6b9c61
cell-9 = oikea alakulma
# 8b92d8
square = { $cell } ({ $number })
# 2ae93a
square-ultimate = lauta { $board }, ruutu { $number }
# 3c6fd3
restart = Aloita alusta
# 4a3b5a
restart-as-loss = Aloita alusta (lasketaan häviöksi)
# 02cdf2
new-game = Uusi peli
# 56230a
try-level = Pelaa: { $level }
# 77da72
change-name = Vaihda nimi
# 98b83b
hint-button = Vihje
# 529736
show-hint = Näytä vihje
# 3ff95a
review = Analyysi
# be1c05
other-board = Vaihda lautaa
# a20b03
level-menu = Taso
# 35c111
accept = Hyväksy
# 7fab84
decline = Hylkää
# fdb3b7
withdraw = Peru haaste
# 7b3676
resign = Luovuta
# bdc6a6
claim-win = Vaadi voitto
# d79b15
rematch = Revanssi
# a9e884
previous = Edellinen
# fdac33
next = Seuraava
# 2b6e7b
first = Alkuun
# 0f648d
last = Loppuun
# 9a3c3a
next-mistake = Seuraava virhe
# d2f083
play-from-here = Pelaa tästä
# 3215a9
undo = Kumoa
# 307618
recent = Viimeisimmät
# 85a88e
more = Lisää
# a611c3
challenge-anyone-button = Avoin haaste
# bbbcf2
challenge-friend = Haasta kaveri
# ae6aeb
daily-puzzle = Päivän pulma
# 1aa95b
another-puzzle = Uusi pulma
# 110779
yesterdays-puzzle = Eilinen
# 33b535
lesson-button = Opastus
# 68deab
back = Takaisin
# 36f372
solution = Ratkaisu
# 2251f5
share = Jaa
# 69784a
try-again = Uusi yritys
# 35198b
past-puzzles = Aiemmat pulmat
# 890c3b
skip-lesson = Ohita
# 09f695
export-first = Lataa ensin
# 7ad2c7
lock-name = Lukitse nimi
# db3229
unlock-name = Vapauta nimi
# 510d32
hide = Piilota tulostaulusta
# 48de38
unhide = Näytä tulostaulussa
# 1f745e
reset-scores = Nollaa tulokset
# 90cff5
play = Pelaa
# c46635
standings = Tilanne
# 88b28d
end-arena = Lopeta areena
# 8707ae
end-arena-yes = Kyllä, lopeta
# 90fd62
remind-me = Muistuta
# b1191b
remind-me-not = Älä muistuta
# a0e0c4
call-off = Peru areena
# 7852fe
skip-this-one = Ohita tämä
# 69a878
end-series = Lopeta sarja
# 3cb32e
call-off-yes = Kyllä, peru areena
# 2c3265
announce-here = Päivän viesti tänne
# ec16bd
stop-announcing = Päivän viesti pois
# f87378
names-on = Nimet päälle
# 5a5967
names-off = Nimet pois
# 4dd8b1
games-private = Pelit yksityisiksi
# 793b62
games-public = Pelit julkisiksi
# f01906
next-opponent = Uusi vastustaja
# 3fce1b
leave = Poistu
# 3643aa
delete = Poista
# a4a53d
reset = Nollaa
# 5eb471
cancel = Peruuta
# 3c998a
resign-yes = Kyllä, luovuta
# 35af0b
restart-yes = Kyllä, aloita alusta
# 5c0cf5
challenge-back = Haasta takaisin
# b40d51
challenge-host = Haasta rentoon kaksintaisteluun
# 0002b1
past-champions = Aiemmat mestarit
# 454309
earlier = Aiemmat
# 1a2728
alerts-turn-on = Hälytykset päälle
# 5a1004
alerts-turn-off = Hälytykset pois
# 9ad679
show-board = Näytä lauta
# 1d1989
pings-turn-off = Pingit pois
# b57514
pings-turn-on = Pingit päälle
# 77cc9c
versus = { $host } { $host_mark } vs. { $guest } { $guest_mark }
# 382881
round = Kierros { $number }
# 5f0f94
rule-classic = Kolmen suora voittaa.
# 211b87
rule-vanishing = Saat pitää kolme merkkiä: neljäs poistaa vanhimman.
# 6e59d7
rule-ultimate = Voita kolmen laudan suora. Ruutusi määrää vastustajan laudan.
# cc9631
running-score = Tilanne: { $host } { $wins } · { $guest } { $losses } · Tasapelit { $draws }
# 2f9f64
series-score = Sarja: { $host } { $wins } · { $guest } { $losses } · Tasapelit { $draws }
# 5ef7d3
options-ignored = Tämä peli on vielä kesken. Pelaa se ensin loppuun.
# 3810bf
question-outdated = Peli eteni kysymykseni jälkeen, joten jätin sen ennalleen.
# c5b7a6
not-scored = Tätä peliä ei lasketa tuloksiin.
# 829fba
hint-taken = Vihje käytetty: voittoa tai tasapeliä ei lasketa.
# 11d318
next-game = Seuraava peli: { $level }
# 145a02
last-move = { $name } pelasi: { $square }.
# 1bcfe3
turn = Sinun vuorosi, { $name } { $mark }
# fa3314
moves-left =
    { $moves ->
        [one] Vielä { $moves } siirto tasapeliin.
       *[other] Vielä { $moves } siirtoa tasapeliin.
    }
# 244ecb
pick-cell = Lauta: { $board }
# 8ee6c3
pick-board = Valitse lauta vapaasti
# fef3f2
won = { $winner } voitti!
# 06894f
won-by-resignation = { $loser } luovutti. { $winner } voitti!
# 18a556
won-on-time = { $loser } ei ehtinyt siirtää. { $winner } voitti!
# 1d0e1b
won-by-walkover = { $loser } ei pelannut. { $winner } sai luovutusvoiton.
# dcef90
draw = Tasapeli.
# f7e16e
no-result = Peli päättyi ennen kuin kumpikin oli siirtänyt, joten tulosta ei tullut.
# f2c917
first-win = 🏅 Ensimmäinen voitto tasolla { $level }!
# c987f6
first-draw = 🏅 Parempaan ei tasolla { $level } pysty kukaan!
# add8f1
season-gains = Kausipisteet: { $gains }
# 67ba5f
season-no-gain = Ei uusia kausipisteitä: vain päivän parhaat tulokset lasketaan.
# 7c7623
season-cut-short = Ei kausipisteitä: peli päättyi ennen siirtoa { $moves }.
# af2129
day-ends = Uusi päivä alkaa { $when }.
# 0adb77
more-title = Mitä seuraavaksi?
# 848242
challenge = { $guest }, { $host } haastaa sinut ristinollaan!
# 3fbc01
challenge-anyone = { $host } haluaa pelata ristinollaa. Kuka lähtee mukaan?
# b7e906
host-moves-first = { $host } aloittaa.
# a1520d
guest-moves-first = { $host } siirtää toisena.
# ad9e1b
lots-move-first = Arpa ratkaisee aloittajan.
# 75d31f
challenge-expires = Vastauksen takaraja { $when }
# ce9706
challenge-declined = { $host } haastoi, mutta haaste hylättiin.
# daef14
challenge-withdrawn = { $host } perui haasteen.
# 4c6fde
challenge-expired = { $host } haastoi, mutta haaste vanheni.
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }, haasteesi hyväksyttiin ja peli alkoi!
# 1a6e48
claim-wins-nothing = Ennen kuin kumpikin on siirtänyt, voiton vaatiminen vain päättää pelin ilman tulosta.
# 0d0577
end-ping = { $name }, kaksintaistelusi päättyi. Vastassa oli { $opponent }.
# eef199
move-deadline = Siirron takaraja { $when }
# 49f71f
rating-changes = Elo-luku: { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } haluaa revanssin.
# 4411e1
duel-deserted = { $name }, vastustajasi on lähtenyt, joten kaksintaistelusi päättyi.
# 6cfa79
uncounted = Tätä kaksintaistelua ei lasketa: keskinäisten pelienne päiväraja ({ $most }) on täynnä.
# e85273
uncounted-hidden = Tätä kaksintaistelua ei lasketa: toinen teistä ei ole täällä mukana tulostaulussa.
# ef86cd
last-chance = { $name }, viimeinen tilaisuus siirtää! Takaraja { $when }.
# 9e42ac
turn-ping = { $name }, sinun vuorosi! Vastassa on { $opponent }.
# af40e3
resign-question = { $name }, haluatko luovuttaa?
# 7557be
restart-question = Aloitetaanko alusta? Tämä peli lasketaan häviöksi.
# 1c921c
restart-unscored-question = Aloitetaanko alusta? Tämä peli pyyhitään pois.
# 23879b
pings-stopped = Et saa enää vuoropingejä tällä palvelimella, vain viimeisen varoituksen. Saat ne takaisin päälle komennolla `/games`.
# 4999a4
games-title = Pelisi
# b6301c
games-none = Mitään ei ole kesken. Aloita peli komennolla `/tictactoe`.
# e7e418
games-anyone = Kuka tahansa
# 7bb050
games-your-turn = Sinun vuorosi
# b9fc85
games-their-turn = Vastustajan vuoro
# 419a9d
games-challenged = Haastaa sinut
# 985a6b
games-challenging = Ei vielä hyväksytty
# 846a41
games-rematch = Haluaa revanssin
# 893435
games-open = Haluaa pelata: hyväksy napauttamalla
# 5b1820
games-missed = Haaste vanheni: haasta takaisin napauttamalla
# 3c4d8f
games-deserted-won = Vastustaja lähti: voitit
# 81a419
games-deserted = Vastustaja lähti: ei tulosta
# afb066
games-entry-over = Se peli on päättynyt. Lista on nyt ajan tasalla.
# 5ceb36
games-arena = Päättyy { $when } · Pelaa napauttamalla
# f9169b
games-arena-starts = Alkaa { $when }
# 79d87a
games-tap = Napauta numeroa, niin pelaat täällä.
# b87c78
games-alerts = Hälytykset pingaavat sinua, kun joku haluaa pelata, enintään kerran päivässä. Ne raukeavat, jos olet poissa { $days } päivää.
# f1c754
games-alerts-lapsed = Hälytyksesi raukesivat, koska olit poissa { $days } päivää.
# f2923e
games-due = takaraja { $when }
# 097a53
recent-title = Viimeisimmät pelisi
# af9819
recent-none = Sinulla ei ole täällä vielä päättyneitä pelejä. Aloita peli komennolla `/tictactoe`.
# 77609c
recent-open = Napauta numeroa, niin näet pelin analyysin.
# 7bb833
recent-won = Voitto, vastassa { $name }
# 301694
recent-drew = Tasapeli, vastassa { $name }
# 24a99a
recent-lost = Häviö, vastassa { $name }
# da3a57
hint-warning = Jos otat vihjeen, tämän pelin voittoa tai tasapeliä ei lasketa. Häviö lasketaan silti.
# 962105
hint-declined = Vihjettä ei käytetty.
# fc9e55
hint = Paras siirto: { $square }
# 7fb3fb
reason-wins = Se voittaa pelin.
# c2f6b1
reason-blocks = Se estää kolmen suoran.
# 7a6bec
reason-forks = Se tekee haarukan: kaksi tapaa voittaa yhtä aikaa.
# c74caa
reason-forces-win = Se johtaa voittoon, jota ei voi estää.
# db707c
reason-stops-fork = Se estää haarukan: kaksi uhkaa yhtä aikaa.
# 3acf5f
reason-holds-draw = Se riittää tasapeliin.
# 65d8ab
reason-delays-loss = Täydellistä peliä vastaan häviät nyt, mutta näin kestät pisimpään.
# 55aae1
reason-takes-board = Se voittaa sen laudan.
# e16f52
reason-blocks-board = Se estää kolmen suoran sillä laudalla.
# a896ef
reason-looks-best = Se näyttää minusta vahvimmalta.
# e11363
lesson = { $mark } hävisi pelin siirrolla { $number }: { $played }. Pelastus olisi ollut { $better }.
# 611010
lesson-had-a-win = { $mark } hävisi pelin siirrolla { $number }: { $played }. Voittosiirto olisi ollut { $better }.
# 375113
lesson-estimate = { $mark } hävisi pelin luultavasti siirrolla { $number }: { $played }. Parempi: { $better }.
# f9147c
lesson-from-the-start = { $mark } ei olisi pelastunut millään siirrolla: tuo avaus voittaa täydellisellä pelillä.
# c4cfef
lesson-gradual = Mikään yksittäinen siirto ei erotu: { $mark } menetti pelin vähitellen.
# 9fe6f3
review-no-mistakes = Et tehnyt virheitä.
# 2761c4
review-mistakes =
    { $count ->
        [1] Teit yhden virheen, siirrolla { $number }: { $played }.
       *[other] Virheitäsi: { $count }. Ratkaisevin oli siirto { $number }: { $played }.
    }
# 8fded0
with-a-hint = Vihjeen avulla
# fe6708
review-move = Siirto { $number }/{ $moves }
# ab667a
review-better = Parempi: { $square }.
# 376b56
review-estimate = Ultimate-pelimuodossa arviot ovat suuntaa antavia.
# 6b97f5
review-graph = Kumpi oli edellä, siirroittain: { $spans }.
# 51b900
even = tasan
# ac84c7
move-count =
    { $moves ->
        [one] { $moves } siirto
       *[other] { $moves } siirtoa
    }
# 8a4300
retry-title = Sinä vs. AiBot
# 15abc0
retry-turn = Sinun vuorosi { $mark }
# 8c6614
retry-won = Voitit!
# 4b02ca
verdict-wins = Se voittaa pelin.
# f6fc8a
verdict-keeps-win = Hyvä: voitto pysyy varmana.
# 9b5446
verdict-holds-draw = Hyvä: se riittää tasapeliin.
# 79d162
verdict-already-lost = Täydellistä peliä vastaan häviö oli jo varma.
# 9c06e7
verdict-misses-win = Lipsahdus: varma voitto karkaa.
# 0f5d78
verdict-loses = Virhe: täydellistä peliä vastaan se johtaa häviöön.
# 571c3d
verdict-looks-good = Näyttää hyvältä.
# ac83a3
verdict-looks-lost = Mikään ei näytä paremmalta, mutta asema näyttää hävityltä.
# d37634
verdict-looks-doubtful = Näyttää kyseenalaiselta.
# 7d699f
verdict-looks-bad = Näyttää virheeltä.
# baaa7a
alt-start = Ultimate-ristinolla. Laudat ja ruudut on numeroitu 1–9 rivi kerrallaan.
# 455db8
alt-start-small = Ristinolla. Ruudut on numeroitu 1–9 rivi kerrallaan.
# 3ff375
alt-replay = Pelin uusinta siirto siirrolta. Näin peli päättyy.
# 1102ff
alt-advised = Tähti näyttää parhaan siirron: { $square }.
# a7aec4
alt-marks = Merkit: { $marks }.
# ec6622
alt-fading = Katoaa seuraavaksi: { $cells }.
# 7a7670
alt-winning-line = Voittosuora: { $cells }.
# cb5e7e
alt-last-move = Viimeisin siirto: { $square }.
# f644f2
alt-playable = Avoinna seuraavalle siirrolle: { $boards }.
# 46e96e
alt-won = Lauta { $board }: voittaja { $mark }.
# cd524b
alt-board = Lauta { $board }: { $marks }.
# f4995e
leaderboard = Tulostaulu
# e220a0
tally = { $wins }V { $draws }T { $losses }H
# 2b40c6
ranked-by-wins = Järjestyksen ratkaisevat voitot (V), sitten tasapelit (T), sitten häviöiden vähyys (H).
# 452fb5
ranked-by-rating = Järjestyksen ratkaisee kaksintaistelujen Elo-luku. Kaikki aloittavat luvusta 1000.
# e68a86
season = Kausi { $month }
# 1331df
champion = 🏆 Viime kuun mestari: { $names }
# d70d13
and-more =
    { $count ->
        [one] { $names } ja { $count } muu
       *[other] { $names } ja { $count } muuta
    }
# 154ebd
no-champions = Täällä ei ole vielä kruunattu kauden mestaria.
# d0b16a
provisional = Merkillä ? varustettu Elo-luku perustuu alle { $duels } kaksintaisteluun ja sijoittuu muiden alle.
# 13cb94
season-ends = Kausi päättyy { $when }.
# d1fd90
season-was-empty = Kukaan ei saanut pisteitä siinä kuussa.
# c8a3bd
season-rule = Joka päivä pisteitä tuo kunkin pelimuodon paras tuloksesi AiBotia vastaan, samoin parhaat tuloksesi kolmea ihmistä vastaan. Tasapelistä saa puolet.
# 958361
season-points-rule = Voitto AiBotista tasoittain: { $solved }, Ultimate-pelimuodossa { $ultimate } · Ihminen { $person } · Pulma { $puzzle }
# 826af0
no-games-yet = Täällä ei ole vielä ketään. Pelaa komennolla `/tictactoe` ja ole ensimmäinen!
# 5ae28f
no-duels-yet = Ei vielä kaksintaisteluja. Haasta joku komennolla `/tictactoe opponent`.
# bad61c
card-results = Tulokset
# e00487
card-honours = Saavutukset
# 8d8a9b
card-puzzles-title = Pulmat
# d27c7c
card-empty = Ei vielä päättyneitä pelejä.
# d6ef92
card-rank = Sija { $rank } · { $tally }
# 434b7c
card-rating = Elo-luku ({ $variant }): { $rating }
# 35c5b9
card-rating-history = Elo-luku ({ $variant }) { $duels } viime kaksintaistelun ajalta:
# f3ebc9
card-no-rating = Elo-luku: ei vielä kaksintaisteluja
# 7ca331
card-streak = Voittoputki: { $streak } · Ennätys: { $best }
# 498eee
card-against = vs. { $opponent }: { $tally }
# fb8534
card-beaten = 🏅 Päihitetyt tasot ({ $variant }): { $levels }
# 27b465
card-head-to-head = Keskinäiset pelit, vastassa { $name }: { $tally }
# 28358d
card-season = Kausipisteet tässä kuussa: { $points }
# 0cd148
card-titles = 🏆 Kausimestaruudet: { $titles }
# 654755
card-arena-titles = 🏆 Areenamestaruudet: { $titles }
# ff5ba9
card-puzzles = Ratkaistut päivän pulmat: { $count }
# 5041ff
card-best-streak = Ennätys: { $days }
# 2cc67e
card-best-run = Paras harjoitusputki: { $count }
# d19c4d
card-hidden = Ei mukana tämän palvelimen tulostaulussa.
# af87ba
puzzle-task = X aloittaa ja voittaa { $moves } siirrolla
# 9b5ffa
puzzle-ages = Vanhin ensin: X ruuduissa { $x }; O ruuduissa { $o }
# 82fcc5
puzzle-tries = Yrityksiä jäljellä: { $left }/{ $tries }
# 24c361
puzzle-right = Oikein! AiBot vastasi: { $square }.
# 021bdd
puzzle-solved = Ratkaistu!
# 591e4c
puzzle-streak = Pulmaputki: { $days }
# 02d37b
puzzle-out-of-tries = Yritykset loppuivat.
# ce8cd1
streak-rested = Putkesi jatkuu: yksi päivä seitsemästä saa jäädä väliin.
# ecb490
puzzle-ends = Päättyy { $when }
# c31ef5
puzzle-today-waits = Tämän päivän pulma odottaa sinua.
# 48b3d6
puzzle-next = Seuraava pulma { $when }
# c718dd
puzzle-ended = Se pulma on päättynyt. Tässä on tämän päivän pulma.
# 921b9c
miss-is-slow = Väärin: { $played }. AiBot voisi silloin pitää pintansa.
# 9d1915
miss-lets-win = Väärin: { $played }. AiBot voisi silloin voittaa.
# 3b2b4e
miss-repeated = Väärin: { $played }. Kokeilit sitä jo, joten et menetä yritystä.
# ad3905
miss-draws = Väärin: { $played }. Se johtaa tasapeliin.
# 51364f
miss-answer = AiBot vastaisi: { $square }.
# 1ad396
miss-answer-withheld = Vastauksen näyttäminen paljastaisi ratkaisun.
# 6b36ef
solution-move = Ratkaisu: vaihe { $number }/{ $moves }
# be7857
share-solved = { $name } ratkaisi pulman yrityksellä { $number }/{ $tries }!
# 53ff13
share-failed = { $name } jäi päivän pulmalle toiseksi.
# fd3c90
share-solvers = Ratkaisijoita täällä tähän mennessä: { $count } · { $names }
# d07198
share-no-solvers = Kukaan täällä ei ole vielä ratkaissut sitä.
# d46c4b
practice-title = Harjoitus
# 95fec0
practice-grade = Vaikeusaste { $grade }/{ $grades }
# 3ebc25
practice-run = Virheettömiä ratkaisuja putkeen: { $run } (ennätys: { $best })
# 1c10e8
grade-up = ⬆️ Nousit vaikeusasteelle { $grade }!
# 616f0e
grade-down = ⬇️ Putosit vaikeusasteelle { $grade }.
# c7126b
past-note = Nämä ovat harjoittelua: ei pisteitä eikä putkea.
# 303f7d
lesson-title = Opastus · { $variant } · { $number }/{ $steps }
# 438267
lesson-offer = Onko { $variant } sinulle uusi? Minuutin opastus näyttää, miten se toimii.
# 986adf
lesson-choice = Mikä opastus?
# 8eb857
lesson-wrong = Väärin: { $played }.
# 8d863c
lesson-right = Oikein!
# 279784
lesson-learned = 🎓 Opastus on ohi. Hyvin tehty!
# 93cb6a
lesson-skipped = Ohitettu. Saat sen takaisin napauttamalla ”Opastus” minkä tahansa päättyneen pulman alta.
# 9c06ae
teach-win = Tee kolmen suora.
# 422232
why-win = Etsi linja, jolla on kaksi X:ää ja vapaa kolmas ruutu.
# c88d73
teach-block = O:lla on kaksi samalla linjalla: estä suora.
# 0d2420
why-block = O täydentäisi suoransa ja voittaisi.
# 2227b5
teach-fork = Tee haarukka: yksi siirto, joka uhkaa kahta suoraa.
# 0ce552
why-fork = Siitä syntyy enintään yksi uhka, ja yhden O voi estää.
# 1735fe
teach-stop-fork = O:n kahdesta merkistä voi syntyä haarukka: ota ruutu, jossa niiden linjat risteävät.
# 055b32
why-stop-fork = O voisi silloin uhata kahta suoraa yhtä aikaa.
# a9d73a
teach-fade = Saat pitää vain kolme merkkiä: pelaa mihin tahansa ja seuraa haalistunutta X:ää.
# 06bcea
why-fade = Vanhin merkkisi katosi.
# fe08a1
teach-own-mark = Voita suoralla, joka ei tarvitse haalistunutta X:ää.
# e075e8
why-own-mark = Haalistunut X katoaa, kun siirrät, joten se ei voi kuulua suoraasi.
# 7ba149
teach-old-block = Molemmat haalistuneet merkit katoavat pian: tee kaksi samalle linjalle, joka kulkee haalistuneen O:n kautta.
# d22300
why-old-block = Myös haalistunut X:si katoaa, joten rakenna uusimman merkkisi ja haalistuneen O:n ruudun varaan.
# 657902
teach-send = Ruutusi määrää AiBotin seuraavan laudan: lähetä se oikean yläkulman laudalle.
# fb7642
why-send = Vain oikean yläkulman ruutu lähettää AiBotin oikean yläkulman laudalle.
# 7954c4
teach-board = Kolmen suora voittaa pienen laudan: voita tämä lauta.
# b47864
why-board = Etsi keltaiselta laudalta kaksi merkkiäsi, jotka ovat samalla linjalla.
# e239ef
teach-free = Sinut lähetettiin voitetulle laudalle, joten valitse mikä tahansa lauta ja sitten ruutu.
# 5f5119
why-free = Voitettu tai täysi lauta antaa aina vapaan valinnan.
# c9d41a
teach-safe = Lähetä AiBot laudalle, jota se ei voi voittaa.
# 2a077a
why-safe = O:lla on kaksi samalla linjalla laudalla, jolle tämä ruutu johtaa.
# 567b01
teach-trap = Kolmen laudan suora voittaa, joten tarvitset oikean yläkulman laudan: lähetä AiBot paikkaan, josta jokainen vastaus päästää sinut sinne.
# 3900d4
why-trap = Sieltä AiBot voisi lähettää sinut muualle. Etsi lauta, jonka vapaat ruudut johtavat oikean yläkulman laudalle tai vapaaseen valintaan.
# c9cd55
name-label = Nimesi (enintään { $most } merkkiä)
# fdeff0
name-placeholder = Jätä tyhjäksi, jos haluat käyttää näyttönimeäsi
# df5005
name-saved = Nimi tallennettu. Se näkyy laudoillasi seuraavasta siirrosta alkaen.
# dbbb18
name-unreadable = En saanut lomaketta luettua, joten nimesi on ennallaan. Yritä uudelleen.
# 1c882b
name-too-long =
    { $most ->
        [one] Nimi on liian pitkä. Enimmäispituus on { $most } merkki.
       *[other] Nimi on liian pitkä. Enimmäispituus on { $most } merkkiä.
    }
# 1a4b92
name-control = Nimessä on rivinvaihto tai ohjausmerkki. Jätä se pois.
# d717ee
name-invisible = Nimi olisi näkymätön. Käytä ainakin yhtä kirjainta, numeroa tai symbolia.
# 65ab23
name-piled-up = Nimessä on liikaa aksentteja yhdessä kirjaimessa. Vähennä niitä.
# 679293
help-vanishing = Kolmen suora voittaa. Neljäs merkkisi poistaa vanhimman, joka haalistuu ensin. 50 siirron jälkeen tulee tasapeli.
# 8fb15a
help-ultimate = Yhdeksän pientä lautaa. Pelaamasi ruutu lähettää vastustajan vastaavalle laudalle. Jos se on voitettu tai täynnä, hän saa valita vapaasti. Voita kolmen laudan suora.
# 3ce265
help-ultimate-boards = Kolmen merkin suora voittaa pienen laudan. Kuvassa seuraava siirto tehdään keltaiselle laudalle, ja tumma ruutu on viimeisin siirto.
# 1edfc1
help-play = Valitse taso laudan alla olevasta valikosta, Helposta ylöspäin. ”Lisää” vie pelimuotoihin Katoava ja Ultimate (`/tictactoe variant`). ”Vihje” näyttää parhaan siirron ja ”Analyysi” pelin käännekohdan.
# 6a9367
help-commands =
    `/tictactoe` aloittaa pelin, jossa vastassa on AiBot. Lisää `opponent`, niin pelaat kaveria vastaan.
    `/daily` on päivän pulma.
    `/games` etsii keskeneräiset ja viimeisimmät pelisi.
    `/score` näyttää tulostaulun, kauden tai pelaajan kortin.
    `/forget-me` poistaa tietosi.
# bfcdc3
help-duels =
    `/tictactoe opponent` haastaa yhden henkilön ja `anyone` sen, joka hyväksyy ensimmäisenä.
    Siirtoon on aikaa 2 minuuttia, tai 24 tuntia valinnalla `pace`.
    Jos vastustaja on myöhässä, ”Vaadi voitto” varoittaa häntä ensin.
    Jos pelaatte samalla laitteella, valitse laudan alta ”Kaksi pelaajaa”.
# 987c78
help-managers =
    `/settings` määrittää palvelimen oletukset, kielen ja päivän viestin.
    `/moderate` lukitsee nimen tai piilottaa pelaajan.
    `/arena` aloittaa aikarajallisen turnauksen heti tai myöhemmin.
    `/score-export` lataa tulokset.
    `/score-reset` nollaa ne.
# 3f9e1e
help-stored = Tallennan Discord-ID:si ja nimesi, pelisi, tuloksesi ja pulmaputkesi sekä sen, missä pelasit. En koskaan lue viestejäsi. `/forget-me` poistaa tietosi.
# 303d86
topic-commands = Komennot
# b6931d
topic-rules = Säännöt
# 4994dc
topic-duels = Kaksintaistelut
# f33af4
topic-managers = Ylläpito
# bcffb0
topic-privacy = Tietosuoja
# 964d78
privacy-policy = Tietosuojaseloste
# 201a05
contact = Yhteystiedot: { $contact }
# 7ab2c3
forget-question = Poistetaanko nimesi, tuloksesi ja pelisi kaikilta palvelimilta? Keskeneräiset kaksintaistelut lasketaan luovutetuiksi, ja vastustajien tulokset säilyvät. Tätä ei voi perua.
# 86dca1
forget-done = Valmis. ID:si ja nimesi on poistettu.
# b1e0dc
forget-done-but-restricted = Valmis. Vain ID:si säilyy siellä, missä ylläpitäjä on lukinnut nimesi tai piilottanut sinut tulostaulusta.
# c0785e
reset-question = Nollataanko kaikki tämän palvelimen tulokset, Elo-luvut, mestaruudet ja areenoiden palkintosijat? Tätä ei voi perua.
# 4ede02
reset-player-question = Nollataanko pelaajan { $name } tulokset, Elo-luvut, mestaruudet, areenapisteet ja valittu nimi tällä palvelimella? Tätä ei voi perua.
# 6a2d5b
reset-done = Valmis. Tulokset on nollattu.
# bba3af
cancelled = Peruutettu. Mikään ei muuttunut.
# 7c0476
settings-title = Tämän palvelimen asetukset
# 77c188
settings-usage = Viimeiset 7 päivää (ja edelliset 7): pelaajia { $players } ({ $players_before }) · pelejä { $games } ({ $games_before }) · pulmia { $puzzles } ({ $puzzles_before })
# 3cd841
settings-zone = Aikavyöhyke: { $zone }, jossa kello on { $time }
# f1e1bf
settings-no-zone = Aikavyöhyke: ei asetettu. Aseta se komennolla `/settings timezone`.
# 6c8fd8
settings-post-ready = Päivän viesti: pois (ajaksi asetettu klo { $time })
# 23cf1c
settings-post-skipped = ⚠️ Jouduin jättämään viestin väliin kanavalla { $channel }. Yritän taas seuraavalla kerralla.
# fc7033
settings-post-off = Päivän viesti: pois
# a40b78
settings-post-on = Päivän viesti: kanavalla { $channel } klo { $time }
# e0cd1b
settings-posts-stopped = ⚠️ Viestini kanavalle { $channel } ovat keskeytyneet.
# 1d6a43
announce-stopped = Päivän viesti on pois päältä. Saat sen takaisin komennolla `/settings`.
# 8fe1a8
settings-note = Muuta napauttamalla. Muutos tallentuu heti. Pelaajan oma taso ja komennon valinnat menevät näiden edelle.
# 57363f
settings-option = { $subject }: { $value }
# 08d827
settings-level = Oletustaso
# 963016
settings-usual-level = pelimuodon mukaan
# 7c2065
settings-variant = Oletuspelimuoto
# e72819
settings-language = Kieli
# 6e76fa
settings-own-language = kunkin pelaajan oma
# 111185
settings-shared = Yhteiset viestit: { $language }
# d7deff
settings-names-on = Valitut nimet: päällä
# f8a16d
settings-names-off = Valitut nimet: pois
# 8e2ae9
settings-games-public = AiBot-pelit: julkiset
# c88386
settings-games-private = AiBot-pelit: yksityiset
# 606ff5
moderate-title = Valitut nimet ja rajoitukset
# 421c4f
moderate-none = Kenelläkään täällä ei ole valittua nimeä tai rajoitusta.
# 1f1d07
moderate-chosen = Valittu nimi: { $name }
# 927990
moderate-no-chosen = Ei valittua nimeä.
# 686195
moderate-free = Ei rajoituksia.
# 18685f
is-locked = 🔒 Nimi lukittu
# b5725a
is-hidden = 🙈 Piilotettu tulostaulusta
# 749322
export-done = Tässä ovat palvelimen tulokset. Pelaajia: { $rows }
# 1cd42a
export-workbook = Kaikki, minkä nollaus poistaa, on .xlsx-tiedostossa. Päätaulukko on .csv-tiedostossa.
# d6f229
export-no-workbook = En voi lähettää koko työkirjaa, joten nollaus poistaisi enemmän kuin tässä tiedostossa on. Botin pyörittäjä saa sen komennolla `tictactoe export --workbook`.
# 3b96af
export-cut = Koko taulukko ylittää Discordin kokorajan, joten tässä ovat ylimmät rivit: { $rows }. Botin pyörittäjä saa kaikki komennolla `tictactoe export`.
# 2b340d
export-no-files = En voi lähettää tiedostoja täällä. Anna minulle Liitä tiedostoja -oikeus tai kokeile toista kanavaa.
# 3f14b3
champion-role = Mestarirooli
# 20186d
no-role = Ei roolia
# 3d6366
role-off = Mestarirooli: pois
# 104fee
role-on = Mestarirooli: { $role }
# 0617fd
role-note = Viime kuun mestarit saavat tämän roolin, kunnes se siirtyy seuraavan kuun mestareille. Valitse rooli, jolla ei ole omia oikeuksia.
# 3d99a3
role-failed = ⚠️ En saanut siirrettyä roolia. Yritän uudelleen päivittäin.
# cfe426
role-you-lack-permission = Siihen tarvitaan Hallinnoi rooleja -oikeus.
# e516d4
role-above-you = Se rooli ei ole oman ylimmän roolisi alapuolella. Valitse alempi.
# ddd531
role-has-permissions = Sillä roolilla on oikeuksia, joita roolilla @everyone ei ole. Poista ne tai valitse toinen.
# 7e3b21
role-not-givable = Kukaan ei voi antaa sitä roolia. Valitse toinen.
# 61cc57
role-gone = Se rooli on poistettu. Valitse toinen.
# 334b96
role-i-lack-permission = Tarvitsen Hallinnoi rooleja -oikeuden. Anna se roolilleni kohdassa Palvelimen asetukset, Roolit.
# c27179
role-above-me = Se rooli on omani yläpuolella. Vedä roolini sen yläpuolelle kohdassa Palvelimen asetukset, Roolit.
# 6f18be
role-refused = Tarvitsen Hallinnoi rooleja -oikeuden, ja roolini on oltava kaikkien antamieni roolien yläpuolella.
# 6a887d
role-unreachable = Discord ei vastannut. Yritä hetken päästä uudelleen.
# da330a
post-solvers = Eiliset ratkaisijat
# a0ffd2
post-try = Yritys { $number }: { $names }
# 619a68
post-leaders = Kausi { $month }, pisteiden mukaan
# 1335f3
post-no-leaders = Ei vielä pisteitä
# 03ce1c
refusal-cannot-post = En voi lähettää viestejä tänne.
# 48f55c
obstacle-not-a-member = Ylläpitäjän on ensin lisättävä minut palvelimelle.
# 1f13e1
obstacle-cannot-view = Minun on oltava palvelimen jäsen, ja tarvitsen Näytä kanava -oikeuden. Yksityiseen ketjuun pääsen, kun mainitset minut.
# bcdbea
obstacle-cannot-send = Tarvitsen Lähetä viestejä -oikeuden.
# 2bec86
obstacle-cannot-send-in-threads = Tarvitsen Lähetä viestejä ketjuissa -oikeuden.
# 329ceb
obstacle-channel-gone = Kanava on poistettu.
# 1ed2ea
obstacle-thread-closed = Ketju on lukittu tai arkistoitu.
# 0d3e3d
obstacle-refused = Discord hylkäsi viestini. Kokeile toista kanavaa.
# f002e5
weekday-1 = maanantai, ma, maanantaina
# f452a1
weekday-2 = tiistai, ti, tiistaina
# 65d883
weekday-3 = keskiviikko, ke, keskiviikkona
# 77aeed
weekday-4 = torstai, to, torstaina
# e2ec20
weekday-5 = perjantai, pe, perjantaina
# 5b499e
weekday-6 = lauantai, la, lauantaina
# 9f70a7
weekday-7 = sunnuntai, su, sunnuntaina
# 1a0ddb
arena = Areena
# 83568a
arena-ends = Päättyy { $when }. Tule ja mene vapaasti!
# b968cb
arena-over = Areena on päättynyt.
# 32bec4
arena-end-question = Lopetetaanko areena nyt kaikilta?
# 2e44d3
arena-running = Kanavalla on jo tämä areena. Lopeta se, jos haluat aloittaa uuden.
# d9091e
arena-weekly = Viikoittain
# 076330
arena-starts =
    Alkaa { $when }: { $time }
    Kesto: { $minutes } min
# 7c0558
arena-called-off = Peruttu: { $time }
# 87fb90
arena-clash = Tämä areena on jo ajastettu tänne samaan aikaan. Peru se tai valitse toinen aika.
# f4467c
arena-call-off-question = Perutaanko tämä areena kaikilta?
# 49f04a
arena-call-off-weekly-question = Ohitetaanko vain tämä viikko vai lopetetaanko viikoittainen sarja?
# f50fef
arena-reminder-on = Pingaan sinua, kun areena alkaa { $when }.
# b8a334
arena-series-ended = Viikoittainen sarja on päättynyt.
# 5fe13c
arena-reminder-weekly = Pingaan sinua, kun areena alkaa { $when }, ja joka viikko, kunnes jätät kolme peräkkäin väliin.
# b37806
arena-no-podium = En voi lähettää viestejä tänne, joten napauta lopuksi ”Tilanne”, niin näet voittajan.
# 93605e
arena-reminder-off = Selvä, en pingaa sinua.
# 1d1654
arena-begun = 🔔 Areena on alkanut! { $names }
# 9c7037
arena-well-played = Hyvin pelattu, { $names }!
# 540bb8
arena-next-week = Seuraava areena: { $time }
# bbefc1
arena-no-games-yet = Ei vielä päättyneitä pelejä. ”Tilanne” päivittää tämän viestin.
# cc232f
arena-no-games = Ei päättyneitä pelejä.
# 58871f
arena-unfinished = Osa peleistä on kesken, joten tilanne voi muuttua. Se on lopullinen viimeistään { $when }.
# a8804f
arena-place = { $name } sijalla { $place }/{ $players }
# beaa76
arena-time-left =
    { $minutes ->
        [one] { $minutes } minuutti jäljellä
       *[other] { $minutes } minuuttia jäljellä
    }
# a07042
arena-too-late = Ei areenapisteitä: palkintosijat oli jo ratkaistu.
# 0954e6
arena-come-back = Jäikö peli väliin? Napauta ”Pelaa”, kun palaat.
# 551ca5
arena-score = { $points } p · { $wins }V
# 238e37
arena-rule = Voitosta saa 2 pistettä ja tasapelistä 1. Vain { $most } ensimmäistä peliäsi kutakin vastustajaa vastaan tuo pisteitä.
# b14d98
arena-tie-break = Tasapisteissä ratkaisee voittojen määrä ja sitten se, kuka ehti ensin.
# 82cbc6
arena-waiting =
    Odotuksesi takaraja: { $when }.
    Jos vastustaja löytyy siihen mennessä, saat pingin. Jos ei, napauta uudelleen ”Pelaa”.
# 4880a4
arena-same-opponent = Vain edellinen vastustajasi on vapaana. Napauta ”Pelaa”, niin kohtaatte uudelleen.
# e19e57
arena-left = Et enää odota vastustajaa.
# 71e614
arena-not-waiting = Et enää odottanut vastustajaa. Jos sinulla on peli kesken, `/games` löytää sen.
# f2195e
arena-paired = { $name }, areenapelisi voi alkaa!
# f34a43
arena-no-show = Viipyykö vastustajan ensimmäinen siirto? Kun hänen aikansa on ohi ({ $when }), saat luovutusvoiton napauttamalla ”Uusi vastustaja”.
# 63d1bb
arena-uncounted = Ei areenapisteitä: keskinäisten pelienne raja ({ $most }) on täynnä.
# a61cf7
arena-gains = Areenapisteet: { $gains }
# a59fdb
busy = Minulla on vähän kiire. Yritä hetken päästä uudelleen.
# 071307
one-moment = Hetkinen: minulla on paljon tehtävää tällä palvelimella. Yritä kohta uudelleen.
# fbc01f
cut-short = Pahoittelut, se keskeytyi, joten kaikkea ei ehkä ole vielä poistettu. Suorita se uudelleen.
# 88ca82
fault = Pahoittelut, minulle sattui virhe. Pelisi on tallessa, joten yritä uudelleen.
# 153fd2
answer-follows = ⏳ Hetkinen. Jos vastausta ei tule, yritä uudelleen.
# 63d3d2
thread-closed = Tämä ketju on lukittu tai arkistoitu, joten en voi näyttää sitä täällä. Kaikki on tallessa: jatka avaamalla ketju uudelleen.
# 60c86c
hidden-post = Discord näytti sen vain sinulle, ehkä etanatilan takia. Yritä hetken päästä uudelleen tai pyydä ylläpitäjää lisäämään minut palvelimelle.
# 25dadc
hidden-board = Discord näytti laudan vain sinulle, ehkä etanatilan takia. Lähetä se hetken päästä uudelleen komennolla `/games` tai pyydä ylläpitäjää lisäämään minut palvelimelle.
# a4f335
hidden-warning = Discord näytti varoituksen vain sinulle, ehkä etanatilan takia, joten sitä ei lasketa. Vaadi voitto hetken päästä uudelleen tai pyydä ylläpitäjää lisäämään minut palvelimelle.
# 69e9b8
illegal-game-over = Peli on päättynyt.
# c09353
illegal-taken = Se ruutu on varattu.
# 5c326b
illegal-closed-board = Se lauta on jo voitettu tai täynnä.
# d86c7a
illegal-off-board = Siirrot on numeroitu 0–{ $last }.
# 2d3671
illegal-wrong-board = Tämä siirto on tehtävä toiselle laudalle: { $board }.
# a48eb6
refusal-game-gone = Sitä peliä ei enää ole. Aloita uusi komennolla `/tictactoe`.
# 6d78da
refusal-not-your-game = Se on jonkun toisen peli. Aloita oma!
# 92a150
refusal-not-your-duel = Se on kahden muun kaksintaistelu. Aloita oma peli!
# 3191cb
refusal-not-your-turn = Ei ole vielä sinun vuorosi.
# 9ff888
refusal-own-turn = On sinun vuorosi, joten et voi vaatia voittoa.
# a0ac7f
refusal-too-early =
    { $seconds ->
        [one] Ei vielä: vastustajalla on { $seconds } sekunti aikaa.
       *[other] Ei vielä: vastustajalla on { $seconds } sekuntia aikaa.
    }
# 1d682f
refusal-too-early-minutes =
    { $minutes ->
        [one] Ei vielä: vastustajalla on { $minutes } minuutti aikaa.
       *[other] Ei vielä: vastustajalla on { $minutes } minuuttia aikaa.
    }
# 01d3fb
refusal-too-early-hours =
    { $hours ->
        [one] Ei vielä: vastustajalla on { $hours } tunti aikaa.
       *[other] Ei vielä: vastustajalla on { $hours } tuntia aikaa.
    }
# 1abc43
refusal-claim-elsewhere = Vaadi voitto kanavalla { $channel }, jossa vastustaja näkee varoituksen. `/games` tuo laudan sinne.
# 427a0e
refusal-still-warning = Ei vielä: varoitus on matkalla. Jos sitä ei näy, yritä hetken päästä uudelleen.
# 6c620b
refusal-not-your-question = Se kysymys on tarkoitettu toiselle.
# ea8561
left-out-first = `first` jätettiin pois: aloittaja oli jo ratkaistu.
# acae6a
left-out-pace = `pace` jätettiin pois: se koskee kaksintaisteluja, joissa on valinta `opponent` tai `anyone`.
# 49c264
refusal-period-with-filter = Kausi on yksi taulukko kaikille peleille ja pelaajille. Käytä valintaa `period` yksinään.
# 13cf4e
refusal-opponent-not-here = Hän ei ole tällä palvelimella, joten häntä ei voi haastaa täällä.
# 766d7e
refusal-no-hint = Vihjeitä saa vain keskeneräisissä peleissä, joissa vastassa on AiBot.
# 408086
refusal-no-review = Voit analysoida pelin, kun se on päättynyt.
# 0366e8
refusal-not-yours-to-share = Pelin voivat jakaa vain sen pelaajat.
# b9d676
refusal-already-shared = Se on jo jaettu. Jos sitä ei näkynyt, yritä uudelleen kahden minuutin päästä.
# 5755a0
refusal-not-your-challenge = Se on vain tämän haasteen osapuolille. Tee oma haaste komennolla `/tictactoe`.
# 8ed2fd
refusal-own-challenge = Se on oma haasteesi. Jonkun muun täytyy hyväksyä se.
# f1519a
refusal-challenge-closed = Joku muu ehti ensin. Tee oma haaste komennolla `/tictactoe`.
# 9e531f
refusal-already-duelling = Teillä on jo kaksintaistelu kesken täällä. `/tictactoe opponent` tuo sen laudan takaisin.
# c55fd5
refusal-challenged-self = Et voi haastaa itseäsi. Jos haluat pelata molempia puolia, valitse laudan alta ”Kaksi pelaajaa”.
# def88f
refusal-challenged-bot = Muut botit eivät voi pelata. Valitse ihminen tai jätä `opponent` pois, niin pelaat minua vastaan.
# f42cb5
refusal-opponent-and-anyone = Valitse joko `opponent` tai `anyone`, ei molempia.
# 65a277
left-out-difficulty = `difficulty` jätettiin pois: se koskee pelejä, joissa vastassa on AiBot.
# 928b1f
refusal-bot-first-in-duel = AiBot ei ole mukana kaksintaistelussa. Valitse kohtaan `first` ”Minä”, ”Vastustaja” tai ”Satunnainen”.
# 953f05
refusal-nobody-here = Vain sinä ja minä näemme tämän keskustelun. Aloita kaksintaistelu palvelimella tai ryhmässä.
# b3418f
refusal-hidden-board = Discord näyttäisi laudan täällä vain sinulle. Pyydä ylläpitäjää lisäämään minut palvelimelle tai pelaa yksityisviesteissä.
# 87a1ae
refusal-opponent-cannot-see = Hän ei näe tätä kanavaa. Haasta hänet kanavalla, jonka hän näkee.
# 37dc2f
refusal-not-a-manager = Siihen tarvitaan palvelimella Hallinnoi palvelinta -oikeus.
# 3311d3
refusal-name-locked = Palvelimen ylläpitäjä on lukinnut nimesi, joten et voi valita nimeä täällä.
# 6e779c
refusal-names-off = Valitut nimet on poistettu käytöstä tällä palvelimella.
# b52fd3
refusal-arena-gone = Sitä areenaa ei enää ole.
# 45f290
refusal-hidden-from-arena = Ylläpitäjä on piilottanut sinut palvelimen tulostaulusta, joten et voi osallistua sen areenoihin.
# b3a91e
refusal-not-your-arena = Siihen tarvitaan Hallinnoi palvelinta -oikeus, ellet itse luonut areenaa.
# fcfd86
refusal-bad-start = En ymmärrä tuota alkamisaikaa. Anna aika, kuten `20:00`, `fri 20:00` tai `2027-01-08 20:00`, tai odotusaika, kuten `90m` tai `3d`.
# fb1f99
refusal-ambiguous-start = Tarkoitatko kellonaikaa vai odotusaikaa? Kirjoita { $time } tai { $wait }.
# b12e30
refusal-no-zone = Palvelimella ei ole vielä aikavyöhykettä. Ylläpitäjä voi asettaa sen komennolla `/settings timezone`.
# afbbb1
refusal-unknown-zone = En tunnista tuota aikavyöhykettä. Lähimmät ovat { $names }. Anna jokin suuri kaupunki omalta vyöhykkeeltäsi.
# 1ef464
refusal-bad-time = En ymmärrä tuota kellonaikaa. Kirjoita se muodossa `18:00`.
# 94ab1e
refusal-start-range = Alkamisajan on oltava tulevaisuudessa, enintään { $days } päivän päässä.
# 7f122c
refusal-too-many-arenas = Kanavalle voi ajastaa enintään { $most } areenaa. `/games` näyttää ne.
# 322c5d
refusal-forgotten = Tietosi poistettiin juuri, joten tuota ei tallennettu.
# c44b7a
refusal-unknown = Pahoittelut, tuota en tunnista. Aloita uudelleen komennolla `/tictactoe`.
# 3853a9
terminal-your-name = Mikä nimesi on?
# 699b35
terminal-name-of = Anna nimi ({ $player }):
# fa4330
terminal-quit = Lopeta
# ab7db5
terminal-type-cell = Kirjoita vapaan ruudun numero 1–9 tai jokin yllä olevista kirjaimista.
# 5f5b4f
terminal-type-board-and-cell = Kirjoita lauta ja ruutu, kumpikin 1–9 rivi kerrallaan, esimerkiksi: 5 3
# ecdaed
terminal-game-over = Peli on päättynyt. Kirjoita jokin yllä olevista kirjaimista.
# 20e677
terminal-confirm-hint = Kirjoita h uudelleen, niin saat vihjeen, tai jatka peliä painamalla Enter:
# a312ea
terminal-review-keys = Enter Seuraava · b Edellinen · q Valmis >
# 2091a0
terminal-solution-keys = Ratkaisu: Enter Seuraava · q Valmis >
# 1e3cfe
terminal-no-games-yet = Ei vielä päättyneitä pelejä. Aloita peli komennolla: tictactoe play
# 8ea9a1
analysis =
    { $mark } on vuorossa.
    Sallitut siirrot: { $legal }
    Paras siirto: { $best }
# 30fe78
analysis-illegal = Siirto { $number } ({ $typed }) ei ole sallittu. { $why }
