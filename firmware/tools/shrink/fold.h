// A run of instructions that occurs several times becomes one routine. Its users call it or, if it
// ends in a jump or a return, jump to it.
#ifndef NIMLAMP_TOOLS_FOLD_H
#define NIMLAMP_TOOLS_FOLD_H

#include "listing.h"

void fold_repeats(Listing *listing);

#endif
