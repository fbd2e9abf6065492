### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = Играй на морски шах срещу AiBot или приятел
# 09c2c0
command-score = Виж класацията или картата на играч
# 31d121
command-daily = Реши задачата на деня
# 5f5722
command-games = Виж игрите и предизвикателствата си
# 90d808
command-help = Как се играе и какви данни се пазят за теб
# 02d1ac
command-forget-me = Изтрий имената и резултатите си във всички сървъри
# e9896d
command-score-reset = Нулирай резултатите на сървъра или на един играч
# d9e1ed
command-score-export = Изтегли резултатите на сървъра като таблица
# 1b015b
command-settings = Промени стандартните настройки, езика и дневната публикация на сървъра
# ccba01
command-moderate = Заключи името на играч или го скрий от класацията
# 19da02
command-arena = Започни или насрочи турнир за време в този канал
# f2436b
command-challenge = Предизвикай
# 02f348
option-difficulty = Колко добре играе AiBot
# a037eb
option-first = Кой започва и играе с X
# 638d31
option-variant = Режим на игра
# 5cee06
option-opponent = Предизвикай този човек
# 8bd073
option-anyone = Предизвикай първия, който приеме
# 10b954
option-pace = Колко време има за ход в дуела
# 948ae1
option-against = Виж рейтингите срещу хора или резултатите на едно ниво
# 2bf2b1
option-player = Виж картата на този играч
# 12dd6c
option-score-variant = Брой само този режим
# b0643d
option-period = Подреди по сезонните точки за даден месец
# 2aea25
option-reset-player = Нулирай резултатите и избраното име само на този играч
# f8a845
option-moderate-player = Избери играч
# 93d609
option-minutes = Колко минути продължава (20, ако не посочиш)
# 7cb2c1
option-arena-variant = Режим на игра („Изчезващ“, ако не посочиш)
# a33058
option-starts = Кога започва, напр. 20:00, пт 20:00, 90m или 3d (веднага, ако не посочиш)
# 111652
option-timezone = Часова зона или град на сървъра, напр. Europe/Sofia
# b049b4
option-post-at = Час на дневната публикация, напр. 18:00
# 18470e
option-weekly = Повтаряй всяка седмица по същото време
# 515e6d
first-me = Аз
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = Противникът
# 03c9b6
first-random = Случайно
# 23cb53
pace-live = На живо: 2 минути на ход
# 72e3d3
pace-relaxed = Спокойно: 24 часа на ход
# f14981
period-all-time = Общо
# fee52c
period-month = Този месец
# f9c1aa
period-last-month = Миналия месец
# 93f105
language-name = Български
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = Играч 1
# 51d33f
second-player = Играч 2
# d82a8b
forgotten-player = Бивш играч
# edb78b
people = Хора
# 70f703
two-players = Двама играчи
# 73a9bf
relaxed = Спокойно
# 7f58c3
variant-classic = Класически
# 8b4343
variant-vanishing = Изчезващ
# 3d2a4b
variant-ultimate = Ултимейт
# cb94ee
level-easy = Лесно
# 5b802c
level-medium = Средно
# 260a70
level-hard = Трудно
# 318b84
level-unbeatable = Непобедимо
# b0f2ec
level-master = Майстор
# 436988
level-top = Най-високо ниво
# 66371e
cell-1 = горе вляво
# 803cee
cell-2 = горе в средата
# 79078a
cell-3 = горе вдясно
# 9913a9
cell-4 = в средата вляво
# 78f902
cell-5 = в центъра
# 267a54
cell-6 = в средата вдясно
# 3c1f63
cell-7 = долу вляво
# dfa469
cell-8 = долу в средата
# 6b9c61
cell-9 = долу вдясно
# 8b92d8
square = { $cell } ({ $number })
# 2ae93a
square-ultimate = дъска { $board }, поле { $number }
# 3c6fd3
restart = Отначало
# 4a3b5a
restart-as-loss = Отначало (брои се за загуба)
# 02cdf2
new-game = Нова игра
# 56230a
try-level = На { $level }
# 77da72
change-name = Смени името
# 98b83b
hint-button = Подсказка
# 529736
show-hint = Подскажи ми
# 3ff95a
review = Анализ
# be1c05
other-board = Към дъските
# a20b03
level-menu = Ниво
# 35c111
accept = Приеми
# 7fab84
decline = Откажи
# fdb3b7
withdraw = Оттегли
# 7b3676
resign = Предай се
# bdc6a6
claim-win = Вземи победата
# d79b15
rematch = Реванш
# a9e884
previous = Назад
# fdac33
next = Напред
# 2b6e7b
first = Начало
# 0f648d
last = Край
# 9a3c3a
next-mistake = Следваща грешка
# d2f083
play-from-here = Играй оттук
# 3215a9
undo = Върни хода
# 307618
recent = Скорошни
# 85a88e
more = Още
# a611c3
challenge-anyone-button = Предизвикай някого
# bbbcf2
challenge-friend = Предизвикай приятел
# ae6aeb
daily-puzzle = Задача на деня
# 1aa95b
another-puzzle = Друга задача
# 110779
yesterdays-puzzle = Вчерашната
# 33b535
lesson-button = Урок
# 68deab
back = Обратно
# 36f372
solution = Решение
# 2251f5
share = Сподели
# 69784a
try-again = Нов опит
# 35198b
past-puzzles = Минали задачи
# 890c3b
skip-lesson = Пропусни
# 09f695
export-first = Първо изтегли
# 7ad2c7
lock-name = Заключи името
# db3229
unlock-name = Отключи името
# 510d32
hide = Скрий от класацията
# 48de38
unhide = Покажи в класацията
# 1f745e
reset-scores = Нулирай резултатите
# 90cff5
play = Играй
# c46635
standings = Класиране
# 88b28d
end-arena = Спри арената
# 8707ae
end-arena-yes = Да, спри я
# 90fd62
remind-me = Напомни ми
# b1191b
remind-me-not = Не ми напомняй
# a0e0c4
call-off = Отмени
# 7852fe
skip-this-one = Пропусни тази
# 69a878
end-series = Спри серията
# 3cb32e
call-off-yes = Да, отмени я
# 2c3265
announce-here = Публикувай тук
# ec16bd
stop-announcing = Спри публикациите
# f87378
names-on = Вкл. имената
# 5a5967
names-off = Изкл. имената
# 4dd8b1
games-private = Скрий игрите
# 793b62
games-public = Покажи игрите
# f01906
next-opponent = Нов противник
# 3fce1b
leave = Напусни
# 3643aa
delete = Изтрий
# a4a53d
reset = Нулирай
# 5eb471
cancel = Отказ
# 3c998a
resign-yes = Да, предавам се
# 35af0b
restart-yes = Да, отначало
# 5c0cf5
challenge-back = Предизвикай и ти
# b40d51
challenge-host = Предизвикай на спокоен дуел
# 0002b1
past-champions = Предишни шампиони
# 454309
earlier = По-рано
# 1a2728
alerts-turn-on = Вкл. сигнали
# 5a1004
alerts-turn-off = Изкл. сигнали
# 9ad679
show-board = Покажи дъската
# 1d1989
pings-turn-off = Изкл. известия
# b57514
pings-turn-on = Вкл. известия
# 77cc9c
versus = { $host } { $host_mark } срещу { $guest } { $guest_mark }
# 382881
round = Рунд { $number }
# 5f0f94
rule-classic = Три в редица печелят.
# 211b87
rule-vanishing = Имаш само три знака: четвъртият маха най-стария.
# 6e59d7
rule-ultimate = Спечели три дъски в редица. Твоето поле определя дъската на противника.
# cc9631
running-score = Резултат: { $host } { $wins } · { $guest } { $losses } · Равни { $draws }
# 2f9f64
series-score = Серия: { $host } { $wins } · { $guest } { $losses } · Равни { $draws }
# 5ef7d3
options-ignored = Тази игра още тече. Първо я завърши.
# 3810bf
question-outdated = След въпроса ми имаше нови ходове, затова оставих играта както е.
# c5b7a6
not-scored = Тази игра не се брои.
# 829fba
hint-taken = Използвана е подсказка: победа или равенство не се брои.
# 11d318
next-game = Следваща игра: { $level }
# 145a02
last-move = { $name } изигра: { $square }.
# 1bcfe3
turn = Твой ред е, { $name } { $mark }
# fa3314
moves-left =
    { $moves ->
        [one] Остава { $moves } ход до равенство.
       *[other] Остават { $moves } хода до равенство.
    }
# 244ecb
pick-cell = Дъска: { $board }
# 8ee6c3
pick-board = Свободен избор на дъска
# fef3f2
won = { $winner } печели!
# 06894f
won-by-resignation = { $loser } се предаде. { $winner } печели!
# 18a556
won-on-time = Времето на { $loser } изтече. { $winner } печели!
# 1d0e1b
won-by-walkover = { $loser } не игра. { $winner } печели служебно.
# dcef90
draw = Равенство.
# f7e16e
no-result = Играта приключи, преди и двамата да направят ход, затова няма резултат.
# f2c917
first-win = 🏅 Първа победа на ниво „{ $level }“!
# c987f6
first-draw = 🏅 Никой не постига повече на ниво „{ $level }“!
# add8f1
season-gains = Сезонни точки: { $gains }
# 67ba5f
season-no-gain = Без нови сезонни точки: броят се само най-добрите резултати за деня.
# 7c7623
season-cut-short = Без сезонни точки: играта приключи преди ход { $moves }.
# af2129
day-ends = Новият ден започва { $when }.
# 0adb77
more-title = А сега накъде?
# 848242
challenge = { $guest }, { $host } те предизвиква на морски шах!
# 3fbc01
challenge-anyone = { $host } иска да играе на морски шах. Кой е навит?
# b7e906
host-moves-first = { $host } започва.
# a1520d
guest-moves-first = { $host } отстъпва първия ход.
# ad9e1b
lots-move-first = Жребий решава кой започва.
# 75d31f
challenge-expires = Срок: { $when }
# ce9706
challenge-declined = Предизвикателството от { $host } е отказано.
# daef14
challenge-withdrawn = { $host } оттегли предизвикателството.
# 4c6fde
challenge-expired = Предизвикателството от { $host } изтече.
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }, предизвикателството ти е прието!
# 1a6e48
claim-wins-nothing = Докато и двамата не направите ход, „Вземи победата“ само прекратява играта без резултат.
# 0d0577
end-ping = { $name }, дуелът ти срещу { $opponent } приключи.
# eef199
move-deadline = Срок за хода: { $when }
# 49f71f
rating-changes = Рейтинг: { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } иска реванш.
# 4411e1
duel-deserted = { $name }, противникът ти напусна, затова дуелът приключи.
# 6cfa79
uncounted = Този дуел не се брои: достигнахте лимита си за днес ({ $most }).
# e85273
uncounted-hidden = Този дуел не се брои: един от вас не е в класацията тук.
# ef86cd
last-chance = { $name }, последен шанс за ход! Срок: { $when }.
# 9e42ac
turn-ping = { $name }, твой ред е в играта срещу { $opponent }.
# af40e3
resign-question = { $name }, искаш ли да се предадеш?
# 7557be
restart-question = Започваш отначало? Тази игра ще се брои за загуба.
# 1c921c
restart-unscored-question = Започваш отначало? Тази игра ще бъде изтрита.
# 23879b
pings-stopped = В този сървър вече няма да получаваш известия, че е твой ред, освен последно предупреждение. Можеш да ги включиш пак от `/games`.
# 4999a4
games-title = Твоите игри
# b6301c
games-none = Нямаш текущи игри. Започни нова с `/tictactoe`.
# e7e418
games-anyone = Който и да е
# 7bb050
games-your-turn = Твой ред е
# b9fc85
games-their-turn = Противникът е на ход
# 419a9d
games-challenged = Предизвиква те
# 985a6b
games-challenging = Още не е прието
# 846a41
games-rematch = Иска реванш
# 893435
games-open = Иска да играе: натисни, за да приемеш
# 5b1820
games-missed = Предизвикателството изтече: натисни, за да отправиш свое
# 3c4d8f
games-deserted-won = Противникът напусна: печелиш
# 81a419
games-deserted = Противникът напусна: без резултат
# afb066
games-entry-over = Тази игра приключи. Списъкът вече е обновен.
# 5ceb36
games-arena = Край: { $when } · Натисни, за да играеш
# f9169b
games-arena-starts = Начало: { $when }
# 79d87a
games-tap = Натисни номер, за да играеш тук.
# b87c78
games-alerts = Сигналите те известяват, когато някой иска да играе, най-много веднъж на ден. Спират, ако те няма { $days } дни.
# f1c754
games-alerts-lapsed = Сигналите ти спряха, защото те нямаше { $days } дни.
# f2923e
games-due = срок: { $when }
# 097a53
recent-title = Скорошните ти игри
# af9819
recent-none = Още нямаш завършени игри тук. Започни с `/tictactoe`.
# 77609c
recent-open = Натисни номер за анализ на играта.
# 7bb833
recent-won = Победа срещу { $name }
# 301694
recent-drew = Равенство с { $name }
# 24a99a
recent-lost = Загуба от { $name }
# da3a57
hint-warning = С подсказка победа или равенство в тази игра няма да се брои. Загубата обаче ще се брои.
# 962105
hint-declined = Продължаваш без подсказка.
# fc9e55
hint = Най-добър ход: { $square }
# 7fb3fb
reason-wins = Печели играта.
# c2f6b1
reason-blocks = Блокира три в редица.
# 7a6bec
reason-forks = Прави вилица: два пътя към победата наведнъж.
# c74caa
reason-forces-win = Води до победа, която не може да се спре.
# db707c
reason-stops-fork = Спира вилица: две заплахи наведнъж.
# 3acf5f
reason-holds-draw = Удържа равенството.
# 65d8ab
reason-delays-loss = Срещу безгрешна игра вече губиш, но така ще издържиш най-дълго.
# 55aae1
reason-takes-board = Печели тази дъска.
# e16f52
reason-blocks-board = Блокира три в редица на тази дъска.
# a896ef
reason-looks-best = Изглежда най-силен, доколкото мога да преценя.
# e11363
lesson = { $mark } загуби на ход { $number }: { $played }. Спасителният ход беше { $better }.
# 611010
lesson-had-a-win = { $mark } загуби на ход { $number }: { $played }. Печелившият ход беше { $better }.
# 375113
lesson-estimate = { $mark } вероятно загуби на ход { $number }: { $played }. По-добре: { $better }.
# f9147c
lesson-from-the-start = Нито един ход не можеше да спаси { $mark }: с това начало противникът печели при безгрешна игра.
# c4cfef
lesson-gradual = Няма една решаваща грешка: { $mark } изпусна играта постепенно.
# 9fe6f3
review-no-mistakes = Не допусна грешки.
# 2761c4
review-mistakes =
    { $count ->
        [1] Допусна една грешка, на ход { $number }: { $played }.
       *[other] Твоите грешки: { $count }. Най-важен беше ход { $number }: { $played }.
    }
# 8fded0
with-a-hint = С подсказка
# fe6708
review-move = Ход { $number } от { $moves }
# ab667a
review-better = По-добре: { $square }.
# 376b56
review-estimate = В режим „Ултимейт“ оценките са приблизителни.
# 6b97f5
review-graph = Кой имаше предимство, ход по ход: { $spans }.
# 51b900
even = равно
# ac84c7
move-count =
    { $moves ->
        [one] { $moves } ход
       *[other] { $moves } хода
    }
# 8a4300
retry-title = Ти срещу AiBot
# 15abc0
retry-turn = Твой ред е { $mark }
# 8c6614
retry-won = Ти печелиш!
# 4b02ca
verdict-wins = Този ход печели играта.
# f6fc8a
verdict-keeps-win = Добре: запазва сигурната победа.
# 9b5446
verdict-holds-draw = Добре: удържа равенството.
# 79d162
verdict-already-lost = Срещу безгрешен противник играта вече беше загубена.
# 9c06e7
verdict-misses-win = Неточност: изпуска сигурна победа.
# 0f5d78
verdict-loses = Грешка: губи срещу безгрешна игра.
# 571c3d
verdict-looks-good = Изглежда добре.
# ac83a3
verdict-looks-lost = Не се вижда по-добър ход, но позицията изглежда загубена.
# d37634
verdict-looks-doubtful = Изглежда съмнително.
# 7d699f
verdict-looks-bad = Прилича на грешка.
# baaa7a
alt-start = Морски шах „Ултимейт“. Дъските и полетата са номерирани от 1 до 9, ред по ред.
# 455db8
alt-start-small = Морски шах. Полетата са номерирани от 1 до 9, ред по ред.
# 3ff375
alt-replay = Повторение на играта, ход по ход. Ето как завършва.
# 1102ff
alt-advised = Звезда отбелязва най-добрия ход: { $square }.
# a7aec4
alt-marks = Знаци: { $marks }.
# ec6622
alt-fading = Първи ще изчезнат: { $cells }.
# 7a7670
alt-winning-line = Печеливша редица: { $cells }.
# cb5e7e
alt-last-move = Последен ход: { $square }.
# f644f2
alt-playable = Отворени за следващия ход: { $boards }.
# 46e96e
alt-won = Дъска { $board }: спечелена от { $mark }.
# cd524b
alt-board = Дъска { $board }: { $marks }.
# f4995e
leaderboard = Класация
# e220a0
tally = { $wins } поб. { $draws } рав. { $losses } заг.
# 2b40c6
ranked-by-wins = Подредба по победи, после по равенства, после по най-малко загуби.
# 452fb5
ranked-by-rating = Подредба по Ело рейтинг от дуелите. Всички започват с 1000.
# e68a86
season = Сезон { $month }
# 1331df
champion = 🏆 Шампион за миналия месец: { $names }
# d70d13
and-more = { $names } и още { $count }
# 154ebd
no-champions = Тук още няма шампион на сезон.
# d0b16a
provisional = Рейтингът с „?“ е предварителен (под { $duels } дуела) и се нарежда след останалите.
# 13cb94
season-ends = Сезонът приключва { $when }.
# d1fd90
season-was-empty = През онзи месец никой не спечели точки.
# c8a3bd
season-rule = Всеки ден точки носят най-добрият ти резултат срещу AiBot във всеки режим и най-добрите ти срещу трима души. Равенството носи половината.
# 958361
season-points-rule = Победа срещу AiBot, по нива: { $solved }, а в „Ултимейт“ { $ultimate } · Човек { $person } · Задача { $puzzle }
# 826af0
no-games-yet = Тук още няма никого. Играй с `/tictactoe` и оглави класацията!
# 5ae28f
no-duels-yet = Още няма дуели. Предизвикай някого с `/tictactoe opponent`.
# bad61c
card-results = Резултати
# e00487
card-honours = Отличия
# 8d8a9b
card-puzzles-title = Задачи
# d27c7c
card-empty = Още няма завършени игри.
# d6ef92
card-rank = Място { $rank } · { $tally }
# 434b7c
card-rating = Рейтинг ({ $variant }): { $rating }
# 35c5b9
card-rating-history = Рейтинг ({ $variant }) в последните { $duels } дуела:
# f3ebc9
card-no-rating = Рейтинг: още няма дуели
# 7ca331
card-streak = Поредни победи: { $streak } · Рекорд: { $best }
# 498eee
card-against = Срещу „{ $opponent }“: { $tally }
# fb8534
card-beaten = 🏅 Преминати нива ({ $variant }): { $levels }
# 27b465
card-head-to-head = Преки срещи с { $name }: { $tally }
# 28358d
card-season = Сезонни точки този месец: { $points }
# 0cd148
card-titles = 🏆 Титли от сезони: { $titles }
# 654755
card-arena-titles = 🏆 Титли от арени: { $titles }
# ff5ba9
card-puzzles = Решени задачи на деня: { $count }
# 5041ff
card-best-streak = Рекорд: { $days }
# 2cc67e
card-best-run = Най-добра серия в тренировка: { $count }
# d19c4d
card-hidden = Не е в класацията на този сървър.
# af87ba
puzzle-task =
    { $moves ->
        [one] X започва и печели в { $moves } ход
       *[other] X започва и печели в { $moves } хода
    }
# 9b5ffa
puzzle-ages = От най-стария: X на { $x }; O на { $o }
# 82fcc5
puzzle-tries = Оставащи опити: { $left } от { $tries }
# 24c361
puzzle-right = Вярно! AiBot отговори: { $square }.
# 021bdd
puzzle-solved = Решена!
# 591e4c
puzzle-streak = Серия от задачи на деня: { $days }
# 02d37b
puzzle-out-of-tries = Нямаш повече опити.
# ce8cd1
streak-rested = Серията ти продължава: можеш да пропуснеш един ден от седем.
# ecb490
puzzle-ends = Край: { $when }
# c31ef5
puzzle-today-waits = Днешната задача те очаква.
# 48b3d6
puzzle-next = Следваща задача { $when }
# c718dd
puzzle-ended = Тази задача приключи. Ето днешната.
# 921b9c
miss-is-slow = Ходът „{ $played }“ не става: AiBot ще може да устои.
# 9d1915
miss-lets-win = Ходът „{ $played }“ не става: AiBot ще може да спечели.
# 3b2b4e
miss-repeated = Ходът „{ $played }“ не става, но вече го пробва, така че не губиш опит.
# ad3905
miss-draws = Ходът „{ $played }“ не става: води до равенство.
# 51364f
miss-answer = AiBot би отговорил: { $square }.
# 1ad396
miss-answer-withheld = Отговорът му би издал решението.
# 6b36ef
solution-move = Решение: стъпка { $number } от { $moves }
# be7857
share-solved = { $name } реши задачата на опит { $number } от { $tries }!
# 53ff13
share-failed = Днес задачата надви { $name }.
# fd3c90
share-solvers = Решили задачата тук: { $count } · { $names }
# d07198
share-no-solvers = Тук още никой не я е решил.
# d46c4b
practice-title = Тренировка
# 95fec0
practice-grade = Трудност { $grade } от { $grades }
# 3ebc25
practice-run = Поредни без грешка: { $run } (рекорд: { $best })
# 1c10e8
grade-up = ⬆️ Качваш се на трудност { $grade }!
# 616f0e
grade-down = ⬇️ Слизаш на трудност { $grade }.
# c7126b
past-note = Тези са за тренировка, без точки и без серия.
# 303f7d
lesson-title = Урок · { $variant } · { $number } от { $steps }
# 438267
lesson-offer = Не познаваш режима „{ $variant }“? Едноминутен урок ще ти покаже как се играе.
# 986adf
lesson-choice = Кой урок?
# 8eb857
lesson-wrong = Ходът „{ $played }“ не става.
# 8d863c
lesson-right = Вярно!
# 279784
lesson-learned = 🎓 Това беше урокът. Браво!
# 93cb6a
lesson-skipped = Пропуснат. Можеш да го върнеш с „Урок“ под всяка завършена задача.
# 9c06ae
teach-win = Направи три в редица.
# 422232
why-win = Потърси два знака X в редица със свободно трето поле.
# c88d73
teach-block = O има два в редица: блокирай го.
# 0d2420
why-block = O ще завърши редицата си и ще спечели.
# 2227b5
teach-fork = Направи вилица: един ход със заплаха в две редици.
# 0ce552
why-fork = Това е най-много една заплаха, а една O може да блокира.
# 1735fe
teach-stop-fork = Двата знака на O могат да направят вилица: заеми поле, в което редиците им се пресичат.
# 055b32
why-stop-fork = Тогава O ще може да заплаши в две редици наведнъж.
# a9d73a
teach-fade = Имаш само три знака: играй където и да е и гледай избледнелия X.
# 06bcea
why-fade = Най-старият ти знак изчезна.
# fe08a1
teach-own-mark = Спечели с редица, за която не ти трябва избледнелият X.
# e075e8
why-own-mark = Избледнелият X изчезва с хода ти, затова не може да е част от редицата.
# 7ba149
teach-old-block = И двата избледнели знака скоро ще изчезнат: направи два в редица през избледнелия O.
# d22300
why-old-block = Избледнелият ти X също изчезва, затова използвай най-новия си знак и полето на избледнелия O.
# 657902
teach-send = Твоето поле определя следващата дъска на AiBot: прати го на тази горе вдясно.
# fb7642
why-send = Само полето горе вдясно праща AiBot на дъската горе вдясно.
# 7954c4
teach-board = Три в редица печелят малка дъска: спечели тази.
# b47864
why-board = Потърси двата си знака в редица на жълтата дъска.
# e239ef
teach-free = Противникът те прати на спечелена дъска, затова избери която и да е дъска, а после поле.
# 5f5119
why-free = Спечелена или пълна дъска винаги дава свободен избор.
# c9d41a
teach-safe = Прати AiBot на дъска, която не може да спечели.
# 2a077a
why-safe = O има два в редица на дъската, към която води това поле.
# 567b01
teach-trap = Три дъски в редица печелят, затова ти трябва тази горе вдясно: прати AiBot там, където всеки негов отговор ти позволява да играеш на нея.
# 3900d4
why-trap = Оттам AiBot може да те прати другаде. Намери дъска, чиито свободни полета водят към тази горе вдясно или към свободен избор.
# c9cd55
name-label = Твоето име (до { $most } знака)
# fdeff0
name-placeholder = Остави празно, за да ползваш името си в Discord
# df5005
name-saved = Името е запазено. Ще се вижда в игрите ти от следващия ход.
# dbbb18
name-unreadable = Не успях да прочета формуляра, затова името ти остава същото. Опитай пак.
# 1c882b
name-too-long = Името е твърде дълго. Използвай до { $most } знака.
# 1a4b92
name-control = В името има нов ред или контролен знак. Моля, махни го.
# d717ee
name-invisible = Това име ще е невидимо. Използвай поне една буква, цифра или символ.
# 65ab23
name-piled-up = В името има твърде много ударения върху една буква. Моля, намали ги.
# 679293
help-vanishing = Три в редица печелят. Четвъртият ти знак маха най-стария, който първо избледнява. След 50 хода е равенство.
# 8fb15a
help-ultimate = Девет малки дъски. Полето, на което играеш, праща противника на съответната дъска; ако тя е спечелена или пълна, той избира която и да е. Спечели три дъски в редица.
# 3ce265
help-ultimate-boards = Три знака в редица печелят малка дъска. На картинката жълтата дъска е за следващия ход, а тъмното поле е последният ход.
# 1edfc1
help-play = Избери ниво от менюто под дъската – от „Лесно“ нагоре. „Още“ води към режимите „Изчезващ“ и „Ултимейт“ (`/tictactoe variant`). „Подсказка“ показва най-добрия ход, а „Анализ“ – къде се е обърнала играта.
# 6a9367
help-commands =
    `/tictactoe` започва игра с AiBot. Добави `opponent`, за да играеш с приятел.
    `/daily` е задачата на деня.
    `/games` намира незавършените и скорошните ти игри.
    `/score` показва класацията, сезона или картата на играч.
    `/forget-me` изтрива данните ти.
# bfcdc3
help-duels =
    `/tictactoe opponent` предизвиква един човек, а `anyone` – първия, който приеме.
    За всеки ход има 2 минути или 24 часа с `pace`.
    Ако противникът закъснее, „Вземи победата“ първо го предупреждава.
    За игра на едно устройство избери „Двама играчи“ под дъската.
# 987c78
help-managers =
    `/settings` задава стандартните настройки, езика и дневната публикация на сървъра.
    `/moderate` заключва име или скрива играч.
    `/arena` започва турнир за време, сега или по-късно.
    `/score-export` изтегля резултатите.
    `/score-reset` ги нулира.
# 3f9e1e
help-stored = Пазя твоето Discord ID и имената ти, игрите, резултатите и серията ти от решени задачи, както и къде са играни игрите ти. Никога не чета съобщенията ти. `/forget-me` изтрива данните ти.
# 303d86
topic-commands = Команди
# b6931d
topic-rules = Правила
# 4994dc
topic-duels = Дуели
# f33af4
topic-managers = За админи
# bcffb0
topic-privacy = Поверителност
# 964d78
privacy-policy = Политика за поверителност
# 201a05
contact = За връзка: { $contact }
# 7ab2c3
forget-question = Да изтрия ли имената, резултатите и игрите ти във всички сървъри? В текущите дуели ще се счита, че се предаваш, а противниците запазват резултатите си. Това е необратимо.
# 86dca1
forget-done = Готово. Твоето ID и имената ти са изтрити.
# b1e0dc
forget-done-but-restricted = Готово. Пазя само твоето ID там, където админ е заключил името ти или те е скрил от класацията.
# c0785e
reset-question = Да нулирам ли всички резултати, рейтинги, титли и призови места от арени в този сървър? Това е необратимо.
# 4ede02
reset-player-question = Да нулирам ли резултатите, рейтингите, титлите, точките от арени и избраното име на { $name } в този сървър? Това е необратимо.
# 6a2d5b
reset-done = Готово. Резултатите са нулирани.
# bba3af
cancelled = Отменено. Нищо не е променено.
# 7c0476
settings-title = Настройки на сървъра
# 77c188
settings-usage = Последните 7 дни (и предишните 7): играчи { $players } ({ $players_before }) · игри { $games } ({ $games_before }) · задачи { $puzzles } ({ $puzzles_before })
# 3cd841
settings-zone = Часова зона: { $zone }, където сега е { $time }
# f1e1bf
settings-no-zone = Часова зона: не е зададена. Задай я с `/settings timezone`.
# 6c8fd8
settings-post-ready = Дневна публикация: изкл. (зададена за { $time })
# 23cf1c
settings-post-skipped = ⚠️ Наложи се да пропусна публикация в { $channel }. Ще опитам със следващата.
# fc7033
settings-post-off = Дневна публикация: изкл.
# a40b78
settings-post-on = Дневна публикация: в канала { $channel } в { $time }
# e0cd1b
settings-posts-stopped = ⚠️ Публикациите ми в { $channel } спряха.
# 1d6a43
announce-stopped = Дневната публикация е спряна. Можеш да я включиш пак от `/settings`.
# 8fe1a8
settings-note = Натисни, за да промениш – запазва се веднага. Собственото ниво на играча и опциите на командата са с предимство.
# 57363f
settings-option = { $subject }: { $value }
# 08d827
settings-level = Стандартно ниво
# 963016
settings-usual-level = според режима
# 7c2065
settings-variant = Стандартен режим
# e72819
settings-language = Език
# 6e76fa
settings-own-language = според играча
# 111185
settings-shared = Общи съобщения: { $language }
# d7deff
settings-names-on = Избрани имена: вкл.
# f8a16d
settings-names-off = Избрани имена: изкл.
# 8e2ae9
settings-games-public = Игри с AiBot: публични
# c88386
settings-games-private = Игри с AiBot: лични
# 606ff5
moderate-title = Избрани имена и ограничения
# 421c4f
moderate-none = Тук никой няма избрано име или ограничение.
# 1f1d07
moderate-chosen = Избрано име: { $name }
# 927990
moderate-no-chosen = Няма избрано име.
# 686195
moderate-free = Няма ограничения.
# 18685f
is-locked = 🔒 Заключено име
# b5725a
is-hidden = 🙈 Извън класацията
# 749322
export-done = Ето резултатите на сървъра. Играчи: { $rows }
# 1cd42a
export-workbook = Файлът .xlsx съдържа всичко, което се изтрива при нулиране. Файлът .csv съдържа основната таблица.
# d6f229
export-no-workbook = Не мога да пратя пълната работна книга, затова нулирането ще изтрие повече, отколкото има в този файл. Който хоства бота, може да я изтегли с `tictactoe export --workbook`.
# 3b96af
export-cut = Цялата таблица надхвърля лимита на Discord за файлове, затова ето само началото ѝ (редове: { $rows }). Който хоства бота, може да я изтегли цялата с `tictactoe export`.
# 2b340d
export-no-files = Не мога да пращам файлове тук. Дай ми правото „Прикачване на файлове“ или опитай в друг канал.
# 3f14b3
champion-role = Шампионска роля
# 20186d
no-role = Без роля
# 3d6366
role-off = Шампионска роля: изкл.
# 104fee
role-on = Шампионска роля: { $role }
# 0617fd
role-note = Шампионите от миналия месец носят тази роля, докато не ги сменят следващите. Избери роля без собствени права.
# 3d99a3
role-failed = ⚠️ Не успях да предам ролята. Ще опитвам всеки ден.
# cfe426
role-you-lack-permission = Това изисква правото „Управление на роли“.
# e516d4
role-above-you = Тази роля не е под най-високата ти. Избери по-ниска.
# ddd531
role-has-permissions = Тази роля има права, които @everyone няма. Махни ги или избери друга.
# 7e3b21
role-not-givable = Никой не може да дава тази роля. Избери друга.
# 61cc57
role-gone = Тази роля е изтрита. Избери друга.
# 334b96
role-i-lack-permission = Трябва ми правото „Управление на роли“. Дай го на ролята ми от „Настройки на сървъра“, „Роли“.
# c27179
role-above-me = Тази роля е над моята. Премести моята над нея от „Настройки на сървъра“, „Роли“.
# 6f18be
role-refused = Трябва ми правото „Управление на роли“, а ролята ми трябва да е над всяка роля, която съм давал.
# 6a887d
role-unreachable = Discord не отговори. Опитай пак след малко.
# da330a
post-solvers = Решили вчерашната задача
# a0ffd2
post-try = Опит { $number }: { $names }
# 619a68
post-leaders = Сезон { $month }, по точки
# 1335f3
post-no-leaders = Още няма точки
# 03ce1c
refusal-cannot-post = Не мога да публикувам тук.
# 48f55c
obstacle-not-a-member = Първо админ трябва да ме добави в сървъра.
# 1f13e1
obstacle-cannot-view = Трябва да съм член на сървъра и да имам правото „Преглед на канала“. В лична нишка ме спомени, за да вляза.
# bcdbea
obstacle-cannot-send = Трябва ми правото „Изпращане на съобщения“.
# 2bec86
obstacle-cannot-send-in-threads = Трябва ми правото „Изпращане на съобщения в нишки“.
# 329ceb
obstacle-channel-gone = Каналът е изтрит.
# 1ed2ea
obstacle-thread-closed = Нишката е заключена или архивирана.
# 0d3e3d
obstacle-refused = Discord отхвърли публикацията ми. Опитай в друг канал.
# f002e5
weekday-1 = понеделник, пон, пн, ponedelnik
# f452a1
weekday-2 = вторник, вто, вт, vtornik
# 65d883
weekday-3 = сряда, сря, ср, sryada, srqda
# 77aeed
weekday-4 = четвъртък, четв, чет, чт, chetvartak
# e2ec20
weekday-5 = петък, пет, пт, petak
# 5b499e
weekday-6 = събота, съб, сб, sabota
# 9f70a7
weekday-7 = неделя, нед, нд, nedelya, nedelq
# 1a0ddb
arena = Арена
# 83568a
arena-ends = Край: { $when }. Влизай и излизай, когато искаш!
# b968cb
arena-over = Арената приключи.
# 32bec4
arena-end-question = Да спра ли арената сега за всички?
# 2e44d3
arena-running = В канала вече тече тази арена. Спри я, за да започнеш нова.
# d9091e
arena-weekly = Всяка седмица
# 076330
arena-starts =
    Започва { $when }: { $time }
    Продължителност: { $minutes } мин
# 7c0558
arena-called-off = Отменена: { $time }
# 87fb90
arena-clash = По това време тук вече е насрочена тази арена. Отмени я или избери друг час.
# f4467c
arena-call-off-question = Да отменя ли тази арена за всички?
# 49f04a
arena-call-off-weekly-question = Да пропусна ли само тази седмица, или да спра седмичната серия?
# f50fef
arena-reminder-on = Ще те известя, когато арената започне { $when }.
# b8a334
arena-series-ended = Седмичната серия приключи.
# 5fe13c
arena-reminder-weekly = Ще те известя, когато арената започне { $when }, и после всяка седмица, докато не пропуснеш три поред.
# b37806
arena-no-podium = Не мога да публикувам тук, затова накрая натисни „Класиране“, за да видиш кой е спечелил.
# 93605e
arena-reminder-off = Добре, няма да те известявам.
# 1d1654
arena-begun = 🔔 Арената започна! { $names }
# 9c7037
arena-well-played = Браво, { $names }!
# 540bb8
arena-next-week = Следваща арена: { $time }
# bbefc1
arena-no-games-yet = Още няма завършени игри. Натисни „Класиране“, за да обновиш.
# cc232f
arena-no-games = Няма завършени игри.
# 58871f
arena-unfinished = Някои игри още текат, така че може да има промени. Класирането става окончателно най-късно { $when }.
# a8804f
arena-place = { $name }: място { $place } от { $players }
# beaa76
arena-time-left =
    { $minutes ->
        [one] Остава { $minutes } минута
       *[other] Остават { $minutes } минути
    }
# a07042
arena-too-late = Без точки от арената: класирането вече беше окончателно.
# 0954e6
arena-come-back = Пропусна играта си? Натисни „Играй“, когато се върнеш.
# 551ca5
arena-score = { $points } т. · { $wins } поб.
# 238e37
arena-rule = Победата носи 2 точки, а равенството – 1. Броят се само първите ти { $most } игри срещу всеки противник.
# b14d98
arena-tie-break = При равни точки води този с повече победи, а после – който пръв е събрал точките.
# 82cbc6
arena-waiting =
    Край на чакането за противник: { $when }.
    Ако дотогава дойде някой, ще получиш известие. Ако не, натисни пак „Играй“.
# 4880a4
arena-same-opponent = Свободен е само последният ти противник. Натисни „Играй“, за да се срещнете пак.
# e19e57
arena-left = Вече не чакаш противник.
# 71e614
arena-not-waiting = Чакането ти вече е приключило. Ако имаш игра, ще я намериш с `/games`.
# f2195e
arena-paired = { $name }, играта ти на арената е готова!
# f34a43
arena-no-show = Още чакаш първия ход? „Нов противник“ ти дава служебна победа { $when }.
# 63d1bb
arena-uncounted = Без точки от арената: достигнахте лимита от игри помежду си ({ $most }).
# a61cf7
arena-gains = Точки от арената: { $gains }
# a59fdb
busy = В момента имам много работа. Опитай пак след малко.
# 071307
one-moment = Един момент: имам много работа за този сървър. Опитай пак след малко.
# fbc01f
cut-short = Извинявай, изтриването прекъсна и част от данните може още да не са изтрити. Пусни го отново.
# 88ca82
fault = Извинявай, нещо при мен се обърка. Играта ти е запазена, така че опитай пак.
# 153fd2
answer-follows = ⏳ Един момент. Ако не получиш отговор, опитай пак.
# 63d3d2
thread-closed = Нишката е заключена или архивирана и не мога да покажа това тук. Нищо не е загубено: отвори я отново, за да продължиш.
# 60c86c
hidden-post = Discord показа това само на теб, може би заради бавния режим. Опитай пак след малко или помоли админ да ме добави в сървъра.
# 25dadc
hidden-board = Discord показа дъската само на теб, може би заради бавния режим. След малко я публикувай пак от `/games` или помоли админ да ме добави в сървъра.
# a4f335
hidden-warning = Discord показа предупреждението само на теб, може би заради бавния режим, затова то не се брои. След малко натисни пак „Вземи победата“ или помоли админ да ме добави в сървъра.
# 69e9b8
illegal-game-over = Играта приключи.
# c09353
illegal-taken = Това поле е заето.
# 5c326b
illegal-closed-board = Тази дъска вече е спечелена или пълна.
# d86c7a
illegal-off-board = Ходовете са номерирани от 0 до { $last }.
# 2d3671
illegal-wrong-board = Този ход трябва да е на друга дъска: { $board }.
# a48eb6
refusal-game-gone = Тази игра вече я няма. Започни нова с `/tictactoe`.
# 6d78da
refusal-not-your-game = Това е чужда игра. Започни своя!
# 92a150
refusal-not-your-duel = Този дуел е между други двама. Започни своя игра!
# 3191cb
refusal-not-your-turn = Още не е твой ред.
# 9ff888
refusal-own-turn = Твой ред е, така че не можеш да вземеш победата.
# a0ac7f
refusal-too-early =
    { $seconds ->
        [one] Рано е: противникът има още { $seconds } секунда.
       *[other] Рано е: противникът има още { $seconds } секунди.
    }
# 1d682f
refusal-too-early-minutes =
    { $minutes ->
        [one] Рано е: противникът има още { $minutes } минута.
       *[other] Рано е: противникът има още { $minutes } минути.
    }
# 01d3fb
refusal-too-early-hours =
    { $hours ->
        [one] Рано е: противникът има още { $hours } час.
       *[other] Рано е: противникът има още { $hours } часа.
    }
# 1abc43
refusal-claim-elsewhere = Вземи победата в { $channel }, където противникът ще види предупреждението. `/games` премества дъската там.
# 427a0e
refusal-still-warning = Рано е: предупреждението се изпраща. Ако не се появи, опитай пак след малко.
# 6c620b
refusal-not-your-question = Този въпрос е за някой друг.
# ea8561
left-out-first = Пропуснах `first`: това вече е решено.
# acae6a
left-out-pace = Пропуснах `pace`: опцията е за дуели, с `opponent` или `anyone`.
# 49c264
refusal-period-with-filter = Сезонът е една класация за всички игри и играчи. Използвай `period` без други опции.
# 13cf4e
refusal-opponent-not-here = Този човек не е в сървъра и не можеш да го предизвикаш тук.
# 766d7e
refusal-no-hint = Подсказките са само за текущи игри срещу AiBot.
# 408086
refusal-no-review = Ще можеш да анализираш играта, когато приключи.
# 0366e8
refusal-not-yours-to-share = Само участниците в играта могат да я споделят.
# b9d676
refusal-already-shared = Това вече е споделено. Ако не се е появило, опитай пак след две минути.
# 5755a0
refusal-not-your-challenge = Това е само за участниците в предизвикателството. Отправи свое с `/tictactoe`.
# 8ed2fd
refusal-own-challenge = Това предизвикателство е твое. Трябва да го приеме някой друг.
# f1519a
refusal-challenge-closed = Някой те изпревари. Отправи свое предизвикателство с `/tictactoe`.
# 9e531f
refusal-already-duelling = Двамата вече имате дуел тук. `/tictactoe opponent` връща дъската му.
# c55fd5
refusal-challenged-self = Не можеш да предизвикаш себе си. За да играеш и за двете страни, избери „Двама играчи“ под дъската.
# def88f
refusal-challenged-bot = Други ботове не могат да играят. Избери човек или махни `opponent`, за да играеш с мен.
# f42cb5
refusal-opponent-and-anyone = Използвай `opponent` или `anyone`, но не и двете.
# 65a277
left-out-difficulty = Пропуснах `difficulty`: опцията е за игри срещу AiBot.
# 928b1f
refusal-bot-first-in-duel = AiBot не играе в дуели. За `first` избери „Аз“, „Противникът“ или „Случайно“.
# 953f05
refusal-nobody-here = Само ние с теб виждаме този чат. Започни дуел в сървър или група.
# b3418f
refusal-hidden-board = Тук Discord би показал дъската само на теб. Помоли админ да ме добави в сървъра или играй в личните съобщения.
# 87a1ae
refusal-opponent-cannot-see = Този човек не вижда канала. Предизвикай го в канал, който вижда.
# 37dc2f
refusal-not-a-manager = Това работи само в сървър и изисква правото „Управление на сървъра“.
# 3311d3
refusal-name-locked = Админ на сървъра е заключил името ти и не можеш да си избереш друго тук.
# 6e779c
refusal-names-off = Избраните имена са изключени в този сървър.
# b52fd3
refusal-arena-gone = Тази арена вече я няма.
# 45f290
refusal-hidden-from-arena = Админ те е скрил от класацията на сървъра, затова не можеш да участваш в арените му.
# b3a91e
refusal-not-your-arena = Ако арената не е твоя, ти трябва правото „Управление на сървъра“.
# fcfd86
refusal-bad-start = Не разбирам това начало. Посочи час, напр. `20:00`, `fri 20:00` или `2027-01-08 20:00`, или изчакване, напр. `90m` или `3d`.
# fb1f99
refusal-ambiguous-start = Час от деня ли имаш предвид, или изчакване? Въведи { $time } или { $wait }.
# b12e30
refusal-no-zone = Този сървър още няма часова зона. Админ може да я зададе с `/settings timezone`.
# afbbb1
refusal-unknown-zone = Не разпознавам тази часова зона. Най-близките са { $names }. Посочи голям град в твоята.
# 1ef464
refusal-bad-time = Не разбирам този час. Напиши го така: `18:00`.
# 94ab1e
refusal-start-range = Началото трябва да е в бъдещето, най-късно след { $days } дни.
# 7f122c
refusal-too-many-arenas = В един канал може да има най-много { $most } насрочени арени. Виж ги с `/games`.
# 322c5d
refusal-forgotten = Данните ти току-що бяха изтрити, затова това не е запазено.
# c44b7a
refusal-unknown = Извинявай, това не ми е познато. Започни наново с `/tictactoe`.
# 3853a9
terminal-your-name = Как се казваш?
# 699b35
terminal-name-of = Име за { $player }:
# fa4330
terminal-quit = Изход
# ab7db5
terminal-type-cell = Въведи номер на свободно поле от 1 до 9 или една от буквите по-горе.
# 5f5b4f
terminal-type-board-and-cell = Въведи дъска и поле, всяко от 1 до 9 ред по ред, например: 5 3
# ecdaed
terminal-game-over = Играта приключи. Въведи една от буквите по-горе.
# 20e677
terminal-confirm-hint = Въведи h още веднъж за подсказка или натисни Enter, за да продължиш:
# a312ea
terminal-review-keys = Enter Напред · b Назад · q Готово >
# 2091a0
terminal-solution-keys = Решение: Enter Напред · q Готово >
# 1e3cfe
terminal-no-games-yet = Още няма завършени игри. Започни с: tictactoe play
# 8ea9a1
analysis =
    { $mark } е на ход.
    Възможни ходове: { $legal }
    Най-добър ход: { $best }
# 30fe78
analysis-illegal = Ход { $number } ({ $typed }) е невъзможен. { $why }
