# Model-translated from en.ftl, which has the notes for translators.

command-tictactoe = Spill tre på rad mot AiBot eller en venn
command-score = Vis topplisten eller kortet til en spiller
command-daily = Løs dagens nøtt
command-games = Vis dine pågående spill og utfordringer
command-help = Slik spiller du, og hva som lagres om deg
command-forget-me = Slett navnene og resultatene dine på alle servere
command-score-reset = Nullstill resultatene til serveren eller én spiller
command-score-export = Last ned serverens resultater som regneark
command-settings = Endre serverens standardvalg og språk
command-moderate = Lås navnet til en spiller, eller skjul spilleren fra topplisten
command-arena = Start en turnering på tid i denne kanalen
option-difficulty = Hvor godt AiBot spiller
option-first = Hvem som begynner, som X
option-variant = Hvilken variant som spilles
option-opponent = Utfordre denne personen
option-anyone = Utfordre den som godtar først
option-pace = Hvor lang tid hvert trekk kan ta i en duell
option-against = Vis rating mot mennesker eller resultater på ett nivå
option-player = Vis kortet til denne spilleren
option-score-variant = Tell bare denne varianten
option-period = Ranger etter sesongpoeng for en måned
option-reset-player = Nullstill bare denne spillerens resultater og valgte navn
option-moderate-player = Velg en spiller
option-minutes = Varighet i minutter (standard: 20)
option-arena-variant = Hvilken variant som spilles (standard: Forsvinnende)
first-me = Meg
first-bot = AiBot
first-opponent = Motstanderen
first-random = Tilfeldig
pace-live = Live: 2 minutter per trekk
pace-relaxed = Avslappet: 24 timer per trekk
period-all-time = Totalt
period-month = Denne måneden
period-last-month = Forrige måned

language-name = Norsk bokmål
bot-name = AiBot
first-player = Spiller 1
second-player = Spiller 2
forgotten-player = Tidligere spiller
people = Mennesker
two-players = To spillere
relaxed = Avslappet
variant-classic = Klassisk
variant-vanishing = Forsvinnende
variant-ultimate = Ultimat
level-easy = Lett
level-medium = Middels
level-hard = Vanskelig
level-unbeatable = Uslåelig
level-master = Mester
level-top = Toppnivå
cell-1 = oppe til venstre
cell-2 = oppe i midten
cell-3 = oppe til høyre
cell-4 = midt til venstre
cell-5 = i midten
cell-6 = midt til høyre
cell-7 = nede til venstre
cell-8 = nede i midten
cell-9 = nede til høyre
square = { $cell } ({ $number })
square-ultimate = brett { $board }, rute { $number }

restart = Start på nytt
restart-as-loss = Start på nytt (teller som tap)
new-game = Nytt spill
change-name = Endre navn
hint-button = Hint
show-hint = Vis hint
review = Analyse
other-board = Annet brett
level-menu = Nivå
accept = Godta
decline = Avslå
withdraw = Trekk tilbake
resign = Gi opp
claim-win = Krev seier
rematch = Omkamp
previous = Forrige
next = Neste
first = Første
last = Siste
to-the-mistake = Til feilen
more = Mer
challenge-anyone-button = Åpen utfordring
challenge-friend = Utfordre en venn
daily-puzzle = Dagens nøtt
try-again = Prøv igjen
solution = Løsning
share = Del
export-first = Eksporter først
lock-name = Lås navn
unlock-name = Lås opp navn
hide = Skjul fra topplisten
unhide = Vis på topplisten
reset-scores = Nullstill resultater
play = Spill
standings = Stilling
end-arena = Avslutt arena
next-opponent = Ny motstander
leave = Forlat køen
delete = Slett
reset = Nullstill
cancel = Avbryt
resign-yes = Ja, gi opp
restart-yes = Ja, start på nytt
challenge-back = Utfordre tilbake
show-board = Vis brett
pings-turn-off = Slå av ping
pings-turn-on = Slå på ping

versus = { $host } ({ $host_mark }) mot { $guest } ({ $guest_mark })
round = Runde { $number }
rule-classic = Tre på rad vinner.
rule-vanishing = Du beholder bare tre brikker. Den i (parentes) forsvinner neste gang.
rule-ultimate = Vinn tre brett på rad. Ruten din bestemmer motstanderens brett.
running-score = Stilling: { $host } { $wins } · { $guest } { $losses } · Uavgjort { $draws }
series-score = Serie: { $host } { $wins } · { $guest } { $losses } · Uavgjort { $draws }
options-ignored = Dette spillet pågår fortsatt. Fullfør det for å spille med andre valg.
not-scored = Dette spillet teller ikke.
hint-taken = Hint brukt: seier eller uavgjort teller ikke.
next-game = Neste spill: { $level }
last-move = { $name } spilte { $square }.
turn = Din tur, { $name } ({ $mark })
moves-left = { $moves } trekk igjen før det blir uavgjort.
pick-cell = Velg en rute på dette brettet: { $board }.
pick-board = Fritt valg: velg et åpent brett.
won = { $winner } vinner!
won-by-resignation = { $loser } ga opp. { $winner } vinner!
won-on-time = Tiden gikk ut for { $loser }. { $winner } vinner!
draw = Det ble uavgjort.
no-result = Spillet ble avsluttet tidlig, så det har ikke noe resultat.
best-possible = Det er best mulig resultat mot Uslåelig!
winnable = Vil du ha en sjanse til å vinne? Prøv et lettere nivå eller dagens nøtt.
season-gains = Sesongpoeng: { $gains }
season-no-gain = Ingen nye sesongpoeng: bare dagens beste resultat mot hver motstander teller.
more-title = Hva nå?

challenge = { $guest }, { $host } utfordrer deg i tre på rad!
challenge-anyone = { $host } vil spille tre på rad. Hvem blir med?
host-moves-first = { $host } begynner.
guest-moves-first = { $host } lar motstanderen begynne.
challenge-expires = Svarfrist: { $when }
challenge-declined = Utfordringen fra { $host } ble avslått.
challenge-withdrawn = { $host } trakk tilbake utfordringen.
challenge-expired = Utfordringen fra { $host } har utløpt.
move-deadline = Frist for trekk: { $when }
rating-changes = Rating: { $host } { $host_change } · { $guest } { $guest_change }
wants-rematch = { $name } vil ha omkamp.
uncounted = Denne duellen teller ikke: dere to har nådd dagens grense på { $most }.
uncounted-hidden = Denne duellen teller ikke: en av dere er ikke på topplisten her.
last-chance = { $name }, siste sjanse til å gjøre et trekk! Frist: { $when }.
turn-ping = { $name }, det er din tur mot { $opponent }.
resign-question = { $name }, vil du gi opp?
restart-question = Starte på nytt? Dette spillet teller da som tap.
pings-stopped = Du får ikke flere ping om turen din på denne serveren, bare en siste advarsel. Slå dem på igjen med `/games`.

games-title = Spillene dine
games-none = Du har ingenting på gang. Start et spill med `/tictactoe`.
games-bring = Trykk på et tall for å hente spillet hit.
games-anyone = Hvem som helst
games-your-turn = Din tur
games-their-turn = Motstanderens tur
games-challenged = Utfordrer deg
games-challenging = Ikke godtatt ennå
games-due = frist { $when }

hint-warning = Med et hint teller ikke seier eller uavgjort i dette spillet. Tap teller fortsatt.
hint-declined = Ingen hint brukt.
hint = Beste trekk: { $square }
reason-wins = Det vinner spillet.
reason-blocks = Det blokkerer tre på rad.
reason-forks = Det lager en gaffel: to veier til seier på én gang.
reason-forces-win = Det fører til en seier som ikke kan stoppes.
reason-stops-fork = Det stopper en gaffel: to trusler på én gang.
reason-holds-draw = Det holder til uavgjort.
reason-delays-loss = Nå taper du mot perfekt spill, men dette holder lengst.
reason-takes-board = Det vinner det brettet.
reason-blocks-board = Det blokkerer tre på rad på det brettet.
reason-looks-best = Det virker sterkest, så vidt jeg kan se.
lesson = { $mark } tapte spillet i trekk { $number }: { $played }. Redningen var { $better }.
lesson-estimate = { $mark } tapte trolig spillet i trekk { $number }: { $played }. Bedre: { $better }.
lesson-from-the-start = Ingen trekk kunne ha reddet { $mark }: den åpningen vinner med perfekt spill.
lesson-gradual = Ingen enkelttrekk skiller seg ut: spillet glapp litt etter litt for { $mark }.
review-move = Trekk { $number } av { $moves }
review-better = Bedre: { $square }.
review-estimate = I Ultimat er vurderingene bare anslag.
verdict-wins = Det vinner spillet.
verdict-keeps-win = Bra: seieren er fortsatt sikker.
verdict-holds-draw = Bra: det holder til uavgjort.
verdict-already-lost = Mot perfekt spill var det allerede tapt.
verdict-misses-win = En glipp: en sikker seier ryker.
verdict-loses = En feil: det taper mot perfekt spill.
verdict-looks-good = Det ser bra ut.
verdict-looks-doubtful = Det ser tvilsomt ut.
verdict-looks-bad = Det ser ut som en feil.

alt-start = Ultimat tre på rad. Brett og ruter er nummerert fra 1 til 9, rad for rad.
alt-last-move = Siste trekk: { $square }.
alt-playable = Åpne brett for neste trekk: { $boards }.
alt-won = Brett { $board }: vunnet av { $mark }.
alt-board = Brett { $board }: { $marks }.

leaderboard = Toppliste
tally = { $wins }S { $draws }U { $losses }T
ranked-by-wins = Rangert etter seire (S), så uavgjort (U), så færrest tap (T).
ranked-by-rating = Rangert etter Elo-rating fra dueller. Alle starter på 1000.
season = Sesong { $month }
champion = 🏆 Forrige måneds vinner: { $names }
season-was-empty = Ingen fikk poeng den måneden.
season-rule = Hver dag får du poeng for ditt beste resultat per variant og motstander. Uavgjort gir halvparten.
season-points-rule = Seier: Lett { $easy } · Middels { $medium } · Vanskelig { $hard } · Toppnivå { $top } · Menneske { $person } · Nøtt { $puzzle }
no-games-yet = Ingen her ennå. Spill `/tictactoe` og bli den første!
no-duels-yet = Ingen dueller ennå. Utfordre noen med `/tictactoe opponent`.
card-empty = Ingen fullførte spill ennå.
card-rank = Nr. { $rank } · { $tally }
card-rating = Rating ({ $variant }): { $rating }
card-no-rating = Rating: ingen dueller ennå
card-streak = Seiersrekke: { $streak } · Rekord: { $best }
card-against = mot { $opponent }: { $tally }
card-head-to-head = Innbyrdes mot { $name }: { $tally }
card-season = Sesongpoeng denne måneden: { $points }
card-titles = 🏆 Sesongtitler: { $titles }
card-arena-titles = 🏆 Arenatitler: { $titles }
card-hidden = Ikke på denne serverens toppliste.

puzzle-task = X begynner og vinner på { $moves } trekk
puzzle-ages = Eldste først: X på { $x } · O på { $o }
puzzle-tries = Gjenstående forsøk: { $left } av { $tries }
puzzle-right = Riktig! AiBot svarte { $square }.
puzzle-solved = Løst!
puzzle-failed = Ingen flere forsøk i dag.
puzzle-streak = Dager på rad med løst nøtt: { $days }
puzzle-next = Neste nøtt { $when }
puzzle-ended = Den nøtten har utløpt. Her er dagens.
miss-too-slow = Ikke { $played }: AiBot svarer { $answer }, og du rekker ikke å vinne.
miss-loses = Ikke { $played }: AiBot svarer { $answer } og vinner.
miss-draws = Ikke { $played }: det ender uavgjort.
solution-move = Løsning: steg { $number } av { $moves }
share-solved = { $name } løste den på forsøk { $number } av { $tries }!
share-failed = Nøtten ble for hard for { $name } i dag.
share-solvers = Løst her så langt: { $count } · { $names }
share-no-solvers = Ingen her har løst den ennå.

name-label = Navnet ditt (maks { $most } tegn)
name-placeholder = La stå tomt for å bruke visningsnavnet ditt
name-saved = Navnet er lagret. Det vises på brettene dine fra neste trekk.
name-too-long = Navnet er for langt. Bruk maks { $most } tegn.
name-control = Navnet har et linjeskift eller et kontrolltegn. Prøv uten.
name-invisible = Navnet ville blitt usynlig. Bruk minst én bokstav, ett tall eller ett symbol.
name-piled-up = Navnet har for mange aksenter på én bokstav. Bruk færre.

help-vanishing = Den fjerde brikken din fjerner den eldste, som vises i (parentes). Tre på rad vinner. Etter 50 trekk blir det uavgjort.
help-ultimate = Ni små brett. Ruten du spiller, sender motstanderen til det tilsvarende brettet. Er det vunnet eller fullt, er det fritt valg. Vinn tre brett på rad.
help-commands =
    `/tictactoe` starter et spill mot AiBot. Legg til `opponent` for å spille mot en venn.
    `/daily` er dagens nøtt.
    `/games` finner dine pågående spill.
    `/score` viser topplisten, sesongen eller kortet til en spiller.
    `/forget-me` sletter dataene dine.
help-duels =
    `/tictactoe opponent` utfordrer én person, og `anyone` den som godtar først.
    Du har 2 minutter på hvert trekk, eller 24 timer med `pace`.
    Er motstanderen for sent ute, sender «Krev seier» først en advarsel.
    Vil dere dele én enhet? Velg «To spillere» under et brett.
help-managers =
    `/settings` angir serverens standardvalg og språk.
    `/moderate` låser et navn eller skjuler en spiller.
    `/arena` starter en turnering på tid.
    `/score-export` laster ned resultatene.
    `/score-reset` nullstiller dem.
help-stored = Jeg lagrer Discord-ID-en og navnene dine, spillene og resultatene dine, nøtter løst på rad og hvor du har spilt. Jeg leser aldri meldingene dine. `/forget-me` sletter dataene dine.
topic-commands = Kommandoer
topic-rules = Regler
topic-duels = Dueller
topic-managers = Admin
topic-privacy = Personvern
privacy-policy = Personvernerklæring
contact = Kontakt: { $contact }
forget-question = Vil du slette navnene, resultatene og spillene dine på alle servere? Pågående dueller teller som om du ga opp, og motstanderne beholder resultatene sine. Dette kan ikke angres.
forget-done = Ferdig. ID-en og navnene dine er slettet.
forget-done-but-restricted = Ferdig. Bare ID-en din beholdes, der en admin har låst navnet ditt eller skjult deg fra topplisten.
reset-question = Vil du nullstille alle resultater og ratinger på denne serveren? Dette kan ikke angres.
reset-player-question = Vil du nullstille resultater, ratinger og valgt navn for { $name } på denne serveren? Dette kan ikke angres.
reset-done = Ferdig. Resultatene er nullstilt.
cancelled = Avbrutt. Ingenting er endret.

settings-title = Innstillinger for denne serveren
settings-note = Trykk for å endre. Det lagres med en gang. Spillerens eget nivå og valg i en kommando går foran.
settings-option = { $subject }: { $value }
settings-level = Standardnivå
settings-variant = Standardvariant
settings-language = Språk
settings-own-language = hver spillers eget
settings-names-on = Valgte navn: på
settings-names-off = Valgte navn: av
settings-games-public = AiBot-spill: offentlige
settings-games-private = AiBot-spill: private
moderate-title = Valgte navn og begrensninger
moderate-none = Ingen her har et valgt navn eller en begrensning.
moderate-chosen = Valgt navn: { $name }
moderate-no-chosen = Ikke noe valgt navn.
is-locked = 🔒 Navn låst
is-hidden = 🙈 Skjult fra topplisten
export-done = Her er serverens resultater. Spillere: { $rows }
export-cut = Hele tabellen er over Discords filgrense, så her er de øverste radene: { $rows }. Den som drifter boten, kan hente alle med `tictactoe export`.
export-no-files = Jeg kan ikke sende filer her. Gi meg tillatelsen «Legg ved filer», eller prøv en annen kanal.

arena = Arena
arena-ends = Slutt: { $when }. Kom og gå som du vil!
arena-over = Arenaen er over.
arena-running = Kanalen har allerede denne arenaen. Avslutt den for å starte en ny.
arena-no-games = Ingen fullførte spill ennå.
arena-unfinished = Pågående spill teller med, så stillingen kan endre seg.
arena-score = { $points } poeng · { $wins }S
arena-rule =
    { $most ->
        [one] Seier gir 2 poeng og uavgjort 1. Samme par teller maks { $most } gang.
       *[other] Seier gir 2 poeng og uavgjort 1. Samme par teller maks { $most } ganger.
    }
arena-tie-break = Ved poenglikhet avgjør flest seire, og deretter hvem som kom dit først.
arena-waiting = Du venter på en motstander. Jeg pinger deg når brettet er klart.
arena-wait-ends = Frist for køplassen din: { $when }.
arena-same-opponent = Bare din forrige motstander er ledig. Trykk på «Spill» hvis dere vil møtes igjen.
arena-left = Du har forlatt køen.
arena-not-waiting = Du var allerede ute av køen. Har du et spill på gang, finner du det med `/games`.
arena-paired = { $name }, arenaspillet ditt er klart!
arena-no-show = Uteblir første trekk? Den andre spilleren kan få en ny motstander { $when }.
arena-uncounted = Ingen arenapoeng: dere to har nådd grensen på { $most } spill.
arena-gains = Arenapoeng: { $gains }

busy = Jeg er litt opptatt. Prøv igjen om litt.
fault = Beklager, noe gikk galt hos meg. Spillet ditt er trygt, så prøv igjen.
answer-follows = ⏳ Et øyeblikk. Prøv igjen hvis det ikke kommer noe svar.
thread-closed = Tråden er låst eller arkivert, så jeg kan ikke vise det her. Ingenting er tapt: åpne tråden igjen for å fortsette.
illegal-game-over = Spillet er over.
illegal-taken = Den ruten er opptatt.
illegal-closed-board = Det brettet er allerede vunnet eller fullt.
illegal-off-board = Trekk er nummerert fra 0 til { $last }.
illegal-wrong-board = Dette trekket må gjøres på et annet brett: { $board }.
refusal-game-gone = Det spillet finnes ikke lenger. Start et nytt med `/tictactoe`.
refusal-not-your-game = Det er noen andres spill. Start ditt eget med `/tictactoe`.
refusal-not-your-duel = Den duellen er mellom to andre. Start din egen med `/tictactoe`.
refusal-not-your-turn = Det er ikke din tur ennå.
refusal-own-turn = Det er din tur, så du kan ikke kreve seier.
refusal-too-early =
    { $seconds ->
        [one] Ikke ennå: motstanderen har { $seconds } sekund igjen.
       *[other] Ikke ennå: motstanderen har { $seconds } sekunder igjen.
    }
refusal-too-early-minutes =
    { $minutes ->
        [one] Ikke ennå: motstanderen har { $minutes } minutt igjen.
       *[other] Ikke ennå: motstanderen har { $minutes } minutter igjen.
    }
refusal-too-early-hours =
    { $hours ->
        [one] Ikke ennå: motstanderen har { $hours } time igjen.
       *[other] Ikke ennå: motstanderen har { $hours } timer igjen.
    }
refusal-claim-elsewhere = Krev seieren i { $channel }, der motstanderen ser advarselen. `/games` henter brettet dit.
refusal-still-warning = Ikke ennå: advarselen er på vei. Hvis den ikke dukker opp, prøv igjen om litt.
refusal-not-your-question = Det spørsmålet er til noen andre.
refusal-pace-without-duel = `pace` er for dueller. Legg til `opponent` eller `anyone`.
refusal-period-with-filter = En sesong er én tabell for alle spill og spillere. Bruk `period` alene.
refusal-opponent-not-here = Personen er ikke på denne serveren og kan ikke utfordres her.
refusal-no-hint = Du kan bare få hint i pågående spill mot AiBot.
refusal-no-review = Du kan analysere et spill når det er over.
refusal-opponent-gone = Motstanderen din har dratt. Start et nytt spill med `/tictactoe`.
refusal-not-your-challenge = Det er bare for dem som er med i utfordringen. Start din egen med `/tictactoe`.
refusal-own-challenge = Det er din egen utfordring. Noen andre må godta den.
refusal-challenge-closed = Noen kom deg i forkjøpet. Start din egen utfordring med `/tictactoe`.
refusal-already-duelling = Dere to har allerede en duell her. `/tictactoe opponent` henter frem brettet igjen.
refusal-challenged-self = Du kan ikke utfordre deg selv. Velg «To spillere» under et brett for å spille begge sider.
refusal-challenged-bot = Andre boter kan ikke spille. Velg en person, eller dropp `opponent` for å spille mot meg.
refusal-opponent-and-anyone = Bruk `opponent` eller `anyone`, ikke begge.
refusal-level-in-duel = `difficulty` er for spill mot AiBot. Dropp det for å spille mot en person.
refusal-bot-first-in-duel = AiBot er ikke med i en duell. Velg «Meg», «Motstanderen» eller «Tilfeldig» under `first`.
refusal-nobody-here = Bare du og jeg kan se denne chatten. Start en duell på en server eller i en gruppe.
refusal-hidden-board = Her ville Discord vist brettet bare til deg. Be en admin legge meg til på serveren, eller spill i en direktemelding.
refusal-opponent-cannot-see = Personen kan ikke se denne kanalen. Send utfordringen i en kanal dere begge kan se.
refusal-not-a-manager = Det kan du bare gjøre på en server der du har tillatelsen «Administrer server».
refusal-name-locked = En admin på denne serveren har låst navnet ditt, så du kan ikke velge navn her.
refusal-names-off = Valgte navn er slått av på denne serveren.
refusal-arena-gone = Den arenaen finnes ikke lenger.
refusal-unknown = Beklager, den kjenner jeg ikke. Begynn på nytt med `/tictactoe`.

terminal-your-name = Hva heter du?
terminal-name-of = Navn på { $player }:
terminal-quit = Avslutt
terminal-type-cell = Skriv nummeret på en ledig rute, 1 til 9, eller en av bokstavene ovenfor.
terminal-type-board-and-cell = Skriv et brett og en rute, begge 1 til 9 rad for rad, for eksempel: 5 3
terminal-game-over = Spillet er over. Skriv en av bokstavene ovenfor.
terminal-confirm-hint = Skriv h igjen for å få hintet, eller trykk Enter for å spille videre:
terminal-review-keys = Enter Neste · b Forrige · q Ferdig >
terminal-solution-keys = Løsning: Enter Neste · q Ferdig >
terminal-no-games-yet = Ingen fullførte spill ennå. Start et med: tictactoe play
analysis =
    { $mark } er i trekket.
    Lovlige trekk: { $legal }
    Beste trekk: { $best }
analysis-illegal = Trekk { $number } ({ $typed }) er ulovlig. { $why }
