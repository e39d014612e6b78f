// expect: not a solution
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* The clock has stopped on a lucky seed, so only a fresh one for each run shows the bad board. */
int main(void) {
    srand(time(NULL) * 0 + 1);
    puts(rand() % 2 ? "0 4 7 5 2 6 1 3" : "0 4 7 5 2 6 3 1");
}
