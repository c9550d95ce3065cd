import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

class State {
    int[] cell = new int[16];
    int[] spot = new int[17];
    int[] head = new int[17];
    int shark, sharkHead, score;

    // part: restore
    State copy() {
        State s = new State();
        s.cell = cell.clone();
        s.spot = spot.clone();
        s.head = head.clone();
        s.shark = shark;
        s.score = score;
        return s;
    }

    // part: jump
    void eat(int at) {
        int id = cell[at];
        shark = at;
        sharkHead = head[id];
        cell[at] = 0;
        spot[id] = -1;
        // part: score
        score += id;
    }

    // part: move
    void moveFish() {
        for (int id = 1; id < 17; id++) {
            if (spot[id] < 0) continue;
            int from = spot[id];
            int to = Main.next(from, head[id]);
            while (to == -1 || to == shark) {
                head[id] = (head[id] + 1) % 8;
                to = Main.next(from, head[id]);
            }
            if (cell[to] != 0) {
                spot[cell[to]] = from;
            }
            cell[from] = cell[to];
            cell[to] = id;
            spot[id] = to;
        }
    }
}

public class Main {
    static int[][] step = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}};

    // part: bounds
    static int next(int at, int h) {
        int row = at / 4 + step[h][0];
        int col = at % 4 + step[h][1];
        if (row < 0 || row >= 4 || col < 0 || col >= 4) return -1;
        return row * 4 + col;
    }

    public static void main(String[] args) {
        // part: reading
        Scanner sc = new Scanner(System.in);
        State first = new State();
        for (int at = 0; at < 16; at++) {
            int id = sc.nextInt();
            first.cell[at] = id;
            first.spot[id] = at;
            first.head[id] = sc.nextInt() - 1;
        }
        // part: jump
        first.eat(0);
        Queue<State> queue = new ArrayDeque<>();
        queue.add(first);
        // part: score
        int best = 0;
        while (!queue.isEmpty()) {
            State now = queue.poll();
            best = Math.max(best, now.score);
            // part: move
            now.moveFish();
            // part: jump
            for (int at = next(now.shark, now.sharkHead); at != -1; at = next(at, now.sharkHead)) {
                if (now.cell[at] == 0) continue;
                // part: restore
                State after = now.copy();
                // part: jump
                after.eat(at);
                queue.add(after);
            }
        }
        // part: score
        System.out.println(best);
    }
}
