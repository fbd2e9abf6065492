### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = Main tic-tac-toe melawan AiBot atau teman
# 09c2c0
command-score = Lihat papan peringkat atau kartu seorang pemain
# 31d121
command-daily = Pecahkan teka-teki harian
# 5f5722
command-games = Lihat daftar game dan tantanganmu
# 90d808
command-help = Cara bermain dan data apa yang disimpan tentangmu
# 02d1ac
command-forget-me = Hapus nama dan skormu di semua server
# e9896d
command-score-reset = Reset skor server ini atau skor seorang pemain
# d9e1ed
command-score-export = Unduh skor server ini sebagai spreadsheet
# 1b015b
command-settings = Ubah pengaturan bawaan, bahasa, dan pengumuman harian server ini
# ccba01
command-moderate = Kunci nama pemain atau sembunyikan dia dari peringkat
# 19da02
command-arena = Mulai atau jadwalkan turnamen berbatas waktu di channel ini
# f2436b
command-challenge = Tantang
# 02f348
option-difficulty = Seberapa jago AiBot bermain
# a037eb
option-first = Siapa yang jalan duluan, sebagai X
# 638d31
option-variant = Mode yang dimainkan
# 5cee06
option-opponent = Tantang orang ini
# 8bd073
option-anyone = Tantang siapa saja yang lebih dulu menerima
# 10b954
option-pace = Batas waktu tiap langkah dalam duel
# 948ae1
option-against = Lihat rating melawan pemain lain, atau hasil di satu level
# 2bf2b1
option-player = Lihat kartu pemain ini
# 12dd6c
option-score-variant = Hitung mode ini saja
# b0643d
option-period = Urutkan menurut poin musim dalam sebulan
# 2aea25
option-reset-player = Reset skor dan nama pilihan pemain ini saja
# f8a845
option-moderate-player = Pilih pemain
# 93d609
option-minutes = Durasi dalam menit (20 jika tidak diisi)
# 7cb2c1
option-arena-variant = Mode yang dimainkan (Lenyap jika tidak diisi)
# a33058
option-starts = Waktu mulai, misalnya 20:00, jumat 20:00, 90m, atau 3d (sekarang jika tidak diisi)
# 111652
option-timezone = Zona waktu atau kota server ini, misalnya Asia/Jakarta
# b049b4
option-post-at = Jam pengumuman harian, misalnya 18:00
# 18470e
option-weekly = Ulangi tiap minggu pada waktu yang sama
# 515e6d
first-me = Aku
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = Lawanku
# 03c9b6
first-random = Acak
# 23cb53
pace-live = Cepat: 2 menit per langkah
# 72e3d3
pace-relaxed = Santai: 24 jam per langkah
# f14981
period-all-time = Sepanjang masa
# fee52c
period-month = Bulan ini
# f9c1aa
period-last-month = Bulan lalu
# 93f105
language-name = Bahasa Indonesia
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = Pemain 1
# 51d33f
second-player = Pemain 2
# d82a8b
forgotten-player = Mantan pemain
# edb78b
people = Pemain lain
# 70f703
two-players = Dua pemain
# 73a9bf
relaxed = Santai
# 7f58c3
variant-classic = Klasik
# 8b4343
variant-vanishing = Lenyap
# 3d2a4b
variant-ultimate = Ultimate
# cb94ee
level-easy = Mudah
# 5b802c
level-medium = Sedang
# 260a70
level-hard = Sulit
# 318b84
level-unbeatable = Tak Terkalahkan
# b0f2ec
level-master = Master
# 436988
level-top = Level tertinggi
# 66371e
cell-1 = kiri atas
# 803cee
cell-2 = tengah atas
# 79078a
cell-3 = kanan atas
# 9913a9
cell-4 = kiri tengah
# 78f902
cell-5 = tengah
# 267a54
cell-6 = kanan tengah
# 3c1f63
cell-7 = kiri bawah
# dfa469
cell-8 = tengah bawah
# 6b9c61
cell-9 = kanan bawah
# 8b92d8
square = { $cell } ({ $number })
# 2ae93a
square-ultimate = papan { $board }, kotak { $number }
# 3c6fd3
restart = Mulai ulang
# 4a3b5a
restart-as-loss = Mulai ulang (dihitung kalah)
# 02cdf2
new-game = Game baru
# 56230a
try-level = Coba { $level }
# 77da72
change-name = Ganti nama
# 98b83b
hint-button = Petunjuk
# 529736
show-hint = Lihat petunjuk
# 3ff95a
review = Tinjau
# be1c05
other-board = Papan lain
# a20b03
level-menu = Level
# 35c111
accept = Terima
# 7fab84
decline = Tolak
# fdb3b7
withdraw = Batalkan
# 7b3676
resign = Menyerah
# bdc6a6
claim-win = Klaim menang
# d79b15
rematch = Duel ulang
# a9e884
previous = Sebelumnya
# fdac33
next = Berikutnya
# 2b6e7b
first = Awal
# 0f648d
last = Akhir
# 9a3c3a
next-mistake = Kesalahan berikutnya
# d2f083
play-from-here = Main dari sini
# 3215a9
undo = Urungkan
# 307618
recent = Riwayat
# 85a88e
more = Lainnya
# a611c3
challenge-anyone-button = Tantang siapa saja
# bbbcf2
challenge-friend = Tantang teman
# ae6aeb
daily-puzzle = Teka-teki harian
# 1aa95b
another-puzzle = Teka-teki lain
# 110779
yesterdays-puzzle = Kemarin
# 33b535
lesson-button = Tutorial
# 68deab
back = Kembali
# 36f372
solution = Solusi
# 2251f5
share = Bagikan
# 69784a
try-again = Coba lagi
# 35198b
past-puzzles = Teka-teki lama
# 890c3b
skip-lesson = Lewati
# 09f695
export-first = Ekspor dulu
# 7ad2c7
lock-name = Kunci nama
# db3229
unlock-name = Buka kunci nama
# 510d32
hide = Sembunyikan pemain
# 48de38
unhide = Tampilkan pemain
# 1f745e
reset-scores = Reset skor
# 90cff5
play = Main
# c46635
standings = Klasemen
# 88b28d
end-arena = Akhiri arena
# 8707ae
end-arena-yes = Ya, akhiri
# 90fd62
remind-me = Ingatkan aku
# b1191b
remind-me-not = Jangan ingatkan
# a0e0c4
call-off = Batalkan arena
# 7852fe
skip-this-one = Lewati kali ini
# 69a878
end-series = Akhiri seterusnya
# 3cb32e
call-off-yes = Ya, batalkan arena
# 2c3265
announce-here = Umumkan di sini
# ec16bd
stop-announcing = Stop pengumuman
# f87378
names-on = Aktifkan nama
# 5a5967
names-off = Matikan nama
# 4dd8b1
games-private = Jadikan game privat
# 793b62
games-public = Jadikan game publik
# f01906
next-opponent = Ganti lawan
# 3fce1b
leave = Keluar
# 3643aa
delete = Hapus
# a4a53d
reset = Reset
# 5eb471
cancel = Batal
# 3c998a
resign-yes = Ya, menyerah
# 35af0b
restart-yes = Ya, mulai ulang
# 5c0cf5
challenge-back = Tantang balik
# b40d51
challenge-host = Tantang duel santai
# 0002b1
past-champions = Juara terdahulu
# 454309
earlier = Bulan sebelumnya
# 1a2728
alerts-turn-on = Aktifkan notifikasi
# 5a1004
alerts-turn-off = Matikan notifikasi
# 9ad679
show-board = Lihat papan
# 1d1989
pings-turn-off = Matikan ping
# b57514
pings-turn-on = Aktifkan ping
# 77cc9c
versus = { $host } { $host_mark } vs { $guest } { $guest_mark }
# 382881
round = Ronde { $number }
# 5f0f94
rule-classic = Buat tiga sejajar untuk menang.
# 211b87
rule-vanishing = Tandamu maksimal tiga: yang keempat menghapus yang terlama.
# 6e59d7
rule-ultimate = Menangkan tiga papan sejajar. Kotak pilihanmu menentukan papan lawan.
# cc9631
running-score = Skor: { $host } { $wins } · { $guest } { $losses } · Seri { $draws }
# 2f9f64
series-score = Skor duel: { $host } { $wins } · { $guest } { $losses } · Seri { $draws }
# 5ef7d3
options-ignored = Game ini masih berjalan. Selesaikan dulu, ya.
# 3810bf
question-outdated = Game sudah berlanjut sejak aku bertanya, jadi kubiarkan apa adanya.
# c5b7a6
not-scored = Game ini tidak dihitung.
# 829fba
hint-taken = Petunjuk dipakai: menang atau seri tidak dihitung.
# 11d318
next-game = Game berikutnya: { $level }
# 145a02
last-move = { $name } mengisi { $square }.
# 1bcfe3
turn = Giliranmu, { $name } { $mark }
# fa3314
moves-left = { $moves } langkah lagi sebelum seri.
# 244ecb
pick-cell = Papan: { $board }
# 8ee6c3
pick-board = Bebas pilih papan
# fef3f2
won = { $winner } menang!
# 06894f
won-by-resignation = { $loser } menyerah. { $winner } menang!
# 18a556
won-on-time = { $loser } kehabisan waktu. { $winner } menang!
# 1d0e1b
won-by-walkover = { $loser } tidak bermain. { $winner } menang WO.
# dcef90
draw = Hasilnya seri.
# f7e16e
no-result = Game berakhir sebelum kedua pemain sempat jalan, jadi tidak ada hasilnya.
# f2c917
first-win = 🏅 Kemenangan pertama di level { $level }!
# c987f6
first-draw = 🏅 Tak ada hasil yang lebih baik di level { $level }!
# add8f1
season-gains = Poin musim: { $gains }
# 67ba5f
season-no-gain = Tidak ada poin musim baru: hanya hasil terbaik tiap hari yang dihitung.
# 7c7623
season-cut-short = Tanpa poin musim: game berakhir sebelum langkah ke-{ $moves }.
# af2129
day-ends = Hari baru dimulai { $when }.
# 0adb77
more-title = Selanjutnya apa?
# 848242
challenge = { $guest }, { $host } menantangmu main tic-tac-toe!
# 3fbc01
challenge-anyone = { $host } ingin main tic-tac-toe. Siapa berani?
# b7e906
host-moves-first = { $host } jalan duluan.
# a1520d
guest-moves-first = { $host } jalan kedua.
# ad9e1b
lots-move-first = Siapa yang jalan duluan akan diundi.
# 75d31f
challenge-expires = Kedaluwarsa { $when }
# ce9706
challenge-declined = Tantangan dari { $host } ditolak.
# daef14
challenge-withdrawn = { $host } membatalkan tantangannya.
# 4c6fde
challenge-expired = Tantangan dari { $host } sudah kedaluwarsa.
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }, tantanganmu diterima. Ayo main!
# 1a6e48
claim-wins-nothing = Sebelum kedua pemain jalan, klaim hanya mengakhiri game tanpa hasil.
# 0d0577
end-ping = { $name }, duelmu melawan { $opponent } sudah selesai.
# eef199
move-deadline = Batas waktu langkah: { $when }
# 49f71f
rating-changes = Rating: { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } mengajak duel ulang.
# 4411e1
duel-deserted = { $name }, lawanmu sudah pergi, jadi duelmu selesai.
# 6cfa79
uncounted = Duel ini tidak dihitung: jatah { $most } duel kalian hari ini sudah habis.
# e85273
uncounted-hidden = Duel ini tidak dihitung: salah satu dari kalian tidak masuk peringkat di sini.
# ef86cd
last-chance = { $name }, kesempatan terakhir untuk jalan! Waktu habis { $when }.
# 9e42ac
turn-ping = { $name }, giliranmu melawan { $opponent }.
# af40e3
resign-question = { $name }, yakin mau menyerah?
# 7557be
restart-question = Mulai ulang? Game ini akan dihitung kalah.
# 1c921c
restart-unscored-question = Mulai ulang? Game ini akan dihapus.
# 23879b
pings-stopped = Kamu tidak akan dapat ping giliran lagi di server ini, kecuali peringatan terakhir. Aktifkan lagi lewat `/games`.
# 4999a4
games-title = Daftar game kamu
# b6301c
games-none = Tidak ada game yang berjalan. Mulai dengan `/tictactoe`.
# e7e418
games-anyone = Siapa saja
# 7bb050
games-your-turn = Giliranmu
# b9fc85
games-their-turn = Giliran lawan
# 419a9d
games-challenged = Menantangmu
# 985a6b
games-challenging = Belum diterima
# 846a41
games-rematch = Mengajak duel ulang
# 893435
games-open = Ingin main: ketuk untuk menerima
# 5b1820
games-missed = Tantangan kedaluwarsa: ketuk untuk tantang balik
# 3c4d8f
games-deserted-won = Lawan pergi: kamu menang
# 81a419
games-deserted = Lawan pergi: tanpa hasil
# afb066
games-entry-over = Game itu sudah selesai. Daftar ini sudah diperbarui.
# 5ceb36
games-arena = Berakhir { $when } · Ketuk untuk main
# f9169b
games-arena-starts = Mulai { $when }
# 79d87a
games-tap = Ketuk nomor untuk main di sini.
# b87c78
games-alerts = Notifikasi memberimu ping saat ada yang ingin main, maksimal sekali sehari. Notifikasi berhenti jika kamu absen { $days } hari.
# f1c754
games-alerts-lapsed = Notifikasimu berhenti karena kamu absen { $days } hari.
# f2923e
games-due = batas waktu { $when }
# 097a53
recent-title = Riwayat game kamu
# af9819
recent-none = Kamu belum menyelesaikan game di sini. Mulai dengan `/tictactoe`.
# 77609c
recent-open = Ketuk nomor untuk meninjau game itu.
# 7bb833
recent-won = Menang melawan { $name }
# 301694
recent-drew = Seri dengan { $name }
# 24a99a
recent-lost = Kalah dari { $name }
# da3a57
hint-warning = Jika pakai petunjuk, menang atau seri di game ini tidak dihitung. Kalah tetap dihitung.
# 962105
hint-declined = Petunjuk tidak dipakai.
# fc9e55
hint = Langkah terbaik: { $square }
# 7fb3fb
reason-wins = Langkah ini langsung memenangkan game.
# c2f6b1
reason-blocks = Langkah ini menghalangi tiga sejajar.
# 7a6bec
reason-forks = Langkah ini membuat ancaman ganda: dua cara menang sekaligus.
# c74caa
reason-forces-win = Langkah ini membawa kemenangan yang tak bisa dicegah.
# db707c
reason-stops-fork = Langkah ini mencegah ancaman ganda: dua serangan sekaligus.
# 3acf5f
reason-holds-draw = Langkah ini mengamankan seri.
# 65d8ab
reason-delays-loss = Kamu akan kalah jika lawan main sempurna, tapi langkah ini bertahan paling lama.
# 55aae1
reason-takes-board = Langkah ini memenangkan papan itu.
# e16f52
reason-blocks-board = Langkah ini menghalangi tiga sejajar di papan itu.
# a896ef
reason-looks-best = Sejauh yang kulihat, ini langkah terkuat.
# e11363
lesson = { $mark } kalah karena langkah ke-{ $number }: { $played }. Masih bisa bertahan jika mengisi { $better }.
# 611010
lesson-had-a-win = { $mark } kalah karena langkah ke-{ $number }: { $played }. Padahal bisa menang jika mengisi { $better }.
# 375113
lesson-estimate = { $mark } mungkin kalah karena langkah ke-{ $number }: { $played }. Lebih baik: { $better }.
# f9147c
lesson-from-the-start = Tak ada langkah yang bisa menyelamatkan { $mark }: pembukaan lawan pasti menang jika dimainkan sempurna.
# c4cfef
lesson-gradual = Tak ada satu langkah penentu: { $mark } terdesak sedikit demi sedikit.
# 9fe6f3
review-no-mistakes = Kamu tidak membuat kesalahan.
# 2761c4
review-mistakes =
    { $count ->
        [1] Kamu membuat satu kesalahan, di langkah ke-{ $number }: { $played }.
       *[other] Kesalahanmu: { $count }. Langkah ke-{ $number } paling menentukan: { $played }.
    }
# 8fded0
with-a-hint = Dengan petunjuk
# fe6708
review-move = Langkah { $number } dari { $moves }
# ab667a
review-better = Lebih baik: { $square }.
# 376b56
review-estimate = Di mode Ultimate, penilaian hanya perkiraan.
# 6b97f5
review-graph = Siapa yang unggul, per langkah: { $spans }.
# 51b900
even = imbang
# ac84c7
move-count = { $moves } langkah
# 8a4300
retry-title = Kamu vs AiBot
# 15abc0
retry-turn = Giliranmu { $mark }
# 8c6614
retry-won = Kamu menang!
# 4b02ca
verdict-wins = Itu langkah kemenangannya.
# f6fc8a
verdict-keeps-win = Bagus: tetap pasti menang.
# 9b5446
verdict-holds-draw = Bagus: seri tetap aman.
# 79d162
verdict-already-lost = Jika lawan main sempurna, posisinya memang sudah kalah.
# 9c06e7
verdict-misses-win = Sayang: kemenangan yang sudah pasti jadi lepas.
# 0f5d78
verdict-loses = Kesalahan: kalah jika lawan main sempurna.
# 571c3d
verdict-looks-good = Sepertinya bagus.
# ac83a3
verdict-looks-lost = Sepertinya tak ada yang lebih baik, tapi posisinya tampak sudah kalah.
# d37634
verdict-looks-doubtful = Sepertinya kurang tepat.
# 7d699f
verdict-looks-bad = Sepertinya ini kesalahan.
# baaa7a
alt-start = Tic-tac-toe Ultimate. Papan dan kotak diberi nomor 1 sampai 9, baris demi baris.
# 455db8
alt-start-small = Tic-tac-toe. Kotak diberi nomor 1 sampai 9, baris demi baris.
# 3ff375
alt-replay = Tayangan ulang game, langkah demi langkah. Beginilah akhirnya.
# 1102ff
alt-advised = Bintang menandai langkah terbaik: { $square }.
# a7aec4
alt-marks = Tanda: { $marks }.
# ec6622
alt-fading = Yang lenyap berikutnya: { $cells }.
# 7a7670
alt-winning-line = Garis kemenangan: { $cells }.
# cb5e7e
alt-last-move = Langkah terakhir: { $square }.
# f644f2
alt-playable = Terbuka untuk langkah berikutnya: { $boards }.
# 46e96e
alt-won = Papan { $board }: dimenangkan { $mark }.
# cd524b
alt-board = Papan { $board }: { $marks }.
# f4995e
leaderboard = Papan peringkat
# e220a0
tally = { $wins }M { $draws }S { $losses }K
# 2b40c6
ranked-by-wins = Diurutkan menurut jumlah menang (M), lalu seri (S), lalu kalah (K) paling sedikit.
# 452fb5
ranked-by-rating = Diurutkan menurut rating Elo dari duel. Semua mulai dari 1000.
# e68a86
season = Musim { $month }
# 1331df
champion = 🏆 Juara bulan lalu: { $names }
# d70d13
and-more = { $names } dan { $count } lainnya
# 154ebd
no-champions = Belum ada juara musim di sini.
# d0b16a
provisional = Rating bertanda ? belum mencapai { $duels } duel, jadi diurutkan di bawah yang lain.
# 13cb94
season-ends = Musim berakhir { $when }.
# d1fd90
season-was-empty = Tidak ada yang meraih poin bulan itu.
# c8a3bd
season-rule = Tiap hari, hasil terbaikmu melawan AiBot di tiap mode mendapat poin, begitu juga hasil terbaikmu melawan tiga orang. Seri dapat setengahnya.
# 958361
season-points-rule = Menang melawan AiBot, per level: { $solved }, atau { $ultimate } di Ultimate · Pemain lain { $person } · Teka-teki { $puzzle }
# 826af0
no-games-yet = Belum ada siapa-siapa. Main `/tictactoe` dan jadilah yang pertama!
# 5ae28f
no-duels-yet = Belum ada duel. Tantang seseorang dengan `/tictactoe opponent`.
# bad61c
card-results = Hasil
# e00487
card-honours = Prestasi
# 8d8a9b
card-puzzles-title = Teka-teki
# d27c7c
card-empty = Belum ada game yang selesai.
# d6ef92
card-rank = Peringkat { $rank } · { $tally }
# 434b7c
card-rating = Rating ({ $variant }): { $rating }
# 35c5b9
card-rating-history = Rating { $variant } dalam { $duels } duel terakhir:
# f3ebc9
card-no-rating = Rating: belum ada duel
# 7ca331
card-streak = Menang beruntun: { $streak } · Terbaik: { $best }
# 498eee
card-against = vs { $opponent }: { $tally }
# fb8534
card-beaten = 🏅 Ditaklukkan di mode { $variant }: { $levels }
# 27b465
card-head-to-head = Rekor pertemuan dengan { $name }: { $tally }
# 28358d
card-season = Poin musim bulan ini: { $points }
# 0cd148
card-titles = 🏆 Gelar juara musim: { $titles }
# 654755
card-arena-titles = 🏆 Gelar juara arena: { $titles }
# ff5ba9
card-puzzles = Teka-teki harian terpecahkan: { $count }
# 5041ff
card-best-streak = Terbaik: { $days }
# 2cc67e
card-best-run = Rekor beruntun di latihan: { $count }
# d19c4d
card-hidden = Tidak masuk peringkat server ini.
# af87ba
puzzle-task = Giliran X: menang dalam { $moves } langkah
# 9b5ffa
puzzle-ages = Dari yang terlama: X di { $x }; O di { $o }
# 82fcc5
puzzle-tries = Sisa kesempatan: { $left } dari { $tries }
# 24c361
puzzle-right = Benar! AiBot membalas di { $square }.
# 021bdd
puzzle-solved = Terpecahkan!
# 591e4c
puzzle-streak = Teka-teki harian beruntun: { $days } hari
# 02d37b
puzzle-out-of-tries = Kesempatan habis.
# ce8cd1
streak-rested = Rekor beruntunmu aman: boleh absen satu hari dalam tujuh hari.
# ecb490
puzzle-ends = Berakhir { $when }
# c31ef5
puzzle-today-waits = Teka-teki hari ini menunggumu.
# 48b3d6
puzzle-next = Teka-teki berikutnya { $when }
# c718dd
puzzle-ended = Teka-teki itu sudah berakhir. Berikut teka-teki hari ini.
# 921b9c
miss-is-slow = Bukan { $played }: AiBot jadi bisa bertahan.
# 9d1915
miss-lets-win = Bukan { $played }: AiBot jadi bisa menang.
# 3b2b4e
miss-repeated = Bukan { $played }: itu sudah kamu coba, jadi kesempatanmu tidak berkurang.
# ad3905
miss-draws = Bukan { $played }: hasilnya seri.
# 51364f
miss-answer = AiBot akan membalas di { $square }.
# 1ad396
miss-answer-withheld = Menampilkan balasannya akan membocorkan solusi.
# 6b36ef
solution-move = Solusi: langkah { $number } dari { $moves }
# be7857
share-solved = { $name } memecahkannya pada kesempatan ke-{ $number } dari { $tries }!
# 53ff13
share-failed = { $name } gagal memecahkan teka-teki hari ini.
# fd3c90
share-solvers = Sudah berhasil di sini: { $count } · { $names }
# d07198
share-no-solvers = Belum ada yang memecahkannya di sini.
# d46c4b
practice-title = Latihan
# 95fec0
practice-grade = Tingkat { $grade } dari { $grades }
# 3ebc25
practice-run = Beruntun tanpa salah: { $run } (terbaik: { $best })
# 1c10e8
grade-up = ⬆️ Naik ke tingkat { $grade }!
# 616f0e
grade-down = ⬇️ Turun ke tingkat { $grade }.
# c7126b
past-note = Ini untuk latihan, tanpa poin dan tanpa rekor beruntun.
# 303f7d
lesson-title = Tutorial · { $variant } · { $number } dari { $steps }
# 438267
lesson-offer = Baru di mode { $variant }? Pelajari caranya lewat tutorial satu menit.
# 986adf
lesson-choice = Tutorial yang mana?
# 8eb857
lesson-wrong = Bukan { $played }.
# 8d863c
lesson-right = Benar!
# 279784
lesson-learned = 🎓 Tutorial selesai. Mantap!
# 93cb6a
lesson-skipped = Dilewati. Buka lagi dengan tombol Tutorial di bawah teka-teki yang sudah selesai.
# 9c06ae
teach-win = Buat tiga sejajar.
# 422232
why-win = Cari dua X segaris yang kotak ketiganya kosong.
# c88d73
teach-block = O punya dua tanda segaris: halangi.
# 0d2420
why-block = O akan melengkapi garisnya dan menang.
# 2227b5
teach-fork = Buat ancaman ganda: satu langkah yang mengancam dua garis.
# 0ce552
why-fork = Itu paling banyak membuat satu ancaman, dan O bisa menghalanginya.
# 1735fe
teach-stop-fork = Dua tanda O bisa membuat ancaman ganda: isi kotak tempat garis keduanya berpotongan.
# 055b32
why-stop-fork = O jadi bisa mengancam dua garis sekaligus.
# a9d73a
teach-fade = Tandamu maksimal tiga: isi kotak mana saja, lalu perhatikan X yang pudar.
# 06bcea
why-fade = Tanda terlamamu sudah lenyap.
# fe08a1
teach-own-mark = Menanglah dengan garis yang tidak memerlukan X yang pudar.
# e075e8
why-own-mark = X yang pudar lenyap begitu kamu jalan, jadi tidak bisa menjadi bagian garismu.
# 7ba149
teach-old-block = Kedua tanda pudar akan segera lenyap: buat dua tanda di garis yang melewati O yang pudar.
# d22300
why-old-block = X pudarmu juga akan lenyap, jadi manfaatkan tanda terbarumu dan kotak O yang pudar.
# 657902
teach-send = Kotak pilihanmu menentukan papan AiBot berikutnya: kirim dia ke papan kanan atas.
# fb7642
why-send = Hanya kotak kanan atas yang mengirim AiBot ke papan kanan atas.
# 7954c4
teach-board = Tiga sejajar memenangkan papan kecil: menangkan papan ini.
# b47864
why-board = Cari dua tandamu yang segaris di papan kuning.
# e239ef
teach-free = Kamu dikirim ke papan yang sudah dimenangkan, jadi pilih papan mana saja, lalu kotaknya.
# 5f5119
why-free = Papan yang sudah dimenangkan atau penuh selalu memberi pilihan bebas.
# c9d41a
teach-safe = Kirim AiBot ke papan yang tidak bisa dia menangkan.
# 2a077a
why-safe = O punya dua tanda segaris di papan yang dituju kotak ini.
# 567b01
teach-trap = Tiga papan sejajar berarti menang, jadi kamu perlu papan kanan atas: kirim AiBot ke tempat yang semua balasannya membuatmu bisa main di sana.
# 3900d4
why-trap = Dari sana, AiBot bisa mengirimmu ke tempat lain. Cari papan yang kotak kosongnya menuju papan kanan atas atau pilihan bebas.
# c9cd55
name-label = Namamu (maks. { $most } karakter)
# fdeff0
name-placeholder = Kosongkan untuk memakai nama tampilanmu
# df5005
name-saved = Nama disimpan dan akan tampil di papanmu mulai langkah berikutnya.
# dbbb18
name-unreadable = Aku tidak bisa membaca formulir itu, jadi namamu tidak berubah. Coba lagi, ya.
# 1c882b
name-too-long = Nama itu terlalu panjang. Maksimal { $most } karakter.
# 1a4b92
name-control = Nama itu berisi baris baru atau karakter kontrol. Hapus dulu, ya.
# d717ee
name-invisible = Nama itu tidak akan terlihat. Pakai minimal satu huruf, angka, atau simbol.
# 65ab23
name-piled-up = Ada terlalu banyak aksen pada satu huruf di nama itu. Kurangi, ya.
# 679293
help-vanishing = Buat tiga sejajar untuk menang. Tanda keempatmu menghapus yang terlama, yang memudar lebih dulu. Setelah 50 langkah, hasilnya seri.
# 8fb15a
help-ultimate = Ada sembilan papan kecil. Kotak yang kamu isi mengirim lawan ke papan di posisi yang sama; jika papan itu sudah dimenangkan atau penuh, lawan bebas memilih. Menangkan tiga papan sejajar.
# 3ce265
help-ultimate-boards = Tiga tanda sejajar memenangkan papan kecil. Di gambar, papan kuning adalah tempat langkah berikutnya, dan kotak gelap adalah langkah terakhir.
# 1edfc1
help-play = Pilih level di menu di bawah papan, mulai dari Mudah. Tombol Lainnya membuka mode Lenyap dan Ultimate (`/tictactoe variant`). Petunjuk menampilkan langkah terbaik, dan Tinjau menampilkan titik balik game.
# 6a9367
help-commands =
    `/tictactoe` untuk melawan AiBot. Tambahkan `opponent` untuk melawan teman.
    `/daily` membuka teka-teki hari ini.
    `/games` menampilkan game yang belum selesai dan riwayat game kamu.
    `/score` menampilkan papan peringkat, musim, atau kartu pemain.
    `/forget-me` menghapus datamu.
# bfcdc3
help-duels =
    `/tictactoe opponent` menantang satu orang, dan `anyone` siapa saja yang lebih dulu menerima.
    Waktunya 2 menit per langkah, atau 24 jam dengan `pace`.
    Jika lawan terlambat, tombol Klaim menang akan memperingatkannya dulu.
    Untuk main di satu perangkat, pilih Dua pemain di bawah papan.
# 987c78
help-managers =
    `/settings` mengubah pengaturan bawaan, bahasa, dan pengumuman harian server ini.
    `/moderate` mengunci nama atau menyembunyikan pemain.
    `/arena` memulai turnamen berbatas waktu, sekarang atau nanti.
    `/score-export` mengunduh skor.
    `/score-reset` mereset skor.
# 3f9e1e
help-stored = Aku menyimpan ID Discord dan namamu, game, skor, rekor teka-teki beruntun, serta tempat kamu bermain. Aku tidak pernah membaca pesanmu. `/forget-me` menghapus datamu.
# 303d86
topic-commands = Perintah
# b6931d
topic-rules = Aturan
# 4994dc
topic-duels = Duel
# f33af4
topic-managers = Pengelola
# bcffb0
topic-privacy = Privasi
# 964d78
privacy-policy = Kebijakan privasi
# 201a05
contact = Kontak: { $contact }
# 7ab2c3
forget-question = Hapus nama, skor, dan game kamu di semua server? Kamu dianggap menyerah di duel yang masih berjalan, dan hasil lawan tetap tersimpan. Ini tidak bisa dibatalkan.
# 86dca1
forget-done = Selesai. ID dan namamu sudah dihapus.
# b1e0dc
forget-done-but-restricted = Selesai. Hanya ID-mu yang disimpan, di server tempat pengelola mengunci namamu atau menyembunyikanmu dari peringkat.
# c0785e
reset-question = Reset semua skor, rating, gelar, dan podium arena di server ini? Ini tidak bisa dibatalkan.
# 4ede02
reset-player-question = Reset skor, rating, gelar, poin arena, dan nama pilihan milik { $name } di server ini? Ini tidak bisa dibatalkan.
# 6a2d5b
reset-done = Selesai. Skor sudah direset.
# bba3af
cancelled = Dibatalkan. Tidak ada yang berubah.
# 7c0476
settings-title = Pengaturan server ini
# 77c188
settings-usage = 7 hari terakhir (dan 7 hari sebelumnya): pemain { $players } ({ $players_before }) · game { $games } ({ $games_before }) · teka-teki { $puzzles } ({ $puzzles_before })
# 3cd841
settings-zone = Zona waktu: { $zone }, sekarang pukul { $time }
# f1e1bf
settings-no-zone = Zona waktu: belum diatur. Atur dengan `/settings timezone`.
# 6c8fd8
settings-post-ready = Pengumuman harian: nonaktif (diatur pukul { $time })
# 23cf1c
settings-post-skipped = ⚠️ Aku terpaksa melewatkan satu pengumuman di { $channel }, dan akan mencoba yang berikutnya.
# fc7033
settings-post-off = Pengumuman harian: nonaktif
# a40b78
settings-post-on = Pengumuman harian: di { $channel } pukul { $time }
# e0cd1b
settings-posts-stopped = ⚠️ Pengumumanku di { $channel } terhenti.
# 1d6a43
announce-stopped = Pengumuman harian dimatikan. Aktifkan lagi lewat `/settings`.
# 8fe1a8
settings-note = Ketuk untuk mengubah; langsung tersimpan. Level pilihan pemain dan opsi perintah tetap diutamakan.
# 57363f
settings-option = { $subject }: { $value }
# 08d827
settings-level = Level bawaan
# 963016
settings-usual-level = sesuai mode
# 7c2065
settings-variant = Mode bawaan
# e72819
settings-language = Bahasa
# 6e76fa
settings-own-language = sesuai tiap pemain
# 111185
settings-shared = Pesan bersama: { $language }
# d7deff
settings-names-on = Nama pilihan: aktif
# f8a16d
settings-names-off = Nama pilihan: nonaktif
# 8e2ae9
settings-games-public = Game AiBot: publik
# c88386
settings-games-private = Game AiBot: privat
# 606ff5
moderate-title = Nama pilihan dan pembatasan
# 421c4f
moderate-none = Tidak ada yang punya nama pilihan atau pembatasan di sini.
# 1f1d07
moderate-chosen = Nama pilihan: { $name }
# 927990
moderate-no-chosen = Tidak ada nama pilihan.
# 686195
moderate-free = Tidak ada pembatasan.
# 18685f
is-locked = 🔒 Nama dikunci
# b5725a
is-hidden = 🙈 Disembunyikan dari peringkat
# 749322
export-done = Berikut skor server ini. Jumlah pemain: { $rows }
# 1cd42a
export-workbook = File .xlsx berisi semua yang terhapus saat reset. File .csv berisi tabel utama.
# d6f229
export-no-workbook = Aku tidak bisa mengirim workbook lengkapnya, jadi reset akan menghapus lebih banyak daripada isi file ini. Host bot bisa mengambilnya dengan `tictactoe export --workbook`.
# 3b96af
export-cut = Tabel lengkapnya melebihi batas ukuran file Discord, jadi ini hanya { $rows } baris teratas. Host bot bisa mengambil semuanya dengan `tictactoe export`.
# 2b340d
export-no-files = Aku tidak bisa mengirim file di sini. Beri aku izin Lampirkan File, atau coba channel lain.
# 3f14b3
champion-role = Peran juara
# 20186d
no-role = Tanpa peran
# 3d6366
role-off = Peran juara: nonaktif
# 104fee
role-on = Peran juara: { $role }
# 0617fd
role-note = Juara bulan lalu mendapat peran ini sampai digantikan juara bulan berikutnya. Pilih peran yang tidak punya izin sendiri.
# 3d99a3
role-failed = ⚠️ Aku tidak bisa menyerahkannya, dan akan mencoba lagi tiap hari.
# cfe426
role-you-lack-permission = Itu perlu izin Kelola Peran.
# e516d4
role-above-you = Peran itu tidak berada di bawah peran tertinggimu. Pilih yang lebih rendah.
# ddd531
role-has-permissions = Peran itu punya izin yang tidak dimiliki @everyone. Cabut izinnya, atau pilih peran lain.
# 7e3b21
role-not-givable = Tidak ada yang bisa memberikan peran itu. Pilih yang lain.
# 61cc57
role-gone = Peran itu sudah dihapus. Pilih yang lain.
# 334b96
role-i-lack-permission = Aku perlu izin Kelola Peran. Berikan ke peranku di Pengaturan Server, Peran.
# c27179
role-above-me = Peran itu ada di atas peranku. Seret peranku ke atasnya di Pengaturan Server, Peran.
# 6f18be
role-refused = Aku perlu izin Kelola Peran, dan peranku harus di atas semua peran yang pernah kuberikan.
# 6a887d
role-unreachable = Discord tidak menjawab. Tunggu sebentar, lalu coba lagi, ya.
# da330a
post-solvers = Pemecah teka-teki kemarin
# a0ffd2
post-try = Kesempatan ke-{ $number }: { $names }
# 619a68
post-leaders = Musim { $month }, menurut poin
# 1335f3
post-no-leaders = Belum ada poin
# 03ce1c
refusal-cannot-post = Aku tidak bisa mengirim pesan di sini.
# 48f55c
obstacle-not-a-member = Admin harus menambahkanku ke server dulu.
# 1f13e1
obstacle-cannot-view = Aku harus menjadi anggota server dan punya izin Lihat Channel. Di thread privat, mention aku agar aku bisa masuk.
# bcdbea
obstacle-cannot-send = Aku perlu izin Kirim Pesan.
# 2bec86
obstacle-cannot-send-in-threads = Aku perlu izin Kirim Pesan di Thread.
# 329ceb
obstacle-channel-gone = Channel itu sudah dihapus.
# 1ed2ea
obstacle-thread-closed = Thread itu dikunci atau diarsipkan.
# 0d3e3d
obstacle-refused = Discord menolak pesanku. Coba channel lain.
# f002e5
weekday-1 = Senin, Sen, Senen
# f452a1
weekday-2 = Selasa, Sel
# 65d883
weekday-3 = Rabu, Rab, Rebo
# 77aeed
weekday-4 = Kamis, Kam
# e2ec20
weekday-5 = Jumat, Jum, Jum'at, Jum’at
# 5b499e
weekday-6 = Sabtu, Sab
# 9f70a7
weekday-7 = Minggu, Min, Ming, Ahad
# 1a0ddb
arena = Arena
# 83568a
arena-ends = Berakhir { $when }. Bebas keluar masuk kapan saja!
# b968cb
arena-over = Arena sudah berakhir.
# 32bec4
arena-end-question = Akhiri arena sekarang untuk semua pemain?
# 2e44d3
arena-running = Arena ini masih berjalan di channel ini. Akhiri dulu untuk memulai yang baru.
# d9091e
arena-weekly = Mingguan
# 076330
arena-starts =
    Mulai { $when }: { $time }
    Durasi: { $minutes } menit
# 7c0558
arena-called-off = Dibatalkan: { $time }
# 87fb90
arena-clash = Arena ini sudah dijadwalkan di sini pada waktu itu. Batalkan dulu, atau pilih waktu lain.
# f4467c
arena-call-off-question = Batalkan arena ini untuk semua pemain?
# 49f04a
arena-call-off-weekly-question = Lewati minggu ini saja, atau akhiri arena mingguan seterusnya?
# f50fef
arena-reminder-on = Kamu akan dapat ping saat arena dimulai { $when }.
# b8a334
arena-series-ended = Rangkaian arena mingguan sudah berakhir.
# 5fe13c
arena-reminder-weekly = Kamu akan dapat ping saat arena dimulai { $when }, lalu tiap minggu sampai kamu absen tiga kali berturut-turut.
# b37806
arena-no-podium = Aku tidak bisa mengirim pesan di sini, jadi ketuk Klasemen di akhir untuk melihat pemenangnya.
# 93605e
arena-reminder-off = Oke, kamu tidak akan dapat ping.
# 1d1654
arena-begun = 🔔 Arena sudah dimulai! { $names }
# 9c7037
arena-well-played = Mantap, { $names }!
# 540bb8
arena-next-week = Arena berikutnya: { $time }
# bbefc1
arena-no-games-yet = Belum ada game yang selesai. Ketuk Klasemen untuk memperbarui.
# cc232f
arena-no-games = Tidak ada game yang selesai.
# 58871f
arena-unfinished = Masih ada game yang berjalan, jadi ini bisa berubah. Hasilnya final paling lambat { $when }.
# a8804f
arena-place = { $name } peringkat { $place } dari { $players }
# beaa76
arena-time-left = Sisa { $minutes } menit
# a07042
arena-too-late = Tanpa poin arena: podium sudah final.
# 0954e6
arena-come-back = Game kamu terlewat? Ketuk Main saat kamu kembali.
# 551ca5
arena-score = { $points } poin · { $wins }M
# 238e37
arena-rule = Menang 2 poin, seri 1 poin. Hanya { $most } game pertamamu melawan tiap orang yang dihitung.
# b14d98
arena-tie-break = Jika poin sama, penentunya jumlah menang, lalu siapa yang lebih dulu meraih poin itu.
# 82cbc6
arena-waiting =
    Waktu menunggu lawan berakhir { $when }.
    Jika ada lawan sebelum itu, kamu dapat ping. Jika tidak, ketuk Main lagi.
# 4880a4
arena-same-opponent = Hanya lawan terakhirmu yang tersedia. Ketuk Main untuk melawannya lagi.
# e19e57
arena-left = Kamu sudah berhenti menunggu.
# 71e614
arena-not-waiting = Kamu memang sudah tidak menunggu. Jika ada game, cari dengan `/games`.
# f2195e
arena-paired = { $name }, game arenamu sudah siap!
# f34a43
arena-no-show = Lawan belum juga mulai jalan? Tombol Ganti lawan memberimu kemenangan WO { $when }.
# 63d1bb
arena-uncounted = Tanpa poin arena: jatah { $most } game kalian sudah habis.
# a61cf7
arena-gains = Poin arena: { $gains }
# a59fdb
busy = Aku sedang agak sibuk. Tunggu sebentar, lalu coba lagi, ya.
# 071307
one-moment = Sebentar: banyak yang harus kukerjakan untuk server ini. Coba lagi sebentar lagi, ya.
# fbc01f
cut-short = Maaf, prosesnya terputus, jadi sebagian mungkin belum terhapus. Jalankan lagi, ya.
# 88ca82
fault = Maaf, ada masalah di sistemku. Game kamu aman, jadi silakan coba lagi.
# 153fd2
answer-follows = ⏳ Sebentar. Jika tidak ada jawaban, coba lagi, ya.
# 63d3d2
thread-closed = Thread ini dikunci atau diarsipkan, jadi aku tidak bisa menampilkannya di sini. Tidak ada yang hilang: buka lagi thread ini untuk melanjutkan.
# 60c86c
hidden-post = Discord hanya menampilkannya untukmu, mungkin karena mode lambat. Coba lagi nanti, atau minta admin menambahkanku ke server.
# 25dadc
hidden-board = Discord hanya menampilkan papan itu untukmu, mungkin karena mode lambat. Kirim lagi nanti lewat `/games`, atau minta admin menambahkanku ke server.
# a4f335
hidden-warning = Discord hanya menampilkan peringatan itu untukmu, mungkin karena mode lambat, jadi tidak dihitung. Klaim lagi nanti, atau minta admin menambahkanku ke server.
# 69e9b8
illegal-game-over = Game sudah selesai.
# c09353
illegal-taken = Kotak itu sudah terisi.
# 5c326b
illegal-closed-board = Papan itu sudah dimenangkan atau penuh.
# d86c7a
illegal-off-board = Langkah diberi nomor 0 sampai { $last }.
# 2d3671
illegal-wrong-board = Langkah ini harus di papan lain: { $board }.
# a48eb6
refusal-game-gone = Game itu sudah tidak ada. Mulai yang baru dengan `/tictactoe`.
# 6d78da
refusal-not-your-game = Itu game orang lain. Mulai game kamu sendiri!
# 92a150
refusal-not-your-duel = Itu duel dua orang lain. Mulai game kamu sendiri!
# 3191cb
refusal-not-your-turn = Belum giliranmu.
# 9ff888
refusal-own-turn = Sekarang giliranmu, jadi tidak ada yang bisa diklaim.
# a0ac7f
refusal-too-early = Belum bisa: lawanmu masih punya { $seconds } detik.
# 1d682f
refusal-too-early-minutes = Belum bisa: lawanmu masih punya { $minutes } menit.
# 01d3fb
refusal-too-early-hours = Belum bisa: lawanmu masih punya { $hours } jam.
# 1abc43
refusal-claim-elsewhere = Klaim di { $channel } agar lawanmu melihat peringatannya. Bawa papan ke sana dengan `/games`.
# 427a0e
refusal-still-warning = Belum bisa: peringatan sedang dikirim. Jika tidak muncul, tunggu sebentar, lalu coba lagi.
# 6c620b
refusal-not-your-question = Pertanyaan itu untuk orang lain.
# ea8561
left-out-first = `first` diabaikan: itu sudah ditentukan.
# acae6a
left-out-pace = `pace` diabaikan: itu untuk duel, dengan `opponent` atau `anyone`.
# 49c264
refusal-period-with-filter = Musim memakai satu tabel untuk semua game dan pemain. Pakai `period` tanpa opsi lain.
# 13cf4e
refusal-opponent-not-here = Dia tidak ada di server ini, jadi tidak bisa ditantang di sini.
# 766d7e
refusal-no-hint = Petunjuk hanya untuk game melawan AiBot yang masih berjalan.
# 408086
refusal-no-review = Game bisa ditinjau setelah selesai.
# 0366e8
refusal-not-yours-to-share = Game hanya bisa dibagikan oleh pemainnya.
# b9d676
refusal-already-shared = Itu sudah dibagikan. Jika tidak muncul, coba lagi dalam dua menit.
# 5755a0
refusal-not-your-challenge = Itu khusus peserta tantangan ini. Buat tantanganmu sendiri dengan `/tictactoe`.
# 8ed2fd
refusal-own-challenge = Itu tantanganmu sendiri. Harus orang lain yang menerimanya.
# f1519a
refusal-challenge-closed = Kamu keduluan orang lain. Buat tantanganmu sendiri dengan `/tictactoe`.
# 9e531f
refusal-already-duelling = Kalian sudah punya duel di sini. Tampilkan lagi papannya dengan `/tictactoe opponent`.
# c55fd5
refusal-challenged-self = Kamu tidak bisa menantang diri sendiri. Untuk main di kedua sisi, pilih Dua pemain di bawah papan.
# def88f
refusal-challenged-bot = Bot lain tidak bisa ikut main. Pilih pemain lain, atau kosongkan `opponent` untuk melawanku.
# f42cb5
refusal-opponent-and-anyone = Pakai salah satu saja: `opponent` atau `anyone`.
# 65a277
left-out-difficulty = `difficulty` diabaikan: itu untuk game melawan AiBot.
# 928b1f
refusal-bot-first-in-duel = AiBot tidak ikut duel. Untuk `first`, pilih Aku, Lawanku, atau Acak.
# 953f05
refusal-nobody-here = Hanya kita berdua yang bisa melihat obrolan ini. Mulai duel di server atau grup.
# b3418f
refusal-hidden-board = Di sini Discord hanya akan menampilkan papan untukmu. Minta admin menambahkanku ke server, atau main lewat DM.
# 87a1ae
refusal-opponent-cannot-see = Dia tidak bisa melihat channel ini. Tantang di channel yang bisa dia lihat.
# 37dc2f
refusal-not-a-manager = Itu perlu izin Kelola Server di sebuah server.
# 3311d3
refusal-name-locked = Pengelola server ini mengunci namamu, jadi kamu tidak bisa memilih nama di sini.
# 6e779c
refusal-names-off = Nama pilihan dinonaktifkan di server ini.
# b52fd3
refusal-arena-gone = Arena itu sudah tidak ada.
# 45f290
refusal-hidden-from-arena = Pengelola menyembunyikanmu dari peringkat server ini, jadi kamu tidak bisa ikut arena di sini.
# b3a91e
refusal-not-your-arena = Itu perlu izin Kelola Server, kecuali kamu yang membuat arenanya.
# fcfd86
refusal-bad-start = Aku tidak bisa membaca waktu mulai itu. Tulis waktu seperti `20:00`, `fri 20:00`, atau `2027-01-08 20:00`, atau lama tunggu seperti `90m` atau `3d`.
# fb1f99
refusal-ambiguous-start = Maksudmu pukul berapa atau lama tunggu? Ketik { $time } atau { $wait }.
# b12e30
refusal-no-zone = Server ini belum punya zona waktu. Pengelola bisa mengaturnya dengan `/settings timezone`.
# afbbb1
refusal-unknown-zone = Aku tidak tahu zona waktu mana itu. Yang paling mirip: { $names }. Sebutkan kota besar di zona waktumu.
# 1ef464
refusal-bad-time = Aku tidak bisa membaca jam itu. Tulis seperti `18:00`.
# 94ab1e
refusal-start-range = Waktu mulai harus dalam { $days } hari ke depan.
# 7f122c
refusal-too-many-arenas = Satu channel bisa punya maksimal { $most } arena terjadwal. Lihat daftarnya di `/games`.
# 322c5d
refusal-forgotten = Datamu baru saja dihapus, jadi itu tidak disimpan.
# c44b7a
refusal-unknown = Maaf, aku tidak mengenali itu. Mulai lagi dengan `/tictactoe`.
# 3853a9
terminal-your-name = Siapa namamu?
# 699b35
terminal-name-of = Nama untuk { $player }:
# fa4330
terminal-quit = Keluar
# ab7db5
terminal-type-cell = Ketik nomor kotak kosong, 1 sampai 9, atau salah satu huruf di atas.
# 5f5b4f
terminal-type-board-and-cell = Ketik nomor papan dan kotak, masing-masing 1 sampai 9 baris demi baris, misalnya: 5 3
# ecdaed
terminal-game-over = Game sudah selesai. Ketik salah satu huruf di atas.
# 20e677
terminal-confirm-hint = Ketik h lagi untuk petunjuk, atau tekan Enter untuk lanjut main:
# a312ea
terminal-review-keys = Enter Berikutnya · b Sebelumnya · q Selesai >
# 2091a0
terminal-solution-keys = Solusi: Enter Berikutnya · q Selesai >
# 1e3cfe
terminal-no-games-yet = Belum ada game yang selesai. Mulai dengan: tictactoe play
# 8ea9a1
analysis =
    Giliran { $mark }.
    Langkah sah: { $legal }
    Langkah terbaik: { $best }
# 30fe78
analysis-illegal = Langkah ke-{ $number } ({ $typed }) tidak sah. { $why }
