// What each gun in the world remembers.

#pragma once

#include "c_bridge.hpp"
#include "saved.hpp"
#include "time.hpp"

namespace sct {

/// One gun's inputs, heat and recoil, in 3D or 2D. It starts rested. Rollback is a copy.
class WeaponState : public detail::Wrapper<sct_weapon_state> {
public:
    using Wrapper::Wrapper;

    /// When the last shot was fired, or `INT64_MIN` if none was.
    [[nodiscard]] int64_t last_shot_us() const {
        return *detail::query<int64_t>(sct_weapon_state_last_shot, &c_);
    }

    /// When a shot, an input or an event last changed it, or `INT64_MIN` if none has.
    [[nodiscard]] int64_t last_change_us() const {
        return *detail::query<int64_t>(sct_weapon_state_last_change, &c_);
    }

    /// Moves it to another clock, as after loading a saved game. The moment that was `old_time_us`
    /// is now `new_time_us`, and the gun goes on from there just as it would have. It fails if
    /// `old_time_us` is over a second before the last change.
    Result<> change_clock(detail::Time old_time_us, detail::Time new_time_us) {
        return Result<>(
            detail::timed(sct_weapon_state_change_clock)(&c_, old_time_us, new_time_us));
    }

    [[nodiscard]] SavedBytes save() const { return {sct_weapon_state_save, c_}; }

    /// From the start of any range of bytes. It fails if they are damaged or cut short.
    template <typename Bytes>
    static Result<WeaponState> load(const Bytes &bytes) {
        return detail::load<WeaponState>(sct_weapon_state_load, bytes);
    }
};

} // namespace sct
