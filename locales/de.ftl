### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = Spiel Tic-Tac-Toe gegen AiBot oder Freunde
# 09c2c0
command-score = Zeig die Rangliste oder die Statistik einer Person
# 31d121
command-daily = Löse das Tagesrätsel
# 5f5722
command-games = Zeig deine Spiele und Herausforderungen
# 90d808
command-help = Wie man spielt und was über dich gespeichert wird
# 02d1ac
command-forget-me = Lösch deine Namen und Ergebnisse auf allen Servern
# e9896d
command-score-reset = Lösch die Ergebnisse dieses Servers oder einer Person
# d9e1ed
command-score-export = Lade die Ergebnisse dieses Servers als Tabelle herunter
# 1b015b
command-settings = Ändere Standardwerte, Sprache und den täglichen Post dieses Servers
# ccba01
command-moderate = Sperr den Namen einer Person oder blende sie in der Rangliste aus
# 19da02
command-arena = Starte oder plane ein Turnier auf Zeit in diesem Kanal
# f2436b
command-challenge = Herausfordern
# 02f348
option-difficulty = Wie gut AiBot spielt
# a037eb
option-first = Wer als X anfängt
# 638d31
option-variant = Welche Variante gespielt wird
# 5cee06
option-opponent = Diese Person herausfordern
# 8bd073
option-anyone = Alle herausfordern: Wer zuerst annimmt, spielt
# 10b954
option-pace = Wie lange ein Duell auf jeden Zug wartet
# 948ae1
option-against = Wertungen gegen Menschen oder Ergebnisse auf einer Stufe zeigen
# 2bf2b1
option-player = Die Statistik dieser Person zeigen
# 12dd6c
option-score-variant = Nur diese Variante zählen
# b0643d
option-period = Nach den Saisonpunkten eines Monats sortieren
# 2aea25
option-reset-player = Nur die Ergebnisse und den gewählten Namen dieser Person löschen
# f8a845
option-moderate-player = Person auswählen
# 93d609
option-minutes = Dauer in Minuten (ohne Angabe 20)
# 7cb2c1
option-arena-variant = Welche Variante gespielt wird (ohne Angabe „Flüchtig“)
# a33058
option-starts = Beginn, etwa 20:00, Fr 20:00, 90m oder 3d (ohne Angabe sofort)
# 111652
option-timezone = Zeitzone oder Stadt dieses Servers, etwa Europe/Berlin
# b049b4
option-post-at = Uhrzeit des täglichen Posts, etwa 18:00
# 18470e
option-weekly = Jede Woche zur selben Zeit wiederholen
# 515e6d
first-me = Ich
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = Mein Gegner
# 03c9b6
first-random = Zufall
# 23cb53
pace-live = Live: 2 Minuten pro Zug
# 72e3d3
pace-relaxed = Gemütlich: 24 Stunden pro Zug
# f14981
period-all-time = Gesamt
# fee52c
period-month = Dieser Monat
# f9c1aa
period-last-month = Vormonat
# 93f105
language-name = Deutsch
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = Spieler 1
# 51d33f
second-player = Spieler 2
# d82a8b
forgotten-player = Ex-Spieler
# edb78b
people = Menschen
# 70f703
two-players = Zu zweit
# 73a9bf
relaxed = Gemütlich
# 7f58c3
variant-classic = Klassisch
# 8b4343
variant-vanishing = Flüchtig
# 3d2a4b
variant-ultimate = Ultimate
# cb94ee
level-easy = Leicht
# 5b802c
level-medium = Mittel
# 260a70
level-hard = Schwer
# 318b84
level-unbeatable = Unschlagbar
# b0f2ec
level-master = Meister
# 436988
level-top = Höchste Stufe
# 66371e
cell-1 = oben links
# 803cee
cell-2 = oben Mitte
# 79078a
cell-3 = oben rechts
# 9913a9
cell-4 = Mitte links
# 78f902
cell-5 = Mitte
# 267a54
cell-6 = Mitte rechts
# 3c1f63
cell-7 = unten links
# dfa469
cell-8 = unten Mitte
# 6b9c61
cell-9 = unten rechts
# 8b92d8
square = { $cell } ({ $number })
# 2ae93a
square-ultimate = Brett { $board }, Feld { $number }
# 3c6fd3
restart = Neustart
# 4a3b5a
restart-as-loss = Neustart (zählt als Niederlage)
# 02cdf2
new-game = Neues Spiel
# 56230a
try-level = { $level }?
# 77da72
change-name = Namen ändern
# 98b83b
hint-button = Tipp
# 529736
show-hint = Tipp zeigen
# 3ff95a
review = Analyse
# be1c05
other-board = Zur Brettwahl
# a20b03
level-menu = Stufe
# 35c111
accept = Annehmen
# 7fab84
decline = Ablehnen
# fdb3b7
withdraw = Zurückziehen
# 7b3676
resign = Aufgeben
# bdc6a6
claim-win = Sieg fordern
# d79b15
rematch = Revanche
# a9e884
previous = Zurück
# fdac33
next = Weiter
# 2b6e7b
first = Anfang
# 0f648d
last = Ende
# 9a3c3a
next-mistake = Nächster Fehler
# d2f083
play-from-here = Ab hier spielen
# 3215a9
undo = Rückgängig
# 307618
recent = Verlauf
# 85a88e
more = Mehr
# a611c3
challenge-anyone-button = Offenes Duell
# bbbcf2
challenge-friend = Freunde herausfordern
# ae6aeb
daily-puzzle = Tagesrätsel
# 1aa95b
another-puzzle = Neues Rätsel
# 110779
yesterdays-puzzle = Von gestern
# 33b535
lesson-button = Lektion
# 68deab
back = Schließen
# 36f372
solution = Lösung
# 2251f5
share = Teilen
# 69784a
try-again = Noch mal
# 35198b
past-puzzles = Frühere Rätsel
# 890c3b
skip-lesson = Überspringen
# 09f695
export-first = Erst exportieren
# 7ad2c7
lock-name = Namen sperren
# db3229
unlock-name = Namen entsperren
# 510d32
hide = In Rangliste ausblenden
# 48de38
unhide = In Rangliste zeigen
# 1f745e
reset-scores = Ergebnisse löschen
# 90cff5
play = Spielen
# c46635
standings = Tabelle
# 88b28d
end-arena = Arena beenden
# 8707ae
end-arena-yes = Ja, beenden
# 90fd62
remind-me = Erinnere mich
# b1191b
remind-me-not = Nicht erinnern
# a0e0c4
call-off = Absagen
# 7852fe
skip-this-one = Diese auslassen
# 69a878
end-series = Serie beenden
# 3cb32e
call-off-yes = Ja, absagen
# 2c3265
announce-here = Hier posten
# ec16bd
stop-announcing = Nicht mehr posten
# f87378
names-on = Namen erlauben
# 5a5967
names-off = Namen verbieten
# 4dd8b1
games-private = Privat spielen
# 793b62
games-public = Öffentlich spielen
# f01906
next-opponent = Nächster Gegner
# 3fce1b
leave = Suche beenden
# 3643aa
delete = Löschen
# a4a53d
reset = Ja, löschen
# 5eb471
cancel = Abbrechen
# 3c998a
resign-yes = Ja, aufgeben
# 35af0b
restart-yes = Ja, Neustart
# 5c0cf5
challenge-back = Selbst herausfordern
# b40d51
challenge-host = Zum gemütlichen Duell fordern
# 0002b1
past-champions = Bisherige Champions
# 454309
earlier = Früher
# 1a2728
alerts-turn-on = Duell-Alarm an
# 5a1004
alerts-turn-off = Duell-Alarm aus
# 9ad679
show-board = Brett zeigen
# 1d1989
pings-turn-off = Pings aus
# b57514
pings-turn-on = Pings an
# 77cc9c
versus = { $host } { $host_mark } gegen { $guest } { $guest_mark }
# 382881
round = Runde { $number }
# 5f0f94
rule-classic = Drei in einer Reihe gewinnen.
# 211b87
rule-vanishing = Dir bleiben drei Zeichen: Das vierte entfernt dein ältestes.
# 6e59d7
rule-ultimate = Gewinne drei Bretter in einer Reihe. Dein Feld bestimmt das Brett deines Gegners.
# cc9631
running-score = Stand: { $host } { $wins } · { $guest } { $losses } · Remis { $draws }
# 2f9f64
series-score = Serie: { $host } { $wins } · { $guest } { $losses } · Remis { $draws }
# 5ef7d3
options-ignored = Dieses Spiel läuft noch. Spiel es erst zu Ende.
# 3810bf
question-outdated = Das Spiel ist seit meiner Frage weitergegangen, also lasse ich es, wie es ist.
# c5b7a6
not-scored = Dieses Spiel zählt nicht.
# 829fba
hint-taken = Tipp genutzt: Sieg oder Remis zählt nicht.
# 11d318
next-game = Nächstes Spiel: { $level }
# 145a02
last-move = { $name } hat gesetzt: { $square }.
# 1bcfe3
turn = Du bist dran, { $name } { $mark }
# fa3314
moves-left =
    { $moves ->
        [one] Noch { $moves } Zug bis zum Remis.
       *[other] Noch { $moves } Züge bis zum Remis.
    }
# 244ecb
pick-cell = Brett: { $board }
# 8ee6c3
pick-board = Freie Brettwahl
# fef3f2
won = { $winner } gewinnt!
# 06894f
won-by-resignation = { $loser } hat aufgegeben. { $winner } gewinnt!
# 18a556
won-on-time = Für { $loser } ist die Zeit um. { $winner } gewinnt!
# 1d0e1b
won-by-walkover = { $loser } hat nicht gespielt. { $winner } gewinnt kampflos.
# dcef90
draw = Remis!
# f7e16e
no-result = Das Spiel war vorbei, bevor beide gezogen hatten, und hat daher kein Ergebnis.
# f2c917
first-win = 🏅 Erster Sieg gegen „{ $level }“!
# c987f6
first-draw = 🏅 Mehr schafft gegen „{ $level }“ niemand!
# add8f1
season-gains = Saisonpunkte: { $gains }
# 67ba5f
season-no-gain = Keine neuen Saisonpunkte: Nur die besten Ergebnisse des Tages zählen.
# 7c7623
season-cut-short = Keine Saisonpunkte: Das Spiel endete vor Zug { $moves }.
# af2129
day-ends = Ein neuer Tag beginnt { $when }.
# 0adb77
more-title = Und jetzt?
# 848242
challenge = { $guest }, { $host } fordert dich zu Tic-Tac-Toe heraus!
# 3fbc01
challenge-anyone = { $host } will Tic-Tac-Toe spielen. Wer ist dabei?
# b7e906
host-moves-first = { $host } fängt an.
# a1520d
guest-moves-first = { $host } hat den zweiten Zug.
# ad9e1b
lots-move-first = Das Los entscheidet, wer anfängt.
# 75d31f
challenge-expires = Frist: { $when }
# ce9706
challenge-declined = Die Herausforderung von { $host } wurde abgelehnt.
# daef14
challenge-withdrawn = { $host } hat die Herausforderung zurückgezogen.
# 4c6fde
challenge-expired = Die Herausforderung von { $host } ist abgelaufen.
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }, deine Herausforderung wurde angenommen!
# 1a6e48
claim-wins-nothing = Solange nicht beide gesetzt haben, bringt „Sieg fordern“ keinen Sieg: Das Spiel endet ohne Ergebnis.
# 0d0577
end-ping = { $name }, dein Duell gegen { $opponent } ist vorbei.
# eef199
move-deadline = Zug fällig { $when }
# 49f71f
rating-changes = Wertung: { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } will eine Revanche.
# 4411e1
duel-deserted = { $name }, dein Gegner ist gegangen, daher ist dein Duell vorbei.
# 6cfa79
uncounted = Dieses Duell zählt nicht: Ihr zwei habt euer Tageslimit von { $most } erreicht.
# e85273
uncounted-hidden = Dieses Duell zählt nicht: Jemand von euch steht hier nicht in der Rangliste.
# ef86cd
last-chance = { $name }, letzte Chance für deinen Zug! Frist: { $when }.
# 9e42ac
turn-ping = { $name }, du bist gegen { $opponent } dran.
# af40e3
resign-question = { $name }, willst du aufgeben?
# 7557be
restart-question = Neustart? Dieses Spiel zählt dann als Niederlage.
# 1c921c
restart-unscored-question = Neustart? Dieses Spiel wird dann verworfen.
# 23879b
pings-stopped = Auf diesem Server bekommst du keine Zug-Pings mehr, nur noch eine letzte Warnung. Mit `/games` schaltest du sie wieder ein.
# 4999a4
games-title = Deine Spiele
# b6301c
games-none = Gerade läuft nichts. Starte ein Spiel mit `/tictactoe`.
# e7e418
games-anyone = Offen für alle
# 7bb050
games-your-turn = Du bist dran
# b9fc85
games-their-turn = Gegner ist dran
# 419a9d
games-challenged = Fordert dich heraus
# 985a6b
games-challenging = Noch nicht angenommen
# 846a41
games-rematch = Will eine Revanche
# 893435
games-open = Will spielen: zum Annehmen antippen
# 5b1820
games-missed = Herausforderung abgelaufen: antippen und selbst herausfordern
# 3c4d8f
games-deserted-won = Gegner ist weg: Sieg für dich
# 81a419
games-deserted = Gegner ist weg: kein Ergebnis
# afb066
games-entry-over = Das Spiel ist vorbei. Die Liste ist jetzt aktuell.
# 5ceb36
games-arena = Endet { $when } · Zum Spielen antippen
# f9169b
games-arena-starts = Beginnt { $when }
# 79d87a
games-tap = Tippe auf eine Zahl, um hier zu spielen.
# b87c78
games-alerts = Der Duell-Alarm pingt dich, wenn jemand spielen will, höchstens einmal am Tag. Er erlischt, wenn du { $days } Tage wegbleibst.
# f1c754
games-alerts-lapsed = Dein Duell-Alarm ist erloschen, weil du { $days } Tage weg warst.
# f2923e
games-due = fällig { $when }
# 097a53
recent-title = Deine letzten Spiele
# af9819
recent-none = Du hast hier noch kein Spiel beendet. Starte eins mit `/tictactoe`.
# 77609c
recent-open = Tippe auf eine Zahl, um das Spiel zu analysieren.
# 7bb833
recent-won = Sieg gegen { $name }
# 301694
recent-drew = Remis gegen { $name }
# 24a99a
recent-lost = Niederlage gegen { $name }
# da3a57
hint-warning = Mit Tipp zählt ein Sieg oder Remis in diesem Spiel nicht. Eine Niederlage schon.
# 962105
hint-declined = Kein Tipp genutzt.
# fc9e55
hint = Bester Zug: { $square }
# 7fb3fb
reason-wins = Damit gewinnst du das Spiel.
# c2f6b1
reason-blocks = Das verhindert drei in einer Reihe.
# 7a6bec
reason-forks = Das schafft eine Zwickmühle: zwei Wege zum Sieg auf einmal.
# c74caa
reason-forces-win = Das führt unaufhaltsam zum Sieg.
# db707c
reason-stops-fork = Das verhindert eine Zwickmühle: zwei Drohungen auf einmal.
# 3acf5f
reason-holds-draw = Das hält das Remis.
# 65d8ab
reason-delays-loss = Gegen perfektes Spiel verlierst du jetzt, aber so hältst du am längsten durch.
# 55aae1
reason-takes-board = Damit gewinnst du dieses Brett.
# e16f52
reason-blocks-board = Das verhindert drei in einer Reihe auf diesem Brett.
# a896ef
reason-looks-best = Das wirkt am stärksten, soweit ich sehe.
# e11363
lesson = { $mark } hat das Spiel in Zug { $number } verloren: { $played }. Die Rettung wäre gewesen: { $better }.
# 611010
lesson-had-a-win = { $mark } hat das Spiel in Zug { $number } verloren: { $played }. Der Gewinnzug wäre gewesen: { $better }.
# 375113
lesson-estimate = { $mark } hat das Spiel wohl in Zug { $number } verloren: { $played }. Besser: { $better }.
# f9147c
lesson-from-the-start = Kein Zug hätte { $mark } gerettet: Diese Eröffnung gewinnt bei perfektem Spiel.
# c4cfef
lesson-gradual = Kein einzelner Zug fällt auf: { $mark } hat das Spiel nach und nach aus der Hand gegeben.
# 9fe6f3
review-no-mistakes = Du hast keinen Fehler gemacht.
# 2761c4
review-mistakes =
    { $count ->
        [1] Du hast einen Fehler gemacht, in Zug { $number }: { $played }.
       *[other] Deine Fehler: { $count }. Am schwersten wog Zug { $number }: { $played }.
    }
# 8fded0
with-a-hint = Mit Tipp
# fe6708
review-move = Zug { $number } von { $moves }
# ab667a
review-better = Besser: { $square }.
# 376b56
review-estimate = Bei Ultimate sind die Urteile Schätzungen.
# 6b97f5
review-graph = Wer besser stand, Zug für Zug: { $spans }.
# 51b900
even = ausgeglichen
# ac84c7
move-count =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
# 8a4300
retry-title = Du gegen AiBot
# 15abc0
retry-turn = Du bist dran { $mark }
# 8c6614
retry-won = Du gewinnst!
# 4b02ca
verdict-wins = Das gewinnt das Spiel.
# f6fc8a
verdict-keeps-win = Gut: Der Sieg bleibt sicher.
# 9b5446
verdict-holds-draw = Gut: Das hält das Remis.
# 79d162
verdict-already-lost = Gegen perfektes Spiel war schon nichts mehr zu retten.
# 9c06e7
verdict-misses-win = Ein Patzer: Das verschenkt einen sicheren Sieg.
# 0f5d78
verdict-loses = Ein Fehler: Das verliert gegen perfektes Spiel.
# 571c3d
verdict-looks-good = Sieht gut aus.
# ac83a3
verdict-looks-lost = Nichts sieht besser aus, aber die Stellung wirkt verloren.
# d37634
verdict-looks-doubtful = Sieht fragwürdig aus.
# 7d699f
verdict-looks-bad = Sieht nach einem Fehler aus.
# baaa7a
alt-start = Ultimate Tic-Tac-Toe. Bretter und Felder zeilenweise von 1 bis 9 nummeriert.
# 455db8
alt-start-small = Tic-Tac-Toe. Felder zeilenweise von 1 bis 9 nummeriert.
# 3ff375
alt-replay = Eine Wiederholung des Spiels, Zug für Zug. So geht es aus.
# 1102ff
alt-advised = Ein Stern zeigt den besten Zug: { $square }.
# a7aec4
alt-marks = Zeichen: { $marks }.
# ec6622
alt-fading = Verschwindet als Nächstes: { $cells }.
# 7a7670
alt-winning-line = Gewinnreihe: { $cells }.
# cb5e7e
alt-last-move = Letzter Zug: { $square }.
# f644f2
alt-playable = Offen für den nächsten Zug: { $boards }.
# 46e96e
alt-won = Brett { $board }: Sieg für { $mark }.
# cd524b
alt-board = Brett { $board }: { $marks }.
# f4995e
leaderboard = Rangliste
# e220a0
tally = { $wins }S { $draws }R { $losses }N
# 2b40c6
ranked-by-wins = Sortiert nach Siegen (S), dann Remis (R), dann den wenigsten Niederlagen (N).
# 452fb5
ranked-by-rating = Sortiert nach Elo-Wertung aus Duellen. Alle starten bei 1000.
# e68a86
season = Saison { $month }
# 1331df
champion = 🏆 Champion des Vormonats: { $names }
# d70d13
and-more = { $names } und { $count } weitere
# 154ebd
no-champions = Hier hatte noch keine Saison einen Champion.
# d0b16a
provisional = Eine Wertung mit ? beruht auf weniger als { $duels } Duellen und steht hinter den anderen.
# 13cb94
season-ends = Die Saison endet { $when }.
# d1fd90
season-was-empty = In dem Monat hat niemand gepunktet.
# c8a3bd
season-rule = Jeden Tag zählt pro Variante dein bestes Ergebnis gegen AiBot, dazu je dein bestes gegen drei Personen. Ein Remis bringt die Hälfte.
# 958361
season-points-rule = Sieg gegen AiBot, nach Stufe: { $solved }, bei Ultimate { $ultimate } · Mensch { $person } · Rätsel { $puzzle }
# 826af0
no-games-yet = Noch niemand hier. Mach mit `/tictactoe` den Anfang!
# 5ae28f
no-duels-yet = Noch keine Duelle. Fordere jemanden mit `/tictactoe opponent` heraus.
# bad61c
card-results = Ergebnisse
# e00487
card-honours = Erfolge
# 8d8a9b
card-puzzles-title = Rätsel
# d27c7c
card-empty = Noch keine beendeten Spiele.
# d6ef92
card-rank = Platz { $rank } · { $tally }
# 434b7c
card-rating = Wertung ({ $variant }): { $rating }
# 35c5b9
card-rating-history = Wertung ({ $variant }) in den letzten { $duels } Duellen:
# f3ebc9
card-no-rating = Wertung: noch keine Duelle
# 7ca331
card-streak = Siegesserie: { $streak } · Rekord: { $best }
# 498eee
card-against = vs. { $opponent }: { $tally }
# fb8534
card-beaten = 🏅 Besiegt ({ $variant }): { $levels }
# 27b465
card-head-to-head = Direkter Vergleich mit { $name }: { $tally }
# 28358d
card-season = Saisonpunkte in diesem Monat: { $points }
# 0cd148
card-titles = 🏆 Saisontitel: { $titles }
# 654755
card-arena-titles = 🏆 Arenatitel: { $titles }
# ff5ba9
card-puzzles = Gelöste Tagesrätsel: { $count }
# 5041ff
card-best-streak = Rekord: { $days }
# 2cc67e
card-best-run = Beste Serie im Training: { $count }
# d19c4d
card-hidden = Nicht in der Rangliste dieses Servers.
# af87ba
puzzle-task =
    { $moves ->
        [one] X ist dran und gewinnt in { $moves } Zug
       *[other] X ist dran und gewinnt in { $moves } Zügen
    }
# 9b5ffa
puzzle-ages = Älteste zuerst: X auf { $x }; O auf { $o }
# 82fcc5
puzzle-tries = Versuche übrig: { $left } von { $tries }
# 24c361
puzzle-right = Richtig! AiBot hat geantwortet: { $square }.
# 021bdd
puzzle-solved = Gelöst!
# 591e4c
puzzle-streak = Rätselserie: { $days }
# 02d37b
puzzle-out-of-tries = Keine Versuche mehr.
# ce8cd1
streak-rested = Deine Serie hält: Einen von sieben Tagen darfst du auslassen.
# ecb490
puzzle-ends = Endet { $when }
# c31ef5
puzzle-today-waits = Das Rätsel von heute wartet auf dich.
# 48b3d6
puzzle-next = Nächstes Rätsel { $when }
# c718dd
puzzle-ended = Das Rätsel ist vorbei. Hier ist das von heute.
# 921b9c
miss-is-slow = Nicht { $played }: Dann könnte AiBot durchhalten.
# 9d1915
miss-lets-win = Nicht { $played }: Dann könnte AiBot gewinnen.
# 3b2b4e
miss-repeated = Nicht { $played }: Das hattest du schon, also kostet es keinen Versuch.
# ad3905
miss-draws = Nicht { $played }: Das endet remis.
# 51364f
miss-answer = AiBot würde antworten: { $square }.
# 1ad396
miss-answer-withheld = Seine Antwort würde die Lösung verraten.
# 6b36ef
solution-move = Lösung: Schritt { $number } von { $moves }
# be7857
share-solved = { $name } hat es im { $number }. von { $tries } Versuchen gelöst!
# 53ff13
share-failed = Das heutige Rätsel war zu knifflig für { $name }.
# fd3c90
share-solvers = Hier bisher gelöst: { $count } · { $names }
# d07198
share-no-solvers = Hier hat es noch niemand gelöst.
# d46c4b
practice-title = Training
# 95fec0
practice-grade = Schwierigkeit { $grade } von { $grades }
# 3ebc25
practice-run = Fehlerfrei in Folge: { $run } (Rekord: { $best })
# 1c10e8
grade-up = ⬆️ Hoch auf Schwierigkeit { $grade }!
# 616f0e
grade-down = ⬇️ Runter auf Schwierigkeit { $grade }.
# c7126b
past-note = Diese Rätsel sind zum Üben, ohne Punkte und ohne Serie.
# 303f7d
lesson-title = Lektion · { $variant } · { $number } von { $steps }
# 438267
lesson-offer = „{ $variant }“ ist neu für dich? Eine Lektion zeigt dir in einer Minute, wie es geht.
# 986adf
lesson-choice = Welche Lektion?
# 8eb857
lesson-wrong = Nicht { $played }.
# 8d863c
lesson-right = Richtig!
# 279784
lesson-learned = 🎓 Das war die Lektion. Gut gemacht!
# 93cb6a
lesson-skipped = Übersprungen. Mit „Lektion“ unter jedem beendeten Rätsel holst du sie nach.
# 9c06ae
teach-win = Bilde drei in einer Reihe.
# 422232
why-win = Such zwei X in einer Reihe, deren drittes Feld frei ist.
# c88d73
teach-block = O hat zwei in einer Reihe: Blockiere sie.
# 0d2420
why-block = O würde seine Reihe vollenden und gewinnen.
# 2227b5
teach-fork = Bau eine Zwickmühle: einen Zug, der in zwei Reihen droht.
# 0ce552
why-fork = Das schafft höchstens eine Drohung, und eine kann O abwehren.
# 1735fe
teach-stop-fork = Aus den zwei O kann eine Zwickmühle werden: Nimm ein Feld, auf dem sich ihre Reihen kreuzen.
# 055b32
why-stop-fork = O könnte dann in zwei Reihen zugleich drohen.
# a9d73a
teach-fade = Dir bleiben nur drei Zeichen: Setz irgendwo und achte auf das blasse X.
# 06bcea
why-fade = Dein ältestes Zeichen ist verschwunden.
# fe08a1
teach-own-mark = Gewinne mit einer Reihe, die das blasse X nicht braucht.
# e075e8
why-own-mark = Das blasse X verschwindet mit deinem Zug, kann also nicht zu deiner Reihe gehören.
# 7ba149
teach-old-block = Beide blassen Zeichen verschwinden gleich: Bring zwei in eine Reihe, die durch das blasse O führt.
# d22300
why-old-block = Dein blasses X verschwindet auch, also bau auf dein neuestes Zeichen und das Feld des blassen O.
# 657902
teach-send = Dein Feld bestimmt das nächste Brett von AiBot: Schick ihn auf das oben rechts.
# fb7642
why-send = Nur das Feld oben rechts schickt AiBot auf das Brett oben rechts.
# 7954c4
teach-board = Drei in einer Reihe gewinnen ein kleines Brett: Gewinne dieses.
# b47864
why-board = Such auf dem gelben Brett deine zwei Zeichen in einer Reihe.
# e239ef
teach-free = Du wurdest auf ein schon gewonnenes Brett geschickt, also wähl ein beliebiges Brett und dann ein Feld.
# 5f5119
why-free = Bei einem gewonnenen oder vollen Brett gilt immer freie Wahl.
# c9d41a
teach-safe = Schick AiBot auf ein Brett, das er nicht gewinnen kann.
# 2a077a
why-safe = Auf dem Brett, zu dem dieses Feld führt, hat O zwei in einer Reihe.
# 567b01
teach-trap = Drei Bretter in einer Reihe gewinnen, also brauchst du das oben rechts: Schick AiBot dorthin, wo dich jede Antwort oben rechts spielen lässt.
# 3900d4
why-trap = Von dort könnte AiBot dich woandershin schicken. Such ein Brett, dessen freie Felder zum Brett oben rechts oder zur freien Wahl führen.
# c9cd55
name-label = Dein Name (bis zu { $most } Zeichen)
# fdeff0
name-placeholder = Leer lassen, um deinen Anzeigenamen zu verwenden
# df5005
name-saved = Name gespeichert. Ab dem nächsten Zug steht er über deinen Brettern.
# dbbb18
name-unreadable = Ich konnte das Formular nicht lesen, daher bleibt dein Name, wie er war. Versuch es bitte noch mal.
# 1c882b
name-too-long = Der Name ist zu lang. Nimm höchstens { $most } Zeichen.
# 1a4b92
name-control = Der Name enthält einen Zeilenumbruch oder ein Steuerzeichen. Lass das bitte weg.
# d717ee
name-invisible = Der Name wäre unsichtbar. Nimm mindestens einen Buchstaben, eine Ziffer oder ein Symbol.
# 65ab23
name-piled-up = Der Name stapelt zu viele Akzente auf einem Buchstaben. Nimm bitte weniger.
# 679293
help-vanishing = Drei in einer Reihe gewinnen. Dein viertes Zeichen entfernt dein ältestes, das vorher verblasst. Nach 50 Zügen ist es remis.
# 8fb15a
help-ultimate = Neun kleine Bretter. Dein Feld schickt deinen Gegner auf das entsprechende Brett; ist es gewonnen oder voll, gilt freie Wahl. Gewinne drei Bretter in einer Reihe.
# 3ce265
help-ultimate-boards = Drei Zeichen in einer Reihe gewinnen ein kleines Brett. Im Bild geht es auf dem gelben Brett weiter, und das dunkle Feld ist der letzte Zug.
# 1edfc1
help-play = Wähl im Menü unter dem Brett eine Stufe, von „Leicht“ aufwärts. „Mehr“ führt zu den Varianten „Flüchtig“ und „Ultimate“ (`/tictactoe variant`). „Tipp“ zeigt den besten Zug und „Analyse“, wo ein Spiel gekippt ist.
# 6a9367
help-commands =
    `/tictactoe` startet ein Spiel gegen AiBot. Mit `opponent` spielst du gegen Freunde.
    `/daily` ist das Rätsel von heute.
    `/games` findet deine laufenden und letzten Spiele.
    `/score` zeigt die Rangliste, die Saison oder die Statistik einer Person.
    `/forget-me` löscht deine Daten.
# bfcdc3
help-duels =
    `/tictactoe opponent` fordert eine Person heraus. Mit `anyone` spielt, wer zuerst annimmt.
    Pro Zug gibt es 2 Minuten, mit `pace` 24 Stunden.
    Ist dein Gegner zu spät dran, schickt „Sieg fordern“ erst eine Warnung.
    Wähl unter einem Brett „Zu zweit“, um an einem Gerät zu spielen.
# 987c78
help-managers =
    `/settings` legt Standardwerte, Sprache und den täglichen Post dieses Servers fest.
    `/moderate` sperrt einen Namen oder blendet eine Person aus.
    `/arena` startet ein Turnier auf Zeit, sofort oder später.
    `/score-export` lädt die Ergebnisse herunter.
    `/score-reset` löscht sie.
# 3f9e1e
help-stored = Ich speichere deine Discord-ID und Namen, deine Spiele, Ergebnisse und Rätselserie und wo du gespielt hast. Deine Nachrichten lese ich nie. `/forget-me` löscht deine Daten.
# 303d86
topic-commands = Befehle
# b6931d
topic-rules = Regeln
# 4994dc
topic-duels = Duelle
# f33af4
topic-managers = Verwaltung
# bcffb0
topic-privacy = Datenschutz
# 964d78
privacy-policy = Datenschutzerklärung
# 201a05
contact = Kontakt: { $contact }
# 7ab2c3
forget-question = Deine Namen, Ergebnisse und Spiele auf allen Servern löschen? Laufende Duelle gelten als aufgegeben, und deine Gegner behalten ihre Ergebnisse. Das lässt sich nicht rückgängig machen.
# 86dca1
forget-done = Erledigt. Deine ID und deine Namen sind gelöscht.
# b1e0dc
forget-done-but-restricted = Erledigt. Nur deine ID bleibt dort gespeichert, wo die Serververwaltung deinen Namen gesperrt oder dich in der Rangliste ausgeblendet hat.
# c0785e
reset-question = Alle Ergebnisse, Wertungen, Titel und Arena-Podestplätze auf diesem Server löschen? Das lässt sich nicht rückgängig machen.
# 4ede02
reset-player-question = Ergebnisse, Wertungen, Titel, Arenapunkte und den gewählten Namen von { $name } auf diesem Server löschen? Das lässt sich nicht rückgängig machen.
# 6a2d5b
reset-done = Erledigt. Die Ergebnisse sind gelöscht.
# bba3af
cancelled = Abgebrochen. Alles bleibt, wie es war.
# 7c0476
settings-title = Einstellungen für diesen Server
# 77c188
settings-usage = Letzte 7 Tage (und die 7 davor): Spieler { $players } ({ $players_before }) · Spiele { $games } ({ $games_before }) · Rätsel { $puzzles } ({ $puzzles_before })
# 3cd841
settings-zone = Zeitzone: { $zone }, dort ist es { $time }
# f1e1bf
settings-no-zone = Zeitzone: nicht festgelegt. Leg sie mit `/settings timezone` fest.
# 6c8fd8
settings-post-ready = Täglicher Post: aus (eingestellt auf { $time })
# 23cf1c
settings-post-skipped = ⚠️ Ich musste einen Post in { $channel } auslassen und versuche es beim nächsten wieder.
# fc7033
settings-post-off = Täglicher Post: aus
# a40b78
settings-post-on = Täglicher Post: in { $channel } um { $time }
# e0cd1b
settings-posts-stopped = ⚠️ Meine Posts in { $channel } wurden gestoppt.
# 1d6a43
announce-stopped = Der tägliche Post ist aus. Mit `/settings` schaltest du ihn wieder ein.
# 8fe1a8
settings-note = Zum Ändern antippen; es wird sofort gespeichert. Die eigene Stufe einer Person und die Optionen eines Befehls gehen vor.
# 57363f
settings-option = { $subject }: { $value }
# 08d827
settings-level = Standardstufe
# 963016
settings-usual-level = je nach Variante
# 7c2065
settings-variant = Standardvariante
# e72819
settings-language = Sprache
# 6e76fa
settings-own-language = jeweils die eigene
# 111185
settings-shared = Nachrichten für alle: { $language }
# d7deff
settings-names-on = Gewählte Namen: an
# f8a16d
settings-names-off = Gewählte Namen: aus
# 8e2ae9
settings-games-public = AiBot-Spiele: öffentlich
# c88386
settings-games-private = AiBot-Spiele: privat
# 606ff5
moderate-title = Gewählte Namen und Einschränkungen
# 421c4f
moderate-none = Hier hat niemand einen gewählten Namen oder eine Einschränkung.
# 1f1d07
moderate-chosen = Gewählter Name: { $name }
# 927990
moderate-no-chosen = Kein gewählter Name.
# 686195
moderate-free = Keine Einschränkungen.
# 18685f
is-locked = 🔒 Name gesperrt
# b5725a
is-hidden = 🙈 In Rangliste ausgeblendet
# 749322
export-done = Hier sind die Ergebnisse dieses Servers. Spieler: { $rows }
# 1cd42a
export-workbook = Die .xlsx-Datei enthält alles, was beim Löschen der Ergebnisse wegfällt. Die .csv-Datei enthält die Haupttabelle.
# d6f229
export-no-workbook = Ich kann nicht die ganze Arbeitsmappe senden. Beim Löschen der Ergebnisse ginge also mehr verloren, als in dieser Datei steht. Wer den Bot betreibt, bekommt die Arbeitsmappe mit `tictactoe export --workbook`.
# 3b96af
export-cut = Die ganze Tabelle sprengt Discords Dateilimit, daher hier nur die obersten Zeilen: { $rows }. Wer den Bot betreibt, bekommt alle mit `tictactoe export`.
# 2b340d
export-no-files = Ich kann hier keine Dateien senden. Gib mir die Berechtigung „Dateien anhängen“ oder versuch es in einem anderen Kanal.
# 3f14b3
champion-role = Champion-Rolle
# 20186d
no-role = Keine Rolle
# 3d6366
role-off = Champion-Rolle: aus
# 104fee
role-on = Champion-Rolle: { $role }
# 0617fd
role-note = Die Champions des Vormonats bekommen diese Rolle, bis die nächsten sie ablösen. Wähl eine ohne eigene Berechtigungen.
# 3d99a3
role-failed = ⚠️ Ich konnte sie nicht übergeben und versuche es täglich wieder.
# cfe426
role-you-lack-permission = Dafür brauchst du die Berechtigung „Rollen verwalten“.
# e516d4
role-above-you = Die Rolle steht nicht unter deiner höchsten. Wähl eine niedrigere.
# ddd531
role-has-permissions = Die Rolle hat Berechtigungen, die @everyone nicht hat. Entferne sie oder wähl eine andere.
# 7e3b21
role-not-givable = Diese Rolle kann niemand vergeben. Wähl eine andere.
# 61cc57
role-gone = Die Rolle wurde gelöscht. Wähl eine andere.
# 334b96
role-i-lack-permission = Ich brauche die Berechtigung „Rollen verwalten“. Gib sie meiner Rolle unter „Servereinstellungen“, „Rollen“.
# c27179
role-above-me = Die Rolle steht über meiner. Zieh meine Rolle unter „Servereinstellungen“, „Rollen“ darüber.
# 6f18be
role-refused = Ich brauche die Berechtigung „Rollen verwalten“, und meine Rolle muss über jeder Rolle stehen, die ich vergeben habe.
# 6a887d
role-unreachable = Discord hat nicht geantwortet. Versuch es gleich noch mal.
# da330a
post-solvers = Gestern gelöst von
# a0ffd2
post-try = { $number }. Versuch: { $names }
# 619a68
post-leaders = Saison { $month }, nach Punkten
# 1335f3
post-no-leaders = Noch keine Punkte
# 03ce1c
refusal-cannot-post = Ich kann hier nicht posten.
# 48f55c
obstacle-not-a-member = Ein Admin muss mich erst zum Server hinzufügen.
# 1f13e1
obstacle-cannot-view = Ich muss Mitglied des Servers sein und die Berechtigung „Kanal ansehen“ haben. Erwähne mich in einem privaten Thread, um mich hereinzulassen.
# bcdbea
obstacle-cannot-send = Ich brauche die Berechtigung „Nachrichten senden“.
# 2bec86
obstacle-cannot-send-in-threads = Ich brauche die Berechtigung „Nachrichten in Threads senden“.
# 329ceb
obstacle-channel-gone = Der Kanal wurde gelöscht.
# 1ed2ea
obstacle-thread-closed = Der Thread ist gesperrt oder archiviert.
# 0d3e3d
obstacle-refused = Discord hat meinen Post abgelehnt. Versuch es in einem anderen Kanal.
# f002e5
weekday-1 = Montag, Mo, Mon, montags
# f452a1
weekday-2 = Dienstag, Di, Die, dienstags
# 65d883
weekday-3 = Mittwoch, Mi, Mit, mittwochs
# 77aeed
weekday-4 = Donnerstag, Do, Don, donnerstags
# e2ec20
weekday-5 = Freitag, Fr, Fre, freitags
# 5b499e
weekday-6 = Samstag, Sa, Sam, samstags, Sonnabend, sonnabends
# 9f70a7
weekday-7 = Sonntag, So, Son, sonntags
# 1a0ddb
arena = Arena
# 83568a
arena-ends = Ende: { $when }. Komm und geh, wann du willst!
# b968cb
arena-over = Die Arena ist vorbei.
# 32bec4
arena-end-question = Die Arena jetzt für alle beenden?
# 2e44d3
arena-running = In diesem Kanal läuft schon diese Arena. Beende sie, um eine neue zu starten.
# d9091e
arena-weekly = Wöchentlich
# 076330
arena-starts =
    Beginnt { $when }: { $time }
    Dauer: { $minutes } Min.
# 7c0558
arena-called-off = Abgesagt: { $time }
# 87fb90
arena-clash = Zu der Zeit ist hier schon diese Arena geplant. Sag sie ab oder wähl eine andere Zeit.
# f4467c
arena-call-off-question = Diese Arena für alle absagen?
# 49f04a
arena-call-off-weekly-question = Nur diese Woche auslassen oder die wöchentliche Serie beenden?
# f50fef
arena-reminder-on = Ich pinge dich, wenn die Arena { $when } beginnt.
# b8a334
arena-series-ended = Die wöchentliche Serie ist beendet.
# 5fe13c
arena-reminder-weekly = Ich pinge dich, wenn die Arena { $when } beginnt, und dann jede Woche, bis du drei in Folge verpasst.
# b37806
arena-no-podium = Ich kann hier nicht posten. Tippe am Ende auf „Tabelle“, um zu sehen, wer gewonnen hat.
# 93605e
arena-reminder-off = Okay, ich pinge dich nicht.
# 1d1654
arena-begun = 🔔 Die Arena hat begonnen! { $names }
# 9c7037
arena-well-played = Gut gespielt, { $names }!
# 540bb8
arena-next-week = Nächste Arena: { $time }
# bbefc1
arena-no-games-yet = Noch keine beendeten Spiele. „Tabelle“ zeigt den neuesten Stand.
# cc232f
arena-no-games = Keine beendeten Spiele.
# 58871f
arena-unfinished = Es laufen noch Spiele, also kann sich das ändern. Der Endstand steht spätestens { $when } fest.
# a8804f
arena-place = { $name }: Platz { $place } von { $players }
# beaa76
arena-time-left =
    { $minutes ->
        [one] Noch { $minutes } Minute
       *[other] Noch { $minutes } Minuten
    }
# a07042
arena-too-late = Keine Arenapunkte: Das Podest stand schon fest.
# 0954e6
arena-come-back = Spiel verpasst? Tippe auf „Spielen“, wenn du wieder da bist.
# 551ca5
arena-score = { $points } Pkt. · { $wins }S
# 238e37
arena-rule = Ein Sieg bringt 2 Punkte, ein Remis 1. Nur deine ersten { $most } Spiele gegen jede Person zählen.
# b14d98
arena-tie-break = Bei Gleichstand liegt vorn, wer mehr Siege hat, dann, wer die Punkte zuerst hatte.
# 82cbc6
arena-waiting =
    Ende deiner Gegnersuche: { $when }.
    Kommt bis dahin jemand, bekommst du einen Ping. Sonst tippe noch mal auf „Spielen“.
# 4880a4
arena-same-opponent = Nur dein letzter Gegner ist frei. Tippe auf „Spielen“, wenn ihr noch mal antreten wollt.
# e19e57
arena-left = Du wartest nicht mehr.
# 71e614
arena-not-waiting = Du hast schon nicht mehr gewartet. Falls du ein Spiel hast, findest du es mit `/games`.
# f2195e
arena-paired = { $name }, dein Arenaspiel ist bereit!
# f34a43
arena-no-show = Dein Gegner macht seinen ersten Zug nicht? Mit „Nächster Gegner“ gewinnst du { $when } kampflos.
# 63d1bb
arena-uncounted = Keine Arenapunkte: Ihr zwei habt euer Limit von { $most } erreicht.
# a61cf7
arena-gains = Arenapunkte: { $gains }
# a59fdb
busy = Ich habe gerade viel zu tun. Versuch es gleich noch mal.
# 071307
one-moment = Einen Moment: Ich habe für diesen Server viel zu tun. Versuch es gleich noch mal.
# fbc01f
cut-short = Sorry, das wurde unterbrochen, daher ist vielleicht noch nicht alles gelöscht. Führ es bitte noch mal aus.
# 88ca82
fault = Sorry, bei mir ist etwas schiefgelaufen. Dein Spiel ist noch da, versuch es bitte noch mal.
# 153fd2
answer-follows = ⏳ Einen Moment. Kommt keine Antwort, versuch es bitte noch einmal.
# 63d3d2
thread-closed = Dieser Thread ist gesperrt oder archiviert, daher kann ich das hier nicht zeigen. Nichts geht verloren: Öffne den Thread wieder, um weiterzumachen.
# 60c86c
hidden-post = Discord hat das nur dir gezeigt, vielleicht wegen des Slow-Modus. Versuch es später noch mal oder bitte einen Admin, mich zum Server hinzuzufügen.
# 25dadc
hidden-board = Discord hat das Brett nur dir gezeigt, vielleicht wegen des Slow-Modus. Poste es später noch mal über `/games` oder bitte einen Admin, mich zum Server hinzuzufügen.
# a4f335
hidden-warning = Discord hat die Warnung nur dir gezeigt, vielleicht wegen des Slow-Modus, daher zählt sie nicht. Fordere den Sieg später noch mal oder bitte einen Admin, mich zum Server hinzuzufügen.
# 69e9b8
illegal-game-over = Das Spiel ist vorbei.
# c09353
illegal-taken = Das Feld ist besetzt.
# 5c326b
illegal-closed-board = Das Brett ist schon gewonnen oder voll.
# d86c7a
illegal-off-board = Züge sind von 0 bis { $last } nummeriert.
# 2d3671
illegal-wrong-board = Dieser Zug muss auf ein anderes Brett: { $board }.
# a48eb6
refusal-game-gone = Das Spiel gibt es nicht mehr. Starte ein neues mit `/tictactoe`.
# 6d78da
refusal-not-your-game = Das Spiel gehört jemand anderem. Starte dein eigenes!
# 92a150
refusal-not-your-duel = Das Duell spielen zwei andere. Starte dein eigenes Spiel!
# 3191cb
refusal-not-your-turn = Du bist noch nicht dran.
# 9ff888
refusal-own-turn = Du bist dran, also kannst du keinen Sieg fordern.
# a0ac7f
refusal-too-early =
    { $seconds ->
        [one] Noch nicht: Dein Gegner hat noch { $seconds } Sekunde.
       *[other] Noch nicht: Dein Gegner hat noch { $seconds } Sekunden.
    }
# 1d682f
refusal-too-early-minutes =
    { $minutes ->
        [one] Noch nicht: Dein Gegner hat noch { $minutes } Minute.
       *[other] Noch nicht: Dein Gegner hat noch { $minutes } Minuten.
    }
# 01d3fb
refusal-too-early-hours =
    { $hours ->
        [one] Noch nicht: Dein Gegner hat noch { $hours } Stunde.
       *[other] Noch nicht: Dein Gegner hat noch { $hours } Stunden.
    }
# 1abc43
refusal-claim-elsewhere = Fordere den Sieg in { $channel }, wo dein Gegner die Warnung sieht. `/games` holt das Brett dorthin.
# 427a0e
refusal-still-warning = Noch nicht: Die Warnung ist unterwegs. Falls sie nicht erscheint, versuch es gleich noch mal.
# 6c620b
refusal-not-your-question = Die Frage ist für jemand anderen.
# ea8561
left-out-first = `first` wurde ignoriert: Das stand schon fest.
# acae6a
left-out-pace = `pace` wurde ignoriert: Es gilt für Duelle, mit `opponent` oder `anyone`.
# 49c264
refusal-period-with-filter = Eine Saison hat eine einzige Rangliste für alle Spiele und Personen. Nimm `period` allein.
# 13cf4e
refusal-opponent-not-here = Die Person ist nicht auf diesem Server, also kannst du sie hier nicht herausfordern.
# 766d7e
refusal-no-hint = Tipps gibt es nur in laufenden Spielen gegen AiBot.
# 408086
refusal-no-review = Die Analyse gibt es, sobald das Spiel vorbei ist.
# 0366e8
refusal-not-yours-to-share = Nur wer mitgespielt hat, kann ein Spiel teilen.
# b9d676
refusal-already-shared = Das wurde schon geteilt. Falls es nicht erschienen ist, versuch es in zwei Minuten noch mal.
# 5755a0
refusal-not-your-challenge = Das ist nur für die Beteiligten dieser Herausforderung. Starte deine eigene mit `/tictactoe`.
# 8ed2fd
refusal-own-challenge = Das ist deine eigene Herausforderung. Jemand anderes muss sie annehmen.
# f1519a
refusal-challenge-closed = Da war jemand schneller. Starte dein eigenes Spiel mit `/tictactoe`.
# 9e531f
refusal-already-duelling = Ihr zwei habt hier schon ein Duell. `/tictactoe opponent` holt das Brett zurück.
# c55fd5
refusal-challenged-self = Du kannst dich nicht selbst herausfordern. Wähl unter einem Brett „Zu zweit“, um beide Seiten zu spielen.
# def88f
refusal-challenged-bot = Andere Bots können nicht mitspielen. Wähl einen Menschen oder lass `opponent` weg, um gegen mich zu spielen.
# f42cb5
refusal-opponent-and-anyone = Nimm `opponent` oder `anyone`, nicht beides.
# 65a277
left-out-difficulty = `difficulty` wurde ignoriert: Es gilt für Spiele gegen AiBot.
# 928b1f
refusal-bot-first-in-duel = AiBot spielt im Duell nicht mit. Wähl bei `first` „Ich“, „Mein Gegner“ oder „Zufall“.
# 953f05
refusal-nobody-here = Diesen Chat sehen nur du und ich. Starte ein Duell auf einem Server oder in einer Gruppe.
# b3418f
refusal-hidden-board = Discord würde das Brett hier nur dir zeigen. Bitte einen Admin, mich zum Server hinzuzufügen, oder spiel per Direktnachricht.
# 87a1ae
refusal-opponent-cannot-see = Die Person sieht diesen Kanal nicht. Fordere sie in einem heraus, den sie sehen kann.
# 37dc2f
refusal-not-a-manager = Dafür brauchst du auf einem Server die Berechtigung „Server verwalten“.
# 3311d3
refusal-name-locked = Die Serververwaltung hat deinen Namen gesperrt, daher kannst du hier keinen wählen.
# 6e779c
refusal-names-off = Gewählte Namen sind auf diesem Server ausgeschaltet.
# b52fd3
refusal-arena-gone = Die Arena gibt es nicht mehr.
# 45f290
refusal-hidden-from-arena = Die Serververwaltung hat dich in der Rangliste ausgeblendet, daher kannst du hier nicht an Arenen teilnehmen.
# b3a91e
refusal-not-your-arena = Dafür brauchst du die Berechtigung „Server verwalten“, außer du hast die Arena erstellt.
# fcfd86
refusal-bad-start = Den Start verstehe ich nicht. Gib eine Zeit wie `20:00`, `fri 20:00` oder `2027-01-08 20:00` an oder eine Wartezeit wie `90m` oder `3d`.
# fb1f99
refusal-ambiguous-start = Meinst du eine Uhrzeit oder eine Wartezeit? Gib { $time } oder { $wait } ein.
# b12e30
refusal-no-zone = Dieser Server hat noch keine Zeitzone. Die Serververwaltung kann sie mit `/settings timezone` festlegen.
# afbbb1
refusal-unknown-zone = Diese Zeitzone erkenne ich nicht. Am ähnlichsten sind { $names }. Gib eine Großstadt in deiner Zeitzone an.
# 1ef464
refusal-bad-time = Die Uhrzeit verstehe ich nicht. Schreib sie so: `18:00`.
# 94ab1e
refusal-start-range = Der Start muss in der Zukunft liegen, höchstens { $days } Tage entfernt.
# 7f122c
refusal-too-many-arenas = Pro Kanal lassen sich höchstens { $most } Arenen planen. `/games` zeigt sie.
# 322c5d
refusal-forgotten = Deine Daten wurden gerade gelöscht, daher wurde das nicht gespeichert.
# c44b7a
refusal-unknown = Sorry, das kenne ich nicht. Fang mit `/tictactoe` neu an.
# 3853a9
terminal-your-name = Wie heißt du?
# 699b35
terminal-name-of = Name für { $player }:
# fa4330
terminal-quit = Beenden
# ab7db5
terminal-type-cell = Gib die Nummer eines freien Felds (1 bis 9) oder einen der Buchstaben oben ein.
# 5f5b4f
terminal-type-board-and-cell = Gib Brett und Feld ein, jeweils zeilenweise 1 bis 9, zum Beispiel: 5 3
# ecdaed
terminal-game-over = Das Spiel ist vorbei. Gib einen der Buchstaben oben ein.
# 20e677
terminal-confirm-hint = Gib für den Tipp noch mal h ein oder spiel mit Enter weiter:
# a312ea
terminal-review-keys = Enter Weiter · b Zurück · q Fertig >
# 2091a0
terminal-solution-keys = Lösung: Enter Weiter · q Fertig >
# 1e3cfe
terminal-no-games-yet = Noch keine beendeten Spiele. Starte eins mit: tictactoe play
# 8ea9a1
analysis =
    { $mark } ist am Zug.
    Erlaubte Züge: { $legal }
    Bester Zug: { $best }
# 30fe78
analysis-illegal = Zug { $number } ({ $typed }) ist nicht erlaubt. { $why }
