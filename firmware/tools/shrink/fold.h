// A run of instructions that occurs several times becomes one routine, which its users call. If it
// ends in a jump or a return, one of them keeps it and the others jump there.
#ifndef NIMLAMP_TOOLS_FOLD_H
#define NIMLAMP_TOOLS_FOLD_H

#include "listing.h"

void fold_repeats(Listing *listing);

#endif
