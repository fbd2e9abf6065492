### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = Joue au morpion contre AiBot ou tes amis
# 09c2c0
command-score = Affiche le classement ou la fiche d’une personne
# 31d121
command-daily = Résous l’énigme du jour
# 5f5722
command-games = Affiche tes parties et tes défis
# 90d808
command-help = Comment jouer, et ce qui est enregistré sur toi
# 02d1ac
command-forget-me = Supprime tes noms et tes scores sur tous les serveurs
# e9896d
command-score-reset = Efface les scores de ce serveur ou ceux d’une personne
# d9e1ed
command-score-export = Télécharge les scores de ce serveur pour un tableur
# 1b015b
command-settings = Change les réglages par défaut, la langue et l’annonce quotidienne de ce serveur
# ccba01
command-moderate = Bloque le nom d’une personne ou masque-la du classement
# 19da02
command-arena = Lance ou programme un tournoi en temps limité dans ce salon
# f2436b
command-challenge = Défier
# 02f348
option-difficulty = Le niveau d’AiBot
# a037eb
option-first = Qui commence, avec les X
# 638d31
option-variant = La variante à jouer
# 5cee06
option-opponent = Défier cette personne
# 8bd073
option-anyone = Défier la première personne qui accepte
# 10b954
option-pace = Le temps accordé pour chaque coup d’un duel
# 948ae1
option-against = Afficher l’Elo contre des humains, ou les résultats à un niveau
# 2bf2b1
option-player = Afficher la fiche de cette personne
# 12dd6c
option-score-variant = Ne compter que cette variante
# b0643d
option-period = Classer selon les points de saison d’un mois
# 2aea25
option-reset-player = N’effacer que les scores et le nom choisi de cette personne
# f8a845
option-moderate-player = Choisir une personne
# 93d609
option-minutes = La durée en minutes (20 par défaut)
# 7cb2c1
option-arena-variant = La variante à jouer (Éphémère par défaut)
# a33058
option-starts = Le début, par exemple 20:00, ven 20:00, 90m ou 3d (maintenant par défaut)
# 111652
option-timezone = Le fuseau horaire ou la ville de ce serveur, par exemple Europe/Paris
# b049b4
option-post-at = L’heure de l’annonce quotidienne, par exemple 18:00
# 18470e
option-weekly = Répéter chaque semaine à la même heure
# 515e6d
first-me = Moi
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = Mon adversaire
# 03c9b6
first-random = Au hasard
# 23cb53
pace-live = En direct : 2 minutes par coup
# 72e3d3
pace-relaxed = Tranquille : 24 heures par coup
# f14981
period-all-time = Général
# fee52c
period-month = Ce mois-ci
# f9c1aa
period-last-month = Mois dernier
# 93f105
language-name = Français
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = Joueur 1
# 51d33f
second-player = Joueur 2
# d82a8b
forgotten-player = Ancien joueur
# edb78b
people = Humains
# 70f703
two-players = Deux joueurs
# 73a9bf
relaxed = Tranquille
# 7f58c3
variant-classic = Classique
# 8b4343
variant-vanishing = Éphémère
# 3d2a4b
variant-ultimate = Ultimate
# cb94ee
level-easy = Facile
# 5b802c
level-medium = Moyen
# 260a70
level-hard = Difficile
# 318b84
level-unbeatable = Imbattable
# b0f2ec
level-master = Maître
# 436988
level-top = Niveau max
# 66371e
cell-1 = en haut à gauche
# 803cee
cell-2 = en haut au milieu
# 79078a
cell-3 = en haut à droite
# 9913a9
cell-4 = au milieu à gauche
# 78f902
cell-5 = au centre
# 267a54
cell-6 = au milieu à droite
# 3c1f63
cell-7 = en bas à gauche
# dfa469
cell-8 = en bas au milieu
# 6b9c61
cell-9 = en bas à droite
# 8b92d8
square = { $cell } ({ $number })
# 2ae93a
square-ultimate = dans la grille { $board }, case { $number }
# 3c6fd3
restart = Recommencer
# 4a3b5a
restart-as-loss = Recommencer (vaut une défaite)
# 02cdf2
new-game = Rejouer
# 56230a
try-level = Tenter { $level }
# 77da72
change-name = Changer de nom
# 98b83b
hint-button = Indice
# 529736
show-hint = Voir l’indice
# 3ff95a
review = Analyser
# be1c05
other-board = Autre grille
# a20b03
level-menu = Niveau
# 35c111
accept = Accepter
# 7fab84
decline = Refuser
# fdb3b7
withdraw = Retirer
# 7b3676
resign = Abandonner
# bdc6a6
claim-win = Gagner au temps
# d79b15
rematch = Revanche
# a9e884
previous = Précédent
# fdac33
next = Suivant
# 2b6e7b
first = Début
# 0f648d
last = Fin
# 9a3c3a
next-mistake = Erreur suivante
# d2f083
play-from-here = Jouer d’ici
# 3215a9
undo = Annuler le coup
# 307618
recent = Récentes
# 85a88e
more = Plus
# a611c3
challenge-anyone-button = Défi ouvert
# bbbcf2
challenge-friend = Défier un ami
# ae6aeb
daily-puzzle = Énigme du jour
# 1aa95b
another-puzzle = Autre énigme
# 110779
yesterdays-puzzle = Celle d’hier
# 33b535
lesson-button = Leçon
# 68deab
back = Retour
# 36f372
solution = Solution
# 2251f5
share = Partager
# 69784a
try-again = Réessayer
# 35198b
past-puzzles = Anciennes énigmes
# 890c3b
skip-lesson = Passer
# 09f695
export-first = Exporter d’abord
# 7ad2c7
lock-name = Bloquer le nom
# db3229
unlock-name = Débloquer le nom
# 510d32
hide = Masquer du classement
# 48de38
unhide = Afficher au classement
# 1f745e
reset-scores = Effacer les scores
# 90cff5
play = Jouer
# c46635
standings = Classement
# 88b28d
end-arena = Clore l’arène
# 8707ae
end-arena-yes = Oui, la clore
# 90fd62
remind-me = Me prévenir
# b1191b
remind-me-not = Ne pas me prévenir
# a0e0c4
call-off = Déprogrammer
# 7852fe
skip-this-one = Sauter celle-ci
# 69a878
end-series = Arrêter la série
# 3cb32e
call-off-yes = Oui, déprogrammer
# 2c3265
announce-here = Annoncer ici
# ec16bd
stop-announcing = Arrêter les annonces
# f87378
names-on = Activer les noms
# 5a5967
names-off = Couper les noms
# 4dd8b1
games-private = Jouer en privé
# 793b62
games-public = Jouer en public
# f01906
next-opponent = Adversaire suivant
# 3fce1b
leave = Quitter
# 3643aa
delete = Supprimer
# a4a53d
reset = Effacer
# 5eb471
cancel = Annuler
# 3c998a
resign-yes = Oui, abandonner
# 35af0b
restart-yes = Oui, recommencer
# 5c0cf5
challenge-back = Défier en retour
# b40d51
challenge-host = Défier en duel tranquille
# 0002b1
past-champions = Palmarès
# 454309
earlier = Mois précédents
# 1a2728
alerts-turn-on = Activer alertes
# 5a1004
alerts-turn-off = Couper alertes
# 9ad679
show-board = Voir la grille
# 1d1989
pings-turn-off = Couper mentions
# b57514
pings-turn-on = Activer mentions
# 77cc9c
versus = { $host } { $host_mark } contre { $guest } { $guest_mark }
# 382881
round = Manche { $number }
# 5f0f94
rule-classic = Aligne trois pions pour gagner.
# 211b87
rule-vanishing = Tu gardes trois pions : le quatrième efface le plus ancien.
# 6e59d7
rule-ultimate = Gagne trois grilles alignées. Ta case désigne la grille où joue l’adversaire.
# cc9631
running-score = Score : { $host } { $wins } · { $guest } { $losses } · Nuls { $draws }
# 2f9f64
series-score = Série : { $host } { $wins } · { $guest } { $losses } · Nuls { $draws }
# 5ef7d3
options-ignored = Cette partie est encore en cours. Termine-la d’abord.
# 3810bf
question-outdated = La partie a avancé depuis ma question, je n’y ai donc pas touché.
# c5b7a6
not-scored = Cette partie ne compte pas.
# 829fba
hint-taken = Indice utilisé : une victoire ou un nul ne compte pas.
# 11d318
next-game = Prochaine partie : { $level }
# 145a02
last-move = { $name } a joué { $square }.
# 1bcfe3
turn = À toi, { $name } { $mark }
# fa3314
moves-left =
    { $moves ->
        [one] Encore { $moves } coup avant le match nul.
       *[other] Encore { $moves } coups avant le match nul.
    }
# 244ecb
pick-cell = Grille : { $board }
# 8ee6c3
pick-board = Grille au choix
# fef3f2
won = { $winner } gagne !
# 06894f
won-by-resignation = { $loser } a abandonné. { $winner } gagne !
# 18a556
won-on-time = Temps écoulé pour { $loser }. { $winner } gagne !
# 1d0e1b
won-by-walkover = { $loser } n’a pas joué. { $winner } gagne par forfait.
# dcef90
draw = Match nul.
# f7e16e
no-result = La partie s’est arrêtée avant que les deux camps aient joué : pas de résultat.
# f2c917
first-win = 🏅 Première victoire contre { $level } !
# c987f6
first-draw = 🏅 Personne ne fait mieux contre { $level } !
# add8f1
season-gains = Points de saison : { $gains }
# 67ba5f
season-no-gain = Pas de nouveaux points de saison : seuls les meilleurs résultats du jour comptent.
# 7c7623
season-cut-short = Pas de points de saison : la partie s’est arrêtée avant le coup { $moves }.
# af2129
day-ends = Nouvelle journée { $when }.
# 0adb77
more-title = Et maintenant ?
# 848242
challenge = { $guest }, { $host } te défie au morpion !
# 3fbc01
challenge-anyone = { $host } veut jouer au morpion. Qui relève le défi ?
# b7e906
host-moves-first = { $host } commence.
# a1520d
guest-moves-first = { $host } joue en deuxième.
# ad9e1b
lots-move-first = Le sort décide qui commence.
# 75d31f
challenge-expires = Expiration { $when }
# ce9706
challenge-declined = Le défi lancé par { $host } a été refusé.
# daef14
challenge-withdrawn = { $host } a retiré son défi.
# 4c6fde
challenge-expired = Le défi lancé par { $host } a expiré.
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }, ton défi est relevé !
# 1a6e48
claim-wins-nothing = Tant que les deux camps n’ont pas joué, « Gagner au temps » ne fait qu’arrêter la partie, sans résultat.
# 0d0577
end-ping = { $name }, ton duel contre { $opponent } est terminé.
# eef199
move-deadline = Fin du tour { $when }
# 49f71f
rating-changes = Elo : { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } veut une revanche.
# 4411e1
duel-deserted = { $name }, ton adversaire n’est plus là, ton duel est donc terminé.
# 6cfa79
uncounted = Ce duel ne compte pas : vous avez atteint votre limite de { $most } par jour.
# e85273
uncounted-hidden = Ce duel ne compte pas : l’un de vous ne figure pas au classement ici.
# ef86cd
last-chance = { $name }, dernière chance de jouer ! Fin du tour { $when }.
# 9e42ac
turn-ping = { $name }, à toi de jouer contre { $opponent }.
# af40e3
resign-question = { $name }, veux-tu abandonner ?
# 7557be
restart-question = Recommencer ? Cette partie comptera comme une défaite.
# 1c921c
restart-unscored-question = Recommencer ? Cette partie sera effacée.
# 23879b
pings-stopped = Sur ce serveur, je ne te mentionnerai plus quand c’est à toi de jouer, sauf pour un dernier avertissement. `/games` permet de réactiver les mentions.
# 4999a4
games-title = Tes parties
# b6301c
games-none = Rien en cours. Lance une partie avec `/tictactoe`.
# e7e418
games-anyone = Ouvert à tous
# 7bb050
games-your-turn = À toi
# b9fc85
games-their-turn = À l’adversaire
# 419a9d
games-challenged = Te défie
# 985a6b
games-challenging = Pas encore accepté
# 846a41
games-rematch = Veut une revanche
# 893435
games-open = Veut jouer : appuie pour accepter
# 5b1820
games-missed = Défi expiré : appuie pour défier en retour
# 3c4d8f
games-deserted-won = Départ de l’adversaire : tu as gagné
# 81a419
games-deserted = Départ de l’adversaire : pas de résultat
# afb066
games-entry-over = Cette partie est terminée. La liste est maintenant à jour.
# 5ceb36
games-arena = Fin { $when } · Appuie pour jouer
# f9169b
games-arena-starts = Début { $when }
# 79d87a
games-tap = Appuie sur un numéro pour jouer ici.
# b87c78
games-alerts = Les alertes te mentionnent quand quelqu’un veut jouer, une fois par jour au plus. Elles expirent après { $days } jours d’absence.
# f1c754
games-alerts-lapsed = Tes alertes ont expiré après { $days } jours d’absence.
# f2923e
games-due = échéance { $when }
# 097a53
recent-title = Tes parties récentes
# af9819
recent-none = Tu n’as pas encore terminé de partie ici. Lances-en une avec `/tictactoe`.
# 77609c
recent-open = Appuie sur un numéro pour analyser la partie.
# 7bb833
recent-won = Victoire contre { $name }
# 301694
recent-drew = Nul contre { $name }
# 24a99a
recent-lost = Défaite contre { $name }
# da3a57
hint-warning = Si tu prends un indice, ni une victoire ni un nul ne compteront pour cette partie. Une défaite, si.
# 962105
hint-declined = Aucun indice utilisé.
# fc9e55
hint = Meilleur coup : { $square }
# 7fb3fb
reason-wins = Il gagne la partie.
# c2f6b1
reason-blocks = Il bloque un alignement de trois.
# 7a6bec
reason-forks = Il crée une fourchette : deux façons de gagner à la fois.
# c74caa
reason-forces-win = Il mène à une victoire imparable.
# db707c
reason-stops-fork = Il empêche une fourchette : deux menaces à la fois.
# 3acf5f
reason-holds-draw = Il préserve le nul.
# 65d8ab
reason-delays-loss = Face à un jeu parfait, c’est perdu, mais ce coup résiste le plus longtemps.
# 55aae1
reason-takes-board = Il gagne cette grille.
# e16f52
reason-blocks-board = Il bloque un alignement de trois dans cette grille.
# a896ef
reason-looks-best = Il semble le plus fort, d’après ce que je vois.
# e11363
lesson = { $mark } a perdu la partie au coup { $number } : { $played }. Il fallait jouer { $better } pour tenir.
# 611010
lesson-had-a-win = { $mark } a perdu la partie au coup { $number } : { $played }. Il fallait jouer { $better } pour gagner.
# 375113
lesson-estimate = { $mark } a sans doute perdu la partie au coup { $number } : { $played }. Mieux : { $better }.
# f9147c
lesson-from-the-start = Aucun coup ne pouvait sauver { $mark } : l’ouverture adverse gagne avec un jeu parfait.
# c4cfef
lesson-gradual = Aucun coup décisif : la partie a échappé à { $mark } petit à petit.
# 9fe6f3
review-no-mistakes = Tu n’as fait aucune erreur.
# 2761c4
review-mistakes =
    { $count ->
        [1] Tu as fait une seule erreur, au coup { $number } : { $played }.
       *[other] Tes erreurs : { $count }. Le coup { $number } a pesé le plus : { $played }.
    }
# 8fded0
with-a-hint = Avec un indice
# fe6708
review-move = Coup { $number } sur { $moves }
# ab667a
review-better = Mieux : { $square }.
# 376b56
review-estimate = En Ultimate, les verdicts sont des estimations.
# 6b97f5
review-graph = Qui avait l’avantage, coup par coup : { $spans }.
# 51b900
even = égalité
# ac84c7
move-count =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
# 8a4300
retry-title = Toi contre AiBot
# 15abc0
retry-turn = À toi { $mark }
# 8c6614
retry-won = Tu as gagné !
# 4b02ca
verdict-wins = Ce coup gagne la partie.
# f6fc8a
verdict-keeps-win = Bien : la victoire reste assurée.
# 9b5446
verdict-holds-draw = Bien : ce coup préserve le nul.
# 79d162
verdict-already-lost = Face à un jeu parfait, la partie était déjà perdue.
# 9c06e7
verdict-misses-win = Un faux pas : ce coup laisse filer une victoire assurée.
# 0f5d78
verdict-loses = Une erreur : ce coup perd face à un jeu parfait.
# 571c3d
verdict-looks-good = Ça semble bon.
# ac83a3
verdict-looks-lost = Rien ne semble meilleur, mais la position paraît perdue.
# d37634
verdict-looks-doubtful = Ça semble douteux.
# 7d699f
verdict-looks-bad = Ça ressemble à une erreur.
# baaa7a
alt-start = Morpion Ultimate. Grilles et cases numérotées de 1 à 9, ligne par ligne.
# 455db8
alt-start-small = Morpion. Cases numérotées de 1 à 9, ligne par ligne.
# 3ff375
alt-replay = La partie rejouée coup par coup. Voici comment elle se termine.
# 1102ff
alt-advised = Une étoile indique le meilleur coup : { $square }.
# a7aec4
alt-marks = Pions : { $marks }.
# ec6622
alt-fading = Prochains à disparaître : { $cells }.
# 7a7670
alt-winning-line = Ligne gagnante : { $cells }.
# cb5e7e
alt-last-move = Dernier coup : { $square }.
# f644f2
alt-playable = Grilles jouables : { $boards }.
# 46e96e
alt-won = Grille { $board } : gagnée par { $mark }.
# cd524b
alt-board = Grille { $board } : { $marks }.
# f4995e
leaderboard = Classement
# e220a0
tally = { $wins }V { $draws }N { $losses }D
# 2b40c6
ranked-by-wins = Ordre : le plus de victoires (V), puis de nuls (N), puis le moins de défaites (D).
# 452fb5
ranked-by-rating = Classement selon l’Elo des duels. Tout le monde commence à 1000.
# e68a86
season = Saison { $month }
# 1331df
champion = 🏆 Titre du mois dernier : { $names }
# d70d13
and-more =
    { $count ->
        [one] { $names } et { $count } autre
       *[other] { $names } et { $count } autres
    }
# 154ebd
no-champions = Personne n’a encore remporté de saison ici.
# d0b16a
provisional = Un Elo suivi de « ? » repose sur moins de { $duels } duels et se classe après les autres.
# 13cb94
season-ends = Fin de la saison { $when }.
# d1fd90
season-was-empty = Personne n’a marqué ce mois-là.
# c8a3bd
season-rule = Chaque jour, ton meilleur résultat contre AiBot dans chaque variante rapporte des points, tout comme tes meilleurs contre trois personnes. Un nul vaut la moitié.
# 958361
season-points-rule = Victoire contre AiBot, par niveau : { $solved }, ou { $ultimate } en Ultimate · Humain { $person } · Énigme { $puzzle }
# 826af0
no-games-yet = Personne pour l’instant. Lance `/tictactoe` et ouvre le bal !
# 5ae28f
no-duels-yet = Pas encore de duel. Défie quelqu’un avec `/tictactoe opponent`.
# bad61c
card-results = Résultats
# e00487
card-honours = Distinctions
# 8d8a9b
card-puzzles-title = Énigmes
# d27c7c
card-empty = Aucune partie terminée pour l’instant.
# d6ef92
card-rank = Rang { $rank } · { $tally }
# 434b7c
card-rating = Elo ({ $variant }) : { $rating }
# 35c5b9
card-rating-history = Elo ({ $variant }) sur les { $duels } derniers duels :
# f3ebc9
card-no-rating = Elo : pas encore de duel
# 7ca331
card-streak = Victoires d’affilée : { $streak } · Record : { $best }
# 498eee
card-against = vs { $opponent } : { $tally }
# fb8534
card-beaten = 🏅 Niveaux battus en { $variant } : { $levels }
# 27b465
card-head-to-head = Face-à-face avec { $name } : { $tally }
# 28358d
card-season = Points de saison ce mois-ci : { $points }
# 0cd148
card-titles = 🏆 Titres de saison : { $titles }
# 654755
card-arena-titles = 🏆 Titres d’arène : { $titles }
# ff5ba9
card-puzzles = Énigmes du jour résolues : { $count }
# 5041ff
card-best-streak = Record : { $days }
# 2cc67e
card-best-run = Meilleure série à l’entraînement : { $count }
# d19c4d
card-hidden = Ne figure pas au classement de ce serveur.
# af87ba
puzzle-task =
    { $moves ->
        [one] X joue et gagne en { $moves } coup
       *[other] X joue et gagne en { $moves } coups
    }
# 9b5ffa
puzzle-ages = Du plus ancien au plus récent : X en { $x } ; O en { $o }
# 82fcc5
puzzle-tries = Essais restants : { $left } sur { $tries }
# 24c361
puzzle-right = Bien vu ! AiBot a répondu { $square }.
# 021bdd
puzzle-solved = Énigme résolue !
# 591e4c
puzzle-streak = Série d’énigmes du jour : { $days }
# 02d37b
puzzle-out-of-tries = Tu n’as plus d’essais.
# ce8cd1
streak-rested = Ta série continue : tu peux sauter un jour sur sept.
# ecb490
puzzle-ends = Fin { $when }
# c31ef5
puzzle-today-waits = L’énigme du jour t’attend.
# 48b3d6
puzzle-next = Prochaine énigme { $when }
# c718dd
puzzle-ended = Cette énigme est terminée. Voici celle du jour.
# 921b9c
miss-is-slow = Pas { $played } : AiBot pourrait alors résister.
# 9d1915
miss-lets-win = Pas { $played } : AiBot pourrait alors gagner.
# 3b2b4e
miss-repeated = Pas { $played } : déjà tenté, ça ne te coûte donc rien.
# ad3905
miss-draws = Pas { $played } : ça finit en match nul.
# 51364f
miss-answer = AiBot répondrait { $square }.
# 1ad396
miss-answer-withheld = Montrer sa réponse dévoilerait la solution.
# 6b36ef
solution-move = Solution : étape { $number } sur { $moves }
# be7857
share-solved = { $name } l’a résolue à l’essai { $number } sur { $tries } !
# 53ff13
share-failed = L’énigme du jour a résisté à { $name }.
# fd3c90
share-solvers = Réussites ici pour l’instant : { $count } · { $names }
# d07198
share-no-solvers = Personne ici ne l’a encore résolue.
# d46c4b
practice-title = Entraînement
# 95fec0
practice-grade = Palier { $grade } sur { $grades }
# 3ebc25
practice-run = Sans-faute d’affilée : { $run } (record : { $best })
# 1c10e8
grade-up = ⬆️ Tu montes au palier { $grade } !
# 616f0e
grade-down = ⬇️ Tu redescends au palier { $grade }.
# c7126b
past-note = Elles servent à s’entraîner, sans points ni série.
# 303f7d
lesson-title = Leçon · { $variant } · { $number } sur { $steps }
# 438267
lesson-offer = Tu découvres la variante { $variant } ? Une leçon d’une minute t’explique tout.
# 986adf
lesson-choice = Quelle leçon ?
# 8eb857
lesson-wrong = Pas { $played }.
# 8d863c
lesson-right = Bien vu !
# 279784
lesson-learned = 🎓 La leçon est terminée. Bravo !
# 93cb6a
lesson-skipped = Leçon passée. Retrouve-la avec « Leçon », sous toute énigme terminée.
# 9c06ae
teach-win = Aligne trois pions.
# 422232
why-win = Cherche deux X alignés avec une troisième case libre.
# c88d73
teach-block = O a deux pions alignés : bloque-le.
# 0d2420
why-block = O compléterait sa ligne et gagnerait.
# 2227b5
teach-fork = Crée une fourchette : un coup qui menace deux lignes.
# 0ce552
why-fork = Ça crée une menace au plus, et O peut en bloquer une.
# 1735fe
teach-stop-fork = Les deux pions de O peuvent créer une fourchette : prends une case où leurs lignes se croisent.
# 055b32
why-stop-fork = O pourrait alors menacer deux lignes à la fois.
# a9d73a
teach-fade = Tu ne gardes que trois pions : joue où tu veux et observe le X estompé.
# 06bcea
why-fade = Ton plus ancien pion a disparu.
# fe08a1
teach-own-mark = Gagne avec une ligne qui n’a pas besoin du X estompé.
# e075e8
why-own-mark = Le X estompé disparaît quand tu joues : il ne peut donc pas faire partie de ta ligne.
# 7ba149
teach-old-block = Les deux pions estompés vont disparaître : aligne deux pions sur une ligne qui passe par le O estompé.
# d22300
why-old-block = Ton X estompé disparaît aussi : appuie-toi sur ton pion le plus récent et sur la case du O estompé.
# 657902
teach-send = Ta case désigne la prochaine grille d’AiBot : envoie-le dans celle en haut à droite.
# fb7642
why-send = Seule la case en haut à droite envoie AiBot dans la grille en haut à droite.
# 7954c4
teach-board = Trois pions alignés gagnent une petite grille : gagne celle-ci.
# b47864
why-board = Cherche tes deux pions alignés dans la grille jaune.
# e239ef
teach-free = On t’envoie dans une grille déjà gagnée : choisis donc n’importe quelle grille, puis une case.
# 5f5119
why-free = Une grille gagnée ou pleine laisse toujours le choix libre.
# c9d41a
teach-safe = Envoie AiBot dans une grille qu’il ne peut pas gagner.
# 2a077a
why-safe = O a deux pions alignés dans la grille où mène cette case.
# 567b01
teach-trap = Trois grilles alignées gagnent, il te faut donc celle en haut à droite : envoie AiBot là où chaque réponse te permet d’y jouer.
# 3900d4
why-trap = De là, AiBot pourrait t’envoyer ailleurs. Trouve une grille dont les cases libres mènent à celle en haut à droite, ou à un choix libre.
# c9cd55
name-label = Ton nom ({ $most } caractères max.)
# fdeff0
name-placeholder = Laisse vide pour utiliser ton nom d’affichage
# df5005
name-saved = Nom enregistré. Il apparaîtra sur tes grilles dès le prochain coup.
# dbbb18
name-unreadable = Je n’ai pas pu lire ce formulaire, ton nom n’a donc pas changé. Réessaie.
# 1c882b
name-too-long =
    { $most ->
        [one] Ce nom est trop long. Utilise { $most } caractère au maximum.
       *[other] Ce nom est trop long. Utilise { $most } caractères au maximum.
    }
# 1a4b92
name-control = Ce nom contient un saut de ligne ou un caractère de contrôle. Merci de l’enlever.
# d717ee
name-invisible = Ce nom serait invisible. Mets au moins une lettre, un chiffre ou un symbole.
# 65ab23
name-piled-up = Ce nom empile trop d’accents sur une lettre. Mets-en moins.
# 679293
help-vanishing = Aligne trois pions pour gagner. Ton quatrième pion efface le plus ancien, qui s’estompe d’abord. Après 50 coups, c’est match nul.
# 8fb15a
help-ultimate = Neuf petites grilles. La case que tu joues envoie ton adversaire dans la grille correspondante ; si elle est gagnée ou pleine, le choix est libre. Gagne trois grilles alignées.
# 3ce265
help-ultimate-boards = Trois pions alignés gagnent une petite grille. Sur l’image, le prochain coup se joue dans la grille jaune, et la case foncée est le dernier coup.
# 1edfc1
help-play = Choisis un niveau dans le menu sous la grille, à partir de Facile. « Plus » mène aux variantes Éphémère et Ultimate (`/tictactoe variant`). « Indice » donne le meilleur coup, et « Analyser » montre où la partie a basculé.
# 6a9367
help-commands =
    `/tictactoe` lance une partie contre AiBot. Ajoute `opponent` pour affronter un ami.
    `/daily` affiche l’énigme du jour.
    `/games` retrouve tes parties en cours et récentes.
    `/score` affiche le classement, la saison ou la fiche d’une personne.
    `/forget-me` supprime tes données.
# bfcdc3
help-duels =
    `/tictactoe opponent` défie une personne, et `anyone` la première qui accepte.
    Tu as 2 minutes par coup, ou 24 heures avec `pace`.
    Si ton adversaire est en retard, « Gagner au temps » l’avertit d’abord.
    Pour jouer sur un seul appareil, choisis « Deux joueurs » sous une grille.
# 987c78
help-managers =
    `/settings` définit les réglages par défaut, la langue et l’annonce quotidienne de ce serveur.
    `/moderate` bloque un nom ou masque une personne.
    `/arena` lance un tournoi en temps limité, maintenant ou plus tard.
    `/score-export` télécharge les scores.
    `/score-reset` les efface.
# 3f9e1e
help-stored = Je garde ton identifiant Discord et tes noms, tes parties, tes scores, ta série d’énigmes et les endroits où tu as joué. Je ne lis jamais tes messages. `/forget-me` supprime tes données.
# 303d86
topic-commands = Commandes
# b6931d
topic-rules = Règles
# 4994dc
topic-duels = Duels
# f33af4
topic-managers = Admins
# bcffb0
topic-privacy = Vie privée
# 964d78
privacy-policy = Politique de confidentialité
# 201a05
contact = Contact : { $contact }
# 7ab2c3
forget-question = Supprimer tes noms, tes scores et tes parties sur tous les serveurs ? Les duels en cours comptent comme des abandons, et tes adversaires gardent leurs résultats. C’est irréversible.
# 86dca1
forget-done = C’est fait. Ton identifiant et tes noms sont supprimés.
# b1e0dc
forget-done-but-restricted = C’est fait. Seul ton identifiant est conservé, là où un admin a bloqué ton nom ou l’a masqué du classement.
# c0785e
reset-question = Effacer tous les scores, Elo, titres et podiums d’arène de ce serveur ? C’est irréversible.
# 4ede02
reset-player-question = { $name } : effacer ses scores, son Elo, ses titres, ses points d’arène et son nom choisi sur ce serveur ? C’est irréversible.
# 6a2d5b
reset-done = C’est fait. Les scores sont effacés.
# bba3af
cancelled = Annulé. Rien n’a changé.
# 7c0476
settings-title = Réglages de ce serveur
# 77c188
settings-usage = 7 derniers jours (et les 7 d’avant) : joueurs { $players } ({ $players_before }) · parties { $games } ({ $games_before }) · énigmes { $puzzles } ({ $puzzles_before })
# 3cd841
settings-zone = Fuseau horaire : { $zone }, où il est { $time }
# f1e1bf
settings-no-zone = Fuseau horaire : non défini. Définis-le avec `/settings timezone`.
# 6c8fd8
settings-post-ready = Annonce quotidienne : désactivée (réglée sur { $time })
# 23cf1c
settings-post-skipped = ⚠️ J’ai dû sauter une annonce dans { $channel }, et je tenterai la suivante.
# fc7033
settings-post-off = Annonce quotidienne : désactivée
# a40b78
settings-post-on = Annonce quotidienne : dans { $channel } à { $time }
# e0cd1b
settings-posts-stopped = ⚠️ Mes annonces dans { $channel } se sont arrêtées.
# 1d6a43
announce-stopped = L’annonce quotidienne est désactivée. `/settings` permet de la réactiver.
# 8fe1a8
settings-note = Appuie pour modifier ; c’est enregistré aussitôt. Le niveau choisi par une personne et les options d’une commande sont prioritaires.
# 57363f
settings-option = { $subject } : { $value }
# 08d827
settings-level = Niveau par défaut
# 963016
settings-usual-level = selon la variante
# 7c2065
settings-variant = Variante par défaut
# e72819
settings-language = Langue
# 6e76fa
settings-own-language = celle de chaque personne
# 111185
settings-shared = Messages communs : { $language }
# d7deff
settings-names-on = Noms choisis : activés
# f8a16d
settings-names-off = Noms choisis : désactivés
# 8e2ae9
settings-games-public = Parties contre AiBot : publiques
# c88386
settings-games-private = Parties contre AiBot : privées
# 606ff5
moderate-title = Noms choisis et restrictions
# 421c4f
moderate-none = Personne ici n’a de nom choisi ni de restriction.
# 1f1d07
moderate-chosen = Nom choisi : { $name }
# 927990
moderate-no-chosen = Aucun nom choisi.
# 686195
moderate-free = Aucune restriction.
# 18685f
is-locked = 🔒 Nom bloqué
# b5725a
is-hidden = 🙈 Hors classement
# 749322
export-done = Voici les scores de ce serveur. Joueurs : { $rows }
# 1cd42a
export-workbook = Le fichier .xlsx contient tout ce que l’effacement des scores supprime. Le fichier .csv contient le tableau principal.
# d6f229
export-no-workbook = Je ne peux pas envoyer le classeur complet : effacer les scores supprimerait donc plus que le contenu de ce fichier. La personne qui héberge le bot peut l’obtenir avec `tictactoe export --workbook`.
# 3b96af
export-cut = Le tableau complet dépasse la taille de fichier permise par Discord, voici donc les premières lignes : { $rows }. La personne qui héberge le bot peut tout obtenir avec `tictactoe export`.
# 2b340d
export-no-files = Je ne peux pas envoyer de fichiers ici. Donne-moi la permission « Joindre des fichiers », ou essaie un autre salon.
# 3f14b3
champion-role = Rôle de champion
# 20186d
no-role = Aucun rôle
# 3d6366
role-off = Rôle de champion : désactivé
# 104fee
role-on = Rôle de champion : { $role }
# 0617fd
role-note = Les champions du mois dernier reçoivent ce rôle, jusqu’à ce que les suivants prennent la relève. Choisis-en un sans permissions propres.
# 3d99a3
role-failed = ⚠️ Je n’ai pas pu le transmettre, et je réessaierai chaque jour.
# cfe426
role-you-lack-permission = Il faut pour ça la permission « Gérer les rôles ».
# e516d4
role-above-you = Ce rôle n’est pas en dessous de ton rôle le plus élevé. Choisis-en un plus bas.
# ddd531
role-has-permissions = Ce rôle a des permissions que @everyone n’a pas. Retire-les-lui, ou choisis-en un autre.
# 7e3b21
role-not-givable = Personne ne peut attribuer ce rôle. Choisis-en un autre.
# 61cc57
role-gone = Ce rôle a été supprimé. Choisis-en un autre.
# 334b96
role-i-lack-permission = Il me faut la permission « Gérer les rôles ». Donne-la à mon rôle dans Paramètres du serveur, Rôles.
# c27179
role-above-me = Ce rôle est au-dessus du mien. Fais glisser mon rôle au-dessus dans Paramètres du serveur, Rôles.
# 6f18be
role-refused = Il me faut la permission « Gérer les rôles », et mon rôle doit être au-dessus de tous ceux que j’ai attribués.
# 6a887d
role-unreachable = Discord n’a pas répondu. Réessaie dans un instant.
# da330a
post-solvers = Réussites d’hier
# a0ffd2
post-try = Essai { $number } : { $names }
# 619a68
post-leaders = Saison { $month }, aux points
# 1335f3
post-no-leaders = Pas encore de points
# 03ce1c
refusal-cannot-post = Je ne peux pas publier ici.
# 48f55c
obstacle-not-a-member = Un admin doit d’abord m’ajouter au serveur.
# 1f13e1
obstacle-cannot-view = Je dois être membre du serveur, avec la permission « Voir le salon ». Dans un fil privé, mentionne-moi pour m’y faire entrer.
# bcdbea
obstacle-cannot-send = Il me faut la permission « Envoyer des messages ».
# 2bec86
obstacle-cannot-send-in-threads = Il me faut la permission « Envoyer des messages dans les fils ».
# 329ceb
obstacle-channel-gone = Le salon a été supprimé.
# 1ed2ea
obstacle-thread-closed = Le fil est verrouillé ou archivé.
# 0d3e3d
obstacle-refused = Discord a refusé mon message. Essaie un autre salon.
# f002e5
weekday-1 = lundi, lun
# f452a1
weekday-2 = mardi, mar
# 65d883
weekday-3 = mercredi, mer, merc
# 77aeed
weekday-4 = jeudi, jeu
# e2ec20
weekday-5 = vendredi, ven, vend
# 5b499e
weekday-6 = samedi, sam
# 9f70a7
weekday-7 = dimanche, dim
# 1a0ddb
arena = Arène
# 83568a
arena-ends = Fin { $when }. Entre et sors quand tu veux !
# b968cb
arena-over = L’arène est terminée.
# 32bec4
arena-end-question = Clore l’arène maintenant, pour tout le monde ?
# 2e44d3
arena-running = Ce salon a déjà cette arène. Il faut la clore pour en lancer une autre.
# d9091e
arena-weekly = Chaque semaine
# 076330
arena-starts =
    Début { $when } : { $time }
    Durée : { $minutes } min
# 7c0558
arena-called-off = Déprogrammée : { $time }
# 87fb90
arena-clash = Cette arène est déjà prévue ici à ce moment-là. Déprogramme-la ou choisis un autre horaire.
# f4467c
arena-call-off-question = Déprogrammer cette arène, pour tout le monde ?
# 49f04a
arena-call-off-weekly-question = Sauter cette semaine seulement, ou arrêter la série hebdomadaire ?
# f50fef
arena-reminder-on = Je te mentionnerai au début de l’arène, { $when }.
# b8a334
arena-series-ended = La série hebdomadaire est terminée.
# 5fe13c
arena-reminder-weekly = Je te mentionnerai au début de l’arène, { $when }, puis chaque semaine jusqu’à ce que tu en manques trois d’affilée.
# b37806
arena-no-podium = Je ne peux pas publier ici : appuie sur « Classement » à la fin pour voir qui a gagné.
# 93605e
arena-reminder-off = D’accord, je ne te mentionnerai pas.
# 1d1654
arena-begun = 🔔 L’arène a commencé ! { $names }
# 9c7037
arena-well-played = Bien joué, { $names } !
# 540bb8
arena-next-week = Prochaine arène : { $time }
# bbefc1
arena-no-games-yet = Aucune partie terminée pour l’instant. Appuie sur « Classement » pour actualiser.
# cc232f
arena-no-games = Aucune partie terminée.
# 58871f
arena-unfinished = Des parties sont encore en cours, ça peut donc changer. Résultat définitif { $when } au plus tard.
# a8804f
arena-place = { $name } n° { $place } sur { $players }
# beaa76
arena-time-left =
    { $minutes ->
        [one] Encore { $minutes } minute
       *[other] Encore { $minutes } minutes
    }
# a07042
arena-too-late = Pas de points d’arène : le podium était déjà définitif.
# 0954e6
arena-come-back = Tu as raté ta partie ? Appuie sur « Jouer » à ton retour.
# 551ca5
arena-score = { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    } · { $wins }V
# 238e37
arena-rule = Une victoire vaut 2 points, un nul 1. Seules tes { $most } premières parties contre chaque personne comptent.
# b14d98
arena-tie-break = En cas d’égalité : le plus de victoires, puis le score atteint en premier.
# 82cbc6
arena-waiting =
    Fin de l’attente { $when }.
    Si un adversaire arrive à temps, je te mentionne. Sinon, appuie de nouveau sur « Jouer ».
# 4880a4
arena-same-opponent = Seul ton dernier adversaire est libre. Appuie sur « Jouer » pour l’affronter à nouveau.
# e19e57
arena-left = Tu n’es plus en attente.
# 71e614
arena-not-waiting = Tu n’étais déjà plus en attente. Si tu as une partie, `/games` la retrouve.
# f2195e
arena-paired = { $name }, ta partie d’arène est prête !
# f34a43
arena-no-show = Le premier coup adverse se fait attendre ? « Adversaire suivant » te fait gagner par forfait { $when }.
# 63d1bb
arena-uncounted =
    { $most ->
        [one] Pas de points d’arène : vous avez atteint votre limite de { $most } partie ensemble.
       *[other] Pas de points d’arène : vous avez atteint votre limite de { $most } parties ensemble.
    }
# a61cf7
arena-gains = Points d’arène : { $gains }
# a59fdb
busy = Je suis un peu débordé. Réessaie dans un instant.
# 071307
one-moment = Un instant : j’ai beaucoup à faire pour ce serveur. Réessaie un peu plus tard.
# fbc01f
cut-short = Désolé, ça a été interrompu : tout n’est peut-être pas encore supprimé. Relance la commande.
# 88ca82
fault = Désolé, j’ai eu un problème de mon côté. Ta partie est intacte, tu peux réessayer.
# 153fd2
answer-follows = ⏳ Un instant. Si aucune réponse ne suit, réessaie.
# 63d3d2
thread-closed = Ce fil est verrouillé ou archivé, je ne peux donc rien afficher ici. Rien n’est perdu : rouvre le fil pour continuer.
# 60c86c
hidden-post = Discord n’a montré ce message qu’à toi, peut-être à cause du mode lent. Réessaie un peu plus tard, ou demande à un admin de m’ajouter au serveur.
# 25dadc
hidden-board = Discord n’a montré cette grille qu’à toi, peut-être à cause du mode lent. Republie-la un peu plus tard depuis `/games`, ou demande à un admin de m’ajouter au serveur.
# a4f335
hidden-warning = Discord n’a montré cet avertissement qu’à toi, peut-être à cause du mode lent : il ne compte donc pas. Réessaie « Gagner au temps » un peu plus tard, ou demande à un admin de m’ajouter au serveur.
# 69e9b8
illegal-game-over = La partie est terminée.
# c09353
illegal-taken = Cette case est prise.
# 5c326b
illegal-closed-board = Cette grille est déjà gagnée ou pleine.
# d86c7a
illegal-off-board = Les coups sont numérotés de 0 à { $last }.
# 2d3671
illegal-wrong-board = Ce coup doit se jouer dans une autre grille : { $board }.
# a48eb6
refusal-game-gone = Cette partie n’existe plus. Lances-en une autre avec `/tictactoe`.
# 6d78da
refusal-not-your-game = C’est la partie de quelqu’un d’autre. Lance la tienne !
# 92a150
refusal-not-your-duel = Ce duel oppose deux autres personnes. Lance ta propre partie !
# 3191cb
refusal-not-your-turn = Ce n’est pas encore ton tour.
# 9ff888
refusal-own-turn = C’est ton tour, tu ne peux donc pas gagner au temps.
# a0ac7f
refusal-too-early =
    { $seconds ->
        [one] Pas encore : il reste { $seconds } seconde à ton adversaire.
       *[other] Pas encore : il reste { $seconds } secondes à ton adversaire.
    }
# 1d682f
refusal-too-early-minutes =
    { $minutes ->
        [one] Pas encore : il reste { $minutes } minute à ton adversaire.
       *[other] Pas encore : il reste { $minutes } minutes à ton adversaire.
    }
# 01d3fb
refusal-too-early-hours =
    { $hours ->
        [one] Pas encore : il reste { $hours } heure à ton adversaire.
       *[other] Pas encore : il reste { $hours } heures à ton adversaire.
    }
# 1abc43
refusal-claim-elsewhere = Utilise « Gagner au temps » dans { $channel }, où ton adversaire verra l’avertissement. `/games` y affiche la grille.
# 427a0e
refusal-still-warning = Pas encore : l’avertissement est en route. S’il n’apparaît pas, réessaie dans un instant.
# 6c620b
refusal-not-your-question = Cette question s’adresse à quelqu’un d’autre.
# ea8561
left-out-first = L’option `first` a été ignorée : c’était déjà décidé.
# acae6a
left-out-pace = L’option `pace` a été ignorée : elle sert aux duels, avec `opponent` ou `anyone`.
# 49c264
refusal-period-with-filter = Une saison n’a qu’un classement, pour toutes les parties et tout le monde. Utilise `period` sans autre option.
# 13cf4e
refusal-opponent-not-here = Cette personne n’est pas sur ce serveur, tu ne peux donc pas la défier ici.
# 766d7e
refusal-no-hint = Les indices sont réservés aux parties en cours contre AiBot.
# 408086
refusal-no-review = Tu pourras analyser la partie une fois qu’elle sera terminée.
# 0366e8
refusal-not-yours-to-share = Seules les personnes qui ont joué une partie peuvent la partager.
# b9d676
refusal-already-shared = C’est déjà partagé. Si rien n’est apparu, réessaie dans deux minutes.
# 5755a0
refusal-not-your-challenge = C’est réservé aux personnes concernées par ce défi. Lance le tien avec `/tictactoe`.
# 8ed2fd
refusal-own-challenge = C’est ton propre défi. Quelqu’un d’autre doit l’accepter.
# f1519a
refusal-challenge-closed = Quelqu’un a été plus rapide. Lance ton défi avec `/tictactoe`.
# 9e531f
refusal-already-duelling = Vous avez déjà un duel en cours ici. `/tictactoe opponent` réaffiche sa grille.
# c55fd5
refusal-challenged-self = Tu ne peux pas te défier toi-même. Pour jouer les deux camps, choisis « Deux joueurs » sous une grille.
# def88f
refusal-challenged-bot = Les autres bots ne peuvent pas jouer. Choisis une personne, ou enlève `opponent` pour jouer contre moi.
# f42cb5
refusal-opponent-and-anyone = Utilise `opponent` ou `anyone`, pas les deux.
# 65a277
left-out-difficulty = L’option `difficulty` a été ignorée : elle sert aux parties contre AiBot.
# 928b1f
refusal-bot-first-in-duel = AiBot ne joue pas dans un duel. Pour `first`, choisis « Moi », « Mon adversaire » ou « Au hasard ».
# 953f05
refusal-nobody-here = Il n’y a que toi et moi ici. Lance un duel sur un serveur ou dans un groupe.
# b3418f
refusal-hidden-board = Ici, Discord ne montrerait la grille qu’à toi. Demande à un admin de m’ajouter au serveur, ou joue en message privé.
# 87a1ae
refusal-opponent-cannot-see = Cette personne ne voit pas ce salon. Défie-la dans un salon auquel elle a accès.
# 37dc2f
refusal-not-a-manager = Il faut pour ça la permission « Gérer le serveur » sur un serveur.
# 3311d3
refusal-name-locked = Un admin de ce serveur a bloqué ton nom, tu ne peux donc pas en choisir un ici.
# 6e779c
refusal-names-off = Les noms choisis sont désactivés sur ce serveur.
# b52fd3
refusal-arena-gone = Cette arène n’existe plus.
# 45f290
refusal-hidden-from-arena = Un admin a masqué ton nom du classement de ce serveur, tu ne peux donc pas entrer dans ses arènes.
# b3a91e
refusal-not-your-arena = Il faut pour ça la permission « Gérer le serveur », sauf si tu as créé l’arène.
# fcfd86
refusal-bad-start = Je ne comprends pas ce début. Indique une heure comme `20:00`, `fri 20:00` ou `2027-01-08 20:00`, ou un délai comme `90m` ou `3d`.
# fb1f99
refusal-ambiguous-start = Tu veux dire une heure ou un délai ? Tape { $time } ou { $wait }.
# b12e30
refusal-no-zone = Ce serveur n’a pas encore de fuseau horaire. Un admin peut en définir un avec `/settings timezone`.
# afbbb1
refusal-unknown-zone = Je ne reconnais pas ce fuseau horaire. Les plus proches sont { $names }. Indique une grande ville du tien.
# 1ef464
refusal-bad-time = Je ne comprends pas cette heure. Écris-la comme `18:00`.
# 94ab1e
refusal-start-range = Le début doit être dans le futur, d’ici { $days } jours au plus.
# 7f122c
refusal-too-many-arenas = Un salon peut avoir { $most } arènes prévues au maximum. `/games` les affiche.
# 322c5d
refusal-forgotten = Tes données viennent d’être supprimées, ça n’a donc pas été enregistré.
# c44b7a
refusal-unknown = Désolé, je ne connais pas ça. Recommence avec `/tictactoe`.
# 3853a9
terminal-your-name = Comment tu t’appelles ?
# 699b35
terminal-name-of = Nom pour { $player } :
# fa4330
terminal-quit = Quitter
# ab7db5
terminal-type-cell = Tape le numéro d’une case libre, de 1 à 9, ou l’une des lettres ci-dessus.
# 5f5b4f
terminal-type-board-and-cell = Tape une grille et une case, de 1 à 9 ligne par ligne, par exemple : 5 3
# ecdaed
terminal-game-over = La partie est terminée. Tape l’une des lettres ci-dessus.
# 20e677
terminal-confirm-hint = Retape h pour voir l’indice, ou appuie sur Entrée pour continuer :
# a312ea
terminal-review-keys = Entrée Suivant · b Précédent · q Terminer >
# 2091a0
terminal-solution-keys = Solution : Entrée Suivant · q Terminer >
# 1e3cfe
terminal-no-games-yet = Aucune partie terminée pour l’instant. Lances-en une avec : tictactoe play
# 8ea9a1
analysis =
    À { $mark } de jouer.
    Coups possibles : { $legal }
    Meilleur coup : { $best }
# 30fe78
analysis-illegal = Le coup { $number } ({ $typed }) n’est pas permis. { $why }
