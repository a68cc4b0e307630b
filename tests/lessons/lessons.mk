# Checks the lessons, the exercises and the Arduino sketch against the firmware.

LESSON_TEST_SOURCES := $(wildcard tests/lessons/*.c)
LESSON_TESTS := $(BUILD)/lesson-tests
TIDY_HOST += $(LESSON_TEST_SOURCES)

$(LESSON_TESTS): $(LESSON_TEST_SOURCES) tests/hex/player.c tests/kit/text.c \
    $(wildcard tests/support/*.[ch] tests/lessons/*.h tests/hex/*.h) $(BOARD_LIB) | need-cmocka
	@$(CC) $(HOST_CFLAGS) -O0 -o $@ $(filter %.c,$^) $(BOARD_LDLIBS) $(CMOCKA_LIBS)

SUITES += lessons lessons-printed lessons-sketch
lessons_NEEDS := $(LESSON_TESTS) $(HEX)
lessons_RUN := $(LESSON_TESTS) $(HEX) $(sort $(wildcard docs/lessons/*.md))
lessons-printed_RUN := tests/lessons/printed
lessons-sketch_NEEDS := $(NIMSIM) $(HEX_168) $(IDE_168)
lessons-sketch_RUN := tests/lessons/sketch $(NIMSIM) $(HEX_168) $(patsubst %/,%,$(dir $(IDE_168)))

.PHONY: need-patch need-arduino
need-patch:
	@$(NEED) patch
need-arduino:
	@$(NEED) arduino-builder arduino-core-avr:/usr/share/arduino/hardware/arduino/avr/platform.txt
