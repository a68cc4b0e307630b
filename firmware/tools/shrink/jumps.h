// Saves the jumps and returns that the new order has made needless.
#ifndef NIMLAMP_TOOLS_JUMPS_H
#define NIMLAMP_TOOLS_JUMPS_H

#include "listing.h"

// A call and a return become a jump.
void join_calls_and_returns(Listing *listing);
// A function that ends in a jump to another is followed by that other, and runs on into it.
void join_functions(Listing *listing);
// A branch over a jump becomes the opposite branch, if that now reaches. Nothing may grow after it.
void join_branches_and_jumps(Listing *listing);

#endif
