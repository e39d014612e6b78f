/* A program that is left waiting for input, or is stopped by Ctrl-C, must have shown all that it
   printed, as on a terminal. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
unsigned queens_salt(void) { return getpid(); }
static void queens_flush(int number) {
    fflush(stdout);
    signal(number, SIG_DFL);
    raise(number);
}
__attribute__((constructor)) static void queens_unbuffer(void) {
    if (getenv("QUEENS_KEYBOARD")) setvbuf(stdout, 0, _IONBF, 0);
    signal(SIGINT, queens_flush);
}
