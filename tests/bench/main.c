// Measures the firmware, and prints the figures or checks them against their budgets.
#include <stdlib.h>
#include <string.h>

#include "budgets.h"
#include "firmware/rules/game.h"
#include "flash.h"
#include "lamps.h"
#include "move.h"
#include "rig.h"
#include "solving.h"
#include "speed.h"
#include "stack.h"
#include "tour.h"

static double measured[FIGURE_COUNT];
static StackBound bound;
static Tour tour;
static Tally awake;
static Tally presses;
static Tally spreads;
static Tally moves;
static Tally solving;

static double worst_of(const Tally *cases)
{
    double worst = 0;
    for (int i = 0; i < cases->count; i++) {
        worst = larger(worst, cases->shares[i].amount);
    }
    return worst;
}

static double flash_of(const char *elf)
{
    FILE *sizes = open_command("avr-size '%s' | awk 'NR == 2 { print $1 + $2 }'", elf);
    char line[TEXT_SIZE];
    if (!read_line(sizes, line)) {
        give_up("cannot tell the size of %s", elf);
    }
    close_command(sizes);
    return strtod(line, NULL);
}

// Takes the arguments from NOTES on.
static void measure(char **arguments, bool in_full)
{
    budgets_read(arguments[1]);
    for (int id = FLASH_SMALL; id <= FLASH_IDE_168; id++) {
        measured[id] = flash_of(arguments[2 + id - FLASH_SMALL]);
    }
    program_load(arguments[0]);
    program_find_sources();
    bound = stack_bound();
    measured[FLASH] = program.flash_bytes;
    measured[RAM] = program.static_ram_bytes + bound.main_line + bound.handler;
    measured[GAME_STATE] = sizeof(Game);

    lamps_awake(&awake);
    measured[AWAKE] = worst_of(&awake);
    lamps_press_to_lamp(&presses);
    measured[PRESS_TO_LAMP] = worst_of(&presses);
    measured[REFRESH] = lamps_spread(&spreads);
    measured[SPREAD] = worst_of(&spreads);

    MoveCycles move = move_cycles(&moves);
    measured[MOVE] = move.on_the_panel;
    measured[LARGE_MOVE] = move.large_heaps;

    solving_times(&solving, in_full);
    measured[SOLVING] = worst_of(&solving);

    tour_take(&tour);
    measured[INTERRUPTS_OFF] = tour.interrupts_off_us;
    measured[LOOP_PASS] = worst_of(&tour.longest_passes);
}

static void print_cases(const char *title, const Tally *cases, int decimals, const char *unit)
{
    table_row("case\tworst");
    for (const Share *share = cases->shares; share < cases->shares + cases->count; share++) {
        table_row("%s\t%s%s", share->name, grouped(share->amount, decimals), unit);
    }
    table_print(title);
}

static void report(void)
{
    budgets_print(measured);
    flash_print();
    stack_print();
    table_row("stack\tbound\tdeepest on the tour");
    table_row("outside interrupts\t%d B\t%d B", bound.main_line, tour.deepest_main_line);
    table_row("in all\t%d B\t%d B", bound.main_line + bound.handler, tour.deepest_stack);
    table_print("Stack seen");
    print_cases("Awake", &awake, 3, "%");
    tour_print_cycles(&tour);
    print_cases("Press to lamp", &presses, 2, " ms");
    print_cases("Spread", &spreads, 2, "%");
    print_cases("Perfect move", &moves, 0, " cycles");
    print_cases("Solving", &solving, 2, " s");
    print_cases("Main loop", &tour.longest_passes, 2, " ms");
}

static int check_depth(const char *where, int depth, int limit)
{
    bool within = depth > 0 && depth <= limit;
    printf("%s - stack used %s: %d B, bound %d B\n", within ? "ok" : "not ok", where, depth, limit);
    return !within;
}

static int check(void)
{
    int failures = budgets_check(measured);
    // An interrupt seldom comes at the deepest point, so the first of these is the sharper test.
    failures += check_depth("outside interrupts", tour.deepest_main_line, bound.main_line);
    failures += check_depth("in all", tour.deepest_stack, bound.main_line + bound.handler);
    return failures > 0;
}

int main(int argc, char **argv)
{
    const char *command = argc > 1 ? argv[1] : "";
    if (argc == 7 && strcmp(command, "report") == 0) {
        measure(argv + 2, true);
        report();
    } else if (argc == 7 && strcmp(command, "set-budgets") == 0) {
        measure(argv + 2, true);
        budgets_set(measured);
        report();
    } else if (argc == 7 && strcmp(command, "check") == 0) {
        measure(argv + 2, false);
        return check();
    } else if (argc == 3 && strcmp(command, "stack") == 0) {
        program_load(argv[2]);
        bound = stack_bound();
        printf("%d\n", bound.main_line + bound.handler);
    } else if (argc == 5 && strcmp(command, "speed") == 0) {
        speed_print(argv[2], argv[3], argv[4]);
    } else {
        fputs("Usage: bench report|set-budgets|check NOTES BUDGETS SMALL 168 168-IDE "
              "(ELF files)\n"
              "       bench stack NOTES\n"
              "       bench speed HEX NIMSIM FOLDER\n",
              stderr);
        return 2;
    }
    return 0;
}
