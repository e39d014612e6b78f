// expect: another version
#include <ctime>
#include <iostream>

int time = 1;

int main() {
    std::cout << time << ": 1 3 0 2\n";
}
