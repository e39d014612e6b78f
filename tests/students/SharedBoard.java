// expect: wrong at 4: shared-board
import java.util.*;

public class SharedBoard {
    static List<List<Integer>> results = new ArrayList<>();

    static void solve(int n, List<Integer> path) {
        if (path.size() == n) { results.add(path); return; }
        next:
        for (int c = 0; c < n; c++) {
            for (int r = 0; r < path.size(); r++)
                if (path.get(r) == c || Math.abs(path.get(r) - c) == path.size() - r) continue next;
            path.add(c);
            solve(n, path);
            path.remove(path.size() - 1);
        }
    }

    public static void main(String[] args) {
        solve(new Scanner(System.in).nextInt(), new ArrayList<>());
        System.out.println(results);
        System.out.println(results.size() + " solutions");
    }
}
