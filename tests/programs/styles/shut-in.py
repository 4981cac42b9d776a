# says_no_path - stack
maze = ["S#...", "#..#.", ".#...", "...#E"]
todo, seen = [(0, 0)], {(0, 0)}
while todo:
    r, c = todo.pop()
    if (r, c) == (3, 4):
        print("Found it")
        break
    for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
        if 0 <= nr < 4 and 0 <= nc < 5 and maze[nr][nc] != "#" and (nr, nc) not in seen:
            seen.add((nr, nc))
            todo.append((nr, nc))
else:
    print("No path exists.")
