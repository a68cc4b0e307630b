// Tells of the learner's losses, and of a change of rule.
#include "learning.h"

#include "../words/phrases.h"

Learner toy_learner;

static enum __attribute__((packed)) {
    NO_NEWS,
    NEW_RULE,
    LOSS
} news;

Verdict learning_check(ROM Machine *row, const Game *start)
{
    if (row->machine_begins || !machine_treats_heaps_alike(start->machine)) {
        return NOT_FOR_THE_LEARNER;
    }
    return learner_has_room(start) ? ALLOWED : TOO_MUCH_TO_LEARN;
}

void learning_see(const Toy *toy)
{
    if (learner_see(&toy_learner, toy->row, &toy->memory.game)) {
        news = NEW_RULE;
    }
}

void learning_lose(void)
{
    learner_lose(&toy_learner);
    news = LOSS;
}

bool learning_lesson(const Toy *toy, Game *position)
{
    *position = toy->memory.game;
    const Brain *brain = &toy_learner.brain;
    if (toy->phase != GAME_OVER || !LEARNER_PLAYS(position) ||
        !brain_has_crossed(brain, brain->lesson)) {
        return false;
    }
    position_lay_out(brain->lesson, position);
    return true;
}

static void say_lesson(const Toy *toy)
{
    Game position;
    say(TEXT("Learned: "));
    if (!learning_lesson(toy, &position)) {
        say(TEXT("nothing new.\n"));
    } else if (game_lamps_left(&position)) {
        say(TEXT("do not leave "));
        say_position(&position, &NO_TURN);
    } else {
        say(TEXT("do not take the last one.\n"));
    }
}

bool learning_tell(const Toy *toy)
{
    if (news == NO_NEWS) {
        return false;
    }
    if (news == NEW_RULE) {
        say(TEXT("Forgot the old rule, to learn this one.\n"));
    } else if (toy->phase == GAME_OVER) {
        say_lesson(toy);
    }
    news = NO_NEWS;
    return true;
}
