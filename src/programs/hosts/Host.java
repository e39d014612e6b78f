package queenshost;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.*;

/** Runs each variant in classes that are loaded afresh, this one among them, so that no static field is left over. */
public class Host {
    public static final int variant = Integer.getInteger("queens.variant", 0);
    static long steps = 5_000 * Long.getLong("queens.budget", 0);

    public static void step() { if (--steps < 0) throw new Error(); }
    public static void exit(int status) { throw new Error("exit"); }

    static void start(String[] words) throws Exception {
        URL[] folder = {new File(System.getProperty("java.class.path")).toURI().toURL()};
        Class<?> owner = new URLClassLoader(folder, ClassLoader.getSystemClassLoader().getParent()).loadClass(words[0]);
        for (Method main : owner.getDeclaredMethods()) {
            if (!main.getName().equals("main")) continue;
            Constructor<?> maker = Modifier.isStatic(main.getModifiers()) ? null : owner.getDeclaredConstructor();
            AccessibleObject.setAccessible(new Executable[] {main, maker == null ? main : maker}, true);
            Object[] given = {Arrays.copyOfRange(words, 1, words.length)};
            main.invoke(maker == null ? null : maker.newInstance(), Arrays.copyOf(given, main.getParameterCount()));
        }
    }

    public static void main(String[] words) throws Exception {
        String[] plan = System.getenv("QUEENS_PLAN").split(" ");
        System.setProperty("queens.budget", plan[0]);
        byte[] typed = new byte[4000];
        int length = Math.max(0, System.in.read(typed));
        PrintStream out = System.out;
        for (int at = 1; at < plan.length; at++) {
            ByteArrayOutputStream printed = new ByteArrayOutputStream();
            System.setIn(new ByteArrayInputStream(typed, 0, length));
            System.setOut(new PrintStream(printed, true, "UTF-8"));
            System.setProperty("queens.variant", plan[at]);
            boolean hasFailed = false;
            try { start(words); }
            catch (Throwable failure) { hasFailed = !String.valueOf(failure.getCause()).endsWith(": exit"); }
            out.print(hasFailed ? "1TRIED" : printed + "0TRIED");
        }
    }
}
