#include "game.hpp"

#include <algorithm>
#include <map>

namespace {

constexpr uint64_t match_seed = 2024;
constexpr uint64_t player = 7;

} // namespace

sct::Weapon load_rifle(const std::string &folder) {
    std::map<std::string, std::string> attachments;
    for (const char *name : {"grip.json", "heavy-barrel.json", "scope.json"}) {
        attachments[name] = read_file(folder + name);
    }
    const sct::Weapon bare = value_of(sct::Weapon::load(folder + "carbine.json", read_file));
    return value_of(bare.layered(attachments));
}

// Both sides use the time in the command, and never that of their own tick.
void Timeline::run(const Command &command) {
    Shooter shooter = history.back();
    sct::WeaponState &gun = shooter.gun;
    // A command that the server has moved in time may overlap the one before.
    const int64_t now_us = std::max(command.time_us, gun.last_change_us());

    require(rifle.set_input(gun, now_us, "crouch", command.crouches));
    require(rifle.set_input(gun, now_us, "sights", command.aims));
    require(rifle.set_input(gun, now_us, "speed", command.speed_cm_s));
    for (size_t &next = shooter.landings_done;
         next < landings.size() && landings[next] <= command.time_us; ++next) {
        require(rifle.event(gun, now_us, "land"));
    }

    // Each shot leaves when it is due, between two ticks, so the tick rate cannot matter.
    shooter.aim = sct::Aim::unpack(command.packed_aim);
    while (command.holds_trigger) {
        const int64_t due_us = value_of(rifle.next_shot_us(gun, now_us));
        if (due_us >= command.time_us + command_us) {
            break;
        }
        const sct::ShotKey key{match_seed, player, shooter.shots_fired++};
        const sct::Weapon::Shot shot = value_of(rifle.fire(gun, shooter.aim, due_us, key));
        bullets.push_back(value_of(rifle.pellet(shot, 0)));
        shooter.aim = value_of(rifle.turned(shooter.aim, shot.aim_change()));
    }
    commands.push_back(command);
    history.push_back(shooter);
}

void Timeline::run_again_from(int64_t time_us) {
    const size_t kept = commands_before(time_us);
    const std::vector<Command> later(commands.begin() + static_cast<std::ptrdiff_t>(kept),
                                     commands.end());
    commands.resize(kept);
    history.resize(kept + 1);
    bullets.resize(history.back().shots_fired);
    for (const Command &command : later) {
        run(command);
    }
}

Frame Timeline::frame_at(int64_t time_us) const {
    const Shooter &shooter = history[commands_before(time_us + 1)];
    const sct::WeaponState &gun = shooter.gun;
    const sct::Angle vertical_fov = sct::Angle::from_degrees(60);
    return {value_of(rifle.view(gun, shooter.aim, time_us)),
            value_of(rifle.weight(gun, time_us, "sights")),
            value_of(rifle.radius_pixels(gun, time_us, 0.95f, vertical_fov, 1080))};
}

size_t Timeline::commands_before(int64_t time_us) const {
    const auto is_before = [&](const Command &command) { return command.time_us < time_us; };
    const auto end = std::partition_point(commands.begin(), commands.end(), is_before);
    return static_cast<size_t>(end - commands.begin());
}
