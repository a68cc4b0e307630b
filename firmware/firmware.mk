# Builds and lints the firmware. firmware/modules.h says what each build holds.

FIRMWARE_SOURCES := $(filter-out firmware/tools/% firmware/arduino/%,$(sort $(wildcard firmware/*.c firmware/*/*.c)))
FIRMWARE_HEADERS := $(filter-out firmware/arduino/%,$(sort $(wildcard firmware/*.h firmware/*/*.h))) board/pins.h
# All but the drivers and main.c: this compiles for any processor.
PURE_SOURCES := $(filter-out firmware/main.c firmware/hal/%,$(FIRMWARE_SOURCES))

# GNU C for the sake of __flash.
AVR_LANGUAGE := -std=gnu11 -DF_CPU=16000000UL
# `make OPTIMISE=-Og` is for a debugger. No flag here changes behaviour: they turn off what trades
# bytes for speed even under -Os, and keep avr-gcc from pasting everything into main.
OPTIMISE ?= -Os
AVR_SIZE_FLAGS = $(OPTIMISE) -mrelax -mstrict-X -mcall-prologues -flto -flto-partition=none \
    -fno-inline-small-functions -fno-move-loop-invariants \
    -fno-tree-loop-ivcanon -fno-tree-fre -fira-algorithm=priority \
    --param=large-function-growth=0 --param=large-function-insns=1000 \
    -ffunction-sections -fdata-sections -Wl,--gc-sections
# At -O2 avr-gcc 5 rewrites a loop's pointers, forgets that their table is in flash, and reads RAM.
AVR_SAFETY_FLAGS = $(if $(filter -Os,$(OPTIMISE)),,-fno-ivopts)
AVR_CFLAGS = $(AVR_LANGUAGE) $(AVR_SIZE_FLAGS) $(AVR_SAFETY_FLAGS) -g -gdwarf-2 $(WARNINGS)

HEX_SMALL := $(BUILD)/nimlamp-small.hex
HEX_MAX7219 := $(BUILD)/nimlamp-max7219.hex
HEX_WS2812 := $(BUILD)/nimlamp-ws2812.hex
ELF_168 := $(HEX_168:.hex=.elf)
HEXES_328P := $(HEX) $(HEX_SMALL) $(HEX_MAX7219) $(HEX_WS2812)
ALL_HEXES := $(HEXES_328P) $(HEX_168)

# What the chip's largest bootloader leaves free. A larger program fails to link.
FLASH_BYTES := 30720
$(HEX_SMALL:.hex=.elf): MODULE_FLAGS := -DNIMLAMP_SMALL
$(HEX_MAX7219:.hex=.elf): MODULE_FLAGS := -DNIMLAMP_MAX7219
$(HEX_WS2812:.hex=.elf): MODULE_FLAGS := -DNIMLAMP_WS2812

# The hex that `make` and `make flash` mean.
PANEL ?= lamps
PANEL_HEX_lamps := $(HEX)
PANEL_HEX_max7219 := $(HEX_MAX7219)
PANEL_HEX_ws2812 := $(HEX_WS2812)
PANEL_HEX := $(or $(PANEL_HEX_$(PANEL)),$(error PANEL=$(PANEL) is unknown. Choose lamps, max7219 or ws2812))
all: $(PANEL_HEX) $(if $(filter lamps,$(PANEL)),$(HEX_168))

.PHONY: small
small: $(HEX_SMALL) ## Build the Nimatron and Dr. Nim alone, with no console

$(BUILD)/pack_texts: firmware/tools/pack_texts.c firmware/words/text.h | need-host
	@mkdir -p $(@D)
	@$(CC) $(HOST_CFLAGS) -o $@ $<

$(BUILD)/shrink: $(wildcard firmware/tools/shrink/*) | need-host
	@mkdir -p $(@D)
	@$(CC) $(HOST_CFLAGS) -o $@ $(filter %.c,$^)
TIDY_HOST += firmware/tools/pack_texts.c $(wildcard firmware/tools/shrink/*.c)

# The hexes are compiled from a copy of the sources in which the texts are packed.
PACKED := $(BUILD)/packed
PACKED_SOURCES := -include $(PACKED)/text_pairs.h $(addprefix $(PACKED)/,$(FIRMWARE_SOURCES))
$(PACKED)/text_pairs.h: $(BUILD)/pack_texts $(FIRMWARE_SOURCES) $(FIRMWARE_HEADERS)
	@rm -rf $(PACKED)
	@mkdir -p $(addprefix $(PACKED)/,$(sort $(dir $(FIRMWARE_SOURCES) $(FIRMWARE_HEADERS))))
	@$< $(PACKED) $(FIRMWARE_SOURCES) $(FIRMWARE_HEADERS)

SAY_SIZE = avr-size $@ | awk 'NR == 2 { print "$@:", $$1 + $$2, "B of flash,", $$2 + $$3, "B of static RAM" }'

$(HEXES_328P:.hex=.elf): $(PACKED)/text_pairs.h firmware/firmware.mk | need-avr
	@mkdir -p $(@D)
	@avr-gcc -mmcu=atmega328p $(AVR_CFLAGS) $(MODULE_FLAGS) \
	    -Wl,--defsym=__TEXT_REGION_LENGTH__=$(FLASH_BYTES) -o $@ $(PACKED_SOURCES)
	@$(SAY_SIZE)

$(ELF_168): $(PACKED)/text_pairs.h firmware/firmware.mk firmware/tools/build-168 $(BUILD)/shrink | need-avr
	@firmware/tools/build-168 $(BUILD)/shrink $@ '$(filter-out -g%,$(AVR_CFLAGS))' $(PACKED) $(FIRMWARE_SOURCES)
	@$(SAY_SIZE)

$(ALL_HEXES): %.hex: %.elf
	@avr-objcopy -O ihex -j .text -j .data $< $@

AVR_LIBC_INCLUDE = $(shell echo | avr-gcc -E -v - 2>&1 | grep '^ .*/avr/include$$')
AVR_TIDY_FLAGS = --target=avr -mmcu=atmega328p $(AVR_LANGUAGE) -Os -isystem $(AVR_LIBC_INCLUDE)
# clang cannot parse <avr/wdt.h>.
FIRMWARE_TIDY := $(addprefix tidy/,$(filter-out %/watchdog.c,$(FIRMWARE_SOURCES)))
LINTS += $(FIRMWARE_TIDY) lint-cppcheck
.PHONY: $(FIRMWARE_TIDY) lint-cppcheck

$(FIRMWARE_TIDY): tidy/%: | need-lint need-avr
	@$(call TIDY,$*,$(AVR_TIDY_FLAGS))

# Finds sums that overflow a 16-bit int. From 2.11 on, cppcheck skips branches unless told not to.
CPPCHECK_LEVEL = $(shell cppcheck --help | grep -q check-level && echo --check-level=exhaustive)
lint-cppcheck: | need-lint
	@cppcheck --quiet --error-exitcode=1 --enable=warning,portability --platform=avr8 \
	    --library=avr $(CPPCHECK_LEVEL) -DF_CPU=16000000UL $(FIRMWARE_SOURCES)
