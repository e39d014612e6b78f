// expect: wrong at 5: undo-clears-too-much
#include <iostream>
int n, ways, hit[12][12];
void mark(int r, int c, int v) {
    for (int k = 1; r + k < n; k++) {
        hit[r + k][c] = v;
        if (c - k >= 0) hit[r + k][c - k] = v;
        if (c + k < n) hit[r + k][c + k] = v;
    }
}
void dfs(int r) {
    if (r == n) { ways++; return; }
    for (int c = 0; c < n; c++)
        if (!hit[r][c]) { mark(r, c, 1); dfs(r + 1); mark(r, c, 0); }
}
int main() { std::cin >> n; dfs(0); std::cout << "共有" << ways << "种解法" << std::endl; }
