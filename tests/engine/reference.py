"""A slow referee for the grid mechanics, written square by square from their descriptions and with no bitboards."""

from itertools import count, takewhile

from ludiary._spec import grid as g
from ludiary._spec.directions import vectors
from ludiary._spec.equipment import Board, Pieces

OTHER = {"x": "o", "o": "x"}
KNIGHT = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]


def plus(square, step, times=1):
    return square[0] + step[0] * times, square[1] + step[1] * times


class Reference:
    """Referees one position. `board` maps squares to `x` or `o`."""

    def __init__(self, spec, text):
        rows, self.me, *turn = text.split()
        self.spec, self.foe, self.turn = spec, OTHER[self.me], int(turn[0]) if turn else 2
        self.files, self.ranks = spec.one(Board).files, spec.one(Board).ranks
        rows = rows.split("/")[::-1]
        self.board = {(f, r): mark for r, row in enumerate(rows) for f, mark in enumerate(row) if mark != "."}
        self.squares = [(file, rank) for file in range(self.files) for rank in range(self.ranks)]

    def write(self, board):
        rows = ("".join(board.get((f, r), ".") for f in range(self.files)) for r in reversed(range(self.ranks)))
        return f"{'/'.join(rows)} {self.foe}" + (" 1" if self.turn == 0 else "")

    def verdict(self):
        """The result, and the positions after one turn."""
        if result := self.result():
            return result, []
        if boards := self.boards():
            return None, sorted(set(map(self.write, boards)))
        rule, passed = self.spec.one(g.NoMove), self.write(self.board)
        if rule and rule.outcome != "pass":
            return self.outcome(rule, self.me), []
        return (None, [passed]) if Reference(self.spec, passed).boards() else ("draw", [])

    def inside(self, square):
        return 0 <= square[0] < self.files and 0 <= square[1] < self.ranks

    def ray(self, square, step):
        return list(takewhile(self.inside, (plus(square, step, times) for times in count(1))))

    def run(self, square, step, side):
        """The unbroken run of a side's pieces from this square on."""
        return list(takewhile(lambda each: self.board.get(each) == side, (plus(square, step, n) for n in count())))

    def pieces(self, side):
        return [square for square, mark in self.board.items() if mark == side]

    def across(self, square, side):
        return square[1] == (self.ranks - 1 if side == "x" else 0)

    def reserve(self, side):
        pieces = self.spec.one(Pieces)
        return pieces.each - len(self.pieces(side)) if pieces and self.spec.one(g.Place) else None

    def steps(self, rule):
        if isinstance(rule, g.Leap):
            steps = [step for step in KNIGHT if rule.toward in ("any", "forward" if step[1] > 0 else "backward")]
        else:
            steps = vectors(rule.directions)
        return [step if self.me == "x" else (-step[0], -step[1]) for step in steps]

    def may_go(self, start, end):
        stay = self.spec.one(g.Stay)
        return not (stay and self.across(start, self.me)) or (not stay.frozen and self.across(end, self.me))

    def may_take(self, square, board):
        return board.get(square) == self.foe and not (self.spec.one(g.Haven) and self.across(square, self.foe))

    def matches(self, whose, mark):
        return mark in {"own": [self.me], "enemy": [self.foe], "any": ["x", "o"], None: []}[whose]

    def boards(self):
        boards = []
        for starts, ends, taken in self.moves():
            board = {square: mark for square, mark in self.board.items() if square not in [*starts, *taken]}
            board |= dict.fromkeys(ends, self.me)
            flanked = [square for end in ends for square in self.flanked(board, end)]
            if starts != ends or taken:
                boards.append({square: mark for square, mark in board.items() if square not in flanked})
        captures = [board for board in boards if list(board.values()).count(self.foe) < len(self.pieces(self.foe))]
        return captures if captures and any(rule.compulsory for rule in self.spec.all(g.Capturing)) else boards

    def flanked(self, board, square):
        for rule in self.spec.all(g.Flank):
            for step in self.steps(rule):
                run = list(takewhile(lambda each: board.get(each) == self.foe, self.ray(square, step)))
                if run and (rule.runs or len(run) == 1) and board.get(plus(run[-1], step)) == self.me:
                    yield from (each for each in run if self.may_take(each, board))

    def moves(self):
        """Each as the squares left, the squares landed on and the squares captured."""
        if (place := self.spec.one(g.Place)) and self.reserve(self.me) != 0:
            yield from (([], [square], []) for square in self.squares if square not in self.board)
            if place.before_moving:
                return
        for start in self.pieces(self.me):
            for rule in self.spec.rules:
                if isinstance(rule, g.Step) and rule.first_turn_only and self.turn > 1:
                    continue
                if isinstance(rule, g.Travel):
                    yield from self.travels(rule, start)
                if isinstance(rule, g.Jump):
                    yield from self.jumps(rule, start, start, [], self.steps(rule), set())
                if isinstance(rule, g.LineMove | g.Step):
                    yield from (move for step in self.steps(rule) for move in self.lines(rule, start, step))

    def travels(self, rule, start):
        for step in self.steps(rule):
            for end in self.stops(rule, start, step) if isinstance(rule, g.Slide) else [plus(start, step)]:
                if self.inside(end) and self.may_go(start, end):
                    if end not in self.board and rule.onto == "empty":
                        yield [start], [end], []
                    if self.may_take(end, self.board) and (rule.onto == "enemy" or self.spec.one(g.Replacement)):
                        yield [start], [end], [end]

    def stops(self, rule, start, step):
        reached = []
        for square in self.ray(start, step):
            reached.append(square)
            if square in self.board and not self.matches(rule.over, self.board[square]):
                break
        if rule.distance == "farthest":
            empty = [square for square in reached if square not in self.board]
            return empty[-1:] + [square for square in reached if self.board.get(square) != self.me][-1:]
        line = [start, *self.ray(start, step), *self.ray(start, (-step[0], -step[1]))]
        spaces = sum(square in self.board for square in line) if rule.distance == "line-count" else rule.spaces
        return reached[:spaces] if rule.distance in ("any", "up-to") else reached[spaces - 1 : spaces]

    def jumps(self, rule, start, at, taken, steps, seen):
        board = {square: mark for square, mark in self.board.items() if square != start and square not in taken}
        onward = []
        for step in steps:
            over, end = plus(at, step), plus(at, step, 2)
            takes = rule.takes and board.get(over) == self.foe
            clear = self.inside(end) and end not in board and self.may_go(at, end)
            if clear and self.matches(rule.over, board.get(over)) and (not takes or self.may_take(over, board)):
                onward.append((step, end, [*taken, over] if takes else taken))
        if seen and not (onward and rule.chain == "must"):
            yield [start], [at], taken
        for step, end, more in onward if not seen or rule.chain != "no" else []:
            if (end, frozenset(more)) not in seen:
                seen.add((end, frozenset(more)))
                yield from self.jumps(rule, start, end, more, steps if rule.turning else [step], seen)
                if rule.chain == "no":
                    seen.clear()

    def lines(self, rule, rear, step):
        capture = self.spec.one(g.LineCapture)
        if isinstance(rule, g.Step):
            line, stops, most = [rear], [], int(bool(capture and capture.single))
        else:
            line = self.run(rear, step, self.me)
            if len(line) < 2 or (not rule.part and self.board.get(plus(rear, step, -1)) == self.me):
                return
            most = 1 if rule.distance == "one" else len(line)
            stops = [most] if rule.distance == "exactly-length" else range(1, most + 1)
        for distance, front in enumerate(self.ray(line[-1], step)[:most], 1):
            ends = [plus(square, step, distance) for square in line]
            if not all(map(self.may_go, line, ends)):
                return
            if front in self.board:
                margin = len(line) - len(self.run(front, step, self.foe))
                enough = capture and {"longer": margin > 0, "at-least-as-long": margin >= 0, "any": True}[capture.needs]
                if enough and self.may_take(front, self.board):
                    yield line, ends, [front]
                return
            if distance in stops:
                yield line, ends, []

    def outcome(self, rule, side):
        return {"win": side, "loss": OTHER[side], "draw": "draw"}[rule.outcome]

    def result(self):
        for rule in self.spec.endings:
            order = (self.me, self.foe) if isinstance(rule, g.Reduce) else (self.foe, self.me)
            met = [side for side in order if self.meets(rule, side)]
            if len(met) == 2 and isinstance(rule, g.Connect) and rule.both != "mover":
                return "draw" if rule.both == "draw" else self.outcome(rule, self.me)
            if met:
                return self.outcome(rule, met[0])
        return "draw" if self.spec.one(g.FullBoard) and len(self.board) == len(self.squares) else None

    def meets(self, rule, side):
        pieces = self.pieces(side)
        if isinstance(rule, g.Reach):
            own, other = (sum(self.across(square, s) for square in self.pieces(s)) for s in (side, OTHER[side]))
            return own >= rule.pieces and (not rule.countered or (side == self.me and own > other))
        if isinstance(rule, g.Row):
            lengths = {
                len(self.run(square, step, side))
                for square in pieces
                for step in vectors(rule.directions)
                if self.board.get(plus(square, step, -1)) != side
            }
            return rule.length in lengths if rule.exactly else any(length >= rule.length for length in lengths)
        if isinstance(rule, g.Connect):
            return any(self.joins(rule, side, self.group(square, side, rule.diagonal)) for square in pieces)
        return isinstance(rule, g.Reduce) and len(pieces) + (self.reserve(side) or 0) <= rule.to

    def group(self, square, side, diagonal):
        group = [square]
        for member in group:
            near = (plus(member, step) for step in vectors(["any" if diagonal else "orthogonal"]))
            group += [each for each in near if self.board.get(each) == side and each not in group]
        return group

    def joins(self, rule, side, group):
        wide = {0, self.files - 1} <= {file for file, _ in group}
        tall = {0, self.ranks - 1} <= {rank for _, rank in group}
        return {
            "all-pieces": len(group) == len(self.pieces(side)) and not self.reserve(side),
            "home-to-far": tall,
            "side-to-side": wide,
            "any-opposite": wide or tall,
            "crosswise": tall if side == "x" else wide,
        }[rule.joins]
