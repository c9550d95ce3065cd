use super::super::testing::assert_proposed;
use super::ID;

#[test]
fn a_game_loop_becomes_a_search_through_the_function_that_chose() {
    let diff = "
  from copy import deepcopy
  def jump():
      global total, at
      reach = [(row[to], to) for to in range(at + 1, 4) if row[to]]
      if not reach:
-         return False
-     reach.sort()
-     total += reach[-1][0]
-     at = reach[-1][1]
-     return True
+         return
+     for candidate in reach:
+         saved_row = deepcopy(row)
+         saved_total, saved_at = total, at
+         total += candidate[0]
+         at = candidate[1]
+         search()
+         row[:] = saved_row
+         total, at = saved_total, saved_at
  row, total, at = [0, 1, 2, 3], 0, 0
- while True:
+ best = 0
+
+ def search():
+     global best
+     best = max(best, total)
      row[1], row[2] = row[2], row[1]
-     if not jump():
-         break
- print(total)
+     jump()
+
+ search()
+ print(best)";
    assert_proposed(ID, "a.py", diff);
}

#[test]
fn what_follows_a_scan_for_the_biggest_moves_into_it() {
    let diff = "
  using namespace std;
  vector<int> row;
  int answer;
  void search(int at, int total) {
      int biggest = 0, target = -1;
      for (int to = at + 1; to < 4; to++) {
-         if (row[to] > biggest) {
+         if (row[to] > 0) {
              biggest = row[to];
              target = to;
+             vector<int> saved_row = row;
+             row[target] = 0;
+             search(target, total + biggest);
+             row = saved_row;
          }
      }
      if (target < 0) {
          answer = max(answer, total);
          return;
      }
-     row[target] = 0;
-     search(target, total + biggest);
  }
  int main() { search(0, 0); cout << answer; }";
    assert_proposed(ID, "a.cpp", diff);
}

#[test]
fn the_locals_of_a_game_loop_become_parameters() {
    let diff = "
  class Main {
+     static int best = 0;
+
+     static void search(int total, int at) {
+         best = Math.max(best, total);
+         List<Integer> reach = reach(at);
+         if (reach.isEmpty()) return;
+         for (int next : reach) {
+             int savedTotal = total, savedAt = at;
+             total += next;
+             at = next;
+             search(total, at);
+             total = savedTotal;
+             at = savedAt;
+         }
+     }
+
      public static void main(String[] args) {
          int total = 0, at = 0;
-         while (true) {
-             List<Integer> reach = reach(at);
-             if (reach.isEmpty()) break;
-             Collections.sort(reach);
-             int next = reach.get(reach.size() - 1);
-             total += next;
-             at = next;
-         }
-         System.out.println(total);
+         search(total, at);
+         System.out.println(best);
      }
  }";
    assert_proposed(ID, "Main.java", diff);
}
