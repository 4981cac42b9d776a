# prints_path container_empty stack
import random
maze = [[1] * 9 for _ in range(9)]
def dig(x, y):
    maze[x][y] = 0
    for a, b in random.sample([(0, 2), (2, 0), (0, -2), (-2, 0)], 4):
        if 0 < x + a < 9 and 0 < y + b < 9 and maze[x + a][y + b] == 1:
            maze[x + a // 2][y + b // 2] = 0
            dig(x + a, y + b)
dig(1, 1)
trail, seen = [(1, 1)], {(1, 1)}
while trail[-1] != (7, 7):
    x, y = trail[-1]
    for cell in ((x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)):
        if maze[cell[0]][cell[1]] == 0 and cell not in seen:
            seen.add(cell)
            trail.append(cell)
            break
    else:
        trail.pop()
print(trail)
