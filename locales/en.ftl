### Where a sentence names a button, such as Play or Next opponent, use that button's own words.
### Commands, options and anything else in backticks stay as they are.

## Slash commands. Discord allows 100 characters for each of these.

command-tictactoe = Play tic-tac-toe against AiBot or a friend
command-score = Show the leaderboard, or one player's card
command-daily = Solve the daily puzzle
command-games = List your games and challenges
command-help = How to play, and what is stored about you
command-forget-me = Delete your names and scores in every server
command-score-reset = Clear this server's scores, or one player's
command-score-export = Download this server's scores as a spreadsheet
command-settings = Change this server's defaults, language and daily post
command-moderate = Lock a player's name, or hide them from the rankings
command-arena = Start or schedule a timed tournament in this channel
# In the Apps menu on a member: to challenge them. Discord allows 32 characters.
command-challenge = Challenge
option-difficulty = How well AiBot plays
# Which player makes the first move. That player has the mark X.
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
option-starts = When it starts, such as 20:00, fri 20:00, 90m or 3d (now if left out)
option-timezone = This server's time zone or city, such as Europe/Berlin
option-post-at = The daily post's time of day, such as 18:00
option-weekly = Repeat it at the same time every week
# These four answer "Who moves first?".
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
# Human opponents, as opposed to AiBot.
people = People
# Two people who share one device, and take turns on one board.
two-players = Two players
# The pace of a duel with a day for each move.
relaxed = Relaxed
variant-classic = Classic
# The variant in which old marks disappear.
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
# $cell is a place such as "top left".
square = { $cell } ({ $number })
square-ultimate = board { $board }, cell { $number }

## Buttons. Keep them short: three share a phone's width.

# Begins this game again.
restart = Restart
restart-as-loss = Restart (counts as a loss)
new-game = New game
# Starts a game at that level. With new-game, review and more it shares one row.
try-level = Try { $level }
change-name = Change name
# A noun: advice on the best move.
hint-button = Hint
show-hint = Show hint
# Steps through a finished game. It is not a rating or an opinion.
review = Review
# In Ultimate, goes from one small board back to the choice of all nine.
other-board = Back to boards
level-menu = Level
accept = Accept
decline = Decline
# Takes one's own challenge back.
withdraw = Withdraw
# Gives the game up, as in chess.
resign = Resign
# Asks to win because the opponent has run out of time.
claim-win = Claim win
rematch = Rematch
# These four go to the previous, next, first and last move or page, and share one row.
previous = Previous
next = Next
first = First
last = Last
next-mistake = Next mistake
# Opens the position of a review as a game against AiBot.
play-from-here = Play from here
# Takes the last move back.
undo = Undo
# The player's last finished games.
recent = Recent
# Opens a menu of other things to do.
more = More
challenge-anyone-button = Challenge anyone
challenge-friend = Challenge a friend
daily-puzzle = Daily puzzle
another-puzzle = Another puzzle
# Short for "yesterday's puzzle".
yesterdays-puzzle = Yesterday's
# A noun: a short tutorial on a variant.
lesson-button = Lesson
back = Back
solution = Solution
share = Share
# Puts a puzzle back as it was before a wrong move.
try-again = Try again
past-puzzles = Past puzzles
# Passes over a lesson.
skip-lesson = Skip
# Download the scores before they are reset. It does not mean the first export.
export-first = Export first
lock-name = Lock name
unlock-name = Unlock name
hide = Hide from rankings
unhide = Show in rankings
reset-scores = Reset scores
# Asks for a game in an arena.
play = Play
# An arena's table of results.
standings = Standings
end-arena = End arena
end-arena-yes = Yes, end it
remind-me = Remind me
remind-me-not = Don't remind me
# Cancels an arena that has not begun. It must differ from `cancel`, which closes a question.
call-off = Call off
# These two share a row. They call off one weekly arena, or all that are to come.
skip-this-one = Skip this one
end-series = End the series
call-off-yes = Yes, call it off
# Turns the bot's daily post on for this channel.
announce-here = Announce here
stop-announcing = Stop announcing
# Switches in /settings: for chosen names, and for who sees games against AiBot. Two share a row.
names-on = Turn names on
names-off = Turn names off
games-private = Make games private
games-public = Make games public
next-opponent = Next opponent
# Stops waiting for an opponent.
leave = Leave
delete = Delete
reset = Reset
cancel = Cancel
resign-yes = Yes, resign
restart-yes = Yes, restart
# Challenges the person whose challenge one has missed.
challenge-back = Challenge back
# Under an open challenge that has expired.
challenge-host = Challenge to a relaxed duel
past-champions = Past champions
# Shows earlier months.
earlier = Earlier
# Pings for open challenges.
alerts-turn-on = Turn alerts on
alerts-turn-off = Turn alerts off
show-board = Show board
# Pings tell a player that it is their turn. Use another word than for alerts.
pings-turn-off = Turn pings off
pings-turn-on = Turn pings on

## Above the board. Players' names cannot be inflected, and their gender is unknown.
## A mark is 🇽 or 🅾️, and in the terminal (X) or (O).

versus = { $host } { $host_mark } vs { $guest } { $guest_mark }
# Which game this is, counting all of this player's games.
round = Round { $number }
rule-classic = Three in a row wins.
rule-vanishing = You keep three marks: a fourth removes your oldest.
# The cell that you play decides on which small board your opponent has to play next.
rule-ultimate = Win three boards in a row. Your cell picks their board.
running-score = Score: { $host } { $wins } · { $guest } { $losses } · Draws { $draws }
series-score = Series: { $host } { $wins } · { $guest } { $losses } · Draws { $draws }
# The player asked for another game while this one was under way.
options-ignored = This game is still on. Finish it first.
# The player said yes to a restart, but more moves had been made since the question.
question-outdated = The game has moved on since I asked, so I have left it as it is.
not-scored = This game is not scored.
hint-taken = Hint used: a win or draw does not count.
# $level is a level or a variant, which applies from the next game on.
next-game = Next game: { $level }
last-move = { $name } played { $square }.
turn = Your turn, { $name } { $mark }
moves-left =
    { $moves ->
        [one] { $moves } move left until a draw.
       *[other] { $moves } moves left until a draw.
    }
# $board is a place and its number, such as "top left (1)".
pick-cell = Board: { $board }
# The player may move on any small board.
pick-board = Free choice of board
won = { $winner } wins!
won-by-resignation = { $loser } resigned. { $winner } wins!
won-on-time = { $loser } ran out of time. { $winner } wins!
# In an arena, when the loser gave up or never came before both had moved.
won-by-walkover = { $loser } didn't play. { $winner } wins by walkover.
draw = It's a draw.
no-result = The game ended before both had moved, so it has no result.
first-win = 🏅 First win against { $level }!
# Praise for a draw against the level that cannot be beaten.
first-draw = 🏅 Nobody does better against { $level }!
# $gains is such as "Ada +6", or just "+6".
season-gains = Season points: { $gains }
season-no-gain = No new season points: only a day's best results count.
season-cut-short = No season points: it ended before move { $moves }.
# The UTC day, after which daily limits start afresh.
day-ends = A new day begins { $when }.
more-title = What next?

## Duels. Discord shows $when as "in 2 minutes", and later as "2 minutes ago".

challenge = { $guest }, { $host } challenges you to tic-tac-toe!
challenge-anyone = { $host } wants to play tic-tac-toe. Who's in?
host-moves-first = { $host } moves first.
# $host is the challenger, who will not be the one to begin.
guest-moves-first = { $host } moves second.
# Chance decides.
lots-move-first = Lots decide who moves first.
challenge-expires = Expires { $when }
challenge-declined = The challenge from { $host } was declined.
challenge-withdrawn = { $host } withdrew the challenge.
challenge-expired = The challenge from { $host } has expired.
# $names are the people who have asked for alerts.
challenge-alerts = 🔔 { $names }
# To the challenger: someone has accepted, and the game has begun.
challenge-taken = { $name }, your challenge is on!
# A claim is the use of the Claim win button.
claim-wins-nothing = Until both have moved, a claim only ends the game, with no result.
end-ping = { $name }, your duel against { $opponent } is over.
# The time by which the next move has to be made.
move-deadline = Move due { $when }
rating-changes = Rating: { $host } { $host_change } · { $guest } { $guest_change }
wants-rematch = { $name } wants a rematch.
# The other player has deleted their data.
duel-deserted = { $name }, your opponent has left, so your duel is over.
# $most is how many duels of the same two people count in one day.
uncounted = This duel does not count: you two have had your { $most } for today.
uncounted-hidden = This duel does not count: one of you is not in the rankings here.
# To the player who is late. They lose unless they move by $when.
last-chance = { $name }, last chance to move! Time is up { $when }.
turn-ping = { $name }, it's your turn against { $opponent }.
resign-question = { $name }, do you want to resign?
restart-question = Restart? This game will count as a loss.
restart-unscored-question = Restart? This game will be wiped.
# The last warning is the one before a loss on time.
pings-stopped = No more turn pings for you in this server, except a last warning. `/games` turns them on again.

## /games

games-title = Your games
games-none = Nothing is under way. Start a game with `/tictactoe`.
# In place of the opponent's name, for an open challenge.
games-anyone = Anyone
games-your-turn = Your turn
games-their-turn = Their turn
# The other person has challenged the reader.
games-challenged = Challenges you
# The reader's own challenge, which nobody has accepted yet.
games-challenging = Not accepted yet
games-rematch = Wants a rematch
games-open = Wants to play: tap to accept
# The other person challenged the reader, who did not answer in time.
games-missed = Challenge expired: tap to challenge back
# The opponent deleted their data during a duel.
games-deserted-won = They left: you won
games-deserted = They left: no result
games-entry-over = That game is over. This list is now up to date.
games-arena = Ends { $when } · Tap to play
games-arena-starts = Starts { $when }
games-tap = Tap a number to play here.
games-alerts = Alerts ping you when someone wants to play, once a day at most. They lapse if you stay away for { $days } days.
games-alerts-lapsed = Your alerts have lapsed, because you were away for { $days } days.
# When the move or the answer has to be made by.
games-due = due { $when }

## Recent. $name is the opponent.

recent-title = Your recent games
recent-none = You have no finished games here yet. Start one with `/tictactoe`.
recent-open = Tap a number to review that game.
recent-won = Won against { $name }
recent-drew = Drew with { $name }
recent-lost = Lost to { $name }

## The coach. $mark is X or O, and $played and $better are squares.

hint-warning = With a hint, a win or draw in this game will not count. A loss still will.
hint-declined = No hint taken.
hint = Best move: { $square }
reason-wins = It wins the game.
reason-blocks = It blocks three in a row.
reason-forks = It makes a fork: two ways to win at once.
reason-forces-win = It leads to a win that cannot be stopped.
reason-stops-fork = It stops a fork: two threats at once.
# To hold is to keep the game from being lost.
reason-holds-draw = It holds the draw.
reason-delays-loss = Perfect play beats you now, but this holds out longest.
reason-takes-board = It wins that board.
reason-blocks-board = It blocks three in a row on that board.
reason-looks-best = It looks strongest, as far as I can see.
# $mark lost the game with that move. $better would have avoided the loss.
lesson = { $mark } lost it on move { $number }: { $played }. Playing { $better } would have held.
lesson-had-a-win = { $mark } lost it on move { $number }: { $played }. Playing { $better } would have won.
lesson-estimate = { $mark } probably lost it on move { $number }: { $played }. Better: { $better }.
lesson-from-the-start = No move could have saved { $mark }: the opponent's opening wins with perfect play.
# $mark is the side that lost.
lesson-gradual = No single move stands out: the game slipped away from { $mark } slowly.
review-no-mistakes = You made no mistakes.
review-mistakes =
    { $count ->
        [1] You made one mistake, on move { $number }: { $played }.
       *[other] Your mistakes: { $count }. Move { $number } mattered most: { $played }.
    }
# Said of a game that is shared.
with-a-hint = With a hint
review-move = Move { $number } of { $moves }
review-better = Better: { $square }.
review-estimate = In Ultimate, verdicts are estimates.
# $spans is a list of move numbers and sides, such as "1-4 even, 5-6 O".
review-graph = Who stood better, by move: { $spans }.
# Neither side stands better.
even = even
move-count =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
retry-title = You vs AiBot
retry-turn = Your turn { $mark }
retry-won = You win!
verdict-wins = That wins the game.
verdict-keeps-win = Good: it keeps a sure win.
verdict-holds-draw = Good: it holds the draw.
verdict-already-lost = Against perfect play, the game was already lost.
# The player could have forced a win, and after this move no longer can.
verdict-misses-win = A slip: it lets a sure win go.
verdict-loses = A mistake: it loses against perfect play.
verdict-looks-good = It looks good.
verdict-looks-lost = Nothing looks better, but the position looks lost.
verdict-looks-doubtful = It looks doubtful.
verdict-looks-bad = It looks like a mistake.

## The alt text of pictures. $boards, $cells and $marks are lists of numbers.

alt-start = Ultimate tic-tac-toe. Boards and cells are numbered 1 to 9, row by row.
alt-start-small = Tic-tac-toe. Cells are numbered 1 to 9, row by row.
alt-replay = A replay of the game, move by move. This is how it ends.
alt-advised = A star marks the best move: { $square }.
alt-marks = Marks: { $marks }.
alt-fading = Next to vanish: { $cells }.
alt-winning-line = Winning line: { $cells }.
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
# As in "Ada, Bo, Cleo and 2 more".
and-more = { $names } and { $count } more
no-champions = No season has had a champion here yet.
provisional = A rating with ? is from fewer than { $duels } duels, and ranks below the others.
season-ends = The season ends { $when }.
season-was-empty = Nobody scored that month.
# Only one result against each person counts, and only for three people.
season-rule = Each day, your best result against AiBot in each variant scores, and so do your best against three people. A draw gets half.
# $solved and $ultimate have a number for each level, such as 1/2/3/4.
season-points-rule = A win against AiBot, by level: { $solved }, or { $ultimate } in Ultimate · Person { $person } · Puzzle { $puzzle }
no-games-yet = Nobody is here yet. Play `/tictactoe` and be the first!
no-duels-yet = No duels yet. Challenge someone with `/tictactoe opponent`.
# These three are captions for groups of lines.
card-results = Results
card-honours = Honours
card-puzzles-title = Puzzles
card-empty = No finished games yet.
card-rank = Rank { $rank } · { $tally }
card-rating = Rating ({ $variant }): { $rating }
# The ratings follow it. $duels is 5 or more.
card-rating-history = { $variant } rating over the last { $duels } duels:
card-no-rating = Rating: no duels yet
# Wins in a row: now, and at best.
card-streak = Win streak: { $streak } · Best: { $best }
# $opponent is "People" or a level.
card-against = vs { $opponent }: { $tally }
# $levels is a list, such as "Easy, Medium".
card-beaten = 🏅 Beaten in { $variant }: { $levels }
card-head-to-head = Head to head with { $name }: { $tally }
card-season = Season points this month: { $points }
card-titles = 🏆 Season titles: { $titles }
card-arena-titles = 🏆 Arena titles: { $titles }
card-puzzles = Daily puzzles solved: { $count }
# The longest streak.
card-best-streak = Best: { $days }
# Practice puzzles solved in a row with no miss.
card-best-run = Best run in practice: { $count }
card-hidden = Not in this server's rankings.

## Puzzles. $square and $played are squares.

# X is to move, and can force a win with $moves moves of its own.
puzzle-task = X to play and win in { $moves }
# $x and $o are lists of cell numbers.
puzzle-ages = Oldest first: X on { $x }; O on { $o }
puzzle-tries = Tries left: { $left } of { $tries }
puzzle-right = Right! AiBot answered { $square }.
puzzle-solved = Solved!
puzzle-streak = Daily puzzle streak: { $days }
puzzle-out-of-tries = No tries left.
# The streak is not broken: one day without a solved puzzle is allowed in any seven.
streak-rested = Your streak lives on: it can skip one day in seven.
puzzle-ends = Ends { $when }
puzzle-today-waits = Today's puzzle is waiting for you.
puzzle-next = Next puzzle { $when }
puzzle-ended = That puzzle has ended. Here is today's.
# The move that was tried is wrong, because AiBot could then avoid losing in time.
miss-is-slow = Not { $played }: AiBot could then hold out.
miss-lets-win = Not { $played }: AiBot could then win.
# The same wrong move again does not use up a try.
miss-repeated = Not { $played }: you have tried that, so it costs nothing.
miss-draws = Not { $played }: that ends in a draw.
miss-answer = AiBot would answer { $square }.
miss-answer-withheld = To show its answer would give the solution away.
solution-move = Solution: step { $number } of { $moves }
share-solved = { $name } solved it on try { $number } of { $tries }!
# $name did not solve it.
share-failed = Today's puzzle beat { $name }.
share-solvers = Solved here so far: { $count } · { $names }
share-no-solvers = Nobody here has solved it yet.
practice-title = Practice
# How hard a practice puzzle is.
practice-grade = Grade { $grade } of { $grades }
# Puzzles solved with no miss.
practice-run = Clean solves in a row: { $run } (best: { $best })
grade-up = ⬆️ Up to grade { $grade }!
grade-down = ⬇️ Down to grade { $grade }.
past-note = These are for practice, with no points and no streak.

## Lessons. The learner plays X. Each `teach-` is a task, and its `why-` says why another move is wrong.
## To send AiBot to a board is to make it play there next.

lesson-title = Lesson · { $variant } · { $number } of { $steps }
lesson-offer = New to { $variant }? A one-minute lesson shows you how it works.
lesson-choice = Which lesson?
lesson-wrong = Not { $played }.
lesson-right = Right!
lesson-learned = 🎓 That's the lesson. Well done!
# "Lesson" is the button of that name.
lesson-skipped = Skipped. Lesson, under any finished puzzle, brings it back.
teach-win = Make three in a row.
why-win = Look for two X in a line with a free third cell.
teach-block = O has two in a line: block it.
why-block = O would finish its line and win.
teach-fork = Make a fork: one move that threatens two lines.
why-fork = That makes one threat at most, and O can block one.
teach-stop-fork = O's two marks can make a fork: take a cell where their lines cross.
why-stop-fork = O could then threaten two lines at once.
teach-fade = You keep only three marks: play anywhere, and watch the faded X.
# Here any move is right, and this says what has happened.
why-fade = Your oldest mark has gone.
teach-own-mark = Win with a line that doesn't need the faded X.
why-own-mark = The faded X vanishes as you play, so it can't be part of your line.
teach-old-block = Both faded marks are about to go: make two in a line through the faded O.
why-old-block = Your faded X goes too, so build on your newest mark and the faded O's cell.
teach-send = Your cell picks AiBot's next board: send it to the top right one.
why-send = Only the top right cell sends AiBot to the top right board.
teach-board = Three in a row wins a small board: win this one.
why-board = Look for your two marks in a line on the yellow board.
teach-free = You were sent to a board that is won, so pick any board and then a cell.
# Here any move is right, and this says what has happened.
why-free = A board that is won or full always gives a free choice.
teach-safe = Send AiBot to a board that it can't win.
why-safe = O has two in a line on the board that this cell leads to.
teach-trap = Three boards in a row win, so you need the top right one: send AiBot where every answer lets you play there.
why-trap = From there, AiBot could send you somewhere else. Find a board whose free cells lead to the top right one, or to a free choice.

## Names. Discord allows 45 characters for the label, and for change-name as the form's title.

name-label = Your name (up to { $most } characters)
name-placeholder = Leave empty to use your display name
name-saved = Name saved. Your boards will show it from the next move.
name-unreadable = I couldn't read that form, so your name is as it was. Please try again.
name-too-long = That name is too long. Use up to { $most } characters.
name-control = That name has a line break or a control character. Please leave it out.
name-invisible = That name would be invisible. Use at least one letter, number or symbol.
name-piled-up = That name piles too many accents on one letter. Please use fewer.

## Help and people's data. Commands and their options stay in English.

help-vanishing = Three in a row wins. Your fourth mark removes your oldest, which fades first. After 50 moves it's a draw.
help-ultimate = Nine small boards. The cell you play sends your opponent to the matching board; if that one is won or full, they may pick any. Win three boards in a row.
help-ultimate-boards = Three marks in a row win a small board. In the picture, the yellow board is where the next move goes, and the dark cell is the last move.
help-play = Pick a level in the menu under the board, from Easy up. More leads to the Vanishing and Ultimate variants (`/tictactoe variant`). Hint shows the best move, and Review shows where a game turned.
help-commands =
    `/tictactoe` plays AiBot. Add `opponent` to play a friend.
    `/daily` is today's puzzle.
    `/games` finds your unfinished and recent games.
    `/score` shows the leaderboard, the season or a player's card.
    `/forget-me` deletes your data.
help-duels =
    `/tictactoe opponent` challenges one person, and `anyone` whoever accepts first.
    Each move has 2 minutes, or 24 hours with `pace`.
    If your opponent is late, Claim win warns them first.
    To share one device, pick Two players under a board.
help-managers =
    `/settings` sets this server's defaults, language and daily post.
    `/moderate` locks a name or hides a player.
    `/arena` starts a timed tournament, now or later.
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
reset-question = Clear every score, rating, title and arena podium in this server? This cannot be undone.
reset-player-question = Clear the scores, ratings, titles, arena points and chosen name of { $name } in this server? This cannot be undone.
reset-done = Done. The scores are cleared.
cancelled = Cancelled. Nothing has changed.

## For a server's managers

settings-title = Settings for this server
# The numbers in brackets are for the 7 days before those.
settings-usage = Last 7 days (and the 7 before): players { $players } ({ $players_before }) · games { $games } ({ $games_before }) · puzzles { $puzzles } ({ $puzzles_before })
settings-zone = Time zone: { $zone }, where it is { $time }
settings-no-zone = Time zone: not set. Set it with `/settings timezone`.
# It is off, and has a time for when it is turned on.
settings-post-ready = Daily post: off (set for { $time })
# One of the `obstacle-` sentences follows it.
settings-post-skipped = ⚠️ I had to skip a post in { $channel }, and will try the next.
settings-post-off = Daily post: off
# $time is a time of day, such as 20:00.
settings-post-on = Daily post: in { $channel } at { $time }
# One of the `obstacle-` sentences follows it.
settings-posts-stopped = ⚠️ My posts in { $channel } have stopped.
announce-stopped = The daily post is off. `/settings` turns it on again.
settings-note = Tap to change; it is saved at once. A player's own level and a command's options come first.
settings-option = { $subject }: { $value }
settings-level = Default level
# The default level depends on the variant.
settings-usual-level = by variant
settings-variant = Default variant
settings-language = Language
# Each player sees the bot in their own language.
settings-own-language = each player's own
# The language of challenges, arenas and other messages for the whole channel.
settings-shared = Shared messages: { $language }
# Chosen names are those that players pick for themselves in this bot.
settings-names-on = Chosen names: on
settings-names-off = Chosen names: off
settings-games-public = AiBot games: public
settings-games-private = AiBot games: private
moderate-title = Chosen names and restrictions
moderate-none = Nobody here has a chosen name or a restriction.
moderate-chosen = Chosen name: { $name }
moderate-no-chosen = No chosen name.
moderate-free = No restrictions.
is-locked = 🔒 Name locked
is-hidden = 🙈 Hidden from rankings
export-done = Here are this server's scores. Players: { $rows }
export-workbook = The .xlsx file has everything that a reset deletes. The .csv file has the main table.
export-no-workbook = I can't send the full workbook, so a reset would delete more than this file has. The bot's host can get the workbook with `tictactoe export --workbook`.
export-cut = The whole table is over Discord's file limit, so these are the top rows: { $rows }. The bot's host can get them all with `tictactoe export`.
export-no-files = I can't send files here. Give me the Attach Files permission, or try another channel.

## A Discord role for the season's champions. Use the names that Discord gives to its permissions.

champion-role = Champion role
no-role = No role
role-off = Champion role: off
role-on = Champion role: { $role }
role-note = Last month's champions get this role, until the next month's take over. Pick one that has no permissions of its own.
# One of the sentences below follows it.
role-failed = ⚠️ I couldn't hand it over, and will try again daily.
role-you-lack-permission = That needs the Manage Roles permission.
role-above-you = That role isn't below your own highest one. Pick a lower one.
role-has-permissions = That role has permissions that @everyone lacks. Take them off it, or pick another.
role-not-givable = Nobody can give that role out. Pick another.
role-gone = That role has been deleted. Pick another.
role-i-lack-permission = I need the Manage Roles permission. Give it to my role under Server Settings, Roles.
role-above-me = That role is above mine. Drag my role above it under Server Settings, Roles.
role-refused = I need the Manage Roles permission, and my role has to be above every role that I have given.
role-unreachable = Discord didn't answer. Please try again in a moment.

## The daily post

post-solvers = Yesterday's solvers
# Those who solved the puzzle on their first, second or third try.
post-try = Try { $number }: { $names }
post-leaders = Season { $month }, by points
post-no-leaders = No points yet

## Why the bot cannot post in a channel. Use the names that Discord gives to its permissions.

refusal-cannot-post = I can't post here.
obstacle-not-a-member = An admin has to add me to the server first.
obstacle-cannot-view = I need to be a member of the server, with the View Channel permission. In a private thread, mention me to let me in.
obstacle-cannot-send = I need the Send Messages permission.
obstacle-cannot-send-in-threads = I need the Send Messages in Threads permission.
obstacle-channel-gone = The channel has been deleted.
obstacle-thread-closed = The thread is locked or archived.
obstacle-refused = Discord refused my post. Try another channel.

## What people type for each day of the week, from Monday: its name and its usual short forms, with commas between.

weekday-1 = Monday, Mon
weekday-2 = Tuesday, Tue
weekday-3 = Wednesday, Wed
weekday-4 = Thursday, Thu
weekday-5 = Friday, Fri
weekday-6 = Saturday, Sat
weekday-7 = Sunday, Sun

## Arenas. $time is a full date, such as "Friday, 1 January 2027 20:00".

arena = Arena
# Players may join and leave at any time.
arena-ends = Ends { $when }. Come and go as you like!
arena-over = The arena is over.
arena-end-question = End the arena now, for everyone?
arena-running = This channel already has this arena. End it to start another.
arena-weekly = Weekly
arena-starts =
    Starts { $when }: { $time }
    Length: { $minutes } min
arena-called-off = Called off: { $time }
# Another arena is in the way of the one that was asked for. This message shows that other one.
arena-clash = This arena is already planned here at that time. Call it off, or choose another time.
arena-call-off-question = Call this arena off, for everyone?
arena-call-off-weekly-question = Skip this week only, or end the weekly series?
arena-reminder-on = I'll ping you when the arena starts { $when }.
arena-series-ended = The weekly series has ended.
arena-reminder-weekly = I'll ping you when the arena starts { $when }, and every week until you miss three in a row.
arena-no-podium = I can't post here, so tap Standings at the end to see who won.
arena-reminder-off = OK, I won't ping you.
# $names are the people who asked to be reminded.
arena-begun = 🔔 The arena has begun! { $names }
# $names are the top three.
arena-well-played = Well played, { $names }!
arena-next-week = Next arena: { $time }
arena-no-games-yet = No finished games yet. Standings brings this up to date.
arena-no-games = No finished games.
arena-unfinished = Some games are still on, so this may change. It is final { $when } at the latest.
# A player's place in the standings, as in "Ada 3rd of 20".
arena-place = { $name } { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    } of { $players }
arena-time-left =
    { $minutes ->
        [one] { $minutes } minute left
       *[other] { $minutes } minutes left
    }
arena-too-late = No arena points: the podium was already final.
# To the player who lost by walkover.
arena-come-back = Missed your game? Tap Play when you're back.
# Points, and wins as short as in `tally`.
arena-score = { $points ->
        [one] 1 pt
       *[other] { $points } pts
    } · { $wins }W
arena-rule = A win is 2 points and a draw 1. Only your first { $most } games against each person score.
# Between players with equal points, more wins rank first, and then whoever reached those points first.
arena-tie-break = Ties go to more wins, then to whoever got there first.
# It stays on the screen after the wait has ended, when $when reads "2 minutes ago".
arena-waiting =
    End of your wait for an opponent: { $when }.
    If one comes by then, you get a ping. If not, tap Play again.
# The only person who is waiting is the one whom the reader has just played.
arena-same-opponent = Only your last opponent is free. Tap Play to face them again.
arena-left = You're no longer waiting.
arena-not-waiting = You weren't waiting any more. If you have a game, `/games` finds it.
arena-paired = { $name }, your arena game is ready!
# To whoever is kept waiting by an opponent who has not made their first move. It is the
# waiting player who may tap Next opponent and win, whichever side they play.
# $when is the time from which they may, and can read "2 minutes ago".
arena-no-show = Opponent not starting? Walkover with Next opponent: { $when }.
# These two have already played each other $most times in this arena.
arena-uncounted = No arena points: you two have had your { $most } games.
# $gains is such as "Ada +2".
arena-gains = Arena points: { $gains }

## Private notes

busy = I'm a bit busy. Please try again in a moment.
one-moment = One moment: I have a lot to do for this server. Please try again shortly.
cut-short = Sorry, that was cut short, so some of it may not be deleted yet. Please run it again.
fault = Sorry, something went wrong on my side. Your game is safe, so please try again.
answer-follows = ⏳ One moment. If no answer follows, please try again.
thread-closed = This thread is locked or archived, so I can't show that here. Nothing is lost: reopen the thread to go on.
hidden-post = Discord showed that only to you, perhaps because of slowmode. Try again in a while, or ask an admin to add me to the server.
hidden-board = Discord showed that board only to you, perhaps because of slowmode. In a while, post it again from `/games`, or ask an admin to add me to the server.
hidden-warning = Discord showed that warning only to you, perhaps because of slowmode, so it doesn't count. Claim again in a while, or ask an admin to add me to the server.
illegal-game-over = The game is over.
illegal-taken = That cell is taken.
illegal-closed-board = That board is already won or full.
illegal-off-board = Moves are numbered 0 to { $last }.
# $board is a place, such as "top left".
illegal-wrong-board = This move must be on another board: { $board }.
refusal-game-gone = That game is no longer here. Start a new one with `/tictactoe`.
refusal-not-your-game = That's someone else's game. Start your own!
refusal-not-your-duel = That duel is between two others. Start your own game!
refusal-not-your-turn = It's not your turn yet.
# The reader tapped Claim win on their own turn.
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
left-out-first = `first` was left out: that was settled already.
left-out-pace = `pace` was left out: it is for duels, with `opponent` or `anyone`.
refusal-period-with-filter = A season is one table for every game and player. Use `period` on its own.
refusal-opponent-not-here = They aren't in this server, so they can't be challenged here.
refusal-no-hint = Hints are for games against AiBot that are still on.
refusal-no-review = You can review a game once it's over.
refusal-not-yours-to-share = Only its players can share a game.
refusal-already-shared = That has been shared already. If it never showed, try again in two minutes.
refusal-not-your-challenge = That's for the people in this challenge. Start your own with `/tictactoe`.
refusal-own-challenge = That's your own challenge. Someone else has to accept it.
# Another person has already accepted that open challenge.
refusal-challenge-closed = Someone else got there first. Start your own with `/tictactoe`.
refusal-already-duelling = You two already have a duel here. `/tictactoe opponent` brings its board back.
refusal-challenged-self = You can't challenge yourself. To play both sides, choose Two players under a board.
refusal-challenged-bot = Other bots can't play. Pick a person, or leave out `opponent` to play me.
refusal-opponent-and-anyone = Use `opponent` or `anyone`, not both.
left-out-difficulty = `difficulty` was left out: it is for games against AiBot.
refusal-bot-first-in-duel = AiBot doesn't play in a duel. For `first`, choose yourself, your opponent or random.
refusal-nobody-here = Only you and I can see this chat. Start a duel in a server or a group.
refusal-hidden-board = Discord would show the board only to you here. Ask an admin to add me to the server, or play in a direct message.
refusal-opponent-cannot-see = They can't see this channel. Challenge them in one that they can.
refusal-not-a-manager = That needs the Manage Server permission in a server.
refusal-name-locked = A manager of this server has locked your name, so you can't choose one here.
refusal-names-off = Chosen names are turned off in this server.
refusal-arena-gone = That arena is no longer here.
refusal-hidden-from-arena = A manager has hidden you from this server's rankings, so you can't enter its arenas.
refusal-not-your-arena = That needs the Manage Server permission, unless you set the arena up.
refusal-bad-start = I can't read that start. Give a time such as `20:00`, `fri 20:00` or `2027-01-08 20:00`, or a wait such as `90m` or `3d`.
refusal-ambiguous-start = Do you mean a time of day or a wait? Type { $time } or { $wait }.
refusal-no-zone = This server has no time zone yet. A manager can set one with `/settings timezone`.
refusal-unknown-zone = I can't tell which time zone that is. The nearest are { $names }. Give a large city in yours.
refusal-bad-time = I can't read that time of day. Write it like `18:00`.
refusal-start-range = The start has to be in the future, and within { $days } days.
refusal-too-many-arenas = A channel can have { $most } arenas planned at most. `/games` lists them.
# The reader has just used /forget-me.
refusal-forgotten = Your data has just been deleted, so that was not saved.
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
