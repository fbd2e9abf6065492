# Model-translated from en.ftl, which has the notes for translators.

command-tictactoe = Сыграть в крестики-нолики с AiBot или с друзьями
command-score = Показать таблицу лидеров или карточку игрока
command-help = Как играть и какие данные о тебе хранятся
command-forget-me = Удалить твои имена и результаты на всех серверах
command-score-reset = Сбросить результаты всего сервера или одного игрока
option-difficulty = Насколько сильно играет AiBot
option-first = Кто ходит первым и играет за X
option-variant = Режим игры
option-opponent = Бросить вызов этому человеку
option-anyone = Бросить вызов тому, кто примет его первым
option-against = Показать рейтинг в играх с людьми или результаты на одном уровне
option-player = Показать карточку этого игрока
option-score-variant = Учитывать только этот режим
option-reset-player = Сбросить результаты и выбранное имя только этого игрока
first-me = Я
first-bot = AiBot
first-opponent = Соперник
first-random = Случайно

language-name = Русский
bot-name = AiBot
first-player = Игрок 1
second-player = Игрок 2
forgotten-player = Бывший игрок
people = Люди
two-players = Вдвоём
variant-classic = Классика
variant-vanishing = Исчезающие
variant-ultimate = Ultimate
level-easy = Лёгкий
level-medium = Средний
level-hard = Сложный
level-unbeatable = Непобедимый
level-master = Мастер
level-top = Высший уровень
cell-1 = вверху слева
cell-2 = вверху посередине
cell-3 = вверху справа
cell-4 = посередине слева
cell-5 = в центре
cell-6 = посередине справа
cell-7 = внизу слева
cell-8 = внизу посередине
cell-9 = внизу справа
square = { $cell } ({ $number })
square-ultimate = поле { $board }, клетка { $number }

restart = Заново
restart-as-loss = Заново (считается поражением)
new-game = Новая игра
change-name = Сменить имя
hint-button = Подсказка
show-hint = Подсказать
review = Разбор
other-board = К выбору поля
level-menu = Уровень
accept = Принять
decline = Отклонить
withdraw = Отозвать
resign = Сдаться
claim-win = Забрать победу
rematch = Реванш
previous = Назад
next = Далее
delete = Удалить
reset = Сбросить
cancel = Отмена

versus = { $host } ({ $host_mark }) — { $guest } ({ $guest_mark })
round = Раунд { $number }
rule-classic = Собери три в ряд, чтобы победить.
rule-vanishing = У тебя остаются только три знака. Тот, что в (скобках), исчезнет следующим.
rule-ultimate = Выиграй три поля в ряд. Твоя клетка задаёт поле соперника.
running-score = Счёт: { $host } { $wins } · { $guest } { $losses } · Ничьи { $draws }
series-score = Серия: { $host } { $wins } · { $guest } { $losses } · Ничьи { $draws }
options-ignored = Эта игра ещё идёт. Закончи её, чтобы сыграть с другими настройками.
not-scored = Эта игра не идёт в зачёт.
hint-taken = Взята подсказка: победа или ничья не в зачёт.
next-game = Следующая игра: { $level }
last-move = { $name } делает ход: { $square }.
turn = Твой ход, { $name } ({ $mark })
moves-left =
    { $moves ->
        [one] До ничьей остался { $moves } ход.
        [few] До ничьей осталось { $moves } хода.
        [many] До ничьей осталось { $moves } ходов.
       *[other] До ничьей осталось { $moves } хода.
    }
pick-cell = Выбери клетку на поле { $board }.
pick-board = Свободный выбор: подойдёт любое открытое поле.
won = { $winner } побеждает!
won-by-resignation = { $loser } сдаётся. { $winner } побеждает!
won-on-time = { $loser } не успевает сделать ход. { $winner } побеждает!
draw = Ничья.
no-result = Игра закончилась досрочно, поэтому результата нет.

challenge = { $guest }, { $host } бросает тебе вызов в крестики-нолики!
challenge-anyone = { $host } хочет сыграть в крестики-нолики. Кто в деле?
host-moves-first = { $host } начинает.
guest-moves-first = { $host } уступает первый ход.
challenge-expires = Срок вызова: { $when }
challenge-declined = { $host } получает отказ: вызов отклонён.
challenge-withdrawn = { $host } отзывает вызов.
challenge-expired = { $host } остаётся без ответа: срок вызова истёк.
move-deadline = Срок хода: { $when }
rating-changes = Рейтинг: { $host } { $host_change } · { $guest } { $guest_change }
wants-rematch = { $name } хочет реванш.

hint-warning = С подсказкой победа или ничья в этой игре не пойдёт в зачёт. А поражение — пойдёт.
hint-declined = Играем без подсказки.
hint = Лучший ход: { $square }
reason-wins = Он приносит победу.
reason-blocks = Он не даёт собрать три в ряд.
reason-forks = Он создаёт вилку: сразу два пути к победе.
reason-forces-win = Он ведёт к победе, которой уже не помешать.
reason-stops-fork = Он спасает от вилки — двух угроз сразу.
reason-holds-draw = Он удерживает ничью.
reason-delays-loss = Против идеальной игры уже не спастись, но так ты продержишься дольше всего.
reason-takes-board = Он выигрывает это поле.
reason-blocks-board = Он не даёт собрать три в ряд на этом поле.
reason-looks-best = Насколько я вижу, он самый сильный.
lesson = Роковым для { $mark } стал ход { $number }: { $played }. Спасал другой ход: { $better }.
lesson-estimate = Похоже, роковым для { $mark } стал ход { $number }: { $played }. Лучше: { $better }.
lesson-from-the-start = У { $mark } не было спасения: при идеальной игре такой дебют побеждает.
lesson-gradual = Решающей ошибки не видно: игра ускользала от { $mark } постепенно.
review-move = Ход { $number } из { $moves }
review-better = Лучше: { $square }.
review-estimate = В Ultimate оценки приблизительные.
verdict-wins = Это победный ход.
verdict-keeps-win = Хорошо: ход сохраняет верную победу.
verdict-holds-draw = Хорошо: ход удерживает ничью.
verdict-already-lost = Против идеальной игры шансов уже не было.
verdict-misses-win = Неточность: ход упускает верную победу.
verdict-loses = Ошибка: против идеальной игры это поражение.
verdict-looks-good = Похоже, хороший ход.
verdict-looks-doubtful = Ход выглядит сомнительно.
verdict-looks-bad = Похоже на ошибку.

alt-start = Крестики-нолики Ultimate. Поля и клетки пронумерованы по рядам от 1 до 9.
alt-last-move = Последний ход: { $square }.
alt-playable = Поля для хода: { $boards }.
alt-won = Поле { $board }: победа { $mark }.
alt-board = Поле { $board }: { $marks }.

leaderboard = Таблица лидеров
tally = { $wins }В { $draws }Н { $losses }П
ranked-by-wins = Выше тот, у кого больше выигрышей (В), затем больше ничьих (Н), затем меньше поражений (П).
ranked-by-rating = Места по рейтингу Эло в дуэлях. Все начинают с 1000.
no-games-yet = Здесь пока никого. Сыграй в `/tictactoe` и займи первое место!
no-duels-yet = Дуэлей пока не было. Брось кому-нибудь вызов: `/tictactoe opponent`.
card-empty = Завершённых игр пока нет.
card-rank = Место { $rank } · { $tally }
card-rating = Рейтинг ({ $variant }): { $rating }
card-streak = Серия побед: { $streak } · Рекорд: { $best }
card-against = vs { $opponent }: { $tally }
card-head-to-head = Личные встречи (соперник — { $name }): { $tally }

name-label =
    { $most ->
        [one] Твоё имя (до { $most } символа)
        [few] Твоё имя (до { $most } символов)
        [many] Твоё имя (до { $most } символов)
       *[other] Твоё имя (до { $most } символа)
    }
name-placeholder = Оставь пустым, чтобы использовать отображаемое имя
name-saved = Имя сохранено. Оно появится в твоих играх со следующего хода.
name-too-long =
    { $most ->
        [one] Слишком длинное имя. Максимум — { $most } символ.
        [few] Слишком длинное имя. Максимум — { $most } символа.
        [many] Слишком длинное имя. Максимум — { $most } символов.
       *[other] Слишком длинное имя. Максимум — { $most } символа.
    }
name-control = В имени есть перенос строки или управляющий символ. Убери его, пожалуйста.
name-invisible = Такое имя будет невидимым. Добавь хотя бы одну букву, цифру или символ.
name-piled-up = В имени слишком много значков на одной букве. Оставь поменьше, пожалуйста.

help-vanishing = Твой четвёртый знак убирает самый старый — он показан в (скобках). Собери три в ряд, чтобы победить. После 50 ходов — ничья.
help-ultimate = Девять маленьких полей. Твоя клетка отправляет соперника на соответствующее поле; если оно выиграно или заполнено, можно выбрать любое. Выиграй три поля в ряд.
forget-question = Удалить твои имена, результаты и игры на всех серверах? В текущих дуэлях тебе засчитают сдачу, а результаты соперников сохранятся. Отменить это нельзя.
forget-done = Готово. Твой ID и имена удалены.
reset-question = Сбросить все результаты и рейтинги на этом сервере? Отменить это нельзя.
reset-player-question = Игрок: { $name }. Сбросить результаты, рейтинги и выбранное имя этого игрока на этом сервере? Отменить это нельзя.
reset-done = Готово. Результаты сброшены.
cancelled = Отменено. Ничего не изменилось.

busy = У меня сейчас много дел. Попробуй чуть позже.
fault = Извини, у меня что-то пошло не так. С твоей игрой всё в порядке, попробуй ещё раз.
answer-follows = ⏳ Минутку. Если ответа не будет, попробуйте ещё раз.
thread-closed = Эта ветка закрыта или в архиве, поэтому показать это здесь не получится. Игра сохранена: откройте ветку, чтобы продолжить.
illegal-game-over = Игра окончена.
illegal-taken = Эта клетка занята.
illegal-closed-board = Это поле уже выиграно или заполнено.
illegal-off-board = Ходы нумеруются от 0 до { $last }.
illegal-wrong-board = Сейчас нужно ходить на другом поле: { $board }.
refusal-game-gone = Этой игры больше нет. Начни новую: `/tictactoe`.
refusal-not-your-game = Это чужая игра. Начни свою: `/tictactoe`.
refusal-not-your-duel = Это чужая дуэль. Начни свою: `/tictactoe`.
refusal-not-your-turn = Сейчас не твой ход.
refusal-own-turn = Сейчас твой ход, так что забрать победу нельзя.
refusal-too-early =
    { $seconds ->
        [one] Пока рано: у соперника ещё { $seconds } секунда.
        [few] Пока рано: у соперника ещё { $seconds } секунды.
        [many] Пока рано: у соперника ещё { $seconds } секунд.
       *[other] Пока рано: у соперника ещё { $seconds } секунды.
    }
refusal-no-hint = Подсказки доступны только во время игры с AiBot.
refusal-no-review = Разбор будет доступен, когда игра закончится.
refusal-opponent-gone = Соперника здесь больше нет. Начни новую игру: `/tictactoe`.
refusal-not-your-challenge = Это только для участников вызова. Брось свой: `/tictactoe`.
refusal-own-challenge = Это твой собственный вызов. Принять его должен кто-то другой.
refusal-challenge-closed = Тебя опередили. Брось свой вызов: `/tictactoe`.
refusal-already-duelling = У вас здесь уже идёт дуэль. `/tictactoe opponent` вернёт её поле.
refusal-challenged-self = Нельзя бросить вызов себе. Чтобы играть за обе стороны, выбери под полем «Вдвоём».
refusal-challenged-bot = Другие боты играть не могут. Выбери человека или убери `opponent`, чтобы сыграть со мной.
refusal-opponent-and-anyone = Укажи что-то одно: `opponent` или `anyone`.
refusal-level-in-duel = Параметр `difficulty` — для игр с AiBot. Убери его, чтобы сыграть с человеком.
refusal-bot-first-in-duel = AiBot не участвует в дуэлях. В `first` выбери «Я», «Соперник» или «Случайно».
refusal-nobody-here = Этот чат видим только мы с тобой. Начни дуэль на сервере или в группе.
refusal-hidden-board = Здесь Discord покажет поле только тебе. Попроси админа добавить меня на сервер или играй в личных сообщениях.
refusal-opponent-cannot-see = Соперник не видит этот канал. Брось вызов в канале, который виден и тебе, и сопернику.
refusal-not-a-manager = Для этого нужно право «Управлять сервером» на сервере.
refusal-unknown = Извини, такого я не знаю. Начни заново: `/tictactoe`.

terminal-your-name = Как тебя зовут?
terminal-name-of = { $player }, твоё имя:
terminal-quit = Выйти
terminal-type-cell = Введи номер свободной клетки от 1 до 9 или одну из букв выше.
terminal-type-board-and-cell = Введи поле и клетку, от 1 до 9 по рядам, например: 5 3
terminal-game-over = Игра окончена. Введи одну из букв выше.
terminal-confirm-hint = Введи h ещё раз для подсказки или нажми Enter, чтобы играть дальше:
terminal-review-keys = Enter Далее · b Назад · q Готово >
terminal-no-games-yet = Завершённых игр пока нет. Начни игру: tictactoe play
analysis =
    Ходит { $mark }.
    Возможные ходы: { $legal }
    Лучший ход: { $best }
analysis-illegal = Ход { $number } ({ $typed }) невозможен. { $why }
