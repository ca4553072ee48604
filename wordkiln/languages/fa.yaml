# Persian, as Lexica plays it. Arabic kaf and yeh become their Persian look-alikes, and vowel
# marks and the stretching stroke are dropped.
tiles: ء آ أ ؤ ا ب ت ث ج ح خ د ذ ر ز س ش ص ض ط ظ ع غ ف ق ل م ن ه و ى پ چ ژ ک گ ی
points: {ء: 8, آ: 1, أ: 10, ؤ: 10, ا: 1, ب: 2, ت: 2, ث: 2, ج: 1, ح: 1, خ: 1, د: 2, ذ: 3,
         ر: 2, ز: 3, س: 2, ش: 3, ص: 4, ض: 4, ط: 4, ظ: 5, ع: 4, غ: 8, ف: 3, ق: 3, ل: 1, م: 1,
         ن: 1, ه: 1, و: 1, ى: 1, پ: 1, چ: 1, ژ: 1, ک: 1, گ: 1, ی: 1}
folds: {"\u0643": "\u06a9", "\u064a": "\u06cc", "\u0629": "\u0647", "\u06c0": "\u0647",
        "\u0640": ""}
strip_accents: true
