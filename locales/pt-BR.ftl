### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = Jogue o jogo da velha contra o AiBot ou seus amigos
# 09c2c0
command-score = Veja o ranking ou o perfil de alguém
# 31d121
command-daily = Resolva o enigma do dia
# 5f5722
command-games = Veja suas partidas e desafios
# 90d808
command-help = Como jogar e o que fica salvo sobre você
# 02d1ac
command-forget-me = Exclua seus nomes e resultados em todos os servidores
# e9896d
command-score-reset = Zere os resultados deste servidor ou de uma pessoa
# d9e1ed
command-score-export = Baixe os resultados deste servidor em uma planilha
# 1b015b
command-settings = Mude os padrões, o idioma e o anúncio diário deste servidor
# ccba01
command-moderate = Bloqueie o nome de alguém ou oculte a pessoa do ranking
# 19da02
command-arena = Comece ou agende um torneio por tempo neste canal
# f2436b
command-challenge = Desafiar
# 02f348
option-difficulty = O nível do AiBot
# a037eb
option-first = Quem começa, com o X
# 638d31
option-variant = Qual modo jogar
# 5cee06
option-opponent = Desafie esta pessoa
# 8bd073
option-anyone = Desafie quem aceitar primeiro
# 10b954
option-pace = Quanto tempo o duelo espera por cada jogada
# 948ae1
option-against = Veja o Elo contra pessoas ou os resultados em um nível
# 2bf2b1
option-player = Veja o perfil desta pessoa
# 12dd6c
option-score-variant = Conte só este modo
# b0643d
option-period = Ordene pelos pontos da temporada de um mês
# 2aea25
option-reset-player = Apague só os resultados e o nome escolhido desta pessoa
# f8a845
option-moderate-player = Escolha uma pessoa
# 93d609
option-minutes = Quantos minutos dura (o padrão é 20)
# 7cb2c1
option-arena-variant = Qual modo jogar (o padrão é Sumiço)
# a33058
option-starts = Quando começa, como 20:00, sex 20:00, 90m ou 3d (o padrão é agora)
# 111652
option-timezone = O fuso horário ou a cidade deste servidor, como America/Sao_Paulo
# b049b4
option-post-at = O horário do anúncio diário, como 18:00
# 18470e
option-weekly = Repita toda semana no mesmo horário
# 515e6d
first-me = Eu
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = Meu oponente
# 03c9b6
first-random = Aleatório
# 23cb53
pace-live = Ao vivo: 2 minutos por jogada
# 72e3d3
pace-relaxed = Sem pressa: 24 horas por jogada
# f14981
period-all-time = Geral
# fee52c
period-month = Este mês
# f9c1aa
period-last-month = Mês passado
# 93f105
language-name = Português do Brasil
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = Jogador 1
# 51d33f
second-player = Jogador 2
# d82a8b
forgotten-player = Ex-participante
# edb78b
people = Pessoas
# 70f703
two-players = Dois jogadores
# 73a9bf
relaxed = Sem pressa
# 7f58c3
variant-classic = Clássico
# 8b4343
variant-vanishing = Sumiço
# 3d2a4b
variant-ultimate = Ultimate
# cb94ee
level-easy = Fácil
# 5b802c
level-medium = Médio
# 260a70
level-hard = Difícil
# 318b84
level-unbeatable = Invencível
# b0f2ec
level-master = Mestre
# 436988
level-top = Nível máximo
# 66371e
cell-1 = em cima à esquerda
# 803cee
cell-2 = em cima no meio
# 79078a
cell-3 = em cima à direita
# 9913a9
cell-4 = no meio à esquerda
# 78f902
cell-5 = no centro
# 267a54
cell-6 = no meio à direita
# 3c1f63
cell-7 = embaixo à esquerda
# dfa469
cell-8 = embaixo no meio
# 6b9c61
cell-9 = embaixo à direita
# 8b92d8
square = { $cell } ({ $number })
# 2ae93a
square-ultimate = no tabuleiro { $board }, casa { $number }
# 3c6fd3
restart = Reiniciar
# 4a3b5a
restart-as-loss = Reiniciar (conta como derrota)
# 02cdf2
new-game = Novo jogo
# 56230a
try-level = Tentar { $level }
# 77da72
change-name = Mudar nome
# 98b83b
hint-button = Dica
# 529736
show-hint = Ver dica
# 3ff95a
review = Analisar
# be1c05
other-board = Ver tabuleiros
# a20b03
level-menu = Nível
# 35c111
accept = Aceitar
# 7fab84
decline = Recusar
# fdb3b7
withdraw = Retirar
# 7b3676
resign = Desistir
# bdc6a6
claim-win = Pedir vitória
# d79b15
rematch = Revanche
# a9e884
previous = Anterior
# fdac33
next = Próxima
# 2b6e7b
first = Início
# 0f648d
last = Fim
# 9a3c3a
next-mistake = Próximo erro
# d2f083
play-from-here = Jogar daqui
# 3215a9
undo = Desfazer
# 307618
recent = Recentes
# 85a88e
more = Mais
# a611c3
challenge-anyone-button = Desafio aberto
# bbbcf2
challenge-friend = Desafiar um amigo
# ae6aeb
daily-puzzle = Enigma do dia
# 1aa95b
another-puzzle = Outro enigma
# 110779
yesterdays-puzzle = O de ontem
# 33b535
lesson-button = Tutorial
# 68deab
back = Voltar
# 36f372
solution = Solução
# 2251f5
share = Compartilhar
# 69784a
try-again = Tentar de novo
# 35198b
past-puzzles = Enigmas anteriores
# 890c3b
skip-lesson = Pular
# 09f695
export-first = Exportar antes
# 7ad2c7
lock-name = Bloquear nome
# db3229
unlock-name = Desbloquear nome
# 510d32
hide = Ocultar do ranking
# 48de38
unhide = Mostrar no ranking
# 1f745e
reset-scores = Zerar resultados
# 90cff5
play = Jogar
# c46635
standings = Classificação
# 88b28d
end-arena = Encerrar arena
# 8707ae
end-arena-yes = Sim, encerrar
# 90fd62
remind-me = Me lembre
# b1191b
remind-me-not = Não me lembre
# a0e0c4
call-off = Desmarcar
# 7852fe
skip-this-one = Pular esta
# 69a878
end-series = Encerrar a série
# 3cb32e
call-off-yes = Sim, desmarcar
# 2c3265
announce-here = Anunciar aqui
# ec16bd
stop-announcing = Parar de anunciar
# f87378
names-on = Ativar nomes
# 5a5967
names-off = Desativar nomes
# 4dd8b1
games-private = Jogar em privado
# 793b62
games-public = Jogar em público
# f01906
next-opponent = Próximo oponente
# 3fce1b
leave = Sair
# 3643aa
delete = Excluir
# a4a53d
reset = Zerar
# 5eb471
cancel = Cancelar
# 3c998a
resign-yes = Sim, desistir
# 35af0b
restart-yes = Sim, reiniciar
# 5c0cf5
challenge-back = Desafiar de volta
# b40d51
challenge-host = Desafiar para um duelo sem pressa
# 0002b1
past-champions = Campeões anteriores
# 454309
earlier = Meses anteriores
# 1a2728
alerts-turn-on = Ativar alertas
# 5a1004
alerts-turn-off = Desativar alertas
# 9ad679
show-board = Ver tabuleiro
# 1d1989
pings-turn-off = Desativar menções
# b57514
pings-turn-on = Ativar menções
# 77cc9c
versus = { $host } { $host_mark } vs. { $guest } { $guest_mark }
# 382881
round = Rodada { $number }
# 5f0f94
rule-classic = Vence quem fizer três em linha.
# 211b87
rule-vanishing = Você fica com três peças: a quarta apaga a mais antiga.
# 6e59d7
rule-ultimate = Ganhe três tabuleiros em linha. Sua casa define o tabuleiro do oponente.
# cc9631
running-score = Placar: { $host } { $wins } · { $guest } { $losses } · Empates { $draws }
# 2f9f64
series-score = Série: { $host } { $wins } · { $guest } { $losses } · Empates { $draws }
# 5ef7d3
options-ignored = Esta partida ainda não acabou. Termine-a primeiro.
# 3810bf
question-outdated = A partida avançou desde que perguntei, então deixei como está.
# c5b7a6
not-scored = Esta partida não conta.
# 829fba
hint-taken = Dica usada: vitória ou empate não conta.
# 11d318
next-game = Próxima partida: { $level }
# 145a02
last-move = { $name } jogou { $square }.
# 1bcfe3
turn = Sua vez, { $name } { $mark }
# fa3314
moves-left =
    { $moves ->
        [one] Falta { $moves } jogada para o empate.
       *[other] Faltam { $moves } jogadas para o empate.
    }
# 244ecb
pick-cell = Tabuleiro: { $board }
# 8ee6c3
pick-board = Escolha qualquer tabuleiro
# fef3f2
won = { $winner } venceu!
# 06894f
won-by-resignation = { $loser } desistiu. { $winner } venceu!
# 18a556
won-on-time = { $loser } ficou sem tempo. { $winner } venceu!
# 1d0e1b
won-by-walkover = { $loser } não jogou. { $winner } venceu por W.O.
# dcef90
draw = Deu velha! É empate.
# f7e16e
no-result = A partida acabou antes de os dois jogarem, então ficou sem resultado.
# f2c917
first-win = 🏅 Primeira vitória contra o { $level }!
# c987f6
first-draw = 🏅 Ninguém faz melhor contra o { $level }!
# add8f1
season-gains = Pontos da temporada: { $gains }
# 67ba5f
season-no-gain = Sem novos pontos da temporada: só contam os melhores resultados do dia.
# 7c7623
season-cut-short = Sem pontos da temporada: acabou antes da jogada { $moves }.
# af2129
day-ends = Virada do dia: { $when }.
# 0adb77
more-title = E agora?
# 848242
challenge = { $guest }, { $host } desafiou você para um jogo da velha!
# 3fbc01
challenge-anyone = { $host } quer uma partida de jogo da velha. Quem topa?
# b7e906
host-moves-first = { $host } começa.
# a1520d
guest-moves-first = { $host } joga em segundo.
# ad9e1b
lots-move-first = Um sorteio decide quem começa.
# 75d31f
challenge-expires = Prazo: { $when }
# ce9706
challenge-declined = O desafio de { $host } foi recusado.
# daef14
challenge-withdrawn = { $host } retirou o desafio.
# 4c6fde
challenge-expired = O desafio de { $host } expirou.
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }, seu desafio foi aceito!
# 1a6e48
claim-wins-nothing = Até os dois jogarem, “Pedir vitória” só encerra a partida, sem resultado.
# 0d0577
end-ping = { $name }, seu duelo contra { $opponent } acabou.
# eef199
move-deadline = Prazo da jogada: { $when }
# 49f71f
rating-changes = Elo: { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } quer revanche.
# 4411e1
duel-deserted = { $name }, seu oponente saiu, então seu duelo acabou.
# 6cfa79
uncounted = Este duelo não conta: vocês já chegaram ao limite de { $most } por dia.
# e85273
uncounted-hidden = Este duelo não conta: um de vocês não está no ranking daqui.
# ef86cd
last-chance = { $name }, última chance de jogar! Prazo: { $when }.
# 9e42ac
turn-ping = { $name }, é sua vez contra { $opponent }.
# af40e3
resign-question = { $name }, quer desistir?
# 7557be
restart-question = Reiniciar? Esta partida vai contar como derrota.
# 1c921c
restart-unscored-question = Reiniciar? Esta partida vai ser apagada.
# 23879b
pings-stopped = Não vou mais mencionar você na sua vez neste servidor, a não ser para um último aviso. Use `/games` para reativar as menções.
# 4999a4
games-title = Suas partidas
# b6301c
games-none = Nada em andamento. Comece uma partida com `/tictactoe`.
# e7e418
games-anyone = Qualquer pessoa
# 7bb050
games-your-turn = Sua vez
# b9fc85
games-their-turn = Vez do oponente
# 419a9d
games-challenged = Desafiou você
# 985a6b
games-challenging = Aguardando resposta
# 846a41
games-rematch = Quer revanche
# 893435
games-open = Quer jogar: toque para aceitar
# 5b1820
games-missed = O desafio expirou: toque para desafiar de volta
# 3c4d8f
games-deserted-won = Oponente saiu: você venceu
# 81a419
games-deserted = Oponente saiu: sem resultado
# afb066
games-entry-over = Essa partida acabou. Agora a lista está atualizada.
# 5ceb36
games-arena = Fim: { $when } · Toque para jogar
# f9169b
games-arena-starts = Início: { $when }
# 79d87a
games-tap = Toque em um número para jogar aqui.
# b87c78
games-alerts = Os alertas mencionam você quando alguém quer jogar, no máximo uma vez por dia. Eles expiram se você ficar { $days } dias fora.
# f1c754
games-alerts-lapsed = Seus alertas expiraram porque você ficou { $days } dias fora.
# f2923e
games-due = prazo: { $when }
# 097a53
recent-title = Suas partidas recentes
# af9819
recent-none = Você ainda não concluiu nenhuma partida aqui. Comece uma com `/tictactoe`.
# 77609c
recent-open = Toque em um número para analisar a partida.
# 7bb833
recent-won = Vitória contra { $name }
# 301694
recent-drew = Empate com { $name }
# 24a99a
recent-lost = Derrota para { $name }
# da3a57
hint-warning = Se você usar uma dica, vencer ou empatar esta partida não vai contar. Perder, sim.
# 962105
hint-declined = Nenhuma dica usada.
# fc9e55
hint = Melhor jogada: { $square }
# 7fb3fb
reason-wins = Vence a partida.
# c2f6b1
reason-blocks = Bloqueia três em linha.
# 7a6bec
reason-forks = Cria uma ameaça dupla: dois jeitos de vencer de uma vez.
# c74caa
reason-forces-win = Leva a uma vitória inevitável.
# db707c
reason-stops-fork = Evita uma ameaça dupla: dois ataques de uma vez.
# 3acf5f
reason-holds-draw = Segura o empate.
# 65d8ab
reason-delays-loss = Contra um jogo perfeito você já perde, mas assim resiste mais tempo.
# 55aae1
reason-takes-board = Ganha esse tabuleiro.
# e16f52
reason-blocks-board = Bloqueia três em linha nesse tabuleiro.
# a896ef
reason-looks-best = Parece a mais forte, até onde eu vejo.
# e11363
lesson = { $mark } perdeu a partida na jogada { $number }, { $played }. Jogar { $better } teria evitado a derrota.
# 611010
lesson-had-a-win = { $mark } perdeu a partida na jogada { $number }, { $played }. Jogar { $better } teria dado a vitória.
# 375113
lesson-estimate = { $mark } provavelmente perdeu a partida na jogada { $number }, { $played }. Era melhor jogar { $better }.
# f9147c
lesson-from-the-start = Nenhuma jogada salvaria { $mark }: a abertura do oponente vence com um jogo perfeito.
# c4cfef
lesson-gradual = Nenhuma jogada foi decisiva: { $mark } deixou a partida escapar aos poucos.
# 9fe6f3
review-no-mistakes = Você não cometeu nenhum erro.
# 2761c4
review-mistakes =
    { $count ->
        [1] Você cometeu um erro, na jogada { $number }: { $played }.
       *[other] Seus erros: { $count }. A jogada { $number } foi a que mais pesou: { $played }.
    }
# 8fded0
with-a-hint = Com dica
# fe6708
review-move = Jogada { $number } de { $moves }
# ab667a
review-better = Era melhor jogar { $square }.
# 376b56
review-estimate = No Ultimate, as avaliações são estimativas.
# 6b97f5
review-graph = Quem tinha vantagem, por jogada: { $spans }.
# 51b900
even = equilíbrio
# ac84c7
move-count =
    { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
# 8a4300
retry-title = Você vs. AiBot
# 15abc0
retry-turn = Sua vez { $mark }
# 8c6614
retry-won = Você venceu!
# 4b02ca
verdict-wins = Essa vence a partida.
# f6fc8a
verdict-keeps-win = Boa: mantém a vitória garantida.
# 9b5446
verdict-holds-draw = Boa: segura o empate.
# 79d162
verdict-already-lost = Contra um jogo perfeito, a partida já estava perdida.
# 9c06e7
verdict-misses-win = Um deslize: deixa escapar uma vitória garantida.
# 0f5d78
verdict-loses = Um erro: perde contra um jogo perfeito.
# 571c3d
verdict-looks-good = Parece boa.
# ac83a3
verdict-looks-lost = Nada parece melhor, mas a posição parece perdida.
# d37634
verdict-looks-doubtful = Parece duvidosa.
# 7d699f
verdict-looks-bad = Parece um erro.
# baaa7a
alt-start = Jogo da velha Ultimate. Tabuleiros e casas vão de 1 a 9, linha por linha.
# 455db8
alt-start-small = Jogo da velha. As casas vão de 1 a 9, linha por linha.
# 3ff375
alt-replay = Replay da partida, jogada por jogada. É assim que ela termina.
# 1102ff
alt-advised = Uma estrela marca a melhor jogada: { $square }.
# a7aec4
alt-marks = Peças: { $marks }.
# ec6622
alt-fading = Próximas a sumir: { $cells }.
# 7a7670
alt-winning-line = Linha vencedora: { $cells }.
# cb5e7e
alt-last-move = Última jogada: { $square }.
# f644f2
alt-playable = Dá para jogar em: { $boards }.
# 46e96e
alt-won = Tabuleiro { $board }: { $mark } ganhou.
# cd524b
alt-board = Tabuleiro { $board }: { $marks }.
# f4995e
leaderboard = Ranking
# e220a0
tally = { $wins }V { $draws }E { $losses }D
# 2b40c6
ranked-by-wins = Ordem: mais vitórias (V), depois mais empates (E), depois menos derrotas (D).
# 452fb5
ranked-by-rating = Ordem pelo Elo dos duelos. Todo mundo começa com 1000.
# e68a86
season = Temporada { $month }
# 1331df
champion = 🏆 Título do mês passado: { $names }
# d70d13
and-more = { $names } e mais { $count }
# 154ebd
no-champions = Ninguém venceu uma temporada aqui ainda.
# d0b16a
provisional = Um Elo com “?” vem de menos de { $duels } duelos e fica abaixo dos outros.
# 13cb94
season-ends = Fim da temporada: { $when }.
# d1fd90
season-was-empty = Ninguém pontuou nesse mês.
# c8a3bd
season-rule = A cada dia, pontua seu melhor resultado contra o AiBot em cada modo, e também seus melhores contra três pessoas. Empate vale metade.
# 958361
season-points-rule = Vitória contra o AiBot, por nível: { $solved }, ou { $ultimate } no Ultimate · Pessoa { $person } · Enigma { $puzzle }
# 826af0
no-games-yet = Ainda não tem ninguém aqui. Jogue com `/tictactoe` e estreie o ranking!
# 5ae28f
no-duels-yet = Nenhum duelo ainda. Desafie alguém com `/tictactoe opponent`.
# bad61c
card-results = Resultados
# e00487
card-honours = Conquistas
# 8d8a9b
card-puzzles-title = Enigmas
# d27c7c
card-empty = Nenhuma partida concluída ainda.
# d6ef92
card-rank = { $rank }º lugar · { $tally }
# 434b7c
card-rating = Elo ({ $variant }): { $rating }
# 35c5b9
card-rating-history = Elo ({ $variant }) nos últimos { $duels } duelos:
# f3ebc9
card-no-rating = Elo: nenhum duelo ainda
# 7ca331
card-streak = Vitórias seguidas: { $streak } · Recorde: { $best }
# 498eee
card-against = vs. { $opponent }: { $tally }
# fb8534
card-beaten = 🏅 Níveis vencidos no { $variant }: { $levels }
# 27b465
card-head-to-head = Confronto direto com { $name }: { $tally }
# 28358d
card-season = Pontos da temporada neste mês: { $points }
# 0cd148
card-titles = 🏆 Títulos de temporada: { $titles }
# 654755
card-arena-titles = 🏆 Títulos de arena: { $titles }
# ff5ba9
card-puzzles = Enigmas do dia resolvidos: { $count }
# 5041ff
card-best-streak = Recorde: { $days }
# 2cc67e
card-best-run = Melhor sequência no treino: { $count }
# d19c4d
card-hidden = Fora do ranking deste servidor.
# af87ba
puzzle-task =
    { $moves ->
        [one] X joga e vence em { $moves } jogada
       *[other] X joga e vence em { $moves } jogadas
    }
# 9b5ffa
puzzle-ages = Da mais antiga à mais nova: X em { $x }; O em { $o }
# 82fcc5
puzzle-tries = Tentativas restantes: { $left } de { $tries }
# 24c361
puzzle-right = Isso! O AiBot respondeu { $square }.
# 021bdd
puzzle-solved = Resolvido!
# 591e4c
puzzle-streak = Sequência de enigmas do dia: { $days }
# 02d37b
puzzle-out-of-tries = Acabaram as tentativas.
# ce8cd1
streak-rested = Sua sequência continua: dá para pular um dia a cada sete.
# ecb490
puzzle-ends = Prazo: { $when }
# c31ef5
puzzle-today-waits = O enigma de hoje espera por você.
# 48b3d6
puzzle-next = Próximo enigma { $when }
# c718dd
puzzle-ended = Esse enigma já acabou. Aqui está o de hoje.
# 921b9c
miss-is-slow = Não é { $played }: assim o AiBot poderia resistir.
# 9d1915
miss-lets-win = Não é { $played }: assim o AiBot poderia vencer.
# 3b2b4e
miss-repeated = Não é { $played }: você já tentou essa, então não gasta tentativa.
# ad3905
miss-draws = Não é { $played }: assim dá empate.
# 51364f
miss-answer = O AiBot responderia { $square }.
# 1ad396
miss-answer-withheld = Mostrar a resposta dele entregaria a solução.
# 6b36ef
solution-move = Solução: etapa { $number } de { $moves }
# be7857
share-solved = { $name } resolveu na tentativa { $number } de { $tries }!
# 53ff13
share-failed = O enigma de hoje derrotou { $name }.
# fd3c90
share-solvers = Já resolveram aqui: { $count } · { $names }
# d07198
share-no-solvers = Ninguém daqui resolveu ainda.
# d46c4b
practice-title = Treino
# 95fec0
practice-grade = Grau { $grade } de { $grades }
# 3ebc25
practice-run = Seguidos sem errar: { $run } (recorde: { $best })
# 1c10e8
grade-up = ⬆️ Subiu para o grau { $grade }!
# 616f0e
grade-down = ⬇️ Desceu para o grau { $grade }.
# c7126b
past-note = Estes são para treinar, sem pontos nem sequência.
# 303f7d
lesson-title = Tutorial · { $variant } · { $number } de { $steps }
# 438267
lesson-offer = Primeira vez no { $variant }? Um tutorial de um minuto mostra como funciona.
# 986adf
lesson-choice = Qual tutorial?
# 8eb857
lesson-wrong = Não é { $played }.
# 8d863c
lesson-right = Isso!
# 279784
lesson-learned = 🎓 Fim do tutorial. Mandou bem!
# 93cb6a
lesson-skipped = Tutorial pulado. Para voltar a ele, use “Tutorial” abaixo de qualquer enigma concluído.
# 9c06ae
teach-win = Faça três em linha.
# 422232
why-win = Procure dois X em linha com a terceira casa livre.
# c88d73
teach-block = O tem duas peças em linha: bloqueie.
# 0d2420
why-block = O completaria a linha e venceria.
# 2227b5
teach-fork = Crie uma ameaça dupla: uma jogada que ameaça duas linhas.
# 0ce552
why-fork = Isso cria no máximo uma ameaça, e O consegue bloquear uma.
# 1735fe
teach-stop-fork = As duas peças de O podem criar uma ameaça dupla: ocupe uma casa onde as linhas delas se cruzam.
# 055b32
why-stop-fork = Assim O poderia ameaçar duas linhas de uma vez.
# a9d73a
teach-fade = Você só fica com três peças: jogue onde quiser e observe o X desbotado.
# 06bcea
why-fade = Sua peça mais antiga sumiu.
# fe08a1
teach-own-mark = Vença com uma linha que não precise do X desbotado.
# e075e8
why-own-mark = O X desbotado some quando você joga, então não pode fazer parte da sua linha.
# 7ba149
teach-old-block = As duas peças desbotadas vão sumir: faça duas em uma linha que passe pelo O desbotado.
# d22300
why-old-block = Seu X desbotado também some, então use sua peça mais nova e a casa do O desbotado.
# 657902
teach-send = Sua casa define o próximo tabuleiro do AiBot: mande-o para o de cima à direita.
# fb7642
why-send = Só a casa de cima à direita manda o AiBot para o tabuleiro de cima à direita.
# 7954c4
teach-board = Três em linha ganham um tabuleiro pequeno: ganhe este.
# b47864
why-board = Procure suas duas peças em linha no tabuleiro amarelo.
# e239ef
teach-free = Você caiu em um tabuleiro já ganho, então escolha qualquer tabuleiro e depois uma casa.
# 5f5119
why-free = Um tabuleiro ganho ou cheio sempre dá escolha livre.
# c9d41a
teach-safe = Mande o AiBot para um tabuleiro que ele não possa ganhar.
# 2a077a
why-safe = O tem duas peças em linha no tabuleiro para onde esta casa leva.
# 567b01
teach-trap = Três tabuleiros em linha vencem, então você precisa do de cima à direita: mande o AiBot para onde qualquer resposta deixe você jogar lá.
# 3900d4
why-trap = Dali, o AiBot poderia mandar você para outro lugar. Ache um tabuleiro cujas casas livres levem ao de cima à direita ou a uma escolha livre.
# c9cd55
name-label = Seu nome (até { $most } caracteres)
# fdeff0
name-placeholder = Deixe em branco para usar seu nome exibido
# df5005
name-saved = Nome salvo. Ele aparece nos seus tabuleiros a partir da próxima jogada.
# dbbb18
name-unreadable = Não consegui ler esse formulário, então seu nome continua igual. Tente de novo.
# 1c882b
name-too-long =
    { $most ->
        [one] Esse nome é longo demais. Use até { $most } caractere.
       *[other] Esse nome é longo demais. Use até { $most } caracteres.
    }
# 1a4b92
name-control = Esse nome tem uma quebra de linha ou um caractere de controle. Tire isso, por favor.
# d717ee
name-invisible = Esse nome ficaria invisível. Use pelo menos uma letra, um número ou um símbolo.
# 65ab23
name-piled-up = Esse nome empilha acentos demais em uma letra. Use menos, por favor.
# 679293
help-vanishing = Vence quem fizer três em linha. Sua quarta peça apaga a mais antiga, que desbota antes. Depois de 50 jogadas, dá empate.
# 8fb15a
help-ultimate = Nove tabuleiros pequenos. A casa em que você joga manda seu oponente para o tabuleiro correspondente; se esse tabuleiro já estiver ganho ou cheio, a escolha é livre. Ganhe três tabuleiros em linha.
# 3ce265
help-ultimate-boards = Três peças em linha ganham um tabuleiro pequeno. Na imagem, a próxima jogada é no tabuleiro amarelo, e a casa escura é a última jogada.
# 1edfc1
help-play = Escolha um nível no menu abaixo do tabuleiro, do Fácil em diante. “Mais” leva aos modos Sumiço e Ultimate (`/tictactoe variant`). “Dica” mostra a melhor jogada, e “Analisar” mostra onde a partida virou.
# 6a9367
help-commands =
    `/tictactoe` começa uma partida contra o AiBot. Adicione `opponent` para jogar com um amigo.
    `/daily` é o enigma de hoje.
    `/games` encontra suas partidas pendentes e recentes.
    `/score` mostra o ranking, a temporada ou o perfil de alguém.
    `/forget-me` exclui seus dados.
# bfcdc3
help-duels =
    `/tictactoe opponent` desafia uma pessoa, e `anyone`, quem aceitar primeiro.
    São 2 minutos por jogada, ou 24 horas com `pace`.
    Se seu oponente se atrasar, “Pedir vitória” envia um aviso primeiro.
    Para jogar no mesmo aparelho, escolha “Dois jogadores” abaixo de um tabuleiro.
# 987c78
help-managers =
    `/settings` define os padrões, o idioma e o anúncio diário deste servidor.
    `/moderate` bloqueia um nome ou oculta uma pessoa.
    `/arena` começa um torneio por tempo, agora ou depois.
    `/score-export` baixa os resultados.
    `/score-reset` zera os resultados.
# 3f9e1e
help-stored = Eu guardo seu ID do Discord e seus nomes, suas partidas, resultados e sequência de enigmas, e onde você jogou. Nunca leio suas mensagens. `/forget-me` exclui seus dados.
# 303d86
topic-commands = Comandos
# b6931d
topic-rules = Regras
# 4994dc
topic-duels = Duelos
# f33af4
topic-managers = Admins
# bcffb0
topic-privacy = Privacidade
# 964d78
privacy-policy = Política de privacidade
# 201a05
contact = Contato: { $contact }
# 7ab2c3
forget-question = Excluir seus nomes, resultados e partidas em todos os servidores? Duelos em andamento contam como desistência, e seus oponentes mantêm os resultados deles. Não dá para desfazer.
# 86dca1
forget-done = Pronto. Seu ID e seus nomes foram excluídos.
# b1e0dc
forget-done-but-restricted = Pronto. Só o seu ID fica salvo, onde um admin bloqueou seu nome ou ocultou você do ranking.
# c0785e
reset-question = Zerar todos os resultados, Elo, títulos e pódios de arena deste servidor? Não dá para desfazer.
# 4ede02
reset-player-question = Zerar os resultados, o Elo, os títulos, os pontos da arena e o nome escolhido de { $name } neste servidor? Não dá para desfazer.
# 6a2d5b
reset-done = Pronto. Os resultados foram zerados.
# bba3af
cancelled = Cancelado. Nada mudou.
# 7c0476
settings-title = Configurações deste servidor
# 77c188
settings-usage = Últimos 7 dias (e os 7 anteriores): jogadores { $players } ({ $players_before }) · partidas { $games } ({ $games_before }) · enigmas { $puzzles } ({ $puzzles_before })
# 3cd841
settings-zone = Fuso horário: { $zone }, hora atual: { $time }
# f1e1bf
settings-no-zone = Fuso horário: não definido. Defina com `/settings timezone`.
# 6c8fd8
settings-post-ready = Anúncio diário: desativado (horário definido: { $time })
# 23cf1c
settings-post-skipped = ⚠️ Tive que pular um anúncio em { $channel } e vou tentar o próximo.
# fc7033
settings-post-off = Anúncio diário: desativado
# a40b78
settings-post-on = Anúncio diário: em { $channel }, horário: { $time }
# e0cd1b
settings-posts-stopped = ⚠️ Meus anúncios em { $channel } pararam.
# 1d6a43
announce-stopped = O anúncio diário está desativado. Use `/settings` para reativar.
# 8fe1a8
settings-note = Toque para mudar; fica salvo na hora. O nível de cada pessoa e as opções de um comando têm prioridade.
# 57363f
settings-option = { $subject }: { $value }
# 08d827
settings-level = Nível padrão
# 963016
settings-usual-level = conforme o modo
# 7c2065
settings-variant = Modo padrão
# e72819
settings-language = Idioma
# 6e76fa
settings-own-language = o de cada pessoa
# 111185
settings-shared = Mensagens compartilhadas: { $language }
# d7deff
settings-names-on = Nomes escolhidos: sim
# f8a16d
settings-names-off = Nomes escolhidos: não
# 8e2ae9
settings-games-public = Partidas com AiBot: públicas
# c88386
settings-games-private = Partidas com AiBot: privadas
# 606ff5
moderate-title = Nomes escolhidos e restrições
# 421c4f
moderate-none = Ninguém aqui tem nome escolhido ou restrição.
# 1f1d07
moderate-chosen = Nome escolhido: { $name }
# 927990
moderate-no-chosen = Nenhum nome escolhido.
# 686195
moderate-free = Sem restrições.
# 18685f
is-locked = 🔒 Nome bloqueado
# b5725a
is-hidden = 🙈 Fora do ranking
# 749322
export-done = Aqui estão os resultados deste servidor. Jogadores: { $rows }
# 1cd42a
export-workbook = O arquivo .xlsx tem tudo o que é apagado ao zerar. O .csv tem a tabela principal.
# d6f229
export-no-workbook = Não consigo enviar a planilha completa, então zerar apagaria mais do que há neste arquivo. Quem hospeda o bot pode obtê-la com `tictactoe export --workbook`.
# 3b96af
export-cut = A tabela inteira passa do limite de arquivo do Discord, então vão só as primeiras linhas: { $rows }. Quem hospeda o bot consegue todas com `tictactoe export`.
# 2b340d
export-no-files = Não consigo enviar arquivos aqui. Me dê a permissão “Anexar arquivos” ou tente em outro canal.
# 3f14b3
champion-role = Cargo de campeão
# 20186d
no-role = Sem cargo
# 3d6366
role-off = Cargo de campeão: desativado
# 104fee
role-on = Cargo de campeão: { $role }
# 0617fd
role-note = Os campeões do mês passado ficam com este cargo até os do mês seguinte assumirem. Escolha um sem permissões próprias.
# 3d99a3
role-failed = ⚠️ Não consegui entregar o cargo e vou tentar de novo todo dia.
# cfe426
role-you-lack-permission = Para isso, você precisa da permissão “Gerenciar cargos”.
# e516d4
role-above-you = Esse cargo não está abaixo do seu cargo mais alto. Escolha um mais baixo.
# ddd531
role-has-permissions = Esse cargo tem permissões que @everyone não tem. Tire-as dele ou escolha outro.
# 7e3b21
role-not-givable = Ninguém pode dar esse cargo. Escolha outro.
# 61cc57
role-gone = Esse cargo foi excluído. Escolha outro.
# 334b96
role-i-lack-permission = Preciso da permissão “Gerenciar cargos”. Ative-a no meu cargo em Configurações do servidor, Cargos.
# c27179
role-above-me = Esse cargo está acima do meu. Arraste o meu para cima dele em Configurações do servidor, Cargos.
# 6f18be
role-refused = Preciso da permissão “Gerenciar cargos”, e meu cargo tem que estar acima de todos os que eu já dei.
# 6a887d
role-unreachable = O Discord não respondeu. Tente de novo daqui a pouco.
# da330a
post-solvers = Quem resolveu ontem
# a0ffd2
post-try = Tentativa { $number }: { $names }
# 619a68
post-leaders = Temporada { $month }, por pontos
# 1335f3
post-no-leaders = Ninguém pontuou ainda
# 03ce1c
refusal-cannot-post = Não consigo postar aqui.
# 48f55c
obstacle-not-a-member = Primeiro um admin precisa me adicionar ao servidor.
# 1f13e1
obstacle-cannot-view = Preciso ser membro do servidor, com a permissão “Ver canal”. Em um tópico privado, me mencione para eu entrar.
# bcdbea
obstacle-cannot-send = Preciso da permissão “Enviar mensagens”.
# 2bec86
obstacle-cannot-send-in-threads = Preciso da permissão “Enviar mensagens em tópicos”.
# 329ceb
obstacle-channel-gone = O canal foi excluído.
# 1ed2ea
obstacle-thread-closed = O tópico está trancado ou arquivado.
# 0d3e3d
obstacle-refused = O Discord recusou minha mensagem. Tente em outro canal.
# f002e5
weekday-1 = segunda-feira, segunda feira, segunda, seg
# f452a1
weekday-2 = terça-feira, terca-feira, terça feira, terca feira, terça, terca, ter
# 65d883
weekday-3 = quarta-feira, quarta feira, quarta, qua
# 77aeed
weekday-4 = quinta-feira, quinta feira, quinta, qui
# e2ec20
weekday-5 = sexta-feira, sexta feira, sexta, sex
# 5b499e
weekday-6 = sábado, sabado, sáb, sab
# 9f70a7
weekday-7 = domingo, dom
# 1a0ddb
arena = Arena
# 83568a
arena-ends = Fim: { $when }. Entre e saia quando quiser!
# b968cb
arena-over = A arena acabou.
# 32bec4
arena-end-question = Encerrar a arena agora, para todo mundo?
# 2e44d3
arena-running = Este canal já tem esta arena. Encerre-a para começar outra.
# d9091e
arena-weekly = Semanal
# 076330
arena-starts =
    Começa { $when }: { $time }
    Duração: { $minutes } min
# 7c0558
arena-called-off = Desmarcada: { $time }
# 87fb90
arena-clash = Esta arena já está marcada aqui nesse horário. Desmarque-a ou escolha outro horário.
# f4467c
arena-call-off-question = Desmarcar esta arena para todo mundo?
# 49f04a
arena-call-off-weekly-question = Pular só esta semana ou encerrar a série semanal?
# f50fef
arena-reminder-on = Vou mencionar você quando a arena começar, { $when }.
# b8a334
arena-series-ended = A série semanal acabou.
# 5fe13c
arena-reminder-weekly = Vou mencionar você quando a arena começar, { $when }, e toda semana até você faltar a três seguidas.
# b37806
arena-no-podium = Não consigo postar aqui, então toque em “Classificação” no fim para ver quem venceu.
# 93605e
arena-reminder-off = Certo, não vou mencionar você.
# 1d1654
arena-begun = 🔔 A arena começou! { $names }
# 9c7037
arena-well-played = Parabéns, { $names }!
# 540bb8
arena-next-week = Próxima arena: { $time }
# bbefc1
arena-no-games-yet = Nenhuma partida concluída ainda. Toque em “Classificação” para atualizar.
# cc232f
arena-no-games = Nenhuma partida concluída.
# 58871f
arena-unfinished = Ainda há partidas em andamento, então isto pode mudar. O resultado final sai no máximo { $when }.
# a8804f
arena-place = { $name } em { $place }º de { $players }
# beaa76
arena-time-left =
    { $minutes ->
        [one] Falta { $minutes } minuto
       *[other] Faltam { $minutes } minutos
    }
# a07042
arena-too-late = Sem pontos da arena: o pódio já estava definido.
# 0954e6
arena-come-back = Não viu sua partida a tempo? Toque em “Jogar” quando voltar.
# 551ca5
arena-score = { $points ->
        [0] { $points } pts
        [one] { $points } pt
       *[other] { $points } pts
    } · { $wins }V
# 238e37
arena-rule = Vitória vale 2 pontos e empate, 1. Só pontuam suas { $most } primeiras partidas contra cada pessoa.
# b14d98
arena-tie-break = Desempate: mais vitórias, depois quem chegou lá primeiro.
# 82cbc6
arena-waiting =
    Fim da sua espera por um oponente: { $when }.
    Se alguém chegar a tempo, eu menciono você. Se não, toque em “Jogar” de novo.
# 4880a4
arena-same-opponent = Só seu último oponente está livre. Toque em “Jogar” para repetir o duelo.
# e19e57
arena-left = Você não está mais esperando.
# 71e614
arena-not-waiting = Você já não estava esperando. Se tiver uma partida, encontre com `/games`.
# f2195e
arena-paired = { $name }, sua partida da arena está pronta!
# f34a43
arena-no-show = Seu oponente não fez a primeira jogada? “Próximo oponente” dá a você a vitória por W.O. { $when }.
# 63d1bb
arena-uncounted =
    { $most ->
        [one] Sem pontos da arena: vocês já chegaram ao limite de { $most } partida.
       *[other] Sem pontos da arena: vocês já chegaram ao limite de { $most } partidas.
    }
# a61cf7
arena-gains = Pontos da arena: { $gains }
# a59fdb
busy = Estou meio ocupado. Tente de novo daqui a pouco.
# 071307
one-moment = Um momento: tenho muito a fazer neste servidor. Tente de novo daqui a pouco.
# fbc01f
cut-short = Desculpe, isso foi interrompido, então talvez nem tudo tenha sido excluído. Use o comando de novo.
# 88ca82
fault = Desculpe, algo deu errado por aqui. Sua partida está a salvo, é só tentar de novo.
# 153fd2
answer-follows = ⏳ Um momento. Se nenhuma resposta chegar, tente de novo.
# 63d3d2
thread-closed = Este tópico está trancado ou arquivado, então não consigo mostrar isso aqui. Nada foi perdido: reabra o tópico para continuar.
# 60c86c
hidden-post = O Discord mostrou isso só para você, talvez por causa do modo lento. Tente de novo daqui a pouco ou peça para um admin me adicionar ao servidor.
# 25dadc
hidden-board = O Discord mostrou esse tabuleiro só para você, talvez por causa do modo lento. Daqui a pouco, poste de novo pelo `/games` ou peça para um admin me adicionar ao servidor.
# a4f335
hidden-warning = O Discord mostrou esse aviso só para você, talvez por causa do modo lento, então ele não conta. Use “Pedir vitória” de novo daqui a pouco ou peça para um admin me adicionar ao servidor.
# 69e9b8
illegal-game-over = A partida acabou.
# c09353
illegal-taken = Essa casa está ocupada.
# 5c326b
illegal-closed-board = Esse tabuleiro já está ganho ou cheio.
# d86c7a
illegal-off-board = As jogadas vão de 0 a { $last }.
# 2d3671
illegal-wrong-board = Esta jogada tem que ser no tabuleiro que fica { $board }.
# a48eb6
refusal-game-gone = Essa partida não existe mais. Comece outra com `/tictactoe`.
# 6d78da
refusal-not-your-game = Essa partida é de outra pessoa. Comece a sua!
# 92a150
refusal-not-your-duel = Esse duelo é entre outras duas pessoas. Comece sua própria partida!
# 3191cb
refusal-not-your-turn = Ainda não é sua vez.
# 9ff888
refusal-own-turn = É a sua vez, então não dá para pedir vitória.
# a0ac7f
refusal-too-early =
    { $seconds ->
        [one] Ainda não: seu oponente tem mais { $seconds } segundo.
       *[other] Ainda não: seu oponente tem mais { $seconds } segundos.
    }
# 1d682f
refusal-too-early-minutes =
    { $minutes ->
        [one] Ainda não: seu oponente tem mais { $minutes } minuto.
       *[other] Ainda não: seu oponente tem mais { $minutes } minutos.
    }
# 01d3fb
refusal-too-early-hours =
    { $hours ->
        [one] Ainda não: seu oponente tem mais { $hours } hora.
       *[other] Ainda não: seu oponente tem mais { $hours } horas.
    }
# 1abc43
refusal-claim-elsewhere = Peça a vitória em { $channel }, onde seu oponente vai ver o aviso. `/games` leva o tabuleiro para lá.
# 427a0e
refusal-still-warning = Ainda não: o aviso está a caminho. Se não aparecer, tente de novo daqui a pouco.
# 6c620b
refusal-not-your-question = Essa pergunta é para outra pessoa.
# ea8561
left-out-first = Ignorei `first`: isso já estava decidido.
# acae6a
left-out-pace = Ignorei `pace`: é para duelos, com `opponent` ou `anyone`.
# 49c264
refusal-period-with-filter = A temporada tem um só ranking para todas as partidas e pessoas. Use `period` sem outras opções.
# 13cf4e
refusal-opponent-not-here = Essa pessoa não está neste servidor, então não pode ser desafiada aqui.
# 766d7e
refusal-no-hint = As dicas são para partidas em andamento contra o AiBot.
# 408086
refusal-no-review = Você pode analisar a partida quando ela acabar.
# 0366e8
refusal-not-yours-to-share = Só quem jogou a partida pode compartilhá-la.
# b9d676
refusal-already-shared = Isso já foi compartilhado. Se não apareceu, tente de novo em dois minutos.
# 5755a0
refusal-not-your-challenge = Isso é para quem está neste desafio. Lance o seu com `/tictactoe`.
# 8ed2fd
refusal-own-challenge = Esse desafio é seu. Outra pessoa precisa aceitar.
# f1519a
refusal-challenge-closed = Alguém chegou primeiro. Lance seu desafio com `/tictactoe`.
# 9e531f
refusal-already-duelling = Vocês já têm um duelo aqui. `/tictactoe opponent` traz o tabuleiro de volta.
# c55fd5
refusal-challenged-self = Você não pode se desafiar. Para jogar dos dois lados, escolha “Dois jogadores” abaixo de um tabuleiro.
# def88f
refusal-challenged-bot = Outros bots não podem jogar. Escolha uma pessoa ou tire `opponent` para jogar comigo.
# f42cb5
refusal-opponent-and-anyone = Use `opponent` ou `anyone`, não os dois.
# 65a277
left-out-difficulty = Ignorei `difficulty`: é para partidas contra o AiBot.
# 928b1f
refusal-bot-first-in-duel = O AiBot não joga em duelos. Em `first`, escolha “Eu”, “Meu oponente” ou “Aleatório”.
# 953f05
refusal-nobody-here = Só você e eu vemos esta conversa. Comece um duelo em um servidor ou grupo.
# b3418f
refusal-hidden-board = Aqui o Discord mostraria o tabuleiro só para você. Peça para um admin me adicionar ao servidor ou jogue por mensagem direta.
# 87a1ae
refusal-opponent-cannot-see = Essa pessoa não vê este canal. Faça o desafio em um que ela veja.
# 37dc2f
refusal-not-a-manager = Para isso, você precisa da permissão “Gerenciar servidor” em um servidor.
# 3311d3
refusal-name-locked = Um admin deste servidor bloqueou seu nome, então você não pode escolher um aqui.
# 6e779c
refusal-names-off = Os nomes escolhidos estão desativados neste servidor.
# b52fd3
refusal-arena-gone = Essa arena não existe mais.
# 45f290
refusal-hidden-from-arena = Um admin ocultou você do ranking deste servidor, então você não pode entrar nas arenas daqui.
# b3a91e
refusal-not-your-arena = Para isso, você precisa da permissão “Gerenciar servidor”, a menos que tenha criado a arena.
# fcfd86
refusal-bad-start = Não entendi esse início. Informe um horário como `20:00`, `fri 20:00` ou `2027-01-08 20:00`, ou uma espera como `90m` ou `3d`.
# fb1f99
refusal-ambiguous-start = Você quer dizer um horário ou uma espera? Digite { $time } ou { $wait }.
# b12e30
refusal-no-zone = Este servidor ainda não tem fuso horário. Um admin pode definir um com `/settings timezone`.
# afbbb1
refusal-unknown-zone = Não sei que fuso horário é esse. Os mais parecidos são { $names }. Informe uma cidade grande do seu fuso.
# 1ef464
refusal-bad-time = Não entendi esse horário. Escreva como `18:00`.
# 94ab1e
refusal-start-range = O início precisa ser no futuro, em até { $days } dias.
# 7f122c
refusal-too-many-arenas = Um canal pode ter no máximo { $most } arenas marcadas. Veja quais em `/games`.
# 322c5d
refusal-forgotten = Seus dados acabaram de ser excluídos, então isso não foi salvo.
# c44b7a
refusal-unknown = Desculpe, essa eu não conheço. Comece de novo com `/tictactoe`.
# 3853a9
terminal-your-name = Qual é o seu nome?
# 699b35
terminal-name-of = Nome para { $player }:
# fa4330
terminal-quit = Sair
# ab7db5
terminal-type-cell = Digite o número de uma casa livre, de 1 a 9, ou uma das letras acima.
# 5f5b4f
terminal-type-board-and-cell = Digite um tabuleiro e uma casa, de 1 a 9 linha por linha, por exemplo: 5 3
# ecdaed
terminal-game-over = A partida acabou. Digite uma das letras acima.
# 20e677
terminal-confirm-hint = Digite h de novo para ver a dica ou aperte Enter para continuar:
# a312ea
terminal-review-keys = Enter Próxima · b Anterior · q Concluir >
# 2091a0
terminal-solution-keys = Solução: Enter Próxima · q Concluir >
# 1e3cfe
terminal-no-games-yet = Nenhuma partida concluída ainda. Comece uma com: tictactoe play
# 8ea9a1
analysis =
    Vez de { $mark }.
    Jogadas válidas: { $legal }
    Melhor jogada: { $best }
# 30fe78
analysis-illegal = A jogada { $number } ({ $typed }) é inválida. { $why }
