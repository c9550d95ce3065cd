import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a probe calls. Each call in progress has a tree of the values last written, and at each line
 * the variables are compared with it.
 *
 * <p>It is Java 8, with no lambdas and no joining of strings, which are slow to start.
 */
final class SharkProbe extends Thread {
    private static final String TRACE_FILE = "shark-trace";
    private static final int MOST_TRACE_BYTES = 8 << 20;
    private static final int MOST_TRACE_LINES = 100000;
    /** Far past any hunt, and short of the end of the stack. */
    private static final int DEEPEST_CALL = 1000;

    private static final StringBuilder records = new StringBuilder();
    private static final SharkValue globals = new SharkValue(records, 0);
    private static final Map<String, Field> statics = new LinkedHashMap<>();
    private static final ThreadLocal<List<SharkValue>> calls = new ThreadLocal<>();
    private static final FileOutputStream trace;
    private static int written, lines;
    /** Looking at a collection of the learner's own runs their code. */
    private static boolean isLooking;

    static {
        try {
            trace = new FileOutputStream(TRACE_FILE);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        Runtime.getRuntime().addShutdownHook(new SharkProbe());
    }

    /** A class calls this as it starts up: reading its fields sooner would start it too soon. */
    static synchronized void statics(Class<?> owner) {
        for (Field field : owner.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                field.setAccessible(true);
                String name = SharkReader.name(field);
                boolean isTaken = statics.containsKey(name);
                statics.put(isTaken ? String.join(".", owner.getSimpleName(), name) : name, field);
            }
        }
    }

    static synchronized void enter(String name) {
        if (isLooking) return;
        if (calls.get() == null) calls.set(new ArrayList<SharkValue>());
        int depth = calls.get().size() + 1;
        if (depth > DEEPEST_CALL) giveUp();
        calls.get().add(new SharkValue(records, depth));
        records.append("> ").append(depth).append(' ').append(name).append('\n');
    }

    static synchronized void leave() {
        if (!isLooking) calls.get().remove(calls.get().size() - 1);
    }

    /** `variables` are names and values in turn. It is true, so that it can start a condition. */
    static synchronized boolean at(int line, Object... variables) {
        if (isLooking) return true;
        int depth = calls.get().size();
        look(calls.get().get(depth - 1), variables);
        records.append("@ ").append(line).append(' ').append(depth).append('\n');
        if (written + records.length() > MOST_TRACE_BYTES || ++lines > MOST_TRACE_LINES) giveUp();
        write();
        return true;
    }

    /** The program has ended, in whatever way. */
    @Override
    public void run() {
        synchronized (SharkProbe.class) {
            look(new SharkValue(records, 0));
            records.append("!\n");
            write();
        }
    }

    private static void look(SharkValue call, Object... variables) {
        isLooking = true;
        try {
            for (Map.Entry<String, Field> entry : statics.entrySet()) {
                Object value = SharkReader.get(entry.getValue(), null);
                SharkReader.variable(globals.part("", entry.getKey(), ""), value);
            }
            globals.close();
            for (int i = 0; i < variables.length; i += 2) {
                SharkReader.variable(call.part("", variables[i], ""), variables[i + 1]);
            }
            call.close();
        } finally {
            isLooking = false;
        }
    }

    /** With no buffer, so that a program that is killed leaves its trace. */
    private static void write() {
        byte[] bytes = records.toString().getBytes(StandardCharsets.UTF_8);
        records.setLength(0);
        written += bytes.length;
        try {
            trace.write(bytes);
        } catch (IOException error) {
            Runtime.getRuntime().halt(1);
        }
    }

    private static void giveUp() {
        records.setLength(0);
        records.append("~\n");
        write();
        Runtime.getRuntime().halt(1);
    }
}
