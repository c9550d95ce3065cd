package shark_host;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** Is {@code javac} for build after build. Each input is a folder, and then the arguments to use in it. */
public final class Compiler {
    /** Any higher status is a fault of the compiler's. */
    private static final int SOURCE_HAS_ERRORS = 1;

    public static void main(String[] unused) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        while (javac != null && Protocol.awaitRequest()) {
            List<String> lines = Files.readAllLines(new File(Protocol.INPUT).toPath());
            String folder = lines.get(0);
            List<String> arguments = new ArrayList<>();
            // Java cannot change its folder, and has had its own options already.
            for (String word : lines.subList(1, lines.size())) {
                if (!word.startsWith("-J")) {
                    arguments.add(word.equals(".") ? folder : word.endsWith(".java") ? folder + File.separator + word : word);
                }
            }
            int status = javac.run(null, null, null, arguments.toArray(new String[0]));
            if (status > SOURCE_HAS_ERRORS) {
                return;
            }
            System.out.flush();
            System.err.flush();
            Protocol.say(Integer.toString(status));
        }
    }
}
