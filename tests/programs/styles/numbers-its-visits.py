# reaches_exit - stack
maze = [list(row) for row in ["########", "#S  #  #", "# # #  #", "# #    #", "# #### #", "#   # E#", "########"]]
todo, count = [(1, 1)], 0
while todo:
    r, c = todo.pop()
    for nr, nc in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
        if maze[nr][nc] == "E":
            todo = []
            break
        if maze[nr][nc] == " ":
            maze[nr][nc] = str(count % 10)
            count += 1
            todo.append((nr, nc))
for row in maze:
    print(" ".join(row))
