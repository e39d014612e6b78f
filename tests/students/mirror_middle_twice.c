// expect: wrong at 5: mirror-middle-twice
// arguments: {n}
#include <stdio.h>
#include <stdlib.h>
int all;
long count(int cols, int left, int right) {
    if (cols == all) return 1;
    long sum = 0;
    for (int open = all & ~(cols | left | right); open; open &= open - 1) {
        int bit = open & -open;
        sum += count(cols | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return sum;
}
int main(int argc, char **argv) {
    int n = atoi(argv[1]);
    long sum = 0;
    all = (1 << n) - 1;
    for (int c = 0; c < (n + 1) / 2; c++) sum += count(1 << c, 2 << c, (1 << c) >> 1);
    printf("N = %d: %ld solutions\n", n, n == 1 ? 1 : 2 * sum);
    return 0;
}
