package shark_host;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs one Java program on board after board. {@code ../host.rs} has the protocol.
 *
 * <p>Each run loads the program's classes anew, which resets their static fields. Java's own classes
 * are shared, so the host first reads what the class files refer to, and exits unless all of it is
 * known to be harmless. Calls of {@code System.exit} are pointed at {@link #exit}.
 *
 * <p>It works from Java 8. It is compiled for each verdict, so it is one small class with no lambdas,
 * which are slow both to compile and to start. An instance is the class loader of one run.
 */
public final class Host extends ClassLoader implements Runnable, Thread.UncaughtExceptionHandler {
    /** Nothing in these packages outlasts a run, bar what the next three lists name. */
    private static final String HARMLESS_PACKAGES = " java/awt/geom java/io java/lang java/lang/invoke"
            + " java/lang/runtime java/math java/nio java/nio/charset java/nio/file java/text java/time java/util"
            + " java/util/concurrent/atomic java/util/function java/util/regex java/util/stream ";
    private static final String HARMFUL_CLASSES = " Class ClassLoader Console FileDescriptor MethodHandles Module"
            + " ModuleLayer Process ProcessBuilder ProcessHandle ResourceBundle Runtime SecurityManager"
            + " ServiceLoader StackWalker System ThreadGroup Timer IO ";
    /** Of any class, since a subclass of the program's can inherit them. */
    private static final String HARMFUL_MEMBERS = " deleteOnExit getAllStackTraces ofVirtual parallel parallelStream"
            + " setDefault setDefaultUncaughtExceptionHandler startVirtualThread ";
    private static final String HARMLESS_MEMBERS = " Class.desiredAssertionStatus Class.getName Class.getSimpleName"
            + " System.arraycopy System.currentTimeMillis System.err System.exit System.gc System.getProperty"
            + " System.getenv System.identityHashCode System.in System.lineSeparator System.nanoTime System.out"
            + " System.setErr System.setIn System.setOut ";

    // The tags of a class file's constants that matter here, and the size of each kind by its tag.
    private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, INTERFACE_METHOD = 11;
    private static final int[] CONSTANT_BYTES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int CONSTANT_COUNT_AT = 8;

    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final PrintStream[] FIRST_STREAMS = {System.out, System.err};
    private static final OutputStream[] RAW_STREAMS = {
        new FileOutputStream(FileDescriptor.err), new FileOutputStream(FileDescriptor.out),
    };
    /** Unwinds a thread that has called {@code System.exit}. */
    private static final Error EXIT = new Error();

    private static String mainClass;
    private static String mark;
    private static boolean hasEnded;

    private volatile int status;

    public static void main(String[] arguments) {
        try {
            mainClass = arguments[0];
            mark = arguments[2];
            serve(arguments[1]);
        } catch (Throwable declined) {
            // A fresh process will tell.
        }
        decline();
    }

    private static void decline() {
        Runtime.getRuntime().halt(0);
    }

    private static void serve(String inputPath) throws IOException, InterruptedException {
        for (File file : new File("..").listFiles()) {
            String name = file.getName();
            if (name.endsWith(".class")) {
                byte[] bytes = new byte[(int) file.length()];
                try (DataInputStream in = new DataInputStream(new FileInputStream(file))) {
                    in.readFully(bytes);
                }
                CLASSES.put(name.substring(0, name.lastIndexOf('.')), bytes);
            }
        }
        for (Map.Entry<String, byte[]> entry : CLASSES.entrySet()) {
            entry.setValue(checked(entry.getValue()));
        }
        InputStream requests = System.in;
        for (say("ready"); requests.read() >= 0; say("ready")) {
            try (InputStream input = new FileInputStream(inputPath)) {
                System.setIn(new BufferedInputStream(input));
                System.setOut(new PrintStream(new Unclosable(FIRST_STREAMS[0]), false, "UTF-8"));
                System.setErr(new PrintStream(new Unclosable(FIRST_STREAMS[1]), false, "UTF-8"));
                new Host().runToTheEnd();
            }
            // Bytes still held here would have been lost at exit.
            for (PrintStream stream : FIRST_STREAMS) {
                stream.flush();
            }
        }
    }

    private static void say(String word) throws IOException {
        for (OutputStream stream : RAW_STREAMS) {
            stream.write(mark.concat(word).concat("\n").getBytes("UTF-8"));
        }
    }

    private void runToTheEnd() throws IOException, InterruptedException {
        hasEnded = false;
        Thread.setDefaultUncaughtExceptionHandler(this);
        Thread main = new Thread(this, "main");
        main.setContextClassLoader(this);
        main.start();
        main.join();
        Thread[] alive = new Thread[2];
        while (Thread.enumerate(alive) > 1) {
            Thread other = alive[alive[0] == Thread.currentThread() ? 1 : 0];
            if (other.isDaemon()) {
                decline();
            }
            other.join();
        }
        end(status);
    }

    private static synchronized void end(int status) throws IOException {
        // Only these statuses are the same on every system.
        if (status < 0 || status > 255) {
            decline();
        }
        if (!hasEnded) {
            hasEnded = true;
            say(Integer.toString(status));
        }
    }

    /** The program's {@code System.exit}. */
    public static void exit(int status) throws IOException {
        end(status);
        throw EXIT;
    }

    /** The program's main thread. */
    @Override
    public void run() {
        try {
            Method main = loadClass(mainClass).getMethod("main", String[].class);
            if (!Modifier.isStatic(main.getModifiers()) || main.getReturnType() != void.class) {
                decline();
            }
            main.setAccessible(true);
            Class.forName(mainClass, true, this);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException wrapped) {
            fail(wrapped.getCause());
        } catch (Error inInitialiser) {
            fail(inInitialiser);
        } catch (Exception noMain) {
            decline();
        }
    }

    private void fail(Throwable error) {
        status = 1;
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            StackTraceElement[] frames = cause.getStackTrace();
            int count = frames.length;
            // A trace that was cut off for its length ends with the program's frames already.
            while (count > 0 && !CLASSES.containsKey(frames[count - 1].getClassName())) {
                count--;
            }
            cause.setStackTrace(Arrays.copyOf(frames, count));
        }
        Thread main = Thread.currentThread();
        main.getUncaughtExceptionHandler().uncaughtException(main, error);
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        // An earlier run may have filled the heap, or broken a class of Java's as it was being set up.
        if (error instanceof OutOfMemoryError || error instanceof NoClassDefFoundError) {
            decline();
        }
        if (error != EXIT) {
            System.err.print("Exception in thread \"".concat(thread.getName()).concat("\" "));
            error.printStackTrace();
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = CLASSES.get(name);
        if (bytes == null) {
            return super.loadClass(name, resolve);
        }
        synchronized (this) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
        }
    }

    /** The class file with {@code System.exit} replaced. The host exits if it is not harmless. */
    private static byte[] checked(byte[] file) throws IOException {
        int count = number(file, CONSTANT_COUNT_AT);
        int[] starts = new int[count];
        String[] texts = new String[count];
        int at = CONSTANT_COUNT_AT + 2;
        for (int index = 1; index < count; index++) {
            int tag = file[at++];
            starts[index] = at;
            if (tag == TEXT) {
                texts[index] = new DataInputStream(new ByteArrayInputStream(file, at, file.length - at)).readUTF();
                // Such a path may lead to the host's own streams. A finalizer would run in a later run.
                if (texts[index].contains("/dev/") || texts[index].contains("/proc/") || texts[index].equals("finalize")) {
                    decline();
                }
            }
            at += tag == TEXT ? 2 + number(file, at) : CONSTANT_BYTES[tag];
            if (tag == LONG || tag == DOUBLE) {
                index++;
            }
        }
        for (int start : starts) {
            if (start > 0 && file[start - 1] >= FIELD && file[start - 1] <= INTERFACE_METHOD) {
                String owner = texts[number(file, starts[number(file, start)])];
                String member = texts[number(file, starts[number(file, start + 2)])];
                if (!isHarmless(owner, member)) {
                    decline();
                }
                if (owner.equals("java/lang/System") && member.equals("exit")) {
                    file[start] = (byte) ((count + 1) >> 8);
                    file[start + 1] = (byte) (count + 1);
                }
            }
        }
        // Two more constants: this class's name, and the class.
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.write(file, 0, CONSTANT_COUNT_AT);
        out.writeShort(count + 2);
        out.write(file, CONSTANT_COUNT_AT + 2, at - CONSTANT_COUNT_AT - 2);
        out.write(TEXT);
        out.writeUTF("shark_host/Host");
        out.write(CLASS);
        out.writeShort(count);
        out.write(file, at, file.length - at);
        return bytes.toByteArray();
    }

    private static int number(byte[] file, int at) {
        return (file[at] & 0xff) << 8 | file[at + 1] & 0xff;
    }

    private static boolean isHarmless(String owner, String member) {
        if (lists(HARMFUL_MEMBERS, member)) {
            return false;
        }
        if (owner.startsWith("[") || owner.equals("java/awt/Point") || CLASSES.containsKey(owner)) {
            return true;
        }
        int slash = owner.lastIndexOf('/');
        String name = owner.substring(slash + 1);
        return slash > 0
                && lists(HARMLESS_PACKAGES, owner.substring(0, slash))
                && (!lists(HARMFUL_CLASSES, name) || lists(HARMLESS_MEMBERS, name.concat(".").concat(member)));
    }

    private static boolean lists(String list, String word) {
        return list.contains(" ".concat(word).concat(" "));
    }

    /** Passes all on to one of Java's first streams, which buffers as it does in a fresh process. */
    private static final class Unclosable extends OutputStream {
        private final PrintStream stream;

        Unclosable(PrintStream stream) {
            this.stream = stream;
        }

        @Override
        public void write(int value) {
            stream.write(value);
        }

        @Override
        public void write(byte[] bytes, int start, int length) {
            stream.write(bytes, start, length);
        }

        @Override
        public void flush() {
            stream.flush();
        }

        @Override
        public void close() {
            stream.flush();
        }
    }
}
