// The methods after backtracking as whole programs, in Python. They follow the library's rules,
// but Python's random numbers are its own, so a run takes other steps than the page shows.

/** @import { SearchName, Settings } from "../question.js" */

/** @typedef {(n: number, settings: Settings) => string} Program */

/** @type {(on: unknown) => string} */
const truth = (on) => (on ? "True" : "False");

const ATTACKS = `
def attacks(row, col, r, c):
    return abs(col - c) in (0, abs(row - r))`;

const SCORE = `${ATTACKS}

def conflicts(queens, row, col):
    return sum(attacks(row, col, r, c)
               for r, c in enumerate(queens)
               if r != row)

def score(queens):
    return sum(conflicts(queens[:r], r, c)
               for r, c in enumerate(queens))

def random_board():
    return [randrange(N) for _ in range(N)]`;

const OTHER_COLUMN = `
def other_column(col):
    return (col + randrange(1, N)) % N`;

/**
 * Three of the methods end by themselves, so their programs count steps only if given a limit.
 * @type {(limit: Settings["max_steps"]) => string}
 */
const counter = (limit) =>
  limit
    ? `
MAX_STEPS = ${limit}
steps = 0

def count_step():
    global steps
    if steps == MAX_STEPS:
        print("gave up")                        @out-of-steps
        raise SystemExit
    steps += 1`
    : "";

/** @type {(limit: Settings["max_steps"]) => string} */
const count = (limit) => (limit ? "\n        count_step()" : "");

/** @type {Program} */
const forwardChecking = (n, { fewest_first, all, max_steps }) => `
N = ${n}
FEWEST_FIRST = ${truth(fewest_first)}
EVERY_SOLUTION = ${truth(all)}${counter(max_steps)}

def fill(queens, left):                         @start
    if not left:
        print(queens)                           @solution solved
        return not EVERY_SOLUTION
    row = choose(left)                          @choose
    for col in left[row]:                       @back${count(max_steps)}
        queens[row] = col
        rest = strike_out(left, row, col)       @place
        if not all(rest.values()):
            continue                            @dead-end
        if fill(queens, rest):
            return True
    return False                                @exhausted

def choose(left):
    if not FEWEST_FIRST:
        return min(left)
    return min(left, key=lambda r:
               len(left[r]))

def strike_out(left, row, col):
    return {
        r: [c for c in left[r]
            if not attacks(row, col, r, c)]
        for r in left if r != row}
${ATTACKS}

fill([0] * N, {r: range(N) for r in range(N)})`;

/** @type {Program} */
const minConflicts = (n, { greedy_start, max_steps }) => `
from random import choice, randrange
N = ${n}
MAX_STEPS = ${max_steps ?? "100 * N"}

def min_conflicts():
    queens = ${greedy_start ? "greedy" : "random"}_board()                     @start
    steps = 0
    while score(queens) > 0:
        if steps == MAX_STEPS:
            return "gave up"                    @out-of-steps
        steps += 1
        attacked = [
            r for r, c in enumerate(queens)
            if conflicts(queens, r, c) > 0]
        row = choice(attacked)                  @pick
        queens[row] = best_column(queens, row)  @move
    return queens                               @solved

def best_column(queens, row):
    counts = [conflicts(queens, row, col)
              for col in range(N)]
    fewest = min(counts)
    return choice([col for col in range(N)
                   if counts[col] == fewest])

def greedy_board():
    board = []
    for row in range(N):
        board.append(best_column(board, row))
    return board
${SCORE}

print(min_conflicts())`;

/** @type {Program} */
const hillClimbing = (n, { sideways, restarts, max_steps }) => `
from random import randrange, shuffle
N = ${n}
SIDEWAYS, RESTARTS = ${sideways}, ${restarts}${counter(max_steps)}

def climb(queens):
    sideways = 0
    while score(queens) > 0:
        best = min(moves(queens), key=score)    @weigh
        change = score(best) - score(queens)
        sideways = 0 if change else sideways+1
        if change > 0 or sideways > SIDEWAYS:
            return None${count(max_steps)}
        queens = best                           @move
    return queens

def hill_climbing():
    for _ in range(1 + RESTARTS):
        found = climb(random_board())           @start restart
        if found:
            return found                        @solved
    return "stuck"                              @stuck

def moves(queens):
    boards = [queens[:r] + [c] + queens[r+1:]
              for r in range(N)
              for c in range(N)
              if c != queens[r]]
    shuffle(boards)  # breaks ties at random
    return boards
${SCORE}

print(hill_climbing())`;

/** @type {Program} */
const annealing = (n, { temperature, cooling, max_steps }) => `
from math import exp
from random import random, randrange
N = ${n}
COOLING = ${cooling ?? "1 - 1 / (20 * N * N)"}${counter(max_steps)}

def anneal(t):
    queens = random_board()                     @start
    while score(queens) > 0:
        if t < 0.01:
            return "frozen"                     @frozen${count(max_steps)}
        row = randrange(N)
        old = queens[row]
        new = other_column(old)
        worse = (conflicts(queens, row, new) -
                 conflicts(queens, row, old))
        chance = exp(-max(worse, 0) / t)
        if random() < chance:                   @refused
            queens[row] = new                   @propose
        t *= COOLING
    return queens                               @solved
${OTHER_COLUMN}
${SCORE}

print(anneal(${temperature}))`;

/** @type {Program} */
const genetic = (n, { population, mutation, max_steps }) => `
from itertools import count
from random import choices, random, randrange
N = ${n}
SIZE, MUTATION = ${population}, ${mutation}
MAX_STEPS = ${max_steps ?? 1000}

def evolve():
    boards = [random_board()
              for _ in range(SIZE)]
    for steps in count():
        best = min(boards, key=score)           @generation
        if score(best) == 0:
            return best                         @solved
        if steps == MAX_STEPS:
            return "gave up"                    @out-of-steps
        boards = [breed(boards)
                  for _ in range(SIZE - 1)]
        boards.append(best)

def breed(boards):
    a, b = select(boards), select(boards)
    cut = randrange(1, N)
    child = a[:cut] + b[cut:]                   @child
    if random() < MUTATION:
        row = randrange(N)
        child[row] = other_column(child[row])
    return child

def select(boards):
    drawn = choices(boards, k=3)
    return min(drawn, key=score)
${OTHER_COLUMN}
${SCORE}

print(evolve())`;

/** @type {Record<Exclude<SearchName, "backtracking">, Program>} */
export const METHOD_PROGRAMS = {
  "forward-checking": forwardChecking,
  "min-conflicts": minConflicts,
  "hill-climbing": hillClimbing,
  "simulated-annealing": annealing,
  genetic,
};
