/* Turbo C's and Microsoft's calls. A build keeps the macros that a program calls and does not define.
   Nobody is at the keyboard, so Enter is pressed at once, and in the end each key that means "quit". */
static unsigned queens_keys;
static int queens_key(void) { return ++queens_keys < 100000 ? '\r' : "\r\033qQnN0"[queens_keys % 7]; }
unsigned queens_salt(void);
#define getch(...) queens_key()
#define _getch(...) queens_key()
#define getche(...) queens_key()
#define _getche(...) queens_key()
#define kbhit(...) queens_key()
#define _kbhit(...) queens_key()
#define clrscr(...) ((void)0)
#define gotoxy(...) ((void)0)
#define textcolor(...) ((void)0)
#define textbackground(...) ((void)0)
#define delay(...) ((void)0)
#define randomize(...) ((void)0)
#define cprintf printf
#define putch putchar
#ifndef _WIN32
#define scanf_s scanf
#define printf_s printf
#endif
