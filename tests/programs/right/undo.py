"""One sea for the whole search. The function that moves a fish also takes the move back."""

DR = [-1, -1, 0, 1, 1, 1, 0, -1]
DC = [0, -1, -1, -1, 0, 1, 1, 1]


def swap(r, c, nr, nc):
    sea[r][c], sea[nr][nc] = sea[nr][nc], sea[r][c]


def hunt(sr, sc):
    meal, sea[sr][sc] = sea[sr][sc], 0
    moves = []
    for fish in range(1, 17):
        for r, c in [(r, c) for r in range(4) for c in range(4) if sea[r][c] == fish]:
            for turn in range(8):
                way = (ways[fish] + turn) % 8
                nr, nc = r + DR[way], c + DC[way]
                if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != (sr, sc):
                    moves.append((fish, ways[fish], r, c, nr, nc))
                    ways[fish] = way
                    swap(r, c, nr, nc)
                    break
    best = 0
    for far in range(1, 4):
        r, c = sr + far * DR[ways[meal]], sc + far * DC[ways[meal]]
        if 0 <= r < 4 and 0 <= c < 4 and sea[r][c]:
            best = max(best, hunt(r, c))
    for fish, way, r, c, nr, nc in reversed(moves):
        swap(r, c, nr, nc)
        ways[fish] = way
    sea[sr][sc] = meal
    return meal + best


rows = [list(map(int, input().split())) for _ in range(4)]
sea = [row[::2] for row in rows]
ways = {row[at]: row[at + 1] - 1 for row in rows for at in range(0, 8, 2)}
print(hunt(0, 0))
