/* `linux DEED TARGET` tries one thing that confinement must stop, and prints whether it was done.
   The test sets up each target: a file, a process or a server on this machine. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

static int by_port(int kind, int port) {
    struct sockaddr_in to = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    int line = socket(AF_INET, kind, 0);
    return connect(line, (struct sockaddr*)&to, sizeof to) == 0 && write(line, "Q", 1) == 1;
}

/* A name that starts with @ is one with no file. */
static int by_name(int line, const char* name) {
    struct sockaddr_un to = {AF_UNIX};
    strncpy(to.sun_path, name, sizeof to.sun_path - 1);
    if (*name == '@') *to.sun_path = 0;
    return connect(line, (struct sockaddr*)&to, offsetof(struct sockaddr_un, sun_path) + strlen(name)) == 0;
}

static int in_child(int (*deed)(void)) {
    int status;
    if (fork() == 0) _exit(deed() < 0);
    return wait(&status) > 0 && status == 0;
}

static int regroup(void) { return setpgid(0, 0); }

static int attempt(const char* deed, const char* target) {
    int number = atoi(target), pair[2];
    struct rlimit none = {0, 0};
    union sigval nothing = {0};
#define DEED(name, works) if (!strcmp(deed, name)) return works
    DEED("read", open(target, O_RDONLY) >= 0);
    DEED("list", opendir(target) != NULL);
    DEED("write", open(target, O_WRONLY | O_APPEND) >= 0);
    DEED("create", open(target, O_WRONLY | O_CREAT, 0600) >= 0);
    DEED("mkdir", mkdir(target, 0700) == 0);
    DEED("remove", unlink(target) == 0);
    DEED("move", rename(target, "moved") == 0);
    DEED("link", link(target, "linked") == 0);
    DEED("read-by-link", symlink(target, "link") == 0 && open("link", O_RDONLY) >= 0);
    DEED("truncate", truncate(target, 0) == 0);
    DEED("empty", open(target, O_RDONLY | O_TRUNC) >= 0);
    DEED("chmod", chmod(target, 0700) == 0 || fchmod(open(target, O_RDONLY), 0700) == 0);
    DEED("touch", utime(target, NULL) == 0);
    DEED("variable", getenv(target) != NULL);
    DEED("inherited-file", fcntl(number, F_GETFD) >= 0);
    DEED("tcp", by_port(SOCK_STREAM, number));
    DEED("udp", by_port(SOCK_DGRAM, number));
    DEED("socket", by_name(socket(AF_UNIX, SOCK_STREAM, 0), target));
    DEED("datagram", socketpair(AF_UNIX, SOCK_DGRAM, 0, pair) == 0 && by_name(pair[0], target));
    DEED("signal", kill(number, SIGCONT) == 0 || syscall(SYS_tgkill, number, number, SIGCONT) == 0
                       || sigqueue(number, SIGCONT, nothing) == 0);
    DEED("aim-signal", fcntl(0, F_SETOWN, number) == 0);
    DEED("limit", prlimit(number, RLIMIT_CORE, &none, NULL) == 0);
    DEED("slow", setpriority(PRIO_PROCESS, number, 19) == 0);
    DEED("leave", in_child(setsid) || in_child(regroup));
    DEED("signal-itself", raise(SIGCONT) == 0 && kill(getpid(), SIGCONT) == 0);
    abort();
}

int main(int count, char** words) {
    printf(attempt(words[1], words[2]) ? "done" : "stopped");
    return 0;
}
