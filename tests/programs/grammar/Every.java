// A right solution that uses every statement and expression of the grammar.
package every;

import java.util.Scanner;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;

public class Every {
    @interface Note {}
    interface Steps { int[] DOWN = {-1, -1, 0, 1, 1, 1, 0, -1}; }
    enum Side {
        LEFT(-1), RIGHT(1);
        final int step;
        Side(int step) { this.step = step; }
    }
    record Cell(int row, int col) {
        Cell { assert row > -9 : "far away"; }
    }

    static final int SIZE;
    static { SIZE = 0b100; }
    final Object lock;
    int best;
    { best = 0; }

    Every() { this(Every.class); }
    Every(Object lock) { this.lock = lock; }

    // The functions begin.
    static int do_right(int heading) {
        return switch (heading) {
            case 1, 2, 3 -> Side.LEFT.step;
            case 0, 4 -> 0;
            default -> {
                int step = Side.RIGHT.step;
                yield step;
            }
        };
    }

    @Note
    void do_swim(int[][] ids, int[] headings, Object shark) {
        IntPredicate inside = n -> { return n >= 0 && n < SIZE; };
        Runnable counter = new Runnable() {
            int moves;
            public void run() { moves++; }
        };
        fish:
        for (int id = 1; id <= 16; id++) {
            int from = 0;
            while (ids[from / 4][from % 4] != id) if (++from == 0x10) continue fish;
            int row = from / 4, col = from % 4;
            do {
                int r = row + Steps.DOWN[headings[id]], c = col + do_right(headings[id]);
                boolean isShark = shark instanceof Cell cell && cell.row() == r && cell.col() == c;
                switch (inside.test(r) && inside.test(c) && !isShark ? 'y' : 'n') {
                    case 'n':
                        headings[id] = (headings[id] + 1) % 010;
                        break;
                    default:
                        synchronized (this.lock) {
                            ids[row][col] = ids[r][c];
                            ids[r][c] = id;
                        }
                        counter.run();
                        continue fish;
                }
            } while (true);
        }
    }

    void do_hunt(int[][] old, int[] headings, int row, int col, int total) {
        int[][] ids = new int[SIZE][];
        for (int i = 0; i < SIZE; i++) ids[i] = old[i].clone();
        int meal = ids[row][col];
        ids[row][col] = 0;
        IntBinaryOperator larger = Math::max;
        best = larger.applyAsInt(best, total + meal);
        try {
            do_swim(ids, headings, new Cell(row, col));
        } catch (ClassCastException | ArithmeticException error) {
            throw new IllegalStateException(error);
        } finally {
            ;
        }
        for (var length : new int[] {1, (int) 2.0, (int) 0x1.8p1}) {
            int r = row + Steps.DOWN[headings[meal]] * length, c = col + do_right(headings[meal]) * length;
            if (r < 0 || r >= SIZE || c < 0 || c >= SIZE) break;
            switch (ids[r][c]) {
                case 0 -> { assert lock != null != false; }
                default -> do_hunt(ids, headings.clone(), r, c, total + meal);
            }
        }
    }
    // The functions end.

    public static void main(String... args) {
        int[][] ids = new int[4][4];
        int[] headings = new int[17];
        try (Scanner in = new Scanner(System.in)) {
            for (int cell = 0; cell < 16; cell++) {
                ids[cell / 4][cell % 4] = in.nextInt();
                headings[ids[cell / 4][cell % 4]] = in.nextInt() - 1;
            }
        }
        Every every = new Every();
        every.do_hunt(ids, headings, 0, 0, 0);
        System.out.println(every.best);
    }
}
