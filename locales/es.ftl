### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = Juega al tres en raya contra AiBot o tus amigos
# 09c2c0
command-score = Muestra la clasificación o el perfil de alguien
# 31d121
command-daily = Resuelve el acertijo diario
# 5f5722
command-games = Muestra tus partidas y desafíos
# 90d808
command-help = Cómo se juega y qué se guarda sobre ti
# 02d1ac
command-forget-me = Elimina tus nombres y resultados en todos los servidores
# e9896d
command-score-reset = Borra los resultados de este servidor o los de una persona
# d9e1ed
command-score-export = Descarga los resultados de este servidor en una hoja de cálculo
# 1b015b
command-settings = Cambia las opciones predeterminadas, el idioma y el anuncio diario de este servidor
# ccba01
command-moderate = Bloquea el nombre de una persona u ocúltala de la clasificación
# 19da02
command-arena = Inicia o programa un torneo por tiempo en este canal
# f2436b
command-challenge = Desafiar
# 02f348
option-difficulty = Lo bien que juega AiBot
# a037eb
option-first = Quién empieza, con X
# 638d31
option-variant = Qué variante jugar
# 5cee06
option-opponent = Desafía a esta persona
# 8bd073
option-anyone = Desafía a quien acepte primero
# 10b954
option-pace = Cuánto tiempo hay para cada jugada en un duelo
# 948ae1
option-against = Muestra el Elo contra personas o los resultados en un nivel
# 2bf2b1
option-player = Muestra el perfil de esta persona
# 12dd6c
option-score-variant = Cuenta solo esta variante
# b0643d
option-period = Clasifica por los puntos de temporada de un mes
# 2aea25
option-reset-player = Borra solo los resultados y el nombre elegido de esta persona
# f8a845
option-moderate-player = Elige a una persona
# 93d609
option-minutes = Cuántos minutos dura (20 si no lo indicas)
# 7cb2c1
option-arena-variant = Qué variante jugar (Fugaz si no lo indicas)
# a33058
option-starts = Cuándo empieza, como 20:00, vie 20:00, 90m o 3d (ahora si no lo indicas)
# 111652
option-timezone = La zona horaria o la ciudad de este servidor, como Europe/Madrid
# b049b4
option-post-at = La hora del anuncio diario, como 18:00
# 18470e
option-weekly = Repítela cada semana a la misma hora
# 515e6d
first-me = Yo
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = Mi rival
# 03c9b6
first-random = Al azar
# 23cb53
pace-live = Rápido: 2 minutos por jugada
# 72e3d3
pace-relaxed = Con calma: 24 horas por jugada
# f14981
period-all-time = Histórico
# fee52c
period-month = Este mes
# f9c1aa
period-last-month = Mes pasado
# 93f105
language-name = Español
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = Jugador 1
# 51d33f
second-player = Jugador 2
# d82a8b
forgotten-player = Exparticipante
# edb78b
people = Personas
# 70f703
two-players = Dos jugadores
# 73a9bf
relaxed = Con calma
# 7f58c3
variant-classic = Clásico
# 8b4343
variant-vanishing = Fugaz
# 3d2a4b
variant-ultimate = Ultimate
# cb94ee
level-easy = Fácil
# 5b802c
level-medium = Medio
# 260a70
level-hard = Difícil
# 318b84
level-unbeatable = Invencible
# b0f2ec
level-master = Maestro
# 436988
level-top = Nivel máximo
# 66371e
cell-1 = arriba a la izquierda
# 803cee
cell-2 = arriba en el centro
# 79078a
cell-3 = arriba a la derecha
# 9913a9
cell-4 = en medio a la izquierda
# 78f902
cell-5 = en el centro
# 267a54
cell-6 = en medio a la derecha
# 3c1f63
cell-7 = abajo a la izquierda
# dfa469
cell-8 = abajo en el centro
# 6b9c61
cell-9 = abajo a la derecha
# 8b92d8
square = { $cell } ({ $number })
# 2ae93a
square-ultimate = en el tablero { $board }, casilla { $number }
# 3c6fd3
restart = Reiniciar
# 4a3b5a
restart-as-loss = Reiniciar (cuenta como derrota)
# 02cdf2
new-game = Jugar otra
# 56230a
try-level = Probar { $level }
# 77da72
change-name = Cambiar nombre
# 98b83b
hint-button = Pista
# 529736
show-hint = Ver pista
# 3ff95a
review = Analizar
# be1c05
other-board = Ver tableros
# a20b03
level-menu = Nivel
# 35c111
accept = Aceptar
# 7fab84
decline = Rechazar
# fdb3b7
withdraw = Retirar
# 7b3676
resign = Rendirse
# bdc6a6
claim-win = Pedir victoria
# d79b15
rematch = Revancha
# a9e884
previous = Anterior
# fdac33
next = Siguiente
# 2b6e7b
first = Inicio
# 0f648d
last = Final
# 9a3c3a
next-mistake = Siguiente error
# d2f083
play-from-here = Jugar desde aquí
# 3215a9
undo = Deshacer
# 307618
recent = Recientes
# 85a88e
more = Más
# a611c3
challenge-anyone-button = Desafío abierto
# bbbcf2
challenge-friend = Desafiar a un amigo
# ae6aeb
daily-puzzle = Acertijo diario
# 1aa95b
another-puzzle = Otro acertijo
# 110779
yesterdays-puzzle = El de ayer
# 33b535
lesson-button = Lección
# 68deab
back = Volver
# 36f372
solution = Solución
# 2251f5
share = Compartir
# 69784a
try-again = Reintentar
# 35198b
past-puzzles = Acertijos pasados
# 890c3b
skip-lesson = Saltar
# 09f695
export-first = Exportar antes
# 7ad2c7
lock-name = Bloquear nombre
# db3229
unlock-name = Desbloquear nombre
# 510d32
hide = Ocultar de clasificación
# 48de38
unhide = Mostrar en clasificación
# 1f745e
reset-scores = Borrar resultados
# 90cff5
play = Jugar
# c46635
standings = Posiciones
# 88b28d
end-arena = Terminar arena
# 8707ae
end-arena-yes = Sí, terminarla
# 90fd62
remind-me = Avísame
# b1191b
remind-me-not = No me avises
# a0e0c4
call-off = Anular
# 7852fe
skip-this-one = Saltar esta
# 69a878
end-series = Terminar la serie
# 3cb32e
call-off-yes = Sí, anularla
# 2c3265
announce-here = Anunciar aquí
# ec16bd
stop-announcing = Dejar de anunciar
# f87378
names-on = Activar nombres
# 5a5967
names-off = Quitar nombres
# 4dd8b1
games-private = Jugar en privado
# 793b62
games-public = Jugar en público
# f01906
next-opponent = Siguiente rival
# 3fce1b
leave = Salir
# 3643aa
delete = Eliminar
# a4a53d
reset = Borrar
# 5eb471
cancel = Cancelar
# 3c998a
resign-yes = Sí, me rindo
# 35af0b
restart-yes = Sí, reiniciar
# 5c0cf5
challenge-back = Devolver desafío
# b40d51
challenge-host = Desafiar a un duelo con calma
# 0002b1
past-champions = Campeones anteriores
# 454309
earlier = Meses anteriores
# 1a2728
alerts-turn-on = Activar alertas
# 5a1004
alerts-turn-off = Apagar alertas
# 9ad679
show-board = Ver tablero
# 1d1989
pings-turn-off = Apagar menciones
# b57514
pings-turn-on = Activar menciones
# 77cc9c
versus = { $host } { $host_mark } vs. { $guest } { $guest_mark }
# 382881
round = Ronda { $number }
# 5f0f94
rule-classic = Gana quien haga tres en raya.
# 211b87
rule-vanishing = Conservas tres fichas: la cuarta borra la más antigua.
# 6e59d7
rule-ultimate = Gana tres tableros en raya. Tu casilla decide en cuál juega tu rival.
# cc9631
running-score = Marcador: { $host } { $wins } · { $guest } { $losses } · Empates { $draws }
# 2f9f64
series-score = Serie: { $host } { $wins } · { $guest } { $losses } · Empates { $draws }
# 5ef7d3
options-ignored = Esta partida sigue en curso. Termínala primero.
# 3810bf
question-outdated = La partida avanzó desde que pregunté, así que la dejé como está.
# c5b7a6
not-scored = Esta partida no cuenta.
# 829fba
hint-taken = Pista usada: ganar o empatar no cuenta.
# 11d318
next-game = Próxima partida: { $level }
# 145a02
last-move = { $name } jugó { $square }.
# 1bcfe3
turn = Te toca, { $name } { $mark }
# fa3314
moves-left =
    { $moves ->
        [one] Queda { $moves } jugada para el empate.
       *[other] Quedan { $moves } jugadas para el empate.
    }
# 244ecb
pick-cell = Tablero: { $board }
# 8ee6c3
pick-board = Elige cualquier tablero
# fef3f2
won = ¡Gana { $winner }!
# 06894f
won-by-resignation = { $loser } se rindió. ¡Gana { $winner }!
# 18a556
won-on-time = { $loser } se quedó sin tiempo. ¡Gana { $winner }!
# 1d0e1b
won-by-walkover = { $loser } no jugó. Gana { $winner } por abandono.
# dcef90
draw = ¡Empate!
# f7e16e
no-result = La partida terminó antes de que jugaran ambos, así que no tiene resultado.
# f2c917
first-win = 🏅 ¡Primera victoria contra { $level }!
# c987f6
first-draw = 🏅 ¡Nadie lo hace mejor contra { $level }!
# add8f1
season-gains = Puntos de temporada: { $gains }
# 67ba5f
season-no-gain = Sin nuevos puntos de temporada: solo cuentan los mejores resultados del día.
# 7c7623
season-cut-short = Sin puntos de temporada: terminó antes de la jugada { $moves }.
# af2129
day-ends = Cambio de día: { $when }.
# 0adb77
more-title = ¿Y ahora qué?
# 848242
challenge = { $guest }, ¡{ $host } te desafía al tres en raya!
# 3fbc01
challenge-anyone = { $host } quiere jugar al tres en raya. ¿Quién se anima?
# b7e906
host-moves-first = Empieza { $host }.
# a1520d
guest-moves-first = { $host } juega en segundo lugar.
# ad9e1b
lots-move-first = Se sortea quién empieza.
# 75d31f
challenge-expires = Vencimiento: { $when }
# ce9706
challenge-declined = El desafío de { $host } fue rechazado.
# daef14
challenge-withdrawn = { $host } retiró el desafío.
# 4c6fde
challenge-expired = El desafío de { $host } expiró.
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }, ¡aceptaron tu desafío!
# 1a6e48
claim-wins-nothing = Hasta que ambos hayan jugado, «Pedir victoria» solo termina la partida, sin resultado.
# 0d0577
end-ping = { $name }, tu duelo contra { $opponent } terminó.
# eef199
move-deadline = Límite para jugar: { $when }
# 49f71f
rating-changes = Elo: { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } quiere la revancha.
# 4411e1
duel-deserted = { $name }, tu rival se fue, así que tu duelo terminó.
# 6cfa79
uncounted = Este duelo no cuenta: ya se alcanzó el límite de { $most } al día con el mismo rival.
# e85273
uncounted-hidden = Este duelo no cuenta: una de las dos personas no figura en la clasificación de aquí.
# ef86cd
last-chance = { $name }, ¡última oportunidad para jugar! Límite: { $when }.
# 9e42ac
turn-ping = { $name }, te toca contra { $opponent }.
# af40e3
resign-question = { $name }, ¿quieres rendirte?
# 7557be
restart-question = ¿Reiniciar? Esta partida contará como derrota.
# 1c921c
restart-unscored-question = ¿Reiniciar? Esta partida se borrará.
# 23879b
pings-stopped = Ya no te mencionaré cuando te toque en este servidor, salvo para una última advertencia. Puedes reactivar las menciones con `/games`.
# 4999a4
games-title = Tus partidas
# b6301c
games-none = No hay nada en curso. Empieza una partida con `/tictactoe`.
# e7e418
games-anyone = Cualquiera
# 7bb050
games-your-turn = Te toca
# b9fc85
games-their-turn = Le toca a tu rival
# 419a9d
games-challenged = Te desafía
# 985a6b
games-challenging = Aún sin aceptar
# 846a41
games-rematch = Quiere la revancha
# 893435
games-open = Quiere jugar: toca para aceptar
# 5b1820
games-missed = El desafío expiró: toca para devolverlo
# 3c4d8f
games-deserted-won = Tu rival se fue: ganaste
# 81a419
games-deserted = Tu rival se fue: sin resultado
# afb066
games-entry-over = Esa partida ya terminó. La lista ya está actualizada.
# 5ceb36
games-arena = Cierre: { $when } · Toca para jugar
# f9169b
games-arena-starts = Inicio: { $when }
# 79d87a
games-tap = Toca un número para jugar aquí.
# b87c78
games-alerts = Las alertas te mencionan cuando alguien quiere jugar, como máximo una vez al día. Expiran si te ausentas { $days } días.
# f1c754
games-alerts-lapsed = Tus alertas expiraron porque te ausentaste { $days } días.
# f2923e
games-due = límite: { $when }
# 097a53
recent-title = Tus partidas recientes
# af9819
recent-none = Aún no tienes partidas terminadas aquí. Empieza una con `/tictactoe`.
# 77609c
recent-open = Toca un número para analizar esa partida.
# 7bb833
recent-won = Victoria contra { $name }
# 301694
recent-drew = Empate con { $name }
# 24a99a
recent-lost = Derrota ante { $name }
# da3a57
hint-warning = Con una pista, ganar o empatar esta partida no contará. Perder, sí.
# 962105
hint-declined = No usaste ninguna pista.
# fc9e55
hint = Mejor jugada: { $square }
# 7fb3fb
reason-wins = Gana la partida.
# c2f6b1
reason-blocks = Bloquea un tres en raya.
# 7a6bec
reason-forks = Crea una doble amenaza: dos formas de ganar a la vez.
# c74caa
reason-forces-win = Lleva a una victoria imparable.
# db707c
reason-stops-fork = Evita una doble amenaza: dos ataques a la vez.
# 3acf5f
reason-holds-draw = Mantiene el empate.
# 65d8ab
reason-delays-loss = Contra un juego perfecto ya pierdes, pero así resistes más.
# 55aae1
reason-takes-board = Gana ese tablero.
# e16f52
reason-blocks-board = Bloquea un tres en raya en ese tablero.
# a896ef
reason-looks-best = Parece la más fuerte, hasta donde veo.
# e11363
lesson = { $mark } perdió la partida en la jugada { $number }, { $played }. Se habría salvado jugando { $better }.
# 611010
lesson-had-a-win = { $mark } perdió la partida en la jugada { $number }, { $played }. Habría ganado jugando { $better }.
# 375113
lesson-estimate = Parece que { $mark } perdió la partida en la jugada { $number }, { $played }. Era mejor jugar { $better }.
# f9147c
lesson-from-the-start = Ninguna jugada habría salvado a { $mark }: la apertura de su rival gana con un juego perfecto.
# c4cfef
lesson-gradual = No hubo una jugada decisiva: a { $mark } se le escapó la partida poco a poco.
# 9fe6f3
review-no-mistakes = No cometiste ningún error.
# 2761c4
review-mistakes =
    { $count ->
        [1] Cometiste un error, en la jugada { $number }: { $played }.
       *[other] Tus errores: { $count }. La jugada { $number } fue la que más pesó: { $played }.
    }
# 8fded0
with-a-hint = Con pista
# fe6708
review-move = Jugada { $number } de { $moves }
# ab667a
review-better = Era mejor jugar { $square }.
# 376b56
review-estimate = En Ultimate, las valoraciones son aproximadas.
# 6b97f5
review-graph = Quién tenía ventaja, por jugada: { $spans }.
# 51b900
even = igualdad
# ac84c7
move-count =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
# 8a4300
retry-title = Tú vs. AiBot
# 15abc0
retry-turn = Te toca { $mark }
# 8c6614
retry-won = ¡Ganaste!
# 4b02ca
verdict-wins = Con esto gana la partida.
# f6fc8a
verdict-keeps-win = Bien: conserva una victoria segura.
# 9b5446
verdict-holds-draw = Bien: mantiene el empate.
# 79d162
verdict-already-lost = Contra un juego perfecto, la partida ya estaba perdida.
# 9c06e7
verdict-misses-win = Un descuido: deja escapar una victoria segura.
# 0f5d78
verdict-loses = Un error: pierde contra un juego perfecto.
# 571c3d
verdict-looks-good = Parece buena.
# ac83a3
verdict-looks-lost = Nada parece mejor, pero la posición parece perdida.
# d37634
verdict-looks-doubtful = Parece dudosa.
# 7d699f
verdict-looks-bad = Parece un error.
# baaa7a
alt-start = Tres en raya Ultimate. Tableros y casillas van del 1 al 9, fila por fila.
# 455db8
alt-start-small = Tres en raya. Las casillas van del 1 al 9, fila por fila.
# 3ff375
alt-replay = Repetición de la partida, jugada a jugada. Así termina.
# 1102ff
alt-advised = Una estrella señala la mejor jugada: { $square }.
# a7aec4
alt-marks = Fichas: { $marks }.
# ec6622
alt-fading = Próximas en desaparecer: { $cells }.
# 7a7670
alt-winning-line = Línea ganadora: { $cells }.
# cb5e7e
alt-last-move = Última jugada: { $square }.
# f644f2
alt-playable = Se puede jugar en: { $boards }.
# 46e96e
alt-won = Tablero { $board }: ganó { $mark }.
# cd524b
alt-board = Tablero { $board }: { $marks }.
# f4995e
leaderboard = Clasificación
# e220a0
tally = { $wins }V { $draws }E { $losses }D
# 2b40c6
ranked-by-wins = Orden: más victorias (V), luego más empates (E) y luego menos derrotas (D).
# 452fb5
ranked-by-rating = Orden según el Elo de los duelos. Todo el mundo empieza con 1000.
# e68a86
season = Temporada { $month }
# 1331df
champion = 🏆 Título del mes pasado: { $names }
# d70d13
and-more = { $names } y { $count } más
# 154ebd
no-champions = Aquí nadie ha ganado una temporada todavía.
# d0b16a
provisional = Un Elo con «?» se basa en menos de { $duels } duelos y va por debajo de los demás.
# 13cb94
season-ends = Fin de la temporada: { $when }.
# d1fd90
season-was-empty = Nadie sumó puntos ese mes.
# c8a3bd
season-rule = Cada día puntúa tu mejor resultado contra AiBot en cada variante, y también tus mejores contra tres personas. Un empate da la mitad.
# 958361
season-points-rule = Victoria contra AiBot, por nivel: { $solved }, o { $ultimate } en Ultimate · Persona { $person } · Acertijo { $puzzle }
# 826af0
no-games-yet = Aún no hay nadie. ¡Juega con `/tictactoe` y estrena la lista!
# 5ae28f
no-duels-yet = Aún no hay duelos. Desafía a alguien con `/tictactoe opponent`.
# bad61c
card-results = Resultados
# e00487
card-honours = Palmarés
# 8d8a9b
card-puzzles-title = Acertijos
# d27c7c
card-empty = Aún no hay partidas terminadas.
# d6ef92
card-rank = Puesto { $rank } · { $tally }
# 434b7c
card-rating = Elo ({ $variant }): { $rating }
# 35c5b9
card-rating-history = Elo ({ $variant }) en los últimos { $duels } duelos:
# f3ebc9
card-no-rating = Elo: aún sin duelos
# 7ca331
card-streak = Racha de victorias: { $streak } · Récord: { $best }
# 498eee
card-against = vs. { $opponent }: { $tally }
# fb8534
card-beaten = 🏅 Niveles superados en { $variant }: { $levels }
# 27b465
card-head-to-head = Cara a cara con { $name }: { $tally }
# 28358d
card-season = Puntos de temporada este mes: { $points }
# 0cd148
card-titles = 🏆 Títulos de temporada: { $titles }
# 654755
card-arena-titles = 🏆 Títulos de arena: { $titles }
# ff5ba9
card-puzzles = Acertijos diarios resueltos: { $count }
# 5041ff
card-best-streak = Récord: { $days }
# 2cc67e
card-best-run = Mejor racha en práctica: { $count }
# d19c4d
card-hidden = No figura en la clasificación de este servidor.
# af87ba
puzzle-task =
    { $moves ->
        [one] X juega y gana en { $moves } jugada
       *[other] X juega y gana en { $moves } jugadas
    }
# 9b5ffa
puzzle-ages = De más antigua a más nueva: X en { $x }; O en { $o }
# 82fcc5
puzzle-tries = Intentos restantes: { $left } de { $tries }
# 24c361
puzzle-right = ¡Correcto! AiBot respondió { $square }.
# 021bdd
puzzle-solved = ¡Resuelto!
# 591e4c
puzzle-streak = Racha de acertijos diarios: { $days }
# 02d37b
puzzle-out-of-tries = No te quedan intentos.
# ce8cd1
streak-rested = Tu racha sigue viva: puedes saltarte un día de cada siete.
# ecb490
puzzle-ends = Cierre: { $when }
# c31ef5
puzzle-today-waits = El acertijo de hoy te espera.
# 48b3d6
puzzle-next = Próximo acertijo { $when }
# c718dd
puzzle-ended = Ese acertijo ya terminó. Aquí tienes el de hoy.
# 921b9c
miss-is-slow = No es { $played }: así AiBot podría resistir.
# 9d1915
miss-lets-win = No es { $played }: así AiBot podría ganar.
# 3b2b4e
miss-repeated = No es { $played }: ya lo probaste, así que no gastas un intento.
# ad3905
miss-draws = No es { $played }: así termina en empate.
# 51364f
miss-answer = AiBot respondería { $square }.
# 1ad396
miss-answer-withheld = Mostrar su respuesta revelaría la solución.
# 6b36ef
solution-move = Solución: paso { $number } de { $moves }
# be7857
share-solved = ¡{ $name } lo resolvió en el intento { $number } de { $tries }!
# 53ff13
share-failed = El acertijo de hoy pudo con { $name }.
# fd3c90
share-solvers = Ya lo resolvieron aquí: { $count } · { $names }
# d07198
share-no-solvers = Aquí nadie lo ha resuelto todavía.
# d46c4b
practice-title = Práctica
# 95fec0
practice-grade = Grado { $grade } de { $grades }
# 3ebc25
practice-run = Seguidos sin fallar: { $run } (récord: { $best })
# 1c10e8
grade-up = ⬆️ ¡Subes al grado { $grade }!
# 616f0e
grade-down = ⬇️ Bajas al grado { $grade }.
# c7126b
past-note = Son para practicar, sin puntos ni racha.
# 303f7d
lesson-title = Lección · { $variant } · { $number } de { $steps }
# 438267
lesson-offer = ¿Primera vez en { $variant }? Una lección de un minuto te enseña cómo funciona.
# 986adf
lesson-choice = ¿Qué lección?
# 8eb857
lesson-wrong = No es { $played }.
# 8d863c
lesson-right = ¡Correcto!
# 279784
lesson-learned = 🎓 Fin de la lección. ¡Bien hecho!
# 93cb6a
lesson-skipped = Lección saltada. Recupérala con «Lección», debajo de cualquier acertijo terminado.
# 9c06ae
teach-win = Haz tres en raya.
# 422232
why-win = Busca dos X en línea con la tercera casilla libre.
# c88d73
teach-block = O tiene dos en línea: bloquéala.
# 0d2420
why-block = O completaría su línea y ganaría.
# 2227b5
teach-fork = Crea una doble amenaza: una jugada que amenace dos líneas.
# 0ce552
why-fork = Eso crea una amenaza como mucho, y O puede bloquear una.
# 1735fe
teach-stop-fork = Las dos fichas de O pueden crear una doble amenaza: ocupa una casilla donde se crucen sus líneas.
# 055b32
why-stop-fork = Así O podría amenazar dos líneas a la vez.
# a9d73a
teach-fade = Solo conservas tres fichas: juega donde quieras y fíjate en la X atenuada.
# 06bcea
why-fade = Tu ficha más antigua desapareció.
# fe08a1
teach-own-mark = Gana con una línea que no necesite la X atenuada.
# e075e8
why-own-mark = La X atenuada desaparece cuando juegas, así que no puede formar parte de tu línea.
# 7ba149
teach-old-block = Las dos fichas atenuadas van a desaparecer: pon dos en una línea que pase por la O atenuada.
# d22300
why-old-block = Tu X atenuada también desaparece, así que apóyate en tu ficha más nueva y en la casilla de la O atenuada.
# 657902
teach-send = Tu casilla decide el próximo tablero de AiBot: mándalo al de arriba a la derecha.
# fb7642
why-send = Solo la casilla de arriba a la derecha manda a AiBot al tablero de arriba a la derecha.
# 7954c4
teach-board = Tres en raya ganan un tablero pequeño: gana este.
# b47864
why-board = Busca tus dos fichas en línea en el tablero amarillo.
# e239ef
teach-free = Te mandaron a un tablero ya ganado, así que elige cualquier tablero y luego una casilla.
# 5f5119
why-free = Un tablero ganado o lleno siempre deja elegir libremente.
# c9d41a
teach-safe = Manda a AiBot a un tablero que no pueda ganar.
# 2a077a
why-safe = O tiene dos en línea en el tablero al que lleva esta casilla.
# 567b01
teach-trap = Tres tableros en raya ganan, así que necesitas el de arriba a la derecha: manda a AiBot adonde cualquier respuesta te deje jugar ahí.
# 3900d4
why-trap = Desde ahí, AiBot podría mandarte a otro sitio. Busca un tablero cuyas casillas libres lleven al de arriba a la derecha o dejen elegir libremente.
# c9cd55
name-label = Tu nombre (máx. { $most } caracteres)
# fdeff0
name-placeholder = Si lo dejas vacío, se usa tu nombre para mostrar
# df5005
name-saved = Nombre guardado. Aparecerá en tus tableros desde la próxima jugada.
# dbbb18
name-unreadable = No pude leer ese formulario, así que tu nombre sigue igual. Inténtalo de nuevo.
# 1c882b
name-too-long =
    { $most ->
        [one] Ese nombre es demasiado largo. Usa hasta { $most } carácter.
       *[other] Ese nombre es demasiado largo. Usa hasta { $most } caracteres.
    }
# 1a4b92
name-control = Ese nombre tiene un salto de línea o un carácter de control. Quítalo, por favor.
# d717ee
name-invisible = Ese nombre sería invisible. Usa al menos una letra, un número o un símbolo.
# 65ab23
name-piled-up = Ese nombre acumula demasiados acentos en una letra. Usa menos, por favor.
# 679293
help-vanishing = Gana quien haga tres en raya. Tu cuarta ficha borra la más antigua, que antes se atenúa. Tras 50 jugadas, es empate.
# 8fb15a
help-ultimate = Nueve tableros pequeños. La casilla que juegas manda a tu rival al tablero correspondiente; si ya está ganado o lleno, puede elegir cualquiera. Gana tres tableros en raya.
# 3ce265
help-ultimate-boards = Tres fichas en raya ganan un tablero pequeño. En la imagen, la próxima jugada va en el tablero amarillo, y la casilla oscura es la última jugada.
# 1edfc1
help-play = Elige un nivel en el menú bajo el tablero, de Fácil en adelante. «Más» lleva a las variantes Fugaz y Ultimate (`/tictactoe variant`). «Pista» muestra la mejor jugada, y «Analizar», dónde se decidió la partida.
# 6a9367
help-commands =
    `/tictactoe` inicia una partida contra AiBot. Añade `opponent` para jugar con un amigo.
    `/daily` es el acertijo de hoy.
    `/games` encuentra tus partidas pendientes y recientes.
    `/score` muestra la clasificación, la temporada o el perfil de alguien.
    `/forget-me` elimina tus datos.
# bfcdc3
help-duels =
    `/tictactoe opponent` desafía a una persona, y `anyone`, a quien acepte primero.
    Hay 2 minutos por jugada, o 24 horas con `pace`.
    Si a tu rival se le acaba el tiempo, «Pedir victoria» le envía primero una advertencia.
    Para compartir un dispositivo, elige «Dos jugadores» debajo de un tablero.
# 987c78
help-managers =
    `/settings` define las opciones predeterminadas, el idioma y el anuncio diario de este servidor.
    `/moderate` bloquea un nombre u oculta a una persona.
    `/arena` inicia un torneo por tiempo, ahora o más tarde.
    `/score-export` descarga los resultados.
    `/score-reset` los borra.
# 3f9e1e
help-stored = Guardo tu ID de Discord y tus nombres, tus partidas, resultados y racha de acertijos, y dónde jugaste. Nunca leo tus mensajes. `/forget-me` elimina tus datos.
# 303d86
topic-commands = Comandos
# b6931d
topic-rules = Reglas
# 4994dc
topic-duels = Duelos
# f33af4
topic-managers = Admins
# bcffb0
topic-privacy = Privacidad
# 964d78
privacy-policy = Política de privacidad
# 201a05
contact = Contacto: { $contact }
# 7ab2c3
forget-question = ¿Eliminar tus nombres, resultados y partidas en todos los servidores? Los duelos en curso cuentan como rendición y tus rivales conservan sus resultados. No se puede deshacer.
# 86dca1
forget-done = Listo. Se eliminaron tu ID y tus nombres.
# b1e0dc
forget-done-but-restricted = Listo. Solo se conserva tu ID donde un admin haya bloqueado tu nombre o te haya ocultado de la clasificación.
# c0785e
reset-question = ¿Borrar todos los resultados, el Elo, los títulos y los podios de arena de este servidor? No se puede deshacer.
# 4ede02
reset-player-question = ¿Borrar los resultados, el Elo, los títulos, los puntos de arena y el nombre elegido de { $name } en este servidor? No se puede deshacer.
# 6a2d5b
reset-done = Listo. Se borraron los resultados.
# bba3af
cancelled = Cancelado. Todo sigue igual.
# 7c0476
settings-title = Ajustes de este servidor
# 77c188
settings-usage = Últimos 7 días (y los 7 anteriores): jugadores { $players } ({ $players_before }) · partidas { $games } ({ $games_before }) · acertijos { $puzzles } ({ $puzzles_before })
# 3cd841
settings-zone = Zona horaria: { $zone }, hora actual: { $time }
# f1e1bf
settings-no-zone = Zona horaria: sin definir. Defínela con `/settings timezone`.
# 6c8fd8
settings-post-ready = Anuncio diario: desactivado (hora fijada: { $time })
# 23cf1c
settings-post-skipped = ⚠️ Tuve que saltarme un anuncio en { $channel }; lo intentaré con el siguiente.
# fc7033
settings-post-off = Anuncio diario: desactivado
# a40b78
settings-post-on = Anuncio diario: en { $channel }, hora: { $time }
# e0cd1b
settings-posts-stopped = ⚠️ Dejé de publicar en { $channel }.
# 1d6a43
announce-stopped = El anuncio diario está desactivado. Puedes reactivarlo con `/settings`.
# 8fe1a8
settings-note = Toca para cambiar; se guarda al instante. El nivel de cada persona y las opciones de un comando tienen prioridad.
# 57363f
settings-option = { $subject }: { $value }
# 08d827
settings-level = Nivel predeterminado
# 963016
settings-usual-level = por variante
# 7c2065
settings-variant = Variante predeterminada
# e72819
settings-language = Idioma
# 6e76fa
settings-own-language = el de cada persona
# 111185
settings-shared = Mensajes compartidos: { $language }
# d7deff
settings-names-on = Nombres elegidos: sí
# f8a16d
settings-names-off = Nombres elegidos: no
# 8e2ae9
settings-games-public = Partidas con AiBot: públicas
# c88386
settings-games-private = Partidas con AiBot: privadas
# 606ff5
moderate-title = Nombres elegidos y restricciones
# 421c4f
moderate-none = Aquí nadie tiene un nombre elegido ni restricciones.
# 1f1d07
moderate-chosen = Nombre elegido: { $name }
# 927990
moderate-no-chosen = Sin nombre elegido.
# 686195
moderate-free = Sin restricciones.
# 18685f
is-locked = 🔒 Nombre bloqueado
# b5725a
is-hidden = 🙈 No figura en la clasificación
# 749322
export-done = Aquí tienes los resultados de este servidor. Jugadores: { $rows }
# 1cd42a
export-workbook = El archivo .xlsx tiene todo lo que se pierde al borrar los resultados. El .csv tiene la tabla principal.
# d6f229
export-no-workbook = No puedo enviar el .xlsx completo, así que al borrar los resultados se perdería más de lo que hay en este archivo. Quien aloja el bot puede obtenerlo con `tictactoe export --workbook`.
# 3b96af
export-cut = La tabla completa supera el límite de archivos de Discord, así que van solo las primeras filas: { $rows }. Quien aloja el bot puede obtenerlas todas con `tictactoe export`.
# 2b340d
export-no-files = No puedo enviar archivos aquí. Dame el permiso «Adjuntar archivos» o prueba en otro canal.
# 3f14b3
champion-role = Rol de campeón
# 20186d
no-role = Sin rol
# 3d6366
role-off = Rol de campeón: desactivado
# 104fee
role-on = Rol de campeón: { $role }
# 0617fd
role-note = Los campeones del mes pasado reciben este rol hasta que los releven los del siguiente. Elige uno sin permisos propios.
# 3d99a3
role-failed = ⚠️ No pude entregarlo; lo volveré a intentar cada día.
# cfe426
role-you-lack-permission = Para eso necesitas el permiso «Gestionar roles».
# e516d4
role-above-you = Ese rol no está por debajo de tu rol más alto. Elige uno inferior.
# ddd531
role-has-permissions = Ese rol tiene permisos que @everyone no tiene. Quítaselos o elige otro.
# 7e3b21
role-not-givable = Nadie puede asignar ese rol. Elige otro.
# 61cc57
role-gone = Ese rol fue eliminado. Elige otro.
# 334b96
role-i-lack-permission = Necesito el permiso «Gestionar roles». Dáselo a mi rol en Ajustes del servidor, Roles.
# c27179
role-above-me = Ese rol está por encima del mío. Arrastra mi rol por encima de él en Ajustes del servidor, Roles.
# 6f18be
role-refused = Necesito el permiso «Gestionar roles», y mi rol debe estar por encima de todos los que he asignado.
# 6a887d
role-unreachable = Discord no respondió. Inténtalo de nuevo en un momento.
# da330a
post-solvers = Lo resolvieron ayer
# a0ffd2
post-try = Intento { $number }: { $names }
# 619a68
post-leaders = Temporada { $month }, por puntos
# 1335f3
post-no-leaders = Aún no hay puntos
# 03ce1c
refusal-cannot-post = No puedo publicar aquí.
# 48f55c
obstacle-not-a-member = Primero un admin tiene que añadirme al servidor.
# 1f13e1
obstacle-cannot-view = Necesito ser miembro del servidor y tener el permiso «Ver canal». En un hilo privado, mencióname para dejarme entrar.
# bcdbea
obstacle-cannot-send = Necesito el permiso «Enviar mensajes».
# 2bec86
obstacle-cannot-send-in-threads = Necesito el permiso «Enviar mensajes en hilos».
# 329ceb
obstacle-channel-gone = El canal fue eliminado.
# 1ed2ea
obstacle-thread-closed = El hilo está bloqueado o archivado.
# 0d3e3d
obstacle-refused = Discord rechazó mi mensaje. Prueba en otro canal.
# f002e5
weekday-1 = lunes, lun, lu
# f452a1
weekday-2 = martes, mar, ma
# 65d883
weekday-3 = miércoles, miercoles, mié, mie, miérc, mierc, mi
# 77aeed
weekday-4 = jueves, jue, ju
# e2ec20
weekday-5 = viernes, vie, vier, vi
# 5b499e
weekday-6 = sábado, sabado, sáb, sab, sá, sa
# 9f70a7
weekday-7 = domingo, dom, do
# 1a0ddb
arena = Arena
# 83568a
arena-ends = Cierre: { $when }. ¡Entra y sal cuando quieras!
# b968cb
arena-over = La arena terminó.
# 32bec4
arena-end-question = ¿Terminar la arena ahora, para todos?
# 2e44d3
arena-running = Este canal ya tiene esta arena. Termínala para empezar otra.
# d9091e
arena-weekly = Semanal
# 076330
arena-starts =
    Empieza { $when }: { $time }
    Duración: { $minutes } min
# 7c0558
arena-called-off = Anulada: { $time }
# 87fb90
arena-clash = Esta arena ya está programada aquí a esa hora. Anúlala o elige otra hora.
# f4467c
arena-call-off-question = ¿Anular esta arena para todos?
# 49f04a
arena-call-off-weekly-question = ¿Saltar solo esta semana o terminar la serie semanal?
# f50fef
arena-reminder-on = Te mencionaré cuando empiece la arena, { $when }.
# b8a334
arena-series-ended = La serie semanal terminó.
# 5fe13c
arena-reminder-weekly = Te mencionaré cuando empiece la arena, { $when }, y cada semana hasta que faltes a tres seguidas.
# b37806
arena-no-podium = No puedo publicar aquí, así que toca «Posiciones» al final para ver quién ganó.
# 93605e
arena-reminder-off = De acuerdo, no te mencionaré.
# 1d1654
arena-begun = 🔔 ¡Empezó la arena! { $names }
# 9c7037
arena-well-played = ¡Bien jugado, { $names }!
# 540bb8
arena-next-week = Próxima arena: { $time }
# bbefc1
arena-no-games-yet = Aún no hay partidas terminadas. Toca «Posiciones» para actualizar.
# cc232f
arena-no-games = No hay partidas terminadas.
# 58871f
arena-unfinished = Aún hay partidas en curso, así que esto puede cambiar. Será definitivo { $when } a más tardar.
# a8804f
arena-place = { $name } n.º { $place } de { $players }
# beaa76
arena-time-left =
    { $minutes ->
        [one] Queda { $minutes } minuto
       *[other] Quedan { $minutes } minutos
    }
# a07042
arena-too-late = Sin puntos de arena: el podio ya era definitivo.
# 0954e6
arena-come-back = ¿Te perdiste tu partida? Toca «Jugar» cuando vuelvas.
# 551ca5
arena-score = { $points ->
        [one] { $points } pto.
       *[other] { $points } ptos.
    } · { $wins }V
# 238e37
arena-rule = Una victoria da 2 puntos y un empate, 1. Solo puntúan tus primeras { $most } partidas contra cada persona.
# b14d98
arena-tie-break = A igualdad de puntos, gana quien tenga más victorias y luego quien los haya logrado antes.
# 82cbc6
arena-waiting =
    Fin de la espera: { $when }.
    Si aparece un rival a tiempo, te menciono. Si no, toca «Jugar» otra vez.
# 4880a4
arena-same-opponent = Solo está libre tu último rival. Toca «Jugar» para repetir el duelo.
# e19e57
arena-left = Ya no estás en espera.
# 71e614
arena-not-waiting = Ya no estabas en espera. Si tienes una partida, encuéntrala con `/games`.
# f2195e
arena-paired = { $name }, ¡tu partida de arena está lista!
# f34a43
arena-no-show = ¿Tu rival no hace su primera jugada? «Siguiente rival» te da la victoria por abandono { $when }.
# 63d1bb
arena-uncounted =
    { $most ->
        [one] Sin puntos de arena: ya se alcanzó el límite de { $most } partida con el mismo rival.
       *[other] Sin puntos de arena: ya se alcanzó el límite de { $most } partidas con el mismo rival.
    }
# a61cf7
arena-gains = Puntos de arena: { $gains }
# a59fdb
busy = Tengo mucho trabajo ahora. Inténtalo de nuevo en un momento.
# 071307
one-moment = Un momento: tengo mucho trabajo en este servidor. Inténtalo de nuevo en un rato.
# fbc01f
cut-short = Perdón, eso se interrumpió, así que quizá aún quede algo sin eliminar. Vuelve a usar el comando.
# 88ca82
fault = Perdón, tuve un problema. Tu partida está a salvo, así que inténtalo de nuevo.
# 153fd2
answer-follows = ⏳ Un momento. Si no llega ninguna respuesta, inténtalo de nuevo.
# 63d3d2
thread-closed = Este hilo está bloqueado o archivado, así que no puedo mostrarlo aquí. No se perdió nada: reabre el hilo para seguir.
# 60c86c
hidden-post = Discord te lo mostró solo a ti, quizá por el modo lento. Inténtalo de nuevo en un rato o pide a un admin que me añada al servidor.
# 25dadc
hidden-board = Discord te mostró ese tablero solo a ti, quizá por el modo lento. Vuelve a publicarlo en un rato desde `/games` o pide a un admin que me añada al servidor.
# a4f335
hidden-warning = Discord te mostró esa advertencia solo a ti, quizá por el modo lento, así que no cuenta. Vuelve a tocar «Pedir victoria» en un rato o pide a un admin que me añada al servidor.
# 69e9b8
illegal-game-over = La partida ya terminó.
# c09353
illegal-taken = Esa casilla está ocupada.
# 5c326b
illegal-closed-board = Ese tablero ya está ganado o lleno.
# d86c7a
illegal-off-board = Las jugadas van del 0 al { $last }.
# 2d3671
illegal-wrong-board = Esta jugada debe ir en el tablero que está { $board }.
# a48eb6
refusal-game-gone = Esa partida ya no existe. Empieza otra con `/tictactoe`.
# 6d78da
refusal-not-your-game = Esa partida es de otra persona. ¡Empieza la tuya!
# 92a150
refusal-not-your-duel = Ese duelo es entre otras dos personas. ¡Empieza tu propia partida!
# 3191cb
refusal-not-your-turn = Aún no te toca.
# 9ff888
refusal-own-turn = Te toca a ti, así que no puedes pedir la victoria.
# a0ac7f
refusal-too-early =
    { $seconds ->
        [one] Aún no: a tu rival le queda { $seconds } segundo.
       *[other] Aún no: a tu rival le quedan { $seconds } segundos.
    }
# 1d682f
refusal-too-early-minutes =
    { $minutes ->
        [one] Aún no: a tu rival le queda { $minutes } minuto.
       *[other] Aún no: a tu rival le quedan { $minutes } minutos.
    }
# 01d3fb
refusal-too-early-hours =
    { $hours ->
        [one] Aún no: a tu rival le queda { $hours } hora.
       *[other] Aún no: a tu rival le quedan { $hours } horas.
    }
# 1abc43
refusal-claim-elsewhere = Pide la victoria en { $channel }, donde tu rival verá la advertencia. `/games` lleva el tablero allí.
# 427a0e
refusal-still-warning = Aún no: la advertencia va en camino. Si no aparece, inténtalo de nuevo en un momento.
# 6c620b
refusal-not-your-question = Esa pregunta es para otra persona.
# ea8561
left-out-first = Se ignoró `first`: eso ya estaba decidido.
# acae6a
left-out-pace = Se ignoró `pace`: es para duelos, con `opponent` o `anyone`.
# 49c264
refusal-period-with-filter = La temporada tiene una sola clasificación para todas las partidas y personas. Usa `period` sin otras opciones.
# 13cf4e
refusal-opponent-not-here = Esa persona no está en este servidor, así que no puedes desafiarla aquí.
# 766d7e
refusal-no-hint = Las pistas son para partidas en curso contra AiBot.
# 408086
refusal-no-review = Podrás analizar la partida cuando termine.
# 0366e8
refusal-not-yours-to-share = Solo quienes jugaron una partida pueden compartirla.
# b9d676
refusal-already-shared = Eso ya se compartió. Si no apareció, inténtalo de nuevo en dos minutos.
# 5755a0
refusal-not-your-challenge = Eso es para quienes participan en este desafío. Lanza el tuyo con `/tictactoe`.
# 8ed2fd
refusal-own-challenge = Ese desafío es tuyo. Tiene que aceptarlo otra persona.
# f1519a
refusal-challenge-closed = Alguien se te adelantó. Lanza tu desafío con `/tictactoe`.
# 9e531f
refusal-already-duelling = Ya tienes un duelo aquí con esa persona. Recupera el tablero con `/tictactoe opponent`.
# c55fd5
refusal-challenged-self = No puedes ser tu propio rival. Para jugar con X y con O, elige «Dos jugadores» debajo de un tablero.
# def88f
refusal-challenged-bot = Otros bots no pueden jugar. Elige a una persona o quita `opponent` para jugar contra mí.
# f42cb5
refusal-opponent-and-anyone = Usa `opponent` o `anyone`, no ambos.
# 65a277
left-out-difficulty = Se ignoró `difficulty`: es para partidas contra AiBot.
# 928b1f
refusal-bot-first-in-duel = AiBot no juega en los duelos. En `first`, elige «Yo», «Mi rival» o «Al azar».
# 953f05
refusal-nobody-here = Solo tú y yo vemos este chat. Empieza un duelo en un servidor o un grupo.
# b3418f
refusal-hidden-board = Aquí Discord solo te mostraría el tablero a ti. Pide a un admin que me añada al servidor o juega por mensaje directo.
# 87a1ae
refusal-opponent-cannot-see = Esa persona no puede ver este canal. Desafíala en uno que sí vea.
# 37dc2f
refusal-not-a-manager = Para eso necesitas el permiso «Gestionar servidor» en un servidor.
# 3311d3
refusal-name-locked = Un admin de este servidor bloqueó tu nombre, así que no puedes elegir uno aquí.
# 6e779c
refusal-names-off = Los nombres elegidos están desactivados en este servidor.
# b52fd3
refusal-arena-gone = Esa arena ya no existe.
# 45f290
refusal-hidden-from-arena = Un admin te ocultó de la clasificación de este servidor, así que no puedes entrar en sus arenas.
# b3a91e
refusal-not-your-arena = Para eso necesitas el permiso «Gestionar servidor», salvo que hayas creado la arena.
# fcfd86
refusal-bad-start = No entiendo ese inicio. Indica una hora como `20:00`, `fri 20:00` o `2027-01-08 20:00`, o una espera como `90m` o `3d`.
# fb1f99
refusal-ambiguous-start = ¿Te refieres a una hora del día o a una espera? Escribe { $time } o { $wait }.
# b12e30
refusal-no-zone = Este servidor aún no tiene zona horaria. Un admin puede definirla con `/settings timezone`.
# afbbb1
refusal-unknown-zone = No sé qué zona horaria es esa. Las más parecidas son { $names }. Indica una ciudad grande de la tuya.
# 1ef464
refusal-bad-time = No entiendo esa hora. Escríbela como `18:00`.
# 94ab1e
refusal-start-range = El inicio debe ser en el futuro, dentro de { $days } días como máximo.
# 7f122c
refusal-too-many-arenas = Un canal puede tener hasta { $most } arenas programadas. `/games` las muestra.
# 322c5d
refusal-forgotten = Tus datos se acaban de eliminar, así que eso no se guardó.
# c44b7a
refusal-unknown = Perdón, no reconozco eso. Empieza de nuevo con `/tictactoe`.
# 3853a9
terminal-your-name = ¿Cómo te llamas?
# 699b35
terminal-name-of = Nombre para { $player }:
# fa4330
terminal-quit = Salir
# ab7db5
terminal-type-cell = Escribe el número de una casilla libre, del 1 al 9, o una de las letras de arriba.
# 5f5b4f
terminal-type-board-and-cell = Escribe un tablero y una casilla, del 1 al 9 fila por fila, por ejemplo: 5 3
# ecdaed
terminal-game-over = La partida ya terminó. Escribe una de las letras de arriba.
# 20e677
terminal-confirm-hint = Escribe h otra vez para ver la pista o pulsa Enter para seguir:
# a312ea
terminal-review-keys = Enter Siguiente · b Anterior · q Listo >
# 2091a0
terminal-solution-keys = Solución: Enter Siguiente · q Listo >
# 1e3cfe
terminal-no-games-yet = Aún no hay partidas terminadas. Empieza una con: tictactoe play
# 8ea9a1
analysis =
    Juega { $mark }.
    Jugadas válidas: { $legal }
    Mejor jugada: { $best }
# 30fe78
analysis-illegal = La jugada { $number } ({ $typed }) no es válida. { $why }
