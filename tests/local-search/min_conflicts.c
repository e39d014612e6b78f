#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int n, q[1000000], up[2000000], down[2000000];
void put(int r, int by) { up[r + q[r]] += by; down[r - q[r] + n] += by; }
int attacks(int r) { return up[r + q[r]] + down[r - q[r] + n] - 2; }
void swap(int a, int b) { int c = q[a]; q[a] = q[b]; q[b] = c; }
void trade(int a, int b) { put(a, -1); put(b, -1); swap(a, b); put(a, 1); put(b, 1); }
int main(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    srand(now.tv_nsec);
    scanf("%d", &n);
    for (int bad = 1; bad;) {
        for (int i = 0; i < 2 * n; i++) up[i] = down[i] = 0;
        for (int r = 0; r < n; r++) q[r] = r;
        for (int r = 0; r < n; put(r++, 1))
            for (int tries = 0; tries < 50; tries++) {
                swap(r, r + rand() % (n - r));
                if (attacks(r) == -2) break;
            }
        for (int round = 0; round < 50 && bad; round++) {
            bad = 0;
            for (int r = 0; r < n; r++)
                for (int tries = 0; tries < 100 && attacks(r); tries++, bad = 1) {
                    int other = rand() % n, before = attacks(r) + attacks(other);
                    if (other == r) continue;
                    trade(r, other);
                    if (attacks(r) + attacks(other) >= before) trade(r, other);
                }
        }
    }
    for (int r = 0; r < n; r++) printf("%d ", q[r]);
    printf("\n");
}
