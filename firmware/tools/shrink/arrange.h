// Puts a program's functions in an order that lets most calls take their short form.
#ifndef NIMLAMP_TOOLS_ARRANGE_H
#define NIMLAMP_TOOLS_ARRANGE_H

#include "listing.h"

void arrange_functions(Listing *listing);

#endif
