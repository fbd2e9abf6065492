# Model-translated from en.ftl, which has the notes for translators.

command-tictactoe = Zagraj w kółko i krzyżyk z botem AiBot lub znajomym
command-score = Pokaż ranking lub kartę gracza
command-daily = Rozwiąż zagadkę dnia
command-games = Pokaż swoje niedokończone gry i wyzwania
command-help = Jak grać i jakie dane o tobie są przechowywane
command-forget-me = Usuń swoje nicki i wyniki ze wszystkich serwerów
command-score-reset = Wyzeruj wyniki serwera lub jednego gracza
command-score-export = Pobierz wyniki serwera jako arkusz
command-settings = Zmień ustawienia domyślne i język serwera
command-moderate = Zablokuj nick gracza lub ukryj gracza w rankingu
command-arena = Rozpocznij turniej na czas na tym kanale
option-difficulty = Jak dobrze gra AiBot
option-first = Kto zaczyna jako X
option-variant = Wariant gry
option-opponent = Rzuć wyzwanie tej osobie
option-anyone = Rzuć wyzwanie pierwszej chętnej osobie
option-pace = Ile czasu jest na ruch w pojedynku
option-against = Pokaż Elo z gier z ludźmi lub wyniki na jednym poziomie
option-player = Pokaż kartę tego gracza
option-score-variant = Licz tylko ten wariant
option-period = Ranking według punktów sezonu z danego miesiąca
option-reset-player = Wyczyść wyniki i własny nick tylko tego gracza
option-moderate-player = Wybierz gracza
option-minutes = Czas trwania w minutach (domyślnie 20)
option-arena-variant = Wariant gry (domyślnie Znikający)
first-me = Ja
first-bot = AiBot
first-opponent = Mój rywal
first-random = Losowo
pace-live = Na żywo: 2 minuty na ruch
pace-relaxed = Na luzie: 24 godziny na ruch
period-all-time = Od początku
period-month = Ten miesiąc
period-last-month = Zeszły miesiąc

language-name = Polski
bot-name = AiBot
first-player = Gracz 1
second-player = Gracz 2
forgotten-player = Były gracz
people = Ludzie
two-players = Dwóch graczy
relaxed = Na luzie
variant-classic = Klasyczny
variant-vanishing = Znikający
variant-ultimate = Ultimate
level-easy = Łatwy
level-medium = Średni
level-hard = Trudny
level-unbeatable = Niepokonany
level-master = Mistrz
level-top = Najwyższy poziom
cell-1 = lewy górny róg
cell-2 = środek u góry
cell-3 = prawy górny róg
cell-4 = środek z lewej
cell-5 = środek
cell-6 = środek z prawej
cell-7 = lewy dolny róg
cell-8 = środek u dołu
cell-9 = prawy dolny róg
square = { $cell } ({ $number })
square-ultimate = plansza { $board }, pole { $number }

restart = Od nowa
restart-as-loss = Od nowa (jako porażka)
new-game = Nowa gra
change-name = Zmień nick
hint-button = Podpowiedź
show-hint = Pokaż podpowiedź
review = Analiza
other-board = Wróć do plansz
level-menu = Poziom
accept = Przyjmij
decline = Odrzuć
withdraw = Wycofaj
resign = Poddaj się
claim-win = Walkower
rematch = Rewanż
previous = Wstecz
next = Dalej
first = Początek
last = Koniec
to-the-mistake = Do błędu
more = Więcej
challenge-anyone-button = Wyzwij kogokolwiek
challenge-friend = Wyzwij znajomego
daily-puzzle = Zagadka dnia
try-again = Jeszcze raz
solution = Rozwiązanie
share = Udostępnij
export-first = Najpierw pobierz
lock-name = Zablokuj nick
unlock-name = Odblokuj nick
hide = Ukryj w rankingu
unhide = Pokaż w rankingu
reset-scores = Wyzeruj wyniki
play = Graj
standings = Tabela
end-arena = Zakończ arenę
next-opponent = Nowy rywal
leave = Wyjdź
delete = Usuń
reset = Wyzeruj
cancel = Anuluj
resign-yes = Tak, poddaję się
restart-yes = Tak, od nowa
challenge-back = Odpowiedz wyzwaniem
show-board = Pokaż planszę
pings-turn-off = Wyłącz pingi
pings-turn-on = Włącz pingi

versus = { $host } ({ $host_mark }) kontra { $guest } ({ $guest_mark })
round = Runda { $number }
rule-classic = Wygrywają trzy znaki w linii.
rule-vanishing = Masz tylko trzy znaki. Ten w (nawiasie) zniknie jako następny.
rule-ultimate = Zdobądź trzy plansze w linii. Twoje pole wskazuje planszę rywala.
running-score = Wynik: { $host } { $wins } · { $guest } { $losses } · Remisy { $draws }
series-score = Seria: { $host } { $wins } · { $guest } { $losses } · Remisy { $draws }
options-ignored = Ta gra jeszcze trwa. Dokończ ją, aby zagrać z innymi opcjami.
not-scored = Ta gra nie liczy się do wyników.
hint-taken = Użyto podpowiedzi: nie liczy się ani wygrana, ani remis.
next-game = Następna gra: { $level }
last-move = { $name } gra: { $square }.
turn = Twój ruch, { $name } ({ $mark })
moves-left =
    { $moves ->
        [one] Do remisu został { $moves } ruch.
        [few] Do remisu zostały { $moves } ruchy.
        [many] Do remisu zostało { $moves } ruchów.
       *[other] Do remisu zostało { $moves } ruchu.
    }
pick-cell = Wybierz pole na tej planszy: { $board }.
pick-board = Wolny wybór: wskaż dowolną otwartą planszę.
won = { $winner } wygrywa!
won-by-resignation = { $loser } poddaje się. { $winner } wygrywa!
won-on-time = { $loser } przekracza czas. { $winner } wygrywa!
draw = Remis.
no-result = Gra została przerwana, więc nie ma wyniku.
best-possible = To najlepszy możliwy wynik na poziomie Niepokonany!
winnable = Chcesz wygrać? Wybierz łatwiejszy poziom lub zagadkę dnia.
season-gains = Punkty sezonu: { $gains }
season-no-gain = Bez nowych punktów sezonu: z każdym rywalem liczy się tylko najlepszy wynik dnia.
more-title = Co dalej?

challenge = { $guest }, { $host } wyzywa cię na pojedynek w kółko i krzyżyk!
challenge-anyone = { $host } chce zagrać w kółko i krzyżyk. Kto chętny?
host-moves-first = { $host } zaczyna.
guest-moves-first = { $host } oddaje pierwszy ruch.
challenge-expires = Termin: { $when }
challenge-declined = { $host }, twoje wyzwanie zostało odrzucone.
challenge-withdrawn = { $host } wycofuje wyzwanie.
challenge-expired = { $host }, twoje wyzwanie wygasło.
move-deadline = Termin ruchu: { $when }
rating-changes = Elo: { $host } { $host_change } · { $guest } { $guest_change }
wants-rematch = { $name } chce rewanżu.
uncounted = Ten pojedynek się nie liczy: wasz dzisiejszy limit ({ $most }) jest wyczerpany.
uncounted-hidden = Ten pojedynek się nie liczy: kogoś z was nie ma w rankingu serwera.
last-chance = { $name }, ostatnia szansa na ruch! Koniec czasu: { $when }.
turn-ping = { $name }, twój ruch! { $opponent } czeka.
resign-question = { $name }, czy chcesz się poddać?
restart-question = Zacząć od nowa? Ta gra będzie liczona jako porażka.
pings-stopped = Na tym serwerze nie dostaniesz już pingów o ruchu, poza ostatnim ostrzeżeniem. Włączysz je znów w `/games`.

games-title = Twoje gry
games-none = Nie masz trwających gier. Zacznij nową: `/tictactoe`.
games-bring = Naciśnij numer, aby przenieść grę tutaj.
games-anyone = Ktokolwiek
games-your-turn = Twój ruch
games-their-turn = Ruch rywala
games-challenged = Rzuca ci wyzwanie
games-challenging = Jeszcze nieprzyjęte
games-due = termin: { $when }

hint-warning = Z podpowiedzią ani wygrana, ani remis w tej grze nie będą się liczyć. Porażka – tak.
hint-declined = Nie użyto podpowiedzi.
hint = Najlepszy ruch: { $square }
reason-wins = Daje wygraną.
reason-blocks = Blokuje trzy w linii.
reason-forks = Tworzy widełki: dwie drogi do wygranej naraz.
reason-forces-win = Prowadzi do pewnej wygranej.
reason-stops-fork = Zapobiega widełkom, czyli dwóm groźbom naraz.
reason-holds-draw = Utrzymuje remis.
reason-delays-loss = Z bezbłędnym rywalem już przegrasz, ale tak wytrzymasz najdłużej.
reason-takes-board = Zdobywa tę planszę.
reason-blocks-board = Blokuje trzy w linii na tej planszy.
reason-looks-best = Moim zdaniem to najmocniejszy ruch.
lesson = { $mark } przegrywa przez ruch { $number }: { $played }. Ratunkiem był ruch: { $better }.
lesson-estimate = { $mark } przegrywa zapewne przez ruch { $number }: { $played }. Lepiej: { $better }.
lesson-from-the-start = Dla { $mark } nie było ratunku: to otwarcie wygrywa przy bezbłędnej grze.
lesson-gradual = Nie zdecydował jeden ruch: pozycja { $mark } pogarszała się stopniowo.
review-move = Ruch { $number } z { $moves }
review-better = Lepiej: { $square }.
review-estimate = W wariancie Ultimate oceny są szacunkowe.
verdict-wins = To zwycięski ruch.
verdict-keeps-win = Dobrze: utrzymuje pewną wygraną.
verdict-holds-draw = Dobrze: utrzymuje remis.
verdict-already-lost = Z bezbłędnym rywalem gra była już przegrana.
verdict-misses-win = Przeoczenie: pewna wygrana ucieka.
verdict-loses = Błąd: z bezbłędnym rywalem to porażka.
verdict-looks-good = Wygląda dobrze.
verdict-looks-doubtful = Wygląda wątpliwie.
verdict-looks-bad = Wygląda na błąd.

alt-start = Kółko i krzyżyk Ultimate. Plansze i pola mają numery od 1 do 9, rząd po rzędzie.
alt-last-move = Ostatni ruch: { $square }.
alt-playable = Plansze otwarte w następnym ruchu: { $boards }.
alt-won = Plansza { $board }: zdobyta przez { $mark }.
alt-board = Plansza { $board }: { $marks }.

leaderboard = Ranking
tally = { $wins }W { $draws }R { $losses }P
ranked-by-wins = Decydują wygrane (W), potem remisy (R), potem mniej porażek (P).
ranked-by-rating = Decyduje Elo z pojedynków. Każdy zaczyna od 1000.
season = Sezon { $month }
champion = 🏆 Mistrzostwo zeszłego miesiąca: { $names }
season-was-empty = W tamtym miesiącu nikt nie zdobył punktów.
season-rule = Codziennie punktuje twój najlepszy wynik w każdym wariancie z każdym rywalem. Remis daje połowę.
season-points-rule = Wygrana: Łatwy { $easy } · Średni { $medium } · Trudny { $hard } · Najwyższy poziom { $top } · Człowiek { $person } · Zagadka { $puzzle }
no-games-yet = Nikogo tu jeszcze nie ma. Zagraj w `/tictactoe` i zajmij pierwsze miejsce!
no-duels-yet = Nie było jeszcze pojedynków. Rzuć komuś wyzwanie: `/tictactoe opponent`.
card-empty = Brak ukończonych gier.
card-rank = Miejsce { $rank } · { $tally }
card-rating = Elo ({ $variant }): { $rating }
card-no-rating = Elo: brak pojedynków
card-streak = Seria wygranych: { $streak } · Rekord: { $best }
card-against = kontra { $opponent }: { $tally }
card-head-to-head = Bilans bezpośredni ({ $name }): { $tally }
card-season = Punkty sezonu w tym miesiącu: { $points }
card-titles = 🏆 Wygrane sezony: { $titles }
card-arena-titles = 🏆 Wygrane areny: { $titles }
card-hidden = Poza rankingiem tego serwera.

puzzle-task =
    { $moves ->
        [one] X zaczyna i wygrywa w { $moves } ruchu
       *[other] X zaczyna i wygrywa w { $moves } ruchach
    }
puzzle-ages = Od najstarszych: X na { $x } · O na { $o }
puzzle-tries = Pozostałe próby: { $left } z { $tries }
puzzle-right = Dobrze! AiBot odpowiada: { $square }.
puzzle-solved = Rozwiązane!
puzzle-failed = Koniec prób na dziś.
puzzle-streak = Seria zagadek dnia: { $days }
puzzle-next = Następna zagadka { $when }
puzzle-ended = Tamta zagadka już się skończyła. Oto dzisiejsza.
miss-too-slow = Ruch „{ $played }” nie działa: AiBot odpowiada „{ $answer }” i nie zdążysz wygrać.
miss-loses = Ruch „{ $played }” nie działa: AiBot odpowiada „{ $answer }” i wygrywa.
miss-draws = Ruch „{ $played }” nie działa: kończy się remisem.
solution-move = Rozwiązanie: krok { $number } z { $moves }
share-solved = { $name } rozwiązuje zagadkę w { $number }. próbie z { $tries }!
share-failed = { $name } przegrywa dziś z zagadką.
share-solvers = Rozwiązali tu do tej pory: { $count } · { $names }
share-no-solvers = Nikt tu jej jeszcze nie rozwiązał.

name-label = Twój nick (do { $most } znaków)
name-placeholder = Zostaw puste, aby użyć wyświetlanej nazwy
name-saved = Nick zapisany. Pojawi się na twoich planszach od następnego ruchu.
name-too-long = Ten nick jest za długi. Limit znaków: { $most }.
name-control = Ten nick zawiera znak nowego wiersza lub znak sterujący. Usuń go.
name-invisible = Ten nick byłby niewidoczny. Użyj co najmniej jednej litery, cyfry lub symbolu.
name-piled-up = Ten nick ma za dużo akcentów na jednej literze. Użyj ich mniej.

help-vanishing = Twój czwarty znak usuwa najstarszy, pokazany w (nawiasie). Wygrywają trzy znaki w linii. Po 50 ruchach jest remis.
help-ultimate = Dziewięć małych plansz. Wybrane pole wysyła rywala na odpowiadającą mu planszę; jeśli jest zdobyta lub pełna, rywal wybiera dowolną. Zdobądź trzy plansze w linii.
help-commands =
    `/tictactoe` to gra z botem AiBot. Dodaj `opponent`, aby zagrać ze znajomym.
    `/daily` to zagadka dnia.
    `/games` znajduje twoje niedokończone gry.
    `/score` pokazuje ranking, sezon lub kartę gracza.
    `/forget-me` usuwa twoje dane.
help-duels =
    `/tictactoe opponent` rzuca wyzwanie jednej osobie, a `anyone` pierwszej chętnej.
    Na ruch są 2 minuty, a z opcją `pace` 24 godziny.
    Gdy rywal się spóźnia, przycisk „Walkower” najpierw go ostrzega.
    Aby grać na jednym urządzeniu, wybierz pod planszą „Dwóch graczy”.
help-managers =
    `/settings` zmienia ustawienia domyślne i język serwera.
    `/moderate` blokuje nick lub ukrywa gracza.
    `/arena` rozpoczyna turniej na czas.
    `/score-export` pobiera wyniki.
    `/score-reset` je zeruje.
help-stored = Przechowuję twoje ID Discorda, nazwy i nicki, gry, wyniki, serię zagadek oraz to, gdzie grasz. Nigdy nie czytam twoich wiadomości. `/forget-me` usuwa twoje dane.
topic-commands = Komendy
topic-rules = Zasady
topic-duels = Pojedynki
topic-managers = Dla adminów
topic-privacy = Prywatność
privacy-policy = Polityka prywatności
contact = Kontakt: { $contact }
forget-question = Usunąć twoje nicki, wyniki i gry ze wszystkich serwerów? Trwające pojedynki będą liczone jako poddane, a rywale zachowają swoje wyniki. Nie można tego cofnąć.
forget-done = Gotowe. Twoje ID, nazwy i nicki zostały usunięte.
forget-done-but-restricted = Gotowe. Zostaje tylko twoje ID tam, gdzie admin zablokował twój nick lub ukrył cię w rankingu.
reset-question = Wyzerować wszystkie wyniki i Elo na tym serwerze? Nie można tego cofnąć.
reset-player-question = Wyczyścić wyniki, Elo i własny nick gracza { $name } na tym serwerze? Nie można tego cofnąć.
reset-done = Gotowe. Wyniki wyzerowane.
cancelled = Anulowano. Nic się nie zmieniło.

settings-title = Ustawienia tego serwera
settings-note = Naciśnij, aby zmienić; zmiany zapisują się od razu. Poziom wybrany przez gracza i opcje komendy mają pierwszeństwo.
settings-option = { $subject }: { $value }
settings-level = Domyślny poziom
settings-variant = Domyślny wariant
settings-language = Język
settings-own-language = według gracza
settings-names-on = Własne nicki: wł.
settings-names-off = Własne nicki: wył.
settings-games-public = AiBot: gry publiczne
settings-games-private = AiBot: gry prywatne
moderate-title = Własne nicki i ograniczenia
moderate-none = Nikt tu nie ma własnego nicku ani ograniczeń.
moderate-chosen = Własny nick: { $name }
moderate-no-chosen = Brak własnego nicku.
is-locked = 🔒 Nick zablokowany
is-hidden = 🙈 Ukryto w rankingu
export-done = Oto wyniki tego serwera. Liczba graczy: { $rows }
export-cut = Cała tabela przekracza limit pliku na Discordzie, więc to tylko jej początek (wierszy: { $rows }). Operator bota pobierze całość komendą `tictactoe export`.
export-no-files = Nie mogę tu wysyłać plików. Nadaj mi uprawnienie „Załączanie plików” lub spróbuj na innym kanale.

arena = Arena
arena-ends = Koniec: { $when }. Dołączaj i wychodź, kiedy chcesz!
arena-over = Arena zakończona.
arena-running = Na tym kanale trwa już ta arena. Zakończ ją, aby zacząć nową.
arena-no-games = Brak ukończonych gier.
arena-unfinished = Trwające gry też się liczą, więc tabela może się zmienić.
arena-score = { $points } pkt · { $wins }W
arena-rule = Wygrana to 2 punkty, remis 1. Limit punktowanych gier jednej pary: { $most }.
arena-tie-break = Przy równej liczbie punktów decydują wygrane, a potem to, kto zdobył punkty wcześniej.
arena-waiting = Czekasz na rywala. Dostaniesz ping z planszą.
arena-wait-ends = Koniec oczekiwania: { $when }.
arena-same-opponent = Wolny jest tylko twój ostatni rywal. Naciśnij „Graj”, aby zmierzyć się ponownie.
arena-left = Już nie czekasz.
arena-not-waiting = Nie było cię już w kolejce. Jeśli masz grę, znajdziesz ją w `/games`.
arena-paired = { $name }, twoja gra na arenie jest gotowa!
arena-no-show = Brak pierwszego ruchu? Druga osoba może poszukać nowego rywala { $when }.
arena-uncounted = Bez punktów areny: wasz limit gier ({ $most }) jest wyczerpany.
arena-gains = Punkty areny: { $gains }

busy = Mam teraz sporo pracy. Spróbuj ponownie za chwilę.
fault = Przepraszam, coś poszło u mnie nie tak. Twoja gra jest bezpieczna, spróbuj ponownie.
answer-follows = ⏳ Chwileczkę. Jeśli nie będzie odpowiedzi, spróbuj ponownie.
thread-closed = Ten wątek jest zablokowany lub zarchiwizowany, więc nie mogę tu tego pokazać. Nic nie przepadło: otwórz go ponownie, aby kontynuować.
illegal-game-over = Gra się skończyła.
illegal-taken = To pole jest zajęte.
illegal-closed-board = Ta plansza jest już zdobyta lub pełna.
illegal-off-board = Ruchy mają numery od 0 do { $last }.
illegal-wrong-board = Ten ruch trzeba wykonać na innej planszy: { $board }.
refusal-game-gone = Tej gry już tu nie ma. Zacznij nową: `/tictactoe`.
refusal-not-your-game = To gra kogoś innego. Zacznij własną: `/tictactoe`.
refusal-not-your-duel = To pojedynek innych graczy. Zacznij własny: `/tictactoe`.
refusal-not-your-turn = To jeszcze nie twój ruch.
refusal-own-turn = Teraz twój ruch, więc nie możesz żądać walkowera.
refusal-too-early =
    { $seconds ->
        [one] Za wcześnie: rywal ma jeszcze { $seconds } sekundę.
        [many] Za wcześnie: rywal ma jeszcze { $seconds } sekund.
       *[other] Za wcześnie: rywal ma jeszcze { $seconds } sekundy.
    }
refusal-too-early-minutes =
    { $minutes ->
        [one] Za wcześnie: rywal ma jeszcze { $minutes } minutę.
        [many] Za wcześnie: rywal ma jeszcze { $minutes } minut.
       *[other] Za wcześnie: rywal ma jeszcze { $minutes } minuty.
    }
refusal-too-early-hours =
    { $hours ->
        [one] Za wcześnie: rywal ma jeszcze { $hours } godzinę.
        [many] Za wcześnie: rywal ma jeszcze { $hours } godzin.
       *[other] Za wcześnie: rywal ma jeszcze { $hours } godziny.
    }
refusal-claim-elsewhere = Zażądaj walkowera na kanale { $channel }, gdzie rywal zobaczy ostrzeżenie. `/games` przeniesie tam planszę.
refusal-still-warning = Za wcześnie: ostrzeżenie jest w drodze. Jeśli się nie pojawi, spróbuj ponownie za chwilę.
refusal-not-your-question = To pytanie do kogoś innego.
refusal-pace-without-duel = `pace` dotyczy pojedynków. Dodaj `opponent` lub `anyone`.
refusal-period-with-filter = Sezon to jedna tabela dla wszystkich gier i graczy. Użyj `period` bez innych opcji.
refusal-opponent-not-here = Tej osoby nie ma na serwerze, więc nie można jej tu wyzwać.
refusal-no-hint = Podpowiedzi działają tylko w trwających grach z botem AiBot.
refusal-no-review = Analiza będzie dostępna po zakończeniu gry.
refusal-opponent-gone = Twojego rywala już nie ma. Zacznij nową grę: `/tictactoe`.
refusal-not-your-challenge = To wyzwanie dotyczy innych osób. Rzuć własne: `/tictactoe`.
refusal-own-challenge = To twoje wyzwanie. Musi je przyjąć ktoś inny.
refusal-challenge-closed = Ktoś cię uprzedził. Rzuć własne wyzwanie: `/tictactoe`.
refusal-already-duelling = Wasz pojedynek już tu trwa. `/tictactoe opponent` przywoła jego planszę.
refusal-challenged-self = Nie możesz wyzwać siebie. Aby grać obiema stronami, wybierz pod planszą „Dwóch graczy”.
refusal-challenged-bot = Inne boty nie mogą grać. Wybierz człowieka lub pomiń `opponent`, aby zagrać ze mną.
refusal-opponent-and-anyone = Użyj `opponent` albo `anyone`, nie obu naraz.
refusal-level-in-duel = `difficulty` dotyczy gier z botem AiBot. Pomiń tę opcję, aby zagrać z człowiekiem.
refusal-bot-first-in-duel = AiBot nie gra w pojedynku. W `first` wybierz „Ja”, „Mój rywal” lub „Losowo”.
refusal-nobody-here = Ten czat widzimy tylko my. Zacznij pojedynek na serwerze lub w grupie.
refusal-hidden-board = Tutaj Discord pokazałby planszę tylko tobie. Poproś admina o dodanie mnie do serwera lub zagraj w wiadomości prywatnej.
refusal-opponent-cannot-see = Ta osoba nie widzi tego kanału. Wyzwij ją na kanale, który widzi.
refusal-not-a-manager = To działa tylko na serwerze i wymaga uprawnienia „Zarządzanie serwerem”.
refusal-name-locked = Admin tego serwera zablokował twój nick, więc nie możesz go tu zmienić.
refusal-names-off = Własne nicki są wyłączone na tym serwerze.
refusal-arena-gone = Tej areny już tu nie ma.
refusal-unknown = Niestety, tego nie znam. Zacznij od nowa: `/tictactoe`.

terminal-your-name = Jaki masz nick?
terminal-name-of = Nick ({ $player }):
terminal-quit = Wyjdź
terminal-type-cell = Wpisz numer wolnego pola, od 1 do 9, lub jedną z liter powyżej.
terminal-type-board-and-cell = Wpisz planszę i pole, od 1 do 9 rząd po rzędzie, np.: 5 3
terminal-game-over = Gra się skończyła. Wpisz jedną z liter powyżej.
terminal-confirm-hint = Wpisz h ponownie, aby dostać podpowiedź, lub naciśnij Enter, aby grać dalej:
terminal-review-keys = Enter Dalej · b Wstecz · q Gotowe >
terminal-solution-keys = Rozwiązanie: Enter Dalej · q Gotowe >
terminal-no-games-yet = Brak ukończonych gier. Zacznij grę komendą: tictactoe play
analysis =
    Ruch ma { $mark }.
    Dozwolone ruchy: { $legal }
    Najlepszy ruch: { $best }
analysis-illegal = Ruch { $number } ({ $typed }) jest niedozwolony. { $why }
