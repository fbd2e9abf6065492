# Model-translated from en.ftl, which has the notes for translators.

command-tictactoe = Jogue o jogo da velha contra o AiBot ou seus amigos
command-score = Veja o ranking ou o perfil de alguém
command-help = Como jogar e o que fica salvo sobre você
command-forget-me = Exclua seus nomes e resultados em todos os servidores
command-score-reset = Zere os resultados deste servidor ou de uma pessoa
option-difficulty = O nível do AiBot
option-first = Quem começa, com o X
option-variant = Qual modo jogar
option-opponent = Desafie esta pessoa
option-anyone = Desafie quem aceitar primeiro
option-against = Veja o Elo contra pessoas ou os resultados em um nível
option-player = Veja o perfil desta pessoa
option-score-variant = Conte só este modo
option-reset-player = Apague só os resultados e o nome escolhido desta pessoa
first-me = Eu
first-bot = AiBot
first-opponent = Meu oponente
first-random = Aleatório

language-name = Português do Brasil
bot-name = AiBot
first-player = Jogador 1
second-player = Jogador 2
forgotten-player = Ex-participante
people = Pessoas
two-players = Dois jogadores
variant-classic = Clássico
variant-vanishing = Sumiço
variant-ultimate = Ultimate
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
level-unbeatable = Invencível
level-master = Mestre
level-top = Nível máximo
cell-1 = em cima à esquerda
cell-2 = em cima no meio
cell-3 = em cima à direita
cell-4 = no meio à esquerda
cell-5 = no centro
cell-6 = no meio à direita
cell-7 = embaixo à esquerda
cell-8 = embaixo no meio
cell-9 = embaixo à direita
square = { $cell } ({ $number })
square-ultimate = no tabuleiro { $board }, casa { $number }

restart = Reiniciar
restart-as-loss = Reiniciar (conta como derrota)
new-game = Nova partida
change-name = Mudar nome
hint-button = Dica
show-hint = Ver dica
review = Analisar
other-board = Ver tabuleiros
level-menu = Nível
accept = Aceitar
decline = Recusar
withdraw = Retirar
resign = Desistir
claim-win = Pedir vitória
rematch = Revanche
previous = Anterior
next = Próxima
delete = Excluir
reset = Zerar
cancel = Cancelar

versus = { $host } ({ $host_mark }) vs. { $guest } ({ $guest_mark })
round = Rodada { $number }
rule-classic = Vence quem fizer três em linha.
rule-vanishing = Você só fica com três peças. A que está entre (parênteses) é a próxima a sumir.
rule-ultimate = Ganhe três tabuleiros em linha. Sua casa define o tabuleiro do oponente.
running-score = Placar: { $host } { $wins } · { $guest } { $losses } · Empates { $draws }
series-score = Série: { $host } { $wins } · { $guest } { $losses } · Empates { $draws }
options-ignored = Esta partida ainda não acabou. Termine para jogar com outras opções.
not-scored = Esta partida não conta.
hint-taken = Dica usada: vitória ou empate não conta.
next-game = Próxima partida: { $level }
last-move = { $name } jogou { $square }.
turn = Sua vez, { $name } ({ $mark })
moves-left =
    { $moves ->
        [one] Falta { $moves } jogada para o empate.
       *[other] Faltam { $moves } jogadas para o empate.
    }
pick-cell = Escolha uma casa no tabuleiro que fica { $board }.
pick-board = Escolha livre: vá para qualquer tabuleiro aberto.
won = { $winner } venceu!
won-by-resignation = { $loser } desistiu. { $winner } venceu!
won-on-time = { $loser } ficou sem tempo. { $winner } venceu!
draw = Deu velha! É empate.
no-result = A partida acabou antes da hora e ficou sem resultado.

challenge = { $guest }, { $host } desafiou você no jogo da velha!
challenge-anyone = { $host } quer uma partida de jogo da velha. Quem topa?
host-moves-first = { $host } começa.
guest-moves-first = { $host } joga depois.
challenge-expires = Prazo: { $when }
challenge-declined = O desafio de { $host } foi recusado.
challenge-withdrawn = { $host } retirou o desafio.
challenge-expired = O desafio de { $host } expirou.
move-deadline = Prazo da jogada: { $when }
rating-changes = Elo: { $host } { $host_change } · { $guest } { $guest_change }
wants-rematch = { $name } quer revanche.

hint-warning = Com uma dica, vitória ou empate nesta partida não conta. Derrota ainda conta.
hint-declined = Nenhuma dica usada.
hint = Melhor jogada: { $square }
reason-wins = Ela vence a partida.
reason-blocks = Ela bloqueia três em linha.
reason-forks = Ela cria uma ameaça dupla: dois jeitos de vencer de uma vez.
reason-forces-win = Ela leva a uma vitória inevitável.
reason-stops-fork = Ela evita uma ameaça dupla: dois ataques de uma vez.
reason-holds-draw = Ela segura o empate.
reason-delays-loss = Contra um jogo perfeito você já perde, mas assim resiste mais tempo.
reason-takes-board = Ela ganha esse tabuleiro.
reason-blocks-board = Ela bloqueia três em linha nesse tabuleiro.
reason-looks-best = Parece a mais forte, até onde eu vejo.
lesson = { $mark } perdeu a partida na jogada { $number }, { $played }. Jogar { $better } teria evitado a derrota.
lesson-estimate = { $mark } provavelmente perdeu a partida na jogada { $number }, { $played }. Era melhor jogar { $better }.
lesson-from-the-start = Nenhuma jogada salvaria { $mark }: essa abertura vence com um jogo perfeito.
lesson-gradual = Nenhuma jogada foi decisiva: { $mark } deixou a partida escapar aos poucos.
review-move = Jogada { $number } de { $moves }
review-better = Era melhor jogar { $square }.
review-estimate = No Ultimate, as avaliações são estimativas.
verdict-wins = Essa vence a partida.
verdict-keeps-win = Boa: mantém a vitória garantida.
verdict-holds-draw = Boa: segura o empate.
verdict-already-lost = Contra um jogo perfeito, a partida já estava perdida.
verdict-misses-win = Um deslize: deixa escapar uma vitória garantida.
verdict-loses = Um erro: perde contra um jogo perfeito.
verdict-looks-good = Parece boa.
verdict-looks-doubtful = Parece duvidosa.
verdict-looks-bad = Parece um erro.

alt-start = Jogo da velha Ultimate. Tabuleiros e casas vão de 1 a 9, linha por linha.
alt-last-move = Última jogada: { $square }.
alt-playable = Dá para jogar em: { $boards }.
alt-won = Tabuleiro { $board }: { $mark } ganhou.
alt-board = Tabuleiro { $board }: { $marks }.

leaderboard = Ranking
tally = { $wins }V { $draws }E { $losses }D
ranked-by-wins = Ordem: mais vitórias (V), depois mais empates (E), depois menos derrotas (D).
ranked-by-rating = Ordem pelo Elo dos duelos. Todo mundo começa com 1000.
no-games-yet = Ainda não tem ninguém aqui. Jogue com `/tictactoe` e estreie o ranking!
no-duels-yet = Nenhum duelo ainda. Desafie alguém com `/tictactoe opponent`.
card-empty = Nenhuma partida concluída ainda.
card-rank = { $rank }º lugar · { $tally }
card-rating = Elo ({ $variant }): { $rating }
card-streak = Vitórias seguidas: { $streak } · Recorde: { $best }
card-against = vs. { $opponent }: { $tally }
card-head-to-head = Confronto direto com { $name }: { $tally }

name-label =
    { $most ->
        [one] Seu nome (até { $most } caractere)
       *[other] Seu nome (até { $most } caracteres)
    }
name-placeholder = Deixe em branco para usar seu nome exibido
name-saved = Nome salvo. Ele aparece nos seus tabuleiros a partir da próxima jogada.
name-too-long =
    { $most ->
        [one] Esse nome é longo demais. Use até { $most } caractere.
       *[other] Esse nome é longo demais. Use até { $most } caracteres.
    }
name-control = Esse nome tem uma quebra de linha ou um caractere de controle. Tire isso, por favor.
name-invisible = Esse nome ficaria invisível. Use pelo menos uma letra, um número ou um símbolo.
name-piled-up = Esse nome empilha acentos demais em uma letra. Use menos, por favor.

help-vanishing = Sua quarta peça remove a mais antiga, que aparece entre (parênteses). Vence quem fizer três em linha. Depois de 50 jogadas, dá empate.
help-ultimate = Nove tabuleiros pequenos. A casa em que você joga manda seu oponente para o tabuleiro correspondente; se ele já estiver ganho ou cheio, a escolha é livre. Ganhe três tabuleiros em linha.
forget-question = Excluir seus nomes, resultados e partidas em todos os servidores? Duelos em andamento contam como desistência, e seus oponentes mantêm os resultados deles. Não dá para desfazer.
forget-done = Pronto. Seu ID e seus nomes foram excluídos.
reset-question = Zerar todos os resultados e o Elo neste servidor? Não dá para desfazer.
reset-player-question = Zerar os resultados, o Elo e o nome escolhido de { $name } neste servidor? Não dá para desfazer.
reset-done = Pronto. Os resultados foram zerados.
cancelled = Cancelado. Nada mudou.

busy = Estou meio ocupado. Tente de novo daqui a pouco.
fault = Desculpe, algo deu errado por aqui. Sua partida está a salvo, é só tentar de novo.
answer-follows = ⏳ Um momento. Se nenhuma resposta chegar, tente de novo.
thread-closed = Este tópico está trancado ou arquivado, então não consigo mostrar isso aqui. Seu jogo está salvo: reabra o tópico para continuar.
illegal-game-over = A partida acabou.
illegal-taken = Essa casa está ocupada.
illegal-closed-board = Esse tabuleiro já está ganho ou cheio.
illegal-off-board = As jogadas vão de 0 a { $last }.
illegal-wrong-board = Esta jogada tem que ser no tabuleiro que fica { $board }.
refusal-game-gone = Essa partida não existe mais. Comece outra com `/tictactoe`.
refusal-not-your-game = Essa partida é de outra pessoa. Comece a sua com `/tictactoe`.
refusal-not-your-duel = Esse duelo é entre outras duas pessoas. Comece o seu com `/tictactoe`.
refusal-not-your-turn = Ainda não é sua vez.
refusal-own-turn = É a sua vez, então não dá para pedir vitória.
refusal-too-early =
    { $seconds ->
        [one] Ainda não: seu oponente tem mais { $seconds } segundo.
       *[other] Ainda não: seu oponente tem mais { $seconds } segundos.
    }
refusal-no-hint = As dicas são para partidas em andamento contra o AiBot.
refusal-no-review = Você pode analisar a partida quando ela acabar.
refusal-opponent-gone = Seu oponente saiu. Comece outra partida com `/tictactoe`.
refusal-not-your-challenge = Isso é para quem está neste desafio. Lance o seu com `/tictactoe`.
refusal-own-challenge = Esse desafio é seu. Outra pessoa precisa aceitar.
refusal-challenge-closed = Alguém chegou primeiro. Lance seu desafio com `/tictactoe`.
refusal-already-duelling = Vocês já têm um duelo aqui. `/tictactoe opponent` traz o tabuleiro de volta.
refusal-challenged-self = Você não pode se desafiar. Para jogar dos dois lados, escolha “Dois jogadores” abaixo de um tabuleiro.
refusal-challenged-bot = Outros bots não podem jogar. Escolha uma pessoa ou tire `opponent` para jogar comigo.
refusal-opponent-and-anyone = Use `opponent` ou `anyone`, não os dois.
refusal-level-in-duel = `difficulty` é para partidas contra o AiBot. Tire essa opção para jogar com uma pessoa.
refusal-bot-first-in-duel = O AiBot não joga em duelos. Em `first`, escolha “Eu”, “Meu oponente” ou “Aleatório”.
refusal-nobody-here = Só você e eu vemos esta conversa. Comece um duelo em um servidor ou grupo.
refusal-hidden-board = Aqui o Discord mostraria o tabuleiro só para você. Peça para um admin me adicionar ao servidor ou jogue por mensagem direta.
refusal-opponent-cannot-see = Essa pessoa não vê este canal. Faça o desafio em um que ela veja.
refusal-not-a-manager = Para isso, você precisa da permissão “Gerenciar servidor” em um servidor.
refusal-unknown = Desculpe, essa eu não conheço. Comece de novo com `/tictactoe`.

terminal-your-name = Qual é o seu nome?
terminal-name-of = Nome para { $player }:
terminal-quit = Sair
terminal-type-cell = Digite o número de uma casa livre, de 1 a 9, ou uma das letras acima.
terminal-type-board-and-cell = Digite um tabuleiro e uma casa, de 1 a 9 linha por linha, por exemplo: 5 3
terminal-game-over = A partida acabou. Digite uma das letras acima.
terminal-confirm-hint = Digite h de novo para ver a dica ou aperte Enter para continuar:
terminal-review-keys = Enter Próxima · b Anterior · q Concluir >
terminal-no-games-yet = Nenhuma partida concluída ainda. Comece uma com: tictactoe play
analysis =
    Vez de { $mark }.
    Jogadas válidas: { $legal }
    Melhor jogada: { $best }
analysis-illegal = A jogada { $number } ({ $typed }) é inválida. { $why }
