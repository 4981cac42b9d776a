path = []  # $say.calls

def walk(r, c):
    seen.add((r, c))
    path.append((r, c))
    trace("push", r, c)
    if is_exit(r, c):
        return print_path(path) #@ found
    for dr, dc in MOVES:
        if not can_enter(r + dr, c + dc):
            continue  # $say.blocked #@ blocked
        if walk(r + dr, c + dc): #@ push
            return True
    trace("pop", r, c)
    path.pop()
    #? popUnmarks
    seen.remove((r, c))  # $say.unmark #@ pop
    #?
    return False  # $say.deadEnd #@ pop

def solve(r, c):
    if walk(r, c): #@ start
        return True
    return False  # $say.noPath #@ exhausted
#? popUnmarks
# $say.budget #@ limit
