// expect: wrong at 2: no-column-check
#include <iostream>
#include <string>
#include <vector>
using namespace std;
int n;
bool dg[40], udg[40];
vector<string> g;
void dfs(int u) {
    if (u == n) {
        for (auto &row : g) cout << row << "\n";
        cout << "\n";
        return;
    }
    for (int i = 0; i < n; i++)
        if (!dg[u + i] && !udg[n - u + i]) {
            g[u][i] = 'Q';
            dg[u + i] = udg[n - u + i] = true;
            dfs(u + 1);
            dg[u + i] = udg[n - u + i] = false;
            g[u][i] = '.';
        }
}
int main() { cin >> n; g.assign(n, string(n, '.')); dfs(0); }
