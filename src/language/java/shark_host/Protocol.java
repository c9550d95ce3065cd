package shark_host;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** A host's side of the protocol in {@code ../../host.rs}. */
final class Protocol {
    static final String INPUT = System.getenv("SHARK_HOST_INPUT");
    private static final String MARK = System.getenv("SHARK_HOST_MARK");
    private static final InputStream REQUESTS = System.in;
    private static final OutputStream[] OUTPUTS = {
        new FileOutputStream(FileDescriptor.err), new FileOutputStream(FileDescriptor.out),
    };

    /** False once no more runs are wanted. */
    static boolean awaitRequest() throws IOException {
        say("ready");
        return REQUESTS.read() >= 0;
    }

    static void say(String word) {
        try {
            for (OutputStream stream : OUTPUTS) {
                stream.write((MARK + word + "\n").getBytes("UTF-8"));
            }
        } catch (IOException closed) {
            decline();
        }
    }

    /** Leaves the run to a fresh process. */
    static void decline() {
        Runtime.getRuntime().halt(0);
    }
}
