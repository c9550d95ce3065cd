package shark_host;

import java.io.OutputStream;
import java.io.PrintStream;

/** Passes all on to one of Java's first streams, which buffers as it does in a fresh process. */
final class Unclosable extends OutputStream {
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
