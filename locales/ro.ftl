# Model-translated from en.ftl, which has the notes for translators.

command-tictactoe = Joacă X și O cu AiBot sau cu un prieten
command-score = Vezi clasamentul sau fișa unui jucător
command-daily = Rezolvă puzzle-ul zilei
command-games = Vezi jocurile și provocările tale neterminate
command-help = Cum se joacă și ce date se păstrează despre tine
command-forget-me = Șterge-ți numele și scorurile de pe toate serverele
command-score-reset = Resetează scorurile acestui server sau ale unui jucător
command-score-export = Descarcă scorurile acestui server ca foaie de calcul
command-settings = Schimbă setările implicite și limba acestui server
command-moderate = Blochează numele unui jucător sau ascunde-l din clasament
command-arena = Pornește un turneu contra cronometru pe acest canal
option-difficulty = Cât de bine joacă AiBot
option-first = Cine începe, cu X
option-variant = Ce variantă joci
option-opponent = Provoacă această persoană
option-anyone = Provoacă prima persoană care acceptă
option-pace = Cât timp ai pentru fiecare mutare într-un duel
option-against = Arată ratingurile contra oamenilor sau rezultatele la un nivel
option-player = Arată fișa acestui jucător
option-score-variant = Ia în calcul doar această variantă
option-period = Ordonează după punctele de sezon dintr-o lună
option-reset-player = Resetează scorurile și numele ales doar pentru acest jucător
option-moderate-player = Alege un jucător
option-minutes = Câte minute durează (implicit 20)
option-arena-variant = Ce variantă se joacă (implicit Fantomă)
first-me = Eu
first-bot = AiBot
first-opponent = Adversarul meu
first-random = La întâmplare
pace-live = Live: 2 minute pe mutare
pace-relaxed = Relaxat: 24 de ore pe mutare
period-all-time = General
period-month = Luna aceasta
period-last-month = Luna trecută

language-name = Română
bot-name = AiBot
first-player = Jucătorul 1
second-player = Jucătorul 2
forgotten-player = Fost jucător
people = Oameni
two-players = Doi jucători
relaxed = Relaxat
variant-classic = Clasic
variant-vanishing = Fantomă
variant-ultimate = Ultimate
level-easy = Ușor
level-medium = Mediu
level-hard = Greu
level-unbeatable = Imbatabil
level-master = Maestru
level-top = Nivel maxim
cell-1 = stânga sus
cell-2 = mijloc sus
cell-3 = dreapta sus
cell-4 = stânga mijloc
cell-5 = centru
cell-6 = dreapta mijloc
cell-7 = stânga jos
cell-8 = mijloc jos
cell-9 = dreapta jos
square = { $cell } ({ $number })
square-ultimate = căsuța { $number } de pe tabla { $board }

restart = Reîncepe
restart-as-loss = Reîncepe (contează ca înfrângere)
new-game = Joc nou
change-name = Alt nume
hint-button = Indiciu
show-hint = Arată indiciul
review = Analiză
other-board = Altă tablă
level-menu = Nivel
accept = Acceptă
decline = Refuză
withdraw = Retrage
resign = Cedează
claim-win = Cere victoria
rematch = Revanșă
previous = Înapoi
next = Înainte
first = Început
last = Sfârșit
to-the-mistake = La greșeală
more = Mai multe
challenge-anyone-button = Provoacă pe oricine
challenge-friend = Provoacă un prieten
daily-puzzle = Puzzle-ul zilei
try-again = Reîncearcă
solution = Soluție
share = Distribuie
export-first = Exportă întâi
lock-name = Blochează numele
unlock-name = Deblochează numele
hide = Ascunde din clasament
unhide = Arată în clasament
reset-scores = Resetează scorurile
play = Joacă
standings = Clasament
end-arena = Încheie arena
next-opponent = Alt adversar
leave = Ieși
delete = Șterge
reset = Resetează
cancel = Anulează
resign-yes = Da, cedez
restart-yes = Da, reîncep
challenge-back = Provoacă și tu
show-board = Arată tabla
pings-turn-off = Oprește pingurile
pings-turn-on = Pornește pingurile

versus = { $host } ({ $host_mark }) vs { $guest } ({ $guest_mark })
round = Runda { $number }
rule-classic = Câștigi cu trei în linie.
rule-vanishing = Păstrezi doar trei semne. Cel din (paranteze) dispare primul.
rule-ultimate = Câștigă trei table în linie. Căsuța ta decide tabla adversarului.
running-score = Scor: { $host } { $wins } · { $guest } { $losses } · Remize { $draws }
series-score = Serie: { $host } { $wins } · { $guest } { $losses } · Remize { $draws }
options-ignored = Jocul acesta e încă în curs. Termină-l ca să joci cu alte opțiuni.
not-scored = Jocul acesta nu se punctează.
hint-taken = Indiciu folosit: victoria sau remiza nu contează.
next-game = Jocul următor: { $level }
last-move = { $name } a jucat în { $square }.
turn = E rândul tău, { $name } ({ $mark })
moves-left =
    { $moves ->
        [one] Încă { $moves } mutare până la remiză.
        [few] Încă { $moves } mutări până la remiză.
       *[other] Încă { $moves } de mutări până la remiză.
    }
pick-cell = Alege o căsuță pe tabla din { $board }.
pick-board = La alegere: poți juca pe orice tablă deschisă.
won = { $winner } câștigă!
won-by-resignation = { $loser } a cedat. { $winner } câștigă!
won-on-time = { $loser } a rămas fără timp. { $winner } câștigă!
draw = E remiză.
no-result = Jocul s-a încheiat înainte de final, deci nu are rezultat.
best-possible = E cel mai bun rezultat posibil la nivelul Imbatabil!
winnable = Ca să poți câștiga, încearcă un nivel mai ușor sau puzzle-ul zilei.
season-gains = Puncte de sezon: { $gains }
season-no-gain = Fără puncte noi de sezon: contează doar cel mai bun rezultat al zilei cu fiecare adversar.
more-title = Ce urmează?

challenge = { $guest }, { $host } te provoacă la X și O!
challenge-anyone = { $host } vrea să joace X și O. Cine se bagă?
host-moves-first = Începe { $host }.
guest-moves-first = { $host } are a doua mutare.
challenge-expires = Termen: { $when }
challenge-declined = Provocarea de la { $host } a fost refuzată.
challenge-withdrawn = { $host } a retras provocarea.
challenge-expired = Provocarea de la { $host } a expirat.
move-deadline = Termen pentru mutare: { $when }
rating-changes = Rating: { $host } { $host_change } · { $guest } { $guest_change }
wants-rematch = { $name } vrea revanșa.
uncounted = Duelul acesta nu contează: ați atins limita de { $most } pe zi între voi.
uncounted-hidden = Duelul acesta nu contează: unul dintre voi nu e în clasamentul de aici.
last-chance = { $name }, ultima șansă să muți! Termen: { $when }.
turn-ping = { $name }, e rândul tău în jocul cu { $opponent }.
resign-question = { $name }, vrei să cedezi?
restart-question = Reîncepi? Jocul acesta va conta ca înfrângere.
pings-stopped = Pe acest server nu mai primești pinguri când îți vine rândul, ci doar un ultim avertisment. Le pornești din nou cu `/games`.

games-title = Jocurile tale
games-none = Niciun joc în curs. Începe unul cu `/tictactoe`.
games-bring = Apasă pe un număr ca să aduci jocul aici.
games-anyone = Oricine
games-your-turn = Rândul tău
games-their-turn = Rândul adversarului
games-challenged = Te provoacă
games-challenging = Încă neacceptată
games-due = termen: { $when }

hint-warning = Cu un indiciu, victoria sau remiza din acest joc nu va conta. Înfrângerea, da.
hint-declined = Nu ai folosit indiciul.
hint = Cea mai bună mutare: { $square }
reason-wins = Câștigă jocul.
reason-blocks = Blochează trei în linie.
reason-forks = Creează o amenințare dublă: două căi de a câștiga deodată.
reason-forces-win = Duce la o victorie de neoprit.
reason-stops-fork = Previne o amenințare dublă: două atacuri deodată.
reason-holds-draw = Păstrează remiza.
reason-delays-loss = Contra unui joc perfect pierzi oricum, dar așa reziști cel mai mult.
reason-takes-board = Câștigă tabla aceea.
reason-blocks-board = Blochează trei în linie pe tabla aceea.
reason-looks-best = Din câte văd, pare cea mai puternică.
lesson = { $mark } a pierdut la mutarea { $number }: { $played }. Salvarea era în { $better }.
lesson-estimate = { $mark } a pierdut probabil la mutarea { $number }: { $played }. Mai bine: { $better }.
lesson-from-the-start = { $mark } nu avea nicio scăpare: deschiderea aceea câștigă cu un joc perfect.
lesson-gradual = Nicio mutare nu iese în evidență: { $mark } a pierdut teren treptat.
review-move = Mutarea { $number } din { $moves }
review-better = Mai bine: { $square }.
review-estimate = În Ultimate, verdictele sunt estimări.
verdict-wins = Mutarea aceasta câștigă jocul.
verdict-keeps-win = Bine: păstrează o victorie sigură.
verdict-holds-draw = Bine: păstrează remiza.
verdict-already-lost = Contra unui joc perfect, totul era deja pierdut.
verdict-misses-win = O scăpare: ratează o victorie sigură.
verdict-loses = O greșeală: pierde contra unui joc perfect.
verdict-looks-good = Pare o mutare bună.
verdict-looks-doubtful = Pare o mutare îndoielnică.
verdict-looks-bad = Pare o greșeală.

alt-start = X și O Ultimate. Tablele și căsuțele sunt numerotate de la 1 la 9, rând cu rând.
alt-last-move = Ultima mutare: { $square }.
alt-playable = Table deschise pentru mutarea următoare: { $boards }.
alt-won = Tabla { $board }: câștigată de { $mark }.
alt-board = Tabla { $board }: { $marks }.

leaderboard = Clasament
tally = { $wins }V { $draws }R { $losses }Î
ranked-by-wins = După victorii (V), apoi remize (R), apoi cele mai puține înfrângeri (Î).
ranked-by-rating = După ratingul Elo din dueluri. Toată lumea pornește de la 1000.
season = Sezonul { $month }
champion = 🏆 Titlul de luna trecută: { $names }
season-was-empty = Nimeni nu a punctat în luna aceea.
season-rule = În fiecare zi primești puncte pentru cel mai bun rezultat per variantă și adversar. Remiza aduce jumătate.
season-points-rule = O victorie: Ușor { $easy } · Mediu { $medium } · Greu { $hard } · Nivel maxim { $top } · Om { $person } · Puzzle { $puzzle }
no-games-yet = Încă nu e nimeni aici. Joacă `/tictactoe` și inaugurează clasamentul!
no-duels-yet = Încă niciun duel. Provoacă pe cineva cu `/tictactoe opponent`.
card-empty = Încă niciun joc terminat.
card-rank = Locul { $rank } · { $tally }
card-rating = Rating ({ $variant }): { $rating }
card-no-rating = Rating: încă niciun duel
card-streak = Victorii la rând: { $streak } · Record: { $best }
card-against = vs { $opponent }: { $tally }
card-head-to-head = Dueluri directe cu { $name }: { $tally }
card-season = Puncte de sezon luna aceasta: { $points }
card-titles = 🏆 Sezoane câștigate: { $titles }
card-arena-titles = 🏆 Arene câștigate: { $titles }
card-hidden = Nu apare în clasamentul acestui server.

puzzle-task =
    { $moves ->
        [one] X mută și câștigă dintr-o mutare
        [few] X mută și câștigă în { $moves } mutări
       *[other] X mută și câștigă în { $moves } de mutări
    }
puzzle-ages = De la cel mai vechi: X pe { $x } · O pe { $o }
puzzle-tries = Încercări rămase: { $left } din { $tries }
puzzle-right = Corect! AiBot a răspuns în { $square }.
puzzle-solved = Rezolvat!
puzzle-failed = Nu mai ai încercări azi.
puzzle-streak = Puzzle-uri zilnice rezolvate la rând: { $days }
puzzle-next = Următorul puzzle { $when }
puzzle-ended = Puzzle-ul acela s-a încheiat. Iată-l pe cel de azi.
miss-too-slow = Nu în { $played }: AiBot răspunde în { $answer } și nu mai poți câștiga la timp.
miss-loses = Nu în { $played }: AiBot răspunde în { $answer } și câștigă.
miss-draws = Nu în { $played }: se ajunge la remiză.
solution-move = Soluție: pasul { $number } din { $moves }
share-solved = { $name } l-a rezolvat la încercarea { $number } din { $tries }!
share-failed = { $name } nu i-a dat de capăt azi.
share-solvers = Rezolvări aici până acum: { $count } · { $names }
share-no-solvers = Nimeni de aici nu l-a rezolvat încă.

name-label = Numele tău (maximum de caractere: { $most })
name-placeholder = Lasă gol ca să folosești numele tău afișat
name-saved = Nume salvat. Va apărea pe tablele tale de la mutarea următoare.
name-too-long =
    { $most ->
        [one] Numele e prea lung. Folosește cel mult { $most } caracter.
        [few] Numele e prea lung. Folosește cel mult { $most } caractere.
       *[other] Numele e prea lung. Folosește cel mult { $most } de caractere.
    }
name-control = Numele conține un rând nou sau un caracter de control. Scoate-l, te rog.
name-invisible = Numele ar fi invizibil. Folosește cel puțin o literă, o cifră sau un simbol.
name-piled-up = Numele are prea multe accente pe o singură literă. Folosește mai puține, te rog.

help-vanishing = Al patrulea semn al tău îl șterge pe cel mai vechi, afișat între (paranteze). Câștigi cu trei în linie. După 50 de mutări e remiză.
help-ultimate = Nouă table mici. Căsuța în care joci îți trimite adversarul pe tabla corespunzătoare; dacă e câștigată sau plină, poate alege oricare alta. Câștigă trei table în linie.
help-commands =
    `/tictactoe` începe un joc cu AiBot. Adaugă `opponent` ca să joci cu un prieten.
    `/daily` e puzzle-ul zilei.
    `/games` îți găsește jocurile neterminate.
    `/score` arată clasamentul, sezonul sau fișa unui jucător.
    `/forget-me` îți șterge datele.
help-duels =
    `/tictactoe opponent` provoacă o anumită persoană, iar `anyone` pe prima care acceptă.
    Ai 2 minute pentru fiecare mutare sau 24 de ore cu `pace`.
    Dacă adversarul întârzie, „Cere victoria” îl avertizează mai întâi.
    Ca să jucați pe același dispozitiv, alege „Doi jucători” sub o tablă.
help-managers =
    `/settings` schimbă setările implicite și limba serverului.
    `/moderate` blochează un nume sau ascunde un jucător.
    `/arena` pornește un turneu contra cronometru.
    `/score-export` descarcă scorurile.
    `/score-reset` le resetează.
help-stored = Îți păstrez ID-ul și numele de pe Discord, numele alese, jocurile, scorurile, seria de puzzle-uri și locurile unde ai jucat. Nu îți citesc niciodată mesajele. `/forget-me` îți șterge datele.
topic-commands = Comenzi
topic-rules = Reguli
topic-duels = Dueluri
topic-managers = Admini
topic-privacy = Datele tale
privacy-policy = Politica de confidențialitate
contact = Contact: { $contact }
forget-question = Îți ștergi numele, scorurile și jocurile de pe toate serverele? Duelurile în curs se consideră cedate, iar adversarii își păstrează rezultatele. Acțiunea e definitivă.
forget-done = Gata. ID-ul și numele tale au fost șterse.
forget-done-but-restricted = Gata. Rămâne doar ID-ul tău, acolo unde un admin ți-a blocat numele sau te-a ascuns din clasament.
reset-question = Resetezi toate scorurile și ratingurile de pe acest server? Acțiunea e definitivă.
reset-player-question = Resetezi scorurile, ratingurile și numele ales pentru { $name } pe acest server? Acțiunea e definitivă.
reset-done = Gata. Scorurile au fost resetate.
cancelled = Anulat. Nu s-a schimbat nimic.

settings-title = Setările acestui server
settings-note = Apasă ca să schimbi; se salvează imediat. Nivelul ales de jucător și opțiunile unei comenzi au prioritate.
settings-option = { $subject }: { $value }
settings-level = Nivel implicit
settings-variant = Variantă implicită
settings-language = Limbă
settings-own-language = a fiecărui jucător
settings-names-on = Nume alese: da
settings-names-off = Nume alese: nu
settings-games-public = Jocuri cu AiBot: publice
settings-games-private = Jocuri cu AiBot: private
moderate-title = Nume alese și restricții
moderate-none = Nimeni de aici nu are un nume ales sau o restricție.
moderate-chosen = Nume ales: { $name }
moderate-no-chosen = Niciun nume ales.
is-locked = 🔒 Nume blocat
is-hidden = 🙈 Nu apare în clasament
export-done = Iată scorurile acestui server. Jucători: { $rows }
export-cut = Tabelul întreg depășește limita Discord pentru fișiere, așa că iată primele rânduri: { $rows }. Cine găzduiește botul le poate obține pe toate cu `tictactoe export`.
export-no-files = Nu pot trimite fișiere aici. Dă-mi permisiunea „Atașează fișiere” sau încearcă pe alt canal.

arena = Arenă
arena-ends = Final: { $when }. Vii și pleci când vrei!
arena-over = Arena s-a încheiat.
arena-running = Canalul are deja această arenă. Încheie-o ca să pornești alta.
arena-no-games = Încă niciun joc terminat.
arena-unfinished = Jocurile încă în curs vor conta, deci clasamentul se poate schimba.
arena-score = { $points } pct. · { $wins }V
arena-rule =
    { $most ->
        [one] Victoria aduce 2 puncte, remiza 1. Aceeași pereche contează o singură dată.
        [few] Victoria aduce 2 puncte, remiza 1. Aceeași pereche contează de cel mult { $most } ori.
       *[other] Victoria aduce 2 puncte, remiza 1. Aceeași pereche contează de cel mult { $most } de ori.
    }
arena-tie-break = La egalitate contează cine are mai multe victorii, apoi cine a ajuns mai repede la punctaj.
arena-waiting = Aștepți un adversar. Îți dau ping când e gata tabla.
arena-wait-ends = Sfârșitul așteptării: { $when }.
arena-same-opponent = Doar ultimul tău adversar e liber. Ca să-l înfrunți din nou, apasă „Joacă”.
arena-left = Nu mai ești în așteptare.
arena-not-waiting = Nu mai erai în așteptare. Dacă ai un joc, îl găsești cu `/games`.
arena-paired = { $name }, jocul tău din arenă poate începe!
arena-no-show = Prima mutare nu vine? Celălalt jucător poate trece la alt adversar { $when }.
arena-uncounted =
    { $most ->
        [one] Fără puncte de arenă: ați jucat deja un joc între voi.
        [few] Fără puncte de arenă: ați jucat deja { $most } jocuri între voi.
       *[other] Fără puncte de arenă: ați jucat deja { $most } de jocuri între voi.
    }
arena-gains = Puncte de arenă: { $gains }

busy = Sunt puțin ocupat. Încearcă din nou în câteva clipe.
fault = Scuze, ceva n-a mers la mine. Jocul tău e în siguranță, așa că încearcă din nou.
answer-follows = ⏳ O clipă. Dacă nu vine niciun răspuns, încearcă din nou.
thread-closed = Firul acesta e blocat sau arhivat, deci nu pot afișa asta aici. Nu s-a pierdut nimic: redeschide firul ca să continui.
illegal-game-over = Jocul s-a terminat.
illegal-taken = Căsuța aceea e ocupată.
illegal-closed-board = Tabla aceea e deja câștigată sau plină.
illegal-off-board = Mutările sunt numerotate de la 0 la { $last }.
illegal-wrong-board = Mutarea trebuie făcută pe altă tablă: cea din { $board }.
refusal-game-gone = Jocul acela nu mai există. Începe unul nou cu `/tictactoe`.
refusal-not-your-game = E jocul altcuiva. Începe și tu unul cu `/tictactoe`.
refusal-not-your-duel = Duelul e între alte două persoane. Începe și tu unul cu `/tictactoe`.
refusal-not-your-turn = Încă nu e rândul tău.
refusal-own-turn = E rândul tău, deci nu poți cere victoria.
refusal-too-early =
    { $seconds ->
        [one] Încă nu: adversarul mai are { $seconds } secundă.
        [few] Încă nu: adversarul mai are { $seconds } secunde.
       *[other] Încă nu: adversarul mai are { $seconds } de secunde.
    }
refusal-too-early-minutes =
    { $minutes ->
        [one] Încă nu: adversarul mai are { $minutes } minut.
        [few] Încă nu: adversarul mai are { $minutes } minute.
       *[other] Încă nu: adversarul mai are { $minutes } de minute.
    }
refusal-too-early-hours =
    { $hours ->
        [one] Încă nu: adversarul mai are { $hours } oră.
        [few] Încă nu: adversarul mai are { $hours } ore.
       *[other] Încă nu: adversarul mai are { $hours } de ore.
    }
refusal-claim-elsewhere = Cere victoria în { $channel }, unde adversarul va vedea avertismentul. `/games` aduce tabla acolo.
refusal-still-warning = Încă nu: avertismentul e pe drum. Dacă nu apare, încearcă din nou în câteva clipe.
refusal-not-your-question = Întrebarea e pentru altcineva.
refusal-pace-without-duel = `pace` e pentru dueluri. Adaugă `opponent` sau `anyone`.
refusal-period-with-filter = Un sezon are un singur clasament pentru toate jocurile și toți jucătorii. Folosește `period` fără alte opțiuni.
refusal-opponent-not-here = Persoana nu e pe acest server, deci nu o poți provoca aici.
refusal-no-hint = Indiciile sunt pentru jocurile în curs cu AiBot.
refusal-no-review = Poți analiza un joc după ce se termină.
refusal-opponent-gone = Adversarul tău a plecat. Începe un joc nou cu `/tictactoe`.
refusal-not-your-challenge = Asta e doar pentru cei din această provocare. Lansează și tu una cu `/tictactoe`.
refusal-own-challenge = E provocarea ta. Trebuie s-o accepte altcineva.
refusal-challenge-closed = Altcineva ți-a luat-o înainte. Lansează și tu o provocare cu `/tictactoe`.
refusal-already-duelling = Aveți deja un duel aici. `/tictactoe opponent` aduce tabla înapoi.
refusal-challenged-self = Nu te poți provoca pe tine. Ca să joci de ambele părți, alege „Doi jucători” sub o tablă.
refusal-challenged-bot = Alți boți nu pot juca. Alege o persoană sau scoate `opponent` ca să joci cu mine.
refusal-opponent-and-anyone = Folosește `opponent` sau `anyone`, nu pe amândouă.
refusal-level-in-duel = `difficulty` e pentru jocurile cu AiBot. Scoate opțiunea ca să joci cu o persoană.
refusal-bot-first-in-duel = AiBot nu joacă în dueluri. La `first`, alege „Eu”, „Adversarul meu” sau „La întâmplare”.
refusal-nobody-here = Doar noi doi vedem acest chat. Începe un duel pe un server sau într-un grup.
refusal-hidden-board = Aici Discord ți-ar arăta tabla doar ție. Roagă un admin să mă adauge pe server sau joacă într-un mesaj direct.
refusal-opponent-cannot-see = Persoana nu vede acest canal. Provoac-o pe unul la care are acces.
refusal-not-a-manager = Pentru asta ai nevoie de permisiunea „Gestionează serverul” pe un server.
refusal-name-locked = Un admin al acestui server ți-a blocat numele, deci nu poți alege unul aici.
refusal-names-off = Numele alese sunt dezactivate pe acest server.
refusal-arena-gone = Arena aceea nu mai există.
refusal-unknown = Scuze, nu recunosc asta. Ia-o de la capăt cu `/tictactoe`.

terminal-your-name = Cum te cheamă?
terminal-name-of = Nume pentru { $player }:
terminal-quit = Ieși
terminal-type-cell = Scrie numărul unei căsuțe libere, de la 1 la 9, sau una dintre literele de mai sus.
terminal-type-board-and-cell = Scrie o tablă și o căsuță, fiecare de la 1 la 9, rând cu rând, de exemplu: 5 3
terminal-game-over = Jocul s-a terminat. Scrie una dintre literele de mai sus.
terminal-confirm-hint = Scrie din nou h pentru indiciu sau apasă Enter ca să joci mai departe:
terminal-review-keys = Enter Înainte · b Înapoi · q Gata >
terminal-solution-keys = Soluție: Enter Înainte · q Gata >
terminal-no-games-yet = Încă niciun joc terminat. Începe unul cu: tictactoe play
analysis =
    { $mark } e la mutare.
    Mutări permise: { $legal }
    Cea mai bună mutare: { $best }
analysis-illegal = Mutarea { $number } ({ $typed }) nu e permisă. { $why }
