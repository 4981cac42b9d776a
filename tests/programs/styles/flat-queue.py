# reaches_exit - queue
from collections import deque
cells = [int(c) for c in "1111111111" "1000001001" "1011100011" "1000111001" "1110001111" "1000100001" "1010101101" "1111111111"]
todo = deque([11])
cells[11] = 2
while todo:
    at = todo.popleft()
    if at == 68:
        print("yes")
        break
    for move in (1, 10, -1, -10):
        if cells[at + move] == 0:
            cells[at + move] = 2
            todo.append(at + move)
else:
    print("no")
