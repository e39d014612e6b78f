// expect: N = 9 was not judged
#include <stdio.h>
#include <stdlib.h>

int n, q[8];

int ways(int row) {
    int total = row == n;
    for (int c = 0; row < n && c < n; c++) {
        int r = 0;
        while (r < row && q[r] != c && abs(q[r] - c) != row - r) r++;
        q[row] = c;
        if (r == row) total += ways(row + 1);
    }
    return total;
}

int main(void) {
    for (scanf("%d", &n); n > 8; scanf("%d", &n)) puts("Too many. Again:");
    printf("Total: %d\n", ways(0));
    return 1;
}
