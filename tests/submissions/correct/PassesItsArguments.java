// expect: from 1 to 9
public class PassesItsArguments {
    public static void main(String[] words) {
        start(words);
    }

    static void start(String[] given) {
        System.out.println(count((1 << Integer.parseInt(given[0])) - 1, 0, 0, 0));
    }

    static int count(int all, int columns, int left, int right) {
        int total = columns == all ? 1 : 0;
        for (int free = all & ~(columns | left | right); free != 0; free &= free - 1) {
            int bit = free & -free;
            total += count(all, columns | bit, (left | bit) << 1, (right | bit) >> 1);
        }
        return total;
    }
}
