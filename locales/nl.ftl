# Model-translated from en.ftl, which has the notes for translators.

command-tictactoe = Speel boter-kaas-en-eieren tegen AiBot of een vriend
command-score = Bekijk de ranglijst of de kaart van een speler
command-daily = Los de dagpuzzel op
command-games = Bekijk je lopende potjes en uitdagingen
command-help = Hoe je speelt en wat er over je wordt bewaard
command-forget-me = Verwijder je namen en scores in alle servers
command-score-reset = Wis de scores van deze server of van één speler
command-score-export = Download de scores van deze server als spreadsheet
command-settings = Wijzig de standaardinstellingen en taal van deze server
command-moderate = Vergrendel iemands naam of verberg een speler in de ranglijst
command-arena = Start een toernooi met tijdslimiet in dit kanaal
option-difficulty = Hoe goed AiBot speelt
option-first = Wie begint, als X
option-variant = Welke variant je speelt
option-opponent = Daag deze persoon uit
option-anyone = Speel tegen wie het eerst accepteert
option-pace = Hoeveel tijd je in een duel per zet hebt
option-against = Toon ratings tegen mensen of resultaten op één niveau
option-player = Toon de kaart van deze speler
option-score-variant = Tel alleen deze variant
option-period = Sorteer op de seizoenspunten van een maand
option-reset-player = Wis alleen de scores en gekozen naam van deze speler
option-moderate-player = Kies een speler
option-minutes = Hoeveel minuten het duurt (standaard 20)
option-arena-variant = Welke variant er wordt gespeeld (standaard Verdwijnend)
first-me = Ik
first-bot = AiBot
first-opponent = Mijn tegenstander
first-random = Willekeurig
pace-live = Live: 2 minuten per zet
pace-relaxed = Relaxed: 24 uur per zet
period-all-time = Totaal
period-month = Deze maand
period-last-month = Vorige maand

language-name = Nederlands
bot-name = AiBot
first-player = Speler 1
second-player = Speler 2
forgotten-player = Oud-speler
people = Mensen
two-players = Twee spelers
relaxed = Relaxed
variant-classic = Klassiek
variant-vanishing = Verdwijnend
variant-ultimate = Ultimate
level-easy = Makkelijk
level-medium = Gemiddeld
level-hard = Moeilijk
level-unbeatable = Onverslaanbaar
level-master = Meester
level-top = Topniveau
cell-1 = linksboven
cell-2 = middenboven
cell-3 = rechtsboven
cell-4 = linksmidden
cell-5 = midden
cell-6 = rechtsmidden
cell-7 = linksonder
cell-8 = middenonder
cell-9 = rechtsonder
square = { $cell } ({ $number })
square-ultimate = bord { $board }, vakje { $number }

restart = Opnieuw
restart-as-loss = Opnieuw (telt als verlies)
new-game = Nieuw potje
change-name = Wijzig naam
hint-button = Hint
show-hint = Toon hint
review = Terugkijken
other-board = Ander bord
level-menu = Niveau
accept = Accepteren
decline = Weigeren
withdraw = Intrekken
resign = Opgeven
claim-win = Claim winst
rematch = Revanche
previous = Vorige
next = Volgende
first = Eerste
last = Laatste
to-the-mistake = Naar de fout
more = Meer
challenge-anyone-button = Open uitdaging
challenge-friend = Daag een vriend uit
daily-puzzle = Dagpuzzel
try-again = Nog een keer
solution = Oplossing
share = Delen
export-first = Eerst exporteren
lock-name = Vergrendel naam
unlock-name = Ontgrendel naam
hide = Verberg in ranglijst
unhide = Toon in ranglijst
reset-scores = Wis scores
play = Spelen
standings = Stand
end-arena = Stop arena
next-opponent = Volgend duel
leave = Verlaten
delete = Verwijderen
reset = Wissen
cancel = Annuleren
resign-yes = Ja, opgeven
restart-yes = Ja, opnieuw
challenge-back = Daag zelf uit
show-board = Toon bord
pings-turn-off = Zet pings uit
pings-turn-on = Zet pings aan

versus = { $host } ({ $host_mark }) vs. { $guest } ({ $guest_mark })
round = Ronde { $number }
rule-classic = Drie op een rij wint.
rule-vanishing = Je hebt hooguit drie tekens. Het teken tussen (haakjes) verdwijnt als eerste.
rule-ultimate = Win drie borden op een rij. Jouw vakje bepaalt het bord van je tegenstander.
running-score = Score: { $host } { $wins } · { $guest } { $losses } · Gelijk { $draws }
series-score = Serie: { $host } { $wins } · { $guest } { $losses } · Gelijk { $draws }
options-ignored = Dit potje loopt nog. Maak het af om met andere opties te spelen.
not-scored = Dit potje telt niet mee.
hint-taken = Hint gebruikt: winst of gelijkspel telt niet mee.
next-game = Volgend potje: { $level }
last-move = { $name } speelde { $square }.
turn = Jouw beurt, { $name } ({ $mark })
moves-left =
    { $moves ->
        [one] Nog { $moves } zet tot gelijkspel.
       *[other] Nog { $moves } zetten tot gelijkspel.
    }
pick-cell = Kies een vakje op dit bord: { $board }.
pick-board = Vrije keuze: kies een open bord.
won = { $winner } wint!
won-by-resignation = { $loser } geeft op. { $winner } wint!
won-on-time = De tijd van { $loser } is om. { $winner } wint!
draw = Gelijkspel.
no-result = Het potje is voortijdig gestopt en heeft dus geen uitslag.
best-possible = Beter kan niet tegen Onverslaanbaar!
winnable = Wil je kunnen winnen? Probeer een makkelijker niveau of de dagpuzzel.
season-gains = Seizoenspunten: { $gains }
season-no-gain = Geen nieuwe seizoenspunten: per tegenstander telt alleen je beste resultaat van de dag.
more-title = Wat nu?

challenge = { $guest }, { $host } daagt je uit voor een potje boter-kaas-en-eieren!
challenge-anyone = { $host } wil boter-kaas-en-eieren spelen. Wie doet er mee?
host-moves-first = { $host } begint.
guest-moves-first = { $host } speelt als tweede.
challenge-expires = Deadline: { $when }
challenge-declined = De uitdaging van { $host } is geweigerd.
challenge-withdrawn = { $host } heeft de uitdaging ingetrokken.
challenge-expired = De uitdaging van { $host } is verlopen.
move-deadline = Deadline voor de zet: { $when }
rating-changes = Rating: { $host } { $host_change } · { $guest } { $guest_change }
wants-rematch = { $name } wil revanche.
uncounted = Dit duel telt niet mee: jullie zitten al aan het maximum van { $most } per dag.
uncounted-hidden = Dit duel telt niet mee: een van jullie staat hier niet in de ranglijst.
last-chance = { $name }, laatste kans om te zetten! Deadline: { $when }.
turn-ping = { $name }, jij bent aan de beurt tegen { $opponent }.
resign-question = { $name }, wil je opgeven?
restart-question = Opnieuw beginnen? Dit potje telt dan als verlies.
pings-stopped = Je krijgt in deze server geen pings meer voor je beurt, behalve een laatste waarschuwing. Met `/games` zet je ze weer aan.

games-title = Jouw potjes
games-none = Er loopt niets. Start een potje met `/tictactoe`.
games-bring = Tik op een nummer om dat potje hierheen te halen.
games-anyone = Iedereen
games-your-turn = Jouw beurt
games-their-turn = Tegenstander aan zet
games-challenged = Daagt je uit
games-challenging = Nog niet geaccepteerd
games-due = deadline: { $when }

hint-warning = Met een hint telt winst of gelijkspel in dit potje niet mee. Verlies wel.
hint-declined = Geen hint gebruikt.
hint = Beste zet: { $square }
reason-wins = Daarmee win je het potje.
reason-blocks = Dat blokkeert drie op een rij.
reason-forks = Dat maakt een vork: twee manieren tegelijk om te winnen.
reason-forces-win = Daarna is je winst niet meer te stoppen.
reason-stops-fork = Dat voorkomt een vork: twee dreigingen tegelijk.
reason-holds-draw = Dat is genoeg voor gelijkspel.
reason-delays-loss = Tegen perfect spel verlies je nu, maar zo houd je het langst stand.
reason-takes-board = Daarmee win je dat bord.
reason-blocks-board = Dat blokkeert drie op een rij op dat bord.
reason-looks-best = Dat lijkt het sterkst, voor zover ik kan zien.
lesson = Voor { $mark } ging het mis bij zet { $number }: { $played }. De redding was { $better }.
lesson-estimate = Voor { $mark } ging het waarschijnlijk mis bij zet { $number }: { $played }. Beter: { $better }.
lesson-from-the-start = Geen enkele zet had { $mark } kunnen redden: die opening wint bij perfect spel.
lesson-gradual = Geen enkele zet springt eruit: { $mark } gaf het potje langzaam uit handen.
review-move = Zet { $number } van { $moves }
review-better = Beter: { $square }.
review-estimate = In Ultimate is elk oordeel een schatting.
verdict-wins = Dat is de winnende zet.
verdict-keeps-win = Goed: de winst blijft zeker.
verdict-holds-draw = Goed: dit is genoeg voor gelijkspel.
verdict-already-lost = Tegen perfect spel was het potje al verloren.
verdict-misses-win = Een misser: dit laat een zekere winst lopen.
verdict-loses = Een fout: dit verliest tegen perfect spel.
verdict-looks-good = Dit lijkt goed.
verdict-looks-doubtful = Dit lijkt twijfelachtig.
verdict-looks-bad = Dit lijkt een fout.

alt-start = Ultimate boter-kaas-en-eieren. Borden en vakjes zijn rij voor rij genummerd van 1 tot en met 9.
alt-last-move = Laatste zet: { $square }.
alt-playable = Open voor de volgende zet: { $boards }.
alt-won = Bord { $board }: gewonnen door { $mark }.
alt-board = Bord { $board }: { $marks }.

leaderboard = Ranglijst
tally = { $wins }W { $draws }G { $losses }V
ranked-by-wins = Gesorteerd op winst (W), dan gelijkspel (G), dan het minste verlies (V).
ranked-by-rating = Gesorteerd op Elo-rating uit duels. Iedereen begint op 1000.
season = Seizoen { $month }
champion = 🏆 Kampioen van vorige maand: { $names }
season-was-empty = Die maand heeft niemand gescoord.
season-rule = Elke dag levert je beste resultaat per variant en tegenstander punten op. Gelijkspel geeft de helft.
season-points-rule = Winst: Makkelijk { $easy } · Gemiddeld { $medium } · Moeilijk { $hard } · Topniveau { $top } · Mens { $person } · Puzzel { $puzzle }
no-games-yet = Hier staat nog niemand. Speel `/tictactoe` en wees de eerste!
no-duels-yet = Nog geen duels. Daag iemand uit met `/tictactoe opponent`.
card-empty = Nog geen potjes uitgespeeld.
card-rank = Plaats { $rank } · { $tally }
card-rating = Rating ({ $variant }): { $rating }
card-no-rating = Rating: nog geen duels
card-streak = Winstreeks: { $streak } · Record: { $best }
card-against = vs. { $opponent }: { $tally }
card-head-to-head = Onderling tegen { $name }: { $tally }
card-season = Seizoenspunten deze maand: { $points }
card-titles = 🏆 Seizoenstitels: { $titles }
card-arena-titles = 🏆 Arenatitels: { $titles }
card-hidden = Staat niet in de ranglijst van deze server.

puzzle-task =
    { $moves ->
        [one] X speelt en wint in { $moves } zet
       *[other] X speelt en wint in { $moves } zetten
    }
puzzle-ages = Oudste eerst: X op { $x } · O op { $o }
puzzle-tries = Pogingen over: { $left } van { $tries }
puzzle-right = Goed! AiBot antwoordde met { $square }.
puzzle-solved = Opgelost!
puzzle-failed = Je pogingen voor vandaag zijn op.
puzzle-streak = Dagpuzzelreeks: { $days }
puzzle-next = Volgende puzzel { $when }
puzzle-ended = Die puzzel is voorbij. Hier is die van vandaag.
miss-too-slow = Niet { $played }: AiBot antwoordt met { $answer } en dan win je niet op tijd.
miss-loses = Niet { $played }: AiBot antwoordt met { $answer } en wint.
miss-draws = Niet { $played }: dat wordt gelijkspel.
solution-move = Oplossing: stap { $number } van { $moves }
share-solved = { $name } loste de puzzel op bij poging { $number } van { $tries }!
share-failed = De puzzel was { $name } vandaag de baas.
share-solvers = Hier al opgelost: { $count } · { $names }
share-no-solvers = Hier heeft nog niemand de puzzel opgelost.

name-label = Je naam (max. { $most } tekens)
name-placeholder = Laat leeg om je weergavenaam te gebruiken
name-saved = Naam opgeslagen. Vanaf de volgende zet staat hij bij je borden.
name-too-long =
    { $most ->
        [one] Die naam is te lang. Gebruik maximaal { $most } teken.
       *[other] Die naam is te lang. Gebruik maximaal { $most } tekens.
    }
name-control = In die naam staat een regeleinde of besturingsteken. Laat dat weg.
name-invisible = Die naam zou onzichtbaar zijn. Gebruik minstens één letter, cijfer of symbool.
name-piled-up = Die naam heeft te veel accenten op één letter. Gebruik er minder.

help-vanishing = Bij je vierde teken verdwijnt je oudste, dat tussen (haakjes) staat. Drie op een rij wint. Na 50 zetten is het gelijkspel.
help-ultimate = Negen kleine borden. Het vakje dat je speelt, stuurt je tegenstander naar het bijbehorende bord. Is dat al gewonnen of vol, dan is de keuze vrij. Win drie borden op een rij.
help-commands =
    `/tictactoe` start een potje tegen AiBot. Voeg `opponent` toe om tegen een vriend te spelen.
    `/daily` is de dagpuzzel.
    `/games` vindt je lopende potjes.
    `/score` toont de ranglijst, het seizoen of de kaart van een speler.
    `/forget-me` verwijdert je gegevens.
help-duels =
    Met `/tictactoe opponent` daag je één persoon uit, met `anyone` wie het eerst accepteert.
    Je hebt 2 minuten per zet, of 24 uur met `pace`.
    Is je tegenstander te laat, dan geeft ‘Claim winst’ eerst een waarschuwing.
    Samen op één apparaat? Kies ‘Twee spelers’ onder een bord.
help-managers =
    `/settings` regelt de standaardinstellingen en taal van deze server.
    `/moderate` vergrendelt een naam of verbergt een speler.
    `/arena` start een toernooi met tijdslimiet.
    `/score-export` downloadt de scores.
    `/score-reset` wist ze.
help-stored = Ik bewaar je Discord-ID en namen, je potjes, scores en dagpuzzelreeks, en waar je hebt gespeeld. Ik lees je berichten nooit. `/forget-me` verwijdert je gegevens.
topic-commands = Opdrachten
topic-rules = Regels
topic-duels = Duels
topic-managers = Beheerders
topic-privacy = Privacy
privacy-policy = Privacybeleid
contact = Contact: { $contact }
forget-question = Je namen, scores en potjes in alle servers verwijderen? Lopende duels tellen als opgegeven en tegenstanders houden hun resultaten. Dit kun je niet ongedaan maken.
forget-done = Klaar. Je ID en namen zijn verwijderd.
forget-done-but-restricted = Klaar. Alleen je ID blijft bewaard, waar een beheerder je naam heeft vergrendeld of je in de ranglijst heeft verborgen.
reset-question = Alle scores en ratings in deze server wissen? Dit kun je niet ongedaan maken.
reset-player-question = De scores, ratings en gekozen naam van { $name } in deze server wissen? Dit kun je niet ongedaan maken.
reset-done = Klaar. De scores zijn gewist.
cancelled = Geannuleerd. Er is niets veranderd.

settings-title = Instellingen voor deze server
settings-note = Tik om te wijzigen; het wordt meteen opgeslagen. Het eigen niveau van een speler en de opties van een opdracht gaan voor.
settings-option = { $subject }: { $value }
settings-level = Standaardniveau
settings-variant = Standaardvariant
settings-language = Taal
settings-own-language = ieders eigen taal
settings-names-on = Gekozen namen: aan
settings-names-off = Gekozen namen: uit
settings-games-public = AiBot-potjes: openbaar
settings-games-private = AiBot-potjes: privé
moderate-title = Gekozen namen en beperkingen
moderate-none = Niemand heeft hier een gekozen naam of een beperking.
moderate-chosen = Gekozen naam: { $name }
moderate-no-chosen = Geen gekozen naam.
is-locked = 🔒 Naam vergrendeld
is-hidden = 🙈 Verborgen in ranglijst
export-done = Hier zijn de scores van deze server. Spelers: { $rows }
export-cut = De hele tabel is te groot voor de bestandslimiet van Discord, dus dit zijn de bovenste rijen: { $rows }. Wie de bot host, kan ze allemaal ophalen met `tictactoe export`.
export-no-files = Ik kan hier geen bestanden sturen. Geef me de machtiging ‘Bestanden bijvoegen’ of probeer een ander kanaal.

arena = Arena
arena-ends = Einde: { $when }. Kom en ga wanneer je wilt!
arena-over = De arena is afgelopen.
arena-running = In dit kanaal loopt deze arena al. Stop die om een nieuwe te starten.
arena-no-games = Nog geen potjes uitgespeeld.
arena-unfinished = Lopende potjes tellen nog mee, dus dit kan veranderen.
arena-score = { $points } pt · { $wins }W
arena-rule = Winst is 2 punten, gelijkspel 1. Hetzelfde tweetal telt hooguit { $most } keer.
arena-tie-break = Bij gelijke stand telt wie vaker won, daarna wie de punten het eerst had.
arena-waiting = Je wacht op een tegenstander. Ik ping je zodra het bord klaarstaat.
arena-wait-ends = Einde van je wachttijd: { $when }.
arena-same-opponent = Alleen je vorige tegenstander is vrij. Tik op ‘Spelen’ voor nog een potje samen.
arena-left = Je wacht niet meer.
arena-not-waiting = Je wachtte al niet meer. Heb je een potje, dan vind je het met `/games`.
arena-paired = { $name }, je arenapotje staat klaar!
arena-no-show = Geen eerste zet? De ander kan { $when } door naar een volgend duel.
arena-uncounted =
    { $most ->
        [one] Geen arenapunten: jullie hebben al { $most } potje tegen elkaar gespeeld.
       *[other] Geen arenapunten: jullie hebben al { $most } potjes tegen elkaar gespeeld.
    }
arena-gains = Arenapunten: { $gains }

busy = Ik heb het even druk. Probeer het zo nog eens.
fault = Sorry, er ging bij mij iets mis. Je potje is veilig, dus probeer het nog eens.
answer-follows = ⏳ Momentje. Komt er geen antwoord, probeer het dan nog eens.
thread-closed = Deze thread is vergrendeld of gearchiveerd, dus ik kan dat hier niet tonen. Er is niets verloren: heropen de thread om verder te gaan.
illegal-game-over = Het potje is afgelopen.
illegal-taken = Dat vakje is bezet.
illegal-closed-board = Dat bord is al gewonnen of vol.
illegal-off-board = Zetten zijn genummerd van 0 tot en met { $last }.
illegal-wrong-board = Deze zet moet op een ander bord: { $board }.
refusal-game-gone = Dat potje is er niet meer. Start een nieuw potje met `/tictactoe`.
refusal-not-your-game = Dat potje is van iemand anders. Start er zelf een met `/tictactoe`.
refusal-not-your-duel = Dat duel is tussen twee anderen. Start er zelf een met `/tictactoe`.
refusal-not-your-turn = Je bent nog niet aan de beurt.
refusal-own-turn = Jij bent aan de beurt, dus er valt niets te claimen.
refusal-too-early =
    { $seconds ->
        [one] Nog niet: je tegenstander heeft nog { $seconds } seconde.
       *[other] Nog niet: je tegenstander heeft nog { $seconds } seconden.
    }
refusal-too-early-minutes =
    { $minutes ->
        [one] Nog niet: je tegenstander heeft nog { $minutes } minuut.
       *[other] Nog niet: je tegenstander heeft nog { $minutes } minuten.
    }
refusal-too-early-hours = Nog niet: je tegenstander heeft nog { $hours } uur.
refusal-claim-elsewhere = Claim de winst in { $channel }, waar je tegenstander de waarschuwing ziet. Met `/games` haal je het bord daarheen.
refusal-still-warning = Nog niet: de waarschuwing is onderweg. Verschijnt die niet, probeer het dan zo nog eens.
refusal-not-your-question = Die vraag is voor iemand anders.
refusal-pace-without-duel = `pace` is voor duels. Voeg `opponent` of `anyone` toe.
refusal-period-with-filter = Een seizoen is één ranglijst voor alle potjes en spelers. Gebruik `period` zonder andere opties.
refusal-opponent-not-here = Die persoon zit niet in deze server, dus uitdagen kan hier niet.
refusal-no-hint = Hints zijn voor lopende potjes tegen AiBot.
refusal-no-review = Je kunt een potje terugkijken zodra het is afgelopen.
refusal-opponent-gone = Je tegenstander is vertrokken. Start een nieuw potje met `/tictactoe`.
refusal-not-your-challenge = Dat is voor de spelers van deze uitdaging. Start er zelf een met `/tictactoe`.
refusal-own-challenge = Dat is je eigen uitdaging. Iemand anders moet die accepteren.
refusal-challenge-closed = Iemand anders was je voor. Start zelf een uitdaging met `/tictactoe`.
refusal-already-duelling = Jullie hebben hier al een duel. Met `/tictactoe opponent` haal je het bord terug.
refusal-challenged-self = Je kunt jezelf niet uitdagen. Kies ‘Twee spelers’ onder een bord om beide kanten te spelen.
refusal-challenged-bot = Andere bots kunnen niet meespelen. Kies een persoon, of laat `opponent` weg om tegen mij te spelen.
refusal-opponent-and-anyone = Gebruik `opponent` of `anyone`, niet allebei.
refusal-level-in-duel = `difficulty` is voor potjes tegen AiBot. Laat het weg om tegen een mens te spelen.
refusal-bot-first-in-duel = AiBot speelt niet mee in een duel. Kies bij `first` ‘Ik’, ‘Mijn tegenstander’ of ‘Willekeurig’.
refusal-nobody-here = Alleen jij en ik zien deze chat. Start een duel in een server of groep.
refusal-hidden-board = Discord zou het bord hier alleen aan jou tonen. Vraag een beheerder om mij aan de server toe te voegen, of speel in een privébericht.
refusal-opponent-cannot-see = Die persoon kan dit kanaal niet zien. Probeer het in een kanaal dat jullie allebei zien.
refusal-not-a-manager = Daarvoor heb je in een server de machtiging ‘Server beheren’ nodig.
refusal-name-locked = Een beheerder van deze server heeft je naam vergrendeld, dus je kunt er hier geen kiezen.
refusal-names-off = Gekozen namen staan uit in deze server.
refusal-arena-gone = Die arena is er niet meer.
refusal-unknown = Sorry, die ken ik niet. Begin opnieuw met `/tictactoe`.

terminal-your-name = Hoe heet je?
terminal-name-of = Naam voor { $player }:
terminal-quit = Stoppen
terminal-type-cell = Typ het nummer van een vrij vakje, 1 t/m 9, of een van de letters hierboven.
terminal-type-board-and-cell = Typ een bord en een vakje, elk 1 t/m 9, rij voor rij. Bijvoorbeeld: 5 3
terminal-game-over = Het potje is afgelopen. Typ een van de letters hierboven.
terminal-confirm-hint = Typ nog eens h voor de hint, of druk op Enter om door te spelen:
terminal-review-keys = Enter Volgende · b Vorige · q Klaar >
terminal-solution-keys = Oplossing: Enter Volgende · q Klaar >
terminal-no-games-yet = Nog geen potjes uitgespeeld. Start er een met: tictactoe play
analysis =
    { $mark } is aan zet.
    Geldige zetten: { $legal }
    Beste zet: { $best }
analysis-illegal = Zet { $number } ({ $typed }) is ongeldig. { $why }
