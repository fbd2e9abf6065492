### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = 跟 AiBot 或朋友玩圈圈叉叉
# 09c2c0
command-score = 查看排行榜或某位玩家的戰績卡
# 31d121
command-daily = 挑戰每日謎題
# 5f5722
command-games = 列出你的棋局和挑戰
# 90d808
command-help = 看看怎麼玩，以及儲存了你的哪些資料
# 02d1ac
command-forget-me = 刪除你在所有伺服器的名稱和戰績
# e9896d
command-score-reset = 清除這個伺服器或某位玩家的戰績
# d9e1ed
command-score-export = 將這個伺服器的戰績下載成試算表
# 1b015b
command-settings = 變更這個伺服器的預設值、語言和每日公告
# ccba01
command-moderate = 鎖定玩家名稱，或不讓玩家列入排名
# 19da02
command-arena = 在這個頻道舉辦或預約限時比賽
# f2436b
command-challenge = 發起挑戰
# 02f348
option-difficulty = AiBot 有多強
# a037eb
option-first = 誰當 X 先攻
# 638d31
option-variant = 要玩哪種模式
# 5cee06
option-opponent = 挑戰這個人
# 8bd073
option-anyone = 挑戰第一個接受的人
# 10b954
option-pace = 對戰時每一步可以想多久
# 948ae1
option-against = 查看真人對戰的等級分，或單一難度的戰績
# 2bf2b1
option-player = 查看這位玩家的戰績卡
# 12dd6c
option-score-variant = 只計算這個模式
# b0643d
option-period = 依單月的賽季積分排名
# 2aea25
option-reset-player = 只清除這位玩家的戰績和自訂名稱
# f8a845
option-moderate-player = 選擇玩家
# 93d609
option-minutes = 要進行幾分鐘（預設為 20）
# 7cb2c1
option-arena-variant = 要玩哪種模式（預設為消失模式）
# a33058
option-starts = 開始時間，例如 20:00、週五 20:00、90m 或 3d（預設為立即開始）
# 111652
option-timezone = 這個伺服器的時區或城市，例如 Asia/Taipei
# b049b4
option-post-at = 每日公告的時間，例如 18:00
# 18470e
option-weekly = 每週同一時間舉辦
# 515e6d
first-me = 我
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = 對手
# 03c9b6
first-random = 隨機
# 23cb53
pace-live = 即時：每步 2 分鐘
# 72e3d3
pace-relaxed = 悠閒：每步 24 小時
# f14981
period-all-time = 總排行
# fee52c
period-month = 本月
# f9c1aa
period-last-month = 上個月
# 93f105
language-name = 繁體中文
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = 玩家 1
# 51d33f
second-player = 玩家 2
# d82a8b
forgotten-player = 已刪除的玩家
# edb78b
people = 真人
# 70f703
two-players = 雙人同樂
# 73a9bf
relaxed = 悠閒
# 7f58c3
variant-classic = 經典模式
# 8b4343
variant-vanishing = 消失模式
# 3d2a4b
variant-ultimate = 終極模式
# cb94ee
level-easy = 簡單
# 5b802c
level-medium = 普通
# 260a70
level-hard = 困難
# 318b84
level-unbeatable = 無敵
# b0f2ec
level-master = 大師
# 436988
level-top = 最高難度
# 66371e
cell-1 = 左上
# 803cee
cell-2 = 中上
# 79078a
cell-3 = 右上
# 9913a9
cell-4 = 左中
# 78f902
cell-5 = 正中央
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
square-ultimate = 棋盤 { $board } 的第 { $number } 格
# 3c6fd3
restart = 重來
# 4a3b5a
restart-as-loss = 重來（算一敗）
# 02cdf2
new-game = 開新局
# 56230a
try-level = 挑戰{ $level }
# 77da72
change-name = 更改名稱
# 98b83b
hint-button = 提示
# 529736
show-hint = 顯示提示
# 3ff95a
review = 覆盤
# be1c05
other-board = 重選棋盤
# a20b03
level-menu = 難度
# 35c111
accept = 接受
# 7fab84
decline = 拒絕
# fdb3b7
withdraw = 收回
# 7b3676
resign = 投降
# bdc6a6
claim-win = 要求判勝
# d79b15
rematch = 再戰一局
# a9e884
previous = 上一個
# fdac33
next = 下一個
# 2b6e7b
first = 開頭
# 0f648d
last = 結尾
# 9a3c3a
next-mistake = 下一個失誤
# d2f083
play-from-here = 從這裡接著下
# 3215a9
undo = 悔棋
# 307618
recent = 最近棋局
# 85a88e
more = 更多
# a611c3
challenge-anyone-button = 公開挑戰
# bbbcf2
challenge-friend = 挑戰朋友
# ae6aeb
daily-puzzle = 每日謎題
# 1aa95b
another-puzzle = 再來一題
# 110779
yesterdays-puzzle = 昨日謎題
# 33b535
lesson-button = 教學
# 68deab
back = 返回
# 36f372
solution = 解答
# 2251f5
share = 分享
# 69784a
try-again = 再試一次
# 35198b
past-puzzles = 過往謎題
# 890c3b
skip-lesson = 跳過
# 09f695
export-first = 先匯出
# 7ad2c7
lock-name = 鎖定名稱
# db3229
unlock-name = 解鎖名稱
# 510d32
hide = 不列入排名
# 48de38
unhide = 列入排名
# 1f745e
reset-scores = 清除戰績
# 90cff5
play = 參賽
# c46635
standings = 排名
# 88b28d
end-arena = 結束競技場
# 8707ae
end-arena-yes = 確定結束
# 90fd62
remind-me = 提醒我
# b1191b
remind-me-not = 不用提醒
# a0e0c4
call-off = 停辦
# 7852fe
skip-this-one = 跳過這場
# 69a878
end-series = 全部停辦
# 3cb32e
call-off-yes = 確定停辦
# 2c3265
announce-here = 在這裡公告
# ec16bd
stop-announcing = 停止公告
# f87378
names-on = 開啟自訂名稱
# 5a5967
names-off = 關閉自訂名稱
# 4dd8b1
games-private = 不公開棋局
# 793b62
games-public = 公開棋局
# f01906
next-opponent = 下一位對手
# 3fce1b
leave = 離開
# 3643aa
delete = 刪除
# a4a53d
reset = 清除
# 5eb471
cancel = 取消
# 3c998a
resign-yes = 確定投降
# 35af0b
restart-yes = 確定重來
# 5c0cf5
challenge-back = 挑戰對方
# b40d51
challenge-host = 發起悠閒對戰
# 0002b1
past-champions = 歷屆冠軍
# 454309
earlier = 更早
# 1a2728
alerts-turn-on = 開啟約戰快訊
# 5a1004
alerts-turn-off = 關閉約戰快訊
# 9ad679
show-board = 顯示棋盤
# 1d1989
pings-turn-off = 關閉回合通知
# b57514
pings-turn-on = 開啟回合通知
# 77cc9c
versus = { $host } { $host_mark } vs { $guest } { $guest_mark }
# 382881
round = 第 { $number } 局
# 5f0f94
rule-classic = 三個連成一線就贏。
# 211b87
rule-vanishing = 每人最多留三個棋子：下第四個時，最舊的就會消失。
# 6e59d7
rule-ultimate = 拿下三個棋盤連成一線就贏。你下的格子決定對手要下哪個棋盤。
# cc9631
running-score = 比數：{ $host } { $wins } · { $guest } { $losses } · 平手 { $draws }
# 2f9f64
series-score = 系列賽：{ $host } { $wins } · { $guest } { $losses } · 平手 { $draws }
# 5ef7d3
options-ignored = 這局還在進行中，請先玩完。
# 3810bf
question-outdated = 我問了之後棋局又有進展，所以就維持原樣了。
# c5b7a6
not-scored = 這局不列入戰績。
# 829fba
hint-taken = 已使用提示：獲勝或平手不列入戰績。
# 11d318
next-game = 下一局：{ $level }
# 145a02
last-move = { $name } 下在{ $square }。
# 1bcfe3
turn = 換你了，{ $name } { $mark }
# fa3314
moves-left = 再 { $moves } 步就算平手。
# 244ecb
pick-cell = 棋盤：{ $board }
# 8ee6c3
pick-board = 可任選棋盤
# fef3f2
won = { $winner } 贏了！
# 06894f
won-by-resignation = { $loser } 投降，{ $winner } 贏了！
# 18a556
won-on-time = { $loser } 逾時，{ $winner } 贏了！
# 1d0e1b
won-by-walkover = { $loser } 沒有出賽，{ $winner } 不戰而勝。
# dcef90
draw = 雙方平手。
# f7e16e
no-result = 這局結束時還有一方沒下過，不計勝負。
# f2c917
first-win = 🏅 首次擊敗「{ $level }」！
# c987f6
first-draw = 🏅 對上「{ $level }」，這就是最好的成績！
# add8f1
season-gains = 賽季積分：{ $gains }
# 67ba5f
season-no-gain = 沒有新的賽季積分：每天只採計最佳成績。
# 7c7623
season-cut-short = 沒有賽季積分：這局在第 { $moves } 步之前就結束了。
# af2129
day-ends = 換日時間：{ $when }。
# 0adb77
more-title = 接下來想玩什麼？
# 848242
challenge = { $guest }，{ $host } 向你發起圈圈叉叉挑戰！
# 3fbc01
challenge-anyone = { $host } 想玩圈圈叉叉，誰要來？
# b7e906
host-moves-first = { $host } 先攻。
# a1520d
guest-moves-first = { $host } 後攻。
# ad9e1b
lots-move-first = 抽籤決定誰先攻。
# 75d31f
challenge-expires = 到期時間：{ $when }
# ce9706
challenge-declined = { $host } 的挑戰被拒絕了。
# daef14
challenge-withdrawn = { $host } 收回了挑戰。
# 4c6fde
challenge-expired = { $host } 的挑戰過期了。
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }，你的挑戰被接受了，開戰吧！
# 1a6e48
claim-wins-nothing = 雙方都下過之前，「要求判勝」只會結束這局，不計勝負。
# 0d0577
end-ping = { $name }，你跟 { $opponent } 的對戰結束了。
# eef199
move-deadline = 這步的期限：{ $when }
# 49f71f
rating-changes = 等級分：{ $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } 想再戰一局。
# 4411e1
duel-deserted = { $name }，你的對手離開了，所以對戰結束了。
# 6cfa79
uncounted = 這場對戰不列入戰績：你們今天已經比滿 { $most } 局了。
# e85273
uncounted-hidden = 這場對戰不列入戰績：你們有一方在這裡不列入排名。
# ef86cd
last-chance = { $name }，最後機會，快下吧！期限：{ $when }。
# 9e42ac
turn-ping = { $name }，跟 { $opponent } 的對戰換你了。
# af40e3
resign-question = { $name }，確定要投降嗎？
# 7557be
restart-question = 要重來嗎？這局會算一敗。
# 1c921c
restart-unscored-question = 要重來嗎？這局會被清除。
# 23879b
pings-stopped = 之後在這個伺服器輪到你時不會再通知，只保留最後警告。用 `/games` 可以重新開啟。
# 4999a4
games-title = 你的棋局
# b6301c
games-none = 目前沒有進行中的棋局。用 `/tictactoe` 開一局吧。
# e7e418
games-anyone = 任何人
# 7bb050
games-your-turn = 換你下
# b9fc85
games-their-turn = 換對手下
# 419a9d
games-challenged = 向你挑戰
# 985a6b
games-challenging = 等待對方接受
# 846a41
games-rematch = 想再戰一局
# 893435
games-open = 正在找對手：點一下接受
# 5b1820
games-missed = 挑戰已過期：點一下挑戰對方
# 3c4d8f
games-deserted-won = 對手已離開：你贏了
# 81a419
games-deserted = 對手已離開：不計勝負
# afb066
games-entry-over = 那一局已經結束，清單已更新。
# 5ceb36
games-arena = 結束時間：{ $when } · 點一下參賽
# f9169b
games-arena-starts = 開始時間：{ $when }
# 79d87a
games-tap = 點選編號，就能在這裡玩。
# b87c78
games-alerts = 有人想玩時，約戰快訊會通知你，每天最多一次。如果你 { $days } 天沒來，快訊就會失效。
# f1c754
games-alerts-lapsed = 你有 { $days } 天沒來，所以約戰快訊失效了。
# f2923e
games-due = 期限：{ $when }
# 097a53
recent-title = 你最近的棋局
# af9819
recent-none = 你在這裡還沒有完成的棋局。用 `/tictactoe` 開一局吧。
# 77609c
recent-open = 點選編號，就能覆盤那一局。
# 7bb833
recent-won = 贏了 { $name }
# 301694
recent-drew = 跟 { $name } 平手
# 24a99a
recent-lost = 輸給 { $name }
# da3a57
hint-warning = 用了提示，這局獲勝或平手都不列入戰績，但輸了還是會算。
# 962105
hint-declined = 沒有使用提示。
# fc9e55
hint = 最佳下法：{ $square }
# 7fb3fb
reason-wins = 下這裡就贏了。
# c2f6b1
reason-blocks = 可以擋住對手連線。
# 7a6bec
reason-forks = 可以做出雙殺：一次有兩條線能贏。
# c74caa
reason-forces-win = 下這裡穩贏，對手擋不住。
# db707c
reason-stops-fork = 可以防止雙殺，不讓對手一次威脅兩條線。
# 3acf5f
reason-holds-draw = 可以守住平手。
# 65d8ab
reason-delays-loss = 對手不失誤你就會輸，不過這步能撐最久。
# 55aae1
reason-takes-board = 可以拿下那個棋盤。
# e16f52
reason-blocks-board = 可以擋住對手在那個棋盤連線。
# a896ef
reason-looks-best = 就我看來，這步最強。
# e11363
lesson = { $mark } 輸在第 { $number } 步：{ $played }。如果下在{ $better }就守得住。
# 611010
lesson-had-a-win = { $mark } 輸在第 { $number } 步：{ $played }。如果下在{ $better }就能贏。
# 375113
lesson-estimate = { $mark } 大概是輸在第 { $number } 步：{ $played }。更好的下法：{ $better }。
# f9147c
lesson-from-the-start = { $mark } 怎麼下都沒救：對手那樣開局，只要不失誤就穩贏。
# c4cfef
lesson-gradual = 沒有哪一步特別關鍵：{ $mark } 是一點一點輸掉的。
# 9fe6f3
review-no-mistakes = 你沒有任何失誤。
# 2761c4
review-mistakes =
    { $count ->
        [1] 你有一次失誤，在第 { $number } 步：{ $played }。
       *[other] 你有 { $count } 次失誤，第 { $number } 步最關鍵：{ $played }。
    }
# 8fded0
with-a-hint = 用了提示
# fe6708
review-move = 第 { $number } 步，共 { $moves } 步
# ab667a
review-better = 更好的下法：{ $square }。
# 376b56
review-estimate = 終極模式的講評只是推估。
# 6b97f5
review-graph = 每一步由誰佔上風：{ $spans }。
# 51b900
even = 勢均力敵
# ac84c7
move-count = { $moves } 步
# 8a4300
retry-title = 你 vs AiBot
# 15abc0
retry-turn = 換你了 { $mark }
# 8c6614
retry-won = 你贏了！
# 4b02ca
verdict-wins = 這步贏得勝利。
# f6fc8a
verdict-keeps-win = 好棋：依然穩贏。
# 9b5446
verdict-holds-draw = 好棋：守住平手。
# 79d162
verdict-already-lost = 對手不失誤的話，這局早就輸了。
# 9c06e7
verdict-misses-win = 可惜：放掉了穩贏的機會。
# 0f5d78
verdict-loses = 失誤：只要對手不出錯，這樣下就輸定了。
# 571c3d
verdict-looks-good = 看起來不錯。
# ac83a3
verdict-looks-lost = 看起來沒有更好的下法，但局面恐怕已經輸了。
# d37634
verdict-looks-doubtful = 看起來不太妙。
# 7d699f
verdict-looks-bad = 看起來是失誤。
# baaa7a
alt-start = 終極圈圈叉叉。棋盤和格子都由左到右、由上到下編為 1 到 9 號。
# 455db8
alt-start-small = 圈圈叉叉。格子由左到右、由上到下編為 1 到 9 號。
# 3ff375
alt-replay = 這局的逐步重播。最後的局面如下。
# 1102ff
alt-advised = 星號標示最佳下法：{ $square }。
# a7aec4
alt-marks = 棋子：{ $marks }。
# ec6622
alt-fading = 即將消失：{ $cells }。
# 7a7670
alt-winning-line = 獲勝連線：{ $cells }。
# cb5e7e
alt-last-move = 上一步：{ $square }。
# f644f2
alt-playable = 下一步可以下的棋盤：{ $boards }。
# 46e96e
alt-won = 棋盤 { $board }：由 { $mark } 拿下。
# cd524b
alt-board = 棋盤 { $board }：{ $marks }。
# f4995e
leaderboard = 排行榜
# e220a0
tally = { $wins }勝 { $draws }和 { $losses }敗
# 2b40c6
ranked-by-wins = 排名先比勝場，再比平手（和），最後比誰敗場少。
# 452fb5
ranked-by-rating = 依對戰的 Elo 等級分排名，每個人都從 1000 分開始。
# e68a86
season = { $month } 賽季
# 1331df
champion = 🏆 上個月的冠軍：{ $names }
# d70d13
and-more = { $names } 和其他 { $count } 人
# 154ebd
no-champions = 這裡還沒出現過賽季冠軍。
# d0b16a
provisional = 等級分有 ? 表示對戰未滿 { $duels } 場，會排在其他人後面。
# 13cb94
season-ends = 賽季結束時間：{ $when }。
# d1fd90
season-was-empty = 那個月沒有人得分。
# c8a3bd
season-rule = 每天採計你在各模式對上 AiBot 的最佳成績，以及對上三位真人各自的最佳成績。平手得一半分數。
# 958361
season-points-rule = 擊敗 AiBot（依難度）：{ $solved }，終極模式為 { $ultimate } · 真人 { $person } · 謎題 { $puzzle }
# 826af0
no-games-yet = 還沒有人上榜。快用 `/tictactoe` 搶頭香！
# 5ae28f
no-duels-yet = 還沒有對戰紀錄。用 `/tictactoe opponent` 找人挑戰吧。
# bad61c
card-results = 戰績
# e00487
card-honours = 榮譽
# 8d8a9b
card-puzzles-title = 謎題
# d27c7c
card-empty = 還沒有完成的棋局。
# d6ef92
card-rank = 第 { $rank } 名 · { $tally }
# 434b7c
card-rating = 等級分（{ $variant }）：{ $rating }
# 35c5b9
card-rating-history = 最近 { $duels } 場對戰的等級分（{ $variant }）：
# f3ebc9
card-no-rating = 等級分：還沒對戰過
# 7ca331
card-streak = 連勝：{ $streak } · 最佳紀錄：{ $best }
# 498eee
card-against = vs { $opponent }：{ $tally }
# fb8534
card-beaten = 🏅 { $variant }已擊敗：{ $levels }
# 27b465
card-head-to-head = 跟 { $name } 的交手紀錄：{ $tally }
# 28358d
card-season = 本月賽季積分：{ $points }
# 0cd148
card-titles = 🏆 賽季冠軍：{ $titles }
# 654755
card-arena-titles = 🏆 競技場冠軍：{ $titles }
# ff5ba9
card-puzzles = 每日謎題過關數：{ $count }
# 5041ff
card-best-streak = 最佳紀錄：{ $days } 天
# 2cc67e
card-best-run = 練習最佳連續過關：{ $count }
# d19c4d
card-hidden = 不列入這個伺服器的排名。
# af87ba
puzzle-task = 輪到 X，請在 { $moves } 步內獲勝
# 9b5ffa
puzzle-ages = 由舊到新：X 在 { $x }；O 在 { $o }
# 82fcc5
puzzle-tries = 剩餘機會：{ $left }/{ $tries }
# 24c361
puzzle-right = 答對了！AiBot 接著下在{ $square }。
# 021bdd
puzzle-solved = 過關！
# 591e4c
puzzle-streak = 每日謎題連續過關：{ $days } 天
# 02d37b
puzzle-out-of-tries = 機會用完了。
# ce8cd1
streak-rested = 連續紀錄沒有中斷：每七天可以休息一天。
# ecb490
puzzle-ends = 結束時間：{ $when }
# c31ef5
puzzle-today-waits = 今天的謎題正等著你。
# 48b3d6
puzzle-next = 下一題：{ $when }
# c718dd
puzzle-ended = 那一題已經結束了，這是今天的謎題。
# 921b9c
miss-is-slow = { $played }不對：這樣 AiBot 撐得住。
# 9d1915
miss-lets-win = { $played }不對：這樣 AiBot 就能贏。
# 3b2b4e
miss-repeated = { $played }不對：這步你試過了，不扣機會。
# ad3905
miss-draws = { $played }不對：這樣會變成平手。
# 51364f
miss-answer = AiBot 會接著下在{ $square }。
# 1ad396
miss-answer-withheld = 顯示它的回應會洩漏解答。
# 6b36ef
solution-move = 解答：第 { $number } 步，共 { $moves } 步
# be7857
share-solved = { $name } 在第 { $number } 次過關（共 { $tries } 次機會）！
# 53ff13
share-failed = { $name } 被今天的謎題考倒了。
# fd3c90
share-solvers = 這裡目前有 { $count } 人過關 · { $names }
# d07198
share-no-solvers = 這裡還沒有人過關。
# d46c4b
practice-title = 練習
# 95fec0
practice-grade = 第 { $grade } 級，共 { $grades } 級
# 3ebc25
practice-run = 零失誤連續過關：{ $run }（最佳紀錄：{ $best }）
# 1c10e8
grade-up = ⬆️ 升到第 { $grade } 級！
# 616f0e
grade-down = ⬇️ 降到第 { $grade } 級。
# c7126b
past-note = 這些謎題僅供練習，不計積分和連續紀錄。
# 303f7d
lesson-title = 教學 · { $variant } · { $number }/{ $steps }
# 438267
lesson-offer = 第一次玩{ $variant }嗎？一分鐘教學帶你上手。
# 986adf
lesson-choice = 想看哪個教學？
# 8eb857
lesson-wrong = { $played }不對。
# 8d863c
lesson-right = 答對了！
# 279784
lesson-learned = 🎓 教學完成，做得好！
# 93cb6a
lesson-skipped = 已跳過。在任何已結束的謎題下方按「教學」就能再看。
# 9c06ae
teach-win = 把三個棋子連成一線。
# 422232
why-win = 找一條已經有兩個 X、第三格還空著的線。
# c88d73
teach-block = O 在一條線上有兩個棋子了：擋住它。
# 0d2420
why-block = O 會連成一線獲勝。
# 2227b5
teach-fork = 做出雙殺：一步同時威脅兩條線。
# 0ce552
why-fork = 這步最多只威脅一條線，O 擋得住。
# 1735fe
teach-stop-fork = O 的兩個棋子能做出雙殺：搶下它們所在線交會的格子。
# 055b32
why-stop-fork = 這樣 O 就能一次威脅兩條線。
# a9d73a
teach-fade = 你最多只能留三個棋子：隨便下一格，注意看變淡的 X。
# 06bcea
why-fade = 你最舊的棋子消失了。
# fe08a1
teach-own-mark = 不靠變淡的 X，連成一線獲勝。
# e075e8
why-own-mark = 你一落子，變淡的 X 就會消失，所以不能用它連線。
# 7ba149
teach-old-block = 兩個變淡的棋子都快消失了：在經過變淡的 O 的線上湊出兩個棋子。
# d22300
why-old-block = 你變淡的 X 也會消失，所以要利用你最新的棋子和變淡的 O 那一格。
# 657902
teach-send = 你下的格子決定 AiBot 的下一個棋盤：把它送到右上的棋盤。
# fb7642
why-send = 只有右上的格子能把 AiBot 送到右上的棋盤。
# 7954c4
teach-board = 三個連成一線就能拿下小棋盤：拿下這一個吧。
# b47864
why-board = 在黃色的棋盤上，找你已經有兩個棋子的那條線。
# e239ef
teach-free = 你被送到已被拿下的棋盤，所以可以任選棋盤，再選格子。
# 5f5119
why-free = 被送到已被拿下或下滿的棋盤時，一律可以任選。
# c9d41a
teach-safe = 把 AiBot 送到它拿不下的棋盤。
# 2a077a
why-safe = 在這一格對應的棋盤上，O 已經有兩個棋子在同一條線。
# 567b01
teach-trap = 三個棋盤連成一線就贏，所以你需要右上的棋盤：把 AiBot 送到一個它怎麼下都會讓你去右上的棋盤。
# 3900d4
why-trap = 在那裡，AiBot 能把你送到別處。找一個棋盤，它的空格都通往右上的棋盤，或能讓你任選。
# c9cd55
name-label = 你的名稱（最多 { $most } 個字元）
# fdeff0
name-placeholder = 不填就使用你的顯示名稱
# df5005
name-saved = 名稱已儲存，從下一步開始會顯示在棋盤上。
# dbbb18
name-unreadable = 我讀不到那份表單，所以你的名稱沒有變更。請再試一次。
# 1c882b
name-too-long = 名稱太長了，最多只能 { $most } 個字元。
# 1a4b92
name-control = 名稱含有換行或控制字元，請把它拿掉。
# d717ee
name-invisible = 這個名稱會看不見，請至少使用一個文字、數字或符號。
# 65ab23
name-piled-up = 名稱在同一個字上疊了太多附加符號，請減少一些。
# 679293
help-vanishing = 三個連成一線就贏。下第四個棋子時，最舊的會消失，消失前會先變淡。下滿 50 步就算平手。
# 8fb15a
help-ultimate = 一共有九個小棋盤。你下在哪一格，對手就得下對應的棋盤；如果那個棋盤已被拿下或下滿，對手可以任選。拿下三個棋盤連成一線就贏。
# 3ce265
help-ultimate-boards = 三個棋子連成一線，就能拿下小棋盤。圖中黃色的棋盤是下一步要下的地方，深色的格子是上一步。
# 1edfc1
help-play = 在棋盤下方的選單挑選難度，最低是「簡單」。按「更多」可以玩消失模式和終極模式（`/tictactoe variant`）。「提示」會告訴你最佳下法，「覆盤」能找出勝負的轉捩點。
# 6a9367
help-commands =
    `/tictactoe` 跟 AiBot 玩，加上 `opponent` 就能跟朋友對戰。
    `/daily` 挑戰今天的謎題。
    `/games` 找出你還沒結束和最近玩過的棋局。
    `/score` 查看排行榜、賽季或玩家的戰績卡。
    `/forget-me` 刪除你的資料。
# bfcdc3
help-duels =
    `/tictactoe opponent` 可以指定對手，`anyone` 則是挑戰第一個接受的人。
    每步限時 2 分鐘，用 `pace` 可以改成 24 小時。
    對手逾時的話，按「要求判勝」會先警告對方。
    想共用一台裝置，請在棋盤下方選「雙人同樂」。
# 987c78
help-managers =
    `/settings` 設定這個伺服器的預設值、語言和每日公告。
    `/moderate` 鎖定名稱，或不讓玩家列入排名。
    `/arena` 立即舉辦或預約限時比賽。
    `/score-export` 下載戰績。
    `/score-reset` 清除戰績。
# 3f9e1e
help-stored = 我會儲存你的 Discord ID 和名稱、棋局、戰績、謎題連續過關天數，還有你在哪裡玩過。我絕不會讀取你的訊息。用 `/forget-me` 可以刪除你的資料。
# 303d86
topic-commands = 指令
# b6931d
topic-rules = 規則
# 4994dc
topic-duels = 對戰
# f33af4
topic-managers = 管理員
# bcffb0
topic-privacy = 隱私權
# 964d78
privacy-policy = 隱私權政策
# 201a05
contact = 聯絡方式：{ $contact }
# 7ab2c3
forget-question = 要刪除你在所有伺服器的名稱、戰績和棋局嗎？進行中的對戰會視為投降，對手的戰績則會保留。刪除後無法復原。
# 86dca1
forget-done = 完成，你的 ID 和名稱都刪除了。
# b1e0dc
forget-done-but-restricted = 完成。只有在管理員鎖定你的名稱或不讓你列入排名的伺服器，才會留下你的 ID。
# c0785e
reset-question = 要清除這個伺服器所有的戰績、等級分、冠軍頭銜和競技場名次嗎？清除後無法復原。
# 4ede02
reset-player-question = 要清除 { $name } 在這個伺服器的戰績、等級分、冠軍頭銜、競技場積分和自訂名稱嗎？清除後無法復原。
# 6a2d5b
reset-done = 完成，戰績已清除。
# bba3af
cancelled = 已取消，沒有任何變更。
# 7c0476
settings-title = 這個伺服器的設定
# 77c188
settings-usage = 最近 7 天（括號內為再往前 7 天）：玩家 { $players }（{ $players_before }） · 棋局 { $games }（{ $games_before }） · 謎題 { $puzzles }（{ $puzzles_before }）
# 3cd841
settings-zone = 時區：{ $zone }，當地時間 { $time }
# f1e1bf
settings-no-zone = 時區：尚未設定。請用 `/settings timezone` 設定。
# 6c8fd8
settings-post-ready = 每日公告：關閉（時間已設為 { $time }）
# 23cf1c
settings-post-skipped = ⚠️ 我不得不跳過 { $channel } 的一次公告，下次會再試。
# fc7033
settings-post-off = 每日公告：關閉
# a40b78
settings-post-on = 每日公告：{ $time } 發到 { $channel }
# e0cd1b
settings-posts-stopped = ⚠️ 我在 { $channel } 的公告中斷了。
# 1d6a43
announce-stopped = 每日公告已關閉。用 `/settings` 可以重新開啟。
# 8fe1a8
settings-note = 點一下就能變更，並會立即儲存。玩家自己選的難度和指令選項會優先套用。
# 57363f
settings-option = { $subject }：{ $value }
# 08d827
settings-level = 預設難度
# 963016
settings-usual-level = 依模式而定
# 7c2065
settings-variant = 預設模式
# e72819
settings-language = 語言
# 6e76fa
settings-own-language = 依玩家各自的設定
# 111185
settings-shared = 共用訊息：{ $language }
# d7deff
settings-names-on = 自訂名稱：開啟
# f8a16d
settings-names-off = 自訂名稱：關閉
# 8e2ae9
settings-games-public = AiBot 棋局：公開
# c88386
settings-games-private = AiBot 棋局：不公開
# 606ff5
moderate-title = 自訂名稱與限制
# 421c4f
moderate-none = 這裡沒有人自訂名稱，也沒有人受到限制。
# 1f1d07
moderate-chosen = 自訂名稱：{ $name }
# 927990
moderate-no-chosen = 沒有自訂名稱。
# 686195
moderate-free = 沒有任何限制。
# 18685f
is-locked = 🔒 名稱已鎖定
# b5725a
is-hidden = 🙈 不列入排名
# 749322
export-done = 以下是這個伺服器的戰績。玩家人數：{ $rows }
# 1cd42a
export-workbook = .xlsx 檔包含清除戰績時會刪掉的所有資料，.csv 檔則是主要表格。
# d6f229
export-no-workbook = 我沒辦法傳送完整的活頁簿，所以清除戰績還會刪掉這個檔案裡沒有的資料。機器人的架設者可以用 `tictactoe export --workbook` 取得。
# 3b96af
export-cut = 完整表格超過 Discord 的檔案大小上限，所以只附上前 { $rows } 筆。機器人的架設者可以用 `tictactoe export` 取得全部資料。
# 2b340d
export-no-files = 我沒辦法在這裡傳送檔案。請給我「附加檔案」權限，或換個頻道試試。
# 3f14b3
champion-role = 冠軍身分組
# 20186d
no-role = 不設身分組
# 3d6366
role-off = 冠軍身分組：關閉
# 104fee
role-on = 冠軍身分組：{ $role }
# 0617fd
role-note = 上個月的冠軍會獲得這個身分組，直到下一屆冠軍接手。請選一個本身沒有任何權限的身分組。
# 3d99a3
role-failed = ⚠️ 我沒能移交身分組，之後每天會再試。
# cfe426
role-you-lack-permission = 這需要「管理身分組」權限。
# e516d4
role-above-you = 那個身分組沒有低於你最高的身分組，請選一個更低的。
# ddd531
role-has-permissions = 那個身分組有 @everyone 沒有的權限。請移除這些權限，或改選別的。
# 7e3b21
role-not-givable = 沒有人能授予那個身分組，請改選別的。
# 61cc57
role-gone = 那個身分組已被刪除，請改選別的。
# 334b96
role-i-lack-permission = 我需要「管理身分組」權限。請到「伺服器設定」的「身分組」，為我的身分組開啟。
# c27179
role-above-me = 那個身分組比我的高。請到「伺服器設定」的「身分組」，把我的拖曳到它上方。
# 6f18be
role-refused = 我需要「管理身分組」權限，而且我的身分組必須高於我給過的所有身分組。
# 6a887d
role-unreachable = Discord 沒有回應，請稍後再試。
# da330a
post-solvers = 昨日過關的玩家
# a0ffd2
post-try = 第 { $number } 次過關：{ $names }
# 619a68
post-leaders = { $month } 賽季積分排行
# 1335f3
post-no-leaders = 還沒有人得分
# 03ce1c
refusal-cannot-post = 我沒辦法在這裡發訊息。
# 48f55c
obstacle-not-a-member = 要先請管理員把我加進伺服器。
# 1f13e1
obstacle-cannot-view = 我需要加入伺服器，並擁有「檢視頻道」權限。在私人討論串中，提及我就能讓我加入。
# bcdbea
obstacle-cannot-send = 我需要「傳送訊息」權限。
# 2bec86
obstacle-cannot-send-in-threads = 我需要「在討論串中傳送訊息」權限。
# 329ceb
obstacle-channel-gone = 頻道已被刪除。
# 1ed2ea
obstacle-thread-closed = 討論串已鎖定或封存。
# 0d3e3d
obstacle-refused = Discord 拒絕了我的訊息，請換個頻道試試。
# f002e5
weekday-1 = 星期一, 週一, 周一, 禮拜一
# f452a1
weekday-2 = 星期二, 週二, 周二, 禮拜二
# 65d883
weekday-3 = 星期三, 週三, 周三, 禮拜三
# 77aeed
weekday-4 = 星期四, 週四, 周四, 禮拜四
# e2ec20
weekday-5 = 星期五, 週五, 周五, 禮拜五
# 5b499e
weekday-6 = 星期六, 週六, 周六, 禮拜六
# 9f70a7
weekday-7 = 星期日, 星期天, 週日, 周日, 禮拜日, 禮拜天
# 1a0ddb
arena = 競技場
# 83568a
arena-ends = 結束時間：{ $when }。隨時都能加入或離開！
# b968cb
arena-over = 競技場結束了。
# 32bec4
arena-end-question = 要現在結束競技場嗎？這會對所有人生效。
# 2e44d3
arena-running = 這個頻道已經有競技場在進行，要先結束才能再開一場。
# d9091e
arena-weekly = 每週
# 076330
arena-starts =
    開始時間：{ $time }（{ $when }）
    時間長度：{ $minutes } 分鐘
# 7c0558
arena-called-off = 已停辦：{ $time }
# 87fb90
arena-clash = 那個時段這裡已經排了這場競技場。請先停辦，或換個時間。
# f4467c
arena-call-off-question = 要停辦這場競技場嗎？所有人都將無法參加。
# 49f04a
arena-call-off-weekly-question = 只跳過本週這場，還是停辦之後每週的所有場次？
# f50fef
arena-reminder-on = 競技場開始時（{ $when }）我會通知你。
# b8a334
arena-series-ended = 每週競技場已全部停辦。
# 5fe13c
arena-reminder-weekly = 競技場開始時（{ $when }）我會通知你，之後每週都會，直到你連續缺席三次。
# b37806
arena-no-podium = 我沒辦法在這裡發訊息，結束時請按「排名」看看誰贏了。
# 93605e
arena-reminder-off = 好的，我不會通知你。
# 1d1654
arena-begun = 🔔 競技場開始了！{ $names }
# 9c7037
arena-well-played = { $names }，下得漂亮！
# 540bb8
arena-next-week = 下一場競技場：{ $time }
# bbefc1
arena-no-games-yet = 還沒有完成的棋局。按「排名」可以更新。
# cc232f
arena-no-games = 沒有完成的棋局。
# 58871f
arena-unfinished = 還有棋局在進行，排名可能會變動。最晚確定時間：{ $when }。
# a8804f
arena-place = { $name } 第 { $place } 名（共 { $players } 人）
# beaa76
arena-time-left = 還剩 { $minutes } 分鐘
# a07042
arena-too-late = 沒有競技場積分：最終名次已經確定了。
# 0954e6
arena-come-back = 錯過棋局了嗎？回來後按「參賽」就行。
# 551ca5
arena-score = { $points }分 · { $wins }勝
# 238e37
arena-rule = 獲勝得 2 分，平手得 1 分。跟同一位對手只採計前 { $most } 局。
# b14d98
arena-tie-break = 同分時先比勝場，再比誰先達到該分數。
# 82cbc6
arena-waiting =
    等待對手的期限：{ $when }。
    期限內有對手來，我會通知你；沒有的話，請再按一次「參賽」。
# 4880a4
arena-same-opponent = 目前只有上一位對手有空。按「參賽」就能再次交手。
# e19e57
arena-left = 你已經停止等待了。
# 71e614
arena-not-waiting = 你已經沒有在等待了。如果有棋局，用 `/games` 就找得到。
# f2195e
arena-paired = { $name }，你的競技場棋局準備好了！
# f34a43
arena-no-show = 對手遲遲不下第一步？時間一到（{ $when }），按「下一位對手」就能不戰而勝。
# 63d1bb
arena-uncounted = 沒有競技場積分：你們已經比滿 { $most } 局了。
# a61cf7
arena-gains = 競技場積分：{ $gains }
# a59fdb
busy = 我現在有點忙，請稍後再試。
# 071307
one-moment = 請稍候：我在這個伺服器有很多事要處理，請稍後再試。
# fbc01f
cut-short = 抱歉，操作中斷了，可能還有部分資料沒刪除。請再執行一次。
# 88ca82
fault = 抱歉，我這邊出了點狀況。你的棋局還在，請再試一次。
# 153fd2
answer-follows = ⏳ 請稍候。如果沒有回應，請再試一次。
# 63d3d2
thread-closed = 這個討論串已鎖定或封存，我沒辦法在這裡顯示。資料都還在，重新開啟討論串就能繼續。
# 60c86c
hidden-post = 可能是慢速模式的關係，Discord 只顯示給你看。請稍後再試，或請管理員把我加進伺服器。
# 25dadc
hidden-board = 可能是慢速模式的關係，Discord 只讓你看到那個棋盤。請稍後用 `/games` 重新貼出，或請管理員把我加進伺服器。
# a4f335
hidden-warning = 可能是慢速模式的關係，Discord 只讓你看到警告，所以不算數。請稍後再要求判勝，或請管理員把我加進伺服器。
# 69e9b8
illegal-game-over = 這局已經結束了。
# c09353
illegal-taken = 那一格已經下過了。
# 5c326b
illegal-closed-board = 那個棋盤已被拿下或下滿了。
# d86c7a
illegal-off-board = 位置編號是 0 到 { $last }。
# 2d3671
illegal-wrong-board = 這一步要下在另一個棋盤：{ $board }。
# a48eb6
refusal-game-gone = 那一局已經不在了。用 `/tictactoe` 開新局吧。
# 6d78da
refusal-not-your-game = 這是別人的棋局。自己開一局吧！
# 92a150
refusal-not-your-duel = 這是另外兩個人的對戰。自己開一局吧！
# 3191cb
refusal-not-your-turn = 還沒輪到你喔。
# 9ff888
refusal-own-turn = 現在換你下，所以不能要求判勝。
# a0ac7f
refusal-too-early = 還不行：對手還有 { $seconds } 秒。
# 1d682f
refusal-too-early-minutes = 還不行：對手還有 { $minutes } 分鐘。
# 01d3fb
refusal-too-early-hours = 還不行：對手還有 { $hours } 小時。
# 1abc43
refusal-claim-elsewhere = 請到 { $channel } 要求判勝，對手才看得到警告。用 `/games` 可以把棋盤移過去。
# 427a0e
refusal-still-warning = 還不行：警告正在傳送。如果沒出現，請稍後再試。
# 6c620b
refusal-not-your-question = 這個問題是問別人的喔。
# ea8561
left-out-first = 已略過 `first`：誰先攻已經決定了。
# acae6a
left-out-pace = 已略過 `pace`：它只適用於對戰，要搭配 `opponent` 或 `anyone`。
# 49c264
refusal-period-with-filter = 賽季排行不分棋局和玩家，請單獨使用 `period`。
# 13cf4e
refusal-opponent-not-here = 對方不在這個伺服器，沒辦法在這裡挑戰。
# 766d7e
refusal-no-hint = 只有進行中的 AiBot 棋局才能使用提示。
# 408086
refusal-no-review = 要等這局結束才能覆盤。
# 0366e8
refusal-not-yours-to-share = 只有這局的玩家才能分享。
# b9d676
refusal-already-shared = 已經分享過了。如果一直沒出現，請兩分鐘後再試。
# 5755a0
refusal-not-your-challenge = 只有這場挑戰的雙方能操作。用 `/tictactoe` 自己開一局吧。
# 8ed2fd
refusal-own-challenge = 這是你自己的挑戰，要等別人來接受。
# f1519a
refusal-challenge-closed = 被別人搶先了。用 `/tictactoe` 自己開一局吧。
# 9e531f
refusal-already-duelling = 你們在這裡已經有一場對戰了。用 `/tictactoe opponent` 可以叫回棋盤。
# c55fd5
refusal-challenged-self = 不能挑戰自己喔。想一個人下兩邊，請在棋盤下方選「雙人同樂」。
# def88f
refusal-challenged-bot = 其他機器人不能玩。請選一位真人，或是不填 `opponent` 來跟我玩。
# f42cb5
refusal-opponent-and-anyone = `opponent` 和 `anyone` 只能擇一使用。
# 65a277
left-out-difficulty = 已略過 `difficulty`：它只適用於 AiBot 棋局。
# 928b1f
refusal-bot-first-in-duel = AiBot 不會參加對戰。`first` 請選「我」、「對手」或「隨機」。
# 953f05
refusal-nobody-here = 這個聊天室只有你和我看得到。請到伺服器或群組發起對戰。
# b3418f
refusal-hidden-board = 在這裡，Discord 只會讓你一個人看到棋盤。請管理員把我加進伺服器，或改在私訊裡玩。
# 87a1ae
refusal-opponent-cannot-see = 對方看不到這個頻道，請到對方看得到的頻道挑戰。
# 37dc2f
refusal-not-a-manager = 這需要在伺服器中擁有「管理伺服器」權限。
# 3311d3
refusal-name-locked = 這個伺服器的管理員鎖定了你的名稱，所以你不能在這裡自訂。
# 6e779c
refusal-names-off = 這個伺服器已關閉自訂名稱。
# b52fd3
refusal-arena-gone = 那場競技場已經不在了。
# 45f290
refusal-hidden-from-arena = 管理員不讓你列入這個伺服器的排名，所以你不能參加這裡的競技場。
# b3a91e
refusal-not-your-arena = 只有競技場的發起人，或擁有「管理伺服器」權限的人才能操作。
# fcfd86
refusal-bad-start = 我看不懂這個開始時間。請輸入時間，例如 `20:00`、`fri 20:00` 或 `2027-01-08 20:00`；或是要等多久，例如 `90m` 或 `3d`。
# fb1f99
refusal-ambiguous-start = 你是指幾點，還是要等多久？請輸入 { $time } 或 { $wait }。
# b12e30
refusal-no-zone = 這個伺服器還沒有設定時區。管理員可以用 `/settings timezone` 設定。
# afbbb1
refusal-unknown-zone = 我無法判斷這是哪個時區。最接近的是 { $names }。請輸入你所在時區的大城市。
# 1ef464
refusal-bad-time = 我看不懂這個時間，請寫成 `18:00` 這樣的格式。
# 94ab1e
refusal-start-range = 開始時間必須在未來 { $days } 天內。
# 7f122c
refusal-too-many-arenas = 每個頻道最多只能預約 { $most } 場競技場。用 `/games` 可以查看。
# 322c5d
refusal-forgotten = 你的資料剛剛刪除了，所以這次操作沒有儲存。
# c44b7a
refusal-unknown = 抱歉，我不認得這個操作。用 `/tictactoe` 重新開始吧。
# 3853a9
terminal-your-name = 你叫什麼名字？
# 699b35
terminal-name-of = { $player } 的名稱：
# fa4330
terminal-quit = 離開
# ab7db5
terminal-type-cell = 請輸入空格的編號（1 到 9），或上面其中一個字母。
# 5f5b4f
terminal-type-board-and-cell = 請輸入棋盤和格子的編號（由左到右、由上到下為 1 到 9），例如：5 3
# ecdaed
terminal-game-over = 這局已經結束了，請輸入上面其中一個字母。
# 20e677
terminal-confirm-hint = 再輸入一次 h 顯示提示，或按 Enter 繼續玩：
# a312ea
terminal-review-keys = Enter 下一步 · b 上一步 · q 完成 >
# 2091a0
terminal-solution-keys = 解答：Enter 下一步 · q 完成 >
# 1e3cfe
terminal-no-games-yet = 還沒有完成的棋局。來開一局吧：tictactoe play
# 8ea9a1
analysis =
    輪到 { $mark }。
    可下的位置：{ $legal }
    最佳下法：{ $best }
# 30fe78
analysis-illegal = 第 { $number } 步（{ $typed }）不符合規則。{ $why }
