"""robots.txt as RFC 9309 defines it. `urllib.robotparser` knows no wildcards or longest match."""

import re
from dataclasses import dataclass
from urllib.parse import unquote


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
        rules = [(unquote(v), key == "allow") for key, v in lines if v and key != "crawl-delay"]
        delays = [v for key, v in lines if key == "crawl-delay" and re.fullmatch(r"\d*\.?\d+", v)]
        return cls(tuple(rules), max(map(float, delays), default=0.0))

    def allows(self, path: str) -> bool:
        """The longest matching rule decides, and Allow wins a tie."""
        path = unquote(path)
        matches = [(len(pattern), allow) for pattern, allow in self.rules if _fits(pattern, path)]
        return max(matches, default=(0, True))[1]


def _fits(pattern: str, path: str) -> bool:
    pieces = map(re.escape, pattern.removesuffix("$").split("*"))
    return bool(re.match(".*".join(pieces) + ("$" if pattern.endswith("$") else ""), path))
