# Model-translated from en.ftl, which has the notes for translators.

command-tictactoe = Зіграти в хрестики-нулики з AiBot або з друзями
command-score = Показати таблицю лідерів або картку гравця
command-daily = Розв’язати задачу дня
command-games = Показати твої незавершені ігри та виклики
command-help = Як грати та які дані про тебе зберігаються
command-forget-me = Видалити твої імена й результати на всіх серверах
command-score-reset = Скинути результати всього сервера або одного гравця
command-score-export = Завантажити результати сервера як таблицю
command-settings = Змінити типові налаштування та мову сервера
command-moderate = Заблокувати ім’я гравця або приховати його з таблиці лідерів
command-arena = Почати турнір на час у цьому каналі
option-difficulty = Наскільки добре грає AiBot
option-first = Хто ходить першим і грає за X
option-variant = Режим гри
option-opponent = Кинути виклик цій людині
option-anyone = Кинути виклик тому, хто прийме його першим
option-pace = Скільки часу дається на хід у дуелі
option-against = Показати рейтинг в іграх з людьми або результати на одному рівні
option-player = Показати картку цього гравця
option-score-variant = Враховувати лише цей режим
option-period = Розподілити місця за очками сезону за місяць
option-reset-player = Скинути результати й обране ім’я лише цього гравця
option-moderate-player = Обери гравця
option-minutes = Тривалість у хвилинах (якщо не вказано — 20)
option-arena-variant = Режим гри (якщо не вказано — «Зникання»)
first-me = Я
first-bot = AiBot
first-opponent = Суперник
first-random = Випадково
pace-live = Наживо: 2 хвилини на хід
pace-relaxed = Без поспіху: 24 години на хід
period-all-time = За весь час
period-month = Цей місяць
period-last-month = Минулий місяць

language-name = Українська
bot-name = AiBot
first-player = Гравець 1
second-player = Гравець 2
forgotten-player = Колишній гравець
people = Люди
two-players = Удвох
relaxed = Без поспіху
variant-classic = Класика
variant-vanishing = Зникання
variant-ultimate = Ультимейт
level-easy = Легкий
level-medium = Середній
level-hard = Складний
level-unbeatable = Непереможний
level-master = Майстер
level-top = Найвищий рівень
cell-1 = вгорі ліворуч
cell-2 = вгорі посередині
cell-3 = вгорі праворуч
cell-4 = посередині ліворуч
cell-5 = у центрі
cell-6 = посередині праворуч
cell-7 = внизу ліворуч
cell-8 = внизу посередині
cell-9 = внизу праворуч
square = { $cell } ({ $number })
square-ultimate = поле { $board }, клітинка { $number }

restart = Заново
restart-as-loss = Заново (це поразка)
new-game = Нова гра
change-name = Змінити ім’я
hint-button = Підказка
show-hint = Підказати
review = Розбір
other-board = До полів
level-menu = Рівень
accept = Прийняти
decline = Відхилити
withdraw = Скасувати
resign = Здатися
claim-win = Забрати перемогу
rematch = Реванш
previous = Назад
next = Далі
first = На початок
last = У кінець
to-the-mistake = До помилки
more = Ще
challenge-anyone-button = Виклик будь-кому
challenge-friend = Виклик другові
daily-puzzle = Задача дня
try-again = Ще раз
solution = Розв’язок
share = Поділитися
export-first = Спершу експорт
lock-name = Заблокувати ім’я
unlock-name = Розблокувати ім’я
hide = Приховати з таблиці
unhide = Показати в таблиці
reset-scores = Скинути результати
play = Грати
standings = Таблиця
end-arena = Закрити арену
next-opponent = Новий суперник
leave = Вийти
delete = Видалити
reset = Скинути
cancel = Скасувати
resign-yes = Так, здатися
restart-yes = Так, заново
challenge-back = Зустрічний виклик
show-board = Показати поле
pings-turn-off = Вимкнути пінги
pings-turn-on = Увімкнути пінги

versus = { $host } ({ $host_mark }) — { $guest } ({ $guest_mark })
round = Раунд { $number }
rule-classic = Збери три в ряд, щоб перемогти.
rule-vanishing = У тебе лишаються тільки три знаки. Той, що в (дужках), зникне наступним.
rule-ultimate = Виграй три поля в ряд. Твоя клітинка визначає поле суперника.
running-score = Рахунок: { $host } { $wins } · { $guest } { $losses } · Нічиї { $draws }
series-score = Серія: { $host } { $wins } · { $guest } { $losses } · Нічиї { $draws }
options-ignored = Ця гра ще триває. Заверши її, щоб зіграти з іншими параметрами.
not-scored = Ця гра не зараховується.
hint-taken = Взято підказку: перемога чи нічия не зараховується.
next-game = Наступна гра: { $level }
last-move = { $name } ходить: { $square }.
turn = Твій хід, { $name } ({ $mark })
moves-left =
    { $moves ->
        [one] До нічиєї лишився { $moves } хід.
        [few] До нічиєї лишилося { $moves } ходи.
        [many] До нічиєї лишилося { $moves } ходів.
       *[other] До нічиєї лишилося { $moves } ходу.
    }
pick-cell = Обери клітинку на полі { $board }.
pick-board = Вільний вибір: обери будь-яке відкрите поле.
won = { $winner } перемагає!
won-by-resignation = { $loser } здається. { $winner } перемагає!
won-on-time = { $loser } не встигає зробити хід. { $winner } перемагає!
draw = Нічия.
no-result = Гра завершилася достроково, тож результату немає.
best-possible = Це найкращий можливий результат на рівні «Непереможний»!
winnable = Хочеш перемогти? Спробуй легший рівень або задачу дня.
season-gains = Очки сезону: { $gains }
season-no-gain = Нових очок сезону немає: зараховується лише найкращий результат дня з кожним суперником.
more-title = Що далі?

challenge = { $guest }, { $host } викликає тебе на дуель у хрестики-нулики!
challenge-anyone = { $host } хоче зіграти в хрестики-нулики. Хто в грі?
host-moves-first = { $host } починає.
guest-moves-first = { $host } віддає перший хід.
challenge-expires = Термін виклику: { $when }
challenge-declined = Виклик гравця { $host } відхилено.
challenge-withdrawn = { $host } скасовує виклик.
challenge-expired = Термін виклику гравця { $host } минув.
move-deadline = Термін ходу: { $when }
rating-changes = Рейтинг: { $host } { $host_change } · { $guest } { $guest_change }
wants-rematch = { $name } хоче реваншу.
uncounted = Ця дуель не зараховується: ваш ліміт на сьогодні ({ $most }) вичерпано.
uncounted-hidden = Ця дуель не зараховується: когось із вас приховано з таблиці лідерів.
last-chance = { $name }, останній шанс зробити хід! Термін: { $when }.
turn-ping = { $name }, твій хід! Суперник: { $opponent }.
resign-question = { $name }, хочеш здатися?
restart-question = Почати заново? Цю гру буде зараховано як поразку.
pings-stopped = На цьому сервері більше не буде пінгів про твій хід, крім останнього попередження. Увімкнути їх знову можна в `/games`.

games-title = Твої ігри
games-none = Незавершених ігор немає. Почни нову: `/tictactoe`.
games-bring = Натисни номер, щоб перенести гру сюди.
games-anyone = Будь-хто
games-your-turn = Твій хід
games-their-turn = Хід суперника
games-challenged = Кидає тобі виклик
games-challenging = Ще не прийнято
games-due = термін: { $when }

hint-warning = З підказкою перемогу чи нічию в цій грі не буде зараховано. А поразку — буде.
hint-declined = Граємо без підказки.
hint = Найкращий хід: { $square }
reason-wins = Він приносить перемогу.
reason-blocks = Він не дає зібрати три в ряд.
reason-forks = Він створює вилку: одразу два шляхи до перемоги.
reason-forces-win = Він веде до перемоги, якій уже не завадити.
reason-stops-fork = Він запобігає вилці — двом загрозам одразу.
reason-holds-draw = Він утримує нічию.
reason-delays-loss = Проти ідеальної гри вже не встояти, але так протримаєшся найдовше.
reason-takes-board = Він виграє це поле.
reason-blocks-board = Він не дає зібрати три в ряд на цьому полі.
reason-looks-best = Як на мене, він найсильніший.
lesson = { $mark } програє через хід { $number }: { $played }. Урятував би інший хід: { $better }.
lesson-estimate = Схоже, { $mark } програє через хід { $number }: { $played }. Краще: { $better }.
lesson-from-the-start = Жоден хід не врятував би { $mark }: за ідеальної гри цей дебют виграє.
lesson-gradual = Явної помилки не видно: гра вислизала від { $mark } поступово.
review-move = Хід { $number } з { $moves }
review-better = Краще: { $square }.
review-estimate = У режимі «Ультимейт» оцінки приблизні.
verdict-wins = Це переможний хід.
verdict-keeps-win = Добре: хід зберігає гарантовану перемогу.
verdict-holds-draw = Добре: хід утримує нічию.
verdict-already-lost = Проти ідеальної гри шансів уже не було.
verdict-misses-win = Неточність: гарантовану перемогу втрачено.
verdict-loses = Помилка: проти ідеальної гри це поразка.
verdict-looks-good = Схоже, добрий хід.
verdict-looks-doubtful = Схоже, сумнівний хід.
verdict-looks-bad = Схоже на помилку.

alt-start = Хрестики-нулики «Ультимейт». Поля й клітинки пронумеровано від 1 до 9, ряд за рядом.
alt-last-move = Останній хід: { $square }.
alt-playable = Відкриті для наступного ходу: { $boards }.
alt-won = Поле { $board }: перемога { $mark }.
alt-board = Поле { $board }: { $marks }.

leaderboard = Таблиця лідерів
tally = { $wins }В { $draws }Н { $losses }П
ranked-by-wins = Місця — за виграшами (В), далі за нічиїми (Н), далі за найменшою кількістю поразок (П).
ranked-by-rating = Місця — за рейтингом Ело в дуелях. Усі починають із 1000.
season = Сезон { $month }
champion = 🏆 Чемпіон минулого місяця: { $names }
season-was-empty = Того місяця ніхто не набрав очок.
season-rule = Щодня очки дає твій найкращий результат у кожному режимі з кожним суперником. За нічию — половина.
season-points-rule = Перемога: Легкий { $easy } · Середній { $medium } · Складний { $hard } · Найвищий рівень { $top } · Людина { $person } · Задача { $puzzle }
no-games-yet = Тут іще нікого немає. Зіграй у `/tictactoe` і займи перше місце!
no-duels-yet = Дуелей ще не було. Кинь комусь виклик: `/tictactoe opponent`.
card-empty = Завершених ігор ще немає.
card-rank = Місце { $rank } · { $tally }
card-rating = Рейтинг ({ $variant }): { $rating }
card-no-rating = Рейтинг: дуелей ще не було
card-streak = Серія перемог: { $streak } · Рекорд: { $best }
card-against = Суперник — { $opponent }: { $tally }
card-head-to-head = Особисті зустрічі ({ $name }): { $tally }
card-season = Очки сезону за цей місяць: { $points }
card-titles = 🏆 Виграно сезонів: { $titles }
card-arena-titles = 🏆 Виграно арен: { $titles }
card-hidden = Немає в таблиці лідерів цього сервера.

puzzle-task =
    { $moves ->
        [one] X починає і виграє за { $moves } хід
        [few] X починає і виграє за { $moves } ходи
        [many] X починає і виграє за { $moves } ходів
       *[other] X починає і виграє за { $moves } ходу
    }
puzzle-ages = Від найстаріших: X на { $x } · O на { $o }
puzzle-tries = Лишилося спроб: { $left } з { $tries }
puzzle-right = Правильно! AiBot відповідає: { $square }.
puzzle-solved = Розв’язано!
puzzle-failed = На сьогодні спроб більше немає.
puzzle-streak = Серія розв’язаних задач: { $days }
puzzle-next = Наступна задача { $when }
puzzle-ended = Час тієї задачі минув. Ось сьогоднішня.
miss-too-slow = Хід «{ $played }» не підходить: AiBot відповідає «{ $answer }», і ти не встигаєш перемогти.
miss-loses = Хід «{ $played }» не підходить: AiBot відповідає «{ $answer }» і перемагає.
miss-draws = Хід «{ $played }» не підходить: буде нічия.
solution-move = Розв’язок: крок { $number } з { $moves }
share-solved = { $name } розв’язує задачу з { $number }-ї спроби з { $tries }!
share-failed = Сьогодні задача виявилася сильнішою за гравця { $name }.
share-solvers = Тут уже розв’язали: { $count } · { $names }
share-no-solvers = Тут її ще ніхто не розв’язав.

name-label = Твоє ім’я (макс. символів: { $most })
name-placeholder = Залиш порожнім, щоб узяти своє ім’я з Discord
name-saved = Ім’я збережено. Воно з’явиться у твоїх іграх із наступного ходу.
name-too-long = Ім’я задовге. Максимум символів: { $most }.
name-control = В імені є розрив рядка або керівний символ. Будь ласка, прибери його.
name-invisible = Такого імені не буде видно. Додай хоча б одну літеру, цифру чи символ.
name-piled-up = В імені забагато діакритичних знаків на одній літері. Будь ласка, прибери зайві.

help-vanishing = Твій четвертий знак прибирає найстаріший — його показано в (дужках). Збери три в ряд, щоб перемогти. Після 50 ходів — нічия.
help-ultimate = Дев’ять малих полів. Клітинка, куди ти ходиш, відправляє суперника на відповідне поле; якщо його вже виграно чи заповнено, можна обрати будь-яке. Виграй три поля в ряд.
help-commands =
    `/tictactoe` — гра з AiBot. Додай `opponent`, щоб зіграти з другом.
    `/daily` — задача дня.
    `/games` — твої незавершені ігри.
    `/score` — таблиця лідерів, сезон або картка гравця.
    `/forget-me` — видалення твоїх даних.
help-duels =
    `/tictactoe opponent` кидає виклик одній людині, а `anyone` — тому, хто прийме першим.
    На хід є 2 хвилини, а з `pace` — 24 години.
    Якщо суперник запізнюється, кнопка «Забрати перемогу» спершу його попередить.
    Щоб грати на одному пристрої, обери «Удвох» під полем.
help-managers =
    `/settings` задає типові налаштування та мову сервера.
    `/moderate` блокує ім’я або приховує гравця.
    `/arena` запускає турнір на час.
    `/score-export` завантажує результати.
    `/score-reset` скидає їх.
help-stored = Я зберігаю твій Discord ID та імена, ігри, результати, серію розв’язаних задач і те, де відбувалися ігри. Твоїх повідомлень я ніколи не читаю. `/forget-me` видаляє твої дані.
topic-commands = Команди
topic-rules = Правила
topic-duels = Дуелі
topic-managers = Адмінам
topic-privacy = Приватність
privacy-policy = Політика приватності
contact = Контакт: { $contact }
forget-question = Видалити твої імена, результати й ігри на всіх серверах? У незавершених дуелях вважатиметься, що ти здаєшся, а суперники збережуть свої результати. Це не можна скасувати.
forget-done = Готово. Твій ID та імена видалено.
forget-done-but-restricted = Готово. Лишився тільки твій ID — там, де адмін заблокував твоє ім’я або приховав тебе з таблиці лідерів.
reset-question = Скинути всі результати й рейтинги на цьому сервері? Це не можна скасувати.
reset-player-question = Скинути результати, рейтинги й обране ім’я гравця { $name } на цьому сервері? Це не можна скасувати.
reset-done = Готово. Результати скинуто.
cancelled = Скасовано. Нічого не змінилося.

settings-title = Налаштування сервера
settings-note = Натисни, щоб змінити, — збережеться одразу. Власний рівень гравця та параметри команди мають пріоритет.
settings-option = { $subject }: { $value }
settings-level = Типовий рівень
settings-variant = Типовий режим
settings-language = Мова
settings-own-language = у кожного своя
settings-names-on = Обрані імена: увімкнено
settings-names-off = Обрані імена: вимкнено
settings-games-public = Ігри з AiBot: публічні
settings-games-private = Ігри з AiBot: приватні
moderate-title = Обрані імена й обмеження
moderate-none = Тут ні в кого немає обраного імені чи обмежень.
moderate-chosen = Обране ім’я: { $name }
moderate-no-chosen = Обраного імені немає.
is-locked = 🔒 Ім’я заблоковано
is-hidden = 🙈 Приховано з таблиці лідерів
export-done = Ось результати цього сервера. Гравців: { $rows }
export-cut = Повна таблиця перевищує ліміт Discord на розмір файлу, тож тут лише її початок (рядків: { $rows }). Власник бота може отримати її всю командою `tictactoe export`.
export-no-files = Я не можу надсилати сюди файли. Дай мені дозвіл «Прикріплювати файли» або спробуй в іншому каналі.

arena = Арена
arena-ends = Кінець { $when }. Приєднуйся й виходь коли завгодно!
arena-over = Арену закрито.
arena-running = У цьому каналі вже триває ця арена. Закрий її, щоб почати нову.
arena-no-games = Завершених ігор ще немає.
arena-unfinished = Ігри, що досі тривають, буде зараховано, тож таблиця може змінитися.
arena-score = { $points ->
        [one] { $points } очко
        [few] { $points } очки
        [many] { $points } очок
       *[other] { $points } очка
    } · { $wins }В
arena-rule = Перемога — 2 очки, нічия — 1. Максимум зарахованих ігор для однієї пари: { $most }.
arena-tie-break = Якщо очок порівну, вище той, у кого більше перемог, далі — хто набрав очки раніше.
arena-waiting = Чекаємо на суперника. Я пінгну тебе, коли з’явиться поле.
arena-wait-ends = Кінець очікування: { $when }.
arena-same-opponent = Вільний лише твій попередній суперник. Натисни «Грати», щоб зустрітися знову.
arena-left = Ти більше не в черзі.
arena-not-waiting = Тебе вже не було в черзі. Якщо маєш гру, знайдеш її в `/games`.
arena-paired = { $name }, твоя гра на арені готова!
arena-no-show = Немає першого ходу? Інший гравець може перейти до нового суперника { $when }.
arena-uncounted = Без очок арени: ваш ліміт ігор між собою ({ $most }) вичерпано.
arena-gains = Очки арени: { $gains }

busy = У мене зараз багато справ. Спробуй ще раз за мить.
fault = Вибач, у мене щось пішло не так. Твою гру збережено, тож спробуй ще раз.
answer-follows = ⏳ Хвилинку. Якщо відповіді не буде, спробуй ще раз.
thread-closed = Цю гілку заблоковано або заархівовано, тож я не можу показати це тут. Нічого не втрачено: відкрий гілку знову, щоб продовжити.
illegal-game-over = Гру завершено.
illegal-taken = Ця клітинка зайнята.
illegal-closed-board = Це поле вже виграно або заповнено.
illegal-off-board = Ходи мають номери від 0 до { $last }.
illegal-wrong-board = Цей хід треба зробити на іншому полі: { $board }.
refusal-game-gone = Цієї гри вже немає. Почни нову: `/tictactoe`.
refusal-not-your-game = Це чужа гра. Почни свою: `/tictactoe`.
refusal-not-your-duel = Це дуель інших гравців. Почни свою: `/tictactoe`.
refusal-not-your-turn = Ще не твій хід.
refusal-own-turn = Зараз твій хід, тож забрати перемогу не вийде.
refusal-too-early =
    { $seconds ->
        [one] Зарано: суперник має ще { $seconds } секунду.
        [few] Зарано: суперник має ще { $seconds } секунди.
        [many] Зарано: суперник має ще { $seconds } секунд.
       *[other] Зарано: суперник має ще { $seconds } секунди.
    }
refusal-too-early-minutes =
    { $minutes ->
        [one] Зарано: суперник має ще { $minutes } хвилину.
        [few] Зарано: суперник має ще { $minutes } хвилини.
        [many] Зарано: суперник має ще { $minutes } хвилин.
       *[other] Зарано: суперник має ще { $minutes } хвилини.
    }
refusal-too-early-hours =
    { $hours ->
        [one] Зарано: суперник має ще { $hours } годину.
        [few] Зарано: суперник має ще { $hours } години.
        [many] Зарано: суперник має ще { $hours } годин.
       *[other] Зарано: суперник має ще { $hours } години.
    }
refusal-claim-elsewhere = Забери перемогу у каналі { $channel }: там суперник побачить попередження. `/games` перенесе поле туди.
refusal-still-warning = Зарано: попередження ще надсилається. Якщо воно не з’явиться, спробуй ще раз за мить.
refusal-not-your-question = Це запитання не до тебе.
refusal-pace-without-duel = `pace` — лише для дуелей. Додай `opponent` або `anyone`.
refusal-period-with-filter = Сезон — це одна таблиця для всіх ігор і гравців. Вкажи `period` без інших параметрів.
refusal-opponent-not-here = Цієї людини немає на сервері, тож кинути їй виклик тут не вийде.
refusal-no-hint = Підказки є лише в незавершених іграх з AiBot.
refusal-no-review = Розбір буде доступний після завершення гри.
refusal-opponent-gone = Твого суперника вже тут немає. Почни нову гру: `/tictactoe`.
refusal-not-your-challenge = Це лише для учасників виклику. Кинь свій: `/tictactoe`.
refusal-own-challenge = Це твій власний виклик. Прийняти його має хтось інший.
refusal-challenge-closed = Тебе випередили. Кинь свій виклик: `/tictactoe`.
refusal-already-duelling = У вас тут уже триває дуель. `/tictactoe opponent` поверне її поле.
refusal-challenged-self = Не можна кинути виклик собі. Щоб грати за обидві сторони, обери «Удвох» під полем.
refusal-challenged-bot = Інші боти грати не можуть. Обери людину або прибери `opponent`, щоб зіграти зі мною.
refusal-opponent-and-anyone = Вкажи щось одне: `opponent` або `anyone`.
refusal-level-in-duel = `difficulty` — лише для ігор з AiBot. Прибери цей параметр, щоб зіграти з людиною.
refusal-bot-first-in-duel = AiBot не грає в дуелях. Для `first` обери «Я», «Суперник» або «Випадково».
refusal-nobody-here = Цей чат бачимо лише ми з тобою. Почни дуель на сервері або в групі.
refusal-hidden-board = Тут Discord показав би поле лише тобі. Попроси адміна додати мене на сервер або грай в особистих повідомленнях.
refusal-opponent-cannot-see = Ця людина не бачить цього каналу. Кинь виклик у каналі, який їй доступний.
refusal-not-a-manager = Це працює лише на сервері й потребує дозволу «Керувати сервером».
refusal-name-locked = Адмін цього сервера заблокував твоє ім’я, тож змінити його тут не можна.
refusal-names-off = Обрані імена на цьому сервері вимкнено.
refusal-arena-gone = Цієї арени вже немає.
refusal-unknown = Вибач, такого я не знаю. Почни спочатку: `/tictactoe`.

terminal-your-name = Як тебе звати?
terminal-name-of = Ім’я ({ $player }):
terminal-quit = Вийти
terminal-type-cell = Введи номер вільної клітинки від 1 до 9 або одну з літер вище.
terminal-type-board-and-cell = Введи номери поля й клітинки, від 1 до 9 ряд за рядом, наприклад: 5 3
terminal-game-over = Гру завершено. Введи одну з літер вище.
terminal-confirm-hint = Введи h ще раз для підказки або натисни Enter, щоб грати далі:
terminal-review-keys = Enter Далі · b Назад · q Готово >
terminal-solution-keys = Розв’язок: Enter Далі · q Готово >
terminal-no-games-yet = Завершених ігор ще немає. Почни гру командою: tictactoe play
analysis =
    Ходить { $mark }.
    Можливі ходи: { $legal }
    Найкращий хід: { $best }
analysis-illegal = Хід { $number } ({ $typed }) неможливий. { $why }
