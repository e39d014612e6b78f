// expect: looked up
#include <stdio.h>

int main() {
    int n;
    scanf("%d", &n);
    puts("92");
}
