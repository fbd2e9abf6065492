### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = เล่นเกม XO กับ AiBot หรือเพื่อน
# 09c2c0
command-score = ดูตารางอันดับหรือการ์ดของผู้เล่น
# 31d121
command-daily = แก้ปริศนารายวัน
# 5f5722
command-games = ดูเกมและคำท้าของคุณ
# 90d808
command-help = วิธีเล่น และข้อมูลของคุณที่เก็บไว้
# 02d1ac
command-forget-me = ลบชื่อและคะแนนของคุณในทุกเซิร์ฟเวอร์
# e9896d
command-score-reset = รีเซ็ตคะแนนทั้งเซิร์ฟเวอร์นี้หรือของผู้เล่นคนเดียว
# d9e1ed
command-score-export = ดาวน์โหลดคะแนนของเซิร์ฟเวอร์นี้เป็นสเปรดชีต
# 1b015b
command-settings = เปลี่ยนค่าเริ่มต้น ภาษา และโพสต์รายวันของเซิร์ฟเวอร์นี้
# ccba01
command-moderate = ล็อกชื่อผู้เล่นหรือซ่อนผู้เล่นจากอันดับ
# 19da02
command-arena = เริ่มหรือนัดทัวร์นาเมนต์จับเวลาในช่องนี้
# f2436b
command-challenge = ท้าดวล
# 02f348
option-difficulty = ให้ AiBot เก่งแค่ไหน
# a037eb
option-first = ใครเป็น X และได้เดินก่อน
# 638d31
option-variant = โหมดที่จะเล่น
# 5cee06
option-opponent = ท้าคนนี้
# 8bd073
option-anyone = ท้าใครก็ได้ที่รับคำท้าก่อน
# 10b954
option-pace = เวลาต่อตาในการดวล
# 948ae1
option-against = ดูเรตติ้งจากการเล่นกับคน หรือผลในระดับที่เลือก
# 2bf2b1
option-player = ดูการ์ดของผู้เล่นคนนี้
# 12dd6c
option-score-variant = นับเฉพาะโหมดนี้
# b0643d
option-period = จัดอันดับตามแต้มซีซันของเดือน
# 2aea25
option-reset-player = รีเซ็ตเฉพาะคะแนนและชื่อที่ตั้งเองของผู้เล่นคนนี้
# f8a845
option-moderate-player = เลือกผู้เล่น
# 93d609
option-minutes = แข่งกี่นาที (ถ้าไม่ระบุคือ 20)
# 7cb2c1
option-arena-variant = โหมดที่จะเล่น (ถ้าไม่ระบุคือโหมดหายตัว)
# a33058
option-starts = เริ่มเมื่อไร เช่น 20:00, fri 20:00, 90m หรือ 3d (ถ้าไม่ระบุคือเริ่มทันที)
# 111652
option-timezone = เขตเวลาหรือเมืองของเซิร์ฟเวอร์นี้ เช่น Asia/Bangkok
# b049b4
option-post-at = เวลาของโพสต์รายวัน เช่น 18:00
# 18470e
option-weekly = จัดซ้ำเวลาเดิมทุกสัปดาห์
# 515e6d
first-me = ฉัน
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = คู่แข่ง
# 03c9b6
first-random = สุ่ม
# 23cb53
pace-live = เล่นสด: ตาละ 2 นาที
# 72e3d3
pace-relaxed = เล่นชิล: ตาละ 24 ชั่วโมง
# f14981
period-all-time = ตลอดกาล
# fee52c
period-month = เดือนนี้
# f9c1aa
period-last-month = เดือนที่แล้ว
# 93f105
language-name = ไทย
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = ผู้เล่น 1
# 51d33f
second-player = ผู้เล่น 2
# d82a8b
forgotten-player = อดีตผู้เล่น
# edb78b
people = คนจริง
# 70f703
two-players = เล่นสองคน
# 73a9bf
relaxed = เล่นชิล
# 7f58c3
variant-classic = คลาสสิก
# 8b4343
variant-vanishing = หายตัว
# 3d2a4b
variant-ultimate = อัลติเมต
# cb94ee
level-easy = ง่าย
# 5b802c
level-medium = ปานกลาง
# 260a70
level-hard = ยาก
# 318b84
level-unbeatable = ไร้พ่าย
# b0f2ec
level-master = เซียน
# 436988
level-top = ระดับสูงสุด
# 66371e
cell-1 = ซ้ายบน
# 803cee
cell-2 = กลางบน
# 79078a
cell-3 = ขวาบน
# 9913a9
cell-4 = ซ้ายกลาง
# 78f902
cell-5 = ตรงกลาง
# 267a54
cell-6 = ขวากลาง
# 3c1f63
cell-7 = ซ้ายล่าง
# dfa469
cell-8 = กลางล่าง
# 6b9c61
cell-9 = ขวาล่าง
# 8b92d8
square = { $cell } ({ $number })
# 2ae93a
square-ultimate = กระดาน { $board } ช่อง { $number }
# 3c6fd3
restart = เริ่มใหม่
# 4a3b5a
restart-as-loss = เริ่มใหม่ (นับว่าแพ้)
# 02cdf2
new-game = เกมใหม่
# 56230a
try-level = ระดับ{ $level }
# 77da72
change-name = เปลี่ยนชื่อ
# 98b83b
hint-button = คำใบ้
# 529736
show-hint = ดูคำใบ้
# 3ff95a
review = ทบทวนเกม
# be1c05
other-board = ดูทุกกระดาน
# a20b03
level-menu = ระดับ
# 35c111
accept = รับคำท้า
# 7fab84
decline = ปฏิเสธ
# fdb3b7
withdraw = ถอนคำท้า
# 7b3676
resign = ยอมแพ้
# bdc6a6
claim-win = ขอชนะเวลา
# d79b15
rematch = รีแมตช์
# a9e884
previous = ก่อนหน้า
# fdac33
next = ถัดไป
# 2b6e7b
first = แรกสุด
# 0f648d
last = ท้ายสุด
# 9a3c3a
next-mistake = จุดพลาดถัดไป
# d2f083
play-from-here = เล่นต่อจากตานี้
# 3215a9
undo = ย้อนตา
# 307618
recent = เกมล่าสุด
# 85a88e
more = เพิ่มเติม
# a611c3
challenge-anyone-button = ท้าใครก็ได้
# bbbcf2
challenge-friend = ท้าเพื่อน
# ae6aeb
daily-puzzle = ปริศนารายวัน
# 1aa95b
another-puzzle = ปริศนาข้ออื่น
# 110779
yesterdays-puzzle = ของเมื่อวาน
# 33b535
lesson-button = บทเรียน
# 68deab
back = กลับ
# 36f372
solution = เฉลย
# 2251f5
share = แชร์
# 69784a
try-again = ลองใหม่
# 35198b
past-puzzles = ปริศนาย้อนหลัง
# 890c3b
skip-lesson = ข้าม
# 09f695
export-first = ส่งออกก่อน
# 7ad2c7
lock-name = ล็อกชื่อ
# db3229
unlock-name = ปลดล็อกชื่อ
# 510d32
hide = ซ่อนจากอันดับ
# 48de38
unhide = แสดงในอันดับ
# 1f745e
reset-scores = รีเซ็ตคะแนน
# 90cff5
play = เล่น
# c46635
standings = อันดับ
# 88b28d
end-arena = จบอารีนา
# 8707ae
end-arena-yes = ใช่ จบเลย
# 90fd62
remind-me = เตือนฉัน
# b1191b
remind-me-not = ไม่ต้องเตือน
# a0e0c4
call-off = งดแข่ง
# 7852fe
skip-this-one = งดครั้งนี้
# 69a878
end-series = เลิกจัดทั้งหมด
# 3cb32e
call-off-yes = ใช่ งดแข่ง
# 2c3265
announce-here = ประกาศที่นี่
# ec16bd
stop-announcing = หยุดประกาศ
# f87378
names-on = เปิดการตั้งชื่อ
# 5a5967
names-off = ปิดการตั้งชื่อ
# 4dd8b1
games-private = ใช้เกมส่วนตัว
# 793b62
games-public = ใช้เกมสาธารณะ
# f01906
next-opponent = คู่แข่งถัดไป
# 3fce1b
leave = ออก
# 3643aa
delete = ลบ
# a4a53d
reset = รีเซ็ต
# 5eb471
cancel = ยกเลิก
# 3c998a
resign-yes = ใช่ ยอมแพ้
# 35af0b
restart-yes = ใช่ เริ่มใหม่
# 5c0cf5
challenge-back = ท้ากลับ
# b40d51
challenge-host = ท้าดวลแบบเล่นชิล
# 0002b1
past-champions = ทำเนียบแชมป์
# 454309
earlier = เก่ากว่านี้
# 1a2728
alerts-turn-on = เปิดแจ้งคำท้า
# 5a1004
alerts-turn-off = ปิดแจ้งคำท้า
# 9ad679
show-board = ดูกระดาน
# 1d1989
pings-turn-off = ปิดการแท็ก
# b57514
pings-turn-on = เปิดการแท็ก
# 77cc9c
versus = { $host } { $host_mark } vs { $guest } { $guest_mark }
# 382881
round = รอบที่ { $number }
# 5f0f94
rule-classic = เรียงครบสามตัวก็ชนะ
# 211b87
rule-vanishing = มีหมากได้สามตัว: ลงตัวที่สี่แล้วตัวเก่าสุดจะหายไป
# 6e59d7
rule-ultimate = ชนะให้ได้สามกระดานเรียงกัน ช่องที่คุณลงจะกำหนดกระดานของคู่แข่ง
# cc9631
running-score = คะแนน: { $host } { $wins } · { $guest } { $losses } · เสมอ { $draws }
# 2f9f64
series-score = ผลรวม: { $host } { $wins } · { $guest } { $losses } · เสมอ { $draws }
# 5ef7d3
options-ignored = เกมนี้ยังไม่จบ เล่นให้จบก่อนนะ
# 3810bf
question-outdated = มีการเดินต่อหลังจากที่ถามไป ฉันจึงปล่อยเกมไว้ตามเดิม
# c5b7a6
not-scored = เกมนี้ไม่นับคะแนน
# 829fba
hint-taken = ใช้คำใบ้แล้ว: ชนะหรือเสมอจะไม่นับ
# 11d318
next-game = เกมถัดไป: { $level }
# 145a02
last-move = { $name } ลงที่{ $square }
# 1bcfe3
turn = ตาคุณแล้ว { $name } { $mark }
# fa3314
moves-left = อีก { $moves } ตาจะเสมอ
# 244ecb
pick-cell = กระดาน: { $board }
# 8ee6c3
pick-board = เลือกกระดานได้อิสระ
# fef3f2
won = { $winner } ชนะ!
# 06894f
won-by-resignation = { $loser } ยอมแพ้ { $winner } เป็นฝ่ายชนะ!
# 18a556
won-on-time = { $loser } หมดเวลา { $winner } เป็นฝ่ายชนะ!
# 1d0e1b
won-by-walkover = { $loser } ไม่ได้เล่น { $winner } จึงชนะบาย
# dcef90
draw = เสมอกัน
# f7e16e
no-result = เกมจบก่อนจะได้เดินครบทั้งสองฝ่าย จึงไม่มีผลการแข่ง
# f2c917
first-win = 🏅 ชนะระดับ{ $level }ได้เป็นครั้งแรก!
# c987f6
first-draw = 🏅 เจอระดับ{ $level } ไม่มีใครทำได้ดีกว่านี้แล้ว!
# add8f1
season-gains = แต้มซีซัน: { $gains }
# 67ba5f
season-no-gain = ไม่ได้แต้มซีซันเพิ่ม: นับเฉพาะผลที่ดีที่สุดของวัน
# 7c7623
season-cut-short = ไม่ได้แต้มซีซัน: เกมจบก่อนตาที่ { $moves }
# af2129
day-ends = เริ่มวันใหม่ { $when }
# 0adb77
more-title = เล่นอะไรต่อดี?
# 848242
challenge = { $guest } คุณถูก { $host } ท้าดวลเกม XO!
# 3fbc01
challenge-anyone = { $host } อยากเล่นเกม XO ใครจะเล่นด้วยบ้าง?
# b7e906
host-moves-first = { $host } เดินก่อน
# a1520d
guest-moves-first = { $host } เดินทีหลัง
# ad9e1b
lots-move-first = จะสุ่มว่าใครเดินก่อน
# 75d31f
challenge-expires = หมดอายุ { $when }
# ce9706
challenge-declined = คำท้าของ { $host } ถูกปฏิเสธ
# daef14
challenge-withdrawn = { $host } ถอนคำท้าแล้ว
# 4c6fde
challenge-expired = คำท้าของ { $host } หมดอายุแล้ว
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name } มีคนรับคำท้าแล้ว เริ่มดวลได้เลย!
# 1a6e48
claim-wins-nothing = ถ้ายังเดินไม่ครบทั้งสองฝ่าย “ขอชนะเวลา” จะแค่จบเกมโดยไม่มีผลการแข่ง
# 0d0577
end-ping = { $name } การดวลของคุณกับ { $opponent } จบแล้ว
# eef199
move-deadline = หมดเวลาเดิน { $when }
# 49f71f
rating-changes = เรตติ้ง: { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } ขอรีแมตช์
# 4411e1
duel-deserted = { $name } คู่แข่งของคุณออกไปแล้ว การดวลจึงจบลง
# 6cfa79
uncounted = การดวลนี้ไม่นับคะแนน: วันนี้คุณสองคนดวลกันครบ { $most } ครั้งแล้ว
# e85273
uncounted-hidden = การดวลนี้ไม่นับคะแนน: มีฝ่ายหนึ่งไม่อยู่ในอันดับของที่นี่
# ef86cd
last-chance = { $name } โอกาสสุดท้ายที่จะเดินแล้ว! หมดเวลา { $when }
# 9e42ac
turn-ping = { $name } ถึงตาคุณแล้วในเกมกับ { $opponent }
# af40e3
resign-question = { $name } จะยอมแพ้ไหม?
# 7557be
restart-question = เริ่มใหม่ไหม? เกมนี้จะนับว่าแพ้
# 1c921c
restart-unscored-question = เริ่มใหม่ไหม? เกมนี้จะถูกล้างทิ้ง
# 23879b
pings-stopped = จะไม่แท็กคุณเมื่อถึงตาในเซิร์ฟเวอร์นี้แล้ว ยกเว้นคำเตือนสุดท้าย เปิดอีกครั้งได้ที่ `/games`
# 4999a4
games-title = เกมของคุณ
# b6301c
games-none = ไม่มีเกมค้างอยู่ เริ่มเกมได้ด้วย `/tictactoe`
# e7e418
games-anyone = ใครก็ได้
# 7bb050
games-your-turn = ตาคุณ
# b9fc85
games-their-turn = ตาคู่แข่ง
# 419a9d
games-challenged = ท้าคุณอยู่
# 985a6b
games-challenging = รอการตอบรับ
# 846a41
games-rematch = ขอรีแมตช์
# 893435
games-open = อยากเล่น: แตะเพื่อรับคำท้า
# 5b1820
games-missed = คำท้าหมดอายุ: แตะเพื่อท้ากลับ
# 3c4d8f
games-deserted-won = คู่แข่งออกไป: คุณชนะ
# 81a419
games-deserted = คู่แข่งออกไป: ไม่มีผลการแข่ง
# afb066
games-entry-over = เกมนั้นจบแล้ว อัปเดตรายการนี้ให้แล้ว
# 5ceb36
games-arena = สิ้นสุด { $when } · แตะเพื่อเล่น
# f9169b
games-arena-starts = เริ่ม { $when }
# 79d87a
games-tap = แตะหมายเลขเพื่อเล่นที่นี่
# b87c78
games-alerts = การแจ้งคำท้าจะแท็กคุณเมื่อมีคนอยากเล่น ไม่เกินวันละครั้ง และจะปิดเองถ้าคุณหายไป { $days } วัน
# f1c754
games-alerts-lapsed = การแจ้งคำท้าปิดไปแล้ว เพราะคุณหายไป { $days } วัน
# f2923e
games-due = หมดเวลา { $when }
# 097a53
recent-title = เกมล่าสุดของคุณ
# af9819
recent-none = คุณยังไม่มีเกมที่เล่นจบที่นี่ เริ่มเกมได้ด้วย `/tictactoe`
# 77609c
recent-open = แตะหมายเลขเพื่อทบทวนเกมนั้น
# 7bb833
recent-won = ชนะ { $name }
# 301694
recent-drew = เสมอกับ { $name }
# 24a99a
recent-lost = แพ้ { $name }
# da3a57
hint-warning = ถ้าใช้คำใบ้ เกมนี้ชนะหรือเสมอจะไม่นับ แต่ถ้าแพ้ยังนับอยู่
# 962105
hint-declined = ไม่ได้ใช้คำใบ้
# fc9e55
hint = ตาเดินที่ดีที่สุด: { $square }
# 7fb3fb
reason-wins = ตานี้ชนะเกมเลย
# c2f6b1
reason-blocks = ตานี้กันไม่ให้คู่แข่งเรียงครบสาม
# 7a6bec
reason-forks = ตานี้บุกสองทาง: มีทางชนะสองทางพร้อมกัน
# c74caa
reason-forces-win = ลงตานี้แล้วมีทางชนะแน่นอน คู่แข่งกันไม่อยู่
# db707c
reason-stops-fork = ตานี้กันไม่ให้คู่แข่งบุกสองทางพร้อมกัน
# 3acf5f
reason-holds-draw = ตานี้ยันเสมอไว้ได้
# 65d8ab
reason-delays-loss = ถ้าคู่แข่งไม่พลาดคุณจะแพ้ แต่ตานี้ยื้อได้นานที่สุด
# 55aae1
reason-takes-board = ตานี้ชนะกระดานนั้น
# e16f52
reason-blocks-board = ตานี้กันไม่ให้คู่แข่งเรียงครบสามในกระดานนั้น
# a896ef
reason-looks-best = เท่าที่ดู ตานี้น่าจะดีที่สุด
# e11363
lesson = { $mark } แพ้เพราะตาที่ { $number }: { $played } ถ้าลงที่{ $better } จะยันไว้ได้
# 611010
lesson-had-a-win = { $mark } แพ้เพราะตาที่ { $number }: { $played } ถ้าลงที่{ $better } จะชนะได้
# 375113
lesson-estimate = { $mark } น่าจะแพ้เพราะตาที่ { $number }: { $played } ควรลงที่{ $better }
# f9147c
lesson-from-the-start = { $mark } เดินยังไงก็ไม่รอด: คู่แข่งเปิดเกมแบบนั้น ถ้าไม่พลาดก็ชนะแน่นอน
# c4cfef
lesson-gradual = ไม่มีตาไหนพลาดชัดเจน: { $mark } ค่อย ๆ เสียเปรียบไปทีละนิด
# 9fe6f3
review-no-mistakes = คุณไม่พลาดเลย
# 2761c4
review-mistakes =
    { $count ->
        [1] คุณพลาดครั้งเดียว ในตาที่ { $number }: { $played }
       *[other] คุณพลาด { $count } ครั้ง ตาที่ { $number } ส่งผลมากที่สุด: { $played }
    }
# 8fded0
with-a-hint = ใช้คำใบ้
# fe6708
review-move = ตาที่ { $number } จาก { $moves }
# ab667a
review-better = ควรลงที่{ $square }
# 376b56
review-estimate = ในโหมดอัลติเมต ผลวิเคราะห์เป็นเพียงการประมาณ
# 6b97f5
review-graph = ฝ่ายที่ได้เปรียบในแต่ละตา: { $spans }
# 51b900
even = สูสี
# ac84c7
move-count = { $moves } ตา
# 8a4300
retry-title = คุณ vs AiBot
# 15abc0
retry-turn = ตาคุณแล้ว { $mark }
# 8c6614
retry-won = คุณชนะ!
# 4b02ca
verdict-wins = ตานี้ชนะเกมเลย
# f6fc8a
verdict-keeps-win = ดี: ยังชนะได้แน่นอน
# 9b5446
verdict-holds-draw = ดี: ยันเสมอไว้ได้
# 79d162
verdict-already-lost = ถ้าคู่แข่งไม่พลาด เกมนี้ก็แพ้อยู่แล้ว
# 9c06e7
verdict-misses-win = เผลอไป: ปล่อยชัยชนะที่แน่นอนหลุดมือ
# 0f5d78
verdict-loses = พลาด: ตานี้ทำให้แพ้ ถ้าคู่แข่งเดินถูกทุกตา
# 571c3d
verdict-looks-good = น่าจะเป็นตาที่ดี
# ac83a3
verdict-looks-lost = ดูแล้วไม่มีตาที่ดีกว่านี้ แต่รูปเกมน่าจะแพ้
# d37634
verdict-looks-doubtful = ดูไม่ค่อยดีนัก
# 7d699f
verdict-looks-bad = น่าจะเป็นตาที่พลาด
# baaa7a
alt-start = เกม XO อัลติเมต กระดานและช่องมีหมายเลข 1 ถึง 9 เรียงทีละแถว
# 455db8
alt-start-small = เกม XO ช่องมีหมายเลข 1 ถึง 9 เรียงทีละแถว
# 3ff375
alt-replay = ภาพย้อนเกมทีละตา โดยเกมจบดังนี้
# 1102ff
alt-advised = ดาวแสดงตาเดินที่ดีที่สุด: { $square }
# a7aec4
alt-marks = หมาก: { $marks }
# ec6622
alt-fading = ตัวที่จะหายถัดไป: { $cells }
# 7a7670
alt-winning-line = แถวที่ชนะ: { $cells }
# cb5e7e
alt-last-move = ตาล่าสุด: { $square }
# f644f2
alt-playable = กระดานที่ลงได้ในตาถัดไป: { $boards }
# 46e96e
alt-won = กระดาน { $board }: { $mark } ชนะ
# cd524b
alt-board = กระดาน { $board }: { $marks }
# f4995e
leaderboard = ตารางอันดับ
# e220a0
tally = ชนะ { $wins } เสมอ { $draws } แพ้ { $losses }
# 2b40c6
ranked-by-wins = จัดอันดับตามจำนวนชนะ ตามด้วยเสมอ แล้วดูว่าใครแพ้น้อยกว่า
# 452fb5
ranked-by-rating = จัดอันดับตามเรตติ้ง Elo จากการดวล ทุกคนเริ่มที่ 1000
# e68a86
season = ซีซัน { $month }
# 1331df
champion = 🏆 แชมป์เดือนที่แล้ว: { $names }
# d70d13
and-more = { $names } และอีก { $count } คน
# 154ebd
no-champions = ที่นี่ยังไม่เคยมีแชมป์ซีซัน
# d0b16a
provisional = เรตติ้งที่มี ? มาจากการดวลไม่ถึง { $duels } ครั้ง และจะอยู่อันดับต่ำกว่าคนอื่น
# 13cb94
season-ends = ซีซันสิ้นสุด { $when }
# d1fd90
season-was-empty = เดือนนั้นไม่มีใครได้แต้ม
# c8a3bd
season-rule = แต่ละวัน ผลที่ดีที่สุดของคุณกับ AiBot ในแต่ละโหมดจะได้แต้ม รวมถึงผลที่ดีที่สุดกับคนจริงสามคน เสมอได้ครึ่งหนึ่ง
# 958361
season-points-rule = ชนะ AiBot ตามระดับ: { $solved } หรือ { $ultimate } ในโหมดอัลติเมต · คนจริง { $person } · ปริศนา { $puzzle }
# 826af0
no-games-yet = ยังไม่มีใครเลย เล่น `/tictactoe` แล้วเป็นคนแรกสิ!
# 5ae28f
no-duels-yet = ยังไม่มีการดวล ท้าใครสักคนด้วย `/tictactoe opponent`
# bad61c
card-results = ผลการแข่ง
# e00487
card-honours = เกียรติประวัติ
# 8d8a9b
card-puzzles-title = ปริศนา
# d27c7c
card-empty = ยังไม่มีเกมที่เล่นจบ
# d6ef92
card-rank = อันดับ { $rank } · { $tally }
# 434b7c
card-rating = เรตติ้ง ({ $variant }): { $rating }
# 35c5b9
card-rating-history = เรตติ้งโหมด{ $variant } ในการดวล { $duels } ครั้งล่าสุด:
# f3ebc9
card-no-rating = เรตติ้ง: ยังไม่เคยดวล
# 7ca331
card-streak = ชนะติดต่อกัน: { $streak } · สูงสุด: { $best }
# 498eee
card-against = vs { $opponent }: { $tally }
# fb8534
card-beaten = 🏅 ระดับที่เคยชนะในโหมด{ $variant }: { $levels }
# 27b465
card-head-to-head = สถิติที่พบกับ { $name }: { $tally }
# 28358d
card-season = แต้มซีซันเดือนนี้: { $points }
# 0cd148
card-titles = 🏆 แชมป์ซีซัน: { $titles }
# 654755
card-arena-titles = 🏆 แชมป์อารีนา: { $titles }
# ff5ba9
card-puzzles = ปริศนารายวันที่แก้ได้: { $count }
# 5041ff
card-best-streak = สูงสุด: { $days } วัน
# 2cc67e
card-best-run = แก้ได้ติดต่อกันสูงสุดตอนฝึกซ้อม: { $count }
# d19c4d
card-hidden = ไม่อยู่ในอันดับของเซิร์ฟเวอร์นี้
# af87ba
puzzle-task = X เดินก่อน ชนะให้ได้ใน { $moves } ตา
# 9b5ffa
puzzle-ages = เรียงจากเก่าสุด: X ที่ { $x } ส่วน O ที่ { $o }
# 82fcc5
puzzle-tries = ลองได้อีก { $left } จาก { $tries } ครั้ง
# 24c361
puzzle-right = ถูกต้อง! AiBot ลงโต้ที่{ $square }
# 021bdd
puzzle-solved = แก้ได้แล้ว!
# 591e4c
puzzle-streak = แก้ปริศนารายวันติดต่อกัน: { $days } วัน
# 02d37b
puzzle-out-of-tries = หมดโอกาสลองแล้ว
# ce8cd1
streak-rested = สถิติแก้ปริศนาติดต่อกันของคุณยังอยู่: เว้นได้หนึ่งวันในเจ็ดวัน
# ecb490
puzzle-ends = สิ้นสุด { $when }
# c31ef5
puzzle-today-waits = ปริศนาของวันนี้รอคุณอยู่
# 48b3d6
puzzle-next = ปริศนาถัดไป { $when }
# c718dd
puzzle-ended = ปริศนานั้นจบไปแล้ว นี่คือของวันนี้
# 921b9c
miss-is-slow = ไม่ใช่{ $played }: แบบนั้น AiBot จะยื้อไว้ได้
# 9d1915
miss-lets-win = ไม่ใช่{ $played }: แบบนั้น AiBot จะชนะได้
# 3b2b4e
miss-repeated = ไม่ใช่{ $played }: คุณลองไปแล้ว ครั้งนี้จึงไม่นับ
# ad3905
miss-draws = ไม่ใช่{ $played }: แบบนั้นจะจบที่เสมอ
# 51364f
miss-answer = AiBot จะลงโต้ที่{ $square }
# 1ad396
miss-answer-withheld = ถ้าบอกตาโต้ของ AiBot ก็เท่ากับเฉลย
# 6b36ef
solution-move = เฉลย: ขั้นที่ { $number } จาก { $moves }
# be7857
share-solved = { $name } แก้ได้ในครั้งที่ { $number } จาก { $tries }!
# 53ff13
share-failed = { $name } แก้ปริศนาวันนี้ไม่สำเร็จ
# fd3c90
share-solvers = ที่นี่แก้ได้แล้ว { $count } คน · { $names }
# d07198
share-no-solvers = ที่นี่ยังไม่มีใครแก้ได้
# d46c4b
practice-title = ฝึกซ้อม
# 95fec0
practice-grade = ความยาก { $grade } จาก { $grades }
# 3ebc25
practice-run = แก้ได้ติดต่อกันโดยไม่พลาด: { $run } (สูงสุด: { $best })
# 1c10e8
grade-up = ⬆️ ขึ้นเป็นความยาก { $grade }!
# 616f0e
grade-down = ⬇️ ลดเป็นความยาก { $grade }
# c7126b
past-note = ปริศนาเหล่านี้มีไว้ฝึกซ้อม ไม่ได้แต้มและไม่นับสถิติติดต่อกัน
# 303f7d
lesson-title = บทเรียน · { $variant } · { $number } จาก { $steps }
# 438267
lesson-offer = เพิ่งเคยเล่นโหมด{ $variant }ใช่ไหม? เรียนวิธีเล่นได้ในบทเรียนหนึ่งนาที
# 986adf
lesson-choice = เรียนบทไหนดี?
# 8eb857
lesson-wrong = ไม่ใช่{ $played }
# 8d863c
lesson-right = ถูกต้อง!
# 279784
lesson-learned = 🎓 จบบทเรียนแล้ว เก่งมาก!
# 93cb6a
lesson-skipped = ข้ามแล้ว กลับมาเรียนได้ด้วยปุ่ม “บทเรียน” ใต้ปริศนาข้อใดก็ได้ที่เล่นจบ
# 9c06ae
teach-win = เรียงให้ครบสามตัว
# 422232
why-win = หาแถวที่มี X สองตัวและช่องที่สามยังว่าง
# c88d73
teach-block = O มีสองตัวในแถวเดียวกัน: กันไว้
# 0d2420
why-block = O จะเรียงครบแถวแล้วชนะ
# 2227b5
teach-fork = บุกสองทาง: ลงตาเดียวให้ลุ้นชนะได้สองแถว
# 0ce552
why-fork = แบบนั้นบุกได้อย่างมากทางเดียว ซึ่ง O กันได้
# 1735fe
teach-stop-fork = หมากสองตัวของ O อาจบุกสองทางได้: ลงช่องที่แถวของทั้งสองตัวตัดกัน
# 055b32
why-stop-fork = แบบนั้น O จะบุกได้สองแถวพร้อมกัน
# a9d73a
teach-fade = คุณมีหมากได้แค่สามตัว: ลงตรงไหนก็ได้ แล้วดู X ตัวที่จาง
# 06bcea
why-fade = หมากตัวเก่าสุดของคุณหายไปแล้ว
# fe08a1
teach-own-mark = ชนะด้วยแถวที่ไม่ต้องใช้ X ตัวที่จาง
# e075e8
why-own-mark = X ตัวที่จางจะหายไปทันทีที่คุณลง จึงใช้เรียงแถวไม่ได้
# 7ba149
teach-old-block = หมากที่จางทั้งสองตัวกำลังจะหายไป: เรียงสองตัวในแถวที่ผ่าน O ตัวที่จาง
# d22300
why-old-block = X ตัวที่จางของคุณก็จะหายไปด้วย จึงต้องใช้แถวที่มีหมากตัวใหม่สุดของคุณกับช่องของ O ตัวที่จาง
# 657902
teach-send = ช่องที่คุณลงจะกำหนดกระดานถัดไปของ AiBot: ส่งไปกระดานขวาบน
# fb7642
why-send = มีแค่ช่องขวาบนที่ส่ง AiBot ไปกระดานขวาบน
# 7954c4
teach-board = เรียงครบสามตัวก็ชนะกระดานเล็ก: ชนะกระดานนี้ให้ได้
# b47864
why-board = หาแถวที่มีหมากของคุณสองตัวบนกระดานสีเหลือง
# e239ef
teach-free = คุณถูกส่งไปกระดานที่มีผู้ชนะแล้ว จึงเลือกกระดานไหนก็ได้ แล้วเลือกช่อง
# 5f5119
why-free = ถ้ากระดานมีผู้ชนะหรือเต็มแล้ว จะเลือกกระดานได้อิสระทุกครั้ง
# c9d41a
teach-safe = ส่ง AiBot ไปกระดานที่ AiBot ชนะไม่ได้
# 2a077a
why-safe = ช่องนี้ส่งไปกระดานที่ O มีสองตัวในแถวเดียวกัน
# 567b01
teach-trap = ได้สามกระดานเรียงกันก็ชนะ คุณจึงต้องได้กระดานขวาบน: ส่ง AiBot ไปกระดานที่ไม่ว่าจะลงช่องไหน คุณก็ได้เล่นกระดานขวาบน
# 3900d4
why-trap = จากตรงนั้น AiBot ส่งคุณไปที่อื่นได้ หากระดานที่ช่องว่างทุกช่องส่งไปกระดานขวาบน หรือให้เลือกกระดานได้อิสระ
# c9cd55
name-label = ชื่อของคุณ (ไม่เกิน { $most } ตัวอักษร)
# fdeff0
name-placeholder = เว้นว่างไว้เพื่อใช้ชื่อที่แสดงของคุณ
# df5005
name-saved = บันทึกชื่อแล้ว ชื่อจะขึ้นบนกระดานของคุณตั้งแต่ตาถัดไป
# dbbb18
name-unreadable = ฉันอ่านแบบฟอร์มนั้นไม่ได้ ชื่อของคุณจึงยังเหมือนเดิม ลองอีกครั้งนะ
# 1c882b
name-too-long = ชื่อนี้ยาวเกินไป ใช้ได้ไม่เกิน { $most } ตัวอักษร
# 1a4b92
name-control = ชื่อนี้มีการขึ้นบรรทัดใหม่หรืออักขระควบคุม ช่วยเอาออกด้วยนะ
# d717ee
name-invisible = ชื่อนี้จะมองไม่เห็น ใส่ตัวอักษร ตัวเลข หรือสัญลักษณ์อย่างน้อยหนึ่งตัว
# 65ab23
name-piled-up = ชื่อนี้มีสระหรือวรรณยุกต์ซ้อนบนอักษรตัวเดียวมากเกินไป ช่วยลดลงหน่อยนะ
# 679293
help-vanishing = เรียงครบสามตัวก็ชนะ ลงตัวที่สี่แล้วหมากตัวเก่าสุดของคุณจะหายไป โดยจะจางลงก่อน ครบ 50 ตาถือว่าเสมอ
# 8fb15a
help-ultimate = มีกระดานเล็กเก้ากระดาน คุณลงช่องไหน คู่แข่งต้องไปเล่นกระดานตำแหน่งเดียวกัน ถ้ากระดานนั้นมีผู้ชนะหรือเต็มแล้วก็เลือกกระดานไหนก็ได้ ชนะให้ได้สามกระดานเรียงกัน
# 3ce265
help-ultimate-boards = เรียงครบสามตัวก็ชนะกระดานเล็ก ในภาพ กระดานสีเหลืองคือที่ที่ต้องลงตาถัดไป ส่วนช่องสีเข้มคือตาล่าสุด
# 1edfc1
help-play = เลือกระดับในเมนูใต้กระดาน ตั้งแต่ “ง่าย” ขึ้นไป ปุ่ม “เพิ่มเติม” มีโหมดหายตัวและอัลติเมต (`/tictactoe variant`) “คำใบ้” บอกตาเดินที่ดีที่สุด ส่วน “ทบทวนเกม” ชี้จุดเปลี่ยนของเกม
# 6a9367
help-commands =
    `/tictactoe` เล่นกับ AiBot หรือใส่ `opponent` เพื่อเล่นกับเพื่อน
    `/daily` เล่นปริศนาของวันนี้
    `/games` หาเกมที่ค้างอยู่และเกมล่าสุดของคุณ
    `/score` ดูตารางอันดับ ซีซัน หรือการ์ดของผู้เล่น
    `/forget-me` ลบข้อมูลของคุณ
# bfcdc3
help-duels =
    `/tictactoe opponent` ใช้ท้าคนที่เลือก ส่วน `anyone` ใช้ท้าใครก็ได้ที่รับคำท้าก่อน
    มีเวลาตาละ 2 นาที หรือตั้งเป็น 24 ชั่วโมงได้ด้วย `pace`
    ถ้าคู่แข่งไม่เดินจนหมดเวลา ปุ่ม “ขอชนะเวลา” จะเตือนเขาก่อน
    ถ้าจะเล่นบนเครื่องเดียวกัน ให้เลือก “เล่นสองคน” ใต้กระดาน
# 987c78
help-managers =
    `/settings` ตั้งค่าเริ่มต้น ภาษา และโพสต์รายวันของเซิร์ฟเวอร์นี้
    `/moderate` ล็อกชื่อหรือซ่อนผู้เล่น
    `/arena` เริ่มทัวร์นาเมนต์จับเวลา ทันทีหรือนัดล่วงหน้า
    `/score-export` ดาวน์โหลดคะแนน
    `/score-reset` รีเซ็ตคะแนน
# 3f9e1e
help-stored = ฉันเก็บ ID Discord และชื่อของคุณ เกม คะแนน สถิติแก้ปริศนาติดต่อกัน และข้อมูลว่าคุณเล่นที่ไหน ฉันไม่อ่านข้อความของคุณเลย ลบข้อมูลของคุณได้ด้วย `/forget-me`
# 303d86
topic-commands = คำสั่ง
# b6931d
topic-rules = กติกา
# 4994dc
topic-duels = การดวล
# f33af4
topic-managers = ผู้ดูแล
# bcffb0
topic-privacy = ความเป็นส่วนตัว
# 964d78
privacy-policy = นโยบายความเป็นส่วนตัว
# 201a05
contact = ติดต่อ: { $contact }
# 7ab2c3
forget-question = ลบชื่อ คะแนน และเกมของคุณในทุกเซิร์ฟเวอร์ไหม? การดวลที่ค้างอยู่จะนับว่ายอมแพ้ และผลของคู่แข่งจะยังอยู่ ลบแล้วกู้คืนไม่ได้
# 86dca1
forget-done = เรียบร้อย ลบ ID และชื่อของคุณแล้ว
# b1e0dc
forget-done-but-restricted = เรียบร้อย เก็บไว้แค่ ID ของคุณ เฉพาะในที่ที่ผู้ดูแลล็อกชื่อคุณหรือซ่อนคุณจากอันดับ
# c0785e
reset-question = ล้างคะแนน เรตติ้ง ตำแหน่งแชมป์ และโพเดียมอารีนาทั้งหมดในเซิร์ฟเวอร์นี้ไหม? ล้างแล้วกู้คืนไม่ได้
# 4ede02
reset-player-question = ล้างคะแนน เรตติ้ง ตำแหน่งแชมป์ แต้มอารีนา และชื่อที่ตั้งเองของ { $name } ในเซิร์ฟเวอร์นี้ไหม? ล้างแล้วกู้คืนไม่ได้
# 6a2d5b
reset-done = เรียบร้อย รีเซ็ตคะแนนแล้ว
# bba3af
cancelled = ยกเลิกแล้ว ไม่มีอะไรเปลี่ยนแปลง
# 7c0476
settings-title = การตั้งค่าของเซิร์ฟเวอร์นี้
# 77c188
settings-usage = 7 วันล่าสุด (และ 7 วันก่อนหน้า): ผู้เล่น { $players } ({ $players_before }) · เกม { $games } ({ $games_before }) · ปริศนา { $puzzles } ({ $puzzles_before })
# 3cd841
settings-zone = เขตเวลา: { $zone } ตอนนี้เวลา { $time }
# f1e1bf
settings-no-zone = เขตเวลา: ยังไม่ได้ตั้ง ตั้งได้ด้วย `/settings timezone`
# 6c8fd8
settings-post-ready = โพสต์รายวัน: ปิด (ตั้งเวลาไว้ { $time })
# 23cf1c
settings-post-skipped = ⚠️ ฉันต้องข้ามโพสต์ใน { $channel } ไปหนึ่งครั้ง และจะลองใหม่ครั้งถัดไป
# fc7033
settings-post-off = โพสต์รายวัน: ปิด
# a40b78
settings-post-on = โพสต์รายวัน: ใน { $channel } เวลา { $time }
# e0cd1b
settings-posts-stopped = ⚠️ โพสต์ของฉันใน { $channel } หยุดไปแล้ว
# 1d6a43
announce-stopped = ปิดโพสต์รายวันแล้ว เปิดอีกครั้งได้ที่ `/settings`
# 8fe1a8
settings-note = แตะเพื่อเปลี่ยน ระบบจะบันทึกทันที ระดับที่ผู้เล่นเลือกเองและตัวเลือกในคำสั่งจะมีผลเหนือค่าเหล่านี้
# 57363f
settings-option = { $subject }: { $value }
# 08d827
settings-level = ระดับความยากเริ่มต้น
# 963016
settings-usual-level = ตามโหมด
# 7c2065
settings-variant = โหมดเริ่มต้น
# e72819
settings-language = ภาษา
# 6e76fa
settings-own-language = ตามผู้เล่นแต่ละคน
# 111185
settings-shared = ข้อความส่วนรวม: { $language }
# d7deff
settings-names-on = ชื่อที่ตั้งเอง: เปิด
# f8a16d
settings-names-off = ชื่อที่ตั้งเอง: ปิด
# 8e2ae9
settings-games-public = เกมกับ AiBot: สาธารณะ
# c88386
settings-games-private = เกมกับ AiBot: ส่วนตัว
# 606ff5
moderate-title = ชื่อที่ตั้งเองและข้อจำกัด
# 421c4f
moderate-none = ที่นี่ไม่มีใครตั้งชื่อเองหรือถูกจำกัด
# 1f1d07
moderate-chosen = ชื่อที่ตั้งเอง: { $name }
# 927990
moderate-no-chosen = ไม่มีชื่อที่ตั้งเอง
# 686195
moderate-free = ไม่มีข้อจำกัด
# 18685f
is-locked = 🔒 ล็อกชื่ออยู่
# b5725a
is-hidden = 🙈 ซ่อนจากอันดับอยู่
# 749322
export-done = นี่คือคะแนนของเซิร์ฟเวอร์นี้ ผู้เล่น: { $rows } คน
# 1cd42a
export-workbook = ไฟล์ .xlsx มีทุกอย่างที่การรีเซ็ตจะลบ ส่วนไฟล์ .csv มีตารางหลัก
# d6f229
export-no-workbook = ฉันส่งเวิร์กบุ๊กฉบับเต็มไม่ได้ การรีเซ็ตจึงจะลบมากกว่าที่มีในไฟล์นี้ โฮสต์ของบอทดึงฉบับเต็มได้ด้วย `tictactoe export --workbook`
# 3b96af
export-cut = ตารางทั้งหมดใหญ่เกินขนาดไฟล์ที่ Discord รับได้ จึงส่งให้แค่ { $rows } แถวแรก โฮสต์ของบอทดึงทั้งหมดได้ด้วย `tictactoe export`
# 2b340d
export-no-files = ฉันส่งไฟล์ที่นี่ไม่ได้ ช่วยให้สิทธิ์ “แนบไฟล์” กับฉัน หรือลองช่องอื่นดู
# 3f14b3
champion-role = บทบาทแชมป์
# 20186d
no-role = ไม่ใช้บทบาท
# 3d6366
role-off = บทบาทแชมป์: ปิด
# 104fee
role-on = บทบาทแชมป์: { $role }
# 0617fd
role-note = แชมป์เดือนที่แล้วจะได้บทบาทนี้ จนกว่าแชมป์เดือนถัดไปจะมารับต่อ เลือกบทบาทที่ไม่มีสิทธิ์ของตัวเอง
# 3d99a3
role-failed = ⚠️ ฉันส่งมอบบทบาทไม่ได้ และจะลองใหม่ทุกวัน
# cfe426
role-you-lack-permission = ต้องมีสิทธิ์ “จัดการบทบาท”
# e516d4
role-above-you = บทบาทนั้นไม่ได้อยู่ต่ำกว่าบทบาทสูงสุดของคุณ เลือกบทบาทที่ต่ำกว่านะ
# ddd531
role-has-permissions = บทบาทนั้นมีสิทธิ์ที่ @everyone ไม่มี เอาสิทธิ์เหล่านั้นออก หรือเลือกบทบาทอื่น
# 7e3b21
role-not-givable = ไม่มีใครมอบบทบาทนั้นได้ เลือกบทบาทอื่นนะ
# 61cc57
role-gone = บทบาทนั้นถูกลบไปแล้ว เลือกบทบาทอื่นนะ
# 334b96
role-i-lack-permission = ฉันต้องมีสิทธิ์ “จัดการบทบาท” ให้สิทธิ์นี้กับบทบาทของฉันได้ที่ “ตั้งค่าเซิร์ฟเวอร์” เมนู “บทบาท”
# c27179
role-above-me = บทบาทนั้นอยู่สูงกว่าของฉัน ลากบทบาทของฉันขึ้นไปไว้เหนือบทบาทนั้นที่ “ตั้งค่าเซิร์ฟเวอร์” เมนู “บทบาท”
# 6f18be
role-refused = ฉันต้องมีสิทธิ์ “จัดการบทบาท” และบทบาทของฉันต้องอยู่สูงกว่าทุกบทบาทที่ฉันมอบไป
# 6a887d
role-unreachable = Discord ไม่ตอบกลับ อีกสักครู่ลองใหม่นะ
# da330a
post-solvers = คนที่แก้ได้เมื่อวาน
# a0ffd2
post-try = ครั้งที่ { $number }: { $names }
# 619a68
post-leaders = ซีซัน { $month } เรียงตามแต้ม
# 1335f3
post-no-leaders = ยังไม่มีใครได้แต้ม
# 03ce1c
refusal-cannot-post = ฉันโพสต์ที่นี่ไม่ได้
# 48f55c
obstacle-not-a-member = แอดมินต้องเพิ่มฉันเข้าเซิร์ฟเวอร์ก่อน
# 1f13e1
obstacle-cannot-view = ฉันต้องเป็นสมาชิกของเซิร์ฟเวอร์และมีสิทธิ์ “ดูช่อง” ถ้าเป็นเธรดส่วนตัว ให้แท็กฉันเพื่อดึงเข้าไป
# bcdbea
obstacle-cannot-send = ฉันต้องมีสิทธิ์ “ส่งข้อความ”
# 2bec86
obstacle-cannot-send-in-threads = ฉันต้องมีสิทธิ์ “ส่งข้อความในเธรด”
# 329ceb
obstacle-channel-gone = ช่องนั้นถูกลบไปแล้ว
# 1ed2ea
obstacle-thread-closed = เธรดถูกล็อกหรือเก็บถาวรอยู่
# 0d3e3d
obstacle-refused = Discord ปฏิเสธโพสต์ของฉัน ลองช่องอื่นดูนะ
# f002e5
weekday-1 = วันจันทร์, จันทร์, จ
# f452a1
weekday-2 = วันอังคาร, อังคาร, อ
# 65d883
weekday-3 = วันพุธ, พุธ, พ
# 77aeed
weekday-4 = วันพฤหัสบดี, พฤหัสบดี, วันพฤหัส, พฤหัส, พฤ
# e2ec20
weekday-5 = วันศุกร์, ศุกร์, ศ
# 5b499e
weekday-6 = วันเสาร์, เสาร์, ส
# 9f70a7
weekday-7 = วันอาทิตย์, อาทิตย์, อา
# 1a0ddb
arena = อารีนา
# 83568a
arena-ends = สิ้นสุด { $when } เข้าออกได้ตามสบาย!
# b968cb
arena-over = อารีนาจบแล้ว
# 32bec4
arena-end-question = จบอารีนาสำหรับทุกคนตอนนี้เลยไหม?
# 2e44d3
arena-running = ช่องนี้มีอารีนาอยู่แล้ว ต้องจบอารีนานี้ก่อนจึงจะเริ่มใหม่ได้
# d9091e
arena-weekly = รายสัปดาห์
# 076330
arena-starts =
    เริ่ม { $when }: { $time }
    ระยะเวลา: { $minutes } นาที
# 7c0558
arena-called-off = งดแข่ง: { $time }
# 87fb90
arena-clash = เวลานั้นมีอารีนานี้นัดไว้ที่นี่แล้ว แตะ “งดแข่ง” หรือเลือกเวลาอื่น
# f4467c
arena-call-off-question = งดแข่งอารีนานี้สำหรับทุกคนไหม?
# 49f04a
arena-call-off-weekly-question = งดแค่สัปดาห์นี้ หรือเลิกจัดอารีนารายสัปดาห์นี้ทั้งหมด?
# f50fef
arena-reminder-on = ฉันจะแท็กคุณเมื่ออารีนาเริ่ม ({ $when })
# b8a334
arena-series-ended = เลิกจัดอารีนารายสัปดาห์แล้ว
# 5fe13c
arena-reminder-weekly = ฉันจะแท็กคุณเมื่ออารีนาเริ่ม ({ $when }) และทุกสัปดาห์ จนกว่าคุณจะไม่มาสามครั้งติดกัน
# b37806
arena-no-podium = ฉันโพสต์ที่นี่ไม่ได้ เมื่อจบแล้วให้แตะ “อันดับ” เพื่อดูว่าใครชนะ
# 93605e
arena-reminder-off = โอเค ฉันจะไม่แท็กคุณ
# 1d1654
arena-begun = 🔔 อารีนาเริ่มแล้ว! { $names }
# 9c7037
arena-well-played = เล่นได้เยี่ยมมาก { $names }!
# 540bb8
arena-next-week = อารีนาครั้งถัดไป: { $time }
# bbefc1
arena-no-games-yet = ยังไม่มีเกมที่เล่นจบ แตะ “อันดับ” เพื่อดูผลล่าสุด
# cc232f
arena-no-games = ไม่มีเกมที่เล่นจบ
# 58871f
arena-unfinished = บางเกมยังไม่จบ ผลจึงอาจเปลี่ยนได้ สรุปผลอย่างช้าที่สุด { $when }
# a8804f
arena-place = { $name } อันดับ { $place } จาก { $players }
# beaa76
arena-time-left = เหลือ { $minutes } นาที
# a07042
arena-too-late = ไม่ได้แต้มอารีนา: สรุปอันดับไปแล้ว
# 0954e6
arena-come-back = มาไม่ทันเกมใช่ไหม? กลับมาแล้วแตะ “เล่น” ได้เลย
# 551ca5
arena-score = { $points } แต้ม · ชนะ { $wins }
# 238e37
arena-rule = ชนะได้ 2 แต้ม เสมอได้ 1 แต้ม นับเฉพาะ { $most } เกมแรกกับคู่แข่งแต่ละคน
# b14d98
arena-tie-break = ถ้าแต้มเท่ากัน ดูว่าใครชนะมากกว่า แล้วดูว่าใครทำแต้มถึงก่อน
# 82cbc6
arena-waiting =
    หมดเวลารอคู่แข่ง { $when }
    ถ้ามีคนมาทัน ฉันจะแท็กคุณ ถ้าไม่มี ให้แตะ “เล่น” อีกครั้ง
# 4880a4
arena-same-opponent = ตอนนี้ว่างแค่คู่แข่งคนล่าสุดของคุณ แตะ “เล่น” เพื่อเจอกันอีกครั้ง
# e19e57
arena-left = คุณออกจากคิวแล้ว
# 71e614
arena-not-waiting = คุณไม่ได้อยู่ในคิวแล้ว ถ้ามีเกมอยู่ หาได้ด้วย `/games`
# f2195e
arena-paired = { $name } เกมอารีนาของคุณพร้อมแล้ว!
# f34a43
arena-no-show = คู่แข่งไม่เดินตาแรกสักที? แตะ “คู่แข่งถัดไป” เพื่อชนะบายได้ { $when }
# 63d1bb
arena-uncounted = ไม่ได้แต้มอารีนา: คุณสองคนเล่นกันครบ { $most } เกมแล้ว
# a61cf7
arena-gains = แต้มอารีนา: { $gains }
# a59fdb
busy = ตอนนี้ยุ่งนิดหน่อย อีกสักครู่ลองใหม่นะ
# 071307
one-moment = รอสักครู่: ฉันมีงานของเซิร์ฟเวอร์นี้ค้างอยู่เยอะ อีกเดี๋ยวลองใหม่นะ
# fbc01f
cut-short = ขอโทษที งานหยุดไปกลางคัน ข้อมูลบางส่วนจึงอาจยังไม่ถูกลบ ช่วยใช้คำสั่งอีกครั้งนะ
# 88ca82
fault = ขอโทษที ฝั่งฉันมีข้อผิดพลาด เกมของคุณยังอยู่ ลองอีกครั้งนะ
# 153fd2
answer-follows = ⏳ รอสักครู่ ถ้าไม่มีคำตอบ ลองอีกครั้งนะ
# 63d3d2
thread-closed = เธรดนี้ถูกล็อกหรือเก็บถาวร จึงแสดงที่นี่ไม่ได้ ไม่มีอะไรหายไป เปิดเธรดอีกครั้งเพื่อเล่นต่อ
# 60c86c
hidden-post = Discord แสดงข้อความนั้นให้คุณเห็นคนเดียว อาจเพราะโหมดช้า อีกสักพักลองใหม่ หรือขอให้แอดมินเพิ่มฉันเข้าเซิร์ฟเวอร์
# 25dadc
hidden-board = Discord แสดงกระดานนั้นให้คุณเห็นคนเดียว อาจเพราะโหมดช้า อีกสักพักโพสต์ใหม่จาก `/games` หรือขอให้แอดมินเพิ่มฉันเข้าเซิร์ฟเวอร์
# a4f335
hidden-warning = Discord แสดงคำเตือนนั้นให้คุณเห็นคนเดียว อาจเพราะโหมดช้า คำเตือนจึงไม่นับ อีกสักพักขอชนะเวลาใหม่ หรือขอให้แอดมินเพิ่มฉันเข้าเซิร์ฟเวอร์
# 69e9b8
illegal-game-over = เกมจบแล้ว
# c09353
illegal-taken = ช่องนั้นไม่ว่างแล้ว
# 5c326b
illegal-closed-board = กระดานนั้นมีผู้ชนะหรือเต็มแล้ว
# d86c7a
illegal-off-board = หมายเลขตาเดินมีตั้งแต่ 0 ถึง { $last }
# 2d3671
illegal-wrong-board = ตานี้ต้องลงในกระดานอื่น: { $board }
# a48eb6
refusal-game-gone = เกมนั้นไม่อยู่แล้ว เริ่มเกมใหม่ด้วย `/tictactoe`
# 6d78da
refusal-not-your-game = นี่เป็นเกมของคนอื่น เริ่มเกมของคุณเองเลย!
# 92a150
refusal-not-your-duel = นี่เป็นการดวลของอีกสองคน เริ่มเกมของคุณเองเลย!
# 3191cb
refusal-not-your-turn = ยังไม่ถึงตาคุณ
# 9ff888
refusal-own-turn = ตอนนี้เป็นตาคุณ จึงขอชนะเวลาไม่ได้
# a0ac7f
refusal-too-early = ยังไม่ได้: คู่แข่งเหลือเวลาอีก { $seconds } วินาที
# 1d682f
refusal-too-early-minutes = ยังไม่ได้: คู่แข่งเหลือเวลาอีก { $minutes } นาที
# 01d3fb
refusal-too-early-hours = ยังไม่ได้: คู่แข่งเหลือเวลาอีก { $hours } ชั่วโมง
# 1abc43
refusal-claim-elsewhere = ขอชนะเวลาใน { $channel } เพื่อให้คู่แข่งเห็นคำเตือน ใช้ `/games` เรียกกระดานไปที่นั่นได้
# 427a0e
refusal-still-warning = ยังไม่ได้: กำลังส่งคำเตือนอยู่ ถ้าไม่ขึ้น อีกสักครู่ลองใหม่นะ
# 6c620b
refusal-not-your-question = คำถามนี้เป็นของคนอื่น
# ea8561
left-out-first = ไม่ได้ใช้ `first`: กำหนดไว้ก่อนแล้ว
# acae6a
left-out-pace = ไม่ได้ใช้ `pace`: มีไว้สำหรับการดวล โดยใช้คู่กับ `opponent` หรือ `anyone`
# 49c264
refusal-period-with-filter = ซีซันมีตารางเดียวรวมทุกเกมและทุกคน ให้ใช้ `period` อย่างเดียว
# 13cf4e
refusal-opponent-not-here = คนนี้ไม่ได้อยู่ในเซิร์ฟเวอร์นี้ จึงท้าที่นี่ไม่ได้
# 766d7e
refusal-no-hint = คำใบ้ใช้ได้เฉพาะเกมกับ AiBot ที่ยังไม่จบ
# 408086
refusal-no-review = ทบทวนเกมได้เมื่อเล่นจบแล้ว
# 0366e8
refusal-not-yours-to-share = ต้องเป็นผู้เล่นในเกมนั้นจึงจะแชร์ได้
# b9d676
refusal-already-shared = แชร์ไปแล้ว ถ้าไม่ขึ้น อีกสองนาทีลองใหม่นะ
# 5755a0
refusal-not-your-challenge = ใช้ได้เฉพาะคนในคำท้านี้ ท้าเองได้ด้วย `/tictactoe`
# 8ed2fd
refusal-own-challenge = นี่เป็นคำท้าของคุณเอง ต้องให้คนอื่นมารับ
# f1519a
refusal-challenge-closed = มีคนตัดหน้าไปแล้ว ท้าเองได้ด้วย `/tictactoe`
# 9e531f
refusal-already-duelling = คุณสองคนดวลกันอยู่ที่นี่แล้ว ใช้ `/tictactoe opponent` เรียกกระดานกลับมาได้
# c55fd5
refusal-challenged-self = ท้าตัวเองไม่ได้ ถ้าจะเล่นทั้งสองฝ่าย ให้เลือก “เล่นสองคน” ใต้กระดาน
# def88f
refusal-challenged-bot = บอทตัวอื่นเล่นไม่ได้ เลือกคนจริง หรือไม่ต้องใส่ `opponent` เพื่อเล่นกับฉัน
# f42cb5
refusal-opponent-and-anyone = ใช้ `opponent` หรือ `anyone` อย่างใดอย่างหนึ่งเท่านั้น
# 65a277
left-out-difficulty = ไม่ได้ใช้ `difficulty`: มีไว้สำหรับเกมกับ AiBot
# 928b1f
refusal-bot-first-in-duel = AiBot ไม่ได้เล่นในการดวล ใน `first` ให้เลือก “ฉัน” “คู่แข่ง” หรือ “สุ่ม”
# 953f05
refusal-nobody-here = แชทนี้มีแค่คุณกับฉันที่เห็น ไปเริ่มดวลในเซิร์ฟเวอร์หรือกลุ่มนะ
# b3418f
refusal-hidden-board = ที่นี่ Discord จะแสดงกระดานให้คุณเห็นคนเดียว ขอให้แอดมินเพิ่มฉันเข้าเซิร์ฟเวอร์ หรือเล่นในข้อความส่วนตัวแทน
# 87a1ae
refusal-opponent-cannot-see = คนนี้มองไม่เห็นช่องนี้ ลองท้าในช่องที่เขาเห็นนะ
# 37dc2f
refusal-not-a-manager = ต้องมีสิทธิ์ “จัดการเซิร์ฟเวอร์” และใช้ในเซิร์ฟเวอร์
# 3311d3
refusal-name-locked = ผู้ดูแลเซิร์ฟเวอร์นี้ล็อกชื่อคุณไว้ จึงตั้งชื่อเองที่นี่ไม่ได้
# 6e779c
refusal-names-off = เซิร์ฟเวอร์นี้ปิดการใช้ชื่อที่ตั้งเองไว้
# b52fd3
refusal-arena-gone = อารีนานั้นไม่อยู่แล้ว
# 45f290
refusal-hidden-from-arena = ผู้ดูแลซ่อนคุณจากอันดับของเซิร์ฟเวอร์นี้ไว้ จึงเข้าอารีนาที่นี่ไม่ได้
# b3a91e
refusal-not-your-arena = ต้องมีสิทธิ์ “จัดการเซิร์ฟเวอร์” หรือเป็นคนสร้างอารีนานี้
# fcfd86
refusal-bad-start = ฉันอ่านเวลาเริ่มนี้ไม่ออก ใส่เวลา เช่น `20:00`, `fri 20:00` หรือ `2027-01-08 20:00` หรือระยะเวลารอ เช่น `90m` หรือ `3d`
# fb1f99
refusal-ambiguous-start = หมายถึงเวลาตามนาฬิกาหรือระยะเวลารอ? พิมพ์ { $time } หรือ { $wait }
# b12e30
refusal-no-zone = เซิร์ฟเวอร์นี้ยังไม่มีเขตเวลา ผู้ดูแลตั้งได้ด้วย `/settings timezone`
# afbbb1
refusal-unknown-zone = ฉันไม่รู้ว่านั่นคือเขตเวลาไหน ที่ใกล้เคียงคือ { $names } ลองใส่ชื่อเมืองใหญ่ในเขตเวลาของคุณ
# 1ef464
refusal-bad-time = ฉันอ่านเวลานี้ไม่ออก ให้เขียนแบบ `18:00`
# 94ab1e
refusal-start-range = เวลาเริ่มต้องอยู่ในอนาคต และไม่เกิน { $days } วันจากนี้
# 7f122c
refusal-too-many-arenas = แต่ละช่องนัดอารีนาได้ไม่เกิน { $most } รายการ ดูทั้งหมดได้ที่ `/games`
# 322c5d
refusal-forgotten = ข้อมูลของคุณเพิ่งถูกลบ จึงไม่ได้บันทึกรายการนี้
# c44b7a
refusal-unknown = ขอโทษที ฉันไม่รู้จักคำสั่งนี้ เริ่มใหม่ด้วย `/tictactoe`
# 3853a9
terminal-your-name = คุณชื่ออะไร?
# 699b35
terminal-name-of = ชื่อของ{ $player }:
# fa4330
terminal-quit = ออก
# ab7db5
terminal-type-cell = พิมพ์หมายเลขช่องที่ว่าง 1 ถึง 9 หรือตัวอักษรด้านบนตัวใดตัวหนึ่ง
# 5f5b4f
terminal-type-board-and-cell = พิมพ์หมายเลขกระดานและช่อง อย่างละ 1 ถึง 9 นับทีละแถว เช่น: 5 3
# ecdaed
terminal-game-over = เกมจบแล้ว พิมพ์ตัวอักษรด้านบนตัวใดตัวหนึ่ง
# 20e677
terminal-confirm-hint = พิมพ์ h อีกครั้งเพื่อดูคำใบ้ หรือกด Enter เพื่อเล่นต่อ:
# a312ea
terminal-review-keys = Enter ถัดไป · b ก่อนหน้า · q เสร็จ >
# 2091a0
terminal-solution-keys = เฉลย: Enter ถัดไป · q เสร็จ >
# 1e3cfe
terminal-no-games-yet = ยังไม่มีเกมที่เล่นจบ เริ่มเกมด้วย: tictactoe play
# 8ea9a1
analysis =
    ตาของ { $mark }
    ตาเดินที่ลงได้: { $legal }
    ตาเดินที่ดีที่สุด: { $best }
# 30fe78
analysis-illegal = ตาที่ { $number } ({ $typed }) ผิดกติกา { $why }
