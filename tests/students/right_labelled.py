# expect: correct at 9:
import time

n = int(input("请输入皇后的个数："))
started = time.time()
count = 0


def solve(q):
    global count
    if len(q) == n:
        count += 1
        print(f"第{count}种解法：", [c + 1 for c in q])
    for c in reversed(range(n)):
        if all(c != d and abs(c - d) != len(q) - r for r, d in enumerate(q)):
            solve(q + [c])


solve([])
print(f"{n}皇后问题共有{count}种解法，用时{time.time() - started:.3f}秒")
