import java.util.ArrayList;
import java.util.List;

/**
 * A value as it was last written. To update it, either set it, or update each of its parts and close
 * it. What differs is recorded.
 */
final class SharkValue {
    private enum State { NEW, INTEGER, OTHER, PARTS }

    private final StringBuilder records;
    private final int depth;
    /** Null for a call, whose parts are its variables. */
    private SharkValue whole;
    /** What it adds to the path: `key` between two pieces of punctuation. */
    private String open, shut;
    private Object key;

    private State state = State.NEW;
    private long integer;
    private final List<SharkValue> parts = new ArrayList<>();
    /** How many of the parts have been met in this update. They are the first ones. */
    private int met;

    SharkValue(StringBuilder records, int depth) {
        this.records = records;
        this.depth = depth;
    }

    SharkValue part(String open, Object key, String shut) {
        if (state == State.INTEGER || state == State.OTHER) recordGone();
        state = State.PARTS;
        for (int i = met; i < parts.size(); i++) {
            SharkValue part = parts.get(i);
            if (part.key.equals(key) && part.open.equals(open)) {
                if (i > met) parts.add(met, parts.remove(i));
                met++;
                return part;
            }
        }
        SharkValue part = new SharkValue(records, depth);
        part.whole = this;
        part.open = open;
        part.key = key;
        part.shut = shut;
        parts.add(met++, part);
        return part;
    }

    void close() {
        if (met == 0 && whole != null) setOther();
        while (parts.size() > met) parts.remove(parts.size() - 1).recordGone();
        met = 0;
    }

    void set(long value) {
        if (state == State.INTEGER && integer == value) return;
        integer = value;
        become(State.INTEGER).append(value).append('\n');
    }

    void setOther() {
        if (state != State.OTHER) become(State.OTHER).append("?\n");
    }

    private StringBuilder become(State leaf) {
        if (state == State.PARTS) recordGone();
        parts.clear();
        state = leaf;
        return record("= ").append('\t');
    }

    private void recordGone() {
        record("- ").append('\n');
    }

    private StringBuilder record(String sign) {
        records.append(sign).append(depth).append(' ');
        recordPath();
        return records;
    }

    private void recordPath() {
        if (whole == null) return;
        whole.recordPath();
        records.append(open).append(key).append(shut);
    }
}
