import java.util.Scanner;

public class Main {
    // part: move
    static final int[] dy = {0, -1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] dx = {0, 0, -1, -1, -1, 0, 1, 1, 1};
    // part: reading
    static int[][][] num = new int[18][4][4];
    static int[][][] way = new int[18][4][4];
    static int ans;

    // part: bounds
    static boolean out(int y, int x) {
        return y < 0 || x < 0 || y >= 4 || x >= 4;
    }

    // part: move
    static void moveOne(int lv, int n, int sy, int sx) {
        for (int y = 0; y < 4; y++) {
            for (int x = 0; x < 4; x++) {
                if (num[lv][y][x] != n) continue;
                int d = way[lv][y][x];
                while (out(y + dy[d], x + dx[d]) || (y + dy[d] == sy && x + dx[d] == sx)) {
                    d++;
                    if (d > 8) d = 1;
                }
                int ny = y + dy[d];
                int nx = x + dx[d];
                num[lv][y][x] = num[lv][ny][nx];
                way[lv][y][x] = way[lv][ny][nx];
                num[lv][ny][nx] = n;
                way[lv][ny][nx] = d;
                return;
            }
        }
    }

    static void go(int lv, int sy, int sx, int sum) {
        // part: restore
        for (int y = 0; y < 4; y++) {
            for (int x = 0; x < 4; x++) {
                num[lv][y][x] = num[lv - 1][y][x];
                way[lv][y][x] = way[lv - 1][y][x];
            }
        }
        // part: score
        sum += num[lv][sy][sx];
        // part: jump
        int d = way[lv][sy][sx];
        num[lv][sy][sx] = 0;
        // part: move
        for (int n = 1; n <= 16; n++) {
            moveOne(lv, n, sy, sx);
        }
        // part: jump
        boolean moved = false;
        for (int k = 1; k < 4; k++) {
            int ny = sy + dy[d] * k;
            int nx = sx + dx[d] * k;
            if (!out(ny, nx) && num[lv][ny][nx] > 0) {
                moved = true;
                go(lv + 1, ny, nx, sum);
            }
        }
        // part: score
        if (!moved && sum > ans) {
            ans = sum;
        }
    }

    public static void main(String[] args) {
        // part: reading
        Scanner sc = new Scanner(System.in);
        for (int y = 0; y < 4; y++) {
            for (int x = 0; x < 4; x++) {
                num[0][y][x] = sc.nextInt();
                way[0][y][x] = sc.nextInt();
            }
        }
        // part: jump
        go(1, 0, 0, 0);
        // part: score
        System.out.println(ans);
    }
}
