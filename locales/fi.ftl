# Model-translated from en.ftl, which has the notes for translators.

command-tictactoe = Pelaa ristinollaa, vastassa AiBot tai kaveri
command-score = Näytä tulostaulu tai pelaajan kortti
command-daily = Ratkaise päivän pulma
command-games = Näytä keskeneräiset pelisi ja haasteesi
command-help = Peliohjeet ja mitä tietoja sinusta tallennetaan
command-forget-me = Poista nimesi ja tuloksesi kaikilta palvelimilta
command-score-reset = Nollaa palvelimen tai yhden pelaajan tulokset
command-score-export = Lataa palvelimen tulokset taulukkona
command-settings = Muuta palvelimen oletuksia ja kieltä
command-moderate = Lukitse pelaajan nimi tai piilota hänet tulostaulusta
command-arena = Aloita aikarajallinen turnaus tällä kanavalla
option-difficulty = Kuinka hyvin AiBot pelaa
option-first = Kuka aloittaa eli on X
option-variant = Mitä pelimuotoa pelataan
option-opponent = Haasta tämä henkilö
option-anyone = Haasta se, joka hyväksyy ensimmäisenä
option-pace = Paljonko kaksintaistelussa on aikaa siirtoon
option-against = Näytä Elo-luvut ihmisiä vastaan tai yhden tason tulokset
option-player = Näytä tämän pelaajan kortti
option-score-variant = Laske vain tämä pelimuoto
option-period = Järjestä kuukauden kausipisteiden mukaan
option-reset-player = Nollaa vain tämän pelaajan tulokset ja valittu nimi
option-moderate-player = Valitse pelaaja
option-minutes = Kesto minuutteina (oletus: 20)
option-arena-variant = Mitä pelimuotoa pelataan (oletus: Katoava)
first-me = Minä
first-bot = AiBot
first-opponent = Vastustaja
first-random = Satunnainen
pace-live = Live: 2 minuuttia siirtoon
pace-relaxed = Rento: 24 tuntia siirtoon
period-all-time = Yhteensä
period-month = Tämä kuu
period-last-month = Viime kuu

language-name = Suomi
bot-name = AiBot
first-player = Pelaaja 1
second-player = Pelaaja 2
forgotten-player = Entinen pelaaja
people = Ihmiset
two-players = Kaksi pelaajaa
relaxed = Rento
variant-classic = Klassinen
variant-vanishing = Katoava
variant-ultimate = Ultimate
level-easy = Helppo
level-medium = Keskitaso
level-hard = Vaikea
level-unbeatable = Voittamaton
level-master = Mestari
level-top = Huipputaso
cell-1 = vasen yläkulma
cell-2 = yläreuna
cell-3 = oikea yläkulma
cell-4 = vasen reuna
cell-5 = keskusta
cell-6 = oikea reuna
cell-7 = vasen alakulma
cell-8 = alareuna
cell-9 = oikea alakulma
square = { $cell } ({ $number })
square-ultimate = lauta { $board }, ruutu { $number }

restart = Aloita alusta
restart-as-loss = Aloita alusta (lasketaan häviöksi)
new-game = Uusi peli
change-name = Vaihda nimi
hint-button = Vihje
show-hint = Näytä vihje
review = Analyysi
other-board = Vaihda lautaa
level-menu = Taso
accept = Hyväksy
decline = Hylkää
withdraw = Peru haaste
resign = Luovuta
claim-win = Vaadi voitto
rematch = Revanssi
previous = Edellinen
next = Seuraava
first = Alkuun
last = Loppuun
to-the-mistake = Virheeseen
more = Lisää
challenge-anyone-button = Avoin haaste
challenge-friend = Haasta kaveri
daily-puzzle = Päivän pulma
try-again = Yritä uudelleen
solution = Ratkaisu
share = Jaa
export-first = Lataa ensin
lock-name = Lukitse nimi
unlock-name = Vapauta nimi
hide = Piilota tulostaulusta
unhide = Näytä tulostaulussa
reset-scores = Nollaa tulokset
play = Pelaa
standings = Tilanne
end-arena = Lopeta areena
next-opponent = Uusi vastustaja
leave = Poistu
delete = Poista
reset = Nollaa
cancel = Peruuta
resign-yes = Kyllä, luovuta
restart-yes = Kyllä, aloita alusta
challenge-back = Haasta takaisin
show-board = Näytä lauta
pings-turn-off = Pingit pois
pings-turn-on = Pingit päälle

versus = { $host } ({ $host_mark }) vs. { $guest } ({ $guest_mark })
round = Kierros { $number }
rule-classic = Kolmen suora voittaa.
rule-vanishing = Saat pitää vain kolme merkkiä. (Sulkeissa) oleva katoaa seuraavaksi.
rule-ultimate = Voita kolmen laudan suora. Ruutusi määrää vastustajan laudan.
running-score = Tilanne: { $host } { $wins } · { $guest } { $losses } · Tasapelit { $draws }
series-score = Sarja: { $host } { $wins } · { $guest } { $losses } · Tasapelit { $draws }
options-ignored = Tämä peli on vielä kesken. Pelaa se loppuun, niin voit pelata muilla valinnoilla.
not-scored = Tätä peliä ei lasketa tuloksiin.
hint-taken = Vihje käytetty: voittoa tai tasapeliä ei lasketa.
next-game = Seuraava peli: { $level }
last-move = { $name } pelasi: { $square }.
turn = Sinun vuorosi, { $name } ({ $mark })
moves-left =
    { $moves ->
        [one] Vielä { $moves } siirto tasapeliin.
       *[other] Vielä { $moves } siirtoa tasapeliin.
    }
pick-cell = Valitse ruutu tältä laudalta: { $board }.
pick-board = Vapaa valinta: valitse mikä tahansa avoin lauta.
won = { $winner } voitti!
won-by-resignation = { $loser } luovutti. { $winner } voitti!
won-on-time = { $loser } ei ehtinyt siirtää. { $winner } voitti!
draw = Tasapeli.
no-result = Peli päättyi kesken, joten se jäi ilman tulosta.
best-possible = Se on paras mahdollinen tulos, kun vastassa on Voittamaton!
winnable = Jos haluat mahdollisuuden voittaa, kokeile helpompaa tasoa tai päivän pulmaa.
season-gains = Kausipisteet: { $gains }
season-no-gain = Ei uusia kausipisteitä: vain päivän paras tulos kutakin vastustajaa vastaan lasketaan.
more-title = Mitä seuraavaksi?

challenge = { $guest }, { $host } haastaa sinut ristinollaan!
challenge-anyone = { $host } haluaa pelata ristinollaa. Kuka lähtee mukaan?
host-moves-first = { $host } aloittaa.
guest-moves-first = { $host } siirtää toisena.
challenge-expires = Vastauksen takaraja { $when }
challenge-declined = { $host } haastoi, mutta haaste hylättiin.
challenge-withdrawn = { $host } perui haasteen.
challenge-expired = { $host } haastoi, mutta haaste vanheni.
move-deadline = Siirron takaraja { $when }
rating-changes = Elo-luku: { $host } { $host_change } · { $guest } { $guest_change }
wants-rematch = { $name } haluaa revanssin.
uncounted = Tätä kaksintaistelua ei lasketa: keskinäisten pelienne päiväraja ({ $most }) on täynnä.
uncounted-hidden = Tätä kaksintaistelua ei lasketa: toinen teistä ei ole täällä mukana tulostaulussa.
last-chance = { $name }, viimeinen tilaisuus siirtää! Takaraja { $when }.
turn-ping = { $name }, sinun vuorosi! Vastassa on { $opponent }.
resign-question = { $name }, haluatko luovuttaa?
restart-question = Aloitetaanko alusta? Tämä peli lasketaan häviöksi.
pings-stopped = Et saa enää vuoropingejä tällä palvelimella, vain viimeisen varoituksen. Saat ne takaisin päälle komennolla `/games`.

games-title = Pelisi
games-none = Mitään ei ole kesken. Aloita peli komennolla `/tictactoe`.
games-bring = Tuo peli tänne napauttamalla sen numeroa.
games-anyone = Kuka tahansa
games-your-turn = Sinun vuorosi
games-their-turn = Vastustajan vuoro
games-challenged = Haastaa sinut
games-challenging = Ei vielä hyväksytty
games-due = takaraja { $when }

hint-warning = Jos otat vihjeen, tämän pelin voittoa tai tasapeliä ei lasketa. Häviö lasketaan silti.
hint-declined = Vihjettä ei käytetty.
hint = Paras siirto: { $square }
reason-wins = Se voittaa pelin.
reason-blocks = Se estää kolmen suoran.
reason-forks = Se tekee haarukan: kaksi tapaa voittaa yhtä aikaa.
reason-forces-win = Se johtaa voittoon, jota ei voi estää.
reason-stops-fork = Se estää haarukan: kaksi uhkaa yhtä aikaa.
reason-holds-draw = Se riittää tasapeliin.
reason-delays-loss = Täydellistä peliä vastaan häviät nyt, mutta näin kestät pisimpään.
reason-takes-board = Se voittaa sen laudan.
reason-blocks-board = Se estää kolmen suoran sillä laudalla.
reason-looks-best = Se näyttää minusta vahvimmalta.
lesson = { $mark } hävisi pelin siirrolla { $number }: { $played }. Pelastus olisi ollut { $better }.
lesson-estimate = { $mark } hävisi pelin luultavasti siirrolla { $number }: { $played }. Parempi: { $better }.
lesson-from-the-start = { $mark } ei olisi pelastunut millään siirrolla: tuo avaus voittaa täydellisellä pelillä.
lesson-gradual = Mikään yksittäinen siirto ei erotu: { $mark } menetti pelin vähitellen.
review-move = Siirto { $number }/{ $moves }
review-better = Parempi: { $square }.
review-estimate = Ultimate-pelimuodossa arviot ovat suuntaa antavia.
verdict-wins = Se voittaa pelin.
verdict-keeps-win = Hyvä: voitto pysyy varmana.
verdict-holds-draw = Hyvä: se riittää tasapeliin.
verdict-already-lost = Täydellistä peliä vastaan häviö oli jo varma.
verdict-misses-win = Lipsahdus: varma voitto karkaa.
verdict-loses = Virhe: täydellistä peliä vastaan se johtaa häviöön.
verdict-looks-good = Näyttää hyvältä.
verdict-looks-doubtful = Näyttää kyseenalaiselta.
verdict-looks-bad = Näyttää virheeltä.

alt-start = Ultimate-ristinolla. Laudat ja ruudut on numeroitu 1–9 rivi kerrallaan.
alt-last-move = Viimeisin siirto: { $square }.
alt-playable = Avoinna seuraavalle siirrolle: { $boards }.
alt-won = Lauta { $board }: voittaja { $mark }.
alt-board = Lauta { $board }: { $marks }.

leaderboard = Tulostaulu
tally = { $wins }V { $draws }T { $losses }H
ranked-by-wins = Järjestyksen ratkaisevat voitot (V), sitten tasapelit (T), sitten häviöiden vähyys (H).
ranked-by-rating = Järjestyksen ratkaisee kaksintaistelujen Elo-luku. Kaikki aloittavat luvusta 1000.
season = Kausi { $month }
champion = 🏆 Viime kuun mestari: { $names }
season-was-empty = Kukaan ei saanut pisteitä siinä kuussa.
season-rule = Saat joka päivä pisteet parhaasta tuloksestasi kussakin pelimuodossa kutakin vastustajaa vastaan. Tasapelistä saa puolet.
season-points-rule = Voitto: Helppo { $easy } · Keskitaso { $medium } · Vaikea { $hard } · Huipputaso { $top } · Ihminen { $person } · Pulma { $puzzle }
no-games-yet = Täällä ei ole vielä ketään. Pelaa komennolla `/tictactoe` ja ole ensimmäinen!
no-duels-yet = Ei vielä kaksintaisteluja. Haasta joku komennolla `/tictactoe opponent`.
card-empty = Ei vielä päättyneitä pelejä.
card-rank = Sija { $rank } · { $tally }
card-rating = Elo-luku ({ $variant }): { $rating }
card-no-rating = Elo-luku: ei vielä kaksintaisteluja
card-streak = Voittoputki: { $streak } · Ennätys: { $best }
card-against = vs. { $opponent }: { $tally }
card-head-to-head = Keskinäiset pelit, vastassa { $name }: { $tally }
card-season = Kausipisteet tässä kuussa: { $points }
card-titles = 🏆 Kausimestaruudet: { $titles }
card-arena-titles = 🏆 Areenamestaruudet: { $titles }
card-hidden = Ei mukana tämän palvelimen tulostaulussa.

puzzle-task = X aloittaa ja voittaa { $moves } siirrolla
puzzle-ages = Vanhin ensin: X ruuduissa { $x } · O ruuduissa { $o }
puzzle-tries = Yrityksiä jäljellä: { $left }/{ $tries }
puzzle-right = Oikein! AiBot vastasi: { $square }.
puzzle-solved = Ratkaistu!
puzzle-failed = Ei enää yrityksiä tänään.
puzzle-streak = Pulmaputki: { $days }
puzzle-next = Seuraava pulma { $when }
puzzle-ended = Se pulma on päättynyt. Tässä on tämän päivän pulma.
miss-too-slow = Väärin: { $played }. AiBot vastaa: { $answer }. Et ehdi enää voittaa.
miss-loses = Väärin: { $played }. AiBot vastaa ja voittaa: { $answer }.
miss-draws = Väärin: { $played }. Se johtaa tasapeliin.
solution-move = Ratkaisu: vaihe { $number }/{ $moves }
share-solved = { $name } ratkaisi pulman yrityksellä { $number }/{ $tries }!
share-failed = { $name } jäi tänään pulmalle toiseksi.
share-solvers = Ratkaisijoita täällä tähän mennessä: { $count } · { $names }
share-no-solvers = Kukaan täällä ei ole vielä ratkaissut sitä.

name-label = Nimesi (enintään { $most } merkkiä)
name-placeholder = Jätä tyhjäksi, jos haluat käyttää näyttönimeäsi
name-saved = Nimi tallennettu. Se näkyy laudoillasi seuraavasta siirrosta alkaen.
name-too-long =
    { $most ->
        [one] Nimi on liian pitkä. Enimmäispituus on { $most } merkki.
       *[other] Nimi on liian pitkä. Enimmäispituus on { $most } merkkiä.
    }
name-control = Nimessä on rivinvaihto tai ohjausmerkki. Jätä se pois.
name-invisible = Nimi olisi näkymätön. Käytä ainakin yhtä kirjainta, numeroa tai symbolia.
name-piled-up = Nimessä on liikaa aksentteja yhdessä kirjaimessa. Vähennä niitä.

help-vanishing = Neljäs merkkisi poistaa vanhimman, joka näkyy (sulkeissa). Kolmen suora voittaa. 50 siirron jälkeen tulee tasapeli.
help-ultimate = Yhdeksän pientä lautaa. Pelaamasi ruutu lähettää vastustajan vastaavalle laudalle. Jos se on voitettu tai täynnä, hän saa valita vapaasti. Voita kolmen laudan suora.
help-commands =
    `/tictactoe` aloittaa pelin, jossa vastassa on AiBot. Lisää `opponent`, niin pelaat kaveria vastaan.
    `/daily` on päivän pulma.
    `/games` etsii keskeneräiset pelisi.
    `/score` näyttää tulostaulun, kauden tai pelaajan kortin.
    `/forget-me` poistaa tietosi.
help-duels =
    `/tictactoe opponent` haastaa yhden henkilön ja `anyone` sen, joka hyväksyy ensimmäisenä.
    Siirtoon on aikaa 2 minuuttia, tai 24 tuntia valinnalla `pace`.
    Jos vastustaja on myöhässä, ”Vaadi voitto” varoittaa häntä ensin.
    Jos pelaatte samalla laitteella, valitse laudan alta ”Kaksi pelaajaa”.
help-managers =
    `/settings` määrittää palvelimen oletukset ja kielen.
    `/moderate` lukitsee nimen tai piilottaa pelaajan.
    `/arena` aloittaa aikarajallisen turnauksen.
    `/score-export` lataa tulokset.
    `/score-reset` nollaa ne.
help-stored = Tallennan Discord-ID:si ja nimesi, pelisi, tuloksesi ja pulmaputkesi sekä sen, missä pelasit. En koskaan lue viestejäsi. `/forget-me` poistaa tietosi.
topic-commands = Komennot
topic-rules = Säännöt
topic-duels = Kaksintaistelut
topic-managers = Ylläpito
topic-privacy = Tietosuoja
privacy-policy = Tietosuojaseloste
contact = Yhteystiedot: { $contact }
forget-question = Poistetaanko nimesi, tuloksesi ja pelisi kaikilta palvelimilta? Keskeneräiset kaksintaistelut lasketaan luovutetuiksi, ja vastustajien tulokset säilyvät. Tätä ei voi perua.
forget-done = Valmis. ID:si ja nimesi on poistettu.
forget-done-but-restricted = Valmis. Vain ID:si säilyy siellä, missä ylläpitäjä on lukinnut nimesi tai piilottanut sinut tulostaulusta.
reset-question = Nollataanko kaikki tämän palvelimen tulokset ja Elo-luvut? Tätä ei voi perua.
reset-player-question = Nollataanko pelaajan { $name } tulokset, Elo-luvut ja valittu nimi tällä palvelimella? Tätä ei voi perua.
reset-done = Valmis. Tulokset on nollattu.
cancelled = Peruutettu. Mikään ei muuttunut.

settings-title = Tämän palvelimen asetukset
settings-note = Muuta napauttamalla. Muutos tallentuu heti. Pelaajan oma taso ja komennon valinnat menevät näiden edelle.
settings-option = { $subject }: { $value }
settings-level = Oletustaso
settings-variant = Oletuspelimuoto
settings-language = Kieli
settings-own-language = kunkin pelaajan oma
settings-names-on = Valitut nimet: päällä
settings-names-off = Valitut nimet: pois
settings-games-public = AiBot-pelit: julkiset
settings-games-private = AiBot-pelit: yksityiset
moderate-title = Valitut nimet ja rajoitukset
moderate-none = Kenelläkään täällä ei ole valittua nimeä tai rajoitusta.
moderate-chosen = Valittu nimi: { $name }
moderate-no-chosen = Ei valittua nimeä.
is-locked = 🔒 Nimi lukittu
is-hidden = 🙈 Piilotettu tulostaulusta
export-done = Tässä ovat palvelimen tulokset. Pelaajia: { $rows }
export-cut = Koko taulukko ylittää Discordin kokorajan, joten tässä ovat ylimmät rivit: { $rows }. Botin pyörittäjä saa kaikki komennolla `tictactoe export`.
export-no-files = En voi lähettää tiedostoja täällä. Anna minulle Liitä tiedostoja -oikeus tai kokeile toista kanavaa.

arena = Areena
arena-ends = Päättymisaika: { $when }. Tule ja mene vapaasti!
arena-over = Areena on päättynyt.
arena-running = Kanavalla on jo tämä areena. Lopeta se, jos haluat aloittaa uuden.
arena-no-games = Ei vielä päättyneitä pelejä.
arena-unfinished = Keskeneräiset pelit lasketaan mukaan, joten tilanne voi muuttua.
arena-score = { $points } p · { $wins }V
arena-rule =
    { $most ->
        [one] Voitosta saa 2 pistettä ja tasapelistä 1. Samalta parilta lasketaan enintään { $most } peli.
       *[other] Voitosta saa 2 pistettä ja tasapelistä 1. Samalta parilta lasketaan enintään { $most } peliä.
    }
arena-tie-break = Tasapisteissä ratkaisee voittojen määrä ja sitten se, kuka ehti ensin.
arena-waiting = Odotat vastustajaa. Pingaan sinua, kun lauta on valmis.
arena-wait-ends = Odotuksen takaraja { $when }.
arena-same-opponent = Vain edellinen vastustajasi on vapaana. Napauta ”Pelaa”, niin kohtaatte uudelleen.
arena-left = Et enää odota vastustajaa.
arena-not-waiting = Et enää odottanut vastustajaa. Jos sinulla on peli kesken, `/games` löytää sen.
arena-paired = { $name }, areenapelisi voi alkaa!
arena-no-show = Eikö aloitussiirtoa kuulu? Toinen pelaaja voi ottaa uuden vastustajan { $when }.
arena-uncounted = Ei areenapisteitä: keskinäisten pelienne raja ({ $most }) on täynnä.
arena-gains = Areenapisteet: { $gains }

busy = Minulla on vähän kiire. Yritä hetken päästä uudelleen.
fault = Pahoittelut, minulle sattui virhe. Pelisi on tallessa, joten yritä uudelleen.
answer-follows = ⏳ Hetkinen. Jos vastausta ei tule, yritä uudelleen.
thread-closed = Tämä ketju on lukittu tai arkistoitu, joten en voi näyttää sitä täällä. Kaikki on tallessa: jatka avaamalla ketju uudelleen.
illegal-game-over = Peli on päättynyt.
illegal-taken = Se ruutu on varattu.
illegal-closed-board = Se lauta on jo voitettu tai täynnä.
illegal-off-board = Siirrot on numeroitu 0–{ $last }.
illegal-wrong-board = Tämä siirto on tehtävä toiselle laudalle: { $board }.
refusal-game-gone = Sitä peliä ei enää ole. Aloita uusi komennolla `/tictactoe`.
refusal-not-your-game = Se on jonkun muun peli. Aloita oma komennolla `/tictactoe`.
refusal-not-your-duel = Se on kahden muun välinen kaksintaistelu. Aloita oma komennolla `/tictactoe`.
refusal-not-your-turn = Ei ole vielä sinun vuorosi.
refusal-own-turn = On sinun vuorosi, joten et voi vaatia voittoa.
refusal-too-early =
    { $seconds ->
        [one] Ei vielä: vastustajalla on { $seconds } sekunti aikaa.
       *[other] Ei vielä: vastustajalla on { $seconds } sekuntia aikaa.
    }
refusal-too-early-minutes =
    { $minutes ->
        [one] Ei vielä: vastustajalla on { $minutes } minuutti aikaa.
       *[other] Ei vielä: vastustajalla on { $minutes } minuuttia aikaa.
    }
refusal-too-early-hours =
    { $hours ->
        [one] Ei vielä: vastustajalla on { $hours } tunti aikaa.
       *[other] Ei vielä: vastustajalla on { $hours } tuntia aikaa.
    }
refusal-claim-elsewhere = Vaadi voitto kanavalla { $channel }, jossa vastustaja näkee varoituksen. `/games` tuo laudan sinne.
refusal-still-warning = Ei vielä: varoitus on matkalla. Jos sitä ei näy, yritä hetken päästä uudelleen.
refusal-not-your-question = Se kysymys on tarkoitettu toiselle.
refusal-pace-without-duel = `pace` on kaksintaisteluja varten. Lisää `opponent` tai `anyone`.
refusal-period-with-filter = Kausi on yksi taulukko kaikille peleille ja pelaajille. Käytä valintaa `period` yksinään.
refusal-opponent-not-here = Hän ei ole tällä palvelimella, joten häntä ei voi haastaa täällä.
refusal-no-hint = Vihjeitä saa vain keskeneräisissä peleissä, joissa vastassa on AiBot.
refusal-no-review = Voit analysoida pelin, kun se on päättynyt.
refusal-opponent-gone = Vastustajasi on lähtenyt. Aloita uusi peli komennolla `/tictactoe`.
refusal-not-your-challenge = Se on vain tämän haasteen osapuolille. Tee oma haaste komennolla `/tictactoe`.
refusal-own-challenge = Se on oma haasteesi. Jonkun muun täytyy hyväksyä se.
refusal-challenge-closed = Joku muu ehti ensin. Tee oma haaste komennolla `/tictactoe`.
refusal-already-duelling = Teillä on jo kaksintaistelu kesken täällä. `/tictactoe opponent` tuo sen laudan takaisin.
refusal-challenged-self = Et voi haastaa itseäsi. Jos haluat pelata molempia puolia, valitse laudan alta ”Kaksi pelaajaa”.
refusal-challenged-bot = Muut botit eivät voi pelata. Valitse ihminen tai jätä `opponent` pois, niin pelaat minua vastaan.
refusal-opponent-and-anyone = Valitse joko `opponent` tai `anyone`, ei molempia.
refusal-level-in-duel = `difficulty` on AiBot-pelejä varten. Jätä se pois, kun pelaat ihmistä vastaan.
refusal-bot-first-in-duel = AiBot ei ole mukana kaksintaistelussa. Valitse kohtaan `first` ”Minä”, ”Vastustaja” tai ”Satunnainen”.
refusal-nobody-here = Vain sinä ja minä näemme tämän keskustelun. Aloita kaksintaistelu palvelimella tai ryhmässä.
refusal-hidden-board = Discord näyttäisi laudan täällä vain sinulle. Pyydä ylläpitäjää lisäämään minut palvelimelle tai pelaa yksityisviesteissä.
refusal-opponent-cannot-see = Hän ei näe tätä kanavaa. Haasta hänet kanavalla, jonka hän näkee.
refusal-not-a-manager = Siihen tarvitaan palvelimella Hallinnoi palvelinta -oikeus.
refusal-name-locked = Palvelimen ylläpitäjä on lukinnut nimesi, joten et voi valita nimeä täällä.
refusal-names-off = Valitut nimet on poistettu käytöstä tällä palvelimella.
refusal-arena-gone = Sitä areenaa ei enää ole.
refusal-unknown = Pahoittelut, tuota en tunnista. Aloita uudelleen komennolla `/tictactoe`.

terminal-your-name = Mikä nimesi on?
terminal-name-of = Anna nimi ({ $player }):
terminal-quit = Lopeta
terminal-type-cell = Kirjoita vapaan ruudun numero 1–9 tai jokin yllä olevista kirjaimista.
terminal-type-board-and-cell = Kirjoita lauta ja ruutu, kumpikin 1–9 rivi kerrallaan, esimerkiksi: 5 3
terminal-game-over = Peli on päättynyt. Kirjoita jokin yllä olevista kirjaimista.
terminal-confirm-hint = Kirjoita h uudelleen, niin saat vihjeen, tai jatka peliä painamalla Enter:
terminal-review-keys = Enter Seuraava · b Edellinen · q Valmis >
terminal-solution-keys = Ratkaisu: Enter Seuraava · q Valmis >
terminal-no-games-yet = Ei vielä päättyneitä pelejä. Aloita peli komennolla: tictactoe play
analysis =
    { $mark } on vuorossa.
    Sallitut siirrot: { $legal }
    Paras siirto: { $best }
analysis-illegal = Siirto { $number } ({ $typed }) ei ole sallittu. { $why }
