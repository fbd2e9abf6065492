# Model-translated from en.ftl, which has the notes for translators.

command-tictactoe = Gioca a tris contro AiBot o un amico
command-score = Mostra la classifica o la scheda di un giocatore
command-daily = Risolvi il puzzle del giorno
command-games = Elenca le tue partite e sfide in sospeso
command-help = Come si gioca e quali tuoi dati vengono salvati
command-forget-me = Elimina i tuoi nomi e punteggi in tutti i server
command-score-reset = Azzera i punteggi di questo server o di un giocatore
command-score-export = Scarica i punteggi di questo server come foglio di calcolo
command-settings = Cambia le opzioni predefinite e la lingua di questo server
command-moderate = Blocca il nome di un giocatore o nascondilo dalle classifiche
command-arena = Avvia un torneo a tempo in questo canale
option-difficulty = Quanto è forte AiBot
option-first = Chi muove per primo, con la X
option-variant = A quale variante giocare
option-opponent = Sfida questa persona
option-anyone = Sfida chi accetta per primo
option-pace = Quanto tempo c'è per ogni mossa in un duello
option-against = Mostra l'Elo contro le persone o i risultati a un livello
option-player = Mostra la scheda di questo giocatore
option-score-variant = Conta solo questa variante
option-period = Ordina per i punti stagione di un mese
option-reset-player = Azzera solo i punteggi e il nome scelto di questo giocatore
option-moderate-player = Scegli un giocatore
option-minutes = Quanti minuti dura (20 se non indicato)
option-arena-variant = A quale variante giocare (Fantasma se non indicata)
first-me = Io
first-bot = AiBot
first-opponent = Il mio avversario
first-random = A caso
pace-live = In diretta: 2 minuti a mossa
pace-relaxed = Con calma: 24 ore a mossa
period-all-time = Di sempre
period-month = Questo mese
period-last-month = Mese scorso

language-name = Italiano
bot-name = AiBot
first-player = Giocatore 1
second-player = Giocatore 2
forgotten-player = Ex giocatore
people = Persone
two-players = Due giocatori
relaxed = Con calma
variant-classic = Classico
variant-vanishing = Fantasma
variant-ultimate = Ultimate
level-easy = Facile
level-medium = Medio
level-hard = Difficile
level-unbeatable = Imbattibile
level-master = Maestro
level-top = Livello massimo
cell-1 = in alto a sinistra
cell-2 = in alto al centro
cell-3 = in alto a destra
cell-4 = al centro a sinistra
cell-5 = al centro
cell-6 = al centro a destra
cell-7 = in basso a sinistra
cell-8 = in basso al centro
cell-9 = in basso a destra
square = { $cell } ({ $number })
square-ultimate = nella griglia { $board }, casella { $number }

restart = Ricomincia
restart-as-loss = Ricomincia (conta come sconfitta)
new-game = Nuova partita
change-name = Cambia nome
hint-button = Suggerimento
show-hint = Vedi suggerimento
review = Rivedi
other-board = Altra griglia
level-menu = Livello
accept = Accetta
decline = Rifiuta
withdraw = Ritira
resign = Arrenditi
claim-win = Vinci a tempo
rematch = Rivincita
previous = Indietro
next = Avanti
first = Inizio
last = Fine
to-the-mistake = Vai all'errore
more = Altro
challenge-anyone-button = Sfida chiunque
challenge-friend = Sfida un amico
daily-puzzle = Puzzle del giorno
try-again = Riprova
solution = Soluzione
share = Condividi
export-first = Prima esporta
lock-name = Blocca nome
unlock-name = Sblocca nome
hide = Nascondi dalla classifica
unhide = Mostra in classifica
reset-scores = Azzera punteggi
play = Gioca
standings = Classifica
end-arena = Chiudi arena
next-opponent = Altro avversario
leave = Esci
delete = Elimina
reset = Azzera
cancel = Annulla
resign-yes = Sì, mi arrendo
restart-yes = Sì, ricomincia
challenge-back = Rilancia la sfida
show-board = Mostra griglia
pings-turn-off = Disattiva ping
pings-turn-on = Attiva ping

versus = { $host } ({ $host_mark }) vs { $guest } ({ $guest_mark })
round = Round { $number }
rule-classic = Vince chi ne mette tre in fila.
rule-vanishing = Tieni solo tre simboli. Quello tra (parentesi) è il prossimo a sparire.
rule-ultimate = Vinci tre griglie in fila. La tua casella decide la griglia dell'avversario.
running-score = Punteggio: { $host } { $wins } · { $guest } { $losses } · Pareggi { $draws }
series-score = Serie: { $host } { $wins } · { $guest } { $losses } · Pareggi { $draws }
options-ignored = Questa partita è ancora in corso. Finiscila per giocare con altre opzioni.
not-scored = Questa partita non conta per il punteggio.
hint-taken = Suggerimento usato: vittoria o pareggio non contano.
next-game = Prossima partita: { $level }
last-move = { $name } ha giocato { $square }.
turn = Tocca a te, { $name } ({ $mark })
moves-left =
    { $moves ->
        [one] Manca { $moves } mossa al pareggio.
       *[other] Mancano { $moves } mosse al pareggio.
    }
pick-cell = Scegli una casella della griglia { $board }.
pick-board = Scelta libera: scegli una griglia ancora aperta.
won = Vince { $winner }!
won-by-resignation = { $loser } si arrende. Vince { $winner }!
won-on-time = { $loser } ha esaurito il tempo. Vince { $winner }!
draw = Pareggio.
no-result = La partita si è interrotta, quindi non ha un risultato.
best-possible = È il miglior risultato possibile al livello Imbattibile!
winnable = Per poter vincere, prova un livello più facile o il puzzle del giorno.
season-gains = Punti stagione: { $gains }
season-no-gain = Niente nuovi punti stagione: conta solo il miglior risultato del giorno contro ogni avversario.
more-title = E adesso?

challenge = { $guest }, { $host } ti sfida a tris!
challenge-anyone = { $host } vuole giocare a tris. Chi ci sta?
host-moves-first = Inizia { $host }.
guest-moves-first = { $host } ha la seconda mossa.
challenge-expires = Scadenza: { $when }
challenge-declined = La sfida di { $host } è stata rifiutata.
challenge-withdrawn = { $host } ha ritirato la sfida.
challenge-expired = La sfida di { $host } è scaduta.
move-deadline = Scadenza mossa: { $when }
rating-changes = Elo: { $host } { $host_change } · { $guest } { $guest_change }
wants-rematch = { $name } vuole la rivincita.
uncounted = Questo duello non conta: voi due avete raggiunto il limite di { $most } al giorno.
uncounted-hidden = Questo duello non conta: uno di voi non è nelle classifiche di questo server.
last-chance = { $name }, ultima occasione per muovere! Scadenza: { $when }.
turn-ping = { $name }, tocca a te contro { $opponent }.
resign-question = { $name }, vuoi arrenderti?
restart-question = Vuoi ricominciare? Questa partita conterà come una sconfitta.
pings-stopped = Niente più ping per il tuo turno in questo server, tranne l'ultimo avviso. Puoi riattivarli con `/games`.

games-title = Le tue partite
games-none = Nessuna partita in corso. Iniziane una con `/tictactoe`.
games-bring = Tocca un numero per portare qui quella partita.
games-anyone = Chiunque
games-your-turn = Tocca a te
games-their-turn = Tocca all'avversario
games-challenged = Ti sfida
games-challenging = Non ancora accettata
games-due = scadenza: { $when }

hint-warning = Con un suggerimento, una vittoria o un pareggio in questa partita non conteranno. Una sconfitta sì.
hint-declined = Nessun suggerimento usato.
hint = Mossa migliore: { $square }
reason-wins = Vince la partita.
reason-blocks = Blocca un tris.
reason-forks = Crea una doppia minaccia: due modi per vincere.
reason-forces-win = Porta a una vittoria che non si può fermare.
reason-stops-fork = Evita una doppia minaccia: due tris da bloccare insieme.
reason-holds-draw = Mantiene il pareggio.
reason-delays-loss = Contro un gioco perfetto ormai perdi, ma così resisti più a lungo.
reason-takes-board = Vince quella griglia.
reason-blocks-board = Blocca un tris in quella griglia.
reason-looks-best = Per quel che vedo, sembra la più forte.
lesson = { $mark } ha perso alla mossa { $number }, giocando { $played }. Per salvarsi doveva giocare { $better }.
lesson-estimate = Probabilmente { $mark } ha perso alla mossa { $number }, giocando { $played }. Meglio giocare { $better }.
lesson-from-the-start = Nessuna mossa poteva salvare { $mark }: con un gioco perfetto quell'apertura vince.
lesson-gradual = Nessuna mossa è stata decisiva: { $mark } ha perso terreno poco a poco.
review-move = Mossa { $number } di { $moves }
review-better = Meglio giocare { $square }.
review-estimate = In Ultimate i giudizi sono stime.
verdict-wins = Questa mossa vince la partita.
verdict-keeps-win = Bene: mantiene una vittoria sicura.
verdict-holds-draw = Bene: mantiene il pareggio.
verdict-already-lost = Contro un gioco perfetto, la partita era già persa.
verdict-misses-win = Una svista: lascia sfuggire una vittoria sicura.
verdict-loses = Un errore: perde contro un gioco perfetto.
verdict-looks-good = Sembra una buona mossa.
verdict-looks-doubtful = Sembra una mossa dubbia.
verdict-looks-bad = Sembra un errore.

alt-start = Tris Ultimate. Griglie e caselle sono numerate da 1 a 9, riga per riga.
alt-last-move = Ultima mossa: { $square }.
alt-playable = Griglie aperte per la prossima mossa: { $boards }.
alt-won = Griglia { $board }: vinta da { $mark }.
alt-board = Griglia { $board }: { $marks }.

leaderboard = Classifica
tally = { $wins }V { $draws }P { $losses }S
ranked-by-wins = In ordine di vittorie (V), poi pareggi (P), poi meno sconfitte (S).
ranked-by-rating = In ordine di Elo ottenuto nei duelli. Tutti partono da 1000.
season = Stagione { $month }
champion = 🏆 Titolo del mese scorso: { $names }
season-was-empty = Quel mese nessuno ha fatto punti.
season-rule = Ogni giorno fa punti il tuo miglior risultato per variante e avversario. Un pareggio vale la metà.
season-points-rule = Una vittoria: Facile { $easy } · Medio { $medium } · Difficile { $hard } · Livello massimo { $top } · Persona { $person } · Puzzle { $puzzle }
no-games-yet = Non c'è ancora nessuno. Gioca con `/tictactoe` e inaugura la classifica!
no-duels-yet = Ancora nessun duello. Sfida qualcuno con `/tictactoe opponent`.
card-empty = Ancora nessuna partita conclusa.
card-rank = { $rank }º posto · { $tally }
card-rating = Elo ({ $variant }): { $rating }
card-no-rating = Elo: ancora nessun duello
card-streak = Vittorie di fila: { $streak } · Record: { $best }
card-against = vs { $opponent }: { $tally }
card-head-to-head = Scontri diretti con { $name }: { $tally }
card-season = Punti stagione di questo mese: { $points }
card-titles = 🏆 Stagioni vinte: { $titles }
card-arena-titles = 🏆 Arene vinte: { $titles }
card-hidden = Non è nelle classifiche di questo server.

puzzle-task =
    { $moves ->
        [one] X muove e vince in { $moves } mossa
       *[other] X muove e vince in { $moves } mosse
    }
puzzle-ages = Dal più vecchio: X su { $x } · O su { $o }
puzzle-tries = Tentativi rimasti: { $left } su { $tries }
puzzle-right = Giusto! AiBot ha risposto { $square }.
puzzle-solved = Risolto!
puzzle-failed = Tentativi finiti per oggi.
puzzle-streak = Puzzle del giorno risolti di fila: { $days }
puzzle-next = Prossimo puzzle { $when }
puzzle-ended = Quel puzzle è scaduto. Ecco quello di oggi.
miss-too-slow = Non { $played }: AiBot risponde { $answer } e non fai in tempo a vincere.
miss-loses = Non { $played }: AiBot risponde { $answer } e vince.
miss-draws = Non { $played }: finisce in pareggio.
solution-move = Soluzione: passo { $number } di { $moves }
share-solved = { $name } l'ha risolto al tentativo { $number } su { $tries }!
share-failed = Oggi il puzzle ha battuto { $name }.
share-solvers = Finora qui l'hanno risolto: { $count } · { $names }
share-no-solvers = Qui non l'ha ancora risolto nessuno.

name-label = Il tuo nome (max { $most } caratteri)
name-placeholder = Lascia vuoto per usare il tuo nome visualizzato
name-saved = Nome salvato. Apparirà nelle tue partite dalla prossima mossa.
name-too-long =
    { $most ->
        [one] Il nome è troppo lungo. Usa al massimo { $most } carattere.
       *[other] Il nome è troppo lungo. Usa al massimo { $most } caratteri.
    }
name-control = Il nome contiene un a capo o un carattere di controllo. Toglilo, per favore.
name-invisible = Il nome sarebbe invisibile. Usa almeno una lettera, un numero o un simbolo.
name-piled-up = Il nome ha troppi accenti su una sola lettera. Usane meno, per favore.

help-vanishing = Il tuo quarto simbolo fa sparire il più vecchio, mostrato tra (parentesi). Vince chi ne mette tre in fila. Dopo 50 mosse è pareggio.
help-ultimate = Nove griglie piccole. La casella che giochi manda l'avversario nella griglia corrispondente; se è già vinta o piena, può sceglierne un'altra. Vinci tre griglie in fila.
help-commands =
    `/tictactoe` ti fa giocare contro AiBot. Aggiungi `opponent` per sfidare un amico.
    `/daily` è il puzzle del giorno.
    `/games` trova le tue partite in sospeso.
    `/score` mostra la classifica, la stagione o la scheda di un giocatore.
    `/forget-me` elimina i tuoi dati.
help-duels =
    `/tictactoe opponent` sfida una persona, `anyone` chi accetta per primo.
    Hai 2 minuti per ogni mossa, o 24 ore con `pace`.
    Se l'avversario è in ritardo, «Vinci a tempo» prima lo avvisa.
    Per giocare su un solo dispositivo, scegli «Due giocatori» sotto una griglia.
help-managers =
    `/settings` imposta le opzioni predefinite e la lingua del server.
    `/moderate` blocca un nome o nasconde un giocatore.
    `/arena` avvia un torneo a tempo.
    `/score-export` scarica i punteggi.
    `/score-reset` li azzera.
help-stored = Conservo il tuo ID Discord e i tuoi nomi, le partite, i punteggi, la serie di puzzle risolti e dove hai giocato. Non leggo mai i tuoi messaggi. `/forget-me` elimina i tuoi dati.
topic-commands = Comandi
topic-rules = Regole
topic-duels = Duelli
topic-managers = Admin
topic-privacy = Privacy
privacy-policy = Informativa sulla privacy
contact = Contatto: { $contact }
forget-question = Vuoi eliminare i tuoi nomi, punteggi e partite in tutti i server? I duelli in corso contano come una resa e gli avversari mantengono i loro risultati. Non si può annullare.
forget-done = Fatto. Il tuo ID e i tuoi nomi sono stati eliminati.
forget-done-but-restricted = Fatto. Resta solo il tuo ID, dove un admin ha bloccato il tuo nome o ti ha nascosto dalle classifiche.
reset-question = Vuoi azzerare tutti i punteggi e gli Elo di questo server? Non si può annullare.
reset-player-question = Vuoi azzerare punteggi, Elo e nome scelto di { $name } in questo server? Non si può annullare.
reset-done = Fatto. I punteggi sono stati azzerati.
cancelled = Annullato. Non è cambiato nulla.

settings-title = Impostazioni di questo server
settings-note = Tocca per cambiare: si salva subito. Il livello scelto dal giocatore e le opzioni di un comando hanno la precedenza.
settings-option = { $subject }: { $value }
settings-level = Livello predefinito
settings-variant = Variante predefinita
settings-language = Lingua
settings-own-language = quella di ogni giocatore
settings-names-on = Nomi scelti: sì
settings-names-off = Nomi scelti: no
settings-games-public = Partite con AiBot: pubbliche
settings-games-private = Partite con AiBot: private
moderate-title = Nomi scelti e restrizioni
moderate-none = Qui nessuno ha un nome scelto o una restrizione.
moderate-chosen = Nome scelto: { $name }
moderate-no-chosen = Nessun nome scelto.
is-locked = 🔒 Nome bloccato
is-hidden = 🙈 Non appare in classifica
export-done = Ecco i punteggi di questo server. Giocatori: { $rows }
export-cut = La tabella intera supera il limite dei file di Discord, quindi ecco le prime righe: { $rows }. Chi ospita il bot può averle tutte con `tictactoe export`.
export-no-files = Qui non posso inviare file. Dammi il permesso «Allegare file» o prova in un altro canale.

arena = Arena
arena-ends = Fine: { $when }. Entra ed esci quando vuoi!
arena-over = L'arena è finita.
arena-running = In questo canale c'è già questa arena. Chiudila per avviarne un'altra.
arena-no-games = Ancora nessuna partita conclusa.
arena-unfinished = Le partite ancora in corso conteranno, quindi la classifica può cambiare.
arena-score = { $points } pt · { $wins }V
arena-rule =
    { $most ->
        [one] Una vittoria vale 2 punti, un pareggio 1. Ogni coppia conta al massimo { $most } volta.
       *[other] Una vittoria vale 2 punti, un pareggio 1. Ogni coppia conta al massimo { $most } volte.
    }
arena-tie-break = A pari punti prevale chi ha più vittorie, poi chi ci è arrivato prima.
arena-waiting = Sei in attesa di un avversario. Ti mando un ping quando la griglia è pronta.
arena-wait-ends = Fine dell'attesa: { $when }.
arena-same-opponent = È libero solo il tuo ultimo avversario. Tocca «Gioca» per affrontarlo di nuovo.
arena-left = Non sei più in attesa.
arena-not-waiting = Non eri più in attesa. Se hai una partita, la trovi con `/games`.
arena-paired = { $name }, la tua partita nell'arena è pronta!
arena-no-show = Manca la prima mossa? Chi aspetta può passare a un altro avversario { $when }.
arena-uncounted =
    { $most ->
        [one] Niente punti arena: voi due avete già giocato { $most } partita.
       *[other] Niente punti arena: voi due avete già giocato le vostre { $most } partite.
    }
arena-gains = Punti arena: { $gains }

busy = Ho un po' da fare. Riprova tra un attimo.
fault = Scusa, ho avuto un problema. La tua partita è al sicuro: riprova.
answer-follows = ⏳ Un attimo. Se non arriva una risposta, riprova.
thread-closed = Questo thread è bloccato o archiviato, quindi non posso mostrarlo qui. Non hai perso nulla: riapri il thread per continuare.
illegal-game-over = La partita è finita.
illegal-taken = Quella casella è occupata.
illegal-closed-board = Quella griglia è già vinta o piena.
illegal-off-board = Le mosse sono numerate da 0 a { $last }.
illegal-wrong-board = Questa mossa va fatta in un'altra griglia: quella { $board }.
refusal-game-gone = Quella partita non c'è più. Iniziane una nuova con `/tictactoe`.
refusal-not-your-game = Quella partita è di qualcun altro. Inizia la tua con `/tictactoe`.
refusal-not-your-duel = Quel duello è tra altre due persone. Inizia il tuo con `/tictactoe`.
refusal-not-your-turn = Non tocca ancora a te.
refusal-own-turn = Tocca a te, quindi non puoi vincere a tempo.
refusal-too-early =
    { $seconds ->
        [one] Aspetta: il tuo avversario ha ancora { $seconds } secondo.
       *[other] Aspetta: il tuo avversario ha ancora { $seconds } secondi.
    }
refusal-too-early-minutes =
    { $minutes ->
        [one] Aspetta: il tuo avversario ha ancora { $minutes } minuto.
       *[other] Aspetta: il tuo avversario ha ancora { $minutes } minuti.
    }
refusal-too-early-hours =
    { $hours ->
        [one] Aspetta: il tuo avversario ha ancora { $hours } ora.
       *[other] Aspetta: il tuo avversario ha ancora { $hours } ore.
    }
refusal-claim-elsewhere = Usa «Vinci a tempo» in { $channel }, dove il tuo avversario vedrà l'avviso. `/games` porta lì la griglia.
refusal-still-warning = Aspetta: l'avviso sta arrivando. Se non compare, riprova tra un attimo.
refusal-not-your-question = Quella domanda è per qualcun altro.
refusal-pace-without-duel = `pace` serve per i duelli. Aggiungi `opponent` o `anyone`.
refusal-period-with-filter = Una stagione ha un'unica classifica per tutte le partite e tutti i giocatori. Usa `period` da solo.
refusal-opponent-not-here = Quella persona non è in questo server, quindi non puoi sfidarla qui.
refusal-no-hint = I suggerimenti sono per le partite in corso contro AiBot.
refusal-no-review = Puoi rivedere una partita quando è finita.
refusal-opponent-gone = Il tuo avversario se n'è andato. Inizia una nuova partita con `/tictactoe`.
refusal-not-your-challenge = È solo per chi partecipa a questa sfida. Lancia la tua con `/tictactoe`.
refusal-own-challenge = Questa sfida è tua. Deve accettarla qualcun altro.
refusal-challenge-closed = Qualcuno ha fatto prima di te. Lancia la tua sfida con `/tictactoe`.
refusal-already-duelling = Voi due avete già un duello qui. `/tictactoe opponent` ne mostra di nuovo la griglia.
refusal-challenged-self = Non puoi sfidarti. Per giocare sia X che O, scegli «Due giocatori» sotto una griglia.
refusal-challenged-bot = Gli altri bot non possono giocare. Scegli una persona, o togli `opponent` per giocare contro di me.
refusal-opponent-and-anyone = Usa `opponent` o `anyone`, non entrambi.
refusal-level-in-duel = `difficulty` serve per le partite contro AiBot. Toglilo per giocare contro una persona.
refusal-bot-first-in-duel = AiBot non gioca nei duelli. Per `first` scegli «Io», «Il mio avversario» o «A caso».
refusal-nobody-here = Questa chat la vediamo solo tu e io. Inizia un duello in un server o in un gruppo.
refusal-hidden-board = Qui Discord mostrerebbe la griglia solo a te. Chiedi a un admin di aggiungermi al server, o gioca in un messaggio diretto.
refusal-opponent-cannot-see = Quella persona non vede questo canale. Sfidala in uno che può vedere.
refusal-not-a-manager = Serve il permesso «Gestire il server» in un server.
refusal-name-locked = Un admin di questo server ha bloccato il tuo nome, quindi qui non puoi sceglierne uno.
refusal-names-off = I nomi scelti sono disattivati in questo server.
refusal-arena-gone = Quell'arena non c'è più.
refusal-unknown = Scusa, questo non lo conosco. Riparti con `/tictactoe`.

terminal-your-name = Come ti chiami?
terminal-name-of = Nome per { $player }:
terminal-quit = Esci
terminal-type-cell = Digita il numero di una casella libera, da 1 a 9, o una delle lettere qui sopra.
terminal-type-board-and-cell = Digita griglia e casella, ognuna da 1 a 9 riga per riga, ad esempio: 5 3
terminal-game-over = La partita è finita. Digita una delle lettere qui sopra.
terminal-confirm-hint = Digita di nuovo h per il suggerimento, o premi Invio per continuare:
terminal-review-keys = Invio Avanti · b Indietro · q Esci >
terminal-solution-keys = Soluzione: Invio Avanti · q Esci >
terminal-no-games-yet = Ancora nessuna partita conclusa. Iniziane una con: tictactoe play
analysis =
    Tocca a { $mark }.
    Mosse valide: { $legal }
    Mossa migliore: { $best }
analysis-illegal = La mossa { $number } ({ $typed }) non è valida. { $why }
