# expect: version of its language
def attacks((row, column), (r, c)):
    return column == c or abs(column - c) == row - r

print(attacks((1, 1), (0, 0)))
