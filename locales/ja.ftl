### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = AiBotや友だちと三目並べで遊ぶ
# 09c2c0
command-score = ランキングやプレイヤーカードを見る
# 31d121
command-daily = 今日のパズルを解く
# 5f5722
command-games = 自分のゲームと挑戦を見る
# 90d808
command-help = 遊び方と保存されるデータについて
# 02d1ac
command-forget-me = すべてのサーバーから自分の名前と成績を削除する
# e9896d
command-score-reset = このサーバー全体、または1人の成績をリセットする
# d9e1ed
command-score-export = このサーバーの成績を表計算ファイルでダウンロードする
# 1b015b
command-settings = このサーバーのデフォルト設定、言語、毎日の投稿を変更する
# ccba01
command-moderate = プレイヤーの名前をロックする、またはランキングから隠す
# 19da02
command-arena = このチャンネルで時間制の大会を始める、または予約する
# f2436b
command-challenge = 挑戦する
# 02f348
option-difficulty = AiBotの強さ
# a037eb
option-first = 先手（X）になる人
# 638d31
option-variant = 遊ぶモード
# 5cee06
option-opponent = この人に挑戦する
# 8bd073
option-anyone = 最初に受けてくれた人に挑戦する
# 10b954
option-pace = 対戦での1手の制限時間
# 948ae1
option-against = 対人戦のレート、またはレベル別の成績を見る
# 2bf2b1
option-player = この人のプレイヤーカードを見る
# 12dd6c
option-score-variant = このモードだけ集計する
# b0643d
option-period = 月ごとのシーズンポイント順で見る
# 2aea25
option-reset-player = この人の成績と設定した名前だけリセットする
# f8a845
option-moderate-player = プレイヤーを選ぶ
# 93d609
option-minutes = 開催時間（省略すると20分）
# 7cb2c1
option-arena-variant = 遊ぶモード（省略すると「消えるマーク」）
# a33058
option-starts = 開始時刻。例：20:00、金 20:00、90m、3d（省略すると今すぐ）
# 111652
option-timezone = このサーバーのタイムゾーンか都市。例：Asia/Tokyo
# b049b4
option-post-at = 毎日の投稿の時刻。例：18:00
# 18470e
option-weekly = 毎週同じ時刻に開催する
# 515e6d
first-me = 自分
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = 相手
# 03c9b6
first-random = ランダム
# 23cb53
pace-live = リアルタイム：1手2分
# 72e3d3
pace-relaxed = のんびり：1手24時間
# f14981
period-all-time = 全期間
# fee52c
period-month = 今月
# f9c1aa
period-last-month = 先月
# 93f105
language-name = 日本語
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = プレイヤー1
# 51d33f
second-player = プレイヤー2
# d82a8b
forgotten-player = 元プレイヤー
# edb78b
people = 人間
# 70f703
two-players = ふたりで遊ぶ
# 73a9bf
relaxed = のんびり
# 7f58c3
variant-classic = クラシック
# 8b4343
variant-vanishing = 消えるマーク
# 3d2a4b
variant-ultimate = アルティメット
# cb94ee
level-easy = かんたん
# 5b802c
level-medium = ふつう
# 260a70
level-hard = むずかしい
# 318b84
level-unbeatable = 無敵
# b0f2ec
level-master = 達人
# 436988
level-top = 最高レベル
# 66371e
cell-1 = 左上
# 803cee
cell-2 = 上中央
# 79078a
cell-3 = 右上
# 9913a9
cell-4 = 左中央
# 78f902
cell-5 = 中央
# 267a54
cell-6 = 右中央
# 3c1f63
cell-7 = 左下
# dfa469
cell-8 = 下中央
# 6b9c61
cell-9 = 右下
# 8b92d8
square = { $cell }（{ $number }）
# 2ae93a
square-ultimate = 盤{ $board }のマス{ $number }
# 3c6fd3
restart = やり直す
# 4a3b5a
restart-as-loss = やり直す（負け扱い）
# 02cdf2
new-game = もう一度
# 56230a
try-level = 「{ $level }」へ
# 77da72
change-name = 名前を変更
# 98b83b
hint-button = ヒント
# 529736
show-hint = ヒントを見る
# 3ff95a
review = 振り返る
# be1c05
other-board = 盤を選び直す
# a20b03
level-menu = レベル
# 35c111
accept = 受ける
# 7fab84
decline = 断る
# fdb3b7
withdraw = 取り下げる
# 7b3676
resign = 降参
# bdc6a6
claim-win = 勝ちを申請
# d79b15
rematch = 再戦
# a9e884
previous = 前へ
# fdac33
next = 次へ
# 2b6e7b
first = 最初へ
# 0f648d
last = 最後へ
# 9a3c3a
next-mistake = 次のミス
# d2f083
play-from-here = ここから遊ぶ
# 3215a9
undo = 1手戻す
# 307618
recent = 履歴
# 85a88e
more = その他
# a611c3
challenge-anyone-button = 相手を募集
# bbbcf2
challenge-friend = 友だちに挑戦
# ae6aeb
daily-puzzle = 今日のパズル
# 1aa95b
another-puzzle = 別のパズル
# 110779
yesterdays-puzzle = 昨日のパズル
# 33b535
lesson-button = レッスン
# 68deab
back = 戻る
# 36f372
solution = 解答
# 2251f5
share = シェア
# 69784a
try-again = 再挑戦
# 35198b
past-puzzles = 過去のパズル
# 890c3b
skip-lesson = スキップ
# 09f695
export-first = 先にダウンロード
# 7ad2c7
lock-name = 名前をロック
# db3229
unlock-name = 名前のロック解除
# 510d32
hide = ランキングから隠す
# 48de38
unhide = ランキングに表示
# 1f745e
reset-scores = 成績をリセット
# 90cff5
play = 参加する
# c46635
standings = 順位表
# 88b28d
end-arena = アリーナ終了
# 8707ae
end-arena-yes = はい、終了する
# 90fd62
remind-me = 開始時に通知
# b1191b
remind-me-not = 通知しない
# a0e0c4
call-off = 中止する
# 7852fe
skip-this-one = 今回だけ中止
# 69a878
end-series = 毎週開催を終了
# 3cb32e
call-off-yes = はい、中止する
# 2c3265
announce-here = ここに毎日投稿
# ec16bd
stop-announcing = 投稿を停止
# f87378
names-on = 名前設定をオン
# 5a5967
names-off = 名前設定をオフ
# 4dd8b1
games-private = ゲームを非公開に
# 793b62
games-public = ゲームを公開に
# f01906
next-opponent = 次の相手
# 3fce1b
leave = 抜ける
# 3643aa
delete = 削除
# a4a53d
reset = リセット
# 5eb471
cancel = キャンセル
# 3c998a
resign-yes = はい、降参する
# 35af0b
restart-yes = はい、やり直す
# 5c0cf5
challenge-back = 挑戦し返す
# b40d51
challenge-host = のんびり対戦を申し込む
# 0002b1
past-champions = 歴代チャンピオン
# 454309
earlier = さらに前へ
# 1a2728
alerts-turn-on = 募集アラートオン
# 5a1004
alerts-turn-off = 募集アラートオフ
# 9ad679
show-board = 盤を表示
# 1d1989
pings-turn-off = 手番通知オフ
# b57514
pings-turn-on = 手番通知オン
# 77cc9c
versus = { $host } { $host_mark } vs { $guest } { $guest_mark }
# 382881
round = 第{ $number }戦
# 5f0f94
rule-classic = 3つ並べたら勝ち。
# 211b87
rule-vanishing = 残せるマークは3つ。4つ目を置くと、いちばん古いものが消えます。
# 6e59d7
rule-ultimate = 盤を3つ取って並べたら勝ち。置いたマスで相手の盤が決まります。
# cc9631
running-score = スコア：{ $host } { $wins } · { $guest } { $losses } · 引き分け { $draws }
# 2f9f64
series-score = 連戦スコア：{ $host } { $wins } · { $guest } { $losses } · 引き分け { $draws }
# 5ef7d3
options-ignored = このゲームはまだ途中です。先に終わらせてください。
# 3810bf
question-outdated = 確認のあとにゲームが進んだので、そのままにしました。
# c5b7a6
not-scored = このゲームは成績に入りません。
# 829fba
hint-taken = ヒント使用：勝ちと引き分けは成績に入りません。
# 11d318
next-game = 次のゲーム：{ $level }
# 145a02
last-move = { $name }が{ $square }に置きました。
# 1bcfe3
turn = { $name } { $mark }の番です
# fa3314
moves-left = あと{ $moves }手で引き分けです。
# 244ecb
pick-cell = 盤：{ $board }
# 8ee6c3
pick-board = 盤を自由に選べます
# fef3f2
won = { $winner }の勝ち！
# 06894f
won-by-resignation = { $loser }が降参しました。{ $winner }の勝ち！
# 18a556
won-on-time = { $loser }は時間切れです。{ $winner }の勝ち！
# 1d0e1b
won-by-walkover = { $loser }がプレイしなかったため、{ $winner }の不戦勝です。
# dcef90
draw = 引き分けです。
# f7e16e
no-result = ふたりが1手ずつ置く前に終わったため、勝敗はつきません。
# f2c917
first-win = 🏅 「{ $level }」に初勝利！
# c987f6
first-draw = 🏅 「{ $level }」相手には、これが最高の結果！
# add8f1
season-gains = シーズンポイント：{ $gains }
# 67ba5f
season-no-gain = シーズンポイントの追加なし：その日の最高成績だけが集計されます。
# 7c7623
season-cut-short = シーズンポイントなし：{ $moves }手目より前に終わりました。
# af2129
day-ends = 日付の切り替え：{ $when }
# 0adb77
more-title = 次はどうする？
# 848242
challenge = { $guest }さん、{ $host }さんから三目並べの挑戦です！
# 3fbc01
challenge-anyone = { $host }さんが三目並べの相手を募集中！だれか遊びませんか？
# b7e906
host-moves-first = { $host }さんが先手です。
# a1520d
guest-moves-first = { $host }さんは後手です。
# ad9e1b
lots-move-first = 先手はくじで決まります。
# 75d31f
challenge-expires = 期限：{ $when }
# ce9706
challenge-declined = { $host }さんの挑戦は断られました。
# daef14
challenge-withdrawn = { $host }さんが挑戦を取り下げました。
# 4c6fde
challenge-expired = { $host }さんの挑戦は期限切れになりました。
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }さん、相手が挑戦を受けました。対戦開始です！
# 1a6e48
claim-wins-nothing = ふたりが1手ずつ置くまでは、「勝ちを申請」を押しても勝敗なしで終わるだけです。
# 0d0577
end-ping = { $name }さん、{ $opponent }さんとの対戦が終わりました。
# eef199
move-deadline = この手の期限：{ $when }
# 49f71f
rating-changes = レート：{ $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name }さんが再戦を希望しています。
# 4411e1
duel-deserted = { $name }さん、相手がいなくなったため、対戦は終了しました。
# 6cfa79
uncounted = この対戦は成績に入りません。同じ相手とは1日{ $most }戦までです。
# e85273
uncounted-hidden = この対戦は成績に入りません。どちらかがここのランキングの対象外です。
# ef86cd
last-chance = { $name }さん、置くなら今が最後のチャンス！期限：{ $when }
# 9e42ac
turn-ping = { $name }さん、{ $opponent }さんとの対戦であなたの番です。
# af40e3
resign-question = { $name }さん、降参しますか？
# 7557be
restart-question = やり直しますか？このゲームは負け扱いになります。
# 1c921c
restart-unscored-question = やり直しますか？このゲームは消えます。
# 23879b
pings-stopped = このサーバーでは、最後の警告を除いて手番の通知を送りません。`/games` でオンに戻せます。
# 4999a4
games-title = あなたのゲーム
# b6301c
games-none = 進行中のゲームはありません。`/tictactoe` で始めましょう。
# e7e418
games-anyone = だれでも
# 7bb050
games-your-turn = あなたの番
# b9fc85
games-their-turn = 相手の番
# 419a9d
games-challenged = 挑戦が届いています
# 985a6b
games-challenging = 返事待ち
# 846a41
games-rematch = 再戦を希望中
# 893435
games-open = 相手を募集中：タップで受ける
# 5b1820
games-missed = 挑戦の期限切れ：タップで挑戦し返す
# 3c4d8f
games-deserted-won = 相手が退出：あなたの勝ち
# 81a419
games-deserted = 相手が退出：勝敗なし
# afb066
games-entry-over = そのゲームは終了しています。一覧を更新しました。
# 5ceb36
games-arena = 終了：{ $when } · タップで参加
# f9169b
games-arena-starts = 開始：{ $when }
# 79d87a
games-tap = 番号をタップすると、ここで遊べます。
# b87c78
games-alerts = 募集アラートは、だれかが相手を募集したときに1日1回まで通知します。{ $days }日間利用がないと解除されます。
# f1c754
games-alerts-lapsed = { $days }日間利用がなかったため、募集アラートは解除されました。
# f2923e
games-due = 期限：{ $when }
# 097a53
recent-title = 最近のゲーム
# af9819
recent-none = ここで終了したゲームはまだありません。`/tictactoe` で始めましょう。
# 77609c
recent-open = 番号をタップすると、そのゲームを振り返れます。
# 7bb833
recent-won = { $name }に勝ち
# 301694
recent-drew = { $name }と引き分け
# 24a99a
recent-lost = { $name }に負け
# da3a57
hint-warning = ヒントを使うと、このゲームの勝ちと引き分けは成績に入りません。負けは入ります。
# 962105
hint-declined = ヒントは使いませんでした。
# fc9e55
hint = 最善手：{ $square }
# 7fb3fb
reason-wins = この手で勝ちです。
# c2f6b1
reason-blocks = 相手が3つ並べるのを防ぎます。
# 7a6bec
reason-forks = ダブルリーチで、勝ち筋が同時に2つできます。
# c74caa
reason-forces-win = この手なら必勝です。相手は防げません。
# db707c
reason-stops-fork = 2か所を同時に狙われるダブルリーチを防ぎます。
# 3acf5f
reason-holds-draw = 引き分けを守れます。
# 65d8ab
reason-delays-loss = 相手が最善を尽くすと負けですが、この手がいちばん長く粘れます。
# 55aae1
reason-takes-board = その盤を取れます。
# e16f52
reason-blocks-board = その盤で相手が3つ並べるのを防ぎます。
# a896ef
reason-looks-best = 読めた範囲では、これがいちばん良さそうです。
# e11363
lesson = { $mark }の敗因は{ $number }手目の{ $played }。{ $better }なら負けを防げました。
# 611010
lesson-had-a-win = { $mark }の敗因は{ $number }手目の{ $played }。{ $better }なら勝てました。
# 375113
lesson-estimate = { $mark }の敗因はおそらく{ $number }手目の{ $played }。より良い手は{ $better }でした。
# f9147c
lesson-from-the-start = { $mark }に助かる手はありませんでした。あの初手から最善を尽くされると、相手の必勝です。
# c4cfef
lesson-gradual = 決定的な悪手はなく、{ $mark }が少しずつ不利になりました。
# 9fe6f3
review-no-mistakes = ミスはありませんでした。
# 2761c4
review-mistakes =
    { $count ->
        [1] ミスは1回、{ $number }手目の{ $played }です。
       *[other] ミスは{ $count }回。いちばん響いたのは{ $number }手目の{ $played }です。
    }
# 8fded0
with-a-hint = ヒント使用
# fe6708
review-move = { $number }手目（全{ $moves }手）
# ab667a
review-better = より良い手：{ $square }
# 376b56
review-estimate = アルティメットでの評価は推定です。
# 6b97f5
review-graph = 手数ごとの優勢な側：{ $spans }。
# 51b900
even = 互角
# ac84c7
move-count = { $moves }手
# 8a4300
retry-title = あなた vs AiBot
# 15abc0
retry-turn = あなたの番です { $mark }
# 8c6614
retry-won = あなたの勝ち！
# 4b02ca
verdict-wins = これで勝ちです。
# f6fc8a
verdict-keeps-win = 好手：確実な勝ちを保っています。
# 9b5446
verdict-holds-draw = 好手：引き分けを守っています。
# 79d162
verdict-already-lost = 相手が最善を尽くせば、すでに負けの局面でした。
# 9c06e7
verdict-misses-win = 惜しい：確実な勝ちを逃しました。
# 0f5d78
verdict-loses = 悪手：相手が最善を尽くすと負けます。
# 571c3d
verdict-looks-good = 良さそうな手です。
# ac83a3
verdict-looks-lost = これより良い手はなさそうですが、負けの局面のようです。
# d37634
verdict-looks-doubtful = ちょっと怪しい手です。
# 7d699f
verdict-looks-bad = 悪手のようです。
# baaa7a
alt-start = アルティメット三目並べ。盤とマスは左上から横に1〜9番。
# 455db8
alt-start-small = 三目並べ。マスは左上から横に1〜9番。
# 3ff375
alt-replay = ゲームを1手ずつ再現したリプレイ。最後の局面は次のとおり。
# 1102ff
alt-advised = 星印は最善手：{ $square }。
# a7aec4
alt-marks = マーク：{ $marks }。
# ec6622
alt-fading = 次に消えるマーク：{ $cells }。
# 7a7670
alt-winning-line = そろった列：{ $cells }。
# cb5e7e
alt-last-move = 直前の手：{ $square }。
# f644f2
alt-playable = 次に置ける盤：{ $boards }。
# 46e96e
alt-won = 盤{ $board }：{ $mark }が獲得。
# cd524b
alt-board = 盤{ $board }：{ $marks }。
# f4995e
leaderboard = ランキング
# e220a0
tally = { $wins }勝 { $draws }分 { $losses }敗
# 2b40c6
ranked-by-wins = 勝ちの多い順です。同じなら引き分けの多い順、次に負けの少ない順です。
# 452fb5
ranked-by-rating = 対戦のEloレート順です。全員1000からスタートします。
# e68a86
season = シーズン { $month }
# 1331df
champion = 🏆 先月のチャンピオン：{ $names }
# d70d13
and-more = { $names } ほか{ $count }人
# 154ebd
no-champions = ここにはまだシーズンのチャンピオンがいません。
# d0b16a
provisional = ? 付きのレートは対戦数が{ $duels }戦未満のもので、ほかの人より下の順位になります。
# 13cb94
season-ends = シーズン終了：{ $when }
# d1fd90
season-was-empty = その月はだれもポイントを獲得していません。
# c8a3bd
season-rule = 毎日、AiBot戦はモードごとの最高成績が、対人戦は3人までの相手ごとの最高成績がポイントになります。引き分けは半分です。
# 958361
season-points-rule = AiBotに勝利（レベル別）：{ $solved }、アルティメットでは{ $ultimate } · 対人戦 { $person } · パズル { $puzzle }
# 826af0
no-games-yet = まだだれもいません。`/tictactoe` で一番乗りしましょう！
# 5ae28f
no-duels-yet = まだ対戦がありません。`/tictactoe opponent` でだれかに挑戦しましょう。
# bad61c
card-results = 成績
# e00487
card-honours = 実績
# 8d8a9b
card-puzzles-title = パズル
# d27c7c
card-empty = 終了したゲームはまだありません。
# d6ef92
card-rank = { $rank }位 · { $tally }
# 434b7c
card-rating = レート（{ $variant }）：{ $rating }
# 35c5b9
card-rating-history = 直近{ $duels }戦のレート（{ $variant }）：
# f3ebc9
card-no-rating = レート：まだ対戦なし
# 7ca331
card-streak = 連勝：{ $streak } · 最高：{ $best }
# 498eee
card-against = vs { $opponent }：{ $tally }
# fb8534
card-beaten = 🏅 { $variant }で攻略済み：{ $levels }
# 27b465
card-head-to-head = { $name }との対戦成績：{ $tally }
# 28358d
card-season = 今月のシーズンポイント：{ $points }
# 0cd148
card-titles = 🏆 シーズン優勝：{ $titles }
# 654755
card-arena-titles = 🏆 アリーナ優勝：{ $titles }
# ff5ba9
card-puzzles = 「今日のパズル」クリア数：{ $count }
# 5041ff
card-best-streak = 最高：{ $days }日
# 2cc67e
card-best-run = 練習の最高連続クリア：{ $count }
# d19c4d
card-hidden = このサーバーのランキングの対象外です。
# af87ba
puzzle-task = Xの番です。{ $moves }手で勝ちましょう
# 9b5ffa
puzzle-ages = 古い順：Xは{ $x }、Oは{ $o }
# 82fcc5
puzzle-tries = チャンス：あと{ $left }回（全{ $tries }回）
# 24c361
puzzle-right = 正解！AiBotは{ $square }に置きました。
# 021bdd
puzzle-solved = クリア！
# 591e4c
puzzle-streak = パズル連続クリア：{ $days }日
# 02d37b
puzzle-out-of-tries = チャンスを使い切りました。
# ce8cd1
streak-rested = 連続記録は継続中！7日のうち1日はお休みできます。
# ecb490
puzzle-ends = 終了：{ $when }
# c31ef5
puzzle-today-waits = 今日のパズルが待っています。
# 48b3d6
puzzle-next = 次のパズル：{ $when }
# c718dd
puzzle-ended = そのパズルは終了しました。今日のパズルはこちらです。
# 921b9c
miss-is-slow = { $played }は不正解：AiBotに粘られてしまいます。
# 9d1915
miss-lets-win = { $played }は不正解：AiBotに勝たれてしまいます。
# 3b2b4e
miss-repeated = { $played }は不正解：もう試した手なので、チャンスは減りません。
# ad3905
miss-draws = { $played }は不正解：引き分けになります。
# 51364f
miss-answer = AiBotは{ $square }に置いてきます。
# 1ad396
miss-answer-withheld = 解答がわかってしまうので、AiBotの返し手は伏せておきます。
# 6b36ef
solution-move = 解答：ステップ{ $number }/{ $moves }
# be7857
share-solved = { $name }さんが{ $number }回目でクリア！（チャンスは{ $tries }回）
# 53ff13
share-failed = { $name }さん、今日のパズルはクリアならず。
# fd3c90
share-solvers = ここでクリアした人：{ $count }人 · { $names }
# d07198
share-no-solvers = ここではまだだれもクリアしていません。
# d46c4b
practice-title = 練習
# 95fec0
practice-grade = 難易度 { $grade }/{ $grades }
# 3ebc25
practice-run = 連続ノーミスクリア：{ $run }（最高：{ $best }）
# 1c10e8
grade-up = ⬆️ 難易度{ $grade }にアップ！
# 616f0e
grade-down = ⬇️ 難易度{ $grade }にダウン。
# c7126b
past-note = 練習用なので、ポイントや連続記録には入りません。
# 303f7d
lesson-title = レッスン · { $variant } · { $number }/{ $steps }
# 438267
lesson-offer = 「{ $variant }」は初めてですか？1分のレッスンで遊び方がわかります。
# 986adf
lesson-choice = どのレッスンにしますか？
# 8eb857
lesson-wrong = { $played }は不正解。
# 8d863c
lesson-right = 正解！
# 279784
lesson-learned = 🎓 レッスンは以上です。お見事！
# 93cb6a
lesson-skipped = スキップしました。終了したパズルの下の「レッスン」から、いつでも受けられます。
# 9c06ae
teach-win = 3つ並べましょう。
# 422232
why-win = Xが2つあり、残りのマスが空いている列を探しましょう。
# c88d73
teach-block = Oが同じ列に2つあります。防ぎましょう。
# 0d2420
why-block = Oに列をそろえられて、負けてしまいます。
# 2227b5
teach-fork = ダブルリーチを作りましょう。1手で2つの列を狙います。
# 0ce552
why-fork = それではリーチが多くても1つなので、Oに防がれます。
# 1735fe
teach-stop-fork = 2つのOがダブルリーチを狙っています。それぞれの列が交わるマスを取りましょう。
# 055b32
why-stop-fork = それではOに2つの列を同時に狙われます。
# a9d73a
teach-fade = 残せるマークは3つだけ。好きなマスに置いて、薄いXに注目しましょう。
# 06bcea
why-fade = いちばん古いマークが消えました。
# fe08a1
teach-own-mark = 薄いXを使わない列で勝ちましょう。
# e075e8
why-own-mark = 薄いXは次を置くと同時に消えるので、列には使えません。
# 7ba149
teach-old-block = 薄いマークはどちらももうすぐ消えます。薄いOを通る列に2つ並べましょう。
# d22300
why-old-block = 薄いXも消えるので、いちばん新しいマークと薄いOのマスを使いましょう。
# 657902
teach-send = 置いたマスでAiBotの次の盤が決まります。右上の盤に送りましょう。
# fb7642
why-send = AiBotを右上の盤に送れるのは、右上のマスだけです。
# 7954c4
teach-board = 3つ並べると小さな盤を取れます。この盤を取りましょう。
# b47864
why-board = 黄色い盤で、自分のマークが2つある列を探しましょう。
# e239ef
teach-free = すでに取られた盤に送られました。好きな盤を選んでから、マスを選びましょう。
# 5f5119
why-free = 取られた盤や埋まった盤に送られたら、いつでも自由に選べます。
# c9d41a
teach-safe = AiBotを、取られる心配のない盤に送りましょう。
# 2a077a
why-safe = そのマスの送り先の盤では、Oが同じ列に2つあります。
# 567b01
teach-trap = 盤を3つ並べれば勝ちなので、右上の盤が必要です。どう返されても右上の盤に置けるような盤へ、AiBotを送りましょう。
# 3900d4
why-trap = そこからだと、AiBotに別の盤へ送られてしまいます。どの空きマスも右上の盤か自由選択につながる盤を探しましょう。
# c9cd55
name-label = 名前（{ $most }文字まで）
# fdeff0
name-placeholder = 空欄なら表示名を使います
# df5005
name-saved = 名前を保存しました。次の手から盤に表示されます。
# dbbb18
name-unreadable = フォームを読み取れなかったため、名前はそのままです。もう一度試してください。
# 1c882b
name-too-long = 名前が長すぎます。{ $most }文字以内にしてください。
# 1a4b92
name-control = 名前に改行か制御文字が入っています。取り除いてください。
# d717ee
name-invisible = その名前は見えなくなってしまいます。文字、数字、記号を1つ以上入れてください。
# 65ab23
name-piled-up = 1つの文字にアクセント記号が重なりすぎています。減らしてください。
# 679293
help-vanishing = 3つ並べたら勝ち。4つ目を置くと、いちばん古いマークが消えます（消える前に薄くなります）。50手で引き分けです。
# 8fb15a
help-ultimate = 小さな盤が9つあります。置いたマスと同じ位置の盤が、相手の次の盤になります。その盤が取られているか埋まっていれば、相手は自由に選べます。盤を3つ取って並べたら勝ち。
# 3ce265
help-ultimate-boards = 小さな盤は、マークを3つ並べると取れます。画像の黄色い盤が次に置く盤、濃い色のマスが直前の手です。
# 1edfc1
help-play = 盤の下のメニューで、「かんたん」から好きなレベルを選べます。「消えるマーク」と「アルティメット」は「その他」から（`/tictactoe variant`）。「ヒント」で最善手が、「振り返る」で勝負の分かれ目がわかります。
# 6a9367
help-commands =
    `/tictactoe` でAiBotと遊べます。`opponent` を付けると友だちと対戦できます。
    `/daily` で今日のパズルを解けます。
    `/games` で進行中のゲームと最近のゲームを探せます。
    `/score` でランキング、シーズン、プレイヤーカードを見られます。
    `/forget-me` で自分のデータを削除できます。
# bfcdc3
help-duels =
    `/tictactoe opponent` は指定した人に、`anyone` は最初に受けてくれた人に挑戦します。
    制限時間は1手2分。`pace` で24時間にもできます。
    相手が時間を過ぎたら「勝ちを申請」を押しましょう。まず相手に警告が届きます。
    1台の端末で遊ぶには、盤の下で「ふたりで遊ぶ」を選んでください。
# 987c78
help-managers =
    `/settings` でこのサーバーのデフォルト設定、言語、毎日の投稿を変更できます。
    `/moderate` で名前をロックしたり、プレイヤーを隠したりできます。
    `/arena` で時間制の大会を始めたり、予約したりできます。
    `/score-export` で成績をダウンロードできます。
    `/score-reset` で成績をリセットできます。
# 3f9e1e
help-stored = 保存するのは、DiscordのIDと名前、ゲーム、成績、パズルの連続クリア日数、遊んだ場所です。メッセージは一切読みません。`/forget-me` でデータを削除できます。
# 303d86
topic-commands = コマンド
# b6931d
topic-rules = ルール
# 4994dc
topic-duels = 対戦
# f33af4
topic-managers = 管理者向け
# bcffb0
topic-privacy = プライバシー
# 964d78
privacy-policy = プライバシーポリシー
# 201a05
contact = 連絡先：{ $contact }
# 7ab2c3
forget-question = すべてのサーバーから、あなたの名前、成績、ゲームを削除しますか？進行中の対戦は降参扱いになり、相手の成績は残ります。元には戻せません。
# 86dca1
forget-done = あなたのIDと名前を削除しました。
# b1e0dc
forget-done-but-restricted = 削除しました。管理者があなたの名前をロックしたり、ランキングから隠したりしているサーバーでは、IDだけが残ります。
# c0785e
reset-question = このサーバーの成績、レート、優勝記録、アリーナの入賞記録をすべてリセットしますか？元には戻せません。
# 4ede02
reset-player-question = このサーバーでの{ $name }さんの成績、レート、優勝記録、アリーナポイント、設定した名前をリセットしますか？元には戻せません。
# 6a2d5b
reset-done = 成績をリセットしました。
# bba3af
cancelled = キャンセルしました。何も変わっていません。
# 7c0476
settings-title = このサーバーの設定
# 77c188
settings-usage = 直近7日間（その前の7日間）：プレイヤー { $players }（{ $players_before }） · ゲーム { $games }（{ $games_before }） · パズル { $puzzles }（{ $puzzles_before }）
# 3cd841
settings-zone = タイムゾーン：{ $zone }（現在{ $time }）
# f1e1bf
settings-no-zone = タイムゾーン：未設定。`/settings timezone` で設定できます。
# 6c8fd8
settings-post-ready = 毎日の投稿：オフ（{ $time }に設定済み）
# 23cf1c
settings-post-skipped = ⚠️ { $channel }への投稿を1回見送りました。次回また試します。
# fc7033
settings-post-off = 毎日の投稿：オフ
# a40b78
settings-post-on = 毎日の投稿：{ $time }に{ $channel }へ
# e0cd1b
settings-posts-stopped = ⚠️ { $channel }への投稿が止まっています。
# 1d6a43
announce-stopped = 毎日の投稿をオフにしました。`/settings` でオンに戻せます。
# 8fe1a8
settings-note = タップで変更でき、すぐに保存されます。プレイヤー自身のレベルとコマンドのオプションが優先されます。
# 57363f
settings-option = { $subject }：{ $value }
# 08d827
settings-level = デフォルトのレベル
# 963016
settings-usual-level = モードに合わせる
# 7c2065
settings-variant = デフォルトのモード
# e72819
settings-language = 言語
# 6e76fa
settings-own-language = 各プレイヤーの言語
# 111185
settings-shared = 全員向けのメッセージ：{ $language }
# d7deff
settings-names-on = 名前の設定：オン
# f8a16d
settings-names-off = 名前の設定：オフ
# 8e2ae9
settings-games-public = AiBotとのゲーム：公開
# c88386
settings-games-private = AiBotとのゲーム：非公開
# 606ff5
moderate-title = 設定した名前と制限
# 421c4f
moderate-none = 名前を設定した人も、制限中の人もいません。
# 1f1d07
moderate-chosen = 設定した名前：{ $name }
# 927990
moderate-no-chosen = 名前は設定されていません。
# 686195
moderate-free = 制限はありません。
# 18685f
is-locked = 🔒 名前をロック中
# b5725a
is-hidden = 🙈 ランキング非表示
# 749322
export-done = このサーバーの成績です。プレイヤー：{ $rows }人
# 1cd42a
export-workbook = .xlsx ファイルにはリセットで消えるデータがすべて、.csv ファイルにはメインの表が入っています。
# d6f229
export-no-workbook = 完全版のブックを送れないため、リセットするとこのファイルにないデータも消えます。Botの運営者は `tictactoe export --workbook` で取得できます。
# 3b96af
export-cut = 表全体はDiscordのファイルサイズ上限を超えるため、上位{ $rows }行だけです。Botの運営者は `tictactoe export` ですべて取得できます。
# 2b340d
export-no-files = ここではファイルを送れません。わたしに「ファイルを添付」の権限を付けるか、別のチャンネルで試してください。
# 3f14b3
champion-role = チャンピオンロール
# 20186d
no-role = ロールなし
# 3d6366
role-off = チャンピオンロール：オフ
# 104fee
role-on = チャンピオンロール：{ $role }
# 0617fd
role-note = 先月のチャンピオンに、次のチャンピオンが決まるまでこのロールを付けます。独自の権限がないロールを選んでください。
# 3d99a3
role-failed = ⚠️ ロールを引き継げませんでした。毎日再試行します。
# cfe426
role-you-lack-permission = 「ロールの管理」の権限が必要です。
# e516d4
role-above-you = そのロールは、あなたの最上位のロールより下にありません。もっと下のロールを選んでください。
# ddd531
role-has-permissions = そのロールには @everyone にない権限があります。権限を外すか、別のロールを選んでください。
# 7e3b21
role-not-givable = そのロールはだれも付与できません。別のロールを選んでください。
# 61cc57
role-gone = そのロールは削除されています。別のロールを選んでください。
# 334b96
role-i-lack-permission = わたしに「ロールの管理」の権限が必要です。「サーバー設定」の「ロール」で、わたしのロールに付けてください。
# c27179
role-above-me = そのロールはわたしのロールより上にあります。「サーバー設定」の「ロール」で、わたしのロールをその上にドラッグしてください。
# 6f18be
role-refused = わたしに「ロールの管理」の権限が必要です。また、わたしのロールは、これまでに付与したどのロールよりも上にある必要があります。
# 6a887d
role-unreachable = Discordから応答がありません。少し待ってからもう一度どうぞ。
# da330a
post-solvers = 昨日クリアした人
# a0ffd2
post-try = { $number }回目：{ $names }
# 619a68
post-leaders = シーズン { $month }（ポイント順）
# 1335f3
post-no-leaders = まだポイントなし
# 03ce1c
refusal-cannot-post = ここには投稿できません。
# 48f55c
obstacle-not-a-member = まず管理者にわたしをサーバーへ追加してもらってください。
# 1f13e1
obstacle-cannot-view = わたしがサーバーのメンバーで、「チャンネルを見る」の権限を持っている必要があります。プライベートスレッドでは、わたしをメンションして参加させてください。
# bcdbea
obstacle-cannot-send = わたしに「メッセージを送信」の権限が必要です。
# 2bec86
obstacle-cannot-send-in-threads = わたしに「スレッドでメッセージを送信」の権限が必要です。
# 329ceb
obstacle-channel-gone = チャンネルが削除されています。
# 1ed2ea
obstacle-thread-closed = スレッドがロックまたはアーカイブされています。
# 0d3e3d
obstacle-refused = Discordに投稿を拒否されました。別のチャンネルで試してください。
# f002e5
weekday-1 = 月曜日, 月曜, 月, げつようび, げつよう
# f452a1
weekday-2 = 火曜日, 火曜, 火, かようび, かよう
# 65d883
weekday-3 = 水曜日, 水曜, 水, すいようび, すいよう
# 77aeed
weekday-4 = 木曜日, 木曜, 木, もくようび, もくよう
# e2ec20
weekday-5 = 金曜日, 金曜, 金, きんようび, きんよう
# 5b499e
weekday-6 = 土曜日, 土曜, 土, どようび, どよう
# 9f70a7
weekday-7 = 日曜日, 日曜, 日, にちようび, にちよう
# 1a0ddb
arena = アリーナ
# 83568a
arena-ends = 終了：{ $when }。出入りは自由です！
# b968cb
arena-over = アリーナは終了しました。
# 32bec4
arena-end-question = 今すぐアリーナを終了しますか？全員が対象です。
# 2e44d3
arena-running = このチャンネルではすでにアリーナを開催中です。新しく始めるには、先に終了してください。
# d9091e
arena-weekly = 毎週
# 076330
arena-starts =
    開始：{ $time }（{ $when }）
    開催時間：{ $minutes }分
# 7c0558
arena-called-off = 中止：{ $time }
# 87fb90
arena-clash = その時間には、すでにこのアリーナが予定されています。中止するか、別の時間を選んでください。
# f4467c
arena-call-off-question = このアリーナを中止しますか？全員が対象です。
# 49f04a
arena-call-off-weekly-question = 今週だけ中止しますか？それとも毎週の開催を終了しますか？
# f50fef
arena-reminder-on = アリーナの開始時（{ $when }）にメンションでお知らせします。
# b8a334
arena-series-ended = 毎週の開催を終了しました。
# 5fe13c
arena-reminder-weekly = アリーナの開始時（{ $when }）にメンションでお知らせします。3回続けて欠席するまで、毎週お知らせします。
# b37806
arena-no-podium = ここには投稿できないため、優勝者は終了後に「順位表」をタップして確認してください。
# 93605e
arena-reminder-off = わかりました。通知はしません。
# 1d1654
arena-begun = 🔔 アリーナが始まりました！{ $names }
# 9c7037
arena-well-played = { $names }、お見事！
# 540bb8
arena-next-week = 次のアリーナ：{ $time }
# bbefc1
arena-no-games-yet = 終了したゲームはまだありません。「順位表」で最新の状態にできます。
# cc232f
arena-no-games = 終了したゲームはありません。
# 58871f
arena-unfinished = 進行中のゲームがあるため、順位は変わるかもしれません。遅くとも{ $when }に確定します。
# a8804f
arena-place = { $name } { $players }人中{ $place }位
# beaa76
arena-time-left = 残り{ $minutes }分
# a07042
arena-too-late = アリーナポイントなし：順位はすでに確定していました。
# 0954e6
arena-come-back = ゲームに間に合いませんでしたか？戻ったら「参加する」をタップしてください。
# 551ca5
arena-score = { $points }pt · { $wins }勝
# 238e37
arena-rule = 勝ちは2ポイント、引き分けは1ポイント。同じ相手とは最初の{ $most }戦だけ集計されます。
# b14d98
arena-tie-break = 同点なら勝ちの多い人、それも同じなら先に到達した人が上位です。
# 82cbc6
arena-waiting =
    相手待ちの期限：{ $when }
    それまでに相手が来たら通知します。来なければ、もう一度「参加する」をタップしてください。
# 4880a4
arena-same-opponent = 空いているのは前回の相手だけです。もう一度対戦するなら「参加する」をタップしてください。
# e19e57
arena-left = 待機をやめました。
# 71e614
arena-not-waiting = 待機はすでに終わっています。ゲームがあれば `/games` で見つかります。
# f2195e
arena-paired = { $name }さん、アリーナのゲームの準備ができました！
# f34a43
arena-no-show = 相手が最初の手を置かないときは、{ $when }から「次の相手」で不戦勝にできます。
# 63d1bb
arena-uncounted = アリーナポイントなし：同じ相手とは{ $most }戦までです。
# a61cf7
arena-gains = アリーナポイント：{ $gains }
# a59fdb
busy = ちょっと混み合っています。少し待ってからもう一度どうぞ。
# 071307
one-moment = 少々お待ちください。このサーバーの処理が混み合っています。少し待ってからもう一度どうぞ。
# fbc01f
cut-short = ごめんなさい、途中で止まったため、一部がまだ削除されていないかもしれません。もう一度実行してください。
# 88ca82
fault = ごめんなさい、こちらで問題が起きました。ゲームは無事なので、もう一度試してください。
# 153fd2
answer-follows = ⏳ 少々お待ちください。応答がなければ、もう一度お試しください。
# 63d3d2
thread-closed = このスレッドはロックまたはアーカイブされているため、表示できません。データは残っています。続けるにはスレッドを再開してください。
# 60c86c
hidden-post = 低速モードなどのため、Discordがあなたにだけ表示しました。しばらくしてからもう一度試すか、管理者にわたしをサーバーへ追加してもらってください。
# 25dadc
hidden-board = 低速モードなどのため、Discordがその盤をあなたにだけ表示しました。しばらくしてから `/games` で投稿し直すか、管理者にわたしをサーバーへ追加してもらってください。
# a4f335
hidden-warning = 低速モードなどのため、Discordが警告をあなたにだけ表示しました。この警告は無効です。しばらくしてからもう一度申請するか、管理者にわたしをサーバーへ追加してもらってください。
# 69e9b8
illegal-game-over = ゲームは終了しています。
# c09353
illegal-taken = そのマスは埋まっています。
# 5c326b
illegal-closed-board = その盤はもう取られているか、埋まっています。
# d86c7a
illegal-off-board = 手の番号は0〜{ $last }です。
# 2d3671
illegal-wrong-board = この手は{ $board }の盤に置いてください。
# a48eb6
refusal-game-gone = そのゲームはもうありません。`/tictactoe` で新しく始めましょう。
# 6d78da
refusal-not-your-game = ほかの人のゲームです。自分のゲームを始めましょう！
# 92a150
refusal-not-your-duel = ほかのふたりの対戦です。自分のゲームを始めましょう！
# 3191cb
refusal-not-your-turn = まだあなたの番ではありません。
# 9ff888
refusal-own-turn = あなたの番なので、勝ちは申請できません。
# a0ac7f
refusal-too-early = まだです。相手の時間はあと{ $seconds }秒あります。
# 1d682f
refusal-too-early-minutes = まだです。相手の時間はあと{ $minutes }分あります。
# 01d3fb
refusal-too-early-hours = まだです。相手の時間はあと{ $hours }時間あります。
# 1abc43
refusal-claim-elsewhere = 相手に警告が見えるよう、{ $channel }で勝ちを申請してください。`/games` で盤をそこに呼び出せます。
# 427a0e
refusal-still-warning = まだです。警告を送信しています。表示されなければ、少し待ってからもう一度どうぞ。
# 6c620b
refusal-not-your-question = ほかの人への質問です。
# ea8561
left-out-first = `first` は使いませんでした。先手はすでに決まっています。
# acae6a
left-out-pace = `pace` は使いませんでした。`opponent` か `anyone` を指定した対戦用です。
# 49c264
refusal-period-with-filter = シーズンのランキングは全ゲーム・全プレイヤー共通です。`period` は単独で指定してください。
# 13cf4e
refusal-opponent-not-here = 相手はこのサーバーにいないため、ここでは挑戦できません。
# 766d7e
refusal-no-hint = ヒントはAiBotとのゲーム中だけ使えます。
# 408086
refusal-no-review = ゲームが終わったら振り返れます。
# 0366e8
refusal-not-yours-to-share = シェアできるのは、そのゲームのプレイヤーだけです。
# b9d676
refusal-already-shared = すでにシェア済みです。表示されていなければ、2分後にもう一度試してください。
# 5755a0
refusal-not-your-challenge = この挑戦の当事者だけが使えます。`/tictactoe` で自分から挑戦しましょう。
# 8ed2fd
refusal-own-challenge = 自分の挑戦は受けられません。ほかの人を待ちましょう。
# f1519a
refusal-challenge-closed = ほかの人が先に受けました。`/tictactoe` で自分から挑戦しましょう。
# 9e531f
refusal-already-duelling = その相手とはここで対戦中です。`/tictactoe opponent` で盤を呼び戻せます。
# c55fd5
refusal-challenged-self = 自分には挑戦できません。両方を操作するには、盤の下で「ふたりで遊ぶ」を選んでください。
# def88f
refusal-challenged-bot = ほかのBotとは遊べません。人を選ぶか、`opponent` を外してわたしと遊びましょう。
# f42cb5
refusal-opponent-and-anyone = `opponent` と `anyone` は、どちらか一方だけ指定してください。
# 65a277
left-out-difficulty = `difficulty` は使いませんでした。AiBotとのゲーム用です。
# 928b1f
refusal-bot-first-in-duel = 人との対戦にAiBotは参加しません。`first` は「自分」「相手」「ランダム」から選んでください。
# 953f05
refusal-nobody-here = このチャットはあなたとわたしにしか見えません。対戦はサーバーかグループで始めてください。
# b3418f
refusal-hidden-board = ここではDiscordの仕様で、盤があなたにしか見えません。管理者にわたしをサーバーへ追加してもらうか、ダイレクトメッセージで遊んでください。
# 87a1ae
refusal-opponent-cannot-see = 相手はこのチャンネルを見られません。相手にも見えるチャンネルで挑戦してください。
# 37dc2f
refusal-not-a-manager = サーバー内で「サーバー管理」の権限が必要です。
# 3311d3
refusal-name-locked = このサーバーの管理者があなたの名前をロックしているため、ここでは設定できません。
# 6e779c
refusal-names-off = このサーバーでは名前の設定がオフになっています。
# b52fd3
refusal-arena-gone = そのアリーナはもうありません。
# 45f290
refusal-hidden-from-arena = 管理者があなたをこのサーバーのランキングから隠しているため、アリーナには参加できません。
# b3a91e
refusal-not-your-arena = アリーナの作成者以外は「サーバー管理」の権限が必要です。
# fcfd86
refusal-bad-start = 開始時刻を読み取れません。`20:00`、`fri 20:00`、`2027-01-08 20:00` のような時刻か、`90m`、`3d` のような待ち時間を指定してください。
# fb1f99
refusal-ambiguous-start = 時刻と待ち時間のどちらですか？{ $time } か { $wait } と入力してください。
# b12e30
refusal-no-zone = このサーバーのタイムゾーンは未設定です。管理者が `/settings timezone` で設定できます。
# afbbb1
refusal-unknown-zone = どのタイムゾーンかわかりません。近い候補は { $names } です。同じタイムゾーンの大都市を指定してください。
# 1ef464
refusal-bad-time = 時刻を読み取れません。`18:00` のように入力してください。
# 94ab1e
refusal-start-range = 開始時刻は、今から{ $days }日後までの間で指定してください。
# 7f122c
refusal-too-many-arenas = 1つのチャンネルで予約できるアリーナは{ $most }件までです。`/games` で一覧を見られます。
# 322c5d
refusal-forgotten = あなたのデータを削除した直後のため、保存されませんでした。
# c44b7a
refusal-unknown = ごめんなさい、その操作はわかりません。`/tictactoe` で始め直してください。
# 3853a9
terminal-your-name = お名前は？
# 699b35
terminal-name-of = { $player }の名前：
# fa4330
terminal-quit = 終了
# ab7db5
terminal-type-cell = 空いているマスの番号（1〜9）か、上のいずれかの文字を入力してください。
# 5f5b4f
terminal-type-board-and-cell = 盤とマスの番号（左上から横に1〜9）を入力してください。例：5 3
# ecdaed
terminal-game-over = ゲーム終了です。上のいずれかの文字を入力してください。
# 20e677
terminal-confirm-hint = ヒントを見るならもう一度 h、そのまま続けるなら Enter：
# a312ea
terminal-review-keys = Enter 次へ · b 前へ · q 完了 >
# 2091a0
terminal-solution-keys = 解答：Enter 次へ · q 完了 >
# 1e3cfe
terminal-no-games-yet = 終了したゲームはまだありません。始めるには： tictactoe play
# 8ea9a1
analysis =
    { $mark }の番です。
    置ける場所：{ $legal }
    最善手：{ $best }
# 30fe78
analysis-illegal = { $number }手目（{ $typed }）は無効です。{ $why }
