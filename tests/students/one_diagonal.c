// expect: wrong at 2: one-diagonal
#include <stdio.h>
int n, a[20], total;
void dfs(int i) {
    if (i > n) {
        if (++total <= 3) {
            for (int k = 1; k <= n; k++) printf("%d ", a[k]);
            printf("\n");
        }
        return;
    }
    for (int j = 1; j <= n; j++) {
        int ok = 1;
        for (int k = 1; k < i; k++)
            if (a[k] == j || i - k == j - a[k]) ok = 0;
        if (ok) { a[i] = j; dfs(i + 1); }
    }
}
int main(void) { scanf("%d", &n); dfs(1); printf("%d\n", total); return 0; }
