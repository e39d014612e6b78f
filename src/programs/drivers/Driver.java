import java.lang.reflect.*;
import java.util.*;

/** Calls a student's method for each size, and prints what it returns. */
class QueensDriver {
    /** The class, whether its constructor and the method take the size (1 or 0), and the sizes. */
    public static void main(String[] words) throws Throwable {
        Class<?> owner = Class.forName(words[0]);
        Method method = find(owner.getDeclaredMethods(), "FUNCTION", words[2]);
        for (int at = 3; at < words.length; at++) {
            Object[] size = {Integer.valueOf(words[at])};
            StringBuilder text = new StringBuilder("RETURNED");
            try {
                Object solver = Modifier.isStatic(method.getModifiers()) ? null : make(owner, words[1], size);
                Object answer = method.invoke(solver, Arrays.copyOf(size, method.getParameterCount()));
                if (answer != null && !(answer instanceof Boolean)) show(answer, text);
            } catch (InvocationTargetException failure) {
                throw failure.getCause();
            }
            System.out.print(text.append("CALLED"));
            System.out.flush();
        }
    }

    /** An inner class is made with an object of the class around it. */
    static Object make(Class<?> type, String count, Object[] size) throws ReflectiveOperationException {
        if (type.isMemberClass() && !Modifier.isStatic(type.getModifiers()) && count.equals("0")) {
            Constructor<?> maker = type.getDeclaredConstructor(type.getEnclosingClass());
            maker.setAccessible(true);
            return maker.newInstance(make(type.getEnclosingClass(), count, size));
        }
        Constructor<?> maker = find(type.getDeclaredConstructors(), type.getName(), count);
        return maker.newInstance(Arrays.copyOf(size, maker.getParameterCount()));
    }

    static <T extends Executable> T find(T[] all, String name, String count) {
        for (T it : all) {
            boolean takesNumber = it.getParameterCount() == 0 || it.getParameterTypes()[0].isPrimitive()
                || it.getParameterTypes()[0] == Integer.class;
            if (it.getName().equals(name) && it.getParameterCount() == Integer.parseInt(count) && takesNumber) {
                it.setAccessible(true);
                return it;
            }
        }
        throw new LinkageError("a way to call " + name + " does not exist");
    }

    static void show(Object it, StringBuilder text) {
        List<Object> items = new ArrayList<>();
        if (it instanceof Iterable) for (Object item : (Iterable<?>) it) items.add(item);
        else if (it != null && it.getClass().isArray())
            for (int at = 0; at < Array.getLength(it); at++) items.add(Array.get(it, at));
        else text.append(it);
        for (Object item : items) {
            if (item instanceof Boolean) item = (Boolean) item ? 1 : 0;
            boolean isSquare = item instanceof Number || item instanceof Character
                || item instanceof CharSequence && ((CharSequence) item).length() == 1;
            if (isSquare) text.append(item).append(' ');
            else show(item, text);
        }
        text.append('\n');
    }
}
