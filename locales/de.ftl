# Model-translated from en.ftl, which has the notes for translators.

command-tictactoe = Spiel Tic-Tac-Toe gegen AiBot oder Freunde
command-score = Zeig die Rangliste oder die Statistik einer Person
command-help = Wie man spielt und was über dich gespeichert wird
command-forget-me = Lösch deine Namen und Ergebnisse auf allen Servern
command-score-reset = Setz die Ergebnisse dieses Servers oder einer Person zurück
option-difficulty = Wie gut AiBot spielt
option-first = Wer als X anfängt
option-variant = Welche Variante gespielt wird
option-opponent = Diese Person herausfordern
option-anyone = Alle herausfordern: Wer zuerst annimmt, spielt
option-against = Wertungen gegen Menschen oder Ergebnisse auf einer Stufe zeigen
option-player = Die Statistik dieser Person zeigen
option-score-variant = Nur diese Variante zählen
option-reset-player = Nur die Ergebnisse und den gewählten Namen dieser Person löschen
first-me = Ich
first-bot = AiBot
first-opponent = Mein Gegner
first-random = Zufall

language-name = Deutsch
bot-name = AiBot
first-player = Spieler 1
second-player = Spieler 2
forgotten-player = Ex-Spieler
people = Menschen
two-players = Zu zweit
variant-classic = Klassisch
variant-vanishing = Flüchtig
variant-ultimate = Ultimate
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-unbeatable = Unschlagbar
level-master = Meister
level-top = Höchste Stufe
cell-1 = oben links
cell-2 = oben Mitte
cell-3 = oben rechts
cell-4 = Mitte links
cell-5 = Mitte
cell-6 = Mitte rechts
cell-7 = unten links
cell-8 = unten Mitte
cell-9 = unten rechts
square = { $cell } ({ $number })
square-ultimate = Brett { $board }, Feld { $number }

restart = Neustart
restart-as-loss = Neustart (zählt als Niederlage)
new-game = Neues Spiel
change-name = Namen ändern
hint-button = Tipp
show-hint = Tipp zeigen
review = Analyse
other-board = Zur Brettwahl
level-menu = Stufe
accept = Annehmen
decline = Ablehnen
withdraw = Zurückziehen
resign = Aufgeben
claim-win = Sieg fordern
rematch = Revanche
previous = Zurück
next = Weiter
delete = Löschen
reset = Zurücksetzen
cancel = Abbrechen

versus = { $host } ({ $host_mark }) gegen { $guest } ({ $guest_mark })
round = Runde { $number }
rule-classic = Drei in einer Reihe gewinnen.
rule-vanishing = Dir bleiben nur drei Zeichen. Das in (Klammern) verschwindet als Nächstes.
rule-ultimate = Gewinne drei Bretter in einer Reihe. Dein Feld bestimmt das Brett deines Gegners.
running-score = Stand: { $host } { $wins } · { $guest } { $losses } · Remis { $draws }
series-score = Serie: { $host } { $wins } · { $guest } { $losses } · Remis { $draws }
options-ignored = Dieses Spiel läuft noch. Beende es, um mit anderen Optionen zu spielen.
not-scored = Dieses Spiel zählt nicht.
hint-taken = Tipp genutzt: Sieg oder Remis zählt nicht.
next-game = Nächstes Spiel: { $level }
last-move = { $name } hat gesetzt: { $square }.
turn = Du bist dran, { $name } ({ $mark })
moves-left =
    { $moves ->
        [one] Noch { $moves } Zug bis zum Remis.
       *[other] Noch { $moves } Züge bis zum Remis.
    }
pick-cell = Wähl ein Feld auf diesem Brett: { $board }.
pick-board = Freie Wahl: Nimm ein beliebiges offenes Brett.
won = { $winner } gewinnt!
won-by-resignation = { $loser } hat aufgegeben. { $winner } gewinnt!
won-on-time = Für { $loser } ist die Zeit um. { $winner } gewinnt!
draw = Remis!
no-result = Das Spiel wurde vorzeitig beendet und hat kein Ergebnis.

challenge = { $guest }, { $host } fordert dich zu Tic-Tac-Toe heraus!
challenge-anyone = { $host } will Tic-Tac-Toe spielen. Wer ist dabei?
host-moves-first = { $host } fängt an.
guest-moves-first = { $host } hat den zweiten Zug.
challenge-expires = Frist: { $when }
challenge-declined = Die Herausforderung von { $host } wurde abgelehnt.
challenge-withdrawn = { $host } hat die Herausforderung zurückgezogen.
challenge-expired = Die Herausforderung von { $host } ist abgelaufen.
move-deadline = Zug fällig { $when }
rating-changes = Wertung: { $host } { $host_change } · { $guest } { $guest_change }
wants-rematch = { $name } will eine Revanche.

hint-warning = Mit Tipp zählt ein Sieg oder Remis in diesem Spiel nicht. Eine Niederlage schon.
hint-declined = Kein Tipp genutzt.
hint = Bester Zug: { $square }
reason-wins = Er gewinnt das Spiel.
reason-blocks = Er verhindert drei in einer Reihe.
reason-forks = Er baut eine Zwickmühle: zwei Wege zum Sieg auf einmal.
reason-forces-win = Er führt unaufhaltsam zum Sieg.
reason-stops-fork = Er verhindert eine Zwickmühle: zwei Drohungen auf einmal.
reason-holds-draw = Er hält das Remis.
reason-delays-loss = Gegen perfektes Spiel verlierst du jetzt, aber so hältst du am längsten durch.
reason-takes-board = Er gewinnt dieses Brett.
reason-blocks-board = Er verhindert drei in einer Reihe auf diesem Brett.
reason-looks-best = Er wirkt am stärksten, soweit ich sehe.
lesson = { $mark } hat das Spiel in Zug { $number } verloren: { $played }. Die Rettung wäre gewesen: { $better }.
lesson-estimate = { $mark } hat das Spiel wohl in Zug { $number } verloren: { $played }. Besser: { $better }.
lesson-from-the-start = Kein Zug hätte { $mark } gerettet: Diese Eröffnung gewinnt bei perfektem Spiel.
lesson-gradual = Kein einzelner Zug fällt auf: { $mark } hat das Spiel nach und nach aus der Hand gegeben.
review-move = Zug { $number } von { $moves }
review-better = Besser: { $square }.
review-estimate = Bei Ultimate sind die Urteile Schätzungen.
verdict-wins = Das gewinnt das Spiel.
verdict-keeps-win = Gut: Der Sieg bleibt sicher.
verdict-holds-draw = Gut: Das hält das Remis.
verdict-already-lost = Gegen perfektes Spiel war schon nichts mehr zu retten.
verdict-misses-win = Ein Patzer: Das verschenkt einen sicheren Sieg.
verdict-loses = Ein Fehler: Das verliert gegen perfektes Spiel.
verdict-looks-good = Sieht gut aus.
verdict-looks-doubtful = Sieht fragwürdig aus.
verdict-looks-bad = Sieht nach einem Fehler aus.

alt-start = Ultimate Tic-Tac-Toe. Bretter und Felder zeilenweise von 1 bis 9 nummeriert.
alt-last-move = Letzter Zug: { $square }.
alt-playable = Offen für den nächsten Zug: { $boards }.
alt-won = Brett { $board }: Sieg für { $mark }.
alt-board = Brett { $board }: { $marks }.

leaderboard = Rangliste
tally = { $wins }S { $draws }R { $losses }N
ranked-by-wins = Sortiert nach Siegen (S), dann Remis (R), dann den wenigsten Niederlagen (N).
ranked-by-rating = Sortiert nach Elo-Wertung aus Duellen. Alle starten bei 1000.
no-games-yet = Noch niemand hier. Mach mit `/tictactoe` den Anfang!
no-duels-yet = Noch keine Duelle. Fordere jemanden mit `/tictactoe opponent` heraus.
card-empty = Noch keine beendeten Spiele.
card-rank = Platz { $rank } · { $tally }
card-rating = Wertung ({ $variant }): { $rating }
card-streak = Siegesserie: { $streak } · Rekord: { $best }
card-against = vs. { $opponent }: { $tally }
card-head-to-head = Direkter Vergleich mit { $name }: { $tally }

name-label = Dein Name (bis zu { $most } Zeichen)
name-placeholder = Leer lassen, um deinen Anzeigenamen zu verwenden
name-saved = Name gespeichert. Ab dem nächsten Zug steht er über deinen Brettern.
name-too-long = Der Name ist zu lang. Nimm höchstens { $most } Zeichen.
name-control = Der Name enthält einen Zeilenumbruch oder ein Steuerzeichen. Lass das bitte weg.
name-invisible = Der Name wäre unsichtbar. Nimm mindestens einen Buchstaben, eine Ziffer oder ein Symbol.
name-piled-up = Der Name stapelt zu viele Akzente auf einem Buchstaben. Nimm bitte weniger.

help-vanishing = Dein viertes Zeichen entfernt dein ältestes, das in (Klammern) steht. Drei in einer Reihe gewinnen. Nach 50 Zügen ist es remis.
help-ultimate = Neun kleine Bretter. Dein Feld schickt deinen Gegner auf das entsprechende Brett; ist es gewonnen oder voll, gilt freie Wahl. Gewinne drei Bretter in einer Reihe.
forget-question = Deine Namen, Ergebnisse und Spiele auf allen Servern löschen? Laufende Duelle gelten als aufgegeben, und deine Gegner behalten ihre Ergebnisse. Das lässt sich nicht rückgängig machen.
forget-done = Erledigt. Deine ID und deine Namen sind gelöscht.
reset-question = Alle Ergebnisse und Wertungen auf diesem Server zurücksetzen? Das lässt sich nicht rückgängig machen.
reset-player-question = Ergebnisse, Wertungen und den gewählten Namen von { $name } auf diesem Server zurücksetzen? Das lässt sich nicht rückgängig machen.
reset-done = Erledigt. Die Ergebnisse sind zurückgesetzt.
cancelled = Abgebrochen. Alles bleibt, wie es war.

busy = Ich habe gerade viel zu tun. Versuch es gleich noch mal.
fault = Sorry, bei mir ist etwas schiefgelaufen. Dein Spiel ist noch da, versuch es bitte noch mal.
answer-follows = ⏳ Einen Moment. Kommt keine Antwort, versuch es bitte noch einmal.
thread-closed = Dieser Thread ist gesperrt oder archiviert, daher kann ich das hier nicht zeigen. Dein Spiel ist gespeichert: Öffne den Thread wieder, um weiterzuspielen.
illegal-game-over = Das Spiel ist vorbei.
illegal-taken = Das Feld ist besetzt.
illegal-closed-board = Das Brett ist schon gewonnen oder voll.
illegal-off-board = Züge sind von 0 bis { $last } nummeriert.
illegal-wrong-board = Dieser Zug muss auf ein anderes Brett: { $board }.
refusal-game-gone = Das Spiel gibt es nicht mehr. Starte ein neues mit `/tictactoe`.
refusal-not-your-game = Das Spiel gehört jemand anderem. Starte dein eigenes mit `/tictactoe`.
refusal-not-your-duel = Hier duellieren sich zwei andere. Starte dein eigenes Duell mit `/tictactoe`.
refusal-not-your-turn = Du bist noch nicht dran.
refusal-own-turn = Du bist dran, also kannst du keinen Sieg fordern.
refusal-too-early =
    { $seconds ->
        [one] Noch nicht: Dein Gegner hat noch { $seconds } Sekunde.
       *[other] Noch nicht: Dein Gegner hat noch { $seconds } Sekunden.
    }
refusal-no-hint = Tipps gibt es nur in laufenden Spielen gegen AiBot.
refusal-no-review = Die Analyse gibt es, sobald das Spiel vorbei ist.
refusal-opponent-gone = Dein Gegner ist weg. Starte ein neues Spiel mit `/tictactoe`.
refusal-not-your-challenge = Das ist nur für die Beteiligten dieser Herausforderung. Starte deine eigene mit `/tictactoe`.
refusal-own-challenge = Das ist deine eigene Herausforderung. Jemand anderes muss sie annehmen.
refusal-challenge-closed = Da war jemand schneller. Starte dein eigenes Spiel mit `/tictactoe`.
refusal-already-duelling = Ihr zwei habt hier schon ein Duell. `/tictactoe opponent` holt das Brett zurück.
refusal-challenged-self = Du kannst dich nicht selbst herausfordern. Wähl unter einem Brett „Zu zweit“, um beide Seiten zu spielen.
refusal-challenged-bot = Andere Bots können nicht mitspielen. Wähl einen Menschen oder lass `opponent` weg, um gegen mich zu spielen.
refusal-opponent-and-anyone = Nimm `opponent` oder `anyone`, nicht beides.
refusal-level-in-duel = `difficulty` gilt für Spiele gegen AiBot. Lass es weg, um gegen einen Menschen zu spielen.
refusal-bot-first-in-duel = AiBot spielt im Duell nicht mit. Wähl bei `first` „Ich“, „Mein Gegner“ oder „Zufall“.
refusal-nobody-here = Diesen Chat sehen nur du und ich. Starte ein Duell auf einem Server oder in einer Gruppe.
refusal-hidden-board = Discord würde das Brett hier nur dir zeigen. Bitte einen Admin, mich zum Server hinzuzufügen, oder spiel per Direktnachricht.
refusal-opponent-cannot-see = Die Person sieht diesen Kanal nicht. Fordere sie in einem heraus, den sie sehen kann.
refusal-not-a-manager = Dafür brauchst du auf einem Server die Berechtigung „Server verwalten“.
refusal-unknown = Sorry, das kenne ich nicht. Fang mit `/tictactoe` neu an.

terminal-your-name = Wie heißt du?
terminal-name-of = Name für { $player }:
terminal-quit = Beenden
terminal-type-cell = Gib die Nummer eines freien Felds (1 bis 9) oder einen der Buchstaben oben ein.
terminal-type-board-and-cell = Gib Brett und Feld ein, jeweils zeilenweise 1 bis 9, zum Beispiel: 5 3
terminal-game-over = Das Spiel ist vorbei. Gib einen der Buchstaben oben ein.
terminal-confirm-hint = Gib für den Tipp noch mal h ein oder spiel mit Enter weiter:
terminal-review-keys = Enter Weiter · b Zurück · q Fertig >
terminal-no-games-yet = Noch keine beendeten Spiele. Starte eins mit: tictactoe play
analysis =
    { $mark } ist am Zug.
    Erlaubte Züge: { $legal }
    Bester Zug: { $best }
analysis-illegal = Zug { $number } ({ $typed }) ist nicht erlaubt. { $why }
