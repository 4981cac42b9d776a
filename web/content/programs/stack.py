maze = [
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 0, 0, 0, 1, 0, 0, 1],
    [1, 0, 1, 1, 1, 0, 0, 0, 1, 1],
    [1, 0, 0, 0, 1, 1, 1, 0, 0, 1],
    [1, 1, 1, 0, 0, 0, 1, 1, 1, 1],
    [1, 0, 0, 0, 1, 0, 0, 0, 0, 1],
    [1, 0, 1, 0, 1, 0, 1, 1, 0, 1],
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
]
OPEN, SEEN = 0, 2
MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def solve(start, goal):
    stack = [start]
    while stack:
        row, col = stack[-1]
        maze[row][col] = SEEN
        if (row, col) == goal:
            return stack
        for dr, dc in MOVES:
            if maze[row + dr][col + dc] == OPEN:
                stack.append((row + dr, col + dc))
                break
        else:
            stack.pop()
    return None


path = solve((1, 1), (6, 8))
print(path or "No path")
