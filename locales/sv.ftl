# Model-translated from en.ftl, which has the notes for translators.

command-tictactoe = Spela tre i rad mot AiBot eller en vän
command-score = Visa topplistan eller en spelares kort
command-daily = Lös dagens pussel
command-games = Visa dina pågående matcher och utmaningar
command-help = Så spelar du, och vad som sparas om dig
command-forget-me = Radera dina namn och resultat på alla servrar
command-score-reset = Nollställ serverns eller en spelares resultat
command-score-export = Ladda ner serverns resultat som kalkylblad
command-settings = Ändra serverns standardval och språk
command-moderate = Lås en spelares namn eller dölj spelaren på topplistan
command-arena = Starta en turnering på tid i den här kanalen
option-difficulty = Hur bra AiBot spelar
option-first = Vem som börjar, som X
option-variant = Vilken variant som spelas
option-opponent = Utmana den här personen
option-anyone = Utmana den som accepterar först
option-pace = Hur lång tid varje drag får ta i en duell
option-against = Visa rating mot människor eller resultat på en viss nivå
option-player = Visa den här spelarens kort
option-score-variant = Räkna bara den här varianten
option-period = Ranka efter en månads säsongspoäng
option-reset-player = Nollställ bara den här spelarens resultat och valda namn
option-moderate-player = Välj en spelare
option-minutes = Längd i minuter (standard: 20)
option-arena-variant = Vilken variant som spelas (standard: Försvinnande)
first-me = Jag
first-bot = AiBot
first-opponent = Motståndaren
first-random = Slumpa
pace-live = Live: 2 minuter per drag
pace-relaxed = Lugnt: 24 timmar per drag
period-all-time = Totalt
period-month = Denna månad
period-last-month = Förra månaden

language-name = Svenska
bot-name = AiBot
first-player = Spelare 1
second-player = Spelare 2
forgotten-player = Tidigare spelare
people = Människor
two-players = Två spelare
relaxed = Lugnt
variant-classic = Klassisk
variant-vanishing = Försvinnande
variant-ultimate = Ultimat
level-easy = Lätt
level-medium = Medel
level-hard = Svår
level-unbeatable = Oslagbar
level-master = Mästare
level-top = Toppnivå
cell-1 = uppe till vänster
cell-2 = uppe i mitten
cell-3 = uppe till höger
cell-4 = i mitten till vänster
cell-5 = i mitten
cell-6 = i mitten till höger
cell-7 = nere till vänster
cell-8 = nere i mitten
cell-9 = nere till höger
square = { $cell } ({ $number })
square-ultimate = bräde { $board }, ruta { $number }

restart = Börja om
restart-as-loss = Börja om (räknas som förlust)
new-game = Ny match
change-name = Byt namn
hint-button = Tips
show-hint = Visa tips
review = Analys
other-board = Annat bräde
level-menu = Nivå
accept = Acceptera
decline = Avböj
withdraw = Dra tillbaka
resign = Ge upp
claim-win = Kräv vinst
rematch = Returmatch
previous = Föregående
next = Nästa
first = Första
last = Sista
to-the-mistake = Till misstaget
more = Mer
challenge-anyone-button = Öppen utmaning
challenge-friend = Utmana en vän
daily-puzzle = Dagens pussel
try-again = Försök igen
solution = Lösning
share = Dela
export-first = Exportera först
lock-name = Lås namn
unlock-name = Lås upp namn
hide = Dölj på topplistan
unhide = Visa på topplistan
reset-scores = Nollställ resultat
play = Spela
standings = Ställning
end-arena = Avsluta arena
next-opponent = Ny motståndare
leave = Lämna kön
delete = Radera
reset = Nollställ
cancel = Avbryt
resign-yes = Ja, ge upp
restart-yes = Ja, börja om
challenge-back = Utmana tillbaka
show-board = Visa brädet
pings-turn-off = Stäng av ping
pings-turn-on = Slå på ping

versus = { $host } ({ $host_mark }) mot { $guest } ({ $guest_mark })
round = Omgång { $number }
rule-classic = Tre i rad vinner.
rule-vanishing = Du behåller bara tre pjäser. Den inom (parentes) försvinner härnäst.
rule-ultimate = Vinn tre bräden i rad. Din ruta avgör motståndarens bräde.
running-score = Ställning: { $host } { $wins } · { $guest } { $losses } · Oavgjort { $draws }
series-score = Serie: { $host } { $wins } · { $guest } { $losses } · Oavgjort { $draws }
options-ignored = Den här matchen pågår fortfarande. Spela klart den, så kan du göra andra val.
not-scored = Den här matchen räknas inte.
hint-taken = Tips använt: vinst eller oavgjort räknas inte.
next-game = Nästa match: { $level }
last-move = { $name } spelade { $square }.
turn = Din tur, { $name } ({ $mark })
moves-left = { $moves } drag kvar tills det blir oavgjort.
pick-cell = Välj en ruta på det här brädet: { $board }.
pick-board = Fritt val: välj ett öppet bräde.
won = { $winner } vinner!
won-by-resignation = { $loser } gav upp. { $winner } vinner!
won-on-time = Tiden tog slut för { $loser }. { $winner } vinner!
draw = Det blev oavgjort.
no-result = Matchen slutade i förtid och har därför inget resultat.
best-possible = Det är bästa möjliga resultat mot Oslagbar!
winnable = Vill du ha chans att vinna? Prova en lättare nivå eller dagens pussel.
season-gains = Säsongspoäng: { $gains }
season-no-gain = Inga nya säsongspoäng: bara dagens bästa resultat mot varje motståndare räknas.
more-title = Vad vill du göra nu?

challenge = { $guest }, { $host } utmanar dig på tre i rad!
challenge-anyone = { $host } vill spela tre i rad. Vem är på?
host-moves-first = { $host } börjar.
guest-moves-first = { $host } låter motståndaren börja.
challenge-expires = Deadline för svar: { $when }
challenge-declined = Utmaningen från { $host } avböjdes.
challenge-withdrawn = { $host } drog tillbaka utmaningen.
challenge-expired = Utmaningen från { $host } har gått ut.
move-deadline = Deadline för draget: { $when }
rating-changes = Rating: { $host } { $host_change } · { $guest } { $guest_change }
wants-rematch = { $name } vill ha en returmatch.
uncounted = Den här duellen räknas inte: ni två har nått dagens gräns på { $most }.
uncounted-hidden = Den här duellen räknas inte: en av er är inte med på topplistan här.
last-chance = { $name }, sista chansen att göra ditt drag! Deadline: { $when }.
turn-ping = { $name }, det är din tur mot { $opponent }.
resign-question = { $name }, vill du ge upp?
restart-question = Börja om? Matchen räknas då som en förlust.
pings-stopped = Du får inga fler ping om din tur på den här servern, bara en sista varning. Slå på dem igen med `/games`.

games-title = Dina matcher
games-none = Du har inget på gång. Starta en match med `/tictactoe`.
games-bring = Tryck på ett nummer för att hämta hit matchen.
games-anyone = Vem som helst
games-your-turn = Din tur
games-their-turn = Motståndarens tur
games-challenged = Utmanar dig
games-challenging = Inte accepterad än
games-due = deadline { $when }

hint-warning = Med ett tips räknas inte vinst eller oavgjort i den här matchen. En förlust räknas ändå.
hint-declined = Inget tips använt.
hint = Bästa draget: { $square }
reason-wins = Det vinner matchen.
reason-blocks = Det blockerar tre i rad.
reason-forks = Det skapar en gaffel: två vägar till vinst på en gång.
reason-forces-win = Det leder till en vinst som inte går att stoppa.
reason-stops-fork = Det stoppar en gaffel: två hot på en gång.
reason-holds-draw = Det räcker till oavgjort.
reason-delays-loss = Nu förlorar du mot perfekt spel, men det här håller längst.
reason-takes-board = Det vinner det brädet.
reason-blocks-board = Det blockerar tre i rad på det brädet.
reason-looks-best = Det verkar starkast, såvitt jag kan se.
lesson = { $mark } tappade matchen i drag { $number }: { $played }. Räddningen var { $better }.
lesson-estimate = { $mark } tappade nog matchen i drag { $number }: { $played }. Bättre: { $better }.
lesson-from-the-start = Inget drag hade kunnat rädda { $mark }: den öppningen vinner med perfekt spel.
lesson-gradual = Inget enskilt drag sticker ut: { $mark } tappade matchen lite i taget.
review-move = Drag { $number } av { $moves }
review-better = Bättre: { $square }.
review-estimate = I Ultimat är omdömena bara uppskattningar.
verdict-wins = Det vinner matchen.
verdict-keeps-win = Bra: vinsten är fortfarande säker.
verdict-holds-draw = Bra: det räcker till oavgjort.
verdict-already-lost = Mot perfekt spel var matchen redan förlorad.
verdict-misses-win = En miss: en säker vinst går förlorad.
verdict-loses = Ett misstag: det förlorar mot perfekt spel.
verdict-looks-good = Det ser bra ut.
verdict-looks-doubtful = Det ser tveksamt ut.
verdict-looks-bad = Det ser ut som ett misstag.

alt-start = Ultimat tre i rad. Bräden och rutor är numrerade från 1 till 9, rad för rad.
alt-last-move = Senaste draget: { $square }.
alt-playable = Öppna bräden för nästa drag: { $boards }.
alt-won = Bräde { $board }: vunnet av { $mark }.
alt-board = Bräde { $board }: { $marks }.

leaderboard = Topplista
tally = { $wins }v { $draws }o { $losses }f
ranked-by-wins = Rankas efter vinster (v), sedan oavgjorda (o), sedan minst antal förluster (f).
ranked-by-rating = Rankas efter Elo-rating från dueller. Alla börjar på 1000.
season = Säsong { $month }
champion = 🏆 Förra månadens vinnare: { $names }
season-was-empty = Ingen tog poäng den månaden.
season-rule = Varje dag får du poäng för ditt bästa resultat per variant och motståndare. Oavgjort ger hälften.
season-points-rule = Vinst: Lätt { $easy } · Medel { $medium } · Svår { $hard } · Toppnivå { $top } · Människa { $person } · Pussel { $puzzle }
no-games-yet = Ingen här än. Spela `/tictactoe` och bli först!
no-duels-yet = Inga dueller än. Utmana någon med `/tictactoe opponent`.
card-empty = Inga avslutade matcher än.
card-rank = Plats { $rank } · { $tally }
card-rating = Rating ({ $variant }): { $rating }
card-no-rating = Rating: inga dueller än
card-streak = Vinstsvit: { $streak } · Rekord: { $best }
card-against = mot { $opponent }: { $tally }
card-head-to-head = Inbördes möten med { $name }: { $tally }
card-season = Säsongspoäng denna månad: { $points }
card-titles = 🏆 Säsongstitlar: { $titles }
card-arena-titles = 🏆 Arenatitlar: { $titles }
card-hidden = Inte med på serverns topplista.

puzzle-task = X börjar och vinner på { $moves } drag
puzzle-ages = Äldst först: X på { $x } · O på { $o }
puzzle-tries = Försök kvar: { $left } av { $tries }
puzzle-right = Rätt! AiBot svarade { $square }.
puzzle-solved = Löst!
puzzle-failed = Inga försök kvar i dag.
puzzle-streak = Pusselsvit: { $days }
puzzle-next = Nästa pussel { $when }
puzzle-ended = Det pusslet har gått ut. Här är dagens.
miss-too-slow = Inte { $played }: AiBot svarar { $answer }, och du hinner inte vinna.
miss-loses = Inte { $played }: AiBot svarar { $answer } och vinner.
miss-draws = Inte { $played }: det slutar oavgjort.
solution-move = Lösning: steg { $number } av { $moves }
share-solved = { $name } löste det på försök { $number } av { $tries }!
share-failed = { $name } gick bet på det i dag.
share-solvers = Löst här hittills: { $count } · { $names }
share-no-solvers = Ingen här har löst det än.

name-label = Ditt namn (högst { $most } tecken)
name-placeholder = Lämna tomt för att använda ditt visningsnamn
name-saved = Namnet har sparats. Det visas på dina bräden från nästa drag.
name-too-long = Namnet är för långt. Använd högst { $most } tecken.
name-control = Namnet innehåller en radbrytning eller ett styrtecken. Prova utan.
name-invisible = Namnet skulle bli osynligt. Använd minst en bokstav, siffra eller symbol.
name-piled-up = Namnet har för många accenter på en bokstav. Använd färre.

help-vanishing = Din fjärde pjäs tar bort din äldsta, som visas inom (parentes). Tre i rad vinner. Efter 50 drag blir det oavgjort.
help-ultimate = Nio små bräden. Rutan du spelar skickar motståndaren till motsvarande bräde. Om det är vunnet eller fullt blir det fritt val. Vinn tre bräden i rad.
help-commands =
    `/tictactoe` startar en match mot AiBot. Lägg till `opponent` för att möta en vän.
    `/daily` är dagens pussel.
    `/games` hittar dina pågående matcher.
    `/score` visar topplistan, säsongen eller en spelares kort.
    `/forget-me` raderar dina uppgifter.
help-duels =
    `/tictactoe opponent` utmanar en person, och `anyone` den som accepterar först.
    Varje drag får ta 2 minuter, eller 24 timmar med `pace`.
    Om motståndaren är sen skickar ”Kräv vinst” först en varning.
    Vill ni dela på en enhet? Välj ”Två spelare” under ett bräde.
help-managers =
    `/settings` ställer in serverns standardval och språk.
    `/moderate` låser ett namn eller döljer en spelare.
    `/arena` startar en turnering på tid.
    `/score-export` laddar ner resultaten.
    `/score-reset` nollställer dem.
help-stored = Jag sparar ditt Discord-id och dina namn, dina matcher och resultat, din pusselsvit och var du har spelat. Jag läser aldrig dina meddelanden. `/forget-me` raderar dina uppgifter.
topic-commands = Kommandon
topic-rules = Regler
topic-duels = Dueller
topic-managers = Admin
topic-privacy = Integritet
privacy-policy = Integritetspolicy
contact = Kontakt: { $contact }
forget-question = Vill du radera dina namn, resultat och matcher på alla servrar? Pågående dueller räknas som att du gav upp, och motståndarna behåller sina resultat. Det går inte att ångra.
forget-done = Klart. Ditt id och dina namn har raderats.
forget-done-but-restricted = Klart. Bara ditt id finns kvar, där en admin har låst ditt namn eller dolt dig på topplistan.
reset-question = Vill du nollställa alla resultat och all rating på den här servern? Det går inte att ångra.
reset-player-question = Vill du nollställa resultat, rating och valt namn för { $name } på den här servern? Det går inte att ångra.
reset-done = Klart. Resultaten är nollställda.
cancelled = Avbrutet. Inget har ändrats.

settings-title = Inställningar för den här servern
settings-note = Tryck för att ändra. Det sparas direkt. Spelarens egen nivå och val i ett kommando går före.
settings-option = { $subject }: { $value }
settings-level = Standardnivå
settings-variant = Standardvariant
settings-language = Språk
settings-own-language = varje spelares eget
settings-names-on = Valda namn: på
settings-names-off = Valda namn: av
settings-games-public = AiBot-matcher: offentliga
settings-games-private = AiBot-matcher: privata
moderate-title = Valda namn och begränsningar
moderate-none = Ingen här har ett valt namn eller en begränsning.
moderate-chosen = Valt namn: { $name }
moderate-no-chosen = Inget valt namn.
is-locked = 🔒 Namnet är låst
is-hidden = 🙈 Dold på topplistan
export-done = Här är serverns resultat. Spelare: { $rows }
export-cut = Hela tabellen överskrider Discords filgräns, så här är de översta raderna: { $rows }. Den som driver botten kan hämta alla med `tictactoe export`.
export-no-files = Jag kan inte skicka filer här. Ge mig behörigheten ”Bifoga filer” eller prova en annan kanal.

arena = Arena
arena-ends = Sluttid: { $when }. Kom och gå som du vill!
arena-over = Arenan är slut.
arena-running = Kanalen har redan den här arenan. Avsluta den för att starta en ny.
arena-no-games = Inga avslutade matcher än.
arena-unfinished = Pågående matcher räknas också, så ställningen kan ändras.
arena-score = { $points } p · { $wins }v
arena-rule =
    { $most ->
        [one] Vinst ger 2 poäng och oavgjort 1. Samma par räknas högst { $most } gång.
       *[other] Vinst ger 2 poäng och oavgjort 1. Samma par räknas högst { $most } gånger.
    }
arena-tie-break = Vid lika poäng avgör flest vinster, och sedan vem som nådde dit först.
arena-waiting = Du väntar på en motståndare. Jag pingar dig när brädet är klart.
arena-wait-ends = Deadline för din köplats: { $when }.
arena-same-opponent = Bara din förra motståndare är ledig. Tryck på ”Spela” om ni vill mötas igen.
arena-left = Du har lämnat kön.
arena-not-waiting = Du hade redan lämnat kön. Har du en match på gång hittar du den med `/games`.
arena-paired = { $name }, din arenamatch kan börja!
arena-no-show = Inget första drag? Den andra spelaren kan få en ny motståndare { $when }.
arena-uncounted =
    { $most ->
        [one] Inga arenapoäng: ni två har nått gränsen på { $most } match.
       *[other] Inga arenapoäng: ni två har nått gränsen på { $most } matcher.
    }
arena-gains = Arenapoäng: { $gains }

busy = Jag är lite upptagen. Försök igen om en stund.
fault = Tyvärr gick något fel hos mig. Din match finns kvar, så försök igen.
answer-follows = ⏳ Ett ögonblick. Försök igen om det inte kommer något svar.
thread-closed = Tråden är låst eller arkiverad, så här kan jag inte visa det. Inget har gått förlorat: öppna tråden igen för att fortsätta.
illegal-game-over = Matchen är slut.
illegal-taken = Den rutan är upptagen.
illegal-closed-board = Det brädet är redan vunnet eller fullt.
illegal-off-board = Dragen är numrerade från 0 till { $last }.
illegal-wrong-board = Draget måste göras på ett annat bräde: { $board }.
refusal-game-gone = Den matchen finns inte längre. Starta en ny med `/tictactoe`.
refusal-not-your-game = Det är någon annans match. Starta en egen med `/tictactoe`.
refusal-not-your-duel = Den duellen är mellan två andra. Starta en egen med `/tictactoe`.
refusal-not-your-turn = Det är inte din tur än.
refusal-own-turn = Det är din tur, så du kan inte kräva vinst.
refusal-too-early =
    { $seconds ->
        [one] Inte än: motståndaren har { $seconds } sekund kvar.
       *[other] Inte än: motståndaren har { $seconds } sekunder kvar.
    }
refusal-too-early-minutes =
    { $minutes ->
        [one] Inte än: motståndaren har { $minutes } minut kvar.
       *[other] Inte än: motståndaren har { $minutes } minuter kvar.
    }
refusal-too-early-hours =
    { $hours ->
        [one] Inte än: motståndaren har { $hours } timme kvar.
       *[other] Inte än: motståndaren har { $hours } timmar kvar.
    }
refusal-claim-elsewhere = Kräv vinsten i { $channel }, där motståndaren ser varningen. `/games` hämtar dit brädet.
refusal-still-warning = Inte än: varningen är på väg. Om den inte dyker upp, försök igen om en stund.
refusal-not-your-question = Den frågan är till någon annan.
refusal-pace-without-duel = `pace` är till för dueller. Lägg till `opponent` eller `anyone`.
refusal-period-with-filter = En säsong är en enda tabell för alla matcher och spelare. Använd `period` utan andra val.
refusal-opponent-not-here = Personen är inte med på servern och kan inte utmanas här.
refusal-no-hint = Tips finns bara i pågående matcher mot AiBot.
refusal-no-review = Du kan analysera en match när den är slut.
refusal-opponent-gone = Din motståndare har gått. Starta en ny match med `/tictactoe`.
refusal-not-your-challenge = Det är bara för dem som är med i utmaningen. Starta en egen med `/tictactoe`.
refusal-own-challenge = Det är din egen utmaning. Någon annan måste acceptera den.
refusal-challenge-closed = Någon annan hann före. Starta en egen utmaning med `/tictactoe`.
refusal-already-duelling = Ni två har redan en duell här. `/tictactoe opponent` tar fram brädet igen.
refusal-challenged-self = Du kan inte utmana dig själv. Välj ”Två spelare” under ett bräde för att spela båda sidor.
refusal-challenged-bot = Andra bottar kan inte spela. Välj en person, eller utelämna `opponent` för att möta mig.
refusal-opponent-and-anyone = Använd `opponent` eller `anyone`, inte båda.
refusal-level-in-duel = `difficulty` är till för matcher mot AiBot. Utelämna det för att möta en person.
refusal-bot-first-in-duel = AiBot är inte med i en duell. Välj ”Jag”, ”Motståndaren” eller ”Slumpa” under `first`.
refusal-nobody-here = Bara du och jag ser den här chatten. Starta en duell på en server eller i en grupp.
refusal-hidden-board = Här skulle Discord bara visa brädet för dig. Be en admin lägga till mig på servern, eller spela i ett direktmeddelande.
refusal-opponent-cannot-see = Personen kan inte se den här kanalen. Skicka utmaningen i en kanal som ni båda ser.
refusal-not-a-manager = Det går bara på en server där du har behörigheten ”Hantera server”.
refusal-name-locked = En admin på den här servern har låst ditt namn, så du kan inte välja något här.
refusal-names-off = Valda namn är avstängda på den här servern.
refusal-arena-gone = Den arenan finns inte längre.
refusal-unknown = Det där känner jag tyvärr inte igen. Börja på nytt med `/tictactoe`.

terminal-your-name = Vad heter du?
terminal-name-of = Namn på { $player }:
terminal-quit = Avsluta
terminal-type-cell = Skriv numret på en ledig ruta, 1 till 9, eller en av bokstäverna ovan.
terminal-type-board-and-cell = Skriv ett bräde och en ruta, båda 1 till 9 rad för rad, till exempel: 5 3
terminal-game-over = Matchen är slut. Skriv en av bokstäverna ovan.
terminal-confirm-hint = Skriv h igen för att få tipset, eller tryck på Enter för att spela vidare:
terminal-review-keys = Enter Nästa · b Föregående · q Klar >
terminal-solution-keys = Lösning: Enter Nästa · q Klar >
terminal-no-games-yet = Inga avslutade matcher än. Starta en med: tictactoe play
analysis =
    { $mark } är vid draget.
    Tillåtna drag: { $legal }
    Bästa draget: { $best }
analysis-illegal = Drag { $number } ({ $typed }) är otillåtet. { $why }
