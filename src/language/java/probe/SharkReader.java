import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Takes a value apart. Of the JDK's own classes it uses only what is public. */
final class SharkReader {
    /** Of one array or collection. A flat sea with a border has 36 cells. */
    private static final int MOST_ITEMS = 40;
    /** Of one variable: enough for a few dozen seas. */
    private static final int MOST_VALUES = 4096;
    /** A queue of states that each hold a grid of objects needs five. */
    private static final int DEEPEST_VALUE = 8;

    private static final Map<Class<?>, Map<String, Field>> fieldsOf = new HashMap<>();
    /** The objects that the present one was reached through. */
    private static final Object[] way = new Object[DEEPEST_VALUE];
    private static int valuesLeft;

    static void variable(SharkValue into, Object value) {
        valuesLeft = MOST_VALUES;
        read(into, value, 0);
    }

    private static void read(SharkValue into, Object value, int depth) {
        valuesLeft--;
        Long integer = integer(value);
        if (integer != null) {
            into.set(integer);
            return;
        }
        boolean isOpen = value != null && depth < DEEPEST_VALUE;
        for (int i = 0; i < depth; i++) isOpen &= way[i] != value;
        if (isOpen) {
            way[depth] = value;
            try {
                readParts(into, value, depth + 1);
            } catch (RuntimeException halfChanged) {
                // A collection may be in the middle of a change, as when it calls a comparator.
            }
        }
        into.close();
    }

    private static void readParts(SharkValue into, Object value, int depth) {
        int count = 0;
        if (value instanceof int[]) {
            int[] items = (int[]) value;
            for (; count < items.length && hasRoom(count); count++, valuesLeft--) {
                into.part("[", count, "]").set(items[count]);
            }
        } else if (value.getClass().isArray()) {
            for (; count < Array.getLength(value) && hasRoom(count); count++) {
                boolean isObjects = value instanceof Object[];
                Object item = isObjects ? ((Object[]) value)[count] : Array.get(value, count);
                read(into.part("[", count, "]"), item, depth);
            }
        } else if (value instanceof Collection) {
            boolean isList = value instanceof List;
            for (Object item : (Collection<?>) value) {
                if (!hasRoom(count)) break;
                read(into.part(isList ? ".get(" : "[", count++, isList ? ")" : "]"), item, depth);
            }
        } else if (value instanceof Map) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                if (!hasRoom(count++)) break;
                read(into.part(".get(", key(entry.getKey(), true), ")"), entry.getValue(), depth);
            }
        } else if (value instanceof Map.Entry) {
            read(into.part(".", "getKey()", ""), ((Map.Entry<?, ?>) value).getKey(), depth);
            read(into.part(".", "getValue()", ""), ((Map.Entry<?, ?>) value).getValue(), depth);
        } else {
            for (Map.Entry<String, Field> field : fields(value.getClass()).entrySet()) {
                if (valuesLeft <= 0) break;
                read(into.part(".", field.getKey(), ""), get(field.getValue(), value), depth);
            }
        }
    }

    private static boolean hasRoom(int count) {
        return count < MOST_ITEMS && valuesLeft > 0;
    }

    private static Long integer(Object value) {
        if (value instanceof Double || value instanceof Float) return null;
        if (value instanceof Number) return ((Number) value).longValue();
        if (value instanceof Boolean) return (Boolean) value ? 1L : 0L;
        if (value instanceof Character) return (long) (Character) value;
        if (value instanceof Enum) return (long) ((Enum<?>) value).ordinal();
        if (!(value instanceof String)) return null;
        String text = (String) value;
        boolean isDigits = !text.isEmpty() && text.length() < 19;
        for (int i = 0; isDigits && i < text.length(); i++) {
            isDigits = text.charAt(i) >= '0' && text.charAt(i) <= '9';
        }
        return isDigits ? Long.valueOf(text) : null;
    }

    /** `3`, `"up"`, or `(0, 1)` for a list or an object. */
    private static String key(Object key, boolean mayHaveParts) {
        if (key instanceof String) {
            return String.join("", "\"", ((String) key).replaceAll("[\\p{Cntrl}\"]", "?"), "\"");
        }
        if (integer(key) != null) return integer(key).toString();
        if (key == null || !mayHaveParts) return "?";
        List<String> parts = new ArrayList<>();
        if (key instanceof Collection) {
            for (Object item : (Collection<?>) key) parts.add(key(item, false));
        }
        for (Field field : fields(key.getClass()).values()) parts.add(key(get(field, key), false));
        return String.join("", "(", String.join(", ", parts), ")");
    }

    private static Map<String, Field> fields(Class<?> type) {
        Map<String, Field> fields = fieldsOf.get(type);
        if (fields != null) return fields;
        fields = new LinkedHashMap<>();
        boolean isOwn = type.getClassLoader() == SharkReader.class.getClassLoader();
        if (isOwn) fields.putAll(fields(type.getSuperclass()));
        for (Field field : isOwn ? type.getDeclaredFields() : type.getFields()) {
            if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
            if (isOwn) field.setAccessible(true);
            fields.put(name(field), field);
        }
        fieldsOf.put(type, fields);
        return fields;
    }

    static Object get(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException | LinkageError closedOrNeverStarted) {
            return null;
        }
    }

    /** As the learner wrote it: the build replaces names outside ASCII. */
    static String name(Field field) {
        try {
            return (String) Class.forName("SharkNames").getDeclaredField(field.getName()).get(null);
        } catch (ReflectiveOperationException notReplaced) {
            return field.getName();
        }
    }
}
