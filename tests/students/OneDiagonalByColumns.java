// expect: wrong at 2: one-diagonal
// arguments: {n}
public class OneDiagonalByColumns {
    static int n;
    static int[][] board;

    static boolean safe(int row, int col) {
        for (int j = 0; j < col; j++) if (board[row][j] == 1) return false;
        for (int i = row, j = col; i < n && j >= 0; i++, j--) if (board[i][j] == 1) return false;
        return true;
    }

    static void solve(int col) {
        if (col == n) {
            StringBuilder text = new StringBuilder();
            for (int[] row : board) {
                for (int cell : row) text.append(" " + cell + " ");
                text.append("\n");
            }
            System.out.println(text);
            return;
        }
        for (int row = 0; row < n; row++) {
            if (!safe(row, col)) continue;
            board[row][col] = 1;
            solve(col + 1);
            board[row][col] = 0;
        }
    }

    public static void main(String[] args) {
        n = Integer.parseInt(args[0]);
        board = new int[n][n];
        solve(0);
    }
}
