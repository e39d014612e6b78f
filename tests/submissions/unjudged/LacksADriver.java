// expect: a library
public class LacksADriver {
    public static void main(String[] words) throws Exception {
        System.out.println(Class.forName("org.example.Database").getName());
    }
}
