"""robots.txt, as RFC 9309 reads it."""

import pytest

from wordkiln.net.robots import Robots


@pytest.mark.parametrize(
    ("text", "allowed"),
    [
        ("", True),
        ("User-agent: *\nDisallow:", True),
        ("User-agent: *\nDisallow: /", False),
        ("User-agent: other\nDisallow: /", True),
        ("User-agent: *\nDisallow: /\nAllow: /dictionary/", True),
        ("User-agent: *\nAllow: /\nDisallow: /dict # all of it", False),
        ("User-agent: *\nDisallow: /*/kiln$", False),
        ("User-agent: *\nDisallow: /*/kil$", True),
        ("User-agent: *\nDisallow: /\n\nUser-agent: wordkiln\nDisallow:", True),
        ("User-agent: word\nDisallow:\n\nUser-agent: *\nDisallow: /", False),
        ("user-agent: WordKiln\r\nuser-agent: other\r\n\r\ndisallow: /dictionary/%6Biln", False),
    ],
)
def test_robots_rules(text, allowed):
    assert Robots.parse(text, "Wordkiln").allows("/dictionary/kiln") is allowed


@pytest.mark.parametrize(
    ("rule", "path", "matches"),
    [
        ("/a-%2A.html", "/a-*.html", True),
        ("/a-%2a.html", "/a-%2A.html", True),
        ("/a-%2A.html", "/a-kiln.html", False),
        ("/a-*.html", "/a-kiln.html", True),
        ("/a-%24", "/a-$5", True),
        ("/a-%24", "/a-", False),
        ("/a-$", "/a-$", False),
        ("/a$b", "/a$b", True),
        ("/a%2Fb", "/a/b", False),
        ("/a%2fb", "/a%2Fb", True),
        ("/café", "/caf%C3%A9", True),
        ("/%E9", "/%E8", False),
        ("/a?b=[c]", "/a?b=[c]", True),
        ("/a?b", "/axb", False),
        ("/" + "*a" * 40 + "b", "/" + "a" * 80, False),
    ],
)
def test_an_escaped_character_stands_for_itself(rule, path, matches):
    assert Robots.parse(f"User-agent: *\nDisallow: {rule}", "Wordkiln").allows(path) is not matches
