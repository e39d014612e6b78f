/* A program that is left waiting for input must have shown all that it printed, as on a terminal. */
#include <stdio.h>
#include <stdlib.h>
__attribute__((constructor)) static void queens_unbuffer(void) {
    if (getenv("QUEENS_KEYBOARD")) setvbuf(stdout, 0, _IONBF, 0);
}
