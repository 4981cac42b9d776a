# shows_detour - recursion
maze = [[1, 1, 1, 1], [1, 0, 1, 1], [1, 0, 0, 1], [0, 1, 0, 1]]
way = [[0] * 4 for _ in maze]
def go(x, y):
    if not (0 <= x < 4 and 0 <= y < 4) or maze[x][y] != 1 or way[x][y]:
        return False
    way[x][y] = 1
    if x == 3 and y == 3 and maze[x][y] == 1 or go(x + 1, y) or go(x, y + 1) or go(x - 1, y) or go(x, y - 1):
        return True
    return False
if go(0, 0):
    for row in way:
        print(*row, "\n")
else:
    print("No path")
