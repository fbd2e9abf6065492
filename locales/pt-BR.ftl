# Model-translated from en.ftl, which has the notes for translators.

command-tictactoe = Jogue o jogo da velha contra o AiBot ou seus amigos
command-score = Veja o ranking ou o perfil de alguém
command-daily = Resolva o enigma do dia
command-games = Veja suas partidas e desafios pendentes
command-help = Como jogar e o que fica salvo sobre você
command-forget-me = Exclua seus nomes e resultados em todos os servidores
command-score-reset = Zere os resultados deste servidor ou de uma pessoa
command-score-export = Baixe os resultados deste servidor em uma planilha
command-settings = Mude os padrões e o idioma deste servidor
command-moderate = Bloqueie o nome de alguém ou oculte a pessoa do ranking
command-arena = Comece um torneio por tempo neste canal
option-difficulty = O nível do AiBot
option-first = Quem começa, com o X
option-variant = Qual modo jogar
option-opponent = Desafie esta pessoa
option-anyone = Desafie quem aceitar primeiro
option-pace = Quanto tempo o duelo espera por cada jogada
option-against = Veja o Elo contra pessoas ou os resultados em um nível
option-player = Veja o perfil desta pessoa
option-score-variant = Conte só este modo
option-period = Ordene pelos pontos da temporada de um mês
option-reset-player = Apague só os resultados e o nome escolhido desta pessoa
option-moderate-player = Escolha uma pessoa
option-minutes = Quantos minutos dura (o padrão é 20)
option-arena-variant = Qual modo jogar (o padrão é Sumiço)
first-me = Eu
first-bot = AiBot
first-opponent = Meu oponente
first-random = Aleatório
pace-live = Ao vivo: 2 minutos por jogada
pace-relaxed = Sem pressa: 24 horas por jogada
period-all-time = Geral
period-month = Este mês
period-last-month = Mês passado

language-name = Português do Brasil
bot-name = AiBot
first-player = Jogador 1
second-player = Jogador 2
forgotten-player = Ex-participante
people = Pessoas
two-players = Dois jogadores
relaxed = Sem pressa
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
first = Início
last = Fim
to-the-mistake = Ir ao erro
more = Mais
challenge-anyone-button = Desafio aberto
challenge-friend = Desafiar um amigo
daily-puzzle = Enigma do dia
try-again = Tentar de novo
solution = Solução
share = Compartilhar
export-first = Exportar antes
lock-name = Bloquear nome
unlock-name = Desbloquear nome
hide = Ocultar do ranking
unhide = Mostrar no ranking
reset-scores = Zerar resultados
play = Jogar
standings = Classificação
end-arena = Encerrar arena
next-opponent = Próximo oponente
leave = Sair
delete = Excluir
reset = Zerar
cancel = Cancelar
resign-yes = Sim, desistir
restart-yes = Sim, reiniciar
challenge-back = Desafiar de volta
show-board = Ver tabuleiro
pings-turn-off = Desativar avisos
pings-turn-on = Ativar avisos

versus = { $host } ({ $host_mark }) vs. { $guest } ({ $guest_mark })
round = Rodada { $number }
rule-classic = Vence quem fizer três em linha.
rule-vanishing = Você só fica com três peças. A que está entre (parênteses) é a próxima a sumir.
rule-ultimate = Ganhe três tabuleiros em linha. Sua casa define o tabuleiro do oponente.
running-score = Placar: { $host } { $wins } · { $guest } { $losses } · Empates { $draws }
series-score = Série: { $host } { $wins } · { $guest } { $losses } · Empates { $draws }
options-ignored = Esta partida ainda não acabou. Termine-a para jogar com outras opções.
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
best-possible = Esse é o melhor resultado possível contra o Invencível!
winnable = Para ter chance de vencer, tente um nível mais fácil ou o enigma do dia.
season-gains = Pontos da temporada: { $gains }
season-no-gain = Sem novos pontos da temporada: só conta o melhor resultado do dia contra cada oponente.
more-title = E agora?

challenge = { $guest }, { $host } desafiou você para um jogo da velha!
challenge-anyone = { $host } quer uma partida de jogo da velha. Quem topa?
host-moves-first = { $host } começa.
guest-moves-first = { $host } joga em segundo.
challenge-expires = Prazo: { $when }
challenge-declined = O desafio de { $host } foi recusado.
challenge-withdrawn = { $host } retirou o desafio.
challenge-expired = O desafio de { $host } expirou.
move-deadline = Prazo da jogada: { $when }
rating-changes = Elo: { $host } { $host_change } · { $guest } { $guest_change }
wants-rematch = { $name } quer revanche.
uncounted = Este duelo não conta: vocês já chegaram ao limite de { $most } por dia.
uncounted-hidden = Este duelo não conta: um de vocês não está no ranking daqui.
last-chance = { $name }, última chance de jogar! Prazo: { $when }.
turn-ping = { $name }, é sua vez contra { $opponent }.
resign-question = { $name }, quer desistir?
restart-question = Reiniciar? Esta partida vai contar como derrota.
pings-stopped = Você não vai mais receber avisos da sua vez neste servidor, só um último alerta. Use `/games` para reativar.

games-title = Suas partidas
games-none = Nada em andamento. Comece uma partida com `/tictactoe`.
games-bring = Toque em um número para trazer a partida para cá.
games-anyone = Qualquer pessoa
games-your-turn = Sua vez
games-their-turn = Vez do oponente
games-challenged = Desafiou você
games-challenging = Aguardando resposta
games-due = prazo: { $when }

hint-warning = Com uma dica, vitória ou empate nesta partida não conta. Derrota ainda conta.
hint-declined = Nenhuma dica usada.
hint = Melhor jogada: { $square }
reason-wins = Vence a partida.
reason-blocks = Bloqueia três em linha.
reason-forks = Cria uma ameaça dupla: dois jeitos de vencer de uma vez.
reason-forces-win = Leva a uma vitória inevitável.
reason-stops-fork = Evita uma ameaça dupla: dois ataques de uma vez.
reason-holds-draw = Segura o empate.
reason-delays-loss = Contra um jogo perfeito você já perde, mas assim resiste mais tempo.
reason-takes-board = Ganha esse tabuleiro.
reason-blocks-board = Bloqueia três em linha nesse tabuleiro.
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
season = Temporada { $month }
champion = 🏆 Título do mês passado: { $names }
season-was-empty = Ninguém pontuou nesse mês.
season-rule = A cada dia, seu melhor resultado por modo e oponente vale pontos. Empate vale metade.
season-points-rule = Vitória: Fácil { $easy } · Médio { $medium } · Difícil { $hard } · Nível máximo { $top } · Pessoa { $person } · Enigma { $puzzle }
no-games-yet = Ainda não tem ninguém aqui. Jogue com `/tictactoe` e estreie o ranking!
no-duels-yet = Nenhum duelo ainda. Desafie alguém com `/tictactoe opponent`.
card-empty = Nenhuma partida concluída ainda.
card-rank = { $rank }º lugar · { $tally }
card-rating = Elo ({ $variant }): { $rating }
card-no-rating = Elo: nenhum duelo ainda
card-streak = Vitórias seguidas: { $streak } · Recorde: { $best }
card-against = vs. { $opponent }: { $tally }
card-head-to-head = Confronto direto com { $name }: { $tally }
card-season = Pontos da temporada neste mês: { $points }
card-titles = 🏆 Títulos de temporada: { $titles }
card-arena-titles = 🏆 Títulos de arena: { $titles }
card-hidden = Fora do ranking deste servidor.

puzzle-task =
    { $moves ->
        [one] X joga e vence em { $moves } jogada
       *[other] X joga e vence em { $moves } jogadas
    }
puzzle-ages = Mais antigas primeiro: X em { $x } · O em { $o }
puzzle-tries = Tentativas restantes: { $left } de { $tries }
puzzle-right = Isso! O AiBot respondeu { $square }.
puzzle-solved = Resolvido!
puzzle-failed = Acabaram as tentativas de hoje.
puzzle-streak = Enigmas do dia seguidos: { $days }
puzzle-next = Próximo enigma { $when }
puzzle-ended = Esse enigma já acabou. Aqui está o de hoje.
miss-too-slow = Não é { $played }: o AiBot responde { $answer } e você não vence a tempo.
miss-loses = Não é { $played }: o AiBot responde { $answer } e vence.
miss-draws = Não é { $played }: assim dá empate.
solution-move = Solução: etapa { $number } de { $moves }
share-solved = { $name } resolveu na tentativa { $number } de { $tries }!
share-failed = Hoje o enigma derrotou { $name }.
share-solvers = Já resolveram aqui: { $count } · { $names }
share-no-solvers = Ninguém daqui resolveu ainda.

name-label = Seu nome (até { $most } caracteres)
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
help-commands =
    `/tictactoe` começa uma partida contra o AiBot. Adicione `opponent` para jogar com um amigo.
    `/daily` é o enigma de hoje.
    `/games` encontra suas partidas pendentes.
    `/score` mostra o ranking, a temporada ou o perfil de alguém.
    `/forget-me` exclui seus dados.
help-duels =
    `/tictactoe opponent` desafia uma pessoa, e `anyone`, quem aceitar primeiro.
    São 2 minutos por jogada, ou 24 horas com `pace`.
    Se seu oponente se atrasar, “Pedir vitória” envia um alerta primeiro.
    Para jogar no mesmo aparelho, escolha “Dois jogadores” abaixo de um tabuleiro.
help-managers =
    `/settings` define os padrões e o idioma deste servidor.
    `/moderate` bloqueia um nome ou oculta uma pessoa.
    `/arena` começa um torneio por tempo.
    `/score-export` baixa os resultados.
    `/score-reset` zera os resultados.
help-stored = Eu guardo seu ID do Discord e seus nomes, suas partidas, resultados e sequência de enigmas, e onde você jogou. Nunca leio suas mensagens. `/forget-me` exclui seus dados.
topic-commands = Comandos
topic-rules = Regras
topic-duels = Duelos
topic-managers = Admins
topic-privacy = Privacidade
privacy-policy = Política de privacidade
contact = Contato: { $contact }
forget-question = Excluir seus nomes, resultados e partidas em todos os servidores? Duelos em andamento contam como desistência, e seus oponentes mantêm os resultados deles. Não dá para desfazer.
forget-done = Pronto. Seu ID e seus nomes foram excluídos.
forget-done-but-restricted = Pronto. Só o seu ID fica salvo, onde um admin bloqueou seu nome ou ocultou você do ranking.
reset-question = Zerar todos os resultados e o Elo neste servidor? Não dá para desfazer.
reset-player-question = Zerar os resultados, o Elo e o nome escolhido de { $name } neste servidor? Não dá para desfazer.
reset-done = Pronto. Os resultados foram zerados.
cancelled = Cancelado. Nada mudou.

settings-title = Configurações deste servidor
settings-note = Toque para mudar; fica salvo na hora. O nível de cada pessoa e as opções de um comando têm prioridade.
settings-option = { $subject }: { $value }
settings-level = Nível padrão
settings-variant = Modo padrão
settings-language = Idioma
settings-own-language = o de cada pessoa
settings-names-on = Nomes escolhidos: sim
settings-names-off = Nomes escolhidos: não
settings-games-public = Partidas com AiBot: públicas
settings-games-private = Partidas com AiBot: privadas
moderate-title = Nomes escolhidos e restrições
moderate-none = Ninguém aqui tem nome escolhido ou restrição.
moderate-chosen = Nome escolhido: { $name }
moderate-no-chosen = Nenhum nome escolhido.
is-locked = 🔒 Nome bloqueado
is-hidden = 🙈 Fora do ranking
export-done = Aqui estão os resultados deste servidor. Pessoas: { $rows }
export-cut = A tabela inteira passa do limite de arquivo do Discord, então vão só as primeiras linhas: { $rows }. Quem hospeda o bot consegue todas com `tictactoe export`.
export-no-files = Não consigo enviar arquivos aqui. Me dê a permissão “Anexar arquivos” ou tente em outro canal.

arena = Arena
arena-ends = Fim: { $when }. Entre e saia quando quiser!
arena-over = A arena acabou.
arena-running = Este canal já tem esta arena. Encerre-a para começar outra.
arena-no-games = Nenhuma partida concluída ainda.
arena-unfinished = As partidas em andamento ainda vão contar, então isso pode mudar.
arena-score = { $points ->
        [0] { $points } pts
        [one] { $points } pt
       *[other] { $points } pts
    } · { $wins }V
arena-rule =
    { $most ->
        [one] Vitória vale 2 pontos e empate, 1. Cada dupla conta no máximo { $most } vez.
       *[other] Vitória vale 2 pontos e empate, 1. Cada dupla conta no máximo { $most } vezes.
    }
arena-tie-break = Desempate: mais vitórias, depois quem chegou lá primeiro.
arena-waiting = Você está esperando um oponente. Aviso quando o tabuleiro estiver pronto.
arena-wait-ends = Fim da sua espera: { $when }.
arena-same-opponent = Só seu último oponente está livre. Toque em “Jogar” para repetir o duelo.
arena-left = Você não está mais esperando.
arena-not-waiting = Você já não estava esperando. Se tiver uma partida, encontre com `/games`.
arena-paired = { $name }, sua partida da arena está pronta!
arena-no-show = Nada da primeira jogada? A outra pessoa pode ir para o próximo oponente { $when }.
arena-uncounted =
    { $most ->
        [one] Sem pontos da arena: vocês já chegaram ao limite de { $most } partida.
       *[other] Sem pontos da arena: vocês já chegaram ao limite de { $most } partidas.
    }
arena-gains = Pontos da arena: { $gains }

busy = Estou meio ocupado. Tente de novo daqui a pouco.
fault = Desculpe, algo deu errado por aqui. Sua partida está a salvo, é só tentar de novo.
answer-follows = ⏳ Um momento. Se nenhuma resposta chegar, tente de novo.
thread-closed = Este tópico está trancado ou arquivado, então não consigo mostrar isso aqui. Nada foi perdido: reabra o tópico para continuar.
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
refusal-too-early-minutes =
    { $minutes ->
        [one] Ainda não: seu oponente tem mais { $minutes } minuto.
       *[other] Ainda não: seu oponente tem mais { $minutes } minutos.
    }
refusal-too-early-hours =
    { $hours ->
        [one] Ainda não: seu oponente tem mais { $hours } hora.
       *[other] Ainda não: seu oponente tem mais { $hours } horas.
    }
refusal-claim-elsewhere = Peça a vitória em { $channel }, onde seu oponente vai ver o alerta. `/games` leva o tabuleiro para lá.
refusal-still-warning = Ainda não: o alerta está a caminho. Se não aparecer, tente de novo daqui a pouco.
refusal-not-your-question = Essa pergunta é para outra pessoa.
refusal-pace-without-duel = `pace` é para duelos. Adicione `opponent` ou `anyone`.
refusal-period-with-filter = A temporada tem um só ranking para todas as partidas e pessoas. Use `period` sem outras opções.
refusal-opponent-not-here = Essa pessoa não está neste servidor, então não pode ser desafiada aqui.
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
refusal-name-locked = Um admin deste servidor bloqueou seu nome, então você não pode escolher um aqui.
refusal-names-off = Os nomes escolhidos estão desativados neste servidor.
refusal-arena-gone = Essa arena não existe mais.
refusal-unknown = Desculpe, essa eu não conheço. Comece de novo com `/tictactoe`.

terminal-your-name = Qual é o seu nome?
terminal-name-of = Nome para { $player }:
terminal-quit = Sair
terminal-type-cell = Digite o número de uma casa livre, de 1 a 9, ou uma das letras acima.
terminal-type-board-and-cell = Digite um tabuleiro e uma casa, de 1 a 9 linha por linha, por exemplo: 5 3
terminal-game-over = A partida acabou. Digite uma das letras acima.
terminal-confirm-hint = Digite h de novo para ver a dica ou aperte Enter para continuar:
terminal-review-keys = Enter Próxima · b Anterior · q Concluir >
terminal-solution-keys = Solução: Enter Próxima · q Concluir >
terminal-no-games-yet = Nenhuma partida concluída ainda. Comece uma com: tictactoe play
analysis =
    Vez de { $mark }.
    Jogadas válidas: { $legal }
    Melhor jogada: { $best }
analysis-illegal = A jogada { $number } ({ $typed }) é inválida. { $why }
