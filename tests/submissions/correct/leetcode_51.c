char*** found;
int q[20], count;

void fill(int n, int row) {
    if (row == n) {
        char** board = found[count++] = malloc(n * sizeof(char*));
        for (int r = 0; r < n; r++) ((char*)memset(board[r] = calloc(n + 1, 1), '.', n))[q[r]] = 'Q';
    }
    for (int c = 0; row < n && c < n; c++) {
        int r = 0;
        while (r < row && q[r] != c && abs(q[r] - c) != row - r) r++;
        q[row] = c;
        if (r == row) fill(n, row + 1);
    }
}

char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes) {
    found = malloc(1000 * sizeof(char**));
    count = 0;
    fill(n, 0);
    *returnSize = count;
    return found;
}
