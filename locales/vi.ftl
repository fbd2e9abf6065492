### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = Chơi cờ XO với AiBot hoặc bạn bè
# 09c2c0
command-score = Xem bảng xếp hạng hoặc thẻ của một người chơi
# 31d121
command-daily = Giải câu đố hằng ngày
# 5f5722
command-games = Xem các ván và lời thách đấu của bạn
# 90d808
command-help = Cách chơi và những dữ liệu được lưu về bạn
# 02d1ac
command-forget-me = Xóa tên và điểm của bạn ở mọi máy chủ
# e9896d
command-score-reset = Đặt lại điểm của máy chủ này hoặc của một người chơi
# d9e1ed
command-score-export = Tải điểm của máy chủ này về dưới dạng bảng tính
# 1b015b
command-settings = Đổi cài đặt mặc định, ngôn ngữ và bài đăng hằng ngày của máy chủ này
# ccba01
command-moderate = Khóa tên một người chơi hoặc ẩn họ khỏi bảng xếp hạng
# 19da02
command-arena = Mở hoặc lên lịch giải đấu tính giờ trong kênh này
# f2436b
command-challenge = Thách đấu
# 02f348
option-difficulty = AiBot chơi giỏi đến đâu
# a037eb
option-first = Ai cầm X và đi trước
# 638d31
option-variant = Chế độ muốn chơi
# 5cee06
option-opponent = Thách đấu người này
# 8bd073
option-anyone = Thách đấu bất kỳ ai nhận lời trước
# 10b954
option-pace = Thời gian cho mỗi nước trong trận đấu
# 948ae1
option-against = Xem Elo khi đấu với người, hoặc kết quả ở một cấp độ
# 2bf2b1
option-player = Xem thẻ của người chơi này
# 12dd6c
option-score-variant = Chỉ tính chế độ này
# b0643d
option-period = Xếp hạng theo điểm mùa giải của một tháng
# 2aea25
option-reset-player = Chỉ đặt lại điểm và tên tự chọn của người chơi này
# f8a845
option-moderate-player = Chọn người chơi
# 93d609
option-minutes = Kéo dài bao nhiêu phút (mặc định là 20)
# 7cb2c1
option-arena-variant = Chế độ muốn chơi (mặc định là Biến mất)
# a33058
option-starts = Khi nào bắt đầu, ví dụ 20:00, fri 20:00, 90m hoặc 3d (mặc định là ngay bây giờ)
# 111652
option-timezone = Múi giờ hoặc thành phố của máy chủ này, ví dụ Asia/Ho_Chi_Minh
# b049b4
option-post-at = Giờ đăng bài hằng ngày, ví dụ 18:00
# 18470e
option-weekly = Lặp lại vào cùng giờ mỗi tuần
# 515e6d
first-me = Tôi
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = Đối thủ
# 03c9b6
first-random = Ngẫu nhiên
# 23cb53
pace-live = Trực tiếp: 2 phút mỗi nước
# 72e3d3
pace-relaxed = Thong thả: 24 giờ mỗi nước
# f14981
period-all-time = Tất cả
# fee52c
period-month = Tháng này
# f9c1aa
period-last-month = Tháng trước
# 93f105
language-name = Tiếng Việt
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = Người chơi 1
# 51d33f
second-player = Người chơi 2
# d82a8b
forgotten-player = Người chơi cũ
# edb78b
people = Người thật
# 70f703
two-players = Hai người chơi
# 73a9bf
relaxed = Thong thả
# 7f58c3
variant-classic = Cổ điển
# 8b4343
variant-vanishing = Biến mất
# 3d2a4b
variant-ultimate = Tối thượng
# cb94ee
level-easy = Dễ
# 5b802c
level-medium = Vừa
# 260a70
level-hard = Khó
# 318b84
level-unbeatable = Bất bại
# b0f2ec
level-master = Cao thủ
# 436988
level-top = Cấp cao nhất
# 66371e
cell-1 = góc trên trái
# 803cee
cell-2 = giữa hàng trên
# 79078a
cell-3 = góc trên phải
# 9913a9
cell-4 = giữa cột trái
# 78f902
cell-5 = chính giữa
# 267a54
cell-6 = giữa cột phải
# 3c1f63
cell-7 = góc dưới trái
# dfa469
cell-8 = giữa hàng dưới
# 6b9c61
cell-9 = góc dưới phải
# 8b92d8
square = { $cell } ({ $number })
# 2ae93a
square-ultimate = bàn { $board }, ô { $number }
# 3c6fd3
restart = Chơi lại
# 4a3b5a
restart-as-loss = Chơi lại (tính là thua)
# 02cdf2
new-game = Ván mới
# 56230a
try-level = Cấp { $level }
# 77da72
change-name = Đổi tên
# 98b83b
hint-button = Gợi ý
# 529736
show-hint = Xem gợi ý
# 3ff95a
review = Xem lại
# be1c05
other-board = Chọn lại bàn
# a20b03
level-menu = Cấp độ
# 35c111
accept = Nhận lời
# 7fab84
decline = Từ chối
# fdb3b7
withdraw = Rút lại
# 7b3676
resign = Đầu hàng
# bdc6a6
claim-win = Xin xử thắng
# d79b15
rematch = Tái đấu
# a9e884
previous = Trước
# fdac33
next = Tiếp
# 2b6e7b
first = Đầu
# 0f648d
last = Cuối
# 9a3c3a
next-mistake = Lỗi tiếp theo
# d2f083
play-from-here = Chơi từ đây
# 3215a9
undo = Đi lại
# 307618
recent = Gần đây
# 85a88e
more = Khác
# a611c3
challenge-anyone-button = Thách đấu mở
# bbbcf2
challenge-friend = Thách đấu bạn bè
# ae6aeb
daily-puzzle = Câu đố hằng ngày
# 1aa95b
another-puzzle = Câu đố khác
# 110779
yesterdays-puzzle = Câu hôm qua
# 33b535
lesson-button = Bài học
# 68deab
back = Quay lại
# 36f372
solution = Lời giải
# 2251f5
share = Chia sẻ
# 69784a
try-again = Thử lại
# 35198b
past-puzzles = Câu đố cũ
# 890c3b
skip-lesson = Bỏ qua
# 09f695
export-first = Tải về trước
# 7ad2c7
lock-name = Khóa tên
# db3229
unlock-name = Mở khóa tên
# 510d32
hide = Ẩn khỏi BXH
# 48de38
unhide = Hiện trên BXH
# 1f745e
reset-scores = Đặt lại điểm
# 90cff5
play = Chơi
# c46635
standings = Xếp hạng
# 88b28d
end-arena = Kết thúc
# 8707ae
end-arena-yes = Có, kết thúc
# 90fd62
remind-me = Nhắc tôi
# b1191b
remind-me-not = Đừng nhắc tôi
# a0e0c4
call-off = Hủy lịch
# 7852fe
skip-this-one = Bỏ lần này
# 69a878
end-series = Dừng hẳn
# 3cb32e
call-off-yes = Có, hủy lịch
# 2c3265
announce-here = Đăng ở đây
# ec16bd
stop-announcing = Ngừng đăng
# f87378
names-on = Bật đặt tên
# 5a5967
names-off = Tắt đặt tên
# 4dd8b1
games-private = Để ván riêng tư
# 793b62
games-public = Để ván công khai
# f01906
next-opponent = Đối thủ mới
# 3fce1b
leave = Rời đi
# 3643aa
delete = Xóa
# a4a53d
reset = Đặt lại
# 5eb471
cancel = Thôi
# 3c998a
resign-yes = Có, đầu hàng
# 35af0b
restart-yes = Có, chơi lại
# 5c0cf5
challenge-back = Thách đấu lại
# b40d51
challenge-host = Thách đấu kiểu thong thả
# 0002b1
past-champions = Các nhà vô địch
# 454309
earlier = Cũ hơn
# 1a2728
alerts-turn-on = Bật thông báo
# 5a1004
alerts-turn-off = Tắt thông báo
# 9ad679
show-board = Hiện bàn cờ
# 1d1989
pings-turn-off = Tắt ping
# b57514
pings-turn-on = Bật ping
# 77cc9c
versus = { $host } { $host_mark } vs { $guest } { $guest_mark }
# 382881
round = Ván { $number }
# 5f0f94
rule-classic = Ba quân thẳng hàng là thắng.
# 211b87
rule-vanishing = Bạn chỉ giữ ba quân: đánh quân thứ tư thì quân cũ nhất biến mất.
# 6e59d7
rule-ultimate = Hãy thắng ba bàn thẳng hàng. Ô bạn đánh quyết định bàn của đối thủ.
# cc9631
running-score = Tỉ số: { $host } { $wins } · { $guest } { $losses } · Hòa { $draws }
# 2f9f64
series-score = Loạt trận: { $host } { $wins } · { $guest } { $losses } · Hòa { $draws }
# 5ef7d3
options-ignored = Ván này chưa xong. Chơi hết đã nhé.
# 3810bf
question-outdated = Ván đã có nước mới từ lúc mình hỏi, nên mình để nguyên.
# c5b7a6
not-scored = Ván này không tính điểm.
# 829fba
hint-taken = Đã dùng gợi ý: thắng hay hòa đều không được tính.
# 11d318
next-game = Ván sau: { $level }
# 145a02
last-move = { $name } đánh vào { $square }.
# 1bcfe3
turn = Đến lượt bạn, { $name } { $mark }
# fa3314
moves-left = Còn { $moves } nước nữa là hòa.
# 244ecb
pick-cell = Bàn: { $board }
# 8ee6c3
pick-board = Được chọn bàn tùy ý
# fef3f2
won = { $winner } thắng!
# 06894f
won-by-resignation = { $loser } đầu hàng. { $winner } thắng!
# 18a556
won-on-time = { $loser } hết giờ. { $winner } thắng!
# 1d0e1b
won-by-walkover = { $loser } bỏ trận. { $winner } được xử thắng.
# dcef90
draw = Hòa rồi.
# f7e16e
no-result = Ván kết thúc khi có bên chưa đi nước nào nên không có kết quả.
# f2c917
first-win = 🏅 Lần đầu thắng cấp { $level }!
# c987f6
first-draw = 🏅 Gặp cấp { $level }, không ai làm tốt hơn được đâu!
# add8f1
season-gains = Điểm mùa giải: { $gains }
# 67ba5f
season-no-gain = Không có thêm điểm mùa giải: chỉ tính các kết quả tốt nhất trong ngày.
# 7c7623
season-cut-short = Không có điểm mùa giải: ván kết thúc trước nước thứ { $moves }.
# af2129
day-ends = Ngày mới bắt đầu: { $when }.
# 0adb77
more-title = Chơi gì tiếp đây?
# 848242
challenge = { $guest } ơi, { $host } thách đấu cờ XO với bạn!
# 3fbc01
challenge-anyone = { $host } muốn chơi cờ XO. Ai chơi nào?
# b7e906
host-moves-first = { $host } đi trước.
# a1520d
guest-moves-first = { $host } đi sau.
# ad9e1b
lots-move-first = Bốc thăm xem ai đi trước.
# 75d31f
challenge-expires = Hết hạn: { $when }
# ce9706
challenge-declined = Lời thách đấu của { $host } đã bị từ chối.
# daef14
challenge-withdrawn = { $host } đã rút lại lời thách đấu.
# 4c6fde
challenge-expired = Lời thách đấu của { $host } đã hết hạn.
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name } ơi, có người nhận lời rồi, vào trận thôi!
# 1a6e48
claim-wins-nothing = Khi có bên chưa đi nước nào, “Xin xử thắng” chỉ kết thúc ván mà không có kết quả.
# 0d0577
end-ping = { $name } ơi, trận của bạn với { $opponent } đã kết thúc.
# eef199
move-deadline = Hạn đi nước này: { $when }
# 49f71f
rating-changes = Elo: { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } muốn tái đấu.
# 4411e1
duel-deserted = { $name } ơi, đối thủ đã rời đi nên trận của bạn đã kết thúc.
# 6cfa79
uncounted = Trận này không được tính: hôm nay hai bạn đã đấu đủ { $most } trận.
# e85273
uncounted-hidden = Trận này không được tính: một trong hai bạn không có trong bảng xếp hạng ở đây.
# ef86cd
last-chance = { $name } ơi, cơ hội cuối để đánh! Hết giờ: { $when }.
# 9e42ac
turn-ping = { $name } ơi, đến lượt bạn trong trận với { $opponent }.
# af40e3
resign-question = { $name }, bạn muốn đầu hàng không?
# 7557be
restart-question = Chơi lại chứ? Ván này sẽ tính là thua.
# 1c921c
restart-unscored-question = Chơi lại chứ? Ván này sẽ bị xóa.
# 23879b
pings-stopped = Bạn sẽ không bị ping khi đến lượt ở máy chủ này nữa, trừ lần cảnh báo cuối. Dùng `/games` để bật lại.
# 4999a4
games-title = Các ván của bạn
# b6301c
games-none = Không có ván nào đang chơi. Bắt đầu bằng `/tictactoe` nhé.
# e7e418
games-anyone = Bất kỳ ai
# 7bb050
games-your-turn = Lượt bạn
# b9fc85
games-their-turn = Lượt đối thủ
# 419a9d
games-challenged = Đang thách đấu bạn
# 985a6b
games-challenging = Chưa nhận lời
# 846a41
games-rematch = Muốn tái đấu
# 893435
games-open = Muốn chơi: nhấn để nhận lời
# 5b1820
games-missed = Lời thách đấu đã hết hạn: nhấn để thách đấu lại
# 3c4d8f
games-deserted-won = Đối thủ rời đi: bạn thắng
# 81a419
games-deserted = Đối thủ rời đi: không có kết quả
# afb066
games-entry-over = Ván đó đã kết thúc. Danh sách này đã được cập nhật.
# 5ceb36
games-arena = Kết thúc: { $when } · Nhấn để chơi
# f9169b
games-arena-starts = Bắt đầu: { $when }
# 79d87a
games-tap = Nhấn vào số tương ứng để chơi tại đây.
# b87c78
games-alerts = Thông báo sẽ ping bạn khi có người muốn chơi, tối đa mỗi ngày một lần, và tự tắt nếu bạn vắng { $days } ngày.
# f1c754
games-alerts-lapsed = Thông báo của bạn đã tự tắt vì bạn vắng { $days } ngày.
# f2923e
games-due = hết hạn: { $when }
# 097a53
recent-title = Các ván gần đây của bạn
# af9819
recent-none = Bạn chưa chơi xong ván nào ở đây. Bắt đầu bằng `/tictactoe` nhé.
# 77609c
recent-open = Nhấn vào số của ván để xem lại.
# 7bb833
recent-won = Thắng { $name }
# 301694
recent-drew = Hòa với { $name }
# 24a99a
recent-lost = Thua { $name }
# da3a57
hint-warning = Nếu dùng gợi ý, ván này thắng hay hòa đều không được tính. Thua thì vẫn tính.
# 962105
hint-declined = Không dùng gợi ý.
# fc9e55
hint = Nước tốt nhất: { $square }
# 7fb3fb
reason-wins = Nước này thắng luôn.
# c2f6b1
reason-blocks = Nước này chặn ba quân thẳng hàng.
# 7a6bec
reason-forks = Nước này tạo nước đôi: hai đường thắng cùng lúc.
# c74caa
reason-forces-win = Nước này dẫn đến chiến thắng không thể cản.
# db707c
reason-stops-fork = Nước này chặn nước đôi: hai đường dọa thắng cùng lúc.
# 3acf5f
reason-holds-draw = Nước này giữ được thế hòa.
# 65d8ab
reason-delays-loss = Đối thủ không mắc lỗi thì bạn sẽ thua, nhưng nước này cầm cự lâu nhất.
# 55aae1
reason-takes-board = Nước này thắng bàn đó.
# e16f52
reason-blocks-board = Nước này chặn ba quân thẳng hàng ở bàn đó.
# a896ef
reason-looks-best = Theo mình thấy, đây là nước mạnh nhất.
# e11363
lesson = { $mark } thua vì nước thứ { $number }: { $played }. Nếu đánh vào { $better } thì đã thủ được.
# 611010
lesson-had-a-win = { $mark } thua vì nước thứ { $number }: { $played }. Nếu đánh vào { $better } thì đã thắng.
# 375113
lesson-estimate = Có lẽ { $mark } thua vì nước thứ { $number }: { $played }. Tốt hơn: { $better }.
# f9147c
lesson-from-the-start = Không nước nào cứu được { $mark }: với khai cuộc đó, đối thủ chắc thắng nếu không mắc lỗi.
# c4cfef
lesson-gradual = Không có nước nào sai rõ rệt: { $mark } mất dần thế trận.
# 9fe6f3
review-no-mistakes = Bạn không mắc lỗi nào.
# 2761c4
review-mistakes =
    { $count ->
        [1] Bạn mắc một lỗi, ở nước thứ { $number }: { $played }.
       *[other] Bạn mắc { $count } lỗi. Nặng nhất là nước thứ { $number }: { $played }.
    }
# 8fded0
with-a-hint = Có dùng gợi ý
# fe6708
review-move = Nước { $number }/{ $moves }
# ab667a
review-better = Tốt hơn: { $square }.
# 376b56
review-estimate = Ở chế độ Tối thượng, các đánh giá chỉ là ước đoán.
# 6b97f5
review-graph = Bên chiếm ưu thế theo từng nước: { $spans }.
# 51b900
even = cân bằng
# ac84c7
move-count = { $moves } nước
# 8a4300
retry-title = Bạn vs AiBot
# 15abc0
retry-turn = Đến lượt bạn { $mark }
# 8c6614
retry-won = Bạn thắng!
# 4b02ca
verdict-wins = Nước này thắng luôn.
# f6fc8a
verdict-keeps-win = Tốt: giữ được thế chắc thắng.
# 9b5446
verdict-holds-draw = Tốt: giữ được thế hòa.
# 79d162
verdict-already-lost = Nếu đối thủ không mắc lỗi thì ván này đã thua từ trước.
# 9c06e7
verdict-misses-win = Sơ suất: để tuột thế chắc thắng.
# 0f5d78
verdict-loses = Nước sai: sẽ thua nếu đối thủ không mắc lỗi.
# 571c3d
verdict-looks-good = Có vẻ tốt.
# ac83a3
verdict-looks-lost = Không thấy nước nào tốt hơn, nhưng thế cờ có vẻ đã thua.
# d37634
verdict-looks-doubtful = Có vẻ không ổn lắm.
# 7d699f
verdict-looks-bad = Có vẻ là nước sai.
# baaa7a
alt-start = Cờ XO Tối thượng. Các bàn và ô được đánh số từ 1 đến 9 theo từng hàng.
# 455db8
alt-start-small = Cờ XO. Các ô được đánh số từ 1 đến 9 theo từng hàng.
# 3ff375
alt-replay = Phát lại ván cờ theo từng nước. Ván kết thúc như sau.
# 1102ff
alt-advised = Ngôi sao đánh dấu nước tốt nhất: { $square }.
# a7aec4
alt-marks = Các quân: { $marks }.
# ec6622
alt-fading = Sắp biến mất: { $cells }.
# 7a7670
alt-winning-line = Đường thắng: { $cells }.
# cb5e7e
alt-last-move = Nước vừa đánh: { $square }.
# f644f2
alt-playable = Bàn mở cho nước tiếp theo: { $boards }.
# 46e96e
alt-won = Bàn { $board }: { $mark } thắng.
# cd524b
alt-board = Bàn { $board }: { $marks }.
# f4995e
leaderboard = Bảng xếp hạng
# e220a0
tally = { $wins }T { $draws }H { $losses }B
# 2b40c6
ranked-by-wins = Xếp theo số ván thắng (T), rồi hòa (H), rồi ít thua (B) nhất.
# 452fb5
ranked-by-rating = Xếp theo Elo từ các trận đấu. Ai cũng bắt đầu ở mức 1000.
# e68a86
season = Mùa giải { $month }
# 1331df
champion = 🏆 Vô địch tháng trước: { $names }
# d70d13
and-more = { $names } và { $count } người khác
# 154ebd
no-champions = Ở đây chưa mùa giải nào có nhà vô địch.
# d0b16a
provisional = Elo có dấu ? nghĩa là chưa đấu đủ { $duels } trận, nên xếp dưới những người khác.
# 13cb94
season-ends = Mùa giải kết thúc: { $when }.
# d1fd90
season-was-empty = Tháng đó không ai có điểm.
# c8a3bd
season-rule = Mỗi ngày, bạn được tính điểm cho kết quả tốt nhất với AiBot ở từng chế độ, và các kết quả tốt nhất với ba người. Hòa được nửa số điểm.
# 958361
season-points-rule = Thắng AiBot, theo cấp độ: { $solved }, hoặc { $ultimate } ở Tối thượng · Người thật { $person } · Câu đố { $puzzle }
# 826af0
no-games-yet = Chưa có ai ở đây. Chơi `/tictactoe` để làm người đầu tiên nào!
# 5ae28f
no-duels-yet = Chưa có trận đấu nào. Thách đấu ai đó bằng `/tictactoe opponent` nhé.
# bad61c
card-results = Kết quả
# e00487
card-honours = Danh hiệu
# 8d8a9b
card-puzzles-title = Câu đố
# d27c7c
card-empty = Chưa có ván nào chơi xong.
# d6ef92
card-rank = Hạng { $rank } · { $tally }
# 434b7c
card-rating = Elo ({ $variant }): { $rating }
# 35c5b9
card-rating-history = Elo { $variant } qua { $duels } trận gần nhất:
# f3ebc9
card-no-rating = Elo: chưa đấu trận nào
# 7ca331
card-streak = Chuỗi thắng: { $streak } · Kỷ lục: { $best }
# 498eee
card-against = vs { $opponent }: { $tally }
# fb8534
card-beaten = 🏅 Đã thắng ở chế độ { $variant }: { $levels }
# 27b465
card-head-to-head = Đối đầu với { $name }: { $tally }
# 28358d
card-season = Điểm mùa giải tháng này: { $points }
# 0cd148
card-titles = 🏆 Vô địch mùa giải: { $titles }
# 654755
card-arena-titles = 🏆 Vô địch đấu trường: { $titles }
# ff5ba9
card-puzzles = Câu đố hằng ngày đã giải: { $count }
# 5041ff
card-best-streak = Kỷ lục: { $days } ngày
# 2cc67e
card-best-run = Chuỗi luyện tập dài nhất: { $count }
# d19c4d
card-hidden = Không có trong bảng xếp hạng của máy chủ này.
# af87ba
puzzle-task = X đi trước và thắng trong { $moves } nước
# 9b5ffa
puzzle-ages = Từ cũ đến mới: X ở { $x }; O ở { $o }
# 82fcc5
puzzle-tries = Lần thử còn lại: { $left }/{ $tries }
# 24c361
puzzle-right = Đúng rồi! AiBot đáp trả ở { $square }.
# 021bdd
puzzle-solved = Giải được rồi!
# 591e4c
puzzle-streak = Chuỗi giải câu đố: { $days } ngày
# 02d37b
puzzle-out-of-tries = Hết lần thử rồi.
# ce8cd1
streak-rested = Chuỗi của bạn vẫn còn: cứ bảy ngày được nghỉ một ngày.
# ecb490
puzzle-ends = Kết thúc: { $when }
# c31ef5
puzzle-today-waits = Câu đố hôm nay đang chờ bạn.
# 48b3d6
puzzle-next = Câu đố tiếp theo: { $when }
# c718dd
puzzle-ended = Câu đố đó đã kết thúc. Đây là câu đố hôm nay.
# 921b9c
miss-is-slow = Không phải { $played }: đánh vậy AiBot sẽ cầm cự được.
# 9d1915
miss-lets-win = Không phải { $played }: đánh vậy AiBot có thể thắng.
# 3b2b4e
miss-repeated = Không phải { $played }: bạn thử nước này rồi nên không bị trừ lần thử.
# ad3905
miss-draws = Không phải { $played }: đánh vậy sẽ hòa.
# 51364f
miss-answer = AiBot sẽ đáp trả ở { $square }.
# 1ad396
miss-answer-withheld = Cho xem nước đáp trả thì sẽ lộ lời giải mất.
# 6b36ef
solution-move = Lời giải: bước { $number }/{ $moves }
# be7857
share-solved = { $name } đã giải được ở lần thử { $number }/{ $tries }!
# 53ff13
share-failed = { $name } đành bó tay với câu đố hôm nay.
# fd3c90
share-solvers = Số người ở đây đã giải được: { $count } · { $names }
# d07198
share-no-solvers = Ở đây chưa ai giải được.
# d46c4b
practice-title = Luyện tập
# 95fec0
practice-grade = Độ khó { $grade }/{ $grades }
# 3ebc25
practice-run = Chuỗi giải không sai: { $run } (kỷ lục: { $best })
# 1c10e8
grade-up = ⬆️ Lên độ khó { $grade }!
# 616f0e
grade-down = ⬇️ Xuống độ khó { $grade }.
# c7126b
past-note = Các câu này chỉ để luyện tập, không tính điểm hay chuỗi.
# 303f7d
lesson-title = Bài học · { $variant } · { $number }/{ $steps }
# 438267
lesson-offer = Lần đầu chơi { $variant } à? Bài học một phút sẽ chỉ bạn cách chơi.
# 986adf
lesson-choice = Học bài nào đây?
# 8eb857
lesson-wrong = Không phải { $played }.
# 8d863c
lesson-right = Đúng rồi!
# 279784
lesson-learned = 🎓 Xong bài học rồi. Giỏi lắm!
# 93cb6a
lesson-skipped = Đã bỏ qua. Muốn học lại, nhấn “Bài học” dưới bất kỳ câu đố nào đã xong.
# 9c06ae
teach-win = Hãy xếp ba quân thẳng hàng.
# 422232
why-win = Hãy tìm đường có hai quân X và ô thứ ba còn trống.
# c88d73
teach-block = O có hai quân trên một đường: hãy chặn lại.
# 0d2420
why-block = O sẽ đủ ba quân thẳng hàng và thắng.
# 2227b5
teach-fork = Hãy tạo nước đôi: một nước dọa thắng ở hai đường.
# 0ce552
why-fork = Nước đó dọa được nhiều nhất một đường, mà một đường thì O chặn được.
# 1735fe
teach-stop-fork = Hai quân O có thể tạo nước đôi: hãy chiếm một ô nơi các đường của chúng giao nhau.
# 055b32
why-stop-fork = Khi đó O có thể dọa thắng ở hai đường cùng lúc.
# a9d73a
teach-fade = Bạn chỉ giữ ba quân: hãy đánh vào ô bất kỳ và để ý quân X mờ.
# 06bcea
why-fade = Quân cũ nhất của bạn đã biến mất.
# fe08a1
teach-own-mark = Hãy thắng bằng một đường không cần quân X mờ.
# e075e8
why-own-mark = Quân X mờ biến mất ngay khi bạn đánh nên không thể nằm trong đường thắng.
# 7ba149
teach-old-block = Cả hai quân mờ sắp biến mất: hãy xếp hai quân trên đường đi qua quân O mờ.
# d22300
why-old-block = Quân X mờ của bạn cũng biến mất, nên hãy dựa vào quân mới nhất của bạn và ô của quân O mờ.
# 657902
teach-send = Ô bạn đánh quyết định bàn tiếp theo của AiBot: hãy đưa AiBot đến bàn góc trên phải.
# fb7642
why-send = Chỉ ô góc trên phải mới đưa AiBot đến bàn góc trên phải.
# 7954c4
teach-board = Ba quân thẳng hàng là thắng một bàn nhỏ: hãy thắng bàn này.
# b47864
why-board = Hãy tìm đường có hai quân của bạn trên bàn màu vàng.
# e239ef
teach-free = Bạn được đưa đến bàn đã có người thắng, nên hãy chọn bàn bất kỳ rồi chọn ô.
# 5f5119
why-free = Gặp bàn đã có người thắng hoặc đã kín thì luôn được chọn bàn tùy ý.
# c9d41a
teach-safe = Hãy đưa AiBot đến bàn mà nó không thắng được.
# 2a077a
why-safe = Ô này dẫn đến bàn mà O có hai quân trên một đường.
# 567b01
teach-trap = Ba bàn thẳng hàng là thắng, nên bạn cần bàn góc trên phải: hãy đưa AiBot đến nơi mà nó đáp trả thế nào bạn cũng được đánh ở bàn đó.
# 3900d4
why-trap = Từ đó, AiBot có thể đưa bạn đi nơi khác. Hãy tìm bàn mà các ô trống đều dẫn đến bàn góc trên phải, hoặc cho bạn chọn bàn tùy ý.
# c9cd55
name-label = Tên của bạn (tối đa { $most } ký tự)
# fdeff0
name-placeholder = Để trống để dùng tên hiển thị của bạn
# df5005
name-saved = Đã lưu tên. Tên sẽ hiện trên các bàn cờ của bạn từ nước tiếp theo.
# dbbb18
name-unreadable = Mình không đọc được biểu mẫu đó nên tên bạn vẫn như cũ. Bạn thử lại nhé.
# 1c882b
name-too-long = Tên này dài quá. Hãy dùng tối đa { $most } ký tự.
# 1a4b92
name-control = Tên này có dấu xuống dòng hoặc ký tự điều khiển. Bạn bỏ nó đi nhé.
# d717ee
name-invisible = Tên này sẽ không nhìn thấy được. Hãy dùng ít nhất một chữ cái, chữ số hoặc ký hiệu.
# 65ab23
name-piled-up = Tên này chồng quá nhiều dấu lên một chữ cái. Bạn bớt đi nhé.
# 679293
help-vanishing = Ba quân thẳng hàng là thắng. Khi bạn đánh quân thứ tư, quân cũ nhất (đã mờ đi từ trước) sẽ biến mất. Sau 50 nước là hòa.
# 8fb15a
help-ultimate = Có chín bàn nhỏ. Bạn đánh ô nào, đối thủ phải đánh ở bàn tương ứng; nếu bàn đó đã có người thắng hoặc đã kín, họ được chọn bàn bất kỳ. Hãy thắng ba bàn thẳng hàng.
# 3ce265
help-ultimate-boards = Ba quân thẳng hàng là thắng một bàn nhỏ. Trong hình, bàn màu vàng là nơi đánh nước tiếp theo, còn ô sẫm màu là nước vừa đánh.
# 1edfc1
help-play = Chọn cấp độ trong menu dưới bàn cờ, từ “Dễ” trở lên. Nút “Khác” dẫn đến chế độ Biến mất và Tối thượng (`/tictactoe variant`). “Gợi ý” chỉ nước tốt nhất, còn “Xem lại” cho thấy bước ngoặt của ván.
# 6a9367
help-commands =
    `/tictactoe` để chơi với AiBot. Thêm `opponent` để chơi với bạn bè.
    `/daily` mở câu đố hôm nay.
    `/games` tìm các ván đang chơi dở và các ván gần đây của bạn.
    `/score` hiện bảng xếp hạng, mùa giải hoặc thẻ của một người chơi.
    `/forget-me` xóa dữ liệu của bạn.
# bfcdc3
help-duels =
    `/tictactoe opponent` thách đấu một người, còn `anyone` thách đấu bất kỳ ai nhận lời trước.
    Mỗi nước có 2 phút, hoặc 24 giờ nếu chọn trong `pace`.
    Nếu đối thủ quá giờ, nút “Xin xử thắng” sẽ cảnh báo họ trước.
    Để chơi chung một thiết bị, chọn “Hai người chơi” bên dưới bàn cờ.
# 987c78
help-managers =
    `/settings` đổi cài đặt mặc định, ngôn ngữ và bài đăng hằng ngày của máy chủ này.
    `/moderate` khóa tên hoặc ẩn một người chơi.
    `/arena` mở giải đấu tính giờ, ngay bây giờ hoặc theo lịch.
    `/score-export` tải điểm về.
    `/score-reset` đặt lại điểm.
# 3f9e1e
help-stored = Mình lưu ID Discord và tên của bạn, các ván cờ, điểm, chuỗi giải câu đố và nơi bạn đã chơi. Mình không bao giờ đọc tin nhắn của bạn. `/forget-me` sẽ xóa dữ liệu của bạn.
# 303d86
topic-commands = Lệnh
# b6931d
topic-rules = Luật chơi
# 4994dc
topic-duels = Trận đấu
# f33af4
topic-managers = Quản lý
# bcffb0
topic-privacy = Quyền riêng tư
# 964d78
privacy-policy = Chính sách quyền riêng tư
# 201a05
contact = Liên hệ: { $contact }
# 7ab2c3
forget-question = Xóa tên, điểm và các ván của bạn ở mọi máy chủ? Các trận đang đấu sẽ tính là bạn đầu hàng, còn đối thủ vẫn giữ kết quả của họ. Không thể hoàn tác.
# 86dca1
forget-done = Xong. ID và tên của bạn đã được xóa.
# b1e0dc
forget-done-but-restricted = Xong. Chỉ ID của bạn được giữ lại, ở nơi người quản lý đã khóa tên bạn hoặc ẩn bạn khỏi bảng xếp hạng.
# c0785e
reset-question = Xóa toàn bộ điểm, Elo, danh hiệu và bục vinh danh đấu trường ở máy chủ này? Không thể hoàn tác.
# 4ede02
reset-player-question = Xóa điểm, Elo, danh hiệu, điểm đấu trường và tên tự chọn của { $name } ở máy chủ này? Không thể hoàn tác.
# 6a2d5b
reset-done = Xong. Điểm đã được đặt lại.
# bba3af
cancelled = Được, không có gì thay đổi.
# 7c0476
settings-title = Cài đặt cho máy chủ này
# 77c188
settings-usage = 7 ngày qua (và 7 ngày trước đó): người chơi { $players } ({ $players_before }) · ván { $games } ({ $games_before }) · câu đố { $puzzles } ({ $puzzles_before })
# 3cd841
settings-zone = Múi giờ: { $zone }, hiện là { $time }
# f1e1bf
settings-no-zone = Múi giờ: chưa đặt. Hãy đặt bằng `/settings timezone`.
# 6c8fd8
settings-post-ready = Bài đăng hằng ngày: tắt (đã hẹn lúc { $time })
# 23cf1c
settings-post-skipped = ⚠️ Mình đã phải bỏ một bài đăng trong { $channel } và sẽ thử đăng bài tiếp theo.
# fc7033
settings-post-off = Bài đăng hằng ngày: tắt
# a40b78
settings-post-on = Bài đăng hằng ngày: trong { $channel } lúc { $time }
# e0cd1b
settings-posts-stopped = ⚠️ Bài đăng của mình trong { $channel } đã bị dừng.
# 1d6a43
announce-stopped = Đã tắt bài đăng hằng ngày. Dùng `/settings` để bật lại.
# 8fe1a8
settings-note = Nhấn để đổi; thay đổi được lưu ngay. Cấp độ riêng của người chơi và tùy chọn trong lệnh được ưu tiên hơn.
# 57363f
settings-option = { $subject }: { $value }
# 08d827
settings-level = Cấp độ mặc định
# 963016
settings-usual-level = theo chế độ
# 7c2065
settings-variant = Chế độ mặc định
# e72819
settings-language = Ngôn ngữ
# 6e76fa
settings-own-language = theo từng người chơi
# 111185
settings-shared = Tin nhắn chung: { $language }
# d7deff
settings-names-on = Tên tự chọn: bật
# f8a16d
settings-names-off = Tên tự chọn: tắt
# 8e2ae9
settings-games-public = Ván với AiBot: công khai
# c88386
settings-games-private = Ván với AiBot: riêng tư
# 606ff5
moderate-title = Tên tự chọn và hạn chế
# 421c4f
moderate-none = Ở đây không ai có tên tự chọn hay bị hạn chế.
# 1f1d07
moderate-chosen = Tên tự chọn: { $name }
# 927990
moderate-no-chosen = Không có tên tự chọn.
# 686195
moderate-free = Không bị hạn chế.
# 18685f
is-locked = 🔒 Đã khóa tên
# b5725a
is-hidden = 🙈 Đã ẩn khỏi bảng xếp hạng
# 749322
export-done = Đây là điểm của máy chủ này. Số người chơi: { $rows }
# 1cd42a
export-workbook = Tệp .xlsx có mọi thứ sẽ bị xóa khi đặt lại. Tệp .csv có bảng chính.
# d6f229
export-no-workbook = Mình không gửi được bảng tính đầy đủ, nên đặt lại sẽ xóa cả những thứ không có trong tệp này. Người vận hành bot có thể lấy bản đầy đủ bằng `tictactoe export --workbook`.
# 3b96af
export-cut = Cả bảng vượt giới hạn tệp của Discord nên đây chỉ là { $rows } dòng đầu. Người vận hành bot có thể lấy toàn bộ bằng `tictactoe export`.
# 2b340d
export-no-files = Mình không gửi được tệp ở đây. Hãy cấp cho mình quyền “Đính kèm tệp” hoặc thử kênh khác.
# 3f14b3
champion-role = Vai trò vô địch
# 20186d
no-role = Không có vai trò
# 3d6366
role-off = Vai trò vô địch: tắt
# 104fee
role-on = Vai trò vô địch: { $role }
# 0617fd
role-note = Các nhà vô địch tháng trước giữ vai trò này cho đến khi có nhà vô địch tháng kế tiếp. Hãy chọn vai trò không có quyền riêng nào.
# 3d99a3
role-failed = ⚠️ Mình chưa trao được vai trò và sẽ thử lại mỗi ngày.
# cfe426
role-you-lack-permission = Việc này cần quyền “Quản lý vai trò”.
# e516d4
role-above-you = Vai trò đó không thấp hơn vai trò cao nhất của bạn. Hãy chọn vai trò thấp hơn.
# ddd531
role-has-permissions = Vai trò đó có những quyền mà @everyone không có. Hãy gỡ các quyền đó hoặc chọn vai trò khác.
# 7e3b21
role-not-givable = Không ai trao được vai trò đó. Hãy chọn vai trò khác.
# 61cc57
role-gone = Vai trò đó đã bị xóa. Hãy chọn vai trò khác.
# 334b96
role-i-lack-permission = Mình cần quyền “Quản lý vai trò”. Hãy cấp cho vai trò của mình trong “Cài đặt máy chủ”, mục “Vai trò”.
# c27179
role-above-me = Vai trò đó cao hơn vai trò của mình. Hãy kéo vai trò của bot lên trên nó trong “Cài đặt máy chủ”, mục “Vai trò”.
# 6f18be
role-refused = Mình cần quyền “Quản lý vai trò”, và vai trò của mình phải cao hơn mọi vai trò mình đã trao.
# 6a887d
role-unreachable = Discord không phản hồi. Lát nữa bạn thử lại nhé.
# da330a
post-solvers = Những người giải được hôm qua
# a0ffd2
post-try = Lần thử { $number }: { $names }
# 619a68
post-leaders = Mùa giải { $month }, xếp theo điểm
# 1335f3
post-no-leaders = Chưa ai có điểm
# 03ce1c
refusal-cannot-post = Mình không đăng được ở đây.
# 48f55c
obstacle-not-a-member = Quản trị viên cần thêm mình vào máy chủ trước.
# 1f13e1
obstacle-cannot-view = Mình cần là thành viên của máy chủ và có quyền “Xem kênh”. Trong chủ đề riêng tư, hãy đề cập đến bot để mình vào được.
# bcdbea
obstacle-cannot-send = Mình cần quyền “Gửi tin nhắn”.
# 2bec86
obstacle-cannot-send-in-threads = Mình cần quyền “Gửi tin nhắn trong chủ đề”.
# 329ceb
obstacle-channel-gone = Kênh đã bị xóa.
# 1ed2ea
obstacle-thread-closed = Chủ đề đã bị khóa hoặc lưu trữ.
# 0d3e3d
obstacle-refused = Discord từ chối bài đăng của mình. Hãy thử kênh khác.
# f002e5
weekday-1 = Thứ Hai, thứ 2, thu hai, thu 2, T2, Th 2
# f452a1
weekday-2 = Thứ Ba, thứ 3, thu ba, thu 3, T3, Th 3
# 65d883
weekday-3 = Thứ Tư, thứ 4, thu tu, thu 4, T4, Th 4
# 77aeed
weekday-4 = Thứ Năm, thứ 5, thu nam, thu 5, T5, Th 5
# e2ec20
weekday-5 = Thứ Sáu, thứ 6, thu sau, thu 6, T6, Th 6
# 5b499e
weekday-6 = Thứ Bảy, thứ bẩy, thứ 7, thu bay, thu 7, T7, Th 7
# 9f70a7
weekday-7 = Chủ Nhật, chu nhat, CN
# 1a0ddb
arena = Đấu trường
# 83568a
arena-ends = Kết thúc: { $when }. Ra vào thoải mái nhé!
# b968cb
arena-over = Đấu trường đã kết thúc.
# 32bec4
arena-end-question = Kết thúc đấu trường ngay bây giờ cho tất cả mọi người?
# 2e44d3
arena-running = Kênh này đang có đấu trường rồi. Hãy kết thúc nó để mở đấu trường mới.
# d9091e
arena-weekly = Hằng tuần
# 076330
arena-starts =
    Bắt đầu { $when }: { $time }
    Thời lượng: { $minutes } phút
# 7c0558
arena-called-off = Đã hủy lịch: { $time }
# 87fb90
arena-clash = Giờ đó ở đây đã có lịch đấu trường này. Hãy nhấn “Hủy lịch” hoặc chọn giờ khác.
# f4467c
arena-call-off-question = Hủy lịch đấu trường này cho tất cả mọi người?
# 49f04a
arena-call-off-weekly-question = Chỉ bỏ tuần này, hay dừng hẳn lịch hằng tuần?
# f50fef
arena-reminder-on = Mình sẽ ping bạn khi đấu trường bắt đầu ({ $when }).
# b8a334
arena-series-ended = Lịch đấu trường hằng tuần đã dừng hẳn.
# 5fe13c
arena-reminder-weekly = Mình sẽ ping bạn khi đấu trường bắt đầu ({ $when }), và mỗi tuần sau đó cho đến khi bạn vắng ba lần liên tiếp.
# b37806
arena-no-podium = Mình không đăng được ở đây, nên khi kết thúc hãy nhấn “Xếp hạng” để xem ai thắng.
# 93605e
arena-reminder-off = Được, mình sẽ không ping bạn.
# 1d1654
arena-begun = 🔔 Đấu trường đã bắt đầu! { $names }
# 9c7037
arena-well-played = Chơi hay lắm, { $names }!
# 540bb8
arena-next-week = Đấu trường tiếp theo: { $time }
# bbefc1
arena-no-games-yet = Chưa có ván nào chơi xong. Nhấn “Xếp hạng” để cập nhật.
# cc232f
arena-no-games = Không có ván nào chơi xong.
# 58871f
arena-unfinished = Vẫn còn ván đang chơi nên kết quả có thể thay đổi. Hạn chốt kết quả: { $when }.
# a8804f
arena-place = { $name } hạng { $place }/{ $players }
# beaa76
arena-time-left = Còn { $minutes } phút
# a07042
arena-too-late = Không có điểm đấu trường: thứ hạng đã được chốt.
# 0954e6
arena-come-back = Lỡ mất ván rồi à? Khi quay lại, nhấn “Chơi” nhé.
# 551ca5
arena-score = { $points } điểm · { $wins }T
# 238e37
arena-rule = Thắng được 2 điểm, hòa được 1. Chỉ tính điểm { $most } ván đầu với mỗi đối thủ.
# b14d98
arena-tie-break = Nếu bằng điểm, xét ai thắng nhiều hơn, rồi đến ai đạt điểm đó trước.
# 82cbc6
arena-waiting =
    Hạn chờ đối thủ: { $when }.
    Nếu có người đến kịp, bạn sẽ được ping. Nếu không, nhấn “Chơi” lần nữa.
# 4880a4
arena-same-opponent = Chỉ có đối thủ vừa rồi đang rảnh. Nhấn “Chơi” để gặp lại họ.
# e19e57
arena-left = Bạn đã rời hàng chờ.
# 71e614
arena-not-waiting = Bạn không còn trong hàng chờ. Nếu đang có ván, hãy tìm bằng `/games`.
# f2195e
arena-paired = { $name } ơi, ván của bạn ở đấu trường đã sẵn sàng!
# f34a43
arena-no-show = Đối thủ mãi chưa đi nước đầu? Hết hạn chờ ({ $when }), nhấn “Đối thủ mới” để được xử thắng.
# 63d1bb
arena-uncounted = Không có điểm đấu trường: hai bạn đã chơi đủ { $most } ván.
# a61cf7
arena-gains = Điểm đấu trường: { $gains }
# a59fdb
busy = Mình hơi bận. Lát nữa bạn thử lại nhé.
# 071307
one-moment = Chờ chút nhé: mình đang có nhiều việc ở máy chủ này. Lát nữa bạn thử lại nhé.
# fbc01f
cut-short = Xin lỗi, thao tác bị gián đoạn nên có thể một phần chưa được xóa. Bạn chạy lại lệnh nhé.
# 88ca82
fault = Xin lỗi, bên mình gặp trục trặc. Ván của bạn vẫn còn nguyên, bạn thử lại nhé.
# 153fd2
answer-follows = ⏳ Chờ chút nhé. Nếu không thấy phản hồi, hãy thử lại.
# 63d3d2
thread-closed = Chủ đề này đã bị khóa hoặc lưu trữ nên mình không hiển thị ở đây được. Không mất gì đâu: mở lại chủ đề để tiếp tục nhé.
# 60c86c
hidden-post = Discord chỉ hiện tin đó cho riêng bạn, có lẽ do chế độ chậm. Lát nữa hãy thử lại, hoặc nhờ quản trị viên thêm bot này vào máy chủ.
# 25dadc
hidden-board = Discord chỉ hiện bàn cờ đó cho riêng bạn, có lẽ do chế độ chậm. Lát nữa hãy đăng lại từ `/games`, hoặc nhờ quản trị viên thêm bot này vào máy chủ.
# a4f335
hidden-warning = Discord chỉ hiện cảnh báo đó cho riêng bạn, có lẽ do chế độ chậm, nên nó không được tính. Lát nữa hãy xin xử thắng lại, hoặc nhờ quản trị viên thêm bot này vào máy chủ.
# 69e9b8
illegal-game-over = Ván đã kết thúc.
# c09353
illegal-taken = Ô đó đã có quân.
# 5c326b
illegal-closed-board = Bàn đó đã có người thắng hoặc đã kín.
# d86c7a
illegal-off-board = Các nước được đánh số từ 0 đến { $last }.
# 2d3671
illegal-wrong-board = Nước này phải đánh ở bàn khác: { $board }.
# a48eb6
refusal-game-gone = Ván đó không còn nữa. Mở ván mới bằng `/tictactoe` nhé.
# 6d78da
refusal-not-your-game = Đây là ván của người khác. Mở ván của riêng bạn nhé!
# 92a150
refusal-not-your-duel = Đây là trận của hai người khác. Mở ván của riêng bạn nhé!
# 3191cb
refusal-not-your-turn = Chưa đến lượt bạn.
# 9ff888
refusal-own-turn = Đang là lượt của bạn nên không thể xin xử thắng.
# a0ac7f
refusal-too-early = Chưa được: đối thủ còn { $seconds } giây nữa.
# 1d682f
refusal-too-early-minutes = Chưa được: đối thủ còn { $minutes } phút nữa.
# 01d3fb
refusal-too-early-hours = Chưa được: đối thủ còn { $hours } giờ nữa.
# 1abc43
refusal-claim-elsewhere = Hãy xin xử thắng trong { $channel }, nơi đối thủ sẽ thấy cảnh báo. Dùng `/games` để đưa bàn cờ đến đó.
# 427a0e
refusal-still-warning = Chưa được: cảnh báo đang được gửi. Nếu không thấy, lát nữa bạn thử lại nhé.
# 6c620b
refusal-not-your-question = Câu hỏi này dành cho người khác.
# ea8561
left-out-first = Đã bỏ qua `first`: việc này đã được định từ trước.
# acae6a
left-out-pace = Đã bỏ qua `pace`: tùy chọn này dành cho trận đấu, dùng kèm `opponent` hoặc `anyone`.
# 49c264
refusal-period-with-filter = Mùa giải là một bảng chung cho mọi ván và mọi người chơi. Hãy dùng `period` mà không kèm tùy chọn khác.
# 13cf4e
refusal-opponent-not-here = Người đó không ở trong máy chủ này nên không thể thách đấu tại đây.
# 766d7e
refusal-no-hint = Gợi ý chỉ dành cho các ván đang chơi với AiBot.
# 408086
refusal-no-review = Ván kết thúc rồi bạn mới xem lại được.
# 0366e8
refusal-not-yours-to-share = Chỉ người chơi trong ván mới chia sẻ được.
# b9d676
refusal-already-shared = Nội dung này đã được chia sẻ rồi. Nếu không thấy, hai phút nữa bạn thử lại nhé.
# 5755a0
refusal-not-your-challenge = Nút này dành cho những người trong lời thách đấu. Tạo lời thách đấu của bạn bằng `/tictactoe` nhé.
# 8ed2fd
refusal-own-challenge = Đây là lời thách đấu của chính bạn. Phải có người khác nhận lời.
# f1519a
refusal-challenge-closed = Có người nhanh tay hơn rồi. Tạo lời thách đấu của bạn bằng `/tictactoe` nhé.
# 9e531f
refusal-already-duelling = Hai bạn đang có một trận ở đây rồi. Dùng `/tictactoe opponent` để hiện lại bàn cờ.
# c55fd5
refusal-challenged-self = Bạn không thể thách đấu chính mình. Để chơi cả hai bên, chọn “Hai người chơi” bên dưới bàn cờ.
# def88f
refusal-challenged-bot = Bot khác không chơi được. Hãy chọn một người, hoặc bỏ `opponent` để chơi với AiBot.
# f42cb5
refusal-opponent-and-anyone = Chỉ dùng một trong hai: `opponent` hoặc `anyone`.
# 65a277
left-out-difficulty = Đã bỏ qua `difficulty`: tùy chọn này dành cho các ván với AiBot.
# 928b1f
refusal-bot-first-in-duel = AiBot không tham gia trận đấu giữa hai người. Ở `first`, hãy chọn “Tôi”, “Đối thủ” hoặc “Ngẫu nhiên”.
# 953f05
refusal-nobody-here = Chỉ bạn và mình thấy cuộc trò chuyện này. Hãy mở trận đấu trong máy chủ hoặc nhóm.
# b3418f
refusal-hidden-board = Ở đây Discord sẽ chỉ hiện bàn cờ cho riêng bạn. Hãy nhờ quản trị viên thêm bot này vào máy chủ, hoặc chơi trong tin nhắn trực tiếp.
# 87a1ae
refusal-opponent-cannot-see = Người đó không thấy kênh này. Hãy thách đấu ở kênh họ xem được.
# 37dc2f
refusal-not-a-manager = Việc này cần quyền “Quản lý máy chủ” trong một máy chủ.
# 3311d3
refusal-name-locked = Người quản lý máy chủ này đã khóa tên bạn nên bạn không thể chọn tên ở đây.
# 6e779c
refusal-names-off = Máy chủ này đã tắt tên tự chọn.
# b52fd3
refusal-arena-gone = Đấu trường đó không còn nữa.
# 45f290
refusal-hidden-from-arena = Người quản lý đã ẩn bạn khỏi bảng xếp hạng của máy chủ này nên bạn không thể vào đấu trường ở đây.
# b3a91e
refusal-not-your-arena = Việc này cần quyền “Quản lý máy chủ”, trừ khi bạn là người mở đấu trường.
# fcfd86
refusal-bad-start = Mình không hiểu giờ bắt đầu đó. Hãy nhập thời điểm như `20:00`, `fri 20:00` hay `2027-01-08 20:00`, hoặc khoảng chờ như `90m` hay `3d`.
# fb1f99
refusal-ambiguous-start = Ý bạn là giờ trong ngày hay khoảng chờ? Hãy nhập { $time } hoặc { $wait }.
# b12e30
refusal-no-zone = Máy chủ này chưa có múi giờ. Người quản lý có thể đặt bằng `/settings timezone`.
# afbbb1
refusal-unknown-zone = Mình không rõ đó là múi giờ nào. Gần giống nhất là { $names }. Hãy nhập một thành phố lớn trong múi giờ của bạn.
# 1ef464
refusal-bad-time = Mình không hiểu giờ đó. Hãy viết theo dạng `18:00`.
# 94ab1e
refusal-start-range = Giờ bắt đầu phải ở tương lai và trong vòng { $days } ngày.
# 7f122c
refusal-too-many-arenas = Mỗi kênh chỉ lên lịch được tối đa { $most } đấu trường. Xem danh sách bằng `/games`.
# 322c5d
refusal-forgotten = Dữ liệu của bạn vừa bị xóa nên thao tác đó không được lưu.
# c44b7a
refusal-unknown = Xin lỗi, mình không hiểu thao tác này. Bắt đầu lại bằng `/tictactoe` nhé.
# 3853a9
terminal-your-name = Bạn tên gì?
# 699b35
terminal-name-of = Tên của { $player }:
# fa4330
terminal-quit = Thoát
# ab7db5
terminal-type-cell = Nhập số của một ô trống, từ 1 đến 9, hoặc một chữ cái ở trên.
# 5f5b4f
terminal-type-board-and-cell = Nhập số bàn và số ô, mỗi số từ 1 đến 9 theo từng hàng, ví dụ: 5 3
# ecdaed
terminal-game-over = Ván đã kết thúc. Nhập một chữ cái ở trên.
# 20e677
terminal-confirm-hint = Nhập h lần nữa để xem gợi ý, hoặc nhấn Enter để chơi tiếp:
# a312ea
terminal-review-keys = Enter Tiếp · b Trước · q Xong >
# 2091a0
terminal-solution-keys = Lời giải: Enter Tiếp · q Xong >
# 1e3cfe
terminal-no-games-yet = Chưa có ván nào chơi xong. Bắt đầu bằng: tictactoe play
# 8ea9a1
analysis =
    Đến lượt { $mark }.
    Nước hợp lệ: { $legal }
    Nước tốt nhất: { $best }
# 30fe78
analysis-illegal = Nước thứ { $number } ({ $typed }) không hợp lệ. { $why }
