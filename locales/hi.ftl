### Model-translated from en.ftl, whose comments explain each message.
### The code above a message stands for the English that it was made from: see CONTRIBUTING.md.

# 43510f
command-tictactoe = AiBot या किसी दोस्त के साथ टिक-टैक-टो खेलें
# 09c2c0
command-score = लीडरबोर्ड या किसी खिलाड़ी का कार्ड देखें
# 31d121
command-daily = आज की पहेली हल करें
# 5f5722
command-games = अपने गेम और चुनौतियाँ देखें
# 90d808
command-help = कैसे खेलें, और आपका कौन-सा डेटा रखा जाता है
# 02d1ac
command-forget-me = हर सर्वर से अपने नाम और स्कोर मिटाएँ
# e9896d
command-score-reset = इस सर्वर के या किसी एक खिलाड़ी के स्कोर रीसेट करें
# d9e1ed
command-score-export = इस सर्वर के स्कोर स्प्रेडशीट में डाउनलोड करें
# 1b015b
command-settings = इस सर्वर की डिफ़ॉल्ट सेटिंग, भाषा और डेली पोस्ट बदलें
# ccba01
command-moderate = किसी खिलाड़ी का नाम लॉक करें या उन्हें रैंकिंग से छिपाएँ
# 19da02
command-arena = इस चैनल में तय समय का टूर्नामेंट शुरू या शेड्यूल करें
# f2436b
command-challenge = चुनौती दें
# 02f348
option-difficulty = AiBot कितना अच्छा खेले
# a037eb
option-first = X बनकर पहली चाल कौन चले
# 638d31
option-variant = कौन-सा मोड खेलना है
# 5cee06
option-opponent = इन्हें चुनौती दें
# 8bd073
option-anyone = जो पहले स्वीकार करे, उससे खेलें
# 10b954
option-pace = मुकाबले में हर चाल के लिए कितना समय मिले
# 948ae1
option-against = लोगों के खिलाफ़ रेटिंग या किसी एक लेवल के नतीजे देखें
# 2bf2b1
option-player = इस खिलाड़ी का कार्ड देखें
# 12dd6c
option-score-variant = सिर्फ़ यह मोड गिनें
# b0643d
option-period = महीने के सीज़न अंकों से रैंकिंग देखें
# 2aea25
option-reset-player = सिर्फ़ इस खिलाड़ी के स्कोर और चुना हुआ नाम रीसेट करें
# f8a845
option-moderate-player = खिलाड़ी चुनें
# 93d609
option-minutes = कितने मिनट चले (खाली छोड़ने पर 20)
# 7cb2c1
option-arena-variant = कौन-सा मोड खेलना है (खाली छोड़ने पर छूमंतर)
# a33058
option-starts = कब शुरू हो, जैसे 20:00, fri 20:00, 90m या 3d (खाली छोड़ने पर अभी)
# 111652
option-timezone = इस सर्वर का टाइम ज़ोन या शहर, जैसे Asia/Kolkata
# b049b4
option-post-at = डेली पोस्ट का समय, जैसे 18:00
# 18470e
option-weekly = हर हफ़्ते इसी समय दोहराएँ
# 515e6d
first-me = मैं
# 3e25b4
first-bot = AiBot
# 4fa0a7
first-opponent = मेरा विरोधी
# 03c9b6
first-random = रैंडम
# 23cb53
pace-live = लाइव: हर चाल के लिए 2 मिनट
# 72e3d3
pace-relaxed = आराम से: हर चाल के लिए 24 घंटे
# f14981
period-all-time = अब तक
# fee52c
period-month = इस महीने
# f9c1aa
period-last-month = पिछले महीने
# 93f105
language-name = हिन्दी
# 3f47f6
bot-name = AiBot
# 36aba1
first-player = खिलाड़ी 1
# 51d33f
second-player = खिलाड़ी 2
# d82a8b
forgotten-player = पूर्व खिलाड़ी
# edb78b
people = लोग
# 70f703
two-players = दो खिलाड़ी
# 73a9bf
relaxed = आराम से
# 7f58c3
variant-classic = क्लासिक
# 8b4343
variant-vanishing = छूमंतर
# 3d2a4b
variant-ultimate = अल्टीमेट
# cb94ee
level-easy = आसान
# 5b802c
level-medium = मध्यम
# 260a70
level-hard = कठिन
# 318b84
level-unbeatable = अजेय
# b0f2ec
level-master = मास्टर
# 436988
level-top = टॉप लेवल
# 66371e
cell-1 = ऊपर बाएँ
# 803cee
cell-2 = ऊपर बीच में
# 79078a
cell-3 = ऊपर दाएँ
# 9913a9
cell-4 = बीच में बाएँ
# 78f902
cell-5 = ठीक बीच में
# 267a54
cell-6 = बीच में दाएँ
# 3c1f63
cell-7 = नीचे बाएँ
# dfa469
cell-8 = नीचे बीच में
# 6b9c61
cell-9 = नीचे दाएँ
# 8b92d8
square = { $cell } ({ $number })
# 2ae93a
square-ultimate = बोर्ड { $board }, बॉक्स { $number }
# 3c6fd3
restart = रीस्टार्ट
# 4a3b5a
restart-as-loss = रीस्टार्ट (हार गिनी जाएगी)
# 02cdf2
new-game = नया गेम
# 56230a
try-level = { $level } आज़माएँ
# 77da72
change-name = नाम बदलें
# 98b83b
hint-button = हिंट
# 529736
show-hint = हिंट दिखाएँ
# 3ff95a
review = रिव्यू
# be1c05
other-board = सभी बोर्ड
# a20b03
level-menu = लेवल
# 35c111
accept = स्वीकार करें
# 7fab84
decline = मना करें
# fdb3b7
withdraw = वापस लें
# 7b3676
resign = हार मानें
# bdc6a6
claim-win = जीत का दावा
# d79b15
rematch = रीमैच
# a9e884
previous = पीछे
# fdac33
next = आगे
# 2b6e7b
first = शुरुआत
# 0f648d
last = अंत
# 9a3c3a
next-mistake = अगली गलती
# d2f083
play-from-here = यहाँ से खेलें
# 3215a9
undo = चाल वापस लें
# 307618
recent = हाल के गेम
# 85a88e
more = और विकल्प
# a611c3
challenge-anyone-button = खुली चुनौती
# bbbcf2
challenge-friend = दोस्त को चुनौती दें
# ae6aeb
daily-puzzle = डेली पहेली
# 1aa95b
another-puzzle = एक और पहेली
# 110779
yesterdays-puzzle = बीते कल की
# 33b535
lesson-button = सबक
# 68deab
back = वापस
# 36f372
solution = हल
# 2251f5
share = शेयर करें
# 69784a
try-again = फिर आज़माएँ
# 35198b
past-puzzles = पुरानी पहेलियाँ
# 890c3b
skip-lesson = छोड़ें
# 09f695
export-first = पहले एक्सपोर्ट करें
# 7ad2c7
lock-name = नाम लॉक करें
# db3229
unlock-name = नाम अनलॉक करें
# 510d32
hide = रैंकिंग से छिपाएँ
# 48de38
unhide = रैंकिंग में दिखाएँ
# 1f745e
reset-scores = स्कोर रीसेट
# 90cff5
play = खेलें
# c46635
standings = अंक तालिका
# 88b28d
end-arena = एरीना बंद करें
# 8707ae
end-arena-yes = हाँ, बंद करें
# 90fd62
remind-me = याद दिलाएँ
# b1191b
remind-me-not = याद न दिलाएँ
# a0e0c4
call-off = आयोजन रद्द करें
# 7852fe
skip-this-one = इस बार छोड़ें
# 69a878
end-series = सीरीज़ बंद करें
# 3cb32e
call-off-yes = हाँ, आयोजन रद्द करें
# 2c3265
announce-here = यहाँ पोस्ट करें
# ec16bd
stop-announcing = पोस्ट बंद करें
# f87378
names-on = नाम चालू करें
# 5a5967
names-off = नाम बंद करें
# 4dd8b1
games-private = गेम प्राइवेट करें
# 793b62
games-public = गेम पब्लिक करें
# f01906
next-opponent = अगला विरोधी
# 3fce1b
leave = कतार छोड़ें
# 3643aa
delete = मिटाएँ
# a4a53d
reset = रीसेट करें
# 5eb471
cancel = रहने दें
# 3c998a
resign-yes = हाँ, हार मानें
# 35af0b
restart-yes = हाँ, रीस्टार्ट
# 5c0cf5
challenge-back = जवाबी चुनौती
# b40d51
challenge-host = “आराम से” मुकाबले की चुनौती दें
# 0002b1
past-champions = पिछले चैंपियन
# 454309
earlier = और पुराने
# 1a2728
alerts-turn-on = अलर्ट चालू करें
# 5a1004
alerts-turn-off = अलर्ट बंद करें
# 9ad679
show-board = बोर्ड दिखाएँ
# 1d1989
pings-turn-off = पिंग बंद करें
# b57514
pings-turn-on = पिंग चालू करें
# 77cc9c
versus = { $host } { $host_mark } बनाम { $guest } { $guest_mark }
# 382881
round = राउंड { $number }
# 5f0f94
rule-classic = एक लाइन में तीन, तो जीत।
# 211b87
rule-vanishing = आपके तीन ही निशान रहते हैं: चौथा लगाते ही सबसे पुराना मिट जाता है।
# 6e59d7
rule-ultimate = एक लाइन में तीन बोर्ड जीतें। आपका बॉक्स विरोधी का बोर्ड तय करता है।
# cc9631
running-score = स्कोर: { $host } { $wins } · { $guest } { $losses } · ड्रॉ { $draws }
# 2f9f64
series-score = सीरीज़: { $host } { $wins } · { $guest } { $losses } · ड्रॉ { $draws }
# 5ef7d3
options-ignored = यह गेम अभी जारी है। पहले इसे पूरा करें।
# 3810bf
question-outdated = मेरे पूछने के बाद गेम आगे बढ़ गया, इसलिए मैंने इसे वैसे ही रहने दिया।
# c5b7a6
not-scored = यह गेम स्कोर में नहीं जुड़ेगा।
# 829fba
hint-taken = हिंट लिया गया: जीत या ड्रॉ की गिनती नहीं होगी।
# 11d318
next-game = अगला गेम: { $level }
# 145a02
last-move = { $name } की चाल: { $square }।
# 1bcfe3
turn = आपकी बारी, { $name } { $mark }
# fa3314
moves-left =
    { $moves ->
        [one] ड्रॉ होने में { $moves } चाल बाकी है।
       *[other] ड्रॉ होने में { $moves } चालें बाकी हैं।
    }
# 244ecb
pick-cell = बोर्ड: { $board }
# 8ee6c3
pick-board = मनचाहा बोर्ड चुनें
# fef3f2
won = { $winner } की जीत!
# 06894f
won-by-resignation = { $loser } ने हार मान ली। { $winner } की जीत!
# 18a556
won-on-time = { $loser } का समय खत्म। { $winner } की जीत!
# 1d0e1b
won-by-walkover = { $loser } ने गेम नहीं खेला। { $winner } की वॉकओवर से जीत।
# dcef90
draw = गेम ड्रॉ रहा।
# f7e16e
no-result = दोनों के चाल चलने से पहले ही गेम खत्म हो गया, इसलिए कोई नतीजा नहीं निकला।
# f2c917
first-win = 🏅 { $level } के खिलाफ़ पहली जीत!
# c987f6
first-draw = 🏅 { $level } के खिलाफ़ इससे बेहतर कोई नहीं कर सकता!
# add8f1
season-gains = सीज़न अंक: { $gains }
# 67ba5f
season-no-gain = नए सीज़न अंक नहीं मिले: दिन के सबसे अच्छे नतीजे ही गिने जाते हैं।
# 7c7623
season-cut-short = सीज़न अंक नहीं मिले: गेम चाल { $moves } से पहले खत्म हो गया।
# af2129
day-ends = नए दिन की शुरुआत: { $when }।
# 0adb77
more-title = अब क्या खेलें?
# 848242
challenge = { $guest }, { $host } ने आपको टिक-टैक-टो की चुनौती दी है!
# 3fbc01
challenge-anyone = { $host } को टिक-टैक-टो खेलना है। कौन खेलेगा?
# b7e906
host-moves-first = पहली चाल { $host } की।
# a1520d
guest-moves-first = दूसरी चाल { $host } की।
# ad9e1b
lots-move-first = पहली चाल टॉस से तय होगी।
# 75d31f
challenge-expires = समय-सीमा: { $when }
# ce9706
challenge-declined = { $host } की चुनौती स्वीकार नहीं की गई।
# daef14
challenge-withdrawn = { $host } ने चुनौती वापस ले ली।
# 4c6fde
challenge-expired = { $host } की चुनौती का समय निकल गया।
# 9e4c4a
challenge-alerts = 🔔 { $names }
# 44639a
challenge-taken = { $name }, आपकी चुनौती स्वीकार हो गई, गेम शुरू!
# 1a6e48
claim-wins-nothing = जब तक दोनों चाल न चल लें, “जीत का दावा” से गेम बस बिना नतीजे के खत्म होता है।
# 0d0577
end-ping = { $name }, { $opponent } से आपका मुकाबला खत्म हो गया।
# eef199
move-deadline = चाल की समय-सीमा: { $when }
# 49f71f
rating-changes = रेटिंग: { $host } { $host_change } · { $guest } { $guest_change }
# 9cf5b4
wants-rematch = { $name } को रीमैच चाहिए।
# 4411e1
duel-deserted = { $name }, आपके विरोधी चले गए, इसलिए आपका मुकाबला खत्म हो गया।
# 6cfa79
uncounted =
    { $most ->
        [one] यह मुकाबला नहीं गिना जाएगा: आप दोनों का आज का { $most } मुकाबला हो चुका है।
       *[other] यह मुकाबला नहीं गिना जाएगा: आप दोनों के आज के { $most } मुकाबले हो चुके हैं।
    }
# e85273
uncounted-hidden = यह मुकाबला नहीं गिना जाएगा: आप में से कोई एक यहाँ की रैंकिंग में नहीं है।
# ef86cd
last-chance = { $name }, चाल चलने का आखिरी मौका! समय-सीमा: { $when }।
# 9e42ac
turn-ping = { $name }, { $opponent } के खिलाफ़ आपकी बारी है।
# af40e3
resign-question = { $name }, क्या आपको हार माननी है?
# 7557be
restart-question = रीस्टार्ट करें? यह गेम हार में गिना जाएगा।
# 1c921c
restart-unscored-question = रीस्टार्ट करें? यह गेम मिट जाएगा।
# 23879b
pings-stopped = इस सर्वर में अब आपको बारी के पिंग नहीं आएँगे, सिर्फ़ आखिरी चेतावनी आएगी। इन्हें `/games` से फिर चालू करें।
# 4999a4
games-title = आपके गेम
# b6301c
games-none = अभी कोई गेम जारी नहीं है। `/tictactoe` से शुरू करें।
# e7e418
games-anyone = कोई भी
# 7bb050
games-your-turn = आपकी बारी
# b9fc85
games-their-turn = उनकी बारी
# 419a9d
games-challenged = आपको चुनौती दी है
# 985a6b
games-challenging = अभी स्वीकार नहीं हुई
# 846a41
games-rematch = उन्हें रीमैच चाहिए
# 893435
games-open = उन्हें खेलना है: स्वीकार करने के लिए टैप करें
# 5b1820
games-missed = चुनौती का समय निकल गया: जवाबी चुनौती के लिए टैप करें
# 3c4d8f
games-deserted-won = वे चले गए: आपकी जीत
# 81a419
games-deserted = वे चले गए: कोई नतीजा नहीं
# afb066
games-entry-over = वह गेम खत्म हो चुका है। यह सूची अब अपडेट हो गई है।
# 5ceb36
games-arena = समाप्ति: { $when } · खेलने के लिए टैप करें
# f9169b
games-arena-starts = शुरुआत: { $when }
# 79d87a
games-tap = यहाँ खेलने के लिए किसी नंबर पर टैप करें।
# b87c78
games-alerts = अलर्ट चालू हों, तो किसी के खेलना चाहने पर आपको पिंग मिलता है, दिन में अधिकतम एक बार। { $days } दिन न आने पर ये बंद हो जाते हैं।
# f1c754
games-alerts-lapsed = { $days } दिन न आने की वजह से आपके अलर्ट बंद हो गए हैं।
# f2923e
games-due = समय-सीमा: { $when }
# 097a53
recent-title = आपके हाल के गेम
# af9819
recent-none = यहाँ अभी आपका कोई गेम पूरा नहीं हुआ। `/tictactoe` से शुरू करें।
# 77609c
recent-open = गेम का रिव्यू देखने के लिए उसके नंबर पर टैप करें।
# 7bb833
recent-won = { $name } के खिलाफ़ जीत
# 301694
recent-drew = { $name } के साथ ड्रॉ
# 24a99a
recent-lost = { $name } से हार
# da3a57
hint-warning = हिंट लेने पर इस गेम में जीत या ड्रॉ की गिनती नहीं होगी। हार फिर भी गिनी जाएगी।
# 962105
hint-declined = हिंट नहीं लिया।
# fc9e55
hint = सबसे अच्छी चाल: { $square }
# 7fb3fb
reason-wins = इस चाल से जीत मिलती है।
# c2f6b1
reason-blocks = यह तीन की लाइन बनने से रोकती है।
# 7a6bec
reason-forks = इससे दोहरा वार बनता है: एक साथ जीत के दो रास्ते।
# c74caa
reason-forces-win = इसके बाद जीत को कोई नहीं रोक सकता।
# db707c
reason-stops-fork = यह दोहरा वार रोकती है, यानी एक साथ दो खतरे।
# 3acf5f
reason-holds-draw = इससे ड्रॉ का रास्ता खुला रहता है।
# 65d8ab
reason-delays-loss = विरोधी न चूके तो अब हार तय है, पर यह चाल सबसे देर तक टिकाएगी।
# 55aae1
reason-takes-board = इससे वह बोर्ड आपका हो जाता है।
# e16f52
reason-blocks-board = यह उस बोर्ड पर तीन की लाइन बनने से रोकती है।
# a896ef
reason-looks-best = मेरे हिसाब से यही सबसे मज़बूत लगती है।
# e11363
lesson = { $mark } की हार चाल { $number } पर तय हुई: { $played }। बचाने वाली चाल थी: { $better }।
# 611010
lesson-had-a-win = { $mark } की हार चाल { $number } पर तय हुई: { $played }। जिताने वाली चाल थी: { $better }।
# 375113
lesson-estimate = { $mark } की हार शायद चाल { $number } पर तय हुई: { $played }। बेहतर चाल: { $better }।
# f9147c
lesson-from-the-start = कोई चाल { $mark } को नहीं बचा सकती थी: विरोधी न चूके, तो उस शुरुआत से उसकी जीत पक्की है।
# c4cfef
lesson-gradual = कोई एक बड़ी गलती नहीं हुई: गेम धीरे-धीरे { $mark } के हाथ से निकल गया।
# 9fe6f3
review-no-mistakes = आपने कोई गलती नहीं की।
# 2761c4
review-mistakes =
    { $count ->
        [1] आपने एक गलती की, चाल { $number } पर: { $played }।
       *[other] आपकी गलतियाँ: { $count }। चाल { $number } सबसे भारी पड़ी: { $played }।
    }
# 8fded0
with-a-hint = हिंट के साथ
# fe6708
review-move = चाल { $number }/{ $moves }
# ab667a
review-better = बेहतर चाल: { $square }।
# 376b56
review-estimate = अल्टीमेट में चालों की परख सिर्फ़ अनुमान है।
# 6b97f5
review-graph = किस चाल पर कौन आगे रहा: { $spans }।
# 51b900
even = बराबरी
# ac84c7
move-count =
    { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालें
    }
# 8a4300
retry-title = आप बनाम AiBot
# 15abc0
retry-turn = आपकी बारी { $mark }
# 8c6614
retry-won = आपकी जीत!
# 4b02ca
verdict-wins = इस चाल से जीत मिलती है।
# f6fc8a
verdict-keeps-win = बढ़िया: जीत अब भी पक्की है।
# 9b5446
verdict-holds-draw = बढ़िया: इससे ड्रॉ का रास्ता खुला रहता है।
# 79d162
verdict-already-lost = विरोधी न चूके, तो हार पहले ही तय थी।
# 9c06e7
verdict-misses-win = चूक: पक्की जीत हाथ से निकल गई।
# 0f5d78
verdict-loses = गलती: विरोधी न चूके, तो अब हार तय है।
# 571c3d
verdict-looks-good = चाल अच्छी लगती है।
# ac83a3
verdict-looks-lost = इससे बेहतर चाल नहीं दिखती, पर बाज़ी हारी हुई लगती है।
# d37634
verdict-looks-doubtful = चाल कुछ कमज़ोर लगती है।
# 7d699f
verdict-looks-bad = यह गलती लगती है।
# baaa7a
alt-start = अल्टीमेट टिक-टैक-टो। बोर्ड और बॉक्स के नंबर पंक्ति-दर-पंक्ति 1 से 9 तक हैं।
# 455db8
alt-start-small = टिक-टैक-टो। बॉक्स के नंबर पंक्ति-दर-पंक्ति 1 से 9 तक हैं।
# 3ff375
alt-replay = गेम का चाल-दर-चाल रीप्ले। अंत ऐसे होता है।
# 1102ff
alt-advised = सबसे अच्छी चाल पर सितारा बना है: { $square }।
# a7aec4
alt-marks = निशान: { $marks }।
# ec6622
alt-fading = अब मिटने वाले निशान: { $cells }।
# 7a7670
alt-winning-line = जीत की लाइन: { $cells }।
# cb5e7e
alt-last-move = पिछली चाल: { $square }।
# f644f2
alt-playable = अगली चाल के लिए खुले बोर्ड: { $boards }।
# 46e96e
alt-won = बोर्ड { $board }: { $mark } ने जीता।
# cd524b
alt-board = बोर्ड { $board }: { $marks }।
# f4995e
leaderboard = लीडरबोर्ड
# e220a0
tally = { $wins } जीत { $draws } ड्रॉ { $losses } हार
# 2b40c6
ranked-by-wins = रैंकिंग पहले जीत से, फिर ड्रॉ से, फिर सबसे कम हार से तय होती है।
# 452fb5
ranked-by-rating = रैंकिंग मुकाबलों की Elo रेटिंग से तय होती है। सबकी शुरुआत 1000 से होती है।
# e68a86
season = सीज़न { $month }
# 1331df
champion = 🏆 पिछले महीने के चैंपियन: { $names }
# d70d13
and-more = { $names } और { $count } अन्य
# 154ebd
no-champions = यहाँ अभी किसी सीज़न में कोई चैंपियन नहीं बना।
# d0b16a
provisional = ? वाली रेटिंग { $duels } से कम मुकाबलों की है और रैंकिंग में बाकी से नीचे रहती है।
# 13cb94
season-ends = सीज़न की समाप्ति: { $when }।
# d1fd90
season-was-empty = उस महीने किसी को अंक नहीं मिले।
# c8a3bd
season-rule = हर दिन, हर मोड में AiBot के खिलाफ़ आपके सबसे अच्छे नतीजे के अंक मिलते हैं, और तीन लोगों के खिलाफ़ सबसे अच्छे नतीजों के भी। ड्रॉ के आधे अंक मिलते हैं।
# 958361
season-points-rule = AiBot पर जीत, लेवल के अनुसार: { $solved }, या अल्टीमेट में { $ultimate } · व्यक्ति { $person } · पहेली { $puzzle }
# 826af0
no-games-yet = अभी यहाँ कोई नहीं है। `/tictactoe` खेलें और सबसे पहले अपनी जगह बनाएँ!
# 5ae28f
no-duels-yet = अभी कोई मुकाबला नहीं हुआ। `/tictactoe opponent` से किसी को चुनौती दें।
# bad61c
card-results = नतीजे
# e00487
card-honours = उपलब्धियाँ
# 8d8a9b
card-puzzles-title = पहेलियाँ
# d27c7c
card-empty = अभी कोई गेम पूरा नहीं हुआ।
# d6ef92
card-rank = रैंक { $rank } · { $tally }
# 434b7c
card-rating = रेटिंग ({ $variant }): { $rating }
# 35c5b9
card-rating-history = पिछले { $duels } मुकाबलों में { $variant } रेटिंग:
# f3ebc9
card-no-rating = रेटिंग: अभी कोई मुकाबला नहीं हुआ
# 7ca331
card-streak = लगातार जीत: { $streak } · रिकॉर्ड: { $best }
# 498eee
card-against = बनाम { $opponent }: { $tally }
# fb8534
card-beaten = 🏅 { $variant } में इन्हें हराया: { $levels }
# 27b465
card-head-to-head = { $name } से आमने-सामने: { $tally }
# 28358d
card-season = इस महीने के सीज़न अंक: { $points }
# 0cd148
card-titles = 🏆 सीज़न खिताब: { $titles }
# 654755
card-arena-titles = 🏆 एरीना खिताब: { $titles }
# ff5ba9
card-puzzles = हल की गई डेली पहेलियाँ: { $count }
# 5041ff
card-best-streak = रिकॉर्ड: { $days }
# 2cc67e
card-best-run = अभ्यास में लगातार हल का रिकॉर्ड: { $count }
# d19c4d
card-hidden = इस सर्वर की रैंकिंग में शामिल नहीं।
# af87ba
puzzle-task =
    { $moves ->
        [one] X की बारी: { $moves } चाल में जीतें
       *[other] X की बारी: { $moves } चालों में जीतें
    }
# 9b5ffa
puzzle-ages = पुराने से नए क्रम में: X { $x } पर; O { $o } पर
# 82fcc5
puzzle-tries = बची कोशिशें: { $left }/{ $tries }
# 24c361
puzzle-right = सही! AiBot का जवाब: { $square }।
# 021bdd
puzzle-solved = हल हो गई!
# 591e4c
puzzle-streak = लगातार हल की गई पहेलियाँ: { $days }
# 02d37b
puzzle-out-of-tries = कोई कोशिश नहीं बची।
# ce8cd1
streak-rested = आपका सिलसिला जारी है: सात में से एक दिन की छूट मिलती है।
# ecb490
puzzle-ends = समाप्ति: { $when }
# c31ef5
puzzle-today-waits = आज की पहेली आपका इंतज़ार कर रही है।
# 48b3d6
puzzle-next = अगली पहेली: { $when }
# c718dd
puzzle-ended = उस पहेली का समय निकल गया। यह रही आज की पहेली।
# 921b9c
miss-is-slow = { $played } नहीं: तब AiBot टिका रह सकता है।
# 9d1915
miss-lets-win = { $played } नहीं: तब AiBot जीत सकता है।
# 3b2b4e
miss-repeated = { $played } नहीं: यह आपने पहले भी आज़माया है, इसलिए कोशिश नहीं कटी।
# ad3905
miss-draws = { $played } नहीं: इससे गेम ड्रॉ हो जाएगा।
# 51364f
miss-answer = AiBot का जवाब होता: { $square }।
# 1ad396
miss-answer-withheld = उसका जवाब दिखाने से हल पता चल जाएगा।
# 6b36ef
solution-move = हल: चरण { $number }/{ $moves }
# be7857
share-solved = { $name } ने पहेली हल कर ली! कोशिश: { $number }/{ $tries }
# 53ff13
share-failed = आज की पहेली { $name } पर भारी पड़ी।
# fd3c90
share-solvers = यहाँ अब तक हल करने वाले: { $count } · { $names }
# d07198
share-no-solvers = यहाँ अभी किसी ने इसे हल नहीं किया।
# d46c4b
practice-title = अभ्यास
# 95fec0
practice-grade = कठिनाई { $grade }/{ $grades }
# 3ebc25
practice-run = बिना चूके लगातार हल: { $run } (रिकॉर्ड: { $best })
# 1c10e8
grade-up = ⬆️ कठिनाई बढ़कर { $grade } हुई!
# 616f0e
grade-down = ⬇️ कठिनाई घटकर { $grade } हुई।
# c7126b
past-note = ये अभ्यास के लिए हैं: इनसे न अंक मिलते हैं, न सिलसिला बढ़ता है।
# 303f7d
lesson-title = सबक · { $variant } · { $number }/{ $steps }
# 438267
lesson-offer = { $variant } पहली बार खेल रहे हैं? एक मिनट के सबक में इसे समझ लें।
# 986adf
lesson-choice = कौन-सा सबक?
# 8eb857
lesson-wrong = { $played } नहीं।
# 8d863c
lesson-right = सही!
# 279784
lesson-learned = 🎓 सबक पूरा हुआ। शाबाश!
# 93cb6a
lesson-skipped = सबक छोड़ दिया। किसी भी पूरी हुई पहेली के नीचे “सबक” दबाकर इसे फिर खोलें।
# 9c06ae
teach-win = एक लाइन में तीन निशान लगाएँ।
# 422232
why-win = ऐसी लाइन ढूँढें जिसमें दो X हों और तीसरा बॉक्स खाली हो।
# c88d73
teach-block = एक लाइन में दो O हैं: उसे रोकें।
# 0d2420
why-block = O अपनी लाइन पूरी करके जीत जाएगा।
# 2227b5
teach-fork = दोहरा वार करें: एक ही चाल से दो लाइनों पर खतरा बनाएँ।
# 0ce552
why-fork = इससे ज़्यादा से ज़्यादा एक खतरा बनता है, और एक को O रोक सकता है।
# 1735fe
teach-stop-fork = O के दो निशान दोहरा वार बना सकते हैं: वह बॉक्स लें जहाँ उनकी लाइनें मिलती हैं।
# 055b32
why-stop-fork = तब O एक साथ दो लाइनों पर खतरा बना सकता है।
# a9d73a
teach-fade = आपके तीन ही निशान रहते हैं: कहीं भी चलें, और धुंधले X पर नज़र रखें।
# 06bcea
why-fade = आपका सबसे पुराना निशान मिट गया।
# fe08a1
teach-own-mark = ऐसी लाइन से जीतें जिसमें धुंधले X की ज़रूरत न हो।
# e075e8
why-own-mark = आपके चलते ही धुंधला X मिट जाता है, इसलिए वह आपकी लाइन का हिस्सा नहीं बन सकता।
# 7ba149
teach-old-block = दोनों धुंधले निशान मिटने वाले हैं: धुंधले O से गुज़रती लाइन में अपने दो निशान बनाएँ।
# d22300
why-old-block = आपका धुंधला X भी मिटेगा, इसलिए अपने सबसे नए निशान और धुंधले O के बॉक्स वाली लाइन चुनें।
# 657902
teach-send = आपका बॉक्स AiBot का अगला बोर्ड तय करता है: उसे ऊपर दाएँ बोर्ड पर भेजें।
# fb7642
why-send = सिर्फ़ ऊपर दाएँ वाला बॉक्स AiBot को ऊपर दाएँ बोर्ड पर भेजता है।
# 7954c4
teach-board = एक लाइन में तीन से छोटा बोर्ड जीता जाता है: इसे जीतें।
# b47864
why-board = पीले बोर्ड पर वह लाइन ढूँढें जिसमें आपके दो निशान हैं।
# e239ef
teach-free = आपको जीते जा चुके बोर्ड पर भेजा गया है, इसलिए कोई भी बोर्ड चुनें, फिर बॉक्स।
# 5f5119
why-free = बोर्ड जीता जा चुका हो या भरा हो, तो हमेशा मनचाहा बोर्ड चुन सकते हैं।
# c9d41a
teach-safe = AiBot को ऐसे बोर्ड पर भेजें जिसे वह जीत न सके।
# 2a077a
why-safe = यह बॉक्स जिस बोर्ड पर भेजता है, वहाँ एक लाइन में दो O हैं।
# 567b01
teach-trap = जीत एक लाइन में तीन बोर्ड से होती है, इसलिए आपको ऊपर दाएँ वाला बोर्ड चाहिए: AiBot को वहाँ भेजें जहाँ उसका हर जवाब आपको उस बोर्ड पर खेलने दे।
# 3900d4
why-trap = वहाँ से AiBot आपको कहीं और भेज सकता है। ऐसा बोर्ड ढूँढें जिसके खाली बॉक्स ऊपर दाएँ बोर्ड पर भेजें, या मनचाहा बोर्ड चुनने दें।
# c9cd55
name-label = आपका नाम (अधिकतम { $most } अक्षर)
# fdeff0
name-placeholder = अपना डिस्प्ले नाम रखने के लिए खाली छोड़ें
# df5005
name-saved = नाम सेव हो गया। अगली चाल से यह आपके बोर्ड पर दिखेगा।
# dbbb18
name-unreadable = मैं वह फ़ॉर्म पढ़ नहीं सका, इसलिए आपका नाम नहीं बदला। कृपया फिर आज़माएँ।
# 1c882b
name-too-long = यह नाम बहुत लंबा है। अधिकतम { $most } अक्षर रखें।
# 1a4b92
name-control = इस नाम में लाइन ब्रेक या कंट्रोल कैरेक्टर है। कृपया उसे हटा दें।
# d717ee
name-invisible = यह नाम दिखेगा ही नहीं। कम से कम एक अक्षर, संख्या या चिह्न रखें।
# 65ab23
name-piled-up = इस नाम में एक ही अक्षर पर बहुत सारी मात्राएँ या चिह्न हैं। कृपया कुछ कम करें।
# 679293
help-vanishing = एक लाइन में तीन, तो जीत। चौथा निशान लगाते ही आपका सबसे पुराना निशान मिट जाता है, जो पहले धुंधला पड़ता है। 50 चालों के बाद गेम ड्रॉ होता है।
# 8fb15a
help-ultimate = नौ छोटे बोर्ड। आप जिस बॉक्स में चलेंगे, विरोधी को उसी नंबर के बोर्ड पर खेलना होगा; वह जीता जा चुका हो या भरा हो, तो किसी भी बोर्ड पर। एक लाइन में तीन बोर्ड जीतें।
# 3ce265
help-ultimate-boards = छोटा बोर्ड जीतने के लिए उसमें तीन निशान एक लाइन में लगाएँ। तस्वीर में पीले बोर्ड पर अगली चाल चलनी है, और गहरे रंग का बॉक्स पिछली चाल है।
# 1edfc1
help-play = बोर्ड के नीचे के मेन्यू में “आसान” या उससे ऊपर का लेवल चुनें। “और विकल्प” में छूमंतर और अल्टीमेट मोड हैं (`/tictactoe variant`)। “हिंट” सबसे अच्छी चाल दिखाता है, और “रिव्यू” बताता है कि बाज़ी कहाँ पलटी।
# 6a9367
help-commands =
    `/tictactoe` से AiBot के साथ खेलें। दोस्त के साथ खेलने के लिए `opponent` जोड़ें।
    `/daily` से आज की पहेली खोलें।
    `/games` से अपने अधूरे और हाल के गेम ढूँढें।
    `/score` से लीडरबोर्ड, सीज़न या किसी खिलाड़ी का कार्ड देखें।
    `/forget-me` से अपना डेटा मिटाएँ।
# bfcdc3
help-duels =
    `/tictactoe opponent` से किसी एक को चुनौती दें, और `anyone` से उसे जो पहले स्वीकार करे।
    हर चाल के लिए 2 मिनट मिलते हैं, या `pace` से 24 घंटे।
    विरोधी देर करे, तो “जीत का दावा” दबाने पर उन्हें पहले चेतावनी मिलती है।
    एक ही डिवाइस पर खेलने के लिए बोर्ड के नीचे “दो खिलाड़ी” चुनें।
# 987c78
help-managers =
    `/settings` से इस सर्वर की डिफ़ॉल्ट सेटिंग, भाषा और डेली पोस्ट तय करें।
    `/moderate` से नाम लॉक करें या खिलाड़ी को छिपाएँ।
    `/arena` से तय समय का टूर्नामेंट शुरू करें, अभी या बाद में।
    `/score-export` से स्कोर डाउनलोड करें।
    `/score-reset` से उन्हें रीसेट करें।
# 3f9e1e
help-stored = मेरे पास आपकी Discord ID, नाम, गेम, स्कोर, लगातार हल की गई पहेलियों की गिनती और यह जानकारी रहती है कि आपने कहाँ खेला। मैं आपके मैसेज कभी नहीं पढ़ता। `/forget-me` से आपका डेटा मिट जाता है।
# 303d86
topic-commands = कमांड
# b6931d
topic-rules = नियम
# 4994dc
topic-duels = मुकाबले
# f33af4
topic-managers = मैनेजर
# bcffb0
topic-privacy = प्राइवेसी
# 964d78
privacy-policy = प्राइवेसी पॉलिसी
# 201a05
contact = संपर्क: { $contact }
# 7ab2c3
forget-question = हर सर्वर से आपके नाम, स्कोर और गेम मिटा दें? जारी मुकाबलों में आपकी हार मानी जाएगी, और विरोधियों के नतीजे बने रहेंगे। इसे पलटा नहीं जा सकता।
# 86dca1
forget-done = हो गया। आपकी ID और नाम मिटा दिए गए।
# b1e0dc
forget-done-but-restricted = हो गया। सिर्फ़ आपकी ID वहाँ रखी गई है, जहाँ किसी मैनेजर ने आपका नाम लॉक किया है या आपको रैंकिंग से छिपाया है।
# c0785e
reset-question = इस सर्वर के सभी स्कोर, रेटिंग, खिताब और एरीना पोडियम मिटा दें? इसे पलटा नहीं जा सकता।
# 4ede02
reset-player-question = इस सर्वर में { $name } के स्कोर, रेटिंग, खिताब, एरीना अंक और चुना हुआ नाम मिटा दें? इसे पलटा नहीं जा सकता।
# 6a2d5b
reset-done = हो गया। स्कोर रीसेट कर दिए गए।
# bba3af
cancelled = ठीक है, रहने दिया। कुछ नहीं बदला।
# 7c0476
settings-title = इस सर्वर की सेटिंग
# 77c188
settings-usage = पिछले 7 दिन (और उनसे पहले के 7): खिलाड़ी { $players } ({ $players_before }) · गेम { $games } ({ $games_before }) · पहेलियाँ { $puzzles } ({ $puzzles_before })
# 3cd841
settings-zone = टाइम ज़ोन: { $zone }, जहाँ अभी समय { $time } है
# f1e1bf
settings-no-zone = टाइम ज़ोन: तय नहीं। इसे `/settings timezone` से तय करें।
# 6c8fd8
settings-post-ready = डेली पोस्ट: बंद (तय समय: { $time })
# 23cf1c
settings-post-skipped = ⚠️ मुझे { $channel } में एक पोस्ट छोड़नी पड़ी। अगली भेजने की कोशिश करूँगा।
# fc7033
settings-post-off = डेली पोस्ट: बंद
# a40b78
settings-post-on = डेली पोस्ट: { $channel } में, { $time } पर
# e0cd1b
settings-posts-stopped = ⚠️ { $channel } में मेरी पोस्ट रुक गई हैं।
# 1d6a43
announce-stopped = डेली पोस्ट बंद है। इसे `/settings` से फिर चालू करें।
# 8fe1a8
settings-note = बदलने के लिए टैप करें; बदलाव तुरंत सेव होगा। खिलाड़ी के अपने लेवल और कमांड के विकल्पों को प्राथमिकता मिलती है।
# 57363f
settings-option = { $subject }: { $value }
# 08d827
settings-level = डिफ़ॉल्ट लेवल
# 963016
settings-usual-level = मोड के अनुसार
# 7c2065
settings-variant = डिफ़ॉल्ट मोड
# e72819
settings-language = भाषा
# 6e76fa
settings-own-language = हर खिलाड़ी की अपनी
# 111185
settings-shared = सबको दिखने वाले मैसेज: { $language }
# d7deff
settings-names-on = चुने हुए नाम: चालू
# f8a16d
settings-names-off = चुने हुए नाम: बंद
# 8e2ae9
settings-games-public = AiBot गेम: पब्लिक
# c88386
settings-games-private = AiBot गेम: प्राइवेट
# 606ff5
moderate-title = चुने हुए नाम और पाबंदियाँ
# 421c4f
moderate-none = यहाँ न किसी ने नाम चुना है, न किसी पर पाबंदी है।
# 1f1d07
moderate-chosen = चुना हुआ नाम: { $name }
# 927990
moderate-no-chosen = कोई नाम नहीं चुना।
# 686195
moderate-free = कोई पाबंदी नहीं।
# 18685f
is-locked = 🔒 नाम लॉक है
# b5725a
is-hidden = 🙈 रैंकिंग से छिपाया गया
# 749322
export-done = ये रहे इस सर्वर के स्कोर। खिलाड़ी: { $rows }
# 1cd42a
export-workbook = .xlsx फ़ाइल में वह सब है जो रीसेट से मिटता है। .csv फ़ाइल में मुख्य तालिका है।
# d6f229
export-no-workbook = मैं पूरी वर्कबुक नहीं भेज सकता, इसलिए रीसेट से ऐसा डेटा भी मिटेगा जो इस फ़ाइल में नहीं है। बॉट के होस्ट को यह `tictactoe export --workbook` से मिल सकती है।
# 3b96af
export-cut = पूरी तालिका Discord की फ़ाइल सीमा से बड़ी है, इसलिए इसमें सिर्फ़ ऊपर की पंक्तियाँ हैं: { $rows }। बॉट के होस्ट को `tictactoe export` से पूरी तालिका मिल सकती है।
# 2b340d
export-no-files = मैं यहाँ फ़ाइलें नहीं भेज सकता। मुझे “फ़ाइलें अटैच करें” की अनुमति दें, या दूसरा चैनल आज़माएँ।
# 3f14b3
champion-role = चैंपियन रोल
# 20186d
no-role = कोई रोल नहीं
# 3d6366
role-off = चैंपियन रोल: बंद
# 104fee
role-on = चैंपियन रोल: { $role }
# 0617fd
role-note = यह रोल पिछले महीने के चैंपियन को मिलता है, जब तक अगले महीने के चैंपियन उनकी जगह न ले लें। ऐसा रोल चुनें जिसकी अपनी कोई अनुमति न हो।
# 3d99a3
role-failed = ⚠️ मैं रोल सौंप नहीं सका। रोज़ फिर कोशिश करूँगा।
# cfe426
role-you-lack-permission = इसके लिए “रोल्स मैनेज करें” की अनुमति चाहिए।
# e516d4
role-above-you = वह रोल आपके सबसे ऊँचे रोल से नीचे नहीं है। उससे नीचे का रोल चुनें।
# ddd531
role-has-permissions = उस रोल में ऐसी अनुमतियाँ हैं जो @everyone के पास नहीं हैं। उन्हें हटाएँ, या दूसरा रोल चुनें।
# 7e3b21
role-not-givable = वह रोल कोई नहीं दे सकता। दूसरा चुनें।
# 61cc57
role-gone = वह रोल डिलीट हो चुका है। दूसरा चुनें।
# 334b96
role-i-lack-permission = मुझे “रोल्स मैनेज करें” की अनुमति चाहिए। “सर्वर सेटिंग्स” के “रोल्स” में जाकर यह मेरे रोल को दें।
# c27179
role-above-me = वह रोल मेरे रोल से ऊपर है। “सर्वर सेटिंग्स” के “रोल्स” में मेरे रोल को खींचकर उसके ऊपर रखें।
# 6f18be
role-refused = मुझे “रोल्स मैनेज करें” की अनुमति चाहिए, और मेरा रोल मेरे दिए हुए हर रोल से ऊपर होना चाहिए।
# 6a887d
role-unreachable = Discord ने जवाब नहीं दिया। कुछ पल बाद फिर आज़माएँ।
# da330a
post-solvers = कल हल करने वाले
# a0ffd2
post-try = कोशिश { $number }: { $names }
# 619a68
post-leaders = सीज़न { $month }, अंकों के अनुसार
# 1335f3
post-no-leaders = अभी कोई अंक नहीं
# 03ce1c
refusal-cannot-post = मैं यहाँ पोस्ट नहीं कर सकता।
# 48f55c
obstacle-not-a-member = पहले किसी एडमिन को मुझे सर्वर में जोड़ना होगा।
# 1f13e1
obstacle-cannot-view = मेरा सर्वर का सदस्य होना ज़रूरी है, और मुझे “चैनल देखें” की अनुमति चाहिए। प्राइवेट थ्रेड में मुझे जोड़ने के लिए मेंशन करें।
# bcdbea
obstacle-cannot-send = मुझे “मैसेज भेजें” की अनुमति चाहिए।
# 2bec86
obstacle-cannot-send-in-threads = मुझे “थ्रेड्स में मैसेज भेजें” की अनुमति चाहिए।
# 329ceb
obstacle-channel-gone = चैनल डिलीट हो चुका है।
# 1ed2ea
obstacle-thread-closed = थ्रेड लॉक या आर्काइव है।
# 0d3e3d
obstacle-refused = Discord ने मेरी पोस्ट रोक दी। दूसरा चैनल आज़माएँ।
# f002e5
weekday-1 = सोमवार, सोम, somvar, somwar
# f452a1
weekday-2 = मंगलवार, मंगल, mangalvar, mangalwar
# 65d883
weekday-3 = बुधवार, बुध, budhvar, budhwar
# 77aeed
weekday-4 = गुरुवार, गुरु, गुरूवार, बृहस्पतिवार, वीरवार, guruvar, guruwar
# e2ec20
weekday-5 = शुक्रवार, शुक्र, shukravar, shukrawar
# 5b499e
weekday-6 = शनिवार, शनि, shanivar, shaniwar
# 9f70a7
weekday-7 = रविवार, रवि, इतवार, ravivar, raviwar
# 1a0ddb
arena = एरीना
# 83568a
arena-ends = समाप्ति: { $when }। जब चाहें आएँ, जब चाहें जाएँ!
# b968cb
arena-over = एरीना खत्म हो गया।
# 32bec4
arena-end-question = एरीना अभी सबके लिए बंद करें?
# 2e44d3
arena-running = इस चैनल में यह एरीना पहले से जारी है। नया शुरू करने के लिए इसे बंद करें।
# d9091e
arena-weekly = हर हफ़्ते
# 076330
arena-starts =
    शुरुआत { $when }: { $time }
    अवधि: { $minutes } मिनट
# 7c0558
arena-called-off = आयोजन रद्द: { $time }
# 87fb90
arena-clash = यहाँ उस समय यह एरीना पहले से तय है। इसका आयोजन रद्द करें, या दूसरा समय चुनें।
# f4467c
arena-call-off-question = इस एरीना का आयोजन सबके लिए रद्द करें?
# 49f04a
arena-call-off-weekly-question = सिर्फ़ इस हफ़्ते छोड़ें, या हर हफ़्ते की सीरीज़ बंद करें?
# f50fef
arena-reminder-on = एरीना शुरू होने पर ({ $when }) मैं आपको पिंग करूँगा।
# b8a334
arena-series-ended = हर हफ़्ते की सीरीज़ बंद हो गई है।
# 5fe13c
arena-reminder-weekly = एरीना शुरू होने पर ({ $when }) मैं आपको पिंग करूँगा, और फिर हर हफ़्ते, जब तक आपसे लगातार तीन एरीना न छूट जाएँ।
# b37806
arena-no-podium = मैं यहाँ पोस्ट नहीं कर सकता, इसलिए विजेता देखने के लिए अंत में “अंक तालिका” पर टैप करें।
# 93605e
arena-reminder-off = ठीक है, मैं आपको पिंग नहीं करूँगा।
# 1d1654
arena-begun = 🔔 एरीना शुरू हो गया! { $names }
# 9c7037
arena-well-played = शानदार खेल, { $names }!
# 540bb8
arena-next-week = अगला एरीना: { $time }
# bbefc1
arena-no-games-yet = अभी कोई गेम पूरा नहीं हुआ। ताज़ा नतीजों के लिए “अंक तालिका” पर टैप करें।
# cc232f
arena-no-games = कोई गेम पूरा नहीं हुआ।
# 58871f
arena-unfinished = कुछ गेम अभी जारी हैं, इसलिए यह बदल सकता है। अंतिम नतीजे की समय-सीमा: { $when }।
# a8804f
arena-place = { $name }: रैंक { $place }/{ $players }
# beaa76
arena-time-left = { $minutes } मिनट बाकी
# a07042
arena-too-late = एरीना अंक नहीं मिले: पोडियम पहले ही तय हो चुका था।
# 0954e6
arena-come-back = गेम छूट गया? लौटने पर “खेलें” पर टैप करें।
# 551ca5
arena-score = { $points } अंक · { $wins } जीत
# 238e37
arena-rule = जीत के 2 अंक, ड्रॉ का 1। हर विरोधी के खिलाफ़ सिर्फ़ पहले { $most } गेम के अंक मिलते हैं।
# b14d98
arena-tie-break = अंक बराबर हों, तो पहले जीत की गिनती देखी जाती है, फिर यह कि उतने अंक किसने पहले बनाए।
# 82cbc6
arena-waiting =
    विरोधी के इंतज़ार की समय-सीमा: { $when }।
    तब तक कोई आया, तो आपको पिंग मिलेगा। नहीं तो फिर “खेलें” पर टैप करें।
# 4880a4
arena-same-opponent = अभी सिर्फ़ आपके पिछले विरोधी उपलब्ध हैं। उनसे फिर भिड़ने के लिए “खेलें” पर टैप करें।
# e19e57
arena-left = अब आप कतार में नहीं हैं।
# 71e614
arena-not-waiting = आप पहले ही कतार से बाहर हैं। कोई गेम जारी हो, तो `/games` में मिल जाएगा।
# f2195e
arena-paired = { $name }, आपका एरीना गेम तैयार है!
# f34a43
arena-no-show = विरोधी की पहली चाल नहीं आई? इंतज़ार की समय-सीमा: { $when }। उसके बाद “अगला विरोधी” दबाकर वॉकओवर से जीतें।
# 63d1bb
arena-uncounted =
    { $most ->
        [one] एरीना अंक नहीं मिलेंगे: आप दोनों का { $most } गेम हो चुका है।
       *[other] एरीना अंक नहीं मिलेंगे: आप दोनों के { $most } गेम हो चुके हैं।
    }
# a61cf7
arena-gains = एरीना अंक: { $gains }
# a59fdb
busy = मैं थोड़ा व्यस्त हूँ। कुछ पल बाद फिर आज़माएँ।
# 071307
one-moment = एक पल रुकें: इस सर्वर के लिए मेरे पास अभी बहुत काम है। थोड़ी देर में फिर आज़माएँ।
# fbc01f
cut-short = माफ़ करें, काम बीच में रुक गया, इसलिए हो सकता है कुछ डेटा अभी न मिटा हो। कृपया इसे फिर चलाएँ।
# 88ca82
fault = माफ़ करें, मेरी तरफ़ से कुछ गड़बड़ हो गई। आपका गेम सुरक्षित है, फिर आज़माएँ।
# 153fd2
answer-follows = ⏳ एक पल रुकें। जवाब न आए, तो फिर आज़माएँ।
# 63d3d2
thread-closed = यह थ्रेड लॉक या आर्काइव है, इसलिए मैं इसे यहाँ नहीं दिखा सकता। सब सुरक्षित है: जारी रखने के लिए थ्रेड फिर खोलें।
# 60c86c
hidden-post = Discord ने वह सिर्फ़ आपको दिखाया, शायद स्लोमोड की वजह से। थोड़ी देर में फिर आज़माएँ, या किसी एडमिन से मुझे सर्वर में जोड़ने को कहें।
# 25dadc
hidden-board = Discord ने वह बोर्ड सिर्फ़ आपको दिखाया, शायद स्लोमोड की वजह से। थोड़ी देर में उसे `/games` से फिर पोस्ट करें, या किसी एडमिन से मुझे सर्वर में जोड़ने को कहें।
# a4f335
hidden-warning = Discord ने वह चेतावनी सिर्फ़ आपको दिखाई, शायद स्लोमोड की वजह से, इसलिए वह नहीं गिनी जाएगी। थोड़ी देर में फिर दावा करें, या किसी एडमिन से मुझे सर्वर में जोड़ने को कहें।
# 69e9b8
illegal-game-over = गेम खत्म हो चुका है।
# c09353
illegal-taken = वह बॉक्स भरा हुआ है।
# 5c326b
illegal-closed-board = वह बोर्ड जीता जा चुका है या भर गया है।
# d86c7a
illegal-off-board = चालों के नंबर 0 से { $last } तक हैं।
# 2d3671
illegal-wrong-board = यह चाल दूसरे बोर्ड पर चलनी होगी: { $board }।
# a48eb6
refusal-game-gone = वह गेम अब मौजूद नहीं है। `/tictactoe` से नया शुरू करें।
# 6d78da
refusal-not-your-game = यह किसी और का गेम है। अपना गेम शुरू करें!
# 92a150
refusal-not-your-duel = यह मुकाबला दो और लोगों के बीच है। अपना गेम शुरू करें!
# 3191cb
refusal-not-your-turn = अभी आपकी बारी नहीं है।
# 9ff888
refusal-own-turn = बारी आपकी है, इसलिए जीत का दावा नहीं बनता।
# a0ac7f
refusal-too-early =
    { $seconds ->
        [one] अभी नहीं: विरोधी के पास { $seconds } सेकंड और है।
       *[other] अभी नहीं: विरोधी के पास { $seconds } सेकंड और हैं।
    }
# 1d682f
refusal-too-early-minutes =
    { $minutes ->
        [one] अभी नहीं: विरोधी के पास { $minutes } मिनट और है।
       *[other] अभी नहीं: विरोधी के पास { $minutes } मिनट और हैं।
    }
# 01d3fb
refusal-too-early-hours =
    { $hours ->
        [one] अभी नहीं: विरोधी के पास { $hours } घंटा और है।
       *[other] अभी नहीं: विरोधी के पास { $hours } घंटे और हैं।
    }
# 1abc43
refusal-claim-elsewhere = { $channel } में दावा करें, जहाँ विरोधी को चेतावनी दिखेगी। `/games` से बोर्ड वहाँ ले जाएँ।
# 427a0e
refusal-still-warning = अभी नहीं: चेतावनी भेजी जा रही है। न दिखे, तो कुछ पल बाद फिर आज़माएँ।
# 6c620b
refusal-not-your-question = यह सवाल किसी और के लिए है।
# ea8561
left-out-first = `first` लागू नहीं हुआ: यह पहले ही तय हो चुका था।
# acae6a
left-out-pace = `pace` लागू नहीं हुआ: यह `opponent` या `anyone` वाले मुकाबलों के लिए है।
# 49c264
refusal-period-with-filter = सीज़न में सभी गेम और खिलाड़ियों की एक ही तालिका होती है। सिर्फ़ `period` इस्तेमाल करें।
# 13cf4e
refusal-opponent-not-here = वे इस सर्वर में नहीं हैं, इसलिए उन्हें यहाँ चुनौती नहीं दी जा सकती।
# 766d7e
refusal-no-hint = हिंट सिर्फ़ AiBot के खिलाफ़ जारी गेम में मिलते हैं।
# 408086
refusal-no-review = रिव्यू गेम खत्म होने के बाद मिलेगा।
# 0366e8
refusal-not-yours-to-share = गेम को सिर्फ़ उसके खिलाड़ी शेयर कर सकते हैं।
# b9d676
refusal-already-shared = यह पहले ही शेयर हो चुका है। न दिखा हो, तो दो मिनट बाद फिर आज़माएँ।
# 5755a0
refusal-not-your-challenge = यह इस चुनौती के खिलाड़ियों के लिए है। `/tictactoe` से अपनी चुनौती दें।
# 8ed2fd
refusal-own-challenge = यह आपकी ही चुनौती है। इसे किसी और को स्वीकार करना होगा।
# f1519a
refusal-challenge-closed = कोई आपसे पहले पहुँच गया। `/tictactoe` से अपनी चुनौती दें।
# 9e531f
refusal-already-duelling = यहाँ आप दोनों का मुकाबला पहले से जारी है। `/tictactoe opponent` से उसका बोर्ड वापस लाएँ।
# c55fd5
refusal-challenged-self = खुद को चुनौती नहीं दी जा सकती। दोनों तरफ़ से खेलने के लिए बोर्ड के नीचे “दो खिलाड़ी” चुनें।
# def88f
refusal-challenged-bot = दूसरे बॉट नहीं खेल सकते। किसी व्यक्ति को चुनें, या मुझसे खेलने के लिए `opponent` हटा दें।
# f42cb5
refusal-opponent-and-anyone = `opponent` या `anyone` में से एक चुनें, दोनों नहीं।
# 65a277
left-out-difficulty = `difficulty` लागू नहीं हुआ: यह AiBot के खिलाफ़ गेम के लिए है।
# 928b1f
refusal-bot-first-in-duel = मुकाबले में AiBot नहीं खेलता। `first` में “मैं”, “मेरा विरोधी” या “रैंडम” चुनें।
# 953f05
refusal-nobody-here = यह चैट सिर्फ़ आपको और मुझे दिखती है। मुकाबला किसी सर्वर या ग्रुप में शुरू करें।
# b3418f
refusal-hidden-board = यहाँ Discord बोर्ड सिर्फ़ आपको दिखाएगा। किसी एडमिन से मुझे सर्वर में जोड़ने को कहें, या डायरेक्ट मैसेज में खेलें।
# 87a1ae
refusal-opponent-cannot-see = उन्हें यह चैनल नहीं दिखता। ऐसे चैनल में चुनौती दें जो उन्हें दिखता हो।
# 37dc2f
refusal-not-a-manager = इसके लिए सर्वर में “सर्वर मैनेज करें” की अनुमति चाहिए।
# 3311d3
refusal-name-locked = इस सर्वर के मैनेजर ने आपका नाम लॉक किया है, इसलिए यहाँ नाम नहीं चुना जा सकता।
# 6e779c
refusal-names-off = इस सर्वर में नाम चुनने की सुविधा बंद है।
# b52fd3
refusal-arena-gone = वह एरीना अब मौजूद नहीं है।
# 45f290
refusal-hidden-from-arena = किसी मैनेजर ने आपको इस सर्वर की रैंकिंग से छिपाया है, इसलिए यहाँ के एरीना आपके लिए बंद हैं।
# b3a91e
refusal-not-your-arena = अगर एरीना आपने नहीं बनाया, तो इसके लिए “सर्वर मैनेज करें” की अनुमति चाहिए।
# fcfd86
refusal-bad-start = शुरुआत का यह समय मुझे समझ नहीं आया। `20:00`, `fri 20:00` या `2027-01-08 20:00` जैसा समय, या `90m` या `3d` जैसी इंतज़ार की अवधि लिखें।
# fb1f99
refusal-ambiguous-start = आपका मतलब घड़ी के समय से है या इंतज़ार की अवधि से? { $time } या { $wait } टाइप करें।
# b12e30
refusal-no-zone = इस सर्वर का टाइम ज़ोन अभी तय नहीं है। कोई मैनेजर इसे `/settings timezone` से तय कर सकता है।
# afbbb1
refusal-unknown-zone = यह टाइम ज़ोन मुझे समझ नहीं आया। मिलते-जुलते नाम: { $names }। अपने टाइम ज़ोन का कोई बड़ा शहर लिखें।
# 1ef464
refusal-bad-time = यह समय मुझे समझ नहीं आया। इसे `18:00` की तरह लिखें।
# 94ab1e
refusal-start-range = शुरुआत का समय आगे का और { $days } दिन के अंदर होना चाहिए।
# 7f122c
refusal-too-many-arenas = एक चैनल में अधिकतम { $most } एरीना शेड्यूल हो सकते हैं। उनकी सूची `/games` में है।
# 322c5d
refusal-forgotten = आपका डेटा अभी-अभी मिटाया गया है, इसलिए यह सेव नहीं हुआ।
# c44b7a
refusal-unknown = माफ़ करें, यह मुझे समझ नहीं आया। `/tictactoe` से फिर शुरू करें।
# 3853a9
terminal-your-name = आपका नाम क्या है?
# 699b35
terminal-name-of = { $player } का नाम:
# fa4330
terminal-quit = बाहर निकलें
# ab7db5
terminal-type-cell = किसी खाली बॉक्स का नंबर (1 से 9) या ऊपर दिया कोई अक्षर टाइप करें।
# 5f5b4f
terminal-type-board-and-cell = बोर्ड और बॉक्स का नंबर टाइप करें (दोनों पंक्ति-दर-पंक्ति 1 से 9), जैसे: 5 3
# ecdaed
terminal-game-over = गेम खत्म हो चुका है। ऊपर दिया कोई अक्षर टाइप करें।
# 20e677
terminal-confirm-hint = हिंट के लिए फिर h टाइप करें, या खेलते रहने के लिए Enter दबाएँ:
# a312ea
terminal-review-keys = Enter आगे · b पीछे · q हो गया >
# 2091a0
terminal-solution-keys = हल: Enter आगे · q हो गया >
# 1e3cfe
terminal-no-games-yet = अभी कोई गेम पूरा नहीं हुआ। ऐसे शुरू करें: tictactoe play
# 8ea9a1
analysis =
    { $mark } की बारी।
    मान्य चालें: { $legal }
    सबसे अच्छी चाल: { $best }
# 30fe78
analysis-illegal = चाल { $number } ({ $typed }) मान्य नहीं है। { $why }
