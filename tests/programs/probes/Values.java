// Values that a probe must record. Each list of them has two spaces between its items.
import java.util.*;

public class Main {
    static int[][] grid = {{0}, {0, 7}};  // sees: grid[1][1]=7

    static class Place {
        int row = 2;
    }

    static class Fish extends Place {
        private boolean 생존 = true;
        Fish twin = this;

        Fish() {
            super();
            row++;  // sees: 생존=1
        }
    }

    public static void main(String[] args) {
        List<Fish> school = new ArrayList<>(Arrays.asList(null, new Fish()));  // sees: school.get(1).row=3  school.get(1).생존=1
        Map<String, char[]> words = new TreeMap<>();
        words.put("up", new char[] {'A'});  // sees: words.get("up")[0]=65
        Deque<String> open = new ArrayDeque<>(Arrays.asList("12"));  // sees: open[0]=12
        int unset;
        int changing = 0;
        changing++;
        school.forEach(fish -> {
            long inner = 5;  // sees: inner=5
            grid[0][0] += inner;
        });
        outer:
        for (int i = 0; ; i++) {
            if (i == 2) break outer;  // sees: i=2
        }
        unset = 9;  // sees: unset=9
    }
}
