# Packs the firmware's sources as a library for the Arduino IDE and PlatformIO.

LIBRARY := $(BUILD)/library/Nimlamp
LIBRARY_ZIP := $(BUILD)/Nimlamp-library.zip
# firmware/arduino stands in for the drivers and for main.c.
LIBRARY_C := $(PURE_SOURCES) firmware/arduino/sketch_game.c
LIBRARY_CPP := firmware/arduino/Nimlamp.cpp
LIBRARY_HEADERS := $(filter-out firmware/hal/%,$(FIRMWARE_HEADERS)) firmware/arduino/Nimlamp.h firmware/arduino/sketch_game.h \
    $(patsubst %,firmware/hal/%.h,eeprom events panel piezo serial standby)
LIBRARY_SOURCES := $(LIBRARY_C) $(LIBRARY_CPP) $(LIBRARY_HEADERS)
LIBRARY_EXTRAS := $(wildcard firmware/arduino/library.* firmware/arduino/keywords.txt \
    firmware/arduino/examples/*/*.ino)

.PHONY: library need-zip
library: $(LIBRARY_ZIP) ## Pack the Arduino library, as build/Nimlamp-library.zip
	@echo "In the Arduino IDE, choose Sketch > Include Library > Add .ZIP Library, and then $<."

# A library cannot give the compiler a flag, so its copy of modules.h says which build this is.
# Dates, modes and order are fixed, so that the same sources give the same bytes.
$(LIBRARY_ZIP): $(LIBRARY_SOURCES) $(LIBRARY_EXTRAS) LICENSE firmware/library.mk | need-zip
	@rm -rf $@ $(LIBRARY)
	@mkdir -p $(LIBRARY)/src
	@tar -c $(LIBRARY_SOURCES) | tar -x -C $(LIBRARY)/src
	@{ echo '#define NIMLAMP_LIBRARY'; cat firmware/modules.h; } >$(LIBRARY)/src/firmware/modules.h
	@echo '#include "firmware/arduino/Nimlamp.h"' >$(LIBRARY)/src/Nimlamp.h
	@for file in $(LIBRARY_EXTRAS:firmware/arduino/%=%); do mkdir -p $(LIBRARY)/$$(dirname $$file) && \
	    sed 's/@VERSION@/$(VERSION)/' firmware/arduino/$$file >$(LIBRARY)/$$file || exit; done
	@cp LICENSE $(LIBRARY)/LICENSE.txt
	@find $(LIBRARY) -type d -exec chmod u=rwx,go=rx,a-s {} + -o -exec chmod 644 {} +
	@TZ=UTC find $(LIBRARY) -exec touch -t 202501010000 {} +
	@cd $(dir $(LIBRARY)) && find Nimlamp | LC_ALL=C sort | TZ=UTC zip -q -X -9 ../$(@F) -@

need-zip:
	@$(NEED) zip
