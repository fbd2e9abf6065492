### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = Зіграти в хрестики-нулики з AiBot або з друзями
# 09c2c0
command-score = Показати таблицю лідерів або картку гравця
# 31d121
command-daily = Розв’язати задачу дня
# 5f5722
command-games = Показати твої ігри та виклики
# 90d808
command-help = Як грати та які дані про тебе зберігаються
# 02d1ac
command-forget-me = Видалити твої імена й результати на всіх серверах
# e9896d
command-score-reset = Скинути результати всього сервера або одного гравця
# d9e1ed
command-score-export = Завантажити результати сервера як таблицю
# 1b015b
command-settings = Змінити типові налаштування, мову та щоденний допис сервера
# ccba01
command-moderate = Заблокувати ім’я гравця або приховати його з таблиці лідерів
# 19da02
command-arena = Почати або запланувати турнір на час у цьому каналі
# f2436b
command-challenge = Кинути виклик
# 02f348
option-difficulty = Наскільки добре грає AiBot
# a037eb
option-first = Хто ходить першим і грає за X
# 638d31
option-variant = Режим гри
# 5cee06
option-opponent = Кинути виклик цій людині
# 8bd073
option-anyone = Кинути виклик тому, хто прийме його першим
# 10b954
option-pace = Скільки часу дається на хід у дуелі
# 948ae1
option-against = Показати рейтинг в іграх з людьми або результати на одному рівні
# 2bf2b1
option-player = Показати картку цього гравця
# 12dd6c
option-score-variant = Враховувати лише цей режим
# b0643d
option-period = Розподілити місця за очками сезону за місяць
# 2aea25
option-reset-player = Скинути результати й обране ім’я лише цього гравця
# f8a845
option-moderate-player = Обери гравця
# 93d609
option-minutes = Тривалість у хвилинах (якщо не вказано — 20)
# 7cb2c1
option-arena-variant = Режим гри (якщо не вказано — «Зникання»)
# a33058
option-starts = Коли почати, наприклад 20:00, пт 20:00, 90m або 3d (якщо не вказано — зараз)
# 111652
option-timezone = Часовий пояс або місто цього сервера, наприклад Europe/Berlin
# b049b4
option-post-at = Час щоденного допису, наприклад 18:00
# 18470e
option-weekly = Повторювати щотижня в той самий час
# 515e6d
first-me = Я
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = Суперник
# 03c9b6
first-random = Випадково
# 23cb53
pace-live = Наживо: 2 хвилини на хід
# 72e3d3
pace-relaxed = Без поспіху: 24 години на хід
# f14981
period-all-time = За весь час
# fee52c
period-month = Цей місяць
# f9c1aa
period-last-month = Минулий місяць
# 93f105
language-name = Українська
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = Гравець 1
# 51d33f
second-player = Гравець 2
# d82a8b
forgotten-player = Колишній гравець
# edb78b
people = Люди
# 70f703
two-players = Удвох
# 73a9bf
relaxed = Без поспіху
# 7f58c3
variant-classic = Класика
# 8b4343
variant-vanishing = Зникання
# 3d2a4b
variant-ultimate = Ультимейт
# cb94ee
level-easy = Легкий
# 5b802c
level-medium = Середній
# 260a70
level-hard = Складний
# 318b84
level-unbeatable = Непереможний
# b0f2ec
level-master = Майстер
# 436988
level-top = Найвищий рівень
# 66371e
cell-1 = вгорі ліворуч
# 803cee
cell-2 = вгорі посередині
# 79078a
cell-3 = вгорі праворуч
# 9913a9
cell-4 = посередині ліворуч
# 78f902
cell-5 = у центрі
# 267a54
cell-6 = посередині праворуч
# 3c1f63
cell-7 = внизу ліворуч
# dfa469
cell-8 = внизу посередині
# 6b9c61
cell-9 = внизу праворуч
# 8b92d8
square = { $cell } ({ $number })
# 2ae93a
square-ultimate = поле { $board }, клітинка { $number }
# 3c6fd3
restart = Заново
# 4a3b5a
restart-as-loss = Заново (це поразка)
# 02cdf2
new-game = Нова гра
# 56230a
try-level = { $level }?
# 77da72
change-name = Змінити ім’я
# 98b83b
hint-button = Підказка
# 529736
show-hint = Підказати
# 3ff95a
review = Розбір
# be1c05
other-board = До полів
# a20b03
level-menu = Рівень
# 35c111
accept = Прийняти
# 7fab84
decline = Відхилити
# fdb3b7
withdraw = Відкликати
# 7b3676
resign = Здатися
# bdc6a6
claim-win = Забрати перемогу
# d79b15
rematch = Реванш
# a9e884
previous = Назад
# fdac33
next = Далі
# 2b6e7b
first = На початок
# 0f648d
last = У кінець
# 9a3c3a
next-mistake = Наступна помилка
# d2f083
play-from-here = Грати звідси
# 3215a9
undo = Хід назад
# 307618
recent = Нещодавні
# 85a88e
more = Ще
# a611c3
challenge-anyone-button = Виклик будь-кому
# bbbcf2
challenge-friend = Виклик другові
# ae6aeb
daily-puzzle = Задача дня
# 1aa95b
another-puzzle = Ще задача
# 110779
yesterdays-puzzle = Учорашня
# 33b535
lesson-button = Урок
# 68deab
back = Повернутися
# 36f372
solution = Розв’язок
# 2251f5
share = Поділитися
# 69784a
try-again = Ще раз
# 35198b
past-puzzles = Минулі задачі
# 890c3b
skip-lesson = Пропустити
# 09f695
export-first = Спершу експорт
# 7ad2c7
lock-name = Заблокувати ім’я
# db3229
unlock-name = Розблокувати ім’я
# 510d32
hide = Приховати з таблиці
# 48de38
unhide = Показати в таблиці
# 1f745e
reset-scores = Скинути результати
# 90cff5
play = Грати
# c46635
standings = Таблиця
# 88b28d
end-arena = Закрити арену
# 8707ae
end-arena-yes = Так, закрити
# 90fd62
remind-me = Нагадати
# b1191b
remind-me-not = Не нагадувати
# a0e0c4
call-off = Відмінити арену
# 7852fe
skip-this-one = Пропустити цю
# 69a878
end-series = Завершити серію
# 3cb32e
call-off-yes = Так, відмінити арену
# 2c3265
announce-here = Публікувати тут
# ec16bd
stop-announcing = Не публікувати
# f87378
names-on = Увімк. імена
# 5a5967
names-off = Вимк. імена
# 4dd8b1
games-private = Приховати ігри
# 793b62
games-public = Показувати ігри
# f01906
next-opponent = Новий суперник
# 3fce1b
leave = Вийти
# 3643aa
delete = Видалити
# a4a53d
reset = Скинути
# 5eb471
cancel = Скасувати
# 3c998a
resign-yes = Так, здатися
# 35af0b
restart-yes = Так, заново
# 5c0cf5
challenge-back = Зустрічний виклик
# b40d51
challenge-host = Викликати на дуель без поспіху
# 0002b1
past-champions = Попередні чемпіони
# 454309
earlier = Раніше
# 1a2728
alerts-turn-on = Увімк. сповіщення
# 5a1004
alerts-turn-off = Вимк. сповіщення
# 9ad679
show-board = Показати поле
# 1d1989
pings-turn-off = Вимк. пінги
# b57514
pings-turn-on = Увімк. пінги
# 77cc9c
versus = { $host } { $host_mark } — { $guest } { $guest_mark }
# 382881
round = Раунд { $number }
# 5f0f94
rule-classic = Збери три в ряд, щоб перемогти.
# 211b87
rule-vanishing = У тебе лише три знаки: четвертий прибирає найстаріший.
# 6e59d7
rule-ultimate = Виграй три поля в ряд. Твоя клітинка визначає поле суперника.
# cc9631
running-score = Рахунок: { $host } { $wins } · { $guest } { $losses } · Нічиї { $draws }
# 2f9f64
series-score = Серія: { $host } { $wins } · { $guest } { $losses } · Нічиї { $draws }
# 5ef7d3
options-ignored = Ця гра ще триває. Спершу заверши її.
# 3810bf
question-outdated = Після мого запитання були нові ходи, тож гра лишається як є.
# c5b7a6
not-scored = Ця гра не зараховується.
# 829fba
hint-taken = Взято підказку: перемога чи нічия не зараховується.
# 11d318
next-game = Наступна гра: { $level }
# 145a02
last-move = { $name } ходить: { $square }.
# 1bcfe3
turn = Твій хід, { $name } { $mark }
# fa3314
moves-left =
    { $moves ->
        [one] До нічиєї лишився { $moves } хід.
        [few] До нічиєї лишилося { $moves } ходи.
        [many] До нічиєї лишилося { $moves } ходів.
       *[other] До нічиєї лишилося { $moves } ходу.
    }
# 244ecb
pick-cell = Поле: { $board }
# 8ee6c3
pick-board = Обирай будь-яке поле
# fef3f2
won = { $winner } перемагає!
# 06894f
won-by-resignation = { $loser } здається. { $winner } перемагає!
# 18a556
won-on-time = { $loser } не встигає зробити хід. { $winner } перемагає!
# 1d0e1b
won-by-walkover = { $loser } пропускає гру. { $winner } здобуває технічну перемогу.
# dcef90
draw = Нічия.
# f7e16e
no-result = Гра скінчилася раніше, ніж обидва гравці зробили хід, тож результату немає.
# f2c917
first-win = 🏅 Перша перемога на рівні «{ $level }»!
# c987f6
first-draw = 🏅 На рівні «{ $level }» краще не зіграє ніхто!
# add8f1
season-gains = Очки сезону: { $gains }
# 67ba5f
season-no-gain = Нових очок сезону немає: зараховуються лише найкращі результати дня.
# 7c7623
season-cut-short = Без очок сезону: гра скінчилася до ходу { $moves }.
# af2129
day-ends = Новий день почнеться { $when }.
# 0adb77
more-title = Що далі?
# 848242
challenge = { $guest }, { $host } викликає тебе на дуель у хрестики-нулики!
# 3fbc01
challenge-anyone = { $host } хоче зіграти в хрестики-нулики. Є охочі?
# b7e906
host-moves-first = { $host } починає.
# a1520d
guest-moves-first = { $host } віддає перший хід.
# ad9e1b
lots-move-first = Хто почне, вирішить жереб.
# 75d31f
challenge-expires = Термін виклику: { $when }
# ce9706
challenge-declined = Виклик гравця { $host } відхилено.
# daef14
challenge-withdrawn = { $host } відкликає виклик.
# 4c6fde
challenge-expired = Термін виклику гравця { $host } минув.
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }, твій виклик прийнято!
# 1a6e48
claim-wins-nothing = Доки обидва гравці не зробили хід, «Забрати перемогу» лише завершить гру без результату.
# 0d0577
end-ping = { $name }, твою дуель із гравцем { $opponent } завершено.
# eef199
move-deadline = Термін ходу: { $when }
# 49f71f
rating-changes = Рейтинг: { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } хоче реваншу.
# 4411e1
duel-deserted = { $name }, твій суперник пішов, тож дуель завершено.
# 6cfa79
uncounted = Ця дуель не зараховується: ваш ліміт на сьогодні ({ $most }) вичерпано.
# e85273
uncounted-hidden = Ця дуель не зараховується: когось із вас приховано з таблиці лідерів.
# ef86cd
last-chance = { $name }, останній шанс зробити хід! Термін: { $when }.
# 9e42ac
turn-ping = { $name }, твій хід! Суперник: { $opponent }.
# af40e3
resign-question = { $name }, хочеш здатися?
# 7557be
restart-question = Почати заново? Цю гру буде зараховано як поразку.
# 1c921c
restart-unscored-question = Почати заново? Цю гру буде стерто.
# 23879b
pings-stopped = На цьому сервері більше не буде пінгів про твій хід, крім останнього попередження. Увімкнути їх знову можна в `/games`.
# 4999a4
games-title = Твої ігри
# b6301c
games-none = Незавершених ігор немає. Почни нову: `/tictactoe`.
# e7e418
games-anyone = Будь-хто
# 7bb050
games-your-turn = Твій хід
# b9fc85
games-their-turn = Хід суперника
# 419a9d
games-challenged = Кидає тобі виклик
# 985a6b
games-challenging = Ще не прийнято
# 846a41
games-rematch = Хоче реваншу
# 893435
games-open = Хоче зіграти: натисни, щоб прийняти
# 5b1820
games-missed = Термін виклику минув: натисни, щоб кинути зустрічний
# 3c4d8f
games-deserted-won = Суперник пішов: перемога твоя
# 81a419
games-deserted = Суперник пішов: без результату
# afb066
games-entry-over = Цю гру завершено. Список оновлено.
# 5ceb36
games-arena = Кінець { $when } · Натисни, щоб грати
# f9169b
games-arena-starts = Початок { $when }
# 79d87a
games-tap = Натисни номер, щоб грати тут.
# b87c78
games-alerts = Сповіщення — це пінг, коли хтось хоче зіграти, щонайбільше раз на день. Вони вимкнуться, якщо тебе не буде { $days } дн.
# f1c754
games-alerts-lapsed = Сповіщення вимкнулися, бо тебе не було { $days } дн.
# f2923e
games-due = термін: { $when }
# 097a53
recent-title = Твої нещодавні ігри
# af9819
recent-none = Тут у тебе ще немає завершених ігор. Почни гру: `/tictactoe`.
# 77609c
recent-open = Натисни номер, щоб відкрити розбір гри.
# 7bb833
recent-won = Перемога над гравцем { $name }
# 301694
recent-drew = Нічия з гравцем { $name }
# 24a99a
recent-lost = Поразка від гравця { $name }
# da3a57
hint-warning = З підказкою перемогу чи нічию в цій грі не буде зараховано. А поразку — буде.
# 962105
hint-declined = Граємо без підказки.
# fc9e55
hint = Найкращий хід: { $square }
# 7fb3fb
reason-wins = Він приносить перемогу.
# c2f6b1
reason-blocks = Він не дає зібрати три в ряд.
# 7a6bec
reason-forks = Він створює вилку: одразу два шляхи до перемоги.
# c74caa
reason-forces-win = Він веде до перемоги, якій уже не завадити.
# db707c
reason-stops-fork = Він запобігає вилці — двом загрозам одразу.
# 3acf5f
reason-holds-draw = Він утримує нічию.
# 65d8ab
reason-delays-loss = Проти ідеальної гри вже не встояти, але так протримаєшся найдовше.
# 55aae1
reason-takes-board = Він виграє це поле.
# e16f52
reason-blocks-board = Він не дає зібрати три в ряд на цьому полі.
# a896ef
reason-looks-best = Як на мене, він найсильніший.
# e11363
lesson = Фатальним для { $mark } став хід { $number }: { $played }. Урятував би інший хід: { $better }.
# 611010
lesson-had-a-win = Фатальним для { $mark } став хід { $number }: { $played }. Перемогу приніс би інший хід: { $better }.
# 375113
lesson-estimate = Схоже, фатальним для { $mark } став хід { $number }: { $played }. Краще: { $better }.
# f9147c
lesson-from-the-start = Жоден хід не врятував би { $mark }: за ідеальної гри такий дебют приносить суперникові перемогу.
# c4cfef
lesson-gradual = Явної помилки не видно: гра вислизала від { $mark } поступово.
# 9fe6f3
review-no-mistakes = У тебе не було помилок.
# 2761c4
review-mistakes =
    { $count ->
        [1] У тебе одна помилка — хід { $number }: { $played }.
       *[other] Твоїх помилок: { $count }. Головна — хід { $number }: { $played }.
    }
# 8fded0
with-a-hint = З підказкою
# fe6708
review-move = Хід { $number } з { $moves }
# ab667a
review-better = Краще: { $square }.
# 376b56
review-estimate = У режимі «Ультимейт» оцінки приблизні.
# 6b97f5
review-graph = Хто мав перевагу, хід за ходом: { $spans }.
# 51b900
even = рівність
# ac84c7
move-count =
    { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
        [many] { $moves } ходів
       *[other] { $moves } ходу
    }
# 8a4300
retry-title = Ти проти AiBot
# 15abc0
retry-turn = Твій хід { $mark }
# 8c6614
retry-won = Перемога твоя!
# 4b02ca
verdict-wins = Це переможний хід.
# f6fc8a
verdict-keeps-win = Добре: хід зберігає гарантовану перемогу.
# 9b5446
verdict-holds-draw = Добре: хід утримує нічию.
# 79d162
verdict-already-lost = Проти ідеальної гри шансів уже не було.
# 9c06e7
verdict-misses-win = Неточність: гарантовану перемогу втрачено.
# 0f5d78
verdict-loses = Помилка: проти ідеальної гри це поразка.
# 571c3d
verdict-looks-good = Схоже, добрий хід.
# ac83a3
verdict-looks-lost = Кращого ходу не видно, але позиція, схоже, програна.
# d37634
verdict-looks-doubtful = Схоже, сумнівний хід.
# 7d699f
verdict-looks-bad = Схоже на помилку.
# baaa7a
alt-start = Хрестики-нулики «Ультимейт». Поля й клітинки пронумеровано від 1 до 9, ряд за рядом.
# 455db8
alt-start-small = Хрестики-нулики. Клітинки пронумеровано від 1 до 9, ряд за рядом.
# 3ff375
alt-replay = Повтор гри хід за ходом. Ось як вона закінчується.
# 1102ff
alt-advised = Зірочкою позначено найкращий хід: { $square }.
# a7aec4
alt-marks = Знаки: { $marks }.
# ec6622
alt-fading = Наступними зникнуть: { $cells }.
# 7a7670
alt-winning-line = Переможна лінія: { $cells }.
# cb5e7e
alt-last-move = Останній хід: { $square }.
# f644f2
alt-playable = Відкриті для наступного ходу: { $boards }.
# 46e96e
alt-won = Поле { $board }: перемога { $mark }.
# cd524b
alt-board = Поле { $board }: { $marks }.
# f4995e
leaderboard = Таблиця лідерів
# e220a0
tally = { $wins }В { $draws }Н { $losses }П
# 2b40c6
ranked-by-wins = Місця — за виграшами (В), далі за нічиїми (Н), далі за найменшою кількістю поразок (П).
# 452fb5
ranked-by-rating = Місця — за рейтингом Ело в дуелях. Усі починають із 1000.
# e68a86
season = Сезон { $month }
# 1331df
champion = 🏆 Чемпіон минулого місяця: { $names }
# d70d13
and-more = { $names } і ще { $count }
# 154ebd
no-champions = Чемпіонів сезону тут іще не було.
# d0b16a
provisional = Рейтинг зі знаком «?» — попередній (дуелей менше ніж { $duels }) і в таблиці йде після інших.
# 13cb94
season-ends = Кінець сезону { $when }.
# d1fd90
season-was-empty = Того місяця ніхто не набрав очок.
# c8a3bd
season-rule = Щодня очки дають твій найкращий результат проти AiBot у кожному режимі та найкращі результати проти трьох людей. Нічия дає половину.
# 958361
season-points-rule = Перемога над AiBot, за рівнями: { $solved }, у режимі «Ультимейт» — { $ultimate } · Людина { $person } · Задача { $puzzle }
# 826af0
no-games-yet = Тут іще нікого немає. Зіграй у `/tictactoe` і займи перше місце!
# 5ae28f
no-duels-yet = Дуелей ще не було. Кинь комусь виклик: `/tictactoe opponent`.
# bad61c
card-results = Результати
# e00487
card-honours = Відзнаки
# 8d8a9b
card-puzzles-title = Задачі
# d27c7c
card-empty = Завершених ігор ще немає.
# d6ef92
card-rank = Місце { $rank } · { $tally }
# 434b7c
card-rating = Рейтинг ({ $variant }): { $rating }
# 35c5b9
card-rating-history =
    { $duels ->
        [one] Рейтинг ({ $variant }) за { $duels } останню дуель:
        [few] Рейтинг ({ $variant }) за останні { $duels } дуелі:
        [many] Рейтинг ({ $variant }) за останні { $duels } дуелей:
       *[other] Рейтинг ({ $variant }) за останні { $duels } дуелі:
    }
# f3ebc9
card-no-rating = Рейтинг: дуелей ще не було
# 7ca331
card-streak = Серія перемог: { $streak } · Рекорд: { $best }
# 498eee
card-against = { $opponent }: { $tally }
# fb8534
card-beaten = 🏅 Пройдені рівні ({ $variant }): { $levels }
# 27b465
card-head-to-head = Особисті зустрічі ({ $name }): { $tally }
# 28358d
card-season = Очки сезону за цей місяць: { $points }
# 0cd148
card-titles = 🏆 Виграно сезонів: { $titles }
# 654755
card-arena-titles = 🏆 Виграно арен: { $titles }
# ff5ba9
card-puzzles = Розв’язано задач дня: { $count }
# 5041ff
card-best-streak = Рекорд: { $days }
# 2cc67e
card-best-run = Найкраща серія в тренуванні: { $count }
# d19c4d
card-hidden = Немає в таблиці лідерів цього сервера.
# af87ba
puzzle-task =
    { $moves ->
        [one] X починає і виграє за { $moves } хід
        [few] X починає і виграє за { $moves } ходи
        [many] X починає і виграє за { $moves } ходів
       *[other] X починає і виграє за { $moves } ходу
    }
# 9b5ffa
puzzle-ages = Від найстаріших: X на { $x }; O на { $o }
# 82fcc5
puzzle-tries = Лишилося спроб: { $left } з { $tries }
# 24c361
puzzle-right = Правильно! AiBot відповідає: { $square }.
# 021bdd
puzzle-solved = Розв’язано!
# 591e4c
puzzle-streak = Серія задач дня: { $days }
# 02d37b
puzzle-out-of-tries = Спроби скінчилися.
# ce8cd1
streak-rested = Серія триває: один день із семи можна пропустити.
# ecb490
puzzle-ends = Кінець { $when }
# c31ef5
puzzle-today-waits = На тебе чекає сьогоднішня задача.
# 48b3d6
puzzle-next = Наступна задача { $when }
# c718dd
puzzle-ended = Час тієї задачі минув. Ось сьогоднішня.
# 921b9c
miss-is-slow = Хід «{ $played }» не підходить: AiBot зможе протриматися.
# 9d1915
miss-lets-win = Хід «{ $played }» не підходить: AiBot зможе перемогти.
# 3b2b4e
miss-repeated = Хід «{ $played }» не підходить. Це повтор, тож спроба не витрачається.
# ad3905
miss-draws = Хід «{ $played }» не підходить: буде нічия.
# 51364f
miss-answer = AiBot відповів би: { $square }.
# 1ad396
miss-answer-withheld = Його відповідь розкрила б розв’язок.
# 6b36ef
solution-move = Розв’язок: крок { $number } з { $moves }
# be7857
share-solved = { $name } розв’язує задачу з { $number }-ї спроби з { $tries }!
# 53ff13
share-failed = Сьогодні задача виявилася сильнішою за гравця { $name }.
# fd3c90
share-solvers = Тут уже розв’язали: { $count } · { $names }
# d07198
share-no-solvers = Тут її ще ніхто не розв’язав.
# d46c4b
practice-title = Тренування
# 95fec0
practice-grade = Складність { $grade } з { $grades }
# 3ebc25
practice-run = Поспіль без помилок: { $run } (рекорд: { $best })
# 1c10e8
grade-up = ⬆️ Складність зросла до { $grade }!
# 616f0e
grade-down = ⬇️ Складність знижено до { $grade }.
# c7126b
past-note = Це задачі для тренування, без очок і серії.
# 303f7d
lesson-title = Урок · { $variant } · { $number } з { $steps }
# 438267
lesson-offer = Уперше в режимі «{ $variant }»? Хвилинний урок покаже, як грати.
# 986adf
lesson-choice = Який урок?
# 8eb857
lesson-wrong = Хід «{ $played }» не підходить.
# 8d863c
lesson-right = Правильно!
# 279784
lesson-learned = 🎓 Урок пройдено. Молодець!
# 93cb6a
lesson-skipped = Урок пропущено. Його поверне кнопка «Урок» під будь-якою завершеною задачею.
# 9c06ae
teach-win = Збери три в ряд.
# 422232
why-win = Знайди два X на одній лінії з вільною третьою клітинкою.
# c88d73
teach-block = O має два знаки на одній лінії: перекрий її.
# 0d2420
why-block = O добудує лінію й переможе.
# 2227b5
teach-fork = Створи вилку: один хід із загрозою на двох лініях.
# 0ce552
why-fork = Так буде щонайбільше одна загроза, а одну O відіб’є.
# 1735fe
teach-stop-fork = Два знаки O можуть створити вилку: займи клітинку, де перетинаються їхні лінії.
# 055b32
why-stop-fork = Тоді O зможе загрожувати на двох лініях одразу.
# a9d73a
teach-fade = У тебе лишаються тільки три знаки: ходи будь-куди та стеж за блідим X.
# 06bcea
why-fade = Твій найстаріший знак зник.
# fe08a1
teach-own-mark = Переможи, зібравши лінію без блідого X.
# e075e8
why-own-mark = Блідий X зникає з твоїм ходом, тож до лінії він не ввійде.
# 7ba149
teach-old-block = Обидва бліді знаки ось-ось зникнуть: збери два знаки на лінії, що проходить через блідий O.
# d22300
why-old-block = Твій блідий X теж зникне, тож будуй лінію через свій найновіший знак і клітинку блідого O.
# 657902
teach-send = Твоя клітинка визначає наступне поле для AiBot: відправ його на праве верхнє.
# fb7642
why-send = Лише права верхня клітинка відправляє AiBot на праве верхнє поле.
# 7954c4
teach-board = Три в ряд виграють мале поле: виграй це.
# b47864
why-board = Знайди на жовтому полі два свої знаки на одній лінії.
# e239ef
teach-free = Тебе відправили на вже вигране поле, тож обери будь-яке поле, а потім клітинку.
# 5f5119
why-free = Вигране чи заповнене поле завжди дає вільний вибір.
# c9d41a
teach-safe = Відправ AiBot на поле, яке він не зможе виграти.
# 2a077a
why-safe = На полі, куди веде ця клітинка, O має два знаки на одній лінії.
# 567b01
teach-trap = Три поля в ряд — перемога, тож тобі потрібне праве верхнє: відправ AiBot туди, звідки будь-яка відповідь дасть тобі зіграти на ньому.
# 3900d4
why-trap = Звідти AiBot зможе відправити тебе деінде. Знайди поле, вільні клітинки якого ведуть на праве верхнє або дають вільний вибір.
# c9cd55
name-label = Твоє ім’я (макс. символів: { $most })
# fdeff0
name-placeholder = Залиш порожнім, щоб узяти своє ім’я з Discord
# df5005
name-saved = Ім’я збережено. Воно з’явиться у твоїх іграх із наступного ходу.
# dbbb18
name-unreadable = Не вдалося прочитати форму, тож ім’я не змінилося. Спробуй ще раз.
# 1c882b
name-too-long = Ім’я задовге. Максимум символів: { $most }.
# 1a4b92
name-control = В імені є розрив рядка або керівний символ. Будь ласка, прибери його.
# d717ee
name-invisible = Такого імені не буде видно. Додай хоча б одну літеру, цифру чи символ.
# 65ab23
name-piled-up = В імені забагато діакритичних знаків на одній літері. Будь ласка, прибери зайві.
# 679293
help-vanishing = Збери три в ряд, щоб перемогти. Четвертий знак прибирає твій найстаріший, який перед тим блідне. Після 50 ходів — нічия.
# 8fb15a
help-ultimate = Дев’ять малих полів. Клітинка, куди ти ходиш, відправляє суперника на відповідне поле; якщо його вже виграно чи заповнено, можна обрати будь-яке. Виграй три поля в ряд.
# 3ce265
help-ultimate-boards = Три знаки в ряд виграють мале поле. На малюнку жовте поле — місце наступного ходу, а темна клітинка — останній хід.
# 1edfc1
help-play = Обери рівень у меню під полем: найпростіший — «Легкий». Кнопка «Ще» веде до режимів «Зникання» та «Ультимейт» (`/tictactoe variant`). «Підказка» покаже найкращий хід, а «Розбір» — переломний момент гри.
# 6a9367
help-commands =
    `/tictactoe` — гра з AiBot. Додай `opponent`, щоб зіграти з другом.
    `/daily` — задача дня.
    `/games` — твої незавершені й нещодавні ігри.
    `/score` — таблиця лідерів, сезон або картка гравця.
    `/forget-me` — видалення твоїх даних.
# bfcdc3
help-duels =
    `/tictactoe opponent` кидає виклик одній людині, а `anyone` — тому, хто прийме першим.
    На хід є 2 хвилини, а з `pace` — 24 години.
    Якщо суперник запізнюється, кнопка «Забрати перемогу» спершу його попередить.
    Щоб грати на одному пристрої, обери «Удвох» під полем.
# 987c78
help-managers =
    `/settings` задає типові налаштування, мову та щоденний допис сервера.
    `/moderate` блокує ім’я або приховує гравця.
    `/arena` запускає турнір на час, зараз або пізніше.
    `/score-export` завантажує результати.
    `/score-reset` скидає їх.
# 3f9e1e
help-stored = Я зберігаю твій Discord ID та імена, ігри, результати, серію розв’язаних задач і те, де відбувалися ігри. Твоїх повідомлень я ніколи не читаю. `/forget-me` видаляє твої дані.
# 303d86
topic-commands = Команди
# b6931d
topic-rules = Правила
# 4994dc
topic-duels = Дуелі
# f33af4
topic-managers = Адмінам
# bcffb0
topic-privacy = Приватність
# 964d78
privacy-policy = Політика приватності
# 201a05
contact = Контакт: { $contact }
# 7ab2c3
forget-question = Видалити твої імена, результати й ігри на всіх серверах? У незавершених дуелях вважатиметься, що ти здаєшся, а суперники збережуть свої результати. Це не можна скасувати.
# 86dca1
forget-done = Готово. Твій ID та імена видалено.
# b1e0dc
forget-done-but-restricted = Готово. Лишився тільки твій ID — там, де адмін заблокував твоє ім’я або приховав тебе з таблиці лідерів.
# c0785e
reset-question = Скинути всі результати, рейтинги, титули й призові місця арен на цьому сервері? Це не можна скасувати.
# 4ede02
reset-player-question = Скинути результати, рейтинги, титули, очки арен і обране ім’я гравця { $name } на цьому сервері? Це не можна скасувати.
# 6a2d5b
reset-done = Готово. Результати скинуто.
# bba3af
cancelled = Скасовано. Нічого не змінилося.
# 7c0476
settings-title = Налаштування сервера
# 77c188
settings-usage = За останні 7 днів (і 7 перед ними): гравців { $players } ({ $players_before }) · ігор { $games } ({ $games_before }) · задач { $puzzles } ({ $puzzles_before })
# 3cd841
settings-zone = Часовий пояс: { $zone }, там зараз { $time }
# f1e1bf
settings-no-zone = Часовий пояс: не задано. Задай його через `/settings timezone`.
# 6c8fd8
settings-post-ready = Щоденний допис: вимкнено (налаштовано на { $time })
# 23cf1c
settings-post-skipped = ⚠️ Мені довелося пропустити допис у каналі { $channel }. Спробую надіслати наступний.
# fc7033
settings-post-off = Щоденний допис: вимкнено
# a40b78
settings-post-on = Щоденний допис: у каналі { $channel } о { $time }
# e0cd1b
settings-posts-stopped = ⚠️ Мої дописи в каналі { $channel } більше не виходять.
# 1d6a43
announce-stopped = Щоденний допис вимкнено. Увімкнути його знову можна в `/settings`.
# 8fe1a8
settings-note = Натисни, щоб змінити, — збережеться одразу. Власний рівень гравця та параметри команди мають пріоритет.
# 57363f
settings-option = { $subject }: { $value }
# 08d827
settings-level = Типовий рівень
# 963016
settings-usual-level = за режимом
# 7c2065
settings-variant = Типовий режим
# e72819
settings-language = Мова
# 6e76fa
settings-own-language = у кожного своя
# 111185
settings-shared = Спільні повідомлення: { $language }
# d7deff
settings-names-on = Обрані імена: увімкнено
# f8a16d
settings-names-off = Обрані імена: вимкнено
# 8e2ae9
settings-games-public = Ігри з AiBot: публічні
# c88386
settings-games-private = Ігри з AiBot: приватні
# 606ff5
moderate-title = Обрані імена й обмеження
# 421c4f
moderate-none = Тут ні в кого немає обраного імені чи обмежень.
# 1f1d07
moderate-chosen = Обране ім’я: { $name }
# 927990
moderate-no-chosen = Обраного імені немає.
# 686195
moderate-free = Обмежень немає.
# 18685f
is-locked = 🔒 Ім’я заблоковано
# b5725a
is-hidden = 🙈 Приховано з таблиці лідерів
# 749322
export-done = Ось результати цього сервера. Гравців: { $rows }
# 1cd42a
export-workbook = У файлі .xlsx — усе, що видаляє скидання. У файлі .csv — основна таблиця.
# d6f229
export-no-workbook = Я не можу надіслати повну книгу Excel, тож скидання видалить більше, ніж є в цьому файлі. Власник бота може отримати її командою `tictactoe export --workbook`.
# 3b96af
export-cut = Повна таблиця перевищує ліміт Discord на розмір файлу, тож тут лише її початок (рядків: { $rows }). Власник бота може отримати її всю командою `tictactoe export`.
# 2b340d
export-no-files = Я не можу надсилати сюди файли. Дай мені дозвіл «Прикріплювати файли» або спробуй в іншому каналі.
# 3f14b3
champion-role = Роль чемпіона
# 20186d
no-role = Без ролі
# 3d6366
role-off = Роль чемпіона: вимкнено
# 104fee
role-on = Роль чемпіона: { $role }
# 0617fd
role-note = Чемпіони минулого місяця отримують цю роль, доки їх не змінять наступні. Обери роль без власних дозволів.
# 3d99a3
role-failed = ⚠️ Не вдалося передати роль. Пробуватиму щодня.
# cfe426
role-you-lack-permission = Для цього потрібен дозвіл «Керувати ролями».
# e516d4
role-above-you = Ця роль не нижча за твою найвищу. Обери нижчу.
# ddd531
role-has-permissions = Ця роль має дозволи, яких немає в @everyone. Прибери їх або обери іншу.
# 7e3b21
role-not-givable = Цю роль ніхто не може видавати. Обери іншу.
# 61cc57
role-gone = Цю роль видалено. Обери іншу.
# 334b96
role-i-lack-permission = Мені потрібен дозвіл «Керувати ролями». Дай його моїй ролі: «Налаштування сервера», «Ролі».
# c27179
role-above-me = Ця роль вища за мою. Перетягни мою роль вище за неї: «Налаштування сервера», «Ролі».
# 6f18be
role-refused = Мені потрібен дозвіл «Керувати ролями», а моя роль має бути вищою за всі видані мною ролі.
# 6a887d
role-unreachable = Discord не відповів. Спробуй ще раз за мить.
# da330a
post-solvers = Учора розв’язали
# a0ffd2
post-try = З { $number }-ї спроби: { $names }
# 619a68
post-leaders = Сезон { $month }, за очками
# 1335f3
post-no-leaders = Очок ще немає
# 03ce1c
refusal-cannot-post = Я не можу тут писати.
# 48f55c
obstacle-not-a-member = Спершу адмін має додати мене на сервер.
# 1f13e1
obstacle-cannot-view = Мені потрібно бути учасником сервера з дозволом «Переглядати канал». У приватній гілці згадай мене, щоб впустити.
# bcdbea
obstacle-cannot-send = Мені потрібен дозвіл «Надсилати повідомлення».
# 2bec86
obstacle-cannot-send-in-threads = Мені потрібен дозвіл «Надсилати повідомлення в гілках».
# 329ceb
obstacle-channel-gone = Канал видалено.
# 1ed2ea
obstacle-thread-closed = Гілку заблоковано або заархівовано.
# 0d3e3d
obstacle-refused = Discord відхилив мій допис. Спробуй інший канал.
# f002e5
weekday-1 = понеділок, пн, пон, пнд, понеділка, щопонеділка
# f452a1
weekday-2 = вівторок, вт, вів, вівт, вівторка, щовівторка
# 65d883
weekday-3 = середа, ср, середу, сер, середи, щосереди
# 77aeed
weekday-4 = четвер, чт, чет, четв, четверга, щочетверга
# e2ec20
weekday-5 = п’ятниця, пт, птн, п’ятницю, п'ятниця, п'ятницю, пʼятниця, пʼятницю, пятниця, пятницю, щоп’ятниці, щоп'ятниці, щопʼятниці
# 5b499e
weekday-6 = субота, сб, суботу, суб, суботи, щосуботи
# 9f70a7
weekday-7 = неділя, нд, неділю, нед, неділі, щонеділі
# 1a0ddb
arena = Арена
# 83568a
arena-ends = Кінець { $when }. Приєднуйся й виходь коли завгодно!
# b968cb
arena-over = Арену закрито.
# 32bec4
arena-end-question = Закрити арену зараз для всіх?
# 2e44d3
arena-running = У цьому каналі вже триває ця арена. Закрий її, щоб почати нову.
# d9091e
arena-weekly = Щотижня
# 076330
arena-starts =
    Початок { $when }: { $time }
    Тривалість: { $minutes } хв
# 7c0558
arena-called-off = Відмінено: { $time }
# 87fb90
arena-clash = На цей час тут уже заплановано цю арену. Відміни її або обери інший час.
# f4467c
arena-call-off-question = Відмінити цю арену для всіх?
# 49f04a
arena-call-off-weekly-question = Пропустити лише цей тиждень чи завершити щотижневу серію?
# f50fef
arena-reminder-on = Надішлю тобі пінг, коли почнеться арена: { $when }.
# b8a334
arena-series-ended = Щотижневу серію завершено.
# 5fe13c
arena-reminder-weekly = Надішлю тобі пінг, коли почнеться арена ({ $when }), і далі щотижня, доки не пропустиш три поспіль.
# b37806
arena-no-podium = Я не можу тут писати, тож наприкінці натисни «Таблиця», щоб дізнатися, хто переміг.
# 93605e
arena-reminder-off = Гаразд, пінгу не буде.
# 1d1654
arena-begun = 🔔 Арена почалася! { $names }
# 9c7037
arena-well-played = Чудова гра, { $names }!
# 540bb8
arena-next-week = Наступна арена: { $time }
# bbefc1
arena-no-games-yet = Завершених ігор ще немає. Натисни «Таблиця», щоб оновити.
# cc232f
arena-no-games = Завершених ігор немає.
# 58871f
arena-unfinished = Деякі ігри ще тривають, тож місця можуть змінитися. Підсумки — щонайпізніше { $when }.
# a8804f
arena-place = { $name }: місце { $place } з { $players }
# beaa76
arena-time-left =
    { $minutes ->
        [one] Лишилася { $minutes } хвилина
        [few] Лишилося { $minutes } хвилини
        [many] Лишилося { $minutes } хвилин
       *[other] Лишилося { $minutes } хвилини
    }
# a07042
arena-too-late = Без очок арени: підсумки вже підбито.
# 0954e6
arena-come-back = Гра минула без тебе? Натисни «Грати», коли повернешся.
# 551ca5
arena-score = { $points ->
        [one] { $points } очко
        [few] { $points } очки
        [many] { $points } очок
       *[other] { $points } очка
    } · { $wins }В
# 238e37
arena-rule = Перемога — 2 очки, нічия — 1. З кожним суперником { $most ->
        [one] зараховується лише перша { $most } гра
        [few] зараховуються лише перші { $most } гри
        [many] зараховуються лише перші { $most } ігор
       *[other] зараховуються лише перші { $most } гри
    }.
# b14d98
arena-tie-break = Якщо очок порівну, вище той, у кого більше перемог, далі — хто набрав очки раніше.
# 82cbc6
arena-waiting =
    Кінець очікування суперника: { $when }.
    Якщо він знайдеться, отримаєш пінг. Якщо ні, знову натисни «Грати».
# 4880a4
arena-same-opponent = Вільний лише твій попередній суперник. Натисни «Грати», щоб зустрітися знову.
# e19e57
arena-left = Ти більше не в черзі.
# 71e614
arena-not-waiting = Тебе вже не було в черзі. Якщо маєш гру, знайдеш її в `/games`.
# f2195e
arena-paired = { $name }, твоя гра на арені готова!
# f34a43
arena-no-show = Досі чекаєш на перший хід? «Новий суперник» дасть тобі технічну перемогу { $when }.
# 63d1bb
arena-uncounted = Без очок арени: ваш ліміт ігор між собою ({ $most }) вичерпано.
# a61cf7
arena-gains = Очки арени: { $gains }
# a59fdb
busy = У мене зараз багато справ. Спробуй ще раз за мить.
# 071307
one-moment = Хвилинку: у мене багато справ на цьому сервері. Спробуй ще раз за мить.
# fbc01f
cut-short = Вибач, видалення перервалося, тож дещо могло лишитися. Запусти його ще раз.
# 88ca82
fault = Вибач, у мене щось пішло не так. Твою гру збережено, тож спробуй ще раз.
# 153fd2
answer-follows = ⏳ Хвилинку. Якщо відповіді не буде, спробуй ще раз.
# 63d3d2
thread-closed = Цю гілку заблоковано або заархівовано, тож я не можу показати це тут. Нічого не втрачено: відкрий гілку знову, щоб продовжити.
# 60c86c
hidden-post = Discord показав це лише тобі — можливо, через повільний режим. Спробуй пізніше або попроси адміна додати мене на сервер.
# 25dadc
hidden-board = Discord показав це поле лише тобі — можливо, через повільний режим. Згодом надішли його знову з `/games` або попроси адміна додати мене на сервер.
# a4f335
hidden-warning = Discord показав попередження лише тобі — можливо, через повільний режим, — тож воно не зараховується. Згодом знову натисни «Забрати перемогу» або попроси адміна додати мене на сервер.
# 69e9b8
illegal-game-over = Гру завершено.
# c09353
illegal-taken = Ця клітинка зайнята.
# 5c326b
illegal-closed-board = Це поле вже виграно або заповнено.
# d86c7a
illegal-off-board = Ходи мають номери від 0 до { $last }.
# 2d3671
illegal-wrong-board = Цей хід треба зробити на іншому полі: { $board }.
# a48eb6
refusal-game-gone = Цієї гри вже немає. Почни нову: `/tictactoe`.
# 6d78da
refusal-not-your-game = Це чужа гра. Почни свою!
# 92a150
refusal-not-your-duel = Це дуель двох інших гравців. Почни свою гру!
# 3191cb
refusal-not-your-turn = Ще не твій хід.
# 9ff888
refusal-own-turn = Зараз твій хід, тож забрати перемогу не вийде.
# a0ac7f
refusal-too-early =
    { $seconds ->
        [one] Зарано: суперник має ще { $seconds } секунду.
        [few] Зарано: суперник має ще { $seconds } секунди.
        [many] Зарано: суперник має ще { $seconds } секунд.
       *[other] Зарано: суперник має ще { $seconds } секунди.
    }
# 1d682f
refusal-too-early-minutes =
    { $minutes ->
        [one] Зарано: суперник має ще { $minutes } хвилину.
        [few] Зарано: суперник має ще { $minutes } хвилини.
        [many] Зарано: суперник має ще { $minutes } хвилин.
       *[other] Зарано: суперник має ще { $minutes } хвилини.
    }
# 01d3fb
refusal-too-early-hours =
    { $hours ->
        [one] Зарано: суперник має ще { $hours } годину.
        [few] Зарано: суперник має ще { $hours } години.
        [many] Зарано: суперник має ще { $hours } годин.
       *[other] Зарано: суперник має ще { $hours } години.
    }
# 1abc43
refusal-claim-elsewhere = Забери перемогу в каналі { $channel }: там суперник побачить попередження. `/games` перенесе поле туди.
# 427a0e
refusal-still-warning = Зарано: попередження ще надсилається. Якщо воно не з’явиться, спробуй ще раз за мить.
# 6c620b
refusal-not-your-question = Це запитання не до тебе.
# ea8561
left-out-first = Параметр `first` не враховано: це вже вирішено.
# acae6a
left-out-pace = Параметр `pace` не враховано: він для дуелей, з `opponent` або `anyone`.
# 49c264
refusal-period-with-filter = Сезон — це одна таблиця для всіх ігор і гравців. Вкажи `period` без інших параметрів.
# 13cf4e
refusal-opponent-not-here = Цієї людини немає на сервері, тож кинути їй виклик тут не вийде.
# 766d7e
refusal-no-hint = Підказки є лише в незавершених іграх з AiBot.
# 408086
refusal-no-review = Розбір буде доступний після завершення гри.
# 0366e8
refusal-not-yours-to-share = Поділитися грою можуть лише її учасники.
# b9d676
refusal-already-shared = Цим уже поділилися. Якщо повідомлення не з’явилося, спробуй за дві хвилини.
# 5755a0
refusal-not-your-challenge = Це лише для учасників виклику. Кинь свій: `/tictactoe`.
# 8ed2fd
refusal-own-challenge = Це твій власний виклик. Прийняти його має хтось інший.
# f1519a
refusal-challenge-closed = Тебе випередили. Кинь свій виклик: `/tictactoe`.
# 9e531f
refusal-already-duelling = У вас тут уже триває дуель. `/tictactoe opponent` поверне її поле.
# c55fd5
refusal-challenged-self = Не можна кинути виклик собі. Щоб грати за обидві сторони, обери «Удвох» під полем.
# def88f
refusal-challenged-bot = Інші боти грати не можуть. Обери людину або прибери `opponent`, щоб зіграти зі мною.
# f42cb5
refusal-opponent-and-anyone = Вкажи щось одне: `opponent` або `anyone`.
# 65a277
left-out-difficulty = Параметр `difficulty` не враховано: він для ігор з AiBot.
# 928b1f
refusal-bot-first-in-duel = AiBot не грає в дуелях. Для `first` обери «Я», «Суперник» або «Випадково».
# 953f05
refusal-nobody-here = Цей чат бачимо лише ми з тобою. Почни дуель на сервері або в групі.
# b3418f
refusal-hidden-board = Тут Discord показав би поле лише тобі. Попроси адміна додати мене на сервер або грай в особистих повідомленнях.
# 87a1ae
refusal-opponent-cannot-see = Ця людина не бачить цього каналу. Кинь виклик у каналі, який їй доступний.
# 37dc2f
refusal-not-a-manager = Це працює лише на сервері й потребує дозволу «Керувати сервером».
# 3311d3
refusal-name-locked = Адмін цього сервера заблокував твоє ім’я, тож змінити його тут не можна.
# 6e779c
refusal-names-off = Обрані імена на цьому сервері вимкнено.
# b52fd3
refusal-arena-gone = Цієї арени вже немає.
# 45f290
refusal-hidden-from-arena = Адмін приховав тебе з таблиці лідерів цього сервера, тож арени тут тобі недоступні.
# b3a91e
refusal-not-your-arena = Це може зробити лише той, хто створив арену або має дозвіл «Керувати сервером».
# fcfd86
refusal-bad-start = Не розумію, коли почати. Вкажи час, наприклад `20:00`, `fri 20:00` чи `2027-01-08 20:00`, або затримку, наприклад `90m` чи `3d`.
# fb1f99
refusal-ambiguous-start = Це час доби чи затримка? Введи { $time } або { $wait }.
# b12e30
refusal-no-zone = Цей сервер ще не має часового поясу. Адмін може задати його через `/settings timezone`.
# afbbb1
refusal-unknown-zone = Не можу визначити цей часовий пояс. Найбільш схожі: { $names }. Вкажи велике місто у своєму поясі.
# 1ef464
refusal-bad-time = Не розумію цей час. Напиши його так: `18:00`.
# 94ab1e
refusal-start-range = Початок має бути в майбутньому, але не пізніше ніж через { $days ->
        [one] { $days } день
        [few] { $days } дні
        [many] { $days } днів
       *[other] { $days } дня
    }.
# 7f122c
refusal-too-many-arenas = Запланованих арен у каналі може бути не більше ніж { $most }. Їхній список — у `/games`.
# 322c5d
refusal-forgotten = Твої дані щойно видалено, тож це не збереглося.
# c44b7a
refusal-unknown = Вибач, такого я не знаю. Почни спочатку: `/tictactoe`.
# 3853a9
terminal-your-name = Як тебе звати?
# 699b35
terminal-name-of = Ім’я ({ $player }):
# fa4330
terminal-quit = Вийти
# ab7db5
terminal-type-cell = Введи номер вільної клітинки від 1 до 9 або одну з літер вище.
# 5f5b4f
terminal-type-board-and-cell = Введи номери поля й клітинки, від 1 до 9 ряд за рядом, наприклад: 5 3
# ecdaed
terminal-game-over = Гру завершено. Введи одну з літер вище.
# 20e677
terminal-confirm-hint = Введи h ще раз для підказки або натисни Enter, щоб грати далі:
# a312ea
terminal-review-keys = Enter Далі · b Назад · q Готово >
# 2091a0
terminal-solution-keys = Розв’язок: Enter Далі · q Готово >
# 1e3cfe
terminal-no-games-yet = Завершених ігор ще немає. Почни гру командою: tictactoe play
# 8ea9a1
analysis =
    Ходить { $mark }.
    Можливі ходи: { $legal }
    Найкращий хід: { $best }
# 30fe78
analysis-illegal = Хід { $number } ({ $typed }) неможливий. { $why }
