# Model-translated from en.ftl, which has the notes for translators.

command-tictactoe = Παίξε τρίλιζα με το AiBot ή με την παρέα σου
command-score = Δες την κατάταξη ή την κάρτα ενός παίκτη
command-daily = Λύσε τον γρίφο της ημέρας
command-games = Δες τα παιχνίδια και τις προκλήσεις σου που εκκρεμούν
command-help = Πώς παίζεται και τι αποθηκεύεται για σένα
command-forget-me = Διάγραψε τα ονόματα και τα σκορ σου από όλους τους διακομιστές
command-score-reset = Μηδένισε τα σκορ του διακομιστή ή ενός παίκτη
command-score-export = Κατέβασε τα σκορ του διακομιστή ως υπολογιστικό φύλλο
command-settings = Άλλαξε τις προεπιλογές και τη γλώσσα του διακομιστή
command-moderate = Κλείδωσε το όνομα ενός παίκτη ή κρύψε τον από την κατάταξη
command-arena = Ξεκίνα ένα τουρνουά με χρονικό όριο σε αυτό το κανάλι
option-difficulty = Πόσο καλά παίζει το AiBot
option-first = Ποιος παίζει πρώτος, με το X
option-variant = Ποια παραλλαγή θα παίξεις
option-opponent = Προκάλεσε αυτό το άτομο
option-anyone = Προκάλεσε όποιον δεχτεί πρώτος
option-pace = Πόσος χρόνος δίνεται για κάθε κίνηση στη μονομαχία
option-against = Δες βαθμούς Elo εναντίον ανθρώπων ή αποτελέσματα σε ένα επίπεδο
option-player = Δες την κάρτα αυτού του παίκτη
option-score-variant = Μέτρα μόνο αυτή την παραλλαγή
option-period = Κατάταξη με τους πόντους σεζόν ενός μήνα
option-reset-player = Μηδένισε τα σκορ και σβήσε το ψευδώνυμο μόνο αυτού του παίκτη
option-moderate-player = Διάλεξε παίκτη
option-minutes = Πόσα λεπτά διαρκεί (προεπιλογή: 20)
option-arena-variant = Ποια παραλλαγή θα παιχτεί (προεπιλογή: Εξαφάνιση)
first-me = Εγώ
first-bot = AiBot
first-opponent = Ο αντίπαλος
first-random = Τυχαία
pace-live = Ζωντανά: 2 λεπτά ανά κίνηση
pace-relaxed = Χαλαρά: 24 ώρες ανά κίνηση
period-all-time = Συνολικά
period-month = Τρέχων μήνας
period-last-month = Προηγ. μήνας

language-name = Ελληνικά
bot-name = AiBot
first-player = Παίκτης 1
second-player = Παίκτης 2
forgotten-player = Πρώην παίκτης
people = Άνθρωποι
two-players = Δύο παίκτες
relaxed = Χαλαρά
variant-classic = Κλασική
variant-vanishing = Εξαφάνιση
variant-ultimate = Απόλυτη
level-easy = Εύκολο
level-medium = Μέτριο
level-hard = Δύσκολο
level-unbeatable = Ανίκητο
level-master = Μετρ
level-top = Κορυφαίο επίπεδο
cell-1 = πάνω αριστερά
cell-2 = πάνω στη μέση
cell-3 = πάνω δεξιά
cell-4 = μέση αριστερά
cell-5 = κέντρο
cell-6 = μέση δεξιά
cell-7 = κάτω αριστερά
cell-8 = κάτω στη μέση
cell-9 = κάτω δεξιά
square = { $cell } ({ $number })
square-ultimate = ταμπλό { $board }, κελί { $number }

restart = Από την αρχή
restart-as-loss = Από την αρχή (μετρά ως ήττα)
new-game = Νέο παιχνίδι
change-name = Νέο όνομα
hint-button = Υπόδειξη
show-hint = Δες υπόδειξη
review = Ανάλυση
other-board = Άλλο ταμπλό
level-menu = Επίπεδο
accept = Αποδοχή
decline = Απόρριψη
withdraw = Απόσυρση
resign = Παραίτηση
claim-win = Πάρε τη νίκη
rematch = Ρεβάνς
previous = Προηγούμενο
next = Επόμενο
first = Αρχή
last = Τέλος
to-the-mistake = Στο λάθος
more = Περισσότερα
challenge-anyone-button = Ανοιχτή πρόκληση
challenge-friend = Προκάλεσε έναν φίλο
daily-puzzle = Γρίφος ημέρας
try-again = Δοκίμασε ξανά
solution = Λύση
share = Κοινοποίηση
export-first = Πρώτα εξαγωγή
lock-name = Κλείδωμα ονόματος
unlock-name = Ξεκλείδωμα ονόματος
hide = Απόκρυψη παίκτη
unhide = Εμφάνιση παίκτη
reset-scores = Μηδενισμός σκορ
play = Παίξε
standings = Κατάταξη
end-arena = Λήξη αρένας
next-opponent = Νέος αντίπαλος
leave = Αποχώρηση
delete = Διαγραφή
reset = Μηδενισμός
cancel = Ακύρωση
resign-yes = Ναι, παραιτούμαι
restart-yes = Ναι, από την αρχή
challenge-back = Προκάλεσε κι εσύ
show-board = Δες το ταμπλό
pings-turn-off = Κλείσε τα ping
pings-turn-on = Άνοιξε τα ping

versus = { $host } ({ $host_mark }) vs { $guest } ({ $guest_mark })
round = Γύρος { $number }
rule-classic = Κερδίζεις με τρία στη σειρά.
rule-vanishing = Κρατάς μόνο τρία σύμβολα. Αυτό στην (παρένθεση) εξαφανίζεται πρώτο.
rule-ultimate = Κέρδισε τρία ταμπλό στη σειρά. Το κελί σου ορίζει το ταμπλό του αντιπάλου.
running-score = Σκορ: { $host } { $wins } · { $guest } { $losses } · Ισοπαλίες { $draws }
series-score = Σειρά αγώνων: { $host } { $wins } · { $guest } { $losses } · Ισοπαλίες { $draws }
options-ignored = Αυτό το παιχνίδι συνεχίζεται. Τελείωσέ το για να παίξεις με άλλες επιλογές.
not-scored = Αυτό το παιχνίδι δεν μετρά στο σκορ.
hint-taken = Πήρες υπόδειξη: η νίκη ή η ισοπαλία δεν μετρά.
next-game = Επόμενο παιχνίδι: { $level }
last-move = Κίνηση από { $name }: { $square }.
turn = Σειρά σου, { $name } ({ $mark })
moves-left =
    { $moves ->
        [one] Μένει { $moves } κίνηση ως την ισοπαλία.
       *[other] Μένουν { $moves } κινήσεις ως την ισοπαλία.
    }
pick-cell = Διάλεξε κελί σε αυτό το ταμπλό: { $board }.
pick-board = Ελεύθερη επιλογή: διάλεξε όποιο ανοιχτό ταμπλό θέλεις.
won = Νίκη για { $winner }!
won-by-resignation = Παραίτηση από { $loser }. Νίκη για { $winner }!
won-on-time = Τέλος χρόνου για { $loser }. Νίκη για { $winner }!
draw = Ισοπαλία.
no-result = Το παιχνίδι έληξε πρόωρα, οπότε δεν έχει αποτέλεσμα.
best-possible = Αυτό είναι το καλύτερο δυνατό αποτέλεσμα στο Ανίκητο!
winnable = Θέλεις νίκη; Δοκίμασε πιο εύκολο επίπεδο ή τον γρίφο της ημέρας.
season-gains = Πόντοι σεζόν: { $gains }
season-no-gain = Χωρίς νέους πόντους σεζόν: μετρά μόνο το καλύτερο αποτέλεσμα της ημέρας με κάθε αντίπαλο.
more-title = Και τώρα;

challenge = { $guest }, έχεις πρόκληση για τρίλιζα από { $host }!
challenge-anyone = Πρόκληση για τρίλιζα από { $host }. Ποιος είναι μέσα;
host-moves-first = Πρώτη κίνηση: { $host }.
guest-moves-first = Δεύτερη κίνηση: { $host }.
challenge-expires = Λήξη { $when }
challenge-declined = Η πρόκληση από { $host } απορρίφθηκε.
challenge-withdrawn = Η πρόκληση από { $host } αποσύρθηκε.
challenge-expired = Η πρόκληση από { $host } έληξε.
move-deadline = Προθεσμία κίνησης: { $when }
rating-changes = Elo: { $host } { $host_change } · { $guest } { $guest_change }
wants-rematch = Πρόταση για ρεβάνς από { $name }.
uncounted = Αυτή η μονομαχία δεν μετρά: οι δυο σας φτάσατε το σημερινό όριο ({ $most }).
uncounted-hidden = Αυτή η μονομαχία δεν μετρά: ένας από τους δυο σας είναι εκτός κατάταξης εδώ.
last-chance = { $name }, τελευταία ευκαιρία να παίξεις! Λήξη χρόνου { $when }.
turn-ping = { $name }, σειρά σου στο παιχνίδι με { $opponent }.
resign-question = { $name }, θέλεις να παραιτηθείς;
restart-question = Από την αρχή; Αυτό το παιχνίδι θα μετρήσει ως ήττα.
pings-stopped = Τέλος τα ping για τη σειρά σου σε αυτόν τον διακομιστή, εκτός από την τελευταία προειδοποίηση. Τα ανοίγεις ξανά με `/games`.

games-title = Τα παιχνίδια σου
games-none = Δεν έχεις κάτι σε εξέλιξη. Ξεκίνα παιχνίδι με `/tictactoe`.
games-bring = Πάτα έναν αριθμό για να φέρεις το παιχνίδι εδώ.
games-anyone = Οποιοσδήποτε
games-your-turn = Σειρά σου
games-their-turn = Σειρά του αντιπάλου
games-challenged = Σε προκαλεί
games-challenging = Αναμένει αποδοχή
games-due = προθεσμία: { $when }

hint-warning = Με υπόδειξη, η νίκη ή η ισοπαλία σε αυτό το παιχνίδι δεν θα μετρήσει. Η ήττα θα μετρήσει κανονικά.
hint-declined = Δεν πήρες υπόδειξη.
hint = Καλύτερη κίνηση: { $square }
reason-wins = Κερδίζει το παιχνίδι.
reason-blocks = Μπλοκάρει τρία στη σειρά.
reason-forks = Δημιουργεί διπλή απειλή: δύο τρόπους να κερδίσεις.
reason-forces-win = Οδηγεί σε σίγουρη νίκη.
reason-stops-fork = Αποτρέπει μια διπλή απειλή.
reason-holds-draw = Κρατά την ισοπαλία.
reason-delays-loss = Απέναντι σε τέλειο παίξιμο πλέον χάνεις, αλλά έτσι αντέχεις περισσότερο.
reason-takes-board = Κερδίζει αυτό το ταμπλό.
reason-blocks-board = Μπλοκάρει τρία στη σειρά σε αυτό το ταμπλό.
reason-looks-best = Μοιάζει η πιο δυνατή, απ’ όσο βλέπω.
lesson = Το { $mark } έχασε στην κίνηση { $number }: { $played }. Θα άντεχε αν έπαιζε { $better }.
lesson-estimate = Το { $mark } μάλλον έχασε στην κίνηση { $number }: { $played }. Καλύτερα: { $better }.
lesson-from-the-start = Καμία κίνηση δεν έσωζε το { $mark }: αυτό το άνοιγμα κερδίζει με τέλειο παίξιμο.
lesson-gradual = Δεν ξεχωρίζει κάποιο λάθος: το { $mark } έχασε το παιχνίδι σιγά σιγά.
review-move = Κίνηση { $number } από { $moves }
review-better = Καλύτερα: { $square }.
review-estimate = Στην Απόλυτη, οι αξιολογήσεις είναι εκτιμήσεις.
verdict-wins = Αυτή η κίνηση κερδίζει το παιχνίδι.
verdict-keeps-win = Καλή: διατηρεί τη σίγουρη νίκη.
verdict-holds-draw = Καλή: κρατά την ισοπαλία.
verdict-already-lost = Απέναντι σε τέλειο παίξιμο, το παιχνίδι είχε ήδη χαθεί.
verdict-misses-win = Αβλεψία: αφήνει να χαθεί μια σίγουρη νίκη.
verdict-loses = Λάθος: χάνει απέναντι σε τέλειο παίξιμο.
verdict-looks-good = Φαίνεται καλή.
verdict-looks-doubtful = Φαίνεται αμφίβολη.
verdict-looks-bad = Φαίνεται λάθος.

alt-start = Απόλυτη τρίλιζα. Τα ταμπλό και τα κελιά αριθμούνται από 1 έως 9, γραμμή γραμμή.
alt-last-move = Τελευταία κίνηση: { $square }.
alt-playable = Ανοιχτά για την επόμενη κίνηση: { $boards }.
alt-won = Ταμπλό { $board }: το κέρδισε το { $mark }.
alt-board = Ταμπλό { $board }: { $marks }.

leaderboard = Κατάταξη
tally = { $wins }Ν { $draws }Ι { $losses }Η
ranked-by-wins = Κατάταξη με βάση τις νίκες (Ν), μετά τις ισοπαλίες (Ι) και μετά τις λιγότερες ήττες (Η).
ranked-by-rating = Κατάταξη με βάση το Elo από τις μονομαχίες. Όλοι ξεκινούν από το 1000.
season = Σεζόν { $month }
champion = 🏆 Τίτλος προηγούμενου μήνα: { $names }
season-was-empty = Κανείς δεν πήρε πόντους εκείνον τον μήνα.
season-rule = Κάθε μέρα, πόντους δίνει το καλύτερό σου αποτέλεσμα ανά παραλλαγή και αντίπαλο. Η ισοπαλία δίνει τους μισούς.
season-points-rule = Νίκη: Εύκολο { $easy } · Μέτριο { $medium } · Δύσκολο { $hard } · Κορυφαίο επίπεδο { $top } · Άνθρωπος { $person } · Γρίφος { $puzzle }
no-games-yet = Δεν είναι κανείς εδώ ακόμα. Παίξε `/tictactoe` και κάνε την αρχή!
no-duels-yet = Καμία μονομαχία ακόμα. Προκάλεσε κάποιον με `/tictactoe opponent`.
card-empty = Κανένα ολοκληρωμένο παιχνίδι ακόμα.
card-rank = Θέση { $rank } · { $tally }
card-rating = Elo ({ $variant }): { $rating }
card-no-rating = Elo: καμία μονομαχία ακόμα
card-streak = Σερί νικών: { $streak } · Ρεκόρ: { $best }
card-against = vs { $opponent }: { $tally }
card-head-to-head = Αναμετρήσεις με { $name }: { $tally }
card-season = Πόντοι σεζόν αυτόν τον μήνα: { $points }
card-titles = 🏆 Τίτλοι σεζόν: { $titles }
card-arena-titles = 🏆 Τίτλοι αρένας: { $titles }
card-hidden = Εκτός κατάταξης σε αυτόν τον διακομιστή.

puzzle-task =
    { $moves ->
        [one] Το X παίζει και κερδίζει σε { $moves } κίνηση
       *[other] Το X παίζει και κερδίζει σε { $moves } κινήσεις
    }
puzzle-ages = Από το παλαιότερο: X στα { $x } · O στα { $o }
puzzle-tries = Προσπάθειες που μένουν: { $left } από { $tries }
puzzle-right = Σωστά! Το AiBot απάντησε { $square }.
puzzle-solved = Τον έλυσες!
puzzle-failed = Τέλος οι προσπάθειες για σήμερα.
puzzle-streak = Σερί στον γρίφο της ημέρας: { $days }
puzzle-next = Επόμενος γρίφος { $when }
puzzle-ended = Εκείνος ο γρίφος έληξε. Ορίστε ο σημερινός.
miss-too-slow = Όχι { $played }: το AiBot απαντά { $answer } και δεν προλαβαίνεις να κερδίσεις.
miss-loses = Όχι { $played }: το AiBot απαντά { $answer } και κερδίζει.
miss-draws = Όχι { $played }: καταλήγει σε ισοπαλία.
solution-move = Λύση: βήμα { $number } από { $moves }
share-solved = { $name }: τον έλυσε στην προσπάθεια { $number } από { $tries }!
share-failed = { $name }: σήμερα νίκησε ο γρίφος.
share-solvers = Τον έλυσαν εδώ ως τώρα: { $count } · { $names }
share-no-solvers = Κανείς εδώ δεν τον έχει λύσει ακόμα.

name-label = Όνομα (έως { $most } χαρακτήρες)
name-placeholder = Άφησέ το κενό για να μπει το εμφανιζόμενο όνομά σου
name-saved = Το όνομα αποθηκεύτηκε. Θα φαίνεται στα ταμπλό σου από την επόμενη κίνηση.
name-too-long = Το όνομα είναι πολύ μεγάλο. Βάλε έως { $most } χαρακτήρες.
name-control = Το όνομα έχει αλλαγή γραμμής ή χαρακτήρα ελέγχου. Γράψε το χωρίς αυτά.
name-invisible = Αυτό το όνομα θα ήταν αόρατο. Βάλε τουλάχιστον ένα γράμμα, αριθμό ή σύμβολο.
name-piled-up = Το όνομα έχει πάρα πολλούς τόνους σε ένα γράμμα. Βάλε λιγότερους.

help-vanishing = Το τέταρτο σύμβολό σου σβήνει το παλαιότερο, που φαίνεται σε (παρένθεση). Κερδίζεις με τρία στη σειρά. Μετά από 50 κινήσεις το παιχνίδι λήγει ισόπαλο.
help-ultimate = Εννέα μικρά ταμπλό. Το κελί που παίζεις στέλνει τον αντίπαλο στο αντίστοιχο ταμπλό. Αν αυτό έχει κερδηθεί ή γεμίσει, διαλέγει όποιο θέλει. Κέρδισε τρία ταμπλό στη σειρά.
help-commands =
    `/tictactoe`: παιχνίδι με το AiBot. Πρόσθεσε `opponent` για να παίξεις με φίλο.
    `/daily`: ο γρίφος της ημέρας.
    `/games`: τα παιχνίδια σου σε εξέλιξη.
    `/score`: η κατάταξη, η σεζόν ή η κάρτα ενός παίκτη.
    `/forget-me`: διαγραφή των δεδομένων σου.
help-duels =
    Με `/tictactoe opponent` προκαλείς ένα άτομο και με `anyone` όποιον δεχτεί πρώτος.
    Για κάθε κίνηση έχεις 2 λεπτά, ή 24 ώρες με `pace`.
    Αν ο αντίπαλος αργεί, το «Πάρε τη νίκη» πρώτα τον προειδοποιεί.
    Για να παίξετε σε μία συσκευή, διάλεξε «Δύο παίκτες» κάτω από ένα ταμπλό.
help-managers =
    `/settings`: προεπιλογές και γλώσσα του διακομιστή.
    `/moderate`: κλείδωμα ονόματος ή απόκρυψη παίκτη.
    `/arena`: τουρνουά με χρονικό όριο.
    `/score-export`: λήψη των σκορ.
    `/score-reset`: μηδενισμός των σκορ.
help-stored = Κρατάω το Discord ID και τα ονόματά σου, τα παιχνίδια, τα σκορ και το σερί σου στους γρίφους, καθώς και το πού έπαιξες. Δεν διαβάζω ποτέ τα μηνύματά σου. Το `/forget-me` διαγράφει τα δεδομένα σου.
topic-commands = Εντολές
topic-rules = Κανόνες
topic-duels = Μονομαχίες
topic-managers = Διαχειριστές
topic-privacy = Απόρρητο
privacy-policy = Πολιτική απορρήτου
contact = Επικοινωνία: { $contact }
forget-question = Να διαγραφούν τα ονόματα, τα σκορ και τα παιχνίδια σου από όλους τους διακομιστές; Οι μονομαχίες σε εξέλιξη μετρούν ως παραίτηση και οι αντίπαλοι κρατούν τα αποτελέσματά τους. Αυτό δεν αναιρείται.
forget-done = Έγινε. Το ID και τα ονόματά σου διαγράφηκαν.
forget-done-but-restricted = Έγινε. Μένει μόνο το ID σου, όπου κάποιος διαχειριστής έχει κλειδώσει το όνομά σου ή σε έχει κρύψει από την κατάταξη.
reset-question = Να μηδενιστούν όλα τα σκορ και τα Elo σε αυτόν τον διακομιστή; Αυτό δεν αναιρείται.
reset-player-question = Να μηδενιστούν τα σκορ και τα Elo και να σβηστεί το ψευδώνυμο για { $name } σε αυτόν τον διακομιστή; Αυτό δεν αναιρείται.
reset-done = Έγινε. Τα σκορ μηδενίστηκαν.
cancelled = Ακυρώθηκε. Δεν άλλαξε τίποτα.

settings-title = Ρυθμίσεις διακομιστή
settings-note = Πάτα για αλλαγή. Αποθηκεύεται αμέσως. Το επίπεδο του κάθε παίκτη και οι επιλογές της εντολής έχουν προτεραιότητα.
settings-option = { $subject }: { $value }
settings-level = Προεπιλεγμένο επίπεδο
settings-variant = Προεπιλεγμένη παραλλαγή
settings-language = Γλώσσα
settings-own-language = του κάθε παίκτη
settings-names-on = Ψευδώνυμα: ναι
settings-names-off = Ψευδώνυμα: όχι
settings-games-public = Παιχνίδια με AiBot: δημόσια
settings-games-private = Παιχνίδια με AiBot: ιδιωτικά
moderate-title = Ψευδώνυμα και περιορισμοί
moderate-none = Κανείς εδώ δεν έχει ψευδώνυμο ή περιορισμό.
moderate-chosen = Ψευδώνυμο: { $name }
moderate-no-chosen = Χωρίς ψευδώνυμο.
is-locked = 🔒 Κλειδωμένο όνομα
is-hidden = 🙈 Εκτός κατάταξης
export-done = Ορίστε τα σκορ του διακομιστή. Παίκτες: { $rows }
export-cut = Ο πλήρης πίνακας ξεπερνά το όριο αρχείων του Discord, οπότε εδώ είναι οι πρώτες γραμμές: { $rows }. Όποιος φιλοξενεί το bot μπορεί να τις πάρει όλες με `tictactoe export`.
export-no-files = Δεν μπορώ να στείλω αρχεία εδώ. Δώσε μου το δικαίωμα «Επισύναψη αρχείων» ή δοκίμασε σε άλλο κανάλι.

arena = Αρένα
arena-ends = Λήγει { $when }. Μπες και βγες όποτε θέλεις!
arena-over = Η αρένα έληξε.
arena-running = Το κανάλι έχει ήδη αυτή την αρένα. Πάτα «Λήξη αρένας» για να ξεκινήσεις άλλη.
arena-no-games = Κανένα ολοκληρωμένο παιχνίδι ακόμα.
arena-unfinished = Τα παιχνίδια σε εξέλιξη θα μετρήσουν, οπότε η κατάταξη μπορεί να αλλάξει.
arena-score = { $points ->
        [one] { $points } πόντος
       *[other] { $points } πόντοι
    } · { $wins }Ν
arena-rule = Η νίκη δίνει 2 πόντους και η ισοπαλία 1. Κάθε ζευγάρι μετρά έως { $most ->
        [one] { $most } φορά
       *[other] { $most } φορές
    }.
arena-tie-break = Στην ισοβαθμία προηγείται όποιος έχει περισσότερες νίκες και μετά όποιος έφτασε πρώτος.
arena-waiting = Περιμένεις αντίπαλο. Θα σου κάνω ping με το ταμπλό.
arena-wait-ends = Η αναμονή σου λήγει { $when }.
arena-same-opponent = Μόνο ο τελευταίος σου αντίπαλος είναι διαθέσιμος. Πάτα «Παίξε» για να αναμετρηθείτε ξανά.
arena-left = Δεν είσαι πια σε αναμονή.
arena-not-waiting = Δεν ήσουν πια σε αναμονή. Αν έχεις παιχνίδι, θα το βρεις με `/games`.
arena-paired = { $name }, το παιχνίδι σου στην αρένα είναι έτοιμο!
arena-no-show = Δεν έγινε πρώτη κίνηση; Ο άλλος παίκτης μπορεί να πάρει νέο αντίπαλο { $when }.
arena-uncounted = Χωρίς πόντους αρένας: οι δυο σας φτάσατε το όριο παιχνιδιών ({ $most }).
arena-gains = Πόντοι αρένας: { $gains }

busy = Έχω λίγη δουλειά. Δοκίμασε ξανά σε λίγο.
fault = Συγγνώμη, κάτι πήγε στραβά από τη μεριά μου. Το παιχνίδι σου δεν χάθηκε, οπότε δοκίμασε ξανά.
answer-follows = ⏳ Μια στιγμή. Αν δεν έρθει απάντηση, δοκίμασε ξανά.
thread-closed = Το νήμα είναι κλειδωμένο ή αρχειοθετημένο, οπότε δεν μπορώ να το δείξω αυτό εδώ. Δεν χάθηκε τίποτα: άνοιξε ξανά το νήμα για να συνεχίσεις.
illegal-game-over = Το παιχνίδι τελείωσε.
illegal-taken = Αυτό το κελί είναι πιασμένο.
illegal-closed-board = Αυτό το ταμπλό έχει ήδη κερδηθεί ή γεμίσει.
illegal-off-board = Οι κινήσεις αριθμούνται από 0 έως { $last }.
illegal-wrong-board = Αυτή η κίνηση πρέπει να γίνει σε άλλο ταμπλό: { $board }.
refusal-game-gone = Αυτό το παιχνίδι δεν υπάρχει πια. Ξεκίνα νέο με `/tictactoe`.
refusal-not-your-game = Αυτό το παιχνίδι είναι κάποιου άλλου. Ξεκίνα δικό σου με `/tictactoe`.
refusal-not-your-duel = Σε αυτή τη μονομαχία παίζουν άλλοι. Ξεκίνα δική σου με `/tictactoe`.
refusal-not-your-turn = Δεν είναι ακόμα η σειρά σου.
refusal-own-turn = Είναι η σειρά σου, οπότε δεν μπορείς να πάρεις έτσι τη νίκη.
refusal-too-early =
    { $seconds ->
        [one] Όχι ακόμα: στον αντίπαλο μένει { $seconds } δευτερόλεπτο.
       *[other] Όχι ακόμα: στον αντίπαλο μένουν { $seconds } δευτερόλεπτα.
    }
refusal-too-early-minutes =
    { $minutes ->
        [one] Όχι ακόμα: στον αντίπαλο μένει { $minutes } λεπτό.
       *[other] Όχι ακόμα: στον αντίπαλο μένουν { $minutes } λεπτά.
    }
refusal-too-early-hours =
    { $hours ->
        [one] Όχι ακόμα: στον αντίπαλο μένει { $hours } ώρα.
       *[other] Όχι ακόμα: στον αντίπαλο μένουν { $hours } ώρες.
    }
refusal-claim-elsewhere = Πάρε τη νίκη στο { $channel }, όπου ο αντίπαλος θα δει την προειδοποίηση. Το `/games` φέρνει το ταμπλό εκεί.
refusal-still-warning = Όχι ακόμα: η προειδοποίηση είναι καθ’ οδόν. Αν δεν εμφανιστεί, δοκίμασε ξανά σε λίγο.
refusal-not-your-question = Αυτή η ερώτηση είναι για άλλον.
refusal-pace-without-duel = Το `pace` είναι για μονομαχίες. Πρόσθεσε `opponent` ή `anyone`.
refusal-period-with-filter = Η σεζόν έχει μία κατάταξη για όλα τα παιχνίδια και τους παίκτες. Βάλε το `period` μόνο του.
refusal-opponent-not-here = Αυτό το άτομο δεν είναι στον διακομιστή, οπότε δεν μπορείς να το προκαλέσεις εδώ.
refusal-no-hint = Υποδείξεις δίνονται μόνο σε παιχνίδια με το AiBot που είναι σε εξέλιξη.
refusal-no-review = Θα μπορείς να δεις την ανάλυση μόλις τελειώσει το παιχνίδι.
refusal-opponent-gone = Ο αντίπαλός σου έφυγε. Ξεκίνα νέο παιχνίδι με `/tictactoe`.
refusal-not-your-challenge = Αυτό είναι για όσους συμμετέχουν στην πρόκληση. Κάνε δική σου με `/tictactoe`.
refusal-own-challenge = Αυτή η πρόκληση είναι δική σου. Πρέπει να τη δεχτεί κάποιος άλλος.
refusal-challenge-closed = Κάποιος σε πρόλαβε. Κάνε δική σου πρόκληση με `/tictactoe`.
refusal-already-duelling = Οι δυο σας έχετε ήδη μονομαχία εδώ. Το `/tictactoe opponent` επαναφέρει το ταμπλό της.
refusal-challenged-self = Δεν μπορείς να προκαλέσεις τον εαυτό σου. Για να παίξεις και τις δύο πλευρές, διάλεξε «Δύο παίκτες» κάτω από ένα ταμπλό.
refusal-challenged-bot = Τα άλλα bot δεν μπορούν να παίξουν. Διάλεξε άνθρωπο ή βγάλε το `opponent` για να παίξεις μαζί μου.
refusal-opponent-and-anyone = Βάλε `opponent` ή `anyone`, όχι και τα δύο.
refusal-level-in-duel = Το `difficulty` είναι για παιχνίδια με το AiBot. Βγάλε το για να παίξεις με άνθρωπο.
refusal-bot-first-in-duel = Το AiBot δεν παίζει σε μονομαχίες. Στο `first` διάλεξε «Εγώ», «Ο αντίπαλος» ή «Τυχαία».
refusal-nobody-here = Μόνο εσύ κι εγώ βλέπουμε αυτή τη συνομιλία. Ξεκίνα μονομαχία σε διακομιστή ή ομάδα.
refusal-hidden-board = Εδώ το Discord θα έδειχνε το ταμπλό μόνο σε σένα. Ζήτα από έναν διαχειριστή να με προσθέσει στον διακομιστή ή παίξε σε προσωπικό μήνυμα.
refusal-opponent-cannot-see = Αυτό το άτομο δεν βλέπει το κανάλι. Κάνε την πρόκληση σε κανάλι όπου έχει πρόσβαση.
refusal-not-a-manager = Αυτό γίνεται μόνο σε διακομιστή, με το δικαίωμα «Διαχείριση διακομιστή».
refusal-name-locked = Ένας διαχειριστής του διακομιστή κλείδωσε το όνομά σου, οπότε δεν μπορείς να το αλλάξεις εδώ.
refusal-names-off = Τα ψευδώνυμα είναι απενεργοποιημένα σε αυτόν τον διακομιστή.
refusal-arena-gone = Αυτή η αρένα δεν υπάρχει πια.
refusal-unknown = Συγγνώμη, αυτό δεν το ξέρω. Ξεκίνα ξανά με `/tictactoe`.

terminal-your-name = Πώς σε λένε;
terminal-name-of = Όνομα ({ $player }):
terminal-quit = Έξοδος
terminal-type-cell = Γράψε τον αριθμό ενός ελεύθερου κελιού, από 1 έως 9, ή ένα από τα παραπάνω γράμματα.
terminal-type-board-and-cell = Γράψε ταμπλό και κελί, το καθένα από 1 έως 9 γραμμή γραμμή, π.χ.: 5 3
terminal-game-over = Το παιχνίδι τελείωσε. Γράψε ένα από τα παραπάνω γράμματα.
terminal-confirm-hint = Γράψε ξανά h για την υπόδειξη ή πάτα Enter για να συνεχίσεις:
terminal-review-keys = Enter Επόμενο · b Προηγούμενο · q Έξοδος >
terminal-solution-keys = Λύση: Enter Επόμενο · q Έξοδος >
terminal-no-games-yet = Κανένα ολοκληρωμένο παιχνίδι ακόμα. Ξεκίνα ένα με: tictactoe play
analysis =
    Παίζει το { $mark }.
    Επιτρεπτές κινήσεις: { $legal }
    Καλύτερη κίνηση: { $best }
analysis-illegal = Η κίνηση { $number } ({ $typed }) δεν επιτρέπεται. { $why }
