// Calls a student's function for each size, and prints what it returns.
#include <cstdio>
#include <iostream>
#include <string>
#include <utility>
static void queens_returned() { std::fflush(stdout), std::cout << "RETURNED"; }
// Each gives its depth: 0 for a square or a number, 1 for a row, and more for a board.
struct QueensPrinter {
    static int show(const std::string& row) { return std::cout << row << "\n", 1; }
    static int show(char square) { return std::cout << square << " ", 0; }
    template <class QueensNumber> static auto show(QueensNumber it) -> decltype(+it, 0) {
        return std::cout << +it << " ", 0;
    }
    template <class QueensA, class QueensB> static int show(const std::pair<QueensA, QueensB>& it) {
        return std::cout << "(" << it.first << ", " << it.second << ") ", 0;
    }
    template <class QueensList> static auto show(const QueensList& list) -> decltype(list.begin(), 0) {
        int depth = 0;
        for (const typename QueensList::value_type& item : list) depth = show(item);
        return std::cout << "\n", depth + 1;
    }
};
template <class QueensAnswer> static void queens_answer(const QueensAnswer& answer) {
    queens_returned();
    QueensPrinter::show(answer);
}
int main(int queens_count, char** queens_sizes) {
    for (int queens_size; --queens_count && std::sscanf(*++queens_sizes, "%d", &queens_size);) {
        FUNCTION;
        std::cout << "CALLED" << std::flush;
    }
}
