// expect: wrong at 8: first-row-skipped
public class FirstRowSkipped {
    int max = 8;
    int[] array = new int[max];
    static int count = 0, judged = 0;

    public static void main(String[] args) {
        new FirstRowSkipped().put(0);
        System.out.println("8皇后总共有" + count + "种摆法");
        System.out.println("总共判断次数为:" + judged);
    }

    void put(int n) {
        if (n == max) {
            count++;
            for (int column : array) System.out.print(column + " ");
            System.out.println();
            return;
        }
        for (int i = 0; i < max; i++) {
            array[n] = i;
            if (fits(n)) put(n + 1);
        }
    }

    boolean fits(int n) {
        judged++;
        for (int i = 1; i < n; i++)
            if (array[i] == array[n] || Math.abs(n - i) == Math.abs(array[n] - array[i])) return false;
        return true;
    }
}
