import java.io.*;
import java.util.*;

public class Main {
    static class Fish {
        int r, c, dir;
        boolean dead;

        // part: reading
        Fish(int r, int c, int dir) {
            this.r = r;
            this.c = c;
            this.dir = dir;
        }
    }

    // part: move
    static int[] dr = {-1, -1, 0, 1, 1, 1, 0, -1};
    static int[] dc = {0, -1, -1, -1, 0, 1, 1, 1};
    // part: score
    static int top = 0;

    public static void main(String[] args) throws IOException {
        // part: reading
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int[][] sea = new int[4][4];
        Fish[] school = new Fish[17];
        for (int r = 0; r < 4; r++) {
            StringTokenizer words = new StringTokenizer(in.readLine());
            for (int c = 0; c < 4; c++) {
                int id = Integer.parseInt(words.nextToken());
                int dir = Integer.parseInt(words.nextToken()) - 1;
                sea[r][c] = id;
                school[id] = new Fish(r, c, dir);
            }
        }
        // part: jump
        search(sea, school, 0, 0, 0);
        // part: score
        System.out.println(top);
    }

    static void search(int[][] sea, Fish[] school, int r, int c, int total) {
        // part: jump
        int prey = sea[r][c];
        int dir = school[prey].dir;
        school[prey].dead = true;
        sea[r][c] = -1;
        // part: score
        total += prey;
        top = Math.max(top, total);
        // part: move
        swim(sea, school);
        // part: jump
        for (int far = 1; far <= 3; far++) {
            int nr = r + dr[dir] * far;
            int nc = c + dc[dir] * far;
            // part: bounds
            if (nr < 0 || nr > 3 || nc < 0 || nc > 3) break;
            // part: jump
            if (sea[nr][nc] == 0) continue;
            // part: restore
            int[][] nextSea = new int[4][];
            for (int i = 0; i < 4; i++) {
                nextSea[i] = sea[i].clone();
            }
            Fish[] nextSchool = new Fish[17];
            for (int i = 1; i <= 16; i++) {
                nextSchool[i] = new Fish(school[i].r, school[i].c, school[i].dir);
                nextSchool[i].dead = school[i].dead;
            }
            // part: jump
            nextSea[r][c] = 0;
            search(nextSea, nextSchool, nr, nc, total);
        }
    }

    // part: move
    static void swim(int[][] sea, Fish[] school) {
        for (int id = 1; id <= 16; id++) {
            Fish me = school[id];
            if (me.dead) continue;
            for (int turn = 0; turn < 8; turn++) {
                int dir = (me.dir + turn) % 8;
                int nr = me.r + dr[dir];
                int nc = me.c + dc[dir];
                // part: bounds
                if (nr < 0 || nr > 3 || nc < 0 || nc > 3) continue;
                // part: move
                if (sea[nr][nc] == -1) continue;
                int other = sea[nr][nc];
                if (other > 0) {
                    school[other].r = me.r;
                    school[other].c = me.c;
                }
                sea[me.r][me.c] = other;
                sea[nr][nc] = id;
                me.r = nr;
                me.c = nc;
                me.dir = dir;
                break;
            }
        }
    }
}
