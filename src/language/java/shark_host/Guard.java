package shark_host;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Arrays;

/** What the bridges of {@code ../guard.rs} ask. {@code ../../guard.rs} says what a refusal prints. */
public final class Guard {
    private static final String[] DEVICES = {
        "/dev/null", "/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/fd/0", "/proc/self/fd/0", "/dev/random",
        "/dev/urandom", "nul", "con",
    };
    private static final int MOST_FRAMES = 5;

    /** {@code path} is a name, a {@code File} or a {@code Path}. */
    public static void check(String act, String call, Object path) throws IOException {
        if (path == null || (!call.startsWith("File.") && !call.equals("Files.move") && !act.equals("removal")
                && Arrays.asList(DEVICES).contains(path.toString().toLowerCase()))) {
            return;
        }
        File file = new File(path.toString());
        boolean reads = act.equals("read");
        // The build's folder is around a run's.
        String folder = new File(reads ? ".." : ".").getCanonicalPath() + File.separator;
        String real;
        try {
            real = file.getCanonicalPath() + File.separator;
        } catch (IOException noSuchPath) {
            real = "";
        }
        if (!real.startsWith(folder) && (!reads || file.exists())) {
            refuse(act, call, path);
        }
    }

    public static void needWall(String act, String call, Object path) throws IOException {
        if (System.getenv("SHARK_NO_WALL") != null) {
            refuse(act, call, path);
        }
    }

    public static void refuse(String act, String call, Object path) throws IOException {
        StringBuilder said = new StringBuilder("\nshark: refused " + act + " by " + call + ": " + path + "\n");
        int count = 0;
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            // The program's own classes are in no package.
            if (frame.getLineNumber() > 0 && frame.getClassName().indexOf('.') < 0 && count++ < MOST_FRAMES) {
                said.append("    at ").append(frame.getFileName()).append(':').append(frame.getLineNumber()).append('\n');
            }
        }
        new FileOutputStream(FileDescriptor.err).write(said.toString().getBytes("UTF-8"));
        // A shutdown hook might wait for a lock that this thread holds.
        if (Protocol.INPUT == null) {
            Runtime.getRuntime().halt(1);
        }
        Host.exit(1);
    }
}
