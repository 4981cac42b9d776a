# reaches_exit - queue input: 4 5/0 0 1 0 0/1 0 0 0 1/0 0 1 0 0/0 1 0 1 0
from collections import deque
m, n = map(int, input().split())
maze = [list(map(int, input().split())) for _ in range(m)]
far = [[-1] * n for _ in range(m)]
far[0][0] = 0
todo = deque([(0, 0)])
while todo:
    x, y = todo.popleft()
    for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= a < m and 0 <= b < n and maze[a][b] == 0 and far[a][b] == -1:
            far[a][b] = far[x][y] + 1
            todo.append((a, b))
print(far[m - 1][n - 1])
