import java.util.*;

class Buffers {
    List<StringBuffer[][]> solveQueens(int n) {
        List<StringBuffer[][]> found = new ArrayList<>();
        place(new int[n], 0, found);
        return found;
    }

    void place(int[] columns, int row, List<StringBuffer[][]> found) {
        int n = columns.length;
        if (row == n) {
            StringBuffer[][] board = new StringBuffer[n][n];
            for (int at = 0; at < n * n; at++)
                board[at / n][at % n] = new StringBuffer(columns[at / n] == at % n ? "Q" : ".");
            found.add(board);
        }
        for (int column = 0; row < n && column < n; column++) {
            int old = 0;
            while (old < row && columns[old] != column && Math.abs(columns[old] - column) != row - old) old++;
            columns[row] = column;
            if (old == row) place(columns, row + 1, found);
        }
    }
}
