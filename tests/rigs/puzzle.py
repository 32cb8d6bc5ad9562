"""Members who play the daily puzzle at the `House`, and who know its answers."""

from tests.rigs.house import MAIN, realm_of


def problems(house, at=MAIN):
    """Those of the stored puzzle, which someone must have begun."""
    return house.directory.realms[realm_of(at)].puzzle.problems


def right(problem):
    return f"puzzle {problem.best}"


def wrong(problem):
    return f"puzzle {min(problem.values, key=problem.values.get)}"


async def solve(house, name, marks="+++++", at=MAIN, **how):
    """Start or resume, and answer once for each mark: `+` rightly. Returns the last reply."""
    reply = await house.send(name, "puzzle", at, **how)
    for mark in marks:
        problem = problems(house, at)[reply.puzzle.marks.index(None)]
        reply = await house.send(name, (right if mark == "+" else wrong)(problem), at, **how)
        assert reply.puzzle.graded, str(reply.text)
    return reply
