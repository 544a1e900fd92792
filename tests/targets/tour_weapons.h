// What the tours of weapons share.

#ifndef TOUR_WEAPONS_H
#define TOUR_WEAPONS_H

#include "tour.h"

// They are large, and a microcontroller's stack is small.
typedef union any_weapon {
    sct_weapon in_3d;
    sct_weapon2 in_2d;
} any_weapon;

extern any_weapon weapon;

// All that a game gives a gun at one moment.
typedef struct event {
    int64_t time_us;
    sct_conditions conditions;
    // In 2D the kick is its x.
    sct_disturbance disturbance;
    int fires, disturbs;
} event;

// Each reads `weapon`, fires and disturbs it if the event does, and saves and loads the state.
void undergo_3d(sct_weapon_state *state, const event *e);
void undergo_2d(sct_weapon_state *state, const event *e);

#endif // TOUR_WEAPONS_H
