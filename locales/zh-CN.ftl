### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = 和 AiBot 或好友下井字棋
# 09c2c0
command-score = 查看排行榜或某位玩家的战绩卡
# 31d121
command-daily = 挑战每日谜题
# 5f5722
command-games = 查看你的对局和挑战
# 90d808
command-help = 了解玩法，以及保存了你的哪些数据
# 02d1ac
command-forget-me = 删除你在所有服务器的名字和战绩
# e9896d
command-score-reset = 清空本服务器或某位玩家的战绩
# d9e1ed
command-score-export = 将本服务器的战绩下载为表格
# 1b015b
command-settings = 更改本服务器的默认设置、语言和每日播报
# ccba01
command-moderate = 锁定玩家的名字，或在排行榜中隐藏该玩家
# 19da02
command-arena = 在本频道开启或预约限时比赛
# f2436b
command-challenge = 发起挑战
# 02f348
option-difficulty = AiBot 的棋力
# a037eb
option-first = 谁执 X 先手
# 638d31
option-variant = 玩哪种模式
# 5cee06
option-opponent = 向这个人发起挑战
# 8bd073
option-anyone = 挑战最先应战的人
# 10b954
option-pace = 对战中每步的时限
# 948ae1
option-against = 查看真人对战的等级分，或某个难度的战绩
# 2bf2b1
option-player = 查看这位玩家的战绩卡
# 12dd6c
option-score-variant = 只统计这种模式
# b0643d
option-period = 按某个月的赛季积分排名
# 2aea25
option-reset-player = 只清空这位玩家的战绩和自定义名字
# f8a845
option-moderate-player = 选择玩家
# 93d609
option-minutes = 持续多少分钟（默认 20）
# 7cb2c1
option-arena-variant = 玩哪种模式（默认消失模式）
# a33058
option-starts = 开始时间，如 20:00、周五 20:00、90m 或 3d（默认立即开始）
# 111652
option-timezone = 本服务器的时区或城市，如 Asia/Shanghai
# b049b4
option-post-at = 每日播报的时间，如 18:00
# 18470e
option-weekly = 每周同一时间举行
# 515e6d
first-me = 我
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = 对手
# 03c9b6
first-random = 随机
# 23cb53
pace-live = 快棋：每步 2 分钟
# 72e3d3
pace-relaxed = 慢棋：每步 24 小时
# f14981
period-all-time = 总榜
# fee52c
period-month = 本月
# f9c1aa
period-last-month = 上月
# 93f105
language-name = 简体中文
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = 玩家 1
# 51d33f
second-player = 玩家 2
# d82a8b
forgotten-player = 已注销玩家
# edb78b
people = 真人
# 70f703
two-players = 双人同屏
# 73a9bf
relaxed = 慢棋
# 7f58c3
variant-classic = 经典模式
# 8b4343
variant-vanishing = 消失模式
# 3d2a4b
variant-ultimate = 终极模式
# cb94ee
level-easy = 简单
# 5b802c
level-medium = 中等
# 260a70
level-hard = 困难
# 318b84
level-unbeatable = 无敌
# b0f2ec
level-master = 大师
# 436988
level-top = 最高难度
# 66371e
cell-1 = 左上
# 803cee
cell-2 = 中上
# 79078a
cell-3 = 右上
# 9913a9
cell-4 = 左中
# 78f902
cell-5 = 正中
# 267a54
cell-6 = 右中
# 3c1f63
cell-7 = 左下
# dfa469
cell-8 = 中下
# 6b9c61
cell-9 = 右下
# 8b92d8
square = { $cell }（{ $number }）
# 2ae93a
square-ultimate = 棋盘 { $board } 第 { $number } 格
# 3c6fd3
restart = 重开
# 4a3b5a
restart-as-loss = 重开（判负）
# 02cdf2
new-game = 新对局
# 56230a
try-level = 挑战{ $level }
# 77da72
change-name = 改名
# 98b83b
hint-button = 提示
# 529736
show-hint = 查看提示
# 3ff95a
review = 复盘
# be1c05
other-board = 重选棋盘
# a20b03
level-menu = 难度
# 35c111
accept = 接受
# 7fab84
decline = 拒绝
# fdb3b7
withdraw = 撤回
# 7b3676
resign = 认输
# bdc6a6
claim-win = 申请判胜
# d79b15
rematch = 再来一局
# a9e884
previous = 上一个
# fdac33
next = 下一个
# 2b6e7b
first = 开头
# 0f648d
last = 结尾
# 9a3c3a
next-mistake = 下一处失误
# d2f083
play-from-here = 从这里接着下
# 3215a9
undo = 悔棋
# 307618
recent = 最近对局
# 85a88e
more = 更多
# a611c3
challenge-anyone-button = 公开挑战
# bbbcf2
challenge-friend = 挑战好友
# ae6aeb
daily-puzzle = 每日谜题
# 1aa95b
another-puzzle = 再来一题
# 110779
yesterdays-puzzle = 昨日谜题
# 33b535
lesson-button = 教程
# 68deab
back = 返回
# 36f372
solution = 答案
# 2251f5
share = 分享
# 69784a
try-again = 再试一次
# 35198b
past-puzzles = 往期谜题
# 890c3b
skip-lesson = 跳过
# 09f695
export-first = 先导出
# 7ad2c7
lock-name = 锁定名字
# db3229
unlock-name = 解锁名字
# 510d32
hide = 从排行榜隐藏
# 48de38
unhide = 在排行榜显示
# 1f745e
reset-scores = 清空战绩
# 90cff5
play = 参赛
# c46635
standings = 排名
# 88b28d
end-arena = 结束竞技场
# 8707ae
end-arena-yes = 确定结束
# 90fd62
remind-me = 提醒我
# b1191b
remind-me-not = 不用提醒
# a0e0c4
call-off = 停办
# 7852fe
skip-this-one = 跳过本场
# 69a878
end-series = 全部停办
# 3cb32e
call-off-yes = 确定停办
# 2c3265
announce-here = 在此播报
# ec16bd
stop-announcing = 停止播报
# f87378
names-on = 允许改名
# 5a5967
names-off = 禁止改名
# 4dd8b1
games-private = 对局设为私密
# 793b62
games-public = 对局设为公开
# f01906
next-opponent = 下一位对手
# 3fce1b
leave = 退出
# 3643aa
delete = 删除
# a4a53d
reset = 清空
# 5eb471
cancel = 取消
# 3c998a
resign-yes = 确定认输
# 35af0b
restart-yes = 确定重开
# 5c0cf5
challenge-back = 挑战对方
# b40d51
challenge-host = 发起慢棋挑战
# 0002b1
past-champions = 历届冠军
# 454309
earlier = 更早
# 1a2728
alerts-turn-on = 开启约战通知
# 5a1004
alerts-turn-off = 关闭约战通知
# 9ad679
show-board = 显示棋盘
# 1d1989
pings-turn-off = 关闭落子提醒
# b57514
pings-turn-on = 开启落子提醒
# 77cc9c
versus = { $host } { $host_mark } vs { $guest } { $guest_mark }
# 382881
round = 第 { $number } 局
# 5f0f94
rule-classic = 三子连线即获胜。
# 211b87
rule-vanishing = 每人最多留三枚棋子：下第四枚时，最早的那枚会消失。
# 6e59d7
rule-ultimate = 赢下连成一线的三个棋盘即获胜。你下哪一格，对手就去对应的棋盘。
# cc9631
running-score = 比分：{ $host } { $wins } · { $guest } { $losses } · 平局 { $draws }
# 2f9f64
series-score = 总比分：{ $host } { $wins } · { $guest } { $losses } · 平局 { $draws }
# 5ef7d3
options-ignored = 这局还没结束，请先下完。
# 3810bf
question-outdated = 询问之后棋局又有了变化，所以我没有重开。
# c5b7a6
not-scored = 本局不计入战绩。
# 829fba
hint-taken = 已用提示：获胜或平局不计入战绩。
# 11d318
next-game = 下一局：{ $level }
# 145a02
last-move = { $name } 下在{ $square }。
# 1bcfe3
turn = 轮到你了，{ $name } { $mark }
# fa3314
moves-left = 再下 { $moves } 步即判平局。
# 244ecb
pick-cell = 棋盘：{ $board }
# 8ee6c3
pick-board = 可任选棋盘
# fef3f2
won = { $winner } 获胜！
# 06894f
won-by-resignation = { $loser } 认输，{ $winner } 获胜！
# 18a556
won-on-time = { $loser } 超时，{ $winner } 获胜！
# 1d0e1b
won-by-walkover = { $loser } 未应战，{ $winner } 不战而胜。
# dcef90
draw = 平局。
# f7e16e
no-result = 对局结束时还有一方没落过子，不计胜负。
# f2c917
first-win = 🏅 首次战胜“{ $level }”！
# c987f6
first-draw = 🏅 面对“{ $level }”，这已是最好的成绩！
# add8f1
season-gains = 赛季积分：{ $gains }
# 67ba5f
season-no-gain = 没有新增赛季积分：每天只计最好的成绩。
# 7c7623
season-cut-short = 不计赛季积分：对局在第 { $moves } 步之前就结束了。
# af2129
day-ends = 每日刷新时间：{ $when }。
# 0adb77
more-title = 接下来玩什么？
# 848242
challenge = { $guest }，{ $host } 向你发起了井字棋挑战！
# 3fbc01
challenge-anyone = { $host } 想下井字棋，谁来应战？
# b7e906
host-moves-first = { $host } 先手。
# a1520d
guest-moves-first = { $host } 后手。
# ad9e1b
lots-move-first = 抽签决定谁先手。
# 75d31f
challenge-expires = 过期时间：{ $when }
# ce9706
challenge-declined = { $host } 的挑战被拒绝了。
# daef14
challenge-withdrawn = { $host } 撤回了挑战。
# 4c6fde
challenge-expired = { $host } 的挑战已过期。
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }，有人应战，对局开始了！
# 1a6e48
claim-wins-nothing = 双方都落子之前，“申请判胜”只会结束对局，不计胜负。
# 0d0577
end-ping = { $name }，你和 { $opponent } 的对战结束了。
# eef199
move-deadline = 落子截止：{ $when }
# 49f71f
rating-changes = 等级分：{ $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } 想再来一局。
# 4411e1
duel-deserted = { $name }，你的对手已离开，对战结束了。
# 6cfa79
uncounted = 本局不计入战绩：你们今天已下满 { $most } 局。
# e85273
uncounted-hidden = 本局不计入战绩：你们有一方不参与本服务器的排名。
# ef86cd
last-chance = { $name }，这是最后的落子机会！截止时间：{ $when }。
# 9e42ac
turn-ping = { $name }，你和 { $opponent } 的对战轮到你了。
# af40e3
resign-question = { $name }，确定要认输吗？
# 7557be
restart-question = 要重开吗？本局将判负。
# 1c921c
restart-unscored-question = 要重开吗？本局将被清除。
# 23879b
pings-stopped = 我不会再在本服务器提醒你落子，最后的超时警告除外。可用 `/games` 重新开启。
# 4999a4
games-title = 你的对局
# b6301c
games-none = 没有进行中的对局。用 `/tictactoe` 开一局吧。
# e7e418
games-anyone = 任何人
# 7bb050
games-your-turn = 轮到你
# b9fc85
games-their-turn = 轮到对手
# 419a9d
games-challenged = 向你发起挑战
# 985a6b
games-challenging = 等待接受
# 846a41
games-rematch = 想再来一局
# 893435
games-open = 正在约战：点击接受
# 5b1820
games-missed = 挑战已过期：点击挑战对方
# 3c4d8f
games-deserted-won = 对手已离开：你赢了
# 81a419
games-deserted = 对手已离开：不计胜负
# afb066
games-entry-over = 那一局已结束，列表已更新。
# 5ceb36
games-arena = 结束时间：{ $when } · 点击参赛
# f9169b
games-arena-starts = 开始时间：{ $when }
# 79d87a
games-tap = 点击编号，即可在这里下棋。
# b87c78
games-alerts = 有人想下棋时，约战通知会 @ 你，每天最多一次。如果你 { $days } 天没来，通知会自动失效。
# f1c754
games-alerts-lapsed = 你有 { $days } 天没来，约战通知已失效。
# f2923e
games-due = 截止：{ $when }
# 097a53
recent-title = 你最近的对局
# af9819
recent-none = 你在这里还没有下完的对局。用 `/tictactoe` 开一局吧。
# 77609c
recent-open = 点击编号，即可复盘该局。
# 7bb833
recent-won = 战胜 { $name }
# 301694
recent-drew = 战平 { $name }
# 24a99a
recent-lost = 负于 { $name }
# da3a57
hint-warning = 使用提示后，本局获胜或平局不计入战绩，输了仍会计入。
# 962105
hint-declined = 未使用提示。
# fc9e55
hint = 最佳走法：{ $square }
# 7fb3fb
reason-wins = 这步直接获胜。
# c2f6b1
reason-blocks = 这步能挡住对手连线。
# 7a6bec
reason-forks = 这步形成双杀：同时有两处可以获胜。
# c74caa
reason-forces-win = 这步之后必胜，对手挡不住。
# db707c
reason-stops-fork = 这步能防住双杀，不让对手同时形成两处威胁。
# 3acf5f
reason-holds-draw = 这步能保住平局。
# 65d8ab
reason-delays-loss = 对手不失误的话你已经输了，但这步能撑得最久。
# 55aae1
reason-takes-board = 这步能赢下那个棋盘。
# e16f52
reason-blocks-board = 这步能挡住对手在那个棋盘上连线。
# a896ef
reason-looks-best = 依我看，这步最强。
# e11363
lesson = { $mark } 输在第 { $number } 步：{ $played }。如果下在{ $better }就能守住。
# 611010
lesson-had-a-win = { $mark } 输在第 { $number } 步：{ $played }。如果下在{ $better }就能赢。
# 375113
lesson-estimate = { $mark } 可能输在第 { $number } 步：{ $played }。更好的走法：{ $better }。
# f9147c
lesson-from-the-start = { $mark } 怎么下都救不回来：对手这个开局，不失误就必胜。
# c4cfef
lesson-gradual = 没有哪一步明显失误：{ $mark } 是慢慢落入下风的。
# 9fe6f3
review-no-mistakes = 你没有失误。
# 2761c4
review-mistakes =
    { $count ->
        [1] 你有一次失误，在第 { $number } 步：{ $played }。
       *[other] 你有 { $count } 次失误，第 { $number } 步最关键：{ $played }。
    }
# 8fded0
with-a-hint = 用了提示
# fe6708
review-move = 第 { $number } 步，共 { $moves } 步
# ab667a
review-better = 更好的走法：{ $square }。
# 376b56
review-estimate = 终极模式的点评仅为估计。
# 6b97f5
review-graph = 各步的占优方：{ $spans }。
# 51b900
even = 均势
# ac84c7
move-count = { $moves } 步
# 8a4300
retry-title = 你 vs AiBot
# 15abc0
retry-turn = 轮到你了 { $mark }
# 8c6614
retry-won = 你赢了！
# 4b02ca
verdict-wins = 这步赢下了对局。
# f6fc8a
verdict-keeps-win = 好棋：保持必胜。
# 9b5446
verdict-holds-draw = 好棋：保住了平局。
# 79d162
verdict-already-lost = 只要对手不失误，这局早已输定。
# 9c06e7
verdict-misses-win = 可惜：错过了必胜的机会。
# 0f5d78
verdict-loses = 失误：只要对手不出错，这样下必输。
# 571c3d
verdict-looks-good = 看起来不错。
# ac83a3
verdict-looks-lost = 看起来没有更好的走法，但局面恐怕已经输了。
# d37634
verdict-looks-doubtful = 看起来不太妥。
# 7d699f
verdict-looks-bad = 看起来是个失误。
# baaa7a
alt-start = 终极井字棋。棋盘和格子均按行从 1 到 9 编号。
# 455db8
alt-start-small = 井字棋。格子按行从 1 到 9 编号。
# 3ff375
alt-replay = 对局的逐步回放。终局如下。
# 1102ff
alt-advised = 星号标出了最佳走法：{ $square }。
# a7aec4
alt-marks = 棋子：{ $marks }。
# ec6622
alt-fading = 即将消失：{ $cells }。
# 7a7670
alt-winning-line = 获胜连线：{ $cells }。
# cb5e7e
alt-last-move = 上一步：{ $square }。
# f644f2
alt-playable = 下一步可下的棋盘：{ $boards }。
# 46e96e
alt-won = 棋盘 { $board }：{ $mark } 已赢下。
# cd524b
alt-board = 棋盘 { $board }：{ $marks }。
# f4995e
leaderboard = 排行榜
# e220a0
tally = { $wins }胜 { $draws }平 { $losses }负
# 2b40c6
ranked-by-wins = 排名先比胜局，再比平局，最后比谁负局少。
# 452fb5
ranked-by-rating = 按对战的 Elo 等级分排名，初始均为 1000 分。
# e68a86
season = { $month } 赛季
# 1331df
champion = 🏆 上月冠军：{ $names }
# d70d13
and-more = { $names } 及另外 { $count } 人
# 154ebd
no-champions = 这里还没有产生过赛季冠军。
# d0b16a
provisional = 等级分带 ? 表示对战不足 { $duels } 局，排在其他人之后。
# 13cb94
season-ends = 赛季结束时间：{ $when }。
# d1fd90
season-was-empty = 该月无人得分。
# c8a3bd
season-rule = 每天计分的是：你在每种模式中对 AiBot 的最好成绩，以及对三位真人各自的最好成绩。平局得一半分。
# 958361
season-points-rule = 战胜 AiBot（按难度）：{ $solved }，终极模式为 { $ultimate } · 真人 { $person } · 谜题 { $puzzle }
# 826af0
no-games-yet = 还没有人上榜。用 `/tictactoe` 玩一局，抢先上榜吧！
# 5ae28f
no-duels-yet = 还没有对战。用 `/tictactoe opponent` 发起挑战吧。
# bad61c
card-results = 战绩
# e00487
card-honours = 荣誉
# 8d8a9b
card-puzzles-title = 谜题
# d27c7c
card-empty = 还没有下完的对局。
# d6ef92
card-rank = 第 { $rank } 名 · { $tally }
# 434b7c
card-rating = 等级分（{ $variant }）：{ $rating }
# 35c5b9
card-rating-history = 最近 { $duels } 场对战的等级分（{ $variant }）：
# f3ebc9
card-no-rating = 等级分：暂无对战
# 7ca331
card-streak = 连胜：{ $streak } · 最高：{ $best }
# 498eee
card-against = vs { $opponent }：{ $tally }
# fb8534
card-beaten = 🏅 { $variant }已战胜：{ $levels }
# 27b465
card-head-to-head = 与 { $name } 的交手记录：{ $tally }
# 28358d
card-season = 本月赛季积分：{ $points }
# 0cd148
card-titles = 🏆 赛季冠军：{ $titles }
# 654755
card-arena-titles = 🏆 竞技场冠军：{ $titles }
# ff5ba9
card-puzzles = 已解开的每日谜题：{ $count }
# 5041ff
card-best-streak = 最高：{ $days } 天
# 2cc67e
card-best-run = 练习最高连对：{ $count }
# d19c4d
card-hidden = 不参与本服务器的排名。
# af87ba
puzzle-task = X 先下，{ $moves } 步获胜
# 9b5ffa
puzzle-ages = 从旧到新：X 在 { $x }；O 在 { $o }
# 82fcc5
puzzle-tries = 剩余机会：{ $left }/{ $tries }
# 24c361
puzzle-right = 正确！AiBot 接着下在{ $square }。
# 021bdd
puzzle-solved = 解开了！
# 591e4c
puzzle-streak = 每日谜题连续解开：{ $days } 天
# 02d37b
puzzle-out-of-tries = 机会用完了。
# ce8cd1
streak-rested = 连续纪录没有中断：每七天可以休息一天。
# ecb490
puzzle-ends = 结束时间：{ $when }
# c31ef5
puzzle-today-waits = 今天的谜题正等着你。
# 48b3d6
puzzle-next = 下一题：{ $when }
# c718dd
puzzle-ended = 那道谜题已结束，这是今天的。
# 921b9c
miss-is-slow = { $played }不对：这样 AiBot 能撑住。
# 9d1915
miss-lets-win = { $played }不对：这样 AiBot 能赢。
# 3b2b4e
miss-repeated = { $played }不对：这步你试过了，不扣机会。
# ad3905
miss-draws = { $played }不对：这样会下成平局。
# 51364f
miss-answer = AiBot 会接着下在{ $square }。
# 1ad396
miss-answer-withheld = 显示它的应对会泄露答案。
# 6b36ef
solution-move = 答案：第 { $number } 步，共 { $moves } 步
# be7857
share-solved = { $name } 第 { $number } 次就解开了（共 { $tries } 次机会）！
# 53ff13
share-failed = 今天的谜题难住了 { $name }。
# fd3c90
share-solvers = 这里已有 { $count } 人解开 · { $names }
# d07198
share-no-solvers = 这里还没有人解开。
# d46c4b
practice-title = 练习
# 95fec0
practice-grade = 第 { $grade } 级，共 { $grades } 级
# 3ebc25
practice-run = 无失误连对：{ $run }（最高：{ $best }）
# 1c10e8
grade-up = ⬆️ 升到第 { $grade } 级！
# 616f0e
grade-down = ⬇️ 降到第 { $grade } 级。
# c7126b
past-note = 这些谜题仅供练习，不计积分和连续纪录。
# 303f7d
lesson-title = 教程 · { $variant } · { $number }/{ $steps }
# 438267
lesson-offer = 第一次玩{ $variant }？一分钟教程带你上手。
# 986adf
lesson-choice = 想学哪个教程？
# 8eb857
lesson-wrong = { $played }不对。
# 8d863c
lesson-right = 正确！
# 279784
lesson-learned = 🎓 教程完成，做得好！
# 93cb6a
lesson-skipped = 已跳过。在任一已结束的谜题下方点“教程”即可再学。
# 9c06ae
teach-win = 把三枚棋子连成一线。
# 422232
why-win = 找一条已有两个 X、第三格还空着的线。
# c88d73
teach-block = O 在一条线上已有两子：挡住它。
# 0d2420
why-block = O 会连成一线获胜。
# 2227b5
teach-fork = 形成双杀：一步同时威胁两条线。
# 0ce552
why-fork = 这步最多形成一处威胁，O 挡得住。
# 1735fe
teach-stop-fork = O 的两枚棋子能形成双杀：抢占它们所在线的交叉格。
# 055b32
why-stop-fork = 这样 O 就能同时威胁两条线。
# a9d73a
teach-fade = 你最多留三枚棋子：随便下一格，留意变淡的 X。
# 06bcea
why-fade = 你最早的那枚棋子消失了。
# fe08a1
teach-own-mark = 不靠变淡的 X，连成一线获胜。
# e075e8
why-own-mark = 你一落子，变淡的 X 就会消失，所以不能用它连线。
# 7ba149
teach-old-block = 两枚变淡的棋子都快消失了：在经过变淡的 O 的线上凑齐两子。
# d22300
why-old-block = 你变淡的 X 也会消失，所以要利用你最新的棋子和变淡的 O 所在的格子。
# 657902
teach-send = 你下的格子决定 AiBot 接下来的棋盘：把它送到右上棋盘。
# fb7642
why-send = 只有右上格才能把 AiBot 送到右上棋盘。
# 7954c4
teach-board = 三子连线即可赢下小棋盘：赢下这一个。
# b47864
why-board = 在黄色棋盘上，找你已有两子的那条线。
# e239ef
teach-free = 你被送到了已分胜负的棋盘，所以可以任选棋盘，再选格子。
# 5f5119
why-free = 被送到已分胜负或已下满的棋盘时，总是可以任选。
# c9d41a
teach-safe = 把 AiBot 送到它赢不了的棋盘。
# 2a077a
why-safe = 在这一格对应的棋盘上，O 已有两子在一条线上。
# 567b01
teach-trap = 三个棋盘连成一线即获胜，所以你需要右上棋盘：把 AiBot 送到一个它怎么下都会让你去右上的棋盘。
# 3900d4
why-trap = 在那里，AiBot 能把你送到别处。找一个棋盘，它的空格都通向右上棋盘，或能让你任选。
# c9cd55
name-label = 你的名字（最多 { $most } 个字符）
# fdeff0
name-placeholder = 留空则使用你的显示名称
# df5005
name-saved = 名字已保存，下一步起会显示在棋盘上。
# dbbb18
name-unreadable = 我无法读取那个表单，你的名字没有更改。请再试一次。
# 1c882b
name-too-long = 名字太长了，最多 { $most } 个字符。
# 1a4b92
name-control = 名字里有换行或控制字符，请去掉。
# d717ee
name-invisible = 这个名字显示不出来，请至少包含一个文字、数字或符号。
# 65ab23
name-piled-up = 名字里有个字符叠加了太多附加符号，请少用一些。
# 679293
help-vanishing = 三子连线即获胜。下第四枚时，你最早的那枚会消失，消失前会先变淡。下满 50 步判平局。
# 8fb15a
help-ultimate = 共有九个小棋盘。你下哪一格，对手就要去对应的棋盘；如果那个棋盘已分胜负或已下满，对手可以任选。赢下连成一线的三个棋盘即获胜。
# 3ce265
help-ultimate-boards = 三子连线即可赢下一个小棋盘。图中黄色棋盘是下一步要下的地方，深色格子是上一步。
# 1edfc1
help-play = 在棋盘下方的菜单里选择难度，最低是“简单”。点“更多”可以玩消失模式和终极模式（`/tictactoe variant`）。“提示”会给出最佳走法，“复盘”能找出对局的转折点。
# 6a9367
help-commands =
    `/tictactoe` 和 AiBot 下棋，加上 `opponent` 可与好友对战。
    `/daily` 挑战今天的谜题。
    `/games` 查找你未结束的和最近的对局。
    `/score` 查看排行榜、赛季或玩家战绩卡。
    `/forget-me` 删除你的数据。
# bfcdc3
help-duels =
    `/tictactoe opponent` 挑战指定的人，`anyone` 则挑战最先应战的人。
    每步限时 2 分钟，用 `pace` 可改为 24 小时。
    对手超时后，点“申请判胜”会先警告对方。
    想共用一台设备，请在棋盘下方选择“双人同屏”。
# 987c78
help-managers =
    `/settings` 更改本服务器的默认设置、语言和每日播报。
    `/moderate` 锁定名字或隐藏玩家。
    `/arena` 立即开启或预约限时比赛。
    `/score-export` 下载战绩。
    `/score-reset` 清空战绩。
# 3f9e1e
help-stored = 我会保存你的 Discord ID 和名字、对局、战绩、连续解谜天数，以及你在哪里玩过。我从不读取你的消息。`/forget-me` 可删除你的数据。
# 303d86
topic-commands = 命令
# b6931d
topic-rules = 规则
# 4994dc
topic-duels = 对战
# f33af4
topic-managers = 管理员
# bcffb0
topic-privacy = 隐私
# 964d78
privacy-policy = 隐私政策
# 201a05
contact = 联系方式：{ $contact }
# 7ab2c3
forget-question = 要删除你在所有服务器的名字、战绩和对局吗？进行中的对战将视为认输，对手的战绩会保留。此操作无法撤销。
# 86dca1
forget-done = 已删除你的 ID 和名字。
# b1e0dc
forget-done-but-restricted = 已删除。仅在管理员锁定了你的名字或将你从排行榜隐藏的服务器中保留你的 ID。
# c0785e
reset-question = 要清空本服务器的所有战绩、等级分、冠军头衔和竞技场名次吗？此操作无法撤销。
# 4ede02
reset-player-question = 要清空 { $name } 在本服务器的战绩、等级分、冠军头衔、竞技场积分和自定义名字吗？此操作无法撤销。
# 6a2d5b
reset-done = 战绩已清空。
# bba3af
cancelled = 已取消，未做任何更改。
# 7c0476
settings-title = 本服务器的设置
# 77c188
settings-usage = 最近 7 天（括号内为再往前 7 天）：玩家 { $players }（{ $players_before }） · 对局 { $games }（{ $games_before }） · 谜题 { $puzzles }（{ $puzzles_before }）
# 3cd841
settings-zone = 时区：{ $zone }，当地时间 { $time }
# f1e1bf
settings-no-zone = 时区：未设置。可用 `/settings timezone` 设置。
# 6c8fd8
settings-post-ready = 每日播报：关（时间已设为 { $time }）
# 23cf1c
settings-post-skipped = ⚠️ 我不得不跳过 { $channel } 的一次播报，下次会再试。
# fc7033
settings-post-off = 每日播报：关
# a40b78
settings-post-on = 每日播报：{ $time } 发到 { $channel }
# e0cd1b
settings-posts-stopped = ⚠️ 我在 { $channel } 的播报已中断。
# 1d6a43
announce-stopped = 每日播报已关闭。可用 `/settings` 重新开启。
# 8fe1a8
settings-note = 点击即可更改，立即保存。玩家自选的难度和命令选项优先。
# 57363f
settings-option = { $subject }：{ $value }
# 08d827
settings-level = 默认难度
# 963016
settings-usual-level = 随模式而定
# 7c2065
settings-variant = 默认模式
# e72819
settings-language = 语言
# 6e76fa
settings-own-language = 跟随玩家设置
# 111185
settings-shared = 公共消息：{ $language }
# d7deff
settings-names-on = 自定义名字：开
# f8a16d
settings-names-off = 自定义名字：关
# 8e2ae9
settings-games-public = AiBot 对局：公开
# c88386
settings-games-private = AiBot 对局：私密
# 606ff5
moderate-title = 自定义名字与限制
# 421c4f
moderate-none = 这里没有人使用自定义名字或受到限制。
# 1f1d07
moderate-chosen = 自定义名字：{ $name }
# 927990
moderate-no-chosen = 没有自定义名字。
# 686195
moderate-free = 没有限制。
# 18685f
is-locked = 🔒 名字已锁定
# b5725a
is-hidden = 🙈 已从排行榜隐藏
# 749322
export-done = 这是本服务器的战绩。玩家数：{ $rows }
# 1cd42a
export-workbook = .xlsx 文件包含清空战绩时会删除的全部数据，.csv 文件只含主表。
# d6f229
export-no-workbook = 我无法发送完整的工作簿，所以清空战绩还会删除此文件里没有的数据。机器人的运营者可用 `tictactoe export --workbook` 导出。
# 3b96af
export-cut = 完整表格超出了 Discord 的文件大小限制，这里只有前 { $rows } 行。机器人的运营者可用 `tictactoe export` 导出全部。
# 2b340d
export-no-files = 我无法在这里发送文件。请授予我“添加附件”权限，或换个频道试试。
# 3f14b3
champion-role = 冠军身份组
# 20186d
no-role = 不设身份组
# 3d6366
role-off = 冠军身份组：关
# 104fee
role-on = 冠军身份组：{ $role }
# 0617fd
role-note = 上月冠军会获得这个身份组，直到下一届冠军接替。请选一个本身没有任何权限的身份组。
# 3d99a3
role-failed = ⚠️ 我没能移交身份组，之后每天会重试。
# cfe426
role-you-lack-permission = 此操作需要“管理身份组”权限。
# e516d4
role-above-you = 该身份组不低于你自己的最高身份组。请选一个更低的。
# ddd531
role-has-permissions = 该身份组拥有 @everyone 没有的权限。请移除这些权限，或另选一个。
# 7e3b21
role-not-givable = 任何人都无法授予该身份组。请另选一个。
# 61cc57
role-gone = 该身份组已被删除。请另选一个。
# 334b96
role-i-lack-permission = 我需要“管理身份组”权限。请在“服务器设置”的“身份组”中授予我的身份组。
# c27179
role-above-me = 该身份组高于我的身份组。请在“服务器设置”的“身份组”中把我的拖到它上方。
# 6f18be
role-refused = 我需要“管理身份组”权限，而且我的身份组必须高于我授予过的所有身份组。
# 6a887d
role-unreachable = Discord 没有响应。请稍后再试。
# da330a
post-solvers = 昨日解开谜题的玩家
# a0ffd2
post-try = 第 { $number } 次解开：{ $names }
# 619a68
post-leaders = { $month } 赛季积分榜
# 1335f3
post-no-leaders = 暂无积分
# 03ce1c
refusal-cannot-post = 我无法在这里发消息。
# 48f55c
obstacle-not-a-member = 需要管理员先把我添加到服务器。
# 1f13e1
obstacle-cannot-view = 我需要加入服务器，并拥有“查看频道”权限。在私密子区中，@ 我即可让我加入。
# bcdbea
obstacle-cannot-send = 我需要“发送消息”权限。
# 2bec86
obstacle-cannot-send-in-threads = 我需要“在子区内发送消息”权限。
# 329ceb
obstacle-channel-gone = 该频道已被删除。
# 1ed2ea
obstacle-thread-closed = 该子区已锁定或归档。
# 0d3e3d
obstacle-refused = Discord 拒绝了我的消息。请换个频道试试。
# f002e5
weekday-1 = 星期一, 周一, 礼拜一
# f452a1
weekday-2 = 星期二, 周二, 礼拜二
# 65d883
weekday-3 = 星期三, 周三, 礼拜三
# 77aeed
weekday-4 = 星期四, 周四, 礼拜四
# e2ec20
weekday-5 = 星期五, 周五, 礼拜五
# 5b499e
weekday-6 = 星期六, 周六, 礼拜六
# 9f70a7
weekday-7 = 星期日, 星期天, 周日, 周天, 礼拜日, 礼拜天
# 1a0ddb
arena = 竞技场
# 83568a
arena-ends = 结束时间：{ $when }。随时加入，随时退出！
# b968cb
arena-over = 竞技场已结束。
# 32bec4
arena-end-question = 要现在结束竞技场吗？这会对所有人生效。
# 2e44d3
arena-running = 本频道已有竞技场在进行，结束后才能开启新的。
# d9091e
arena-weekly = 每周
# 076330
arena-starts =
    开始时间：{ $time }（{ $when }）
    时长：{ $minutes } 分钟
# 7c0558
arena-called-off = 已停办：{ $time }
# 87fb90
arena-clash = 这场竞技场已经排在那个时间了。请先点“停办”，或换个时间。
# f4467c
arena-call-off-question = 要停办这场竞技场吗？所有人都将无法参加。
# 49f04a
arena-call-off-weekly-question = 只跳过本周这场，还是停办今后每周的所有场次？
# f50fef
arena-reminder-on = 竞技场开始时（{ $when }）我会 @ 你。
# b8a334
arena-series-ended = 每周竞技场已全部停办。
# 5fe13c
arena-reminder-weekly = 竞技场开始时（{ $when }）我会 @ 你，之后每周都会，直到你连续缺席三次。
# b37806
arena-no-podium = 我无法在这里发消息，结束时请点“排名”查看谁赢了。
# 93605e
arena-reminder-off = 好的，不提醒你了。
# 1d1654
arena-begun = 🔔 竞技场开始了！{ $names }
# 9c7037
arena-well-played = { $names }，下得漂亮！
# 540bb8
arena-next-week = 下一场竞技场：{ $time }
# bbefc1
arena-no-games-yet = 还没有下完的对局。点“排名”可刷新。
# cc232f
arena-no-games = 没有下完的对局。
# 58871f
arena-unfinished = 还有对局在进行，排名可能变动。最晚确定时间：{ $when }。
# a8804f
arena-place = { $name } 第 { $place } 名（共 { $players } 人）
# beaa76
arena-time-left = 还剩 { $minutes } 分钟
# a07042
arena-too-late = 不计竞技场积分：最终名次已经确定。
# 0954e6
arena-come-back = 错过了对局？回来后点“参赛”即可。
# 551ca5
arena-score = { $points }分 · { $wins }胜
# 238e37
arena-rule = 获胜得 2 分，平局得 1 分。与同一对手只计前 { $most } 局。
# b14d98
arena-tie-break = 同分时胜局多者在前，再相同则先达到者在前。
# 82cbc6
arena-waiting =
    匹配截止时间：{ $when }。
    在此之前有对手加入，我会 @ 你；如果没有，请再点一次“参赛”。
# 4880a4
arena-same-opponent = 现在只有上一局的对手有空。点“参赛”可再次交手。
# e19e57
arena-left = 你已退出等待。
# 71e614
arena-not-waiting = 你已经不在等待中了。如果有对局，可用 `/games` 查找。
# f2195e
arena-paired = { $name }，你的竞技场对局准备好了！
# f34a43
arena-no-show = 对手迟迟不下第一步？到时（{ $when }）点“下一位对手”即可不战而胜。
# 63d1bb
arena-uncounted = 不计竞技场积分：你们已下满 { $most } 局。
# a61cf7
arena-gains = 竞技场积分：{ $gains }
# a59fdb
busy = 我有点忙，请稍后再试。
# 071307
one-moment = 请稍等：我在本服务器有很多事要处理。请稍后再试。
# fbc01f
cut-short = 抱歉，操作中断了，可能还有部分数据没删除。请再运行一次。
# 88ca82
fault = 抱歉，我这边出了点问题。你的对局没有丢失，请再试一次。
# 153fd2
answer-follows = ⏳ 请稍等。如果没有回应，请再试一次。
# 63d3d2
thread-closed = 这个子区已锁定或归档，我无法在这里显示。内容没有丢失，重新开启子区即可继续。
# 60c86c
hidden-post = 可能因为慢速模式，那条消息在 Discord 上只有你能看到。请稍后再试，或让管理员把我添加到服务器。
# 25dadc
hidden-board = 可能因为慢速模式，Discord 只把棋盘显示给了你。请稍后用 `/games` 重新发送，或让管理员把我添加到服务器。
# a4f335
hidden-warning = 可能因为慢速模式，Discord 只把警告显示给了你，所以警告无效。请稍后再申请判胜，或让管理员把我添加到服务器。
# 69e9b8
illegal-game-over = 对局已结束。
# c09353
illegal-taken = 这一格已经有棋子了。
# 5c326b
illegal-closed-board = 那个棋盘已分胜负或已下满。
# d86c7a
illegal-off-board = 走法编号为 0 到 { $last }。
# 2d3671
illegal-wrong-board = 这一步必须下在另一个棋盘：{ $board }。
# a48eb6
refusal-game-gone = 那一局已经不在了。用 `/tictactoe` 开一局新的吧。
# 6d78da
refusal-not-your-game = 这是别人的对局。自己开一局吧！
# 92a150
refusal-not-your-duel = 这是另外两人的对战。自己开一局吧！
# 3191cb
refusal-not-your-turn = 还没轮到你。
# 9ff888
refusal-own-turn = 现在轮到你，不能申请判胜。
# a0ac7f
refusal-too-early = 再等等：对手还有 { $seconds } 秒。
# 1d682f
refusal-too-early-minutes = 再等等：对手还有 { $minutes } 分钟。
# 01d3fb
refusal-too-early-hours = 再等等：对手还有 { $hours } 小时。
# 1abc43
refusal-claim-elsewhere = 请到 { $channel } 申请判胜，对手在那里才能看到警告。用 `/games` 可把棋盘移过去。
# 427a0e
refusal-still-warning = 再等等：警告正在发送。如果没有出现，请稍后再试。
# 6c620b
refusal-not-your-question = 这个问题是问别人的。
# ea8561
left-out-first = 已忽略 `first`：先后手已经定好了。
# acae6a
left-out-pace = 已忽略 `pace`：它只用于对战，需搭配 `opponent` 或 `anyone`。
# 49c264
refusal-period-with-filter = 赛季榜涵盖所有对局和玩家，请单独使用 `period`。
# 13cf4e
refusal-opponent-not-here = 对方不在本服务器，无法在这里挑战。
# 766d7e
refusal-no-hint = 提示只能用于进行中的 AiBot 对局。
# 408086
refusal-no-review = 对局结束后才能复盘。
# 0366e8
refusal-not-yours-to-share = 只有本局的玩家才能分享。
# b9d676
refusal-already-shared = 已经分享过了。如果一直没显示，请两分钟后再试。
# 5755a0
refusal-not-your-challenge = 只有挑战双方才能操作。用 `/tictactoe` 自己发起挑战吧。
# 8ed2fd
refusal-own-challenge = 这是你自己发起的挑战，得由别人来接受。
# f1519a
refusal-challenge-closed = 有人抢先一步了。用 `/tictactoe` 自己发起挑战吧。
# 9e531f
refusal-already-duelling = 你们在这里已经有一场对战了。用 `/tictactoe opponent` 可找回棋盘。
# c55fd5
refusal-challenged-self = 不能挑战自己。想一人下两边，请在棋盘下方选择“双人同屏”。
# def88f
refusal-challenged-bot = 其他机器人不能参与。请选一位真人，或去掉 `opponent` 和我下。
# f42cb5
refusal-opponent-and-anyone = `opponent` 和 `anyone` 只能选一个。
# 65a277
left-out-difficulty = 已忽略 `difficulty`：它只用于 AiBot 对局。
# 928b1f
refusal-bot-first-in-duel = AiBot 不参加对战。`first` 请选“我”“对手”或“随机”。
# 953f05
refusal-nobody-here = 这个聊天只有你和我能看到。请在服务器或群聊中发起对战。
# b3418f
refusal-hidden-board = 在这里，Discord 只会把棋盘显示给你一个人。请让管理员把我添加到服务器，或在私信里玩。
# 87a1ae
refusal-opponent-cannot-see = 对方看不到这个频道。请到对方能看到的频道发起挑战。
# 37dc2f
refusal-not-a-manager = 此操作需在服务器中进行，并拥有“管理服务器”权限。
# 3311d3
refusal-name-locked = 本服务器的管理员锁定了你的名字，你无法在这里改名。
# 6e779c
refusal-names-off = 本服务器已关闭自定义名字。
# b52fd3
refusal-arena-gone = 那个竞技场已经不在了。
# 45f290
refusal-hidden-from-arena = 管理员已将你从本服务器的排行榜隐藏，你无法参加这里的竞技场。
# b3a91e
refusal-not-your-arena = 只有竞技场的发起人，或拥有“管理服务器”权限的人才能操作。
# fcfd86
refusal-bad-start = 我看不懂这个开始时间。请输入时间，如 `20:00`、`fri 20:00` 或 `2027-01-08 20:00`；或等待时长，如 `90m` 或 `3d`。
# fb1f99
refusal-ambiguous-start = 你指的是几点，还是等多久？请输入 { $time } 或 { $wait }。
# b12e30
refusal-no-zone = 本服务器还没有设置时区。管理员可用 `/settings timezone` 设置。
# afbbb1
refusal-unknown-zone = 我无法确定这是哪个时区。最接近的是 { $names }。请输入你所在时区的一个大城市。
# 1ef464
refusal-bad-time = 我看不懂这个时间。请写成 `18:00` 这样的格式。
# 94ab1e
refusal-start-range = 开始时间必须在未来 { $days } 天内。
# 7f122c
refusal-too-many-arenas = 每个频道最多预约 { $most } 场竞技场。可用 `/games` 查看。
# 322c5d
refusal-forgotten = 你的数据刚刚被删除，所以这次操作没有保存。
# c44b7a
refusal-unknown = 抱歉，我无法识别这个操作。用 `/tictactoe` 重新开始吧。
# 3853a9
terminal-your-name = 你叫什么名字？
# 699b35
terminal-name-of = { $player } 的名字：
# fa4330
terminal-quit = 退出
# ab7db5
terminal-type-cell = 请输入空格子的编号（1 到 9），或上面的某个字母。
# 5f5b4f
terminal-type-board-and-cell = 请输入棋盘和格子的编号，均按行从 1 到 9，例如：5 3
# ecdaed
terminal-game-over = 对局已结束。请输入上面的某个字母。
# 20e677
terminal-confirm-hint = 再输入一次 h 查看提示，或按 Enter 继续下棋：
# a312ea
terminal-review-keys = Enter 下一步 · b 上一步 · q 完成 >
# 2091a0
terminal-solution-keys = 答案：Enter 下一步 · q 完成 >
# 1e3cfe
terminal-no-games-yet = 还没有下完的对局。开一局吧：tictactoe play
# 8ea9a1
analysis =
    轮到 { $mark }。
    可选走法：{ $legal }
    最佳走法：{ $best }
# 30fe78
analysis-illegal = 第 { $number } 步（{ $typed }）不合规则。{ $why }
