import java.io.*;
import java.util.*;

public class Main {
    static class Piece {
        int x, y, d;

        // part: reading
        Piece(int x, int y, int d) {
            this.x = x;
            this.y = y;
            this.d = d;
        }
    }

    static final int SHARK = 99;
    // part: move
    int[] dx = {-1, -1, 0, 1, 1, 1, 0, -1};
    int[] dy = {0, -1, -1, -1, 0, 1, 1, 1};
    // part: reading
    int[][] map = new int[5][5];
    Map<Integer, Piece> pieces = new TreeMap<>();
    int max;

    // part: bounds
    boolean isIn(int x, int y) {
        return x >= 1 && x <= 4 && y >= 1 && y <= 4;
    }

    // part: move
    void moveAll() {
        for (int key : pieces.keySet()) {
            Piece p = pieces.get(key);
            int nx, ny;
            while (true) {
                nx = p.x + dx[p.d];
                ny = p.y + dy[p.d];
                if (isIn(nx, ny) && map[nx][ny] != SHARK) break;
                p.d = (p.d + 1) % 8;
            }
            if (map[nx][ny] == 0) {
                map[p.x][p.y] = 0;
            } else {
                Piece q = pieces.get(map[nx][ny]);
                q.x = p.x;
                q.y = p.y;
                map[p.x][p.y] = map[nx][ny];
            }
            map[nx][ny] = key;
            p.x = nx;
            p.y = ny;
        }
    }

    void play(int x, int y, int sum) {
        // part: restore
        int[][] savedMap = new int[5][];
        for (int i = 0; i < 5; i++) {
            savedMap[i] = Arrays.copyOf(map[i], 5);
        }
        Map<Integer, Piece> savedPieces = new TreeMap<>();
        for (int key : pieces.keySet()) {
            Piece p = pieces.get(key);
            savedPieces.put(key, new Piece(p.x, p.y, p.d));
        }
        // part: jump
        int food = map[x][y];
        int d = pieces.get(food).d;
        pieces.remove(food);
        map[x][y] = SHARK;
        // part: score
        max = Math.max(max, sum + food);
        // part: move
        moveAll();
        // part: jump
        map[x][y] = 0;
        List<int[]> targets = new ArrayList<>();
        for (int i = 1; i <= 3; i++) {
            int nx = x + dx[d] * i;
            int ny = y + dy[d] * i;
            if (isIn(nx, ny) && map[nx][ny] != 0) {
                targets.add(new int[] {nx, ny});
            }
        }
        for (int[] target : targets) {
            play(target[0], target[1], sum + food);
        }
        // part: restore
        map = savedMap;
        pieces = savedPieces;
    }

    public static void main(String[] args) throws Exception {
        // part: reading
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        Main game = new Main();
        for (int x = 1; x <= 4; x++) {
            String[] line = br.readLine().trim().split(" ");
            for (int y = 1; y <= 4; y++) {
                int key = Integer.parseInt(line[y * 2 - 2]);
                game.map[x][y] = key;
                game.pieces.put(key, new Piece(x, y, Integer.parseInt(line[y * 2 - 1]) - 1));
            }
        }
        // part: jump
        game.play(1, 1, 0);
        // part: score
        System.out.println(game.max);
    }
}
