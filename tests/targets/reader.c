// The least firmware that loads a weapon file, for its size.

#include <scattershot.h>

int main(void) {
    static sct_weapon weapon;
    return sct_weapon_from_json(&weapon, "{}", 2, NULL, 0) != SCT_OK;
}
