// libskrov-physics for C#. Add this file to a project, and put the shared library beside the
// program. skrov-physics.h explains each field. Objects and observers are not bound.
using System;
using System.Runtime.InteropServices;

namespace Skrov
{
    public enum Model { Exact, Swept }
    public enum Preset { SpaceRace, Tutorial, Drift, Swept }
    public enum Steering { Turn, Drift }
    public enum Collider { Hull, Point }
    public enum Edge { Open, Solid }
    public enum Outcome { Flying, Landed, Crashed, Timeout, Lost }
    [Flags] public enum Keys { None = 0, W = 1, A = 2, S = 4, D = 8 }
    [Flags] public enum Cell { Air = 0, Solid = 1, Harmful = 2, Pad = 4, Goal = 8, Spawn = 16 }

    public struct Point { public int X, Y; }
    public struct Vector { public float X, Y; }

    [StructLayout(LayoutKind.Sequential, Size = 96)]
    public struct Rules
    {
        public Steering Steering;
        public float Gravity, Thrust, TurnStep;
        public int SpawnGap;
        public float Separation, WallDamping, PadDamping, SpinDivisor, FuelBurn, Damage;
        public int TimeLimit;
        public float LandingSpeed, LandingTilt;
        public float Drag, MaxSpeed, Bounce, Friction, SafeSpeed;
        public Collider Collider;
        public Edge Edge;
        public Model Model;

        public static Rules FromPreset(Preset preset) => Native.skrov_rules_preset(preset);
    }

    [StructLayout(LayoutKind.Sequential, Size = 64)]
    public struct Material
    {
        public float Drag, Gravity;
        public Vector Push;
        public float Bounce, Friction, Damage, Refuel, Repair;

        public static Material FromRules(Rules rules) => Native.skrov_material_default(ref rules);
    }

    /// <summary>The ship's whole state. Copy it to keep a moment.</summary>
    [StructLayout(LayoutKind.Sequential, Size = 64)]
    public struct Flight
    {
        public Vector Position, Velocity;
        public float Rotation, TurnRate, Fuel, Shield;
        public uint Ticks;
        public Outcome Outcome;
        public Keys Keys;
#pragma warning disable 649 // The library sets them.
        byte touching, harmed, thrusting;
#pragma warning restore 649

        public bool Touching => touching != 0;
        public bool Harmed => harmed != 0;
        public bool Thrusting => thrusting != 0;
    }

    /// <summary>Rows of 8-bit RGBA with straight alpha.</summary>
    public sealed class Picture
    {
        public readonly byte[] Rgba;
        public readonly int Width, Height;

        public Picture(byte[] rgba, int width, int height)
        {
            if (width < 1 || height < 1 || rgba.LongLength != 4L * width * height)
                throw new ArgumentException("a picture needs four bytes for each pixel");
            Rgba = rgba;
            Width = width;
            Height = height;
        }
    }

    /// <summary>A level, a ship and their rules.</summary>
    public sealed class World : IDisposable
    {
        readonly long pixelCount;
        IntPtr terrain, hull, world;
        GCHandle materials, kinds; // pinned, since the library borrows them

        public static string Version => Marshal.PtrToStringAnsi(Native.skrov_physics_version());

        /// <param name="mask">null for a level in the single form.</param>
        public World(Picture art, Picture mask, Picture ship, Rules rules, Model model)
        {
            if (mask != null && (mask.Width != art.Width || mask.Height != art.Height))
                throw new ArgumentException("a mask must be the size of its level");
            pixelCount = (long)art.Width * art.Height;
            terrain = Native.skrov_terrain_new(art.Rgba, mask?.Rgba, art.Width, art.Height);
            hull = Native.skrov_hull_new(ship.Rgba, ship.Width, ship.Height);
            if (terrain != IntPtr.Zero && hull != IntPtr.Zero)
                world = model == Model.Swept ? Native.skrov_world_new_swept(terrain, hull, ref rules)
                                             : Native.skrov_world_new(terrain, hull, ref rules);
            if (world == IntPtr.Zero)
            {
                Dispose();
                throw new ArgumentException("the level or the ship is too large");
            }
        }

        IntPtr Handle => world != IntPtr.Zero ? world : throw new ObjectDisposedException("World");

        public void SetSpawn(Point spawn) => Native.skrov_world_set_spawn(Handle, spawn);

        /// <param name="kindOfPixel">An index into the materials for each pixel, by rows.</param>
        public void SetMaterials(Material[] materialOfKind, byte[] kindOfPixel)
        {
            if (kindOfPixel.LongLength != pixelCount)
                throw new ArgumentException("each pixel of the level needs a kind");
            Unpin();
            materials = GCHandle.Alloc(materialOfKind, GCHandleType.Pinned);
            kinds = GCHandle.Alloc(kindOfPixel, GCHandleType.Pinned);
            Native.skrov_world_set_materials(Handle, materials.AddrOfPinnedObject(),
                                             (UIntPtr)materialOfKind.Length, kinds.AddrOfPinnedObject());
        }

        public Cell GetCell(int x, int y) =>
            terrain != IntPtr.Zero ? Native.skrov_terrain_cell(terrain, x, y) : throw new ObjectDisposedException("World");

        public Flight Start() => Native.skrov_flight_start(Handle);

        /// <summary>One tick, of 60 in a second.</summary>
        public void Step(ref Flight flight, Keys keys) => Native.skrov_flight_step(ref flight, Handle, keys);

        public void Dispose()
        {
            Native.skrov_world_free(world);
            Native.skrov_hull_free(hull);
            Native.skrov_terrain_free(terrain);
            terrain = hull = world = IntPtr.Zero;
            Unpin();
        }

        void Unpin()
        {
            if (materials.IsAllocated)
                materials.Free();
            if (kinds.IsAllocated)
                kinds.Free();
        }
    }

    static class Native
    {
        const string Library = "skrov-physics";

        [DllImport(Library)] public static extern IntPtr skrov_physics_version();
        [DllImport(Library)] public static extern IntPtr skrov_terrain_new(byte[] art, byte[] mask, int width, int height);
        [DllImport(Library)] public static extern void skrov_terrain_free(IntPtr terrain);
        [DllImport(Library)] public static extern Cell skrov_terrain_cell(IntPtr terrain, int x, int y);
        [DllImport(Library)] public static extern IntPtr skrov_hull_new(byte[] rgba, int width, int height);
        [DllImport(Library)] public static extern void skrov_hull_free(IntPtr hull);
        [DllImport(Library)] public static extern Rules skrov_rules_preset(Preset preset);
        [DllImport(Library)] public static extern Material skrov_material_default(ref Rules rules);
        [DllImport(Library)] public static extern IntPtr skrov_world_new(IntPtr terrain, IntPtr ship, ref Rules rules);
        [DllImport(Library)] public static extern IntPtr skrov_world_new_swept(IntPtr terrain, IntPtr ship, ref Rules rules);
        [DllImport(Library)] public static extern void skrov_world_free(IntPtr world);
        [DllImport(Library)] public static extern void skrov_world_set_spawn(IntPtr world, Point spawn);
        [DllImport(Library)] public static extern void skrov_world_set_materials(IntPtr world, IntPtr materials, UIntPtr count, IntPtr kinds);
        [DllImport(Library)] public static extern Flight skrov_flight_start(IntPtr world);
        [DllImport(Library)] public static extern void skrov_flight_step(ref Flight flight, IntPtr world, Keys keys);
    }
}
