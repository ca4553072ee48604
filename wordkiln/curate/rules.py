"""A recipe's `rules`: expressions over the word table that drop a word, hide it or mark it common.

`config.expressions` has checked their shape. Each test is worked out by pandas, on whole columns.
"""

import ast
import operator
import warnings
from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Flags, Numbers, coded, contiguous, strings, to_numpy
from wordkiln.config import expressions
from wordkiln.config.schema import Rule
from wordkiln.errors import ConfigError
from wordkiln.facts.join import kinds_of_rows
from wordkiln.known_facts import Kind

_OPERATORS: dict[type, Callable[..., Any]] = {
    **{ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul},
    **{ast.Div: operator.truediv, ast.FloorDiv: operator.floordiv, ast.Mod: operator.mod},
    **{ast.Eq: operator.eq, ast.NotEq: operator.ne, ast.Lt: operator.lt, ast.LtE: operator.le},
    **{ast.Gt: operator.gt, ast.GtE: operator.ge, ast.And: operator.and_, ast.Or: operator.or_},
}
# pandas 3 gives text to Arrow, whose patterns and cases differ from Python's. So all the other
# methods are run on Python's strings, as pandas 2 does.
_SAME_IN_ARROW = ("startswith", "endswith", "len")


class Judgement:
    """Which words a rule fits. A test of an unknown value is false."""

    def __init__(self, rule: Rule, column: Callable[[str], pa.Array]) -> None:
        self._rule, self._tree = rule, expressions.parse(rule.expression)
        self._columns = {name: column(name) for name in expressions.names_in(self._tree)}
        self._count = len(next(iter(self._columns.values())))
        try:
            expressions.check(self._tree, {n: _kind(each) for n, each in self._columns.items()})
        except ValueError as error:  # Only now is the kind of a project's own column known.
            raise ConfigError(f"the rule {rule.name} does not fit its columns: {error}") from None
        try:
            with warnings.catch_warnings(action="ignore"):  # pandas warns of groups in a pattern.
                self.fits, verdict = self._test(self._tree)
        except (TypeError, ValueError, AttributeError, ArithmeticError, pa.ArrowException) as error:
            kinds = ", ".join(f"{name} is {each.type}" for name, each in self._columns.items())
            raise ConfigError(
                f"the rule {rule.name} cannot work out {rule.expression!r} ({error}); "
                f"correct it: {kinds}"
            ) from None
        self.is_unjudged: Flags = verdict.isna()

    def unknown_columns(self, where: Flags) -> list[str]:
        return [name for name, each in self._columns.items() if each.filter(where).null_count]

    def values(self, where: Flags) -> pa.Array:
        """For each of these words, a text like "frequency is 1.9"."""
        shown = {name: each.filter(where) for name, each in self._columns.items() if name != "word"}
        if not shown:
            expression = " ".join(self._rule.expression.split())
            return coded(strings([expression]), np.zeros(where.sum(), np.int32))
        kinds, examples = kinds_of_rows(map(_numbered, shown.values()), int(where.sum()))
        parts = [
            pc.binary_join_element_wise(f"{name} is ", _text(column.take(examples)), "")
            for name, column in shown.items()
        ]
        return coded(pc.binary_join_element_wise(*parts, ", "), kinds)

    def _test(self, node: ast.expr) -> tuple[Flags, Any]:
        """Evaluate a test twice: with unknown values as false, and in three-valued logic."""
        match node:
            case ast.BoolOp(kind, operands):
                results, verdicts = zip(*map(self._test, operands), strict=True)
                combine = _OPERATORS[type(kind)]
                return reduce(combine, results), reduce(combine, verdicts)
            case ast.UnaryOp(ast.Not() | ast.Invert(), operand):
                result, verdict = self._test(operand)
                return ~result, ~verdict
            case ast.Compare(first, kinds, others) if len(kinds) > 1:
                pairs = zip([first, *others], kinds, others, strict=False)
                chain: list[ast.expr] = [ast.Compare(a, [kind], [b]) for a, kind, b in pairs]
                return self._test(ast.BoolOp(ast.And(), chain))
        is_unknown = self._is_unknown(node)
        values = pd.Series(self._value(node), index=range(self._count))
        if values.dtype != bool:
            values = values.mask(is_unknown, False).infer_objects()
        if self._count and values.dtype != bool:
            raise TypeError(f"{ast.unparse(node)} is not true or false")
        result = values.to_numpy(bool) & ~is_unknown
        return result, pd.arrays.BooleanArray(result, is_unknown)

    def _is_unknown(self, node: ast.AST) -> Flags:
        match node:
            case ast.Name(name):
                return to_numpy(self._columns[name].is_null())
            case ast.Attribute(_, method) if method in (*expressions.PRESENCE_METHODS, "fillna"):
                return np.zeros(self._count, np.bool_)
            case ast.Call(keywords=options) if any(option.arg == "na" for option in options):
                return np.zeros(self._count, np.bool_)  # `na` says what an unknown value gives.
        parts = map(self._is_unknown, ast.iter_child_nodes(node))
        return reduce(operator.or_, parts, np.zeros(self._count, np.bool_))

    def _value(self, node: ast.expr) -> Any:
        match node:
            case ast.Name(name):
                return self._columns[name].to_pandas()
            case ast.Attribute(owner, "str"):
                return self._value(owner).str
            case ast.Call(ast.Attribute(owner, method), arguments, options):
                named = {str(option.arg): self._value(option.value) for option in options}
                values = [self._value(argument) for argument in arguments]
                if isinstance(owner, ast.Attribute) and method not in _SAME_IN_ARROW:
                    texts = self._value(owner.value).astype(object).str
                    return getattr(texts, method)(*values, **named)
                return getattr(self._value(owner), method)(*values, **named)
            case ast.Subscript(owner, place):
                return self._value(owner)[self._value(place)]
            case ast.Slice(start, stop, step):
                return slice(*(part and self._value(part) for part in (start, stop, step)))
            case ast.UnaryOp(ast.USub(), operand):
                return -self._value(operand)
            case ast.BinOp(left, kind, right):
                return _OPERATORS[type(kind)](self._value(left), self._value(right))
            case ast.Compare(left, [kind], [right]):
                return self._compare(left, kind, right)
            case ast.BoolOp() | ast.UnaryOp() | ast.Compare():
                return pd.Series(self._test(node)[0])
        return ast.literal_eval(node)

    def _compare(self, left: ast.expr, kind: ast.cmpop, right: ast.expr) -> Any:
        if isinstance(right, ast.List | ast.Tuple):
            is_in = self._value(left).isin(self._value(right))
        elif isinstance(kind, ast.In | ast.NotIn) and isinstance(right, ast.Name):
            lists = self._columns[right.id]
            lists = lists if _kind(lists) else pa.nulls(self._count, pa.list_(pa.string()))
            is_in = holds(lists, self._value(left))
        else:
            return _OPERATORS[type(kind)](self._value(left), self._value(right))
        return is_in if isinstance(kind, ast.In | ast.Eq) else ~is_in


def holds(lists: pa.Array | pa.ChunkedArray, item: str) -> Flags:
    """Which of a column's lists have an item."""
    lists, has_item = contiguous(lists), np.zeros(len(lists), np.bool_)
    has_item[to_numpy(pc.list_parent_indices(lists).filter(pc.equal(lists.flatten(), item)))] = True
    return has_item


def _kind(column: pa.Array) -> Kind | None:
    if column.null_count == len(column):
        return None
    if pa.types.is_list(column.type):
        return "list"
    if pa.types.is_boolean(column.type):
        return "flag"
    is_number = pa.types.is_integer(column.type) or pa.types.is_floating(column.type)
    return "number" if is_number else "text"


def _numbered(column: pa.Array) -> Numbers:
    values = _text(column) if pa.types.is_list(column.type) else column
    return to_numpy(values.dictionary_encode(null_encoding="encode").indices)


def _text(column: pa.Array) -> pa.Array:
    if pa.types.is_floating(column.type):
        column = pc.round(column, 4)
    text = pc.binary_join(column, " ") if pa.types.is_list(column.type) else column.cast("string")
    return text.fill_null("unknown")
