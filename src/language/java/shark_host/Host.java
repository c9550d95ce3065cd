package shark_host;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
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
 * Runs one Java program on board after board. {@code ../../host.rs} has the protocol.
 *
 * <p>Each run loads the program's classes anew, which resets their static fields. Java's own classes
 * are shared, so the host first reads what the class files refer to, and exits unless all of it is
 * known to be harmless. Calls of {@code System.exit} are pointed at {@link #exit}.
 *
 * <p>An instance is the class loader of one run. There are no lambdas, which are slow to start. After
 * a change, {@code .ci/old-toolchains --write} compiles this folder with Java 8.
 */
public final class Host extends ClassLoader implements Runnable, Thread.UncaughtExceptionHandler {
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final PrintStream[] FIRST_STREAMS = {System.out, System.err};
    private static final OutputStream[] RAW_STREAMS = {
        new FileOutputStream(FileDescriptor.err), new FileOutputStream(FileDescriptor.out),
    };
    /** Only a full collection frees static fields. One takes about as long as filling this many bytes. */
    private static final long MOST_GARBAGE = 48 << 20;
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
            readClasses();
            serve(arguments[1]);
        } catch (Throwable declined) {
            // A fresh process will tell.
        }
        decline();
    }

    private static void decline() {
        Runtime.getRuntime().halt(0);
    }

    private static void readClasses() throws IOException {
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
            ClassFile file = new ClassFile(entry.getValue());
            if (!file.isHarmless(CLASSES.keySet())) {
                decline();
            }
            entry.setValue(file.withOurExit());
        }
    }

    private static void serve(String inputPath) throws IOException, InterruptedException {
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
            Runtime runtime = Runtime.getRuntime();
            if (runtime.totalMemory() - runtime.freeMemory() > MOST_GARBAGE) {
                System.gc();
            }
        }
    }

    private static void say(String word) throws IOException {
        for (OutputStream stream : RAW_STREAMS) {
            stream.write((mark + word + "\n").getBytes("UTF-8"));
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
            System.err.print("Exception in thread \"" + thread.getName() + "\" ");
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
}
