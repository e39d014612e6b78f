package queenshost;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/** Runs each variant in classes that are loaded afresh, so that no static field is left over. */
public class QueensHost extends ClassLoader {
    public static int variant;
    static long steps;
    static class Exit extends Error {}

    public static void step() { if (--steps < 0) throw new Error(); }
    public static void exit(int status) { throw new Exit(); }

    QueensHost() { super(getSystemClassLoader().getParent()); }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.startsWith("queenshost.")) return Class.forName(name);
        try {
            String folder = System.getProperty("java.class.path");
            byte[] code = Files.readAllBytes(Paths.get(folder, name.replace('.', '/') + ".class"));
            return defineClass(name, code, 0, code.length);
        } catch (IOException missing) { throw new ClassNotFoundException(name); }
    }

    void start(String[] words) throws Exception {
        Class<?> owner = loadClass(words[0]);
        for (Method main : owner.getDeclaredMethods()) {
            if (!main.getName().equals("main")) continue;
            Constructor<?> maker = Modifier.isStatic(main.getModifiers()) ? null : owner.getDeclaredConstructor();
            AccessibleObject.setAccessible(new Executable[] {main, maker == null ? main : maker}, true);
            Object[] given = {Arrays.copyOfRange(words, 1, words.length)};
            main.invoke(maker == null ? null : maker.newInstance(), Arrays.copyOf(given, main.getParameterCount()));
        }
        while (Thread.activeCount() > 1 && steps > 0) Thread.sleep(1);
    }

    public static void main(String[] words) throws Exception {
        String[] plan = System.getenv("QUEENS_PLAN").split(" ");
        byte[] typed = new byte[4000];
        int length = Math.max(0, System.in.read(typed));
        PrintStream out = System.out;
        for (int at = 1; at < plan.length; at++) {
            ByteArrayOutputStream printed = new ByteArrayOutputStream() {
                public void write(byte[] bytes, int from, int count) { steps -= count; super.write(bytes, from, count); }
            };
            System.setIn(new ByteArrayInputStream(typed, 0, length));
            System.setOut(new PrintStream(printed, true, "UTF-8"));
            variant = Integer.parseInt(plan[at]);
            steps = Long.parseLong(plan[0]) * 10_000;
            int ending = 0;
            try { new QueensHost().start(words); }
            catch (Throwable failure) { ending = failure.getCause() instanceof Exit ? 0 : 1; }
            if (steps >= 0) printed.writeTo(out);
            out.print((steps < 0 ? 2 : ending) + "TRIED");
            out.flush();
        }
    }
}
