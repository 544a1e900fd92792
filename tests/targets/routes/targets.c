// The route through targets in the world, and trial shots.

#include "../tour.h"

void follow_route(void) {
    tour_targets();
}
