/* Calls a student's function for each size, and prints what it returns. */
#include <stdio.h>
static int queens_size, queens_total, *queens_rows;
static void queens_returned(void) { printf("RETURNED"); }
static void queens_answer(long long total) { printf("RETURNED%lld\n", total); }
static void queens_boards(char*** boards) {
    int board, row;
    printf("RETURNED\n");
    for (board = 0; board < queens_total; board++, puts(""))
        for (row = 0; row < queens_size; row++) puts(boards[board][row]);
}
int main(int queens_count, char** queens_sizes) {
    while (--queens_count && sscanf(*++queens_sizes, "%d", &queens_size)) {
        queens_total = 0;
        FUNCTION;
        printf("CALLED");
        fflush(stdout);
    }
    return 0;
}
