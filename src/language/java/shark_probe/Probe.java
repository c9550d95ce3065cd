package shark_probe;

import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;

/**
 * What an instrumented program calls. {@code ../../probe.rs} has the protocol.
 *
 * <p>It is loaded once for many runs. It is Java 8, with no lambdas and no joining of strings, which
 * are slow to start.
 */
public final class Probe implements Runnable {
    private static final StringBuilder records = new StringBuilder();
    private static final Map<String, String> lastValues = new HashMap<>();
    private static Speller speller;
    private static int steps, visits, room;
    /** Null for all. */
    private static List<String> wanted;
    private static boolean hasStopped;
    /** Looking at a collection of the learner's own runs their code. */
    private static boolean isLooking;
    private final int site;
    private final Map<String, Object> variables = new LinkedHashMap<>();

    /** Reads the request into the two arrays. `names` has a constant for each field that the build renamed. */
    public static synchronized void begin(Class<?> names, int[] chosen, boolean[] on) {
        String[] request = request().split("\n", 4);
        int[] limits = numbers(request[0]), choices = numbers(request[3]);
        steps = limits[0];
        visits = limits[1];
        room = limits[2];
        speller = new Speller(names, limits[3], limits[4], limits[5]);
        if (request[1].equals("*")) Arrays.fill(on, true);
        else for (int site : numbers(request[1])) on[site] = true;
        wanted = request[2].equals("*") ? null : Arrays.asList(request[2].trim().split(" "));
        for (int i = 0; i < choices.length; i += 2) chosen[choices[i]] = choices[i + 1];
        records.setLength(0);
        lastValues.clear();
        hasStopped = isLooking = false;
        shark_host.Host.atExit(new Probe(0));
    }

    public static boolean step(int count) {
        if ((steps -= count) < 0) stop();
        return true;
    }

    /** One visit, which is given its variables one by one, so that a build can leave any out. */
    public Probe(int site) {
        this.site = site;
    }

    public Probe with(String name, Object value) {
        if (wanted == null || wanted.contains(name)) variables.put(name, value);
        return this;
    }

    /** It takes less of the caller's bytecode. */
    public Probe with(String name, int value) {
        return with(name, (Object) value);
    }

    public void visit() {
        if (hasStopped || !record(site, variables)) stop();
    }

    /** Whether the run may go on. */
    private static synchronized boolean record(int site, Map<String, Object> variables) {
        if (isLooking) return true;
        isLooking = true;
        records.append('@').append(site).append('\n');
        for (Map.Entry<String, Object> variable : variables.entrySet()) {
            String name = variable.getKey(), text = speller.spell(variable.getValue());
            records.append(name);
            if (!text.equals(lastValues.put(name, text))) records.append('=').append(text);
            records.append('\n');
        }
        isLooking = false;
        return --visits != 0 && records.length() <= room;
    }

    /** The run has ended, in whatever way. */
    @Override
    public void run() {
        synchronized (Probe.class) {
            try (OutputStream trace = new FileOutputStream("shark-trace")) {
                trace.write(records.append(hasStopped ? "~\n" : "").toString().getBytes("UTF-8"));
            } catch (IOException noTrace) {
                // The run then counts as not followed.
            }
        }
    }

    private static void stop() {
        hasStopped = true;
        steps = -1;
        shark_host.Host.exit(1);
    }

    private static String request() {
        File file = new File("shark-request");
        byte[] bytes = new byte[(int) file.length()];
        try (DataInputStream in = new DataInputStream(new FileInputStream(file))) {
            in.readFully(bytes);
            return new String(bytes, "UTF-8");
        } catch (IOException error) {
            throw new Error(error);
        }
    }

    private static int[] numbers(String text) {
        StringTokenizer words = new StringTokenizer(text);
        int[] numbers = new int[words.countTokens()];
        for (int i = 0; i < numbers.length; i++) numbers[i] = Integer.parseInt(words.nextToken());
        return numbers;
    }
}
