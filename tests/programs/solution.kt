package shark.study

data class Fish(val id: Int, var heading: Int)

val rowSteps = intArrayOf(-1, -1, 0, 1, 1, 1, 0, -1)
val colSteps = intArrayOf(0, -1, -1, -1, 0, 1, 1, 1)
var best = 0

/** The cell that is so many steps away, or null past the wall. */
fun ahead(cell: Int, heading: Int, steps: Int): Int? {
    val row = cell / 4 + rowSteps[heading] * steps
    val col = cell % 4 + colSteps[heading] * steps
    return if (row in 0..3 && col in 0..3) 4 * row + col else null
}

fun eat(before: List<Fish?>, shark: Int, total: Int) {
    val grid = before.map { it?.copy() }.toMutableList()
    val meal = grid[shark] ?: return
    grid[shark] = null
    best = maxOf(best, total + meal.id)
    for (id in 1..16) {
        val from = grid.indexOfFirst { it?.id == id }
        val fish = grid.getOrNull(from) ?: continue
        while ((ahead(from, fish.heading, 1) ?: shark) == shark) fish.heading = (fish.heading + 1) % 8
        val to = ahead(from, fish.heading, 1)!!
        grid[from] = grid[to].also { grid[to] = fish }
    }
    for (steps in 1..3) ahead(shark, meal.heading, steps)?.let { eat(grid, it, total + meal.id) }
}

fun main() {
    val numbers = List(4) { readln().trim().split(" ").map(String::toInt) }.flatten()
    eat(numbers.chunked(2) { (id, heading) -> Fish(id, heading - 1) }, 0, 0)
    println(best)
}
