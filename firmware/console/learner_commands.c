// Trains the learner, and shows what it knows.
#include "learner_commands.h"

#include "../play/learning.h"
#include "../play/training.h"
#include "../words/phrases.h"
#include "vocabulary.h"

enum {
    MOST_GAMES = 99,
    MOST_MOVES_LISTED = PANEL_LAMPS,
};

static struct {
    enum __attribute__((packed)) {
        NO_LIST,
        CROSSES,
        MOVES
    } kind;
    union {
        PositionNumber next;
        struct {
            Turn turn;
            uint8_t moves;
        };
    };
} list;

bool obey_train(Toy *toy)
{
    uint8_t games = read_number_for(TEXT("train"), 1, MOST_GAMES);
    if (games == NO_NUMBER || !read_end()) {
        return false;
    }
    return refuse_unless_allowed(training_start(toy, games), toy->row, &toy->memory.game);
}

bool obey_brain(const Toy *toy)
{
    if (toy->memory.hints_off) {
        return refuse_with(NO_HINTS);
    }
    list.kind = CROSSES;
    list.next = 0;
    return true;
}

bool obey_forget(void)
{
    learner_forget(&toy_learner);
    say(TEXT("Forgot everything.\n"));
    return true;
}

bool list_learners_moves(const Toy *toy)
{
    if (LEARNER_PLAYS(&toy->memory.game)) {
        list.kind = MOVES;
        list.moves = 0;
        turn_clear(&list.turn);
    }
    return true;
}

static bool say_next_cross(const Toy *toy)
{
    PositionNumber number = brain_next_crossed(&toy_learner.brain, list.next);
    if (number == NO_POSITION) {
        if (!list.next) {
            say(TEXT("Nothing is crossed out.\n"));
        }
        return false;
    }
    list.next = number + 1;
    Game position = toy->memory.game;
    position_lay_out(number, &position);
    say(TEXT("x "));
    say_position(&position, &NO_TURN);
    return true;
}

static bool say_next_move(const Toy *toy)
{
    const Game *game = &toy->memory.game;
    if (!list.moves) {
        say(TEXT("\nThe learner only guesses. From here it\n"));
    }
    if (!next_allowed_turn(toy->row, game, &list.turn)) {
        return false;
    }
    if (list.moves++ == MOST_MOVES_LISTED) {
        say(TEXT("and more.\n"));
        return false;
    }
    Game after = *game;
    turn_subtract(&list.turn, &after);
    say(learner_avoids(&toy_learner, &after) ? TEXT("avoids #: that lost it a game\n")
                                             : TEXT("may leave #\n"));
    say_numbers(after.heap, after.heap_count);
    fill_done();
    return true;
}

bool learner_list_step(const Toy *toy)
{
    if (list.kind == NO_LIST) {
        return false;
    }
    if (!(list.kind == CROSSES ? say_next_cross(toy) : say_next_move(answer_subject()))) {
        list.kind = NO_LIST;
    }
    return true;
}
