# Model-translated from en.ftl, which has the notes for translators.

command-tictactoe = Spil kryds og bolle mod AiBot eller en ven
command-score = Vis ranglisten eller en spillers kort
command-daily = Løs dagens opgave
command-games = Vis dine igangværende spil og udfordringer
command-help = Sådan spiller du, og hvad der gemmes om dig
command-forget-me = Slet dine navne og resultater på alle servere
command-score-reset = Nulstil serverens eller en enkelt spillers resultater
command-score-export = Download serverens resultater som regneark
command-settings = Skift serverens standardvalg og sprog
command-moderate = Lås en spillers navn, eller skjul spilleren på ranglisten
command-arena = Start en turnering på tid i denne kanal
option-difficulty = Hvor godt AiBot spiller
option-first = Hvem der starter, som X
option-variant = Hvilken variant der spilles
option-opponent = Udfordr denne person
option-anyone = Udfordr den, der først accepterer
option-pace = Hvor lang tid der er til hvert træk i en duel
option-against = Vis rating mod mennesker eller resultater på ét niveau
option-player = Vis denne spillers kort
option-score-variant = Tæl kun denne variant med
option-period = Rangér efter en måneds sæsonpoint
option-reset-player = Nulstil kun denne spillers resultater og valgte navn
option-moderate-player = Vælg en spiller
option-minutes = Varighed i minutter (standard: 20)
option-arena-variant = Hvilken variant der spilles (standard: Forsvindende)
first-me = Mig
first-bot = AiBot
first-opponent = Min modstander
first-random = Tilfældig
pace-live = Live: 2 minutter pr. træk
pace-relaxed = Afslappet: 24 timer pr. træk
period-all-time = Samlet
period-month = Denne måned
period-last-month = Sidste måned

language-name = Dansk
bot-name = AiBot
first-player = Spiller 1
second-player = Spiller 2
forgotten-player = Tidligere spiller
people = Mennesker
two-players = To spillere
relaxed = Afslappet
variant-classic = Klassisk
variant-vanishing = Forsvindende
variant-ultimate = Ultimativ
level-easy = Let
level-medium = Mellem
level-hard = Svær
level-unbeatable = Uovervindelig
level-master = Mester
level-top = Topniveau
cell-1 = øverst til venstre
cell-2 = øverst i midten
cell-3 = øverst til højre
cell-4 = midt til venstre
cell-5 = i midten
cell-6 = midt til højre
cell-7 = nederst til venstre
cell-8 = nederst i midten
cell-9 = nederst til højre
square = { $cell } ({ $number })
square-ultimate = bræt { $board }, felt { $number }

restart = Start forfra
restart-as-loss = Start forfra (tæller som tabt)
new-game = Nyt spil
change-name = Skift navn
hint-button = Tip
show-hint = Vis tip
review = Gennemgå
other-board = Andet bræt
level-menu = Niveau
accept = Accepter
decline = Afvis
withdraw = Træk tilbage
resign = Giv op
claim-win = Kræv sejr
rematch = Revanche
previous = Forrige
next = Næste
first = Første
last = Sidste
to-the-mistake = Til fejlen
more = Mere
challenge-anyone-button = Åben udfordring
challenge-friend = Udfordr en ven
daily-puzzle = Dagens opgave
try-again = Prøv igen
solution = Løsning
share = Del
export-first = Eksportér først
lock-name = Lås navn
unlock-name = Lås navn op
hide = Skjul på rangliste
unhide = Vis på rangliste
reset-scores = Nulstil resultater
play = Spil
standings = Stilling
end-arena = Afslut arena
next-opponent = Ny modstander
leave = Forlad køen
delete = Slet
reset = Nulstil
cancel = Annuller
resign-yes = Ja, giv op
restart-yes = Ja, start forfra
challenge-back = Udfordr tilbage
show-board = Vis bræt
pings-turn-off = Slå ping fra
pings-turn-on = Slå ping til

versus = { $host } ({ $host_mark }) mod { $guest } ({ $guest_mark })
round = Runde { $number }
rule-classic = Tre på stribe vinder.
rule-vanishing = Du beholder kun tre brikker. Den i (parentes) forsvinder næste gang.
rule-ultimate = Vind tre brætter på stribe. Dit felt bestemmer modstanderens bræt.
running-score = Stilling: { $host } { $wins } · { $guest } { $losses } · Uafgjort { $draws }
series-score = Serie: { $host } { $wins } · { $guest } { $losses } · Uafgjort { $draws }
options-ignored = Dette spil er stadig i gang. Gør det færdigt for at spille med andre valg.
not-scored = Dette spil tæller ikke med.
hint-taken = Tip brugt: sejr eller uafgjort tæller ikke.
next-game = Næste spil: { $level }
last-move = { $name } spillede { $square }.
turn = Din tur, { $name } ({ $mark })
moves-left = { $moves } træk tilbage, før det ender uafgjort.
pick-cell = Vælg et felt på dette bræt: { $board }.
pick-board = Frit valg: vælg et åbent bræt.
won = { $winner } vinder!
won-by-resignation = { $loser } gav op. { $winner } vinder!
won-on-time = { $loser } løb tør for tid. { $winner } vinder!
draw = Det blev uafgjort.
no-result = Spillet sluttede før tid, så det har intet resultat.
best-possible = Det er det bedst mulige resultat mod Uovervindelig!
winnable = Vil du have en chance for at vinde, så prøv et lettere niveau eller dagens opgave.
season-gains = Sæsonpoint: { $gains }
season-no-gain = Ingen nye sæsonpoint: kun dagens bedste resultat mod hver modstander tæller.
more-title = Hvad nu?

challenge = { $guest }, { $host } udfordrer dig i kryds og bolle!
challenge-anyone = { $host } vil spille kryds og bolle. Hvem er frisk?
host-moves-first = { $host } starter.
guest-moves-first = { $host } lader modstanderen starte.
challenge-expires = Svarfrist: { $when }
challenge-declined = Udfordringen fra { $host } blev afvist.
challenge-withdrawn = { $host } trak udfordringen tilbage.
challenge-expired = Udfordringen fra { $host } er udløbet.
move-deadline = Frist for træk: { $when }
rating-changes = Rating: { $host } { $host_change } · { $guest } { $guest_change }
wants-rematch = { $name } vil have revanche.
uncounted = Denne duel tæller ikke: I to har nået dagens grænse på { $most }.
uncounted-hidden = Denne duel tæller ikke: en af jer er ikke på ranglisten her.
last-chance = { $name }, sidste chance for at lave dit træk! Frist: { $when }.
turn-ping = { $name }, det er din tur mod { $opponent }.
resign-question = { $name }, vil du give op?
restart-question = Start forfra? Dette spil tæller så som tabt.
pings-stopped = Du får ikke flere ping om din tur på denne server, kun en sidste advarsel. Slå dem til igen med `/games`.

games-title = Dine spil
games-none = Du har intet i gang. Start et spil med `/tictactoe`.
games-bring = Tryk på et tal for at hente spillet hertil.
games-anyone = Hvem som helst
games-your-turn = Din tur
games-their-turn = Modstanderens tur
games-challenged = Udfordrer dig
games-challenging = Ikke accepteret endnu
games-due = frist { $when }

hint-warning = Med et tip tæller sejr eller uafgjort ikke i dette spil. Et nederlag tæller stadig.
hint-declined = Intet tip brugt.
hint = Bedste træk: { $square }
reason-wins = Det vinder spillet.
reason-blocks = Det blokerer tre på stribe.
reason-forks = Det laver en gaffel: to veje til sejr på én gang.
reason-forces-win = Det fører til en sejr, der ikke kan forhindres.
reason-stops-fork = Det stopper en gaffel: to trusler på én gang.
reason-holds-draw = Det rækker til uafgjort.
reason-delays-loss = Du taber nu mod perfekt spil, men dette træk holder længst.
reason-takes-board = Det vinder det bræt.
reason-blocks-board = Det blokerer tre på stribe på det bræt.
reason-looks-best = Det virker stærkest, så vidt jeg kan se.
lesson = { $mark } tabte spillet i træk { $number }: { $played }. Redningen var { $better }.
lesson-estimate = { $mark } tabte nok spillet i træk { $number }: { $played }. Bedre: { $better }.
lesson-from-the-start = Intet træk kunne have reddet { $mark }: den åbning vinder med perfekt spil.
lesson-gradual = Intet enkelt træk skiller sig ud: { $mark } mistede langsomt grebet om spillet.
review-move = Træk { $number } af { $moves }
review-better = Bedre: { $square }.
review-estimate = I Ultimativ er vurderingerne kun skøn.
verdict-wins = Det vinder spillet.
verdict-keeps-win = Godt: sejren er stadig sikker.
verdict-holds-draw = Godt: det rækker til uafgjort.
verdict-already-lost = Mod perfekt spil var det allerede tabt.
verdict-misses-win = En smutter: en sikker sejr går tabt.
verdict-loses = En fejl: det taber mod perfekt spil.
verdict-looks-good = Det ser godt ud.
verdict-looks-doubtful = Det ser tvivlsomt ud.
verdict-looks-bad = Det ligner en fejl.

alt-start = Ultimativt kryds og bolle. Brætter og felter er nummereret fra 1 til 9, række for række.
alt-last-move = Seneste træk: { $square }.
alt-playable = Åbne brætter til næste træk: { $boards }.
alt-won = Bræt { $board }: vundet af { $mark }.
alt-board = Bræt { $board }: { $marks }.

leaderboard = Rangliste
tally = { $wins }V { $draws }U { $losses }T
ranked-by-wins = Rangeret efter vundne (V), så uafgjorte (U), så færrest tabte (T).
ranked-by-rating = Rangeret efter Elo-rating fra dueller. Alle starter på 1000.
season = Sæson { $month }
champion = 🏆 Sidste måneds vinder: { $names }
season-was-empty = Ingen fik point den måned.
season-rule = Hver dag får du point for dit bedste resultat pr. variant og modstander. Uafgjort giver det halve.
season-points-rule = En sejr: Let { $easy } · Mellem { $medium } · Svær { $hard } · Topniveau { $top } · Menneske { $person } · Opgave { $puzzle }
no-games-yet = Her er ingen endnu. Spil `/tictactoe`, og bliv den første!
no-duels-yet = Ingen dueller endnu. Udfordr nogen med `/tictactoe opponent`.
card-empty = Ingen afsluttede spil endnu.
card-rank = Nr. { $rank } · { $tally }
card-rating = Rating ({ $variant }): { $rating }
card-no-rating = Rating: ingen dueller endnu
card-streak = Sejre i træk: { $streak } · Rekord: { $best }
card-against = mod { $opponent }: { $tally }
card-head-to-head = Indbyrdes mod { $name }: { $tally }
card-season = Sæsonpoint denne måned: { $points }
card-titles = 🏆 Sæsontitler: { $titles }
card-arena-titles = 🏆 Arenatitler: { $titles }
card-hidden = Ikke på denne servers rangliste.

puzzle-task = X trækker og vinder i { $moves } træk
puzzle-ages = Ældste først: X på { $x } · O på { $o }
puzzle-tries = Forsøg tilbage: { $left } af { $tries }
puzzle-right = Rigtigt! AiBot svarede { $square }.
puzzle-solved = Løst!
puzzle-failed = Ikke flere forsøg i dag.
puzzle-streak = Dage i træk med løst opgave: { $days }
puzzle-next = Næste opgave { $when }
puzzle-ended = Den opgave er udløbet. Her er dagens.
miss-too-slow = Ikke { $played }: AiBot svarer { $answer }, og du kan ikke nå at vinde.
miss-loses = Ikke { $played }: AiBot svarer { $answer } og vinder.
miss-draws = Ikke { $played }: det ender uafgjort.
solution-move = Løsning: trin { $number } af { $moves }
share-solved = { $name } løste den i forsøg { $number } af { $tries }!
share-failed = Den var for svær for { $name } i dag.
share-solvers = Løst her indtil nu: { $count } · { $names }
share-no-solvers = Ingen her har løst den endnu.

name-label = Dit navn (højst { $most } tegn)
name-placeholder = Lad feltet stå tomt for at bruge dit visningsnavn
name-saved = Navnet er gemt. Det vises på dine brætter fra næste træk.
name-too-long = Navnet er for langt. Brug højst { $most } tegn.
name-control = Navnet indeholder et linjeskift eller et kontroltegn. Prøv uden.
name-invisible = Navnet ville være usynligt. Brug mindst ét bogstav, tal eller symbol.
name-piled-up = Navnet har for mange accenter på ét bogstav. Brug færre.

help-vanishing = Din fjerde brik fjerner din ældste, som vises i (parentes). Tre på stribe vinder. Efter 50 træk er det uafgjort.
help-ultimate = Ni små brætter. Det felt, du spiller, sender modstanderen til det tilsvarende bræt. Er det vundet eller fuldt, er der frit valg. Vind tre brætter på stribe.
help-commands =
    `/tictactoe` starter et spil mod AiBot. Tilføj `opponent` for at spille mod en ven.
    `/daily` er dagens opgave.
    `/games` finder dine igangværende spil.
    `/score` viser ranglisten, sæsonen eller en spillers kort.
    `/forget-me` sletter dine data.
help-duels =
    `/tictactoe opponent` udfordrer én person, og `anyone` den, der først accepterer.
    Der er 2 minutter til hvert træk, eller 24 timer med `pace`.
    Er modstanderen for sent på den, sender “Kræv sejr” først en advarsel.
    Vil I dele én enhed, så vælg “To spillere” under et bræt.
help-managers =
    `/settings` angiver serverens standardvalg og sprog.
    `/moderate` låser et navn eller skjuler en spiller.
    `/arena` starter en turnering på tid.
    `/score-export` downloader resultaterne.
    `/score-reset` nulstiller dem.
help-stored = Jeg gemmer dit Discord-id og dine navne, dine spil, resultater og opgaver løst i træk, samt hvor du har spillet. Jeg læser aldrig dine beskeder. `/forget-me` sletter dine data.
topic-commands = Kommandoer
topic-rules = Regler
topic-duels = Dueller
topic-managers = Admins
topic-privacy = Privatliv
privacy-policy = Privatlivspolitik
contact = Kontakt: { $contact }
forget-question = Vil du slette dine navne, resultater og spil på alle servere? Igangværende dueller tæller som opgivet, og modstanderne beholder deres resultater. Det kan ikke fortrydes.
forget-done = Færdig. Dit id og dine navne er slettet.
forget-done-but-restricted = Færdig. Kun dit id er gemt, dér hvor en admin har låst dit navn eller skjult dig på ranglisten.
reset-question = Vil du nulstille alle resultater og ratings på denne server? Det kan ikke fortrydes.
reset-player-question = Vil du nulstille resultater, ratings og valgt navn for { $name } på denne server? Det kan ikke fortrydes.
reset-done = Færdig. Resultaterne er nulstillet.
cancelled = Annulleret. Intet er ændret.

settings-title = Indstillinger for denne server
settings-note = Tryk for at ændre. Det gemmes med det samme. Spillerens eget niveau og valg i en kommando går forud.
settings-option = { $subject }: { $value }
settings-level = Standardniveau
settings-variant = Standardvariant
settings-language = Sprog
settings-own-language = hver spillers eget
settings-names-on = Valgte navne: til
settings-names-off = Valgte navne: fra
settings-games-public = AiBot-spil: offentlige
settings-games-private = AiBot-spil: private
moderate-title = Valgte navne og begrænsninger
moderate-none = Ingen her har et valgt navn eller en begrænsning.
moderate-chosen = Valgt navn: { $name }
moderate-no-chosen = Intet valgt navn.
is-locked = 🔒 Navn låst
is-hidden = 🙈 Skjult på ranglisten
export-done = Her er serverens resultater. Spillere: { $rows }
export-cut = Hele tabellen overskrider Discords filgrænse, så her er de øverste rækker: { $rows }. Den, der driver botten, kan hente dem alle med `tictactoe export`.
export-no-files = Jeg kan ikke sende filer her. Giv mig tilladelsen “Vedhæft filer”, eller prøv en anden kanal.

arena = Arena
arena-ends = Sluttid: { $when }. Kom og gå, som du vil!
arena-over = Arenaen er slut.
arena-running = Kanalen har allerede denne arena. Afslut den for at starte en ny.
arena-no-games = Ingen afsluttede spil endnu.
arena-unfinished = Igangværende spil tæller med, så stillingen kan ændre sig.
arena-score = { $points } point · { $wins }V
arena-rule =
    { $most ->
        [one] En sejr giver 2 point og uafgjort 1. Samme par tæller højst { $most } gang.
       *[other] En sejr giver 2 point og uafgjort 1. Samme par tæller højst { $most } gange.
    }
arena-tie-break = Ved pointlighed afgør flest sejre, og derefter hvem der nåede det først.
arena-waiting = Du venter på en modstander. Jeg pinger dig, når brættet er klar.
arena-wait-ends = Frist for din plads i køen: { $when }.
arena-same-opponent = Kun din seneste modstander er ledig. Tryk på “Spil”, hvis I vil mødes igen.
arena-left = Du har forladt køen.
arena-not-waiting = Du var allerede ude af køen. Har du et spil i gang, finder du det med `/games`.
arena-paired = { $name }, dit arenaspil er klar!
arena-no-show = Intet første træk? Den anden spiller kan få en ny modstander { $when }.
arena-uncounted = Ingen arenapoint: I to har nået grænsen på { $most } spil.
arena-gains = Arenapoint: { $gains }

busy = Jeg har lidt travlt. Prøv igen om et øjeblik.
fault = Beklager, noget gik galt hos mig. Dit spil er ikke gået tabt, så prøv igen.
answer-follows = ⏳ Et øjeblik. Prøv igen, hvis der ikke kommer svar.
thread-closed = Tråden er låst eller arkiveret, så jeg kan ikke vise det her. Intet er gået tabt: åbn tråden igen for at fortsætte.
illegal-game-over = Spillet er slut.
illegal-taken = Det felt er optaget.
illegal-closed-board = Det bræt er allerede vundet eller fuldt.
illegal-off-board = Træk er nummereret fra 0 til { $last }.
illegal-wrong-board = Dette træk skal være på et andet bræt: { $board }.
refusal-game-gone = Det spil findes ikke længere. Start et nyt med `/tictactoe`.
refusal-not-your-game = Det er en andens spil. Start dit eget med `/tictactoe`.
refusal-not-your-duel = Den duel er mellem to andre. Start din egen med `/tictactoe`.
refusal-not-your-turn = Det er ikke din tur endnu.
refusal-own-turn = Det er din tur, så du kan ikke kræve sejren.
refusal-too-early =
    { $seconds ->
        [one] Ikke endnu: din modstander har { $seconds } sekund tilbage.
       *[other] Ikke endnu: din modstander har { $seconds } sekunder tilbage.
    }
refusal-too-early-minutes =
    { $minutes ->
        [one] Ikke endnu: din modstander har { $minutes } minut tilbage.
       *[other] Ikke endnu: din modstander har { $minutes } minutter tilbage.
    }
refusal-too-early-hours =
    { $hours ->
        [one] Ikke endnu: din modstander har { $hours } time tilbage.
       *[other] Ikke endnu: din modstander har { $hours } timer tilbage.
    }
refusal-claim-elsewhere = Kræv sejren i { $channel }, hvor din modstander kan se advarslen. `/games` henter brættet dertil.
refusal-still-warning = Ikke endnu: advarslen er på vej. Hvis den ikke dukker op, så prøv igen om et øjeblik.
refusal-not-your-question = Det spørgsmål er til en anden.
refusal-pace-without-duel = `pace` er til dueller. Tilføj `opponent` eller `anyone`.
refusal-period-with-filter = En sæson er én tabel for alle spil og spillere. Brug `period` alene.
refusal-opponent-not-here = Personen er ikke på denne server og kan ikke udfordres her.
refusal-no-hint = Du kan kun få tip i igangværende spil mod AiBot.
refusal-no-review = Du kan gennemgå et spil, når det er slut.
refusal-opponent-gone = Din modstander er gået. Start et nyt spil med `/tictactoe`.
refusal-not-your-challenge = Det er kun for dem, der er med i udfordringen. Start din egen med `/tictactoe`.
refusal-own-challenge = Det er din egen udfordring. En anden skal acceptere den.
refusal-challenge-closed = En anden kom først. Start din egen udfordring med `/tictactoe`.
refusal-already-duelling = I to har allerede en duel her. `/tictactoe opponent` henter brættet frem igen.
refusal-challenged-self = Du kan ikke udfordre dig selv. Vælg “To spillere” under et bræt for at spille begge sider.
refusal-challenged-bot = Andre bots kan ikke spille. Vælg en person, eller udelad `opponent` for at spille mod mig.
refusal-opponent-and-anyone = Brug `opponent` eller `anyone`, ikke begge.
refusal-level-in-duel = `difficulty` er til spil mod AiBot. Udelad det for at spille mod en person.
refusal-bot-first-in-duel = AiBot er ikke med i en duel. Vælg “Mig”, “Min modstander” eller “Tilfældig” under `first`.
refusal-nobody-here = Kun du og jeg kan se denne chat. Start en duel på en server eller i en gruppe.
refusal-hidden-board = Her ville Discord kun vise brættet til dig. Bed en admin om at føje mig til serveren, eller spil i en direkte besked.
refusal-opponent-cannot-see = Personen kan ikke se denne kanal. Send udfordringen i en kanal, I begge kan se.
refusal-not-a-manager = Det kan du kun på en server, hvor du har tilladelsen “Administrer server”.
refusal-name-locked = En admin på denne server har låst dit navn, så du kan ikke vælge et her.
refusal-names-off = Valgte navne er slået fra på denne server.
refusal-arena-gone = Den arena findes ikke længere.
refusal-unknown = Beklager, den kender jeg ikke. Start på ny med `/tictactoe`.

terminal-your-name = Hvad hedder du?
terminal-name-of = Navn til { $player }:
terminal-quit = Afslut
terminal-type-cell = Skriv nummeret på et ledigt felt, 1 til 9, eller et af bogstaverne ovenfor.
terminal-type-board-and-cell = Skriv et bræt og et felt, begge 1 til 9 række for række, fx: 5 3
terminal-game-over = Spillet er slut. Skriv et af bogstaverne ovenfor.
terminal-confirm-hint = Skriv h igen for at få tippet, eller tryk på Enter for at spille videre:
terminal-review-keys = Enter Næste · b Forrige · q Færdig >
terminal-solution-keys = Løsning: Enter Næste · q Færdig >
terminal-no-games-yet = Ingen afsluttede spil endnu. Start et med: tictactoe play
analysis =
    { $mark } skal trække.
    Lovlige træk: { $legal }
    Bedste træk: { $best }
analysis-illegal = Træk { $number } ({ $typed }) er ulovligt. { $why }
