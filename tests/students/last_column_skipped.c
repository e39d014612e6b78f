// expect: wrong at 4:
#include <stdio.h>
#include <stdlib.h>
int n, x[20];
void queen(int k) {
    if (k > n) {
        for (int i = 1; i <= n; i++) printf("%5d", x[i]);
        printf("\n");
        return;
    }
    for (x[k] = 1; x[k] < n; x[k]++) {
        int ok = 1;
        for (int i = 1; i < k; i++) ok &= x[i] != x[k] && abs(x[i] - x[k]) != k - i;
        if (ok) queen(k + 1);
    }
}
int main(void) { scanf("%d", &n); queen(1); return 0; }
