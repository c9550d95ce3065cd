// A heading is not wrapped after the last.
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

public class Main {
    // Headings 0 to 7: up, then anticlockwise.
    static final int[] DOWN = {-1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] RIGHT = {0, -1, -1, -1, 0, 1, 1, 1};

    // Cells are 0 to 15 in reading order, and -1 is outside the sea.
    static int step(int cell, int heading) {
        int row = cell / 4 + DOWN[heading], col = cell % 4 + RIGHT[heading];
        return row >= 0 && row < 4 && col >= 0 && col < 4 ? row * 4 + col : -1;
    }

    static void moveFish(int[] ids, int[] headings, int shark) {
        for (int id = 1; id <= 16; id++) {
            int from = 0;
            while (from < 16 && ids[from] != id) from++;
            if (from == 16) continue;
            while (step(from, headings[id]) < 0 || step(from, headings[id]) == shark) {
                headings[id] = headings[id] + 1;
            }
            int to = step(from, headings[id]);
            ids[from] = ids[to];
            ids[to] = id;
        }
    }

    // The best total from eating the fish in this cell onwards. An id of 0 is an empty cell.
    static int hunt(int[] ids, int[] headings, int shark) {
        int meal = ids[shark], best = 0;
        ids[shark] = 0;
        moveFish(ids, headings, shark);
        for (int cell = step(shark, headings[meal]); cell >= 0; cell = step(cell, headings[meal])) {
            if (ids[cell] != 0) best = Math.max(best, hunt(ids.clone(), headings.clone(), cell));
        }
        return meal + best;
    }

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new InputStreamReader(System.in));
        int[] ids = new int[16], headings = new int[17];
        for (int cell = 0; cell < 16; cell++) {
            in.nextToken();
            ids[cell] = (int) in.nval;
            in.nextToken();
            headings[ids[cell]] = (int) in.nval - 1;
        }
        System.out.println(hunt(ids, headings, 0));
    }
}
