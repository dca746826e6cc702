// Flies the keys in the file "keys" through the C# binding, with the pictures "level" and "ship".
using System;
using System.IO;
using System.Runtime.InteropServices;
using Skrov;

static class Fly
{
    static void Main(string[] arguments)
    {
        int[] sizes = Array.ConvertAll(arguments, int.Parse);
        Rules rules = Rules.FromPreset(Preset.Swept);
        var level = new Picture(File.ReadAllBytes("level"), sizes[0], sizes[1]);
        var ship = new Picture(File.ReadAllBytes("ship"), sizes[2], sizes[3]);
        using (var world = new World(level, null, ship, rules, Model.Swept))
        {
            world.SetMaterials(new[] { Material.FromRules(rules) }, new byte[sizes[0] * sizes[1]]);
            Flight flight = world.Start();
            GC.Collect();
            foreach (byte keys in File.ReadAllBytes("keys"))
                world.Step(ref flight, (Keys)keys);
            Console.WriteLine(FormattableString.Invariant($"{flight.Outcome} {flight.Ticks} {Marshal.SizeOf(rules)} {Marshal.SizeOf(flight)} {Marshal.SizeOf(typeof(Material))} {rules.Bounce}"));
        }
    }
}
