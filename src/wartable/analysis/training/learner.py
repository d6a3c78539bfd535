"""The network of `kernel/judge_network.py` in JAX, and fitting it by temporal differences."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from wartable.analysis.training.positions import NO_PEERS, WAYS, Counts, Floats, Positions
from wartable.kernel.json_data import Json
from wartable.kernel.judge_features import Terms

BATCH = 512
# JAX compiles anew for each shape, so a batch's tokens are padded to a multiple of this.
TOKENS_AT_A_TIME = 2048
# A search finds every quirk of a network, so each weight is pulled back toward its guess.
PULL = 1e-5
# A position in which a side has this chance teaches little, so each pass takes only some of those.
DECIDED, SOME = 0.97, 0.2
DECIMALS = 4
# How much a miss in the difference between a fork's branches counts, beside a miss in a chance.
CONTRAST = 30.0

Array = Any
Weights = dict[str, Array]


class _Batch(NamedTuple):
    measures: Array
    present: Array
    stakes: Array
    tokens: Array
    # For each token, its side of its position, counted through the whole batch.
    owners: Array


class Learner:
    def __init__(self, terms: Terms, seed: int) -> None:
        self._terms, self._chooser = terms, np.random.default_rng(seed)
        self._guesses = np.array(terms.guesses, np.float32)
        width = terms.width
        self.weights: Weights = {
            "pieces": self._drawn(len(terms.of_pieces), width),
            "sides": self._drawn(2 * (width + len(terms.of_sides)), width),
            "score": np.zeros(width, np.float32),
            "direct": self._guesses,
        }
        self._memory = _ADAM.init(self.weights)

    def standings(self, positions: Positions) -> Floats:
        picks = np.arange(positions.count(), dtype=np.int32)
        parts = [np.asarray(_standings(self.weights, one)) for _, one in _batches(positions, picks)]
        return np.concatenate(parts)[: positions.count()]

    def study(self, positions: Positions, memory: float, rate: float) -> None:
        """One pass, toward targets that are worked out afresh from the latest weights."""
        chances = chances_of(self.standings(positions), positions.present)
        targets = targets_of(positions, chances, memory)
        is_open = (chances.max(axis=1) < DECIDED) | (self._chooser.random(len(chances)) < SOME)
        is_alone = positions.peers == NO_PEERS
        alone = self._chooser.permutation(np.flatnonzero(is_open & is_alone & ~positions.swerves))
        forks = _rows_of_peers(positions)
        rows = np.concatenate([_in_rows(alone, WAYS), forks[is_open[forks[:, 0]]]])
        order = self._chooser.permutation(rows).ravel().astype(np.int32)
        for picks, batch in _batches(positions, order):
            contrasts = np.where(is_alone[picks], 0.0, CONTRAST).astype(np.float32)
            self.weights, self._memory = _descend(
                self.weights, self._memory, batch, (targets[picks], contrasts), self._guesses, rate
            )

    def document(self, ruleset: str, scale: float = 1.0) -> Json:
        """As `Network` reads it, with every standing multiplied by `scale`."""
        weights = {name: np.asarray(each, float) for name, each in self.weights.items()}
        weights |= {name: scale * weights[name] for name in ("score", "direct")}
        return {
            "ruleset": ruleset,
            "of_pieces": self._terms.of_pieces,
            "of_sides": self._terms.of_sides,
            **{name: each.T.round(DECIMALS).tolist() for name, each in weights.items()},
        }

    def _drawn(self, inputs: int, units: int) -> Floats:
        """The last row has the biases."""
        weights = self._chooser.normal(0, inputs**-0.5, (inputs, units))
        return np.vstack([weights, np.full(units, 0.1)]).astype(np.float32)


def chances_of(standings: Floats, present: Floats) -> Floats:
    """Each side's, as `winning_chance` gives them."""
    return np.asarray(jnp.exp(_log_chances(standings, present)))


def targets_of(positions: Positions, chances: Floats, memory: float) -> Floats:
    """A blend of later chances and the score, which is far less noisy than the score alone.

    It stops short of a random answer, so that a position is worth what good play makes of it.
    """
    targets = np.where(positions.swerves[:, None], chances, positions.scores)
    order = np.argsort(positions.to_go, kind="stable")
    for alike in np.split(order, np.flatnonzero(np.diff(positions.to_go[order])) + 1)[1:]:
        at = alike[~positions.swerves[alike]]
        targets[at] = (1 - memory) * chances[at + 1] + memory * targets[at + 1]
    return targets


def _rows_of_peers(positions: Positions) -> Counts:
    """The places of each set of peers. A short row is filled up by going round again."""
    places = np.flatnonzero(positions.peers != NO_PEERS)
    places = places[np.argsort(positions.peers[places], kind="stable")]
    _, firsts, counts = np.unique(positions.peers[places], return_index=True, return_counts=True)
    return places[firsts[:, None] + np.arange(WAYS) % counts[:, None]].astype(np.int32)


def _in_rows(places: Array, length: int) -> Counts:
    """The last is filled up from the start."""
    return np.resize(places, (-(-len(places) // length), length))


def _batches(positions: Positions, order: Counts) -> Iterator[tuple[Counts, _Batch]]:
    starts, sides = np.cumsum(positions.sizes) - positions.sizes, positions.present.shape[1]
    for picks in _in_rows(order, BATCH):
        sizes = positions.sizes[picks]
        count = int(sizes.sum())
        rows = np.arange(count) + np.repeat(starts[picks] - np.cumsum(sizes) + sizes, sizes)
        room = (count // TOKENS_AT_A_TIME + 1) * TOKENS_AT_A_TIME
        tokens = np.zeros((room, positions.tokens.shape[1]), np.float16)
        tokens[:count] = positions.tokens.take(rows, axis=0)
        owners = np.zeros(room, np.int32)
        owners[:count] = np.repeat(np.arange(BATCH) * sides, sizes) + tokens[:count, 0].astype(int)
        by_side = positions.measures[picks], positions.present[picks]
        yield picks, _Batch(*by_side, positions.stakes[picks], tokens, owners)


def _layer(weights: Array, inputs: Array) -> Array:
    return jax.nn.relu(inputs @ weights[:-1] + weights[-1])


def _standings_of(weights: Weights, batch: _Batch) -> Array:
    tokens, present = batch.tokens.astype(jnp.float32), batch.present[..., None]
    outputs = tokens[:, 1:2] * _layer(weights["pieces"], tokens[:, 2:])
    pools = jax.ops.segment_sum(outputs, batch.owners, batch.present.size)
    own = jnp.concatenate([pools.reshape(*batch.present.shape, -1), batch.measures], axis=2)
    rivals = (own.sum(axis=1, keepdims=True) - own) / (present.sum(axis=1, keepdims=True) - 1)
    units = _layer(weights["sides"], jnp.concatenate([own, rivals], axis=2))
    return batch.stakes[:, None] * (units @ weights["score"] + batch.measures @ weights["direct"])


def _log_chances(standings: Array, present: Array) -> Array:
    standings = jnp.where(present > 0, standings, -1e6)
    behind = standings - standings.max(axis=1, keepdims=True)
    # The logarithm of the odds that `chance_of` gives against the leader.
    return jax.nn.log_softmax(2 * jnp.arcsinh(behind / 3**0.5))


def _loss(weights: Weights, batch: _Batch, aims: tuple[Array, Array], guesses: Array) -> Array:
    """Each run of WAYS positions is of peers, or else has no weight for its contrasts."""
    (targets, contrasts), logs = aims, _log_chances(_standings_of(weights, batch), batch.present)
    errors = (jnp.exp(logs) - targets).reshape(-1, WAYS, targets.shape[1])
    uneven = ((errors - errors.mean(axis=1, keepdims=True)) ** 2).sum(axis=2).ravel()
    misses = contrasts * uneven - (targets * logs).sum(axis=1)
    strays = weights | {"direct": weights["direct"] - guesses}
    return misses.mean() + PULL * sum((each**2).sum() for each in strays.values())


def _step(
    weights: Weights, memory: Any, batch: _Batch, aims: Array, guesses: Array, rate: float
) -> tuple[Weights, Any]:
    steps, memory = _ADAM.update(jax.grad(_loss)(weights, batch, aims, guesses), memory)
    return {name: weights[name] - rate * steps[name] for name in weights}, memory


_ADAM = optax.scale_by_adam()
_standings = jax.jit(_standings_of)
_descend = jax.jit(_step)
