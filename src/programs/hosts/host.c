/* Runs each variant in a fork of itself, before the program starts. Windows runs only the first. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#ifndef _WIN32
#include <sys/time.h>
#include <sys/wait.h>
#endif
int queensVariant;
__attribute__((constructor(101))) static void queens_host(void) {
    char* plan = getenv("QUEENS_PLAN");
    long budget = strtol(plan, &plan, 10) / 2; /* It is meant for slower languages. */
#ifdef _WIN32
    queensVariant = strtol(plan, &plan, 10);
#else
    static char typed[4000];
    long length = read(0, typed, sizeof typed);
    struct itimerval timer = {{0, 0}, {budget / 1000, (int)(budget % 1000 * 1000)}};
    while ((queensVariant = strtol(plan, &plan, 10))) {
        int ends[2], status = 0;
        if (!fork()) {
            pipe(ends), write(ends[1], typed, length), close(ends[1]), dup2(ends[0], 0);
            setitimer(ITIMER_PROF, &timer, 0);
            return;
        }
        wait(&status);
        dprintf(1, "%dTRIED", !!WIFSIGNALED(status));
    }
    _exit(0);
#endif
}
