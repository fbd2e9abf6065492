# Model-translated from en.ftl, which has the notes for translators.

command-tictactoe = Joue au morpion contre AiBot ou tes amis
command-score = Affiche le classement ou la fiche d’une personne
command-help = Comment jouer, et ce qui est enregistré sur toi
command-forget-me = Supprime tes noms et tes scores sur tous les serveurs
command-score-reset = Efface les scores de ce serveur ou ceux d’une personne
option-difficulty = Le niveau d’AiBot
option-first = Qui commence, avec les X
option-variant = La variante à jouer
option-opponent = Défier cette personne
option-anyone = Défier la première personne qui accepte
option-against = Afficher l’Elo contre des humains, ou les résultats à un niveau
option-player = Afficher la fiche de cette personne
option-score-variant = Ne compter que cette variante
option-reset-player = N’effacer que les scores et le nom choisi de cette personne
first-me = Moi
first-bot = AiBot
first-opponent = Mon adversaire
first-random = Au hasard

language-name = Français
bot-name = AiBot
first-player = Joueur 1
second-player = Joueur 2
forgotten-player = Ancien joueur
people = Humains
two-players = Deux joueurs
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
square-ultimate = grille { $board }, case { $number }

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
delete = Supprimer
reset = Effacer
cancel = Annuler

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
ranked-by-wins = Classement par victoires (V), puis par nuls (N), puis par le moins de défaites (D).
ranked-by-rating = Classement selon l’Elo des duels. Tout le monde commence à 1000.
no-games-yet = Personne pour l’instant. Lance `/tictactoe` et ouvre le bal !
no-duels-yet = Pas encore de duel. Défie quelqu’un avec `/tictactoe opponent`.
card-empty = Aucune partie terminée pour l’instant.
card-rank = Rang { $rank } · { $tally }
card-rating = Elo ({ $variant }) : { $rating }
card-streak = Victoires d’affilée : { $streak } · Record : { $best }
card-against = vs { $opponent } : { $tally }
card-head-to-head = Face-à-face avec { $name } : { $tally }

name-label =
    { $most ->
        [one] Ton nom ({ $most } caractère max.)
       *[other] Ton nom ({ $most } caractères max.)
    }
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
forget-question = Supprimer tes noms, tes scores et tes parties sur tous les serveurs ? Les duels en cours comptent comme des abandons, et tes adversaires gardent leurs résultats. C’est irréversible.
forget-done = C’est fait. Ton identifiant et tes noms sont supprimés.
reset-question = Effacer tous les scores et tous les Elo de ce serveur ? C’est irréversible.
reset-player-question = Effacer les scores, l’Elo et le nom choisi pour { $name } sur ce serveur ? C’est irréversible.
reset-done = C’est fait. Les scores sont effacés.
cancelled = Annulé. Rien n’a changé.

busy = Je suis un peu débordé. Réessaie dans un instant.
fault = Désolé, j’ai eu un problème de mon côté. Ta partie est intacte, tu peux réessayer.
answer-follows = ⏳ Un instant. Si aucune réponse ne suit, réessaie.
thread-closed = Ce fil est verrouillé ou archivé, je ne peux donc rien afficher ici. Ta partie est conservée : rouvre le fil pour continuer.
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
refusal-unknown = Désolé, je ne connais pas ça. Recommence avec `/tictactoe`.

terminal-your-name = Comment tu t’appelles ?
terminal-name-of = Nom pour { $player } :
terminal-quit = Quitter
terminal-type-cell = Tape le numéro d’une case libre, de 1 à 9, ou l’une des lettres ci-dessus.
terminal-type-board-and-cell = Tape une grille et une case, de 1 à 9 ligne par ligne, par exemple : 5 3
terminal-game-over = La partie est terminée. Tape l’une des lettres ci-dessus.
terminal-confirm-hint = Retape h pour voir l’indice, ou appuie sur Entrée pour continuer :
terminal-review-keys = Entrée Suivant · b Précédent · q Terminer >
terminal-no-games-yet = Aucune partie terminée pour l’instant. Lances-en une avec : tictactoe play
analysis =
    À { $mark } de jouer.
    Coups possibles : { $legal }
    Meilleur coup : { $best }
analysis-illegal = Le coup { $number } ({ $typed }) n’est pas permis. { $why }
