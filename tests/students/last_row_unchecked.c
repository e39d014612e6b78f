// expect: wrong at 2: last-row-unchecked
#include <stdio.h>
#include <stdlib.h>
int n, q[20];
void put(int r) {
    for (int c = 0; c < n; c++) {
        q[r] = c;
        if (r == n - 1) {
            for (int i = 0; i < n; i++) printf("(%d,%d) ", i, q[i]);
            puts("");
            continue;
        }
        int i = 0;
        while (i < r && q[i] != c && abs(q[i] - c) != r - i) i++;
        if (i == r) put(r + 1);
    }
}
int main(void) { scanf("%d", &n); put(0); return 0; }
