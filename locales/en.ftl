## Slash commands. Discord allows 100 characters for each of these.

command-tictactoe = Play tic-tac-toe against AiBot or a friend
command-score = Show the leaderboard, or one player's card
command-daily = Solve the daily puzzle
command-games = List your unfinished games and challenges
command-help = How to play, and what is stored about you
command-forget-me = Delete your names and scores in every server
command-score-reset = Clear this server's scores, or one player's
command-score-export = Download this server's scores as a spreadsheet
command-settings = Change this server's defaults and language
command-moderate = Lock a player's name, or hide them from the rankings
command-arena = Start a timed tournament in this channel
option-difficulty = How well AiBot plays
option-first = Who moves first, as X
option-variant = Which variant to play
option-opponent = Challenge this person
option-anyone = Challenge whoever accepts first
option-pace = How long a duel waits for each move
option-against = Show ratings against people, or results at one level
option-player = Show this player's card
option-score-variant = Count only this variant
option-period = Rank by a month's season points
option-reset-player = Clear only this player's scores and chosen name
option-moderate-player = Pick a player
option-minutes = How long it runs (20 if left out)
option-arena-variant = Which variant to play (Vanishing if left out)
first-me = Me
first-bot = AiBot
first-opponent = My opponent
first-random = Random
pace-live = Live: 2 minutes a move
pace-relaxed = Relaxed: 24 hours a move
period-all-time = All time
period-month = This month
period-last-month = Last month

## Names of things

# This language, in itself.
language-name = English
bot-name = AiBot
first-player = Player 1
second-player = Player 2
forgotten-player = Former player
people = People
two-players = Two players
# The pace of a duel with a day for each move.
relaxed = Relaxed
variant-classic = Classic
variant-vanishing = Vanishing
variant-ultimate = Ultimate
level-easy = Easy
level-medium = Medium
level-hard = Hard
# The top level in Classic.
level-unbeatable = Unbeatable
# The top level in the variants, where it can be beaten.
level-master = Master
# The top level, where the variant is not known.
level-top = Top level
cell-1 = top left
cell-2 = top middle
cell-3 = top right
cell-4 = middle left
cell-5 = centre
cell-6 = middle right
cell-7 = bottom left
cell-8 = bottom middle
cell-9 = bottom right
square = { $cell } ({ $number })
square-ultimate = board { $board }, cell { $number }

## Buttons. Keep them short: three share a phone's width.

restart = Restart
restart-as-loss = Restart (counts as a loss)
new-game = New game
change-name = Change name
hint-button = Hint
show-hint = Show hint
review = Review
other-board = Back to boards
level-menu = Level
accept = Accept
decline = Decline
withdraw = Withdraw
resign = Resign
claim-win = Claim win
rematch = Rematch
previous = Previous
next = Next
first = First
last = Last
to-the-mistake = To the mistake
more = More
challenge-anyone-button = Challenge anyone
challenge-friend = Challenge a friend
daily-puzzle = Daily puzzle
try-again = Try again
solution = Solution
share = Share
export-first = Export first
lock-name = Lock name
unlock-name = Unlock name
hide = Hide from rankings
unhide = Show in rankings
reset-scores = Reset scores
play = Play
standings = Standings
end-arena = End arena
next-opponent = Next opponent
leave = Leave
delete = Delete
reset = Reset
cancel = Cancel
resign-yes = Yes, resign
restart-yes = Yes, restart
challenge-back = Challenge back
show-board = Show board
pings-turn-off = Turn pings off
pings-turn-on = Turn pings on

## Above the board. Players' names cannot be inflected, and their gender is unknown.

versus = { $host } ({ $host_mark }) vs { $guest } ({ $guest_mark })
round = Round { $number }
rule-classic = Three in a row wins.
rule-vanishing = You keep only three marks. The one in (brackets) vanishes next.
rule-ultimate = Win three boards in a row. Your cell picks your opponent's board.
running-score = Score: { $host } { $wins } · { $guest } { $losses } · Draws { $draws }
series-score = Series: { $host } { $wins } · { $guest } { $losses } · Draws { $draws }
options-ignored = This game is still on. Finish it to play with other options.
not-scored = This game is not scored.
hint-taken = Hint used: a win or draw does not count.
next-game = Next game: { $level }
last-move = { $name } played { $square }.
turn = Your turn, { $name } ({ $mark })
moves-left =
    { $moves ->
        [one] { $moves } move left until a draw.
       *[other] { $moves } moves left until a draw.
    }
# $board is a place and its number, such as "top left (1)".
pick-cell = Pick a cell on this board: { $board }.
pick-board = Free choice: pick any open board.
won = { $winner } wins!
won-by-resignation = { $loser } resigned. { $winner } wins!
won-on-time = { $loser } ran out of time. { $winner } wins!
draw = It's a draw.
no-result = The game ended early, so it has no result.
best-possible = That's the best possible result against Unbeatable!
winnable = For a game you can win, try an easier level or the daily puzzle.
# $gains is such as "Ada +6", or just "+6".
season-gains = Season points: { $gains }
season-no-gain = No new season points: only the day's best against each opponent counts.
more-title = What next?

## Duels. Discord shows $when as "in 2 minutes", and later as "2 minutes ago".

challenge = { $guest }, { $host } challenges you to tic-tac-toe!
challenge-anyone = { $host } wants to play tic-tac-toe. Who's in?
host-moves-first = { $host } moves first.
guest-moves-first = { $host } moves second.
challenge-expires = Expires { $when }
challenge-declined = The challenge from { $host } was declined.
challenge-withdrawn = { $host } withdrew the challenge.
challenge-expired = The challenge from { $host } has expired.
move-deadline = Move due { $when }
rating-changes = Rating: { $host } { $host_change } · { $guest } { $guest_change }
wants-rematch = { $name } wants a rematch.
uncounted = This duel does not count: you two have had your { $most } for today.
uncounted-hidden = This duel does not count: one of you is not in the rankings here.
last-chance = { $name }, last chance to move! Time is up { $when }.
turn-ping = { $name }, it's your turn against { $opponent }.
resign-question = { $name }, do you want to resign?
restart-question = Restart? This game will count as a loss.
pings-stopped = No more turn pings for you in this server, except a last warning. `/games` turns them on again.

## /games

games-title = Your games
games-none = Nothing is under way. Start a game with `/tictactoe`.
games-bring = Tap a number to bring that game here.
# In place of the opponent's name, for an open challenge.
games-anyone = Anyone
games-your-turn = Your turn
games-their-turn = Their turn
games-challenged = Challenges you
games-challenging = Not accepted yet
games-due = due { $when }

## The coach. $mark is X or O, and $played and $better are squares.

hint-warning = With a hint, a win or draw in this game will not count. A loss still will.
hint-declined = No hint taken.
hint = Best move: { $square }
reason-wins = It wins the game.
reason-blocks = It blocks three in a row.
reason-forks = It makes a fork: two ways to win at once.
reason-forces-win = It leads to a win that cannot be stopped.
reason-stops-fork = It stops a fork: two threats at once.
reason-holds-draw = It holds the draw.
reason-delays-loss = Perfect play beats you now, but this holds out longest.
reason-takes-board = It wins that board.
reason-blocks-board = It blocks three in a row on that board.
reason-looks-best = It looks strongest, as far as I can see.
lesson = { $mark } lost it on move { $number }: { $played }. Playing { $better } would have held.
lesson-estimate = { $mark } probably lost it on move { $number }: { $played }. Better: { $better }.
lesson-from-the-start = No move could have saved { $mark }: that opening wins with perfect play.
lesson-gradual = No single move stands out: the game slipped away from { $mark } slowly.
review-move = Move { $number } of { $moves }
review-better = Better: { $square }.
review-estimate = In Ultimate, verdicts are estimates.
verdict-wins = That wins the game.
verdict-keeps-win = Good: it keeps a sure win.
verdict-holds-draw = Good: it holds the draw.
verdict-already-lost = Against perfect play, the game was already lost.
verdict-misses-win = A slip: it lets a sure win go.
verdict-loses = A mistake: it loses against perfect play.
verdict-looks-good = It looks good.
verdict-looks-doubtful = It looks doubtful.
verdict-looks-bad = It looks like a mistake.

## The alt text of an Ultimate picture. $boards and $marks are lists of numbers.

alt-start = Ultimate tic-tac-toe. Boards and cells are numbered 1 to 9, row by row.
alt-last-move = Last move: { $square }.
alt-playable = Open for the next move: { $boards }.
alt-won = Board { $board }: won by { $mark }.
alt-board = Board { $board }: { $marks }.

## Scores

leaderboard = Leaderboard
# Wins, draws and losses, as short as a sports table has them.
tally = { $wins }W { $draws }D { $losses }L
ranked-by-wins = Ranked by wins (W), then draws (D), then fewest losses (L).
ranked-by-rating = Ranked by Elo rating from duels. Everyone starts at 1000.
# $month is such as 2026-12.
season = Season { $month }
champion = 🏆 Last month's champion: { $names }
season-was-empty = Nobody scored that month.
season-rule = Each day, your best result per variant and opponent scores points. A draw gets half.
season-points-rule = A win: Easy { $easy } · Medium { $medium } · Hard { $hard } · Top level { $top } · Person { $person } · Puzzle { $puzzle }
no-games-yet = Nobody is here yet. Play `/tictactoe` and be the first!
no-duels-yet = No duels yet. Challenge someone with `/tictactoe opponent`.
card-empty = No finished games yet.
card-rank = Rank { $rank } · { $tally }
card-rating = Rating ({ $variant }): { $rating }
card-no-rating = Rating: no duels yet
card-streak = Win streak: { $streak } · Best: { $best }
# $opponent is "People" or a level.
card-against = vs { $opponent }: { $tally }
card-head-to-head = Head to head with { $name }: { $tally }
card-season = Season points this month: { $points }
card-titles = 🏆 Season titles: { $titles }
card-arena-titles = 🏆 Arena titles: { $titles }
card-hidden = Not in this server's rankings.

## The daily puzzle. $square, $played and $answer are squares.

puzzle-task = X to play and win in { $moves }
# $x and $o are lists of cell numbers.
puzzle-ages = Oldest first: X on { $x } · O on { $o }
puzzle-tries = Tries left: { $left } of { $tries }
puzzle-right = Right! AiBot answered { $square }.
puzzle-solved = Solved!
puzzle-failed = No tries left today.
puzzle-streak = Daily puzzle streak: { $days }
puzzle-next = Next puzzle { $when }
puzzle-ended = That puzzle has ended. Here is today's.
miss-too-slow = Not { $played }: AiBot answers { $answer }, and you can't win in time.
miss-loses = Not { $played }: AiBot answers { $answer } and wins.
miss-draws = Not { $played }: that ends in a draw.
solution-move = Solution: step { $number } of { $moves }
share-solved = { $name } solved it on try { $number } of { $tries }!
share-failed = It beat { $name } today.
share-solvers = Solved here so far: { $count } · { $names }
share-no-solvers = Nobody here has solved it yet.

## Names. Discord allows 45 characters for the label, and for change-name as the form's title.

name-label = Your name (up to { $most } characters)
name-placeholder = Leave empty to use your display name
name-saved = Name saved. Your boards will show it from the next move.
name-too-long = That name is too long. Use up to { $most } characters.
name-control = That name has a line break or a control character. Please leave it out.
name-invisible = That name would be invisible. Use at least one letter, number or symbol.
name-piled-up = That name piles too many accents on one letter. Please use fewer.

## Help and people's data. Commands and their options stay in English.

help-vanishing = Your fourth mark removes your oldest, which is shown in (brackets). Three in a row wins. After 50 moves it's a draw.
help-ultimate = Nine small boards. The cell you play sends your opponent to the matching board; if that one is won or full, they may pick any. Win three boards in a row.
help-commands =
    `/tictactoe` plays AiBot. Add `opponent` to play a friend.
    `/daily` is today's puzzle.
    `/games` finds your unfinished games.
    `/score` shows the leaderboard, the season or a player's card.
    `/forget-me` deletes your data.
help-duels =
    `/tictactoe opponent` challenges one person, and `anyone` whoever accepts first.
    Each move has 2 minutes, or 24 hours with `pace`.
    If your opponent is late, Claim win warns them first.
    To share one device, pick Two players under a board.
help-managers =
    `/settings` sets this server's defaults and language.
    `/moderate` locks a name or hides a player.
    `/arena` starts a timed tournament.
    `/score-export` downloads the scores.
    `/score-reset` clears them.
help-stored = I keep your Discord id and names, your games, scores and puzzle streak, and where you played. I never read your messages. `/forget-me` deletes your data.
topic-commands = Commands
topic-rules = Rules
topic-duels = Duels
topic-managers = Managers
topic-privacy = Privacy
privacy-policy = Privacy policy
# $contact is how to reach whoever runs the bot.
contact = Contact: { $contact }
forget-question = Delete your names, scores and games in every server? Duels under way count as resigned, and opponents keep their results. This cannot be undone.
forget-done = Done. Your id and names are deleted.
forget-done-but-restricted = Done. Only your id is kept, where a manager has locked your name or hidden you from the rankings.
reset-question = Clear every score and rating in this server? This cannot be undone.
reset-player-question = Clear the scores, ratings and chosen name of { $name } in this server? This cannot be undone.
reset-done = Done. The scores are cleared.
cancelled = Cancelled. Nothing has changed.

## For a server's managers

settings-title = Settings for this server
settings-note = Tap to change; it is saved at once. A player's own level and a command's options come first.
settings-option = { $subject }: { $value }
settings-level = Default level
settings-variant = Default variant
settings-language = Language
settings-own-language = each player's own
settings-names-on = Chosen names: on
settings-names-off = Chosen names: off
settings-games-public = AiBot games: public
settings-games-private = AiBot games: private
moderate-title = Chosen names and restrictions
moderate-none = Nobody here has a chosen name or a restriction.
moderate-chosen = Chosen name: { $name }
moderate-no-chosen = No chosen name.
is-locked = 🔒 Name locked
is-hidden = 🙈 Hidden from rankings
export-done = Here are this server's scores. Players: { $rows }
export-cut = The whole table is over Discord's file limit, so these are the top rows: { $rows }. The bot's host can get them all with `tictactoe export`.
export-no-files = I can't send files here. Give me the Attach Files permission, or try another channel.

## Arenas

arena = Arena
arena-ends = Ends { $when }. Come and go as you like!
arena-over = The arena is over.
arena-running = This channel already has this arena. End it to start another.
arena-no-games = No finished games yet.
arena-unfinished = Games that are still on will count, so this may change.
# Points, and wins as short as in `tally`.
arena-score = { $points ->
        [one] 1 pt
       *[other] { $points } pts
    } · { $wins }W
arena-rule = A win is 2 points and a draw 1. One pair counts { $most } times at most.
arena-tie-break = Ties go to more wins, then to whoever got there first.
arena-waiting = You're waiting for an opponent. I'll ping you with the board.
arena-wait-ends = Your wait ends { $when }.
arena-same-opponent = Only your last opponent is free. Tap Play to face them again.
arena-left = You're no longer waiting.
arena-not-waiting = You weren't waiting any more. If you have a game, `/games` finds it.
arena-paired = { $name }, your arena game is ready!
arena-no-show = No first move? The other player can take the next opponent { $when }.
arena-uncounted = No arena points: you two have had your { $most } games.
# $gains is such as "Ada +2".
arena-gains = Arena points: { $gains }

## Private notes

busy = I'm a bit busy. Please try again in a moment.
fault = Sorry, something went wrong on my side. Your game is safe, so please try again.
answer-follows = ⏳ One moment. If no answer follows, please try again.
thread-closed = This thread is locked or archived, so I can't show that here. Nothing is lost: reopen the thread to go on.
illegal-game-over = The game is over.
illegal-taken = That cell is taken.
illegal-closed-board = That board is already won or full.
illegal-off-board = Moves are numbered 0 to { $last }.
# $board is a place, such as "top left".
illegal-wrong-board = This move must be on another board: { $board }.
refusal-game-gone = That game is no longer here. Start a new one with `/tictactoe`.
refusal-not-your-game = That's someone else's game. Start your own with `/tictactoe`.
refusal-not-your-duel = That duel is between two others. Start your own with `/tictactoe`.
refusal-not-your-turn = It's not your turn yet.
refusal-own-turn = It's your turn, so there is nothing to claim.
refusal-too-early =
    { $seconds ->
        [one] Not yet: your opponent has { $seconds } more second.
       *[other] Not yet: your opponent has { $seconds } more seconds.
    }
refusal-too-early-minutes =
    { $minutes ->
        [one] Not yet: your opponent has { $minutes } more minute.
       *[other] Not yet: your opponent has { $minutes } more minutes.
    }
refusal-too-early-hours =
    { $hours ->
        [one] Not yet: your opponent has { $hours } more hour.
       *[other] Not yet: your opponent has { $hours } more hours.
    }
refusal-claim-elsewhere = Claim it in { $channel }, where your opponent will see the warning. `/games` brings the board there.
refusal-still-warning = Not yet: the warning is on its way. If it doesn't show, try again in a moment.
refusal-not-your-question = That question is for someone else.
refusal-pace-without-duel = `pace` is for duels. Add `opponent` or `anyone`.
refusal-period-with-filter = A season is one table for every game and player. Use `period` on its own.
refusal-opponent-not-here = They aren't in this server, so they can't be challenged here.
refusal-no-hint = Hints are for games against AiBot that are still on.
refusal-no-review = You can review a game once it's over.
refusal-opponent-gone = Your opponent has left. Start a new game with `/tictactoe`.
refusal-not-your-challenge = That's for the people in this challenge. Start your own with `/tictactoe`.
refusal-own-challenge = That's your own challenge. Someone else has to accept it.
refusal-challenge-closed = Someone else got there first. Start your own with `/tictactoe`.
refusal-already-duelling = You two already have a duel here. `/tictactoe opponent` brings its board back.
refusal-challenged-self = You can't challenge yourself. To play both sides, choose Two players under a board.
refusal-challenged-bot = Other bots can't play. Pick a person, or leave out `opponent` to play me.
refusal-opponent-and-anyone = Use `opponent` or `anyone`, not both.
refusal-level-in-duel = `difficulty` is for games against AiBot. Leave it out to play a person.
refusal-bot-first-in-duel = AiBot doesn't play in a duel. For `first`, choose yourself, your opponent or random.
refusal-nobody-here = Only you and I can see this chat. Start a duel in a server or a group.
refusal-hidden-board = Discord would show the board only to you here. Ask an admin to add me to the server, or play in a direct message.
refusal-opponent-cannot-see = They can't see this channel. Challenge them in one that they can.
refusal-not-a-manager = That needs the Manage Server permission in a server.
refusal-name-locked = A manager of this server has locked your name, so you can't choose one here.
refusal-names-off = Chosen names are turned off in this server.
refusal-arena-gone = That arena is no longer here.
refusal-unknown = Sorry, I don't know that one. Start afresh with `/tictactoe`.

## The terminal. The keys h, b and q stay as they are.

terminal-your-name = What's your name?
terminal-name-of = Name for { $player }:
terminal-quit = Quit
terminal-type-cell = Type the number of a free cell, 1 to 9, or one of the letters above.
terminal-type-board-and-cell = Type a board and a cell, each 1 to 9 row by row, such as: 5 3
terminal-game-over = The game is over. Type one of the letters above.
terminal-confirm-hint = Type h again for the hint, or press Enter to play on:
terminal-review-keys = Enter Next · b Previous · q Done >
terminal-solution-keys = Solution: Enter Next · q Done >
terminal-no-games-yet = No finished games yet. Start one with: tictactoe play
analysis =
    { $mark } to move.
    Legal moves: { $legal }
    Best move: { $best }
analysis-illegal = Move { $number } ({ $typed }) is illegal. { $why }
