# prints_path - queue
maze = [[0, 0, 1, 0, 0], [0, 1, 0, 0, 1], [0, 0, 0, 1, 0], [1, 1, 0, 0, 0], [0, 0, 0, 1, 0]]
def solve(start, end):
    todo, seen = [(start, [start])], {start}
    while todo:
        (r, c), path = todo.pop(0)
        if (r, c) == end:
            return path
        for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if 0 <= a < 5 and 0 <= b < 5 and maze[a][b] == 0 and (a, b) not in seen:
                seen.add((a, b))
                todo.append(((a, b), path + [(a, b)]))
print(solve((0, 0), (4, 4)))
print(solve((0, 0), (2, 0)))
