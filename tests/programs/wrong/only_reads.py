"""A draft: it reads the board, and prints it."""

lines = [list(map(int, input().split())) for _ in range(4)]
board = [[(line[2 * c], line[2 * c + 1] - 1) for c in range(4)] for line in lines]
print(board)
