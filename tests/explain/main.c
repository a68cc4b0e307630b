// Asks for `explain` in every position below each start, under both endings.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "firmware/console/explain.h"
#include "firmware/game/places.h"
#include "firmware/strategy/advice.h"
#include "firmware/words/outbox.h"
#include "reader.h"
#include "tests/support/check.h"

static const Heaps PANEL = {{7, 7, 7, 7}};

static const char *explanation(const Toy *toy)
{
    static char text[4096];
    size_t length = 0;
    answer_with_advice(toy, say_explanation);
    while (answer_step(toy)) {
        for (char character; (character = outbox_next());) {
            REQUIRE(length < sizeof text - 1, "the answer does not end");
            text[length] = character;
            length += character != '\r';
        }
    }
    text[length] = '\0';
    return text;
}

static void explain_all(const Machine *row, Terms terms, Shows shows)
{
    static uint8_t number; // The solver tells one rule from the next by its row's number.
    Toy toy = {.row = row};
    Game *game = &toy.memory.game;
    game->machine = number++ % MOST_MACHINES;
    game->heap_count = terms.heap_count;
    game->limit = terms.limit ? terms.limit : NO_LIMIT;
    if (terms.amounts && row == machine_of(ONLY)) {
        game->limit = ONLY_THESE | terms.amounts >> 1;
    }
    for (int heap = 0; heap < MOST; heap++) {
        toy.memory.start[heap] = terms.start.of[heap];
    }
    for (int ending = 0; ending < 2; ending++) {
        game->last_loses = terms.last_loses = ending;
        search(&terms);
        while (advice_is_pending(row, &toy.memory)) {
            advice_work(row, &toy.memory);
        }
        for (Heaps heaps = {{0}}; count_on(&heaps, terms.start);) {
            for (int heap = 0; heap < MOST; heap++) {
                game->heap[heap] = heaps.of[heap];
            }
            game->begun = !game->begun;
            if (!is_finished(heaps)) {
                const char *text = explanation(&toy);
                read_explanation(text, &terms, heaps, shows);
                REQUIRE((strstr(text, "press GO") != NULL) == (is_trap(heaps) && !game->begun),
                        "GO is the way out of a trap before the first move, and only then:\n%s",
                        text);
            }
        }
    }
}

static void explain_free_play(int heap_count, Heaps start, int limit, Shows shows)
{
    explain_all(machine_of(FREE_PLAY),
                (Terms){.heap_count = heap_count, .start = start, .limit = limit}, shows);
}

TEST(every_panel_position_under_every_limit)
{
    for (int limit = 0; limit < PANEL_HEIGHT; limit++) {
        // A short run takes four heaps only with no limit and with one of 3.
        bool is_whole = is_long_run() || limit == 0 || limit == 3;
        explain_free_play(is_whole ? PANEL_HEAPS : 3, is_whole ? PANEL : (Heaps){{7, 7, 7}}, limit,
                          SHOWS_BUNDLES);
    }
}

TEST(one_heap_under_every_limit)
{
    explain_free_play(1, (Heaps){{LARGEST_HEAP}}, 0, SHOWS_NOTHING);
    for (int limit = 1; limit < NO_LIMIT; limit += limit < PANEL_LAMPS ? 1 : 10) {
        explain_free_play(1, (Heaps){{LARGEST_HEAP}}, limit, SHOWS_GROUPS);
    }
    explain_all(machine_of(DRNIM), (Terms){.heap_count = 1, .start = {{20}}, .limit = 3},
                SHOWS_GROUPS);
}

TEST(the_widest_tables)
{
    explain_free_play(2, (Heaps){{LARGEST_HEAP, 3}}, 0, SHOWS_BUNDLES);
    explain_free_play(5, (Heaps){{1, 1, 0, 2, LARGEST_HEAP}}, 70, SHOWS_BUNDLES);
}

TEST(wythoff_shows_its_pairs)
{
    Terms terms = {.heap_count = 2, .start = {{33, 33}}, .most_heaps = 2, .equal_takes = true};
    explain_all(machine_of(WYTHOFF), terms, SHOWS_TRAPS);
}

TEST(the_manuals_chart_has_a_dot_on_each_of_wythoffs_traps)
{
    Terms terms = {.heap_count = 2, .start = {{20, 20}}, .most_heaps = 2, .equal_takes = true};
    search(&terms);
    static char chart[1 << 13];
    FILE *file = fopen("docs/img/wythoff.svg", "r");
    assert_true(file && fread(chart, 1, sizeof chart - 1, file) && feof(file));
    fclose(file);
    Heaps heaps = {{0}};
    do {
        char dot[64];
        snprintf(dot, sizeof dot, "<circle cx=\"%d\" cy=\"%d\"", heaps.of[0], heaps.of[1]);
        REQUIRE((strstr(chart, dot) != NULL) == is_trap(heaps), "%s is wrong", dot);
    } while (count_on(&heaps, terms.start));
}

TEST(moore_shows_bundles_in_threes)
{
    explain_all(machine_of(MOORE), (Terms){.heap_count = 4, .start = PANEL, .most_heaps = 2},
                SHOWS_BUNDLES);
    explain_all(machine_of(MOORE),
                (Terms){.heap_count = 5, .start = {{2, 2, 2, 2, 2}}, .most_heaps = 2},
                SHOWS_BUNDLES);
}

TEST(only_shows_its_traps_in_a_row)
{
    const Machine *only = machine_of(ONLY);
    for (int amounts = 2; amounts < 256; amounts += 2) {
        explain_all(only, (Terms){.heap_count = 1, .start = {{PANEL_LAMPS}}, .amounts = amounts},
                    SHOWS_TRAPS);
    }
    int two_or_three = 1 << 2 | 1 << 3;
    explain_all(only, (Terms){.heap_count = 1, .start = {{99}}, .amounts = 1 << 1}, SHOWS_TRAPS);
    explain_all(only, (Terms){.heap_count = 2, .start = {{22, 12}}, .amounts = two_or_three},
                SHOWS_TRAPS);
    explain_all(only, (Terms){.heap_count = 4, .start = PANEL, .amounts = two_or_three},
                SHOWS_NOTHING);
}

static bool takes_equally(const Game *game, const Turn *turn)
{
    uint8_t first = turn_first_move(turn).count;
    for (int heap = 0; heap < game->heap_count; heap++) {
        if (turn->take[heap] && turn->take[heap] != first) {
            return false;
        }
    }
    return true;
}

TEST(a_pupils_rule_that_takes_from_five_heaps)
{
    static const Machine row = {.name = "equal", .allows_turn = takes_equally};
    Terms terms = {
        .heap_count = 5, .start = {{3, 2, 2, 2, 11}}, .most_heaps = 5, .equal_takes = true};
    explain_all(&row, terms, SHOWS_NOTHING);
}

static bool takes_two_or_three(const Game *game, Move move)
{
    (void)game;
    return move.count == 2 || move.count == 3;
}

// The traps come round in fives: 0 and 1 if the last move wins, and 2 and 3 if it loses.
static Move two_or_three_strategy(const Game *game, uint8_t first_heap)
{
    (void)first_heap;
    for (uint8_t count = 2; count <= 3 && count <= game->marbles; count++) {
        if ((game->marbles - count) % 5 / 2 == game->last_loses) {
            return (Move){0, count};
        }
    }
    return (Move){0, 0};
}

TEST(a_pupils_own_strategy_shows_its_traps)
{
    static const Machine row = {
        .name = "twothree", .allows = takes_two_or_three, .winning_move = two_or_three_strategy};
    explain_all(&row, (Terms){.heap_count = 1, .start = {{40}}, .amounts = 1 << 2 | 1 << 3},
                SHOWS_TRAPS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_panel_position_under_every_limit),
        cmocka_unit_test(one_heap_under_every_limit),
        cmocka_unit_test(the_widest_tables),
        cmocka_unit_test(wythoff_shows_its_pairs),
        cmocka_unit_test(the_manuals_chart_has_a_dot_on_each_of_wythoffs_traps),
        cmocka_unit_test(moore_shows_bundles_in_threes),
        cmocka_unit_test(only_shows_its_traps_in_a_row),
        cmocka_unit_test(a_pupils_rule_that_takes_from_five_heaps),
        cmocka_unit_test(a_pupils_own_strategy_shows_its_traps),
    };
    cmocka_set_message_output(CM_OUTPUT_TAP);
    return cmocka_run_group_tests(tests, NULL, NULL) ? EXIT_FAILURE : EXIT_SUCCESS;
}
