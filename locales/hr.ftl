# Model-translated from en.ftl, which has the notes for translators.

command-tictactoe = Igraj križić-kružić protiv bota AiBot ili prijatelja
command-score = Prikaži ljestvicu ili karticu igrača
command-daily = Riješi zagonetku dana
command-games = Prikaži svoje nedovršene igre i izazove
command-help = Kako se igra i što se o tebi sprema
command-forget-me = Izbriši svoja imena i rezultate na svim serverima
command-score-reset = Resetiraj rezultate servera ili jednog igrača
command-score-export = Preuzmi rezultate servera kao tablicu
command-settings = Promijeni zadane postavke i jezik servera
command-moderate = Zaključaj igraču ime ili sakrij igrača s ljestvice
command-arena = Pokreni turnir na vrijeme u ovom kanalu
option-difficulty = Koliko dobro AiBot igra
option-first = Tko igra prvi, kao X
option-variant = Varijanta igre
option-opponent = Izazovi ovu osobu
option-anyone = Izazovi onoga tko prvi prihvati
option-pace = Koliko se u dvoboju čeka na potez
option-against = Prikaži rejting protiv ljudi ili rezultate na jednoj razini
option-player = Prikaži karticu ovog igrača
option-score-variant = Računaj samo ovu varijantu
option-period = Poredaj po bodovima sezone za odabrani mjesec
option-reset-player = Resetiraj rezultate i odabrano ime samo ovog igrača
option-moderate-player = Odaberi igrača
option-minutes = Trajanje u minutama (zadano: 20)
option-arena-variant = Varijanta igre (zadano: Nestajuća)
first-me = Ja
first-bot = AiBot
first-opponent = Moj protivnik
first-random = Nasumično
pace-live = Uživo: 2 minute po potezu
pace-relaxed = Opušteno: 24 sata po potezu
period-all-time = Ukupno
period-month = Ovaj mjesec
period-last-month = Prošli mjesec

language-name = Hrvatski
bot-name = AiBot
first-player = Igrač 1
second-player = Igrač 2
forgotten-player = Bivši igrač
people = Ljudi
two-players = Dva igrača
relaxed = Opušteno
variant-classic = Klasična
variant-vanishing = Nestajuća
variant-ultimate = Ultimativna
level-easy = Lako
level-medium = Srednje
level-hard = Teško
level-unbeatable = Nepobjedivo
level-master = Majstorski
level-top = Najviša razina
cell-1 = gore lijevo
cell-2 = gore u sredini
cell-3 = gore desno
cell-4 = lijevo u sredini
cell-5 = sredina
cell-6 = desno u sredini
cell-7 = dolje lijevo
cell-8 = dolje u sredini
cell-9 = dolje desno
square = { $cell } ({ $number })
square-ultimate = ploča { $board }, polje { $number }

restart = Ispočetka
restart-as-loss = Ispočetka (to je poraz)
new-game = Nova igra
change-name = Promijeni ime
hint-button = Savjet
show-hint = Prikaži savjet
review = Analiza
other-board = Natrag na ploče
level-menu = Razina
accept = Prihvati
decline = Odbij
withdraw = Povuci
resign = Predaj se
claim-win = Traži pobjedu
rematch = Revanš
previous = Natrag
next = Dalje
first = Početak
last = Kraj
to-the-mistake = Do pogreške
more = Više
challenge-anyone-button = Izazovi bilo koga
challenge-friend = Izazovi prijatelja
daily-puzzle = Zagonetka dana
try-again = Pokušaj opet
solution = Rješenje
share = Podijeli
export-first = Prvo preuzmi
lock-name = Zaključaj ime
unlock-name = Otključaj ime
hide = Sakrij s ljestvice
unhide = Vrati na ljestvicu
reset-scores = Resetiraj rezultate
play = Igraj
standings = Poredak
end-arena = Završi arenu
next-opponent = Novi protivnik
leave = Izađi
delete = Izbriši
reset = Resetiraj
cancel = Odustani
resign-yes = Da, predajem se
restart-yes = Da, ispočetka
challenge-back = Uzvrati izazov
show-board = Prikaži ploču
pings-turn-off = Isključi pingove
pings-turn-on = Uključi pingove

versus = { $host } ({ $host_mark }) – { $guest } ({ $guest_mark })
round = { $number }. runda
rule-classic = Tri u nizu pobjeđuju.
rule-vanishing = Imaš samo tri znaka. Onaj u (zagradama) nestaje sljedeći.
rule-ultimate = Osvoji tri ploče u nizu. Tvoje polje određuje protivnikovu ploču.
running-score = Rezultat: { $host } { $wins } · { $guest } { $losses } · Neriješeno { $draws }
series-score = Serija: { $host } { $wins } · { $guest } { $losses } · Neriješeno { $draws }
options-ignored = Ova igra još traje. Završi je pa zaigraj s drugim opcijama.
not-scored = Ova se igra ne boduje.
hint-taken = Iskorišten savjet: pobjeda i neriješen ishod ne računaju se.
next-game = Sljedeća igra: { $level }
last-move = { $name } igra: { $square }.
turn = Tvoj potez, { $name } ({ $mark })
moves-left =
    { $moves ->
        [one] Još { $moves } potez do neriješenog ishoda.
       *[other] Još { $moves } poteza do neriješenog ishoda.
    }
pick-cell = Odaberi polje na ovoj ploči: { $board }.
pick-board = Slobodan izbor: odaberi bilo koju otvorenu ploču.
won = { $winner } pobjeđuje!
won-by-resignation = { $loser } se predaje. { $winner } pobjeđuje!
won-on-time = { $loser } ostaje bez vremena. { $winner } pobjeđuje!
draw = Neriješeno.
no-result = Igra je prekinuta pa nema rezultata.
best-possible = To je najbolji mogući rezultat na razini Nepobjedivo!
winnable = Želiš pobjedu? Probaj lakšu razinu ili zagonetku dana.
season-gains = Bodovi sezone: { $gains }
season-no-gain = Nema novih bodova sezone: protiv svakog protivnika računa se samo najbolji rezultat dana.
more-title = Što sada?

challenge = { $guest }, { $host } te izaziva na križić-kružić!
challenge-anyone = { $host } želi igrati križić-kružić. Tko je za?
host-moves-first = { $host } ima prvi potez.
guest-moves-first = { $host } ima drugi potez.
challenge-expires = Rok: { $when }
challenge-declined = { $host }, tvoj je izazov odbijen.
challenge-withdrawn = { $host } povlači izazov.
challenge-expired = { $host }, tvoj je izazov istekao.
move-deadline = Rok za potez: { $when }
rating-changes = Rejting: { $host } { $host_change } · { $guest } { $guest_change }
wants-rematch = { $name } želi revanš.
uncounted = Ovaj se dvoboj ne računa: dosegnuli ste današnji limit ({ $most }).
uncounted-hidden = Ovaj se dvoboj ne računa: netko od vas nije na ljestvici servera.
last-chance = { $name }, zadnja prilika za potez! Rok: { $when }.
turn-ping = { $name }, tvoj potez! { $opponent } čeka.
resign-question = { $name }, želiš li se predati?
restart-question = Ispočetka? Ova će se igra računati kao poraz.
pings-stopped = Na ovom serveru više ne dobivaš pingove za potez, osim zadnjeg upozorenja. Opet ih uključi naredbom `/games`.

games-title = Tvoje igre
games-none = Nemaš igara u tijeku. Pokreni jednu naredbom `/tictactoe`.
games-bring = Dodirni broj da premjestiš tu igru ovamo.
games-anyone = Bilo tko
games-your-turn = Tvoj potez
games-their-turn = Protivnikov potez
games-challenged = Izaziva te
games-challenging = Još nije prihvaćeno
games-due = rok: { $when }

hint-warning = Uz savjet se pobjeda i neriješen ishod u ovoj igri neće računati. Poraz hoće.
hint-declined = Savjet nije iskorišten.
hint = Najbolji potez: { $square }
reason-wins = Donosi pobjedu.
reason-blocks = Blokira tri u nizu.
reason-forks = Stvara rašlje: dvije prilike za pobjedu odjednom.
reason-forces-win = Vodi do pobjede koja se ne može spriječiti.
reason-stops-fork = Sprječava rašlje: dvije prijetnje odjednom.
reason-holds-draw = Čuva neriješen ishod.
reason-delays-loss = Protiv savršene igre sada gubiš, ali ovako ćeš izdržati najdulje.
reason-takes-board = Osvaja tu ploču.
reason-blocks-board = Blokira tri u nizu na toj ploči.
reason-looks-best = Koliko vidim, izgleda najjače.
lesson = { $mark } gubi zbog { $number }. poteza: { $played }. Spasonosni potez: { $better }.
lesson-estimate = { $mark } vjerojatno gubi zbog { $number }. poteza: { $played }. Bolje: { $better }.
lesson-from-the-start = Za { $mark } nije bilo spasa: to otvaranje pobjeđuje uz savršenu igru.
lesson-gradual = Nije presudio jedan potez: { $mark } gubi malo-pomalo.
review-move = Potez { $number } od { $moves }
review-better = Bolje: { $square }.
review-estimate = U varijanti Ultimativna ocjene su samo procjene.
verdict-wins = To donosi pobjedu.
verdict-keeps-win = Dobro: čuva sigurnu pobjedu.
verdict-holds-draw = Dobro: čuva neriješen ishod.
verdict-already-lost = Protiv savršene igre sve je već bilo izgubljeno.
verdict-misses-win = Previd: ispušta sigurnu pobjedu.
verdict-loses = Pogreška: gubi protiv savršene igre.
verdict-looks-good = Izgleda dobro.
verdict-looks-doubtful = Izgleda upitno.
verdict-looks-bad = Izgleda kao pogreška.

alt-start = Ultimativni križić-kružić. Ploče i polja označeni su brojevima od 1 do 9, red po red.
alt-last-move = Zadnji potez: { $square }.
alt-playable = Ploče otvorene za sljedeći potez: { $boards }.
alt-won = Ploča { $board }: osvaja je { $mark }.
alt-board = Ploča { $board }: { $marks }.

leaderboard = Ljestvica
tally = { $wins }P { $draws }N { $losses }I
ranked-by-wins = Odlučuju pobjede (P), zatim neriješene igre (N), pa manje izgubljenih (I).
ranked-by-rating = Odlučuje Elo rejting iz dvoboja. Svi kreću od 1000.
season = Sezona { $month }
champion = 🏆 Naslov za prošli mjesec: { $names }
season-was-empty = Tog mjeseca nitko nije osvojio bodove.
season-rule = Svaki dan boduje se tvoj najbolji rezultat po varijanti i protivniku. Neriješeno nosi pola.
season-points-rule = Pobjeda: Lako { $easy } · Srednje { $medium } · Teško { $hard } · Najviša razina { $top } · Osoba { $person } · Zagonetka { $puzzle }
no-games-yet = Ovdje još nema nikoga. Zaigraj `/tictactoe` i probij led!
no-duels-yet = Još nema dvoboja. Izazovi nekoga naredbom `/tictactoe opponent`.
card-empty = Još nema završenih igara.
card-rank = { $rank }. mjesto · { $tally }
card-rating = Rejting ({ $variant }): { $rating }
card-no-rating = Rejting: još nema dvoboja
card-streak = Niz pobjeda: { $streak } · Rekord: { $best }
card-against = Omjer ({ $opponent }): { $tally }
card-head-to-head = Međusobni omjer ({ $name }): { $tally }
card-season = Bodovi sezone ovaj mjesec: { $points }
card-titles = 🏆 Osvojene sezone: { $titles }
card-arena-titles = 🏆 Osvojene arene: { $titles }
card-hidden = Nije na ljestvici ovog servera.

puzzle-task =
    { $moves ->
        [one] X igra i pobjeđuje u { $moves } potezu
       *[other] X igra i pobjeđuje u { $moves } poteza
    }
puzzle-ages = Od najstarijeg: X na { $x } · O na { $o }
puzzle-tries = Preostali pokušaji: { $left } od { $tries }
puzzle-right = Točno! AiBot odgovara: { $square }.
puzzle-solved = Riješeno!
puzzle-failed = Danas više nemaš pokušaja.
puzzle-streak = Niz zagonetki dana: { $days }
puzzle-next = Sljedeća zagonetka { $when }
puzzle-ended = Ta je zagonetka završila. Evo današnje.
miss-too-slow = Potez „{ $played }” ne prolazi: AiBot odgovara „{ $answer }” i ne stižeš pobijediti.
miss-loses = Potez „{ $played }” ne prolazi: AiBot odgovara „{ $answer }” i pobjeđuje.
miss-draws = Potez „{ $played }” ne prolazi: igra završava neriješeno.
solution-move = Rješenje: korak { $number } od { $moves }
share-solved = { $name } rješava zagonetku iz { $number }. pokušaja od { $tries }!
share-failed = { $name } danas gubi od zagonetke.
share-solvers = Ovdje su je dosad riješili: { $count } · { $names }
share-no-solvers = Ovdje je još nitko nije riješio.

name-label = Tvoje ime (najviše znakova: { $most })
name-placeholder = Ostavi prazno za svoje ime s Discorda
name-saved = Ime je spremljeno. Na tvojim pločama vidjet će se od sljedećeg poteza.
name-too-long = To je ime predugo. Najviše znakova: { $most }.
name-control = To ime sadrži prijelom retka ili kontrolni znak. Izostavi ga.
name-invisible = To bi ime bilo nevidljivo. Upiši barem jedno slovo, broj ili simbol.
name-piled-up = To ime ima previše naglasaka na jednom slovu. Stavi ih manje.

help-vanishing = Tvoj četvrti znak uklanja najstariji, prikazan u (zagradama). Tri u nizu pobjeđuju. Nakon 50 poteza igra završava neriješeno.
help-ultimate = Devet malih ploča. Polje koje odigraš šalje protivnika na odgovarajuću ploču; ako je osvojena ili puna, bira bilo koju. Osvoji tri ploče u nizu.
help-commands =
    `/tictactoe` pokreće igru protiv bota AiBot. Dodaj `opponent` za igru s prijateljem.
    `/daily` je zagonetka dana.
    `/games` pronalazi tvoje nedovršene igre.
    `/score` prikazuje ljestvicu, sezonu ili karticu igrača.
    `/forget-me` briše tvoje podatke.
help-duels =
    `/tictactoe opponent` izaziva jednu osobu, a `anyone` onoga tko prvi prihvati.
    Za potez imaš 2 minute ili 24 sata uz `pace`.
    Ako protivnik kasni, gumb „Traži pobjedu” prvo ga upozorava.
    Za igru na jednom uređaju odaberi „Dva igrača” ispod ploče.
help-managers =
    `/settings` mijenja zadane postavke i jezik servera.
    `/moderate` zaključava ime ili skriva igrača.
    `/arena` pokreće turnir na vrijeme.
    `/score-export` preuzima rezultate.
    `/score-reset` ih resetira.
help-stored = Spremam tvoj Discord ID i imena, tvoje igre, rezultate, niz zagonetki i gdje igraš. Nikad ne čitam tvoje poruke. `/forget-me` briše tvoje podatke.
topic-commands = Naredbe
topic-rules = Pravila
topic-duels = Dvoboji
topic-managers = Za admine
topic-privacy = Privatnost
privacy-policy = Pravila privatnosti
contact = Kontakt: { $contact }
forget-question = Izbrisati tvoja imena, rezultate i igre na svim serverima? Dvoboji u tijeku računaju se kao predani, a protivnici zadržavaju svoje rezultate. Nakon toga nema povratka.
forget-done = Gotovo. Tvoj ID i imena su izbrisani.
forget-done-but-restricted = Gotovo. Ostaje samo tvoj ID, ondje gdje ti je admin zaključao ime ili te sakrio s ljestvice.
reset-question = Resetirati sve rezultate i rejtinge na ovom serveru? Nakon toga nema povratka.
reset-player-question = Resetirati rezultate, rejtinge i odabrano ime igrača { $name } na ovom serveru? Nakon toga nema povratka.
reset-done = Gotovo. Rezultati su resetirani.
cancelled = Otkazano. Ništa nije promijenjeno.

settings-title = Postavke ovog servera
settings-note = Dodirni za promjenu; sprema se odmah. Igračeva vlastita razina i opcije naredbe imaju prednost.
settings-option = { $subject }: { $value }
settings-level = Zadana razina
settings-variant = Zadana varijanta
settings-language = Jezik
settings-own-language = prema igraču
settings-names-on = Odabrana imena: uključena
settings-names-off = Odabrana imena: isključena
settings-games-public = AiBot: javne igre
settings-games-private = AiBot: privatne igre
moderate-title = Odabrana imena i ograničenja
moderate-none = Ovdje nitko nema odabrano ime ni ograničenje.
moderate-chosen = Odabrano ime: { $name }
moderate-no-chosen = Nema odabranog imena.
is-locked = 🔒 Ime zaključano
is-hidden = 🙈 Skriveno s ljestvice
export-done = Evo rezultata ovog servera. Broj igrača: { $rows }
export-cut = Cijela tablica prelazi Discordov limit za datoteke pa je ovo samo njezin početak (redaka: { $rows }). Vlasnik bota može je preuzeti cijelu naredbom `tictactoe export`.
export-no-files = Ovdje ne mogu slati datoteke. Daj mi dopuštenje za prilaganje datoteka ili probaj u drugom kanalu.

arena = Arena
arena-ends = Kraj: { $when }. Dođi i odi kad god želiš!
arena-over = Arena je završila.
arena-running = U kanalu već traje ova arena. Završi je pa pokreni novu.
arena-no-games = Još nema završenih igara.
arena-unfinished = Računat će se i igre koje još traju pa se poredak može promijeniti.
arena-score = { $points ->
        [one] { $points } bod
        [few] { $points } boda
       *[other] { $points } bodova
    } · { $wins }P
arena-rule = Pobjeda nosi 2 boda, a neriješeno 1. Najviše bodovanih igara po paru: { $most }.
arena-tie-break = Kod istog broja bodova odlučuje više pobjeda, a zatim tko ih je skupio prije.
arena-waiting = Čekaš protivnika. Poslat ću ti ping s pločom.
arena-wait-ends = Kraj čekanja: { $when }.
arena-same-opponent = Slobodan je samo tvoj zadnji protivnik. Dodirni „Igraj” za novi susret.
arena-left = Više ne čekaš.
arena-not-waiting = Tvoje je čekanje već završilo. Ako imaš igru, pronađi je naredbom `/games`.
arena-paired = { $name }, tvoja igra u areni je spremna!
arena-no-show = Nema prvog poteza? Drugi igrač može potražiti novog protivnika { $when }.
arena-uncounted = Nema bodova arene: dosegnuli ste limit međusobnih igara ({ $most }).
arena-gains = Bodovi arene: { $gains }

busy = Malo sam u gužvi. Pokušaj opet za koji trenutak.
fault = Oprosti, nešto je kod mene pošlo po zlu. Tvoja je igra na sigurnom, pokušaj opet.
answer-follows = ⏳ Samo trenutak. Ako odgovor ne stigne, pokušaj opet.
thread-closed = Ova je nit zaključana ili arhivirana pa to ovdje ne mogu prikazati. Ništa nije izgubljeno: ponovno je otvori za nastavak.
illegal-game-over = Igra je gotova.
illegal-taken = To je polje zauzeto.
illegal-closed-board = Ta je ploča već osvojena ili puna.
illegal-off-board = Potezi su označeni brojevima od 0 do { $last }.
illegal-wrong-board = Ovaj potez mora biti na drugoj ploči: { $board }.
refusal-game-gone = Te igre više nema. Pokreni novu naredbom `/tictactoe`.
refusal-not-your-game = To je tuđa igra. Pokreni svoju naredbom `/tictactoe`.
refusal-not-your-duel = To je dvoboj drugih igrača. Pokreni svoj naredbom `/tictactoe`.
refusal-not-your-turn = Još nisi na potezu.
refusal-own-turn = Ti si na potezu pa ne možeš tražiti pobjedu.
refusal-too-early =
    { $seconds ->
        [one] Prerano: protivnik ima još { $seconds } sekundu.
        [few] Prerano: protivnik ima još { $seconds } sekunde.
       *[other] Prerano: protivnik ima još { $seconds } sekundi.
    }
refusal-too-early-minutes =
    { $minutes ->
        [one] Prerano: protivnik ima još { $minutes } minutu.
        [few] Prerano: protivnik ima još { $minutes } minute.
       *[other] Prerano: protivnik ima još { $minutes } minuta.
    }
refusal-too-early-hours =
    { $hours ->
        [one] Prerano: protivnik ima još { $hours } sat.
        [few] Prerano: protivnik ima još { $hours } sata.
       *[other] Prerano: protivnik ima još { $hours } sati.
    }
refusal-claim-elsewhere = Traži pobjedu u kanalu { $channel }, gdje će protivnik vidjeti upozorenje. `/games` premješta ploču onamo.
refusal-still-warning = Prerano: upozorenje je na putu. Ako se ne pojavi, pokušaj opet za koji trenutak.
refusal-not-your-question = To je pitanje za nekog drugog.
refusal-pace-without-duel = `pace` je za dvoboje. Dodaj `opponent` ili `anyone`.
refusal-period-with-filter = Sezona je jedna tablica za sve igre i igrače. Upotrijebi `period` bez drugih opcija.
refusal-opponent-not-here = Ta osoba nije na ovom serveru pa je ovdje ne možeš izazvati.
refusal-no-hint = Savjeti su samo za igre u tijeku protiv bota AiBot.
refusal-no-review = Analiza je dostupna kad igra završi.
refusal-opponent-gone = Tvoj je protivnik otišao. Pokreni novu igru naredbom `/tictactoe`.
refusal-not-your-challenge = Taj je izazov za druge igrače. Pokreni svoj naredbom `/tictactoe`.
refusal-own-challenge = To je tvoj izazov. Mora ga prihvatiti netko drugi.
refusal-challenge-closed = Netko je bio brži. Pokreni svoj izazov naredbom `/tictactoe`.
refusal-already-duelling = Ovdje već imate dvoboj. `/tictactoe opponent` vraća njegovu ploču.
refusal-challenged-self = Ne možeš izazvati sebe. Za igru s obje strane odaberi „Dva igrača” ispod ploče.
refusal-challenged-bot = Drugi botovi ne mogu igrati. Odaberi osobu ili izostavi `opponent` i igraj sa mnom.
refusal-opponent-and-anyone = Upotrijebi `opponent` ili `anyone`, ne oboje.
refusal-level-in-duel = `difficulty` je za igre protiv bota AiBot. Izostavi tu opciju za igru s osobom.
refusal-bot-first-in-duel = AiBot ne igra u dvoboju. Za `first` odaberi „Ja”, „Moj protivnik” ili „Nasumično”.
refusal-nobody-here = Ovaj razgovor vidimo samo ti i ja. Pokreni dvoboj na serveru ili u grupi.
refusal-hidden-board = Discord bi ovdje ploču prikazao samo tebi. Zamoli admina da me doda na server ili igraj u izravnoj poruci.
refusal-opponent-cannot-see = Ta osoba ne vidi ovaj kanal. Izazovi je u kanalu koji vidi.
refusal-not-a-manager = To radi samo na serveru, uz dopuštenje za upravljanje serverom.
refusal-name-locked = Admin ovog servera zaključao ti je ime pa ga ovdje ne možeš mijenjati.
refusal-names-off = Odabrana imena isključena su na ovom serveru.
refusal-arena-gone = Te arene više nema.
refusal-unknown = Oprosti, to ne prepoznajem. Kreni ispočetka naredbom `/tictactoe`.

terminal-your-name = Kako se zoveš?
terminal-name-of = Ime ({ $player }):
terminal-quit = Izađi
terminal-type-cell = Upiši broj slobodnog polja, od 1 do 9, ili jedno od slova iznad.
terminal-type-board-and-cell = Upiši ploču i polje, oboje od 1 do 9 red po red, na primjer: 5 3
terminal-game-over = Igra je gotova. Upiši jedno od slova iznad.
terminal-confirm-hint = Opet upiši h za savjet ili pritisni Enter za nastavak igre:
terminal-review-keys = Enter Dalje · b Natrag · q Gotovo >
terminal-solution-keys = Rješenje: Enter Dalje · q Gotovo >
terminal-no-games-yet = Još nema završenih igara. Pokreni jednu naredbom: tictactoe play
analysis =
    Na potezu je { $mark }.
    Dopušteni potezi: { $legal }
    Najbolji potez: { $best }
analysis-illegal = Potez { $number } ({ $typed }) nije dopušten. { $why }
