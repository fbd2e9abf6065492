### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = AiBot이나 친구와 틱택토를 해요
# 09c2c0
command-score = 순위표나 플레이어 카드를 봐요
# 31d121
command-daily = 오늘의 퍼즐을 풀어요
# 5f5722
command-games = 내 게임과 대결 신청을 봐요
# 90d808
command-help = 게임 방법과 저장되는 내 정보를 알아봐요
# 02d1ac
command-forget-me = 모든 서버에서 내 이름과 전적을 삭제해요
# e9896d
command-score-reset = 이 서버 전체나 플레이어 한 명의 전적을 초기화해요
# d9e1ed
command-score-export = 이 서버의 전적을 스프레드시트로 내보내요
# 1b015b
command-settings = 이 서버의 기본 설정, 언어, 일일 소식을 바꿔요
# ccba01
command-moderate = 플레이어의 이름을 잠그거나 순위에서 숨겨요
# 19da02
command-arena = 이 채널에서 시간제 대회를 열거나 예약해요
# f2436b
command-challenge = 대결 신청
# 02f348
option-difficulty = AiBot의 실력
# a037eb
option-first = X로 먼저 둘 쪽
# 638d31
option-variant = 플레이할 모드
# 5cee06
option-opponent = 대결을 신청할 상대
# 8bd073
option-anyone = 먼저 수락하는 사람과 대결
# 10b954
option-pace = 대결에서 한 수에 주어지는 시간
# 948ae1
option-against = 대결 레이팅이나 난이도별 전적 보기
# 2bf2b1
option-player = 이 플레이어의 카드 보기
# 12dd6c
option-score-variant = 이 모드만 집계
# b0643d
option-period = 월별 시즌 점수로 순위 보기
# 2aea25
option-reset-player = 이 플레이어의 전적과 지정 이름만 초기화
# f8a845
option-moderate-player = 플레이어 선택
# 93d609
option-minutes = 진행 시간 (기본 20분)
# 7cb2c1
option-arena-variant = 플레이할 모드 (기본: 소멸)
# a33058
option-starts = 시작 시간. 예: 20:00, 금 20:00, 90m, 3d (기본: 지금)
# 111652
option-timezone = 이 서버의 시간대나 도시. 예: Asia/Seoul
# b049b4
option-post-at = 일일 소식을 올릴 시각. 예: 18:00
# 18470e
option-weekly = 매주 같은 시간에 반복
# 515e6d
first-me = 나
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = 상대
# 03c9b6
first-random = 무작위
# 23cb53
pace-live = 실시간: 한 수에 2분
# 72e3d3
pace-relaxed = 느긋하게: 한 수에 24시간
# f14981
period-all-time = 전체 기간
# fee52c
period-month = 이번 달
# f9c1aa
period-last-month = 지난달
# 93f105
language-name = 한국어
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = 플레이어 1
# 51d33f
second-player = 플레이어 2
# d82a8b
forgotten-player = 떠난 플레이어
# edb78b
people = 사람
# 70f703
two-players = 2인용
# 73a9bf
relaxed = 느긋하게
# 7f58c3
variant-classic = 클래식
# 8b4343
variant-vanishing = 소멸
# 3d2a4b
variant-ultimate = 얼티밋
# cb94ee
level-easy = 쉬움
# 5b802c
level-medium = 보통
# 260a70
level-hard = 어려움
# 318b84
level-unbeatable = 무적
# b0f2ec
level-master = 마스터
# 436988
level-top = 최고 난이도
# 66371e
cell-1 = 왼쪽 위
# 803cee
cell-2 = 가운데 위
# 79078a
cell-3 = 오른쪽 위
# 9913a9
cell-4 = 왼쪽 가운데
# 78f902
cell-5 = 정중앙
# 267a54
cell-6 = 오른쪽 가운데
# 3c1f63
cell-7 = 왼쪽 아래
# dfa469
cell-8 = 가운데 아래
# 6b9c61
cell-9 = 오른쪽 아래
# 8b92d8
square = { $cell }({ $number })
# 2ae93a
square-ultimate = { $board }번 보드 { $number }번 칸
# 3c6fd3
restart = 재시작
# 4a3b5a
restart-as-loss = 재시작 (패배 처리)
# 02cdf2
new-game = 새 게임
# 56230a
try-level = { $level } 도전
# 77da72
change-name = 이름 변경
# 98b83b
hint-button = 힌트
# 529736
show-hint = 힌트 보기
# 3ff95a
review = 복기
# be1c05
other-board = 보드 다시 선택
# a20b03
level-menu = 난이도
# 35c111
accept = 수락
# 7fab84
decline = 거절
# fdb3b7
withdraw = 신청 취소
# 7b3676
resign = 기권
# bdc6a6
claim-win = 승리 요청
# d79b15
rematch = 재대결
# a9e884
previous = 이전
# fdac33
next = 다음
# 2b6e7b
first = 처음
# 0f648d
last = 마지막
# 9a3c3a
next-mistake = 다음 실수
# d2f083
play-from-here = 여기서부터 두기
# 3215a9
undo = 무르기
# 307618
recent = 최근 게임
# 85a88e
more = 더 보기
# a611c3
challenge-anyone-button = 상대 모집
# bbbcf2
challenge-friend = 친구와 대결
# ae6aeb
daily-puzzle = 오늘의 퍼즐
# 1aa95b
another-puzzle = 다른 퍼즐
# 110779
yesterdays-puzzle = 어제 퍼즐
# 33b535
lesson-button = 레슨
# 68deab
back = 뒤로
# 36f372
solution = 정답
# 2251f5
share = 공유
# 69784a
try-again = 다시 풀기
# 35198b
past-puzzles = 지난 퍼즐
# 890c3b
skip-lesson = 건너뛰기
# 09f695
export-first = 먼저 내보내기
# 7ad2c7
lock-name = 이름 잠금
# db3229
unlock-name = 이름 잠금 해제
# 510d32
hide = 순위에서 숨기기
# 48de38
unhide = 순위에 표시
# 1f745e
reset-scores = 전적 초기화
# 90cff5
play = 참가
# c46635
standings = 순위
# 88b28d
end-arena = 아레나 종료
# 8707ae
end-arena-yes = 네, 종료할게요
# 90fd62
remind-me = 시작 알림 받기
# b1191b
remind-me-not = 알림 안 받기
# a0e0c4
call-off = 개최 철회
# 7852fe
skip-this-one = 이번만 쉬기
# 69a878
end-series = 반복 종료
# 3cb32e
call-off-yes = 네, 철회할게요
# 2c3265
announce-here = 여기에 소식 받기
# ec16bd
stop-announcing = 소식 그만 받기
# f87378
names-on = 지정 이름 켜기
# 5a5967
names-off = 지정 이름 끄기
# 4dd8b1
games-private = 게임 비공개로
# 793b62
games-public = 게임 공개로
# f01906
next-opponent = 다음 상대
# 3fce1b
leave = 나가기
# 3643aa
delete = 삭제
# a4a53d
reset = 초기화
# 5eb471
cancel = 취소
# 3c998a
resign-yes = 네, 기권할게요
# 35af0b
restart-yes = 네, 재시작할게요
# 5c0cf5
challenge-back = 나도 대결 신청
# b40d51
challenge-host = 느긋한 대결 신청
# 0002b1
past-champions = 역대 우승자
# 454309
earlier = 이전 기록
# 1a2728
alerts-turn-on = 모집 호출 켜기
# 5a1004
alerts-turn-off = 모집 호출 끄기
# 9ad679
show-board = 보드 보기
# 1d1989
pings-turn-off = 차례 알림 끄기
# b57514
pings-turn-on = 차례 알림 켜기
# 77cc9c
versus = { $host } { $host_mark } vs { $guest } { $guest_mark }
# 382881
round = { $number }라운드
# 5f0f94
rule-classic = 세 개를 한 줄로 이으면 이겨요.
# 211b87
rule-vanishing = 말은 세 개까지만 남아요. 네 번째를 두면 가장 오래된 말이 사라져요.
# 6e59d7
rule-ultimate = 보드 세 개를 한 줄로 차지하면 이겨요. 내가 둔 칸이 상대의 보드를 정해요.
# cc9631
running-score = 스코어: { $host } { $wins } · { $guest } { $losses } · 무승부 { $draws }
# 2f9f64
series-score = 시리즈: { $host } { $wins } · { $guest } { $losses } · 무승부 { $draws }
# 5ef7d3
options-ignored = 아직 진행 중인 게임이에요. 먼저 끝내 주세요.
# 3810bf
question-outdated = 물어본 뒤에 게임이 더 진행돼서 그대로 뒀어요.
# c5b7a6
not-scored = 이 게임은 전적에 반영되지 않아요.
# 829fba
hint-taken = 힌트 사용: 승리와 무승부는 전적에 반영되지 않아요.
# 11d318
next-game = 다음 게임: { $level }
# 145a02
last-move = { $name }의 수: { $square }
# 1bcfe3
turn = { $name } 님 차례예요 { $mark }
# fa3314
moves-left = 무승부까지 { $moves }수 남았어요.
# 244ecb
pick-cell = 보드: { $board }
# 8ee6c3
pick-board = 보드 자유 선택
# fef3f2
won = { $winner } 승리!
# 06894f
won-by-resignation = { $loser } 기권. { $winner } 승리!
# 18a556
won-on-time = { $loser } 시간 초과. { $winner } 승리!
# 1d0e1b
won-by-walkover = { $loser } 불참. { $winner } 부전승!
# dcef90
draw = 무승부예요.
# f7e16e
no-result = 두 사람이 한 수씩 두기 전에 끝나서 승패가 없어요.
# f2c917
first-win = 🏅 { $level } 상대로 첫 승리!
# c987f6
first-draw = 🏅 { $level } 상대로는 이게 최고의 결과예요!
# add8f1
season-gains = 시즌 점수: { $gains }
# 67ba5f
season-no-gain = 추가 시즌 점수 없음: 하루의 최고 결과만 반영돼요.
# 7c7623
season-cut-short = 시즌 점수 없음: { $moves }번째 수 전에 끝났어요.
# af2129
day-ends = 새 하루 시작: { $when }
# 0adb77
more-title = 이제 뭘 할까요?
# 848242
challenge = { $guest } 님, { $host } 님이 틱택토 대결을 신청했어요!
# 3fbc01
challenge-anyone = { $host } 님이 틱택토 상대를 찾고 있어요. 같이 하실 분?
# b7e906
host-moves-first = { $host } 님이 선공이에요.
# a1520d
guest-moves-first = { $host } 님이 후공이에요.
# ad9e1b
lots-move-first = 선공은 추첨으로 정해요.
# 75d31f
challenge-expires = { $when } 만료
# ce9706
challenge-declined = { $host } 님의 대결 신청이 거절됐어요.
# daef14
challenge-withdrawn = { $host } 님이 대결 신청을 취소했어요.
# 4c6fde
challenge-expired = { $host } 님의 대결 신청이 만료됐어요.
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name } 님, 신청한 대결이 시작됐어요!
# 1a6e48
claim-wins-nothing = 두 사람이 한 수씩 두기 전에는 ‘승리 요청’을 눌러도 승패 없이 끝나기만 해요.
# 0d0577
end-ping = { $name } 님, { $opponent } 님과의 대결이 끝났어요.
# eef199
move-deadline = 이번 수 마감: { $when }
# 49f71f
rating-changes = 레이팅: { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } 님이 재대결을 원해요.
# 4411e1
duel-deserted = { $name } 님, 상대가 떠나서 대결이 끝났어요.
# 6cfa79
uncounted = 이 대결은 전적에 반영되지 않아요. 두 분은 오늘 { $most }판을 모두 채웠어요.
# e85273
uncounted-hidden = 이 대결은 전적에 반영되지 않아요. 한 분이 이 서버 순위에서 빠져 있어요.
# ef86cd
last-chance = { $name } 님, 수를 둘 마지막 기회예요! 마감: { $when }
# 9e42ac
turn-ping = { $name } 님, { $opponent } 님과의 대결에서 둘 차례예요.
# af40e3
resign-question = { $name } 님, 기권할까요?
# 7557be
restart-question = 재시작할까요? 이 게임은 패배로 처리돼요.
# 1c921c
restart-unscored-question = 재시작할까요? 이 게임은 지워져요.
# 23879b
pings-stopped = 이제 이 서버에서는 마지막 경고 외에 차례 알림을 보내지 않아요. `/games`에서 다시 켤 수 있어요.
# 4999a4
games-title = 내 게임
# b6301c
games-none = 진행 중인 게임이 없어요. `/tictactoe`로 시작해 보세요.
# e7e418
games-anyone = 아무나
# 7bb050
games-your-turn = 내 차례
# b9fc85
games-their-turn = 상대 차례
# 419a9d
games-challenged = 대결 신청 받음
# 985a6b
games-challenging = 수락 대기 중
# 846a41
games-rematch = 재대결 원함
# 893435
games-open = 상대 모집 중: 눌러서 수락
# 5b1820
games-missed = 신청 만료: 눌러서 나도 대결 신청
# 3c4d8f
games-deserted-won = 상대가 떠남: 승리
# 81a419
games-deserted = 상대가 떠남: 승패 없음
# afb066
games-entry-over = 그 게임은 끝났어요. 목록을 새로 고쳤어요.
# 5ceb36
games-arena = { $when } 종료 · 눌러서 참가
# f9169b
games-arena-starts = { $when } 시작
# 79d87a
games-tap = 번호를 누르면 여기서 플레이해요.
# b87c78
games-alerts = 모집 호출은 누군가 상대를 찾을 때 하루 최대 한 번 알려 줘요. { $days }일 동안 오지 않으면 꺼져요.
# f1c754
games-alerts-lapsed = { $days }일 동안 오지 않아서 모집 호출이 꺼졌어요.
# f2923e
games-due = { $when } 마감
# 097a53
recent-title = 내 최근 게임
# af9819
recent-none = 여기서 끝낸 게임이 아직 없어요. `/tictactoe`로 시작해 보세요.
# 77609c
recent-open = 번호를 누르면 그 게임을 복기해요.
# 7bb833
recent-won = { $name } 상대로 승리
# 301694
recent-drew = { $name } 상대로 무승부
# 24a99a
recent-lost = { $name } 상대로 패배
# da3a57
hint-warning = 힌트를 쓰면 이 게임의 승리와 무승부는 전적에 반영되지 않아요. 패배는 그대로 반영돼요.
# 962105
hint-declined = 힌트를 쓰지 않았어요.
# fc9e55
hint = 최선의 수: { $square }
# 7fb3fb
reason-wins = 바로 이기는 수예요.
# c2f6b1
reason-blocks = 상대의 한 줄 완성을 막아요.
# 7a6bec
reason-forks = 양수겸장이에요. 이기는 길이 한 번에 두 개 생겨요.
# c74caa
reason-forces-win = 막을 수 없는 승리로 이어져요.
# db707c
reason-stops-fork = 두 곳을 동시에 노리는 양수겸장을 막아요.
# 3acf5f
reason-holds-draw = 무승부를 지키는 수예요.
# 65d8ab
reason-delays-loss = 상대가 완벽하게 두면 지지만, 이 수가 가장 오래 버텨요.
# 55aae1
reason-takes-board = 그 보드를 차지하는 수예요.
# e16f52
reason-blocks-board = 그 보드에서 상대의 한 줄 완성을 막아요.
# a896ef
reason-looks-best = 제가 보기에는 가장 강한 수예요.
# e11363
lesson = { $mark }의 패착은 { $number }번째 수: { $played }. { $better }에 뒀다면 버틸 수 있었어요.
# 611010
lesson-had-a-win = { $mark }의 패착은 { $number }번째 수: { $played }. { $better }에 뒀다면 이길 수 있었어요.
# 375113
lesson-estimate = { $mark }의 패착은 아마 { $number }번째 수: { $played }. 더 나은 수: { $better }.
# f9147c
lesson-from-the-start = { $mark }는 어떻게 둬도 막을 수 없었어요. 상대가 그렇게 시작해서 완벽하게 두면 반드시 이기거든요.
# c4cfef
lesson-gradual = 뚜렷한 패착은 없어요. { $mark } 쪽이 조금씩 밀렸어요.
# 9fe6f3
review-no-mistakes = 실수가 하나도 없었어요.
# 2761c4
review-mistakes =
    { $count ->
        [1] 실수는 한 번, { $number }번째 수였어요: { $played }.
       *[other] 실수는 { $count }번이에요. { $number }번째 수가 가장 컸어요: { $played }.
    }
# 8fded0
with-a-hint = 힌트 사용
# fe6708
review-move = { $moves }수 중 { $number }번째 수
# ab667a
review-better = 더 나은 수: { $square }
# 376b56
review-estimate = 얼티밋에서는 평가가 추정치예요.
# 6b97f5
review-graph = 수마다 우세했던 쪽: { $spans }.
# 51b900
even = 대등
# ac84c7
move-count = { $moves }수
# 8a4300
retry-title = 나 vs AiBot
# 15abc0
retry-turn = 내 차례 { $mark }
# 8c6614
retry-won = 이겼어요!
# 4b02ca
verdict-wins = 승리를 결정짓는 수예요.
# f6fc8a
verdict-keeps-win = 좋은 수: 확실한 승기를 지켜요.
# 9b5446
verdict-holds-draw = 좋은 수: 무승부를 지켜요.
# 79d162
verdict-already-lost = 상대가 완벽하게 둔다면 이미 진 게임이었어요.
# 9c06e7
verdict-misses-win = 아쉬운 수: 확실한 승리를 놓쳤어요.
# 0f5d78
verdict-loses = 실수: 상대가 완벽하게 두면 져요.
# 571c3d
verdict-looks-good = 좋은 수 같아요.
# ac83a3
verdict-looks-lost = 더 나은 수는 없어 보이지만, 이미 진 형세 같아요.
# d37634
verdict-looks-doubtful = 조금 불안해 보여요.
# 7d699f
verdict-looks-bad = 실수 같아요.
# baaa7a
alt-start = 얼티밋 틱택토. 보드와 칸은 윗줄부터 차례로 1번에서 9번이에요.
# 455db8
alt-start-small = 틱택토. 칸은 윗줄부터 차례로 1번에서 9번이에요.
# 3ff375
alt-replay = 게임을 한 수씩 보여 주는 리플레이예요. 마지막 모습은 이래요.
# 1102ff
alt-advised = 별로 표시한 최선의 수: { $square }.
# a7aec4
alt-marks = 놓인 말: { $marks }.
# ec6622
alt-fading = 다음에 사라질 말: { $cells }.
# 7a7670
alt-winning-line = 승리한 줄: { $cells }.
# cb5e7e
alt-last-move = 마지막 수: { $square }.
# f644f2
alt-playable = 다음 수를 둘 수 있는 보드: { $boards }.
# 46e96e
alt-won = { $board }번 보드: { $mark } 차지.
# cd524b
alt-board = { $board }번 보드: { $marks }.
# f4995e
leaderboard = 순위표
# e220a0
tally = { $wins }승 { $draws }무 { $losses }패
# 2b40c6
ranked-by-wins = 승리가 많은 순이에요. 같으면 무승부가 많은 순, 그다음은 패배가 적은 순이에요.
# 452fb5
ranked-by-rating = 대결의 Elo 레이팅 순이에요. 모두 1000에서 시작해요.
# e68a86
season = { $month } 시즌
# 1331df
champion = 🏆 지난달 우승: { $names }
# d70d13
and-more = { $names } 외 { $count }명
# 154ebd
no-champions = 여기는 아직 시즌 우승자가 없어요.
# d0b16a
provisional = ? 표시는 대결이 { $duels }판 미만인 레이팅으로, 다른 레이팅보다 아래 순위에 놓여요.
# 13cb94
season-ends = 시즌 종료: { $when }
# d1fd90
season-was-empty = 그달에는 점수를 얻은 사람이 없어요.
# c8a3bd
season-rule = 매일 모드별 AiBot 상대 최고 결과와, 사람 상대 최고 결과(세 명까지)가 점수에 반영돼요. 무승부는 절반이에요.
# 958361
season-points-rule = AiBot 상대 승리(난이도별): { $solved }, 얼티밋은 { $ultimate } · 사람 { $person } · 퍼즐 { $puzzle }
# 826af0
no-games-yet = 아직 아무도 없어요. `/tictactoe`로 가장 먼저 이름을 올려 보세요!
# 5ae28f
no-duels-yet = 아직 대결이 없어요. `/tictactoe opponent`로 대결을 신청해 보세요.
# bad61c
card-results = 전적
# e00487
card-honours = 업적
# 8d8a9b
card-puzzles-title = 퍼즐
# d27c7c
card-empty = 아직 끝난 게임이 없어요.
# d6ef92
card-rank = { $rank }위 · { $tally }
# 434b7c
card-rating = 레이팅({ $variant }): { $rating }
# 35c5b9
card-rating-history = 최근 대결 { $duels }판의 { $variant } 레이팅:
# f3ebc9
card-no-rating = 레이팅: 아직 대결 없음
# 7ca331
card-streak = 연승: { $streak } · 최고: { $best }
# 498eee
card-against = vs { $opponent }: { $tally }
# fb8534
card-beaten = 🏅 { $variant } 정복: { $levels }
# 27b465
card-head-to-head = { $name } 님과의 상대 전적: { $tally }
# 28358d
card-season = 이번 달 시즌 점수: { $points }
# 0cd148
card-titles = 🏆 시즌 우승: { $titles }
# 654755
card-arena-titles = 🏆 아레나 우승: { $titles }
# ff5ba9
card-puzzles = 오늘의 퍼즐 성공: { $count }회
# 5041ff
card-best-streak = 최고: { $days }일
# 2cc67e
card-best-run = 연습 최고 연속 성공: { $count }회
# d19c4d
card-hidden = 이 서버 순위에서 빠져 있어요.
# af87ba
puzzle-task = X 차례, { $moves }수 만에 이기세요
# 9b5ffa
puzzle-ages = 오래된 순: X는 { $x } / O는 { $o }
# 82fcc5
puzzle-tries = 남은 기회: { $left }/{ $tries }
# 24c361
puzzle-right = 맞아요! AiBot은 { $square }에 뒀어요.
# 021bdd
puzzle-solved = 풀었어요!
# 591e4c
puzzle-streak = 오늘의 퍼즐 연속 성공: { $days }일
# 02d37b
puzzle-out-of-tries = 기회를 모두 썼어요.
# ce8cd1
streak-rested = 연속 기록은 이어져요. 7일 중 하루는 쉬어도 돼요.
# ecb490
puzzle-ends = { $when } 종료
# c31ef5
puzzle-today-waits = 오늘의 퍼즐이 기다리고 있어요.
# 48b3d6
puzzle-next = 다음 퍼즐: { $when }
# c718dd
puzzle-ended = 그 퍼즐은 끝났어요. 오늘의 퍼즐을 풀어 보세요.
# 921b9c
miss-is-slow = { $played }에 두면 AiBot이 버틸 수 있어요.
# 9d1915
miss-lets-win = { $played }에 두면 AiBot이 이길 수 있어요.
# 3b2b4e
miss-repeated = { $played }에는 이미 둬 봤어요. 오답이지만 기회는 줄지 않아요.
# ad3905
miss-draws = { $played }에 두면 무승부로 끝나요.
# 51364f
miss-answer = AiBot은 { $square }에 둘 거예요.
# 1ad396
miss-answer-withheld = AiBot의 응수를 보여 주면 정답이 드러나요.
# 6b36ef
solution-move = 정답: { $moves }단계 중 { $number }단계
# be7857
share-solved = { $name } 님이 기회 { $tries }번 중 { $number }번 만에 풀었어요!
# 53ff13
share-failed = { $name } 님이 오늘의 퍼즐을 아쉽게 못 풀었어요.
# fd3c90
share-solvers = 지금까지 여기서 푼 사람: { $count }명 · { $names }
# d07198
share-no-solvers = 여기서는 아직 푼 사람이 없어요.
# d46c4b
practice-title = 연습
# 95fec0
practice-grade = 난이도 { $grade }/{ $grades }
# 3ebc25
practice-run = 오답 없이 연속 성공: { $run }회 (최고: { $best }회)
# 1c10e8
grade-up = ⬆️ 난이도가 { $grade }단계로 올랐어요!
# 616f0e
grade-down = ⬇️ 난이도가 { $grade }단계로 내려갔어요.
# c7126b
past-note = 연습용이라 점수와 연속 기록에 반영되지 않아요.
# 303f7d
lesson-title = 레슨 · { $variant } · { $number }/{ $steps }
# 438267
lesson-offer = { $variant } 모드가 처음인가요? 1분 레슨으로 배워 보세요.
# 986adf
lesson-choice = 어떤 레슨을 할까요?
# 8eb857
lesson-wrong = { $played }에 두면 안 돼요.
# 8d863c
lesson-right = 맞아요!
# 279784
lesson-learned = 🎓 레슨을 마쳤어요. 잘했어요!
# 93cb6a
lesson-skipped = 건너뛰었어요. 끝난 퍼즐 아래의 ‘레슨’을 누르면 다시 볼 수 있어요.
# 9c06ae
teach-win = 세 개를 한 줄로 이으세요.
# 422232
why-win = X가 두 개 있고 나머지 한 칸이 빈 줄을 찾아보세요.
# c88d73
teach-block = O가 한 줄에 두 개 있어요. 막으세요.
# 0d2420
why-block = O가 한 줄을 완성해서 이기게 돼요.
# 2227b5
teach-fork = 양수겸장을 만드세요. 한 수로 두 줄을 노리는 거예요.
# 0ce552
why-fork = 그 수는 많아야 한 줄만 노려서 O가 막을 수 있어요.
# 1735fe
teach-stop-fork = O의 두 말이 양수겸장을 만들 수 있어요. 두 말의 줄이 만나는 칸을 차지하세요.
# 055b32
why-stop-fork = 그러면 O가 두 줄을 동시에 노릴 수 있어요.
# a9d73a
teach-fade = 말은 세 개까지만 남아요. 아무 데나 두고 흐려진 X를 지켜보세요.
# 06bcea
why-fade = 가장 오래된 말이 사라졌어요.
# fe08a1
teach-own-mark = 흐려진 X가 필요 없는 줄로 이기세요.
# e075e8
why-own-mark = 흐려진 X는 수를 두는 순간 사라져서 줄에 쓸 수 없어요.
# 7ba149
teach-old-block = 흐려진 말은 둘 다 곧 사라져요. 흐려진 O를 지나는 줄에 두 개를 만드세요.
# d22300
why-old-block = 흐려진 X도 사라지니, 가장 최근에 둔 말과 흐려진 O의 칸을 활용하세요.
# 657902
teach-send = 내가 둔 칸이 AiBot의 다음 보드를 정해요. 오른쪽 위 보드로 보내세요.
# fb7642
why-send = 오른쪽 위 칸에 둬야만 AiBot이 오른쪽 위 보드로 가요.
# 7954c4
teach-board = 세 개를 한 줄로 이으면 작은 보드를 차지해요. 이 보드를 차지하세요.
# b47864
why-board = 노란 보드에서 내 말이 두 개 있는 줄을 찾아보세요.
# e239ef
teach-free = 이미 승부가 난 보드로 보내졌어요. 아무 보드나 고른 뒤 칸을 고르세요.
# 5f5119
why-free = 승부가 났거나 꽉 찬 보드로 보내지면 언제나 자유롭게 고를 수 있어요.
# c9d41a
teach-safe = AiBot이 차지할 수 없는 보드로 보내세요.
# 2a077a
why-safe = 이 칸이 가리키는 보드에는 O가 한 줄에 두 개 있어요.
# 567b01
teach-trap = 보드 세 개를 한 줄로 차지하면 이기니 오른쪽 위 보드가 필요해요. AiBot이 어디에 두든 내가 그 보드에 둘 수 있는 곳으로 보내세요.
# 3900d4
why-trap = 거기서는 AiBot이 다른 곳으로 보낼 수 있어요. 빈칸이 모두 오른쪽 위 보드나 자유 선택으로 이어지는 보드를 찾아보세요.
# c9cd55
name-label = 이름 (최대 { $most }자)
# fdeff0
name-placeholder = 비워 두면 Discord 별명을 사용해요
# df5005
name-saved = 이름을 저장했어요. 다음 수부터 보드에 표시돼요.
# dbbb18
name-unreadable = 양식을 읽지 못해서 이름은 그대로예요. 다시 시도해 주세요.
# 1c882b
name-too-long = 이름이 너무 길어요. { $most }자까지 쓸 수 있어요.
# 1a4b92
name-control = 이름에 줄 바꿈이나 제어 문자가 있어요. 빼고 입력해 주세요.
# d717ee
name-invisible = 보이지 않는 이름이에요. 글자, 숫자, 기호 중 하나 이상을 넣어 주세요.
# 65ab23
name-piled-up = 한 글자에 악센트 부호가 너무 많이 붙어 있어요. 줄여 주세요.
# 679293
help-vanishing = 세 개를 한 줄로 이으면 이겨요. 네 번째 말을 두면 가장 오래된 말이 사라지는데, 그 전에 먼저 흐려져요. 50수를 두면 무승부예요.
# 8fb15a
help-ultimate = 작은 보드가 아홉 개 있어요. 내가 둔 칸과 같은 위치의 보드에 상대가 둬야 해요. 그 보드가 이미 승부가 났거나 꽉 찼다면 아무 보드나 고를 수 있어요. 보드 세 개를 한 줄로 차지하면 이겨요.
# 3ce265
help-ultimate-boards = 작은 보드는 말 세 개를 한 줄로 이으면 차지해요. 그림에서 노란 보드는 다음에 둘 곳, 어두운 칸은 마지막 수예요.
# 1edfc1
help-play = 보드 아래 메뉴에서 ‘쉬움’부터 난이도를 고를 수 있어요. 소멸과 얼티밋 모드는 ‘더 보기’에 있어요 (`/tictactoe variant`). ‘힌트’는 최선의 수를, ‘복기’는 승부가 갈린 곳을 보여 줘요.
# 6a9367
help-commands =
    `/tictactoe`: AiBot과 게임해요. `opponent` 옵션을 넣으면 친구와 대결해요.
    `/daily`: 오늘의 퍼즐을 풀어요.
    `/games`: 진행 중인 게임과 최근 게임을 찾아요.
    `/score`: 순위표, 시즌, 플레이어 카드를 봐요.
    `/forget-me`: 내 데이터를 삭제해요.
# bfcdc3
help-duels =
    `/tictactoe opponent`로는 지목한 사람과, `anyone`으로는 먼저 수락한 사람과 대결해요.
    한 수에 2분이 주어지고, `pace` 옵션을 쓰면 24시간으로 바꿀 수 있어요.
    상대가 시간을 넘겼을 때 ‘승리 요청’을 누르면 먼저 경고가 가요.
    기기 하나로 같이 하려면 보드 아래에서 ‘2인용’을 고르세요.
# 987c78
help-managers =
    `/settings`: 이 서버의 기본 설정, 언어, 일일 소식을 정해요.
    `/moderate`: 이름을 잠그거나 플레이어를 숨겨요.
    `/arena`: 시간제 대회를 바로 열거나 예약해요.
    `/score-export`: 전적을 내보내요.
    `/score-reset`: 전적을 초기화해요.
# 3f9e1e
help-stored = Discord ID와 이름, 게임, 전적, 퍼즐 연속 성공 기록, 플레이한 곳을 저장해요. 메시지는 절대 읽지 않아요. `/forget-me`로 내 데이터를 삭제할 수 있어요.
# 303d86
topic-commands = 명령어
# b6931d
topic-rules = 규칙
# 4994dc
topic-duels = 대결
# f33af4
topic-managers = 관리자
# bcffb0
topic-privacy = 개인정보
# 964d78
privacy-policy = 개인정보 처리방침
# 201a05
contact = 문의: { $contact }
# 7ab2c3
forget-question = 모든 서버에서 내 이름, 전적, 게임을 삭제할까요? 진행 중인 대결은 기권으로 처리되고, 상대의 전적은 그대로 남아요. 되돌릴 수 없어요.
# 86dca1
forget-done = ID와 이름을 삭제했어요.
# b1e0dc
forget-done-but-restricted = 삭제했어요. 관리자가 이름을 잠갔거나 순위에서 숨긴 서버에는 ID만 남아요.
# c0785e
reset-question = 이 서버의 전적, 레이팅, 우승 기록, 아레나 입상 기록을 모두 초기화할까요? 되돌릴 수 없어요.
# 4ede02
reset-player-question = 이 서버에서 { $name } 님의 전적, 레이팅, 우승 기록, 아레나 점수, 지정 이름을 초기화할까요? 되돌릴 수 없어요.
# 6a2d5b
reset-done = 전적을 초기화했어요.
# bba3af
cancelled = 취소했어요. 바뀐 것은 없어요.
# 7c0476
settings-title = 이 서버의 설정
# 77c188
settings-usage = 최근 7일(그 전 7일): 플레이어 { $players }({ $players_before }) · 게임 { $games }({ $games_before }) · 퍼즐 { $puzzles }({ $puzzles_before })
# 3cd841
settings-zone = 시간대: { $zone }, 현재 { $time }
# f1e1bf
settings-no-zone = 시간대: 설정 안 됨. `/settings timezone`으로 설정하세요.
# 6c8fd8
settings-post-ready = 일일 소식: 꺼짐 (설정 시각 { $time })
# 23cf1c
settings-post-skipped = ⚠️ { $channel } 채널의 게시를 한 번 건너뛰었어요. 다음번에 다시 시도할게요.
# fc7033
settings-post-off = 일일 소식: 꺼짐
# a40b78
settings-post-on = 일일 소식: { $time }에 { $channel }에 게시
# e0cd1b
settings-posts-stopped = ⚠️ { $channel } 채널에 게시가 중단됐어요.
# 1d6a43
announce-stopped = 일일 소식을 껐어요. `/settings`에서 다시 켤 수 있어요.
# 8fe1a8
settings-note = 눌러서 바꾸면 바로 저장돼요. 플레이어가 고른 난이도와 명령어 옵션이 우선이에요.
# 57363f
settings-option = { $subject }: { $value }
# 08d827
settings-level = 기본 난이도
# 963016
settings-usual-level = 모드에 따라
# 7c2065
settings-variant = 기본 모드
# e72819
settings-language = 언어
# 6e76fa
settings-own-language = 플레이어 각자의 언어
# 111185
settings-shared = 공용 메시지: { $language }
# d7deff
settings-names-on = 지정 이름: 켜짐
# f8a16d
settings-names-off = 지정 이름: 꺼짐
# 8e2ae9
settings-games-public = AiBot 게임: 공개
# c88386
settings-games-private = AiBot 게임: 비공개
# 606ff5
moderate-title = 지정 이름과 제한
# 421c4f
moderate-none = 이름을 지정했거나 제한을 받은 사람이 없어요.
# 1f1d07
moderate-chosen = 지정 이름: { $name }
# 927990
moderate-no-chosen = 지정 이름이 없어요.
# 686195
moderate-free = 제한이 없어요.
# 18685f
is-locked = 🔒 이름 잠김
# b5725a
is-hidden = 🙈 순위에서 숨김
# 749322
export-done = 이 서버의 전적이에요. 플레이어: { $rows }명
# 1cd42a
export-workbook = .xlsx 파일에는 초기화로 삭제되는 모든 내용이, .csv 파일에는 기본 표가 들어 있어요.
# d6f229
export-no-workbook = 전체 통합 문서를 보낼 수 없어서, 초기화하면 이 파일에 없는 내용까지 삭제돼요. 봇 운영자는 `tictactoe export --workbook`으로 받을 수 있어요.
# 3b96af
export-cut = 전체 표가 Discord 파일 용량 제한을 넘어서 상위 { $rows }행만 담았어요. 봇 운영자는 `tictactoe export`로 전부 받을 수 있어요.
# 2b340d
export-no-files = 여기서는 파일을 보낼 수 없어요. ‘파일 첨부’ 권한을 주거나 다른 채널에서 시도해 주세요.
# 3f14b3
champion-role = 우승자 역할
# 20186d
no-role = 역할 없음
# 3d6366
role-off = 우승자 역할: 꺼짐
# 104fee
role-on = 우승자 역할: { $role }
# 0617fd
role-note = 지난달 우승자가 다음 우승자가 나올 때까지 이 역할을 받아요. 자체 권한이 없는 역할을 고르세요.
# 3d99a3
role-failed = ⚠️ 역할을 넘겨주지 못했어요. 매일 다시 시도할게요.
# cfe426
role-you-lack-permission = ‘역할 관리하기’ 권한이 있어야 해요.
# e516d4
role-above-you = 본인의 가장 높은 역할보다 낮은 역할이 아니에요. 더 낮은 역할을 고르세요.
# ddd531
role-has-permissions = 그 역할에는 @everyone 역할에 없는 권한이 있어요. 그 권한을 빼거나 다른 역할을 고르세요.
# 7e3b21
role-not-givable = 아무도 부여할 수 없는 역할이에요. 다른 역할을 고르세요.
# 61cc57
role-gone = 삭제된 역할이에요. 다른 역할을 고르세요.
# 334b96
role-i-lack-permission = 제게 ‘역할 관리하기’ 권한이 필요해요. ‘서버 설정’의 ‘역할’에서 제 역할에 부여해 주세요.
# c27179
role-above-me = 그 역할이 제 역할보다 높아요. ‘서버 설정’의 ‘역할’에서 제 역할을 그 위로 끌어 올려 주세요.
# 6f18be
role-refused = 제게 ‘역할 관리하기’ 권한이 필요하고, 제 역할이 제가 부여한 모든 역할보다 높아야 해요.
# 6a887d
role-unreachable = Discord가 응답하지 않았어요. 잠시 후 다시 시도해 주세요.
# da330a
post-solvers = 어제 퍼즐을 푼 사람
# a0ffd2
post-try = { $number }번 만에: { $names }
# 619a68
post-leaders = { $month } 시즌 점수 순위
# 1335f3
post-no-leaders = 아직 점수 없음
# 03ce1c
refusal-cannot-post = 여기에는 게시할 수 없어요.
# 48f55c
obstacle-not-a-member = 먼저 관리자가 저를 서버에 추가해야 해요.
# 1f13e1
obstacle-cannot-view = 제가 서버 멤버여야 하고 ‘채널 보기’ 권한이 필요해요. 비공개 스레드에서는 저를 멘션해서 초대해 주세요.
# bcdbea
obstacle-cannot-send = 제게 ‘메시지 보내기’ 권한이 필요해요.
# 2bec86
obstacle-cannot-send-in-threads = 제게 ‘스레드에서 메시지 보내기’ 권한이 필요해요.
# 329ceb
obstacle-channel-gone = 채널이 삭제됐어요.
# 1ed2ea
obstacle-thread-closed = 스레드가 잠겼거나 보관됐어요.
# 0d3e3d
obstacle-refused = Discord가 게시를 거부했어요. 다른 채널에서 시도해 주세요.
# f002e5
weekday-1 = 월요일, 월, 월욜, 월요일에
# f452a1
weekday-2 = 화요일, 화, 화욜, 화요일에
# 65d883
weekday-3 = 수요일, 수, 수욜, 수요일에
# 77aeed
weekday-4 = 목요일, 목, 목욜, 목요일에
# e2ec20
weekday-5 = 금요일, 금, 금욜, 금요일에
# 5b499e
weekday-6 = 토요일, 토, 토욜, 토요일에
# 9f70a7
weekday-7 = 일요일, 일, 일욜, 일요일에
# 1a0ddb
arena = 아레나
# 83568a
arena-ends = { $when } 종료. 자유롭게 참가하고 나갈 수 있어요!
# b968cb
arena-over = 아레나가 끝났어요.
# 32bec4
arena-end-question = 지금 아레나를 종료할까요? 모두에게 적용돼요.
# 2e44d3
arena-running = 이 채널에는 이미 아레나가 열려 있어요. 새로 열려면 먼저 종료해 주세요.
# d9091e
arena-weekly = 매주
# 076330
arena-starts =
    { $when } 시작: { $time }
    진행 시간: { $minutes }분
# 7c0558
arena-called-off = 개최 철회됨: { $time }
# 87fb90
arena-clash = 그 시간에는 이미 이 아레나가 예약돼 있어요. ‘개최 철회’를 누르거나 다른 시간을 고르세요.
# f4467c
arena-call-off-question = 이 아레나 개최를 철회할까요? 모두에게 적용돼요.
# 49f04a
arena-call-off-weekly-question = 이번 주만 쉴까요, 매주 반복을 종료할까요?
# f50fef
arena-reminder-on = 아레나가 시작되면({ $when }) 알림을 보내 드릴게요.
# b8a334
arena-series-ended = 매주 반복이 종료됐어요.
# 5fe13c
arena-reminder-weekly = 아레나가 시작되면({ $when }) 알림을 보내 드릴게요. 세 번 연속 빠지기 전까지 매주 보내요.
# b37806
arena-no-podium = 여기에는 게시할 수 없으니, 끝나면 ‘순위’를 눌러 우승자를 확인하세요.
# 93605e
arena-reminder-off = 알겠어요. 알림을 보내지 않을게요.
# 1d1654
arena-begun = 🔔 아레나가 시작됐어요! { $names }
# 9c7037
arena-well-played = { $names } 님, 멋진 승부였어요!
# 540bb8
arena-next-week = 다음 아레나: { $time }
# bbefc1
arena-no-games-yet = 아직 끝난 게임이 없어요. ‘순위’를 누르면 새로 고쳐져요.
# cc232f
arena-no-games = 끝난 게임이 없어요.
# 58871f
arena-unfinished = 진행 중인 게임이 있어서 순위가 바뀔 수 있어요. 늦어도 { $when }에 확정돼요.
# a8804f
arena-place = { $name } { $place }위({ $players }명 중)
# beaa76
arena-time-left = { $minutes }분 남음
# a07042
arena-too-late = 아레나 점수 없음: 순위가 이미 확정됐어요.
# 0954e6
arena-come-back = 게임을 놓쳤나요? 돌아오면 ‘참가’를 누르세요.
# 551ca5
arena-score = { $points }점 · { $wins }승
# 238e37
arena-rule = 승리는 2점, 무승부는 1점이에요. 같은 상대와는 처음 { $most }판만 반영돼요.
# b14d98
arena-tie-break = 동점이면 승리가 많은 쪽, 그것도 같으면 먼저 달성한 쪽이 앞서요.
# 82cbc6
arena-waiting =
    상대 대기 마감: { $when }
    그때까지 상대가 오면 알려 드려요. 안 오면 ‘참가’를 다시 누르세요.
# 4880a4
arena-same-opponent = 지금은 직전 상대만 기다리고 있어요. 다시 대결하려면 ‘참가’를 누르세요.
# e19e57
arena-left = 대기를 그만뒀어요.
# 71e614
arena-not-waiting = 대기는 이미 끝났어요. 게임이 있다면 `/games`에서 찾을 수 있어요.
# f2195e
arena-paired = { $name } 님, 아레나 게임이 준비됐어요!
# f34a43
arena-no-show = 상대가 첫 수를 두지 않나요? { $when }부터 ‘다음 상대’를 누르면 부전승이에요.
# 63d1bb
arena-uncounted = 아레나 점수 없음: 두 분은 { $most }판을 모두 채웠어요.
# a61cf7
arena-gains = 아레나 점수: { $gains }
# a59fdb
busy = 지금 조금 바빠요. 잠시 후 다시 시도해 주세요.
# 071307
one-moment = 잠시만요. 이 서버에서 처리할 일이 많아요. 조금 뒤에 다시 시도해 주세요.
# fbc01f
cut-short = 죄송해요, 도중에 중단돼서 일부가 아직 삭제되지 않았을 수 있어요. 다시 실행해 주세요.
# 88ca82
fault = 죄송해요, 제 쪽에서 문제가 생겼어요. 게임은 그대로 있으니 다시 시도해 주세요.
# 153fd2
answer-follows = ⏳ 잠시만요. 응답이 없으면 다시 시도해 주세요.
# 63d3d2
thread-closed = 이 스레드는 잠겼거나 보관돼서 여기에 표시할 수 없어요. 사라진 것은 없으니 스레드를 다시 열고 계속하세요.
# 60c86c
hidden-post = 슬로우 모드 때문인지 Discord가 본인에게만 보여 줬어요. 잠시 후 다시 시도하거나, 관리자에게 저를 서버에 추가해 달라고 하세요.
# 25dadc
hidden-board = 슬로우 모드 때문인지 Discord가 보드를 본인에게만 보여 줬어요. 잠시 후 `/games`에서 다시 올리거나, 관리자에게 저를 서버에 추가해 달라고 하세요.
# a4f335
hidden-warning = 슬로우 모드 때문인지 Discord가 경고를 본인에게만 보여 줘서 무효예요. 잠시 후 다시 요청하거나, 관리자에게 저를 서버에 추가해 달라고 하세요.
# 69e9b8
illegal-game-over = 게임이 끝났어요.
# c09353
illegal-taken = 이미 말이 있는 칸이에요.
# 5c326b
illegal-closed-board = 이미 승부가 났거나 꽉 찬 보드예요.
# d86c7a
illegal-off-board = 수의 번호는 0부터 { $last }까지예요.
# 2d3671
illegal-wrong-board = 이번 수는 { $board } 보드에 둬야 해요.
# a48eb6
refusal-game-gone = 그 게임은 이제 없어요. `/tictactoe`로 새로 시작하세요.
# 6d78da
refusal-not-your-game = 다른 사람의 게임이에요. 직접 시작해 보세요!
# 92a150
refusal-not-your-duel = 다른 두 사람의 대결이에요. 직접 게임을 시작해 보세요!
# 3191cb
refusal-not-your-turn = 아직 차례가 아니에요.
# 9ff888
refusal-own-turn = 지금은 본인 차례라서 승리를 요청할 수 없어요.
# a0ac7f
refusal-too-early = 아직 안 돼요. 상대의 시간이 { $seconds }초 남았어요.
# 1d682f
refusal-too-early-minutes = 아직 안 돼요. 상대의 시간이 { $minutes }분 남았어요.
# 01d3fb
refusal-too-early-hours = 아직 안 돼요. 상대의 시간이 { $hours }시간 남았어요.
# 1abc43
refusal-claim-elsewhere = 상대가 경고를 볼 수 있도록 { $channel }에서 요청하세요. `/games`로 보드를 그곳에 가져올 수 있어요.
# 427a0e
refusal-still-warning = 아직 안 돼요. 경고를 보내는 중이에요. 보이지 않으면 잠시 후 다시 시도해 주세요.
# 6c620b
refusal-not-your-question = 다른 사람에게 한 질문이에요.
# ea8561
left-out-first = `first` 옵션은 적용하지 않았어요. 선공이 이미 정해져 있어요.
# acae6a
left-out-pace = `pace` 옵션은 적용하지 않았어요. `opponent`나 `anyone`을 쓰는 대결용이에요.
# 49c264
refusal-period-with-filter = 시즌은 모든 게임과 플레이어를 한 표로 집계해요. `period` 옵션만 단독으로 써 주세요.
# 13cf4e
refusal-opponent-not-here = 이 서버에 없는 사람이라 여기서는 대결을 신청할 수 없어요.
# 766d7e
refusal-no-hint = 힌트는 진행 중인 AiBot 게임에서만 쓸 수 있어요.
# 408086
refusal-no-review = 복기는 게임이 끝난 뒤에 할 수 있어요.
# 0366e8
refusal-not-yours-to-share = 게임을 한 플레이어만 공유할 수 있어요.
# b9d676
refusal-already-shared = 이미 공유됐어요. 보이지 않는다면 2분 뒤에 다시 시도해 주세요.
# 5755a0
refusal-not-your-challenge = 이 대결 신청의 당사자만 누를 수 있어요. `/tictactoe`로 직접 시작해 보세요.
# 8ed2fd
refusal-own-challenge = 직접 신청한 대결이에요. 다른 사람이 수락해야 해요.
# f1519a
refusal-challenge-closed = 다른 사람이 한발 빨랐어요. `/tictactoe`로 직접 시작해 보세요.
# 9e531f
refusal-already-duelling = 두 분은 여기서 이미 대결 중이에요. `/tictactoe opponent`로 보드를 다시 가져올 수 있어요.
# c55fd5
refusal-challenged-self = 자신에게는 대결을 신청할 수 없어요. 양쪽 다 두려면 보드 아래에서 ‘2인용’을 고르세요.
# def88f
refusal-challenged-bot = 다른 봇은 플레이할 수 없어요. 사람을 고르거나, `opponent` 옵션을 빼고 저와 플레이하세요.
# f42cb5
refusal-opponent-and-anyone = `opponent`, `anyone` 중 하나만 써 주세요.
# 65a277
left-out-difficulty = `difficulty` 옵션은 적용하지 않았어요. AiBot 게임용이에요.
# 928b1f
refusal-bot-first-in-duel = AiBot은 대결에 참여하지 않아요. `first` 옵션은 나, 상대, 무작위 중에서 고르세요.
# 953f05
refusal-nobody-here = 이 채팅은 우리 둘만 볼 수 있어요. 대결은 서버나 그룹에서 시작하세요.
# b3418f
refusal-hidden-board = 여기서는 Discord가 보드를 본인에게만 보여 줘요. 관리자에게 저를 서버에 추가해 달라고 하거나 DM에서 플레이하세요.
# 87a1ae
refusal-opponent-cannot-see = 상대가 이 채널을 볼 수 없어요. 상대가 볼 수 있는 채널에서 신청하세요.
# 37dc2f
refusal-not-a-manager = 서버에서 ‘서버 관리하기’ 권한이 있어야 해요.
# 3311d3
refusal-name-locked = 이 서버의 관리자가 이름을 잠가서 여기서는 이름을 지정할 수 없어요.
# 6e779c
refusal-names-off = 이 서버에서는 지정 이름이 꺼져 있어요.
# b52fd3
refusal-arena-gone = 그 아레나는 이제 없어요.
# 45f290
refusal-hidden-from-arena = 관리자가 이 서버 순위에서 숨긴 플레이어는 아레나에 참가할 수 없어요.
# b3a91e
refusal-not-your-arena = 아레나를 연 사람이 아니라면 ‘서버 관리하기’ 권한이 있어야 해요.
# fcfd86
refusal-bad-start = 시작 시간을 읽을 수 없어요. `20:00`, `fri 20:00`, `2027-01-08 20:00` 같은 시각이나 `90m`, `3d` 같은 대기 시간을 입력하세요.
# fb1f99
refusal-ambiguous-start = 시각인가요, 대기 시간인가요? { $time } 또는 { $wait } 형식으로 입력하세요.
# b12e30
refusal-no-zone = 이 서버에는 아직 시간대가 없어요. 관리자가 `/settings timezone`으로 설정할 수 있어요.
# afbbb1
refusal-unknown-zone = 어느 시간대인지 모르겠어요. 가장 비슷한 것: { $names }. 같은 시간대의 큰 도시를 입력하세요.
# 1ef464
refusal-bad-time = 시각을 읽을 수 없어요. `18:00`처럼 입력하세요.
# 94ab1e
refusal-start-range = 시작 시간은 앞으로 { $days }일 이내여야 해요.
# 7f122c
refusal-too-many-arenas = 아레나는 한 채널에 { $most }개까지 예약할 수 있어요. `/games`에서 목록을 볼 수 있어요.
# 322c5d
refusal-forgotten = 방금 데이터를 삭제해서 저장되지 않았어요.
# c44b7a
refusal-unknown = 죄송해요, 알 수 없는 요청이에요. `/tictactoe`로 새로 시작하세요.
# 3853a9
terminal-your-name = 이름이 뭐예요?
# 699b35
terminal-name-of = { $player }의 이름:
# fa4330
terminal-quit = 종료
# ab7db5
terminal-type-cell = 빈칸의 번호(1~9)나 위의 글자 중 하나를 입력하세요.
# 5f5b4f
terminal-type-board-and-cell = 보드와 칸 번호를 입력하세요. 각각 윗줄부터 1~9예요. 예: 5 3
# ecdaed
terminal-game-over = 게임이 끝났어요. 위의 글자 중 하나를 입력하세요.
# 20e677
terminal-confirm-hint = 힌트를 보려면 h를 한 번 더 입력하고, 계속 두려면 Enter를 누르세요:
# a312ea
terminal-review-keys = Enter 다음 · b 이전 · q 완료 >
# 2091a0
terminal-solution-keys = 정답: Enter 다음 · q 완료 >
# 1e3cfe
terminal-no-games-yet = 아직 끝난 게임이 없어요. 시작하려면: tictactoe play
# 8ea9a1
analysis =
    { $mark } 차례예요.
    가능한 수: { $legal }
    최선의 수: { $best }
# 30fe78
analysis-illegal = { $number }번째 수({ $typed })는 둘 수 없어요. { $why }
