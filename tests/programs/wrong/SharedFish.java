// Every branch has a new array, but the same fish.
import java.io.*;
import java.util.*;

public class Main {
    static class Fish {
        int r, c, dir;
        boolean dead;

        Fish(int r, int c, int dir) {
            this.r = r;
            this.c = c;
            this.dir = dir;
        }
    }

    static int[] dr = {-1, -1, 0, 1, 1, 1, 0, -1};
    static int[] dc = {0, -1, -1, -1, 0, 1, 1, 1};
    static int top = 0;

    public static void main(String[] args) throws IOException {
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
        search(sea, school, 0, 0, 0);
        System.out.println(top);
    }

    static void search(int[][] sea, Fish[] school, int r, int c, int total) {
        int prey = sea[r][c];
        int dir = school[prey].dir;
        school[prey].dead = true;
        sea[r][c] = -1;
        total += prey;
        top = Math.max(top, total);
        swim(sea, school);
        for (int far = 1; far <= 3; far++) {
            int nr = r + dr[dir] * far;
            int nc = c + dc[dir] * far;
            if (nr < 0 || nr > 3 || nc < 0 || nc > 3) break;
            if (sea[nr][nc] == 0) continue;
            int[][] nextSea = new int[4][];
            for (int i = 0; i < 4; i++) {
                nextSea[i] = sea[i].clone();
            }
            Fish[] nextSchool = school.clone();
            nextSea[r][c] = 0;
            search(nextSea, nextSchool, nr, nc, total);
        }
    }

    static void swim(int[][] sea, Fish[] school) {
        for (int id = 1; id <= 16; id++) {
            Fish me = school[id];
            if (me.dead) continue;
            for (int turn = 0; turn < 8; turn++) {
                int dir = (me.dir + turn) % 8;
                int nr = me.r + dr[dir];
                int nc = me.c + dc[dir];
                if (nr < 0 || nr > 3 || nc < 0 || nc > 3) continue;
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
