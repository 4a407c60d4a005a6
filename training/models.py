"""The tagger's models: what each learns from, and how it is written to a file."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ludiary._passages.tagging.roles import MAY_FOLLOW, TRAITS, TRAITS_OF, Role
from ludiary._passages.tagging.sections import EDGE
from training import examples
from training.corpus import Sample, Style
from training.fitting import Example, Restraint, Table, fit_chain, fit_choice
from training.marks import MarkedPage


class Recipe(NamedTuple):
    """A model's examples, what restrains it, and how much a page of each style counts."""

    examples: Callable[[MarkedPage], Iterable[Example]]
    restraint: Restraint
    weights: Mapping[Style, float]

    def made_of(self, samples: Iterable[Sample]) -> list[Example]:
        """The examples of these pages, each with its weight."""
        return [
            example._replace(weight=example.weight * share * self.weights[style])
            for page, style, share in samples
            if style in self.weights
            for example in self.examples(page)
        ]


RECIPES = {
    "roles": Recipe(
        examples.of_roles,
        Restraint(1.2, 0.35, 0.25),
        {"rough": 1, "spliced": 0.25, "framed": 0.4, "numbered": 0.5, "tidy": 0.25, "cases": 0.8},
    ),
    "statements": Recipe(
        examples.of_statements, Restraint(0.6, 0.15, 0.1), {"rough": 1, "tidy": 1, "cases": 0.5, "sentences": 25}
    ),
    "remarks": Recipe(examples.of_remarks, Restraint(1.2, 0.1, 0.1), {"rough": 0.15, "sentences": 5, "remarks": 5}),
    "names": Recipe(
        examples.of_names,
        Restraint(0.7, 0, 0.15),
        {"rough": 1, "spliced": 0.05, "framed": 0.2, "tidy": 1, "cases": 0.1},
    ),
    "sections": Recipe(examples.of_sections, Restraint(1, 0.5, 0.6, 0.08), {"rough": 1, "sections": 2, "tidy": 0.03}),
    "kinds": Recipe(examples.of_kinds, Restraint(0.3, 0.3, 0.2), {"rough": 1, "tidy": 0.01}),
    "origins": Recipe(examples.of_origins, Restraint(0.5, 0.3, 0.2), {"rough": 1}),
}
# The diary keeps less to the order of the sections than these pages do, so the steps count for only so much.
_ORDER = 0.7
_LABELS = {
    "statements": ("remark", "rule"),
    "remarks": ("remark", "rule"),
    "kinds": examples.KINDS,
    "origins": examples.ORIGINS,
}


def trained(name: str, samples: Iterable[Sample]) -> Iterator[tuple[str, str]]:
    """The name and text of each file of one model."""
    made, restraint = RECIPES[name].made_of(samples), RECIPES[name].restraint
    if name == "names":
        yield "names.tsv", _text(["name"], fit_choice(made, restraint))
    elif name == "roles":
        traits = np.array([[trait in TRAITS_OF[role] for trait in TRAITS] for role in Role], dtype=float)
        allowed = np.array([[after in MAY_FOLLOW[role] for after in Role] for role in Role])
        table, steps = fit_chain(made, traits, allowed, restraint)
        yield "roles.tsv", _text(TRAITS, table)
        yield "role-steps.tsv", _steps([role.name for role in Role], steps)
    elif name == "sections":
        labels = (EDGE, *examples.SECTIONS)
        table, steps = fit_chain(made, np.eye(len(labels)), np.full((len(labels), len(labels)), True), restraint)
        yield "sections.tsv", _text(labels[1:], {feature: row[1:] for feature, row in table.items()})
        yield "section-steps.tsv", _steps(labels, [[round(step * _ORDER) for step in row] for row in steps])
    else:
        labels = _LABELS[name]
        # Where no step is allowed all are alike, and only the items' own scores count.
        table, _ = fit_chain(made, np.eye(len(labels)), np.full((len(labels), len(labels)), False), restraint)
        yield f"{name}.tsv", _text(labels, table)


def _steps(labels: Sequence[str], steps: list[list[int]]) -> str:
    return _text(labels, dict(zip(labels, steps, strict=True)))


def _text(labels: Sequence[str], table: Table) -> str:
    rows = [("feature", *labels), *((feature, *map(str, row)) for feature, row in table.items())]
    return "".join("\t".join(row) + "\n" for row in rows)
