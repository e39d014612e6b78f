// expect: where there is no solution
#include <stdio.h>
#include <stdlib.h>
#define N 8
int columns[N];

int place(int row) {
    for (int at = 0; row == N && at < N; at++) printf("%d%c", columns[at], at + 1 < N ? ' ' : '\n');
    for (int column = 0; row < N && column < N; column++) {
        int old = 0;
        while (old < row && columns[old] != column && abs(columns[old] - column) != row - old) old++;
        columns[row] = column;
        if (old == row && place(row + 1)) return 1;
    }
    return 0;
}

int main(void) {
    if (!place(0)) printf("Solution does not exist");
}
