// The way into a listing.
#ifndef NIMLAMP_TOOLS_READING_H
#define NIMLAMP_TOOLS_READING_H

#include "listing.h"

void listing_read(Listing *listing, FILE *file);

#endif
