### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = Παίξε τρίλιζα με το AiBot ή με την παρέα σου
# 09c2c0
command-score = Δες την κατάταξη ή την κάρτα ενός παίκτη
# 31d121
command-daily = Λύσε τον γρίφο της ημέρας
# 5f5722
command-games = Δες τα παιχνίδια και τις προκλήσεις σου
# 90d808
command-help = Πώς παίζεται και τι αποθηκεύεται για σένα
# 02d1ac
command-forget-me = Διάγραψε τα ονόματα και τα σκορ σου από όλους τους διακομιστές
# e9896d
command-score-reset = Μηδένισε τα σκορ του διακομιστή ή ενός παίκτη
# d9e1ed
command-score-export = Κατέβασε τα σκορ του διακομιστή ως υπολογιστικό φύλλο
# 1b015b
command-settings = Άλλαξε τις προεπιλογές, τη γλώσσα και την ημερήσια ανάρτηση του διακομιστή
# ccba01
command-moderate = Κλείδωσε το όνομα ενός παίκτη ή κρύψε τον από την κατάταξη
# 19da02
command-arena = Ξεκίνα ή προγραμμάτισε τουρνουά με χρονικό όριο σε αυτό το κανάλι
# f2436b
command-challenge = Πρόκληση
# 02f348
option-difficulty = Πόσο καλά παίζει το AiBot
# a037eb
option-first = Ποιος παίζει πρώτος, με το X
# 638d31
option-variant = Ποια παραλλαγή θα παίξεις
# 5cee06
option-opponent = Προκάλεσε αυτό το άτομο
# 8bd073
option-anyone = Προκάλεσε όποιον δεχτεί πρώτος
# 10b954
option-pace = Πόσος χρόνος δίνεται για κάθε κίνηση στη μονομαχία
# 948ae1
option-against = Δες βαθμούς Elo εναντίον ανθρώπων ή αποτελέσματα σε ένα επίπεδο
# 2bf2b1
option-player = Δες την κάρτα αυτού του παίκτη
# 12dd6c
option-score-variant = Μέτρα μόνο αυτή την παραλλαγή
# b0643d
option-period = Κατάταξη με τους πόντους σεζόν ενός μήνα
# 2aea25
option-reset-player = Μηδένισε τα σκορ και σβήσε το ψευδώνυμο μόνο αυτού του παίκτη
# f8a845
option-moderate-player = Διάλεξε παίκτη
# 93d609
option-minutes = Πόσα λεπτά διαρκεί (προεπιλογή: 20)
# 7cb2c1
option-arena-variant = Ποια παραλλαγή θα παιχτεί (προεπιλογή: Εξαφάνιση)
# a33058
option-starts = Πότε ξεκινά, π.χ. 20:00, Παρ 20:00, 90m ή 3d (προεπιλογή: τώρα)
# 111652
option-timezone = Η ζώνη ώρας ή η πόλη του διακομιστή, π.χ. Europe/Athens
# b049b4
option-post-at = Η ώρα της ημερήσιας ανάρτησης, π.χ. 18:00
# 18470e
option-weekly = Επανάληψη κάθε εβδομάδα την ίδια ώρα
# 515e6d
first-me = Εγώ
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = Ο αντίπαλος
# 03c9b6
first-random = Τυχαία
# 23cb53
pace-live = Ζωντανά: 2 λεπτά ανά κίνηση
# 72e3d3
pace-relaxed = Χαλαρά: 24 ώρες ανά κίνηση
# f14981
period-all-time = Συνολικά
# fee52c
period-month = Τρέχων μήνας
# f9c1aa
period-last-month = Προηγ. μήνας
# 93f105
language-name = Ελληνικά
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = Παίκτης 1
# 51d33f
second-player = Παίκτης 2
# d82a8b
forgotten-player = Πρώην παίκτης
# edb78b
people = Άνθρωποι
# 70f703
two-players = Δύο παίκτες
# 73a9bf
relaxed = Χαλαρά
# 7f58c3
variant-classic = Κλασική
# 8b4343
variant-vanishing = Εξαφάνιση
# 3d2a4b
variant-ultimate = Απόλυτη
# cb94ee
level-easy = Εύκολο
# 5b802c
level-medium = Μέτριο
# 260a70
level-hard = Δύσκολο
# 318b84
level-unbeatable = Ανίκητο
# b0f2ec
level-master = Μετρ
# 436988
level-top = Κορυφαίο επίπεδο
# 66371e
cell-1 = πάνω αριστερά
# 803cee
cell-2 = πάνω στη μέση
# 79078a
cell-3 = πάνω δεξιά
# 9913a9
cell-4 = μέση αριστερά
# 78f902
cell-5 = κέντρο
# 267a54
cell-6 = μέση δεξιά
# 3c1f63
cell-7 = κάτω αριστερά
# dfa469
cell-8 = κάτω στη μέση
# 6b9c61
cell-9 = κάτω δεξιά
# 8b92d8
square = { $cell } ({ $number })
# 2ae93a
square-ultimate = ταμπλό { $board }, κελί { $number }
# 3c6fd3
restart = Από την αρχή
# 4a3b5a
restart-as-loss = Από την αρχή (μετρά ως ήττα)
# 02cdf2
new-game = Νέο παιχνίδι
# 56230a
try-level = { $level };
# 77da72
change-name = Νέο όνομα
# 98b83b
hint-button = Υπόδειξη
# 529736
show-hint = Δες υπόδειξη
# 3ff95a
review = Ανάλυση
# be1c05
other-board = Άλλο ταμπλό
# a20b03
level-menu = Επίπεδο
# 35c111
accept = Αποδοχή
# 7fab84
decline = Απόρριψη
# fdb3b7
withdraw = Απόσυρση
# 7b3676
resign = Παραίτηση
# bdc6a6
claim-win = Πάρε τη νίκη
# d79b15
rematch = Ρεβάνς
# a9e884
previous = Προηγούμενο
# fdac33
next = Επόμενο
# 2b6e7b
first = Αρχή
# 0f648d
last = Τέλος
# 9a3c3a
next-mistake = Επόμενο λάθος
# d2f083
play-from-here = Παίξε από εδώ
# 3215a9
undo = Αναίρεση
# 307618
recent = Πρόσφατα
# 85a88e
more = Άλλα
# a611c3
challenge-anyone-button = Ανοιχτή πρόκληση
# bbbcf2
challenge-friend = Προκάλεσε έναν φίλο
# ae6aeb
daily-puzzle = Γρίφος ημέρας
# 1aa95b
another-puzzle = Άλλος γρίφος
# 110779
yesterdays-puzzle = Χθεσινός
# 33b535
lesson-button = Μάθημα
# 68deab
back = Πίσω
# 36f372
solution = Λύση
# 2251f5
share = Κοινοποίηση
# 69784a
try-again = Ξανά
# 35198b
past-puzzles = Παλιοί γρίφοι
# 890c3b
skip-lesson = Παράλειψη
# 09f695
export-first = Πρώτα εξαγωγή
# 7ad2c7
lock-name = Κλείδωμα ονόματος
# db3229
unlock-name = Ξεκλείδωμα ονόματος
# 510d32
hide = Απόκρυψη παίκτη
# 48de38
unhide = Εμφάνιση παίκτη
# 1f745e
reset-scores = Μηδενισμός σκορ
# 90cff5
play = Παίξε
# c46635
standings = Κατάταξη
# 88b28d
end-arena = Λήξη αρένας
# 8707ae
end-arena-yes = Ναι, να λήξει
# 90fd62
remind-me = Θύμισέ μου
# b1191b
remind-me-not = Χωρίς υπενθύμιση
# a0e0c4
call-off = Ματαίωση
# 7852fe
skip-this-one = Παράλειψη αυτής
# 69a878
end-series = Τέλος σειράς
# 3cb32e
call-off-yes = Ναι, να ματαιωθεί
# 2c3265
announce-here = Αναρτήσεις εδώ
# ec16bd
stop-announcing = Διακοπή αναρτήσεων
# f87378
names-on = Με ψευδώνυμα
# 5a5967
names-off = Χωρίς ψευδώνυμα
# 4dd8b1
games-private = Ιδιωτικά παιχνίδια
# 793b62
games-public = Δημόσια παιχνίδια
# f01906
next-opponent = Νέος αντίπαλος
# 3fce1b
leave = Αποχώρηση
# 3643aa
delete = Διαγραφή
# a4a53d
reset = Μηδενισμός
# 5eb471
cancel = Ακύρωση
# 3c998a
resign-yes = Ναι, παραιτούμαι
# 35af0b
restart-yes = Ναι, από την αρχή
# 5c0cf5
challenge-back = Προκάλεσε κι εσύ
# b40d51
challenge-host = Προκάλεσε σε χαλαρή μονομαχία
# 0002b1
past-champions = Προηγούμενοι πρωταθλητές
# 454309
earlier = Παλαιότερα
# 1a2728
alerts-turn-on = Με ειδοποιήσεις
# 5a1004
alerts-turn-off = Χωρίς ειδοποιήσεις
# 9ad679
show-board = Δες το ταμπλό
# 1d1989
pings-turn-off = Χωρίς ping
# b57514
pings-turn-on = Με ping
# 77cc9c
versus = { $host } { $host_mark } vs { $guest } { $guest_mark }
# 382881
round = Γύρος { $number }
# 5f0f94
rule-classic = Κερδίζεις με τρία στη σειρά.
# 211b87
rule-vanishing = Κρατάς τρία σύμβολα: το τέταρτο σβήνει το παλαιότερο.
# 6e59d7
rule-ultimate = Κέρδισε τρία ταμπλό στη σειρά. Το κελί σου ορίζει το ταμπλό του αντιπάλου.
# cc9631
running-score = Σκορ: { $host } { $wins } · { $guest } { $losses } · Ισοπαλίες { $draws }
# 2f9f64
series-score = Σειρά αγώνων: { $host } { $wins } · { $guest } { $losses } · Ισοπαλίες { $draws }
# 5ef7d3
options-ignored = Αυτό το παιχνίδι συνεχίζεται. Τελείωσέ το πρώτα.
# 3810bf
question-outdated = Το παιχνίδι προχώρησε από τότε που ρώτησα, οπότε το άφησα όπως είναι.
# c5b7a6
not-scored = Αυτό το παιχνίδι δεν μετρά στο σκορ.
# 829fba
hint-taken = Πήρες υπόδειξη: η νίκη ή η ισοπαλία δεν μετρά.
# 11d318
next-game = Επόμενο παιχνίδι: { $level }
# 145a02
last-move = Κίνηση από { $name }: { $square }.
# 1bcfe3
turn = Σειρά σου, { $name } { $mark }
# fa3314
moves-left =
    { $moves ->
        [one] Μένει { $moves } κίνηση ως την ισοπαλία.
       *[other] Μένουν { $moves } κινήσεις ως την ισοπαλία.
    }
# 244ecb
pick-cell = Ταμπλό: { $board }
# 8ee6c3
pick-board = Ελεύθερη επιλογή ταμπλό
# fef3f2
won = Νίκη για { $winner }!
# 06894f
won-by-resignation = Παραίτηση από { $loser }. Νίκη για { $winner }!
# 18a556
won-on-time = Τέλος χρόνου για { $loser }. Νίκη για { $winner }!
# 1d0e1b
won-by-walkover = { $loser }: δεν έπαιξε. Νίκη άνευ αγώνα για { $winner }.
# dcef90
draw = Ισοπαλία.
# f7e16e
no-result = Το παιχνίδι τελείωσε πριν παίξουν και οι δύο, οπότε δεν έχει αποτέλεσμα.
# f2c917
first-win = 🏅 Πρώτη νίκη στο επίπεδο «{ $level }»!
# c987f6
first-draw = 🏅 Κανείς δεν τα πάει καλύτερα στο επίπεδο «{ $level }»!
# add8f1
season-gains = Πόντοι σεζόν: { $gains }
# 67ba5f
season-no-gain = Χωρίς νέους πόντους σεζόν: μετρούν μόνο τα καλύτερα αποτελέσματα της ημέρας.
# 7c7623
season-cut-short = Χωρίς πόντους σεζόν: τελείωσε πριν από την κίνηση { $moves }.
# af2129
day-ends = Η νέα μέρα ξεκινά { $when }.
# 0adb77
more-title = Και τώρα;
# 848242
challenge = { $guest }, έχεις πρόκληση για τρίλιζα από { $host }!
# 3fbc01
challenge-anyone = Πρόκληση για τρίλιζα από { $host }. Ποιος είναι μέσα;
# b7e906
host-moves-first = Πρώτη κίνηση: { $host }.
# a1520d
guest-moves-first = Δεύτερη κίνηση: { $host }.
# ad9e1b
lots-move-first = Η πρώτη κίνηση κρίνεται με κλήρωση.
# 75d31f
challenge-expires = Λήξη { $when }
# ce9706
challenge-declined = Η πρόκληση από { $host } απορρίφθηκε.
# daef14
challenge-withdrawn = Η πρόκληση από { $host } αποσύρθηκε.
# 4c6fde
challenge-expired = Η πρόκληση από { $host } έληξε.
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }, η πρόκλησή σου έγινε δεκτή!
# 1a6e48
claim-wins-nothing = Μέχρι να παίξετε και οι δύο, το «Πάρε τη νίκη» απλώς τερματίζει το παιχνίδι, χωρίς αποτέλεσμα.
# 0d0577
end-ping = { $name }, η μονομαχία σου με { $opponent } τελείωσε.
# eef199
move-deadline = Προθεσμία κίνησης: { $when }
# 49f71f
rating-changes = Elo: { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = Πρόταση για ρεβάνς από { $name }.
# 4411e1
duel-deserted = { $name }, ο αντίπαλός σου αποχώρησε, οπότε η μονομαχία τελείωσε.
# 6cfa79
uncounted = Αυτή η μονομαχία δεν μετρά: οι δυο σας φτάσατε το σημερινό όριο ({ $most }).
# e85273
uncounted-hidden = Αυτή η μονομαχία δεν μετρά: ένας από τους δυο σας είναι εκτός κατάταξης εδώ.
# ef86cd
last-chance = { $name }, τελευταία ευκαιρία να παίξεις! Λήξη χρόνου { $when }.
# 9e42ac
turn-ping = { $name }, σειρά σου στο παιχνίδι με { $opponent }.
# af40e3
resign-question = { $name }, θέλεις να παραιτηθείς;
# 7557be
restart-question = Από την αρχή; Αυτό το παιχνίδι θα μετρήσει ως ήττα.
# 1c921c
restart-unscored-question = Από την αρχή; Αυτό το παιχνίδι θα σβηστεί.
# 23879b
pings-stopped = Τέλος τα ping για τη σειρά σου σε αυτόν τον διακομιστή, εκτός από την τελευταία προειδοποίηση. Τα ανοίγεις ξανά με `/games`.
# 4999a4
games-title = Τα παιχνίδια σου
# b6301c
games-none = Δεν έχεις κάτι σε εξέλιξη. Ξεκίνα παιχνίδι με `/tictactoe`.
# e7e418
games-anyone = Οποιοσδήποτε
# 7bb050
games-your-turn = Σειρά σου
# b9fc85
games-their-turn = Σειρά του αντιπάλου
# 419a9d
games-challenged = Σε προκαλεί
# 985a6b
games-challenging = Αναμένει αποδοχή
# 846a41
games-rematch = Θέλει ρεβάνς
# 893435
games-open = Θέλει να παίξει: πάτα για αποδοχή
# 5b1820
games-missed = Η πρόκληση έληξε: πάτα για να προκαλέσεις κι εσύ
# 3c4d8f
games-deserted-won = Αποχώρησε: κέρδισες
# 81a419
games-deserted = Αποχώρησε: χωρίς αποτέλεσμα
# afb066
games-entry-over = Αυτό το παιχνίδι τελείωσε. Η λίστα ενημερώθηκε.
# 5ceb36
games-arena = Λήγει { $when } · Πάτα για να παίξεις
# f9169b
games-arena-starts = Ξεκινά { $when }
# 79d87a
games-tap = Πάτα έναν αριθμό για να παίξεις εδώ.
# b87c78
games-alerts = Με τις ειδοποιήσεις παίρνεις ping όταν κάποιος θέλει να παίξει, το πολύ μία φορά τη μέρα. Λήγουν αν λείψεις { $days } ημέρες.
# f1c754
games-alerts-lapsed = Οι ειδοποιήσεις σου έληξαν, επειδή έλειψες { $days } ημέρες.
# f2923e
games-due = προθεσμία: { $when }
# 097a53
recent-title = Τα πρόσφατα παιχνίδια σου
# af9819
recent-none = Δεν έχεις ακόμα ολοκληρωμένα παιχνίδια εδώ. Ξεκίνα ένα με `/tictactoe`.
# 77609c
recent-open = Πάτα έναν αριθμό για την ανάλυση του παιχνιδιού.
# 7bb833
recent-won = Νίκη απέναντι σε { $name }
# 301694
recent-drew = Ισοπαλία με { $name }
# 24a99a
recent-lost = Ήττα από { $name }
# da3a57
hint-warning = Με υπόδειξη, η νίκη ή η ισοπαλία σε αυτό το παιχνίδι δεν θα μετρήσει. Η ήττα θα μετρήσει κανονικά.
# 962105
hint-declined = Δεν πήρες υπόδειξη.
# fc9e55
hint = Καλύτερη κίνηση: { $square }
# 7fb3fb
reason-wins = Κερδίζει το παιχνίδι.
# c2f6b1
reason-blocks = Μπλοκάρει τρία στη σειρά.
# 7a6bec
reason-forks = Δημιουργεί διπλή απειλή: δύο τρόπους να κερδίσεις.
# c74caa
reason-forces-win = Οδηγεί σε σίγουρη νίκη.
# db707c
reason-stops-fork = Αποτρέπει μια διπλή απειλή.
# 3acf5f
reason-holds-draw = Κρατά την ισοπαλία.
# 65d8ab
reason-delays-loss = Απέναντι σε τέλειο παίξιμο πλέον χάνεις, αλλά έτσι αντέχεις περισσότερο.
# 55aae1
reason-takes-board = Κερδίζει αυτό το ταμπλό.
# e16f52
reason-blocks-board = Μπλοκάρει τρία στη σειρά σε αυτό το ταμπλό.
# a896ef
reason-looks-best = Μοιάζει η πιο δυνατή, απ’ όσο βλέπω.
# e11363
lesson = Το { $mark } έχασε στην κίνηση { $number }: { $played }. Θα άντεχε αν έπαιζε { $better }.
# 611010
lesson-had-a-win = Το { $mark } έχασε στην κίνηση { $number }: { $played }. Θα κέρδιζε αν έπαιζε { $better }.
# 375113
lesson-estimate = Το { $mark } μάλλον έχασε στην κίνηση { $number }: { $played }. Καλύτερα: { $better }.
# f9147c
lesson-from-the-start = Καμία κίνηση δεν έσωζε το { $mark }: το άνοιγμα του αντιπάλου κερδίζει με τέλειο παίξιμο.
# c4cfef
lesson-gradual = Δεν ξεχωρίζει κάποιο λάθος: το { $mark } έχασε το παιχνίδι σιγά σιγά.
# 9fe6f3
review-no-mistakes = Δεν έκανες κανένα λάθος.
# 2761c4
review-mistakes =
    { $count ->
        [1] Έκανες ένα λάθος, στην κίνηση { $number }: { $played }.
       *[other] Τα λάθη σου: { $count }. Πιο κρίσιμη ήταν η κίνηση { $number }: { $played }.
    }
# 8fded0
with-a-hint = Με υπόδειξη
# fe6708
review-move = Κίνηση { $number } από { $moves }
# ab667a
review-better = Καλύτερα: { $square }.
# 376b56
review-estimate = Στην Απόλυτη, οι αξιολογήσεις είναι εκτιμήσεις.
# 6b97f5
review-graph = Ποιος υπερείχε, ανά κίνηση: { $spans }.
# 51b900
even = ισορροπία
# ac84c7
move-count =
    { $moves ->
        [one] { $moves } κίνηση
       *[other] { $moves } κινήσεις
    }
# 8a4300
retry-title = Εσύ vs AiBot
# 15abc0
retry-turn = Σειρά σου { $mark }
# 8c6614
retry-won = Κέρδισες!
# 4b02ca
verdict-wins = Αυτή η κίνηση κερδίζει το παιχνίδι.
# f6fc8a
verdict-keeps-win = Καλή: διατηρεί τη σίγουρη νίκη.
# 9b5446
verdict-holds-draw = Καλή: κρατά την ισοπαλία.
# 79d162
verdict-already-lost = Απέναντι σε τέλειο παίξιμο, το παιχνίδι είχε ήδη χαθεί.
# 9c06e7
verdict-misses-win = Αβλεψία: αφήνει να χαθεί μια σίγουρη νίκη.
# 0f5d78
verdict-loses = Λάθος: χάνει απέναντι σε τέλειο παίξιμο.
# 571c3d
verdict-looks-good = Φαίνεται καλή.
# ac83a3
verdict-looks-lost = Δεν φαίνεται κάτι καλύτερο, αλλά η θέση μοιάζει χαμένη.
# d37634
verdict-looks-doubtful = Φαίνεται αμφίβολη.
# 7d699f
verdict-looks-bad = Φαίνεται λάθος.
# baaa7a
alt-start = Απόλυτη τρίλιζα. Τα ταμπλό και τα κελιά αριθμούνται από 1 έως 9, γραμμή γραμμή.
# 455db8
alt-start-small = Τρίλιζα. Τα κελιά αριθμούνται από 1 έως 9, γραμμή γραμμή.
# 3ff375
alt-replay = Επανάληψη του παιχνιδιού, κίνηση κίνηση. Έτσι τελειώνει.
# 1102ff
alt-advised = Ένα αστέρι δείχνει την καλύτερη κίνηση: { $square }.
# a7aec4
alt-marks = Σύμβολα: { $marks }.
# ec6622
alt-fading = Επόμενα προς εξαφάνιση: { $cells }.
# 7a7670
alt-winning-line = Νικητήρια τριάδα: { $cells }.
# cb5e7e
alt-last-move = Τελευταία κίνηση: { $square }.
# f644f2
alt-playable = Ανοιχτά για την επόμενη κίνηση: { $boards }.
# 46e96e
alt-won = Ταμπλό { $board }: το κέρδισε το { $mark }.
# cd524b
alt-board = Ταμπλό { $board }: { $marks }.
# f4995e
leaderboard = Κατάταξη
# e220a0
tally = { $wins }Ν { $draws }Ι { $losses }Η
# 2b40c6
ranked-by-wins = Κατάταξη με βάση τις νίκες (Ν), μετά τις ισοπαλίες (Ι) και μετά τις λιγότερες ήττες (Η).
# 452fb5
ranked-by-rating = Κατάταξη με βάση το Elo από τις μονομαχίες. Όλοι ξεκινούν από το 1000.
# e68a86
season = Σεζόν { $month }
# 1331df
champion = 🏆 Τίτλος προηγούμενου μήνα: { $names }
# d70d13
and-more = { $names } και { $count } ακόμα
# 154ebd
no-champions = Καμία σεζόν δεν έχει βγάλει ακόμα πρωταθλητή εδώ.
# d0b16a
provisional = Το Elo με «?» προέρχεται από λιγότερες από { $duels } μονομαχίες και κατατάσσεται κάτω από τα υπόλοιπα.
# 13cb94
season-ends = Η σεζόν λήγει { $when }.
# d1fd90
season-was-empty = Κανείς δεν πήρε πόντους εκείνον τον μήνα.
# c8a3bd
season-rule = Κάθε μέρα δίνει πόντους το καλύτερο αποτέλεσμά σου με το AiBot σε κάθε παραλλαγή, καθώς και το καλύτερό σου με καθένα από τρία άτομα. Η ισοπαλία δίνει τους μισούς.
# 958361
season-points-rule = Νίκη με αντίπαλο το AiBot, ανά επίπεδο: { $solved }, ή { $ultimate } στην Απόλυτη · Άνθρωπος { $person } · Γρίφος { $puzzle }
# 826af0
no-games-yet = Δεν είναι κανείς εδώ ακόμα. Παίξε `/tictactoe` και κάνε την αρχή!
# 5ae28f
no-duels-yet = Καμία μονομαχία ακόμα. Προκάλεσε κάποιον με `/tictactoe opponent`.
# bad61c
card-results = Αποτελέσματα
# e00487
card-honours = Διακρίσεις
# 8d8a9b
card-puzzles-title = Γρίφοι
# d27c7c
card-empty = Κανένα ολοκληρωμένο παιχνίδι ακόμα.
# d6ef92
card-rank = Θέση { $rank } · { $tally }
# 434b7c
card-rating = Elo ({ $variant }): { $rating }
# 35c5b9
card-rating-history = Elo ({ $variant }) στις τελευταίες { $duels } μονομαχίες:
# f3ebc9
card-no-rating = Elo: καμία μονομαχία ακόμα
# 7ca331
card-streak = Σερί νικών: { $streak } · Ρεκόρ: { $best }
# 498eee
card-against = vs { $opponent }: { $tally }
# fb8534
card-beaten = 🏅 Κερδισμένα επίπεδα ({ $variant }): { $levels }
# 27b465
card-head-to-head = Αναμετρήσεις με { $name }: { $tally }
# 28358d
card-season = Πόντοι σεζόν αυτόν τον μήνα: { $points }
# 0cd148
card-titles = 🏆 Τίτλοι σεζόν: { $titles }
# 654755
card-arena-titles = 🏆 Τίτλοι αρένας: { $titles }
# ff5ba9
card-puzzles = Λυμένοι γρίφοι ημέρας: { $count }
# 5041ff
card-best-streak = Ρεκόρ: { $days }
# 2cc67e
card-best-run = Καλύτερο σερί στην εξάσκηση: { $count }
# d19c4d
card-hidden = Εκτός κατάταξης σε αυτόν τον διακομιστή.
# af87ba
puzzle-task =
    { $moves ->
        [one] Το X παίζει και κερδίζει σε { $moves } κίνηση
       *[other] Το X παίζει και κερδίζει σε { $moves } κινήσεις
    }
# 9b5ffa
puzzle-ages = Από το παλαιότερο: X στα { $x } · O στα { $o }
# 82fcc5
puzzle-tries = Προσπάθειες που μένουν: { $left } από { $tries }
# 24c361
puzzle-right = Σωστά! Το AiBot απάντησε { $square }.
# 021bdd
puzzle-solved = Τον έλυσες!
# 591e4c
puzzle-streak = Σερί στον γρίφο της ημέρας: { $days }
# 02d37b
puzzle-out-of-tries = Τέλος οι προσπάθειες.
# ce8cd1
streak-rested = Το σερί σου συνεχίζεται: μπορείς να χάσεις μία μέρα στις επτά.
# ecb490
puzzle-ends = Λήγει { $when }
# c31ef5
puzzle-today-waits = Ο σημερινός γρίφος σε περιμένει.
# 48b3d6
puzzle-next = Επόμενος γρίφος { $when }
# c718dd
puzzle-ended = Εκείνος ο γρίφος έληξε. Ορίστε ο σημερινός.
# 921b9c
miss-is-slow = Όχι { $played }: έτσι το AiBot μπορεί να αντέξει.
# 9d1915
miss-lets-win = Όχι { $played }: έτσι το AiBot μπορεί να κερδίσει.
# 3b2b4e
miss-repeated = Όχι { $played }: το δοκίμασες ήδη, οπότε δεν χάνεις προσπάθεια.
# ad3905
miss-draws = Όχι { $played }: καταλήγει σε ισοπαλία.
# 51364f
miss-answer = Το AiBot θα απαντούσε { $square }.
# 1ad396
miss-answer-withheld = Η απάντησή του θα πρόδιδε τη λύση.
# 6b36ef
solution-move = Λύση: βήμα { $number } από { $moves }
# be7857
share-solved = { $name }: τον έλυσε με την { $number }η από τις { $tries } προσπάθειες!
# 53ff13
share-failed = { $name }: σήμερα νίκησε ο γρίφος.
# fd3c90
share-solvers = Τον έλυσαν εδώ ως τώρα: { $count } · { $names }
# d07198
share-no-solvers = Κανείς εδώ δεν τον έχει λύσει ακόμα.
# d46c4b
practice-title = Εξάσκηση
# 95fec0
practice-grade = Δυσκολία { $grade } από { $grades }
# 3ebc25
practice-run = Σερί λύσεων χωρίς λάθος: { $run } (ρεκόρ: { $best })
# 1c10e8
grade-up = ⬆️ Ανέβηκες στη δυσκολία { $grade }!
# 616f0e
grade-down = ⬇️ Κατέβηκες στη δυσκολία { $grade }.
# c7126b
past-note = Αυτοί είναι για εξάσκηση, χωρίς πόντους και σερί.
# 303f7d
lesson-title = Μάθημα · { $variant } · { $number } από { $steps }
# 438267
lesson-offer = Πρώτη φορά στην παραλλαγή «{ $variant }»; Ένα μάθημα ενός λεπτού σού δείχνει πώς παίζεται.
# 986adf
lesson-choice = Ποιο μάθημα;
# 8eb857
lesson-wrong = Όχι { $played }.
# 8d863c
lesson-right = Σωστά!
# 279784
lesson-learned = 🎓 Αυτό ήταν το μάθημα. Μπράβο!
# 93cb6a
lesson-skipped = Παραλείφθηκε. Θα το ξαναβρείς με το «Μάθημα», κάτω από κάθε ολοκληρωμένο γρίφο.
# 9c06ae
teach-win = Κάνε τρία στη σειρά.
# 422232
why-win = Ψάξε δύο X σε μια γραμμή με ελεύθερο το τρίτο κελί.
# c88d73
teach-block = Το O έχει δύο σε μια γραμμή: μπλόκαρέ το.
# 0d2420
why-block = Το O θα συμπλήρωνε τη γραμμή του και θα κέρδιζε.
# 2227b5
teach-fork = Κάνε διπλή απειλή: μία κίνηση που απειλεί σε δύο γραμμές.
# 0ce552
why-fork = Έτσι κάνεις το πολύ μία απειλή, και το O μπορεί να την μπλοκάρει.
# 1735fe
teach-stop-fork = Τα δύο O μπορούν να φτιάξουν διπλή απειλή: πάρε ένα κελί όπου διασταυρώνονται οι γραμμές τους.
# 055b32
why-stop-fork = Τότε το O θα μπορούσε να απειλήσει σε δύο γραμμές μαζί.
# a9d73a
teach-fade = Κρατάς μόνο τρία σύμβολα: παίξε οπουδήποτε και κοίτα το αχνό X.
# 06bcea
why-fade = Το παλαιότερο σύμβολό σου εξαφανίστηκε.
# fe08a1
teach-own-mark = Κέρδισε με γραμμή που δεν χρειάζεται το αχνό X.
# e075e8
why-own-mark = Το αχνό X εξαφανίζεται μόλις παίξεις, οπότε δεν μπορεί να είναι στη γραμμή σου.
# 7ba149
teach-old-block = Και τα δύο αχνά σύμβολα θα φύγουν: βάλε δύο σε μια γραμμή που περνά από το αχνό O.
# d22300
why-old-block = Φεύγει και το αχνό σου X, οπότε βασίσου στο νεότερο σύμβολό σου και στο κελί του αχνού O.
# 657902
teach-send = Το κελί σου ορίζει το επόμενο ταμπλό του AiBot: στείλε το στο πάνω δεξιά.
# fb7642
why-send = Μόνο το πάνω δεξιά κελί στέλνει το AiBot στο πάνω δεξιά ταμπλό.
# 7954c4
teach-board = Τρία στη σειρά κερδίζουν ένα μικρό ταμπλό: κέρδισε αυτό εδώ.
# b47864
why-board = Ψάξε τα δύο σύμβολά σου σε μια γραμμή στο κίτρινο ταμπλό.
# e239ef
teach-free = Σε έστειλαν σε κερδισμένο ταμπλό, οπότε διάλεξε όποιο ταμπλό θέλεις και μετά ένα κελί.
# 5f5119
why-free = Ένα κερδισμένο ή γεμάτο ταμπλό δίνει πάντα ελεύθερη επιλογή.
# c9d41a
teach-safe = Στείλε το AiBot σε ταμπλό που δεν μπορεί να κερδίσει.
# 2a077a
why-safe = Το O έχει δύο σε μια γραμμή στο ταμπλό όπου οδηγεί αυτό το κελί.
# 567b01
teach-trap = Κερδίζεις με τρία ταμπλό στη σειρά, άρα χρειάζεσαι το πάνω δεξιά: στείλε το AiBot όπου κάθε απάντησή του σε αφήνει να παίξεις εκεί.
# 3900d4
why-trap = Από εκεί, το AiBot θα μπορούσε να σε στείλει αλλού. Βρες ταμπλό που τα ελεύθερα κελιά του οδηγούν στο πάνω δεξιά ή σε ελεύθερη επιλογή.
# c9cd55
name-label = Όνομα (έως { $most } χαρακτήρες)
# fdeff0
name-placeholder = Άφησέ το κενό για να μπει το εμφανιζόμενο όνομά σου
# df5005
name-saved = Το όνομα αποθηκεύτηκε. Θα φαίνεται στα ταμπλό σου από την επόμενη κίνηση.
# dbbb18
name-unreadable = Δεν μπόρεσα να διαβάσω τη φόρμα, οπότε το όνομά σου έμεινε ίδιο. Δοκίμασε ξανά.
# 1c882b
name-too-long = Το όνομα είναι πολύ μεγάλο. Βάλε έως { $most } χαρακτήρες.
# 1a4b92
name-control = Το όνομα έχει αλλαγή γραμμής ή χαρακτήρα ελέγχου. Γράψε το χωρίς αυτά.
# d717ee
name-invisible = Αυτό το όνομα θα ήταν αόρατο. Βάλε τουλάχιστον ένα γράμμα, αριθμό ή σύμβολο.
# 65ab23
name-piled-up = Το όνομα έχει πάρα πολλούς τόνους σε ένα γράμμα. Βάλε λιγότερους.
# 679293
help-vanishing = Κερδίζεις με τρία στη σειρά. Το τέταρτο σύμβολό σου σβήνει το παλαιότερο, που πρώτα γίνεται αχνό. Μετά από 50 κινήσεις είναι ισοπαλία.
# 8fb15a
help-ultimate = Εννέα μικρά ταμπλό. Το κελί που παίζεις στέλνει τον αντίπαλο στο αντίστοιχο ταμπλό. Αν αυτό έχει κερδηθεί ή γεμίσει, διαλέγει όποιο θέλει. Κέρδισε τρία ταμπλό στη σειρά.
# 3ce265
help-ultimate-boards = Τρία σύμβολα στη σειρά κερδίζουν ένα μικρό ταμπλό. Στην εικόνα, το κίτρινο ταμπλό δείχνει πού παίζεται η επόμενη κίνηση και το σκούρο κελί είναι η τελευταία κίνηση.
# 1edfc1
help-play = Διάλεξε επίπεδο στο μενού κάτω από το ταμπλό, από το «Εύκολο» και πάνω. Το κουμπί «Άλλα» οδηγεί στις παραλλαγές «Εξαφάνιση» και «Απόλυτη» (`/tictactoe variant`). Η «Υπόδειξη» δείχνει την καλύτερη κίνηση και η «Ανάλυση» πού κρίθηκε το παιχνίδι.
# 6a9367
help-commands =
    `/tictactoe`: παιχνίδι με το AiBot. Πρόσθεσε `opponent` για να παίξεις με φίλο.
    `/daily`: ο γρίφος της ημέρας.
    `/games`: τα τρέχοντα και τα πρόσφατα παιχνίδια σου.
    `/score`: η κατάταξη, η σεζόν ή η κάρτα ενός παίκτη.
    `/forget-me`: διαγραφή των δεδομένων σου.
# bfcdc3
help-duels =
    Με `/tictactoe opponent` προκαλείς ένα άτομο και με `anyone` όποιον δεχτεί πρώτος.
    Για κάθε κίνηση έχεις 2 λεπτά, ή 24 ώρες με `pace`.
    Αν ο αντίπαλος αργεί, το «Πάρε τη νίκη» πρώτα τον προειδοποιεί.
    Για να παίξετε σε μία συσκευή, διάλεξε «Δύο παίκτες» κάτω από ένα ταμπλό.
# 987c78
help-managers =
    `/settings`: προεπιλογές, γλώσσα και ημερήσια ανάρτηση του διακομιστή.
    `/moderate`: κλείδωμα ονόματος ή απόκρυψη παίκτη.
    `/arena`: τουρνουά με χρονικό όριο, τώρα ή αργότερα.
    `/score-export`: λήψη των σκορ.
    `/score-reset`: μηδενισμός των σκορ.
# 3f9e1e
help-stored = Κρατάω το Discord ID και τα ονόματά σου, τα παιχνίδια, τα σκορ και το σερί σου στους γρίφους, καθώς και το πού έπαιξες. Δεν διαβάζω ποτέ τα μηνύματά σου. Το `/forget-me` διαγράφει τα δεδομένα σου.
# 303d86
topic-commands = Εντολές
# b6931d
topic-rules = Κανόνες
# 4994dc
topic-duels = Μονομαχίες
# f33af4
topic-managers = Διαχειριστές
# bcffb0
topic-privacy = Απόρρητο
# 964d78
privacy-policy = Πολιτική απορρήτου
# 201a05
contact = Επικοινωνία: { $contact }
# 7ab2c3
forget-question = Να διαγραφούν τα ονόματα, τα σκορ και τα παιχνίδια σου από όλους τους διακομιστές; Οι μονομαχίες σε εξέλιξη μετρούν ως παραίτηση και οι αντίπαλοι κρατούν τα αποτελέσματά τους. Αυτό δεν αναιρείται.
# 86dca1
forget-done = Έγινε. Το ID και τα ονόματά σου διαγράφηκαν.
# b1e0dc
forget-done-but-restricted = Έγινε. Μένει μόνο το ID σου, όπου κάποιος διαχειριστής έχει κλειδώσει το όνομά σου ή σε έχει κρύψει από την κατάταξη.
# c0785e
reset-question = Να σβηστούν όλα τα σκορ, τα Elo, οι τίτλοι και τα βάθρα αρένας σε αυτόν τον διακομιστή; Αυτό δεν αναιρείται.
# 4ede02
reset-player-question = Να σβηστούν τα σκορ, τα Elo, οι τίτλοι, οι πόντοι αρένας και το ψευδώνυμο για { $name } σε αυτόν τον διακομιστή; Αυτό δεν αναιρείται.
# 6a2d5b
reset-done = Έγινε. Τα σκορ μηδενίστηκαν.
# bba3af
cancelled = Ακυρώθηκε. Δεν άλλαξε τίποτα.
# 7c0476
settings-title = Ρυθμίσεις διακομιστή
# 77c188
settings-usage = Τελευταίες 7 ημέρες (και οι προηγούμενες 7): παίκτες { $players } ({ $players_before }) · παιχνίδια { $games } ({ $games_before }) · γρίφοι { $puzzles } ({ $puzzles_before })
# 3cd841
settings-zone = Ζώνη ώρας: { $zone }, όπου η ώρα είναι { $time }
# f1e1bf
settings-no-zone = Ζώνη ώρας: δεν έχει οριστεί. Όρισέ τη με `/settings timezone`.
# 6c8fd8
settings-post-ready = Ημερήσια ανάρτηση: όχι (ορισμένη για τις { $time })
# 23cf1c
settings-post-skipped = ⚠️ Χρειάστηκε να παραλείψω μια ανάρτηση στο { $channel }. Θα δοκιμάσω με την επόμενη.
# fc7033
settings-post-off = Ημερήσια ανάρτηση: όχι
# a40b78
settings-post-on = Ημερήσια ανάρτηση: στο { $channel } στις { $time }
# e0cd1b
settings-posts-stopped = ⚠️ Οι αναρτήσεις μου στο { $channel } σταμάτησαν.
# 1d6a43
announce-stopped = Η ημερήσια ανάρτηση σταμάτησε. Την ενεργοποιείς ξανά με `/settings`.
# 8fe1a8
settings-note = Πάτα για αλλαγή. Αποθηκεύεται αμέσως. Το επίπεδο του κάθε παίκτη και οι επιλογές της εντολής έχουν προτεραιότητα.
# 57363f
settings-option = { $subject }: { $value }
# 08d827
settings-level = Αρχικό επίπεδο
# 963016
settings-usual-level = ανά παραλλαγή
# 7c2065
settings-variant = Αρχική παραλλαγή
# e72819
settings-language = Γλώσσα
# 6e76fa
settings-own-language = του κάθε παίκτη
# 111185
settings-shared = Κοινά μηνύματα: { $language }
# d7deff
settings-names-on = Ψευδώνυμα: ναι
# f8a16d
settings-names-off = Ψευδώνυμα: όχι
# 8e2ae9
settings-games-public = Παιχνίδια με AiBot: δημόσια
# c88386
settings-games-private = Παιχνίδια με AiBot: ιδιωτικά
# 606ff5
moderate-title = Ψευδώνυμα και περιορισμοί
# 421c4f
moderate-none = Κανείς εδώ δεν έχει ψευδώνυμο ή περιορισμό.
# 1f1d07
moderate-chosen = Ψευδώνυμο: { $name }
# 927990
moderate-no-chosen = Χωρίς ψευδώνυμο.
# 686195
moderate-free = Χωρίς περιορισμούς.
# 18685f
is-locked = 🔒 Κλειδωμένο όνομα
# b5725a
is-hidden = 🙈 Εκτός κατάταξης
# 749322
export-done = Ορίστε τα σκορ του διακομιστή. Παίκτες: { $rows }
# 1cd42a
export-workbook = Το αρχείο .xlsx έχει όλα όσα σβήνει ο μηδενισμός. Το αρχείο .csv έχει τον κύριο πίνακα.
# d6f229
export-no-workbook = Δεν μπορώ να στείλω το πλήρες βιβλίο εργασίας, οπότε ο μηδενισμός θα έσβηνε περισσότερα από όσα έχει αυτό το αρχείο. Όποιος φιλοξενεί το bot μπορεί να το πάρει με `tictactoe export --workbook`.
# 3b96af
export-cut = Ο πλήρης πίνακας ξεπερνά το όριο αρχείων του Discord, οπότε εδώ είναι οι πρώτες γραμμές: { $rows }. Όποιος φιλοξενεί το bot μπορεί να τις πάρει όλες με `tictactoe export`.
# 2b340d
export-no-files = Δεν μπορώ να στείλω αρχεία εδώ. Δώσε μου το δικαίωμα «Επισύναψη αρχείων» ή δοκίμασε σε άλλο κανάλι.
# 3f14b3
champion-role = Ρόλος πρωταθλητή
# 20186d
no-role = Χωρίς ρόλο
# 3d6366
role-off = Ρόλος πρωταθλητή: όχι
# 104fee
role-on = Ρόλος πρωταθλητή: { $role }
# 0617fd
role-note = Οι πρωταθλητές του προηγούμενου μήνα παίρνουν αυτόν τον ρόλο, ώσπου να τους διαδεχτούν οι επόμενοι. Διάλεξε έναν χωρίς δικά του δικαιώματα.
# 3d99a3
role-failed = ⚠️ Δεν μπόρεσα να τον παραδώσω. Θα δοκιμάζω ξανά κάθε μέρα.
# cfe426
role-you-lack-permission = Χρειάζεται το δικαίωμα «Διαχείριση ρόλων».
# e516d4
role-above-you = Αυτός ο ρόλος δεν είναι κάτω από τον υψηλότερο δικό σου. Διάλεξε χαμηλότερο.
# ddd531
role-has-permissions = Αυτός ο ρόλος έχει δικαιώματα που δεν έχει το @everyone. Αφαίρεσέ τα ή διάλεξε άλλον.
# 7e3b21
role-not-givable = Κανείς δεν μπορεί να δώσει αυτόν τον ρόλο. Διάλεξε άλλον.
# 61cc57
role-gone = Αυτός ο ρόλος έχει διαγραφεί. Διάλεξε άλλον.
# 334b96
role-i-lack-permission = Χρειάζομαι το δικαίωμα «Διαχείριση ρόλων». Δώσε το στον ρόλο μου από τις «Ρυθμίσεις διακομιστή», «Ρόλοι».
# c27179
role-above-me = Αυτός ο ρόλος είναι πάνω από τον δικό μου. Σύρε τον ρόλο μου πάνω του από τις «Ρυθμίσεις διακομιστή», «Ρόλοι».
# 6f18be
role-refused = Χρειάζομαι το δικαίωμα «Διαχείριση ρόλων», και ο ρόλος μου πρέπει να είναι πάνω από κάθε ρόλο που έχω δώσει.
# 6a887d
role-unreachable = Το Discord δεν απάντησε. Δοκίμασε ξανά σε λίγο.
# da330a
post-solvers = Έλυσαν τον χθεσινό γρίφο
# a0ffd2
post-try = { $number }η προσπάθεια: { $names }
# 619a68
post-leaders = Σεζόν { $month }, με βάση τους πόντους
# 1335f3
post-no-leaders = Χωρίς πόντους ακόμα
# 03ce1c
refusal-cannot-post = Δεν μπορώ να κάνω ανάρτηση εδώ.
# 48f55c
obstacle-not-a-member = Πρέπει πρώτα να με προσθέσει στον διακομιστή ένας διαχειριστής.
# 1f13e1
obstacle-cannot-view = Πρέπει να είμαι μέλος του διακομιστή, με το δικαίωμα «Προβολή καναλιού». Σε ιδιωτικό νήμα, κάνε μου αναφορά για να μπω.
# bcdbea
obstacle-cannot-send = Χρειάζομαι το δικαίωμα «Αποστολή μηνυμάτων».
# 2bec86
obstacle-cannot-send-in-threads = Χρειάζομαι το δικαίωμα «Αποστολή μηνυμάτων σε νήματα».
# 329ceb
obstacle-channel-gone = Το κανάλι έχει διαγραφεί.
# 1ed2ea
obstacle-thread-closed = Το νήμα είναι κλειδωμένο ή αρχειοθετημένο.
# 0d3e3d
obstacle-refused = Το Discord απέρριψε την ανάρτησή μου. Δοκίμασε άλλο κανάλι.
# f002e5
weekday-1 = Δευτέρα, Δευτερα, Δευ, Δευτ, Δε
# f452a1
weekday-2 = Τρίτη, Τριτη, Τρί, Τρι, Τρ
# 65d883
weekday-3 = Τετάρτη, Τεταρτη, Τετ, Τε
# 77aeed
weekday-4 = Πέμπτη, Πεμπτη, Πέμ, Πεμ, Πέ, Πε
# e2ec20
weekday-5 = Παρασκευή, Παρασκευη, Παρ, Πα
# 5b499e
weekday-6 = Σάββατο, Σαββατο, Σάβ, Σαβ, Σάββ, Σαββ, Σά, Σα
# 9f70a7
weekday-7 = Κυριακή, Κυριακη, Κυρ, Κυ
# 1a0ddb
arena = Αρένα
# 83568a
arena-ends = Λήγει { $when }. Μπες και βγες όποτε θέλεις!
# b968cb
arena-over = Η αρένα έληξε.
# 32bec4
arena-end-question = Να λήξει η αρένα τώρα, για όλους;
# 2e44d3
arena-running = Το κανάλι έχει ήδη αυτή την αρένα. Πάτα «Λήξη αρένας» για να ξεκινήσεις άλλη.
# d9091e
arena-weekly = Εβδομαδιαία
# 076330
arena-starts =
    Ξεκινά { $when }: { $time }
    Διάρκεια: { $minutes } λεπτά
# 7c0558
arena-called-off = Ματαιώθηκε: { $time }
# 87fb90
arena-clash = Εκείνη την ώρα είναι ήδη προγραμματισμένη εδώ αυτή η αρένα. Ματαίωσέ την ή διάλεξε άλλη ώρα.
# f4467c
arena-call-off-question = Να ματαιωθεί αυτή η αρένα, για όλους;
# 49f04a
arena-call-off-weekly-question = Να παραλειφθεί μόνο αυτή η εβδομάδα ή να τελειώσει η εβδομαδιαία σειρά;
# f50fef
arena-reminder-on = Θα σου κάνω ping όταν ξεκινήσει η αρένα { $when }.
# b8a334
arena-series-ended = Η εβδομαδιαία σειρά τελείωσε.
# 5fe13c
arena-reminder-weekly = Θα σου κάνω ping όταν ξεκινήσει η αρένα { $when }, και κάθε εβδομάδα, ώσπου να λείψεις από τρεις συνεχόμενες.
# b37806
arena-no-podium = Δεν μπορώ να κάνω ανάρτηση εδώ, οπότε πάτα «Κατάταξη» στο τέλος για να δεις ποιος κέρδισε.
# 93605e
arena-reminder-off = Εντάξει, δεν θα σου κάνω ping.
# 1d1654
arena-begun = 🔔 Η αρένα ξεκίνησε! { $names }
# 9c7037
arena-well-played = Μπράβο, { $names }!
# 540bb8
arena-next-week = Επόμενη αρένα: { $time }
# bbefc1
arena-no-games-yet = Κανένα ολοκληρωμένο παιχνίδι ακόμα. Πάτα «Κατάταξη» για ανανέωση.
# cc232f
arena-no-games = Κανένα ολοκληρωμένο παιχνίδι.
# 58871f
arena-unfinished = Κάποια παιχνίδια συνεχίζονται, οπότε η κατάταξη μπορεί να αλλάξει. Οριστικοποιείται το αργότερο { $when }.
# a8804f
arena-place = { $name }: { $place }η θέση από { $players }
# beaa76
arena-time-left =
    { $minutes ->
        [one] Μένει { $minutes } λεπτό
       *[other] Μένουν { $minutes } λεπτά
    }
# a07042
arena-too-late = Χωρίς πόντους αρένας: το βάθρο είχε ήδη οριστικοποιηθεί.
# 0954e6
arena-come-back = Δεν πρόλαβες το παιχνίδι σου; Πάτα «Παίξε» όταν γυρίσεις.
# 551ca5
arena-score = { $points ->
        [one] { $points } πόντος
       *[other] { $points } πόντοι
    } · { $wins }Ν
# 238e37
arena-rule = Η νίκη δίνει 2 πόντους και η ισοπαλία 1. Μετρούν μόνο τα πρώτα { $most } παιχνίδια σου με κάθε αντίπαλο.
# b14d98
arena-tie-break = Στην ισοβαθμία προηγείται όποιος έχει περισσότερες νίκες και μετά όποιος μάζεψε πρώτος τους πόντους.
# 82cbc6
arena-waiting =
    Λήξη αναμονής για αντίπαλο: { $when }.
    Αν βρεθεί κάποιος ως τότε, θα πάρεις ping. Αν όχι, πάτα ξανά «Παίξε».
# 4880a4
arena-same-opponent = Μόνο ο τελευταίος σου αντίπαλος είναι διαθέσιμος. Πάτα «Παίξε» για να αναμετρηθείτε ξανά.
# e19e57
arena-left = Δεν είσαι πια σε αναμονή.
# 71e614
arena-not-waiting = Δεν ήσουν πια σε αναμονή. Αν έχεις παιχνίδι, θα το βρεις με `/games`.
# f2195e
arena-paired = { $name }, το παιχνίδι σου στην αρένα είναι έτοιμο!
# f34a43
arena-no-show = Ο αντίπαλος αργεί να κάνει την πρώτη του κίνηση; Το κουμπί «Νέος αντίπαλος» σού δίνει νίκη άνευ αγώνα { $when }.
# 63d1bb
arena-uncounted = Χωρίς πόντους αρένας: οι δυο σας φτάσατε το όριο παιχνιδιών ({ $most }).
# a61cf7
arena-gains = Πόντοι αρένας: { $gains }
# a59fdb
busy = Έχω λίγη δουλειά. Δοκίμασε ξανά σε λίγο.
# 071307
one-moment = Μια στιγμή: έχω πολλή δουλειά για αυτόν τον διακομιστή. Δοκίμασε ξανά σε λίγο.
# fbc01f
cut-short = Συγγνώμη, αυτό διακόπηκε, οπότε ίσως δεν έχουν διαγραφεί ακόμα όλα. Εκτέλεσέ το ξανά.
# 88ca82
fault = Συγγνώμη, κάτι πήγε στραβά από τη μεριά μου. Το παιχνίδι σου δεν χάθηκε, οπότε δοκίμασε ξανά.
# 153fd2
answer-follows = ⏳ Μια στιγμή. Αν δεν έρθει απάντηση, δοκίμασε ξανά.
# 63d3d2
thread-closed = Το νήμα είναι κλειδωμένο ή αρχειοθετημένο, οπότε δεν μπορώ να το δείξω αυτό εδώ. Δεν χάθηκε τίποτα: άνοιξε ξανά το νήμα για να συνεχίσεις.
# 60c86c
hidden-post = Το Discord το έδειξε μόνο σε σένα, ίσως λόγω της αργής λειτουργίας. Δοκίμασε ξανά σε λίγο ή ζήτα από έναν διαχειριστή να με προσθέσει στον διακομιστή.
# 25dadc
hidden-board = Το Discord έδειξε το ταμπλό μόνο σε σένα, ίσως λόγω της αργής λειτουργίας. Στείλε το ξανά σε λίγο από το `/games` ή ζήτα από έναν διαχειριστή να με προσθέσει στον διακομιστή.
# a4f335
hidden-warning = Το Discord έδειξε την προειδοποίηση μόνο σε σένα, ίσως λόγω της αργής λειτουργίας, οπότε δεν μετρά. Πάτα ξανά «Πάρε τη νίκη» σε λίγο ή ζήτα από έναν διαχειριστή να με προσθέσει στον διακομιστή.
# 69e9b8
illegal-game-over = Το παιχνίδι τελείωσε.
# c09353
illegal-taken = Αυτό το κελί είναι πιασμένο.
# 5c326b
illegal-closed-board = Αυτό το ταμπλό έχει ήδη κερδηθεί ή γεμίσει.
# d86c7a
illegal-off-board = Οι κινήσεις αριθμούνται από 0 έως { $last }.
# 2d3671
illegal-wrong-board = Αυτή η κίνηση πρέπει να γίνει σε άλλο ταμπλό: { $board }.
# a48eb6
refusal-game-gone = Αυτό το παιχνίδι δεν υπάρχει πια. Ξεκίνα νέο με `/tictactoe`.
# 6d78da
refusal-not-your-game = Αυτό το παιχνίδι είναι άλλου. Ξεκίνα δικό σου!
# 92a150
refusal-not-your-duel = Αυτή η μονομαχία είναι ανάμεσα σε δύο άλλους. Ξεκίνα δικό σου παιχνίδι!
# 3191cb
refusal-not-your-turn = Δεν είναι ακόμα η σειρά σου.
# 9ff888
refusal-own-turn = Είναι η σειρά σου, οπότε δεν μπορείς να πάρεις έτσι τη νίκη.
# a0ac7f
refusal-too-early =
    { $seconds ->
        [one] Όχι ακόμα: στον αντίπαλο μένει { $seconds } δευτερόλεπτο.
       *[other] Όχι ακόμα: στον αντίπαλο μένουν { $seconds } δευτερόλεπτα.
    }
# 1d682f
refusal-too-early-minutes =
    { $minutes ->
        [one] Όχι ακόμα: στον αντίπαλο μένει { $minutes } λεπτό.
       *[other] Όχι ακόμα: στον αντίπαλο μένουν { $minutes } λεπτά.
    }
# 01d3fb
refusal-too-early-hours =
    { $hours ->
        [one] Όχι ακόμα: στον αντίπαλο μένει { $hours } ώρα.
       *[other] Όχι ακόμα: στον αντίπαλο μένουν { $hours } ώρες.
    }
# 1abc43
refusal-claim-elsewhere = Πάρε τη νίκη στο { $channel }, όπου ο αντίπαλος θα δει την προειδοποίηση. Το `/games` φέρνει το ταμπλό εκεί.
# 427a0e
refusal-still-warning = Όχι ακόμα: η προειδοποίηση είναι καθ’ οδόν. Αν δεν εμφανιστεί, δοκίμασε ξανά σε λίγο.
# 6c620b
refusal-not-your-question = Αυτή η ερώτηση είναι για άλλον.
# ea8561
left-out-first = Το `first` αγνοήθηκε: αυτό είχε ήδη οριστεί.
# acae6a
left-out-pace = Το `pace` αγνοήθηκε: είναι για μονομαχίες, με `opponent` ή `anyone`.
# 49c264
refusal-period-with-filter = Η σεζόν έχει μία κατάταξη για όλα τα παιχνίδια και τους παίκτες. Βάλε το `period` μόνο του.
# 13cf4e
refusal-opponent-not-here = Αυτό το άτομο δεν είναι στον διακομιστή, οπότε δεν μπορείς να το προκαλέσεις εδώ.
# 766d7e
refusal-no-hint = Υποδείξεις δίνονται μόνο σε παιχνίδια με το AiBot που είναι σε εξέλιξη.
# 408086
refusal-no-review = Θα μπορείς να δεις την ανάλυση μόλις τελειώσει το παιχνίδι.
# 0366e8
refusal-not-yours-to-share = Μόνο οι παίκτες ενός παιχνιδιού μπορούν να το κοινοποιήσουν.
# b9d676
refusal-already-shared = Αυτό έχει ήδη κοινοποιηθεί. Αν δεν εμφανίστηκε, δοκίμασε ξανά σε δύο λεπτά.
# 5755a0
refusal-not-your-challenge = Αυτό είναι για όσους συμμετέχουν στην πρόκληση. Κάνε δική σου με `/tictactoe`.
# 8ed2fd
refusal-own-challenge = Αυτή η πρόκληση είναι δική σου. Πρέπει να τη δεχτεί κάποιος άλλος.
# f1519a
refusal-challenge-closed = Κάποιος σε πρόλαβε. Κάνε δική σου πρόκληση με `/tictactoe`.
# 9e531f
refusal-already-duelling = Οι δυο σας έχετε ήδη μονομαχία εδώ. Το `/tictactoe opponent` επαναφέρει το ταμπλό της.
# c55fd5
refusal-challenged-self = Δεν μπορείς να προκαλέσεις τον εαυτό σου. Για να παίξεις και τις δύο πλευρές, διάλεξε «Δύο παίκτες» κάτω από ένα ταμπλό.
# def88f
refusal-challenged-bot = Τα άλλα bot δεν μπορούν να παίξουν. Διάλεξε άνθρωπο ή βγάλε το `opponent` για να παίξεις μαζί μου.
# f42cb5
refusal-opponent-and-anyone = Βάλε `opponent` ή `anyone`, όχι και τα δύο.
# 65a277
left-out-difficulty = Το `difficulty` αγνοήθηκε: είναι για παιχνίδια με το AiBot.
# 928b1f
refusal-bot-first-in-duel = Το AiBot δεν παίζει σε μονομαχίες. Στο `first` διάλεξε «Εγώ», «Ο αντίπαλος» ή «Τυχαία».
# 953f05
refusal-nobody-here = Μόνο εσύ κι εγώ βλέπουμε αυτή τη συνομιλία. Ξεκίνα μονομαχία σε διακομιστή ή ομάδα.
# b3418f
refusal-hidden-board = Εδώ το Discord θα έδειχνε το ταμπλό μόνο σε σένα. Ζήτα από έναν διαχειριστή να με προσθέσει στον διακομιστή ή παίξε σε προσωπικό μήνυμα.
# 87a1ae
refusal-opponent-cannot-see = Αυτό το άτομο δεν βλέπει το κανάλι. Κάνε την πρόκληση σε κανάλι όπου έχει πρόσβαση.
# 37dc2f
refusal-not-a-manager = Αυτό γίνεται μόνο σε διακομιστή, με το δικαίωμα «Διαχείριση διακομιστή».
# 3311d3
refusal-name-locked = Ένας διαχειριστής του διακομιστή κλείδωσε το όνομά σου, οπότε δεν μπορείς να το αλλάξεις εδώ.
# 6e779c
refusal-names-off = Τα ψευδώνυμα είναι απενεργοποιημένα σε αυτόν τον διακομιστή.
# b52fd3
refusal-arena-gone = Αυτή η αρένα δεν υπάρχει πια.
# 45f290
refusal-hidden-from-arena = Ένας διαχειριστής σε έκρυψε από την κατάταξη του διακομιστή, οπότε δεν μπορείς να μπεις στις αρένες του.
# b3a91e
refusal-not-your-arena = Χρειάζεται το δικαίωμα «Διαχείριση διακομιστή», εκτός αν έφτιαξες εσύ την αρένα.
# fcfd86
refusal-bad-start = Δεν καταλαβαίνω αυτή την έναρξη. Δώσε ώρα, όπως `20:00`, `fri 20:00` ή `2027-01-08 20:00`, ή αναμονή, όπως `90m` ή `3d`.
# fb1f99
refusal-ambiguous-start = Εννοείς ώρα της ημέρας ή αναμονή; Γράψε { $time } ή { $wait }.
# b12e30
refusal-no-zone = Ο διακομιστής δεν έχει ακόμα ζώνη ώρας. Ένας διαχειριστής μπορεί να την ορίσει με `/settings timezone`.
# afbbb1
refusal-unknown-zone = Δεν καταλαβαίνω ποια ζώνη ώρας είναι αυτή. Οι πιο κοντινές: { $names }. Δώσε μια μεγάλη πόλη της ζώνης σου.
# 1ef464
refusal-bad-time = Δεν καταλαβαίνω αυτή την ώρα. Γράψε την όπως `18:00`.
# 94ab1e
refusal-start-range = Η έναρξη πρέπει να είναι στο μέλλον, μέσα σε { $days } ημέρες.
# 7f122c
refusal-too-many-arenas = Ένα κανάλι μπορεί να έχει έως { $most } προγραμματισμένες αρένες. Θα τις δεις με `/games`.
# 322c5d
refusal-forgotten = Τα δεδομένα σου μόλις διαγράφηκαν, οπότε αυτό δεν αποθηκεύτηκε.
# c44b7a
refusal-unknown = Συγγνώμη, αυτό δεν το ξέρω. Ξεκίνα ξανά με `/tictactoe`.
# 3853a9
terminal-your-name = Πώς σε λένε;
# 699b35
terminal-name-of = Όνομα ({ $player }):
# fa4330
terminal-quit = Έξοδος
# ab7db5
terminal-type-cell = Γράψε τον αριθμό ενός ελεύθερου κελιού, από 1 έως 9, ή ένα από τα παραπάνω γράμματα.
# 5f5b4f
terminal-type-board-and-cell = Γράψε ταμπλό και κελί, το καθένα από 1 έως 9 γραμμή γραμμή, π.χ.: 5 3
# ecdaed
terminal-game-over = Το παιχνίδι τελείωσε. Γράψε ένα από τα παραπάνω γράμματα.
# 20e677
terminal-confirm-hint = Γράψε ξανά h για την υπόδειξη ή πάτα Enter για να συνεχίσεις:
# a312ea
terminal-review-keys = Enter Επόμενο · b Προηγούμενο · q Έξοδος >
# 2091a0
terminal-solution-keys = Λύση: Enter Επόμενο · q Έξοδος >
# 1e3cfe
terminal-no-games-yet = Κανένα ολοκληρωμένο παιχνίδι ακόμα. Ξεκίνα ένα με: tictactoe play
# 8ea9a1
analysis =
    Παίζει το { $mark }.
    Επιτρεπτές κινήσεις: { $legal }
    Καλύτερη κίνηση: { $best }
# 30fe78
analysis-illegal = Η κίνηση { $number } ({ $typed }) δεν επιτρέπεται. { $why }
