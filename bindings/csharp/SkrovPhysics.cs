// libskrov-physics for C#. Add this file to a project, and put the shared library beside the
// program. skrov-physics.h explains each field.
using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Skrov
{
    public enum Model { Exact, Swept }
    public enum Preset { SpaceRace, Tutorial, Drift, Swept }
    public enum Steering { Turn, Drift }
    public enum Collider { Hull, Point }
    public enum Edge { Open, Solid }
    public enum Outcome { Flying, Landed, Crashed, Timeout, Lost }
    public enum BodyShape { Hull, Box }
    public enum ObjectRole { Hazard, Pickup, Checkpoint, Switch, Door, Bonus, Marker }
    public enum MissionEventKind { Taken, Passed, Opened, LandedOn, HitDoor }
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
        public int Score;
        public uint Missing, Checkpoints;

        public bool Touching => touching != 0;
        public bool Harmed => harmed != 0;
        public bool Thrusting => thrusting != 0;
    }

    public struct ObjectBody
    {
        public BodyShape Shape;
        public float Width, Height;

        public static ObjectBody Box(float width, float height) =>
            new ObjectBody { Shape = BodyShape.Box, Width = width, Height = height };
    }

    /// <summary>Straight stretches from point to point, starting at the first.</summary>
    public sealed class ObjectPath
    {
        public Vector[] Points;
        public float Speed = 1;
        public int Pause;
        public bool Loops;
    }

    /// <summary>An object at the start of a flight, with the keys and defaults of a settings file.</summary>
    public sealed class LevelObject
    {
        public string Id;
        public ObjectRole Role;
        public Picture Sprite;
        public ObjectBody Body;
        public Vector Position, Velocity;
        public float Spin;
        public ObjectPath Path;

        public float Health = 100, DamageToShip, DamageTaken; // of a hazard
        public bool Repel = true;
        public int Score; // of a pickup or a bonus
        public bool Required = true; // of a pickup
        public float Fuel, Shield, MaxSpeed;
        public bool Finish; // of a checkpoint
        public string[] Opens = { }; // of a switch: the ids of its doors
        public int Ticks;
        public int Open, Shut, Phase; // of a door
    }

#pragma warning disable 649 // The library sets the fields of these.
    /// <summary>What changes about an object. Clone the array of them to keep a moment.</summary>
    public struct ObjectState
    {
        public Vector Position, Velocity;
        public float Rotation;
        public float Health; // means something only for a hazard
        byte alive, done;
        public uint PathTicks;

        public bool Alive => alive != 0;
        public bool Done => done != 0;
    }

    public struct TerrainContact
    {
        public Point Pixel;
        public Cell Cell;
        public Vector Lever, Direction, VelocityBefore, VelocityAfter, Along, Push;
        public float Spin;
    }

    public struct ObjectHit
    {
        UIntPtr index;
        byte repelled;
        public Vector ShipPosition, ShipVelocity, ObjectPosition, ObjectVelocity;

        public int Object => (int)index;
        public bool Repelled => repelled != 0;
    }

    public struct MissionEvent
    {
        public MissionEventKind Kind;
        UIntPtr index;
        byte isFirst;

        public int Object => (int)index;
        public bool IsFirst => isFirst != 0;
    }
#pragma warning restore 649

    /// <summary>Hears what happens within a tick. Any action may be null. One thread at a time may use it.</summary>
    public sealed class FlightObserver
    {
        public Action<TerrainContact> Contact;
        public Action<ObjectHit> Hit;
        public Action<MissionEvent> Event;

        internal Native.Observer Callbacks;
        readonly Native.Callback[] delegates; // kept, since the library has only their addresses
        ExceptionDispatchInfo failure;

        public FlightObserver()
        {
            delegates = new Native.Callback[] {
                (what, data) => Tell(Contact, what), (what, data) => Tell(Hit, what), (what, data) => Tell(Event, what) };
            Callbacks.Contact = Marshal.GetFunctionPointerForDelegate(delegates[0]);
            Callbacks.Hit = Marshal.GetFunctionPointerForDelegate(delegates[1]);
            Callbacks.Event = Marshal.GetFunctionPointerForDelegate(delegates[2]);
        }

        // An exception must not pass through C, so it waits for the end of the tick.
        void Tell<T>(Action<T> action, IntPtr what)
        {
            try
            {
                action?.Invoke(Marshal.PtrToStructure<T>(what));
            }
            catch (Exception exception)
            {
                failure = failure ?? ExceptionDispatchInfo.Capture(exception);
            }
        }

        internal void ThrowFailure()
        {
            ExceptionDispatchInfo thrown = failure;
            failure = null;
            thrown?.Throw();
        }
    }

    /// <summary>A list of objects in the library's form, with all the memory that it borrows.</summary>
    sealed class NativeObjects : IDisposable
    {
        const int MostDoors = 64; // one for each channel

        readonly List<IntPtr> blocks = new List<IntPtr>();
        readonly Dictionary<Picture, IntPtr> hulls = new Dictionary<Picture, IntPtr>();

        public IntPtr Address { get; private set; }
        public ObjectRole[] Roles { get; private set; } = { };

        public void Fill(IList<LevelObject> objects)
        {
            Native.Behaviour[] behaviours = MakeBehaviours(objects);
            var items = new Native.Object[objects.Count];
            for (int i = 0; i < items.Length; i++)
            {
                LevelObject given = objects[i];
                items[i] = new Native.Object {
                    Hull = GetHull(given.Sprite), Body = given.Body, Position = given.Position, Velocity = given.Velocity,
                    Spin = given.Spin, Health = given.Health, DamageToShip = given.DamageToShip,
                    DamageTaken = given.DamageTaken, Repel = Convert.ToByte(given.Repel),
                    Behaviour = given.Role == ObjectRole.Hazard ? IntPtr.Zero : Store(new[] { behaviours[i] }),
                    Path = given.Path == null ? IntPtr.Zero : StorePath(given.Path),
                };
            }
            // The last two pointers lie in what once was 24 reserved bytes.
            Address = Store(items, 24 - 2 * IntPtr.Size);
            Roles = Array.ConvertAll(behaviours, behaviour => behaviour.Role);
        }

        // Numbers the checkpoints, and gives each door a channel, which its switches share.
        static Native.Behaviour[] MakeBehaviours(IList<LevelObject> objects)
        {
            var behaviours = new Native.Behaviour[objects.Count];
            var channels = new Dictionary<string, ulong>();
            uint checkpoints = 0;
            for (int i = 0, doors = 0; i < behaviours.Length; i++)
            {
                LevelObject given = objects[i];
                behaviours[i] = new Native.Behaviour {
                    Role = given.Role, Score = given.Score, Fuel = given.Fuel, Shield = given.Shield, MaxSpeed = given.MaxSpeed,
                    Required = Convert.ToByte(given.Required), Finish = Convert.ToByte(given.Finish),
                    Number = given.Role == ObjectRole.Checkpoint ? checkpoints++ : 0,
                    Ticks = given.Ticks, Open = given.Open, Shut = given.Shut, Phase = given.Phase,
                };
                if (given.Role != ObjectRole.Door)
                    continue;
                if (doors == MostDoors)
                    throw new ArgumentException($"a level may have at most {MostDoors} doors");
                behaviours[i].Channels = 1UL << doors++;
                if (given.Id != null)
                    channels.Add(given.Id, behaviours[i].Channels);
            }
            for (int i = 0; i < behaviours.Length; i++)
            {
                foreach (string id in objects[i].Role == ObjectRole.Switch ? objects[i].Opens : Array.Empty<string>())
                {
                    if (!channels.ContainsKey(id))
                        throw new ArgumentException($"the switch {objects[i].Id} names {id}, which is no door");
                    behaviours[i].Channels |= channels[id];
                }
            }
            return behaviours;
        }

        IntPtr GetHull(Picture sprite)
        {
            if (sprite == null)
                throw new ArgumentException("each object needs a sprite");
            if (!hulls.ContainsKey(sprite))
                hulls[sprite] = Native.skrov_hull_new(sprite.Rgba, sprite.Width, sprite.Height);
            return hulls[sprite] != IntPtr.Zero ? hulls[sprite] : throw new ArgumentException("a sprite is too large");
        }

        IntPtr StorePath(ObjectPath path)
        {
            if (path.Points == null || path.Points.Length == 0)
                throw new ArgumentException("a path needs a point");
            var stored = new Native.Path {
                Points = Store(path.Points), Count = (UIntPtr)path.Points.Length,
                Speed = path.Speed, Pause = path.Pause, Loops = Convert.ToByte(path.Loops),
            };
            return Store(new[] { stored }, 16);
        }

        // Each item is followed by so many reserved bytes, which are zero.
        IntPtr Store<T>(T[] items, int reserved = 0)
        {
            int stride = Marshal.SizeOf<T>() + reserved;
            var zeros = new byte[stride * items.Length];
            IntPtr block = Marshal.AllocHGlobal(zeros.Length + 1);
            blocks.Add(block);
            Marshal.Copy(zeros, 0, block, zeros.Length);
            for (int i = 0; i < items.Length; i++)
                Marshal.StructureToPtr(items[i], block + i * stride, false);
            return block;
        }

        public void Dispose()
        {
            blocks.ForEach(Marshal.FreeHGlobal);
            foreach (IntPtr hull in hulls.Values)
                Native.skrov_hull_free(hull);
            blocks.Clear();
            hulls.Clear();
        }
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
        NativeObjects objects = new NativeObjects();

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

        /// <summary>The body that meets objects, at first the hull.</summary>
        public void SetShipBody(ObjectBody body) => Native.skrov_world_set_ship_body(Handle, body);

        /// <summary>Copies the objects. Checkpoints count in the order of the list.</summary>
        public void SetObjects(IList<LevelObject> list)
        {
            var made = new NativeObjects();
            NativeObjects unused = made;
            try
            {
                made.Fill(list);
                Native.skrov_world_set_objects(Handle, made.Address, (UIntPtr)made.Roles.Length);
                unused = objects;
                objects = made;
            }
            finally
            {
                unused.Dispose();
            }
        }

        public Cell GetCell(int x, int y) =>
            terrain != IntPtr.Zero ? Native.skrov_terrain_cell(terrain, x, y) : throw new ObjectDisposedException("World");

        public Flight Start() => Native.skrov_flight_start(Handle);

        /// <summary>A state for each object, as it is at the start of a flight.</summary>
        public ObjectState[] StartObjects()
        {
            var states = new ObjectState[objects.Roles.Length];
            Native.skrov_objects_start(states, Handle);
            return states;
        }

        /// <summary>One tick, of 60 in a second. It leaves out any objects.</summary>
        public void Step(ref Flight flight, Keys keys) => Native.skrov_flight_step(ref flight, Handle, keys);

        /// <summary>One tick, with the objects.</summary>
        public void Step(ref Flight flight, ObjectState[] states, Keys keys, FlightObserver observer = null)
        {
            Native.Observer callbacks = observer?.Callbacks ?? default(Native.Observer);
            Native.skrov_flight_step_full(ref flight, Check(states), Handle, keys, ref callbacks);
            observer?.ThrowFailure();
        }

        /// <summary>One tick of the objects, as if there were no ship.</summary>
        public void StepObjects(ObjectState[] states) => Native.skrov_objects_step(Check(states), Handle);

        /// <summary>Whether the object at this index is a door that is open after so many ticks.</summary>
        public bool IsDoorOpen(ObjectState[] states, int index, uint ticks) =>
            objects.Roles[index] == ObjectRole.Door && Native.skrov_door_is_open(Handle, Check(states), (UIntPtr)index, ticks) != 0;

        ObjectState[] Check(ObjectState[] states) =>
            states.Length == objects.Roles.Length ? states : throw new ArgumentException("each object needs a state");

        public void Dispose()
        {
            Native.skrov_world_free(world);
            objects.Dispose();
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

        [StructLayout(LayoutKind.Sequential, Size = 72)]
        public struct Behaviour
        {
            public ObjectRole Role;
            public int Score;
            public float Fuel, Shield, MaxSpeed;
            public byte Required, Finish;
            public uint Number;
            public int Ticks;
            public ulong Channels;
            public int Open, Shut, Phase;
        }

        public struct Path
        {
            public IntPtr Points;
            public UIntPtr Count;
            public float Speed;
            public int Pause;
            public byte Loops;
        }

        public struct Object
        {
            public IntPtr Hull;
            public ObjectBody Body;
            public Vector Position, Velocity;
            public float Spin, Health, DamageToShip, DamageTaken;
            public byte Repel;
            public IntPtr Behaviour, Path;
        }

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        public delegate void Callback(IntPtr what, IntPtr data);

#pragma warning disable 649 // Those that are not set stay zero.
        public struct Observer
        {
            public IntPtr Contact, Hit, Data, Event, Reserved1, Reserved2, Reserved3, Reserved4;
        }
#pragma warning restore 649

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
        [DllImport(Library)] public static extern void skrov_world_set_ship_body(IntPtr world, ObjectBody body);
        [DllImport(Library)] public static extern void skrov_world_set_objects(IntPtr world, IntPtr objects, UIntPtr count);
        [DllImport(Library)] public static extern void skrov_objects_start([Out] ObjectState[] states, IntPtr world);
        [DllImport(Library)] public static extern void skrov_objects_step([In, Out] ObjectState[] states, IntPtr world);
        [DllImport(Library)] public static extern byte skrov_door_is_open(IntPtr world, ObjectState[] states, UIntPtr door, uint ticks);
        [DllImport(Library)] public static extern void skrov_flight_step_full(ref Flight flight, [In, Out] ObjectState[] states, IntPtr world, Keys keys, ref Observer observer);
    }
}
