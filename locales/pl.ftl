### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = Zagraj w kółko i krzyżyk z botem AiBot lub znajomym
# 09c2c0
command-score = Pokaż ranking lub kartę gracza
# 31d121
command-daily = Rozwiąż zagadkę dnia
# 5f5722
command-games = Pokaż swoje gry i wyzwania
# 90d808
command-help = Jak grać i jakie dane o tobie są przechowywane
# 02d1ac
command-forget-me = Usuń swoje nicki i wyniki ze wszystkich serwerów
# e9896d
command-score-reset = Wyzeruj wyniki serwera lub jednego gracza
# d9e1ed
command-score-export = Pobierz wyniki serwera jako arkusz
# 1b015b
command-settings = Zmień ustawienia domyślne, język i codzienny post serwera
# ccba01
command-moderate = Zablokuj nick gracza lub ukryj gracza w rankingu
# 19da02
command-arena = Rozpocznij lub zaplanuj turniej na czas na tym kanale
# f2436b
command-challenge = Rzuć wyzwanie
# 02f348
option-difficulty = Jak dobrze gra AiBot
# a037eb
option-first = Kto zaczyna jako X
# 638d31
option-variant = Wariant gry
# 5cee06
option-opponent = Rzuć wyzwanie tej osobie
# 8bd073
option-anyone = Rzuć wyzwanie pierwszej chętnej osobie
# 10b954
option-pace = Ile czasu jest na ruch w pojedynku
# 948ae1
option-against = Pokaż Elo z gier z ludźmi lub wyniki na jednym poziomie
# 2bf2b1
option-player = Pokaż kartę tego gracza
# 12dd6c
option-score-variant = Licz tylko ten wariant
# b0643d
option-period = Ranking według punktów sezonu z danego miesiąca
# 2aea25
option-reset-player = Wyczyść wyniki i własny nick tylko tego gracza
# f8a845
option-moderate-player = Wybierz gracza
# 93d609
option-minutes = Czas trwania w minutach (domyślnie 20)
# 7cb2c1
option-arena-variant = Wariant gry (domyślnie Znikający)
# a33058
option-starts = Kiedy start, np. 20:00, pt 20:00, 90m lub 3d (domyślnie teraz)
# 111652
option-timezone = Strefa czasowa lub miasto serwera, np. Europe/Warsaw
# b049b4
option-post-at = Godzina codziennego posta, np. 18:00
# 18470e
option-weekly = Powtarzaj co tydzień o tej samej porze
# 515e6d
first-me = Ja
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = Mój rywal
# 03c9b6
first-random = Losowo
# 23cb53
pace-live = Na żywo: 2 minuty na ruch
# 72e3d3
pace-relaxed = Na luzie: 24 godziny na ruch
# f14981
period-all-time = Od początku
# fee52c
period-month = Ten miesiąc
# f9c1aa
period-last-month = Zeszły miesiąc
# 93f105
language-name = Polski
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = Gracz 1
# 51d33f
second-player = Gracz 2
# d82a8b
forgotten-player = Były gracz
# edb78b
people = Ludzie
# 70f703
two-players = Dwóch graczy
# 73a9bf
relaxed = Na luzie
# 7f58c3
variant-classic = Klasyczny
# 8b4343
variant-vanishing = Znikający
# 3d2a4b
variant-ultimate = Ultimate
# cb94ee
level-easy = Łatwy
# 5b802c
level-medium = Średni
# 260a70
level-hard = Trudny
# 318b84
level-unbeatable = Niepokonany
# b0f2ec
level-master = Mistrz
# 436988
level-top = Najwyższy poziom
# 66371e
cell-1 = lewy górny róg
# 803cee
cell-2 = środek u góry
# 79078a
cell-3 = prawy górny róg
# 9913a9
cell-4 = środek z lewej
# 78f902
cell-5 = środek
# 267a54
cell-6 = środek z prawej
# 3c1f63
cell-7 = lewy dolny róg
# dfa469
cell-8 = środek u dołu
# 6b9c61
cell-9 = prawy dolny róg
# 8b92d8
square = { $cell } ({ $number })
# 2ae93a
square-ultimate = plansza { $board }, pole { $number }
# 3c6fd3
restart = Od nowa
# 4a3b5a
restart-as-loss = Od nowa (jako porażka)
# 02cdf2
new-game = Nowa gra
# 56230a
try-level = Poziom { $level }
# 77da72
change-name = Zmień nick
# 98b83b
hint-button = Podpowiedź
# 529736
show-hint = Pokaż podpowiedź
# 3ff95a
review = Analiza
# be1c05
other-board = Wróć do plansz
# a20b03
level-menu = Poziom
# 35c111
accept = Przyjmij
# 7fab84
decline = Odrzuć
# fdb3b7
withdraw = Wycofaj
# 7b3676
resign = Poddaj się
# bdc6a6
claim-win = Walkower
# d79b15
rematch = Rewanż
# a9e884
previous = Poprzedni
# fdac33
next = Następny
# 2b6e7b
first = Początek
# 0f648d
last = Koniec
# 9a3c3a
next-mistake = Następny błąd
# d2f083
play-from-here = Graj stąd
# 3215a9
undo = Cofnij
# 307618
recent = Ostatnie
# 85a88e
more = Więcej
# a611c3
challenge-anyone-button = Wyzwij kogokolwiek
# bbbcf2
challenge-friend = Wyzwij znajomego
# ae6aeb
daily-puzzle = Zagadka dnia
# 1aa95b
another-puzzle = Inna zagadka
# 110779
yesterdays-puzzle = Wczorajsza
# 33b535
lesson-button = Lekcja
# 68deab
back = Wróć
# 36f372
solution = Rozwiązanie
# 2251f5
share = Udostępnij
# 69784a
try-again = Jeszcze raz
# 35198b
past-puzzles = Dawne zagadki
# 890c3b
skip-lesson = Pomiń
# 09f695
export-first = Najpierw pobierz
# 7ad2c7
lock-name = Zablokuj nick
# db3229
unlock-name = Odblokuj nick
# 510d32
hide = Ukryj w rankingu
# 48de38
unhide = Pokaż w rankingu
# 1f745e
reset-scores = Wyzeruj wyniki
# 90cff5
play = Graj
# c46635
standings = Tabela
# 88b28d
end-arena = Zakończ arenę
# 8707ae
end-arena-yes = Tak, zakończ
# 90fd62
remind-me = Przypomnij mi
# b1191b
remind-me-not = Nie przypominaj
# a0e0c4
call-off = Odwołaj
# 7852fe
skip-this-one = Pomiń tę
# 69a878
end-series = Zakończ cykl
# 3cb32e
call-off-yes = Tak, odwołaj
# 2c3265
announce-here = Ogłaszaj tutaj
# ec16bd
stop-announcing = Wyłącz ogłoszenia
# f87378
names-on = Włącz nicki
# 5a5967
names-off = Wyłącz nicki
# 4dd8b1
games-private = Ukryj gry
# 793b62
games-public = Upublicznij gry
# f01906
next-opponent = Nowy rywal
# 3fce1b
leave = Wyjdź
# 3643aa
delete = Usuń
# a4a53d
reset = Wyzeruj
# 5eb471
cancel = Anuluj
# 3c998a
resign-yes = Tak, poddaję się
# 35af0b
restart-yes = Tak, od nowa
# 5c0cf5
challenge-back = Odpowiedz wyzwaniem
# b40d51
challenge-host = Wyzwij na pojedynek na luzie
# 0002b1
past-champions = Dawni mistrzowie
# 454309
earlier = Wcześniej
# 1a2728
alerts-turn-on = Włącz alerty
# 5a1004
alerts-turn-off = Wyłącz alerty
# 9ad679
show-board = Pokaż planszę
# 1d1989
pings-turn-off = Wyłącz pingi
# b57514
pings-turn-on = Włącz pingi
# 77cc9c
versus = { $host } { $host_mark } kontra { $guest } { $guest_mark }
# 382881
round = Runda { $number }
# 5f0f94
rule-classic = Wygrywają trzy znaki w linii.
# 211b87
rule-vanishing = Masz trzy znaki: przy czwartym znika najstarszy.
# 6e59d7
rule-ultimate = Zdobądź trzy plansze w linii. Twoje pole wskazuje planszę rywala.
# cc9631
running-score = Wynik: { $host } { $wins } · { $guest } { $losses } · Remisy { $draws }
# 2f9f64
series-score = Seria: { $host } { $wins } · { $guest } { $losses } · Remisy { $draws }
# 5ef7d3
options-ignored = Ta gra jeszcze trwa. Najpierw ją dokończ.
# 3810bf
question-outdated = Od mojego pytania gra poszła dalej, więc zostawiam ją bez zmian.
# c5b7a6
not-scored = Ta gra nie liczy się do wyników.
# 829fba
hint-taken = Użyto podpowiedzi: nie liczy się ani wygrana, ani remis.
# 11d318
next-game = Następna gra: { $level }
# 145a02
last-move = { $name } gra: { $square }.
# 1bcfe3
turn = Twój ruch, { $name } { $mark }
# fa3314
moves-left =
    { $moves ->
        [one] Do remisu został { $moves } ruch.
        [few] Do remisu zostały { $moves } ruchy.
        [many] Do remisu zostało { $moves } ruchów.
       *[other] Do remisu zostało { $moves } ruchu.
    }
# 244ecb
pick-cell = Plansza: { $board }
# 8ee6c3
pick-board = Wybierz dowolną planszę
# fef3f2
won = { $winner } wygrywa!
# 06894f
won-by-resignation = { $loser } poddaje się. { $winner } wygrywa!
# 18a556
won-on-time = { $loser } przekracza czas. { $winner } wygrywa!
# 1d0e1b
won-by-walkover = { $loser } nie podejmuje gry. { $winner } wygrywa walkowerem.
# dcef90
draw = Remis.
# f7e16e
no-result = Gra skończyła się, zanim obie strony wykonały ruch, więc nie ma wyniku.
# f2c917
first-win = 🏅 Pierwsza wygrana na poziomie { $level }!
# c987f6
first-draw = 🏅 Na poziomie { $level } lepiej się nie da!
# add8f1
season-gains = Punkty sezonu: { $gains }
# 67ba5f
season-no-gain = Bez nowych punktów sezonu: liczą się tylko najlepsze wyniki dnia.
# 7c7623
season-cut-short = Bez punktów sezonu: gra skończyła się przed ruchem { $moves }.
# af2129
day-ends = Nowy dzień zaczyna się { $when }.
# 0adb77
more-title = Co dalej?
# 848242
challenge = { $guest }, { $host } wyzywa cię na pojedynek w kółko i krzyżyk!
# 3fbc01
challenge-anyone = { $host } chce zagrać w kółko i krzyżyk. Kto chętny?
# b7e906
host-moves-first = { $host } zaczyna.
# a1520d
guest-moves-first = { $host } oddaje pierwszy ruch.
# ad9e1b
lots-move-first = O pierwszym ruchu zdecyduje losowanie.
# 75d31f
challenge-expires = Termin: { $when }
# ce9706
challenge-declined = { $host }, twoje wyzwanie zostało odrzucone.
# daef14
challenge-withdrawn = { $host } wycofuje wyzwanie.
# 4c6fde
challenge-expired = Wyzwanie gracza { $host } wygasło.
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }, twoje wyzwanie zostało przyjęte!
# 1a6e48
claim-wins-nothing = Dopóki obie strony nie wykonają ruchu, „Walkower” tylko kończy grę bez wyniku.
# 0d0577
end-ping = { $name }, twój pojedynek się skończył (rywal: { $opponent }).
# eef199
move-deadline = Termin ruchu: { $when }
# 49f71f
rating-changes = Elo: { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } chce rewanżu.
# 4411e1
duel-deserted = { $name }, twój rywal odszedł, więc pojedynek się skończył.
# 6cfa79
uncounted = Ten pojedynek się nie liczy: wasz dzisiejszy limit ({ $most }) jest wyczerpany.
# e85273
uncounted-hidden = Ten pojedynek się nie liczy: kogoś z was nie ma w rankingu serwera.
# ef86cd
last-chance = { $name }, ostatnia szansa na ruch! Koniec czasu: { $when }.
# 9e42ac
turn-ping = { $name }, twój ruch! { $opponent } czeka.
# af40e3
resign-question = { $name }, czy chcesz się poddać?
# 7557be
restart-question = Zacząć od nowa? Ta gra będzie liczona jako porażka.
# 1c921c
restart-unscored-question = Zacząć od nowa? Ta gra zostanie skasowana.
# 23879b
pings-stopped = Na tym serwerze nie dostaniesz już pingów o ruchu, poza ostatnim ostrzeżeniem. Włączysz je znów w `/games`.
# 4999a4
games-title = Twoje gry
# b6301c
games-none = Nie masz trwających gier. Zacznij nową: `/tictactoe`.
# e7e418
games-anyone = Ktokolwiek
# 7bb050
games-your-turn = Twój ruch
# b9fc85
games-their-turn = Ruch rywala
# 419a9d
games-challenged = Rzuca ci wyzwanie
# 985a6b
games-challenging = Jeszcze nieprzyjęte
# 846a41
games-rematch = Chce rewanżu
# 893435
games-open = Chce zagrać: naciśnij, aby przyjąć
# 5b1820
games-missed = Wyzwanie wygasło: naciśnij, aby rzucić własne
# 3c4d8f
games-deserted-won = Rywal odszedł: wygrywasz
# 81a419
games-deserted = Rywal odszedł: brak wyniku
# afb066
games-entry-over = Ta gra się skończyła. Lista jest już aktualna.
# 5ceb36
games-arena = Koniec { $when } · Naciśnij, aby zagrać
# f9169b
games-arena-starts = Start { $when }
# 79d87a
games-tap = Naciśnij numer, aby zagrać tutaj.
# b87c78
games-alerts = Alerty to ping, gdy ktoś chce zagrać, najwyżej raz dziennie. Wygasają po { $days } dniach nieobecności.
# f1c754
games-alerts-lapsed = Twoje alerty wygasły po { $days } dniach nieobecności.
# f2923e
games-due = termin: { $when }
# 097a53
recent-title = Twoje ostatnie gry
# af9819
recent-none = Nie masz tu jeszcze ukończonych gier. Zacznij grę: `/tictactoe`.
# 77609c
recent-open = Naciśnij numer, aby otworzyć analizę gry.
# 7bb833
recent-won = Wygrana (rywal: { $name })
# 301694
recent-drew = Remis (rywal: { $name })
# 24a99a
recent-lost = Porażka (rywal: { $name })
# da3a57
hint-warning = Z podpowiedzią ani wygrana, ani remis w tej grze nie będą się liczyć. Porażka – tak.
# 962105
hint-declined = Nie użyto podpowiedzi.
# fc9e55
hint = Najlepszy ruch: { $square }
# 7fb3fb
reason-wins = Daje wygraną.
# c2f6b1
reason-blocks = Blokuje trzy w linii.
# 7a6bec
reason-forks = Tworzy widełki: dwie drogi do wygranej naraz.
# c74caa
reason-forces-win = Prowadzi do pewnej wygranej.
# db707c
reason-stops-fork = Zapobiega widełkom, czyli dwóm groźbom naraz.
# 3acf5f
reason-holds-draw = Utrzymuje remis.
# 65d8ab
reason-delays-loss = Z bezbłędnym rywalem już przegrasz, ale tak wytrzymasz najdłużej.
# 55aae1
reason-takes-board = Zdobywa tę planszę.
# e16f52
reason-blocks-board = Blokuje trzy w linii na tej planszy.
# a896ef
reason-looks-best = Moim zdaniem to najmocniejszy ruch.
# e11363
lesson = { $mark } przegrywa przez ruch { $number }: { $played }. Ratunkiem był ruch: { $better }.
# 611010
lesson-had-a-win = { $mark } przegrywa przez ruch { $number }: { $played }. Wygraną dawał ruch: { $better }.
# 375113
lesson-estimate = { $mark } przegrywa zapewne przez ruch { $number }: { $played }. Lepiej: { $better }.
# f9147c
lesson-from-the-start = Dla { $mark } nie było ratunku: to otwarcie wygrywa przy bezbłędnej grze.
# c4cfef
lesson-gradual = Nie zdecydował jeden ruch: pozycja { $mark } pogarszała się stopniowo.
# 9fe6f3
review-no-mistakes = Nie było u ciebie błędów.
# 2761c4
review-mistakes =
    { $count ->
        [1] Twój jedyny błąd to ruch { $number }: { $played }.
       *[other] Twoje błędy: { $count }. Najbardziej zaważył ruch { $number }: { $played }.
    }
# 8fded0
with-a-hint = Z podpowiedzią
# fe6708
review-move = Ruch { $number } z { $moves }
# ab667a
review-better = Lepiej: { $square }.
# 376b56
review-estimate = W wariancie Ultimate oceny są szacunkowe.
# 6b97f5
review-graph = Przewaga w kolejnych ruchach: { $spans }.
# 51b900
even = równo
# ac84c7
move-count =
    { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
        [many] { $moves } ruchów
       *[other] { $moves } ruchu
    }
# 8a4300
retry-title = Ty kontra AiBot
# 15abc0
retry-turn = Twój ruch { $mark }
# 8c6614
retry-won = Wygrywasz!
# 4b02ca
verdict-wins = To zwycięski ruch.
# f6fc8a
verdict-keeps-win = Dobrze: utrzymuje pewną wygraną.
# 9b5446
verdict-holds-draw = Dobrze: utrzymuje remis.
# 79d162
verdict-already-lost = Z bezbłędnym rywalem gra była już przegrana.
# 9c06e7
verdict-misses-win = Przeoczenie: pewna wygrana ucieka.
# 0f5d78
verdict-loses = Błąd: z bezbłędnym rywalem to porażka.
# 571c3d
verdict-looks-good = Wygląda dobrze.
# ac83a3
verdict-looks-lost = Nie widać nic lepszego, ale pozycja wygląda na przegraną.
# d37634
verdict-looks-doubtful = Wygląda wątpliwie.
# 7d699f
verdict-looks-bad = Wygląda na błąd.
# baaa7a
alt-start = Kółko i krzyżyk Ultimate. Plansze i pola mają numery od 1 do 9, rząd po rzędzie.
# 455db8
alt-start-small = Kółko i krzyżyk. Pola mają numery od 1 do 9, rząd po rzędzie.
# 3ff375
alt-replay = Powtórka gry, ruch po ruchu. Oto jej zakończenie.
# 1102ff
alt-advised = Gwiazdka wskazuje najlepszy ruch: { $square }.
# a7aec4
alt-marks = Znaki: { $marks }.
# ec6622
alt-fading = Następne do zniknięcia: { $cells }.
# 7a7670
alt-winning-line = Zwycięska linia: { $cells }.
# cb5e7e
alt-last-move = Ostatni ruch: { $square }.
# f644f2
alt-playable = Plansze otwarte w następnym ruchu: { $boards }.
# 46e96e
alt-won = Plansza { $board }: zdobyta przez { $mark }.
# cd524b
alt-board = Plansza { $board }: { $marks }.
# f4995e
leaderboard = Ranking
# e220a0
tally = { $wins }W { $draws }R { $losses }P
# 2b40c6
ranked-by-wins = Decydują wygrane (W), potem remisy (R), potem mniej porażek (P).
# 452fb5
ranked-by-rating = Decyduje Elo z pojedynków. Każdy zaczyna od 1000.
# e68a86
season = Sezon { $month }
# 1331df
champion = 🏆 Mistrzostwo zeszłego miesiąca: { $names }
# d70d13
and-more = { $names } i jeszcze { $count }
# 154ebd
no-champions = Żaden sezon nie miał tu jeszcze mistrza.
# d0b16a
provisional = Elo ze znakiem ? opiera się na mniej niż { $duels } pojedynkach i jest w rankingu poniżej pozostałych.
# 13cb94
season-ends = Koniec sezonu { $when }.
# d1fd90
season-was-empty = W tamtym miesiącu nikt nie zdobył punktów.
# c8a3bd
season-rule = Każdego dnia punktuje twój najlepszy wynik z botem AiBot w każdym wariancie oraz najlepsze wyniki z trzema osobami. Remis daje połowę.
# 958361
season-points-rule = Wygrana z botem AiBot, według poziomu: { $solved }, a w Ultimate { $ultimate } · Człowiek { $person } · Zagadka { $puzzle }
# 826af0
no-games-yet = Nikogo tu jeszcze nie ma. Zagraj w `/tictactoe` i zajmij pierwsze miejsce!
# 5ae28f
no-duels-yet = Nie było jeszcze pojedynków. Rzuć komuś wyzwanie: `/tictactoe opponent`.
# bad61c
card-results = Wyniki
# e00487
card-honours = Osiągnięcia
# 8d8a9b
card-puzzles-title = Zagadki
# d27c7c
card-empty = Brak ukończonych gier.
# d6ef92
card-rank = Miejsce { $rank } · { $tally }
# 434b7c
card-rating = Elo ({ $variant }): { $rating }
# 35c5b9
card-rating-history = Elo ({ $variant }) w ostatnich { $duels } pojedynkach:
# f3ebc9
card-no-rating = Elo: brak pojedynków
# 7ca331
card-streak = Seria wygranych: { $streak } · Rekord: { $best }
# 498eee
card-against = Bilans ({ $opponent }): { $tally }
# fb8534
card-beaten = 🏅 Pokonane poziomy ({ $variant }): { $levels }
# 27b465
card-head-to-head = Bilans bezpośredni ({ $name }): { $tally }
# 28358d
card-season = Punkty sezonu w tym miesiącu: { $points }
# 0cd148
card-titles = 🏆 Wygrane sezony: { $titles }
# 654755
card-arena-titles = 🏆 Wygrane areny: { $titles }
# ff5ba9
card-puzzles = Rozwiązane zagadki dnia: { $count }
# 5041ff
card-best-streak = Rekord: { $days }
# 2cc67e
card-best-run = Najlepsza seria w treningu: { $count }
# d19c4d
card-hidden = Poza rankingiem tego serwera.
# af87ba
puzzle-task =
    { $moves ->
        [one] X zaczyna i wygrywa w { $moves } ruchu
       *[other] X zaczyna i wygrywa w { $moves } ruchach
    }
# 9b5ffa
puzzle-ages = Od najstarszego: X na polach { $x }; O na polach { $o }
# 82fcc5
puzzle-tries = Pozostałe próby: { $left } z { $tries }
# 24c361
puzzle-right = Dobrze! AiBot odpowiada: { $square }.
# 021bdd
puzzle-solved = Rozwiązane!
# 591e4c
puzzle-streak = Seria zagadek dnia: { $days }
# 02d37b
puzzle-out-of-tries = Koniec prób.
# ce8cd1
streak-rested = Twoja seria trwa: możesz opuścić jeden dzień na siedem.
# ecb490
puzzle-ends = Koniec { $when }
# c31ef5
puzzle-today-waits = Dzisiejsza zagadka czeka na ciebie.
# 48b3d6
puzzle-next = Następna zagadka { $when }
# c718dd
puzzle-ended = Tamta zagadka już się skończyła. Oto dzisiejsza.
# 921b9c
miss-is-slow = Ruch „{ $played }” nie działa: AiBot mógłby się wtedy obronić.
# 9d1915
miss-lets-win = Ruch „{ $played }” nie działa: AiBot mógłby wtedy wygrać.
# 3b2b4e
miss-repeated = Ruch „{ $played }” nie działa: już był, więc nie tracisz próby.
# ad3905
miss-draws = Ruch „{ $played }” nie działa: kończy się remisem.
# 51364f
miss-answer = AiBot odpowiedziałby: { $square }.
# 1ad396
miss-answer-withheld = Jego odpowiedź zdradziłaby rozwiązanie.
# 6b36ef
solution-move = Rozwiązanie: krok { $number } z { $moves }
# be7857
share-solved = { $name } rozwiązuje zagadkę w { $number }. próbie z { $tries }!
# 53ff13
share-failed = { $name } przegrywa z dzisiejszą zagadką.
# fd3c90
share-solvers = Rozwiązali tu do tej pory: { $count } · { $names }
# d07198
share-no-solvers = Nikt tu jej jeszcze nie rozwiązał.
# d46c4b
practice-title = Trening
# 95fec0
practice-grade = Stopień { $grade } z { $grades }
# 3ebc25
practice-run = Bezbłędnie z rzędu: { $run } (rekord: { $best })
# 1c10e8
grade-up = ⬆️ Awans na stopień { $grade }!
# 616f0e
grade-down = ⬇️ Spadek na stopień { $grade }.
# c7126b
past-note = To tylko trening, bez punktów i bez serii.
# 303f7d
lesson-title = Lekcja · { $variant } · { $number } z { $steps }
# 438267
lesson-offer = Nie znasz wariantu { $variant }? Minutowa lekcja pokaże ci, jak grać.
# 986adf
lesson-choice = Która lekcja?
# 8eb857
lesson-wrong = Ruch „{ $played }” to nie to.
# 8d863c
lesson-right = Dobrze!
# 279784
lesson-learned = 🎓 To już cała lekcja. Brawo!
# 93cb6a
lesson-skipped = Pominięto. Wrócisz do niej przyciskiem „Lekcja” pod każdą ukończoną zagadką.
# 9c06ae
teach-win = Ułóż trzy znaki w linii.
# 422232
why-win = Poszukaj dwóch X w linii z wolnym trzecim polem.
# c88d73
teach-block = O ma dwa znaki w linii: zablokuj ją.
# 0d2420
why-block = O dokończy wtedy linię i wygra.
# 2227b5
teach-fork = Zrób widełki: jeden ruch, który grozi w dwóch liniach.
# 0ce552
why-fork = To najwyżej jedna groźba, a jedną O może zablokować.
# 1735fe
teach-stop-fork = Z dwóch znaków O mogą powstać widełki: zajmij pole, na którym krzyżują się ich linie.
# 055b32
why-stop-fork = O może wtedy zagrozić w dwóch liniach naraz.
# a9d73a
teach-fade = Masz tylko trzy znaki: zagraj gdziekolwiek i obserwuj wyblakły X.
# 06bcea
why-fade = Twój najstarszy znak zniknął.
# fe08a1
teach-own-mark = Wygraj linią, która nie potrzebuje wyblakłego X.
# e075e8
why-own-mark = Wyblakły X znika przy twoim ruchu, więc nie może być częścią linii.
# 7ba149
teach-old-block = Oba wyblakłe znaki zaraz znikną: ustaw dwa w linii biegnącej przez wyblakłe O.
# d22300
why-old-block = Twój wyblakły X też zniknie, więc oprzyj się na najnowszym znaku i polu wyblakłego O.
# 657902
teach-send = Twoje pole wskazuje planszę, na której zagra AiBot: wyślij go na prawą górną.
# fb7642
why-send = Tylko prawe górne pole wysyła bota AiBot na prawą górną planszę.
# 7954c4
teach-board = Trzy znaki w linii zdobywają małą planszę: zdobądź tę.
# b47864
why-board = Poszukaj swoich dwóch znaków w linii na żółtej planszy.
# e239ef
teach-free = Trafiasz na zdobytą planszę, więc wybierz dowolną planszę, a potem pole.
# 5f5119
why-free = Zdobyta lub pełna plansza zawsze daje wolny wybór.
# c9d41a
teach-safe = Wyślij bota AiBot na planszę, której nie może zdobyć.
# 2a077a
why-safe = Na planszy, do której prowadzi to pole, O ma dwa znaki w linii.
# 567b01
teach-trap = Wygrywają trzy plansze w linii, więc potrzebujesz prawej górnej: wyślij bota AiBot tam, gdzie każda odpowiedź pozwoli ci na niej zagrać.
# 3900d4
why-trap = Stamtąd AiBot mógłby wysłać cię gdzie indziej. Znajdź planszę, której wolne pola prowadzą na prawą górną lub dają wolny wybór.
# c9cd55
name-label = Twój nick (do { $most } znaków)
# fdeff0
name-placeholder = Zostaw puste, aby użyć wyświetlanej nazwy
# df5005
name-saved = Nick zapisany. Pojawi się na twoich planszach od następnego ruchu.
# dbbb18
name-unreadable = Nie udało się odczytać formularza, więc nick zostaje bez zmian. Spróbuj ponownie.
# 1c882b
name-too-long = Ten nick jest za długi. Limit znaków: { $most }.
# 1a4b92
name-control = Ten nick zawiera znak nowego wiersza lub znak sterujący. Usuń go.
# d717ee
name-invisible = Ten nick byłby niewidoczny. Użyj co najmniej jednej litery, cyfry lub symbolu.
# 65ab23
name-piled-up = Ten nick ma za dużo akcentów na jednej literze. Użyj ich mniej.
# 679293
help-vanishing = Wygrywają trzy znaki w linii. Czwarty znak usuwa twój najstarszy, który wcześniej blednie. Po 50 ruchach jest remis.
# 8fb15a
help-ultimate = Dziewięć małych plansz. Wybrane pole wysyła rywala na odpowiadającą mu planszę; jeśli jest zdobyta lub pełna, rywal wybiera dowolną. Zdobądź trzy plansze w linii.
# 3ce265
help-ultimate-boards = Małą planszę zdobywają trzy znaki w linii. Na obrazku żółta plansza to miejsce następnego ruchu, a ciemne pole to ostatni ruch.
# 1edfc1
help-play = W menu pod planszą wybierz poziom, od Łatwego wzwyż. „Więcej” prowadzi do wariantów Znikający i Ultimate (`/tictactoe variant`). „Podpowiedź” pokazuje najlepszy ruch, a „Analiza” przełomowy moment gry.
# 6a9367
help-commands =
    `/tictactoe` to gra z botem AiBot. Dodaj `opponent`, aby zagrać ze znajomym.
    `/daily` to zagadka dnia.
    `/games` znajduje twoje niedokończone i ostatnie gry.
    `/score` pokazuje ranking, sezon lub kartę gracza.
    `/forget-me` usuwa twoje dane.
# bfcdc3
help-duels =
    `/tictactoe opponent` rzuca wyzwanie jednej osobie, a `anyone` pierwszej chętnej.
    Na ruch są 2 minuty, a z opcją `pace` 24 godziny.
    Gdy rywal się spóźnia, przycisk „Walkower” najpierw go ostrzega.
    Aby grać na jednym urządzeniu, wybierz pod planszą „Dwóch graczy”.
# 987c78
help-managers =
    `/settings` zmienia ustawienia domyślne, język i codzienny post serwera.
    `/moderate` blokuje nick lub ukrywa gracza.
    `/arena` rozpoczyna turniej na czas, teraz lub później.
    `/score-export` pobiera wyniki.
    `/score-reset` je zeruje.
# 3f9e1e
help-stored = Przechowuję twoje ID Discorda, nazwy i nicki, gry, wyniki, serię zagadek oraz to, gdzie grasz. Nigdy nie czytam twoich wiadomości. `/forget-me` usuwa twoje dane.
# 303d86
topic-commands = Komendy
# b6931d
topic-rules = Zasady
# 4994dc
topic-duels = Pojedynki
# f33af4
topic-managers = Dla adminów
# bcffb0
topic-privacy = Prywatność
# 964d78
privacy-policy = Polityka prywatności
# 201a05
contact = Kontakt: { $contact }
# 7ab2c3
forget-question = Usunąć twoje nicki, wyniki i gry ze wszystkich serwerów? Trwające pojedynki będą liczone jako poddane, a rywale zachowają swoje wyniki. Nie można tego cofnąć.
# 86dca1
forget-done = Gotowe. Twoje ID, nazwy i nicki zostały usunięte.
# b1e0dc
forget-done-but-restricted = Gotowe. Zostaje tylko twoje ID tam, gdzie admin zablokował twój nick lub ukrył cię w rankingu.
# c0785e
reset-question = Wyczyścić wszystkie wyniki, Elo, tytuły i podia aren na tym serwerze? Nie można tego cofnąć.
# 4ede02
reset-player-question = Wyczyścić wyniki, Elo, tytuły, punkty aren i własny nick gracza { $name } na tym serwerze? Nie można tego cofnąć.
# 6a2d5b
reset-done = Gotowe. Wyniki wyzerowane.
# bba3af
cancelled = Anulowano. Nic się nie zmieniło.
# 7c0476
settings-title = Ustawienia tego serwera
# 77c188
settings-usage = Ostatnie 7 dni (i 7 poprzednich): gracze { $players } ({ $players_before }) · gry { $games } ({ $games_before }) · zagadki { $puzzles } ({ $puzzles_before })
# 3cd841
settings-zone = Strefa czasowa: { $zone }, teraz jest tam { $time }
# f1e1bf
settings-no-zone = Strefa czasowa: brak. Ustaw ją: `/settings timezone`.
# 6c8fd8
settings-post-ready = Codzienny post: wył. (ustawiony na { $time })
# 23cf1c
settings-post-skipped = ⚠️ Jeden post na kanale { $channel } trzeba było pominąć. Spróbuję z następnym.
# fc7033
settings-post-off = Codzienny post: wył.
# a40b78
settings-post-on = Codzienny post: na kanale { $channel } o { $time }
# e0cd1b
settings-posts-stopped = ⚠️ Moje posty na kanale { $channel } przestały się pojawiać.
# 1d6a43
announce-stopped = Codzienny post jest wyłączony. Włączysz go znów w `/settings`.
# 8fe1a8
settings-note = Naciśnij, aby zmienić; zmiany zapisują się od razu. Poziom wybrany przez gracza i opcje komendy mają pierwszeństwo.
# 57363f
settings-option = { $subject }: { $value }
# 08d827
settings-level = Domyślny poziom
# 963016
settings-usual-level = według wariantu
# 7c2065
settings-variant = Domyślny wariant
# e72819
settings-language = Język
# 6e76fa
settings-own-language = według gracza
# 111185
settings-shared = Wspólne wiadomości: { $language }
# d7deff
settings-names-on = Własne nicki: wł.
# f8a16d
settings-names-off = Własne nicki: wył.
# 8e2ae9
settings-games-public = AiBot: gry publiczne
# c88386
settings-games-private = AiBot: gry prywatne
# 606ff5
moderate-title = Własne nicki i ograniczenia
# 421c4f
moderate-none = Nikt tu nie ma własnego nicku ani ograniczeń.
# 1f1d07
moderate-chosen = Własny nick: { $name }
# 927990
moderate-no-chosen = Brak własnego nicku.
# 686195
moderate-free = Brak ograniczeń.
# 18685f
is-locked = 🔒 Nick zablokowany
# b5725a
is-hidden = 🙈 Ukryto w rankingu
# 749322
export-done = Oto wyniki tego serwera. Liczba graczy: { $rows }
# 1cd42a
export-workbook = Plik .xlsx zawiera wszystko, co znika przy zerowaniu. Plik .csv zawiera główną tabelę.
# d6f229
export-no-workbook = Nie mogę wysłać pełnego skoroszytu, więc zerowanie usunie więcej, niż jest w tym pliku. Operator bota pobierze go komendą `tictactoe export --workbook`.
# 3b96af
export-cut = Cała tabela przekracza limit pliku na Discordzie, więc to tylko jej początek (wierszy: { $rows }). Operator bota pobierze całość komendą `tictactoe export`.
# 2b340d
export-no-files = Nie mogę tu wysyłać plików. Nadaj mi uprawnienie „Załączanie plików” lub spróbuj na innym kanale.
# 3f14b3
champion-role = Rola mistrza
# 20186d
no-role = Bez roli
# 3d6366
role-off = Rola mistrza: wył.
# 104fee
role-on = Rola mistrza: { $role }
# 0617fd
role-note = Mistrzowie zeszłego miesiąca mają tę rolę, dopóki nie przejmą jej następni. Wybierz rolę bez własnych uprawnień.
# 3d99a3
role-failed = ⚠️ Nie udało się przekazać roli. Będę próbować codziennie.
# cfe426
role-you-lack-permission = To wymaga uprawnienia „Zarządzanie rolami”.
# e516d4
role-above-you = Ta rola nie jest niżej od twojej najwyższej. Wybierz niższą.
# ddd531
role-has-permissions = Ta rola ma uprawnienia, których nie ma @everyone. Odbierz je lub wybierz inną.
# 7e3b21
role-not-givable = Tej roli nikt nie może nadawać. Wybierz inną.
# 61cc57
role-gone = Ta rola została usunięta. Wybierz inną.
# 334b96
role-i-lack-permission = Potrzebuję uprawnienia „Zarządzanie rolami”. Nadaj je mojej roli: Ustawienia serwera, Role.
# c27179
role-above-me = Ta rola jest wyżej od mojej. Przeciągnij moją rolę nad nią: Ustawienia serwera, Role.
# 6f18be
role-refused = Potrzebuję uprawnienia „Zarządzanie rolami”, a moja rola musi być wyżej od każdej roli nadanej przeze mnie.
# 6a887d
role-unreachable = Discord nie odpowiedział. Spróbuj ponownie za chwilę.
# da330a
post-solvers = Wczoraj rozwiązali
# a0ffd2
post-try = Próba { $number }: { $names }
# 619a68
post-leaders = Sezon { $month }, według punktów
# 1335f3
post-no-leaders = Jeszcze bez punktów
# 03ce1c
refusal-cannot-post = Nie mogę tu pisać.
# 48f55c
obstacle-not-a-member = Admin musi najpierw dodać mnie do serwera.
# 1f13e1
obstacle-cannot-view = Muszę być na serwerze i mieć uprawnienie „Wyświetlanie kanału”. W prywatnym wątku oznacz mnie, aby mnie wpuścić.
# bcdbea
obstacle-cannot-send = Potrzebuję uprawnienia „Wysyłanie wiadomości”.
# 2bec86
obstacle-cannot-send-in-threads = Potrzebuję uprawnienia „Wysyłanie wiadomości w wątkach”.
# 329ceb
obstacle-channel-gone = Kanał został usunięty.
# 1ed2ea
obstacle-thread-closed = Wątek jest zablokowany lub zarchiwizowany.
# 0d3e3d
obstacle-refused = Discord odrzucił mój post. Spróbuj na innym kanale.
# f002e5
weekday-1 = poniedziałek, poniedzialek, pon, pn, poniedziałki, poniedzialki
# f452a1
weekday-2 = wtorek, wt, wto, wtorki
# 65d883
weekday-3 = środa, sroda, środę, srode, środe, śr, sr, śro, sro, środy, srody
# 77aeed
weekday-4 = czwartek, czw, cz, czwartki
# e2ec20
weekday-5 = piątek, piatek, pt, pią, pia, piątki, piatki
# 5b499e
weekday-6 = sobota, sobotę, sobote, sob, sb, so, soboty
# 9f70a7
weekday-7 = niedziela, niedzielę, niedziele, niedz, ndz, nd, nie
# 1a0ddb
arena = Arena
# 83568a
arena-ends = Koniec: { $when }. Dołączaj i wychodź, kiedy chcesz!
# b968cb
arena-over = Arena zakończona.
# 32bec4
arena-end-question = Zakończyć arenę teraz, dla wszystkich?
# 2e44d3
arena-running = Na tym kanale trwa już ta arena. Zakończ ją, aby zacząć nową.
# d9091e
arena-weekly = Co tydzień
# 076330
arena-starts =
    Start { $when }: { $time }
    Czas trwania: { $minutes } min
# 7c0558
arena-called-off = Odwołana: { $time }
# 87fb90
arena-clash = W tym czasie jest tu już zaplanowana ta arena. Odwołaj ją lub wybierz inny termin.
# f4467c
arena-call-off-question = Odwołać tę arenę dla wszystkich?
# 49f04a
arena-call-off-weekly-question = Pominąć tylko ten tydzień czy zakończyć cotygodniowy cykl?
# f50fef
arena-reminder-on = Wyślę ci ping, gdy arena się zacznie ({ $when }).
# b8a334
arena-series-ended = Cotygodniowy cykl został zakończony.
# 5fe13c
arena-reminder-weekly = Wyślę ci ping, gdy arena się zacznie ({ $when }), a potem co tydzień, dopóki nie opuścisz trzech z rzędu.
# b37806
arena-no-podium = Nie mogę tu pisać, więc na koniec naciśnij „Tabela”, aby zobaczyć, kto wygrał.
# 93605e
arena-reminder-off = OK, nie wyślę ci pingu.
# 1d1654
arena-begun = 🔔 Arena ruszyła! { $names }
# 9c7037
arena-well-played = Brawo, { $names }!
# 540bb8
arena-next-week = Następna arena: { $time }
# bbefc1
arena-no-games-yet = Jeszcze nie ma ukończonych gier. „Tabela” odświeża wyniki.
# cc232f
arena-no-games = Brak ukończonych gier.
# 58871f
arena-unfinished = Część gier jeszcze trwa, więc coś może się zmienić. Ostateczne wyniki najpóźniej { $when }.
# a8804f
arena-place = { $name }: { $place }. miejsce na { $players }
# beaa76
arena-time-left =
    { $minutes ->
        [one] Została { $minutes } minuta
        [few] Zostały { $minutes } minuty
        [many] Zostało { $minutes } minut
       *[other] Zostało { $minutes } minuty
    }
# a07042
arena-too-late = Bez punktów areny: podium było już ustalone.
# 0954e6
arena-come-back = Ominęła cię gra? Naciśnij „Graj”, gdy wrócisz.
# 551ca5
arena-score = { $points } pkt · { $wins }W
# 238e37
arena-rule =
    { $most ->
        [one] Wygrana to 2 punkty, remis 1. Liczy się tylko pierwsza gra z każdą osobą.
        [few] Wygrana to 2 punkty, remis 1. Liczą się tylko pierwsze { $most } gry z każdą osobą.
       *[other] Wygrana to 2 punkty, remis 1. Liczy się tylko pierwszych { $most } gier z każdą osobą.
    }
# b14d98
arena-tie-break = Przy równej liczbie punktów decydują wygrane, a potem to, kto zdobył punkty wcześniej.
# 82cbc6
arena-waiting =
    Koniec czekania na rywala: { $when }.
    Jeśli ktoś się do tego czasu zjawi, dostaniesz ping. Jeśli nie, znów naciśnij „Graj”.
# 4880a4
arena-same-opponent = Wolny jest tylko twój ostatni rywal. Naciśnij „Graj”, aby zmierzyć się ponownie.
# e19e57
arena-left = Już nie czekasz.
# 71e614
arena-not-waiting = Nie było cię już w kolejce. Jeśli masz grę, znajdziesz ją w `/games`.
# f2195e
arena-paired = { $name }, twoja gra na arenie jest gotowa!
# f34a43
arena-no-show = Wciąż czekasz na pierwszy ruch? „Nowy rywal” daje ci wygraną walkowerem { $when }.
# 63d1bb
arena-uncounted = Bez punktów areny: wasz limit gier ({ $most }) jest wyczerpany.
# a61cf7
arena-gains = Punkty areny: { $gains }
# a59fdb
busy = Mam teraz sporo pracy. Spróbuj ponownie za chwilę.
# 071307
one-moment = Chwileczkę: mam sporo pracy na tym serwerze. Spróbuj ponownie za moment.
# fbc01f
cut-short = Przepraszam, operacja została przerwana i część danych mogła jeszcze nie zostać usunięta. Uruchom ją ponownie.
# 88ca82
fault = Przepraszam, coś poszło u mnie nie tak. Twoja gra jest bezpieczna, spróbuj ponownie.
# 153fd2
answer-follows = ⏳ Chwileczkę. Jeśli nie będzie odpowiedzi, spróbuj ponownie.
# 63d3d2
thread-closed = Ten wątek jest zablokowany lub zarchiwizowany, więc nie mogę tu tego pokazać. Nic nie przepadło: otwórz go ponownie, aby kontynuować.
# 60c86c
hidden-post = Discord pokazał to tylko tobie, być może przez tryb powolny. Spróbuj za jakiś czas lub poproś admina o dodanie mnie do serwera.
# 25dadc
hidden-board = Discord pokazał tę planszę tylko tobie, być może przez tryb powolny. Za jakiś czas wyślij ją ponownie z `/games` lub poproś admina o dodanie mnie do serwera.
# a4f335
hidden-warning = Discord pokazał to ostrzeżenie tylko tobie, być może przez tryb powolny, więc się nie liczy. Za jakiś czas znów naciśnij „Walkower” lub poproś admina o dodanie mnie do serwera.
# 69e9b8
illegal-game-over = Gra się skończyła.
# c09353
illegal-taken = To pole jest zajęte.
# 5c326b
illegal-closed-board = Ta plansza jest już zdobyta lub pełna.
# d86c7a
illegal-off-board = Ruchy mają numery od 0 do { $last }.
# 2d3671
illegal-wrong-board = Ten ruch trzeba wykonać na innej planszy: { $board }.
# a48eb6
refusal-game-gone = Tej gry już tu nie ma. Zacznij nową: `/tictactoe`.
# 6d78da
refusal-not-your-game = To gra kogoś innego. Zacznij własną!
# 92a150
refusal-not-your-duel = To pojedynek dwóch innych osób. Zacznij własną grę!
# 3191cb
refusal-not-your-turn = To jeszcze nie twój ruch.
# 9ff888
refusal-own-turn = Teraz twój ruch, więc nie możesz żądać walkowera.
# a0ac7f
refusal-too-early =
    { $seconds ->
        [one] Za wcześnie: rywal ma jeszcze { $seconds } sekundę.
        [many] Za wcześnie: rywal ma jeszcze { $seconds } sekund.
       *[other] Za wcześnie: rywal ma jeszcze { $seconds } sekundy.
    }
# 1d682f
refusal-too-early-minutes =
    { $minutes ->
        [one] Za wcześnie: rywal ma jeszcze { $minutes } minutę.
        [many] Za wcześnie: rywal ma jeszcze { $minutes } minut.
       *[other] Za wcześnie: rywal ma jeszcze { $minutes } minuty.
    }
# 01d3fb
refusal-too-early-hours =
    { $hours ->
        [one] Za wcześnie: rywal ma jeszcze { $hours } godzinę.
        [many] Za wcześnie: rywal ma jeszcze { $hours } godzin.
       *[other] Za wcześnie: rywal ma jeszcze { $hours } godziny.
    }
# 1abc43
refusal-claim-elsewhere = Zażądaj walkowera na kanale { $channel }, gdzie rywal zobaczy ostrzeżenie. `/games` przeniesie tam planszę.
# 427a0e
refusal-still-warning = Za wcześnie: ostrzeżenie jest w drodze. Jeśli się nie pojawi, spróbuj ponownie za chwilę.
# 6c620b
refusal-not-your-question = To pytanie do kogoś innego.
# ea8561
left-out-first = Pominięto `first`: to było już ustalone.
# acae6a
left-out-pace = Pominięto `pace`: to opcja pojedynków, z `opponent` lub `anyone`.
# 49c264
refusal-period-with-filter = Sezon to jedna tabela dla wszystkich gier i graczy. Użyj `period` bez innych opcji.
# 13cf4e
refusal-opponent-not-here = Tej osoby nie ma na serwerze, więc nie można jej tu wyzwać.
# 766d7e
refusal-no-hint = Podpowiedzi działają tylko w trwających grach z botem AiBot.
# 408086
refusal-no-review = Analiza będzie dostępna po zakończeniu gry.
# 0366e8
refusal-not-yours-to-share = Grę mogą udostępnić tylko jej uczestnicy.
# b9d676
refusal-already-shared = To już udostępniono. Jeśli się nie pojawiło, spróbuj ponownie za dwie minuty.
# 5755a0
refusal-not-your-challenge = To wyzwanie dotyczy innych osób. Rzuć własne: `/tictactoe`.
# 8ed2fd
refusal-own-challenge = To twoje wyzwanie. Musi je przyjąć ktoś inny.
# f1519a
refusal-challenge-closed = Ktoś cię uprzedził. Rzuć własne wyzwanie: `/tictactoe`.
# 9e531f
refusal-already-duelling = Wasz pojedynek już tu trwa. `/tictactoe opponent` przywoła jego planszę.
# c55fd5
refusal-challenged-self = Nie możesz wyzwać siebie. Aby grać obiema stronami, wybierz pod planszą „Dwóch graczy”.
# def88f
refusal-challenged-bot = Inne boty nie mogą grać. Wybierz człowieka lub pomiń `opponent`, aby zagrać ze mną.
# f42cb5
refusal-opponent-and-anyone = Użyj `opponent` albo `anyone`, nie obu naraz.
# 65a277
left-out-difficulty = Pominięto `difficulty`: to opcja gier z botem AiBot.
# 928b1f
refusal-bot-first-in-duel = AiBot nie gra w pojedynku. W `first` wybierz „Ja”, „Mój rywal” lub „Losowo”.
# 953f05
refusal-nobody-here = Ten czat widzimy tylko my. Zacznij pojedynek na serwerze lub w grupie.
# b3418f
refusal-hidden-board = Tutaj Discord pokazałby planszę tylko tobie. Poproś admina o dodanie mnie do serwera lub zagraj w wiadomości prywatnej.
# 87a1ae
refusal-opponent-cannot-see = Ta osoba nie widzi tego kanału. Wyzwij ją na kanale, który widzi.
# 37dc2f
refusal-not-a-manager = To działa tylko na serwerze i wymaga uprawnienia „Zarządzanie serwerem”.
# 3311d3
refusal-name-locked = Admin tego serwera zablokował twój nick, więc nie możesz go tu zmienić.
# 6e779c
refusal-names-off = Własne nicki są wyłączone na tym serwerze.
# b52fd3
refusal-arena-gone = Tej areny już tu nie ma.
# 45f290
refusal-hidden-from-arena = Admin ukrył cię w rankingu tego serwera, więc nie możesz grać na tutejszych arenach.
# b3a91e
refusal-not-your-arena = To wymaga uprawnienia „Zarządzanie serwerem”, chyba że to twoja arena.
# fcfd86
refusal-bad-start = Nie rozumiem tego terminu. Podaj godzinę, np. `20:00`, `fri 20:00` lub `2027-01-08 20:00`, albo czas do startu, np. `90m` lub `3d`.
# fb1f99
refusal-ambiguous-start = Chodzi o godzinę czy o czas do startu? Wpisz { $time } lub { $wait }.
# b12e30
refusal-no-zone = Ten serwer nie ma jeszcze strefy czasowej. Admin może ją ustawić: `/settings timezone`.
# afbbb1
refusal-unknown-zone = Nie rozpoznaję tej strefy czasowej. Najbardziej podobne: { $names }. Podaj duże miasto ze swojej strefy.
# 1ef464
refusal-bad-time = Nie rozumiem tej godziny. Wpisz ją tak: `18:00`.
# 94ab1e
refusal-start-range = Start musi wypadać w przyszłości, w ciągu { $days } dni.
# 7f122c
refusal-too-many-arenas = Limit zaplanowanych aren na kanale: { $most }. Znajdziesz je w `/games`.
# 322c5d
refusal-forgotten = Twoje dane właśnie usunięto, więc to nie zostało zapisane.
# c44b7a
refusal-unknown = Niestety, tego nie znam. Zacznij od nowa: `/tictactoe`.
# 3853a9
terminal-your-name = Jaki masz nick?
# 699b35
terminal-name-of = Nick ({ $player }):
# fa4330
terminal-quit = Wyjdź
# ab7db5
terminal-type-cell = Wpisz numer wolnego pola, od 1 do 9, lub jedną z liter powyżej.
# 5f5b4f
terminal-type-board-and-cell = Wpisz planszę i pole, od 1 do 9 rząd po rzędzie, np.: 5 3
# ecdaed
terminal-game-over = Gra się skończyła. Wpisz jedną z liter powyżej.
# 20e677
terminal-confirm-hint = Wpisz h ponownie, aby dostać podpowiedź, lub naciśnij Enter, aby grać dalej:
# a312ea
terminal-review-keys = Enter Następny · b Poprzedni · q Gotowe >
# 2091a0
terminal-solution-keys = Rozwiązanie: Enter Następny · q Gotowe >
# 1e3cfe
terminal-no-games-yet = Brak ukończonych gier. Zacznij grę komendą: tictactoe play
# 8ea9a1
analysis =
    Ruch ma { $mark }.
    Dozwolone ruchy: { $legal }
    Najlepszy ruch: { $best }
# 30fe78
analysis-illegal = Ruch { $number } ({ $typed }) jest niedozwolony. { $why }
