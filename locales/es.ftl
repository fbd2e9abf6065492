# Model-translated from en.ftl, which has the notes for translators.

command-tictactoe = Juega al tres en raya contra AiBot o tus amigos
command-score = Muestra la clasificación o el perfil de alguien
command-help = Cómo se juega y qué se guarda sobre ti
command-forget-me = Borra tus nombres y resultados en todos los servidores
command-score-reset = Borra los resultados de este servidor o los de una persona
option-difficulty = Lo bien que juega AiBot
option-first = Quién empieza, con X
option-variant = Qué variante jugar
option-opponent = Desafía a esta persona
option-anyone = Desafía a quien acepte primero
option-against = Muestra el Elo contra personas o los resultados en un nivel
option-player = Muestra el perfil de esta persona
option-score-variant = Cuenta solo esta variante
option-reset-player = Borra solo los resultados y el nombre elegido de esta persona
first-me = Yo
first-bot = AiBot
first-opponent = Mi rival
first-random = Al azar

language-name = Español
bot-name = AiBot
first-player = Jugador 1
second-player = Jugador 2
forgotten-player = Exparticipante
people = Personas
two-players = Dos jugadores
variant-classic = Clásico
variant-vanishing = Fugaz
variant-ultimate = Ultimate
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-unbeatable = Invencible
level-master = Maestro
level-top = Nivel máximo
cell-1 = arriba a la izquierda
cell-2 = arriba al centro
cell-3 = arriba a la derecha
cell-4 = centro izquierda
cell-5 = centro
cell-6 = centro derecha
cell-7 = abajo a la izquierda
cell-8 = abajo al centro
cell-9 = abajo a la derecha
square = { $cell } ({ $number })
square-ultimate = tablero { $board }, casilla { $number }

restart = Reiniciar
restart-as-loss = Reiniciar (cuenta como derrota)
new-game = Nueva partida
change-name = Cambiar nombre
hint-button = Pista
show-hint = Ver pista
review = Analizar
other-board = Ver tableros
level-menu = Nivel
accept = Aceptar
decline = Rechazar
withdraw = Retirar
resign = Rendirse
claim-win = Pedir victoria
rematch = Revancha
previous = Anterior
next = Siguiente
delete = Eliminar
reset = Borrar
cancel = Cancelar

versus = { $host } ({ $host_mark }) vs. { $guest } ({ $guest_mark })
round = Ronda { $number }
rule-classic = Gana quien haga tres en raya.
rule-vanishing = Solo conservas tres fichas. La que está entre (paréntesis) es la próxima en desaparecer.
rule-ultimate = Gana tres tableros en raya. Tu casilla decide el tablero de tu rival.
running-score = Marcador: { $host } { $wins } · { $guest } { $losses } · Empates { $draws }
series-score = Serie: { $host } { $wins } · { $guest } { $losses } · Empates { $draws }
options-ignored = Esta partida sigue en curso. Termínala para jugar con otras opciones.
not-scored = Esta partida no cuenta.
hint-taken = Pista usada: ganar o empatar no cuenta.
next-game = Próxima partida: { $level }
last-move = { $name } jugó: { $square }.
turn = Te toca, { $name } ({ $mark })
moves-left =
    { $moves ->
        [one] Queda { $moves } jugada para el empate.
       *[other] Quedan { $moves } jugadas para el empate.
    }
pick-cell = Elige una casilla de este tablero: { $board }.
pick-board = Elección libre: elige cualquier tablero abierto.
won = ¡Gana { $winner }!
won-by-resignation = { $loser } se rindió. ¡Gana { $winner }!
won-on-time = { $loser } se quedó sin tiempo. ¡Gana { $winner }!
draw = ¡Empate!
no-result = La partida terminó antes de tiempo, así que no tiene resultado.

challenge = { $guest }, ¡{ $host } te desafía al tres en raya!
challenge-anyone = { $host } quiere jugar al tres en raya. ¿Quién se anima?
host-moves-first = Empieza { $host }.
guest-moves-first = { $host } juega en segundo lugar.
challenge-expires = Vencimiento: { $when }
challenge-declined = El desafío de { $host } fue rechazado.
challenge-withdrawn = { $host } retiró el desafío.
challenge-expired = El desafío de { $host } expiró.
move-deadline = Límite para jugar: { $when }
rating-changes = Elo: { $host } { $host_change } · { $guest } { $guest_change }
wants-rematch = { $name } quiere la revancha.

hint-warning = Con una pista, ganar o empatar esta partida no contará. Perder, sí.
hint-declined = Sigues sin pista.
hint = Mejor jugada: { $square }
reason-wins = Gana la partida.
reason-blocks = Bloquea un tres en raya.
reason-forks = Crea una doble amenaza: dos formas de ganar a la vez.
reason-forces-win = Lleva a una victoria imparable.
reason-stops-fork = Evita una doble amenaza: dos ataques a la vez.
reason-holds-draw = Mantiene el empate.
reason-delays-loss = Contra un juego perfecto ya pierdes, pero así resistes más.
reason-takes-board = Gana ese tablero.
reason-blocks-board = Bloquea un tres en raya en ese tablero.
reason-looks-best = Parece la más fuerte, hasta donde veo.
lesson = { $mark } perdió la partida en la jugada { $number }: { $played }. Se salvaba con: { $better }.
lesson-estimate = Parece que { $mark } perdió la partida en la jugada { $number }: { $played }. Mejor: { $better }.
lesson-from-the-start = Ninguna jugada habría salvado a { $mark }: esa apertura gana con un juego perfecto.
lesson-gradual = No hubo una jugada decisiva: a { $mark } se le escapó la partida poco a poco.
review-move = Jugada { $number } de { $moves }
review-better = Mejor: { $square }.
review-estimate = En Ultimate, las valoraciones son aproximadas.
verdict-wins = Con esto gana la partida.
verdict-keeps-win = Bien: conserva una victoria segura.
verdict-holds-draw = Bien: mantiene el empate.
verdict-already-lost = Contra un juego perfecto, la partida ya estaba perdida.
verdict-misses-win = Un descuido: deja escapar una victoria segura.
verdict-loses = Un error: pierde contra un juego perfecto.
verdict-looks-good = Parece buena.
verdict-looks-doubtful = Parece dudosa.
verdict-looks-bad = Parece un error.

alt-start = Tres en raya Ultimate. Tableros y casillas van del 1 al 9, fila por fila.
alt-last-move = Última jugada: { $square }.
alt-playable = Se puede jugar en: { $boards }.
alt-won = Tablero { $board }: ganó { $mark }.
alt-board = Tablero { $board }: { $marks }.

leaderboard = Clasificación
tally = { $wins }V { $draws }E { $losses }D
ranked-by-wins = Orden: más victorias (V), luego más empates (E) y luego menos derrotas (D).
ranked-by-rating = Orden según el Elo de los duelos. Todo el mundo empieza con 1000.
no-games-yet = Aún no hay nadie. ¡Juega con `/tictactoe` y estrena la lista!
no-duels-yet = Aún no hay duelos. Desafía a alguien con `/tictactoe opponent`.
card-empty = Aún no hay partidas terminadas.
card-rank = Puesto { $rank } · { $tally }
card-rating = Elo ({ $variant }): { $rating }
card-streak = Racha de victorias: { $streak } · Récord: { $best }
card-against = vs. { $opponent }: { $tally }
card-head-to-head = Cara a cara con { $name }: { $tally }

name-label =
    { $most ->
        [one] Tu nombre (hasta { $most } carácter)
       *[other] Tu nombre (hasta { $most } caracteres)
    }
name-placeholder = Déjalo vacío para usar tu nombre para mostrar
name-saved = Nombre guardado. Aparecerá en tus tableros desde la próxima jugada.
name-too-long =
    { $most ->
        [one] Ese nombre es demasiado largo. Usa hasta { $most } carácter.
       *[other] Ese nombre es demasiado largo. Usa hasta { $most } caracteres.
    }
name-control = Ese nombre tiene un salto de línea o un carácter de control. Quítalo, por favor.
name-invisible = Ese nombre sería invisible. Usa al menos una letra, un número o un símbolo.
name-piled-up = Ese nombre acumula demasiados acentos en una letra. Usa menos, por favor.

help-vanishing = Tu cuarta ficha quita la más antigua, que aparece entre (paréntesis). Gana quien haga tres en raya. Tras 50 jugadas, hay empate.
help-ultimate = Nueve tableros pequeños. La casilla que juegas manda a tu rival al tablero correspondiente; si ya está ganado o lleno, puede elegir cualquiera. Gana tres tableros en raya.
forget-question = ¿Eliminar tus nombres, resultados y partidas en todos los servidores? Los duelos en curso cuentan como rendición y tus rivales conservan sus resultados. No se puede deshacer.
forget-done = Listo. Se eliminaron tu ID y tus nombres.
reset-question = ¿Borrar todos los resultados y el Elo de este servidor? No se puede deshacer.
reset-player-question = ¿Borrar los resultados, el Elo y el nombre elegido de { $name } en este servidor? No se puede deshacer.
reset-done = Listo. Se borraron los resultados.
cancelled = Cancelado. Todo sigue igual.

busy = Tengo mucho trabajo ahora. Inténtalo de nuevo en un momento.
fault = Perdón, algo falló de mi lado. Tu partida está a salvo, así que inténtalo de nuevo.
answer-follows = ⏳ Un momento. Si no llega ninguna respuesta, inténtalo de nuevo.
thread-closed = Este hilo está bloqueado o archivado, así que no puedo mostrarlo aquí. Tu partida está a salvo: reabre el hilo para seguir.
illegal-game-over = La partida ya terminó.
illegal-taken = Esa casilla está ocupada.
illegal-closed-board = Ese tablero ya está ganado o lleno.
illegal-off-board = Las jugadas van del 0 al { $last }.
illegal-wrong-board = Esta jugada debe ir en otro tablero: { $board }.
refusal-game-gone = Esa partida ya no existe. Empieza otra con `/tictactoe`.
refusal-not-your-game = Esa partida es de otra persona. Empieza la tuya con `/tictactoe`.
refusal-not-your-duel = Ese duelo es entre otras dos personas. Empieza el tuyo con `/tictactoe`.
refusal-not-your-turn = Aún no te toca.
refusal-own-turn = Te toca a ti, así que no puedes pedir la victoria.
refusal-too-early =
    { $seconds ->
        [one] Aún no: a tu rival le queda { $seconds } segundo.
       *[other] Aún no: a tu rival le quedan { $seconds } segundos.
    }
refusal-no-hint = Las pistas son para partidas en curso contra AiBot.
refusal-no-review = Podrás analizar la partida cuando termine.
refusal-opponent-gone = Tu rival se fue. Empieza otra partida con `/tictactoe`.
refusal-not-your-challenge = Eso es para quienes participan en este desafío. Lanza el tuyo con `/tictactoe`.
refusal-own-challenge = Ese desafío es tuyo. Tiene que aceptarlo otra persona.
refusal-challenge-closed = Alguien se te adelantó. Lanza tu desafío con `/tictactoe`.
refusal-already-duelling = Ya tienes un duelo aquí con esa persona. Recupera el tablero con `/tictactoe opponent`.
refusal-challenged-self = No puedes desafiarte a ti. Para jugar con ambos bandos, elige «Dos jugadores» debajo de un tablero.
refusal-challenged-bot = Otros bots no pueden jugar. Elige a una persona o quita `opponent` para jugar contra mí.
refusal-opponent-and-anyone = Usa `opponent` o `anyone`, no ambos.
refusal-level-in-duel = `difficulty` es para partidas contra AiBot. Quítalo para jugar contra una persona.
refusal-bot-first-in-duel = AiBot no juega en los duelos. En `first`, elige «Yo», «Mi rival» o «Al azar».
refusal-nobody-here = Solo tú y yo vemos este chat. Empieza un duelo en un servidor o un grupo.
refusal-hidden-board = Aquí Discord solo te mostraría el tablero a ti. Pide a un admin que me añada al servidor o juega por mensaje directo.
refusal-opponent-cannot-see = Esa persona no puede ver este canal. Desafíala en uno que sí vea.
refusal-not-a-manager = Para eso necesitas el permiso «Gestionar servidor» en un servidor.
refusal-unknown = Perdón, no reconozco eso. Empieza de nuevo con `/tictactoe`.

terminal-your-name = ¿Cómo te llamas?
terminal-name-of = Nombre para { $player }:
terminal-quit = Salir
terminal-type-cell = Escribe el número de una casilla libre, del 1 al 9, o una de las letras de arriba.
terminal-type-board-and-cell = Escribe un tablero y una casilla, del 1 al 9 fila por fila, por ejemplo: 5 3
terminal-game-over = La partida ya terminó. Escribe una de las letras de arriba.
terminal-confirm-hint = Escribe h otra vez para ver la pista o pulsa Enter para seguir:
terminal-review-keys = Enter Siguiente · b Anterior · q Listo >
terminal-no-games-yet = Aún no hay partidas terminadas. Empieza una con: tictactoe play
analysis =
    Juega { $mark }.
    Jugadas válidas: { $legal }
    Mejor jugada: { $best }
analysis-illegal = La jugada { $number } ({ $typed }) no es válida. { $why }
