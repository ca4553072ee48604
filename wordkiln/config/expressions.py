"""The expression of a rule: pandas' query syntax, checked before any word is read.

Only comparisons, arithmetic and the methods listed here are allowed, in any part of it.
"""

import ast
import re
import warnings
from collections.abc import Mapping

from wordkiln.config.document import suggestion
from wordkiln.known_facts import Kind

# For each method, the kind of value that it gives.
TEXT_METHODS: dict[str, Kind] = {
    **dict.fromkeys(["startswith", "endswith", "contains", "match", "fullmatch"], "flag"),
    **dict.fromkeys(["isalpha", "islower", "isupper", "istitle"], "flag"),
    **dict.fromkeys(["len", "count", "find"], "number"),
    **dict.fromkeys(["lower", "upper"], "text"),
}
PRESENCE_METHODS = ("isna", "isnull", "notna", "notnull")
_OTHER_METHODS = {  # each with an example
    "isin": "grade.isin([10, 20])",
    "between": "grade.between(10, 35)",
    "fillna": "frequency.fillna(0) < 2.5",
}
PATTERN_METHODS = ("contains", "match", "fullmatch", "count")
_OPTIONS = ("pat", "sub", "case", "flags", "na", "regex", "start", "end", "inclusive")
_ARITHMETIC = (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod)
_LONGEST = 2000  # characters
_DEEPEST = 100  # operations inside one another; many more would overflow Python's stack
_TOKEN = re.compile(r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|`([^`]*)`|([&|])""")
_FLAGS = {"true": True, "false": False}
_DESCRIBED = {"text": "text", "number": "a number", "flag": "true or false", "list": "a list"}


def parse(text: str) -> ast.expr:
    """Parse a rule, or raise `ValueError`.

    As in pandas, & and | mean `and` and `or`, and `backticks` quote a column's name.
    """
    if len(text) > _LONGEST:
        raise ValueError(f"a rule has at most {_LONGEST:,} characters; keep words in a list")
    quoted: dict[str, str] = {}

    def as_python(token: re.Match[str]) -> str:
        if token[2] is not None:
            quoted[placeholder := f"_quoted_{len(quoted)}"] = token[2]
            return f" {placeholder} "
        return token[1] or {"&": " and ", "|": " or "}[token[3]]

    try:
        with warnings.catch_warnings(action="ignore"):  # Python warns of a pattern such as "\w".
            tree = ast.parse(f"({_TOKEN.sub(as_python, text)}\n)", mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise ValueError(
            f"{text!r} is no expression; write it like `grade <= 35 and not inflected`, with == "
            "for equality and quotes around text"
        ) from None

    level: list[ast.AST] = [tree]
    for _ in range(_DEEPEST):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    if level:
        raise ValueError(f"a rule nests at most {_DEEPEST} operations; split it into several")

    class Names(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.expr:
            if node.id in _FLAGS:
                return ast.Constant(_FLAGS[node.id])
            return ast.Name(quoted.get(node.id, node.id))

    return Names().visit(tree)  # type: ignore[no-any-return]


def names_in(tree: ast.AST) -> list[str]:
    """The columns that an expression uses, in the order in which it names them."""
    if isinstance(tree, ast.Name):
        return [tree.id]
    return list(dict.fromkeys(n for child in ast.iter_child_nodes(tree) for n in names_in(child)))


def check(tree: ast.expr, columns: Mapping[str, Kind | None]) -> None:
    """Raise `ValueError` unless a rule uses only the listed syntax, on columns that suit it.

    A column's kind is `None` if it cannot be known until its source is read.
    """
    if not names_in(tree):
        raise ValueError(f"{ast.unparse(tree)} names no column; write it like `grade <= 35`")
    _Checker(columns).expect(tree, "flag")


class _Checker:
    def __init__(self, columns: Mapping[str, Kind | None]) -> None:
        self.columns = columns

    def expect(self, node: ast.expr, wanted: Kind | None) -> None:
        if (found := self.kind(node)) and wanted and found != wanted:
            raise ValueError(
                f"{ast.unparse(node)} is {_DESCRIBED[found]}, where the rule needs "
                f'{_DESCRIBED[wanted]}; write tests like `grade <= 35` or `word == "qi"`'
            )

    def kind(self, node: ast.expr) -> Kind | None:
        match node:
            case ast.Name(name) if name in self.columns:
                return "number" if self.columns[name] == "whole number" else self.columns[name]
            case ast.Name(name):
                raise ValueError(f"no column is called {name!r}; {suggestion(name, self.columns)}")
            case ast.Constant(bool()):
                return "flag"
            case ast.Constant(int() | float()):
                return "number"
            case ast.Constant(str()):
                return "text"
            case ast.BoolOp(_, operands):
                return self._all(operands, "flag")
            case ast.UnaryOp(ast.Not() | ast.Invert(), operand):
                return self._all([operand], "flag")
            case ast.UnaryOp(ast.USub(), operand):
                return self._all([operand], "number")
            case ast.BinOp(left, operator, right) if isinstance(operator, _ARITHMETIC):
                return self._all([left, right], "number")
            case ast.Compare(first, operators, others):
                for comparison in zip([first, *others], operators, others, strict=False):
                    self._compare(*comparison)
                return "flag"
            case ast.Subscript(ast.Attribute(owner, "str"), place) if names_in(owner):
                _check_place(place)
                return self._all([owner], "text")
            case ast.Call(ast.Attribute(owner, method)) if names_in(owner):
                return self._call(node, owner, method)
        raise ValueError(
            f"a rule cannot use {ast.unparse(node)}; it may compare columns, and call methods "
            'such as `word.str.endswith("s")` and `frequency.isna()`'
        )

    def _all(self, nodes: list[ast.expr], kind: Kind) -> Kind:
        for node in nodes:
            self.expect(node, kind)
        return kind

    def _compare(self, left: ast.expr, operator: ast.cmpop, right: ast.expr) -> None:
        is_membership = isinstance(operator, ast.In | ast.NotIn)
        if isinstance(operator, ast.Is | ast.IsNot):
            raise ValueError("a rule cannot use `is`; write == or `.isna()`")
        if isinstance(right, ast.List | ast.Tuple):
            is_equality = isinstance(operator, ast.Eq | ast.NotEq)
            if not (is_membership or is_equality) or names_in(right) or not names_in(left):
                raise ValueError('test a column against a list like `word in ["qi", "za"]`')
            for item in right.elts:
                self.expect(item, self.kind(left))
        elif is_membership:
            is_item = isinstance(left, ast.Constant) and isinstance(left.value, str)
            is_list = isinstance(right, ast.Name) and self.kind(right) in ("list", None)
            if not (is_item and is_list):
                raise ValueError(
                    '`in` takes a list, like `word in ["qi", "za"]` or `"be" in lemmas`; for '
                    'part of a word, write `word.str.contains("q")`'
                )
        elif "list" in (self.kind(left), self.kind(right)):
            raise ValueError('a list cannot be compared; write it like `"be" in lemmas`')
        else:
            self.expect(right, self.kind(left))

    def _call(self, call: ast.Call, owner: ast.expr, method: str) -> Kind | None:
        try:
            arguments = [ast.literal_eval(argument) for argument in call.args]
            options = {option.arg: ast.literal_eval(option.value) for option in call.keywords}
        except (ValueError, TypeError):
            raise ValueError(f"give {method} plain values, with quotes around text") from None
        if unknown := [name for name in options if name not in _OPTIONS]:
            raise ValueError(f"a rule cannot give {method} {unknown[0] or '**'}; leave it out")
        if isinstance(owner, ast.Attribute) and owner.attr == "str":
            if method != "len" or self.kind(owner.value) != "list":
                self.expect(owner.value, "text")
            if method not in TEXT_METHODS:
                raise ValueError(f"a rule cannot call {method}; {suggestion(method, TEXT_METHODS)}")
            if method in PATTERN_METHODS and options.get("regex", True):
                _check_pattern(method, arguments or [options.get("pat")])
            if method in ("startswith", "endswith"):
                _check_affix(method, arguments or [options.get("pat")])
            return TEXT_METHODS[method]
        kind = self.kind(owner)
        if method in TEXT_METHODS:
            raise ValueError(f"write {ast.unparse(owner)}.str.{method}, as in pandas")
        if method not in (known := (*PRESENCE_METHODS, *_OTHER_METHODS)):
            raise ValueError(f"a rule cannot call {method}; {suggestion(method, known)}")
        if method not in PRESENCE_METHODS:
            self._values_for(method, call, kind)
        elif arguments or options:
            raise ValueError(f"{method} takes no values; write {ast.unparse(owner)}.{method}()")
        return kind if method == "fillna" else "flag"

    def _values_for(self, method: str, call: ast.Call, kind: Kind | None) -> None:
        """Check the values' kind, as pandas would accept `grade.isin(["35"])` and find no word."""
        if kind == "list":
            raise ValueError(f'{method} is not for a list; write it like `"be" in lemmas`')
        match method, call.args:
            case "isin", [ast.List(values) | ast.Tuple(values) | ast.Set(values)]:
                pass
            case "between", [low, high, *_]:
                values = [low, high]
            case "fillna", [value]:
                values = [value]
            case _:
                raise ValueError(f"write {method} like `{_OTHER_METHODS[method]}`")
        for value in values:
            self.expect(value, kind)


def _check_place(place: ast.expr) -> None:
    number = r"-?\d{1,9}"
    index_or_slice = rf"{number}|({number})?:({number})?(:(?!-?0){number})?"
    if not re.fullmatch(index_or_slice, ast.unparse(place)):
        raise ValueError(
            f"a rule cannot use [{ast.unparse(place)}]; give whole numbers, as in `word.str[0]` "
            "and `word.str[-2:]`"
        )


def _check_affix(method: str, arguments: list[object]) -> None:
    affixes = arguments[0] if isinstance(arguments[0], tuple) else [arguments[0]]
    if not all(isinstance(affix, str) for affix in affixes):
        raise ValueError(
            f'give {method} a text, or several in round brackets: `word.str.{method}(("s", "ed"))`'
        )


def _check_pattern(method: str, arguments: list[object]) -> None:
    if not isinstance(pattern := arguments[0], str):
        raise ValueError(f'give {method} a pattern, like `word.str.{method}("[aeiou]")`')
    if not pattern.isprintable():
        raise ValueError(
            f"a backslash in {pattern!r} was taken as an escape; put r before the quote"
        )
    if re.search(r"\[:\w+:\]", pattern):
        raise ValueError(f"Python has no classes like [:alpha:]; list the letters in {pattern!r}")
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"{pattern!r} is no regular expression ({error}); correct it") from None
