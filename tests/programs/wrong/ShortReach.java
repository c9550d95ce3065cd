// The shark reaches only two cells, in a search that is breadth first.
import java.util.*;

public class Main {
    static int[] dr = {-1, -1, 0, 1, 1, 1, 0, -1};
    static int[] dc = {0, -1, -1, -1, 0, 1, 1, 1};

    static class State {
        int[][] fish = new int[16][];
        int meal, total;
    }

    static int at(int[][] fish, int r, int c) {
        for (int i = 0; i < 16; i++) if (fish[i] != null && fish[i][0] == r && fish[i][1] == c) return i;
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        State first = new State();
        for (int cell = 0; cell < 16; cell++) {
            int id = in.nextInt() - 1;
            first.fish[id] = new int[] {cell / 4, cell % 4, in.nextInt() - 1};
        }
        first.meal = at(first.fish, 0, 0);
        Deque<State> queue = new ArrayDeque<>(List.of(first));
        int best = 0;
        while (!queue.isEmpty()) {
            State state = queue.poll();
            int[][] fish = state.fish;
            int[] shark = fish[state.meal];
            fish[state.meal] = null;
            int total = state.total + state.meal + 1;
            best = Math.max(best, total);
            for (int i = 0; i < 16; i++) {
                if (fish[i] == null) continue;
                for (int d = fish[i][2]; ; d = (d + 1) % 8) {
                    int r = fish[i][0] + dr[d], c = fish[i][1] + dc[d];
                    if (r < 0 || r > 3 || c < 0 || c > 3) continue;
                    if (r == shark[0] && c == shark[1]) continue;
                    int other = at(fish, r, c);
                    if (other >= 0) fish[other] = new int[] {fish[i][0], fish[i][1], fish[other][2]};
                    fish[i] = new int[] {r, c, d};
                    break;
                }
            }
            for (int far = 1; far < 3; far++) {
                int meal = at(fish, shark[0] + far * dr[shark[2]], shark[1] + far * dc[shark[2]]);
                if (meal < 0) continue;
                State next = new State();
                next.fish = fish.clone();
                next.meal = meal;
                next.total = total;
                queue.add(next);
            }
        }
        System.out.println(best);
    }
}
