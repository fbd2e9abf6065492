# Model-translated from en.ftl, which has the notes for translators.

command-tictactoe = Joue au morpion contre AiBot ou tes amis
command-score = Affiche le classement ou la fiche d’une personne
command-daily = Résous l’énigme du jour
command-games = Affiche tes parties et tes défis en cours
command-help = Comment jouer, et ce qui est enregistré sur toi
command-forget-me = Supprime tes noms et tes scores sur tous les serveurs
command-score-reset = Efface les scores de ce serveur ou ceux d’une personne
command-score-export = Télécharge les scores de ce serveur pour un tableur
command-settings = Change les réglages par défaut et la langue de ce serveur
command-moderate = Bloque le nom d’une personne ou masque-la du classement
command-arena = Lance un tournoi en temps limité dans ce salon
option-difficulty = Le niveau d’AiBot
option-first = Qui commence, avec les X
option-variant = La variante à jouer
option-opponent = Défier cette personne
option-anyone = Défier la première personne qui accepte
option-pace = Le temps accordé pour chaque coup d’un duel
option-against = Afficher l’Elo contre des humains, ou les résultats à un niveau
option-player = Afficher la fiche de cette personne
option-score-variant = Ne compter que cette variante
option-period = Classer selon les points de saison d’un mois
option-reset-player = N’effacer que les scores et le nom choisi de cette personne
option-moderate-player = Choisir une personne
option-minutes = La durée en minutes (20 par défaut)
option-arena-variant = La variante à jouer (Éphémère par défaut)
first-me = Moi
first-bot = AiBot
first-opponent = Mon adversaire
first-random = Au hasard
pace-live = En direct : 2 minutes par coup
pace-relaxed = Tranquille : 24 heures par coup
period-all-time = Général
period-month = Ce mois-ci
period-last-month = Mois dernier

language-name = Français
bot-name = AiBot
first-player = Joueur 1
second-player = Joueur 2
forgotten-player = Ancien joueur
people = Humains
two-players = Deux joueurs
relaxed = Tranquille
variant-classic = Classique
variant-vanishing = Éphémère
variant-ultimate = Ultimate
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-unbeatable = Imbattable
level-master = Maître
level-top = Niveau max
cell-1 = en haut à gauche
cell-2 = en haut au milieu
cell-3 = en haut à droite
cell-4 = au milieu à gauche
cell-5 = au centre
cell-6 = au milieu à droite
cell-7 = en bas à gauche
cell-8 = en bas au milieu
cell-9 = en bas à droite
square = { $cell } ({ $number })
square-ultimate = dans la grille { $board }, case { $number }

restart = Recommencer
restart-as-loss = Recommencer (vaut une défaite)
new-game = Rejouer
change-name = Changer de nom
hint-button = Indice
show-hint = Voir l’indice
review = Analyser
other-board = Autre grille
level-menu = Niveau
accept = Accepter
decline = Refuser
withdraw = Retirer
resign = Abandonner
claim-win = Gagner au temps
rematch = Revanche
previous = Précédent
next = Suivant
first = Début
last = Fin
to-the-mistake = Voir l’erreur
more = Plus
challenge-anyone-button = Défi ouvert
challenge-friend = Défier un ami
daily-puzzle = Énigme du jour
try-again = Réessayer
solution = Solution
share = Partager
export-first = Exporter d’abord
lock-name = Bloquer le nom
unlock-name = Débloquer le nom
hide = Masquer du classement
unhide = Remettre au classement
reset-scores = Effacer les scores
play = Jouer
standings = Classement
end-arena = Clore l’arène
next-opponent = Adversaire suivant
leave = Quitter
delete = Supprimer
reset = Effacer
cancel = Annuler
resign-yes = Oui, abandonner
restart-yes = Oui, recommencer
challenge-back = Défier en retour
show-board = Voir la grille
pings-turn-off = Couper les rappels
pings-turn-on = Activer les rappels

versus = { $host } ({ $host_mark }) contre { $guest } ({ $guest_mark })
round = Manche { $number }
rule-classic = Aligne trois pions pour gagner.
rule-vanishing = Tu ne gardes que trois pions. Celui entre (parenthèses) est le prochain à disparaître.
rule-ultimate = Gagne trois grilles alignées. Ta case désigne la grille de ton adversaire.
running-score = Score : { $host } { $wins } · { $guest } { $losses } · Nuls { $draws }
series-score = Série : { $host } { $wins } · { $guest } { $losses } · Nuls { $draws }
options-ignored = Cette partie est encore en cours. Termine-la pour jouer avec d’autres options.
not-scored = Cette partie ne compte pas.
hint-taken = Indice utilisé : une victoire ou un nul ne compte pas.
next-game = Prochaine partie : { $level }
last-move = { $name } a joué { $square }.
turn = À toi, { $name } ({ $mark })
moves-left =
    { $moves ->
        [one] Encore { $moves } coup avant le match nul.
       *[other] Encore { $moves } coups avant le match nul.
    }
pick-cell = Choisis une case dans la grille { $board }.
pick-board = Choix libre : prends n’importe quelle grille ouverte.
won = { $winner } gagne !
won-by-resignation = { $loser } a abandonné. { $winner } gagne !
won-on-time = Temps écoulé pour { $loser }. { $winner } gagne !
draw = Match nul.
no-result = La partie s’est arrêtée avant la fin : pas de résultat.
best-possible = C’est le meilleur résultat possible contre Imbattable !
winnable = Pour pouvoir gagner, essaie un niveau plus facile ou l’énigme du jour.
season-gains = Points de saison : { $gains }
season-no-gain = Pas de nouveaux points de saison : seul le meilleur résultat du jour contre chaque adversaire compte.
more-title = Et maintenant ?

challenge = { $guest }, { $host } te défie au morpion !
challenge-anyone = { $host } veut jouer au morpion. Qui relève le défi ?
host-moves-first = { $host } commence.
guest-moves-first = { $host } joue en deuxième.
challenge-expires = Expiration { $when }
challenge-declined = Le défi lancé par { $host } a été refusé.
challenge-withdrawn = { $host } a retiré son défi.
challenge-expired = Le défi lancé par { $host } a expiré.
move-deadline = Fin du tour { $when }
rating-changes = Elo : { $host } { $host_change } · { $guest } { $guest_change }
wants-rematch = { $name } veut une revanche.
uncounted = Ce duel ne compte pas : vous avez atteint votre limite de { $most } par jour.
uncounted-hidden = Ce duel ne compte pas : l’un de vous ne figure pas au classement ici.
last-chance = { $name }, dernière chance de jouer ! Fin du tour { $when }.
turn-ping = { $name }, à toi de jouer contre { $opponent }.
resign-question = { $name }, veux-tu abandonner ?
restart-question = Recommencer ? Cette partie comptera comme une défaite.
pings-stopped = Tu ne recevras plus de rappels de tour sur ce serveur, sauf un dernier avertissement. `/games` permet de les réactiver.

games-title = Tes parties
games-none = Rien en cours. Lance une partie avec `/tictactoe`.
games-bring = Appuie sur un numéro pour afficher cette partie ici.
games-anyone = Ouvert à tous
games-your-turn = À toi
games-their-turn = À l’adversaire
games-challenged = Te défie
games-challenging = Pas encore accepté
games-due = échéance { $when }

hint-warning = Avec un indice, une victoire ou un nul ne comptera pas dans cette partie. Une défaite, si.
hint-declined = Aucun indice utilisé.
hint = Meilleur coup : { $square }
reason-wins = Il gagne la partie.
reason-blocks = Il bloque un alignement de trois.
reason-forks = Il crée une fourchette : deux façons de gagner à la fois.
reason-forces-win = Il mène à une victoire imparable.
reason-stops-fork = Il empêche une fourchette : deux menaces à la fois.
reason-holds-draw = Il préserve le nul.
reason-delays-loss = Face à un jeu parfait, c’est perdu, mais ce coup résiste le plus longtemps.
reason-takes-board = Il gagne cette grille.
reason-blocks-board = Il bloque un alignement de trois dans cette grille.
reason-looks-best = Il semble le plus fort, d’après ce que je vois.
lesson = { $mark } a perdu la partie au coup { $number } : { $played }. Il fallait jouer { $better } pour tenir.
lesson-estimate = { $mark } a sans doute perdu la partie au coup { $number } : { $played }. Mieux : { $better }.
lesson-from-the-start = Aucun coup ne pouvait sauver { $mark } : cette ouverture gagne avec un jeu parfait.
lesson-gradual = Aucun coup décisif : la partie a échappé à { $mark } petit à petit.
review-move = Coup { $number } sur { $moves }
review-better = Mieux : { $square }.
review-estimate = En Ultimate, les verdicts sont des estimations.
verdict-wins = Ce coup gagne la partie.
verdict-keeps-win = Bien : la victoire reste assurée.
verdict-holds-draw = Bien : ce coup préserve le nul.
verdict-already-lost = Face à un jeu parfait, la partie était déjà perdue.
verdict-misses-win = Un faux pas : ce coup laisse filer une victoire assurée.
verdict-loses = Une erreur : ce coup perd face à un jeu parfait.
verdict-looks-good = Ça semble bon.
verdict-looks-doubtful = Ça semble douteux.
verdict-looks-bad = Ça ressemble à une erreur.

alt-start = Morpion Ultimate. Grilles et cases numérotées de 1 à 9, ligne par ligne.
alt-last-move = Dernier coup : { $square }.
alt-playable = Grilles jouables : { $boards }.
alt-won = Grille { $board } : gagnée par { $mark }.
alt-board = Grille { $board } : { $marks }.

leaderboard = Classement
tally = { $wins }V { $draws }N { $losses }D
ranked-by-wins = Ordre : le plus de victoires (V), puis de nuls (N), puis le moins de défaites (D).
ranked-by-rating = Classement selon l’Elo des duels. Tout le monde commence à 1000.
season = Saison { $month }
champion = 🏆 Titre du mois dernier : { $names }
season-was-empty = Personne n’a marqué ce mois-là.
season-rule = Chaque jour, ton meilleur résultat par variante et par adversaire rapporte des points. Un nul en vaut la moitié.
season-points-rule = Une victoire : Facile { $easy } · Moyen { $medium } · Difficile { $hard } · Niveau max { $top } · Humain { $person } · Énigme { $puzzle }
no-games-yet = Personne pour l’instant. Lance `/tictactoe` et ouvre le bal !
no-duels-yet = Pas encore de duel. Défie quelqu’un avec `/tictactoe opponent`.
card-empty = Aucune partie terminée pour l’instant.
card-rank = Rang { $rank } · { $tally }
card-rating = Elo ({ $variant }) : { $rating }
card-no-rating = Elo : pas encore de duel
card-streak = Victoires d’affilée : { $streak } · Record : { $best }
card-against = vs { $opponent } : { $tally }
card-head-to-head = Face-à-face avec { $name } : { $tally }
card-season = Points de saison ce mois-ci : { $points }
card-titles = 🏆 Titres de saison : { $titles }
card-arena-titles = 🏆 Titres d’arène : { $titles }
card-hidden = Ne figure pas au classement de ce serveur.

puzzle-task =
    { $moves ->
        [one] X joue et gagne en { $moves } coup
       *[other] X joue et gagne en { $moves } coups
    }
puzzle-ages = Du plus ancien au plus récent : X en { $x } · O en { $o }
puzzle-tries = Essais restants : { $left } sur { $tries }
puzzle-right = Bien vu ! AiBot a répondu { $square }.
puzzle-solved = Énigme résolue !
puzzle-failed = Tu n’as plus d’essais aujourd’hui.
puzzle-streak = Énigmes du jour d’affilée : { $days }
puzzle-next = Prochaine énigme { $when }
puzzle-ended = Cette énigme est terminée. Voici celle du jour.
miss-too-slow = Pas { $played } : AiBot répond { $answer }, et tu ne peux plus gagner à temps.
miss-loses = Pas { $played } : AiBot répond { $answer } et gagne.
miss-draws = Pas { $played } : ça finit en match nul.
solution-move = Solution : étape { $number } sur { $moves }
share-solved = { $name } l’a résolue à l’essai { $number } sur { $tries } !
share-failed = L’énigme a résisté à { $name } aujourd’hui.
share-solvers = Réussites ici pour l’instant : { $count } · { $names }
share-no-solvers = Personne ici ne l’a encore résolue.

name-label = Ton nom ({ $most } caractères max.)
name-placeholder = Laisse vide pour utiliser ton nom d’affichage
name-saved = Nom enregistré. Il apparaîtra sur tes grilles dès le prochain coup.
name-too-long =
    { $most ->
        [one] Ce nom est trop long. Utilise { $most } caractère au maximum.
       *[other] Ce nom est trop long. Utilise { $most } caractères au maximum.
    }
name-control = Ce nom contient un saut de ligne ou un caractère de contrôle. Merci de l’enlever.
name-invisible = Ce nom serait invisible. Mets au moins une lettre, un chiffre ou un symbole.
name-piled-up = Ce nom empile trop d’accents sur une lettre. Mets-en moins.

help-vanishing = Ton quatrième pion efface le plus ancien, affiché entre (parenthèses). Aligne trois pions pour gagner. Après 50 coups, c’est match nul.
help-ultimate = Neuf petites grilles. La case que tu joues envoie ton adversaire dans la grille correspondante ; si elle est gagnée ou pleine, le choix est libre. Gagne trois grilles alignées.
help-commands =
    `/tictactoe` lance une partie contre AiBot. Ajoute `opponent` pour affronter un ami.
    `/daily` affiche l’énigme du jour.
    `/games` retrouve tes parties en cours.
    `/score` affiche le classement, la saison ou la fiche d’une personne.
    `/forget-me` supprime tes données.
help-duels =
    `/tictactoe opponent` défie une personne, et `anyone` la première qui accepte.
    Tu as 2 minutes par coup, ou 24 heures avec `pace`.
    Si ton adversaire est en retard, « Gagner au temps » l’avertit d’abord.
    Pour jouer sur un seul appareil, choisis « Deux joueurs » sous une grille.
help-managers =
    `/settings` définit les réglages par défaut et la langue de ce serveur.
    `/moderate` bloque un nom ou masque une personne.
    `/arena` lance un tournoi en temps limité.
    `/score-export` télécharge les scores.
    `/score-reset` les efface.
help-stored = Je garde ton identifiant Discord et tes noms, tes parties, tes scores, ta série d’énigmes et les endroits où tu as joué. Je ne lis jamais tes messages. `/forget-me` supprime tes données.
topic-commands = Commandes
topic-rules = Règles
topic-duels = Duels
topic-managers = Admins
topic-privacy = Vie privée
privacy-policy = Politique de confidentialité
contact = Contact : { $contact }
forget-question = Supprimer tes noms, tes scores et tes parties sur tous les serveurs ? Les duels en cours comptent comme des abandons, et tes adversaires gardent leurs résultats. C’est irréversible.
forget-done = C’est fait. Ton identifiant et tes noms sont supprimés.
forget-done-but-restricted = C’est fait. Seul ton identifiant est conservé, là où un admin a bloqué ton nom ou l’a masqué du classement.
reset-question = Effacer tous les scores et tous les Elo de ce serveur ? C’est irréversible.
reset-player-question = { $name } : effacer ses scores, son Elo et son nom choisi sur ce serveur ? C’est irréversible.
reset-done = C’est fait. Les scores sont effacés.
cancelled = Annulé. Rien n’a changé.

settings-title = Réglages de ce serveur
settings-note = Appuie pour modifier ; c’est enregistré aussitôt. Le niveau choisi par une personne et les options d’une commande sont prioritaires.
settings-option = { $subject } : { $value }
settings-level = Niveau par défaut
settings-variant = Variante par défaut
settings-language = Langue
settings-own-language = celle de chaque personne
settings-names-on = Noms choisis : activés
settings-names-off = Noms choisis : désactivés
settings-games-public = Parties contre AiBot : publiques
settings-games-private = Parties contre AiBot : privées
moderate-title = Noms choisis et restrictions
moderate-none = Personne ici n’a de nom choisi ni de restriction.
moderate-chosen = Nom choisi : { $name }
moderate-no-chosen = Aucun nom choisi.
is-locked = 🔒 Nom bloqué
is-hidden = 🙈 Hors classement
export-done = Voici les scores de ce serveur. Joueurs : { $rows }
export-cut = Le tableau complet dépasse la taille de fichier permise par Discord, voici donc les premières lignes : { $rows }. La personne qui héberge le bot peut tout obtenir avec `tictactoe export`.
export-no-files = Je ne peux pas envoyer de fichiers ici. Donne-moi la permission « Joindre des fichiers », ou essaie un autre salon.

arena = Arène
arena-ends = Fin { $when }. Entre et sors quand tu veux !
arena-over = L’arène est terminée.
arena-running = Ce salon a déjà cette arène. Il faut la clore pour en lancer une autre.
arena-no-games = Aucune partie terminée pour l’instant.
arena-unfinished = Les parties en cours compteront, ça peut donc encore changer.
arena-score = { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    } · { $wins }V
arena-rule = Une victoire vaut 2 points, un nul 1. Une même paire compte { $most } fois au maximum.
arena-tie-break = En cas d’égalité : le plus de victoires, puis le score atteint en premier.
arena-waiting = Tu attends un adversaire. Je te préviens dès que la grille est prête.
arena-wait-ends = Fin de ton attente { $when }.
arena-same-opponent = Seul ton dernier adversaire est libre. Appuie sur « Jouer » pour l’affronter à nouveau.
arena-left = Tu n’es plus en attente.
arena-not-waiting = Tu n’étais déjà plus en attente. Si tu as une partie, `/games` la retrouve.
arena-paired = { $name }, ta partie d’arène est prête !
arena-no-show = Pas de premier coup ? L’autre personne peut passer à l’adversaire suivant { $when }.
arena-uncounted =
    { $most ->
        [one] Pas de points d’arène : vous avez atteint votre limite de { $most } partie ensemble.
       *[other] Pas de points d’arène : vous avez atteint votre limite de { $most } parties ensemble.
    }
arena-gains = Points d’arène : { $gains }

busy = Je suis un peu débordé. Réessaie dans un instant.
fault = Désolé, j’ai eu un problème de mon côté. Ta partie est intacte, tu peux réessayer.
answer-follows = ⏳ Un instant. Si aucune réponse ne suit, réessaie.
thread-closed = Ce fil est verrouillé ou archivé, je ne peux donc rien afficher ici. Rien n’est perdu : rouvre le fil pour continuer.
illegal-game-over = La partie est terminée.
illegal-taken = Cette case est prise.
illegal-closed-board = Cette grille est déjà gagnée ou pleine.
illegal-off-board = Les coups sont numérotés de 0 à { $last }.
illegal-wrong-board = Ce coup doit se jouer dans une autre grille : { $board }.
refusal-game-gone = Cette partie n’existe plus. Lances-en une autre avec `/tictactoe`.
refusal-not-your-game = C’est la partie de quelqu’un d’autre. Lance la tienne avec `/tictactoe`.
refusal-not-your-duel = Ce duel oppose deux autres personnes. Lance le tien avec `/tictactoe`.
refusal-not-your-turn = Ce n’est pas encore ton tour.
refusal-own-turn = C’est ton tour, tu ne peux donc pas gagner au temps.
refusal-too-early =
    { $seconds ->
        [one] Pas encore : il reste { $seconds } seconde à ton adversaire.
       *[other] Pas encore : il reste { $seconds } secondes à ton adversaire.
    }
refusal-too-early-minutes =
    { $minutes ->
        [one] Pas encore : il reste { $minutes } minute à ton adversaire.
       *[other] Pas encore : il reste { $minutes } minutes à ton adversaire.
    }
refusal-too-early-hours =
    { $hours ->
        [one] Pas encore : il reste { $hours } heure à ton adversaire.
       *[other] Pas encore : il reste { $hours } heures à ton adversaire.
    }
refusal-claim-elsewhere = Utilise « Gagner au temps » dans { $channel }, où ton adversaire verra l’avertissement. `/games` y affiche la grille.
refusal-still-warning = Pas encore : l’avertissement est en route. S’il n’apparaît pas, réessaie dans un instant.
refusal-not-your-question = Cette question s’adresse à quelqu’un d’autre.
refusal-pace-without-duel = `pace` sert aux duels. Ajoute `opponent` ou `anyone`.
refusal-period-with-filter = Une saison n’a qu’un classement, pour toutes les parties et tout le monde. Utilise `period` sans autre option.
refusal-opponent-not-here = Cette personne n’est pas sur ce serveur, tu ne peux donc pas la défier ici.
refusal-no-hint = Les indices sont réservés aux parties en cours contre AiBot.
refusal-no-review = Tu pourras analyser la partie une fois qu’elle sera terminée.
refusal-opponent-gone = Ton adversaire n’est plus là. Lance une nouvelle partie avec `/tictactoe`.
refusal-not-your-challenge = C’est réservé aux personnes concernées par ce défi. Lance le tien avec `/tictactoe`.
refusal-own-challenge = C’est ton propre défi. Quelqu’un d’autre doit l’accepter.
refusal-challenge-closed = Quelqu’un a été plus rapide. Lance ton défi avec `/tictactoe`.
refusal-already-duelling = Vous avez déjà un duel en cours ici. `/tictactoe opponent` réaffiche sa grille.
refusal-challenged-self = Tu ne peux pas te défier toi-même. Pour jouer les deux camps, choisis « Deux joueurs » sous une grille.
refusal-challenged-bot = Les autres bots ne peuvent pas jouer. Choisis une personne, ou enlève `opponent` pour jouer contre moi.
refusal-opponent-and-anyone = Utilise `opponent` ou `anyone`, pas les deux.
refusal-level-in-duel = `difficulty` sert aux parties contre AiBot. Enlève cette option pour affronter une personne.
refusal-bot-first-in-duel = AiBot ne joue pas dans un duel. Pour `first`, choisis « Moi », « Mon adversaire » ou « Au hasard ».
refusal-nobody-here = Il n’y a que toi et moi ici. Lance un duel sur un serveur ou dans un groupe.
refusal-hidden-board = Ici, Discord ne montrerait la grille qu’à toi. Demande à un admin de m’ajouter au serveur, ou joue en message privé.
refusal-opponent-cannot-see = Cette personne ne voit pas ce salon. Défie-la dans un salon auquel elle a accès.
refusal-not-a-manager = Il faut pour ça la permission « Gérer le serveur » sur un serveur.
refusal-name-locked = Un admin de ce serveur a bloqué ton nom, tu ne peux donc pas en choisir un ici.
refusal-names-off = Les noms choisis sont désactivés sur ce serveur.
refusal-arena-gone = Cette arène n’existe plus.
refusal-unknown = Désolé, je ne connais pas ça. Recommence avec `/tictactoe`.

terminal-your-name = Comment tu t’appelles ?
terminal-name-of = Nom pour { $player } :
terminal-quit = Quitter
terminal-type-cell = Tape le numéro d’une case libre, de 1 à 9, ou l’une des lettres ci-dessus.
terminal-type-board-and-cell = Tape une grille et une case, de 1 à 9 ligne par ligne, par exemple : 5 3
terminal-game-over = La partie est terminée. Tape l’une des lettres ci-dessus.
terminal-confirm-hint = Retape h pour voir l’indice, ou appuie sur Entrée pour continuer :
terminal-review-keys = Entrée Suivant · b Précédent · q Terminer >
terminal-solution-keys = Solution : Entrée Suivant · q Terminer >
terminal-no-games-yet = Aucune partie terminée pour l’instant. Lances-en une avec : tictactoe play
analysis =
    À { $mark } de jouer.
    Coups possibles : { $legal }
    Meilleur coup : { $best }
analysis-illegal = Le coup { $number } ({ $typed }) n’est pas permis. { $why }
