/* `limits DEED` ends in one of the ways that a run can, or passes one of its limits. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void hold(size_t mebibytes) { memset(malloc(mebibytes << 20), 1, mebibytes << 20); }

int main(int count, char** words) {
    int n;
#define DEED(name) if (!strcmp(words[1], name))
    DEED("status") return 3;
    DEED("abort") {
        fputs("first", stderr);
        for (n = 0; n < 20000; n++) fputs("more noise\n", stderr);
        fputs("last", stderr);
        abort();
    }
    DEED("spin-in-child") if (fork() == 0) for (;;) {} else wait(0);
    DEED("sleep") sleep(60);
    DEED("nap") usleep(300000);
    DEED("print") for (;;) puts("Q . . .");
    DEED("ask") while (printf("N? "), scanf("%d", &n) == 1) printf("%d ", n);
    DEED("hold") hold(1100), sleep(60);
    DEED("share") {
        hold(100);
        for (n = 0; n < 15; n++) if (fork() == 0) sleep(60);
        usleep(500000);
    }
    DEED("breed") {
        for (n = 0; n < 300; n++) if (fork() == 0) break;
        sleep(60);
    }
    DEED("linger") if ((n = fork()) == 0) setsid(), sleep(60); else printf("%d", n);
    return 0;
}
