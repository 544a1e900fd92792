using System;
using System.Linq;
using Scattershot;
using static Game.Examples;

namespace Game
{
    // CatalogueTests compares each wrapper's bits with C's. These are about what only C# has.
    internal static class InputTests
    {
        public static Weapon Carbine => Weapon.FromJson(@"{
            ""version"": 2, ""rate"": ""600 rpm"", ""spread"": ""80% within 1 deg"", ""bloom"": { ""max_scale"": 2 },
            ""kicks"": [[0, ""40 mrad""]], ""recoil"": { ""stays"": 0.25 },
            ""modifiers"": {
                ""sights"": { ""blend"": ""200 ms"", ""times"": { ""spread"": 0.5 } },
                ""läufe"": { ""input"": [[1, 0], [3, 1]], ""plus"": { ""pellets.count"": 2 } } },
            ""events"": { ""land"": { ""heat"": 0.25 } } }");

        public static Weapon2 Blaster => Weapon2.FromJson(@"{
            ""version"": 2, ""dimensions"": 2, ""rate"": ""4 Hz"", ""kicks"": [""1 deg""],
            ""modifiers"": { ""hot"": { ""times"": { ""rate"": 2 } } },
            ""events"": { ""hit"": { ""kick"": ""2 deg"" } } }");

        public static void AWeaponListsItsInputsAndEvents()
        {
            var inputs = Carbine.Inputs.Select(it => (it.Name, it.HasCurve, it.Min, it.Max));
            Check.That(inputs.SequenceEqual(new[] { ("läufe", true, 0f, 3f), ("sights", false, 0f, 1f) }));
            Check.Equal("land", Carbine.Events.Single());
            Check.Equal(("hot", "hit"), (Blaster.Inputs.Single().ToString(), Blaster.Events.Single()));
            Check.Equal(0, Weapon.FromJson("{}").Inputs.Count + Weapon.FromJson("{}").Events.Count);
        }

        public static void ASwitchIsOneOrZero()
        {
            var (carbine, blaster, state, flat) = (Carbine, Blaster, new WeaponState(), new WeaponState());
            carbine.SetInput(state, TimeSpan.Zero, "sights", true);
            Check.Equal(0.5f, carbine.Weight(state, Milliseconds(100), "sights"));
            Check.That(carbine.TrySetInput(state, Milliseconds(100), "sights", false));
            Check.Equal(0.25f, carbine.Weight(state, Milliseconds(150), "sights"));
            blaster.SetInput(flat, TimeSpan.Zero, "hot", true);
            Check.Equal(1, blaster.Weight(flat, TimeSpan.Zero, "hot"));
            Check.That(blaster.TrySetInput(flat, TimeSpan.Zero, "hot", false));
            Check.Equal(0, blaster.Weight(flat, TimeSpan.Zero, "hot"));
        }

        public static void AShotHasItsOwnCountOfPellets()
        {
            var (carbine, state) = (Carbine, new WeaponState());
            carbine.SetInput(state, TimeSpan.Zero, "läufe", 3);
            Check.Equal((1, 3), (carbine.PelletCount, carbine.Read(state, TimeSpan.Zero).PelletCount));
            Check.Equal(3, carbine.Fire(state, Sights, TimeSpan.Zero, Key).PelletCount);
            Check.Refuses(Cause.NotBuilt, () => _ = default(Shot).PelletCount);
            Check.Refuses(Cause.NotBuilt, () => _ = default(Shot2).AimChange);
        }

        public static void TheTickRateDoesNotMatter()
        {
            foreach (int ticksPerSecond in new[] { 7, 60, 64 })
            {
                var (carbine, state, shots) = (Carbine, new WeaponState(), 0);
                for (int tick = 0; tick < ticksPerSecond; tick++)
                {
                    var now = ShotTime.FromTick(tick, ticksPerSecond);
                    var next = ShotTime.FromTick(tick + 1, ticksPerSecond);
                    for (TimeSpan due; (due = carbine.NextShotTime(state, now)) < next; shots++)
                    {
                        carbine.Fire(state, Sights, due, Key);
                    }
                }
                Check.Equal((10, Milliseconds(900)), (shots, state.LastShotTime));
            }
            Check.Refuses(Cause.NoRate, () => Weapon.FromJson("{}").NextShotTime(new(), default));
        }

        public static void AnUnknownNameIsQuotedAndChangesNothing()
        {
            var (carbine, state) = (Carbine, new WeaponState());
            foreach (string name in new[] { "Sights", "", "sights\0", "sights\ud800", new('銃', 31), new('s', 100_000) })
            {
                string message = Check.Refuses(Cause.UnknownName, () => carbine.SetInput(state, default, name, 1));
                Check.That(message.Contains($"`{name}`"), message);
                Check.Refuses(Cause.UnknownName, () => carbine.Event(state, default, name));
                Check.Refuses(Cause.UnknownName, () => carbine.Weight(state, default, name));
            }
            Check.Equal("name", Check.Throws<ArgumentNullException>(() => carbine.Event(state, default, null!)).ParamName);
            Check.Equal(ShotTime.Never, state.LastChangeTime);
        }
    }
}
