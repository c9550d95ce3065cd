import java.util.Scanner;

public class Main {
    static class Piece {
        int id, look;

        Piece(int id, int look) {
            this.id = id;
            this.look = look;
        }
    }

    // part: move
    static int[][] delta = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}};
    // part: score
    static int record = 0;

    // part: bounds
    static boolean valid(int x, int y) {
        return x >= 0 && x < 4 && y >= 0 && y < 4;
    }

    // part: restore
    static Piece[][] duplicate(Piece[][] from) {
        Piece[][] to = new Piece[4][4];
        for (int x = 0; x < 4; x++) {
            for (int y = 0; y < 4; y++) {
                if (from[x][y] != null) to[x][y] = new Piece(from[x][y].id, from[x][y].look);
            }
        }
        return to;
    }

    // part: move
    static void shift(Piece[][] table, int id, int sharkX, int sharkY) {
        for (int cell = 0; cell < 16; cell++) {
            int x = cell / 4;
            int y = cell % 4;
            Piece piece = table[x][y];
            if (piece == null || piece.id != id) continue;
            while (true) {
                int nx = x + delta[piece.look][0];
                int ny = y + delta[piece.look][1];
                if (valid(nx, ny) && !(nx == sharkX && ny == sharkY)) {
                    table[x][y] = table[nx][ny];
                    table[nx][ny] = piece;
                    return;
                }
                piece.look = (piece.look + 1) % 8;
            }
        }
    }

    // part: jump
    static void chase(Piece[][] table, int x, int y, int points) {
        Piece caught = table[x][y];
        table[x][y] = null;
        // part: score
        points += caught.id;
        if (record < points) record = points;
        // part: move
        for (int id = 1; id <= 16; id++) shift(table, id, x, y);
        // part: jump
        int nx = x + delta[caught.look][0];
        int ny = y + delta[caught.look][1];
        while (valid(nx, ny)) {
            if (table[nx][ny] != null) {
                // part: restore
                chase(duplicate(table), nx, ny, points);
            }
            // part: jump
            nx += delta[caught.look][0];
            ny += delta[caught.look][1];
        }
    }

    // part: reading
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Piece[][] table = new Piece[4][4];
        for (int x = 0; x < 4; x++) {
            for (int y = 0; y < 4; y++) {
                int id = in.nextInt();
                table[x][y] = new Piece(id, in.nextInt() - 1);
            }
        }
        // part: jump
        chase(table, 0, 0, 0);
        // part: score
        System.out.println(record);
    }
}
