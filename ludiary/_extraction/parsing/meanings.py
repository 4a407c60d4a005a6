"""What an alias in a grammar or in the lexicon does.

A phrase means a tuple of terms, each a field and its value. Without an alias it has the terms of its parts, in order.
An alias is one of these, or several joined by `__`, which act from left to right:

| `-> verb_jump`, `-> count_1` | Adds a term. The field and the value must be those of some record |
| `-> only`, `-> not_takes`    | Adds a term that is true, or false |
| `-> count`                   | Gives the phrase's terms to that field: a `number` becomes a `count` |
| `-> act`                     | Makes the record `Act`. If it has no place for a term, the phrase is not read |
| `-> bearing`                 | Calls the function of that name that is marked `@builder` |
| `-> verbatim`                | Comes first, and gives the page's own `words` for the phrase in place of its terms |
| `-> says_deal`               | States one rule of the spec, here a `deal`: see statements/stated.py |
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import FrozenInstanceError, dataclass
from functools import cache, lru_cache, partial
from typing import Any, ClassVar, Literal, Self, TypeVar, dataclass_transform, get_args, get_origin

Term = tuple[str, Any]
Terms = tuple[Term, ...]
Action = Callable[[Terms], Terms | None]

IDLE: tuple[Terms, ...] = ((),)
"""The meanings of a phrase that has one, with no terms."""

A = TypeVar("A", bound=Action)

_RECORDS: dict[str, type["Meaning"]] = {}
_BUILDERS: dict[str, Action] = {}


class GrammarFault(ValueError):
    """A mistake in a grammar or in the lexicon, found on loading it."""


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Meaning:
    """A record that a phrase can mean. It becomes one term of the phrase around it, in the field `slot`.

    A field that is a tuple or a frozenset gathers all its terms. Any other must have one value. A record may have a
    hundred fields, so it stores only those that are filled, and its class has the defaults.
    """

    __slots__ = ("__dict__", "_hash")

    slot: ClassVar[str]
    __dataclass_fields__: ClassVar[dict[str, Any]]

    def __init_subclass__(cls) -> None:
        dataclass(init=False, repr=False, eq=False)(cls)
        _RECORDS[re.sub(r"(?<=.)(?=[A-Z])", "_", cls.__name__).lower()] = cls

    def __init__(self, **terms: Any) -> None:
        fields = self.__dataclass_fields__
        vars(self).update({name: value for name, value in terms.items() if value != fields[name].default})
        object.__setattr__(self, "_hash", None)

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(name)

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        if self._hash is None:  # type: ignore[attr-defined]
            object.__setattr__(self, "_hash", hash(frozenset(vars(self).items())))
        return self._hash  # type: ignore[attr-defined, no-any-return]

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in self.said().items())})"

    def said(self) -> Mapping[str, Any]:
        """The fields that the words filled."""
        return self.__dict__

    def changed(self, **terms: Any) -> Self:
        """A copy with these terms. It is much quicker than `dataclasses.replace`, for records of many fields."""
        return type(self)(**self.__dict__ | terms)

    def is_sound(self) -> bool:
        """Whether its terms make sense together. If not, the phrase is not read so."""
        return True


def builder(function: A) -> A:
    """Let an alias call this function, which gives the phrase's terms, or None if it has no such reading."""
    _BUILDERS[function.__name__] = function
    return function


def values(terms: Terms, field: str) -> list[Any]:
    """The values of one field."""
    return [value for name, value in terms if name == field]


def without(terms: Terms, *fields: str) -> Terms:
    """The terms of all other fields."""
    return tuple(term for term in terms if term[0] not in fields)


@cache
def actions(alias: str) -> tuple[Action, ...]:
    """What an alias does. Raises GrammarFault if no record or builder knows it."""
    return tuple(map(_action, alias.split("__"))) if alias else ()


@lru_cache(maxsize=50_000)
def act_on(terms: Terms, alias: str) -> Terms | None:
    """The terms of a phrase with this alias."""
    for action in actions(alias):
        if (acted := action(terms)) is None:
            return None
        terms = acted
    return terms


def _action(name: str) -> Action:
    constants, fields = _vocabulary()
    field, _, figure = name.rpartition("_")
    found: list[Action] = [_BUILDERS[name]] if name in _BUILDERS else []
    if name in _RECORDS:
        found.append(partial(_record, _RECORDS[name], _containers(_RECORDS[name])))
    named = constants.get(name, {(field, int(figure))} if figure.isdigit() and field in fields else set())
    found += [partial(_with_term, term) for term in named]
    if name in fields and not found:
        found.append(partial(_renamed, name))
    if len(found) != 1:
        raise GrammarFault(
            f"the alias {name!r} names {'two things' if found else 'no field, value, record or builder'}"
        )
    return found[0]


def _renamed(field: str, terms: Terms) -> Terms | None:
    """The terms in this field, unless they are of several types, as when a doubt comes with some directions."""
    return tuple((field, value) for _, value in terms) if len({type(value) for _, value in terms}) < 2 else None


def _with_term(term: Term, terms: Terms) -> Terms:
    return (*terms, term)


@cache
def _vocabulary() -> tuple[dict[str, set[Term]], set[str]]:
    """The terms that each alias could name, and each field."""
    constants: dict[str, set[Term]] = {}
    fields = {(name, field.type) for record in _RECORDS.values() for name, field in record.__dataclass_fields__.items()}
    for name, annotation in fields:
        for value in _choices(annotation):
            alias = name if value is True else f"not_{name}" if value is False else f"{name}_{value}"
            constants.setdefault(alias.replace("-", "_"), set()).add((name, value))
    return constants, {name for name, _ in fields}


def _choices(annotation: Any) -> Iterator[str | bool]:
    if annotation is bool:
        yield from (True, False)
    elif get_origin(annotation) is Literal:
        yield from get_args(annotation)
    else:
        for part in get_args(annotation):
            yield from _choices(part)


def _containers(record: type[Meaning]) -> dict[str, Any]:
    """For each field, `tuple` or `frozenset` if it gathers its terms, and otherwise None."""
    origins = {name: get_origin(field.type) for name, field in record.__dataclass_fields__.items()}
    return {name: kind if kind in (tuple, frozenset) else None for name, kind in origins.items() if kind != ClassVar}


def _record(record: type[Meaning], containers: dict[str, Any], terms: Terms) -> Terms | None:
    filled: dict[str, Any] = {}
    for name, value in terms:
        if name not in containers:
            return None
        if container := containers[name]:
            filled[name] = container((*filled.get(name, ()), value))
        elif filled.setdefault(name, value) != value:
            return None
    made = record(**filled)
    return ((record.slot, made),) if made.is_sound() else None
