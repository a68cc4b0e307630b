// Tells whoever compiles the sketch for an ATmega168 what ready_built.h does.
#include "../firmware/modules.h"

#ifdef NIMLAMP_READY_BUILT_H
#pragma message "An ATmega168 gets the ready-built program. For your own changes, see Nimlamp.ino."
#endif
