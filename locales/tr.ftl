### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = AiBot ile ya da bir arkadaşınla XOX oyna
# 09c2c0
command-score = Sıralamayı ya da bir oyuncunun kartını göster
# 31d121
command-daily = Günün bulmacasını çöz
# 5f5722
command-games = Oyunlarını ve meydan okumalarını listele
# 90d808
command-help = Nasıl oynanır ve hakkında neler saklanır
# 02d1ac
command-forget-me = Tüm sunuculardaki adlarını ve skorlarını sil
# e9896d
command-score-reset = Bu sunucunun ya da bir oyuncunun skorlarını sıfırla
# d9e1ed
command-score-export = Bu sunucunun skorlarını tablo olarak indir
# 1b015b
command-settings = Bu sunucunun varsayılanlarını, dilini ve günlük duyurusunu değiştir
# ccba01
command-moderate = Bir oyuncunun adını kilitle ya da onu sıralamadan gizle
# 19da02
command-arena = Bu kanalda süreli bir turnuva başlat ya da planla
# f2436b
command-challenge = Meydan oku
# 02f348
option-difficulty = AiBot ne kadar iyi oynasın
# a037eb
option-first = X olarak kim başlasın
# 638d31
option-variant = Hangi mod oynansın
# 5cee06
option-opponent = Bu kişiye meydan oku
# 8bd073
option-anyone = İlk kabul edene meydan oku
# 10b954
option-pace = Düelloda her hamle için ne kadar beklensin
# 948ae1
option-against = İnsanlara karşı Elo'yu ya da bir seviyedeki sonuçları göster
# 2bf2b1
option-player = Bu oyuncunun kartını göster
# 12dd6c
option-score-variant = Yalnızca bu modu say
# b0643d
option-period = Bir ayın sezon puanlarına göre sırala
# 2aea25
option-reset-player = Yalnızca bu oyuncunun skorlarını ve seçtiği adı sıfırla
# f8a845
option-moderate-player = Bir oyuncu seç
# 93d609
option-minutes = Kaç dakika sürsün (boş bırakılırsa 20)
# 7cb2c1
option-arena-variant = Hangi mod oynansın (boş bırakılırsa Kaybolan)
# a33058
option-starts = Ne zaman başlasın, örneğin 20:00, cuma 20:00, 90m ya da 3d (boş bırakılırsa hemen)
# 111652
option-timezone = Bu sunucunun saat dilimi ya da şehri, örneğin Europe/Istanbul
# b049b4
option-post-at = Günlük duyurunun saati, örneğin 18:00
# 18470e
option-weekly = Her hafta aynı saatte tekrarla
# 515e6d
first-me = Ben
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = Rakibim
# 03c9b6
first-random = Rastgele
# 23cb53
pace-live = Canlı: hamle başına 2 dakika
# 72e3d3
pace-relaxed = Rahat: hamle başına 24 saat
# f14981
period-all-time = Tüm zamanlar
# fee52c
period-month = Bu ay
# f9c1aa
period-last-month = Geçen ay
# 93f105
language-name = Türkçe
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = Oyuncu 1
# 51d33f
second-player = Oyuncu 2
# d82a8b
forgotten-player = Eski oyuncu
# edb78b
people = İnsanlar
# 70f703
two-players = İki kişilik
# 73a9bf
relaxed = Rahat
# 7f58c3
variant-classic = Klasik
# 8b4343
variant-vanishing = Kaybolan
# 3d2a4b
variant-ultimate = Ultimate
# cb94ee
level-easy = Kolay
# 5b802c
level-medium = Orta
# 260a70
level-hard = Zor
# 318b84
level-unbeatable = Yenilmez
# b0f2ec
level-master = Usta
# 436988
level-top = En üst seviye
# 66371e
cell-1 = sol üst
# 803cee
cell-2 = orta üst
# 79078a
cell-3 = sağ üst
# 9913a9
cell-4 = sol orta
# 78f902
cell-5 = merkez
# 267a54
cell-6 = sağ orta
# 3c1f63
cell-7 = sol alt
# dfa469
cell-8 = orta alt
# 6b9c61
cell-9 = sağ alt
# 8b92d8
square = { $cell } ({ $number })
# 2ae93a
square-ultimate = tahta { $board }, kare { $number }
# 3c6fd3
restart = Baştan başla
# 4a3b5a
restart-as-loss = Baştan başla (mağlubiyet sayılır)
# 02cdf2
new-game = Yeni oyun
# 56230a
try-level = Dene: { $level }
# 77da72
change-name = Adını değiştir
# 98b83b
hint-button = İpucu
# 529736
show-hint = İpucunu göster
# 3ff95a
review = İncele
# be1c05
other-board = Tahtalara dön
# a20b03
level-menu = Seviye
# 35c111
accept = Kabul et
# 7fab84
decline = Reddet
# fdb3b7
withdraw = Geri çek
# 7b3676
resign = Pes et
# bdc6a6
claim-win = Galibiyeti al
# d79b15
rematch = Rövanş
# a9e884
previous = Önceki
# fdac33
next = Sonraki
# 2b6e7b
first = İlk
# 0f648d
last = Son
# 9a3c3a
next-mistake = Sonraki hata
# d2f083
play-from-here = Buradan oyna
# 3215a9
undo = Geri al
# 307618
recent = Son oyunlar
# 85a88e
more = Diğer
# a611c3
challenge-anyone-button = Herkese meydan oku
# bbbcf2
challenge-friend = Arkadaşına meydan oku
# ae6aeb
daily-puzzle = Günün bulmacası
# 1aa95b
another-puzzle = Başka bulmaca
# 110779
yesterdays-puzzle = Dünkü
# 33b535
lesson-button = Ders
# 68deab
back = Geri
# 36f372
solution = Çözüm
# 2251f5
share = Paylaş
# 69784a
try-again = Tekrar dene
# 35198b
past-puzzles = Eski bulmacalar
# 890c3b
skip-lesson = Atla
# 09f695
export-first = Önce indir
# 7ad2c7
lock-name = Adı kilitle
# db3229
unlock-name = Ad kilidini aç
# 510d32
hide = Sıralamadan gizle
# 48de38
unhide = Sıralamada göster
# 1f745e
reset-scores = Skorları sıfırla
# 90cff5
play = Oyna
# c46635
standings = Puan durumu
# 88b28d
end-arena = Arenayı bitir
# 8707ae
end-arena-yes = Evet, bitir
# 90fd62
remind-me = Bana hatırlat
# b1191b
remind-me-not = Hatırlatma yapma
# a0e0c4
call-off = Arenayı kaldır
# 7852fe
skip-this-one = Bunu atla
# 69a878
end-series = Seriyi bitir
# 3cb32e
call-off-yes = Evet, kaldır
# 2c3265
announce-here = Burada duyur
# ec16bd
stop-announcing = Duyuruyu durdur
# f87378
names-on = Adları aç
# 5a5967
names-off = Adları kapat
# 4dd8b1
games-private = Oyunları gizle
# 793b62
games-public = Oyunları göster
# f01906
next-opponent = Sonraki rakip
# 3fce1b
leave = Ayrıl
# 3643aa
delete = Sil
# a4a53d
reset = Sıfırla
# 5eb471
cancel = İptal
# 3c998a
resign-yes = Evet, pes et
# 35af0b
restart-yes = Evet, baştan başla
# 5c0cf5
challenge-back = Sen de meydan oku
# b40d51
challenge-host = Rahat düello için meydan oku
# 0002b1
past-champions = Eski şampiyonlar
# 454309
earlier = Daha eski
# 1a2728
alerts-turn-on = Çağrıları aç
# 5a1004
alerts-turn-off = Çağrıları kapat
# 9ad679
show-board = Tahtayı göster
# 1d1989
pings-turn-off = Bildirimi kapat
# b57514
pings-turn-on = Bildirimi aç
# 77cc9c
versus = { $host } { $host_mark } – { $guest } { $guest_mark }
# 382881
round = Tur { $number }
# 5f0f94
rule-classic = Üçlü sıra yapan kazanır.
# 211b87
rule-vanishing = En fazla üç işaretin olur: dördüncüsü en eskisini siler.
# 6e59d7
rule-ultimate = Aynı hizada üç tahta kazan. Seçtiğin kare, rakibinin tahtasını belirler.
# cc9631
running-score = Skor: { $host } { $wins } · { $guest } { $losses } · Beraberlik { $draws }
# 2f9f64
series-score = Seri: { $host } { $wins } · { $guest } { $losses } · Beraberlik { $draws }
# 5ef7d3
options-ignored = Bu oyun hâlâ sürüyor. Önce bunu bitir.
# 3810bf
question-outdated = Ben sorduktan sonra oyun ilerledi, o yüzden olduğu gibi bıraktım.
# c5b7a6
not-scored = Bu oyun skora işlenmez.
# 829fba
hint-taken = İpucu kullanıldı: galibiyet ya da beraberlik sayılmaz.
# 11d318
next-game = Sonraki oyun: { $level }
# 145a02
last-move = { $name } oynadı: { $square }.
# 1bcfe3
turn = Sıra sende, { $name } { $mark }
# fa3314
moves-left = Beraberliğe { $moves } hamle kaldı.
# 244ecb
pick-cell = Tahta: { $board }
# 8ee6c3
pick-board = Tahta seçimi serbest
# fef3f2
won = { $winner } kazandı!
# 06894f
won-by-resignation = { $loser } pes etti. { $winner } kazandı!
# 18a556
won-on-time = { $loser } süreyi aştı. { $winner } kazandı!
# 1d0e1b
won-by-walkover = { $loser } oynamadı. { $winner } hükmen kazandı.
# dcef90
draw = Berabere!
# f7e16e
no-result = En az bir taraf hiç hamle yapmadığı için oyun sonuçsuz bitti.
# f2c917
first-win = 🏅 { $level } karşısında ilk galibiyet!
# c987f6
first-draw = 🏅 { $level } karşısında kimse daha iyisini yapamaz!
# add8f1
season-gains = Sezon puanı: { $gains }
# 67ba5f
season-no-gain = Yeni sezon puanı yok: yalnızca günün en iyi sonuçları sayılır.
# 7c7623
season-cut-short = Sezon puanı yok: oyun { $moves }. hamleden önce bitti.
# af2129
day-ends = Yeni günün başlangıcı: { $when }.
# 0adb77
more-title = Sırada ne var?
# 848242
challenge = { $guest }, { $host } sana XOX oyununda meydan okuyor!
# 3fbc01
challenge-anyone = { $host } XOX oynamak istiyor. Var mısın?
# b7e906
host-moves-first = { $host } başlıyor.
# a1520d
guest-moves-first = { $host } ikinci oynuyor.
# ad9e1b
lots-move-first = Kimin başlayacağını kura belirler.
# 75d31f
challenge-expires = Bitiş: { $when }
# ce9706
challenge-declined = { $host } meydan okudu ama reddedildi.
# daef14
challenge-withdrawn = { $host } meydan okumasını geri çekti.
# 4c6fde
challenge-expired = { $host } meydan okudu ama süre doldu.
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }, meydan okuman kabul edildi, oyun başladı!
# 1a6e48
claim-wins-nothing = İki taraf da hamle yapana kadar “Galibiyeti al” düğmesi galibiyet getirmez, oyunu sonuçsuz bitirir.
# 0d0577
end-ping = { $name }, { $opponent } ile düellon bitti.
# eef199
move-deadline = Hamle süresinin bitişi: { $when }
# 49f71f
rating-changes = Elo: { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } rövanş istiyor.
# 4411e1
duel-deserted = { $name }, rakibin ayrıldığı için düellon bitti.
# 6cfa79
uncounted = Bu düello sayılmaz: ikiniz bugünkü { $most } düello hakkınızı kullandınız.
# e85273
uncounted-hidden = Bu düello sayılmaz: biriniz buradaki sıralamada yer almıyor.
# ef86cd
last-chance = { $name }, hamle için son şansın! Sürenin bitişi: { $when }.
# 9e42ac
turn-ping = { $name }, { $opponent } ile oyununda sıra sende.
# af40e3
resign-question = { $name }, pes etmek istiyor musun?
# 7557be
restart-question = Baştan başlansın mı? Bu oyun mağlubiyet sayılacak.
# 1c921c
restart-unscored-question = Baştan başlansın mı? Bu oyun silinecek.
# 23879b
pings-stopped = Bu sunucuda artık son uyarı dışında hamle bildirimi almayacaksın. `/games` ile yeniden açabilirsin.
# 4999a4
games-title = Oyunların
# b6301c
games-none = Süren bir şey yok. `/tictactoe` ile bir oyun başlat.
# e7e418
games-anyone = Herkes
# 7bb050
games-your-turn = Sıra sende
# b9fc85
games-their-turn = Sıra rakipte
# 419a9d
games-challenged = Sana meydan okuyor
# 985a6b
games-challenging = Henüz kabul edilmedi
# 846a41
games-rematch = Rövanş istiyor
# 893435
games-open = Oynamak istiyor: kabul etmek için dokun
# 5b1820
games-missed = Süresi doldu: dokun, sen de meydan oku
# 3c4d8f
games-deserted-won = Rakip ayrıldı: kazandın
# 81a419
games-deserted = Rakip ayrıldı: sonuç yok
# afb066
games-entry-over = O oyun bitti. Liste güncellendi.
# 5ceb36
games-arena = Bitiş: { $when } · Oynamak için dokun
# f9169b
games-arena-starts = Başlangıç: { $when }
# 79d87a
games-tap = Burada oynamak için bir numaraya dokun.
# b87c78
games-alerts = Çağrılar, biri oynamak istediğinde sana günde en fazla bir kez haber verir. { $days } gün uğramazsan kapanır.
# f1c754
games-alerts-lapsed = { $days } gün uğramadığın için çağrıların kapandı.
# f2923e
games-due = bitiş: { $when }
# 097a53
recent-title = Son oyunların
# af9819
recent-none = Burada henüz bitmiş oyunun yok. `/tictactoe` ile bir oyun başlat.
# 77609c
recent-open = İncelemek istediğin oyunun numarasına dokun.
# 7bb833
recent-won = { $name } karşısında galibiyet
# 301694
recent-drew = { $name } ile beraberlik
# 24a99a
recent-lost = { $name } karşısında mağlubiyet
# da3a57
hint-warning = İpucu alırsan bu oyunda galibiyet ya da beraberlik sayılmaz. Mağlubiyet yine sayılır.
# 962105
hint-declined = İpucu alınmadı.
# fc9e55
hint = En iyi hamle: { $square }
# 7fb3fb
reason-wins = Oyunu kazandırır.
# c2f6b1
reason-blocks = Üçlü sırayı engeller.
# 7a6bec
reason-forks = Çatal kurar: aynı anda iki kazanma yolu.
# c74caa
reason-forces-win = Durdurulamaz bir galibiyete götürür.
# db707c
reason-stops-fork = Çatalı, yani aynı anda iki tehdidi önler.
# 3acf5f
reason-holds-draw = Beraberliği korur.
# 65d8ab
reason-delays-loss = Kusursuz oyuna karşı artık kaybedersin ama en uzun bu hamleyle dayanırsın.
# 55aae1
reason-takes-board = O tahtayı kazandırır.
# e16f52
reason-blocks-board = O tahtada üçlü sırayı engeller.
# a896ef
reason-looks-best = Görebildiğim kadarıyla en güçlüsü bu.
# e11363
lesson = { $mark } oyunu { $number }. hamlede kaybetti: { $played }. Kurtaracak hamle: { $better }.
# 611010
lesson-had-a-win = { $mark } oyunu { $number }. hamlede kaybetti: { $played }. Kazandıracak hamle: { $better }.
# 375113
lesson-estimate = { $mark } oyunu muhtemelen { $number }. hamlede kaybetti: { $played }. Daha iyisi: { $better }.
# f9147c
lesson-from-the-start = { $mark } hiçbir hamleyle kurtulamazdı: bu açılış kusursuz oyunla kazanır.
# c4cfef
lesson-gradual = Öne çıkan tek bir hamle yok: { $mark } oyunu yavaş yavaş elinden kaçırdı.
# 9fe6f3
review-no-mistakes = Hiç hata yapmadın.
# 2761c4
review-mistakes =
    { $count ->
        [1] Tek hatanı { $number }. hamlede yaptın: { $played }.
       *[other] Hata sayın: { $count }. En önemlisi { $number }. hamleydi: { $played }.
    }
# 8fded0
with-a-hint = İpucuyla
# fe6708
review-move = Hamle { $number }/{ $moves }
# ab667a
review-better = Daha iyisi: { $square }.
# 376b56
review-estimate = Ultimate modunda değerlendirmeler tahminidir.
# 6b97f5
review-graph = Hamlelere göre üstün taraf: { $spans }.
# 51b900
even = eşit
# ac84c7
move-count = { $moves } hamle
# 8a4300
retry-title = Sen – AiBot
# 15abc0
retry-turn = Sıra sende { $mark }
# 8c6614
retry-won = Kazandın!
# 4b02ca
verdict-wins = Bu hamle oyunu kazandırıyor.
# f6fc8a
verdict-keeps-win = İyi: kesin galibiyeti koruyor.
# 9b5446
verdict-holds-draw = İyi: beraberliği koruyor.
# 79d162
verdict-already-lost = Kusursuz oyuna karşı zaten kurtuluş yoktu.
# 9c06e7
verdict-misses-win = Dalgınlık: kesin galibiyeti kaçırıyor.
# 0f5d78
verdict-loses = Hata: kusursuz oyuna karşı kaybettiriyor.
# 571c3d
verdict-looks-good = İyi görünüyor.
# ac83a3
verdict-looks-lost = Daha iyisi görünmüyor ama konum kaybedilmiş gibi.
# d37634
verdict-looks-doubtful = Şüpheli görünüyor.
# 7d699f
verdict-looks-bad = Hata gibi görünüyor.
# baaa7a
alt-start = Ultimate XOX. Tahtalar ve kareler satır satır 1'den 9'a numaralı.
# 455db8
alt-start-small = XOX. Kareler satır satır 1'den 9'a numaralı.
# 3ff375
alt-replay = Oyunun hamle hamle tekrarı. Oyun böyle bitiyor.
# 1102ff
alt-advised = Yıldız en iyi hamleyi gösteriyor: { $square }.
# a7aec4
alt-marks = İşaretler: { $marks }.
# ec6622
alt-fading = İlk kaybolacaklar: { $cells }.
# 7a7670
alt-winning-line = Kazanan sıra: { $cells }.
# cb5e7e
alt-last-move = Son hamle: { $square }.
# f644f2
alt-playable = Oynanabilir tahtalar: { $boards }.
# 46e96e
alt-won = Tahta { $board }: { $mark } kazandı.
# cd524b
alt-board = Tahta { $board }: { $marks }.
# f4995e
leaderboard = Sıralama
# e220a0
tally = { $wins }G { $draws }B { $losses }M
# 2b40c6
ranked-by-wins = Önce galibiyete (G), sonra beraberliğe (B), sonra en az mağlubiyete (M) göre sıralanır.
# 452fb5
ranked-by-rating = Düellolardaki Elo'ya göre sıralanır. Herkes 1000 ile başlar.
# e68a86
season = Sezon { $month }
# 1331df
champion = 🏆 Geçen ayın şampiyonu: { $names }
# d70d13
and-more = { $names } ve { $count } kişi daha
# 154ebd
no-champions = Burada henüz sezon şampiyonu çıkmadı.
# d0b16a
provisional = Yanında ? olan Elo, { $duels } düello henüz tamamlanmadığı için geçicidir ve diğerlerinin altında sıralanır.
# 13cb94
season-ends = Sezonun bitişi: { $when }.
# d1fd90
season-was-empty = O ay kimse puan almadı.
# c8a3bd
season-rule = Her gün, her modda AiBot karşısındaki en iyi sonucun ve üç kişiye karşı en iyi birer sonucun puan getirir. Beraberlik bunun yarısını getirir.
# 958361
season-points-rule = AiBot karşısında galibiyet, seviyeye göre: { $solved }, Ultimate modunda { $ultimate } · İnsan { $person } · Bulmaca { $puzzle }
# 826af0
no-games-yet = Henüz kimse yok. `/tictactoe` ile oyna, ilk sen ol!
# 5ae28f
no-duels-yet = Henüz düello yok. `/tictactoe opponent` ile birine meydan oku.
# bad61c
card-results = Sonuçlar
# e00487
card-honours = Başarılar
# 8d8a9b
card-puzzles-title = Bulmacalar
# d27c7c
card-empty = Henüz bitmiş oyun yok.
# d6ef92
card-rank = Sıralama: { $rank } · { $tally }
# 434b7c
card-rating = Elo ({ $variant }): { $rating }
# 35c5b9
card-rating-history = Son { $duels } düelloda Elo ({ $variant }):
# f3ebc9
card-no-rating = Elo: henüz düello yok
# 7ca331
card-streak = Galibiyet serisi: { $streak } · Rekor: { $best }
# 498eee
card-against = { $opponent } karşısında: { $tally }
# fb8534
card-beaten = 🏅 { $variant } modunda yenilen seviyeler: { $levels }
# 27b465
card-head-to-head = { $name } ile teke tek: { $tally }
# 28358d
card-season = Bu ayki sezon puanı: { $points }
# 0cd148
card-titles = 🏆 Sezon şampiyonluğu: { $titles }
# 654755
card-arena-titles = 🏆 Arena şampiyonluğu: { $titles }
# ff5ba9
card-puzzles = Çözülen günlük bulmaca: { $count }
# 5041ff
card-best-streak = Rekor: { $days }
# 2cc67e
card-best-run = Alıştırmada en iyi seri: { $count }
# d19c4d
card-hidden = Bu sunucunun sıralamasında yer almıyor.
# af87ba
puzzle-task = X oynar ve { $moves } hamlede kazanır
# 9b5ffa
puzzle-ages = Eskiden yeniye: X: { $x }; O: { $o }
# 82fcc5
puzzle-tries = Kalan deneme: { $left }/{ $tries }
# 24c361
puzzle-right = Doğru! AiBot karşılık verdi: { $square }.
# 021bdd
puzzle-solved = Çözdün!
# 591e4c
puzzle-streak = Günün bulmacası serisi: { $days }
# 02d37b
puzzle-out-of-tries = Deneme hakkın kalmadı.
# ce8cd1
streak-rested = Bulmaca serin bozulmadı: yedi günde bir gün atlayabilirsin.
# ecb490
puzzle-ends = Bitiş: { $when }
# c31ef5
puzzle-today-waits = Bugünün bulmacası seni bekliyor.
# 48b3d6
puzzle-next = Sonraki bulmaca: { $when }
# c718dd
puzzle-ended = O bulmacanın süresi doldu. İşte bugünkü.
# 921b9c
miss-is-slow = Cevap { $played } değil: o zaman AiBot dayanabilir.
# 9d1915
miss-lets-win = Cevap { $played } değil: o zaman AiBot kazanabilir.
# 3b2b4e
miss-repeated = Cevap { $played } değil: bunu denemiştin, o yüzden hakkın eksilmedi.
# ad3905
miss-draws = Cevap { $played } değil: oyun berabere biter.
# 51364f
miss-answer = AiBot şöyle karşılık verirdi: { $square }.
# 1ad396
miss-answer-withheld = Vereceği karşılığı göstermek çözümü ele verir.
# 6b36ef
solution-move = Çözüm: adım { $number }/{ $moves }
# be7857
share-solved = { $name } bulmacayı çözdü! Deneme: { $number }/{ $tries }
# 53ff13
share-failed = { $name } bugünün bulmacasına yenildi.
# fd3c90
share-solvers = Burada şimdiye dek çözenler: { $count } · { $names }
# d07198
share-no-solvers = Burada henüz kimse çözemedi.
# d46c4b
practice-title = Alıştırma
# 95fec0
practice-grade = Zorluk { $grade }/{ $grades }
# 3ebc25
practice-run = Üst üste hatasız çözüm: { $run } (rekor: { $best })
# 1c10e8
grade-up = ⬆️ Zorluk yükseldi: { $grade }!
# 616f0e
grade-down = ⬇️ Zorluk düştü: { $grade }.
# c7126b
past-note = Bunlar alıştırma içindir; puan getirmez, seriye sayılmaz.
# 303f7d
lesson-title = Ders · { $variant } · { $number }/{ $steps }
# 438267
lesson-offer = { $variant } modunda yeni misin? Bir dakikalık ders nasıl oynandığını gösterir.
# 986adf
lesson-choice = Hangi ders?
# 8eb857
lesson-wrong = Cevap { $played } değil.
# 8d863c
lesson-right = Doğru!
# 279784
lesson-learned = 🎓 Ders bu kadar. Tebrikler!
# 93cb6a
lesson-skipped = Atlandı. Biten her bulmacanın altındaki “Ders” düğmesi onu geri getirir.
# 9c06ae
teach-win = Üçlü sıra yap.
# 422232
why-win = Aynı hizada, üçüncü karesi boş olan iki X ara.
# c88d73
teach-block = O'nun aynı hizada iki işareti var: engelle.
# 0d2420
why-block = O, sırasını tamamlayıp kazanırdı.
# 2227b5
teach-fork = Çatal kur: tek hamleyle iki sırada birden tehdit oluştur.
# 0ce552
why-fork = Bu en fazla bir tehdit oluşturur, O da tek tehdidi engelleyebilir.
# 1735fe
teach-stop-fork = O'nun iki işareti çatal kurabilir: sıralarının kesiştiği bir kareyi al.
# 055b32
why-stop-fork = Bu durumda O, iki sırada birden tehdit oluşturabilir.
# a9d73a
teach-fade = En fazla üç işaretin olur: istediğin yere oyna ve soluk X'i izle.
# 06bcea
why-fade = En eski işaretin kayboldu.
# fe08a1
teach-own-mark = Soluk X'e gerek duymayan bir sırayla kazan.
# e075e8
why-own-mark = Soluk X sen oynarken kaybolur, bu yüzden sıranın parçası olamaz.
# 7ba149
teach-old-block = İki soluk işaret de kaybolmak üzere: soluk O'dan geçen bir sırada iki işaretin olsun.
# d22300
why-old-block = Senin soluk X'in de kaybolacak; en yeni işaretinden ve soluk O'nun karesinden yararlan.
# 657902
teach-send = Seçtiğin kare AiBot'un sonraki tahtasını belirler: onu sağ üsttekine gönder.
# fb7642
why-send = AiBot'u sağ üst tahtaya yalnızca sağ üst kare gönderir.
# 7954c4
teach-board = Küçük tahtayı üçlü sıra yapan kazanır: bunu kazan.
# b47864
why-board = Sarı tahtada aynı hizadaki iki işaretini ara.
# e239ef
teach-free = Kazanılmış bir tahtaya gönderildin; istediğin tahtayı, sonra da bir kare seç.
# 5f5119
why-free = Kazanılmış ya da dolu bir tahta her zaman serbest seçim hakkı verir.
# c9d41a
teach-safe = AiBot'u kazanamayacağı bir tahtaya gönder.
# 2a077a
why-safe = Bu karenin gönderdiği tahtada O'nun aynı hizada iki işareti var.
# 567b01
teach-trap = Aynı hizada üç tahta kazandırır, yani sana sağ üstteki gerek: AiBot'u öyle bir yere gönder ki her karşılığından sonra orada oynayabilesin.
# 3900d4
why-trap = AiBot oradan seni başka yere gönderebilir. Boş kareleri sağ üst tahtaya ya da serbest seçime götüren bir tahta bul.
# c9cd55
name-label = Adın (en fazla { $most } karakter)
# fdeff0
name-placeholder = Görünen adını kullanmak için boş bırak
# df5005
name-saved = Adın kaydedildi. Sonraki hamleden itibaren tahtalarında görünecek.
# dbbb18
name-unreadable = Formu okuyamadım, bu yüzden adın değişmedi. Lütfen tekrar dene.
# 1c882b
name-too-long = Bu ad çok uzun. En fazla { $most } karakter kullan.
# 1a4b92
name-control = Bu adda satır sonu ya da kontrol karakteri var. Lütfen onu çıkar.
# d717ee
name-invisible = Bu ad görünmez olur. En az bir harf, rakam ya da simge kullan.
# 65ab23
name-piled-up = Bu adda tek harfe çok fazla aksan yığılmış. Lütfen azalt.
# 679293
help-vanishing = Üçlü sıra yapan kazanır. Dördüncü işaretin en eskisini siler; silinecek işaret önce soluklaşır. 50 hamleden sonra oyun berabere biter.
# 8fb15a
help-ultimate = Dokuz küçük tahta var. Oynadığın kare, rakibini aynı konumdaki tahtaya gönderir; o tahta kazanılmış ya da doluysa rakibin istediğini seçer. Aynı hizada üç tahta kazan.
# 3ce265
help-ultimate-boards = Küçük tahtayı üçlü sıra yapan kazanır. Resimde sarı tahta sıradaki hamlenin yerini, koyu kare ise son hamleyi gösterir.
# 1edfc1
help-play = Tahtanın altındaki menüden bir seviye seç; ilki Kolay. Kaybolan ve Ultimate modları “Diğer” altında (`/tictactoe variant`). “İpucu” en iyi hamleyi, “İncele” ise oyunun nerede döndüğünü gösterir.
# 6a9367
help-commands =
    `/tictactoe` AiBot ile oyun başlatır. Bir arkadaşınla oynamak için `opponent` ekle.
    `/daily` günün bulmacasını açar.
    `/games` bitmemiş ve son oyunlarını bulur.
    `/score` sıralamayı, sezonu ya da bir oyuncunun kartını gösterir.
    `/forget-me` verilerini siler.
# bfcdc3
help-duels =
    `/tictactoe opponent` bir kişiye, `anyone` ise ilk kabul edene meydan okur.
    Her hamle için süre 2 dakika, `pace` ile 24 saattir.
    Rakibin gecikirse “Galibiyeti al” önce onu uyarır.
    Tek cihazda oynamak için tahtanın altından “İki kişilik” seçeneğini seç.
# 987c78
help-managers =
    `/settings` bu sunucunun varsayılanlarını, dilini ve günlük duyurusunu ayarlar.
    `/moderate` bir adı kilitler ya da bir oyuncuyu gizler.
    `/arena` hemen ya da daha sonra süreli bir turnuva başlatır.
    `/score-export` skorları indirir.
    `/score-reset` skorları sıfırlar.
# 3f9e1e
help-stored = Discord ID'ni ve adlarını, oyunlarını, skorlarını, bulmaca serini ve nerede oynadığını saklarım. Mesajlarını asla okumam. `/forget-me` verilerini siler.
# 303d86
topic-commands = Komutlar
# b6931d
topic-rules = Kurallar
# 4994dc
topic-duels = Düellolar
# f33af4
topic-managers = Yöneticiler
# bcffb0
topic-privacy = Gizlilik
# 964d78
privacy-policy = Gizlilik politikası
# 201a05
contact = İletişim: { $contact }
# 7ab2c3
forget-question = Tüm sunuculardaki adların, skorların ve oyunların silinsin mi? Süren düellolarda pes etmiş sayılırsın, rakiplerinin sonuçları ise kalır. Bu işlem geri alınamaz.
# 86dca1
forget-done = Tamam. ID'n ve adların silindi.
# b1e0dc
forget-done-but-restricted = Tamam. Adının kilitlendiği ya da sıralamadan gizlendiğin sunucularda yalnızca ID'n saklanıyor.
# c0785e
reset-question = Bu sunucudaki tüm skorlar, Elo'lar, şampiyonluklar ve arena dereceleri sıfırlansın mı? Bu işlem geri alınamaz.
# 4ede02
reset-player-question = { $name } adlı oyuncunun bu sunucudaki skorları, Elo'ları, şampiyonlukları, arena puanları ve seçtiği ad sıfırlansın mı? Bu işlem geri alınamaz.
# 6a2d5b
reset-done = Tamam. Skorlar sıfırlandı.
# bba3af
cancelled = İptal edildi. Hiçbir şey değişmedi.
# 7c0476
settings-title = Bu sunucunun ayarları
# 77c188
settings-usage = Son 7 gün (ve önceki 7 gün): oyuncu { $players } ({ $players_before }) · oyun { $games } ({ $games_before }) · bulmaca { $puzzles } ({ $puzzles_before })
# 3cd841
settings-zone = Saat dilimi: { $zone }, orada saat { $time }
# f1e1bf
settings-no-zone = Saat dilimi: ayarlanmadı. `/settings timezone` ile ayarla.
# 6c8fd8
settings-post-ready = Günlük duyuru: kapalı (ayarlı saat: { $time })
# 23cf1c
settings-post-skipped = ⚠️ { $channel } kanalında bir duyuruyu atlamak zorunda kaldım, sonrakini deneyeceğim.
# fc7033
settings-post-off = Günlük duyuru: kapalı
# a40b78
settings-post-on = Günlük duyuru: { $channel } kanalında, saat { $time }
# e0cd1b
settings-posts-stopped = ⚠️ { $channel } kanalındaki duyurularım durdu.
# 1d6a43
announce-stopped = Günlük duyuru kapalı. `/settings` ile yeniden açabilirsin.
# 8fe1a8
settings-note = Değiştirmek için dokun; hemen kaydedilir. Oyuncunun kendi seviyesi ve komut seçenekleri önceliklidir.
# 57363f
settings-option = { $subject }: { $value }
# 08d827
settings-level = Varsayılan seviye
# 963016
settings-usual-level = moda göre
# 7c2065
settings-variant = Varsayılan mod
# e72819
settings-language = Dil
# 6e76fa
settings-own-language = herkesin kendi dili
# 111185
settings-shared = Ortak mesajlar: { $language }
# d7deff
settings-names-on = Seçilen adlar: açık
# f8a16d
settings-names-off = Seçilen adlar: kapalı
# 8e2ae9
settings-games-public = AiBot oyunları: herkese görünür
# c88386
settings-games-private = AiBot oyunları: gizli
# 606ff5
moderate-title = Seçilen adlar ve kısıtlamalar
# 421c4f
moderate-none = Burada ad seçen ya da kısıtlanan kimse yok.
# 1f1d07
moderate-chosen = Seçilen ad: { $name }
# 927990
moderate-no-chosen = Seçilen ad yok.
# 686195
moderate-free = Kısıtlama yok.
# 18685f
is-locked = 🔒 Ad kilitli
# b5725a
is-hidden = 🙈 Sıralamadan gizlendi
# 749322
export-done = İşte bu sunucunun skorları. Oyuncu sayısı: { $rows }
# 1cd42a
export-workbook = Sıfırlamanın sildiği her şey .xlsx dosyasında, ana tablo ise .csv dosyasında.
# d6f229
export-no-workbook = Çalışma kitabının tamamını gönderemiyorum, bu yüzden sıfırlama bu dosyadakinden fazlasını siler. Botu barındıran kişi onu `tictactoe export --workbook` ile alabilir.
# 3b96af
export-cut = Tablonun tamamı Discord'un dosya sınırını aşıyor, bu yüzden yalnızca ilk { $rows } satır burada. Botu barındıran kişi `tictactoe export` ile hepsini alabilir.
# 2b340d
export-no-files = Buraya dosya gönderemiyorum. Bana “Dosya Ekle” izni ver ya da başka bir kanalda dene.
# 3f14b3
champion-role = Şampiyon rolü
# 20186d
no-role = Rol yok
# 3d6366
role-off = Şampiyon rolü: kapalı
# 104fee
role-on = Şampiyon rolü: { $role }
# 0617fd
role-note = Geçen ayın şampiyonları bu rolü alır ve sonraki ayınkiler devralana dek taşır. Kendine ait izni olmayan bir rol seç.
# 3d99a3
role-failed = ⚠️ Rolü devredemedim, her gün yeniden deneyeceğim.
# cfe426
role-you-lack-permission = Bunun için “Rolleri Yönet” izni gerekir.
# e516d4
role-above-you = O rol, senin en yüksek rolünün altında değil. Daha düşük bir rol seç.
# ddd531
role-has-permissions = O rolde, @everyone rolünde olmayan izinler var. Onları kaldır ya da başka bir rol seç.
# 7e3b21
role-not-givable = O rolü kimse veremez. Başka bir rol seç.
# 61cc57
role-gone = O rol silinmiş. Başka bir rol seç.
# 334b96
role-i-lack-permission = “Rolleri Yönet” iznine ihtiyacım var. Sunucu Ayarları, Roller bölümünden bu izni rolüme ver.
# c27179
role-above-me = O rol benimkinin üstünde. Sunucu Ayarları, Roller bölümünde rolümü onun üstüne sürükle.
# 6f18be
role-refused = “Rolleri Yönet” iznine ihtiyacım var ve rolüm, verdiğim her rolün üstünde olmalı.
# 6a887d
role-unreachable = Discord yanıt vermedi. Az sonra tekrar dene.
# da330a
post-solvers = Dün çözenler
# a0ffd2
post-try = { $number }. deneme: { $names }
# 619a68
post-leaders = Sezon { $month }, puana göre
# 1335f3
post-no-leaders = Henüz puan yok
# 03ce1c
refusal-cannot-post = Buraya mesaj gönderemiyorum.
# 48f55c
obstacle-not-a-member = Önce bir yöneticinin beni sunucuya eklemesi gerek.
# 1f13e1
obstacle-cannot-view = Sunucunun üyesi olmam ve “Kanalı Görüntüle” iznimin olması gerek. Özel bir alt başlığa girebilmem için benden bahset.
# bcdbea
obstacle-cannot-send = “Mesaj Gönder” iznine ihtiyacım var.
# 2bec86
obstacle-cannot-send-in-threads = “Alt Başlıklarda Mesaj Gönder” iznine ihtiyacım var.
# 329ceb
obstacle-channel-gone = Kanal silinmiş.
# 1ed2ea
obstacle-thread-closed = Alt başlık kilitli ya da arşivlenmiş.
# 0d3e3d
obstacle-refused = Discord mesajımı reddetti. Başka bir kanalda dene.
# f002e5
weekday-1 = Pazartesi, Pzt, Pts, Ptesi
# f452a1
weekday-2 = Salı, Sali, Sal
# 65d883
weekday-3 = Çarşamba, Carsamba, Çar, Car, Çrş, Crs
# 77aeed
weekday-4 = Perşembe, Persembe, Per, Prş, Prs
# e2ec20
weekday-5 = Cuma, Cum
# 5b499e
weekday-6 = Cumartesi, Cmt, Cts, Ctesi
# 9f70a7
weekday-7 = Pazar, Paz, Pzr
# 1a0ddb
arena = Arena
# 83568a
arena-ends = Bitiş: { $when }. İstediğin zaman gir, istediğin zaman çık!
# b968cb
arena-over = Arena bitti.
# 32bec4
arena-end-question = Arena şimdi herkes için bitirilsin mi?
# 2e44d3
arena-running = Bu kanalda zaten bu arena var. Yenisini başlatmak için onu bitir.
# d9091e
arena-weekly = Haftalık
# 076330
arena-starts =
    Başlangıç: { $time } ({ $when })
    Süre: { $minutes } dk
# 7c0558
arena-called-off = Kaldırıldı: { $time }
# 87fb90
arena-clash = Burada o saate zaten bu arena planlanmış. Onu kaldır ya da başka bir zaman seç.
# f4467c
arena-call-off-question = Bu arena herkes için kaldırılsın mı?
# 49f04a
arena-call-off-weekly-question = Yalnızca bu hafta mı atlansın, yoksa haftalık seri mi bitirilsin?
# f50fef
arena-reminder-on = Arena başladığında ({ $when }) sana bildirim göndereceğim.
# b8a334
arena-series-ended = Haftalık seri sona erdi.
# 5fe13c
arena-reminder-weekly = Arena başladığında ({ $when }) ve üst üste üç arenayı kaçırana dek her hafta sana bildirim göndereceğim.
# b37806
arena-no-podium = Buraya mesaj gönderemiyorum; kimin kazandığını görmek için arena bitince “Puan durumu” düğmesine dokun.
# 93605e
arena-reminder-off = Tamam, bildirim göndermeyeceğim.
# 1d1654
arena-begun = 🔔 Arena başladı! { $names }
# 9c7037
arena-well-played = Tebrikler, { $names }!
# 540bb8
arena-next-week = Sonraki arena: { $time }
# bbefc1
arena-no-games-yet = Henüz bitmiş oyun yok. “Puan durumu” burayı günceller.
# cc232f
arena-no-games = Bitmiş oyun yok.
# 58871f
arena-unfinished = Bazı oyunlar sürüyor, sıralama değişebilir. En geç kesinleşme zamanı: { $when }.
# a8804f
arena-place = { $name }: { $players } kişi arasında { $place }. sırada
# beaa76
arena-time-left = { $minutes } dakika kaldı
# a07042
arena-too-late = Arena puanı yok: dereceler zaten kesinleşmişti.
# 0954e6
arena-come-back = Oyununu mu kaçırdın? Dönünce “Oyna” düğmesine dokun.
# 551ca5
arena-score = { $points } puan · { $wins }G
# 238e37
arena-rule = Galibiyet 2, beraberlik 1 puan. Her rakiple oynadığın yalnızca ilk { $most } oyun puan getirir.
# b14d98
arena-tie-break = Eşitlikte önce galibiyeti çok olan, sonra o puana ilk ulaşan öne geçer.
# 82cbc6
arena-waiting =
    Rakip bekleme sürenin bitişi: { $when }.
    O zamana dek biri gelirse bildirim alırsın. Gelmezse yeniden “Oyna” düğmesine dokun.
# 4880a4
arena-same-opponent = Yalnızca son rakibin boşta. Onunla yeniden karşılaşmak için “Oyna” düğmesine dokun.
# e19e57
arena-left = Artık beklemiyorsun.
# 71e614
arena-not-waiting = Zaten beklemiyordun. Bir oyunun varsa `/games` ile bulabilirsin.
# f2195e
arena-paired = { $name }, arena oyunun hazır!
# f34a43
arena-no-show = Rakibinin ilk hamlesi gecikti mi? “Sonraki rakip” ile hükmen kazanabilirsin ({ $when }).
# 63d1bb
arena-uncounted = Arena puanı yok: ikiniz { $most } oyun hakkınızı kullandınız.
# a61cf7
arena-gains = Arena puanı: { $gains }
# a59fdb
busy = Biraz meşgulüm. Az sonra tekrar dene.
# 071307
one-moment = Bir saniye: bu sunucu için yapacak çok işim var. Az sonra tekrar dene.
# fbc01f
cut-short = Kusura bakma, işlem yarıda kesildi; bir kısmı henüz silinmemiş olabilir. Lütfen yeniden çalıştır.
# 88ca82
fault = Kusura bakma, bende bir sorun çıktı. Oyunun güvende, lütfen tekrar dene.
# 153fd2
answer-follows = ⏳ Bir saniye. Yanıt gelmezse lütfen tekrar dene.
# 63d3d2
thread-closed = Bu alt başlık kilitli veya arşivlenmiş, bu yüzden bunu burada gösteremiyorum. Hiçbir şey kaybolmadı: devam etmek için alt başlığı yeniden aç.
# 60c86c
hidden-post = Discord bunu yalnızca sana gösterdi; nedeni yavaş mod olabilir. Biraz sonra tekrar dene ya da bir yöneticiden beni sunucuya eklemesini iste.
# 25dadc
hidden-board = Discord bu tahtayı yalnızca sana gösterdi; nedeni yavaş mod olabilir. Biraz sonra `/games` ile yeniden gönder ya da bir yöneticiden beni sunucuya eklemesini iste.
# a4f335
hidden-warning = Discord bu uyarıyı yalnızca sana gösterdiği için uyarı sayılmıyor; nedeni yavaş mod olabilir. Biraz sonra yeniden “Galibiyeti al” düğmesine dokun ya da bir yöneticiden beni sunucuya eklemesini iste.
# 69e9b8
illegal-game-over = Oyun bitti.
# c09353
illegal-taken = O kare dolu.
# 5c326b
illegal-closed-board = O tahta zaten kazanılmış ya da dolu.
# d86c7a
illegal-off-board = Hamle numaraları 0 ile { $last } arasındadır.
# 2d3671
illegal-wrong-board = Bu hamle başka bir tahtada yapılmalı: { $board }.
# a48eb6
refusal-game-gone = O oyun artık yok. `/tictactoe` ile yenisini başlat.
# 6d78da
refusal-not-your-game = Bu başkasının oyunu. Kendi oyununu başlat!
# 92a150
refusal-not-your-duel = Bu düello başka iki kişi arasında. Kendi oyununu başlat!
# 3191cb
refusal-not-your-turn = Sıra henüz sende değil.
# 9ff888
refusal-own-turn = Sıra sende, bu yüzden galibiyeti alamazsın.
# a0ac7f
refusal-too-early = Henüz değil: rakibinin { $seconds } saniyesi daha var.
# 1d682f
refusal-too-early-minutes = Henüz değil: rakibinin { $minutes } dakikası daha var.
# 01d3fb
refusal-too-early-hours = Henüz değil: rakibinin { $hours } saati daha var.
# 1abc43
refusal-claim-elsewhere = Galibiyeti, rakibinin uyarıyı göreceği { $channel } kanalında al. `/games` tahtayı oraya getirir.
# 427a0e
refusal-still-warning = Henüz değil: uyarı yolda. Görünmezse az sonra tekrar dene.
# 6c620b
refusal-not-your-question = Bu soru başkası için.
# ea8561
left-out-first = `first` dikkate alınmadı: bu zaten belirlenmişti.
# acae6a
left-out-pace = `pace` dikkate alınmadı: `opponent` ya da `anyone` ile başlayan düellolar içindir.
# 49c264
refusal-period-with-filter = Sezonda tüm oyunlar ve oyuncular için tek sıralama var. `period` seçeneğini tek başına kullan.
# 13cf4e
refusal-opponent-not-here = O kişi bu sunucuda değil, bu yüzden ona burada meydan okuyamazsın.
# 766d7e
refusal-no-hint = İpuçları yalnızca AiBot ile süren oyunlarda kullanılır.
# 408086
refusal-no-review = İncelemek için oyunun bitmesi gerek.
# 0366e8
refusal-not-yours-to-share = Bir oyunu yalnızca oyuncuları paylaşabilir.
# b9d676
refusal-already-shared = Bu zaten paylaşıldı. Hiç görünmediyse iki dakika sonra tekrar dene.
# 5755a0
refusal-not-your-challenge = Bu yalnızca meydan okumanın tarafları için. `/tictactoe` ile sen de meydan oku.
# 8ed2fd
refusal-own-challenge = Bu senin meydan okuman. Başka birinin kabul etmesi gerek.
# f1519a
refusal-challenge-closed = Biri senden önce davrandı. `/tictactoe` ile sen de meydan oku.
# 9e531f
refusal-already-duelling = İkinizin burada zaten bir düellosu var. `/tictactoe opponent` tahtayı geri getirir.
# c55fd5
refusal-challenged-self = Kendine meydan okuyamazsın. İki tarafı da oynamak için tahtanın altından “İki kişilik” seçeneğini seç.
# def88f
refusal-challenged-bot = Diğer botlar oynayamaz. Bir kişi seç ya da benimle oynamak için `opponent` seçeneğini kaldır.
# f42cb5
refusal-opponent-and-anyone = Ya `opponent` ya da `anyone` kullan, ikisi birden olmaz.
# 65a277
left-out-difficulty = `difficulty` dikkate alınmadı: AiBot ile oynanan oyunlar içindir.
# 928b1f
refusal-bot-first-in-duel = AiBot düelloda oynamaz. `first` için “Ben”, “Rakibim” ya da “Rastgele” seç.
# 953f05
refusal-nobody-here = Bu sohbeti yalnızca ikimiz görüyoruz. Düelloyu bir sunucuda ya da grupta başlat.
# b3418f
refusal-hidden-board = Discord burada tahtayı yalnızca sana gösterir. Bir yöneticiden beni sunucuya eklemesini iste ya da direkt mesajda oyna.
# 87a1ae
refusal-opponent-cannot-see = O kişi bu kanalı göremiyor. Görebildiği bir kanalda meydan oku.
# 37dc2f
refusal-not-a-manager = Bunun için bir sunucuda “Sunucuyu Yönet” izni gerekir.
# 3311d3
refusal-name-locked = Bu sunucunun bir yöneticisi adını kilitledi, bu yüzden burada ad seçemezsin.
# 6e779c
refusal-names-off = Bu sunucuda seçilen adlar kapalı.
# b52fd3
refusal-arena-gone = O arena artık yok.
# 45f290
refusal-hidden-from-arena = Bir yönetici seni bu sunucunun sıralamasından gizledi, bu yüzden buradaki arenalara katılamazsın.
# b3a91e
refusal-not-your-arena = Arenayı sen kurmadıysan bunun için “Sunucuyu Yönet” izni gerekir.
# fcfd86
refusal-bad-start = Bu başlangıcı anlayamadım. `20:00`, `fri 20:00` ya da `2027-01-08 20:00` gibi bir zaman veya `90m` ya da `3d` gibi bir bekleme süresi yaz.
# fb1f99
refusal-ambiguous-start = Saati mi, bekleme süresini mi kastediyorsun? { $time } ya da { $wait } yaz.
# b12e30
refusal-no-zone = Bu sunucunun henüz saat dilimi yok. Bir yönetici `/settings timezone` ile ayarlayabilir.
# afbbb1
refusal-unknown-zone = Bunun hangi saat dilimi olduğunu anlayamadım. En yakınları: { $names }. Kendi dilimindeki büyük bir şehri yaz.
# 1ef464
refusal-bad-time = Bu saati anlayamadım. `18:00` gibi yaz.
# 94ab1e
refusal-start-range = Başlangıç, önümüzdeki { $days } gün içinde olmalı.
# 7f122c
refusal-too-many-arenas = Bir kanalda en fazla { $most } arena planlanabilir. `/games` hepsini listeler.
# 322c5d
refusal-forgotten = Verilerin az önce silindiği için bu kaydedilmedi.
# c44b7a
refusal-unknown = Kusura bakma, bunu bilmiyorum. `/tictactoe` ile baştan başla.
# 3853a9
terminal-your-name = Adın ne?
# 699b35
terminal-name-of = { $player } için ad:
# fa4330
terminal-quit = Çık
# ab7db5
terminal-type-cell = Boş bir karenin numarasını (1–9) ya da yukarıdaki harflerden birini yaz.
# 5f5b4f
terminal-type-board-and-cell = Bir tahta ve bir kare yaz (ikisi de satır satır 1–9), örneğin: 5 3
# ecdaed
terminal-game-over = Oyun bitti. Yukarıdaki harflerden birini yaz.
# 20e677
terminal-confirm-hint = İpucu için tekrar h yaz ya da devam etmek için Enter'a bas:
# a312ea
terminal-review-keys = Enter Sonraki · b Önceki · q Bitti >
# 2091a0
terminal-solution-keys = Çözüm: Enter Sonraki · q Bitti >
# 1e3cfe
terminal-no-games-yet = Henüz bitmiş oyun yok. Başlatmak için: tictactoe play
# 8ea9a1
analysis =
    Sıra: { $mark }.
    Geçerli hamleler: { $legal }
    En iyi hamle: { $best }
# 30fe78
analysis-illegal = { $number }. hamle ({ $typed }) geçersiz. { $why }
