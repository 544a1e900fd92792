#nullable enable
using System;
using System.Collections.Generic;
using Scattershot.Native;
using static Scattershot.Native.Calls;

namespace Scattershot
{
    // What a game tells a gun, and what it asks back. No call here draws a word.
    public sealed partial class Weapon
    {
        // Threads that race here only make the same list twice.
        private IReadOnlyList<WeaponInput>? inputs;
        private IReadOnlyList<string>? events;

        /// <summary>The inputs that it takes, in the order of their names.</summary>
        public IReadOnlyList<WeaponInput> Inputs => inputs ??= ListInputs();

        /// <summary>The names of its events, in order.</summary>
        public IReadOnlyList<string> Events => events ??= ListEvents();

        /// <summary>
        /// Gives a modifier its input, from <paramref name="time"/> on. Every input starts at 0. It may be
        /// called on every tick, and setting the value that it has changes nothing. The value is from 0
        /// to 1, or from -1e9 to 1e9 if a curve reads it. It fails for a name that is not among the
        /// <see cref="Inputs"/>, or a time before the state's last change.
        /// </summary>
        public void SetInput(WeaponState state, TimeSpan time, string name, float value) =>
            sct_weapon_set_input(raw, state, Microseconds.Of(time), name, value).Naming(name).OrThrow();

        /// <summary>The same for a switch, such as crouching: true is 1, and false is 0.</summary>
        public void SetInput(WeaponState state, TimeSpan time, string name, bool isOn) =>
            SetInput(state, time, name, isOn ? 1 : 0);

        /// <summary>Sets an input, or gives false instead of throwing, such as for a late packet.</summary>
        public bool TrySetInput(WeaponState state, TimeSpan time, string name, float value) =>
            sct_weapon_set_input(raw, state, Microseconds.Of(time), name, value) == Cause.None;

        /// <summary>The same for a switch.</summary>
        public bool TrySetInput(WeaponState state, TimeSpan time, string name, bool isOn) =>
            TrySetInput(state, time, name, isOn ? 1 : 0);

        /// <summary>
        /// Tells a gun of one of its file's <see cref="Events"/>, such as a landing. It fails for any other
        /// name, or a time before the state's last change.
        /// </summary>
        public void Event(WeaponState state, TimeSpan time, string name) =>
            sct_weapon_event(raw, state, Microseconds.Of(time), name).Naming(name).OrThrow();

        /// <summary><see cref="Event"/>, giving false instead of throwing.</summary>
        public bool TryEvent(WeaponState state, TimeSpan time, string name) =>
            sct_weapon_event(raw, state, Microseconds.Of(time), name) == Cause.None;

        /// <summary>
        /// How much a modifier counts: from 0 to 1, or more if it stacks. The camera's zoom can follow that
        /// of the sights. Its time follows the rule of <see cref="Read"/>.
        /// </summary>
        public float Weight(WeaponState state, TimeSpan time, string name) =>
            sct_weapon_weight(raw, state, Microseconds.Of(time), name, out float weight).Naming(name).OrThrow(weight);

        /// <summary>
        /// The earliest time, starting at <paramref name="from"/>, at which its rate lets the gun fire. Fire
        /// at that very time, even between two ticks, and the tick rate cannot matter. It is never before
        /// the state's last change. It fails if the weapon has no rate.
        /// </summary>
        public TimeSpan NextShotTime(WeaponState state, TimeSpan from) =>
            ShotTime.FromMicroseconds(
                sct_weapon_next_shot(raw, state, Microseconds.Of(from), out long due).OrThrow(due));

        /// <summary>
        /// The player's <paramref name="aim"/>, turned by the recoil that <see cref="Read"/> gives. A camera
        /// that looks along it has the centre of the next shot's group in the middle of the screen.
        /// </summary>
        public Aim View(WeaponState state, in Aim aim, TimeSpan time, in Conditions conditions = default) =>
            sct_weapon_view(raw, state, aim, Microseconds.Of(time), conditions.ToRaw(), out var view).OrThrow(view);

        /// <summary>
        /// The player's <paramref name="aim"/>, turned by a shot's <see cref="Shot.AimChange"/>. Each number is
        /// from -pi to pi.
        /// </summary>
        public Aim Turn(in Aim aim, Vec2 change) =>
            sct_weapon_turn(raw, aim, change, out var turned).OrThrow(turned);

        private IReadOnlyList<WeaponInput> ListInputs() => Names.List(
            sct_weapon_input_count(raw),
            index => new WeaponInput(sct_weapon_input_info(raw, index, out var info).OrThrow(info)));

        private IReadOnlyList<string> ListEvents() => Names.List(
            sct_weapon_event_count(raw),
            index => Names.Of(sct_weapon_event_info(raw, index, out var info).OrThrow(info)));
    }
}
