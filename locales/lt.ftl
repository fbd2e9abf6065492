# Model-translated from en.ftl, which has the notes for translators.

command-tictactoe = Žaisk kryžiukus-nuliukus su AiBot arba draugu
command-score = Peržiūrėk lyderių lentelę arba žaidėjo kortelę
command-daily = Išspręsk dienos galvosūkį
command-games = Peržiūrėk savo nebaigtus žaidimus ir iššūkius
command-help = Kaip žaisti ir kas apie tave saugoma
command-forget-me = Ištrink savo vardus ir rezultatus visuose serveriuose
command-score-reset = Išvalyk serverio arba vieno žaidėjo rezultatus
command-score-export = Atsisiųsk serverio rezultatus kaip lentelę
command-settings = Keisk serverio numatytuosius nustatymus ir kalbą
command-moderate = Užrakink žaidėjo vardą arba paslėpk žaidėją lyderių lentelėje
command-arena = Pradėk riboto laiko turnyrą šiame kanale
option-difficulty = Kaip gerai žaidžia AiBot
option-first = Kas pradeda ir žaidžia X
option-variant = Žaidimo variantas
option-opponent = Mesk iššūkį šiam žmogui
option-anyone = Mesk iššūkį tam, kas pirmas jį priims
option-pace = Kiek laiko dvikovoje skiriama ėjimui
option-against = Rodyti reitingus prieš žmones arba vieno lygio rezultatus
option-player = Rodyti šio žaidėjo kortelę
option-score-variant = Skaičiuoti tik šį variantą
option-period = Rikiuoti pagal mėnesio sezono taškus
option-reset-player = Išvalyti tik šio žaidėjo rezultatus ir pasirinktą vardą
option-moderate-player = Pasirink žaidėją
option-minutes = Trukmė minutėmis (nenurodžius – 20)
option-arena-variant = Žaidimo variantas (nenurodžius – Nykstantis)
first-me = Aš
first-bot = AiBot
first-opponent = Mano varžovas
first-random = Atsitiktinai
pace-live = Gyvai: 2 minutės ėjimui
pace-relaxed = Neskubant: 24 valandos ėjimui
period-all-time = Visų laikų
period-month = Šis mėnuo
period-last-month = Praėjęs mėnuo

language-name = Lietuvių
bot-name = AiBot
first-player = 1 žaidėjas
second-player = 2 žaidėjas
forgotten-player = Buvęs žaidėjas
people = Žmonės
two-players = Du žaidėjai
relaxed = Neskubant
variant-classic = Klasikinis
variant-vanishing = Nykstantis
variant-ultimate = Didysis
level-easy = Lengvas
level-medium = Vidutinis
level-hard = Sunkus
level-unbeatable = Nenugalimas
level-master = Meistras
level-top = Aukščiausias lygis
cell-1 = viršuje kairėje
cell-2 = viršuje per vidurį
cell-3 = viršuje dešinėje
cell-4 = kairėje per vidurį
cell-5 = centre
cell-6 = dešinėje per vidurį
cell-7 = apačioje kairėje
cell-8 = apačioje per vidurį
cell-9 = apačioje dešinėje
square = { $cell } ({ $number })
square-ultimate = { $board } lenta, { $number } langelis

restart = Iš naujo
restart-as-loss = Iš naujo (pralaimėsi)
new-game = Žaisti vėl
change-name = Keisti vardą
hint-button = Užuomina
show-hint = Rodyti užuominą
review = Analizė
other-board = Atgal į lentas
level-menu = Lygis
accept = Priimti
decline = Atmesti
withdraw = Atsiimti
resign = Pasiduoti
claim-win = Prašyti pergalės
rematch = Revanšas
previous = Atgal
next = Toliau
first = Pradžia
last = Pabaiga
to-the-mistake = Prie klaidos
more = Daugiau
challenge-anyone-button = Iššūkis bet kam
challenge-friend = Iššūkis draugui
daily-puzzle = Dienos galvosūkis
try-again = Bandyti vėl
solution = Sprendimas
share = Dalytis
export-first = Pirma atsisiųsti
lock-name = Užrakinti vardą
unlock-name = Atrakinti vardą
hide = Slėpti lentelėje
unhide = Rodyti lentelėje
reset-scores = Išvalyti rezultatus
play = Žaisti
standings = Rikiuotė
end-arena = Baigti areną
next-opponent = Kitas varžovas
leave = Išeiti
delete = Ištrinti
reset = Išvalyti
cancel = Atšaukti
resign-yes = Taip, pasiduodu
restart-yes = Taip, iš naujo
challenge-back = Atsakyti iššūkiu
show-board = Rodyti lentą
pings-turn-off = Išjungti priminimus
pings-turn-on = Įjungti priminimus

versus = { $host } ({ $host_mark }) – { $guest } ({ $guest_mark })
round = { $number } raundas
rule-classic = Laimi trys ženklai vienoje linijoje.
rule-vanishing = Gali turėti tik tris ženklus. Pirmas išnyks tas, kuris (skliaustuose).
rule-ultimate = Laimėk tris lentas vienoje linijoje. Tavo langelis lemia varžovo lentą.
running-score = Rezultatas: { $host } { $wins } · { $guest } { $losses } · Lygiosios { $draws }
series-score = Serija: { $host } { $wins } · { $guest } { $losses } · Lygiosios { $draws }
options-ignored = Šis žaidimas dar vyksta. Užbaik jį ir galėsi žaisti su kitomis parinktimis.
not-scored = Šis žaidimas į rezultatus neįskaitomas.
hint-taken = Panaudota užuomina: pergalė ar lygiosios neįskaitomos.
next-game = Kitas žaidimas: { $level }
last-move = { $name } padarė ėjimą: { $square }.
turn = Tavo ėjimas, { $name } ({ $mark })
moves-left =
    { $moves ->
        [one] Iki lygiųjų liko { $moves } ėjimas.
        [few] Iki lygiųjų liko { $moves } ėjimai.
       *[other] Iki lygiųjų liko { $moves } ėjimų.
    }
pick-cell = Pasirink langelį šioje lentoje: { $board }.
pick-board = Laisvas pasirinkimas: rinkis bet kurią atvirą lentą.
won = { $winner } laimėjo!
won-by-resignation = { $loser } pasidavė. { $winner } laimėjo!
won-on-time = { $loser } pritrūko laiko. { $winner } laimėjo!
draw = Lygiosios.
no-result = Žaidimas nutrūko, todėl rezultato nėra.
best-possible = Tai geriausias įmanomas rezultatas žaidžiant lygiu „Nenugalimas“!
winnable = Nori laimėti? Išbandyk lengvesnį lygį arba dienos galvosūkį.
season-gains = Sezono taškai: { $gains }
season-no-gain = Naujų sezono taškų nėra: įskaitomas tik geriausias dienos rezultatas su kiekvienu varžovu.
more-title = Kas toliau?

challenge = { $guest }, { $host } meta tau kryžiukų-nuliukų iššūkį!
challenge-anyone = { $host } nori sužaisti kryžiukus-nuliukus. Kas prisijungs?
host-moves-first = { $host } pradeda.
guest-moves-first = { $host } daro antrą ėjimą.
challenge-expires = Galiojimo pabaiga: { $when }
challenge-declined = Iššūkis, kurį metė { $host }, atmestas.
challenge-withdrawn = { $host } atsiėmė iššūkį.
challenge-expired = Iššūkis, kurį metė { $host }, nebegalioja.
move-deadline = Ėjimo terminas: { $when }
rating-changes = Reitingas: { $host } { $host_change } · { $guest } { $guest_change }
wants-rematch = { $name } nori revanšo.
uncounted = Ši dvikova neįskaitoma: jūsų šiandienos limitas ({ $most }) išnaudotas.
uncounted-hidden = Ši dvikova neįskaitoma: vieno iš jūsų nėra šio serverio lyderių lentelėje.
last-chance = { $name }, paskutinė proga padaryti ėjimą! Terminas: { $when }.
turn-ping = { $name }, tavo ėjimas! { $opponent } laukia.
resign-question = { $name }, ar nori pasiduoti?
restart-question = Pradėti iš naujo? Šis žaidimas bus įskaitytas kaip pralaimėjimas.
pings-stopped = Šiame serveryje ėjimo priminimų nebegausi, tik paskutinį įspėjimą. Vėl juos įjungsi su `/games`.

games-title = Tavo žaidimai
games-none = Nebaigtų žaidimų nėra. Pradėk naują su `/tictactoe`.
games-bring = Paspausk numerį ir žaidimas persikels čia.
games-anyone = Bet kas
games-your-turn = Tavo ėjimas
games-their-turn = Varžovo ėjimas
games-challenged = Meta tau iššūkį
games-challenging = Dar nepriimtas
games-due = terminas: { $when }

hint-warning = Panaudojus užuominą, šio žaidimo pergalė ar lygiosios nebus įskaitytos. Pralaimėjimas – bus.
hint-declined = Užuomina nepanaudota.
hint = Geriausias ėjimas: { $square }
reason-wins = Šis ėjimas laimi žaidimą.
reason-blocks = Šis ėjimas užkerta kelią trims ženklams vienoje linijoje.
reason-forks = Šis ėjimas sukuria šakutę: iškart du būdus laimėti.
reason-forces-win = Šis ėjimas veda į nesustabdomą pergalę.
reason-stops-fork = Šis ėjimas užkerta kelią šakutei: dviem grėsmėms iškart.
reason-holds-draw = Šis ėjimas išlaiko lygiąsias.
reason-delays-loss = Jei varžovas neklys, pralaimėsi, bet taip atsilaikysi ilgiausiai.
reason-takes-board = Šis ėjimas laimi tą lentą.
reason-blocks-board = Šis ėjimas toje lentoje užkerta kelią trims ženklams vienoje linijoje.
reason-looks-best = Kiek matau, šis ėjimas stipriausias.
lesson = { $mark } pralaimėjo dėl { $number } ėjimo: { $played }. Būtų išgelbėjęs ėjimas: { $better }.
lesson-estimate = { $mark } tikriausiai pralaimėjo dėl { $number } ėjimo: { $played }. Geriau: { $better }.
lesson-from-the-start = Joks ėjimas nebūtų išgelbėjęs { $mark }: žaidžiant be klaidų, tokia pradžia laimi.
lesson-gradual = Vieno lemiamo ėjimo nebuvo: { $mark } padėtis blogėjo pamažu.
review-move = Ėjimas { $number } iš { $moves }
review-better = Geriau: { $square }.
review-estimate = Didžiajame variante vertinimai apytiksliai.
verdict-wins = Šis ėjimas laimi žaidimą.
verdict-keeps-win = Gerai: išlaiko garantuotą pergalę.
verdict-holds-draw = Gerai: išlaiko lygiąsias.
verdict-already-lost = Prieš neklystantį varžovą žaidimas jau buvo pralaimėtas.
verdict-misses-win = Netikslumas: paleista garantuota pergalė.
verdict-loses = Klaida: prieš neklystantį varžovą tai pralaimėjimas.
verdict-looks-good = Atrodo gerai.
verdict-looks-doubtful = Atrodo abejotinai.
verdict-looks-bad = Panašu į klaidą.

alt-start = Didieji kryžiukai-nuliukai. Lentos ir langeliai sunumeruoti eilutėmis nuo 1 iki 9.
alt-last-move = Paskutinis ėjimas: { $square }.
alt-playable = Kitam ėjimui atviros lentos: { $boards }.
alt-won = { $board } lenta: laimėjo { $mark }.
alt-board = { $board } lenta: { $marks }.

leaderboard = Lyderių lentelė
tally = { $wins }P { $draws }L { $losses }Pr
ranked-by-wins = Lemia pergalės (P), tada lygiosios (L), tada mažiau pralaimėjimų (Pr).
ranked-by-rating = Lemia dvikovų Elo reitingas. Visi pradeda nuo 1000.
season = Sezonas { $month }
champion = 🏆 Praėjusį mėnesį laimėjo: { $names }
season-was-empty = Tą mėnesį niekas nepelnė taškų.
season-rule = Kasdien taškai skiriami už geriausią tavo rezultatą kiekviename variante su kiekvienu varžovu. Už lygiąsias – pusė.
season-points-rule = Pergalė: Lengvas { $easy } · Vidutinis { $medium } · Sunkus { $hard } · Aukščiausias lygis { $top } · Žmogus { $person } · Galvosūkis { $puzzle }
no-games-yet = Čia dar nieko nėra. Sužaisk `/tictactoe` ir pralaužk ledus!
no-duels-yet = Dvikovų dar nebuvo. Mesk kam nors iššūkį su `/tictactoe opponent`.
card-empty = Baigtų žaidimų dar nėra.
card-rank = { $rank } vieta · { $tally }
card-rating = Reitingas ({ $variant }): { $rating }
card-no-rating = Reitingas: dvikovų dar nebuvo
card-streak = Pergalių serija: { $streak } · Rekordas: { $best }
card-against = Balansas ({ $opponent }): { $tally }
card-head-to-head = Tarpusavio balansas ({ $name }): { $tally }
card-season = Šio mėnesio sezono taškai: { $points }
card-titles = 🏆 Sezonų titulai: { $titles }
card-arena-titles = 🏆 Arenų titulai: { $titles }
card-hidden = Nėra šio serverio lyderių lentelėje.

puzzle-task =
    { $moves ->
        [one] X pradeda ir laimi per { $moves } ėjimą
        [few] X pradeda ir laimi per { $moves } ėjimus
       *[other] X pradeda ir laimi per { $moves } ėjimų
    }
puzzle-ages = Nuo seniausio: X – { $x } · O – { $o }
puzzle-tries = Liko bandymų: { $left } iš { $tries }
puzzle-right = Teisingai! AiBot atsakė: { $square }.
puzzle-solved = Išspręsta!
puzzle-failed = Šiandien bandymų nebeliko.
puzzle-streak = Dienos galvosūkių serija: { $days }
puzzle-next = Kitas galvosūkis { $when }
puzzle-ended = Tas galvosūkis jau baigėsi. Štai šiandienos.
miss-too-slow = Netinka: { $played }. AiBot atsako: { $answer }, ir laimėti nebespėsi.
miss-loses = Netinka: { $played }. AiBot laimi atsakydamas: { $answer }.
miss-draws = Netinka: { $played }. Tai baigiasi lygiosiomis.
solution-move = Sprendimas: { $number } žingsnis iš { $moves }
share-solved = { $name } išsprendė { $number } bandymu iš { $tries }!
share-failed = { $name } šiandien galvosūkio neįveikė.
share-solvers = Čia jau išsprendė: { $count } · { $names }
share-no-solvers = Čia jo dar niekas neišsprendė.

name-label = Tavo vardas (iki { $most } simb.)
name-placeholder = Palik tuščią, jei nori naudoti savo rodomą vardą
name-saved = Vardas išsaugotas. Tavo lentose jis bus rodomas nuo kito ėjimo.
name-too-long =
    { $most ->
        [one] Šis vardas per ilgas. Naudok iki { $most } simbolio.
       *[other] Šis vardas per ilgas. Naudok iki { $most } simbolių.
    }
name-control = Varde yra eilutės lūžis arba valdymo simbolis. Pašalink jį.
name-invisible = Toks vardas būtų nematomas. Įrašyk bent vieną raidę, skaitmenį ar simbolį.
name-piled-up = Ant vienos vardo raidės per daug diakritinių ženklų. Naudok mažiau.

help-vanishing = Ketvirtas tavo ženklas pašalina seniausią, rodomą (skliaustuose). Laimi trys ženklai vienoje linijoje. Po 50 ėjimų – lygiosios.
help-ultimate = Devynios mažos lentos. Tavo pasirinktas langelis siunčia varžovą į atitinkamą lentą; jei ji laimėta ar pilna, jis renkasi bet kurią. Laimėk tris lentas vienoje linijoje.
help-commands =
    `/tictactoe` – žaidimas su AiBot. Pridėk `opponent` ir žaisk su draugu.
    `/daily` – dienos galvosūkis.
    `/games` randa tavo nebaigtus žaidimus.
    `/score` rodo lyderių lentelę, sezoną arba žaidėjo kortelę.
    `/forget-me` ištrina tavo duomenis.
help-duels =
    `/tictactoe opponent` meta iššūkį vienam žmogui, o `anyone` – tam, kas pirmas jį priims.
    Ėjimui skiriamos 2 minutės arba 24 valandos su `pace`.
    Jei varžovas vėluoja, „Prašyti pergalės“ pirmiausia jį įspėja.
    Jei žaidžiate vienu įrenginiu, po lenta pasirink „Du žaidėjai“.
help-managers =
    `/settings` keičia serverio numatytuosius nustatymus ir kalbą.
    `/moderate` užrakina vardą arba paslepia žaidėją.
    `/arena` pradeda riboto laiko turnyrą.
    `/score-export` atsiunčia rezultatus.
    `/score-reset` juos išvalo.
help-stored = Saugau tavo Discord ID ir vardus, žaidimus, rezultatus, galvosūkių seriją ir tai, kur žaidei. Tavo žinučių niekada neskaitau. `/forget-me` ištrina tavo duomenis.
topic-commands = Komandos
topic-rules = Taisyklės
topic-duels = Dvikovos
topic-managers = Valdytojams
topic-privacy = Privatumas
privacy-policy = Privatumo politika
contact = Kontaktai: { $contact }
forget-question = Ištrinti tavo vardus, rezultatus ir žaidimus visuose serveriuose? Vykstančiose dvikovose bus įskaitytas pasidavimas, o varžovų rezultatai išliks. To atšaukti negalima.
forget-done = Atlikta. Tavo ID ir vardai ištrinti.
forget-done-but-restricted = Atlikta. Liko tik tavo ID ten, kur valdytojas užrakino tavo vardą arba paslėpė tave lyderių lentelėje.
reset-question = Išvalyti visus šio serverio rezultatus ir reitingus? To atšaukti negalima.
reset-player-question = Išvalyti šio žaidėjo ({ $name }) rezultatus, reitingus ir pasirinktą vardą šiame serveryje? To atšaukti negalima.
reset-done = Atlikta. Rezultatai išvalyti.
cancelled = Atšaukta. Niekas nepasikeitė.

settings-title = Šio serverio nustatymai
settings-note = Paspausk ir pakeisk – išsaugoma iškart. Pirmenybė teikiama žaidėjo pasirinktam lygiui ir komandos parinktims.
settings-option = { $subject }: { $value }
settings-level = Numatytasis lygis
settings-variant = Numatytasis variantas
settings-language = Kalba
settings-own-language = kiekvieno žaidėjo sava
settings-names-on = Pasirinkti vardai: įjungti
settings-names-off = Pasirinkti vardai: išjungti
settings-games-public = Žaidimai su AiBot: vieši
settings-games-private = Žaidimai su AiBot: privatūs
moderate-title = Pasirinkti vardai ir apribojimai
moderate-none = Čia niekas neturi pasirinkto vardo ar apribojimų.
moderate-chosen = Pasirinktas vardas: { $name }
moderate-no-chosen = Pasirinkto vardo nėra.
is-locked = 🔒 Vardas užrakintas
is-hidden = 🙈 Paslėpta lyderių lentelėje
export-done = Štai šio serverio rezultatai. Žaidėjų: { $rows }
export-cut = Visa lentelė viršija Discord failo dydžio ribą, todėl čia tik pirmosios eilutės: { $rows }. Boto prižiūrėtojas gali gauti visas su `tictactoe export`.
export-no-files = Čia negaliu siųsti failų. Suteik man leidimą pridėti failus arba bandyk kitame kanale.

arena = Arena
arena-ends = Pabaiga: { $when }. Ateik ir išeik kada nori!
arena-over = Arena baigėsi.
arena-running = Kanale jau vyksta ši arena. Užbaik ją ir galėsi pradėti kitą.
arena-no-games = Baigtų žaidimų dar nėra.
arena-unfinished = Dar vykstantys žaidimai bus įskaityti, tad rikiuotė gali keistis.
arena-score = { $points } tšk. · { $wins }P
arena-rule = Pergalė – 2 taškai, lygiosios – 1. Vienos poros įskaitomų žaidimų limitas: { $most }.
arena-tie-break = Kai taškų po lygiai, lemia pergalių skaičius, tada – kas anksčiau surinko taškus.
arena-waiting = Lauki varžovo. Pranešiu, kai lenta bus paruošta.
arena-wait-ends = Laukimo pabaiga: { $when }.
arena-same-opponent = Laisvas tik paskutinis tavo varžovas. Spausk „Žaisti“ ir susikaukite vėl.
arena-left = Varžovo nebelauki.
arena-not-waiting = Varžovo jau nebelaukei. Jei turi žaidimą, rasi jį su `/games`.
arena-paired = { $name }, tavo arenos žaidimas paruoštas!
arena-no-show = Nėra pirmo ėjimo? Antrasis žaidėjas gali ieškoti kito varžovo { $when }.
arena-uncounted = Arenos taškų nėra: jūsų žaidimų limitas ({ $most }) išnaudotas.
arena-gains = Arenos taškai: { $gains }

busy = Dabar turiu daug darbo. Netrukus bandyk vėl.
fault = Atsiprašau, man kažkas nepavyko. Tavo žaidimas saugus, tad bandyk vėl.
answer-follows = ⏳ Akimirką. Jei atsakymo nebus, bandyk vėl.
thread-closed = Ši gija užrakinta arba archyvuota, todėl negaliu to čia parodyti. Niekas nedingo: vėl atidaryk giją ir tęsk.
illegal-game-over = Žaidimas baigtas.
illegal-taken = Šis langelis užimtas.
illegal-closed-board = Ši lenta jau laimėta arba pilna.
illegal-off-board = Ėjimai numeruojami nuo 0 iki { $last }.
illegal-wrong-board = Šį ėjimą reikia daryti kitoje lentoje: { $board }.
refusal-game-gone = Šio žaidimo nebėra. Pradėk naują su `/tictactoe`.
refusal-not-your-game = Tai ne tavo žaidimas. Pradėk savo su `/tictactoe`.
refusal-not-your-duel = Tai kitų žaidėjų dvikova. Pradėk savo su `/tictactoe`.
refusal-not-your-turn = Dar ne tavo ėjimas.
refusal-own-turn = Dabar tavo ėjimas, tad prašyti pergalės negali.
refusal-too-early =
    { $seconds ->
        [one] Per anksti: varžovas dar turi { $seconds } sekundę.
        [few] Per anksti: varžovas dar turi { $seconds } sekundes.
       *[other] Per anksti: varžovas dar turi { $seconds } sekundžių.
    }
refusal-too-early-minutes =
    { $minutes ->
        [one] Per anksti: varžovas dar turi { $minutes } minutę.
        [few] Per anksti: varžovas dar turi { $minutes } minutes.
       *[other] Per anksti: varžovas dar turi { $minutes } minučių.
    }
refusal-too-early-hours =
    { $hours ->
        [one] Per anksti: varžovas dar turi { $hours } valandą.
        [few] Per anksti: varžovas dar turi { $hours } valandas.
       *[other] Per anksti: varžovas dar turi { $hours } valandų.
    }
refusal-claim-elsewhere = Prašyk pergalės kanale { $channel }, kur varžovas pamatys įspėjimą. `/games` perkels lentą ten.
refusal-still-warning = Per anksti: įspėjimas dar siunčiamas. Jei nepasirodys, netrukus bandyk vėl.
refusal-not-your-question = Šis klausimas skirtas ne tau.
refusal-pace-without-duel = `pace` tinka tik dvikovoms. Pridėk `opponent` arba `anyone`.
refusal-period-with-filter = Sezonas – viena lentelė visiems žaidimams ir žaidėjams. Naudok `period` be kitų parinkčių.
refusal-opponent-not-here = Šio žmogaus serveryje nėra, tad čia mesti jam iššūkio negalima.
refusal-no-hint = Užuominos veikia tik dar vykstančiuose žaidimuose su AiBot.
refusal-no-review = Analizė galima žaidimui pasibaigus.
refusal-opponent-gone = Tavo varžovas išėjo. Pradėk naują žaidimą su `/tictactoe`.
refusal-not-your-challenge = Tai skirta tik šio iššūkio dalyviams. Mesk savo iššūkį su `/tictactoe`.
refusal-own-challenge = Tai tavo iššūkis. Jį turi priimti kas nors kitas.
refusal-challenge-closed = Kažkas tave aplenkė. Mesk savo iššūkį su `/tictactoe`.
refusal-already-duelling = Jūsų dvikova čia jau vyksta. `/tictactoe opponent` vėl parodys jos lentą.
refusal-challenged-self = Negali mesti iššūkio sau. Jei nori žaisti už abi puses, po lenta pasirink „Du žaidėjai“.
refusal-challenged-bot = Kiti botai žaisti negali. Pasirink žmogų arba nenurodyk `opponent` ir žaisk su manimi.
refusal-opponent-and-anyone = Naudok `opponent` arba `anyone`, bet ne abu.
refusal-level-in-duel = `difficulty` tinka tik žaidimams su AiBot. Jei nori žaisti su žmogumi, šios parinkties nenurodyk.
refusal-bot-first-in-duel = AiBot dvikovoje nežaidžia. Parinktyje `first` rinkis „Aš“, „Mano varžovas“ arba „Atsitiktinai“.
refusal-nobody-here = Šį pokalbį matome tik tu ir aš. Pradėk dvikovą serveryje arba grupėje.
refusal-hidden-board = Čia Discord rodytų lentą tik tau. Paprašyk administratoriaus pridėti mane į serverį arba žaisk asmeninėse žinutėse.
refusal-opponent-cannot-see = Šis žmogus nemato šio kanalo. Mesk iššūkį kanale, kurį jis mato.
refusal-not-a-manager = Tai veikia tik serveryje, turint leidimą jį valdyti.
refusal-name-locked = Serverio valdytojas užrakino tavo vardą, tad čia jo keisti negali.
refusal-names-off = Pasirinkti vardai šiame serveryje išjungti.
refusal-arena-gone = Šios arenos nebėra.
refusal-unknown = Atsiprašau, šito nežinau. Pradėk iš naujo su `/tictactoe`.

terminal-your-name = Koks tavo vardas?
terminal-name-of = Vardas ({ $player }):
terminal-quit = Išeiti
terminal-type-cell = Įvesk laisvo langelio numerį nuo 1 iki 9 arba vieną iš aukščiau nurodytų raidžių.
terminal-type-board-and-cell = Įvesk lentą ir langelį, abu nuo 1 iki 9 pagal eilutes, pavyzdžiui: 5 3
terminal-game-over = Žaidimas baigtas. Įvesk vieną iš aukščiau nurodytų raidžių.
terminal-confirm-hint = Jei nori užuominos, dar kartą įvesk h, arba spausk Enter ir žaisk toliau:
terminal-review-keys = Enter Toliau · b Atgal · q Baigti >
terminal-solution-keys = Sprendimas: Enter Toliau · q Baigti >
terminal-no-games-yet = Baigtų žaidimų dar nėra. Pradėk komanda: tictactoe play
analysis =
    Eina { $mark }.
    Leistini ėjimai: { $legal }
    Geriausias ėjimas: { $best }
analysis-illegal = { $number } ėjimas ({ $typed }) neleistinas. { $why }
