### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = Сыграть в крестики-нолики с AiBot или с друзьями
# 09c2c0
command-score = Показать таблицу лидеров или карточку игрока
# 31d121
command-daily = Решить задачу дня
# 5f5722
command-games = Показать твои игры и вызовы
# 90d808
command-help = Как играть и какие данные о тебе хранятся
# 02d1ac
command-forget-me = Удалить твои имена и результаты на всех серверах
# e9896d
command-score-reset = Сбросить результаты всего сервера или одного игрока
# d9e1ed
command-score-export = Скачать результаты этого сервера в виде таблицы
# 1b015b
command-settings = Изменить настройки по умолчанию, язык и пост дня на этом сервере
# ccba01
command-moderate = Запретить игроку выбирать имя или скрыть его из таблицы лидеров
# 19da02
command-arena = Начать или запланировать турнир на время в этом канале
# f2436b
command-challenge = Бросить вызов
# 02f348
option-difficulty = Насколько сильно играет AiBot
# a037eb
option-first = Кто ходит первым и играет за X
# 638d31
option-variant = Режим игры
# 5cee06
option-opponent = Бросить вызов этому человеку
# 8bd073
option-anyone = Бросить вызов тому, кто примет его первым
# 10b954
option-pace = Сколько времени даётся на ход в дуэли
# 948ae1
option-against = Показать рейтинг в играх с людьми или результаты на одном уровне
# 2bf2b1
option-player = Показать карточку этого игрока
# 12dd6c
option-score-variant = Учитывать только этот режим
# b0643d
option-period = Показать места по очкам сезона за месяц
# 2aea25
option-reset-player = Сбросить результаты и выбранное имя только этого игрока
# f8a845
option-moderate-player = Выбери игрока
# 93d609
option-minutes = Длительность в минутах (по умолчанию 20)
# 7cb2c1
option-arena-variant = Режим игры (по умолчанию «Исчезающие»)
# a33058
option-starts = Когда начать, например 20:00, пт 20:00, 90m или 3d (по умолчанию сейчас)
# 111652
option-timezone = Часовой пояс или город этого сервера, например Europe/Berlin
# b049b4
option-post-at = Время поста дня, например 18:00
# 18470e
option-weekly = Повторять каждую неделю в то же время
# 515e6d
first-me = Я
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = Соперник
# 03c9b6
first-random = Случайно
# 23cb53
pace-live = Быстро: 2 минуты на ход
# 72e3d3
pace-relaxed = Без спешки: 24 часа на ход
# f14981
period-all-time = Всё время
# fee52c
period-month = Этот месяц
# f9c1aa
period-last-month = Прошлый месяц
# 93f105
language-name = Русский
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = Игрок 1
# 51d33f
second-player = Игрок 2
# d82a8b
forgotten-player = Бывший игрок
# edb78b
people = Люди
# 70f703
two-players = Вдвоём
# 73a9bf
relaxed = Без спешки
# 7f58c3
variant-classic = Классика
# 8b4343
variant-vanishing = Исчезающие
# 3d2a4b
variant-ultimate = Ultimate
# cb94ee
level-easy = Лёгкий
# 5b802c
level-medium = Средний
# 260a70
level-hard = Сложный
# 318b84
level-unbeatable = Непобедимый
# b0f2ec
level-master = Мастер
# 436988
level-top = Высший уровень
# 66371e
cell-1 = вверху слева
# 803cee
cell-2 = вверху посередине
# 79078a
cell-3 = вверху справа
# 9913a9
cell-4 = посередине слева
# 78f902
cell-5 = в центре
# 267a54
cell-6 = посередине справа
# 3c1f63
cell-7 = внизу слева
# dfa469
cell-8 = внизу посередине
# 6b9c61
cell-9 = внизу справа
# 8b92d8
square = { $cell } ({ $number })
# 2ae93a
square-ultimate = поле { $board }, клетка { $number }
# 3c6fd3
restart = Заново
# 4a3b5a
restart-as-loss = Заново (считается поражением)
# 02cdf2
new-game = Новая игра
# 56230a
try-level = { $level }?
# 77da72
change-name = Сменить имя
# 98b83b
hint-button = Подсказка
# 529736
show-hint = Подсказать
# 3ff95a
review = Разбор
# be1c05
other-board = К выбору поля
# a20b03
level-menu = Уровень
# 35c111
accept = Принять
# 7fab84
decline = Отклонить
# fdb3b7
withdraw = Отозвать
# 7b3676
resign = Сдаться
# bdc6a6
claim-win = Забрать победу
# d79b15
rematch = Реванш
# a9e884
previous = Назад
# fdac33
next = Далее
# 2b6e7b
first = В начало
# 0f648d
last = В конец
# 9a3c3a
next-mistake = След. ошибка
# d2f083
play-from-here = Играть отсюда
# 3215a9
undo = Вернуть ход
# 307618
recent = Недавние
# 85a88e
more = Ещё
# a611c3
challenge-anyone-button = Открытый вызов
# bbbcf2
challenge-friend = Вызвать друга
# ae6aeb
daily-puzzle = Задача дня
# 1aa95b
another-puzzle = Ещё задача
# 110779
yesterdays-puzzle = Вчерашняя
# 33b535
lesson-button = Урок
# 68deab
back = Вернуться
# 36f372
solution = Решение
# 2251f5
share = Поделиться
# 69784a
try-again = Ещё раз
# 35198b
past-puzzles = Прошлые задачи
# 890c3b
skip-lesson = Пропустить
# 09f695
export-first = Сначала скачать
# 7ad2c7
lock-name = Запретить имя
# db3229
unlock-name = Разрешить имя
# 510d32
hide = Скрыть из таблицы
# 48de38
unhide = Вернуть в таблицу
# 1f745e
reset-scores = Сбросить результаты
# 90cff5
play = Играть
# c46635
standings = Таблица
# 88b28d
end-arena = Завершить арену
# 8707ae
end-arena-yes = Да, завершить
# 90fd62
remind-me = Напомнить
# b1191b
remind-me-not = Не напоминать
# a0e0c4
call-off = Отменить арену
# 7852fe
skip-this-one = Пропустить эту
# 69a878
end-series = Завершить серию
# 3cb32e
call-off-yes = Да, отменить арену
# 2c3265
announce-here = Публиковать здесь
# ec16bd
stop-announcing = Не публиковать
# f87378
names-on = Вкл. имена
# 5a5967
names-off = Выкл. имена
# 4dd8b1
games-private = Скрыть игры
# 793b62
games-public = Показывать игры
# f01906
next-opponent = Новый соперник
# 3fce1b
leave = Выйти
# 3643aa
delete = Удалить
# a4a53d
reset = Сбросить
# 5eb471
cancel = Отмена
# 3c998a
resign-yes = Да, сдаться
# 35af0b
restart-yes = Да, заново
# 5c0cf5
challenge-back = Ответный вызов
# b40d51
challenge-host = Вызвать на дуэль без спешки
# 0002b1
past-champions = Прошлые чемпионы
# 454309
earlier = Раньше
# 1a2728
alerts-turn-on = Вкл. оповещения
# 5a1004
alerts-turn-off = Выкл. оповещения
# 9ad679
show-board = Показать поле
# 1d1989
pings-turn-off = Выкл. пинги
# b57514
pings-turn-on = Вкл. пинги
# 77cc9c
versus = { $host } { $host_mark } — { $guest } { $guest_mark }
# 382881
round = Раунд { $number }
# 5f0f94
rule-classic = Собери три в ряд, чтобы победить.
# 211b87
rule-vanishing = У тебя только три знака: четвёртый убирает самый старый.
# 6e59d7
rule-ultimate = Выиграй три поля в ряд. Твоя клетка задаёт поле соперника.
# cc9631
running-score = Счёт: { $host } { $wins } · { $guest } { $losses } · Ничьи { $draws }
# 2f9f64
series-score = Серия: { $host } { $wins } · { $guest } { $losses } · Ничьи { $draws }
# 5ef7d3
options-ignored = Эта игра ещё идёт. Сначала закончи её.
# 3810bf
question-outdated = После моего вопроса были новые ходы, поэтому игра остаётся как есть.
# c5b7a6
not-scored = Эта игра не идёт в зачёт.
# 829fba
hint-taken = Взята подсказка: победа или ничья не в зачёт.
# 11d318
next-game = Следующая игра: { $level }
# 145a02
last-move = { $name } делает ход: { $square }.
# 1bcfe3
turn = Твой ход, { $name } { $mark }
# fa3314
moves-left =
    { $moves ->
        [one] До ничьей остался { $moves } ход.
        [few] До ничьей осталось { $moves } хода.
        [many] До ничьей осталось { $moves } ходов.
       *[other] До ничьей осталось { $moves } хода.
    }
# 244ecb
pick-cell = Поле: { $board }
# 8ee6c3
pick-board = Выбирай любое поле
# fef3f2
won = { $winner } побеждает!
# 06894f
won-by-resignation = { $loser } сдаётся. { $winner } побеждает!
# 18a556
won-on-time = { $loser } не успевает сделать ход. { $winner } побеждает!
# 1d0e1b
won-by-walkover = { $loser } пропускает игру. { $winner } получает техническую победу.
# dcef90
draw = Ничья.
# f7e16e
no-result = Игра закончилась раньше, чем оба сделали ход, поэтому результата нет.
# f2c917
first-win = 🏅 Первая победа на уровне «{ $level }»!
# c987f6
first-draw = 🏅 На уровне «{ $level }» лучше не сыграть никому!
# add8f1
season-gains = Очки сезона: { $gains }
# 67ba5f
season-no-gain = Новых очков сезона нет: в зачёт идут только лучшие результаты дня.
# 7c7623
season-cut-short = Без очков сезона: игра закончилась до хода { $moves }.
# af2129
day-ends = Новый день начнётся { $when }.
# 0adb77
more-title = Что дальше?
# 848242
challenge = { $guest }, { $host } вызывает тебя на дуэль в крестики-нолики!
# 3fbc01
challenge-anyone = { $host } хочет сыграть в крестики-нолики. Кто в деле?
# b7e906
host-moves-first = { $host } начинает.
# a1520d
guest-moves-first = { $host } уступает первый ход.
# ad9e1b
lots-move-first = Кто начнёт, решит жребий.
# 75d31f
challenge-expires = Срок вызова: { $when }
# ce9706
challenge-declined = Вызов игрока { $host } отклонён.
# daef14
challenge-withdrawn = { $host } отзывает вызов.
# 4c6fde
challenge-expired = Вызов игрока { $host } больше не действует.
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }, твой вызов принят!
# 1a6e48
claim-wins-nothing = Пока оба не сделали ход, «Забрать победу» лишь завершит игру без результата.
# 0d0577
end-ping = { $name }, твоя дуэль с игроком { $opponent } окончена.
# eef199
move-deadline = Срок хода: { $when }
# 49f71f
rating-changes = Рейтинг: { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } хочет реванша.
# 4411e1
duel-deserted = { $name }, твой соперник ушёл, поэтому дуэль окончена.
# 6cfa79
uncounted = Эта дуэль не идёт в зачёт: ваш лимит на сегодня ({ $most }) исчерпан.
# e85273
uncounted-hidden = Эта дуэль не идёт в зачёт: одного из вас нет в таблице лидеров сервера.
# ef86cd
last-chance = { $name }, последний шанс сделать ход! Срок: { $when }.
# 9e42ac
turn-ping = { $name }, твой ход. Соперник — { $opponent }.
# af40e3
resign-question = { $name }, хочешь сдаться?
# 7557be
restart-question = Начать заново? Эта игра будет считаться поражением.
# 1c921c
restart-unscored-question = Начать заново? Эта игра будет стёрта.
# 23879b
pings-stopped = На этом сервере пингов о твоём ходе больше не будет, кроме последнего предупреждения. Включить их снова можно в `/games`.
# 4999a4
games-title = Твои игры
# b6301c
games-none = Сейчас игр нет. Начни новую: `/tictactoe`.
# e7e418
games-anyone = Кто угодно
# 7bb050
games-your-turn = Твой ход
# b9fc85
games-their-turn = Ход соперника
# 419a9d
games-challenged = Бросает тебе вызов
# 985a6b
games-challenging = Вызов ещё не принят
# 846a41
games-rematch = Хочет реванша
# 893435
games-open = Хочет сыграть: нажми, чтобы принять
# 5b1820
games-missed = Вызов истёк: нажми, чтобы вызвать в ответ
# 3c4d8f
games-deserted-won = Соперник ушёл: победа за тобой
# 81a419
games-deserted = Соперник ушёл: без результата
# afb066
games-entry-over = Эта игра окончена. Список обновлён.
# 5ceb36
games-arena = Конец { $when } · Нажми, чтобы играть
# f9169b
games-arena-starts = Начало { $when }
# 79d87a
games-tap = Нажми на номер, чтобы играть здесь.
# b87c78
games-alerts = Оповещения — это пинг, когда кто-то хочет сыграть, не чаще раза в день. Они отключатся, если тебя не будет { $days } дн.
# f1c754
games-alerts-lapsed = Оповещения отключились, потому что тебя не было { $days } дн.
# f2923e
games-due = срок: { $when }
# 097a53
recent-title = Твои недавние игры
# af9819
recent-none = Здесь у тебя пока нет завершённых игр. Начни игру: `/tictactoe`.
# 77609c
recent-open = Нажми на номер, чтобы открыть разбор игры.
# 7bb833
recent-won = Победа над игроком { $name }
# 301694
recent-drew = Ничья с игроком { $name }
# 24a99a
recent-lost = Поражение от игрока { $name }
# da3a57
hint-warning = С подсказкой победа или ничья в этой игре не пойдёт в зачёт. А поражение — пойдёт.
# 962105
hint-declined = Играем без подсказки.
# fc9e55
hint = Лучший ход: { $square }
# 7fb3fb
reason-wins = Он приносит победу.
# c2f6b1
reason-blocks = Он не даёт собрать три в ряд.
# 7a6bec
reason-forks = Он создаёт вилку: сразу два пути к победе.
# c74caa
reason-forces-win = Он ведёт к победе, которой уже не помешать.
# db707c
reason-stops-fork = Он спасает от вилки — двух угроз сразу.
# 3acf5f
reason-holds-draw = Он удерживает ничью.
# 65d8ab
reason-delays-loss = Против идеальной игры уже не спастись, но так ты продержишься дольше всего.
# 55aae1
reason-takes-board = Он выигрывает это поле.
# e16f52
reason-blocks-board = Он не даёт собрать три в ряд на этом поле.
# a896ef
reason-looks-best = Насколько я вижу, он самый сильный.
# e11363
lesson = Роковым для { $mark } стал ход { $number }: { $played }. Спасал другой ход: { $better }.
# 611010
lesson-had-a-win = Роковым для { $mark } стал ход { $number }: { $played }. Выигрывал другой ход: { $better }.
# 375113
lesson-estimate = Похоже, роковым для { $mark } стал ход { $number }: { $played }. Лучше: { $better }.
# f9147c
lesson-from-the-start = У { $mark } не было спасения: при идеальной игре такой дебют приносит сопернику победу.
# c4cfef
lesson-gradual = Решающей ошибки не видно: игра ускользала от { $mark } постепенно.
# 9fe6f3
review-no-mistakes = У тебя не было ошибок.
# 2761c4
review-mistakes =
    { $count ->
        [1] У тебя одна ошибка — ход { $number }: { $played }.
       *[other] Твоих ошибок: { $count }. Главная — ход { $number }: { $played }.
    }
# 8fded0
with-a-hint = С подсказкой
# fe6708
review-move = Ход { $number } из { $moves }
# ab667a
review-better = Лучше: { $square }.
# 376b56
review-estimate = В Ultimate оценки приблизительные.
# 6b97f5
review-graph = У кого был перевес, ход за ходом: { $spans }.
# 51b900
even = равенство
# ac84c7
move-count =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }
# 8a4300
retry-title = Ты против AiBot
# 15abc0
retry-turn = Твой ход { $mark }
# 8c6614
retry-won = Победа за тобой!
# 4b02ca
verdict-wins = Это победный ход.
# f6fc8a
verdict-keeps-win = Хорошо: ход сохраняет верную победу.
# 9b5446
verdict-holds-draw = Хорошо: ход удерживает ничью.
# 79d162
verdict-already-lost = Против идеальной игры шансов уже не было.
# 9c06e7
verdict-misses-win = Неточность: ход упускает верную победу.
# 0f5d78
verdict-loses = Ошибка: против идеальной игры это поражение.
# 571c3d
verdict-looks-good = Похоже, хороший ход.
# ac83a3
verdict-looks-lost = Хода лучше не видно, но позиция, похоже, проиграна.
# d37634
verdict-looks-doubtful = Ход выглядит сомнительно.
# 7d699f
verdict-looks-bad = Похоже на ошибку.
# baaa7a
alt-start = Крестики-нолики Ultimate. Поля и клетки пронумерованы по рядам от 1 до 9.
# 455db8
alt-start-small = Крестики-нолики. Клетки пронумерованы по рядам от 1 до 9.
# 3ff375
alt-replay = Повтор игры ход за ходом. Вот чем она заканчивается.
# 1102ff
alt-advised = Звёздочкой отмечен лучший ход: { $square }.
# a7aec4
alt-marks = Знаки: { $marks }.
# ec6622
alt-fading = Следующими исчезнут: { $cells }.
# 7a7670
alt-winning-line = Победная линия: { $cells }.
# cb5e7e
alt-last-move = Последний ход: { $square }.
# f644f2
alt-playable = Поля для хода: { $boards }.
# 46e96e
alt-won = Поле { $board }: победа { $mark }.
# cd524b
alt-board = Поле { $board }: { $marks }.
# f4995e
leaderboard = Таблица лидеров
# e220a0
tally = { $wins }В { $draws }Н { $losses }П
# 2b40c6
ranked-by-wins = Выше тот, у кого больше выигрышей (В), затем больше ничьих (Н), затем меньше поражений (П).
# 452fb5
ranked-by-rating = Места по рейтингу Эло в дуэлях. Все начинают с 1000.
# e68a86
season = Сезон { $month }
# 1331df
champion = 🏆 Чемпион прошлого месяца: { $names }
# d70d13
and-more = { $names } и ещё { $count }
# 154ebd
no-champions = Чемпионов сезона здесь пока не было.
# d0b16a
provisional = Рейтинг со знаком «?» — предварительный (дуэлей меньше { $duels }) и в таблице идёт после остальных.
# 13cb94
season-ends = Конец сезона { $when }.
# d1fd90
season-was-empty = В том месяце никто не набрал очков.
# c8a3bd
season-rule = Каждый день очки приносят твой лучший результат против AiBot в каждом режиме и лучшие результаты против трёх человек. Ничья даёт половину.
# 958361
season-points-rule = Победа над AiBot, по уровням: { $solved }, в Ultimate — { $ultimate } · Человек { $person } · Задача { $puzzle }
# 826af0
no-games-yet = Здесь пока никого. Сыграй в `/tictactoe` и займи первое место!
# 5ae28f
no-duels-yet = Дуэлей пока не было. Брось кому-нибудь вызов: `/tictactoe opponent`.
# bad61c
card-results = Результаты
# e00487
card-honours = Награды
# 8d8a9b
card-puzzles-title = Задачи
# d27c7c
card-empty = Завершённых игр пока нет.
# d6ef92
card-rank = Место { $rank } · { $tally }
# 434b7c
card-rating = Рейтинг ({ $variant }): { $rating }
# 35c5b9
card-rating-history =
    { $duels ->
        [one] Рейтинг ({ $variant }) за { $duels } последнюю дуэль:
        [few] Рейтинг ({ $variant }) за последние { $duels } дуэли:
        [many] Рейтинг ({ $variant }) за последние { $duels } дуэлей:
       *[other] Рейтинг ({ $variant }) за последние { $duels } дуэли:
    }
# f3ebc9
card-no-rating = Рейтинг: дуэлей пока не было
# 7ca331
card-streak = Серия побед: { $streak } · Рекорд: { $best }
# 498eee
card-against = { $opponent }: { $tally }
# fb8534
card-beaten = 🏅 Пройденные уровни ({ $variant }): { $levels }
# 27b465
card-head-to-head = Личные встречи (соперник — { $name }): { $tally }
# 28358d
card-season = Очки сезона за этот месяц: { $points }
# 0cd148
card-titles = 🏆 Выиграно сезонов: { $titles }
# 654755
card-arena-titles = 🏆 Выиграно арен: { $titles }
# ff5ba9
card-puzzles = Решено задач дня: { $count }
# 5041ff
card-best-streak = Рекорд: { $days }
# 2cc67e
card-best-run = Лучшая серия в тренировке: { $count }
# d19c4d
card-hidden = Нет в таблице лидеров этого сервера.
# af87ba
puzzle-task =
    { $moves ->
        [one] X начинает и выигрывает за { $moves } ход
        [few] X начинает и выигрывает за { $moves } хода
        [many] X начинает и выигрывает за { $moves } ходов
       *[other] X начинает и выигрывает за { $moves } хода
    }
# 9b5ffa
puzzle-ages = От старых к новым: X на { $x }; O на { $o }
# 82fcc5
puzzle-tries = Осталось попыток: { $left } из { $tries }
# 24c361
puzzle-right = Верно! AiBot отвечает: { $square }.
# 021bdd
puzzle-solved = Решено!
# 591e4c
puzzle-streak = Серия задач дня: { $days }
# 02d37b
puzzle-out-of-tries = Попытки закончились.
# ce8cd1
streak-rested = Серия продолжается: один день из семи можно пропустить.
# ecb490
puzzle-ends = Конец { $when }
# c31ef5
puzzle-today-waits = Тебя ждёт сегодняшняя задача.
# 48b3d6
puzzle-next = Следующая задача { $when }
# c718dd
puzzle-ended = Время той задачи вышло. Вот сегодняшняя.
# 921b9c
miss-is-slow = Ход «{ $played }» не подходит: AiBot сможет продержаться.
# 9d1915
miss-lets-win = Ход «{ $played }» не подходит: AiBot сможет победить.
# 3b2b4e
miss-repeated = Ход «{ $played }» не подходит. Это повтор, так что попытка не тратится.
# ad3905
miss-draws = Ход «{ $played }» не подходит: будет ничья.
# 51364f
miss-answer = AiBot ответил бы: { $square }.
# 1ad396
miss-answer-withheld = Его ответ выдал бы решение.
# 6b36ef
solution-move = Решение: шаг { $number } из { $moves }
# be7857
share-solved = { $name } решает задачу с { $number }-й попытки из { $tries }!
# 53ff13
share-failed = Сегодня задача оказалась сильнее игрока { $name }.
# fd3c90
share-solvers = Здесь уже решили: { $count } · { $names }
# d07198
share-no-solvers = Здесь её пока никто не решил.
# d46c4b
practice-title = Тренировка
# 95fec0
practice-grade = Сложность { $grade } из { $grades }
# 3ebc25
practice-run = Подряд без ошибок: { $run } (рекорд: { $best })
# 1c10e8
grade-up = ⬆️ Сложность выросла до { $grade }!
# 616f0e
grade-down = ⬇️ Сложность снижена до { $grade }.
# c7126b
past-note = Это задачи для тренировки, без очков и серии.
# 303f7d
lesson-title = Урок · { $variant } · { $number } из { $steps }
# 438267
lesson-offer = Впервые в режиме «{ $variant }»? Минутный урок покажет, как играть.
# 986adf
lesson-choice = Какой урок?
# 8eb857
lesson-wrong = Ход «{ $played }» не подходит.
# 8d863c
lesson-right = Верно!
# 279784
lesson-learned = 🎓 Урок пройден. Молодец!
# 93cb6a
lesson-skipped = Урок пропущен. Его вернёт кнопка «Урок» под любой завершённой задачей.
# 9c06ae
teach-win = Собери три в ряд.
# 422232
why-win = Найди два X на одной линии со свободной третьей клеткой.
# c88d73
teach-block = У O два знака на одной линии: перекрой её.
# 0d2420
why-block = O достроит линию и победит.
# 2227b5
teach-fork = Создай вилку: один ход с угрозой на двух линиях.
# 0ce552
why-fork = Так будет не больше одной угрозы, а одну O отразит.
# 1735fe
teach-stop-fork = Два знака O могут создать вилку: займи клетку, где пересекаются их линии.
# 055b32
why-stop-fork = Тогда O сможет угрожать сразу на двух линиях.
# a9d73a
teach-fade = У тебя остаются только три знака: сходи куда угодно и следи за бледным X.
# 06bcea
why-fade = Твой самый старый знак исчез.
# fe08a1
teach-own-mark = Победи, собрав линию без бледного X.
# e075e8
why-own-mark = Бледный X исчезает с твоим ходом, поэтому в линию он не войдёт.
# 7ba149
teach-old-block = Оба бледных знака вот-вот исчезнут: собери два знака на линии, проходящей через бледный O.
# d22300
why-old-block = Твой бледный X тоже исчезнет, так что строй линию через свой самый новый знак и клетку бледного O.
# 657902
teach-send = Твоя клетка задаёт следующее поле для AiBot: отправь его на правое верхнее.
# fb7642
why-send = Только правая верхняя клетка отправляет AiBot на правое верхнее поле.
# 7954c4
teach-board = Три в ряд выигрывают маленькое поле: выиграй это.
# b47864
why-board = Найди на жёлтом поле два своих знака на одной линии.
# e239ef
teach-free = Тебя отправили на уже выигранное поле, так что выбери любое поле, а затем клетку.
# 5f5119
why-free = Выигранное или заполненное поле всегда даёт свободный выбор.
# c9d41a
teach-safe = Отправь AiBot на поле, которое он не сможет выиграть.
# 2a077a
why-safe = На поле, куда ведёт эта клетка, у O два знака на одной линии.
# 567b01
teach-trap = Три поля в ряд — победа, так что тебе нужно правое верхнее: отправь AiBot туда, откуда любой ответ позволит тебе сыграть на нём.
# 3900d4
why-trap = Оттуда AiBot сможет отправить тебя в другое место. Найди поле, свободные клетки которого ведут на правое верхнее или дают свободный выбор.
# c9cd55
name-label = Твоё имя (до { $most } симв.)
# fdeff0
name-placeholder = Оставь пустым, чтобы использовать отображаемое имя
# df5005
name-saved = Имя сохранено. Оно появится в твоих играх со следующего хода.
# dbbb18
name-unreadable = Не удалось прочитать форму, поэтому имя осталось прежним. Попробуй ещё раз.
# 1c882b
name-too-long =
    { $most ->
        [one] Слишком длинное имя. Максимум — { $most } символ.
        [few] Слишком длинное имя. Максимум — { $most } символа.
        [many] Слишком длинное имя. Максимум — { $most } символов.
       *[other] Слишком длинное имя. Максимум — { $most } символа.
    }
# 1a4b92
name-control = В имени есть перенос строки или управляющий символ. Убери его, пожалуйста.
# d717ee
name-invisible = Такое имя будет невидимым. Добавь хотя бы одну букву, цифру или символ.
# 65ab23
name-piled-up = В имени слишком много значков на одной букве. Оставь поменьше, пожалуйста.
# 679293
help-vanishing = Собери три в ряд, чтобы победить. Четвёртый знак убирает твой самый старый, который перед этим бледнеет. После 50 ходов — ничья.
# 8fb15a
help-ultimate = Девять маленьких полей. Твоя клетка отправляет соперника на соответствующее поле; если оно выиграно или заполнено, можно выбрать любое. Выиграй три поля в ряд.
# 3ce265
help-ultimate-boards = Три знака в ряд выигрывают маленькое поле. На картинке жёлтое поле — место следующего хода, а тёмная клетка — последний ход.
# 1edfc1
help-play = Выбери уровень в меню под полем: самый простой — «Лёгкий». Под кнопкой «Ещё» — режимы «Исчезающие» и Ultimate (`/tictactoe variant`). «Подсказка» покажет лучший ход, а «Разбор» — переломный момент игры.
# 6a9367
help-commands =
    `/tictactoe` — игра с AiBot. Добавь `opponent`, чтобы сыграть с другом.
    `/daily` — задача дня.
    `/games` — твои незавершённые и недавние игры.
    `/score` — таблица лидеров, сезон или карточка игрока.
    `/forget-me` — удалить твои данные.
# bfcdc3
help-duels =
    `/tictactoe opponent` бросает вызов одному человеку, а `anyone` — тому, кто примет его первым.
    На ход даётся 2 минуты, а с `pace` — 24 часа.
    Если соперник опаздывает, кнопка «Забрать победу» сначала предупредит его.
    Чтобы играть на одном устройстве, выбери под полем «Вдвоём».
# 987c78
help-managers =
    `/settings` — настройки по умолчанию, язык и пост дня на этом сервере.
    `/moderate` — запретить выбор имени или скрыть игрока.
    `/arena` — начать турнир на время, сейчас или позже.
    `/score-export` — скачать результаты.
    `/score-reset` — сбросить их.
# 3f9e1e
help-stored = Я храню твой Discord ID и имена, игры, результаты, серию решённых задач и то, где проходили игры. Твои сообщения я никогда не читаю. `/forget-me` удалит твои данные.
# 303d86
topic-commands = Команды
# b6931d
topic-rules = Правила
# 4994dc
topic-duels = Дуэли
# f33af4
topic-managers = Админам
# bcffb0
topic-privacy = Приватность
# 964d78
privacy-policy = Политика конфиденциальности
# 201a05
contact = Для связи: { $contact }
# 7ab2c3
forget-question = Удалить твои имена, результаты и игры на всех серверах? В текущих дуэлях тебе засчитают поражение, а результаты соперников сохранятся. Отменить это нельзя.
# 86dca1
forget-done = Готово. Твой ID и имена удалены.
# b1e0dc
forget-done-but-restricted = Готово. Остался только твой ID — там, где админ запретил тебе выбирать имя или скрыл тебя из таблицы лидеров.
# c0785e
reset-question = Сбросить все результаты, рейтинги, титулы и призовые места арен на этом сервере? Отменить это нельзя.
# 4ede02
reset-player-question = Сбросить результаты, рейтинги, титулы, очки арен и выбранное имя игрока { $name } на этом сервере? Отменить это нельзя.
# 6a2d5b
reset-done = Готово. Результаты сброшены.
# bba3af
cancelled = Отменено. Ничего не изменилось.
# 7c0476
settings-title = Настройки этого сервера
# 77c188
settings-usage = За последние 7 дней (и 7 до них): игроков { $players } ({ $players_before }) · игр { $games } ({ $games_before }) · задач { $puzzles } ({ $puzzles_before })
# 3cd841
settings-zone = Часовой пояс: { $zone }, там сейчас { $time }
# f1e1bf
settings-no-zone = Часовой пояс: не задан. Задай его через `/settings timezone`.
# 6c8fd8
settings-post-ready = Пост дня: выкл. (настроен на { $time })
# 23cf1c
settings-post-skipped = ⚠️ Мне пришлось пропустить пост в канале { $channel }. Попробую отправить следующий.
# fc7033
settings-post-off = Пост дня: выкл.
# a40b78
settings-post-on = Пост дня: в канале { $channel } в { $time }
# e0cd1b
settings-posts-stopped = ⚠️ Мои посты в канале { $channel } больше не выходят.
# 1d6a43
announce-stopped = Пост дня выключен. Включить его снова можно в `/settings`.
# 8fe1a8
settings-note = Нажми, чтобы изменить: всё сохраняется сразу. Уровень самого игрока и параметры команды имеют приоритет.
# 57363f
settings-option = { $subject }: { $value }
# 08d827
settings-level = Уровень по умолчанию
# 963016
settings-usual-level = по режиму
# 7c2065
settings-variant = Режим по умолчанию
# e72819
settings-language = Язык
# 6e76fa
settings-own-language = у каждого свой
# 111185
settings-shared = Сообщения для всех: { $language }
# d7deff
settings-names-on = Выбор имени: да
# f8a16d
settings-names-off = Выбор имени: нет
# 8e2ae9
settings-games-public = Игры с AiBot: общие (видны всем)
# c88386
settings-games-private = Игры с AiBot: личные
# 606ff5
moderate-title = Выбранные имена и ограничения
# 421c4f
moderate-none = Здесь ни у кого нет выбранного имени или ограничений.
# 1f1d07
moderate-chosen = Выбранное имя: { $name }
# 927990
moderate-no-chosen = Имя не выбрано.
# 686195
moderate-free = Ограничений нет.
# 18685f
is-locked = 🔒 Выбор имени запрещён
# b5725a
is-hidden = 🙈 Не показывается в таблице лидеров
# 749322
export-done = Вот результаты этого сервера. Игроков: { $rows }
# 1cd42a
export-workbook = В файле .xlsx — всё, что удаляет сброс. В файле .csv — основная таблица.
# d6f229
export-no-workbook = Я не могу отправить полную книгу Excel, так что сброс удалит больше, чем есть в этом файле. Владелец бота может получить её командой `tictactoe export --workbook`.
# 3b96af
export-cut = Вся таблица превышает лимит Discord на размер файла, поэтому здесь только её начало (строк: { $rows }). Владелец бота может получить её целиком командой `tictactoe export`.
# 2b340d
export-no-files = Я не могу отправлять сюда файлы. Дай мне право «Прикреплять файлы» или попробуй в другом канале.
# 3f14b3
champion-role = Роль чемпиона
# 20186d
no-role = Без роли
# 3d6366
role-off = Роль чемпиона: выкл.
# 104fee
role-on = Роль чемпиона: { $role }
# 0617fd
role-note = Чемпионы прошлого месяца получают эту роль, пока их не сменят следующие. Выбери роль без собственных прав.
# 3d99a3
role-failed = ⚠️ Не удалось передать роль. Буду пробовать каждый день.
# cfe426
role-you-lack-permission = Для этого нужно право «Управлять ролями».
# e516d4
role-above-you = Эта роль не ниже твоей самой высокой. Выбери роль пониже.
# ddd531
role-has-permissions = У этой роли есть права, которых нет у @everyone. Убери их или выбери другую.
# 7e3b21
role-not-givable = Эту роль никто не может выдавать. Выбери другую.
# 61cc57
role-gone = Эта роль удалена. Выбери другую.
# 334b96
role-i-lack-permission = Мне нужно право «Управлять ролями». Дай его моей роли: «Настройки сервера», «Роли».
# c27179
role-above-me = Эта роль выше моей. Перетащи мою роль выше неё: «Настройки сервера», «Роли».
# 6f18be
role-refused = Мне нужно право «Управлять ролями», а моя роль должна быть выше всех выданных мной ролей.
# 6a887d
role-unreachable = Discord не ответил. Попробуй чуть позже.
# da330a
post-solvers = Вчера решили
# a0ffd2
post-try = С { $number }-й попытки: { $names }
# 619a68
post-leaders = Сезон { $month }, по очкам
# 1335f3
post-no-leaders = Очков пока нет
# 03ce1c
refusal-cannot-post = Я не могу здесь писать.
# 48f55c
obstacle-not-a-member = Сначала админ должен добавить меня на сервер.
# 1f13e1
obstacle-cannot-view = Мне нужно быть участником сервера с правом «Просмотр канала». В приватной ветке упомяни меня, чтобы впустить.
# bcdbea
obstacle-cannot-send = Мне нужно право «Отправлять сообщения».
# 2bec86
obstacle-cannot-send-in-threads = Мне нужно право «Отправлять сообщения в ветках».
# 329ceb
obstacle-channel-gone = Канал удалён.
# 1ed2ea
obstacle-thread-closed = Ветка закрыта или в архиве.
# 0d3e3d
obstacle-refused = Discord отклонил мой пост. Попробуй другой канал.
# f002e5
weekday-1 = понедельник, пн, пон, пнд, понедельникам
# f452a1
weekday-2 = вторник, вт, втор, втр, вторникам
# 65d883
weekday-3 = среда, ср, среду, срд, средам
# 77aeed
weekday-4 = четверг, чт, чет, четв, чтв, четвергам
# e2ec20
weekday-5 = пятница, пт, пятницу, пят, пятн, птн, пятницам
# 5b499e
weekday-6 = суббота, сб, субботу, суб, сбт, субботам
# 9f70a7
weekday-7 = воскресенье, вс, вос, воскр, вск, воскресение, воскресеньям
# 1a0ddb
arena = Арена
# 83568a
arena-ends = Конец { $when }. Приходи и уходи когда хочешь!
# b968cb
arena-over = Арена завершена.
# 32bec4
arena-end-question = Завершить арену сейчас для всех?
# 2e44d3
arena-running = В этом канале уже идёт эта арена. Заверши её, чтобы начать новую.
# d9091e
arena-weekly = Каждую неделю
# 076330
arena-starts =
    Начало { $when }: { $time }
    Длительность: { $minutes } мин
# 7c0558
arena-called-off = Отменена: { $time }
# 87fb90
arena-clash = На это время здесь уже запланирована эта арена. Отмени её или выбери другое время.
# f4467c
arena-call-off-question = Отменить эту арену для всех?
# 49f04a
arena-call-off-weekly-question = Пропустить только эту неделю или завершить еженедельную серию?
# f50fef
arena-reminder-on = Пришлю тебе пинг, когда начнётся арена: { $when }.
# b8a334
arena-series-ended = Еженедельная серия завершена.
# 5fe13c
arena-reminder-weekly = Пришлю тебе пинг, когда начнётся арена ({ $when }), и дальше каждую неделю, пока не пропустишь три подряд.
# b37806
arena-no-podium = Я не могу здесь писать, так что в конце нажми «Таблица», чтобы узнать победителя.
# 93605e
arena-reminder-off = Хорошо, пинга не будет.
# 1d1654
arena-begun = 🔔 Арена началась! { $names }
# 9c7037
arena-well-played = Отличная игра, { $names }!
# 540bb8
arena-next-week = Следующая арена: { $time }
# bbefc1
arena-no-games-yet = Завершённых игр пока нет. Нажми «Таблица», чтобы обновить.
# cc232f
arena-no-games = Завершённых игр нет.
# 58871f
arena-unfinished = Ещё идут игры, так что места могут измениться. Итоги — самое позднее { $when }.
# a8804f
arena-place = { $name }: { $place }-е место из { $players }
# beaa76
arena-time-left =
    { $minutes ->
        [one] Осталась { $minutes } минута
        [few] Осталось { $minutes } минуты
        [many] Осталось { $minutes } минут
       *[other] Осталось { $minutes } минуты
    }
# a07042
arena-too-late = Без очков арены: итоги уже подведены.
# 0954e6
arena-come-back = Игра прошла без тебя? Нажми «Играть», когда вернёшься.
# 551ca5
arena-score = { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очка
    } · { $wins }В
# 238e37
arena-rule = Победа — 2 очка, ничья — 1. С каждым соперником в зачёт { $most ->
        [one] идёт только первая { $most } игра
        [few] идут только первые { $most } игры
        [many] идут только первые { $most } игр
       *[other] идут только первые { $most } игры
    }.
# b14d98
arena-tie-break = При равенстве очков выше тот, у кого больше побед, затем тот, кто набрал очки раньше.
# 82cbc6
arena-waiting =
    Конец ожидания соперника: { $when }.
    Если он найдётся, тебе придёт пинг. Если нет, снова нажми «Играть».
# 4880a4
arena-same-opponent = Свободен только твой прошлый соперник. Нажми «Играть», чтобы встретиться снова.
# e19e57
arena-left = Ты больше не ждёшь соперника.
# 71e614
arena-not-waiting = Ожидание уже закончилось. Если у тебя есть игра, её найдёт `/games`.
# f2195e
arena-paired = { $name }, твоя игра на арене готова!
# f34a43
arena-no-show = Всё ещё ждёшь первого хода? «Новый соперник» даст тебе техническую победу { $when }.
# 63d1bb
arena-uncounted = Без очков арены: ваш лимит игр друг с другом ({ $most }) исчерпан.
# a61cf7
arena-gains = Очки арены: { $gains }
# a59fdb
busy = У меня сейчас много дел. Попробуй чуть позже.
# 071307
one-moment = Минутку: у меня много дел на этом сервере. Попробуй чуть позже.
# fbc01f
cut-short = Извини, удаление прервалось, и что-то могло остаться. Запусти его ещё раз.
# 88ca82
fault = Извини, у меня что-то пошло не так. С твоей игрой всё в порядке, попробуй ещё раз.
# 153fd2
answer-follows = ⏳ Минутку. Если ответа не будет, попробуй ещё раз.
# 63d3d2
thread-closed = Эта ветка закрыта или в архиве, поэтому показать это здесь не получится. Ничего не потеряно: открой ветку, чтобы продолжить.
# 60c86c
hidden-post = Discord показал это только тебе — возможно, из-за медленного режима. Попробуй позже или попроси админа добавить меня на сервер.
# 25dadc
hidden-board = Discord показал это поле только тебе — возможно, из-за медленного режима. Чуть позже отправь его снова через `/games` или попроси админа добавить меня на сервер.
# a4f335
hidden-warning = Discord показал предупреждение только тебе — возможно, из-за медленного режима, — поэтому оно не считается. Чуть позже снова нажми «Забрать победу» или попроси админа добавить меня на сервер.
# 69e9b8
illegal-game-over = Игра окончена.
# c09353
illegal-taken = Эта клетка занята.
# 5c326b
illegal-closed-board = Это поле уже выиграно или заполнено.
# d86c7a
illegal-off-board = Ходы нумеруются от 0 до { $last }.
# 2d3671
illegal-wrong-board = Сейчас нужно ходить на другом поле: { $board }.
# a48eb6
refusal-game-gone = Этой игры больше нет. Начни новую: `/tictactoe`.
# 6d78da
refusal-not-your-game = Это чужая игра. Начни свою!
# 92a150
refusal-not-your-duel = Это дуэль двух других игроков. Начни свою игру!
# 3191cb
refusal-not-your-turn = Сейчас не твой ход.
# 9ff888
refusal-own-turn = Сейчас твой ход, так что забрать победу нельзя.
# a0ac7f
refusal-too-early =
    { $seconds ->
        [one] Пока рано: у соперника ещё { $seconds } секунда.
        [few] Пока рано: у соперника ещё { $seconds } секунды.
        [many] Пока рано: у соперника ещё { $seconds } секунд.
       *[other] Пока рано: у соперника ещё { $seconds } секунды.
    }
# 1d682f
refusal-too-early-minutes =
    { $minutes ->
        [one] Пока рано: у соперника ещё { $minutes } минута.
        [few] Пока рано: у соперника ещё { $minutes } минуты.
        [many] Пока рано: у соперника ещё { $minutes } минут.
       *[other] Пока рано: у соперника ещё { $minutes } минуты.
    }
# 01d3fb
refusal-too-early-hours =
    { $hours ->
        [one] Пока рано: у соперника ещё { $hours } час.
        [few] Пока рано: у соперника ещё { $hours } часа.
        [many] Пока рано: у соперника ещё { $hours } часов.
       *[other] Пока рано: у соперника ещё { $hours } часа.
    }
# 1abc43
refusal-claim-elsewhere = Забери победу в канале { $channel }: там соперник увидит предупреждение. `/games` перенесёт поле туда.
# 427a0e
refusal-still-warning = Пока рано: предупреждение ещё в пути. Если оно не появится, попробуй чуть позже.
# 6c620b
refusal-not-your-question = Этот вопрос не для тебя.
# ea8561
left-out-first = Параметр `first` не учтён: это уже решено.
# acae6a
left-out-pace = Параметр `pace` не учтён: он для дуэлей, с `opponent` или `anyone`.
# 49c264
refusal-period-with-filter = В сезоне одна таблица для всех игр и игроков. Укажи `period` без других параметров.
# 13cf4e
refusal-opponent-not-here = Этого человека нет на сервере, поэтому бросить ему вызов здесь нельзя.
# 766d7e
refusal-no-hint = Подсказки доступны только во время игры с AiBot.
# 408086
refusal-no-review = Разбор будет доступен, когда игра закончится.
# 0366e8
refusal-not-yours-to-share = Поделиться игрой могут только её участники.
# b9d676
refusal-already-shared = Этим уже поделились. Если сообщение не появилось, попробуй через две минуты.
# 5755a0
refusal-not-your-challenge = Это только для участников вызова. Брось свой: `/tictactoe`.
# 8ed2fd
refusal-own-challenge = Это твой собственный вызов. Принять его должен кто-то другой.
# f1519a
refusal-challenge-closed = Тебя опередили. Брось свой вызов: `/tictactoe`.
# 9e531f
refusal-already-duelling = У вас здесь уже идёт дуэль. `/tictactoe opponent` вернёт её поле.
# c55fd5
refusal-challenged-self = Нельзя бросить вызов себе. Чтобы играть за обе стороны, выбери под полем «Вдвоём».
# def88f
refusal-challenged-bot = Другие боты играть не могут. Выбери человека или убери `opponent`, чтобы сыграть со мной.
# f42cb5
refusal-opponent-and-anyone = Укажи что-то одно: `opponent` или `anyone`.
# 65a277
left-out-difficulty = Параметр `difficulty` не учтён: он для игр с AiBot.
# 928b1f
refusal-bot-first-in-duel = AiBot не участвует в дуэлях. В `first` выбери «Я», «Соперник» или «Случайно».
# 953f05
refusal-nobody-here = Этот чат видим только мы с тобой. Начни дуэль на сервере или в группе.
# b3418f
refusal-hidden-board = Здесь Discord покажет поле только тебе. Попроси админа добавить меня на сервер или играй в личных сообщениях.
# 87a1ae
refusal-opponent-cannot-see = Этот человек не видит канал. Брось вызов в канале, который ему доступен.
# 37dc2f
refusal-not-a-manager = Это работает только на сервере и требует права «Управлять сервером».
# 3311d3
refusal-name-locked = Админ этого сервера запретил тебе выбирать здесь имя.
# 6e779c
refusal-names-off = На этом сервере выбор имени выключен.
# b52fd3
refusal-arena-gone = Этой арены больше нет.
# 45f290
refusal-hidden-from-arena = Админ скрыл тебя из таблицы лидеров этого сервера, поэтому арены здесь тебе недоступны.
# b3a91e
refusal-not-your-arena = Это может сделать только создатель арены или тот, у кого есть право «Управлять сервером».
# fcfd86
refusal-bad-start = Не понимаю, когда начать. Укажи время, например `20:00`, `fri 20:00` или `2027-01-08 20:00`, либо задержку, например `90m` или `3d`.
# fb1f99
refusal-ambiguous-start = Это время суток или задержка? Введи { $time } или { $wait }.
# b12e30
refusal-no-zone = У этого сервера пока нет часового пояса. Админ может задать его через `/settings timezone`.
# afbbb1
refusal-unknown-zone = Не могу определить этот часовой пояс. Самые похожие: { $names }. Укажи крупный город в своём поясе.
# 1ef464
refusal-bad-time = Не понимаю это время. Напиши его так: `18:00`.
# 94ab1e
refusal-start-range = Начало должно быть в будущем, но не позже чем через { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дня
    }.
# 7f122c
refusal-too-many-arenas = Запланированных арен в канале может быть не больше { $most }. Их список — в `/games`.
# 322c5d
refusal-forgotten = Твои данные только что удалены, поэтому это не сохранилось.
# c44b7a
refusal-unknown = Извини, такого я не знаю. Начни заново: `/tictactoe`.
# 3853a9
terminal-your-name = Как тебя зовут?
# 699b35
terminal-name-of = { $player }, твоё имя:
# fa4330
terminal-quit = Выйти
# ab7db5
terminal-type-cell = Введи номер свободной клетки от 1 до 9 или одну из букв выше.
# 5f5b4f
terminal-type-board-and-cell = Введи поле и клетку, от 1 до 9 по рядам, например: 5 3
# ecdaed
terminal-game-over = Игра окончена. Введи одну из букв выше.
# 20e677
terminal-confirm-hint = Введи h ещё раз для подсказки или нажми Enter, чтобы играть дальше:
# a312ea
terminal-review-keys = Enter Далее · b Назад · q Готово >
# 2091a0
terminal-solution-keys = Решение: Enter Далее · q Готово >
# 1e3cfe
terminal-no-games-yet = Завершённых игр пока нет. Начни игру: tictactoe play
# 8ea9a1
analysis =
    Ходит { $mark }.
    Возможные ходы: { $legal }
    Лучший ход: { $best }
# 30fe78
analysis-illegal = Ход { $number } ({ $typed }) невозможен. { $why }
