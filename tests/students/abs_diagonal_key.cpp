// expect: wrong at 4: abs-diagonal-key
#include <cstdio>
#include <cstdlib>
int n, ans, col[30], d1[60], d2[60];
void dfs(int r) {
    if (r == n + 1) { ans++; return; }
    for (int c = 1; c <= n; c++) {
        if (col[c] || d1[r + c] || d2[abs(r - c)]) continue;
        col[c] = d1[r + c] = d2[abs(r - c)] = 1;
        dfs(r + 1);
        col[c] = d1[r + c] = d2[abs(r - c)] = 0;
    }
}
int main() { scanf("%d", &n); dfs(1); printf("%d\n", ans); }
