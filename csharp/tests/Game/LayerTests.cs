using System;
using System.Collections.Generic;
using System.IO;
using Scattershot;

namespace Game
{
    internal static class LayerTests
    {
        private const string Base = @"""rate"": ""600 rpm"", ""game"": { ""damage"": 31, ""sound"": ""größe"" }";
        private const string Child =
            @"""extends"": ""../base.json"", ""times"": { ""rate"": 2 }, ""game"": { ""damage"": 24 }";

        private static readonly Dictionary<string, string> Files = new()
        {
            ["guns/base.json"] = Json(Base),
            ["guns/army/ak.json"] = Json(Child),
            ["flat/base.json"] = Json(@"""dimensions"": 2, " + Base),
            ["flat/army/ak.json"] = Json(Child),
            ["lost/army/ak.json"] = Json(Child),
            ["broken/base.json"] = "{\n\"version\" 2 }",
            ["broken/army/ak.json"] = Json(Child),
            ["loop.json"] = Json(@"""extends"": ""./loop.json"""),
        };

        public static void AFileIsReadWithItsParents()
        {
            Check.Equal(Rate(1200).Hash, Weapon.FromFiles("guns/army/ak.json", Read).Hash);
            Check.That(Weapon2.TryFromFiles("flat/army/ak.json", Read, out var flat, out string? message));
            Check.Equal(Weapon2.FromJson(Json(@"""dimensions"": 2, ""rate"": ""1200 rpm""")).Hash, flat!.Hash);
            Check.Equal(24, WeaponFile.GetInheritedNumber("guns/army/ak.json", Read, "game.damage"));
            Check.Throws<ScattershotException>(() => WeaponFile.GetInheritedNumber("guns/base.json", Read, "game"));
            Check.Equal("größe", WeaponFile.GetInherited("guns/army/ak.json", Read, "game.sound"));
            Check.Equal("", WeaponFile.GetInherited("guns/army/ak.json", Read, "notes"));
            Check.Refuses(Cause.UnknownName, () => WeaponFile.GetInherited("guns/army/ak.json", Read, "game.weight"));
            Check.Equal("guns/base.json", WeaponFile.Parent("guns\\army\\ak.json", Json(Child)));
            Check.Equal(null, WeaponFile.Parent("base.json", Json(Base)));
        }

        public static void AWholePathOnDiskWillDo()
        {
            var army = Directory.CreateDirectory(Path.Combine("größe", "army"));
            File.WriteAllText(Path.Combine(army.Parent!.FullName, "base.json"), Json(Base));
            File.WriteAllText(Path.Combine(army.FullName, "ak.json"), Json(Child));
            Check.Equal(Rate(1200).Hash, Weapon.FromFiles(Path.Combine(army.FullName, "ak.json"), File.ReadAllText).Hash);
        }

        public static void AnErrorNamesItsFile()
        {
            foreach (var (name, cause, words) in new[]
            {
                ("none.json", Cause.MissingFile, "none.json"),
                ("lost/army/ak.json", Cause.MissingFile, "../base.json"),
                ("broken/army/ak.json", Cause.Malformed, "broken/base.json"),
                ("loop.json", Cause.Conflict, "loop.json"),
            })
            {
                string thrown = Check.Refuses(cause, () => Weapon.FromFiles(name, Read));
                Check.That(thrown.Contains(words), thrown);
                Check.That(!Weapon.TryFromFiles(name, Read, out var weapon, out string? message) && weapon == null);
                Check.Equal(thrown, message);
            }
            Check.Refuses(Cause.TooLarge, () => Weapon.FromFiles("a.json", _ => Json(@"""extends"": ""a/a.json""")));
            Check.Refuses(Cause.Malformed, () => WeaponFile.Parent("a.json", "{"));
            Check.Equal("read", Check.Throws<ArgumentNullException>(() => Weapon.FromFiles("a.json", null!)).ParamName);
            Check.Equal("name", Check.Throws<ArgumentNullException>(() => Weapon.FromFiles(null!, Read)).ParamName);
        }

        public static void AttachmentsGoOnInAnyOrder()
        {
            var spring = ("spring.json", Json(@"""times"": { ""rate"": 1.5 }"));
            var bolt = ("bolt.json", Json(@"""plus"": { ""rate"": ""60 rpm"" }"));
            var rifle = Rate(600);
            Check.Equal(Rate(960).Hash, rifle.Layered(spring, bolt).Hash);
            Check.That(rifle.TryLayered(new[] { bolt, spring }, out var fitted, out _) && fitted.Hash == Rate(960).Hash);
            Check.Equal((Rate(600).Hash, Rate(600).Hash), (rifle.Hash, rifle.Layered().Hash));
            Check.Equal(InputTests.Blaster.Edited(("rate", "6 Hz")).Hash, InputTests.Blaster.Layered(spring).Hash);

            var (slow, fast) = (("slow.json", Json(@"""rate"": ""1 Hz""")), ("fast.json", Json(@"""rate"": ""9 Hz""")));
            Check.Refuses(Cause.Conflict, () => rifle.Layered(slow, fast));
            Check.That(!rifle.TryLayered(new[] { slow, fast }, out _, out string? message) && message.Contains(".json"));
            Check.Throws<ArgumentNullException>(() => rifle.Layered(("a.json", null!)));
        }

        public static void ARowChangesValuesByName()
        {
            Check.Equal(Rate(900).Hash, Rate(600).Edited(("times.rate", "150%"), ("spread", "")).Hash);
            Check.Equal("crouch", Rate(600).Edited(("modifiers.crouch.times.rate", "2")).Inputs[0].Name);
            Check.That(!Rate(600).TryEdited(new[] { ("raet", "1") }, out _, out string? message));
            Check.That(message!.Contains("raet"), message);
            Check.That(!InputTests.Blaster.TryEdited(new[] { ("rate", "fast") }, out _, out _));
        }

        private static string Json(string members) => $"{{ \"version\": 2, {members} }}";

        private static string? Read(string name) => Files.GetValueOrDefault(name);

        private static Weapon Rate(int rpm) => Weapon.FromJson(Json($"\"rate\": \"{rpm} rpm\""));
    }
}
