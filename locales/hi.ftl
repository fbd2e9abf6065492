# Model-translated from en.ftl, which has the notes for translators.

command-tictactoe = AiBot या किसी दोस्त के साथ टिक-टैक-टो खेलें
command-score = लीडरबोर्ड या किसी खिलाड़ी का कार्ड देखें
command-daily = आज की पहेली हल करें
command-games = अपने अधूरे गेम और चुनौतियाँ देखें
command-help = कैसे खेलें, और आपका कौन-सा डेटा रखा जाता है
command-forget-me = हर सर्वर से अपने नाम और स्कोर मिटाएँ
command-score-reset = इस सर्वर के या किसी एक खिलाड़ी के स्कोर रीसेट करें
command-score-export = इस सर्वर के स्कोर स्प्रेडशीट में डाउनलोड करें
command-settings = इस सर्वर की डिफ़ॉल्ट सेटिंग और भाषा बदलें
command-moderate = किसी खिलाड़ी का नाम लॉक करें या उन्हें रैंकिंग से छिपाएँ
command-arena = इस चैनल में तय समय का टूर्नामेंट शुरू करें
option-difficulty = AiBot कितना अच्छा खेले
option-first = X बनकर पहली चाल कौन चले
option-variant = कौन-सा मोड खेलना है
option-opponent = इन्हें चुनौती दें
option-anyone = जो पहले स्वीकार करे, उससे खेलें
option-pace = मुकाबले में हर चाल के लिए कितना समय मिले
option-against = लोगों के खिलाफ़ रेटिंग या किसी एक लेवल के नतीजे देखें
option-player = इस खिलाड़ी का कार्ड देखें
option-score-variant = सिर्फ़ यह मोड गिनें
option-period = महीने के सीज़न अंकों से रैंकिंग देखें
option-reset-player = सिर्फ़ इस खिलाड़ी के स्कोर और चुना हुआ नाम रीसेट करें
option-moderate-player = खिलाड़ी चुनें
option-minutes = कितने मिनट चले (खाली छोड़ने पर 20)
option-arena-variant = कौन-सा मोड खेलना है (खाली छोड़ने पर छूमंतर)
first-me = मैं
first-bot = AiBot
first-opponent = मेरा विरोधी
first-random = रैंडम
pace-live = लाइव: हर चाल के लिए 2 मिनट
pace-relaxed = आराम से: हर चाल के लिए 24 घंटे
period-all-time = अब तक
period-month = इस महीने
period-last-month = पिछले महीने

language-name = हिन्दी
bot-name = AiBot
first-player = खिलाड़ी 1
second-player = खिलाड़ी 2
forgotten-player = पूर्व खिलाड़ी
people = लोग
two-players = दो खिलाड़ी
relaxed = आराम से
variant-classic = क्लासिक
variant-vanishing = छूमंतर
variant-ultimate = अल्टीमेट
level-easy = आसान
level-medium = मध्यम
level-hard = कठिन
level-unbeatable = अजेय
level-master = मास्टर
level-top = टॉप लेवल
cell-1 = ऊपर बाएँ
cell-2 = ऊपर बीच में
cell-3 = ऊपर दाएँ
cell-4 = बीच में बाएँ
cell-5 = ठीक बीच में
cell-6 = बीच में दाएँ
cell-7 = नीचे बाएँ
cell-8 = नीचे बीच में
cell-9 = नीचे दाएँ
square = { $cell } ({ $number })
square-ultimate = बोर्ड { $board }, बॉक्स { $number }

restart = रीस्टार्ट
restart-as-loss = रीस्टार्ट (हार गिनी जाएगी)
new-game = नया गेम
change-name = नाम बदलें
hint-button = हिंट
show-hint = हिंट दिखाएँ
review = रिव्यू
other-board = दूसरा बोर्ड
level-menu = लेवल
accept = स्वीकार करें
decline = मना करें
withdraw = वापस लें
resign = हार मानें
claim-win = जीत का दावा
rematch = रीमैच
previous = पीछे
next = आगे
first = शुरुआत
last = अंत
to-the-mistake = गलती देखें
more = और विकल्प
challenge-anyone-button = खुली चुनौती
challenge-friend = दोस्त को चुनौती दें
daily-puzzle = आज की पहेली
try-again = फिर आज़माएँ
solution = हल
share = शेयर करें
export-first = पहले एक्सपोर्ट
lock-name = नाम लॉक करें
unlock-name = नाम अनलॉक करें
hide = रैंकिंग से छिपाएँ
unhide = रैंकिंग में दिखाएँ
reset-scores = स्कोर रीसेट
play = खेलें
standings = अंक तालिका
end-arena = एरीना बंद करें
next-opponent = अगला विरोधी
leave = छोड़ें
delete = मिटाएँ
reset = रीसेट करें
cancel = रद्द करें
resign-yes = हाँ, हार मानें
restart-yes = हाँ, रीस्टार्ट
challenge-back = जवाबी चुनौती
show-board = बोर्ड दिखाएँ
pings-turn-off = पिंग बंद करें
pings-turn-on = पिंग चालू करें

versus = { $host } ({ $host_mark }) बनाम { $guest } ({ $guest_mark })
round = राउंड { $number }
rule-classic = एक लाइन में तीन, तो जीत।
rule-vanishing = आपके सिर्फ़ तीन निशान रहते हैं। अगली बार (ब्रैकेट) वाला गायब होगा।
rule-ultimate = एक लाइन में तीन बोर्ड जीतें। आपके चुने बॉक्स से विरोधी का बोर्ड तय होता है।
running-score = स्कोर: { $host } { $wins } · { $guest } { $losses } · ड्रॉ { $draws }
series-score = सीरीज़: { $host } { $wins } · { $guest } { $losses } · ड्रॉ { $draws }
options-ignored = यह गेम अभी जारी है। दूसरे विकल्पों से खेलने के लिए पहले इसे पूरा करें।
not-scored = यह गेम स्कोर में नहीं जुड़ेगा।
hint-taken = हिंट लिया गया: जीत या ड्रॉ की गिनती नहीं होगी।
next-game = अगला गेम: { $level }
last-move = { $name } की चाल: { $square }।
turn = आपकी बारी, { $name } ({ $mark })
moves-left =
    { $moves ->
        [one] ड्रॉ होने में { $moves } चाल बाकी है।
       *[other] ड्रॉ होने में { $moves } चालें बाकी हैं।
    }
pick-cell = इस बोर्ड में बॉक्स चुनें: { $board }।
pick-board = आपकी मर्ज़ी: कोई भी खुला बोर्ड चुनें।
won = { $winner } की जीत!
won-by-resignation = { $loser } ने हार मान ली। { $winner } की जीत!
won-on-time = { $loser } का समय खत्म। { $winner } की जीत!
draw = गेम ड्रॉ रहा।
no-result = गेम बीच में खत्म हो गया, इसलिए कोई नतीजा नहीं निकला।
best-possible = अजेय लेवल पर इससे अच्छा नतीजा हो ही नहीं सकता!
winnable = जीतना हो, तो इससे आसान लेवल या आज की पहेली आज़माएँ।
season-gains = सीज़न अंक: { $gains }
season-no-gain = नए सीज़न अंक नहीं मिले: हर विरोधी के खिलाफ़ दिन का सबसे अच्छा नतीजा ही गिना जाता है।
more-title = अब क्या खेलें?

challenge = { $guest }, { $host } ने आपको टिक-टैक-टो की चुनौती दी है!
challenge-anyone = { $host } को टिक-टैक-टो खेलना है। कौन खेलेगा?
host-moves-first = पहली चाल { $host } की।
guest-moves-first = दूसरी चाल { $host } की।
challenge-expires = समय-सीमा: { $when }
challenge-declined = { $host } की चुनौती स्वीकार नहीं की गई।
challenge-withdrawn = { $host } ने चुनौती वापस ले ली।
challenge-expired = { $host } की चुनौती का समय निकल गया।
move-deadline = चाल की समय-सीमा: { $when }
rating-changes = रेटिंग: { $host } { $host_change } · { $guest } { $guest_change }
wants-rematch = { $name } को रीमैच चाहिए।
uncounted =
    { $most ->
        [one] यह मुकाबला नहीं गिना जाएगा: आप दोनों का आज का { $most } मुकाबला हो चुका है।
       *[other] यह मुकाबला नहीं गिना जाएगा: आप दोनों के आज के { $most } मुकाबले हो चुके हैं।
    }
uncounted-hidden = यह मुकाबला नहीं गिना जाएगा: आप में से कोई एक यहाँ की रैंकिंग में नहीं है।
last-chance = { $name }, चाल चलने का आखिरी मौका! समय-सीमा: { $when }।
turn-ping = { $name }, { $opponent } के खिलाफ़ आपकी बारी है।
resign-question = { $name }, क्या आपको हार माननी है?
restart-question = रीस्टार्ट करें? यह गेम हार में गिना जाएगा।
pings-stopped = इस सर्वर में अब आपको बारी के पिंग नहीं आएँगे, सिर्फ़ आखिरी चेतावनी आएगी। इन्हें `/games` से फिर चालू करें।

games-title = आपके गेम
games-none = अभी कोई गेम जारी नहीं है। `/tictactoe` से शुरू करें।
games-bring = गेम को यहाँ लाने के लिए उसके नंबर पर टैप करें।
games-anyone = कोई भी
games-your-turn = आपकी बारी
games-their-turn = उनकी बारी
games-challenged = आपको चुनौती दी है
games-challenging = अभी स्वीकार नहीं हुई
games-due = समय-सीमा: { $when }

hint-warning = हिंट लेने पर इस गेम में जीत या ड्रॉ की गिनती नहीं होगी। हार फिर भी गिनी जाएगी।
hint-declined = हिंट नहीं लिया।
hint = सबसे अच्छी चाल: { $square }
reason-wins = इस चाल से जीत मिलती है।
reason-blocks = यह तीन की लाइन बनने से रोकती है।
reason-forks = इससे दोहरा वार बनता है: एक साथ जीत के दो रास्ते।
reason-forces-win = इसके बाद जीत को कोई नहीं रोक सकता।
reason-stops-fork = यह दोहरा वार रोकती है, यानी एक साथ दो खतरे।
reason-holds-draw = इससे ड्रॉ का रास्ता खुला रहता है।
reason-delays-loss = विरोधी न चूके तो अब हार तय है, पर यह चाल सबसे देर तक टिकाएगी।
reason-takes-board = इससे वह बोर्ड आपका हो जाता है।
reason-blocks-board = यह उस बोर्ड पर तीन की लाइन बनने से रोकती है।
reason-looks-best = मेरे हिसाब से यही सबसे मज़बूत लगती है।
lesson = { $mark } की हार चाल { $number } पर तय हुई: { $played }। बचाने वाली चाल थी: { $better }।
lesson-estimate = { $mark } की हार शायद चाल { $number } पर तय हुई: { $played }। बेहतर चाल: { $better }।
lesson-from-the-start = कोई चाल { $mark } को नहीं बचा सकती थी: चूक न हो, तो उस शुरुआत से जीत पक्की है।
lesson-gradual = कोई एक बड़ी गलती नहीं हुई: गेम धीरे-धीरे { $mark } के हाथ से निकल गया।
review-move = चाल { $number }/{ $moves }
review-better = बेहतर चाल: { $square }।
review-estimate = अल्टीमेट में चालों की परख सिर्फ़ अनुमान है।
verdict-wins = इस चाल से जीत मिलती है।
verdict-keeps-win = बढ़िया: जीत अब भी पक्की है।
verdict-holds-draw = बढ़िया: इससे ड्रॉ का रास्ता खुला रहता है।
verdict-already-lost = विरोधी न चूके, तो हार पहले ही तय थी।
verdict-misses-win = चूक: पक्की जीत हाथ से निकल गई।
verdict-loses = गलती: विरोधी न चूके, तो अब हार तय है।
verdict-looks-good = चाल अच्छी लगती है।
verdict-looks-doubtful = चाल कुछ कमज़ोर लगती है।
verdict-looks-bad = यह गलती लगती है।

alt-start = अल्टीमेट टिक-टैक-टो। बोर्ड और बॉक्स के नंबर पंक्ति-दर-पंक्ति 1 से 9 तक हैं।
alt-last-move = पिछली चाल: { $square }।
alt-playable = अगली चाल के लिए खुले बोर्ड: { $boards }।
alt-won = बोर्ड { $board }: { $mark } ने जीता।
alt-board = बोर्ड { $board }: { $marks }।

leaderboard = लीडरबोर्ड
tally = { $wins } जीत { $draws } ड्रॉ { $losses } हार
ranked-by-wins = रैंकिंग पहले जीत से, फिर ड्रॉ से, फिर सबसे कम हार से तय होती है।
ranked-by-rating = रैंकिंग मुकाबलों की Elo रेटिंग से तय होती है। सबकी शुरुआत 1000 से होती है।
season = सीज़न { $month }
champion = 🏆 पिछले महीने के चैंपियन: { $names }
season-was-empty = उस महीने किसी को अंक नहीं मिले।
season-rule = हर दिन, हर मोड में हर विरोधी के खिलाफ़ आपके सबसे अच्छे नतीजे के अंक मिलते हैं। ड्रॉ पर आधे।
season-points-rule = जीत पर: आसान { $easy } · मध्यम { $medium } · कठिन { $hard } · टॉप लेवल { $top } · लोग { $person } · पहेली { $puzzle }
no-games-yet = अभी यहाँ कोई नहीं है। `/tictactoe` खेलें और सबसे पहले अपनी जगह बनाएँ!
no-duels-yet = अभी कोई मुकाबला नहीं हुआ। `/tictactoe opponent` से किसी को चुनौती दें।
card-empty = अभी कोई गेम पूरा नहीं हुआ।
card-rank = रैंक { $rank } · { $tally }
card-rating = रेटिंग ({ $variant }): { $rating }
card-no-rating = रेटिंग: अभी कोई मुकाबला नहीं हुआ
card-streak = लगातार जीत: { $streak } · रिकॉर्ड: { $best }
card-against = बनाम { $opponent }: { $tally }
card-head-to-head = { $name } से आमने-सामने: { $tally }
card-season = इस महीने के सीज़न अंक: { $points }
card-titles = 🏆 सीज़न खिताब: { $titles }
card-arena-titles = 🏆 एरीना खिताब: { $titles }
card-hidden = इस सर्वर की रैंकिंग में शामिल नहीं।

puzzle-task =
    { $moves ->
        [one] X की बारी: { $moves } चाल में जीतें
       *[other] X की बारी: { $moves } चालों में जीतें
    }
puzzle-ages = पुराने से नए निशान: X { $x } पर · O { $o } पर
puzzle-tries = बची कोशिशें: { $left }/{ $tries }
puzzle-right = सही! AiBot का जवाब: { $square }।
puzzle-solved = हल हो गई!
puzzle-failed = आज की कोशिशें खत्म।
puzzle-streak = लगातार हल की गई पहेलियाँ: { $days }
puzzle-next = अगली पहेली: { $when }
puzzle-ended = उस पहेली का समय निकल गया। यह रही आज की पहेली।
miss-too-slow = { $played } नहीं: AiBot का जवाब होगा { $answer }, फिर तय चालों में जीत नहीं मिलेगी।
miss-loses = { $played } नहीं: AiBot का जवाब होगा { $answer }, और जीत उसकी होगी।
miss-draws = { $played } नहीं: इससे गेम ड्रॉ हो जाएगा।
solution-move = हल: चाल { $number }/{ $moves }
share-solved = { $name } ने पहेली हल कर ली! कोशिश: { $number }/{ $tries }
share-failed = आज की पहेली { $name } पर भारी पड़ी।
share-solvers = यहाँ अब तक हल करने वाले: { $count } · { $names }
share-no-solvers = यहाँ अभी किसी ने इसे हल नहीं किया।

name-label = आपका नाम (अधिकतम { $most } अक्षर)
name-placeholder = अपना डिस्प्ले नाम रखने के लिए खाली छोड़ें
name-saved = नाम सेव हो गया। अगली चाल से यह आपके बोर्ड पर दिखेगा।
name-too-long = यह नाम बहुत लंबा है। अधिकतम { $most } अक्षर रखें।
name-control = इस नाम में लाइन ब्रेक या कंट्रोल कैरेक्टर है। कृपया उसे हटा दें।
name-invisible = यह नाम दिखेगा ही नहीं। कम से कम एक अक्षर, संख्या या चिह्न रखें।
name-piled-up = इस नाम में एक ही अक्षर पर बहुत सारी मात्राएँ या चिह्न हैं। कृपया कुछ कम करें।

help-vanishing = चौथा निशान लगाते ही आपका सबसे पुराना निशान गायब हो जाता है, जो (ब्रैकेट) में दिखता है। एक लाइन में तीन, तो जीत। 50 चालों के बाद गेम ड्रॉ।
help-ultimate = नौ छोटे बोर्ड। आप जिस बॉक्स में चलेंगे, विरोधी को उसी नंबर के बोर्ड पर खेलना होगा; वह जीता जा चुका हो या भरा हो, तो किसी भी बोर्ड पर। एक लाइन में तीन बोर्ड जीतें।
help-commands =
    `/tictactoe` से AiBot के साथ खेलें। दोस्त के साथ खेलने के लिए `opponent` जोड़ें।
    `/daily` से आज की पहेली खोलें।
    `/games` से अपने अधूरे गेम ढूँढें।
    `/score` से लीडरबोर्ड, सीज़न या किसी खिलाड़ी का कार्ड देखें।
    `/forget-me` से अपना डेटा मिटाएँ।
help-duels =
    `/tictactoe opponent` से किसी एक को चुनौती दें, और `anyone` से उसे जो पहले स्वीकार करे।
    हर चाल के लिए 2 मिनट मिलते हैं, या `pace` से 24 घंटे।
    विरोधी देर करे, तो “जीत का दावा” दबाने पर उन्हें पहले चेतावनी मिलती है।
    एक ही डिवाइस पर खेलने के लिए बोर्ड के नीचे “दो खिलाड़ी” चुनें।
help-managers =
    `/settings` से इस सर्वर की डिफ़ॉल्ट सेटिंग और भाषा तय करें।
    `/moderate` से नाम लॉक करें या खिलाड़ी को छिपाएँ।
    `/arena` से तय समय का टूर्नामेंट शुरू करें।
    `/score-export` से स्कोर डाउनलोड करें।
    `/score-reset` से उन्हें रीसेट करें।
help-stored = मेरे पास आपकी Discord ID, नाम, गेम, स्कोर, लगातार हल की गई पहेलियों की गिनती और यह जानकारी रहती है कि आपने कहाँ खेला। मैं आपके मैसेज कभी नहीं पढ़ता। `/forget-me` से आपका डेटा मिट जाता है।
topic-commands = कमांड
topic-rules = नियम
topic-duels = मुकाबले
topic-managers = मैनेजर
topic-privacy = प्राइवेसी
privacy-policy = प्राइवेसी पॉलिसी
contact = संपर्क: { $contact }
forget-question = हर सर्वर से आपके नाम, स्कोर और गेम मिटा दें? जारी मुकाबलों में आपकी हार मानी जाएगी, और विरोधियों के नतीजे बने रहेंगे। इसे पलटा नहीं जा सकता।
forget-done = हो गया। आपकी ID और नाम मिटा दिए गए।
forget-done-but-restricted = हो गया। सिर्फ़ आपकी ID वहाँ रखी गई है, जहाँ किसी मैनेजर ने आपका नाम लॉक किया है या आपको रैंकिंग से छिपाया है।
reset-question = इस सर्वर के सारे स्कोर और रेटिंग रीसेट करें? इसे पलटा नहीं जा सकता।
reset-player-question = इस सर्वर में { $name } के स्कोर, रेटिंग और चुना हुआ नाम रीसेट करें? इसे पलटा नहीं जा सकता।
reset-done = हो गया। स्कोर रीसेट कर दिए गए।
cancelled = रद्द कर दिया। कुछ नहीं बदला।

settings-title = इस सर्वर की सेटिंग
settings-note = बदलने के लिए टैप करें; बदलाव तुरंत सेव होगा। खिलाड़ी के अपने लेवल और कमांड के विकल्पों को प्राथमिकता मिलती है।
settings-option = { $subject }: { $value }
settings-level = डिफ़ॉल्ट लेवल
settings-variant = डिफ़ॉल्ट मोड
settings-language = भाषा
settings-own-language = हर खिलाड़ी की अपनी
settings-names-on = चुने हुए नाम: चालू
settings-names-off = चुने हुए नाम: बंद
settings-games-public = AiBot गेम: पब्लिक
settings-games-private = AiBot गेम: प्राइवेट
moderate-title = चुने हुए नाम और पाबंदियाँ
moderate-none = यहाँ न किसी ने नाम चुना है, न किसी पर पाबंदी है।
moderate-chosen = चुना हुआ नाम: { $name }
moderate-no-chosen = कोई नाम नहीं चुना।
is-locked = 🔒 नाम लॉक है
is-hidden = 🙈 रैंकिंग से छिपाया गया
export-done = ये रहे इस सर्वर के स्कोर। खिलाड़ी: { $rows }
export-cut = पूरी तालिका Discord की फ़ाइल सीमा से बड़ी है, इसलिए इसमें सिर्फ़ ऊपर की पंक्तियाँ हैं: { $rows }। बॉट के होस्ट को `tictactoe export` से पूरी तालिका मिल सकती है।
export-no-files = मैं यहाँ फ़ाइलें नहीं भेज सकता। मुझे “फ़ाइलें अटैच करें” की अनुमति दें, या दूसरा चैनल आज़माएँ।

arena = एरीना
arena-ends = समाप्ति: { $when }। जब चाहें आएँ, जब चाहें जाएँ!
arena-over = एरीना खत्म हो गया।
arena-running = इस चैनल में यह एरीना पहले से जारी है। नया शुरू करने के लिए इसे बंद करें।
arena-no-games = अभी कोई गेम पूरा नहीं हुआ।
arena-unfinished = जारी गेम भी गिने जाएँगे, इसलिए नतीजे बदल सकते हैं।
arena-score = { $points } अंक · { $wins } जीत
arena-rule = जीत के 2 अंक, ड्रॉ का 1। एक जोड़ी अधिकतम { $most } बार गिनी जाती है।
arena-tie-break = बराबरी पर ज़्यादा जीत वाला आगे रहेगा, फिर वह जो उन अंकों तक पहले पहुँचा।
arena-waiting = विरोधी का इंतज़ार है। बोर्ड तैयार होते ही आपको पिंग करूँगा।
arena-wait-ends = इंतज़ार की समय-सीमा: { $when }।
arena-same-opponent = अभी सिर्फ़ आपके पिछले विरोधी उपलब्ध हैं। उनसे फिर भिड़ने के लिए “खेलें” पर टैप करें।
arena-left = अब आप कतार में नहीं हैं।
arena-not-waiting = आप पहले ही कतार से बाहर हैं। कोई गेम जारी हो, तो `/games` में मिल जाएगा।
arena-paired = { $name }, आपका एरीना गेम तैयार है!
arena-no-show = पहली चाल नहीं आई? दूसरे खिलाड़ी को { $when } अगला विरोधी मिल सकता है।
arena-uncounted =
    { $most ->
        [one] एरीना अंक नहीं मिलेंगे: आप दोनों का { $most } गेम हो चुका है।
       *[other] एरीना अंक नहीं मिलेंगे: आप दोनों के { $most } गेम हो चुके हैं।
    }
arena-gains = एरीना अंक: { $gains }

busy = मैं थोड़ा व्यस्त हूँ। कुछ पल बाद फिर आज़माएँ।
fault = माफ़ करें, मेरी तरफ़ से कुछ गड़बड़ हो गई। आपका गेम सुरक्षित है, फिर आज़माएँ।
answer-follows = ⏳ एक पल रुकें। जवाब न आए, तो फिर आज़माएँ।
thread-closed = यह थ्रेड लॉक या आर्काइव है, इसलिए मैं इसे यहाँ नहीं दिखा सकता। सब सुरक्षित है: जारी रखने के लिए थ्रेड फिर खोलें।
illegal-game-over = गेम खत्म हो चुका है।
illegal-taken = वह बॉक्स भरा हुआ है।
illegal-closed-board = वह बोर्ड जीता जा चुका है या भर गया है।
illegal-off-board = चालों के नंबर 0 से { $last } तक हैं।
illegal-wrong-board = यह चाल दूसरे बोर्ड पर चलनी होगी: { $board }।
refusal-game-gone = वह गेम अब मौजूद नहीं है। `/tictactoe` से नया शुरू करें।
refusal-not-your-game = यह किसी और का गेम है। `/tictactoe` से अपना शुरू करें।
refusal-not-your-duel = यह मुकाबला दो अन्य खिलाड़ियों का है। `/tictactoe` से अपना शुरू करें।
refusal-not-your-turn = अभी आपकी बारी नहीं है।
refusal-own-turn = बारी आपकी है, इसलिए जीत का दावा नहीं बनता।
refusal-too-early =
    { $seconds ->
        [one] अभी नहीं: विरोधी के पास { $seconds } सेकंड और है।
       *[other] अभी नहीं: विरोधी के पास { $seconds } सेकंड और हैं।
    }
refusal-too-early-minutes =
    { $minutes ->
        [one] अभी नहीं: विरोधी के पास { $minutes } मिनट और है।
       *[other] अभी नहीं: विरोधी के पास { $minutes } मिनट और हैं।
    }
refusal-too-early-hours =
    { $hours ->
        [one] अभी नहीं: विरोधी के पास { $hours } घंटा और है।
       *[other] अभी नहीं: विरोधी के पास { $hours } घंटे और हैं।
    }
refusal-claim-elsewhere = { $channel } में दावा करें, जहाँ विरोधी को चेतावनी दिखेगी। `/games` से बोर्ड वहाँ ले जाएँ।
refusal-still-warning = अभी नहीं: चेतावनी भेजी जा रही है। न दिखे, तो कुछ पल बाद फिर आज़माएँ।
refusal-not-your-question = यह सवाल किसी और के लिए है।
refusal-pace-without-duel = `pace` मुकाबलों के लिए है। `opponent` या `anyone` जोड़ें।
refusal-period-with-filter = सीज़न में सभी गेम और खिलाड़ियों की एक ही तालिका होती है। सिर्फ़ `period` इस्तेमाल करें।
refusal-opponent-not-here = वे इस सर्वर में नहीं हैं, इसलिए उन्हें यहाँ चुनौती नहीं दी जा सकती।
refusal-no-hint = हिंट सिर्फ़ AiBot के खिलाफ़ जारी गेम में मिलते हैं।
refusal-no-review = रिव्यू गेम खत्म होने के बाद मिलेगा।
refusal-opponent-gone = आपके विरोधी जा चुके हैं। `/tictactoe` से नया गेम शुरू करें।
refusal-not-your-challenge = यह इस चुनौती के खिलाड़ियों के लिए है। `/tictactoe` से अपनी चुनौती दें।
refusal-own-challenge = यह आपकी ही चुनौती है। इसे किसी और को स्वीकार करना होगा।
refusal-challenge-closed = कोई आपसे पहले पहुँच गया। `/tictactoe` से अपनी चुनौती दें।
refusal-already-duelling = यहाँ आप दोनों का मुकाबला पहले से जारी है। `/tictactoe opponent` से उसका बोर्ड वापस लाएँ।
refusal-challenged-self = खुद को चुनौती नहीं दी जा सकती। दोनों तरफ़ से खेलने के लिए बोर्ड के नीचे “दो खिलाड़ी” चुनें।
refusal-challenged-bot = दूसरे बॉट नहीं खेल सकते। किसी व्यक्ति को चुनें, या मुझसे खेलने के लिए `opponent` हटा दें।
refusal-opponent-and-anyone = `opponent` या `anyone` में से एक चुनें, दोनों नहीं।
refusal-level-in-duel = `difficulty` AiBot के खिलाफ़ गेम के लिए है। किसी व्यक्ति से खेलने के लिए इसे हटा दें।
refusal-bot-first-in-duel = मुकाबले में AiBot नहीं खेलता। `first` में “मैं”, “मेरा विरोधी” या “रैंडम” चुनें।
refusal-nobody-here = यह चैट सिर्फ़ आपको और मुझे दिखती है। मुकाबला किसी सर्वर या ग्रुप में शुरू करें।
refusal-hidden-board = यहाँ Discord बोर्ड सिर्फ़ आपको दिखाएगा। किसी एडमिन से मुझे सर्वर में जोड़ने को कहें, या डायरेक्ट मैसेज में खेलें।
refusal-opponent-cannot-see = उन्हें यह चैनल नहीं दिखता। ऐसे चैनल में चुनौती दें जो उन्हें दिखता हो।
refusal-not-a-manager = इसके लिए सर्वर में “सर्वर मैनेज करें” की अनुमति चाहिए।
refusal-name-locked = इस सर्वर के मैनेजर ने आपका नाम लॉक किया है, इसलिए यहाँ नाम नहीं चुना जा सकता।
refusal-names-off = इस सर्वर में नाम चुनने की सुविधा बंद है।
refusal-arena-gone = वह एरीना अब मौजूद नहीं है।
refusal-unknown = माफ़ करें, यह मुझे समझ नहीं आया। `/tictactoe` से फिर शुरू करें।

terminal-your-name = आपका नाम क्या है?
terminal-name-of = { $player } का नाम:
terminal-quit = बाहर निकलें
terminal-type-cell = किसी खाली बॉक्स का नंबर (1 से 9) या ऊपर दिया कोई अक्षर टाइप करें।
terminal-type-board-and-cell = बोर्ड और बॉक्स का नंबर टाइप करें (दोनों पंक्ति-दर-पंक्ति 1 से 9), जैसे: 5 3
terminal-game-over = गेम खत्म हो चुका है। ऊपर दिया कोई अक्षर टाइप करें।
terminal-confirm-hint = हिंट के लिए फिर h टाइप करें, या खेलते रहने के लिए Enter दबाएँ:
terminal-review-keys = Enter आगे · b पीछे · q हो गया >
terminal-solution-keys = हल: Enter आगे · q हो गया >
terminal-no-games-yet = अभी कोई गेम पूरा नहीं हुआ। ऐसे शुरू करें: tictactoe play
analysis =
    { $mark } की बारी।
    मान्य चालें: { $legal }
    सबसे अच्छी चाल: { $best }
analysis-illegal = चाल { $number } ({ $typed }) मान्य नहीं है। { $why }
