// expect: correct at 9:
#include <iostream>
using namespace std;
int n, total, a[30], b[30], c[60], d[60];
void dfs(int i) {
    if (i > n) {
        if (total++ < 3) {
            for (int k = 1; k <= n; k++) cout << a[k] << " ";
            cout << endl;
        }
        return;
    }
    for (int j = 1; j <= n; j++)
        if (!b[j] && !c[i + j] && !d[i - j + n]) {
            a[i] = j;
            b[j] = c[i + j] = d[i - j + n] = 1;
            dfs(i + 1);
            b[j] = c[i + j] = d[i - j + n] = 0;
        }
}
int main() { cin >> n; dfs(1); cout << total; }
