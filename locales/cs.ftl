# Model-translated from en.ftl, which has the notes for translators.

command-tictactoe = Zahraj si piškvorky s botem AiBot nebo s kamarádem
command-score = Zobraz žebříček nebo kartu hráče
command-daily = Vyřeš úlohu dne
command-games = Zobraz své rozehrané hry a výzvy
command-help = Jak hrát a co se o tobě ukládá
command-forget-me = Smaž svá jména a výsledky na všech serverech
command-score-reset = Vynuluj výsledky serveru nebo jednoho hráče
command-score-export = Stáhni výsledky serveru jako tabulku
command-settings = Změň výchozí nastavení a jazyk serveru
command-moderate = Zamkni hráči jméno nebo ho skryj ze žebříčku
command-arena = Spusť v tomto kanálu turnaj na čas
option-difficulty = Jak dobře AiBot hraje
option-first = Kdo začíná jako X
option-variant = Varianta hry
option-opponent = Vyzvi tohoto člověka
option-anyone = Vyzvi toho, kdo přijme jako první
option-pace = Kolik času je v duelu na tah
option-against = Zobraz Elo z her s lidmi nebo výsledky na jedné úrovni
option-player = Zobraz kartu tohoto hráče
option-score-variant = Počítej jen tuto variantu
option-period = Seřaď podle bodů sezóny za daný měsíc
option-reset-player = Smaž výsledky a vlastní jméno jen tomuto hráči
option-moderate-player = Vyber hráče
option-minutes = Délka v minutách (výchozí je 20)
option-arena-variant = Varianta hry (výchozí je Mizející)
first-me = Já
first-bot = AiBot
first-opponent = Můj soupeř
first-random = Náhodně
pace-live = Živě: 2 minuty na tah
pace-relaxed = V klidu: 24 hodin na tah
period-all-time = Celkově
period-month = Tento měsíc
period-last-month = Minulý měsíc

language-name = Čeština
bot-name = AiBot
first-player = Hráč 1
second-player = Hráč 2
forgotten-player = Bývalý hráč
people = Lidé
two-players = Dva hráči
relaxed = V klidu
variant-classic = Klasická
variant-vanishing = Mizející
variant-ultimate = Ultimátní
level-easy = Lehká
level-medium = Střední
level-hard = Těžká
level-unbeatable = Neporazitelná
level-master = Mistrovská
level-top = Nejvyšší úroveň
cell-1 = vlevo nahoře
cell-2 = uprostřed nahoře
cell-3 = vpravo nahoře
cell-4 = vlevo uprostřed
cell-5 = střed
cell-6 = vpravo uprostřed
cell-7 = vlevo dole
cell-8 = uprostřed dole
cell-9 = vpravo dole
square = { $cell } ({ $number })
square-ultimate = deska { $board }, pole { $number }

restart = Začít znovu
restart-as-loss = Začít znovu (prohra)
new-game = Nová hra
change-name = Změnit jméno
hint-button = Nápověda
show-hint = Ukázat nápovědu
review = Rozbor
other-board = Zpět na desky
level-menu = Úroveň
accept = Přijmout
decline = Odmítnout
withdraw = Odvolat
resign = Vzdát se
claim-win = Kontumace
rematch = Odveta
previous = Předchozí
next = Další
first = Začátek
last = Konec
to-the-mistake = K chybě
more = Více
challenge-anyone-button = Vyzvat kohokoli
challenge-friend = Vyzvat kamaráda
daily-puzzle = Úloha dne
try-again = Zkusit znovu
solution = Řešení
share = Sdílet
export-first = Nejdřív stáhnout
lock-name = Zamknout jméno
unlock-name = Odemknout jméno
hide = Skrýt ze žebříčku
unhide = Ukázat v žebříčku
reset-scores = Vynulovat výsledky
play = Hrát
standings = Pořadí
end-arena = Ukončit arénu
next-opponent = Další soupeř
leave = Odejít
delete = Smazat
reset = Vynulovat
cancel = Zrušit
resign-yes = Ano, vzdát se
restart-yes = Ano, začít znovu
challenge-back = Oplatit výzvu
show-board = Ukázat desku
pings-turn-off = Vypnout pingy
pings-turn-on = Zapnout pingy

versus = { $host } ({ $host_mark }) vs. { $guest } ({ $guest_mark })
round = { $number }. kolo
rule-classic = Vyhrávají tři v řadě.
rule-vanishing = Máš jen tři značky. Ta v (závorce) zmizí jako další.
rule-ultimate = Vyhraj tři desky v řadě. Tvé pole určí soupeřovu desku.
running-score = Skóre: { $host } { $wins } · { $guest } { $losses } · Remízy { $draws }
series-score = Série: { $host } { $wins } · { $guest } { $losses } · Remízy { $draws }
options-ignored = Tahle hra ještě běží. Dohraj ji a pak můžeš hrát s jinými volbami.
not-scored = Tahle hra se do výsledků nepočítá.
hint-taken = Použita nápověda: výhra ani remíza se nepočítá.
next-game = Příští hra: { $level }
last-move = { $name } hraje: { $square }.
turn = { $name } ({ $mark }), jsi na tahu
moves-left =
    { $moves ->
        [one] Do remízy zbývá { $moves } tah.
        [few] Do remízy zbývají { $moves } tahy.
       *[other] Do remízy zbývá { $moves } tahů.
    }
pick-cell = Vyber pole na této desce: { $board }.
pick-board = Volný výběr: zvol libovolnou otevřenou desku.
won = { $winner } vyhrává!
won-by-resignation = { $loser } se vzdává. { $winner } vyhrává!
won-on-time = { $loser } prohrává na čas. { $winner } vyhrává!
draw = Je to remíza.
no-result = Hra skončila předčasně, takže nemá výsledek.
best-possible = To je na úrovni Neporazitelná nejlepší možný výsledek!
winnable = Chceš vyhrát? Zkus lehčí úroveň nebo úlohu dne.
season-gains = Body sezóny: { $gains }
season-no-gain = Žádné nové body sezóny: s každým soupeřem se počítá jen nejlepší výsledek dne.
more-title = Co dál?

challenge = { $guest }, { $host } tě vyzývá na piškvorky!
challenge-anyone = { $host } si chce zahrát piškvorky. Kdo jde do toho?
host-moves-first = { $host } začíná.
guest-moves-first = { $host } má druhý tah.
challenge-expires = Konec platnosti: { $when }
challenge-declined = { $host }, tvá výzva byla odmítnuta.
challenge-withdrawn = { $host } odvolává výzvu.
challenge-expired = { $host }, tvá výzva vypršela.
move-deadline = Termín tahu: { $when }
rating-changes = Elo: { $host } { $host_change } · { $guest } { $guest_change }
wants-rematch = { $name } chce odvetu.
uncounted = Tento duel se nepočítá: váš dnešní limit ({ $most }) je vyčerpaný.
uncounted-hidden = Tento duel se nepočítá: někdo z vás tu není v žebříčku.
last-chance = { $name }, poslední šance táhnout! Termín: { $when }.
turn-ping = { $name }, jsi na tahu! { $opponent } čeká.
resign-question = { $name }, chceš se vzdát?
restart-question = Začít znovu? Tahle hra se započítá jako prohra.
pings-stopped = Na tomto serveru ti už pingy k tahu nepřijdou, jen poslední varování. Znovu je zapneš přes `/games`.

games-title = Tvé hry
games-none = Nemáš nic rozehraného. Začni hru přes `/tictactoe`.
games-bring = Klepni na číslo a hra se přesune sem.
games-anyone = Kdokoli
games-your-turn = Jsi na tahu
games-their-turn = Na tahu je soupeř
games-challenged = Vyzývá tě
games-challenging = Zatím nepřijato
games-due = termín: { $when }

hint-warning = S nápovědou se výhra ani remíza v této hře nezapočítá. Prohra ano.
hint-declined = Nápověda nepoužita.
hint = Nejlepší tah: { $square }
reason-wins = Vyhrává hru.
reason-blocks = Blokuje tři v řadě.
reason-forks = Tvoří vidličku: dvě cesty k výhře naráz.
reason-forces-win = Vede k výhře, které nejde zabránit.
reason-stops-fork = Brání vidličce, tedy dvěma hrozbám naráz.
reason-holds-draw = Drží remízu.
reason-delays-loss = Proti bezchybné hře už prohraješ, ale takhle vydržíš nejdéle.
reason-takes-board = Vyhrává tuto desku.
reason-blocks-board = Blokuje tři v řadě na této desce.
reason-looks-best = Podle mě vypadá nejsilněji.
lesson = { $mark } prohrává kvůli { $number }. tahu: { $played }. Záchranou byl tah: { $better }.
lesson-estimate = { $mark } prohrává nejspíš kvůli { $number }. tahu: { $played }. Lepší tah: { $better }.
lesson-from-the-start = Pro { $mark } nebylo záchrany: tohle zahájení při bezchybné hře vyhrává.
lesson-gradual = Nerozhodl jediný tah: pozice { $mark } se horšila postupně.
review-move = Tah { $number }/{ $moves }
review-better = Lepší tah: { $square }.
review-estimate = Ve variantě Ultimátní je hodnocení jen odhad.
verdict-wins = Tento tah vyhrává hru.
verdict-keeps-win = Dobře: drží jistou výhru.
verdict-holds-draw = Dobře: drží remízu.
verdict-already-lost = Proti bezchybné hře už bylo prohráno.
verdict-misses-win = Přehlédnutí: jistá výhra je pryč.
verdict-loses = Chyba: proti bezchybné hře prohrává.
verdict-looks-good = Vypadá dobře.
verdict-looks-doubtful = Vypadá pochybně.
verdict-looks-bad = Vypadá jako chyba.

alt-start = Ultimátní piškvorky. Desky a pole jsou číslovány po řádcích od 1 do 9.
alt-last-move = Poslední tah: { $square }.
alt-playable = Desky otevřené pro další tah: { $boards }.
alt-won = Deska { $board }: vyhrává { $mark }.
alt-board = Deska { $board }: { $marks }.

leaderboard = Žebříček
tally = { $wins }V { $draws }R { $losses }P
ranked-by-wins = Rozhodují výhry (V), pak remízy (R), pak méně proher (P).
ranked-by-rating = Rozhoduje Elo z duelů. Každý začíná na 1000.
season = Sezóna { $month }
champion = 🏆 Titul za minulý měsíc: { $names }
season-was-empty = V tom měsíci nikdo nebodoval.
season-rule = Každý den boduje tvůj nejlepší výsledek v každé variantě s každým soupeřem. Za remízu je polovina.
season-points-rule = Výhra: Lehká { $easy } · Střední { $medium } · Těžká { $hard } · Nejvyšší úroveň { $top } · Člověk { $person } · Úloha { $puzzle }
no-games-yet = Zatím tu nikdo není. Zahraj si `/tictactoe` a buď první!
no-duels-yet = Zatím žádné duely. Vyzvi někoho přes `/tictactoe opponent`.
card-empty = Zatím žádné dohrané hry.
card-rank = { $rank }. místo · { $tally }
card-rating = Elo ({ $variant }): { $rating }
card-no-rating = Elo: zatím žádné duely
card-streak = Série výher: { $streak } · Rekord: { $best }
card-against = vs. { $opponent }: { $tally }
card-head-to-head = Vzájemná bilance ({ $name }): { $tally }
card-season = Body sezóny za tento měsíc: { $points }
card-titles = 🏆 Tituly ze sezón: { $titles }
card-arena-titles = 🏆 Tituly z arén: { $titles }
card-hidden = Není v žebříčku tohoto serveru.

puzzle-task = X táhne a vyhraje { $moves }. tahem
puzzle-ages = Od nejstarších: X na { $x } · O na { $o }
puzzle-tries = Zbývající pokusy: { $left }/{ $tries }
puzzle-right = Správně! AiBot odpovídá: { $square }.
puzzle-solved = Vyřešeno!
puzzle-failed = Dnes už nemáš žádný pokus.
puzzle-streak = Série úloh dne: { $days }
puzzle-next = Další úloha { $when }
puzzle-ended = Ta úloha už skončila. Tady je dnešní.
miss-too-slow = Tah „{ $played }“ nevychází: AiBot odpoví „{ $answer }“ a nestihneš vyhrát.
miss-loses = Tah „{ $played }“ nevychází: AiBot odpoví „{ $answer }“ a vyhraje.
miss-draws = Tah „{ $played }“ nevychází: vede k remíze.
solution-move = Řešení: krok { $number }/{ $moves }
share-solved = { $name } má vyřešeno na { $number }. pokus ze { $tries }!
share-failed = { $name } dnes s úlohou prohrává.
share-solvers = Tady už ji vyřešili: { $count } · { $names }
share-no-solvers = Tady ji zatím nikdo nevyřešil.

name-label = Tvé jméno (limit znaků: { $most })
name-placeholder = Nech prázdné a použije se tvé zobrazované jméno
name-saved = Jméno uloženo. Na tvých deskách se objeví od dalšího tahu.
name-too-long = Tohle jméno je moc dlouhé. Limit znaků: { $most }.
name-control = Jméno obsahuje zalomení řádku nebo řídicí znak. Zkus to bez něj.
name-invisible = Tohle jméno by nebylo vidět. Použij aspoň jedno písmeno, číslici nebo symbol.
name-piled-up = Jméno má na jednom písmenu moc diakritiky. Trochu uber.

help-vanishing = Tvá čtvrtá značka smaže tu nejstarší, která je v (závorce). Vyhrávají tři v řadě. Po 50 tazích je remíza.
help-ultimate = Devět malých desek. Pole, které zahraješ, pošle soupeře na odpovídající desku; když je vyhraná nebo plná, vybere si libovolnou. Vyhraj tři desky v řadě.
help-commands =
    `/tictactoe` spustí hru s botem AiBot. Pro hru s kamarádem přidej `opponent`.
    `/daily` je úloha dne.
    `/games` najde tvé rozehrané hry.
    `/score` ukáže žebříček, sezónu nebo kartu hráče.
    `/forget-me` smaže tvá data.
help-duels =
    `/tictactoe opponent` vyzve jednoho člověka, `anyone` toho, kdo přijme jako první.
    Na tah jsou 2 minuty, s volbou `pace` 24 hodin.
    Když soupeř nestíhá, tlačítko „Kontumace“ ho nejdřív varuje.
    Pro hru na jednom zařízení vyber pod deskou „Dva hráči“.
help-managers =
    `/settings` mění výchozí nastavení a jazyk serveru.
    `/moderate` zamkne jméno nebo skryje hráče.
    `/arena` spustí turnaj na čas.
    `/score-export` stáhne výsledky.
    `/score-reset` je vynuluje.
help-stored = Ukládám tvé ID a jména na Discordu, tvé hry, výsledky, sérii úloh a to, kde hraješ. Tvé zprávy nikdy nečtu. `/forget-me` smaže tvá data.
topic-commands = Příkazy
topic-rules = Pravidla
topic-duels = Duely
topic-managers = Pro správce
topic-privacy = Soukromí
privacy-policy = Zásady ochrany soukromí
contact = Kontakt: { $contact }
forget-question = Smazat tvá jména, výsledky a hry na všech serverech? Rozehrané duely se započítají jako vzdané a soupeřům jejich výsledky zůstanou. Nejde to vrátit zpět.
forget-done = Hotovo. Tvé ID i jména jsou smazána.
forget-done-but-restricted = Hotovo. Zůstává jen tvé ID tam, kde ti správce zamkl jméno nebo tě skryl ze žebříčku.
reset-question = Vynulovat všechny výsledky a Elo na tomto serveru? Nejde to vrátit zpět.
reset-player-question = Smazat výsledky, Elo a vlastní jméno hráče { $name } na tomto serveru? Nejde to vrátit zpět.
reset-done = Hotovo. Výsledky jsou vynulované.
cancelled = Zrušeno. Nic se nezměnilo.

settings-title = Nastavení tohoto serveru
settings-note = Změň klepnutím, uloží se to hned. Úroveň zvolená hráčem a volby příkazu mají přednost.
settings-option = { $subject }: { $value }
settings-level = Výchozí úroveň
settings-variant = Výchozí varianta
settings-language = Jazyk
settings-own-language = každý hráč svůj
settings-names-on = Vlastní jména: zapnuto
settings-names-off = Vlastní jména: vypnuto
settings-games-public = AiBot: veřejné hry
settings-games-private = AiBot: soukromé hry
moderate-title = Vlastní jména a omezení
moderate-none = Nikdo tu nemá vlastní jméno ani omezení.
moderate-chosen = Vlastní jméno: { $name }
moderate-no-chosen = Bez vlastního jména.
is-locked = 🔒 Jméno zamčeno
is-hidden = 🙈 Skryto ze žebříčku
export-done = Tady jsou výsledky tohoto serveru. Počet hráčů: { $rows }
export-cut = Celá tabulka přesahuje limit Discordu pro soubory, takže je tu jen její začátek (řádků: { $rows }). Provozovatel bota ji získá celou příkazem `tictactoe export`.
export-no-files = Sem nemůžu posílat soubory. Dej mi oprávnění „Přikládat soubory“, nebo zkus jiný kanál.

arena = Aréna
arena-ends = Konec: { $when }. Přijď a odejdi, kdy chceš!
arena-over = Aréna skončila.
arena-running = V kanálu už běží tato aréna. Ukonči ji a pak můžeš spustit další.
arena-no-games = Zatím žádné dohrané hry.
arena-unfinished = Rozehrané hry se ještě započítají, takže se pořadí může změnit.
arena-score = { $points } b. · { $wins }V
arena-rule = Výhra je za 2 body, remíza za 1. Stejná dvojice se počítá nejvýš { $most }×.
arena-tie-break = Při shodě rozhoduje počet výher, pak kdo body získal dřív.
arena-waiting = Čekáš na soupeře. Pošlu ti ping s deskou.
arena-wait-ends = Konec čekání: { $when }.
arena-same-opponent = Volný je jen tvůj poslední soupeř. Klepni na „Hrát“ a utkáte se znovu.
arena-left = Už nečekáš.
arena-not-waiting = Tvé čekání už skončilo. Jestli máš hru, najdeš ji přes `/games`.
arena-paired = { $name }, tvá hra v aréně je připravená!
arena-no-show = První tah nikde? Druhý hráč si může najít dalšího soupeře { $when }.
arena-uncounted = Žádné body arény: váš limit her ({ $most }) je vyčerpaný.
arena-gains = Body arény: { $gains }

busy = Mám teď trochu napilno. Zkus to prosím za chvíli.
fault = Promiň, něco se u mě pokazilo. Tvá hra je v bezpečí, zkus to prosím znovu.
answer-follows = ⏳ Moment. Když odpověď nepřijde, zkus to prosím znovu.
thread-closed = Tohle vlákno je zamčené nebo archivované, takže to tu nemůžu ukázat. Nic se neztratilo: znovu ho otevři a pokračuj.
illegal-game-over = Hra skončila.
illegal-taken = Tohle pole je obsazené.
illegal-closed-board = Tahle deska už je vyhraná nebo plná.
illegal-off-board = Tahy mají čísla 0 až { $last }.
illegal-wrong-board = Tento tah patří na jinou desku: { $board }.
refusal-game-gone = Tahle hra už tu není. Začni novou přes `/tictactoe`.
refusal-not-your-game = To je hra někoho jiného. Začni vlastní přes `/tictactoe`.
refusal-not-your-duel = To je duel jiných hráčů. Začni vlastní přes `/tictactoe`.
refusal-not-your-turn = Ještě nejsi na tahu.
refusal-own-turn = Na tahu jsi ty, takže o kontumaci žádat nemůžeš.
refusal-too-early =
    { $seconds ->
        [one] Moc brzy: soupeř má ještě { $seconds } sekundu.
        [few] Moc brzy: soupeř má ještě { $seconds } sekundy.
       *[other] Moc brzy: soupeř má ještě { $seconds } sekund.
    }
refusal-too-early-minutes =
    { $minutes ->
        [one] Moc brzy: soupeř má ještě { $minutes } minutu.
        [few] Moc brzy: soupeř má ještě { $minutes } minuty.
       *[other] Moc brzy: soupeř má ještě { $minutes } minut.
    }
refusal-too-early-hours =
    { $hours ->
        [one] Moc brzy: soupeř má ještě { $hours } hodinu.
        [few] Moc brzy: soupeř má ještě { $hours } hodiny.
       *[other] Moc brzy: soupeř má ještě { $hours } hodin.
    }
refusal-claim-elsewhere = O kontumaci požádej v kanálu { $channel }, kde soupeř uvidí varování. `/games` tam desku přesune.
refusal-still-warning = Moc brzy: varování je na cestě. Když se neobjeví, zkus to za chvíli znovu.
refusal-not-your-question = Tahle otázka je pro někoho jiného.
refusal-pace-without-duel = `pace` je jen pro duely. Přidej `opponent` nebo `anyone`.
refusal-period-with-filter = Sezóna je jedna tabulka pro všechny hry i hráče. Použij `period` samostatně.
refusal-opponent-not-here = Tento hráč není na serveru, takže ho tu nejde vyzvat.
refusal-no-hint = Nápověda je jen pro rozehrané hry s botem AiBot.
refusal-no-review = Rozbor bude k dispozici, až hra skončí.
refusal-opponent-gone = Tvůj soupeř odešel. Začni novou hru přes `/tictactoe`.
refusal-not-your-challenge = Tahle výzva se týká jiných hráčů. Vytvoř vlastní přes `/tictactoe`.
refusal-own-challenge = To je tvá vlastní výzva. Přijmout ji musí někdo jiný.
refusal-challenge-closed = Někdo byl rychlejší. Vytvoř vlastní výzvu přes `/tictactoe`.
refusal-already-duelling = Už tu spolu máte duel. `/tictactoe opponent` znovu ukáže jeho desku.
refusal-challenged-self = Sebe vyzvat nemůžeš. Pro hru za obě strany vyber pod deskou „Dva hráči“.
refusal-challenged-bot = Jiní boti hrát nemůžou. Vyber člověka, nebo vynech `opponent` a hraj se mnou.
refusal-opponent-and-anyone = Použij buď `opponent`, nebo `anyone`, ne obojí.
refusal-level-in-duel = `difficulty` je jen pro hry s botem AiBot. Pro hru s člověkem tuto volbu vynech.
refusal-bot-first-in-duel = AiBot v duelu nehraje. U `first` vyber „Já“, „Můj soupeř“ nebo „Náhodně“.
refusal-nobody-here = Tento chat vidíme jen my dva. Začni duel na serveru nebo ve skupině.
refusal-hidden-board = Tady by Discord ukázal desku jen tobě. Požádej správce, ať mě přidá na server, nebo hraj v přímé zprávě.
refusal-opponent-cannot-see = Tento hráč tenhle kanál nevidí. Vyzvi ho tam, kam má přístup.
refusal-not-a-manager = Tohle jde jen na serveru a s oprávněním „Spravovat server“.
refusal-name-locked = Správce serveru ti zamkl jméno, takže si ho tu nemůžeš změnit.
refusal-names-off = Vlastní jména jsou na tomto serveru vypnutá.
refusal-arena-gone = Tahle aréna už tu není.
refusal-unknown = Promiň, tohle neznám. Začni znovu přes `/tictactoe`.

terminal-your-name = Jak se jmenuješ?
terminal-name-of = Jméno ({ $player }):
terminal-quit = Ukončit
terminal-type-cell = Napiš číslo volného pole, 1 až 9, nebo jedno z písmen výše.
terminal-type-board-and-cell = Napiš desku a pole, obojí 1 až 9 po řádcích, například: 5 3
terminal-game-over = Hra skončila. Napiš jedno z písmen výše.
terminal-confirm-hint = Pro nápovědu napiš znovu h, nebo stiskni Enter a hraj dál:
terminal-review-keys = Enter Další · b Předchozí · q Hotovo >
terminal-solution-keys = Řešení: Enter Další · q Hotovo >
terminal-no-games-yet = Zatím žádné dohrané hry. Začni příkazem: tictactoe play
analysis =
    Na tahu je { $mark }.
    Platné tahy: { $legal }
    Nejlepší tah: { $best }
analysis-illegal = Tah { $number } ({ $typed }) je neplatný. { $why }
