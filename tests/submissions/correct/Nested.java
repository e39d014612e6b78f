public class Nested {
    class Solution {
        public int totalNQueens(int n) {
            return ways(n, 0, 0, 0);
        }

        int ways(int n, int columns, int left, int right) {
            int total = columns == (1 << n) - 1 ? 1 : 0;
            for (int bit = 1; bit < 1 << n; bit *= 2)
                if (((columns | left | right) & bit) == 0)
                    total += ways(n, columns | bit, (left | bit) * 2, (right | bit) / 2);
            return total;
        }
    }
}
