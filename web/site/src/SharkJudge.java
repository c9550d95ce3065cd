// PACKAGE

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Judges a solution to Teenage Shark. Put it beside your program, and run it. It needs Java 8 or later. */
public final class SharkJudge {
    /** The class with your main method. */
    private static final String PROGRAM = "Main"; // PROGRAM
    private static final String SITE = "SITE";
    /** A board of your own with its answer, to try before the suite. */
    private static final String OWN = null; // OWN
    private static final long MOST_MILLISECONDS = 3000;
    private static final int MOST_OUTPUT = 16 << 20;
    private static final int MOST_SHOWN = 2000;
    private static final PrintStream CONSOLE = System.out;
    private static final Pattern NUMBER = Pattern.compile("(?:(?<![\\w-])-)?\\d+(?:\\.\\d+)?");
    /** Unwinds a thread that has called System.exit, or printed too much. */
    private static final Error STOP = new Error();
    /** The program's class files, with its calls of System.exit and System.setIn pointed at ours. */
    private static final Map<String, byte[]> CLASSES = new HashMap<>();

    private static volatile Run current;
    private static volatile boolean setsInput;

    public static void main(String[] unused) throws Exception {
        if (OWN != null) {
            Run run = new Run(OWN, words("site_my_input"));
            hasOtherOutput(run);
            CONSOLE.println(words("site_right_on_input").replace("{answer}", run.expected));
        }
        Run noisy = null;
        for (String line : SUITE) {
            Run run = new Run(line, words("simplest_heading"));
            noisy = hasOtherOutput(run) && noisy == null ? run : noisy;
        }
        finish(noisy == null ? "AC" : "PE", noisy);
    }

    /** It returns only if the answer is right. */
    private static boolean hasOtherOutput(Run run) throws InterruptedException {
        String verdict = run.judge();
        if (!verdict.equals("AC") && !verdict.equals("PE")) {
            finish(verdict, run);
        }
        return verdict.equals("PE");
    }

    private static void finish(String verdict, Run run) {
        List<String> codes = Arrays.asList("AC", "WA", "PE", "RE", "TLE", "MLE", "OLE");
        String[] titles = {words("AC"), words("WA"), words("PE"), words("RE"), words("TLE"), words("MLE"), words("OLE")};
        CONSOLE.println(verdict + "  " + titles[codes.indexOf(verdict)]);
        if (setsInput) {
            CONSOLE.println(words("site_java_set_in"));
        }
        if (run == null) {
            CONSOLE.println(words("passed_suite").replace("{boards}", "" + SUITE.length));
        } else {
            run.report();
        }
        halt(run == null ? 0 : 1);
    }

    private static void giveUp(String reason) {
        CONSOLE.println(reason);
        halt(2);
    }

    /** A thread of the program's may still be running. */
    private static void halt(int status) {
        CONSOLE.flush();
        Runtime.getRuntime().halt(status);
    }

    /** The program's System.exit. */
    public static void exit(int status) {
        current.end(status == 0 ? null : "RE", status);
        throw STOP;
    }

    /** The program's System.setIn, which would put one sample in place of every board. */
    public static void setIn(InputStream file) throws IOException {
        setsInput = true;
        file.close();
    }

    /** The program's IO.readln, since Java's own would keep the first board. */
    public static String readln() {
        if (current.lines == null) {
            current.lines = new Scanner(System.in);
        }
        return current.lines.hasNextLine() ? current.lines.nextLine() : null;
    }

    public static String readln(String prompt) {
        System.out.print(prompt);
        return readln();
    }

    /** One board, on classes of its own. */
    private static final class Run extends ThreadGroup {
        final String numbers;
        final String expected;
        final String heading;
        final ByteArrayInputStream input;
        final Output out = new Output(this, true);
        final Output err = new Output(this, false);
        Scanner lines;
        volatile boolean hasEnded;
        volatile String failure;
        volatile int status;

        Run(String boardAndAnswer, String heading) {
            super("run");
            numbers = boardAndAnswer.split(" ")[0];
            expected = boardAndAnswer.split(" ")[1];
            this.heading = heading;
            input = new ByteArrayInputStream(board().getBytes());
        }

        String board() {
            return (numbers + ".").replaceAll("((\\d+\\.){7}\\d+)\\.", "$1\n").replace('.', ' ');
        }

        String judge() throws InterruptedException {
            current = this;
            System.setIn(input);
            System.setOut(new PrintStream(out));
            System.setErr(new PrintStream(err));
            Thread main = new Thread(this, this::start, "main", 256 << 20);
            long began = System.nanoTime();
            main.start();
            for (Thread thread = main; thread != null && !hasEnded; thread = nextAlive()) {
                thread.join(10);
                if (System.nanoTime() - began > MOST_MILLISECONDS * 1_000_000) {
                    end(out.size() > 1 << 16 ? "OLE" : "TLE", 0);
                }
            }
            end(null, 0);
            String printed = out.toString().trim();
            String last = null;
            for (Matcher number = NUMBER.matcher(printed); failure == null && number.find();) {
                last = number.group();
            }
            boolean isRight = last != null && Double.parseDouble(last) == Double.parseDouble(expected);
            return failure != null ? failure : printed.equals(expected) ? "AC" : isRight ? "PE" : "WA";
        }

        Thread nextAlive() {
            Thread[] threads = new Thread[activeCount() + 1];
            enumerate(threads);
            return Arrays.stream(threads).filter(thread -> thread != null && !thread.isDaemon()).findAny().orElse(null);
        }

        /** The first ending stands. */
        synchronized void end(String failure, int status) {
            if (!hasEnded) {
                this.failure = this.failure != null ? this.failure : failure;
                this.status = status;
                hasEnded = true;
            }
        }

        void start() {
            try {
                Class<?> program = new Loader().loadClass(PROGRAM);
                Method main = findMain(program);
                Object instance = null;
                if (!Modifier.isStatic(main.getModifiers())) {
                    Constructor<?> constructor = program.getDeclaredConstructor();
                    constructor.setAccessible(true);
                    instance = constructor.newInstance();
                }
                main.setAccessible(true);
                main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
            } catch (InvocationTargetException thrown) {
                crash(thrown.getCause());
            } catch (ReflectiveOperationException noMain) {
                giveUp(words("site_java_no_main").replace("{class}", PROGRAM));
            } catch (Error inInitialiser) {
                crash(inInitialiser);
            }
        }

        void crash(Throwable error) {
            uncaughtException(Thread.currentThread(), error);
            failure = hasEnded ? failure : error instanceof OutOfMemoryError ? "MLE" : "RE";
        }

        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            if (error != STOP && !hasEnded) {
                List<StackTraceElement> frames = new ArrayList<>(Arrays.asList(error.getStackTrace()));
                while (!frames.isEmpty() && !CLASSES.containsKey(frames.get(frames.size() - 1).getClassName())) {
                    frames.remove(frames.size() - 1);
                }
                error.setStackTrace(frames.toArray(new StackTraceElement[0]));
                error.printStackTrace(new PrintStream(err));
            }
        }

        void report() {
            if (status != 0) {
                CONSOLE.println(words("exits_with").replace("{status}", "" + status));
            }
            if (failure == null && input.available() == board().length()) {
                CONSOLE.println(words("site_java_unread"));
            }
            CONSOLE.println("\n" + heading + "\n" + board() + "\n" + words("expected_label") + "  " + expected);
            show(words("stdout_heading"), out.toString().trim());
            if (err.size() > 0) {
                show(words("stderr_heading"), err.toString().trim());
            }
            CONSOLE.println("\n" + words("see_the_hunt") + "\n" + SITE + numbers);
        }

        static void show(String heading, String text) {
            String ends = text.length() <= MOST_SHOWN ? text
                    : text.substring(0, MOST_SHOWN / 2) + "\n...\n" + text.substring(text.length() - MOST_SHOWN / 2);
            CONSOLE.println("\n" + heading + "\n" + ends.replaceAll("[\\p{Cntrl}&&[^\\s]]", "?"));
        }
    }

    private static Method findMain(Class<?> program) throws NoSuchMethodException {
        try {
            return program.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException hasNoArguments) {
            return program.getDeclaredMethod("main");
        }
    }

    /** What is printed after a run has ended is lost, as it would be in a process of its own. */
    private static final class Output extends ByteArrayOutputStream {
        final Run run;
        final boolean isLimited;

        Output(Run run, boolean isLimited) {
            this.run = run;
            this.isLimited = isLimited;
        }

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) {
            if (size() <= MOST_OUTPUT && !run.hasEnded) {
                super.write(bytes, start, length);
            } else if (isLimited) {
                run.end("OLE", 0);
                throw STOP;
            }
        }
    }

    /** Loads the program's classes anew, so that their static fields start anew. */
    private static final class Loader extends ClassLoader {
        Loader() {
            super(SharkJudge.class.getClassLoader());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            synchronized (CLASSES) {
                Class<?> loaded = findLoadedClass(name);
                if (loaded != null) {
                    return loaded;
                }
                boolean isTheirs = !name.startsWith("java.") && !name.startsWith(SharkJudge.class.getName());
                URL file = isTheirs && !CLASSES.containsKey(name) ? getResource(name.replace('.', '/') + ".class") : null;
                if (file != null && file.getProtocol().equals("file")) {
                    try {
                        CLASSES.put(name, redirect(java.nio.file.Files.readAllBytes(new File(file.toURI()).toPath())));
                    } catch (IOException | java.net.URISyntaxException unreadable) {
                        throw new ClassNotFoundException(name, unreadable);
                    }
                }
                byte[] bytes = CLASSES.get(name);
                return bytes == null ? super.loadClass(name, resolve) : defineClass(name, bytes, 0, bytes.length);
            }
        }
    }

    /** A class file whose table of constants names this class as the owner of the methods that it stands in for. */
    private static byte[] redirect(byte[] bytes) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes, 8, bytes.length - 8));
        int count = in.readUnsignedShort();
        int[] tags = new int[count];
        int[] starts = new int[count];
        String[] texts = new String[count];
        for (int index = 1; index < count; index++) {
            int tag = tags[index] = in.readByte();
            starts[index] = bytes.length - in.available();
            if (tag == 1) {
                texts[index] = in.readUTF();
            } else {
                // The length of each kind of constant, by its tag. A long or a double takes two places.
                in.skipBytes("---4488224444--324422".charAt(tag) - '0');
                index += tag == 5 || tag == 6 ? 1 : 0;
            }
        }
        int end = bytes.length - in.available();
        for (int index = 1; index < count; index++) {
            if (tags[index] == 9 || tags[index] == 10) {
                String owner = texts[number(bytes, starts[number(bytes, starts[index])])];
                String member = owner + "." + texts[number(bytes, starts[number(bytes, starts[index] + 2)])];
                if (member.matches("java/lang/(System\\.(exit|setIn)|IO\\.readln)")) {
                    bytes[starts[index]] = (byte) (count + 1 >> 8);
                    bytes[starts[index] + 1] = (byte) (count + 1);
                } else if (member.matches("java/io/FileDescriptor\\.(in|out)|java/lang/Runtime\\.(exit|halt)")) {
                    giveUp(words("site_java_unsupported").replace("{name}", member.substring(member.lastIndexOf('/') + 1)));
                }
            }
        }
        ByteArrayOutputStream changed = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(changed);
        out.write(bytes, 0, 8);
        out.writeShort(count + 2);
        out.write(bytes, 10, end - 10);
        out.writeByte(1);
        out.writeUTF(SharkJudge.class.getName().replace('.', '/'));
        out.writeByte(7);
        out.writeShort(count);
        out.write(bytes, end, bytes.length - end);
        return changed.toByteArray();
    }

    private static int number(byte[] bytes, int at) {
        return (bytes[at] & 255) << 8 | bytes[at + 1] & 255;
    }

    /** Each board with its answer, the simplest first. */
    private static final String[] SUITE = {
        "SUITE",
    };
}
