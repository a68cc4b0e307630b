# Exports the firmware's sources, unchanged, as a folder that the Arduino IDE builds.

SKETCH := $(BUILD)/Nimlamp
SKETCH_SOURCES := $(FIRMWARE_SOURCES) $(FIRMWARE_HEADERS)
SKETCH_168 := $(BUILD)/sketch-168/program.S
READY_BUILT := $(SKETCH_168) $(wildcard firmware/arduino/ready_built.*)
SKETCH_NEEDS := $(SKETCH_SOURCES) $(READY_BUILT)

# The IDE opens a folder by the .ino of the same name, and compiles all that is under src/.
export define SKETCH_INO
// Nimlamp $(VERSION): a Nim machine for an Arduino Uno or Nano.
//
// Choose your board and port in the Tools menu, then press Upload.
// The Serial Monitor needs 9600 baud and "Newline".
//
// This file is empty on purpose. The program is plain C with its own main(), so setup() and
// loop() would never run. To change it, choose Sketch > Show Sketch Folder and open a file
// under src/firmware in any text editor:
//
//   game/      the machines, and the table to which you can add your own
//   strategy/  how the machine chooses its move
//   panel/     the buttons, the menu and the lamps' pictures
//   console/   what can be typed, and the answers
//   hal/       the pins, the timers and the serial port
//   loop.c     the loop that joins them
//
// An ATmega168 has too little room for the IDE's way of compiling, so it gets the ready-built
// program in src/atmega168. To try changes of your own on that chip, delete that folder.
endef

$(SKETCH_168): $(ELF_168)
	@mkdir -p $(@D)
	@{ echo '// Compiled by `make sketch`. See ready_built.h.'; \
	    echo '#if defined(__AVR_ATmega168__) || defined(__AVR_ATmega168P__)'; \
	    cat $(<:.elf=.s); echo '#endif'; } >$@

# $(call EXPORT_SKETCH,folder), where the folder is named Nimlamp and does not exist yet.
EXPORT_SKETCH = mkdir -p $(1)/src/atmega168 && \
    cp $(READY_BUILT) $(1)/src/atmega168 && \
    tar -c $(SKETCH_SOURCES) | tar -x -m -C $(1)/src && \
    cp firmware/arduino/platformio.ini $(1) && \
    cp LICENSE $(1)/LICENSE.txt && printf '%s\n' "$$SKETCH_INO" >$(1)/Nimlamp.ino
SKETCH_SUMS = (cd $(SKETCH) && find . -type f -exec cksum {} + | LC_ALL=C sort)

.PHONY: sketch
sketch: $(SKETCH_NEEDS) ## Export the firmware for the Arduino IDE, as build/Nimlamp
	@[ ! -d $(SKETCH) ] || $(SKETCH_SUMS) | cmp -s - $(SKETCH).sums || \
	    { echo "$(SKETCH) has been changed since it was exported. Move or remove it first." >&2; exit 1; }
	@rm -rf $(SKETCH)
	@$(call EXPORT_SKETCH,$(SKETCH))
	@$(SKETCH_SUMS) >$(SKETCH).sums
	@echo "Copy the folder $(SKETCH) to your sketchbook, and open Nimlamp.ino in it."
