// The C side of a weapon, in 3D and in 2D.

#pragma once

#include "fan.hpp"
#include "spread.hpp"

namespace sct::detail {

/// The types and C functions of a weapon that scatters with a `Spread` or a `Fan`.
template <typename Scatter>
struct WeaponCalls;

template <>
struct WeaponCalls<Spread> {
    using Aiming = Aim;
    using Pellet = Direction3;
    using Settings = sct_weapon_settings;
    using Weapon = sct_weapon;
    using Shot = sct_shot;
    using Reading = sct_weapon_reading;
    using Disturbance = sct_disturbance;
    static constexpr auto kick = &Disturbance::kick;
    static constexpr auto pellet_table = &Settings::pellet_table;
    static constexpr auto kicks = &Settings::kicks;
    static constexpr auto recoil = &Reading::recoil;
    static constexpr auto defaults = sct_weapon_settings_default;
    static constexpr auto validate = sct_weapon_settings_check;
    static constexpr auto init = sct_weapon_init;
    static constexpr auto from_json = sct_weapon_from_json;
    static constexpr auto from_files = sct_weapon_from_files;
    static constexpr auto layer = sct_weapon_layer;
    static constexpr auto to_json = sct_weapon_to_json;
    static constexpr auto edit = sct_weapon_edit;
    static constexpr auto get = sct_weapon_get;
    static constexpr auto get_number = sct_weapon_get_number;
    static constexpr auto get_settings = sct_weapon_get_settings;
    static constexpr auto hash = sct_weapon_hash;
    static constexpr auto pellet_count = sct_weapon_pellet_count;
    static constexpr auto input_count = sct_weapon_input_count;
    static constexpr auto input_info = sct_weapon_input_info;
    static constexpr auto event_count = sct_weapon_event_count;
    static constexpr auto event_info = sct_weapon_event_info;
    static constexpr auto set_input = sct_weapon_set_input;
    static constexpr auto event = sct_weapon_event;
    static constexpr auto weight = sct_weapon_weight;
    static constexpr auto next_shot = sct_weapon_next_shot;
    static constexpr auto view = sct_weapon_view;
    static constexpr auto turn = sct_weapon_turn;
    static constexpr auto read = sct_weapon_read;
    static constexpr auto fire = sct_weapon_fire;
    static constexpr auto read_with = sct_weapon_read_with;
    static constexpr auto fire_with = sct_weapon_fire_with;
    static constexpr auto disturb = sct_weapon_disturb;
    static constexpr auto pellet = sct_weapon_pellet;
    static constexpr auto fill_pellets = sct_weapon_fill_pellets;
    static constexpr auto fill_trials = sct_weapon_fill_trials;
    static constexpr auto radius = sct_weapon_radius;
    static constexpr auto radius_pixels = sct_weapon_radius_pixels;
    static constexpr auto hit_disc = sct_weapon_hit_disc;
    static constexpr auto hit_rect = sct_weapon_hit_rect;
    static constexpr auto shot_pellet_count = sct_shot_pellet_count;
    static constexpr auto aim_change = sct_shot_aim_change;
    static const sct_aim *argument(const Aim &aim) { return &aim.c(); }
};

template <>
struct WeaponCalls<Fan> {
    using Aiming = Direction2;
    using Pellet = Direction2;
    using Settings = sct_weapon2_settings;
    using Weapon = sct_weapon2;
    using Shot = sct_shot2;
    using Reading = sct_weapon2_reading;
    using Disturbance = sct_disturbance2;
    static constexpr auto kick = &Disturbance::kick_rad;
    static constexpr auto pellet_table = &Settings::pellet_table_rad;
    static constexpr auto kicks = &Settings::kicks_rad;
    static constexpr auto recoil = &Reading::recoil_rad;
    static constexpr auto defaults = sct_weapon2_settings_default;
    static constexpr auto validate = sct_weapon2_settings_check;
    static constexpr auto init = sct_weapon2_init;
    static constexpr auto from_json = sct_weapon2_from_json;
    static constexpr auto from_files = sct_weapon2_from_files;
    static constexpr auto layer = sct_weapon2_layer;
    static constexpr auto to_json = sct_weapon2_to_json;
    static constexpr auto edit = sct_weapon2_edit;
    static constexpr auto get = sct_weapon2_get;
    static constexpr auto get_number = sct_weapon2_get_number;
    static constexpr auto get_settings = sct_weapon2_get_settings;
    static constexpr auto hash = sct_weapon2_hash;
    static constexpr auto pellet_count = sct_weapon2_pellet_count;
    static constexpr auto input_count = sct_weapon2_input_count;
    static constexpr auto input_info = sct_weapon2_input_info;
    static constexpr auto event_count = sct_weapon2_event_count;
    static constexpr auto event_info = sct_weapon2_event_info;
    static constexpr auto set_input = sct_weapon2_set_input;
    static constexpr auto event = sct_weapon2_event;
    static constexpr auto weight = sct_weapon2_weight;
    static constexpr auto next_shot = sct_weapon2_next_shot;
    static constexpr auto view = sct_weapon2_view;
    static constexpr auto turn = sct_weapon2_turn;
    static constexpr auto read = sct_weapon2_read;
    static constexpr auto fire = sct_weapon2_fire;
    static constexpr auto read_with = sct_weapon2_read_with;
    static constexpr auto fire_with = sct_weapon2_fire_with;
    static constexpr auto disturb = sct_weapon2_disturb;
    static constexpr auto pellet = sct_weapon2_pellet;
    static constexpr auto fill_pellets = sct_weapon2_fill_pellets;
    static constexpr auto fill_trials = sct_weapon2_fill_trials;
    static constexpr auto half_angle = sct_weapon2_half_angle;
    static constexpr auto hit_interval = sct_weapon2_hit_interval;
    static constexpr auto shot_pellet_count = sct_shot2_pellet_count;
    static constexpr auto aim_change = sct_shot2_aim_change;
    static sct_dir2 argument(Direction2 aim) { return aim; }
};

} // namespace sct::detail
