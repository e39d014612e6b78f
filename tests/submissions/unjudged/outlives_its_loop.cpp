// expect: another version
#include <iostream>

int main() {
    int columns[4];
    for (int i = 0; i < 4; i++) columns[i] = (2 * i + 1) % 5;
    for (i = 0; i < 4; i++) std::cout << columns[i] << ' ';
}
