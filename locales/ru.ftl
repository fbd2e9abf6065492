# Model-translated from en.ftl, which has the notes for translators.

command-tictactoe = Сыграть в крестики-нолики с AiBot или с друзьями
command-score = Показать таблицу лидеров или карточку игрока
command-daily = Решить задачу дня
command-games = Показать твои незавершённые игры и вызовы
command-help = Как играть и какие данные о тебе хранятся
command-forget-me = Удалить твои имена и результаты на всех серверах
command-score-reset = Сбросить результаты всего сервера или одного игрока
command-score-export = Скачать результаты этого сервера в виде таблицы
command-settings = Изменить настройки по умолчанию и язык этого сервера
command-moderate = Запретить игроку выбирать имя или скрыть его из таблицы лидеров
command-arena = Начать в этом канале турнир на время
option-difficulty = Насколько сильно играет AiBot
option-first = Кто ходит первым и играет за X
option-variant = Режим игры
option-opponent = Бросить вызов этому человеку
option-anyone = Бросить вызов тому, кто примет его первым
option-pace = Сколько времени даётся на ход в дуэли
option-against = Показать рейтинг в играх с людьми или результаты на одном уровне
option-player = Показать карточку этого игрока
option-score-variant = Учитывать только этот режим
option-period = Показать места по очкам сезона за месяц
option-reset-player = Сбросить результаты и выбранное имя только этого игрока
option-moderate-player = Выбери игрока
option-minutes = Длительность в минутах (по умолчанию 20)
option-arena-variant = Режим игры (по умолчанию «Исчезающие»)
first-me = Я
first-bot = AiBot
first-opponent = Соперник
first-random = Случайно
pace-live = Быстро: 2 минуты на ход
pace-relaxed = Без спешки: 24 часа на ход
period-all-time = Всё время
period-month = Этот месяц
period-last-month = Прошлый месяц

language-name = Русский
bot-name = AiBot
first-player = Игрок 1
second-player = Игрок 2
forgotten-player = Бывший игрок
people = Люди
two-players = Вдвоём
relaxed = Без спешки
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
first = В начало
last = В конец
to-the-mistake = К ошибке
more = Ещё
challenge-anyone-button = Открытый вызов
challenge-friend = Вызвать друга
daily-puzzle = Задача дня
try-again = Ещё раз
solution = Решение
share = Поделиться
export-first = Сначала скачать
lock-name = Запретить имя
unlock-name = Разрешить имя
hide = Скрыть из таблицы
unhide = Вернуть в таблицу
reset-scores = Сбросить результаты
play = Играть
standings = Таблица
end-arena = Завершить арену
next-opponent = Новый соперник
leave = Выйти
delete = Удалить
reset = Сбросить
cancel = Отмена
resign-yes = Да, сдаться
restart-yes = Да, заново
challenge-back = Ответный вызов
show-board = Показать поле
pings-turn-off = Выключить пинги
pings-turn-on = Включить пинги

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
best-possible = Это лучший возможный результат на уровне «Непобедимый»!
winnable = Хочешь победить? Попробуй уровень полегче или задачу дня.
season-gains = Очки сезона: { $gains }
season-no-gain = Новых очков сезона нет: в зачёт идёт только лучший результат дня с каждым соперником.
more-title = Что дальше?

challenge = { $guest }, { $host } вызывает тебя на дуэль в крестики-нолики!
challenge-anyone = { $host } хочет сыграть в крестики-нолики. Кто в деле?
host-moves-first = { $host } начинает.
guest-moves-first = { $host } уступает первый ход.
challenge-expires = Срок вызова: { $when }
challenge-declined = Вызов игрока { $host } отклонён.
challenge-withdrawn = { $host } отзывает вызов.
challenge-expired = Вызов игрока { $host } больше не действует.
move-deadline = Срок хода: { $when }
rating-changes = Рейтинг: { $host } { $host_change } · { $guest } { $guest_change }
wants-rematch = { $name } хочет реванша.
uncounted = Эта дуэль не идёт в зачёт: ваш лимит на сегодня ({ $most }) исчерпан.
uncounted-hidden = Эта дуэль не идёт в зачёт: одного из вас нет в таблице лидеров сервера.
last-chance = { $name }, последний шанс сделать ход! Срок: { $when }.
turn-ping = { $name }, твой ход. Соперник — { $opponent }.
resign-question = { $name }, хочешь сдаться?
restart-question = Начать заново? Эта игра будет считаться поражением.
pings-stopped = На этом сервере пингов о твоём ходе больше не будет, кроме последнего предупреждения. Включить их снова можно в `/games`.

games-title = Твои игры
games-none = Сейчас игр нет. Начни новую: `/tictactoe`.
games-bring = Нажми на номер, чтобы перенести игру сюда.
games-anyone = Кто угодно
games-your-turn = Твой ход
games-their-turn = Ход соперника
games-challenged = Бросает тебе вызов
games-challenging = Вызов ещё не принят
games-due = срок: { $when }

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
season = Сезон { $month }
champion = 🏆 Чемпион прошлого месяца: { $names }
season-was-empty = В том месяце никто не набрал очков.
season-rule = Каждый день очки приносит твой лучший результат в каждом режиме с каждым соперником. За ничью — половина.
season-points-rule = Победа: Лёгкий { $easy } · Средний { $medium } · Сложный { $hard } · Высший уровень { $top } · Человек { $person } · Задача { $puzzle }
no-games-yet = Здесь пока никого. Сыграй в `/tictactoe` и займи первое место!
no-duels-yet = Дуэлей пока не было. Брось кому-нибудь вызов: `/tictactoe opponent`.
card-empty = Завершённых игр пока нет.
card-rank = Место { $rank } · { $tally }
card-rating = Рейтинг ({ $variant }): { $rating }
card-no-rating = Рейтинг: дуэлей пока не было
card-streak = Серия побед: { $streak } · Рекорд: { $best }
card-against = vs { $opponent }: { $tally }
card-head-to-head = Личные встречи (соперник — { $name }): { $tally }
card-season = Очки сезона за этот месяц: { $points }
card-titles = 🏆 Выиграно сезонов: { $titles }
card-arena-titles = 🏆 Выиграно арен: { $titles }
card-hidden = Нет в таблице лидеров этого сервера.

puzzle-task =
    { $moves ->
        [one] X начинает и выигрывает за { $moves } ход
        [few] X начинает и выигрывает за { $moves } хода
        [many] X начинает и выигрывает за { $moves } ходов
       *[other] X начинает и выигрывает за { $moves } хода
    }
puzzle-ages = От старых к новым: X на { $x } · O на { $o }
puzzle-tries = Осталось попыток: { $left } из { $tries }
puzzle-right = Верно! AiBot отвечает: { $square }.
puzzle-solved = Решено!
puzzle-failed = На сегодня попытки закончились.
puzzle-streak = Серия решённых задач: { $days }
puzzle-next = Следующая задача { $when }
puzzle-ended = Время той задачи вышло. Вот сегодняшняя.
miss-too-slow = Ход «{ $played }» не подходит: AiBot отвечает «{ $answer }», и ты не успеваешь победить.
miss-loses = Ход «{ $played }» не подходит: AiBot отвечает «{ $answer }» и побеждает.
miss-draws = Ход «{ $played }» не подходит: будет ничья.
solution-move = Решение: шаг { $number } из { $moves }
share-solved = { $name } решает задачу с { $number }-й попытки из { $tries }!
share-failed = Сегодня задача оказалась сильнее игрока { $name }.
share-solvers = Здесь уже решили: { $count } · { $names }
share-no-solvers = Здесь её пока никто не решил.

name-label = Твоё имя (до { $most } симв.)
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
help-commands =
    `/tictactoe` — игра с AiBot. Добавь `opponent`, чтобы сыграть с другом.
    `/daily` — задача дня.
    `/games` — твои незавершённые игры.
    `/score` — таблица лидеров, сезон или карточка игрока.
    `/forget-me` — удалить твои данные.
help-duels =
    `/tictactoe opponent` бросает вызов одному человеку, а `anyone` — тому, кто примет его первым.
    На ход даётся 2 минуты, а с `pace` — 24 часа.
    Если соперник опаздывает, кнопка «Забрать победу» сначала предупредит его.
    Чтобы играть на одном устройстве, выбери под полем «Вдвоём».
help-managers =
    `/settings` — настройки по умолчанию и язык этого сервера.
    `/moderate` — запретить выбор имени или скрыть игрока.
    `/arena` — начать турнир на время.
    `/score-export` — скачать результаты.
    `/score-reset` — сбросить их.
help-stored = Я храню твой Discord ID и имена, игры, результаты, серию решённых задач и то, где проходили игры. Твои сообщения я никогда не читаю. `/forget-me` удалит твои данные.
topic-commands = Команды
topic-rules = Правила
topic-duels = Дуэли
topic-managers = Админам
topic-privacy = Приватность
privacy-policy = Политика конфиденциальности
contact = Для связи: { $contact }
forget-question = Удалить твои имена, результаты и игры на всех серверах? В текущих дуэлях тебе засчитают поражение, а результаты соперников сохранятся. Отменить это нельзя.
forget-done = Готово. Твой ID и имена удалены.
forget-done-but-restricted = Готово. Остался только твой ID — там, где админ запретил тебе выбирать имя или скрыл тебя из таблицы лидеров.
reset-question = Сбросить все результаты и рейтинги на этом сервере? Отменить это нельзя.
reset-player-question = Сбросить результаты, рейтинги и выбранное имя игрока { $name } на этом сервере? Отменить это нельзя.
reset-done = Готово. Результаты сброшены.
cancelled = Отменено. Ничего не изменилось.

settings-title = Настройки этого сервера
settings-note = Нажми, чтобы изменить: всё сохраняется сразу. Уровень самого игрока и параметры команды имеют приоритет.
settings-option = { $subject }: { $value }
settings-level = Уровень по умолчанию
settings-variant = Режим по умолчанию
settings-language = Язык
settings-own-language = у каждого свой
settings-names-on = Выбор имени: вкл.
settings-names-off = Выбор имени: выкл.
settings-games-public = Игры с AiBot: видны всем
settings-games-private = Игры с AiBot: приватные
moderate-title = Выбранные имена и ограничения
moderate-none = Здесь ни у кого нет выбранного имени или ограничений.
moderate-chosen = Выбранное имя: { $name }
moderate-no-chosen = Имя не выбрано.
is-locked = 🔒 Выбор имени запрещён
is-hidden = 🙈 Не показывается в таблице лидеров
export-done = Вот результаты этого сервера. Игроков: { $rows }
export-cut = Вся таблица превышает лимит Discord на размер файла, поэтому здесь только её начало (строк: { $rows }). Владелец бота может получить её целиком командой `tictactoe export`.
export-no-files = Я не могу отправлять сюда файлы. Дай мне право «Прикреплять файлы» или попробуй в другом канале.

arena = Арена
arena-ends = Конец { $when }. Приходи и уходи когда хочешь!
arena-over = Арена завершена.
arena-running = В этом канале уже идёт эта арена. Заверши её, чтобы начать новую.
arena-no-games = Завершённых игр пока нет.
arena-unfinished = Незавершённые игры тоже пойдут в зачёт, так что места ещё могут измениться.
arena-score = { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очка
    } · { $wins }В
arena-rule =
    { $most ->
        [one] Победа — 2 очка, ничья — 1. У одной пары в зачёт идёт не больше { $most } игры.
        [few] Победа — 2 очка, ничья — 1. У одной пары в зачёт идёт не больше { $most } игр.
        [many] Победа — 2 очка, ничья — 1. У одной пары в зачёт идёт не больше { $most } игр.
       *[other] Победа — 2 очка, ничья — 1. У одной пары в зачёт идёт не больше { $most } игры.
    }
arena-tie-break = При равенстве очков выше тот, у кого больше побед, затем тот, кто набрал очки раньше.
arena-waiting = Ты ждёшь соперника. Я пингану тебя и пришлю поле.
arena-wait-ends = Конец ожидания: { $when }.
arena-same-opponent = Свободен только твой прошлый соперник. Нажми «Играть», чтобы встретиться снова.
arena-left = Ты больше не ждёшь соперника.
arena-not-waiting = Ожидание уже закончилось. Если у тебя есть игра, её найдёт `/games`.
arena-paired = { $name }, твоя игра на арене готова!
arena-no-show = Нет первого хода? Другой игрок может перейти к новому сопернику { $when }.
arena-uncounted = Без очков арены: ваш лимит игр друг с другом ({ $most }) исчерпан.
arena-gains = Очки арены: { $gains }

busy = У меня сейчас много дел. Попробуй чуть позже.
fault = Извини, у меня что-то пошло не так. С твоей игрой всё в порядке, попробуй ещё раз.
answer-follows = ⏳ Минутку. Если ответа не будет, попробуй ещё раз.
thread-closed = Эта ветка закрыта или в архиве, поэтому показать это здесь не получится. Ничего не потеряно: открой ветку, чтобы продолжить.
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
refusal-too-early-minutes =
    { $minutes ->
        [one] Пока рано: у соперника ещё { $minutes } минута.
        [few] Пока рано: у соперника ещё { $minutes } минуты.
        [many] Пока рано: у соперника ещё { $minutes } минут.
       *[other] Пока рано: у соперника ещё { $minutes } минуты.
    }
refusal-too-early-hours =
    { $hours ->
        [one] Пока рано: у соперника ещё { $hours } час.
        [few] Пока рано: у соперника ещё { $hours } часа.
        [many] Пока рано: у соперника ещё { $hours } часов.
       *[other] Пока рано: у соперника ещё { $hours } часа.
    }
refusal-claim-elsewhere = Забери победу в канале { $channel }: там соперник увидит предупреждение. `/games` перенесёт поле туда.
refusal-still-warning = Пока рано: предупреждение ещё в пути. Если оно не появится, попробуй чуть позже.
refusal-not-your-question = Этот вопрос не для тебя.
refusal-pace-without-duel = Параметр `pace` — для дуэлей. Добавь `opponent` или `anyone`.
refusal-period-with-filter = В сезоне одна таблица для всех игр и игроков. Укажи `period` без других параметров.
refusal-opponent-not-here = Этого человека нет на сервере, поэтому бросить ему вызов здесь нельзя.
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
refusal-opponent-cannot-see = Этот человек не видит канал. Брось вызов в канале, который ему доступен.
refusal-not-a-manager = Это работает только на сервере и требует права «Управлять сервером».
refusal-name-locked = Админ этого сервера запретил тебе выбирать здесь имя.
refusal-names-off = На этом сервере выбор имени выключен.
refusal-arena-gone = Этой арены больше нет.
refusal-unknown = Извини, такого я не знаю. Начни заново: `/tictactoe`.

terminal-your-name = Как тебя зовут?
terminal-name-of = { $player }, твоё имя:
terminal-quit = Выйти
terminal-type-cell = Введи номер свободной клетки от 1 до 9 или одну из букв выше.
terminal-type-board-and-cell = Введи поле и клетку, от 1 до 9 по рядам, например: 5 3
terminal-game-over = Игра окончена. Введи одну из букв выше.
terminal-confirm-hint = Введи h ещё раз для подсказки или нажми Enter, чтобы играть дальше:
terminal-review-keys = Enter Далее · b Назад · q Готово >
terminal-solution-keys = Решение: Enter Далее · q Готово >
terminal-no-games-yet = Завершённых игр пока нет. Начни игру: tictactoe play
analysis =
    Ходит { $mark }.
    Возможные ходы: { $legal }
    Лучший ход: { $best }
analysis-illegal = Ход { $number } ({ $typed }) невозможен. { $why }
