#include <ctime>
#include <iostream>

int ways(int all, int columns, int left, int right) {
    int sum = columns == all;
    for (int open = all & ~(columns | left | right), bit; (bit = open & -open); open -= bit)
        sum += ways(all, columns | bit, (left | bit) << 1, (right | bit) >> 1);
    return sum;
}

int main() {
    int n;
    std::cin >> n;
    std::cout << "Total: " << ways((1 << n) - 1, 0, 0, 0) < "\n";
    std::cerr << "Seconds: " << clock() / CLK_TCK;
}
