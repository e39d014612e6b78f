// expect: correct at 8:
#include <stdio.h>
#include <stdlib.h>
int row_of[8], number;
void put(int col) {
    if (col == 8) {
        printf("No. %d\n", ++number);
        for (int r = 0; r < 8; r++, puts(""))
            for (int c = 0; c < 8; c++) printf("%d ", row_of[c] == r);
        return;
    }
    for (int r = 0; r < 8; r++) {
        int c = 0;
        while (c < col && row_of[c] != r && abs(row_of[c] - r) != col - c) c++;
        if (c == col) { row_of[col] = r; put(col + 1); }
    }
}
int main(void) { put(0); return 0; }
