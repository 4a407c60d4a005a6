"""Fit linear models by penalised maximum likelihood, with dropout.

At each step a random part of the features is hidden, so that a model cannot lean on one word where several speak.
The weights that are kept are the mean of the later steps', which differs little from one training to the next.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse, special

from ludiary._passages.tagging.chain import IMPOSSIBLE
from ludiary._passages.tagging.weights import UNIT, Evidence, Feature, written

Array = Any
Table = dict[str, list[int]]
"""Weights by feature, as they are stored."""

Slope = Callable[[Array, Array], Array]
"""The gradient of a batch's loss, given the values of its features and the weights."""

_BATCHES, _PASSES = 6, 40
# Adam's step, and how much it remembers of the slope and of its square.
_STEP, _MOMENTUM, _MEMORY = 0.08, 0.9, 0.99


class Example(NamedTuple):
    """Items in sequence, the labels that each may have, and how much the example counts."""

    items: Sequence[Evidence]
    labels: Sequence[Sequence[int]]
    weight: float = 1


class Restraint(NamedTuple):
    """What keeps a model from learning its examples by heart: a penalty on its weights, and the shares of its words
    and of its signs that are hidden at each step. A feature with no weight as large as `smallest` is left out."""

    penalty: float
    words: float
    signs: float
    smallest: float = 0.03


def fit_chain(
    examples: Sequence[Example], traits: Array, allowed: Array, restraint: Restraint
) -> tuple[Table, list[list[int]]]:
    """The weights and steps of a linear-chain CRF. Row l of `traits` says which weights label l sums.

    `allowed[a, b]` says whether b may follow a. With sequences of one item, this is logistic regression.
    """

    def slope_of(batch: Sequence[Example]) -> Slope:
        lengths = np.array([len(example.items) for example in batch])
        starts = np.cumsum(lengths) - lengths
        columns = [starts[lengths > step] + step for step in range(lengths[0])]
        counts = np.repeat([example.weight for example in batch], lengths)
        right = np.zeros((len(counts), len(traits)))
        for row, labels in enumerate(labels for example in batch for labels in example.labels):
            right[row, list(labels)] = 1

        def slope(matrix: Array, flat: Array) -> Array:
            weights, steps = flat[allowed.size :].reshape(matrix.shape[1], -1), flat[: allowed.size]
            odds = special.softmax(matrix @ weights @ traits.T, axis=1)
            step_odds = np.exp(np.where(allowed, steps.reshape(allowed.shape), IMPOSSIBLE / 2))
            (chances, taken), (right_chances, right_taken) = (
                _forward_backward(possible, step_odds, columns, counts) for possible in (odds, odds * right)
            )
            errors = (chances - right_chances) * counts[:, None] @ traits
            return np.concatenate([((taken - right_taken) * allowed).ravel(), (matrix.T @ errors).ravel()])

        return slope

    features = _features(examples)
    examples = sorted(examples, key=lambda example: -len(example.items))
    flat = _minimum(examples, features, slope_of, allowed.size + len(features) * traits.shape[1], restraint)
    steps = np.where(allowed, flat[: allowed.size].reshape(allowed.shape), IMPOSSIBLE)
    table = _table(features, flat[allowed.size :].reshape(len(features), -1), restraint)
    return table, np.rint(steps * UNIT).astype(int).tolist()


def fit_choice(examples: Sequence[Example], restraint: Restraint) -> Table:
    """The weights that score one of each example's items above the others. The label of a right item is `[1]`."""

    def slope_of(batch: Sequence[Example]) -> Slope:
        lengths = np.array([len(example.items) for example in batch])
        starts, counts = np.cumsum(lengths) - lengths, np.array([example.weight for example in batch])
        right = np.array([labels[0] for example in batch for labels in example.labels])

        def slope(matrix: Array, weights: Array) -> Array:
            odds = np.exp(matrix @ weights)
            total, ours = np.add.reduceat(odds, starts), np.add.reduceat(odds * right, starts)
            return matrix.T @ (odds * (np.repeat(counts / total, lengths) - right * np.repeat(counts / ours, lengths)))

        return slope

    features = _features(examples)
    return _table(features, _minimum(examples, features, slope_of, len(features), restraint)[:, None], restraint)


def _forward_backward(odds: Array, steps: Array, columns: list[Array], counts: Array) -> tuple[Array, Array]:
    """Each item's chances, and how often each step is expected, for all sequences at once.

    `columns[n]` has the row of the nth item of each sequence that is so long. A sequence starts and ends at label 0.
    """
    forward, sums, backward = np.empty_like(odds), np.empty(len(odds)), np.tile(steps[:, 0], (len(odds), 1))
    taken, is_last = np.zeros_like(steps), np.ones(len(odds), dtype=bool)
    for number, rows in enumerate(columns):
        reached = odds[rows] * (forward[rows - 1] @ steps if number else steps[0])
        sums[rows] = reached.sum(axis=1)
        forward[rows] = reached / sums[rows, None]
    for rows in columns[1:]:
        is_last[rows - 1] = False
    closing = forward[is_last] @ steps[:, 0]
    backward[is_last] /= closing[:, None]
    for rows in reversed(columns[1:]):
        onward = backward[rows] * odds[rows] / sums[rows, None]
        backward[rows - 1] = onward @ steps.T
        taken += (forward[rows - 1] * counts[rows, None]).T @ onward * steps
    chances = forward * backward
    taken[0] += counts[columns[0]] @ chances[columns[0]]
    taken[:, 0] += counts[is_last] @ chances[is_last]
    return chances, taken


def _features(examples: Sequence[Example]) -> dict[Feature, int]:
    """The single words and the features that recur, each with its number."""
    items = [item for example in examples for item in example.items]
    seen = Counter(feature for words in {tuple(item.words) for item in items} for feature in set(words))
    seen.update(feature for item in items for feature in item.signs)
    kept = (feature for feature, count in seen.items() if count > 1 or written(feature).isalpha())
    return {feature: number for number, feature in enumerate(sorted(kept, key=written))}


def _matrix(batch: Sequence[Example], features: dict[Feature, int], restraint: Restraint) -> tuple[Array, Array]:
    """Each item's value for each feature, and the chance of each value to be shown."""
    columns, values, shown, starts = list[int](), list[float](), list[float](), [0]
    for item in (item for example in batch for item in example.items):
        for bag, value, hidden in ((item.words, item.scale, restraint.words), (item.signs, 1, restraint.signs)):
            known = [features[feature] for feature in bag if feature in features]
            columns += known
            values += [value / (1 - hidden)] * len(known)
            shown += [1 - hidden] * len(known)
        starts.append(len(columns))
    return sparse.csr_array((values, columns, starts), shape=(len(starts) - 1, len(features))), np.array(shown)


def _minimum(
    examples: Sequence[Example],
    features: dict[Feature, int],
    slope_of: Callable[[Sequence[Example]], Slope],
    size: int,
    restraint: Restraint,
) -> Array:
    """The weights of least loss, by Adam over batches of the examples."""
    batches = [examples[first::_BATCHES] for first in range(min(_BATCHES, len(examples)))]
    prepared = [(slope_of(batch), *_matrix(batch, features, restraint)) for batch in batches]
    random, steps = np.random.default_rng(0), _PASSES * len(batches)
    weights, mean, square, total = np.zeros((4, size))
    for step in range(steps):
        slope_at, matrix, shown = prepared[step % len(batches)]
        values = matrix.data * (random.random(len(shown), dtype=np.float32) < shown)
        slope = slope_at(sparse.csr_array((values, matrix.indices, matrix.indptr), shape=matrix.shape), weights)
        slope += restraint.penalty / len(batches) * weights
        mean += (1 - _MOMENTUM) * (slope - mean)
        square += (1 - _MEMORY) * (slope * slope - square)
        weights -= _STEP * mean / (np.sqrt(square / (1 - _MEMORY ** (step + 1))) + _STEP)
        total += weights * (step >= steps // 2)
    return total / (steps - steps // 2)


def _table(features: Iterable[Feature], weights: Array, restraint: Restraint) -> Table:
    rows = zip(features, np.rint(weights * UNIT).astype(int).tolist(), strict=True)
    return {written(feature): row for feature, row in rows if max(map(abs, row)) >= restraint.smallest * UNIT}
