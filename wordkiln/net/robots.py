"""robots.txt as RFC 9309 defines it.

`urllib.robotparser` knows no wildcards or longest match. Protego would give Wordkiln the rules of a
robot called `word`, and confuses some escaped characters.
"""

import re
from dataclasses import dataclass
from fnmatch import fnmatchcase
from urllib.parse import quote, unquote_to_bytes


@dataclass(frozen=True)
class Robots:
    rules: tuple[tuple[str, bool], ...] = ()  # a path pattern, and whether it allows
    crawl_delay: float = 0.0

    @classmethod
    def parse(cls, text: str, product: str) -> "Robots":
        groups: dict[str, list[tuple[str, str]]] = {}
        agents: list[str] = []
        is_naming_agents = False
        for line in text.splitlines():
            key, _, value = (part.strip() for part in line.partition("#")[0].partition(":"))
            if (key := key.lower()) == "user-agent":
                agent = value.lower().partition("/")[0]
                agents = [*agents, agent] if is_naming_agents else [agent]
                groups.setdefault(agent, [])
                is_naming_agents = True
            elif key in ("allow", "disallow", "crawl-delay"):
                for agent in agents:
                    groups[agent].append((key, value))
                is_naming_agents = False
        lines = groups.get(product.lower(), groups.get("*", []))
        rules = [(_pattern(v), key == "allow") for key, v in lines if v and key != "crawl-delay"]
        delays = [v for key, v in lines if key == "crawl-delay" and re.fullmatch(r"\d*\.?\d+", v)]
        return cls(tuple(rules), max(map(float, delays), default=0.0))

    def allows(self, path: str) -> bool:
        """The longest matching rule decides, and Allow wins a tie."""
        path = _escaped(path) + "$"
        matches = [(len(pattern), allow) for pattern, allow in self.rules if _fits(pattern, path)]
        return max(matches, default=(0, True))[1]


def _escaped(text: str) -> str:
    """Percent-encode a path in one canonical way. A star becomes %2A, and a dollar sign %24."""
    return "/".join(quote(unquote_to_bytes(part), safe="") for part in text.split("/"))


def _pattern(rule: str) -> str:
    """Percent-encode a rule, except for its wildcards and the `$` that anchors its end."""
    pieces = map(_escaped, rule.removesuffix("$").split("*"))
    return "*".join(pieces) + ("$" if rule.endswith("$") else "")


def _fits(pattern: str, path: str) -> bool:
    return fnmatchcase(path, pattern + "*")  # Escaping has left no `?` or `[` for it to act on.
