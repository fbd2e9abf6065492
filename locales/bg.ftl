# Model-translated from en.ftl, which has the notes for translators.

command-tictactoe = Играй на морски шах срещу AiBot или приятел
command-score = Виж класацията или картата на играч
command-daily = Реши задачата на деня
command-games = Виж незавършените си игри и предизвикателства
command-help = Как се играе и какви данни се пазят за теб
command-forget-me = Изтрий имената и резултатите си във всички сървъри
command-score-reset = Нулирай резултатите на сървъра или на един играч
command-score-export = Изтегли резултатите на сървъра като таблица
command-settings = Промени стандартните настройки и езика на сървъра
command-moderate = Заключи името на играч или го скрий от класацията
command-arena = Започни турнир за време в този канал
option-difficulty = Колко добре играе AiBot
option-first = Кой започва и играе с X
option-variant = Режим на игра
option-opponent = Предизвикай този човек
option-anyone = Предизвикай първия, който приеме
option-pace = Колко време има за ход в дуела
option-against = Виж рейтингите срещу хора или резултатите на едно ниво
option-player = Виж картата на този играч
option-score-variant = Брой само този режим
option-period = Подреди по сезонните точки за даден месец
option-reset-player = Нулирай резултатите и избраното име само на този играч
option-moderate-player = Избери играч
option-minutes = Колко минути продължава (20, ако не посочиш)
option-arena-variant = Режим на игра („Изчезващ“, ако не посочиш)
first-me = Аз
first-bot = AiBot
first-opponent = Противникът
first-random = Случайно
pace-live = На живо: 2 минути на ход
pace-relaxed = Спокойно: 24 часа на ход
period-all-time = Общо
period-month = Този месец
period-last-month = Миналия месец

language-name = Български
bot-name = AiBot
first-player = Играч 1
second-player = Играч 2
forgotten-player = Бивш играч
people = Хора
two-players = Двама играчи
relaxed = Спокойно
variant-classic = Класически
variant-vanishing = Изчезващ
variant-ultimate = Ултимейт
level-easy = Лесно
level-medium = Средно
level-hard = Трудно
level-unbeatable = Непобедимо
level-master = Майстор
level-top = Най-високо ниво
cell-1 = горе вляво
cell-2 = горе в средата
cell-3 = горе вдясно
cell-4 = в средата вляво
cell-5 = в центъра
cell-6 = в средата вдясно
cell-7 = долу вляво
cell-8 = долу в средата
cell-9 = долу вдясно
square = { $cell } ({ $number })
square-ultimate = дъска { $board }, поле { $number }

restart = Отначало
restart-as-loss = Отначало (брои се за загуба)
new-game = Нова игра
change-name = Смени името
hint-button = Подсказка
show-hint = Подскажи ми
review = Анализ
other-board = Към дъските
level-menu = Ниво
accept = Приеми
decline = Откажи
withdraw = Оттегли
resign = Предай се
claim-win = Вземи победата
rematch = Реванш
previous = Назад
next = Напред
first = Начало
last = Край
to-the-mistake = Към грешката
more = Още
challenge-anyone-button = Предизвикай всички
challenge-friend = Предизвикай приятел
daily-puzzle = Задача на деня
try-again = Опитай пак
solution = Решение
share = Сподели
export-first = Първо изтегли
lock-name = Заключи името
unlock-name = Отключи името
hide = Скрий от класацията
unhide = Покажи в класацията
reset-scores = Нулирай резултатите
play = Играй
standings = Класиране
end-arena = Спри арената
next-opponent = Нов противник
leave = Напусни
delete = Изтрий
reset = Нулирай
cancel = Отказ
resign-yes = Да, предавам се
restart-yes = Да, отначало
challenge-back = Предизвикай и ти
show-board = Покажи дъската
pings-turn-off = Изключи известията
pings-turn-on = Включи известията

versus = { $host } ({ $host_mark }) срещу { $guest } ({ $guest_mark })
round = Рунд { $number }
rule-classic = Три в редица печелят.
rule-vanishing = Остават ти само три знака. Този в (скоби) изчезва пръв.
rule-ultimate = Спечели три дъски в редица. Твоето поле определя дъската на противника.
running-score = Резултат: { $host } { $wins } · { $guest } { $losses } · Равни { $draws }
series-score = Серия: { $host } { $wins } · { $guest } { $losses } · Равни { $draws }
options-ignored = Тази игра още тече. Завърши я, за да играеш с други опции.
not-scored = Тази игра не се брои.
hint-taken = Използвана е подсказка: победа или равенство не се брои.
next-game = Следваща игра: { $level }
last-move = Ход на { $name }: { $square }.
turn = Твой ред е, { $name } ({ $mark })
moves-left =
    { $moves ->
        [one] Остава { $moves } ход до равенство.
       *[other] Остават { $moves } хода до равенство.
    }
pick-cell = Избери поле на дъската { $board }.
pick-board = Свободен избор: избери която и да е отворена дъска.
won = { $winner } печели!
won-by-resignation = { $loser } се предаде. { $winner } печели!
won-on-time = Времето на { $loser } изтече. { $winner } печели!
draw = Равенство.
no-result = Играта приключи предсрочно и няма резултат.
best-possible = Това е най-добрият възможен резултат на ниво „Непобедимо“!
winnable = Искаш победа? Пробвай по-лесно ниво или задачата на деня.
season-gains = Сезонни точки: { $gains }
season-no-gain = Няма нови сезонни точки: брои се само най-добрият резултат за деня срещу всеки противник.
more-title = А сега накъде?

challenge = { $guest }, { $host } те предизвиква на морски шах!
challenge-anyone = { $host } иска да играе на морски шах. Кой е навит?
host-moves-first = { $host } започва.
guest-moves-first = { $host } отстъпва първия ход.
challenge-expires = Срок: { $when }
challenge-declined = Предизвикателството от { $host } е отказано.
challenge-withdrawn = { $host } оттегли предизвикателството.
challenge-expired = Предизвикателството от { $host } изтече.
move-deadline = Срок за хода: { $when }
rating-changes = Рейтинг: { $host } { $host_change } · { $guest } { $guest_change }
wants-rematch = { $name } иска реванш.
uncounted = Този дуел не се брои: достигнахте лимита си за днес ({ $most }).
uncounted-hidden = Този дуел не се брои: един от вас не е в класацията тук.
last-chance = { $name }, последен шанс за ход! Срок: { $when }.
turn-ping = { $name }, твой ред е срещу { $opponent }.
resign-question = { $name }, искаш ли да се предадеш?
restart-question = Започваш отначало? Тази игра ще се брои за загуба.
pings-stopped = В този сървър вече няма да получаваш известия, че е твой ред, освен последно предупреждение. Можеш да ги включиш пак от `/games`.

games-title = Твоите игри
games-none = Нямаш текущи игри. Започни нова с `/tictactoe`.
games-bring = Натисни номер, за да преместиш играта тук.
games-anyone = Който и да е
games-your-turn = Твой ред е
games-their-turn = Противникът е на ход
games-challenged = Предизвиква те
games-challenging = Още не е прието
games-due = срок: { $when }

hint-warning = С подсказка победа или равенство в тази игра няма да се брои. Загубата обаче ще се брои.
hint-declined = Продължаваш без подсказка.
hint = Най-добър ход: { $square }
reason-wins = Печели играта.
reason-blocks = Блокира три в редица.
reason-forks = Прави вилица: два пътя към победата наведнъж.
reason-forces-win = Води до победа, която не може да се спре.
reason-stops-fork = Спира вилица: две заплахи наведнъж.
reason-holds-draw = Удържа равенството.
reason-delays-loss = Срещу безгрешна игра вече губиш, но така ще издържиш най-дълго.
reason-takes-board = Печели тази дъска.
reason-blocks-board = Блокира три в редица на тази дъска.
reason-looks-best = Изглежда най-силен, доколкото мога да преценя.
lesson = { $mark } загуби на ход { $number }: { $played }. Спасителният ход беше { $better }.
lesson-estimate = { $mark } вероятно загуби на ход { $number }: { $played }. По-добре: { $better }.
lesson-from-the-start = Нито един ход не можеше да спаси { $mark }: това начало печели при безгрешна игра.
lesson-gradual = Няма една решаваща грешка: { $mark } изпусна играта постепенно.
review-move = Ход { $number } от { $moves }
review-better = По-добре: { $square }.
review-estimate = В режим „Ултимейт“ оценките са приблизителни.
verdict-wins = Този ход печели играта.
verdict-keeps-win = Добре: запазва сигурната победа.
verdict-holds-draw = Добре: удържа равенството.
verdict-already-lost = Срещу безгрешен противник играта вече беше загубена.
verdict-misses-win = Неточност: изпуска сигурна победа.
verdict-loses = Грешка: губи срещу безгрешна игра.
verdict-looks-good = Изглежда добре.
verdict-looks-doubtful = Изглежда съмнително.
verdict-looks-bad = Прилича на грешка.

alt-start = Морски шах „Ултимейт“. Дъските и полетата са номерирани от 1 до 9, ред по ред.
alt-last-move = Последен ход: { $square }.
alt-playable = Отворени за следващия ход: { $boards }.
alt-won = Дъска { $board }: спечелена от { $mark }.
alt-board = Дъска { $board }: { $marks }.

leaderboard = Класация
tally = { $wins }П { $draws }Р { $losses }З
ranked-by-wins = Подредба по победи (П), после по равенства (Р), после по най-малко загуби (З).
ranked-by-rating = Подредба по Ело рейтинг от дуелите. Всички започват с 1000.
season = Сезон { $month }
champion = 🏆 Шампион за миналия месец: { $names }
season-was-empty = През онзи месец никой не спечели точки.
season-rule = Всеки ден точки носи най-добрият ти резултат за всеки режим и противник. Равенството носи половината.
season-points-rule = Победа: Лесно { $easy } · Средно { $medium } · Трудно { $hard } · Най-високо ниво { $top } · Човек { $person } · Задача { $puzzle }
no-games-yet = Тук още няма никого. Играй с `/tictactoe` и оглави класацията!
no-duels-yet = Още няма дуели. Предизвикай някого с `/tictactoe opponent`.
card-empty = Още няма завършени игри.
card-rank = Място { $rank } · { $tally }
card-rating = Рейтинг ({ $variant }): { $rating }
card-no-rating = Рейтинг: още няма дуели
card-streak = Поредни победи: { $streak } · Рекорд: { $best }
card-against = Срещу „{ $opponent }“: { $tally }
card-head-to-head = Преки срещи с { $name }: { $tally }
card-season = Сезонни точки този месец: { $points }
card-titles = 🏆 Титли от сезони: { $titles }
card-arena-titles = 🏆 Титли от арени: { $titles }
card-hidden = Не е в класацията на този сървър.

puzzle-task =
    { $moves ->
        [one] X започва и печели в { $moves } ход
       *[other] X започва и печели в { $moves } хода
    }
puzzle-ages = От най-стария знак: X на { $x } · O на { $o }
puzzle-tries = Оставащи опити: { $left } от { $tries }
puzzle-right = Вярно! AiBot отговори: { $square }.
puzzle-solved = Решена!
puzzle-failed = Нямаш повече опити за днес.
puzzle-streak = Поредни задачи на деня: { $days }
puzzle-next = Следваща задача { $when }
puzzle-ended = Тази задача приключи. Ето днешната.
miss-too-slow = Ходът „{ $played }“ не става: AiBot отговаря с „{ $answer }“ и не успяваш да спечелиш навреме.
miss-loses = Ходът „{ $played }“ не става: AiBot отговаря с „{ $answer }“ и печели.
miss-draws = Ходът „{ $played }“ не става: води до равенство.
solution-move = Решение: стъпка { $number } от { $moves }
share-solved = { $name } реши задачата с опит { $number } от { $tries }!
share-failed = Днес задачата надви { $name }.
share-solvers = Решили задачата тук: { $count } · { $names }
share-no-solvers = Тук още никой не я е решил.

name-label = Твоето име (до { $most } знака)
name-placeholder = Остави празно, за да ползваш името си в Discord
name-saved = Името е запазено. Ще се вижда в игрите ти от следващия ход.
name-too-long = Името е твърде дълго. Използвай до { $most } знака.
name-control = В името има нов ред или контролен знак. Моля, махни го.
name-invisible = Това име ще е невидимо. Използвай поне една буква, цифра или символ.
name-piled-up = В името има твърде много ударения върху една буква. Моля, намали ги.

help-vanishing = Четвъртият ти знак премахва най-стария, който е показан в (скоби). Три в редица печелят. След 50 хода играта завършва наравно.
help-ultimate = Девет малки дъски. Полето, на което играеш, праща противника на съответната дъска; ако тя е спечелена или пълна, той избира която и да е. Спечели три дъски в редица.
help-commands =
    `/tictactoe` започва игра с AiBot. Добави `opponent`, за да играеш с приятел.
    `/daily` е задачата на деня.
    `/games` намира незавършените ти игри.
    `/score` показва класацията, сезона или картата на играч.
    `/forget-me` изтрива данните ти.
help-duels =
    `/tictactoe opponent` предизвиква един човек, а `anyone` – първия, който приеме.
    За всеки ход има 2 минути или 24 часа с `pace`.
    Ако противникът закъснее, „Вземи победата“ първо го предупреждава.
    За игра на едно устройство избери „Двама играчи“ под дъската.
help-managers =
    `/settings` задава стандартните настройки и езика на сървъра.
    `/moderate` заключва име или скрива играч.
    `/arena` започва турнир за време.
    `/score-export` изтегля резултатите.
    `/score-reset` ги нулира.
help-stored = Пазя твоето Discord ID и имената ти, игрите, резултатите и серията ти от решени задачи, както и къде са играни игрите ти. Никога не чета съобщенията ти. `/forget-me` изтрива данните ти.
topic-commands = Команди
topic-rules = Правила
topic-duels = Дуели
topic-managers = За админи
topic-privacy = Поверителност
privacy-policy = Политика за поверителност
contact = За връзка: { $contact }
forget-question = Да изтрия ли имената, резултатите и игрите ти във всички сървъри? В текущите дуели ще се счита, че се предаваш, а противниците запазват резултатите си. Това е необратимо.
forget-done = Готово. Твоето ID и имената ти са изтрити.
forget-done-but-restricted = Готово. Пазя само твоето ID там, където админ е заключил името ти или те е скрил от класацията.
reset-question = Да нулирам ли всички резултати и рейтинги в този сървър? Това е необратимо.
reset-player-question = Да нулирам ли резултатите, рейтингите и избраното име на { $name } в този сървър? Това е необратимо.
reset-done = Готово. Резултатите са нулирани.
cancelled = Отменено. Нищо не е променено.

settings-title = Настройки на сървъра
settings-note = Натисни, за да промениш – запазва се веднага. Собственото ниво на играча и опциите на командата са с предимство.
settings-option = { $subject }: { $value }
settings-level = Стандартно ниво
settings-variant = Стандартен режим
settings-language = Език
settings-own-language = според играча
settings-names-on = Избрани имена: вкл.
settings-names-off = Избрани имена: изкл.
settings-games-public = Игри с AiBot: публични
settings-games-private = Игри с AiBot: лични
moderate-title = Избрани имена и ограничения
moderate-none = Тук никой няма избрано име или ограничение.
moderate-chosen = Избрано име: { $name }
moderate-no-chosen = Няма избрано име.
is-locked = 🔒 Заключено име
is-hidden = 🙈 Извън класацията
export-done = Ето резултатите на този сървър. Играчи: { $rows }
export-cut = Цялата таблица надхвърля лимита на Discord за файлове, затова ето само началото ѝ (редове: { $rows }). Който хоства бота, може да я изтегли цялата с `tictactoe export`.
export-no-files = Не мога да пращам файлове тук. Дай ми правото „Прикачване на файлове“ или опитай в друг канал.

arena = Арена
arena-ends = Край: { $when }. Влизай и излизай, когато искаш!
arena-over = Арената приключи.
arena-running = В канала вече тече тази арена. Спри я, за да започнеш нова.
arena-no-games = Още няма завършени игри.
arena-unfinished = Текущите игри също ще се броят, така че класирането може да се промени.
arena-score = { $points } т. · { $wins }П
arena-rule = Победата носи 2 точки, а равенството – 1. Максимум зачетени игри между едни и същи играчи: { $most }.
arena-tie-break = При равни точки води този с повече победи, после – който ги е събрал пръв.
arena-waiting = Чакаш противник. Ще ти пратя известие с дъската.
arena-wait-ends = Край на чакането: { $when }.
arena-same-opponent = Свободен е само последният ти противник. Натисни „Играй“, за да се срещнете пак.
arena-left = Вече не чакаш противник.
arena-not-waiting = Чакането ти вече е приключило. Ако имаш игра, ще я намериш с `/games`.
arena-paired = { $name }, играта ти на арената е готова!
arena-no-show = Няма първи ход? Другият играч може да потърси нов противник { $when }.
arena-uncounted = Без точки от арената: достигнахте лимита от игри помежду си ({ $most }).
arena-gains = Точки от арената: { $gains }

busy = В момента имам много работа. Опитай пак след малко.
fault = Извинявай, нещо при мен се обърка. Играта ти е запазена, така че опитай пак.
answer-follows = ⏳ Един момент. Ако не получиш отговор, опитай пак.
thread-closed = Нишката е заключена или архивирана и не мога да покажа това тук. Нищо не е загубено: отвори я отново, за да продължиш.
illegal-game-over = Играта приключи.
illegal-taken = Това поле е заето.
illegal-closed-board = Тази дъска вече е спечелена или пълна.
illegal-off-board = Ходовете са номерирани от 0 до { $last }.
illegal-wrong-board = Този ход трябва да е на друга дъска: { $board }.
refusal-game-gone = Тази игра вече я няма. Започни нова с `/tictactoe`.
refusal-not-your-game = Това е чужда игра. Започни своя с `/tictactoe`.
refusal-not-your-duel = Този дуел е между други двама. Започни свой с `/tictactoe`.
refusal-not-your-turn = Още не е твой ред.
refusal-own-turn = Твой ред е, така че не можеш да вземеш победата.
refusal-too-early =
    { $seconds ->
        [one] Рано е: противникът има още { $seconds } секунда.
       *[other] Рано е: противникът има още { $seconds } секунди.
    }
refusal-too-early-minutes =
    { $minutes ->
        [one] Рано е: противникът има още { $minutes } минута.
       *[other] Рано е: противникът има още { $minutes } минути.
    }
refusal-too-early-hours =
    { $hours ->
        [one] Рано е: противникът има още { $hours } час.
       *[other] Рано е: противникът има още { $hours } часа.
    }
refusal-claim-elsewhere = Вземи победата в { $channel }, където противникът ще види предупреждението. `/games` премества дъската там.
refusal-still-warning = Рано е: предупреждението се изпраща. Ако не се появи, опитай пак след малко.
refusal-not-your-question = Този въпрос е за някой друг.
refusal-pace-without-duel = `pace` е за дуели. Добави `opponent` или `anyone`.
refusal-period-with-filter = Сезонът е една класация за всички игри и играчи. Използвай `period` без други опции.
refusal-opponent-not-here = Този човек не е в сървъра и не можеш да го предизвикаш тук.
refusal-no-hint = Подсказките са само за текущи игри срещу AiBot.
refusal-no-review = Ще можеш да анализираш играта, когато приключи.
refusal-opponent-gone = Противникът ти си тръгна. Започни нова игра с `/tictactoe`.
refusal-not-your-challenge = Това е само за участниците в предизвикателството. Отправи свое с `/tictactoe`.
refusal-own-challenge = Това предизвикателство е твое. Трябва да го приеме някой друг.
refusal-challenge-closed = Някой те изпревари. Отправи свое предизвикателство с `/tictactoe`.
refusal-already-duelling = Двамата вече имате дуел тук. `/tictactoe opponent` връща дъската му.
refusal-challenged-self = Не можеш да предизвикаш себе си. За да играеш и за двете страни, избери „Двама играчи“ под дъската.
refusal-challenged-bot = Други ботове не могат да играят. Избери човек или махни `opponent`, за да играеш с мен.
refusal-opponent-and-anyone = Използвай `opponent` или `anyone`, но не и двете.
refusal-level-in-duel = `difficulty` е за игри срещу AiBot. Махни тази опция, за да играеш с човек.
refusal-bot-first-in-duel = AiBot не играе в дуели. За `first` избери „Аз“, „Противникът“ или „Случайно“.
refusal-nobody-here = Само ние с теб виждаме този чат. Започни дуел в сървър или група.
refusal-hidden-board = Тук Discord би показал дъската само на теб. Помоли админ да ме добави в сървъра или играй в личните съобщения.
refusal-opponent-cannot-see = Този човек не вижда канала. Предизвикай го в канал, който вижда.
refusal-not-a-manager = Това работи само в сървър и изисква правото „Управление на сървъра“.
refusal-name-locked = Админ на сървъра е заключил името ти и не можеш да си избереш друго тук.
refusal-names-off = Избраните имена са изключени в този сървър.
refusal-arena-gone = Тази арена вече я няма.
refusal-unknown = Извинявай, това не ми е познато. Започни наново с `/tictactoe`.

terminal-your-name = Как се казваш?
terminal-name-of = Име за { $player }:
terminal-quit = Изход
terminal-type-cell = Въведи номер на свободно поле от 1 до 9 или една от буквите по-горе.
terminal-type-board-and-cell = Въведи дъска и поле, всяко от 1 до 9 ред по ред, например: 5 3
terminal-game-over = Играта приключи. Въведи една от буквите по-горе.
terminal-confirm-hint = Въведи h още веднъж за подсказка или натисни Enter, за да продължиш:
terminal-review-keys = Enter Напред · b Назад · q Готово >
terminal-solution-keys = Решение: Enter Напред · q Готово >
terminal-no-games-yet = Още няма завършени игри. Започни с: tictactoe play
analysis =
    { $mark } е на ход.
    Възможни ходове: { $legal }
    Най-добър ход: { $best }
analysis-illegal = Ход { $number } ({ $typed }) е невъзможен. { $why }
