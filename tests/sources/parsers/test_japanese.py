import pytest

from tests.installed import need
from tests.support import reading_of
from wordkiln.config.languages import shipped
from wordkiln.errors import SourceError
from wordkiln.sources import Member
from wordkiln.sources.entries import read_entries
from wordkiln.sources.parsers import japanese

EDICT = """\
　？？？ /EDICT, EDICT_SUB(P), EDICT2 Japanese-English Electronic Dictionary Files/
猫 [ねこ] /(n) cat [animal]/(P)/
ヒート・アイランド /(n) heat island/

日本(P);日夲 [にほん(P);にっぽん(日本)] /(n) Japan/EntL1/
"""
JMDICT = """\
<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE JMdict [
<!ENTITY n "noun (common) (futsuumeishi)">
<!ENTITY sk "search-only kana form">
]>
<JMdict>
<entry><k_ele><keb>猫</keb></k_ele><r_ele><reb>ねこ</reb></r_ele>
<r_ele><reb>ねっこ</reb><re_inf>&sk;</re_inf></r_ele>
<sense><pos>&n;</pos><gloss>cat</gloss></sense></entry>
<!-- <reb>こめんと</reb> -->
<entry><r_ele><reb>ヴァイオリン</reb></r_ele><r_ele><reb>ｺｰﾋｰ</reb></r_ele></entry>
</JMdict>
"""


def parse(format, data, **settings):
    data = data.encode() if isinstance(data, str) else data
    batches = japanese.parse(
        Member("list", data), reading_of("list", {"format": format, **settings})
    )
    return [reading for batch in batches for reading in batch]


@pytest.mark.parametrize("encoding", ["euc_jp", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_edict_gives_readings_in_hiragana(encoding, line_end):
    data = EDICT.replace("夲", "木").replace("\n", line_end).encode(encoding)
    assert parse("edict", data) == ["ねこ", "ひーとあいらんど", "にほん", "にっぽん"]


def test_edict_in_another_encoding_must_say_so():
    data = "a /b/\n猫 [ねこ] /cat/\n".encode("shift_jis")
    assert parse("edict", data, encoding="shift_jis") == ["a", "ねこ"]
    with pytest.raises(SourceError, match=r"list, line 2: .*`encoding`"):
        parse("edict", data)


def test_a_plain_list_is_not_edict():
    with pytest.raises(SourceError, match="list, line 2: expected"):
        parse("edict", "猫 [ねこ] /cat/\nいぬ\n")


@pytest.mark.slow
def test_debians_edict():
    need("edict", file="/usr/share/edict/edict")
    settings = {"path": "/usr/share/edict/edict", "format": "edict"}
    readings = set(read_entries(reading_of("edict", settings)).to_pylist())
    assert {"ねこ", "こーひー", "からうり"} <= readings
    assert len(readings) > 150_000
    assert sum(map(bool, map(shipped("ja").first_stray, readings))) < len(readings) / 1000


def test_jmdict_gives_readings_in_hiragana():
    expected = ["ねこ", "ゔぁいおりん", "こーひー"]
    assert parse("jmdict", JMDICT) == expected
    without_declarations = JMDICT[JMDICT.index("<JMdict>") :]
    assert parse("jmdict", without_declarations) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (JMDICT[:-30], "list, line 11: not XML"),
        ("<html><body>buy</body></html>", "not JMdict"),
        ('<?xml version="1.0" encoding="EUC-JP"?><a/>', "set `encoding`"),
        ('<?xml version="1.0" encoding="nonsense"?><a/>', "set `encoding`"),
        ('<!DOCTYPE a [<!ENTITY b "c"><!ENTITY d "&b;&b;">]><reb>&d;</reb>', "entity d"),
        ('<!DOCTYPE a [<!ENTITY b SYSTEM "other.txt">]><reb>&b;</reb>', "entity b"),
    ],
)
def test_what_is_not_jmdict_is_refused(text, message):
    with pytest.raises(SourceError, match=message):
        parse("jmdict", text)
