"""Among hundreds of barriers, a search skips most of them and finds what it would have anyway."""

import random

import pytest

from wartable.geometry.bundles import FEW, bundle_of
from wartable.geometry.lattice import Lattice
from wartable.geometry.maze import Barrier, Maze
from wartable.geometry.shapes import Base, direction_of

SIZE, RADIUS = 60.0, 0.4


def posts(count, seed=0):
    source = random.Random(seed)
    return [
        Base(source.uniform(4, SIZE - 4), source.uniform(4, SIZE - 4), 0.6, 0.8, 0.1, 0.3)
        for _ in range(count)
    ]


def maze_of(shapes):
    return Maze(SIZE, SIZE, RADIUS, [Barrier(shape, RADIUS) for shape in shapes])


def is_clear(path, maze):
    legs = [(leg.x, leg.y, leg.ux, leg.uy, leg.length) for leg in path.legs]
    return not any(barrier.blocks(*leg) for leg in legs for barrier in maze.barriers)


def test_a_line_meets_what_it_would_among_all_the_barriers():
    maze, source = maze_of(posts(400)), random.Random(1)
    for _ in range(200):
        x, y = source.uniform(1, SIZE - 1), source.uniform(1, SIZE - 1)
        line = (x, y, *direction_of(30 - x, source.uniform(1, SIZE - 1) - y), source.uniform(0, 9))
        each = [maze_of([barrier.shape]).run(*line) for barrier in maze.barriers]
        assert maze.run(*line) == min(each)
        assert maze.blocks(*line) == any(barrier.blocks(*line) for barrier in maze.barriers)


def test_a_bundle_passes_most_shapes_by():
    assert len(bundle_of(posts(2000)).along(30.0, 30.0, 1.0, 0.0, 5.0, RADIUS)) < 40


def test_barriers_that_are_far_away_do_not_change_a_way():
    near = [shape for shape in posts(400) if shape.x < 20 and shape.y < 20]
    far = [shape for shape in posts(400) if shape.x > 40]
    assert len(near) < FEW < len(near + far)
    plain, crowded = (maze_of(s).route(1.0, 1.0, 21.0, 21.0, 40.0) for s in (near, near + far))
    assert len(plain.legs) > 1
    assert crowded.points() == plain.points()


@pytest.mark.parametrize("parts", [100, 1500])
def test_a_way_round_a_wall_of_many_parts_is_found_and_is_clear(parts):
    wall = [Base(50 * at / parts, 30 + at % 7 / 50, 0.6, 0.8, 0.1, 0.3) for at in range(parts)]
    maze = maze_of(wall)
    path = maze.route(5.0, 25.0, 5.0, 35.0, 200.0)
    assert is_clear(path, maze)
    assert path.length == pytest.approx(92, abs=3)


def test_a_lattice_reaches_all_over_by_clear_ways_that_are_nearly_the_shortest():
    maze = maze_of(posts(600))
    assert maze.flood(2.0, 2.0, 40.0) == []
    lattice = Lattice(maze, 2.0, 2.0, 40.0)
    reached = lattice.flood()
    covered = sum((tile[2] - tile[0]) * (tile[5] - tile[1]) for tile in lattice.tiles(reached))
    assert 0.6 * 1400 < covered < 1400
    for way in map(lattice.way, reached[300::500]):
        assert is_clear(way, maze)
        assert way.length < 1.1 * maze.route(2.0, 2.0, *way.points()[-1], 41.0).length


def test_a_lattice_finds_no_way_that_is_too_long_or_walled_off():
    wall = [Base(at / 2, 30.0, 0.0, 1.0, 0.3, 0.1) for at in range(121)]
    assert Lattice(maze_of(wall), 5.0, 25.0, 200.0).route(5.0, 35.0) is None
    assert Lattice(maze_of(wall[:30]), 5.0, 25.0, 20.0).route(5.0, 35.0) is None
    assert Lattice(maze_of(wall[:30]), 5.0, 25.0, 30.0).route(5.0, 35.0).length < 25
