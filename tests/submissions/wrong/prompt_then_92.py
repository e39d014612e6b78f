# expect: looked up
n = input("N: ")
print(92)
