package shark_host;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs one Java program on board after board. {@code ../host.rs} has seen that it leaves no trace in
 * Java's own classes.
 *
 * <p>Its static fields must start anew for each run. Where its classes have been given methods for
 * that, they are kept. Otherwise each run loads them again.
 *
 * <p>An instance is a class loader. There are no lambdas, which are slow to start. After a change,
 * {@code .ci/old-toolchains --write} compiles this folder with Java 8.
 */
public final class Host extends ClassLoader implements Runnable, Thread.UncaughtExceptionHandler {
    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final PrintStream[] FIRST_STREAMS = {System.out, System.err};
    /** Only a full collection frees static fields. One takes about as long as filling this many bytes. */
    private static final long MOST_GARBAGE = 48 << 20;
    /** From this version on, {@code main} need not be public or static, or take arguments. */
    private static final int PLAIN_MAIN = 25;
    /** Unwinds a thread that has called {@code System.exit}. */
    private static final Error EXIT = new Error();
    private static final List<Runnable> AT_EXIT = new ArrayList<>();

    /** Null where the program was launched. */
    private static String mainClass;
    private static boolean hasEnded;
    private static BufferedReader lines;
    private static volatile int status;

    private Method main;
    /** Those of every class, and the main class's last. Null until it is known that they are enough. */
    private List<Method> resets;

    public static void main(String[] arguments) {
        try {
            mainClass = arguments[0];
            readClasses();
            serve();
        } catch (Throwable declined) {
            // A fresh process will tell.
        }
        Protocol.decline();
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
    }

    private static void serve() throws IOException, InterruptedException {
        Host host = new Host();
        while (Protocol.awaitRequest()) {
            try (InputStream input = new FileInputStream(Protocol.INPUT)) {
                System.setIn(new BufferedInputStream(input));
                System.setOut(new PrintStream(new Unclosable(FIRST_STREAMS[0]), false, "UTF-8"));
                System.setErr(new PrintStream(new Unclosable(FIRST_STREAMS[1]), false, "UTF-8"));
                host = host.resets == null ? new Host() : host;
                host.runToTheEnd();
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

    private void runToTheEnd() throws InterruptedException {
        hasEnded = false;
        lines = null;
        status = 0;
        Thread.setDefaultUncaughtExceptionHandler(this);
        Thread thread = new Thread(this, "main");
        thread.setContextClassLoader(this);
        thread.start();
        thread.join();
        Thread[] alive = new Thread[2];
        while (Thread.enumerate(alive) > 1) {
            Thread other = alive[alive[0] == Thread.currentThread() ? 1 : 0];
            if (other.isDaemon()) {
                Protocol.decline();
            }
            other.join();
        }
        end(status);
        AT_EXIT.clear();
    }

    private static synchronized void end(int status) {
        // Only these statuses are the same on every system.
        if (status < 0 || status > 255) {
            Protocol.decline();
        }
        if (!hasEnded) {
            hasEnded = true;
            for (Runnable action : AT_EXIT) {
                action.run();
            }
            Protocol.say(Integer.toString(status));
        }
    }

    /** The program's {@code System.exit}. */
    public static void exit(int status) {
        if (mainClass == null) {
            System.exit(status);
        }
        end(status);
        throw EXIT;
    }

    /** A shutdown hook for this run, for the instrumented build. */
    public static void atExit(Runnable action) {
        if (mainClass == null) {
            Runtime.getRuntime().addShutdownHook(new Thread(action));
        } else {
            AT_EXIT.add(action);
        }
    }

    /** The program's {@code IO.readln}, as Java's own would keep the first run's input. */
    public static String readln() throws IOException {
        if (lines == null) {
            lines = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        }
        return lines.readLine();
    }

    public static String readln(String prompt) throws IOException {
        System.out.print(prompt);
        System.out.flush();
        return readln();
    }

    /** The program's main thread. */
    @Override
    public void run() {
        try {
            if (resets == null) {
                main = findMain(loadClass(mainClass));
                Class.forName(mainClass, true, this);
                resets = findResets();
            } else {
                reset();
            }
            Object instance = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = loadClass(mainClass).getDeclaredConstructor();
                if (Modifier.isPrivate(constructor.getModifiers())) {
                    Protocol.decline();
                }
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
        } catch (InvocationTargetException wrapped) {
            fail(wrapped.getCause());
        } catch (Error inInitialiser) {
            fail(inInitialiser);
        } catch (Exception noMain) {
            Protocol.decline();
        }
    }

    private static Method findMain(Class<?> owner) throws NoSuchMethodException {
        Method main = find(owner, "main", String[].class);
        main = main != null ? main : find(owner, "main");
        int modifiers = main.getModifiers();
        boolean isUsual = Modifier.isPublic(modifiers) && Modifier.isStatic(modifiers) && main.getParameterCount() == 1;
        boolean mayBePlain = Double.parseDouble(System.getProperty("java.specification.version")) >= PLAIN_MAIN;
        if (main.getReturnType() != void.class || Modifier.isPrivate(modifiers) || !(isUsual || mayBePlain)) {
            throw new NoSuchMethodException();
        }
        return main;
    }

    /** In {@code owner} or one of its parents. */
    private static Method find(Class<?> owner, String name, Class<?>... parameters) {
        for (; owner != null; owner = owner.getSuperclass()) {
            try {
                Method method = owner.getDeclaredMethod(name, parameters);
                method.setAccessible(true);
                return method;
            } catch (NoSuchMethodException notHere) {
                // It may be inherited.
            }
        }
        return null;
    }

    /**
     * A class is set up when it is first used, which for the main class is at once. Any other may be
     * reset only if the moment makes no difference, and the name of its method tells that.
     */
    private List<Method> findResets() throws ClassNotFoundException {
        List<Method> found = new ArrayList<>();
        for (String name : CLASSES.keySet()) {
            boolean isMain = name.equals(mainClass);
            Class<?> owner = loadClass(name);
            Method reset = isMain ? find(owner, "shark$restart") : null;
            reset = reset != null ? reset : find(owner, "shark$reset");
            if (reset == null || reset.getDeclaringClass() != owner) {
                return null;
            }
            found.add(isMain ? found.size() : 0, reset);
        }
        return found;
    }

    private void reset() throws IllegalAccessException {
        for (Method reset : resets) {
            try {
                reset.invoke(null);
            } catch (InvocationTargetException wrapped) {
                if (!reset.getDeclaringClass().getName().equals(mainClass)) {
                    Protocol.decline();
                }
                Throwable error = wrapped.getCause();
                throw error instanceof Error ? (Error) error : new ExceptionInInitializerError(error);
            }
        }
    }

    private void fail(Throwable error) {
        status = 1;
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            cause.setStackTrace(asIfLaunched(cause.getStackTrace()));
        }
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, error);
    }

    private static StackTraceElement[] asIfLaunched(StackTraceElement[] frames) {
        List<StackTraceElement> kept = new ArrayList<>();
        int count = 0;
        for (StackTraceElement frame : frames) {
            String owner = frame.getClassName(), method = frame.getMethodName();
            if (method.equals("shark$clinit")) {
                frame = new StackTraceElement(owner, "<clinit>", frame.getFileName(), frame.getLineNumber());
            }
            kept.add(frame);
            if (CLASSES.containsKey(owner) && !method.startsWith("shark$re")) {
                count = kept.size();
            }
        }
        return kept.subList(0, count).toArray(new StackTraceElement[0]);
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        // An earlier run may have filled the heap, or broken a class of Java's as it was being set up.
        if (error instanceof OutOfMemoryError || error instanceof NoClassDefFoundError) {
            Protocol.decline();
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
