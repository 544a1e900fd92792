// The route through weapons.

#include "../tour.h"

void follow_route(void) {
    tour_weapons(PACKED);
    tour_weapons(STRIDED);
    tour_recovery();
    tour_weapon_ends();
}
