package shark_probe;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes a value as the trace has it. Of the JDK's own classes it uses only what is public. */
final class Speller {
    private final StringBuilder text = new StringBuilder();
    private final Map<Class<?>, Map<String, Field>> fieldsOf = new HashMap<>();
    private final Class<?> names;
    private final int mostItems, mostValues;
    /** The objects that the present one was reached through. */
    private final Object[] way;
    private int valuesLeft;

    Speller(Class<?> names, int mostItems, int mostValues, int deepest) {
        this.names = names;
        this.mostItems = mostItems;
        this.mostValues = mostValues;
        way = new Object[deepest];
    }

    String spell(Object value) {
        text.setLength(0);
        valuesLeft = mostValues;
        try {
            add(value, 0);
        } catch (RuntimeException | IllegalAccessException halfChanged) {
            // A collection may be in the middle of a change, as when it calls a comparator.
            return "?";
        }
        return text.toString();
    }

    private void add(Object value, int depth) throws IllegalAccessException {
        valuesLeft--;
        boolean isOpen = value != null && depth < way.length;
        for (int i = 0; i < depth; i++) isOpen &= way[i] != value;
        if (value instanceof Number) text.append(value instanceof Double || value instanceof Float ? "?" : value);
        else if (value instanceof Boolean) text.append((Boolean) value ? 1 : 0);
        else if (value instanceof Character) text.append((int) (Character) value);
        else if (value instanceof Enum) text.append(((Enum<?>) value).ordinal());
        else if (value instanceof String) addWord((String) value);
        else if (!isOpen) text.append('?');
        else addParts(way[depth] = value, depth + 1);
    }

    private void addWord(String word) {
        text.append('"');
        for (int i = 0; i < word.length() && i < mostItems; i++) {
            text.append(Character.isLetterOrDigit(word.charAt(i)) ? word.charAt(i) : '?');
        }
        text.append('"');
    }

    private void addParts(Object value, int depth) throws IllegalAccessException {
        int count = 0;
        if (value instanceof int[]) {
            text.append('[');
            for (int item : (int[]) value) {
                if (!hasRoom(count++)) break;
                text.append(item).append(',');
                valuesLeft--;
            }
            text.append(']');
        } else if (value.getClass().isArray()) {
            text.append('[');
            for (; count < Array.getLength(value) && hasRoom(count); count++) {
                addItem(value instanceof Object[] ? ((Object[]) value)[count] : Array.get(value, count), depth);
            }
            text.append(']');
        } else if (value instanceof Collection) {
            text.append(value instanceof List ? "g[" : "[");
            for (Object item : (Collection<?>) value) {
                if (!hasRoom(count++)) break;
                addItem(item, depth);
            }
            text.append(']');
        } else if (value instanceof Map) {
            text.append("g{");
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                if (!hasRoom(count++)) break;
                add(entry.getKey(), depth);
                text.append(':');
                addItem(entry.getValue(), depth);
            }
            text.append('}');
        } else {
            text.append(".{");
            for (Map.Entry<String, Field> field : fields(value.getClass()).entrySet()) {
                if (!hasRoom(count++)) break;
                text.append(field.getKey()).append(':');
                addItem(field.getValue().get(value), depth);
            }
            text.append('}');
        }
    }

    private void addItem(Object item, int depth) throws IllegalAccessException {
        add(item, depth);
        text.append(',');
    }

    private boolean hasRoom(int count) {
        return count < mostItems && valuesLeft > 0;
    }

    private Map<String, Field> fields(Class<?> type) {
        Map<String, Field> fields = fieldsOf.get(type);
        if (fields != null) return fields;
        fields = new LinkedHashMap<>();
        boolean isOwn = type.getClassLoader() == names.getClassLoader();
        if (isOwn) fields.putAll(fields(type.getSuperclass()));
        for (Field field : isOwn ? type.getDeclaredFields() : type.getFields()) {
            if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
            if (isOwn) field.setAccessible(true);
            fields.put(name(field), field);
        }
        fieldsOf.put(type, fields);
        return fields;
    }

    /** As the learner wrote it: the build replaces names outside ASCII with `Name0_` and so on. */
    private String name(Field field) {
        if (!field.getName().endsWith("_")) return field.getName();
        try {
            Field constant = names.getDeclaredField(field.getName());
            constant.setAccessible(true);
            return (String) constant.get(null);
        } catch (ReflectiveOperationException notReplaced) {
            return field.getName();
        }
    }
}
