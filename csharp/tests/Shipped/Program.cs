Scattershot.Library.SelfTest();
System.Console.WriteLine(Scattershot.Rng.Seeded(1).NextWord());
