# Model-translated from en.ftl, which has the notes for translators.

command-tictactoe = Spiel Tic-Tac-Toe gegen AiBot oder Freunde
command-score = Zeig die Rangliste oder die Statistik einer Person
command-daily = Löse das Tagesrätsel
command-games = Zeig deine offenen Spiele und Herausforderungen
command-help = Wie man spielt und was über dich gespeichert wird
command-forget-me = Lösch deine Namen und Ergebnisse auf allen Servern
command-score-reset = Lösch die Ergebnisse dieses Servers oder einer Person
command-score-export = Lade die Ergebnisse dieses Servers als Tabelle herunter
command-settings = Ändere die Standardwerte und die Sprache dieses Servers
command-moderate = Sperr den Namen einer Person oder blende sie in der Rangliste aus
command-arena = Starte in diesem Kanal ein Turnier auf Zeit
option-difficulty = Wie gut AiBot spielt
option-first = Wer als X anfängt
option-variant = Welche Variante gespielt wird
option-opponent = Diese Person herausfordern
option-anyone = Alle herausfordern: Wer zuerst annimmt, spielt
option-pace = Wie lange ein Duell auf jeden Zug wartet
option-against = Wertungen gegen Menschen oder Ergebnisse auf einer Stufe zeigen
option-player = Die Statistik dieser Person zeigen
option-score-variant = Nur diese Variante zählen
option-period = Nach den Saisonpunkten eines Monats sortieren
option-reset-player = Nur die Ergebnisse und den gewählten Namen dieser Person löschen
option-moderate-player = Person auswählen
option-minutes = Dauer in Minuten (ohne Angabe 20)
option-arena-variant = Welche Variante gespielt wird (ohne Angabe „Flüchtig“)
first-me = Ich
first-bot = AiBot
first-opponent = Mein Gegner
first-random = Zufall
pace-live = Live: 2 Minuten pro Zug
pace-relaxed = Gemütlich: 24 Stunden pro Zug
period-all-time = Gesamt
period-month = Dieser Monat
period-last-month = Vormonat

language-name = Deutsch
bot-name = AiBot
first-player = Spieler 1
second-player = Spieler 2
forgotten-player = Ex-Spieler
people = Menschen
two-players = Zu zweit
relaxed = Gemütlich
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
first = Anfang
last = Ende
to-the-mistake = Zum Fehler
more = Mehr
challenge-anyone-button = Offenes Duell
challenge-friend = Freunde herausfordern
daily-puzzle = Tagesrätsel
try-again = Noch mal
solution = Lösung
share = Teilen
export-first = Erst exportieren
lock-name = Namen sperren
unlock-name = Namen entsperren
hide = In Rangliste ausblenden
unhide = In Rangliste zeigen
reset-scores = Ergebnisse löschen
play = Spielen
standings = Tabelle
end-arena = Arena beenden
next-opponent = Nächster Gegner
leave = Verlassen
delete = Löschen
reset = Ja, löschen
cancel = Abbrechen
resign-yes = Ja, aufgeben
restart-yes = Ja, Neustart
challenge-back = Neu herausfordern
show-board = Brett zeigen
pings-turn-off = Pings aus
pings-turn-on = Pings an

versus = { $host } ({ $host_mark }) gegen { $guest } ({ $guest_mark })
round = Runde { $number }
rule-classic = Drei in einer Reihe gewinnen.
rule-vanishing = Dir bleiben nur drei Zeichen. Das in (Klammern) verschwindet als Nächstes.
rule-ultimate = Gewinne drei Bretter in einer Reihe. Dein Feld bestimmt das Brett deines Gegners.
running-score = Stand: { $host } { $wins } · { $guest } { $losses } · Remis { $draws }
series-score = Serie: { $host } { $wins } · { $guest } { $losses } · Remis { $draws }
options-ignored = Dieses Spiel läuft noch. Spiel es zu Ende, dann kannst du andere Optionen wählen.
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
best-possible = Mehr ist gegen „Unschlagbar“ nicht drin!
winnable = Gewinnen kannst du auf einer leichteren Stufe oder im Tagesrätsel.
season-gains = Saisonpunkte: { $gains }
season-no-gain = Keine neuen Saisonpunkte: Pro Gegner zählt nur das beste Ergebnis des Tages.
more-title = Und jetzt?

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
uncounted = Dieses Duell zählt nicht: Ihr zwei habt euer Tageslimit von { $most } erreicht.
uncounted-hidden = Dieses Duell zählt nicht: Jemand von euch steht hier nicht in der Rangliste.
last-chance = { $name }, letzte Chance für deinen Zug! Frist: { $when }.
turn-ping = { $name }, du bist gegen { $opponent } dran.
resign-question = { $name }, willst du aufgeben?
restart-question = Neustart? Dieses Spiel zählt dann als Niederlage.
pings-stopped = Auf diesem Server bekommst du keine Zug-Pings mehr, nur noch eine letzte Warnung. Mit `/games` schaltest du sie wieder ein.

games-title = Deine Spiele
games-none = Gerade läuft nichts. Starte ein Spiel mit `/tictactoe`.
games-bring = Tippe auf eine Nummer, um das Spiel hierher zu holen.
games-anyone = Offen für alle
games-your-turn = Du bist dran
games-their-turn = Gegner ist dran
games-challenged = Fordert dich heraus
games-challenging = Noch nicht angenommen
games-due = fällig { $when }

hint-warning = Mit Tipp zählt ein Sieg oder Remis in diesem Spiel nicht. Eine Niederlage schon.
hint-declined = Kein Tipp genutzt.
hint = Bester Zug: { $square }
reason-wins = Damit gewinnst du das Spiel.
reason-blocks = Das verhindert drei in einer Reihe.
reason-forks = Das schafft eine Zwickmühle: zwei Wege zum Sieg auf einmal.
reason-forces-win = Das führt unaufhaltsam zum Sieg.
reason-stops-fork = Das verhindert eine Zwickmühle: zwei Drohungen auf einmal.
reason-holds-draw = Das hält das Remis.
reason-delays-loss = Gegen perfektes Spiel verlierst du jetzt, aber so hältst du am längsten durch.
reason-takes-board = Damit gewinnst du dieses Brett.
reason-blocks-board = Das verhindert drei in einer Reihe auf diesem Brett.
reason-looks-best = Das wirkt am stärksten, soweit ich sehe.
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
season = Saison { $month }
champion = 🏆 Champion des Vormonats: { $names }
season-was-empty = In dem Monat hat niemand gepunktet.
season-rule = Jeden Tag gibt es Punkte für dein bestes Ergebnis pro Variante und Gegner. Ein Remis bringt die Hälfte.
season-points-rule = Ein Sieg: Leicht { $easy } · Mittel { $medium } · Schwer { $hard } · Höchste Stufe { $top } · Mensch { $person } · Rätsel { $puzzle }
no-games-yet = Noch niemand hier. Mach mit `/tictactoe` den Anfang!
no-duels-yet = Noch keine Duelle. Fordere jemanden mit `/tictactoe opponent` heraus.
card-empty = Noch keine beendeten Spiele.
card-rank = Platz { $rank } · { $tally }
card-rating = Wertung ({ $variant }): { $rating }
card-no-rating = Wertung: noch keine Duelle
card-streak = Siegesserie: { $streak } · Rekord: { $best }
card-against = vs. { $opponent }: { $tally }
card-head-to-head = Direkter Vergleich mit { $name }: { $tally }
card-season = Saisonpunkte in diesem Monat: { $points }
card-titles = 🏆 Saisontitel: { $titles }
card-arena-titles = 🏆 Arenatitel: { $titles }
card-hidden = Nicht in der Rangliste dieses Servers.

puzzle-task =
    { $moves ->
        [one] X ist dran und gewinnt in { $moves } Zug
       *[other] X ist dran und gewinnt in { $moves } Zügen
    }
puzzle-ages = Älteste zuerst: X auf { $x } · O auf { $o }
puzzle-tries = Versuche übrig: { $left } von { $tries }
puzzle-right = Richtig! AiBot hat geantwortet: { $square }.
puzzle-solved = Gelöst!
puzzle-failed = Für heute hast du keine Versuche mehr.
puzzle-streak = Tagesrätsel in Folge: { $days }
puzzle-next = Nächstes Rätsel { $when }
puzzle-ended = Das Rätsel ist vorbei. Hier ist das von heute.
miss-too-slow = Nicht { $played }: AiBot antwortet mit { $answer }, und du gewinnst nicht mehr rechtzeitig.
miss-loses = Nicht { $played }: AiBot antwortet mit { $answer } und gewinnt.
miss-draws = Nicht { $played }: Das endet remis.
solution-move = Lösung: Schritt { $number } von { $moves }
share-solved = { $name } hat es im { $number }. von { $tries } Versuchen gelöst!
share-failed = Heute war es zu knifflig für { $name }.
share-solvers = Hier bisher gelöst: { $count } · { $names }
share-no-solvers = Hier hat es noch niemand gelöst.

name-label = Dein Name (bis zu { $most } Zeichen)
name-placeholder = Leer lassen, um deinen Anzeigenamen zu verwenden
name-saved = Name gespeichert. Ab dem nächsten Zug steht er über deinen Brettern.
name-too-long = Der Name ist zu lang. Nimm höchstens { $most } Zeichen.
name-control = Der Name enthält einen Zeilenumbruch oder ein Steuerzeichen. Lass das bitte weg.
name-invisible = Der Name wäre unsichtbar. Nimm mindestens einen Buchstaben, eine Ziffer oder ein Symbol.
name-piled-up = Der Name stapelt zu viele Akzente auf einem Buchstaben. Nimm bitte weniger.

help-vanishing = Dein viertes Zeichen entfernt dein ältestes, das in (Klammern) steht. Drei in einer Reihe gewinnen. Nach 50 Zügen ist es remis.
help-ultimate = Neun kleine Bretter. Dein Feld schickt deinen Gegner auf das entsprechende Brett; ist es gewonnen oder voll, gilt freie Wahl. Gewinne drei Bretter in einer Reihe.
help-commands =
    `/tictactoe` startet ein Spiel gegen AiBot. Mit `opponent` spielst du gegen Freunde.
    `/daily` ist das Rätsel von heute.
    `/games` findet deine offenen Spiele.
    `/score` zeigt die Rangliste, die Saison oder die Statistik einer Person.
    `/forget-me` löscht deine Daten.
help-duels =
    `/tictactoe opponent` fordert eine Person heraus. Mit `anyone` spielt, wer zuerst annimmt.
    Pro Zug gibt es 2 Minuten, mit `pace` 24 Stunden.
    Ist dein Gegner zu spät dran, schickt „Sieg fordern“ erst eine Warnung.
    Wähl unter einem Brett „Zu zweit“, um an einem Gerät zu spielen.
help-managers =
    `/settings` legt Standardwerte und Sprache dieses Servers fest.
    `/moderate` sperrt einen Namen oder blendet eine Person aus.
    `/arena` startet ein Turnier auf Zeit.
    `/score-export` lädt die Ergebnisse herunter.
    `/score-reset` löscht sie.
help-stored = Ich speichere deine Discord-ID und Namen, deine Spiele, Ergebnisse und Rätselserie und wo du gespielt hast. Deine Nachrichten lese ich nie. `/forget-me` löscht deine Daten.
topic-commands = Befehle
topic-rules = Regeln
topic-duels = Duelle
topic-managers = Verwaltung
topic-privacy = Datenschutz
privacy-policy = Datenschutzerklärung
contact = Kontakt: { $contact }
forget-question = Deine Namen, Ergebnisse und Spiele auf allen Servern löschen? Laufende Duelle gelten als aufgegeben, und deine Gegner behalten ihre Ergebnisse. Das lässt sich nicht rückgängig machen.
forget-done = Erledigt. Deine ID und deine Namen sind gelöscht.
forget-done-but-restricted = Erledigt. Nur deine ID bleibt dort gespeichert, wo die Serververwaltung deinen Namen gesperrt oder dich in der Rangliste ausgeblendet hat.
reset-question = Alle Ergebnisse und Wertungen auf diesem Server löschen? Das lässt sich nicht rückgängig machen.
reset-player-question = Ergebnisse, Wertungen und den gewählten Namen von { $name } auf diesem Server löschen? Das lässt sich nicht rückgängig machen.
reset-done = Erledigt. Die Ergebnisse sind gelöscht.
cancelled = Abgebrochen. Alles bleibt, wie es war.

settings-title = Einstellungen für diesen Server
settings-note = Zum Ändern antippen; es wird sofort gespeichert. Die eigene Stufe einer Person und die Optionen eines Befehls gehen vor.
settings-option = { $subject }: { $value }
settings-level = Standardstufe
settings-variant = Standardvariante
settings-language = Sprache
settings-own-language = jeweils die eigene
settings-names-on = Gewählte Namen: an
settings-names-off = Gewählte Namen: aus
settings-games-public = AiBot-Spiele: öffentlich
settings-games-private = AiBot-Spiele: privat
moderate-title = Gewählte Namen und Einschränkungen
moderate-none = Hier hat niemand einen gewählten Namen oder eine Einschränkung.
moderate-chosen = Gewählter Name: { $name }
moderate-no-chosen = Kein gewählter Name.
is-locked = 🔒 Name gesperrt
is-hidden = 🙈 In Rangliste ausgeblendet
export-done = Hier sind die Ergebnisse dieses Servers. Personen: { $rows }
export-cut = Die ganze Tabelle sprengt Discords Dateilimit, daher hier nur die obersten Zeilen: { $rows }. Wer den Bot betreibt, bekommt alle mit `tictactoe export`.
export-no-files = Ich kann hier keine Dateien senden. Gib mir die Berechtigung „Dateien anhängen“ oder versuch es in einem anderen Kanal.

arena = Arena
arena-ends = Ende: { $when }. Komm und geh, wann du willst!
arena-over = Die Arena ist vorbei.
arena-running = In diesem Kanal läuft schon diese Arena. Beende sie, um eine neue zu starten.
arena-no-games = Noch keine beendeten Spiele.
arena-unfinished = Laufende Spiele zählen noch mit, es kann sich also noch etwas ändern.
arena-score = { $points } Pkt. · { $wins }S
arena-rule = Ein Sieg bringt 2 Punkte, ein Remis 1. Dieselbe Paarung zählt höchstens { $most }-mal.
arena-tie-break = Bei Gleichstand liegt vorn, wer mehr Siege hat, dann, wer die Punkte zuerst hatte.
arena-waiting = Du wartest auf einen Gegner. Ich pinge dich, sobald das Brett da ist.
arena-wait-ends = Ende deiner Wartezeit: { $when }.
arena-same-opponent = Nur dein letzter Gegner ist frei. Tippe auf „Spielen“, wenn ihr noch mal antreten wollt.
arena-left = Du wartest nicht mehr.
arena-not-waiting = Du hast schon nicht mehr gewartet. Falls du ein Spiel hast, findest du es mit `/games`.
arena-paired = { $name }, dein Arenaspiel ist bereit!
arena-no-show = Kein erster Zug? Die andere Person kann { $when } zum nächsten Gegner wechseln.
arena-uncounted = Keine Arenapunkte: Ihr zwei habt euer Limit von { $most } erreicht.
arena-gains = Arenapunkte: { $gains }

busy = Ich habe gerade viel zu tun. Versuch es gleich noch mal.
fault = Sorry, bei mir ist etwas schiefgelaufen. Dein Spiel ist noch da, versuch es bitte noch mal.
answer-follows = ⏳ Einen Moment. Kommt keine Antwort, versuch es bitte noch einmal.
thread-closed = Dieser Thread ist gesperrt oder archiviert, daher kann ich das hier nicht zeigen. Nichts geht verloren: Öffne den Thread wieder, um weiterzumachen.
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
refusal-too-early-minutes =
    { $minutes ->
        [one] Noch nicht: Dein Gegner hat noch { $minutes } Minute.
       *[other] Noch nicht: Dein Gegner hat noch { $minutes } Minuten.
    }
refusal-too-early-hours =
    { $hours ->
        [one] Noch nicht: Dein Gegner hat noch { $hours } Stunde.
       *[other] Noch nicht: Dein Gegner hat noch { $hours } Stunden.
    }
refusal-claim-elsewhere = Fordere den Sieg in { $channel }, wo dein Gegner die Warnung sieht. `/games` holt das Brett dorthin.
refusal-still-warning = Noch nicht: Die Warnung ist unterwegs. Falls sie nicht erscheint, versuch es gleich noch mal.
refusal-not-your-question = Die Frage ist für jemand anderen.
refusal-pace-without-duel = `pace` gilt für Duelle. Nimm `opponent` oder `anyone` dazu.
refusal-period-with-filter = Eine Saison hat eine einzige Rangliste für alle Spiele und Personen. Nimm `period` allein.
refusal-opponent-not-here = Die Person ist nicht auf diesem Server, also kannst du sie hier nicht herausfordern.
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
refusal-name-locked = Die Serververwaltung hat deinen Namen gesperrt, daher kannst du hier keinen wählen.
refusal-names-off = Gewählte Namen sind auf diesem Server ausgeschaltet.
refusal-arena-gone = Die Arena gibt es nicht mehr.
refusal-unknown = Sorry, das kenne ich nicht. Fang mit `/tictactoe` neu an.

terminal-your-name = Wie heißt du?
terminal-name-of = Name für { $player }:
terminal-quit = Beenden
terminal-type-cell = Gib die Nummer eines freien Felds (1 bis 9) oder einen der Buchstaben oben ein.
terminal-type-board-and-cell = Gib Brett und Feld ein, jeweils zeilenweise 1 bis 9, zum Beispiel: 5 3
terminal-game-over = Das Spiel ist vorbei. Gib einen der Buchstaben oben ein.
terminal-confirm-hint = Gib für den Tipp noch mal h ein oder spiel mit Enter weiter:
terminal-review-keys = Enter Weiter · b Zurück · q Fertig >
terminal-solution-keys = Lösung: Enter Weiter · q Fertig >
terminal-no-games-yet = Noch keine beendeten Spiele. Starte eins mit: tictactoe play
analysis =
    { $mark } ist am Zug.
    Erlaubte Züge: { $legal }
    Bester Zug: { $best }
analysis-illegal = Zug { $number } ({ $typed }) ist nicht erlaubt. { $why }
