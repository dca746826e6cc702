// Flies the keys in the file "keys" through a mission of every role, by the C# binding. The objects are
// those of VAULT in test-library.py. It rewinds once on the way.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Skrov;

static class FlyMission
{
    static Vector At(float x, float y) => new Vector { X = x, Y = y };

    static LevelObject[] MakeObjects(Picture sprite)
    {
        var path = new ObjectPath { Points = new[] { At(700, 80), At(900, 80), At(800, 150) }, Speed = 0.8F, Pause = 30, Loops = true };
        var objects = new[] {
            new LevelObject { Id = "lever", Role = ObjectRole.Switch, Position = At(90, 100), Opens = new[] { "gate" }, Ticks = 1200 },
            new LevelObject { Id = "gate", Role = ObjectRole.Door, Position = At(590, 265) },
            new LevelObject { Id = "gem", Role = ObjectRole.Pickup, Position = At(270, 210), Score = 100, Fuel = 100 },
            new LevelObject { Id = "saw", Path = path, DamageToShip = -1 },
            new LevelObject { Id = "first", Role = ObjectRole.Checkpoint, Position = At(400, 370) },
            new LevelObject { Id = "second", Role = ObjectRole.Checkpoint, Position = At(750, 336) },
            new LevelObject { Id = "pad", Role = ObjectRole.Bonus, Position = At(890, 485), Score = 50 },
            new LevelObject { Id = "mist", Position = At(680, 265), DamageToShip = 0.125F, Repel = false },
        };
        foreach (LevelObject item in objects)
        {
            item.Sprite = sprite;
            item.Body = item.Role == ObjectRole.Door ? ObjectBody.Box(12, 140) : ObjectBody.Box(24, 24);
        }
        return objects;
    }

    static string Hex(float value) => BitConverter.ToString(BitConverter.GetBytes(value)).Replace("-", "").ToLower();

    static void Main(string[] arguments)
    {
        int[] sizes = Array.ConvertAll(arguments, int.Parse);
        var level = new Picture(File.ReadAllBytes("level"), sizes[0], sizes[1]);
        var ship = new Picture(File.ReadAllBytes("ship"), sizes[2], sizes[3]);
        LevelObject[] objects = MakeObjects(ship);
        var done = new List<string>();
        var heard = new SortedSet<string>();
        var observer = new FlightObserver {
            Event = step => done.AddRange(step.IsFirst ? new[] { objects[step.Object].Id } : new string[0]),
            Hit = hit => heard.Add($"{objects[hit.Object].Id}:{hit.Repelled}:{hit.ObjectPosition.X}"),
            Contact = contact => heard.Add(contact.Cell.HasFlag(Cell.Goal) ? "goal" : "other"),
        };
        using (var world = new World(level, null, ship, Rules.FromPreset(Preset.Swept), Model.Swept))
        {
            world.SetObjects(objects);
            Flight flight = world.Start();
            ObjectState[] states = world.StartObjects();
            var gate = new List<bool>();
            foreach (byte keys in File.ReadAllBytes("keys"))
            {
                if (flight.Ticks % 1200 == 0)
                {
                    gate.Add(world.IsDoorOpen(states, 1, flight.Ticks));
                    Flight other = flight;
                    var others = (ObjectState[])states.Clone();
                    for (int i = 0; i < 200; i++)
                        world.Step(ref other, others, Keys.W);
                    GC.Collect();
                }
                world.Step(ref flight, states, (Keys)keys, observer);
            }
            Console.WriteLine($"{flight.Outcome} {flight.Ticks} {flight.Score} {flight.Missing} {flight.Checkpoints}");
            Console.WriteLine(string.Join(" ", done));
            Console.WriteLine(string.Join(" ", new[] { flight.Position.X, flight.Fuel, flight.Shield, states[3].Position.X }.Select(Hex)));
            Console.WriteLine($"{string.Join(" ", gate)} {states[2].Alive} {states[2].Done} {string.Join(" ", heard)}");
        }
    }
}
