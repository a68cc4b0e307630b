// What each build holds: the one place that lists the modules. To leave one out, make its 1 a 0.
// Code asks with a plain `if (WITH_...)`, so every module is compiled, and the unused are dropped.
#ifndef NIMLAMP_MODULES_H
#define NIMLAMP_MODULES_H

#if defined(NIMLAMP_SMALL)
#define BY_BUILD(small, atmega168, library, sketch, whole) small
#elif defined(__AVR_ATmega168__) || defined(__AVR_ATmega168P__)
#define BY_BUILD(small, atmega168, library, sketch, whole) atmega168
#if __has_include("../atmega168/ready_built.h") // Only in the exported sketch.
#include "../atmega168/ready_built.h"
#endif
#elif defined(NIMLAMP_LIBRARY) && defined(__AVR_ATmega328P__)
// It shares the chip with the Arduino core and a sketch. On a larger chip it is whole.
#define BY_BUILD(small, atmega168, library, sketch, whole) library
#elif defined(ARDUINO) && defined(__AVR_ATmega328P__)
// The Arduino IDE cannot pack the texts, and chooses the compiler's flags itself.
#define BY_BUILD(small, atmega168, library, sketch, whole) sketch
#else
#define BY_BUILD(small, atmega168, library, sketch, whole) whole
#endif

// tools/build-168 sets these to what has room. An IDE that compiles for that chip has less.
#ifndef RULES_ON_168
#define RULES_ON_168 1
#define CONSOLE_ON_168 0
#define SELFTEST_ON_168 0
#endif

// clang-format off
//                                small
//                                |  ATmega168        library
//                                |  |                |  sketch
//                                |  |                |  |  whole
#define WITH_DRNIM       BY_BUILD(1, 1,               1, 1, 1)
#define WITH_NIMROD      BY_BUILD(0, 1,               1, 1, 1)
#define WITH_GENIAC      BY_BUILD(0, 1,               1, 1, 1)
#define WITH_FREE_PLAY   BY_BUILD(0, 1,               1, 1, 1)
#define WITH_PUZZLES     BY_BUILD(0, 1,               1, 1, 1)
#define WITH_OWN_RULES   BY_BUILD(0, RULES_ON_168,    1, 1, 1) // A student's. The solver needs it.
#define WITH_SOLVER      BY_BUILD(0, 0,               1, 1, 1) // With the games that are only a rule.
#define WITH_CONSOLE     BY_BUILD(0, CONSOLE_ON_168,  1, 1, 1) // The rest need it.
#define WITH_RECOMP      BY_BUILD(0, CONSOLE_ON_168,  1, 1, 1)
#define WITH_SELFTEST    BY_BUILD(0, SELFTEST_ON_168, 1, 1, 1)
#define WITH_EASY_TYPING BY_BUILD(0, 0,               1, 1, 1) // `take`, other spellings, advice.
#define WITH_TEACHING    BY_BUILD(0, 0,               1, 1, 1) // `hints off`, `seed`, names of pins.
#define WITH_EXPLAIN     BY_BUILD(0, 0,               0, 1, 1)
#define WITH_WATCH       BY_BUILD(0, 0,               0, 1, 1) // `watch` and `press`.
#define WITH_LEARNER     BY_BUILD(0, 0,               0, 0, 1)
// clang-format on

// The panel: the 32 lamps, unless the build names a ready-made one.
#if defined(NIMLAMP_MAX7219) || defined(NIMLAMP_LIBRARY)
#define BY_PANEL(lamps, max7219, ws2812) max7219
#elif defined(NIMLAMP_WS2812)
#define BY_PANEL(lamps, max7219, ws2812) ws2812
#else
#define BY_PANEL(lamps, max7219, ws2812) lamps
#endif
#define WITH_MATRIX BY_PANEL(0, 1, 1)
#define WITH_WS2812 BY_PANEL(0, 0, 1)

// A game whose rule stands in an Arduino sketch.
#if defined(NIMLAMP_LIBRARY)
#define WITH_SKETCH_GAME 1
#else
#define WITH_SKETCH_GAME 0
#endif

// Whether any row may set its own limit, ending or first mover.
#define WITH_OWN_TERMS (WITH_FREE_PLAY || WITH_PUZZLES || WITH_RECOMP || WITH_OWN_RULES)
// These modules' answers are too long for the RAM that is left, so all answers go out in pieces.
#define WITH_PIECES (WITH_SOLVER || WITH_LEARNER || WITH_EXPLAIN || WITH_WATCH || WITH_EASY_TYPING)

// For tables: stands for its other arguments if the module is in the build, and else for nothing.
#define IF_BUILT(with, ...) IF_VALUE(with, __VA_ARGS__)
#define IF_VALUE(value, ...) IF_##value(__VA_ARGS__)
#define IF_1(...) __VA_ARGS__
#define IF_0(...)

#endif
