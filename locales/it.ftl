### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = Gioca a tris contro AiBot o un amico
# 09c2c0
command-score = Mostra la classifica o la scheda di un giocatore
# 31d121
command-daily = Risolvi il puzzle del giorno
# 5f5722
command-games = Elenca le tue partite e sfide
# 90d808
command-help = Come si gioca e quali tuoi dati vengono salvati
# 02d1ac
command-forget-me = Elimina i tuoi nomi e punteggi in tutti i server
# e9896d
command-score-reset = Azzera i punteggi di questo server o di un giocatore
# d9e1ed
command-score-export = Scarica i punteggi di questo server come foglio di calcolo
# 1b015b
command-settings = Cambia le opzioni predefinite, la lingua e l'annuncio giornaliero di questo server
# ccba01
command-moderate = Blocca il nome di un giocatore o nascondilo dalle classifiche
# 19da02
command-arena = Avvia o programma un torneo a tempo in questo canale
# f2436b
command-challenge = Sfida
# 02f348
option-difficulty = Quanto è forte AiBot
# a037eb
option-first = Chi muove per primo, con la X
# 638d31
option-variant = A quale variante giocare
# 5cee06
option-opponent = Sfida questa persona
# 8bd073
option-anyone = Sfida chi accetta per primo
# 10b954
option-pace = Quanto tempo c'è per ogni mossa in un duello
# 948ae1
option-against = Mostra l'Elo contro le persone o i risultati a un livello
# 2bf2b1
option-player = Mostra la scheda di questo giocatore
# 12dd6c
option-score-variant = Conta solo questa variante
# b0643d
option-period = Ordina per i punti stagione di un mese
# 2aea25
option-reset-player = Azzera solo i punteggi e il nome scelto di questo giocatore
# f8a845
option-moderate-player = Scegli un giocatore
# 93d609
option-minutes = Quanti minuti dura (20 se non indicato)
# 7cb2c1
option-arena-variant = A quale variante giocare (Fantasma se non indicata)
# a33058
option-starts = Quando inizia, ad esempio 20:00, ven 20:00, 90m o 3d (subito se non indicato)
# 111652
option-timezone = Il fuso orario o la città di questo server, ad esempio Europe/Rome
# b049b4
option-post-at = L'ora dell'annuncio giornaliero, ad esempio 18:00
# 18470e
option-weekly = Ripetila ogni settimana alla stessa ora
# 515e6d
first-me = Io
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = Il mio avversario
# 03c9b6
first-random = A caso
# 23cb53
pace-live = In diretta: 2 minuti a mossa
# 72e3d3
pace-relaxed = Con calma: 24 ore a mossa
# f14981
period-all-time = Di sempre
# fee52c
period-month = Questo mese
# f9c1aa
period-last-month = Mese scorso
# 93f105
language-name = Italiano
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = Giocatore 1
# 51d33f
second-player = Giocatore 2
# d82a8b
forgotten-player = Ex giocatore
# edb78b
people = Persone
# 70f703
two-players = Due giocatori
# 73a9bf
relaxed = Con calma
# 7f58c3
variant-classic = Classico
# 8b4343
variant-vanishing = Fantasma
# 3d2a4b
variant-ultimate = Ultimate
# cb94ee
level-easy = Facile
# 5b802c
level-medium = Medio
# 260a70
level-hard = Difficile
# 318b84
level-unbeatable = Imbattibile
# b0f2ec
level-master = Maestro
# 436988
level-top = Livello massimo
# 66371e
cell-1 = in alto a sinistra
# 803cee
cell-2 = in alto al centro
# 79078a
cell-3 = in alto a destra
# 9913a9
cell-4 = al centro a sinistra
# 78f902
cell-5 = al centro
# 267a54
cell-6 = al centro a destra
# 3c1f63
cell-7 = in basso a sinistra
# dfa469
cell-8 = in basso al centro
# 6b9c61
cell-9 = in basso a destra
# 8b92d8
square = { $cell } ({ $number })
# 2ae93a
square-ultimate = nella griglia { $board }, casella { $number }
# 3c6fd3
restart = Ricomincia
# 4a3b5a
restart-as-loss = Ricomincia (conta come sconfitta)
# 02cdf2
new-game = Rigioca
# 56230a
try-level = Prova { $level }
# 77da72
change-name = Cambia nome
# 98b83b
hint-button = Suggerimento
# 529736
show-hint = Vedi suggerimento
# 3ff95a
review = Rivedi
# be1c05
other-board = Altra griglia
# a20b03
level-menu = Livello
# 35c111
accept = Accetta
# 7fab84
decline = Rifiuta
# fdb3b7
withdraw = Ritira
# 7b3676
resign = Arrenditi
# bdc6a6
claim-win = Vinci a tempo
# d79b15
rematch = Rivincita
# a9e884
previous = Precedente
# fdac33
next = Successiva
# 2b6e7b
first = Inizio
# 0f648d
last = Fine
# 9a3c3a
next-mistake = Prossimo errore
# d2f083
play-from-here = Gioca da qui
# 3215a9
undo = Annulla mossa
# 307618
recent = Recenti
# 85a88e
more = Altro
# a611c3
challenge-anyone-button = Sfida chiunque
# bbbcf2
challenge-friend = Sfida un amico
# ae6aeb
daily-puzzle = Puzzle del giorno
# 1aa95b
another-puzzle = Altro puzzle
# 110779
yesterdays-puzzle = Quello di ieri
# 33b535
lesson-button = Lezione
# 68deab
back = Indietro
# 36f372
solution = Soluzione
# 2251f5
share = Condividi
# 69784a
try-again = Riprova
# 35198b
past-puzzles = Puzzle passati
# 890c3b
skip-lesson = Salta
# 09f695
export-first = Prima esporta
# 7ad2c7
lock-name = Blocca nome
# db3229
unlock-name = Sblocca nome
# 510d32
hide = Nascondi dalla classifica
# 48de38
unhide = Mostra in classifica
# 1f745e
reset-scores = Azzera punteggi
# 90cff5
play = Gioca
# c46635
standings = Classifica
# 88b28d
end-arena = Chiudi arena
# 8707ae
end-arena-yes = Sì, chiudila
# 90fd62
remind-me = Avvisami
# b1191b
remind-me-not = Non avvisarmi
# a0e0c4
call-off = Disdici
# 7852fe
skip-this-one = Salta questa
# 69a878
end-series = Chiudi la serie
# 3cb32e
call-off-yes = Sì, disdici
# 2c3265
announce-here = Annuncia qui
# ec16bd
stop-announcing = Ferma gli annunci
# f87378
names-on = Attiva nomi
# 5a5967
names-off = Disattiva nomi
# 4dd8b1
games-private = Gioca in privato
# 793b62
games-public = Gioca in pubblico
# f01906
next-opponent = Nuovo avversario
# 3fce1b
leave = Esci
# 3643aa
delete = Elimina
# a4a53d
reset = Azzera
# 5eb471
cancel = Annulla
# 3c998a
resign-yes = Sì, mi arrendo
# 35af0b
restart-yes = Sì, ricomincia
# 5c0cf5
challenge-back = Rilancia la sfida
# b40d51
challenge-host = Sfida a un duello con calma
# 0002b1
past-champions = Albo d'oro
# 454309
earlier = Mesi precedenti
# 1a2728
alerts-turn-on = Attiva notifiche
# 5a1004
alerts-turn-off = Disattiva notifiche
# 9ad679
show-board = Mostra griglia
# 1d1989
pings-turn-off = Disattiva ping
# b57514
pings-turn-on = Attiva ping
# 77cc9c
versus = { $host } { $host_mark } vs { $guest } { $guest_mark }
# 382881
round = Round { $number }
# 5f0f94
rule-classic = Vince chi mette tre simboli in fila.
# 211b87
rule-vanishing = Tieni tre simboli: il quarto cancella il più vecchio.
# 6e59d7
rule-ultimate = Vinci tre griglie in fila. La tua casella decide in quale gioca l'avversario.
# cc9631
running-score = Punteggio: { $host } { $wins } · { $guest } { $losses } · Pareggi { $draws }
# 2f9f64
series-score = Serie: { $host } { $wins } · { $guest } { $losses } · Pareggi { $draws }
# 5ef7d3
options-ignored = Questa partita è ancora in corso. Prima finiscila.
# 3810bf
question-outdated = La partita è andata avanti dopo la mia domanda, quindi l'ho lasciata com'è.
# c5b7a6
not-scored = Questa partita non conta per il punteggio.
# 829fba
hint-taken = Suggerimento usato: vittoria o pareggio non contano.
# 11d318
next-game = Prossima partita: { $level }
# 145a02
last-move = { $name } ha giocato { $square }.
# 1bcfe3
turn = Tocca a te, { $name } { $mark }
# fa3314
moves-left =
    { $moves ->
        [one] Manca { $moves } mossa al pareggio.
       *[other] Mancano { $moves } mosse al pareggio.
    }
# 244ecb
pick-cell = Griglia: { $board }
# 8ee6c3
pick-board = Griglia a scelta
# fef3f2
won = Vince { $winner }!
# 06894f
won-by-resignation = { $loser } si arrende. Vince { $winner }!
# 18a556
won-on-time = { $loser } ha esaurito il tempo. Vince { $winner }!
# 1d0e1b
won-by-walkover = { $loser } non ha giocato. { $winner } vince a tavolino.
# dcef90
draw = Pareggio.
# f7e16e
no-result = La partita è finita prima che entrambi avessero mosso, quindi non ha un risultato.
# f2c917
first-win = 🏅 Prima vittoria contro { $level }!
# c987f6
first-draw = 🏅 Nessuno fa di meglio contro { $level }!
# add8f1
season-gains = Punti stagione: { $gains }
# 67ba5f
season-no-gain = Niente nuovi punti stagione: contano solo i migliori risultati del giorno.
# 7c7623
season-cut-short = Niente punti stagione: è finita prima della mossa { $moves }.
# af2129
day-ends = Nuovo giorno: { $when }.
# 0adb77
more-title = E adesso?
# 848242
challenge = { $guest }, { $host } ti sfida a tris!
# 3fbc01
challenge-anyone = { $host } vuole giocare a tris. Chi ci sta?
# b7e906
host-moves-first = Inizia { $host }.
# a1520d
guest-moves-first = { $host } ha la seconda mossa.
# ad9e1b
lots-move-first = Si tira a sorte chi inizia.
# 75d31f
challenge-expires = Scadenza: { $when }
# ce9706
challenge-declined = La sfida di { $host } è stata rifiutata.
# daef14
challenge-withdrawn = { $host } ha ritirato la sfida.
# 4c6fde
challenge-expired = La sfida di { $host } è scaduta.
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }, la tua sfida è stata accettata!
# 1a6e48
claim-wins-nothing = Finché non avete mosso entrambi, «Vinci a tempo» chiude solo la partita, senza risultato.
# 0d0577
end-ping = { $name }, il tuo duello contro { $opponent } è finito.
# eef199
move-deadline = Scadenza mossa: { $when }
# 49f71f
rating-changes = Elo: { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } vuole la rivincita.
# 4411e1
duel-deserted = { $name }, il tuo avversario se n'è andato, quindi il duello è finito.
# 6cfa79
uncounted = Questo duello non conta: voi due avete raggiunto il limite di { $most } al giorno.
# e85273
uncounted-hidden = Questo duello non conta: uno di voi non è nelle classifiche di questo server.
# ef86cd
last-chance = { $name }, ultima occasione per muovere! Scadenza: { $when }.
# 9e42ac
turn-ping = { $name }, tocca a te contro { $opponent }.
# af40e3
resign-question = { $name }, vuoi arrenderti?
# 7557be
restart-question = Vuoi ricominciare? Questa partita conterà come una sconfitta.
# 1c921c
restart-unscored-question = Vuoi ricominciare? Questa partita verrà cancellata.
# 23879b
pings-stopped = Niente più ping per il tuo turno in questo server, tranne l'ultimo avviso. Puoi riattivarli con `/games`.
# 4999a4
games-title = Le tue partite
# b6301c
games-none = Nessuna partita in corso. Iniziane una con `/tictactoe`.
# e7e418
games-anyone = Chiunque
# 7bb050
games-your-turn = Tocca a te
# b9fc85
games-their-turn = Tocca all'avversario
# 419a9d
games-challenged = Ti sfida
# 985a6b
games-challenging = Non ancora accettata
# 846a41
games-rematch = Vuole la rivincita
# 893435
games-open = Vuole giocare: tocca per accettare
# 5b1820
games-missed = Sfida scaduta: tocca per rilanciarla
# 3c4d8f
games-deserted-won = Avversario uscito: hai vinto
# 81a419
games-deserted = Avversario uscito: nessun risultato
# afb066
games-entry-over = Quella partita è finita. Ora l'elenco è aggiornato.
# 5ceb36
games-arena = Fine: { $when } · Tocca per giocare
# f9169b
games-arena-starts = Inizio: { $when }
# 79d87a
games-tap = Tocca un numero per giocare qui.
# b87c78
games-alerts = Le notifiche ti mandano un ping quando qualcuno vuole giocare, al massimo una volta al giorno. Scadono dopo { $days } giorni di assenza.
# f1c754
games-alerts-lapsed = Le tue notifiche sono scadute dopo { $days } giorni di assenza.
# f2923e
games-due = scadenza: { $when }
# 097a53
recent-title = Le tue partite recenti
# af9819
recent-none = Qui non hai ancora partite concluse. Iniziane una con `/tictactoe`.
# 77609c
recent-open = Tocca un numero per rivedere quella partita.
# 7bb833
recent-won = Vittoria contro { $name }
# 301694
recent-drew = Pareggio con { $name }
# 24a99a
recent-lost = Sconfitta contro { $name }
# da3a57
hint-warning = Se usi un suggerimento, vincere o pareggiare questa partita non conterà. Perdere sì.
# 962105
hint-declined = Nessun suggerimento usato.
# fc9e55
hint = Mossa migliore: { $square }
# 7fb3fb
reason-wins = Vince la partita.
# c2f6b1
reason-blocks = Blocca un tris.
# 7a6bec
reason-forks = Crea una doppia minaccia: due modi per vincere.
# c74caa
reason-forces-win = Porta a una vittoria che non si può fermare.
# db707c
reason-stops-fork = Evita una doppia minaccia: due tris da bloccare insieme.
# 3acf5f
reason-holds-draw = Mantiene il pareggio.
# 65d8ab
reason-delays-loss = Contro un gioco perfetto ormai perdi, ma così resisti più a lungo.
# 55aae1
reason-takes-board = Vince quella griglia.
# e16f52
reason-blocks-board = Blocca un tris in quella griglia.
# a896ef
reason-looks-best = Per quel che vedo, sembra la più forte.
# e11363
lesson = { $mark } ha perso alla mossa { $number }, giocando { $played }. Per salvarsi doveva giocare { $better }.
# 611010
lesson-had-a-win = { $mark } ha perso alla mossa { $number }, giocando { $played }. Avrebbe vinto giocando { $better }.
# 375113
lesson-estimate = Probabilmente { $mark } ha perso alla mossa { $number }, giocando { $played }. Meglio giocare { $better }.
# f9147c
lesson-from-the-start = Nessuna mossa poteva salvare { $mark }: con un gioco perfetto l'apertura avversaria vince.
# c4cfef
lesson-gradual = Nessuna mossa è stata decisiva: { $mark } ha perso terreno poco a poco.
# 9fe6f3
review-no-mistakes = Non hai fatto errori.
# 2761c4
review-mistakes =
    { $count ->
        [1] Hai fatto un errore, alla mossa { $number }: { $played }.
       *[other] I tuoi errori: { $count }. La mossa { $number } ha pesato di più: { $played }.
    }
# 8fded0
with-a-hint = Con un suggerimento
# fe6708
review-move = Mossa { $number } di { $moves }
# ab667a
review-better = Meglio giocare { $square }.
# 376b56
review-estimate = In Ultimate i giudizi sono stime.
# 6b97f5
review-graph = Chi era in vantaggio, mossa per mossa: { $spans }.
# 51b900
even = parità
# ac84c7
move-count =
    { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }
# 8a4300
retry-title = Tu vs AiBot
# 15abc0
retry-turn = Tocca a te { $mark }
# 8c6614
retry-won = Hai vinto!
# 4b02ca
verdict-wins = Questa mossa vince la partita.
# f6fc8a
verdict-keeps-win = Bene: mantiene una vittoria sicura.
# 9b5446
verdict-holds-draw = Bene: mantiene il pareggio.
# 79d162
verdict-already-lost = Contro un gioco perfetto, la partita era già persa.
# 9c06e7
verdict-misses-win = Una svista: lascia sfuggire una vittoria sicura.
# 0f5d78
verdict-loses = Un errore: perde contro un gioco perfetto.
# 571c3d
verdict-looks-good = Sembra una buona mossa.
# ac83a3
verdict-looks-lost = Non sembra esserci di meglio, ma la posizione pare persa.
# d37634
verdict-looks-doubtful = Sembra una mossa dubbia.
# 7d699f
verdict-looks-bad = Sembra un errore.
# baaa7a
alt-start = Tris Ultimate. Griglie e caselle sono numerate da 1 a 9, riga per riga.
# 455db8
alt-start-small = Tris. Le caselle sono numerate da 1 a 9, riga per riga.
# 3ff375
alt-replay = Il replay della partita, mossa per mossa. Ecco come finisce.
# 1102ff
alt-advised = Una stella indica la mossa migliore: { $square }.
# a7aec4
alt-marks = Simboli: { $marks }.
# ec6622
alt-fading = Prossimi a sparire: { $cells }.
# 7a7670
alt-winning-line = Linea vincente: { $cells }.
# cb5e7e
alt-last-move = Ultima mossa: { $square }.
# f644f2
alt-playable = Griglie aperte per la prossima mossa: { $boards }.
# 46e96e
alt-won = Griglia { $board }: vinta da { $mark }.
# cd524b
alt-board = Griglia { $board }: { $marks }.
# f4995e
leaderboard = Classifica
# e220a0
tally = { $wins }V { $draws }P { $losses }S
# 2b40c6
ranked-by-wins = In ordine di vittorie (V), poi pareggi (P), poi meno sconfitte (S).
# 452fb5
ranked-by-rating = In ordine di Elo ottenuto nei duelli. Tutti partono da 1000.
# e68a86
season = Stagione { $month }
# 1331df
champion = 🏆 Titolo del mese scorso: { $names }
# d70d13
and-more =
    { $count ->
        [one] { $names } e un'altra persona
       *[other] { $names } e altre { $count } persone
    }
# 154ebd
no-champions = Qui nessuno ha ancora vinto una stagione.
# d0b16a
provisional = Un Elo con «?» si basa su meno di { $duels } duelli e viene dopo gli altri in classifica.
# 13cb94
season-ends = Fine della stagione: { $when }.
# d1fd90
season-was-empty = Quel mese nessuno ha fatto punti.
# c8a3bd
season-rule = Ogni giorno dà punti il tuo miglior risultato contro AiBot in ogni variante, e anche i tuoi migliori contro tre persone. Un pareggio vale la metà.
# 958361
season-points-rule = Vittoria contro AiBot, per livello: { $solved }, o { $ultimate } in Ultimate · Persona { $person } · Puzzle { $puzzle }
# 826af0
no-games-yet = Non c'è ancora nessuno. Gioca con `/tictactoe` e inaugura la classifica!
# 5ae28f
no-duels-yet = Ancora nessun duello. Sfida qualcuno con `/tictactoe opponent`.
# bad61c
card-results = Risultati
# e00487
card-honours = Palmarès
# 8d8a9b
card-puzzles-title = Puzzle
# d27c7c
card-empty = Ancora nessuna partita conclusa.
# d6ef92
card-rank = { $rank }º posto · { $tally }
# 434b7c
card-rating = Elo ({ $variant }): { $rating }
# 35c5b9
card-rating-history = Elo ({ $variant }) negli ultimi { $duels } duelli:
# f3ebc9
card-no-rating = Elo: ancora nessun duello
# 7ca331
card-streak = Vittorie di fila: { $streak } · Record: { $best }
# 498eee
card-against = vs { $opponent }: { $tally }
# fb8534
card-beaten = 🏅 Livelli battuti in { $variant }: { $levels }
# 27b465
card-head-to-head = Scontri diretti con { $name }: { $tally }
# 28358d
card-season = Punti stagione di questo mese: { $points }
# 0cd148
card-titles = 🏆 Stagioni vinte: { $titles }
# 654755
card-arena-titles = 🏆 Arene vinte: { $titles }
# ff5ba9
card-puzzles = Puzzle del giorno risolti: { $count }
# 5041ff
card-best-streak = Record: { $days }
# 2cc67e
card-best-run = Miglior serie in allenamento: { $count }
# d19c4d
card-hidden = Non è nelle classifiche di questo server.
# af87ba
puzzle-task =
    { $moves ->
        [one] X muove e vince in { $moves } mossa
       *[other] X muove e vince in { $moves } mosse
    }
# 9b5ffa
puzzle-ages = Dal più vecchio: X in { $x }; O in { $o }
# 82fcc5
puzzle-tries = Tentativi rimasti: { $left } su { $tries }
# 24c361
puzzle-right = Giusto! AiBot ha risposto { $square }.
# 021bdd
puzzle-solved = Risolto!
# 591e4c
puzzle-streak = Puzzle del giorno risolti di fila: { $days }
# 02d37b
puzzle-out-of-tries = Tentativi finiti.
# ce8cd1
streak-rested = La tua serie continua: puoi saltare un giorno su sette.
# ecb490
puzzle-ends = Scadenza: { $when }
# c31ef5
puzzle-today-waits = Il puzzle di oggi ti aspetta.
# 48b3d6
puzzle-next = Prossimo puzzle { $when }
# c718dd
puzzle-ended = Quel puzzle è scaduto. Ecco quello di oggi.
# 921b9c
miss-is-slow = Non { $played }: AiBot potrebbe resistere.
# 9d1915
miss-lets-win = Non { $played }: AiBot potrebbe vincere.
# 3b2b4e
miss-repeated = Non { $played }: ci hai già provato, quindi non perdi un tentativo.
# ad3905
miss-draws = Non { $played }: finisce in pareggio.
# 51364f
miss-answer = AiBot risponderebbe { $square }.
# 1ad396
miss-answer-withheld = Mostrare la sua risposta svelerebbe la soluzione.
# 6b36ef
solution-move = Soluzione: passo { $number } di { $moves }
# be7857
share-solved = { $name } l'ha risolto al tentativo { $number } su { $tries }!
# 53ff13
share-failed = Il puzzle di oggi ha battuto { $name }.
# fd3c90
share-solvers = Finora qui l'hanno risolto: { $count } · { $names }
# d07198
share-no-solvers = Qui non l'ha ancora risolto nessuno.
# d46c4b
practice-title = Allenamento
# 95fec0
practice-grade = Grado { $grade } di { $grades }
# 3ebc25
practice-run = Risolti di fila senza errori: { $run } (record: { $best })
# 1c10e8
grade-up = ⬆️ Sali al grado { $grade }!
# 616f0e
grade-down = ⬇️ Scendi al grado { $grade }.
# c7126b
past-note = Servono per allenarsi, senza punti né serie.
# 303f7d
lesson-title = Lezione · { $variant } · { $number } di { $steps }
# 438267
lesson-offer = Prima volta con la variante { $variant }? Una lezione di un minuto ti mostra come funziona.
# 986adf
lesson-choice = Quale lezione?
# 8eb857
lesson-wrong = Non { $played }.
# 8d863c
lesson-right = Giusto!
# 279784
lesson-learned = 🎓 Lezione finita. Ottimo lavoro!
# 93cb6a
lesson-skipped = Lezione saltata. La ritrovi con «Lezione», sotto ogni puzzle concluso.
# 9c06ae
teach-win = Metti tre simboli in fila.
# 422232
why-win = Cerca due X in linea con la terza casella libera.
# c88d73
teach-block = O ha due simboli in linea: bloccalo.
# 0d2420
why-block = O completerebbe la sua linea e vincerebbe.
# 2227b5
teach-fork = Crea una doppia minaccia: una mossa che minaccia due linee.
# 0ce552
why-fork = Così crei al massimo una minaccia, e O può bloccarla.
# 1735fe
teach-stop-fork = I due simboli di O possono creare una doppia minaccia: prendi una casella dove le loro linee si incrociano.
# 055b32
why-stop-fork = O potrebbe poi minacciare due linee insieme.
# a9d73a
teach-fade = Tieni solo tre simboli: gioca dove vuoi e osserva la X sbiadita.
# 06bcea
why-fade = Il tuo simbolo più vecchio è sparito.
# fe08a1
teach-own-mark = Vinci con una linea che non usa la X sbiadita.
# e075e8
why-own-mark = La X sbiadita sparisce quando giochi, quindi non può far parte della tua linea.
# 7ba149
teach-old-block = I due simboli sbiaditi stanno per sparire: mettine due su una linea che passa per la O sbiadita.
# d22300
why-old-block = Sparisce anche la tua X sbiadita, quindi punta sul tuo simbolo più recente e sulla casella della O sbiadita.
# 657902
teach-send = La tua casella decide la prossima griglia di AiBot: mandalo in quella in alto a destra.
# fb7642
why-send = Solo la casella in alto a destra manda AiBot nella griglia in alto a destra.
# 7954c4
teach-board = Tre simboli in fila vincono una griglia piccola: vinci questa.
# b47864
why-board = Cerca i tuoi due simboli in linea nella griglia gialla.
# e239ef
teach-free = Ti tocca una griglia già vinta, quindi scegli una griglia qualsiasi e poi una casella.
# 5f5119
why-free = Una griglia vinta o piena lascia sempre libera scelta.
# c9d41a
teach-safe = Manda AiBot in una griglia che non può vincere.
# 2a077a
why-safe = O ha due simboli in linea nella griglia a cui porta questa casella.
# 567b01
teach-trap = Si vince con tre griglie in fila, quindi ti serve quella in alto a destra: manda AiBot dove ogni risposta ti permette di giocare lì.
# 3900d4
why-trap = Da lì AiBot potrebbe mandarti altrove. Trova una griglia le cui caselle libere portano a quella in alto a destra o a una scelta libera.
# c9cd55
name-label = Il tuo nome (max { $most } caratteri)
# fdeff0
name-placeholder = Lascia vuoto per usare il tuo nome visualizzato
# df5005
name-saved = Nome salvato. Apparirà nelle tue partite dalla prossima mossa.
# dbbb18
name-unreadable = Non ho potuto leggere il modulo, quindi il tuo nome resta com'era. Riprova.
# 1c882b
name-too-long =
    { $most ->
        [one] Il nome è troppo lungo. Usa al massimo { $most } carattere.
       *[other] Il nome è troppo lungo. Usa al massimo { $most } caratteri.
    }
# 1a4b92
name-control = Il nome contiene un a capo o un carattere di controllo. Toglilo, per favore.
# d717ee
name-invisible = Il nome sarebbe invisibile. Usa almeno una lettera, un numero o un simbolo.
# 65ab23
name-piled-up = Il nome ha troppi accenti su una sola lettera. Usane meno, per favore.
# 679293
help-vanishing = Vince chi mette tre simboli in fila. Il tuo quarto simbolo cancella il più vecchio, che prima sbiadisce. Dopo 50 mosse è pareggio.
# 8fb15a
help-ultimate = Nove griglie piccole. La casella che giochi manda l'avversario nella griglia corrispondente; se è già vinta o piena, può sceglierne una qualsiasi. Vinci tre griglie in fila.
# 3ce265
help-ultimate-boards = Tre simboli in fila vincono una griglia piccola. Nell'immagine, la prossima mossa va nella griglia gialla e la casella scura è l'ultima mossa.
# 1edfc1
help-play = Scegli un livello nel menu sotto la griglia, da Facile in su. «Altro» porta alle varianti Fantasma e Ultimate (`/tictactoe variant`). «Suggerimento» mostra la mossa migliore e «Rivedi» dove si è decisa la partita.
# 6a9367
help-commands =
    `/tictactoe` ti fa giocare contro AiBot. Aggiungi `opponent` per sfidare un amico.
    `/daily` è il puzzle del giorno.
    `/games` trova le tue partite in sospeso e quelle recenti.
    `/score` mostra la classifica, la stagione o la scheda di un giocatore.
    `/forget-me` elimina i tuoi dati.
# bfcdc3
help-duels =
    `/tictactoe opponent` sfida una persona, `anyone` chi accetta per primo.
    Hai 2 minuti per ogni mossa, o 24 ore con `pace`.
    Se l'avversario è in ritardo, «Vinci a tempo» prima lo avvisa.
    Per giocare su un solo dispositivo, scegli «Due giocatori» sotto una griglia.
# 987c78
help-managers =
    `/settings` imposta le opzioni predefinite, la lingua e l'annuncio giornaliero del server.
    `/moderate` blocca un nome o nasconde un giocatore.
    `/arena` avvia un torneo a tempo, subito o più tardi.
    `/score-export` scarica i punteggi.
    `/score-reset` li azzera.
# 3f9e1e
help-stored = Conservo il tuo ID Discord e i tuoi nomi, le partite, i punteggi, la serie di puzzle risolti e dove hai giocato. Non leggo mai i tuoi messaggi. `/forget-me` elimina i tuoi dati.
# 303d86
topic-commands = Comandi
# b6931d
topic-rules = Regole
# 4994dc
topic-duels = Duelli
# f33af4
topic-managers = Admin
# bcffb0
topic-privacy = Privacy
# 964d78
privacy-policy = Informativa sulla privacy
# 201a05
contact = Contatto: { $contact }
# 7ab2c3
forget-question = Vuoi eliminare i tuoi nomi, punteggi e partite in tutti i server? I duelli in corso contano come una resa e gli avversari mantengono i loro risultati. Non si può annullare.
# 86dca1
forget-done = Fatto. Il tuo ID e i tuoi nomi sono stati eliminati.
# b1e0dc
forget-done-but-restricted = Fatto. Resta solo il tuo ID, dove un admin ha bloccato il tuo nome o ti ha nascosto dalle classifiche.
# c0785e
reset-question = Vuoi azzerare tutti i punteggi, gli Elo, i titoli e i podi delle arene di questo server? Non si può annullare.
# 4ede02
reset-player-question = Vuoi azzerare punteggi, Elo, titoli, punti arena e nome scelto di { $name } in questo server? Non si può annullare.
# 6a2d5b
reset-done = Fatto. I punteggi sono stati azzerati.
# bba3af
cancelled = Annullato. Non è cambiato nulla.
# 7c0476
settings-title = Impostazioni di questo server
# 77c188
settings-usage = Ultimi 7 giorni (e i 7 precedenti): giocatori { $players } ({ $players_before }) · partite { $games } ({ $games_before }) · puzzle { $puzzles } ({ $puzzles_before })
# 3cd841
settings-zone = Fuso orario: { $zone }, ora attuale: { $time }
# f1e1bf
settings-no-zone = Fuso orario: non impostato. Impostalo con `/settings timezone`.
# 6c8fd8
settings-post-ready = Annuncio giornaliero: no (impostato per le ore { $time })
# 23cf1c
settings-post-skipped = ⚠️ Ho dovuto saltare un annuncio in { $channel }; riproverò con il prossimo.
# fc7033
settings-post-off = Annuncio giornaliero: no
# a40b78
settings-post-on = Annuncio giornaliero: in { $channel }, ore { $time }
# e0cd1b
settings-posts-stopped = ⚠️ I miei annunci in { $channel } si sono fermati.
# 1d6a43
announce-stopped = L'annuncio giornaliero è disattivato. Puoi riattivarlo con `/settings`.
# 8fe1a8
settings-note = Tocca per cambiare: si salva subito. Il livello scelto dal giocatore e le opzioni di un comando hanno la precedenza.
# 57363f
settings-option = { $subject }: { $value }
# 08d827
settings-level = Livello predefinito
# 963016
settings-usual-level = per variante
# 7c2065
settings-variant = Variante predefinita
# e72819
settings-language = Lingua
# 6e76fa
settings-own-language = quella di ogni giocatore
# 111185
settings-shared = Messaggi condivisi: { $language }
# d7deff
settings-names-on = Nomi scelti: sì
# f8a16d
settings-names-off = Nomi scelti: no
# 8e2ae9
settings-games-public = Partite con AiBot: pubbliche
# c88386
settings-games-private = Partite con AiBot: private
# 606ff5
moderate-title = Nomi scelti e restrizioni
# 421c4f
moderate-none = Qui nessuno ha un nome scelto o una restrizione.
# 1f1d07
moderate-chosen = Nome scelto: { $name }
# 927990
moderate-no-chosen = Nessun nome scelto.
# 686195
moderate-free = Nessuna restrizione.
# 18685f
is-locked = 🔒 Nome bloccato
# b5725a
is-hidden = 🙈 Non appare in classifica
# 749322
export-done = Ecco i punteggi di questo server. Giocatori: { $rows }
# 1cd42a
export-workbook = Il file .xlsx contiene tutto ciò che un azzeramento elimina. Il file .csv contiene la tabella principale.
# d6f229
export-no-workbook = Non posso inviare il file .xlsx completo, quindi un azzeramento eliminerebbe più di quanto c'è in questo file. Chi ospita il bot può ottenerlo con `tictactoe export --workbook`.
# 3b96af
export-cut = La tabella intera supera il limite dei file di Discord, quindi ecco le prime righe: { $rows }. Chi ospita il bot può averle tutte con `tictactoe export`.
# 2b340d
export-no-files = Qui non posso inviare file. Dammi il permesso «Allegare file» o prova in un altro canale.
# 3f14b3
champion-role = Ruolo campione
# 20186d
no-role = Nessun ruolo
# 3d6366
role-off = Ruolo campione: no
# 104fee
role-on = Ruolo campione: { $role }
# 0617fd
role-note = I campioni del mese scorso ricevono questo ruolo, finché non subentrano quelli del mese dopo. Scegline uno senza permessi propri.
# 3d99a3
role-failed = ⚠️ Non ho potuto assegnarlo; riproverò ogni giorno.
# cfe426
role-you-lack-permission = Serve il permesso «Gestire i ruoli».
# e516d4
role-above-you = Quel ruolo non è sotto il tuo ruolo più alto. Scegline uno più basso.
# ddd531
role-has-permissions = Quel ruolo ha permessi che @everyone non ha. Toglili o scegline un altro.
# 7e3b21
role-not-givable = Nessuno può assegnare quel ruolo. Scegline un altro.
# 61cc57
role-gone = Quel ruolo è stato eliminato. Scegline un altro.
# 334b96
role-i-lack-permission = Mi serve il permesso «Gestire i ruoli». Dallo al mio ruolo in Impostazioni del server, Ruoli.
# c27179
role-above-me = Quel ruolo è sopra il mio. Trascina il mio più in alto di quello in Impostazioni del server, Ruoli.
# 6f18be
role-refused = Mi serve il permesso «Gestire i ruoli», e il mio ruolo deve stare sopra tutti quelli che ho assegnato.
# 6a887d
role-unreachable = Discord non ha risposto. Riprova tra un attimo.
# da330a
post-solvers = Chi l'ha risolto ieri
# a0ffd2
post-try = Tentativo { $number }: { $names }
# 619a68
post-leaders = Stagione { $month }, per punti
# 1335f3
post-no-leaders = Ancora nessun punto
# 03ce1c
refusal-cannot-post = Qui non posso pubblicare.
# 48f55c
obstacle-not-a-member = Prima un admin deve aggiungermi al server.
# 1f13e1
obstacle-cannot-view = Devo essere membro del server, con il permesso «Visualizzare il canale». In un thread privato, menzionami per farmi entrare.
# bcdbea
obstacle-cannot-send = Mi serve il permesso «Inviare messaggi».
# 2bec86
obstacle-cannot-send-in-threads = Mi serve il permesso «Inviare messaggi nei thread».
# 329ceb
obstacle-channel-gone = Il canale è stato eliminato.
# 1ed2ea
obstacle-thread-closed = Il thread è bloccato o archiviato.
# 0d3e3d
obstacle-refused = Discord ha rifiutato il mio messaggio. Prova in un altro canale.
# f002e5
weekday-1 = lunedì, lunedi, lunedí, lun
# f452a1
weekday-2 = martedì, martedi, martedí, mar, mart
# 65d883
weekday-3 = mercoledì, mercoledi, mercoledí, mer, merc
# 77aeed
weekday-4 = giovedì, giovedi, giovedí, gio, giov
# e2ec20
weekday-5 = venerdì, venerdi, venerdí, ven
# 5b499e
weekday-6 = sabato, sab
# 9f70a7
weekday-7 = domenica, dom
# 1a0ddb
arena = Arena
# 83568a
arena-ends = Fine: { $when }. Entra ed esci quando vuoi!
# b968cb
arena-over = L'arena è finita.
# 32bec4
arena-end-question = Vuoi chiudere subito l'arena, per tutti?
# 2e44d3
arena-running = In questo canale c'è già questa arena. Chiudila per avviarne un'altra.
# d9091e
arena-weekly = Settimanale
# 076330
arena-starts =
    Inizia { $when }: { $time }
    Durata: { $minutes } min
# 7c0558
arena-called-off = Arena disdetta: { $time }
# 87fb90
arena-clash = A quell'ora qui è già in programma questa arena. Disdicila o scegli un altro orario.
# f4467c
arena-call-off-question = Vuoi disdire questa arena, per tutti?
# 49f04a
arena-call-off-weekly-question = Vuoi saltare solo questa settimana o chiudere la serie settimanale?
# f50fef
arena-reminder-on = Ti manderò un ping all'inizio dell'arena, { $when }.
# b8a334
arena-series-ended = La serie settimanale è finita.
# 5fe13c
arena-reminder-weekly = Ti manderò un ping all'inizio dell'arena, { $when }, e ogni settimana finché non ne salti tre di fila.
# b37806
arena-no-podium = Qui non posso pubblicare, quindi alla fine tocca «Classifica» per vedere chi ha vinto.
# 93605e
arena-reminder-off = Va bene, niente ping.
# 1d1654
arena-begun = 🔔 L'arena è iniziata! { $names }
# 9c7037
arena-well-played = Complimenti, { $names }!
# 540bb8
arena-next-week = Prossima arena: { $time }
# bbefc1
arena-no-games-yet = Ancora nessuna partita conclusa. Tocca «Classifica» per aggiornare.
# cc232f
arena-no-games = Nessuna partita conclusa.
# 58871f
arena-unfinished = Ci sono ancora partite in corso, quindi la classifica può cambiare. Sarà definitiva al più tardi { $when }.
# a8804f
arena-place = { $name } { $place }º posto su { $players }
# beaa76
arena-time-left =
    { $minutes ->
        [one] Manca { $minutes } minuto
       *[other] Mancano { $minutes } minuti
    }
# a07042
arena-too-late = Niente punti arena: il podio era già definitivo.
# 0954e6
arena-come-back = Hai saltato la tua partita? Tocca «Gioca» quando torni.
# 551ca5
arena-score = { $points } pt · { $wins }V
# 238e37
arena-rule = Una vittoria vale 2 punti, un pareggio 1. Contano solo le tue prime { $most } partite contro ogni persona.
# b14d98
arena-tie-break = A pari punti prevale chi ha più vittorie, poi chi ci è arrivato prima.
# 82cbc6
arena-waiting =
    Fine dell'attesa: { $when }.
    Se arriva un avversario in tempo, ricevi un ping. Altrimenti tocca di nuovo «Gioca».
# 4880a4
arena-same-opponent = È libero solo il tuo ultimo avversario. Tocca «Gioca» per affrontarlo di nuovo.
# e19e57
arena-left = Non sei più in attesa.
# 71e614
arena-not-waiting = Non eri più in attesa. Se hai una partita, la trovi con `/games`.
# f2195e
arena-paired = { $name }, la tua partita nell'arena è pronta!
# f34a43
arena-no-show = L'avversario non fa la prima mossa? «Nuovo avversario» ti fa vincere a tavolino { $when }.
# 63d1bb
arena-uncounted =
    { $most ->
        [one] Niente punti arena: voi due avete già giocato { $most } partita.
       *[other] Niente punti arena: voi due avete già giocato le vostre { $most } partite.
    }
# a61cf7
arena-gains = Punti arena: { $gains }
# a59fdb
busy = Ho un po' da fare. Riprova tra un attimo.
# 071307
one-moment = Un attimo: ho molto da fare per questo server. Riprova tra poco.
# fbc01f
cut-short = Scusa, l'operazione si è interrotta, quindi forse non è stato ancora eliminato tutto. Ripeti il comando.
# 88ca82
fault = Scusa, ho avuto un problema. La tua partita è al sicuro: riprova.
# 153fd2
answer-follows = ⏳ Un attimo. Se non arriva una risposta, riprova.
# 63d3d2
thread-closed = Questo thread è bloccato o archiviato, quindi non posso mostrarlo qui. Non hai perso nulla: riapri il thread per continuare.
# 60c86c
hidden-post = Discord l'ha mostrato solo a te, forse per la modalità lenta. Riprova tra un po' o chiedi a un admin di aggiungermi al server.
# 25dadc
hidden-board = Discord ha mostrato quella griglia solo a te, forse per la modalità lenta. Ripubblicala tra un po' da `/games` o chiedi a un admin di aggiungermi al server.
# a4f335
hidden-warning = Discord ha mostrato quell'avviso solo a te, forse per la modalità lenta, quindi non conta. Usa di nuovo «Vinci a tempo» tra un po' o chiedi a un admin di aggiungermi al server.
# 69e9b8
illegal-game-over = La partita è finita.
# c09353
illegal-taken = Quella casella è occupata.
# 5c326b
illegal-closed-board = Quella griglia è già vinta o piena.
# d86c7a
illegal-off-board = Le mosse sono numerate da 0 a { $last }.
# 2d3671
illegal-wrong-board = Questa mossa va fatta in un'altra griglia: quella { $board }.
# a48eb6
refusal-game-gone = Quella partita non c'è più. Iniziane una nuova con `/tictactoe`.
# 6d78da
refusal-not-your-game = Quella partita è di qualcun altro. Inizia la tua!
# 92a150
refusal-not-your-duel = Quel duello è tra altre due persone. Inizia una partita tua!
# 3191cb
refusal-not-your-turn = Non tocca ancora a te.
# 9ff888
refusal-own-turn = Tocca a te, quindi non puoi vincere a tempo.
# a0ac7f
refusal-too-early =
    { $seconds ->
        [one] Aspetta: il tuo avversario ha ancora { $seconds } secondo.
       *[other] Aspetta: il tuo avversario ha ancora { $seconds } secondi.
    }
# 1d682f
refusal-too-early-minutes =
    { $minutes ->
        [one] Aspetta: il tuo avversario ha ancora { $minutes } minuto.
       *[other] Aspetta: il tuo avversario ha ancora { $minutes } minuti.
    }
# 01d3fb
refusal-too-early-hours =
    { $hours ->
        [one] Aspetta: il tuo avversario ha ancora { $hours } ora.
       *[other] Aspetta: il tuo avversario ha ancora { $hours } ore.
    }
# 1abc43
refusal-claim-elsewhere = Usa «Vinci a tempo» in { $channel }, dove il tuo avversario vedrà l'avviso. `/games` porta lì la griglia.
# 427a0e
refusal-still-warning = Aspetta: l'avviso sta arrivando. Se non compare, riprova tra un attimo.
# 6c620b
refusal-not-your-question = Quella domanda è per qualcun altro.
# ea8561
left-out-first = Ho ignorato `first`: era già deciso.
# acae6a
left-out-pace = Ho ignorato `pace`: è per i duelli, con `opponent` o `anyone`.
# 49c264
refusal-period-with-filter = Una stagione ha un'unica classifica per tutte le partite e tutti i giocatori. Usa `period` da solo.
# 13cf4e
refusal-opponent-not-here = Quella persona non è in questo server, quindi non puoi sfidarla qui.
# 766d7e
refusal-no-hint = I suggerimenti sono per le partite in corso contro AiBot.
# 408086
refusal-no-review = Puoi rivedere una partita quando è finita.
# 0366e8
refusal-not-yours-to-share = Solo chi ha giocato una partita può condividerla.
# b9d676
refusal-already-shared = È già stato condiviso. Se non è comparso, riprova tra due minuti.
# 5755a0
refusal-not-your-challenge = È solo per chi partecipa a questa sfida. Lancia la tua con `/tictactoe`.
# 8ed2fd
refusal-own-challenge = Questa sfida è tua. Deve accettarla qualcun altro.
# f1519a
refusal-challenge-closed = Qualcuno ha fatto prima di te. Lancia la tua sfida con `/tictactoe`.
# 9e531f
refusal-already-duelling = Voi due avete già un duello qui. `/tictactoe opponent` ne mostra di nuovo la griglia.
# c55fd5
refusal-challenged-self = Non puoi sfidarti. Per giocare sia X che O, scegli «Due giocatori» sotto una griglia.
# def88f
refusal-challenged-bot = Gli altri bot non possono giocare. Scegli una persona, o togli `opponent` per giocare contro di me.
# f42cb5
refusal-opponent-and-anyone = Usa `opponent` o `anyone`, non entrambi.
# 65a277
left-out-difficulty = Ho ignorato `difficulty`: è per le partite contro AiBot.
# 928b1f
refusal-bot-first-in-duel = AiBot non gioca nei duelli. Per `first` scegli «Io», «Il mio avversario» o «A caso».
# 953f05
refusal-nobody-here = Questa chat la vediamo solo tu e io. Inizia un duello in un server o in un gruppo.
# b3418f
refusal-hidden-board = Qui Discord mostrerebbe la griglia solo a te. Chiedi a un admin di aggiungermi al server, o gioca in un messaggio diretto.
# 87a1ae
refusal-opponent-cannot-see = Quella persona non vede questo canale. Sfidala in uno che può vedere.
# 37dc2f
refusal-not-a-manager = Serve il permesso «Gestire il server» in un server.
# 3311d3
refusal-name-locked = Un admin di questo server ha bloccato il tuo nome, quindi qui non puoi sceglierne uno.
# 6e779c
refusal-names-off = I nomi scelti sono disattivati in questo server.
# b52fd3
refusal-arena-gone = Quell'arena non c'è più.
# 45f290
refusal-hidden-from-arena = Un admin ti ha nascosto dalle classifiche di questo server, quindi non puoi entrare nelle sue arene.
# b3a91e
refusal-not-your-arena = Serve il permesso «Gestire il server», a meno che l'arena non l'abbia creata tu.
# fcfd86
refusal-bad-start = Non capisco quell'inizio. Indica un orario come `20:00`, `fri 20:00` o `2027-01-08 20:00`, o un'attesa come `90m` o `3d`.
# fb1f99
refusal-ambiguous-start = Intendi un orario o un'attesa? Scrivi { $time } o { $wait }.
# b12e30
refusal-no-zone = Questo server non ha ancora un fuso orario. Un admin può impostarlo con `/settings timezone`.
# afbbb1
refusal-unknown-zone = Non capisco quale fuso orario sia. I più simili sono { $names }. Indica una grande città del tuo fuso.
# 1ef464
refusal-bad-time = Non capisco quell'orario. Scrivilo come `18:00`.
# 94ab1e
refusal-start-range = L'inizio deve essere nel futuro, entro { $days } giorni.
# 7f122c
refusal-too-many-arenas = Un canale può avere al massimo { $most } arene in programma. `/games` le elenca.
# 322c5d
refusal-forgotten = I tuoi dati sono appena stati eliminati, quindi questo non è stato salvato.
# c44b7a
refusal-unknown = Scusa, questo non lo conosco. Riparti con `/tictactoe`.
# 3853a9
terminal-your-name = Come ti chiami?
# 699b35
terminal-name-of = Nome per { $player }:
# fa4330
terminal-quit = Esci
# ab7db5
terminal-type-cell = Digita il numero di una casella libera, da 1 a 9, o una delle lettere qui sopra.
# 5f5b4f
terminal-type-board-and-cell = Digita griglia e casella, ognuna da 1 a 9 riga per riga, ad esempio: 5 3
# ecdaed
terminal-game-over = La partita è finita. Digita una delle lettere qui sopra.
# 20e677
terminal-confirm-hint = Digita di nuovo h per il suggerimento, o premi Invio per continuare:
# a312ea
terminal-review-keys = Invio Successiva · b Precedente · q Esci >
# 2091a0
terminal-solution-keys = Soluzione: Invio Successiva · q Esci >
# 1e3cfe
terminal-no-games-yet = Ancora nessuna partita conclusa. Iniziane una con: tictactoe play
# 8ea9a1
analysis =
    Tocca a { $mark }.
    Mosse valide: { $legal }
    Mossa migliore: { $best }
# 30fe78
analysis-illegal = La mossa { $number } ({ $typed }) non è valida. { $why }
