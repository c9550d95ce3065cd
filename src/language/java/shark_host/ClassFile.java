package shark_host;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Set;

/** One of the program's classes. Its table of constants names every field and method that it uses. */
final class ClassFile {
    /** Nothing in these packages outlasts a run, bar what the next three lists name. */
    private static final String HARMLESS_PACKAGES = " java/awt/geom java/io java/lang java/lang/invoke"
            + " java/lang/runtime java/math java/nio java/nio/charset java/nio/file java/text java/time java/util"
            + " java/util/concurrent/atomic java/util/function java/util/regex java/util/stream ";
    private static final String HARMFUL_CLASSES = " Class ClassLoader Console FileDescriptor MethodHandles Module"
            + " ModuleLayer Process ProcessBuilder ProcessHandle ResourceBundle Runtime SecurityManager"
            + " ServiceLoader StackWalker System ThreadGroup Timer IO ";
    /** Of any class, since a subclass of the program's can inherit them. */
    private static final String HARMFUL_MEMBERS = " deleteOnExit getAllStackTraces ofVirtual parallel"
            + " parallelStream setDefault setDefaultUncaughtExceptionHandler startVirtualThread ";
    private static final String HARMLESS_MEMBERS = " Class.desiredAssertionStatus Class.getName Class.getSimpleName"
            + " System.arraycopy System.currentTimeMillis System.err System.exit System.gc System.getProperty"
            + " System.getenv System.identityHashCode System.in System.lineSeparator System.nanoTime System.out"
            + " System.setErr System.setIn System.setOut ";

    // The tags of a class file's constants that matter here, and the size of each kind by its tag.
    private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, INTERFACE_METHOD = 11;
    private static final int[] CONSTANT_BYTES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int CONSTANT_COUNT_AT = 8, CONSTANTS_AT = 10;

    private final byte[] file;
    /** Where each constant's value starts, just after its tag. Zero for a number that is not used. */
    private final int[] starts;
    private final String[] texts;
    private final int endOfConstants;

    ClassFile(byte[] file) throws IOException {
        this.file = file;
        starts = new int[number(CONSTANT_COUNT_AT)];
        texts = new String[starts.length];
        int at = CONSTANTS_AT;
        for (int index = 1; index < starts.length; index++) {
            int tag = file[at++];
            starts[index] = at;
            if (tag == TEXT) {
                texts[index] = new DataInputStream(new ByteArrayInputStream(file, at, file.length - at)).readUTF();
            }
            at += tag == TEXT ? 2 + number(at) : CONSTANT_BYTES[tag];
            if (tag == LONG || tag == DOUBLE) {
                index++;
            }
        }
        endOfConstants = at;
    }

    /** Whether a run of it can leave no trace outside the program's own classes. */
    boolean isHarmless(Set<String> ownClasses) {
        for (String text : texts) {
            // Such a path may lead to the host's own streams. A finalizer would run in a later run.
            if (text != null && (text.contains("/dev/") || text.contains("/proc/") || text.equals("finalize"))) {
                return false;
            }
        }
        for (int start : starts) {
            if (isMember(start)
                    && (lists(HARMFUL_MEMBERS, member(start))
                            || !(ownClasses.contains(owner(start)) || isHarmless(owner(start), member(start))))) {
                return false;
            }
        }
        return true;
    }

    private static boolean isHarmless(String owner, String member) {
        if (owner.startsWith("[") || owner.equals("java/awt/Point")) {
            return true;
        }
        int slash = owner.lastIndexOf('/');
        String name = owner.substring(slash + 1);
        return slash > 0
                && lists(HARMLESS_PACKAGES, owner.substring(0, slash))
                && (!lists(HARMFUL_CLASSES, name) || lists(HARMLESS_MEMBERS, name + "." + member));
    }

    private static boolean lists(String list, String word) {
        return list.contains(" " + word + " ");
    }

    /** Its bytes, with {@link Host#exit} in place of {@code System.exit}. */
    byte[] withOurExit() throws IOException {
        // Two constants are added: the host's name, and its class.
        int name = starts.length;
        int host = name + 1;
        for (int start : starts) {
            if (isMember(start) && owner(start).equals("java/lang/System") && member(start).equals("exit")) {
                file[start] = (byte) (host >> 8);
                file[start + 1] = (byte) host;
            }
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.write(file, 0, CONSTANT_COUNT_AT);
        out.writeShort(host + 1);
        out.write(file, CONSTANTS_AT, endOfConstants - CONSTANTS_AT);
        out.write(TEXT);
        out.writeUTF("shark_host/Host");
        out.write(CLASS);
        out.writeShort(name);
        out.write(file, endOfConstants, file.length - endOfConstants);
        return bytes.toByteArray();
    }

    private boolean isMember(int start) {
        return start > 0 && file[start - 1] >= FIELD && file[start - 1] <= INTERFACE_METHOD;
    }

    private String owner(int start) {
        return texts[number(starts[number(start)])];
    }

    private String member(int start) {
        return texts[number(starts[number(start + 2)])];
    }

    private int number(int at) {
        return (file[at] & 0xff) << 8 | file[at + 1] & 0xff;
    }
}
