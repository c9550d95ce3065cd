from collections import deque

# part: move
WAYS = {1: (-1, 0), 2: (-1, -1), 3: (0, -1), 4: (1, -1), 5: (1, 0), 6: (1, 1), 7: (0, 1), 8: (-1, 1)}


def advance(where: dict[int, tuple[int, int]], facing: dict[int, int], shark: tuple[int, int]) -> None:
    who = {cell: k for k, cell in where.items()}
    for k in sorted(where):
        y, x = where[k]
        for _ in range(8):
            ny = y + WAYS[facing[k]][0]
            nx = x + WAYS[facing[k]][1]
            # part: bounds
            if 0 <= ny <= 3 and 0 <= nx <= 3 and (ny, nx) != shark:
                # part: move
                if (ny, nx) in who:
                    where[who[ny, nx]] = (y, x)
                    who[y, x] = who[ny, nx]
                else:
                    del who[y, x]
                who[ny, nx] = k
                where[k] = (ny, nx)
                break
            facing[k] += 1
            if facing[k] == 9:
                facing[k] = 1


def solution() -> int:
    # part: reading
    where = {}
    facing = {}
    for y in range(4):
        words = input().split()
        for x in range(4):
            k = int(words[x * 2])
            where[k] = (y, x)
            facing[k] = int(words[x * 2 + 1])
            if y == 0 and x == 0:
                start = k
    # part: score
    result = 0
    # part: jump
    q = deque([(where, facing, start, 0)])
    while q:
        where, facing, meal, eaten = q.popleft()
        sy, sx = where[meal]
        del where[meal]
        # part: score
        eaten += meal
        result = max(result, eaten)
        # part: move
        advance(where, facing, (sy, sx))
        # part: jump
        dy, dx = WAYS[facing[meal]]
        for far in range(1, 4):
            for k in where:
                if where[k] == (sy + dy * far, sx + dx * far):
                    # part: restore
                    q.append((dict(where), dict(facing), k, eaten))
    # part: score
    return result


print(solution())
