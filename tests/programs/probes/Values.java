package practice;

import java.util.*;

public class Values {
    enum Mood { CALM, HUNGRY }

    static class Animal {
        int 방향 = 2;
    }

    static class Fish extends Animal {
        final int id;
        Fish next;

        Fish() {
            this(1);
        }

        Fish(int id) {
            super();
            this.id = id; //? id=1; this.id=0; this.방향=2
        }
    }

    static class Late {
        static int best = ++started;
    }

    class Inner {
        static final int SIDE = 4;
    }

    static int best = 3, started;
    static int[][] sea = new int[4][4];
    static long[] huge = new long[100000];

    static int forever(int... steps) {
        while (true) { //? 3 times
            if (++steps[0] < 3) continue;
            return steps[0]; //? steps[0]=3
        }
    }

    static void endless() {
        endless();
    }

    static void collections() {
        List<int[]> rows = new ArrayList<>();
        Map<List<Integer>, Mood> at = new HashMap<>();
        Map<Integer, Character> byId = new TreeMap<>();
        Queue<Fish> queue = new ArrayDeque<>();
        String digits = "12", word = "sea";
        rows.add(new int[] {4, 5}); //? rows=?; digits=12; word=?
        at.put(Arrays.asList(0, 1), Mood.HUNGRY);
        byId.put(3, 'a');
        queue.add(new Fish());
        queue.peek().next = queue.peek();
        byId.remove(3); //? rows.get(0)[1]=5; at.get((0, 1))=1; byId.get(3)=97; queue[0].next=?
        int id = 0;
        id++; //? byId=?
        queue.forEach(fish -> {
            rows.get(0)[0] = fish.id; //? fish.id=1; rows.get(0)[0]=4; no id
        });
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int mode = in.nextInt(), n;
        if (mode == 1) sea[4][0] = 1; // crashes
        else if (mode == 2) endless(); //? 1 times; in=?; huge[39]=0; no huge[40]
        String text;
        while ((text = in.nextLine()) == null) {}
        n = forever(text.length());
        outer:
        for (int i = 0; i < 2; i++) //? 3 times
            for (int[] row : sea) {
                row[i] = 7; //? 2 times; i=1; row[0]=7
                continue outer;
            }
        do n--;
        while (n > 1); //? 2 times; no i
        switch (n) {
            case 0:
                int early = 1;
                break;
            default:
                early = 2; //? started=0; no early
        }
        try {
            n = Late.best / 0;
        } catch (ArithmeticException error) {
            collections(); //? best=3; Late.best=1
        }
        System.out.println("done");
    }
}
