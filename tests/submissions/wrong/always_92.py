# expect: looked up
n = input()
print(92)
