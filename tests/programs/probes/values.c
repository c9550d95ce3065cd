/* Values that a probe must record. Each list of them has two spaces between its items. */
#include <stdlib.h>

typedef struct { int row; unsigned char way; } Fish;
struct Link { int value; struct Link *next; };
enum { SIDE = 4 };

int grid[SIDE][SIDE] = {{0}, {0, 0, 7}};  // sees: grid[1][2]=7
Fish school[3] = {{1, 200}, {2, 3}};  // sees: school[0].way=200

static void look(int rows[][SIDE], Fish *all, const struct Link *first) {
    // sees: rows[1][2]=7  all[1].row=2  first->next->value=6
    register int i;
    for (i = 0; i < 2; i++) all[i].row += rows[0][0] + first->value;  // sees: i=1
}

int main(void) {
    int unset[2];  // sees: unset[1]=0
    int *heap = malloc(3 * sizeof(int));
    struct Link last = {6, 0}, head = {5, &last};
    heap[2] = 9;  // sees: heap[2]=9
    look(grid, school, &head);
    free(heap);
    {
        long grid = -8;  // sees: grid=-8
        unset[0] = (int)grid;
    }
    return 0;
}
