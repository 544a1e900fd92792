using System;
using System.IO;
using System.Linq;
using System.Text;
using Scattershot;
using static Game.Examples;

namespace Game
{
    internal static class FileTests
    {
        public static void AWrittenFileHasTheSameHash()
        {
            Check.Equal(Rifle.Hash, Weapon.FromJson(Rifle.ToJson()).Hash);
            Check.That(Weapon2.TryFromJson(Blaster.ToJson(), out var blaster, out string? message) && message == null);
            Check.Equal(Blaster.Hash, blaster!.Hash);
        }

        public static void AMistakeIsNamedByItsLineAndPath()
        {
            const string Json = "{\n\"bloom\": { \"größe\": 1 } }";
            string thrown = Check.Refuses(Cause.UnknownName, () => Weapon.FromJson(Json));
            Check.That(thrown.Contains("line 2") && thrown.Contains("bloom") && thrown.Contains("größe"), thrown);
            Check.That(!Weapon.TryFromJson(Json, out var weapon, out string? message) && weapon == null);
            Check.Equal(thrown, message);
        }

        public static void AByteOrderMarkIsAllowedButUtf16IsNot()
        {
            string json = "\uFEFF" + File.ReadAllText(RifleFile);
            Check.Equal(Rifle.Hash, Weapon.FromJson(json).Hash);
            Check.Equal(Rifle.Hash, Weapon.FromJson(Encoding.UTF8.GetBytes(json)).Hash);
            string message = Check.Refuses(Cause.Malformed, () => Weapon.FromJson(Encoding.Unicode.GetBytes(json)));
            Check.That(message.Contains("as UTF-8"), message);
        }

        public static void AnEditKeepsTheRestOfTheFile()
        {
            const string Json = "\uFEFF{\r\n\t\"name\": \"Größe\",\r\n\t\"bloom\": { \"cool\": \"0.5 s\" }\r\n}";
            string edited = WeaponFile.Edit(Json, ("bloom.cool", "2 s"), ("name", "銃 \"2\""));
            Check.Equal(Json.Replace("0.5 s", "2 s").Replace("Größe", "銃 \\\"2\\\""), edited);
            Check.Equal("銃 \"2\"", WeaponFile.Get(edited, "name"));
            Check.Equal("", WeaponFile.Get(edited, "notes"));
            Check.Equal(Json, WeaponFile.Edit(Json));
            string flat = WeaponFile.Edit2("{}", ("recoil.limit", "100 deg"));
            Check.Equal("\"100 deg\"", WeaponFile.Get(flat, "recoil.limit"));
        }

        public static void ABadEditIsExplained()
        {
            string message = Check.Refuses(Cause.OutOfOrder, () => WeaponFile.Edit("{}", ("bloom.min_scale", "2")));
            Check.That(message.Contains("`bloom.max_scale`"), message);
            Check.Refuses(Cause.UnknownName, () => WeaponFile.Get("{}", "nmae"));
            Check.Refuses(Cause.Malformed, () => WeaponFile.Get("", "name"));
            Check.Throws<ArgumentException>(() => WeaponFile.Edit("{}", ("name", "a\0b")));
            Check.Throws<ArgumentNullException>(() => WeaponFile.Edit("{}", ("name", null!)));
        }

        public static void WhatIsNoWeaponIsRefused()
        {
            Check.Equal("json", Check.Throws<ArgumentNullException>(() => Weapon.FromJson((string)null!)).ParamName);
            Check.Refuses(Cause.Malformed, () => Weapon.FromJson(""));
            Check.Refuses(Cause.Malformed, () => Weapon2.FromJson((byte[])null!));
            Check.Refuses(Cause.WrongKind, () => Weapon.FromJson(Blaster.ToJson()));
            Check.Refuses(Cause.TooLarge, () => Weapon.FromJson(Enumerable.Repeat((byte)' ', 2 << 20).ToArray()));
            Check.Refuses(Cause.NotBuilt, () => _ = new Weapon(default));
            Check.Refuses(Cause.NotBuilt, () => _ = new Weapon2(default));
        }
    }
}
